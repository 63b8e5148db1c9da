<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.10/ http://www.mediawiki.org/xml/export-0.10.xsd" version="0.10" xml:lang="zh">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>zhwiki</dbname>
    <base>https://zh.wikipedia.org/wiki/Main_Page</base>
    <generator>MediaWiki 1.45.0</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>茶</title>
    <ns>0</ns>
    <id>301</id>
    <revision>
      <id>9301</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="559" xml:space="preserve">{{NoteTA|G1=Food}}
{{Infobox drink
| name = 茶
| origin = [[中国]]
}}
[[File:Cup of tea.jpg|thumb|[[京都市|京都]]的[[绿茶]]]]
'''茶'''是用[[茶树]]的叶子加工后冲泡的饮料。饮茶始于[[中国]]，后来由[[佛教]]僧人传到[[日本]]。&lt;ref&gt;陆羽《茶经》。&lt;/ref&gt;茶和[[咖啡]]一样含有[[咖啡因]]。

最常見的種類是[[綠茶]]和[[紅茶]]。用炒過的[[大麥]]或[[稻米]]沖泡的飲料也叫做茶。

== 参见 ==
* [[日本茶道]]

== 参考文献 ==
&lt;references /&gt;

[[分类:茶]]
[[分类:饮料]]</text>
      <sha1>f1i9ygupu3oucpx9wdxlchqdfpxtbj5</sha1>
    </revision>
  </page>
  <page>
    <title>绿茶</title>
    <ns>0</ns>
    <id>302</id>
    <revision>
      <id>9302</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="234" xml:space="preserve">'''绿茶'''是采摘后立即加热的[[茶]]，叶子不像[[红茶]]那样氧化。[[日本]]多用蒸汽，[[中国]]多用锅炒。[[京都市|京都]]附近的宇治出产[[日本茶道|茶道]]所用的抹茶。

[[分类:茶]]</text>
      <sha1>7vm1tm275bdbvpo45d1m4millxla0cm</sha1>
    </revision>
  </page>
  <page>
    <title>紅茶</title>
    <ns>0</ns>
    <id>303</id>
    <revision>
      <id>9303</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="214" xml:space="preserve">'''紅茶'''是用充分氧化的[[茶樹]]葉子製成的[[茶]]。它的味道比[[綠茶]]濃，每杯的[[咖啡因]]比咖啡少。印度、中國和[[爪哇岛|爪哇]]的高地都有出產。

[[分类:茶]]</text>
      <sha1>1hmplndg0lvmtr1tpmg854oayiyt5us</sha1>
    </revision>
  </page>
  <page>
    <title>茶树</title>
    <ns>0</ns>
    <id>304</id>
    <revision>
      <id>9304</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="226" xml:space="preserve">'''茶树'''是一种常绿灌木，叶子可以制[[茶]]。[[绿茶]]和[[紅茶]]都来自这种植物。[[中国]]、日本、[[韩国]]和[[印度尼西亚]]的山坡上都有种植。

[[分类:茶]]
[[分类:农作物]]</text>
      <sha1>rmx9vi1pqrncbbmnws50g6o2on35kxt</sha1>
    </revision>
  </page>
  <page>
    <title>麥茶</title>
    <ns>0</ns>
    <id>305</id>
    <revision>
      <id>9305</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="191" xml:space="preserve">'''麥茶'''是用炒過的[[大麦|大麥]]煮成的飲料，在[[日本]]和[[韩国|韓國]]很常見。它不用[[茶]]葉，所以不含[[咖啡因]]，冷熱皆宜。

[[分类:饮料]]</text>
      <sha1>7rdw1zuwflmp6h8vefpmpv3g3g8v9b3</sha1>
    </revision>
  </page>
  <page>
    <title>大麦</title>
    <ns>0</ns>
    <id>306</id>
    <revision>
      <id>9306</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="232" xml:space="preserve">'''大麦'''是禾本科的谷物，也是最早的农作物之一。它可以酿啤酒，也可以做[[麥茶|麦茶]]。[[日本]]和[[韩国]]常把大麦和[[稻米]]一起煮。[[法国]]是主要产地。

[[分类:农作物]]</text>
      <sha1>is5899aqlfb1h1jhnmel93fxv5s0ri4</sha1>
    </revision>
  </page>
  <page>
    <title>稻米</title>
    <ns>0</ns>
    <id>307</id>
    <revision>
      <id>9307</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="260" xml:space="preserve">'''稻米'''是亚洲许多地区的主食。水稻最早在[[中国]]种植，[[爪哇岛]]的平原上也遍布稻田。[[韩国]]人吃米饭时配[[韩式泡菜|泡菜]]，有时加入[[大麦]]。日本人把炒米加进[[绿茶]]。

[[分类:农作物]]</text>
      <sha1>ob462ncevbs0z7zjnnak2rw2e5k4azb</sha1>
    </revision>
  </page>
  <page>
    <title>咖啡</title>
    <ns>0</ns>
    <id>308</id>
    <revision>
      <id>9308</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="271" xml:space="preserve">'''咖啡'''是用烘焙过的咖啡豆冲泡的饮料，每杯的[[咖啡因]]通常比[[茶]]多。荷兰人曾在[[爪哇岛|爪哇]]开辟种植园，[[印度尼西亚]]至今仍是主要产地。[[巴黎]]的咖啡馆使它在法国流行起来。

[[分类:饮料]]</text>
      <sha1>362l0ixax345p3744gihhz4257wzlb1</sha1>
    </revision>
  </page>
  <page>
    <title>咖啡因</title>
    <ns>0</ns>
    <id>309</id>
    <revision>
      <id>9309</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="185" xml:space="preserve">'''咖啡因'''是[[咖啡]]豆和[[茶树]]叶子中的苦味成分，能够提神。[[绿茶]]和[[紅茶|红茶]]都含有咖啡因，[[麥茶|麦茶]]则没有。

[[分类:饮料]]</text>
      <sha1>5np9bfcgplj7embr24ozhrzf2clkkns</sha1>
    </revision>
  </page>
  <page>
    <title>韩式泡菜</title>
    <ns>0</ns>
    <id>310</id>
    <revision>
      <id>9310</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="241" xml:space="preserve">'''韩式泡菜'''是把白菜等蔬菜腌制发酵而成的食品。在[[大韩民国]]，它几乎每餐都和[[稻米|米饭]]一起上桌。[[首爾|首尔]]有泡菜博物馆，这道菜在[[日本]]也很受欢迎。

[[分类:饮食]]</text>
      <sha1>agsmw7yxcutr8jwhb82iy8gcujm4vug</sha1>
    </revision>
  </page>
  <page>
    <title>日本茶道</title>
    <ns>0</ns>
    <id>311</id>
    <revision>
      <id>9311</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="196" xml:space="preserve">'''日本茶道'''是[[日本]]依照礼法为客人奉[[茶]]的技艺，使用磨成粉的[[绿茶]]。它受到[[佛教]]禅宗的影响，在[[京都市|京都]]和堺成形。

[[分类:茶]]</text>
      <sha1>9sz1kugpw6t1efrfcvgexk0t4bl8s5n</sha1>
    </revision>
  </page>
  <page>
    <title>日本</title>
    <ns>0</ns>
    <id>312</id>
    <revision>
      <id>9312</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="276" xml:space="preserve">'''日本'''是东亚的岛国，与[[中华人民共和国]]和[[大韩民国]]隔海相望。首都是[[东京都|东京]]，古都是[[京都市|京都]]。

日本人以[[稻米]]為主食，常喝[[綠茶]]。主要宗教是神道和[[佛教]]。

[[分类:亚洲国家]]</text>
      <sha1>6vbhmu5mo3zwlxk1mn2xsxgj74kv3y5</sha1>
    </revision>
  </page>
  <page>
    <title>中华人民共和国</title>
    <ns>0</ns>
    <id>313</id>
    <revision>
      <id>9313</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="297" xml:space="preserve">'''中华人民共和国'''，简称'''中国'''，是东亚国家，首都是[[北京市|北京]]。它的[[茶]]产量居世界第一，也盛产[[稻米]]。[[日本]]和[[韩国]]是重要的贸易伙伴。历史上，女真人的王朝[[金朝|金]]曾统治北方。

[[分类:亚洲国家]]</text>
      <sha1>jlymloecastcruzj7lf4xctvf5h7udr</sha1>
    </revision>
  </page>
  <page>
    <title>大韩民国</title>
    <ns>0</ns>
    <id>314</id>
    <revision>
      <id>9314</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="251" xml:space="preserve">'''大韩民国'''，简称'''-{zh-cn:韩国;zh-tw:南韓}-'''，位于朝鲜半岛南部，在[[中国]]和[[日本]]之间。首都是[[首爾|首尔]]。餐桌上常有米饭、[[韩式泡菜|泡菜]]和[[麥茶|麦茶]]。

[[分类:亚洲国家]]</text>
      <sha1>j6qycbgtyfjypgh16d8wk6wwimpr6nm</sha1>
    </revision>
  </page>
  <page>
    <title>东京都</title>
    <ns>0</ns>
    <id>315</id>
    <revision>
      <id>9315</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="237" xml:space="preserve">'''东京都'''是[[日本]]的首都，在1868年天皇从[[京都市|京都]]到来之前称为江户。它在[[1964年]]举办了奥运会，与[[巴黎]]、[[首爾|首尔]]和[[北京市|北京]]是友好城市。

[[分类:城市]]</text>
      <sha1>2pfn94tm4b28g8vvfgwvt7tlw9pgptf</sha1>
    </revision>
  </page>
  <page>
    <title>京都市</title>
    <ns>0</ns>
    <id>316</id>
    <revision>
      <id>9316</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="255" xml:space="preserve">'''京都市'''是[[日本]]的古都，在天皇遷往[[东京都|東京]]之前作為首都一千多年。它以[[佛教]]寺院和[[日本茶道|茶道]]聞名，南面的丘陵出產[[綠茶]]。京都與[[巴黎]]是姊妹城市。

[[分类:城市]]</text>
      <sha1>p98612vgvxg7ki9kdx3u4o890sac4gf</sha1>
    </revision>
  </page>
  <page>
    <title>首爾</title>
    <ns>0</ns>
    <id>317</id>
    <revision>
      <id>9317</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="250" xml:space="preserve">'''首爾'''是[[大韓民國]]的首都，位於漢江兩岸，舊稱-{漢城}-。市場裡出售[[韩式泡菜|泡菜]]和年糕，街上有許多[[咖啡]]店。飛往[[东京都|東京]]或[[北京市|北京]]約需兩小時。

[[分类:城市]]</text>
      <sha1>pfx89fpgbjy332o062tm1e0gre88bs9</sha1>
    </revision>
  </page>
  <page>
    <title>北京市</title>
    <ns>0</ns>
    <id>318</id>
    <revision>
      <id>9318</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="235" xml:space="preserve">'''北京市'''是[[中华人民共和国]]的首都。1153年，女真人建立的王朝[[金朝|金]]迁都于此。北京以宫殿和[[茶]]馆闻名，与[[东京都|东京]]和[[首爾|首尔]]是友好城市。

[[分类:城市]]</text>
      <sha1>m6dupbri0ddecos59ofa7sm1skxt8tx</sha1>
    </revision>
  </page>
  <page>
    <title>巴黎</title>
    <ns>0</ns>
    <id>319</id>
    <revision>
      <id>9319</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="251" xml:space="preserve">'''巴黎'''是[[法国]]的首都和最大城市，位于塞纳河畔。它以博物馆和从17世纪起供应[[咖啡]]的咖啡馆闻名。巴黎与[[东京都|东京]]、[[京都市|京都]]和[[首爾|首尔]]是友好城市。

[[分类:城市]]</text>
      <sha1>02w32al31mh0d65k154d1tsxdpfxoqm</sha1>
    </revision>
  </page>
  <page>
    <title>法国</title>
    <ns>0</ns>
    <id>320</id>
    <revision>
      <id>9320</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="182" xml:space="preserve">'''法国'''是西欧国家，首都是[[巴黎]]。农田出产小麦、[[大麦]]和葡萄，南部也种少量[[稻米]]。法国人喝[[咖啡]]多于喝茶。

[[分类:国家]]</text>
      <sha1>0d2ane1sfsv0tevqfoiquz7lszn0dnp</sha1>
    </revision>
  </page>
  <page>
    <title>印度尼西亚</title>
    <ns>0</ns>
    <id>321</id>
    <revision>
      <id>9321</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="239" xml:space="preserve">'''印度尼西亚'''是东南亚的群岛国家。一半以上的人口住在[[雅加达]]所在的[[爪哇岛]]。它出产[[稻米]]、[[咖啡]]和茶。森林里有[[蟒属|蟒蛇]]和许多其他的[[蛇]]。

[[分类:亚洲国家]]</text>
      <sha1>spnhotjrbfv0sbivg652eyr2zuyykgd</sha1>
    </revision>
  </page>
  <page>
    <title>爪哇岛</title>
    <ns>0</ns>
    <id>322</id>
    <revision>
      <id>9322</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="247" xml:space="preserve">'''爪哇岛'''是[[印度尼西亚]]的火山岛，也是世界上人口最多的岛。最大的城市是[[雅加达]]。平原种植[[稻米]]，火山坡上种植[[咖啡]]和[[茶]]。岛上有[[佛教]]遗迹婆罗浮屠。

[[分类:岛屿]]</text>
      <sha1>8k2svfswz3c8ivoe5ow4h7h93f6vlg2</sha1>
    </revision>
  </page>
  <page>
    <title>雅加达</title>
    <ns>0</ns>
    <id>323</id>
    <revision>
      <id>9323</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="239" xml:space="preserve">'''雅加达'''是[[印度尼西亚]]最大的城市，位于[[爪哇岛]]西北海岸。它旧称巴达维亚，港口曾把[[咖啡]]和[[茶]]运往欧洲。它和东京一样，是世界上最大的都市区之一。

[[分类:城市]]</text>
      <sha1>arcqdl5hhjmqywuelz2pjgcxq0hoezz</sha1>
    </revision>
  </page>
  <page>
    <title>Java</title>
    <ns>0</ns>
    <id>324</id>
    <revision>
      <id>9324</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="284" xml:space="preserve">'''Java'''是1995年发布的-{zh-cn:面向对象;zh-tw:物件導向}-的[[编程语言]]。[[編譯器|编译器]]把源代码转换成在虚拟机上运行的字节码。它和[[Python]]一样广泛用于服务器[[软件]]，名字来自一种[[咖啡]]。

[[分类:编程语言]]</text>
      <sha1>r4vk5tw3y7jrjkn6y7r06bpzgemf9ks</sha1>
    </revision>
  </page>
  <page>
    <title>Python</title>
    <ns>0</ns>
    <id>325</id>
    <revision>
      <id>9325</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="359" xml:space="preserve">-{H|zh-cn:代码;zh-tw:程式碼}-'''Python'''是一种以代码易读著称的通用[[编程语言]]，常用于分析数据和开发网站[[软件|-{zh-cn:软件;zh-tw:軟體}-]]。与[[Java]]不同，它在运行时检查类型，[[編譯器|编译器]]内置在解释器中。

它的名字來自喜劇節目，而不是[[蛇]]。

[[分类:编程语言]]</text>
      <sha1>ii281mdf5marrc7kqx5w8n3arp8h40w</sha1>
    </revision>
  </page>
  <page>
    <title>编程语言</title>
    <ns>0</ns>
    <id>326</id>
    <revision>
      <id>9326</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="183" xml:space="preserve">'''编程语言'''是用来编写[[软件]]源代码的语言。计算机通过[[编译器]]或解释器运行代码。[[Python]]和[[Java]]是最常用的两种。

[[分类:软件]]</text>
      <sha1>ql0dllto1arue2sv3cdzqs1x4jhnz7i</sha1>
    </revision>
  </page>
  <page>
    <title>編譯器</title>
    <ns>0</ns>
    <id>327</id>
    <revision>
      <id>9327</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="192" xml:space="preserve">'''編譯器'''是把[[程式語言]]寫成的原始碼翻譯成機器碼等形式的[[軟體]]。[[Java]]和[[Python]]的編譯器產生供虛擬機執行的位元組碼。

[[分类:软件]]</text>
      <sha1>irdieizhq8m0y1zapvpul0kvkc3uail</sha1>
    </revision>
  </page>
  <page>
    <title>软件</title>
    <ns>0</ns>
    <id>328</id>
    <revision>
      <id>9328</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="194" xml:space="preserve">'''-{zh-cn:软件;zh-tw:軟體}-'''是指挥计算机工作的程序的总称。程序员用[[Python]]、[[Java]]等[[编程语言]]编写代码，再用[[编译器]]构建。

[[分类:软件]]</text>
      <sha1>e71izk29gw4eajttyh3u9639btzi39s</sha1>
    </revision>
  </page>
  <page>
    <title>蟒属</title>
    <ns>0</ns>
    <id>329</id>
    <revision>
      <id>9329</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="221" xml:space="preserve">'''蟒属'''是一类无毒的大型[[蛇]]，生活在非洲和亚洲的热带地区。这些[[爬行动物]]会缠住猎物。网纹蟒分布在[[爪哇岛]]等[[印度尼西亚]]的岛屿上。

[[分类:爬行动物]]</text>
      <sha1>ooavoe9xrum4qd1hvi4gu8hc7si3088</sha1>
    </revision>
  </page>
  <page>
    <title>蛇</title>
    <ns>0</ns>
    <id>330</id>
    <revision>
      <id>9330</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="231" xml:space="preserve">'''蛇'''是身体细长、没有脚的[[爬行动物]]，会把猎物整个吞下。有些蛇有毒，[[蟒属|蟒蛇]]则靠缠绕捕食。[[印度尼西亚]]和[[中国]]南方的森林里种类很多。

[[分类:爬行动物]]</text>
      <sha1>r7jl3hencmuua9tobf8hnflvzdr23s9</sha1>
    </revision>
  </page>
  <page>
    <title>爬行动物</title>
    <ns>0</ns>
    <id>331</id>
    <revision>
      <id>9331</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="222" xml:space="preserve">'''爬行动物'''是蜥蜴、龟和[[蛇]]等有鳞甲的动物。它们大多产卵，靠晒[[太阳]]取暖。体形大的有鳄鱼、[[蟒属|蟒蛇]]和[[印度尼西亚]]的科莫多巨蜥。

[[分类:爬行动物]]</text>
      <sha1>l85uepzr943scpzyna9srqutqujcgha</sha1>
    </revision>
  </page>
  <page>
    <title>水星</title>
    <ns>0</ns>
    <id>332</id>
    <revision>
      <id>9332</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="193" xml:space="preserve">'''水星'''是[[太阳系]]中最小、离[[太阳]]最近的[[行星]]。它88天绕轨道一周，黎明或黄昏时出现在低空。它和[[金星]]一样没有卫星。

[[分类:行星]]</text>
      <sha1>8gwpvhe2ncd6p2mfzw89ga4pkoogues</sha1>
    </revision>
  </page>
  <page>
    <title>金星</title>
    <ns>0</ns>
    <id>333</id>
    <revision>
      <id>9333</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="170" xml:space="preserve">'''金星'''是離[[太陽]]第二近的[[行星]]，軌道在[[水星]]和地球之間。濃厚的大氣使它成為[[太陽系]]中最熱的行星。

[[分类:行星]]</text>
      <sha1>pvcmrzxsa71pqgr5sgj5i8r3y8p4xgk</sha1>
    </revision>
  </page>
  <page>
    <title>太阳</title>
    <ns>0</ns>
    <id>334</id>
    <revision>
      <id>9334</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="202" xml:space="preserve">'''太阳'''是位于[[太阳系]]中心的恒星。八颗[[行星]]绕它运行，其中[[水星]]和[[金星]]最近。它主要由氢和氦两种[[化學元素|元素]]组成。

[[分类:太阳系]]</text>
      <sha1>eba8pagn8fmbr210gbhx4hmltjzj47n</sha1>
    </revision>
  </page>
  <page>
    <title>行星</title>
    <ns>0</ns>
    <id>335</id>
    <revision>
      <id>9335</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="173" xml:space="preserve">'''行星'''是绕恒星运行的球形天体，[[太阳系]]中有八颗。靠近[[太阳]]的[[水星]]、[[金星]]、地球和火星由岩石构成。

[[分类:行星]]</text>
      <sha1>pcqda8mtcrzru5y4ojrzigmffm8ud3s</sha1>
    </revision>
  </page>
  <page>
    <title>太阳系</title>
    <ns>0</ns>
    <id>336</id>
    <revision>
      <id>9336</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="173" xml:space="preserve">'''太阳系'''由[[太阳]]和绕它运行的八颗[[行星]]及其卫星等天体组成。[[水星]]的轨道最小，其次是[[金星]]和地球。

[[分类:太阳系]]</text>
      <sha1>gc8pfd3bulrtefpeit3401xvri3e6nu</sha1>
    </revision>
  </page>
  <page>
    <title>汞</title>
    <ns>0</ns>
    <id>337</id>
    <revision>
      <id>9337</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="242" xml:space="preserve">'''汞'''，俗称'''水银'''，是符号为Hg的[[化学元素]]，常温下是有毒的液态金属。它长期用于[[溫度計|温度计]]和从矿石中提取[[金]]。汞中毒曾在[[日本]]引起水俣病。

[[分类:化学元素]]</text>
      <sha1>t42hmj89af57o42znsnuophosrav58e</sha1>
    </revision>
  </page>
  <page>
    <title>金</title>
    <ns>0</ns>
    <id>338</id>
    <revision>
      <id>9338</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="227" xml:space="preserve">'''金'''是符号为Au的[[化学元素]]，是用于货币和首饰的黄色金属。它能溶于液态的[[水银]]。[[中国]]是主要产地，[[京都市|京都]]有一座贴满金箔的寺院。

[[分类:化学元素]]</text>
      <sha1>3c4jkn0f289v34duh692a4rfacrqi8r</sha1>
    </revision>
  </page>
  <page>
    <title>化學元素</title>
    <ns>0</ns>
    <id>339</id>
    <revision>
      <id>9339</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="203" xml:space="preserve">'''化學元素'''是質子數相同的一類原子。多數元素是金屬，例如[[金]]和曾用於[[溫度計]]的[[汞]]。氦最早是在[[太陽]]的光譜中發現的。

[[分类:化学元素]]</text>
      <sha1>1volkn6xfu4g5k8y6fdde7w1mn5akkk</sha1>
    </revision>
  </page>
  <page>
    <title>溫度計</title>
    <ns>0</ns>
    <id>340</id>
    <revision>
      <id>9340</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="217" xml:space="preserve">'''溫度計'''是測量溫度的儀器。舊式溫度計的玻璃管裡裝有[[水银|水銀]]，但這種[[化學元素|元素]]有毒。沖泡[[綠茶]]或[[咖啡]]時也可以用它量水溫。

[[分类:仪器]]</text>
      <sha1>16zwgjv127iz5pny6tnsh4p7ow1ccg0</sha1>
    </revision>
  </page>
  <page>
    <title>1964年</title>
    <ns>0</ns>
    <id>341</id>
    <revision>
      <id>9341</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="201" xml:space="preserve">'''1964年'''是闰年。10月，[[东京都|东京]]举办奥运会，[[日本]]第一条高速铁路通车，途经[[京都市|京都]]。[[编程语言]]BASIC也在这一年问世。

[[分类:年]]</text>
      <sha1>prse65whlzgdk69cle05hko4fircie4</sha1>
    </revision>
  </page>
  <page>
    <title>金朝</title>
    <ns>0</ns>
    <id>342</id>
    <revision>
      <id>9342</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="223" xml:space="preserve">'''金朝'''是女真人建立的王朝，统治[[中国]]北方，后来被蒙古所灭。1153年起定都于今天的[[北京市|北京]]。皇帝扶持[[佛教]]，并从南方的宋朝输入[[茶]]。

[[分类:朝代]]</text>
      <sha1>nl5chog4mi7qwruk47mbrpcs75rcose</sha1>
    </revision>
  </page>
  <page>
    <title>金 (消歧义)</title>
    <ns>0</ns>
    <id>343</id>
    <revision>
      <id>9343</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="106" xml:space="preserve">'''金'''可以指：
* [[金]]，一种化学元素
* [[金朝]]，女真人建立的王朝

{{Disambig}}</text>
      <sha1>oobj7q6emrm27jliuq5axthsi67tov0</sha1>
    </revision>
  </page>
  <page>
    <title>中国</title>
    <ns>0</ns>
    <id>344</id>
    <redirect title="中华人民共和国" />
    <revision>
      <id>9344</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="35" xml:space="preserve">#REDIRECT [[中华人民共和国]]</text>
      <sha1>ou5xbap736utzdeznd3ii4rkrs0tyeu</sha1>
    </revision>
  </page>
  <page>
    <title>韩国</title>
    <ns>0</ns>
    <id>345</id>
    <redirect title="大韩民国" />
    <revision>
      <id>9345</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" xml:space="preserve">#REDIRECT [[大韩民国]]</text>
      <sha1>0bo2ewq6dohoh1jxio4dbidqdg5ne24</sha1>
    </revision>
  </page>
  <page>
    <title>水银</title>
    <ns>0</ns>
    <id>346</id>
    <redirect title="汞" />
    <revision>
      <id>9346</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">#REDIRECT [[汞]]</text>
      <sha1>52112wocwm5nppdpi3snuabq4yieobn</sha1>
    </revision>
  </page>
  <page>
    <title>軟體</title>
    <ns>0</ns>
    <id>347</id>
    <redirect title="软件" />
    <revision>
      <id>9347</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" xml:space="preserve">#REDIRECT [[软件]]</text>
      <sha1>takxol4ktbgrmxknhfgnvm7rcy446u5</sha1>
    </revision>
  </page>
  <page>
    <title>程式語言</title>
    <ns>0</ns>
    <id>348</id>
    <redirect title="编程语言" />
    <revision>
      <id>9348</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" xml:space="preserve">#REDIRECT [[编程语言]]</text>
      <sha1>k1sea500iathbk6djfotusqen5wpepv</sha1>
    </revision>
  </page>
  <page>
    <title>汉城</title>
    <ns>0</ns>
    <id>349</id>
    <redirect title="首爾" />
    <revision>
      <id>9349</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" xml:space="preserve">#REDIRECT [[首爾]]</text>
      <sha1>2qtn5zzv86vxajsrzj2rgwq9ujngqyu</sha1>
    </revision>
  </page>
  <page>
    <title>印尼</title>
    <ns>0</ns>
    <id>350</id>
    <redirect title="印度尼西亚" />
    <revision>
      <id>9350</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="29" xml:space="preserve">#REDIRECT [[印度尼西亚]]</text>
      <sha1>dt5o2jpywtsevr0ihzsmmrwkxpi6y7g</sha1>
    </revision>
  </page>
  <page>
    <title>Category:茶</title>
    <ns>14</ns>
    <id>351</id>
    <revision>
      <id>9351</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">[[分类:饮料]]</text>
      <sha1>8qcn9urvy1m1a75n5g7y2u3o5sgoara</sha1>
    </revision>
  </page>
  <page>
    <title>Category:饮料</title>
    <ns>14</ns>
    <id>352</id>
    <revision>
      <id>9352</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">[[分类:饮食]]</text>
      <sha1>5z2w5b9scukioll0riwdrm6g1r6ipxp</sha1>
    </revision>
  </page>
  <page>
    <title>Category:农作物</title>
    <ns>14</ns>
    <id>353</id>
    <revision>
      <id>9353</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">[[分类:饮食]]</text>
      <sha1>5z2w5b9scukioll0riwdrm6g1r6ipxp</sha1>
    </revision>
  </page>
  <page>
    <title>Category:行星</title>
    <ns>14</ns>
    <id>354</id>
    <revision>
      <id>9354</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" xml:space="preserve">[[分类:太阳系]]</text>
      <sha1>aw0vot15tv5aj1sz5xk8l4fg2mxlzzx</sha1>
    </revision>
  </page>
  <page>
    <title>Category:编程语言</title>
    <ns>14</ns>
    <id>355</id>
    <revision>
      <id>9355</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">[[分类:软件]]</text>
      <sha1>gn1zq5ukdhzrz7079lcxgadaw539g5k</sha1>
    </revision>
  </page>
  <page>
    <title>Category:亚洲国家</title>
    <ns>14</ns>
    <id>356</id>
    <revision>
      <id>9356</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">[[分类:国家]]</text>
      <sha1>t0jm14o7q2frtbxqbbnnj1s56kgehi6</sha1>
    </revision>
  </page>
</mediawiki>
