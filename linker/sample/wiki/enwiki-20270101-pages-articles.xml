<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>enwiki</dbname>
    <base>https://en.wikipedia.org/wiki/Main_Page</base>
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
    <title>Tea</title>
    <ns>0</ns>
    <id>101</id>
    <revision>
      <id>9101</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9101</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="637" sha1="nhkqch257s2ndloq7bgby8xqqw4r0e8" xml:space="preserve">{{Infobox drink
| name = Tea
| origin = [[China]]
}}
[[File:Cup of tea.jpg|thumb|A cup of [[green tea]] in [[Kyoto]]]]
'''Tea''' is a drink made by pouring hot water over the cured leaves of ''[[Camellia sinensis]]''. It was first drunk in [[China]] and reached [[Japan]] with monks who studied [[Buddhism]].&lt;ref&gt;Lu Yu, ''The Classic of Tea''.&lt;/ref&gt; Like [[coffee]], it contains [[caffeine]].

The best known kinds are [[green tea]] and [[black tea]]. Drinks brewed from roasted [[barley]] or [[rice]] are also called tea.

== See also ==
* [[Japanese tea ceremony]]

== References ==
&lt;references /&gt;

[[Category:Tea]]
[[Category:Drinks]]</text>
      <sha1>nhkqch257s2ndloq7bgby8xqqw4r0e8</sha1>
    </revision>
  </page>
  <page>
    <title>Green tea</title>
    <ns>0</ns>
    <id>102</id>
    <revision>
      <id>9102</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9102</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="320" sha1="qn22m7chf8d7iy6jfgprwtvepkl9v7n" xml:space="preserve">'''Green tea''' is [[tea]] whose leaves are heated soon after picking, so that they do not oxidise as those of [[black tea]] do. The leaves are usually steamed in [[Japan]] and fired in a pan in [[China]]. Uji, near [[Kyoto]], grows the powdered green tea of the [[Japanese tea ceremony|tea ceremony]].

[[Category:Tea]]</text>
      <sha1>qn22m7chf8d7iy6jfgprwtvepkl9v7n</sha1>
    </revision>
  </page>
  <page>
    <title>Black tea</title>
    <ns>0</ns>
    <id>103</id>
    <revision>
      <id>9103</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9103</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="256" sha1="734zux7jn2acw06i5gntih50h2vj1ce" xml:space="preserve">'''Black tea''' is [[tea]] made from fully oxidised leaves of the [[tea plant]]. It tastes stronger than [[green tea]], and a cup holds less [[caffeine]] than a cup of coffee. It is grown in India, [[China]] and the highlands of [[Java]].

[[Category:Tea]]</text>
      <sha1>734zux7jn2acw06i5gntih50h2vj1ce</sha1>
    </revision>
  </page>
  <page>
    <title>Camellia sinensis</title>
    <ns>0</ns>
    <id>104</id>
    <revision>
      <id>9104</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9104</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="276" sha1="li63cj971hq02o2bclh70i66y5gypld" xml:space="preserve">'''''Camellia sinensis''''', the '''tea plant''', is an evergreen shrub whose leaves are made into [[tea]]. Both [[green tea]] and [[black tea]] come from it. It is grown on hillsides in [[China]], Japan, [[South Korea]] and [[Indonesia]].

[[Category:Tea]]
[[Category:Crops]]</text>
      <sha1>li63cj971hq02o2bclh70i66y5gypld</sha1>
    </revision>
  </page>
  <page>
    <title>Barley tea</title>
    <ns>0</ns>
    <id>105</id>
    <revision>
      <id>9105</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9105</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="241" sha1="89idu9e5h337vhnp1ioplpmozdlvs41" xml:space="preserve">'''Barley tea''' is a drink brewed from roasted [[barley]], common in [[South Korea]], [[Japan]] and China. Unlike true [[tea]], it has no [[caffeine]]. It is served hot or cold, and is sometimes mixed with [[corn tea]].

[[Category:Drinks]]</text>
      <sha1>89idu9e5h337vhnp1ioplpmozdlvs41</sha1>
    </revision>
  </page>
  <page>
    <title>Barley</title>
    <ns>0</ns>
    <id>106</id>
    <revision>
      <id>9106</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9106</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="306" sha1="9cxnckcnpkp89mm2kpesjhgr8qk492d" xml:space="preserve">'''Barley''' is a cereal of the grass family and one of the first grains to be farmed. It is made into beer, bread and [[barley tea]], which is drunk in place of [[tea]] or [[coffee]]. In [[Japan]] and [[South Korea]], barley is often cooked with [[rice]]. [[France]] is a large grower.

[[Category:Crops]]</text>
      <sha1>9cxnckcnpkp89mm2kpesjhgr8qk492d</sha1>
    </revision>
  </page>
  <page>
    <title>Rice</title>
    <ns>0</ns>
    <id>107</id>
    <revision>
      <id>9107</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9107</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="318" sha1="14wvl8m4c1nk9v2nfsl2s2x0g4b7v4c" xml:space="preserve">'''Rice''' is a cereal grain and the staple food of much of Asia. It was first farmed in [[China]], and flooded rice fields cover the plains of the island of [[Java]]. In [[South Korea]] it is eaten with [[kimchi]], sometimes mixed with [[barley]]. In Japan, roasted rice is added to [[green tea]].

[[Category:Crops]]</text>
      <sha1>14wvl8m4c1nk9v2nfsl2s2x0g4b7v4c</sha1>
    </revision>
  </page>
  <page>
    <title>Coffee</title>
    <ns>0</ns>
    <id>108</id>
    <revision>
      <id>9108</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9108</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="293" sha1="11s7q3i4d887rz1qnjyjoyemn6k752d" xml:space="preserve">'''Coffee''' is a drink brewed from roasted coffee beans. A cup usually holds more [[caffeine]] than a cup of [[tea]]. Dutch traders planted coffee on the island of [[Java]], and [[Indonesia]] is still a large grower. The cafés of [[Paris]] made it fashionable in France.

[[Category:Drinks]]</text>
      <sha1>11s7q3i4d887rz1qnjyjoyemn6k752d</sha1>
    </revision>
  </page>
  <page>
    <title>Caffeine</title>
    <ns>0</ns>
    <id>109</id>
    <revision>
      <id>9109</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9109</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="246" sha1="max9nd6c4kq3iungaaalvckg32yb75t" xml:space="preserve">'''Caffeine''' is a bitter stimulant found in [[coffee]] beans and in the leaves of the [[tea plant]]. Both [[green tea]] and [[black tea]] contain it, while [[barley tea]] does not. People drink tea and coffee to stay awake.

[[Category:Drinks]]</text>
      <sha1>max9nd6c4kq3iungaaalvckg32yb75t</sha1>
    </revision>
  </page>
  <page>
    <title>Kimchi</title>
    <ns>0</ns>
    <id>110</id>
    <revision>
      <id>9110</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9110</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="258" sha1="gwzp63gbmosfsutyllb4lse0yvzd42x" xml:space="preserve">'''Kimchi''' is a Korean dish of salted and fermented vegetables, most often cabbage. In [[South Korea]] it is served with [[rice]] at almost every meal. [[Seoul]] has a museum of kimchi, and the dish is popular in [[Japan]] too.

[[Category:Food and drink]]</text>
      <sha1>gwzp63gbmosfsutyllb4lse0yvzd42x</sha1>
    </revision>
  </page>
  <page>
    <title>Japanese tea ceremony</title>
    <ns>0</ns>
    <id>111</id>
    <revision>
      <id>9111</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9111</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="248" sha1="sizk4p7aqd3h5ea866bduv716gpxwav" xml:space="preserve">The '''Japanese tea ceremony''' is the formal preparation and serving of powdered [[green tea]]. It grew out of Zen [[Buddhism]] and took shape in [[Kyoto]] and Sakai. Its schools teach the serving of [[tea]] throughout [[Japan]].

[[Category:Tea]]</text>
      <sha1>sizk4p7aqd3h5ea866bduv716gpxwav</sha1>
    </revision>
  </page>
  <page>
    <title>Japan</title>
    <ns>0</ns>
    <id>112</id>
    <revision>
      <id>9112</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9112</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="311" sha1="313ll4d5dmkbo9o6qr82hgrp6hwmqrc" xml:space="preserve">'''Japan''' is an island country in East Asia, across the sea from [[China]] and [[South Korea]]. Its capital is [[Tokyo]], and the emperor once lived in [[Kyoto]].

[[Rice]] is the staple food and [[green tea]] the everyday drink. Shinto and [[Buddhism]] are the main religions.

[[Category:Countries in Asia]]</text>
      <sha1>313ll4d5dmkbo9o6qr82hgrp6hwmqrc</sha1>
    </revision>
  </page>
  <page>
    <title>China</title>
    <ns>0</ns>
    <id>113</id>
    <revision>
      <id>9113</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9113</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="296" sha1="22h9y3phnvfa3b3vx4183a2zbtherak" xml:space="preserve">'''China''', officially the '''People's Republic of China''', is a country in East Asia whose capital is [[Beijing]]. It grows more [[tea]] than any other country, and much of the world's [[rice]]. [[Japan]] and [[South Korea]] are among its main trading partners.

[[Category:Countries in Asia]]</text>
      <sha1>22h9y3phnvfa3b3vx4183a2zbtherak</sha1>
    </revision>
  </page>
  <page>
    <title>South Korea</title>
    <ns>0</ns>
    <id>114</id>
    <revision>
      <id>9114</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9114</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="282" sha1="qk2by96kym9dj633v1fn132jrrrz8mu" xml:space="preserve">'''South Korea''', officially the '''Republic of Korea''', is a country on the southern half of the Korean Peninsula, between [[China]] and [[Japan]]. Its capital is [[Seoul]]. A typical meal includes [[rice]], [[kimchi]] and a cup of [[barley tea]].

[[Category:Countries in Asia]]</text>
      <sha1>qk2by96kym9dj633v1fn132jrrrz8mu</sha1>
    </revision>
  </page>
  <page>
    <title>Tokyo</title>
    <ns>0</ns>
    <id>115</id>
    <revision>
      <id>9115</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9115</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="250" sha1="b1jruri3itu6o0x7e6i6i5ku301z44n" xml:space="preserve">'''Tokyo''' is the capital of [[Japan]]. It was called Edo until 1868, when the emperor came there from [[Kyoto]]. The city held the Olympic Games in [[1964]], and has ties of friendship with [[Paris]], [[Seoul]] and [[Beijing]].

[[Category:Cities]]</text>
      <sha1>b1jruri3itu6o0x7e6i6i5ku301z44n</sha1>
    </revision>
  </page>
  <page>
    <title>Kyoto</title>
    <ns>0</ns>
    <id>116</id>
    <revision>
      <id>9116</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9116</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="326" sha1="6zu1tvugx7fsbheo3rzs8g3hxvpq31b" xml:space="preserve">'''Kyoto''' is a city in [[Japan]] that was the seat of the emperor for over a thousand years, until the court moved to [[Tokyo]]. It is known for its [[Buddhism|Buddhist]] temples and the [[Japanese tea ceremony|tea ceremony]]. The hills to its south grow [[green tea]], and it is twinned with [[Paris]].

[[Category:Cities]]</text>
      <sha1>6zu1tvugx7fsbheo3rzs8g3hxvpq31b</sha1>
    </revision>
  </page>
  <page>
    <title>Seoul</title>
    <ns>0</ns>
    <id>117</id>
    <revision>
      <id>9117</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9117</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="254" sha1="0f5waqtlyxg3oo5izlw946d1obxj6oq" xml:space="preserve">'''Seoul''' is the capital and largest city of [[South Korea]], on the Han River. Its markets sell [[kimchi]] and rice cakes, and its streets are lined with [[coffee]] shops. [[Tokyo]] and [[Beijing]] are about two hours away by air.

[[Category:Cities]]</text>
      <sha1>0f5waqtlyxg3oo5izlw946d1obxj6oq</sha1>
    </revision>
  </page>
  <page>
    <title>Beijing</title>
    <ns>0</ns>
    <id>118</id>
    <revision>
      <id>9118</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9118</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="267" sha1="jsuktktk34nfpm2eh77hkgu9g5vl1pa" xml:space="preserve">'''Beijing''' is the capital of the [[People's Republic of China]]. It became the capital of the [[Jin dynasty (1115–1234)|Jin dynasty]] in 1153. The city is known for its palaces and [[tea]] houses, and is twinned with [[Tokyo]] and [[Seoul]].

[[Category:Cities]]</text>
      <sha1>jsuktktk34nfpm2eh77hkgu9g5vl1pa</sha1>
    </revision>
  </page>
  <page>
    <title>Paris</title>
    <ns>0</ns>
    <id>119</id>
    <revision>
      <id>9119</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9119</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="264" sha1="awwhnfku9opzt19i5dssgzw0l14d9hf" xml:space="preserve">'''Paris''' is the capital and largest city of [[France]], on the river Seine. It is known for its museums and for cafés that have served [[coffee]] since the 17th century. Paris has ties of friendship with [[Tokyo]], [[Kyoto]] and [[Seoul]].

[[Category:Cities]]</text>
      <sha1>awwhnfku9opzt19i5dssgzw0l14d9hf</sha1>
    </revision>
  </page>
  <page>
    <title>France</title>
    <ns>0</ns>
    <id>120</id>
    <revision>
      <id>9120</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9120</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="219" sha1="9a52ll0d0kvivyeyxdaieo8vdhow3ra" xml:space="preserve">'''France''' is a country in Western Europe whose capital is [[Paris]]. Its farms grow wheat, [[barley]] and grapes, and a little [[rice]] in the south. The French drink more [[coffee]] than tea.

[[Category:Countries]]</text>
      <sha1>9a52ll0d0kvivyeyxdaieo8vdhow3ra</sha1>
    </revision>
  </page>
  <page>
    <title>Indonesia</title>
    <ns>0</ns>
    <id>121</id>
    <revision>
      <id>9121</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9121</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="298" sha1="qc321bbvjmoryvwgbav9tgg2661ohvk" xml:space="preserve">'''Indonesia''' is a country of thousands of islands in Southeast Asia. More than half of its people live on the island of [[Java]], many in [[Jakarta]]. It grows [[rice]], [[coffee]] and tea. Its forests shelter [[Python (genus)|python]]s and many other [[snake]]s.

[[Category:Countries in Asia]]</text>
      <sha1>qc321bbvjmoryvwgbav9tgg2661ohvk</sha1>
    </revision>
  </page>
  <page>
    <title>Java</title>
    <ns>0</ns>
    <id>122</id>
    <revision>
      <id>9122</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9122</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="345" sha1="5uxxola1moyzn2lptjwl30mka5g7rpy" xml:space="preserve">{{About|the island|other uses|Java (disambiguation)}}
'''Java''' is a volcanic island of [[Indonesia]] and the most populous island in the world. Its largest city is [[Jakarta]]. Farmers grow [[rice]] on its plains, and [[coffee]] and [[tea]] on the slopes of its volcanoes. Borobudur is its great monument of [[Buddhism]].

[[Category:Islands]]</text>
      <sha1>5uxxola1moyzn2lptjwl30mka5g7rpy</sha1>
    </revision>
  </page>
  <page>
    <title>Jakarta</title>
    <ns>0</ns>
    <id>123</id>
    <revision>
      <id>9123</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9123</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="264" sha1="38sw83b4syk88mp6b5i8jybnahy1fsv" xml:space="preserve">'''Jakarta''' is the largest city of [[Indonesia]], on the northwest coast of the island of [[Java]]. Under the name Batavia, its port shipped [[coffee]] and [[tea]] to Europe. With [[Tokyo]], it is one of the largest urban areas in the world.

[[Category:Cities]]</text>
      <sha1>38sw83b4syk88mp6b5i8jybnahy1fsv</sha1>
    </revision>
  </page>
  <page>
    <title>Java (programming language)</title>
    <ns>0</ns>
    <id>124</id>
    <revision>
      <id>9124</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9124</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="344" sha1="jdu87dbtkybcce73b6vw5kchmra4ar3" xml:space="preserve">'''Java''' is an object-oriented [[programming language]] released by Sun Microsystems in 1995. A [[compiler]] turns its source code into bytecode that runs on a virtual machine. Like [[Python (programming language)|Python]], it is widely used for server [[software]]. It is named after a kind of [[coffee]].

[[Category:Programming languages]]</text>
      <sha1>jdu87dbtkybcce73b6vw5kchmra4ar3</sha1>
    </revision>
  </page>
  <page>
    <title>Python (programming language)</title>
    <ns>0</ns>
    <id>125</id>
    <revision>
      <id>9125</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9125</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="431" sha1="5g2yh4gjv3veams2dr0owoceie60az4" xml:space="preserve">'''Python''' is a general-purpose [[programming language]] created by Guido van Rossum and known for readable code. Programmers use it to write scripts, analyse data and build web [[software]]. Unlike [[Java (programming language)|Java]], it checks types as the program runs, and its [[compiler]] works unseen inside the interpreter.

It is named after a comedy show and not after the [[snake]].

[[Category:Programming languages]]</text>
      <sha1>5g2yh4gjv3veams2dr0owoceie60az4</sha1>
    </revision>
  </page>
  <page>
    <title>Programming language</title>
    <ns>0</ns>
    <id>126</id>
    <revision>
      <id>9126</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9126</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="295" sha1="9px12irc73350rliha23xc6s8vzmyio" xml:space="preserve">A '''programming language''' is a notation in which programmers write the source code of [[software]]. A [[compiler]] or an interpreter lets a computer run the code. [[Python (programming language)|Python]] and [[Java (programming language)|Java]] are among the most used.

[[Category:Software]]</text>
      <sha1>9px12irc73350rliha23xc6s8vzmyio</sha1>
    </revision>
  </page>
  <page>
    <title>Compiler</title>
    <ns>0</ns>
    <id>127</id>
    <revision>
      <id>9127</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9127</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="290" sha1="d04h33189hosyofryhulilmco4upfqp" xml:space="preserve">A '''compiler''' is [[software]] that translates source code from one [[programming language]] into another, often machine code. The compilers of [[Java (programming language)|Java]] and [[Python (programming language)|Python]] produce bytecode for a virtual machine.

[[Category:Software]]</text>
      <sha1>d04h33189hosyofryhulilmco4upfqp</sha1>
    </revision>
  </page>
  <page>
    <title>Software</title>
    <ns>0</ns>
    <id>128</id>
    <revision>
      <id>9128</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9128</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="273" sha1="dlitvf1movfhl82p0xoqjg2xzjizmnu" xml:space="preserve">'''Software''' is the set of programs that tell a computer what to do. Programmers write its code in [[programming language]]s such as [[Python (programming language)|Python]] and [[Java (programming language)|Java]], and build it with [[compiler]]s.

[[Category:Software]]</text>
      <sha1>dlitvf1movfhl82p0xoqjg2xzjizmnu</sha1>
    </revision>
  </page>
  <page>
    <title>Python (genus)</title>
    <ns>0</ns>
    <id>129</id>
    <revision>
      <id>9129</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9129</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="305" sha1="fkj1bz2f8leu0hgorolzic2t6ys03fn" xml:space="preserve">'''''Python''''' is a genus of large [[snake]]s without venom, found in the tropical forests and grasslands of Africa and Asia. These [[reptile]]s coil around their prey and squeeze it. The reticulated python, the longest snake, lives on [[Java]] and other islands of [[Indonesia]].

[[Category:Reptiles]]</text>
      <sha1>fkj1bz2f8leu0hgorolzic2t6ys03fn</sha1>
    </revision>
  </page>
  <page>
    <title>Snake</title>
    <ns>0</ns>
    <id>130</id>
    <revision>
      <id>9130</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9130</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="283" sha1="abo7o1ctzz5yvlcil2njjboxws9blfk" xml:space="preserve">'''Snakes''' are long, legless [[reptile]]s that swallow their prey whole. Some kill with venom, while the [[Python (genus)|python]] squeezes its prey. Many species live in the forests of [[Indonesia]] and southern [[China]], and some hunt rats in rice fields.

[[Category:Reptiles]]</text>
      <sha1>abo7o1ctzz5yvlcil2njjboxws9blfk</sha1>
    </revision>
  </page>
  <page>
    <title>Reptile</title>
    <ns>0</ns>
    <id>131</id>
    <revision>
      <id>9131</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9131</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="249" sha1="a6lhol0rvc920aixgz39fwkd5dmm250" xml:space="preserve">'''Reptiles''' are scaly animals such as lizards, turtles and [[snake]]s. Most lay eggs and warm themselves in the [[Sun|sun]]. The largest include crocodiles, [[Python (genus)|python]]s and the Komodo dragon of [[Indonesia]].

[[Category:Reptiles]]</text>
      <sha1>a6lhol0rvc920aixgz39fwkd5dmm250</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (planet)</title>
    <ns>0</ns>
    <id>132</id>
    <revision>
      <id>9132</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9132</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="227" sha1="7zioqn59syz0yf8ojsv3w8z4h9rcmi4" xml:space="preserve">'''Mercury''' is the smallest [[planet]] in the [[Solar System]] and the closest to the [[Sun]]. It completes an orbit in 88 days and is seen low in the sky at dawn or dusk. Like [[Venus]], it has no moon.

[[Category:Planets]]</text>
      <sha1>7zioqn59syz0yf8ojsv3w8z4h9rcmi4</sha1>
    </revision>
  </page>
  <page>
    <title>Venus</title>
    <ns>0</ns>
    <id>133</id>
    <revision>
      <id>9133</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9133</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="221" sha1="8uc6o5dwfabypttzbxdjivsckljzxs3" xml:space="preserve">'''Venus''' is the second [[planet]] from the [[Sun]], with an orbit between those of [[Mercury (planet)|Mercury]] and Earth. Its thick atmosphere makes it the hottest planet in the [[Solar System]].

[[Category:Planets]]</text>
      <sha1>8uc6o5dwfabypttzbxdjivsckljzxs3</sha1>
    </revision>
  </page>
  <page>
    <title>Sun</title>
    <ns>0</ns>
    <id>134</id>
    <revision>
      <id>9134</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9134</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="266" sha1="di82ipipj3eyyetf0qi1ospad3e4bf8" xml:space="preserve">The '''Sun''' is the star at the centre of the [[Solar System]]. Eight [[planet]]s orbit it, of which [[Mercury (planet)|Mercury]] and [[Venus]] are the nearest. It consists mostly of two [[Chemical element|element]]s, hydrogen and helium.

[[Category:Solar System]]</text>
      <sha1>di82ipipj3eyyetf0qi1ospad3e4bf8</sha1>
    </revision>
  </page>
  <page>
    <title>Planet</title>
    <ns>0</ns>
    <id>135</id>
    <revision>
      <id>9135</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9135</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="215" sha1="j9qnp434zg7icb3av738pwgr85memmo" xml:space="preserve">A '''planet''' is a large, round body in orbit around a star. The [[Solar System]] has eight. [[Mercury (planet)|Mercury]], [[Venus]], Earth and Mars are the rocky planets close to the [[Sun]].

[[Category:Planets]]</text>
      <sha1>j9qnp434zg7icb3av738pwgr85memmo</sha1>
    </revision>
  </page>
  <page>
    <title>Solar System</title>
    <ns>0</ns>
    <id>136</id>
    <revision>
      <id>9136</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9136</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="219" sha1="1o3vgi4g924hj08efnod2fzz3vnxnaj" xml:space="preserve">The '''Solar System''' is the [[Sun]] and all that orbits it, including eight [[planet]]s and their moons. [[Mercury (planet)|Mercury]] has the smallest orbit, followed by [[Venus]] and Earth.

[[Category:Solar System]]</text>
      <sha1>1o3vgi4g924hj08efnod2fzz3vnxnaj</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury (element)</title>
    <ns>0</ns>
    <id>137</id>
    <revision>
      <id>9137</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9137</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="275" sha1="hgn10ww9vmbn27jy7agph1xonlw35ec" xml:space="preserve">'''Mercury''' is a [[chemical element]] with the symbol Hg, a heavy, toxic metal that is liquid at room temperature. It was long used in [[thermometer]]s and to extract [[gold]] from ore. Mercury poisoning caused Minamata disease in [[Japan]].

[[Category:Chemical elements]]</text>
      <sha1>hgn10ww9vmbn27jy7agph1xonlw35ec</sha1>
    </revision>
  </page>
  <page>
    <title>Gold</title>
    <ns>0</ns>
    <id>138</id>
    <revision>
      <id>9138</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9138</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="275" sha1="43q3ia2ihtciop4lr1gqfzy52qi7wtc" xml:space="preserve">'''Gold''' is a [[chemical element]] with the symbol Au, a soft yellow metal used for coins and jewellery. It dissolves in liquid [[Mercury (element)|mercury]]. [[PRC|China]] mines much of it, and gold leaf covers a famous temple in [[Kyoto]].

[[Category:Chemical elements]]</text>
      <sha1>43q3ia2ihtciop4lr1gqfzy52qi7wtc</sha1>
    </revision>
  </page>
  <page>
    <title>Chemical element</title>
    <ns>0</ns>
    <id>139</id>
    <revision>
      <id>9139</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9139</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="314" sha1="ojka72x74z4cawuvtmlvl0y41aes96x" xml:space="preserve">A '''chemical element''' is a substance whose atoms all have the same number of protons. Most are metals, such as [[gold]] and the liquid metal [[Mercury (element)|mercury]], once common in [[thermometer]]s. Helium was found in the light of the [[Sun]] before it was found on Earth.

[[Category:Chemical elements]]</text>
      <sha1>ojka72x74z4cawuvtmlvl0y41aes96x</sha1>
    </revision>
  </page>
  <page>
    <title>Thermometer</title>
    <ns>0</ns>
    <id>140</id>
    <revision>
      <id>9140</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9140</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="283" sha1="b8w4mi70pxn6dsi8vziv6t3qqwpo2sa" xml:space="preserve">A '''thermometer''' is an instrument that measures temperature. Older ones hold the liquid metal [[Mercury (element)|mercury]] in a glass tube, but this [[Chemical element|element]] is toxic. Cooks use one to check the water for [[green tea]] or [[coffee]].

[[Category:Instruments]]</text>
      <sha1>b8w4mi70pxn6dsi8vziv6t3qqwpo2sa</sha1>
    </revision>
  </page>
  <page>
    <title>1964</title>
    <ns>0</ns>
    <id>141</id>
    <revision>
      <id>9141</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9141</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="235" sha1="r67s5xxp82te5ah45diqy0abpoku3on" xml:space="preserve">'''1964''' was a leap year. In October, [[Tokyo]] held the Olympic Games and [[Japan]] opened its first high-speed railway, which runs through [[Kyoto]]. The [[programming language]] BASIC appeared in the same year.

[[Category:Years]]</text>
      <sha1>r67s5xxp82te5ah45diqy0abpoku3on</sha1>
    </revision>
  </page>
  <page>
    <title>Jin dynasty (1115–1234)</title>
    <ns>0</ns>
    <id>142</id>
    <revision>
      <id>9142</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9142</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="256" sha1="fo4l7w3xu7p6pkngjkc1fs5dafd9v8v" xml:space="preserve">The '''Jin dynasty''' was founded by the Jurchens and ruled the north of [[China]] until the Mongols conquered it. Its name means [[gold]]. From 1153 its capital stood at today's [[Beijing]], and its emperors supported [[Buddhism]].

[[Category:Dynasties]]</text>
      <sha1>fo4l7w3xu7p6pkngjkc1fs5dafd9v8v</sha1>
    </revision>
  </page>
  <page>
    <title>Mercury</title>
    <ns>0</ns>
    <id>143</id>
    <revision>
      <id>9143</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9143</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="141" sha1="ilp2uu6wacl49q3e5z0ps6qw3zk5j4u" xml:space="preserve">'''Mercury''' may refer to:
* [[Mercury (planet)]], the planet closest to the Sun
* [[Mercury (element)]], a liquid metal

{{Disambiguation}}</text>
      <sha1>ilp2uu6wacl49q3e5z0ps6qw3zk5j4u</sha1>
    </revision>
  </page>
  <page>
    <title>Python</title>
    <ns>0</ns>
    <id>144</id>
    <revision>
      <id>9144</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9144</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="122" sha1="jci5t7dipvvez3bx4g2inqfdvbrgqp4" xml:space="preserve">'''Python''' may refer to:
* [[Python (genus)]], a genus of snakes
* [[Python (programming language)]]

{{Disambiguation}}</text>
      <sha1>jci5t7dipvvez3bx4g2inqfdvbrgqp4</sha1>
    </revision>
  </page>
  <page>
    <title>Java (disambiguation)</title>
    <ns>0</ns>
    <id>145</id>
    <revision>
      <id>9145</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9145</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="117" sha1="gg3yufnvgikjwhmva8zyuq2m9cdue18" xml:space="preserve">'''[[Java]]''' is an island of Indonesia. It may also refer to:
* [[Java (programming language)]]

{{Disambiguation}}</text>
      <sha1>gg3yufnvgikjwhmva8zyuq2m9cdue18</sha1>
    </revision>
  </page>
  <page>
    <title>Tea plant</title>
    <ns>0</ns>
    <id>146</id>
    <redirect title="Camellia sinensis" />
    <revision>
      <id>9146</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9146</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="qcdxn14stu7h50fllbpfz58ijrnf466" xml:space="preserve">#REDIRECT [[Camellia sinensis]]</text>
      <sha1>qcdxn14stu7h50fllbpfz58ijrnf466</sha1>
    </revision>
  </page>
  <page>
    <title>Republic of Korea</title>
    <ns>0</ns>
    <id>147</id>
    <redirect title="South Korea" />
    <revision>
      <id>9147</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9147</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="be2x9yczbdl3y7i04lojbkl2j31wgfv" xml:space="preserve">#REDIRECT [[South Korea]]</text>
      <sha1>be2x9yczbdl3y7i04lojbkl2j31wgfv</sha1>
    </revision>
  </page>
  <page>
    <title>People's Republic of China</title>
    <ns>0</ns>
    <id>148</id>
    <redirect title="China" />
    <revision>
      <id>9148</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9148</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="ozp3bjnh2c3mibad0simsshd484r31q" xml:space="preserve">#REDIRECT [[China]]</text>
      <sha1>ozp3bjnh2c3mibad0simsshd484r31q</sha1>
    </revision>
  </page>
  <page>
    <title>PRC</title>
    <ns>0</ns>
    <id>149</id>
    <redirect title="People's Republic of China" />
    <revision>
      <id>9149</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9149</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="40" sha1="2yw249kanfhv0mx6qmveej1cperrte4" xml:space="preserve">#REDIRECT [[People's Republic of China]]</text>
      <sha1>2yw249kanfhv0mx6qmveej1cperrte4</sha1>
    </revision>
  </page>
  <page>
    <title>Peking</title>
    <ns>0</ns>
    <id>150</id>
    <redirect title="Beijing" />
    <revision>
      <id>9150</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9150</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="28vas6r3w7v9anu2q1ylak0kouglhho" xml:space="preserve">#REDIRECT [[Beijing]]</text>
      <sha1>28vas6r3w7v9anu2q1ylak0kouglhho</sha1>
    </revision>
  </page>
  <page>
    <title>Quicksilver</title>
    <ns>0</ns>
    <id>151</id>
    <redirect title="Mercury (element)" />
    <revision>
      <id>9151</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9151</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="31" sha1="s403wpbujcrsuvrzwjhn9ed58w9bera" xml:space="preserve">#REDIRECT [[Mercury (element)]]</text>
      <sha1>s403wpbujcrsuvrzwjhn9ed58w9bera</sha1>
    </revision>
  </page>
  <page>
    <title>Mugicha</title>
    <ns>0</ns>
    <id>152</id>
    <redirect title="Barley tea" />
    <revision>
      <id>9152</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9152</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="5ff69b34bc7wh4prsyz82f0hedttf6a" xml:space="preserve">#REDIRECT [[Barley tea]]</text>
      <sha1>5ff69b34bc7wh4prsyz82f0hedttf6a</sha1>
    </revision>
  </page>
  <page>
    <title>Tea ceremony in Japan</title>
    <ns>0</ns>
    <id>153</id>
    <redirect title="Japanese tea ceremony" />
    <revision>
      <id>9153</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9153</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="35" sha1="8n2czwt4hvqh32ypw8978r69nl0fjjw" xml:space="preserve">#REDIRECT [[Japanese tea ceremony]]</text>
      <sha1>8n2czwt4hvqh32ypw8978r69nl0fjjw</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Tea</title>
    <ns>14</ns>
    <id>154</id>
    <revision>
      <id>9154</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9154</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" sha1="q8j4b3stjjlvze5mp0qt23ci4c2xwyd" xml:space="preserve">[[Category:Drinks]]</text>
      <sha1>q8j4b3stjjlvze5mp0qt23ci4c2xwyd</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Drinks</title>
    <ns>14</ns>
    <id>155</id>
    <revision>
      <id>9155</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9155</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="2p9pta6dxq7e6e3dmajxer358y4lyl1" xml:space="preserve">[[Category:Food and drink]]</text>
      <sha1>2p9pta6dxq7e6e3dmajxer358y4lyl1</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Crops</title>
    <ns>14</ns>
    <id>156</id>
    <revision>
      <id>9156</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9156</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" sha1="2p9pta6dxq7e6e3dmajxer358y4lyl1" xml:space="preserve">[[Category:Food and drink]]</text>
      <sha1>2p9pta6dxq7e6e3dmajxer358y4lyl1</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Planets</title>
    <ns>14</ns>
    <id>157</id>
    <revision>
      <id>9157</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9157</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="25" sha1="ntu0nef89s9ez4bvdcz242g5nk9ad45" xml:space="preserve">[[Category:Solar System]]</text>
      <sha1>ntu0nef89s9ez4bvdcz242g5nk9ad45</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Programming languages</title>
    <ns>14</ns>
    <id>158</id>
    <revision>
      <id>9158</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9158</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" sha1="5s0t1ov3cjpb2r56onhqpqo2c1elnv5" xml:space="preserve">[[Category:Software]]</text>
      <sha1>5s0t1ov3cjpb2r56onhqpqo2c1elnv5</sha1>
    </revision>
  </page>
  <page>
    <title>Category:Countries in Asia</title>
    <ns>14</ns>
    <id>159</id>
    <revision>
      <id>9159</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9159</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="22" sha1="1x40er7vbhydti831lel80owxmyt47i" xml:space="preserve">[[Category:Countries]]</text>
      <sha1>1x40er7vbhydti831lel80owxmyt47i</sha1>
    </revision>
  </page>
</mediawiki>
