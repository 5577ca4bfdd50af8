PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE rooms (
        code TEXT PRIMARY KEY, revision INTEGER NOT NULL, document TEXT NOT NULL, changed_at INTEGER NOT NULL);
INSERT INTO rooms VALUES('WBGHL',8,'{"format":1,"code":"WBGHL","members":[{"id":0,"name":"Zoë","avatar":"fox","device":"e91376a0efedb515ea86420d4a859d5ae5314744"}],"next_member":1,"host":0,"barred":[],"game":"manor","options":{"card_set":"night-train","layout":"carriages","board":true,"motives":true,"auto_pass":false,"hints":true},"chairs":[{"members":[0],"bot":{"level":"intermediate","name":"Cogwheel"},"by_bot":false,"pick":{"character":2,"colour":"green"}},{"members":[],"bot":{"level":"novice","name":"A"},"by_bot":true,"pick":{}},{"members":[],"bot":{"level":"novice","name":"B"},"by_bot":true,"pick":{}},{"members":[],"bot":{"level":"novice","name":"C"},"by_bot":true,"pick":{}}],"pace":"instant","table":"71119c632ea054fa0c712f8bcfc1ef0a"}',1798183251);
CREATE TABLE tables (
        id TEXT PRIMARY KEY, room TEXT NOT NULL, document TEXT NOT NULL, started_at INTEGER NOT NULL);
INSERT INTO tables VALUES('71119c632ea054fa0c712f8bcfc1ef0a','WBGHL','{"format":1,"game":"manor","rules_version":1,"options":{"card_set":"night-train","layout":"carriages","board":true,"motives":true,"auto_pass":false,"hints":true},"players":[{"human":true,"pick":{"character":2,"colour":"green"}},{"human":false,"pick":{}},{"human":false,"pick":{}},{"human":false,"pick":{}}],"seed":"61f69a2627af4817189489c5d07db7aa81b8c8f40d7cfe6c74f720898c20a09d","works":[{"entry":"night-train.yaml","files":[{"path":"night-train.yaml","id":"86771a599c334d55dfd1277d7f0e2ca9bfd32fae.yaml"}]},{"entry":"carriages.yaml","files":[{"path":"carriages.yaml","id":"a0c026450e447c95de35548c7c2b801d10b99a42.yaml"}]}]}',1798183248);
CREATE TABLE steps (
        table_id TEXT, number INTEGER, step TEXT NOT NULL, request TEXT NOT NULL, taken_at INTEGER NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID;
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',0,'{"type":"handover","seat":0,"human":false}','',1798183248);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',1,'{"type":"move","seat":0,"action":{"type":"roll"}}','',1798183248);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',2,'{"type":"move","seat":0,"action":{"type":"walk","path":[{"type":"square","x":6,"y":1},{"type":"square","x":7,"y":1},{"type":"square","x":7,"y":2},{"type":"in_room","room":1}]}}','',1798183248);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',3,'{"type":"move","seat":0,"action":{"type":"guess","theory":{"suspect":8,"weapon":13,"room":1,"motive":15}}}','',1798183248);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',4,'{"type":"move","seat":1,"action":{"type":"show","card":1}}','',1798183248);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',5,'{"type":"move","seat":1,"action":{"type":"roll"}}','',1798183248);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',6,'{"type":"move","seat":1,"action":{"type":"walk","path":[{"type":"square","x":1,"y":4},{"type":"square","x":2,"y":4},{"type":"square","x":3,"y":4},{"type":"square","x":4,"y":4},{"type":"square","x":5,"y":4}]}}','',1798183248);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',7,'{"type":"move","seat":2,"action":{"type":"roll"}}','',1798183248);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',8,'{"type":"move","seat":2,"action":{"type":"walk","path":[{"type":"square","x":11,"y":4},{"type":"square","x":10,"y":4},{"type":"square","x":9,"y":4},{"type":"square","x":8,"y":4},{"type":"square","x":7,"y":4},{"type":"square","x":7,"y":3}]}}','',1798183248);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',9,'{"type":"move","seat":3,"action":{"type":"roll"}}','',1798183248);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',10,'{"type":"move","seat":3,"action":{"type":"walk","path":[{"type":"square","x":1,"y":5},{"type":"square","x":2,"y":5},{"type":"square","x":3,"y":5},{"type":"square","x":4,"y":5},{"type":"square","x":5,"y":5},{"type":"square","x":5,"y":6},{"type":"square","x":5,"y":7},{"type":"in_room","room":2}]}}','',1798183248);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',11,'{"type":"move","seat":3,"action":{"type":"guess","theory":{"suspect":9,"weapon":13,"room":2,"motive":16}}}','',1798183248);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',12,'{"type":"move","seat":0,"action":{"type":"pass"}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',13,'{"type":"move","seat":1,"action":{"type":"show","card":16}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',14,'{"type":"move","seat":0,"action":{"type":"roll"}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',15,'{"type":"move","seat":0,"action":{"type":"walk","path":[{"type":"square","x":7,"y":2},{"type":"square","x":7,"y":3},{"type":"square","x":7,"y":4},{"type":"square","x":7,"y":5},{"type":"square","x":7,"y":6},{"type":"square","x":7,"y":7},{"type":"in_room","room":3}]}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',16,'{"type":"move","seat":0,"action":{"type":"guess","theory":{"suspect":5,"weapon":13,"room":3,"motive":15}}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',17,'{"type":"move","seat":1,"action":{"type":"pass"}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',18,'{"type":"move","seat":2,"action":{"type":"show","card":13}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',19,'{"type":"move","seat":1,"action":{"type":"roll"}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',20,'{"type":"move","seat":1,"action":{"type":"walk","path":[{"type":"square","x":5,"y":5},{"type":"square","x":5,"y":6},{"type":"square","x":5,"y":7},{"type":"in_room","room":2}]}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',21,'{"type":"move","seat":1,"action":{"type":"guess","theory":{"suspect":5,"weapon":13,"room":2,"motive":15}}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',22,'{"type":"move","seat":2,"action":{"type":"show","card":13}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',23,'{"type":"move","seat":2,"action":{"type":"guess","theory":{"suspect":5,"weapon":12,"room":2,"motive":14}}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',24,'{"type":"move","seat":3,"action":{"type":"show","card":5}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',25,'{"type":"move","seat":3,"action":{"type":"roll"}}','',1798183249);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',26,'{"type":"move","seat":3,"action":{"type":"walk","path":[{"type":"square","x":5,"y":7},{"type":"square","x":5,"y":6},{"type":"square","x":5,"y":5},{"type":"square","x":5,"y":4},{"type":"square","x":5,"y":3},{"type":"square","x":5,"y":2},{"type":"in_room","room":0}]}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',27,'{"type":"move","seat":3,"action":{"type":"guess","theory":{"suspect":9,"weapon":12,"room":0,"motive":14}}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',28,'{"type":"move","seat":0,"action":{"type":"show","card":0}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',29,'{"type":"move","seat":0,"action":{"type":"roll"}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',30,'{"type":"move","seat":0,"action":{"type":"walk","path":[{"type":"square","x":7,"y":7},{"type":"square","x":6,"y":7},{"type":"square","x":5,"y":7},{"type":"in_room","room":2}]}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',31,'{"type":"move","seat":0,"action":{"type":"guess","theory":{"suspect":5,"weapon":10,"room":2,"motive":15}}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',32,'{"type":"move","seat":1,"action":{"type":"pass"}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',33,'{"type":"move","seat":2,"action":{"type":"show","card":10}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',34,'{"type":"move","seat":1,"action":{"type":"roll"}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',35,'{"type":"move","seat":1,"action":{"type":"walk","path":[{"type":"square","x":5,"y":7},{"type":"square","x":5,"y":6},{"type":"square","x":5,"y":5},{"type":"square","x":5,"y":4},{"type":"square","x":5,"y":3},{"type":"square","x":5,"y":2},{"type":"in_room","room":0}]}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',36,'{"type":"move","seat":1,"action":{"type":"guess","theory":{"suspect":9,"weapon":10,"room":0,"motive":15}}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',37,'{"type":"move","seat":2,"action":{"type":"show","card":10}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',38,'{"type":"move","seat":2,"action":{"type":"roll"}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',39,'{"type":"move","seat":2,"action":{"type":"walk","path":[{"type":"square","x":5,"y":7},{"type":"square","x":6,"y":7},{"type":"square","x":7,"y":7},{"type":"in_room","room":3}]}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',40,'{"type":"move","seat":2,"action":{"type":"guess","theory":{"suspect":7,"weapon":12,"room":3,"motive":15}}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',41,'{"type":"move","seat":3,"action":{"type":"show","card":15}}','',1798183250);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',42,'{"type":"move","seat":3,"action":{"type":"roll"}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',43,'{"type":"move","seat":3,"action":{"type":"walk","path":[{"type":"square","x":7,"y":7},{"type":"square","x":6,"y":7},{"type":"square","x":5,"y":7},{"type":"in_room","room":2}]}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',44,'{"type":"move","seat":3,"action":{"type":"guess","theory":{"suspect":4,"weapon":13,"room":2,"motive":15}}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',45,'{"type":"move","seat":0,"action":{"type":"show","card":4}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',46,'{"type":"move","seat":0,"action":{"type":"roll"}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',47,'{"type":"move","seat":0,"action":{"type":"walk","path":[{"type":"square","x":5,"y":7},{"type":"square","x":6,"y":7},{"type":"square","x":7,"y":7},{"type":"in_room","room":3}]}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',48,'{"type":"move","seat":0,"action":{"type":"guess","theory":{"suspect":8,"weapon":12,"room":3,"motive":14}}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',49,'{"type":"move","seat":1,"action":{"type":"pass"}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',50,'{"type":"move","seat":2,"action":{"type":"show","card":8}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',51,'{"type":"handover","seat":0,"human":true}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',52,'{"type":"move","seat":1,"action":{"type":"roll"}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',53,'{"type":"move","seat":1,"action":{"type":"walk","path":[{"type":"square","x":5,"y":7},{"type":"square","x":6,"y":7},{"type":"square","x":7,"y":7},{"type":"in_room","room":3}]}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',54,'{"type":"move","seat":1,"action":{"type":"guess","theory":{"suspect":5,"weapon":12,"room":3,"motive":15}}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',55,'{"type":"move","seat":2,"action":{"type":"pass"}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',56,'{"type":"move","seat":3,"action":{"type":"show","card":5}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',57,'{"type":"move","seat":2,"action":{"type":"take_passage"}}','',1798183251);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',58,'{"type":"move","seat":2,"action":{"type":"guess","theory":{"suspect":6,"weapon":12,"room":0,"motive":14}}}','',1798183252);
INSERT INTO steps VALUES('71119c632ea054fa0c712f8bcfc1ef0a',59,'{"type":"move","seat":3,"action":{"type":"pass"}}','',1798183252);
CREATE TABLE chat (
        room TEXT, number INTEGER, document TEXT NOT NULL, PRIMARY KEY (room, number)) WITHOUT ROWID;
INSERT INTO chat VALUES('WBGHL',0,'{"number":0,"speaker":"Zoë","avatar":"fox","text":"Good luck — you’ll need it","request":"09e68e82339275058df8a5ceb682bedc11a2492d"}');
INSERT INTO chat VALUES('WBGHL',1,'{"number":1,"text":"A bot is playing for Zoë.","request":""}');
INSERT INTO chat VALUES('WBGHL',2,'{"number":2,"text":"Zoë is playing again.","request":""}');
CREATE TABLE notes (
        table_id TEXT, owner TEXT, item TEXT, value TEXT NOT NULL, PRIMARY KEY (table_id, owner, item));
INSERT INTO notes VALUES('71119c632ea054fa0c712f8bcfc1ef0a','0','notebook','{"format":1,"marks":{"cells":{"1 2":"lacks"},"solution":[],"dismissed":[]},"autoRecord":true,"recorded":[],"read":0,"sawEnvelope":false}');
CREATE TABLE files (id TEXT PRIMARY KEY, bytes BLOB NOT NULL);
INSERT INTO files VALUES('86771a599c334d55dfd1277d7f0e2ca9bfd32fae.yaml',X'666f726d61743a20310a67616d653a206d616e6f720a6b696e643a2063617264207365740a6e616d653a20546865204e6967687420547261696e0a626c7572623a20546865206c6967687473206661696c656420696e207468652074756e6e656c2c20616e64206f6e652070617373656e676572206e657665722063616d65206261636b2e0a7468656d653a207b67726f756e643a202223323032363361222c20636f727269646f723a202223643864326334222c2077616c6c3a202223316231623234222c20616363656e743a202223633938613262227d0a73757370656374733a205b5468652047756172642c2054686520536f7072616e6f2c2054686520436f75726965722c2054686520436865662c2054686520486569726573732c205468652053746f6b65725d0a776561706f6e733a205b436f616c2053686f76656c2c20486174626f782c20496365205069636b2c205369676e616c204c616d705d0a726f6f6d733a0a20202d207b6e616d653a2044696e696e67204361722c20666c6f6f723a202223653663663963227d0a20202d207b6e616d653a20536c65657065722c20666c6f6f723a202223633963386436227d0a20202d204d61696c2056616e0a20202d20466f6f74706c6174650a6d6f74697665733a205b4469616d6f6e64732c2041204c65747465722c20416e204f6c6420466575645d0a');
INSERT INTO files VALUES('a0c026450e447c95de35548c7c2b801d10b99a42.yaml',X'666f726d61743a20310a67616d653a206d616e6f720a6b696e643a20626f6172640a6e616d653a20466f7572206361727269616765730a6d61703a207c0a2020414141414123312342424242420a202041414141412e2e2e42424242420a202041414141413c2e3e42424242420a202041414141412e2e2e42424242420a2020322e2e2e2e2e2e2e2e2e2e2e330a2020342e2e2e2e2e2e2e2e2e2e2e350a202043434343432e2e2e44444444440a202043434343433c2e3e44444444440a202043434343432e2e2e44444444440a2020434343434323362344444444440a70617373616765733a0a20202d205b412c20445d0a');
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
