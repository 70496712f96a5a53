"""The dialogs of one file each: the menu, the settings, the rules, the dictionary and About."""
