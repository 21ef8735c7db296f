<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="landmarks" tilewidth="576" tileheight="576" tilecount="6" columns="3">
 <image source="landmarks.png" width="1728" height="1152" />
 <tile id="0">
  <properties>
   <property name="picture" value="wagon" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="picture" value="sledge" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="picture" value="kiln" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="picture" value="snowy_roof" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="picture" value="cracks" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="picture" value="capstan" />
  </properties>
 </tile>
</tileset>