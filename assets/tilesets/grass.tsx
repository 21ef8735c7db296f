<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="grass" tilewidth="96" tileheight="96" tilecount="224" columns="14">
 <image source="grass.png" width="1344" height="1536" />
 <tile id="0">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="picture" value="3333" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="picture" value="3330" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="picture" value="3303" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="picture" value="3300" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="picture" value="3033" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="picture" value="3030" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="picture" value="3003" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="picture" value="3000" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="picture" value="0333" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="picture" value="0330" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="picture" value="0303" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="picture" value="0300" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="picture" value="0033" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="picture" value="0030" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="picture" value="0003" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="picture" value="3330" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="picture" value="3303" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="picture" value="3300" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="picture" value="3033" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="picture" value="3030" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="picture" value="3003" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="picture" value="3000" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="picture" value="0333" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="picture" value="0330" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="picture" value="0303" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="picture" value="0300" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="picture" value="0033" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="picture" value="0030" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="picture" value="0003" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="picture" value="3330" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="picture" value="3303" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="picture" value="3300" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="picture" value="3033" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="picture" value="3030" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="picture" value="3003" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="picture" value="3000" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="picture" value="0333" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="picture" value="0330" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="picture" value="0303" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="picture" value="0300" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="picture" value="0033" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="picture" value="0030" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="picture" value="0003" />
  </properties>
 </tile>
 <tile id="56" probability="0">
  <properties>
   <property name="picture" value="0001" />
  </properties>
 </tile>
 <tile id="57" probability="0">
  <properties>
   <property name="picture" value="0002" />
  </properties>
 </tile>
 <tile id="58" probability="0">
  <properties>
   <property name="picture" value="0010" />
  </properties>
 </tile>
 <tile id="59" probability="0">
  <properties>
   <property name="picture" value="0011" />
  </properties>
 </tile>
 <tile id="60" probability="0">
  <properties>
   <property name="picture" value="0012" />
  </properties>
 </tile>
 <tile id="61" probability="0">
  <properties>
   <property name="picture" value="0020" />
  </properties>
 </tile>
 <tile id="62" probability="0">
  <properties>
   <property name="picture" value="0021" />
  </properties>
 </tile>
 <tile id="63" probability="0">
  <properties>
   <property name="picture" value="0022" />
  </properties>
 </tile>
 <tile id="64" probability="0">
  <properties>
   <property name="picture" value="0100" />
  </properties>
 </tile>
 <tile id="65" probability="0">
  <properties>
   <property name="picture" value="0101" />
  </properties>
 </tile>
 <tile id="66" probability="0">
  <properties>
   <property name="picture" value="0102" />
  </properties>
 </tile>
 <tile id="67" probability="0">
  <properties>
   <property name="picture" value="0110" />
  </properties>
 </tile>
 <tile id="68" probability="0">
  <properties>
   <property name="picture" value="0111" />
  </properties>
 </tile>
 <tile id="69" probability="0">
  <properties>
   <property name="picture" value="0112" />
  </properties>
 </tile>
 <tile id="70" probability="0">
  <properties>
   <property name="picture" value="0113" />
  </properties>
 </tile>
 <tile id="71" probability="0">
  <properties>
   <property name="picture" value="0120" />
  </properties>
 </tile>
 <tile id="72" probability="0">
  <properties>
   <property name="picture" value="0121" />
  </properties>
 </tile>
 <tile id="73" probability="0">
  <properties>
   <property name="picture" value="0122" />
  </properties>
 </tile>
 <tile id="74" probability="0">
  <properties>
   <property name="picture" value="0123" />
  </properties>
 </tile>
 <tile id="75" probability="0">
  <properties>
   <property name="picture" value="0200" />
  </properties>
 </tile>
 <tile id="76" probability="0">
  <properties>
   <property name="picture" value="0201" />
  </properties>
 </tile>
 <tile id="77" probability="0">
  <properties>
   <property name="picture" value="0202" />
  </properties>
 </tile>
 <tile id="78" probability="0">
  <properties>
   <property name="picture" value="0210" />
  </properties>
 </tile>
 <tile id="79" probability="0">
  <properties>
   <property name="picture" value="0211" />
  </properties>
 </tile>
 <tile id="80" probability="0">
  <properties>
   <property name="picture" value="0212" />
  </properties>
 </tile>
 <tile id="81" probability="0">
  <properties>
   <property name="picture" value="0213" />
  </properties>
 </tile>
 <tile id="82" probability="0">
  <properties>
   <property name="picture" value="0220" />
  </properties>
 </tile>
 <tile id="83" probability="0">
  <properties>
   <property name="picture" value="0221" />
  </properties>
 </tile>
 <tile id="84" probability="0">
  <properties>
   <property name="picture" value="0222" />
  </properties>
 </tile>
 <tile id="85" probability="0">
  <properties>
   <property name="picture" value="0223" />
  </properties>
 </tile>
 <tile id="86" probability="0">
  <properties>
   <property name="picture" value="1000" />
  </properties>
 </tile>
 <tile id="87" probability="0">
  <properties>
   <property name="picture" value="1001" />
  </properties>
 </tile>
 <tile id="88" probability="0">
  <properties>
   <property name="picture" value="1002" />
  </properties>
 </tile>
 <tile id="89" probability="0">
  <properties>
   <property name="picture" value="1010" />
  </properties>
 </tile>
 <tile id="90" probability="0">
  <properties>
   <property name="picture" value="1011" />
  </properties>
 </tile>
 <tile id="91" probability="0">
  <properties>
   <property name="picture" value="1012" />
  </properties>
 </tile>
 <tile id="92" probability="0">
  <properties>
   <property name="picture" value="1020" />
  </properties>
 </tile>
 <tile id="93" probability="0">
  <properties>
   <property name="picture" value="1021" />
  </properties>
 </tile>
 <tile id="94" probability="0">
  <properties>
   <property name="picture" value="1022" />
  </properties>
 </tile>
 <tile id="95" probability="0">
  <properties>
   <property name="picture" value="1031" />
  </properties>
 </tile>
 <tile id="96" probability="0">
  <properties>
   <property name="picture" value="1032" />
  </properties>
 </tile>
 <tile id="97" probability="0">
  <properties>
   <property name="picture" value="1100" />
  </properties>
 </tile>
 <tile id="98" probability="0">
  <properties>
   <property name="picture" value="1101" />
  </properties>
 </tile>
 <tile id="99" probability="0">
  <properties>
   <property name="picture" value="1102" />
  </properties>
 </tile>
 <tile id="100" probability="0">
  <properties>
   <property name="picture" value="1110" />
  </properties>
 </tile>
 <tile id="101" probability="0">
  <properties>
   <property name="picture" value="1111" />
  </properties>
 </tile>
 <tile id="102" probability="0">
  <properties>
   <property name="picture" value="1112" />
  </properties>
 </tile>
 <tile id="103" probability="0">
  <properties>
   <property name="picture" value="1113" />
  </properties>
 </tile>
 <tile id="104" probability="0">
  <properties>
   <property name="picture" value="1120" />
  </properties>
 </tile>
 <tile id="105" probability="0">
  <properties>
   <property name="picture" value="1121" />
  </properties>
 </tile>
 <tile id="106" probability="0">
  <properties>
   <property name="picture" value="1122" />
  </properties>
 </tile>
 <tile id="107" probability="0">
  <properties>
   <property name="picture" value="1123" />
  </properties>
 </tile>
 <tile id="108" probability="0">
  <properties>
   <property name="picture" value="1131" />
  </properties>
 </tile>
 <tile id="109" probability="0">
  <properties>
   <property name="picture" value="1132" />
  </properties>
 </tile>
 <tile id="110" probability="0">
  <properties>
   <property name="picture" value="1133" />
  </properties>
 </tile>
 <tile id="111" probability="0">
  <properties>
   <property name="picture" value="1200" />
  </properties>
 </tile>
 <tile id="112" probability="0">
  <properties>
   <property name="picture" value="1201" />
  </properties>
 </tile>
 <tile id="113" probability="0">
  <properties>
   <property name="picture" value="1202" />
  </properties>
 </tile>
 <tile id="114" probability="0">
  <properties>
   <property name="picture" value="1210" />
  </properties>
 </tile>
 <tile id="115" probability="0">
  <properties>
   <property name="picture" value="1211" />
  </properties>
 </tile>
 <tile id="116" probability="0">
  <properties>
   <property name="picture" value="1212" />
  </properties>
 </tile>
 <tile id="117" probability="0">
  <properties>
   <property name="picture" value="1213" />
  </properties>
 </tile>
 <tile id="118" probability="0">
  <properties>
   <property name="picture" value="1220" />
  </properties>
 </tile>
 <tile id="119" probability="0">
  <properties>
   <property name="picture" value="1221" />
  </properties>
 </tile>
 <tile id="120" probability="0">
  <properties>
   <property name="picture" value="1222" />
  </properties>
 </tile>
 <tile id="121" probability="0">
  <properties>
   <property name="picture" value="1223" />
  </properties>
 </tile>
 <tile id="122" probability="0">
  <properties>
   <property name="picture" value="1231" />
  </properties>
 </tile>
 <tile id="123" probability="0">
  <properties>
   <property name="picture" value="1232" />
  </properties>
 </tile>
 <tile id="124" probability="0">
  <properties>
   <property name="picture" value="1233" />
  </properties>
 </tile>
 <tile id="125" probability="0">
  <properties>
   <property name="picture" value="1301" />
  </properties>
 </tile>
 <tile id="126" probability="0">
  <properties>
   <property name="picture" value="1302" />
  </properties>
 </tile>
 <tile id="127" probability="0">
  <properties>
   <property name="picture" value="1311" />
  </properties>
 </tile>
 <tile id="128" probability="0">
  <properties>
   <property name="picture" value="1312" />
  </properties>
 </tile>
 <tile id="129" probability="0">
  <properties>
   <property name="picture" value="1313" />
  </properties>
 </tile>
 <tile id="130" probability="0">
  <properties>
   <property name="picture" value="1321" />
  </properties>
 </tile>
 <tile id="131" probability="0">
  <properties>
   <property name="picture" value="1322" />
  </properties>
 </tile>
 <tile id="132" probability="0">
  <properties>
   <property name="picture" value="1323" />
  </properties>
 </tile>
 <tile id="133" probability="0">
  <properties>
   <property name="picture" value="1331" />
  </properties>
 </tile>
 <tile id="134" probability="0">
  <properties>
   <property name="picture" value="1332" />
  </properties>
 </tile>
 <tile id="135" probability="0">
  <properties>
   <property name="picture" value="1333" />
  </properties>
 </tile>
 <tile id="136" probability="0">
  <properties>
   <property name="picture" value="2000" />
  </properties>
 </tile>
 <tile id="137" probability="0">
  <properties>
   <property name="picture" value="2001" />
  </properties>
 </tile>
 <tile id="138" probability="0">
  <properties>
   <property name="picture" value="2002" />
  </properties>
 </tile>
 <tile id="139" probability="0">
  <properties>
   <property name="picture" value="2010" />
  </properties>
 </tile>
 <tile id="140" probability="0">
  <properties>
   <property name="picture" value="2011" />
  </properties>
 </tile>
 <tile id="141" probability="0">
  <properties>
   <property name="picture" value="2012" />
  </properties>
 </tile>
 <tile id="142" probability="0">
  <properties>
   <property name="picture" value="2020" />
  </properties>
 </tile>
 <tile id="143" probability="0">
  <properties>
   <property name="picture" value="2021" />
  </properties>
 </tile>
 <tile id="144" probability="0">
  <properties>
   <property name="picture" value="2022" />
  </properties>
 </tile>
 <tile id="145" probability="0">
  <properties>
   <property name="picture" value="2031" />
  </properties>
 </tile>
 <tile id="146" probability="0">
  <properties>
   <property name="picture" value="2032" />
  </properties>
 </tile>
 <tile id="147" probability="0">
  <properties>
   <property name="picture" value="2100" />
  </properties>
 </tile>
 <tile id="148" probability="0">
  <properties>
   <property name="picture" value="2101" />
  </properties>
 </tile>
 <tile id="149" probability="0">
  <properties>
   <property name="picture" value="2102" />
  </properties>
 </tile>
 <tile id="150" probability="0">
  <properties>
   <property name="picture" value="2110" />
  </properties>
 </tile>
 <tile id="151" probability="0">
  <properties>
   <property name="picture" value="2111" />
  </properties>
 </tile>
 <tile id="152" probability="0">
  <properties>
   <property name="picture" value="2112" />
  </properties>
 </tile>
 <tile id="153" probability="0">
  <properties>
   <property name="picture" value="2113" />
  </properties>
 </tile>
 <tile id="154" probability="0">
  <properties>
   <property name="picture" value="2120" />
  </properties>
 </tile>
 <tile id="155" probability="0">
  <properties>
   <property name="picture" value="2121" />
  </properties>
 </tile>
 <tile id="156" probability="0">
  <properties>
   <property name="picture" value="2122" />
  </properties>
 </tile>
 <tile id="157" probability="0">
  <properties>
   <property name="picture" value="2123" />
  </properties>
 </tile>
 <tile id="158" probability="0">
  <properties>
   <property name="picture" value="2131" />
  </properties>
 </tile>
 <tile id="159" probability="0">
  <properties>
   <property name="picture" value="2132" />
  </properties>
 </tile>
 <tile id="160" probability="0">
  <properties>
   <property name="picture" value="2133" />
  </properties>
 </tile>
 <tile id="161" probability="0">
  <properties>
   <property name="picture" value="2200" />
  </properties>
 </tile>
 <tile id="162" probability="0">
  <properties>
   <property name="picture" value="2201" />
  </properties>
 </tile>
 <tile id="163" probability="0">
  <properties>
   <property name="picture" value="2202" />
  </properties>
 </tile>
 <tile id="164" probability="0">
  <properties>
   <property name="picture" value="2210" />
  </properties>
 </tile>
 <tile id="165" probability="0">
  <properties>
   <property name="picture" value="2211" />
  </properties>
 </tile>
 <tile id="166" probability="0">
  <properties>
   <property name="picture" value="2212" />
  </properties>
 </tile>
 <tile id="167" probability="0">
  <properties>
   <property name="picture" value="2213" />
  </properties>
 </tile>
 <tile id="168" probability="0">
  <properties>
   <property name="picture" value="2220" />
  </properties>
 </tile>
 <tile id="169" probability="0">
  <properties>
   <property name="picture" value="2221" />
  </properties>
 </tile>
 <tile id="170" probability="0">
  <properties>
   <property name="picture" value="2222" />
  </properties>
 </tile>
 <tile id="171" probability="0">
  <properties>
   <property name="picture" value="2223" />
  </properties>
 </tile>
 <tile id="172" probability="0">
  <properties>
   <property name="picture" value="2231" />
  </properties>
 </tile>
 <tile id="173" probability="0">
  <properties>
   <property name="picture" value="2232" />
  </properties>
 </tile>
 <tile id="174" probability="0">
  <properties>
   <property name="picture" value="2233" />
  </properties>
 </tile>
 <tile id="175" probability="0">
  <properties>
   <property name="picture" value="2301" />
  </properties>
 </tile>
 <tile id="176" probability="0">
  <properties>
   <property name="picture" value="2302" />
  </properties>
 </tile>
 <tile id="177" probability="0">
  <properties>
   <property name="picture" value="2311" />
  </properties>
 </tile>
 <tile id="178" probability="0">
  <properties>
   <property name="picture" value="2312" />
  </properties>
 </tile>
 <tile id="179" probability="0">
  <properties>
   <property name="picture" value="2313" />
  </properties>
 </tile>
 <tile id="180" probability="0">
  <properties>
   <property name="picture" value="2321" />
  </properties>
 </tile>
 <tile id="181" probability="0">
  <properties>
   <property name="picture" value="2322" />
  </properties>
 </tile>
 <tile id="182" probability="0">
  <properties>
   <property name="picture" value="2323" />
  </properties>
 </tile>
 <tile id="183" probability="0">
  <properties>
   <property name="picture" value="2331" />
  </properties>
 </tile>
 <tile id="184" probability="0">
  <properties>
   <property name="picture" value="2332" />
  </properties>
 </tile>
 <tile id="185" probability="0">
  <properties>
   <property name="picture" value="2333" />
  </properties>
 </tile>
 <tile id="186" probability="0">
  <properties>
   <property name="picture" value="3110" />
  </properties>
 </tile>
 <tile id="187" probability="0">
  <properties>
   <property name="picture" value="3111" />
  </properties>
 </tile>
 <tile id="188" probability="0">
  <properties>
   <property name="picture" value="3112" />
  </properties>
 </tile>
 <tile id="189" probability="0">
  <properties>
   <property name="picture" value="3113" />
  </properties>
 </tile>
 <tile id="190" probability="0">
  <properties>
   <property name="picture" value="3120" />
  </properties>
 </tile>
 <tile id="191" probability="0">
  <properties>
   <property name="picture" value="3121" />
  </properties>
 </tile>
 <tile id="192" probability="0">
  <properties>
   <property name="picture" value="3122" />
  </properties>
 </tile>
 <tile id="193" probability="0">
  <properties>
   <property name="picture" value="3123" />
  </properties>
 </tile>
 <tile id="194" probability="0">
  <properties>
   <property name="picture" value="3131" />
  </properties>
 </tile>
 <tile id="195" probability="0">
  <properties>
   <property name="picture" value="3132" />
  </properties>
 </tile>
 <tile id="196" probability="0">
  <properties>
   <property name="picture" value="3133" />
  </properties>
 </tile>
 <tile id="197" probability="0">
  <properties>
   <property name="picture" value="3210" />
  </properties>
 </tile>
 <tile id="198" probability="0">
  <properties>
   <property name="picture" value="3211" />
  </properties>
 </tile>
 <tile id="199" probability="0">
  <properties>
   <property name="picture" value="3212" />
  </properties>
 </tile>
 <tile id="200" probability="0">
  <properties>
   <property name="picture" value="3213" />
  </properties>
 </tile>
 <tile id="201" probability="0">
  <properties>
   <property name="picture" value="3220" />
  </properties>
 </tile>
 <tile id="202" probability="0">
  <properties>
   <property name="picture" value="3221" />
  </properties>
 </tile>
 <tile id="203" probability="0">
  <properties>
   <property name="picture" value="3222" />
  </properties>
 </tile>
 <tile id="204" probability="0">
  <properties>
   <property name="picture" value="3223" />
  </properties>
 </tile>
 <tile id="205" probability="0">
  <properties>
   <property name="picture" value="3231" />
  </properties>
 </tile>
 <tile id="206" probability="0">
  <properties>
   <property name="picture" value="3232" />
  </properties>
 </tile>
 <tile id="207" probability="0">
  <properties>
   <property name="picture" value="3233" />
  </properties>
 </tile>
 <tile id="208" probability="0">
  <properties>
   <property name="picture" value="3311" />
  </properties>
 </tile>
 <tile id="209" probability="0">
  <properties>
   <property name="picture" value="3312" />
  </properties>
 </tile>
 <tile id="210" probability="0">
  <properties>
   <property name="picture" value="3313" />
  </properties>
 </tile>
 <tile id="211" probability="0">
  <properties>
   <property name="picture" value="3321" />
  </properties>
 </tile>
 <tile id="212" probability="0">
  <properties>
   <property name="picture" value="3322" />
  </properties>
 </tile>
 <tile id="213" probability="0">
  <properties>
   <property name="picture" value="3323" />
  </properties>
 </tile>
 <tile id="214" probability="0">
  <properties>
   <property name="picture" value="3331" />
  </properties>
 </tile>
 <tile id="215" probability="0">
  <properties>
   <property name="picture" value="3332" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Grass" type="corner" tile="0">
   <wangcolor name="grass" color="#f0c860" tile="0" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="10" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="11" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="12" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="14" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="15" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="16" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="17" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="19" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="20" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="23" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="24" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="25" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="26" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="27" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="28" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="29" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="30" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="31" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="32" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="33" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="34" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="36" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="37" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="38" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="39" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="40" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="42" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="44" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="45" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="47" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="48" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="50" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="52" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="53" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="54" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="55" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="57" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="60" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="61" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="62" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="63" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="66" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="69" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="70" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="71" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="72" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="73" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="74" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="75" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="76" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="77" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="78" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="79" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="80" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="81" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="82" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="83" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="85" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="88" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="91" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="93" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="94" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="95" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="96" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="99" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="102" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="103" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="104" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="105" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="106" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="107" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="108" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="110" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="111" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="112" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="113" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="114" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="115" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="116" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="117" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="118" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="119" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="122" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="125" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="126" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="127" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="128" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="129" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="130" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="131" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="132" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="133" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="134" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="136" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="137" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="138" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="139" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="140" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="141" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="142" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="143" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="144" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="145" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="146" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="147" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="148" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="149" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="150" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="151" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="153" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="154" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="155" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="156" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="157" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="158" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="159" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="160" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="161" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="162" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="163" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="164" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="165" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="166" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="167" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="168" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="169" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="170" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="172" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="173" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="174" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="175" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="176" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="177" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="178" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="179" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="180" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="181" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="182" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="183" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="184" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="185" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="186" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="187" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="188" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="189" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="190" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="191" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="192" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="193" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="194" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="195" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="196" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="197" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="198" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="199" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="200" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="201" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="202" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="203" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="204" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="205" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="206" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="207" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="208" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="209" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="210" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="211" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="212" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="213" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="214" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="215" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>