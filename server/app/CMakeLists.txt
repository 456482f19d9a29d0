add_module(app PUBLIC accounts analysis archive chat cluster computer guides lobby play profiles)
