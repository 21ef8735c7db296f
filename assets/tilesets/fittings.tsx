<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="fittings" tilewidth="192" tileheight="192" tilecount="16" columns="4">
 <tileoffset x="-48" y="48" />
 <image source="fittings.png" width="768" height="768" />
 <tile id="0">
  <properties>
   <property name="picture" value="lever" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="picture" value="pulled_lever" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="picture" value="chest" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="picture" value="open_chest" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="picture" value="gate_across" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="picture" value="open_gate_across" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="picture" value="gate_upright" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="picture" value="open_gate_upright" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="picture" value="trap" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="picture" value="sprung_trap" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="picture" value="bell" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="picture" value="key" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="picture" value="cage" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="picture" value="shackles" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="picture" value="sign" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="picture" value="speech" />
  </properties>
 </tile>
</tileset>