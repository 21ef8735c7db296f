<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="tables" tilewidth="144" tileheight="144" tilecount="16" columns="4">
 <tileoffset x="-8" y="40" />
 <image source="tables.png" width="576" height="576" />
 <tile id="0" type="table">
  <properties>
   <property name="picture" value="0000" />
  </properties>
 </tile>
 <tile id="1" type="table">
  <properties>
   <property name="picture" value="0001" />
  </properties>
 </tile>
 <tile id="2" type="table">
  <properties>
   <property name="picture" value="0010" />
  </properties>
 </tile>
 <tile id="3" type="table">
  <properties>
   <property name="picture" value="0011" />
  </properties>
 </tile>
 <tile id="4" type="table">
  <properties>
   <property name="picture" value="0100" />
  </properties>
 </tile>
 <tile id="5" type="table">
  <properties>
   <property name="picture" value="0101" />
  </properties>
 </tile>
 <tile id="6" type="table">
  <properties>
   <property name="picture" value="0110" />
  </properties>
 </tile>
 <tile id="7" type="table">
  <properties>
   <property name="picture" value="0111" />
  </properties>
 </tile>
 <tile id="8" type="table">
  <properties>
   <property name="picture" value="1000" />
  </properties>
 </tile>
 <tile id="9" type="table">
  <properties>
   <property name="picture" value="1001" />
  </properties>
 </tile>
 <tile id="10" type="table">
  <properties>
   <property name="picture" value="1010" />
  </properties>
 </tile>
 <tile id="11" type="table">
  <properties>
   <property name="picture" value="1011" />
  </properties>
 </tile>
 <tile id="12" type="table">
  <properties>
   <property name="picture" value="1100" />
  </properties>
 </tile>
 <tile id="13" type="table">
  <properties>
   <property name="picture" value="1101" />
  </properties>
 </tile>
 <tile id="14" type="table">
  <properties>
   <property name="picture" value="1110" />
  </properties>
 </tile>
 <tile id="15" type="table">
  <properties>
   <property name="picture" value="1111" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Tables" type="edge" tile="0">
   <wangcolor name="tables" color="#f0c860" tile="0" probability="1" />
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="4" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="6" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="7" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="8" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="9" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="10" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="11" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="12" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="13" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="14" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="15" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>