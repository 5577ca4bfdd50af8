PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE rooms (
        code TEXT PRIMARY KEY, revision INTEGER NOT NULL, document TEXT NOT NULL, changed_at INTEGER NOT NULL);
INSERT INTO rooms VALUES('FTMSV',7,'{"format":1,"code":"FTMSV","members":[{"id":0,"name":"Zoë","avatar":"fox","device":"e91376a0efedb515ea86420d4a859d5ae5314744"}],"next_member":1,"host":0,"barred":[],"game":"manor","options":{"card_set":"night-train","layout":"nine-rooms","board":false,"motives":false,"auto_pass":true,"hints":true},"chairs":[{"members":[0],"bot":{"level":"intermediate","name":"Cogwheel"},"by_bot":true,"pick":{"character":2,"colour":"green"}},{"members":[],"bot":{"level":"novice","name":"A"},"by_bot":true,"pick":{}},{"members":[],"bot":{"level":"novice","name":"B"},"by_bot":true,"pick":{}},{"members":[],"bot":{"level":"novice","name":"C"},"by_bot":true,"pick":{}}],"pace":"instant","table":"d8200cd9625fd220bf14463ff97b96af"}',1798183252);
CREATE TABLE tables (
        id TEXT PRIMARY KEY, room TEXT NOT NULL, document TEXT NOT NULL, started_at INTEGER NOT NULL);
INSERT INTO tables VALUES('d8200cd9625fd220bf14463ff97b96af','FTMSV','{"format":1,"game":"manor","rules_version":1,"options":{"card_set":"night-train","layout":"nine-rooms","board":false,"motives":false,"auto_pass":true,"hints":true},"players":[{"human":true,"pick":{"character":2,"colour":"green"}},{"human":false,"pick":{}},{"human":false,"pick":{}},{"human":false,"pick":{}}],"seed":"82c00d75a183c859aa9d0a50c7d338445a869da0f063c7fdd539c008799eae86","works":[{"entry":"night-train.yaml","files":[{"path":"night-train.yaml","id":"86771a599c334d55dfd1277d7f0e2ca9bfd32fae.yaml"}]}]}',1798183252);
CREATE TABLE steps (
        table_id TEXT, number INTEGER, step TEXT NOT NULL, request TEXT NOT NULL, taken_at INTEGER NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID;
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',0,'{"type":"handover","seat":0,"human":false}','',1798183252);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',1,'{"type":"move","seat":0,"action":{"type":"guess","theory":{"suspect":8,"weapon":13,"room":2}}}','',1798183252);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',2,'{"type":"move","seat":1,"action":{"type":"show","card":8}}','',1798183252);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',3,'{"type":"move","seat":0,"action":{"type":"end_turn"}}','',1798183252);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',4,'{"type":"move","seat":1,"action":{"type":"guess","theory":{"suspect":6,"weapon":13,"room":3}}}','',1798183252);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',5,'{"type":"move","seat":2,"action":{"type":"show","card":13}}','',1798183252);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',6,'{"type":"move","seat":1,"action":{"type":"end_turn"}}','',1798183252);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',7,'{"type":"move","seat":2,"action":{"type":"guess","theory":{"suspect":9,"weapon":10,"room":1}}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',8,'{"type":"move","seat":0,"action":{"type":"show","card":1}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',9,'{"type":"move","seat":2,"action":{"type":"end_turn"}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',10,'{"type":"move","seat":3,"action":{"type":"guess","theory":{"suspect":8,"weapon":13,"room":2}}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',11,'{"type":"move","seat":1,"action":{"type":"show","card":8}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',12,'{"type":"move","seat":3,"action":{"type":"end_turn"}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',13,'{"type":"move","seat":0,"action":{"type":"guess","theory":{"suspect":7,"weapon":12,"room":3}}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',14,'{"type":"move","seat":2,"action":{"type":"show","card":7}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',15,'{"type":"move","seat":0,"action":{"type":"end_turn"}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',16,'{"type":"move","seat":1,"action":{"type":"guess","theory":{"suspect":4,"weapon":11,"room":1}}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',17,'{"type":"move","seat":0,"action":{"type":"show","card":4}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',18,'{"type":"move","seat":1,"action":{"type":"end_turn"}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',19,'{"type":"move","seat":2,"action":{"type":"guess","theory":{"suspect":4,"weapon":11,"room":2}}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',20,'{"type":"move","seat":0,"action":{"type":"show","card":4}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',21,'{"type":"move","seat":2,"action":{"type":"end_turn"}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',22,'{"type":"move","seat":3,"action":{"type":"guess","theory":{"suspect":9,"weapon":11,"room":2}}}','',1798183253);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',23,'{"type":"move","seat":0,"action":{"type":"show","card":11}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',24,'{"type":"move","seat":3,"action":{"type":"end_turn"}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',25,'{"type":"move","seat":0,"action":{"type":"guess","theory":{"suspect":9,"weapon":13,"room":0}}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',26,'{"type":"move","seat":2,"action":{"type":"show","card":13}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',27,'{"type":"move","seat":0,"action":{"type":"end_turn"}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',28,'{"type":"move","seat":1,"action":{"type":"guess","theory":{"suspect":6,"weapon":12,"room":3}}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',29,'{"type":"move","seat":3,"action":{"type":"show","card":6}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',30,'{"type":"move","seat":1,"action":{"type":"end_turn"}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',31,'{"type":"move","seat":2,"action":{"type":"guess","theory":{"suspect":5,"weapon":12,"room":3}}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',32,'{"type":"move","seat":3,"action":{"type":"show","card":12}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',33,'{"type":"move","seat":2,"action":{"type":"end_turn"}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',34,'{"type":"move","seat":3,"action":{"type":"guess","theory":{"suspect":5,"weapon":10,"room":1}}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',35,'{"type":"move","seat":0,"action":{"type":"show","card":1}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',36,'{"type":"move","seat":3,"action":{"type":"end_turn"}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',37,'{"type":"move","seat":0,"action":{"type":"guess","theory":{"suspect":6,"weapon":12,"room":3}}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',38,'{"type":"move","seat":3,"action":{"type":"show","card":6}}','',1798183254);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',39,'{"type":"move","seat":0,"action":{"type":"end_turn"}}','',1798183255);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',40,'{"type":"move","seat":1,"action":{"type":"guess","theory":{"suspect":7,"weapon":11,"room":0}}}','',1798183255);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',41,'{"type":"move","seat":2,"action":{"type":"show","card":7}}','',1798183255);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',42,'{"type":"move","seat":1,"action":{"type":"end_turn"}}','',1798183255);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',43,'{"type":"move","seat":2,"action":{"type":"guess","theory":{"suspect":9,"weapon":10,"room":3}}}','',1798183255);
INSERT INTO steps VALUES('d8200cd9625fd220bf14463ff97b96af',44,'{"type":"move","seat":2,"action":{"type":"accuse","theory":{"suspect":9,"weapon":10,"room":3}}}','',1798183255);
CREATE TABLE chat (
        room TEXT, number INTEGER, document TEXT NOT NULL, PRIMARY KEY (room, number)) WITHOUT ROWID;
INSERT INTO chat VALUES('FTMSV',0,'{"number":0,"speaker":"Zoë","avatar":"fox","text":"Good luck — you’ll need it","request":"09e68e82339275058df8a5ceb682bedc11a2492d"}');
INSERT INTO chat VALUES('FTMSV',1,'{"number":1,"text":"A bot is playing for Zoë.","request":""}');
CREATE TABLE notes (
        table_id TEXT, owner TEXT, item TEXT, value TEXT NOT NULL, PRIMARY KEY (table_id, owner, item));
INSERT INTO notes VALUES('d8200cd9625fd220bf14463ff97b96af','0','notebook','{"format":1,"marks":{"cells":{"1 2":"lacks"},"solution":[],"dismissed":[]},"autoRecord":true,"recorded":[],"read":0,"sawEnvelope":false}');
CREATE TABLE files (id TEXT PRIMARY KEY, bytes BLOB NOT NULL);
INSERT INTO files VALUES('86771a599c334d55dfd1277d7f0e2ca9bfd32fae.yaml',X'666f726d61743a20310a67616d653a206d616e6f720a6b696e643a2063617264207365740a6e616d653a20546865204e6967687420547261696e0a626c7572623a20546865206c6967687473206661696c656420696e207468652074756e6e656c2c20616e64206f6e652070617373656e676572206e657665722063616d65206261636b2e0a7468656d653a207b67726f756e643a202223323032363361222c20636f727269646f723a202223643864326334222c2077616c6c3a202223316231623234222c20616363656e743a202223633938613262227d0a73757370656374733a205b5468652047756172642c2054686520536f7072616e6f2c2054686520436f75726965722c2054686520436865662c2054686520486569726573732c205468652053746f6b65725d0a776561706f6e733a205b436f616c2053686f76656c2c20486174626f782c20496365205069636b2c205369676e616c204c616d705d0a726f6f6d733a0a20202d207b6e616d653a2044696e696e67204361722c20666c6f6f723a202223653663663963227d0a20202d207b6e616d653a20536c65657065722c20666c6f6f723a202223633963386436227d0a20202d204d61696c2056616e0a20202d20466f6f74706c6174650a6d6f74697665733a205b4469616d6f6e64732c2041204c65747465722c20416e204f6c6420466575645d0a');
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
