PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE rooms (
        code TEXT PRIMARY KEY, revision BIGINT NOT NULL, document TEXT NOT NULL, changed_at BIGINT NOT NULL);
INSERT INTO rooms VALUES('XSGTG',9,'{"format":1,"code":"XSGTG","members":[{"id":0,"name":"Ann","avatar":"fox","device":"e91376a0efedb515ea86420d4a859d5ae5314744"},{"id":1,"name":"Bo","avatar":"owl","device":"e91376a0efedb515ea86420d4a859d5ae5314744"},{"id":2,"name":"Cy","avatar":"owl","device":"e91376a0efedb515ea86420d4a859d5ae5314744"},{"id":3,"name":"Di","avatar":"owl","device":"e91376a0efedb515ea86420d4a859d5ae5314744"},{"id":4,"name":"Ed","avatar":"owl","device":"e91376a0efedb515ea86420d4a859d5ae5314744"}],"next_member":5,"host":0,"barred":[],"game":"tangle","options":{"level":2,"hints":true},"chairs":[{"members":[0],"bot":{"level":"casual","name":"Cogwheel"},"by_bot":false,"pick":{}},{"members":[1],"bot":{"level":"casual","name":"Tock"},"by_bot":false,"pick":{}},{"members":[2],"bot":{"level":"casual","name":"Gimbal"},"by_bot":false,"pick":{}},{"members":[3],"bot":{"level":"casual","name":"Sprocket"},"by_bot":false,"pick":{}},{"members":[4],"bot":{"level":"casual","name":"Ratchet"},"by_bot":false,"pick":{}}],"waiting":[],"pace":"relaxed","table":"366f5d14072bffc4c0d6f92d88f9f74e","campaigns":[]}',1798540132);
CREATE TABLE tables (
        id TEXT PRIMARY KEY, room TEXT NOT NULL, document TEXT NOT NULL, started_at BIGINT NOT NULL);
INSERT INTO tables VALUES('366f5d14072bffc4c0d6f92d88f9f74e','XSGTG','{"format":1,"game":"tangle","rules_version":1,"options":{"level":2,"hints":true},"players":[{"human":true,"pick":{}},{"human":true,"pick":{}},{"human":true,"pick":{}},{"human":true,"pick":{}},{"human":true,"pick":{}}],"seed":"2f17e52bfe1eaf8c9d8897732842a549cc4d9ab6d0559afa7f625bfd58e127ec","works":[]}',1798540132);
CREATE TABLE steps (
        table_id TEXT, number BIGINT, step TEXT NOT NULL, request TEXT NOT NULL, taken_at BIGINT NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID;
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',0,'{"type":"move","seat":0,"action":{"type":"flip","spot":{"x":-2,"y":-2}}}','0',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',1,'{"type":"move","seat":0,"action":{"type":"flip","spot":{"x":-1,"y":-2}}}','1',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',2,'{"type":"move","seat":0,"action":{"type":"flip","spot":{"x":2,"y":-1}}}','2',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',3,'{"type":"move","seat":0,"action":{"type":"guess","follow":[0,1,2],"card":31}}','3',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',4,'{"type":"move","seat":1,"action":{"type":"flip","spot":{"x":1,"y":-2}}}','4',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',5,'{"type":"handover","seat":1,"human":false}','',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',6,'{"type":"handover","seat":1,"human":true}','',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',7,'{"type":"move","seat":1,"action":{"type":"flip","spot":{"x":2,"y":-2}}}','6',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',8,'{"type":"move","seat":1,"action":{"type":"flip","spot":{"x":-1,"y":1}}}','7',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',9,'{"type":"move","seat":1,"action":{"type":"swap","spot":{"x":0,"y":1}}}','8',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',10,'{"type":"move","seat":1,"action":{"type":"guess","follow":[0,1,2],"card":3}}','9',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',11,'{"type":"move","seat":2,"action":{"type":"flip","spot":{"x":-2,"y":-1}}}','10',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',12,'{"type":"move","seat":2,"action":{"type":"flip","spot":{"x":-2,"y":1}}}','11',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',13,'{"type":"move","seat":2,"action":{"type":"rotate","spot":{"x":-1,"y":-2},"facing":"left"}}','12',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',14,'{"type":"move","seat":2,"action":{"type":"swap","spot":{"x":-1,"y":1}}}','13',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',15,'{"type":"move","seat":2,"action":{"type":"guess","follow":[0,1,2],"card":14,"also":15}}','14',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',16,'{"type":"move","seat":3,"action":{"type":"flip","spot":{"x":-1,"y":-1}}}','15',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',17,'{"type":"move","seat":3,"action":{"type":"flip","spot":{"x":1,"y":1}}}','16',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',18,'{"type":"move","seat":3,"action":{"type":"rotate","spot":{"x":-1,"y":1},"facing":"right"}}','17',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',19,'{"type":"move","seat":3,"action":{"type":"guess","follow":[0,1,2],"card":16,"also":18}}','18',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',20,'{"type":"move","seat":4,"action":{"type":"flip","spot":{"x":2,"y":1}}}','19',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',21,'{"type":"move","seat":4,"action":{"type":"flip","spot":{"x":-2,"y":2}}}','20',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',22,'{"type":"move","seat":4,"action":{"type":"flip","spot":{"x":-1,"y":2}}}','21',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',23,'{"type":"move","seat":4,"action":{"type":"guess","follow":[0,1,2],"card":20,"also":14}}','22',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',24,'{"type":"move","seat":4,"action":{"type":"replace","spots":[{"x":-1,"y":1}]}}','23',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',25,'{"type":"move","seat":0,"action":{"type":"flip","spot":{"x":1,"y":2}}}','24',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',26,'{"type":"move","seat":0,"action":{"type":"rotate","spot":{"x":0,"y":-1},"facing":"left"}}','25',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',27,'{"type":"move","seat":0,"action":{"type":"flip","spot":{"x":1,"y":-1}}}','26',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',28,'{"type":"move","seat":0,"action":{"type":"guess","follow":[0,1,2],"card":84}}','27',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',29,'{"type":"move","seat":1,"action":{"type":"rotate","spot":{"x":-1,"y":1},"facing":"right"}}','28',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',30,'{"type":"move","seat":1,"action":{"type":"rotate","spot":{"x":1,"y":1},"facing":"left"}}','29',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',31,'{"type":"move","seat":1,"action":{"type":"rotate","spot":{"x":2,"y":0},"facing":"up"}}','30',1798540132);
INSERT INTO steps VALUES('366f5d14072bffc4c0d6f92d88f9f74e',32,'{"type":"move","seat":1,"action":{"type":"follow","route":1}}','31',1798540132);
CREATE TABLE chat (
        room TEXT, number BIGINT, document TEXT NOT NULL, PRIMARY KEY (room, number)) WITHOUT ROWID;
INSERT INTO chat VALUES('XSGTG',0,'{"number":0,"text":"A bot is playing for Bo.","request":""}');
INSERT INTO chat VALUES('XSGTG',1,'{"number":1,"text":"Bo is playing again.","request":""}');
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
