from tests.third_game.box import third_game  # noqa: F401 - the fixture that adds Dare to the kit
