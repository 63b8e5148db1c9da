<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.11/ http://www.mediawiki.org/xml/export-0.11.xsd" version="0.11" xml:lang="ja">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>jawiki</dbname>
    <base>https://ja.wikipedia.org/wiki/Main_Page</base>
    <generator>MediaWiki 1.45.0</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="6" case="first-letter">ファイル</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>茶</title>
    <ns>0</ns>
    <id>201</id>
    <revision>
      <id>9201</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9201</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="651" sha1="m2y9u9flwjlev22wcmpm7mpfo5zsas6" xml:space="preserve">{{Infobox 飲料
| 名称 = 茶
| 発祥 = [[中国]]
}}
[[ファイル:Cup of tea.jpg|thumb|[[京都市|京都]]の[[緑茶]]]]
'''茶'''（ちゃ）は、[[チャノキ]]の葉を加工して湯でいれる飲み物である。[[中国]]で飲まれ始め、[[仏教]]の僧によって[[日本]]に伝わった&lt;ref&gt;陸羽『茶経』。&lt;/ref&gt;。[[コーヒー]]と同じく[[カフェイン]]を含む。

代表的なものに[[緑茶]]と[[紅茶]]がある。[[オオムギ|大麦]]や[[米]]を炒った飲み物も茶と呼ばれる。

== 関連項目 ==
* [[茶道]]

== 脚注 ==
&lt;references /&gt;

[[カテゴリ:茶]]
[[カテゴリ:飲料]]</text>
      <sha1>m2y9u9flwjlev22wcmpm7mpfo5zsas6</sha1>
    </revision>
  </page>
  <page>
    <title>緑茶</title>
    <ns>0</ns>
    <id>202</id>
    <revision>
      <id>9202</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9202</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="329" sha1="8gh5nmrkzi4s33ugbkg6jzatubsefcx" xml:space="preserve">'''緑茶'''（りょくちゃ）は、摘んだ葉をすぐに加熱して酸化を止めた[[茶]]で、この点が[[紅茶]]と異なる。[[日本]]では葉を蒸し、[[中国]]では釜で炒ることが多い。[[京都市|京都]]に近い宇治は、[[茶道]]に使う抹茶の産地である。

[[カテゴリ:茶]]</text>
      <sha1>8gh5nmrkzi4s33ugbkg6jzatubsefcx</sha1>
    </revision>
  </page>
  <page>
    <title>紅茶</title>
    <ns>0</ns>
    <id>203</id>
    <revision>
      <id>9203</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9203</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="292" sha1="ftbu2egvz2pjqcs8q302az00no85va1" xml:space="preserve">'''紅茶'''（こうちゃ）は、[[チャノキ]]の葉を十分に酸化させた[[茶]]である。[[緑茶]]より味が濃く、一杯の[[カフェイン]]はコーヒーより少ない。インドや中国、[[ジャワ島|ジャワ]]の高地で作られる。

[[カテゴリ:茶]]</text>
      <sha1>ftbu2egvz2pjqcs8q302az00no85va1</sha1>
    </revision>
  </page>
  <page>
    <title>チャノキ</title>
    <ns>0</ns>
    <id>204</id>
    <revision>
      <id>9204</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9204</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="274" sha1="dzibgpg6lz2mf4wstelutimuhhz0dau" xml:space="preserve">'''チャノキ'''はツバキ科の常緑樹で、葉は[[茶]]の原料になる。[[緑茶]]も[[紅茶]]も同じ木から作られる。[[中国]]、日本、[[韓国]]、[[インドネシア]]の丘陵で栽培される。

[[カテゴリ:茶]]
[[カテゴリ:作物]]</text>
      <sha1>dzibgpg6lz2mf4wstelutimuhhz0dau</sha1>
    </revision>
  </page>
  <page>
    <title>麦茶</title>
    <ns>0</ns>
    <id>205</id>
    <revision>
      <id>9205</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9205</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="336" sha1="5vqrucy16oypg0m6jzicqre73npy07z" xml:space="preserve">'''麦茶'''（むぎちゃ）は、炒った[[オオムギ|大麦]]を煮出した飲み物で、[[日本]]や[[韓国]]で親しまれている。[[茶]]の葉を使わないため[[カフェイン]]を含まない。韓国では{{仮リンク|トウモロコシ茶|en|Corn tea}}と混ぜることもある。

[[カテゴリ:飲料]]</text>
      <sha1>5vqrucy16oypg0m6jzicqre73npy07z</sha1>
    </revision>
  </page>
  <page>
    <title>オオムギ</title>
    <ns>0</ns>
    <id>206</id>
    <revision>
      <id>9206</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9206</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="267" sha1="f251ny6khsarz0vbml64qrrf4xywbz7" xml:space="preserve">'''オオムギ'''（大麦）はイネ科の穀物で、最も古い作物の一つである。ビールや[[麦茶]]の原料になる。[[日本]]や[[韓国]]では[[米]]に混ぜて炊く。[[フランス]]は主な生産国である。

[[カテゴリ:作物]]</text>
      <sha1>f251ny6khsarz0vbml64qrrf4xywbz7</sha1>
    </revision>
  </page>
  <page>
    <title>米</title>
    <ns>0</ns>
    <id>207</id>
    <revision>
      <id>9207</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9207</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="346" sha1="lcxg9yx2aplqf17y1kfdsm06jqfnr3u" xml:space="preserve">'''米'''（こめ）は稲の実で、アジアの多くの地域の主食である。栽培は[[中国]]で始まり、[[ジャワ島]]の平野にも水田が広がる。[[韓国]]では[[キムチ]]とともに食べ、[[オオムギ]]を混ぜることもある。日本では炒った米を[[緑茶]]に加える。

[[カテゴリ:作物]]</text>
      <sha1>lcxg9yx2aplqf17y1kfdsm06jqfnr3u</sha1>
    </revision>
  </page>
  <page>
    <title>コーヒー</title>
    <ns>0</ns>
    <id>208</id>
    <revision>
      <id>9208</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9208</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="343" sha1="h3tvtramudxjo6pxfdkyfck3ojpogvv" xml:space="preserve">'''コーヒー'''は、焙煎した豆からいれる飲み物である。一杯の[[カフェイン]]はふつう[[茶]]より多い。オランダ人が[[ジャワ島|ジャワ]]に農園を開き、[[インドネシア]]は今も主な産地である。フランスでは[[パリ]]のカフェから広まった。

[[カテゴリ:飲料]]</text>
      <sha1>h3tvtramudxjo6pxfdkyfck3ojpogvv</sha1>
    </revision>
  </page>
  <page>
    <title>カフェイン</title>
    <ns>0</ns>
    <id>209</id>
    <revision>
      <id>9209</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9209</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="234" sha1="2rv4t8itte4w7kd44zty8rav7c1pai2" xml:space="preserve">'''カフェイン'''は、[[コーヒー]]の豆や[[チャノキ]]の葉に含まれる苦い成分で、眠気を覚ます。[[緑茶]]や[[紅茶]]には含まれるが、[[麦茶]]には含まれない。

[[カテゴリ:飲料]]</text>
      <sha1>2rv4t8itte4w7kd44zty8rav7c1pai2</sha1>
    </revision>
  </page>
  <page>
    <title>キムチ</title>
    <ns>0</ns>
    <id>210</id>
    <revision>
      <id>9210</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9210</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="306" sha1="m68ywpok4ks6zfxehl3s4bvmqwsuz4h" xml:space="preserve">'''キムチ'''は、白菜などの野菜を塩に漬けて発酵させた朝鮮半島の料理である。[[大韓民国]]では[[米]]の飯とともに毎日食べる。[[ソウル特別市|ソウル]]にはキムチの博物館があり、[[日本]]でも人気が高い。

[[カテゴリ:食文化]]</text>
      <sha1>m68ywpok4ks6zfxehl3s4bvmqwsuz4h</sha1>
    </revision>
  </page>
  <page>
    <title>茶道</title>
    <ns>0</ns>
    <id>211</id>
    <revision>
      <id>9211</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9211</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="262" sha1="c0mlaeemszlcbcw2gds4c5fbdcl4ike" xml:space="preserve">'''茶道'''（さどう）は、作法に従って客に[[茶]]をふるまう[[日本]]の芸道である。[[緑茶]]を粉にした抹茶を使う。[[仏教]]の禅の影響を受け、[[京都市|京都]]や堺で形づくられた。

[[カテゴリ:茶]]</text>
      <sha1>c0mlaeemszlcbcw2gds4c5fbdcl4ike</sha1>
    </revision>
  </page>
  <page>
    <title>日本</title>
    <ns>0</ns>
    <id>212</id>
    <revision>
      <id>9212</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9212</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="345" sha1="4undy1m0hyzgi8ecdnzkl91y83e891w" xml:space="preserve">'''日本'''は東アジアの島国で、海を隔てて[[中華人民共和国]]や[[大韓民国]]と向かい合う。首都は[[東京都|東京]]で、かつての都は[[京都市|京都]]である。

主食は[[米]]で、[[緑茶]]がよく飲まれる。主な宗教は神道と[[仏教]]である。

[[カテゴリ:アジアの国]]</text>
      <sha1>4undy1m0hyzgi8ecdnzkl91y83e891w</sha1>
    </revision>
  </page>
  <page>
    <title>中華人民共和国</title>
    <ns>0</ns>
    <id>213</id>
    <revision>
      <id>9213</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9213</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="268" sha1="1uu8x5tcs224o4vja47ljk6h3w2ktto" xml:space="preserve">'''中華人民共和国'''、通称'''中国'''は東アジアの国で、首都は[[北京市|北京]]である。[[茶]]の生産量は世界一で、[[米]]も多く作る。[[日本]]や[[韓国]]との貿易が盛んである。

[[カテゴリ:アジアの国]]</text>
      <sha1>1uu8x5tcs224o4vja47ljk6h3w2ktto</sha1>
    </revision>
  </page>
  <page>
    <title>大韓民国</title>
    <ns>0</ns>
    <id>214</id>
    <revision>
      <id>9214</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9214</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="278" sha1="b4wwwmey8nqfcasz622fnj0ir7drr12" xml:space="preserve">'''大韓民国'''、通称'''韓国'''は朝鮮半島の南部を占める国で、[[中国]]と[[日本]]の間にある。首都は[[ソウル特別市|ソウル]]である。食卓には[[米]]の飯と[[キムチ]]、[[麦茶]]が並ぶ。

[[カテゴリ:アジアの国]]</text>
      <sha1>b4wwwmey8nqfcasz622fnj0ir7drr12</sha1>
    </revision>
  </page>
  <page>
    <title>東京都</title>
    <ns>0</ns>
    <id>215</id>
    <revision>
      <id>9215</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9215</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="297" sha1="k6m9t6rm5ww6kztlbpol7k4fljyk7t0" xml:space="preserve">'''東京都'''は[[日本]]の首都である。1868年に天皇が[[京都市|京都]]から来るまでは江戸と呼ばれた。[[1964年]]にオリンピックを開き、[[パリ]]、[[ソウル特別市|ソウル]]、[[北京市|北京]]と友好関係にある。

[[カテゴリ:都市]]</text>
      <sha1>k6m9t6rm5ww6kztlbpol7k4fljyk7t0</sha1>
    </revision>
  </page>
  <page>
    <title>京都市</title>
    <ns>0</ns>
    <id>216</id>
    <revision>
      <id>9216</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9216</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="290" sha1="ij44y6ja7kj3szwrrnxbnurx5iy1rva" xml:space="preserve">'''京都市'''は[[日本]]の古都で、天皇が[[東京都|東京]]に移るまで千年以上にわたり都であった。[[仏教]]の寺院と[[茶道]]で知られる。南の丘陵では[[緑茶]]が作られる。[[パリ]]とは姉妹都市である。

[[カテゴリ:都市]]</text>
      <sha1>ij44y6ja7kj3szwrrnxbnurx5iy1rva</sha1>
    </revision>
  </page>
  <page>
    <title>ソウル特別市</title>
    <ns>0</ns>
    <id>217</id>
    <revision>
      <id>9217</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9217</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="293" sha1="9r35zgss50jup01d5ru6286rmglqfjd" xml:space="preserve">'''ソウル特別市'''は[[大韓民国]]の首都で、漢江に沿って広がる。市場では[[キムチ]]や餅が売られ、通りには[[コーヒー]]の店が多い。[[東京都|東京]]や[[北京市|北京]]へは飛行機で二時間ほどである。

[[カテゴリ:都市]]</text>
      <sha1>9r35zgss50jup01d5ru6286rmglqfjd</sha1>
    </revision>
  </page>
  <page>
    <title>北京市</title>
    <ns>0</ns>
    <id>218</id>
    <revision>
      <id>9218</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9218</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="281" sha1="re1xwja7ci7o0hq5c0ts5e9i097k0fm" xml:space="preserve">'''北京市'''は[[中華人民共和国]]の首都である。1153年に女真族の王朝である[[金 (王朝)|金]]が都を置いた。宮殿や[[茶]]を楽しむ茶館で知られ、[[東京都]]や[[ソウル特別市]]と友好都市である。

[[カテゴリ:都市]]</text>
      <sha1>re1xwja7ci7o0hq5c0ts5e9i097k0fm</sha1>
    </revision>
  </page>
  <page>
    <title>パリ</title>
    <ns>0</ns>
    <id>219</id>
    <revision>
      <id>9219</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9219</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="290" sha1="mr40juducp15y6xio2ewx2hwdhr7jrt" xml:space="preserve">'''パリ'''は[[フランス]]の首都で、セーヌ川に沿う。美術館と、17世紀から[[コーヒー]]を出してきたカフェで知られる。[[東京都|東京]]、[[京都市|京都]]、[[ソウル特別市|ソウル]]と友好関係にある。

[[カテゴリ:都市]]</text>
      <sha1>mr40juducp15y6xio2ewx2hwdhr7jrt</sha1>
    </revision>
  </page>
  <page>
    <title>フランス</title>
    <ns>0</ns>
    <id>220</id>
    <revision>
      <id>9220</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9220</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="243" sha1="0x1orpi7q63axqadd4zvtn3chviftc9" xml:space="preserve">'''フランス'''は西ヨーロッパの国で、首都は[[パリ]]である。小麦や[[オオムギ|大麦]]、ブドウを産し、南部では[[米]]も作る。茶よりも[[コーヒー]]がよく飲まれる。

[[カテゴリ:国]]</text>
      <sha1>0x1orpi7q63axqadd4zvtn3chviftc9</sha1>
    </revision>
  </page>
  <page>
    <title>インドネシア</title>
    <ns>0</ns>
    <id>221</id>
    <revision>
      <id>9221</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9221</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="292" sha1="cv69sszf17nha7m78u89l29ygd2oxt8" xml:space="preserve">'''インドネシア'''は東南アジアの島国である。人口の半分以上が、[[ジャカルタ]]のある[[ジャワ島]]に住む。[[米]]や[[コーヒー]]、茶を産する。森には[[ニシキヘビ]]など多くの[[ヘビ]]がすむ。

[[カテゴリ:アジアの国]]</text>
      <sha1>cv69sszf17nha7m78u89l29ygd2oxt8</sha1>
    </revision>
  </page>
  <page>
    <title>ジャワ島</title>
    <ns>0</ns>
    <id>222</id>
    <revision>
      <id>9222</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9222</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="316" sha1="f4s713r0yj2vsawsfuc7s5ic4nbmbwi" xml:space="preserve">'''ジャワ島'''は[[インドネシア]]の火山島で、世界で最も人口の多い島である。最大の都市は[[ジャカルタ]]である。平野では[[米]]、火山の斜面では[[コーヒー]]や[[茶]]が作られる。[[仏教]]の遺跡ボロブドゥールがある。

[[カテゴリ:島]]</text>
      <sha1>f4s713r0yj2vsawsfuc7s5ic4nbmbwi</sha1>
    </revision>
  </page>
  <page>
    <title>ジャカルタ</title>
    <ns>0</ns>
    <id>223</id>
    <revision>
      <id>9223</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9223</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="296" sha1="askujnce06zx0b01srda3ao7ficsouj" xml:space="preserve">'''ジャカルタ'''は[[インドネシア]]最大の都市で、[[ジャワ島]]の北西岸にある。バタヴィアと呼ばれた時代には、港から[[コーヒー]]や[[茶]]をヨーロッパへ送った。東京と並ぶ世界有数の都市圏である。

[[カテゴリ:都市]]</text>
      <sha1>askujnce06zx0b01srda3ao7ficsouj</sha1>
    </revision>
  </page>
  <page>
    <title>Java</title>
    <ns>0</ns>
    <id>224</id>
    <revision>
      <id>9224</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9224</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="398" sha1="ogn57issu755kvvll55l0z3cm5fevgy" xml:space="preserve">'''Java'''（ジャバ）は、1995年に公開されたオブジェクト指向の[[プログラミング言語]]である。ソースコードは[[コンパイラ]]でバイトコードに変換され、仮想マシンで動く。[[Python]]と同じくサーバの[[ソフトウェア]]に広く使われる。名前は[[コーヒー]]にちなむ。

[[カテゴリ:プログラミング言語]]</text>
      <sha1>ogn57issu755kvvll55l0z3cm5fevgy</sha1>
    </revision>
  </page>
  <page>
    <title>Python</title>
    <ns>0</ns>
    <id>225</id>
    <revision>
      <id>9225</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9225</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="429" sha1="br1iytgq6xu7tmtfmjhxc2rx3kjazre" xml:space="preserve">'''Python'''（パイソン）は、読みやすいコードで知られる汎用の[[プログラミング言語]]である。データ分析やウェブの[[ソフトウェア]]の開発に使われる。[[Java]]と違って型は実行時に検査され、[[コンパイラ]]は処理系の中で自動的に動く。

名前は[[ヘビ]]ではなく喜劇番組に由来する。

[[カテゴリ:プログラミング言語]]</text>
      <sha1>br1iytgq6xu7tmtfmjhxc2rx3kjazre</sha1>
    </revision>
  </page>
  <page>
    <title>プログラミング言語</title>
    <ns>0</ns>
    <id>226</id>
    <revision>
      <id>9226</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9226</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="288" sha1="qanvkiujr1smwa8mjedw4o6hsfdsbky" xml:space="preserve">'''プログラミング言語'''は、[[ソフトウェア]]のソースコードを書くための言語である。コードは[[コンパイラ]]やインタプリタを通して実行される。[[Python]]や[[Java]]が広く使われている。

[[カテゴリ:ソフトウェア]]</text>
      <sha1>qanvkiujr1smwa8mjedw4o6hsfdsbky</sha1>
    </revision>
  </page>
  <page>
    <title>コンパイラ</title>
    <ns>0</ns>
    <id>227</id>
    <revision>
      <id>9227</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9227</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="288" sha1="pm1u5q65jjmtkdg9sovj4cn0ypll52g" xml:space="preserve">'''コンパイラ'''は、[[プログラミング言語]]で書いたコードを機械語などに翻訳する[[ソフトウェア]]である。[[Java]]や[[Python]]のコンパイラは、仮想マシン向けのバイトコードを出力する。

[[カテゴリ:ソフトウェア]]</text>
      <sha1>pm1u5q65jjmtkdg9sovj4cn0ypll52g</sha1>
    </revision>
  </page>
  <page>
    <title>ソフトウェア</title>
    <ns>0</ns>
    <id>228</id>
    <revision>
      <id>9228</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9228</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="267" sha1="sea99xk7yb2jcvzofm9cy1pbk1pl9lf" xml:space="preserve">'''ソフトウェア'''は、コンピュータを動かすプログラムの総称である。開発者は[[Python]]や[[Java]]などの[[プログラミング言語]]でコードを書き、[[コンパイラ]]で変換する。

[[カテゴリ:ソフトウェア]]</text>
      <sha1>sea99xk7yb2jcvzofm9cy1pbk1pl9lf</sha1>
    </revision>
  </page>
  <page>
    <title>ニシキヘビ属</title>
    <ns>0</ns>
    <id>229</id>
    <revision>
      <id>9229</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9229</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="305" sha1="t19bv0kd1wp4g5r7sj7hat7ynep8731" xml:space="preserve">'''ニシキヘビ属'''は、アフリカやアジアの熱帯にすむ毒のない大型の[[ヘビ]]の属である。獲物に巻きついて締めつける[[爬虫類]]である。アミメニシキヘビは[[ジャワ島]]など[[インドネシア]]の島々にすむ。

[[カテゴリ:爬虫類]]</text>
      <sha1>t19bv0kd1wp4g5r7sj7hat7ynep8731</sha1>
    </revision>
  </page>
  <page>
    <title>ヘビ</title>
    <ns>0</ns>
    <id>230</id>
    <revision>
      <id>9230</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9230</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="272" sha1="8axhfxi5tf3a6bjd88j5l6udaqzp44i" xml:space="preserve">'''ヘビ'''は、脚のない細長い[[爬虫類]]で、獲物を丸のみにする。毒を持つ種もいるが、[[ニシキヘビ]]は獲物を締めつける。[[インドネシア]]や[[中国]]南部の森には多くの種がすむ。

[[カテゴリ:爬虫類]]</text>
      <sha1>8axhfxi5tf3a6bjd88j5l6udaqzp44i</sha1>
    </revision>
  </page>
  <page>
    <title>爬虫類</title>
    <ns>0</ns>
    <id>231</id>
    <revision>
      <id>9231</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9231</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="296" sha1="efa3a518ovbkpzztorhklk7nl7nucwk" xml:space="preserve">'''爬虫類'''は、トカゲ、カメ、[[ヘビ]]など、うろこを持つ動物である。多くは卵を産み、[[太陽]]の光で体を温める。大型のものにワニや[[ニシキヘビ]]、[[インドネシア]]のコモドオオトカゲがいる。

[[カテゴリ:爬虫類]]</text>
      <sha1>efa3a518ovbkpzztorhklk7nl7nucwk</sha1>
    </revision>
  </page>
  <page>
    <title>水星</title>
    <ns>0</ns>
    <id>232</id>
    <revision>
      <id>9232</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9232</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="241" sha1="2m7u0xe8xc2kpzsnimj4zvferune1re" xml:space="preserve">'''水星'''は[[太陽系]]で最も小さく、[[太陽]]に最も近い[[惑星]]である。88日で軌道を一周し、明け方や夕方の低い空に見える。[[金星]]と同じく衛星を持たない。

[[カテゴリ:惑星]]</text>
      <sha1>2m7u0xe8xc2kpzsnimj4zvferune1re</sha1>
    </revision>
  </page>
  <page>
    <title>金星</title>
    <ns>0</ns>
    <id>233</id>
    <revision>
      <id>9233</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9233</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="200" sha1="5vo73cazv58eni5dv7gcf6fztpuyrem" xml:space="preserve">'''金星'''は[[太陽]]から二番目の[[惑星]]で、[[水星]]と地球の間の軌道を回る。厚い大気のため、[[太陽系]]で最も熱い惑星である。

[[カテゴリ:惑星]]</text>
      <sha1>5vo73cazv58eni5dv7gcf6fztpuyrem</sha1>
    </revision>
  </page>
  <page>
    <title>太陽</title>
    <ns>0</ns>
    <id>234</id>
    <revision>
      <id>9234</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9234</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="243" sha1="85kv51y91s1as3enok6evoxz3aohsm6" xml:space="preserve">'''太陽'''は[[太陽系]]の中心にある恒星である。八つの[[惑星]]が周りを回り、[[水星]]と[[金星]]が最も近い。主に水素とヘリウムという二つの[[元素]]からなる。

[[カテゴリ:太陽系]]</text>
      <sha1>85kv51y91s1as3enok6evoxz3aohsm6</sha1>
    </revision>
  </page>
  <page>
    <title>惑星</title>
    <ns>0</ns>
    <id>235</id>
    <revision>
      <id>9235</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9235</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="224" sha1="bxq0ui3uirwk8mo3lm9yvyfareie524" xml:space="preserve">'''惑星'''は、恒星の周りを回る大きな丸い天体である。[[太陽系]]には八つある。[[太陽]]に近い[[水星]]、[[金星]]、地球、火星は岩石でできている。

[[カテゴリ:惑星]]</text>
      <sha1>bxq0ui3uirwk8mo3lm9yvyfareie524</sha1>
    </revision>
  </page>
  <page>
    <title>太陽系</title>
    <ns>0</ns>
    <id>236</id>
    <revision>
      <id>9236</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9236</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="209" sha1="cgb7fc96e6jvyfsbznvuman3msqyjbk" xml:space="preserve">'''太陽系'''は、[[太陽]]とその周りを回る八つの[[惑星]]や衛星などからなる。最も内側の軌道を[[水星]]が回り、[[金星]]、地球と続く。

[[カテゴリ:太陽系]]</text>
      <sha1>cgb7fc96e6jvyfsbznvuman3msqyjbk</sha1>
    </revision>
  </page>
  <page>
    <title>水銀</title>
    <ns>0</ns>
    <id>237</id>
    <revision>
      <id>9237</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9237</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="265" sha1="lcm6j8kodl8kdeccq2thagmon1sy2xb" xml:space="preserve">'''水銀'''は記号Hgの[[元素]]で、常温で液体の重い有毒な金属である。[[温度計]]や、鉱石から[[金]]を取り出すのに使われてきた。[[日本]]ではその化合物が水俣病を引き起こした。

[[カテゴリ:元素]]</text>
      <sha1>lcm6j8kodl8kdeccq2thagmon1sy2xb</sha1>
    </revision>
  </page>
  <page>
    <title>金</title>
    <ns>0</ns>
    <id>238</id>
    <revision>
      <id>9238</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9238</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="266" sha1="5m1pq4m6mbhhbqm273xzwqvo1rfimnh" xml:space="preserve">'''金'''（きん）は記号Auの[[元素]]で、貨幣や装飾品に使われる黄色い金属である。液体の[[水銀]]に溶ける。[[中国]]は主な産出国で、[[京都市|京都]]には金箔で覆われた寺がある。

[[カテゴリ:元素]]</text>
      <sha1>5m1pq4m6mbhhbqm273xzwqvo1rfimnh</sha1>
    </revision>
  </page>
  <page>
    <title>元素</title>
    <ns>0</ns>
    <id>239</id>
    <revision>
      <id>9239</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9239</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="269" sha1="50v9066golnlttno6jnrviwkjkkufz6" xml:space="preserve">'''元素'''は、陽子の数が同じ原子の種類である。多くは[[金]]のような金属で、[[温度計]]に使われた[[水銀]]もその一つである。ヘリウムは地球より先に[[太陽]]の光から見つかった。

[[カテゴリ:元素]]</text>
      <sha1>50v9066golnlttno6jnrviwkjkkufz6</sha1>
    </revision>
  </page>
  <page>
    <title>温度計</title>
    <ns>0</ns>
    <id>240</id>
    <revision>
      <id>9240</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9240</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="263" sha1="8v75xq08vskyzdlk85cz7cm4sdpp7qn" xml:space="preserve">'''温度計'''は温度を測る器具である。古いものはガラス管に[[水銀]]を入れているが、この[[元素]]には毒性がある。[[緑茶]]や[[コーヒー]]の湯の温度を確かめるのにも使う。

[[カテゴリ:計測機器]]</text>
      <sha1>8v75xq08vskyzdlk85cz7cm4sdpp7qn</sha1>
    </revision>
  </page>
  <page>
    <title>1964年</title>
    <ns>0</ns>
    <id>241</id>
    <revision>
      <id>9241</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9241</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="267" sha1="rwggjg3ykuvfb58xe4jz1858flltjhd" xml:space="preserve">'''1964年'''はうるう年である。10月に[[東京都|東京]]でオリンピックが開かれ、[[京都市|京都]]を通る[[日本]]初の新幹線が開業した。[[プログラミング言語]]のBASICもこの年に生まれた。

[[カテゴリ:年]]</text>
      <sha1>rwggjg3ykuvfb58xe4jz1858flltjhd</sha1>
    </revision>
  </page>
  <page>
    <title>金 (王朝)</title>
    <ns>0</ns>
    <id>242</id>
    <revision>
      <id>9242</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9242</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="289" sha1="mszqvv8yzilern7e4ie4eolvky1uytk" xml:space="preserve">'''金'''（きん）は女真族が建てた王朝で、モンゴルに滅ぼされるまで[[中国]]の北部を支配した。1153年から今の[[北京市|北京]]に都を置いた。皇帝は[[仏教]]を保護し、南の宋から[[茶]]を輸入した。

[[カテゴリ:王朝]]</text>
      <sha1>mszqvv8yzilern7e4ie4eolvky1uytk</sha1>
    </revision>
  </page>
  <page>
    <title>仏教</title>
    <ns>0</ns>
    <id>243</id>
    <revision>
      <id>9243</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9243</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="329" sha1="rnbmefhw0gecr3jon1vrfmcxkpq1lau" xml:space="preserve">'''仏教'''は、インドで釈迦が開いた宗教である。[[中国]]から朝鮮半島を経て[[日本]]に伝わり、[[京都市|京都]]には多くの寺院が建てられた。女真族の王朝である[[金 (王朝)|金]]でも皇帝に保護された。禅の僧は[[茶]]を広めた。

[[カテゴリ:宗教]]</text>
      <sha1>rnbmefhw0gecr3jon1vrfmcxkpq1lau</sha1>
    </revision>
  </page>
  <page>
    <title>金 (曖昧さ回避)</title>
    <ns>0</ns>
    <id>244</id>
    <revision>
      <id>9244</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9244</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="94" sha1="6q0xn5ezl7bkiiq1p4xufw7rilkckir" xml:space="preserve">'''金'''
* [[金]] - 元素の一つ。
* [[金 (王朝)]] - 女真族の王朝。

{{Aimai}}</text>
      <sha1>6q0xn5ezl7bkiiq1p4xufw7rilkckir</sha1>
    </revision>
  </page>
  <page>
    <title>中国</title>
    <ns>0</ns>
    <id>245</id>
    <redirect title="中華人民共和国" />
    <revision>
      <id>9245</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9245</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" sha1="d6mqkdn301k40o25x53hxf08i1ptlv1" xml:space="preserve">#転送 [[中華人民共和国]]</text>
      <sha1>d6mqkdn301k40o25x53hxf08i1ptlv1</sha1>
    </revision>
  </page>
  <page>
    <title>韓国</title>
    <ns>0</ns>
    <id>246</id>
    <redirect title="大韓民国" />
    <revision>
      <id>9246</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9246</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="6jkjx09u3lfqhu9bkc4tt2k6l8ktc13" xml:space="preserve">#転送 [[大韓民国]]</text>
      <sha1>6jkjx09u3lfqhu9bkc4tt2k6l8ktc13</sha1>
    </revision>
  </page>
  <page>
    <title>大麦</title>
    <ns>0</ns>
    <id>247</id>
    <redirect title="オオムギ" />
    <revision>
      <id>9247</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9247</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="krx32ub6kll2q13ce2f1mb6z1q1pfsp" xml:space="preserve">#転送 [[オオムギ]]</text>
      <sha1>krx32ub6kll2q13ce2f1mb6z1q1pfsp</sha1>
    </revision>
  </page>
  <page>
    <title>ニシキヘビ</title>
    <ns>0</ns>
    <id>248</id>
    <redirect title="ニシキヘビ属" />
    <revision>
      <id>9248</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9248</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" sha1="fiv4tre6epvuqdlajt7bhs5rur2pd66" xml:space="preserve">#転送 [[ニシキヘビ属]]</text>
      <sha1>fiv4tre6epvuqdlajt7bhs5rur2pd66</sha1>
    </revision>
  </page>
  <page>
    <title>お茶</title>
    <ns>0</ns>
    <id>249</id>
    <redirect title="茶" />
    <revision>
      <id>9249</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9249</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="15" sha1="fg9jl8d54c8gmlot7wlglv10vl6tvvr" xml:space="preserve">#転送 [[茶]]</text>
      <sha1>fg9jl8d54c8gmlot7wlglv10vl6tvvr</sha1>
    </revision>
  </page>
  <page>
    <title>珈琲</title>
    <ns>0</ns>
    <id>250</id>
    <redirect title="コーヒー" />
    <revision>
      <id>9250</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9250</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" sha1="6gkj8w2wbcvv1wngmvsmv5akrvl1x4r" xml:space="preserve">#転送 [[コーヒー]]</text>
      <sha1>6gkj8w2wbcvv1wngmvsmv5akrvl1x4r</sha1>
    </revision>
  </page>
  <page>
    <title>Category:茶</title>
    <ns>14</ns>
    <id>251</id>
    <revision>
      <id>9251</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9251</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="23" sha1="hyt1m2krpnpxmv8x5kqi52zqokwo6x3" xml:space="preserve">[[カテゴリ:飲料]]</text>
      <sha1>hyt1m2krpnpxmv8x5kqi52zqokwo6x3</sha1>
    </revision>
  </page>
  <page>
    <title>Category:飲料</title>
    <ns>14</ns>
    <id>252</id>
    <revision>
      <id>9252</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9252</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" sha1="m46eye1120p9mlubqfpi3mf3f83fryu" xml:space="preserve">[[カテゴリ:食文化]]</text>
      <sha1>m46eye1120p9mlubqfpi3mf3f83fryu</sha1>
    </revision>
  </page>
  <page>
    <title>Category:作物</title>
    <ns>14</ns>
    <id>253</id>
    <revision>
      <id>9253</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9253</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" sha1="m46eye1120p9mlubqfpi3mf3f83fryu" xml:space="preserve">[[カテゴリ:食文化]]</text>
      <sha1>m46eye1120p9mlubqfpi3mf3f83fryu</sha1>
    </revision>
  </page>
  <page>
    <title>Category:惑星</title>
    <ns>14</ns>
    <id>254</id>
    <revision>
      <id>9254</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9254</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" sha1="nrn2p4roc9hb8j8l83duzz3mvfjdltr" xml:space="preserve">[[カテゴリ:太陽系]]</text>
      <sha1>nrn2p4roc9hb8j8l83duzz3mvfjdltr</sha1>
    </revision>
  </page>
  <page>
    <title>Category:プログラミング言語</title>
    <ns>14</ns>
    <id>255</id>
    <revision>
      <id>9255</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9255</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="35" sha1="qh19d27ohtdze9egrh6ysfgly732shc" xml:space="preserve">[[カテゴリ:ソフトウェア]]</text>
      <sha1>qh19d27ohtdze9egrh6ysfgly732shc</sha1>
    </revision>
  </page>
  <page>
    <title>Category:アジアの国</title>
    <ns>14</ns>
    <id>256</id>
    <revision>
      <id>9256</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <origin>9256</origin>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" sha1="7o69x83xnueznfxswm8wg2ha778fsdg" xml:space="preserve">[[カテゴリ:国]]</text>
      <sha1>7o69x83xnueznfxswm8wg2ha778fsdg</sha1>
    </revision>
  </page>
</mediawiki>
