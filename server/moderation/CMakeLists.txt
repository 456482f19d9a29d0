add_module(moderation PUBLIC accounts notices PRIVATE json secrets text)
