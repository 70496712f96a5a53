def test_a_name_can_be_written_with_the_mouse_alone(family):
    family.launch(language="en", muted=True)
    name = family.page.seating.rows[0].name
    family.click("Keys on the screen")
    for key in ("Z", "O", "É", "-", "L", "X", "Erase a letter", "U", "OK"):
        family.click(key)
    assert name.text() == "Zoé-Lu"
    family.click("Play")
    assert family.game.setup.players[0].name == "Zoé-Lu"
