add_module(game PUBLIC core_variants disk_format protocol time PRIVATE text)
