apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: store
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
  namespace: store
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
  namespace: store
spec:
  minAvailable: 0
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
  name: garage-storage-0-sqlite-rf1
  namespace: store
data:
  garage.toml: |
    replication_factor = 1
    consistency_mode = "consistent"
    db_engine = "sqlite"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/snapshots/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.store.svc"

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
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: store
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: e7b86afb5753
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: store
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: sqlite
      cdk8s-garage.io/replication-factor: "1"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-0
  serviceName: garage-storage-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: sqlite
        cdk8s-garage.io/replication-factor: "1"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-0
      annotations:
        cdk8s-garage.io/pod-hash: 0e629dde4e97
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
                  name: garage-rpc-secret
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
            - mountPath: /mnt/snapshots
              name: snapshots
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
            name: garage-storage-0-sqlite-rf1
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
            storage: 1Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: snapshots
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 30Gi
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: store
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: store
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
      - garage-admin-token
      - garage-rpc-secret
      - garage-token-ci
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - garage-key-app
      - garage-key-reader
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
      - garage-storage-0
    resources:
      - services
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-0-0
    resources:
      - pods
    verbs:
      - get
      - patch
      - delete
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-0-0
    resources:
      - pods/eviction
    verbs:
      - create
  - apiGroups:
      - apps
    resourceNames:
      - garage-storage-0
    resources:
      - statefulsets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - data-garage-storage-0-0
      - meta-garage-storage-0-0
      - snapshots-garage-storage-0-0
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
  namespace: store
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: garage-provisioner
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: store
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: store
data:
  provisioner.mjs: |
    import {readFileSync as readFileSync2, writeFileSync} from "node:fs"

    import {readFileSync} from "node:fs"

    import * as http from "node:http"
    import * as https from "node:https"

    // errors
    var Failure = class extends Error {
    	constructor(problem, remedy) {
    		super(`${problem}. ${remedy}`)
    		this.problem = problem
    		this.remedy = remedy
    	}
    }
    var NotYet = class extends Failure {}
    var Unavailable = class extends NotYet {}
    var Pending = class extends NotYet {}
    var Superseded = class extends Error {}
    async function attempt(action) {
    	try {
    		return await action
    	} catch (error) {
    		if (error instanceof Failure) return error
    		throw error
    	}
    }

    // http
    var DEFAULT_TIMEOUT_MS = 15e3
    var agents = {http: new http.Agent({keepAlive: true, timeout: 1e3}), https: new https.Agent({keepAlive: true, timeout: 3e4})}
    function send(request, peer) {
    	let {method, url, headers, body, ca, timeoutMs = DEFAULT_TIMEOUT_MS} = request
    	let secure = url.startsWith("https:")
    	return new Promise((resolve, reject) => {
    		let fail = error => {
    			clearTimeout(deadline)
    			reject(new Unavailable(`${peer.what} got no answer (${error.code ?? error.message})`, peer.remedy))
    		}
    		let length = {"content-length": Buffer.byteLength(body ?? "")}
    		let options = {method, headers: {...headers, ...length}, ca, agent: secure ? agents.https : agents.http}
    		let outgoing = (secure ? https : http).request(url, options, incoming => {
    			let chunks = []
    			incoming.on("data", chunk => chunks.push(chunk)).on("error", fail)
    			incoming.on("end", () => {
    				clearTimeout(deadline)
    				resolve({status: incoming.statusCode ?? 0, body: Buffer.concat(chunks).toString()})
    			})
    		})
    		let deadline = setTimeout(() => outgoing.destroy(new Error(`timeout after ${timeoutMs / 1e3} s`)), timeoutMs)
    		outgoing.on("error", fail).end(body)
    	})
    }
    function parseJson(text) {
    	try {
    		return JSON.parse(text)
    	} catch {
    		return
    	}
    }

    // spec/job
    var JOB_ENV = {store: "PROVISIONER_STORE", namespace: "PROVISIONER_NAMESPACE", pod: "PROVISIONER_POD", revision: "PROVISIONER_REVISION", apiUrl: "PROVISIONER_API_URL"}
    var EXIT_GAVE_UP = 2

    // spec/names
    var PREFIX = "cdk8s-garage.io/"
    var LABEL = {
    	store: `${PREFIX}store`,
    	component: `${PREFIX}component`,
    	tier: `${PREFIX}tier`,
    	workload: `${PREFIX}workload`,
    	factor: `${PREFIX}replication-factor`,
    	engine: `${PREFIX}engine`,
    	serving: `${PREFIX}serving`,
    	uncounted: `${PREFIX}uncounted`,
    	revision: `${PREFIX}revision`
    }
    var ANNOTATION = {podHash: `${PREFIX}pod-hash`, workloadHash: `${PREFIX}workload-hash`, madeBy: `${PREFIX}made-by`, entries: `${PREFIX}entries`, shape: `${PREFIX}shape`, wake: `${PREFIX}secrets-made`}
    var objectNames = store => ({
    	s3Service: store,
    	gatewayService: `${store}-gateway`,
    	adminService: `${store}-admin`,
    	rpcSecret: `${store}-rpc-secret`,
    	adminToken: `${store}-admin-token`,
    	metricsService: `${store}-metrics`,
    	metricsToken: `${store}-metrics-token`,
    	provisioner: `${store}-provisioner`,
    	specIndex: `${store}-spec`,
    	ledger: `${store}-ledger`,
    	status: `${store}-status`
    })
    var specPartName = (store, index) => `${store}-spec-${index}`
    var workloadName = member => member.sharedWorkload ?? member.name
    var podName = member => (member.sharedWorkload ? member.name : `${member.name}-0`)
    var poolMemberName = (pool, node) => `${pool.name}@${node}`
    function claimsOf(member) {
    	return member.volumes.flatMap(volume => (volume.ephemeral ? [] : claimName(member, volume)))
    }
    function claimName(member, volume) {
    	return volume.existingClaim ?? `${volume.name}-${podName(member)}`
    }
    function configName({server}, workload) {
    	return `${workload}-${server.engine}-rf${server.replicationFactor}`
    }
    var hostPort = (host, port) => `${host.includes(":") ? `[${host}]` : host}:${port}`
    function serviceUrl(store, service, port) {
    	return `http://${store.namespace === void 0 ? service : `${service}.${store.namespace}.svc`}:${port}`
    }
    function clientService(store) {
    	let names = objectNames(store.name)
    	let unified = store.shape === "cluster" && store.groups.gateway && store.groups.gateway.replicas !== 0
    	return unified ? names.gatewayService : names.s3Service
    }
    function s3Endpoint(store) {
    	return store.upstream?.s3Endpoint ?? serviceUrl(store, clientService(store), store.server.ports.s3)
    }
    function ownerOf(store) {
    	return store.ownerId ?? `${store.namespace}/${store.name}`
    }
    function adminEndpoint(store) {
    	let own = serviceUrl(store, objectNames(store.name).adminService, store.server.ports.admin)
    	return store.shape === "handle" ? store.upstream.endpoint : own
    }
    var garagePrefix = store => `cdk8s-garage:${ownerOf(store)}:`

    // kubernetes
    var ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount"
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
    }
    var Forbidden = class extends NotYet {}
    var Kubernetes = class {
    	constructor(namespace, beforeWrite) {
    		this.namespace = namespace
    		this.beforeWrite = beforeWrite
    	}
    	async get(kind, name) {
    		return this.call({method: "GET", kind, name})
    	}
    	async list(kind, selector) {
    		let suffix = `?labelSelector=${encodeURIComponent(selector)}`
    		return (await this.call({method: "GET", kind, suffix}))?.items ?? []
    	}
    	async apply(kind, object) {
    		let suffix = "?fieldManager=cdk8s-garage&force=true"
    		await this.write("PATCH", kind, object, {suffix, contentType: "application/apply-patch+yaml"})
    	}
    	async put(kind, object) {
    		await this.write("PUT", kind, object)
    	}
    	async patch(kind, name, body) {
    		await this.call({method: "PATCH", kind, name, body, contentType: "application/merge-patch+json"})
    	}
    	async delete(kind, {metadata: {name, uid}}) {
    		let body = {propagationPolicy: "Background", preconditions: {uid}}
    		await this.call({method: "DELETE", kind, name, body})
    	}
    	async evict({metadata: {name, uid}}, gracePeriodSeconds) {
    		let body = {apiVersion: "policy/v1", kind: "Eviction", metadata: {name}, deleteOptions: {gracePeriodSeconds, preconditions: {uid}}}
    		await this.call({method: "POST", kind: "Pod", name, suffix: "/eviction", body})
    	}
    	async write(method, kind, object, more) {
    		let {name} = object.metadata
    		let body = {apiVersion: KINDS[kind][0], kind, ...object}
    		if (!(await this.call({method, kind, name, body, ...more}))) {
    			throw new NotYet(`the namespace ${this.namespace} or the ${kind} ${name} in it is gone`, "Apply the manifests again.")
    		}
    	}
    	async call({method, kind, name, suffix = "", body, contentType}) {
    		if (method !== "GET") await this.beforeWrite?.()
    		let [apiVersion, plural] = KINDS[kind]
    		let scope = kind === "Node" ? "" : `/namespaces/${this.namespace}`
    		let path = `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}${scope}/${plural}`
    		let what = `${method} of ${kind} ${this.namespace}/${name ?? "*"}`
    		let {url, ca, authorization} = connection()
    		let response = await send(
    			{method, url: `${url}${path}${name ? `/${name}` : ""}${suffix}`, headers: {"content-type": contentType ?? "application/json", ...(authorization && {authorization})}, body: body && JSON.stringify(body), ca},
    			{what, remedy: "Check that the Job can reach the Kubernetes API."}
    		)
    		return interpret(response, what)
    	}
    }
    function connection() {
    	let {[JOB_ENV.apiUrl]: url, KUBERNETES_SERVICE_HOST: host = "", KUBERNETES_SERVICE_PORT: port} = process.env
    	if (url) return {url}
    	let authorization = `Bearer ${readFileSync(`${ACCOUNT}/token`, "utf8")}`
    	return {url: `https://${hostPort(host, Number(port))}`, ca: readFileSync(`${ACCOUNT}/ca.crt`, "utf8"), authorization}
    }
    function interpret({status, body}, what) {
    	let value = parseJson(body)
    	if (status < 300 && value) return value
    	if (status === 404 && value?.reason === "NotFound") return
    	let problem = `Kubernetes answered ${what} with ${status}: ${value?.message ?? body.slice(0, 200)}`
    	if (status === 403) throw new Forbidden(problem, `Apply all of the store's manifests, its Roles included.`)
    	if (status === 400 || status === 422) {
    		throw new Failure(problem, "Correct or delete that object, then run the Job again.")
    	}
    	throw new (status === 409 || status === 429 ? NotYet : Unavailable)(problem, "Run the Job again once that has passed.")
    }

    import {setTimeout as sleep} from "node:timers/promises"

    // log
    var secrets = new Set()
    function conceal(secret) {
    	if (secret.trim().length >= 8) secrets.add(secret.trim())
    	return secret
    }
    function oneSafeLine(text) {
    	let line = text
    	for (const secret of secrets) line = line.replaceAll(secret, "[secret]")
    	return line.replace(/\s*\n\s*/g, " ")
    }
    function log(kind, text) {
    	process.stdout.write(`${kind}: ${oneSafeLine(text)}
    `)
    }

    // wait
    var REMINDER_MS = 3e4
    var progressed = 0
    async function until(patience, action) {
    	let start = Date.now()
    	let logged = new Map()
    	for (let tries = 0; ; tries++) {
    		try {
    			if (tries > 0) await patience.check?.()
    			let value = await action()
    			if (patience.renewedByProgress) progressed = Date.now()
    			return value
    		} catch (error) {
    			if (!(error instanceof NotYet)) throw error
    			if (patience.renewedByProgress && !logged.has(error.problem)) progressed = Date.now()
    			let waited = Date.now() - start
    			if (Date.now() - Math.max(start, progressed) >= patience.seconds * 1e3) {
    				throw new Failure(`${error.problem} (waited ${Math.round(waited / 1e3)} s)`, error.remedy)
    			}
    			if (Date.now() - (logged.get(error.problem) ?? 0) >= REMINDER_MS) {
    				log("waiting", error.problem)
    				logged.set(error.problem, Date.now())
    			}
    			await sleep(Math.min(5e3, 150 + waited / 40))
    		}
    	}
    }
    async function mapLimited(items, limit, action) {
    	let values = []
    	let errors = []
    	let next = 0
    	let work = async () => {
    		while (next < items.length && errors.length === 0) {
    			let index = next++
    			await action(items[index]).then(
    				value => (values[index] = value),
    				error => errors.push(error)
    			)
    		}
    	}
    	await Promise.all(Array.from({length: limit}, work))
    	if (errors.length > 0) throw errors[0]
    	return values
    }

    // lease
    var DURATION_SECONDS = 20
    var RENEW_MS = 4e3
    var Lease = class {
    	constructor(kubernetes, name, holder) {
    		this.kubernetes = kubernetes
    		this.name = name
    		this.holder = holder
    		this.renewedAt = 0
    		this.queue = Promise.resolve()
    		this.observed = {version: "", at: 0}
    	}
    	async acquire(check) {
    		await until({seconds: Infinity, check}, () => this.inTurn(() => this.take()))
    		this.renewal = setInterval(() => void attempt(this.inTurn(() => this.write(this.holder))).catch(() => {}), RENEW_MS)
    	}
    	assertHeld() {
    		if (Date.now() - this.renewedAt > (DURATION_SECONDS * 1e3) / 2) {
    			throw new NotYet(`this run could not renew the Lease ${this.name}`, "Run the Job again.")
    		}
    	}
    	async release() {
    		if (!this.renewal) return
    		clearInterval(this.renewal)
    		this.renewal = void 0
    		await this.inTurn(() => this.write(void 0)).catch(() => {})
    		this.renewedAt = 0
    	}
    	inTurn(action) {
    		let done = this.queue.then(action)
    		this.queue = done.catch(() => {})
    		return done
    	}
    	async take() {
    		let lease2 = await this.kubernetes.get("Lease", this.name)
    		let {holderIdentity: holder, leaseDurationSeconds = DURATION_SECONDS} = lease2?.spec ?? {}
    		let version = lease2?.metadata.resourceVersion
    		if (version && holder && holder !== this.holder) {
    			if (version !== this.observed.version) this.observed = {version, at: Date.now()}
    			if (Date.now() - this.observed.at < leaseDurationSeconds * 1e3) {
    				throw new NotYet(`the run in pod ${holder} holds the Lease ${this.name}`, "Let it finish.")
    			}
    		}
    		let outcome = await attempt(this.put(this.holder, version))
    		if (outcome instanceof Failure) throw new NotYet(outcome.problem, outcome.remedy)
    	}
    	async write(holder) {
    		let lease2 = await this.kubernetes.get("Lease", this.name)
    		if (lease2 && lease2.spec?.holderIdentity !== this.holder) this.renewedAt = 0
    		else await this.put(holder, lease2?.metadata.resourceVersion)
    	}
    	async put(holderIdentity, resourceVersion) {
    		let now = new Date()
    		let renewTime = now.toISOString().replace("Z", "000Z")
    		await this.kubernetes.put("Lease", {metadata: {name: this.name, resourceVersion}, spec: {holderIdentity, leaseDurationSeconds: DURATION_SECONDS, renewTime}})
    		this.renewedAt = now.getTime()
    	}
    }

    import {gunzipSync, gzipSync} from "node:zlib"

    import {createHash} from "node:crypto"

    // spec/access
    var RIGHTS = ["read", "write", "owner"]
    var TOKEN_ENTRY = "admin-token"
    function qualifiedName({name, namespace}) {
    	return namespace === void 0 ? `${name}` : `${namespace}/${name}`
    }
    function uniteRights(...lists) {
    	return RIGHTS.filter(right => lists.some(list => list.includes(right)))
    }
    var isBucketId = text => /^[0-9a-f]{64}$/.test(text)

    // spec/published
    var SPEC_VERSION = 1
    var INDEX_KEY = "index.json"
    var PART_KEY = "entries.jsonl"
    var DamagedSpec = class extends Error {}
    var LISTS = ["members", "pools", "externalNodes", "buckets", "deletedBuckets", "keys", "adminTokens", "referenceGrants"]
    function hashOf(value) {
    	let text = typeof value === "string" ? value : JSON.stringify(value)
    	return createHash("sha256").update(text).digest("hex").slice(0, 12)
    }
    function decodeIndex(text) {
    	let index
    	try {
    		index = JSON.parse(text ?? "")
    	} catch {
    		throw new DamagedSpec(`its ${INDEX_KEY} is missing or is not JSON`)
    	}
    	if (typeof index?.version === "number" && index.version > SPEC_VERSION) {
    		throw new DamagedSpec(`it has format ${index.version}, from a newer cdk8s-garage; this one reads ${SPEC_VERSION}`)
    	}
    	if (index?.version !== SPEC_VERSION || !Number.isInteger(index.parts) || !index.workloads || !index.templates) {
    		throw new DamagedSpec(`its ${INDEX_KEY} lacks a version, a count of parts or its workloads`)
    	}
    	return index
    }
    function decodeSpec(index, parts) {
    	if (hashOf(parts.join("")) !== index.digest) throw new DamagedSpec("its parts do not match the digest in its index")
    	let [head, ...entries] = parts.flatMap(part => part.trimEnd().split("\n")).map(line => JSON.parse(line))
    	let lists = LISTS.map(list => [list, entries.flatMap(entry => entry[list] ?? [])])
    	return {...head.store, ...Object.fromEntries(lists)}
    }

    // spec/status
    var STATUS_KEY = "status.json"

    // ledger
    var LEDGER_VERSION = 1
    var PLAIN_KEY = "ledger.json"
    var PACKED_KEY = "ledger.json.gz"
    var CHECKSUM_KEY = "checksum"
    var MAX_PLAIN_BYTES = 2e5
    var Ledger = class _Ledger {
    	constructor(kubernetes, name, stored, saved) {
    		this.kubernetes = kubernetes
    		this.name = name
    		this.saved = saved
    		this.saving = Promise.resolve()
    		;({topology: this.topology, rpcSecretHash: this.rpcSecretHash, recovery: this.recovery, unsearched: this.unsearched} = stored)
    		this.members = new Map(Object.entries(stored.members))
    		this.buckets = new Map(Object.entries(stored.buckets))
    		this.keys = new Map(Object.entries(stored.keys))
    		this.tokens = new Map(Object.entries(stored.tokens))
    		this.tasks = new Map(Object.entries(stored.tasks))
    	}
    	static async load(kubernetes, store) {
    		let name = objectNames(store).ledger
    		let configMap = await kubernetes.get("ConfigMap", name)
    		let texts = configMap ? [configMap.data?.[PLAIN_KEY], unpack(configMap)] : []
    		let sound = texts.find(text => text && hashOf(text) === configMap?.data?.[CHECKSUM_KEY])
    		let stored = parseJson(sound ?? texts.find(Boolean) ?? "")
    		if ((stored?.version ?? 0) > LEDGER_VERSION) {
    			throw new Failure(`the ledger ${name} has format ${stored?.version}, from a newer release`, "Upgrade cdk8s-garage.")
    		}
    		if (sound) return new _Ledger(kubernetes, name, stored, sound)
    		let status = await kubernetes.get("ConfigMap", objectNames(store).status)
    		let last = parseJson(status?.data?.[STATUS_KEY] ?? "")
    		if (configMap || last?.layoutVersion) {
    			log("note", `the ledger ${name} is ${configMap ? "damaged" : "gone"}, and is rebuilt from what Garage holds`)
    		}
    		return new _Ledger(kubernetes, name, {version: LEDGER_VERSION, unsearched: configMap || status ? "lost" : "new", members: {}, buckets: bucketsIn(last), keys: {}, tokens: {}, tasks: last?.tasks ?? {}})
    	}
    	save() {
    		let done = this.saving.then(() => this.write())
    		this.saving = done.catch(() => {})
    		return done
    	}
    	async write() {
    		let stored = {
    			version: LEDGER_VERSION,
    			topology: this.topology,
    			rpcSecretHash: this.rpcSecretHash,
    			recovery: this.recovery,
    			unsearched: this.unsearched,
    			members: Object.fromEntries(this.members),
    			buckets: Object.fromEntries(this.buckets),
    			keys: Object.fromEntries(this.keys),
    			tokens: Object.fromEntries(this.tokens),
    			tasks: Object.fromEntries(this.tasks)
    		}
    		let text = JSON.stringify(stored)
    		if (text === this.saved) return
    		let data = {[CHECKSUM_KEY]: hashOf(text)}
    		let content = text.length > MAX_PLAIN_BYTES ? {data, binaryData: {[PACKED_KEY]: gzipSync(text).toString("base64")}} : {data: {...data, [PLAIN_KEY]: text}}
    		await this.kubernetes.apply("ConfigMap", {metadata: {name: this.name}, ...content})
    		this.saved = text
    	}
    }
    function bucketsIn(status) {
    	let listed = [...(status?.buckets ?? []), ...(status?.retainedBuckets ?? [])].filter(({id}) => id)
    	return Object.fromEntries(listed.map(({name, id, namespace}) => [name, {id, namespace, managed: []}]))
    }
    function unpack({binaryData}) {
    	try {
    		return gunzipSync(Buffer.from(binaryData?.[PACKED_KEY] ?? "", "base64")).toString()
    	} catch {
    		return
    	}
    }

    // spec/tenancy
    var Tenancy = class {
    	constructor(store, withdrawnToo = false) {
    		this.store = store
    		this.homes = new Map(store.buckets.map(({name, namespace}) => [name, namespace]))
    		this.grants = store.referenceGrants.filter(grant => (withdrawnToo || !grant.withdrawn) && this.isByOwner(grant))
    	}
    	isByOwner({bucket, namespace}) {
    		return namespace === (bucket === void 0 ? void 0 : this.homes.get(bucket))
    	}
    	grantsTo(namespace, bucket) {
    		let name = namespace ?? this.store.namespace ?? ""
    		return this.grants.filter(grant => grant.bucket === bucket && grant.namespaces.includes(name))
    	}
    	allowsBucket({namespace}) {
    		return namespace === void 0 || this.grantsTo(namespace).length > 0
    	}
    	allowsKey(key) {
    		let {namespace, grants} = key
    		return namespace === void 0 || this.grantsTo(namespace).length > 0 || grants.some(grant => this.allowsGrant(key, grant))
    	}
    	allowsGrant({namespace}, {bucket, rights}) {
    		let home = this.homes.get(bucket)
    		if (home !== void 0 && this.grantsTo(home).length === 0) return false
    		if (home === namespace) return true
    		let allowed = this.grantsTo(namespace, bucket).flatMap(({maxRights}) => maxRights ?? ["read"])
    		return rights.every(right => allowed.includes(right))
    	}
    	admitted() {
    		let {buckets, keys} = this.store
    		let narrowed = key => ({...key, grants: key.grants.filter(grant => this.allowsGrant(key, grant))})
    		return {...this.store, buckets: buckets.filter(bucket => this.allowsBucket(bucket)), keys: keys.filter(key => this.allowsKey(key)).map(narrowed)}
    	}
    }

    // live-spec
    async function readIndex(kubernetes, store) {
    	let text = (await kubernetes.get("ConfigMap", objectNames(store).specIndex))?.data?.[INDEX_KEY]
    	return decoding(store, () => decodeIndex(text))
    }
    async function readSpec(kubernetes, store, index) {
    	let parts = []
    	for (let n = 0; n < index.parts; n++) {
    		parts.push((await kubernetes.get("ConfigMap", specPartName(store, n)))?.data?.[PART_KEY] ?? "")
    	}
    	return new Tenancy({...decoding(store, () => decodeSpec(index, parts)), namespace: kubernetes.namespace}).admitted()
    }
    function decoding(store, decode2) {
    	try {
    		return decode2()
    	} catch (error) {
    		if (!(error instanceof DamagedSpec)) throw error
    		let problem = `the spec in ConfigMap ${objectNames(store).specIndex} cannot be read: ${error.message}`
    		throw new NotYet(problem, "Synthesize again and apply all of the output, unedited.")
    	}
    }

    import {isDeepStrictEqual} from "node:util"

    // admin
    var Refusal = class extends Failure {
    	constructor(code, problem, remedy) {
    		super(problem, remedy)
    		this.code = code
    	}
    }
    var Admin = class _Admin {
    	constructor(target, beforeWrite) {
    		this.target = target
    		this.beforeWrite = beforeWrite
    	}
    	within(timeoutMs) {
    		return new _Admin({...this.target, timeoutMs}, this.beforeWrite)
    	}
    	read(name, query, body) {
    		return this.call(body ? "POST" : "GET", name, query, body)
    	}
    	async find(name, query) {
    		try {
    			return await this.read(name, query)
    		} catch (error) {
    			if (error instanceof Refusal && error.code.startsWith("NoSuch")) return
    			throw error
    		}
    	}
    	async write(name, body, query) {
    		await this.beforeWrite()
    		return this.call("POST", name, query, body)
    	}
    	async call(method, name, query, body) {
    		let {url, token, tokenSource, ca, timeoutMs} = this.target
    		let what = `${name} on ${this.target.name}`
    		let remedy = `Check that ${this.target.name} is up, has its peers, and can be reached from the Job.`
    		let response = await send(
    			{
    				method,
    				url: `${url}/v2/${name}${query ? `?${new URLSearchParams(query)}` : ""}`,
    				headers: {authorization: `Bearer ${token}`, "content-type": "application/json"},
    				body: body === void 0 ? void 0 : JSON.stringify(body),
    				ca,
    				timeoutMs
    			},
    			{what, remedy}
    		)
    		let answer = parseJson(response.body)
    		if (response.status === 200 && answer !== void 0) return answer
    		if (query?.node && answer?.message?.includes("No nodes matching")) {
    			return {success: {}, error: {[query.node]: answer.message}}
    		}
    		let problem = `${what} answered ${response.status}: ${answer?.message ?? response.body.slice(0, 200)}`
    		if (response.status >= 500 || !answer?.code) throw new Unavailable(problem, remedy)
    		throw new Refusal(
    			answer.code,
    			problem,
    			response.status === 403
    				? `Garage refuses the admin token in Secret ${tokenSource}: put back the one that it was started with, or one with the scope for this call.`
    				: "Correct the declaration, or mend the object in Garage, then run the Job again."
    		)
    	}
    }

    // buckets
    var SETTINGS = ["maxBytes", "maxObjects", "website", "lifecycle", "cors"]
    var S3_SETTINGS = ["lifecycle", "cors"]
    var stated = bucket => SETTINGS.filter(name => bucket[name] !== void 0)
    var namesOf = bucket => [bucket.name, ...(bucket.aliases ?? [])]
    function locate({spec, ledger}, inventory, bucket) {
    	let {name, namespace, renamedFrom = ""} = bucket
    	let recorded = ledger.buckets.get(name)?.id
    	let named = [...namesOf(bucket), renamedFrom].flatMap(alias => inventory.buckets.get(alias) ?? [])
    	let id = bucket.id ?? inventory.buckets.get(name) ?? inventory.buckets.get(renamedFrom) ?? (inventory.aliases.has(recorded) ? recorded : void 0)
    	if (id && !inventory.aliases.has(id)) throw new Failure(`no bucket has the id ${id}`, `Correct 'bucketId'.`)
    	let taken = named.find(other => other !== id)
    	if (taken) {
    		let problem = `one of its names, or its 'renamedFrom', belongs to the bucket ${taken} (${inventory.aliases.get(taken)})`
    		throw new Failure(problem, "Choose another name, or take it off that bucket.")
    	}
    	let isTheirs = record => !!record && record.namespace === namespace && (record.id ?? id) === id
    	let mayAdopt = () => new Tenancy(spec).grantsTo(namespace).some(grant => grant.adoptableBuckets?.includes(name) && inventory.buckets.get(name) === id)
    	if (id && namespace && !isTheirs(ledger.buckets.get(name)) && !isTheirs(ledger.buckets.get(renamedFrom)) && !mayAdopt()) {
    		throw new Failure(`it exists already, and is not that of the namespace ${namespace}`, `Choose another name, or have the store's owner list it in 'adoptableBuckets'.`)
    	}
    	return id
    }
    function recordBuckets(run, inventory) {
    	let {buckets: records} = run.ledger
    	for (const bucket of run.spec.buckets) {
    		try {
    			let id = locate(run, inventory, bucket)
    			let earlier = [bucket.name, bucket.renamedFrom ?? ""].map(name => records.get(name)).find(record => record && (record.id ?? id) === id)
    			let complete = earlier?.applied === hashOf(bucket) && id && namesOf(bucket).every(name => inventory.buckets.has(name))
    			records.delete(bucket.renamedFrom ?? "")
    			records.set(bucket.name, {
    				id,
    				namespace: bucket.namespace,
    				managed: [...new Set([...(earlier?.managed ?? []), ...stated(bucket)])],
    				aliases: orNone([...new Set([...(earlier?.aliases ?? []), ...(bucket.aliases ?? [])])]),
    				applied: complete ? earlier.applied : void 0,
    				rulesApplied: earlier?.rulesApplied
    			})
    			run.refusedBuckets.delete(bucket.name)
    		} catch (error) {
    			if (!(error instanceof Failure)) throw error
    			run.refusedBuckets.set(bucket.name, error)
    		}
    	}
    }
    var orNone = (list = []) => (list.length > 0 ? list : void 0)
    async function ensureBucket(run, {admin}, bucket) {
    	if (run.refusedBuckets.has(bucket.name)) throw run.refusedBuckets.get(bucket.name)
    	let record = run.ledger.buckets.get(bucket.name)
    	if (record.applied && !run.thorough) return
    	let info = record.id ? await admin.read("GetBucketInfo", {id: record.id}) : await create(run, admin, bucket.name)
    	record.id = info.id
    	await setAliases(admin, bucket, record, info)
    	await setSettings(admin, bucket, record, info)
    	if (run.thorough && bucket.abortUploadsAfterSeconds && info.unfinishedUploads > 0) {
    		let {uploadsDeleted} = await admin.write("CleanupIncompleteUploads", {bucketId: info.id, olderThanSecs: bucket.abortUploadsAfterSeconds})
    		if (uploadsDeleted > 0) log("change", `bucket ${bucket.name}: aborted ${uploadsDeleted} unfinished upload(s)`)
    	}
    	record.managed = record.managed.filter(name => stated(bucket).includes(name) || S3_SETTINGS.includes(name))
    	record.aliases = orNone(bucket.aliases)
    	record.applied = hashOf(bucket)
    }
    async function create({ledger}, admin, name) {
    	let made = await attempt(admin.write("CreateBucket", {globalAlias: name}))
    	if (made instanceof Refusal) ledger.buckets.delete(name)
    	if (made instanceof Failure) throw made
    	log("change", `created the bucket ${name}`)
    	return made
    }
    async function setAliases(admin, bucket, record, {id, globalAliases}) {
    	let wanted = namesOf(bucket)
    	for (const globalAlias of wanted.filter(name => !globalAliases.includes(name))) {
    		await admin.write("AddBucketAlias", {bucketId: id, globalAlias})
    		log("change", `bucket ${bucket.name}: added the name ${globalAlias}`)
    	}
    	let ours = [bucket.renamedFrom, ...(record.aliases ?? [])]
    	for (const globalAlias of globalAliases.filter(name => ours.includes(name) && !wanted.includes(name))) {
    		await admin.write("RemoveBucketAlias", {bucketId: id, globalAlias})
    		log("change", `bucket ${bucket.name}: removed the name ${globalAlias}`)
    	}
    }
    async function setSettings(admin, bucket, {managed}, info) {
    	let quotas = {maxSize: managed.includes("maxBytes") ? (bucket.maxBytes ?? null) : info.quotas.maxSize, maxObjects: managed.includes("maxObjects") ? (bucket.maxObjects ?? null) : info.quotas.maxObjects}
    	let documents = site => [site?.indexDocument, site?.errorDocument ?? void 0]
    	let websiteDiffers = managed.includes("website") && !isDeepStrictEqual(documents(bucket.website), documents(info.websiteConfig))
    	let update = {...(!isDeepStrictEqual(quotas, info.quotas) && {quotas}), ...(websiteDiffers && {websiteAccess: {enabled: !!bucket.website, ...bucket.website}})}
    	if (Object.keys(update).length === 0) return
    	await admin.write("UpdateBucket", update, {id: info.id})
    	log("change", `bucket ${bucket.name}: set ${JSON.stringify(update)}`)
    }
    async function deleteBucket({ledger}, inventory, {name}) {
    	let id = ledger.buckets.get(name)?.id
    	if (id && inventory.aliases.has(id)) {
    		let outcome = await attempt(inventory.admin.write("DeleteBucket", void 0, {id}))
    		if (outcome instanceof Refusal && outcome.code === "BucketNotEmpty") {
    			throw new Failure("it is not deleted, since it holds objects", `Empty it, or remove deleteBucket('${name}') to keep it.`)
    		}
    		if (outcome instanceof Failure) throw outcome
    		log("change", `deleted the empty bucket ${name}`)
    	}
    	ledger.buckets.delete(name)
    }
    function grantedBucketId({ledger}, {declared, buckets, aliases}, bucket) {
    	let record = ledger.buckets.get(bucket)
    	let id = declared.has(bucket) ? record?.namespace === declared.get(bucket) && record?.id : (buckets.get(bucket) ?? bucket)
    	return id && aliases.has(id) ? id : void 0
    }

    // key-rights
    var describe = (key, {accessKeyId}) => `key ${qualifiedName(key)} (${accessKeyId})`
    async function setRights(run, inventory, key, record, info) {
    	let granted = new Map(key.grants.map(({bucket, rights}) => [grantedBucketId(run, inventory, bucket), rights]))
    	let holdings = new Map(info.buckets.map(({id, permissions}) => [id, permissions]))
    	let isDeclared = id => !!inventory.aliases.get(id)?.some(name => inventory.declared.has(name))
    	let exact = new Set([...record.granted, ...(key.namespace ? [...holdings.keys()].filter(isDeclared) : [])])
    	for (const bucketId of record.allBuckets ? inventory.aliases.keys() : [...exact].filter(id => inventory.aliases.has(id))) {
    		let rights = uniteRights(granted.get(bucketId) ?? [], key.allBuckets ?? [])
    		let held = holdings.get(bucketId) ?? {}
    		let ours = exact.has(bucketId) ? RIGHTS : (record.allBuckets ?? [])
    		let changes = [
    			["DenyBucketKey", "revoked", ours.filter(right => held[right] && !rights.includes(right))],
    			["AllowBucketKey", "granted", rights.filter(right => !held[right])]
    		]
    		for (const [call, verb, changed] of changes.filter(([, , list]) => list.length > 0)) {
    			let permissions = Object.fromEntries(changed.map(right => [right, true]))
    			await inventory.admin.write(call, {bucketId, accessKeyId: info.accessKeyId, permissions})
    			log("change", `${describe(key, info)}: ${verb} ${changed.join(", ")} on bucket ${inventory.aliases.get(bucketId)?.[0] ?? bucketId}`)
    		}
    	}
    }
    async function setLocalAliases(run, inventory, key, record, info) {
    	for (const localAlias of record.aliases ?? []) {
    		let grant = key.grants.find(candidate => candidate.localAlias === localAlias)
    		let wanted = grant && grantedBucketId(run, inventory, grant.bucket)
    		let held = inventory.localAliases.get(`${info.accessKeyId} ${localAlias}`)
    		if (held === wanted) continue
    		let alias = {accessKeyId: info.accessKeyId, localAlias}
    		if (held) await inventory.admin.write("RemoveBucketAlias", {bucketId: held, ...alias})
    		if (wanted) await inventory.admin.write("AddBucketAlias", {bucketId: wanted, ...alias})
    		log("change", `${describe(key, info)}: ${wanted ? "set" : "removed"} the local alias ${localAlias}`)
    	}
    }
    async function setProperties({admin}, key, info, {createBuckets, expiresAt}) {
    	let update = {...(!!createBuckets !== info.permissions.createBucket && {[createBuckets ? "allow" : "deny"]: {createBucket: true}}), ...expiryUpdate(info.expiration, expiresAt)}
    	if (Object.keys(update).length === 0) return
    	await admin.write("UpdateKey", update, {id: info.accessKeyId})
    	log("change", `${describe(key, info)}: set ${JSON.stringify(update)}`)
    }
    function expiryUpdate(held, wanted) {
    	if ((held ? Date.parse(held) : void 0) === (wanted ? Date.parse(wanted) : void 0)) return {}
    	return wanted ? {expiration: wanted} : {neverExpires: true}
    }

    // secrets
    var encode = text => Buffer.from(text).toString("base64")
    var decode = base64 => Buffer.from(base64, "base64").toString()
    async function readSecret(kubernetes, {name, key}, purpose) {
    	let secret = await kubernetes.get("Secret", name)
    	let where = `the Secret ${kubernetes.namespace}/${name}, for ${purpose},`
    	if (!secret) {
    		throw new NotYet(`${where} does not exist`, `Create it with the key '${key}', or correct the reference.`)
    	}
    	let value = secret.data?.[key]
    	if (!value) throw new NotYet(`${where} has no key '${key}'`, "Add that key, or correct the reference.")
    	return conceal(decode(value))
    }
    async function writeSecret({spec}, kubernetes, content, beforeWrite) {
    	let {name, entries, type, labels} = content
    	let data = Object.fromEntries(Object.entries(entries).map(([entry, value]) => [entry, encode(value)]))
    	let annotations = {...content.annotations, [ANNOTATION.madeBy]: `${spec.namespace}/${spec.name}`, [ANNOTATION.shape]: hashOf([type, labels, content.annotations]), [ANNOTATION.entries]: Object.keys(data).join()}
    	let live = await kubernetes.get("Secret", name)
    	let differing = (wanted = {}, held = {}) => Object.keys(wanted).filter(key => wanted[key] !== held[key])
    	let changed = differing(data, live?.data)
    	if ([...changed, ...differing(labels, live?.metadata.labels), ...differing(annotations, live?.metadata.annotations)].length === 0) {
    		return
    	}
    	let isOurs = live?.metadata.annotations?.[ANNOTATION.madeBy] === annotations[ANNOTATION.madeBy]
    	let written = isOurs ? (live?.metadata.annotations?.[ANNOTATION.entries] ?? "").split(",") : []
    	let taken = changed.find(entry => live?.data?.[entry] && !written.includes(entry))
    	if (taken) {
    		throw new Failure(`the Secret ${name} already has an entry ${taken} that this store did not write`, `Choose another 'secretName', or remove that entry.`)
    	}
    	await beforeWrite?.()
    	await kubernetes.apply("Secret", {metadata: {name, labels, annotations}, type, data})
    	log("change", `wrote the Secret ${kubernetes.namespace}/${name}`)
    }

    // admin-tokens
    async function ensureToken(run, {admin}, spec) {
    	let {kubernetes, ledger} = run
    	let name = ledger.tokens.get(spec.name)?.name ?? garagePrefix(run.spec) + spec.name
    	ledger.tokens.set(spec.name, {name})
    	await ledger.save()
    	let token = conceal(decode((await kubernetes.get("Secret", spec.secretName))?.data?.[TOKEN_ENTRY] ?? ""))
    	let [kept] = await deleteTokens(admin, name, ({id}) => token.startsWith(`${id}.`))
    	if (kept) {
    		let update = {...(String([...kept.scope].sort()) !== String(spec.scopes) && {scope: spec.scopes}), ...expiryUpdate(kept.expiration, spec.expiresAt)}
    		if (Object.keys(update).length > 0) {
    			await admin.write("UpdateAdminToken", update, {id: kept.id})
    			log("change", `admin token ${spec.name}: set ${JSON.stringify(update)}`)
    		}
    	} else {
    		token = conceal((await admin.write("CreateAdminToken", {name, scope: spec.scopes, expiration: spec.expiresAt})).secretToken)
    		log("change", `created the admin token ${spec.name}`)
    	}
    	await writeSecret(run, kubernetes, {name: spec.secretName, entries: {[TOKEN_ENTRY]: token, "admin-endpoint": adminEndpoint(run.spec)}})
    }
    async function rediscoverTokens({spec, ledger}, {admin}) {
    	let prefix = garagePrefix(spec)
    	let tokens = spec.shape === "handle" ? [] : await admin.read("ListAdminTokens")
    	for (const {name} of tokens.filter(token => token.name.startsWith(prefix))) {
    		ledger.tokens.set(name.slice(prefix.length), {name})
    	}
    }
    async function deleteToken({ledger}, {admin}, {name}) {
    	await deleteTokens(admin, ledger.tokens.get(name).name, () => false)
    	ledger.tokens.delete(name)
    }
    async function deleteTokens(admin, name, keep) {
    	let named = (await admin.read("ListAdminTokens")).filter(token => token.name === name)
    	for (const {id} of named.filter(token => !keep(token))) {
    		await admin.write("DeleteAdminToken", void 0, {id})
    		log("change", `revoked the admin token ${name} (${id})`)
    	}
    	return named.filter(keep)
    }

    // rules-xml
    var ENTITIES = {amp: "&", lt: "<", gt: ">", quot: '"', apos: "'"}
    var escape = text => text.replace(/[&<>"']/g, character => `&#${character.charCodeAt(0)};`)
    var unescape = text => text.replace(/&(#?)(\w+);/g, (_, numeric, name) => (numeric ? String.fromCodePoint(Number(name.replace(/^x/, "0x"))) : ENTITIES[name]))
    var leaf = (name, value) => (value === void 0 ? "" : `<${name}>${escape(String(value))}</${name}>`)
    var parent = (name, ...children) => (children.join("") ? `<${name}>${children.join("")}</${name}>` : "")
    function lifecycleXml(rules) {
    	let element = rule => {
    		let conditions = [leaf("Prefix", rule.prefix), leaf("ObjectSizeGreaterThan", rule.largerThanBytes), leaf("ObjectSizeLessThan", rule.smallerThanBytes)].filter(Boolean)
    		return parent(
    			"Rule",
    			leaf("ID", rule.id),
    			leaf("Status", rule.disabled ? "Disabled" : "Enabled"),
    			parent("Filter", conditions.length > 1 ? parent("And", ...conditions) : conditions.join("")),
    			parent("Expiration", leaf("Days", rule.expireAfterDays), leaf("Date", rule.expireOn)),
    			parent("AbortIncompleteMultipartUpload", leaf("DaysAfterInitiation", rule.abortUploadsAfterDays))
    		)
    	}
    	return parent("LifecycleConfiguration", ...rules.map(element))
    }
    function corsXml(rules) {
    	let each = (name, values = []) => values.map(value => leaf(name, value)).join("")
    	let element = rule =>
    		parent(
    			"CORSRule",
    			leaf("MaxAgeSeconds", rule.maxAgeSeconds),
    			each("AllowedOrigin", rule.allowedOrigins),
    			each("AllowedMethod", rule.allowedMethods),
    			each("AllowedHeader", rule.allowedHeaders),
    			each("ExposeHeader", rule.exposedHeaders)
    		)
    	return parent("CORSConfiguration", ...rules.map(element))
    }
    function meaningOf(xml) {
    	let leaves = rule => [...rule.matchAll(/<(\w+)>([^<]+)<\/\1>/g)].map(([, name, text]) => `${name}=${unescape(text)}`)
    	return JSON.stringify(
    		xml
    			.split(/<(?:CORS)?Rule>/)
    			.slice(1)
    			.map(rule => leaves(rule).sort())
    	)
    }

    // s3
    import {createHash as createHash2, createHmac} from "node:crypto"
    var sha256 = text => createHash2("sha256").update(text).digest("hex")
    var hmac = (key, text) => createHmac("sha256", key).update(text).digest()
    function s3Request({url, region, ca}, credentials, request) {
    	let {method, path, body = ""} = request
    	let {host, pathname, search} = new URL(url + path)
    	let time = new Date().toISOString().replace(/[-:]|\.\d+/g, "")
    	let signed = {host, "x-amz-content-sha256": sha256(body), "x-amz-date": time}
    	let names = Object.keys(signed).join(";")
    	let lines = Object.entries(signed)
    		.map(
    			([name, value]) => `${name}:${value}
    `
    		)
    		.join("")
    	let canonical = [method, pathname, search && `${search.slice(1)}=`, lines, names, sha256(body)].join("\n")
    	let scope = [time.slice(0, 8), region, "s3", "aws4_request"]
    	let key = scope.reduce(hmac, `AWS4${credentials.secretAccessKey}`)
    	let signature = hmac(key, ["AWS4-HMAC-SHA256", time, scope.join("/"), sha256(canonical)].join("\n")).toString("hex")
    	let authorization = `AWS4-HMAC-SHA256 Credential=${[credentials.accessKeyId, ...scope].join("/")}, SignedHeaders=${names}, Signature=${signature}`
    	let peer = {what: `the S3 API at ${url}`, remedy: "Check that a member is ready and that the Job can reach it."}
    	return send({method, url: url + path, headers: {...signed, authorization}, body, ca, timeoutMs: 5e3}, peer)
    }
    function s3Error({status, body}) {
    	return `${status} ${/<Message>(.*?)<\/Message>/s.exec(body)?.[1] ?? body.slice(0, 200)}`
    }

    // bucket-rules
    var JOB_KEY = "(provisioner)"
    var managedSettings = ({ledger}, bucket) => S3_SETTINGS.filter(setting => bucket[setting] || ledger.buckets.get(bucket.name)?.managed.includes(setting))
    function bucketsWithRules(run) {
    	return run.spec.buckets.filter(bucket => managedSettings(run, bucket).length > 0 && !run.refusedBuckets.has(bucket.name))
    }
    function jobKey(run) {
    	let grants = bucketsWithRules(run).map(({name}) => ({bucket: name, rights: [...RIGHTS]}))
    	return grants.length > 0 ? [{name: JOB_KEY, grants}] : []
    }
    async function ensureBucketRules(run, inventory, bucket) {
    	let record = run.ledger.buckets.get(bucket.name)
    	let accessKeyId = run.ledger.keys.get(JOB_KEY)?.generations[1]?.id
    	if (!record || !accessKeyId || !grantedBucketId(run, inventory, bucket.name)) return
    	let documents = {lifecycle: lifecycleXml(bucket.lifecycle ?? []), cors: corsXml(bucket.cors ?? [])}
    	let hash = hashOf([documents, managedSettings(run, bucket)])
    	if (record.rulesApplied === hash && !run.thorough) return
    	let {secretAccessKey = ""} = await inventory.admin.read("GetKeyInfo", {id: accessKeyId, showSecretKey: "true"})
    	for (const setting of managedSettings(run, bucket)) {
    		await setDocument(run, inventory, {accessKeyId, secretAccessKey: conceal(secretAccessKey)}, `/${bucket.name}?${setting}`, documents[setting])
    		if (!bucket[setting]) record.managed = record.managed.filter(name => name !== setting)
    	}
    	record.rulesApplied = hashOf([documents, managedSettings(run, bucket)])
    }
    async function setDocument(run, {s3}, credentials, path, xml) {
    	let call = async (method, body) => {
    		if (method !== "GET") await run.beforeWrite()
    		let answer = await s3Request(s3, credentials, {method, path, body})
    		if (answer.status < 300) return answer.body
    		if (answer.status === 404 && !answer.body.includes("NoSuchBucket<")) return ""
    		throw new (answer.status === 400 ? Failure : NotYet)(`S3 answered ${method} ${path} with ${s3Error(answer)}`, "Correct the rules, or see the logs of the members.")
    	}
    	let matches = async () => meaningOf(await call("GET")) === meaningOf(xml)
    	if (await matches()) return
    	await call(xml ? "PUT" : "DELETE", xml)
    	log("change", `${xml ? "set" : "cleared"} ${path}`)
    	if (await matches()) return
    	await call("DELETE")
    	throw new NotYet(`Garage did not keep ${path} as it was written, so the rules were cleared`, "Simplify them.")
    }

    // diagnose
    var PASSING = ["PodInitializing", "ContainerCreating"]
    async function diagnose(kubernetes, {name, pod, claims}, seen) {
    	if (!pod || !seen) {
    		let remedy = `Apply all of the manifests; if they are, the events of its workload say why (Pod Security, a quota, or a pool's Node that is gone).`
    		return new NotYet(`member ${name} has no pod`, remedy)
    	}
    	if (!pod.spec?.nodeName) return (await unscheduled(kubernetes, name, pod, claims)) ?? seen
    	let {initContainerStatuses = [], containerStatuses = []} = pod.status ?? {}
    	for (const {state, lastState} of [...initContainerStatuses, ...containerStatuses]) {
    		let reason = state?.waiting?.reason
    		if (!reason || PASSING.includes(reason)) continue
    		let lastWords = lastState?.terminated?.message?.trim().slice(-400) ?? lastState?.terminated?.reason
    		let detail = (reason === "CrashLoopBackOff" && lastWords) || state?.waiting?.message
    		let remedy = /Image/.test(reason) ? `Correct 'image' or 'imagePullSecrets'.` : `See kubectl describe pod ${pod.metadata.name}.`
    		return new NotYet(`member ${name} cannot start: ${reason}: ${detail}`, remedy)
    	}
    	return seen
    }
    async function unscheduled(kubernetes, name, pod, claims) {
    	let verdict = pod.status?.conditions?.find(({type, status}) => type === "PodScheduled" && status === "False")
    	if (!verdict || /unbound|bind|persistent ?volume/i.test(verdict.message ?? "")) {
    		for (const claim of claims) {
    			let found = await kubernetes.get("PersistentVolumeClaim", claim)
    			if (found?.status?.phase !== "Pending") continue
    			return new NotYet(`the claim ${claim} of member ${name} is not bound (class ${found.spec.storageClassName || "none"})`, `Provide that StorageClass or a matching volume; see kubectl describe pvc ${claim}.`)
    		}
    	}
    	let remedy = `Add a Node that fits, or change the member's zone, resources or scheduling.`
    	return verdict && new NotYet(`member ${name} cannot be scheduled: ${verdict.message?.replace(/\.$/, "")}`, remedy)
    }

    // spec/retirement
    function leavingOf({draining, removed}, name) {
    	let isListed = names => names.includes(name) || names.includes(name.split("@")[0])
    	if (isListed(removed)) return "remove"
    	return isListed(draining) ? "drain" : void 0
    }
    var isLost = ({lostNodes}, id) => lostNodes.some(lost => lost.id === id)
    function nodesOfPool(pool, names) {
    	return [...names].flatMap(name => (name.startsWith(`${pool.name}@`) ? name.slice(pool.name.length + 1) : []))
    }
    function removedWorkloads({removed, pools}) {
    	return removed.filter(name => !name.includes("@") && !pools.some(pool => pool.name === name))
    }

    // slots
    async function findSlots(run) {
    	let {spec, ledger} = run
    	let removed = removedWorkloads(spec)
    		.filter(name => !ledger.members.get(name)?.external)
    		.map(name => ({name, tags: [], volumes: [], gateway: ledger.members.get(name)?.gateway}))
    	let members = await mapLimited([...spec.members, ...removed], 8, member => memberSlot(run, member))
    	return members.concat(...(await mapLimited(spec.pools, 4, pool => poolSlots(run, pool)))).map(slot => {
    		let [leaving, record] = [leavingOf(spec, slot.name), ledger.members.get(slot.name)]
    		let holdsNothing = record ? record.drained || isLost(spec, record.id) : (slot.pod?.status?.phase ?? "Pending") === "Pending"
    		return {...slot, leaving, spent: !!leaving && holdsNothing}
    	})
    }
    async function memberSlot({kubernetes}, member) {
    	return {
    		name: member.name,
    		holder: member,
    		workload: workloadName(member),
    		zone: member.zone,
    		pinnedId: member.nodeId,
    		address: member.rpc?.address,
    		claims: claimsOf(member),
    		pod: await kubernetes.get("Pod", podName(member))
    	}
    }
    async function poolSlots({kubernetes, spec, ledger}, pool) {
    	let pods = await kubernetes.list("Pod", `${LABEL.store}=${spec.name},${LABEL.workload}=${pool.name}`)
    	let nodeOf = ({spec: pod}) => pod?.nodeName ?? pod?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms[0].matchFields?.[0].values[0] ?? ""
    	let enrolled = nodesOfPool(
    		pool,
    		[...ledger.members].flatMap(([name, {id}]) => (isLost(spec, id) ? [] : name))
    	)
    	let nodes = [...new Set([...(pool.hosts?.map(({name}) => name) ?? pods.map(nodeOf)), ...enrolled])].sort()
    	return nodes.map(node => {
    		let pod = pods.find(candidate => nodeOf(candidate) === node)
    		return {
    			name: poolMemberName(pool, node),
    			holder: pool,
    			workload: pool.name,
    			zone: pool.hosts?.find(({name}) => name === node)?.zone ?? pool.zone,
    			address: pool.address?.replaceAll("{nodeName}", node) ?? hostPort(pod?.status?.hostIP ?? "", pool.hostPort),
    			claims: [],
    			pod
    		}
    	})
    }
    async function zoneOf({kubernetes}, {name, zone, holder, pod}) {
    	let [label, nodeName] = [holder.zoneFromNodeLabel, pod?.spec?.nodeName]
    	if (!label || !nodeName) return zone
    	let value = (await kubernetes.get("Node", nodeName))?.metadata.labels?.[label]
    	if (!value) {
    		throw new NotYet(`the Node ${nodeName} of member ${name} has no label ${label}`, "Label it with its zone.")
    	}
    	return value
    }

    // members
    var PROBE_TIMEOUT_MS = 3e3
    function isUp(member) {
    	return !member.absence
    }
    async function observeMembers(run) {
    	return mapLimited(
    		(await findSlots(run)).filter(({spent}) => !spent),
    		8,
    		slot => observe(run, slot)
    	)
    }
    function requireUp(members) {
    	let absences = members.flatMap(({absence}) => absence ?? [])
    	if (absences.length > 0) throw absences.find(absence => !(absence instanceof NotYet)) ?? absences[0]
    	return members
    }
    async function adminOfStore(run) {
    	return (await adminsOfStore(run, 1))[0]
    }
    async function adminsOfStore(run, most) {
    	if (run.upstream) return [run.upstream]
    	let admins = []
    	let absent = []
    	let enrolled = (await findSlots(run)).filter(({name}) => run.ledger.members.has(name) && !run.ledger.members.get(name)?.roleless)
    	let isServing = ({pod}) => pod?.metadata.labels?.[LABEL.serving] === "true"
    	for (const slot of enrolled.some(isServing) ? enrolled.filter(isServing) : enrolled) {
    		let member = await observe(run, slot)
    		if (isUp(member) && member.id === run.ledger.members.get(member.name)?.id) admins.push(member.admin)
    		else absent.push(member)
    		if (admins.length === most) break
    	}
    	if (admins.length > 0) return admins
    	requireUp(absent)
    	let [other] = run.sites.values()
    	if (other) return [other]
    	throw new Failure("no member has its role in the layout", "Mend the failure before this one.")
    }
    async function observe(run, slot) {
    	let reached = slot.pod && (await attempt(reach(run, slot)))
    	return reached && !(reached instanceof Failure) ? reached : {...slot, absence: await diagnose(run.kubernetes, slot, reached)}
    }
    async function reach(run, slot) {
    	let {ports} = run.spec.server
    	let {metadata, status} = slot.pod
    	let name = `member ${slot.name}`
    	if (!status?.podIP || metadata.deletionTimestamp) {
    		let paths = slot.holder.volumes.some(({hostPath}) => hostPath) ? ", and check its host paths and their marker files" : ""
    		let state = metadata.deletionTimestamp ? "is stopping" : "has not started"
    		throw new NotYet(`${name} ${state}`, `See kubectl describe pod ${metadata.name}${paths}.`)
    	}
    	let url = `http://${hostPort(status.podIP, ports.admin)}`
    	let admin = new Admin({name, url, token: run.adminToken, tokenSource: run.spec.adminToken.name}, run.beforeWrite)
    	let [id] = Object.keys((await admin.within(PROBE_TIMEOUT_MS).read("GetNodeInfo", {node: "self"})).success)
    	if (!id) throw new NotYet(`${name} does not tell its id`, `See kubectl logs ${metadata.name}.`)
    	let address = slot.address ?? hostPort(await clusterIp(run, slot.name), ports.rpc)
    	return {...slot, id, admin, address, zone: await zoneOf(run, slot)}
    }
    async function clusterIp({kubernetes}, name) {
    	let service = await kubernetes.get("Service", name)
    	if (!service) throw new NotYet(`the Service ${name} does not exist`, "Apply all of the manifests.")
    	return service.spec.clusterIP
    }

    // inventory
    async function takeInventory(run, admin) {
    	let [buckets, keys, s3] = await Promise.all([admin.read("ListBuckets"), admin.read("ListKeys"), s3Target(run)])
    	return {
    		admin,
    		s3,
    		buckets: new Map(buckets.flatMap(({id, globalAliases}) => globalAliases.map(alias => [alias, id]))),
    		aliases: new Map(buckets.map(({id, globalAliases}) => [id, globalAliases])),
    		localAliases: new Map(buckets.flatMap(({id, localAliases: localAliases2}) => localAliases2.map(({accessKeyId, alias}) => [`${accessKeyId} ${alias}`, id]))),
    		declared: new Map(run.spec.buckets.map(({name, namespace}) => [name, namespace])),
    		retiredKeys: new Set(keys.flatMap(({id, expiration}) => (Date.parse(expiration ?? "") === 0 ? id : []))),
    		keys: new Map(keys.map(({id, name}) => [id, name]))
    	}
    }
    async function s3Target(run) {
    	let {upstream, region, server} = run.spec
    	if (upstream?.s3Endpoint) return {url: upstream.s3Endpoint, region, ca: run.upstream?.target.ca}
    	return {url: `http://${hostPort(await clusterIp(run, clientService(run.spec)), server.ports.s3)}`, region}
    }

    import {randomBytes} from "node:crypto"

    // spec/secret-template
    var PLACEHOLDER = /(\\?)\{([A-Za-z]+)(:\w+)?\}/g
    var AWS_ENTRIES = {AWS_ACCESS_KEY_ID: "{accessKeyId}", AWS_SECRET_ACCESS_KEY: "{secretAccessKey}", AWS_ENDPOINT_URL_S3: "{endpoint}", AWS_REGION: "{region}", S3_ENDPOINT: "{endpoint}", S3_REGION: "{region}"}
    var generationEntry = generation => `GARAGE_KEY_GENERATION_${generation}`
    function templatesOf({secret, grants, generation = 1}) {
    	let usual = {...AWS_ENTRIES, ...(grants.length === 1 && {S3_BUCKET: "{bucket}"})}
    	let marks = [generation - 1, generation].filter(n => n > 1).map(n => [generationEntry(n), String(n)])
    	return {...(secret?.format ?? usual), ...secret?.entries, ...Object.fromEntries(marks)}
    }
    function render(template, values) {
    	return template.replace(PLACEHOLDER, (text, escaped, name, json) => {
    		if (escaped) return text.slice(1)
    		return json ? JSON.stringify(values[name]) : values[name]
    	})
    }

    // key-secret
    async function inNamespaceOf(run, {namespace}, action) {
    	try {
    		return await action(namespace ? new Kubernetes(namespace, run.beforeWrite) : run.kubernetes)
    	} catch (error) {
    		if (!(namespace && error instanceof Forbidden)) throw error
    		throw new Pending(`the namespace ${namespace} has no Role for its Secret yet`, `The scheduled run writes it once that namespace's chart is applied.`)
    	}
    }
    function readImport(run, key) {
    	let {name, idKey, secretKey} = key.importFrom
    	return inNamespaceOf(run, key, async kubernetes => ({
    		accessKeyId: (await readSecret(kubernetes, {name, key: idKey}, "its import")).trim(),
    		secretAccessKey: (await readSecret(kubernetes, {name, key: secretKey}, "its import")).trim()
    	}))
    }
    async function ensureKeySecret(run, inventory, key, info) {
    	let {secretName: name, secret = {}, grants, expiresAt} = key
    	if (!name) return
    	let credentials = {accessKeyId: info.accessKeyId, secretAccessKey: conceal(info.secretAccessKey ?? "")}
    	let endpoint = secret.endpoint ?? s3Endpoint(run.spec)
    	let [scheme, host] = endpoint.split("://")
    	let {bucket = "", localAlias} = grants[0] ?? {}
    	let values = {...credentials, endpoint, scheme, host, insecure: String(scheme === "http"), region: run.spec.region, bucket: localAlias ?? (isBucketId(bucket) ? (inventory.aliases.get(bucket)?.[0] ?? "") : bucket)}
    	let entries = Object.entries(templatesOf(key)).map(([entry, template]) => [entry, render(template, values)])
    	let proveKey = async () => {
    		if (expiresAt && Date.parse(expiresAt) <= Date.now()) return
    		let answer = await s3Request(inventory.s3, credentials, {method: "GET", path: "/"})
    		if (answer.status !== 200) {
    			throw new NotYet(`S3 does not accept it yet: ${s3Error(answer)}`, `Check the store's region, and the logs of its members.`)
    		}
    	}
    	await inNamespaceOf(run, key, kubernetes => writeSecret(run, kubernetes, {...secret, name, entries: Object.fromEntries(entries)}, proveKey))
    }

    // keys
    var newKeyId = () => `GK${randomBytes(12).toString("hex")}`
    var unite = (...lists) => [...new Set(lists.flatMap(list => list ?? []))]
    var IMPORTED = " imported"
    var NEVER = new Date(0).toISOString()
    var garageName = (run, key) => `${garagePrefix(run.spec)}${qualifiedName(key)}#`
    var bucketIds = (run, inventory, key) => key.grants.flatMap(({bucket}) => grantedBucketId(run, inventory, bucket) ?? [])
    var localAliases = key => key.grants.flatMap(({localAlias}) => localAlias ?? [])
    function statedOf(key) {
    	let stated2 = ["expiresAt", "createBuckets"].filter(setting => key.importFrom && key[setting])
    	return stated2.length > 0 ? stated2 : void 0
    }
    function fingerprint(run, inventory, key) {
    	let buckets = key.allBuckets ? [...inventory.aliases.keys()] : bucketIds(run, inventory, key)
    	return hashOf([key, buckets, s3Endpoint(run.spec), run.spec.region])
    }
    function rediscoverKeys({spec, ledger}, inventory) {
    	let prefix = garagePrefix(spec)
    	for (const [id, fullName] of [...inventory.keys].filter(([key, name]) => name.startsWith(prefix) && !inventory.retiredKeys.has(key))) {
    		let [name, generation] = fullName.slice(prefix.length).split("#")
    		let record = ledger.keys.get(name) ?? {generations: {}, granted: []}
    		record.generations[parseInt(generation)] ??= {id, imported: generation?.endsWith(IMPORTED) || void 0}
    		ledger.keys.set(name, record)
    	}
    }
    function recordKeys(run, inventory, keys) {
    	for (const key of keys) {
    		let record = run.ledger.keys.get(qualifiedName(key)) ?? {generations: {}, granted: []}
    		if (!key.importFrom) record.generations[key.generation ?? 1] ??= {id: newKeyId()}
    		record.granted = unite(record.granted, bucketIds(run, inventory, key))
    		if (key.allBuckets) record.allBuckets = uniteRights(record.allBuckets ?? [], key.allBuckets)
    		if (statedOf(key)) record.stated = unite(record.stated, statedOf(key))
    		if (localAliases(key).length > 0) record.aliases = unite(record.aliases, localAliases(key))
    		let exists = inventory.keys.has(record.generations[key.generation ?? 1]?.id)
    		if (record.applied !== fingerprint(run, inventory, key) || !exists) delete record.applied
    		run.ledger.keys.set(qualifiedName(key), record)
    	}
    }
    async function ensureKey(run, inventory, key) {
    	let record = run.ledger.keys.get(qualifiedName(key))
    	if (record.applied && !run.thorough) return
    	let current = key.generation ?? 1
    	let known = new Map()
    	let windDown = async isDue => {
    		for (const [n, generation2] of Object.entries(record.generations).filter(([other, entry]) => Number(other) !== current && isDue(entry))) {
    			let info2 = known.get(generation2.id)
    			if (info2 && Number(n) > (key.retiredGeneration ?? 0)) await startGrace(inventory, key, record, generation2, info2)
    			else await retire(run, inventory, qualifiedName(key), record, Number(n))
    		}
    	}
    	for (const {id} of Object.values(record.generations).filter(generation2 => inventory.keys.has(generation2.id))) {
    		known.set(id, await inventory.admin.read("GetKeyInfo", {id, showSecretKey: "true"}))
    		await align(run, inventory, key, record, known.get(id))
    	}
    	await windDown(({replacedAt}) => !!replacedAt)
    	let info = await (key.importFrom ? importKey(run, inventory, key, record) : makeKey(run, inventory, key, record, known))
    	if (!known.has(info.accessKeyId)) await align(run, inventory, key, record, info)
    	let generation = record.generations[current]
    	await setProperties(inventory, key, info, wantedProperties(key, record, generation, info))
    	generation.replacedAt = generation.endsAt = void 0
    	record.granted = bucketIds(run, inventory, key)
    	record.allBuckets = key.allBuckets
    	record.aliases = localAliases(key).length > 0 ? localAliases(key) : void 0
    	record.stated = statedOf(key)
    	let missing = key.grants.find(({bucket}) => !grantedBucketId(run, inventory, bucket))
    	if (missing) {
    		throw new Failure(`its bucket ${missing.bucket} is not to be had`, `Create that bucket, or mend its failure.`)
    	}
    	await ensureKeySecret(run, inventory, key, info)
    	await windDown(({replacedAt}) => !replacedAt)
    	record.applied = fingerprint(run, inventory, key)
    }
    function wantedProperties(key, {stated: stated2 = []}, {imported, endsAt}, info) {
    	let isOurs = setting => !imported || stated2.includes(setting)
    	let endedByUs = endsAt || Date.parse(info.expiration ?? "") === 0
    	return {createBuckets: isOurs("createBuckets") ? key.createBuckets : info.permissions.createBucket, expiresAt: isOurs("expiresAt") || endedByUs ? key.expiresAt : (info.expiration ?? void 0)}
    }
    async function startGrace(inventory, key, record, generation, info) {
    	let wanted = wantedProperties(key, record, generation, info)
    	generation.replacedAt ??= Date.now()
    	let graceEnd = key.graceSeconds === void 0 ? void 0 : new Date(generation.replacedAt + key.graceSeconds * 1e3).toISOString()
    	generation.endsAt = info.expired ? info.expiration : graceEnd
    	await setProperties(inventory, key, info, {...wanted, expiresAt: [generation.endsAt, wanted.expiresAt].sort()[0]})
    }
    async function align(run, inventory, key, record, info) {
    	await setRights(run, inventory, key, record, info)
    	await setLocalAliases(run, inventory, key, record, info)
    }
    async function makeKey(run, inventory, key, record, known) {
    	let generation = record.generations[key.generation ?? 1]
    	let info = known.get(generation.id) ?? (await create2(run, inventory, key, generation.id, randomBytes(32).toString("hex")))
    	if (info) return info
    	let spent = generation.id
    	generation.id = newKeyId()
    	throw new NotYet(`its id ${spent} was deleted from Garage and is spent, so it gets a new one`, "Run the Job again.")
    }
    async function importKey(run, inventory, key, record) {
    	let {accessKeyId: id, secretAccessKey} = await readImport(run, key)
    	let n = key.generation ?? 1
    	let source = `the Secret ${key.importFrom?.name}`
    	let recorded = record.generations[n]?.id
    	if (recorded && recorded !== id) {
    		throw new Failure(`${source} now holds the id ${id}, not ${recorded}`, `Raise 'generation' to change keys.`)
    	}
    	if (Object.entries(record.generations).some(([other, entry]) => entry.id === id && Number(other) !== n)) {
    		throw new NotYet(`${source} still holds the key of another generation`, "Put the new key there.")
    	}
    	let holder = [...run.ledger.keys.values()].some(other => other !== record && Object.values(other.generations).some(entry => entry.id === id))
    	let foreign = key.namespace && !recorded && inventory.keys.has(id) && !inventory.keys.get(id)?.includes(garageName(run, key))
    	if (holder || foreign) {
    		throw new Failure(`${source} holds the id ${id}, which is that of another key`, "Import a key of its own.")
    	}
    	let info = inventory.keys.has(id) ? await inventory.admin.read("GetKeyInfo", {id, showSecretKey: "true"}) : await create2(run, inventory, key, id, secretAccessKey)
    	if (info?.secretAccessKey !== secretAccessKey) {
    		throw new Failure(`Garage ${info ? "has another secret for" : "has deleted"} the id ${id} in ${source}`, `An id cannot be used twice: put a new key there, and raise 'generation'.`)
    	}
    	record.generations[n] = {...record.generations[n], id, imported: true}
    	await run.ledger.save()
    	return info
    }
    async function create2(run, {admin}, key, id, secretAccessKey) {
    	let name = `${garageName(run, key)}${key.generation ?? 1}${key.importFrom ? IMPORTED : ""}`
    	let made = await attempt(admin.write("ImportKey", {accessKeyId: id, secretAccessKey: conceal(secretAccessKey), name}))
    	if (made instanceof Refusal && made.code === "KeyAlreadyExists") {
    		return admin.find("GetKeyInfo", {id, showSecretKey: "true"})
    	}
    	if (made instanceof Failure) throw made
    	log("change", `created the key ${qualifiedName(key)} (${id})`)
    	return {...made, secretAccessKey}
    }
    async function retire(run, inventory, name, record, n) {
    	let {id, imported} = record.generations[n]
    	if (inventory.keys.has(id) && imported) {
    		let [nothing, info] = [{name, grants: []}, await inventory.admin.read("GetKeyInfo", {id})]
    		await align(run, inventory, nothing, record, info)
    		await setProperties(inventory, nothing, info, {expiresAt: NEVER})
    	} else if (inventory.keys.has(id)) {
    		await inventory.admin.write("DeleteKey", void 0, {id})
    		log("change", `deleted the key ${name} (${id})`)
    	}
    	delete record.generations[n]
    }
    async function dropKey(run, inventory, {name}) {
    	let record = run.ledger.keys.get(name)
    	for (const n of Object.keys(record.generations)) await retire(run, inventory, name, record, Number(n))
    	run.ledger.keys.delete(name)
    }

    // provision
    var CALLS_IN_FLIGHT = 4
    var MOST_MEMBERS = 3
    var ENTRIES_FOR_A_MEMBER = 20
    var STALLS_UNTIL_ONE_MEMBER = 3
    var PENDING_AFTER_MS = 5e3
    async function provisionAccess(run) {
    	let {spec, ledger} = run
    	let dropped = (records, declared) => {
    		let names = new Set(declared.map(qualifiedName))
    		return [...records.keys()].filter(name => !names.has(name)).map(name => ({name}))
    	}
    	let keys = list => forEach(run, "key", list, ensureKey, inventory => recordKeys(run, inventory, list))
    	if (ledger.unsearched) await forEach(run, "ledger", [{name: objectNames(spec.name).ledger}], rebuild)
    	await forEach(run, "key", dropped(ledger.keys, [...spec.keys, ...jobKey(run)]), dropKey)
    	await forEach(run, "admin token", dropped(ledger.tokens, spec.adminTokens), deleteToken)
    	await forEach(run, "bucket", spec.buckets, ensureBucket, inventory => recordBuckets(run, inventory))
    	await keys(jobKey(run))
    	await forEach(run, "bucket", bucketsWithRules(run), ensureBucketRules)
    	await forEach(run, "admin token", spec.adminTokens, ensureToken)
    	await keys([...spec.keys, ...jobKey(run)])
    	await forEach(run, "key", dropped(ledger.keys, [...spec.keys, ...jobKey(run)]), dropKey)
    	await forEach(
    		run,
    		"bucket",
    		spec.deletedBuckets.filter(({name}) => ledger.buckets.has(name)),
    		deleteBucket
    	)
    }
    function membersFor({spec}, entries) {
    	return spec.server.consistencyMode === "consistent" ? Math.min(MOST_MEMBERS, Math.ceil(entries / ENTRIES_FOR_A_MEMBER)) : 1
    }
    async function rebuild(run, inventory) {
    	let {spec, ledger} = run
    	rediscoverKeys(run, inventory)
    	if (ledger.unsearched === "lost") await rediscoverTokens(run, inventory)
    	let declared = new Set([...spec.keys, ...jobKey(run)].map(qualifiedName))
    	for (const name of [...ledger.keys.keys()]) {
    		if (ledger.unsearched === "new" && !declared.has(name)) ledger.keys.delete(name)
    	}
    	ledger.unsearched = void 0
    }
    async function forEach(run, kind, entries, ensure, record) {
    	if (entries.length === 0) return
    	let open = new Set(entries)
    	let start = Date.now()
    	let stalls = 0
    	let stalled = false
    	let failing
    	let pass = async () => {
    		if (stalled) {
    			stalls++
    			await run.reconnect?.()
    		}
    		stalled = true
    		let all = await adminsOfStore(run, membersFor(run, entries.length))
    		let spreads = stalls < STALLS_UNTIL_ONE_MEMBER
    		let admins = spreads ? all : [all.find(({target}) => target.name !== failing) ?? all[0]]
    		let inventory = await takeInventory(run, admins[0])
    		record?.(inventory)
    		await run.ledger.save()
    		let waiting = []
    		let settle = async entry => {
    			let admin = admins[parseInt(hashOf(entry.name), 16) % admins.length]
    			let outcome2 = await attempt(ensure(run, {...inventory, admin}, entry))
    			if (!(outcome2 instanceof Failure)) return void open.delete(entry)
    			let problem = `${kind} ${qualifiedName(entry)}: ${outcome2.problem}`
    			if (outcome2 instanceof Unavailable) {
    				if (spreads) failing = admin.target.name
    				throw new NotYet(problem, outcome2.remedy)
    			}
    			let putOff = outcome2 instanceof Pending && Date.now() - start > PENDING_AFTER_MS
    			if (outcome2 instanceof NotYet && !putOff) return void waiting.push(new NotYet(problem, outcome2.remedy))
    			open.delete(entry)
    			if (!putOff) return void run.failures.push(new Failure(problem, outcome2.remedy))
    			run.pending.push(problem)
    			log("note", `${problem}. ${outcome2.remedy}`)
    		}
    		await mapLimited([...open], CALLS_IN_FLIGHT * admins.length, settle).finally(() => run.ledger.save())
    		stalled = false
    		if (waiting.length > 0) throw waiting[0]
    	}
    	let outcome = await attempt(until(run.patience, pass))
    	if (outcome instanceof Failure && stalled) throw outcome
    	if (outcome instanceof Failure) run.failures.push(outcome)
    }

    // role-tags
    var tag = (name, value) => `${PREFIX}${name}=${value}`
    function tagValue(role, name) {
    	let start = tag(name, "")
    	return role && "tags" in role ? role.tags.find(text => text.startsWith(start))?.slice(start.length) : void 0
    }
    function presentAndStaged(layout) {
    	return [...layout.roles, ...layout.stagedRoleChanges.filter(change => "zone" in change)]
    }
    function describeNode(layout, id) {
    	let role = layout.roles.find(candidate => candidate.id === id)
    	let member = tagValue(role, "member")
    	return member ? `member ${member} of ${tagValue(role, "owner")}` : `node ${id}`
    }

    // connect
    var DIAL_TIMEOUT_MS = 4e3
    var GOSSIP_MS = 2e3
    async function connectAll(run, members, views) {
    	let own = [...members, ...externalPeers(run)]
    	let inbound = run.upstream && (await attempt(dial(run.upstream, own)))
    	if (inbound instanceof Failure) return [inbound]
    	let peers = new Map([...(await remotePeers(run, views)), ...own].map(peer => [peer.id, peer]))
    	let problems = []
    	for (const {admin, id} of members) {
    		let outcome = await attempt(
    			dial(
    				admin,
    				[...peers.values()].filter(peer => peer.id !== id)
    			)
    		)
    		if (outcome instanceof Failure) problems.push(outcome)
    	}
    	return problems
    }
    function externalPeers({spec, ledger}) {
    	return spec.externalNodes
    		.filter(({name, nodeId}) => !ledger.members.get(name)?.drained && !isLost(spec, nodeId) && (ledger.members.has(name) || !leavingOf(spec, name)))
    		.map(({name, nodeId, address}) => ({name, id: nodeId, address}))
    }
    async function seekLayout(run, members, [silentSite]) {
    	if (silentSite && run.ledger.members.size > 0) throw silentSite
    	let keepers = externalPeers(run)
    	if (keepers.length === 0) return
    	let [member] = members
    	await dial(member.admin, keepers)
    	await requireCalled(member, keepers)
    	await sleep(GOSSIP_MS)
    	if ((await member.admin.read("GetClusterLayout")).version > 0) {
    		throw new NotYet("an external node has the layout", "Run the Job again.")
    	}
    }
    async function requireCalled({name, admin}, callers) {
    	let {nodes} = await admin.read("GetClusterStatus")
    	let unheard = callers.find(({id}) => !nodes.some(node => node.id === id && node.hostname))
    	if (unheard) throw new NotYet(`${unheard.name} has not called member ${name}`, "Check that it can dial that member.")
    }
    async function remotePeers({spec, upstream}, views) {
    	if (upstream) {
    		let {nodes} = await upstream.read("GetClusterStatus")
    		let {layout} = views[0]
    		return nodes.flatMap(({id, isUp: isUp2, addr}) => {
    			let role = layout.roles.find(candidate => candidate.id === id)
    			return isUp2 && addr && role?.capacity ? {name: describeNode(layout, id), id, address: tagValue(role, "rpc") ?? addr} : []
    		})
    	}
    	return views.flatMap(({layout, site}) =>
    		presentAndStaged(layout).flatMap(role => {
    			let address = site && tagValue(role, "owner") === site && tagValue(role, "rpc")
    			return address && !isLost(spec, role.id) ? {name: `${tagValue(role, "member")} of ${site}`, id: role.id, address} : []
    		})
    	)
    }
    async function dial(admin, peers) {
    	if (peers.length === 0) return
    	let {nodes} = await admin.read("GetClusterStatus")
    	let seen = new Set(nodes.filter(({isUp: isUp2}) => isUp2).map(({id}) => id))
    	let missing = peers.filter(({id}) => !seen.has(id))
    	if (missing.length === 0) return
    	let targets = missing.map(({id, address}) => `${id}@${address}`)
    	let results = await attempt(admin.within(DIAL_TIMEOUT_MS).write("ConnectClusterNodes", targets))
    	let failed = results instanceof Failure ? 0 : results.findIndex(({success}) => !success)
    	if (failed >= 0) {
    		let cause = results instanceof Failure ? results.problem : results[failed].error
    		throw new NotYet(
    			`${admin.target.name} cannot dial ${missing[failed].name} at ${missing[failed].address}: ${cause}`,
    			"Check that it is up, that the address is routed and open, and that both have the same RPC secret."
    		)
    	}
    	log("change", `connected ${admin.target.name} to ${missing.map(({name}) => name).join(", ")}`)
    }

    // rules/rule
    var SUBJECT = {
    	store: "store",
    	provisioner: "provisioner",
    	member: ({name}) => `member ${name}`,
    	bucket: ({name}) => `bucket ${name}`,
    	exposure: ({kind, name}) => `${kind} ${name}`,
    	adminToken: ({name}) => `admin token ${name}`,
    	referenceGrant: grant => `grant ${qualifiedName(grant)}`,
    	key: key => `key ${qualifiedName(key)}`
    }
    var holdersOf = ({members, pools}) => [...members, ...pools]
    function runRules(rules, input) {
    	return rules.flatMap(({id, level, check}) => [...check(input)].map(([subject, message]) => ({rule: id, level, subject, message})))
    }
    function isAcknowledged(store, finding) {
    	return finding.level === "warning" && store.acknowledged.some(({rule, subject}) => rule === finding.rule && (!subject || subject === finding.subject))
    }

    // spec/member
    var META_VOLUME = "meta"
    var SNAPSHOT_VOLUME = "snapshots"
    var DEFAULT_EPHEMERAL_BYTES = 10 * 1024 ** 3
    function disksOf(holder) {
    	return holder.volumes.filter(({name}) => name !== META_VOLUME && name !== SNAPSHOT_VOLUME)
    }
    function writableBytes(disk) {
    	return disk.readOnly ? 0 : (disk.expandToBytes ?? disk.sizeBytes ?? (disk.ephemeral ? DEFAULT_EPHEMERAL_BYTES : 0))
    }
    function diskBytes(holder) {
    	return disksOf(holder).reduce((sum, disk) => sum + writableBytes(disk), 0)
    }
    function capacityOf(holder) {
    	return holder.gateway ? void 0 : (holder.capacityBytes ?? diskBytes(holder))
    }
    function isTemplated(volume) {
    	return !volume.ephemeral && !volume.existingClaim && !volume.hostPath
    }
    function hasEphemeralIdentity(holder) {
    	return holder.volumes.some(({name, ephemeral}) => name === META_VOLUME && ephemeral)
    }

    // rules/restarts
    var holdsOnlyCopiesInPod = ({server}, holder) => server.replicationFactor === 1 && !holder.gateway && hasEphemeralIdentity(holder)
    function mustNotRestart(store, holder) {
    	let warning = {rule: "ephemeral-volume", level: "warning", subject: SUBJECT.member(holder)}
    	return holdsOnlyCopiesInPod(store, holder) && !isAcknowledged(store, warning)
    }
    var restartWipes = {
    	id: "restart-wipes",
    	level: "error",
    	*check({store, restarted}) {
    		for (const holder of restarted.filter(candidate => mustNotRestart(store, candidate))) {
    			yield [SUBJECT.member(holder), `a restart of ${holder.name} would wipe the only copy of its objects; revert that edit, or acknowledge('ephemeral-volume', reason)`]
    		}
    	}
    }

    // health
    var CALL_TIMEOUT_MS = 3e3
    var CUT_OFF_MS = 6e4
    function isOutdated({templates}, {pod, workload}) {
    	return !!pod && Object.entries(templates.get(workload) ?? {}).some(([key, value]) => pod.metadata.annotations?.[key] !== value)
    }
    var isRunning = ({pod}) => !!pod?.status?.containerStatuses?.some(({name, state}) => name === "garage" && state?.running)
    var readiness = ({pod}) => pod?.status?.conditions?.find(({type}) => type === "Ready")
    var isReady = slot => readiness(slot)?.status === "True"
    var isWipedByRestart = ({holder, pod}) => !holder.gateway && !!pod?.spec?.volumes?.some(({name, emptyDir}) => name === META_VOLUME && emptyDir)
    function holdsLastCopies({spec, ledger}, slot, members) {
    	let hasRun = ledger.members.has(slot.name) && slot.pod?.status?.phase === "Running"
    	if (!hasRun) return false
    	if (slot.leaving) return !slot.spent && isWipedByRestart(slot)
    	if (spec.server.replicationFactor === 1) return mustNotRestart(spec, slot.holder)
    	let hasItsCopies = ({id, name}) => !!id && id === (ledger.members.get(name)?.id ?? id)
    	let isCovered = !spec.federation && spec.externalNodes.length === 0 && !ledger.recovery?.repair && members.every(other => other === slot || other.holder.gateway || hasItsCopies(other))
    	return !isCovered && isWipedByRestart(slot)
    }
    async function replaceBrokenPods(run, members) {
    	for (const member of members.filter(candidate => isOutdated(run, candidate) && !candidate.pod?.metadata.deletionTimestamp && !holdsLastCopies(run, candidate, members))) {
    		let {status = {}, spec} = member.pod
    		let states = [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])].map(({state}) => state)
    		let others = members.filter(other => other !== member)
    		let cannotStart = others.every(isUp) || !spec?.nodeName || states.some(state => /Err|BackOff|Invalid/.test(state?.waiting?.reason ?? ""))
    		let unreadyFor = isReady(member) ? 0 : Date.now() - Date.parse(readiness(member)?.lastTransitionTime ?? "")
    		let isCutOff = (others.length > 0 || !isUp(member)) && others.every(isReady) && unreadyFor > CUT_OFF_MS
    		if (!(isRunning(member) || isUp(member) ? isCutOff : cannotStart)) continue
    		await run.kubernetes.delete("Pod", member.pod)
    		log("change", `replaced the pod of member ${member.name}, which was outdated and did not work`)
    	}
    }
    async function requireMesh(run, members, stopping) {
    	let layout = await members[0].admin.read("GetClusterLayout")
    	let needed = layout.roles.filter(role => role.capacity || tagValue(role, "owner") === ownerOf(run.spec))
    	let answers = await mapLimited(members, 4, async ({name, admin}) => {
    		let {success} = await admin.within(CALL_TIMEOUT_MS).read("GetNodeInfo", {node: "*"})
    		let silent = needed.find(({id}) => !success[id])
    		if (silent) {
    			throw new NotYet(`member ${name} gets no answer from ${describeNode(layout, silent.id)}`, "Bring it up.")
    		}
    		return success
    	})
    	let outsiders = layout.roles.filter(({id}) => answers.some(success => success[id]) && !members.some(member => member.id === id)).map(({id}) => ({id, name: describeNode(layout, id)}))
    	let storage = members.filter(({name, holder}) => outsiders.length > 0 && !holder.gateway && name !== stopping)
    	await mapLimited(storage, 4, member => requireCalled(member, outsiders))
    }
    async function requireSettled(admin, ignored = []) {
    	let {currentVersion, updateTrackers} = await admin.read("GetClusterLayoutHistory")
    	let behind2 = Object.entries(updateTrackers ?? {}).filter(([id, {sync}]) => sync < currentVersion && !ignored.includes(id))
    	if (behind2.length === 0) return
    	let {nodes} = await admin.read("GetClusterStatus")
    	let wasSkipped = (id, ack) => ack >= currentVersion && !nodes.some(node => node.id === id && (node.isUp || node.role))
    	if (behind2.some(([id, {ack}]) => !wasSkipped(id, ack))) {
    		throw new NotYet(`members are still copying metadata for layout ${currentVersion}`, "If one is down, bring it up or forget it. Otherwise the scheduled run goes on.")
    	}
    }

    // spec/quantity
    var UNITS = ["", "Ki", "Mi", "Gi", "Ti", "Pi"]
    function toQuantity(bytes) {
    	let unit = 0
    	while (unit < UNITS.length - 1 && bytes > 0 && bytes % 1024 ** (unit + 1) === 0) unit++
    	return `${bytes / 1024 ** unit}${UNITS[unit]}`
    }
    function fromQuantity(quantity) {
    	let [, amount, letter, binary] = /^([\d.]+)([kKMGTP]?)(i?)$/.exec(quantity) ?? []
    	let power = letter ? "KMGTP".indexOf(letter.toUpperCase()) + 1 : 0
    	return Number(amount) * (binary ? 1024 : 1e3) ** power
    }
    function formatBytes(bytes) {
    	let unit = Math.max(0, Math.min(UNITS.length - 1, Math.floor(Math.log2(bytes) / 10)))
    	return `${Number((bytes / 1024 ** unit).toFixed(1))} ${UNITS[unit]}B`
    }

    // rules/changes
    function paired(before, after) {
    	let earlier = new Map(before.map(entry => [entry.name, entry]))
    	return after.flatMap(entry => (earlier.has(entry.name) ? [[earlier.get(entry.name), entry]] : []))
    }
    function memberNames(store) {
    	let pooled = store.pools.flatMap(pool => pool.hosts?.map(({name}) => poolMemberName(pool, name)) ?? pool.name)
    	return [...[...store.members, ...store.externalNodes].map(({name}) => name), ...pooled]
    }
    function fixed(id, summary, why, read) {
    	return {
    		id,
    		level: "error",
    		summary,
    		*check({before, after}) {
    			for (const [prop, value] of Object.entries(read(after))) {
    				let was = read(before)[prop]
    				if (was !== value) {
    					yield [SUBJECT.store, `${prop} changes from ${was} to ${value}, but ${why}; revert that edit`]
    				}
    			}
    		}
    	}
    }
    function shapeOf(volume) {
    	let sizeBytes = isTemplated(volume) ? volume.sizeBytes : void 0
    	let fields = Object.entries({accessModes: ["ReadWriteOnce"], ...volume, sizeBytes, expandToBytes: void 0, readOnly: void 0})
    	return JSON.stringify(fields.filter(([, value]) => value !== void 0 && value !== false).sort())
    }
    var changeRules = [
    	fixed("ownership-fixed", "A store becomes an edge or a handle, or the reverse.", "its roles, buckets and keys would be orphaned", ({shape}) => ({"the kind of store": shape})),
    	fixed("factor-change", "The replication factor changes.", "Garage does not start on a layout of another factor", ({server}) => ({"'replicationFactor'": server.replicationFactor})),
    	fixed("engine-fixed", "The database engine changes.", "Garage would start on an empty database", ({server}) => ({"'engine'": server.engine})),
    	fixed("address-fixed", "The region, or the S3, RPC or admin port changes.", "running members and clients would be cut off", ({shape, region, server: {ports}}) =>
    		shape === "handle" ? {} : {"'region'": region, "'ports.s3'": ports.s3, "'ports.rpc'": ports.rpc, "'ports.admin'": ports.admin}
    	),
    	{
    		id: "drain-before-delete",
    		level: "error",
    		*check({before, after}) {
    			let [present, pools] = [new Set(memberNames(after)), after.pools.map(({name}) => name)]
    			for (const name of before.shape === "cluster" ? memberNames(before) : before.externalNodes.map(node => node.name)) {
    				let [was, now] = [leavingOf(before, name), leavingOf(after, name)]
    				let stays = present.has(name) || pools.includes(name) || present.has(name.split("@")[0])
    				if (!stays && was !== "remove" && now !== "remove") {
    					yield [SUBJECT.member({name}), `the member ${name} is gone from the code, but may hold data; put it back and add drain('${name}'), or add remove('${name}')`]
    				}
    			}
    		}
    	},
    	{
    		id: "removal-needs-consistent",
    		level: "error",
    		*check({before, after}) {
    			let mode = [before, after].map(({server}) => server.consistencyMode).find(value => value !== "consistent")
    			let gateways = before.members.flatMap(({name, gateway}) => (gateway ? name : []))
    			for (const name of mode ? memberNames(before) : []) {
    				if (leavingOf(after, name) && !leavingOf(before, name) && !gateways.includes(name)) {
    					yield [SUBJECT.member({name}), `${name} would leave while 'consistency' is ${mode}, in which Garage does not wait for its data; roll out 'consistent' first`]
    				}
    			}
    		}
    	},
    	{
    		id: "volume-shape-fixed",
    		level: "error",
    		*check({before, after}) {
    			for (const [was, now] of paired(holdersOf(before), holdersOf(after))) {
    				let shapes = now.volumes.map(shapeOf)
    				let added = now.volumes.filter(volume => isTemplated(volume) && !was.volumes.some(({name}) => name === volume.name))
    				for (const {name} of [...was.volumes.filter(volume => !shapes.includes(shapeOf(volume))), ...added]) {
    					yield [SUBJECT.member(now), `the volume '${name}' of ${now.name} is added, edited or dropped, which a live member cannot follow; revert that edit, and grow it with 'expandTo' or add another member`]
    				}
    			}
    		}
    	},
    	{
    		id: "grow-only",
    		level: "error",
    		*check({before, after}) {
    			for (const [member, later] of paired(before.members, after.members)) {
    				for (const [{expandToBytes: size = 0}, now] of paired(member.volumes, later.volumes)) {
    					if ((now.expandToBytes ?? 0) < size) {
    						yield [SUBJECT.member(member), `the volume '${now.name}' of ${member.name} was to grow to ${formatBytes(size)}, and claims cannot shrink; keep 'expandTo', and lower 'capacity' if you must`]
    					}
    				}
    			}
    		}
    	},
    	{
    		id: "node-identity-fixed",
    		level: "error",
    		*check({before, after}) {
    			for (const [was, now] of paired([...before.members, ...before.externalNodes], [...after.members, ...after.externalNodes])) {
    				let refusal = what => [SUBJECT.member(now), `${now.name} ${what}, which makes it another member; revert that edit, add a new one and drain this`]
    				if (!was.gateway !== !now.gateway) yield refusal(`changes 'gateway'`)
    				if (was.nodeId && now.nodeId && was.nodeId !== now.nodeId && !isLost(after, was.nodeId)) {
    					yield refusal(`changes 'nodeId' from ${was.nodeId}`)
    				}
    				if (!now.gateway && was.zoneLabel && now.zoneLabel && was.zone !== now.zone) {
    					yield refusal(`moves from the zone ${was.zone}, where its volumes are`)
    				}
    			}
    		}
    	},
    	{
    		id: "pool-guard-one-way",
    		level: "error",
    		*check({before, after}) {
    			for (const [was, now] of paired(before.pools, after.pools)) {
    				if (was.mountGuard && !now.mountGuard) {
    					yield [SUBJECT.member(now), `'mountGuard' of ${now.name} is turned off, so a missing disk would pass for an empty one; keep it on`]
    				}
    			}
    		}
    	}
    ]

    // guards
    async function acceptTopology(run) {
    	let {buckets, deletedBuckets, keys, adminTokens, referenceGrants, ...topology} = run.spec
    	let tried = (await findSlots(run)).filter(slot => isRunning(slot) && !isOutdated(run, slot)).map(({workload}) => workload)
    	let settled = (entries, earlier = []) =>
    		entries.map(entry => {
    			let {volumes, mountGuard} = earlier.find(({name}) => name === entry.name) ?? entry
    			let isKnown = ({name}) => !!volumes?.some(volume => volume.name === name)
    			return tried.includes(entry.name) ? entry : {...entry, volumes: entry.volumes.filter(isKnown), mountGuard}
    		})
    	let {members, pools} = run.ledger.topology ?? {}
    	run.ledger.topology = {...topology, acknowledged: [], members: settled(topology.members, members), pools: settled(topology.pools, pools)}
    }
    function refuseUnsafeChange({spec, ledger}) {
    	let {topology, members, buckets} = ledger
    	if (!topology || members.size + buckets.size === 0) return
    	let joined = ({name}) => members.has(name) && !isLost(spec, members.get(name)?.id)
    	let before = {
    		...topology,
    		members: topology.members.filter(joined).map(member => ({...member, nodeId: member.nodeId && members.get(member.name)?.id})),
    		externalNodes: topology.externalNodes.filter(joined),
    		pools: topology.pools
    			.map(pool => ({
    				...pool,
    				hosts: nodesOfPool(pool, members.keys())
    					.filter(node => joined({name: poolMemberName(pool, node)}))
    					.map(name => ({name}))
    			}))
    			.filter(({hosts}) => hosts.length > 0)
    	}
    	let [first, ...others] = runRules(changeRules, {before, after: spec})
    	others.forEach(({rule, message}) => log("error", `${rule}: ${message}`))
    	if (first) throw new Failure(`${first.rule}: ${first.message}`, "Nothing was changed.")
    }

    // maintenance
    var nodesOf = ({spec, ledger}) => (spec.shape === "handle" ? ["*"] : [...ledger.members.values()].flatMap(({id, roleless}) => (roleless ? [] : id)))
    function refuseErrors({error}) {
    	let [first] = Object.entries(error)
    	if (first) throw new NotYet(`the node ${first[0]} answered: ${first[1]}`, "See its log.")
    }
    async function runTasks(run, tasks) {
    	for (const {name, call, body} of tasks.filter(task => run.ledger.tasks.get(task.name) !== "succeeded")) {
    		let nodes = call === "RevertClusterLayout" ? [""] : nodesOf(run)
    		let outcome = await attempt(
    			until(run.patience, async () => {
    				let admin = await adminOfStore(run)
    				for (; nodes.length > 0; nodes.shift()) {
    					refuseErrors({error: {}, ...(await admin.write(call, body, {node: nodes[0]}))})
    				}
    			})
    		)
    		run.ledger.tasks.set(name, outcome instanceof Failure ? `failed: ${outcome.problem}` : "succeeded")
    		await until(run.patience, () => run.ledger.save())
    		if (outcome instanceof Failure) run.failures.push(new Failure(`task ${name}: ${outcome.problem}`, outcome.remedy))
    		else log("change", `ran the task ${name}`)
    	}
    }
    async function setWorkers(run) {
    	let admin = await adminOfStore(run)
    	for (const node of nodesOf(run)) {
    		let held = await admin.read("GetWorkerVariable", {node}, {})
    		refuseErrors(held)
    		for (const [variable2, number] of Object.entries(run.spec.workers ?? {})) {
    			let value = String(number)
    			if (Object.values(held.success).every(variables => variables[variable2] === value)) continue
    			refuseErrors(await admin.write("SetWorkerVariable", {variable: variable2, value}, {node}))
    			log("change", `set ${variable2} to ${value} on the node ${node}`)
    		}
    	}
    }

    // status
    var reportedAt = 0
    async function reportProgress(run, message) {
    	if (Date.now() - reportedAt < 15e3) return
    	reportedAt = Date.now()
    	await writeStatus(run, message, true)
    }
    async function writeStatus(run, summary, running = false) {
    	let {spec, ledger, kubernetes, failures} = run
    	let members = await observeMembers(run)
    	let admin = (run.upstream ?? members.find(isUp)?.admin)?.within(3e3)
    	let view = admin && (await attempt(Promise.all([admin.read("GetClusterHealth"), admin.read("GetClusterLayout")])))
    	let [health, layout] = view instanceof Failure ? [] : (view ?? [])
    	let declared = new Set(spec.buckets.map(({name: name2}) => name2))
    	let buckets = [...ledger.buckets].map(([name2, {id, namespace}]) => ({name: name2, id, namespace}))
    	let outcome = failures.length > 0 ? "failed" : "succeeded"
    	let drained = [...ledger.members].filter(([, record]) => record.drained)
    	let status = {
    		outcome: running ? "running" : outcome,
    		message: oneSafeLine(running ? summary : (failures[0]?.message ?? summary)),
    		revision: run.index.revision,
    		health: health?.status ?? "unknown",
    		layoutVersion: layout?.version,
    		members: [
    			...members.map(member => ({name: member.name, id: member.id ?? ledger.members.get(member.name)?.id, zone: member.zone, node: member.pod?.spec?.nodeName, up: isUp(member), state: member.leaving && "draining"})),
    			...drained.map(([name2, {id}]) => ({name: name2, id, state: "drained"}))
    		],
    		buckets: buckets.filter(({name: name2}) => declared.has(name2)),
    		tasks: Object.fromEntries(ledger.tasks),
    		pending: [...run.pending].sort(),
    		retainedBuckets: buckets.filter(({name: name2}) => !declared.has(name2))
    	}
    	let name = objectNames(spec.name).status
    	let text = `${JSON.stringify(status, void 0, 1)}
    `
    	if ((await kubernetes.get("ConfigMap", name))?.data?.[STATUS_KEY] === text) return
    	await kubernetes.apply("ConfigMap", {metadata: {name}, data: {[STATUS_KEY]: text}})
    }

    import {randomBytes as randomBytes2} from "node:crypto"

    // spec/store
    function adminApisOf({upstream, federation}) {
    	return [...(upstream ? [upstream] : []), ...(federation?.others ?? [])]
    }
    function secretsOf(store) {
    	let remote = adminApisOf(store).flatMap(({token, ca}) => [token, ca])
    	return [store.rpcSecret, store.adminToken, store.server.metricsToken, ...remote].flatMap(ref => ref ?? [])
    }
    function leadsLayout({shape, federation}) {
    	return shape === "cluster" && (federation?.others ?? []).every(({name}) => name > federation.site)
    }

    // credentials
    async function ensureCredentials(run) {
    	let {kubernetes, spec} = run
    	let made = await mapLimited(secretsOf(spec), 1, secret => generate(run, secret))
    	if (made.includes(true)) await wakePods(run)
    	let rpcSecret = spec.shape === "handle" ? void 0 : spec.rpcSecret
    	if (rpcSecret && !/^[0-9a-f]{64}$/i.test(await readSecret(kubernetes, rpcSecret, "the RPC secret"))) {
    		let problem = `the RPC secret in Secret ${rpcSecret.name} is not exactly 64 hex digits`
    		throw new Failure(problem, "Store the output of `openssl rand -hex 32`, without a newline.")
    	}
    	if (spec.shape !== "handle") run.adminToken = await readToken(run, spec.adminToken, false)
    	run.upstream = spec.upstream && (await remoteAdmin(run, spec.upstream, `the store at ${spec.upstream.endpoint}`))
    	for (const site of spec.federation?.others ?? []) {
    		run.sites.set(site.name, await remoteAdmin(run, site, `the site ${site.name}`))
    	}
    }
    async function refuseChangedRpcSecret(run) {
    	let {spec, ledger, kubernetes} = run
    	if (!spec.rpcSecret || spec.shape === "handle") return
    	let hash = hashOf((await readSecret(kubernetes, spec.rpcSecret, "the RPC secret")).toLowerCase())
    	if ((ledger.rpcSecretHash ?? hash) !== hash) {
    		let {creationTimestamp = "", managedFields = []} = (await kubernetes.get("Secret", spec.rpcSecret.name)).metadata
    		let written = [creationTimestamp, ...managedFields.map(({time = ""}) => time)].sort().at(-1)
    		let isStale = slot => !!slot.pod?.status?.containerStatuses?.some(({state}) => state?.running && (state.running.startedAt < written || isOutdated(run, slot)))
    		let stale = (await findSlots(run)).find(isStale)
    		if (stale) {
    			throw new Failure(`the RPC secret in Secret ${spec.rpcSecret.name} has changed since ${stale.name} started`, "Put the old value back, or delete all Garage pods together.")
    		}
    	}
    	ledger.rpcSecretHash = hash
    }
    async function readToken({kubernetes}, secret, issued) {
    	let token = (await readSecret(kubernetes, secret, "the admin token")).trim()
    	if (!/^[!-~]+$/.test(token) || (!issued && token.includes("."))) {
    		let problem = `the admin token in Secret ${secret.name} holds a dot, a space or a character outside ASCII`
    		throw new Failure(problem, "Garage would refuse it: store another, and restart its pods.")
    	}
    	return token
    }
    async function remoteAdmin(run, {endpoint, token, ca}, name) {
    	let authority = ca && (await readSecret(run.kubernetes, ca, "the CA certificate"))
    	let target = {name, url: endpoint, token: await readToken(run, token, true), tokenSource: token.name, ca: authority}
    	return new Admin(target, run.beforeWrite)
    }
    async function generate(run, {name, key, generated}) {
    	let {kubernetes} = run
    	if (!generated || (await kubernetes.get("Secret", name))) return false
    	let pods = (await findSlots(run)).map(({pod}) => pod)
    	let running = pods.find(pod => pod?.status?.containerStatuses?.some(({state}) => state?.running))
    	if (running) {
    		throw new Failure(
    			`the Secret ${name} is gone, but pod ${running.metadata.name} still runs with its value`,
    			"Restore it, or delete all Garage pods together and run the Job again to get a new one; no data depends on it."
    		)
    	}
    	let data = {[key]: encode(conceal(randomBytes2(32).toString("hex")))}
    	await kubernetes.apply("Secret", {metadata: {name}, immutable: true, data})
    	log("change", `made the Secret ${name}`)
    	return true
    }
    async function wakePods(run) {
    	let patch = {metadata: {annotations: {[ANNOTATION.wake]: new Date().toISOString()}}}
    	let pods = (await findSlots(run)).flatMap(({pod}) => pod ?? [])
    	await mapLimited(pods, 8, ({metadata}) => run.kubernetes.patch("Pod", metadata.name, patch))
    }

    // serving
    var servingOf = ({pod}) => pod?.metadata.labels?.[LABEL.serving]
    async function setServing({kubernetes}, members, serving) {
    	for (const member of members) {
    		let metadata = member.pod?.metadata
    		if (!metadata?.labels || servingOf(member) === serving) continue
    		await kubernetes.patch("Pod", metadata.name, {metadata: {labels: {[LABEL.serving]: serving}}})
    		metadata.labels[LABEL.serving] = serving
    		log("change", `member ${member.name} ${serving === "true" ? "now gets" : "gets no"} S3 requests`)
    	}
    }

    // drain
    var QUIET_SECONDS = 900
    async function finishRetirements(run) {
    	let {spec, ledger} = run
    	let silence = async () =>
    		setServing(
    			run,
    			(await findSlots(run)).filter(({leaving}) => leaving),
    			"never"
    		)
    	let patience = {...run.patience, seconds: run.patience.seconds + QUIET_SECONDS, renewedByProgress: true}
    	for (const [name, record] of ledger.members) {
    		if (!leavingOf(spec, name) || record.drained || isLost(spec, record.id)) continue
    		await until(patience, async () => {
    			await silence()
    			let obstacle = await whyNotDrained(await adminOfStore(run), record)
    			if (!obstacle) return
    			await reportProgress(run, `draining ${name}: ${obstacle}`)
    			throw new NotYet(`draining ${name}: ${obstacle}`, `Keep it running, with drain() if remove() stopped it; the scheduled run goes on. If it is gone for good, add forget('${record.id}').`)
    		})
    		record.drained = true
    		await until(run.patience, () => ledger.save())
    		log("change", `member ${name} holds nothing now${leavingOf(spec, name) === "drain" ? `, so remove('${name}') is safe` : ""}`)
    	}
    	if (spec.draining.length + spec.removed.length > 0) {
    		await until(run.patience, () => silence().then(() => deleteRemoved(run)))
    	}
    }
    async function whyNotDrained(admin, {id, gateway}) {
    	if ((await admin.read("GetClusterLayout")).roles.some(role => role.id === id)) return "it still has a role"
    	if (gateway) return
    	if ((await admin.read("GetClusterLayoutHistory")).versions.some(({status}) => status === "Draining")) {
    		return "the others are copying its metadata"
    	}
    	let statistics = (await admin.read("GetNodeStatistics", {node: id})).success[id]
    	if (!statistics) return "it does not answer"
    	let items = tableItems(statistics)
    	if (items !== 0) return items ? `it has ${items} metadata item(s) to hand over` : "its statistics cannot be read"
    	let resync = (await listWorkers(admin, id)).success[id]?.find(({name}) => name === "Block resync worker #1")
    	if (resync?.queueLength === 0 && resync.persistentErrors === 0) return
    	return `it has ${resync?.queueLength} block(s) to hand over and ${resync?.persistentErrors} error(s); Garage starts on them after ten minutes`
    }
    function listWorkers(admin, node) {
    	return admin.read("ListWorkers", {node}, {})
    }
    function tableItems({tableStats, freeform}) {
    	let rows = [...freeform.matchAll(/^\s+(\w+)\s+(\d+)(?:\s+\d+){3,}\s*$/gm)].map(([, tableName, count]) => ({tableName, items: Number(count)}))
    	let tables = tableStats ?? rows
    	return tables.some(({tableName}) => tableName === "block_ref") ? tables.reduce((sum, {items}) => sum + items, 0) : void 0
    }
    async function deleteRemoved(run) {
    	let {spec, ledger, kubernetes} = run
    	let unproven = (await findSlots(run)).filter(({spent, leaving}) => leaving && !spent).map(({workload}) => workload)
    	let pools = spec.pools.map(({name}) => name).filter(name => spec.removed.includes(name))
    	for (const name of [...removedWorkloads(spec), ...pools].filter(workload => !unproven.includes(workload))) {
    		let own = pools.includes(name)
    			? [["DaemonSet", name]]
    			: [
    					["StatefulSet", name],
    					["Service", name]
    				]
    		for (const [kind, objectName] of [...own, ["ConfigMap", configName(spec, name)]]) {
    			let object = await kubernetes.get(kind, objectName)
    			if (object?.metadata.labels?.[LABEL.store] !== spec.name) continue
    			await kubernetes.delete(kind, object)
    			log("change", `deleted the ${kind} ${objectName}`)
    		}
    	}
    	for (const name of [...ledger.members.keys()].filter(member => leavingOf(spec, member) === "remove")) {
    		ledger.members.delete(name)
    	}
    	await ledger.save()
    }

    // spec/layout
    function writeQuorum({replicationFactor: factor, consistencyMode}) {
    	return consistencyMode === "dangerous" ? 1 : factor + 1 - Math.ceil(factor / 2)
    }

    // layout-plan
    var isEmpty = ({roles, parameters}) => roles.length === 0 && !parameters
    function sameRole(a, b) {
    	let essence = role => JSON.stringify("zone" in role ? [role.id, role.zone, role.capacity ?? null, role.tags] : [role.id])
    	return essence(a) === essence(b)
    }
    function knownId({spec, recorded, layout}, name) {
    	let isIts = role => tagValue(role, "owner") === ownerOf(spec) && tagValue(role, "member") === name
    	return recorded.get(name)?.id ?? layout.roles.find(isIts)?.id
    }
    function planLayoutChange(seen, mayDrain) {
    	let {spec, layout, members} = seen
    	let dead = [...spec.lostNodes.map(({id}) => id), ...members.flatMap(member => exchangedId(seen, member) ?? []), ...droppedGateways(seen)]
    	let staying = [...members.filter(({leaving}) => !leaving).flatMap(member => roleOf(seen, member)), ...externalRoles(spec)]
    	let twin = staying.find((role, n) => staying.findIndex(({id}) => id === role.id) !== n)
    	if (twin) {
    		let problem = `member ${tagValue(twin, "member")} has the id ${twin.id}, which another member has too`
    		throw new Failure(problem, "One has a copy of the metadata volume of the other: stop it, and give it an empty one.")
    	}
    	let recovery = planRecovery(seen, dead)
    	let leavers = [...members, ...spec.externalNodes]
    		.map(({name}) => name)
    		.concat(spec.removed)
    		.filter(name => leavingOf(spec, name))
    	let drained = mayDrain && !recovery && !seen.unrepaired ? leavers.flatMap(name => knownId(seen, name) ?? members.find(member => member.name === name)?.id ?? []) : []
    	let going = layout.roles.filter(({id}) => (dead.includes(id) || drained.includes(id)) && !staying.some(role => role.id === id))
    	let parameters = {zoneRedundancy: spec.minZones ? {atLeast: spec.minZones} : "maximum"}
    	let parametersDiffer = leadsLayout(spec) && JSON.stringify(parameters) !== JSON.stringify(layout.parameters)
    	return {roles: [...staying.filter(role => !layout.roles.some(current => sameRole(current, role))), ...going.map(({id}) => ({id, remove: true}))], parameters: parametersDiffer ? parameters : void 0, recovery}
    }
    function exchangedId(seen, {name, id, pinnedId, holder}) {
    	let {spec, layout} = seen
    	if (id && isLost(spec, id)) {
    		throw new Failure(`member ${name} is up with the id ${id}, which the code calls lost`, `Take that line out, and use drain('${name}') to retire it.`)
    	}
    	if (id && pinnedId && id !== pinnedId) {
    		throw new Failure(`member ${name} has the id ${id}, but 'nodeId' says ${pinnedId}`, `Give it its own metadata volume, or correct 'nodeId'.`)
    	}
    	let known = knownId(seen, name)
    	if (!id || !known || id === known) return
    	if (holder.gateway || hasEphemeralIdentity(holder)) return known
    	let lost = spec.lostNodes.find(entry => entry.id === known && (entry.member ?? name) === name)
    	let losesData = layout.version === 0 || writeQuorum(spec.server) === 1
    	if (lost && (lost.acceptDataLoss || !losesData)) return known
    	throw new Failure(
    		`member ${name} has the id ${id}, not ${known}: its metadata volume was lost or swapped`,
    		`Give it its volume back, or add replace('${name}', '${known}'${losesData ? ", { acceptDataLoss: true }" : ""}).`
    	)
    }
    function droppedGateways(seen) {
    	let {spec, members, recorded, layout} = seen
    	let isDeclared = name => !!leavingOf(spec, name) || [...members, ...spec.externalNodes].some(member => member.name === name)
    	let tagged = spec.shape === "cluster" ? layout.roles.filter(role => tagValue(role, "owner") === ownerOf(spec)) : []
    	let names = [...recorded.keys(), ...tagged.flatMap(role => tagValue(role, "member") ?? [])]
    	let dropped = names.filter(name => !isDeclared(name) && !isLost(spec, knownId(seen, name)))
    	let vanished = dropped.find(name => spec.shape !== "edge" || !recorded.get(name)?.gateway)
    	if (vanished) {
    		throw new Failure(`the member ${vanished} is gone from the code, but may hold data`, `Put it back and add drain('${vanished}'), or add remove('${vanished}').`)
    	}
    	return dropped.map(name => recorded.get(name).id)
    }
    function planRecovery(seen, dead) {
    	let {spec, layout, recorded, unrepaired} = seen
    	let halfDrained = [...recorded.values()].filter(({id, roleless, drained, gateway}) => dead.includes(id) && roleless && !drained && !gateway)
    	let going = layout.roles.filter(({id}) => dead.includes(id))
    	let earlier = (unrepaired?.repair ?? []).filter(id => !layout.roles.some(role => role.id === id))
    	let fresh = [...going.filter(({capacity}) => capacity), ...halfDrained].map(({id}) => id)
    	let storage = [...new Set([...earlier, ...fresh])]
    	let unaccepted = spec.lostNodes.find(({id, acceptDataLoss}) => fresh.includes(id) && !acceptDataLoss)
    	if (unaccepted && storage.length >= writeQuorum(spec.server)) {
    		let problem = `with ${storage.length} storage node(s) lost at factor ${spec.server.replicationFactor}, some objects may have no other copy`
    		throw new Failure(problem, `Bring one back, or pass { acceptDataLoss: true } for ${unaccepted.id}.`)
    	}
    	let spare = spec.server.replicationFactor - writeQuorum({...spec.server, consistencyMode: "consistent"})
    	let ids = [...new Set([...going, ...halfDrained].map(({id}) => id))]
    	let allowMissingData = storage.length > spare || going.length >= layout.roles.length / 2
    	let repair2 = storage.length > 0 || allowMissingData ? storage : void 0
    	return ids.length > 0 ? {ids: [...earlier, ...ids], allowMissingData, repair: repair2} : void 0
    }
    function roleOf(seen, member) {
    	let id = member.id ?? knownId(seen, member.name)
    	let current = seen.layout.roles.find(role => role.id === id)
    	let zone = member.zone ?? current?.zone
    	if (!id || !zone || isLost(seen.spec, id)) throw member.absence
    	let address = member.absence ? tagValue(current, "rpc") : member.address
    	let tags = [...member.holder.tags, ...ownTags(seen.spec, member.name, address)]
    	return [{id, zone, capacity: capacityOf(member.holder) ?? null, tags}]
    }
    function externalRoles(spec) {
    	return spec.externalNodes
    		.filter(({name}) => !leavingOf(spec, name))
    		.map(({name, nodeId, zone, capacityBytes, tags, address}) => ({id: nodeId, zone, capacity: capacityBytes ?? null, tags: [...tags, ...ownTags(spec, name, address)]}))
    }
    function ownTags(spec, member, address) {
    	let forSites = spec.federation && address ? [tag("rpc", address), tag("factor", spec.server.replicationFactor)] : []
    	return [tag("owner", ownerOf(spec)), tag("member", member), ...forSites]
    }

    // recovery
    async function skipDeadNodes({ledger}, admin) {
    	let {recovery} = ledger
    	if (!recovery) return
    	let {roles} = await admin.read("GetClusterLayout")
    	let {currentVersion: version, updateTrackers} = await admin.read("GetClusterLayoutHistory")
    	let dead = recovery.ids.filter(id => !roles.some(role => role.id === id))
    	let tracker = recovery.allowMissingData ? "sync" : "ack"
    	if (dead.some(id => (updateTrackers?.[id]?.[tracker] ?? version) < version)) {
    		await admin.write("ClusterLayoutSkipDeadNodes", {version, allowMissingData: recovery.allowMissingData})
    		log("change", `layout ${version} no longer waits for ${dead.join(", ")}`)
    	}
    	if (dead.length === 0 || !recovery.repair) ledger.recovery = void 0
    }
    async function repair(run, repairType) {
    	let expectsLoss = repairType === "tables" || run.spec.lostNodes.some(({id, acceptDataLoss}) => acceptDataLoss && run.ledger.recovery?.ids.includes(id))
    	let quietLooks
    	await until({...run.patience, renewedByProgress: true}, async () => {
    		let admin = await adminOfStore(run)
    		let storage = (await admin.read("GetClusterLayout")).roles.filter(({capacity}) => capacity)
    		let requireAll = ({success}) => {
    			let silent = storage.find(({id}) => !Object.hasOwn(success, id))
    			if (!silent) return storage.map(({id}) => success[id])
    			quietLooks = void 0
    			throw new NotYet(`restoring lost copies: the node ${silent.id} does not answer`, "Bring it up.")
    		}
    		if (quietLooks === void 0) {
    			await requireSettled(admin)
    			requireAll(await admin.write("LaunchRepairOperation", {repairType}, {node: "*"}))
    			log("change", `started a repair of ${repairType}`)
    			quietLooks = 0
    		}
    		let workers = requireAll(await listWorkers(admin, "*")).flat()
    		let busy = workers.filter(({name, state}) => /repair| sync$|resync/i.test(name) && state !== "idle" && state !== "done")
    		quietLooks = busy.length > 0 ? 0 : quietLooks + 1
    		let unfetched = workers.reduce((sum, {name, persistentErrors}) => sum + (name.includes("resync") ? (persistentErrors ?? 0) : 0), 0)
    		if (quietLooks >= 3 && (unfetched === 0 || expectsLoss)) return
    		let work = busy.map(worker => `${worker.name} ${worker.progress ?? worker.queueLength ?? ""}`).join(", ")
    		let progress = `restoring lost copies: ${work || (unfetched > 0 ? `${unfetched} block(s) cannot be fetched` : "checking")}`
    		await reportProgress(run, progress)
    		throw new NotYet(progress, "The scheduled run goes on; `garage block list-errors` names blocks that are lost.")
    	})
    	if (repairType === "blocks" || run.ledger.recovery?.repair?.length === 0) run.ledger.recovery = void 0
    	await until(run.patience, () => run.ledger.save())
    }

    // staging-plan
    function nextStagingStep({spec, layout}, change) {
    	let us = ownerOf(spec)
    	let {stagedRoleChanges: staged, stagedParameters} = layout
    	let isWanted = entry => change.roles.some(role => sameRole(role, entry))
    	let ownerOfEntry = entry => (isWanted(entry) ? us : tagValue("zone" in entry ? entry : layout.roles.find(({id}) => id === entry.id), "owner"))
    	let owners = staged.map(ownerOfEntry)
    	let byHand = staged.find((_, n) => !owners[n])
    	let leftOver = staged.some((entry, n) => owners[n] === us && !isWanted(entry))
    	if (isEmpty(change) && (!leftOver || byHand)) return "nothing"
    	if (byHand || (stagedParameters && spec.upstream)) {
    		throw new NotYet(`the layout has a staged change for ${byHand ? `node ${byHand.id}` : "its parameters"} that this spec does not ask for`, "Apply or revert it with `garage layout`, then run the Job again.")
    	}
    	let parametersAgree = !leadsLayout(spec) || JSON.stringify(stagedParameters ?? null) === JSON.stringify(change.parameters ?? null)
    	if (leftOver || (!parametersAgree && !change.parameters)) return "revert"
    	if (!parametersAgree || !change.roles.every(role => staged.some(entry => sameRole(entry, role)))) return "stage"
    	let sites = layout.version === 0 ? (spec.federation?.others ?? []).map(({name}) => name) : []
    	let absent = sites.find(site => !owners.includes(site))
    	if (absent) {
    		throw new NotYet(`the site ${absent} has not staged its roles for the first layout`, "Apply that site, and see its Job.")
    	}
    	let [first] = [us, ...owners].sort()
    	if (first !== us) throw new NotYet(`the staged layout is for ${first} to apply`, `Run the Job of ${first}.`)
    	return "apply"
    }

    // views
    var SITE_TIMEOUT_MS = 4e3
    async function readViews(run, members) {
    	let read = async admin => ({admin, layout: await admin.read("GetClusterLayout")})
    	let own = await mapLimited([...(run.upstream ? [run.upstream] : []), ...members.map(({admin}) => admin)], 4, read)
    	let remote = await mapLimited([...run.sites], 4, async ([site, admin]) => Object.assign(await attempt(read(admin.within(SITE_TIMEOUT_MS))), {site}))
    	let views = [...own, ...remote.filter(view => "layout" in view)]
    	views.forEach(view => refuseToMerge(run, view, newest(views)))
    	return {views, problems: remote.filter(view => view instanceof Failure)}
    }
    function newest(views) {
    	return views.reduce((best, next) => (next.layout.version > best.layout.version ? next : best))
    }
    function refuseToMerge({spec}, {admin, layout, site}, reference) {
    	let copies = layout.roles.reduce((sum, role) => sum + (role.storedPartitions ?? 0), 0) / 256
    	let stated2 = presentAndStaged(layout).find(role => site && tagValue(role, "owner") === site)
    	let factor = copies || Number(tagValue(stated2, "factor"))
    	if (factor && spec.shape !== "handle" && factor !== spec.server.replicationFactor) {
    		throw new Failure(`${admin.target.name} has the replication factor ${factor}, not ${spec.server.replicationFactor}`, `Connecting would stop the nodes with the lower one: set 'replicationFactor' to ${factor}.`)
    	}
    	if (layout.version > 0 && !layout.roles.some(({id}) => reference.layout.roles.some(role => role.id === id))) {
    		throw new Failure(`${admin.target.name} and ${reference.admin.target.name} have layouts with no node in common`, "They are two stores, and connecting would drop the layout of one: give the newcomer empty volumes.")
    	}
    }

    // layout
    function ensureLayout(run, stage) {
    	return until(run.patience, () => converge(run, stage))
    }
    async function converge(run, stage) {
    	let {spec, ledger} = run
    	let members = await observeMembers(run)
    	await replaceBrokenPods(run, members)
    	let up = members.filter(isUp)
    	if (up.length === 0 || (ledger.unsearched === "new" && ledger.members.size === 0)) requireUp(members)
    	if (up.length === 0 && spec.federation && spec.draining.length + spec.removed.length > 0) return true
    	if (up.length === 0 && !run.upstream) {
    		throw new NotYet("the store has no member", `Label the Nodes that its pools select.`)
    	}
    	let {views, problems} = await readViews(run, up)
    	let {admin, layout} = run.upstream ? views[0] : newest(views.filter(({site}) => !site))
    	let reference = newest(views).layout
    	if (run.upstream && layout.version === 0) {
    		throw new NotYet(`${admin.target.name} has no layout`, "Set that store up first.")
    	}
    	if (reference.version === 0) await seekLayout(run, up, problems)
    	let seen = {spec, members, recorded: ledger.members, unrepaired: ledger.recovery, layout: reference}
    	let change = planLayoutChange(seen, stage === "drain")
    	await setServing(
    		run,
    		up.filter(({id, leaving}) => reference.version > 0 && !leaving && !hasRole(reference, id)),
    		"false"
    	)
    	problems.push(...(await connectAll(run, up, views)))
    	if (layout.version < reference.version) throw problems[0] ?? behind(admin, reference)
    	let dead = change.recovery?.ids ?? []
    	if (change.recovery) {
    		await mapLimited(views, 4, view => refuseToWriteOff(view.admin, dead))
    		ledger.recovery = change.recovery
    	}
    	for (const [name, record] of ledger.members) if (!leavingOf(spec, name)) delete record.drained
    	if (layout.version > 0) await ledger.save()
    	await changeLayout(seen, admin, change, problems)
    	let agreed = await requireAgreement(admin, views)
    	await skipDeadNodes(run, admin)
    	recordMembers(run, up, agreed, dead)
    	await ledger.save()
    	let idle = members.filter(member => member.pod && !member.leaving && servingOf(member) !== "true")
    	let isStoodInFor = ({holder}) => up.some(other => servingOf(other) === "true" && !other.holder.gateway === !holder.gateway)
    	if (stage === "join" && (idle.every(isStoodInFor) || ledger.recovery?.repair)) return idle.length === 0
    	if (idle.length > 0) await requireSettled(admin)
    	await setServing(run, requireUp(idle), "true")
    	return true
    }
    async function refuseToWriteOff(admin, ids) {
    	let alive = (await admin.read("GetClusterStatus")).nodes.find(({id, isUp: up}) => up && ids.includes(id))
    	if (alive) {
    		throw new NotYet(`the node ${alive.id} is taken for lost, but is up, says ${admin.target.name}`, `Drain a live member instead. If it is another app's gateway, give each app its own 'ownerId'.`)
    	}
    }
    function recordMembers({spec, ledger}, up, layout, gone) {
    	let present = [
    		...up.map(({name, id, holder}) => ({name, id, gateway: holder.gateway, external: void 0})),
    		...spec.externalNodes.filter(({nodeId}) => hasRole(layout, nodeId)).map(({name, nodeId, gateway}) => ({name, id: nodeId, gateway, external: true}))
    	]
    	for (const {name, ...record} of present) ledger.members.set(name, record)
    	for (const [name, record] of ledger.members) {
    		record.roleless = !hasRole(layout, record.id) || void 0
    		if (!record.roleless) delete record.drained
    		let isDropped = spec.shape === "edge" && record.roleless && !spec.members.some(member => member.name === name) && record.gateway
    		let isGone = gone.includes(record.id) || isLost(spec, record.id) || isDropped
    		if (isGone && leavingOf(spec, name)) record.drained = true
    		else if (isGone) ledger.members.delete(name)
    	}
    }
    var hasRole = ({roles}, id) => roles.some(role => role.id === id)
    var behind = (admin, {version}) => new NotYet(`${admin.target.name} has not received layout ${version}`, "See its log.")
    async function changeLayout(seen, admin, change, problems) {
    	let {spec} = seen
    	let {layout} = seen
    	let isForeign = owner => owner !== void 0 && owner !== ownerOf(spec)
    	let shared = spec.upstream || spec.federation || presentAndStaged(layout).some(role => isForeign(tagValue(role, "owner")))
    	let bereaved = layout.roles
    		.filter(({id}) => spec.federation && isLost(spec, id))
    		.map(role => tagValue(role, "owner"))
    		.filter(isForeign)
    	let unexcused = problems.filter(({site}) => !bereaved.includes(site))
    	let founding = spec.federation && layout.version === 0
    	for (let tries = 0; layout.version === seen.layout.version && tries < 4; tries++) {
    		let step = explain(() => nextStagingStep({...seen, layout}, change), problems)
    		if (step === "nothing") return
    		if (step === "revert") {
    			await admin.write("RevertClusterLayout")
    			log("change", "reverted staged layout changes that the spec no longer asks for")
    		} else if (tries === 0 || step === "stage" || founding) {
    			await requireFitForChange(seen, admin, change, founding && step === "stage" ? [] : unexcused)
    		}
    		if (step === "apply") return apply(admin, layout, bereaved[0])
    		if (step === "stage") {
    			await admin.write("UpdateClusterLayout", {roles: change.roles, parameters: change.parameters})
    		}
    		if (shared) await sleep(GOSSIP_MS)
    		layout = await admin.read("GetClusterLayout")
    	}
    	throw new NotYet("someone else is changing the layout", "Run the Job again.")
    }
    function explain(decide, problems) {
    	try {
    		return decide()
    	} catch (error) {
    		throw problems[0] ?? error
    	}
    }
    async function requireFitForChange(seen, admin, change, problems) {
    	requireUp(seen.members)
    	if (problems.length) throw problems[0]
    	if (seen.layout.version === 0) return
    	let {nodes} = await admin.read("GetClusterStatus")
    	let dead = change.recovery?.ids ?? []
    	let down = seen.layout.roles.find(({id}) => !dead.includes(id) && !nodes.some(node => node.id === id && node.isUp))
    	if (down) {
    		throw new NotYet(`the layout cannot change while ${describeNode(seen.layout, down.id)} is down`, "Bring it up.")
    	}
    	if (dead.length === 0) await requireSettled(admin)
    }
    async function apply(admin, {version, stagedRoleChanges}, bereaved) {
    	let {error} = await admin.write("PreviewClusterLayoutChanges")
    	if (error && bereaved) {
    		throw new NotYet(`the layout waits until ${bereaved} has staged its replacement`, `Apply that site, or mend this: ${error}`)
    	}
    	if (error) {
    		await admin.write("RevertClusterLayout")
    		throw new Failure(`Garage refuses layout ${version + 1}: ${error}`, "Correct the members or their zones.")
    	}
    	await admin.write("ApplyClusterLayout", {version: version + 1})
    	log("change", `applied layout ${version + 1}, with ${stagedRoleChanges.length} changed role(s)`)
    }
    async function requireAgreement(admin, views) {
    	let ours = await admin.read("GetClusterLayout")
    	let agrees = ({roles}) => roles.length === ours.roles.length && roles.every(role => ours.roles.some(own => sameRole(own, role)))
    	let doubtful = views.filter(view => view.admin !== admin && !(view.layout.version === ours.version && agrees(view.layout)))
    	await mapLimited(doubtful, 4, async view => {
    		let theirs = await view.admin.read("GetClusterLayout")
    		if (theirs.version < ours.version) throw behind(view.admin, ours)
    		view.layout = theirs
    	})
    	let rival = doubtful.find(({layout}) => layout.version === ours.version && !agrees(layout))
    	if (!rival) return ours
    	if (ours.stagedRoleChanges.length === 0) await apply(admin, ours)
    	throw new NotYet(`${rival.admin.target.name} has another layout ${ours.version}`, "Run the Job again.")
    }

    import {connect} from "node:net"

    // whole
    async function requireWhole(run) {
    	let observed = await observeMembers(run)
    	await replaceBrokenPods(run, observed)
    	let members = requireUp(observed)
    	let changed = members.find(({name, id, leaving}) => {
    		let record = run.ledger.members.get(name)
    		return record ? record.id !== id : !leaving
    	})
    	if (changed) {
    		await ensureLayout(run, "serve")
    		if (run.ledger.recovery?.repair) await repair(run, "tables")
    		if (run.ledger.recovery) await repair(run, "blocks")
    		throw new NotYet(`member ${changed.name} has just joined as ${changed.id}`, "Run the Job again.")
    	}
    	let {views, problems} = await readViews(run, members)
    	let [problem] = [...problems, ...(await connectAll(run, members, views))]
    	if (problem) throw problem
    	return members
    }

    // roll
    var UNPUBLISH_MS = 2e3
    var GRACE_SECONDS = 2
    var NOTICE_MS = 6e3
    function rollOutdated(run) {
    	return restartEach(run, slot => !slot.leaving && isOutdated(run, slot))
    }
    async function disconnectLeavers(run) {
    	let isConnected = slot => !!slot.leaving && !!slot.pod && servingOf(slot) !== "never" && !run.ledger.members.get(slot.name)?.roleless
    	await restartEach(run, slot => isConnected(slot) && !isWipedByRestart(slot))
    	await until(run.patience, async () => {
    		let spared = (await findSlots(run)).filter(isConnected)
    		await setServing(run, spared, "never")
    		if (spared.length > 0) await sleep(UNPUBLISH_MS)
    	})
    }
    async function restartEach(run, isDue) {
    	let due = (await until(run.patience, () => findSlots(run))).filter(slot => isDue(slot) && !slot.spent)
    	let [refusal] = runRules([restartWipes], {store: run.spec, restarted: due.map(({holder}) => holder)})
    	if (refusal) throw new Failure(`${refusal.rule}: ${refusal.message}`, "No member was restarted.")
    	for (const {name, pod} of due) {
    		await until(run.patience, () => restart(run, name, pod?.metadata.uid))
    		await until(run.patience, () => awaitReturn(run, name, pod?.metadata.uid))
    	}
    }
    async function restart(run, name, uid) {
    	let slot = (await findSlots(run)).find(candidate => candidate.name === name)
    	if (slot?.pod?.metadata.uid !== uid || slot?.pod?.metadata.deletionTimestamp) return
    	let members = await requireWhole(run)
    	await requireMesh(run, members, name)
    	let member = members.find(candidate => candidate.name === name)
    	if (!member.holder.gateway) await requireSettled(member.admin)
    	for (const claim of member.claims) {
    		if ((await run.kubernetes.get("PersistentVolumeClaim", claim))?.metadata.deletionTimestamp) {
    			throw new Failure(`the claim ${claim} is being deleted, and would go with the pod of ${name}`, `Set its volume's reclaim policy to Retain, or drain the member.`)
    		}
    	}
    	let tier = members.filter(({holder}) => !holder.gateway === !member.holder.gateway)
    	if (tier.length > 1 && servingOf(member) === "true") {
    		await setServing(run, [member], "false")
    		await sleep(UNPUBLISH_MS)
    	}
    	await stop(
    		run,
    		member,
    		members.filter(peer => peer !== member)
    	)
    }
    async function stop(run, {name, id, pod, admin}, peers) {
    	let {hostname, port} = new URL(admin.target.url)
    	let held = connect(Number(port), hostname.replace(/[[\]]/g, "")).on("error", () => {})
    	try {
    		await run.kubernetes.evict(pod, GRACE_SECONDS)
    		log("change", `restarting member ${name}`)
    		let deadline = Date.now() + NOTICE_MS
    		let witnesses = [...peers.map(peer => peer.admin), ...(run.upstream ? [run.upstream] : []), ...run.sites.values()]
    		await Promise.all(
    			witnesses.map(async witness => {
    				while (Date.now() < deadline) {
    					let answer = await attempt(witness.within(1e3).read("GetNodeInfo", {node: id}))
    					if (!(answer instanceof Failure) && !answer.success[id]) return
    					await sleep(100)
    				}
    			})
    		)
    	} finally {
    		held.destroy()
    	}
    }
    async function awaitReturn(run, name, oldUid) {
    	let slot = (await findSlots(run)).find(candidate => candidate.name === name)
    	if (slot?.pod?.metadata.uid === oldUid) throw new NotYet(`member ${name} is stopping`, "See whether its Node is up.")
    	if (slot?.leaving) await setServing(run, [slot], "never")
    	let members = await requireWhole(run)
    	let member = members.find(candidate => candidate.name === name)
    	await requireMesh(run, members)
    	await acceptTopology(run)
    	await run.ledger.save()
    	if (member && !member.leaving && !isReady(member)) {
    		throw new NotYet(`member ${name} is not ready`, `See kubectl describe pod ${member.pod?.metadata.name}.`)
    	}
    }

    // volumes
    async function growVolumes({spec, kubernetes}) {
    	let waiting = []
    	for (const member of spec.members) {
    		for (const volume of member.volumes.filter(({expandToBytes}) => expandToBytes)) {
    			let [name, bytes] = [claimName(member, volume), volume.expandToBytes]
    			let claim = await kubernetes.get("PersistentVolumeClaim", name)
    			if (fromQuantity(claim?.status?.capacity?.storage ?? "0") >= bytes) continue
    			waiting.push(new NotYet(`the claim ${name} has not grown to ${formatBytes(bytes)}`, `See kubectl describe pvc ${name}.`))
    			if (claim?.status?.phase !== "Bound" || fromQuantity(claim.spec.resources.requests.storage) >= bytes) continue
    			let outcome = await attempt(kubernetes.patch("PersistentVolumeClaim", name, {spec: {resources: {requests: {storage: toQuantity(bytes)}}}}))
    			if (outcome instanceof Forbidden && /resize|quota/.test(outcome.problem)) {
    				throw new Failure(outcome.problem, `Let the class expand volumes, or drop 'expandTo' and add members.`)
    			}
    			if (outcome instanceof Failure) throw outcome
    			log("change", `asked for ${formatBytes(bytes)} in the claim ${name}`)
    		}
    	}
    	if (waiting.length > 0) throw waiting[0]
    }

    // workloads
    async function requireAppliedWorkloads({kubernetes, spec, index, templates}) {
    	await mapLimited(Object.entries(index.workloads), 8, async ([name, hash]) => {
    		let pool = spec.pools.find(candidate => candidate.name === name)
    		let kind = pool ? "DaemonSet" : "StatefulSet"
    		let live = await kubernetes.get(kind, name)
    		if (live?.metadata.annotations?.[ANNOTATION.workloadHash] !== hash) {
    			throw new NotYet(
    				`the ${kind} ${name} ${live ? "is not as this revision declares it" : "does not exist"}`,
    				"Apply all of the manifests. If Kubernetes refused an edit of the factor, the engine or a volume, revert that edit."
    			)
    		}
    		let {observedGeneration, desiredNumberScheduled: wanted = 0, currentNumberScheduled: made = 0} = live.status ?? {}
    		if (observedGeneration !== live.metadata.generation || made < wanted) {
    			throw new NotYet(`the ${kind} ${name} has not made its pods`, `Its events say why; a pool needs Pod Security 'privileged'.`)
    		}
    		templates.set(name, live.spec?.template.metadata.annotations ?? {})
    		if (pool && wanted === 0) log("note", `the pool ${name} matches no Node`)
    	})
    }

    // reconcile
    async function reconcile(run) {
    	await collect(run, steps(run))
    	let {spec, ledger, failures, pending} = run
    	let counts = `${ledger.members.size} member(s), ${spec.buckets.length} bucket(s) and ${spec.keys.length} key(s)`
    	let summary = `${counts} are as declared${pending.length > 0 ? `, but for ${pending.length} pending` : ""}`
    	await collect(
    		run,
    		until(run.patience, () => writeStatus(run, summary))
    	)
    	if (failures.length === 0) return summary
    	let [first, ...others] = failures
    	others.forEach(failure => log("error", failure.message))
    	throw others.length === 0 ? first : new Failure(first.problem, `${first.remedy} (${others.length} more above)`)
    }
    async function steps(run) {
    	let {spec, ledger, patience} = run
    	refuseUnsafeChange(run)
    	log("step", "credentials")
    	await until(patience, () => ensureCredentials(run))
    	if (ledger.members.size > 0 || run.upstream) {
    		await runTasks(
    			run,
    			spec.tasks.filter(({call}) => call === "RevertClusterLayout")
    		)
    	}
    	log("step", "members and layout")
    	let allServe = await collect(run, joinMembers(run))
    	let layoutIsSound = allServe !== void 0
    	if (!layoutIsSound && ledger.members.size === 0) return
    	if (layoutIsSound && spec.shape !== "handle") run.reconnect = () => attempt(converge(run, "join"))
    	if (ledger.recovery?.repair) {
    		if (!layoutIsSound) return
    		await repair(run, "tables")
    		await ensureLayout(run, "serve")
    	}
    	if (layoutIsSound && spec.members.some(({restore}) => restore)) await rollOutdated(run)
    	log("step", "buckets and keys")
    	let provisioned = new Map([...ledger.members].map(([name, {id}]) => [name, id]))
    	await collect(run, provisionAccess(run))
    	if (!layoutIsSound) return
    	log("step", "restarts, drains and health")
    	if (!allServe) await ensureLayout(run, "serve")
    	if (ledger.recovery) await repair(run, "blocks")
    	await rollOutdated(run)
    	if (spec.workers) {
    		await collect(
    			run,
    			until(patience, () => setWorkers(run))
    		)
    	}
    	await runTasks(run, spec.tasks)
    	if (spec.draining.length + spec.removed.length > 0) {
    		await disconnectLeavers(run)
    		await ensureLayout(run, "drain")
    	}
    	await finishRetirements(run)
    	let members = await until(patience, () => requireWhole(run))
    	let wasWiped = members.some(({name, id, holder}) => !holder.gateway && provisioned.get(name) !== id)
    	if (wasWiped && run.failures.length === 0) {
    		run.pending.length = 0
    		await provisionAccess(run)
    	}
    }
    async function joinMembers(run) {
    	let {spec, ledger, patience} = run
    	await until(patience, () => requireAppliedWorkloads(run))
    	await until(patience, () => refuseChangedRpcSecret(run))
    	await until(patience, () => growVolumes(run))
    	await until(patience, () => acceptTopology(run))
    	return (spec.shape === "handle" && spec.externalNodes.length + ledger.members.size === 0) || ensureLayout(run, "join")
    }
    async function collect(run, action) {
    	let outcome = await attempt(action)
    	if (!(outcome instanceof Failure)) return outcome
    	run.failures.push(outcome)
    	return
    }

    // session
    var STARTUP = {seconds: 60}
    var SPEC_LAG_MS = 1e4
    var SUCCESSOR_START_MS = 5e3
    var CONFIRMED_FOR_MS = 100
    async function runOnLiveSpec(session) {
    	for (;;) {
    		try {
    			return await runOnce(session)
    		} catch (error) {
    			if (!(error instanceof Superseded)) throw error
    			log("note", "a newer spec is live, so this run stands aside")
    			await session.lease.release()
    			await sleep(SUCCESSOR_START_MS)
    		}
    	}
    }
    async function runOnce(session) {
    	let {store, kubernetes, lease: lease2, revision: revision2} = session
    	let start = Date.now()
    	let {index, spec} = await until(STARTUP, async () => {
    		let live = await readIndex(kubernetes, store)
    		if (revision2 && live.revision !== revision2 && Date.now() - start < SPEC_LAG_MS) {
    			throw new NotYet(`the live spec is ${live.revision}, not this Job's ${revision2}`, "Apply all of the manifests.")
    		}
    		return {index: live, spec: await readSpec(kubernetes, store, live)}
    	})
    	if (index.program !== session.program) {
    		throw new Error("this pod has the program of another release; a new pod takes over.")
    	}
    	let confirmedAt = -Infinity
    	let assertCurrent = async () => {
    		let now = performance.now()
    		if (now - confirmedAt < CONFIRMED_FOR_MS) return
    		if ((await readIndex(kubernetes, store)).revision !== index.revision) throw new Superseded()
    		confirmedAt = now
    	}
    	let beforeWrite = async () => {
    		await assertCurrent()
    		lease2.assertHeld()
    	}
    	let patience = {seconds: spec.provisioner.timeoutSeconds, check: assertCurrent}
    	log("step", `store ${spec.namespace}/${store}, revision ${index.revision}${revision2 ? "" : ", scheduled run"}`)
    	if (index.revision === (revision2 ?? index.revision)) {
    		await until(patience, () => deleteOtherJobs(new Kubernetes(kubernetes.namespace, assertCurrent), store, index.revision))
    	}
    	if (spec.provisioner.paused) return `the Job is paused, and changed nothing`
    	await lease2.acquire(assertCurrent)
    	let guarded = new Kubernetes(kubernetes.namespace, beforeWrite)
    	let ledger = await until(patience, () => Ledger.load(guarded, store))
    	let thorough = !revision2
    	return reconcile({spec, index, thorough, kubernetes: guarded, ledger, patience, beforeWrite, adminToken: "", sites: new Map(), templates: new Map(), failures: [], pending: [], refusedBuckets: new Map()})
    }
    async function deleteOtherJobs(kubernetes, store, revision2) {
    	let selector = `${LABEL.store}=${store},${LABEL.revision},${LABEL.revision}!=${revision2}`
    	for (const job of await kubernetes.list("Job", selector)) {
    		await kubernetes.delete("Job", job)
    		log("change", `deleted the superseded Job ${job.metadata.name}`)
    	}
    }

    // main
    var variable = name => process.env[name] ?? ""
    var storeName = variable(JOB_ENV.store)
    var api = new Kubernetes(variable(JOB_ENV.namespace))
    var lease = new Lease(api, objectNames(storeName).provisioner, variable(JOB_ENV.pod))
    async function exit(code, message) {
    	await lease.release()
    	log(code === 0 ? "done" : "failed", message)
    	try {
    		writeFileSync("/dev/termination-log", oneSafeLine(message), {flag: "r+"})
    	} catch {}
    	process.exit(code)
    }
    process.on("SIGTERM", () => void exit(1, "this pod was told to stop. The next run takes up its work."))
    var program = hashOf(readFileSync2(process.argv[1], "utf8"))
    var revision = variable(JOB_ENV.revision) || void 0
    runOnLiveSpec({store: storeName, kubernetes: api, lease, program, revision}).then(
    	summary => exit(0, summary),
    	error => (error instanceof Failure ? exit(EXIT_GAVE_UP, error.message) : exit(1, `${error}`))
    )
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-spec-0
  namespace: store
data:
  entries.jsonl: |
    {"store":{"name":"garage","namespace":"store","shape":"cluster","region":"garage","server":{"replicationFactor":1,"consistencyMode":"consistent","engine":"sqlite","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"dataFsync":true,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[{"rule":"factor-one","reason":"a test"}],"services":{"service":{},"adminService":{}},"exposures":[],"tasks":[{"name":"first-snapshot","call":"CreateMetadataSnapshot"}],"groups":{"storage":{}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-storage-0","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1073741824},{"name":"snapshots","sizeBytes":32212254720}]}}
    {"buckets":{"name":"media","aliases":["www.example.com"],"maxObjects":100,"website":{"indexDocument":"index.html"},"lifecycle":[{"id":"scratch","prefix":"tmp/","expireAfterDays":7}]}}
    {"buckets":{"name":"other"}}
    {"keys":{"name":"app","secretName":"garage-key-app","grants":[{"bucket":"media","rights":["read","write"],"localAlias":"mine"}],"generation":2}}
    {"keys":{"name":"reader","secretName":"garage-key-reader","grants":[{"bucket":"media","rights":["read"]},{"bucket":"other","rights":["read"]}]}}
    {"adminTokens":{"name":"ci","secretName":"garage-token-ci","scopes":["GetClusterHealth"]}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: spec
    cdk8s-garage.io/store: garage
  name: garage-spec
  namespace: store
data:
  index.json: |
    {
      "version": 1,
      "revision": "6ded994cc553",
      "parts": 1,
      "digest": "2f2db375708d",
      "program": "7488ed5dd85e",
      "workloads": {
        "garage-storage-0": "e7b86afb5753"
      },
      "templates": {
        "garage-storage-0": "0e629dde4e97"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: 6ded994cc553
  name: garage-provision-6ded994cc553
  namespace: store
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
        cdk8s-garage.io/revision: 6ded994cc553
    spec:
      containers:
        - command:
            - node
            - --max-semi-space-size=2
            - --max-old-space-size=96
            - /opt/provisioner/provisioner.mjs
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
  namespace: store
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
                - /opt/provisioner/provisioner.mjs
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
    cdk8s-garage.io/store: large
  name: large
  namespace: large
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
    cdk8s-garage.io/store: large
    cdk8s-garage.io/tier: storage
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: large-admin
  namespace: large
spec:
  ports:
    - name: admin
      port: 3903
      targetPort: admin
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: large
  sessionAffinity: ClientIP
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: large
  namespace: large
spec:
  minAvailable: 6
  selector:
    matchExpressions:
      - key: cdk8s-garage.io/uncounted
        operator: DoesNotExist
    matchLabels:
      cdk8s-garage.io/component: member
      cdk8s-garage.io/store: large
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: large
  name: large-storage-a-0-lmdb-rf3
  namespace: large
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
    rpc_public_addr = "large-storage-a-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".large.large.svc"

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
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: large
  name: large-storage-a-0
  namespace: large
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: large
    cdk8s-garage.io/workload: large-storage-a-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: f0a81aa2c226
  labels:
    cdk8s-garage.io/store: large
  name: large-storage-a-0
  namespace: large
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: large
      cdk8s-garage.io/workload: large-storage-a-0
  serviceName: large-storage-a-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: large
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: large
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: large-storage-a-0
      annotations:
        cdk8s-garage.io/pod-hash: 483612339a81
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
                  name: large-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: large-admin-token
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: large-metrics-token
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
              cdk8s-garage.io/store: large
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: large-storage-a-0-lmdb-rf3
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
            storage: 1Gi
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: large
  name: large-storage-b-0-lmdb-rf3
  namespace: large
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
    rpc_public_addr = "large-storage-b-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".large.large.svc"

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
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: large
  name: large-storage-b-0
  namespace: large
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: large
    cdk8s-garage.io/workload: large-storage-b-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 982ef4153c25
  labels:
    cdk8s-garage.io/store: large
  name: large-storage-b-0
  namespace: large
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: large
      cdk8s-garage.io/workload: large-storage-b-0
  serviceName: large-storage-b-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: large
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: large
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: large-storage-b-0
      annotations:
        cdk8s-garage.io/pod-hash: "9397125276e1"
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
                  name: large-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: large-admin-token
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: large-metrics-token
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
        topology.kubernetes.io/zone: b
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: large
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: large-storage-b-0-lmdb-rf3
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
            storage: 1Gi
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: large
  name: large-storage-c-0-lmdb-rf3
  namespace: large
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
    rpc_public_addr = "large-storage-c-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".large.large.svc"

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
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: large
  name: large-storage-c-0
  namespace: large
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: large
    cdk8s-garage.io/workload: large-storage-c-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: a6895d04f992
  labels:
    cdk8s-garage.io/store: large
  name: large-storage-c-0
  namespace: large
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: large
      cdk8s-garage.io/workload: large-storage-c-0
  serviceName: large-storage-c-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: large
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: large
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: large-storage-c-0
      annotations:
        cdk8s-garage.io/pod-hash: c72335c90353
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
                  name: large-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: large-admin-token
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: large-metrics-token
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
        topology.kubernetes.io/zone: c
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: large
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: large-storage-c-0-lmdb-rf3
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
            storage: 1Gi
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: large-gateway
  namespace: large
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
    cdk8s-garage.io/store: large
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
    cdk8s-garage.io/store: large
  name: large-gateway-0-lmdb-rf3
  namespace: large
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
    rpc_public_addr = "large-gateway-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".large.large.svc"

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
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: large
  name: large-gateway-0
  namespace: large
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: large
    cdk8s-garage.io/workload: large-gateway-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 222f5334177d
  labels:
    cdk8s-garage.io/store: large
  name: large-gateway-0
  namespace: large
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: large
      cdk8s-garage.io/workload: large-gateway-0
  serviceName: large-gateway-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: gateway
        app.kubernetes.io/instance: large
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: large
        cdk8s-garage.io/tier: gateway
        cdk8s-garage.io/workload: large-gateway-0
      annotations:
        cdk8s-garage.io/pod-hash: 993a14ebaa4a
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values:
                      - a
              weight: 100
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
                  name: large-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: large-admin-token
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: large-metrics-token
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
              cdk8s-garage.io/store: large
              cdk8s-garage.io/tier: gateway
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: large-gateway-0-lmdb-rf3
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
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: large-provisioner
  namespace: large
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: large-provisioner
  namespace: large
rules:
  - apiGroups:
      - ""
    resourceNames:
      - large-spec
      - large-spec-0
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - large-ledger
      - large-status
    resources:
      - configmaps
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - coordination.k8s.io
    resourceNames:
      - large-provisioner
    resources:
      - leases
    verbs:
      - get
      - create
      - update
  - apiGroups:
      - ""
    resourceNames:
      - large-admin-token
      - large-metrics-token
      - large-rpc-secret
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - large-key-nightly-from
      - large-key-nightly-to
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - large-archive
      - large-gateway
      - large-gateway-0
      - large-storage-a-0
      - large-storage-b-0
      - large-storage-c-0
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
      - delete
      - list
  - apiGroups:
      - ""
    resources:
      - pods/eviction
    verbs:
      - create
  - apiGroups:
      - apps
    resourceNames:
      - large-archive
      - large-gateway-0
      - large-storage-a-0
      - large-storage-b-0
      - large-storage-c-0
    resources:
      - statefulsets
    verbs:
      - get
  - apiGroups:
      - apps
    resourceNames:
      - large-pool
    resources:
      - daemonsets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - data-large-storage-a-0-0
      - data-large-storage-b-0-0
      - data-large-storage-c-0-0
      - hdd-large-archive-0
      - meta-large-archive-0
      - meta-large-gateway-0-0
      - meta-large-storage-a-0-0
      - meta-large-storage-b-0-0
      - meta-large-storage-c-0-0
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
    cdk8s-garage.io/store: large
  name: large-provisioner
  namespace: large
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: large-provisioner
subjects:
  - kind: ServiceAccount
    name: large-provisioner
    namespace: large
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: large
  name: large-provisioner
  namespace: large
data:
  provisioner.mjs: |
    import {readFileSync as readFileSync2, writeFileSync} from "node:fs"

    import {readFileSync} from "node:fs"

    import * as http from "node:http"
    import * as https from "node:https"

    // errors
    var Failure = class extends Error {
    	constructor(problem, remedy) {
    		super(`${problem}. ${remedy}`)
    		this.problem = problem
    		this.remedy = remedy
    	}
    }
    var NotYet = class extends Failure {}
    var Unavailable = class extends NotYet {}
    var Pending = class extends NotYet {}
    var Superseded = class extends Error {}
    async function attempt(action) {
    	try {
    		return await action
    	} catch (error) {
    		if (error instanceof Failure) return error
    		throw error
    	}
    }

    // http
    var DEFAULT_TIMEOUT_MS = 15e3
    var agents = {http: new http.Agent({keepAlive: true, timeout: 1e3}), https: new https.Agent({keepAlive: true, timeout: 3e4})}
    function send(request, peer) {
    	let {method, url, headers, body, ca, timeoutMs = DEFAULT_TIMEOUT_MS} = request
    	let secure = url.startsWith("https:")
    	return new Promise((resolve, reject) => {
    		let fail = error => {
    			clearTimeout(deadline)
    			reject(new Unavailable(`${peer.what} got no answer (${error.code ?? error.message})`, peer.remedy))
    		}
    		let length = {"content-length": Buffer.byteLength(body ?? "")}
    		let options = {method, headers: {...headers, ...length}, ca, agent: secure ? agents.https : agents.http}
    		let outgoing = (secure ? https : http).request(url, options, incoming => {
    			let chunks = []
    			incoming.on("data", chunk => chunks.push(chunk)).on("error", fail)
    			incoming.on("end", () => {
    				clearTimeout(deadline)
    				resolve({status: incoming.statusCode ?? 0, body: Buffer.concat(chunks).toString()})
    			})
    		})
    		let deadline = setTimeout(() => outgoing.destroy(new Error(`timeout after ${timeoutMs / 1e3} s`)), timeoutMs)
    		outgoing.on("error", fail).end(body)
    	})
    }
    function parseJson(text) {
    	try {
    		return JSON.parse(text)
    	} catch {
    		return
    	}
    }

    // spec/job
    var JOB_ENV = {store: "PROVISIONER_STORE", namespace: "PROVISIONER_NAMESPACE", pod: "PROVISIONER_POD", revision: "PROVISIONER_REVISION", apiUrl: "PROVISIONER_API_URL"}
    var EXIT_GAVE_UP = 2

    // spec/names
    var PREFIX = "cdk8s-garage.io/"
    var LABEL = {
    	store: `${PREFIX}store`,
    	component: `${PREFIX}component`,
    	tier: `${PREFIX}tier`,
    	workload: `${PREFIX}workload`,
    	factor: `${PREFIX}replication-factor`,
    	engine: `${PREFIX}engine`,
    	serving: `${PREFIX}serving`,
    	uncounted: `${PREFIX}uncounted`,
    	revision: `${PREFIX}revision`
    }
    var ANNOTATION = {podHash: `${PREFIX}pod-hash`, workloadHash: `${PREFIX}workload-hash`, madeBy: `${PREFIX}made-by`, entries: `${PREFIX}entries`, shape: `${PREFIX}shape`, wake: `${PREFIX}secrets-made`}
    var objectNames = store => ({
    	s3Service: store,
    	gatewayService: `${store}-gateway`,
    	adminService: `${store}-admin`,
    	rpcSecret: `${store}-rpc-secret`,
    	adminToken: `${store}-admin-token`,
    	metricsService: `${store}-metrics`,
    	metricsToken: `${store}-metrics-token`,
    	provisioner: `${store}-provisioner`,
    	specIndex: `${store}-spec`,
    	ledger: `${store}-ledger`,
    	status: `${store}-status`
    })
    var specPartName = (store, index) => `${store}-spec-${index}`
    var workloadName = member => member.sharedWorkload ?? member.name
    var podName = member => (member.sharedWorkload ? member.name : `${member.name}-0`)
    var poolMemberName = (pool, node) => `${pool.name}@${node}`
    function claimsOf(member) {
    	return member.volumes.flatMap(volume => (volume.ephemeral ? [] : claimName(member, volume)))
    }
    function claimName(member, volume) {
    	return volume.existingClaim ?? `${volume.name}-${podName(member)}`
    }
    function configName({server}, workload) {
    	return `${workload}-${server.engine}-rf${server.replicationFactor}`
    }
    var hostPort = (host, port) => `${host.includes(":") ? `[${host}]` : host}:${port}`
    function serviceUrl(store, service, port) {
    	return `http://${store.namespace === void 0 ? service : `${service}.${store.namespace}.svc`}:${port}`
    }
    function clientService(store) {
    	let names = objectNames(store.name)
    	let unified = store.shape === "cluster" && store.groups.gateway && store.groups.gateway.replicas !== 0
    	return unified ? names.gatewayService : names.s3Service
    }
    function s3Endpoint(store) {
    	return store.upstream?.s3Endpoint ?? serviceUrl(store, clientService(store), store.server.ports.s3)
    }
    function ownerOf(store) {
    	return store.ownerId ?? `${store.namespace}/${store.name}`
    }
    function adminEndpoint(store) {
    	let own = serviceUrl(store, objectNames(store.name).adminService, store.server.ports.admin)
    	return store.shape === "handle" ? store.upstream.endpoint : own
    }
    var garagePrefix = store => `cdk8s-garage:${ownerOf(store)}:`

    // kubernetes
    var ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount"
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
    }
    var Forbidden = class extends NotYet {}
    var Kubernetes = class {
    	constructor(namespace, beforeWrite) {
    		this.namespace = namespace
    		this.beforeWrite = beforeWrite
    	}
    	async get(kind, name) {
    		return this.call({method: "GET", kind, name})
    	}
    	async list(kind, selector) {
    		let suffix = `?labelSelector=${encodeURIComponent(selector)}`
    		return (await this.call({method: "GET", kind, suffix}))?.items ?? []
    	}
    	async apply(kind, object) {
    		let suffix = "?fieldManager=cdk8s-garage&force=true"
    		await this.write("PATCH", kind, object, {suffix, contentType: "application/apply-patch+yaml"})
    	}
    	async put(kind, object) {
    		await this.write("PUT", kind, object)
    	}
    	async patch(kind, name, body) {
    		await this.call({method: "PATCH", kind, name, body, contentType: "application/merge-patch+json"})
    	}
    	async delete(kind, {metadata: {name, uid}}) {
    		let body = {propagationPolicy: "Background", preconditions: {uid}}
    		await this.call({method: "DELETE", kind, name, body})
    	}
    	async evict({metadata: {name, uid}}, gracePeriodSeconds) {
    		let body = {apiVersion: "policy/v1", kind: "Eviction", metadata: {name}, deleteOptions: {gracePeriodSeconds, preconditions: {uid}}}
    		await this.call({method: "POST", kind: "Pod", name, suffix: "/eviction", body})
    	}
    	async write(method, kind, object, more) {
    		let {name} = object.metadata
    		let body = {apiVersion: KINDS[kind][0], kind, ...object}
    		if (!(await this.call({method, kind, name, body, ...more}))) {
    			throw new NotYet(`the namespace ${this.namespace} or the ${kind} ${name} in it is gone`, "Apply the manifests again.")
    		}
    	}
    	async call({method, kind, name, suffix = "", body, contentType}) {
    		if (method !== "GET") await this.beforeWrite?.()
    		let [apiVersion, plural] = KINDS[kind]
    		let scope = kind === "Node" ? "" : `/namespaces/${this.namespace}`
    		let path = `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}${scope}/${plural}`
    		let what = `${method} of ${kind} ${this.namespace}/${name ?? "*"}`
    		let {url, ca, authorization} = connection()
    		let response = await send(
    			{method, url: `${url}${path}${name ? `/${name}` : ""}${suffix}`, headers: {"content-type": contentType ?? "application/json", ...(authorization && {authorization})}, body: body && JSON.stringify(body), ca},
    			{what, remedy: "Check that the Job can reach the Kubernetes API."}
    		)
    		return interpret(response, what)
    	}
    }
    function connection() {
    	let {[JOB_ENV.apiUrl]: url, KUBERNETES_SERVICE_HOST: host = "", KUBERNETES_SERVICE_PORT: port} = process.env
    	if (url) return {url}
    	let authorization = `Bearer ${readFileSync(`${ACCOUNT}/token`, "utf8")}`
    	return {url: `https://${hostPort(host, Number(port))}`, ca: readFileSync(`${ACCOUNT}/ca.crt`, "utf8"), authorization}
    }
    function interpret({status, body}, what) {
    	let value = parseJson(body)
    	if (status < 300 && value) return value
    	if (status === 404 && value?.reason === "NotFound") return
    	let problem = `Kubernetes answered ${what} with ${status}: ${value?.message ?? body.slice(0, 200)}`
    	if (status === 403) throw new Forbidden(problem, `Apply all of the store's manifests, its Roles included.`)
    	if (status === 400 || status === 422) {
    		throw new Failure(problem, "Correct or delete that object, then run the Job again.")
    	}
    	throw new (status === 409 || status === 429 ? NotYet : Unavailable)(problem, "Run the Job again once that has passed.")
    }

    import {setTimeout as sleep} from "node:timers/promises"

    // log
    var secrets = new Set()
    function conceal(secret) {
    	if (secret.trim().length >= 8) secrets.add(secret.trim())
    	return secret
    }
    function oneSafeLine(text) {
    	let line = text
    	for (const secret of secrets) line = line.replaceAll(secret, "[secret]")
    	return line.replace(/\s*\n\s*/g, " ")
    }
    function log(kind, text) {
    	process.stdout.write(`${kind}: ${oneSafeLine(text)}
    `)
    }

    // wait
    var REMINDER_MS = 3e4
    var progressed = 0
    async function until(patience, action) {
    	let start = Date.now()
    	let logged = new Map()
    	for (let tries = 0; ; tries++) {
    		try {
    			if (tries > 0) await patience.check?.()
    			let value = await action()
    			if (patience.renewedByProgress) progressed = Date.now()
    			return value
    		} catch (error) {
    			if (!(error instanceof NotYet)) throw error
    			if (patience.renewedByProgress && !logged.has(error.problem)) progressed = Date.now()
    			let waited = Date.now() - start
    			if (Date.now() - Math.max(start, progressed) >= patience.seconds * 1e3) {
    				throw new Failure(`${error.problem} (waited ${Math.round(waited / 1e3)} s)`, error.remedy)
    			}
    			if (Date.now() - (logged.get(error.problem) ?? 0) >= REMINDER_MS) {
    				log("waiting", error.problem)
    				logged.set(error.problem, Date.now())
    			}
    			await sleep(Math.min(5e3, 150 + waited / 40))
    		}
    	}
    }
    async function mapLimited(items, limit, action) {
    	let values = []
    	let errors = []
    	let next = 0
    	let work = async () => {
    		while (next < items.length && errors.length === 0) {
    			let index = next++
    			await action(items[index]).then(
    				value => (values[index] = value),
    				error => errors.push(error)
    			)
    		}
    	}
    	await Promise.all(Array.from({length: limit}, work))
    	if (errors.length > 0) throw errors[0]
    	return values
    }

    // lease
    var DURATION_SECONDS = 20
    var RENEW_MS = 4e3
    var Lease = class {
    	constructor(kubernetes, name, holder) {
    		this.kubernetes = kubernetes
    		this.name = name
    		this.holder = holder
    		this.renewedAt = 0
    		this.queue = Promise.resolve()
    		this.observed = {version: "", at: 0}
    	}
    	async acquire(check) {
    		await until({seconds: Infinity, check}, () => this.inTurn(() => this.take()))
    		this.renewal = setInterval(() => void attempt(this.inTurn(() => this.write(this.holder))).catch(() => {}), RENEW_MS)
    	}
    	assertHeld() {
    		if (Date.now() - this.renewedAt > (DURATION_SECONDS * 1e3) / 2) {
    			throw new NotYet(`this run could not renew the Lease ${this.name}`, "Run the Job again.")
    		}
    	}
    	async release() {
    		if (!this.renewal) return
    		clearInterval(this.renewal)
    		this.renewal = void 0
    		await this.inTurn(() => this.write(void 0)).catch(() => {})
    		this.renewedAt = 0
    	}
    	inTurn(action) {
    		let done = this.queue.then(action)
    		this.queue = done.catch(() => {})
    		return done
    	}
    	async take() {
    		let lease2 = await this.kubernetes.get("Lease", this.name)
    		let {holderIdentity: holder, leaseDurationSeconds = DURATION_SECONDS} = lease2?.spec ?? {}
    		let version = lease2?.metadata.resourceVersion
    		if (version && holder && holder !== this.holder) {
    			if (version !== this.observed.version) this.observed = {version, at: Date.now()}
    			if (Date.now() - this.observed.at < leaseDurationSeconds * 1e3) {
    				throw new NotYet(`the run in pod ${holder} holds the Lease ${this.name}`, "Let it finish.")
    			}
    		}
    		let outcome = await attempt(this.put(this.holder, version))
    		if (outcome instanceof Failure) throw new NotYet(outcome.problem, outcome.remedy)
    	}
    	async write(holder) {
    		let lease2 = await this.kubernetes.get("Lease", this.name)
    		if (lease2 && lease2.spec?.holderIdentity !== this.holder) this.renewedAt = 0
    		else await this.put(holder, lease2?.metadata.resourceVersion)
    	}
    	async put(holderIdentity, resourceVersion) {
    		let now = new Date()
    		let renewTime = now.toISOString().replace("Z", "000Z")
    		await this.kubernetes.put("Lease", {metadata: {name: this.name, resourceVersion}, spec: {holderIdentity, leaseDurationSeconds: DURATION_SECONDS, renewTime}})
    		this.renewedAt = now.getTime()
    	}
    }

    import {gunzipSync, gzipSync} from "node:zlib"

    import {createHash} from "node:crypto"

    // spec/access
    var RIGHTS = ["read", "write", "owner"]
    var TOKEN_ENTRY = "admin-token"
    function qualifiedName({name, namespace}) {
    	return namespace === void 0 ? `${name}` : `${namespace}/${name}`
    }
    function uniteRights(...lists) {
    	return RIGHTS.filter(right => lists.some(list => list.includes(right)))
    }
    var isBucketId = text => /^[0-9a-f]{64}$/.test(text)

    // spec/published
    var SPEC_VERSION = 1
    var INDEX_KEY = "index.json"
    var PART_KEY = "entries.jsonl"
    var DamagedSpec = class extends Error {}
    var LISTS = ["members", "pools", "externalNodes", "buckets", "deletedBuckets", "keys", "adminTokens", "referenceGrants"]
    function hashOf(value) {
    	let text = typeof value === "string" ? value : JSON.stringify(value)
    	return createHash("sha256").update(text).digest("hex").slice(0, 12)
    }
    function decodeIndex(text) {
    	let index
    	try {
    		index = JSON.parse(text ?? "")
    	} catch {
    		throw new DamagedSpec(`its ${INDEX_KEY} is missing or is not JSON`)
    	}
    	if (typeof index?.version === "number" && index.version > SPEC_VERSION) {
    		throw new DamagedSpec(`it has format ${index.version}, from a newer cdk8s-garage; this one reads ${SPEC_VERSION}`)
    	}
    	if (index?.version !== SPEC_VERSION || !Number.isInteger(index.parts) || !index.workloads || !index.templates) {
    		throw new DamagedSpec(`its ${INDEX_KEY} lacks a version, a count of parts or its workloads`)
    	}
    	return index
    }
    function decodeSpec(index, parts) {
    	if (hashOf(parts.join("")) !== index.digest) throw new DamagedSpec("its parts do not match the digest in its index")
    	let [head, ...entries] = parts.flatMap(part => part.trimEnd().split("\n")).map(line => JSON.parse(line))
    	let lists = LISTS.map(list => [list, entries.flatMap(entry => entry[list] ?? [])])
    	return {...head.store, ...Object.fromEntries(lists)}
    }

    // spec/status
    var STATUS_KEY = "status.json"

    // ledger
    var LEDGER_VERSION = 1
    var PLAIN_KEY = "ledger.json"
    var PACKED_KEY = "ledger.json.gz"
    var CHECKSUM_KEY = "checksum"
    var MAX_PLAIN_BYTES = 2e5
    var Ledger = class _Ledger {
    	constructor(kubernetes, name, stored, saved) {
    		this.kubernetes = kubernetes
    		this.name = name
    		this.saved = saved
    		this.saving = Promise.resolve()
    		;({topology: this.topology, rpcSecretHash: this.rpcSecretHash, recovery: this.recovery, unsearched: this.unsearched} = stored)
    		this.members = new Map(Object.entries(stored.members))
    		this.buckets = new Map(Object.entries(stored.buckets))
    		this.keys = new Map(Object.entries(stored.keys))
    		this.tokens = new Map(Object.entries(stored.tokens))
    		this.tasks = new Map(Object.entries(stored.tasks))
    	}
    	static async load(kubernetes, store) {
    		let name = objectNames(store).ledger
    		let configMap = await kubernetes.get("ConfigMap", name)
    		let texts = configMap ? [configMap.data?.[PLAIN_KEY], unpack(configMap)] : []
    		let sound = texts.find(text => text && hashOf(text) === configMap?.data?.[CHECKSUM_KEY])
    		let stored = parseJson(sound ?? texts.find(Boolean) ?? "")
    		if ((stored?.version ?? 0) > LEDGER_VERSION) {
    			throw new Failure(`the ledger ${name} has format ${stored?.version}, from a newer release`, "Upgrade cdk8s-garage.")
    		}
    		if (sound) return new _Ledger(kubernetes, name, stored, sound)
    		let status = await kubernetes.get("ConfigMap", objectNames(store).status)
    		let last = parseJson(status?.data?.[STATUS_KEY] ?? "")
    		if (configMap || last?.layoutVersion) {
    			log("note", `the ledger ${name} is ${configMap ? "damaged" : "gone"}, and is rebuilt from what Garage holds`)
    		}
    		return new _Ledger(kubernetes, name, {version: LEDGER_VERSION, unsearched: configMap || status ? "lost" : "new", members: {}, buckets: bucketsIn(last), keys: {}, tokens: {}, tasks: last?.tasks ?? {}})
    	}
    	save() {
    		let done = this.saving.then(() => this.write())
    		this.saving = done.catch(() => {})
    		return done
    	}
    	async write() {
    		let stored = {
    			version: LEDGER_VERSION,
    			topology: this.topology,
    			rpcSecretHash: this.rpcSecretHash,
    			recovery: this.recovery,
    			unsearched: this.unsearched,
    			members: Object.fromEntries(this.members),
    			buckets: Object.fromEntries(this.buckets),
    			keys: Object.fromEntries(this.keys),
    			tokens: Object.fromEntries(this.tokens),
    			tasks: Object.fromEntries(this.tasks)
    		}
    		let text = JSON.stringify(stored)
    		if (text === this.saved) return
    		let data = {[CHECKSUM_KEY]: hashOf(text)}
    		let content = text.length > MAX_PLAIN_BYTES ? {data, binaryData: {[PACKED_KEY]: gzipSync(text).toString("base64")}} : {data: {...data, [PLAIN_KEY]: text}}
    		await this.kubernetes.apply("ConfigMap", {metadata: {name: this.name}, ...content})
    		this.saved = text
    	}
    }
    function bucketsIn(status) {
    	let listed = [...(status?.buckets ?? []), ...(status?.retainedBuckets ?? [])].filter(({id}) => id)
    	return Object.fromEntries(listed.map(({name, id, namespace}) => [name, {id, namespace, managed: []}]))
    }
    function unpack({binaryData}) {
    	try {
    		return gunzipSync(Buffer.from(binaryData?.[PACKED_KEY] ?? "", "base64")).toString()
    	} catch {
    		return
    	}
    }

    // spec/tenancy
    var Tenancy = class {
    	constructor(store, withdrawnToo = false) {
    		this.store = store
    		this.homes = new Map(store.buckets.map(({name, namespace}) => [name, namespace]))
    		this.grants = store.referenceGrants.filter(grant => (withdrawnToo || !grant.withdrawn) && this.isByOwner(grant))
    	}
    	isByOwner({bucket, namespace}) {
    		return namespace === (bucket === void 0 ? void 0 : this.homes.get(bucket))
    	}
    	grantsTo(namespace, bucket) {
    		let name = namespace ?? this.store.namespace ?? ""
    		return this.grants.filter(grant => grant.bucket === bucket && grant.namespaces.includes(name))
    	}
    	allowsBucket({namespace}) {
    		return namespace === void 0 || this.grantsTo(namespace).length > 0
    	}
    	allowsKey(key) {
    		let {namespace, grants} = key
    		return namespace === void 0 || this.grantsTo(namespace).length > 0 || grants.some(grant => this.allowsGrant(key, grant))
    	}
    	allowsGrant({namespace}, {bucket, rights}) {
    		let home = this.homes.get(bucket)
    		if (home !== void 0 && this.grantsTo(home).length === 0) return false
    		if (home === namespace) return true
    		let allowed = this.grantsTo(namespace, bucket).flatMap(({maxRights}) => maxRights ?? ["read"])
    		return rights.every(right => allowed.includes(right))
    	}
    	admitted() {
    		let {buckets, keys} = this.store
    		let narrowed = key => ({...key, grants: key.grants.filter(grant => this.allowsGrant(key, grant))})
    		return {...this.store, buckets: buckets.filter(bucket => this.allowsBucket(bucket)), keys: keys.filter(key => this.allowsKey(key)).map(narrowed)}
    	}
    }

    // live-spec
    async function readIndex(kubernetes, store) {
    	let text = (await kubernetes.get("ConfigMap", objectNames(store).specIndex))?.data?.[INDEX_KEY]
    	return decoding(store, () => decodeIndex(text))
    }
    async function readSpec(kubernetes, store, index) {
    	let parts = []
    	for (let n = 0; n < index.parts; n++) {
    		parts.push((await kubernetes.get("ConfigMap", specPartName(store, n)))?.data?.[PART_KEY] ?? "")
    	}
    	return new Tenancy({...decoding(store, () => decodeSpec(index, parts)), namespace: kubernetes.namespace}).admitted()
    }
    function decoding(store, decode2) {
    	try {
    		return decode2()
    	} catch (error) {
    		if (!(error instanceof DamagedSpec)) throw error
    		let problem = `the spec in ConfigMap ${objectNames(store).specIndex} cannot be read: ${error.message}`
    		throw new NotYet(problem, "Synthesize again and apply all of the output, unedited.")
    	}
    }

    import {isDeepStrictEqual} from "node:util"

    // admin
    var Refusal = class extends Failure {
    	constructor(code, problem, remedy) {
    		super(problem, remedy)
    		this.code = code
    	}
    }
    var Admin = class _Admin {
    	constructor(target, beforeWrite) {
    		this.target = target
    		this.beforeWrite = beforeWrite
    	}
    	within(timeoutMs) {
    		return new _Admin({...this.target, timeoutMs}, this.beforeWrite)
    	}
    	read(name, query, body) {
    		return this.call(body ? "POST" : "GET", name, query, body)
    	}
    	async find(name, query) {
    		try {
    			return await this.read(name, query)
    		} catch (error) {
    			if (error instanceof Refusal && error.code.startsWith("NoSuch")) return
    			throw error
    		}
    	}
    	async write(name, body, query) {
    		await this.beforeWrite()
    		return this.call("POST", name, query, body)
    	}
    	async call(method, name, query, body) {
    		let {url, token, tokenSource, ca, timeoutMs} = this.target
    		let what = `${name} on ${this.target.name}`
    		let remedy = `Check that ${this.target.name} is up, has its peers, and can be reached from the Job.`
    		let response = await send(
    			{
    				method,
    				url: `${url}/v2/${name}${query ? `?${new URLSearchParams(query)}` : ""}`,
    				headers: {authorization: `Bearer ${token}`, "content-type": "application/json"},
    				body: body === void 0 ? void 0 : JSON.stringify(body),
    				ca,
    				timeoutMs
    			},
    			{what, remedy}
    		)
    		let answer = parseJson(response.body)
    		if (response.status === 200 && answer !== void 0) return answer
    		if (query?.node && answer?.message?.includes("No nodes matching")) {
    			return {success: {}, error: {[query.node]: answer.message}}
    		}
    		let problem = `${what} answered ${response.status}: ${answer?.message ?? response.body.slice(0, 200)}`
    		if (response.status >= 500 || !answer?.code) throw new Unavailable(problem, remedy)
    		throw new Refusal(
    			answer.code,
    			problem,
    			response.status === 403
    				? `Garage refuses the admin token in Secret ${tokenSource}: put back the one that it was started with, or one with the scope for this call.`
    				: "Correct the declaration, or mend the object in Garage, then run the Job again."
    		)
    	}
    }

    // buckets
    var SETTINGS = ["maxBytes", "maxObjects", "website", "lifecycle", "cors"]
    var S3_SETTINGS = ["lifecycle", "cors"]
    var stated = bucket => SETTINGS.filter(name => bucket[name] !== void 0)
    var namesOf = bucket => [bucket.name, ...(bucket.aliases ?? [])]
    function locate({spec, ledger}, inventory, bucket) {
    	let {name, namespace, renamedFrom = ""} = bucket
    	let recorded = ledger.buckets.get(name)?.id
    	let named = [...namesOf(bucket), renamedFrom].flatMap(alias => inventory.buckets.get(alias) ?? [])
    	let id = bucket.id ?? inventory.buckets.get(name) ?? inventory.buckets.get(renamedFrom) ?? (inventory.aliases.has(recorded) ? recorded : void 0)
    	if (id && !inventory.aliases.has(id)) throw new Failure(`no bucket has the id ${id}`, `Correct 'bucketId'.`)
    	let taken = named.find(other => other !== id)
    	if (taken) {
    		let problem = `one of its names, or its 'renamedFrom', belongs to the bucket ${taken} (${inventory.aliases.get(taken)})`
    		throw new Failure(problem, "Choose another name, or take it off that bucket.")
    	}
    	let isTheirs = record => !!record && record.namespace === namespace && (record.id ?? id) === id
    	let mayAdopt = () => new Tenancy(spec).grantsTo(namespace).some(grant => grant.adoptableBuckets?.includes(name) && inventory.buckets.get(name) === id)
    	if (id && namespace && !isTheirs(ledger.buckets.get(name)) && !isTheirs(ledger.buckets.get(renamedFrom)) && !mayAdopt()) {
    		throw new Failure(`it exists already, and is not that of the namespace ${namespace}`, `Choose another name, or have the store's owner list it in 'adoptableBuckets'.`)
    	}
    	return id
    }
    function recordBuckets(run, inventory) {
    	let {buckets: records} = run.ledger
    	for (const bucket of run.spec.buckets) {
    		try {
    			let id = locate(run, inventory, bucket)
    			let earlier = [bucket.name, bucket.renamedFrom ?? ""].map(name => records.get(name)).find(record => record && (record.id ?? id) === id)
    			let complete = earlier?.applied === hashOf(bucket) && id && namesOf(bucket).every(name => inventory.buckets.has(name))
    			records.delete(bucket.renamedFrom ?? "")
    			records.set(bucket.name, {
    				id,
    				namespace: bucket.namespace,
    				managed: [...new Set([...(earlier?.managed ?? []), ...stated(bucket)])],
    				aliases: orNone([...new Set([...(earlier?.aliases ?? []), ...(bucket.aliases ?? [])])]),
    				applied: complete ? earlier.applied : void 0,
    				rulesApplied: earlier?.rulesApplied
    			})
    			run.refusedBuckets.delete(bucket.name)
    		} catch (error) {
    			if (!(error instanceof Failure)) throw error
    			run.refusedBuckets.set(bucket.name, error)
    		}
    	}
    }
    var orNone = (list = []) => (list.length > 0 ? list : void 0)
    async function ensureBucket(run, {admin}, bucket) {
    	if (run.refusedBuckets.has(bucket.name)) throw run.refusedBuckets.get(bucket.name)
    	let record = run.ledger.buckets.get(bucket.name)
    	if (record.applied && !run.thorough) return
    	let info = record.id ? await admin.read("GetBucketInfo", {id: record.id}) : await create(run, admin, bucket.name)
    	record.id = info.id
    	await setAliases(admin, bucket, record, info)
    	await setSettings(admin, bucket, record, info)
    	if (run.thorough && bucket.abortUploadsAfterSeconds && info.unfinishedUploads > 0) {
    		let {uploadsDeleted} = await admin.write("CleanupIncompleteUploads", {bucketId: info.id, olderThanSecs: bucket.abortUploadsAfterSeconds})
    		if (uploadsDeleted > 0) log("change", `bucket ${bucket.name}: aborted ${uploadsDeleted} unfinished upload(s)`)
    	}
    	record.managed = record.managed.filter(name => stated(bucket).includes(name) || S3_SETTINGS.includes(name))
    	record.aliases = orNone(bucket.aliases)
    	record.applied = hashOf(bucket)
    }
    async function create({ledger}, admin, name) {
    	let made = await attempt(admin.write("CreateBucket", {globalAlias: name}))
    	if (made instanceof Refusal) ledger.buckets.delete(name)
    	if (made instanceof Failure) throw made
    	log("change", `created the bucket ${name}`)
    	return made
    }
    async function setAliases(admin, bucket, record, {id, globalAliases}) {
    	let wanted = namesOf(bucket)
    	for (const globalAlias of wanted.filter(name => !globalAliases.includes(name))) {
    		await admin.write("AddBucketAlias", {bucketId: id, globalAlias})
    		log("change", `bucket ${bucket.name}: added the name ${globalAlias}`)
    	}
    	let ours = [bucket.renamedFrom, ...(record.aliases ?? [])]
    	for (const globalAlias of globalAliases.filter(name => ours.includes(name) && !wanted.includes(name))) {
    		await admin.write("RemoveBucketAlias", {bucketId: id, globalAlias})
    		log("change", `bucket ${bucket.name}: removed the name ${globalAlias}`)
    	}
    }
    async function setSettings(admin, bucket, {managed}, info) {
    	let quotas = {maxSize: managed.includes("maxBytes") ? (bucket.maxBytes ?? null) : info.quotas.maxSize, maxObjects: managed.includes("maxObjects") ? (bucket.maxObjects ?? null) : info.quotas.maxObjects}
    	let documents = site => [site?.indexDocument, site?.errorDocument ?? void 0]
    	let websiteDiffers = managed.includes("website") && !isDeepStrictEqual(documents(bucket.website), documents(info.websiteConfig))
    	let update = {...(!isDeepStrictEqual(quotas, info.quotas) && {quotas}), ...(websiteDiffers && {websiteAccess: {enabled: !!bucket.website, ...bucket.website}})}
    	if (Object.keys(update).length === 0) return
    	await admin.write("UpdateBucket", update, {id: info.id})
    	log("change", `bucket ${bucket.name}: set ${JSON.stringify(update)}`)
    }
    async function deleteBucket({ledger}, inventory, {name}) {
    	let id = ledger.buckets.get(name)?.id
    	if (id && inventory.aliases.has(id)) {
    		let outcome = await attempt(inventory.admin.write("DeleteBucket", void 0, {id}))
    		if (outcome instanceof Refusal && outcome.code === "BucketNotEmpty") {
    			throw new Failure("it is not deleted, since it holds objects", `Empty it, or remove deleteBucket('${name}') to keep it.`)
    		}
    		if (outcome instanceof Failure) throw outcome
    		log("change", `deleted the empty bucket ${name}`)
    	}
    	ledger.buckets.delete(name)
    }
    function grantedBucketId({ledger}, {declared, buckets, aliases}, bucket) {
    	let record = ledger.buckets.get(bucket)
    	let id = declared.has(bucket) ? record?.namespace === declared.get(bucket) && record?.id : (buckets.get(bucket) ?? bucket)
    	return id && aliases.has(id) ? id : void 0
    }

    // key-rights
    var describe = (key, {accessKeyId}) => `key ${qualifiedName(key)} (${accessKeyId})`
    async function setRights(run, inventory, key, record, info) {
    	let granted = new Map(key.grants.map(({bucket, rights}) => [grantedBucketId(run, inventory, bucket), rights]))
    	let holdings = new Map(info.buckets.map(({id, permissions}) => [id, permissions]))
    	let isDeclared = id => !!inventory.aliases.get(id)?.some(name => inventory.declared.has(name))
    	let exact = new Set([...record.granted, ...(key.namespace ? [...holdings.keys()].filter(isDeclared) : [])])
    	for (const bucketId of record.allBuckets ? inventory.aliases.keys() : [...exact].filter(id => inventory.aliases.has(id))) {
    		let rights = uniteRights(granted.get(bucketId) ?? [], key.allBuckets ?? [])
    		let held = holdings.get(bucketId) ?? {}
    		let ours = exact.has(bucketId) ? RIGHTS : (record.allBuckets ?? [])
    		let changes = [
    			["DenyBucketKey", "revoked", ours.filter(right => held[right] && !rights.includes(right))],
    			["AllowBucketKey", "granted", rights.filter(right => !held[right])]
    		]
    		for (const [call, verb, changed] of changes.filter(([, , list]) => list.length > 0)) {
    			let permissions = Object.fromEntries(changed.map(right => [right, true]))
    			await inventory.admin.write(call, {bucketId, accessKeyId: info.accessKeyId, permissions})
    			log("change", `${describe(key, info)}: ${verb} ${changed.join(", ")} on bucket ${inventory.aliases.get(bucketId)?.[0] ?? bucketId}`)
    		}
    	}
    }
    async function setLocalAliases(run, inventory, key, record, info) {
    	for (const localAlias of record.aliases ?? []) {
    		let grant = key.grants.find(candidate => candidate.localAlias === localAlias)
    		let wanted = grant && grantedBucketId(run, inventory, grant.bucket)
    		let held = inventory.localAliases.get(`${info.accessKeyId} ${localAlias}`)
    		if (held === wanted) continue
    		let alias = {accessKeyId: info.accessKeyId, localAlias}
    		if (held) await inventory.admin.write("RemoveBucketAlias", {bucketId: held, ...alias})
    		if (wanted) await inventory.admin.write("AddBucketAlias", {bucketId: wanted, ...alias})
    		log("change", `${describe(key, info)}: ${wanted ? "set" : "removed"} the local alias ${localAlias}`)
    	}
    }
    async function setProperties({admin}, key, info, {createBuckets, expiresAt}) {
    	let update = {...(!!createBuckets !== info.permissions.createBucket && {[createBuckets ? "allow" : "deny"]: {createBucket: true}}), ...expiryUpdate(info.expiration, expiresAt)}
    	if (Object.keys(update).length === 0) return
    	await admin.write("UpdateKey", update, {id: info.accessKeyId})
    	log("change", `${describe(key, info)}: set ${JSON.stringify(update)}`)
    }
    function expiryUpdate(held, wanted) {
    	if ((held ? Date.parse(held) : void 0) === (wanted ? Date.parse(wanted) : void 0)) return {}
    	return wanted ? {expiration: wanted} : {neverExpires: true}
    }

    // secrets
    var encode = text => Buffer.from(text).toString("base64")
    var decode = base64 => Buffer.from(base64, "base64").toString()
    async function readSecret(kubernetes, {name, key}, purpose) {
    	let secret = await kubernetes.get("Secret", name)
    	let where = `the Secret ${kubernetes.namespace}/${name}, for ${purpose},`
    	if (!secret) {
    		throw new NotYet(`${where} does not exist`, `Create it with the key '${key}', or correct the reference.`)
    	}
    	let value = secret.data?.[key]
    	if (!value) throw new NotYet(`${where} has no key '${key}'`, "Add that key, or correct the reference.")
    	return conceal(decode(value))
    }
    async function writeSecret({spec}, kubernetes, content, beforeWrite) {
    	let {name, entries, type, labels} = content
    	let data = Object.fromEntries(Object.entries(entries).map(([entry, value]) => [entry, encode(value)]))
    	let annotations = {...content.annotations, [ANNOTATION.madeBy]: `${spec.namespace}/${spec.name}`, [ANNOTATION.shape]: hashOf([type, labels, content.annotations]), [ANNOTATION.entries]: Object.keys(data).join()}
    	let live = await kubernetes.get("Secret", name)
    	let differing = (wanted = {}, held = {}) => Object.keys(wanted).filter(key => wanted[key] !== held[key])
    	let changed = differing(data, live?.data)
    	if ([...changed, ...differing(labels, live?.metadata.labels), ...differing(annotations, live?.metadata.annotations)].length === 0) {
    		return
    	}
    	let isOurs = live?.metadata.annotations?.[ANNOTATION.madeBy] === annotations[ANNOTATION.madeBy]
    	let written = isOurs ? (live?.metadata.annotations?.[ANNOTATION.entries] ?? "").split(",") : []
    	let taken = changed.find(entry => live?.data?.[entry] && !written.includes(entry))
    	if (taken) {
    		throw new Failure(`the Secret ${name} already has an entry ${taken} that this store did not write`, `Choose another 'secretName', or remove that entry.`)
    	}
    	await beforeWrite?.()
    	await kubernetes.apply("Secret", {metadata: {name, labels, annotations}, type, data})
    	log("change", `wrote the Secret ${kubernetes.namespace}/${name}`)
    }

    // admin-tokens
    async function ensureToken(run, {admin}, spec) {
    	let {kubernetes, ledger} = run
    	let name = ledger.tokens.get(spec.name)?.name ?? garagePrefix(run.spec) + spec.name
    	ledger.tokens.set(spec.name, {name})
    	await ledger.save()
    	let token = conceal(decode((await kubernetes.get("Secret", spec.secretName))?.data?.[TOKEN_ENTRY] ?? ""))
    	let [kept] = await deleteTokens(admin, name, ({id}) => token.startsWith(`${id}.`))
    	if (kept) {
    		let update = {...(String([...kept.scope].sort()) !== String(spec.scopes) && {scope: spec.scopes}), ...expiryUpdate(kept.expiration, spec.expiresAt)}
    		if (Object.keys(update).length > 0) {
    			await admin.write("UpdateAdminToken", update, {id: kept.id})
    			log("change", `admin token ${spec.name}: set ${JSON.stringify(update)}`)
    		}
    	} else {
    		token = conceal((await admin.write("CreateAdminToken", {name, scope: spec.scopes, expiration: spec.expiresAt})).secretToken)
    		log("change", `created the admin token ${spec.name}`)
    	}
    	await writeSecret(run, kubernetes, {name: spec.secretName, entries: {[TOKEN_ENTRY]: token, "admin-endpoint": adminEndpoint(run.spec)}})
    }
    async function rediscoverTokens({spec, ledger}, {admin}) {
    	let prefix = garagePrefix(spec)
    	let tokens = spec.shape === "handle" ? [] : await admin.read("ListAdminTokens")
    	for (const {name} of tokens.filter(token => token.name.startsWith(prefix))) {
    		ledger.tokens.set(name.slice(prefix.length), {name})
    	}
    }
    async function deleteToken({ledger}, {admin}, {name}) {
    	await deleteTokens(admin, ledger.tokens.get(name).name, () => false)
    	ledger.tokens.delete(name)
    }
    async function deleteTokens(admin, name, keep) {
    	let named = (await admin.read("ListAdminTokens")).filter(token => token.name === name)
    	for (const {id} of named.filter(token => !keep(token))) {
    		await admin.write("DeleteAdminToken", void 0, {id})
    		log("change", `revoked the admin token ${name} (${id})`)
    	}
    	return named.filter(keep)
    }

    // rules-xml
    var ENTITIES = {amp: "&", lt: "<", gt: ">", quot: '"', apos: "'"}
    var escape = text => text.replace(/[&<>"']/g, character => `&#${character.charCodeAt(0)};`)
    var unescape = text => text.replace(/&(#?)(\w+);/g, (_, numeric, name) => (numeric ? String.fromCodePoint(Number(name.replace(/^x/, "0x"))) : ENTITIES[name]))
    var leaf = (name, value) => (value === void 0 ? "" : `<${name}>${escape(String(value))}</${name}>`)
    var parent = (name, ...children) => (children.join("") ? `<${name}>${children.join("")}</${name}>` : "")
    function lifecycleXml(rules) {
    	let element = rule => {
    		let conditions = [leaf("Prefix", rule.prefix), leaf("ObjectSizeGreaterThan", rule.largerThanBytes), leaf("ObjectSizeLessThan", rule.smallerThanBytes)].filter(Boolean)
    		return parent(
    			"Rule",
    			leaf("ID", rule.id),
    			leaf("Status", rule.disabled ? "Disabled" : "Enabled"),
    			parent("Filter", conditions.length > 1 ? parent("And", ...conditions) : conditions.join("")),
    			parent("Expiration", leaf("Days", rule.expireAfterDays), leaf("Date", rule.expireOn)),
    			parent("AbortIncompleteMultipartUpload", leaf("DaysAfterInitiation", rule.abortUploadsAfterDays))
    		)
    	}
    	return parent("LifecycleConfiguration", ...rules.map(element))
    }
    function corsXml(rules) {
    	let each = (name, values = []) => values.map(value => leaf(name, value)).join("")
    	let element = rule =>
    		parent(
    			"CORSRule",
    			leaf("MaxAgeSeconds", rule.maxAgeSeconds),
    			each("AllowedOrigin", rule.allowedOrigins),
    			each("AllowedMethod", rule.allowedMethods),
    			each("AllowedHeader", rule.allowedHeaders),
    			each("ExposeHeader", rule.exposedHeaders)
    		)
    	return parent("CORSConfiguration", ...rules.map(element))
    }
    function meaningOf(xml) {
    	let leaves = rule => [...rule.matchAll(/<(\w+)>([^<]+)<\/\1>/g)].map(([, name, text]) => `${name}=${unescape(text)}`)
    	return JSON.stringify(
    		xml
    			.split(/<(?:CORS)?Rule>/)
    			.slice(1)
    			.map(rule => leaves(rule).sort())
    	)
    }

    // s3
    import {createHash as createHash2, createHmac} from "node:crypto"
    var sha256 = text => createHash2("sha256").update(text).digest("hex")
    var hmac = (key, text) => createHmac("sha256", key).update(text).digest()
    function s3Request({url, region, ca}, credentials, request) {
    	let {method, path, body = ""} = request
    	let {host, pathname, search} = new URL(url + path)
    	let time = new Date().toISOString().replace(/[-:]|\.\d+/g, "")
    	let signed = {host, "x-amz-content-sha256": sha256(body), "x-amz-date": time}
    	let names = Object.keys(signed).join(";")
    	let lines = Object.entries(signed)
    		.map(
    			([name, value]) => `${name}:${value}
    `
    		)
    		.join("")
    	let canonical = [method, pathname, search && `${search.slice(1)}=`, lines, names, sha256(body)].join("\n")
    	let scope = [time.slice(0, 8), region, "s3", "aws4_request"]
    	let key = scope.reduce(hmac, `AWS4${credentials.secretAccessKey}`)
    	let signature = hmac(key, ["AWS4-HMAC-SHA256", time, scope.join("/"), sha256(canonical)].join("\n")).toString("hex")
    	let authorization = `AWS4-HMAC-SHA256 Credential=${[credentials.accessKeyId, ...scope].join("/")}, SignedHeaders=${names}, Signature=${signature}`
    	let peer = {what: `the S3 API at ${url}`, remedy: "Check that a member is ready and that the Job can reach it."}
    	return send({method, url: url + path, headers: {...signed, authorization}, body, ca, timeoutMs: 5e3}, peer)
    }
    function s3Error({status, body}) {
    	return `${status} ${/<Message>(.*?)<\/Message>/s.exec(body)?.[1] ?? body.slice(0, 200)}`
    }

    // bucket-rules
    var JOB_KEY = "(provisioner)"
    var managedSettings = ({ledger}, bucket) => S3_SETTINGS.filter(setting => bucket[setting] || ledger.buckets.get(bucket.name)?.managed.includes(setting))
    function bucketsWithRules(run) {
    	return run.spec.buckets.filter(bucket => managedSettings(run, bucket).length > 0 && !run.refusedBuckets.has(bucket.name))
    }
    function jobKey(run) {
    	let grants = bucketsWithRules(run).map(({name}) => ({bucket: name, rights: [...RIGHTS]}))
    	return grants.length > 0 ? [{name: JOB_KEY, grants}] : []
    }
    async function ensureBucketRules(run, inventory, bucket) {
    	let record = run.ledger.buckets.get(bucket.name)
    	let accessKeyId = run.ledger.keys.get(JOB_KEY)?.generations[1]?.id
    	if (!record || !accessKeyId || !grantedBucketId(run, inventory, bucket.name)) return
    	let documents = {lifecycle: lifecycleXml(bucket.lifecycle ?? []), cors: corsXml(bucket.cors ?? [])}
    	let hash = hashOf([documents, managedSettings(run, bucket)])
    	if (record.rulesApplied === hash && !run.thorough) return
    	let {secretAccessKey = ""} = await inventory.admin.read("GetKeyInfo", {id: accessKeyId, showSecretKey: "true"})
    	for (const setting of managedSettings(run, bucket)) {
    		await setDocument(run, inventory, {accessKeyId, secretAccessKey: conceal(secretAccessKey)}, `/${bucket.name}?${setting}`, documents[setting])
    		if (!bucket[setting]) record.managed = record.managed.filter(name => name !== setting)
    	}
    	record.rulesApplied = hashOf([documents, managedSettings(run, bucket)])
    }
    async function setDocument(run, {s3}, credentials, path, xml) {
    	let call = async (method, body) => {
    		if (method !== "GET") await run.beforeWrite()
    		let answer = await s3Request(s3, credentials, {method, path, body})
    		if (answer.status < 300) return answer.body
    		if (answer.status === 404 && !answer.body.includes("NoSuchBucket<")) return ""
    		throw new (answer.status === 400 ? Failure : NotYet)(`S3 answered ${method} ${path} with ${s3Error(answer)}`, "Correct the rules, or see the logs of the members.")
    	}
    	let matches = async () => meaningOf(await call("GET")) === meaningOf(xml)
    	if (await matches()) return
    	await call(xml ? "PUT" : "DELETE", xml)
    	log("change", `${xml ? "set" : "cleared"} ${path}`)
    	if (await matches()) return
    	await call("DELETE")
    	throw new NotYet(`Garage did not keep ${path} as it was written, so the rules were cleared`, "Simplify them.")
    }

    // diagnose
    var PASSING = ["PodInitializing", "ContainerCreating"]
    async function diagnose(kubernetes, {name, pod, claims}, seen) {
    	if (!pod || !seen) {
    		let remedy = `Apply all of the manifests; if they are, the events of its workload say why (Pod Security, a quota, or a pool's Node that is gone).`
    		return new NotYet(`member ${name} has no pod`, remedy)
    	}
    	if (!pod.spec?.nodeName) return (await unscheduled(kubernetes, name, pod, claims)) ?? seen
    	let {initContainerStatuses = [], containerStatuses = []} = pod.status ?? {}
    	for (const {state, lastState} of [...initContainerStatuses, ...containerStatuses]) {
    		let reason = state?.waiting?.reason
    		if (!reason || PASSING.includes(reason)) continue
    		let lastWords = lastState?.terminated?.message?.trim().slice(-400) ?? lastState?.terminated?.reason
    		let detail = (reason === "CrashLoopBackOff" && lastWords) || state?.waiting?.message
    		let remedy = /Image/.test(reason) ? `Correct 'image' or 'imagePullSecrets'.` : `See kubectl describe pod ${pod.metadata.name}.`
    		return new NotYet(`member ${name} cannot start: ${reason}: ${detail}`, remedy)
    	}
    	return seen
    }
    async function unscheduled(kubernetes, name, pod, claims) {
    	let verdict = pod.status?.conditions?.find(({type, status}) => type === "PodScheduled" && status === "False")
    	if (!verdict || /unbound|bind|persistent ?volume/i.test(verdict.message ?? "")) {
    		for (const claim of claims) {
    			let found = await kubernetes.get("PersistentVolumeClaim", claim)
    			if (found?.status?.phase !== "Pending") continue
    			return new NotYet(`the claim ${claim} of member ${name} is not bound (class ${found.spec.storageClassName || "none"})`, `Provide that StorageClass or a matching volume; see kubectl describe pvc ${claim}.`)
    		}
    	}
    	let remedy = `Add a Node that fits, or change the member's zone, resources or scheduling.`
    	return verdict && new NotYet(`member ${name} cannot be scheduled: ${verdict.message?.replace(/\.$/, "")}`, remedy)
    }

    // spec/retirement
    function leavingOf({draining, removed}, name) {
    	let isListed = names => names.includes(name) || names.includes(name.split("@")[0])
    	if (isListed(removed)) return "remove"
    	return isListed(draining) ? "drain" : void 0
    }
    var isLost = ({lostNodes}, id) => lostNodes.some(lost => lost.id === id)
    function nodesOfPool(pool, names) {
    	return [...names].flatMap(name => (name.startsWith(`${pool.name}@`) ? name.slice(pool.name.length + 1) : []))
    }
    function removedWorkloads({removed, pools}) {
    	return removed.filter(name => !name.includes("@") && !pools.some(pool => pool.name === name))
    }

    // slots
    async function findSlots(run) {
    	let {spec, ledger} = run
    	let removed = removedWorkloads(spec)
    		.filter(name => !ledger.members.get(name)?.external)
    		.map(name => ({name, tags: [], volumes: [], gateway: ledger.members.get(name)?.gateway}))
    	let members = await mapLimited([...spec.members, ...removed], 8, member => memberSlot(run, member))
    	return members.concat(...(await mapLimited(spec.pools, 4, pool => poolSlots(run, pool)))).map(slot => {
    		let [leaving, record] = [leavingOf(spec, slot.name), ledger.members.get(slot.name)]
    		let holdsNothing = record ? record.drained || isLost(spec, record.id) : (slot.pod?.status?.phase ?? "Pending") === "Pending"
    		return {...slot, leaving, spent: !!leaving && holdsNothing}
    	})
    }
    async function memberSlot({kubernetes}, member) {
    	return {
    		name: member.name,
    		holder: member,
    		workload: workloadName(member),
    		zone: member.zone,
    		pinnedId: member.nodeId,
    		address: member.rpc?.address,
    		claims: claimsOf(member),
    		pod: await kubernetes.get("Pod", podName(member))
    	}
    }
    async function poolSlots({kubernetes, spec, ledger}, pool) {
    	let pods = await kubernetes.list("Pod", `${LABEL.store}=${spec.name},${LABEL.workload}=${pool.name}`)
    	let nodeOf = ({spec: pod}) => pod?.nodeName ?? pod?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms[0].matchFields?.[0].values[0] ?? ""
    	let enrolled = nodesOfPool(
    		pool,
    		[...ledger.members].flatMap(([name, {id}]) => (isLost(spec, id) ? [] : name))
    	)
    	let nodes = [...new Set([...(pool.hosts?.map(({name}) => name) ?? pods.map(nodeOf)), ...enrolled])].sort()
    	return nodes.map(node => {
    		let pod = pods.find(candidate => nodeOf(candidate) === node)
    		return {
    			name: poolMemberName(pool, node),
    			holder: pool,
    			workload: pool.name,
    			zone: pool.hosts?.find(({name}) => name === node)?.zone ?? pool.zone,
    			address: pool.address?.replaceAll("{nodeName}", node) ?? hostPort(pod?.status?.hostIP ?? "", pool.hostPort),
    			claims: [],
    			pod
    		}
    	})
    }
    async function zoneOf({kubernetes}, {name, zone, holder, pod}) {
    	let [label, nodeName] = [holder.zoneFromNodeLabel, pod?.spec?.nodeName]
    	if (!label || !nodeName) return zone
    	let value = (await kubernetes.get("Node", nodeName))?.metadata.labels?.[label]
    	if (!value) {
    		throw new NotYet(`the Node ${nodeName} of member ${name} has no label ${label}`, "Label it with its zone.")
    	}
    	return value
    }

    // members
    var PROBE_TIMEOUT_MS = 3e3
    function isUp(member) {
    	return !member.absence
    }
    async function observeMembers(run) {
    	return mapLimited(
    		(await findSlots(run)).filter(({spent}) => !spent),
    		8,
    		slot => observe(run, slot)
    	)
    }
    function requireUp(members) {
    	let absences = members.flatMap(({absence}) => absence ?? [])
    	if (absences.length > 0) throw absences.find(absence => !(absence instanceof NotYet)) ?? absences[0]
    	return members
    }
    async function adminOfStore(run) {
    	return (await adminsOfStore(run, 1))[0]
    }
    async function adminsOfStore(run, most) {
    	if (run.upstream) return [run.upstream]
    	let admins = []
    	let absent = []
    	let enrolled = (await findSlots(run)).filter(({name}) => run.ledger.members.has(name) && !run.ledger.members.get(name)?.roleless)
    	let isServing = ({pod}) => pod?.metadata.labels?.[LABEL.serving] === "true"
    	for (const slot of enrolled.some(isServing) ? enrolled.filter(isServing) : enrolled) {
    		let member = await observe(run, slot)
    		if (isUp(member) && member.id === run.ledger.members.get(member.name)?.id) admins.push(member.admin)
    		else absent.push(member)
    		if (admins.length === most) break
    	}
    	if (admins.length > 0) return admins
    	requireUp(absent)
    	let [other] = run.sites.values()
    	if (other) return [other]
    	throw new Failure("no member has its role in the layout", "Mend the failure before this one.")
    }
    async function observe(run, slot) {
    	let reached = slot.pod && (await attempt(reach(run, slot)))
    	return reached && !(reached instanceof Failure) ? reached : {...slot, absence: await diagnose(run.kubernetes, slot, reached)}
    }
    async function reach(run, slot) {
    	let {ports} = run.spec.server
    	let {metadata, status} = slot.pod
    	let name = `member ${slot.name}`
    	if (!status?.podIP || metadata.deletionTimestamp) {
    		let paths = slot.holder.volumes.some(({hostPath}) => hostPath) ? ", and check its host paths and their marker files" : ""
    		let state = metadata.deletionTimestamp ? "is stopping" : "has not started"
    		throw new NotYet(`${name} ${state}`, `See kubectl describe pod ${metadata.name}${paths}.`)
    	}
    	let url = `http://${hostPort(status.podIP, ports.admin)}`
    	let admin = new Admin({name, url, token: run.adminToken, tokenSource: run.spec.adminToken.name}, run.beforeWrite)
    	let [id] = Object.keys((await admin.within(PROBE_TIMEOUT_MS).read("GetNodeInfo", {node: "self"})).success)
    	if (!id) throw new NotYet(`${name} does not tell its id`, `See kubectl logs ${metadata.name}.`)
    	let address = slot.address ?? hostPort(await clusterIp(run, slot.name), ports.rpc)
    	return {...slot, id, admin, address, zone: await zoneOf(run, slot)}
    }
    async function clusterIp({kubernetes}, name) {
    	let service = await kubernetes.get("Service", name)
    	if (!service) throw new NotYet(`the Service ${name} does not exist`, "Apply all of the manifests.")
    	return service.spec.clusterIP
    }

    // inventory
    async function takeInventory(run, admin) {
    	let [buckets, keys, s3] = await Promise.all([admin.read("ListBuckets"), admin.read("ListKeys"), s3Target(run)])
    	return {
    		admin,
    		s3,
    		buckets: new Map(buckets.flatMap(({id, globalAliases}) => globalAliases.map(alias => [alias, id]))),
    		aliases: new Map(buckets.map(({id, globalAliases}) => [id, globalAliases])),
    		localAliases: new Map(buckets.flatMap(({id, localAliases: localAliases2}) => localAliases2.map(({accessKeyId, alias}) => [`${accessKeyId} ${alias}`, id]))),
    		declared: new Map(run.spec.buckets.map(({name, namespace}) => [name, namespace])),
    		retiredKeys: new Set(keys.flatMap(({id, expiration}) => (Date.parse(expiration ?? "") === 0 ? id : []))),
    		keys: new Map(keys.map(({id, name}) => [id, name]))
    	}
    }
    async function s3Target(run) {
    	let {upstream, region, server} = run.spec
    	if (upstream?.s3Endpoint) return {url: upstream.s3Endpoint, region, ca: run.upstream?.target.ca}
    	return {url: `http://${hostPort(await clusterIp(run, clientService(run.spec)), server.ports.s3)}`, region}
    }

    import {randomBytes} from "node:crypto"

    // spec/secret-template
    var PLACEHOLDER = /(\\?)\{([A-Za-z]+)(:\w+)?\}/g
    var AWS_ENTRIES = {AWS_ACCESS_KEY_ID: "{accessKeyId}", AWS_SECRET_ACCESS_KEY: "{secretAccessKey}", AWS_ENDPOINT_URL_S3: "{endpoint}", AWS_REGION: "{region}", S3_ENDPOINT: "{endpoint}", S3_REGION: "{region}"}
    var generationEntry = generation => `GARAGE_KEY_GENERATION_${generation}`
    function templatesOf({secret, grants, generation = 1}) {
    	let usual = {...AWS_ENTRIES, ...(grants.length === 1 && {S3_BUCKET: "{bucket}"})}
    	let marks = [generation - 1, generation].filter(n => n > 1).map(n => [generationEntry(n), String(n)])
    	return {...(secret?.format ?? usual), ...secret?.entries, ...Object.fromEntries(marks)}
    }
    function render(template, values) {
    	return template.replace(PLACEHOLDER, (text, escaped, name, json) => {
    		if (escaped) return text.slice(1)
    		return json ? JSON.stringify(values[name]) : values[name]
    	})
    }

    // key-secret
    async function inNamespaceOf(run, {namespace}, action) {
    	try {
    		return await action(namespace ? new Kubernetes(namespace, run.beforeWrite) : run.kubernetes)
    	} catch (error) {
    		if (!(namespace && error instanceof Forbidden)) throw error
    		throw new Pending(`the namespace ${namespace} has no Role for its Secret yet`, `The scheduled run writes it once that namespace's chart is applied.`)
    	}
    }
    function readImport(run, key) {
    	let {name, idKey, secretKey} = key.importFrom
    	return inNamespaceOf(run, key, async kubernetes => ({
    		accessKeyId: (await readSecret(kubernetes, {name, key: idKey}, "its import")).trim(),
    		secretAccessKey: (await readSecret(kubernetes, {name, key: secretKey}, "its import")).trim()
    	}))
    }
    async function ensureKeySecret(run, inventory, key, info) {
    	let {secretName: name, secret = {}, grants, expiresAt} = key
    	if (!name) return
    	let credentials = {accessKeyId: info.accessKeyId, secretAccessKey: conceal(info.secretAccessKey ?? "")}
    	let endpoint = secret.endpoint ?? s3Endpoint(run.spec)
    	let [scheme, host] = endpoint.split("://")
    	let {bucket = "", localAlias} = grants[0] ?? {}
    	let values = {...credentials, endpoint, scheme, host, insecure: String(scheme === "http"), region: run.spec.region, bucket: localAlias ?? (isBucketId(bucket) ? (inventory.aliases.get(bucket)?.[0] ?? "") : bucket)}
    	let entries = Object.entries(templatesOf(key)).map(([entry, template]) => [entry, render(template, values)])
    	let proveKey = async () => {
    		if (expiresAt && Date.parse(expiresAt) <= Date.now()) return
    		let answer = await s3Request(inventory.s3, credentials, {method: "GET", path: "/"})
    		if (answer.status !== 200) {
    			throw new NotYet(`S3 does not accept it yet: ${s3Error(answer)}`, `Check the store's region, and the logs of its members.`)
    		}
    	}
    	await inNamespaceOf(run, key, kubernetes => writeSecret(run, kubernetes, {...secret, name, entries: Object.fromEntries(entries)}, proveKey))
    }

    // keys
    var newKeyId = () => `GK${randomBytes(12).toString("hex")}`
    var unite = (...lists) => [...new Set(lists.flatMap(list => list ?? []))]
    var IMPORTED = " imported"
    var NEVER = new Date(0).toISOString()
    var garageName = (run, key) => `${garagePrefix(run.spec)}${qualifiedName(key)}#`
    var bucketIds = (run, inventory, key) => key.grants.flatMap(({bucket}) => grantedBucketId(run, inventory, bucket) ?? [])
    var localAliases = key => key.grants.flatMap(({localAlias}) => localAlias ?? [])
    function statedOf(key) {
    	let stated2 = ["expiresAt", "createBuckets"].filter(setting => key.importFrom && key[setting])
    	return stated2.length > 0 ? stated2 : void 0
    }
    function fingerprint(run, inventory, key) {
    	let buckets = key.allBuckets ? [...inventory.aliases.keys()] : bucketIds(run, inventory, key)
    	return hashOf([key, buckets, s3Endpoint(run.spec), run.spec.region])
    }
    function rediscoverKeys({spec, ledger}, inventory) {
    	let prefix = garagePrefix(spec)
    	for (const [id, fullName] of [...inventory.keys].filter(([key, name]) => name.startsWith(prefix) && !inventory.retiredKeys.has(key))) {
    		let [name, generation] = fullName.slice(prefix.length).split("#")
    		let record = ledger.keys.get(name) ?? {generations: {}, granted: []}
    		record.generations[parseInt(generation)] ??= {id, imported: generation?.endsWith(IMPORTED) || void 0}
    		ledger.keys.set(name, record)
    	}
    }
    function recordKeys(run, inventory, keys) {
    	for (const key of keys) {
    		let record = run.ledger.keys.get(qualifiedName(key)) ?? {generations: {}, granted: []}
    		if (!key.importFrom) record.generations[key.generation ?? 1] ??= {id: newKeyId()}
    		record.granted = unite(record.granted, bucketIds(run, inventory, key))
    		if (key.allBuckets) record.allBuckets = uniteRights(record.allBuckets ?? [], key.allBuckets)
    		if (statedOf(key)) record.stated = unite(record.stated, statedOf(key))
    		if (localAliases(key).length > 0) record.aliases = unite(record.aliases, localAliases(key))
    		let exists = inventory.keys.has(record.generations[key.generation ?? 1]?.id)
    		if (record.applied !== fingerprint(run, inventory, key) || !exists) delete record.applied
    		run.ledger.keys.set(qualifiedName(key), record)
    	}
    }
    async function ensureKey(run, inventory, key) {
    	let record = run.ledger.keys.get(qualifiedName(key))
    	if (record.applied && !run.thorough) return
    	let current = key.generation ?? 1
    	let known = new Map()
    	let windDown = async isDue => {
    		for (const [n, generation2] of Object.entries(record.generations).filter(([other, entry]) => Number(other) !== current && isDue(entry))) {
    			let info2 = known.get(generation2.id)
    			if (info2 && Number(n) > (key.retiredGeneration ?? 0)) await startGrace(inventory, key, record, generation2, info2)
    			else await retire(run, inventory, qualifiedName(key), record, Number(n))
    		}
    	}
    	for (const {id} of Object.values(record.generations).filter(generation2 => inventory.keys.has(generation2.id))) {
    		known.set(id, await inventory.admin.read("GetKeyInfo", {id, showSecretKey: "true"}))
    		await align(run, inventory, key, record, known.get(id))
    	}
    	await windDown(({replacedAt}) => !!replacedAt)
    	let info = await (key.importFrom ? importKey(run, inventory, key, record) : makeKey(run, inventory, key, record, known))
    	if (!known.has(info.accessKeyId)) await align(run, inventory, key, record, info)
    	let generation = record.generations[current]
    	await setProperties(inventory, key, info, wantedProperties(key, record, generation, info))
    	generation.replacedAt = generation.endsAt = void 0
    	record.granted = bucketIds(run, inventory, key)
    	record.allBuckets = key.allBuckets
    	record.aliases = localAliases(key).length > 0 ? localAliases(key) : void 0
    	record.stated = statedOf(key)
    	let missing = key.grants.find(({bucket}) => !grantedBucketId(run, inventory, bucket))
    	if (missing) {
    		throw new Failure(`its bucket ${missing.bucket} is not to be had`, `Create that bucket, or mend its failure.`)
    	}
    	await ensureKeySecret(run, inventory, key, info)
    	await windDown(({replacedAt}) => !replacedAt)
    	record.applied = fingerprint(run, inventory, key)
    }
    function wantedProperties(key, {stated: stated2 = []}, {imported, endsAt}, info) {
    	let isOurs = setting => !imported || stated2.includes(setting)
    	let endedByUs = endsAt || Date.parse(info.expiration ?? "") === 0
    	return {createBuckets: isOurs("createBuckets") ? key.createBuckets : info.permissions.createBucket, expiresAt: isOurs("expiresAt") || endedByUs ? key.expiresAt : (info.expiration ?? void 0)}
    }
    async function startGrace(inventory, key, record, generation, info) {
    	let wanted = wantedProperties(key, record, generation, info)
    	generation.replacedAt ??= Date.now()
    	let graceEnd = key.graceSeconds === void 0 ? void 0 : new Date(generation.replacedAt + key.graceSeconds * 1e3).toISOString()
    	generation.endsAt = info.expired ? info.expiration : graceEnd
    	await setProperties(inventory, key, info, {...wanted, expiresAt: [generation.endsAt, wanted.expiresAt].sort()[0]})
    }
    async function align(run, inventory, key, record, info) {
    	await setRights(run, inventory, key, record, info)
    	await setLocalAliases(run, inventory, key, record, info)
    }
    async function makeKey(run, inventory, key, record, known) {
    	let generation = record.generations[key.generation ?? 1]
    	let info = known.get(generation.id) ?? (await create2(run, inventory, key, generation.id, randomBytes(32).toString("hex")))
    	if (info) return info
    	let spent = generation.id
    	generation.id = newKeyId()
    	throw new NotYet(`its id ${spent} was deleted from Garage and is spent, so it gets a new one`, "Run the Job again.")
    }
    async function importKey(run, inventory, key, record) {
    	let {accessKeyId: id, secretAccessKey} = await readImport(run, key)
    	let n = key.generation ?? 1
    	let source = `the Secret ${key.importFrom?.name}`
    	let recorded = record.generations[n]?.id
    	if (recorded && recorded !== id) {
    		throw new Failure(`${source} now holds the id ${id}, not ${recorded}`, `Raise 'generation' to change keys.`)
    	}
    	if (Object.entries(record.generations).some(([other, entry]) => entry.id === id && Number(other) !== n)) {
    		throw new NotYet(`${source} still holds the key of another generation`, "Put the new key there.")
    	}
    	let holder = [...run.ledger.keys.values()].some(other => other !== record && Object.values(other.generations).some(entry => entry.id === id))
    	let foreign = key.namespace && !recorded && inventory.keys.has(id) && !inventory.keys.get(id)?.includes(garageName(run, key))
    	if (holder || foreign) {
    		throw new Failure(`${source} holds the id ${id}, which is that of another key`, "Import a key of its own.")
    	}
    	let info = inventory.keys.has(id) ? await inventory.admin.read("GetKeyInfo", {id, showSecretKey: "true"}) : await create2(run, inventory, key, id, secretAccessKey)
    	if (info?.secretAccessKey !== secretAccessKey) {
    		throw new Failure(`Garage ${info ? "has another secret for" : "has deleted"} the id ${id} in ${source}`, `An id cannot be used twice: put a new key there, and raise 'generation'.`)
    	}
    	record.generations[n] = {...record.generations[n], id, imported: true}
    	await run.ledger.save()
    	return info
    }
    async function create2(run, {admin}, key, id, secretAccessKey) {
    	let name = `${garageName(run, key)}${key.generation ?? 1}${key.importFrom ? IMPORTED : ""}`
    	let made = await attempt(admin.write("ImportKey", {accessKeyId: id, secretAccessKey: conceal(secretAccessKey), name}))
    	if (made instanceof Refusal && made.code === "KeyAlreadyExists") {
    		return admin.find("GetKeyInfo", {id, showSecretKey: "true"})
    	}
    	if (made instanceof Failure) throw made
    	log("change", `created the key ${qualifiedName(key)} (${id})`)
    	return {...made, secretAccessKey}
    }
    async function retire(run, inventory, name, record, n) {
    	let {id, imported} = record.generations[n]
    	if (inventory.keys.has(id) && imported) {
    		let [nothing, info] = [{name, grants: []}, await inventory.admin.read("GetKeyInfo", {id})]
    		await align(run, inventory, nothing, record, info)
    		await setProperties(inventory, nothing, info, {expiresAt: NEVER})
    	} else if (inventory.keys.has(id)) {
    		await inventory.admin.write("DeleteKey", void 0, {id})
    		log("change", `deleted the key ${name} (${id})`)
    	}
    	delete record.generations[n]
    }
    async function dropKey(run, inventory, {name}) {
    	let record = run.ledger.keys.get(name)
    	for (const n of Object.keys(record.generations)) await retire(run, inventory, name, record, Number(n))
    	run.ledger.keys.delete(name)
    }

    // provision
    var CALLS_IN_FLIGHT = 4
    var MOST_MEMBERS = 3
    var ENTRIES_FOR_A_MEMBER = 20
    var STALLS_UNTIL_ONE_MEMBER = 3
    var PENDING_AFTER_MS = 5e3
    async function provisionAccess(run) {
    	let {spec, ledger} = run
    	let dropped = (records, declared) => {
    		let names = new Set(declared.map(qualifiedName))
    		return [...records.keys()].filter(name => !names.has(name)).map(name => ({name}))
    	}
    	let keys = list => forEach(run, "key", list, ensureKey, inventory => recordKeys(run, inventory, list))
    	if (ledger.unsearched) await forEach(run, "ledger", [{name: objectNames(spec.name).ledger}], rebuild)
    	await forEach(run, "key", dropped(ledger.keys, [...spec.keys, ...jobKey(run)]), dropKey)
    	await forEach(run, "admin token", dropped(ledger.tokens, spec.adminTokens), deleteToken)
    	await forEach(run, "bucket", spec.buckets, ensureBucket, inventory => recordBuckets(run, inventory))
    	await keys(jobKey(run))
    	await forEach(run, "bucket", bucketsWithRules(run), ensureBucketRules)
    	await forEach(run, "admin token", spec.adminTokens, ensureToken)
    	await keys([...spec.keys, ...jobKey(run)])
    	await forEach(run, "key", dropped(ledger.keys, [...spec.keys, ...jobKey(run)]), dropKey)
    	await forEach(
    		run,
    		"bucket",
    		spec.deletedBuckets.filter(({name}) => ledger.buckets.has(name)),
    		deleteBucket
    	)
    }
    function membersFor({spec}, entries) {
    	return spec.server.consistencyMode === "consistent" ? Math.min(MOST_MEMBERS, Math.ceil(entries / ENTRIES_FOR_A_MEMBER)) : 1
    }
    async function rebuild(run, inventory) {
    	let {spec, ledger} = run
    	rediscoverKeys(run, inventory)
    	if (ledger.unsearched === "lost") await rediscoverTokens(run, inventory)
    	let declared = new Set([...spec.keys, ...jobKey(run)].map(qualifiedName))
    	for (const name of [...ledger.keys.keys()]) {
    		if (ledger.unsearched === "new" && !declared.has(name)) ledger.keys.delete(name)
    	}
    	ledger.unsearched = void 0
    }
    async function forEach(run, kind, entries, ensure, record) {
    	if (entries.length === 0) return
    	let open = new Set(entries)
    	let start = Date.now()
    	let stalls = 0
    	let stalled = false
    	let failing
    	let pass = async () => {
    		if (stalled) {
    			stalls++
    			await run.reconnect?.()
    		}
    		stalled = true
    		let all = await adminsOfStore(run, membersFor(run, entries.length))
    		let spreads = stalls < STALLS_UNTIL_ONE_MEMBER
    		let admins = spreads ? all : [all.find(({target}) => target.name !== failing) ?? all[0]]
    		let inventory = await takeInventory(run, admins[0])
    		record?.(inventory)
    		await run.ledger.save()
    		let waiting = []
    		let settle = async entry => {
    			let admin = admins[parseInt(hashOf(entry.name), 16) % admins.length]
    			let outcome2 = await attempt(ensure(run, {...inventory, admin}, entry))
    			if (!(outcome2 instanceof Failure)) return void open.delete(entry)
    			let problem = `${kind} ${qualifiedName(entry)}: ${outcome2.problem}`
    			if (outcome2 instanceof Unavailable) {
    				if (spreads) failing = admin.target.name
    				throw new NotYet(problem, outcome2.remedy)
    			}
    			let putOff = outcome2 instanceof Pending && Date.now() - start > PENDING_AFTER_MS
    			if (outcome2 instanceof NotYet && !putOff) return void waiting.push(new NotYet(problem, outcome2.remedy))
    			open.delete(entry)
    			if (!putOff) return void run.failures.push(new Failure(problem, outcome2.remedy))
    			run.pending.push(problem)
    			log("note", `${problem}. ${outcome2.remedy}`)
    		}
    		await mapLimited([...open], CALLS_IN_FLIGHT * admins.length, settle).finally(() => run.ledger.save())
    		stalled = false
    		if (waiting.length > 0) throw waiting[0]
    	}
    	let outcome = await attempt(until(run.patience, pass))
    	if (outcome instanceof Failure && stalled) throw outcome
    	if (outcome instanceof Failure) run.failures.push(outcome)
    }

    // role-tags
    var tag = (name, value) => `${PREFIX}${name}=${value}`
    function tagValue(role, name) {
    	let start = tag(name, "")
    	return role && "tags" in role ? role.tags.find(text => text.startsWith(start))?.slice(start.length) : void 0
    }
    function presentAndStaged(layout) {
    	return [...layout.roles, ...layout.stagedRoleChanges.filter(change => "zone" in change)]
    }
    function describeNode(layout, id) {
    	let role = layout.roles.find(candidate => candidate.id === id)
    	let member = tagValue(role, "member")
    	return member ? `member ${member} of ${tagValue(role, "owner")}` : `node ${id}`
    }

    // connect
    var DIAL_TIMEOUT_MS = 4e3
    var GOSSIP_MS = 2e3
    async function connectAll(run, members, views) {
    	let own = [...members, ...externalPeers(run)]
    	let inbound = run.upstream && (await attempt(dial(run.upstream, own)))
    	if (inbound instanceof Failure) return [inbound]
    	let peers = new Map([...(await remotePeers(run, views)), ...own].map(peer => [peer.id, peer]))
    	let problems = []
    	for (const {admin, id} of members) {
    		let outcome = await attempt(
    			dial(
    				admin,
    				[...peers.values()].filter(peer => peer.id !== id)
    			)
    		)
    		if (outcome instanceof Failure) problems.push(outcome)
    	}
    	return problems
    }
    function externalPeers({spec, ledger}) {
    	return spec.externalNodes
    		.filter(({name, nodeId}) => !ledger.members.get(name)?.drained && !isLost(spec, nodeId) && (ledger.members.has(name) || !leavingOf(spec, name)))
    		.map(({name, nodeId, address}) => ({name, id: nodeId, address}))
    }
    async function seekLayout(run, members, [silentSite]) {
    	if (silentSite && run.ledger.members.size > 0) throw silentSite
    	let keepers = externalPeers(run)
    	if (keepers.length === 0) return
    	let [member] = members
    	await dial(member.admin, keepers)
    	await requireCalled(member, keepers)
    	await sleep(GOSSIP_MS)
    	if ((await member.admin.read("GetClusterLayout")).version > 0) {
    		throw new NotYet("an external node has the layout", "Run the Job again.")
    	}
    }
    async function requireCalled({name, admin}, callers) {
    	let {nodes} = await admin.read("GetClusterStatus")
    	let unheard = callers.find(({id}) => !nodes.some(node => node.id === id && node.hostname))
    	if (unheard) throw new NotYet(`${unheard.name} has not called member ${name}`, "Check that it can dial that member.")
    }
    async function remotePeers({spec, upstream}, views) {
    	if (upstream) {
    		let {nodes} = await upstream.read("GetClusterStatus")
    		let {layout} = views[0]
    		return nodes.flatMap(({id, isUp: isUp2, addr}) => {
    			let role = layout.roles.find(candidate => candidate.id === id)
    			return isUp2 && addr && role?.capacity ? {name: describeNode(layout, id), id, address: tagValue(role, "rpc") ?? addr} : []
    		})
    	}
    	return views.flatMap(({layout, site}) =>
    		presentAndStaged(layout).flatMap(role => {
    			let address = site && tagValue(role, "owner") === site && tagValue(role, "rpc")
    			return address && !isLost(spec, role.id) ? {name: `${tagValue(role, "member")} of ${site}`, id: role.id, address} : []
    		})
    	)
    }
    async function dial(admin, peers) {
    	if (peers.length === 0) return
    	let {nodes} = await admin.read("GetClusterStatus")
    	let seen = new Set(nodes.filter(({isUp: isUp2}) => isUp2).map(({id}) => id))
    	let missing = peers.filter(({id}) => !seen.has(id))
    	if (missing.length === 0) return
    	let targets = missing.map(({id, address}) => `${id}@${address}`)
    	let results = await attempt(admin.within(DIAL_TIMEOUT_MS).write("ConnectClusterNodes", targets))
    	let failed = results instanceof Failure ? 0 : results.findIndex(({success}) => !success)
    	if (failed >= 0) {
    		let cause = results instanceof Failure ? results.problem : results[failed].error
    		throw new NotYet(
    			`${admin.target.name} cannot dial ${missing[failed].name} at ${missing[failed].address}: ${cause}`,
    			"Check that it is up, that the address is routed and open, and that both have the same RPC secret."
    		)
    	}
    	log("change", `connected ${admin.target.name} to ${missing.map(({name}) => name).join(", ")}`)
    }

    // rules/rule
    var SUBJECT = {
    	store: "store",
    	provisioner: "provisioner",
    	member: ({name}) => `member ${name}`,
    	bucket: ({name}) => `bucket ${name}`,
    	exposure: ({kind, name}) => `${kind} ${name}`,
    	adminToken: ({name}) => `admin token ${name}`,
    	referenceGrant: grant => `grant ${qualifiedName(grant)}`,
    	key: key => `key ${qualifiedName(key)}`
    }
    var holdersOf = ({members, pools}) => [...members, ...pools]
    function runRules(rules, input) {
    	return rules.flatMap(({id, level, check}) => [...check(input)].map(([subject, message]) => ({rule: id, level, subject, message})))
    }
    function isAcknowledged(store, finding) {
    	return finding.level === "warning" && store.acknowledged.some(({rule, subject}) => rule === finding.rule && (!subject || subject === finding.subject))
    }

    // spec/member
    var META_VOLUME = "meta"
    var SNAPSHOT_VOLUME = "snapshots"
    var DEFAULT_EPHEMERAL_BYTES = 10 * 1024 ** 3
    function disksOf(holder) {
    	return holder.volumes.filter(({name}) => name !== META_VOLUME && name !== SNAPSHOT_VOLUME)
    }
    function writableBytes(disk) {
    	return disk.readOnly ? 0 : (disk.expandToBytes ?? disk.sizeBytes ?? (disk.ephemeral ? DEFAULT_EPHEMERAL_BYTES : 0))
    }
    function diskBytes(holder) {
    	return disksOf(holder).reduce((sum, disk) => sum + writableBytes(disk), 0)
    }
    function capacityOf(holder) {
    	return holder.gateway ? void 0 : (holder.capacityBytes ?? diskBytes(holder))
    }
    function isTemplated(volume) {
    	return !volume.ephemeral && !volume.existingClaim && !volume.hostPath
    }
    function hasEphemeralIdentity(holder) {
    	return holder.volumes.some(({name, ephemeral}) => name === META_VOLUME && ephemeral)
    }

    // rules/restarts
    var holdsOnlyCopiesInPod = ({server}, holder) => server.replicationFactor === 1 && !holder.gateway && hasEphemeralIdentity(holder)
    function mustNotRestart(store, holder) {
    	let warning = {rule: "ephemeral-volume", level: "warning", subject: SUBJECT.member(holder)}
    	return holdsOnlyCopiesInPod(store, holder) && !isAcknowledged(store, warning)
    }
    var restartWipes = {
    	id: "restart-wipes",
    	level: "error",
    	*check({store, restarted}) {
    		for (const holder of restarted.filter(candidate => mustNotRestart(store, candidate))) {
    			yield [SUBJECT.member(holder), `a restart of ${holder.name} would wipe the only copy of its objects; revert that edit, or acknowledge('ephemeral-volume', reason)`]
    		}
    	}
    }

    // health
    var CALL_TIMEOUT_MS = 3e3
    var CUT_OFF_MS = 6e4
    function isOutdated({templates}, {pod, workload}) {
    	return !!pod && Object.entries(templates.get(workload) ?? {}).some(([key, value]) => pod.metadata.annotations?.[key] !== value)
    }
    var isRunning = ({pod}) => !!pod?.status?.containerStatuses?.some(({name, state}) => name === "garage" && state?.running)
    var readiness = ({pod}) => pod?.status?.conditions?.find(({type}) => type === "Ready")
    var isReady = slot => readiness(slot)?.status === "True"
    var isWipedByRestart = ({holder, pod}) => !holder.gateway && !!pod?.spec?.volumes?.some(({name, emptyDir}) => name === META_VOLUME && emptyDir)
    function holdsLastCopies({spec, ledger}, slot, members) {
    	let hasRun = ledger.members.has(slot.name) && slot.pod?.status?.phase === "Running"
    	if (!hasRun) return false
    	if (slot.leaving) return !slot.spent && isWipedByRestart(slot)
    	if (spec.server.replicationFactor === 1) return mustNotRestart(spec, slot.holder)
    	let hasItsCopies = ({id, name}) => !!id && id === (ledger.members.get(name)?.id ?? id)
    	let isCovered = !spec.federation && spec.externalNodes.length === 0 && !ledger.recovery?.repair && members.every(other => other === slot || other.holder.gateway || hasItsCopies(other))
    	return !isCovered && isWipedByRestart(slot)
    }
    async function replaceBrokenPods(run, members) {
    	for (const member of members.filter(candidate => isOutdated(run, candidate) && !candidate.pod?.metadata.deletionTimestamp && !holdsLastCopies(run, candidate, members))) {
    		let {status = {}, spec} = member.pod
    		let states = [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])].map(({state}) => state)
    		let others = members.filter(other => other !== member)
    		let cannotStart = others.every(isUp) || !spec?.nodeName || states.some(state => /Err|BackOff|Invalid/.test(state?.waiting?.reason ?? ""))
    		let unreadyFor = isReady(member) ? 0 : Date.now() - Date.parse(readiness(member)?.lastTransitionTime ?? "")
    		let isCutOff = (others.length > 0 || !isUp(member)) && others.every(isReady) && unreadyFor > CUT_OFF_MS
    		if (!(isRunning(member) || isUp(member) ? isCutOff : cannotStart)) continue
    		await run.kubernetes.delete("Pod", member.pod)
    		log("change", `replaced the pod of member ${member.name}, which was outdated and did not work`)
    	}
    }
    async function requireMesh(run, members, stopping) {
    	let layout = await members[0].admin.read("GetClusterLayout")
    	let needed = layout.roles.filter(role => role.capacity || tagValue(role, "owner") === ownerOf(run.spec))
    	let answers = await mapLimited(members, 4, async ({name, admin}) => {
    		let {success} = await admin.within(CALL_TIMEOUT_MS).read("GetNodeInfo", {node: "*"})
    		let silent = needed.find(({id}) => !success[id])
    		if (silent) {
    			throw new NotYet(`member ${name} gets no answer from ${describeNode(layout, silent.id)}`, "Bring it up.")
    		}
    		return success
    	})
    	let outsiders = layout.roles.filter(({id}) => answers.some(success => success[id]) && !members.some(member => member.id === id)).map(({id}) => ({id, name: describeNode(layout, id)}))
    	let storage = members.filter(({name, holder}) => outsiders.length > 0 && !holder.gateway && name !== stopping)
    	await mapLimited(storage, 4, member => requireCalled(member, outsiders))
    }
    async function requireSettled(admin, ignored = []) {
    	let {currentVersion, updateTrackers} = await admin.read("GetClusterLayoutHistory")
    	let behind2 = Object.entries(updateTrackers ?? {}).filter(([id, {sync}]) => sync < currentVersion && !ignored.includes(id))
    	if (behind2.length === 0) return
    	let {nodes} = await admin.read("GetClusterStatus")
    	let wasSkipped = (id, ack) => ack >= currentVersion && !nodes.some(node => node.id === id && (node.isUp || node.role))
    	if (behind2.some(([id, {ack}]) => !wasSkipped(id, ack))) {
    		throw new NotYet(`members are still copying metadata for layout ${currentVersion}`, "If one is down, bring it up or forget it. Otherwise the scheduled run goes on.")
    	}
    }

    // spec/quantity
    var UNITS = ["", "Ki", "Mi", "Gi", "Ti", "Pi"]
    function toQuantity(bytes) {
    	let unit = 0
    	while (unit < UNITS.length - 1 && bytes > 0 && bytes % 1024 ** (unit + 1) === 0) unit++
    	return `${bytes / 1024 ** unit}${UNITS[unit]}`
    }
    function fromQuantity(quantity) {
    	let [, amount, letter, binary] = /^([\d.]+)([kKMGTP]?)(i?)$/.exec(quantity) ?? []
    	let power = letter ? "KMGTP".indexOf(letter.toUpperCase()) + 1 : 0
    	return Number(amount) * (binary ? 1024 : 1e3) ** power
    }
    function formatBytes(bytes) {
    	let unit = Math.max(0, Math.min(UNITS.length - 1, Math.floor(Math.log2(bytes) / 10)))
    	return `${Number((bytes / 1024 ** unit).toFixed(1))} ${UNITS[unit]}B`
    }

    // rules/changes
    function paired(before, after) {
    	let earlier = new Map(before.map(entry => [entry.name, entry]))
    	return after.flatMap(entry => (earlier.has(entry.name) ? [[earlier.get(entry.name), entry]] : []))
    }
    function memberNames(store) {
    	let pooled = store.pools.flatMap(pool => pool.hosts?.map(({name}) => poolMemberName(pool, name)) ?? pool.name)
    	return [...[...store.members, ...store.externalNodes].map(({name}) => name), ...pooled]
    }
    function fixed(id, summary, why, read) {
    	return {
    		id,
    		level: "error",
    		summary,
    		*check({before, after}) {
    			for (const [prop, value] of Object.entries(read(after))) {
    				let was = read(before)[prop]
    				if (was !== value) {
    					yield [SUBJECT.store, `${prop} changes from ${was} to ${value}, but ${why}; revert that edit`]
    				}
    			}
    		}
    	}
    }
    function shapeOf(volume) {
    	let sizeBytes = isTemplated(volume) ? volume.sizeBytes : void 0
    	let fields = Object.entries({accessModes: ["ReadWriteOnce"], ...volume, sizeBytes, expandToBytes: void 0, readOnly: void 0})
    	return JSON.stringify(fields.filter(([, value]) => value !== void 0 && value !== false).sort())
    }
    var changeRules = [
    	fixed("ownership-fixed", "A store becomes an edge or a handle, or the reverse.", "its roles, buckets and keys would be orphaned", ({shape}) => ({"the kind of store": shape})),
    	fixed("factor-change", "The replication factor changes.", "Garage does not start on a layout of another factor", ({server}) => ({"'replicationFactor'": server.replicationFactor})),
    	fixed("engine-fixed", "The database engine changes.", "Garage would start on an empty database", ({server}) => ({"'engine'": server.engine})),
    	fixed("address-fixed", "The region, or the S3, RPC or admin port changes.", "running members and clients would be cut off", ({shape, region, server: {ports}}) =>
    		shape === "handle" ? {} : {"'region'": region, "'ports.s3'": ports.s3, "'ports.rpc'": ports.rpc, "'ports.admin'": ports.admin}
    	),
    	{
    		id: "drain-before-delete",
    		level: "error",
    		*check({before, after}) {
    			let [present, pools] = [new Set(memberNames(after)), after.pools.map(({name}) => name)]
    			for (const name of before.shape === "cluster" ? memberNames(before) : before.externalNodes.map(node => node.name)) {
    				let [was, now] = [leavingOf(before, name), leavingOf(after, name)]
    				let stays = present.has(name) || pools.includes(name) || present.has(name.split("@")[0])
    				if (!stays && was !== "remove" && now !== "remove") {
    					yield [SUBJECT.member({name}), `the member ${name} is gone from the code, but may hold data; put it back and add drain('${name}'), or add remove('${name}')`]
    				}
    			}
    		}
    	},
    	{
    		id: "removal-needs-consistent",
    		level: "error",
    		*check({before, after}) {
    			let mode = [before, after].map(({server}) => server.consistencyMode).find(value => value !== "consistent")
    			let gateways = before.members.flatMap(({name, gateway}) => (gateway ? name : []))
    			for (const name of mode ? memberNames(before) : []) {
    				if (leavingOf(after, name) && !leavingOf(before, name) && !gateways.includes(name)) {
    					yield [SUBJECT.member({name}), `${name} would leave while 'consistency' is ${mode}, in which Garage does not wait for its data; roll out 'consistent' first`]
    				}
    			}
    		}
    	},
    	{
    		id: "volume-shape-fixed",
    		level: "error",
    		*check({before, after}) {
    			for (const [was, now] of paired(holdersOf(before), holdersOf(after))) {
    				let shapes = now.volumes.map(shapeOf)
    				let added = now.volumes.filter(volume => isTemplated(volume) && !was.volumes.some(({name}) => name === volume.name))
    				for (const {name} of [...was.volumes.filter(volume => !shapes.includes(shapeOf(volume))), ...added]) {
    					yield [SUBJECT.member(now), `the volume '${name}' of ${now.name} is added, edited or dropped, which a live member cannot follow; revert that edit, and grow it with 'expandTo' or add another member`]
    				}
    			}
    		}
    	},
    	{
    		id: "grow-only",
    		level: "error",
    		*check({before, after}) {
    			for (const [member, later] of paired(before.members, after.members)) {
    				for (const [{expandToBytes: size = 0}, now] of paired(member.volumes, later.volumes)) {
    					if ((now.expandToBytes ?? 0) < size) {
    						yield [SUBJECT.member(member), `the volume '${now.name}' of ${member.name} was to grow to ${formatBytes(size)}, and claims cannot shrink; keep 'expandTo', and lower 'capacity' if you must`]
    					}
    				}
    			}
    		}
    	},
    	{
    		id: "node-identity-fixed",
    		level: "error",
    		*check({before, after}) {
    			for (const [was, now] of paired([...before.members, ...before.externalNodes], [...after.members, ...after.externalNodes])) {
    				let refusal = what => [SUBJECT.member(now), `${now.name} ${what}, which makes it another member; revert that edit, add a new one and drain this`]
    				if (!was.gateway !== !now.gateway) yield refusal(`changes 'gateway'`)
    				if (was.nodeId && now.nodeId && was.nodeId !== now.nodeId && !isLost(after, was.nodeId)) {
    					yield refusal(`changes 'nodeId' from ${was.nodeId}`)
    				}
    				if (!now.gateway && was.zoneLabel && now.zoneLabel && was.zone !== now.zone) {
    					yield refusal(`moves from the zone ${was.zone}, where its volumes are`)
    				}
    			}
    		}
    	},
    	{
    		id: "pool-guard-one-way",
    		level: "error",
    		*check({before, after}) {
    			for (const [was, now] of paired(before.pools, after.pools)) {
    				if (was.mountGuard && !now.mountGuard) {
    					yield [SUBJECT.member(now), `'mountGuard' of ${now.name} is turned off, so a missing disk would pass for an empty one; keep it on`]
    				}
    			}
    		}
    	}
    ]

    // guards
    async function acceptTopology(run) {
    	let {buckets, deletedBuckets, keys, adminTokens, referenceGrants, ...topology} = run.spec
    	let tried = (await findSlots(run)).filter(slot => isRunning(slot) && !isOutdated(run, slot)).map(({workload}) => workload)
    	let settled = (entries, earlier = []) =>
    		entries.map(entry => {
    			let {volumes, mountGuard} = earlier.find(({name}) => name === entry.name) ?? entry
    			let isKnown = ({name}) => !!volumes?.some(volume => volume.name === name)
    			return tried.includes(entry.name) ? entry : {...entry, volumes: entry.volumes.filter(isKnown), mountGuard}
    		})
    	let {members, pools} = run.ledger.topology ?? {}
    	run.ledger.topology = {...topology, acknowledged: [], members: settled(topology.members, members), pools: settled(topology.pools, pools)}
    }
    function refuseUnsafeChange({spec, ledger}) {
    	let {topology, members, buckets} = ledger
    	if (!topology || members.size + buckets.size === 0) return
    	let joined = ({name}) => members.has(name) && !isLost(spec, members.get(name)?.id)
    	let before = {
    		...topology,
    		members: topology.members.filter(joined).map(member => ({...member, nodeId: member.nodeId && members.get(member.name)?.id})),
    		externalNodes: topology.externalNodes.filter(joined),
    		pools: topology.pools
    			.map(pool => ({
    				...pool,
    				hosts: nodesOfPool(pool, members.keys())
    					.filter(node => joined({name: poolMemberName(pool, node)}))
    					.map(name => ({name}))
    			}))
    			.filter(({hosts}) => hosts.length > 0)
    	}
    	let [first, ...others] = runRules(changeRules, {before, after: spec})
    	others.forEach(({rule, message}) => log("error", `${rule}: ${message}`))
    	if (first) throw new Failure(`${first.rule}: ${first.message}`, "Nothing was changed.")
    }

    // maintenance
    var nodesOf = ({spec, ledger}) => (spec.shape === "handle" ? ["*"] : [...ledger.members.values()].flatMap(({id, roleless}) => (roleless ? [] : id)))
    function refuseErrors({error}) {
    	let [first] = Object.entries(error)
    	if (first) throw new NotYet(`the node ${first[0]} answered: ${first[1]}`, "See its log.")
    }
    async function runTasks(run, tasks) {
    	for (const {name, call, body} of tasks.filter(task => run.ledger.tasks.get(task.name) !== "succeeded")) {
    		let nodes = call === "RevertClusterLayout" ? [""] : nodesOf(run)
    		let outcome = await attempt(
    			until(run.patience, async () => {
    				let admin = await adminOfStore(run)
    				for (; nodes.length > 0; nodes.shift()) {
    					refuseErrors({error: {}, ...(await admin.write(call, body, {node: nodes[0]}))})
    				}
    			})
    		)
    		run.ledger.tasks.set(name, outcome instanceof Failure ? `failed: ${outcome.problem}` : "succeeded")
    		await until(run.patience, () => run.ledger.save())
    		if (outcome instanceof Failure) run.failures.push(new Failure(`task ${name}: ${outcome.problem}`, outcome.remedy))
    		else log("change", `ran the task ${name}`)
    	}
    }
    async function setWorkers(run) {
    	let admin = await adminOfStore(run)
    	for (const node of nodesOf(run)) {
    		let held = await admin.read("GetWorkerVariable", {node}, {})
    		refuseErrors(held)
    		for (const [variable2, number] of Object.entries(run.spec.workers ?? {})) {
    			let value = String(number)
    			if (Object.values(held.success).every(variables => variables[variable2] === value)) continue
    			refuseErrors(await admin.write("SetWorkerVariable", {variable: variable2, value}, {node}))
    			log("change", `set ${variable2} to ${value} on the node ${node}`)
    		}
    	}
    }

    // status
    var reportedAt = 0
    async function reportProgress(run, message) {
    	if (Date.now() - reportedAt < 15e3) return
    	reportedAt = Date.now()
    	await writeStatus(run, message, true)
    }
    async function writeStatus(run, summary, running = false) {
    	let {spec, ledger, kubernetes, failures} = run
    	let members = await observeMembers(run)
    	let admin = (run.upstream ?? members.find(isUp)?.admin)?.within(3e3)
    	let view = admin && (await attempt(Promise.all([admin.read("GetClusterHealth"), admin.read("GetClusterLayout")])))
    	let [health, layout] = view instanceof Failure ? [] : (view ?? [])
    	let declared = new Set(spec.buckets.map(({name: name2}) => name2))
    	let buckets = [...ledger.buckets].map(([name2, {id, namespace}]) => ({name: name2, id, namespace}))
    	let outcome = failures.length > 0 ? "failed" : "succeeded"
    	let drained = [...ledger.members].filter(([, record]) => record.drained)
    	let status = {
    		outcome: running ? "running" : outcome,
    		message: oneSafeLine(running ? summary : (failures[0]?.message ?? summary)),
    		revision: run.index.revision,
    		health: health?.status ?? "unknown",
    		layoutVersion: layout?.version,
    		members: [
    			...members.map(member => ({name: member.name, id: member.id ?? ledger.members.get(member.name)?.id, zone: member.zone, node: member.pod?.spec?.nodeName, up: isUp(member), state: member.leaving && "draining"})),
    			...drained.map(([name2, {id}]) => ({name: name2, id, state: "drained"}))
    		],
    		buckets: buckets.filter(({name: name2}) => declared.has(name2)),
    		tasks: Object.fromEntries(ledger.tasks),
    		pending: [...run.pending].sort(),
    		retainedBuckets: buckets.filter(({name: name2}) => !declared.has(name2))
    	}
    	let name = objectNames(spec.name).status
    	let text = `${JSON.stringify(status, void 0, 1)}
    `
    	if ((await kubernetes.get("ConfigMap", name))?.data?.[STATUS_KEY] === text) return
    	await kubernetes.apply("ConfigMap", {metadata: {name}, data: {[STATUS_KEY]: text}})
    }

    import {randomBytes as randomBytes2} from "node:crypto"

    // spec/store
    function adminApisOf({upstream, federation}) {
    	return [...(upstream ? [upstream] : []), ...(federation?.others ?? [])]
    }
    function secretsOf(store) {
    	let remote = adminApisOf(store).flatMap(({token, ca}) => [token, ca])
    	return [store.rpcSecret, store.adminToken, store.server.metricsToken, ...remote].flatMap(ref => ref ?? [])
    }
    function leadsLayout({shape, federation}) {
    	return shape === "cluster" && (federation?.others ?? []).every(({name}) => name > federation.site)
    }

    // credentials
    async function ensureCredentials(run) {
    	let {kubernetes, spec} = run
    	let made = await mapLimited(secretsOf(spec), 1, secret => generate(run, secret))
    	if (made.includes(true)) await wakePods(run)
    	let rpcSecret = spec.shape === "handle" ? void 0 : spec.rpcSecret
    	if (rpcSecret && !/^[0-9a-f]{64}$/i.test(await readSecret(kubernetes, rpcSecret, "the RPC secret"))) {
    		let problem = `the RPC secret in Secret ${rpcSecret.name} is not exactly 64 hex digits`
    		throw new Failure(problem, "Store the output of `openssl rand -hex 32`, without a newline.")
    	}
    	if (spec.shape !== "handle") run.adminToken = await readToken(run, spec.adminToken, false)
    	run.upstream = spec.upstream && (await remoteAdmin(run, spec.upstream, `the store at ${spec.upstream.endpoint}`))
    	for (const site of spec.federation?.others ?? []) {
    		run.sites.set(site.name, await remoteAdmin(run, site, `the site ${site.name}`))
    	}
    }
    async function refuseChangedRpcSecret(run) {
    	let {spec, ledger, kubernetes} = run
    	if (!spec.rpcSecret || spec.shape === "handle") return
    	let hash = hashOf((await readSecret(kubernetes, spec.rpcSecret, "the RPC secret")).toLowerCase())
    	if ((ledger.rpcSecretHash ?? hash) !== hash) {
    		let {creationTimestamp = "", managedFields = []} = (await kubernetes.get("Secret", spec.rpcSecret.name)).metadata
    		let written = [creationTimestamp, ...managedFields.map(({time = ""}) => time)].sort().at(-1)
    		let isStale = slot => !!slot.pod?.status?.containerStatuses?.some(({state}) => state?.running && (state.running.startedAt < written || isOutdated(run, slot)))
    		let stale = (await findSlots(run)).find(isStale)
    		if (stale) {
    			throw new Failure(`the RPC secret in Secret ${spec.rpcSecret.name} has changed since ${stale.name} started`, "Put the old value back, or delete all Garage pods together.")
    		}
    	}
    	ledger.rpcSecretHash = hash
    }
    async function readToken({kubernetes}, secret, issued) {
    	let token = (await readSecret(kubernetes, secret, "the admin token")).trim()
    	if (!/^[!-~]+$/.test(token) || (!issued && token.includes("."))) {
    		let problem = `the admin token in Secret ${secret.name} holds a dot, a space or a character outside ASCII`
    		throw new Failure(problem, "Garage would refuse it: store another, and restart its pods.")
    	}
    	return token
    }
    async function remoteAdmin(run, {endpoint, token, ca}, name) {
    	let authority = ca && (await readSecret(run.kubernetes, ca, "the CA certificate"))
    	let target = {name, url: endpoint, token: await readToken(run, token, true), tokenSource: token.name, ca: authority}
    	return new Admin(target, run.beforeWrite)
    }
    async function generate(run, {name, key, generated}) {
    	let {kubernetes} = run
    	if (!generated || (await kubernetes.get("Secret", name))) return false
    	let pods = (await findSlots(run)).map(({pod}) => pod)
    	let running = pods.find(pod => pod?.status?.containerStatuses?.some(({state}) => state?.running))
    	if (running) {
    		throw new Failure(
    			`the Secret ${name} is gone, but pod ${running.metadata.name} still runs with its value`,
    			"Restore it, or delete all Garage pods together and run the Job again to get a new one; no data depends on it."
    		)
    	}
    	let data = {[key]: encode(conceal(randomBytes2(32).toString("hex")))}
    	await kubernetes.apply("Secret", {metadata: {name}, immutable: true, data})
    	log("change", `made the Secret ${name}`)
    	return true
    }
    async function wakePods(run) {
    	let patch = {metadata: {annotations: {[ANNOTATION.wake]: new Date().toISOString()}}}
    	let pods = (await findSlots(run)).flatMap(({pod}) => pod ?? [])
    	await mapLimited(pods, 8, ({metadata}) => run.kubernetes.patch("Pod", metadata.name, patch))
    }

    // serving
    var servingOf = ({pod}) => pod?.metadata.labels?.[LABEL.serving]
    async function setServing({kubernetes}, members, serving) {
    	for (const member of members) {
    		let metadata = member.pod?.metadata
    		if (!metadata?.labels || servingOf(member) === serving) continue
    		await kubernetes.patch("Pod", metadata.name, {metadata: {labels: {[LABEL.serving]: serving}}})
    		metadata.labels[LABEL.serving] = serving
    		log("change", `member ${member.name} ${serving === "true" ? "now gets" : "gets no"} S3 requests`)
    	}
    }

    // drain
    var QUIET_SECONDS = 900
    async function finishRetirements(run) {
    	let {spec, ledger} = run
    	let silence = async () =>
    		setServing(
    			run,
    			(await findSlots(run)).filter(({leaving}) => leaving),
    			"never"
    		)
    	let patience = {...run.patience, seconds: run.patience.seconds + QUIET_SECONDS, renewedByProgress: true}
    	for (const [name, record] of ledger.members) {
    		if (!leavingOf(spec, name) || record.drained || isLost(spec, record.id)) continue
    		await until(patience, async () => {
    			await silence()
    			let obstacle = await whyNotDrained(await adminOfStore(run), record)
    			if (!obstacle) return
    			await reportProgress(run, `draining ${name}: ${obstacle}`)
    			throw new NotYet(`draining ${name}: ${obstacle}`, `Keep it running, with drain() if remove() stopped it; the scheduled run goes on. If it is gone for good, add forget('${record.id}').`)
    		})
    		record.drained = true
    		await until(run.patience, () => ledger.save())
    		log("change", `member ${name} holds nothing now${leavingOf(spec, name) === "drain" ? `, so remove('${name}') is safe` : ""}`)
    	}
    	if (spec.draining.length + spec.removed.length > 0) {
    		await until(run.patience, () => silence().then(() => deleteRemoved(run)))
    	}
    }
    async function whyNotDrained(admin, {id, gateway}) {
    	if ((await admin.read("GetClusterLayout")).roles.some(role => role.id === id)) return "it still has a role"
    	if (gateway) return
    	if ((await admin.read("GetClusterLayoutHistory")).versions.some(({status}) => status === "Draining")) {
    		return "the others are copying its metadata"
    	}
    	let statistics = (await admin.read("GetNodeStatistics", {node: id})).success[id]
    	if (!statistics) return "it does not answer"
    	let items = tableItems(statistics)
    	if (items !== 0) return items ? `it has ${items} metadata item(s) to hand over` : "its statistics cannot be read"
    	let resync = (await listWorkers(admin, id)).success[id]?.find(({name}) => name === "Block resync worker #1")
    	if (resync?.queueLength === 0 && resync.persistentErrors === 0) return
    	return `it has ${resync?.queueLength} block(s) to hand over and ${resync?.persistentErrors} error(s); Garage starts on them after ten minutes`
    }
    function listWorkers(admin, node) {
    	return admin.read("ListWorkers", {node}, {})
    }
    function tableItems({tableStats, freeform}) {
    	let rows = [...freeform.matchAll(/^\s+(\w+)\s+(\d+)(?:\s+\d+){3,}\s*$/gm)].map(([, tableName, count]) => ({tableName, items: Number(count)}))
    	let tables = tableStats ?? rows
    	return tables.some(({tableName}) => tableName === "block_ref") ? tables.reduce((sum, {items}) => sum + items, 0) : void 0
    }
    async function deleteRemoved(run) {
    	let {spec, ledger, kubernetes} = run
    	let unproven = (await findSlots(run)).filter(({spent, leaving}) => leaving && !spent).map(({workload}) => workload)
    	let pools = spec.pools.map(({name}) => name).filter(name => spec.removed.includes(name))
    	for (const name of [...removedWorkloads(spec), ...pools].filter(workload => !unproven.includes(workload))) {
    		let own = pools.includes(name)
    			? [["DaemonSet", name]]
    			: [
    					["StatefulSet", name],
    					["Service", name]
    				]
    		for (const [kind, objectName] of [...own, ["ConfigMap", configName(spec, name)]]) {
    			let object = await kubernetes.get(kind, objectName)
    			if (object?.metadata.labels?.[LABEL.store] !== spec.name) continue
    			await kubernetes.delete(kind, object)
    			log("change", `deleted the ${kind} ${objectName}`)
    		}
    	}
    	for (const name of [...ledger.members.keys()].filter(member => leavingOf(spec, member) === "remove")) {
    		ledger.members.delete(name)
    	}
    	await ledger.save()
    }

    // spec/layout
    function writeQuorum({replicationFactor: factor, consistencyMode}) {
    	return consistencyMode === "dangerous" ? 1 : factor + 1 - Math.ceil(factor / 2)
    }

    // layout-plan
    var isEmpty = ({roles, parameters}) => roles.length === 0 && !parameters
    function sameRole(a, b) {
    	let essence = role => JSON.stringify("zone" in role ? [role.id, role.zone, role.capacity ?? null, role.tags] : [role.id])
    	return essence(a) === essence(b)
    }
    function knownId({spec, recorded, layout}, name) {
    	let isIts = role => tagValue(role, "owner") === ownerOf(spec) && tagValue(role, "member") === name
    	return recorded.get(name)?.id ?? layout.roles.find(isIts)?.id
    }
    function planLayoutChange(seen, mayDrain) {
    	let {spec, layout, members} = seen
    	let dead = [...spec.lostNodes.map(({id}) => id), ...members.flatMap(member => exchangedId(seen, member) ?? []), ...droppedGateways(seen)]
    	let staying = [...members.filter(({leaving}) => !leaving).flatMap(member => roleOf(seen, member)), ...externalRoles(spec)]
    	let twin = staying.find((role, n) => staying.findIndex(({id}) => id === role.id) !== n)
    	if (twin) {
    		let problem = `member ${tagValue(twin, "member")} has the id ${twin.id}, which another member has too`
    		throw new Failure(problem, "One has a copy of the metadata volume of the other: stop it, and give it an empty one.")
    	}
    	let recovery = planRecovery(seen, dead)
    	let leavers = [...members, ...spec.externalNodes]
    		.map(({name}) => name)
    		.concat(spec.removed)
    		.filter(name => leavingOf(spec, name))
    	let drained = mayDrain && !recovery && !seen.unrepaired ? leavers.flatMap(name => knownId(seen, name) ?? members.find(member => member.name === name)?.id ?? []) : []
    	let going = layout.roles.filter(({id}) => (dead.includes(id) || drained.includes(id)) && !staying.some(role => role.id === id))
    	let parameters = {zoneRedundancy: spec.minZones ? {atLeast: spec.minZones} : "maximum"}
    	let parametersDiffer = leadsLayout(spec) && JSON.stringify(parameters) !== JSON.stringify(layout.parameters)
    	return {roles: [...staying.filter(role => !layout.roles.some(current => sameRole(current, role))), ...going.map(({id}) => ({id, remove: true}))], parameters: parametersDiffer ? parameters : void 0, recovery}
    }
    function exchangedId(seen, {name, id, pinnedId, holder}) {
    	let {spec, layout} = seen
    	if (id && isLost(spec, id)) {
    		throw new Failure(`member ${name} is up with the id ${id}, which the code calls lost`, `Take that line out, and use drain('${name}') to retire it.`)
    	}
    	if (id && pinnedId && id !== pinnedId) {
    		throw new Failure(`member ${name} has the id ${id}, but 'nodeId' says ${pinnedId}`, `Give it its own metadata volume, or correct 'nodeId'.`)
    	}
    	let known = knownId(seen, name)
    	if (!id || !known || id === known) return
    	if (holder.gateway || hasEphemeralIdentity(holder)) return known
    	let lost = spec.lostNodes.find(entry => entry.id === known && (entry.member ?? name) === name)
    	let losesData = layout.version === 0 || writeQuorum(spec.server) === 1
    	if (lost && (lost.acceptDataLoss || !losesData)) return known
    	throw new Failure(
    		`member ${name} has the id ${id}, not ${known}: its metadata volume was lost or swapped`,
    		`Give it its volume back, or add replace('${name}', '${known}'${losesData ? ", { acceptDataLoss: true }" : ""}).`
    	)
    }
    function droppedGateways(seen) {
    	let {spec, members, recorded, layout} = seen
    	let isDeclared = name => !!leavingOf(spec, name) || [...members, ...spec.externalNodes].some(member => member.name === name)
    	let tagged = spec.shape === "cluster" ? layout.roles.filter(role => tagValue(role, "owner") === ownerOf(spec)) : []
    	let names = [...recorded.keys(), ...tagged.flatMap(role => tagValue(role, "member") ?? [])]
    	let dropped = names.filter(name => !isDeclared(name) && !isLost(spec, knownId(seen, name)))
    	let vanished = dropped.find(name => spec.shape !== "edge" || !recorded.get(name)?.gateway)
    	if (vanished) {
    		throw new Failure(`the member ${vanished} is gone from the code, but may hold data`, `Put it back and add drain('${vanished}'), or add remove('${vanished}').`)
    	}
    	return dropped.map(name => recorded.get(name).id)
    }
    function planRecovery(seen, dead) {
    	let {spec, layout, recorded, unrepaired} = seen
    	let halfDrained = [...recorded.values()].filter(({id, roleless, drained, gateway}) => dead.includes(id) && roleless && !drained && !gateway)
    	let going = layout.roles.filter(({id}) => dead.includes(id))
    	let earlier = (unrepaired?.repair ?? []).filter(id => !layout.roles.some(role => role.id === id))
    	let fresh = [...going.filter(({capacity}) => capacity), ...halfDrained].map(({id}) => id)
    	let storage = [...new Set([...earlier, ...fresh])]
    	let unaccepted = spec.lostNodes.find(({id, acceptDataLoss}) => fresh.includes(id) && !acceptDataLoss)
    	if (unaccepted && storage.length >= writeQuorum(spec.server)) {
    		let problem = `with ${storage.length} storage node(s) lost at factor ${spec.server.replicationFactor}, some objects may have no other copy`
    		throw new Failure(problem, `Bring one back, or pass { acceptDataLoss: true } for ${unaccepted.id}.`)
    	}
    	let spare = spec.server.replicationFactor - writeQuorum({...spec.server, consistencyMode: "consistent"})
    	let ids = [...new Set([...going, ...halfDrained].map(({id}) => id))]
    	let allowMissingData = storage.length > spare || going.length >= layout.roles.length / 2
    	let repair2 = storage.length > 0 || allowMissingData ? storage : void 0
    	return ids.length > 0 ? {ids: [...earlier, ...ids], allowMissingData, repair: repair2} : void 0
    }
    function roleOf(seen, member) {
    	let id = member.id ?? knownId(seen, member.name)
    	let current = seen.layout.roles.find(role => role.id === id)
    	let zone = member.zone ?? current?.zone
    	if (!id || !zone || isLost(seen.spec, id)) throw member.absence
    	let address = member.absence ? tagValue(current, "rpc") : member.address
    	let tags = [...member.holder.tags, ...ownTags(seen.spec, member.name, address)]
    	return [{id, zone, capacity: capacityOf(member.holder) ?? null, tags}]
    }
    function externalRoles(spec) {
    	return spec.externalNodes
    		.filter(({name}) => !leavingOf(spec, name))
    		.map(({name, nodeId, zone, capacityBytes, tags, address}) => ({id: nodeId, zone, capacity: capacityBytes ?? null, tags: [...tags, ...ownTags(spec, name, address)]}))
    }
    function ownTags(spec, member, address) {
    	let forSites = spec.federation && address ? [tag("rpc", address), tag("factor", spec.server.replicationFactor)] : []
    	return [tag("owner", ownerOf(spec)), tag("member", member), ...forSites]
    }

    // recovery
    async function skipDeadNodes({ledger}, admin) {
    	let {recovery} = ledger
    	if (!recovery) return
    	let {roles} = await admin.read("GetClusterLayout")
    	let {currentVersion: version, updateTrackers} = await admin.read("GetClusterLayoutHistory")
    	let dead = recovery.ids.filter(id => !roles.some(role => role.id === id))
    	let tracker = recovery.allowMissingData ? "sync" : "ack"
    	if (dead.some(id => (updateTrackers?.[id]?.[tracker] ?? version) < version)) {
    		await admin.write("ClusterLayoutSkipDeadNodes", {version, allowMissingData: recovery.allowMissingData})
    		log("change", `layout ${version} no longer waits for ${dead.join(", ")}`)
    	}
    	if (dead.length === 0 || !recovery.repair) ledger.recovery = void 0
    }
    async function repair(run, repairType) {
    	let expectsLoss = repairType === "tables" || run.spec.lostNodes.some(({id, acceptDataLoss}) => acceptDataLoss && run.ledger.recovery?.ids.includes(id))
    	let quietLooks
    	await until({...run.patience, renewedByProgress: true}, async () => {
    		let admin = await adminOfStore(run)
    		let storage = (await admin.read("GetClusterLayout")).roles.filter(({capacity}) => capacity)
    		let requireAll = ({success}) => {
    			let silent = storage.find(({id}) => !Object.hasOwn(success, id))
    			if (!silent) return storage.map(({id}) => success[id])
    			quietLooks = void 0
    			throw new NotYet(`restoring lost copies: the node ${silent.id} does not answer`, "Bring it up.")
    		}
    		if (quietLooks === void 0) {
    			await requireSettled(admin)
    			requireAll(await admin.write("LaunchRepairOperation", {repairType}, {node: "*"}))
    			log("change", `started a repair of ${repairType}`)
    			quietLooks = 0
    		}
    		let workers = requireAll(await listWorkers(admin, "*")).flat()
    		let busy = workers.filter(({name, state}) => /repair| sync$|resync/i.test(name) && state !== "idle" && state !== "done")
    		quietLooks = busy.length > 0 ? 0 : quietLooks + 1
    		let unfetched = workers.reduce((sum, {name, persistentErrors}) => sum + (name.includes("resync") ? (persistentErrors ?? 0) : 0), 0)
    		if (quietLooks >= 3 && (unfetched === 0 || expectsLoss)) return
    		let work = busy.map(worker => `${worker.name} ${worker.progress ?? worker.queueLength ?? ""}`).join(", ")
    		let progress = `restoring lost copies: ${work || (unfetched > 0 ? `${unfetched} block(s) cannot be fetched` : "checking")}`
    		await reportProgress(run, progress)
    		throw new NotYet(progress, "The scheduled run goes on; `garage block list-errors` names blocks that are lost.")
    	})
    	if (repairType === "blocks" || run.ledger.recovery?.repair?.length === 0) run.ledger.recovery = void 0
    	await until(run.patience, () => run.ledger.save())
    }

    // staging-plan
    function nextStagingStep({spec, layout}, change) {
    	let us = ownerOf(spec)
    	let {stagedRoleChanges: staged, stagedParameters} = layout
    	let isWanted = entry => change.roles.some(role => sameRole(role, entry))
    	let ownerOfEntry = entry => (isWanted(entry) ? us : tagValue("zone" in entry ? entry : layout.roles.find(({id}) => id === entry.id), "owner"))
    	let owners = staged.map(ownerOfEntry)
    	let byHand = staged.find((_, n) => !owners[n])
    	let leftOver = staged.some((entry, n) => owners[n] === us && !isWanted(entry))
    	if (isEmpty(change) && (!leftOver || byHand)) return "nothing"
    	if (byHand || (stagedParameters && spec.upstream)) {
    		throw new NotYet(`the layout has a staged change for ${byHand ? `node ${byHand.id}` : "its parameters"} that this spec does not ask for`, "Apply or revert it with `garage layout`, then run the Job again.")
    	}
    	let parametersAgree = !leadsLayout(spec) || JSON.stringify(stagedParameters ?? null) === JSON.stringify(change.parameters ?? null)
    	if (leftOver || (!parametersAgree && !change.parameters)) return "revert"
    	if (!parametersAgree || !change.roles.every(role => staged.some(entry => sameRole(entry, role)))) return "stage"
    	let sites = layout.version === 0 ? (spec.federation?.others ?? []).map(({name}) => name) : []
    	let absent = sites.find(site => !owners.includes(site))
    	if (absent) {
    		throw new NotYet(`the site ${absent} has not staged its roles for the first layout`, "Apply that site, and see its Job.")
    	}
    	let [first] = [us, ...owners].sort()
    	if (first !== us) throw new NotYet(`the staged layout is for ${first} to apply`, `Run the Job of ${first}.`)
    	return "apply"
    }

    // views
    var SITE_TIMEOUT_MS = 4e3
    async function readViews(run, members) {
    	let read = async admin => ({admin, layout: await admin.read("GetClusterLayout")})
    	let own = await mapLimited([...(run.upstream ? [run.upstream] : []), ...members.map(({admin}) => admin)], 4, read)
    	let remote = await mapLimited([...run.sites], 4, async ([site, admin]) => Object.assign(await attempt(read(admin.within(SITE_TIMEOUT_MS))), {site}))
    	let views = [...own, ...remote.filter(view => "layout" in view)]
    	views.forEach(view => refuseToMerge(run, view, newest(views)))
    	return {views, problems: remote.filter(view => view instanceof Failure)}
    }
    function newest(views) {
    	return views.reduce((best, next) => (next.layout.version > best.layout.version ? next : best))
    }
    function refuseToMerge({spec}, {admin, layout, site}, reference) {
    	let copies = layout.roles.reduce((sum, role) => sum + (role.storedPartitions ?? 0), 0) / 256
    	let stated2 = presentAndStaged(layout).find(role => site && tagValue(role, "owner") === site)
    	let factor = copies || Number(tagValue(stated2, "factor"))
    	if (factor && spec.shape !== "handle" && factor !== spec.server.replicationFactor) {
    		throw new Failure(`${admin.target.name} has the replication factor ${factor}, not ${spec.server.replicationFactor}`, `Connecting would stop the nodes with the lower one: set 'replicationFactor' to ${factor}.`)
    	}
    	if (layout.version > 0 && !layout.roles.some(({id}) => reference.layout.roles.some(role => role.id === id))) {
    		throw new Failure(`${admin.target.name} and ${reference.admin.target.name} have layouts with no node in common`, "They are two stores, and connecting would drop the layout of one: give the newcomer empty volumes.")
    	}
    }

    // layout
    function ensureLayout(run, stage) {
    	return until(run.patience, () => converge(run, stage))
    }
    async function converge(run, stage) {
    	let {spec, ledger} = run
    	let members = await observeMembers(run)
    	await replaceBrokenPods(run, members)
    	let up = members.filter(isUp)
    	if (up.length === 0 || (ledger.unsearched === "new" && ledger.members.size === 0)) requireUp(members)
    	if (up.length === 0 && spec.federation && spec.draining.length + spec.removed.length > 0) return true
    	if (up.length === 0 && !run.upstream) {
    		throw new NotYet("the store has no member", `Label the Nodes that its pools select.`)
    	}
    	let {views, problems} = await readViews(run, up)
    	let {admin, layout} = run.upstream ? views[0] : newest(views.filter(({site}) => !site))
    	let reference = newest(views).layout
    	if (run.upstream && layout.version === 0) {
    		throw new NotYet(`${admin.target.name} has no layout`, "Set that store up first.")
    	}
    	if (reference.version === 0) await seekLayout(run, up, problems)
    	let seen = {spec, members, recorded: ledger.members, unrepaired: ledger.recovery, layout: reference}
    	let change = planLayoutChange(seen, stage === "drain")
    	await setServing(
    		run,
    		up.filter(({id, leaving}) => reference.version > 0 && !leaving && !hasRole(reference, id)),
    		"false"
    	)
    	problems.push(...(await connectAll(run, up, views)))
    	if (layout.version < reference.version) throw problems[0] ?? behind(admin, reference)
    	let dead = change.recovery?.ids ?? []
    	if (change.recovery) {
    		await mapLimited(views, 4, view => refuseToWriteOff(view.admin, dead))
    		ledger.recovery = change.recovery
    	}
    	for (const [name, record] of ledger.members) if (!leavingOf(spec, name)) delete record.drained
    	if (layout.version > 0) await ledger.save()
    	await changeLayout(seen, admin, change, problems)
    	let agreed = await requireAgreement(admin, views)
    	await skipDeadNodes(run, admin)
    	recordMembers(run, up, agreed, dead)
    	await ledger.save()
    	let idle = members.filter(member => member.pod && !member.leaving && servingOf(member) !== "true")
    	let isStoodInFor = ({holder}) => up.some(other => servingOf(other) === "true" && !other.holder.gateway === !holder.gateway)
    	if (stage === "join" && (idle.every(isStoodInFor) || ledger.recovery?.repair)) return idle.length === 0
    	if (idle.length > 0) await requireSettled(admin)
    	await setServing(run, requireUp(idle), "true")
    	return true
    }
    async function refuseToWriteOff(admin, ids) {
    	let alive = (await admin.read("GetClusterStatus")).nodes.find(({id, isUp: up}) => up && ids.includes(id))
    	if (alive) {
    		throw new NotYet(`the node ${alive.id} is taken for lost, but is up, says ${admin.target.name}`, `Drain a live member instead. If it is another app's gateway, give each app its own 'ownerId'.`)
    	}
    }
    function recordMembers({spec, ledger}, up, layout, gone) {
    	let present = [
    		...up.map(({name, id, holder}) => ({name, id, gateway: holder.gateway, external: void 0})),
    		...spec.externalNodes.filter(({nodeId}) => hasRole(layout, nodeId)).map(({name, nodeId, gateway}) => ({name, id: nodeId, gateway, external: true}))
    	]
    	for (const {name, ...record} of present) ledger.members.set(name, record)
    	for (const [name, record] of ledger.members) {
    		record.roleless = !hasRole(layout, record.id) || void 0
    		if (!record.roleless) delete record.drained
    		let isDropped = spec.shape === "edge" && record.roleless && !spec.members.some(member => member.name === name) && record.gateway
    		let isGone = gone.includes(record.id) || isLost(spec, record.id) || isDropped
    		if (isGone && leavingOf(spec, name)) record.drained = true
    		else if (isGone) ledger.members.delete(name)
    	}
    }
    var hasRole = ({roles}, id) => roles.some(role => role.id === id)
    var behind = (admin, {version}) => new NotYet(`${admin.target.name} has not received layout ${version}`, "See its log.")
    async function changeLayout(seen, admin, change, problems) {
    	let {spec} = seen
    	let {layout} = seen
    	let isForeign = owner => owner !== void 0 && owner !== ownerOf(spec)
    	let shared = spec.upstream || spec.federation || presentAndStaged(layout).some(role => isForeign(tagValue(role, "owner")))
    	let bereaved = layout.roles
    		.filter(({id}) => spec.federation && isLost(spec, id))
    		.map(role => tagValue(role, "owner"))
    		.filter(isForeign)
    	let unexcused = problems.filter(({site}) => !bereaved.includes(site))
    	let founding = spec.federation && layout.version === 0
    	for (let tries = 0; layout.version === seen.layout.version && tries < 4; tries++) {
    		let step = explain(() => nextStagingStep({...seen, layout}, change), problems)
    		if (step === "nothing") return
    		if (step === "revert") {
    			await admin.write("RevertClusterLayout")
    			log("change", "reverted staged layout changes that the spec no longer asks for")
    		} else if (tries === 0 || step === "stage" || founding) {
    			await requireFitForChange(seen, admin, change, founding && step === "stage" ? [] : unexcused)
    		}
    		if (step === "apply") return apply(admin, layout, bereaved[0])
    		if (step === "stage") {
    			await admin.write("UpdateClusterLayout", {roles: change.roles, parameters: change.parameters})
    		}
    		if (shared) await sleep(GOSSIP_MS)
    		layout = await admin.read("GetClusterLayout")
    	}
    	throw new NotYet("someone else is changing the layout", "Run the Job again.")
    }
    function explain(decide, problems) {
    	try {
    		return decide()
    	} catch (error) {
    		throw problems[0] ?? error
    	}
    }
    async function requireFitForChange(seen, admin, change, problems) {
    	requireUp(seen.members)
    	if (problems.length) throw problems[0]
    	if (seen.layout.version === 0) return
    	let {nodes} = await admin.read("GetClusterStatus")
    	let dead = change.recovery?.ids ?? []
    	let down = seen.layout.roles.find(({id}) => !dead.includes(id) && !nodes.some(node => node.id === id && node.isUp))
    	if (down) {
    		throw new NotYet(`the layout cannot change while ${describeNode(seen.layout, down.id)} is down`, "Bring it up.")
    	}
    	if (dead.length === 0) await requireSettled(admin)
    }
    async function apply(admin, {version, stagedRoleChanges}, bereaved) {
    	let {error} = await admin.write("PreviewClusterLayoutChanges")
    	if (error && bereaved) {
    		throw new NotYet(`the layout waits until ${bereaved} has staged its replacement`, `Apply that site, or mend this: ${error}`)
    	}
    	if (error) {
    		await admin.write("RevertClusterLayout")
    		throw new Failure(`Garage refuses layout ${version + 1}: ${error}`, "Correct the members or their zones.")
    	}
    	await admin.write("ApplyClusterLayout", {version: version + 1})
    	log("change", `applied layout ${version + 1}, with ${stagedRoleChanges.length} changed role(s)`)
    }
    async function requireAgreement(admin, views) {
    	let ours = await admin.read("GetClusterLayout")
    	let agrees = ({roles}) => roles.length === ours.roles.length && roles.every(role => ours.roles.some(own => sameRole(own, role)))
    	let doubtful = views.filter(view => view.admin !== admin && !(view.layout.version === ours.version && agrees(view.layout)))
    	await mapLimited(doubtful, 4, async view => {
    		let theirs = await view.admin.read("GetClusterLayout")
    		if (theirs.version < ours.version) throw behind(view.admin, ours)
    		view.layout = theirs
    	})
    	let rival = doubtful.find(({layout}) => layout.version === ours.version && !agrees(layout))
    	if (!rival) return ours
    	if (ours.stagedRoleChanges.length === 0) await apply(admin, ours)
    	throw new NotYet(`${rival.admin.target.name} has another layout ${ours.version}`, "Run the Job again.")
    }

    import {connect} from "node:net"

    // whole
    async function requireWhole(run) {
    	let observed = await observeMembers(run)
    	await replaceBrokenPods(run, observed)
    	let members = requireUp(observed)
    	let changed = members.find(({name, id, leaving}) => {
    		let record = run.ledger.members.get(name)
    		return record ? record.id !== id : !leaving
    	})
    	if (changed) {
    		await ensureLayout(run, "serve")
    		if (run.ledger.recovery?.repair) await repair(run, "tables")
    		if (run.ledger.recovery) await repair(run, "blocks")
    		throw new NotYet(`member ${changed.name} has just joined as ${changed.id}`, "Run the Job again.")
    	}
    	let {views, problems} = await readViews(run, members)
    	let [problem] = [...problems, ...(await connectAll(run, members, views))]
    	if (problem) throw problem
    	return members
    }

    // roll
    var UNPUBLISH_MS = 2e3
    var GRACE_SECONDS = 2
    var NOTICE_MS = 6e3
    function rollOutdated(run) {
    	return restartEach(run, slot => !slot.leaving && isOutdated(run, slot))
    }
    async function disconnectLeavers(run) {
    	let isConnected = slot => !!slot.leaving && !!slot.pod && servingOf(slot) !== "never" && !run.ledger.members.get(slot.name)?.roleless
    	await restartEach(run, slot => isConnected(slot) && !isWipedByRestart(slot))
    	await until(run.patience, async () => {
    		let spared = (await findSlots(run)).filter(isConnected)
    		await setServing(run, spared, "never")
    		if (spared.length > 0) await sleep(UNPUBLISH_MS)
    	})
    }
    async function restartEach(run, isDue) {
    	let due = (await until(run.patience, () => findSlots(run))).filter(slot => isDue(slot) && !slot.spent)
    	let [refusal] = runRules([restartWipes], {store: run.spec, restarted: due.map(({holder}) => holder)})
    	if (refusal) throw new Failure(`${refusal.rule}: ${refusal.message}`, "No member was restarted.")
    	for (const {name, pod} of due) {
    		await until(run.patience, () => restart(run, name, pod?.metadata.uid))
    		await until(run.patience, () => awaitReturn(run, name, pod?.metadata.uid))
    	}
    }
    async function restart(run, name, uid) {
    	let slot = (await findSlots(run)).find(candidate => candidate.name === name)
    	if (slot?.pod?.metadata.uid !== uid || slot?.pod?.metadata.deletionTimestamp) return
    	let members = await requireWhole(run)
    	await requireMesh(run, members, name)
    	let member = members.find(candidate => candidate.name === name)
    	if (!member.holder.gateway) await requireSettled(member.admin)
    	for (const claim of member.claims) {
    		if ((await run.kubernetes.get("PersistentVolumeClaim", claim))?.metadata.deletionTimestamp) {
    			throw new Failure(`the claim ${claim} is being deleted, and would go with the pod of ${name}`, `Set its volume's reclaim policy to Retain, or drain the member.`)
    		}
    	}
    	let tier = members.filter(({holder}) => !holder.gateway === !member.holder.gateway)
    	if (tier.length > 1 && servingOf(member) === "true") {
    		await setServing(run, [member], "false")
    		await sleep(UNPUBLISH_MS)
    	}
    	await stop(
    		run,
    		member,
    		members.filter(peer => peer !== member)
    	)
    }
    async function stop(run, {name, id, pod, admin}, peers) {
    	let {hostname, port} = new URL(admin.target.url)
    	let held = connect(Number(port), hostname.replace(/[[\]]/g, "")).on("error", () => {})
    	try {
    		await run.kubernetes.evict(pod, GRACE_SECONDS)
    		log("change", `restarting member ${name}`)
    		let deadline = Date.now() + NOTICE_MS
    		let witnesses = [...peers.map(peer => peer.admin), ...(run.upstream ? [run.upstream] : []), ...run.sites.values()]
    		await Promise.all(
    			witnesses.map(async witness => {
    				while (Date.now() < deadline) {
    					let answer = await attempt(witness.within(1e3).read("GetNodeInfo", {node: id}))
    					if (!(answer instanceof Failure) && !answer.success[id]) return
    					await sleep(100)
    				}
    			})
    		)
    	} finally {
    		held.destroy()
    	}
    }
    async function awaitReturn(run, name, oldUid) {
    	let slot = (await findSlots(run)).find(candidate => candidate.name === name)
    	if (slot?.pod?.metadata.uid === oldUid) throw new NotYet(`member ${name} is stopping`, "See whether its Node is up.")
    	if (slot?.leaving) await setServing(run, [slot], "never")
    	let members = await requireWhole(run)
    	let member = members.find(candidate => candidate.name === name)
    	await requireMesh(run, members)
    	await acceptTopology(run)
    	await run.ledger.save()
    	if (member && !member.leaving && !isReady(member)) {
    		throw new NotYet(`member ${name} is not ready`, `See kubectl describe pod ${member.pod?.metadata.name}.`)
    	}
    }

    // volumes
    async function growVolumes({spec, kubernetes}) {
    	let waiting = []
    	for (const member of spec.members) {
    		for (const volume of member.volumes.filter(({expandToBytes}) => expandToBytes)) {
    			let [name, bytes] = [claimName(member, volume), volume.expandToBytes]
    			let claim = await kubernetes.get("PersistentVolumeClaim", name)
    			if (fromQuantity(claim?.status?.capacity?.storage ?? "0") >= bytes) continue
    			waiting.push(new NotYet(`the claim ${name} has not grown to ${formatBytes(bytes)}`, `See kubectl describe pvc ${name}.`))
    			if (claim?.status?.phase !== "Bound" || fromQuantity(claim.spec.resources.requests.storage) >= bytes) continue
    			let outcome = await attempt(kubernetes.patch("PersistentVolumeClaim", name, {spec: {resources: {requests: {storage: toQuantity(bytes)}}}}))
    			if (outcome instanceof Forbidden && /resize|quota/.test(outcome.problem)) {
    				throw new Failure(outcome.problem, `Let the class expand volumes, or drop 'expandTo' and add members.`)
    			}
    			if (outcome instanceof Failure) throw outcome
    			log("change", `asked for ${formatBytes(bytes)} in the claim ${name}`)
    		}
    	}
    	if (waiting.length > 0) throw waiting[0]
    }

    // workloads
    async function requireAppliedWorkloads({kubernetes, spec, index, templates}) {
    	await mapLimited(Object.entries(index.workloads), 8, async ([name, hash]) => {
    		let pool = spec.pools.find(candidate => candidate.name === name)
    		let kind = pool ? "DaemonSet" : "StatefulSet"
    		let live = await kubernetes.get(kind, name)
    		if (live?.metadata.annotations?.[ANNOTATION.workloadHash] !== hash) {
    			throw new NotYet(
    				`the ${kind} ${name} ${live ? "is not as this revision declares it" : "does not exist"}`,
    				"Apply all of the manifests. If Kubernetes refused an edit of the factor, the engine or a volume, revert that edit."
    			)
    		}
    		let {observedGeneration, desiredNumberScheduled: wanted = 0, currentNumberScheduled: made = 0} = live.status ?? {}
    		if (observedGeneration !== live.metadata.generation || made < wanted) {
    			throw new NotYet(`the ${kind} ${name} has not made its pods`, `Its events say why; a pool needs Pod Security 'privileged'.`)
    		}
    		templates.set(name, live.spec?.template.metadata.annotations ?? {})
    		if (pool && wanted === 0) log("note", `the pool ${name} matches no Node`)
    	})
    }

    // reconcile
    async function reconcile(run) {
    	await collect(run, steps(run))
    	let {spec, ledger, failures, pending} = run
    	let counts = `${ledger.members.size} member(s), ${spec.buckets.length} bucket(s) and ${spec.keys.length} key(s)`
    	let summary = `${counts} are as declared${pending.length > 0 ? `, but for ${pending.length} pending` : ""}`
    	await collect(
    		run,
    		until(run.patience, () => writeStatus(run, summary))
    	)
    	if (failures.length === 0) return summary
    	let [first, ...others] = failures
    	others.forEach(failure => log("error", failure.message))
    	throw others.length === 0 ? first : new Failure(first.problem, `${first.remedy} (${others.length} more above)`)
    }
    async function steps(run) {
    	let {spec, ledger, patience} = run
    	refuseUnsafeChange(run)
    	log("step", "credentials")
    	await until(patience, () => ensureCredentials(run))
    	if (ledger.members.size > 0 || run.upstream) {
    		await runTasks(
    			run,
    			spec.tasks.filter(({call}) => call === "RevertClusterLayout")
    		)
    	}
    	log("step", "members and layout")
    	let allServe = await collect(run, joinMembers(run))
    	let layoutIsSound = allServe !== void 0
    	if (!layoutIsSound && ledger.members.size === 0) return
    	if (layoutIsSound && spec.shape !== "handle") run.reconnect = () => attempt(converge(run, "join"))
    	if (ledger.recovery?.repair) {
    		if (!layoutIsSound) return
    		await repair(run, "tables")
    		await ensureLayout(run, "serve")
    	}
    	if (layoutIsSound && spec.members.some(({restore}) => restore)) await rollOutdated(run)
    	log("step", "buckets and keys")
    	let provisioned = new Map([...ledger.members].map(([name, {id}]) => [name, id]))
    	await collect(run, provisionAccess(run))
    	if (!layoutIsSound) return
    	log("step", "restarts, drains and health")
    	if (!allServe) await ensureLayout(run, "serve")
    	if (ledger.recovery) await repair(run, "blocks")
    	await rollOutdated(run)
    	if (spec.workers) {
    		await collect(
    			run,
    			until(patience, () => setWorkers(run))
    		)
    	}
    	await runTasks(run, spec.tasks)
    	if (spec.draining.length + spec.removed.length > 0) {
    		await disconnectLeavers(run)
    		await ensureLayout(run, "drain")
    	}
    	await finishRetirements(run)
    	let members = await until(patience, () => requireWhole(run))
    	let wasWiped = members.some(({name, id, holder}) => !holder.gateway && provisioned.get(name) !== id)
    	if (wasWiped && run.failures.length === 0) {
    		run.pending.length = 0
    		await provisionAccess(run)
    	}
    }
    async function joinMembers(run) {
    	let {spec, ledger, patience} = run
    	await until(patience, () => requireAppliedWorkloads(run))
    	await until(patience, () => refuseChangedRpcSecret(run))
    	await until(patience, () => growVolumes(run))
    	await until(patience, () => acceptTopology(run))
    	return (spec.shape === "handle" && spec.externalNodes.length + ledger.members.size === 0) || ensureLayout(run, "join")
    }
    async function collect(run, action) {
    	let outcome = await attempt(action)
    	if (!(outcome instanceof Failure)) return outcome
    	run.failures.push(outcome)
    	return
    }

    // session
    var STARTUP = {seconds: 60}
    var SPEC_LAG_MS = 1e4
    var SUCCESSOR_START_MS = 5e3
    var CONFIRMED_FOR_MS = 100
    async function runOnLiveSpec(session) {
    	for (;;) {
    		try {
    			return await runOnce(session)
    		} catch (error) {
    			if (!(error instanceof Superseded)) throw error
    			log("note", "a newer spec is live, so this run stands aside")
    			await session.lease.release()
    			await sleep(SUCCESSOR_START_MS)
    		}
    	}
    }
    async function runOnce(session) {
    	let {store, kubernetes, lease: lease2, revision: revision2} = session
    	let start = Date.now()
    	let {index, spec} = await until(STARTUP, async () => {
    		let live = await readIndex(kubernetes, store)
    		if (revision2 && live.revision !== revision2 && Date.now() - start < SPEC_LAG_MS) {
    			throw new NotYet(`the live spec is ${live.revision}, not this Job's ${revision2}`, "Apply all of the manifests.")
    		}
    		return {index: live, spec: await readSpec(kubernetes, store, live)}
    	})
    	if (index.program !== session.program) {
    		throw new Error("this pod has the program of another release; a new pod takes over.")
    	}
    	let confirmedAt = -Infinity
    	let assertCurrent = async () => {
    		let now = performance.now()
    		if (now - confirmedAt < CONFIRMED_FOR_MS) return
    		if ((await readIndex(kubernetes, store)).revision !== index.revision) throw new Superseded()
    		confirmedAt = now
    	}
    	let beforeWrite = async () => {
    		await assertCurrent()
    		lease2.assertHeld()
    	}
    	let patience = {seconds: spec.provisioner.timeoutSeconds, check: assertCurrent}
    	log("step", `store ${spec.namespace}/${store}, revision ${index.revision}${revision2 ? "" : ", scheduled run"}`)
    	if (index.revision === (revision2 ?? index.revision)) {
    		await until(patience, () => deleteOtherJobs(new Kubernetes(kubernetes.namespace, assertCurrent), store, index.revision))
    	}
    	if (spec.provisioner.paused) return `the Job is paused, and changed nothing`
    	await lease2.acquire(assertCurrent)
    	let guarded = new Kubernetes(kubernetes.namespace, beforeWrite)
    	let ledger = await until(patience, () => Ledger.load(guarded, store))
    	let thorough = !revision2
    	return reconcile({spec, index, thorough, kubernetes: guarded, ledger, patience, beforeWrite, adminToken: "", sites: new Map(), templates: new Map(), failures: [], pending: [], refusedBuckets: new Map()})
    }
    async function deleteOtherJobs(kubernetes, store, revision2) {
    	let selector = `${LABEL.store}=${store},${LABEL.revision},${LABEL.revision}!=${revision2}`
    	for (const job of await kubernetes.list("Job", selector)) {
    		await kubernetes.delete("Job", job)
    		log("change", `deleted the superseded Job ${job.metadata.name}`)
    	}
    }

    // main
    var variable = name => process.env[name] ?? ""
    var storeName = variable(JOB_ENV.store)
    var api = new Kubernetes(variable(JOB_ENV.namespace))
    var lease = new Lease(api, objectNames(storeName).provisioner, variable(JOB_ENV.pod))
    async function exit(code, message) {
    	await lease.release()
    	log(code === 0 ? "done" : "failed", message)
    	try {
    		writeFileSync("/dev/termination-log", oneSafeLine(message), {flag: "r+"})
    	} catch {}
    	process.exit(code)
    }
    process.on("SIGTERM", () => void exit(1, "this pod was told to stop. The next run takes up its work."))
    var program = hashOf(readFileSync2(process.argv[1], "utf8"))
    var revision = variable(JOB_ENV.revision) || void 0
    runOnLiveSpec({store: storeName, kubernetes: api, lease, program, revision}).then(
    	summary => exit(0, summary),
    	error => (error instanceof Failure ? exit(EXIT_GAVE_UP, error.message) : exit(1, `${error}`))
    )
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: large
  name: large-spec-0
  namespace: large
data:
  entries.jsonl: |
    {"store":{"name":"large","namespace":"large","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"dataFsync":false,"snapshotIntervalSeconds":21600,"tuning":{},"metricsToken":{"name":"large-metrics-token","key":"metrics-token","generated":true}},"adminToken":{"name":"large-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{},"adminService":{}},"exposures":[{"kind":"Ingress","name":"large-s3","api":"s3","hosts":["s3.example.com"]}],"tasks":[],"groups":{"storage":{"zones":["a","b","c"]},"gateway":{"replicas":1}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[{"name":"edge-gateway-0","zone":"a"}],"rpcSecret":{"name":"large-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"large-archive","zone":"a","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"hdd","sizeBytes":1073741824}],"durability":{}}}
    {"members":{"name":"large-gateway-0","gateway":true,"zone":"a","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":1073741824}]}}
    {"members":{"name":"large-storage-a-0","zone":"a","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1073741824}]}}
    {"members":{"name":"large-storage-b-0","zone":"b","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1073741824}]}}
    {"members":{"name":"large-storage-c-0","zone":"c","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1073741824}]}}
    {"pools":{"name":"large-pool","zone":"default","hosts":[{"name":"node-b","zone":"b"},{"name":"node-c","zone":"c"}],"tags":[],"volumes":[{"name":"meta","hostPath":"/mnt/ssd"},{"name":"data","hostPath":"/mnt/hdd","sizeBytes":1073741824}],"mountGuard":true,"hostPort":3901,"helperImage":"node:22-alpine"}}
    {"buckets":{"name":"live"}}
    {"buckets":{"name":"shop-uploads","namespace":"shop"}}
    {"buckets":{"name":"vault"}}
    {"keys":{"name":"nightly-from","secretName":"large-key-nightly-from","grants":[{"bucket":"live","rights":["read"]}]}}
    {"keys":{"name":"nightly-to","secretName":"large-key-nightly-to","grants":[{"bucket":"vault","rights":["read","write"]}]}}
    {"keys":{"name":"web","namespace":"shop","secretName":"large-key-web","grants":[{"bucket":"shop-uploads","rights":["read","write"]}]}}
    {"referenceGrants":{"name":"* to shop","namespaces":["shop"]}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: spec
    cdk8s-garage.io/store: large
  name: large-spec
  namespace: large
data:
  index.json: |
    {
      "version": 1,
      "revision": "4287bd26165a",
      "parts": 1,
      "digest": "d5332cbc81be",
      "program": "7488ed5dd85e",
      "workloads": {
        "large-pool": "a15c59aa1a57",
        "large-archive": "cb60b16dad36",
        "large-gateway-0": "222f5334177d",
        "large-storage-a-0": "f0a81aa2c226",
        "large-storage-b-0": "982ef4153c25",
        "large-storage-c-0": "a6895d04f992"
      },
      "templates": {
        "large-pool": "953a7ab65828",
        "large-archive": "b107638302e8",
        "large-gateway-0": "993a14ebaa4a",
        "large-storage-a-0": "483612339a81",
        "large-storage-b-0": "9397125276e1",
        "large-storage-c-0": "c72335c90353"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: large
    cdk8s-garage.io/revision: 4287bd26165a
  name: large-provision-4287bd26165a
  namespace: large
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
        cdk8s-garage.io/store: large
        cdk8s-garage.io/revision: 4287bd26165a
    spec:
      containers:
        - command:
            - node
            - --max-semi-space-size=2
            - --max-old-space-size=96
            - /opt/provisioner/provisioner.mjs
          env:
            - name: PROVISIONER_STORE
              value: large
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
      serviceAccountName: large-provisioner
      volumes:
        - configMap:
            name: large-provisioner
          name: program
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: large-provisioner
  namespace: large
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: large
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
            cdk8s-garage.io/store: large
        spec:
          containers:
            - command:
                - node
                - --max-semi-space-size=2
                - --max-old-space-size=96
                - /opt/provisioner/provisioner.mjs
              env:
                - name: PROVISIONER_STORE
                  value: large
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
          serviceAccountName: large-provisioner
          volumes:
            - configMap:
                name: large-provisioner
              name: program
  schedule: "*/15 * * * *"
  successfulJobsHistoryLimit: 1
  suspend: false
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: large
  name: large-archive-lmdb-rf3
  namespace: large
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/hdd"
    metadata_fsync = true
    data_fsync = false
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "large-archive:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".large.large.svc"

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
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: large
  name: large-archive
  namespace: large
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: large
    cdk8s-garage.io/workload: large-archive
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: cb60b16dad36
  labels:
    cdk8s-garage.io/store: large
  name: large-archive
  namespace: large
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: large
      cdk8s-garage.io/workload: large-archive
  serviceName: large-archive
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: large
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: large
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: large-archive
      annotations:
        cdk8s-garage.io/pod-hash: b107638302e8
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
                  name: large-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: large-admin-token
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: large-metrics-token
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
            - mountPath: /mnt/hdd
              name: hdd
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
              cdk8s-garage.io/store: large
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: large-archive-lmdb-rf3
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
        name: hdd
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: large
  name: large-pool-lmdb-rf3
  namespace: large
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
    root_domain = ".large.large.svc"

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
    cdk8s-garage.io/workload-hash: a15c59aa1a57
  labels:
    cdk8s-garage.io/store: large
  name: large-pool
  namespace: large
spec:
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: large
      cdk8s-garage.io/workload: large-pool
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: large
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: large
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: large-pool
      annotations:
        cdk8s-garage.io/pod-hash: 953a7ab65828
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchFields:
                  - key: metadata.name
                    operator: In
                    values:
                      - node-b
              - matchFields:
                  - key: metadata.name
                    operator: In
                    values:
                      - node-c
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
                  name: large-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: large-admin-token
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: large-metrics-token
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
              const { template, config, address, owner, dirs, engine } = JSON.parse(process.argv[1]);
              const has = (name) => fs.existsSync(dirs[0] + '/db.' + name);
              const other = !has(engine) && ['lmdb', 'sqlite', 'fjall'].find(has);
              if (other) throw 'the metadata here is ' + other + ', so Garage would start empty on ' + engine + '; set engine';
              const { HOST_IP, NODE_NAME } = process.env;
              const own = address.replaceAll('{nodeName}', NODE_NAME).replace('{ip}', HOST_IP.includes(':') ? '[' + HOST_IP + ']' : HOST_IP);
              fs.writeFileSync(config, 'rpc_public_addr = ' + JSON.stringify(own) + '\n' + fs.readFileSync(template));
              for (const dir of owner ? dirs : []) fs.chownSync(dir, ...owner);
            - '{"template":"/etc/garage/garage.toml","config":"/run/garage/garage.toml","address":"{ip}:3901","owner":[1000,1000],"engine":"lmdb","dirs":["/mnt/meta","/mnt/data"]}'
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
            name: large-pool-lmdb-rf3
          name: garage-config
        - emptyDir: {}
          name: garage-rendered
        - hostPath:
            path: /mnt/ssd
            type: Directory
          name: meta
        - hostPath:
            path: /mnt/hdd
            type: Directory
          name: data
        - hostPath:
            path: /mnt/ssd/.garage-volume-id
            type: File
          name: garage-marker-meta
        - hostPath:
            path: /mnt/hdd/.garage-volume-id
            type: File
          name: garage-marker-data
  updateStrategy:
    type: OnDelete
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: edge
  name: edge
  namespace: large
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
    cdk8s-garage.io/store: edge
    cdk8s-garage.io/tier: gateway
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: edge
  name: edge-admin
  namespace: large
spec:
  ports:
    - name: admin
      port: 3903
      targetPort: admin
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: edge
  sessionAffinity: ClientIP
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    cdk8s-garage.io/store: edge
  name: edge
  namespace: large
spec:
  minAvailable: 0
  selector:
    matchExpressions:
      - key: cdk8s-garage.io/uncounted
        operator: DoesNotExist
    matchLabels:
      cdk8s-garage.io/component: member
      cdk8s-garage.io/store: edge
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: edge
  name: edge-gateway-lmdb-rf3
  namespace: large
data:
  edge-gateway-0.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta/data"
    metadata_fsync = true
    data_fsync = false
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "edge-gateway-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".edge.large.svc"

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
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: edge
  name: edge-gateway-0
  namespace: large
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: edge
    cdk8s-garage.io/workload: edge-gateway
    statefulset.kubernetes.io/pod-name: edge-gateway-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: bc94ab916207
  labels:
    cdk8s-garage.io/store: edge
  name: edge-gateway
  namespace: large
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: edge
      cdk8s-garage.io/workload: edge-gateway
  serviceName: edge-gateway
  template:
    metadata:
      labels:
        app.kubernetes.io/component: gateway
        app.kubernetes.io/instance: edge
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: edge
        cdk8s-garage.io/tier: gateway
        cdk8s-garage.io/workload: edge-gateway
      annotations:
        cdk8s-garage.io/pod-hash: 71423eb22329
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
              value: /etc/garage/$(POD_NAME).toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: large-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: edge-admin-token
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
              cdk8s-garage.io/store: edge
              cdk8s-garage.io/tier: gateway
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: edge-gateway-lmdb-rf3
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
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/store: edge
  name: edge-provisioner
  namespace: large
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: edge
  name: edge-provisioner
  namespace: large
rules:
  - apiGroups:
      - ""
    resourceNames:
      - edge-spec
      - edge-spec-0
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - edge-ledger
      - edge-status
    resources:
      - configmaps
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - coordination.k8s.io
    resourceNames:
      - edge-provisioner
    resources:
      - leases
    verbs:
      - get
      - create
      - update
  - apiGroups:
      - ""
    resourceNames:
      - large-admin-token
      - large-rpc-secret
    resources:
      - secrets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - edge-admin-token
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - edge
      - edge-gateway-0
    resources:
      - services
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - edge-gateway-0
    resources:
      - pods
    verbs:
      - get
      - patch
      - delete
  - apiGroups:
      - ""
    resourceNames:
      - edge-gateway-0
    resources:
      - pods/eviction
    verbs:
      - create
  - apiGroups:
      - apps
    resourceNames:
      - edge-gateway
    resources:
      - statefulsets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - meta-edge-gateway-0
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
    cdk8s-garage.io/store: edge
  name: edge-provisioner
  namespace: large
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: edge-provisioner
subjects:
  - kind: ServiceAccount
    name: edge-provisioner
    namespace: large
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: edge
  name: edge-provisioner
  namespace: large
data:
  provisioner.mjs: |
    import {readFileSync as readFileSync2, writeFileSync} from "node:fs"

    import {readFileSync} from "node:fs"

    import * as http from "node:http"
    import * as https from "node:https"

    // errors
    var Failure = class extends Error {
    	constructor(problem, remedy) {
    		super(`${problem}. ${remedy}`)
    		this.problem = problem
    		this.remedy = remedy
    	}
    }
    var NotYet = class extends Failure {}
    var Unavailable = class extends NotYet {}
    var Pending = class extends NotYet {}
    var Superseded = class extends Error {}
    async function attempt(action) {
    	try {
    		return await action
    	} catch (error) {
    		if (error instanceof Failure) return error
    		throw error
    	}
    }

    // http
    var DEFAULT_TIMEOUT_MS = 15e3
    var agents = {http: new http.Agent({keepAlive: true, timeout: 1e3}), https: new https.Agent({keepAlive: true, timeout: 3e4})}
    function send(request, peer) {
    	let {method, url, headers, body, ca, timeoutMs = DEFAULT_TIMEOUT_MS} = request
    	let secure = url.startsWith("https:")
    	return new Promise((resolve, reject) => {
    		let fail = error => {
    			clearTimeout(deadline)
    			reject(new Unavailable(`${peer.what} got no answer (${error.code ?? error.message})`, peer.remedy))
    		}
    		let length = {"content-length": Buffer.byteLength(body ?? "")}
    		let options = {method, headers: {...headers, ...length}, ca, agent: secure ? agents.https : agents.http}
    		let outgoing = (secure ? https : http).request(url, options, incoming => {
    			let chunks = []
    			incoming.on("data", chunk => chunks.push(chunk)).on("error", fail)
    			incoming.on("end", () => {
    				clearTimeout(deadline)
    				resolve({status: incoming.statusCode ?? 0, body: Buffer.concat(chunks).toString()})
    			})
    		})
    		let deadline = setTimeout(() => outgoing.destroy(new Error(`timeout after ${timeoutMs / 1e3} s`)), timeoutMs)
    		outgoing.on("error", fail).end(body)
    	})
    }
    function parseJson(text) {
    	try {
    		return JSON.parse(text)
    	} catch {
    		return
    	}
    }

    // spec/job
    var JOB_ENV = {store: "PROVISIONER_STORE", namespace: "PROVISIONER_NAMESPACE", pod: "PROVISIONER_POD", revision: "PROVISIONER_REVISION", apiUrl: "PROVISIONER_API_URL"}
    var EXIT_GAVE_UP = 2

    // spec/names
    var PREFIX = "cdk8s-garage.io/"
    var LABEL = {
    	store: `${PREFIX}store`,
    	component: `${PREFIX}component`,
    	tier: `${PREFIX}tier`,
    	workload: `${PREFIX}workload`,
    	factor: `${PREFIX}replication-factor`,
    	engine: `${PREFIX}engine`,
    	serving: `${PREFIX}serving`,
    	uncounted: `${PREFIX}uncounted`,
    	revision: `${PREFIX}revision`
    }
    var ANNOTATION = {podHash: `${PREFIX}pod-hash`, workloadHash: `${PREFIX}workload-hash`, madeBy: `${PREFIX}made-by`, entries: `${PREFIX}entries`, shape: `${PREFIX}shape`, wake: `${PREFIX}secrets-made`}
    var objectNames = store => ({
    	s3Service: store,
    	gatewayService: `${store}-gateway`,
    	adminService: `${store}-admin`,
    	rpcSecret: `${store}-rpc-secret`,
    	adminToken: `${store}-admin-token`,
    	metricsService: `${store}-metrics`,
    	metricsToken: `${store}-metrics-token`,
    	provisioner: `${store}-provisioner`,
    	specIndex: `${store}-spec`,
    	ledger: `${store}-ledger`,
    	status: `${store}-status`
    })
    var specPartName = (store, index) => `${store}-spec-${index}`
    var workloadName = member => member.sharedWorkload ?? member.name
    var podName = member => (member.sharedWorkload ? member.name : `${member.name}-0`)
    var poolMemberName = (pool, node) => `${pool.name}@${node}`
    function claimsOf(member) {
    	return member.volumes.flatMap(volume => (volume.ephemeral ? [] : claimName(member, volume)))
    }
    function claimName(member, volume) {
    	return volume.existingClaim ?? `${volume.name}-${podName(member)}`
    }
    function configName({server}, workload) {
    	return `${workload}-${server.engine}-rf${server.replicationFactor}`
    }
    var hostPort = (host, port) => `${host.includes(":") ? `[${host}]` : host}:${port}`
    function serviceUrl(store, service, port) {
    	return `http://${store.namespace === void 0 ? service : `${service}.${store.namespace}.svc`}:${port}`
    }
    function clientService(store) {
    	let names = objectNames(store.name)
    	let unified = store.shape === "cluster" && store.groups.gateway && store.groups.gateway.replicas !== 0
    	return unified ? names.gatewayService : names.s3Service
    }
    function s3Endpoint(store) {
    	return store.upstream?.s3Endpoint ?? serviceUrl(store, clientService(store), store.server.ports.s3)
    }
    function ownerOf(store) {
    	return store.ownerId ?? `${store.namespace}/${store.name}`
    }
    function adminEndpoint(store) {
    	let own = serviceUrl(store, objectNames(store.name).adminService, store.server.ports.admin)
    	return store.shape === "handle" ? store.upstream.endpoint : own
    }
    var garagePrefix = store => `cdk8s-garage:${ownerOf(store)}:`

    // kubernetes
    var ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount"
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
    }
    var Forbidden = class extends NotYet {}
    var Kubernetes = class {
    	constructor(namespace, beforeWrite) {
    		this.namespace = namespace
    		this.beforeWrite = beforeWrite
    	}
    	async get(kind, name) {
    		return this.call({method: "GET", kind, name})
    	}
    	async list(kind, selector) {
    		let suffix = `?labelSelector=${encodeURIComponent(selector)}`
    		return (await this.call({method: "GET", kind, suffix}))?.items ?? []
    	}
    	async apply(kind, object) {
    		let suffix = "?fieldManager=cdk8s-garage&force=true"
    		await this.write("PATCH", kind, object, {suffix, contentType: "application/apply-patch+yaml"})
    	}
    	async put(kind, object) {
    		await this.write("PUT", kind, object)
    	}
    	async patch(kind, name, body) {
    		await this.call({method: "PATCH", kind, name, body, contentType: "application/merge-patch+json"})
    	}
    	async delete(kind, {metadata: {name, uid}}) {
    		let body = {propagationPolicy: "Background", preconditions: {uid}}
    		await this.call({method: "DELETE", kind, name, body})
    	}
    	async evict({metadata: {name, uid}}, gracePeriodSeconds) {
    		let body = {apiVersion: "policy/v1", kind: "Eviction", metadata: {name}, deleteOptions: {gracePeriodSeconds, preconditions: {uid}}}
    		await this.call({method: "POST", kind: "Pod", name, suffix: "/eviction", body})
    	}
    	async write(method, kind, object, more) {
    		let {name} = object.metadata
    		let body = {apiVersion: KINDS[kind][0], kind, ...object}
    		if (!(await this.call({method, kind, name, body, ...more}))) {
    			throw new NotYet(`the namespace ${this.namespace} or the ${kind} ${name} in it is gone`, "Apply the manifests again.")
    		}
    	}
    	async call({method, kind, name, suffix = "", body, contentType}) {
    		if (method !== "GET") await this.beforeWrite?.()
    		let [apiVersion, plural] = KINDS[kind]
    		let scope = kind === "Node" ? "" : `/namespaces/${this.namespace}`
    		let path = `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}${scope}/${plural}`
    		let what = `${method} of ${kind} ${this.namespace}/${name ?? "*"}`
    		let {url, ca, authorization} = connection()
    		let response = await send(
    			{method, url: `${url}${path}${name ? `/${name}` : ""}${suffix}`, headers: {"content-type": contentType ?? "application/json", ...(authorization && {authorization})}, body: body && JSON.stringify(body), ca},
    			{what, remedy: "Check that the Job can reach the Kubernetes API."}
    		)
    		return interpret(response, what)
    	}
    }
    function connection() {
    	let {[JOB_ENV.apiUrl]: url, KUBERNETES_SERVICE_HOST: host = "", KUBERNETES_SERVICE_PORT: port} = process.env
    	if (url) return {url}
    	let authorization = `Bearer ${readFileSync(`${ACCOUNT}/token`, "utf8")}`
    	return {url: `https://${hostPort(host, Number(port))}`, ca: readFileSync(`${ACCOUNT}/ca.crt`, "utf8"), authorization}
    }
    function interpret({status, body}, what) {
    	let value = parseJson(body)
    	if (status < 300 && value) return value
    	if (status === 404 && value?.reason === "NotFound") return
    	let problem = `Kubernetes answered ${what} with ${status}: ${value?.message ?? body.slice(0, 200)}`
    	if (status === 403) throw new Forbidden(problem, `Apply all of the store's manifests, its Roles included.`)
    	if (status === 400 || status === 422) {
    		throw new Failure(problem, "Correct or delete that object, then run the Job again.")
    	}
    	throw new (status === 409 || status === 429 ? NotYet : Unavailable)(problem, "Run the Job again once that has passed.")
    }

    import {setTimeout as sleep} from "node:timers/promises"

    // log
    var secrets = new Set()
    function conceal(secret) {
    	if (secret.trim().length >= 8) secrets.add(secret.trim())
    	return secret
    }
    function oneSafeLine(text) {
    	let line = text
    	for (const secret of secrets) line = line.replaceAll(secret, "[secret]")
    	return line.replace(/\s*\n\s*/g, " ")
    }
    function log(kind, text) {
    	process.stdout.write(`${kind}: ${oneSafeLine(text)}
    `)
    }

    // wait
    var REMINDER_MS = 3e4
    var progressed = 0
    async function until(patience, action) {
    	let start = Date.now()
    	let logged = new Map()
    	for (let tries = 0; ; tries++) {
    		try {
    			if (tries > 0) await patience.check?.()
    			let value = await action()
    			if (patience.renewedByProgress) progressed = Date.now()
    			return value
    		} catch (error) {
    			if (!(error instanceof NotYet)) throw error
    			if (patience.renewedByProgress && !logged.has(error.problem)) progressed = Date.now()
    			let waited = Date.now() - start
    			if (Date.now() - Math.max(start, progressed) >= patience.seconds * 1e3) {
    				throw new Failure(`${error.problem} (waited ${Math.round(waited / 1e3)} s)`, error.remedy)
    			}
    			if (Date.now() - (logged.get(error.problem) ?? 0) >= REMINDER_MS) {
    				log("waiting", error.problem)
    				logged.set(error.problem, Date.now())
    			}
    			await sleep(Math.min(5e3, 150 + waited / 40))
    		}
    	}
    }
    async function mapLimited(items, limit, action) {
    	let values = []
    	let errors = []
    	let next = 0
    	let work = async () => {
    		while (next < items.length && errors.length === 0) {
    			let index = next++
    			await action(items[index]).then(
    				value => (values[index] = value),
    				error => errors.push(error)
    			)
    		}
    	}
    	await Promise.all(Array.from({length: limit}, work))
    	if (errors.length > 0) throw errors[0]
    	return values
    }

    // lease
    var DURATION_SECONDS = 20
    var RENEW_MS = 4e3
    var Lease = class {
    	constructor(kubernetes, name, holder) {
    		this.kubernetes = kubernetes
    		this.name = name
    		this.holder = holder
    		this.renewedAt = 0
    		this.queue = Promise.resolve()
    		this.observed = {version: "", at: 0}
    	}
    	async acquire(check) {
    		await until({seconds: Infinity, check}, () => this.inTurn(() => this.take()))
    		this.renewal = setInterval(() => void attempt(this.inTurn(() => this.write(this.holder))).catch(() => {}), RENEW_MS)
    	}
    	assertHeld() {
    		if (Date.now() - this.renewedAt > (DURATION_SECONDS * 1e3) / 2) {
    			throw new NotYet(`this run could not renew the Lease ${this.name}`, "Run the Job again.")
    		}
    	}
    	async release() {
    		if (!this.renewal) return
    		clearInterval(this.renewal)
    		this.renewal = void 0
    		await this.inTurn(() => this.write(void 0)).catch(() => {})
    		this.renewedAt = 0
    	}
    	inTurn(action) {
    		let done = this.queue.then(action)
    		this.queue = done.catch(() => {})
    		return done
    	}
    	async take() {
    		let lease2 = await this.kubernetes.get("Lease", this.name)
    		let {holderIdentity: holder, leaseDurationSeconds = DURATION_SECONDS} = lease2?.spec ?? {}
    		let version = lease2?.metadata.resourceVersion
    		if (version && holder && holder !== this.holder) {
    			if (version !== this.observed.version) this.observed = {version, at: Date.now()}
    			if (Date.now() - this.observed.at < leaseDurationSeconds * 1e3) {
    				throw new NotYet(`the run in pod ${holder} holds the Lease ${this.name}`, "Let it finish.")
    			}
    		}
    		let outcome = await attempt(this.put(this.holder, version))
    		if (outcome instanceof Failure) throw new NotYet(outcome.problem, outcome.remedy)
    	}
    	async write(holder) {
    		let lease2 = await this.kubernetes.get("Lease", this.name)
    		if (lease2 && lease2.spec?.holderIdentity !== this.holder) this.renewedAt = 0
    		else await this.put(holder, lease2?.metadata.resourceVersion)
    	}
    	async put(holderIdentity, resourceVersion) {
    		let now = new Date()
    		let renewTime = now.toISOString().replace("Z", "000Z")
    		await this.kubernetes.put("Lease", {metadata: {name: this.name, resourceVersion}, spec: {holderIdentity, leaseDurationSeconds: DURATION_SECONDS, renewTime}})
    		this.renewedAt = now.getTime()
    	}
    }

    import {gunzipSync, gzipSync} from "node:zlib"

    import {createHash} from "node:crypto"

    // spec/access
    var RIGHTS = ["read", "write", "owner"]
    var TOKEN_ENTRY = "admin-token"
    function qualifiedName({name, namespace}) {
    	return namespace === void 0 ? `${name}` : `${namespace}/${name}`
    }
    function uniteRights(...lists) {
    	return RIGHTS.filter(right => lists.some(list => list.includes(right)))
    }
    var isBucketId = text => /^[0-9a-f]{64}$/.test(text)

    // spec/published
    var SPEC_VERSION = 1
    var INDEX_KEY = "index.json"
    var PART_KEY = "entries.jsonl"
    var DamagedSpec = class extends Error {}
    var LISTS = ["members", "pools", "externalNodes", "buckets", "deletedBuckets", "keys", "adminTokens", "referenceGrants"]
    function hashOf(value) {
    	let text = typeof value === "string" ? value : JSON.stringify(value)
    	return createHash("sha256").update(text).digest("hex").slice(0, 12)
    }
    function decodeIndex(text) {
    	let index
    	try {
    		index = JSON.parse(text ?? "")
    	} catch {
    		throw new DamagedSpec(`its ${INDEX_KEY} is missing or is not JSON`)
    	}
    	if (typeof index?.version === "number" && index.version > SPEC_VERSION) {
    		throw new DamagedSpec(`it has format ${index.version}, from a newer cdk8s-garage; this one reads ${SPEC_VERSION}`)
    	}
    	if (index?.version !== SPEC_VERSION || !Number.isInteger(index.parts) || !index.workloads || !index.templates) {
    		throw new DamagedSpec(`its ${INDEX_KEY} lacks a version, a count of parts or its workloads`)
    	}
    	return index
    }
    function decodeSpec(index, parts) {
    	if (hashOf(parts.join("")) !== index.digest) throw new DamagedSpec("its parts do not match the digest in its index")
    	let [head, ...entries] = parts.flatMap(part => part.trimEnd().split("\n")).map(line => JSON.parse(line))
    	let lists = LISTS.map(list => [list, entries.flatMap(entry => entry[list] ?? [])])
    	return {...head.store, ...Object.fromEntries(lists)}
    }

    // spec/status
    var STATUS_KEY = "status.json"

    // ledger
    var LEDGER_VERSION = 1
    var PLAIN_KEY = "ledger.json"
    var PACKED_KEY = "ledger.json.gz"
    var CHECKSUM_KEY = "checksum"
    var MAX_PLAIN_BYTES = 2e5
    var Ledger = class _Ledger {
    	constructor(kubernetes, name, stored, saved) {
    		this.kubernetes = kubernetes
    		this.name = name
    		this.saved = saved
    		this.saving = Promise.resolve()
    		;({topology: this.topology, rpcSecretHash: this.rpcSecretHash, recovery: this.recovery, unsearched: this.unsearched} = stored)
    		this.members = new Map(Object.entries(stored.members))
    		this.buckets = new Map(Object.entries(stored.buckets))
    		this.keys = new Map(Object.entries(stored.keys))
    		this.tokens = new Map(Object.entries(stored.tokens))
    		this.tasks = new Map(Object.entries(stored.tasks))
    	}
    	static async load(kubernetes, store) {
    		let name = objectNames(store).ledger
    		let configMap = await kubernetes.get("ConfigMap", name)
    		let texts = configMap ? [configMap.data?.[PLAIN_KEY], unpack(configMap)] : []
    		let sound = texts.find(text => text && hashOf(text) === configMap?.data?.[CHECKSUM_KEY])
    		let stored = parseJson(sound ?? texts.find(Boolean) ?? "")
    		if ((stored?.version ?? 0) > LEDGER_VERSION) {
    			throw new Failure(`the ledger ${name} has format ${stored?.version}, from a newer release`, "Upgrade cdk8s-garage.")
    		}
    		if (sound) return new _Ledger(kubernetes, name, stored, sound)
    		let status = await kubernetes.get("ConfigMap", objectNames(store).status)
    		let last = parseJson(status?.data?.[STATUS_KEY] ?? "")
    		if (configMap || last?.layoutVersion) {
    			log("note", `the ledger ${name} is ${configMap ? "damaged" : "gone"}, and is rebuilt from what Garage holds`)
    		}
    		return new _Ledger(kubernetes, name, {version: LEDGER_VERSION, unsearched: configMap || status ? "lost" : "new", members: {}, buckets: bucketsIn(last), keys: {}, tokens: {}, tasks: last?.tasks ?? {}})
    	}
    	save() {
    		let done = this.saving.then(() => this.write())
    		this.saving = done.catch(() => {})
    		return done
    	}
    	async write() {
    		let stored = {
    			version: LEDGER_VERSION,
    			topology: this.topology,
    			rpcSecretHash: this.rpcSecretHash,
    			recovery: this.recovery,
    			unsearched: this.unsearched,
    			members: Object.fromEntries(this.members),
    			buckets: Object.fromEntries(this.buckets),
    			keys: Object.fromEntries(this.keys),
    			tokens: Object.fromEntries(this.tokens),
    			tasks: Object.fromEntries(this.tasks)
    		}
    		let text = JSON.stringify(stored)
    		if (text === this.saved) return
    		let data = {[CHECKSUM_KEY]: hashOf(text)}
    		let content = text.length > MAX_PLAIN_BYTES ? {data, binaryData: {[PACKED_KEY]: gzipSync(text).toString("base64")}} : {data: {...data, [PLAIN_KEY]: text}}
    		await this.kubernetes.apply("ConfigMap", {metadata: {name: this.name}, ...content})
    		this.saved = text
    	}
    }
    function bucketsIn(status) {
    	let listed = [...(status?.buckets ?? []), ...(status?.retainedBuckets ?? [])].filter(({id}) => id)
    	return Object.fromEntries(listed.map(({name, id, namespace}) => [name, {id, namespace, managed: []}]))
    }
    function unpack({binaryData}) {
    	try {
    		return gunzipSync(Buffer.from(binaryData?.[PACKED_KEY] ?? "", "base64")).toString()
    	} catch {
    		return
    	}
    }

    // spec/tenancy
    var Tenancy = class {
    	constructor(store, withdrawnToo = false) {
    		this.store = store
    		this.homes = new Map(store.buckets.map(({name, namespace}) => [name, namespace]))
    		this.grants = store.referenceGrants.filter(grant => (withdrawnToo || !grant.withdrawn) && this.isByOwner(grant))
    	}
    	isByOwner({bucket, namespace}) {
    		return namespace === (bucket === void 0 ? void 0 : this.homes.get(bucket))
    	}
    	grantsTo(namespace, bucket) {
    		let name = namespace ?? this.store.namespace ?? ""
    		return this.grants.filter(grant => grant.bucket === bucket && grant.namespaces.includes(name))
    	}
    	allowsBucket({namespace}) {
    		return namespace === void 0 || this.grantsTo(namespace).length > 0
    	}
    	allowsKey(key) {
    		let {namespace, grants} = key
    		return namespace === void 0 || this.grantsTo(namespace).length > 0 || grants.some(grant => this.allowsGrant(key, grant))
    	}
    	allowsGrant({namespace}, {bucket, rights}) {
    		let home = this.homes.get(bucket)
    		if (home !== void 0 && this.grantsTo(home).length === 0) return false
    		if (home === namespace) return true
    		let allowed = this.grantsTo(namespace, bucket).flatMap(({maxRights}) => maxRights ?? ["read"])
    		return rights.every(right => allowed.includes(right))
    	}
    	admitted() {
    		let {buckets, keys} = this.store
    		let narrowed = key => ({...key, grants: key.grants.filter(grant => this.allowsGrant(key, grant))})
    		return {...this.store, buckets: buckets.filter(bucket => this.allowsBucket(bucket)), keys: keys.filter(key => this.allowsKey(key)).map(narrowed)}
    	}
    }

    // live-spec
    async function readIndex(kubernetes, store) {
    	let text = (await kubernetes.get("ConfigMap", objectNames(store).specIndex))?.data?.[INDEX_KEY]
    	return decoding(store, () => decodeIndex(text))
    }
    async function readSpec(kubernetes, store, index) {
    	let parts = []
    	for (let n = 0; n < index.parts; n++) {
    		parts.push((await kubernetes.get("ConfigMap", specPartName(store, n)))?.data?.[PART_KEY] ?? "")
    	}
    	return new Tenancy({...decoding(store, () => decodeSpec(index, parts)), namespace: kubernetes.namespace}).admitted()
    }
    function decoding(store, decode2) {
    	try {
    		return decode2()
    	} catch (error) {
    		if (!(error instanceof DamagedSpec)) throw error
    		let problem = `the spec in ConfigMap ${objectNames(store).specIndex} cannot be read: ${error.message}`
    		throw new NotYet(problem, "Synthesize again and apply all of the output, unedited.")
    	}
    }

    import {isDeepStrictEqual} from "node:util"

    // admin
    var Refusal = class extends Failure {
    	constructor(code, problem, remedy) {
    		super(problem, remedy)
    		this.code = code
    	}
    }
    var Admin = class _Admin {
    	constructor(target, beforeWrite) {
    		this.target = target
    		this.beforeWrite = beforeWrite
    	}
    	within(timeoutMs) {
    		return new _Admin({...this.target, timeoutMs}, this.beforeWrite)
    	}
    	read(name, query, body) {
    		return this.call(body ? "POST" : "GET", name, query, body)
    	}
    	async find(name, query) {
    		try {
    			return await this.read(name, query)
    		} catch (error) {
    			if (error instanceof Refusal && error.code.startsWith("NoSuch")) return
    			throw error
    		}
    	}
    	async write(name, body, query) {
    		await this.beforeWrite()
    		return this.call("POST", name, query, body)
    	}
    	async call(method, name, query, body) {
    		let {url, token, tokenSource, ca, timeoutMs} = this.target
    		let what = `${name} on ${this.target.name}`
    		let remedy = `Check that ${this.target.name} is up, has its peers, and can be reached from the Job.`
    		let response = await send(
    			{
    				method,
    				url: `${url}/v2/${name}${query ? `?${new URLSearchParams(query)}` : ""}`,
    				headers: {authorization: `Bearer ${token}`, "content-type": "application/json"},
    				body: body === void 0 ? void 0 : JSON.stringify(body),
    				ca,
    				timeoutMs
    			},
    			{what, remedy}
    		)
    		let answer = parseJson(response.body)
    		if (response.status === 200 && answer !== void 0) return answer
    		if (query?.node && answer?.message?.includes("No nodes matching")) {
    			return {success: {}, error: {[query.node]: answer.message}}
    		}
    		let problem = `${what} answered ${response.status}: ${answer?.message ?? response.body.slice(0, 200)}`
    		if (response.status >= 500 || !answer?.code) throw new Unavailable(problem, remedy)
    		throw new Refusal(
    			answer.code,
    			problem,
    			response.status === 403
    				? `Garage refuses the admin token in Secret ${tokenSource}: put back the one that it was started with, or one with the scope for this call.`
    				: "Correct the declaration, or mend the object in Garage, then run the Job again."
    		)
    	}
    }

    // buckets
    var SETTINGS = ["maxBytes", "maxObjects", "website", "lifecycle", "cors"]
    var S3_SETTINGS = ["lifecycle", "cors"]
    var stated = bucket => SETTINGS.filter(name => bucket[name] !== void 0)
    var namesOf = bucket => [bucket.name, ...(bucket.aliases ?? [])]
    function locate({spec, ledger}, inventory, bucket) {
    	let {name, namespace, renamedFrom = ""} = bucket
    	let recorded = ledger.buckets.get(name)?.id
    	let named = [...namesOf(bucket), renamedFrom].flatMap(alias => inventory.buckets.get(alias) ?? [])
    	let id = bucket.id ?? inventory.buckets.get(name) ?? inventory.buckets.get(renamedFrom) ?? (inventory.aliases.has(recorded) ? recorded : void 0)
    	if (id && !inventory.aliases.has(id)) throw new Failure(`no bucket has the id ${id}`, `Correct 'bucketId'.`)
    	let taken = named.find(other => other !== id)
    	if (taken) {
    		let problem = `one of its names, or its 'renamedFrom', belongs to the bucket ${taken} (${inventory.aliases.get(taken)})`
    		throw new Failure(problem, "Choose another name, or take it off that bucket.")
    	}
    	let isTheirs = record => !!record && record.namespace === namespace && (record.id ?? id) === id
    	let mayAdopt = () => new Tenancy(spec).grantsTo(namespace).some(grant => grant.adoptableBuckets?.includes(name) && inventory.buckets.get(name) === id)
    	if (id && namespace && !isTheirs(ledger.buckets.get(name)) && !isTheirs(ledger.buckets.get(renamedFrom)) && !mayAdopt()) {
    		throw new Failure(`it exists already, and is not that of the namespace ${namespace}`, `Choose another name, or have the store's owner list it in 'adoptableBuckets'.`)
    	}
    	return id
    }
    function recordBuckets(run, inventory) {
    	let {buckets: records} = run.ledger
    	for (const bucket of run.spec.buckets) {
    		try {
    			let id = locate(run, inventory, bucket)
    			let earlier = [bucket.name, bucket.renamedFrom ?? ""].map(name => records.get(name)).find(record => record && (record.id ?? id) === id)
    			let complete = earlier?.applied === hashOf(bucket) && id && namesOf(bucket).every(name => inventory.buckets.has(name))
    			records.delete(bucket.renamedFrom ?? "")
    			records.set(bucket.name, {
    				id,
    				namespace: bucket.namespace,
    				managed: [...new Set([...(earlier?.managed ?? []), ...stated(bucket)])],
    				aliases: orNone([...new Set([...(earlier?.aliases ?? []), ...(bucket.aliases ?? [])])]),
    				applied: complete ? earlier.applied : void 0,
    				rulesApplied: earlier?.rulesApplied
    			})
    			run.refusedBuckets.delete(bucket.name)
    		} catch (error) {
    			if (!(error instanceof Failure)) throw error
    			run.refusedBuckets.set(bucket.name, error)
    		}
    	}
    }
    var orNone = (list = []) => (list.length > 0 ? list : void 0)
    async function ensureBucket(run, {admin}, bucket) {
    	if (run.refusedBuckets.has(bucket.name)) throw run.refusedBuckets.get(bucket.name)
    	let record = run.ledger.buckets.get(bucket.name)
    	if (record.applied && !run.thorough) return
    	let info = record.id ? await admin.read("GetBucketInfo", {id: record.id}) : await create(run, admin, bucket.name)
    	record.id = info.id
    	await setAliases(admin, bucket, record, info)
    	await setSettings(admin, bucket, record, info)
    	if (run.thorough && bucket.abortUploadsAfterSeconds && info.unfinishedUploads > 0) {
    		let {uploadsDeleted} = await admin.write("CleanupIncompleteUploads", {bucketId: info.id, olderThanSecs: bucket.abortUploadsAfterSeconds})
    		if (uploadsDeleted > 0) log("change", `bucket ${bucket.name}: aborted ${uploadsDeleted} unfinished upload(s)`)
    	}
    	record.managed = record.managed.filter(name => stated(bucket).includes(name) || S3_SETTINGS.includes(name))
    	record.aliases = orNone(bucket.aliases)
    	record.applied = hashOf(bucket)
    }
    async function create({ledger}, admin, name) {
    	let made = await attempt(admin.write("CreateBucket", {globalAlias: name}))
    	if (made instanceof Refusal) ledger.buckets.delete(name)
    	if (made instanceof Failure) throw made
    	log("change", `created the bucket ${name}`)
    	return made
    }
    async function setAliases(admin, bucket, record, {id, globalAliases}) {
    	let wanted = namesOf(bucket)
    	for (const globalAlias of wanted.filter(name => !globalAliases.includes(name))) {
    		await admin.write("AddBucketAlias", {bucketId: id, globalAlias})
    		log("change", `bucket ${bucket.name}: added the name ${globalAlias}`)
    	}
    	let ours = [bucket.renamedFrom, ...(record.aliases ?? [])]
    	for (const globalAlias of globalAliases.filter(name => ours.includes(name) && !wanted.includes(name))) {
    		await admin.write("RemoveBucketAlias", {bucketId: id, globalAlias})
    		log("change", `bucket ${bucket.name}: removed the name ${globalAlias}`)
    	}
    }
    async function setSettings(admin, bucket, {managed}, info) {
    	let quotas = {maxSize: managed.includes("maxBytes") ? (bucket.maxBytes ?? null) : info.quotas.maxSize, maxObjects: managed.includes("maxObjects") ? (bucket.maxObjects ?? null) : info.quotas.maxObjects}
    	let documents = site => [site?.indexDocument, site?.errorDocument ?? void 0]
    	let websiteDiffers = managed.includes("website") && !isDeepStrictEqual(documents(bucket.website), documents(info.websiteConfig))
    	let update = {...(!isDeepStrictEqual(quotas, info.quotas) && {quotas}), ...(websiteDiffers && {websiteAccess: {enabled: !!bucket.website, ...bucket.website}})}
    	if (Object.keys(update).length === 0) return
    	await admin.write("UpdateBucket", update, {id: info.id})
    	log("change", `bucket ${bucket.name}: set ${JSON.stringify(update)}`)
    }
    async function deleteBucket({ledger}, inventory, {name}) {
    	let id = ledger.buckets.get(name)?.id
    	if (id && inventory.aliases.has(id)) {
    		let outcome = await attempt(inventory.admin.write("DeleteBucket", void 0, {id}))
    		if (outcome instanceof Refusal && outcome.code === "BucketNotEmpty") {
    			throw new Failure("it is not deleted, since it holds objects", `Empty it, or remove deleteBucket('${name}') to keep it.`)
    		}
    		if (outcome instanceof Failure) throw outcome
    		log("change", `deleted the empty bucket ${name}`)
    	}
    	ledger.buckets.delete(name)
    }
    function grantedBucketId({ledger}, {declared, buckets, aliases}, bucket) {
    	let record = ledger.buckets.get(bucket)
    	let id = declared.has(bucket) ? record?.namespace === declared.get(bucket) && record?.id : (buckets.get(bucket) ?? bucket)
    	return id && aliases.has(id) ? id : void 0
    }

    // key-rights
    var describe = (key, {accessKeyId}) => `key ${qualifiedName(key)} (${accessKeyId})`
    async function setRights(run, inventory, key, record, info) {
    	let granted = new Map(key.grants.map(({bucket, rights}) => [grantedBucketId(run, inventory, bucket), rights]))
    	let holdings = new Map(info.buckets.map(({id, permissions}) => [id, permissions]))
    	let isDeclared = id => !!inventory.aliases.get(id)?.some(name => inventory.declared.has(name))
    	let exact = new Set([...record.granted, ...(key.namespace ? [...holdings.keys()].filter(isDeclared) : [])])
    	for (const bucketId of record.allBuckets ? inventory.aliases.keys() : [...exact].filter(id => inventory.aliases.has(id))) {
    		let rights = uniteRights(granted.get(bucketId) ?? [], key.allBuckets ?? [])
    		let held = holdings.get(bucketId) ?? {}
    		let ours = exact.has(bucketId) ? RIGHTS : (record.allBuckets ?? [])
    		let changes = [
    			["DenyBucketKey", "revoked", ours.filter(right => held[right] && !rights.includes(right))],
    			["AllowBucketKey", "granted", rights.filter(right => !held[right])]
    		]
    		for (const [call, verb, changed] of changes.filter(([, , list]) => list.length > 0)) {
    			let permissions = Object.fromEntries(changed.map(right => [right, true]))
    			await inventory.admin.write(call, {bucketId, accessKeyId: info.accessKeyId, permissions})
    			log("change", `${describe(key, info)}: ${verb} ${changed.join(", ")} on bucket ${inventory.aliases.get(bucketId)?.[0] ?? bucketId}`)
    		}
    	}
    }
    async function setLocalAliases(run, inventory, key, record, info) {
    	for (const localAlias of record.aliases ?? []) {
    		let grant = key.grants.find(candidate => candidate.localAlias === localAlias)
    		let wanted = grant && grantedBucketId(run, inventory, grant.bucket)
    		let held = inventory.localAliases.get(`${info.accessKeyId} ${localAlias}`)
    		if (held === wanted) continue
    		let alias = {accessKeyId: info.accessKeyId, localAlias}
    		if (held) await inventory.admin.write("RemoveBucketAlias", {bucketId: held, ...alias})
    		if (wanted) await inventory.admin.write("AddBucketAlias", {bucketId: wanted, ...alias})
    		log("change", `${describe(key, info)}: ${wanted ? "set" : "removed"} the local alias ${localAlias}`)
    	}
    }
    async function setProperties({admin}, key, info, {createBuckets, expiresAt}) {
    	let update = {...(!!createBuckets !== info.permissions.createBucket && {[createBuckets ? "allow" : "deny"]: {createBucket: true}}), ...expiryUpdate(info.expiration, expiresAt)}
    	if (Object.keys(update).length === 0) return
    	await admin.write("UpdateKey", update, {id: info.accessKeyId})
    	log("change", `${describe(key, info)}: set ${JSON.stringify(update)}`)
    }
    function expiryUpdate(held, wanted) {
    	if ((held ? Date.parse(held) : void 0) === (wanted ? Date.parse(wanted) : void 0)) return {}
    	return wanted ? {expiration: wanted} : {neverExpires: true}
    }

    // secrets
    var encode = text => Buffer.from(text).toString("base64")
    var decode = base64 => Buffer.from(base64, "base64").toString()
    async function readSecret(kubernetes, {name, key}, purpose) {
    	let secret = await kubernetes.get("Secret", name)
    	let where = `the Secret ${kubernetes.namespace}/${name}, for ${purpose},`
    	if (!secret) {
    		throw new NotYet(`${where} does not exist`, `Create it with the key '${key}', or correct the reference.`)
    	}
    	let value = secret.data?.[key]
    	if (!value) throw new NotYet(`${where} has no key '${key}'`, "Add that key, or correct the reference.")
    	return conceal(decode(value))
    }
    async function writeSecret({spec}, kubernetes, content, beforeWrite) {
    	let {name, entries, type, labels} = content
    	let data = Object.fromEntries(Object.entries(entries).map(([entry, value]) => [entry, encode(value)]))
    	let annotations = {...content.annotations, [ANNOTATION.madeBy]: `${spec.namespace}/${spec.name}`, [ANNOTATION.shape]: hashOf([type, labels, content.annotations]), [ANNOTATION.entries]: Object.keys(data).join()}
    	let live = await kubernetes.get("Secret", name)
    	let differing = (wanted = {}, held = {}) => Object.keys(wanted).filter(key => wanted[key] !== held[key])
    	let changed = differing(data, live?.data)
    	if ([...changed, ...differing(labels, live?.metadata.labels), ...differing(annotations, live?.metadata.annotations)].length === 0) {
    		return
    	}
    	let isOurs = live?.metadata.annotations?.[ANNOTATION.madeBy] === annotations[ANNOTATION.madeBy]
    	let written = isOurs ? (live?.metadata.annotations?.[ANNOTATION.entries] ?? "").split(",") : []
    	let taken = changed.find(entry => live?.data?.[entry] && !written.includes(entry))
    	if (taken) {
    		throw new Failure(`the Secret ${name} already has an entry ${taken} that this store did not write`, `Choose another 'secretName', or remove that entry.`)
    	}
    	await beforeWrite?.()
    	await kubernetes.apply("Secret", {metadata: {name, labels, annotations}, type, data})
    	log("change", `wrote the Secret ${kubernetes.namespace}/${name}`)
    }

    // admin-tokens
    async function ensureToken(run, {admin}, spec) {
    	let {kubernetes, ledger} = run
    	let name = ledger.tokens.get(spec.name)?.name ?? garagePrefix(run.spec) + spec.name
    	ledger.tokens.set(spec.name, {name})
    	await ledger.save()
    	let token = conceal(decode((await kubernetes.get("Secret", spec.secretName))?.data?.[TOKEN_ENTRY] ?? ""))
    	let [kept] = await deleteTokens(admin, name, ({id}) => token.startsWith(`${id}.`))
    	if (kept) {
    		let update = {...(String([...kept.scope].sort()) !== String(spec.scopes) && {scope: spec.scopes}), ...expiryUpdate(kept.expiration, spec.expiresAt)}
    		if (Object.keys(update).length > 0) {
    			await admin.write("UpdateAdminToken", update, {id: kept.id})
    			log("change", `admin token ${spec.name}: set ${JSON.stringify(update)}`)
    		}
    	} else {
    		token = conceal((await admin.write("CreateAdminToken", {name, scope: spec.scopes, expiration: spec.expiresAt})).secretToken)
    		log("change", `created the admin token ${spec.name}`)
    	}
    	await writeSecret(run, kubernetes, {name: spec.secretName, entries: {[TOKEN_ENTRY]: token, "admin-endpoint": adminEndpoint(run.spec)}})
    }
    async function rediscoverTokens({spec, ledger}, {admin}) {
    	let prefix = garagePrefix(spec)
    	let tokens = spec.shape === "handle" ? [] : await admin.read("ListAdminTokens")
    	for (const {name} of tokens.filter(token => token.name.startsWith(prefix))) {
    		ledger.tokens.set(name.slice(prefix.length), {name})
    	}
    }
    async function deleteToken({ledger}, {admin}, {name}) {
    	await deleteTokens(admin, ledger.tokens.get(name).name, () => false)
    	ledger.tokens.delete(name)
    }
    async function deleteTokens(admin, name, keep) {
    	let named = (await admin.read("ListAdminTokens")).filter(token => token.name === name)
    	for (const {id} of named.filter(token => !keep(token))) {
    		await admin.write("DeleteAdminToken", void 0, {id})
    		log("change", `revoked the admin token ${name} (${id})`)
    	}
    	return named.filter(keep)
    }

    // rules-xml
    var ENTITIES = {amp: "&", lt: "<", gt: ">", quot: '"', apos: "'"}
    var escape = text => text.replace(/[&<>"']/g, character => `&#${character.charCodeAt(0)};`)
    var unescape = text => text.replace(/&(#?)(\w+);/g, (_, numeric, name) => (numeric ? String.fromCodePoint(Number(name.replace(/^x/, "0x"))) : ENTITIES[name]))
    var leaf = (name, value) => (value === void 0 ? "" : `<${name}>${escape(String(value))}</${name}>`)
    var parent = (name, ...children) => (children.join("") ? `<${name}>${children.join("")}</${name}>` : "")
    function lifecycleXml(rules) {
    	let element = rule => {
    		let conditions = [leaf("Prefix", rule.prefix), leaf("ObjectSizeGreaterThan", rule.largerThanBytes), leaf("ObjectSizeLessThan", rule.smallerThanBytes)].filter(Boolean)
    		return parent(
    			"Rule",
    			leaf("ID", rule.id),
    			leaf("Status", rule.disabled ? "Disabled" : "Enabled"),
    			parent("Filter", conditions.length > 1 ? parent("And", ...conditions) : conditions.join("")),
    			parent("Expiration", leaf("Days", rule.expireAfterDays), leaf("Date", rule.expireOn)),
    			parent("AbortIncompleteMultipartUpload", leaf("DaysAfterInitiation", rule.abortUploadsAfterDays))
    		)
    	}
    	return parent("LifecycleConfiguration", ...rules.map(element))
    }
    function corsXml(rules) {
    	let each = (name, values = []) => values.map(value => leaf(name, value)).join("")
    	let element = rule =>
    		parent(
    			"CORSRule",
    			leaf("MaxAgeSeconds", rule.maxAgeSeconds),
    			each("AllowedOrigin", rule.allowedOrigins),
    			each("AllowedMethod", rule.allowedMethods),
    			each("AllowedHeader", rule.allowedHeaders),
    			each("ExposeHeader", rule.exposedHeaders)
    		)
    	return parent("CORSConfiguration", ...rules.map(element))
    }
    function meaningOf(xml) {
    	let leaves = rule => [...rule.matchAll(/<(\w+)>([^<]+)<\/\1>/g)].map(([, name, text]) => `${name}=${unescape(text)}`)
    	return JSON.stringify(
    		xml
    			.split(/<(?:CORS)?Rule>/)
    			.slice(1)
    			.map(rule => leaves(rule).sort())
    	)
    }

    // s3
    import {createHash as createHash2, createHmac} from "node:crypto"
    var sha256 = text => createHash2("sha256").update(text).digest("hex")
    var hmac = (key, text) => createHmac("sha256", key).update(text).digest()
    function s3Request({url, region, ca}, credentials, request) {
    	let {method, path, body = ""} = request
    	let {host, pathname, search} = new URL(url + path)
    	let time = new Date().toISOString().replace(/[-:]|\.\d+/g, "")
    	let signed = {host, "x-amz-content-sha256": sha256(body), "x-amz-date": time}
    	let names = Object.keys(signed).join(";")
    	let lines = Object.entries(signed)
    		.map(
    			([name, value]) => `${name}:${value}
    `
    		)
    		.join("")
    	let canonical = [method, pathname, search && `${search.slice(1)}=`, lines, names, sha256(body)].join("\n")
    	let scope = [time.slice(0, 8), region, "s3", "aws4_request"]
    	let key = scope.reduce(hmac, `AWS4${credentials.secretAccessKey}`)
    	let signature = hmac(key, ["AWS4-HMAC-SHA256", time, scope.join("/"), sha256(canonical)].join("\n")).toString("hex")
    	let authorization = `AWS4-HMAC-SHA256 Credential=${[credentials.accessKeyId, ...scope].join("/")}, SignedHeaders=${names}, Signature=${signature}`
    	let peer = {what: `the S3 API at ${url}`, remedy: "Check that a member is ready and that the Job can reach it."}
    	return send({method, url: url + path, headers: {...signed, authorization}, body, ca, timeoutMs: 5e3}, peer)
    }
    function s3Error({status, body}) {
    	return `${status} ${/<Message>(.*?)<\/Message>/s.exec(body)?.[1] ?? body.slice(0, 200)}`
    }

    // bucket-rules
    var JOB_KEY = "(provisioner)"
    var managedSettings = ({ledger}, bucket) => S3_SETTINGS.filter(setting => bucket[setting] || ledger.buckets.get(bucket.name)?.managed.includes(setting))
    function bucketsWithRules(run) {
    	return run.spec.buckets.filter(bucket => managedSettings(run, bucket).length > 0 && !run.refusedBuckets.has(bucket.name))
    }
    function jobKey(run) {
    	let grants = bucketsWithRules(run).map(({name}) => ({bucket: name, rights: [...RIGHTS]}))
    	return grants.length > 0 ? [{name: JOB_KEY, grants}] : []
    }
    async function ensureBucketRules(run, inventory, bucket) {
    	let record = run.ledger.buckets.get(bucket.name)
    	let accessKeyId = run.ledger.keys.get(JOB_KEY)?.generations[1]?.id
    	if (!record || !accessKeyId || !grantedBucketId(run, inventory, bucket.name)) return
    	let documents = {lifecycle: lifecycleXml(bucket.lifecycle ?? []), cors: corsXml(bucket.cors ?? [])}
    	let hash = hashOf([documents, managedSettings(run, bucket)])
    	if (record.rulesApplied === hash && !run.thorough) return
    	let {secretAccessKey = ""} = await inventory.admin.read("GetKeyInfo", {id: accessKeyId, showSecretKey: "true"})
    	for (const setting of managedSettings(run, bucket)) {
    		await setDocument(run, inventory, {accessKeyId, secretAccessKey: conceal(secretAccessKey)}, `/${bucket.name}?${setting}`, documents[setting])
    		if (!bucket[setting]) record.managed = record.managed.filter(name => name !== setting)
    	}
    	record.rulesApplied = hashOf([documents, managedSettings(run, bucket)])
    }
    async function setDocument(run, {s3}, credentials, path, xml) {
    	let call = async (method, body) => {
    		if (method !== "GET") await run.beforeWrite()
    		let answer = await s3Request(s3, credentials, {method, path, body})
    		if (answer.status < 300) return answer.body
    		if (answer.status === 404 && !answer.body.includes("NoSuchBucket<")) return ""
    		throw new (answer.status === 400 ? Failure : NotYet)(`S3 answered ${method} ${path} with ${s3Error(answer)}`, "Correct the rules, or see the logs of the members.")
    	}
    	let matches = async () => meaningOf(await call("GET")) === meaningOf(xml)
    	if (await matches()) return
    	await call(xml ? "PUT" : "DELETE", xml)
    	log("change", `${xml ? "set" : "cleared"} ${path}`)
    	if (await matches()) return
    	await call("DELETE")
    	throw new NotYet(`Garage did not keep ${path} as it was written, so the rules were cleared`, "Simplify them.")
    }

    // diagnose
    var PASSING = ["PodInitializing", "ContainerCreating"]
    async function diagnose(kubernetes, {name, pod, claims}, seen) {
    	if (!pod || !seen) {
    		let remedy = `Apply all of the manifests; if they are, the events of its workload say why (Pod Security, a quota, or a pool's Node that is gone).`
    		return new NotYet(`member ${name} has no pod`, remedy)
    	}
    	if (!pod.spec?.nodeName) return (await unscheduled(kubernetes, name, pod, claims)) ?? seen
    	let {initContainerStatuses = [], containerStatuses = []} = pod.status ?? {}
    	for (const {state, lastState} of [...initContainerStatuses, ...containerStatuses]) {
    		let reason = state?.waiting?.reason
    		if (!reason || PASSING.includes(reason)) continue
    		let lastWords = lastState?.terminated?.message?.trim().slice(-400) ?? lastState?.terminated?.reason
    		let detail = (reason === "CrashLoopBackOff" && lastWords) || state?.waiting?.message
    		let remedy = /Image/.test(reason) ? `Correct 'image' or 'imagePullSecrets'.` : `See kubectl describe pod ${pod.metadata.name}.`
    		return new NotYet(`member ${name} cannot start: ${reason}: ${detail}`, remedy)
    	}
    	return seen
    }
    async function unscheduled(kubernetes, name, pod, claims) {
    	let verdict = pod.status?.conditions?.find(({type, status}) => type === "PodScheduled" && status === "False")
    	if (!verdict || /unbound|bind|persistent ?volume/i.test(verdict.message ?? "")) {
    		for (const claim of claims) {
    			let found = await kubernetes.get("PersistentVolumeClaim", claim)
    			if (found?.status?.phase !== "Pending") continue
    			return new NotYet(`the claim ${claim} of member ${name} is not bound (class ${found.spec.storageClassName || "none"})`, `Provide that StorageClass or a matching volume; see kubectl describe pvc ${claim}.`)
    		}
    	}
    	let remedy = `Add a Node that fits, or change the member's zone, resources or scheduling.`
    	return verdict && new NotYet(`member ${name} cannot be scheduled: ${verdict.message?.replace(/\.$/, "")}`, remedy)
    }

    // spec/retirement
    function leavingOf({draining, removed}, name) {
    	let isListed = names => names.includes(name) || names.includes(name.split("@")[0])
    	if (isListed(removed)) return "remove"
    	return isListed(draining) ? "drain" : void 0
    }
    var isLost = ({lostNodes}, id) => lostNodes.some(lost => lost.id === id)
    function nodesOfPool(pool, names) {
    	return [...names].flatMap(name => (name.startsWith(`${pool.name}@`) ? name.slice(pool.name.length + 1) : []))
    }
    function removedWorkloads({removed, pools}) {
    	return removed.filter(name => !name.includes("@") && !pools.some(pool => pool.name === name))
    }

    // slots
    async function findSlots(run) {
    	let {spec, ledger} = run
    	let removed = removedWorkloads(spec)
    		.filter(name => !ledger.members.get(name)?.external)
    		.map(name => ({name, tags: [], volumes: [], gateway: ledger.members.get(name)?.gateway}))
    	let members = await mapLimited([...spec.members, ...removed], 8, member => memberSlot(run, member))
    	return members.concat(...(await mapLimited(spec.pools, 4, pool => poolSlots(run, pool)))).map(slot => {
    		let [leaving, record] = [leavingOf(spec, slot.name), ledger.members.get(slot.name)]
    		let holdsNothing = record ? record.drained || isLost(spec, record.id) : (slot.pod?.status?.phase ?? "Pending") === "Pending"
    		return {...slot, leaving, spent: !!leaving && holdsNothing}
    	})
    }
    async function memberSlot({kubernetes}, member) {
    	return {
    		name: member.name,
    		holder: member,
    		workload: workloadName(member),
    		zone: member.zone,
    		pinnedId: member.nodeId,
    		address: member.rpc?.address,
    		claims: claimsOf(member),
    		pod: await kubernetes.get("Pod", podName(member))
    	}
    }
    async function poolSlots({kubernetes, spec, ledger}, pool) {
    	let pods = await kubernetes.list("Pod", `${LABEL.store}=${spec.name},${LABEL.workload}=${pool.name}`)
    	let nodeOf = ({spec: pod}) => pod?.nodeName ?? pod?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms[0].matchFields?.[0].values[0] ?? ""
    	let enrolled = nodesOfPool(
    		pool,
    		[...ledger.members].flatMap(([name, {id}]) => (isLost(spec, id) ? [] : name))
    	)
    	let nodes = [...new Set([...(pool.hosts?.map(({name}) => name) ?? pods.map(nodeOf)), ...enrolled])].sort()
    	return nodes.map(node => {
    		let pod = pods.find(candidate => nodeOf(candidate) === node)
    		return {
    			name: poolMemberName(pool, node),
    			holder: pool,
    			workload: pool.name,
    			zone: pool.hosts?.find(({name}) => name === node)?.zone ?? pool.zone,
    			address: pool.address?.replaceAll("{nodeName}", node) ?? hostPort(pod?.status?.hostIP ?? "", pool.hostPort),
    			claims: [],
    			pod
    		}
    	})
    }
    async function zoneOf({kubernetes}, {name, zone, holder, pod}) {
    	let [label, nodeName] = [holder.zoneFromNodeLabel, pod?.spec?.nodeName]
    	if (!label || !nodeName) return zone
    	let value = (await kubernetes.get("Node", nodeName))?.metadata.labels?.[label]
    	if (!value) {
    		throw new NotYet(`the Node ${nodeName} of member ${name} has no label ${label}`, "Label it with its zone.")
    	}
    	return value
    }

    // members
    var PROBE_TIMEOUT_MS = 3e3
    function isUp(member) {
    	return !member.absence
    }
    async function observeMembers(run) {
    	return mapLimited(
    		(await findSlots(run)).filter(({spent}) => !spent),
    		8,
    		slot => observe(run, slot)
    	)
    }
    function requireUp(members) {
    	let absences = members.flatMap(({absence}) => absence ?? [])
    	if (absences.length > 0) throw absences.find(absence => !(absence instanceof NotYet)) ?? absences[0]
    	return members
    }
    async function adminOfStore(run) {
    	return (await adminsOfStore(run, 1))[0]
    }
    async function adminsOfStore(run, most) {
    	if (run.upstream) return [run.upstream]
    	let admins = []
    	let absent = []
    	let enrolled = (await findSlots(run)).filter(({name}) => run.ledger.members.has(name) && !run.ledger.members.get(name)?.roleless)
    	let isServing = ({pod}) => pod?.metadata.labels?.[LABEL.serving] === "true"
    	for (const slot of enrolled.some(isServing) ? enrolled.filter(isServing) : enrolled) {
    		let member = await observe(run, slot)
    		if (isUp(member) && member.id === run.ledger.members.get(member.name)?.id) admins.push(member.admin)
    		else absent.push(member)
    		if (admins.length === most) break
    	}
    	if (admins.length > 0) return admins
    	requireUp(absent)
    	let [other] = run.sites.values()
    	if (other) return [other]
    	throw new Failure("no member has its role in the layout", "Mend the failure before this one.")
    }
    async function observe(run, slot) {
    	let reached = slot.pod && (await attempt(reach(run, slot)))
    	return reached && !(reached instanceof Failure) ? reached : {...slot, absence: await diagnose(run.kubernetes, slot, reached)}
    }
    async function reach(run, slot) {
    	let {ports} = run.spec.server
    	let {metadata, status} = slot.pod
    	let name = `member ${slot.name}`
    	if (!status?.podIP || metadata.deletionTimestamp) {
    		let paths = slot.holder.volumes.some(({hostPath}) => hostPath) ? ", and check its host paths and their marker files" : ""
    		let state = metadata.deletionTimestamp ? "is stopping" : "has not started"
    		throw new NotYet(`${name} ${state}`, `See kubectl describe pod ${metadata.name}${paths}.`)
    	}
    	let url = `http://${hostPort(status.podIP, ports.admin)}`
    	let admin = new Admin({name, url, token: run.adminToken, tokenSource: run.spec.adminToken.name}, run.beforeWrite)
    	let [id] = Object.keys((await admin.within(PROBE_TIMEOUT_MS).read("GetNodeInfo", {node: "self"})).success)
    	if (!id) throw new NotYet(`${name} does not tell its id`, `See kubectl logs ${metadata.name}.`)
    	let address = slot.address ?? hostPort(await clusterIp(run, slot.name), ports.rpc)
    	return {...slot, id, admin, address, zone: await zoneOf(run, slot)}
    }
    async function clusterIp({kubernetes}, name) {
    	let service = await kubernetes.get("Service", name)
    	if (!service) throw new NotYet(`the Service ${name} does not exist`, "Apply all of the manifests.")
    	return service.spec.clusterIP
    }

    // inventory
    async function takeInventory(run, admin) {
    	let [buckets, keys, s3] = await Promise.all([admin.read("ListBuckets"), admin.read("ListKeys"), s3Target(run)])
    	return {
    		admin,
    		s3,
    		buckets: new Map(buckets.flatMap(({id, globalAliases}) => globalAliases.map(alias => [alias, id]))),
    		aliases: new Map(buckets.map(({id, globalAliases}) => [id, globalAliases])),
    		localAliases: new Map(buckets.flatMap(({id, localAliases: localAliases2}) => localAliases2.map(({accessKeyId, alias}) => [`${accessKeyId} ${alias}`, id]))),
    		declared: new Map(run.spec.buckets.map(({name, namespace}) => [name, namespace])),
    		retiredKeys: new Set(keys.flatMap(({id, expiration}) => (Date.parse(expiration ?? "") === 0 ? id : []))),
    		keys: new Map(keys.map(({id, name}) => [id, name]))
    	}
    }
    async function s3Target(run) {
    	let {upstream, region, server} = run.spec
    	if (upstream?.s3Endpoint) return {url: upstream.s3Endpoint, region, ca: run.upstream?.target.ca}
    	return {url: `http://${hostPort(await clusterIp(run, clientService(run.spec)), server.ports.s3)}`, region}
    }

    import {randomBytes} from "node:crypto"

    // spec/secret-template
    var PLACEHOLDER = /(\\?)\{([A-Za-z]+)(:\w+)?\}/g
    var AWS_ENTRIES = {AWS_ACCESS_KEY_ID: "{accessKeyId}", AWS_SECRET_ACCESS_KEY: "{secretAccessKey}", AWS_ENDPOINT_URL_S3: "{endpoint}", AWS_REGION: "{region}", S3_ENDPOINT: "{endpoint}", S3_REGION: "{region}"}
    var generationEntry = generation => `GARAGE_KEY_GENERATION_${generation}`
    function templatesOf({secret, grants, generation = 1}) {
    	let usual = {...AWS_ENTRIES, ...(grants.length === 1 && {S3_BUCKET: "{bucket}"})}
    	let marks = [generation - 1, generation].filter(n => n > 1).map(n => [generationEntry(n), String(n)])
    	return {...(secret?.format ?? usual), ...secret?.entries, ...Object.fromEntries(marks)}
    }
    function render(template, values) {
    	return template.replace(PLACEHOLDER, (text, escaped, name, json) => {
    		if (escaped) return text.slice(1)
    		return json ? JSON.stringify(values[name]) : values[name]
    	})
    }

    // key-secret
    async function inNamespaceOf(run, {namespace}, action) {
    	try {
    		return await action(namespace ? new Kubernetes(namespace, run.beforeWrite) : run.kubernetes)
    	} catch (error) {
    		if (!(namespace && error instanceof Forbidden)) throw error
    		throw new Pending(`the namespace ${namespace} has no Role for its Secret yet`, `The scheduled run writes it once that namespace's chart is applied.`)
    	}
    }
    function readImport(run, key) {
    	let {name, idKey, secretKey} = key.importFrom
    	return inNamespaceOf(run, key, async kubernetes => ({
    		accessKeyId: (await readSecret(kubernetes, {name, key: idKey}, "its import")).trim(),
    		secretAccessKey: (await readSecret(kubernetes, {name, key: secretKey}, "its import")).trim()
    	}))
    }
    async function ensureKeySecret(run, inventory, key, info) {
    	let {secretName: name, secret = {}, grants, expiresAt} = key
    	if (!name) return
    	let credentials = {accessKeyId: info.accessKeyId, secretAccessKey: conceal(info.secretAccessKey ?? "")}
    	let endpoint = secret.endpoint ?? s3Endpoint(run.spec)
    	let [scheme, host] = endpoint.split("://")
    	let {bucket = "", localAlias} = grants[0] ?? {}
    	let values = {...credentials, endpoint, scheme, host, insecure: String(scheme === "http"), region: run.spec.region, bucket: localAlias ?? (isBucketId(bucket) ? (inventory.aliases.get(bucket)?.[0] ?? "") : bucket)}
    	let entries = Object.entries(templatesOf(key)).map(([entry, template]) => [entry, render(template, values)])
    	let proveKey = async () => {
    		if (expiresAt && Date.parse(expiresAt) <= Date.now()) return
    		let answer = await s3Request(inventory.s3, credentials, {method: "GET", path: "/"})
    		if (answer.status !== 200) {
    			throw new NotYet(`S3 does not accept it yet: ${s3Error(answer)}`, `Check the store's region, and the logs of its members.`)
    		}
    	}
    	await inNamespaceOf(run, key, kubernetes => writeSecret(run, kubernetes, {...secret, name, entries: Object.fromEntries(entries)}, proveKey))
    }

    // keys
    var newKeyId = () => `GK${randomBytes(12).toString("hex")}`
    var unite = (...lists) => [...new Set(lists.flatMap(list => list ?? []))]
    var IMPORTED = " imported"
    var NEVER = new Date(0).toISOString()
    var garageName = (run, key) => `${garagePrefix(run.spec)}${qualifiedName(key)}#`
    var bucketIds = (run, inventory, key) => key.grants.flatMap(({bucket}) => grantedBucketId(run, inventory, bucket) ?? [])
    var localAliases = key => key.grants.flatMap(({localAlias}) => localAlias ?? [])
    function statedOf(key) {
    	let stated2 = ["expiresAt", "createBuckets"].filter(setting => key.importFrom && key[setting])
    	return stated2.length > 0 ? stated2 : void 0
    }
    function fingerprint(run, inventory, key) {
    	let buckets = key.allBuckets ? [...inventory.aliases.keys()] : bucketIds(run, inventory, key)
    	return hashOf([key, buckets, s3Endpoint(run.spec), run.spec.region])
    }
    function rediscoverKeys({spec, ledger}, inventory) {
    	let prefix = garagePrefix(spec)
    	for (const [id, fullName] of [...inventory.keys].filter(([key, name]) => name.startsWith(prefix) && !inventory.retiredKeys.has(key))) {
    		let [name, generation] = fullName.slice(prefix.length).split("#")
    		let record = ledger.keys.get(name) ?? {generations: {}, granted: []}
    		record.generations[parseInt(generation)] ??= {id, imported: generation?.endsWith(IMPORTED) || void 0}
    		ledger.keys.set(name, record)
    	}
    }
    function recordKeys(run, inventory, keys) {
    	for (const key of keys) {
    		let record = run.ledger.keys.get(qualifiedName(key)) ?? {generations: {}, granted: []}
    		if (!key.importFrom) record.generations[key.generation ?? 1] ??= {id: newKeyId()}
    		record.granted = unite(record.granted, bucketIds(run, inventory, key))
    		if (key.allBuckets) record.allBuckets = uniteRights(record.allBuckets ?? [], key.allBuckets)
    		if (statedOf(key)) record.stated = unite(record.stated, statedOf(key))
    		if (localAliases(key).length > 0) record.aliases = unite(record.aliases, localAliases(key))
    		let exists = inventory.keys.has(record.generations[key.generation ?? 1]?.id)
    		if (record.applied !== fingerprint(run, inventory, key) || !exists) delete record.applied
    		run.ledger.keys.set(qualifiedName(key), record)
    	}
    }
    async function ensureKey(run, inventory, key) {
    	let record = run.ledger.keys.get(qualifiedName(key))
    	if (record.applied && !run.thorough) return
    	let current = key.generation ?? 1
    	let known = new Map()
    	let windDown = async isDue => {
    		for (const [n, generation2] of Object.entries(record.generations).filter(([other, entry]) => Number(other) !== current && isDue(entry))) {
    			let info2 = known.get(generation2.id)
    			if (info2 && Number(n) > (key.retiredGeneration ?? 0)) await startGrace(inventory, key, record, generation2, info2)
    			else await retire(run, inventory, qualifiedName(key), record, Number(n))
    		}
    	}
    	for (const {id} of Object.values(record.generations).filter(generation2 => inventory.keys.has(generation2.id))) {
    		known.set(id, await inventory.admin.read("GetKeyInfo", {id, showSecretKey: "true"}))
    		await align(run, inventory, key, record, known.get(id))
    	}
    	await windDown(({replacedAt}) => !!replacedAt)
    	let info = await (key.importFrom ? importKey(run, inventory, key, record) : makeKey(run, inventory, key, record, known))
    	if (!known.has(info.accessKeyId)) await align(run, inventory, key, record, info)
    	let generation = record.generations[current]
    	await setProperties(inventory, key, info, wantedProperties(key, record, generation, info))
    	generation.replacedAt = generation.endsAt = void 0
    	record.granted = bucketIds(run, inventory, key)
    	record.allBuckets = key.allBuckets
    	record.aliases = localAliases(key).length > 0 ? localAliases(key) : void 0
    	record.stated = statedOf(key)
    	let missing = key.grants.find(({bucket}) => !grantedBucketId(run, inventory, bucket))
    	if (missing) {
    		throw new Failure(`its bucket ${missing.bucket} is not to be had`, `Create that bucket, or mend its failure.`)
    	}
    	await ensureKeySecret(run, inventory, key, info)
    	await windDown(({replacedAt}) => !replacedAt)
    	record.applied = fingerprint(run, inventory, key)
    }
    function wantedProperties(key, {stated: stated2 = []}, {imported, endsAt}, info) {
    	let isOurs = setting => !imported || stated2.includes(setting)
    	let endedByUs = endsAt || Date.parse(info.expiration ?? "") === 0
    	return {createBuckets: isOurs("createBuckets") ? key.createBuckets : info.permissions.createBucket, expiresAt: isOurs("expiresAt") || endedByUs ? key.expiresAt : (info.expiration ?? void 0)}
    }
    async function startGrace(inventory, key, record, generation, info) {
    	let wanted = wantedProperties(key, record, generation, info)
    	generation.replacedAt ??= Date.now()
    	let graceEnd = key.graceSeconds === void 0 ? void 0 : new Date(generation.replacedAt + key.graceSeconds * 1e3).toISOString()
    	generation.endsAt = info.expired ? info.expiration : graceEnd
    	await setProperties(inventory, key, info, {...wanted, expiresAt: [generation.endsAt, wanted.expiresAt].sort()[0]})
    }
    async function align(run, inventory, key, record, info) {
    	await setRights(run, inventory, key, record, info)
    	await setLocalAliases(run, inventory, key, record, info)
    }
    async function makeKey(run, inventory, key, record, known) {
    	let generation = record.generations[key.generation ?? 1]
    	let info = known.get(generation.id) ?? (await create2(run, inventory, key, generation.id, randomBytes(32).toString("hex")))
    	if (info) return info
    	let spent = generation.id
    	generation.id = newKeyId()
    	throw new NotYet(`its id ${spent} was deleted from Garage and is spent, so it gets a new one`, "Run the Job again.")
    }
    async function importKey(run, inventory, key, record) {
    	let {accessKeyId: id, secretAccessKey} = await readImport(run, key)
    	let n = key.generation ?? 1
    	let source = `the Secret ${key.importFrom?.name}`
    	let recorded = record.generations[n]?.id
    	if (recorded && recorded !== id) {
    		throw new Failure(`${source} now holds the id ${id}, not ${recorded}`, `Raise 'generation' to change keys.`)
    	}
    	if (Object.entries(record.generations).some(([other, entry]) => entry.id === id && Number(other) !== n)) {
    		throw new NotYet(`${source} still holds the key of another generation`, "Put the new key there.")
    	}
    	let holder = [...run.ledger.keys.values()].some(other => other !== record && Object.values(other.generations).some(entry => entry.id === id))
    	let foreign = key.namespace && !recorded && inventory.keys.has(id) && !inventory.keys.get(id)?.includes(garageName(run, key))
    	if (holder || foreign) {
    		throw new Failure(`${source} holds the id ${id}, which is that of another key`, "Import a key of its own.")
    	}
    	let info = inventory.keys.has(id) ? await inventory.admin.read("GetKeyInfo", {id, showSecretKey: "true"}) : await create2(run, inventory, key, id, secretAccessKey)
    	if (info?.secretAccessKey !== secretAccessKey) {
    		throw new Failure(`Garage ${info ? "has another secret for" : "has deleted"} the id ${id} in ${source}`, `An id cannot be used twice: put a new key there, and raise 'generation'.`)
    	}
    	record.generations[n] = {...record.generations[n], id, imported: true}
    	await run.ledger.save()
    	return info
    }
    async function create2(run, {admin}, key, id, secretAccessKey) {
    	let name = `${garageName(run, key)}${key.generation ?? 1}${key.importFrom ? IMPORTED : ""}`
    	let made = await attempt(admin.write("ImportKey", {accessKeyId: id, secretAccessKey: conceal(secretAccessKey), name}))
    	if (made instanceof Refusal && made.code === "KeyAlreadyExists") {
    		return admin.find("GetKeyInfo", {id, showSecretKey: "true"})
    	}
    	if (made instanceof Failure) throw made
    	log("change", `created the key ${qualifiedName(key)} (${id})`)
    	return {...made, secretAccessKey}
    }
    async function retire(run, inventory, name, record, n) {
    	let {id, imported} = record.generations[n]
    	if (inventory.keys.has(id) && imported) {
    		let [nothing, info] = [{name, grants: []}, await inventory.admin.read("GetKeyInfo", {id})]
    		await align(run, inventory, nothing, record, info)
    		await setProperties(inventory, nothing, info, {expiresAt: NEVER})
    	} else if (inventory.keys.has(id)) {
    		await inventory.admin.write("DeleteKey", void 0, {id})
    		log("change", `deleted the key ${name} (${id})`)
    	}
    	delete record.generations[n]
    }
    async function dropKey(run, inventory, {name}) {
    	let record = run.ledger.keys.get(name)
    	for (const n of Object.keys(record.generations)) await retire(run, inventory, name, record, Number(n))
    	run.ledger.keys.delete(name)
    }

    // provision
    var CALLS_IN_FLIGHT = 4
    var MOST_MEMBERS = 3
    var ENTRIES_FOR_A_MEMBER = 20
    var STALLS_UNTIL_ONE_MEMBER = 3
    var PENDING_AFTER_MS = 5e3
    async function provisionAccess(run) {
    	let {spec, ledger} = run
    	let dropped = (records, declared) => {
    		let names = new Set(declared.map(qualifiedName))
    		return [...records.keys()].filter(name => !names.has(name)).map(name => ({name}))
    	}
    	let keys = list => forEach(run, "key", list, ensureKey, inventory => recordKeys(run, inventory, list))
    	if (ledger.unsearched) await forEach(run, "ledger", [{name: objectNames(spec.name).ledger}], rebuild)
    	await forEach(run, "key", dropped(ledger.keys, [...spec.keys, ...jobKey(run)]), dropKey)
    	await forEach(run, "admin token", dropped(ledger.tokens, spec.adminTokens), deleteToken)
    	await forEach(run, "bucket", spec.buckets, ensureBucket, inventory => recordBuckets(run, inventory))
    	await keys(jobKey(run))
    	await forEach(run, "bucket", bucketsWithRules(run), ensureBucketRules)
    	await forEach(run, "admin token", spec.adminTokens, ensureToken)
    	await keys([...spec.keys, ...jobKey(run)])
    	await forEach(run, "key", dropped(ledger.keys, [...spec.keys, ...jobKey(run)]), dropKey)
    	await forEach(
    		run,
    		"bucket",
    		spec.deletedBuckets.filter(({name}) => ledger.buckets.has(name)),
    		deleteBucket
    	)
    }
    function membersFor({spec}, entries) {
    	return spec.server.consistencyMode === "consistent" ? Math.min(MOST_MEMBERS, Math.ceil(entries / ENTRIES_FOR_A_MEMBER)) : 1
    }
    async function rebuild(run, inventory) {
    	let {spec, ledger} = run
    	rediscoverKeys(run, inventory)
    	if (ledger.unsearched === "lost") await rediscoverTokens(run, inventory)
    	let declared = new Set([...spec.keys, ...jobKey(run)].map(qualifiedName))
    	for (const name of [...ledger.keys.keys()]) {
    		if (ledger.unsearched === "new" && !declared.has(name)) ledger.keys.delete(name)
    	}
    	ledger.unsearched = void 0
    }
    async function forEach(run, kind, entries, ensure, record) {
    	if (entries.length === 0) return
    	let open = new Set(entries)
    	let start = Date.now()
    	let stalls = 0
    	let stalled = false
    	let failing
    	let pass = async () => {
    		if (stalled) {
    			stalls++
    			await run.reconnect?.()
    		}
    		stalled = true
    		let all = await adminsOfStore(run, membersFor(run, entries.length))
    		let spreads = stalls < STALLS_UNTIL_ONE_MEMBER
    		let admins = spreads ? all : [all.find(({target}) => target.name !== failing) ?? all[0]]
    		let inventory = await takeInventory(run, admins[0])
    		record?.(inventory)
    		await run.ledger.save()
    		let waiting = []
    		let settle = async entry => {
    			let admin = admins[parseInt(hashOf(entry.name), 16) % admins.length]
    			let outcome2 = await attempt(ensure(run, {...inventory, admin}, entry))
    			if (!(outcome2 instanceof Failure)) return void open.delete(entry)
    			let problem = `${kind} ${qualifiedName(entry)}: ${outcome2.problem}`
    			if (outcome2 instanceof Unavailable) {
    				if (spreads) failing = admin.target.name
    				throw new NotYet(problem, outcome2.remedy)
    			}
    			let putOff = outcome2 instanceof Pending && Date.now() - start > PENDING_AFTER_MS
    			if (outcome2 instanceof NotYet && !putOff) return void waiting.push(new NotYet(problem, outcome2.remedy))
    			open.delete(entry)
    			if (!putOff) return void run.failures.push(new Failure(problem, outcome2.remedy))
    			run.pending.push(problem)
    			log("note", `${problem}. ${outcome2.remedy}`)
    		}
    		await mapLimited([...open], CALLS_IN_FLIGHT * admins.length, settle).finally(() => run.ledger.save())
    		stalled = false
    		if (waiting.length > 0) throw waiting[0]
    	}
    	let outcome = await attempt(until(run.patience, pass))
    	if (outcome instanceof Failure && stalled) throw outcome
    	if (outcome instanceof Failure) run.failures.push(outcome)
    }

    // role-tags
    var tag = (name, value) => `${PREFIX}${name}=${value}`
    function tagValue(role, name) {
    	let start = tag(name, "")
    	return role && "tags" in role ? role.tags.find(text => text.startsWith(start))?.slice(start.length) : void 0
    }
    function presentAndStaged(layout) {
    	return [...layout.roles, ...layout.stagedRoleChanges.filter(change => "zone" in change)]
    }
    function describeNode(layout, id) {
    	let role = layout.roles.find(candidate => candidate.id === id)
    	let member = tagValue(role, "member")
    	return member ? `member ${member} of ${tagValue(role, "owner")}` : `node ${id}`
    }

    // connect
    var DIAL_TIMEOUT_MS = 4e3
    var GOSSIP_MS = 2e3
    async function connectAll(run, members, views) {
    	let own = [...members, ...externalPeers(run)]
    	let inbound = run.upstream && (await attempt(dial(run.upstream, own)))
    	if (inbound instanceof Failure) return [inbound]
    	let peers = new Map([...(await remotePeers(run, views)), ...own].map(peer => [peer.id, peer]))
    	let problems = []
    	for (const {admin, id} of members) {
    		let outcome = await attempt(
    			dial(
    				admin,
    				[...peers.values()].filter(peer => peer.id !== id)
    			)
    		)
    		if (outcome instanceof Failure) problems.push(outcome)
    	}
    	return problems
    }
    function externalPeers({spec, ledger}) {
    	return spec.externalNodes
    		.filter(({name, nodeId}) => !ledger.members.get(name)?.drained && !isLost(spec, nodeId) && (ledger.members.has(name) || !leavingOf(spec, name)))
    		.map(({name, nodeId, address}) => ({name, id: nodeId, address}))
    }
    async function seekLayout(run, members, [silentSite]) {
    	if (silentSite && run.ledger.members.size > 0) throw silentSite
    	let keepers = externalPeers(run)
    	if (keepers.length === 0) return
    	let [member] = members
    	await dial(member.admin, keepers)
    	await requireCalled(member, keepers)
    	await sleep(GOSSIP_MS)
    	if ((await member.admin.read("GetClusterLayout")).version > 0) {
    		throw new NotYet("an external node has the layout", "Run the Job again.")
    	}
    }
    async function requireCalled({name, admin}, callers) {
    	let {nodes} = await admin.read("GetClusterStatus")
    	let unheard = callers.find(({id}) => !nodes.some(node => node.id === id && node.hostname))
    	if (unheard) throw new NotYet(`${unheard.name} has not called member ${name}`, "Check that it can dial that member.")
    }
    async function remotePeers({spec, upstream}, views) {
    	if (upstream) {
    		let {nodes} = await upstream.read("GetClusterStatus")
    		let {layout} = views[0]
    		return nodes.flatMap(({id, isUp: isUp2, addr}) => {
    			let role = layout.roles.find(candidate => candidate.id === id)
    			return isUp2 && addr && role?.capacity ? {name: describeNode(layout, id), id, address: tagValue(role, "rpc") ?? addr} : []
    		})
    	}
    	return views.flatMap(({layout, site}) =>
    		presentAndStaged(layout).flatMap(role => {
    			let address = site && tagValue(role, "owner") === site && tagValue(role, "rpc")
    			return address && !isLost(spec, role.id) ? {name: `${tagValue(role, "member")} of ${site}`, id: role.id, address} : []
    		})
    	)
    }
    async function dial(admin, peers) {
    	if (peers.length === 0) return
    	let {nodes} = await admin.read("GetClusterStatus")
    	let seen = new Set(nodes.filter(({isUp: isUp2}) => isUp2).map(({id}) => id))
    	let missing = peers.filter(({id}) => !seen.has(id))
    	if (missing.length === 0) return
    	let targets = missing.map(({id, address}) => `${id}@${address}`)
    	let results = await attempt(admin.within(DIAL_TIMEOUT_MS).write("ConnectClusterNodes", targets))
    	let failed = results instanceof Failure ? 0 : results.findIndex(({success}) => !success)
    	if (failed >= 0) {
    		let cause = results instanceof Failure ? results.problem : results[failed].error
    		throw new NotYet(
    			`${admin.target.name} cannot dial ${missing[failed].name} at ${missing[failed].address}: ${cause}`,
    			"Check that it is up, that the address is routed and open, and that both have the same RPC secret."
    		)
    	}
    	log("change", `connected ${admin.target.name} to ${missing.map(({name}) => name).join(", ")}`)
    }

    // rules/rule
    var SUBJECT = {
    	store: "store",
    	provisioner: "provisioner",
    	member: ({name}) => `member ${name}`,
    	bucket: ({name}) => `bucket ${name}`,
    	exposure: ({kind, name}) => `${kind} ${name}`,
    	adminToken: ({name}) => `admin token ${name}`,
    	referenceGrant: grant => `grant ${qualifiedName(grant)}`,
    	key: key => `key ${qualifiedName(key)}`
    }
    var holdersOf = ({members, pools}) => [...members, ...pools]
    function runRules(rules, input) {
    	return rules.flatMap(({id, level, check}) => [...check(input)].map(([subject, message]) => ({rule: id, level, subject, message})))
    }
    function isAcknowledged(store, finding) {
    	return finding.level === "warning" && store.acknowledged.some(({rule, subject}) => rule === finding.rule && (!subject || subject === finding.subject))
    }

    // spec/member
    var META_VOLUME = "meta"
    var SNAPSHOT_VOLUME = "snapshots"
    var DEFAULT_EPHEMERAL_BYTES = 10 * 1024 ** 3
    function disksOf(holder) {
    	return holder.volumes.filter(({name}) => name !== META_VOLUME && name !== SNAPSHOT_VOLUME)
    }
    function writableBytes(disk) {
    	return disk.readOnly ? 0 : (disk.expandToBytes ?? disk.sizeBytes ?? (disk.ephemeral ? DEFAULT_EPHEMERAL_BYTES : 0))
    }
    function diskBytes(holder) {
    	return disksOf(holder).reduce((sum, disk) => sum + writableBytes(disk), 0)
    }
    function capacityOf(holder) {
    	return holder.gateway ? void 0 : (holder.capacityBytes ?? diskBytes(holder))
    }
    function isTemplated(volume) {
    	return !volume.ephemeral && !volume.existingClaim && !volume.hostPath
    }
    function hasEphemeralIdentity(holder) {
    	return holder.volumes.some(({name, ephemeral}) => name === META_VOLUME && ephemeral)
    }

    // rules/restarts
    var holdsOnlyCopiesInPod = ({server}, holder) => server.replicationFactor === 1 && !holder.gateway && hasEphemeralIdentity(holder)
    function mustNotRestart(store, holder) {
    	let warning = {rule: "ephemeral-volume", level: "warning", subject: SUBJECT.member(holder)}
    	return holdsOnlyCopiesInPod(store, holder) && !isAcknowledged(store, warning)
    }
    var restartWipes = {
    	id: "restart-wipes",
    	level: "error",
    	*check({store, restarted}) {
    		for (const holder of restarted.filter(candidate => mustNotRestart(store, candidate))) {
    			yield [SUBJECT.member(holder), `a restart of ${holder.name} would wipe the only copy of its objects; revert that edit, or acknowledge('ephemeral-volume', reason)`]
    		}
    	}
    }

    // health
    var CALL_TIMEOUT_MS = 3e3
    var CUT_OFF_MS = 6e4
    function isOutdated({templates}, {pod, workload}) {
    	return !!pod && Object.entries(templates.get(workload) ?? {}).some(([key, value]) => pod.metadata.annotations?.[key] !== value)
    }
    var isRunning = ({pod}) => !!pod?.status?.containerStatuses?.some(({name, state}) => name === "garage" && state?.running)
    var readiness = ({pod}) => pod?.status?.conditions?.find(({type}) => type === "Ready")
    var isReady = slot => readiness(slot)?.status === "True"
    var isWipedByRestart = ({holder, pod}) => !holder.gateway && !!pod?.spec?.volumes?.some(({name, emptyDir}) => name === META_VOLUME && emptyDir)
    function holdsLastCopies({spec, ledger}, slot, members) {
    	let hasRun = ledger.members.has(slot.name) && slot.pod?.status?.phase === "Running"
    	if (!hasRun) return false
    	if (slot.leaving) return !slot.spent && isWipedByRestart(slot)
    	if (spec.server.replicationFactor === 1) return mustNotRestart(spec, slot.holder)
    	let hasItsCopies = ({id, name}) => !!id && id === (ledger.members.get(name)?.id ?? id)
    	let isCovered = !spec.federation && spec.externalNodes.length === 0 && !ledger.recovery?.repair && members.every(other => other === slot || other.holder.gateway || hasItsCopies(other))
    	return !isCovered && isWipedByRestart(slot)
    }
    async function replaceBrokenPods(run, members) {
    	for (const member of members.filter(candidate => isOutdated(run, candidate) && !candidate.pod?.metadata.deletionTimestamp && !holdsLastCopies(run, candidate, members))) {
    		let {status = {}, spec} = member.pod
    		let states = [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])].map(({state}) => state)
    		let others = members.filter(other => other !== member)
    		let cannotStart = others.every(isUp) || !spec?.nodeName || states.some(state => /Err|BackOff|Invalid/.test(state?.waiting?.reason ?? ""))
    		let unreadyFor = isReady(member) ? 0 : Date.now() - Date.parse(readiness(member)?.lastTransitionTime ?? "")
    		let isCutOff = (others.length > 0 || !isUp(member)) && others.every(isReady) && unreadyFor > CUT_OFF_MS
    		if (!(isRunning(member) || isUp(member) ? isCutOff : cannotStart)) continue
    		await run.kubernetes.delete("Pod", member.pod)
    		log("change", `replaced the pod of member ${member.name}, which was outdated and did not work`)
    	}
    }
    async function requireMesh(run, members, stopping) {
    	let layout = await members[0].admin.read("GetClusterLayout")
    	let needed = layout.roles.filter(role => role.capacity || tagValue(role, "owner") === ownerOf(run.spec))
    	let answers = await mapLimited(members, 4, async ({name, admin}) => {
    		let {success} = await admin.within(CALL_TIMEOUT_MS).read("GetNodeInfo", {node: "*"})
    		let silent = needed.find(({id}) => !success[id])
    		if (silent) {
    			throw new NotYet(`member ${name} gets no answer from ${describeNode(layout, silent.id)}`, "Bring it up.")
    		}
    		return success
    	})
    	let outsiders = layout.roles.filter(({id}) => answers.some(success => success[id]) && !members.some(member => member.id === id)).map(({id}) => ({id, name: describeNode(layout, id)}))
    	let storage = members.filter(({name, holder}) => outsiders.length > 0 && !holder.gateway && name !== stopping)
    	await mapLimited(storage, 4, member => requireCalled(member, outsiders))
    }
    async function requireSettled(admin, ignored = []) {
    	let {currentVersion, updateTrackers} = await admin.read("GetClusterLayoutHistory")
    	let behind2 = Object.entries(updateTrackers ?? {}).filter(([id, {sync}]) => sync < currentVersion && !ignored.includes(id))
    	if (behind2.length === 0) return
    	let {nodes} = await admin.read("GetClusterStatus")
    	let wasSkipped = (id, ack) => ack >= currentVersion && !nodes.some(node => node.id === id && (node.isUp || node.role))
    	if (behind2.some(([id, {ack}]) => !wasSkipped(id, ack))) {
    		throw new NotYet(`members are still copying metadata for layout ${currentVersion}`, "If one is down, bring it up or forget it. Otherwise the scheduled run goes on.")
    	}
    }

    // spec/quantity
    var UNITS = ["", "Ki", "Mi", "Gi", "Ti", "Pi"]
    function toQuantity(bytes) {
    	let unit = 0
    	while (unit < UNITS.length - 1 && bytes > 0 && bytes % 1024 ** (unit + 1) === 0) unit++
    	return `${bytes / 1024 ** unit}${UNITS[unit]}`
    }
    function fromQuantity(quantity) {
    	let [, amount, letter, binary] = /^([\d.]+)([kKMGTP]?)(i?)$/.exec(quantity) ?? []
    	let power = letter ? "KMGTP".indexOf(letter.toUpperCase()) + 1 : 0
    	return Number(amount) * (binary ? 1024 : 1e3) ** power
    }
    function formatBytes(bytes) {
    	let unit = Math.max(0, Math.min(UNITS.length - 1, Math.floor(Math.log2(bytes) / 10)))
    	return `${Number((bytes / 1024 ** unit).toFixed(1))} ${UNITS[unit]}B`
    }

    // rules/changes
    function paired(before, after) {
    	let earlier = new Map(before.map(entry => [entry.name, entry]))
    	return after.flatMap(entry => (earlier.has(entry.name) ? [[earlier.get(entry.name), entry]] : []))
    }
    function memberNames(store) {
    	let pooled = store.pools.flatMap(pool => pool.hosts?.map(({name}) => poolMemberName(pool, name)) ?? pool.name)
    	return [...[...store.members, ...store.externalNodes].map(({name}) => name), ...pooled]
    }
    function fixed(id, summary, why, read) {
    	return {
    		id,
    		level: "error",
    		summary,
    		*check({before, after}) {
    			for (const [prop, value] of Object.entries(read(after))) {
    				let was = read(before)[prop]
    				if (was !== value) {
    					yield [SUBJECT.store, `${prop} changes from ${was} to ${value}, but ${why}; revert that edit`]
    				}
    			}
    		}
    	}
    }
    function shapeOf(volume) {
    	let sizeBytes = isTemplated(volume) ? volume.sizeBytes : void 0
    	let fields = Object.entries({accessModes: ["ReadWriteOnce"], ...volume, sizeBytes, expandToBytes: void 0, readOnly: void 0})
    	return JSON.stringify(fields.filter(([, value]) => value !== void 0 && value !== false).sort())
    }
    var changeRules = [
    	fixed("ownership-fixed", "A store becomes an edge or a handle, or the reverse.", "its roles, buckets and keys would be orphaned", ({shape}) => ({"the kind of store": shape})),
    	fixed("factor-change", "The replication factor changes.", "Garage does not start on a layout of another factor", ({server}) => ({"'replicationFactor'": server.replicationFactor})),
    	fixed("engine-fixed", "The database engine changes.", "Garage would start on an empty database", ({server}) => ({"'engine'": server.engine})),
    	fixed("address-fixed", "The region, or the S3, RPC or admin port changes.", "running members and clients would be cut off", ({shape, region, server: {ports}}) =>
    		shape === "handle" ? {} : {"'region'": region, "'ports.s3'": ports.s3, "'ports.rpc'": ports.rpc, "'ports.admin'": ports.admin}
    	),
    	{
    		id: "drain-before-delete",
    		level: "error",
    		*check({before, after}) {
    			let [present, pools] = [new Set(memberNames(after)), after.pools.map(({name}) => name)]
    			for (const name of before.shape === "cluster" ? memberNames(before) : before.externalNodes.map(node => node.name)) {
    				let [was, now] = [leavingOf(before, name), leavingOf(after, name)]
    				let stays = present.has(name) || pools.includes(name) || present.has(name.split("@")[0])
    				if (!stays && was !== "remove" && now !== "remove") {
    					yield [SUBJECT.member({name}), `the member ${name} is gone from the code, but may hold data; put it back and add drain('${name}'), or add remove('${name}')`]
    				}
    			}
    		}
    	},
    	{
    		id: "removal-needs-consistent",
    		level: "error",
    		*check({before, after}) {
    			let mode = [before, after].map(({server}) => server.consistencyMode).find(value => value !== "consistent")
    			let gateways = before.members.flatMap(({name, gateway}) => (gateway ? name : []))
    			for (const name of mode ? memberNames(before) : []) {
    				if (leavingOf(after, name) && !leavingOf(before, name) && !gateways.includes(name)) {
    					yield [SUBJECT.member({name}), `${name} would leave while 'consistency' is ${mode}, in which Garage does not wait for its data; roll out 'consistent' first`]
    				}
    			}
    		}
    	},
    	{
    		id: "volume-shape-fixed",
    		level: "error",
    		*check({before, after}) {
    			for (const [was, now] of paired(holdersOf(before), holdersOf(after))) {
    				let shapes = now.volumes.map(shapeOf)
    				let added = now.volumes.filter(volume => isTemplated(volume) && !was.volumes.some(({name}) => name === volume.name))
    				for (const {name} of [...was.volumes.filter(volume => !shapes.includes(shapeOf(volume))), ...added]) {
    					yield [SUBJECT.member(now), `the volume '${name}' of ${now.name} is added, edited or dropped, which a live member cannot follow; revert that edit, and grow it with 'expandTo' or add another member`]
    				}
    			}
    		}
    	},
    	{
    		id: "grow-only",
    		level: "error",
    		*check({before, after}) {
    			for (const [member, later] of paired(before.members, after.members)) {
    				for (const [{expandToBytes: size = 0}, now] of paired(member.volumes, later.volumes)) {
    					if ((now.expandToBytes ?? 0) < size) {
    						yield [SUBJECT.member(member), `the volume '${now.name}' of ${member.name} was to grow to ${formatBytes(size)}, and claims cannot shrink; keep 'expandTo', and lower 'capacity' if you must`]
    					}
    				}
    			}
    		}
    	},
    	{
    		id: "node-identity-fixed",
    		level: "error",
    		*check({before, after}) {
    			for (const [was, now] of paired([...before.members, ...before.externalNodes], [...after.members, ...after.externalNodes])) {
    				let refusal = what => [SUBJECT.member(now), `${now.name} ${what}, which makes it another member; revert that edit, add a new one and drain this`]
    				if (!was.gateway !== !now.gateway) yield refusal(`changes 'gateway'`)
    				if (was.nodeId && now.nodeId && was.nodeId !== now.nodeId && !isLost(after, was.nodeId)) {
    					yield refusal(`changes 'nodeId' from ${was.nodeId}`)
    				}
    				if (!now.gateway && was.zoneLabel && now.zoneLabel && was.zone !== now.zone) {
    					yield refusal(`moves from the zone ${was.zone}, where its volumes are`)
    				}
    			}
    		}
    	},
    	{
    		id: "pool-guard-one-way",
    		level: "error",
    		*check({before, after}) {
    			for (const [was, now] of paired(before.pools, after.pools)) {
    				if (was.mountGuard && !now.mountGuard) {
    					yield [SUBJECT.member(now), `'mountGuard' of ${now.name} is turned off, so a missing disk would pass for an empty one; keep it on`]
    				}
    			}
    		}
    	}
    ]

    // guards
    async function acceptTopology(run) {
    	let {buckets, deletedBuckets, keys, adminTokens, referenceGrants, ...topology} = run.spec
    	let tried = (await findSlots(run)).filter(slot => isRunning(slot) && !isOutdated(run, slot)).map(({workload}) => workload)
    	let settled = (entries, earlier = []) =>
    		entries.map(entry => {
    			let {volumes, mountGuard} = earlier.find(({name}) => name === entry.name) ?? entry
    			let isKnown = ({name}) => !!volumes?.some(volume => volume.name === name)
    			return tried.includes(entry.name) ? entry : {...entry, volumes: entry.volumes.filter(isKnown), mountGuard}
    		})
    	let {members, pools} = run.ledger.topology ?? {}
    	run.ledger.topology = {...topology, acknowledged: [], members: settled(topology.members, members), pools: settled(topology.pools, pools)}
    }
    function refuseUnsafeChange({spec, ledger}) {
    	let {topology, members, buckets} = ledger
    	if (!topology || members.size + buckets.size === 0) return
    	let joined = ({name}) => members.has(name) && !isLost(spec, members.get(name)?.id)
    	let before = {
    		...topology,
    		members: topology.members.filter(joined).map(member => ({...member, nodeId: member.nodeId && members.get(member.name)?.id})),
    		externalNodes: topology.externalNodes.filter(joined),
    		pools: topology.pools
    			.map(pool => ({
    				...pool,
    				hosts: nodesOfPool(pool, members.keys())
    					.filter(node => joined({name: poolMemberName(pool, node)}))
    					.map(name => ({name}))
    			}))
    			.filter(({hosts}) => hosts.length > 0)
    	}
    	let [first, ...others] = runRules(changeRules, {before, after: spec})
    	others.forEach(({rule, message}) => log("error", `${rule}: ${message}`))
    	if (first) throw new Failure(`${first.rule}: ${first.message}`, "Nothing was changed.")
    }

    // maintenance
    var nodesOf = ({spec, ledger}) => (spec.shape === "handle" ? ["*"] : [...ledger.members.values()].flatMap(({id, roleless}) => (roleless ? [] : id)))
    function refuseErrors({error}) {
    	let [first] = Object.entries(error)
    	if (first) throw new NotYet(`the node ${first[0]} answered: ${first[1]}`, "See its log.")
    }
    async function runTasks(run, tasks) {
    	for (const {name, call, body} of tasks.filter(task => run.ledger.tasks.get(task.name) !== "succeeded")) {
    		let nodes = call === "RevertClusterLayout" ? [""] : nodesOf(run)
    		let outcome = await attempt(
    			until(run.patience, async () => {
    				let admin = await adminOfStore(run)
    				for (; nodes.length > 0; nodes.shift()) {
    					refuseErrors({error: {}, ...(await admin.write(call, body, {node: nodes[0]}))})
    				}
    			})
    		)
    		run.ledger.tasks.set(name, outcome instanceof Failure ? `failed: ${outcome.problem}` : "succeeded")
    		await until(run.patience, () => run.ledger.save())
    		if (outcome instanceof Failure) run.failures.push(new Failure(`task ${name}: ${outcome.problem}`, outcome.remedy))
    		else log("change", `ran the task ${name}`)
    	}
    }
    async function setWorkers(run) {
    	let admin = await adminOfStore(run)
    	for (const node of nodesOf(run)) {
    		let held = await admin.read("GetWorkerVariable", {node}, {})
    		refuseErrors(held)
    		for (const [variable2, number] of Object.entries(run.spec.workers ?? {})) {
    			let value = String(number)
    			if (Object.values(held.success).every(variables => variables[variable2] === value)) continue
    			refuseErrors(await admin.write("SetWorkerVariable", {variable: variable2, value}, {node}))
    			log("change", `set ${variable2} to ${value} on the node ${node}`)
    		}
    	}
    }

    // status
    var reportedAt = 0
    async function reportProgress(run, message) {
    	if (Date.now() - reportedAt < 15e3) return
    	reportedAt = Date.now()
    	await writeStatus(run, message, true)
    }
    async function writeStatus(run, summary, running = false) {
    	let {spec, ledger, kubernetes, failures} = run
    	let members = await observeMembers(run)
    	let admin = (run.upstream ?? members.find(isUp)?.admin)?.within(3e3)
    	let view = admin && (await attempt(Promise.all([admin.read("GetClusterHealth"), admin.read("GetClusterLayout")])))
    	let [health, layout] = view instanceof Failure ? [] : (view ?? [])
    	let declared = new Set(spec.buckets.map(({name: name2}) => name2))
    	let buckets = [...ledger.buckets].map(([name2, {id, namespace}]) => ({name: name2, id, namespace}))
    	let outcome = failures.length > 0 ? "failed" : "succeeded"
    	let drained = [...ledger.members].filter(([, record]) => record.drained)
    	let status = {
    		outcome: running ? "running" : outcome,
    		message: oneSafeLine(running ? summary : (failures[0]?.message ?? summary)),
    		revision: run.index.revision,
    		health: health?.status ?? "unknown",
    		layoutVersion: layout?.version,
    		members: [
    			...members.map(member => ({name: member.name, id: member.id ?? ledger.members.get(member.name)?.id, zone: member.zone, node: member.pod?.spec?.nodeName, up: isUp(member), state: member.leaving && "draining"})),
    			...drained.map(([name2, {id}]) => ({name: name2, id, state: "drained"}))
    		],
    		buckets: buckets.filter(({name: name2}) => declared.has(name2)),
    		tasks: Object.fromEntries(ledger.tasks),
    		pending: [...run.pending].sort(),
    		retainedBuckets: buckets.filter(({name: name2}) => !declared.has(name2))
    	}
    	let name = objectNames(spec.name).status
    	let text = `${JSON.stringify(status, void 0, 1)}
    `
    	if ((await kubernetes.get("ConfigMap", name))?.data?.[STATUS_KEY] === text) return
    	await kubernetes.apply("ConfigMap", {metadata: {name}, data: {[STATUS_KEY]: text}})
    }

    import {randomBytes as randomBytes2} from "node:crypto"

    // spec/store
    function adminApisOf({upstream, federation}) {
    	return [...(upstream ? [upstream] : []), ...(federation?.others ?? [])]
    }
    function secretsOf(store) {
    	let remote = adminApisOf(store).flatMap(({token, ca}) => [token, ca])
    	return [store.rpcSecret, store.adminToken, store.server.metricsToken, ...remote].flatMap(ref => ref ?? [])
    }
    function leadsLayout({shape, federation}) {
    	return shape === "cluster" && (federation?.others ?? []).every(({name}) => name > federation.site)
    }

    // credentials
    async function ensureCredentials(run) {
    	let {kubernetes, spec} = run
    	let made = await mapLimited(secretsOf(spec), 1, secret => generate(run, secret))
    	if (made.includes(true)) await wakePods(run)
    	let rpcSecret = spec.shape === "handle" ? void 0 : spec.rpcSecret
    	if (rpcSecret && !/^[0-9a-f]{64}$/i.test(await readSecret(kubernetes, rpcSecret, "the RPC secret"))) {
    		let problem = `the RPC secret in Secret ${rpcSecret.name} is not exactly 64 hex digits`
    		throw new Failure(problem, "Store the output of `openssl rand -hex 32`, without a newline.")
    	}
    	if (spec.shape !== "handle") run.adminToken = await readToken(run, spec.adminToken, false)
    	run.upstream = spec.upstream && (await remoteAdmin(run, spec.upstream, `the store at ${spec.upstream.endpoint}`))
    	for (const site of spec.federation?.others ?? []) {
    		run.sites.set(site.name, await remoteAdmin(run, site, `the site ${site.name}`))
    	}
    }
    async function refuseChangedRpcSecret(run) {
    	let {spec, ledger, kubernetes} = run
    	if (!spec.rpcSecret || spec.shape === "handle") return
    	let hash = hashOf((await readSecret(kubernetes, spec.rpcSecret, "the RPC secret")).toLowerCase())
    	if ((ledger.rpcSecretHash ?? hash) !== hash) {
    		let {creationTimestamp = "", managedFields = []} = (await kubernetes.get("Secret", spec.rpcSecret.name)).metadata
    		let written = [creationTimestamp, ...managedFields.map(({time = ""}) => time)].sort().at(-1)
    		let isStale = slot => !!slot.pod?.status?.containerStatuses?.some(({state}) => state?.running && (state.running.startedAt < written || isOutdated(run, slot)))
    		let stale = (await findSlots(run)).find(isStale)
    		if (stale) {
    			throw new Failure(`the RPC secret in Secret ${spec.rpcSecret.name} has changed since ${stale.name} started`, "Put the old value back, or delete all Garage pods together.")
    		}
    	}
    	ledger.rpcSecretHash = hash
    }
    async function readToken({kubernetes}, secret, issued) {
    	let token = (await readSecret(kubernetes, secret, "the admin token")).trim()
    	if (!/^[!-~]+$/.test(token) || (!issued && token.includes("."))) {
    		let problem = `the admin token in Secret ${secret.name} holds a dot, a space or a character outside ASCII`
    		throw new Failure(problem, "Garage would refuse it: store another, and restart its pods.")
    	}
    	return token
    }
    async function remoteAdmin(run, {endpoint, token, ca}, name) {
    	let authority = ca && (await readSecret(run.kubernetes, ca, "the CA certificate"))
    	let target = {name, url: endpoint, token: await readToken(run, token, true), tokenSource: token.name, ca: authority}
    	return new Admin(target, run.beforeWrite)
    }
    async function generate(run, {name, key, generated}) {
    	let {kubernetes} = run
    	if (!generated || (await kubernetes.get("Secret", name))) return false
    	let pods = (await findSlots(run)).map(({pod}) => pod)
    	let running = pods.find(pod => pod?.status?.containerStatuses?.some(({state}) => state?.running))
    	if (running) {
    		throw new Failure(
    			`the Secret ${name} is gone, but pod ${running.metadata.name} still runs with its value`,
    			"Restore it, or delete all Garage pods together and run the Job again to get a new one; no data depends on it."
    		)
    	}
    	let data = {[key]: encode(conceal(randomBytes2(32).toString("hex")))}
    	await kubernetes.apply("Secret", {metadata: {name}, immutable: true, data})
    	log("change", `made the Secret ${name}`)
    	return true
    }
    async function wakePods(run) {
    	let patch = {metadata: {annotations: {[ANNOTATION.wake]: new Date().toISOString()}}}
    	let pods = (await findSlots(run)).flatMap(({pod}) => pod ?? [])
    	await mapLimited(pods, 8, ({metadata}) => run.kubernetes.patch("Pod", metadata.name, patch))
    }

    // serving
    var servingOf = ({pod}) => pod?.metadata.labels?.[LABEL.serving]
    async function setServing({kubernetes}, members, serving) {
    	for (const member of members) {
    		let metadata = member.pod?.metadata
    		if (!metadata?.labels || servingOf(member) === serving) continue
    		await kubernetes.patch("Pod", metadata.name, {metadata: {labels: {[LABEL.serving]: serving}}})
    		metadata.labels[LABEL.serving] = serving
    		log("change", `member ${member.name} ${serving === "true" ? "now gets" : "gets no"} S3 requests`)
    	}
    }

    // drain
    var QUIET_SECONDS = 900
    async function finishRetirements(run) {
    	let {spec, ledger} = run
    	let silence = async () =>
    		setServing(
    			run,
    			(await findSlots(run)).filter(({leaving}) => leaving),
    			"never"
    		)
    	let patience = {...run.patience, seconds: run.patience.seconds + QUIET_SECONDS, renewedByProgress: true}
    	for (const [name, record] of ledger.members) {
    		if (!leavingOf(spec, name) || record.drained || isLost(spec, record.id)) continue
    		await until(patience, async () => {
    			await silence()
    			let obstacle = await whyNotDrained(await adminOfStore(run), record)
    			if (!obstacle) return
    			await reportProgress(run, `draining ${name}: ${obstacle}`)
    			throw new NotYet(`draining ${name}: ${obstacle}`, `Keep it running, with drain() if remove() stopped it; the scheduled run goes on. If it is gone for good, add forget('${record.id}').`)
    		})
    		record.drained = true
    		await until(run.patience, () => ledger.save())
    		log("change", `member ${name} holds nothing now${leavingOf(spec, name) === "drain" ? `, so remove('${name}') is safe` : ""}`)
    	}
    	if (spec.draining.length + spec.removed.length > 0) {
    		await until(run.patience, () => silence().then(() => deleteRemoved(run)))
    	}
    }
    async function whyNotDrained(admin, {id, gateway}) {
    	if ((await admin.read("GetClusterLayout")).roles.some(role => role.id === id)) return "it still has a role"
    	if (gateway) return
    	if ((await admin.read("GetClusterLayoutHistory")).versions.some(({status}) => status === "Draining")) {
    		return "the others are copying its metadata"
    	}
    	let statistics = (await admin.read("GetNodeStatistics", {node: id})).success[id]
    	if (!statistics) return "it does not answer"
    	let items = tableItems(statistics)
    	if (items !== 0) return items ? `it has ${items} metadata item(s) to hand over` : "its statistics cannot be read"
    	let resync = (await listWorkers(admin, id)).success[id]?.find(({name}) => name === "Block resync worker #1")
    	if (resync?.queueLength === 0 && resync.persistentErrors === 0) return
    	return `it has ${resync?.queueLength} block(s) to hand over and ${resync?.persistentErrors} error(s); Garage starts on them after ten minutes`
    }
    function listWorkers(admin, node) {
    	return admin.read("ListWorkers", {node}, {})
    }
    function tableItems({tableStats, freeform}) {
    	let rows = [...freeform.matchAll(/^\s+(\w+)\s+(\d+)(?:\s+\d+){3,}\s*$/gm)].map(([, tableName, count]) => ({tableName, items: Number(count)}))
    	let tables = tableStats ?? rows
    	return tables.some(({tableName}) => tableName === "block_ref") ? tables.reduce((sum, {items}) => sum + items, 0) : void 0
    }
    async function deleteRemoved(run) {
    	let {spec, ledger, kubernetes} = run
    	let unproven = (await findSlots(run)).filter(({spent, leaving}) => leaving && !spent).map(({workload}) => workload)
    	let pools = spec.pools.map(({name}) => name).filter(name => spec.removed.includes(name))
    	for (const name of [...removedWorkloads(spec), ...pools].filter(workload => !unproven.includes(workload))) {
    		let own = pools.includes(name)
    			? [["DaemonSet", name]]
    			: [
    					["StatefulSet", name],
    					["Service", name]
    				]
    		for (const [kind, objectName] of [...own, ["ConfigMap", configName(spec, name)]]) {
    			let object = await kubernetes.get(kind, objectName)
    			if (object?.metadata.labels?.[LABEL.store] !== spec.name) continue
    			await kubernetes.delete(kind, object)
    			log("change", `deleted the ${kind} ${objectName}`)
    		}
    	}
    	for (const name of [...ledger.members.keys()].filter(member => leavingOf(spec, member) === "remove")) {
    		ledger.members.delete(name)
    	}
    	await ledger.save()
    }

    // spec/layout
    function writeQuorum({replicationFactor: factor, consistencyMode}) {
    	return consistencyMode === "dangerous" ? 1 : factor + 1 - Math.ceil(factor / 2)
    }

    // layout-plan
    var isEmpty = ({roles, parameters}) => roles.length === 0 && !parameters
    function sameRole(a, b) {
    	let essence = role => JSON.stringify("zone" in role ? [role.id, role.zone, role.capacity ?? null, role.tags] : [role.id])
    	return essence(a) === essence(b)
    }
    function knownId({spec, recorded, layout}, name) {
    	let isIts = role => tagValue(role, "owner") === ownerOf(spec) && tagValue(role, "member") === name
    	return recorded.get(name)?.id ?? layout.roles.find(isIts)?.id
    }
    function planLayoutChange(seen, mayDrain) {
    	let {spec, layout, members} = seen
    	let dead = [...spec.lostNodes.map(({id}) => id), ...members.flatMap(member => exchangedId(seen, member) ?? []), ...droppedGateways(seen)]
    	let staying = [...members.filter(({leaving}) => !leaving).flatMap(member => roleOf(seen, member)), ...externalRoles(spec)]
    	let twin = staying.find((role, n) => staying.findIndex(({id}) => id === role.id) !== n)
    	if (twin) {
    		let problem = `member ${tagValue(twin, "member")} has the id ${twin.id}, which another member has too`
    		throw new Failure(problem, "One has a copy of the metadata volume of the other: stop it, and give it an empty one.")
    	}
    	let recovery = planRecovery(seen, dead)
    	let leavers = [...members, ...spec.externalNodes]
    		.map(({name}) => name)
    		.concat(spec.removed)
    		.filter(name => leavingOf(spec, name))
    	let drained = mayDrain && !recovery && !seen.unrepaired ? leavers.flatMap(name => knownId(seen, name) ?? members.find(member => member.name === name)?.id ?? []) : []
    	let going = layout.roles.filter(({id}) => (dead.includes(id) || drained.includes(id)) && !staying.some(role => role.id === id))
    	let parameters = {zoneRedundancy: spec.minZones ? {atLeast: spec.minZones} : "maximum"}
    	let parametersDiffer = leadsLayout(spec) && JSON.stringify(parameters) !== JSON.stringify(layout.parameters)
    	return {roles: [...staying.filter(role => !layout.roles.some(current => sameRole(current, role))), ...going.map(({id}) => ({id, remove: true}))], parameters: parametersDiffer ? parameters : void 0, recovery}
    }
    function exchangedId(seen, {name, id, pinnedId, holder}) {
    	let {spec, layout} = seen
    	if (id && isLost(spec, id)) {
    		throw new Failure(`member ${name} is up with the id ${id}, which the code calls lost`, `Take that line out, and use drain('${name}') to retire it.`)
    	}
    	if (id && pinnedId && id !== pinnedId) {
    		throw new Failure(`member ${name} has the id ${id}, but 'nodeId' says ${pinnedId}`, `Give it its own metadata volume, or correct 'nodeId'.`)
    	}
    	let known = knownId(seen, name)
    	if (!id || !known || id === known) return
    	if (holder.gateway || hasEphemeralIdentity(holder)) return known
    	let lost = spec.lostNodes.find(entry => entry.id === known && (entry.member ?? name) === name)
    	let losesData = layout.version === 0 || writeQuorum(spec.server) === 1
    	if (lost && (lost.acceptDataLoss || !losesData)) return known
    	throw new Failure(
    		`member ${name} has the id ${id}, not ${known}: its metadata volume was lost or swapped`,
    		`Give it its volume back, or add replace('${name}', '${known}'${losesData ? ", { acceptDataLoss: true }" : ""}).`
    	)
    }
    function droppedGateways(seen) {
    	let {spec, members, recorded, layout} = seen
    	let isDeclared = name => !!leavingOf(spec, name) || [...members, ...spec.externalNodes].some(member => member.name === name)
    	let tagged = spec.shape === "cluster" ? layout.roles.filter(role => tagValue(role, "owner") === ownerOf(spec)) : []
    	let names = [...recorded.keys(), ...tagged.flatMap(role => tagValue(role, "member") ?? [])]
    	let dropped = names.filter(name => !isDeclared(name) && !isLost(spec, knownId(seen, name)))
    	let vanished = dropped.find(name => spec.shape !== "edge" || !recorded.get(name)?.gateway)
    	if (vanished) {
    		throw new Failure(`the member ${vanished} is gone from the code, but may hold data`, `Put it back and add drain('${vanished}'), or add remove('${vanished}').`)
    	}
    	return dropped.map(name => recorded.get(name).id)
    }
    function planRecovery(seen, dead) {
    	let {spec, layout, recorded, unrepaired} = seen
    	let halfDrained = [...recorded.values()].filter(({id, roleless, drained, gateway}) => dead.includes(id) && roleless && !drained && !gateway)
    	let going = layout.roles.filter(({id}) => dead.includes(id))
    	let earlier = (unrepaired?.repair ?? []).filter(id => !layout.roles.some(role => role.id === id))
    	let fresh = [...going.filter(({capacity}) => capacity), ...halfDrained].map(({id}) => id)
    	let storage = [...new Set([...earlier, ...fresh])]
    	let unaccepted = spec.lostNodes.find(({id, acceptDataLoss}) => fresh.includes(id) && !acceptDataLoss)
    	if (unaccepted && storage.length >= writeQuorum(spec.server)) {
    		let problem = `with ${storage.length} storage node(s) lost at factor ${spec.server.replicationFactor}, some objects may have no other copy`
    		throw new Failure(problem, `Bring one back, or pass { acceptDataLoss: true } for ${unaccepted.id}.`)
    	}
    	let spare = spec.server.replicationFactor - writeQuorum({...spec.server, consistencyMode: "consistent"})
    	let ids = [...new Set([...going, ...halfDrained].map(({id}) => id))]
    	let allowMissingData = storage.length > spare || going.length >= layout.roles.length / 2
    	let repair2 = storage.length > 0 || allowMissingData ? storage : void 0
    	return ids.length > 0 ? {ids: [...earlier, ...ids], allowMissingData, repair: repair2} : void 0
    }
    function roleOf(seen, member) {
    	let id = member.id ?? knownId(seen, member.name)
    	let current = seen.layout.roles.find(role => role.id === id)
    	let zone = member.zone ?? current?.zone
    	if (!id || !zone || isLost(seen.spec, id)) throw member.absence
    	let address = member.absence ? tagValue(current, "rpc") : member.address
    	let tags = [...member.holder.tags, ...ownTags(seen.spec, member.name, address)]
    	return [{id, zone, capacity: capacityOf(member.holder) ?? null, tags}]
    }
    function externalRoles(spec) {
    	return spec.externalNodes
    		.filter(({name}) => !leavingOf(spec, name))
    		.map(({name, nodeId, zone, capacityBytes, tags, address}) => ({id: nodeId, zone, capacity: capacityBytes ?? null, tags: [...tags, ...ownTags(spec, name, address)]}))
    }
    function ownTags(spec, member, address) {
    	let forSites = spec.federation && address ? [tag("rpc", address), tag("factor", spec.server.replicationFactor)] : []
    	return [tag("owner", ownerOf(spec)), tag("member", member), ...forSites]
    }

    // recovery
    async function skipDeadNodes({ledger}, admin) {
    	let {recovery} = ledger
    	if (!recovery) return
    	let {roles} = await admin.read("GetClusterLayout")
    	let {currentVersion: version, updateTrackers} = await admin.read("GetClusterLayoutHistory")
    	let dead = recovery.ids.filter(id => !roles.some(role => role.id === id))
    	let tracker = recovery.allowMissingData ? "sync" : "ack"
    	if (dead.some(id => (updateTrackers?.[id]?.[tracker] ?? version) < version)) {
    		await admin.write("ClusterLayoutSkipDeadNodes", {version, allowMissingData: recovery.allowMissingData})
    		log("change", `layout ${version} no longer waits for ${dead.join(", ")}`)
    	}
    	if (dead.length === 0 || !recovery.repair) ledger.recovery = void 0
    }
    async function repair(run, repairType) {
    	let expectsLoss = repairType === "tables" || run.spec.lostNodes.some(({id, acceptDataLoss}) => acceptDataLoss && run.ledger.recovery?.ids.includes(id))
    	let quietLooks
    	await until({...run.patience, renewedByProgress: true}, async () => {
    		let admin = await adminOfStore(run)
    		let storage = (await admin.read("GetClusterLayout")).roles.filter(({capacity}) => capacity)
    		let requireAll = ({success}) => {
    			let silent = storage.find(({id}) => !Object.hasOwn(success, id))
    			if (!silent) return storage.map(({id}) => success[id])
    			quietLooks = void 0
    			throw new NotYet(`restoring lost copies: the node ${silent.id} does not answer`, "Bring it up.")
    		}
    		if (quietLooks === void 0) {
    			await requireSettled(admin)
    			requireAll(await admin.write("LaunchRepairOperation", {repairType}, {node: "*"}))
    			log("change", `started a repair of ${repairType}`)
    			quietLooks = 0
    		}
    		let workers = requireAll(await listWorkers(admin, "*")).flat()
    		let busy = workers.filter(({name, state}) => /repair| sync$|resync/i.test(name) && state !== "idle" && state !== "done")
    		quietLooks = busy.length > 0 ? 0 : quietLooks + 1
    		let unfetched = workers.reduce((sum, {name, persistentErrors}) => sum + (name.includes("resync") ? (persistentErrors ?? 0) : 0), 0)
    		if (quietLooks >= 3 && (unfetched === 0 || expectsLoss)) return
    		let work = busy.map(worker => `${worker.name} ${worker.progress ?? worker.queueLength ?? ""}`).join(", ")
    		let progress = `restoring lost copies: ${work || (unfetched > 0 ? `${unfetched} block(s) cannot be fetched` : "checking")}`
    		await reportProgress(run, progress)
    		throw new NotYet(progress, "The scheduled run goes on; `garage block list-errors` names blocks that are lost.")
    	})
    	if (repairType === "blocks" || run.ledger.recovery?.repair?.length === 0) run.ledger.recovery = void 0
    	await until(run.patience, () => run.ledger.save())
    }

    // staging-plan
    function nextStagingStep({spec, layout}, change) {
    	let us = ownerOf(spec)
    	let {stagedRoleChanges: staged, stagedParameters} = layout
    	let isWanted = entry => change.roles.some(role => sameRole(role, entry))
    	let ownerOfEntry = entry => (isWanted(entry) ? us : tagValue("zone" in entry ? entry : layout.roles.find(({id}) => id === entry.id), "owner"))
    	let owners = staged.map(ownerOfEntry)
    	let byHand = staged.find((_, n) => !owners[n])
    	let leftOver = staged.some((entry, n) => owners[n] === us && !isWanted(entry))
    	if (isEmpty(change) && (!leftOver || byHand)) return "nothing"
    	if (byHand || (stagedParameters && spec.upstream)) {
    		throw new NotYet(`the layout has a staged change for ${byHand ? `node ${byHand.id}` : "its parameters"} that this spec does not ask for`, "Apply or revert it with `garage layout`, then run the Job again.")
    	}
    	let parametersAgree = !leadsLayout(spec) || JSON.stringify(stagedParameters ?? null) === JSON.stringify(change.parameters ?? null)
    	if (leftOver || (!parametersAgree && !change.parameters)) return "revert"
    	if (!parametersAgree || !change.roles.every(role => staged.some(entry => sameRole(entry, role)))) return "stage"
    	let sites = layout.version === 0 ? (spec.federation?.others ?? []).map(({name}) => name) : []
    	let absent = sites.find(site => !owners.includes(site))
    	if (absent) {
    		throw new NotYet(`the site ${absent} has not staged its roles for the first layout`, "Apply that site, and see its Job.")
    	}
    	let [first] = [us, ...owners].sort()
    	if (first !== us) throw new NotYet(`the staged layout is for ${first} to apply`, `Run the Job of ${first}.`)
    	return "apply"
    }

    // views
    var SITE_TIMEOUT_MS = 4e3
    async function readViews(run, members) {
    	let read = async admin => ({admin, layout: await admin.read("GetClusterLayout")})
    	let own = await mapLimited([...(run.upstream ? [run.upstream] : []), ...members.map(({admin}) => admin)], 4, read)
    	let remote = await mapLimited([...run.sites], 4, async ([site, admin]) => Object.assign(await attempt(read(admin.within(SITE_TIMEOUT_MS))), {site}))
    	let views = [...own, ...remote.filter(view => "layout" in view)]
    	views.forEach(view => refuseToMerge(run, view, newest(views)))
    	return {views, problems: remote.filter(view => view instanceof Failure)}
    }
    function newest(views) {
    	return views.reduce((best, next) => (next.layout.version > best.layout.version ? next : best))
    }
    function refuseToMerge({spec}, {admin, layout, site}, reference) {
    	let copies = layout.roles.reduce((sum, role) => sum + (role.storedPartitions ?? 0), 0) / 256
    	let stated2 = presentAndStaged(layout).find(role => site && tagValue(role, "owner") === site)
    	let factor = copies || Number(tagValue(stated2, "factor"))
    	if (factor && spec.shape !== "handle" && factor !== spec.server.replicationFactor) {
    		throw new Failure(`${admin.target.name} has the replication factor ${factor}, not ${spec.server.replicationFactor}`, `Connecting would stop the nodes with the lower one: set 'replicationFactor' to ${factor}.`)
    	}
    	if (layout.version > 0 && !layout.roles.some(({id}) => reference.layout.roles.some(role => role.id === id))) {
    		throw new Failure(`${admin.target.name} and ${reference.admin.target.name} have layouts with no node in common`, "They are two stores, and connecting would drop the layout of one: give the newcomer empty volumes.")
    	}
    }

    // layout
    function ensureLayout(run, stage) {
    	return until(run.patience, () => converge(run, stage))
    }
    async function converge(run, stage) {
    	let {spec, ledger} = run
    	let members = await observeMembers(run)
    	await replaceBrokenPods(run, members)
    	let up = members.filter(isUp)
    	if (up.length === 0 || (ledger.unsearched === "new" && ledger.members.size === 0)) requireUp(members)
    	if (up.length === 0 && spec.federation && spec.draining.length + spec.removed.length > 0) return true
    	if (up.length === 0 && !run.upstream) {
    		throw new NotYet("the store has no member", `Label the Nodes that its pools select.`)
    	}
    	let {views, problems} = await readViews(run, up)
    	let {admin, layout} = run.upstream ? views[0] : newest(views.filter(({site}) => !site))
    	let reference = newest(views).layout
    	if (run.upstream && layout.version === 0) {
    		throw new NotYet(`${admin.target.name} has no layout`, "Set that store up first.")
    	}
    	if (reference.version === 0) await seekLayout(run, up, problems)
    	let seen = {spec, members, recorded: ledger.members, unrepaired: ledger.recovery, layout: reference}
    	let change = planLayoutChange(seen, stage === "drain")
    	await setServing(
    		run,
    		up.filter(({id, leaving}) => reference.version > 0 && !leaving && !hasRole(reference, id)),
    		"false"
    	)
    	problems.push(...(await connectAll(run, up, views)))
    	if (layout.version < reference.version) throw problems[0] ?? behind(admin, reference)
    	let dead = change.recovery?.ids ?? []
    	if (change.recovery) {
    		await mapLimited(views, 4, view => refuseToWriteOff(view.admin, dead))
    		ledger.recovery = change.recovery
    	}
    	for (const [name, record] of ledger.members) if (!leavingOf(spec, name)) delete record.drained
    	if (layout.version > 0) await ledger.save()
    	await changeLayout(seen, admin, change, problems)
    	let agreed = await requireAgreement(admin, views)
    	await skipDeadNodes(run, admin)
    	recordMembers(run, up, agreed, dead)
    	await ledger.save()
    	let idle = members.filter(member => member.pod && !member.leaving && servingOf(member) !== "true")
    	let isStoodInFor = ({holder}) => up.some(other => servingOf(other) === "true" && !other.holder.gateway === !holder.gateway)
    	if (stage === "join" && (idle.every(isStoodInFor) || ledger.recovery?.repair)) return idle.length === 0
    	if (idle.length > 0) await requireSettled(admin)
    	await setServing(run, requireUp(idle), "true")
    	return true
    }
    async function refuseToWriteOff(admin, ids) {
    	let alive = (await admin.read("GetClusterStatus")).nodes.find(({id, isUp: up}) => up && ids.includes(id))
    	if (alive) {
    		throw new NotYet(`the node ${alive.id} is taken for lost, but is up, says ${admin.target.name}`, `Drain a live member instead. If it is another app's gateway, give each app its own 'ownerId'.`)
    	}
    }
    function recordMembers({spec, ledger}, up, layout, gone) {
    	let present = [
    		...up.map(({name, id, holder}) => ({name, id, gateway: holder.gateway, external: void 0})),
    		...spec.externalNodes.filter(({nodeId}) => hasRole(layout, nodeId)).map(({name, nodeId, gateway}) => ({name, id: nodeId, gateway, external: true}))
    	]
    	for (const {name, ...record} of present) ledger.members.set(name, record)
    	for (const [name, record] of ledger.members) {
    		record.roleless = !hasRole(layout, record.id) || void 0
    		if (!record.roleless) delete record.drained
    		let isDropped = spec.shape === "edge" && record.roleless && !spec.members.some(member => member.name === name) && record.gateway
    		let isGone = gone.includes(record.id) || isLost(spec, record.id) || isDropped
    		if (isGone && leavingOf(spec, name)) record.drained = true
    		else if (isGone) ledger.members.delete(name)
    	}
    }
    var hasRole = ({roles}, id) => roles.some(role => role.id === id)
    var behind = (admin, {version}) => new NotYet(`${admin.target.name} has not received layout ${version}`, "See its log.")
    async function changeLayout(seen, admin, change, problems) {
    	let {spec} = seen
    	let {layout} = seen
    	let isForeign = owner => owner !== void 0 && owner !== ownerOf(spec)
    	let shared = spec.upstream || spec.federation || presentAndStaged(layout).some(role => isForeign(tagValue(role, "owner")))
    	let bereaved = layout.roles
    		.filter(({id}) => spec.federation && isLost(spec, id))
    		.map(role => tagValue(role, "owner"))
    		.filter(isForeign)
    	let unexcused = problems.filter(({site}) => !bereaved.includes(site))
    	let founding = spec.federation && layout.version === 0
    	for (let tries = 0; layout.version === seen.layout.version && tries < 4; tries++) {
    		let step = explain(() => nextStagingStep({...seen, layout}, change), problems)
    		if (step === "nothing") return
    		if (step === "revert") {
    			await admin.write("RevertClusterLayout")
    			log("change", "reverted staged layout changes that the spec no longer asks for")
    		} else if (tries === 0 || step === "stage" || founding) {
    			await requireFitForChange(seen, admin, change, founding && step === "stage" ? [] : unexcused)
    		}
    		if (step === "apply") return apply(admin, layout, bereaved[0])
    		if (step === "stage") {
    			await admin.write("UpdateClusterLayout", {roles: change.roles, parameters: change.parameters})
    		}
    		if (shared) await sleep(GOSSIP_MS)
    		layout = await admin.read("GetClusterLayout")
    	}
    	throw new NotYet("someone else is changing the layout", "Run the Job again.")
    }
    function explain(decide, problems) {
    	try {
    		return decide()
    	} catch (error) {
    		throw problems[0] ?? error
    	}
    }
    async function requireFitForChange(seen, admin, change, problems) {
    	requireUp(seen.members)
    	if (problems.length) throw problems[0]
    	if (seen.layout.version === 0) return
    	let {nodes} = await admin.read("GetClusterStatus")
    	let dead = change.recovery?.ids ?? []
    	let down = seen.layout.roles.find(({id}) => !dead.includes(id) && !nodes.some(node => node.id === id && node.isUp))
    	if (down) {
    		throw new NotYet(`the layout cannot change while ${describeNode(seen.layout, down.id)} is down`, "Bring it up.")
    	}
    	if (dead.length === 0) await requireSettled(admin)
    }
    async function apply(admin, {version, stagedRoleChanges}, bereaved) {
    	let {error} = await admin.write("PreviewClusterLayoutChanges")
    	if (error && bereaved) {
    		throw new NotYet(`the layout waits until ${bereaved} has staged its replacement`, `Apply that site, or mend this: ${error}`)
    	}
    	if (error) {
    		await admin.write("RevertClusterLayout")
    		throw new Failure(`Garage refuses layout ${version + 1}: ${error}`, "Correct the members or their zones.")
    	}
    	await admin.write("ApplyClusterLayout", {version: version + 1})
    	log("change", `applied layout ${version + 1}, with ${stagedRoleChanges.length} changed role(s)`)
    }
    async function requireAgreement(admin, views) {
    	let ours = await admin.read("GetClusterLayout")
    	let agrees = ({roles}) => roles.length === ours.roles.length && roles.every(role => ours.roles.some(own => sameRole(own, role)))
    	let doubtful = views.filter(view => view.admin !== admin && !(view.layout.version === ours.version && agrees(view.layout)))
    	await mapLimited(doubtful, 4, async view => {
    		let theirs = await view.admin.read("GetClusterLayout")
    		if (theirs.version < ours.version) throw behind(view.admin, ours)
    		view.layout = theirs
    	})
    	let rival = doubtful.find(({layout}) => layout.version === ours.version && !agrees(layout))
    	if (!rival) return ours
    	if (ours.stagedRoleChanges.length === 0) await apply(admin, ours)
    	throw new NotYet(`${rival.admin.target.name} has another layout ${ours.version}`, "Run the Job again.")
    }

    import {connect} from "node:net"

    // whole
    async function requireWhole(run) {
    	let observed = await observeMembers(run)
    	await replaceBrokenPods(run, observed)
    	let members = requireUp(observed)
    	let changed = members.find(({name, id, leaving}) => {
    		let record = run.ledger.members.get(name)
    		return record ? record.id !== id : !leaving
    	})
    	if (changed) {
    		await ensureLayout(run, "serve")
    		if (run.ledger.recovery?.repair) await repair(run, "tables")
    		if (run.ledger.recovery) await repair(run, "blocks")
    		throw new NotYet(`member ${changed.name} has just joined as ${changed.id}`, "Run the Job again.")
    	}
    	let {views, problems} = await readViews(run, members)
    	let [problem] = [...problems, ...(await connectAll(run, members, views))]
    	if (problem) throw problem
    	return members
    }

    // roll
    var UNPUBLISH_MS = 2e3
    var GRACE_SECONDS = 2
    var NOTICE_MS = 6e3
    function rollOutdated(run) {
    	return restartEach(run, slot => !slot.leaving && isOutdated(run, slot))
    }
    async function disconnectLeavers(run) {
    	let isConnected = slot => !!slot.leaving && !!slot.pod && servingOf(slot) !== "never" && !run.ledger.members.get(slot.name)?.roleless
    	await restartEach(run, slot => isConnected(slot) && !isWipedByRestart(slot))
    	await until(run.patience, async () => {
    		let spared = (await findSlots(run)).filter(isConnected)
    		await setServing(run, spared, "never")
    		if (spared.length > 0) await sleep(UNPUBLISH_MS)
    	})
    }
    async function restartEach(run, isDue) {
    	let due = (await until(run.patience, () => findSlots(run))).filter(slot => isDue(slot) && !slot.spent)
    	let [refusal] = runRules([restartWipes], {store: run.spec, restarted: due.map(({holder}) => holder)})
    	if (refusal) throw new Failure(`${refusal.rule}: ${refusal.message}`, "No member was restarted.")
    	for (const {name, pod} of due) {
    		await until(run.patience, () => restart(run, name, pod?.metadata.uid))
    		await until(run.patience, () => awaitReturn(run, name, pod?.metadata.uid))
    	}
    }
    async function restart(run, name, uid) {
    	let slot = (await findSlots(run)).find(candidate => candidate.name === name)
    	if (slot?.pod?.metadata.uid !== uid || slot?.pod?.metadata.deletionTimestamp) return
    	let members = await requireWhole(run)
    	await requireMesh(run, members, name)
    	let member = members.find(candidate => candidate.name === name)
    	if (!member.holder.gateway) await requireSettled(member.admin)
    	for (const claim of member.claims) {
    		if ((await run.kubernetes.get("PersistentVolumeClaim", claim))?.metadata.deletionTimestamp) {
    			throw new Failure(`the claim ${claim} is being deleted, and would go with the pod of ${name}`, `Set its volume's reclaim policy to Retain, or drain the member.`)
    		}
    	}
    	let tier = members.filter(({holder}) => !holder.gateway === !member.holder.gateway)
    	if (tier.length > 1 && servingOf(member) === "true") {
    		await setServing(run, [member], "false")
    		await sleep(UNPUBLISH_MS)
    	}
    	await stop(
    		run,
    		member,
    		members.filter(peer => peer !== member)
    	)
    }
    async function stop(run, {name, id, pod, admin}, peers) {
    	let {hostname, port} = new URL(admin.target.url)
    	let held = connect(Number(port), hostname.replace(/[[\]]/g, "")).on("error", () => {})
    	try {
    		await run.kubernetes.evict(pod, GRACE_SECONDS)
    		log("change", `restarting member ${name}`)
    		let deadline = Date.now() + NOTICE_MS
    		let witnesses = [...peers.map(peer => peer.admin), ...(run.upstream ? [run.upstream] : []), ...run.sites.values()]
    		await Promise.all(
    			witnesses.map(async witness => {
    				while (Date.now() < deadline) {
    					let answer = await attempt(witness.within(1e3).read("GetNodeInfo", {node: id}))
    					if (!(answer instanceof Failure) && !answer.success[id]) return
    					await sleep(100)
    				}
    			})
    		)
    	} finally {
    		held.destroy()
    	}
    }
    async function awaitReturn(run, name, oldUid) {
    	let slot = (await findSlots(run)).find(candidate => candidate.name === name)
    	if (slot?.pod?.metadata.uid === oldUid) throw new NotYet(`member ${name} is stopping`, "See whether its Node is up.")
    	if (slot?.leaving) await setServing(run, [slot], "never")
    	let members = await requireWhole(run)
    	let member = members.find(candidate => candidate.name === name)
    	await requireMesh(run, members)
    	await acceptTopology(run)
    	await run.ledger.save()
    	if (member && !member.leaving && !isReady(member)) {
    		throw new NotYet(`member ${name} is not ready`, `See kubectl describe pod ${member.pod?.metadata.name}.`)
    	}
    }

    // volumes
    async function growVolumes({spec, kubernetes}) {
    	let waiting = []
    	for (const member of spec.members) {
    		for (const volume of member.volumes.filter(({expandToBytes}) => expandToBytes)) {
    			let [name, bytes] = [claimName(member, volume), volume.expandToBytes]
    			let claim = await kubernetes.get("PersistentVolumeClaim", name)
    			if (fromQuantity(claim?.status?.capacity?.storage ?? "0") >= bytes) continue
    			waiting.push(new NotYet(`the claim ${name} has not grown to ${formatBytes(bytes)}`, `See kubectl describe pvc ${name}.`))
    			if (claim?.status?.phase !== "Bound" || fromQuantity(claim.spec.resources.requests.storage) >= bytes) continue
    			let outcome = await attempt(kubernetes.patch("PersistentVolumeClaim", name, {spec: {resources: {requests: {storage: toQuantity(bytes)}}}}))
    			if (outcome instanceof Forbidden && /resize|quota/.test(outcome.problem)) {
    				throw new Failure(outcome.problem, `Let the class expand volumes, or drop 'expandTo' and add members.`)
    			}
    			if (outcome instanceof Failure) throw outcome
    			log("change", `asked for ${formatBytes(bytes)} in the claim ${name}`)
    		}
    	}
    	if (waiting.length > 0) throw waiting[0]
    }

    // workloads
    async function requireAppliedWorkloads({kubernetes, spec, index, templates}) {
    	await mapLimited(Object.entries(index.workloads), 8, async ([name, hash]) => {
    		let pool = spec.pools.find(candidate => candidate.name === name)
    		let kind = pool ? "DaemonSet" : "StatefulSet"
    		let live = await kubernetes.get(kind, name)
    		if (live?.metadata.annotations?.[ANNOTATION.workloadHash] !== hash) {
    			throw new NotYet(
    				`the ${kind} ${name} ${live ? "is not as this revision declares it" : "does not exist"}`,
    				"Apply all of the manifests. If Kubernetes refused an edit of the factor, the engine or a volume, revert that edit."
    			)
    		}
    		let {observedGeneration, desiredNumberScheduled: wanted = 0, currentNumberScheduled: made = 0} = live.status ?? {}
    		if (observedGeneration !== live.metadata.generation || made < wanted) {
    			throw new NotYet(`the ${kind} ${name} has not made its pods`, `Its events say why; a pool needs Pod Security 'privileged'.`)
    		}
    		templates.set(name, live.spec?.template.metadata.annotations ?? {})
    		if (pool && wanted === 0) log("note", `the pool ${name} matches no Node`)
    	})
    }

    // reconcile
    async function reconcile(run) {
    	await collect(run, steps(run))
    	let {spec, ledger, failures, pending} = run
    	let counts = `${ledger.members.size} member(s), ${spec.buckets.length} bucket(s) and ${spec.keys.length} key(s)`
    	let summary = `${counts} are as declared${pending.length > 0 ? `, but for ${pending.length} pending` : ""}`
    	await collect(
    		run,
    		until(run.patience, () => writeStatus(run, summary))
    	)
    	if (failures.length === 0) return summary
    	let [first, ...others] = failures
    	others.forEach(failure => log("error", failure.message))
    	throw others.length === 0 ? first : new Failure(first.problem, `${first.remedy} (${others.length} more above)`)
    }
    async function steps(run) {
    	let {spec, ledger, patience} = run
    	refuseUnsafeChange(run)
    	log("step", "credentials")
    	await until(patience, () => ensureCredentials(run))
    	if (ledger.members.size > 0 || run.upstream) {
    		await runTasks(
    			run,
    			spec.tasks.filter(({call}) => call === "RevertClusterLayout")
    		)
    	}
    	log("step", "members and layout")
    	let allServe = await collect(run, joinMembers(run))
    	let layoutIsSound = allServe !== void 0
    	if (!layoutIsSound && ledger.members.size === 0) return
    	if (layoutIsSound && spec.shape !== "handle") run.reconnect = () => attempt(converge(run, "join"))
    	if (ledger.recovery?.repair) {
    		if (!layoutIsSound) return
    		await repair(run, "tables")
    		await ensureLayout(run, "serve")
    	}
    	if (layoutIsSound && spec.members.some(({restore}) => restore)) await rollOutdated(run)
    	log("step", "buckets and keys")
    	let provisioned = new Map([...ledger.members].map(([name, {id}]) => [name, id]))
    	await collect(run, provisionAccess(run))
    	if (!layoutIsSound) return
    	log("step", "restarts, drains and health")
    	if (!allServe) await ensureLayout(run, "serve")
    	if (ledger.recovery) await repair(run, "blocks")
    	await rollOutdated(run)
    	if (spec.workers) {
    		await collect(
    			run,
    			until(patience, () => setWorkers(run))
    		)
    	}
    	await runTasks(run, spec.tasks)
    	if (spec.draining.length + spec.removed.length > 0) {
    		await disconnectLeavers(run)
    		await ensureLayout(run, "drain")
    	}
    	await finishRetirements(run)
    	let members = await until(patience, () => requireWhole(run))
    	let wasWiped = members.some(({name, id, holder}) => !holder.gateway && provisioned.get(name) !== id)
    	if (wasWiped && run.failures.length === 0) {
    		run.pending.length = 0
    		await provisionAccess(run)
    	}
    }
    async function joinMembers(run) {
    	let {spec, ledger, patience} = run
    	await until(patience, () => requireAppliedWorkloads(run))
    	await until(patience, () => refuseChangedRpcSecret(run))
    	await until(patience, () => growVolumes(run))
    	await until(patience, () => acceptTopology(run))
    	return (spec.shape === "handle" && spec.externalNodes.length + ledger.members.size === 0) || ensureLayout(run, "join")
    }
    async function collect(run, action) {
    	let outcome = await attempt(action)
    	if (!(outcome instanceof Failure)) return outcome
    	run.failures.push(outcome)
    	return
    }

    // session
    var STARTUP = {seconds: 60}
    var SPEC_LAG_MS = 1e4
    var SUCCESSOR_START_MS = 5e3
    var CONFIRMED_FOR_MS = 100
    async function runOnLiveSpec(session) {
    	for (;;) {
    		try {
    			return await runOnce(session)
    		} catch (error) {
    			if (!(error instanceof Superseded)) throw error
    			log("note", "a newer spec is live, so this run stands aside")
    			await session.lease.release()
    			await sleep(SUCCESSOR_START_MS)
    		}
    	}
    }
    async function runOnce(session) {
    	let {store, kubernetes, lease: lease2, revision: revision2} = session
    	let start = Date.now()
    	let {index, spec} = await until(STARTUP, async () => {
    		let live = await readIndex(kubernetes, store)
    		if (revision2 && live.revision !== revision2 && Date.now() - start < SPEC_LAG_MS) {
    			throw new NotYet(`the live spec is ${live.revision}, not this Job's ${revision2}`, "Apply all of the manifests.")
    		}
    		return {index: live, spec: await readSpec(kubernetes, store, live)}
    	})
    	if (index.program !== session.program) {
    		throw new Error("this pod has the program of another release; a new pod takes over.")
    	}
    	let confirmedAt = -Infinity
    	let assertCurrent = async () => {
    		let now = performance.now()
    		if (now - confirmedAt < CONFIRMED_FOR_MS) return
    		if ((await readIndex(kubernetes, store)).revision !== index.revision) throw new Superseded()
    		confirmedAt = now
    	}
    	let beforeWrite = async () => {
    		await assertCurrent()
    		lease2.assertHeld()
    	}
    	let patience = {seconds: spec.provisioner.timeoutSeconds, check: assertCurrent}
    	log("step", `store ${spec.namespace}/${store}, revision ${index.revision}${revision2 ? "" : ", scheduled run"}`)
    	if (index.revision === (revision2 ?? index.revision)) {
    		await until(patience, () => deleteOtherJobs(new Kubernetes(kubernetes.namespace, assertCurrent), store, index.revision))
    	}
    	if (spec.provisioner.paused) return `the Job is paused, and changed nothing`
    	await lease2.acquire(assertCurrent)
    	let guarded = new Kubernetes(kubernetes.namespace, beforeWrite)
    	let ledger = await until(patience, () => Ledger.load(guarded, store))
    	let thorough = !revision2
    	return reconcile({spec, index, thorough, kubernetes: guarded, ledger, patience, beforeWrite, adminToken: "", sites: new Map(), templates: new Map(), failures: [], pending: [], refusedBuckets: new Map()})
    }
    async function deleteOtherJobs(kubernetes, store, revision2) {
    	let selector = `${LABEL.store}=${store},${LABEL.revision},${LABEL.revision}!=${revision2}`
    	for (const job of await kubernetes.list("Job", selector)) {
    		await kubernetes.delete("Job", job)
    		log("change", `deleted the superseded Job ${job.metadata.name}`)
    	}
    }

    // main
    var variable = name => process.env[name] ?? ""
    var storeName = variable(JOB_ENV.store)
    var api = new Kubernetes(variable(JOB_ENV.namespace))
    var lease = new Lease(api, objectNames(storeName).provisioner, variable(JOB_ENV.pod))
    async function exit(code, message) {
    	await lease.release()
    	log(code === 0 ? "done" : "failed", message)
    	try {
    		writeFileSync("/dev/termination-log", oneSafeLine(message), {flag: "r+"})
    	} catch {}
    	process.exit(code)
    }
    process.on("SIGTERM", () => void exit(1, "this pod was told to stop. The next run takes up its work."))
    var program = hashOf(readFileSync2(process.argv[1], "utf8"))
    var revision = variable(JOB_ENV.revision) || void 0
    runOnLiveSpec({store: storeName, kubernetes: api, lease, program, revision}).then(
    	summary => exit(0, summary),
    	error => (error instanceof Failure ? exit(EXIT_GAVE_UP, error.message) : exit(1, `${error}`))
    )
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: edge
  name: edge-spec-0
  namespace: large
data:
  entries.jsonl: |
    {"store":{"name":"edge","namespace":"large","shape":"edge","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"dataFsync":false,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"edge-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{},"adminService":{}},"exposures":[],"tasks":[],"groups":{"gateway":{"replicas":1}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"rpcSecret":{"name":"large-rpc-secret","key":"rpc-secret"},"upstream":{"endpoint":"http://large-admin.large.svc:3903","token":{"name":"large-admin-token","key":"admin-token"},"inCluster":true}}}
    {"members":{"name":"edge-gateway-0","gateway":true,"zone":"a","tags":[],"volumes":[{"name":"meta","sizeBytes":1073741824}],"sharedWorkload":"edge-gateway"}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: spec
    cdk8s-garage.io/store: edge
  name: edge-spec
  namespace: large
data:
  index.json: |
    {
      "version": 1,
      "revision": "2b6ed98d8280",
      "parts": 1,
      "digest": "4eff54e8df61",
      "program": "7488ed5dd85e",
      "workloads": {
        "edge-gateway": "bc94ab916207"
      },
      "templates": {
        "edge-gateway": "71423eb22329"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: edge
    cdk8s-garage.io/revision: 2b6ed98d8280
  name: edge-provision-2b6ed98d8280
  namespace: large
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
        cdk8s-garage.io/store: edge
        cdk8s-garage.io/revision: 2b6ed98d8280
    spec:
      containers:
        - command:
            - node
            - --max-semi-space-size=2
            - --max-old-space-size=96
            - /opt/provisioner/provisioner.mjs
          env:
            - name: PROVISIONER_STORE
              value: edge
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
      serviceAccountName: edge-provisioner
      volumes:
        - configMap:
            name: edge-provisioner
          name: program
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/store: edge
  name: edge-provisioner
  namespace: large
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: edge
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
            cdk8s-garage.io/store: edge
        spec:
          containers:
            - command:
                - node
                - --max-semi-space-size=2
                - --max-old-space-size=96
                - /opt/provisioner/provisioner.mjs
              env:
                - name: PROVISIONER_STORE
                  value: edge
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
          serviceAccountName: edge-provisioner
          volumes:
            - configMap:
                name: edge-provisioner
              name: program
  schedule: "*/15 * * * *"
  successfulJobsHistoryLimit: 1
  suspend: false
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    nginx.ingress.kubernetes.io/proxy-body-size: "0"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "600"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
  labels:
    cdk8s-garage.io/store: large
  name: large-s3
  namespace: large
spec:
  rules:
    - host: s3.example.com
      http:
        paths:
          - backend:
              service:
                name: large-gateway
                port:
                  name: s3
            path: /
            pathType: Prefix
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/component: metrics
    cdk8s-garage.io/store: large
  name: large-metrics
  namespace: large
spec:
  clusterIP: None
  ports:
    - name: admin
      port: 3903
      targetPort: admin
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/store: large
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: large
  namespace: large
spec:
  endpoints:
    - authorization:
        credentials:
          key: metrics-token
          name: large-metrics-token
      metricRelabelings:
        - action: drop
          regex: rpc_duration_bucket
          sourceLabels:
            - __name__
      path: /metrics
      port: admin
  selector:
    matchLabels:
      cdk8s-garage.io/component: metrics
      cdk8s-garage.io/store: large
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: large
  namespace: large
spec:
  groups:
    - name: garage-large
      rules:
        - alert: GarageUnreachable
          annotations:
            summary: No member answers Prometheus.
          expr: absent(up{namespace="large",service="large-metrics"} == 1)
          for: 300s
          labels:
            severity: critical
            store: large
        - alert: GarageQuorumLost
          annotations:
            summary: Some partitions have no write quorum.
          expr: max(cluster_available{namespace="large",service="large-metrics"}) == 0
          for: 60s
          labels:
            severity: critical
            store: large
        - alert: GarageMemberDown
          annotations:
            summary: A member does not answer Prometheus.
          expr: up{namespace="large",service="large-metrics"} == 0
          for: 300s
          labels:
            severity: warning
            store: large
        - alert: GarageDegraded
          annotations:
            summary: A storage node is missing, so some objects lack a copy.
          expr: min(cluster_healthy{namespace="large",service="large-metrics"}) == 0
          for: 600s
          labels:
            severity: warning
            store: large
        - alert: GarageDiskLow
          annotations:
            summary: A volume has under a tenth free.
          expr: garage_local_disk_avail{namespace="large",service="large-metrics"} / garage_local_disk_total{namespace="large",service="large-metrics"} < 0.1
          for: 300s
          labels:
            severity: critical
            store: large
        - alert: GarageResyncErrors
          annotations:
            summary: Some blocks cannot be fetched or handed over.
          expr: block_resync_errored_blocks{namespace="large",service="large-metrics"} > 0
          for: 900s
          labels:
            severity: warning
            store: large
        - alert: GarageJobFailing
          annotations:
            summary: The Job's latest run failed; its last line says why.
          expr: max(kube_job_status_start_time{namespace="large",job_name=~"large-provision(er)?-[0-9a-f]+"} and on(namespace, job_name) kube_job_failed{namespace="large",job_name=~"large-provision(er)?-[0-9a-f]+",condition="true"} == 1) > (max(kube_job_status_completion_time{namespace="large",job_name=~"large-provision(er)?-[0-9a-f]+"}) or vector(0))
          for: 1200s
          labels:
            severity: warning
            store: large
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/store: large
    grafana_dashboard: "1"
  name: large-dashboard
  namespace: large
data:
  garage-large-large.json: |-
    {
     "uid": "garage-80564e15488c",
     "title": "Garage large/large",
     "schemaVersion": 39,
     "time": {
      "from": "now-6h",
      "to": "now"
     },
     "templating": {
      "list": [
       {
        "name": "datasource",
        "type": "datasource",
        "query": "prometheus"
       }
      ]
     },
     "panels": [
      {
       "type": "stat",
       "title": "Storage nodes up",
       "gridPos": {
        "x": 0,
        "y": 0,
        "w": 6,
        "h": 4
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "percentunit"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "min(cluster_storage_nodes_ok{namespace=\"large\",service=\"large-metrics\"} / cluster_storage_nodes{namespace=\"large\",service=\"large-metrics\"})"
        }
       ]
      },
      {
       "type": "stat",
       "title": "Partitions with quorum",
       "gridPos": {
        "x": 6,
        "y": 0,
        "w": 6,
        "h": 4
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "percentunit"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "min(cluster_partitions_quorum{namespace=\"large\",service=\"large-metrics\"} / cluster_partitions{namespace=\"large\",service=\"large-metrics\"})"
        }
       ]
      },
      {
       "type": "stat",
       "title": "Partitions with all copies",
       "gridPos": {
        "x": 12,
        "y": 0,
        "w": 6,
        "h": 4
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "percentunit"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "min(cluster_partitions_all_ok{namespace=\"large\",service=\"large-metrics\"} / cluster_partitions{namespace=\"large\",service=\"large-metrics\"})"
        }
       ]
      },
      {
       "type": "stat",
       "title": "Blocks in error",
       "gridPos": {
        "x": 18,
        "y": 0,
        "w": 6,
        "h": 4
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "short"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum(block_resync_errored_blocks{namespace=\"large\",service=\"large-metrics\"})"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "S3 requests",
       "gridPos": {
        "x": 0,
        "y": 4,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "reqps"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum by (api_endpoint) (rate(api_s3_request_counter{namespace=\"large\",service=\"large-metrics\"}[$__rate_interval]))",
         "legendFormat": "\u007b{api_endpoint}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "S3 errors",
       "gridPos": {
        "x": 12,
        "y": 4,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "reqps"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum by (status_code) (rate(api_s3_error_counter{namespace=\"large\",service=\"large-metrics\"}[$__rate_interval]))",
         "legendFormat": "\u007b{status_code}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "S3 latency, 95th percentile",
       "gridPos": {
        "x": 0,
        "y": 12,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "s"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "histogram_quantile(0.95, sum by (le, api_endpoint) (rate(api_s3_request_duration_bucket{namespace=\"large\",service=\"large-metrics\"}[$__rate_interval])))",
         "legendFormat": "\u007b{api_endpoint}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Disk in use",
       "gridPos": {
        "x": 12,
        "y": 12,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "percentunit"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "1 - garage_local_disk_avail{namespace=\"large\",service=\"large-metrics\"} / garage_local_disk_total{namespace=\"large\",service=\"large-metrics\"}",
         "legendFormat": "\u007b{pod}} \u007b{volume}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Blocks written",
       "gridPos": {
        "x": 0,
        "y": 20,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "Bps"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum by (pod) (rate(block_bytes_written{namespace=\"large\",service=\"large-metrics\"}[$__rate_interval]))",
         "legendFormat": "\u007b{pod}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Blocks read",
       "gridPos": {
        "x": 12,
        "y": 20,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "Bps"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "sum by (pod) (rate(block_bytes_read{namespace=\"large\",service=\"large-metrics\"}[$__rate_interval]))",
         "legendFormat": "\u007b{pod}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Resync queue",
       "gridPos": {
        "x": 0,
        "y": 28,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "short"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "block_resync_queue_length{namespace=\"large\",service=\"large-metrics\"}",
         "legendFormat": "\u007b{pod}}"
        }
       ]
      },
      {
       "type": "timeseries",
       "title": "Metadata items",
       "gridPos": {
        "x": 12,
        "y": 28,
        "w": 12,
        "h": 8
       },
       "datasource": {
        "type": "prometheus",
        "uid": "$datasource"
       },
       "fieldConfig": {
        "defaults": {
         "unit": "short"
        },
        "overrides": []
       },
       "targets": [
        {
         "refId": "A",
         "expr": "max by (table_name) (table_size{namespace=\"large\",service=\"large-metrics\"})",
         "legendFormat": "\u007b{table_name}}"
        }
       ]
      }
     ]
    }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: large-viewer
  namespace: large
rules:
  - apiGroups:
      - ""
    resourceNames:
      - large-ledger
      - large-spec
      - large-status
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resources:
      - pods
      - pods/log
      - services
      - persistentvolumeclaims
      - events
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apps
    resources:
      - statefulsets
      - daemonsets
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch
    resources:
      - jobs
      - cronjobs
    verbs:
      - get
      - list
      - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: large-operator
  namespace: large
rules:
  - apiGroups:
      - ""
    resourceNames:
      - large-ledger
      - large-spec
      - large-status
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resources:
      - pods
      - pods/log
      - services
      - persistentvolumeclaims
      - events
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apps
    resources:
      - statefulsets
      - daemonsets
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch
    resources:
      - jobs
      - cronjobs
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - create
      - delete
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - delete
  - apiGroups:
      - ""
    resources:
      - pods/exec
      - pods/portforward
    verbs:
      - get
      - create
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: large
  namespace: large
spec:
  ingress:
    - from:
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: member
        - podSelector: {}
      ports:
        - port: rpc
          protocol: TCP
    - from:
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: provisioner
      ports:
        - port: admin
          protocol: TCP
    - from:
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: provisioner
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: transfer
        - podSelector: {}
      ports:
        - port: s3
          protocol: TCP
        - port: web
          protocol: TCP
  podSelector:
    matchLabels:
      cdk8s-garage.io/component: member
      cdk8s-garage.io/store: large
  policyTypes:
    - Ingress
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: nightly
  namespace: large
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          automountServiceAccountToken: false
          containers:
            - command:
                - sh
                - -c
                - |
                  set -eu
                  stamps() { sed -n "s|^\([0-9]\{8\}T[0-9]\{6\}Z\)$1\$|\1|p" | sort; }
                  earlier() { [ "$1" != "$2" ] && [ "$(printf '%s\n' "$1" "$2" | sort | head -n 1)" = "$1" ]; }
                  empty() { files=$(rclone lsf "$1") || exit 1; [ -z "$files" ]; }
                  # A rebuilt store or a mistyped prefix must not push the good copies out.
                  guard() {
                    if [ "$ALLOW_EMPTY" != true ] && empty "$FROM" && ! empty "$1"; then
                      echo "$FROM is empty but $1 is not, so nothing was changed; restore it, or set allowEmpty" >&2
                      exit 1
                    fi
                  }
                  ago() { date -u -d "@$(($(date +%s) - $1))" +%Y%m%dT%H%M%SZ; }
                  listing=$(rclone lsf "$TO")
                  finished=$(echo "$listing" | stamps .done)
                  last=$(echo "$finished" | tail -n 1)
                  now=$(ago 0)
                  if [ -n "$last" ]; then
                    guard "$TO/$last/"
                    # An object that was uploaded in parts has no checksum, so all that is newer than the last backup is read again.
                    since=$(echo "$last" | sed 's/\(....\)\(..\)\(..\)T\(..\)\(..\)/\1-\2-\3T\4:\5:/')
                    case $FROM in from:*) rclone copy "$FROM" "$TO/$now" --use-server-modtime --max-age "$since" ;; esac
                    set -- --copy-dest "$TO/$last"
                  fi
                  rclone copy "$FROM" "$TO/$now" --checksum "$@"
                  rclone touch "$TO/$now.done"
                  echo "finished the backup $now"

                  kept=$(printf '%s\n' $finished "$now" | tail -n "$KEEP_LAST" | head -n 1)
                  for backup in $finished; do
                    if earlier "$backup" "$kept" && earlier "$backup" "$(ago "$KEEP_SECONDS")"; then
                      rclone deletefile "$TO/$backup.done"
                      rclone delete "$TO/$backup/"
                      echo "deleted the backup $backup"
                    fi
                  done
                  # A younger unfinished one may be a run that is still going.
                  for backup in $(echo "$listing" | stamps /); do
                    if ! echo "$finished" | grep -qx "$backup" && earlier "$backup" "$(ago 604800)"; then rclone delete "$TO/$backup/"; fi
                  done
              env:
                - name: RCLONE_CONFIG
                  value: /dev/null
                - name: RCLONE_METADATA
                  value: "true"
                - name: RCLONE_CONFIG_FROM_TYPE
                  value: s3
                - name: RCLONE_CONFIG_FROM_PROVIDER
                  value: Other
                - name: RCLONE_CONFIG_FROM_NO_CHECK_BUCKET
                  value: "true"
                - name: RCLONE_CONFIG_FROM_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: large-key-nightly-from
                - name: RCLONE_CONFIG_FROM_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: large-key-nightly-from
                - name: RCLONE_CONFIG_FROM_ENDPOINT
                  valueFrom:
                    secretKeyRef:
                      key: S3_ENDPOINT
                      name: large-key-nightly-from
                - name: RCLONE_CONFIG_FROM_REGION
                  valueFrom:
                    secretKeyRef:
                      key: S3_REGION
                      name: large-key-nightly-from
                - name: FROM_BUCKET
                  valueFrom:
                    secretKeyRef:
                      key: S3_BUCKET
                      name: large-key-nightly-from
                - name: FROM
                  value: from:$(FROM_BUCKET)
                - name: RCLONE_CONFIG_TO_TYPE
                  value: s3
                - name: RCLONE_CONFIG_TO_PROVIDER
                  value: Other
                - name: RCLONE_CONFIG_TO_NO_CHECK_BUCKET
                  value: "true"
                - name: RCLONE_CONFIG_TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: large-key-nightly-to
                - name: RCLONE_CONFIG_TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: large-key-nightly-to
                - name: RCLONE_CONFIG_TO_ENDPOINT
                  valueFrom:
                    secretKeyRef:
                      key: S3_ENDPOINT
                      name: large-key-nightly-to
                - name: RCLONE_CONFIG_TO_REGION
                  valueFrom:
                    secretKeyRef:
                      key: S3_REGION
                      name: large-key-nightly-to
                - name: TO_BUCKET
                  valueFrom:
                    secretKeyRef:
                      key: S3_BUCKET
                      name: large-key-nightly-to
                - name: TO
                  value: to:$(TO_BUCKET)
                - name: KEEP_LAST
                  value: "7"
                - name: KEEP_SECONDS
                  value: "0"
                - name: ALLOW_EMPTY
                  value: "false"
              image: rclone/rclone:1.73.3
              imagePullPolicy: IfNotPresent
              name: rclone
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
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
  schedule: 0 3 * * *
  suspend: false
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: shop-web-c82705b0
  namespace: shop
spec:
  minReadySeconds: 0
  progressDeadlineSeconds: 600
  replicas: 2
  selector:
    matchLabels:
      cdk8s.io/metadata.addr: shop-Web-c8c78d13
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        cdk8s.io/metadata.addr: shop-Web-c8c78d13
    spec:
      automountServiceAccountToken: false
      containers:
        - image: shop:1.0
          imagePullPolicy: Always
          name: main
          resources:
            limits:
              cpu: 1500m
              memory: 2048Mi
            requests:
              cpu: 1000m
              memory: 512Mi
          securityContext:
            allowPrivilegeEscalation: false
            privileged: false
            readOnlyRootFilesystem: true
            runAsNonRoot: true
          envFrom:
            - secretRef:
                name: large-key-web
      dnsPolicy: ClusterFirst
      hostNetwork: false
      restartPolicy: Always
      securityContext:
        fsGroupChangePolicy: Always
        runAsNonRoot: true
      setHostnameAsFQDN: false
      terminationGracePeriodSeconds: 30
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: cdk8s-garage:large:large:shop
  namespace: shop
rules:
  - apiGroups:
      - ""
    resourceNames:
      - large-key-web
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: large
  name: cdk8s-garage:large:large:shop
  namespace: shop
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: cdk8s-garage:large:large:shop
subjects:
  - kind: ServiceAccount
    name: large-provisioner
    namespace: large
