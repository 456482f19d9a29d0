PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE meta (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO meta VALUES('probe','0');
INSERT INTO meta VALUES('secret','71136E4B31E647483F478A6FC87DEFF6CC58E778D585586F2308A9B99AC21775');
INSERT INTO meta VALUES('format','1');
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,  -- the same for names that look alike
    password TEXT,           -- NULL for a guest, empty for a closed account
    banned INTEGER NOT NULL DEFAULT 0,
    bot INTEGER NOT NULL,
    created_ms BIGINT NOT NULL,
    idle_since_ms BIGINT  -- the last visit, to within a day; NULL once they have played
  );
INSERT INTO players VALUES('v0608y9s30kp','Astrid','astrld','$argon2id$v=19$m=65536,t=2,p=1$i+jmCbdbBi2eqYkiEwGNxA$tYUIWKfTsAtwgCxBwLMuCNzV6JqYE9mYqqLTq0jRKT8',0,0,1798194858484,NULL);
INSERT INTO players VALUES('c8znjcxnkt6c','Bran','bran','$argon2id$v=19$m=65536,t=2,p=1$8kIWK8Pg374y33Y0uvgVbg$qTg/cXcHlFXd2MYq0oexNNdrUXVx0y/xp+xnIVhv7xM',0,0,1798194858485,NULL);
INSERT INTO players VALUES('zg2fsfckpbvj','Edda','edda','',0,0,1798194858486,NULL);
INSERT INTO players VALUES('xpmezmnpfy5m','Finn','flnn','$argon2id$v=19$m=65536,t=2,p=1$SMVz9oEy6Zzw2bk4JCp4XA$qGapdVx5OdD+u/DBelHIFE5txYkX2ZvauVtxeEmFMpM',1,0,1798194858487,NULL);
INSERT INTO players VALUES('3wzyc30rbb6h','Þóra','þora',NULL,0,0,1798194858487,1798194858487);
INSERT INTO players VALUES('02f2kc6rqsa1','Raven','raven',NULL,0,1,1798194861210,NULL);
CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    created_ms BIGINT NOT NULL
  );
INSERT INTO tokens VALUES('dc30dcf18f835a1b81accd334eed7d65598bc4b54b2ec36f027806abb4705d42','v0608y9s30kp',1798194858484);
INSERT INTO tokens VALUES('e0e3a0bee2699f1ef43a72aa4285eaa2a2265dfed9501f047687ac748bdb2129','c8znjcxnkt6c',1798194858485);
INSERT INTO tokens VALUES('0b57fd5bc2901cd31ff9f604821f839d70cb6c1d56c1f4651c9718a311c71992','xpmezmnpfy5m',1798194858487);
INSERT INTO tokens VALUES('1c1ec10139c415c5b38e80782a351740e79a506632d743e73b33960523651962','3wzyc30rbb6h',1798194858487);
INSERT INTO tokens VALUES('04227e04703efa097147f787fbcbb5d2c66d3bd62481e746101b53fa37ea2a21','02f2kc6rqsa1',1798194861210);
CREATE TABLE player_changes (player TEXT PRIMARY KEY, number BIGINT NOT NULL UNIQUE);
INSERT INTO player_changes VALUES('v0608y9s30kp',1);
INSERT INTO player_changes VALUES('c8znjcxnkt6c',2);
INSERT INTO player_changes VALUES('zg2fsfckpbvj',5);
INSERT INTO player_changes VALUES('xpmezmnpfy5m',6);
CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    status TEXT NOT NULL,
    private INTEGER NOT NULL,
    player_one TEXT,
    player_two TEXT,
    created_ms BIGINT NOT NULL,
    invited TEXT,  -- these two only while it waits
    pool TEXT,
    strength BIGINT NOT NULL,
    chat_lines BIGINT NOT NULL DEFAULT 0,
    card TEXT NOT NULL
  );
INSERT INTO games VALUES(1,'1jse94ecxgfg','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859349,NULL,NULL,0,0,'{"game":"1jse94ecxgfg","variant":"hnefatafl","status":"playing","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859349,"result":null}');
INSERT INTO games VALUES(2,'w4xa933fcnx5','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859399,NULL,NULL,0,0,'{"game":"w4xa933fcnx5","variant":"hnefatafl","status":"over","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859399,"result":{"winner":"attackers","reason":"resignation"}}');
INSERT INTO games VALUES(3,'0hazsfd5mhk0','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859430,NULL,NULL,0,0,'{"game":"0hazsfd5mhk0","variant":"fidchell","status":"playing","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859430,"result":null}');
INSERT INTO games VALUES(4,'r6mep7sp58cb','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859455,NULL,NULL,0,0,'{"game":"r6mep7sp58cb","variant":"fidchell","status":"over","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859455,"result":{"winner":"gold","reason":"resignation"}}');
INSERT INTO games VALUES(5,'pee5jz0sd8r7','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859495,NULL,NULL,0,0,'{"game":"pee5jz0sd8r7","variant":"fidchell-8","status":"playing","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859495,"result":null}');
INSERT INTO games VALUES(6,'1f050v92whz5','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859504,NULL,NULL,0,0,'{"game":"1f050v92whz5","variant":"fidchell-8","status":"over","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859504,"result":{"winner":"gold","reason":"resignation"}}');
INSERT INTO games VALUES(7,'d5q5tgwhbq9n','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859543,NULL,NULL,0,0,'{"game":"d5q5tgwhbq9n","variant":"fidchell-9","status":"playing","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859543,"result":null}');
INSERT INTO games VALUES(8,'6dmsf2z5zna1','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859549,NULL,NULL,0,0,'{"game":"6dmsf2z5zna1","variant":"fidchell-9","status":"over","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859549,"result":{"winner":"gold","reason":"resignation"}}');
INSERT INTO games VALUES(9,'jgvjp9t5ek8r','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859567,NULL,NULL,0,0,'{"game":"jgvjp9t5ek8r","variant":"fidchell-10","status":"playing","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859567,"result":null}');
INSERT INTO games VALUES(10,'sk2427ra43ed','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859582,NULL,NULL,0,0,'{"game":"sk2427ra43ed","variant":"fidchell-10","status":"over","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859582,"result":{"winner":"gold","reason":"resignation"}}');
INSERT INTO games VALUES(11,'jqgpt29amm90','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859614,NULL,NULL,0,0,'{"game":"jqgpt29amm90","variant":"fidchell-11","status":"playing","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859614,"result":null}');
INSERT INTO games VALUES(12,'fqw01801mn8n','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859626,NULL,NULL,0,0,'{"game":"fqw01801mn8n","variant":"fidchell-11","status":"over","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859626,"result":{"winner":"gold","reason":"resignation"}}');
INSERT INTO games VALUES(13,'jh82vqqvpp23','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859654,NULL,NULL,0,0,'{"game":"jh82vqqvpp23","variant":"fidchell-12","status":"playing","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859654,"result":null}');
INSERT INTO games VALUES(14,'ntk7x9nb302a','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859671,NULL,NULL,0,0,'{"game":"ntk7x9nb302a","variant":"fidchell-12","status":"over","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859671,"result":{"winner":"gold","reason":"resignation"}}');
INSERT INTO games VALUES(15,'gwq15hpmx8ng','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859690,NULL,NULL,0,0,'{"game":"gwq15hpmx8ng","variant":"fidchell-13","status":"playing","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859690,"result":null}');
INSERT INTO games VALUES(16,'75fmbmcksdq1','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859696,NULL,NULL,0,0,'{"game":"75fmbmcksdq1","variant":"fidchell-13","status":"over","private":false,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859696,"result":{"winner":"gold","reason":"resignation"}}');
INSERT INTO games VALUES(17,'51zj2fqrkmv6','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859714,NULL,NULL,0,0,'{"game":"51zj2fqrkmv6","variant":"fetlar","status":"playing","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859714,"result":null}');
INSERT INTO games VALUES(18,'vaj5hy7a38hy','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859728,NULL,NULL,0,0,'{"game":"vaj5hy7a38hy","variant":"fetlar","status":"over","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859728,"result":{"winner":"attackers","reason":"resignation"}}');
INSERT INTO games VALUES(19,'vjq8w39rdr49','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859740,NULL,NULL,0,0,'{"game":"vjq8w39rdr49","variant":"copenhagen","status":"playing","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859740,"result":null}');
INSERT INTO games VALUES(20,'2v9jja5s28yx','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859750,NULL,NULL,0,0,'{"game":"2v9jja5s28yx","variant":"copenhagen","status":"over","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859750,"result":{"winner":"attackers","reason":"resignation"}}');
INSERT INTO games VALUES(21,'k9289hw6f3jd','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859757,NULL,NULL,0,0,'{"game":"k9289hw6f3jd","variant":"brandubh","status":"playing","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859757,"result":null}');
INSERT INTO games VALUES(22,'3e3hyy2pa5r0','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859765,NULL,NULL,0,0,'{"game":"3e3hyy2pa5r0","variant":"brandubh","status":"over","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859765,"result":{"winner":"attackers","reason":"resignation"}}');
INSERT INTO games VALUES(23,'dwvt2pjt3gr9','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859775,NULL,NULL,0,0,'{"game":"dwvt2pjt3gr9","variant":"tablut","status":"playing","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859775,"result":null}');
INSERT INTO games VALUES(24,'sgepagxy8tyf','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859781,NULL,NULL,0,0,'{"game":"sgepagxy8tyf","variant":"tablut","status":"over","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859781,"result":{"winner":"attackers","reason":"resignation"}}');
INSERT INTO games VALUES(25,'0khn1m1dd34v','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859789,NULL,NULL,0,0,'{"game":"0khn1m1dd34v","variant":"tawlbwrdd","status":"playing","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859789,"result":null}');
INSERT INTO games VALUES(26,'t2wekw1es2tn','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859798,NULL,NULL,0,0,'{"game":"t2wekw1es2tn","variant":"tawlbwrdd","status":"over","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859798,"result":{"winner":"attackers","reason":"resignation"}}');
INSERT INTO games VALUES(27,'nke8qpf5x2ts','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859819,NULL,NULL,0,0,'{"game":"nke8qpf5x2ts","variant":"sea-battle","status":"playing","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859819,"result":null}');
INSERT INTO games VALUES(28,'a2c2wy34hwrw','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859848,NULL,NULL,0,0,'{"game":"a2c2wy34hwrw","variant":"sea-battle","status":"over","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859848,"result":{"winner":"attackers","reason":"resignation"}}');
INSERT INTO games VALUES(29,'y79c9j8jac98','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194859865,NULL,NULL,3000,0,'{"game":"y79c9j8jac98","variant":"hnefatafl","status":"over","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true,"rating":1500},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true,"rating":1500}},"created_ms":1798194859865,"result":{"winner":"defenders","reason":"king_escaped"},"rated":true}');
INSERT INTO games VALUES(30,'c4g9q50w0ps6','playing',0,'c8znjcxnkt6c','v0608y9s30kp',1798194859940,NULL,NULL,3000,0,'{"game":"c4g9q50w0ps6","variant":"hnefatafl","status":"playing","private":false,"players":{"attackers":{"id":"c8znjcxnkt6c","name":"Bran","registered":true,"rating":1662},"defenders":{"id":"v0608y9s30kp","name":"Astrid","registered":true,"rating":1338}},"created_ms":1798194859940,"result":null,"rated":true}');
INSERT INTO games VALUES(31,'qdqy3zg4wmq4','over',1,'v0608y9s30kp','c8znjcxnkt6c',1798194859950,NULL,NULL,0,0,'{"game":"qdqy3zg4wmq4","variant":"fidchell","status":"over","private":true,"players":{"gold":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"silver":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194859950,"result":{"winner":"gold","reason":"eliminated"}}');
INSERT INTO games VALUES(32,'nfxnpqf3h8vz','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194860006,NULL,NULL,3000,0,'{"game":"nfxnpqf3h8vz","variant":"brandubh","status":"over","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true,"rating":1500},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true,"rating":1500}},"created_ms":1798194860006,"result":{"winner":null,"reason":"agreement"},"clock":{"initial_ms":10800000,"increment_ms":5000},"rated":true}');
INSERT INTO games VALUES(33,'kgv4teksaw6e','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194860023,NULL,NULL,0,0,'{"game":"kgv4teksaw6e","variant":"brandubh","status":"playing","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194860023,"result":null,"clock":{"per_move_ms":86400000}}');
INSERT INTO games VALUES(34,'bgs8nx013g0n','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194860047,NULL,NULL,0,0,'{"game":"bgs8nx013g0n","variant":"custom","status":"playing","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194860047,"result":null,"custom":{"id":"custom","name":"Small","family":"tafl","size":5,"sides":["attackers","defenders"],"pieces":[{"symbol":"t","name":"attacker","side":"attackers"},{"symbol":"T","name":"defender","side":"defenders"},{"symbol":"K","name":"king","side":"defenders"}],"special":{"corners":["a1","e1","a5","e5"],"throne":["c3"]},"start":{"position":"/2t2/5/t1K1t/5/2t2/","turn":"attackers"},"summary":"A king and 0 defenders against 4 attackers. The king runs for a corner.","rules":"dim:5 name:Small start:/2t2/5/t1K1t/5/2t2/"}}');
INSERT INTO games VALUES(35,'tmmqw598ks8c','playing',0,'v0608y9s30kp','c8znjcxnkt6c',1798194860056,NULL,NULL,3000,2,'{"game":"tmmqw598ks8c","variant":"hnefatafl","status":"playing","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true,"rating":1338},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true,"rating":1662}},"created_ms":1798194860056,"result":null,"clock":{"initial_ms":10800000,"increment_ms":5000},"rated":true}');
INSERT INTO games VALUES(36,'efnm2q3s0tbm','over',0,'v0608y9s30kp','c8znjcxnkt6c',1798194860084,NULL,NULL,0,0,'{"game":"efnm2q3s0tbm","variant":"brandubh","status":"over","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}},"created_ms":1798194860084,"result":{"winner":"defenders","reason":"timeout"},"clock":{"initial_ms":1000,"increment_ms":0}}');
INSERT INTO games VALUES(37,'c3hq38dyrhht','waiting',0,'v0608y9s30kp',NULL,1798194861178,NULL,'brandubh 0+0/0 casual',0,0,'{"game":"c3hq38dyrhht","variant":"brandubh","status":"waiting","private":false,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":null},"created_ms":1798194861178,"result":null}');
INSERT INTO games VALUES(38,'ehwte931am61','waiting',1,'v0608y9s30kp',NULL,1798194861181,'c8znjcxnkt6c',NULL,0,0,'{"game":"ehwte931am61","variant":"brandubh","status":"waiting","private":true,"players":{"attackers":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"defenders":null},"created_ms":1798194861181,"result":null,"invited":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO games VALUES(39,'9ckkms51dv4x','playing',0,'02f2kc6rqsa1','computer-3',1798194861217,NULL,NULL,0,0,'{"game":"9ckkms51dv4x","variant":"brandubh","status":"playing","private":false,"players":{"attackers":{"id":"02f2kc6rqsa1","name":"Raven","bot":true},"defenders":{"id":"computer-3","name":"Computer level 3","computer":3}},"created_ms":1798194861217,"result":null}');
INSERT INTO games VALUES(40,'xx957j03wwq6','over',1,'','',1798194861307,NULL,NULL,0,0,'{"game":"xx957j03wwq6","variant":"hnefatafl","status":"over","private":true,"players":{"attackers":{"id":"","name":"Unknown"},"defenders":{"id":"","name":"Unknown"}},"created_ms":1798194861307,"result":{"winner":"defenders","reason":"king_escaped"}}');
CREATE TABLE pools (pool TEXT PRIMARY KEY, round BIGINT NOT NULL);
INSERT INTO pools VALUES('hnefatafl 0+0/0 casual',2);
INSERT INTO pools VALUES('fidchell 0+0/0 casual',2);
INSERT INTO pools VALUES('fidchell-8 0+0/0 casual',2);
INSERT INTO pools VALUES('fidchell-9 0+0/0 casual',2);
INSERT INTO pools VALUES('fidchell-10 0+0/0 casual',2);
INSERT INTO pools VALUES('fidchell-11 0+0/0 casual',2);
INSERT INTO pools VALUES('fidchell-12 0+0/0 casual',2);
INSERT INTO pools VALUES('fidchell-13 0+0/0 casual',2);
INSERT INTO pools VALUES('fetlar 0+0/0 casual',2);
INSERT INTO pools VALUES('copenhagen 0+0/0 casual',2);
INSERT INTO pools VALUES('brandubh 0+0/0 casual',3);
INSERT INTO pools VALUES('tablut 0+0/0 casual',2);
INSERT INTO pools VALUES('tawlbwrdd 0+0/0 casual',2);
INSERT INTO pools VALUES('sea-battle 0+0/0 casual',2);
INSERT INTO pools VALUES('hnefatafl 0+0/0 rated',1);
INSERT INTO pools VALUES('brandubh 10800000+5000/0 rated',1);
INSERT INTO pools VALUES('brandubh 0+0/86400000 casual',1);
INSERT INTO pools VALUES('hnefatafl 10800000+5000/0 rated',1);
INSERT INTO pools VALUES('brandubh 1000+0/0 casual',1);
CREATE TABLE heartbeat (play_ms BIGINT NOT NULL);
INSERT INTO heartbeat VALUES(3130);
CREATE TABLE deadlines (game TEXT PRIMARY KEY, play_ms BIGINT NOT NULL);
INSERT INTO deadlines VALUES('tmmqw598ks8c',10806935);
CREATE TABLE chat (
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    spectator INTEGER NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    registered INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (game, number)
  );
INSERT INTO chat VALUES('tmmqw598ks8c',1,0,'v0608y9s30kp','Astrid',1,'It''s "close"; góða skemmtun');
INSERT INTO chat VALUES('tmmqw598ks8c',2,1,'3wzyc30rbb6h','Þóra',0,'The king has a way out.');
CREATE TABLE ratings (
    player TEXT NOT NULL,
    variant TEXT NOT NULL,
    rating BIGINT NOT NULL,  -- these three in billionths
    deviation BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    games BIGINT NOT NULL,
    PRIMARY KEY (player, variant)
  );
INSERT INTO ratings VALUES('v0608y9s30kp','hnefatafl',1337689106094,290318963718,59999675,1);
INSERT INTO ratings VALUES('c8znjcxnkt6c','hnefatafl',1662310893906,290318963718,59999675,1);
INSERT INTO ratings VALUES('v0608y9s30kp','brandubh',1500000000000,290318961614,59998961,1);
INSERT INTO ratings VALUES('c8znjcxnkt6c','brandubh',1500000000000,290318961614,59998961,1);
CREATE TABLE rating_history (
    player TEXT NOT NULL,
    variant TEXT NOT NULL,
    games BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    at_ms BIGINT NOT NULL,
    PRIMARY KEY (player, variant, games)
  );
INSERT INTO rating_history VALUES('v0608y9s30kp','hnefatafl',1,1337689106094,1798194859929);
INSERT INTO rating_history VALUES('c8znjcxnkt6c','hnefatafl',1,1662310893906,1798194859929);
INSERT INTO rating_history VALUES('v0608y9s30kp','brandubh',1,1500000000000,1798194860017);
INSERT INTO rating_history VALUES('c8znjcxnkt6c','brandubh',1,1500000000000,1798194860017);
CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    previous INTEGER NOT NULL,  -- in the same game, or 0
    game TEXT NOT NULL,
    seq INTEGER NOT NULL,
    body TEXT NOT NULL
  );
INSERT INTO events VALUES(1,0,'1jse94ecxgfg',1,'{"type":"created","at":1798194859349,"variant":"hnefatafl","rules":"dim:11 name:Hnefatafl surf:n cenhe:K start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(2,1,'1jse94ecxgfg',2,'{"type":"seated","at":1798194859368,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(3,2,'1jse94ecxgfg',3,'{"type":"moved","at":1798194859387,"move":"d1-b1"}');
INSERT INTO events VALUES(4,3,'1jse94ecxgfg',4,'{"type":"moved","at":1798194859396,"move":"f4-b4"}');
INSERT INTO events VALUES(5,0,'w4xa933fcnx5',1,'{"type":"created","at":1798194859399,"variant":"hnefatafl","rules":"dim:11 name:Hnefatafl surf:n cenhe:K start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(6,5,'w4xa933fcnx5',2,'{"type":"seated","at":1798194859400,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(7,6,'w4xa933fcnx5',3,'{"type":"moved","at":1798194859412,"move":"d1-b1"}');
INSERT INTO events VALUES(8,7,'w4xa933fcnx5',4,'{"type":"moved","at":1798194859419,"move":"f4-b4"}');
INSERT INTO events VALUES(9,8,'w4xa933fcnx5',5,'{"type":"ended","at":1798194859423,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(10,0,'0hazsfd5mhk0',1,'{"type":"created","at":1798194859430,"variant":"fidchell","rules":"dim:7 name:Fidchell family:fidchell hand:7 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(11,10,'0hazsfd5mhk0',2,'{"type":"seated","at":1798194859432,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(12,11,'0hazsfd5mhk0',3,'{"type":"moved","at":1798194859444,"move":"a1"}');
INSERT INTO events VALUES(13,12,'0hazsfd5mhk0',4,'{"type":"moved","at":1798194859452,"move":"b1"}');
INSERT INTO events VALUES(14,0,'r6mep7sp58cb',1,'{"type":"created","at":1798194859455,"variant":"fidchell","rules":"dim:7 name:Fidchell family:fidchell hand:7 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(15,14,'r6mep7sp58cb',2,'{"type":"seated","at":1798194859462,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(16,15,'r6mep7sp58cb',3,'{"type":"moved","at":1798194859471,"move":"a1"}');
INSERT INTO events VALUES(17,16,'r6mep7sp58cb',4,'{"type":"moved","at":1798194859478,"move":"b1"}');
INSERT INTO events VALUES(18,17,'r6mep7sp58cb',5,'{"type":"ended","at":1798194859486,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(19,0,'pee5jz0sd8r7',1,'{"type":"created","at":1798194859495,"variant":"fidchell-8","rules":"dim:8 name:Fidchell_8x8 family:fidchell hand:8 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(20,19,'pee5jz0sd8r7',2,'{"type":"seated","at":1798194859497,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(21,20,'pee5jz0sd8r7',3,'{"type":"moved","at":1798194859500,"move":"a1"}');
INSERT INTO events VALUES(22,21,'pee5jz0sd8r7',4,'{"type":"moved","at":1798194859502,"move":"b1"}');
INSERT INTO events VALUES(23,0,'1f050v92whz5',1,'{"type":"created","at":1798194859504,"variant":"fidchell-8","rules":"dim:8 name:Fidchell_8x8 family:fidchell hand:8 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(24,23,'1f050v92whz5',2,'{"type":"seated","at":1798194859515,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(25,24,'1f050v92whz5',3,'{"type":"moved","at":1798194859521,"move":"a1"}');
INSERT INTO events VALUES(26,25,'1f050v92whz5',4,'{"type":"moved","at":1798194859532,"move":"b1"}');
INSERT INTO events VALUES(27,26,'1f050v92whz5',5,'{"type":"ended","at":1798194859539,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(28,0,'d5q5tgwhbq9n',1,'{"type":"created","at":1798194859543,"variant":"fidchell-9","rules":"dim:9 name:Fidchell_9x9 family:fidchell hand:9 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(29,28,'d5q5tgwhbq9n',2,'{"type":"seated","at":1798194859545,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(30,29,'d5q5tgwhbq9n',3,'{"type":"moved","at":1798194859547,"move":"a1"}');
INSERT INTO events VALUES(31,30,'d5q5tgwhbq9n',4,'{"type":"moved","at":1798194859548,"move":"b1"}');
INSERT INTO events VALUES(32,0,'6dmsf2z5zna1',1,'{"type":"created","at":1798194859549,"variant":"fidchell-9","rules":"dim:9 name:Fidchell_9x9 family:fidchell hand:9 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(33,32,'6dmsf2z5zna1',2,'{"type":"seated","at":1798194859551,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(34,33,'6dmsf2z5zna1',3,'{"type":"moved","at":1798194859557,"move":"a1"}');
INSERT INTO events VALUES(35,34,'6dmsf2z5zna1',4,'{"type":"moved","at":1798194859564,"move":"b1"}');
INSERT INTO events VALUES(36,35,'6dmsf2z5zna1',5,'{"type":"ended","at":1798194859565,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(37,0,'jgvjp9t5ek8r',1,'{"type":"created","at":1798194859567,"variant":"fidchell-10","rules":"dim:10 name:Fidchell_10x10 family:fidchell hand:10 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(38,37,'jgvjp9t5ek8r',2,'{"type":"seated","at":1798194859568,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(39,38,'jgvjp9t5ek8r',3,'{"type":"moved","at":1798194859574,"move":"a1"}');
INSERT INTO events VALUES(40,39,'jgvjp9t5ek8r',4,'{"type":"moved","at":1798194859580,"move":"b1"}');
INSERT INTO events VALUES(41,0,'sk2427ra43ed',1,'{"type":"created","at":1798194859582,"variant":"fidchell-10","rules":"dim:10 name:Fidchell_10x10 family:fidchell hand:10 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(42,41,'sk2427ra43ed',2,'{"type":"seated","at":1798194859586,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(43,42,'sk2427ra43ed',3,'{"type":"moved","at":1798194859588,"move":"a1"}');
INSERT INTO events VALUES(44,43,'sk2427ra43ed',4,'{"type":"moved","at":1798194859605,"move":"b1"}');
INSERT INTO events VALUES(45,44,'sk2427ra43ed',5,'{"type":"ended","at":1798194859611,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(46,0,'jqgpt29amm90',1,'{"type":"created","at":1798194859614,"variant":"fidchell-11","rules":"dim:11 name:Fidchell_11x11 family:fidchell hand:11 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(47,46,'jqgpt29amm90',2,'{"type":"seated","at":1798194859615,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(48,47,'jqgpt29amm90',3,'{"type":"moved","at":1798194859616,"move":"a1"}');
INSERT INTO events VALUES(49,48,'jqgpt29amm90',4,'{"type":"moved","at":1798194859624,"move":"b1"}');
INSERT INTO events VALUES(50,0,'fqw01801mn8n',1,'{"type":"created","at":1798194859626,"variant":"fidchell-11","rules":"dim:11 name:Fidchell_11x11 family:fidchell hand:11 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(51,50,'fqw01801mn8n',2,'{"type":"seated","at":1798194859634,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(52,51,'fqw01801mn8n',3,'{"type":"moved","at":1798194859638,"move":"a1"}');
INSERT INTO events VALUES(53,52,'fqw01801mn8n',4,'{"type":"moved","at":1798194859640,"move":"b1"}');
INSERT INTO events VALUES(54,53,'fqw01801mn8n',5,'{"type":"ended","at":1798194859641,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(55,0,'jh82vqqvpp23',1,'{"type":"created","at":1798194859654,"variant":"fidchell-12","rules":"dim:12 name:Fidchell_12x12 family:fidchell hand:12 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(56,55,'jh82vqqvpp23',2,'{"type":"seated","at":1798194859656,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(57,56,'jh82vqqvpp23',3,'{"type":"moved","at":1798194859667,"move":"a1"}');
INSERT INTO events VALUES(58,57,'jh82vqqvpp23',4,'{"type":"moved","at":1798194859669,"move":"b1"}');
INSERT INTO events VALUES(59,0,'ntk7x9nb302a',1,'{"type":"created","at":1798194859671,"variant":"fidchell-12","rules":"dim:12 name:Fidchell_12x12 family:fidchell hand:12 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(60,59,'ntk7x9nb302a',2,'{"type":"seated","at":1798194859673,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(61,60,'ntk7x9nb302a',3,'{"type":"moved","at":1798194859674,"move":"a1"}');
INSERT INTO events VALUES(62,61,'ntk7x9nb302a',4,'{"type":"moved","at":1798194859687,"move":"b1"}');
INSERT INTO events VALUES(63,62,'ntk7x9nb302a',5,'{"type":"ended","at":1798194859689,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(64,0,'gwq15hpmx8ng',1,'{"type":"created","at":1798194859690,"variant":"fidchell-13","rules":"dim:13 name:Fidchell_13x13 family:fidchell hand:13 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(65,64,'gwq15hpmx8ng',2,'{"type":"seated","at":1798194859691,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(66,65,'gwq15hpmx8ng',3,'{"type":"moved","at":1798194859693,"move":"a1"}');
INSERT INTO events VALUES(67,66,'gwq15hpmx8ng',4,'{"type":"moved","at":1798194859695,"move":"b1"}');
INSERT INTO events VALUES(68,0,'75fmbmcksdq1',1,'{"type":"created","at":1798194859696,"variant":"fidchell-13","rules":"dim:13 name:Fidchell_13x13 family:fidchell hand:13 quiet:100","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(69,68,'75fmbmcksdq1',2,'{"type":"seated","at":1798194859697,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(70,69,'75fmbmcksdq1',3,'{"type":"moved","at":1798194859706,"move":"a1"}');
INSERT INTO events VALUES(71,70,'75fmbmcksdq1',4,'{"type":"moved","at":1798194859711,"move":"b1"}');
INSERT INTO events VALUES(72,71,'75fmbmcksdq1',5,'{"type":"ended","at":1798194859713,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(73,0,'51zj2fqrkmv6',1,'{"type":"created","at":1798194859714,"variant":"fetlar","rules":"dim:11 name:Fetlar start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(74,73,'51zj2fqrkmv6',2,'{"type":"seated","at":1798194859715,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(75,74,'51zj2fqrkmv6',3,'{"type":"moved","at":1798194859719,"move":"d1-b1"}');
INSERT INTO events VALUES(76,75,'51zj2fqrkmv6',4,'{"type":"moved","at":1798194859727,"move":"f4-b4"}');
INSERT INTO events VALUES(77,0,'vaj5hy7a38hy',1,'{"type":"created","at":1798194859728,"variant":"fetlar","rules":"dim:11 name:Fetlar start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(78,77,'vaj5hy7a38hy',2,'{"type":"seated","at":1798194859735,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(79,78,'vaj5hy7a38hy',3,'{"type":"moved","at":1798194859737,"move":"d1-b1"}');
INSERT INTO events VALUES(80,79,'vaj5hy7a38hy',4,'{"type":"moved","at":1798194859738,"move":"f4-b4"}');
INSERT INTO events VALUES(81,80,'vaj5hy7a38hy',5,'{"type":"ended","at":1798194859739,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(82,0,'vjq8w39rdr49',1,'{"type":"created","at":1798194859740,"variant":"copenhagen","rules":"dim:11 name:Copenhagen tfr:w sw:s efe:y xtfr:a start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(83,82,'vjq8w39rdr49',2,'{"type":"seated","at":1798194859741,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(84,83,'vjq8w39rdr49',3,'{"type":"moved","at":1798194859744,"move":"d1-b1"}');
INSERT INTO events VALUES(85,84,'vjq8w39rdr49',4,'{"type":"moved","at":1798194859745,"move":"f4-b4"}');
INSERT INTO events VALUES(86,0,'2v9jja5s28yx',1,'{"type":"created","at":1798194859750,"variant":"copenhagen","rules":"dim:11 name:Copenhagen tfr:w sw:s efe:y xtfr:a start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(87,86,'2v9jja5s28yx',2,'{"type":"seated","at":1798194859751,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(88,87,'2v9jja5s28yx',3,'{"type":"moved","at":1798194859753,"move":"d1-b1"}');
INSERT INTO events VALUES(89,88,'2v9jja5s28yx',4,'{"type":"moved","at":1798194859755,"move":"f4-b4"}');
INSERT INTO events VALUES(90,89,'2v9jja5s28yx',5,'{"type":"ended","at":1798194859756,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(91,0,'k9289hw6f3jd',1,'{"type":"created","at":1798194859757,"variant":"brandubh","rules":"dim:7 name:Brandubh tfr:w ks:c cenhe:tT xks:t xtfr:a start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(92,91,'k9289hw6f3jd',2,'{"type":"seated","at":1798194859759,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(93,92,'k9289hw6f3jd',3,'{"type":"moved","at":1798194859762,"move":"d1-b1"}');
INSERT INTO events VALUES(94,93,'k9289hw6f3jd',4,'{"type":"moved","at":1798194859764,"move":"d3-a3"}');
INSERT INTO events VALUES(95,0,'3e3hyy2pa5r0',1,'{"type":"created","at":1798194859765,"variant":"brandubh","rules":"dim:7 name:Brandubh tfr:w ks:c cenhe:tT xks:t xtfr:a start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(96,95,'3e3hyy2pa5r0',2,'{"type":"seated","at":1798194859766,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(97,96,'3e3hyy2pa5r0',3,'{"type":"moved","at":1798194859772,"move":"d1-b1"}');
INSERT INTO events VALUES(98,97,'3e3hyy2pa5r0',4,'{"type":"moved","at":1798194859773,"move":"d3-a3"}');
INSERT INTO events VALUES(99,98,'3e3hyy2pa5r0',5,'{"type":"ended","at":1798194859774,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(100,0,'dwvt2pjt3gr9',1,'{"type":"created","at":1798194859775,"variant":"tablut","rules":"dim:9 name:Tablut esc:e atkf:n tfr:w ks:c cor: xtfr:a start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(101,100,'dwvt2pjt3gr9',2,'{"type":"seated","at":1798194859777,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(102,101,'dwvt2pjt3gr9',3,'{"type":"moved","at":1798194859778,"move":"e3-a3"}');
INSERT INTO events VALUES(103,102,'dwvt2pjt3gr9',4,'{"type":"moved","at":1798194859780,"move":"d1-a1"}');
INSERT INTO events VALUES(104,0,'sgepagxy8tyf',1,'{"type":"created","at":1798194859781,"variant":"tablut","rules":"dim:9 name:Tablut esc:e atkf:n tfr:w ks:c cor: xtfr:a start:/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(105,104,'sgepagxy8tyf',2,'{"type":"seated","at":1798194859782,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(106,105,'sgepagxy8tyf',3,'{"type":"moved","at":1798194859785,"move":"e3-a3"}');
INSERT INTO events VALUES(107,106,'sgepagxy8tyf',4,'{"type":"moved","at":1798194859787,"move":"d1-a1"}');
INSERT INTO events VALUES(108,107,'sgepagxy8tyf',5,'{"type":"ended","at":1798194859788,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(109,0,'0khn1m1dd34v',1,'{"type":"created","at":1798194859789,"variant":"tawlbwrdd","rules":"dim:11 name:Tawlbwrdd esc:e atkf:n tfr:w ks:c cor: xtfr:a start:/4ttt4/4t1t4/5t5/5T5/tt2TTT2tt/t1tTTKTTt1t/tt2TTT2tt/5T5/5t5/4t1t4/4ttt4/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(110,109,'0khn1m1dd34v',2,'{"type":"seated","at":1798194859790,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(111,110,'0khn1m1dd34v',3,'{"type":"moved","at":1798194859794,"move":"f4-a4"}');
INSERT INTO events VALUES(112,111,'0khn1m1dd34v',4,'{"type":"moved","at":1798194859796,"move":"e1-a1"}');
INSERT INTO events VALUES(113,0,'t2wekw1es2tn',1,'{"type":"created","at":1798194859798,"variant":"tawlbwrdd","rules":"dim:11 name:Tawlbwrdd esc:e atkf:n tfr:w ks:c cor: xtfr:a start:/4ttt4/4t1t4/5t5/5T5/tt2TTT2tt/t1tTTKTTt1t/tt2TTT2tt/5T5/5t5/4t1t4/4ttt4/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(114,113,'t2wekw1es2tn',2,'{"type":"seated","at":1798194859799,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(115,114,'t2wekw1es2tn',3,'{"type":"moved","at":1798194859802,"move":"f4-a4"}');
INSERT INTO events VALUES(116,115,'t2wekw1es2tn',4,'{"type":"moved","at":1798194859804,"move":"e1-a1"}');
INSERT INTO events VALUES(117,116,'t2wekw1es2tn',5,'{"type":"ended","at":1798194859815,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(118,0,'nke8qpf5x2ts',1,'{"type":"created","at":1798194859819,"variant":"sea-battle","rules":"dim:9 name:Sea_Battle esc:e tfr:w ka:n cor: cen: xtfr:a start:/4t4/1t2t2t1/2t3t2/3TTT3/tt1TKT1tt/3TTT3/2t3t2/1t2t2t1/4t4/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(119,118,'nke8qpf5x2ts',2,'{"type":"seated","at":1798194859820,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(120,119,'nke8qpf5x2ts',3,'{"type":"moved","at":1798194859834,"move":"e1-a1"}');
INSERT INTO events VALUES(121,120,'nke8qpf5x2ts',4,'{"type":"moved","at":1798194859846,"move":"d4-a4"}');
INSERT INTO events VALUES(122,0,'a2c2wy34hwrw',1,'{"type":"created","at":1798194859848,"variant":"sea-battle","rules":"dim:9 name:Sea_Battle esc:e tfr:w ka:n cor: cen: xtfr:a start:/4t4/1t2t2t1/2t3t2/3TTT3/tt1TKT1tt/3TTT3/2t3t2/1t2t2t1/4t4/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(123,122,'a2c2wy34hwrw',2,'{"type":"seated","at":1798194859849,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(124,123,'a2c2wy34hwrw',3,'{"type":"moved","at":1798194859851,"move":"e1-a1"}');
INSERT INTO events VALUES(125,124,'a2c2wy34hwrw',4,'{"type":"moved","at":1798194859861,"move":"d4-a4"}');
INSERT INTO events VALUES(126,125,'a2c2wy34hwrw',5,'{"type":"ended","at":1798194859863,"winner":"one","reason":"resignation"}');
INSERT INTO events VALUES(127,0,'y79c9j8jac98',1,'{"type":"created","at":1798194859865,"variant":"hnefatafl","rules":"dim:11 name:Hnefatafl surf:n cenhe:K start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true,"rating":1500},"rated":true}');
INSERT INTO events VALUES(128,127,'y79c9j8jac98',2,'{"type":"seated","at":1798194859866,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true,"rating":1500}}');
INSERT INTO events VALUES(129,128,'y79c9j8jac98',3,'{"type":"moved","at":1798194859874,"move":"d1-d2"}');
INSERT INTO events VALUES(130,129,'y79c9j8jac98',4,'{"type":"moved","at":1798194859879,"move":"f8-i8"}');
INSERT INTO events VALUES(131,130,'y79c9j8jac98',5,'{"type":"moved","at":1798194859882,"move":"d2-d1"}');
INSERT INTO events VALUES(132,131,'y79c9j8jac98',6,'{"type":"moved","at":1798194859883,"move":"f7-f9"}');
INSERT INTO events VALUES(133,132,'y79c9j8jac98',7,'{"type":"moved","at":1798194859885,"move":"d1-d2"}');
INSERT INTO events VALUES(134,133,'y79c9j8jac98',8,'{"type":"moved","at":1798194859895,"move":"f6-f8"}');
INSERT INTO events VALUES(135,134,'y79c9j8jac98',9,'{"type":"moved","at":1798194859906,"move":"d2-d1"}');
INSERT INTO events VALUES(136,135,'y79c9j8jac98',10,'{"type":"moved","at":1798194859910,"move":"f8-c8"}');
INSERT INTO events VALUES(137,136,'y79c9j8jac98',11,'{"type":"moved","at":1798194859912,"move":"d1-d2"}');
INSERT INTO events VALUES(138,137,'y79c9j8jac98',12,'{"type":"moved","at":1798194859919,"move":"c8-c11"}');
INSERT INTO events VALUES(139,138,'y79c9j8jac98',13,'{"type":"moved","at":1798194859926,"move":"d2-d1"}');
INSERT INTO events VALUES(140,139,'y79c9j8jac98',14,'{"type":"moved","at":1798194859929,"move":"c11-a11"}');
INSERT INTO events VALUES(141,140,'y79c9j8jac98',15,'{"type":"ended","at":1798194859929,"winner":"two","reason":"king_escaped"}');
INSERT INTO events VALUES(142,141,'y79c9j8jac98',16,'{"type":"rated","at":1798194859929,"one":-162,"two":162}');
INSERT INTO events VALUES(143,142,'y79c9j8jac98',17,'{"type":"offered","at":1798194859931,"what":"rematch","side":"one"}');
INSERT INTO events VALUES(144,143,'y79c9j8jac98',18,'{"type":"rematched","at":1798194859933,"game":"c4g9q50w0ps6"}');
INSERT INTO events VALUES(145,0,'c4g9q50w0ps6',1,'{"type":"created","at":1798194859940,"variant":"hnefatafl","rules":"dim:11 name:Hnefatafl surf:n cenhe:K start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/","private":false,"side":"one","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true,"rating":1662},"rated":true,"series":{"number":2,"score":{"attackers":1.0,"defenders":0.0}}}');
INSERT INTO events VALUES(146,145,'c4g9q50w0ps6',2,'{"type":"seated","at":1798194859940,"side":"two","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true,"rating":1338}}');
INSERT INTO events VALUES(147,0,'qdqy3zg4wmq4',1,'{"type":"created","at":1798194859950,"variant":"fidchell","rules":"dim:7 name:Fidchell family:fidchell hand:7 quiet:100","private":true,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(148,147,'qdqy3zg4wmq4',2,'{"type":"seated","at":1798194859960,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(149,148,'qdqy3zg4wmq4',3,'{"type":"moved","at":1798194859962,"move":"a1"}');
INSERT INTO events VALUES(150,149,'qdqy3zg4wmq4',4,'{"type":"moved","at":1798194859964,"move":"b1"}');
INSERT INTO events VALUES(151,150,'qdqy3zg4wmq4',5,'{"type":"moved","at":1798194859966,"move":"c1"}');
INSERT INTO events VALUES(152,151,'qdqy3zg4wmq4',6,'{"type":"moved","at":1798194859971,"move":"d1"}');
INSERT INTO events VALUES(153,152,'qdqy3zg4wmq4',7,'{"type":"moved","at":1798194859978,"move":"e1"}');
INSERT INTO events VALUES(154,153,'qdqy3zg4wmq4',8,'{"type":"moved","at":1798194859987,"move":"f1"}');
INSERT INTO events VALUES(155,154,'qdqy3zg4wmq4',9,'{"type":"moved","at":1798194859989,"move":"g1"}');
INSERT INTO events VALUES(156,155,'qdqy3zg4wmq4',10,'{"type":"moved","at":1798194859990,"move":"a2"}');
INSERT INTO events VALUES(157,156,'qdqy3zg4wmq4',11,'{"type":"moved","at":1798194859991,"move":"a3"}');
INSERT INTO events VALUES(158,157,'qdqy3zg4wmq4',12,'{"type":"moved","at":1798194859992,"move":"b3"}');
INSERT INTO events VALUES(159,158,'qdqy3zg4wmq4',13,'{"type":"moved","at":1798194859993,"move":"c3"}');
INSERT INTO events VALUES(160,159,'qdqy3zg4wmq4',14,'{"type":"moved","at":1798194859994,"move":"d3"}');
INSERT INTO events VALUES(161,160,'qdqy3zg4wmq4',15,'{"type":"moved","at":1798194859995,"move":"e3"}');
INSERT INTO events VALUES(162,161,'qdqy3zg4wmq4',16,'{"type":"moved","at":1798194859997,"move":"f3"}');
INSERT INTO events VALUES(163,162,'qdqy3zg4wmq4',17,'{"type":"moved","at":1798194859998,"move":"f3-f2"}');
INSERT INTO events VALUES(164,163,'qdqy3zg4wmq4',18,'{"type":"moved","at":1798194860002,"move":"e3-e2"}');
INSERT INTO events VALUES(165,164,'qdqy3zg4wmq4',19,'{"type":"moved","at":1798194860004,"move":"f2-f1"}');
INSERT INTO events VALUES(166,165,'qdqy3zg4wmq4',20,'{"type":"ended","at":1798194860004,"winner":"one","reason":"eliminated"}');
INSERT INTO events VALUES(167,0,'nfxnpqf3h8vz',1,'{"type":"created","at":1798194860006,"play_ms":1871,"variant":"brandubh","rules":"dim:7 name:Brandubh tfr:w ks:c cenhe:tT xks:t xtfr:a start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true,"rating":1500},"clock":{"initial_ms":10800000,"increment_ms":5000},"rated":true}');
INSERT INTO events VALUES(168,167,'nfxnpqf3h8vz',2,'{"type":"seated","at":1798194860007,"play_ms":1872,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true,"rating":1500}}');
INSERT INTO events VALUES(169,168,'nfxnpqf3h8vz',3,'{"type":"moved","at":1798194860012,"play_ms":1877,"move":"d1-b1"}');
INSERT INTO events VALUES(170,169,'nfxnpqf3h8vz',4,'{"type":"moved","at":1798194860014,"play_ms":1879,"move":"d3-a3"}');
INSERT INTO events VALUES(171,170,'nfxnpqf3h8vz',5,'{"type":"offered","at":1798194860016,"play_ms":1881,"what":"draw","side":"one"}');
INSERT INTO events VALUES(172,171,'nfxnpqf3h8vz',6,'{"type":"ended","at":1798194860017,"play_ms":1882,"reason":"agreement"}');
INSERT INTO events VALUES(173,172,'nfxnpqf3h8vz',7,'{"type":"rated","at":1798194860017,"one":0,"two":0}');
INSERT INTO events VALUES(174,0,'kgv4teksaw6e',1,'{"type":"created","at":1798194860023,"play_ms":1888,"variant":"brandubh","rules":"dim:7 name:Brandubh tfr:w ks:c cenhe:tT xks:t xtfr:a start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"clock":{"per_move_ms":86400000}}');
INSERT INTO events VALUES(175,174,'kgv4teksaw6e',2,'{"type":"seated","at":1798194860025,"play_ms":1890,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(176,175,'kgv4teksaw6e',3,'{"type":"moved","at":1798194860034,"play_ms":1899,"move":"d1-b1"}');
INSERT INTO events VALUES(177,176,'kgv4teksaw6e',4,'{"type":"moved","at":1798194860040,"play_ms":1905,"move":"d3-a3"}');
INSERT INTO events VALUES(178,177,'kgv4teksaw6e',5,'{"type":"offered","at":1798194860042,"play_ms":1907,"what":"takeback","side":"one"}');
INSERT INTO events VALUES(179,178,'kgv4teksaw6e',6,'{"type":"taken_back","at":1798194860043,"play_ms":1908,"ply":0}');
INSERT INTO events VALUES(180,0,'bgs8nx013g0n',1,'{"type":"created","at":1798194860047,"variant":"custom","rules":"dim:5 name:Small start:/2t2/5/t1K1t/5/2t2/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(181,180,'bgs8nx013g0n',2,'{"type":"seated","at":1798194860049,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(182,181,'bgs8nx013g0n',3,'{"type":"moved","at":1798194860055,"move":"c1-b1"}');
INSERT INTO events VALUES(183,0,'tmmqw598ks8c',1,'{"type":"created","at":1798194860056,"play_ms":1921,"variant":"hnefatafl","rules":"dim:11 name:Hnefatafl surf:n cenhe:K start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true,"rating":1338},"clock":{"initial_ms":10800000,"increment_ms":5000},"rated":true}');
INSERT INTO events VALUES(184,183,'tmmqw598ks8c',2,'{"type":"seated","at":1798194860058,"play_ms":1923,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true,"rating":1662}}');
INSERT INTO events VALUES(185,184,'tmmqw598ks8c',3,'{"type":"moved","at":1798194860059,"play_ms":1924,"move":"d1-d2"}');
INSERT INTO events VALUES(186,185,'tmmqw598ks8c',4,'{"type":"moved","at":1798194860062,"play_ms":1927,"move":"f8-i8"}');
INSERT INTO events VALUES(187,186,'tmmqw598ks8c',5,'{"type":"moved","at":1798194860067,"play_ms":1932,"move":"d2-d1","refund_ms":1}');
INSERT INTO events VALUES(188,187,'tmmqw598ks8c',6,'{"type":"moved","at":1798194860074,"play_ms":1939,"move":"f7-f9"}');
INSERT INTO events VALUES(189,188,'tmmqw598ks8c',7,'{"type":"offered","at":1798194860076,"play_ms":1941,"what":"draw","side":"one"}');
INSERT INTO events VALUES(190,189,'tmmqw598ks8c',8,'{"type":"declined","at":1798194860077,"play_ms":1942,"what":"draw"}');
INSERT INTO events VALUES(191,190,'tmmqw598ks8c',9,'{"type":"offered","at":1798194860078,"play_ms":1943,"what":"draw","side":"two"}');
INSERT INTO events VALUES(192,0,'efnm2q3s0tbm',1,'{"type":"created","at":1798194860084,"play_ms":1949,"variant":"brandubh","rules":"dim:7 name:Brandubh tfr:w ks:c cenhe:tT xks:t xtfr:a start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"clock":{"initial_ms":1000,"increment_ms":0}}');
INSERT INTO events VALUES(193,192,'efnm2q3s0tbm',2,'{"type":"seated","at":1798194860085,"play_ms":1950,"side":"two","player":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(194,193,'efnm2q3s0tbm',3,'{"type":"moved","at":1798194860095,"play_ms":1960,"move":"d1-b1"}');
INSERT INTO events VALUES(195,194,'efnm2q3s0tbm',4,'{"type":"moved","at":1798194860097,"play_ms":1962,"move":"d3-a3"}');
INSERT INTO events VALUES(196,195,'efnm2q3s0tbm',5,'{"type":"ended","at":1798194861165,"play_ms":3030,"winner":"two","reason":"timeout"}');
INSERT INTO events VALUES(197,0,'c3hq38dyrhht',1,'{"type":"created","at":1798194861178,"variant":"brandubh","rules":"dim:7 name:Brandubh tfr:w ks:c cenhe:tT xks:t xtfr:a start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/","private":false,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true}}');
INSERT INTO events VALUES(198,0,'ehwte931am61',1,'{"type":"created","at":1798194861181,"variant":"brandubh","rules":"dim:7 name:Brandubh tfr:w ks:c cenhe:tT xks:t xtfr:a start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/","private":true,"side":"one","player":{"id":"v0608y9s30kp","name":"Astrid","registered":true},"invited":{"id":"c8znjcxnkt6c","name":"Bran","registered":true}}');
INSERT INTO events VALUES(199,0,'9ckkms51dv4x',1,'{"type":"created","at":1798194861217,"variant":"brandubh","rules":"dim:7 name:Brandubh tfr:w ks:c cenhe:tT xks:t xtfr:a start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/","setup":{"position":"/3K1t1/7/1t5/7/7/7/3t3/","turn":"attackers"},"private":false,"side":"one","player":{"id":"02f2kc6rqsa1","name":"Raven","bot":true}}');
INSERT INTO events VALUES(200,199,'9ckkms51dv4x',2,'{"type":"seated","at":1798194861217,"side":"two","player":{"id":"computer-3","name":"Computer level 3","computer":3}}');
INSERT INTO events VALUES(201,0,'xx957j03wwq6',1,'{"type":"created","at":1798194861307,"variant":"hnefatafl","rules":"dim:11 name:Hnefatafl surf:n cenhe:K start:/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/","private":true,"side":"one","player":{"id":"","name":"Unknown"},"imported":""}');
INSERT INTO events VALUES(202,201,'xx957j03wwq6',2,'{"type":"seated","at":1798194861307,"side":"two","player":{"id":"","name":"Unknown"}}');
INSERT INTO events VALUES(203,202,'xx957j03wwq6',3,'{"type":"moved","at":1798194861307,"move":"d1-d2"}');
INSERT INTO events VALUES(204,203,'xx957j03wwq6',4,'{"type":"moved","at":1798194861307,"move":"f8-i8"}');
INSERT INTO events VALUES(205,204,'xx957j03wwq6',5,'{"type":"moved","at":1798194861307,"move":"d2-d1"}');
INSERT INTO events VALUES(206,205,'xx957j03wwq6',6,'{"type":"moved","at":1798194861307,"move":"f7-f9"}');
INSERT INTO events VALUES(207,206,'xx957j03wwq6',7,'{"type":"moved","at":1798194861307,"move":"d1-d2"}');
INSERT INTO events VALUES(208,207,'xx957j03wwq6',8,'{"type":"moved","at":1798194861307,"move":"f6-f8"}');
INSERT INTO events VALUES(209,208,'xx957j03wwq6',9,'{"type":"moved","at":1798194861307,"move":"d2-d1"}');
INSERT INTO events VALUES(210,209,'xx957j03wwq6',10,'{"type":"moved","at":1798194861307,"move":"f8-c8"}');
INSERT INTO events VALUES(211,210,'xx957j03wwq6',11,'{"type":"moved","at":1798194861307,"move":"d1-d2"}');
INSERT INTO events VALUES(212,211,'xx957j03wwq6',12,'{"type":"moved","at":1798194861307,"move":"c8-c11"}');
INSERT INTO events VALUES(213,212,'xx957j03wwq6',13,'{"type":"moved","at":1798194861307,"move":"d2-d1"}');
INSERT INTO events VALUES(214,213,'xx957j03wwq6',14,'{"type":"moved","at":1798194861307,"move":"c11-a11"}');
INSERT INTO events VALUES(215,214,'xx957j03wwq6',15,'{"type":"ended","at":1798194861307,"winner":"two","reason":"king_escaped"}');
CREATE TABLE logs (game TEXT PRIMARY KEY, seq INTEGER NOT NULL, latest INTEGER NOT NULL DEFAULT 0);
INSERT INTO logs VALUES('1jse94ecxgfg',4,4);
INSERT INTO logs VALUES('w4xa933fcnx5',5,9);
INSERT INTO logs VALUES('0hazsfd5mhk0',4,13);
INSERT INTO logs VALUES('r6mep7sp58cb',5,18);
INSERT INTO logs VALUES('pee5jz0sd8r7',4,22);
INSERT INTO logs VALUES('1f050v92whz5',5,27);
INSERT INTO logs VALUES('d5q5tgwhbq9n',4,31);
INSERT INTO logs VALUES('6dmsf2z5zna1',5,36);
INSERT INTO logs VALUES('jgvjp9t5ek8r',4,40);
INSERT INTO logs VALUES('sk2427ra43ed',5,45);
INSERT INTO logs VALUES('jqgpt29amm90',4,49);
INSERT INTO logs VALUES('fqw01801mn8n',5,54);
INSERT INTO logs VALUES('jh82vqqvpp23',4,58);
INSERT INTO logs VALUES('ntk7x9nb302a',5,63);
INSERT INTO logs VALUES('gwq15hpmx8ng',4,67);
INSERT INTO logs VALUES('75fmbmcksdq1',5,72);
INSERT INTO logs VALUES('51zj2fqrkmv6',4,76);
INSERT INTO logs VALUES('vaj5hy7a38hy',5,81);
INSERT INTO logs VALUES('vjq8w39rdr49',4,85);
INSERT INTO logs VALUES('2v9jja5s28yx',5,90);
INSERT INTO logs VALUES('k9289hw6f3jd',4,94);
INSERT INTO logs VALUES('3e3hyy2pa5r0',5,99);
INSERT INTO logs VALUES('dwvt2pjt3gr9',4,103);
INSERT INTO logs VALUES('sgepagxy8tyf',5,108);
INSERT INTO logs VALUES('0khn1m1dd34v',4,112);
INSERT INTO logs VALUES('t2wekw1es2tn',5,117);
INSERT INTO logs VALUES('nke8qpf5x2ts',4,121);
INSERT INTO logs VALUES('a2c2wy34hwrw',5,126);
INSERT INTO logs VALUES('y79c9j8jac98',18,144);
INSERT INTO logs VALUES('c4g9q50w0ps6',2,146);
INSERT INTO logs VALUES('qdqy3zg4wmq4',20,166);
INSERT INTO logs VALUES('nfxnpqf3h8vz',7,173);
INSERT INTO logs VALUES('kgv4teksaw6e',6,179);
INSERT INTO logs VALUES('bgs8nx013g0n',3,182);
INSERT INTO logs VALUES('tmmqw598ks8c',9,191);
INSERT INTO logs VALUES('efnm2q3s0tbm',5,196);
INSERT INTO logs VALUES('c3hq38dyrhht',1,197);
INSERT INTO logs VALUES('ehwte931am61',1,198);
INSERT INTO logs VALUES('9ckkms51dv4x',2,200);
INSERT INTO logs VALUES('xx957j03wwq6',15,215);
CREATE UNIQUE INDEX accounts_by_name ON players (name_key) WHERE password IS NOT NULL;
CREATE INDEX guests_by_name ON players (name_key) WHERE password IS NULL;
CREATE INDEX idle_players ON players (idle_since_ms) WHERE idle_since_ms IS NOT NULL;
CREATE INDEX tokens_of_player ON tokens (player);
CREATE INDEX public_games ON games (number) WHERE private = 0;
CREATE INDEX public_games_by_status ON games (status, number) WHERE private = 0;
CREATE INDEX unfinished_games ON games (status, created_ms) WHERE status <> 'over';
CREATE INDEX games_of_player_one ON games (player_one, status, number);
CREATE INDEX games_of_player_two ON games (player_two, status, number);
CREATE INDEX challenges ON games (invited, number) WHERE invited IS NOT NULL;
CREATE INDEX seeks ON games (pool, number) WHERE pool IS NOT NULL;
CREATE INDEX live_games ON games (strength, number) WHERE status = 'playing' AND private = 0;
CREATE INDEX deadlines_by_time ON deadlines (play_ms);
CREATE INDEX chat_of_player ON chat (player);
CREATE INDEX leaders ON ratings (variant, rating);
COMMIT;
