BEGIN TRANSACTION;
CREATE TABLE chat (
    key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (key, number)
) WITHOUT ROWID;
INSERT INTO "chat" VALUES(1,1,'{"name": "Alix", "seat": 1, "text": "\u00c0 demain"}');
CREATE TABLE progress (
    key INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    summary TEXT NOT NULL,
    updated INTEGER NOT NULL
);
INSERT INTO "progress" VALUES(1,'{"round":0,"player":1,"winners":[],"scores":[0,0,0,0]}',1798433120);
CREATE TABLE scenarios (
    digest TEXT PRIMARY KEY,
    document TEXT NOT NULL
);
INSERT INTO "scenarios" VALUES('0b98de7de0cd01ffdd902d3a39fc7d231c3f0e46d4ba88f682b27f357b33636c','{"format": 1, "rules": "harbour", "name": {"en": "The Harbour", "fr": "Le Port"}, "rounds": 7, "orders": 2, "holds_to_fill": 5, "fishing": ["bridge"], "holds": [["wheat", "wood", "sheep", "sheep", "sheep", "ox"], ["wood", "wood", "stone", "sheep", "sheep", "ox"], ["wheat", "wood", "sheep", "sheep", "ox", "horse"], ["wheat", "wood", "wood", "sheep", "sheep", "ox"], ["wheat", "wood", "stone", "sheep", "sheep", "ox"], ["wheat", "wood", "sheep", "sheep", "ox", "ox"]], "setups": [{"dwelling": "small_house", "units": {"peasants": 3}}, {"dwelling": "cottage", "units": {"peasants": 4}}, {"dwelling": "cottage", "units": {"peasants": 4, "pikemen": 1}}, {"dwelling": "cottage", "units": {"peasants": 4, "pikemen": 2}}], "map": {"hexes": [{"at": "A1", "areas": ["village", "plain"], "start": true}, {"at": "A2", "areas": ["plain animal", "hill", "rocky rock"]}, {"at": "A5", "areas": ["hill", "plain animal", "rocky rock"]}, {"at": "A6", "turn": 1, "areas": ["village", "plain"], "start": true}, {"at": "B1", "areas": ["forest tree", "plain", "plain wall"]}, {"at": "B2", "turn": 1, "areas": ["plain animal", "village civilian", "plain"]}, {"at": "B3", "turn": 1, "areas": ["village civilian wall", "rocky rock", "forest tree"]}, {"at": "B4", "turn": 1, "areas": ["plain animal", "plain", "village civilian"]}, {"at": "B5", "areas": ["plain", "forest tree", "plain wall"]}, {"at": "C3", "turn": 1, "areas": ["field", "plain animal", "forest tree"]}, {"at": "C4", "turn": 1, "areas": ["field", "forest tree", "plain animal"]}, {"at": "D2", "river": ["n", "s"]}, {"at": "D3", "river": ["n", "s"], "crossing": "mill", "areas": ["plain bush bush bush", "plain bush bush bush"]}, {"at": "D4", "river": ["n", "s"]}, {"at": "E3", "areas": ["forest tree", "plain animal", "field"]}, {"at": "E4", "areas": ["plain animal", "forest tree", "field"]}, {"at": "F1", "turn": 1, "areas": ["plain wall", "plain", "forest tree"]}, {"at": "F2", "areas": ["plain", "village church", "plain animal"]}, {"at": "F3", "areas": ["rocky rock", "forest tree", "village civilian wall"]}, {"at": "F4", "areas": ["village civilian", "plain", "plain animal"]}, {"at": "F5", "turn": 1, "areas": ["plain wall", "forest tree", "plain"]}, {"at": "G1", "turn": 1, "areas": ["plain", "village"], "start": true}, {"at": "G2", "turn": 1, "areas": ["rocky rock", "hill", "plain animal"]}, {"at": "G5", "turn": 1, "areas": ["rocky rock", "plain animal", "hill"]}, {"at": "G6", "areas": ["plain", "village"], "start": true}]}, "animals": {"horse": 4, "ox": 6, "dog": 6, "sheep": 6}, "army": {"peasants": 4, "pikemen": 3, "archers": 2, "sergeants": 1, "knights": 1, "wolves": 1, "plague_bearers": 1, "dogs": 6, "cart": 1, "burgher": 1}, "reserve": {"small_house": 1, "big_house": 2, "campfire": 3, "tent": 4, "cart": 2, "wooden_bridge": 2, "stone_bridge": 1}, "costs": {"dwelling": {"wood": 1, "stone": 1}, "tent": {"wheat": 1, "xp": 1}, "campfire": {"wood": 2}, "cart": {"wood": 1, "ox": 1}, "wooden_bridge": {"wood": 1}, "stone_bridge": {"stone": 1}, "recruit": {"wheat": 1, "xp": 1}, "cavalry": {"horse": 1}}, "buildings": {"cottage": ["peasants", "dogs"], "small_house": ["peasants", "dogs", "pikemen"], "big_house": ["peasants", "dogs", "pikemen"], "tent": ["pikemen", "archers", "sergeants", "knights"]}, "civilians": {"merchant": {"safe": {"wheat": 1}, "bold": {"flour": 2}, "loss": {"wheat": 1}}, "blacksmith": {"safe": {"horse": 1, "wheat": 1}, "bold": {"horse": 2, "wheat": 2}, "loss": {"xp": 1}}, "soothsayer": {"safe": {"legend": 1}, "bold": {"card": 1, "legend": 2}, "loss": {"legend": 1}}, "noble_lady": {"safe": {"wood": 1, "stone": 1}, "bold": {"wood": 2, "stone": 2}, "loss": {"xp": 1}}, "burgher": {"safe": {"xp": 1}, "bold": {"sheep": 1, "xp": 2}, "loss": {"wheat": 1}}, "priest": {"safe": {"xp": 1}, "bold": {"fish": 1, "legend": 1}, "loss": {"xp": 1}}}, "council": {"activation": {"count": 3, "gain": {"activation": 1}}, "charge": {"count": 3, "gain": {"charge": 1, "xp": 1}}, "interruption": {"count": 3, "gain": {"interruption": 1, "legend": 1}}, "reactivation": {"count": 1, "gain": {"reactivation": 1}}, "legend": {"count": 2, "gain": {"card": 1, "legend": 2}}, "experience": {"count": 2, "gain": {"xp": 2, "legend": 1}}}, "legend": {"start_tokens": 1, "start_cards": 1, "hand": 3, "draw_cost": 2, "cards": {"forced_march": {"count": 2, "cost": 1, "effect": "forced_march"}, "second_wind": {"count": 1, "cost": 2, "gain": {"reactivation": 1}}, "onslaught": {"count": 2, "cost": 1, "gain": {"charge": 1}}, "watchfulness": {"count": 2, "cost": 1, "gain": {"interruption": 1}}, "sure_blow": {"count": 2, "cost": 1, "effect": "sure_blow"}, "insight": {"count": 2, "cost": 1, "gain": {"xp": 2}}, "good_year": {"count": 2, "cost": 1, "gain": {"wheat": 2}}, "silver_tongue": {"count": 2, "cost": 1, "effect": "silver_tongue"}, "many_hands": {"count": 5, "cost": 1, "effect": "many_hands"}, "volunteers": {"count": 5, "cost": 1, "effect": "volunteers"}}}, "units": {"peasants": {"melee": "Y", "traits": ["support", "explorer"]}, "pikemen": {"melee": "W", "defence": "Y", "traits": ["pikes"]}, "archers": {"shoot": "YY", "fire": "arcing", "range": 2, "defence": "W", "traits": ["shields_disrupt", "stakes"]}, "sergeants": {"melee": "R", "defence": "R", "traits": ["retaliation"]}, "knights": {"type": "cavalry", "melee": "RR", "defence": "K", "traits": ["charge", "explorer"]}, "wolves": {"melee": "WY", "defence": "Y", "traits": ["dodge", "celerity 2"]}, "plague_bearers": {"melee": "W", "traits": ["support", "terror 1", "hardy"]}, "dogs": {"traits": ["celerity 2", "explorer"]}, "cart": {"hp": 2, "defence": "W"}, "burgher": {"traits": ["earner", "explorer"]}}}');
CREATE TABLE steps (
    key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    position INTEGER NOT NULL,
    text TEXT NOT NULL,
    automatic INTEGER NOT NULL, -- Chance, a bot or a standing answer
    PRIMARY KEY (key, position)
) WITHOUT ROWID;
INSERT INTO "steps" VALUES(1,0,'place horse A2a',1);
INSERT INTO "steps" VALUES(1,1,'place sheep A5b',1);
INSERT INTO "steps" VALUES(1,2,'place horse B2a',1);
INSERT INTO "steps" VALUES(1,3,'place burgher B2b',1);
INSERT INTO "steps" VALUES(1,4,'place soothsayer B3a',1);
INSERT INTO "steps" VALUES(1,5,'place horse B4a',1);
INSERT INTO "steps" VALUES(1,6,'place merchant B4c',1);
INSERT INTO "steps" VALUES(1,7,'place sheep C3b',1);
INSERT INTO "steps" VALUES(1,8,'place ox C4c',1);
INSERT INTO "steps" VALUES(1,9,'place ox E3b',1);
INSERT INTO "steps" VALUES(1,10,'place sheep E4a',1);
INSERT INTO "steps" VALUES(1,11,'place dog F2c',1);
INSERT INTO "steps" VALUES(1,12,'place blacksmith F3c',1);
INSERT INTO "steps" VALUES(1,13,'place noble_lady F4a',1);
INSERT INTO "steps" VALUES(1,14,'place dog F4c',1);
INSERT INTO "steps" VALUES(1,15,'place ox G2c',1);
INSERT INTO "steps" VALUES(1,16,'place sheep G5b',1);
INSERT INTO "steps" VALUES(1,17,'roll black shield',1);
INSERT INTO "steps" VALUES(1,18,'roll black disrupt',1);
INSERT INTO "steps" VALUES(1,19,'roll black shield',1);
INSERT INTO "steps" VALUES(1,20,'roll black disrupt',1);
INSERT INTO "steps" VALUES(1,21,'roll black shield',1);
INSERT INTO "steps" VALUES(1,22,'roll black shield',1);
INSERT INTO "steps" VALUES(1,23,'roll black shield',1);
INSERT INTO "steps" VALUES(1,24,'roll black shield',1);
INSERT INTO "steps" VALUES(1,25,'roll black shield',1);
INSERT INTO "steps" VALUES(1,26,'roll black disrupt',1);
INSERT INTO "steps" VALUES(1,27,'roll black disrupt',1);
INSERT INTO "steps" VALUES(1,28,'roll black kill',1);
INSERT INTO "steps" VALUES(1,29,'roll black kill',1);
INSERT INTO "steps" VALUES(1,30,'roll black shield',1);
INSERT INTO "steps" VALUES(1,31,'roll black shield',1);
INSERT INTO "steps" VALUES(1,32,'roll black shield',1);
INSERT INTO "steps" VALUES(1,33,'roll black disrupt',1);
INSERT INTO "steps" VALUES(1,34,'roll black kill',1);
INSERT INTO "steps" VALUES(1,35,'roll black shield',1);
INSERT INTO "steps" VALUES(1,36,'roll black shield',1);
CREATE TABLE tables (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    digest TEXT NOT NULL REFERENCES scenarios,
    options TEXT NOT NULL,
    rules_revision INTEGER NOT NULL,
    roster TEXT NOT NULL, -- Seats, tokens and standing answers
    creator TEXT NOT NULL -- An address; empty for the server's own user
);
INSERT INTO "tables" VALUES(1,'bdfaf4f62bf8eeb8c5522d50','0b98de7de0cd01ffdd902d3a39fc7d231c3f0e46d4ba88f682b27f357b33636c','{"players": 4, "blank_map": false}',1,'{"seats":[{"kind":"here","name":"Alix","level":null,"token":"OFKAiHWSsjwTjSzYhmlRSA","standing":{}},{"kind":"friend","name":"Alix","level":null,"token":"PADq3As1jRzQEvJDugVN8g","standing":{}},{"kind":"friend","name":"Player 3","level":null,"token":null,"standing":{}},{"kind":"bot","name":"Isaut","level":"easy","token":null,"standing":{}}],"host":"9yCvNSiJIwzN0jIEqkwpMg","invite":"eNefrfUL3OhR8xoT4n-GBQ","tag":null,"script":{"chance":[],"bots":[]},"rewound":0}','');
CREATE INDEX tables_by_creator ON tables (creator);
CREATE INDEX tables_by_digest ON tables (digest);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',1);
COMMIT;
PRAGMA user_version = 1;
