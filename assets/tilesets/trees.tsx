<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="trees" tilewidth="336" tileheight="336" tilecount="24" columns="6">
 <tileoffset x="-120" y="120" />
 <image source="trees.png" width="2016" height="1344" />
 <tile id="0" type="wall">
  <properties>
   <property name="picture" value="oak" />
  </properties>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="picture" value="oak" />
  </properties>
 </tile>
 <tile id="2" type="wall">
  <properties>
   <property name="picture" value="oak" />
  </properties>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="picture" value="oak" />
  </properties>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="picture" value="oak" />
  </properties>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="picture" value="oak" />
  </properties>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="picture" value="birch" />
  </properties>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="picture" value="birch" />
  </properties>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="picture" value="birch" />
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="picture" value="autumn" />
  </properties>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="picture" value="autumn" />
  </properties>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="picture" value="autumn" />
  </properties>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="picture" value="autumn" />
  </properties>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="picture" value="pine" />
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="picture" value="pine" />
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="picture" value="pine" />
  </properties>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="picture" value="snowy_pine" />
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="picture" value="snowy_pine" />
  </properties>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="picture" value="snowy_pine" />
  </properties>
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="picture" value="snowy_pine" />
  </properties>
 </tile>
 <tile id="20" type="wall">
  <properties>
   <property name="picture" value="dead_tree" />
  </properties>
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="picture" value="dead_tree" />
  </properties>
 </tile>
 <tile id="22" type="wall">
  <properties>
   <property name="picture" value="dead_tree" />
  </properties>
 </tile>
 <tile id="23" type="wall">
  <properties>
   <property name="picture" value="dead_tree" />
  </properties>
 </tile>
</tileset>