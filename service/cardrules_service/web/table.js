/*! cardrules, MIT licence. Bundled libraries: licenses.txt */
function en(e,t){return e!==null&&typeof e=="object"&&"$typeName"in e&&typeof e.$typeName=="string"?t===void 0?!0:t.typeName===e.$typeName:!1}var f;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(f||(f={}));function Ga(){let e=this.buf,t=this.pos,n=0,r=0;for(let s=0;s<28;s+=7){let a=e[t++];if(n|=(a&127)<<s,(a&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=r;return}}let o=e[t++];if(n|=(o&15)<<28,r=(o&112)>>4,(o&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=r;return}for(let s=3;s<=31;s+=7){let a=e[t++];if(r|=(a&127)<<s,(a&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=r;return}}throw new Error("invalid varint")}var Jn=4294967296;function ko(e){let t=e[0]==="-";t&&(e=e.slice(1));let n=1e6,r=0,o=0;function s(a,i){let l=Number(e.slice(a,i));o*=n,r=r*n+l,r>=Jn&&(o=o+(r/Jn|0),r=r%Jn)}return s(-24,-18),s(-18,-12),s(-12,-6),s(-6),t?_a(r,o):Yo(r,o)}function Ya(e,t){let n=Yo(e,t),r=n.hi&2147483648;r&&(n=_a(n.lo,n.hi));let o=Go(n.lo,n.hi);return r?"-"+o:o}function Go(e,t){if({lo:e,hi:t}=rm(e,t),t<=2097151)return String(Jn*t+e);let n=e&16777215,r=(e>>>24|t<<8)&16777215,o=t>>16&65535,s=n+r*6777216+o*6710656,a=r+o*8147497,i=o*2,l=1e7;return s>=l&&(a+=Math.floor(s/l),s%=l),a>=l&&(i+=Math.floor(a/l),a%=l),i.toString()+ka(a)+ka(s)}function rm(e,t){return{lo:e>>>0,hi:t>>>0}}function Yo(e,t){return{lo:e|0,hi:t|0}}function _a(e,t){return t=~t,e?e=~e+1:t+=1,Yo(e,t)}var ka=e=>{let t=String(e);return"0000000".slice(t.length)+t};function Ba(e,t){if(e>>>0<128){t.push(e);return}if(e>=0){for(;e>127;)t.push(e&127|128),e=e>>>7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e=e>>7;t.push(1)}}function Fa(){let e=this.buf[this.pos++];if((e&128)===0)return this.assertBounds(),e;let t=e&127;if(e=this.buf[this.pos++],t|=(e&127)<<7,(e&128)===0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<14,(e&128)===0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<21,(e&128)===0)return this.assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let n=5;(e&128)!==0&&n<10;n++)e=this.buf[this.pos++];if((e&128)!==0)throw new Error("invalid varint");return this.assertBounds(),t>>>0}var V=om();function om(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof e.getBigInt64=="function"&&typeof e.getBigUint64=="function"&&typeof e.setBigInt64=="function"&&typeof e.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let n=BigInt("-9223372036854775808"),r=BigInt("9223372036854775807"),o=BigInt("0"),s=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(a){let i=typeof a=="bigint"?a:BigInt(a);if(i>r||i<n)throw new Error(`invalid int64: ${a}`);return i},uParse(a){let i=typeof a=="bigint"?a:BigInt(a);if(i>s||i<o)throw new Error(`invalid uint64: ${a}`);return i},enc(a){return e.setBigInt64(0,this.parse(a),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(a){return e.setBigInt64(0,this.uParse(a),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(a,i){return e.setInt32(0,a,!0),e.setInt32(4,i,!0),e.getBigInt64(0,!0)},uDec(a,i){return e.setInt32(0,a,!0),e.setInt32(4,i,!0),e.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(n){return typeof n!="string"&&(n=n.toString()),Ma(n),n},uParse(n){return typeof n!="string"&&(n=n.toString()),Ta(n),n},enc(n){return typeof n!="string"&&(n=n.toString()),Ma(n),ko(n)},uEnc(n){return typeof n!="string"&&(n=n.toString()),Ta(n),ko(n)},dec(n,r){return Ya(n,r)},uDec(n,r){return Go(n,r)}}}function Ma(e){if(!/^-?[0-9]+$/.test(e))throw new Error("invalid int64: "+e)}function Ta(e){if(!/^[0-9]+$/.test(e))throw new Error("invalid uint64: "+e)}function H(e,t){switch(e){case f.STRING:return"";case f.BOOL:return!1;case f.DOUBLE:case f.FLOAT:return 0;case f.INT64:case f.UINT64:case f.SFIXED64:case f.FIXED64:case f.SINT64:return t?"0":V.zero;case f.BYTES:return new Uint8Array(0);default:return 0}}function Wa(e,t){switch(e){case f.BOOL:return t===!1;case f.STRING:return t==="";case f.BYTES:return t instanceof Uint8Array&&!t.byteLength;case f.DOUBLE:case f.FLOAT:return Object.is(t,0);default:return t==0}}var Xa=2,K=Symbol.for("reflect unsafe local");function La(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(r=>r.localName===n)}function Ka(e,t){let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=Xa)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case"list":return e[n].length>0;case"map":return Object.keys(e[n]).length>0;case"scalar":return!Wa(t.scalar,e[n]);case"enum":return e[n]!==t.enum.values[0].number}throw new Error("message field with implicit presence")}function st(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function Ja(e,t){if(t.oneof){let n=e[t.oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function Ua(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.localName]=n}function z(e,t,n){t==="__proto__"?Object.defineProperty(e,"__proto__",{value:n,writable:!0,enumerable:!0,configurable:!0}):e[t]=n}function Oa(e,t){return Object.prototype.hasOwnProperty.call(e,t)?e[t]:void 0}function Da(e,t){let n=t.localName;if(t.oneof){let r=t.oneof.localName;e[r].case===n&&(e[r]={case:void 0})}else if(t.presence!=Xa)delete e[n];else switch(t.fieldKind){case"map":e[n]={};break;case"list":e[n]=[];break;case"enum":e[n]=t.enum.values[0].number;break;case"scalar":e[n]=H(t.scalar,t.longAsString);break}}function ge(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)}function tn(e,t){var n,r,o,s;if(ge(e)&&K in e&&"add"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let a=t,i=e.field();return a.listKind==i.listKind&&a.scalar===i.scalar&&((n=a.message)===null||n===void 0?void 0:n.typeName)===((r=i.message)===null||r===void 0?void 0:r.typeName)&&((o=a.enum)===null||o===void 0?void 0:o.typeName)===((s=i.enum)===null||s===void 0?void 0:s.typeName)}return!0}return!1}function nn(e,t){var n,r,o,s;if(ge(e)&&K in e&&"has"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let a=t,i=e.field();return a.mapKey===i.mapKey&&a.mapKind==i.mapKind&&a.scalar===i.scalar&&((n=a.message)===null||n===void 0?void 0:n.typeName)===((r=i.message)===null||r===void 0?void 0:r.typeName)&&((o=a.enum)===null||o===void 0?void 0:o.typeName)===((s=i.enum)===null||s===void 0?void 0:s.typeName)}return!0}return!1}function rn(e,t){return ge(e)&&K in e&&"desc"in e&&ge(e.desc)&&e.desc.kind==="message"&&(t===void 0||e.desc.typeName==t.typeName)}function Pa(e){return za(e.$typeName)}function ce(e){let t=e.fields[0];return za(e.typeName)&&t!==void 0&&t.fieldKind=="scalar"&&t.name=="value"&&t.number==1}function Un(e){switch(e.typeName){case"google.protobuf.Any":case"google.protobuf.Timestamp":case"google.protobuf.Duration":case"google.protobuf.FieldMask":case"google.protobuf.Struct":case"google.protobuf.Value":case"google.protobuf.ListValue":return!0;default:return ce(e)}}var sm=new Set(["google.protobuf.DoubleValue","google.protobuf.FloatValue","google.protobuf.Int64Value","google.protobuf.UInt64Value","google.protobuf.Int32Value","google.protobuf.UInt32Value","google.protobuf.BoolValue","google.protobuf.StringValue","google.protobuf.BytesValue"]);function za(e){return sm.has(e)}var am=999,im=998,Qa=2;function G(e,t){return en(t,e)?t:Ha(e)(t)}var ja=new WeakMap;function Ha(e){let t=ja.get(e);return t===void 0&&(t=cm(e),ja.set(e,t)),t}var _o=0,$a=1,qa=2,ei=3;function cm(e){let t=e.typeName,{properties:n,prototype:r}=lm(e);return o=>{let s;r!==void 0?(s=Object.create(r),s.$typeName=t):s={$typeName:t};for(let a=0;a<n.length;a++){let i=n[a],l=i.name,u=o?.[l];switch(i.kind){case _o:u!=null?s[l]=i.convert!==void 0?i.convert(u):u:i.constant!==void 0&&(s[l]=i.constant);break;case $a:s[l]=i.convert!==void 0&&Array.isArray(u)?u.map(i.convert):u??[];break;case qa:if(i.convert===void 0||!ge(u))s[l]=u??{};else{let d={},p=Object.keys(u);for(let g=0;g<p.length;g++)z(d,p[g],i.convert(u[p[g]]));s[l]=d}break;case ei:{let d=u;if(d?.case!=null){let p=i.convert.get(d.case);if(p!==void 0){s[l]={case:d.case,value:p(d.value)};break}}s[l]={case:void 0};break}}}return s}}function lm(e){var t,n;let r=[],o={},s=dm(e);for(let a of e.members){let i=a.localName;if(a.kind=="oneof"){r.push({name:i,kind:ei,constant:void 0,convert:um(a)});continue}switch(a.fieldKind){case"message":{r.push({name:i,kind:_o,constant:void 0,convert:On(a)});break}case"list":{r.push({name:i,kind:$a,constant:void 0,convert:a.listKind=="message"?(t=On(a))!==null&&t!==void 0?t:(l=>l):a.scalar==f.BYTES?on:void 0});break}case"map":{r.push({name:i,kind:qa,constant:void 0,convert:a.mapKind=="message"?(n=On(a))!==null&&n!==void 0?n:(l=>l):a.scalar==f.BYTES?on:void 0});break}default:{let l=mm(a);r.push({name:i,kind:_o,constant:a.presence==Qa?l:void 0,convert:a.fieldKind=="scalar"&&a.scalar==f.BYTES?on:void 0}),s&&(o[i]=l);break}}}return{properties:r,prototype:s?o:void 0}}function um(e){let t=new Map;for(let n of e.fields){let r;n.fieldKind=="message"?r=On(n):n.fieldKind=="scalar"&&n.scalar==f.BYTES&&(r=on),t.set(n.localName,r??(o=>o))}return t}function On(e){if(e.fieldKind=="message"&&!e.oneof&&ce(e.message))return e.message.fields[0].scalar==f.BYTES?on:void 0;if(e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!=="google.protobuf.Value")return;let t=e.message,n;return r=>!ge(r)||en(r,t)?r:(n??(n=Ha(t)),n(r))}function on(e){return Array.isArray(e)?new Uint8Array(e):e}function dm(e){switch(e.file.edition){case am:return!1;case im:return!0;default:return e.fields.some(t=>t.presence!=Qa&&t.fieldKind!="message"&&!t.oneof)}}function mm(e){let t=e.getDefaultValue();return t!==void 0?e.fieldKind=="scalar"&&e.longAsString?t.toString():t:e.fieldKind=="scalar"?H(e.scalar,e.longAsString):e.enum.values[0].number}var pm=["FieldValueInvalidError","FieldListRangeError","ForeignFieldError"],C=class extends Error{constructor(t,n,r="FieldValueInvalidError"){super(n),this.name=r,this.field=()=>t}};function ti(e){return e instanceof Error&&pm.includes(e.name)&&"field"in e&&typeof e.field=="function"}var Bo;function fm(e){var t;Bo=Object.assign(Object.assign({},e),{encodeUtf8Into:(t=e.encodeUtf8Into)!==null&&t!==void 0?t:Fo(e.encodeUtf8.bind(e))})}function sn(){if(!Bo){let e=globalThis;if(!e.TextEncoder||!e.TextDecoder)throw new Error("encoding API missing: install TextEncoder and TextDecoder on globalThis");let t=new e.TextEncoder,n=new e.TextDecoder("utf-8",{ignoreBOM:!0}),r,o={encodeUtf8(a){return t.encode(a)},decodeUtf8(a,i){return i?(r||(r=new e.TextDecoder("utf-8",{fatal:!0,ignoreBOM:!0})),r.decode(a)):n.decode(a)},checkUtf8(a){try{return encodeURIComponent(a),!0}catch{return!1}}};t.encodeInto&&(o.encodeUtf8Into=t.encodeInto.bind(t));let s=String.prototype.isWellFormed;s&&(o.checkUtf8=a=>s.call(a)),fm(o)}return Bo}function Fo(e){return(t,n)=>{let r=e(t);return n.set(r),{written:r.byteLength}}}var T;(function(e){e[e.Varint=0]="Varint",e[e.Bit64=1]="Bit64",e[e.LengthDelimited=2]="LengthDelimited",e[e.StartGroup=3]="StartGroup",e[e.EndGroup=4]="EndGroup",e[e.Bit32=5]="Bit32"})(T||(T={}));var Wo=4294967295,Xo=2147483647,Lo=-2147483648,xt=class{constructor(t){this.stackPos=[],this.encodeUtf8Into=t?Fo(t):sn().encodeUtf8Into,this.buffer=ri,this.viewCache=hm,this.pos=0}ensureCapacity(t){let n=this.pos+t;if(n>this.buffer.length){let r=this.buffer.length||gm;for(;r<n;)r*=2;let o=new Uint8Array(r);this.pos>0&&o.set(this.buffer),this.buffer=o}}view(){let t=this.buffer,n=this.viewCache;if(n.byteLength===t.byteLength)return n;let r=new DataView(t.buffer);return this.viewCache=r,r}finish(){let t=this.buffer.slice(0,this.pos);return this.pos=0,this.stackPos=[],t}fork(){return this.stackPos.push(this.pos),this.ensureCapacity(an),this.buffer[this.pos++]=0,this}join(){let t=this.stackPos.pop();if(t===void 0)throw new Error("invalid state, fork stack empty");let n=this.pos-t-an,r=Mo(n);return r>an&&(this.ensureCapacity(r-an),this.buffer.copyWithin(t+r,t+an,this.pos)),this.pos=t,this.uint32(n),this.pos+=n,this}tag(t,n){return this.uint32((t<<3|n)>>>0)}raw(t){return this.ensureCapacity(t.length),this.buffer.set(t,this.pos),this.pos+=t.length,this}uint32(t){if(ni(t),this.ensureCapacity(5),t<128)return this.buffer[this.pos++]=t,this;for(;t>127;)this.buffer[this.pos++]=t&127|128,t>>>=7;return this.buffer[this.pos++]=t,this}int32(t){if(To(t),t>=0)return this.uint32(t);this.ensureCapacity(10);for(let n=0;n<9;n++)this.buffer[this.pos++]=t&127|128,t>>=7;return this.buffer[this.pos++]=1,this}bool(t){return this.ensureCapacity(1),this.buffer[this.pos++]=t?1:0,this}bytes(t){return this.uint32(t.byteLength),this.raw(t)}string(t){typeof t!="string"&&(t=String(t));let n=t.length;if(n<=oi){this.ensureCapacity(n+1);let l=this.buffer,u=this.pos;l[u++]=n;let d=0;for(;d<n;d++){let p=t.charCodeAt(d);if(p>127)break;l[u++]=p}if(d==n)return this.pos=u,this}this.ensureCapacity(n*3+5);let r=Mo(n),o=this.buffer,s=this.pos,{written:a}=this.encodeUtf8Into(t,o.subarray(s+r)),i=Mo(a);return i!=r&&o.copyWithin(s+i,s+r,s+r+a),this.uint32(a),this.pos+=a,this}float(t){return ym(t),this.ensureCapacity(4),this.view().setFloat32(this.pos,t,!0),this.pos+=4,this}double(t){return this.ensureCapacity(8),this.view().setFloat64(this.pos,t,!0),this.pos+=8,this}fixed32(t){return ni(t),this.ensureCapacity(4),this.view().setUint32(this.pos,t,!0),this.pos+=4,this}sfixed32(t){return To(t),this.ensureCapacity(4),this.view().setInt32(this.pos,t,!0),this.pos+=4,this}sint32(t){return To(t),this.uint32((t<<1^t>>31)>>>0)}sfixed64(t){let n=V.enc(t);this.ensureCapacity(8);let r=this.view();return r.setInt32(this.pos,n.lo,!0),r.setInt32(this.pos+4,n.hi,!0),this.pos+=8,this}fixed64(t){let n=V.uEnc(t);this.ensureCapacity(8);let r=this.view();return r.setInt32(this.pos,n.lo,!0),r.setInt32(this.pos+4,n.hi,!0),this.pos+=8,this}int64(t){let n=V.enc(t);return this.writeVarint64(n.lo,n.hi)}sint64(t){let n=V.enc(t),r=n.hi>>31,o=n.lo<<1^r,s=(n.hi<<1|n.lo>>>31)^r;return this.writeVarint64(o,s)}uint64(t){let n=V.uEnc(t);return this.writeVarint64(n.lo,n.hi)}writeVarint64(t,n){this.ensureCapacity(10);let r=this.buffer,o=this.pos;for(let i=0;i<28;i=i+7){let l=t>>>i,u=!(!(l>>>7)&&n==0);if(r[o++]=(u?l|128:l)&255,!u)return this.pos=o,this}let s=t>>>28&15|(n&7)<<4,a=n>>3!=0;if(r[o++]=(a?s|128:s)&255,!a)return this.pos=o,this;for(let i=3;i<31;i=i+7){let l=n>>>i,u=!!(l>>>7);if(r[o++]=(u?l|128:l)&255,!u)return this.pos=o,this}return r[o++]=n>>>31&1,this.pos=o,this}},gm=128,an=1,ri=new Uint8Array(0),hm=new DataView(ri.buffer),oi=32;function Mo(e){return e<128?1:e<16384?2:e<2097152?3:e<268435456?4:5}var Se=class{constructor(t,n=sn().decodeUtf8){this.decodeUtf8=n,this.varint64Lo=0,this.varint64Hi=0,this.varint64=Ga,this.uint32=Fa,this.buf=t,this.len=t.length,this.pos=0,this.view=new DataView(t.buffer,t.byteOffset,t.byteLength)}tag(){let t=this.pos,n=this.uint32(),r=this.pos-t;if(r>5||r==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let o=n>>>3,s=n&7;if(o<=0||s>5)throw new Error("illegal tag: field no "+o+" wire type "+s);return[o,s]}skip(t,n,r=100){let o=this.pos;switch(t){case T.Varint:for(;this.buf[this.pos++]&128;);break;case T.Bit64:this.pos+=4;case T.Bit32:this.pos+=4;break;case T.LengthDelimited:let s=this.uint32();this.pos+=s;break;case T.StartGroup:if(r<=0)throw new Error("maximum recursion depth reached");for(;;){let[a,i]=this.tag();if(i===T.EndGroup){if(n!==void 0&&a!==n)throw new Error("invalid end group tag");break}this.skip(i,a,r-1)}break;default:throw new Error("cant skip wire type "+t)}return this.assertBounds(),this.buf.subarray(o,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){return this.uint32()|0}sint32(){let t=this.uint32();return t>>>1^-(t&1)}int64(){return this.varint64(),V.dec(this.varint64Lo,this.varint64Hi)}uint64(){return this.varint64(),V.uDec(this.varint64Lo,this.varint64Hi)}sint64(){this.varint64();let t=this.varint64Lo,n=this.varint64Hi,r=-(t&1);return t=(t>>>1|(n&1)<<31)^r,n=n>>>1^r,V.dec(t,n)}bool(){let t=this.buf[this.pos];return t<128?(this.pos++,t!==0):(this.varint64(),this.varint64Lo!==0||this.varint64Hi!==0)}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return V.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return V.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let t=this.uint32(),n=this.pos;return this.pos+=t,this.assertBounds(),this.buf.subarray(n,n+t)}string(t){let n=this.uint32(),r=this.pos;this.pos+=n,this.assertBounds();let o=this.buf;if(n<=oi){let s=new Array(n);for(let a=0;a<n;a++){let i=o[r+a];if(i>127)return this.decodeUtf8(o.subarray(r,this.pos),t);s[a]=i}return String.fromCharCode.apply(String,s)}return this.decodeUtf8(o.subarray(r,this.pos),t)}};function To(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid int32: "+typeof e);if(!Number.isInteger(e)||e>Xo||e<Lo)throw new Error("invalid int32: "+e)}function ni(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid uint32: "+typeof e);if(!Number.isInteger(e)||e>Wo||e<0)throw new Error("invalid uint32: "+e)}function ym(e){if(typeof e=="string"){let t=e;if(e=Number(e),Number.isNaN(e)&&t!=="NaN")throw new Error("invalid float32: "+t)}else if(typeof e!="number")throw new Error("invalid float32: "+typeof e);if(!Number.isFinite(Math.fround(e))&&Number.isFinite(e))throw new Error("invalid float32: "+e)}function Dn(e,t){let n=e.fieldKind=="list"?tn(t,e):e.fieldKind=="map"?nn(t,e):Jo(e,t);if(n===!0)return;let r;switch(e.fieldKind){case"list":r=`expected ${ii(e)}, got ${L(t)}`;break;case"map":r=`expected ${ci(e)}, got ${L(t)}`;break;default:r=ue(e,t,n)}return new C(e,r)}function Ko(e,t,n){let r=Jo(e,n);if(r!==!0)return new C(e,`list item #${t+1}: ${ue(e,n,r)}`)}function si(e,t,n){let r=Ze(e.mapKey)(t);if(r!==!0)return new C(e,`invalid map key: ${ue({scalar:e.mapKey},t,r)}`);let o=Jo(e,n);if(o!==!0)return new C(e,`map entry ${L(t)}: ${ue(e,n,o)}`)}function Jo(e,t){return e.scalar!==void 0?Ze(e.scalar)(t):e.enum!==void 0?e.enum.open?Ze(f.INT32)(t):e.enum.values.some(n=>n.number===t):rn(t,e.message)}function Ze(e){switch(e){case f.DOUBLE:return t=>typeof t=="number";case f.FLOAT:return t=>typeof t!="number"?!1:!Number.isFinite(Math.fround(t))&&Number.isFinite(t)?`${t.toFixed()} out of range`:!0;case f.INT32:case f.SFIXED32:case f.SINT32:return t=>typeof t!="number"||!Number.isInteger(t)?!1:t>Xo||t<Lo?`${t.toFixed()} out of range`:!0;case f.FIXED32:case f.UINT32:return t=>typeof t!="number"||!Number.isInteger(t)?!1:t>Wo||t<0?`${t.toFixed()} out of range`:!0;case f.BOOL:return t=>typeof t=="boolean";case f.STRING:return t=>typeof t!="string"?!1:sn().checkUtf8(t)||"invalid UTF8";case f.BYTES:return t=>t instanceof Uint8Array;case f.INT64:case f.SFIXED64:case f.SINT64:return t=>{if(typeof t=="bigint"||typeof t=="number"||typeof t=="string"&&t.length>0)try{return V.parse(t),!0}catch{return`${t} out of range`}return!1};case f.FIXED64:case f.UINT64:return t=>{if(typeof t=="bigint"||typeof t=="number"||typeof t=="string"&&t.length>0)try{return V.uParse(t),!0}catch{return`${t} out of range`}return!1}}}function ue(e,t,n){return n=typeof n=="string"?`: ${n}`:`, got ${L(t)}`,e.scalar!==void 0?`expected ${bm(e.scalar)}`+n:e.enum!==void 0?`expected ${e.enum.toString()}`+n:`expected ${ai(e.message)}`+n}function L(e){switch(typeof e){case"object":return e===null?"null":e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:tn(e)?ii(e.field()):nn(e)?ci(e.field()):rn(e)?ai(e.desc):en(e)?`message ${e.$typeName}`:"object";case"string":return e.length>30?"string":`"${e.split('"').join('\\"')}"`;case"boolean":return String(e);case"number":return String(e);case"bigint":return String(e)+"n";default:return typeof e}}function ai(e){return`ReflectMessage (${e.typeName})`}function ii(e){switch(e.listKind){case"message":return`ReflectList (${e.message.toString()})`;case"enum":return`ReflectList (${e.enum.toString()})`;case"scalar":return`ReflectList (${f[e.scalar]})`}}function ci(e){switch(e.mapKind){case"message":return`ReflectMap (${f[e.mapKey]}, ${e.message.toString()})`;case"enum":return`ReflectMap (${f[e.mapKey]}, ${e.enum.toString()})`;case"scalar":return`ReflectMap (${f[e.mapKey]}, ${f[e.scalar]})`}}function bm(e){switch(e){case f.STRING:return"string";case f.BOOL:return"boolean";case f.INT64:case f.SINT64:case f.SFIXED64:return"bigint (int64)";case f.UINT64:case f.FIXED64:return"bigint (uint64)";case f.BYTES:return"Uint8Array";case f.DOUBLE:return"number (float64)";case f.FLOAT:return"number (float32)";case f.FIXED32:case f.UINT32:return"number (uint32)";case f.INT32:case f.SFIXED32:case f.SINT32:return"number (int32)"}}var Am=0;function re(e){if(vm(e))return{toMessage:n=>Pn(n),toLocal:n=>zn(n)};if(e.fieldKind=="message"&&!e.oneof&&ce(e.message)){let n=e.message,r=n.fields[0].localName;return{toMessage:o=>{let s=G(n);return o!==void 0&&(s[r]=o),s},toLocal:o=>o[r]}}let t=e.message;return{toMessage:n=>n===void 0?G(t):n,toLocal:n=>n}}function vm(e){return e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"}function Pn(e){let t={$typeName:"google.protobuf.Struct",fields:{}};if(ge(e))for(let n of Object.keys(e))z(t.fields,n,ui(e[n]));return t}function zn(e){let t={};for(let n of Object.keys(e.fields))z(t,n,li(e.fields[n]));return t}function li(e){switch(e.kind.case){case"structValue":return zn(e.kind.value);case"listValue":return e.kind.value.values.map(li);case"nullValue":case void 0:return null;default:return e.kind.value}}function ui(e){let t={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof e){case"number":t.kind={case:"numberValue",value:e};break;case"string":t.kind={case:"stringValue",value:e};break;case"boolean":t.kind={case:"boolValue",value:e};break;case"object":if(e===null)t.kind={case:"nullValue",value:Am};else if(Array.isArray(e)){let n={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(e))for(let r of e)n.values.push(ui(r));t.kind={case:"listValue",value:n}}else t.kind={case:"structValue",value:Pn(e)};break}return t}function fi(e,t,n=!0){return new Qn(e,t,n)}var di=new WeakMap,Qn=class{get sortedFields(){let t=di.get(this.desc);if(t)return t;let n=this.desc.fields.concat().sort((r,o)=>r.number-o.number);return di.set(this.desc,n),n}constructor(t,n,r=!0){this.lists=new Map,this.maps=new Map,this.check=r,this.desc=t,this.message=this[K]=n??G(t),this.fields=t.fields,this.oneofs=t.oneofs,this.members=t.members}findNumber(t){return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.map(n=>[n.number,n]))),this._fieldsByNumber.get(t)}oneofCase(t){return cn(this.message,t),La(this.message,t)}isSet(t){return cn(this.message,t),Ka(this.message,t)}clear(t){cn(this.message,t),Da(this.message,t)}get(t){cn(this.message,t);let n=Ja(this.message,t);switch(t.fieldKind){case"list":let r=this.lists.get(t);return(!r||r[K]!==n)&&this.lists.set(t,r=new Do(t,n,this.check)),r;case"map":let o=this.maps.get(t);return(!o||o[K]!==n)&&this.maps.set(t,o=new Po(t,n,this.check)),o;case"message":return jo(t,n,this.check);case"scalar":return n===void 0?H(t.scalar,!1):Qo(t,n);case"enum":return n??t.enum.values[0].number}}set(t,n){if(cn(this.message,t),this.check){let o=Dn(t,n);if(o)throw o}let r;t.fieldKind=="message"?r=zo(t,n):nn(n)||tn(n)?r=n[K]:r=Ho(t,n),Ua(this.message,t,r)}getUnknown(){return this.message.$unknown}setUnknown(t){this.message.$unknown=t}};function cn(e,t){if(t.parent.typeName!==e.$typeName)throw new C(t,`cannot use ${t.toString()} with message ${e.$typeName}`,"ForeignFieldError")}var Do=class{field(){return this._field}get size(){return this._arr.length}constructor(t,n,r){this._field=t,this._arr=this[K]=n,this.check=r}get(t){let n=this._arr[t];return n===void 0?void 0:Uo(this._field,n,this.check)}set(t,n){if(t<0||t>=this._arr.length)throw new C(this._field,`list item #${t+1}: out of range`);if(this.check){let r=Ko(this._field,t,n);if(r)throw r}this._arr[t]=mi(this._field,n)}add(t){if(this.check){let n=Ko(this._field,this._arr.length,t);if(n)throw n}this._arr.push(mi(this._field,t))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let t of this._arr)yield Uo(this._field,t,this.check)}*entries(){for(let t=0;t<this._arr.length;t++)yield[t,Uo(this._field,this._arr[t],this.check)]}};var Po=class{constructor(t,n,r=!0){this.obj=this[K]=n??{},this.check=r,this._field=t}field(){return this._field}set(t,n){if(this.check){let r=si(this._field,t,n);if(r)throw r}return z(this.obj,jn(t),Em(this._field,n)),this}delete(t){let n=jn(t),r=Object.prototype.hasOwnProperty.call(this.obj,n);return r&&delete this.obj[n],r}clear(){for(let t of Object.keys(this.obj))delete this.obj[t]}get(t){let n=Oa(this.obj,jn(t));return n!==void 0&&(n=Oo(this._field,n,this.check)),n}has(t){return Object.prototype.hasOwnProperty.call(this.obj,jn(t))}*keys(){for(let t of Object.keys(this.obj))yield pi(t,this._field.mapKey)}*entries(){for(let t of Object.entries(this.obj))yield[pi(t[0],this._field.mapKey),Oo(this._field,t[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let t of Object.values(this.obj))yield Oo(this._field,t,this.check)}forEach(t,n){for(let r of this.entries())t.call(n,r[1],r[0],this)}};function zo(e,t){return rn(t)?Pa(t.message)&&!e.oneof&&e.fieldKind=="message"?t.message.value:t.desc.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"?zn(t.message):t.message:t}function jo(e,t,n){return t!==void 0&&(ce(e.message)&&!e.oneof&&e.fieldKind=="message"?t={$typeName:e.message.typeName,value:Qo(e.message.fields[0],t)}:e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"&&ge(t)&&(t=Pn(t))),new Qn(e.message,t,n)}function mi(e,t){return e.listKind=="message"?zo(e,t):Ho(e,t)}function Uo(e,t,n){return e.listKind=="message"?jo(e,t,n):Qo(e,t)}function Em(e,t){return e.mapKind=="message"?zo(e,t):Ho(e,t)}function Oo(e,t,n){return e.mapKind=="message"?jo(e,t,n):t}function jn(e){return typeof e=="string"||typeof e=="number"?e:String(e)}function pi(e,t){switch(t){case f.STRING:return e;case f.INT32:case f.FIXED32:case f.UINT32:case f.SFIXED32:case f.SINT32:{let n=Number.parseInt(e);if(Number.isFinite(n))return n;break}case f.BOOL:switch(e){case"true":return!0;case"false":return!1}break;case f.UINT64:case f.FIXED64:try{return V.uParse(e)}catch{}break;default:try{return V.parse(e)}catch{}break}return e}function Qo(e,t){switch(e.scalar){case f.INT64:case f.SFIXED64:case f.SINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=V.parse(t));break;case f.FIXED64:case f.UINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=V.uParse(t));break}return t}function Ho(e,t){switch(e.scalar){case f.INT64:case f.SFIXED64:case f.SINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=V.parse(t));break;case f.FIXED64:case f.UINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=V.uParse(t));break}return t}var gi=Uint8Array.prototype.setFromBase64;function Nt(e){let t=e.length,n=t-(t+3>>2);(t&3)==0&&e[t-1]=="="&&(n-=e[t-2]=="="?2:1);let r=new Uint8Array(n),o=-1;if(gi)try{let s=gi.call(r,e);s.read==t&&(o=s.written)}catch{}return o<0&&(o=Sm(r,e)),o==n?r:r.subarray(0,o)}function Sm(e,t){let n=Im(),r=0,o=0,s,a=0;for(let i=0;i<t.length;i++){if(s=n[t.charCodeAt(i)],s===void 0)switch(t[i]){case"=":o=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(o){case 0:a=s,o=1;break;case 1:e[r++]=a<<2|(s&48)>>4,a=s,o=2;break;case 2:e[r++]=(a&15)<<4|(s&60)>>2,a=s,o=3;break;case 3:e[r++]=(a&3)<<6|s,o=0;break}}if(o==1)throw Error("invalid base64 string");return r}var hi=Uint8Array.prototype.toBase64,xm={std:{alphabet:"base64",omitPadding:!1},std_raw:{alphabet:"base64",omitPadding:!0},url:{alphabet:"base64url",omitPadding:!0}};function ln(e,t="std"){if(hi)return hi.call(e,xm[t]);let n=bi(t),r=t=="std",o="",s=0,a,i=0;for(let l=0;l<e.length;l++)switch(a=e[l],s){case 0:o+=n[a>>2],i=(a&3)<<4,s=1;break;case 1:o+=n[i|a>>4],i=(a&15)<<2,s=2;break;case 2:o+=n[i|a>>6],o+=n[a&63],s=0;break}return s&&(o+=n[i],r&&(o+="=",s==1&&(o+="="))),o}var Hn,yi,It;function bi(e){return Hn||(Hn="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),yi=Hn.slice(0,-2).concat("-","_")),e=="url"?yi:Hn}function Im(){if(!It){It=[];let e=bi("std");for(let t=0;t<e.length;t++)It[e[t].charCodeAt(0)]=t;It[45]=e.indexOf("+"),It[95]=e.indexOf("/")}return It}function ke(e){let t=!1,n=[];for(let r=0;r<e.length;r++){let o=e.charAt(r);switch(o){case"_":t=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":n.push(o),t=!1;break;default:t&&(t=!1,o=o.toUpperCase()),n.push(o);break}}return n.join("")}function $n(e){return e.replace(/[A-Z]/g,t=>"_"+t.toLowerCase())}var Nm=new Set(["constructor","toString","toJSON","valueOf"]);function wt(e){return Nm.has(e)?e+"$":e}function un(e){for(let t of e.field)st(t,"jsonName")||(t.jsonName=ke(t.name));e.nestedType.forEach(un)}function Ai(e,t){let n=e.values.find(r=>r.name===t);if(!n)throw new Error(`cannot parse ${e} default value: ${t}`);return n.number}function vi(e,t){switch(e){case f.STRING:return t;case f.BYTES:{let n=wm(t);if(n===!1)throw new Error(`cannot parse ${f[e]} default value: ${t}`);return n}case f.INT64:case f.SFIXED64:case f.SINT64:return V.parse(t);case f.UINT64:case f.FIXED64:return V.uParse(t);case f.DOUBLE:case f.FLOAT:switch(t){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(t)}case f.BOOL:return t==="true";case f.INT32:case f.UINT32:case f.SINT32:case f.FIXED32:case f.SFIXED32:return parseInt(t,10)}}function wm(e){let t=[],n={tail:e,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(r){if(this.tail.length>=r){let o=this.tail.substring(0,r);return this.tail=this.tail.substring(r),o}return!1}};for(;n.next();)switch(n.c){case"\\":if(n.next())switch(n.c){case"\\":t.push(n.c.charCodeAt(0));break;case"b":t.push(8);break;case"f":t.push(12);break;case"n":t.push(10);break;case"r":t.push(13);break;case"t":t.push(9);break;case"v":t.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let r=n.c,o=n.take(2);if(o===!1)return!1;let s=parseInt(r+o,8);if(Number.isNaN(s))return!1;t.push(s);break}case"x":{let r=n.c,o=n.take(2);if(o===!1)return!1;let s=parseInt(r+o,16);if(Number.isNaN(s))return!1;t.push(s);break}case"u":{let r=n.c,o=n.take(4);if(o===!1)return!1;let s=parseInt(r+o,16);if(Number.isNaN(s))return!1;let a=new Uint8Array(4);new DataView(a.buffer).setInt32(0,s,!0),t.push(a[0],a[1],a[2],a[3]);break}case"U":{let r=n.c,o=n.take(8);if(o===!1)return!1;let s=V.uEnc(r+o),a=new Uint8Array(8),i=new DataView(a.buffer);i.setInt32(0,s.lo,!0),i.setInt32(4,s.hi,!0),t.push(a[0],a[1],a[2],a[3],a[4],a[5],a[6],a[7]);break}}break;default:t.push(n.c.charCodeAt(0))}return new Uint8Array(t)}function*qn(e){switch(e.kind){case"file":for(let t of e.messages)yield t,yield*qn(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case"message":for(let t of e.nestedMessages)yield t,yield*qn(t);yield*e.nestedEnums,yield*e.nestedExtensions;break}}function er(e,t){return Rm([e,t])}function Rm(e,t){let n=Vm();if(!e.length)return n;if("$typeName"in e[0]&&e[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let r of e[0].file)t?.(r),Ii(r,n);return n}if("$typeName"in e[0]){let a=function(i){let l=[];for(let u of i.dependency){if(n.getFile(u)!=null||s.has(u))continue;let d=o(u);if(!d)throw new Error(`Unable to resolve ${u}, imported by ${i.name}`);"kind"in d?n.addFile(d,!1,!0):(s.add(d.name),l.push(d))}return l.concat(...l.map(a))},r=e[0],o=e[1],s=new Set;for(let i of[r,...a(r)].reverse())t?.(i),Ii(i,n)}else for(let r of e)for(let o of r.files)n.addFile(o);return n}function Vm(){let e=new Map,t=new Map,n=new Map;return{kind:"registry",types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},addFile(r,o,s){if(n.set(r.proto.name,r),!o)for(let a of qn(r))this.add(a);if(s)for(let a of r.dependencies)this.addFile(a,o,s)},add(r){if(r.kind=="extension"){let o=t.get(r.extendee.typeName);o||t.set(r.extendee.typeName,o=new Map),o.set(r.number,r)}e.set(r.typeName,r)},get(r){return e.get(r)},getFile(r){return n.get(r)},getMessage(r){let o=e.get(r);return o?.kind=="message"?o:void 0},getEnum(r){let o=e.get(r);return o?.kind=="enum"?o:void 0},getExtension(r){let o=e.get(r);return o?.kind=="extension"?o:void 0},getExtensionFor(r,o){var s;return(s=t.get(r.typeName))===null||s===void 0?void 0:s.get(o)},getService(r){let o=e.get(r);return o?.kind=="service"?o:void 0}}}var Cm=998,Zm=999,km=9999,Gm=9,mn=10,dn=11,Ym=12,Ei=14,ns=3,_m=2,Si=1,Bm=0,$o=1,xi=2,Fm=3,Mm=1,Tm=2,Wm=1,Xm=2;var Lm=1002,wi={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2,enforceProtoLimits:1},1002:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:3,defaultSymbolVisibility:4,enforceProtoLimits:2}};function Ii(e,t){var n,r;let o={kind:"file",proto:e,deprecated:(r=(n=e.options)===null||n===void 0?void 0:n.deprecated)!==null&&r!==void 0?r:!1,edition:Om(e),name:e.name.replace(/\.proto$/,""),dependencies:Dm(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},s=new Map,a={get(i){return s.get(i)},add(i){var l;he(((l=i.proto.options)===null||l===void 0?void 0:l.mapEntry)===!0),s.set(i.typeName,i)}};for(let i of e.enumType)Ri(i,o,void 0,t);for(let i of e.messageType)Vi(i,o,void 0,t,a);for(let i of e.service)Km(i,o,t);qo(o,t);for(let i of s.values())es(i,t,a);for(let i of o.messages)es(i,t,a),qo(i,t);t.addFile(o,!0)}function qo(e,t){switch(e.kind){case"file":for(let n of e.proto.extension){let r=ts(n,e,t);e.extensions.push(r),t.add(r)}break;case"message":for(let n of e.proto.extension){let r=ts(n,e,t);e.nestedExtensions.push(r),t.add(r)}for(let n of e.nestedMessages)qo(n,t);break}}function es(e,t,n){let r=e.proto.oneofDecl.map(s=>Um(s,e)),o=new Set;for(let s of e.proto.field){let a=Qm(s,r),i=ts(s,e,t,a,n);e.fields.push(i),e.field[i.localName]=i,a===void 0?e.members.push(i):(a.fields.push(i),o.has(a)||(o.add(a),e.members.push(a)))}for(let s of r.filter(a=>o.has(a)))e.oneofs.push(s);for(let s of e.nestedMessages)es(s,t,n)}function Ri(e,t,n,r){var o,s,a,i,l,u,d,p,g;let m=Pm(e.name,e.value),h={kind:"enum",proto:e,deprecated:(s=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&s!==void 0?s:!1,file:t,parent:n,open:!0,name:e.name,typeName:tr(e,n,t),value:{},values:[],sharedPrefix:m,toString(){return`enum ${this.typeName}`}};h.open=ep(h),r.add(h);for(let A of e.value){let b=A.name,v={kind:"enum_value",proto:A,deprecated:(i=(a=A.options)===null||a===void 0?void 0:a.deprecated)!==null&&i!==void 0?i:!1,parent:h,name:b,localName:wt(m==null?b:b.substring(m.length)),number:A.number,jsonName:(l=zm(A))!==null&&l!==void 0?l:b,toString(){return`enum value ${h.typeName}.${b}`}};h.values.push(v),(u=(p=h.value)[g=A.number])!==null&&u!==void 0||(p[g]=v)}((d=n?.nestedEnums)!==null&&d!==void 0?d:t.enums).push(h)}function Vi(e,t,n,r,o){var s,a,i,l;let u={kind:"message",proto:e,deprecated:(a=(s=e.options)===null||s===void 0?void 0:s.deprecated)!==null&&a!==void 0?a:!1,file:t,parent:n,name:e.name,typeName:tr(e,n,t),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((i=e.options)===null||i===void 0?void 0:i.mapEntry)===!0?o.add(u):(((l=n?.nestedMessages)!==null&&l!==void 0?l:t.messages).push(u),r.add(u));for(let d of e.enumType)Ri(d,t,u,r);for(let d of e.nestedType)Vi(d,t,u,r,o)}function Km(e,t,n){var r,o;let s={kind:"service",proto:e,deprecated:(o=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&o!==void 0?o:!1,file:t,name:e.name,typeName:tr(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(s),n.add(s);for(let a of e.method){let i=Jm(a,s,n);s.methods.push(i),s.method[i.localName]=i}}function Jm(e,t,n){var r,o,s,a;let i;e.clientStreaming&&e.serverStreaming?i="bidi_streaming":e.clientStreaming?i="client_streaming":e.serverStreaming?i="server_streaming":i="unary";let l=n.getMessage(Ge(e.inputType)),u=n.getMessage(Ge(e.outputType));he(l,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),he(u,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let d=e.name;return{kind:"rpc",proto:e,deprecated:(o=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&o!==void 0?o:!1,parent:t,name:d,localName:wt(d.length?wt(d[0].toLowerCase()+d.substring(1)):d),methodKind:i,input:l,output:u,idempotency:(a=(s=e.options)===null||s===void 0?void 0:s.idempotencyLevel)!==null&&a!==void 0?a:Bm,toString(){return`rpc ${t.typeName}.${d}`}}}function Um(e,t){return{kind:"oneof",proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:wt(ke(e.name)),toString(){return`oneof ${t.typeName}.${this.name}`}}}function ts(e,t,n,r,o){var s,a,i;let l=o===void 0,u={kind:"field",proto:e,deprecated:(a=(s=e.options)===null||s===void 0?void 0:s.deprecated)!==null&&a!==void 0?a:!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:Hm(e,r,l,t),utf8Validation:tp(e,t),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0},d;if(l){let h=t.kind=="file"?t:t.file,A=t.kind=="file"?void 0:t,b=tr(e,A,h);u.kind="extension",u.file=h,u.parent=A,u.oneof=void 0,u.typeName=b,u.jsonName=`[${b}]`,d=()=>`extension ${b}`;let v=n.getMessage(Ge(e.extendee));he(v,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),u.extendee=v}else{let h=t;he(h.kind=="message"),u.parent=h,u.oneof=r,u.localName=r?ke(e.name):wt(ke(e.name)),u.jsonName=e.jsonName,d=()=>`field ${h.typeName}.${e.name}`}Object.defineProperty(u,"toString",{value:d,writable:!0,enumerable:!0,configurable:!0});let p=e.label,g=e.type,m=(i=e.options)===null||i===void 0?void 0:i.jstype;if(p===ns){let h=g==dn?o?.get(Ge(e.typeName)):void 0;if(h){u.fieldKind="map";let{key:A,value:b}=qm(h);return u.mapKey=A.scalar,u.mapKind=b.fieldKind,u.message=b.message,u.delimitedEncoding=!1,u.enum=b.enum,u.scalar=b.scalar,u}switch(u.fieldKind="list",g){case dn:case mn:u.listKind="message",u.message=n.getMessage(Ge(e.typeName)),he(u.message),u.delimitedEncoding=Ni(e,t);break;case Ei:u.listKind="enum",u.enum=n.getEnum(Ge(e.typeName)),he(u.enum);break;default:u.listKind="scalar",u.scalar=g,u.longAsString=m==Si;break}return u.packed=$m(e,t),u}switch(g){case dn:case mn:u.fieldKind="message",u.message=n.getMessage(Ge(e.typeName)),he(u.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),u.delimitedEncoding=Ni(e,t),u.getDefaultValue=()=>{};break;case Ei:{let h=n.getEnum(Ge(e.typeName));he(h!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),u.fieldKind="enum",u.enum=n.getEnum(Ge(e.typeName)),u.getDefaultValue=()=>st(e,"defaultValue")?Ai(h,e.defaultValue):void 0;break}default:{u.fieldKind="scalar",u.scalar=g,u.longAsString=m==Si,u.getDefaultValue=()=>st(e,"defaultValue")?vi(g,e.defaultValue):void 0;break}}return u}function Om(e){switch(e.syntax){case"":case"proto2":return Cm;case"proto3":return Zm;case"editions":if(e.edition===km)return Lm;if(e.edition in wi)return e.edition;throw new Error(`${e.name}: unsupported edition`);default:throw new Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function Dm(e,t){return e.dependency.map(n=>{let r=t.getFile(n);if(!r)throw new Error(`Cannot find ${n}, imported by ${e.name}`);return r})}function Pm(e,t){let n=jm(e)+"_";for(let r of t){if(!r.name.toLowerCase().startsWith(n))return;let o=r.name.substring(n.length);if(o.length==0||/^\d/.test(o))return}return n}function zm(e){var t,n;let s;for(let a of(n=(t=e.options)===null||t===void 0?void 0:t.$unknown)!==null&&n!==void 0?n:[]){if(a.no!==998||a.wireType!==T.LengthDelimited)continue;let i=new Se(new Se(a.data).bytes());for(;i.pos<i.len;){let[l,u]=i.tag();l===1&&u===T.LengthDelimited?s=i.string():i.skip(u,l)}}return s}function jm(e){return(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,t=>"_"+t)).toLowerCase()}function tr(e,t,n){let r;return t?r=`${t.typeName}.${e.name}`:n.proto.package.length>0?r=`${n.proto.package}.${e.name}`:r=`${e.name}`,r}function Ge(e){return e.startsWith(".")?e.substring(1):e}function Qm(e,t){if(!st(e,"oneofIndex")||e.proto3Optional)return;let n=t[e.oneofIndex];return he(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),n}function Hm(e,t,n,r){if(e.label==_m)return Fm;if(e.label==ns)return xi;if(t||e.proto3Optional||n)return $o;let o=at("fieldPresence",{proto:e,parent:r});return o==xi&&(e.type==dn||e.type==mn)?$o:o}function $m(e,t){if(e.label!=ns)return!1;switch(e.type){case Gm:case Ym:case mn:case dn:return!1}let n=e.options;return n&&st(n,"packed")?n.packed:Mm==at("repeatedFieldEncoding",{proto:e,parent:t})}function qm(e){let t=e.fields.find(r=>r.number===1),n=e.fields.find(r=>r.number===2);return he(t&&t.fieldKind=="scalar"&&t.scalar!=f.BYTES&&t.scalar!=f.FLOAT&&t.scalar!=f.DOUBLE&&n&&n.fieldKind!="list"&&n.fieldKind!="map"),{key:t,value:n}}function ep(e){var t;return Wm==at("enumType",{proto:e.proto,parent:(t=e.parent)!==null&&t!==void 0?t:e.file})}function Ni(e,t){return e.type==mn?!0:Tm==at("messageEncoding",{proto:e,parent:t})}function tp(e,t){return Xm==at("utf8Validation",{proto:e,parent:t})}function at(e,t){var n,r;let o=(n=t.proto.options)===null||n===void 0?void 0:n.features;if(o){let s=o[e];if(s!=0)return s}if("kind"in t){if(t.kind=="message")return at(e,(r=t.parent)!==null&&r!==void 0?r:t.file);let s=wi[t.edition];if(!s)throw new Error(`feature default for edition ${t.edition} not found`);return s[e]}return at(e,t.parent)}function he(e,t){if(!e)throw new Error(t)}function Ci(e){let t=np(e);return t.messageType.forEach(un),er(t,()=>{}).getFile(t.name)}function np(e){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(Zi),enumType:e.enumType.map(ki)}))}function Zi(e){var t,n,r,o,s,a,i,l;return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.DescriptorProto",name:e.name,field:(n=(t=e.field)===null||t===void 0?void 0:t.map(rp))!==null&&n!==void 0?n:[],extension:[],nestedType:(o=(r=e.nestedType)===null||r===void 0?void 0:r.map(Zi))!==null&&o!==void 0?o:[],enumType:(a=(s=e.enumType)===null||s===void 0?void 0:s.map(ki))!==null&&a!==void 0?a:[],extensionRange:(l=(i=e.extensionRange)===null||i===void 0?void 0:i.map(d=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},d)))!==null&&l!==void 0?l:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function rp(e){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},e),{options:e.options?op(e.options):void 0}))}function op(e){var t,n,r;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},e),{targets:(t=e.targets)!==null&&t!==void 0?t:[],editionDefaults:(r=(n=e.editionDefaults)===null||n===void 0?void 0:n.map(s=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},s)))!==null&&r!==void 0?r:[],uninterpretedOption:[]}))}function ki(e){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:e.name,reservedName:[],reservedRange:[],value:e.value.map(n=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},n))})}function Y(e,t,...n){return n.reduce((r,o)=>r.nestedMessages[o],e.messages[t])}var sp=Ci({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"syntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,type:9,label:3},{name:"visibility",number:11,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptions",field:[{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protobuf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verification",number:3,type:14,label:1,typeName:".google.protobuf.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reserved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATION",number:0},{name:"UNVERIFIED",number:1}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3},{name:"visibility",number:6,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptions"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:".google.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_files",number:10,type:8,label:1,defaultValue:"false",options:{}},{name:"java_generate_equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"java_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.OptimizeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"java_generic_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true",options:{}},{name:"objc_class_prefix",number:36,type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false",options:{deprecated:!0}},{name:"debug_redact",number:16,type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetType"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOptions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],nestedType:[{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"FeatureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"deprecation_warning",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"removal_error",number:5,type:9,label:1}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_PIECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"RETENTION_UNKNOWN",number:0},{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TARGET_TYPE_METHOD",number:9}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,label:3,typeName:".google.protobuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregate_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,label:2},{name:"is_extension",number:2,type:8,label:2}]}]},{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repeated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validation",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_format",number:6,type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFFORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},{value:"STYLE2024",edition:1001},{value:"STYLE2026",edition:1002}]}},{name:"default_symbol_visibility",number:8,type:14,label:1,typeName:".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility",options:{retention:2,targets:[1],editionDefaults:[{value:"EXPORT_ALL",edition:900},{value:"EXPORT_TOP_LEVEL",edition:1001},{value:"STRICT",edition:1002}]}},{name:"enforce_proto_limits",number:9,type:14,label:1,typeName:".google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits",options:{retention:2,targets:[6,3,4,5],editionDefaults:[{value:"LEGACY_NO_EXPLICIT_LIMITS",edition:900},{value:"PROTO_LIMITS2026",edition:1002}]}}],nestedType:[{name:"VisibilityFeature",enumType:[{name:"DefaultSymbolVisibility",value:[{name:"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",number:0},{name:"EXPORT_ALL",number:1},{name:"EXPORT_TOP_LEVEL",number:2},{name:"LOCAL_ALL",number:3},{name:"STRICT",number:4}]}]},{name:"ProtoLimitsFeature",enumType:[{name:"EnforceProtoLimits",value:[{name:"PROTO_LIMITS_UNKNOWN",number:0},{name:"LEGACY_NO_EXPLICIT_LIMITS",number:1},{name:"PROTO_LIMITS2026",number:2}]}]}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},{name:"ALLOW",number:1},{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",number:1},{name:"STYLE_LEGACY",number:2},{name:"STYLE2026",number:3}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault"},{name:"minimum_edition",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInfo",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comments",number:3,type:9,label:1},{name:"trailing_comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedCodeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_2026",number:1002},{name:"EDITION_UNSTABLE",number:9999},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},{name:"EDITION_MAX",number:2147483647}]},{name:"SymbolVisibility",value:[{name:"VISIBILITY_UNSET",number:0},{name:"VISIBILITY_LOCAL",number:1},{name:"VISIBILITY_EXPORT",number:2}]}]});var $i=Y(sp,1);var Gi;(function(e){e[e.DECLARATION=0]="DECLARATION",e[e.UNVERIFIED=1]="UNVERIFIED"})(Gi||(Gi={}));var Yi;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.GROUP=10]="GROUP",e[e.MESSAGE=11]="MESSAGE",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.ENUM=14]="ENUM",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(Yi||(Yi={}));var _i;(function(e){e[e.OPTIONAL=1]="OPTIONAL",e[e.REPEATED=3]="REPEATED",e[e.REQUIRED=2]="REQUIRED"})(_i||(_i={}));var Bi;(function(e){e[e.SPEED=1]="SPEED",e[e.CODE_SIZE=2]="CODE_SIZE",e[e.LITE_RUNTIME=3]="LITE_RUNTIME"})(Bi||(Bi={}));var Fi;(function(e){e[e.STRING=0]="STRING",e[e.CORD=1]="CORD",e[e.STRING_PIECE=2]="STRING_PIECE"})(Fi||(Fi={}));var Mi;(function(e){e[e.JS_NORMAL=0]="JS_NORMAL",e[e.JS_STRING=1]="JS_STRING",e[e.JS_NUMBER=2]="JS_NUMBER"})(Mi||(Mi={}));var Ti;(function(e){e[e.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",e[e.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",e[e.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(Ti||(Ti={}));var Wi;(function(e){e[e.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",e[e.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",e[e.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",e[e.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",e[e.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",e[e.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",e[e.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",e[e.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",e[e.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",e[e.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(Wi||(Wi={}));var nr;(function(e){e[e.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",e[e.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",e[e.IDEMPOTENT=2]="IDEMPOTENT"})(nr||(nr={}));var Xi;(function(e){e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",e[e.EXPORT_ALL=1]="EXPORT_ALL",e[e.EXPORT_TOP_LEVEL=2]="EXPORT_TOP_LEVEL",e[e.LOCAL_ALL=3]="LOCAL_ALL",e[e.STRICT=4]="STRICT"})(Xi||(Xi={}));var Li;(function(e){e[e.PROTO_LIMITS_UNKNOWN=0]="PROTO_LIMITS_UNKNOWN",e[e.LEGACY_NO_EXPLICIT_LIMITS=1]="LEGACY_NO_EXPLICIT_LIMITS",e[e.PROTO_LIMITS2026=2]="PROTO_LIMITS2026"})(Li||(Li={}));var Ki;(function(e){e[e.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",e[e.EXPLICIT=1]="EXPLICIT",e[e.IMPLICIT=2]="IMPLICIT",e[e.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})(Ki||(Ki={}));var Ji;(function(e){e[e.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",e[e.OPEN=1]="OPEN",e[e.CLOSED=2]="CLOSED"})(Ji||(Ji={}));var Ui;(function(e){e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",e[e.PACKED=1]="PACKED",e[e.EXPANDED=2]="EXPANDED"})(Ui||(Ui={}));var Oi;(function(e){e[e.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",e[e.VERIFY=2]="VERIFY",e[e.NONE=3]="NONE"})(Oi||(Oi={}));var Di;(function(e){e[e.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",e[e.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",e[e.DELIMITED=2]="DELIMITED"})(Di||(Di={}));var Pi;(function(e){e[e.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",e[e.ALLOW=1]="ALLOW",e[e.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(Pi||(Pi={}));var zi;(function(e){e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",e[e.STYLE2024=1]="STYLE2024",e[e.STYLE_LEGACY=2]="STYLE_LEGACY",e[e.STYLE2026=3]="STYLE2026"})(zi||(zi={}));var ji;(function(e){e[e.NONE=0]="NONE",e[e.SET=1]="SET",e[e.ALIAS=2]="ALIAS"})(ji||(ji={}));var Qi;(function(e){e[e.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",e[e.EDITION_LEGACY=900]="EDITION_LEGACY",e[e.EDITION_PROTO2=998]="EDITION_PROTO2",e[e.EDITION_PROTO3=999]="EDITION_PROTO3",e[e.EDITION_2023=1e3]="EDITION_2023",e[e.EDITION_2024=1001]="EDITION_2024",e[e.EDITION_2026=1002]="EDITION_2026",e[e.EDITION_UNSTABLE=9999]="EDITION_UNSTABLE",e[e.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",e[e.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",e[e.EDITION_99997_TEST_ONLY=99997]="EDITION_99997_TEST_ONLY",e[e.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",e[e.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",e[e.EDITION_MAX=2147483647]="EDITION_MAX"})(Qi||(Qi={}));var Hi;(function(e){e[e.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",e[e.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",e[e.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(Hi||(Hi={}));function rs(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function de(e,t,n){let r=G(e);return os(e).read(r,new Se(t),rs(n),t.byteLength),r}var qi=new WeakMap;function os(e){let t=qi.get(e);return t===void 0&&(t=ap(e)),t}function ap(e){let t=String(e),n=new Map,r={read:ip(t,n),readGroup:cp(t,n)};qi.set(e,r);for(let o of e.fields)n.set(o.number,tc(o));return r}function ip(e,t){return(n,r,o,s)=>{var a;if(++o.depth>o.recursionLimit)throw new Error(`cannot decode ${e} from binary: maximum recursion depth of ${o.recursionLimit} reached`);let i=r.pos+s,l=(a=n.$unknown)!==null&&a!==void 0?a:[];for(;r.pos<i;){let[u,d]=r.tag(),p=t.get(u);if(p===void 0){let g=r.skip(d,u,o.recursionLimit-o.depth);o.readUnknownFields&&l.push({no:u,wireType:d,data:g});continue}p(n,r,o,d)}l.length>0&&(n.$unknown=l),o.depth--}}function cp(e,t){return(n,r,o,s)=>{var a;if(++o.depth>o.recursionLimit)throw new Error(`cannot decode ${e} from binary: maximum recursion depth of ${o.recursionLimit} reached`);let i,l,u=(a=n.$unknown)!==null&&a!==void 0?a:[];for(;r.pos<r.len&&([i,l]=r.tag(),l!=T.EndGroup);){let d=t.get(i);if(d===void 0){let p=r.skip(l,i,o.recursionLimit-o.depth);o.readUnknownFields&&u.push({no:i,wireType:l,data:p});continue}d(n,r,o,l)}if(l!=T.EndGroup||i!==s)throw new Error("invalid end group tag");u.length>0&&(n.$unknown=u),o.depth--}}function ec(e,t,n,r,o){tc(n)(e[K],t,o,r)}function tc(e){switch(e.fieldKind){case"scalar":return lp(e);case"enum":return up(e);case"message":return dp(e);case"list":return mp(e);case"map":return pp(e)}}function lp(e){let t=rr(e.scalar,e.utf8Validation,e.longAsString),n=e.localName;if(e.oneof){let r=e.oneof.localName;return(o,s)=>{o[r]={case:n,value:t(s)}}}return(r,o)=>{r[n]=t(o)}}function up(e){var t;let n=e.localName,r=(t=e.oneof)===null||t===void 0?void 0:t.localName;if(e.enum.open)return r!==void 0?(a,i)=>{a[r]={case:n,value:i.int32()}}:(a,i)=>{a[n]=i.int32()};let o=e.enum.values,s=e.number;return(a,i,l,u)=>{var d;let p=i.int32();if(o.some(g=>g.number===p))r!==void 0?a[r]={case:n,value:p}:a[n]=p;else if(l.readUnknownFields){let g=[];Ba(p,g);let m=(d=a.$unknown)!==null&&d!==void 0?d:[];m.push({no:s,wireType:u,data:new Uint8Array(g)}),a.$unknown=m}}}function dp(e){let t=e.localName,{toMessage:n,toLocal:r}=re(e),o=nc(e);if(e.oneof){let s=e.oneof.localName;return(a,i,l)=>{let u=a[s],d=n(u.case===t?u.value:void 0);o(d,i,l),a[s]={case:t,value:r(d)}}}return(s,a,i)=>{let l=n(s[t]);o(l,a,i),s[t]=r(l)}}function nc(e){let t=os(e.message);if(e.delimitedEncoding){let n=e.number;return(r,o,s)=>t.readGroup(r,o,s,n)}return(n,r,o)=>t.read(n,r,o,r.uint32())}function mp(e){let t=e.localName;if(e.listKind=="message"){let{toMessage:a,toLocal:i}=re(e),l=nc(e);return(u,d,p)=>{let g=a(void 0);l(g,d,p),u[t].push(i(g))}}let n=e.listKind=="enum"?f.INT32:e.scalar,r=e.listKind=="scalar"?e.longAsString:!1,o=rr(n,e.utf8Validation,r),s=n!=f.STRING&&n!=f.BYTES;return(a,i,l,u)=>{let d=a[t];if(u==T.LengthDelimited&&s){let p=i.uint32()+i.pos;for(;i.pos<p;)d.push(o(i))}else d.push(o(i))}}function pp(e){let t=e.localName,n=rr(e.mapKey,e.utf8Validation,!1),r=H(e.mapKey,!1),o,s;switch(e.mapKind){case"scalar":{let a=e.scalar,i=rr(a,e.utf8Validation,!1);if(o=l=>i(l),a==f.BYTES)s=()=>new Uint8Array(0);else{let l=H(a,!1);s=()=>l}break}case"enum":{let a=e.enum.values[0].number;o=i=>i.int32(),s=()=>a;break}case"message":{let{toMessage:a,toLocal:i}=re(e),l=os(e.message).read;o=(u,d,p)=>{let g=a(p);return l(g,u,d,u.uint32()),i(g)},s=()=>i(a(void 0));break}}return(a,i,l)=>{let u=a[t],d,p,g=i.uint32(),m=i.pos+g;for(;i.pos<m;){let[h,A]=i.tag();switch(h){case 1:d=n(i);break;case 2:p=o(i,l,p);break;default:i.skip(A,h,l.recursionLimit-l.depth)}}d===void 0&&(d=r),p===void 0&&(p=s()),z(u,d,p)}}function rr(e,t,n){switch(e){case f.STRING:return r=>r.string(t);case f.BOOL:return r=>r.bool();case f.DOUBLE:return r=>r.double();case f.FLOAT:return r=>r.float();case f.INT32:return r=>r.int32();case f.INT64:return n?r=>String(r.int64()):r=>r.int64();case f.UINT64:return n?r=>String(r.uint64()):r=>r.uint64();case f.FIXED64:return n?r=>String(r.fixed64()):r=>r.fixed64();case f.BYTES:return r=>r.bytes();case f.FIXED32:return r=>r.fixed32();case f.SFIXED32:return r=>r.sfixed32();case f.SFIXED64:return n?r=>String(r.sfixed64()):r=>r.sfixed64();case f.SINT64:return n?r=>String(r.sint64()):r=>r.sint64();case f.UINT32:return r=>r.uint32();case f.SINT32:return r=>r.sint32()}}function B(e,t){var n;let r=de($i,Nt(e));return r.messageType.forEach(un),r.dependency=(n=t?.map(s=>s.proto.name))!==null&&n!==void 0?n:[],er(r,s=>t?.find(a=>a.proto.name===s)).getFile(r.name)}var ss=B("Chlnb29nbGUvcHJvdG9idWYvYW55LnByb3RvEg9nb29nbGUucHJvdG9idWYiJgoDQW55EhAKCHR5cGVfdXJsGAEgASgJEg0KBXZhbHVlGAIgASgMQnYKE2NvbS5nb29nbGUucHJvdG9idWZCCEFueVByb3RvUAFaLGdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL2FueXBiogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),rc=Y(ss,0);var fp=2,gp=3,oc={writeUnknownFields:!0};function hp(e){return e?Object.assign(Object.assign({},oc),e):oc}function Rt(e,t,n){let r=new xt;return as(e)(r,hp(n),t),r.finish()}var sc=new WeakMap;function as(e){let t=sc.get(e);return t===void 0&&(t=yp(e)),t}function yp(e){let t=e.typeName,n=e.fields.concat().sort((a,i)=>a.number-i.number),r=n[0],o=[],s=(a,i,l)=>{if(l.$typeName!==t&&r!==void 0)throw new C(r,`cannot use ${r} with message ${l.$typeName}`,"ForeignFieldError");for(let d=0;d<o.length;d++)o[d](a,i,l);let u=l.$unknown;if(u!==void 0&&i.writeUnknownFields)for(let d=0;d<u.length;d++){let{no:p,wireType:g,data:m}=u[d];a.tag(p,g).raw(m)}};sc.set(e,s);for(let a of n)o.push(ac(a));return s}function ac(e){switch(e.fieldKind){case"message":case"scalar":case"enum":return bp(e);case"list":return vp(e);case"map":return Ep(e)}}function bp(e){let t=Ap(e),n=e.localName;if(e.oneof){let r=e.oneof.localName;return(o,s,a)=>{let i=a[r];i.case===n&&t(o,s,i.value)}}if(e.presence!=fp){let r=e.presence==gp?`cannot encode ${e} to binary: required field not set`:void 0;return(o,s,a)=>{let i=a[n];if(i!==void 0&&Object.prototype.hasOwnProperty.call(a,n))t(o,s,i);else if(r!==void 0)throw new Error(r)}}if(e.fieldKind=="enum"){let r=e.enum.values[0].number;return(o,s,a)=>{let i=a[n];i!==r&&t(o,s,i)}}switch(e.scalar){case f.BOOL:return(r,o,s)=>{let a=s[n];a!==!1&&t(r,o,a)};case f.STRING:return(r,o,s)=>{let a=s[n];a!==""&&t(r,o,a)};case f.BYTES:return(r,o,s)=>{let a=s[n];(!(a instanceof Uint8Array)||a.byteLength>0)&&t(r,o,a)};case f.DOUBLE:case f.FLOAT:return(r,o,s)=>{let a=s[n];Object.is(a,0)||t(r,o,a)};default:return(r,o,s)=>{let a=s[n];a!=0&&t(r,o,a)}}}function Ap(e){switch(e.fieldKind){case"message":{let{toMessage:t}=re(e),n=cc(e);return(r,o,s)=>{n(r,o,t(s))}}case"scalar":case"enum":{let t=e.fieldKind=="enum"?f.INT32:e.scalar,n=e.number,r=sr(t),o=or(t,e.parent.typeName,e.name);return(s,a,i)=>{s.tag(n,r),o(s,i)}}}}function vp(e){let t=e.localName,n=e.number;switch(e.listKind){case"message":{let{toMessage:r}=re(e),o=cc(e);return(s,a,i)=>{let l=i[t];for(let u=0;u<l.length;u++)o(s,a,r(l[u]))}}case"scalar":case"enum":{let r=e.listKind=="enum"?f.INT32:e.scalar,o=or(r,e.parent.typeName,e.name);if(e.packed)return(a,i,l)=>{let u=l[t];if(u.length!=0){a.tag(n,T.LengthDelimited).fork();for(let d=0;d<u.length;d++)o(a,u[d]);a.join()}};let s=sr(r);return(a,i,l)=>{let u=l[t];for(let d=0;d<u.length;d++)a.tag(n,s),o(a,u[d])}}}}function Ep(e){let t=e.localName,n=e.number,r=Sp(e);if(e.mapKind=="message"){let{toMessage:i}=re(e),l=as(e.message);return(u,d,p)=>{let g=p[t],m=Object.keys(g);for(let h=0;h<m.length;h++){let A=m[h];u.tag(n,T.LengthDelimited).fork(),r(u,A),u.tag(2,T.LengthDelimited).fork(),l(u,d,i(g[A])),u.join(),u.join()}}}let o=e.mapKind=="enum"?f.INT32:e.scalar,s=sr(o),a=or(o,e.parent.typeName,e.name);return(i,l,u)=>{let d=u[t],p=Object.keys(d);for(let g=0;g<p.length;g++){let m=p[g];i.tag(n,T.LengthDelimited).fork(),r(i,m),i.tag(2,s),a(i,d[m]),i.join()}}}function Sp(e){let t=sr(e.mapKey),n=or(e.mapKey,e.parent.typeName,e.name),r=xp(e.mapKey);return(o,s)=>{o.tag(1,t),n(o,r(s))}}function xp(e){switch(e){case f.STRING:return t=>t;case f.BOOL:return t=>t==="true"?!0:t==="false"?!1:t;case f.UINT64:case f.FIXED64:return t=>{try{return V.uParse(t)}catch{return t}};case f.INT64:case f.SFIXED64:case f.SINT64:return t=>{try{return V.parse(t)}catch{return t}};default:return t=>{let n=Number.parseInt(t);return Number.isFinite(n)?n:t}}}function or(e,t,n){let r=Ip(e);return(o,s)=>{try{r(o,s)}catch(a){throw a instanceof Error?new Error(`cannot encode field ${t}.${n} to binary: ${a.message}`):a}}}function Ip(e){switch(e){case f.STRING:return(t,n)=>t.string(n);case f.BOOL:return(t,n)=>t.bool(n);case f.DOUBLE:return(t,n)=>t.double(n);case f.FLOAT:return(t,n)=>t.float(n);case f.INT32:return(t,n)=>t.int32(n);case f.INT64:return(t,n)=>t.int64(n);case f.UINT64:return(t,n)=>t.uint64(n);case f.FIXED64:return(t,n)=>t.fixed64(n);case f.BYTES:return(t,n)=>t.bytes(n);case f.FIXED32:return(t,n)=>t.fixed32(n);case f.SFIXED32:return(t,n)=>t.sfixed32(n);case f.SFIXED64:return(t,n)=>t.sfixed64(n);case f.SINT64:return(t,n)=>t.sint64(n);case f.UINT32:return(t,n)=>t.uint32(n);case f.SINT32:return(t,n)=>t.sint32(n)}}function ic(e,t,n,r){ac(r)(e,t,n[K])}function cc(e){let t=e.number,n=as(e.message);return e.delimitedEncoding?(r,o,s)=>{r.tag(t,T.StartGroup),n(r,o,s),r.tag(t,T.EndGroup)}:(r,o,s)=>{r.tag(t,T.LengthDelimited).fork(),n(r,o,s),r.join()}}function sr(e){switch(e){case f.BYTES:case f.STRING:return T.LengthDelimited;case f.DOUBLE:case f.FIXED64:case f.SFIXED64:return T.Bit64;case f.FIXED32:case f.SFIXED32:case f.FLOAT:return T.Bit32;default:return T.Varint}}function lc(e,t,n){let r=!1;return n||(n=G(rc),r=!0),n.value=Rt(e,t),n.typeUrl=Rp(t.$typeName),r?n:void 0}function wp(e,t){if(e.typeUrl==="")return!1;let n=typeof t=="string"?t:t.typeName,r=dc(e.typeUrl);return n===r}function uc(e,t){if(e.typeUrl==="")return;let n=t.kind=="message"?t:t.getMessage(dc(e.typeUrl));if(!(!n||!wp(e,n)))return de(n,e.value)}function Rp(e){return`type.googleapis.com/${e}`}function dc(e){let t=e.lastIndexOf("/"),n=t>=0?e.substring(t+1):e;if(!n.length)throw new Error(`invalid type url: ${e}`);return n}var it=B("Chxnb29nbGUvcHJvdG9idWYvc3RydWN0LnByb3RvEg9nb29nbGUucHJvdG9idWYihAEKBlN0cnVjdBIzCgZmaWVsZHMYASADKAsyIy5nb29nbGUucHJvdG9idWYuU3RydWN0LkZpZWxkc0VudHJ5GkUKC0ZpZWxkc0VudHJ5EgsKA2tleRgBIAEoCRIlCgV2YWx1ZRgCIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZToCOAEi6gEKBVZhbHVlEjAKCm51bGxfdmFsdWUYASABKA4yGi5nb29nbGUucHJvdG9idWYuTnVsbFZhbHVlSAASFgoMbnVtYmVyX3ZhbHVlGAIgASgBSAASFgoMc3RyaW5nX3ZhbHVlGAMgASgJSAASFAoKYm9vbF92YWx1ZRgEIAEoCEgAEi8KDHN0cnVjdF92YWx1ZRgFIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3RIABIwCgpsaXN0X3ZhbHVlGAYgASgLMhouZ29vZ2xlLnByb3RvYnVmLkxpc3RWYWx1ZUgAQgYKBGtpbmQiMwoJTGlzdFZhbHVlEiYKBnZhbHVlcxgBIAMoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZSobCglOdWxsVmFsdWUSDgoKTlVMTF9WQUxVRRAAQn8KE2NvbS5nb29nbGUucHJvdG9idWZCC1N0cnVjdFByb3RvUAFaL2dvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3N0cnVjdHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),mc=Y(it,0),is=Y(it,1),pc=Y(it,2),ar;(function(e){e[e.NULL_VALUE=0]="NULL_VALUE"})(ar||(ar={}));function fc(e,t,n){hc(t,e);let r=Vp(e.$unknown,t),[o,s,a]=Vt(t),i=rs(n);for(let l of r)ec(o,new Se(l.data),s,l.wireType,i);return a()}function gc(e,t,n){var r;hc(t,e);let o=((r=e.$unknown)!==null&&r!==void 0?r:[]).filter(u=>u.no!==t.number),[s,a]=Vt(t,n),i=new xt;ic(i,{writeUnknownFields:!0},s,a);let l=new Se(i.finish());for(;l.pos<l.len;){let[u,d]=l.tag(),p=l.skip(d,u);o.push({no:u,wireType:d,data:p})}e.$unknown=o}function Vp(e,t){if(e===void 0)return[];if(t.fieldKind==="enum"||t.fieldKind==="scalar"){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}return e.filter(n=>n.no===t.number)}function Vt(e,t){let n=e.typeName,r=Object.assign(Object.assign({},e),{kind:"field",parent:e.extendee,localName:n}),o=Object.assign(Object.assign({},e.extendee),{fields:[r],members:[r],oneofs:[]}),s=G(o,t!==void 0?{[n]:t}:void 0);return[fi(o,s),r,()=>{let a=s[n];if(a===void 0){let i=e.message;return ce(i)?H(i.fields[0].scalar,i.fields[0].longAsString):G(i)}return a}]}function hc(e,t){if(e.extendee.typeName!=t.$typeName)throw new Error(`extension ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}var ir=Date.parse("0001-01-01T00:00:00Z"),cr=Date.parse("9999-12-31T23:59:59Z"),lr=-315576e6,ur=315576e6;var Cp=3,Zp=2,yc={alwaysEmitImplicit:!1,enumAsInteger:!1,useProtoFieldName:!1};function kp(e){return e?Object.assign(Object.assign({},yc),e):yc}function ye(e,t,n){return dr(e)(kp(n),t)}function Ac(e,t,n){var r;let o=ye(e,t,n);return JSON.stringify(o,null,(r=n?.prettySpaces)!==null&&r!==void 0?r:0)}var cs=new WeakMap;function dr(e){let t=cs.get(e);return t===void 0&&(t=Gp(e)),t}function Gp(e){let t=e.typeName,n=_p(e);if(n!==void 0){let i=e.fields[0],l=(u,d)=>{if(d.$typeName!==t&&i!==void 0)throw new C(i,`cannot use ${i} with message ${d.$typeName}`,"ForeignFieldError");return n(u,d)};return cs.set(e,l),l}let r=e.fields.concat().sort((i,l)=>i.number-l.number),o=r[0],s=[],a=(i,l)=>{if(l.$typeName!==t&&o!==void 0)throw new C(o,`cannot use ${o} with message ${l.$typeName}`,"ForeignFieldError");let u={};for(let d=0;d<s.length;d++)s[d](i,l,u);return i.registry&&Xp(u,i,i.registry,l,e),u};cs.set(e,a);for(let i of r){let l=Bp(i);s.push(i.jsonName==="__proto__"||i.name==="__proto__"?Yp(l):l)}return a}function Yp(e){return(t,n,r)=>{let o=Object.create(null);e(t,n,o);for(let s of Object.keys(o))z(r,s,o[s])}}function _p(e){if(e.typeName.startsWith("google.protobuf."))switch(e.typeName){case"google.protobuf.Any":return(t,n)=>Lp(n,t);case"google.protobuf.Timestamp":return(t,n)=>Up(n);case"google.protobuf.Duration":return(t,n)=>Kp(n);case"google.protobuf.FieldMask":return(t,n)=>Jp(n);case"google.protobuf.Struct":return(t,n)=>xc(n);case"google.protobuf.Value":return(t,n)=>ds(n);case"google.protobuf.ListValue":return(t,n)=>Ic(n);default:if(ce(e)){let t=e.fields[0],n=t.localName,r=H(t.scalar,!1),o=mr(t);return(s,a)=>{let i=a[n];return o(s,i===void 0?r:i)}}return}}function Bp(e){switch(e.fieldKind){case"scalar":case"enum":case"message":return Fp(e);case"list":case"map":{let t=e.fieldKind=="list"?Ec(e):Sc(e),n=e.name,r=e.jsonName,o=e.localName;return(s,a,i)=>{let l=t(s,a[o]);l!==void 0&&(i[s.useProtoFieldName?n:r]=l)}}}}function Fp(e){let t=vc(e),n=e.name,r=e.jsonName,o=e.localName;if(e.oneof){let s=e.oneof.localName;return(a,i,l)=>{let u=i[s];u.case===o&&(l[a.useProtoFieldName?n:r]=t(a,u.value))}}if(e.presence!=Zp){let s=e.presence==Cp?`cannot encode ${e} to JSON: required field not set`:void 0;return(a,i,l)=>{let u=i[o];if(u!==void 0&&Object.prototype.hasOwnProperty.call(i,o))l[a.useProtoFieldName?n:r]=t(a,u);else if(s!==void 0)throw new Error(s)}}if(e.fieldKind=="enum"){let s=e.enum.values[0].number;return(a,i,l)=>{let u=i[o];(u!==s||a.alwaysEmitImplicit)&&(l[a.useProtoFieldName?n:r]=t(a,u))}}switch(e.scalar){case f.BOOL:return(s,a,i)=>{let l=a[o];(l!==!1||s.alwaysEmitImplicit)&&(i[s.useProtoFieldName?n:r]=t(s,l))};case f.STRING:return(s,a,i)=>{let l=a[o];(l!==""||s.alwaysEmitImplicit)&&(i[s.useProtoFieldName?n:r]=t(s,l))};case f.BYTES:return(s,a,i)=>{let l=a[o];(!(l instanceof Uint8Array)||l.byteLength>0||s.alwaysEmitImplicit)&&(i[s.useProtoFieldName?n:r]=t(s,l))};case f.DOUBLE:case f.FLOAT:return(s,a,i)=>{let l=a[o];(!Object.is(l,0)||s.alwaysEmitImplicit)&&(i[s.useProtoFieldName?n:r]=t(s,l))};default:return(s,a,i)=>{let l=a[o];(l!=0||s.alwaysEmitImplicit)&&(i[s.useProtoFieldName?n:r]=t(s,l))}}}function Mp(e){switch(e.fieldKind){case"scalar":case"enum":case"message":return vc(e);case"list":return Ec(e);case"map":return Sc(e)}}function vc(e){switch(e.fieldKind){case"scalar":return mr(e);case"enum":return us(e);case"message":return ls(e)}}function ls(e){let{toMessage:t}=re(e),n=dr(e.message);return(r,o)=>n(r,t(o))}function Ec(e){let t=Tp(e);return(n,r)=>{let o=r;if(o.length==0&&!n.alwaysEmitImplicit)return;let s=[];for(let a=0;a<o.length;a++)s.push(t(n,o[a]));return s}}function Tp(e){switch(e.listKind){case"scalar":return mr(e);case"enum":return us(e);case"message":return ls(e)}}function Sc(e){let t=Wp(e);return(n,r)=>{let o=r,s=Object.keys(o);if(s.length==0&&!n.alwaysEmitImplicit)return;let a={};for(let i=0;i<s.length;i++){let l=s[i];z(a,l,t(n,o[l]))}return a}}function Wp(e){switch(e.mapKind){case"scalar":return mr(e);case"enum":return us(e);case"message":return ls(e)}}function us(e){let t=e.enum;return t.typeName=="google.protobuf.NullValue"?(n,r)=>{if(typeof r!="number")throw bc(t,r);return null}:(n,r)=>{var o,s;if(typeof r!="number")throw bc(t,r);return n.enumAsInteger?r:(s=(o=t.value[r])===null||o===void 0?void 0:o.jsonName)!==null&&s!==void 0?s:r}}function bc(e,t){return new Error(`cannot encode ${e} to JSON: expected number, got ${L(t)}`)}function mr(e){switch(e.scalar){case f.INT32:case f.SFIXED32:case f.SINT32:case f.FIXED32:case f.UINT32:return(t,n)=>{if(typeof n!="number")throw Ct(e,n);return n};case f.FLOAT:case f.DOUBLE:return(t,n)=>{if(typeof n!="number")throw Ct(e,n);return Number.isNaN(n)?"NaN":n===Number.POSITIVE_INFINITY?"Infinity":n===Number.NEGATIVE_INFINITY?"-Infinity":n};case f.STRING:return(t,n)=>{if(typeof n!="string")throw Ct(e,n);return n};case f.BOOL:return(t,n)=>{if(typeof n!="boolean")throw Ct(e,n);return n};case f.UINT64:case f.FIXED64:case f.INT64:case f.SFIXED64:case f.SINT64:return(t,n)=>{if(typeof n=="bigint"||typeof n=="string"||typeof n=="number"&&Number.isInteger(n))return n.toString();throw Ct(e,n)};case f.BYTES:return(t,n)=>{if(n instanceof Uint8Array)return ln(n);throw Ct(e,n)}}}function Ct(e,t){var n;return new Error(`cannot encode ${e} to JSON: ${(n=Dn(e,t))===null||n===void 0?void 0:n.message}`)}function Xp(e,t,n,r,o){let s=r.$unknown;if(s===void 0)return;let a=new Set;for(let i=0;i<s.length;i++){let{no:l}=s[i];if(!a.has(l)){a.add(l);let u=n.getExtensionFor(o,l);if(!u)continue;let d=fc(r,u),[p,g]=Vt(u,d),m=p[K],h=Mp(g)(t,m[g.localName]);h!==void 0&&(e[u.jsonName]=h)}}}function Lp(e,t){if(e.typeUrl==="")return{};let{registry:n}=t,r,o;if(n&&(r=uc(e,n),r&&(o=n.getMessage(r.$typeName))),!o||!r)throw new Error(`cannot encode message ${e.$typeName} to JSON: "${e.typeUrl}" is not in the type registry`);let s=Un(o)?{value:dr(o)(t,r)}:dr(o)(t,r);return s["@type"]=e.typeUrl,s}function Kp(e){let t=Number(e.seconds),n=e.nanos;if(t>ur||t<lr)throw new Error(`cannot encode message ${e.$typeName} to JSON: value out of range`);if(t>0&&n<0||t<0&&n>0)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos sign must match seconds sign`);let r=e.seconds.toString();if(n!==0){let o=Math.abs(n).toString();o="0".repeat(9-o.length)+o,o.substring(3)==="000000"?o=o.substring(0,3):o.substring(6)==="000"&&(o=o.substring(0,6)),r+="."+o,n<0&&t==0&&(r="-"+r)}return r+"s"}function Jp(e){return e.paths.map(t=>{if($n(ke(t))!==t)throw new Error(`cannot encode message ${e.$typeName} to JSON: lowerCamelCase of path name "${t}" is irreversible`);return ke(t)}).join(",")}function xc(e){let t={},n=Object.keys(e.fields);for(let r=0;r<n.length;r++){let o=n[r];z(t,o,ds(e.fields[o]))}return t}function ds(e){switch(e.kind.case){case"nullValue":return null;case"numberValue":if(!Number.isFinite(e.kind.value))throw new Error(`${e.$typeName} cannot be NaN or Infinity`);return e.kind.value;case"boolValue":return e.kind.value;case"stringValue":return e.kind.value;case"structValue":return xc(e.kind.value);case"listValue":return Ic(e.kind.value);default:throw new Error(`${e.$typeName} must have a value`)}}function Ic(e){return e.values.map(ds)}function Up(e){let t=Number(e.seconds)*1e3;if(t<ir||t>cr)throw new Error(`cannot encode message ${e.$typeName} to JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);if(e.nanos<0)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be negative`);if(e.nanos>999999999)throw new Error(`cannot encode message ${e.$typeName} to JSON: nanos must not be greater than 999999999`);let n="Z";if(e.nanos>0){let r=(e.nanos+1e9).toString().substring(1);r.substring(3)==="000000"?n="."+r.substring(0,3)+"Z":r.substring(6)==="000"?n="."+r.substring(0,6)+"Z":n="."+r+"Z"}return new Date(t).toISOString().replace(".000Z",n)}var Op=2;function Dp(e){return Object.assign(Object.assign({ignoreUnknownFields:!1,recursionLimit:100},e),{depth:0})}function wc(e,t,n){return me(e,rf(t,e.typeName),n)}function me(e,t,n){let r=G(e);return Pp(e,r,t,n),r}function Pp(e,t,n,r){try{Zt(e)(t,n,Dp(r))}catch(o){throw ti(o)?new Error(`cannot decode ${o.field()} from JSON: ${o.message}`,{cause:o}):o}}var ms=new WeakMap;function Zt(e){let t=ms.get(e);return t===void 0&&(t=zp(e)),t}function zp(e){let t=String(e),n=jp(e);if(n!==void 0){let a=(i,l,u)=>{if(++u.depth>u.recursionLimit)throw new Error(`cannot decode ${t} from JSON: maximum recursion depth of ${u.recursionLimit} reached`);n(i,l,u),u.depth--};return ms.set(e,a),a}let r=e.typeName,o=new Map,s=(a,i,l)=>{var u;if(++l.depth>l.recursionLimit)throw new Error(`cannot decode ${t} from JSON: maximum recursion depth of ${l.recursionLimit} reached`);if(i==null||Array.isArray(i)||typeof i!="object")throw new Error(`cannot decode ${t} from JSON: ${L(i)}`);let d=new Map,p=new Set,g=Object.keys(i);for(let m=0;m<g.length;m++){let h=g[m],A=i[h],b=o.get(h);if(b!==void 0){let v=b.field;if(p.has(v))throw new C(v,"set multiple times");if(p.add(v),b.oneofScalarNullSkip&&A===null)continue;if(b.oneof){let E=d.get(b.oneof);if(E!==void 0)throw new C(b.oneof,`oneof set multiple times by ${E.name} and ${v.name}`);d.set(b.oneof,v)}b.read(a,A,l)}else{let v=h.startsWith("[")&&h.endsWith("]")?(u=l.registry)===null||u===void 0?void 0:u.getExtension(h.substring(1,h.length-1)):void 0;if(v?.extendee.typeName==r){let[E,S,R]=Vt(v);Nc(S)(E[K],A,l),gc(a,v,R())}if(v===void 0&&!l.ignoreUnknownFields)throw new Error(`cannot decode ${t} from JSON: key "${h}" is unknown`)}}l.depth--};ms.set(e,s);for(let a of e.fields){let i={read:Nc(a),field:a,oneof:a.oneof,oneofScalarNullSkip:a.oneof!==void 0&&a.fieldKind=="scalar"};o.set(a.name,i).set(a.jsonName,i)}return s}function jp(e){if(e.typeName.startsWith("google.protobuf."))switch(e.typeName){case"google.protobuf.Any":return(t,n,r)=>sf(t,n,r);case"google.protobuf.Timestamp":return(t,n)=>af(t,n);case"google.protobuf.Duration":return(t,n)=>cf(t,n);case"google.protobuf.FieldMask":return(t,n)=>lf(t,n);case"google.protobuf.Struct":return(t,n,r)=>Zc(t,n,r);case"google.protobuf.Value":return(t,n,r)=>ys(t,n,r);case"google.protobuf.ListValue":return(t,n,r)=>kc(t,n,r);default:if(ce(e)){let t=e.fields[0],n=t.localName,r=t.scalar,o=t.longAsString,s=Vc(t);return(a,i)=>{i===null?a[n]=H(r,o):a[n]=s(i)}}return}}function Nc(e){switch(e.fieldKind){case"scalar":return Qp(e);case"enum":return Hp(e);case"message":return $p(e);case"list":return qp(e);case"map":return tf(e)}}function Qp(e){let t=Vc(e),n=e.localName;if(e.oneof){let o=e.oneof.localName;return(s,a)=>{s[o]={case:n,value:t(a)}}}let r=Rc(e);return(o,s)=>{s===null?r(o):o[n]=t(s)}}function Rc(e){let t=e.localName;if(e.presence!=Op)return o=>{delete o[t]};if(e.fieldKind=="enum"){let o=e.enum.values[0].number;return s=>{s[t]=o}}let n=e.scalar,r=e.longAsString;return o=>{o[t]=H(n,r)}}function Hp(e){let t=ps(e.enum),n=fs(e.enum),r=e.localName,o=e.enum.typeName!="google.protobuf.NullValue";if(e.oneof){let a=e.oneof.localName;return(i,l,u)=>{if(l===null&&o){i[a].case===r&&(i[a]={case:void 0});return}let d=t(l,u.ignoreUnknownFields);if(d===kt)return;let p=n(d);if(p!==!0)throw new C(e,ue(e,d,p));i[a]={case:r,value:d}}}let s=Rc(e);return(a,i,l)=>{if(i===null&&o){s(a);return}let u=t(i,l.ignoreUnknownFields);if(u===kt)return;let d=n(u);if(d!==!0)throw new C(e,ue(e,u,d));a[r]=u}}function $p(e){let t=e.localName,{toMessage:n,toLocal:r}=re(e),o=Zt(e.message),s=e.message.typeName!="google.protobuf.Value";if(e.oneof){let a=e.oneof.localName;return(i,l,u)=>{let d=i[a];if(l===null&&s){d.case===t&&(i[a]={case:void 0});return}let p=n(d.case===t?d.value:void 0);o(p,l,u),i[a]={case:t,value:r(p)}}}return(a,i,l)=>{if(i===null&&s){delete a[t];return}let u=n(a[t]);o(u,i,l),a[t]=r(u)}}function qp(e){let t=e.localName,n=ef(e);return(r,o,s)=>{if(o===null)return;if(!Array.isArray(o))throw new C(e,"expected Array, got "+L(o));let a=r[t];for(let i=0;i<o.length;i++){let l=n(o[i],s,a.length);l!==kt&&a.push(l)}}}function ef(e){switch(e.listKind){case"scalar":{let t=gs(e),n=Ze(e.scalar),r=hs(e);return(o,s,a)=>{if(o===null)throw new C(e,"list item must not be null");let i=t(o),l=n(i);if(l!==!0)throw new C(e,`list item #${a+1}: ${ue(e,i,l)}`);return r(i)}}case"enum":{let t=ps(e.enum),n=fs(e.enum),r=e.enum.typeName!="google.protobuf.NullValue";return(o,s,a)=>{if(o===null&&r)throw new C(e,"list item must not be null");let i=t(o,s.ignoreUnknownFields);if(i===kt)return i;let l=n(i);if(l!==!0)throw new C(e,`list item #${a+1}: ${ue(e,i,l)}`);return i}}case"message":{let{toMessage:t,toLocal:n}=re(e),r=Zt(e.message),o=e.message.typeName!="google.protobuf.Value";return(s,a)=>{if(s===null&&o)throw new C(e,"list item must not be null");let i=t(void 0);return r(i,s,a),n(i)}}}}function tf(e){let t=e.localName,n=e.mapKey,r=nf(n),o=Ze(n),s,a,i=u=>u,l=!0;switch(e.mapKind){case"scalar":{s=gs(e),a=Ze(e.scalar),i=hs(e);break}case"enum":{let u=ps(e.enum);s=(d,p)=>u(d,p.ignoreUnknownFields),a=fs(e.enum),l=e.enum.typeName!="google.protobuf.NullValue";break}case"message":{let{toMessage:u,toLocal:d}=re(e),p=Zt(e.message);l=e.message.typeName!="google.protobuf.Value",s=(g,m)=>{let h=u(void 0);return p(h,g,m),d(h)};break}}return(u,d,p)=>{if(d===null)return;if(typeof d!="object"||Array.isArray(d))throw new C(e,"expected object, got "+L(d));let g=u[t],m=new Set,h=Object.keys(d);for(let A=0;A<h.length;A++){let b=h[A],v=d[b],E=r(b);if(m.has(E))throw new C(e,`duplicate map key "${b}"`);if(m.add(E),v===null&&l)throw new C(e,"map value must not be null");let S=s(v,p);if(S===kt)continue;let R=o(E);if(R!==!0)throw new C(e,`invalid map key: ${ue({scalar:n},E,R)}`);if(a!==void 0){let ne=a(S);if(ne!==!0)throw new C(e,`map entry ${L(E)}: ${ue(e,S,ne)}`)}z(g,E,i(S))}}}var kt=Symbol();function ps(e){let t=e.values[0].number,n=new Map;for(let r of e.values)n.set(r.jsonName,r.number);for(let r of e.values)n.set(r.name,r.number);return(r,o)=>{if(r===null)return t;switch(typeof r){case"number":if(Number.isInteger(r))return r;break;case"string":{let s=n.get(r);if(s!==void 0)return s;if(o)return kt;break}}throw new Error(`cannot decode ${e} from JSON: ${L(r)}`)}}function fs(e){if(e.open)return Ze(f.INT32);let t=e.values;return n=>t.some(r=>r.number===n)}function Vc(e){let t=gs(e),n=Ze(e.scalar),r=hs(e);return o=>{let s=t(o),a=n(s);if(a!==!0)throw new C(e,ue(e,s,a));return r(s)}}function gs(e){switch(e.scalar){case f.DOUBLE:case f.FLOAT:return t=>{if(t==="NaN")return NaN;if(t==="Infinity")return Number.POSITIVE_INFINITY;if(t==="-Infinity")return Number.NEGATIVE_INFINITY;if(typeof t=="number"){if(Number.isNaN(t))throw new C(e,"unexpected NaN number");if(!Number.isFinite(t))throw new C(e,"unexpected infinite number");return t}if(typeof t=="string"){if(t===""||t.trim().length!==t.length)return t;let n=Number(t);return Number.isFinite(n)?n:t}return t};case f.INT32:case f.FIXED32:case f.SFIXED32:case f.SINT32:case f.UINT32:return Cc;case f.BYTES:return t=>{if(typeof t=="string"){if(t==="")return new Uint8Array(0);try{return Nt(t)}catch(n){let r=n instanceof Error?n.message:String(n);throw new C(e,r)}}return t};default:return t=>t}}function hs(e){let t=e.fieldKind!=="map"&&e.longAsString;switch(e.scalar){case f.INT64:case f.SFIXED64:case f.SINT64:return t?n=>String(n):n=>typeof n=="string"||typeof n=="number"?V.parse(n):n;case f.FIXED64:case f.UINT64:return t?n=>String(n):n=>typeof n=="string"||typeof n=="number"?V.uParse(n):n;default:return n=>n}}function nf(e){switch(e){case f.BOOL:return t=>{switch(t){case"true":return!0;case"false":return!1}return t};case f.INT32:case f.FIXED32:case f.UINT32:case f.SFIXED32:case f.SINT32:return Cc;case f.INT64:case f.SINT64:case f.SFIXED64:case f.UINT64:case f.FIXED64:return t=>/^-?0+$/.test(t)?"0":t.replace(/^(-?)0+(?=\d)/,"$1");default:return t=>t}}function Cc(e){if(typeof e=="string"){if(e===""||e.trim().length!==e.length)return e;let t=Number(e);return Number.isNaN(t)?e:t}return e}function rf(e,t){let n;try{n=JSON.parse(e)}catch(r){let o=r instanceof Error?r.message:String(r);throw new Error(`cannot decode message ${t} from JSON: ${o}`,{cause:r})}return of(e,t),n}function of(e,t){let n=[],r=!1,o=0;for(;o<e.length;)switch(e[o]){case"{":n.push(new Set),r=!0,o++;break;case"[":n.push(null),r=!1,o++;break;case"}":case"]":n.pop(),r=!1,o++;break;case",":r=n[n.length-1]!=null,o++;break;case":":r=!1,o++;break;case'"':{let s=o++,a=!1;for(;o<e.length;){if(e[o]=="\\"){a=!0,o+=2;continue}if(e[o]=='"')break;o++}let i=o++,l=n[n.length-1];if(r&&l){let u=a?JSON.parse(e.substring(s,i+1)):e.substring(s+1,i);if(l.has(u))throw new Error(`cannot decode message ${t} from JSON: duplicate object key "${u}"`);l.add(u)}r=!1;break}default:o++;break}}function sf(e,t,n){var r;if(t===null||Array.isArray(t)||typeof t!="object")throw new Error(`cannot decode message ${e.$typeName} from JSON: expected object but got ${L(t)}`);if(Object.keys(t).length==0)return;let o=t["@type"];if(typeof o!="string"||o=="")throw new Error(`cannot decode message ${e.$typeName} from JSON: "@type" is empty`);let s=o.includes("/")?o.substring(o.lastIndexOf("/")+1):o;if(!s.length)throw new Error(`cannot decode message ${e.$typeName} from JSON: "@type" is invalid`);let a=(r=n.registry)===null||r===void 0?void 0:r.getMessage(s);if(!a)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${o} is not in the type registry`);let i=G(a);if(Un(a)&&Object.prototype.hasOwnProperty.call(t,"value"))Zt(a)(i,t.value,n);else{let l={};for(let u of Object.keys(t))u!=="@type"&&z(l,u,t[u]);Zt(a)(i,l,n)}lc(a,i,e)}function af(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);let n=t.match(/^([0-9]{4})-([0-9]{2})-([0-9]{2})T([0-9]{2}):([0-9]{2}):([0-9]{2})(?:\.([0-9]{1,9}))?(?:Z|([+-][0-9][0-9]:[0-9][0-9]))$/);if(!n)throw new Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);let r=Date.parse(n[1]+"-"+n[2]+"-"+n[3]+"T"+n[4]+":"+n[5]+":"+n[6]+(n[8]?n[8]:"Z"));if(Number.isNaN(r))throw new Error(`cannot decode message ${e.$typeName} from JSON: invalid RFC 3339 string`);if(r<ir||r>cr)throw new Error(`cannot decode message ${e.$typeName} from JSON: must be from 0001-01-01T00:00:00Z to 9999-12-31T23:59:59Z inclusive`);e.seconds=V.parse(r/1e3),e.nanos=0,n[7]&&(e.nanos=parseInt("1"+n[7]+"0".repeat(9-n[7].length))-1e9)}function cf(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);let n=t.match(/^(-?[0-9]+)(?:\.([0-9]+))?s/);if(n===null)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);let r=Number(n[1]);if(r>ur||r<lr)throw new Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);if(e.seconds=V.parse(r),typeof n[2]!="string")return;let o=n[2]+"0".repeat(9-n[2].length);e.nanos=parseInt(o),(r<0||Object.is(r,-0))&&(e.nanos=-e.nanos)}function lf(e,t){if(typeof t!="string")throw new Error(`cannot decode message ${e.$typeName} from JSON: ${L(t)}`);t!==""&&(e.paths=t.split(",").map(n=>{if(n.includes("_"))throw new Error(`cannot decode message ${e.$typeName} from JSON: path names must be lowerCamelCase`);return $n(n)}))}function Zc(e,t,n){if(typeof t!="object"||t==null||Array.isArray(t))throw new Error(`cannot decode message ${e.$typeName} from JSON ${L(t)}`);let r=Object.keys(t);for(let o=0;o<r.length;o++){let s=r[o],a=G(is);ys(a,t[s],n),z(e.fields,s,a)}}function ys(e,t,n){if(++n.depth>n.recursionLimit)throw new Error(`cannot decode ${e.$typeName} from JSON: maximum recursion depth of ${n.recursionLimit} reached`);switch(typeof t){case"number":e.kind={case:"numberValue",value:t};break;case"string":e.kind={case:"stringValue",value:t};break;case"boolean":e.kind={case:"boolValue",value:t};break;case"object":if(t===null)e.kind={case:"nullValue",value:ar.NULL_VALUE};else if(Array.isArray(t)){let r=G(pc);kc(r,t,n),e.kind={case:"listValue",value:r}}else{let r=G(mc);Zc(r,t,n),e.kind={case:"structValue",value:r}}break;default:throw new Error(`cannot decode message ${e.$typeName} from JSON ${L(t)}`)}return n.depth--,e}function kc(e,t,n){if(!Array.isArray(t))throw new Error(`cannot decode message ${e.$typeName} from JSON ${L(t)}`);for(let r=0;r<t.length;r++){let o=G(is);ys(o,t[r],n),e.values.push(o)}}var x;(function(e){e[e.Canceled=1]="Canceled",e[e.Unknown=2]="Unknown",e[e.InvalidArgument=3]="InvalidArgument",e[e.DeadlineExceeded=4]="DeadlineExceeded",e[e.NotFound=5]="NotFound",e[e.AlreadyExists=6]="AlreadyExists",e[e.PermissionDenied=7]="PermissionDenied",e[e.ResourceExhausted=8]="ResourceExhausted",e[e.FailedPrecondition=9]="FailedPrecondition",e[e.Aborted=10]="Aborted",e[e.OutOfRange=11]="OutOfRange",e[e.Unimplemented=12]="Unimplemented",e[e.Internal=13]="Internal",e[e.Unavailable=14]="Unavailable",e[e.DataLoss=15]="DataLoss",e[e.Unauthenticated=16]="Unauthenticated"})(x||(x={}));function pn(e){let t=x[e];return typeof t!="string"?e.toString():t[0].toLowerCase()+t.substring(1).replace(/[A-Z]/g,n=>"_"+n.toLowerCase())}var pr;function Gc(e){if(!pr){pr=new Map;for(let t of Object.values(x))typeof t!="string"&&pr.set(pn(t),t)}return pr.get(e)}var w=class e extends Error{constructor(t,n=x.Unknown,r,o,s){super(uf(t,n)),this.name="ConnectError",this.isWireError=!1,Object.setPrototypeOf(this,new.target.prototype),this.rawMessage=t,this.code=n,this.metadata=new Headers(r??{}),this.details=o??[],this.cause=s}static from(t,n=x.Unknown){return t instanceof e?t:t instanceof Error?t.name=="AbortError"||t.name=="TimeoutError"?new e(t.message,x.Canceled):new e(t.message,n,void 0,void 0,t):new e(String(t),n,void 0,void 0,t)}static[Symbol.hasInstance](t){return t instanceof Error?Object.getPrototypeOf(t)===e.prototype?!0:t.name==="ConnectError"&&"code"in t&&typeof t.code=="number"&&"metadata"in t&&"details"in t&&Array.isArray(t.details)&&"rawMessage"in t&&typeof t.rawMessage=="string"&&"cause"in t:!1}findDetails(t){let n=t.kind==="message"?{getMessage:o=>o===t.typeName?t:void 0}:t,r=[];for(let o of this.details){if("desc"in o){n.getMessage(o.desc.typeName)&&r.push(G(o.desc,o.value));continue}let s=n.getMessage(o.type);if(s)try{r.push(de(s,o.value))}catch{}}return r}};function uf(e,t){return e.length?`[${pn(t)}] ${e}`:`[${pn(t)}]`}function bs(...e){let t=new Headers;for(let n of e)n.forEach((r,o)=>{t.append(o,r)});return t}function Yc(e,t){let n={};for(let r of e.methods){let o=t(r);o!=null&&(n[r.localName]=o)}return n}var fr=1;function _c(e,t,n=!1){if(t>e){let r=`message size is larger than configured readMaxBytes ${e}`;throw n&&(r=`message size ${t} is larger than configured readMaxBytes ${e}`),new w(r,x.ResourceExhausted)}}function df(e){return new As(e)}var As=class{constructor(t){this.readMaxBytes=t,this.header=new Uint8Array(5),this.headerView=new DataView(this.header.buffer),this.buf=[]}get byteLength(){return this.buf.reduce((t,n)=>t+n.byteLength,0)}decode(t){this.buf.push(t);let n=[];for(;;){let r=this.pop();if(!r)break;n.push(r)}return n}pop(){if(!(!this.env&&(this.env=this.head(),!this.env))&&this.cons(this.env.data)){let t=this.env;return this.env=void 0,t}}head(){if(!this.cons(this.header))return;let t=this.headerView.getUint8(0),n=this.headerView.getUint32(1);return _c(this.readMaxBytes,n,!0),{flags:t,data:new Uint8Array(n)}}cons(t){let n=t.byteLength;if(this.byteLength<n)return!1;let r=0;for(;r<n;){let o=this.buf.shift();o.byteLength>n-r?(t.set(o.subarray(0,n-r),r),this.buf.unshift(o.subarray(n-r)),r+=n-r):(t.set(o,r),r+=o.byteLength)}return!0}};function vs(e){let t,n=df(4294967295);return new ReadableStream({start(){t=e.getReader()},async pull(r){let o=!1;for(;!o;){let s=await t.read();if(s.done)n.byteLength>0&&r.error(new w("protocol error: incomplete envelope",x.Internal)),r.close();else for(let a of n.decode(s.value))r.enqueue(a),o=!0}}})}function Es(e,t){let n=new Uint8Array(t.length+5);n.set(t,5);let r=new DataView(n.buffer,n.byteOffset,n.byteLength);return r.setUint8(0,e),r.setUint32(1,t.length),n}var mf=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},r("next"),r("throw"),r("return"),n[Symbol.asyncIterator]=function(){return this},n);function r(s){n[s]=e[s]&&function(a){return new Promise(function(i,l){a=e[s](a),o(i,l,a.done,a.value)})}}function o(s,a,i,l){Promise.resolve(l).then(function(u){s({value:u,done:i})},a)}},fn=function(e){return this instanceof fn?(this.v=e,this):new fn(e)},pf=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=n.apply(e,t||[]),o,s=[];return o=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),o[Symbol.asyncIterator]=function(){return this},o;function a(m){return function(h){return Promise.resolve(h).then(m,p)}}function i(m,h){r[m]&&(o[m]=function(A){return new Promise(function(b,v){s.push([m,A,b,v])>1||l(m,A)})},h&&(o[m]=h(o[m])))}function l(m,h){try{u(r[m](h))}catch(A){g(s[0][3],A)}}function u(m){m.value instanceof fn?Promise.resolve(m.value.v).then(d,p):g(s[0][2],m)}function d(m){l("next",m)}function p(m){l("throw",m)}function g(m,h){m(h),s.shift(),s.length&&l(s[0][0],s[0][1])}},ff=function(e){var t,n;return t={},r("next"),r("throw",function(o){throw o}),r("return"),t[Symbol.iterator]=function(){return this},t;function r(o,s){t[o]=e[o]?function(a){return(n=!n)?{value:fn(e[o](a)),done:!1}:s?s(a):a}:s}};function Bc(e){return pf(this,arguments,function*(){yield fn(yield*ff(mf(e)))})}var Fc=function(e){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var t=e[Symbol.asyncIterator],n;return t?t.call(e):(e=typeof __values=="function"?__values(e):e[Symbol.iterator](),n={},r("next"),r("throw"),r("return"),n[Symbol.asyncIterator]=function(){return this},n);function r(s){n[s]=e[s]&&function(a){return new Promise(function(i,l){a=e[s](a),o(i,l,a.done,a.value)})}}function o(s,a,i,l){Promise.resolve(l).then(function(u){s({value:u,done:i})},a)}},Gt=function(e){return this instanceof Gt?(this.v=e,this):new Gt(e)},gf=function(e){var t,n;return t={},r("next"),r("throw",function(o){throw o}),r("return"),t[Symbol.iterator]=function(){return this},t;function r(o,s){t[o]=e[o]?function(a){return(n=!n)?{value:Gt(e[o](a)),done:!1}:s?s(a):a}:s}},hf=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=n.apply(e,t||[]),o,s=[];return o=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),o[Symbol.asyncIterator]=function(){return this},o;function a(m){return function(h){return Promise.resolve(h).then(m,p)}}function i(m,h){r[m]&&(o[m]=function(A){return new Promise(function(b,v){s.push([m,A,b,v])>1||l(m,A)})},h&&(o[m]=h(o[m])))}function l(m,h){try{u(r[m](h))}catch(A){g(s[0][3],A)}}function u(m){m.value instanceof Gt?Promise.resolve(m.value.v).then(d,p):g(s[0][2],m)}function d(m){l("next",m)}function p(m){l("throw",m)}function g(m,h){m(h),s.shift(),s.length&&l(s[0][0],s[0][1])}};function Ss(e,t){return Yc(e,n=>{switch(n.methodKind){case"unary":return yf(t,n);case"server_streaming":return bf(t,n);case"client_streaming":return Af(t,n);case"bidi_streaming":return vf(t,n);default:return null}})}function yf(e,t){return async(n,r)=>{var o,s;let a=await e.unary(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues);return(o=r?.onHeader)===null||o===void 0||o.call(r,a.header),(s=r?.onTrailer)===null||s===void 0||s.call(r,a.trailer),a.message}}function bf(e,t){return(n,r)=>Mc(e.stream(t,r?.signal,r?.timeoutMs,r?.headers,Bc([n]),r?.contextValues),r)}function Af(e,t){return async(n,r)=>{var o,s,a,i,l,u;let d=await e.stream(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues);(l=r?.onHeader)===null||l===void 0||l.call(r,d.header);let p,g=0;try{for(var m=!0,h=Fc(d.message),A;A=await h.next(),o=A.done,!o;m=!0)i=A.value,m=!1,p=i,g++}catch(b){s={error:b}}finally{try{!m&&!o&&(a=h.return)&&await a.call(h)}finally{if(s)throw s.error}}if(!p)throw new w("protocol error: missing response message",x.Unimplemented);if(g>1)throw new w("protocol error: received extra messages for client streaming method",x.Unimplemented);return(u=r?.onTrailer)===null||u===void 0||u.call(r,d.trailer),p}}function vf(e,t){return(n,r)=>Mc(e.stream(t,r?.signal,r?.timeoutMs,r?.headers,n,r?.contextValues),r)}function Mc(e,t){return(function(){return hf(this,arguments,function*(){var n,r;let o=yield Gt(e);(n=t?.onHeader)===null||n===void 0||n.call(t,o.header),yield Gt(yield*gf(Fc(o.message))),(r=t?.onTrailer)===null||r===void 0||r.call(t,o.trailer)})})()}function Tc(...e){let t=new AbortController,n=e.filter(o=>o!==void 0).concat(t.signal);for(let o of n){if(o.aborted){r.apply(o);break}o.addEventListener("abort",r)}function r(){t.signal.aborted||t.abort(Yt(this));for(let o of n)o.removeEventListener("abort",r)}return t}function Wc(e){let t=new AbortController,n=()=>{t.abort(new w("the operation timed out",x.DeadlineExceeded))},r=2147483647,o;return e!==void 0&&e<=r&&(e<=0?n():o=setTimeout(n,e)),{signal:t.signal,cleanup:()=>clearTimeout(o)}}function Yt(e){if(!e.aborted)return;if(e.reason!==void 0)return e.reason;let t=new Error("This operation was aborted");return t.name="AbortError",t}function Xc(e,t,n){return new Promise((r,o)=>{let s=()=>r(n());t.aborted?s():t.addEventListener("abort",s),e.finally(()=>t.removeEventListener("abort",s)).then(r,o)})}function gr(){return{get(e){return e.id in this?this[e.id]:e.defaultValue},set(e,t){return this[e.id]=t,this},delete(e){return delete this[e.id],this}}}function Lc(e,t,...n){if(n.length>0)throw new Error;return e.services[t]}var ct="Content-Type",Kc="Content-Length",gn="Content-Encoding";var xs="Accept-Encoding";var Jc="Connect-Timeout-Ms",hr="Connect-Protocol-Version";var Is="User-Agent";function yr(e,t){return e.toString().replace(/\/?$/,`/${t.parent.typeName}/${t.name}`)}function Ns(e,t){return G(e,t)}function Uc(e,t){function n(r){return r.done===!0?r:{done:r.done,value:Ns(e,r.value)}}return{[Symbol.asyncIterator](){let r=t[Symbol.asyncIterator](),o={next:()=>r.next().then(n)};return r.throw!==void 0&&(o.throw=s=>r.throw(s).then(n)),r.return!==void 0&&(o.return=s=>r.return(s).then(n)),o}}}function ws(e,t){if(!t)return e;for(let n of t.concat().reverse())e=n(e);return e}function br(e){var t;let n=Object.assign({},e);return(t=n.ignoreUnknownFields)!==null&&t!==void 0||(n.ignoreUnknownFields=!0),n}function Ar(e,t,n,r){let o=t?Oc(e.input,r):Dc(e.input,n);return{parse:(t?Oc(e.output,r):Dc(e.output,n)).parse,serialize:o.serialize}}function Oc(e,t){return{parse(n){try{return de(e,n,t)}catch(r){let o=r instanceof Error?r.message:String(r);throw new w(`parse binary: ${o}`,x.Internal)}},serialize(n){try{return Rt(e,n,t)}catch(r){let o=r instanceof Error?r.message:String(r);throw new w(`serialize binary: ${o}`,x.Internal)}}}}function Dc(e,t){var n,r;let o=(n=t?.textEncoder)!==null&&n!==void 0?n:new TextEncoder,s=(r=t?.textDecoder)!==null&&r!==void 0?r:new TextDecoder,a=br(t);return{parse(i){try{let l=s.decode(i);return wc(e,l,a)}catch(l){throw w.from(l,x.InvalidArgument)}},serialize(i){try{let l=Ac(e,i,a);return o.encode(l)}catch(l){throw w.from(l,x.Internal)}}}}var Ef=/^application\/(connect\+)?(?:(json)(?:; ?charset=utf-?8)?|(proto))$/i;var Pc="application/proto",zc="application/json",jc="application/connect+proto",Qc="application/connect+json";function Hc(e){let t=e?.match(Ef);if(!t)return;let n=!!t[1],r=!!t[3];return{stream:n,binary:r}}function hn(e,t,n){var r;if(t&&new Headers(t).forEach((i,l)=>n.metadata.append(l,i)),typeof e!="object"||e==null||Array.isArray(e))throw n;let o=n.code;"code"in e&&typeof e.code=="string"&&(o=(r=Gc(e.code))!==null&&r!==void 0?r:o);let s=e.message;if(s!=null&&typeof s!="string")throw n;let a=new w(s??"",o,t);if(a.isWireError=!0,"details"in e&&Array.isArray(e.details))for(let i of e.details){if(i===null||typeof i!="object"||Array.isArray(i)||typeof i.type!="string"||typeof i.value!="string")throw n;try{a.details.push({type:i.type,value:Nt(i.value),debug:i.debug})}catch{throw n}}return a}var vr=2;function Rs(e){let t=new w("invalid end stream",x.Unknown),n;try{n=JSON.parse(typeof e=="string"?e:new TextDecoder().decode(e))}catch{throw t}if(typeof n!="object"||n==null||Array.isArray(n))throw t;let r=new Headers;if("metadata"in n){if(typeof n.metadata!="object"||n.metadata==null||Array.isArray(n.metadata))throw t;for(let[s,a]of Object.entries(n.metadata)){if(!Array.isArray(a)||a.some(i=>typeof i!="string"))throw t;for(let i of a)r.append(s,i)}}let o="error"in n&&n.error!=null?hn(n.error,r,t):void 0;return{metadata:r,error:o}}function $c(e){switch(e){case 400:return x.Internal;case 401:return x.Unauthenticated;case 403:return x.PermissionDenied;case 404:return x.Unimplemented;case 429:return x.Unavailable;case 502:return x.Unavailable;case 503:return x.Unavailable;case 504:return x.Unavailable;default:return x.Unknown}}function Er(e){let t=new Headers,n=new Headers;return e.forEach((r,o)=>{o.toLowerCase().startsWith("trailer-")?n.append(o.substring(8),r):t.append(o,r)}),[t,n]}var Sr="1";function xr(e,t,n,r,o){let s=new Headers(r??{});return n!==void 0&&s.set(Jc,`${n}`),s.set(ct,e=="unary"?t?Pc:zc:t?jc:Qc),s.set(hr,Sr),!s.has(Is)&&o&&s.set(Is,"connect-es/2.3.2"),s}function Ir(e,t,n,r){let o=r.get(ct),s=Hc(o);if(n!==200){let i=new w(`HTTP ${n}`,$c(n),r);if(e=="unary"&&s&&!s.binary)return{isUnaryError:!0,unaryError:i};throw i}let a={binary:t,stream:e!=="unary"};if(s?.binary!==a.binary||s.stream!==a.stream)throw new w(`unsupported content type ${o}`,s===void 0?x.Unknown:x.Internal,r);return{isUnaryError:!1}}var qc="application/";function If(e,t){return t?ln(e,"url"):encodeURIComponent(new TextDecoder().decode(e))}function Vs(e,t,n){let r=`?connect=v${Sr}`,o="",s=e.header.get(gn);s!==null&&s!=="identity"&&(o="&compression="+encodeURIComponent(s),n=!0),n&&(r+="&base64=1"),r+=o;let a=e.header.get(ct);a?.indexOf(qc)===0&&(r+="&encoding="+encodeURIComponent(a.slice(qc.length))),r+="&message="+If(t,n);let i=e.url+r,l=new Headers(e.header);for(let u of[hr,ct,Kc,gn,xs])l.delete(u);return Object.assign(Object.assign({},e),{requestMethod:"GET",url:i,header:l})}function Cs(e){let t=ws(e.next,e.interceptors),[n,r,o]=el(e),s=Object.assign(Object.assign({},e.req),{message:Ns(e.req.method.input,e.req.message),signal:n});return t(s).then(a=>(o(),a),r)}function Zs(e){let[t,n,r]=el(e),o=!1,s=new Promise(l=>{t.aborted?l():t.addEventListener("abort",()=>l())});s.then(()=>{var l,u;let d=e.req.message[Symbol.asyncIterator]();if(!o){let p=w.from(Yt(t),x.Canceled);(l=d.throw)===null||l===void 0||l.call(d,p).catch(()=>{})}(u=d.return)===null||u===void 0||u.call(d).catch(()=>{})});let a=ws(async l=>{let u=await e.next(l),d=u.message[Symbol.asyncIterator]();return s.then(()=>{var p;return(p=d.return)===null||p===void 0?void 0:p.call(d).catch(()=>{})}),Object.assign(Object.assign({},u),{message:{[Symbol.asyncIterator]:()=>({next:async()=>{let p=t.aborted?void 0:await Xc(d.next(),t,()=>{});return p!==void 0?p:o?{done:!0,value:void 0}:n(Yt(t))}})}})},e.interceptors),i=Object.assign(Object.assign({},e.req),{message:Uc(e.req.method.input,e.req.message),signal:t});return a(i).then(l=>{let u=l.message[Symbol.asyncIterator](),d=s.then(async()=>{try{for(;(await u.next()).done!==!0;);}catch{}});return Object.assign(Object.assign({},l),{message:{[Symbol.asyncIterator]:()=>({async next(){if(t.aborted)return await d,o?{done:!0,value:void 0}:n(Yt(t));try{let p=await u.next();return p.done===!0&&(o=!0,r()),p}catch(p){return n(p)}},async return(p){return t.aborted||(o=!0,r()),await d,{done:!0,value:p}},async throw(p){if(o)throw w.from(p);try{return await n(p)}finally{await d}}})}})},n)}function el(e){let{signal:t,cleanup:n}=Wc(e.timeoutMs),r=Tc(e.signal,t);return[r.signal,function(s){let a=r.signal.aborted?w.from(Yt(r.signal),x.Canceled):w.from(s);return r.abort(a),n(),Promise.reject(a)},function(){n(),r.abort()}]}function tl(){try{new Headers}catch{throw new Error("connect-web requires the fetch API. Are you running on an old version of Node.js?")}}var yn=function(e){return this instanceof yn?(this.v=e,this):new yn(e)},Nf=function(e,t,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=n.apply(e,t||[]),o,s=[];return o=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),i("next"),i("throw"),i("return",a),o[Symbol.asyncIterator]=function(){return this},o;function a(m){return function(h){return Promise.resolve(h).then(m,p)}}function i(m,h){r[m]&&(o[m]=function(A){return new Promise(function(b,v){s.push([m,A,b,v])>1||l(m,A)})},h&&(o[m]=h(o[m])))}function l(m,h){try{u(r[m](h))}catch(A){g(s[0][3],A)}}function u(m){m.value instanceof yn?Promise.resolve(m.value.v).then(d,p):g(s[0][2],m)}function d(m){l("next",m)}function p(m){l("throw",m)}function g(m,h){m(h),s.shift(),s.length&&l(s[0][0],s[0][1])}},nl={redirect:"error"};function ks(e){var t;tl();let n=(t=e.useBinaryFormat)!==null&&t!==void 0?t:!1;return{async unary(r,o,s,a,i,l){let{serialize:u,parse:d}=Ar(r,n,e.jsonOptions,e.binaryOptions);return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await Cs({interceptors:e.interceptors,signal:o,timeoutMs:s,req:{stream:!1,service:r.parent,method:r,requestMethod:"POST",url:yr(e.baseUrl,r),header:xr(r.methodKind,n,s,a,!1),contextValues:l??gr(),message:i},next:async p=>{var g;let m=e.useHttpGet===!0&&r.idempotency===nr.NO_SIDE_EFFECTS,h=null;m?p=Vs(p,u(p.message),n):h=u(p.message);let b=await((g=e.fetch)!==null&&g!==void 0?g:globalThis.fetch)(p.url,Object.assign(Object.assign({},nl),{method:p.requestMethod,headers:p.header,signal:p.signal,body:h})),{isUnaryError:v,unaryError:E}=Ir(r.methodKind,n,b.status,b.headers);if(v)throw hn(await b.json(),bs(...Er(b.headers)),E);let[S,R]=Er(b.headers);return{stream:!1,service:r.parent,method:r,header:S,message:n?d(new Uint8Array(await b.arrayBuffer())):me(r.output,await b.json(),br(e.jsonOptions)),trailer:R}}})},async stream(r,o,s,a,i,l){let{serialize:u,parse:d}=Ar(r,n,e.jsonOptions,e.binaryOptions);function p(m,h,A,b){return Nf(this,arguments,function*(){let E=vs(m).getReader(),S=!1;for(;;){let R=yield yn(E.read());if(R.done)break;let{flags:ne,data:rt}=R.value;if((ne&fr)===fr)throw new w("protocol error: received unsupported compressed output",x.Internal);if((ne&vr)===vr){S=!0;let Te=Rs(rt);if(Te.error){let q=Te.error;throw A.forEach((We,Ee)=>{q.metadata.append(Ee,We)}),q}Te.metadata.forEach((q,We)=>h.set(We,q));continue}yield yield yn(d(rt))}if(!S)throw"missing EndStreamResponse"})}async function g(m){if(r.methodKind!="server_streaming")throw"The fetch API does not support streaming request bodies";let h=await m[Symbol.asyncIterator]().next();if(h.done==!0)throw"missing request message";return Es(0,u(h.value))}return s=s===void 0?e.defaultTimeoutMs:s<=0?void 0:s,await Zs({interceptors:e.interceptors,timeoutMs:s,signal:o,req:{stream:!0,service:r.parent,method:r,requestMethod:"POST",url:yr(e.baseUrl,r),header:xr(r.methodKind,n,s,a,!1),contextValues:l??gr(),message:i},next:async m=>{var h;let b=await((h=e.fetch)!==null&&h!==void 0?h:globalThis.fetch)(m.url,Object.assign(Object.assign({},nl),{method:m.requestMethod,headers:m.header,signal:m.signal,body:await g(m.message)}));if(Ir(r.methodKind,n,b.status,b.headers),b.body===null)throw"missing response body";let v=new Headers;return Object.assign(Object.assign({},m),{header:b.headers,trailer:v,message:p(b.body,v,b.headers,m.signal)})}})}}}var j=B("ChljYXJkcnVsZXMvdjEvY29tbW9uLnByb3RvEgxjYXJkcnVsZXMudjEiJQoEUGlsZRINCgVjYXJkcxgBIAMoCRIOCgZoaWRkZW4YAiABKAUikQEKCVZpb2xhdGlvbhIMCgRydWxlGAEgASgJEg8KB21lc3NhZ2UYAiABKAkSNQoHZGV0YWlscxgDIAMoCzIkLmNhcmRydWxlcy52MS5WaW9sYXRpb24uRGV0YWlsc0VudHJ5Gi4KDERldGFpbHNFbnRyeRILCgNrZXkYASABKAkSDQoFdmFsdWUYAiABKAk6AjgBIg0KC05vQXJndW1lbnRzIhcKB09uZUNhcmQSDAoEY2FyZBgBIAEoCSIaCglTb21lQ2FyZHMSDQoFY2FyZHMYASADKAkiHQoLUGxheWVyRXZlbnQSDgoGcGxheWVyGAEgASgFIiwKCUdhbWVFbmRlZBIPCgd3aW5uZXJzGAEgAygFEg4KBnNjb3JlcxgCIAMoBSJfCglDYXJyeU92ZXISDgoGc2NvcmVzGAEgAygFEhYKDnByZXZpb3VzX29yZGVyGAIgAygFEhkKDGRlYWxzX3BsYXllZBgDIAEoBUgAiAEBQg8KDV9kZWFsc19wbGF5ZWQiSwoIU3RhbmRpbmcSDQoFcGxhY2UYASABKAUSDwoHcGxheWVycxgCIAMoBRINCgVzY29yZRgDIAEoBRIQCghyZXNpZ25lZBgEIAEoCEJlChRleGFtcGxlLmNhcmRydWxlcy52MUILQ29tbW9uUHJvdG9QAVokY2FyZHJ1bGVzLmV4YW1wbGUvY2xpZW50L2NhcmRydWxlc3YxogIDQ1JYqgIMQ2FyZFJ1bGVzLlYxugICQ1JiBnByb3RvMw");var rl=Y(j,1);var Rr=B("Ch5jYXJkcnVsZXMvdjEvYmF0dGxlX2xpbmUucHJvdG8SDGNhcmRydWxlcy52MSJfCg9CYXR0bGVMaW5lUnVsZXMSEwoGam9rZXJzGAEgASgISACIAQESGgoNbWFudWFsX2NsYWltcxgCIAEoCEgBiAEBQgkKB19qb2tlcnNCEAoOX21hbnVhbF9jbGFpbXMidwoERmxhZxIhCgVzaWRlcxgBIAMoCzISLmNhcmRydWxlcy52MS5QaWxlEhIKBW93bmVyGAIgASgFSACIAQESGwoOZmlyc3RfY29tcGxldGUYAyABKAVIAYgBAUIICgZfb3duZXJCEQoPX2ZpcnN0X2NvbXBsZXRlIq0BChJCYXR0bGVMaW5lUG9zaXRpb24SIQoFaGFuZHMYASADKAsyEi5jYXJkcnVsZXMudjEuUGlsZRIhCgVzdG9jaxgCIAEoCzISLmNhcmRydWxlcy52MS5QaWxlEiEKBWZsYWdzGAMgAygLMhIuY2FyZHJ1bGVzLnYxLkZsYWcSDAoEdHVybhgEIAEoBRIOCgZwbGF5ZWQYBSABKAgSEAoIcmVjZWl2ZWQYBiADKAkiKAoKQ2FyZEF0RmxhZxIMCgRjYXJkGAEgASgJEgwKBGZsYWcYAiABKAUiGQoJRmxhZ0NsYWltEgwKBGZsYWcYASABKAUiwQEKDkJhdHRsZUxpbmVNb3ZlEigKBHBsYXkYASABKAsyGC5jYXJkcnVsZXMudjEuQ2FyZEF0RmxhZ0gAEigKBWNsYWltGAIgASgLMhcuY2FyZHJ1bGVzLnYxLkZsYWdDbGFpbUgAEikKBHBhc3MYAyABKAsyGS5jYXJkcnVsZXMudjEuTm9Bcmd1bWVudHNIABIoCgNlbmQYBCABKAsyGS5jYXJkcnVsZXMudjEuTm9Bcmd1bWVudHNIAEIGCgRraW5kIj4KEENhcmRQbGF5ZWRBdEZsYWcSDgoGcGxheWVyGAEgASgFEgwKBGNhcmQYAiABKAkSDAoEZmxhZxgDIAEoBSIpCglGbGFnVGFrZW4SDgoGcGxheWVyGAEgASgFEgwKBGZsYWcYAiABKAUilwMKD0JhdHRsZUxpbmVFdmVudBIqCgVkZWFsdBgBIAEoCzIZLmNhcmRydWxlcy52MS5QbGF5ZXJFdmVudEgAEjUKC2NhcmRfcGxheWVkGAIgASgLMh4uY2FyZHJ1bGVzLnYxLkNhcmRQbGF5ZWRBdEZsYWdIABItCgpmbGFnX3Rha2VuGAMgASgLMhcuY2FyZHJ1bGVzLnYxLkZsYWdUYWtlbkgAEi8KCmNhcmRfZHJhd24YBCABKAsyGS5jYXJkcnVsZXMudjEuUGxheWVyRXZlbnRIABIrCgZwYXNzZWQYBSABKAsyGS5jYXJkcnVsZXMudjEuUGxheWVyRXZlbnRIABItCgpnYW1lX2VuZGVkGAYgASgLMhcuY2FyZHJ1bGVzLnYxLkdhbWVFbmRlZEgAEi0KCHJlc2lnbmVkGAcgASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SAASLgoJdGltZWRfb3V0GAggASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SABCBgoEa2luZCLFAgoJU2lkZUZhY3RzEjQKCWZvcm1hdGlvbhgBIAEoDjIhLmNhcmRydWxlcy52MS5TaWRlRmFjdHMuRm9ybWF0aW9uEgwKBG5hbWUYAiABKAkSEwoLZGVzY3JpcHRpb24YAyABKAkSEAoIcHJvdmFibGUYBCABKAgSFQoNY291bGRfbG9zZV90bxgFIAMoCSK1AQoJRm9ybWF0aW9uEhkKFUZPUk1BVElPTl9VTlNQRUNJRklFRBAAEhUKEUZPUk1BVElPTl9OT1RISU5HEAESEgoORk9STUFUSU9OX1BBSVIQAhIWChJGT1JNQVRJT05fU1RSQUlHSFQQAxITCg9GT1JNQVRJT05fRkxVU0gQBBIXChNGT1JNQVRJT05fU0FNRV9SQU5LEAUSHAoYRk9STUFUSU9OX1NUUkFJR0hUX0ZMVVNIEAYiTwoJRmxhZ0ZhY3RzEiYKBXNpZGVzGAEgAygLMhcuY2FyZHJ1bGVzLnYxLlNpZGVGYWN0cxIMCgRzaXplGAIgASgFEgwKBHRleHQYAyABKAkiOQoPQmF0dGxlTGluZUZhY3RzEiYKBWZsYWdzGAEgAygLMhcuY2FyZHJ1bGVzLnYxLkZsYWdGYWN0c0JpChRleGFtcGxlLmNhcmRydWxlcy52MUIPQmF0dGxlTGluZVByb3RvUAFaJGNhcmRydWxlcy5leGFtcGxlL2NsaWVudC9jYXJkcnVsZXN2MaICA0NSWKoCDENhcmRSdWxlcy5WMboCAkNSYgZwcm90bzM",[j]);var Nr;(function(e){e[e.UNSPECIFIED=0]="UNSPECIFIED",e[e.NOTHING=1]="NOTHING",e[e.PAIR=2]="PAIR",e[e.STRAIGHT=3]="STRAIGHT",e[e.FLUSH=4]="FLUSH",e[e.SAME_RANK=5]="SAME_RANK",e[e.STRAIGHT_FLUSH=6]="STRAIGHT_FLUSH"})(Nr||(Nr={}));var al=B("CiZjYXJkcnVsZXMvdjEvYmF0dGxlX2xpbmVfdGFjdGljcy5wcm90bxIMY2FyZHJ1bGVzLnYxIp4BChZCYXR0bGVMaW5lVGFjdGljc1J1bGVzEhQKB3RhY3RpY3MYASABKAhIAIgBARIaCg1tYW51YWxfY2xhaW1zGAIgASgISAGIAQESHgoRY2xhaW1fYmVmb3JlX3BsYXkYAyABKAhIAogBAUIKCghfdGFjdGljc0IQCg5fbWFudWFsX2NsYWltc0IUChJfY2xhaW1fYmVmb3JlX3BsYXkiyAQKGUJhdHRsZUxpbmVUYWN0aWNzUG9zaXRpb24SIQoFaGFuZHMYASADKAsyEi5jYXJkcnVsZXMudjEuUGlsZRIhCgVzdG9jaxgCIAEoCzISLmNhcmRydWxlcy52MS5QaWxlEiEKBWZsYWdzGAMgAygLMhIuY2FyZHJ1bGVzLnYxLkZsYWcSDAoEdHVybhgEIAEoBRIOCgZwbGF5ZWQYBSABKAgSEAoIcmVjZWl2ZWQYBiADKAkSKQoNdGFjdGljc19zdG9jaxgHIAEoCzISLmNhcmRydWxlcy52MS5QaWxlEiQKCGRpc2NhcmRzGAggASgLMhIuY2FyZHJ1bGVzLnYxLlBpbGUSEwoLdHJvb3BzX2hlbGQYCSADKAUSFAoMdGFjdGljc19oZWxkGAogAygFEhYKDnRhY3RpY3NfcGxheWVkGAsgAygFEhgKEGxlYWRlcl9wbGF5ZWRfYnkYDCADKAUSPAoFcGhhc2UYDSABKA4yLS5jYXJkcnVsZXMudjEuQmF0dGxlTGluZVRhY3RpY3NQb3NpdGlvbi5QaGFzZRITCgtzY291dF9kcmF3cxgOIAEoBRIOCgZwYXNzZXMYDyABKAUigAEKBVBoYXNlEhUKEVBIQVNFX1VOU1BFQ0lGSUVEEAASDgoKUEhBU0VfUExBWRABEg4KClBIQVNFX0RSQVcQAhIPCgtQSEFTRV9TQ09VVBADEhAKDFBIQVNFX1JFVFVSThAEEg0KCVBIQVNFX0VORBAFEg4KClBIQVNFX09WRVIQBiJXCgtUYWN0aWNzUGxheRIMCgRjYXJkGAEgASgJEhEKBGZsYWcYAiABKAVIAIgBARITCgZ0YXJnZXQYAyABKAlIAYgBAUIHCgVfZmxhZ0IJCgdfdGFyZ2V0InoKC1RhY3RpY3NEcmF3EiwKBGRlY2sYASABKA4yHi5jYXJkcnVsZXMudjEuVGFjdGljc0RyYXcuRGVjayI9CgREZWNrEhQKEERFQ0tfVU5TUEVDSUZJRUQQABIOCgpERUNLX1RST09QEAESDwoLREVDS19UQUNUSUMQAiKdAgoVQmF0dGxlTGluZVRhY3RpY3NNb3ZlEikKBHBsYXkYASABKAsyGS5jYXJkcnVsZXMudjEuVGFjdGljc1BsYXlIABIoCgVjbGFpbRgCIAEoCzIXLmNhcmRydWxlcy52MS5GbGFnQ2xhaW1IABIpCgRwYXNzGAMgASgLMhkuY2FyZHJ1bGVzLnYxLk5vQXJndW1lbnRzSAASKAoDZW5kGAQgASgLMhkuY2FyZHJ1bGVzLnYxLk5vQXJndW1lbnRzSAASKQoEZHJhdxgFIAEoCzIZLmNhcmRydWxlcy52MS5UYWN0aWNzRHJhd0gAEicKBnJldHVybhgGIAEoCzIVLmNhcmRydWxlcy52MS5PbmVDYXJkSABCBgoEa2luZCIqCgpUYWN0aWNVc2VkEg4KBnBsYXllchgBIAEoBRIMCgRjYXJkGAIgASgJIngKEFRhY3RpY3NDYXJkTW92ZWQSDgoGcGxheWVyGAEgASgFEgwKBGNhcmQYAiABKAkSEQoJZnJvbV9mbGFnGAMgASgFEhEKCWZyb21fc2lkZRgEIAEoBRIUCgd0b19mbGFnGAUgASgFSACIAQFCCgoIX3RvX2ZsYWciUAoQVGFjdGljc0RlY2tFdmVudBIOCgZwbGF5ZXIYASABKAUSLAoEZGVjaxgCIAEoDjIeLmNhcmRydWxlcy52MS5UYWN0aWNzRHJhdy5EZWNrIv0EChZCYXR0bGVMaW5lVGFjdGljc0V2ZW50EioKBWRlYWx0GAEgASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SAASNQoLY2FyZF9wbGF5ZWQYAiABKAsyHi5jYXJkcnVsZXMudjEuQ2FyZFBsYXllZEF0RmxhZ0gAEi0KCmZsYWdfdGFrZW4YAyABKAsyFy5jYXJkcnVsZXMudjEuRmxhZ1Rha2VuSAASNAoKY2FyZF9kcmF3bhgEIAEoCzIeLmNhcmRydWxlcy52MS5UYWN0aWNzRGVja0V2ZW50SAASKwoGcGFzc2VkGAUgASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SAASLQoKZ2FtZV9lbmRlZBgGIAEoCzIXLmNhcmRydWxlcy52MS5HYW1lRW5kZWRIABIvCgt0YWN0aWNfdXNlZBgHIAEoCzIYLmNhcmRydWxlcy52MS5UYWN0aWNVc2VkSAASNAoKY2FyZF9tb3ZlZBgIIAEoCzIeLmNhcmRydWxlcy52MS5UYWN0aWNzQ2FyZE1vdmVkSAASOAoOY2FyZF9kaXNjYXJkZWQYCSABKAsyHi5jYXJkcnVsZXMudjEuVGFjdGljc0NhcmRNb3ZlZEgAEjcKDWNhcmRfcmV0dXJuZWQYCiABKAsyHi5jYXJkcnVsZXMudjEuVGFjdGljc0RlY2tFdmVudEgAEi0KCHJlc2lnbmVkGAsgASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SAASLgoJdGltZWRfb3V0GAwgASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SABCBgoEa2luZCI9CgtUYWN0aWNGYWN0cxIMCgRjYXJkGAEgASgJEhAKCHBsYXlhYmxlGAIgASgIEg4KBnJlYXNvbhgDIAEoCSKFAQoWQmF0dGxlTGluZVRhY3RpY3NGYWN0cxImCgVmbGFncxgBIAMoCzIXLmNhcmRydWxlcy52MS5GbGFnRmFjdHMSKgoHdGFjdGljcxgCIAMoCzIZLmNhcmRydWxlcy52MS5UYWN0aWNGYWN0cxIXCg9tYXlfcGxheV90YWN0aWMYAyADKAhCcAoUZXhhbXBsZS5jYXJkcnVsZXMudjFCFkJhdHRsZUxpbmVUYWN0aWNzUHJvdG9QAVokY2FyZHJ1bGVzLmV4YW1wbGUvY2xpZW50L2NhcmRydWxlc3YxogIDQ1JYqgIMQ2FyZFJ1bGVzLlYxugICQ1JiBnByb3RvMw",[Rr,j]);var ol;(function(e){e[e.UNSPECIFIED=0]="UNSPECIFIED",e[e.PLAY=1]="PLAY",e[e.DRAW=2]="DRAW",e[e.SCOUT=3]="SCOUT",e[e.RETURN=4]="RETURN",e[e.END=5]="END",e[e.OVER=6]="OVER"})(ol||(ol={}));var sl;(function(e){e[e.UNSPECIFIED=0]="UNSPECIFIED",e[e.TROOP=1]="TROOP",e[e.TACTIC=2]="TACTIC"})(sl||(sl={}));var ul=B("ChpjYXJkcnVsZXMvdjEvZGFpZnVnby5wcm90bxIMY2FyZHJ1bGVzLnYxIrMXCgxEYWlmdWdvUnVsZXMSEwoGam9rZXJzGAEgASgFSACIAQESEgoFZGVhbHMYAiABKAVIAYgBARIXCgpyZXZvbHV0aW9uGAMgASgISAKIAQESIwoWam9rZXJzX2V4ZW1wdF9mcm9tX3RheBgEIAEoCEgDiAEBEhgKC21peWFrb19vY2hpGAUgASgISASIAQESGAoLd2lsZF9qb2tlcnMYBiABKAhIBYgBARIbCg5wYXNzX2xvY2tzX291dBgHIAEoCEgGiAEBEh8KEmV2ZXJ5b25lX211c3RfcGFzcxgIIAEoCEgHiAEBEh0KEG1heV9wYXNzX29uX2xlYWQYCSABKAhICIgBARImChlzZXF1ZW5jZXNfbWF5X25vdF9vdmVybGFwGAogASgISAmIAQESJAoXam9rZXJzX2V4dGVuZF9zZXF1ZW5jZXMYCyABKAhICogBARIWCglzdWl0X2xvY2sYDCABKAhIC4gBARIfChJqb2tlcnNfc3RhcnRfbG9ja3MYDSABKAhIDIgBARIWCglyYW5rX2xvY2sYDiABKAhIDYgBARIYCgtzcGFkZV90aHJlZRgPIAEoCEgOiAEBEhYKCXNhbmRzdG9ybRgQIAEoCEgPiAEBEiAKE3NlcXVlbmNlX3Jldm9sdXRpb24YESABKAVIEIgBARIhChRlZmZlY3RzX2luX3NlcXVlbmNlcxgSIAEoCEgRiAEBEhcKCnNldmVuX3Bhc3MYEyABKAhIEogBARIYCgt0ZW5fZGlzY2FyZBgUIAEoCEgTiAEBEhoKDXR3ZWx2ZV9ib21iZXIYFSABKAhIFIgBARIZCgxuaW5lX3JldmVyc2UYFiABKAhIFYgBARIWCglqYWNrX2JhY2sYFyABKAhIFogBARIWCglmaXZlX3NraXAYGCABKAhIF4gBARIWCgllaWdodF9jdXQYGSABKAhIGIgBARIWCglhbWJ1bGFuY2UYGiABKAhIGYgBARIXCgpyb2t1cm9rdWJpGBsgASgISBqIAQESGAoLZm91bF9maW5pc2gYHCABKAhIG4gBARIVCghnZWtva3VqbxgdIAEoCEgciAEBEhgKC2JsaW5kX2NhcmRzGB4gASgFSB2IAQESFgoJbGVhZF9jYXJkGB8gASgJSB6IAQESIQoUbGVhZF9jYXJkX2V2ZXJ5X2RlYWwYICABKAhIH4gBARIeChFhdXRvbWF0aWNfdHJpYnV0ZRghIAEoCEggiAEBEhkKDHJlc2VhdF9ldmVyeRgiIAEoBUghiAEBEg4KBnBvaW50cxgjIAMoBRIWCglzZXF1ZW5jZXMYJCABKAhIIogBARIQCgN0YXgYJSABKAhII4gBARIdChBzaW11bHRhbmVvdXNfdGF4GCYgASgISCSIAQESGAoLam9rZXJfZm91bHMYJyABKAhIJYgBARIbCg50b3BfcmFua19mb3VscxgoIAEoCEgmiAEBEhgKC2VpZ2h0X2ZvdWxzGCkgASgISCeIAQESHgoRc3BhZGVfdGhyZWVfZm91bHMYKiABKAhIKIgBARIjChZmb3Vsc19mb2xsb3dfamFja19iYWNrGCsgASgISCmIAQESHgoRcGFydGlhbF9zdWl0X2xvY2sYLCABKAhIKogBARIRCgRjb3VwGC0gASgISCuIAQESHQoQc2V2ZW5fcmV2b2x1dGlvbhguIAEoCEgsiAEBEhEKBG9tZW4YLyABKAhILYgBARIUCgdlbXBlcm9yGDAgASgISC6IAQESFgoJZm91cl9zdG9wGDEgASgISC+IAQESHgoRam9rZXJfcGFpcl9jbGVhcnMYMiABKAhIMIgBARIcCg9zaXhfY2FyZHNfY2xlYXIYMyABKAhIMYgBARIgChN0b3Bfc2VxdWVuY2VfY2xlYXJzGDQgASgISDKIAQESIAoTam9rZXJzX2hhdmVfZWZmZWN0cxg1IAEoCEgziAEBEhYKCWtpbmdfc2tpcBg2IAEoCEg0iAEBEhcKCnNpeF9yZXR1cm4YNyABKAhINYgBARIYCgt0ZW5wZW5fY2hpaRg4IAEoCEg2iAEBEh0KEGZpcnN0X3NlYXRfbGVhZHMYOSABKAhIN4gBARIlChhsZWFkX2NhcmRfbXVzdF9iZV9wbGF5ZWQYOiABKAhIOIgBARIcCg9sYXN0X2RlYWxfYm9udXMYOyABKAVIOYgBARIXCgprZWVwX3NlYXRzGDwgASgISDqIAQESGAoLbGFyZ2VzdF9zZXQYPSABKAVIO4gBARIdChBsZWF2ZXJzX2Ryb3Bfb3V0GD4gASgISDyIAQESHQoQb3B0aW9uYWxfZWZmZWN0cxg/IAEoCEg9iAEBEiIKFXRlbnBlbl9jaGlpX3NraXBzX3RheBhAIAEoCEg+iAEBEjUKDGNhcmRfZWZmZWN0cxhBIAMoCzIfLmNhcmRydWxlcy52MS5EYWlmdWdvQ2FyZEVmZmVjdEIJCgdfam9rZXJzQggKBl9kZWFsc0INCgtfcmV2b2x1dGlvbkIZChdfam9rZXJzX2V4ZW1wdF9mcm9tX3RheEIOCgxfbWl5YWtvX29jaGlCDgoMX3dpbGRfam9rZXJzQhEKD19wYXNzX2xvY2tzX291dEIVChNfZXZlcnlvbmVfbXVzdF9wYXNzQhMKEV9tYXlfcGFzc19vbl9sZWFkQhwKGl9zZXF1ZW5jZXNfbWF5X25vdF9vdmVybGFwQhoKGF9qb2tlcnNfZXh0ZW5kX3NlcXVlbmNlc0IMCgpfc3VpdF9sb2NrQhUKE19qb2tlcnNfc3RhcnRfbG9ja3NCDAoKX3JhbmtfbG9ja0IOCgxfc3BhZGVfdGhyZWVCDAoKX3NhbmRzdG9ybUIWChRfc2VxdWVuY2VfcmV2b2x1dGlvbkIXChVfZWZmZWN0c19pbl9zZXF1ZW5jZXNCDQoLX3NldmVuX3Bhc3NCDgoMX3Rlbl9kaXNjYXJkQhAKDl90d2VsdmVfYm9tYmVyQg8KDV9uaW5lX3JldmVyc2VCDAoKX2phY2tfYmFja0IMCgpfZml2ZV9za2lwQgwKCl9laWdodF9jdXRCDAoKX2FtYnVsYW5jZUINCgtfcm9rdXJva3ViaUIOCgxfZm91bF9maW5pc2hCCwoJX2dla29rdWpvQg4KDF9ibGluZF9jYXJkc0IMCgpfbGVhZF9jYXJkQhcKFV9sZWFkX2NhcmRfZXZlcnlfZGVhbEIUChJfYXV0b21hdGljX3RyaWJ1dGVCDwoNX3Jlc2VhdF9ldmVyeUIMCgpfc2VxdWVuY2VzQgYKBF90YXhCEwoRX3NpbXVsdGFuZW91c190YXhCDgoMX2pva2VyX2ZvdWxzQhEKD190b3BfcmFua19mb3Vsc0IOCgxfZWlnaHRfZm91bHNCFAoSX3NwYWRlX3RocmVlX2ZvdWxzQhkKF19mb3Vsc19mb2xsb3dfamFja19iYWNrQhQKEl9wYXJ0aWFsX3N1aXRfbG9ja0IHCgVfY291cEITChFfc2V2ZW5fcmV2b2x1dGlvbkIHCgVfb21lbkIKCghfZW1wZXJvckIMCgpfZm91cl9zdG9wQhQKEl9qb2tlcl9wYWlyX2NsZWFyc0ISChBfc2l4X2NhcmRzX2NsZWFyQhYKFF90b3Bfc2VxdWVuY2VfY2xlYXJzQhYKFF9qb2tlcnNfaGF2ZV9lZmZlY3RzQgwKCl9raW5nX3NraXBCDQoLX3NpeF9yZXR1cm5CDgoMX3RlbnBlbl9jaGlpQhMKEV9maXJzdF9zZWF0X2xlYWRzQhsKGV9sZWFkX2NhcmRfbXVzdF9iZV9wbGF5ZWRCEgoQX2xhc3RfZGVhbF9ib251c0INCgtfa2VlcF9zZWF0c0IOCgxfbGFyZ2VzdF9zZXRCEwoRX2xlYXZlcnNfZHJvcF9vdXRCEwoRX29wdGlvbmFsX2VmZmVjdHNCGAoWX3RlbnBlbl9jaGlpX3NraXBzX3RheCJrChFEYWlmdWdvQ2FyZEVmZmVjdBIMCgRyYW5rGAEgASgJEhIKBWNvdW50GAIgASgFSACIAQESDgoGZWZmZWN0GAMgASgJEhEKBG5hbWUYBCABKAlIAYgBAUIICgZfY291bnRCBwoFX25hbWUiLQoMRGFpZnVnb1RyaWNrEg0KBWNhcmRzGAEgAygJEg4KBnBsYXllchgCIAEoBSKwAQoQRGFpZnVnb0VmZmVjdER1ZRI1CgZlZmZlY3QYASABKA4yJS5jYXJkcnVsZXMudjEuRGFpZnVnb0VmZmVjdER1ZS5FZmZlY3QSDQoFY291bnQYAiABKAUiVgoGRWZmZWN0EhYKEkVGRkVDVF9VTlNQRUNJRklFRBAAEg8KC0VGRkVDVF9HSVZFEAESEgoORUZGRUNUX0RJU0NBUkQQAhIPCgtFRkZFQ1RfTkFNRRADIjQKD0RhaWZ1Z29UcmlidXRlcxIhCgVwaWxlcxgBIAMoCzISLmNhcmRydWxlcy52MS5QaWxlIjEKDkRhaWZ1Z29MZWF2ZXJzEg8KB3BsYXllcnMYASADKAUSDgoGcGxhY2VzGAIgAygFIp8HCg9EYWlmdWdvUG9zaXRpb24SIQoFaGFuZHMYASADKAsyEi5jYXJkcnVsZXMudjEuUGlsZRIpCgV0cmljaxgCIAEoCzIaLmNhcmRydWxlcy52MS5EYWlmdWdvVHJpY2sSDgoGcGFzc2VkGAMgAygFEgwKBHR1cm4YBCABKAUSEgoKcmV2b2x1dGlvbhgFIAEoCBIPCgdzZWF0aW5nGAYgAygFEhAKCGZpbmlzaGVkGAcgAygFEhYKDnByZXZpb3VzX29yZGVyGAggAygFEjIKBXBoYXNlGAkgASgOMiMuY2FyZHJ1bGVzLnYxLkRhaWZ1Z29Qb3NpdGlvbi5QaGFzZRIiCgZwbGF5ZWQYCiABKAsyEi5jYXJkcnVsZXMudjEuUGlsZRIlCglzZXRfYXNpZGUYCyABKAsyEi5jYXJkcnVsZXMudjEuUGlsZRIMCgRkZWFsGAwgASgFEg4KBnNjb3JlcxgNIAMoBRIaCg1lYXJsaWVyX2RlYWxzGCggASgFSACIAQESDgoGZmFsbGVuGA4gAygFEhAKCHJlY2VpdmVkGA8gAygJEhUKCHJlY2VpdmVyGBAgASgFSAGIAQESFAoMbG9ja2VkX3N1aXRzGBEgASgJEhMKC3JhbmtfbG9ja2VkGBIgASgIEhEKCWphY2tfYmFjaxgTIAEoCBIQCghyZXZlcnNlZBgUIAEoCBIPCgdza2lwcGVkGBUgAygFEhEKCW11c3RfbGVhZBgWIAEoCBIOCgZmb3VsZWQYFyADKAUSMwoLZWZmZWN0c19kdWUYGCADKAsyHi5jYXJkcnVsZXMudjEuRGFpZnVnb0VmZmVjdER1ZRIRCgRvbWVuGBkgASgISAKIAQESLwoIdHJpYnV0ZXMYGiABKAsyHS5jYXJkcnVsZXMudjEuRGFpZnVnb1RyaWJ1dGVzEi0KB2xlYXZlcnMYGyABKAsyHC5jYXJkcnVsZXMudjEuRGFpZnVnb0xlYXZlcnMSGQoMY291bnRlcmVkX2J5GBwgASgJSAOIAQEiXwoFUGhhc2USFQoRUEhBU0VfVU5TUEVDSUZJRUQQABIOCgpQSEFTRV9QTEFZEAESDQoJUEhBU0VfVEFYEAISDgoKUEhBU0VfT1ZFUhADEhAKDFBIQVNFX0VGRkVDVBAEQhAKDl9lYXJsaWVyX2RlYWxzQgsKCV9yZWNlaXZlckIHCgVfb21lbkIPCg1fY291bnRlcmVkX2J5Ih0KDERhaWZ1Z29SYW5rcxINCgVyYW5rcxgBIAMoCSLqAQoLRGFpZnVnb01vdmUSJwoEcGxheRgBIAEoCzIXLmNhcmRydWxlcy52MS5Tb21lQ2FyZHNIABIpCgRwYXNzGAIgASgLMhkuY2FyZHJ1bGVzLnYxLk5vQXJndW1lbnRzSAASJwoEZ2l2ZRgDIAEoCzIXLmNhcmRydWxlcy52MS5Tb21lQ2FyZHNIABIqCgdkaXNjYXJkGAQgASgLMhcuY2FyZHJ1bGVzLnYxLlNvbWVDYXJkc0gAEioKBG5hbWUYBSABKAsyGi5jYXJkcnVsZXMudjEuRGFpZnVnb1JhbmtzSABCBgoEa2luZCJBCgxEYWlmdWdvRGVhbHQSDAoEZGVhbBgBIAEoBRIPCgdzZWF0aW5nGAIgAygFEhIKCmhhbmRfc2l6ZXMYAyADKAUiRAoRRGFpZnVnb0NhcmRzR2l2ZW4SDgoGcGxheWVyGAEgASgFEhAKCHJlY2VpdmVyGAIgASgFEg0KBWNvdW50GAMgASgFItIBChJEYWlmdWdvQ2FyZHNQbGF5ZWQSDgoGcGxheWVyGAEgASgFEg0KBWNhcmRzGAIgAygJEjUKBXNoYXBlGAMgASgOMiYuY2FyZHJ1bGVzLnYxLkRhaWZ1Z29DYXJkc1BsYXllZC5TaGFwZSJmCgVTaGFwZRIVChFTSEFQRV9VTlNQRUNJRklFRBAAEhAKDFNIQVBFX1NJTkdMRRABEg0KCVNIQVBFX1NFVBACEhIKDlNIQVBFX1NFUVVFTkNFEAMSEQoNU0hBUEVfRU1QRVJPUhAEIjUKEURhaWZ1Z29SZXZvbHV0aW9uEg4KBnBsYXllchgBIAEoBRIQCghpbl9mb3JjZRgCIAEoCCIzChJEYWlmdWdvU3VpdHNMb2NrZWQSDgoGcGxheWVyGAEgASgFEg0KBXN1aXRzGAIgASgJIjMKD0RhaWZ1Z29SZXZlcnNhbBIOCgZwbGF5ZXIYASABKAUSEAoIaW5fZm9yY2UYAiABKAgiNgoVRGFpZnVnb0NhcmRzRGlzY2FyZGVkEg4KBnBsYXllchgBIAEoBRINCgVjYXJkcxgCIAMoCSIyChFEYWlmdWdvUmFua3NOYW1lZBIOCgZwbGF5ZXIYASABKAUSDQoFcmFua3MYAiADKAkiMQoPRGFpZnVnb1RyaWNrQ3V0Eg4KBnBsYXllchgBIAEoBRIOCgZvcHRpb24YAiABKAkiNAoTRGFpZnVnb0hhbmRzU3dhcHBlZBIOCgZwbGF5ZXIYASABKAUSDQoFb3RoZXIYAiABKAUiLwoORGFpZnVnb1dlbnRPdXQSDgoGcGxheWVyGAEgASgFEg0KBXBsYWNlGAIgASgFIj4KFkRhaWZ1Z29EZWFsRXhwbGFuYXRpb24SEwoLdGl0bGVfbmFtZXMYASADKAkSDwoHcmVhc29ucxgCIAMoCSLfAgoQRGFpZnVnb0RlYWxFbmRlZBIMCgRkZWFsGAEgASgFEg0KBW9yZGVyGAIgAygFEjQKBnRpdGxlcxgDIAMoDjIkLmNhcmRydWxlcy52MS5EYWlmdWdvRGVhbEVuZGVkLlRpdGxlEg4KBnBvaW50cxgEIAMoBRIOCgZzY29yZXMYBSADKAUSIQoFaGFuZHMYBiADKAsyEi5jYXJkcnVsZXMudjEuUGlsZRI5CgtleHBsYW5hdGlvbhgHIAEoCzIkLmNhcmRydWxlcy52MS5EYWlmdWdvRGVhbEV4cGxhbmF0aW9uInoKBVRpdGxlEhUKEVRJVExFX1VOU1BFQ0lGSUVEEAASEQoNVElUTEVfREFJRlVHTxABEg4KClRJVExFX0ZVR08QAhIQCgxUSVRMRV9IRUlNSU4QAxIQCgxUSVRMRV9ISU5NSU4QBBITCg9USVRMRV9EQUlISU5NSU4QBSKeDAoMRGFpZnVnb0V2ZW50EisKBWRlYWx0GAEgASgLMhouY2FyZHJ1bGVzLnYxLkRhaWZ1Z29EZWFsdEgAEjYKC2NhcmRzX2dpdmVuGAIgASgLMh8uY2FyZHJ1bGVzLnYxLkRhaWZ1Z29DYXJkc0dpdmVuSAASLwoKcGxheV9iZWdhbhgDIAEoCzIZLmNhcmRydWxlcy52MS5QbGF5ZXJFdmVudEgAEjgKDGNhcmRzX3BsYXllZBgEIAEoCzIgLmNhcmRydWxlcy52MS5EYWlmdWdvQ2FyZHNQbGF5ZWRIABIrCgZwYXNzZWQYBSABKAsyGS5jYXJkcnVsZXMudjEuUGxheWVyRXZlbnRIABI1CgpyZXZvbHV0aW9uGAYgASgLMh8uY2FyZHJ1bGVzLnYxLkRhaWZ1Z29SZXZvbHV0aW9uSAASMgoNdHJpY2tfY2xlYXJlZBgHIAEoCzIZLmNhcmRydWxlcy52MS5QbGF5ZXJFdmVudEgAEjAKCHdlbnRfb3V0GAggASgLMhwuY2FyZHJ1bGVzLnYxLkRhaWZ1Z29XZW50T3V0SAASKQoEZmVsbBgJIAEoCzIZLmNhcmRydWxlcy52MS5QbGF5ZXJFdmVudEgAEjQKCmRlYWxfZW5kZWQYCiABKAsyHi5jYXJkcnVsZXMudjEuRGFpZnVnb0RlYWxFbmRlZEgAEi0KCmdhbWVfZW5kZWQYCyABKAsyFy5jYXJkcnVsZXMudjEuR2FtZUVuZGVkSAASOAoMc3VpdHNfbG9ja2VkGAwgASgLMiAuY2FyZHJ1bGVzLnYxLkRhaWZ1Z29TdWl0c0xvY2tlZEgAEjAKC3JhbmtfbG9ja2VkGA0gASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SAASPgoPY2FyZHNfZGlzY2FyZGVkGA4gASgLMiMuY2FyZHJ1bGVzLnYxLkRhaWZ1Z29DYXJkc0Rpc2NhcmRlZEgAEjYKC3JhbmtzX25hbWVkGA8gASgLMh8uY2FyZHJ1bGVzLnYxLkRhaWZ1Z29SYW5rc05hbWVkSAASOQoQZGlyZWN0aW9uX3R1cm5lZBgQIAEoCzIdLmNhcmRydWxlcy52MS5EYWlmdWdvUmV2ZXJzYWxIABIyCglqYWNrX2JhY2sYESABKAsyHS5jYXJkcnVsZXMudjEuRGFpZnVnb1JldmVyc2FsSAASLAoHc2tpcHBlZBgSIAEoCzIZLmNhcmRydWxlcy52MS5QbGF5ZXJFdmVudEgAEjIKCXRyaWNrX2N1dBgTIAEoCzIdLmNhcmRydWxlcy52MS5EYWlmdWdvVHJpY2tDdXRIABIwCgtsZWFkX2ZvcmNlZBgUIAEoCzIZLmNhcmRydWxlcy52MS5QbGF5ZXJFdmVudEgAEisKBmZvdWxlZBgVIAEoCzIZLmNhcmRydWxlcy52MS5QbGF5ZXJFdmVudEgAEi0KCGdla29rdWpvGBYgASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SAASLQoIcmVzaWduZWQYFyABKAsyGS5jYXJkcnVsZXMudjEuUGxheWVyRXZlbnRIABIuCgl0aW1lZF9vdXQYGCABKAsyGS5jYXJkcnVsZXMudjEuUGxheWVyRXZlbnRIABIpCgRvbWVuGBkgASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SAASLgoJY3V0X3dhaXRzGBogASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SAASOgoNaGFuZHNfc3dhcHBlZBgbIAEoCzIhLmNhcmRydWxlcy52MS5EYWlmdWdvSGFuZHNTd2FwcGVkSAASOAoNdHJpYnV0ZV90YWtlbhgcIAEoCzIfLmNhcmRydWxlcy52MS5EYWlmdWdvQ2FyZHNHaXZlbkgAEjMKC2Ryb3BwZWRfb3V0GB0gASgLMhwuY2FyZHJ1bGVzLnYxLkRhaWZ1Z29XZW50T3V0SAASNAoPZWZmZWN0X2RlY2xpbmVkGB4gASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SABCBgoEa2luZCJ8ChJEYWlmdWdvUGxheWVyRmFjdHMSMwoFdGl0bGUYASABKA4yJC5jYXJkcnVsZXMudjEuRGFpZnVnb0RlYWxFbmRlZC5UaXRsZRISCgp0aXRsZV9uYW1lGAIgASgJEhAKCHN0YW5kaW5nGAMgASgJEgsKA291dBgEIAEoCCJBChJEYWlmdWdvUmVzdHJpY3Rpb24SDgoGb3B0aW9uGAEgASgJEg0KBWxhYmVsGAIgASgJEgwKBHRleHQYAyABKAkiQQoORGFpZnVnb0dpZnREdWUSDgoGcGxheWVyGAEgASgFEhAKCHJlY2VpdmVyGAIgASgFEg0KBWNvdW50GAMgASgFIjsKDkRhaWZ1Z29Pd25SdWxlEgwKBG5hbWUYASABKAkSDAoEdGV4dBgCIAEoCRINCgVjYXJkcxgDIAMoCSL/AQoMRGFpZnVnb0ZhY3RzEjEKB3BsYXllcnMYASADKAsyIC5jYXJkcnVsZXMudjEuRGFpZnVnb1BsYXllckZhY3RzEgwKBGhhbmQYAiADKAkSGQoRbG93ZXJfaXNfc3Ryb25nZXIYAyABKAgSNgoMcmVzdHJpY3Rpb25zGAQgAygLMiAuY2FyZHJ1bGVzLnYxLkRhaWZ1Z29SZXN0cmljdGlvbhIqCgRnaWZ0GAUgASgLMhwuY2FyZHJ1bGVzLnYxLkRhaWZ1Z29HaWZ0RHVlEi8KCW93bl9ydWxlcxgGIAMoCzIcLmNhcmRydWxlcy52MS5EYWlmdWdvT3duUnVsZUJmChRleGFtcGxlLmNhcmRydWxlcy52MUIMRGFpZnVnb1Byb3RvUAFaJGNhcmRydWxlcy5leGFtcGxlL2NsaWVudC9jYXJkcnVsZXN2MaICA0NSWKoCDENhcmRSdWxlcy5WMboCAkNSYgZwcm90bzM",[j]);var il;(function(e){e[e.UNSPECIFIED=0]="UNSPECIFIED",e[e.GIVE=1]="GIVE",e[e.DISCARD=2]="DISCARD",e[e.NAME=3]="NAME"})(il||(il={}));var Vr;(function(e){e[e.UNSPECIFIED=0]="UNSPECIFIED",e[e.PLAY=1]="PLAY",e[e.TAX=2]="TAX",e[e.OVER=3]="OVER",e[e.EFFECT=4]="EFFECT"})(Vr||(Vr={}));var cl;(function(e){e[e.UNSPECIFIED=0]="UNSPECIFIED",e[e.SINGLE=1]="SINGLE",e[e.SET=2]="SET",e[e.SEQUENCE=3]="SEQUENCE",e[e.EMPEROR=4]="EMPEROR"})(cl||(cl={}));var ll;(function(e){e[e.UNSPECIFIED=0]="UNSPECIFIED",e[e.DAIFUGO=1]="DAIFUGO",e[e.FUGO=2]="FUGO",e[e.HEIMIN=3]="HEIMIN",e[e.HINMIN=4]="HINMIN",e[e.DAIHINMIN=5]="DAIHINMIN"})(ll||(ll={}));var Gs=B("ChhjYXJkcnVsZXMvdjEvc2NlbmUucHJvdG8SDGNhcmRydWxlcy52MSL3AQoFU2NlbmUSJgoFcGlsZXMYASADKAsyFy5jYXJkcnVsZXMudjEuU2NlbmVQaWxlEiUKB21vdGlvbnMYAiADKAsyFC5jYXJkcnVsZXMudjEuTW90aW9uEiQKBGhhbmQYAyADKAsyFi5jYXJkcnVsZXMudjEuSGFuZENhcmQSIwoGYmFkZ2VzGAQgAygLMhMuY2FyZHJ1bGVzLnYxLkJhZGdlEi0KC2RlYWxfcmVzdWx0GAUgASgLMhguY2FyZHJ1bGVzLnYxLkRlYWxSZXN1bHQSJQoFZmFjZXMYBiADKAsyFi5jYXJkcnVsZXMudjEuQ2FyZEZhY2UizgIKCVNjZW5lUGlsZRIKCgJpZBgBIAEoCRINCgVsYWJlbBgCIAEoCRINCgVjYXJkcxgDIAMoCRIOCgZoaWRkZW4YBCABKAUSEgoFb3duZXIYBSABKAVIAIgBARIOCgZsYXlvdXQYBiABKAkSDgoBeBgHIAEoBUgBiAEBEg4KAXkYCCABKAVIAogBARISCgVncm91cBgJIAEoCUgDiAEBEhgKC2dyb3VwX2xhYmVsGAogASgJSASIAQESEQoJcGxheWVkX2J5GAsgAygFEhAKCHJlY2VpdmVkGAwgAygJEhYKCWZhY2VfZG93bhgNIAEoCEgFiAEBEhEKBG5vdGUYDiABKAlIBogBAUIICgZfb3duZXJCBAoCX3hCBAoCX3lCCAoGX2dyb3VwQg4KDF9ncm91cF9sYWJlbEIMCgpfZmFjZV9kb3duQgcKBV9ub3RlInQKBk1vdGlvbhIMCgRmcm9tGAEgASgJEgoKAnRvGAIgASgJEg0KBWNhcmRzGAMgAygJEg4KBmhpZGRlbhgEIAEoBRINCgVldmVudBgFIAEoBRIVCghjb25jZWFscxgGIAEoCEgAiAEBQgsKCV9jb25jZWFscyI6CghIYW5kQ2FyZBIMCgRjYXJkGAEgASgJEhAKCHBsYXlhYmxlGAIgASgIEg4KBnJlYXNvbhgDIAEoCSJsCgVCYWRnZRIKCgJpZBgBIAEoCRINCgVsYWJlbBgCIAEoCRIMCgR0ZXh0GAMgASgJEhMKBnBsYXllchgEIAEoBUgAiAEBEhEKBHBpbGUYBSABKAlIAYgBAUIJCgdfcGxheWVyQgcKBV9waWxlIjsKCkRlYWxSZXN1bHQSDgoGcG9pbnRzGAEgAygFEg8KB3JlYXNvbnMYAiADKAkSDAoEZGVhbBgDIAEoBSJRCghDYXJkRmFjZRIMCgRjYXJkGAEgASgJEgwKBG5hbWUYAiABKAkSDAoEbWFyaxgDIAEoCRINCgVjb2xvchgEIAEoCRIMCgR0ZXh0GAUgASgJQmQKFGV4YW1wbGUuY2FyZHJ1bGVzLnYxQgpTY2VuZVByb3RvUAFaJGNhcmRydWxlcy5leGFtcGxlL2NsaWVudC9jYXJkcnVsZXN2MaICA0NSWKoCDENhcmRSdWxlcy5WMboCAkNSYgZwcm90bzM");var dl=Y(Gs,1);var pl=B("Ch9jYXJkcnVsZXMvdjEvc2V2ZW5fYnJpZGdlLnByb3RvEgxjYXJkcnVsZXMudjEioAcKEFNldmVuQnJpZGdlUnVsZXMSEgoFZGVhbHMYASABKAVIAIgBARIXCgpyZXNodWZmbGVzGAIgASgFSAGIAQESHQoQY2xhaW1fbmVlZHNfbWVsZBgDIAEoCEgCiAEBEhoKDXNldmVuc19kb3VibGUYBCABKAhIA4gBARIWCgluaWtvX25pa28YBSABKAhIBIgBARIdChBhc2tfZXZlcnlfcGxheWVyGAYgASgISAWIAQESHgoRZGlzY2FyZF90b19nb19vdXQYByABKAhIBogBARIiChVub19maXJzdF9yb3VuZF9jbGFpbXMYCCABKAhIB4gBARIcCg90d29fY2FyZF9zZXZlbnMYCSABKAhICIgBARIdChBvbmVfdHVybl9kb3VibGVzGAogASgISAmIAQESGQoMY2xhaW1fd2luZG93GAsgASgISAqIAQESFAoMY2FyZF9jaGFyZ2VzGAwgAygFEhMKBmpva2VycxgNIAEoBUgLiAEBEhwKD3dpbm5lcl9jb2xsZWN0cxgOIAEoCEgMiAEBEhoKDWZpcnN0X2Rpc2NhcmQYDyABKAhIDYgBARIZCgxhY2VfbG93X29ubHkYECABKAhIDogBARIdChByb3VuZF90aGVfY29ybmVyGBEgASgISA+IAQESGQoMdGFyZ2V0X3Njb3JlGBIgASgFSBCIAQESGQoMam9rZXJfY2hhcmdlGBMgASgFSBGIAQESHwoSb25seV93aW5uZXJfc2NvcmVzGBQgASgISBKIAQFCCAoGX2RlYWxzQg0KC19yZXNodWZmbGVzQhMKEV9jbGFpbV9uZWVkc19tZWxkQhAKDl9zZXZlbnNfZG91YmxlQgwKCl9uaWtvX25pa29CEwoRX2Fza19ldmVyeV9wbGF5ZXJCFAoSX2Rpc2NhcmRfdG9fZ29fb3V0QhgKFl9ub19maXJzdF9yb3VuZF9jbGFpbXNCEgoQX3R3b19jYXJkX3NldmVuc0ITChFfb25lX3R1cm5fZG91Ymxlc0IPCg1fY2xhaW1fd2luZG93QgkKB19qb2tlcnNCEgoQX3dpbm5lcl9jb2xsZWN0c0IQCg5fZmlyc3RfZGlzY2FyZEIPCg1fYWNlX2xvd19vbmx5QhMKEV9yb3VuZF90aGVfY29ybmVyQg8KDV90YXJnZXRfc2NvcmVCDwoNX2pva2VyX2NoYXJnZUIVChNfb25seV93aW5uZXJfc2NvcmVzIi8KD1NldmVuQnJpZGdlTWVsZBINCgVvd25lchgBIAEoBRINCgVjYXJkcxgCIAMoCSJAChZTZXZlbkJyaWRnZUNsYWltV2luZG93EhEKCXRvX2Fuc3dlchgBIAMoBRITCgt3YWl0aW5nX2NoaRgCIAMoCSKxBQoTU2V2ZW5CcmlkZ2VQb3NpdGlvbhIhCgVoYW5kcxgBIAMoCzISLmNhcmRydWxlcy52MS5QaWxlEiEKBXN0b2NrGAIgASgLMhIuY2FyZHJ1bGVzLnYxLlBpbGUSJAoIZGlzY2FyZHMYAyABKAsyEi5jYXJkcnVsZXMudjEuUGlsZRIsCgVtZWxkcxgEIAMoCzIdLmNhcmRydWxlcy52MS5TZXZlbkJyaWRnZU1lbGQSDAoEdHVybhgFIAEoBRI2CgVwaGFzZRgGIAEoDjInLmNhcmRydWxlcy52MS5TZXZlbkJyaWRnZVBvc2l0aW9uLlBoYXNlEhYKCWRpc2NhcmRlchgHIAEoBUgAiAEBEgwKBGRlYWwYCCABKAUSDgoGc2NvcmVzGAkgAygFEhQKB3N0YXJ0ZXIYCiABKAVIAYgBARIXCg9yZXNodWZmbGVzX3VzZWQYCyABKAUSEwoLeWV0X3RvX3BsYXkYDCADKAUSGAoQb3BlbmVkX3RoaXNfdHVybhgNIAEoCBIWCglqdXN0X2RyZXcYDiABKAhIAogBARIPCgdjaGFyZ2VzGA8gAygFEhAKCHJlY2VpdmVkGBAgAygJEjQKBndpbmRvdxgRIAEoCzIkLmNhcmRydWxlcy52MS5TZXZlbkJyaWRnZUNsYWltV2luZG93EhoKDWVhcmxpZXJfZGVhbHMYKCABKAVIA4gBASJfCgVQaGFzZRIVChFQSEFTRV9VTlNQRUNJRklFRBAAEg4KClBIQVNFX1RBS0UQARIOCgpQSEFTRV9QTEFZEAISDwoLUEhBU0VfQ0xBSU0QAxIOCgpQSEFTRV9PVkVSEARCDAoKX2Rpc2NhcmRlckIKCghfc3RhcnRlckIMCgpfanVzdF9kcmV3QhAKDl9lYXJsaWVyX2RlYWxzIi8KEVNldmVuQnJpZGdlTGF5T2ZmEgwKBGNhcmQYASABKAkSDAoEbWVsZBgCIAEoBSL0AgoPU2V2ZW5CcmlkZ2VNb3ZlEikKBGRyYXcYASABKAsyGS5jYXJkcnVsZXMudjEuTm9Bcmd1bWVudHNIABImCgNwb24YAiABKAsyFy5jYXJkcnVsZXMudjEuU29tZUNhcmRzSAASJgoDY2hpGAMgASgLMhcuY2FyZHJ1bGVzLnYxLlNvbWVDYXJkc0gAEikKBHBhc3MYBCABKAsyGS5jYXJkcnVsZXMudjEuTm9Bcmd1bWVudHNIABInCgRtZWxkGAUgASgLMhcuY2FyZHJ1bGVzLnYxLlNvbWVDYXJkc0gAEjEKBmxheW9mZhgGIAEoCzIfLmNhcmRydWxlcy52MS5TZXZlbkJyaWRnZUxheU9mZkgAEigKB2Rpc2NhcmQYByABKAsyFS5jYXJkcnVsZXMudjEuT25lQ2FyZEgAEi0KCG5pa29uaWtvGAggASgLMhkuY2FyZHJ1bGVzLnYxLk5vQXJndW1lbnRzSABCBgoEa2luZCL/DAoQU2V2ZW5CcmlkZ2VFdmVudBI1CgVkZWFsdBgBIAEoCzIkLmNhcmRydWxlcy52MS5TZXZlbkJyaWRnZUV2ZW50LkRlYWx0SAASLwoKY2FyZF9kcmF3bhgCIAEoCzIZLmNhcmRydWxlcy52MS5QbGF5ZXJFdmVudEgAEj8KCnJlc2h1ZmZsZWQYAyABKAsyKS5jYXJkcnVsZXMudjEuU2V2ZW5CcmlkZ2VFdmVudC5SZXNodWZmbGVkSAASPQoFYXNrZWQYBCABKAsyLC5jYXJkcnVsZXMudjEuU2V2ZW5CcmlkZ2VFdmVudC5QbGF5ZXJBbmRDYXJkSAASKwoGcGFzc2VkGAUgASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SAASOQoHY2xhaW1lZBgGIAEoCzImLmNhcmRydWxlcy52MS5TZXZlbkJyaWRnZUV2ZW50LkNsYWltZWRIABI3CgZtZWxkZWQYByABKAsyJS5jYXJkcnVsZXMudjEuU2V2ZW5CcmlkZ2VFdmVudC5NZWxkZWRIABI6CghsYWlkX29mZhgIIAEoCzImLmNhcmRydWxlcy52MS5TZXZlbkJyaWRnZUV2ZW50LkxhaWRPZmZIABJBCglkaXNjYXJkZWQYCSABKAsyLC5jYXJkcnVsZXMudjEuU2V2ZW5CcmlkZ2VFdmVudC5QbGF5ZXJBbmRDYXJkSAASPAoJbmlrb19uaWtvGAogASgLMicuY2FyZHJ1bGVzLnYxLlNldmVuQnJpZGdlRXZlbnQuTmlrb05pa29IABI+CgpkZWFsX2VuZGVkGAsgASgLMiguY2FyZHJ1bGVzLnYxLlNldmVuQnJpZGdlRXZlbnQuRGVhbEVuZGVkSAASLQoKZ2FtZV9lbmRlZBgMIAEoCzIXLmNhcmRydWxlcy52MS5HYW1lRW5kZWRIABItCghyZXNpZ25lZBgNIAEoCzIZLmNhcmRydWxlcy52MS5QbGF5ZXJFdmVudEgAEi4KCXRpbWVkX291dBgOIAEoCzIZLmNhcmRydWxlcy52MS5QbGF5ZXJFdmVudEgAEkQKDXdpbmRvd19vcGVuZWQYDyABKAsyKy5jYXJkcnVsZXMudjEuU2V2ZW5CcmlkZ2VFdmVudC5XaW5kb3dPcGVuZWRIABIqCgl0dXJuZWRfdXAYECABKAsyFS5jYXJkcnVsZXMudjEuT25lQ2FyZEgAGiUKBURlYWx0Eg4KBnBsYXllchgBIAEoBRIMCgRkZWFsGAIgASgFGjkKClJlc2h1ZmZsZWQSEgoKc3RvY2tfc2l6ZRgBIAEoBRIXCg9yZXNodWZmbGVzX2xlZnQYAiABKAUaLQoNUGxheWVyQW5kQ2FyZBIOCgZwbGF5ZXIYASABKAUSDAoEY2FyZBgCIAEoCRotCgxXaW5kb3dPcGVuZWQSDAoEY2FyZBgBIAEoCRIPCgdwbGF5ZXJzGAIgAygFGswBCgdDbGFpbWVkEg4KBnBsYXllchgBIAEoBRI5CgRjYWxsGAIgASgOMisuY2FyZHJ1bGVzLnYxLlNldmVuQnJpZGdlRXZlbnQuQ2xhaW1lZC5DYWxsEhEKCWRpc2NhcmRlchgDIAEoBRIMCgRjYXJkGAQgASgJEg0KBWNhcmRzGAUgAygJEgwKBG1lbGQYBiABKAUiOAoEQ2FsbBIUChBDQUxMX1VOU1BFQ0lGSUVEEAASDAoIQ0FMTF9QT04QARIMCghDQUxMX0NISRACGjUKBk1lbGRlZBIOCgZwbGF5ZXIYASABKAUSDQoFY2FyZHMYAiADKAkSDAoEbWVsZBgDIAEoBRo1CgdMYWlkT2ZmEg4KBnBsYXllchgBIAEoBRIMCgRjYXJkGAIgASgJEgwKBG1lbGQYAyABKAUaKQoITmlrb05pa28SDgoGcGxheWVyGAEgASgFEg0KBWNhcmRzGAIgAygJGrQBCglEZWFsRW5kZWQSDAoEZGVhbBgBIAEoBRITCgZ3aW5uZXIYAiABKAVIAIgBARIhCgVoYW5kcxgDIAMoCzISLmNhcmRydWxlcy52MS5QaWxlEg8KB2NoYXJnZXMYBCADKAUSDgoGc2NvcmVzGAUgAygFEjUKCXJlY2tvbmluZxgGIAEoCzIiLmNhcmRydWxlcy52MS5TZXZlbkJyaWRnZVJlY2tvbmluZ0IJCgdfd2lubmVyQgYKBGtpbmQimgIKEVNldmVuQnJpZGdlQ2hhcmdlEjMKBXBhcnRzGAEgAygLMiQuY2FyZHJ1bGVzLnYxLlNldmVuQnJpZGdlQ2hhcmdlLlBhcnQSEAoIc3VidG90YWwYAiABKAUSPwoLbXVsdGlwbGllcnMYAyADKAsyKi5jYXJkcnVsZXMudjEuU2V2ZW5CcmlkZ2VDaGFyZ2UuTXVsdGlwbGllchINCgV0b3RhbBgEIAEoBRIMCgR0ZXh0GAUgASgJGiQKBFBhcnQSDAoEY2FyZBgBIAEoCRIOCgZwb2ludHMYAiABKAUaOgoKTXVsdGlwbGllchIOCgZyZWFzb24YASABKAkSDgoGZmFjdG9yGAIgASgFEgwKBHRleHQYAyABKAkiWQoUU2V2ZW5CcmlkZ2VSZWNrb25pbmcSMAoHY2hhcmdlcxgBIAMoCzIfLmNhcmRydWxlcy52MS5TZXZlbkJyaWRnZUNoYXJnZRIPCgdjaGFuZ2VzGAIgAygFIqwCChBTZXZlbkJyaWRnZUZhY3RzEjUKBGhhbmQYASADKAsyJy5jYXJkcnVsZXMudjEuU2V2ZW5CcmlkZ2VGYWN0cy5IZWxkQ2FyZBIvCgZjaGFyZ2UYAiABKAsyHy5jYXJkcnVsZXMudjEuU2V2ZW5CcmlkZ2VDaGFyZ2USFwoPcmVzaHVmZmxlc19sZWZ0GAMgASgFEjIKBW1lbGRzGAQgAygLMiMuY2FyZHJ1bGVzLnYxLlNldmVuQnJpZGdlRmFjdHMuTWVsZBIQCghvbl9vZmZlchgFIAEoCRosCghIZWxkQ2FyZBIMCgRjYXJkGAEgASgJEhIKCmxheV9vZmZfb24YAiADKAUaIwoETWVsZBIMCgRuYW1lGAEgASgJEg0KBXRha2VzGAIgAygJQmoKFGV4YW1wbGUuY2FyZHJ1bGVzLnYxQhBTZXZlbkJyaWRnZVByb3RvUAFaJGNhcmRydWxlcy5leGFtcGxlL2NsaWVudC9jYXJkcnVsZXN2MaICA0NSWKoCDENhcmRSdWxlcy5WMboCAkNSYgZwcm90bzM",[j]);var Cr;(function(e){e[e.UNSPECIFIED=0]="UNSPECIFIED",e[e.TAKE=1]="TAKE",e[e.PLAY=2]="PLAY",e[e.CLAIM=3]="CLAIM",e[e.OVER=4]="OVER"})(Cr||(Cr={}));var ml;(function(e){e[e.UNSPECIFIED=0]="UNSPECIFIED",e[e.PON=1]="PON",e[e.CHI=2]="CHI"})(ml||(ml={}));var fl=B("ChxjYXJkcnVsZXMvdjEveXVib2t1bWluLnByb3RvEgxjYXJkcnVsZXMudjEiygEKDll1Ym9rdW1pblJ1bGVzEhIKBWNoYWluGAEgASgISACIAQESGQoMdHdpbl9sZXR0ZXJzGAIgASgISAGIAQESEgoFdGVhbXMYAyABKAhIAogBARIYCgtqb2tlcnNfZWFjaBgEIAEoBUgDiAEBEhcKCnRhYmxlX3NpemUYBSABKAVIBIgBAUIICgZfY2hhaW5CDwoNX3R3aW5fbGV0dGVyc0IICgZfdGVhbXNCDgoMX2pva2Vyc19lYWNoQg0KC190YWJsZV9zaXplIkEKDVl1Ym9rdW1pbkNlbGwSCQoBeBgBIAEoBRIJCgF5GAIgASgFEgwKBGNhcmQYAyABKAkSDAoEbGl2ZRgEIAEoCCKCAQoRWXVib2t1bWluUG9zaXRpb24SIQoFaGFuZHMYASADKAsyEi5jYXJkcnVsZXMudjEuUGlsZRIqCgVjZWxscxgCIAMoCzIbLmNhcmRydWxlcy52MS5ZdWJva3VtaW5DZWxsEgwKBHR1cm4YAyABKAUSEAoIcmVjZWl2ZWQYBCADKAkiOAoSWXVib2t1bWluUGxhY2VtZW50EgwKBGNhcmQYASABKAkSCQoBeBgCIAEoBRIJCgF5GAMgASgFIkoKDVl1Ym9rdW1pbk1vdmUSMQoFcGxhY2UYASABKAsyIC5jYXJkcnVsZXMudjEuWXVib2t1bWluUGxhY2VtZW50SABCBgoEa2luZCJJChNZdWJva3VtaW5DYXJkUGxhY2VkEg4KBnBsYXllchgBIAEoBRIMCgRjYXJkGAIgASgJEgkKAXgYAyABKAUSCQoBeRgEIAEoBSLbAQoNWXVib2t1bWluRmxpcBIrCgZzb3VyY2UYASABKAsyGy5jYXJkcnVsZXMudjEuWXVib2t1bWluQ2VsbBIrCgZhbmNob3IYAiABKAsyGy5jYXJkcnVsZXMudjEuWXVib2t1bWluQ2VsbBIqCgVjZWxscxgDIAMoCzIbLmNhcmRydWxlcy52MS5ZdWJva3VtaW5DZWxsEg8KB2NoYWluZWQYBCABKAgSMwoHb3V0Y29tZRgFIAEoCzIiLmNhcmRydWxlcy52MS5ZdWJva3VtaW5GbGlwT3V0Y29tZSI1ChRZdWJva3VtaW5GbGlwT3V0Y29tZRIMCgRkaWVkGAEgAygJEg8KB3Jldml2ZWQYAiADKAkiwgIKDll1Ym9rdW1pbkV2ZW50EioKBWRlYWx0GAEgASgLMhkuY2FyZHJ1bGVzLnYxLlBsYXllckV2ZW50SAASOAoLY2FyZF9wbGFjZWQYAiABKAsyIS5jYXJkcnVsZXMudjEuWXVib2t1bWluQ2FyZFBsYWNlZEgAEjQKDWNhcmRzX2ZsaXBwZWQYAyABKAsyGy5jYXJkcnVsZXMudjEuWXVib2t1bWluRmxpcEgAEi0KCmdhbWVfZW5kZWQYBCABKAsyFy5jYXJkcnVsZXMudjEuR2FtZUVuZGVkSAASLQoIcmVzaWduZWQYBSABKAsyGS5jYXJkcnVsZXMudjEuUGxheWVyRXZlbnRIABIuCgl0aW1lZF9vdXQYBiABKAsyGS5jYXJkcnVsZXMudjEuUGxheWVyRXZlbnRIAEIGCgRraW5kIqIBCg5ZdWJva3VtaW5GYWN0cxI0CgdwbGF5ZXJzGAEgAygLMiMuY2FyZHJ1bGVzLnYxLll1Ym9rdW1pbkZhY3RzLlBsYXllchpaCgZQbGF5ZXISDQoFc3VpdHMYASADKAkSEQoEdGVhbRgCIAEoBUgAiAEBEhEKCXRlYW1fbmFtZRgDIAEoCRISCgpsaXZlX2NhcmRzGAQgAygJQgcKBV90ZWFtQmgKFGV4YW1wbGUuY2FyZHJ1bGVzLnYxQg5ZdWJva3VtaW5Qcm90b1ABWiRjYXJkcnVsZXMuZXhhbXBsZS9jbGllbnQvY2FyZHJ1bGVzdjGiAgNDUliqAgxDYXJkUnVsZXMuVjG6AgJDUmIGcHJvdG8z",[j]);var xe=B("ChhjYXJkcnVsZXMvdjEvZ2FtZXMucHJvdG8SDGNhcmRydWxlcy52MSL3AgoFUnVsZXMSNAoLYmF0dGxlX2xpbmUYASABKAsyHS5jYXJkcnVsZXMudjEuQmF0dGxlTGluZVJ1bGVzSAASNgoMc2V2ZW5fYnJpZGdlGAIgASgLMh4uY2FyZHJ1bGVzLnYxLlNldmVuQnJpZGdlUnVsZXNIABItCgdkYWlmdWdvGAMgASgLMhouY2FyZHJ1bGVzLnYxLkRhaWZ1Z29SdWxlc0gAEjEKCXl1Ym9rdW1pbhgEIAEoCzIcLmNhcmRydWxlcy52MS5ZdWJva3VtaW5SdWxlc0gAEkMKE2JhdHRsZV9saW5lX3RhY3RpY3MYBSABKAsyJC5jYXJkcnVsZXMudjEuQmF0dGxlTGluZVRhY3RpY3NSdWxlc0gAEikKBmN1c3RvbRgPIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3RIABImCgVleHRyYRgNIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3RCBgoEZ2FtZSKABAoIUG9zaXRpb24SNwoLYmF0dGxlX2xpbmUYASABKAsyIC5jYXJkcnVsZXMudjEuQmF0dGxlTGluZVBvc2l0aW9uSAASOQoMc2V2ZW5fYnJpZGdlGAIgASgLMiEuY2FyZHJ1bGVzLnYxLlNldmVuQnJpZGdlUG9zaXRpb25IABIwCgdkYWlmdWdvGAMgASgLMh0uY2FyZHJ1bGVzLnYxLkRhaWZ1Z29Qb3NpdGlvbkgAEjQKCXl1Ym9rdW1pbhgEIAEoCzIfLmNhcmRydWxlcy52MS5ZdWJva3VtaW5Qb3NpdGlvbkgAEkYKE2JhdHRsZV9saW5lX3RhY3RpY3MYBSABKAsyJy5jYXJkcnVsZXMudjEuQmF0dGxlTGluZVRhY3RpY3NQb3NpdGlvbkgAEikKBmN1c3RvbRgPIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3RIABImCgVleHRyYRgNIAEoCzIXLmdvb2dsZS5wcm90b2J1Zi5TdHJ1Y3QSIgoFZmFjdHMYDiABKAsyEy5jYXJkcnVsZXMudjEuRmFjdHMSIgoFc2NlbmUYECABKAsyEy5jYXJkcnVsZXMudjEuU2NlbmUSLQoLcmVhZGVyX29ubHkYGSABKAsyGC5jYXJkcnVsZXMudjEuUmVhZGVyT25seUIGCgRnYW1lIjEKClJlYWRlck9ubHkSIwoGZXZlbnRzGAEgAygLMhMuY2FyZHJ1bGVzLnYxLkV2ZW50Is4DCgRNb3ZlEhAKCG5vdGF0aW9uGAEgASgJEigKB3dhcm5pbmcYAiABKAsyFy5jYXJkcnVsZXMudjEuVmlvbGF0aW9uEjMKC2JhdHRsZV9saW5lGAMgASgLMhwuY2FyZHJ1bGVzLnYxLkJhdHRsZUxpbmVNb3ZlSAASNQoMc2V2ZW5fYnJpZGdlGAQgASgLMh0uY2FyZHJ1bGVzLnYxLlNldmVuQnJpZGdlTW92ZUgAEiwKB2RhaWZ1Z28YBSABKAsyGS5jYXJkcnVsZXMudjEuRGFpZnVnb01vdmVIABIwCgl5dWJva3VtaW4YBiABKAsyGy5jYXJkcnVsZXMudjEuWXVib2t1bWluTW92ZUgAEkIKE2JhdHRsZV9saW5lX3RhY3RpY3MYByABKAsyIy5jYXJkcnVsZXMudjEuQmF0dGxlTGluZVRhY3RpY3NNb3ZlSAASKQoGY3VzdG9tGA8gASgLMhcuZ29vZ2xlLnByb3RvYnVmLlN0cnVjdEgAEhIKBWxhYmVsGBAgASgJSAGIAQESDQoFY2FyZHMYESADKAkSEQoEcGlsZRgSIAEoCUgCiAEBQgYKBGdhbWVCCAoGX2xhYmVsQgcKBV9waWxlIusCCgVFdmVudBI0CgtiYXR0bGVfbGluZRgBIAEoCzIdLmNhcmRydWxlcy52MS5CYXR0bGVMaW5lRXZlbnRIABI2CgxzZXZlbl9icmlkZ2UYAiABKAsyHi5jYXJkcnVsZXMudjEuU2V2ZW5CcmlkZ2VFdmVudEgAEi0KB2RhaWZ1Z28YAyABKAsyGi5jYXJkcnVsZXMudjEuRGFpZnVnb0V2ZW50SAASMQoJeXVib2t1bWluGAQgASgLMhwuY2FyZHJ1bGVzLnYxLll1Ym9rdW1pbkV2ZW50SAASQwoTYmF0dGxlX2xpbmVfdGFjdGljcxgFIAEoCzIkLmNhcmRydWxlcy52MS5CYXR0bGVMaW5lVGFjdGljc0V2ZW50SAASKQoGY3VzdG9tGA8gASgLMhcuZ29vZ2xlLnByb3RvYnVmLlN0cnVjdEgAEhEKBHRleHQYDiABKAlIAYgBAUIGCgRnYW1lQgcKBV90ZXh0IpoDCgVGYWN0cxIOCgZwcm9tcHQYASABKAkSDgoGcmVzdWx0GAIgASgJEikKCXN0YW5kaW5ncxgDIAMoCzIWLmNhcmRydWxlcy52MS5TdGFuZGluZxI0CgtiYXR0bGVfbGluZRgEIAEoCzIdLmNhcmRydWxlcy52MS5CYXR0bGVMaW5lRmFjdHNIABI2CgxzZXZlbl9icmlkZ2UYBSABKAsyHi5jYXJkcnVsZXMudjEuU2V2ZW5CcmlkZ2VGYWN0c0gAEi0KB2RhaWZ1Z28YBiABKAsyGi5jYXJkcnVsZXMudjEuRGFpZnVnb0ZhY3RzSAASMQoJeXVib2t1bWluGAcgASgLMhwuY2FyZHJ1bGVzLnYxLll1Ym9rdW1pbkZhY3RzSAASQwoTYmF0dGxlX2xpbmVfdGFjdGljcxgIIAEoCzIkLmNhcmRydWxlcy52MS5CYXR0bGVMaW5lVGFjdGljc0ZhY3RzSAASKQoGY3VzdG9tGA8gASgLMhcuZ29vZ2xlLnByb3RvYnVmLlN0cnVjdEgAQgYKBGdhbWVCZAoUZXhhbXBsZS5jYXJkcnVsZXMudjFCCkdhbWVzUHJvdG9QAVokY2FyZHJ1bGVzLmV4YW1wbGUvY2xpZW50L2NhcmRydWxlc3YxogIDQ1JYqgIMQ2FyZFJ1bGVzLlYxugICQ1JiBnByb3RvMw",[Rr,al,j,ul,Gs,pl,fl,it]),bn=Y(xe,0),gl=Y(xe,1);var Ys=Y(xe,3),_s=Y(xe,4);var Bs=B("ChpjYXJkcnVsZXMvdjEvbGlzdGluZy5wcm90bxIMY2FyZHJ1bGVzLnYxIh4KBFRleHQSCgoCZW4YASABKAkSCgoCamEYAiABKAki8wQKCEdhbWVJbmZvEgoKAmlkGAEgASgJEhEKCWpzb25fbmFtZRgCIAEoCRIhCgVuYW1lcxgDIAEoCzISLmNhcmRydWxlcy52MS5UZXh0EicKC2Rlc2NyaXB0aW9uGAQgASgLMhIuY2FyZHJ1bGVzLnYxLlRleHQSEwoLbWluX3BsYXllcnMYBSABKAUSEwoLbWF4X3BsYXllcnMYBiABKAUSKQoHcHJlc2V0cxgHIAMoCzIYLmNhcmRydWxlcy52MS5QcmVzZXRJbmZvEikKB29wdGlvbnMYCCADKAsyGC5jYXJkcnVsZXMudjEuT3B0aW9uSW5mbxIrCghyZWZ1c2FscxgJIAMoCzIZLmNhcmRydWxlcy52MS5SZWZ1c2FsSW5mbxIVCg1tb3ZlX2V4YW1wbGVzGAogASgJEioKC2hvd190b19wbGF5GAsgAygLMhUuY2FyZHJ1bGVzLnYxLlNlY3Rpb24SMAoNc3BlY2lhbF9jYXJkcxgMIAMoCzIZLmNhcmRydWxlcy52MS5TcGVjaWFsQ2FyZBIwCg1vcHRpb25fZ3JvdXBzGA0gAygLMhkuY2FyZHJ1bGVzLnYxLk9wdGlvbkdyb3VwEhgKEHRha2VzX2NhcnJ5X292ZXIYDiABKAgSMwoMY2FyZF9lZmZlY3RzGA8gASgLMh0uY2FyZHJ1bGVzLnYxLkNhcmRFZmZlY3RzSW5mbxIvCg1leHRyYV9vcHRpb25zGBQgAygLMhguY2FyZHJ1bGVzLnYxLk9wdGlvbkluZm8SKAoGbGFiZWxzGBkgAygLMhguY2FyZHJ1bGVzLnYxLkZpZWxkTGFiZWwi5wEKD0NhcmRFZmZlY3RzSW5mbxIhCgVuYW1lcxgBIAEoCzISLmNhcmRydWxlcy52MS5UZXh0EiMKB21lYW5pbmcYAiABKAsyEi5jYXJkcnVsZXMudjEuVGV4dBINCgVncm91cBgDIAEoCRItCgdlZmZlY3RzGAQgAygLMhwuY2FyZHJ1bGVzLnYxLkNhcmRFZmZlY3RJbmZvEg0KBXJhbmtzGAUgAygJEhEKCW1heF9jb3VudBgGIAEoBRIXCg9tYXhfbmFtZV9sZW5ndGgYByABKAUSEwoLbWF4X2VudHJpZXMYCCABKAUihAEKDkNhcmRFZmZlY3RJbmZvEgoKAmlkGAEgASgJEiEKBW5hbWVzGAIgASgLMhIuY2FyZHJ1bGVzLnYxLlRleHQSIwoHbWVhbmluZxgDIAEoCzISLmNhcmRydWxlcy52MS5UZXh0Eg8KB2FjdHNfYXMYBCABKAkSDQoFbmVlZHMYBSADKAkiPgoKRmllbGRMYWJlbBINCgVmaWVsZBgBIAEoCRIhCgVuYW1lcxgCIAEoCzISLmNhcmRydWxlcy52MS5UZXh0ItQBCgpQcmVzZXRJbmZvEgoKAmlkGAEgASgJEiEKBW5hbWVzGAIgASgLMhIuY2FyZHJ1bGVzLnYxLlRleHQSIgoFcnVsZXMYAyABKAsyEy5jYXJkcnVsZXMudjEuUnVsZXMSFAoHcGxheWVycxgEIAEoBUgAiAEBEiwKC2Rlc2NyaXB0aW9uGAUgASgLMhIuY2FyZHJ1bGVzLnYxLlRleHRIAYgBARITCgtyZXBsYWNlZF9ieRgGIAEoCUIKCghfcGxheWVyc0IOCgxfZGVzY3JpcHRpb24i5wMKCk9wdGlvbkluZm8SDAoEbmFtZRgBIAEoCRIRCglqc29uX25hbWUYAiABKAkSIQoFbmFtZXMYAyABKAsyEi5jYXJkcnVsZXMudjEuVGV4dBIjCgdtZWFuaW5nGAQgASgLMhIuY2FyZHJ1bGVzLnYxLlRleHQSKwoEdHlwZRgFIAEoDjIdLmNhcmRydWxlcy52MS5PcHRpb25JbmZvLlR5cGUSJwoHZGVmYXVsdBgGIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZRIuCg5zZWFsZWRfZGVmYXVsdBgHIAEoCzIWLmdvb2dsZS5wcm90b2J1Zi5WYWx1ZRIQCgNtaW4YCCABKAVIAIgBARIQCgNtYXgYCSABKAVIAYgBARINCgVuZWVkcxgKIAMoCRIQCghleGNsdWRlcxgLIAMoCRINCgVncm91cBgMIAEoCRIPCgdhbGlhc2VzGA0gAygJEhQKDGlkbGVfd2l0aG91dBgOIAMoCSJfCgRUeXBlEhQKEFRZUEVfVU5TUEVDSUZJRUQQABIPCgtUWVBFX1NXSVRDSBABEg8KC1RZUEVfTlVNQkVSEAISEAoMVFlQRV9OVU1CRVJTEAMSDQoJVFlQRV9DQVJEEARCBgoEX21pbkIGCgRfbWF4IkAKC1JlZnVzYWxJbmZvEgwKBHJ1bGUYASABKAkSIwoHbWVhbmluZxgCIAEoCzISLmNhcmRydWxlcy52MS5UZXh0Ik4KB1NlY3Rpb24SIQoFdGl0bGUYASABKAsyEi5jYXJkcnVsZXMudjEuVGV4dBIgCgR0ZXh0GAIgASgLMhIuY2FyZHJ1bGVzLnYxLlRleHQidAoLU3BlY2lhbENhcmQSDQoFY2FyZHMYASADKAkSIQoFbmFtZXMYAiABKAsyEi5jYXJkcnVsZXMudjEuVGV4dBIjCgdtZWFuaW5nGAMgASgLMhIuY2FyZHJ1bGVzLnYxLlRleHQSDgoGb3B0aW9uGAQgASgJIjwKC09wdGlvbkdyb3VwEgoKAmlkGAEgASgJEiEKBW5hbWVzGAIgASgLMhIuY2FyZHJ1bGVzLnYxLlRleHRCZgoUZXhhbXBsZS5jYXJkcnVsZXMudjFCDExpc3RpbmdQcm90b1ABWiRjYXJkcnVsZXMuZXhhbXBsZS9jbGllbnQvY2FyZHJ1bGVzdjGiAgNDUliqAgxDYXJkUnVsZXMuVjG6AgJDUmIGcHJvdG8z",[xe,it]);var hl=Y(Bs,1);var _t;(function(e){e[e.UNSPECIFIED=0]="UNSPECIFIED",e[e.SWITCH=1]="SWITCH",e[e.NUMBER=2]="NUMBER",e[e.NUMBERS=3]="NUMBERS",e[e.CARD=4]="CARD"})(_t||(_t={}));var Fs=B("ChljYXJkcnVsZXMvdjEvcmVjb3JkLnByb3RvEgxjYXJkcnVsZXMudjEizwIKCkdhbWVSZWNvcmQSDwoHdmVyc2lvbhgBIAEoBRIMCgRnYW1lGAIgASgJEhQKB3BsYXllcnMYAyABKAVIAIgBARIOCgZwcmVzZXQYBCABKAkSIgoFcnVsZXMYBSABKAsyEy5jYXJkcnVsZXMudjEuUnVsZXMSEQoEc2VlZBgGIAEoBEgBiAEBEigKCHBvc2l0aW9uGAcgASgLMhYuY2FyZHJ1bGVzLnYxLlBvc2l0aW9uEhAKCG1hdGNoX2lkGAggASgJEg0KBW1vdmVzGAkgAygJEg4KBnNlY3JldBgKIAEoCRISCgpjb21taXRtZW50GAsgASgJEisKCmNhcnJ5X292ZXIYDCABKAsyFy5jYXJkcnVsZXMudjEuQ2FycnlPdmVyEhQKDHBsYXllcl9uYW1lcxgNIAMoCUIKCghfcGxheWVyc0IHCgVfc2VlZCJbCgtJbGxlZ2FsTW92ZRIOCgZudW1iZXIYASABKAUSEAoIbm90YXRpb24YAiABKAkSKgoJdmlvbGF0aW9uGAMgASgLMhcuY2FyZHJ1bGVzLnYxLlZpb2xhdGlvbkJlChRleGFtcGxlLmNhcmRydWxlcy52MUILUmVjb3JkUHJvdG9QAVokY2FyZHJ1bGVzLmV4YW1wbGUvY2xpZW50L2NhcmRydWxlc3YxogIDQ1JYqgIMQ2FyZFJ1bGVzLlYxugICQ1JiBnByb3RvMw",[j,xe]),Xe=Y(Fs,0);var yl=B("ChpjYXJkcnVsZXMvdjEvc2VydmljZS5wcm90bxIMY2FyZHJ1bGVzLnYxIqsBCgZTdGF0dXMSDAoEZ2FtZRgBIAEoCRIQCghtYXRjaF9pZBgCIAEoCRIQCghyZXZpc2lvbhgDIAEoBRIWCg5wbGF5ZXJzX3RvX2FjdBgEIAMoBRIQCghmaW5pc2hlZBgFIAEoCBIOCgZzY29yZXMYBiADKAUSDwoHd2lubmVycxgHIAMoBRIQCghyZXNpZ25lZBgIIAMoBRISCgplbmRfcmVhc29uGAkgASgJIhIKEExpc3RHYW1lc1JlcXVlc3QiSwoRTGlzdEdhbWVzUmVzcG9uc2USJQoFZ2FtZXMYASADKAsyFi5jYXJkcnVsZXMudjEuR2FtZUluZm8SDwoHdmVyc2lvbhgCIAEoCSKgAwoOTmV3R2FtZVJlcXVlc3QSDAoEZ2FtZRgBIAEoCRIUCgdwbGF5ZXJzGAIgASgFSACIAQESDgoGcHJlc2V0GAMgASgJEiIKBXJ1bGVzGAQgASgLMhMuY2FyZHJ1bGVzLnYxLlJ1bGVzEigKCHBvc2l0aW9uGAUgASgLMhYuY2FyZHJ1bGVzLnYxLlBvc2l0aW9uEhEKBHNlZWQYBiABKARIAYgBARIOCgZzZWFsZWQYByABKAgSEAoIbWF0Y2hfaWQYCCABKAkSGwoTcGxheWVyX3Rva2VuX2hhc2hlcxgJIAMoDBIXCg9ob3N0X3Rva2VuX2hhc2gYCiABKAwSKwoKY2Fycnlfb3ZlchgLIAEoCzIXLmNhcmRydWxlcy52MS5DYXJyeU92ZXISEgoKd2l0aF92aWV3cxgMIAEoCBIPCgdleHBsYWluGA0gASgIEhQKDHBsYXllcl9uYW1lcxgOIAMoCRIQCghsYW5ndWFnZRgPIAEoCRISCgp3aXRoX3NjZW5lGBAgASgIQgoKCF9wbGF5ZXJzQgcKBV9zZWVkIoMCCg9OZXdHYW1lUmVzcG9uc2USDQoFc3RhdGUYASABKAwSJAoGc3RhdHVzGAIgASgLMhQuY2FyZHJ1bGVzLnYxLlN0YXR1cxIjCgZldmVudHMYAyADKAsyEy5jYXJkcnVsZXMudjEuRXZlbnQSFQoNcGxheWVyX3Rva2VucxgEIAMoCRISCgpob3N0X3Rva2VuGAUgASgJEhIKCmNvbW1pdG1lbnQYBiABKAkSJwoFdmlld3MYByADKAsyGC5jYXJkcnVsZXMudjEuUGxheWVyVmlldxIuCg5zcGVjdGF0b3JfdmlldxgIIAEoCzIWLmNhcmRydWxlcy52MS5Qb3NpdGlvbiLIAQoRTGVnYWxNb3Zlc1JlcXVlc3QSDQoFc3RhdGUYASABKAwSEwoGcGxheWVyGAIgASgFSACIAQESFAoMcGxheWVyX3Rva2VuGAMgASgJEg0KBWNhcmRzGAQgAygJEhAKCGxhbmd1YWdlGAUgASgJEhIKCmhvc3RfdG9rZW4YBiABKAkSDwoHZXhwbGFpbhgHIAEoCBIUCgxwbGF5ZXJfbmFtZXMYCCADKAkSEgoKd2l0aF9zY2VuZRgJIAEoCEIJCgdfcGxheWVyIlcKEkxlZ2FsTW92ZXNSZXNwb25zZRITCgZwbGF5ZXIYASABKAVIAIgBARIhCgVtb3ZlcxgCIAMoCzISLmNhcmRydWxlcy52MS5Nb3ZlQgkKB19wbGF5ZXIiyQEKE1ZhbGlkYXRlTW92ZVJlcXVlc3QSDQoFc3RhdGUYASABKAwSEwoGcGxheWVyGAIgASgFSACIAQESFAoMcGxheWVyX3Rva2VuGAMgASgJEiAKBG1vdmUYBCABKAsyEi5jYXJkcnVsZXMudjEuTW92ZRIQCghsYW5ndWFnZRgFIAEoCRISCgpob3N0X3Rva2VuGAYgASgJEg8KB2V4cGxhaW4YByABKAgSFAoMcGxheWVyX25hbWVzGAggAygJQgkKB19wbGF5ZXIinQEKFFZhbGlkYXRlTW92ZVJlc3BvbnNlEg0KBWxlZ2FsGAEgASgIEiAKBG1vdmUYAiABKAsyEi5jYXJkcnVsZXMudjEuTW92ZRIqCgl2aW9sYXRpb24YAyABKAsyFy5jYXJkcnVsZXMudjEuVmlvbGF0aW9uEigKB3dhcm5pbmcYBCABKAsyFy5jYXJkcnVsZXMudjEuVmlvbGF0aW9uIpsCChBBcHBseU1vdmVSZXF1ZXN0Eg0KBXN0YXRlGAEgASgMEhMKBnBsYXllchgCIAEoBUgAiAEBEhQKDHBsYXllcl90b2tlbhgDIAEoCRIgCgRtb3ZlGAQgASgLMhIuY2FyZHJ1bGVzLnYxLk1vdmUSEQoJd2l0aF92aWV3GAUgASgIEhgKEHdpdGhfbGVnYWxfbW92ZXMYBiABKAgSEAoIbGFuZ3VhZ2UYByABKAkSEgoKaG9zdF90b2tlbhgIIAEoCRISCgp3aXRoX3ZpZXdzGAkgASgIEg8KB2V4cGxhaW4YCiABKAgSFAoMcGxheWVyX25hbWVzGAsgAygJEhIKCndpdGhfc2NlbmUYDCABKAhCCQoHX3BsYXllciLZAgoRQXBwbHlNb3ZlUmVzcG9uc2USDQoFc3RhdGUYASABKAwSJAoGc3RhdHVzGAIgASgLMhQuY2FyZHJ1bGVzLnYxLlN0YXR1cxIjCgZldmVudHMYAyADKAsyEy5jYXJkcnVsZXMudjEuRXZlbnQSKAoIcG9zaXRpb24YBCABKAsyFi5jYXJkcnVsZXMudjEuUG9zaXRpb24SJwoLbGVnYWxfbW92ZXMYBSADKAsyEi5jYXJkcnVsZXMudjEuTW92ZRIoCgd3YXJuaW5nGAYgASgLMhcuY2FyZHJ1bGVzLnYxLlZpb2xhdGlvbhInCgV2aWV3cxgHIAMoCzIYLmNhcmRydWxlcy52MS5QbGF5ZXJWaWV3Ei4KDnNwZWN0YXRvcl92aWV3GAggASgLMhYuY2FyZHJ1bGVzLnYxLlBvc2l0aW9uEhQKDHJlY29yZF9lbnRyeRgJIAEoCSL2AQoNUmVzaWduUmVxdWVzdBINCgVzdGF0ZRgBIAEoDBITCgZwbGF5ZXIYAiABKAVIAIgBARIUCgxwbGF5ZXJfdG9rZW4YAyABKAkSEgoKaG9zdF90b2tlbhgEIAEoCRIRCgl3aXRoX3ZpZXcYBSABKAgSGAoQd2l0aF9sZWdhbF9tb3ZlcxgGIAEoCBISCgp3aXRoX3ZpZXdzGAcgASgIEg8KB2V4cGxhaW4YCCABKAgSFAoMcGxheWVyX25hbWVzGAkgAygJEhAKCGxhbmd1YWdlGAogASgJEhIKCndpdGhfc2NlbmUYCyABKAhCCQoHX3BsYXllciLWAgoOUmVzaWduUmVzcG9uc2USDQoFc3RhdGUYASABKAwSJAoGc3RhdHVzGAIgASgLMhQuY2FyZHJ1bGVzLnYxLlN0YXR1cxIjCgZldmVudHMYAyADKAsyEy5jYXJkcnVsZXMudjEuRXZlbnQSKAoIcG9zaXRpb24YBCABKAsyFi5jYXJkcnVsZXMudjEuUG9zaXRpb24SJwoLbGVnYWxfbW92ZXMYBSADKAsyEi5jYXJkcnVsZXMudjEuTW92ZRIoCgd3YXJuaW5nGAYgASgLMhcuY2FyZHJ1bGVzLnYxLlZpb2xhdGlvbhInCgV2aWV3cxgHIAMoCzIYLmNhcmRydWxlcy52MS5QbGF5ZXJWaWV3Ei4KDnNwZWN0YXRvcl92aWV3GAggASgLMhYuY2FyZHJ1bGVzLnYxLlBvc2l0aW9uEhQKDHJlY29yZF9lbnRyeRgJIAEoCSL3AQoOVGltZU91dFJlcXVlc3QSDQoFc3RhdGUYASABKAwSEwoGcGxheWVyGAIgASgFSACIAQESFAoMcGxheWVyX3Rva2VuGAMgASgJEhIKCmhvc3RfdG9rZW4YBCABKAkSEQoJd2l0aF92aWV3GAUgASgIEhgKEHdpdGhfbGVnYWxfbW92ZXMYBiABKAgSEgoKd2l0aF92aWV3cxgHIAEoCBIPCgdleHBsYWluGAggASgIEhQKDHBsYXllcl9uYW1lcxgJIAMoCRIQCghsYW5ndWFnZRgKIAEoCRISCgp3aXRoX3NjZW5lGAsgASgIQgkKB19wbGF5ZXIi1wIKD1RpbWVPdXRSZXNwb25zZRINCgVzdGF0ZRgBIAEoDBIkCgZzdGF0dXMYAiABKAsyFC5jYXJkcnVsZXMudjEuU3RhdHVzEiMKBmV2ZW50cxgDIAMoCzITLmNhcmRydWxlcy52MS5FdmVudBIoCghwb3NpdGlvbhgEIAEoCzIWLmNhcmRydWxlcy52MS5Qb3NpdGlvbhInCgtsZWdhbF9tb3ZlcxgFIAMoCzISLmNhcmRydWxlcy52MS5Nb3ZlEigKB3dhcm5pbmcYBiABKAsyFy5jYXJkcnVsZXMudjEuVmlvbGF0aW9uEicKBXZpZXdzGAcgAygLMhguY2FyZHJ1bGVzLnYxLlBsYXllclZpZXcSLgoOc3BlY3RhdG9yX3ZpZXcYCCABKAsyFi5jYXJkcnVsZXMudjEuUG9zaXRpb24SFAoMcmVjb3JkX2VudHJ5GAkgASgJIm8KClBsYXllclZpZXcSDgoGcGxheWVyGAEgASgFEigKCHBvc2l0aW9uGAIgASgLMhYuY2FyZHJ1bGVzLnYxLlBvc2l0aW9uEicKC2xlZ2FsX21vdmVzGAMgAygLMhIuY2FyZHJ1bGVzLnYxLk1vdmUi3gEKDkdldFZpZXdSZXF1ZXN0Eg0KBXN0YXRlGAEgASgMEhMKBnBsYXllchgCIAEoBUgAiAEBEhQKDHBsYXllcl90b2tlbhgDIAEoCRISCgpyZXZlYWxfYWxsGAQgASgIEhIKCmhvc3RfdG9rZW4YBSABKAkSEgoKd2l0aF92aWV3cxgGIAEoCBIPCgdleHBsYWluGAcgASgIEhQKDHBsYXllcl9uYW1lcxgIIAMoCRIQCghsYW5ndWFnZRgJIAEoCRISCgp3aXRoX3NjZW5lGAogASgIQgkKB19wbGF5ZXIi1QIKD0dldFZpZXdSZXNwb25zZRIkCgZzdGF0dXMYASABKAsyFC5jYXJkcnVsZXMudjEuU3RhdHVzEiIKBXJ1bGVzGAIgASgLMhMuY2FyZHJ1bGVzLnYxLlJ1bGVzEigKCHBvc2l0aW9uGAMgASgLMhYuY2FyZHJ1bGVzLnYxLlBvc2l0aW9uEhIKCmNvbW1pdG1lbnQYBCABKAkSDgoGc2VjcmV0GAUgASgJEicKBXZpZXdzGAYgAygLMhguY2FyZHJ1bGVzLnYxLlBsYXllclZpZXcSLgoOc3BlY3RhdG9yX3ZpZXcYByABKAsyFi5jYXJkcnVsZXMudjEuUG9zaXRpb24SEAoIaGFzX2hvc3QYCCABKAgSEgoKaGFzX2xlZGdlchgJIAEoCBIrCgpjYXJyeV9vdmVyGAogASgLMhcuY2FyZHJ1bGVzLnYxLkNhcnJ5T3ZlciLtAQoNUmVwbGF5UmVxdWVzdBIoCgZyZWNvcmQYASABKAsyGC5jYXJkcnVsZXMudjEuR2FtZVJlY29yZBIXCgptb3ZlX2NvdW50GAIgASgFSACIAQESEAoIbGFuZ3VhZ2UYAyABKAkSEgoKd2l0aF9zdGVwcxgEIAEoCBIPCgdleHBsYWluGAUgASgIEhQKDHBsYXllcl9uYW1lcxgGIAMoCRIYCgtyZWNvcmRfZmlsZRgHIAEoDEgBiAEBEhMKC3dpdGhfc3RhdGVzGAggASgIQg0KC19tb3ZlX2NvdW50Qg4KDF9yZWNvcmRfZmlsZSL9AQoOUmVwbGF5UmVzcG9uc2USDQoFbGVnYWwYASABKAgSDQoFc3RhdGUYAiABKAwSJAoGc3RhdHVzGAMgASgLMhQuY2FyZHJ1bGVzLnYxLlN0YXR1cxIjCgZldmVudHMYBCADKAsyEy5jYXJkcnVsZXMudjEuRXZlbnQSLwoMaWxsZWdhbF9tb3ZlGAUgASgLMhkuY2FyZHJ1bGVzLnYxLklsbGVnYWxNb3ZlEicKBXN0ZXBzGAYgAygLMhguY2FyZHJ1bGVzLnYxLlJlcGxheVN0ZXASGAoLcmVjb3JkX2pzb24YByABKAlIAIgBAUIOCgxfcmVjb3JkX2pzb24igQEKClJlcGxheVN0ZXASEwoGcGxheWVyGAEgASgFSACIAQESEAoIbm90YXRpb24YAiABKAkSIwoGZXZlbnRzGAMgAygLMhMuY2FyZHJ1bGVzLnYxLkV2ZW50EhIKBXN0YXRlGAQgASgMSAGIAQFCCQoHX3BsYXllckIICgZfc3RhdGUiswIKElN1Z2dlc3RNb3ZlUmVxdWVzdBINCgVzdGF0ZRgBIAEoDBITCgZwbGF5ZXIYAiABKAVIAIgBARIUCgxwbGF5ZXJfdG9rZW4YAyABKAkSDAoEc2VlZBgEIAEoBBITCgZidWRnZXQYBSABKAVIAYgBARIQCghsYW5ndWFnZRgGIAEoCRISCgpob3N0X3Rva2VuGAcgASgJEg8KB2V4cGxhaW4YCCABKAgSFAoMcGxheWVyX25hbWVzGAkgAygJEhIKCmNhbmRpZGF0ZXMYCiABKAUSIwoHY29tcGFyZRgLIAEoCzISLmNhcmRydWxlcy52MS5Nb3ZlEiQKB2hpc3RvcnkYDCADKAsyEy5jYXJkcnVsZXMudjEuRXZlbnRCCQoHX3BsYXllckIJCgdfYnVkZ2V0InQKE1N1Z2dlc3RNb3ZlUmVzcG9uc2USDgoGcGxheWVyGAEgASgFEiAKBG1vdmUYAiABKAsyEi5jYXJkcnVsZXMudjEuTW92ZRIrCgpjYW5kaWRhdGVzGAMgAygLMhcuY2FyZHJ1bGVzLnYxLkNhbmRpZGF0ZSJQCglDYW5kaWRhdGUSIAoEbW92ZRgBIAEoCzISLmNhcmRydWxlcy52MS5Nb3ZlEg0KBXZhbHVlGAIgASgBEhIKCmlzX2NlcnRhaW4YAyABKAgiNgoMQmF0Y2hSZXF1ZXN0EiYKBWNhbGxzGAEgAygLMhcuY2FyZHJ1bGVzLnYxLkJhdGNoQ2FsbCK4AwoJQmF0Y2hDYWxsEjQKCmxpc3RfZ2FtZXMYASABKAsyHi5jYXJkcnVsZXMudjEuTGlzdEdhbWVzUmVxdWVzdEgAEjAKCG5ld19nYW1lGAIgASgLMhwuY2FyZHJ1bGVzLnYxLk5ld0dhbWVSZXF1ZXN0SAASNgoLbGVnYWxfbW92ZXMYAyABKAsyHy5jYXJkcnVsZXMudjEuTGVnYWxNb3Zlc1JlcXVlc3RIABI6Cg12YWxpZGF0ZV9tb3ZlGAQgASgLMiEuY2FyZHJ1bGVzLnYxLlZhbGlkYXRlTW92ZVJlcXVlc3RIABI0CgphcHBseV9tb3ZlGAUgASgLMh4uY2FyZHJ1bGVzLnYxLkFwcGx5TW92ZVJlcXVlc3RIABIwCghnZXRfdmlldxgGIAEoCzIcLmNhcmRydWxlcy52MS5HZXRWaWV3UmVxdWVzdEgAEi0KBnJlc2lnbhgHIAEoCzIbLmNhcmRydWxlcy52MS5SZXNpZ25SZXF1ZXN0SAASMAoIdGltZV9vdXQYCCABKAsyHC5jYXJkcnVsZXMudjEuVGltZU91dFJlcXVlc3RIAEIGCgRjYWxsIjsKDUJhdGNoUmVzcG9uc2USKgoHcmVzdWx0cxgBIAMoCzIZLmNhcmRydWxlcy52MS5CYXRjaFJlc3VsdCLvAwoLQmF0Y2hSZXN1bHQSNQoKbGlzdF9nYW1lcxgBIAEoCzIfLmNhcmRydWxlcy52MS5MaXN0R2FtZXNSZXNwb25zZUgAEjEKCG5ld19nYW1lGAIgASgLMh0uY2FyZHJ1bGVzLnYxLk5ld0dhbWVSZXNwb25zZUgAEjcKC2xlZ2FsX21vdmVzGAMgASgLMiAuY2FyZHJ1bGVzLnYxLkxlZ2FsTW92ZXNSZXNwb25zZUgAEjsKDXZhbGlkYXRlX21vdmUYBCABKAsyIi5jYXJkcnVsZXMudjEuVmFsaWRhdGVNb3ZlUmVzcG9uc2VIABI1CgphcHBseV9tb3ZlGAUgASgLMh8uY2FyZHJ1bGVzLnYxLkFwcGx5TW92ZVJlc3BvbnNlSAASMQoIZ2V0X3ZpZXcYBiABKAsyHS5jYXJkcnVsZXMudjEuR2V0Vmlld1Jlc3BvbnNlSAASLgoGcmVzaWduGAcgASgLMhwuY2FyZHJ1bGVzLnYxLlJlc2lnblJlc3BvbnNlSAASMQoIdGltZV9vdXQYCCABKAsyHS5jYXJkcnVsZXMudjEuVGltZU91dFJlc3BvbnNlSAASKQoFZXJyb3IYDyABKAsyGC5jYXJkcnVsZXMudjEuQmF0Y2hFcnJvckgAQggKBnJlc3VsdCKoAQoKQmF0Y2hFcnJvchIOCgZzdGF0dXMYASABKAkSDwoHbWVzc2FnZRgCIAEoCRIOCgZyZWFzb24YAyABKAkSOAoIbWV0YWRhdGEYBCADKAsyJi5jYXJkcnVsZXMudjEuQmF0Y2hFcnJvci5NZXRhZGF0YUVudHJ5Gi8KDU1ldGFkYXRhRW50cnkSCwoDa2V5GAEgASgJEg0KBXZhbHVlGAIgASgJOgI4ATL3BgoMUnVsZXNTZXJ2aWNlElEKCUxpc3RHYW1lcxIeLmNhcmRydWxlcy52MS5MaXN0R2FtZXNSZXF1ZXN0Gh8uY2FyZHJ1bGVzLnYxLkxpc3RHYW1lc1Jlc3BvbnNlIgOQAgESRgoHTmV3R2FtZRIcLmNhcmRydWxlcy52MS5OZXdHYW1lUmVxdWVzdBodLmNhcmRydWxlcy52MS5OZXdHYW1lUmVzcG9uc2USVAoKTGVnYWxNb3ZlcxIfLmNhcmRydWxlcy52MS5MZWdhbE1vdmVzUmVxdWVzdBogLmNhcmRydWxlcy52MS5MZWdhbE1vdmVzUmVzcG9uc2UiA5ACAhJaCgxWYWxpZGF0ZU1vdmUSIS5jYXJkcnVsZXMudjEuVmFsaWRhdGVNb3ZlUmVxdWVzdBoiLmNhcmRydWxlcy52MS5WYWxpZGF0ZU1vdmVSZXNwb25zZSIDkAICElEKCUFwcGx5TW92ZRIeLmNhcmRydWxlcy52MS5BcHBseU1vdmVSZXF1ZXN0Gh8uY2FyZHJ1bGVzLnYxLkFwcGx5TW92ZVJlc3BvbnNlIgOQAgISSAoGUmVzaWduEhsuY2FyZHJ1bGVzLnYxLlJlc2lnblJlcXVlc3QaHC5jYXJkcnVsZXMudjEuUmVzaWduUmVzcG9uc2UiA5ACAhJLCgdUaW1lT3V0EhwuY2FyZHJ1bGVzLnYxLlRpbWVPdXRSZXF1ZXN0Gh0uY2FyZHJ1bGVzLnYxLlRpbWVPdXRSZXNwb25zZSIDkAICEksKB0dldFZpZXcSHC5jYXJkcnVsZXMudjEuR2V0Vmlld1JlcXVlc3QaHS5jYXJkcnVsZXMudjEuR2V0Vmlld1Jlc3BvbnNlIgOQAgISSAoGUmVwbGF5EhsuY2FyZHJ1bGVzLnYxLlJlcGxheVJlcXVlc3QaHC5jYXJkcnVsZXMudjEuUmVwbGF5UmVzcG9uc2UiA5ACAhJXCgtTdWdnZXN0TW92ZRIgLmNhcmRydWxlcy52MS5TdWdnZXN0TW92ZVJlcXVlc3QaIS5jYXJkcnVsZXMudjEuU3VnZ2VzdE1vdmVSZXNwb25zZSIDkAICEkAKBUJhdGNoEhouY2FyZHJ1bGVzLnYxLkJhdGNoUmVxdWVzdBobLmNhcmRydWxlcy52MS5CYXRjaFJlc3BvbnNlQmYKFGV4YW1wbGUuY2FyZHJ1bGVzLnYxQgxTZXJ2aWNlUHJvdG9QAVokY2FyZHJ1bGVzLmV4YW1wbGUvY2xpZW50L2NhcmRydWxlc3YxogIDQ1JYqgIMQ2FyZFJ1bGVzLlYxugICQ1JiBnByb3RvMw",[j,xe,Bs,Fs]),bl=Y(yl,0);var Zr=Lc(yl,0);var wf=250,Rf=2e3,Vf=[x.Unavailable,x.Canceled];function Al(e){return t=>async n=>{for(let r=1;;r++)try{return await t(n)}catch(o){let s=o instanceof TypeError?w.from(o,x.Unavailable):o;if(!(s instanceof w&&Vf.includes(s.code)&&r<e)||n.signal.aborted)throw s;await Cf(r,n.signal)}}}function Cf(e,t){let n=.8+.4*Math.random(),r=Math.min(wf*2**(e-1),Rf)*n;return new Promise(o=>{let s=setTimeout(a,r);t.addEventListener("abort",a);function a(){clearTimeout(s),t.removeEventListener("abort",a),o()}})}function Ms(e,t={}){let{attempts:n=5,apiKey:r,interceptors:o=[],...s}=t,a=ks({defaultTimeoutMs:3e4,...s,baseUrl:e,interceptors:[...r?[Zf(r)]:[],...o,Al(n)]});return Ss(Zr,a)}function Zf(e){return t=>n=>(n.header.set("Authorization",`Bearer ${e.trim()}`),t(n))}var kf=B("CiBjYXJkcnVsZXMvZXJyb3JzL3YxL2Vycm9ycy5wcm90bxITY2FyZHJ1bGVzLmVycm9ycy52MSJFCgtFcnJvclN0YXR1cxIPCgdtZXNzYWdlGAIgASgJEiUKB2RldGFpbHMYAyADKAsyFC5nb29nbGUucHJvdG9idWYuQW55Io0BChBQbGFpbkVycm9yU3RhdHVzEg8KB21lc3NhZ2UYAiABKAkSPQoHZGV0YWlscxgDIAMoCzIsLmNhcmRydWxlcy5lcnJvcnMudjEuUGxhaW5FcnJvclN0YXR1cy5EZXRhaWwaKQoGRGV0YWlsEhAKCHR5cGVfdXJsGAEgASgJEg0KBXZhbHVlGAIgASgMIqABCgtFcnJvclJlYXNvbhIOCgZyZWFzb24YASABKAkSDgoGZG9tYWluGAIgASgJEkAKCG1ldGFkYXRhGAMgAygLMi4uY2FyZHJ1bGVzLmVycm9ycy52MS5FcnJvclJlYXNvbi5NZXRhZGF0YUVudHJ5Gi8KDU1ldGFkYXRhRW50cnkSCwoDa2V5GAEgASgJEg0KBXZhbHVlGAIgASgJOgI4AUJNChtleGFtcGxlLmNhcmRydWxlcy5lcnJvcnMudjFCC0Vycm9yc1Byb3RvUAGiAgNDUliqAhNDYXJkUnVsZXMuRXJyb3JzLlYxugICQ1JiBnByb3RvMw",[ss]);var vl=Y(kf,2);function be(e){if(e instanceof w)for(let t of e.details){if(!("type"in t)||t.type!=="google.rpc.ErrorInfo")continue;let{reason:n,domain:r,metadata:o}=de(vl,t.value);if(r==="cardrules")return G(rl,{rule:n,message:e.rawMessage,details:o})}}var Z,xl,Xs,Le,Ts,_r,Il,Gr,Nl,Ls,Ws,Gf,vn=Symbol.for("pv"),Br={},Fr=[],Yf=/^m(i|n|o|s|text|space)$/,wl=Array.isArray,Ks=Fr.slice,ut=Object.assign;function lt(e){e&&e.parentNode&&e.remove()}function Rl(e,t,n){var r,o,s,a={},i=arguments.length;for(s in t)s=="key"?r=t[s]:s=="ref"&&typeof e!="function"?o=t[s]:a[s]=t[s];return i>2&&(a.children=i>3?Ks.call(arguments,2):n),An(e,a,r,o,null)}function An(e,t,n,r,o){var s={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:vn,__v:o||++xl,__i:-1,__u:0};return!o&&Z.vnode&&Z.vnode(s),s}function N(e){return e.children}function Bt(e,t){this.props=e,this.context=t,this.__g=0}function dt(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&n.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&dt(e.__,e.__i+1)}function El(e){(8&e.__g||(e.__g|=8,Le.push(e),_r++))&&Ts==Z.debounceRendering||((Ts=Z.debounceRendering)||queueMicrotask)(Vl)}function Vl(){try{for(var e,t,n,r,o,s,a,i=1;Le.length;)if(Z.__k&&Z.__k(),Le.length>i&&Le.sort(Il),e=Le.shift(),i=Le.length,e&&8&e.__g&&(o=e.__P)&&(r=(t=e.__v).__e,s=[],a=[],(n=ut({constructor:vn},t)).__v=t.__v+1,Z.vnode&&Z.vnode(n),Js(o,n,t,e.__n,o.namespaceURI,32&t.__u?[r]:null,s,r||dt(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,Gl(s,n,a),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(function(l){return l&&(n.__e=l.__e)})}finally{(_r=Le.length)&&(Ts||queueMicrotask)(Vl)}}function Cl(e,t,n,r,o,s,a,i,l,u,d){var p,g,m,h,A,b,v,E=r.__k||Fr;for(wl(t)||(t=[t]),l=_f(n,t,E,l,b=t.length),p=0;p<b;p++)(m=n.__k[p])!=null&&(g=~m.__i&&E[m.__i]||Br,m.__i=p,v=Js(e,m,g,o,s,a,i,l,u,d),h=m.__e,(g.ref!=m.ref||8&g.__u)&&(g.ref&&Us(g.ref,null,m,g),m.ref&&d.push(m.ref,m.__c||h,m)),A=A||h,!(4&m.__u)||m.__v&&l&&l==g.__e&&typeof m.type=="function"?typeof m.type=="function"&&v!==void 0?l=v:h&&(l=h.nextSibling):l=Zl(m,l,e,!g.__v),g.__&&(g.__=g.__e=null),m.__u&=-21);return n.__e=A,l}function _f(e,t,n,r,o){var s,a,i,l,u,d,p,g,m,h=n.length,A=h,b=0,v=0,E=e.__k=Array(o);for(s=0;s<o;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=E[s]=An(null,a):wl(a)?a=E[s]=An(N,{children:a}):a.constructor===vn&&a.__b?a=E[s]=An(a.type,a.props,a.key,a.ref,a.__v):E[s]=a,l=s+b,a.__=e,a.__b=e.__b+1,i=null,~(u=a.__i=Bf(a,n,l,A))&&(A--,(i=n[u])&&(i.__u|=2)),i&&i.__v?(a.__u|=16,u==l-1?b--:u==l+1?b++:u!=l&&(u>l?b--:b++,v=1)):(~u||(o>h?b--:o<h&&b++),typeof a.type!="function"&&(a.__u|=4))):E[s]=null;if(v){for(d=[],p=[],s=0;s<o;s++)if((a=E[s])&&16&a.__u){for(b=0,g=d.length;b<g;)d[m=b+g>>1]<a.__i?b=m+1:g=m;d[b]=a.__i,p[s]=b+1}for(b=d.length;s--;)p[s]&&(p[s]==b?b--:E[s].__u|=4)}if(A)for(s=0;s<h;s++)!(i=n[s])||2&i.__u||(i.__e==r&&(r=dt(i)),Os(i,i));return r}function Zl(e,t,n,r){var o,s,a,i,l;if(typeof e.type=="function"){if(e.props.__P)return t;if(o=e.__k)for(s=0;s<o.length;s++)(a=o[s])&&(a.__=e,t=Zl(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=dt(e))&&!t.parentNode&&(t=null),i=e.__e,l=t;l&&l.nodeType==8;)l=l.nextSibling;for(i!=l&&(!r&&n.moveBefore&&i.parentNode?n.moveBefore(i,t):n.insertBefore(i,t||null)),t=i;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function Bf(e,t,n,r){var o,s=e.key,a=e.type,i=t[n],l=i&&!(2&i.__u);if(i===null&&s==null||l&&s==i.key&&a==i.type)return n;if(r>(l?1:0)){for(o=n-1;o>=0;o--)if((i=t[o])&&!(2&i.__u)&&s==i.key&&a==i.type)return o;for(o=n+1;o<t.length;o++)if((i=t[o])&&!(2&i.__u)&&s==i.key&&a==i.type)return o}return-1}function Sl(e,t,n){n==null&&(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function kr(e,t,n,r,o){var s,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)n&&t in n||Sl(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Sl(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(a=Ws[t]||(Ws[t]=Ff(t)),(e.__a||(e.__a={}))[t]=Ls,s=t!=(t=t.replace(Nl,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),n?e.addEventListener(t,a,s):e.removeEventListener(t,a,s));else{if(o=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=n??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Ff(e){return function(t){var n=this.__e;if(n){if(n=n[e],t[Gr]==null)t[Gr]=Ls++;else if(t[Gr]<this.__a[e])return;return n(Z.event?Z.event(t):t)}}}function Js(e,t,n,r,o,s,a,i,l,u){var d,p,g,m,h,A,b,v,E,S,R,ne,rt,Te,q,We,Ee,ot,Ce=t.type;if(t.constructor!==vn)return null;128&n.__u&&(l=32&n.__u,d=n.__c.__z)&&(t.__u|=l,p=s=[],d.nodeType==8?i=Yr(d,s):s.push(d),i=s[0]||i),(d=Z.__b)&&d(t);e:if(typeof Ce=="function"){g=a.length;try{if(v=t.props,E=(d=Ce.prototype)&&d.render,S=(d=Ce.contextType)&&r[d.__c],R=d?S?S.props.value:d.__:r,(m=n.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(E?t.__c=m=new Ce(v,R):(t.__c=m=new Bt(v,R),m.constructor=Ce,m.render=Tf),S&&S.sub(m),m.state||(m.state={}),m.__n=r,m.__g|=8,m.__h=[],m.__k=[]),E&&(m.__s||(m.__s=m.state),Ce.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=ut({},m.__s)),ut(m.__s,Ce.getDerivedStateFromProps(v,m.__s)))),h=m.props,A=m.state,m.__v=t,n.__c){if(v!==h&&E&&!Ce.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(v,R),t.__v==n.__v&&!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(v,m.__s,R)===!1){t.__v!=n.__v&&(m.props=v,m.state=m.__s,m.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(le){le&&(le.__=t)}),Fr.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&a.push(m),i=dt(n);break e}m.componentWillUpdate&&m.componentWillUpdate(v,m.__s,R),E&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(h,A,b)})}else E&&!Ce.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),E&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=R,m.props=v,m.__P=e,m.__g&=-5,ne=Z.__r,rt=E?1:25;do m.__g&=-9,ne&&ne(t),d=m.render(m.props,m.state=m.__s,m.context);while(8&m.__g&&--rt);E&&(Fr.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(r=ut({},r,m.getChildContext())),E&&n.__c&&m.getSnapshotBeforeUpdate&&(b=m.getSnapshotBeforeUpdate(h,A)),Te=d&&d.type===N&&d.key==null?d.props.children:d,v.__P&&(d=i,o=(e=v.__P).namespaceURI,l=s=null,n.props&&n.props.__P!=e&&(n.__k.some(function(le){le&&Os(le,le)}),n.__k=null),i=n.__k&&dt(n,0)),i=Cl(e,Te,t,n,r,o,s,a,i,l,u),v.__P&&(t.__e=null,i=d),t.__u&=-161,p&&p.some(lt),m.__h.length&&a.push(m),1&m.__g&&(m.__g&=-4)}catch(le){if(a.length=g,t.__v=null,l||s)if(le&&le.then){if(t.__u|=128|l,s){for(~(Ee=s.indexOf(i||void 0))||(Ee=s.length);(ot=s[Ee-1])&&ot.nodeType==8;)Ee--;for(;Ee<s.length;Ee++)if(ot=s[Ee])if(s[Ee]=null,q){if(ot==We)break}else{if(ot.nodeType!=8)break;ot.data.startsWith("$s")&&(We=Yr(q=ot))}}if(!q){for(;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;q=i}(d=Yr(q=t.__c.__z||(t.__c.__z=q)))?(t.__e=q,i=d):t.__e=i,i=i&&i.nextSibling}else s&&s.some(lt);else t.__e=n.__e;t.__k||(t.__k=n.__k||[]),t.__k.some(function(Za){Za&&(Za.__=t)}),le&&le.then||kl(t),(d=n.__c)&&d.__v!=t&&((t.__c=d).__v=t),Z.__e(le,t,n)}}else i=t.__e=Mf(n.__e,t,n,r,o,s,a,l,u,e);return(d=Z.diffed)&&d(t),i}function Yr(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function kl(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(kl))}function Gl(e,t,n){for(var r=0;r<n.length;)Us(n[r++],n[r++],n[r++]);Z.__c&&Z.__c(t,e),e.some(function(o){try{e=o.__h,o.__h=[],e.some(function(s){s.call(o)})}catch(s){Z.__e(s,o.__v)}})}function Mf(e,t,n,r,o,s,a,i,l,u){var d,p,g,m,h,A,b,v,E=n.props||Br,S=t.props,R=t.type;if(R=="svg"?o="http://www.w3.org/2000/svg":R=="math"?o="http://www.w3.org/1998/Math/MathML":o||(o="http://www.w3.org/1999/xhtml"),s){for(d=0;d<s.length;d++)if((h=s[d])&&(R?h.localName==R:h.nodeType==3)){e=h,s[d]=null;break}}if(!e){if(v=u.ownerDocument||document,!R)return v.createTextNode(S);e=v.createElementNS(o,R,S.is?S:u),i&&(Z.__m&&Z.__m(t,s),i=!1),s=null}if(R){if(u=R=="template"&&e.content||e,s=R=="textarea"&&S.defaultValue!=null?null:s&&Ks.call(u.childNodes),!i&&s)for(E={},d=0;d<e.attributes.length;d++)E[(h=e.attributes[d]).name]=h.value;for(d in E)h=E[d],d=="dangerouslySetInnerHTML"?g=h:d=="children"||d in S||d=="value"&&"defaultValue"in S||d=="checked"&&"defaultChecked"in S||kr(e,d,null,h,o);for(d in S)h=S[d],d=="children"?m=h:d=="dangerouslySetInnerHTML"?p=h:d=="value"?A=h:d=="checked"?b=h:i&&typeof h!="function"||E[d]===h||kr(e,d,h,E[d],o);p?(i||g&&(p.__html==g.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[]):(g&&(e.textContent=""),(R=="foreignObject"||o=="http://www.w3.org/1998/Math/MathML"&&Yf.test(R))&&(o="http://www.w3.org/1999/xhtml"),Cl(u,m,t,n,r,o,s,a,s?s[0]:n.__k&&dt(n,0),i,l),s&&s.some(lt)),i&&R!="textarea"||(d="value",R=="progress"&&A==null?e.removeAttribute(d):A==null||A===e[d]&&(R!="progress"||A)||kr(e,d,A,E[d],o),d="checked",b!=null&&b!=e[d]&&kr(e,d,b,E[d],o))}else E===S||i&&e.data==S||(e.data=S);return e}function Us(e,t,n,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(o){Z.__e(o,n)}}function Os(e,t,n){var r,o,s,a;if(Z.unmount&&Z.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Us(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(i){Z.__e(i,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&Os(r[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(o=Yr(r,s=[]))&&(r==e.__e&&s.some(lt),lt(o),lt(r)),lt(e.__e)),e.__e=e.__c=e.__=null}function Tf(e,t,n){return this.constructor(e,n)}function En(e,t){var n,r,o,s;Z.__&&Z.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=An(N,{children:[e]}),o=[],s=[],Js(t,t.__k,r||Br,Br,t.namespaceURI,r?null:t.firstChild?Ks.call(t.childNodes):null,o,r?r.__e:t.firstChild,n,s),Gl(o,t.__k,s),t.__k.props.children=null}Z={__e:function(e,t,n,r){for(var o,s,a;t=t.__;)if((o=t.__c)&&(t=o.__v)&&!(1&o.__g)){o.__g|=4;try{if((a=(s=o.constructor)&&s.getDerivedStateFromError)&&o.setState(s.getDerivedStateFromError(e)),o.componentDidCatch&&(o.componentDidCatch(e,r||{}),a=1),a&&8&o.__g)return void(o.__g|=2)}catch(i){e=i}}throw _r=0,e}},xl=0,Xs=function(e){return e!=null&&e.constructor===vn},Bt.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=ut({},this.state)),typeof e=="function"&&(e=e(ut({},n),this.props)),e&&(ut(n,e),this.__v&&(t&&this.__k.push(t),El(this)))},Bt.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),El(this))},Bt.prototype.render=N,Le=[],_r=0,Il=function(e,t){return e.__v.__b-t.__v.__b},Gr=Symbol(),Nl=/(PointerCapture)$|Capture$/i,Ls=0,Ws={},Gf=0;var Xl,oe,Yl,Ds=Object.is,Mr=0,Ll=[],Tr=[],D=Z,_l=D.__r,Bl=D.diffed,Fl=D.__c,Ml=D.unmount;function xn(e){var t=Xl++;D.__h&&D.__h(oe,t,Mr||e),Mr=0;var n=oe.__H||(oe.__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function F(e){return Mr=1,Wf(Jl,e)}function Wf(e,t,n){var r,o=xn(2);return o.t=e,o.__c||(o.__=[n?n(t):Jl(void 0,t),function(s){var a=(o.__N||o.__)[0],i=o.t(a,s);Ds(a,i)||(o.__N=[i,o.__[1]],o.__c.setState({}))}],o.__c=oe,oe.__f||(oe.__f=!0,oe.shouldComponentUpdate=(r=oe.shouldComponentUpdate,function(s,a,i){var l=this.__H;if(!l)return!0;var u=!1,d=this.props!=s;if(l.__.some(function(g){g.__N&&(u=!0,Ds(g.__[0],g.__N[0])||(d=!0))}),r){var p=r.call(this,s,a,i);return u?p||d:p}return!u||d}))),o.__}function mt(e,t){var n=xn(3);!D.__s&&zs(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,oe.__H.__h.push(n))}function J(e,t){var n=xn(4);!D.__s&&zs(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,oe.__h.push(n))}function P(e){return Mr=5,Ft(function(){return{current:e}},[])}function Ft(e,t){var n=xn(7);return zs(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function Mt(){for(var e=xn(11),t=oe.__v;!e.__;){var n=t.__c||t,r=n.__m||!t.__&&(n.__m=["P0",0]);r&&(e.__=r[0]+"-"+r[1]++),t=t.__}return e.__}function Kl(e){for(var t,n=[],r=function(){try{Sn(t)}catch(o){e?D.__e(o,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw o},n.push(t))}};t=Tr.shift();)r();Tr=n}function Xf(){var e;do for(Kl(1);e=Ll.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Sn),t.__h.some(Ps),t.__h=[]}catch(n){t.__h=[],D.__e(n,e.__v)}}while(Tr.length)}D.__k=Kl,D.__r=function(e){_l&&_l(e);var t=e.__c,n=t.__H;n&&(oe==t?t.__h=[]:(n.__h.some(Sn),n.__h.some(Ps)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),oe=t,Xl=0},D.diffed=function(e){Bl&&Bl(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Wl(Ll.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),oe=null},D.__c=function(e,t){t.some(function(n){try{n.__h.some(Sn),n.__h=n.__h.filter(function(r){return!r.__||Ps(r)})}catch(r){n.__h=[function(){throw r}]}}),Fl&&Fl(e,t)},D.unmount=function(e){Ml&&Ml(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(o){try{if(o.__P&&o.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}o.__P=n,Wl(Tr.push(o))}else Sn(o)}catch(s){t=s}}),r.__H=void 0,t&&D.__e(t,r.__v))};var Tl=typeof requestAnimationFrame=="function";function Lf(e){var t=function(){clearTimeout(n),Tl&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=Tl&&requestAnimationFrame(t)}function Wl(e){e!=1&&Yl==D.requestAnimationFrame||((Yl=D.requestAnimationFrame)||Lf)(Xf)}function Sn(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Ps(e){e.__c=e.__()}function zs(e,t){return!e||e.length!=t.length||t.some(function(n,r){return!Ds(n,e[r])})}function Jl(e,t){return typeof t=="function"?t(e):t}var Kf=Symbol.for("preact-signals");function Kr(){if(Ye>1)Ye--;else{var e,t=!1;for((function(){var o=Xr;for(Xr=void 0;o!==void 0;){var s=o.S;if(s.v===o.v)for(var a=s.t;a!==void 0;a=a.x)a.i===o.i&&(a.i=s.i);o=o.o}})();Nn!==void 0;){var n=Nn;for(Nn=void 0,Wr++;n!==void 0;){var r=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&Ol(n))try{n.c()}catch(o){t||(e=o,t=!0)}n=r}}if(Wr=0,Ye--,t)throw e}}function Ke(e){if(Ye>0)return e();js=++Jf,Ye++;try{return e()}finally{Kr()}}var In,W=void 0;function _e(e){var t=W,n=In;W=void 0,In=void 0;try{return e()}finally{W=t,In=n}}var Nn=void 0,Ye=0,Wr=0,Jf=0,js=0,Xr=void 0,Lr=0;function Ul(e){if(W!==void 0){var t=e.n;if(t===void 0||t.t!==W)return t={i:0,S:e,p:W.s,n:void 0,t:W,e:void 0,x:void 0,r:t},W.s!==void 0&&(W.s.n=t),W.s=t,e.n=t,32&W.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=W.s,t.n=void 0,W.s.n=t,W.s=t),t}}function U(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}U.prototype.brand=Kf;U.prototype.h=function(){return!0};U.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n!==void 0?n.e=e:_e(function(){var r;(r=t.W)==null||r.call(t)}))};U.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,r=e.x;n!==void 0&&(n.x=r,e.e=void 0),r!==void 0&&(r.e=n,e.x=void 0),e===this.t&&(this.t=r,r===void 0&&_e(function(){var o;(o=t.Z)==null||o.call(t)}))}};U.prototype.subscribe=function(e){var t=this;return Be(function(){var n=t.value;_e(function(){return e(n)})},{name:"sub"})};U.prototype.valueOf=function(){return this.value};U.prototype.toString=function(){return this.value+""};U.prototype.toJSON=function(){return this.value};U.prototype.peek=function(){var e=this;return _e(function(){return e.value})};Object.defineProperty(U.prototype,"value",{get:function(){var e=Ul(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(Wr>100)throw new Error("Cycle detected");(function(n){Ye!==0&&Wr===0&&n.l!==js&&(n.l=js,Xr={S:n,v:n.v,i:n.i,o:Xr})})(this),this.v=e,this.i++,Lr++,Ye++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{Kr()}}}});function M(e,t){return new U(e,t)}function Ol(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function Dl(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function Pl(e){for(var t=e.s,n=void 0;t!==void 0;){var r=t.p;t.i===-1?(t.S.U(t),r!==void 0&&(r.n=t.n),t.n!==void 0&&(t.n.p=r)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=r}e.s=n}function pt(e,t){U.call(this,void 0,t),this.x=e,this.s=void 0,this.g=Lr-1,this.f=4}pt.prototype=new U;pt.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===Lr))return!0;if(this.g=Lr,this.f|=1,this.i>0&&!Ol(this))return this.f&=-2,!0;var e=W;try{Dl(this),W=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return W=e,Pl(this),this.f&=-2,!0};pt.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}U.prototype.S.call(this,e)};pt.prototype.U=function(e){if(this.t!==void 0&&(U.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}};pt.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}};Object.defineProperty(pt.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var e=Ul(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function ft(e,t){return new pt(e,t)}function zl(e){var t=e.j;if(e.j=void 0,typeof t=="function"){Ye++;var n=W;W=void 0;try{t()}catch(r){throw e.x=void 0,e.f&=-2,e.f|=8,Qs(e),r}finally{W=n,Kr()}}}function Qs(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,zl(e)}function Uf(e){if(W!==this)throw new Error("Out-of-order effect");Pl(this),W=e,this.f&=-2;try{8&this.f&&Qs(this)}finally{Kr()}}function Tt(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,In&&In.push(this)}Tt.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t=="function"&&(this.j=t)}finally{e()}};Tt.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,zl(this),Dl(this),Ye++;var e=W;return W=this,Uf.bind(this,e)};Tt.prototype.N=function(){2&this.f||(this.f|=2,this.u=Nn,Nn=this)};Tt.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||Qs(this)};Tt.prototype.dispose=function(){this.d()};function Be(e,t){var n=new Tt(e,t);try{n.c()}catch(o){throw n.d(),o}var r=n.d.bind(n);return r[Symbol.dispose]=r,r}var jl,Ur,Jr,Df=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var Ql=[];Be(function(){jl=this.N})();function gt(e,t){Z[e]=t.bind(null,Z[e]||function(){})}function wn(e){if(Jr){var t=Jr;Jr=void 0,t()}Jr=e&&e.S()}function Hl(e){var t=this,n=e.data,r=zf(n);r.name="ReactiveDom",r.value=n;var o=Ft(function(){for(var i=t,l=t.__v;l=l.__;)if(l.__c){l.__c.__$f|=4;break}var u=ft(function(){var m=r.value.value;return m===0?0:m===!0?"":m||""}),d=ft(function(){return!Array.isArray(u.value)&&!Xs(u.value)}),p=Be(function(){if(this.N=$l,d.value){var m=u.value;i.__v&&i.__v.__e&&i.__v.__e.nodeType===3&&(i.__v.__e.data=m)}}),g=t.__$u.d;return t.__$u.d=function(){p(),g.call(this)},[d,u]},[]),s=o[0],a=o[1];return s.value?a.peek():a.value}Hl.displayName="ReactiveTextNode";Object.defineProperties(U.prototype,{constructor:{configurable:!0,value:Rl(N,null).constructor},type:{configurable:!0,value:Hl},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}});gt("__b",function(e,t){if(wn(),Ur=void 0,typeof t.type=="string"){var n,r=t.props;for(var o in r)if(o!=="children"){var s=r[o];s instanceof U&&(n||(t.__np=n={}),n[o]=s,r[o]=s.peek())}}e(t)});gt("__r",function(e,t){if(e(t),t.type!==N){wn();var n,r=t.__c;r&&(r.__$f&=-2,(n=r.__$u)===void 0&&(r.__$u=n=(function(o,s){var a;return Be(function(){a=this},{name:s}),a.c=o,a})((function(o){return function(){var s;Df&&((s=this.y)==null||s.call(this)),o.__$f|=1,o.setState({})}})(r),typeof t.type=="function"?t.type.displayName||t.type.name:""))),Ur=r,wn(n)}});gt("__e",function(e,t,n,r){wn(),Ur=void 0,e(t,n,r)});gt("diffed",function(e,t){wn(),Ur=void 0;var n;if(typeof t.type=="string"&&(n=t.__e)){var r=t.__np,o=t.props,s=n.U;if(s)for(var a in s){var i=s[a];i===void 0||r&&a in r||(i.d(),s[a]=void 0)}if(r){s||(s={},n.U=s);for(var l in r){var u=s[l],d=r[l];u===void 0?(u=Pf(n,l,d,o),s[l]=u):u.o(d,o)}}}e(t)});function Pf(e,t,n,r){var o=t in e&&e.ownerSVGElement===void 0,s=M(n);return{o:function(a,i){s.value=a,r=i},d:Be(function(){this.N=$l;var a=s.value.value;r[t]!==a&&(r[t]=a,o?e[t]=a:a!=null&&(a!==!1||t[4]==="-")?e.setAttribute(t,a):e.removeAttribute(t))})}}gt("unmount",function(e,t){if(typeof t.type=="string"){var n=t.__e;if(n){var r=n.U;if(r){n.U=void 0;for(var o in r){var s=r[o];s&&s.d()}}}var a=t.__np;if(a){var i=t.props;for(var l in a)i[l]=a[l]}t.__np=void 0}else{var u=t.__c;if(u){u.__$f|=8;var d=u.__$u;d&&(u.__$u=void 0,d.d());var p=u.__$m;if(p){u.__$m=void 0;for(var g;g=p.pop();)g[Symbol.dispose]&&g[Symbol.dispose]()}}}e(t)});gt("__k",function(e){return _e(e)});gt("__h",function(e,t,n,r){r<3&&(t.__$f|=2),e(t,n,r)});Bt.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,r=n&&n.s!==void 0;for(var o in t)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var s=2&this.__$f;if(!(r||s||4&this.__$f)||1&this.__$f)return!0}else if(!(r||4&this.__$f)||3&this.__$f)return!0;for(var a in e)if(a!=="__source"&&e[a]!==this.props[a])return!0;for(var i in this.props)if(!(i in e))return!0;return!1};function zf(e,t){return Ft(function(){return M(e,t)},[])}var jf=function(e){queueMicrotask(function(){queueMicrotask(e)})};function Qf(){Ke(function(){for(var e;e=Ql.shift();)jl.call(e)})}function $l(){Ql.push(this)===1&&(Z.requestAnimationFrame||jf)(Qf)}var Rn="cardrules.";function Or(e){try{return e(localStorage)}catch{return}}function Wt(e,t){return Or(n=>{let r=n.getItem(Rn+e);return r===null?void 0:t(JSON.parse(r))})}function Xt(e,t){return Or(r=>(r.setItem(Rn+e,JSON.stringify(t)),!0))??!1}function ql(e){Or(t=>t.removeItem(Rn+e))}function Hs(){return(Or(t=>Object.keys(t))??[]).filter(t=>t.startsWith(Rn)).map(t=>t.slice(Rn.length))}var $s={slow:1300,normal:600,fast:150,instant:0},Je={easy:1,normal:2e3,strong:2e4};function Hf(){let e=Wt("settings",n=>n)??{};return{language:String(e.language??navigator.language).startsWith("ja")?"ja":"en",pace:e.pace&&e.pace in $s?e.pace:"normal",strength:e.strength&&e.strength in Je?e.strength:"normal"}}var _=M(Hf());function Lt(e){_.value={..._.value,...e},Xt("settings",_.value)}function y(e,t){return _.value.language==="ja"?t:e}function k(e){return e?y(e.en,e.ja):""}function eu(e){return new Intl.ListFormat(y("en-GB","ja")).format(e)}function Kt(e){return e.normalize("NFKD").replace(/[\u0300-\u036f]/g,"").normalize("NFKC").toLowerCase().trim()}var $f=location.href;function Dr(e=""){return new URL(`./${e}`,$f).href}function tu(e){return`'${e.replaceAll("'","'\\''")}'`}function nu(e,t){let n=`curl -s ${tu(Dr(e.slice(1)))}`;return t===void 0?n:`${n} -d ${tu(t)}`}var qf=Symbol.for("pv"),eg=0;function c(e,t,n,r,o,s){t||(t={});var a,i,l=t;if("ref"in l&&typeof e!="function")for(i in l={},t)i=="ref"?a=t[i]:l[i]=t[i];var u={type:e,props:l,key:n,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:qf,__v:--eg,__i:-1,__u:0};return(o||s)&&(u.__source=o,u.__self=s),Z.vnode&&Z.vnode(u),u}var ru="cardrules.apiKey",Ue=ou(e=>e.getItem(ru))??"";function ou(e){try{return e(sessionStorage)}catch{return}}var su=e=>t=>(Ue&&t.header.set("authorization",`Bearer ${Ue}`),e(t));function au(e){return Ue?`${e} -H "Authorization: Bearer $CARDRULES_API_KEY"`:e}function iu({onKey:e}){function t(n){n.preventDefault(),n.stopPropagation();let r=new FormData(n.currentTarget).get("key");Ue=String(r).normalize("NFKC").trim(),Ue=Ue.replace(/[^!-~]/g,"?"),ou(o=>o.setItem(ru,Ue)),e()}return c("form",{class:"key-form",onSubmit:t,children:[c("label",{for:"key",children:y("This service needs an API key. It is kept until you close this tab.","このサービスにはAPIキーが必要です。キーはこのタブを閉じるまで保存されます。")}),c("input",{id:"key",name:"key",type:"password",autocomplete:"off",required:!0}),c("button",{type:"submit",class:"button primary",children:y("Use this key","このキーを使う")}),Ue&&c("p",{class:"notice failure",role:"alert",children:y("The service does not know that key.","そのキーは登録されていません。")})]})}var cu="en",qs=new Map;function Pr(e,t=qs){cu=e,qs=t}function I(e,t){return cu==="ja"?t:e}function Jt(e){return qs.get(e)}function Vn(e){return I(e===1?"1 card":`${e} cards`,`${e}枚`)}function lu(e){return new Intl.ListFormat(I("en-GB","ja")).format(e)}function zr(e=0){return I(Math.abs(e)===1?`${e} pt`:`${e} pts`,`${e}点`)}var jr=e=>e>0?`+${e}`:`${e}`;function O(e,t){return e+I(": ","：")+t}var tg={S:"M0-10C-3-5-9-2-9 2.6c0 4.8 6 5.6 8.2 1.8C-1 7-2 9-3.6 10h7.2C2 9 1 7 .8 4.4 3 8.2 9 7.4 9 2.6 9-2 3-5 0-10z",H:"M0 10C-3 5-9.5.5-9.5-4.4-9.5-10.5-1.5-11 0-5 1.5-11 9.5-10.5 9.5-4.4 9.5.5 3 5 0 10z",D:"M0-10.5Q3.4-4.6 8 0 3.4 4.6 0 10.5-3.4 4.6-8 0-3.4-4.6 0-10.5z",C:"M-2.6-1.6a4.6 4.6 0 1 1 5.2 0A4.6 4.6 0 1 1 .8 3.6Q1 8.4 3.6 10h-7.2Q-1 8.4-.8 3.6A4.6 4.6 0 1 1-2.6-1.6z"};function Oe({suit:e,x:t,y:n,size:r,upsideDown:o}){let s=(o?-r:r)/20;return c("path",{d:tg[e],transform:`translate(${t} ${n}) scale(${s})`})}function uu({rank:e,suit:t}){let n=c("g",{class:"figure",children:[e==="K"&&c("path",{class:"steel",d:"M70 22l2 4v30h-4V26zM65 54h10v2.5H65z"}),e==="J"&&c("path",{class:"steel",d:"M69 21l1.5 5 4-1v10l-4-2v30h-3V26z"}),c("path",{class:e==="K"?"steel":"gold",d:e==="Q"?"M41 31q-6 12-6 24h30q0-12-6-24z":"M41 31q-5 10-4 17h26q1-7-4-17z"}),c("path",{class:"robe",d:"M25 70V62q4-9 17-11h16q13 2 17 11v8z"}),c("path",{class:"lining",d:"M40 51l4 19h12l4-19z"}),c("path",{class:"gold",d:"M35 53l6-2 4 19h-5zM65 53l-6-2-4 19h5zM50 59l3 4-3 4-3-4z"}),c("path",{class:"skin",d:"M46 46v6q4 5 8 0v-6z"}),c("path",{class:"skin",d:"M42 31v9q1 9 8 10 7-1 8-10v-9z"}),e==="K"&&c("path",{class:"steel",d:"M42 41q3 4 8 2 5 2 8-2 0 12-8 16-8-4-8-16z"}),c("path",{class:"line",d:"M44.5 37.5h3M52.5 37.5h3M50 38.5v3h1M48 45.5q2 1 4 0"}),e==="K"&&c("path",{class:"gold",d:"M41 33l-3-13 7 6 5-8 5 8 7-6-3 13z"}),e==="Q"&&c("path",{class:"gold",d:"M41 33l-1-9 4 3 2-5 4-3 4 3 2 5 4-3-1 9q-9-4-18 0z"}),e==="Q"&&c("path",{class:"line",d:"M69 58q-2-8 0-15"}),e==="Q"&&c("path",{class:"robe",d:"M69 44q-6-2-4-9l3 2 1-4 2 4 3-2q1 7-5 9z"}),e==="J"&&c("path",{class:"lining",d:"M53 26q1-8 11-8-1 7-8 10z"}),e==="J"&&c("path",{class:"robe",d:"M41 33q-7-8 4-9 19-1 16 5l-2 4z"})]}),r=c(Oe,{suit:t,x:31.5,y:24,size:10});return c(N,{children:[c("rect",{class:"court-frame",x:"25",y:"15",width:"50",height:"110",rx:"2"}),n,r,c("g",{transform:"rotate(180 50 70)",children:[n,r]})]})}function du(){return c("g",{class:"figure",children:[c("path",{class:"lining",d:"M40 84l-13 18 15-5 10 15 10-15 15 5-13-18z"}),c("path",{class:"skin",d:"M38 62v10q2 16 14 17 12-1 14-17V62z"}),c("path",{class:"line",d:"M43 71q2-3 5 0M56 71q3-3 5 0M45 78q7 8 14 0"}),c("path",{class:"lining",d:"M44 62q-2-20 11-32-1 14 6 32z"}),c("path",{class:"robe",d:"M38 64q-2-14-12-9 5-21 26 7 21-28 28-7-12-5-14 9z"}),c("path",{class:"gold",d:"M37 61h30v5H37z"}),[[26,58],[80,58],[56,28]].map(([e,t])=>c("circle",{class:"gold",cx:e,cy:t,r:"3.5"},e))]})}var Cn={ALEXANDER:"M6 30 4 11l9 8 7-13 7 13 9-8-2 19zM7 35h26",DARIUS:"M9 30 6 9h6v6h5V6h6v9h5V9h6l-3 21zM9 35h22M20 21v3",CAVALRY:"M11 36c0-8 8-10 8-16l-9 4-4-5L17 8l1-5 5 4c10 3 11 17 9 29zM18 13v.5",SHIELD:"M20 4 6 9v11c0 8 6 14 14 17 8-3 14-9 14-17V9zM20 4v33M6 18h28",FOG:"M10 10h22M4 17h24M33 17h3M12 24h24M4 24h3M7 31h22",MUD:"M4 26q4-5 8 0t8 0 8 0 8 0M4 34q4-5 8 0t8 0 8 0 8 0M12 8l-2 8M22 4l-3 12M31 8l-2 8",SCOUT:"M2 20Q20 0 38 20 20 40 2 20zM20 14a6 6 0 1 0 .1 0z",REDEPLOY:"M5 13h29M27 6l7 7-7 7M35 28H6M13 21l-7 7 7 7",DESERTER:"M23 12V5H6v30h17v-7M15 20h21M30 14l6 6-6 6",TRAITOR:"M8 35V16a10 10 0 0 1 20 0v18M20 26l8 8 8-8"};var Zn={S:"♠",H:"♥",D:"♦",C:"♣"},ea=["A","2","3","4","5","6","7","8","9","10","J","Q","K"],ng={S:["spades","スペード"],H:["hearts","ハート"],D:["diamonds","ダイヤ"],C:["clubs","クラブ"]},rg={A:"ace",J:"jack",Q:"queen",K:"king"};function De(e){if(Fe(e)==="JK")return{kind:"joker",standsFor:e.split("=")[1]};if(/^[ROYGBP]\d+$/.test(e))return{kind:"troop",colour:e.charAt(0),value:e.slice(1)};let[t,n]=[e.slice(0,-1),e.slice(-1)];return ea.includes(t)&&n in Zn?{kind:"suited",rank:t,suit:n}:{kind:"other",name:e}}function Fe(e){return e.replace(/=.*/,"")}function ee(e){let t=De(e);switch(t.kind){case"suited":return t.rank+Zn[t.suit];case"joker":return I("Joker","ジョーカー")+(t.standsFor?`=${ee(t.standsFor)}`:"");default:return Jt(e)?.name??e}}function mu(e){return e==="JK"?ee(e):e}function Qr(e){return e.map(ee).join(" ")}function pe(e){let t=De(e);if(t.kind!=="suited")return ee(e);let[n,r]=ng[t.suit];return I(`${rg[t.rank]??t.rank} of ${n}`,`${r}の${t.rank}`)}function pu(e){return e.map(t=>Zn[t]).join("")}var ht=(...e)=>e.flatMap(t=>[[34.5,t],[65.5,t]]),yt=(...e)=>e.map(t=>[50,t]),og={2:yt(30,110),3:yt(30,70,110),4:ht(30,110),5:[...ht(30,110),...yt(70)],6:ht(30,70,110),7:[...ht(30,70,110),...yt(50)],8:[...ht(30,70,110),...yt(50,90)],9:[...ht(28,56,84,112),...yt(70)],10:[...ht(28,56,84,112),...yt(42,98)]};function fu({rank:e,suit:t}){let n=c(N,{children:[c("text",{class:"index",x:"13.5",y:"24",textLength:e==="10"?21:void 0,lengthAdjust:"spacingAndGlyphs",children:e}),c(Oe,{suit:t,x:13.5,y:37,size:16})]});return c("g",{class:`suit-${t}`,children:[c("g",{class:"ornate",children:[n,c("g",{transform:"rotate(180 50 70)",children:n}),e==="A"&&c(Oe,{suit:t,x:50,y:70,size:t==="S"?56:42}),"JQK".includes(e)&&c(uu,{rank:e,suit:t}),og[e]?.map(([r,o])=>c(Oe,{suit:t,x:r,y:o,size:Number(e)>6?18.5:22,upsideDown:o>70},`${r},${o}`))]}),c("g",{class:"plain",children:["AJQK".includes(e)&&c("rect",{class:"letter-tint",width:"100",height:"140",rx:"9"}),c("text",{class:"big-index",x:"7",y:"45",textLength:e==="10"?46:void 0,lengthAdjust:"spacingAndGlyphs",children:e}),c(Oe,{suit:t,x:e==="10"?76:74,y:28,size:32}),c("g",{class:"big-pip",children:c(Oe,{suit:t,x:42,y:94,size:62})})]})]})}var sg={R:"M0-10 10 8h-20z",O:"M0-9a9 9 0 1 0 .1 0z",Y:"M0-10l3 6.5 7 1-5 5 1.2 7L0 6l-6.2 3.5L-5 2.5l-5-5 7-1z",G:"M-8-8H8V8H-8z",B:"M0-10 10 0 0 10-10 0z",P:"M-3.5-9h7v5.5H9v7H3.5V9h-7V3.5H-9v-7h5.5z"};function se({card:e}){return c("span",{class:"card",role:"img","aria-label":pe(e),"data-card":e,children:c("svg",{viewBox:"0 0 100 140","aria-hidden":"true",children:c(ag,{face:De(e)})})})}function kn({tactic:e}){return c("span",{class:e?"card back tactic-back":"card back"})}function ag({face:e}){switch(e.kind){case"suited":return c(fu,{rank:e.rank,suit:e.suit});case"joker":return c(ig,{standsFor:e.standsFor});case"troop":return c(cg,{colour:e.colour,value:e.value});case"other":return c(lg,{name:e.name})}}function ig({standsFor:e}){return c("g",{class:"joker",children:[[..."JOKER"].map((t,n)=>c("text",{class:"joker-letter",x:"12",y:19+n*15,children:t},t)),c(du,{}),e&&c("g",{class:"stands-for",children:[c("rect",{x:"4",y:"108",width:"66",height:"28",rx:"7"}),c("text",{x:"37",y:"130",children:["=",ee(e)]})]})]})}function cg({colour:e,value:t}){let n=sg[e];return c("g",{class:`troop troop-${e}`,children:[c("rect",{class:"field",x:"4",y:"4",width:"92",height:"132",rx:"6"}),c("text",{class:"troop-value",x:"10",y:"38",children:t}),c("path",{d:n,transform:"translate(76 25) scale(1.25)"}),c("path",{class:"laurel",d:"M17 74q-9 16 0 32M83 74q9 16 0 32M36 126h28"}),c("circle",{cx:"50",cy:"90",r:"27"}),c("circle",{class:"rim",cx:"50",cy:"90",r:"22.5"}),c("path",{class:"field",d:n,transform:"translate(50 89.5) scale(1.4)"})]})}function lg({name:e}){let t=Object.hasOwn(Cn,e)?Cn[e]:void 0,{mark:n=t?"":e,color:r}=Jt(e)??{},o=n.replace(/[^ -~]/g,"xx").length,s={textLength:o>6?86:void 0,lengthAdjust:"spacingAndGlyphs"};return t?c("g",{class:"tactic",children:[c("rect",{class:"field",x:"4",y:"4",width:"92",height:"132",rx:"6"}),c("g",{class:"titled",children:[c("text",{x:"50",y:"32",...s,children:n}),c("path",{d:t,transform:"translate(16 52) scale(1.7)"})]}),c("path",{class:"untitled",d:t,transform:"translate(21 6) scale(1.45)"})]}):c("g",{class:"own-card",fill:r||void 0,children:[c("text",{x:"7",y:o>2?28:42,"font-size":o>2?24:44,...s,children:n}),c("path",{d:"M50 62 76 92 50 122 24 92z"})]})}var ug={battleLine:["9H","10H","JH"],battleLineTactics:["R8","B9","CAVALRY"],sevenBridge:["7C","7D","7S"],daifugo:["2S","KH","JK"],yubokumin:["QS","5D","KS"]},dg={sevenBridge:3,daifugo:4};function gu({jsonName:e}){return ug[e]??["AC","AH","AS"]}function hu({jsonName:e,minPlayers:t}){return dg[e]??t}function Hr({class:e}){let t=_.value.language==="ja"?"en":"ja";return c("button",{type:"button",class:e,lang:t,onClick:()=>Lt({language:t}),children:y("日本語","English")})}var Pe=class extends Error{constructor(n,r){super(n);this.en=n;this.ja=r}en;ja},mg=[x.InvalidArgument,x.FailedPrecondition];function Me(e){return e instanceof Pe?!1:!(be(e)&&mg.includes(w.from(e).code))}function $r(e){if(e instanceof Pe)return y(e.en,e.ja);let{code:t,rawMessage:n}=w.from(e);return Me(e)?t===x.Unavailable||t===x.DeadlineExceeded?y("The referee cannot be reached. Nothing is lost.","審判に接続できません。ここまでの内容は失われていません。"):y("The referee could not answer. Nothing is lost.","審判が応答できませんでした。ここまでの内容は失われていません。"):n}function ze({task:e}){let t=e.failure.value;return!t&&!e.slow.value?null:be(t?.error)?.rule==="API_KEY_REQUIRED"?c(iu,{onKey:()=>e.retry()}):c("p",{class:t?"notice failure":"notice waiting",role:"alert",children:[c("span",{children:t?$r(t.error):y("Waiting for the referee…","審判を待っています…")}),(!t||Me(t.error))&&c("button",{type:"button",class:"button small",onClick:()=>e.retry(),children:y("Try again","再試行")})]})}function qr(){return crypto.getRandomValues(new BigUint64Array(1))[0]??0n}function ta({mode:e},t){return e!=="computer"||t===0}function eo(e,t){return e!=="computer"?y(`Player ${t+1}`,`プレイヤー${t+1}`):t===0?y("Guest","あなた"):y(`Bot ${t}`,`CPU${t}`)}function na({mode:e,names:t},n){return t[n]||eo(e,n)}function Ae(e){return{explain:!0,playerNames:e.names.map((n,r)=>na(e,r)),language:_.value.language}}function Gn(e){return{...Ae(e),withScene:!0}}function to({playersToAct:e},t){return e.find(n=>n===t)??e[0]}var Yn="cardEffects";function ae(e){return[...e.options,...e.extraOptions]}function _n(e){return e[Yn]??[]}function Bn(e,{effect:t}){return e.cardEffects?.effects.find(({id:n})=>n===t)}function ro(e){return Array.isArray(e)?e.length>0:!!e}function ra(e,t){return JSON.stringify(e)===JSON.stringify(t)}function oa(e,t=!1){let n=(t&&e.sealedDefault||e.default)?.kind;return n?.case==="listValue"?n.value.values.map(r=>Number(r.kind.value)):n?.value}function sa(e){return Object.assign({},...Object.values(e?ye(bn,e):{}))}function Ut(e,t="",n=!1){let r=ae(e).map(o=>[o.jsonName,oa(o,n)]);return{...Object.fromEntries(r),...e.cardEffects&&{[Yn]:[]},...sa(e.presets.find(({id:o})=>o===t)?.rules)}}function oo(e,t){let n=([r,o])=>r in e&&!ra(o,e[r]);return Object.fromEntries(Object.entries(t).filter(n))}function yu(e,t,n){let r={};for(let[o,s]of Object.entries(oo(Ut(e,t),n))){let i=e.extraOptions.some(({jsonName:l})=>l===o)?"extra":e.jsonName;r[i]={...r[i],[o]:s}}if(Object.keys(r).length!==0)return me(bn,{[e.jsonName]:{},...r})}function aa(e,t,n,r){let o={...t,[n.jsonName]:r};for(let s of ae(e))ro(r)?n.needs.includes(s.name)?o=no(e,o,s,!0):(n.excludes.includes(s.name)||s.excludes.includes(n.name))&&(o=no(e,o,s,!1)):s.needs.includes(n.name)&&(o=no(e,o,s,!1));return o}function bu(e,t,n,r){let o=Bn(e,r)?.needs??[],s=_n(t).toSpliced(n,1,r);return ae(e).filter(({name:a})=>o.includes(a)).reduce((a,i)=>no(e,a,i,!0),{...t,[Yn]:s})}function no(e,t,n,r){let o=t[n.jsonName];return ro(o)===r?t:aa(e,t,n,typeof o=="number"?Number(r):r)}var pg="basic";function Fn(e){return{mode:"computer",players:hu(e),names:[],preset:pg,edits:{},seed:""}}function Au(e){let t=Fn(e);return Wt(`setup.${e.id}`,({values:r={},...o})=>{if(!e.presets.some(({id:a})=>a===o.preset))return;let s={[o.preset]:oo(Ut(e,o.preset),r)};return{...t,...o,edits:{...s,...o.edits}}})??t}function ia(e,t){Xt(`setup.${e.id}`,t)}function vu(e,{preset:t,mode:n}){return Ut(e,t,n==="passAndPlay")}function ca(e,t){return{...vu(e,t),...t.edits[t.preset]}}function Eu(e,t,n){return{...t.edits,[t.preset]:oo(vu(e,t),n)}}function Su({presets:e},t){let n=o=>o===t.preset||Object.keys(t.edits[o]??{}).length>0,r=e.flatMap(o=>[...e.filter(({id:s})=>s===o.replacedBy),...!o.replacedBy||n(o.id)?[o]:[]]);return[...new Set(r)]}function la(e,{preset:t}){return e.presets.find(({id:n})=>n===t)?.players}function so(e,t){let{mode:n,preset:r,seed:o}=t,s=la(e,t)??t.players,a=G(Xe,{version:1,game:e.id,players:s,preset:r,rules:yu(e,r,ca(e,t)),seed:o?BigInt(o):qr()}),i=l=>n==="computer"&&l>0?"":(t.names[l]??"").trim();return{record:a,mode:n,names:Array.from({length:s},(l,u)=>i(u))}}function Ie({label:e,value:t,choices:n,onChange:r}){let o=Mt();return c("fieldset",{class:"segments",children:[c("legend",{children:e}),n.map(([s,a])=>c("label",{children:[c("input",{type:"radio",name:o,checked:s===t,onChange:()=>r(s)}),a]},a))]})}function da(e){let t=/card_?effects\[(\d+)\]/i.exec(e?.details.field??"")?.[1];return t===void 0?void 0:Number(t)}function xu({info:e,offer:t,values:n,refusal:r,onChange:o}){let s=P(null),a=_n(n),i=a.length>=t.maxEntries,l=(p,g)=>o(bu(e,n,p,g));function u(){let g={rank:`${t.ranks.find(m=>!a.some(h=>h.rank===m))??t.ranks[0]}`,effect:`${t.effects[0]?.id}`};i||l(a.length,g)}function d(p){o({...n,[Yn]:a.toSpliced(p,1)}),s.current?.focus({preventScroll:!0})}return c("section",{class:"card-effects",children:[c("h3",{children:k(t.names)}),c("p",{children:k(t.meaning)}),a.map((p,g)=>c(fg,{info:e,offer:t,entry:p,place:g,refusal:da(r)===g?r:void 0,onChange:m=>l(g,{...p,...m}),onRemove:()=>d(g)},g)),c("button",{ref:s,type:"button",class:"button","aria-disabled":i,onClick:u,children:i?y(`${t.maxEntries} is the most`,`追加できるのは${t.maxEntries}個までです`):y("Add a rule","ルールを追加")})]})}function fg({info:e,offer:t,entry:n,place:r,refusal:o,onChange:s,onRemove:a}){let i=P(null),l=Mt(),u=o!==void 0;J(()=>{u&&i.current?.scrollIntoView({block:"center"})},[u]);let d=Array.from({length:t.maxCount+1},(h,A)=>A),p=Bn(e,n),g=k(p?.names),m=n.name?.trim()||y(`${n.rank} ${g.toLowerCase()}`,n.rank+g);return c("fieldset",{ref:i,class:"entry","aria-label":y(`Rule ${r+1}`,`ルール${r+1}`),"aria-describedby":o&&l,children:[c(ua,{label:y("Rank","数字"),value:n.rank,choices:t.ranks.map(h=>[h,h]),onChange:h=>s({rank:h})}),c(ua,{label:y("Played as","出し方"),value:`${n.count??0}`,choices:d.map(h=>[`${h}`,hg(h)]),onChange:h=>s({count:Number(h)})}),c(ua,{label:y("Effect","効果"),value:n.effect,choices:t.effects.map(({id:h,names:A})=>[h,k(A)]),onChange:h=>s({effect:h})}),c("label",{class:"entry-name",children:[y("Name","名前"),c("input",{autocomplete:"off",maxLength:t.maxNameLength,placeholder:m,value:n.name??"",onInput:h=>s({name:h.currentTarget.value})})]}),c("button",{type:"button",class:"button small","aria-label":y(`Remove ${m}`,`${m}を削除`),onClick:h=>h.detail<2&&a(),children:y("Remove","削除")}),c("p",{children:k(p?.meaning)}),o&&c("p",{id:l,class:"notice refusal",role:"alert",children:y("Refused: ","使えません：")+gg(e,o)})]})}function gg(e,{message:t,details:n}){return t.replace(`${n.field}: `,"").replace(/(?<=option )\w+/,r=>{let o=k(ae(e).find(s=>s.name===r)?.names);return o?y(`“${o}”`,`「${o}」`):r})}function hg(e){return e===0?y("Any play","何枚でも"):e===1?y("Single","1枚"):y(`Set of ${e}`,`${e}枚組`)}function ua({label:e,value:t,choices:n,onChange:r}){return c("label",{children:[e,c("select",{value:t,onChange:o=>r(o.currentTarget.value),children:n.map(([o,s])=>c("option",{value:o,children:s},o))})]})}function Iu({info:e,rules:t,facts:n}){let r={...Ut(e),...sa(t)},o=n?.game.case==="daifugo"?n.game.value.ownRules:[],s=[...ma(e,r),...o.map(({name:a,text:i})=>({title:a,meaning:i}))];return s.length===0?null:c("section",{class:"in-force",children:[c("h2",{children:y("At this table","この対局のルール")}),c("dl",{children:s.map(({title:a,meaning:i})=>c("div",{children:[c("dt",{children:a}),c("dd",{children:i})]},a+i))})]})}function ma(e,t){return ae(e).filter(n=>!ra(t[n.jsonName],oa(n))).filter(n=>pa(n,e,t).length===0).map(({names:n,jsonName:r,meaning:o,group:s})=>({title:k(n)+yg(t[r]),meaning:k(o),group:s}))}function pa({idleWithout:e},t,n){let r=[...ae(t).flatMap(({name:o,jsonName:s})=>ro(n[s])?o:[]),..._n(n).map(o=>Bn(t,o)?.actsAs)];return e.filter(o=>!r.includes(o))}function yg(e){if(e===!0)return"";let t=typeof e=="string"?ee(e):[e].flat().join(" ");return y(": ","：")+(e===!1?y("off","なし"):t)}var bg=-96;function Nu(e=""){return Kt(e).replace(/[\s\p{P}]/gu,"").replace(/[ァ-ヶ]/g,t=>String.fromCharCode(t.charCodeAt(0)+bg))}function wu(e,t,n){let r=n.split(/\s+/).map(Nu);return t.filter(({name:o,names:s,aliases:a,meaning:i,group:l})=>{let u=e.optionGroups.find(({id:g})=>g===l)?.names,d=`${k(i)} ${k(u)}`.split(" "),p=[o,s?.en,s?.ja,...a,...d].map(Nu);return r.every(g=>p.some(m=>m.includes(g)))})}var Ag=12;function Ru({info:e,values:t,refusal:n,onChange:r}){let[o,s]=F(""),a=ae(e),i=wu(e,a,o),l=ma(e,t),u=a.length>=Ag,d=P(null);return J(()=>{for(let p of d.current?.querySelectorAll("details")??[])p.open=!u||o.trim()!==""},[u,o]),c(N,{children:[c("div",{class:"options-head",children:[c("h3",{children:y("Options","オプション")}),u&&c("input",{type:"search",value:o,"aria-label":y("Find a rule","ルールを検索"),placeholder:y("Find a rule","ルールを検索"),onInput:p=>s(p.currentTarget.value),onKeyDown:p=>p.key==="Enter"&&p.preventDefault()})]}),c("div",{ref:d,class:"groups",children:e.optionGroups.map(({id:p,names:g})=>c("details",{class:"group",children:[c("summary",{children:[k(g)," ",c("small",{children:l.flatMap(({group:m,title:h})=>m===p?h:[]).join(" · ")})]}),c("div",{class:"options",children:a.filter(({group:m})=>m===p).map(m=>c(vg,{info:e,option:m,isFound:i.includes(m),lacks:pa(m,e,t),value:t[m.jsonName],onChange:h=>r(aa(e,t,m,h))},m.name))})]},p))}),u&&i.length===0&&c("p",{children:y("No rule matches.","該当するルールはありません。")}),e.cardEffects&&c(xu,{offer:e.cardEffects,info:e,values:t,refusal:n,onChange:r})]})}function vg({info:e,isFound:t,lacks:n,...r}){let{names:o,meaning:s,needs:a,excludes:i}=r.option,l=Mt(),u=(d,p,g)=>{let m=ae(e).filter(({name:A})=>d.includes(A)),h=eu(m.map(A=>k(A.names)));return h&&c("em",{children:y(`${p}: ${h}`,`${g}：${h}`)})};return c("div",{class:t?"option":"option missed",children:[c("label",{for:l,children:k(o)}),c(Eg,{...r,id:l}),c("p",{id:`${l}-meaning`,children:[k(s),u(a,"Needs","必要"),u(i,"Not with","併用不可"),u(n,"Does nothing without","次がないと効果なし")]})]})}function Eg({option:e,value:t,onChange:n,id:r}){let o={id:r,name:e.name,"aria-describedby":`${r}-meaning`};switch(e.type){case _t.SWITCH:return c("input",{...o,type:"checkbox",checked:t===!0,onChange:s=>n(s.currentTarget.checked)});case _t.CARD:return c("select",{...o,value:`${t}`,onChange:s=>n(s.currentTarget.value),children:ea.flatMap(s=>Object.keys(Zn).map(a=>s+a)).map(s=>c("option",{value:s,children:ee(s)},s))});default:return c(Sg,{...o,option:e,value:t,onChange:n})}}function Sg({option:e,value:t,onChange:n,...r}){let[o,s]=F(),{min:a=0,max:i=2**31-1}=e,l=e.type===_t.NUMBERS;function u(d){let p=Kt(d.value).split(/[\s,、・]+/).filter(Boolean).map(Number),g=(l||p.length===1)&&p.every(h=>Number.isInteger(h)&&h>=a&&h<=i),m=y(`Use whole numbers from ${a} to ${i}.`,`${a}〜${i}の整数を入力してください。`);d.setCustomValidity(g?"":m),s(d.value),g&&n(l?p:p[0])}return c("input",{...r,type:"text",class:l?"numbers":"number",inputMode:l?"text":"numeric",autocomplete:"off",value:o??[t].flat().join(" "),onInput:d=>u(d.currentTarget),onInvalid:({currentTarget:d})=>d.closest("details")?.setAttribute("open",""),onBlur:d=>d.currentTarget.validity.valid&&s(void 0)})}var xg=12;function Vu({info:e,task:t,onStart:n,onClose:r}){let o=P(null);J(()=>o.current?.showModal(),[]);let[s]=F(()=>Au(e)),[a,i]=F(s),[l,u]=F(0),d=la(e,a),p=d??a.players,g=Array.from({length:e.maxPlayers+1},(S,R)=>R).filter(S=>d?S===d:S>=e.minPlayers),m=e.presets.find(({id:S})=>S===a.preset),h=be(t.failure.value?.error);function A(S){t.cancel(),i({...a,...S})}function b(){A(Fn(e)),u(l+1)}function v(S){S.preventDefault(),ia(e,a),n(so(e,a))}function E(){ia(e,s),r()}return c("dialog",{ref:o,class:"setup","aria-labelledby":"setup-title",onClose:E,children:c("form",{onSubmit:v,children:[c("div",{class:"setup-body",children:[c("h2",{id:"setup-title",children:k(e.names)}),c("p",{children:k(e.description)}),c("div",{class:"setup-choices",children:[c(Ie,{label:y("Opponents","対戦相手"),value:a.mode,onChange:S=>A({mode:S}),choices:[["computer",y("The computer","CPU")],["passAndPlay",y("Pass and play","1台で交代")]]}),c(Ie,{label:y("Players","人数"),value:p,onChange:S=>A({players:S}),choices:g.map(S=>[S,`${S}`])}),c(Ig,{draft:a,people:a.mode==="computer"?1:p,change:A}),c(Ie,{label:y("Preset","プリセット"),value:a.preset,onChange:S=>A({preset:S}),choices:Su(e,s).map(({id:S,names:R})=>[S,k(R)])})]}),m?.description&&c("p",{children:k(m.description)}),c(Ru,{info:e,values:ca(e,a),refusal:h,onChange:S=>A({edits:Eu(e,a,S)})},a.preset),c(Ng,{draft:a,change:A})]},l),c("div",{class:"setup-foot",children:[da(h)===void 0&&c(ze,{task:t}),c("button",{type:"button",class:"button reset",onClick:b,children:y("Reset","リセット")}),c("button",{type:"button",class:"button",onClick:()=>o.current?.close(),children:y("Cancel","キャンセル")}),c("button",{type:"submit",class:"button primary",children:y("Start","開始")})]})]})})}function Ig({draft:e,people:t,change:n}){let r=Array.from({length:Math.max(t,e.names.length)},(o,s)=>e.names[s]??"");return c("fieldset",{class:"segments names",children:[c("legend",{children:t===1?y("Your name","名前"):y("Names","名前")}),r.slice(0,t).map((o,s)=>c("input",{name:`name${s}`,autocomplete:"off",maxLength:xg,"aria-label":eo(e.mode,s),placeholder:eo(e.mode,s),value:o,onInput:a=>n({names:r.with(s,a.currentTarget.value)})},s))]})}function Ng({draft:e,change:t}){let[n,r]=F(e.seed);function o(s){let a=Kt(s.value),i=/^\d*$/.test(a)&&BigInt(a)<2n**64n,l=y("Use a whole number below 2⁶⁴.","2⁶⁴未満の整数を入力してください。");s.setCustomValidity(i?"":l),r(s.value),i&&t({seed:a})}return c("div",{class:"options",children:c("div",{class:"option",children:[c("label",{for:"seed",children:y("Seed","シード")}),c("input",{id:"seed",class:"numbers",inputMode:"numeric",autocomplete:"off",placeholder:y("random","ランダム"),value:n,onInput:s=>o(s.currentTarget)}),c("p",{children:y("The same seed gives the same deal.","同じシードなら同じ配札になります。")})]})})}var fa=500;function Ne({onPress:e,children:t,class:n="button primary"}){let[r,o]=F(!1),[s,a]=F(0);return J(()=>{let i=setTimeout(()=>o(!0),fa);return()=>clearTimeout(i)},[s]),c("button",{type:"button",class:`${n} guarded`,"aria-disabled":!r,onKeyDown:i=>i.repeat&&i.key==="Enter"&&i.preventDefault(),onClick:()=>r?e():a(s+1),children:t})}var Ot="match.",wg=20;function Mn(e){let t=crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36);return{...e,id:t,seen:0,marks:[],finished:!1,savedAt:0}}var ao=class{isSaved=M(!0);isOvertaken=M(!1);id;known;constructor({id:t,record:n}){this.id=t,this.known=n.moves.join()}look(){let t=Tn(this.id);t&&t.record.moves.join()!==this.known&&(this.isOvertaken.value=!0)}keep(t){this.look(),!this.isOvertaken.value&&(this.isSaved.value=Rg(t),this.isSaved.value&&(this.known=t.record.moves.join()))}};function Rg(e){!Hs().includes(Ot+e.id)&&Vg();let n=ye(Xe,e.record);return Xt(Ot+e.id,{...e,record:n,savedAt:Date.now()})}function Tn(e){return Wt(Ot+e,t=>({...t,marks:t.marks??[],names:t.names.map(String),record:me(Xe,t.record)}))}function io(){return Hs().flatMap(e=>e.startsWith(Ot)&&Tn(e.slice(Ot.length))||[]).sort((e,t)=>t.savedAt-e.savedAt)}function ga(e){ql(Ot+e)}function Vg(){let e=({finished:n,mode:r,record:o})=>+(!n&&r!=="review"&&o.moves.length>0),t=io().sort((n,r)=>e(r)-e(n));for(let{id:n}of t.slice(wg-1))ga(n)}function Cu({games:e,onResume:t,onFile:n}){let[r,o]=F(io),s=({record:u})=>k(e.find(({id:d})=>d===u.game)?.names)||u.game,a=r.find(({finished:u,mode:d})=>!u&&d!=="review");function i({id:u}){ga(u),o(io())}function l(u){let d=u.files?.[0];d&&n(d),u.value=""}return c("div",{class:"shelf",children:[a&&c("button",{type:"button",class:"button primary",onClick:()=>t(a),children:y(`Return to ${s(a)}`,`${s(a)}に戻る`)}),c("label",{class:"button",children:[y("Open a record","棋譜を開く"),c("input",{type:"file",class:"spoken",onChange:u=>l(u.currentTarget)})]}),r.length>0&&c("details",{children:[c("summary",{children:y(`Saved games (${r.length})`,`保存した対局（${r.length}）`)}),c("ul",{children:r.map(u=>c("li",{children:[c("button",{type:"button",onClick:()=>t(u),children:[c("b",{children:s(u)})," ",c("small",{children:Cg(u)})]}),c(Ne,{class:"button small",onPress:()=>i(u),children:y("Delete","削除")})]},u.id))},r.length)]})]})}function Cg({mode:e,finished:t,record:n,savedAt:r}){let o=t?y("finished","終了"):y("in progress","対局中"),s={dateStyle:"medium",timeStyle:"short"};return[e==="review"?y("record","棋譜"):o,y(`move ${n.moves.length}`,`${n.moves.length}手`),new Date(r).toLocaleString(_.value.language,s)].join(" · ")}function Zu({games:e,task:t,loading:n,onStart:r,onResume:o,onFile:s}){let[a,i]=F(),l=d=>{t.cancel(),i(d)},u=n&&e.length===0&&!t.failure.value;return c(N,{children:[c("header",{class:"masthead",children:[c("a",{class:"brand",href:"./#games",children:[c("img",{src:"icon.svg",alt:"",width:"26",height:"26"}),"cardrules"]}),!n&&c("a",{href:"docs",children:"API"}),c(Hr,{})]}),c("main",{class:"lobby",children:[c("h1",{children:y("The referee for card games","カードゲームの審判")}),c("p",{class:"lead",children:y("This table knows no rules. Each deal, legal move and explanation comes from the API that your own app can call.","このテーブルはルールを持ちません。配札も、合法手も、その説明も、あなたのアプリから呼べる同じAPIが答えます。")}),n,!u&&!a&&c(ze,{task:t}),e.length>0&&c(Cu,{games:e,onResume:o,onFile:s}),c("ul",{class:"tiles",children:e.map(d=>c(Zg,{info:d,onPlay:()=>r(so(d,Fn(d))),onSetUp:()=>l(d)},d.id))}),a&&c(Vu,{info:a,task:t,onStart:r,onClose:()=>l()})]})]})}function Zg({info:e,onPlay:t,onSetUp:n}){let r=k(e.names),o=[...new Set([e.minPlayers,e.maxPlayers])].join(y("–","〜"));return c("li",{class:"tile","data-game":e.id,children:[c("div",{class:"cover","aria-hidden":"true",children:gu(e).map(s=>c(se,{card:s},s))}),c("h2",{children:r}),c("p",{class:"facts",children:y(`${o} players · ${ae(e).length} options`,`${o}人・オプション${ae(e).length}種`)}),c("p",{class:"about",children:k(e.description)}),c("div",{class:"tile-buttons",children:[c("button",{type:"button",class:"button primary","aria-label":y(`Play ${r}`,`${r}を遊ぶ`),onClick:t,children:y("Play","遊ぶ")}),c("button",{type:"button",class:"button","aria-label":y(`Set up ${r}`,`${r}の設定`),onClick:n,children:y("Set up","設定")})]})]})}var X;function ku(e){X=e}function Dt(e){return t=>{if(t.game.case!==e)throw new Error(`Expected ${e}, not ${t.game.case}`);return t.game.value}}function ie({game:e}){let[t="",n]=e.case==="custom"?Object.entries(e.value)[0]??[]:[e.value?.kind.case,e.value?.kind.value];return{...n,kind:t}}function co(e){let{card:t,cards:n=[]}=ie(e);return n.length>0||t===void 0?n:[t]}var $=e=>ie(e).kind==="dealEnded";var kg=new Set(["asked","windowOpened","cardDrawn","cardPlaced","cardPlayed","cardsPlayed","dealt","discarded","passed","playBegan","played","trickCleared"]),Gg=new Set(["dealEnded","gameEnded"]),bt=e=>!kg.has(ie(e).kind);function Yu({earlier:e,events:t,view:n}){let r=t.some(Gu)?void 0:e.findLast(Gu),o=[...e.filter(s=>bt(s)||s===r),...t];return[...o.slice(o.findLastIndex($)+1),...n.readerOnly?.events??[]].filter(s=>s.text&&!Gg.has(ie(s).kind))}function _u({earlier:e,events:t}){let n=t.findLastIndex($),r=n<0?t:t.slice(0,n);return r.length>0?r.slice(r.findLastIndex($)+1):e.slice(-1)}function Gu(e){return ie(e).kind!=="cardDrawn"}function Bu(e,t,n=1/0){let r=[];for(let u of t.motions.filter(({event:d})=>d<=n)){let d=r.at(-1);d?.[0]?.event===u.event&&!ha(d,u)?d.push(u):r.push([u])}let o=new Set(e.map(({id:u})=>u)),s=t.piles.filter(({id:u})=>!o.has(u)).map(Wu),a=[...e,...s],i=r.map(u=>(a=u.reduce(Yg,a),{motions:u,piles:a})),l=i.at(-1);return l&&n===1/0&&(l.piles=t.piles),i}function ha(e,{from:t,to:n}){return t!==n&&e.some(r=>r.to===t&&r.from!==t)}function Fu(e,t){let n=[e,...t.map(({piles:r})=>r)].flat().filter(({owner:r,layout:o,cards:s})=>r===void 0&&o==="row"&&s[0]);return[...new Map(n.map(r=>[r.id,r])).values()]}function Mu(e,t){return e.map(n=>{let r=t.piles.find(({id:o})=>o===n.id);return n.layout!=="hand"||r?.hidden===0&&r.cards.length>0?n:{...Wu(n),hidden:n.hidden+n.cards.length}})}function lo(e,{motions:t,dealResult:n}){return e.received.length>0||n?e.received:t.flatMap(({to:r,cards:o})=>r===e.id?o:[])}function Tu(e){return G(dl,{id:e})}function Wu(e){return{...e,cards:[],hidden:0,playedBy:[],received:[],note:void 0}}function Yg(e,t){let n=e.find(({id:r})=>r===t.from)?.owner;return e.map(r=>{let[o,s]=[r.id===t.from,r.id===t.to];if(o&&s&&r.layout==="cell")return{...r,faceDown:!r.faceDown};let a=o?_g(r,t):r;return s?Bg(a,t,o?void 0:n):a})}function _g(e,t){let{cards:n,playedBy:r,hidden:o}=e;for(let s of t.cards){let a=n.map(Fe).indexOf(Fe(s));a<0?o--:[n,r]=[n.toSpliced(a,1),r.toSpliced(a,1)]}return{...e,cards:n,playedBy:r,hidden:Math.max(0,o-t.hidden)}}function Bg(e,t,n){let r=t.conceals?[]:t.cards,o=n!==void 0&&e.owner===void 0&&e.playedBy.length===e.cards.length;return{...e,cards:[...e.cards,...r],hidden:e.hidden+t.hidden+t.cards.length-r.length,playedBy:o?[...e.playedBy,...r.map(()=>n)]:[]}}async function Pt(e,t,n,r){let{state:o,status:s,spectatorView:a}=t;if(e.mode==="passAndPlay"){let g=to(s,n);if(g===void 0)return Wn(t,void 0,n??0);let m=we(a).piles.some(({owner:h,hidden:A})=>h!==void 0&&A>0);return Wn(t,g===n||!m?g:void 0,g)}let i=Wn(t,e.mode==="review"?void 0:0,0);if(e.mode==="computer"&&!s.finished)return i;let l={state:o,player:i.reader,revealAll:!0,...Gn(e)},u=(await X.getView(l,{signal:r})).position,{motions:d,dealResult:p}=we(i.view);return{...i,view:Xn(u,{motions:d,dealResult:p})}}function Wn(e,t,n){let r=e.views.find(({player:s})=>s===t),o=r?.position??e.spectatorView;return{...e,seat:n,reader:t,view:o,legal:r?.legalMoves??[]}}function we(e){return e?.scene}function Xn(e,t){return{...e,scene:{...we(e),...t}}}var Xu=e=>t=>t.id===`hands.${e}`;function Lu(e,{views:t,steps:n}){let[r,o]=[n.at(-2)?.player,n.at(-1)?.player];return t.map(({player:s,position:a})=>{let{piles:i,motions:l,dealResult:u}=we(a),d=i.find(Xu(s)),p=r===s&&l.length>0&&l.every(({to:m})=>m===d.id),g=u||s===o&&!p?[]:e[s]??[];return[...new Set([...g,...lo(d,we(a))])]})}function Ku(e,t,n){let r=we(e).piles.map(o=>Xu(t)(o)?{...o,received:[...new Set([...o.received,...n[t??0]??[]])]}:o);return Xn(e,{piles:r})}var Fg=300;async function Ju(e,t){let{game:n,players:r,preset:o,rules:s,seed:a}=e.record,i={game:n,players:r,preset:o,rules:s,seed:a,...Ae(e)},{state:l,status:u,events:d}=await X.newGame(i,{signal:t}),p={steps:[{events:d}],openingScores:u?.scores??[]};return Ou(e,{state:l,moves:[],...p,language:i.language},t)}async function uo(e,t,n){let r=Ae(e),o=Aa(e,t),s=h=>X.replay({record:o,moveCount:h,withSteps:!h,...r},{signal:n}),[a,{state:i,steps:l}]=await Promise.all([s(0),s()]),u={state:i,moves:t.slice(0,l.length),steps:[{events:a.events},...l],openingScores:a.status?.scores??[],language:r.language},d=await Ou(e,u,n),p=l.at(-1);if(!p?.events.some($))return d;let g=await s(l.length-1),m=await Du(e,g.state,p.player,p.notation,n);return{...d,views:m.views,spectatorView:m.spectatorView}}async function Uu(e,t,n,r,o){let s=await Du(e,t.state,n,r,o);return{...t,state:s.state,status:s.status,views:s.views,spectatorView:s.spectatorView,moves:[...t.moves,s.recordEntry],steps:[...t.steps,{player:n,events:s.events}]}}async function ya(e,{state:t,status:n,steps:r},o,s,a){let i={state:t,player:o,budget:s,seed:BigInt(n.revision),...Ae(e)},l=ba(r);return(await X.suggestMove({...i,history:l},{signal:a})).move}function ba(e){let t=e.slice(-Fg).flatMap(n=>n.events);return t.slice(t.findLastIndex($)+1).filter(({game:n})=>n.case==="daifugo").map(n=>({...n,text:void 0}))}function Aa({record:e},t){let n=t.some(r=>/^\d+:/.test(r));return{...e,version:Math.max(e.version,n?2:1),moves:t}}function mo({steps:e}){return e.at(-1)?.events??[]}async function Ou(e,t,n){let r={state:t.state,withViews:!0,...Gn(e)},{status:o,rules:s,views:a,spectatorView:i}=await X.getView(r,{signal:n});return{...t,status:o,rules:s,views:a,spectatorView:i}}function Du(e,t,n,r,o){let s={state:t,player:n,withViews:!0,...Gn(e)};return r==="resign"?X.resign(s,{signal:o}):r==="timeout"?X.timeOut(s,{signal:o}):X.applyMove({...s,move:{notation:r}},{signal:o})}var Mg=2500,je=class{busy=M(!1);slow=M(!1);failure=M(void 0);retry=()=>{};controller;timer;run(t,n,r=0){this.controller?.abort(),this.controller=new AbortController;let{signal:o}=this.controller;this.retry=()=>this.run(t,n),this.enter(!0),this.timer=setTimeout(()=>{this.slow.value=!0},r+Mg),t(o).then(s=>{o.aborted||Ke(()=>{this.enter(!1),n(s)})},s=>o.aborted||this.enter(!1,{error:s}))}cancel(){this.controller?.abort(),this.enter(!1)}enter(t,n){clearTimeout(this.timer),Ke(()=>{this.busy.value=t,this.slow.value=!1,this.failure.value=n})}};function Pu(e){return new Promise(t=>setTimeout(t,e))}var Tg=12,Ln=class{constructor(t,n,r){this.info=t;this.setup=n;this.keeper=new ao(n),this.snapshot=M(r),this.offered=M(r.legal),this.marks=M(n.marks),this.seen=M(n.seen)}info;setup;snapshot;task=new je;keeper;offered;refusal=M(void 0);hinted=M(void 0);illegal=M(void 0);undone=M([]);marks;seen;asked=M(void 0);cardsAtRest=Promise.resolve();onSettled=()=>{};name=t=>na(this.setup,t);view=ft(()=>{let{view:t,reader:n}=this.snapshot.value,r=Ku(t,n,this.marks.value);return["resting","over","review"].includes(this.moment)?r:Xn(r,{dealResult:void 0})});earlier=ft(()=>{let{steps:t,seat:n}=this.snapshot.value,r=t.slice(-Tg),o=r.findLastIndex(({player:s})=>s===n);return r.slice(Math.max(0,o),-1).flatMap(({events:s})=>s)});get moment(){let{status:t,reader:n,moves:r,view:o}=this.snapshot.value;return this.setup.mode==="review"?"review":this.keeper.isOvertaken.value?"overtaken":t.finished?"over":we(o).dealResult&&this.seen.value<r.length&&this.hasPeople?"resting":n===void 0?"covered":"playing"}get yourTurn(){let t=this.asked.value&&this.task.busy.value;return this.moment==="playing"&&this.snapshot.value.legal.length>0&&!t}get canUndo(){return!["review","overtaken"].includes(this.moment)&&(this.asked.value==="move"||this.lastOwnStep()>0)}get canRedo(){return this.moment!=="overtaken"&&!this.asked.value&&this.undone.value.length>0}get canResign(){let{status:t,seat:n}=this.snapshot.value;return this.moment==="playing"&&!t.resigned.includes(n)}get record(){let{mode:t,record:n,names:r}=this.setup;if(t==="review")return n;let o=r.map((s,a)=>this.name(a));return{...Aa(this.setup,this.snapshot.value.moves),playerNames:o}}touch(){this.yourTurn&&this.task.failure.value&&this.suspend()}play(t){this.yourTurn&&this.send(t)}resign(){this.canResign&&this.send("resign")}explain(t){if(!this.yourTurn)return;let{state:n,seat:r}=this.snapshot.value,o={state:n,player:r,move:{notation:t},...Ae(this.setup)};this.clearNotes(),this.task.run(s=>X.validateMove(o,{signal:s}),({violation:s})=>{s?.rule!=="UNREADABLE_MOVE"&&(this.refusal.value=s?.message)})}hint(){if(!this.yourTurn)return;let t=this.snapshot.value,n=Math.max(Je.normal,Je[_.value.strength]);this.clearNotes(),this.task.run(r=>ya(this.setup,t,t.seat,n,r),r=>{this.hinted.value=r})}undo(){if(!this.canUndo)return;let{moves:t}=this.snapshot.value;this.asked.value==="move"?(this.unlock(),this.proceed()):this.replay(t.slice(0,this.lastOwnStep()-1),[...this.undone.value,t])}redo(){let t=this.undone.value;this.canRedo&&this.replay(t.at(-1),t.slice(0,-1))}goTo(t){this.replay(this.record.moves.slice(0,t))}uncover(){let t=this.snapshot.value;this.show(Wn(t,t.seat,t.seat))}dismissResult(){this.seen.value=this.snapshot.value.moves.length,this.proceed()}suspend(){this.task.cancel(),this.asked.value=void 0}retell(){this.asked.value&&this.task.busy.value||this.proceed()}proceed(){this.suspend();let t=this.snapshot.value,{status:n,reader:r,language:o,moves:s}=t,a={seen:this.seen.value,marks:this.marks.value,finished:n.finished};this.keeper.keep({...this.setup,record:this.record,...a});let i=to(n,r);if(o!==_.value.language)this.replay(s);else if(this.moment==="playing"&&i!==void 0&&!ta(this.setup,i)){let l=this.hasPeople?$s[_.value.pace]:0,u=Je[this.hasPeople?_.value.strength:"easy"],d=mo(t).some(bt)?2*l:l,p=async g=>{let m=l>0&&this.cardsAtRest.then(()=>Pu(d)),{notation:h}=await ya(this.setup,t,i,u,g);return(await Promise.all([this.afterMove(i,h,g),m]))[0]};this.task.run(p,g=>this.showMove(g),8*l)}}get hasPeople(){return this.setup.mode!=="computer"||!this.snapshot.value.status.resigned.includes(0)}send(t){let{seat:n}=this.snapshot.value;this.clearNotes(),this.asked.value="move",this.task.run(r=>this.afterMove(n,t,r).catch(o=>{let s=be(o);if(s&&!Me(o))return s;throw r.aborted||this.unlock(),o}),r=>{"rule"in r?(this.refusal.value=r.message,this.proceed()):(this.undone.value=[],this.showMove(r))})}async afterMove(t,n,r){let o=this.snapshot.value,s=await Uu(this.setup,o,t,n,r),a=we(s.spectatorView).dealResult&&!s.status.finished;return Pt(this.setup,s,a?void 0:o.reader,r)}replay(t,n=this.undone.value){let{setup:r}=this,o=this.snapshot.value;this.task.run(async s=>Pt(r,await uo(r,t,s),o.reader,s),s=>{t.length!==o.moves.length&&(this.marks.value=[],this.seen.value=t.length,this.illegal.value=void 0),this.undone.value=n,this.show(s)}),this.asked.value="replay"}showMove(t){this.marks.value=Lu(this.marks.value,t),this.cardsAtRest=new Promise(n=>{this.onSettled=n}),this.show(t)}show(t){Ke(()=>{this.snapshot.value=t,this.unlock(),this.clearNotes(),this.proceed()})}unlock(){this.offered.value=[...this.snapshot.value.legal]}clearNotes(){this.asked.value=this.refusal.value=this.hinted.value=void 0}lastOwnStep(){return this.snapshot.value.steps.findLastIndex(({player:t})=>t!==void 0&&ta(this.setup,t))}};async function zu(e,t,n){let r=await Pt(t,await Ju(t,n),void 0,n);return new Ln(Qu(e,t.record),Mn(t),r)}async function po(e,t,n){let{record:r,mode:o,seen:s}=t,a=o==="review"?r.moves.slice(0,s):r.moves,i=await Pt(t,await uo(t,a,n),void 0,n);return new Ln(Qu(e,r),t,i)}async function ju(e,t,n){let{status:r}=await X.replay({record:t,moveCount:0},{signal:n}),o=r?.scores.map((d,p)=>Wg(t,p))??[],s={record:t,mode:"review",names:o},{illegalMove:a}=await X.replay({record:t,...Ae(s)},{signal:n}),i=a?t.moves.slice(0,a.number-1):t.moves,l=Mn({...s,record:{...t,game:r?.game??t.game,moves:i}}),u=await po(e,{...l,seen:a?i.length:0},n);return u.illegal.value=a,u}function Wg({playerNames:e},t){return[...(e[t]??"").replace(new RegExp("\\p{C}","gu")," ").trim()].slice(0,40).join("")}function Qu(e,{game:t}){let n=e.find(({id:r})=>r===t);if(n)return n;throw new Pe(`This referee has no game "${t}".`,`この審判に「${t}」はありません。`)}var Hu=78e4;function $u(e){let t=`${JSON.stringify(ye(Xe,e),null,2)}
`,n=document.createElement("a");n.href=URL.createObjectURL(new Blob([t],{type:"application/json"})),n.download=`${e.game}-${e.seed??"record"}.json`,n.click(),setTimeout(()=>URL.revokeObjectURL(n.href),6e4)}async function qu(e){let t=r=>new Pe(`${e.name} is not a game record: ${r}`,`${e.name}は棋譜として読めません：${r}`);if(e.size>Hu)throw t(`> ${Hu/1e3} kB`);let n=new Uint8Array(await e.arrayBuffer());try{let{recordJson:r=""}=await X.replay({recordFile:n,moveCount:0});return me(Xe,JSON.parse(r))}catch(r){throw Me(r)?r:t($r(r).replace(/^recordFile: [^:]*: /,""))}}var ed=.08,Xg=3;async function td(e,t,n,r){let{record:o}=e,s=Ae(e),[a,{steps:i}]=await Promise.all([X.replay({record:o,moveCount:0},{signal:r}),X.replay({record:o,withSteps:!0,withStates:!0},{signal:r})]),l=i.map((p,g)=>({...p,moveCount:g})).filter(p=>p.player===t&&!["resign","timeout"].includes(p.notation)),u=Math.max(Je.normal,Je[_.value.strength]),d=[];n(d,l.length);for(let{notation:p,moveCount:g}of l){let m={state:i[g-1]?.state??a.state,player:t,...s},h={...m,budget:u,seed:BigInt(g),compare:{notation:p}},A=ba([a,...i.slice(0,g)]),{candidates:b}=await X.suggestMove({...h,history:A},{signal:r}),[v,E]=[b[0],b.at(-1)];if(!v||!E)continue;let S=v.value-E.value,{moves:R}=S<ed?{moves:[]}:await X.legalMoves({...m,withScene:!0},{signal:r}),ne=(q="")=>R.find(We=>We.notation===q)?.label??q,rt=v.isCertain&&E.isCertain,Te={played:ne(p),better:ne(v.move?.notation)};d=[...d,{moveCount:g,value:E.value,cost:S,isCertain:rt,...Te}],n(d,l.length)}}function nd(e){return e.filter(({cost:n})=>n>=ed).sort((n,r)=>r.cost-n.cost).slice(0,Xg)}var Kn=e=>`${Math.round(100*e)}%`;function rd({match:e,onDone:t}){let[n,r]=F(0),[{turns:o,total:s},a]=F({turns:[],total:0}),i=Ft(()=>new je,[]),{language:l}=_.value;mt(()=>{let g=m=>(h,A)=>m.aborted||a({turns:h,total:A});return a({turns:[],total:0}),i.run(m=>td(e.setup,n,g(m),m),()=>{}),()=>i.cancel()},[e,n,l,i]);let u=nd(o);function d({moveCount:g}){e.goTo(g),t()}function p(){let g=`${o.length} / ${s}`;return i.busy.value?y(`Weighing the moves: ${g}`,`手を評価しています：${g}`):u.length?y("The moves that cost most:","損の大きかった手："):y("No move cost much.","大きな損をした手はありません。")}return c("div",{class:"chances","data-busy":i.busy.value,children:[c(Ie,{label:y("Expected share of the deal, for","このラウンドの期待値"),value:n,onChange:r,choices:e.setup.names.map((g,m)=>[m,e.name(m)])}),c(Kg,{turns:o,marked:u,moves:e.record.moves.length}),i.failure.value?c(ze,{task:i}):c("p",{children:p()}),c("ol",{children:u.map((g,m)=>c("li",{children:c("button",{type:"button",onClick:()=>d(g),children:[c("b",{class:"mark",children:m+1}),c(Lg,{turn:g})]})},g.moveCount))})]})}function Lg({turn:e}){let{moveCount:t,played:n,better:r,value:o,cost:s,isCertain:a}=e,i=l=>a?Kn(l):y(`about ${Kn(l)}`,`約${Kn(l)}`);return c("span",{children:[y(`Move ${t+1}: ${n} (${i(o)})`,`${t+1}手目：${n}（${i(o)}）`),c("strong",{children:y(`Better: ${r} (${i(o+s)})`,`より良い手：${r}（${i(o+s)}）`)})]})}function Kg({turns:e,marked:t,moves:n}){let r=l=>44+244*l/Math.max(1,n-1),o=l=>132-120*l,[s,a]=[e[0],e.at(-1)].map(l=>Kn(l?.value??0)),i=y(`Chances, from ${s} to ${a}`,`形勢：${s}から${a}`);return c("svg",{viewBox:"0 0 300 156",role:"img","aria-label":i,children:[[0,.5,1].map(l=>c("g",{class:"axis",children:[c("line",{x1:r(0),x2:288,y1:o(l),y2:o(l)}),c("text",{x:32,y:o(l)+4,children:Kn(l)})]},l)),c("text",{class:"axis",x:288,y:153,children:y(`Move ${n}`,`${n}手目`)}),c("polyline",{points:e.map(l=>`${r(l.moveCount)},${o(l.value)}`).join(" ")}),t.map(({moveCount:l,value:u,cost:d},p)=>c("g",{class:"marked",transform:`translate(${r(l)} ${o(u)})`,children:[c("line",{y2:o(u+d)-o(u)}),c("circle",{r:8}),c("text",{y:4,children:p+1})]},l))]})}var Jg=8,Ug={listGames:"/v1/games",newGame:"/v1/new-game",validateMove:"/v1/validate-move",timeOut:"/v1/time-out",resign:"/v1/resign",applyMove:"/v1/apply-move",getView:"/v1/view",replay:"/v1/replay",suggestMove:"/v1/suggest-move"},At=M([]),Og=0,od=e=>async t=>{if(t.stream)return e(t);let{method:n,message:r}=t,o=performance.now(),s=(a,i)=>{if(t.signal.aborted)return;let l={id:++Og,method:n.localName,milliseconds:Math.round(performance.now()-o),shows:Dg(r),refused:i,request:()=>ye(n.input,r),response:a,hasViews:"withViews"in r&&r.withViews===!0};At.value=[...At.value,l].slice(-Jg)};try{let a=await e(t);if(!a.stream){let{views:i}=a.message;s(l=>{let u={...a.message,views:i?.filter(({player:d})=>d===l)};return ye(n.output,u,{alwaysEmitImplicit:!0})})}return a}catch(a){let i=be(a);throw i&&!Me(a)&&s(()=>Pg(w.from(a).code,i),i.rule),a}};function Dg(e){let{record:t,revealAll:n,player:r}=e;return t||n?"all":r}function Pg(e,{rule:t,message:n,details:r}){return{error:{code:400,status:e===x.InvalidArgument?"INVALID_ARGUMENT":"FAILED_PRECONDITION",message:n,details:[{"@type":"type.googleapis.com/google.rpc.ErrorInfo",reason:t,domain:"cardrules",metadata:r}]}}}function sd({method:e,request:t}){let n=e===Zr.method.listGames.localName?void 0:t(),r=Ug[e];return au(nu(r,n===void 0?void 0:JSON.stringify(n)))}function ad({text:e}){let[t,n]=F(!1);mt(()=>n(!1),[e]);async function r({currentTarget:o}){let s=o.nextElementSibling;try{await navigator.clipboard.writeText(e),n(!0)}catch{getSelection()?.selectAllChildren(s),n(document.execCommand("copy"))}}return c("div",{class:"command",children:[c("button",{type:"button",class:"button small",onClick:r,"aria-live":"polite",children:t?y("Copied","コピーしました"):y("Copy as curl","curlとしてコピー")}),c(va,{text:e})]})}function va({text:e}){return c("pre",{tabIndex:0,children:e})}function zg(e){return JSON.stringify(e,null,2).replace(/\[\n[^[\]{}]*\n\s*\]/g,t=>t.replace(/,\n\s*/g,", ").replace(/\n\s*/g,""))}function id({match:e}){let[t,n]=F(0),{reader:r}=e.snapshot.value,o=At.value.filter(({shows:i})=>e.setup.mode!=="passAndPlay"||i===void 0||i===r),s=o.find(i=>i.id===t)??o.at(-1);function a(i){i.preventDefault(),n(0),e.play(String(new FormData(i.currentTarget).get("move")))}return c("div",{class:"developer",children:[c("form",{onSubmit:a,children:[c("input",{name:"move",autocomplete:"off",spellcheck:!1,"aria-label":y("A move in notation","指し手の表記"),placeholder:e.info.moveExamples}),c("button",{type:"submit",class:"button small","aria-disabled":!e.yourTurn,children:y("Send","送信")})]},`${r}`),c("div",{class:"calls",children:o.map(i=>c("button",{type:"button","aria-pressed":i===s,onClick:()=>n(i.id),children:i.method.replace(/^./,l=>l.toUpperCase())},i.id))}),s&&c(N,{children:[c("h2",{children:y("Request","リクエスト")}),c(ad,{text:sd(s)}),c("h2",{children:[s.refused?y("Refusal","拒否"):y("Response","レスポンス")," ",c("small",{children:[s.milliseconds," ms",s.hasViews&&y(", without the others' views","（他のプレイヤーのviewsは省略）")]})]}),c("div",{class:"response",children:c(va,{text:zg(s.response(r))})})]})]})}function cd({match:e,onDone:t}){let{seed:n}=e.record;return c("div",{class:"game-pane",children:[c(Qg,{}),c("div",{class:"row",children:[c("button",{type:"button",class:"button",onClick:()=>$u(e.record),children:y("Download record","棋譜を保存")}),e.canResign&&c(jg,{match:e,onDone:t},e.snapshot.value.seat)]}),n!==void 0&&c("p",{children:[y("Seed: ","シード："),c("code",{children:`${n}`})]}),c("p",{children:e.keeper.isSaved.value?y("The game is saved in this browser.","対局はこのブラウザに保存されています。"):y("This browser will not save the game. Download its record to keep it.","このブラウザには保存できません。残すには棋譜を保存してください。")})]})}function jg({match:e,onDone:t}){let[n,r]=F(!1),o=e.name(e.snapshot.value.seat);function s(){e.resign(),t()}return c(N,{children:[c("button",{type:"button",class:"button",onClick:()=>r(!n),children:n?y("Play on","続ける"):y("Resign","投了")}),n&&c(Ne,{class:"button danger",onPress:s,children:y(`Give up the match as ${o}`,`${o}として投了する`)})]})}function Qg(){return c(N,{children:[c(Ie,{label:y("Pace of play","進行の速さ"),value:_.value.pace,onChange:e=>Lt({pace:e}),choices:[["slow",y("Slow","遅い")],["normal",y("Normal","普通")],["fast",y("Fast","速い")],["instant",y("Instant","即時")]]}),c(Ie,{label:y("Computer's strength","CPUの強さ"),value:_.value.strength,onChange:e=>Lt({strength:e}),choices:[["easy",y("Easy","弱い")],["normal",y("Medium","普通")],["strong",y("Strong","強い")]]}),c(Ie,{label:y("Language","言語"),value:_.value.language,onChange:e=>Lt({language:e}),choices:[["en","English"],["ja","日本語"]]})]})}function te({cards:e}){return c("span",{class:"spread",children:e.map((t,n)=>c(se,{card:t},`${t}${e.indexOf(t)===n?"":n}`))})}var Hg=9;function fo({count:e,tactics:t=0}){let n=Math.min(e,Hg);return c("span",{class:"backs",children:[c("span",{class:"spread",children:Array.from({length:n},(r,o)=>c(kn,{tactic:o>=n-t},o))}),c("span",{class:"count",children:Vn(e)})]})}var Qe=({cards:e,hidden:t})=>e.length+t;function zt({pile:e,tactic:t=!1}){let n=e.faceDown?void 0:e.cards.at(-1);return c("span",{class:"stack","data-pile":e.id,children:[Qe(e)===0&&c("span",{class:"card vacant"}),Qe(e)>0&&(n?c(se,{card:n}):c(kn,{tactic:t})),c("span",{class:"caption",children:[e.label," ",c("b",{children:Qe(e)})]})]})}function Ea(e,t){if(!e)return[];let n={...t?.game.value,...t?.extra},r=[...e.options,...e.extraOptions].filter(({jsonName:o})=>[n[o]].flat().some(Boolean)).map(({name:o})=>o);return e.specialCards.filter(({option:o})=>!o||r.includes(o))}function jt({game:e,rules:t,facts:n},r){let o=Ea(e,t),s=n.game.case==="daifugo"?n.game.value.ownRules:[],a=r.map(Fe).flatMap(l=>{let u=Jt(l);return u?.text?O(u.name,u.text):o.filter(d=>d.cards.includes(l)).map(({names:d,meaning:p})=>d&&p?O(I(d.en,d.ja),I(p.en,p.ja)):"")}),i=s.filter(l=>r.some(u=>l.cards.includes(u))).map(({name:l,text:u})=>O(l,u));return[...new Set([...a,...i])].join(" ")}var $g=2;function ld({match:e}){let{info:t}=e,{rules:n,view:r}=e.snapshot.value,o=Ea(t,n);return c("div",{class:"how-to-play",children:[c(qg,{info:t}),c(Iu,{info:t,rules:n,facts:r.facts}),o.length>0&&c("section",{children:[c("h2",{children:y("Special cards","特別なカード")}),c("dl",{class:"specials",children:o.map(({cards:s,names:a,meaning:i})=>c("div",{children:[c("dt",{children:[c(te,{cards:s.slice(0,$g)}),k(a)]}),c("dd",{children:k(i)})]},a?.en))})]})]})}function qg({info:e}){let{howToPlay:t,names:n,description:r}=e;return(t.length>0?t:[{title:n,text:r}]).map(({title:s,text:a})=>c("section",{children:[c("h2",{children:k(s)}),c("p",{children:k(a)})]},s?.en))}var eh=300;function ud({match:e}){let{steps:t}=e.snapshot.value,n=P(null);J(()=>{n.current?.parentElement?.scrollTo(0,n.current.scrollHeight)},[t]);let r=Math.max(0,t.length-eh);return c("ol",{class:"log",ref:n,"aria-label":y("Moves","棋譜"),children:t.slice(r).map(({player:o,events:s},a)=>c("li",{"data-player":o,children:[c("span",{class:"number",children:r+a||""}),c("div",{children:s.map((i,l)=>c("p",{"data-notable":bt(i)?"":void 0,children:i.text},l))})]},r+a))})}var Qt={cards:[],others:[]};function Ve(e){let{ranks:t=[],target:n}=e.game.case==="custom"?{}:ie(e);return{cards:e.cards,others:n===void 0?t:[n]}}function Re({cards:e,others:t}){return e.length+t.length}function vt(e,t){return e.filter(n=>n===t).length}function th(e,t){return e.cards.every(n=>vt(e.cards,n)<=vt(t.cards,n))&&e.others.every(n=>t.others.includes(n))}function Sa(e,t){return e.filter(n=>th(t,Ve(n)))}function dd(e,t){let n=Re(t);return Sa(e,t).filter(r=>n&&Re(Ve(r))===n)}function He(e){return Re(Ve(e))===0}function Q({table:e,move:t,otherwise:n,label:r,children:o,...s}){let{notice:a}=e,i=e.yourTurn?t:void 0,l=i&&e.isAwake(i);return c("button",{type:"button",class:"button",...s,"aria-label":r,"aria-disabled":i?!l:!n,"data-move":i?.notation,"data-legal":l?i.notation:void 0,"data-hinted":i&&a?.kind==="hint"&&a.move===i?"":void 0,onClick:()=>i?e.play(i):n?.(),children:o})}var xa=()=>I("What you chose cannot be used that way.","その使い方はできません。");function $e({choice:e},t,n){return[t,...e.cards,...e.others,n??[]].flat().join(" ")}function ve(e,t,n,r){let{chosen:o,standing:s,tray:a}=e.offers,i=g=>g.filter(m=>m.pile===t),l=e.yourTurn&&Re(e.choice)>0,u=i(o).length>0?i(o):i([...s,...a]),d=l&&r?u.filter(g=>!He(g)):u;function p(){e.yourTurn&&d.length>1?e.say(nh):l&&r?e.attempt(r,xa):e.say(n)}return{table:e,move:d.length===1?d[0]:void 0,otherwise:p}}var nh=()=>I("There is more than one way. Choose a button.","出し方が複数あります。ボタンで選んでください。");function qe({table:e,text:t,label:n,children:r,...o}){return c("button",{type:"button",class:"badge remark",...o,title:t,"aria-label":n,onClick:()=>e.say(()=>t),children:r})}function Et({table:e,badges:t}){return c("span",{class:"badges",children:t.map(({label:n,text:r})=>r?c(qe,{table:e,text:r,children:n},n):c("span",{class:"badge",children:n},n))})}function et({table:e}){let t=e.sight.scene.badges.filter(({player:n,pile:r})=>n===void 0&&!r);return c(Et,{table:e,badges:t})}function fe({table:e,player:t,tactics:n=0,children:r}){let{seat:o,status:s,scene:a}=e.sight,{id:i,cards:l,hidden:u}=St(e,t),d=t===o&&e.moment==="playing"&&l.length>0,p=a.badges.filter(m=>m.player===t&&!m.pile),g=p.find(({id:m})=>m==="score");return c("div",{class:"seat","data-player":t,"aria-current":s.playersToAct.includes(t),children:[c("span",{class:"nameplate",children:[c("b",{children:e.name(t)}),c("span",{class:"score",children:g?.label??zr(s.scores[t])})]}),c("slot",{name:`seat-${t}`}),!d&&c("span",{class:"held","data-pile":i,children:[u>0&&c(fo,{count:u,tactics:n}),l.length>0&&c(te,{cards:l})]}),c(Et,{table:e,badges:p.filter(m=>m!==g)}),r]})}function St(e,t){return e.pile(`hands.${t}`)}function Ht({sight:{view:e,status:t,seat:n}}){let{seating:r}=e.game.value,o=r?.length===t.scores.length?r:[...t.scores.keys()],s=o.indexOf(n);return[...o.slice(s+1),...o.slice(0,s)]}var rh={ArrowLeft:[-1,0],ArrowRight:[1,0],ArrowUp:[0,-1],ArrowDown:[0,1]};function tt({label:e,children:t,...n}){let r=P(null),o=()=>[...r.current?.querySelectorAll("button")??[]];function s(){let i=o(),l=i.find(u=>u.matches(":focus"))??i.find(u=>u.matches("[data-hinted], [aria-pressed=true]"))??i.find(u=>u.matches("[data-move], [data-playable]"))??i[0];for(let u of i)u.tabIndex=u===l?0:-1}J(s);function a(i){let l=rh[i.key];if(!l||i.altKey||i.metaKey)return;i.preventDefault();let[u,d]=[i.target,o()];(oh(u,d,l)??d[d.indexOf(u)+l[0]])?.focus()}return c("div",{...n,ref:r,role:"toolbar","aria-label":e,onKeyDown:a,onFocusIn:s,children:t})}function oh(e,t,[n,r]){let o=e.getBoundingClientRect();return t.flatMap(a=>{let i=a.getBoundingClientRect(),l=(i.left+i.right-o.left-o.right)/2,u=(i.top+i.bottom-o.top-o.bottom)/2,[d,p]=[l*n+u*r,Math.abs(l*r+u*n)],g=r!==0||p<Math.max(o.height,i.height)/2;return d>4&&g?[{button:a,distance:d+4*p}]:[]}).sort((a,i)=>a.distance-i.distance)[0]?.button}function ho({sight:{view:e,facts:t}}){return{flags:e.game.value.flags,facts:t.game.value.flags}}function go(e,t,n){return e.pile(`flags.${t}.${n}`)}function pd({table:e}){let{flags:t}=ho(e),{earlier:n,events:r}=e.sight,o=e.choice.others,s=o.length>0?o:[...n,...r].flatMap(co).slice(-1),a=Math.max(3,...t.flatMap(({sides:i})=>i.map(l=>l.cards.length)));return c("div",{class:"line",children:c(tt,{class:"flags",label:I("Flags","フラッグ"),style:{"--flags":t.length,"--tallest":a},children:t.map((i,l)=>c(sh,{table:e,flag:i,number:l,marked:s},l))})})}function sh({table:e,flag:t,number:n,marked:r}){let{sight:o}=e,{seat:s}=o,a=ho(e).facts[n],[i,l]=[go(e,n,s),go(e,n,1-s)],u=`${a?.text} ${jt(o,[...i.cards,...l.cards])}`.trim(),d=e.yourTurn&&e.offers.targets.length>0,p=b=>{let v=a?.sides[b];return c(ah,{text:v?.formation===Nr.NOTHING?"":v?.name??""})},g=({cards:b})=>b.map((v,E)=>c("span",{class:r.includes(v)?"laid marked":"laid",children:d?c(ih,{table:e,card:v}):c(se,{card:v})},`${v}${E}`)),m=(b,{cards:v})=>O(e.name(b),v.map(pe).join(", ")||I("no cards","なし")),h=t.owner===void 0?void 0:t.owner===s?"near":"far",A=o.moves.find(({pile:b,cards:v})=>b===i.id&&v.length===0);return c("div",{class:"flag","data-player":t.owner,"data-won":h,children:[p(1-s),d||l.cards.length===0?c("div",{class:"side-of-flag far","data-pile":l.id,children:g(l)}):c(qe,{table:e,class:"side-of-flag far","data-pile":l.id,text:u,label:u,children:g(l)}),A?c(Q,{table:e,class:"pennant",label:A.label,move:A,children:c(md,{number:n})}):c("span",{class:"pennant",children:c(md,{number:n})}),d?c("div",{class:"side-of-flag near",children:g(i)}):c(Q,{class:"side-of-flag near","data-pile":i.id,label:`${i.groupLabel}. ${m(s,i)}. ${m(1-s,l)}`,...ve(e,i.id,()=>u,$e(e,"play",n)),children:g(i)}),p(s)]})}function ah({text:e}){let t=e.split(/ |(?<=ストレート)(?=.)/),n=Math.max(1,...t.map(r=>r.replace(/[^ -~]/g,"xx").length));return c("span",{class:"formation",style:{"--letters":n},children:t.map(r=>c("span",{children:[r," "]},r))})}function ih({table:e,card:t}){let n=e.offers.targets.includes(t);return c("button",{type:"button",class:"target","data-playable":n?"":void 0,"aria-disabled":!n,onClick:()=>n&&e.choose({...e.choice,others:[t]},e.touched),children:c(se,{card:t})})}function md({number:e}){return c("svg",{viewBox:"0 0 40 40","aria-hidden":"true",children:[c("path",{class:"pole",d:"M8 4v33M3 37h10"}),c("path",{class:"cloth",d:"M9 5q7-3 14 0t14 0v20q-7 3-14 0t-14 0z"}),c("text",{x:"23",y:"21.5",children:e})]})}function ch({table:e}){let{seat:t,view:n}=e.sight,r=n.game.case==="battleLineTactics"?n.game.value.tacticsHeld:[],o=e.piles.filter(({id:s})=>s==="stock"||s==="tacticsStock");return c(N,{children:[c("div",{class:"camps",children:[c(fe,{table:e,player:1-t,tactics:r[1-t]}),c("div",{class:"decks",children:o.map(s=>c(Q,{class:"deck",...ve(e,s.id,()=>""),children:c(zt,{pile:s,tactic:s.id!=="stock"})},s.id))}),c(fe,{table:e,player:t,tactics:r[t]})]}),c(pd,{table:e}),c(lh,{table:e})]})}function lh({table:e}){let{label:t,cards:n}=e.pile("discards"),r=ho(e).flags.flatMap((o,s)=>[0,1].flatMap(a=>go(e,s,a).cards.filter(i=>i in Cn)).map(a=>({card:a,flag:s})));return c("span",{class:"badges legend",children:[c(et,{table:e}),r.map(({card:o,flag:s})=>c(qe,{table:e,text:jt(e.sight,[o]),children:["⚑",s," ",ee(o)]},o)),n.length>0&&c(qe,{table:e,"data-pile":"discards",text:O(t,n.map(ee).join(", ")),children:[t," ",n.length]})]})}var Ia={View:ch,unit:e=>`⚑ ${e}`,isOnBoard:e=>ie(e).flag!==void 0};var yo=Dt("daifugo"),uh=2;function dh({sight:{earlier:e,events:t},playback:n}){let r=n.piles?t.slice(0,(n.event??-1)+1):t,o=[];for(let s of[...e,...r].filter(({game:a})=>a.case==="daifugo")){let{kind:a}=yo(s);(a.case==="dealt"||a.case==="trickCleared")&&(o=[]),a.case==="cardsPlayed"&&o.push(a.value.cards)}return o.slice(-uh-1,-1)}function mh({table:e}){let{seat:t,facts:n,view:r}=e.sight,o=e.pile("trick"),s=o.cards.length===0,a=e.swept.find(({id:u})=>u===o.id)?.cards??[],i=e.playback.piles?void 0:yo(r).trick?.cards,l=o.playedBy.at(-1);return c(N,{children:[c("div",{class:"opponents",children:Ht(e).map(u=>c(fe,{table:e,player:u},u))}),c("div",{class:"ring","data-upturned":yo(n).lowerIsStronger,children:[c(et,{table:e}),c("div",{class:s?"trick cleared":"trick",children:[!s&&dh(e).map(u=>c(te,{cards:u},u.join())),c("span",{"data-pile":o.id,children:c(te,{cards:s?a:i??o.cards})})]}),c("span",{class:"caption",children:[s&&I("The table is clear","場にカードはありません"),l!==void 0&&e.name(l)]})]}),c(fe,{table:e,player:t})]})}var fd={View:mh,verbOfSeveral:({view:e})=>yo(e).phase===Vr.PLAY?"play":void 0};function gd(e){let t=Math.min(...e);return Array.from({length:Math.max(...e)-t+1},(n,r)=>t+r)}function bo({table:e,roles:t,verb:n}){let r=P(null),o=e.notice?.kind==="hint"?e.notice.move.pile:"";J(()=>{r.current&&ph(r.current)},[[...t.keys(),o].join()]);let s=p=>p.filter(({layout:g})=>g==="cell"),a=new Map(s(e.piles).map(p=>[`${p.x},${p.y}`,p])),i=s(e.sight.scene.piles),[l,u]=[gd(i.map(({x:p=0})=>p)),gd(i.map(({y:p=0})=>p))],d=p=>{let g=a.get(p),m=g?.cards.at(-1),h=O(p,fh(m,g?.faceDown));return c(Q,{class:"cell",label:h,"data-pile":g?.id??p,...ve(e,g?.id??p,()=>h,$e(e,n,p)),children:m&&c(gh,{card:m,live:!g?.faceDown,role:t.get(p)})},p)};return c("div",{class:"pasture",ref:r,children:c(tt,{class:"grid",label:I("Grid","場"),style:{"--columns":l.length,"--rows":u.length},children:[c("span",{}),l.map(hd),u.map(p=>c(N,{children:[hd(p),l.map(g=>d(`${g},${p}`))]},p))]})})}function ph(e){let t=e.querySelector("[data-hinted]")??e.querySelector("[data-role]");if(!t)return;let[n,r]=[t.getBoundingClientRect(),e.getBoundingClientRect()],o=(s,a)=>Math.min(0,n[s]-r[s]-40)||Math.max(0,n[a]-r[a]+40);e.scrollBy(o("left","right"),o("top","bottom"))}function hd(e){return c("span",{class:"axis","aria-hidden":"true",children:e},e)}function fh(e,t=!1){return e?`${pe(e)}, ${t?I("face down","裏"):I("face up","表")}`:I("empty","空き")}function gh({card:e,live:t,role:n}){let r=De(e);return c("span",{class:"lying","data-live":t,"data-role":n,children:[c(se,{card:e}),c("span",{class:"underside",children:[c(kn,{}),c("span",{class:r.kind==="suited"?`tag suit-${r.suit}`:"tag",children:r.kind==="joker"?"★":ee(e)})]})]})}var hh=14,yh=4;function bh({table:e}){let t=e.piles.filter(({id:o,layout:s})=>!o.startsWith("@")&&s!=="cell"),n=t.filter(({owner:o})=>o===void 0),r=o=>c(fe,{table:e,player:o,children:t.filter(s=>s.owner===o&&s!==St(e,o)).map(s=>c(yd,{table:e,pile:s},s.id))},o);return c(N,{children:[c("div",{class:"opponents",children:Ht(e).map(r)}),c("div",{class:"ring",children:[c(et,{table:e}),c("div",{class:"piles","data-crowded":n.length>3,children:n.map(o=>c(yd,{table:e,pile:o},o.id))})]}),e.piles.some(({layout:o})=>o==="cell")&&c(bo,{table:e,roles:new Map,verb:"place"}),r(e.sight.seat)]})}function yd({table:e,pile:t}){let{id:n,label:r,cards:o,owner:s,note:a}=t,i=ve(e,n,()=>O(r,[Qr(o)||Vn(Qe(t)),a??[]].flat().join(" · ")));if(s!==void 0&&Qe(t)===0&&!i.move)return null;let l=e.sight.scene.badges.filter(d=>d.pile===n),u=s===void 0?t:{...t,label:r.replace(/ ?[(（].*[)）]$/,"")};return c("span",{class:"pile",children:[c(Q,{class:"deck",label:O(r,o.map(pe).join(", ")||Vn(Qe(t))),...i,children:t.layout==="stack"?c(zt,{pile:u}):c(Ah,{table:e,pile:u})}),l.length>0&&c(Et,{table:e,badges:l})]})}function Ah({table:e,pile:t}){let n=Qe(t)===0?e.swept.find(({id:i})=>i===t.id):void 0,{cards:r,hidden:o,playedBy:s}=n??t,a=t.owner===void 0?hh:yh;return c("span",{class:n?"stack swept":"stack","data-pile":t.id,children:[c("span",{class:"row",children:[r.length+o===0&&c("span",{class:"card vacant"}),o>0&&c(fo,{count:o}),s.length>0&&r.length<=e.sight.status.scores.length?r.map((i,l)=>c("span",{class:"stack","data-player":s[l],children:[c(se,{card:i}),c("span",{class:"caption by",children:e.name(s[l]??0)})]},`${i}${l}`)):c(te,{cards:r.slice(-a)})]}),c("span",{class:"caption",children:[t.label," ",r.length>a&&c("b",{children:r.length})," ",t.note]})]})}var bd={View:bh};var Ao=Dt("sevenBridge"),vh=5;function Eh({table:e}){let{seat:t,facts:n,scene:r}=e.sight,{onOffer:o,charge:s}=Ao(n),{id:a,label:i,cards:l}=e.pile("discards");return c(N,{children:[c("div",{class:"places",children:Ht(e).map(u=>c(Ad,{table:e,player:u},u))}),c("div",{class:"centre",children:[c("span",{class:"badges",children:[c(Et,{table:e,badges:r.badges.filter(({player:u})=>u===void 0)}),s&&c(qe,{table:e,text:s.text,children:O(I("Your charge","手札の失点"),`${s.total}`)})]}),c(Q,{class:"deck",...ve(e,"stock",()=>""),children:c(zt,{pile:e.pile("stock")})}),c("span",{class:o?"stack thrown on-offer":"stack thrown","data-pile":a,children:[l.length>0?c(te,{cards:l.slice(-vh)}):c("span",{class:"card vacant"}),c("span",{class:"caption",children:[i," ",c("b",{children:l.length})]})]})]}),c("div",{class:"places",children:c(Ad,{table:e,player:t})})]})}function Ad({table:e,player:t}){let{view:n,facts:r}=e.sight,o=[...Ao(n).melds.entries()].filter(([,s])=>s.owner===t);return c("div",{class:"place",children:[c(fe,{table:e,player:t}),c("div",{class:"melds",children:o.map(([s,a])=>{let{id:i,label:l,cards:u}=e.pile(`melds.${s}`),d=Qr(Ao(r).melds[s]?.takes??[]),p=()=>d?O(l,I(`takes ${d}`,`${d}を付けられます`)):l;return c(Q,{class:"meld","data-pile":i,label:O(l,a.cards.map(pe).join(", ")),...ve(e,i,p,$e(e,"layoff",s)),children:c(te,{cards:u.length===a.cards.length?a.cards:u})},i)})})]})}var vd={View:Eh,verbOfSeveral:({view:e})=>Ao(e).phase===Cr.PLAY?"meld":void 0};var Sh=Dt("yubokumin");function xh({table:e}){return c(N,{children:[c("div",{class:"herders",children:[e.sight.status.scores.map((t,n)=>c(fe,{table:e,player:n,children:c("span",{class:"hand-in-words",children:Ih(St(e,n).cards)})},n)),c(et,{table:e})]}),c(bo,{table:e,roles:Nh(e),verb:"place"})]})}function Ih(e){let t=e.map(De);return t.map((r,o)=>{if(r.kind!=="suited")return"★";let s=t[o-1];return s?.kind==="suited"&&s.suit===r.suit?r.rank:pu([r.suit])+r.rank}).join(" ")}function Nh({sight:e,playback:t}){let n=e.events.map(l=>l.game.case==="yubokumin"?Sh(l).kind:void 0),r=(l,u)=>u.map(d=>[`${d?.x},${d?.y}`,l]),o=n[t.event??-1];if(o?.case!=="cardsFlipped")return new Map(r("placed",[n.find(l=>l?.case==="cardPlaced")?.value]));let{source:s,anchor:a,cells:i}=o.value;return new Map([...r("between",i),...r("end",[s,a])])}var Ed={View:xh,isOnBoard:({pile:e})=>e!==void 0};var wh={battleLine:Ia,battleLineTactics:Ia,sevenBridge:vd,daifugo:fd,yubokumin:Ed};function vo(e=""){return wh[e]??bd}function Sd({table:e,ending:t}){let{points:n=[],reasons:r=[]}=t.scene.dealResult??{},o=t.events.findLast($),{hands:s}=o?.game.case==="custom"||!o?{}:ie(o),a=_u(t),i=a.map(co).find(u=>u.length>0)??[],l=[...n.entries()].sort(([,u],[,d])=>d-u);return c("div",{class:"board result",tabIndex:0,children:[c("div",{class:"last-move",children:[c(te,{cards:i}),c("p",{children:[a.map(({text:u})=>`${u} `),e.moment==="over"&&o?.text]})]}),c("table",{class:"sheet",children:[c("thead",{children:c("tr",{children:[c("th",{scope:"col",children:I("Player","プレイヤー")}),c("th",{scope:"col",children:I("This deal","このラウンド")}),c("th",{scope:"col",children:I("Points","得点")}),c("th",{scope:"col",children:I("Total","合計")})]})}),c("tbody",{children:l.map(([u,d])=>c("tr",{"data-player":u,children:[c("th",{scope:"row",children:e.name(u)}),c("td",{children:[c("p",{children:r[u]}),c(te,{cards:s?.[u]?.cards??[]})]}),c("td",{children:jr(d)}),c("td",{children:t.status.scores[u]})]},u))})]})]})}function Eo({facts:e,name:t,unit:n=zr}){return c("ol",{class:"standings","aria-label":I("Standings","順位"),children:e.standings.map(({place:r,players:o,score:s,resigned:a})=>c("li",{value:r,"data-player":o[0],children:[c("span",{class:"rank",children:r}),c("b",{children:lu(o.map(t))}),c("span",{class:"score",children:n(s)}),a&&c("small",{children:I("resigned","投了")})]},o.join()))})}function xd({match:e}){let{steps:t,status:n,view:r,openingScores:o}=e.snapshot.value,s=t.flatMap(({events:l})=>l.filter($).map(ie)).filter(({scores:l})=>l),a=(l,u)=>(s[l]?.scores?.[u]??0)-((s[l-1]?.scores??o)[u]??0),i=[...n.scores.keys()];return c("div",{class:"score-sheet",children:[c(Eo,{facts:r.facts,name:e.name,unit:vo(r.game.case).unit}),s.length>0&&c("table",{class:"sheet",children:[c("thead",{children:c("tr",{children:[c("td",{}),i.map(l=>c("th",{scope:"col","data-player":l,children:e.name(l)},l))]})}),c("tbody",{children:s.map(({deal:l,explanation:u},d)=>c("tr",{children:[c("th",{scope:"row",children:y(`Deal ${(l??d)+1}`,`ラウンド${(l??d)+1}`)}),i.map(p=>c("td",{children:[jr(a(d,p))," ",c("small",{children:u?.titleNames?.[p]})]},p))]},d))}),c("tfoot",{children:c("tr",{children:[c("th",{scope:"row",children:y("Total","合計")}),i.map(l=>c("td",{children:n.scores[l]},l))]})})]})]})}var Id={rules:{title:()=>y("How to play","遊び方"),Pane:ld},moves:{title:()=>y("Moves","棋譜"),Pane:ud},scores:{title:()=>y("Scores","得点表"),Pane:xd},game:{title:()=>y("Game","対局"),Pane:cd},developer:{title:()=>y("API","API"),Pane:id},chances:{title:()=>y("Chances","形勢"),Pane:rd}};function Nd({match:e,pane:t,onPane:n}){let r=t??"rules",o=Object.entries(Id).filter(([l])=>l!=="chances"||e.moment==="review"),{Pane:s}=Id[r],a=P(null),i=()=>n(void 0);return J(()=>{t&&a.current?.querySelector("[aria-pressed=true]")?.focus()},[t]),c("aside",{class:"side",onKeyDown:l=>l.key==="Escape"&&i(),children:[c("div",{class:"tabs",ref:a,children:o.map(([l,{title:u}])=>c("button",{type:"button","aria-pressed":l===r,onClick:()=>n(l),children:u()},l))}),c("div",{class:"pane",tabIndex:0,children:c(s,{match:e,onDone:i})},r),c("button",{type:"button",class:"button primary if-narrow",onClick:i,children:y("Back to the table","テーブルに戻る")})]})}function Rd({table:e}){let{buttons:t,standing:n,awaitsChoice:r}=e.offers;return c("div",{class:"actions",children:[r&&c(Rh,{table:e}),t.map(o=>Na(e,o)),n.map(o=>Na(e,o,r||t.length>0))]})}function Na(e,t,n=!1){return c(Q,{table:e,move:t,class:n?"button lesser":"button",children:t.label??t.notation},t.notation)}function Rh({table:e}){let{choice:t,offers:n,sight:r,board:o}=e,s=Re(t),a=Math.min(...n.reachable.map(u=>Re(Ve(u))-s));if(n.reachable.length>0)return c("span",{class:"button unfinished",children:s===0?I("Nothing chosen","未選択"):I(`Choose ${a} more`,`あと${a}${t.cards[0]?"枚":"つ"}選ぶ`)});let i=r.moves.find(u=>!He(u))?.notation.split(" ")[0],l=$e(e,o.verbOfSeveral?.(r)??`${i}`);return c(Q,{table:e,move:void 0,otherwise:()=>e.attempt(l,xa),children:I("Why not?","使えない理由")})}var wd=e=>[...new Set(e.map(Ve).flatMap(({cards:t,others:n})=>t[0]?[]:n))];function Vd({table:e}){let{sight:t,offers:n,choice:r}=e,o=wd(t.moves);if(o.length+n.tray.length===0)return null;let s=wd(n.reachable),a=r.others,i=l=>e.choose({cards:[],others:a.includes(l)?a.filter(u=>u!==l):[...a,l]});return c(tt,{class:"tray",label:I("Choices","選択肢"),children:[o.map(l=>c("button",{type:"button",class:"button","aria-pressed":a.includes(l),"data-playable":e.yourTurn&&s.includes(l)?"":void 0,onClick:()=>i(l),children:mu(l)},l)),n.tray.map(l=>Na(e,l))]})}var Vh=11;function Cd({table:e}){let{yourTurn:t,sight:n,offers:r}=e,o=St(e,n.seat),{id:s,cards:a}=o,i=lo(o,n.scene),l=e.choice.cards,u=e.board.verbOfSeveral?.(n)||n.moves.some(({cards:h})=>h[1]),d=u?r.reachable:n.moves,p=Math.ceil(a.length/Vh)||1,g=h=>n.scene.hand.find(A=>t&&A.card===h&&!A.playable)?.reason;function m(h,A){let b=u?[...l,h]:[h],v=A?l.toSpliced(l.indexOf(h),1):b,E=g(h);E||!t?e.say(()=>E??"","refusal",h):e.choose({cards:v,others:[]},A?void 0:h)}return c(tt,{class:"hand",label:I("Your hand","手札"),"data-pile":a.length>0?s:void 0,style:{"--cards":a.length,"--cards-in-narrow-row":Math.ceil(a.length/p)},children:a.map((h,A)=>{let b=vt(a.slice(0,A),h),v=b<vt(l,h),E=t&&d.some(({cards:ne})=>b<vt(ne,h)),S=b<vt(i,h),R=[S&&I("new","新しいカード"),g(h)];return c("button",{type:"button","aria-label":[pe(h),...R].filter(Boolean).join(", "),"aria-pressed":v,"aria-disabled":!t,"data-playable":E?"":void 0,"data-idle":t&&!E&&!v?"":void 0,"data-fresh":S?"":void 0,onClick:()=>m(h,v),children:c(se,{card:h})},`${h}${b}`)})})}function Zd({table:e}){return c("div",{class:"messages",children:c("div",{role:"status",children:c("slot",{name:"message",children:c(Ch,{table:e})})})})}function Ch({table:e}){let{notice:t,offers:n,moment:r,yourTurn:o}=e,s=o&&n.chosen.find(l=>l.warning)?.warning,a=s&&c("p",{class:"notice warning",children:s.message});if(t?.kind==="hint")return c(N,{children:[a,c("p",{class:"notice hint",children:[c("span",{children:O(I("Hint","ヒント"),t.move.label??t.move.notation)}),c(Q,{table:e,move:t.move,class:"button small",children:I("Do it","この手にする")})]})]});let i=r==="over"&&t?.kind==="advice"?"":t?.text();return i?c("p",{class:`notice ${t?.kind}`,children:i}):a||c("p",{class:"prompt",children:Zh(e)})}function Zh(e){let{sight:t,offers:n,ending:r,moment:o,yourTurn:s}=e;return o==="over"?t.facts.result:o==="resting"?r?.events.findLast($)?.text??"":r||t.status.finished?"…":s&&n.targets.length>0?I("Tap the card on the table that it acts on.","対象にする場のカードを選んでください。"):s&&n.chosen.length>n.buttons.length?n.buttons.length>0?I("Tap a gold place for it, or the button.","金色の場所か、下のボタンを選んでください。"):I("Tap a gold place for it.","置く場所を、金色の中から選んでください。"):s&&n.chosen.length>0&&e.choice.others.length>0?I("Press the button to do it.","下のボタンで決定してください。"):t.facts.prompt}function kd({table:e}){let{moment:t,sight:n}=e;return c("div",{class:"dock",children:[c(Zd,{table:e}),t==="playing"&&c(N,{children:[c(Vd,{table:e}),c(Cd,{table:e})]}),t==="over"&&c(Eo,{facts:n.facts,name:e.name,unit:e.board.unit}),c("slot",{name:"dock",children:[t==="playing"&&c(Rd,{table:e}),t==="resting"&&c("div",{class:"interlude",children:c(Ne,{onPress:()=>e.dismiss(),children:I("Next deal","次のラウンドへ")})})]}),t==="over"&&c("slot",{name:"end"})]})}function Gd({table:e}){let{sight:t,touched:n,notice:r,moment:o}=e,a=o==="over"&&r?.kind==="advice"&&r.text()||jt(t,n?[n]:[]),i=a||e.ending?[]:Yu(t),l=P(null),u=a+i.map(d=>d.text).join();return J(()=>{l.current&&kh(l.current)},[u]),c("div",{class:"news",ref:l,tabIndex:0,role:"log","aria-label":I("Latest","直前の出来事"),children:c("p",{children:[a&&c("span",{class:"meaning",children:a}),i.map((d,p)=>c("span",{"data-notable":bt(d)?"":void 0,children:[d.text," "]},`${p}${d.text}`))]})})}function kh(e){if(e.classList.remove("long"),e.scrollHeight<=e.clientHeight)return;e.classList.add("long");let t=[...e.querySelectorAll("span")],n=t.findLast(o=>"notable"in o.dataset)??t.at(-1);if(!n)return;let r=n.offsetTop+n.offsetHeight-e.clientHeight;e.scrollTop=t.find(o=>o.offsetTop>=r||o===n)?.offsetTop??0}function Yd({table:e}){let{moment:t,ending:n,board:r,sight:o}=e;function s(a){a.key==="Escape"&&e.choose(Qt),a.key==="Enter"&&a.repeat&&a.preventDefault()}return c("section",{class:"felt",part:"felt","aria-label":I("Table","テーブル"),"data-game":o.view.game.case,"data-moment":t,"data-moving":e.playback.piles!==void 0,"data-revision":o.status.revision,onKeyDown:s,children:[n&&t!=="playing"?c(Sd,{table:e,ending:n}):c(N,{children:[c("div",{class:"board",children:c(r.View,{table:e})}),c(Gd,{table:e})]}),c(kd,{table:e}),c("div",{class:"flights","aria-hidden":"true",children:c("span",{class:"dealer","data-pile":"@dealer"})})]})}var Gh=[".interlude button",".felt:has(.hand [aria-pressed=true]) .board [data-move]",".felt:has(.hand [aria-pressed=true]) .actions [data-move]",".hand [data-playable]","[data-playable]","[data-move]"],So=class{constructor(t){this.host=t}host;isWanted=!1;step="";keep(t,n){let{host:r}=this,o=()=>document.activeElement===document.body;this.isWanted=o()?this.isWanted||r.autofocus:r.matches(":focus-within"),n();let s=t!==this.step;if(this.step=t,!this.isWanted||!(s||o()))return;let a=Gh.map(l=>r.shadowRoot?.querySelector(l)),i=r.querySelector(":is([slot=dock], [slot=end]) button");(a.find(Boolean)??(o()||r.shadowRoot?.activeElement?i:null))?.focus({preventScroll:!0})}};var Yh=3;function Bd(e,t,n,r){let o=e.querySelector(".flights");for(let u of o.getAnimations({subtree:!0}))u.finish();let a=(matchMedia("(prefers-reduced-motion: reduce)").matches?[]:t).filter(({from:u,to:d})=>u!==d).flatMap(({from:u,to:d,cards:p,hidden:g})=>[...p,...Array(Math.min(g,Yh))].map((m,h)=>({card:m,to:d,start:_d(e,u,m),delay:m?0:h*n/8})));r();let i=a.map(({to:u,card:d})=>_d(e,u,d)),l=o.getBoundingClientRect();for(let[u,{start:d,delay:p}]of a.entries()){let g=i[u];d&&_h(o,l,d,g,{duration:n,delay:p,fill:"backwards"})}}function _d(e,t,n){let r=e.querySelector(`[data-pile="${CSS.escape(t)}"]`);if(!r)return;let o=[...r.querySelectorAll(".card")].filter(a=>a.offsetWidth),s=o.findLast(({dataset:a})=>n&&Fe(a.card??"")===Fe(n));return{card:s,box:(s??o.at(-1)??r).getBoundingClientRect()}}function _h(e,t,n,r,o){let s=r?.card?r:n,a=s.card?.cloneNode(!0)??document.createElement("span");a.className=s.card?"card":"card back",delete a.dataset.card;let i=({box:m})=>Math.max(16,Math.min(m.width,m.height)),l=i(s);a.style.setProperty("--card",`${l}px`);let u=m=>({translate:`calc(${m.box.x+m.box.width/2-t.x}px - 50%)
      calc(${m.box.y+m.box.height/2-t.y}px - 50%)`,scale:i(m)/l}),d=r?u(r):{...u(n),opacity:0};e.append(a);let p=a.animate([u(n),d],{...o,easing:"ease-in-out"}),g=r?.card?.animate({opacity:[0,0]},o);p.onfinish=()=>{a.remove(),g?.cancel()}}function $t(e){return t=>t==null?void 0:t.$typeName===e.typeName?t:me(e,t,{ignoreUnknownFields:!0})}function wa(e){return t=>(t??[]).flatMap(n=>$t(e)(n)??[])}var Fd=e=>e==null?void 0:Number(e),xo={view:$t(gl),status:$t(bl),player:Fd,moves:wa(Ys),events:wa(_s),earlier:wa(_s),names:e=>(e??[]).map(String),seat:Fd,game:$t(hl),rules:$t(bn),notice:e=>String(e??""),hint:$t(Ys)};function Md(e){let{view:t,status:n,seat:r=e.player??0}=e;if(!t||!n)return;let{scene:o,facts:s}=t;if(!o||!s)throw new Error("<cardrules-table> needs a view that was asked for with explain and withScene.");return{...e,view:t,status:n,seat:r,scene:o,facts:s}}var Td=`.card {
  /* So that a dimmed or turned card keeps its place in an overlapping row. */
  position: relative;
  display: block;
  flex: none;
  width: var(--card);
  aspect-ratio: 5 / 7;
  border-radius: calc(var(--card) * 0.09);
  background: var(--paper);
  box-shadow:
    0 0 0 0.5px #0007,
    0 2px 5px #0005;
  container-type: inline-size;
  user-select: none;
}

.card svg {
  display: block;
  font-family: var(--serif);
  font-variant-numeric: lining-nums;
  font-weight: 700;
}

.card :is(.suit-S, .suit-C) {
  --robe: #27458f;
  --lining: var(--red);
  fill: var(--ink);
}

.card :is(.suit-H, .suit-D, .joker) {
  --robe: var(--red);
  --lining: #27458f;
  fill: var(--red);
}

.card :is(.index, .big-index, .troop-value) {
  font-family: "Times New Roman", "Noto Serif", serif;
}

.card .index {
  font-size: 23px;
  text-anchor: middle;
}
.card .big-index {
  font-size: 49px;
}
.card .letter-tint {
  fill: #f0c86855;
}
.card :is(.plain, .untitled) {
  display: none;
}

@container (max-width: 53px) {
  .card .plain {
    display: inline;
  }
  .card .ornate {
    display: none;
  }
}

@container (max-width: 47px) {
  .card .untitled {
    display: inline;
  }
  .card .titled {
    display: none;
  }
}

.court-frame {
  fill: #fbf1d5;
  stroke: var(--robe);
  stroke-width: 0.8;
}
.figure {
  stroke: var(--ink);
  stroke-width: 0.6;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.figure .robe {
  fill: var(--robe);
}
.figure .lining {
  fill: var(--lining);
}
.figure .gold {
  fill: #e9b93e;
}
.figure .steel {
  fill: #dfe3e8;
}
.figure .skin {
  fill: #fde3c8;
}
.figure .line {
  fill: none;
  stroke-width: 0.9;
}

.joker-letter {
  font-size: 16px;
  text-anchor: middle;
}
.stands-for rect {
  fill: var(--ink);
}
.stands-for text {
  fill: var(--paper);
  font-size: 22px;
  text-anchor: middle;
}

.troop {
  fill: #fff;
}
.troop-R {
  --colour: #c92a36;
}
.troop-O {
  --colour: #e06d10;
}
.troop-Y {
  --colour: #f3cd33;
  fill: #3d3000;
}
.troop-G {
  --colour: #2a9144;
}
.troop-B {
  --colour: #2467c9;
}
.troop-P {
  --colour: #8341b5;
}
.troop .field {
  fill: var(--colour);
}
.troop .rim {
  fill: none;
  stroke: var(--colour);
  stroke-width: 1.5;
}
.troop .laurel {
  fill: none;
  stroke: #fffa;
  stroke-width: 2.5;
  stroke-linecap: round;
}
.troop-value {
  font-size: 40px;
}

.tactic .field {
  fill: #2b2833;
}
.tactic text {
  fill: var(--gold);
  font-size: 23px;
  text-anchor: middle;
}
.tactic path {
  fill: none;
  stroke: var(--gold);
  stroke-width: 2.4;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.own-card path {
  opacity: 0.35;
}

.card.back {
  --weave: calc(var(--card) * 0.13);
  --dye: var(--back);
  border: max(1.5px, calc(var(--card) * 0.05)) solid var(--paper);
  background:
    repeating-linear-gradient(45deg, #fff3 0 1px, transparent 1px var(--weave)),
    repeating-linear-gradient(-45deg, #fff3 0 1px, transparent 1px var(--weave)), var(--dye);
}

.card.tactic-back {
  --dye: #2b2833;
}

.card.vacant {
  border: 1.5px dashed #fff5;
  background: none;
  box-shadow: none;
}

.spread {
  display: inline-flex;
  flex-wrap: wrap;
  row-gap: 3px;
  padding-left: calc(var(--card) * var(--overlap, 0.45));
  vertical-align: middle;
}

.spread > .card {
  margin-left: calc(var(--card) * var(--overlap, 0.45) * -1);
}

.backs {
  --overlap: 0.72;
  display: inline-flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 2px 8px;
}

.stack {
  display: inline-grid;
  justify-items: center;
  gap: 5px;
}

.stack > .back {
  box-shadow:
    1px 1px 0 #bdb8aa,
    2px 2px 0 var(--paper),
    3px 3px 0 #bdb8aa,
    4px 5px 6px #0007;
}

.caption,
.count {
  color: var(--soft);
  font-size: 12.5px;
  white-space: nowrap;
}
`;var Wd=`button,
input,
select,
textarea {
  color: inherit;
  font: inherit;
}

button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}

button[aria-disabled="true"] {
  cursor: default;
}

.button {
  min-height: 40px;
  padding: 0 20px;
  border: 1px solid var(--edge);
  border-radius: 9px;
  background: var(--raised);
  color: var(--text);
  font-weight: 600;
  transition: filter var(--quick);
}

.button:hover {
  filter: brightness(1.15);
}

.button.small {
  flex: none;
  min-height: 32px;
  padding: 0 12px;
  font-size: 13.5px;
}

.button:is(.primary, [data-move], [aria-pressed="true"]) {
  border-color: var(--gold);
  background: var(--gold);
  color: var(--on-gold);
}

/* One that has only just appeared takes no tap yet. */
:is(.guarded, .button[data-move]) {
  transition: opacity var(--quick);
}
:is(.guarded, .button[data-move])[aria-disabled="true"] {
  opacity: 0.6;
}

.notice {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 2px 12px;
  min-height: 36px;
  padding: 2px 14px;
  border-radius: 10px;
  background: var(--paper);
  color: var(--ink);
  overflow-wrap: anywhere;
}

.notice:is(.refusal, .failure) {
  background: #ffe3df;
  color: #7d1117;
}

.notice.warning {
  background: #ffe9b0;
}
`;var Xd=`.dock {
  --card: calc(var(--unit) * 1.1);
  flex: none;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 4px 12px 8px;
  border-radius: 0 0 15px 15px;
  background: #0004;
}

.messages {
  display: grid;
  align-items: center;
  min-height: 36px;
  text-align: center;
}

.messages [role="status"] {
  display: grid;
  justify-items: center;
  gap: 4px;
}

/* A long message grows upward, over the strip, and moves nothing. */
[data-moment="playing"] .messages {
  position: relative;
}
[data-moment="playing"] .messages [role="status"] {
  position: absolute;
  inset: auto 0 0;
  align-content: center;
  min-height: 100%;
}

.prompt {
  font-weight: 500;
}
[data-moment="playing"] .prompt {
  max-height: 2lh;
  overflow-y: auto;
  line-height: 18px;
}

.felt:not([data-moment="playing"]) .prompt {
  padding-top: 6px;
  color: var(--gold);
  font: 700 clamp(15px, 2.2cqw, 21px) / 1.3 var(--serif);
}

.hand {
  --row: var(--cards);
  /* Cards overlap as far as they must, but stay wide enough to tap, and then take another row. */
  --step: clamp(27px, (100cqw - 38px - var(--card)) / max(1, var(--row) - 1), var(--card) * 1.06);
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  row-gap: 10px;
  min-height: calc(var(--card) * 1.4 + 10px);
  padding: 10px calc(var(--card) - var(--step)) 0 0;
}

.hand button {
  width: var(--step);
  outline: 0;
}

.hand .card {
  transition:
    translate var(--quick),
    filter var(--quick);
}

.hand [data-idle] .card {
  filter: brightness(0.66);
}
.hand [data-fresh] .card::after {
  content: "";
  position: absolute;
  top: -6px;
  left: 8px;
  width: 11px;
  height: 11px;
  border-radius: 50%;
  background: #1689d6;
  box-shadow: 0 0 0 1.5px #fff;
}

@media (hover: hover) {
  .hand [aria-disabled="false"][aria-pressed="false"]:hover .card {
    translate: 0 -4px;
  }
}

.hand [aria-pressed="true"] .card {
  box-shadow:
    0 0 0 3px var(--gold),
    0 6px 12px #0008;
  translate: 0 -12px;
}

.hand :focus-visible .card {
  outline: 3px solid #1fb6ff;
  outline-offset: 1px;
}

.actions,
.interlude {
  display: flex;
  align-items: center;
  justify-content: safe center;
  gap: 8px;
  height: 44px;
}

/* A button's place depends on how many there are, and never on their words. */
.actions {
  overflow: auto hidden;
  scrollbar-width: thin;
}
.actions > .button {
  flex: 0 1 230px;
  min-width: 96px;
  max-height: 100%;
  padding-inline: 6px;
  overflow: hidden;
  line-height: 1.1;
}
.actions > .button:focus-visible {
  outline-offset: -3px;
}
.actions > .lesser {
  flex-basis: 130px;
}
.actions > .lesser[data-move] {
  background: var(--raised);
  color: var(--gold);
}
.actions > .unfinished {
  display: grid;
  place-content: center;
  border-style: dashed;
  background: none;
  color: var(--soft);
  font-weight: 400;
}

.tray {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 4px;
  max-height: 112px;
  overflow-y: auto;
  scrollbar-width: thin;
}
.tray .button {
  min-width: 38px;
  min-height: 34px;
  padding-inline: 8px;
}

@container table (width < 600px) {
  .dock {
    --card: 50px;
    gap: 2px;
    padding: 2px 6px 4px;
    border-radius: 0 0 11px 11px;
    font-size: 13px;
    line-height: 1.3;
  }
  /* A second row covers the first only below its ranks and suits. */
  .hand {
    --row: var(--cards-in-narrow-row);
    --step: clamp(24px, (100cqw - 20px - var(--card)) / max(1, var(--row) - 1), var(--card) * 1.06);
    row-gap: 0;
    padding-bottom: 16px;
  }
  .hand button {
    margin-bottom: -16px;
  }
  .hand [aria-pressed="true"] .card {
    translate: 0 -7px;
  }
  .actions {
    gap: 5px;
  }
  .actions:has(> :nth-child(3)) {
    font-size: 11.5px;
  }
  .actions > .lesser {
    flex-basis: 96px;
    min-width: 72px;
  }
}
`;var Ld=`:host {
  display: block;
  height: min(100dvh, 760px);
  min-height: 500px;
  container: table / size;
}

:host([hidden]) {
  display: none;
}

.felt {
  /* The size of a card on the table. Each game scales its own from it. */
  --unit: clamp(48px, (100cqh - 140px) / 9, 96px);
  position: relative;
  display: flex;
  flex-direction: column;
  height: 100%;
  border: 6px solid var(--rail);
  border-radius: 22px;
  background: radial-gradient(
    ellipse at 50% 38%,
    color-mix(in oklab, var(--cloth) 90%, #fff),
    var(--cloth) 60%,
    color-mix(in oklab, var(--cloth) 82%, #000)
  );
  box-shadow:
    inset 0 0 0 1px #d9b26455,
    inset 0 0 36px #0007;
  text-align: start;
  word-break: auto-phrase;
  scrollbar-color: #fff4 transparent;
}

.flights {
  position: absolute;
  inset: 0;
  overflow: hidden;
  pointer-events: none;
}
.dealer {
  position: absolute;
  top: 35%;
  left: calc(50% - 20px);
  width: 40px;
  height: 56px;
}
.flights .card {
  position: absolute;
}

.board {
  --card: var(--unit);
  flex: 1 1 0;
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  gap: 6px;
  min-height: 0;
  padding: 10px 16px 6px;
  overflow: hidden auto;
  scrollbar-width: thin;
}

.seat {
  --card: calc(var(--unit) * 0.42);
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
  min-width: 0;
}

.held {
  display: flex;
  justify-content: center;
  min-width: 0;
}

.nameplate {
  display: inline-flex;
  align-items: center;
  gap: 0 8px;
  max-width: 100%;
  padding: 3px 12px;
  border-radius: 14px;
  background: var(--shade);
  font-size: 14px;
  white-space: nowrap;
  transition: box-shadow var(--quick);
}

.nameplate b {
  max-width: 100%;
  overflow: hidden;
  color: var(--team);
  text-overflow: ellipsis;
}
.score {
  font-size: 13px;
  font-variant-numeric: tabular-nums;
}
.seat[aria-current="true"] .nameplate {
  box-shadow:
    0 0 0 2px var(--team),
    0 0 10px var(--team);
}

.badges {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 3px 4px;
}
.badges .badges {
  display: contents;
}
.badges:empty {
  display: none;
}

.badge {
  padding: 2px 9px;
  border-radius: 11px;
  background: var(--shade);
  font-size: 12.5px;
  font-weight: 600;
  white-space: nowrap;
}

.badge.remark {
  min-height: 24px;
  background: var(--paper);
  color: var(--ink);
  cursor: help;
}

/* A seat's own badges are quieter than what is in force. */
.seat .badge.remark {
  background: var(--shade);
  color: inherit;
}

.deck,
.meld,
.target {
  border-radius: 8px;
}
.deck {
  padding: 4px 7px 2px 5px;
}

.board :is([data-move], [data-playable]) {
  background: color-mix(in srgb, var(--gold) 19%, transparent);
  box-shadow: 0 0 0 2px var(--gold);
}
.felt [data-hinted] {
  box-shadow:
    0 0 0 3px var(--focus),
    0 0 16px var(--focus);
}

.news {
  position: relative;
  flex: none;
  display: grid;
  height: calc(2lh + 8px);
  padding-inline: 16px;
  border-block: 4px solid transparent;
  overflow-y: auto;
  background: #0003;
  color: var(--soft);
  font-size: 14px;
  line-height: 19px;
  text-align: center;
  scrollbar-width: thin;
}

.news p {
  margin: auto;
}
.news.long p {
  padding-bottom: 4lh;
}
.news.long span {
  display: block;
}
.news .meaning {
  color: color-mix(in srgb, var(--focus) 50%, var(--text));
}
.news [data-notable] {
  color: color-mix(in srgb, var(--gold) 60%, var(--text));
}
:is(.news, .result):focus-visible {
  outline-offset: -3px;
}

@container table (width < 600px) {
  .felt {
    --unit: 54px;
    border-width: 3px;
    border-radius: 14px;
  }
  .board {
    gap: 4px;
    padding: 6px 4px 4px;
  }
  .nameplate {
    gap: 0 6px;
    padding: 2px 8px;
    font-size: 12px;
  }
  .score,
  .badge,
  .caption,
  .count {
    font-size: 11px;
  }
  .badge {
    padding: 1px 7px;
  }
  .news {
    height: calc(var(--news-lines, 3) * 1lh + 8px);
    line-height: 16px;
    padding-inline: 8px;
    font-size: 12px;
  }
}
`;var Kd=`.camps {
  --card: calc(var(--unit) * 0.42);
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  align-items: center;
  gap: 4px 10px;
}

.camps > .seat:last-child {
  flex-direction: row-reverse;
}

.decks {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 8px;
}

.decks .stack {
  display: flex;
  align-items: center;
  gap: 9px;
}

.line {
  flex: 1;
  min-height: 190px;
  container-type: size;
}

.flags {
  /* How much of a covered card shows, as a part of its width. */
  --showing: 0.5;
  --side: calc(1.4 + (var(--tallest) - 1) * var(--showing));
  --labels: 52px;
  --card: min(
    100cqw /
    var(--flags) -
    6px,
    (100cqh - var(--labels)) /
    (2 * var(--side) + 0.55),
    96px
  );
  display: flex;
  align-items: center;
  height: 100%;
}

.flag {
  flex: 1 1 0;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: 2px;
}

.formation {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  column-gap: 0.3em;
  height: 16px;
  color: var(--soft);
  font-size: min(12px, 100cqw / var(--flags) / var(--letters) * 1.95);
  line-height: 1;
  white-space: nowrap;
}

.legend {
  flex: none;
  min-height: 24px;
}

.side-of-flag {
  display: flex;
  flex-direction: column;
  width: calc(var(--card) + 4px);
  height: calc(var(--card) * var(--side) + 4px);
  padding: 2px;
  border-radius: calc(var(--card) * 0.12);
  background: #0002;
  box-shadow: inset 0 0 0 1px #ffffff18;
}

.side-of-flag.far {
  justify-content: end;
}

.laid + .laid {
  margin-top: calc(var(--card) * (var(--showing) - 1.4));
}
.laid,
.target {
  position: relative;
  display: block;
}
.laid.marked .card {
  box-shadow:
    0 0 0 2px var(--focus),
    0 2px 6px #0008;
}
.target:not([data-playable]) .card {
  filter: brightness(0.66);
}

.flag[data-won="near"] .far .card,
.flag[data-won="far"] .near .card {
  filter: brightness(0.55) saturate(0.6);
}

.pennant {
  display: block;
  width: 100%;
  border-radius: 8px;
}

.pennant svg {
  display: block;
  width: max(28px, var(--card) * 0.55);
  margin: auto;
}
.pennant .pole {
  stroke: #e6dcc4;
  stroke-width: 2;
  stroke-linecap: round;
}
.pennant .cloth {
  fill: var(--team, #0b3323);
  stroke: var(--team, #e6dcc4);
  transition: fill var(--unhurried);
}
.pennant text {
  fill: #fff;
  font-size: 18px;
  font-weight: 700;
  text-anchor: middle;
}
.flag[data-won] .pennant text {
  fill: var(--ink);
}
.flag[data-won="near"] .near,
.flag[data-won="far"] .far {
  background: var(--team);
}

/* A formation's Japanese name may take two lines. */
@container table (width >= 600px) {
  .flags:lang(ja) {
    --labels: 68px;
  }
  .formation:lang(ja) {
    height: 24px;
  }
}

@container table (width < 600px) {
  .camps {
    --card: 22px;
    align-items: start;
    gap: 2px;
  }
  .camps .seat {
    --card: 16px;
    gap: 2px 6px;
  }
  .camps .nameplate {
    width: 100%;
    justify-content: space-between;
  }
  .camps .seat .badge {
    padding-inline: 5px;
    font-size: 10px;
  }
  .decks .caption {
    width: 62px;
    word-break: normal;
    font-size: 10px;
    line-height: 1.1;
    white-space: normal;
  }
  .camps .backs .count {
    display: none;
  }
  .decks {
    gap: 0;
  }
  .decks .stack {
    display: grid;
    gap: 3px;
  }
  .deck {
    padding-inline: 3px;
  }
  .flags {
    --showing: 0.6;
    --labels: 66px;
  }
  /* Narrowed to fit its flag, since smaller letters could not be read. */
  .formation {
    height: 20px;
    font-size: 9px;
    scale: min(1, 72 / var(--flags) / var(--letters)) 1;
  }
  .legend {
    flex-wrap: nowrap;
    justify-content: safe center;
    overflow-x: auto;
  }
}
`;var Jd=`.board.result {
  align-items: center;
  justify-content: safe center;
  gap: 18px;
}

.last-move {
  display: flex;
  align-items: center;
  gap: 16px;
  max-width: 680px;
}
.last-move .spread {
  flex: none;
  max-width: 50%;
}
.last-move .spread:empty {
  display: none;
}

.sheet {
  --card: 32px;
  --overlap: -0.04;
  width: min(100%, 680px);
  border-collapse: collapse;
  font-size: 14px;
  text-align: left;
}
.sheet :is(td, th) {
  padding: 5px 6px;
  border-bottom: 1px solid #fff2;
}
.sheet small {
  display: block;
  color: var(--soft);
  font-size: 11.5px;
  font-weight: 400;
}
.sheet th {
  color: var(--team, inherit);
}
.result thead th {
  color: var(--soft);
  font-size: 12px;
  font-weight: 400;
}
.result th {
  white-space: nowrap;
}
.result td p {
  display: inline;
  margin-right: 8px;
}
.result tr > :nth-child(n + 3) {
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.standings {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 4px 6px;
  width: 100%;
  list-style: none;
}
.standings li {
  display: flex;
  align-items: center;
  gap: 7px;
  padding: 3px 12px 3px 4px;
  border-radius: 16px;
  background: var(--shade);
}
.standings b {
  color: var(--team);
}
.standings .rank {
  flex: none;
  width: 22px;
  border-radius: 11px;
  background: #fff2;
  font-size: 13px;
  font-weight: 700;
  line-height: 22px;
  text-align: center;
}
.standings [value="1"] .rank {
  background: var(--gold);
  color: var(--ink);
}

@container table (width < 600px) {
  .board.result {
    gap: 6px;
    padding-inline: 8px;
  }
  .last-move {
    --card: 44px;
    gap: 10px;
    font-size: 12.5px;
  }
  .sheet {
    --card: 22px;
    --overlap: 0.1;
    font-size: 12px;
  }
  .sheet :is(td, th) {
    padding: 3px 4px;
  }
  .standings li {
    gap: 4px;
    padding: 1px 7px 1px 2px;
    font-size: 12px;
  }
}
`;var Ud=`/* Seats around a ring of cards: Daifugō, and the plain board. */
.opponents {
  display: flex;
  justify-content: space-evenly;
  gap: 4px;
}
.board > .seat {
  justify-content: center;
}
.opponents .seat {
  --card: calc(var(--unit) * 0.5);
  flex: 1 1 0;
  flex-flow: column;
  justify-content: start;
}
.opponents .held > .spread {
  --overlap: 0.5;
  justify-content: center;
}

.ring {
  --card: calc(var(--unit) * 1.3);
  flex: 1 0 auto;
  display: grid;
  place-items: center;
  align-content: center;
  align-self: center;
  gap: 6px;
  width: min(100%, 680px);
  max-height: 320px;
  padding: 6px 10px;
  border: 1.5px solid color-mix(in srgb, var(--gold) 33%, transparent);
  border-radius: 160px;
  background: #0002;
  transition: background var(--unhurried);
}

.ring[data-upturned="true"] {
  background: #7a1626aa;
}

.trick {
  display: flex;
  align-items: center;
  min-height: calc(var(--card) * 1.4);
}
.trick > .spread:not(:last-child) {
  --card: calc(var(--unit) * 0.95);
  --overlap: 0.72;
  margin-right: 10px;
  filter: brightness(0.72);
  rotate: -4deg;
}
.trick.cleared,
.swept .card {
  opacity: 0.5;
}

.piles {
  --card: var(--unit);
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 6px 18px;
}
.piles[data-crowded="true"],
.piles .stack:has(.card:nth-child(7)) {
  --card: calc(var(--unit) * 0.6);
}
.pile {
  display: grid;
  justify-items: center;
  max-width: 100%;
}
.row {
  display: flex;
  justify-content: center;
  gap: 4px;
}
.row > .spread:empty {
  display: none;
}
.caption.by {
  max-width: calc(var(--card) + 16px);
  overflow: hidden;
  color: var(--team);
  text-overflow: ellipsis;
}
.seat .deck {
  padding: 0 2px;
}
.seat .pile .count {
  display: none;
}
[data-game="custom"] .ring {
  max-height: none;
  border-radius: 40px;
}
.seat .stack {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0 6px;
}

@container table (width < 600px) {
  /* A bomb takes a sentence for each player. */
  [data-game="daifugo"] {
    --news-lines: 5;
  }
  .felt:has(.tray) {
    --news-lines: 2;
  }
  .opponents .seat {
    --card: 20px;
    gap: 3px;
  }
  .opponents .backs {
    --overlap: 0.8;
    flex-direction: column;
  }
  .opponents .nameplate {
    flex-direction: column;
    padding-inline: 5px;
    font-size: 11px;
    line-height: 1.3;
  }
  .opponents .badge {
    padding-inline: 4px;
    font-size: 10.5px;
  }
  .ring {
    --card: 56px;
    gap: 3px;
    padding: 4px;
    border-radius: 40px;
  }
  .trick > .spread:not(:last-child) {
    --card: 40px;
  }
  .trick > .spread:nth-last-child(n + 3) {
    display: none;
  }
  .piles {
    --card: 50px;
  }
  /* The plain board's seats hold piles too, so they give up height. */
  [data-game="custom"] {
    --news-lines: 2;
  }
  [data-game="custom"] .opponents .backs {
    flex-direction: row;
  }
  .piles .stack {
    gap: 1px;
  }
  .seat .stack {
    --card: 18px;
    gap: 0 3px;
  }
  .seat .stack .caption {
    font-size: 9px;
    letter-spacing: -0.3px;
  }
}
`;var Od=`.places {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(0, 1fr));
  gap: 8px;
}

.place {
  display: grid;
  align-content: start;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 6px 8px;
  border-radius: 12px;
  background: #0002;
}

/* The near player has the whole width, so their melds lie beside their name. */
.centre + .places .place {
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
}

.place .seat {
  --card: calc(var(--unit) * 0.32);
}

.place .backs {
  --overlap: 0.84;
}

.melds {
  --card: calc(var(--unit) * 0.66);
  --overlap: 0.4;
  display: flex;
  flex-wrap: wrap;
  gap: 6px 8px;
  min-height: calc(var(--card) * 1.4 + 4px);
}

.meld {
  position: relative;
  padding: 2px;
  text-align: left;
}
.centre {
  --card: max(56px, var(--unit));
  display: grid;
  grid-template-columns: 1fr auto 1fr;
  align-items: center;
  gap: 20px;
}

.centre > .badges {
  flex-direction: column;
  align-items: start;
}

.thrown {
  --overlap: 0.62;
  justify-self: start;
}
.thrown .card:not(:last-child) {
  filter: brightness(0.75);
}
.on-offer .spread .card:last-child {
  box-shadow:
    0 0 0 2px var(--focus),
    0 2px 6px #0008;
}

/* A row for each player, with their melds beside their name. */
@container table (width < 600px) {
  .places {
    --meld-card: 34px;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
  .board:has(.place:nth-child(4)) .places {
    --meld-card: 26px;
  }
  .board .places .place {
    grid-template-columns: 108px minmax(0, 1fr);
    align-items: center;
    gap: 3px;
    padding: 1px 4px;
    border-radius: 8px;
  }
  .place .seat {
    --card: 11px;
    gap: 2px;
  }
  .place .held > .spread {
    --card: 18px;
    --overlap: 0.3;
  }
  .place .nameplate {
    gap: 4px;
    padding: 0 6px;
  }
  .melds {
    --card: var(--meld-card);
    --overlap: 0.32;
    gap: 2px;
  }
  .centre {
    --card: 42px;
    grid-template-columns: auto auto 1fr;
    gap: 4px;
  }
  .centre .badge {
    font-size: 10px;
  }
  .centre .stack {
    gap: 3px;
  }
  .thrown {
    --overlap: 0.4;
  }
}
`;var Dd=`/* A page may set any --cardrules- property: docs/element.md. Our own pages share these values. */
:root,
:host {
  --cloth: var(--cardrules-felt, #14563b);
  --rail: var(--cardrules-rail, #4a2f1b);
  --text: var(--cardrules-text, #edf2ec);
  --gold: var(--cardrules-accent, #f0c868);
  --on-gold: var(--cardrules-on-accent, #2a2005);
  --raised: var(--cardrules-button, #1e332e);
  --paper: var(--cardrules-card, #fffdf7);
  --back: var(--cardrules-card-back, #8f2131);
  --ink: var(--cardrules-black-suits, #1b1d22);
  --red: var(--cardrules-red-suits, #c21f32);
  --focus: var(--cardrules-focus, #8fe0ff);
  --pace: var(--cardrules-pace, 320ms);
  --soft: color-mix(in srgb, var(--text) 88%, var(--cloth));
  --shade: var(--cardrules-shade, #0006);
  --edge: color-mix(in srgb, var(--text) 15%, var(--raised));
  --quick: calc(var(--pace) / 2);
  --unhurried: var(--pace);
  --serif:
    "Iowan Old Style", Georgia, "Noto Serif", "Hiragino Mincho ProN", "Noto Serif CJK JP", serif;
  color: var(--text);
  color-scheme: dark;
  /* No Japanese line begins with ー or a small kana. */
  line-break: strict;
  font:
    15px / 1.45
    var(--cardrules-font, Inter, system-ui, "Hiragino Sans", "Noto Sans CJK JP", sans-serif);
}

@media (prefers-reduced-motion: reduce) {
  :root,
  :host {
    --quick: 0s;
    --unhurried: 0s;
  }
}

* {
  box-sizing: border-box;
}

p,
ol {
  margin: 0;
  padding: 0;
}

:focus-visible {
  outline: 3px solid var(--focus);
  outline-offset: 2px;
}

[data-player="0"] {
  --team: var(--cardrules-player-0, #f0c868);
}
[data-player="1"] {
  --team: var(--cardrules-player-1, #ff9a8a);
}
[data-player="2"] {
  --team: var(--cardrules-player-2, #8fcdff);
}
[data-player="3"] {
  --team: var(--cardrules-player-3, #d5b0ff);
}
[data-player="4"] {
  --team: var(--cardrules-player-4, #9be8b0);
}
[data-player="5"] {
  --team: var(--cardrules-player-5, #f5f5f5);
}
`;var Pd=`[data-game="yubokumin"] .board {
  flex-direction: row;
}
[data-game="yubokumin"] .actions:empty,
.hand-in-words {
  display: none;
}

.herders {
  flex: 0 0 232px;
  display: grid;
  align-content: start;
  gap: 10px;
}

.herders .seat {
  --card: 24px;
}

.herders .held {
  justify-content: start;
  order: 1;
  width: 100%;
}

.herders .spread {
  padding: 0;
  column-gap: 2px;
}
.herders .spread > .card {
  margin: 0;
}

.pasture {
  flex: 1;
  display: grid;
  overflow: auto;
  min-height: 120px;
  container-type: size;
  scrollbar-width: thin;
}

.grid {
  /* Square tiles, so that a full table fits above the hand. */
  --across: calc((100cqw - 24px) / var(--columns));
  --down: calc((100cqh - 20px) / var(--rows));
  --card: clamp(26px, min(var(--across), var(--down)) - 2px, 52px);
  display: grid;
  grid-template-columns: auto repeat(var(--columns), var(--card));
  gap: 2px;
  margin: auto;
  padding: 3px;
}

.axis {
  place-self: center;
  color: var(--soft);
  font-size: 11px;
  line-height: 1;
}

.cell {
  height: var(--card);
  border-radius: calc(var(--card) * 0.09);
  background: #0002;
  perspective: 400px;
}

.cell .card {
  height: var(--card);
  overflow: hidden;
  aspect-ratio: 1;
}
.cell .big-pip {
  transform: translate(21px, 7px) scale(0.7);
}
.cell .joker {
  transform: translate(14px, 0) scale(0.72);
}

.board .cell[data-move]:not([data-hinted]) {
  box-shadow: inset 0 0 0 1.5px var(--gold);
}

.lying {
  position: relative;
  display: block;
  border-radius: inherit;
  transform-style: preserve-3d;
  transition: rotate var(--unhurried);
}

.lying > * {
  backface-visibility: hidden;
}
.lying[data-live="false"] {
  rotate: y 180deg;
}
.lying[data-role="placed"] {
  box-shadow: 0 0 0 2px var(--focus);
}
.lying[data-role="end"] {
  box-shadow:
    0 0 0 3px var(--gold),
    0 0 16px 4px var(--gold);
}
.lying[data-role="between"] {
  box-shadow: 0 0 0 3px #ff9a8a;
}

.underside {
  position: absolute;
  inset: 0;
  rotate: y 180deg;
}

.underside .back {
  --dye: #273043;
}

.underside .tag {
  position: absolute;
  inset: 0;
  display: grid;
  place-content: center;
  color: #dfe6f2;
  font-size: max(10px, var(--card) * 0.3);
  font-weight: 700;
}

.underside :is(.suit-H, .suit-D) {
  color: #ffa89c;
}

@container table (width < 700px) {
  [data-game="yubokumin"] .board {
    flex-direction: column;
  }
  .herders {
    flex: none;
    grid-template-columns: 1fr 1fr;
    gap: 3px 4px;
  }
  .herders .seat {
    align-content: start;
    gap: 3px 2px;
  }
  .herders > .badges {
    grid-column: 1 / -1;
  }
  .herders .held {
    display: none;
  }
  .hand-in-words {
    display: block;
    width: 100%;
    color: var(--soft);
    font-size: 10.5px;
    line-height: 1.2;
    word-spacing: 0.5px;
  }
}
`;var Oh=[Dd,Wd,Td,Ld,Xd,Jd,Kd,Od,Ud,Pd],Io;function zd(){return Io||(Io=new CSSStyleSheet,Io.replaceSync(Oh.join(""))),Io}var Dh=3;function No(e,t,n){let r=g=>!n.isOnBoard?.(g),o=Sa(e,t),s=dd(o,t),a=s.filter(r),i=e.filter(He),l=i.length>Dh,u=a.length===0&&!n.isOnBoard&&i.length<e.length,p=t.cards.length>0&&t.others.length===0?o.flatMap(g=>Ve(g).others):[];return{reachable:o,chosen:s,buttons:a,standing:l?[]:i,tray:l?i:[],awaitsChoice:u,targets:p,shape:`${a.length+Number(u)} ${p.length>0}`}}var wo=class{constructor(t,n){this.stage=t;this.onRest=n}stage;onRest;piles;event;timer;play(t,n){this.stop();let r=this.stage.pace();r>0&&n.length>0?(this.piles=t,this.stage.draw(),this.showNext(n,r)):this.onRest()}finish(){this.piles&&(this.stop(),this.onRest())}stop(){clearTimeout(this.timer),this.piles=this.event=void 0}showNext([t,...n],r){if(!t){this.finish();return}this.stage.glide(t.motions,r,()=>{this.piles=t.piles,this.event=t.motions[0]?.event,this.stage.draw()});let o=n[0]?.motions.some(s=>s.from===s.to||ha(t.motions,s));this.timer=setTimeout(()=>this.showNext(n,r),r*(o?2.5:1))}};var Ro=class{constructor(t,n){this.sight=t;this.host=n;this.offers=No(t.moves,Qt,this.board),this.playback=new wo(n,()=>{n.draw(),n.emit("settled")})}sight;host;choice=Qt;offers;notice;touched;ending;swept=[];faces=new Map;playback;isNew=!0;hasSent=!1;isDismissed=!1;dozing;alarm;get board(){return vo(this.sight.view.game.case)}get piles(){return this.playback.piles??this.sight.scene.piles}get moment(){return this.playback.piles?"playing":this.sight.status.finished?"over":this.ending?"resting":"playing"}get yourTurn(){return this.sight.moves.length>0&&!this.hasSent&&!this.ending}get step(){return[this.moment,this.yourTurn,this.sight.player,this.choice.cards.length>0&&this.choice.others].join()}pile(t){return this.piles.find(n=>n.id===t)??Tu(t)}name=t=>this.sight.names[t]||I(`Player ${t}`,`プレイヤー${t}`);isAwake(t){return!He(t)?this.dozing!=="all":!this.dozing&&!this.playback.piles}show(t,n){let r=this.sight,s=!this.isNew&&t.status.matchId===r.status.matchId?t.status.revision-r.status.revision:Number.NaN,a=t.player===r.player,i=s>=0&&a&&jd(t)===jd(r),l=["view","moves","notice"].some(b=>n.has(b)&&t[b]);this.sight=t,this.isNew=!1;for(let b of t.scene.faces)this.faces.set(b.card,b);s!==0&&(this.isDismissed=!1),(!([0,1].includes(s)&&t.player!==void 0)||t.status.finished)&&(this.ending=void 0);let u=!t.status.finished||t.events.some($);t.scene.dealResult&&u&&!this.isDismissed&&(this.ending=t);let d=!i||this.hasSent&&s!==0;if(d?this.reset():n.has("view")&&(this.notice=void 0),this.hasSent&&l&&!d&&this.doze("all"),(d||l)&&(this.hasSent=!1),this.offers=No(t.moves,this.choice,this.board),this.tell(n),s===0){a||this.playback.finish(),this.host.draw();return}let{piles:p}=r.scene,g=s!==1?[]:a?p:Mu(p,t.scene),m=this.ending===t?t.events.findIndex($):-1,A=s===1&&(!this.ending||this.ending===t)?Bu(g,t.scene,m<0?void 0:m-1):[];this.swept=this.ending?[]:Fu(g,A),this.playback.play(g,A)}choose(t,n){this.yourTurn&&(this.playback.finish(),this.notice=void 0,this.touched=n,this.setChoice(t),this.host.draw())}say(t,n="advice",r){this.notice={kind:n,text:t},this.touched=r,this.host.draw()}play(t){if(this.yourTurn){if(!this.isAwake(t)){this.doze(this.dozing??"choiceless");return}this.hasSent=!0,this.notice=void 0,this.host.draw(),this.host.emit("move",{notation:t.notation,move:t})}}attempt(t,n){this.say(n,"refusal"),this.host.emit("attempt",{notation:t})}dismiss(){this.ending=void 0,this.isDismissed=!0,this.doze("choiceless"),this.host.draw(),this.host.emit("dismiss")}stop(){this.playback.stop(),clearTimeout(this.alarm)}reset(){this.choice=Qt,this.notice=this.touched=void 0,this.doze("choiceless")}tell(t){let{notice:n,hint:r,moves:o}=this.sight,s=o.find(({notation:a})=>a===r?.notation);t.has("notice")&&n?this.notice={kind:"refusal",text:()=>n}:t.has("hint")&&s&&(this.setChoice(Ve(s)),this.notice={kind:"hint",move:s},this.doze("all"))}setChoice(t){let{shape:n}=this.offers;this.choice=t,this.offers=No(this.sight.moves,t,this.board),this.offers.shape!==n&&this.doze(Re(t)>0?"all":"choiceless")}doze(t){this.dozing=t,clearTimeout(this.alarm),this.alarm=setTimeout(()=>{this.dozing=void 0,this.yourTurn&&this.host.draw()},fa)}};function jd({moves:e}){return e.map(({notation:t})=>t).join()}var Ra=Object.keys(xo),Ph=globalThis.HTMLElement??Object,Vo=class extends Ph{static observedAttributes=["lang"];#n=this.attachShadow({mode:"open"});#a=new So(this);#o={};#s=Object.fromEntries(Ra.map(t=>[t,xo[t](void 0)]));#e;#t;static{for(let t of Ra)Object.defineProperty(this.prototype,t,{get(){return this.#o[t]},set(n){n===this.#o[t]&&!(t==="notice"&&n)||(Object.assign(this.#s,{[t]:xo[t](n===""?void 0:n)}),this.#o[t]=n,this.#r().add(t))}})}constructor(){super(),this.#n.adoptedStyleSheets=[zd()];for(let t of Ra.filter(n=>Object.hasOwn(this,n))){let n=this[t];delete this[t],Object.assign(this,{[t]:n})}}connectedCallback(){this.#r()}disconnectedCallback(){this.#r()}attributeChangedCallback(){this.#r()}#r(){return this.#e||queueMicrotask(()=>this.#i()),this.#e??=new Set,this.#e}#i(){let t=this.#e??new Set;this.#e=void 0;let n=this.isConnected?Md(this.#s):void 0;if(!n){this.#t?.stop(),this.#t=void 0,En(null,this.#n);return}this.#t??=new Ro(n,{draw:()=>this.#c(),glide:(r,o,s)=>Bd(this.#n,r,o,s),pace:()=>this.#l(),emit:(r,o)=>this.dispatchEvent(new CustomEvent(r,{detail:o,bubbles:!0,composed:!0}))}),this.#t.show(n,t)}#c(){let t=this.#t;Pr(this.matches(":lang(ja)")?"ja":"en",t.faces),this.#a.keep(t.step,()=>En(c(Yd,{table:t}),this.#n))}#l(){let t=getComputedStyle(this).getPropertyValue("--pace").trim();return(Number.parseFloat(t)||0)*(t.endsWith("ms")?1:1e3)}};globalThis.customElements&&!customElements.get("cardrules-table")&&customElements.define("cardrules-table",Vo);function Qd({match:e}){let t=e.record.moves.length,n=e.snapshot.value.moves.length,[r,o]=F(n);mt(()=>{e.task.busy.peek()||o(n)},[e,n]);function s(i){let l=Math.max(0,Math.min(t,i));o(l),e.goTo(l)}let a=(i,l,u)=>c("button",{type:"button",class:"button","aria-label":l,onClick:()=>s(u),children:i});return c("div",{slot:"dock",class:"stepper",children:[a("«",y("To the start","最初へ"),0),a("‹",y("Previous move","前の手"),r-1),c("label",{children:[y(`Move ${r} of ${t}`,`${r} / ${t}手`),c("input",{type:"range",max:t,value:r,onInput:i=>s(i.currentTarget.valueAsNumber)})]}),a("›",y("Next move","次の手"),r+1),a("»",y("To the end","最後へ"),t)]})}function Hd({match:e,exits:t}){let n=e.snapshot.value;return c("cardrules-table",{autofocus:!0,lang:_.value.language,view:e.view.value,status:n.status,player:n.reader,seat:n.seat,moves:e.moment==="overtaken"?void 0:e.offered.value,events:mo(n),earlier:e.earlier.value,names:e.setup.names.map((r,o)=>e.name(o)),game:e.info,rules:n.rules,notice:e.refusal.value,hint:e.hinted.value,onmove:({detail:r})=>e.play(r.notation),onattempt:({detail:r})=>e.explain(r.notation),onsettled:()=>e.onSettled(),ondismiss:()=>e.dismissResult(),onPointerDown:()=>e.touch(),children:c(zh,{match:e,exits:t},`${e.moment} ${n.seat}`)})}function zh({match:e,exits:t}){let n=(s,a,i)=>c(N,{children:[c("p",{slot:"message",class:"announcement",children:s}),c("div",{slot:"dock",class:"interlude",children:c(Ne,{onPress:i,children:a})})]}),r=e.name(e.snapshot.value.seat),o=e.illegal.value;switch(e.moment){case"covered":return n(y(`Hand the device to ${r}.`,`${r}に端末を渡してください。`),y("Show my cards","手札を見る"),()=>e.uncover());case"overtaken":return n(y("This game has gone on in another tab.","この対局は別のタブで進んでいます。"),y("Go on here","このタブで続ける"),t.reopen);case"over":return c("div",{slot:"end",class:"interlude",children:[c(Ne,{onPress:t.playAgain,children:y("Play again","もう一度遊ぶ")}),c(Ne,{class:"button",onPress:t.review,children:y("Review","振り返る")})]});case"review":return c(N,{children:[o&&c("p",{slot:"message",class:"notice refusal",children:[y(`The record's move ${o.number} is refused: `,`棋譜の${o.number}手目は反則です：`),o.violation?.message]}),c(Qd,{match:e})]});default:return null}}function $d({match:e,exits:t}){let[n,r]=F(),o=(s,a,i=!0,l="")=>c("button",{type:"button",class:`button small ${l}`,"aria-disabled":!i,onClick:a,children:s});return c("main",{class:"play","data-pane":n,"data-stage":e.moment,"data-busy":e.task.busy.value,children:[c("div",{class:"tools",children:[o(y("← Games","← 一覧"),t.leave),c("h1",{children:k(e.info.names)}),e.moment!=="review"&&c(N,{children:[o(y("Undo","待った"),()=>e.undo(),e.canUndo),o(y("Redo","やり直す"),()=>e.redo(),e.canRedo),o(y("Hint","ヒント"),()=>e.hint(),e.yourTurn)]}),e.moment==="review"&&o(y("Chances","形勢"),()=>r("chances")),o(y("How to play","遊び方"),()=>r("rules"),!0,"if-narrow"),o(y("Menu","メニュー"),()=>r("game"),!0,"if-narrow"),c(Hr,{class:"button small if-wide"})]}),c(Hd,{match:e,exits:t}),c(ze,{task:e.task}),c(Nd,{match:e,pane:n,onPane:r})]})}var[jh,Qh]=[400,30];function qd(){let e={at:-1/0,x:0,y:0,control:null},t=!1;addEventListener("pointerdown",({target:n,x:r,y:o})=>{let s=n.closest("cardrules-table, button, label, summary, a"),a=performance.now(),i=a-e.at<jh&&Math.hypot(r-e.x,o-e.y)<Qh,l=s===e.control;t=i&&!!(l?s?.matches(".tools *"):e.control),t||(e={at:a,x:r,y:o,control:s})},!0),addEventListener("beforeinput",()=>{e.at=-1/0}),addEventListener("click",n=>{!t||n.detail===0||(n.preventDefault(),n.stopPropagation())},!0)}var Ca="#play/",qt=M([]),nt=M(void 0),Co=new je;function nm(e,t){ku(e),qd(),addEventListener("storage",()=>nt.value?.keeper.look()),Be(()=>{Pr(_.value.language),document.documentElement.lang=_.value.language,document.documentElement.dataset.pace=_.value.pace,_e(()=>nt.value?.retell())}),En(c(Hh,{loading:t}),document.getElementById("page")),Co.run(n=>e.listGames({},{signal:n}),n=>{qt.value=n.games,addEventListener("hashchange",em),em()})}function em(){let e=location.hash.startsWith(Ca)?location.hash.slice(Ca.length):"";if(e===nt.value?.setup.id)return;Co.cancel(),nt.value?.suspend(),nt.value=void 0;let t=Tn(e);t&&Zo(n=>po(qt.value,t,n))}function Zo(e){let t=nt.value?.task??Co;At.value=At.value.filter(({shows:n})=>n===void 0),t.run(e,n=>{nt.value=n,n.proceed(),location.hash=Ca+n.setup.id,scrollTo(0,0)})}var tm=e=>Zo(t=>zu(qt.value,e,t)),Va=e=>Zo(t=>po(qt.value,Tn(e.id)??e,t));function Hh({loading:e}){let t=nt.value;if(!t)return c(Zu,{games:qt.value,task:Co,loading:e,onStart:tm,onResume:Va,onFile:r=>Zo(async o=>ju(qt.value,await qu(r),o))});let{setup:n}=t;return c($d,{match:t,exits:{leave:()=>location.assign("#games"),playAgain:()=>tm({...n,record:{...n.record,seed:qr()}}),review:()=>Va(Mn({...n,record:t.record,mode:"review"})),reopen:()=>Va(n)}},n.id)}nm(Ms(Dr(),{interceptors:[od,su],attempts:2,defaultTimeoutMs:3e4}));
