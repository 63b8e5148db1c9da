-- MySQL dump 10.19  Distrib 10.3.38-MariaDB, for debian-linux-gnu (x86_64)
--
-- Host: localhost    Database: kowiki
-- ------------------------------------------------------

/*!40101 SET NAMES utf8mb4 */;

--
-- Table structure for table `langlinks`
--

DROP TABLE IF EXISTS `langlinks`;
CREATE TABLE `langlinks` (
  `ll_from` int(10) unsigned NOT NULL DEFAULT 0,
  `ll_lang` varbinary(35) NOT NULL DEFAULT '',
  `ll_title` varbinary(255) NOT NULL DEFAULT '',
  PRIMARY KEY (`ll_from`,`ll_lang`),
  KEY `ll_lang` (`ll_lang`,`ll_title`)
) ENGINE=InnoDB DEFAULT CHARSET=binary;

--
-- Dumping data for table `langlinks`
--

/*!40000 ALTER TABLE `langlinks` DISABLE KEYS */;
INSERT INTO `langlinks` VALUES (401,'de','Tee'),(401,'en','Tea'),(401,'ja','茶'),(401,'zh','茶'),(402,'en','Green tea'),(402,'ja','緑茶'),(402,'zh','绿茶'),(403,'en','Black tea'),(403,'ja','紅茶'),(403,'zh','紅茶'),(404,'en','Camellia sinensis'),(404,'ja','チャノキ'),(404,'zh','茶树'),(405,'en','Barley tea'),(405,'ja','麦茶'),(405,'zh','麥茶'),(406,'de','Gerste'),(406,'en','Barley'),(406,'ja','オオムギ'),(406,'zh','大麦'),(407,'en','Rice'),(407,'ja','米'),(407,'zh','稻米'),(408,'en','Coffee'),(408,'ja','コーヒー'),(408,'zh','咖啡'),(409,'en','Caffeine'),(409,'ja','カフェイン'),(409,'zh','咖啡因'),(410,'en','Kimchi'),(410,'ja','キムチ'),(410,'zh','韩式泡菜'),(411,'en','Japan'),(411,'ja','日本'),(411,'zh','日本'),(412,'en','China'),(412,'ja','中華人民共和国'),(412,'zh','中华人民共和国'),(413,'en','South Korea'),(413,'ja','大韓民国'),(413,'zh','大韩民国'),(414,'en','Tokyo'),(414,'ja','東京都'),(414,'zh','东京都'),(415,'en','Kyoto'),(415,'ja','京都市'),(415,'zh','京都市'),(416,'en','Seoul'),(416,'ja','ソウル特別市'),(416,'zh','首爾'),(417,'en','Beijing'),(417,'ja','北京市'),(417,'zh','北京市'),(418,'de','Paris'),(418,'en','Paris'),(418,'ja','パリ'),(418,'zh','巴黎'),(419,'en','France'),(419,'ja','フランス'),(419,'zh','法国'),(420,'en','Indonesia'),(420,'ja','インドネシア'),(420,'zh','印度尼西亚'),(421,'en','Java'),(421,'ja','ジャワ島'),(421,'zh','爪哇岛'),(422,'en','Jakarta'),(422,'ja','ジャカルタ'),(422,'zh','雅加达'),(423,'en','Java (programming language)'),(423,'ja','Java'),(423,'zh','Java'),(424,'en','Python (programming language)'),(424,'ja','Python'),(424,'zh','Python'),(425,'en','Programming language'),(425,'ja','プログラミング言語'),(425,'zh','编程语言'),(426,'en','Compiler'),(426,'ja','コンパイラ'),(426,'zh','編譯器'),(427,'en','Software'),(427,'ja','ソフトウェア'),(427,'zh','软件'),(428,'en','Python (genus)'),(428,'ja','ニシキヘビ属'),(428,'zh','蟒属'),(429,'en','Snake'),(429,'ja','ヘビ'),(429,'zh','蛇'),(430,'en','Reptile'),(430,'ja','爬虫類'),(430,'zh','爬行动物'),(431,'en','Mercury (planet)'),(431,'ja','水星'),(431,'zh','水星'),(432,'en','Venus'),(432,'ja','金星'),(432,'zh','金星'),(433,'en','Sun'),(433,'ja','太陽'),(433,'zh','太阳'),(434,'en','Planet'),(434,'ja','惑星'),(434,'zh','行星'),(435,'en','Solar System'),(435,'ja','太陽系'),(435,'zh','太阳系'),(436,'en','Mercury (element)'),(436,'ja','水銀'),(436,'zh','汞'),(437,'en','Gold'),(437,'ja','金'),(437,'zh','金'),(438,'en','Chemical element'),(438,'ja','元素'),(438,'zh','化學元素'),(439,'de','Thermometer'),(440,'en','1964'),(440,'ja','1964年'),(440,'zh','1964年'),(441,'en','Jin dynasty (1115–1234)'),(441,'ja','金 (王朝)'),(441,'zh','金朝');
/*!40000 ALTER TABLE `langlinks` ENABLE KEYS */;

-- Dump completed on 2027-01-01 10:00:00
