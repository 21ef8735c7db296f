<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="scenery" tilewidth="720" tileheight="720" tilecount="8" columns="4">
 <image source="scenery.png" width="2880" height="1440" />
 <tile id="0">
  <properties>
   <property name="picture" value="stone_bridge" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="picture" value="plank_bridge" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="picture" value="wagon" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="picture" value="tent" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="picture" value="roof" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="picture" value="rug" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="picture" value="circle" />
  </properties>
 </tile>
</tileset>