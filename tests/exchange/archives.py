"""Ways to alter a backup, and to see whether a household has changed."""

import json
from zipfile import ZipFile


def rewritten(path, name, change):
    """Pass the bytes of the members whose names end so through ``change``."""
    with ZipFile(path) as archive:
        members = {each: archive.read(each) for each in archive.namelist()}
    assert any(each.endswith(name) for each in members)
    with ZipFile(path, "w") as archive:
        for each, content in members.items():
            archive.writestr(each, change(content) if each.endswith(name) else content)


def edited(path, name, *place, value):
    """Put a value at a place, given as keys and indexes, in a member's JSON."""

    def change(data):
        holder = content = json.loads(data)
        for step in place[:-1]:
            holder = holder[step]
        holder[place[-1]] = value
        return json.dumps(content)

    rewritten(path, name, change)


def rows(household):
    """All that its database holds."""
    return household.database.read(lambda connection: list(connection.iterdump()))
