<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="washes" tilewidth="192" tileheight="192" tilecount="4" columns="4">
 <image source="washes.png" width="768" height="192" />
 <tile id="0">
  <properties>
   <property name="picture" value="firelight" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="picture" value="witchlight" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="picture" value="shade" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="picture" value="mist" />
  </properties>
 </tile>
</tileset>