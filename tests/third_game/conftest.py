from tests.third_game.registry import third_game  # noqa: F401 - adds Dare to the kit
