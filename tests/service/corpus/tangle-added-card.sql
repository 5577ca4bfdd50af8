PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE rooms (
        code TEXT PRIMARY KEY, revision BIGINT NOT NULL, document TEXT NOT NULL, changed_at BIGINT NOT NULL);
INSERT INTO rooms VALUES('VMKWR',7,'{"format":1,"code":"VMKWR","members":[{"id":0,"name":"Ann","avatar":"fox","device":"e91376a0efedb515ea86420d4a859d5ae5314744"},{"id":1,"name":"Bo","avatar":"owl","device":"e91376a0efedb515ea86420d4a859d5ae5314744"}],"next_member":2,"host":0,"barred":[],"game":"tangle","options":{"level":4,"hints":true},"chairs":[{"members":[0],"bot":{"level":"casual","name":"Cogwheel"},"by_bot":false,"pick":{}},{"members":[1],"bot":{"level":"casual","name":"Tock"},"by_bot":false,"pick":{}}],"waiting":[],"pace":"relaxed","table":"35c31df7590c2cf85d76eb7778bf8f4b","campaigns":[]}',1798540136);
CREATE TABLE tables (
        id TEXT PRIMARY KEY, room TEXT NOT NULL, document TEXT NOT NULL, started_at BIGINT NOT NULL);
INSERT INTO tables VALUES('35c31df7590c2cf85d76eb7778bf8f4b','VMKWR','{"format":1,"game":"tangle","rules_version":1,"options":{"level":4,"hints":true},"players":[{"human":true,"pick":{}},{"human":true,"pick":{}}],"seed":"6c961cfa1d2fb4aa28622dafa2d7bd0caf5f93a73831b8148377b5c6cadae74d","works":[]}',1798540136);
CREATE TABLE steps (
        table_id TEXT, number BIGINT, step TEXT NOT NULL, request TEXT NOT NULL, taken_at BIGINT NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID;
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',0,'{"type":"move","seat":0,"action":{"type":"rotate","spot":{"x":0,"y":1},"facing":"right"}}','0',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',1,'{"type":"move","seat":0,"action":{"type":"trace"}}','1',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',2,'{"type":"move","seat":0,"action":{"type":"guess","follow":[0],"card":47}}','2',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',3,'{"type":"move","seat":1,"action":{"type":"rotate","spot":{"x":0,"y":0},"facing":"up"}}','3',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',4,'{"type":"move","seat":1,"action":{"type":"guess","follow":[0,1,2],"card":74}}','4',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',5,'{"type":"handover","seat":1,"human":false}','',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',6,'{"type":"handover","seat":1,"human":true}','',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',7,'{"type":"move","seat":0,"action":{"type":"flip","spot":{"x":1,"y":-1}}}','6',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',8,'{"type":"move","seat":0,"action":{"type":"rotate","spot":{"x":0,"y":1},"facing":"up"}}','7',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',9,'{"type":"move","seat":0,"action":{"type":"trace"}}','8',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',10,'{"type":"move","seat":0,"action":{"type":"swap","spot":{"x":1,"y":-1}}}','9',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',11,'{"type":"move","seat":0,"action":{"type":"call","target":1}}','10',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',12,'{"type":"move","seat":1,"action":{"type":"flip","spot":{"x":1,"y":-1}}}','11',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',13,'{"type":"move","seat":1,"action":{"type":"trace"}}','12',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',14,'{"type":"move","seat":1,"action":{"type":"guess","follow":[0],"card":76}}','13',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',15,'{"type":"move","seat":0,"action":{"type":"rotate","spot":{"x":0,"y":1},"facing":"down"}}','14',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',16,'{"type":"move","seat":0,"action":{"type":"trace"}}','15',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',17,'{"type":"move","seat":0,"action":{"type":"guess","follow":[2],"card":81}}','16',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',18,'{"type":"move","seat":0,"action":{"type":"replace","spots":[{"x":-1,"y":0}]}}','17',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',19,'{"type":"move","seat":1,"action":{"type":"rotate","spot":{"x":0,"y":0},"facing":"left"}}','18',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',20,'{"type":"move","seat":1,"action":{"type":"guess","follow":[0,1,2],"card":26}}','19',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',21,'{"type":"move","seat":0,"action":{"type":"flip","spot":{"x":0,"y":-1}}}','20',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',22,'{"type":"move","seat":0,"action":{"type":"trace"}}','21',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',23,'{"type":"move","seat":0,"action":{"type":"guess","follow":[2],"card":19}}','22',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',24,'{"type":"move","seat":1,"action":{"type":"flip","spot":{"x":-1,"y":1}}}','23',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',25,'{"type":"move","seat":1,"action":{"type":"trace"}}','24',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',26,'{"type":"move","seat":1,"action":{"type":"call","target":0}}','25',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',27,'{"type":"move","seat":0,"action":{"type":"replace","spots":[{"x":-1,"y":1}]}}','26',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',28,'{"type":"move","seat":0,"action":{"type":"flip","spot":{"x":-1,"y":1}}}','27',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',29,'{"type":"move","seat":0,"action":{"type":"trace"}}','28',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',30,'{"type":"move","seat":0,"action":{"type":"guess","follow":[2],"card":68}}','29',1798540136);
INSERT INTO steps VALUES('35c31df7590c2cf85d76eb7778bf8f4b',31,'{"type":"move","seat":1,"action":{"type":"add","spot":{"x":2,"y":1}}}','30',1798540136);
CREATE TABLE chat (
        room TEXT, number BIGINT, document TEXT NOT NULL, PRIMARY KEY (room, number)) WITHOUT ROWID;
INSERT INTO chat VALUES('VMKWR',0,'{"number":0,"text":"A bot is playing for Bo.","request":""}');
INSERT INTO chat VALUES('VMKWR',1,'{"number":1,"text":"Bo is playing again.","request":""}');
CREATE TABLE notes (
        table_id TEXT, owner TEXT, item TEXT, value TEXT NOT NULL, PRIMARY KEY (table_id, owner, item));
CREATE TABLE files (id TEXT PRIMARY KEY, bytes BLOB NOT NULL);
CREATE TABLE scores (
        device TEXT, name TEXT, game TEXT, level TEXT,
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, wrong_accusations INTEGER NOT NULL,
        PRIMARY KEY (device, name, game, level)) WITHOUT ROWID;
CREATE TABLE heads (room TEXT PRIMARY KEY, changes BIGINT NOT NULL, last_edit BIGINT NOT NULL);
CREATE TABLE nodes (id TEXT PRIMARY KEY, seen_at BIGINT NOT NULL);
CREATE TABLE presence (room TEXT, node TEXT, devices TEXT NOT NULL, PRIMARY KEY (room, node));
CREATE TABLE imports (id TEXT PRIMARY KEY, digest TEXT NOT NULL, size BIGINT NOT NULL, bytes BLOB NOT NULL);
CREATE TABLE host_keys (digest TEXT PRIMARY KEY, made_at BIGINT NOT NULL);
CREATE INDEX tables_by_room ON tables (room);
COMMIT;
PRAGMA user_version = 3;
