# protobuf-lite finds a message's fields by their names, those of its own Any and Struct too.
-keepclassmembers class * extends com.google.protobuf.GeneratedMessageLite {
  <fields>;
}
-keepclassmembers class * extends example.cardrules.shaded.protobuf.GeneratedMessageLite {
  <fields>;
}
