<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="items" tilewidth="192" tileheight="192" tilecount="35" columns="7">
 <image source="items.png" width="1344" height="960" />
 <tile id="0">
  <properties>
   <property name="picture" value="dagger" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="picture" value="shortsword" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="picture" value="sword" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="picture" value="broadsword" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="picture" value="two_handed_sword" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="picture" value="axe" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="picture" value="warhammer" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="picture" value="polearm" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="picture" value="spear" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="picture" value="trident" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="picture" value="shiel_fa" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="picture" value="bor_pistol" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="picture" value="bor_musket" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="picture" value="bor_long_rifle" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="picture" value="bombard" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="picture" value="bottle" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="picture" value="laumspur" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="picture" value="rock" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="picture" value="bow" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="picture" value="crossbow" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="picture" value="sling" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="picture" value="cannon" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="picture" value="arrow" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="picture" value="knuckledusters" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="picture" value="unarmed" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="picture" value="lightning_hand" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="picture" value="torch" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="picture" value="broom" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="picture" value="bucket" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="picture" value="chair" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="picture" value="skis" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="picture" value="repair_kit" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="picture" value="sack" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="picture" value="mace" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="picture" value="quarterstaff" />
  </properties>
 </tile>
</tileset>