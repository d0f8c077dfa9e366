PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    assignment INTEGER NOT NULL REFERENCES assignments(id) ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils(id) ON DELETE CASCADE,
    item TEXT NOT NULL,
    place INTEGER,
    topic TEXT NOT NULL,
    question TEXT NOT NULL,
    answer TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    rule TEXT NOT NULL
);
CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    plan TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    number INTEGER NOT NULL,
    is_revealed INTEGER NOT NULL
);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    token_digest TEXT NOT NULL UNIQUE,
    room TEXT REFERENCES rooms(code) ON DELETE SET NULL
);
INSERT INTO "pupils" VALUES(1,'Mia','8a83665f3798727f14f92ad0e6c99fdab08ee731d6cd644c131223fd2f4fed2a','XHNDXQ');
INSERT INTO "pupils" VALUES(2,'Tom','0d6ba19b62531ccb0deb8804313eca283c69560f66f1b7b8a2c1592ae8c35c6b','GMBGZD');
CREATE TABLE refusals (
    game TEXT NOT NULL,
    rule TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (game, rule)
);
INSERT INTO "refusals" VALUES('night','turn-order',1);
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    takes_names INTEGER NOT NULL,
    has_begun INTEGER NOT NULL,
    is_over INTEGER NOT NULL,
    is_paused INTEGER NOT NULL,
    is_locked INTEGER NOT NULL,
    pace INTEGER NOT NULL,
    record TEXT NOT NULL
);
INSERT INTO "rooms" VALUES('XHNDXQ',1,'night',1,1,0,0,1,400,'{"format": 1, "summary": {"game": "night", "players": ["Mia", "Ben", "Cy"], "people": ["Mia"], "taught": false, "at_several_tables": false, "round": 1, "step": 2, "over": false}, "played_by": ["person", "casual", "casual"], "branch": 0, "cursor": null, "branches": ["format = 1\n# BEGIN huntkit\ngame = \"night\"\nexact = true\nseed = 1\nround = 1\nboard = [[\"cemetery\", \"hut\"], [\"chapel\", \"fountain\"], [\"tree\", \"circle\"]]\nturn = \"Mia\"\nphase = \"opening\"\nextra_turns = 0\ndiscards = []\nmoves = [\"Mia: roll\", \"dice: 1 4\"]\n\n[options]\nrules = \"kosmos\"\nfirst_round_attacks = false\nopening_oracle = true\noptional_locations = false\nfree_discards = true\nloot = \"one\"\ncast = \"all\"\nteleport = \"region\"\nmax_rounds = 500\n\n[players]\nMia.colour = \"red\"\nMia.character = \"george\"\nMia.at = \"\"\nMia.damage = 0\nMia.equipment = []\nMia.revealed = false\nMia.alive = true\nMia.ability_used = false\nMia.silenced = false\nMia.shield = false\nMia.angel = false\nMia.knows = []\nBen.colour = \"blue\"\nBen.character = \"ultra-soul\"\nBen.at = \"\"\nBen.damage = 0\nBen.equipment = []\nBen.revealed = false\nBen.alive = true\nBen.ability_used = false\nBen.silenced = false\nBen.shield = false\nBen.angel = false\nBen.knows = []\nCy.colour = \"green\"\nCy.character = \"allie\"\nCy.at = \"\"\nCy.damage = 0\nCy.equipment = []\nCy.revealed = false\nCy.alive = true\nCy.ability_used = false\nCy.silenced = false\nCy.shield = false\nCy.angel = false\nCy.knows = []\n\n# END huntkit\n"]}');
INSERT INTO "rooms" VALUES('GMBGZD',2,'creatures',0,0,0,0,0,1200,'{"format": 1, "summary": {"game": "creatures", "players": ["Ana", "Ben", "Cy"], "people": ["Ana", "Ben", "Cy"], "taught": false, "at_several_tables": false, "round": 1, "step": 0, "over": false}, "played_by": ["person", "person", "person"], "branch": 0, "cursor": null, "branches": ["format = 1\n# BEGIN huntkit\ngame = \"creatures\"\nexact = true\nseed = 1\nround = 1\nvote_on_offer = false\nholdout = \"\"\ndiscards = []\nmoves = []\n\n[piles]\nforest = [\n  \"forest-1\",\n  \"forest-1\",\n  \"forest-2\",\n  \"forest-2\",\n  \"forest-3\",\n  \"forest-thief\",\n  \"forest-3\",\n  \"turnado\",\n  \"forest-10\",\n  \"forest-troll\",\n  \"forest-3\",\n  \"forest-1\",\n  \"forest-1\",\n  \"forest-thief\",\n  \"forest-0\",\n  \"forest-3\",\n  \"forest-2\",\n  \"forest-2\",\n]\nsea = [\n  \"sea-3\",\n  \"sea-2\",\n  \"sea-0\",\n  \"sea-1\",\n  \"sea-2\",\n  \"sea-thief\",\n  \"sea-2\",\n  \"sea-thief\",\n  \"sea-2\",\n  \"sea-3\",\n  \"catapult\",\n  \"sea-1\",\n  \"sea-3\",\n  \"sea-3\",\n  \"sea-1\",\n  \"sea-10\",\n  \"sea-1\",\n  \"sea-troll\",\n]\nplains = [\n  \"plains-2\",\n  \"plains-1\",\n  \"plains-thief\",\n  \"plains-1\",\n  \"plains-2\",\n  \"plains-3\",\n  \"plains-0\",\n  \"plains-3\",\n  \"plains-thief\",\n  \"plains-troll\",\n  \"plains-1\",\n  \"plains-3\",\n  \"plains-2\",\n  \"plains-2\",\n  \"plains-3\",\n  \"plains-1\",\n  \"plains-10\",\n  \"turnado\",\n]\nair = [\n  \"air-thief\",\n  \"air-1\",\n  \"air-1\",\n  \"air-3\",\n  \"air-troll\",\n  \"air-3\",\n  \"air-1\",\n  \"air-2\",\n  \"air-2\",\n  \"air-2\",\n  \"air-10\",\n  \"air-2\",\n  \"air-3\",\n  \"air-0\",\n  \"air-1\",\n  \"catapult\",\n  \"air-thief\",\n  \"air-3\",\n]\n\n[options]\nspecials = true\nshort = false\nscare = \"all-hunters\"\npet_order = [\"Ana\", \"Ben\", \"Cy\"]\nmax_rounds = 500\n\n[players]\nAna.colour = \"red\"\nAna.park = []\nAna.hand = [\"park-closed\", \"park-closed\", \"park-closed\"]\nAna.last_pick = []\nBen.colour = \"blue\"\nBen.park = []\nBen.hand = [\"park-closed\", \"park-closed\", \"park-closed\"]\nBen.last_pick = []\nCy.colour = \"green\"\nCy.park = []\nCy.hand = [\"park-closed\", \"park-closed\", \"park-closed\"]\nCy.last_pick = []\n\n# END huntkit\n"]}');
CREATE TABLE seats (
    room TEXT NOT NULL REFERENCES rooms(code) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    pupil INTEGER REFERENCES pupils(id) ON DELETE SET NULL,
    by_bot INTEGER NOT NULL,
    PRIMARY KEY (room, seat),
    UNIQUE (pupil, room)
);
INSERT INTO "seats" VALUES('XHNDXQ',0,'Ana',1,0);
INSERT INTO "seats" VALUES('XHNDXQ',1,'Ben',NULL,1);
INSERT INTO "seats" VALUES('XHNDXQ',2,'Cy',NULL,1);
INSERT INTO "seats" VALUES('GMBGZD',0,'Ana',NULL,0);
INSERT INTO "seats" VALUES('GMBGZD',1,'Ben',2,0);
INSERT INTO "seats" VALUES('GMBGZD',2,'Cy',NULL,0);
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
INSERT INTO "settings" VALUES('code','JQDXTV');
INSERT INTO "settings" VALUES('key','00000000000000000000000000000000');
CREATE INDEX answers_of_a_pupil ON answers (pupil, assignment);
CREATE INDEX answers_to_an_item ON answers (assignment, item);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pupils',2);
COMMIT;
