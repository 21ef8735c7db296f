<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="walls" tilewidth="144" tileheight="144" tilecount="90" columns="10">
 <tileoffset x="-12" y="36" />
 <image source="walls.png" width="1440" height="1296" />
 <tile id="0" type="wall">
  <properties>
   <property name="picture" value="11111111" />
  </properties>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="picture" value="11111111" />
  </properties>
 </tile>
 <tile id="2" type="wall">
  <properties>
   <property name="picture" value="11111111" />
  </properties>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="picture" value="11111111" />
  </properties>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="picture" value="11111110" />
  </properties>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="picture" value="11111011" />
  </properties>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="picture" value="11111010" />
  </properties>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="picture" value="11111000" />
  </properties>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="picture" value="11111000" />
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="picture" value="11111000" />
  </properties>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="picture" value="11111000" />
  </properties>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="picture" value="11101111" />
  </properties>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="picture" value="11101110" />
  </properties>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="picture" value="11101110" />
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="picture" value="11101110" />
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="picture" value="11101110" />
  </properties>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="picture" value="11101011" />
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="picture" value="11101010" />
  </properties>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="picture" value="11101010" />
  </properties>
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="picture" value="11101010" />
  </properties>
 </tile>
 <tile id="20" type="wall">
  <properties>
   <property name="picture" value="11101010" />
  </properties>
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="picture" value="11101000" />
  </properties>
 </tile>
 <tile id="22" type="wall">
  <properties>
   <property name="picture" value="11100011" />
  </properties>
 </tile>
 <tile id="23" type="wall">
  <properties>
   <property name="picture" value="11100011" />
  </properties>
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="picture" value="11100011" />
  </properties>
 </tile>
 <tile id="25" type="wall">
  <properties>
   <property name="picture" value="11100011" />
  </properties>
 </tile>
 <tile id="26" type="wall">
  <properties>
   <property name="picture" value="11100010" />
  </properties>
 </tile>
 <tile id="27" type="wall">
  <properties>
   <property name="picture" value="11100000" />
  </properties>
 </tile>
 <tile id="28" type="wall">
  <properties>
   <property name="picture" value="10111111" />
  </properties>
 </tile>
 <tile id="29" type="wall">
  <properties>
   <property name="picture" value="10111110" />
  </properties>
 </tile>
 <tile id="30" type="wall">
  <properties>
   <property name="picture" value="10111011" />
  </properties>
 </tile>
 <tile id="31" type="wall">
  <properties>
   <property name="picture" value="10111011" />
  </properties>
 </tile>
 <tile id="32" type="wall">
  <properties>
   <property name="picture" value="10111011" />
  </properties>
 </tile>
 <tile id="33" type="wall">
  <properties>
   <property name="picture" value="10111011" />
  </properties>
 </tile>
 <tile id="34" type="wall">
  <properties>
   <property name="picture" value="10111010" />
  </properties>
 </tile>
 <tile id="35" type="wall">
  <properties>
   <property name="picture" value="10111010" />
  </properties>
 </tile>
 <tile id="36" type="wall">
  <properties>
   <property name="picture" value="10111010" />
  </properties>
 </tile>
 <tile id="37" type="wall">
  <properties>
   <property name="picture" value="10111010" />
  </properties>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="picture" value="10111000" />
  </properties>
 </tile>
 <tile id="39" type="wall">
  <properties>
   <property name="picture" value="10101111" />
  </properties>
 </tile>
 <tile id="40" type="wall">
  <properties>
   <property name="picture" value="10101110" />
  </properties>
 </tile>
 <tile id="41" type="wall">
  <properties>
   <property name="picture" value="10101110" />
  </properties>
 </tile>
 <tile id="42" type="wall">
  <properties>
   <property name="picture" value="10101110" />
  </properties>
 </tile>
 <tile id="43" type="wall">
  <properties>
   <property name="picture" value="10101110" />
  </properties>
 </tile>
 <tile id="44" type="wall">
  <properties>
   <property name="picture" value="10101011" />
  </properties>
 </tile>
 <tile id="45" type="wall">
  <properties>
   <property name="picture" value="10101011" />
  </properties>
 </tile>
 <tile id="46" type="wall">
  <properties>
   <property name="picture" value="10101011" />
  </properties>
 </tile>
 <tile id="47" type="wall">
  <properties>
   <property name="picture" value="10101011" />
  </properties>
 </tile>
 <tile id="48" type="wall">
  <properties>
   <property name="picture" value="10101010" />
  </properties>
 </tile>
 <tile id="49" type="wall">
  <properties>
   <property name="picture" value="10101010" />
  </properties>
 </tile>
 <tile id="50" type="wall">
  <properties>
   <property name="picture" value="10101010" />
  </properties>
 </tile>
 <tile id="51" type="wall">
  <properties>
   <property name="picture" value="10101010" />
  </properties>
 </tile>
 <tile id="52" type="wall">
  <properties>
   <property name="picture" value="10101000" />
  </properties>
 </tile>
 <tile id="53" type="wall">
  <properties>
   <property name="picture" value="10100011" />
  </properties>
 </tile>
 <tile id="54" type="wall">
  <properties>
   <property name="picture" value="10100010" />
  </properties>
 </tile>
 <tile id="55" type="wall">
  <properties>
   <property name="picture" value="10100000" />
  </properties>
 </tile>
 <tile id="56" type="wall">
  <properties>
   <property name="picture" value="10001111" />
  </properties>
 </tile>
 <tile id="57" type="wall">
  <properties>
   <property name="picture" value="10001111" />
  </properties>
 </tile>
 <tile id="58" type="wall">
  <properties>
   <property name="picture" value="10001111" />
  </properties>
 </tile>
 <tile id="59" type="wall">
  <properties>
   <property name="picture" value="10001111" />
  </properties>
 </tile>
 <tile id="60" type="wall">
  <properties>
   <property name="picture" value="10001110" />
  </properties>
 </tile>
 <tile id="61" type="wall">
  <properties>
   <property name="picture" value="10001011" />
  </properties>
 </tile>
 <tile id="62" type="wall">
  <properties>
   <property name="picture" value="10001010" />
  </properties>
 </tile>
 <tile id="63" type="wall">
  <properties>
   <property name="picture" value="10001000" />
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="picture" value="10001000" />
  </properties>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="picture" value="10001000" />
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="picture" value="10001000" />
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="picture" value="10000011" />
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="picture" value="10000010" />
  </properties>
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="picture" value="10000000" />
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="picture" value="00111110" />
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="picture" value="00111110" />
  </properties>
 </tile>
 <tile id="72" type="wall">
  <properties>
   <property name="picture" value="00111110" />
  </properties>
 </tile>
 <tile id="73" type="wall">
  <properties>
   <property name="picture" value="00111110" />
  </properties>
 </tile>
 <tile id="74" type="wall">
  <properties>
   <property name="picture" value="00111010" />
  </properties>
 </tile>
 <tile id="75" type="wall">
  <properties>
   <property name="picture" value="00111000" />
  </properties>
 </tile>
 <tile id="76" type="wall">
  <properties>
   <property name="picture" value="00101110" />
  </properties>
 </tile>
 <tile id="77" type="wall">
  <properties>
   <property name="picture" value="00101010" />
  </properties>
 </tile>
 <tile id="78" type="wall">
  <properties>
   <property name="picture" value="00101000" />
  </properties>
 </tile>
 <tile id="79" type="wall">
  <properties>
   <property name="picture" value="00100010" />
  </properties>
 </tile>
 <tile id="80" type="wall">
  <properties>
   <property name="picture" value="00100010" />
  </properties>
 </tile>
 <tile id="81" type="wall">
  <properties>
   <property name="picture" value="00100010" />
  </properties>
 </tile>
 <tile id="82" type="wall">
  <properties>
   <property name="picture" value="00100010" />
  </properties>
 </tile>
 <tile id="83" type="wall">
  <properties>
   <property name="picture" value="00100000" />
  </properties>
 </tile>
 <tile id="84" type="wall">
  <properties>
   <property name="picture" value="00001110" />
  </properties>
 </tile>
 <tile id="85" type="wall">
  <properties>
   <property name="picture" value="00001010" />
  </properties>
 </tile>
 <tile id="86" type="wall">
  <properties>
   <property name="picture" value="00001000" />
  </properties>
 </tile>
 <tile id="87" type="wall">
  <properties>
   <property name="picture" value="00000010" />
  </properties>
 </tile>
 <tile id="88" type="wall">
  <properties>
   <property name="picture" value="00000000" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Walls" type="mixed" tile="0">
   <wangcolor name="walls" color="#f0c860" tile="0" probability="1" />
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="1" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="2" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="3" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="4" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="5" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="6" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="7" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="8" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="9" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="10" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="11" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="12" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="13" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="14" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="15" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="16" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="17" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="18" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="19" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="20" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="21" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="22" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="23" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="24" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="25" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="26" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="27" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="28" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="29" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="30" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="31" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="32" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="33" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="34" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="35" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="36" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="37" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="38" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="39" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="40" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="41" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="42" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="44" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="45" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="46" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="47" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="48" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="49" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="50" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="51" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="52" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="53" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="54" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="55" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="56" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="57" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="58" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="59" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="60" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="61" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="62" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="63" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="64" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="65" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="66" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="67" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="68" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="69" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="70" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="71" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="72" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="73" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="74" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="75" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="76" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="77" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="78" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="79" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="80" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="81" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="82" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="83" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="84" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="85" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="86" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="87" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>