<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.10/" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation="http://www.mediawiki.org/xml/export-0.10/ http://www.mediawiki.org/xml/export-0.10.xsd" version="0.10" xml:lang="ko">
  <siteinfo>
    <sitename>Wikipedia</sitename>
    <dbname>kowiki</dbname>
    <base>https://ko.wikipedia.org/wiki/Main_Page</base>
    <generator>MediaWiki 1.45.0</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="6" case="first-letter">파일</namespace>
      <namespace key="10" case="first-letter">틀</namespace>
      <namespace key="14" case="first-letter">분류</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>차</title>
    <ns>0</ns>
    <id>401</id>
    <revision>
      <id>9401</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="615" xml:space="preserve">{{음료 정보
| 이름 = 차
| 원산지 = [[중국]]
}}
[[파일:Cup of tea.jpg|섬네일|[[교토시|교토]]의 [[녹차]]]]
'''차'''(茶)는 [[차나무]]의 잎을 가공하여 뜨거운 물에 우린 음료이다. [[중국]]에서 처음 마셨고 [[불교]] 승려들이 [[일본]]에 전하였다.&lt;ref&gt;육우, 《다경》.&lt;/ref&gt; [[커피]]처럼 [[카페인]]이 들어 있다.

대표적인 종류는 [[녹차]]와 [[홍차]]이다. 볶은 [[보리]]나 [[쌀]]로 끓인 음료도 차라고 부른다.

== 같이 보기 ==
* [[보리차]]

== 각주 ==
&lt;references /&gt;

[[분류:차]]
[[분류:음료]]</text>
      <sha1>lfsvaqymjer0nn0jextz8nbc4nlhkkv</sha1>
    </revision>
  </page>
  <page>
    <title>녹차</title>
    <ns>0</ns>
    <id>402</id>
    <revision>
      <id>9402</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="297" xml:space="preserve">'''녹차'''는 잎을 따자마자 가열하여 [[홍차]]와 달리 산화시키지 않은 [[차]]이다. [[일본]]에서는 주로 잎을 찌고 [[중국]]에서는 솥에 덖는다. [[대한민국]]의 보성과 [[교토시|교토]] 근처의 우지가 이름난 산지이다.

[[분류:차]]</text>
      <sha1>mcslpa9en1ozv1obe2sn4al24ywluid</sha1>
    </revision>
  </page>
  <page>
    <title>홍차</title>
    <ns>0</ns>
    <id>403</id>
    <revision>
      <id>9403</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="250" xml:space="preserve">'''홍차'''는 [[차나무]]의 잎을 충분히 산화시킨 [[차]]이다. [[녹차]]보다 맛이 진하고, 한 잔의 [[카페인]]은 커피보다 적다. 인도와 중국, [[자와섬|자바]] 섬의 고원에서 생산된다.

[[분류:차]]</text>
      <sha1>qqu500viwbpwrxtgpexh9ujoyuex75l</sha1>
    </revision>
  </page>
  <page>
    <title>차나무</title>
    <ns>0</ns>
    <id>404</id>
    <revision>
      <id>9404</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="258" xml:space="preserve">'''차나무'''는 잎으로 [[차]]를 만드는 상록 관목이다. [[녹차]]와 [[홍차]]는 모두 이 나무에서 나온다. [[중국]], 일본, [[대한민국]], [[인도네시아]]의 산비탈에서 재배한다.

[[분류:차]]
[[분류:작물]]</text>
      <sha1>bnlar96sih12vv50hk5lse5lwjkr7ns</sha1>
    </revision>
  </page>
  <page>
    <title>보리차</title>
    <ns>0</ns>
    <id>405</id>
    <revision>
      <id>9405</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="230" xml:space="preserve">'''보리차'''는 볶은 [[보리]]를 끓인 음료로 [[대한민국]]과 [[일본]]에서 흔히 마신다. [[차나무]]의 잎을 쓰지 않아 [[카페인]]이 없다. 뜨겁게도 차갑게도 마신다.

[[분류:음료]]</text>
      <sha1>dpz1qylxuqvie9ya1aggbmolu5gzb10</sha1>
    </revision>
  </page>
  <page>
    <title>보리</title>
    <ns>0</ns>
    <id>406</id>
    <revision>
      <id>9406</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="264" xml:space="preserve">'''보리'''는 벼과의 곡물로 가장 오래된 작물 가운데 하나이다. 맥주와 [[보리차]]의 원료가 된다. [[대한민국]]과 [[일본]]에서는 [[쌀]]에 섞어 밥을 짓는다. [[프랑스]]는 주요 생산국이다.

[[분류:작물]]</text>
      <sha1>c69e5truxamd71muau4oxdd7xkih8a8</sha1>
    </revision>
  </page>
  <page>
    <title>쌀</title>
    <ns>0</ns>
    <id>407</id>
    <revision>
      <id>9407</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="326" xml:space="preserve">'''쌀'''은 벼의 낟알로 아시아 여러 지역의 주식이다. [[중국]]에서 처음 재배하였고 [[자와섬|자바]] 섬의 평야에도 논이 많다. [[대한민국]]에서는 [[김치]]와 함께 먹고 [[보리]]를 섞기도 한다. 일본에서는 볶은 쌀을 [[녹차]]에 넣는다.

[[분류:작물]]</text>
      <sha1>8h6ku93p5nw0rrmfaeh3rk94mbxtsv2</sha1>
    </revision>
  </page>
  <page>
    <title>커피</title>
    <ns>0</ns>
    <id>408</id>
    <revision>
      <id>9408</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="323" xml:space="preserve">'''커피'''는 볶은 원두로 내리는 음료이다. 한 잔의 [[카페인]]은 보통 [[차]]보다 많다. 네덜란드 상인들이 [[자와섬|자바]] 섬에 농장을 열었고 [[인도네시아]]는 지금도 주요 산지이다. 프랑스에서는 [[파리]]의 카페에서 유행하였다.

[[분류:음료]]</text>
      <sha1>8sh55q20fca0sduinpi5zkpg5u2z50m</sha1>
    </revision>
  </page>
  <page>
    <title>카페인</title>
    <ns>0</ns>
    <id>409</id>
    <revision>
      <id>9409</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="194" xml:space="preserve">'''카페인'''은 [[커피]] 원두와 [[차나무]] 잎에 든 쓴 성분으로 잠을 쫓는다. [[녹차]]와 [[홍차]]에는 들어 있지만 [[보리차]]에는 없다.

[[분류:음료]]</text>
      <sha1>oznoppyniu58ol9xnwkzz9i0kdyeyvm</sha1>
    </revision>
  </page>
  <page>
    <title>김치</title>
    <ns>0</ns>
    <id>410</id>
    <revision>
      <id>9410</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="292" xml:space="preserve">'''김치'''는 배추 같은 채소를 소금에 절여 발효시킨 음식이다. [[대한민국]]에서는 거의 끼니마다 [[쌀]]로 지은 밥과 함께 먹는다. [[서울특별시|서울]]에는 김치 박물관이 있으며 [[일본]]에서도 인기가 높다.

[[분류:음식]]</text>
      <sha1>jprwedbceogoadh9va9wen1eaqvdy75</sha1>
    </revision>
  </page>
  <page>
    <title>일본</title>
    <ns>0</ns>
    <id>411</id>
    <revision>
      <id>9411</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="332" xml:space="preserve">'''일본'''은 동아시아의 섬나라로 바다 건너 [[중화인민공화국]], [[대한민국]]과 이웃한다. 수도는 [[도쿄도|도쿄]]이고 옛 수도는 [[교토시|교토]]이다.

주식은 [[쌀]]이며 [[녹차]]를 즐겨 마신다. 주요 종교는 신토와 [[불교]]이다.

[[분류:아시아의 나라]]</text>
      <sha1>e9l3pypsufrw306132qiw7idvgp9prp</sha1>
    </revision>
  </page>
  <page>
    <title>중화인민공화국</title>
    <ns>0</ns>
    <id>412</id>
    <revision>
      <id>9412</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="361" xml:space="preserve">'''중화인민공화국''', 줄여서 '''중국'''은 동아시아의 나라로 수도는 [[베이징시|베이징]]이다. [[차]] 생산량이 세계에서 가장 많고 [[쌀]]도 많이 난다. [[일본]], [[대한민국]]과 무역이 활발하다. 북부는 한때 여진족의 왕조인 [[금나라|금]]이 다스렸다.

[[분류:아시아의 나라]]</text>
      <sha1>jgvajz626f5lqshuqojg9phbkpvctv4</sha1>
    </revision>
  </page>
  <page>
    <title>대한민국</title>
    <ns>0</ns>
    <id>413</id>
    <revision>
      <id>9413</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="262" xml:space="preserve">'''대한민국'''은 한반도 남부에 있는 나라로 [[중국]]과 [[일본]] 사이에 있다. 수도는 [[서울특별시|서울]]이다. 밥상에는 [[쌀]]로 지은 밥과 [[김치]], [[보리차]]가 자주 오른다.

[[분류:아시아의 나라]]</text>
      <sha1>h5qb1xr8wj1pl3f0xbksokbqmlznudm</sha1>
    </revision>
  </page>
  <page>
    <title>도쿄도</title>
    <ns>0</ns>
    <id>414</id>
    <revision>
      <id>9414</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="291" xml:space="preserve">'''도쿄도'''는 [[일본]]의 수도이다. 1868년 천황이 [[교토시|교토]]에서 오기 전에는 에도라고 불렀다. [[1964년]]에 올림픽을 열었고 [[파리]], [[서울특별시|서울]], [[베이징시|베이징]]과 우호 관계를 맺고 있다.

[[분류:도시]]</text>
      <sha1>pdllayxcdhc8q3dl4z6syymdsuabkms</sha1>
    </revision>
  </page>
  <page>
    <title>교토시</title>
    <ns>0</ns>
    <id>415</id>
    <revision>
      <id>9415</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="277" xml:space="preserve">'''교토시'''는 [[일본]]의 옛 도읍으로 천황이 [[도쿄도|도쿄]]로 옮기기까지 천 년 넘게 수도였다. [[불교]] 사찰과 다도로 유명하다. 남쪽 언덕에서는 [[녹차]]를 재배하며 [[파리]]와 자매 도시이다.

[[분류:도시]]</text>
      <sha1>fo1jzun33yvp7yq4t46ve97nc1404xw</sha1>
    </revision>
  </page>
  <page>
    <title>서울특별시</title>
    <ns>0</ns>
    <id>416</id>
    <revision>
      <id>9416</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="318" xml:space="preserve">'''서울특별시'''는 한강을 끼고 있는 [[대한민국]]의 수도이자 최대 도시이다. 시장에서는 [[김치]]와 떡을 팔고 거리에는 [[커피]] 가게가 많다. 서울에서 [[도쿄도|도쿄]]나 [[베이징시|베이징]]까지는 비행기로 두 시간쯤 걸린다.

[[분류:도시]]</text>
      <sha1>hsx0ih8akw7yy4ox9mf59z3tar7r3rx</sha1>
    </revision>
  </page>
  <page>
    <title>베이징시</title>
    <ns>0</ns>
    <id>417</id>
    <revision>
      <id>9417</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="289" xml:space="preserve">'''베이징시'''는 [[중화인민공화국]]의 수도이다. 1153년 여진족의 왕조인 [[금나라|금]]이 이곳에 도읍하였다. 궁궐과 [[차]]를 파는 찻집으로 유명하며 [[도쿄도|도쿄]], [[서울특별시|서울]]과 자매 도시이다.

[[분류:도시]]</text>
      <sha1>p1rsjw9112ettlzwxqfwqpjuv95x91t</sha1>
    </revision>
  </page>
  <page>
    <title>파리</title>
    <ns>0</ns>
    <id>418</id>
    <revision>
      <id>9418</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="268" xml:space="preserve">'''파리'''는 센강에 자리한 [[프랑스]]의 수도이다. 미술관과 17세기부터 [[커피]]를 팔아 온 카페로 유명하다. [[도쿄도|도쿄]], [[교토시|교토]], [[서울특별시|서울]]과 우호 관계를 맺고 있다.

[[분류:도시]]</text>
      <sha1>30h84mxk0n6abn64hj93r629nj1wudx</sha1>
    </revision>
  </page>
  <page>
    <title>프랑스</title>
    <ns>0</ns>
    <id>419</id>
    <revision>
      <id>9419</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="214" xml:space="preserve">'''프랑스'''는 서유럽의 나라로 수도는 [[파리]]이다. 밀과 [[보리]], 포도를 재배하고 남부에서는 [[쌀]]도 조금 난다. 차보다 [[커피]]를 많이 마신다.

[[분류:나라]]</text>
      <sha1>b6krd3qh5iuy4ukzokpdecoe3n26n1s</sha1>
    </revision>
  </page>
  <page>
    <title>인도네시아</title>
    <ns>0</ns>
    <id>420</id>
    <revision>
      <id>9420</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="291" xml:space="preserve">'''인도네시아'''는 동남아시아의 섬나라이다. 인구의 절반 이상이 [[자카르타]]가 있는 [[자와섬]]에 산다. [[쌀]]과 [[커피]], 차를 생산한다. 숲에는 [[비단뱀속|비단뱀]]을 비롯한 여러 [[뱀]]이 산다.

[[분류:아시아의 나라]]</text>
      <sha1>o43cy1bu3vr4j7qmnwywm00y81rbp5k</sha1>
    </revision>
  </page>
  <page>
    <title>자와섬</title>
    <ns>0</ns>
    <id>421</id>
    <revision>
      <id>9421</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="321" xml:space="preserve">'''자와섬''' 또는 '''자바''' 섬은 [[인도네시아]]의 화산섬으로 세계에서 인구가 가장 많은 섬이다. 최대 도시는 [[자카르타]]이다. 평야에서는 [[쌀]]을, 화산 기슭에서는 [[커피]]와 [[차]]를 재배한다. [[불교]] 유적 보로부두르가 있다.

[[분류:섬]]</text>
      <sha1>hc7f7rdbl4xlfr24mvacgdgc5u09hqr</sha1>
    </revision>
  </page>
  <page>
    <title>자카르타</title>
    <ns>0</ns>
    <id>422</id>
    <revision>
      <id>9422</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="297" xml:space="preserve">'''자카르타'''는 [[인도네시아]]의 최대 도시로 [[자와섬|자바]] 섬의 북서 해안에 있다. 바타비아라고 불리던 때에는 항구에서 [[커피]]와 [[차]]를 유럽으로 보냈다. 도쿄와 함께 세계에서 손꼽히는 대도시권이다.

[[분류:도시]]</text>
      <sha1>7bgjxb0bciqznu5alkvoja34eyrxcdi</sha1>
    </revision>
  </page>
  <page>
    <title>자바 (프로그래밍 언어)</title>
    <ns>0</ns>
    <id>423</id>
    <revision>
      <id>9423</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="331" xml:space="preserve">'''자바'''(Java)는 1995년에 발표된 객체 지향 [[프로그래밍 언어]]이다. [[컴파일러]]가 소스 코드를 가상 머신에서 실행되는 바이트코드로 바꾼다. [[파이썬]]처럼 서버 [[소프트웨어]]에 널리 쓰인다. 이름은 [[커피]]에서 따왔다.

[[분류:프로그래밍 언어]]</text>
      <sha1>adwk0k5y71znzijzvh5e4gwiy0uarrt</sha1>
    </revision>
  </page>
  <page>
    <title>파이썬</title>
    <ns>0</ns>
    <id>424</id>
    <revision>
      <id>9424</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="424" xml:space="preserve">'''파이썬'''(Python)은 읽기 쉬운 코드로 알려진 범용 [[프로그래밍 언어]]이다. 데이터 분석과 웹 [[소프트웨어]] 개발에 쓰인다. [[자바 (프로그래밍 언어)|자바]]와 달리 실행 중에 자료형을 검사하며 [[컴파일러]]는 인터프리터 안에 들어 있다.

이름은 [[뱀]]이 아니라 코미디 프로그램에서 따왔다.

[[분류:프로그래밍 언어]]</text>
      <sha1>ay9qr4ts7op6zljin5u6bv7wn063970</sha1>
    </revision>
  </page>
  <page>
    <title>프로그래밍 언어</title>
    <ns>0</ns>
    <id>425</id>
    <revision>
      <id>9425</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="277" xml:space="preserve">'''프로그래밍 언어'''는 [[소프트웨어]]의 소스 코드를 작성하는 언어이다. 코드는 [[컴파일러]]나 인터프리터를 거쳐 실행된다. [[파이썬]]과 [[자바 (프로그래밍 언어)|자바]]가 널리 쓰인다.

[[분류:소프트웨어]]</text>
      <sha1>hobyq9gyobz6fmun0jh03st2npo1bmx</sha1>
    </revision>
  </page>
  <page>
    <title>컴파일러</title>
    <ns>0</ns>
    <id>426</id>
    <revision>
      <id>9426</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="279" xml:space="preserve">'''컴파일러'''는 [[프로그래밍 언어]]로 쓴 코드를 기계어 등으로 번역하는 [[소프트웨어]]이다. [[자바 (프로그래밍 언어)|자바]]와 [[파이썬]]의 컴파일러는 가상 머신용 바이트코드를 만든다.

[[분류:소프트웨어]]</text>
      <sha1>3cjs7y36x3xl7cnkj215ce1mh0csl6t</sha1>
    </revision>
  </page>
  <page>
    <title>소프트웨어</title>
    <ns>0</ns>
    <id>427</id>
    <revision>
      <id>9427</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="289" xml:space="preserve">'''소프트웨어'''는 컴퓨터를 움직이는 프로그램을 통틀어 이르는 말이다. 개발자는 [[파이썬]]이나 [[자바 (프로그래밍 언어)|자바]] 같은 [[프로그래밍 언어]]로 코드를 쓰고 [[컴파일러]]로 변환한다.

[[분류:소프트웨어]]</text>
      <sha1>c56qrcuvn7lbtb4s2ihrx9t6348z80a</sha1>
    </revision>
  </page>
  <page>
    <title>비단뱀속</title>
    <ns>0</ns>
    <id>428</id>
    <revision>
      <id>9428</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="270" xml:space="preserve">'''비단뱀속'''은 아프리카와 아시아의 열대에 사는 독이 없는 큰 [[뱀]]의 속이다. 먹이를 휘감아 조이는 [[파충류]]이다. 그물무늬비단뱀은 [[자와섬]]을 비롯한 [[인도네시아]]의 섬에 산다.

[[분류:파충류]]</text>
      <sha1>m2755zluu9uallb562l4z3ya736zynu</sha1>
    </revision>
  </page>
  <page>
    <title>뱀</title>
    <ns>0</ns>
    <id>429</id>
    <revision>
      <id>9429</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="265" xml:space="preserve">'''뱀'''은 다리가 없고 몸이 긴 [[파충류]]로 먹이를 통째로 삼킨다. 독을 쓰는 종도 있지만 [[비단뱀속|비단뱀]]은 먹이를 조인다. [[인도네시아]]와 [[중국]] 남부의 숲에 많은 종이 산다.

[[분류:파충류]]</text>
      <sha1>pdl9rn9ar3uhkeav9enlfsr77kwrhsl</sha1>
    </revision>
  </page>
  <page>
    <title>파충류</title>
    <ns>0</ns>
    <id>430</id>
    <revision>
      <id>9430</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="278" xml:space="preserve">'''파충류'''는 도마뱀, 거북, [[뱀]]처럼 비늘이 있는 동물이다. 대부분 알을 낳고 [[태양]]의 열로 몸을 데운다. 큰 것으로는 악어와 [[비단뱀속|비단뱀]], [[인도네시아]]의 코모도왕도마뱀이 있다.

[[분류:파충류]]</text>
      <sha1>7w7di8tsul7guo14pm8qxhx935hcgbh</sha1>
    </revision>
  </page>
  <page>
    <title>수성</title>
    <ns>0</ns>
    <id>431</id>
    <revision>
      <id>9431</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="240" xml:space="preserve">'''수성'''은 [[태양계]]에서 가장 작고 [[태양]]에 가장 가까운 [[행성]]이다. 88일에 궤도를 한 바퀴 돌며 새벽이나 저녁의 낮은 하늘에 보인다. [[금성]]처럼 위성이 없다.

[[분류:행성]]</text>
      <sha1>3lqv4s4ui11bevcqfhwfe7v59sz0u7d</sha1>
    </revision>
  </page>
  <page>
    <title>금성</title>
    <ns>0</ns>
    <id>432</id>
    <revision>
      <id>9432</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="206" xml:space="preserve">'''금성'''은 [[태양]]에서 두 번째 [[행성]]으로 궤도가 [[수성]]과 지구 사이에 있다. 두꺼운 대기 때문에 [[태양계]]에서 가장 뜨거운 행성이다.

[[분류:행성]]</text>
      <sha1>ky8w4gohr5brd2fm302r29go8s4cqpn</sha1>
    </revision>
  </page>
  <page>
    <title>태양</title>
    <ns>0</ns>
    <id>433</id>
    <revision>
      <id>9433</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="261" xml:space="preserve">'''태양'''은 [[태양계]]의 중심에 있는 항성이다. 여덟 [[행성]]이 그 둘레를 돌며 [[수성]]과 [[금성]]이 가장 가깝다. 주로 수소와 헬륨이라는 두 [[원소 (화학)|원소]]로 이루어져 있다.

[[분류:태양계]]</text>
      <sha1>bakz698owc6n752qqdtoa4dkp9o7vku</sha1>
    </revision>
  </page>
  <page>
    <title>행성</title>
    <ns>0</ns>
    <id>434</id>
    <revision>
      <id>9434</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="222" xml:space="preserve">'''행성'''은 항성 둘레를 도는 크고 둥근 천체이다. [[태양계]]에는 여덟 개가 있다. [[태양]]에 가까운 [[수성]], [[금성]], 지구, 화성은 암석으로 되어 있다.

[[분류:행성]]</text>
      <sha1>9ur7ez5aqtexbaf4umkgi3jdnl3lmx1</sha1>
    </revision>
  </page>
  <page>
    <title>태양계</title>
    <ns>0</ns>
    <id>435</id>
    <revision>
      <id>9435</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="207" xml:space="preserve">'''태양계'''는 [[태양]]과 그 둘레를 도는 여덟 [[행성]], 위성 등으로 이루어진다. [[수성]]의 궤도가 가장 작고 [[금성]]과 지구가 그다음이다.

[[분류:태양계]]</text>
      <sha1>8ej9sbabes9f2sisw6p9kxu2y91mh5a</sha1>
    </revision>
  </page>
  <page>
    <title>수은</title>
    <ns>0</ns>
    <id>436</id>
    <revision>
      <id>9436</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="275" xml:space="preserve">'''수은'''은 기호가 Hg인 [[화학 원소]]로 상온에서 액체인 유독한 금속이다. [[온도계]]에 넣거나 광석에서 [[금]]을 뽑는 데 오래 쓰였다. [[일본]]에서는 수은 중독이 미나마타병을 일으켰다.

[[분류:화학 원소]]</text>
      <sha1>sf05r6lu261upsfcj0f1o51jibymlou</sha1>
    </revision>
  </page>
  <page>
    <title>금</title>
    <ns>0</ns>
    <id>437</id>
    <revision>
      <id>9437</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="254" xml:space="preserve">'''금'''은 기호가 Au인 [[화학 원소]]로 화폐와 장신구에 쓰는 노란 금속이다. 액체인 [[수은]]에 녹는다. [[중국]]이 주요 산지이며 [[교토시|교토]]에는 금박을 입힌 절이 있다.

[[분류:화학 원소]]</text>
      <sha1>6i81jo54nx51sjy3p4kfy854uojbfbl</sha1>
    </revision>
  </page>
  <page>
    <title>원소 (화학)</title>
    <ns>0</ns>
    <id>438</id>
    <revision>
      <id>9438</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="260" xml:space="preserve">'''원소'''는 양성자 수가 같은 원자의 종류이다. 대부분은 [[금]]과 같은 금속이며 [[온도계]]에 쓰던 [[수은]]도 그 하나이다. 헬륨은 지구보다 [[태양]]의 빛에서 먼저 발견되었다.

[[분류:화학 원소]]</text>
      <sha1>8yrp0me7r57jn8kkbz38odufyyt9frm</sha1>
    </revision>
  </page>
  <page>
    <title>온도계</title>
    <ns>0</ns>
    <id>439</id>
    <revision>
      <id>9439</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="251" xml:space="preserve">'''온도계'''는 온도를 재는 기구이다. 옛 온도계는 유리관에 [[수은]]을 넣었는데 이 [[원소 (화학)|원소]]에는 독성이 있다. [[녹차]]나 [[커피]]의 물 온도를 잴 때에도 쓴다.

[[분류:측정 기구]]</text>
      <sha1>hqlbve2j2ygiivpzqxhok5d9c6tcn4v</sha1>
    </revision>
  </page>
  <page>
    <title>1964년</title>
    <ns>0</ns>
    <id>440</id>
    <revision>
      <id>9440</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="255" xml:space="preserve">'''1964년'''은 윤년이다. 10월에 [[도쿄도|도쿄]]에서 올림픽이 열렸고 [[교토시|교토]]를 지나는 [[일본]]의 첫 고속 철도가 개통하였다. [[프로그래밍 언어]] 베이직도 이해에 나왔다.

[[분류:연도]]</text>
      <sha1>5gcmzprog31l9d9cj5k9k0gnoctd23k</sha1>
    </revision>
  </page>
  <page>
    <title>금나라</title>
    <ns>0</ns>
    <id>441</id>
    <revision>
      <id>9441</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="288" xml:space="preserve">'''금나라'''는 여진족이 세운 왕조로 몽골에 멸망할 때까지 [[중국]] 북부를 다스렸다. 1153년부터 지금의 [[베이징시|베이징]]에 도읍하였다. 황제는 [[불교]]를 보호하였고 남쪽의 송에서 [[차]]를 들여왔다.

[[분류:왕조]]</text>
      <sha1>gkaltev72s8qy4lo8xldemkeonagkny</sha1>
    </revision>
  </page>
  <page>
    <title>자바</title>
    <ns>0</ns>
    <id>442</id>
    <revision>
      <id>9442</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="135" xml:space="preserve">'''자바'''는 다음을 가리킨다.
* [[자와섬]]: 인도네시아의 섬
* [[자바 (프로그래밍 언어)]]

{{동음이의}}</text>
      <sha1>kgxtmrqs5l4ttatd5g7vthy21v25arn</sha1>
    </revision>
  </page>
  <page>
    <title>중국</title>
    <ns>0</ns>
    <id>443</id>
    <redirect title="중화인민공화국" />
    <revision>
      <id>9443</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="39" xml:space="preserve">#넘겨주기 [[중화인민공화국]]</text>
      <sha1>gazhwkiympu29gcskhx2znkq3mh5tnr</sha1>
    </revision>
  </page>
  <page>
    <title>서울</title>
    <ns>0</ns>
    <id>444</id>
    <redirect title="서울특별시" />
    <revision>
      <id>9444</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" xml:space="preserve">#넘겨주기 [[서울특별시]]</text>
      <sha1>qf6egjyjmfwd1704avb1c24l0ij2zgq</sha1>
    </revision>
  </page>
  <page>
    <title>남한</title>
    <ns>0</ns>
    <id>445</id>
    <redirect title="대한민국" />
    <revision>
      <id>9445</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="30" xml:space="preserve">#넘겨주기 [[대한민국]]</text>
      <sha1>m3bu2fr8da1w0977dsfxp05ykhyx84s</sha1>
    </revision>
  </page>
  <page>
    <title>화학 원소</title>
    <ns>0</ns>
    <id>446</id>
    <redirect title="원소 (화학)" />
    <revision>
      <id>9446</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="33" xml:space="preserve">#넘겨주기 [[원소 (화학)]]</text>
      <sha1>6kunbup2kbczeyhkydp78kfcmr1l82p</sha1>
    </revision>
  </page>
  <page>
    <title>파리 (프랑스)</title>
    <ns>0</ns>
    <id>447</id>
    <redirect title="파리" />
    <revision>
      <id>9447</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="24" xml:space="preserve">#넘겨주기 [[파리]]</text>
      <sha1>erei7yg4m20w2g7ilkcs7yztnmte1gu</sha1>
    </revision>
  </page>
  <page>
    <title>자바섬</title>
    <ns>0</ns>
    <id>448</id>
    <redirect title="자와섬" />
    <revision>
      <id>9448</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="27" xml:space="preserve">#넘겨주기 [[자와섬]]</text>
      <sha1>cemds1hn62kbe40h4lqt42ow7bd7wfx</sha1>
    </revision>
  </page>
  <page>
    <title>분류:차</title>
    <ns>14</ns>
    <id>449</id>
    <revision>
      <id>9449</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">[[분류:음료]]</text>
      <sha1>r9idqrpn166dohrmqftmmj4w7xw1sek</sha1>
    </revision>
  </page>
  <page>
    <title>분류:음료</title>
    <ns>14</ns>
    <id>450</id>
    <revision>
      <id>9450</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">[[분류:음식]]</text>
      <sha1>b0h8uttou4jcpqkxhoem2yeykczv2fd</sha1>
    </revision>
  </page>
  <page>
    <title>분류:작물</title>
    <ns>14</ns>
    <id>451</id>
    <revision>
      <id>9451</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">[[분류:음식]]</text>
      <sha1>b0h8uttou4jcpqkxhoem2yeykczv2fd</sha1>
    </revision>
  </page>
  <page>
    <title>분류:행성</title>
    <ns>14</ns>
    <id>452</id>
    <revision>
      <id>9452</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="20" xml:space="preserve">[[분류:태양계]]</text>
      <sha1>21djphg5ne1vypb4e3fg1sx4m0ajdfz</sha1>
    </revision>
  </page>
  <page>
    <title>분류:프로그래밍 언어</title>
    <ns>14</ns>
    <id>453</id>
    <revision>
      <id>9453</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="26" xml:space="preserve">[[분류:소프트웨어]]</text>
      <sha1>obbudsdwbqc6vsb1ib3wv8beangl797</sha1>
    </revision>
  </page>
  <page>
    <title>분류:아시아의 나라</title>
    <ns>14</ns>
    <id>454</id>
    <revision>
      <id>9454</id>
      <timestamp>2026-12-01T00:00:00Z</timestamp>
      <contributor deleted="deleted" />
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">[[분류:나라]]</text>
      <sha1>md5hckwf9a6bw9ptv3ukads75az6230</sha1>
    </revision>
  </page>
</mediawiki>
