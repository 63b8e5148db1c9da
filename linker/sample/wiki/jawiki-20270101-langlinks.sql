-- MySQL dump 10.19  Distrib 10.3.38-MariaDB, for debian-linux-gnu (x86_64)
--
-- Host: localhost    Database: jawiki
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
INSERT INTO `langlinks` VALUES (201,'de','Tee'),(201,'en','Tea'),(201,'ko','차'),(201,'zh','茶'),(202,'en','Green tea'),(202,'ko','녹차'),(202,'zh','绿茶'),(203,'en','Black tea'),(203,'ko','홍차'),(203,'zh','紅茶'),(204,'en','Camellia sinensis'),(204,'ko','차나무'),(204,'zh','茶树'),(205,'en','Barley tea'),(205,'ko','보리차'),(205,'zh','麥茶'),(206,'de','Gerste'),(206,'en','Barley'),(206,'ko','보리'),(206,'zh','大麦'),(207,'en','Rice'),(207,'ko','쌀'),(207,'zh','稻米'),(208,'en','Coffee'),(208,'ko','커피'),(208,'zh','咖啡'),(209,'en','Caffeine'),(209,'ko','카페인'),(209,'zh','咖啡因'),(210,'en','Kimchi'),(210,'ko','김치'),(210,'zh','韩式泡菜'),(211,'en','Japanese tea ceremony'),(211,'zh','日本茶道'),(212,'en','Japan'),(212,'ko','일본'),(212,'zh','日本'),(213,'en','China'),(213,'ko','중화인민공화국'),(213,'zh','中华人民共和国'),(214,'en','South Korea'),(214,'ko','대한민국'),(214,'zh','大韩民国'),(215,'en','Tokyo'),(215,'ko','도쿄도'),(215,'zh','东京都'),(216,'en','Kyoto'),(216,'ko','교토시'),(216,'zh','京都市'),(217,'en','Seoul'),(217,'ko','서울특별시'),(217,'zh','首爾'),(218,'en','Beijing'),(218,'ko','베이징시'),(218,'zh','北京市'),(219,'de','Paris'),(219,'en','Paris'),(219,'ko','파리'),(219,'zh','巴黎'),(220,'en','France'),(220,'ko','프랑스'),(220,'zh','法国'),(221,'en','Indonesia'),(221,'ko','인도네시아'),(221,'zh','印度尼西亚'),(222,'en','Java'),(222,'ko','자와섬'),(222,'zh','爪哇岛'),(223,'en','Jakarta'),(223,'ko','자카르타'),(223,'zh','雅加达'),(224,'en','Java (programming language)'),(224,'ko','자바 (프로그래밍 언어)'),(224,'zh','Java'),(225,'en','Python (programming language)'),(225,'ko','파이썬'),(225,'zh','Python'),(226,'en','Programming language'),(226,'ko','프로그래밍 언어'),(226,'zh','编程语言'),(227,'en','Compiler'),(227,'ko','컴파일러'),(227,'zh','編譯器'),(228,'en','Software'),(228,'ko','소프트웨어'),(228,'zh','软件'),(229,'en','Python (genus)'),(229,'ko','비단뱀속'),(229,'zh','蟒属'),(230,'en','Snake'),(230,'ko','뱀'),(230,'zh','蛇'),(231,'en','Reptile'),(231,'ko','파충류'),(231,'zh','爬行动物'),(232,'en','Mercury (planet)'),(232,'ko','수성'),(232,'zh','水星'),(233,'en','Venus'),(233,'ko','금성'),(233,'zh','金星'),(234,'en','Sun'),(234,'ko','태양'),(234,'zh','太阳'),(235,'en','Planet'),(235,'ko','행성'),(235,'zh','行星'),(236,'en','Solar System'),(236,'ko','태양계'),(236,'zh','太阳系'),(237,'en','Mercury (element)'),(237,'ko','수은'),(237,'zh','汞'),(238,'en','Gold'),(238,'ko','금'),(238,'zh','金'),(239,'en','Chemical element'),(239,'ko','원소 (화학)'),(239,'zh','化學元素'),(240,'en','Thermometer'),(240,'zh','溫度計'),(241,'en','1964'),(241,'ko','1964년'),(241,'zh','1964年'),(242,'en','Jin dynasty (1115–1234)'),(242,'ko','금나라'),(242,'zh','金朝'),(243,'en','Buddhism'),(243,'ko','불교'),(243,'zh','佛教');
/*!40000 ALTER TABLE `langlinks` ENABLE KEYS */;

-- Dump completed on 2027-01-01 10:00:00
