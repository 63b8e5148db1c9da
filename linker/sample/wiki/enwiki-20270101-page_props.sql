/*M!999999\- enable the sandbox mode */ 
-- MariaDB dump 10.19  Distrib 10.11.19-MariaDB, for debian-linux-gnu (x86_64)
--
-- Host: localhost    Database: enwiki
-- ------------------------------------------------------

/*!40101 SET NAMES utf8mb4 */;

--
-- Table structure for table `page_props`
--

DROP TABLE IF EXISTS `page_props`;
CREATE TABLE `page_props` (
  `pp_page` int(10) unsigned NOT NULL,
  `pp_propname` varbinary(60) NOT NULL DEFAULT '',
  `pp_value` blob NOT NULL,
  `pp_sortkey` float DEFAULT NULL,
  PRIMARY KEY (`pp_page`,`pp_propname`),
  UNIQUE KEY `pp_propname_page` (`pp_propname`,`pp_page`)
) ENGINE=InnoDB DEFAULT CHARSET=binary;

--
-- Dumping data for table `page_props`
--

/*!40000 ALTER TABLE `page_props` DISABLE KEYS */;
INSERT INTO `page_props` VALUES
(101,'wikibase_item','Q6097',NULL),
(112,'wikibase_item','Q17',NULL),
(115,'wikibase_item','Q1490',NULL),
(117,'wikibase_item','Q8684',NULL),
(119,'wikibase_item','Q90',NULL),
(120,'wikibase_item','Q142',NULL),
(134,'wikibase_item','Q525',NULL),
(138,'wikibase_item','Q897',NULL),
(143,'disambiguation','',NULL),
(144,'disambiguation','',NULL),
(145,'disambiguation','',NULL);
/*!40000 ALTER TABLE `page_props` ENABLE KEYS */;

-- Dump completed on 2027-01-01 10:00:00
