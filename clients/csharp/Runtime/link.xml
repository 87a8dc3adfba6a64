<!-- The messages are filled by reflection, so Unity's code stripping must leave them whole. -->
<linker>
  <assembly fullname="CardRules.Client" preserve="all" />
</linker>
