PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE rooms (
        code TEXT PRIMARY KEY, revision BIGINT NOT NULL, document TEXT NOT NULL, changed_at BIGINT NOT NULL);
INSERT INTO rooms VALUES('BMLGP',8,'{"format":1,"code":"BMLGP","members":[{"id":0,"name":"Ann","avatar":"fox","device":"e91376a0efedb515ea86420d4a859d5ae5314744"},{"id":1,"name":"Bo","avatar":"owl","device":"e91376a0efedb515ea86420d4a859d5ae5314744"},{"id":2,"name":"Cy","avatar":"owl","device":"e91376a0efedb515ea86420d4a859d5ae5314744"}],"next_member":3,"host":0,"barred":[],"game":"manor","options":{"card_set":"night-train","layout":"carriages","board":true,"motives":false,"auto_pass":false,"hints":true},"chairs":[{"members":[0],"bot":{"level":"intermediate","name":"Cogwheel"},"by_bot":false,"pick":{}},{"members":[1],"bot":{"level":"intermediate","name":"Tock"},"by_bot":false,"pick":{}},{"members":[2],"bot":{"level":"intermediate","name":"Gimbal"},"by_bot":false,"pick":{}}],"waiting":[],"pace":"relaxed","table":"81c3190fb27f41844b2e9e883edfd3af","campaigns":[]}',1798540131);
CREATE TABLE tables (
        id TEXT PRIMARY KEY, room TEXT NOT NULL, document TEXT NOT NULL, started_at BIGINT NOT NULL);
INSERT INTO tables VALUES('81c3190fb27f41844b2e9e883edfd3af','BMLGP','{"format":1,"game":"manor","rules_version":1,"options":{"card_set":"night-train","layout":"carriages","board":true,"motives":false,"auto_pass":false,"hints":true},"players":[{"human":true,"pick":{}},{"human":true,"pick":{}},{"human":true,"pick":{}}],"seed":"f2dc732ca2609a0ed4a334aba20d42aa3fd97890f23fed14345fc30476b02a61","works":[{"entry":"night-train.yaml","files":[{"path":"night-train.yaml","id":"f6213c3728290889f4e206e0723f47a18b639eda.yaml"}]},{"entry":"carriages.yaml","files":[{"path":"carriages.yaml","id":"af20c8d82d07089028af58dd31161bc3eb0cc569.yaml"}]}]}',1798540131);
CREATE TABLE steps (
        table_id TEXT, number BIGINT, step TEXT NOT NULL, request TEXT NOT NULL, taken_at BIGINT NOT NULL,
        PRIMARY KEY (table_id, number)) WITHOUT ROWID;
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',0,'{"type":"move","seat":0,"action":{"type":"roll"}}','0',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',1,'{"type":"move","seat":0,"action":{"type":"walk","path":[{"type":"square","x":6,"y":1},{"type":"square","x":6,"y":2},{"type":"square","x":6,"y":3},{"type":"square","x":6,"y":4},{"type":"square","x":6,"y":5},{"type":"square","x":6,"y":6},{"type":"square","x":6,"y":7}]}}','1',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',2,'{"type":"move","seat":1,"action":{"type":"roll"}}','2',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',3,'{"type":"move","seat":1,"action":{"type":"walk","path":[{"type":"square","x":1,"y":4},{"type":"square","x":2,"y":4},{"type":"square","x":3,"y":4},{"type":"square","x":4,"y":4}]}}','3',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',4,'{"type":"move","seat":2,"action":{"type":"roll"}}','4',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',5,'{"type":"handover","seat":1,"human":false}','',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',6,'{"type":"handover","seat":1,"human":true}','',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',7,'{"type":"move","seat":2,"action":{"type":"walk","path":[{"type":"square","x":11,"y":4},{"type":"square","x":10,"y":4},{"type":"square","x":9,"y":4},{"type":"square","x":8,"y":4},{"type":"square","x":7,"y":4},{"type":"square","x":7,"y":3}]}}','6',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',8,'{"type":"move","seat":0,"action":{"type":"roll"}}','7',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',9,'{"type":"move","seat":0,"action":{"type":"walk","path":[{"type":"square","x":5,"y":7},{"type":"in_room","room":2}]}}','8',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',10,'{"type":"move","seat":0,"action":{"type":"guess","theory":{"suspect":6,"weapon":11,"room":2}}}','9',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',11,'{"type":"move","seat":1,"action":{"type":"show","card":11}}','10',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',12,'{"type":"move","seat":1,"action":{"type":"roll"}}','11',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',13,'{"type":"move","seat":1,"action":{"type":"walk","path":[{"type":"square","x":5,"y":4},{"type":"square","x":5,"y":3},{"type":"square","x":5,"y":2},{"type":"in_room","room":0}]}}','12',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',14,'{"type":"move","seat":1,"action":{"type":"guess","theory":{"suspect":7,"weapon":13,"room":0}}}','13',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',15,'{"type":"move","seat":2,"action":{"type":"show","card":7}}','14',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',16,'{"type":"move","seat":2,"action":{"type":"guess","theory":{"suspect":6,"weapon":13,"room":2}}}','15',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',17,'{"type":"move","seat":0,"action":{"type":"pass"}}','16',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',18,'{"type":"move","seat":1,"action":{"type":"show","card":13}}','17',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',19,'{"type":"move","seat":0,"action":{"type":"roll"}}','18',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',20,'{"type":"move","seat":0,"action":{"type":"walk","path":[{"type":"square","x":5,"y":7},{"type":"square","x":6,"y":7},{"type":"square","x":7,"y":7},{"type":"in_room","room":3}]}}','19',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',21,'{"type":"move","seat":0,"action":{"type":"guess","theory":{"suspect":6,"weapon":12,"room":3}}}','20',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',22,'{"type":"move","seat":1,"action":{"type":"pass"}}','21',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',23,'{"type":"move","seat":2,"action":{"type":"show","card":3}}','22',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',24,'{"type":"move","seat":1,"action":{"type":"take_passage"}}','23',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',25,'{"type":"move","seat":1,"action":{"type":"guess","theory":{"suspect":5,"weapon":12,"room":3}}}','24',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',26,'{"type":"move","seat":2,"action":{"type":"show","card":3}}','25',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',27,'{"type":"move","seat":2,"action":{"type":"take_passage"}}','26',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',28,'{"type":"move","seat":2,"action":{"type":"guess","theory":{"suspect":6,"weapon":11,"room":0}}}','27',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',29,'{"type":"move","seat":0,"action":{"type":"show","card":0}}','28',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',30,'{"type":"move","seat":0,"action":{"type":"take_passage"}}','29',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',31,'{"type":"move","seat":0,"action":{"type":"guess","theory":{"suspect":6,"weapon":13,"room":0}}}','30',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',32,'{"type":"move","seat":1,"action":{"type":"show","card":13}}','31',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',33,'{"type":"move","seat":1,"action":{"type":"take_passage"}}','32',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',34,'{"type":"move","seat":1,"action":{"type":"guess","theory":{"suspect":6,"weapon":10,"room":0}}}','33',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',35,'{"type":"move","seat":2,"action":{"type":"pass"}}','34',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',36,'{"type":"move","seat":0,"action":{"type":"show","card":0}}','35',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',37,'{"type":"move","seat":2,"action":{"type":"roll"}}','36',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',38,'{"type":"move","seat":2,"action":{"type":"walk","path":[{"type":"square","x":5,"y":2},{"type":"square","x":6,"y":2},{"type":"square","x":7,"y":2}]}}','37',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',39,'{"type":"move","seat":0,"action":{"type":"roll"}}','38',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',40,'{"type":"move","seat":0,"action":{"type":"walk","path":[{"type":"square","x":5,"y":2},{"type":"square","x":6,"y":2},{"type":"square","x":7,"y":2},{"type":"in_room","room":1}]}}','39',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',41,'{"type":"move","seat":0,"action":{"type":"guess","theory":{"suspect":9,"weapon":12,"room":1}}}','40',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',42,'{"type":"move","seat":1,"action":{"type":"pass"}}','41',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',43,'{"type":"move","seat":2,"action":{"type":"show","card":9}}','42',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',44,'{"type":"move","seat":1,"action":{"type":"roll"}}','43',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',45,'{"type":"move","seat":1,"action":{"type":"walk","path":[{"type":"square","x":5,"y":2},{"type":"square","x":6,"y":2},{"type":"square","x":7,"y":2},{"type":"in_room","room":1}]}}','44',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',46,'{"type":"move","seat":1,"action":{"type":"guess","theory":{"suspect":9,"weapon":12,"room":1}}}','45',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',47,'{"type":"move","seat":2,"action":{"type":"show","card":9}}','46',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',48,'{"type":"move","seat":2,"action":{"type":"roll"}}','47',1798540131);
INSERT INTO steps VALUES('81c3190fb27f41844b2e9e883edfd3af',49,'{"type":"move","seat":2,"action":{"type":"dash","room":2}}','48',1798540131);
CREATE TABLE chat (
        room TEXT, number BIGINT, document TEXT NOT NULL, PRIMARY KEY (room, number)) WITHOUT ROWID;
INSERT INTO chat VALUES('BMLGP',0,'{"number":0,"text":"A bot is playing for Bo.","request":""}');
INSERT INTO chat VALUES('BMLGP',1,'{"number":1,"text":"Bo is playing again.","request":""}');
CREATE TABLE notes (
        table_id TEXT, owner TEXT, item TEXT, value TEXT NOT NULL, PRIMARY KEY (table_id, owner, item));
CREATE TABLE files (id TEXT PRIMARY KEY, bytes BLOB NOT NULL);
INSERT INTO files VALUES('f6213c3728290889f4e206e0723f47a18b639eda.yaml',X'666f726d61743a20310a67616d653a206d616e6f720a6b696e643a2063617264207365740a7469746c653a20546865204e6967687420547261696e0a626c7572623a20546865206c6967687473206661696c656420696e207468652074756e6e656c2c20616e64206f6e652070617373656e676572206e657665722063616d65206261636b2e0a7468656d653a207b67726f756e643a202223323032363361222c20636f727269646f723a202223643864326334222c2077616c6c3a202223316231623234222c20616363656e743a202223633938613262227d0a73757370656374733a205b5468652047756172642c2054686520536f7072616e6f2c2054686520436f75726965722c2054686520436865662c2054686520486569726573732c205468652053746f6b65725d0a776561706f6e733a205b436f616c2053686f76656c2c20486174626f782c20496365205069636b2c205369676e616c204c616d705d0a726f6f6d733a0a20202d207b6e616d653a2044696e696e67204361722c20666c6f6f723a202223653663663963227d0a20202d207b6e616d653a20536c65657065722c20666c6f6f723a202223633963386436227d0a20202d204d61696c2056616e0a20202d20466f6f74706c6174650a6d6f74697665733a205b4469616d6f6e64732c2041204c65747465722c20416e204f6c6420466575645d0a');
INSERT INTO files VALUES('af20c8d82d07089028af58dd31161bc3eb0cc569.yaml',X'666f726d61743a20310a67616d653a206d616e6f720a6b696e643a20626f6172640a7469746c653a20466f7572206361727269616765730a6d61703a207c0a2020414141414123312342424242420a202041414141412e2e2e42424242420a202041414141413c2e3e42424242420a202041414141412e2e2e42424242420a2020322e2e2e2e2e2e2e2e2e2e2e330a2020342e2e2e2e2e2e2e2e2e2e2e350a202043434343432e2e2e44444444440a202043434343433c2e3e44444444440a202043434343432e2e2e44444444440a2020434343434323362344444444440a70617373616765733a0a20202d205b412c20445d0a');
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
