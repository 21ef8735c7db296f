<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="tokens" tilewidth="192" tileheight="192" tilecount="30" columns="6">
 <image source="tokens.png" width="1152" height="960" />
 <tile id="0">
  <properties>
   <property name="picture" value="ranger" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="picture" value="knight" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="picture" value="mage" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="picture" value="dwarf" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="picture" value="barbarian" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="picture" value="rogue" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="picture" value="soldier" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="picture" value="commoner" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="picture" value="sage" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="picture" value="giak" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="picture" value="gourgaz" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="picture" value="doomwolf" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="picture" value="drakkar" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="picture" value="helghast" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="picture" value="kraan" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="picture" value="horse" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="picture" value="body" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="picture" value="kai" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="picture" value="woman" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="picture" value="enchanter" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="picture" value="hoplite" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="picture" value="buccaneer" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="picture" value="brawler" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="picture" value="outlaw" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="picture" value="ogron" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="picture" value="noodnic" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="picture" value="vordak" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="picture" value="nadziran" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="picture" value="skeleton" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="picture" value="carcass" />
  </properties>
 </tile>
</tileset>