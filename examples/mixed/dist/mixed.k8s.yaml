apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  ports:
    - name: s3
      port: 3900
      targetPort: s3
    - name: web
      port: 3902
      targetPort: web
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/tier: storage
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-admin
  namespace: garage
spec:
  ports:
    - name: admin
      port: 3903
      targetPort: admin
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
  sessionAffinity: ClientIP
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  minAvailable: 3
  selector:
    matchExpressions:
      - key: cdk8s-garage.io/uncounted
        operator: DoesNotExist
    matchLabels:
      cdk8s-garage.io/component: member
      cdk8s-garage.io/store: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-a-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = false
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-a-0.example.com:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    external-dns.alpha.kubernetes.io/hostname: garage-storage-a-0.example.com
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-a-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-a-0
  type: LoadBalancer
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: d3809e011d94
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-a-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-a-0
  serviceName: garage-storage-a-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-a-0
      annotations:
        cdk8s-garage.io/config-hash: c01e742ad95c
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: shared
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: dxflrs/garage:v2.2.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 120
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - /garage
            - --version
          image: dxflrs/garage:v2.2.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-1
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
        - command:
            - /garage
            - --version
          image: dxflrs/garage:v2.2.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      nodeSelector:
        topology.kubernetes.io/zone: a
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-a-0-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - garage-spec
      - garage-spec-0
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-ledger
      - garage-status
    resources:
      - configmaps
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - coordination.k8s.io
    resourceNames:
      - garage-provisioner
    resources:
      - leases
    verbs:
      - get
      - create
      - update
  - apiGroups:
      - ""
    resourceNames:
      - shared
    resources:
      - secrets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-admin-token
      - garage-key-app
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - garage
      - garage-archive
      - garage-door
      - garage-storage-a-0
    resources:
      - services
    verbs:
      - get
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - get
      - patch
      - list
  - apiGroups:
      - apps
    resourceNames:
      - garage-archive
      - garage-door
      - garage-storage-a-0
    resources:
      - statefulsets
    verbs:
      - get
  - apiGroups:
      - apps
    resourceNames:
      - garage-local
    resources:
      - daemonsets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - data-garage-archive-0
      - data-garage-storage-a-0-0
      - meta-garage-archive-0
      - meta-garage-door-0
      - meta-garage-storage-a-0-0
      - old-disk
    resources:
      - persistentvolumeclaims
    verbs:
      - get
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - list
      - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: garage-provisioner
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
data:
  provisioner.js: |
    "use strict";
    var __create = Object.create;
    var __defProp = Object.defineProperty;
    var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
    var __getOwnPropNames = Object.getOwnPropertyNames;
    var __getProtoOf = Object.getPrototypeOf;
    var __hasOwnProp = Object.prototype.hasOwnProperty;
    var __esm = (fn, res, err) => function __init() {
      if (err) throw err[0];
      try {
        return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
      } catch (e) {
        throw err = [e], e;
      }
    };
    var __export = (target, all) => {
      for (var name in all)
        __defProp(target, name, { get: all[name], enumerable: true });
    };
    var __copyProps = (to, from, except, desc) => {
      if (from && typeof from === "object" || typeof from === "function") {
        for (let key of __getOwnPropNames(from))
          if (!__hasOwnProp.call(to, key) && key !== except)
            __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
      }
      return to;
    };
    var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
      // If the importer is in node compatibility mode or this is not an ESM
      // file that has been converted to a CommonJS file using a Babel-
      // compatible transform (i.e. "__esModule" has not been set), then set
      // "default" to the CommonJS "module.exports" for node compatibility.
      isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
      mod
    ));

    // node_modules/aws4fetch/dist/aws4fetch.esm.mjs
    var aws4fetch_esm_exports = {};
    __export(aws4fetch_esm_exports, {
      AwsClient: () => AwsClient,
      AwsV4Signer: () => AwsV4Signer
    });
    async function hmac(key, string) {
      const cryptoKey = await crypto.subtle.importKey(
        "raw",
        typeof key === "string" ? encoder.encode(key) : key,
        { name: "HMAC", hash: { name: "SHA-256" } },
        false,
        ["sign"]
      );
      return crypto.subtle.sign("HMAC", cryptoKey, encoder.encode(string));
    }
    async function hash(content) {
      return crypto.subtle.digest("SHA-256", typeof content === "string" ? encoder.encode(content) : content);
    }
    function buf2hex(arrayBuffer) {
      const buffer = new Uint8Array(arrayBuffer);
      let out = "";
      for (let idx = 0; idx < buffer.length; idx++) {
        const n = buffer[idx];
        out += HEX_CHARS[n >>> 4 & 15];
        out += HEX_CHARS[n & 15];
      }
      return out;
    }
    function encodeRfc3986(urlEncodedStr) {
      return urlEncodedStr.replace(/[!'()*]/g, (c) => "%" + c.charCodeAt(0).toString(16).toUpperCase());
    }
    function guessServiceRegion(url, headers) {
      const { hostname, pathname } = url;
      if (hostname.endsWith(".on.aws")) {
        const match2 = hostname.match(/^[^.]{1,63}\.lambda-url\.([^.]{1,63})\.on\.aws$/);
        return match2 != null ? ["lambda", match2[1] || ""] : ["", ""];
      }
      if (hostname.endsWith(".r2.cloudflarestorage.com")) {
        return ["s3", "auto"];
      }
      if (hostname.endsWith(".backblazeb2.com")) {
        const match2 = hostname.match(/^(?:[^.]{1,63}\.)?s3\.([^.]{1,63})\.backblazeb2\.com$/);
        return match2 != null ? ["s3", match2[1] || ""] : ["", ""];
      }
      const match = hostname.replace("dualstack.", "").match(/([^.]{1,63})\.(?:([^.]{0,63})\.)?amazonaws\.com(?:\.cn)?$/);
      let service = match && match[1] || "";
      let region = match && match[2];
      if (region === "us-gov") {
        region = "us-gov-west-1";
      } else if (region === "s3" || region === "s3-accelerate") {
        region = "us-east-1";
        service = "s3";
      } else if (service === "iot") {
        if (hostname.startsWith("iot.")) {
          service = "execute-api";
        } else if (hostname.startsWith("data.jobs.iot.")) {
          service = "iot-jobs-data";
        } else {
          service = pathname === "/mqtt" ? "iotdevicegateway" : "iotdata";
        }
      } else if (service === "autoscaling") {
        const targetPrefix = (headers.get("X-Amz-Target") || "").split(".")[0];
        if (targetPrefix === "AnyScaleFrontendService") {
          service = "application-autoscaling";
        } else if (targetPrefix === "AnyScaleScalingPlannerFrontendService") {
          service = "autoscaling-plans";
        }
      } else if (region == null && service.startsWith("s3-")) {
        region = service.slice(3).replace(/^fips-|^external-1/, "");
        service = "s3";
      } else if (service.endsWith("-fips")) {
        service = service.slice(0, -5);
      } else if (region && /-\d$/.test(service) && !/-\d$/.test(region)) {
        [service, region] = [region, service];
      }
      return [HOST_SERVICES[service] || service, region || ""];
    }
    var encoder, HOST_SERVICES, UNSIGNABLE_HEADERS, AwsClient, AwsV4Signer, HEX_CHARS;
    var init_aws4fetch_esm = __esm({
      "node_modules/aws4fetch/dist/aws4fetch.esm.mjs"() {
        encoder = new TextEncoder();
        HOST_SERVICES = {
          appstream2: "appstream",
          cloudhsmv2: "cloudhsm",
          email: "ses",
          marketplace: "aws-marketplace",
          mobile: "AWSMobileHubService",
          pinpoint: "mobiletargeting",
          queue: "sqs",
          "git-codecommit": "codecommit",
          "mturk-requester-sandbox": "mturk-requester",
          "personalize-runtime": "personalize"
        };
        UNSIGNABLE_HEADERS = /* @__PURE__ */ new Set([
          "authorization",
          "content-type",
          "content-length",
          "user-agent",
          "presigned-expires",
          "expect",
          "x-amzn-trace-id",
          "range",
          "connection"
        ]);
        AwsClient = class {
          constructor({ accessKeyId, secretAccessKey, sessionToken, service, region, cache, retries, initRetryMs }) {
            if (accessKeyId == null) throw new TypeError("accessKeyId is a required option");
            if (secretAccessKey == null) throw new TypeError("secretAccessKey is a required option");
            this.accessKeyId = accessKeyId;
            this.secretAccessKey = secretAccessKey;
            this.sessionToken = sessionToken;
            this.service = service;
            this.region = region;
            this.cache = cache || /* @__PURE__ */ new Map();
            this.retries = retries != null ? retries : 10;
            this.initRetryMs = initRetryMs || 50;
          }
          async sign(input, init) {
            if (input instanceof Request) {
              const { method, url, headers, body } = input;
              init = Object.assign({ method, url, headers }, init);
              if (init.body == null && headers.has("Content-Type")) {
                init.body = body != null && headers.has("X-Amz-Content-Sha256") ? body : await input.clone().arrayBuffer();
              }
              input = url;
            }
            const signer = new AwsV4Signer(Object.assign({ url: input.toString() }, init, this, init && init.aws));
            const signed = Object.assign({}, init, await signer.sign());
            delete signed.aws;
            try {
              return new Request(signed.url.toString(), signed);
            } catch (e) {
              if (e instanceof TypeError) {
                return new Request(signed.url.toString(), Object.assign({ duplex: "half" }, signed));
              }
              throw e;
            }
          }
          async fetch(input, init) {
            for (let i = 0; i <= this.retries; i++) {
              const fetched = fetch(await this.sign(input, init));
              if (i === this.retries) {
                return fetched;
              }
              const res = await fetched;
              if (res.status < 500 && res.status !== 429) {
                return res;
              }
              await new Promise((resolve) => setTimeout(resolve, Math.random() * this.initRetryMs * Math.pow(2, i)));
            }
            throw new Error("An unknown error occurred, ensure retries is not negative");
          }
        };
        AwsV4Signer = class {
          constructor({ method, url, headers, body, accessKeyId, secretAccessKey, sessionToken, service, region, cache, datetime, signQuery, appendSessionToken, allHeaders, singleEncode }) {
            if (url == null) throw new TypeError("url is a required option");
            if (accessKeyId == null) throw new TypeError("accessKeyId is a required option");
            if (secretAccessKey == null) throw new TypeError("secretAccessKey is a required option");
            this.method = method || (body ? "POST" : "GET");
            this.url = new URL(url);
            this.headers = new Headers(headers || {});
            this.body = body;
            this.accessKeyId = accessKeyId;
            this.secretAccessKey = secretAccessKey;
            this.sessionToken = sessionToken;
            let guessedService, guessedRegion;
            if (!service || !region) {
              [guessedService, guessedRegion] = guessServiceRegion(this.url, this.headers);
            }
            this.service = service || guessedService || "";
            this.region = region || guessedRegion || "us-east-1";
            this.cache = cache || /* @__PURE__ */ new Map();
            this.datetime = datetime || (/* @__PURE__ */ new Date()).toISOString().replace(/[:-]|\.\d{3}/g, "");
            this.signQuery = signQuery;
            this.appendSessionToken = appendSessionToken || this.service === "iotdevicegateway";
            this.headers.delete("Host");
            if (this.service === "s3" && !this.signQuery && !this.headers.has("X-Amz-Content-Sha256")) {
              this.headers.set("X-Amz-Content-Sha256", "UNSIGNED-PAYLOAD");
            }
            const params = this.signQuery ? this.url.searchParams : this.headers;
            params.set("X-Amz-Date", this.datetime);
            if (this.sessionToken && !this.appendSessionToken) {
              params.set("X-Amz-Security-Token", this.sessionToken);
            }
            this.signableHeaders = ["host", ...this.headers.keys()].filter((header) => allHeaders || !UNSIGNABLE_HEADERS.has(header)).sort();
            this.signedHeaders = this.signableHeaders.join(";");
            this.canonicalHeaders = this.signableHeaders.map((header) => header + ":" + (header === "host" ? this.url.host : (this.headers.get(header) || "").replace(/\s+/g, " "))).join("\n");
            this.credentialString = [this.datetime.slice(0, 8), this.region, this.service, "aws4_request"].join("/");
            if (this.signQuery) {
              if (this.service === "s3" && !params.has("X-Amz-Expires")) {
                params.set("X-Amz-Expires", "86400");
              }
              params.set("X-Amz-Algorithm", "AWS4-HMAC-SHA256");
              params.set("X-Amz-Credential", this.accessKeyId + "/" + this.credentialString);
              params.set("X-Amz-SignedHeaders", this.signedHeaders);
            }
            if (this.service === "s3") {
              try {
                this.encodedPath = decodeURIComponent(this.url.pathname.replace(/\+/g, " "));
              } catch (e) {
                this.encodedPath = this.url.pathname;
              }
            } else {
              this.encodedPath = this.url.pathname.replace(/\/+/g, "/");
            }
            if (!singleEncode) {
              this.encodedPath = encodeURIComponent(this.encodedPath).replace(/%2F/g, "/");
            }
            this.encodedPath = encodeRfc3986(this.encodedPath);
            const seenKeys = /* @__PURE__ */ new Set();
            this.encodedSearch = [...this.url.searchParams].filter(([k]) => {
              if (!k) return false;
              if (this.service === "s3") {
                if (seenKeys.has(k)) return false;
                seenKeys.add(k);
              }
              return true;
            }).map((pair) => pair.map((p) => encodeRfc3986(encodeURIComponent(p)))).sort(([k1, v1], [k2, v2]) => k1 < k2 ? -1 : k1 > k2 ? 1 : v1 < v2 ? -1 : v1 > v2 ? 1 : 0).map((pair) => pair.join("=")).join("&");
          }
          async sign() {
            if (this.signQuery) {
              this.url.searchParams.set("X-Amz-Signature", await this.signature());
              if (this.sessionToken && this.appendSessionToken) {
                this.url.searchParams.set("X-Amz-Security-Token", this.sessionToken);
              }
            } else {
              this.headers.set("Authorization", await this.authHeader());
            }
            return {
              method: this.method,
              url: this.url,
              headers: this.headers,
              body: this.body
            };
          }
          async authHeader() {
            return [
              "AWS4-HMAC-SHA256 Credential=" + this.accessKeyId + "/" + this.credentialString,
              "SignedHeaders=" + this.signedHeaders,
              "Signature=" + await this.signature()
            ].join(", ");
          }
          async signature() {
            const date = this.datetime.slice(0, 8);
            const cacheKey = [this.secretAccessKey, date, this.region, this.service].join();
            let kCredentials = this.cache.get(cacheKey);
            if (!kCredentials) {
              const kDate = await hmac("AWS4" + this.secretAccessKey, date);
              const kRegion = await hmac(kDate, this.region);
              const kService = await hmac(kRegion, this.service);
              kCredentials = await hmac(kService, "aws4_request");
              this.cache.set(cacheKey, kCredentials);
            }
            return buf2hex(await hmac(kCredentials, await this.stringToSign()));
          }
          async stringToSign() {
            return [
              "AWS4-HMAC-SHA256",
              this.datetime,
              this.credentialString,
              buf2hex(await hash(await this.canonicalString()))
            ].join("\n");
          }
          async canonicalString() {
            return [
              this.method.toUpperCase(),
              this.encodedPath,
              this.encodedSearch,
              this.canonicalHeaders + "\n",
              this.signedHeaders,
              await this.hexBodyHash()
            ].join("\n");
          }
          async hexBodyHash() {
            let hashHeader = this.headers.get("X-Amz-Content-Sha256") || (this.service === "s3" && this.signQuery ? "UNSIGNED-PAYLOAD" : null);
            if (hashHeader == null) {
              if (this.body && typeof this.body !== "string" && !("byteLength" in this.body)) {
                throw new Error("body must be a string, ArrayBuffer or ArrayBufferView, unless you include the X-Amz-Content-Sha256 header");
              }
              hashHeader = buf2hex(await hash(this.body || ""));
            }
            return hashHeader;
          }
        };
        HEX_CHARS = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "a", "b", "c", "d", "e", "f"];
      }
    });

    // src/runtime/main.ts
    var import_node_fs2 = require("node:fs");

    // src/runtime/clients/kubernetes.ts
    var import_node_fs = require("node:fs");

    // src/runtime/clients/http.ts
    var http = __toESM(require("node:http"));
    var https = __toESM(require("node:https"));

    // src/runtime/errors.ts
    var Failure = class extends Error {
      constructor(problem, remedy) {
        super("".concat(problem, ". ").concat(remedy));
        this.problem = problem;
        this.remedy = remedy;
      }
      problem;
      remedy;
    };
    var NotYet = class extends Failure {
    };
    var Unavailable = class extends NotYet {
    };
    var Superseded = class extends Error {
    };
    async function attempt(action) {
      try {
        return await action;
      } catch (error) {
        if (error instanceof Failure) return error;
        throw error;
      }
    }

    // src/runtime/clients/http.ts
    var DEFAULT_TIMEOUT_MS = 15e3;
    var agents = {
      http: new http.Agent({ keepAlive: true, timeout: 1e3 }),
      https: new https.Agent({ keepAlive: true, timeout: 3e4 })
    };
    function send(request, peer) {
      const { method, url, headers, body, ca, timeoutMs = DEFAULT_TIMEOUT_MS } = request;
      const secure = url.startsWith("https:");
      return new Promise((resolve, reject) => {
        const fail = (error) => {
          clearTimeout(deadline);
          reject(new Unavailable("".concat(peer.what, " got no answer (").concat(error.code ?? error.message, ")"), peer.remedy));
        };
        const length = { "content-length": Buffer.byteLength(body ?? "") };
        const options = { method, headers: { ...headers, ...length }, ca, agent: secure ? agents.https : agents.http };
        const outgoing = (secure ? https : http).request(url, options, (incoming) => {
          const chunks = [];
          incoming.on("data", (chunk) => chunks.push(chunk)).on("error", fail);
          incoming.on("end", () => {
            clearTimeout(deadline);
            resolve({ status: incoming.statusCode ?? 0, body: Buffer.concat(chunks).toString() });
          });
        });
        const deadline = setTimeout(() => outgoing.destroy(new Error("timeout after ".concat(timeoutMs / 1e3, " s"))), timeoutMs);
        outgoing.on("error", fail).end(body);
      });
    }
    function parseJson(text) {
      try {
        return JSON.parse(text);
      } catch {
        return void 0;
      }
    }
    var hostPort = (host, port) => "".concat(host.includes(":") ? "[".concat(host, "]") : host, ":").concat(port);

    // src/spec/job.ts
    var JOB_ENV = {
      store: "PROVISIONER_STORE",
      namespace: "PROVISIONER_NAMESPACE",
      pod: "PROVISIONER_POD",
      /** Empty in a scheduled run. */
      revision: "PROVISIONER_REVISION",
      /** Runs the program outside a pod, as through `kubectl proxy`. */
      apiUrl: "PROVISIONER_API_URL"
    };
    var EXIT_GAVE_UP = 2;

    // src/runtime/clients/kubernetes.ts
    var ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";
    var KINDS = {
      ConfigMap: ["v1", "configmaps"],
      Secret: ["v1", "secrets"],
      Service: ["v1", "services"],
      Pod: ["v1", "pods"],
      PersistentVolumeClaim: ["v1", "persistentvolumeclaims"],
      Node: ["v1", "nodes"],
      StatefulSet: ["apps/v1", "statefulsets"],
      DaemonSet: ["apps/v1", "daemonsets"],
      Job: ["batch/v1", "jobs"],
      Lease: ["coordination.k8s.io/v1", "leases"]
    };
    var Forbidden = class extends NotYet {
    };
    var Kubernetes = class {
      /** @param beforeWrite throws if this run may no longer write */
      constructor(namespace, beforeWrite) {
        this.namespace = namespace;
        this.beforeWrite = beforeWrite;
      }
      namespace;
      beforeWrite;
      async get(kind, name) {
        return this.call({ method: "GET", kind, name });
      }
      async list(kind, selector) {
        const suffix = "?labelSelector=".concat(encodeURIComponent(selector));
        return (await this.call({ method: "GET", kind, suffix }))?.items ?? [];
      }
      /** Server-side apply, which leaves the fields of others alone. */
      async apply(kind, object) {
        const suffix = "?fieldManager=cdk8s-garage&force=true";
        await this.write("PATCH", kind, object, { suffix, contentType: "application/apply-patch+yaml" });
      }
      /** Creates the object, or replaces it if its resourceVersion is current. */
      async put(kind, object) {
        await this.write("PUT", kind, object);
      }
      async patch(kind, name, body) {
        await this.call({ method: "PATCH", kind, name, body, contentType: "application/merge-patch+json" });
      }
      /** Deletes this very object, never a successor of the same name. */
      async delete(kind, { metadata: { name, uid } }) {
        const body = { propagationPolicy: "Background", preconditions: { uid } };
        await this.call({ method: "DELETE", kind, name, body });
      }
      async write(method, kind, object, more) {
        const { name } = object.metadata;
        const body = { apiVersion: KINDS[kind][0], kind, ...object };
        if (!await this.call({ method, kind, name, body, ...more })) {
          throw new NotYet(
            "the namespace ".concat(this.namespace, " or the ").concat(kind, " ").concat(name, " in it is gone"),
            "Apply the manifests again."
          );
        }
      }
      async call({ method, kind, name, suffix = "", body, contentType }) {
        if (method !== "GET") await this.beforeWrite?.();
        const [apiVersion, plural] = KINDS[kind];
        const scope = kind === "Node" ? "" : "/namespaces/".concat(this.namespace);
        const path = "/".concat(apiVersion === "v1" ? "api" : "apis", "/").concat(apiVersion).concat(scope, "/").concat(plural);
        const what = "".concat(method, " of ").concat(kind, " ").concat(this.namespace, "/").concat(name ?? "*");
        const { url, ca, authorization } = connection();
        const response = await send(
          {
            method,
            url: "".concat(url).concat(path).concat(name ? "/".concat(name) : "").concat(suffix),
            headers: { "content-type": contentType ?? "application/json", ...authorization && { authorization } },
            body: body && JSON.stringify(body),
            ca
          },
          { what, remedy: "Check that the Job can reach the Kubernetes API." }
        );
        return interpret(response, what);
      }
    };
    function connection() {
      const { [JOB_ENV.apiUrl]: url, KUBERNETES_SERVICE_HOST: host = "", KUBERNETES_SERVICE_PORT: port } = process.env;
      if (url) return { url };
      const authorization = "Bearer ".concat((0, import_node_fs.readFileSync)("".concat(ACCOUNT, "/token"), "utf8"));
      return {
        url: "https://".concat(hostPort(host, Number(port))),
        ca: (0, import_node_fs.readFileSync)("".concat(ACCOUNT, "/ca.crt"), "utf8"),
        authorization
      };
    }
    function interpret({ status, body }, what) {
      const value = parseJson(body);
      if (status < 300 && value) return value;
      if (status === 404 && value?.reason === "NotFound") return void 0;
      const problem = "Kubernetes answered ".concat(what, " with ").concat(status, ": ").concat(value?.message ?? body.slice(0, 200));
      if (status === 403) throw new Forbidden(problem, "Apply all of the store's manifests, its Roles included.");
      if (status === 400 || status === 422) {
        throw new Failure(problem, "Correct or delete that object, then run the Job again.");
      }
      throw new (status === 409 || status === 429 ? NotYet : Unavailable)(
        problem,
        "Run the Job again once that has passed."
      );
    }

    // src/runtime/wait.ts
    var import_promises = require("node:timers/promises");

    // src/runtime/log.ts
    var secrets = /* @__PURE__ */ new Set();
    function conceal(secret) {
      if (secret.trim().length >= 8) secrets.add(secret.trim());
      return secret;
    }
    function oneSafeLine(text) {
      let line = text;
      for (const secret of secrets) line = line.replaceAll(secret, "[secret]");
      return line.replace(/\s*\n\s*/g, " ");
    }
    function log(kind, text) {
      process.stdout.write("".concat(kind, ": ").concat(oneSafeLine(text), "\n"));
    }

    // src/runtime/wait.ts
    var REMINDER_MS = 3e4;
    async function until(patience, action) {
      const start = Date.now();
      const logged = /* @__PURE__ */ new Map();
      for (let tries = 0; ; tries++) {
        try {
          if (tries > 0) await patience.check?.();
          return await action();
        } catch (error) {
          if (!(error instanceof NotYet)) throw error;
          const waited = Date.now() - start;
          if (waited >= patience.seconds * 1e3) {
            throw new Failure("".concat(error.problem, " (waited ").concat(Math.round(waited / 1e3), " s)"), error.remedy);
          }
          if (Date.now() - (logged.get(error.problem) ?? 0) >= REMINDER_MS) {
            log("waiting", error.problem);
            logged.set(error.problem, Date.now());
          }
          await (0, import_promises.setTimeout)(Math.min(5e3, 150 + waited / 40));
        }
      }
    }
    async function mapLimited(items, limit, action) {
      const values = [];
      const errors = [];
      let next = 0;
      const work = async () => {
        while (next < items.length && errors.length === 0) {
          const index = next++;
          await action(items[index]).then(
            (value) => values[index] = value,
            (error) => errors.push(error)
          );
        }
      };
      await Promise.all(Array.from({ length: limit }, work));
      if (errors.length > 0) throw errors[0];
      return values;
    }

    // src/runtime/lease.ts
    var DURATION_SECONDS = 20;
    var RENEW_MS = 4e3;
    var Lease = class {
      constructor(kubernetes2, name, holder) {
        this.kubernetes = kubernetes2;
        this.name = name;
        this.holder = holder;
      }
      kubernetes;
      name;
      holder;
      renewedAt = 0;
      renewal;
      queue = Promise.resolve();
      observed = { version: "", at: 0 };
      /** Waits for as long as another run keeps renewing it. */
      async acquire(check) {
        await until({ seconds: Infinity, check }, () => this.inTurn(() => this.take()));
        this.renewal = setInterval(
          () => void attempt(this.inTurn(() => this.write(this.holder))).catch(() => {
          }),
          RENEW_MS
        );
      }
      /** Stops well before another run may take over, so that a request in flight ends first. */
      assertHeld() {
        if (Date.now() - this.renewedAt > DURATION_SECONDS * 1e3 / 2) {
          throw new NotYet("this run could not renew the Lease ".concat(this.name), "Run the Job again.");
        }
      }
      async release() {
        if (!this.renewal) return;
        clearInterval(this.renewal);
        this.renewal = void 0;
        await this.inTurn(() => this.write(void 0)).catch(() => {
        });
        this.renewedAt = 0;
      }
      inTurn(action) {
        const done = this.queue.then(action);
        this.queue = done.catch(() => {
        });
        return done;
      }
      async take() {
        const lease2 = await this.kubernetes.get("Lease", this.name);
        const { holderIdentity: holder, leaseDurationSeconds = DURATION_SECONDS } = lease2?.spec ?? {};
        const version = lease2?.metadata.resourceVersion;
        if (version && holder && holder !== this.holder) {
          if (version !== this.observed.version) this.observed = { version, at: Date.now() };
          if (Date.now() - this.observed.at < leaseDurationSeconds * 1e3) {
            throw new NotYet("the run in pod ".concat(holder, " holds the Lease ").concat(this.name), "Let it finish.");
          }
        }
        const outcome = await attempt(this.put(this.holder, version));
        if (outcome instanceof Failure) throw new NotYet(outcome.problem, outcome.remedy);
      }
      async write(holder) {
        const lease2 = await this.kubernetes.get("Lease", this.name);
        if (lease2 && lease2.spec?.holderIdentity !== this.holder) this.renewedAt = 0;
        else await this.put(holder, lease2?.metadata.resourceVersion);
      }
      async put(holderIdentity, resourceVersion) {
        const now = /* @__PURE__ */ new Date();
        const renewTime = now.toISOString().replace("Z", "000Z");
        await this.kubernetes.put("Lease", {
          metadata: { name: this.name, resourceVersion },
          spec: { holderIdentity, leaseDurationSeconds: DURATION_SECONDS, renewTime }
        });
        this.renewedAt = now.getTime();
      }
    };

    // src/runtime/session.ts
    var import_promises3 = require("node:timers/promises");

    // src/runtime/ledger.ts
    var import_node_zlib = require("node:zlib");

    // src/spec/names.ts
    var PREFIX = "cdk8s-garage.io/";
    var LABEL = {
      store: "".concat(PREFIX, "store"),
      component: "".concat(PREFIX, "component"),
      tier: "".concat(PREFIX, "tier"),
      workload: "".concat(PREFIX, "workload"),
      factor: "".concat(PREFIX, "replication-factor"),
      engine: "".concat(PREFIX, "engine"),
      serving: "".concat(PREFIX, "serving"),
      /** On the pods of a pool whose size only the cluster knows. */
      uncounted: "".concat(PREFIX, "uncounted"),
      revision: "".concat(PREFIX, "revision")
    };
    var ANNOTATION = {
      configHash: "".concat(PREFIX, "config-hash"),
      workloadHash: "".concat(PREFIX, "workload-hash"),
      madeBy: "".concat(PREFIX, "made-by"),
      shape: "".concat(PREFIX, "shape"),
      wake: "".concat(PREFIX, "secrets-made")
    };
    var objectNames = (store2) => ({
      s3Service: store2,
      gatewayService: "".concat(store2, "-gateway"),
      adminService: "".concat(store2, "-admin"),
      rpcSecret: "".concat(store2, "-rpc-secret"),
      adminToken: "".concat(store2, "-admin-token"),
      provisioner: "".concat(store2, "-provisioner"),
      specIndex: "".concat(store2, "-spec"),
      ledger: "".concat(store2, "-ledger"),
      status: "".concat(store2, "-status")
    });
    var specPartName = (store2, index) => "".concat(store2, "-spec-").concat(index);
    var workloadName = (member) => member.sharedWorkload ?? member.name;
    var podName = (member) => member.sharedWorkload ? member.name : "".concat(member.name, "-0");
    var poolMemberName = (pool, node) => "".concat(pool.name, "@").concat(node);
    function claimsOf(member) {
      return member.volumes.flatMap((volume) => volume.ephemeral ? [] : claimName(member, volume));
    }
    function claimName(member, volume) {
      return volume.existingClaim ?? "".concat(volume.name, "-").concat(podName(member));
    }
    function serviceUrl(store2, service, port) {
      return "http://".concat(store2.namespace === void 0 ? service : "".concat(service, ".").concat(store2.namespace, ".svc"), ":").concat(port);
    }
    function clientService(store2) {
      const names = objectNames(store2.name);
      const unified = store2.shape === "cluster" && store2.groups.gateway && store2.groups.gateway.replicas !== 0;
      return unified ? names.gatewayService : names.s3Service;
    }
    function s3Endpoint(store2) {
      return store2.upstream?.s3Endpoint ?? serviceUrl(store2, clientService(store2), store2.server.ports.s3);
    }
    function ownerOf(store2) {
      return store2.ownerId ?? "".concat(store2.namespace, "/").concat(store2.name);
    }

    // src/runtime/ledger.ts
    var LEDGER_VERSION = 1;
    var PLAIN_KEY = "ledger.json";
    var PACKED_KEY = "ledger.json.gz";
    var MAX_PLAIN_BYTES = 2e5;
    var Ledger = class _Ledger {
      constructor(kubernetes2, name, stored, saved) {
        this.kubernetes = kubernetes2;
        this.name = name;
        this.saved = saved;
        this.members = new Map(Object.entries(stored.members));
        this.buckets = new Map(Object.entries(stored.buckets));
        this.keys = new Map(Object.entries(stored.keys));
      }
      kubernetes;
      name;
      saved;
      static async load(kubernetes2, store2) {
        const name = objectNames(store2).ledger;
        const configMap = await kubernetes2.get("ConfigMap", name);
        const text = configMap && unpack(configMap);
        const stored = parseJson(text ?? "");
        if ((stored?.version ?? 0) > LEDGER_VERSION) {
          throw new Failure(
            "the ledger ".concat(name, " has format ").concat(stored?.version, ", from a newer release"),
            "Upgrade cdk8s-garage."
          );
        }
        if (isSound(stored)) return new _Ledger(kubernetes2, name, stored, text);
        if (configMap) log("note", "the ledger ".concat(name, " is damaged, and is rebuilt from what Garage holds"));
        return new _Ledger(kubernetes2, name, { version: LEDGER_VERSION, members: {}, buckets: {}, keys: {} });
      }
      members;
      buckets;
      keys;
      saving = Promise.resolve();
      /** Writes only if something changed, and one write at a time. */
      save() {
        const done = this.saving.then(() => this.write());
        this.saving = done.catch(() => {
        });
        return done;
      }
      async write() {
        const stored = {
          version: LEDGER_VERSION,
          members: Object.fromEntries(this.members),
          buckets: Object.fromEntries(this.buckets),
          keys: Object.fromEntries(this.keys)
        };
        const text = JSON.stringify(stored);
        if (text === this.saved) return;
        const content = text.length > MAX_PLAIN_BYTES ? { binaryData: { [PACKED_KEY]: (0, import_node_zlib.gzipSync)(text).toString("base64") } } : { data: { [PLAIN_KEY]: text } };
        await this.kubernetes.apply("ConfigMap", { metadata: { name: this.name }, ...content });
        this.saved = text;
      }
    };
    function unpack({ data, binaryData }) {
      try {
        const packed = binaryData?.[PACKED_KEY];
        return packed ? (0, import_node_zlib.gunzipSync)(Buffer.from(packed, "base64")).toString() : data?.[PLAIN_KEY];
      } catch {
        return void 0;
      }
    }
    function isSound(stored) {
      const all = (records, fits) => !!records && Object.values(records).every((entry) => entry && fits(entry));
      return stored?.version === LEDGER_VERSION && all(stored.members, ({ id }) => typeof id === "string") && all(stored.buckets, ({ managed }) => Array.isArray(managed)) && all(stored.keys, ({ id, granted }) => typeof id === "string" && Array.isArray(granted));
    }

    // src/spec/published.ts
    var import_node_crypto = require("node:crypto");

    // src/spec/access.ts
    var RIGHTS = ["read", "write", "owner"];
    function qualifiedName({ name, namespace }) {
      return namespace === void 0 ? name : "".concat(namespace, "/").concat(name);
    }

    // src/spec/published.ts
    var SPEC_VERSION = 1;
    var INDEX_KEY = "index.json";
    var PART_KEY = "entries.jsonl";
    var DamagedSpec = class extends Error {
    };
    var LISTS = ["members", "pools", "externalNodes", "buckets", "keys"];
    function hashOf(value) {
      const text = typeof value === "string" ? value : JSON.stringify(value);
      return (0, import_node_crypto.createHash)("sha256").update(text).digest("hex").slice(0, 12);
    }
    function decodeIndex(text) {
      let index;
      try {
        index = JSON.parse(text ?? "");
      } catch {
        throw new DamagedSpec("its ".concat(INDEX_KEY, " is missing or is not JSON"));
      }
      if (typeof index?.version === "number" && index.version > SPEC_VERSION) {
        throw new DamagedSpec("it has format ".concat(index.version, ", from a newer cdk8s-garage; this one reads ").concat(SPEC_VERSION));
      }
      if (index?.version !== SPEC_VERSION || !Number.isInteger(index.parts) || !index.workloads) {
        throw new DamagedSpec("its ".concat(INDEX_KEY, " lacks a version, a count of parts or its workloads"));
      }
      return index;
    }
    function decodeSpec(index, parts) {
      if (hashOf(parts.join("")) !== index.digest) throw new DamagedSpec("its parts do not match the digest in its index");
      const [head, ...entries] = parts.flatMap((part) => part.trimEnd().split("\n")).map((line) => JSON.parse(line));
      const lists = LISTS.map((list) => [list, entries.flatMap((entry) => entry[list] ?? [])]);
      return { ...head.store, ...Object.fromEntries(lists) };
    }

    // src/runtime/live-spec.ts
    async function readIndex(kubernetes2, store2) {
      const text = (await kubernetes2.get("ConfigMap", objectNames(store2).specIndex))?.data?.[INDEX_KEY];
      return decoding(store2, () => decodeIndex(text));
    }
    async function readSpec(kubernetes2, store2, index) {
      const parts = [];
      for (let n = 0; n < index.parts; n++) {
        parts.push((await kubernetes2.get("ConfigMap", specPartName(store2, n)))?.data?.[PART_KEY] ?? "");
      }
      return { ...decoding(store2, () => decodeSpec(index, parts)), namespace: kubernetes2.namespace };
    }
    function decoding(store2, decode) {
      try {
        return decode();
      } catch (error) {
        if (!(error instanceof DamagedSpec)) throw error;
        const problem = "the spec in ConfigMap ".concat(objectNames(store2).specIndex, " cannot be read: ").concat(error.message);
        throw new NotYet(problem, "Synthesize again and apply all of the output, unedited.");
      }
    }

    // src/runtime/clients/admin.ts
    var Refusal = class extends Failure {
      constructor(code, problem, remedy) {
        super(problem, remedy);
        this.code = code;
      }
      code;
    };
    var Admin = class _Admin {
      /** @param beforeWrite throws if this run may no longer write */
      constructor(target, beforeWrite) {
        this.target = target;
        this.beforeWrite = beforeWrite;
      }
      target;
      beforeWrite;
      within(timeoutMs) {
        return new _Admin({ ...this.target, timeoutMs }, this.beforeWrite);
      }
      read(name, query) {
        return this.call("GET", name, query);
      }
      /** Undefined only when Garage itself says that there is no such thing. */
      async find(name, query) {
        try {
          return await this.read(name, query);
        } catch (error) {
          if (error instanceof Refusal && error.code.startsWith("NoSuch")) return void 0;
          throw error;
        }
      }
      async write(name, body, query) {
        await this.beforeWrite();
        return this.call("POST", name, query, body);
      }
      async call(method, name, query, body) {
        const { url, token, tokenSource, ca, timeoutMs } = this.target;
        const what = "".concat(name, " on ").concat(this.target.name);
        const remedy = "Check that ".concat(this.target.name, " is up, has its peers, and can be reached from the Job.");
        const response = await send(
          {
            method,
            url: "".concat(url, "/v2/").concat(name).concat(query ? "?".concat(new URLSearchParams(query)) : ""),
            headers: { authorization: "Bearer ".concat(token), "content-type": "application/json" },
            body: body === void 0 ? void 0 : JSON.stringify(body),
            ca,
            timeoutMs
          },
          { what, remedy }
        );
        const answer = parseJson(response.body);
        if (response.status === 200 && answer !== void 0) return answer;
        const problem = "".concat(what, " answered ").concat(response.status, ": ").concat(answer?.message ?? response.body.slice(0, 200));
        if (response.status >= 500 || !answer?.code) throw new Unavailable(problem, remedy);
        throw new Refusal(
          answer.code,
          problem,
          response.status === 403 ? "Garage refuses the admin token in Secret ".concat(tokenSource, ": put back the one that it was started with, or one with the scope for this call.") : "Correct the declaration, or mend the object in Garage, then run the Job again."
        );
      }
    };

    // src/runtime/diagnose.ts
    var PASSING = ["PodInitializing", "ContainerCreating"];
    async function diagnose(kubernetes2, { name, pod, claims }, seen) {
      if (!pod || !seen) {
        const remedy = "Apply all of the manifests; if they are, the events of its workload say why (Pod Security, a quota, or a pool's Node that is gone).";
        return new NotYet("member ".concat(name, " has no pod"), remedy);
      }
      if (!pod.spec?.nodeName) return await unscheduled(kubernetes2, name, pod, claims) ?? seen;
      const { initContainerStatuses = [], containerStatuses = [] } = pod.status ?? {};
      for (const { state, lastState } of [...initContainerStatuses, ...containerStatuses]) {
        const reason = state?.waiting?.reason;
        if (!reason || PASSING.includes(reason)) continue;
        const lastWords = lastState?.terminated?.message?.trim().slice(-400) ?? lastState?.terminated?.reason;
        const detail = reason === "CrashLoopBackOff" && lastWords || state?.waiting?.message;
        const remedy = /Image/.test(reason) ? "Correct 'image' or 'imagePullSecrets'." : "See kubectl describe pod ".concat(pod.metadata.name, ".");
        return new NotYet("member ".concat(name, " cannot start: ").concat(reason, ": ").concat(detail), remedy);
      }
      return seen;
    }
    async function unscheduled(kubernetes2, name, pod, claims) {
      const verdict = pod.status?.conditions?.find(({ type, status }) => type === "PodScheduled" && status === "False");
      if (!verdict || /unbound|bind|persistent ?volume/i.test(verdict.message ?? "")) {
        for (const claim of claims) {
          const found = await kubernetes2.get("PersistentVolumeClaim", claim);
          if (found?.status?.phase !== "Pending") continue;
          return new NotYet(
            "the claim ".concat(claim, " of member ").concat(name, " is not bound (class ").concat(found.spec.storageClassName || "none", ")"),
            "Provide that StorageClass or a matching volume; see kubectl describe pvc ".concat(claim, ".")
          );
        }
      }
      const remedy = "Add a Node that fits, or change the member's zone, resources or scheduling.";
      return verdict && new NotYet("member ".concat(name, " cannot be scheduled: ").concat(verdict.message?.replace(/\.$/, "")), remedy);
    }

    // src/runtime/slots.ts
    async function findSlots(run) {
      const members = await mapLimited(run.spec.members, 8, (member) => memberSlot(run, member));
      return members.concat(...await mapLimited(run.spec.pools, 4, (pool) => poolSlots(run, pool)));
    }
    async function memberSlot({ kubernetes: kubernetes2 }, member) {
      return {
        name: member.name,
        holder: member,
        workload: workloadName(member),
        zone: member.zone,
        pinnedId: member.nodeId,
        address: member.rpc?.address,
        claims: claimsOf(member),
        pod: await kubernetes2.get("Pod", podName(member))
      };
    }
    async function poolSlots({ kubernetes: kubernetes2, spec, ledger }, pool) {
      const pods = await kubernetes2.list("Pod", "".concat(LABEL.store, "=").concat(spec.name, ",").concat(LABEL.workload, "=").concat(pool.name));
      const nodeOf = ({ spec: pod }) => pod?.nodeName ?? pod?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms[0].matchFields?.[0].values[0] ?? "";
      const prefix = poolMemberName(pool, "");
      const enrolled = [...ledger.members.keys()].flatMap((name) => name.startsWith(prefix) ? name.slice(prefix.length) : []);
      const nodes = pool.hosts?.map(({ name }) => name) ?? [.../* @__PURE__ */ new Set([...enrolled, ...pods.map(nodeOf)])].sort();
      return nodes.map((node) => {
        const pod = pods.find((candidate) => nodeOf(candidate) === node);
        const ip = pod?.status?.hostIP ?? "";
        return {
          name: poolMemberName(pool, node),
          holder: pool,
          workload: pool.name,
          zone: pool.hosts?.find(({ name }) => name === node)?.zone ?? pool.zone,
          address: pool.address?.replaceAll("{nodeName}", node) ?? "".concat(ip.includes(":") ? "[".concat(ip, "]") : ip, ":").concat(pool.hostPort),
          claims: [],
          pod
        };
      });
    }
    async function zoneOf({ kubernetes: kubernetes2 }, { name, zone, holder, pod }) {
      const [label, nodeName] = [holder.zoneFromNodeLabel, pod?.spec?.nodeName];
      if (!label || !nodeName) return zone;
      const value = (await kubernetes2.get("Node", nodeName))?.metadata.labels?.[label];
      if (!value) throw new NotYet("the Node ".concat(nodeName, " of member ").concat(name, " has no label ").concat(label), "Label it with its zone.");
      return value;
    }

    // src/runtime/members.ts
    var PROBE_TIMEOUT_MS = 3e3;
    function isUp(member) {
      return !member.absence;
    }
    async function observeMembers(run) {
      return mapLimited(await findSlots(run), 8, (slot) => observe(run, slot));
    }
    function requireUp(members) {
      const absences = members.flatMap(({ absence }) => absence ?? []);
      if (absences.length > 0) throw absences.find((absence) => !(absence instanceof NotYet)) ?? absences[0];
      return members;
    }
    async function adminOfStore(run) {
      if (run.upstream) return run.upstream;
      const absent = [];
      for (const slot of (await findSlots(run)).filter(({ name }) => run.ledger.members.has(name))) {
        const member = await observe(run, slot);
        if (isUp(member) && member.id === run.ledger.members.get(member.name)?.id) return member.admin;
        absent.push(member);
      }
      requireUp(absent);
      throw new Failure("no member has its role in the layout", "Mend the failure before this one.");
    }
    async function observe(run, slot) {
      const reached = slot.pod && await attempt(reach(run, slot));
      return reached && !(reached instanceof Failure) ? reached : { ...slot, absence: await diagnose(run.kubernetes, slot, reached) };
    }
    async function reach(run, slot) {
      const { ports } = run.spec.server;
      const { metadata, status } = slot.pod;
      const name = "member ".concat(slot.name);
      if (!status?.podIP || metadata.deletionTimestamp) {
        const paths = slot.holder.volumes.some(({ hostPath }) => hostPath) ? ", and check its host paths and their marker files" : "";
        const state = metadata.deletionTimestamp ? "is stopping" : "has not started";
        throw new NotYet("".concat(name, " ").concat(state), "See kubectl describe pod ".concat(metadata.name).concat(paths, "."));
      }
      const url = "http://".concat(hostPort(status.podIP, ports.admin));
      const admin = new Admin({ name, url, token: run.adminToken, tokenSource: run.spec.adminToken.name }, run.beforeWrite);
      const [id] = Object.keys((await admin.within(PROBE_TIMEOUT_MS).read("GetNodeInfo", { node: "self" })).success);
      if (!id) throw new NotYet("".concat(name, " does not tell its id"), "See kubectl logs ".concat(metadata.name, "."));
      const address = slot.address ?? hostPort(await clusterIp(run, slot.name), ports.rpc);
      return { ...slot, id, admin, address, zone: await zoneOf(run, slot) };
    }
    async function clusterIp({ kubernetes: kubernetes2 }, name) {
      const service = await kubernetes2.get("Service", name);
      if (!service) throw new NotYet("the Service ".concat(name, " does not exist"), "Apply all of the manifests.");
      return service.spec.clusterIP;
    }

    // src/spec/status.ts
    var STATUS_KEY = "status.json";

    // src/runtime/status.ts
    async function writeStatus(run, summary) {
      const { spec, ledger, kubernetes: kubernetes2, failures } = run;
      const members = await observeMembers(run);
      const admin = (run.upstream ?? members.find(isUp)?.admin)?.within(3e3);
      const view = admin && await attempt(Promise.all([admin.read("GetClusterHealth"), admin.read("GetClusterLayout")]));
      const [health, layout] = view instanceof Failure ? [] : view ?? [];
      const declared = new Set(spec.buckets.map(({ name: name2 }) => name2));
      const buckets = [...ledger.buckets].map(([name2, { id, namespace }]) => ({ name: name2, id, namespace }));
      const status = {
        outcome: failures.length > 0 ? "failed" : "succeeded",
        message: oneSafeLine(failures[0]?.message ?? summary),
        revision: run.index.revision,
        health: health?.status ?? "unknown",
        layoutVersion: layout?.version,
        members: members.map((member) => ({
          name: member.name,
          id: member.id ?? ledger.members.get(member.name)?.id,
          zone: member.zone,
          node: member.pod?.spec?.nodeName,
          up: isUp(member)
        })),
        buckets: buckets.filter(({ name: name2 }) => declared.has(name2)),
        retainedBuckets: buckets.filter(({ name: name2 }) => !declared.has(name2))
      };
      const name = objectNames(spec.name).status;
      const text = "".concat(JSON.stringify(status, void 0, 1), "\n");
      if ((await kubernetes2.get("ConfigMap", name))?.data?.[STATUS_KEY] === text) return;
      await kubernetes2.apply("ConfigMap", { metadata: { name }, data: { [STATUS_KEY]: text } });
    }

    // src/runtime/steps/buckets.ts
    var import_node_util = require("node:util");
    var SETTINGS = ["maxBytes", "maxObjects"];
    var statedSettings = (bucket) => SETTINGS.filter((name) => bucket[name] !== void 0);
    function recordBuckets({ spec, ledger }, inventory) {
      for (const bucket of spec.buckets) {
        const record = ledger.buckets.get(bucket.name) ?? { namespace: bucket.namespace, managed: [] };
        record.managed = [.../* @__PURE__ */ new Set([...record.managed, ...statedSettings(bucket)])];
        if (record.applied !== hashOf(bucket) || record.id !== inventory.buckets.get(bucket.name)) delete record.applied;
        ledger.buckets.set(bucket.name, record);
      }
    }
    async function ensureBucket(run, inventory, bucket) {
      const record = run.ledger.buckets.get(bucket.name);
      if (record.applied && !run.thorough) return;
      const { admin } = inventory;
      const id = inventory.buckets.get(bucket.name);
      let info;
      if (id) {
        info = await admin.read("GetBucketInfo", { id });
        if (id !== record.id) log("change", "adopted the bucket ".concat(bucket.name));
      } else {
        info = await admin.write("CreateBucket", { globalAlias: bucket.name });
        log("change", "created the bucket ".concat(bucket.name));
      }
      record.id = info.id;
      const wanted = (name, current) => record.managed.includes(name) ? bucket[name] ?? null : current;
      const quotas = {
        maxSize: wanted("maxBytes", info.quotas.maxSize),
        maxObjects: wanted("maxObjects", info.quotas.maxObjects)
      };
      if (!(0, import_node_util.isDeepStrictEqual)(quotas, info.quotas)) {
        await admin.write("UpdateBucket", { quotas }, { id: info.id });
        log("change", "set the quotas of bucket ".concat(bucket.name, " to ").concat(JSON.stringify(quotas)));
      }
      record.managed = statedSettings(bucket);
      record.applied = hashOf(bucket);
    }

    // src/runtime/steps/inventory.ts
    async function takeInventory(run) {
      const admin = await adminOfStore(run);
      const [buckets, keys, s3] = await Promise.all([admin.read("ListBuckets"), admin.read("ListKeys"), s3Target(run)]);
      return {
        admin,
        s3,
        buckets: new Map(buckets.flatMap(({ id, globalAliases }) => globalAliases.map((alias) => [alias, id]))),
        bucketIds: new Set(buckets.map(({ id }) => id)),
        keys: new Map(keys.map(({ id, name }) => [id, name]))
      };
    }
    async function s3Target(run) {
      const { upstream, region, server } = run.spec;
      if (upstream?.s3Endpoint) return { url: upstream.s3Endpoint, region, ca: run.upstream?.target.ca };
      return { url: "http://".concat(hostPort(await clusterIp(run, clientService(run.spec)), server.ports.s3)), region };
    }

    // src/runtime/steps/keys.ts
    var import_node_crypto3 = require("node:crypto");

    // src/runtime/clients/s3.ts
    var import_node_crypto2 = require("node:crypto");
    async function s3Request({ url, region, ca }, credentials, { method, path, body = "" }) {
      const { AwsV4Signer: AwsV4Signer2 } = await Promise.resolve().then(() => (init_aws4fetch_esm(), aws4fetch_esm_exports));
      const digest = { "x-amz-content-sha256": (0, import_node_crypto2.createHash)("sha256").update(body).digest("hex") };
      const signer = new AwsV4Signer2({
        ...credentials,
        method,
        url: url + path,
        body,
        region,
        service: "s3",
        headers: digest
      });
      const headers = Object.fromEntries((await signer.sign()).headers);
      const peer = { what: "the S3 API at ".concat(url), remedy: "Check that a member is ready and that the Job can reach it." };
      return send({ method, url: url + path, headers, body, ca, timeoutMs: 5e3 }, peer);
    }
    function s3Error({ status, body }) {
      return "".concat(status, " ").concat(/<Message>(.*?)<\/Message>/s.exec(body)?.[1] ?? body.slice(0, 200));
    }

    // src/runtime/secrets.ts
    var encode = (text) => Buffer.from(text).toString("base64");
    async function readSecret(kubernetes2, { name, key }, purpose) {
      const secret = await kubernetes2.get("Secret", name);
      const where = "the Secret ".concat(kubernetes2.namespace, "/").concat(name, ", for ").concat(purpose, ",");
      if (!secret) {
        throw new NotYet("".concat(where, " does not exist"), "Create it with the key '".concat(key, "', or correct the reference."));
      }
      const value = secret.data?.[key];
      if (!value) throw new NotYet("".concat(where, " has no key '").concat(key, "'"), "Add that key, or correct the reference.");
      return conceal(Buffer.from(value, "base64").toString());
    }

    // src/runtime/steps/key-secret.ts
    async function ensureKeySecret(run, inventory, key, credentials) {
      const { spec, kubernetes: kubernetes2 } = run;
      const entries = {
        AWS_ACCESS_KEY_ID: credentials.accessKeyId,
        AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
        AWS_ENDPOINT_URL_S3: s3Endpoint(spec),
        AWS_REGION: spec.region,
        S3_ENDPOINT: s3Endpoint(spec),
        S3_REGION: spec.region,
        ...key.grants.length === 1 && { S3_BUCKET: key.grants[0].bucket }
      };
      const data = Object.fromEntries(Object.entries(entries).map(([name, value]) => [name, encode(value)]));
      const annotations = { [ANNOTATION.madeBy]: "".concat(spec.namespace, "/").concat(spec.name), [ANNOTATION.shape]: hashOf(Object.keys(data)) };
      const live = await kubernetes2.get("Secret", key.secretName);
      const differing = Object.keys(data).filter((name) => live?.data?.[name] !== data[name]);
      const marks = live?.metadata.annotations ?? {};
      if (differing.length === 0 && marks[ANNOTATION.shape] === annotations[ANNOTATION.shape]) return;
      const taken = marks[ANNOTATION.madeBy] !== annotations[ANNOTATION.madeBy] && differing.find((name) => live?.data?.[name]);
      if (taken) {
        throw new Failure("the Secret ".concat(key.secretName, " already has an entry ").concat(taken, " that this store did not write"), "Choose another 'secretName', or remove that entry.");
      }
      const answer = await s3Request(inventory.s3, credentials, { method: "GET", path: "/" });
      if (answer.status !== 200) {
        throw new NotYet("S3 does not accept it yet: ".concat(s3Error(answer)), "See the logs of the members.");
      }
      await kubernetes2.apply("Secret", { metadata: { name: key.secretName, annotations }, data });
      log("change", "wrote the Secret ".concat(kubernetes2.namespace, "/").concat(key.secretName));
    }

    // src/runtime/steps/keys.ts
    var newKeyId = () => "GK".concat((0, import_node_crypto3.randomBytes)(12).toString("hex"));
    var garageName = (run, key) => "cdk8s-garage:".concat(ownerOf(run.spec), ":").concat(qualifiedName(key));
    var bucketIds = (inventory, key) => key.grants.flatMap(({ bucket }) => inventory.buckets.get(bucket) ?? []);
    var fingerprint = (run, inventory, key) => hashOf([key, bucketIds(inventory, key), s3Endpoint(run.spec), run.spec.region]);
    function recordKeys(run, inventory) {
      const idsByName = new Map([...inventory.keys].map(([id, name]) => [name, id]));
      for (const key of run.spec.keys) {
        const record = run.ledger.keys.get(qualifiedName(key)) ?? {
          id: idsByName.get(garageName(run, key)) ?? newKeyId(),
          granted: []
        };
        record.granted = [.../* @__PURE__ */ new Set([...record.granted, ...bucketIds(inventory, key)])];
        if (record.applied !== fingerprint(run, inventory, key) || !inventory.keys.has(record.id)) delete record.applied;
        run.ledger.keys.set(qualifiedName(key), record);
      }
    }
    async function ensureKey(run, inventory, key) {
      const record = run.ledger.keys.get(qualifiedName(key));
      if (record.applied && !run.thorough) return;
      const info = await findOrImport(run, inventory, key, record);
      await setRights(inventory, key, record, info);
      await ensureKeySecret(run, inventory, key, {
        accessKeyId: record.id,
        secretAccessKey: conceal(info.secretAccessKey)
      });
      record.applied = fingerprint(run, inventory, key);
    }
    async function findOrImport(run, inventory, key, record) {
      const { admin } = inventory;
      const find = () => admin.find("GetKeyInfo", { id: record.id, showSecretKey: "true" });
      const existing = inventory.keys.has(record.id) && await find();
      if (existing) return existing;
      const secretAccessKey = conceal((0, import_node_crypto3.randomBytes)(32).toString("hex"));
      const made = await attempt(
        admin.write("ImportKey", { accessKeyId: record.id, secretAccessKey, name: garageName(run, key) })
      );
      if (!(made instanceof Failure)) {
        log("change", "created the key ".concat(qualifiedName(key), " (").concat(record.id, ")"));
        return { ...made, secretAccessKey };
      }
      if (!(made instanceof Refusal && made.code === "KeyAlreadyExists")) throw made;
      const late = await find();
      if (late) return late;
      const spent = record.id;
      record.id = newKeyId();
      throw new NotYet("its id ".concat(spent, " was deleted from Garage and is spent, so it gets a new one"), "Run the Job again.");
    }
    async function setRights(inventory, key, record, info) {
      const wanted = new Map(key.grants.map((grant) => [inventory.buckets.get(grant.bucket), grant]));
      for (const bucketId of record.granted.filter((id) => inventory.bucketIds.has(id))) {
        const { bucket = bucketId, rights = [] } = wanted.get(bucketId) ?? {};
        const held = info.buckets.find(({ id }) => id === bucketId)?.permissions ?? {};
        const changes = [
          ["DenyBucketKey", "revoked", RIGHTS.filter((right) => held[right] && !rights.includes(right))],
          ["AllowBucketKey", "granted", rights.filter((right) => !held[right])]
        ];
        for (const [call, verb, changed] of changes.filter(([, , list]) => list.length > 0)) {
          const permissions = Object.fromEntries(changed.map((right) => [right, true]));
          await inventory.admin.write(call, { bucketId, accessKeyId: record.id, permissions });
          log("change", "key ".concat(qualifiedName(key), ": ").concat(verb, " ").concat(changed.join(", "), " on bucket ").concat(bucket));
        }
      }
      record.granted = bucketIds(inventory, key);
      const missing = key.grants.find(({ bucket }) => !inventory.buckets.has(bucket));
      if (missing) throw new Failure("its bucket ".concat(missing.bucket, " does not exist"), "Mend that bucket's failure first.");
    }
    async function deleteDroppedKey({ ledger }, inventory, name) {
      const id = ledger.keys.get(name)?.id;
      if (id && inventory.keys.has(id)) {
        await inventory.admin.write("DeleteKey", void 0, { id });
        log("change", "deleted the key ".concat(name, " (").concat(id, "); its Secret is now useless and can be deleted"));
      }
      ledger.keys.delete(name);
    }

    // src/runtime/steps/access.ts
    var CALLS_IN_FLIGHT = 4;
    async function provisionAccess(run) {
      const { spec, ledger } = run;
      const declared = new Set(spec.keys.map(qualifiedName));
      const dropped = [...ledger.keys.keys()].filter((name) => !declared.has(name));
      await forEachEntry(run, spec.buckets, ({ name }) => "bucket ".concat(name), ensureBucket, recordBuckets);
      await forEachEntry(run, spec.keys, (key) => "key ".concat(qualifiedName(key)), ensureKey, recordKeys);
      await forEachEntry(run, dropped, (name) => "key ".concat(name), deleteDroppedKey);
    }
    async function forEachEntry(run, entries, describe, ensure, record) {
      if (entries.length === 0) return;
      const open = new Set(entries);
      const pass = async () => {
        const inventory = await takeInventory(run);
        record?.(run, inventory);
        await run.ledger.save();
        const waiting = [];
        try {
          await mapLimited([...open], CALLS_IN_FLIGHT, async (entry) => {
            const outcome2 = await attempt(ensure(run, inventory, entry));
            if (!(outcome2 instanceof Failure)) return void open.delete(entry);
            const problem = "".concat(describe(entry), ": ").concat(outcome2.problem);
            if (outcome2 instanceof Unavailable) throw new NotYet(problem, outcome2.remedy);
            if (outcome2 instanceof NotYet) return void waiting.push(new NotYet(problem, outcome2.remedy));
            open.delete(entry);
            run.failures.push(new Failure(problem, outcome2.remedy));
          });
        } finally {
          await run.ledger.save();
        }
        if (waiting.length > 0) throw waiting[0];
      };
      const outcome = await attempt(until(run.patience, pass));
      if (outcome instanceof Failure) run.failures.push(outcome);
    }

    // src/runtime/steps/credentials.ts
    var import_node_crypto4 = require("node:crypto");

    // src/spec/store.ts
    function adminApisOf({ upstream, federation }) {
      return [...upstream ? [upstream] : [], ...federation?.others ?? []];
    }
    function secretsOf(store2) {
      const remote = adminApisOf(store2).flatMap(({ token, ca }) => [token, ca]);
      return [store2.rpcSecret, store2.adminToken, store2.server.metricsToken, ...remote].flatMap((ref) => ref ?? []);
    }
    function leadsLayout({ shape, federation }) {
      return shape === "cluster" && (federation?.others ?? []).every(({ name }) => name > federation.site);
    }

    // src/runtime/steps/credentials.ts
    async function ensureCredentials(run) {
      const { kubernetes: kubernetes2, spec } = run;
      const made = await mapLimited(secretsOf(spec), 1, (secret) => generate(run, secret));
      if (made.includes(true)) await wakePods(run);
      const rpcSecret = spec.shape === "handle" ? void 0 : spec.rpcSecret;
      if (rpcSecret && !/^[0-9a-f]{64}$/i.test(await readSecret(kubernetes2, rpcSecret, "the RPC secret"))) {
        const problem = "the RPC secret in Secret ".concat(rpcSecret.name, " is not exactly 64 hex digits");
        throw new Failure(problem, "Store the output of `openssl rand -hex 32`, without a newline.");
      }
      if (spec.shape !== "handle") run.adminToken = await readToken(run, spec.adminToken, false);
      run.upstream = spec.upstream && await remoteAdmin(run, spec.upstream, "the store at ".concat(spec.upstream.endpoint));
      for (const site of spec.federation?.others ?? []) run.sites.set(site.name, await remoteAdmin(run, site, "the site ".concat(site.name)));
    }
    async function readToken({ kubernetes: kubernetes2 }, secret, issued) {
      const token = (await readSecret(kubernetes2, secret, "the admin token")).trim();
      if (!/^[!-~]+$/.test(token) || !issued && token.includes(".")) {
        const problem = "the admin token in Secret ".concat(secret.name, " holds a dot, a space or a character outside ASCII");
        throw new Failure(problem, "Garage would refuse it: store another, and restart its pods.");
      }
      return token;
    }
    async function remoteAdmin(run, { endpoint, token, ca }, name) {
      const authority = ca && await readSecret(run.kubernetes, ca, "the CA certificate");
      const target = { name, url: endpoint, token: await readToken(run, token, true), tokenSource: token.name, ca: authority };
      return new Admin(target, run.beforeWrite);
    }
    async function generate(run, { name, key, generated }) {
      const { kubernetes: kubernetes2 } = run;
      if (!generated || await kubernetes2.get("Secret", name)) return false;
      const pods = (await findSlots(run)).map(({ pod }) => pod);
      const running = pods.find((pod) => pod?.status?.containerStatuses?.some(({ state }) => state?.running));
      if (running) {
        throw new Failure(
          "the Secret ".concat(name, " is gone, but pod ").concat(running.metadata.name, " still runs with its value"),
          "Restore it, or delete all Garage pods together and run the Job again to get a new one; no data depends on it."
        );
      }
      const data = { [key]: encode(conceal((0, import_node_crypto4.randomBytes)(32).toString("hex"))) };
      await kubernetes2.apply("Secret", { metadata: { name }, immutable: true, data });
      log("change", "made the Secret ".concat(name));
      return true;
    }
    async function wakePods(run) {
      const patch = { metadata: { annotations: { [ANNOTATION.wake]: (/* @__PURE__ */ new Date()).toISOString() } } };
      const pods = (await findSlots(run)).flatMap(({ pod }) => pod ?? []);
      await mapLimited(pods, 8, ({ metadata }) => run.kubernetes.patch("Pod", metadata.name, patch));
    }

    // src/runtime/steps/layout.ts
    var import_promises2 = require("node:timers/promises");

    // src/runtime/steps/role-tags.ts
    var tag = (name, value) => "".concat(PREFIX).concat(name, "=").concat(value);
    function tagValue(role, name) {
      const start = tag(name, "");
      return role && "tags" in role ? role.tags.find((text) => text.startsWith(start))?.slice(start.length) : void 0;
    }
    function presentAndStaged(layout) {
      return [...layout.roles, ...layout.stagedRoleChanges.filter((change) => "zone" in change)];
    }
    function describeNode(layout, id) {
      const role = layout.roles.find((candidate) => candidate.id === id);
      const member = tagValue(role, "member");
      return member ? "member ".concat(member, " of ").concat(tagValue(role, "owner")) : "node ".concat(id);
    }

    // src/runtime/steps/connect.ts
    var DIAL_TIMEOUT_MS = 4e3;
    async function connectAll(run, members, views) {
      const external = run.spec.externalNodes.map(({ name, nodeId, address }) => ({ name, id: nodeId, address }));
      const own = [...members, ...external];
      const inbound = run.upstream && await attempt(dial(run.upstream, own));
      if (inbound instanceof Failure) return [inbound];
      const peers = new Map([...await remotePeers(run, views), ...own].map((peer) => [peer.id, peer]));
      const problems = [];
      for (const { admin, id } of members) {
        const outcome = await attempt(dial(admin, [...peers.values()].filter((peer) => peer.id !== id)));
        if (outcome instanceof Failure) problems.push(outcome);
      }
      return problems;
    }
    async function remotePeers({ upstream }, views) {
      if (upstream) {
        const { nodes } = await upstream.read("GetClusterStatus");
        const { layout } = views[0];
        return nodes.flatMap(({ id, isUp: isUp2, addr }) => {
          const role = layout.roles.find((candidate) => candidate.id === id);
          return isUp2 && addr && role?.capacity ? { name: describeNode(layout, id), id, address: tagValue(role, "rpc") ?? addr } : [];
        });
      }
      return views.flatMap(
        ({ layout, site }) => presentAndStaged(layout).flatMap((role) => {
          const address = site && tagValue(role, "owner") === site && tagValue(role, "rpc");
          return address ? { name: "".concat(tagValue(role, "member"), " of ").concat(site), id: role.id, address } : [];
        })
      );
    }
    async function dial(admin, peers) {
      if (peers.length === 0) return;
      const { nodes } = await admin.read("GetClusterStatus");
      const seen = new Set(nodes.filter(({ isUp: isUp2 }) => isUp2).map(({ id }) => id));
      const missing = peers.filter(({ id }) => !seen.has(id));
      if (missing.length === 0) return;
      const targets = missing.map(({ id, address }) => "".concat(id, "@").concat(address));
      const results = await attempt(admin.within(DIAL_TIMEOUT_MS).write("ConnectClusterNodes", targets));
      const failed = results instanceof Failure ? 0 : results.findIndex(({ success }) => !success);
      if (failed >= 0) {
        const cause = results instanceof Failure ? results.problem : results[failed].error;
        throw new NotYet(
          "".concat(admin.target.name, " cannot dial ").concat(missing[failed].name, " at ").concat(missing[failed].address, ": ").concat(cause),
          "Check that it is up, that the address is routed and open, and that both have the same RPC secret."
        );
      }
      log("change", "connected ".concat(admin.target.name, " to ").concat(missing.map(({ name }) => name).join(", ")));
    }

    // src/spec/member.ts
    var META_VOLUME = "meta";
    var SNAPSHOT_VOLUME = "snapshots";
    var DEFAULT_EPHEMERAL_BYTES = 10 * 1024 ** 3;
    function disksOf(holder) {
      return holder.volumes.filter(({ name }) => name !== META_VOLUME && name !== SNAPSHOT_VOLUME);
    }
    function writableBytes(disk) {
      return disk.readOnly ? 0 : disk.sizeBytes ?? (disk.ephemeral ? DEFAULT_EPHEMERAL_BYTES : 0);
    }
    function diskBytes(holder) {
      return disksOf(holder).reduce((sum, disk) => sum + writableBytes(disk), 0);
    }
    function capacityOf(holder) {
      return holder.gateway ? void 0 : holder.capacityBytes ?? diskBytes(holder);
    }
    function hasEphemeralIdentity(holder) {
      return holder.volumes.some(({ name, ephemeral }) => name === META_VOLUME && ephemeral);
    }

    // src/runtime/steps/layout-plan.ts
    var isEmpty = ({ roles, parameters }) => roles.length === 0 && !parameters;
    function sameRole(a, b) {
      const essence = (role) => JSON.stringify("zone" in role ? [role.id, role.zone, role.capacity ?? null, role.tags] : [role.id]);
      return essence(a) === essence(b);
    }
    function knownId({ spec, recorded, layout }, name) {
      const isIts = (role) => tagValue(role, "owner") === ownerOf(spec) && tagValue(role, "member") === name;
      return recorded.get(name)?.id ?? layout.roles.find(isIts)?.id;
    }
    function planLayoutChange(seen) {
      const { spec, layout } = seen;
      const wanted = [...seen.members.flatMap((member) => roleOf(seen, member)), ...externalRoles(spec)];
      const twin = wanted.find((role, n) => wanted.findIndex(({ id }) => id === role.id) !== n);
      if (twin) {
        const problem = "member ".concat(tagValue(twin, "member"), " has the id ").concat(twin.id, ", which another member has too");
        throw new Failure(problem, "One has a copy of the metadata volume of the other: stop it, and give it an empty one.");
      }
      const lost = seen.members.flatMap((member) => lostId(seen, member) ?? []);
      const parameters = { zoneRedundancy: spec.minZones ? { atLeast: spec.minZones } : "maximum" };
      const parametersDiffer = leadsLayout(spec) && JSON.stringify(parameters) !== JSON.stringify(layout.parameters);
      return {
        roles: [
          ...wanted.filter((role) => !layout.roles.some((current) => sameRole(current, role))),
          ...layout.roles.filter(({ id }) => lost.includes(id)).map(({ id }) => ({ id, remove: true }))
        ],
        parameters: parametersDiffer ? parameters : void 0
      };
    }
    function lostId(seen, { name, id, pinnedId, holder }) {
      if (id && pinnedId && id !== pinnedId) {
        throw new Failure("member ".concat(name, " has the id ").concat(id, ", but 'nodeId' says ").concat(pinnedId), "Give it its own metadata volume, or correct 'nodeId'.");
      }
      const known = knownId(seen, name);
      if (!id || !known || id === known) return void 0;
      if (holder.gateway || hasEphemeralIdentity(holder)) return known;
      throw new Failure("member ".concat(name, " has the id ").concat(id, ", not ").concat(known, ": its metadata volume was lost or swapped"), "Give it its volume back.");
    }
    function roleOf(seen, member) {
      const id = member.id ?? knownId(seen, member.name);
      if (!id) throw member.absence;
      const current = seen.layout.roles.find((role) => role.id === id);
      const zone = member.zone ?? current?.zone;
      if (!zone) throw member.absence;
      const address = member.absence ? tagValue(current, "rpc") : member.address;
      const tags = [...member.holder.tags, ...ownTags(seen.spec, member.name, address)];
      return [{ id, zone, capacity: capacityOf(member.holder) ?? null, tags }];
    }
    function externalRoles(spec) {
      return spec.externalNodes.map(({ name, nodeId, zone, capacityBytes, tags, address }) => ({
        id: nodeId,
        zone,
        capacity: capacityBytes ?? null,
        tags: [...tags, ...ownTags(spec, name, address)]
      }));
    }
    function ownTags(spec, member, address) {
      const forSites = spec.federation && address ? [tag("rpc", address), tag("factor", spec.server.replicationFactor)] : [];
      return [tag("owner", ownerOf(spec)), tag("member", member), ...forSites];
    }

    // src/runtime/steps/serving.ts
    var isServing = ({ pod }) => pod?.metadata.labels?.[LABEL.serving] === "true";
    async function setServing({ kubernetes: kubernetes2 }, members, serving) {
      for (const member of members) {
        const metadata = member.pod?.metadata;
        if (!metadata?.labels || isServing(member) === serving) continue;
        await kubernetes2.patch("Pod", metadata.name, { metadata: { labels: { [LABEL.serving]: String(serving) } } });
        metadata.labels[LABEL.serving] = String(serving);
        log("change", "member ".concat(member.name, " ").concat(serving ? "now gets" : "gets no", " S3 requests"));
      }
    }

    // src/runtime/steps/staging-plan.ts
    function nextStagingStep({ spec, layout }, change) {
      const us = ownerOf(spec);
      const { stagedRoleChanges: staged, stagedParameters } = layout;
      const isWanted = (entry) => change.roles.some((role) => sameRole(role, entry));
      const ownerOfEntry = (entry) => isWanted(entry) ? us : tagValue("zone" in entry ? entry : layout.roles.find(({ id }) => id === entry.id), "owner");
      const owners = staged.map(ownerOfEntry);
      const byHand = staged.find((_, n) => !owners[n]);
      const leftOver = staged.some((entry, n) => owners[n] === us && !isWanted(entry));
      if (isEmpty(change) && (!leftOver || byHand)) return "nothing";
      if (byHand || stagedParameters && spec.upstream) {
        throw new NotYet(
          "the layout has a staged change for ".concat(byHand ? "node ".concat(byHand.id) : "its parameters", " that this spec does not ask for"),
          "Apply or revert it with `garage layout`, then run the Job again."
        );
      }
      const parametersAgree = !leadsLayout(spec) || JSON.stringify(stagedParameters ?? null) === JSON.stringify(change.parameters ?? null);
      if (leftOver || !parametersAgree && !change.parameters) return "revert";
      if (!parametersAgree || !change.roles.every((role) => staged.some((entry) => sameRole(entry, role)))) return "stage";
      const sites = layout.version === 0 ? (spec.federation?.others ?? []).map(({ name }) => name) : [];
      const absent = sites.find((site) => !owners.includes(site));
      if (absent) throw new NotYet("the site ".concat(absent, " has not staged its roles for the first layout"), "Apply that site, and see its Job.");
      const [first] = [us, ...owners].sort();
      if (first !== us) throw new NotYet("the staged layout is for ".concat(first, " to apply"), "Run the Job of ".concat(first, "."));
      return "apply";
    }

    // src/runtime/steps/views.ts
    var SITE_TIMEOUT_MS = 4e3;
    async function readViews(run, members) {
      const read = async (admin, site) => ({ admin, site, layout: await admin.read("GetClusterLayout") });
      const own = await mapLimited([...run.upstream ? [run.upstream] : [], ...members.map(({ admin }) => admin)], 4, (admin) => read(admin));
      const remote = await mapLimited([...run.sites], 4, ([site, admin]) => attempt(read(admin.within(SITE_TIMEOUT_MS), site)));
      const views = [...own, ...remote.filter((view) => !(view instanceof Failure))];
      views.forEach((view) => refuseToMerge(run, view, newest(views)));
      return { views, problems: remote.filter((view) => view instanceof Failure) };
    }
    function newest(views) {
      return views.reduce((best, next) => next.layout.version > best.layout.version ? next : best);
    }
    function refuseToMerge({ spec }, { admin, layout, site }, reference) {
      const copies = layout.roles.reduce((sum, role) => sum + (role.storedPartitions ?? 0), 0) / 256;
      const stated = presentAndStaged(layout).find((role) => site && tagValue(role, "owner") === site);
      const factor = copies || Number(tagValue(stated, "factor"));
      if (factor && spec.shape !== "handle" && factor !== spec.server.replicationFactor) {
        throw new Failure(
          "".concat(admin.target.name, " has the replication factor ").concat(factor, ", not ").concat(spec.server.replicationFactor),
          "Connecting would stop the nodes with the lower one: set 'replicationFactor' to ".concat(factor, ".")
        );
      }
      if (layout.version > 0 && !layout.roles.some(({ id }) => reference.layout.roles.some((role) => role.id === id))) {
        throw new Failure(
          "".concat(admin.target.name, " and ").concat(reference.admin.target.name, " have layouts with no node in common"),
          "They are two stores, and connecting would drop the layout of one: give the newcomer empty volumes."
        );
      }
    }

    // src/runtime/steps/layout.ts
    var GOSSIP_MS = 2e3;
    async function ensureLayout(run) {
      await until(run.patience, () => converge(run));
    }
    async function requireWhole(run) {
      const members = requireUp(await observeMembers(run));
      const { views, problems } = await readViews(run, members);
      const [problem] = [...problems, ...await connectAll(run, members, views)];
      if (problem) throw problem;
      return members;
    }
    async function converge(run) {
      const { spec, ledger } = run;
      const members = await observeMembers(run);
      const up = members.filter(isUp);
      if (up.length === 0) requireUp(members);
      if (up.length === 0 && !run.upstream) throw new NotYet("the store has no member", "Label the Nodes that its pools select.");
      const { views, problems } = await readViews(run, up);
      const { admin, layout } = run.upstream ? views[0] : newest(views.filter(({ site }) => !site));
      const reference = newest(views).layout;
      if (run.upstream && layout.version === 0) throw new NotYet("".concat(admin.target.name, " has no layout"), "Set that store up first.");
      const seen = { spec, members, recorded: ledger.members, layout };
      const change = planLayoutChange(seen);
      await setServing(run, up.filter(({ id }) => reference.version > 0 && !hasRole(reference, id)), false);
      problems.push(...await connectAll(run, up, views));
      if (layout.version < reference.version) throw problems[0] ?? behind(admin, reference);
      await changeLayout(seen, admin, change, problems);
      await requireAgreement(admin, views);
      await skipLostNodes(seen, admin);
      up.forEach(({ name, id }) => ledger.members.set(name, { id }));
      await ledger.save();
      const idle = up.filter((member) => !isServing(member));
      if (idle.length > 0) await requireSettled(admin);
      await setServing(run, idle, true);
    }
    var hasRole = ({ roles }, id) => roles.some((role) => role.id === id);
    var behind = (admin, { version }) => new NotYet("".concat(admin.target.name, " has not received layout ").concat(version), "See its log.");
    async function changeLayout(seen, admin, change, problems) {
      const { spec } = seen;
      let { layout } = seen;
      const isForeign = (owner) => owner !== void 0 && owner !== ownerOf(spec);
      const shared = spec.upstream || spec.federation || presentAndStaged(layout).some((role) => isForeign(tagValue(role, "owner")));
      const founding = spec.federation && layout.version === 0;
      for (let tries = 0; layout.version === seen.layout.version && tries < 4; tries++) {
        const step = explain(() => nextStagingStep({ ...seen, layout }, change), problems);
        if (step === "nothing") return;
        if (step === "revert") {
          await admin.write("RevertClusterLayout");
          log("change", "reverted staged layout changes that the spec no longer asks for");
        } else if (tries === 0 || step === "stage" || founding) {
          await requireFitForChange(seen, admin, change, founding && step === "stage" ? void 0 : problems);
        }
        if (step === "apply") return apply(admin, layout);
        if (step === "stage") await admin.write("UpdateClusterLayout", change);
        if (shared) await (0, import_promises2.setTimeout)(GOSSIP_MS);
        layout = await admin.read("GetClusterLayout");
      }
      throw new NotYet("someone else is changing the layout", "Run the Job again.");
    }
    function explain(decide, problems) {
      try {
        return decide();
      } catch (error) {
        throw problems[0] ?? error;
      }
    }
    async function requireFitForChange(seen, admin, change, problems) {
      requireUp(seen.members);
      if (problems?.length) throw problems[0];
      if (seen.layout.version === 0) return;
      const { nodes } = await admin.read("GetClusterStatus");
      const leaving = change.roles.filter((role) => "remove" in role).map(({ id }) => id);
      const down = seen.layout.roles.find(({ id }) => !leaving.includes(id) && !nodes.some((node) => node.id === id && node.isUp));
      if (down) throw new NotYet("the layout cannot change while ".concat(describeNode(seen.layout, down.id), " is down"), "Bring it up.");
      await requireSettled(admin, leaving);
    }
    async function apply(admin, { version, stagedRoleChanges }) {
      const { error } = await admin.write("PreviewClusterLayoutChanges");
      if (error) {
        await admin.write("RevertClusterLayout");
        throw new Failure("Garage refuses layout ".concat(version + 1, ": ").concat(error), "Correct the members or their zones.");
      }
      await admin.write("ApplyClusterLayout", { version: version + 1 });
      log("change", "applied layout ".concat(version + 1, ", with ").concat(stagedRoleChanges.length, " changed role(s)"));
    }
    async function requireAgreement(admin, views) {
      const ours = await admin.read("GetClusterLayout");
      const agrees = ({ roles }) => roles.length === ours.roles.length && roles.every((role) => ours.roles.some((own) => sameRole(own, role)));
      const doubtful = views.filter((view) => view.admin !== admin && !(view.layout.version === ours.version && agrees(view.layout)));
      await mapLimited(doubtful, 4, async (view) => {
        const theirs = await view.admin.read("GetClusterLayout");
        if (theirs.version < ours.version) throw behind(view.admin, ours);
        view.layout = theirs;
      });
      const rival = doubtful.find(({ layout }) => layout.version === ours.version && !agrees(layout));
      if (!rival) return;
      if (ours.stagedRoleChanges.length === 0) await apply(admin, ours);
      throw new NotYet("".concat(rival.admin.target.name, " has another layout ").concat(ours.version), "Run the Job again.");
    }
    async function laggards(admin) {
      const { currentVersion, updateTrackers } = await admin.read("GetClusterLayoutHistory");
      return Object.entries(updateTrackers ?? {}).flatMap(([id, { sync }]) => sync < currentVersion ? id : []);
    }
    async function requireSettled(admin, ignored = []) {
      if ((await laggards(admin)).some((id) => !ignored.includes(id))) {
        throw new NotYet("members are still copying metadata for the current layout", "Bring every member up, then run the Job again.");
      }
    }
    async function skipLostNodes({ members, recorded }, admin) {
      const lost = members.flatMap(({ name, id }) => id && recorded.get(name)?.id !== id ? recorded.get(name)?.id ?? [] : []);
      if (lost.length === 0 || !(await laggards(admin)).some((id) => lost.includes(id))) return;
      const { currentVersion: version } = await admin.read("GetClusterLayoutHistory");
      await admin.write("ClusterLayoutSkipDeadNodes", { version, allowMissingData: false });
      log("change", "layout ".concat(version, " no longer waits for ").concat(lost.join(", ")));
    }

    // src/runtime/steps/workloads.ts
    async function requireAppliedWorkloads({ kubernetes: kubernetes2, spec, index }) {
      await mapLimited(Object.entries(index.workloads), 8, async ([name, hash2]) => {
        const pool = spec.pools.find((candidate) => candidate.name === name);
        const kind = pool ? "DaemonSet" : "StatefulSet";
        const live = await kubernetes2.get(kind, name);
        if (live?.metadata.annotations?.[ANNOTATION.workloadHash] !== hash2) {
          throw new NotYet(
            "the ".concat(kind, " ").concat(name, " ").concat(live ? "is not as this revision declares it" : "does not exist"),
            "Apply all of the manifests. If Kubernetes refused an edit of the factor, the engine or a volume, revert that edit."
          );
        }
        const { observedGeneration, desiredNumberScheduled: wanted = 0, currentNumberScheduled: made = 0 } = live.status ?? {};
        if (observedGeneration !== live.metadata.generation || made < wanted) {
          throw new NotYet("the ".concat(kind, " ").concat(name, " has not made its pods"), "Its events say why; a pool needs Pod Security 'privileged'.");
        }
        if (pool && wanted === 0) log("note", "the pool ".concat(name, " matches no Node"));
      });
    }

    // src/runtime/reconcile.ts
    async function reconcile(run) {
      await collect(run, steps(run));
      const { spec, ledger, failures } = run;
      const summary = "".concat(ledger.members.size, " member(s), ").concat(spec.buckets.length, " bucket(s) and ").concat(spec.keys.length, " key(s) are as declared");
      await collect(
        run,
        until({ ...run.patience, seconds: 10 }, () => writeStatus(run, summary))
      );
      if (failures.length === 0) return summary;
      const [first, ...others] = failures;
      others.forEach((failure) => log("error", failure.message));
      throw others.length === 0 ? first : new Failure(first.problem, "".concat(first.remedy, " (").concat(others.length, " more above)"));
    }
    async function steps(run) {
      log("step", "credentials");
      await until(run.patience, () => ensureCredentials(run));
      log("step", "members and layout");
      await until(run.patience, () => requireAppliedWorkloads(run));
      await ensureLayout(run);
      log("step", "buckets and keys");
      await provisionAccess(run);
      log("step", "health");
      await until(run.patience, () => requireWhole(run));
    }
    async function collect(run, action) {
      const outcome = await attempt(action);
      if (outcome instanceof Failure) run.failures.push(outcome);
    }

    // src/runtime/session.ts
    var STARTUP = { seconds: 60 };
    var SPEC_LAG_MS = 1e4;
    var SUCCESSOR_START_MS = 5e3;
    async function runOnLiveSpec(session) {
      for (; ; ) {
        try {
          return await runOnce(session);
        } catch (error) {
          if (!(error instanceof Superseded)) throw error;
          log("note", "a newer spec is live, so this run stands aside");
          await session.lease.release();
          await (0, import_promises3.setTimeout)(SUCCESSOR_START_MS);
        }
      }
    }
    async function runOnce(session) {
      const { store: store2, kubernetes: kubernetes2, lease: lease2, revision } = session;
      const start = Date.now();
      const { index, spec } = await until(STARTUP, async () => {
        const live = await readIndex(kubernetes2, store2);
        if (revision && live.revision !== revision && Date.now() - start < SPEC_LAG_MS) {
          throw new NotYet("the live spec is ".concat(live.revision, ", not this Job's ").concat(revision), "Apply all of the manifests.");
        }
        return { index: live, spec: await readSpec(kubernetes2, store2, live) };
      });
      if (index.program !== session.program) {
        throw new Error("this pod has the program of another release; a new pod takes over.");
      }
      const assertCurrent = async () => {
        if ((await readIndex(kubernetes2, store2)).revision !== index.revision) throw new Superseded();
      };
      const beforeWrite = async () => {
        await assertCurrent();
        lease2.assertHeld();
      };
      const patience = { seconds: spec.provisioner.timeoutSeconds, check: assertCurrent };
      log("step", "store ".concat(spec.namespace, "/").concat(store2, ", revision ").concat(index.revision).concat(revision ? "" : ", scheduled run"));
      if (index.revision === revision) {
        await until(patience, () => deleteOtherJobs(new Kubernetes(kubernetes2.namespace, assertCurrent), store2, revision));
      }
      await lease2.acquire(assertCurrent);
      const guarded = new Kubernetes(kubernetes2.namespace, beforeWrite);
      const ledger = await until(patience, () => Ledger.load(guarded, store2));
      const thorough = !revision;
      return reconcile({
        spec,
        index,
        thorough,
        kubernetes: guarded,
        ledger,
        patience,
        beforeWrite,
        adminToken: "",
        sites: /* @__PURE__ */ new Map(),
        failures: []
      });
    }
    async function deleteOtherJobs(kubernetes2, store2, revision) {
      const selector = "".concat(LABEL.store, "=").concat(store2, ",").concat(LABEL.revision, ",").concat(LABEL.revision, "!=").concat(revision);
      for (const job of await kubernetes2.list("Job", selector)) {
        await kubernetes2.delete("Job", job);
        log("change", "deleted the superseded Job ".concat(job.metadata.name));
      }
    }

    // src/runtime/main.ts
    var variable = (name) => process.env[name] ?? "";
    var store = variable(JOB_ENV.store);
    var kubernetes = new Kubernetes(variable(JOB_ENV.namespace));
    var lease = new Lease(kubernetes, objectNames(store).provisioner, variable(JOB_ENV.pod));
    async function exit(code, message) {
      await lease.release();
      log(code === 0 ? "done" : "failed", message);
      try {
        (0, import_node_fs2.writeFileSync)("/dev/termination-log", oneSafeLine(message), { flag: "r+" });
      } catch {
      }
      process.exit(code);
    }
    process.on("SIGTERM", () => void exit(1, "this pod was told to stop. The next run takes up its work."));
    var program = hashOf((0, import_node_fs2.readFileSync)(process.argv[1], "utf8"));
    runOnLiveSpec({ store, kubernetes, lease, program, revision: variable(JOB_ENV.revision) || void 0 }).then(
      (summary) => exit(0, summary),
      (error) => error instanceof Failure ? exit(EXIT_GAVE_UP, error.message) : exit(1, "".concat(error))
    );
    /*! Bundled license information:

    aws4fetch/dist/aws4fetch.esm.mjs:
      (**
       * @license MIT <https://opensource.org/licenses/MIT>
       * @copyright Michael Hart 2024
       *)
    */
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-spec-0
  namespace: garage
data:
  entries.jsonl: |
    {"store":{"name":"garage","namespace":"garage","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"dataFsync":false,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"groups":{"storage":{"zones":["a"]}},"edgeGateways":[],"rpcSecret":{"name":"shared","key":"rpc-secret"}}}
    {"members":{"name":"garage-archive","zone":"c","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"storageClassName":"hdd","name":"data","sizeBytes":549755813888},{"name":"old","existingClaim":"old-disk","sizeBytes":549755813888}],"durability":{},"rpc":{"address":"garage-archive.example.com:3901","serviceType":"LoadBalancer","annotations":{"external-dns.alpha.kubernetes.io/hostname":"garage-archive.example.com"}}}}
    {"members":{"name":"garage-door","zone":"a","gateway":true,"tags":[],"volumes":[{"name":"meta","sizeBytes":1073741824}],"durability":{},"rpc":{"address":"garage-door.example.com:3901","serviceType":"LoadBalancer","annotations":{"external-dns.alpha.kubernetes.io/hostname":"garage-door.example.com"}}}}
    {"members":{"name":"garage-storage-a-0","zone":"a","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}],"rpc":{"address":"garage-storage-a-0.example.com:3901","serviceType":"LoadBalancer","annotations":{"external-dns.alpha.kubernetes.io/hostname":"garage-storage-a-0.example.com"}}}}
    {"pools":{"name":"garage-local","zone":"default","hosts":[{"name":"node-2","zone":"b"}],"tags":[],"volumes":[{"name":"meta","hostPath":"/srv/garage/meta"},{"name":"data","hostPath":"/srv/garage/data","sizeBytes":1099511627776}],"mountGuard":true,"hostPort":3901,"helperImage":"node:22-alpine"}}
    {"externalNodes":{"name":"nas","nodeId":"563e1ac825ee3323aa441e72c26d1030d6d4414aeb3dd25287c531e7fc2bc95d","address":"nas.example.com:3901","zone":"home","capacityBytes":1099511627776,"tags":[]}}
    {"buckets":{"name":"media"}}
    {"keys":{"name":"app","secretName":"garage-key-app","grants":[{"bucket":"media","rights":["read","write"]}]}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: spec
    cdk8s-garage.io/store: garage
  name: garage-spec
  namespace: garage
data:
  index.json: |
    {
      "version": 1,
      "revision": "2b5716b23584",
      "parts": 1,
      "digest": "28a61d92bcc9",
      "program": "e4765d0bb39d",
      "workloads": {
        "garage-local": "542310b0aa5b",
        "garage-archive": "ff3285aa9a83",
        "garage-door": "9a07533e8300",
        "garage-storage-a-0": "d3809e011d94"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: 2b5716b23584
  name: garage-provision-2b5716b23584
  namespace: garage
spec:
  backoffLimit: 6
  podFailurePolicy:
    rules:
      - action: FailJob
        onExitCodes:
          containerName: provisioner
          operator: In
          values:
            - 2
      - action: Ignore
        onPodConditions:
          - status: "True"
            type: DisruptionTarget
  template:
    metadata:
      labels:
        cdk8s-garage.io/component: provisioner
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/revision: 2b5716b23584
    spec:
      containers:
        - command:
            - node
            - --max-semi-space-size=2
            - --max-old-space-size=96
            - /opt/provisioner/provisioner.js
          env:
            - name: PROVISIONER_STORE
              value: garage
            - name: PROVISIONER_NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
            - name: PROVISIONER_POD
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: PROVISIONER_REVISION
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['cdk8s-garage.io/revision']
          image: node:22-alpine
          imagePullPolicy: IfNotPresent
          name: provisioner
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 50m
              memory: 64Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /opt/provisioner
              name: program
              readOnly: true
      enableServiceLinks: false
      restartPolicy: Never
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      serviceAccountName: garage-provisioner
      volumes:
        - configMap:
            name: garage-provisioner
          name: program
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: garage
    spec:
      backoffLimit: 6
      podFailurePolicy:
        rules:
          - action: FailJob
            onExitCodes:
              containerName: provisioner
              operator: In
              values:
                - 2
          - action: Ignore
            onPodConditions:
              - status: "True"
                type: DisruptionTarget
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          containers:
            - command:
                - node
                - --max-semi-space-size=2
                - --max-old-space-size=96
                - /opt/provisioner/provisioner.js
              env:
                - name: PROVISIONER_STORE
                  value: garage
                - name: PROVISIONER_NAMESPACE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.namespace
                - name: PROVISIONER_POD
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.name
                - name: PROVISIONER_REVISION
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['cdk8s-garage.io/revision']
              image: node:22-alpine
              imagePullPolicy: IfNotPresent
              name: provisioner
              resources:
                limits:
                  memory: 256Mi
                requests:
                  cpu: 50m
                  memory: 64Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/provisioner
                  name: program
                  readOnly: true
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          serviceAccountName: garage-provisioner
          volumes:
            - configMap:
                name: garage-provisioner
              name: program
  schedule: "*/15 * * * *"
  successfulJobsHistoryLimit: 1
  suspend: false
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway
  namespace: garage
spec:
  ports:
    - name: s3
      port: 3900
      targetPort: s3
    - name: web
      port: 3902
      targetPort: web
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/tier: gateway
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-local-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = false
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 542310b0aa5b
  labels:
    cdk8s-garage.io/store: garage
  name: garage-local
  namespace: garage
spec:
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-local
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-local
      annotations:
        cdk8s-garage.io/config-hash: 3e21af60126a
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchFields:
                  - key: metadata.name
                    operator: In
                    values:
                      - node-2
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /run/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: shared
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: dxflrs/garage:v2.2.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              hostPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 120
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
            - mountPath: /run/garage
              name: garage-rendered
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - |
              const fs = require('node:fs');
              const { template, config, address, owner, dirs } = JSON.parse(process.argv[1]);
              const { HOST_IP, NODE_NAME } = process.env;
              const own = address.replaceAll('{nodeName}', NODE_NAME).replace('{ip}', HOST_IP.includes(':') ? '[' + HOST_IP + ']' : HOST_IP);
              fs.writeFileSync(config, 'rpc_public_addr = ' + JSON.stringify(own) + '\n' + fs.readFileSync(template));
              for (const dir of owner ? dirs : []) fs.chownSync(dir, ...owner);
            - '{"template":"/etc/garage/garage.toml","config":"/run/garage/garage.toml","address":"{ip}:3901","owner":[1000,1000],"dirs":["/mnt/meta","/mnt/data"]}'
          env:
            - name: HOST_IP
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: status.hostIP
            - name: NODE_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
          image: node:22-alpine
          imagePullPolicy: IfNotPresent
          name: prepare
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              add:
                - CHOWN
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: false
            runAsUser: 0
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /run/garage
              name: garage-rendered
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
            - mountPath: /run/markers/garage-marker-meta
              name: garage-marker-meta
              readOnly: true
            - mountPath: /run/markers/garage-marker-data
              name: garage-marker-data
              readOnly: true
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      volumes:
        - configMap:
            name: garage-local-lmdb-rf3
          name: garage-config
        - emptyDir: {}
          name: garage-rendered
        - hostPath:
            path: /srv/garage/meta
            type: Directory
          name: meta
        - hostPath:
            path: /srv/garage/data
            type: Directory
          name: data
        - hostPath:
            path: /srv/garage/meta/.garage-volume-id
            type: File
          name: garage-marker-meta
        - hostPath:
            path: /srv/garage/data/.garage-volume-id
            type: File
          name: garage-marker-data
  updateStrategy:
    type: OnDelete
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-archive-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    metadata_fsync = true
    data_fsync = false
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-archive.example.com:3901"

    [[data_dir]]
    path = "/mnt/data"
    capacity = "549755813888"

    [[data_dir]]
    path = "/mnt/old"
    capacity = "549755813888"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    external-dns.alpha.kubernetes.io/hostname: garage-archive.example.com
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-archive
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-archive
  type: LoadBalancer
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: ff3285aa9a83
  labels:
    cdk8s-garage.io/store: garage
  name: garage-archive
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-archive
  serviceName: garage-archive
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-archive
      annotations:
        cdk8s-garage.io/config-hash: 5e4c93f6821b
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: shared
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: dxflrs/garage:v2.2.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 120
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
            - mountPath: /mnt/old
              name: old
      enableServiceLinks: false
      initContainers:
        - command:
            - /garage
            - --version
          image: dxflrs/garage:v2.2.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-1
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
        - command:
            - /garage
            - --version
          image: dxflrs/garage:v2.2.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-archive-lmdb-rf3
          name: garage-config
        - name: old
          persistentVolumeClaim:
            claimName: old-disk
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 512Gi
        storageClassName: hdd
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-door-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta/data"
    metadata_fsync = true
    data_fsync = false
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-door.example.com:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    external-dns.alpha.kubernetes.io/hostname: garage-door.example.com
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-door
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-door
  type: LoadBalancer
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 9a07533e8300
  labels:
    cdk8s-garage.io/store: garage
  name: garage-door
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-door
  serviceName: garage-door
  template:
    metadata:
      labels:
        app.kubernetes.io/component: gateway
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: gateway
        cdk8s-garage.io/workload: garage-door
      annotations:
        cdk8s-garage.io/config-hash: b095c492f589
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: shared
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: dxflrs/garage:v2.2.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 120
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
      enableServiceLinks: false
      initContainers:
        - command:
            - /garage
            - --version
          image: dxflrs/garage:v2.2.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-1
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
        - command:
            - /garage
            - --version
          image: dxflrs/garage:v2.2.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: gateway
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-door-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
