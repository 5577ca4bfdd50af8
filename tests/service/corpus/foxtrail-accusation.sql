PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE rooms (
        code TEXT PRIMARY KEY, revision BIGINT NOT NULL, document TEXT NOT NULL, changed_at BIGINT NOT NULL);
INSERT INTO rooms VALUES('JGHKS',6,'{"format":1,"code":"JGHKS","members":[{"id":0,"name":"Ann","avatar":"fox","device":"e91376a0efedb515ea86420d4a859d5ae5314744"},{"id":1,"name":"Bo","avatar":"owl","device":"e91376a0efedb515ea86420d4a859d5ae5314744"}],"next_member":2,"host":0,"barred":[],"game":"foxtrail","options":{"fox_speed":3,"help":true,"memory":false,"fresh_wardrobe":true,"hints":true},"chairs":[{"members":[0],"bot":{"level":"best","name":"Cogwheel"},"by_bot":false,"pick":{}},{"members":[1],"bot":{"level":"best","name":"Tock"},"by_bot":false,"pick":{}}],"waiting":[],"pace":"relaxed","table":"9f01ba1629bb6b81f0003f348cc4c26f","campaigns":[]}',1798540127);
CREATE TABLE tables (
        id TEXT PRIMARY KEY, room TEXT NOT NULL, document TEXT NOT NULL, started_at BIGINT NOT NULL);
INSERT INTO tables VALUES('9f01ba1629bb6b81f0003f348cc4c26f','JGHKS','{"format":1,"game":"foxtrail","rules_version":1,"options":{"fox_speed":3,"help":true,"memory":false,"fresh_wardrobe":true,"hints":true},"players":[{"human":true,"pick":{}},{"human":true,"pick":{}}],"seed":"e76f159bf92ebe619125de04e779ace8488d70bff05c69d86717da7433c23db6","works":[]}',1798540127);
CREATE TABLE steps (
        table_id TEXT, number BIGINT, step TEXT NOT NULL, request TEXT NOT NULL, taken_at BIGINT NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID;
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',0,'{"type":"move","seat":0,"action":{"type":"declare","goal":"clues"}}','0',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',1,'{"type":"move","seat":0,"action":{"type":"roll"}}','1',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',2,'{"type":"move","seat":0,"action":{"type":"roll"}}','2',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',3,'{"type":"move","seat":0,"action":{"type":"walk","to":{"x":8,"y":5}}}','3',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',4,'{"type":"move","seat":0,"action":{"type":"decode"}}','4',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',5,'{"type":"handover","seat":1,"human":false}','',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',6,'{"type":"handover","seat":1,"human":true}','',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',7,'{"type":"move","seat":0,"action":{"type":"clear","card":5}}','6',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',8,'{"type":"move","seat":0,"action":{"type":"end_turn"}}','7',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',9,'{"type":"move","seat":1,"action":{"type":"declare","goal":"suspects"}}','8',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',10,'{"type":"move","seat":1,"action":{"type":"reveal","card":0}}','9',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',11,'{"type":"move","seat":1,"action":{"type":"reveal","card":1}}','10',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',12,'{"type":"move","seat":1,"action":{"type":"clear","card":0}}','11',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',13,'{"type":"move","seat":1,"action":{"type":"end_turn"}}','12',1798540127);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',14,'{"type":"move","seat":0,"action":{"type":"declare","goal":"clues"}}','13',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',15,'{"type":"move","seat":0,"action":{"type":"roll"}}','14',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',16,'{"type":"move","seat":0,"action":{"type":"walk","to":{"x":4,"y":5}}}','15',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',17,'{"type":"move","seat":0,"action":{"type":"decode"}}','16',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',18,'{"type":"move","seat":0,"action":{"type":"clear","card":9}}','17',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',19,'{"type":"move","seat":0,"action":{"type":"end_turn"}}','18',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',20,'{"type":"move","seat":1,"action":{"type":"declare","goal":"suspects"}}','19',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',21,'{"type":"move","seat":1,"action":{"type":"roll"}}','20',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',22,'{"type":"move","seat":1,"action":{"type":"roll"}}','21',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',23,'{"type":"move","seat":0,"action":{"type":"declare","goal":"suspects"}}','22',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',24,'{"type":"move","seat":0,"action":{"type":"roll"}}','23',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',25,'{"type":"move","seat":0,"action":{"type":"roll"}}','24',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',26,'{"type":"move","seat":1,"action":{"type":"declare","goal":"suspects"}}','25',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',27,'{"type":"move","seat":1,"action":{"type":"roll"}}','26',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',28,'{"type":"move","seat":1,"action":{"type":"reveal","card":2}}','27',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',29,'{"type":"move","seat":1,"action":{"type":"reveal","card":3}}','28',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',30,'{"type":"move","seat":1,"action":{"type":"clear","card":2}}','29',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',31,'{"type":"move","seat":1,"action":{"type":"end_turn"}}','30',1798540128);
INSERT INTO steps VALUES('9f01ba1629bb6b81f0003f348cc4c26f',32,'{"type":"move","seat":0,"action":{"type":"accuse","card":3}}','31',1798540128);
CREATE TABLE chat (
        room TEXT, number BIGINT, document TEXT NOT NULL, PRIMARY KEY (room, number)) WITHOUT ROWID;
INSERT INTO chat VALUES('JGHKS',0,'{"number":0,"text":"A bot is playing for Bo.","request":""}');
INSERT INTO chat VALUES('JGHKS',1,'{"number":1,"text":"Bo is playing again.","request":""}');
CREATE TABLE notes (
        table_id TEXT, owner TEXT, item TEXT, value TEXT NOT NULL, PRIMARY KEY (table_id, owner, item));
CREATE TABLE files (id TEXT PRIMARY KEY, bytes BLOB NOT NULL);
CREATE TABLE scores (
        device TEXT, name TEXT, game TEXT, level TEXT,
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, wrong_accusations INTEGER NOT NULL,
        PRIMARY KEY (device, name, game, level)) WITHOUT ROWID;
INSERT INTO scores VALUES('e91376a0efedb515ea86420d4a859d5ae5314744','Ann','foxtrail','friends',0,1,1);
INSERT INTO scores VALUES('e91376a0efedb515ea86420d4a859d5ae5314744','Bo','foxtrail','friends',0,1,0);
CREATE TABLE heads (room TEXT PRIMARY KEY, changes BIGINT NOT NULL, last_edit BIGINT NOT NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, seen_at BIGINT NOT NULL);
CREATE TABLE presence (room TEXT, node TEXT, devices TEXT NOT NULL, PRIMARY KEY (room, node));
CREATE TABLE imports (id TEXT PRIMARY KEY, digest TEXT NOT NULL, size BIGINT NOT NULL, bytes BLOB NOT NULL);
CREATE TABLE host_keys (digest TEXT PRIMARY KEY, made_at BIGINT NOT NULL);
CREATE INDEX tables_by_room ON tables (room);
COMMIT;
PRAGMA user_version = 3;
