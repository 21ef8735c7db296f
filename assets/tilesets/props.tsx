<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilewidth="192" tileheight="192" tilecount="64" columns="8">
 <tileoffset x="-48" y="48" />
 <image source="props.png" width="1536" height="1536" />
 <tile id="0" type="wall">
  <properties>
   <property name="picture" value="boulder" />
  </properties>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="picture" value="boulder" />
  </properties>
 </tile>
 <tile id="2" type="wall">
  <properties>
   <property name="picture" value="boulder" />
  </properties>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="picture" value="boulder" />
  </properties>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="picture" value="snowy_boulder" />
  </properties>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="picture" value="snowy_boulder" />
  </properties>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="picture" value="snowy_boulder" />
  </properties>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="picture" value="snowy_boulder" />
  </properties>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="picture" value="pillar" />
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="picture" value="pillar" />
  </properties>
 </tile>
 <tile id="10" type="obstacle">
  <properties>
   <property name="picture" value="rocks" />
  </properties>
 </tile>
 <tile id="11" type="obstacle">
  <properties>
   <property name="picture" value="rocks" />
  </properties>
 </tile>
 <tile id="12" type="obstacle">
  <properties>
   <property name="picture" value="rocks" />
  </properties>
 </tile>
 <tile id="13" type="obstacle">
  <properties>
   <property name="picture" value="rocks" />
  </properties>
 </tile>
 <tile id="14" type="obstacle">
  <properties>
   <property name="picture" value="snowy_rocks" />
  </properties>
 </tile>
 <tile id="15" type="obstacle">
  <properties>
   <property name="picture" value="snowy_rocks" />
  </properties>
 </tile>
 <tile id="16" type="obstacle">
  <properties>
   <property name="picture" value="snowy_rocks" />
  </properties>
 </tile>
 <tile id="17" type="obstacle">
  <properties>
   <property name="picture" value="log" />
  </properties>
 </tile>
 <tile id="18" type="obstacle">
  <properties>
   <property name="picture" value="log" />
  </properties>
 </tile>
 <tile id="19" type="obstacle">
  <properties>
   <property name="picture" value="log" />
  </properties>
 </tile>
 <tile id="20" type="obstacle">
  <properties>
   <property name="picture" value="stump" />
  </properties>
 </tile>
 <tile id="21" type="obstacle">
  <properties>
   <property name="picture" value="stump" />
  </properties>
 </tile>
 <tile id="22" type="obstacle">
  <properties>
   <property name="picture" value="hay" />
  </properties>
 </tile>
 <tile id="23" type="obstacle">
  <properties>
   <property name="picture" value="hay" />
  </properties>
 </tile>
 <tile id="24" type="obstacle">
  <properties>
   <property name="picture" value="stakes" />
  </properties>
 </tile>
 <tile id="25" type="obstacle">
  <properties>
   <property name="picture" value="stakes" />
  </properties>
 </tile>
 <tile id="26" type="obstacle">
  <properties>
   <property name="picture" value="campfire" />
  </properties>
 </tile>
 <tile id="27" type="obstacle">
  <properties>
   <property name="picture" value="barrel" />
  </properties>
 </tile>
 <tile id="28" type="obstacle">
  <properties>
   <property name="picture" value="barrel" />
  </properties>
 </tile>
 <tile id="29" type="obstacle">
  <properties>
   <property name="picture" value="barrel" />
  </properties>
 </tile>
 <tile id="30" type="obstacle">
  <properties>
   <property name="picture" value="crate" />
  </properties>
 </tile>
 <tile id="31" type="obstacle">
  <properties>
   <property name="picture" value="crate" />
  </properties>
 </tile>
 <tile id="32" type="obstacle">
  <properties>
   <property name="picture" value="crate" />
  </properties>
 </tile>
 <tile id="33" type="obstacle">
  <properties>
   <property name="picture" value="sacks" />
  </properties>
 </tile>
 <tile id="34" type="obstacle">
  <properties>
   <property name="picture" value="sacks" />
  </properties>
 </tile>
 <tile id="35" type="obstacle">
  <properties>
   <property name="picture" value="hearth" />
  </properties>
 </tile>
 <tile id="36" type="obstacle">
  <properties>
   <property name="picture" value="brazier" />
  </properties>
 </tile>
 <tile id="37" type="obstacle">
  <properties>
   <property name="picture" value="chest" />
  </properties>
 </tile>
 <tile id="38" type="obstacle">
  <properties>
   <property name="picture" value="cot" />
  </properties>
 </tile>
 <tile id="39" type="obstacle">
  <properties>
   <property name="picture" value="cot" />
  </properties>
 </tile>
 <tile id="40" type="obstacle">
  <properties>
   <property name="picture" value="cot" />
  </properties>
 </tile>
 <tile id="41" type="obstacle">
  <properties>
   <property name="picture" value="shelves" />
  </properties>
 </tile>
 <tile id="42" type="obstacle">
  <properties>
   <property name="picture" value="shelves" />
  </properties>
 </tile>
 <tile id="43" type="obstacle">
  <properties>
   <property name="picture" value="well" />
  </properties>
 </tile>
 <tile id="44" type="anvil">
  <properties>
   <property name="picture" value="anvil" />
  </properties>
 </tile>
 <tile id="45" type="table">
  <properties>
   <property name="picture" value="round_table" />
  </properties>
 </tile>
 <tile id="46" type="table">
  <properties>
   <property name="picture" value="round_table" />
  </properties>
 </tile>
 <tile id="47" type="open">
  <properties>
   <property name="cover" value="foot,shin,thigh,groin" />
   <property name="picture" value="bush" />
  </properties>
 </tile>
 <tile id="48" type="open">
  <properties>
   <property name="cover" value="foot,shin,thigh,groin" />
   <property name="picture" value="bush" />
  </properties>
 </tile>
 <tile id="49" type="open">
  <properties>
   <property name="cover" value="foot,shin,thigh,groin" />
   <property name="picture" value="bush" />
  </properties>
 </tile>
 <tile id="50" type="open">
  <properties>
   <property name="cover" value="foot,shin,thigh,groin" />
   <property name="picture" value="bush" />
  </properties>
 </tile>
 <tile id="51" type="open">
  <properties>
   <property name="cover" value="foot,shin,thigh,groin" />
   <property name="picture" value="bush" />
  </properties>
 </tile>
 <tile id="52" type="open">
  <properties>
   <property name="cover" value="foot,shin,thigh,groin" />
   <property name="picture" value="ferns" />
  </properties>
 </tile>
 <tile id="53" type="open">
  <properties>
   <property name="cover" value="foot,shin,thigh,groin" />
   <property name="picture" value="ferns" />
  </properties>
 </tile>
 <tile id="54" type="open">
  <properties>
   <property name="cover" value="foot,shin,thigh,groin" />
   <property name="picture" value="ferns" />
  </properties>
 </tile>
 <tile id="55" type="open">
  <properties>
   <property name="cover" value="foot,shin,thigh,groin" />
   <property name="picture" value="reeds" />
  </properties>
 </tile>
 <tile id="56" type="open">
  <properties>
   <property name="cover" value="foot,shin,thigh,groin" />
   <property name="picture" value="reeds" />
  </properties>
 </tile>
 <tile id="57" type="open">
  <properties>
   <property name="cover" value="foot,shin,thigh,groin" />
   <property name="picture" value="reeds" />
  </properties>
 </tile>
 <tile id="58" type="door">
  <properties>
   <property name="picture" value="door_across" />
  </properties>
 </tile>
 <tile id="59" type="door">
  <properties>
   <property name="open" type="bool" value="true" />
   <property name="picture" value="open_door_across" />
  </properties>
 </tile>
 <tile id="60" type="door">
  <properties>
   <property name="picture" value="door_upright" />
  </properties>
 </tile>
 <tile id="61" type="door">
  <properties>
   <property name="open" type="bool" value="true" />
   <property name="picture" value="open_door_upright" />
  </properties>
 </tile>
</tileset>