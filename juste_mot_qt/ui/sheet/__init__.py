"""The editable score sheet, in Model/View."""
