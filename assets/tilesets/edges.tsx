<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="edges" tilewidth="192" tileheight="192" tilecount="48" columns="8">
 <tileoffset x="-48" y="48" />
 <image source="edges.png" width="1536" height="1152" />
 <tile id="0">
  <properties>
   <property name="picture" value="wall_north" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="picture" value="wall_north" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="picture" value="wall_north" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="picture" value="wall_north" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="picture" value="wall_west" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="picture" value="wall_west" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="picture" value="wall_west" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="picture" value="wall_west" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="picture" value="low_wall_north" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="picture" value="low_wall_north" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="picture" value="low_wall_north" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="picture" value="low_wall_north" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="picture" value="low_wall_west" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="picture" value="low_wall_west" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="picture" value="low_wall_west" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="picture" value="low_wall_west" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="picture" value="parapet_north" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="picture" value="parapet_north" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="picture" value="parapet_north" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="picture" value="parapet_north" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="picture" value="parapet_west" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="picture" value="parapet_west" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="picture" value="parapet_west" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="picture" value="parapet_west" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="picture" value="fence_north" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="picture" value="fence_north" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="picture" value="fence_west" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="picture" value="fence_west" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="picture" value="window_north" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="picture" value="window_west" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="picture" value="loophole_north" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="picture" value="loophole_west" />
  </properties>
 </tile>
 <tile id="32" type="low_wall">
  <properties>
   <property name="picture" value="low_wall_across" />
  </properties>
 </tile>
 <tile id="33" type="low_wall">
  <properties>
   <property name="picture" value="low_wall_upright" />
  </properties>
 </tile>
 <tile id="34" type="low_wall">
  <properties>
   <property name="cover" value="parapet" />
   <property name="picture" value="parapet_across" />
  </properties>
 </tile>
 <tile id="35" type="low_wall">
  <properties>
   <property name="cover" value="parapet" />
   <property name="picture" value="parapet_upright" />
  </properties>
 </tile>
 <tile id="36" type="window">
  <properties>
   <property name="picture" value="window_across" />
  </properties>
 </tile>
 <tile id="37" type="window">
  <properties>
   <property name="picture" value="window_upright" />
  </properties>
 </tile>
 <tile id="38" type="wall">
  <properties>
   <property name="cover" value="arrow_slit" />
   <property name="picture" value="loophole_across" />
  </properties>
 </tile>
 <tile id="39" type="wall">
  <properties>
   <property name="cover" value="arrow_slit" />
   <property name="picture" value="loophole_upright" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="picture" value="post" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="picture" value="low_post" />
  </properties>
 </tile>
</tileset>