add_module(site PUBLIC http moderation PRIVATE core_notation json secrets text fmt::fmt)
