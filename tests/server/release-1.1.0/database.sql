-- A dump of a database written by version 1.1.0. Later versions must open it.
BEGIN TRANSACTION;
CREATE TABLE chat (
    key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (key, number)
) WITHOUT ROWID;
CREATE TABLE progress (
    key INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    summary TEXT NOT NULL,
    updated INTEGER NOT NULL
);
INSERT INTO "progress" VALUES(1,'{"round":2,"player":-2,"winners":[2],"scores":[0,0,0]}',1798725577);
INSERT INTO "progress" VALUES(2,'{"round":1,"player":0,"winners":[],"scores":[0,0,0]}',1798725577);
INSERT INTO "progress" VALUES(3,'{"round":2,"player":2,"winners":[],"scores":[0,0,0]}',1798725577);
INSERT INTO "progress" VALUES(4,'{"round":2,"player":2,"winners":[],"scores":[0,0,0]}',1798725579);
CREATE TABLE scenarios (
    digest TEXT PRIMARY KEY,
    document TEXT NOT NULL
);
INSERT INTO "scenarios" VALUES('7efab6bfccb97d6a48d9c3b9108189dc4ea8ee6853a23243d437320f6d61e6ba','{"format": 1, "rules": "princes", "name": {"en": "The Queen and her Princes", "fr": "La Reine et ses Princes"}, "rounds": 13, "banners": 8, "banner_reach": 2, "movement": [4, 3, 2, 1], "points": {"plain": 1, "mountain": 3, "island": 3}, "shares": {"plain": 3, "mountain": 2, "sea": 5}, "boards": [{"players": 2, "radius": 4, "centre": "mountain", "starts": [{"queen": "E2", "princes": ["F1", "E3", "D1"]}, {"queen": "E8", "princes": ["D8", "E7", "F8"]}]}, {"players": 3, "radius": 5, "centre": "mountain", "starts": [{"queen": "F2", "princes": ["G2", "F3", "E2"]}, {"queen": "J8", "princes": ["J9", "I8", "K8"]}, {"queen": "B8", "princes": ["A8", "C8", "B9"]}]}, {"players": 4, "radius": 5, "centre": "mountain", "starts": [{"queen": "J4", "princes": ["K5", "I5", "J3"]}, {"queen": "J8", "princes": ["J9", "I8", "K8"]}, {"queen": "B8", "princes": ["A8", "C8", "B9"]}, {"queen": "B4", "princes": ["B3", "C5", "A5"]}]}]}');
CREATE TABLE steps (
    key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    position INTEGER NOT NULL,
    text TEXT NOT NULL,
    automatic INTEGER NOT NULL, -- Chance, a bot or a standing answer
    PRIMARY KEY (key, position)
) WITHOUT ROWID;
INSERT INTO "steps" VALUES(1,0,'pass',0);
INSERT INTO "steps" VALUES(1,1,'pass',0);
INSERT INTO "steps" VALUES(1,2,'pass',0);
INSERT INTO "steps" VALUES(1,3,'pass',0);
INSERT INTO "steps" VALUES(3,0,'pass',0);
INSERT INTO "steps" VALUES(3,1,'pass',0);
INSERT INTO "steps" VALUES(3,2,'pass',0);
INSERT INTO "steps" VALUES(3,3,'pass',0);
INSERT INTO "steps" VALUES(4,0,'pass',0);
INSERT INTO "steps" VALUES(4,1,'pass',0);
INSERT INTO "steps" VALUES(4,2,'pass',0);
INSERT INTO "steps" VALUES(4,3,'pass',0);
CREATE TABLE tables (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    digest TEXT NOT NULL REFERENCES scenarios,
    options TEXT NOT NULL,
    rules_revision INTEGER NOT NULL,
    roster TEXT NOT NULL, -- Seats, tokens and standing answers
    creator TEXT NOT NULL -- An address; empty for the server's own user
);
INSERT INTO "tables" VALUES(1,'52edc8113334d75448b9e983','7efab6bfccb97d6a48d9c3b9108189dc4ea8ee6853a23243d437320f6d61e6ba','{"players": 3, "blank_map": true}',1,'{"seats":[{"kind":"here","name":"Al","level":"normal","cause":"resigned","token":"bfbaXKRsG20ddd3tPs_iuw","standing":{},"gone_since":1798725584.8574622},{"kind":"friend","name":"Bo","level":"normal","cause":"resigned","token":"V4mT315ax6825xCZaRiSeA","standing":{},"gone_since":1798725584.8524578},{"kind":"friend","name":"Cy","level":null,"cause":null,"token":"dFnEWfEoVUR1mP29Iq9pQA","standing":{},"gone_since":1798725584.8494928}],"host":"pihnLJV2QgoGK-XtcKydbA","host_seat":2,"host_gone_since":1798725584.8494928,"invite":"ihNQKxU2i4zBU_ABDFuPgA","patience":259200,"notes":[{"at":0,"what":"joined","seat":1,"name":"Bo","by":""},{"at":0,"what":"joined","seat":2,"name":"Cy","by":""},{"at":10,"what":"resigned","seat":0,"name":"Al","by":""},{"at":10,"what":"host","seat":1,"name":"Bo","by":""},{"at":10,"what":"resigned","seat":1,"name":"Bo","by":""},{"at":10,"what":"host","seat":2,"name":"Cy","by":""},{"at":10,"what":"rematch","seat":2,"name":"Cy","by":""}],"conceded_to":[2],"rematch":"420016a8f71edcad667f2979","tag":null,"script":{"chance":[],"bots":[]},"rewound":0}','');
INSERT INTO "tables" VALUES(2,'420016a8f71edcad667f2979','7efab6bfccb97d6a48d9c3b9108189dc4ea8ee6853a23243d437320f6d61e6ba','{"players": 3, "blank_map": true}',1,'{"seats":[{"kind":"here","name":"Al","level":null,"cause":null,"token":"bfbaXKRsG20ddd3tPs_iuw","standing":{},"gone_since":1798725577.8243752},{"kind":"friend","name":"Bo","level":null,"cause":null,"token":"V4mT315ax6825xCZaRiSeA","standing":{},"gone_since":1798725577.8243752},{"kind":"friend","name":"Cy","level":null,"cause":null,"token":"dFnEWfEoVUR1mP29Iq9pQA","standing":{},"gone_since":1798725577.8243752}],"host":"pihnLJV2QgoGK-XtcKydbA","host_seat":2,"host_gone_since":1798725577.8246114,"invite":"K6fLyM-yAs1-FstXHs_XWg","patience":259200,"notes":[],"conceded_to":null,"rematch":null,"tag":null,"script":{"chance":[],"bots":[]},"rewound":0}','');
INSERT INTO "tables" VALUES(3,'2e1a1ae8cdfa76b1d6f86f86','7efab6bfccb97d6a48d9c3b9108189dc4ea8ee6853a23243d437320f6d61e6ba','{"players": 3, "blank_map": true}',1,'{"seats":[{"kind":"friend","name":"Al","level":null,"cause":null,"token":null,"standing":{},"gone_since":1798725578.8922594},{"kind":"friend","name":"Bo","level":null,"cause":null,"token":"OabfJxb-rWwWb1ZgVNKmoQ","standing":{},"gone_since":1798725584.8467946},{"kind":"friend","name":"Cy","level":null,"cause":null,"token":"iZ4kkdFtzb-6KTDYZ6QPXg","standing":{},"gone_since":1798725584.837274}],"host":"Gn-qbu_-oaLpt7puLFPLgQ","host_seat":1,"host_gone_since":1798725584.8467946,"invite":"Zciz2dASqii5bzNv0quqgA","patience":1,"notes":[{"at":0,"what":"joined","seat":1,"name":"Bo","by":""},{"at":0,"what":"joined","seat":2,"name":"Cy","by":""},{"at":10,"what":"host","seat":1,"name":"Bo","by":""},{"at":10,"what":"freed","seat":0,"name":"Al","by":"Bo"}],"conceded_to":null,"rematch":null,"tag":null,"script":{"chance":[],"bots":[]},"rewound":0}','');
INSERT INTO "tables" VALUES(4,'8b9b99c00add631ca9cf379e','7efab6bfccb97d6a48d9c3b9108189dc4ea8ee6853a23243d437320f6d61e6ba','{"players": 3, "blank_map": true}',1,'{"seats":[{"kind":"here","name":"Al","level":null,"cause":null,"token":"W-98Ulwi0_vYt4Sy2UcMFg","standing":{},"gone_since":1798725584.832957},{"kind":"friend","name":"Bo","level":null,"cause":null,"token":"q2iFgxPF8vkVO_BmEIQ2sg","standing":{},"gone_since":1798725584.8309665},{"kind":"friend","name":"Cy","level":null,"cause":null,"token":"xNtZLsBF9YtoZRyTQZyB3Q","standing":{},"gone_since":1798725584.8230374}],"host":"l-WpYaCjz6iQP2_LdllNvw","host_seat":null,"host_gone_since":1798725584.832957,"invite":"Suuk7xoExvqVVJFLOhfyog","patience":null,"notes":[{"at":0,"what":"joined","seat":1,"name":"Bo","by":""},{"at":0,"what":"joined","seat":2,"name":"Cy","by":""}],"conceded_to":null,"rematch":null,"tag":null,"script":{"chance":[],"bots":[]},"rewound":0}','');
CREATE INDEX tables_by_creator ON tables (creator);
CREATE INDEX tables_by_digest ON tables (digest);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('tables',4);
COMMIT;
PRAGMA user_version = 1;
