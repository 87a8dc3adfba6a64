# protobuf-lite finds a message's fields by their names, those of its own Any and Struct too.
-keepclassmembers class * extends com.google.protobuf.GeneratedMessageLite {
  <fields>;
}
-keepclassmembers class * extends example.cardrules.shaded.protobuf.GeneratedMessageLite {
  <fields>;
}

# gRPC makes its providers by reflection.
-keep class io.grpc.**Provider { <init>(); }

# The libraries name these, and do without them.
-dontwarn javax.annotation.**
-dontwarn javax.lang.model.**
-dontwarn javax.naming.**
-dontwarn sun.misc.**
-dontwarn java.lang.invoke.**
-dontwarn java.lang.Thread$Builder*
-dontwarn java.sql.**
-dontwarn android.**
-dontwarn com.squareup.okhttp.**
-dontwarn org.codehaus.mojo.animal_sniffer.**
