PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE rooms (
        code TEXT PRIMARY KEY, revision INTEGER NOT NULL, document TEXT NOT NULL, changed_at INTEGER NOT NULL);
INSERT INTO rooms VALUES('JRSQX',4,'{"format":1,"code":"JRSQX","members":[{"id":0,"name":"Ann","avatar":"owl","device":"e91376a0efedb515ea86420d4a859d5ae5314744"}],"next_member":1,"host":0,"barred":[],"game":"foxtrail","options":{"fox_speed":2,"help":true,"memory":true,"fresh_wardrobe":false},"chairs":[{"members":[0],"bot":{"level":"best","name":"Cogwheel"},"by_bot":false,"pick":{}},{"members":[],"bot":{"level":"best","name":"Moss"},"by_bot":true,"pick":{}}],"pace":"instant","table":"b4514650b6eb4db9dd540103e89e54f5","campaigns":[]}',1798191103);
CREATE TABLE tables (
        id TEXT PRIMARY KEY, room TEXT NOT NULL, document TEXT NOT NULL, started_at INTEGER NOT NULL);
INSERT INTO tables VALUES('b4514650b6eb4db9dd540103e89e54f5','JRSQX','{"format":1,"game":"foxtrail","rules_version":1,"options":{"fox_speed":2,"help":true,"memory":true,"fresh_wardrobe":false},"players":[{"human":true,"pick":{}},{"human":false,"pick":{}}],"seed":"82c14002709a37f8ac886066ca5e05c3d379814d5ddd697f94ed80bfe5737960","works":[]}',1798191103);
CREATE TABLE steps (
        table_id TEXT, number INTEGER, step TEXT NOT NULL, request TEXT NOT NULL, taken_at INTEGER NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID;
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',0,'{"type":"move","seat":0,"action":{"type":"declare","goal":"clues"}}','2',1798191103);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',1,'{"type":"move","seat":0,"action":{"type":"roll"}}','3',1798191103);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',2,'{"type":"move","seat":0,"action":{"type":"roll"}}','4',1798191103);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',3,'{"type":"move","seat":0,"action":{"type":"walk","to":{"x":8,"y":5}}}','5',1798191103);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',4,'{"type":"move","seat":0,"action":{"type":"decode"}}','6',1798191103);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',5,'{"type":"move","seat":0,"action":{"type":"end_turn"}}','7',1798191103);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',6,'{"type":"move","seat":1,"action":{"type":"declare","goal":"suspects"}}','',1798191104);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',7,'{"type":"move","seat":1,"action":{"type":"roll"}}','',1798191104);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',8,'{"type":"move","seat":1,"action":{"type":"roll"}}','',1798191104);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',9,'{"type":"move","seat":1,"action":{"type":"reveal","card":0}}','',1798191104);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',10,'{"type":"move","seat":1,"action":{"type":"reveal","card":1}}','',1798191105);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',11,'{"type":"move","seat":1,"action":{"type":"clear","card":1}}','',1798191105);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',12,'{"type":"move","seat":1,"action":{"type":"end_turn"}}','',1798191105);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',13,'{"type":"move","seat":0,"action":{"type":"declare","goal":"suspects"}}','8',1798191105);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',14,'{"type":"move","seat":0,"action":{"type":"roll"}}','9',1798191105);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',15,'{"type":"move","seat":0,"action":{"type":"roll"}}','10',1798191105);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',16,'{"type":"move","seat":1,"action":{"type":"declare","goal":"clues"}}','',1798191105);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',17,'{"type":"move","seat":1,"action":{"type":"walk","to":{"x":12,"y":8}}}','',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',18,'{"type":"move","seat":0,"action":{"type":"declare","goal":"clues"}}','11',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',19,'{"type":"move","seat":0,"action":{"type":"roll"}}','12',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',20,'{"type":"move","seat":0,"action":{"type":"walk","to":{"x":5,"y":5}}}','13',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',21,'{"type":"move","seat":1,"action":{"type":"declare","goal":"clues"}}','',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',22,'{"type":"move","seat":1,"action":{"type":"roll"}}','',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',23,'{"type":"move","seat":1,"action":{"type":"roll"}}','',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',24,'{"type":"move","seat":0,"action":{"type":"declare","goal":"suspects"}}','14',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',25,'{"type":"move","seat":0,"action":{"type":"reveal","card":2}}','15',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',26,'{"type":"move","seat":0,"action":{"type":"reveal","card":4}}','16',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',27,'{"type":"move","seat":0,"action":{"type":"end_turn"}}','17',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',28,'{"type":"move","seat":1,"action":{"type":"clear","card":4}}','',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',29,'{"type":"move","seat":1,"action":{"type":"declare","goal":"clues"}}','',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',30,'{"type":"move","seat":1,"action":{"type":"walk","to":{"x":13,"y":6}}}','',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',31,'{"type":"move","seat":1,"action":{"type":"decode"}}','',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',32,'{"type":"move","seat":1,"action":{"type":"clear","card":2}}','',1798191106);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',33,'{"type":"move","seat":1,"action":{"type":"clear","card":3}}','',1798191107);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',34,'{"type":"move","seat":1,"action":{"type":"clear","card":14}}','',1798191107);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',35,'{"type":"move","seat":1,"action":{"type":"end_turn"}}','',1798191107);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',36,'{"type":"move","seat":0,"action":{"type":"declare","goal":"clues"}}','18',1798191107);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',37,'{"type":"move","seat":0,"action":{"type":"walk","to":{"x":4,"y":5}}}','19',1798191107);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',38,'{"type":"move","seat":0,"action":{"type":"decode"}}','20',1798191107);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',39,'{"type":"move","seat":0,"action":{"type":"end_turn"}}','21',1798191107);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',40,'{"type":"move","seat":1,"action":{"type":"declare","goal":"clues"}}','',1798191107);
INSERT INTO steps VALUES('b4514650b6eb4db9dd540103e89e54f5',41,'{"type":"move","seat":1,"action":{"type":"walk","to":{"x":13,"y":9}}}','',1798191107);
CREATE TABLE chat (
        room TEXT, number INTEGER, document TEXT NOT NULL, PRIMARY KEY (room, number)) WITHOUT ROWID;
CREATE TABLE notes (
        table_id TEXT, owner TEXT, item TEXT, value TEXT NOT NULL, PRIMARY KEY (table_id, owner, item));
CREATE TABLE files (id TEXT PRIMARY KEY, bytes BLOB NOT NULL);
CREATE TABLE scores (
        device TEXT, name TEXT, game TEXT, level TEXT,
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, wrong_accusations INTEGER NOT NULL,
        PRIMARY KEY (device, name, game, level)) WITHOUT ROWID;
CREATE INDEX tables_by_room ON tables (room);
CREATE TABLE heads (room TEXT PRIMARY KEY, changes BIGINT NOT NULL, last_edit BIGINT NOT NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, seen_at BIGINT NOT NULL);
CREATE TABLE presence (room TEXT, node TEXT, devices TEXT NOT NULL, PRIMARY KEY (room, node));
CREATE TABLE imports (id TEXT PRIMARY KEY, digest TEXT NOT NULL, size BIGINT NOT NULL, bytes BLOB NOT NULL);
CREATE TABLE host_keys (digest TEXT PRIMARY KEY, made_at BIGINT NOT NULL);
COMMIT;
PRAGMA user_version = 3;
