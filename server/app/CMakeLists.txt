add_module(app PUBLIC accounts analysis archive chat cluster computer guides health lobby notices play profiles push)
