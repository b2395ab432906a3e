apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=9d3a8bb75eed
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
  annotations:
    cdk8s-garage.io/content: object=a858e999da53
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
  annotations:
    cdk8s-garage.io/content: object=6687dbcac4d3
spec:
  minAvailable: 4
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
    cdk8s-garage.io/content: object=41e19d9469ab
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
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-a-0:3901"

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
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=dcbca750b52a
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
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: b8d5b2026e5b
    cdk8s-garage.io/content: object=00b4707607f1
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
        cdk8s-garage.io/pod-hash: c047b10539ec
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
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
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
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
            failureThreshold: 21600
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
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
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
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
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
            storage: 100Gi
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=58d795fe4aa5
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-b-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-b-0:3901"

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
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=7a03a579350a
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-b-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-b-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 2d00938baf01
    cdk8s-garage.io/content: object=1caeb066970d
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-b-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-b-0
  serviceName: garage-storage-b-0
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
        cdk8s-garage.io/workload: garage-storage-b-0
      annotations:
        cdk8s-garage.io/pod-hash: fb91068218a7
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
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
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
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
            failureThreshold: 21600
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
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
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
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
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
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-b-0-lmdb-rf3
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
            storage: 100Gi
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=ea1311cbf4c8
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-c-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-c-0:3901"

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
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=5e028f6db5a0
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-c-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-c-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 2861e088de87
    cdk8s-garage.io/content: object=6ea7c1a3899c
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-c-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-c-0
  serviceName: garage-storage-c-0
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
        cdk8s-garage.io/workload: garage-storage-c-0
      annotations:
        cdk8s-garage.io/pod-hash: e1d26ca807ca
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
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
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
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
            failureThreshold: 21600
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
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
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
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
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
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-c-0-lmdb-rf3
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
            storage: 100Gi
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=4f8049530d60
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
    cdk8s-garage.io/content: object=1119a18fe2e1
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway-0-lmdb-rf3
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
    rpc_public_addr = "garage-gateway-0:3901"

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
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=63fb73f9e5b5
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-gateway-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 892710900d39
    cdk8s-garage.io/content: object=0ed63ff0f261
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-gateway-0
  serviceName: garage-gateway-0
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
        cdk8s-garage.io/workload: garage-gateway-0
      annotations:
        cdk8s-garage.io/pod-hash: 5abc096539ef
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
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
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
            failureThreshold: 21600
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
          image: docker.io/dxflrs/garage:v2.5.0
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
          image: docker.io/dxflrs/garage:v2.5.0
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
            name: garage-gateway-0-lmdb-rf3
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
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=aed82c771330
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway-1-lmdb-rf3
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
    rpc_public_addr = "garage-gateway-1:3901"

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
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/content: object=f38758650a56
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway-1
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-gateway-1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 69a81a405bf8
    cdk8s-garage.io/content: object=5f91e7480fe8
  labels:
    cdk8s-garage.io/store: garage
  name: garage-gateway-1
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-gateway-1
  serviceName: garage-gateway-1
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
        cdk8s-garage.io/workload: garage-gateway-1
      annotations:
        cdk8s-garage.io/pod-hash: 9d7184130a11
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                  - key: topology.kubernetes.io/zone
                    operator: In
                    values:
                      - b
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
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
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
            failureThreshold: 21600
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
          image: docker.io/dxflrs/garage:v2.5.0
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
          image: docker.io/dxflrs/garage:v2.5.0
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
            name: garage-gateway-1-lmdb-rf3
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
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=a1480a6b314e
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=6d411d12cf8b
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
      - garage-requests-ledger
      - garage-requests-status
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
      - garage-requests
    resources:
      - leases
    verbs:
      - get
      - create
      - update
  - apiGroups:
      - coordination.k8s.io
    resourceNames:
      - garage-findings
    resources:
      - leases
    verbs:
      - get
      - create
      - update
      - patch
  - apiGroups:
      - policy
    resourceNames:
      - garage
    resources:
      - poddisruptionbudgets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-admin-token
      - garage-known-secrets
      - garage-rpc-secret
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - garage-admin-token-2
      - garage-rpc-secret-2
    resources:
      - secrets
    verbs:
      - get
      - delete
  - apiGroups:
      - ""
    resourceNames:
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
      - garage-gateway
      - garage-gateway-0
      - garage-gateway-1
      - garage-storage-a-0
      - garage-storage-b-0
      - garage-storage-c-0
    resources:
      - services
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-gateway-0-0
      - garage-gateway-1-0
      - garage-storage-a-0-0
      - garage-storage-b-0-0
      - garage-storage-c-0-0
    resources:
      - pods
    verbs:
      - get
      - patch
      - delete
  - apiGroups:
      - ""
    resourceNames:
      - garage-gateway-0-0
      - garage-gateway-1-0
      - garage-storage-a-0-0
      - garage-storage-b-0-0
      - garage-storage-c-0-0
    resources:
      - pods/eviction
    verbs:
      - create
  - apiGroups:
      - apps
    resourceNames:
      - garage-gateway-0
      - garage-gateway-1
      - garage-storage-a-0
      - garage-storage-b-0
      - garage-storage-c-0
    resources:
      - statefulsets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - data-garage-storage-a-0-0
      - data-garage-storage-b-0-0
      - data-garage-storage-c-0-0
      - meta-garage-gateway-0-0
      - meta-garage-gateway-1-0
      - meta-garage-storage-a-0-0
      - meta-garage-storage-b-0-0
      - meta-garage-storage-c-0-0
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
  - apiGroups:
      - batch
    resources:
      - cronjobs
    verbs:
      - list
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=3eeab04922db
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
    cdk8s-garage.io/content: object=5617ff89077c
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
data:
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{brotliDecompressSync}from"node:zlib";const run=(text)=>compileFunction(String(brotliDecompressSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("W10+OOGOR9wBgCrWJWA2onbbAIZ8jO+8To4ryLlfjFmlO3Fwr1q19u2FUE05OsZwsw9MNbTkJcFgjoq7ee+lG6M7T65ojwfaot4Q22CPLzIsevHh4zjIjIHNL1WsUflUkXZmxZ6cCymTFs+NvBB/2M/iirGXBlRqKgV/iTxdW8iCIImDjWbSTGoHMx/Y65UMB+8Bhhy2BYA/pFJIskqLHekkY4oL3eIRL/rki/vvl2+r+u+fv3x9JUW4LNkFQ2sQGnpO5rxydlfimCoFhU1gs1ci+C+1zJxJ9ERpd/FnvsByCpiGfQeR7+mq9nHFDLVtiGy/V9npllgYZvlyyX0AbOfen1pfv2ttgTPpXOVlrNPa2B1wYUv12BFh7oBhEaTL/8xm3X05PQl3kIz8ZTK707R7Oc6ynkYSYDCLshgKmaZmfhy/1vo8XTvZqTDOlLObE0L7P/mIDg1jiLHeOfstu372ptb//HwVtIfZSIvByvYeLQRaO6dz2EHs7JUhbIrV5AhuFhv1SmpxNro3c/75cznNVxdLQZLb5K8KYd0CdFn9kiEasB5qlOeRaU3r+6Xw//9q76pWLuWQiLGooI1nvjfoMmGLJ935SzY8//sN+y3poBZRFBVsz5T+4KfFhaHvzyx7N5UepUOutrsQYrUa0DB/TbIElwqkx8ppIrqj1Mus9KtqO62YgGT+u1gAFbz5ixTRpQW0BJ2U0oJeLUeVfp9GY282fvam5f/8fD30JlEXUmwj3LuERUM+h77oleh1Em4D4ojlMSGuaLjoCRS4o9Yvm/adzvIy4EJFsSGq9Hgb8/w9scHtSE9AXiN+gobPfgzzNeqlkDL+2TIq5ANS2Tl3IJ6vFvG/9/2yvrpbikxU/cxPWDZhw5kgFmlKpCFcG0FK33utsyrffaTK/T2PX+HuEdYAAphKAFndyYpm/733Oc/jEQfa3QP4FQhk1QeQY2OVTZH5aX4bqQmh8ih6E6qOjTaCNIrGiKKN37eskp5vgMWwsRBtZkT9N+PPOA8FlRE/InOnq7u1171zMs4iLReguOYOSUh+/cpWhcqew72XRIFSvasiLd3/z6+ac49zJlyJInGLMO+5/qjEgXGLxDu0xv9/388qaWb1aGX5tIpCWspTjt+45+y7V2fE/7FYCATWVAKJHlE1snpGWxRnn3Pui6+QHYhAVgOZVdVytPJnjUd36Lm0zWzSokddQ+y6gXWo9n+ShG3DN79+kttv25nZ2CCEECABdmzhfbeNmP1/r1b7ql5n/nU3hBBCCMAC2l6jJlUmmrga4+1l+P5poMFp3G2UFpUT5zk/8d2Nu0GIp+EXAuP1RaZ+WaS/JFxuIEse8iCD1vAM59texXuW3QHY+VIIElN0U9YxPV/dlmRAKaUc0T8muE3M9T/dByyf0mXm08THHR+yLclJ18ean9jSwjIMldRJ3n3aTv79sLTv9YyvHzvJ312rJUAI7oI6AHn9T5zlbHu57kG2FIOALAvwfcV/x0LT3WnXNcmqcoqIyP0/z/o19H1/nPilXZdfrELpEgjBwlkFBIabEUHk0b5cWCD+odGByOxN6LKYsbb+ucKyJvi1w8FbA3jU0Tcr6R18aJ2QGuTXHbDps1xh7UdywAdPcdDz5yR16hUbI+++Pzo76Z+0dOeL+kV9mWrAV8cATzhp+EQB5MCAUf/cp78S4O1JO8kK/0jBiYpy8I3VBM1g7OsrQMeZp3+34eUVXNHu9CWYF3J3Oozn1VBTjp8CRYL5DkdHivoWeO//aFuvxqFS7srdOa+5bvR1AXwnezoA3toqUKe5Q2DGH18ctG1GMTGlZXiLpOOzjGYuLL/TbPAtb0OFla5Z/OrdbcA60uVPavTfg2cM/mcGdnS7V2dK8PB7T0SaHQCDYWwwXOEarKveIu3N7Q5y2hz8Q2iKR8zhoFlQX/nCvFHZYZIByzZvBaQ6aa0F2GmDz66WzeWOdXxJVjxe0VC7s2b4rxp8+zESSN9fpeVcynTqsEiZ/nfO354C/GKt60omyL1K0A3YIyUYZM8x+uvlCzi12GSvjOavIgUKEEpd1n+mv9zmLWl+EwLhdsRlz2lc9/hI08EuhskD0CyLf9N73FIyaEKGp7LKP5wba6kJP1c7/H5SpDLZVw2mHA//DriWGPHJoijv50LHtVQxCWHrhPhF+4kIsKT8CtW2f+5Yem6TFCLMnioKjJ38mRQZCfOb6V4zmzh0eRrcna7tSyAnL8Nr/kjwr0E52+W0zLOZ5Z9tNqmhQpkeYV55vE2gi2avs9S7C3Qb0XhyOTTQ5So1ZsXvGy1oo84ZQREVsEb8uQ3x7nqb1TbtLMPkMqk0VuR8h5LqHmDSbvt3CqDeLy9Ok//ckThv2Oi8m/V4n3Z+MYvhAhQyWlO++dMjsTh+Vr3Z4DIFLIuXT1Fwb7ztv3/ILllN2w1yHVp/Cq4HJmF5DWrETsEi4XPJoBVhWBKSeKgN3QenliiSz0402ekIj6+B6v2yF7IDenWd2ApeONfuffHi9HuqdNjQbMBdIKK4LwRUvlPp9kkRqox318pvJvj3LpdC3OiCEJfBYXTrXnkqqa7Zp/1dQqzSLj2zusFW079MpRzXf9cH7jdQ8EfDSNGSVig+UBe+46eM2r/OVnmszyL/EG5BFYw/amKnnmqqfA2Q9Gm/dLXoWX5hlQ9o0LP85/6+9uyjuX7NKf3U1dy3qgnkVB9AMP1lSJ4rRQSZWhL0tVILjN0AY0tnJ1ZlxU1ubn3jproLEswuyvvfGGCMfpmGrmpMP/EXCHGJNtDdvet75rR4hTVeLxra5hLPCvWeEUpO6ZjZlXuyWvNAEocyiZcVJelyTgUGI01vyRnTqLjlHtpB0HhYs4hitzSOSEniV5DwVtMCUE/81N3f9Av18sfznqjVe6ZNqk74UNayGAEnTc/zm0SXiaJn88qh9qXCBL21ditA6qwiwJFnPeiMlW9lqDeaONvyLq623OzRpcWeOV4R2EcRApNZ0QsVf2cQ+RDRiu4kPXvXYm5c35WFra+ZWe9PXVjxskl6SjxycWcINhW/VwFtbOvzSd7qm1y0Di/royi5gZbEPRf2WORJYCHEK383H9YzjKOJbC4/lR16os84aCvz0Y0ZdzsWKxV3lO+JGTcfZyFN7Y4+/gzbwn8dX0ebf5yg2+Qdcn2N2UZNae6HaRSmW4XXZexi2bQHoAEoBVzuMxgRybpodcsT1ODPXxSwQB7kXw2gLvDRanUaEn83AO5sFZCn9X3l0NqmqPC/acT7bewG+DaTVTY67SbqYnULyrsKvKnX+rS0gFksAr3EvjuzSoCcFcLIrWxZ8WKNYw5fipEtNtkl8bNL609tM83Z103w7+gpLYiOKwDU1Ja5bIMcl3Pl3dM2WlGYg8C5bjD73os/L4MonPoqQlcXALKnIat+10aGF5y3iQh3H29AdS8qkHYYVWcPHhkJsG1wg4npNhC38uPvczPLyQPtxWKdx3bzIRqEcaa8RFO4n8g8DtTa3FqKF3KcxLouu+GVj7phj+EnZz/Y4NIgEjIJnyVGap8RPUEsPk8dICuFPKgAQFornYyC29up9idONB3msXiEMjD8AUQqfJCJTJQV9gwKc8sdyy0TDwCzIu1HIEC9kgAStUGfpV0xdxezuIyA7U60VoyIUBpc7K8IODKXuLtOOVuYxgdGGjzzT1yOgCyvPnwd76kRr5IT5ucBHHKqVRaVdpSJQY86Nb0LDTD///Jmi7e9yb1u2xTXibrBh30vdBtL8T9XAbklBOBNiWhDTIBxT3LwA46jW+UEi40JDCZmNDj3Kxy/lpgkhzZxt+NT4OjTbD9X3L6u9OHadfGJFc60ptvSkiRhtOdmH7z+Olx1t6rNNW7gF4Om4frnQmvPvzj1LgyK2aNWvCZSzBIE10nFX4h4eYYEOMA/on7LFt8vc7vf6ziZFJrCa0rKr9Aa+6OcmDZ9C8dhpLdju3q3f3WbF44pu5e+7vSMWa8qjb2GVqe2PfaRH2zHDLFouW0QbNcNRomK8jKgvdZc8yc/mjjhRe7/xxbkGP4Qp8QE3DuxEheffovdGNp+tmD3Pv6T/DA4/v9Q5KbrdBn4wcR3pkVjffmnTbdd77hcNdoqviiauksYbwTnZ1/FsbPCbAPoSsv7pe/EtCSOht51hEWbZUvLYYcxi79OWryTw+Auujw8NsDRTtjI0lNbis2nex0NhuUPnMpbAvpxA0tY72yZt3dsQ0u+1/D5p3ctMBvCCvHJvjh0o7O02RbR03vC4clBijKdAt/QZIDI0DsAew2uA7GZbOdsbxD/HDj5kYIrZjxqzXbRLQjn4kP85Lb8+WP23+UWBbWYi9fOzKSfiHZ0SDko+j4JJjheCm/RB/NhmW82sCK0PhegBs07y+T3FCX2uUe3pHAy7AeF6FZcPWpN/5Wlw+bCakDRXXr2FT++z0mmOOjaPgcFUR6gdAve1NA3h2jm8ylQzmpW/emqUr8TmVYgTh3QykWQogJQ66PZTai9g878g8ef3fDN53JS6exD2N/rrCmpUHGMEXnVB7mmm+KlUoTRwpbGSF/2rygkOOQFYC/S4FzO/xX5Wrmlp/A2552HHqSaeuOPV2u9uly92hX70yYSJ4fvX9LKrdbM+g5eYnkak14xs09aakuGKXEz1Z7Ceevs+0WcYE7msm/6lr9VPsP+fB/wyCXFrJscQrdD0JK0T78wqc4wRpHQL3XdPA2eW9V9f5NdppE/75UX7i/kRtB9UtKN/NXH1iG7AA5O36Z2trgIq07jsrkGptbDSDVl8VV8mDn0/jQG2H9xMd5t0gN/wLFamjxS2cX+ODmiSicRv+ll59dHk8yhnUb+wjsJTpfeX4R2vHnHGpQhnKq/7tm250VU2oNleASL98Q9QP87CkDgwEqmfHibDb3t61/rTuZ254Tc8A7uveJTRLb0FL3pgU38dnsPXKDZaZQg/YA7MTDBzPrB+UPWSjZebsh22ZwLcinpNyAT03y0OPmerzO++6vJew7/7IPAsCuy3dJ84qs85YPYxXwYyP9OLX46Nd+eivHZpgJy5vLoOK6et4ppajXPoLM//NXSOR6UZKA/A7xFK5JXGdz2P5ex0S58C01tyPR7LoTS9WSXEoGLDY8i2TIbUSu5KB1pED93+U+CnUWu/HFl7JlMjdI5cgrW6wDX0Zf3qzd6rsT98zK9ZTiWA4dowwSgzPGDP3u2R+472Uc2vf6RQrplu2Me+qNjj+au3dTJXJINmyzRTYtex1Ox9J1i94//8SBX8f18wIEoSN2Pv+6H+f79f8VYwKdFq+OBH/cvjVv2J+/Mnov/3CQY854OXecRYPwhPP7gk4T9ZtUwdbPuyGQokrZP6YmsoUSewVDMPi/49GO5H4BnpzW2v1Z+NX7N39Tf9IlvrF8wWH0axzn5SiUQlRgPw/SHN1DT0cVCQiy9Yb4q8g55XdW9XiO6L8ysyvrh3V6dHbIpSeWjva1amxstAX9aftfmza6LBo2xQyLnU1NkytCP+Mada81ts8rEsQ5JXXLrqKrMHvf5B4RgFxRop+9mRmSbYNEdjriQZZLspORse3MoicE2zJeQandZHdUPuz0zzBI/eZfGFHscBBtedEufcstKxn6ysUffVvd08zFlg7F29Z+59mX46Ml3P9txHDQkYV36GVftTd7Ess3fK0PVeHNUdnN9UdKPDmGu0298Cm+G0AdfmF9R+sa/Vj2ralNmBzbL//R+C6Zf8H7YKcJdnLIbJVTBpxPPs2TKQCvCr4NHQjNWMqJw5yi5qCYerm361KR1WPiCw6+WK+4ghRzwBaeUIZL2B5Oz48/Am+MvgIvjGiufe/yphlTNOIbe0tOVVeSecByTNrxbE9p5PPLF3u3CE5MXyW24HHEObgJniHQ7dsOQ9BWplzNxZYYet8VeHaUUX/PnJ1rBzZGUDd8SbCPT5fm0YXY69xNjYXuBy86fSZpcuXTR0xLavWUqlAnkaxK/NXRw/CwT1t8Qj75E+swzfKVIqyc/atM2ZWRb+S64BP1uOCsjBnhhoiCOa3w0/K5/yhqOzznUHVnr8HEG+3Go+jyXrs4vcNrQ/O/6vkC8KCrwTR5Z8dEfmHa1PghoQq31hDYWjtvh21lSwmjkWb+LP2iaV89mVWeXpbCVxvLcIZQVij7gVoa9kXmsoCCoazP+pRdUHVGaRjwO19mlljk7Hnk6mXegcBDyz/TOgwyFTLp6hzrUnSjDfcaSI21Lrvl5K/DoVYU/A/4Jz70vnbXchQ13cbKTd1sz7a7blPzvUvVUQ1ucxQ/QiBOGbH8BBFvmUGLejAxGOZtIvmZddDGsz6sqxEKmgBeujkEbFmdnAZjc8vlJzeAeagV55Pim+8GZDc877NEPhln9Zq4zCLlHJWns93zOu5LK6/hD3X+D90mCyhiacFm2aQgia89dUt38Jljvb3vL9zTb98r32hWHxDCHdcpCBuDHz6evHjlW3jkoNOAdS9TL79QXs1ZuBwTO37Ma3NBnpiLkEksi4OX2dLPwvZE704wzD4DviUqIQS1eQFOJa52gHUm6eUMZ4vwLRxHbVkzoSxFEu5+bCre9fG1cGl76Lq0fN9I6ohbPTbH2xwxDXsrRARb6vLEwhFQAscx1+2uPbbyUoqzq2RhOGDyByPv37QvjIw3Co63Fcla1VQ+2Y6cWaJIutlQZIUmbSBX2NHuO3hMmjzCxmthsrk53oqsTPQ5IfeyL3rUf6OmHA9stgjFN3YspQrCrsFdCdpkh6EAe1bvu3yt52/NMMtSjJbZf/WGBahyBRXOttjYJG711Y2uP4pCXbo1T7VbxOc79xp0N0y4f2HbLbjuzzSZWMt2dKL1Veg8MudbkpIT6f6sYUwfwvZjnumR3DaXJshIj72JhvVR3+NKOqsxdKbv35DjXHblGFd47J/kGeGtp+Z0AhVdEF46wqJmT+XbYWgSkcfp6nMIK76J7hy9YsIJ1BIVATacoTYqJvzilipDwS/I7TXh14S0AbO9qoZ560LEEQK6Ayp4t7peNxP73Yd2y8vcfZx9w+TRebVN/vFssuS9XJN6KadPP77aNQkyNXKCmRmogunpdjKHwMudWC+dN9Z3nB3xCj5fUPjtS2mROyvN2DskQlJKaTcOF3AwA2kr+p3msFSp5DdBdCk+G71Yc3Ae4RFWquD4/FYh/u/v1gzoyBJC7rrnkV1ey39qjSwCre2SYnZSRgFiq/spWrjecrAX/uhr6Y1q48B+8an02oPsAAwtiy2Kjfh3cbtPG7evu+qeaFI425/x6xuNJDNs/y8cJutUpA9i+TUEITk7Kws3UcDvP+fqQ/Dbr8yy6No7X7s37WWYSnlslSwWIxkNPKzHoVuzP0imdUOdID22pHj9zVv7r0KfDwAnLiu3rYF5Qj9aTcv6mfXn5h5jNANmjHB9lDKN+hPnnW9yni5svWo6NY/Lp+zNcZjxzqiP+6t3Ksp48/hqJrnbZoIdpV2M5NW/MLNsKRN7h9OvS1/cd36HhNtAvU1ibDI8vHhqNRHrNf4GOWyQ9VxpYpC7Xv46buGF7u8g4MIFW6/GjWiPx6eSE4rg5iawNQ9uy5PrTeVLLlrLnf52MXseQSwysDbHTuqsV1c7SXnQwjhxqZS0bz4RsnQ3dmvoPBbnXeBAr8FII4h+L4ePAuDk96p9sWIqLcLjxzf5rgqc7x1zaLKxRJP0IYATgsHUiia0rgBvAkd+R3xrlKHJQivkq5wzgBqoW1/nwwRAZ8tIbwC6T379awO6A5Ux/3fg1yBclkIj1SpOxtc4NFpi+lnM88D1IvmR0v5n5NzOLCZR3o3FT+LDTsQeT72Oyq6X2bdscTNm9JWpvkbzNAPW9YjoAGQ4oYB+CbTbgbtx+ZVJ+1Ry9jgGhNLpwfTEmYkhlbwMg8V0HKqyQF1cmy0qmBHZUeYIm2PVPZ4uKHqLC4+0lISJGq/0d998RRtlnz+Kyh/KAZL8JGmZ4hiUcf5TCAQmg4ysUvz2jiMRBSi+R//TtGpc2W81Wi2rh8fddnOzSy5uJ+2zIKKznvJMFYWbTc6hhsQqPt3d+mAwcUbjuDFR0Gfey7bnbWwinwtBFM0DqkdoT2/1q3IKBWZVQK4rfqP0P5uXbBpY88bgOwMkRkUjK+5Idut8Trl1XMHbfejXSq4cfL8Vj0L9pjIRLyl3fIgPUaZhymHgbCYzqJIu79vTuiZAVynTvMIu3COAffh06jfL6TTI7karqj2b6b4gfIsln60Oezb6ijMSyPfKqzHEeZQ6sfQIel3muLz+nQMCVLEp+OseTnJILGuQc3BzHmPzE54T5doHAzn91bL+nQOB5kXxUpJm/3UGQCsxzph3acTF22s08Rw72/xeGYKwasSctrwyh4aNUhJxWaf6rZOae5qRGY1Up1Tf1vMwg2fDanixkN9dyo4Nww7buLcNc2431fR2iPAOOf69WeBStOZx95N1/G5GJHbyaIrbLls7+ZR+RVnrQ9pkOaMx8vlFpq96iU9TXYvS+/DR5RvNYeu8b6L/haIrspsMqNm8kZf/Ls0uLejw5KU1n0UY7olpKn1XK6aeZYVNBYpzIeLYJpdq7DV9VkkuZXx7R7TneVQtqNyc76I6U5i8eFf61s9rDZ1wwhtZAdu3hssmj9lVx38deNpg4YbLxa2SQsqFTlsGSCeJxqjRSfVNnsEPuToNo4Ely31F3mUY/f95Rocj0bmOGwNnNlfMchlfMZ38YmBmg2qfT+nn08DH/EnKPWu/jpY0vFy/GBRRBubbuGioWe+BDGk7zYyM22w+Cxo4Y7O8u5wBfW+J7qd2sP+ALTQbyw0y/UvvU5rXG17f+DrtbnOWhNmxzoE++bv/038314acpfznqX6bTjQ3qsvVKvv815uWJnaetP97cWSJB7W4vOPAp5f0WD2zeO9e52XbWQK3yw+0yosEQ4JK0anDSU+doyvMQMCK/T4Kwe3ADfrGKQprMUie4DJ4AlTsJZH36kFCrdtBoNDWkayCh6Ou8BToBkwNQNE73BJ2HQzAChPyLQhWVXu++Dz3qEm7VcSbIQYya7eFxNwe9atXyizgoboAoQpaFcu+lxRSwHEAtQBfM5Amm6yDNBzZg/pTn/Ymsmtp4d8eB3WBAVs5fK2ZtuC9abLZ0jIwdtFvca57eIe52F5g8jd/2wtWJi/d9TtXi65dAOGn1YD9Ae4HBTpbygbVy91dmT3Mg/XkaHAD7ZLj0Wlfyz3tq4ltrL2pKxcmvI3NhELfOjAJ89Fx4QQfGDZIxiSvOiOFoZs7k3Pkq3puDY8uOmH9ZZ15cnjC0LQzmU9EaNax1RWovmmaIvOkyfcIHf6yyOLEF2vw6l/JzJ67SWoKn7yIcglIvOtvp+UZ3FDSey1k0p+GfyoUz1VDPC2KIkeaoKEnBwBUh8MwZUUu5ZWcAqtatBfmRAgDrPsQ/KoY2tC38mV8bnzfNRUrEIVeY9pP7o0TWJcW933lj1ii+dAEPTkwohL0t+Pp51hxOC9oMmJus3KcCpu3bh0/qFwry/lC9ebHxLIE/tKvfZf8p20uq13+reUuKvkK/OKDC3ylq65RvJ2cej7o1iJI3A5+6+Xfc4pLcTYahEz7DBLY0oowSPzOSkFgHOvGgCR4zaJEvcEul8Kqx8LSXXJF1arl9XVWu43iodWyIQn0m2k6rqfuYLlByfBNEdnrv58k9VVGUEDgTg4CKCHLsj4OtetWdfCorTeY0MZ6d6FKguqm5Ty8uMGebAUsxcXRWp8y+qlSIBPls7a/VN94Rvu/jmtvI9ujryaIqxC+eqpN9QmqYCHlDCITKGq1uybPXUY2RJzE7rzp0ZzO3SGXJB4ryZRWPTpvPSfdP5PFhqFfidyI4ID7a1WDc1K5kZZjHvPpKGy4v69WMoMRB7NHXhf+vs++by3Q3/sr6yvoH0zr8gTzJTtP38XPr6V9Ww7dW0tfZafZ9cs5Hqzifz74uTr9z5b/4XIqnb/4SO3v3z+nRu5E9/e7R8OV4qdsOX9vMVv83qzd3Tz9v3ZjLwakdf3def4ii8FtnAobZKkJs/P+4SSePa1D/f7tvel/mTLHgYp5x+7+bd354WjnBj/Ry/O7XvvtJl50/3mztOOcLjDbq0t+U4m9FcWPHNsy28F0f4D3+yqAK5qi93sBcf6wXBjpq326KecVH7frNVVp3sOdgf1ZyK/z2zHyQjjxT/vjEZ6b5JZ2fvDeGvDm1S8JxcTjyMupbTdZv8sK9Qgp7JmDY5IVoLDErqXxBwYnIaMX7te5kyy5z3MxUqbr8na8B4tv0BF0B2OmPYFEnc71Yjt/b72QMcKENfP+E+Lw06cB9AgCjNnPnb6fMicQhaqyTSXpSU5fbOsPP/zaJc7u54G/C13a7P88JpPIjagGcz9vzNjKnThti9hxQS9Hr2lKA8/ndKRphNsB/DA/Ng5gJC+txkmc/hB316qPCZucc89v8P1gPof1qunv82kwWPhLF/JDmWOdjQBvJ+evyMhEp7mkMJ6L7AQtCZjqYlYxUk+0z/8sgSyPH/mk4//qnrnc5+f60ruWqT9Uoa8lxlP0NiFqKp5DgXvr5VZG5CknMvrqYzMrlUBb4stJauXHZDUR3nRK5G7poMXoID+eik1vziQngSInb8aWWesG1BjSSgA7YltPEHJN5m15x0UsL8RLWqf56FHLgt8k/JLUXy1dH7kyf/u+Wz86va+uLK2ee+r9y8E7aYcUvGjtNDra78lr3TlOnO3AvS5PgJj3lmUnn/5K+wP3H6xnZSxVX8L2W7EeXS4r/s/wKad7eAIsrOWqVROW965WCzDByOsWudjwBfPFP790eOxwdd/YUEgp1kgYlOR+d1oD564/S9OGX8OsSvCkC87x9bsC8dBeC1gF+xDroSqxj6INd2Ba55T0NBZU8tPx+ezhdx+6AvKM7jXz5Jfy7BH8U5Hgq2T2leUDcEROW7h5LXrE0xnUq0Y6Fr9PQNqZOvkEJtdxjzGHtSQUh7cuB9IbES3gnGh2IA0mvF2/FGxHtleceUlDFDkDfA1g6LdLEPO8X77zsV+m9Kr1fpbvaxrxV6qsomQBvLa/towI9hb/vS9UiU49D+XIiDoIDGv4RZPso3r+n6UUxKqqtGxf6K2yClypDlT8F52WyFg+DxxYlKtsjuWMpHTVZtjpKOEqX/vFn5aOU5v1B5R5N+jKxHlSkV+KBLSaMmNnWz6BhzgRqvEz8f1Q2Yii1B3SDLe/AMM/s1aNqTSgheHTldZe58PH+ZqP96jYbbvUbebH9h7ptNDQHHVvUn7IL6GIAlTLGnIdQ+0UlHs3HZl1IVeZiPlo9fB1unOPlL3/9WfnbPOOrP5Gzbyb2p3WVCtjS83TcpFKd4QUdCuU3F1Z4Wrqpwkbpf7vx0VpW1AM64xN2njLV3p/mUucV28fQ77IzM7G/ZzfE2Xpif1t5IzNuS+ci5gecs6ccz3YlRUVdHu+1DamWG4uhfU6T7HxgYhlc3y4RyexcHVVPYXHCrQHzsTrlPIUb/eXZeDDU5zx8Lh8BMrnaRi0DkvVlTAzD9SKT6u8KsYTI9Ay3PIisciofskbD5VKEodmBT7QdY22viELJKMbqpPG8mUBoI6ihtgFkH3oBjdPNB2iMj0zqIJGoOTcAhfYfyIp0CTTCX+bBw2zUBfhcvgHUzVJ1+txVA9mAWkGhMlQz/yzqSTbwkkegkAqNjEDdapSe2jPJ1a2OGRHJqpUl+2Dv2SQN01FytbB9wwu80MB6KcUA5p3l30hmo8aTHiLzFHzx8Vo2dMrhxM+PSTNoUG4S0C1LYFtumi23Gewvk43oelCiCXjf2gTfFPbCNCehwAFNqMAPgWMU9YWnaJf62jhSCuB1nZg1SpNmvmk/2Sw6zSxtpTvGL3hAl5mKpeWLumavb9BrVROKuNyGrjYVqC8MMjSBTE3aFlyvyOwevQpE2xs07ViocArF2lou9aKWuOAkcyveaJrYPLEqm3642Q0Uekta+C2FIm9poZ4XP5/t6H2dtogGmHaAXq2CXm0AhXYBvRZzVW4g/nqQLnbTCIXbuviDB28L9DTQjxLmPCUGdaMFDMXlnCJGkqrxjQaqUWu4UcxgI3+RjHvxWBufOuqsvrLmknErop+F9p8kbTcygjOUmeg1concU7sd+EdAtToMo+dGMrsDUztB6aBx+Onc6q+n1nBlKAXqGNe+akdzbB2YTQ51Aet8WX9+gne3wfjU+kNMFNJEJk+7q8mHMkqHHRixK1e+H67lOt3Axuqu6o8AlE82uqoz3fAGtZYrUenZwibtm/28XXkZ6ti09cqnfmhrbVJPP+BxCkrYGsfGj7BO2dwu6w87S6W2ahzETCO8oYtUDWdxtibWAFR1AO6Eph/3arKaTMFMbjBlEI6Tk1Wh4uc0SST12yTqDftdtUAdQ1INxTxXrQljobBDYrI46671l1YHh3OA01HCtD3ythGOGvd9bJpUSjgT1tq+uz6ZKph11eFbBBl1WXduCu7T+VJWvqSQ6e/stZSKjahAOVb0e3XBBti34hqzhidTqlQ9A7LzHf+nPr6jqZevPqm/YPwf/p88mLQ0kG66h5pbTve468d886lS148DyNf85+gastImg1RdJ77jMNFLLd6l6r1Uvqp3rCKmdCF3qd1Z/GuW7fLplb/fdmVRo01YKD//x+zJtJtN/KvY3g4K1mimtPcADCGHC4QIhMr0TjkeWaU43JxboilekK0r6uWtmCAX/fL9ve35X83BgYoi9rv/tNC/2vnJqVKzhjZxaFnYZAD4w/+UkaX3eeYRyUNRzSkh42GmlVLLse1D/vh7nMfRe/F2f2N6YqWBtNpAp9b2NHBIm0LosUq+UwhOQjVxsNRB85Qg7bofNCjFDvWqjnn5pfFxFRgnpEF9zQamOnzjAY/E7nvQfr1uZgIjxT/pkjsi85b77aurlsd/vJP1JR6V7mGeJ3mDi10LbFOgBt73wHOggkeKw3cJtn7ZlGejyHKaxVLJll5yGiWD91IHq8bnQlSXIqrDiLYhM+DBZ4Rpr0gAdAdStaenYPp6KqNN0paHnwlu4ZqSSPghH7TFfZ+qzJ+oKXwFtjF/f6eyIB9OANuH+QgBSmTG76Pck32WngrbnDhXQNKQLifI9PKg34WDqJri0UAhtPf4J55jXbowWIxURgznfE1QE+ds08PVeqX8jEkildUN4Pc9KqkzzYhemQ9bUMc6T/5nNNPbd9/Fj4lrDlR8pVMitaqXrv0MTcv9ae25ltDR+I36qkmCBHaA0zad60dCn3wdTUrbotauLlOf7WC9AjoFJ0G0b4JPuK1rre2Lp7p1FEQ+Bsc53Z5gLFEbpPuMLvjP4ndkvC7IgNbbOWpcLpzwu4fWagg5zPSywSjSSuTojvgFlc9HCRtP/yDo91jTyCE5R4UnSukPrX3OBhS3DWwBYHcC6pk2+/sTAJ347RSzA89MuvPmtxkNNVPN/xz/sZ2bb02vDZph/domNZSE4qep2oxEfPq/RdnuqTrNJbQbIRsTFSaZ+4C0jjYxALTLf8hMEQZE5G6Zlw0OAjsHKW9gwHkFQCS+LkHOzHo6f8EiCJv1It+KMzeqfxz3HexKDwUQcK3w6sYoUywWLAt2cUPTEg+xsepmVVqAJ3g5N4p0Eig/m62OovlNP87kIeMuV0Ey6U23Zt2e4umIQ6I5iA4joLv50dJ8Bh6P4NNWSLA2vJyuEdd9ToDwE5ZRPdge/uIKNbOESMmDLBlQKSba4oTisbv9IGEEY8h0uGSZV2NI8S/eAPVB6DAHTvKE/sQtfIu7+SMw9Tv3KMUJCU/cAFRE+lkPKiZsESvHHp0FdJniLC/S4r/q75mEV1f5XZ8/7A/YwPQmVroMV4aHS6/nj+Eu0hkL/rUOdv3/i3K9+4Nd4fmyHghEPIe3rsfbE64YIqu/8uowGRqRD6naOkyMgQEsJ+1LPhHQAtkB+bjlISNjzkk6px45wz3YDLDlJVynMLK8ZFk+xK2pdpB0J/ZgH/p+kXx3myDQV81exql3P7/UoZ2bcL05kJ6fxDcEMq/5s6mJ5w0wnhFQSG0wTwAUvdn7x60DIREAF1YPQ1KmAtUC+YQFgWW6L30purDoOBxSrCpQNFo5lX1Mt+EzB2foNhZQzinE+nhVxtWYZiL6WfMO3WkY5zb0KRRr4zs/XzLJzxvln2hPMHn/+fnet2c6BMHYe650aHYaxthYnlRPxof1ROwcHu8Ifkmbmwkuaf6XdPfWAIhqkdvK0vIYini+YRYtgFlBCxfEvGQJULkZg+1MLE4E0RJLqRjN2Y/z876GjRdsIBreh9BvtquoOMKAM1JCozH0mzXOwDolFTLOeuqvSGTvFmQavQglBeJ/4JrMU7WKwKBP55qzKWnlqzjgipacvgfYZGQy/H+zCe7ZnAOoR0T8erMvPN/g8FEjnCnNH6U7ObJC4FdkY/jk0rz0vUfy0MnXcQqxTiTbbtyGpnC40vJrKmHvgqHrYN9/AWOKrWkyLT/rseGYWxwA8GdpAOeRPToN8KJPBB7Fv+CkDXLgHZ0ROOxW676D0gsayWC8XghgoI218PJJJ95SmKygBeEACbZLfPBB77TvgCc+HBMTQZ55s19tzXpxw34IUpz/fesrRC6InLlxsq0TIoFQirVEavG86EFA8nGfF1EeYFyXPvw17HznA4OWW7hY1T0euRq5Fk262t+jVOX6ghFwz32Vpw5nGlk5HVaOagSetnTh0zlvMM27sITeHzAY4ytC4Rrre8fKFq9v6Ckyhd157B7auVLML/sJfLsvgpjwpf4gPHQF+eV+SCSvpBKJp8rxugXOfSH1Ox7GUwsE4DIN/dfGirFQ7WLFLOdB+tx83DrgKcFD8+M1r2V1SDMRHIm1JRZD/WoJKZAWsulf9W38my2BtfUKZ+dHmkW2zNqWUaVMOtcVPvMJTYfn9lrGqWFrmB43LHwbpL+1EU1p3BoRFzLJmW+Q2AGs/LnN5pZwb94OCd85tqID/4PHHrdNK8gIFAnQG1jwz6duiiF4q1TibxqO5MO64A8wbgJ0wiY76nIV61IVxZi+8swK4sAP29WPiJ86W683Qw+0Efsh8DTHAP4pzDZQRYp9nZbR2Muutiflrwj7V4B+Cm0ZBaF72ReXVW+tO7824h5vXWnH9VzD56q884CIkFBW37bvfnWHjbHEGJf9Q9A7/l3GsxwV6bZ58tnJ976uejJo9EyU5uGN915muoC195uOG8pzx/sLZn3amU7gmHrI4dBZSBGNry3v2MDv71q9/3j2+Rlm6e6s++yFWU1L3f/bZ1Mu5b+fmftOdo9Nu+2NDB+i35+Mm4/b9sp9Qgdur9+NeyuJarUR0qUYR4xm6bWHx63BZrQ7W7fyEZDXiNHl0uLy8SVL8d2ZPKFpWadIuuD3Y8LONMu2/YtSkoGAfxDLOQcW3O2r9R8xUhxiGC4VSv3ZNI+xra5CwqBz+2DM49SMryC1meSH9vlqAOI5DOwDnqtUFOmu2bft/RAKJTT1ieZIQeRxWo/k8yZEMDWh/kr/b+76VNtBn9djcb+g03aqNJhonzogxN0iFRBELzQ6vzWrMbRbbedESJvO2+zPY4oS3/c37/G9ovKE+PCL9bRTgf2R6q+9VcW0XA/jWmmNIHhofSWiK1K2mJsxNV0EV+me7N43ZgJMnsNzl8CcaM3m0eRPTmjVEb7MRfvLen+9G+1WCx8Z9/7Y9V04DBw857klZlr9wxkOXEexInz+OJpL9Kq8A33fXtIes5AUazb49waCTE2VtZcej7eQX9hNLuNtv1//MhryydUGQ31Idufvk9LyKS6f8jqmwHhKzKdIK7PpzbjEK31qNLTPjUZi/tSfcx1krNVVZYwKnnfWHW4NpnnvaLr1N+DyMcMNu4L/XhZB/WarbbgyxmAZyF+PSmqe0qgcmVCXIY0HiRF+RRpMsrUdhxcPyp28SCUJ3Zn6TQeDDIteB9mxA0UmRYDX7iOM40IEQqIB+0qUGGBzTKAk9Z5Ng5bn4zgmIA1HGfCV+BODN0fJ1xVRWGOTld7CZx9cD+HEZAI/MbbTYIixRDPXJjuKx0tKvHkt6fdXYgujEwdPZpUZrbY2n1G6QEiunUSf/+BcVKY1dLEs5A97LGI2wniAsugcZzs/Eho8mV+aSs6LSvHSGXmhPPeBFNs7z0eCz2cNA+9IovTkP570yNenYcp3HRA8eNc1e0CE0mpiSNHBhkvXD2IMIN0q/fw+Md53g4gOIW9HdWfhsm8a68fiTnk+WHe6Tqa2jMcjJmfVqWdkmgRGBNedFXcHI6vXuVKjTwF0gJ0V77Wj83VvreRV6RkjlXba75GRpAKVf+RFM6xgcUKEIo6Tf8NFvlnuL63x7Q9kU5/n40SIWf4LQ5KXCC9wY/QNz2tXmzkh9JczQzRMd8ry+YMfAszv0kN83Hk4DHZ/ZS5p1cXNdZgNeQTDsz+EKWjxImxj7V4gC8jXbrdgx4OJNO+FjktwXqDyko6l+bhpb0uXH0rm21MwgMF+8hCvvozLxnlS6oncnLLX8UV2n4BVF+XpwLRhxT2fQw0MIWIuKvirKhv+/qTz7GK1cTOr0bjcjmeFZX/ffKJ/Uh8vKQtPDHFmDcwn4iFFESyaGHoW5vrX0KGoN/Tmk7KgsAVFFmHIjCQF0HglBu4gMpmvqqOtnWfbW+IeFI2VwaZ8mn0sIt5Dptptzp7JFzdfuMD0ZHMn5oKXmcAPfAevu1ZIDNUtiOLFVy3JpG47TLslvyCzzjdTjr7wS+8Lvwy64DLkslstSVuNkW6N7G9x+dUuqt0Hi6CfTYwn7dNEm7bAw+pnWn3gMZgNoLtvKdBfFY+BG3PrX3nXrqUuuSSl8RUkVkbyUTtMLm7MezPRpeNwXPORCtqwBjzuhZ1ssyuTbdPVSNvTp4eeZkXjWKl/ePizvo9v2xtitduAjOegpaijSsJgzhNdb1zgz1O8BeZDlEzO3IdZGe+8hJzoLD+ddhk12SV+F64+LbBGxgzG8S2433GM1Pw1f81fce2fjLjsVxej0g/QQM33V3z90x1mEHbc+d0kCqL4TPRA6Fdx7w6NCaedUv4VBvIBnv49L/jVmTq5m0hmjynoeyTKYyr/qgq7/kKGPP8jUwcvpu7YZ1ZWhcdjEmOyuG/+EftpefPbIvtdzuKV4zspJsMs6aBPf1vi407tOe/v7/ZPkJmNlzGxACyU+2OtjL5xuHPr/5RPhqO7dvFDPLkCjg87ESe8nfO8r5RyTYDxY6ACxkkLCIym1l1MIsnMRT5EhHjwMerO9BKT1Jdo0b/thoN5iWPZ7ctuXrrHl2X49PgBf/pnzxJGfH2GSSSYcBNkc7yGXIxI9x/E8ScMIQ3We4zHziM92vEeD0DYHTnabc/W8Sbi2Ewkfh2XPdjrwOvNNAdtyhtpkQxsqEZjck91gSbqbkeaZFfjSmjlc0eIexOrMU2xSwOHVUp00BhDq3Z8vobb6GxD+fiDY/gqK+KpLs2X/JEy+b7HeRuEt/nnw43lbPTqGMZRdE7HcfI+xxQz4gMGXNBZf0wqzWj3+PP5srziqzBey+4sJWi5muR/afnfMhLYf8FSn4GjnvCVH5cxr6aSlPhJ/8fsk73nR19Mj6sI2eh9UF88xvLp97mcwWyS7aB0G4Vax6zf+ePkcO2TQfSvHVxiDXc44vuPpAm/0o+8oIw7cBrhGSpKQwxZthadwTrGolxWcaWjEh5fvx1vQ1hvsTGOiWb9VxSEG+B9gOcKMOuIKSWcOl9j9s+OswA700RN8lqz/ws04iWNZ+BzJ8DFtRFJydX0N0aLWD5Fy/FsYieLeHxFi02fjr/nj8cvPgZVqk/yBd1F2WCOUib3OcX9EGJ3DN1D3V+I3qAHinMH32L0xBAHM+mpVZg/rEeRZEqDRMk6jzSFqJHfqmCDNIXbJYC66lvN1/R5kNRdRUWJiso8jBBe7KcV3GFgh3PXoA7CucxP1HuAic6qgQL8a31jjdWoBRxMOTV7COnUwLF8n1wZCOyp6KcE8I9tpt5237yDk46XwQjoiAg27sZZcBM0b0n/44R9I09M49XeGQjLaTUHpIxeWpfMcdGpSATEJF6rZmg0G2ySHyfLGnxxXvIxt6Xxb0flqWXzFXJpeBae50t0RfToYi5e+UIVwCNn8tzXNHLTPc/G1djhrk6KpWXN6cH98HG822bezYz6zsc8wYw9NMh6/nVz0zUgrGg4ZNXr1jwz9ps5chDUfAd9c2qxkADflvNab6/BYROECXCqKM7BOSU7a1RtINtJVfQaaVRAt19yjHGQwEeGS/m8cuUxsbJfn7uCLG4pZlDLzPbL6k45xvyqfvBcngTVcR39AIIN7AO3ciTI7nXT6ds0dKY9Om1YBNQ5JioTWyU3cQyMU1UjWq3F0l2Ns05sf+K0XW1zmSdmM2wPR6gG44LJy3t3HPiftDDQf6GbTfDcJUmOCCCVaPN/rEcRD/F2rxEHZ9/jVn7ZK7Qa9kACSMHlLA+ZcRepRauzS1b///FVbAwGKED3hiRutdWS9CxBjxnrAdWXIUW+miAE6ojv00BKJ1AgYaLCPFcRgFPX3pAcVfKBQ6PUQ8365p23B4ycbmcDv+VlXKRKSJrI1oMJl+Z8cjdMonL6QstJCc1ZLK56yHkTlWPheY9NdGH0Fo1K6MsKHgw1cj3oDvnmG1pmcwF6U9Id7zkA2uAbOL1liHTJ4/KOsV2tcXGn/nUSuQrP2a8PgvodViSi/ulOs+M/+Im7ZRrA7QHQytpRZEPUe+fRvxH5a5SFhAIeAeOlVTCd95WnelNHHPmAVsPqX+kwFqW25DDSyzE7sX1bm0chyJlm61n1oX4brdCBkR8Ee65ZMt9/+PzyZXR3d+1trNSVLTXIy9urMBvsYEG/DqDEcGH5q9vIzI05GhleMzfMuB2Ri9tB4L8ycHLkkZMJ6D9nFgJW6zr1WegXaJ+yngTfXnjgqSXUQkhzTLiNzm2apK0RwpyXLGBNFjgS1uqTvf/w3Z1ReTcAk+QHpaevuz4yQfoo+8JovjT3XJHMS4OADJSIzt4qegGyGRzXERHnzPvvs1zTSIoJpI4+FDAeg8tuVV83teK0mpDfwKnHkVlcPUZ5Ll44D9nVBpnddvFhRelpQX1gTXNuITBu9kgNvbBkh88pSDquWUZ07hc9elCklcUkNziWHLbIaISVp79tNRW4XemKbcKkVMIvaBOi2kI5vw9gzWf4+SF7qXALpMvnir8+gMpB0wmIy7V1gDr1R089BDAjWGhtDFicje1c1WYJ/oduarDypSOh5H/k7mWzwKEgohjvq52H4OSc1fZGHhzETsNd8jry8xvmSNeHXhxnLXYytlg9+vjk9tWclLCrdOCSZCvNLBoB/pMtD4zbT0Oz8irmTPjP1eCewP23nej9mH2bU5awz8+Ng+7OekzG8/+2lmWy7ctrL9pUFsD/KaCP0uopZjP0elNxYV3PsTXdoxVdXj2Fyf67YNU8LvbCPdG36S/5BUtxzQkB9uXffyUAx3cP/11miOJANaaXhb03nyt/bs5VMgu6hOS009588gEQwMQhunN9YlpRGYzkZoaw0ydiatm8kZ0HCEOlawz/3PTOCx2kI4huTsikUkeq3/6lnxYFvqugXYhqmYENeNVOCfMxK/MFuSDRs/LGrv/WO5vBDKS8kiui+9DQn0pMjZw8YgjlXcx52y70AldusVc9sbbDZhZrUt/6WY3h1TVtvFgOgRTAoXPE5+FpSyh3ro+zEV+63B5Kac3pM8fEcHZ2+RBbndCvw6tFUPJJknemvjWDF83UOyXxq+KaNsNgc94BJW3jDthkag1UhqhJ3nnrg/QLYz7Etry1bIB/tXRs+QRMU2hoWmQJSyq2fqTJjhP058xvnsNmvCG+JnxjynGl/Da8xkV7xMxs3YDH2YIUKdM99KKnXFT7iEby1jaxThh2EwepfnSgrdLVaTm4aKQjXspYdWjQXpKp0da7Imz35NlNd+CUjb/l9MVPOsKv+FmCsqC6Q6V7BkINkc5x3YnTEVQ7eowSAK/yez6Z+IMAZmW2Ri5zzmwJ6GbKRvTP908HibcIxDrxNAASkSOwuVU8ojKTIRwJ7JZYbhiWY2dG9wBqz+HDgpQAbLEQtUzC1M7yo+GJNXE+A+pSPilYfLSRFCMHmqf5dJFm7pA/NqfXqwfNAenqsbkRsuh6XSSixHGCnxl0soirolnesdr/SOwz3jw/xg7SMDHKwuoeB3/jGN7b486NOMBageJ1h/QSTfyO7PGD9kaSU7c3mME6m2o7fqXpbnRn+JQufO8OiG4OtLqSOU5KZKufU+nZ4cDW0VsadeIg99KuKMlukrtDAA2E8JCdE9MQpGPHAc1wN6RKkIuhi6K0yG7zhmMbP3iuGHFSQ1ng4BtN6dhVGRCP/9BFMt5whGB8hujFgWQ5ERP02DSxVnYxSBRLPag21ZnUscR2DFPLvHgG2bSJwbWoHgvqcjw771xcRfOxbnPfUu1ACo66MH/ktRSBVak0CGg/cL94hMssZvHB6WOQzTqrPAHnj1AtiHybiC5x2Run1+oA9mJKF+sadFuIwwBrUbNf8Pno85zXWcQkecM+ZZupP7NojaV1SwT++ifVR0GQ5hg1QR8BUaq0Wi5FFacQHOEDO4ta+SursGMuc2wYWqlOGomwFn8evDKl2uumUudiFmy2lM3MlLiIwJZ9gaSn81MvG3ISeC7yQOdqf8OH1kyXVPDVs1pTazxvgMUrUYATVWJDroG0SDogy2Iv//v5/4GFKHuTwmM1m/TjVGtma7G1hRq34kdm9DYB0a37hj4SzoNHY2Kfme144rmPv2/Mi1zYQtlV9Hn6DDVF40n/bSBhMLfwcT8ZPpHuizlemZeehii5lgRyKQUczh0AiWBHhnDuplsaF3INXLhoiEZSKks+KgjraZM8igZDqxY2qfDUxTsmeRXeJFGUn+UbknCNBJUc6bfMR998910w+ivgROWk+/HR3dqq3VveqZOxT8GFAVHlN7obOkUevuBnWYoMYeFONifKsWWiZuYQAze4zbq4dW4twr2q+8VtZFVIVz0i5SaxmhZDPLLXRb4ubeAm5d2ahTBfofcREujcyusswKzRAW0YsFFs8Tc1chwOFHnO6I3zNpkQfzZMMSU64XRy3dy4drnBbRSU+Nf07ADWjr0lXZIRNFX774Al5spMTtMpQOqgMkeNvDyr5qVXNSC9hV95KmiPjRl4FCYI5lv+cwtsg1EFvOzqKPolOOWtMCoaSFN7QIT5x8Cid8Tia1dJ0RxzJHpp0fnEU7n7d2BiYqj+g/CGv9NmDBkNubd1jAwQGTNecOLX9/NaqXBdSZDpTaKptpIJSTHEYOGJ82qmvLaK2CsuowWkS8vjPNNTQrrMg5i/OASAqhkVZ8MEAGhD9aXILvDspS0cYY3bAnhPAf1DUd7sbfcAgPCE0LIrcHUP6NQPWLlDet9Tg3Kun3XYxyYO4qLMR7ffMAJPJZBF8lUHBpH3J4q/3FbjnDsfMy7sa5Vl/nML5vvQ3bN8jTHzyKCWyXna1vyWMwCzMSukUtYBqsuhRY1JnmKKtGeF7EmGtv5tEsT+sm04l3nmcWYeHNI+Sdqn76eGuz/n0knqd0QFueYSQ0D48cEWXiM2bURgHHNqNZUKLzY2xtabF0Za0lIULzP5ZB8sf6jvCDyoT64jD1muAIxEY4hsAKzPkN/9kBHbJ8yf8v/i+UXh9BEgid+CvRAZz9+IRiJ34eAndQCdLtqgq2Fxaho1jg/Qt7o4pJ0VpGVZS7Vk0k5pRyZlfTxMK+j7aqVQV8tn9v9coqO++a5J8qXMeNy5GKZEGQCFj8kaXBnFvVwP9KZlWlo+QEbd0tnW6obW3DqivXszxukmbGjwfzhOGLcE2n4RfkNIefaWVX2ZpC+fHfzKeLBJ2m8Hzw5xQ2wD1xfbXCAyIhaBjq/oDDZc4MtimVsBSfLVL7gAgKmusas8jKq7v0VoOAeyOnLDhnHTzYPuEGTJ4wBox9UKs4sKwexuvv5Sg+uQaGALUmpudE643pD2+FC8H9pqZdcH/XtQwcq5TXU/QqLG9nPH/le8Zg/9wjXq/Mcq8d/1c7NVsGwwlzytaeqUAwp/+zNWCNqoPjo7Np+fLTaFAVXroF5O38HLYuc30FdJ0SaxzSun9RAr2T+eo43jwNaT8908YPwH7vvF30rTz//qc5lRnl8zaO0ejItyxCb2SWZufHg6/USaHTChULJpGTAJ3udbKrBEjKdxKeDd5KxYvT5/S0Xw41/zYNZnX7Bx4f+htDgWY5KenjGK8Xqjr2n5yA7sLDpyEhCaQ7UHWS7yzz3KNHYse1gr2bDP+JlibZxRhvXEsKK7A6Sd1rnKu06WUM68FSI0OwUq79v/hDGWZVhhdK4CxE9he85cyYu0AU6O7x0LWUmlWtONxNuMr+rdpGaEYfVkYLI4DbAXZDT/OtLxE63UX9XcIa0Xz8zzT5kC1JOcZxEeru4SUiORcIeE4hwQDzckH9CvHBOuWm7k8oBD6p4yM9K6O5GvmV6O5g3O5rjA6N7V7wc4uCNkKx+ZpHBTgsns2jQSJA30zqLMRGo0cy+HyidMELi/5b4+q0Lf5vo2D6RKgPl98yJXa94mW0WdMybU5uacy68yHOyXWS8e/ZJmSeT4AVQMc5K1Ot+Si56CjLhKOFGCMjZ7ck9EBznNybASeUyGTqylHjeysIkEC74OpIIExEg74XiosRIwIEhI3X/9wYd8JbGp/9JK0b7wxJfD4oWy230kcUm+IB0xQ7qDZaAN3CuWKh2T6lyJqa4lA6rYxv8Q/7yBRxPuurJuGtdJmF7y7zssNZKdxHrptqLesxusQr+g+FKMaCQdkR2/9kwLFRsvvk7T+IEFvu/XTmGUMyTKy8jL65/70M/RgWaGsO0rSxK6PUPDbtaPgfuH7Cq9iCX2n96GXVs+ijGLWXOov+lrYr7bamvCaX6pf+q8g1PNQ7cd4IvK/y5Fa0w8Tno2sgb07+lpDhFc0U3SQvDzAuDxu1hK2A64NVbHXwhpAwQZVkLVxv/iimYJvr4l9mSHKbM4+Ob0MFkqK5/oqJk69CkorkLyf9sgjFRhYAWyFwJuN+mFQP2Xf2vBIzEbboiWQb5CG+gzvPJszhKzohKv3SWqqTQALjMoC2uUVfzusVD55Bsgzcuferkcx5phSmv1bU0F5TuCP9ByI0HM5KIxdOBYaH3GEkFS+xmtBMyWGGmWKG7dfy5zWxR2Xf1OMH0FMhWV3fj1LEen8oqgiXjgAU+4j3cJuFZn6RsRN/FB0RmgC7dCjbx8QdKlx1Wky1JDSajgUZNYfVjiWXswa1rziFYSB776nBnpYtZyTmOdOJ2eMNqrlWEQ0sVvr5rqTMg9r8Qrra/k9FiVS34VkGFz49fy30Ux+lEKrjKKgjNl5rfHaXQOnbHJMNtLegJlDeTp4roE2NoGSrUMviOS0uWpO6sL0wOVg5cTq8oAetP3oqWJLSvgc79GSXazdcAjMfqMNLDpxgT5fAftuUpL2Z3mF82JsCcYNKsJ+SImyE7hJi1Nep8y9zgfw0efg/cMQ2St/qSUr7VOhpuELb6gjXgX5fubdV/Udafwdz+DeJJq7nB/TXGUYTl4TwIVXUUFB01kkqn8Fy4sN+ovlpqrjc5eSs0J6Os3/UQT0ls6fHhpeOenGxoT0umdYAUll2pybxOXSjudhvK0+dqUiVF44D27qcgS9ye/ctemBIkrb0g1KGrPnqSTxNaeuFKF9b3ZEOmHHCuUx+o6FaRDmbous0CMKRPpppa1Fx/bbFDUGpR19pvW8aDbeGnbKhI64aK/brxDil5L/VhHke6DOtCWSUpP+QLZH8E/8+whtAFhXSYoZ+97IuWXmh2rYmTY91MKmCxuhGvNZ8RXtCVZt8o8FVnkWSHexzxlarlGvgulYNcXE6wxTJdJdk06qbIZfb0J2SHpVP5rQ5ynF9LvfSQp/iqtlTtaVFfhELGVSHM/Mv2OyTA38CD+1LENpyhsaWFQiz8Dpd1hue1qWtzcahYjqVT4Wr/7SKe85R5sdnf4srNMJs3rdq29Vz/chQTnqq91tVXoyJibzaCqh16befN5XnfXfbfHfY7XNjfzXwYp17b+ttP7ze3X0u4Zk5f32Ov3+mHu99/ycLE//72YttHjFQIM/fvU1nthpoLGYBwTFq1fm4busOUgI2v26Hzt9fMnebbNrzzfdQj72+vHP7RcVZMxmG+qNYU6LvMXrLRFXgqY8YZ7zGtRQ/8Y3TlmBtbKxkYNPvjMMXVe8IuHcmIV843VGQ5b6raeypnUhVAqkKrB+7u0u3WdPc8wPiDE/36YNofT3ZLe8CGfcibqqEFM+eWT647WloHpiN5ku6Dg3Rc9Ttg1Y94JMAyNPMMNT6btW32FacZIo5i69s3ceDNDKEmRsL2N8SHQGCcHe1xEwq92tNzIvu+snvL1X8KU/5fbC5jBbD2DS9MXhk4BTJuyXK+lniP0QaIRrbjHptSqltbMaHM1YtvU6f6gzKMG4agFfZt4+wUh88I2Z0RedlIeN9dnb7WhOuZ6MnyR0cvLyho+7vlK/dWtbu1jxCw2sfP6SBWJ9ej0cwhZkQwLcEj3hj1YjcJLv/lBG+7fqzCh2LFhGTHjSKZNBkUzdK/AzOLjuTRAN662hwx4MuZGdl4Kvy6YveehwN0LS+qmEzej8RNg/82jfSzoG+PO8xXRfJtxFEv+inkFF/vBKfa20jw8CVVOenhipw4CnrB3B6yY5JjnyODZ5TiBe7ST/iZEtstE2YqkK95aQnDxvjhjiLkpQQ7JeXwD5WjGwo/QFMsVZimsIYIWn4ae466E4DfUXtiB0WJdbLHp7mFRxRh6uD+zGP7SKt0YrqDWlPSzRtZ5jkzWCMWBJ9rls6nTyahHZGCzZHcMh2lURvqXdPByc1TTDnb05wURcOp5n+PlJqnT0unJihuUP5r6ark2A4aRht/eOaFFG/KyWwA2dBM14RHGbvFX9qo2PI2uCniF+mAHIVsujIFhTP+cHaHRHA8nlWENCZsB5NmFyxPA3BhqP8JO3T2QneP9c7Lx24q6JWPbcr+MA3AkrfoJ1rpi6zgdLhHQh+Tyw69mXL+gKCgh2IFNTrvIzrj231x48YfOmF/lzi4TGGPR5FbLWx/GH++N7ltgGm+VuwpsHm56g8O2H/lkALjbmTzOyTcC49RUVB/CUh9uWXW6rEaEsZXUJz0CivFrDGQE1GIqgydD9a2HfMmKvhFc7v6Q9YPxdYxjQmAPQFRdu25NfmzBy9mwMXbU5rZgy/bX5Iq2XbGaeWm7dTeJ8xnrHYr+aRi6AV6YRtNlGk2iBsdNy0dZTRtmpZMoYmfv6xno3ri3gRFx+gNxcGpzuOd6yXEWAahiaUzEDc6ISkeEnJvrdl311ihETBXUjsaBvC656e4qjri81ONtrVvxJw/j6Ye4RD65LRz1ZbMioKBgl67U2WS93s0ackHTcXs4HIuE1nAywVInudsH/ILKhvzPyQYLPvtLTivKUJ1GJaVFpv1cBxn8IAeXjtK4RFD1OwYn91wwV6pjGo5Sgg77zFSa1mk8p+sg0EjiM48735sPeprHpOgq63FKJhI3q952UJ3MvYzwUtd+yhki9zZkdqmdSJ2dsgoCbCPqRvFwaWUUvWAHiUtAfc9aytdA6rhgYzaQ80tMwiaMi85iQxY8jBYtWmsAsk7jIehohsoM7hUuA2s7Fr4zCRARa6/AER3RsTuUhHvseExPQysu/QSsmYa+r0sskJP4Lfo4oyx8YhynsOzvuyHKfLTCBdJ6Jr2YOb/vKvxBc+7o/IWtYz8ST2zdrdtQDXMUbizp8qYddSVB9usUoSg7+2UmA3aXTUnplug17GZI60GP6vapNGKRshyekocnH5Ijejj8ZFL17T4ngWl3ZncnaT0TdUuUy61ATEFCUcqvYEjtsunhQxaPUNIRTEHdkjX30peGsk9x7oZ7f07JlfNCjwKYmDDcLLucAg1ejpbsO9yzwTWTqrMcQnsMUynkNNKsLTLSeJF0cnynP76+PSL45XBy2paUDxrX2debYHBufEN8g4v/8Eo4EH0CTVpxNt3eNzrxs25VT/JEsNKvsMHggWFcQZsmPDUv6wne7Yu8zaUa3sodMjkvpBPHCw+V6lyogKa/tA6jntQNX9etUR9r9Nf5abHk06q43c+6kV4AQId7gxC5UnBA7NnWZUwqv8utVpDdzbavjy6ZHM5xVlluAdDaVEmL5wnzcZNbI59Zck0Skt82zbi1m1VHqXu9V1yj+QY+fbBfFfuf6wdcYW81UCaeDOVkdPrurJKWfuizJ2EHjUu4pkGk7q5UBPUVjz5sT5KXPijX8DzVGs5JHGxSDoXntN/1vDh5N0S1QbNfH2m6+3FLtRAFoIWkfaFMWSD1+IZUkPyanHmXb9o2YqOjFVoOEHAteyP/k+PeEXRyYpivGtdAmyy6YHcyzMwsTr/lxP8wezREMkJcFQ5AQrN8p51GNmPez2smTc7Bh4zOL+bPUyP3vYFhv244twHVGJwAz1Rzcx+qUhmFquZ9R4A5ikcnNpTIQWMD8xNb1o48bN3Cx/SQHzPNQkF3dPwy2dCV6K3a4S+niw01U/WdNR5S9yXDWiw534DN4SLs3XMUTbDB4upTJ1pMKsjJTAkm44wlLzjItrCSeJFbIXuSq1O55JSKJLasIWfOKgLVhANLRlnvVuYXT1FwqWVQq8EIke/fAzYDbKBa7WfmDE/4ZmSiuYUnq8+ekgVPuJW+jEKwcyrIxK+CUgfzX5oeUdjBMAvd3t4Y56taWLTBuRht/NsK2uEVC17snAiKxDvr/PW4zFmpv33fvGcqvv+2UQvpP/bfnkoDt1chxZ7y0tX0OkrqqdIDRlhI7UuklidFfMlHew1uS6Khdj5itQz9Wf3IvF8eqtTbM8vF86xe3I3/aNLfnrld/9fFrPP4egII4/RIBsbv/GxeX+Hr3FWiUJkAg2PwNkD+AuTkmzsXPpNQZZrxrmfl8oKQpRgJavpXi2btFx1c3UKmxUPC2UxO83p2upitfIfDdgEq55hAQbi+oJKzLx+PwPvZbC9CylFyIKupK3yIjR0OuXuQiHjXASfG9gF9BLcj5wwjtp69/PmZuX0KOHpER7jCAkS54IR1QW3/CF1CJUivomfxFOdXJeTRHDtOdPPNpz/3Xdy7WYu7Lf1qoglyCogDzZEOfLxlzwAbqLd6pUpbFSpSyaizw+UKrOkNEp/cIlE5bLZ36kddjqKvjt1crx+qNOH7xq/vMIlH2YSngExba88zLLWULxP/pYRAs0mj1ccN10aXOXOsVsLYUJg9jVa3HIID3RqPyo30PTYUNYns9kYIYiZXLap7owp22jI08U2ZaWO6nkDWLGJeouHKEq4wvURYwVUcAWva6lZpgG1hdfpGR+Tjm32XwViNEo5PwyGHD0KoGX+hR7yDjfcXvph5LQcGTyDJD6hc6Ch6oliJeOXx8x1l29BhEuyxp/Ex5CcBjZWifLiN1/s2vbHRO5hXXBqcnCu22x/DHcYxieDphks/FixM0Ow2y+DdurCDXyjOCjFfOTIQR2e62i8kLiAeosnBEbpfla638sJeuaUCFz+cLP39zQk7m8df2H+fBwMoctWYXAJN60xaIFdWLcHaE9m9xZfXxqy3JCjYpht0I0X6dmJXi7D6f7G1CQoFg0+JekJg89qqFVB2tOZ41ldM3TX64KVOmSlIy2AYQVghRNhK8sel6X7P6Sw2efbijcCPmrziI/4rZd5fJezfYH3QleqfKdGXv+7+6wZMKGJBdQas6jsSq/KUSFUeVXq8C77isuPL8ORZHwYD7Vl0Yi/GwtrZrtg5JvCLoEkWX1A/gG2/+S/nnfpgIocQ9Pmq4jh6CLYC7KCGR8vxx+A3B9Ssuxo27Rv225YHE7RcWFPVUO9xL6IkHGP1aXCnp5EPNvOTml+eb2rtbR+f9uyBVmsd6RR9I44HcymCR6rIOuZaCIcEgsf63kMc0Eybgm/210QAQkXc8bb/CvKmbQrRaIM1mVKGD1pBQDQR/OI9GMeQ/kk8SYIwZPMEUMVIfD2DVJCkmNyb1PdPf6bSwNWrcYzm2D3mRhNWBfgd0+2Bph5Lje3V8HtXED835WSoivAj1+eMUVDqg0hW0Aht8R1ztoj1/lNzAjmULVQTsbvpLGrH2/9hoEn2ui/NX1V66AaPiWyGQ4+GQrlYKXvYrf7LI3pPBJPm03/qE52IhIeQizmRz0VoJBFwzQ2Q3IhwCj53tdmwgA5f/Mf2/fbjwI6IfckGvjmEEWyLXqUXGQergMqXLzigB6iBvXYIv5Jp5tp0vwiWHHZgrHLy3mXA0VCMbwEpFGvmcCGsJ7vSn5T6K3RZOs9Xtf3oEgN1ee84F1l9l4FB+Y5T9IIIt9wJ9+HwLhxyt9pMAnLTY4VT+ZiaccgnCLnb0u1ZTUXzPU6Y66yYFBgQarEz9Zc3HeR1Ccitr03WRRSVC/KzXr0a9CwTnPtOdmSXMwhrovKbY2vHT86OfZLZqocduErohmpbfxZN9ghjGM15OsHR1TNTF/kPVdsaoLufcbB38p45eLdbBtVgfldkBpb9+K1CtThT0PjKZdVkeFpyhtWB5ConoKELrxq0f8x2jol0rzUHwzeUsIIPcu6bqOb0nk3duWLnq29+g3a+tPra8pK/JgkA6U5gUCBp88GgrSQSWZvT6uWA3Yp2f+5ImfMnTXig/b4SlcFwUPrs7o2aJ4w97c8PQ5TQi/6FDWkcsI7Ur2op4WK7famkEzBQ3Yd2yJu+VCzVmaJ+NO+5eSQKK7Dt/5MmtZBffpsbLXvDbRDNyarGEw7hZqTOsapRjCEKNq0rGD36ZUuiGUZp7349pIneqtJxuIaxBLSzaGjVvrg6Yyxv/rGpxDcCSs/gmkRRqtMCBjOmm6mdfvLA3EB/IaC8eQOkWlcjGPyhr9I+viVyZsEaW59hve8Aqy7jb0+YLT6eP8POWc1gD6siYvXDq3ZgRZBLlQSFH+xCjUDZuWLeH+qnLx7WV++P5UKB5AmGWu8Hnngdg2+Ec4GNFQAdt+/El4ZsmFcCuE3Hc6WA97+9SgKTfMY2tR/5ApWyNQmulVdFXy3rOei7wf8AmM+V0ia4rMq4uEZb/QwZcn5nqERPUBO6Ko/FBvdOSxcnW8SV9dGq71UPxyCsJ6uMvXbtJI+1xNAw3bp1w30Dfz4frwF4rDqAy5lA0Plj9nP2Ngvkp6lVaT7aQmiKJPghVnERuNMiLUnk6rSOXPdLop6lM2bZdAagvUL5d8oxUa72bZZ2QgXtiuZBfh1o9KGaR2Xfb2m5DI9bgsJP1LXUEfXqifGDpuQoqhy/5IWlhcdC2VhduGxetJlhX1pf7wRoYWTgukH1+lbaXVxQIMBumwCKzLZ/cYEsc9USPyiuscF7UB0EfS2Yvw4fYRXFG9IZfMX0tSPslQUXW+EYEpdI5JEMYYxcOW/P2Fp+SyKEefBPoFUiWchYOl6IWlSzJ0sXOvktkPMICZ5svlS5BTuZUB10MtpTOpQWzsXGh07GCnUUCT6bjadMajOhw+6RhTxPvGptJWAbI91ousIOjFhkvNs4yWelHJxFBSYoWaZyqlzhNzn5qHkHDvrsRzTo/1C+lKQklPqdMigSBhrfPwc0YWY/WQVDdiqH2FuhyYPVqbYd7c0z1XRS0JQSP24EeWanBmuPtgtIVlIAB1JBmF4NnZMYGBYn6KNv+cpQm0ppOnpC6+thU2XelZnn+RrKLnAMdJE6asXfE3x0HM7gqhZZh7s+dyF2nmXrO/yHfdB6ixbGo3GZ62OkWH3cLt2RekdPNe/sx/Yln6Yj5Th15j3++TF2hlKnClpPtXj3bg65DYQzFq92SkJy8OofztX2OqIfjKGHnV1ptjK1wSFgyhD27608QKV7uoo6vKXb8uvut+/vGJ3fz/BreraSLINJB9lCCtVH/bPJmrYoS9r0SWatd0QK91CSwGNDmg6a5pX27xCTIGb8cqWEim/lCj4og9kNg4B1qRobW8kSK46RzsFUt8F+5+YnNAUP7WbrBtptefGy4zXGl49Ajmfj0O3qUxlJdjOWvSv13AIxWqOUDLt+imvV65YYoAxm06sozOqoJZGzecD1jRL5OVU1bT7w1M8PJP5rWobOgUq9I23yprqFrruwtwWS4KKXEqKXAgufPHTNKWcJR79zUi+F6YEXAdUQGpFOUoGVfTmZaVzSum/5XJvh04YAU8nZJsz9Sy2brObmQuiC21SQ2D7fribjxHt5F+4yyNYL85N4hgkxtfn45qUnERTYc03p0jB/DeSs6pdKpViZouMb4Gsa8GyitXt6Dd1Uxe66F4cUy5mvvpitg/mm2gzmfevfXtD2Mj0PvU6dpYcXlvGD25v9+yT6wWdIOSE3HVWHt+7ef9iLrxVPTQPJ+8/eTW6xFkfd/9trdl2fWg0OZuffFkoslZVNM7qLxs7UF0MhRROXQpKOALKZtr0Mn+mj/cQxe9pRUybAsJ9+//ZdyLrTvGUaguonEJSDlCAE9gRReDwTZzW2QY14+HfzKEfIT4q++VJv5VTdkHdJXffHeyFYqm03GrnXhrXKy5px+ncaO7XKbS1yHXIw82F8rxMWwKE3SEDhLjbGdTo9jsAQP5NqHZTwm5vGsk1scNgtEHP8ojPr5+1ky/GbrBRZQ6uKEbQE7Dkxpdgmlum6NWjkQse5kcA//Z1qr9E8QZ4kWhIPKIfX14rqidBBtlSxTWwOf3ot9FxBBkbARB81fdLkhcuMoOyAUy3xyX7m26+/Q0vvpJms0SsW44HYNFUIKMakmeu6jVw5c6Aoap3snCKLMMBBZ7wk1MiwiGtp5BRwMWude8AUgIJ5Qj9a5/WTb6SeKkx6a1jqxfOos+imBngfIziSvRFx6akERpte08G3fyykgaTTC2fYaZC2/wDFuvLO2e5YWCDZj+47m48fYl+y0NQecwXjN56DzjeBSH0VhDfI/ezaZwNVIZ1Wj+cZPfsGzuelFVjfPiFYMOJQSGlQYEz040yZLGanIMTCP+xvrl1SUOiauA2m03YYC/bb3vG480m4tiB1LzOb3fau1bp0RJ3dind+UaUrrcWc1GD6lwXy007mOR9OoNtMWHX6+JpSWe4bG/cW5D6uIm6qnnCT/V6quzU63lKKzedfzYJB3XzBs4XmIsF89IkZQdBUHXczO/L/Dvv/P50tN5r1VrmlDXet5W2jqNAvlnZH6uRoa3ORJdJykcuv9ByLnUyTOxyXX/2izau00bP5RmvKJk72OQUJbld5pQW8xc97oOeDUltBvybNnovgRApb0ZXt7vMsUNIIbBwe9Li1uCiXsHNUDiEFdsKWh8mc4oYG7Gfs/hCyDQV0ipKuO27LlYzB4rCzEMu+A8W64vhNg7+o/UAksoZp/lMo6Dxttxtf8ZX7KX3USarXBU2Fok5xrgI9uBQg+mzgBy35KBhovzIo+HgvsuXT1hwWde7m5/DK9BXrtc0zngiC0t+PvTjJslqxgpxxmD/Mg6Loqytpy3OP78jN8rJRSQfYHzC1/O81xmY2ctPuFI6hRqP4bdi9gsc0Ps0PJZTiJU/BDxpkOIc/3gAJAcI8OI317T4Dbsc5lafK+t8lF2vcLqtVSifOGPimknMYAUw8RNc3Vo2Bija9oQ9ZQm8r2BFrNKNT7tZXjSRCRXqpMFJwVzxgF71UwSgXJ7dJ6l5zJeMu/eQOrUZfTuCs+fAG1P5Yqo/qq/1EkKgqlsFQCWiO8GL+26+MVGsJtj5QtSQLtRCs2t9W12Ur3gmVfDum3+OML6HPHLq/ud9W/na/wc/o1IoK8JsBD3aRFyDRPnGP9m5SR54VYtm4oq1RLA/FsTlmET8TwultFMsGcrP0mzCpF2cjhK7jJZR3ACt+pFHyrUHXn4E3Ap/YObEf7W3XR9utvrusrePdnFfPqHdyM01rB7Fs3nx1qRFiHh9e6ulnfGJPSmdUjF3uTMih27CqG22dQrgoZcZCv9FEWvLVNpFqeRYTpM+3Vl8rUqX9SIrZe6YY/1ZVs4+Ska1kQokMmLPm3KETu/0AkovNx/OQqWFzTSqgjUEbZhBQjUqbpgPglqKZdkL/qwt9rdeiT3JLuM+a+T8nD3OdMcOos44MlHwjdstJK+OlOwuV3YFGL1orFJ8WhX49H6r7A3eS06U5CkCdxKjVAON93/cEb6FeFdDiTAhaEL+KP8bDCc3+VmmKByud3IS1kz9VCeXRVUqsHBDZ5IQM8z84E27qp+5oJ/oFcd5HmRtCXwNfD2E4WtG6x5kjpHvVzZt3BZKxxw83hjl5K9+U2n80dfVoHYT4HofYxSIRfhHMdmPQBL1FE7baD+XSkeGUe01qyAY1IDzZ9rsUhMiyhoB7+iG/iO+aNEN6Ssf8sqNjaAkwAlfVTwO2zRFQlK6Etll0IADzi8AmPRwRUYcxpDOg9cJZjz4aTUs+s8WONgKQ3aZyXDIAocnUmXg9fRutVr2lojNpkP6gwJ0+LVPtpXh6EWkKey1Bw+bFYKlPCgKKqwoxLJ0SnFU5qUOgBvyJgwnULq7RhPatrY6ehv3U4/uH5F2IIC9h2bdOHVOmgB01W+yXa8Vbfinp/o6HBqdG/DXWeGV0avUDl3uQQhgkPvHQ4WlD4aMw1EQWCCVQN+Q1FRkywuplO1qULY8yWw1nvtTOjG83JRN8UwaKomk5EorjeO37G8JlYjLeJnUWTnGkA+JU3uMQ3DZ3HjoT3AwNNgVISvBpJ+Lql60Xz5BwHurxSejrJ0YK0e8w+HrOhuIcCeZ9/hVVQbpv3Vx+oT25K67agdY4VdJKAD2dKqorQaCxDVqOVmep/3OqqMGUW2xefH/r7u1x0DMPNTyc/95tRKZXA+lOVNY7DCPMcHvaqVGCJyONIQOVAAb0bwJ4Ak1GSa3AaBsw5vA+11+9B9FnIIo4SJVMeuvFDR4q+gQHHyVUImigYYw6HqIYccmqXrnaqYgUzJnU5Q9cfpKIzhgJIozKQ8Uv0uKY0qQnDoi14HSes++c6ESznfEddobMApLPeZ3B+1JNmVPj3rgexR5Pa892qhoXHRcVzpTLWuDqiItGR5tJc54pG/ePbiUhb3f63f05o7jHR9COm2wgGC9wi190MbIp3gOOsibF0LZ9TNr6lCKFazjPmSdlv8LA6Hfdveld9qe0ay6nsDg17TweKiik5OsxrWCt+2go85XJc4elV0LvJ0rC5a3XiKGRWMyfHkrQJRCQgNOza/dBw2Fldy1Rikt9tAuqhQuzdmhlB40HccqXCkVk4CEVpAloCSaUcyF5o97U1Cn0C3e4CayQbWseN3w2igrOAXSz5GDIrPkfFQMH0mCdA+EfFnbW2JGcAtHWyvFz7Ha6Dft1OHqOr2GrI+E3yYuAhxhQzvGwMJw3aKe1dUq1BQDHPc+zGRm+767J+gb/o0zGS4PjyBReYfDvLH71pO1okshC9re+5YkyihJ/GgZcom5wgnpKNMEHTd0JFDhOQDtbTdpzpxFxKy8M2QuTZgQ5mbIUGPGN2spWfKizyVUeEEvdCPBbUrf2bKf0bhW0ahGUA7ZVr5Q6Y2tiO99wWp4OpJZa+eb3kAjQo1sDBpuMyI4dlsqUND8UtwRMBopFuA2VvPUk4iTXF8m01p6Z9bjD+qlHhNcCrzFXAC6ljvFMdrrVBmNewLuHQjOOhbUtNcTVuD/FJMsvLeRSnDiJjy51Q1pY/zDaLZOU5bETx56vyfUZGJq23slkscTg2XN+oPOGgbnmRF2ifzC8vt5KlLeFQHKBO3xRQtcYcmgGmfnSTSo3IH9ytMqREbUdXdCyHS6gtsWW57b5JoJCm0yfgBGEm1E9EjwjHT3cv8S30So9LTyAJrpDWoq9vY50uT+236hVxvQtPQW9tmDszCRd+fNjpxuJF39VUVRpWiJIzcxadliO9DtEByFnZLro3v6Qov/hLp08q4LKeMXq9dIto8OtJZpPSGF1xBgBX+OsfDjFLQVBpJwO+uTDz7Ck5i7wGOmmYqDB8HLQtB26uZmLRrD1SOL01Qxb1PdZro2FAyTqKflUgsVe/OcPFsci8H376uICQRGjcZDIT0vyJPZvSspdVEPIRgM8AUbXOumciIdBDcmVMFaYH/I/tg8sFNwCPW2NCSnO+ZZ5aNqtz5PLaLFLeyiZe9RXUrH8UHJHerwj7cbkCKnaq1rqsk/3mHx1k9lqzypdlFGR8n2DEVo1SVgR5CHCXMeeTBSR9m+d9OEaWt+BGk99V/GxFTysJsAyqdReuQ+Cn1GdGKJ22F2+RAeakIydC0eZi50Wcue3QpxCxkgCgjHlPnFel57ybBczmgxTX6gfsneZCUB8cazeVwxqaZKlcT/SWPYEUsfHhwdJpchDZlVqTKRy/oGY4+nE6Z8i8K9OvuBxXANOYY/G2jwkKqnWFbqcFVep8/O0ILlKMOuUB5Pcmpn91xT0uIrNRSjeWyZpJjI1+/dESN88ZF6oG7+tAMgxcl5NggqQzzVM1E21Fduvje2pYbt82TWYQir+CEE9rk3P804ONdjC0Euy9JMct+ZIQlmKD8V33zmS+/0SkxmM3oPXRoawvHBkI4gbCXnJYWMZwDXhGtReIj7ztOyQzmPiBM9OxMnFdt7CB81U7E+O9J+zUTsvUEHZbi40o24azuWI8BYm3e1pdVZcsZjFl1xUqRVntf+d07K4iVKVpTnJ2+MM1DZnV+YvgkI7bS35A/28J2wR4rVvpf0A6kpqaFYWEhbeDTjLpf0BoaewawQaWkuQT/YCWHzTNH2a+zn0zTzqb4aJzi/ZyRTXpVUqfjGKfyRDOzfnLZ+2a0C1kk65bKlRt6GrqOAq3cc8zgLE3a12TM/g93FTDVjbZcWesPc0AHyPOTXQ2XI7TZG1EUCUdQyNiWrZKvRbYrF35xpEzPXu0XnJUzrVvVpoHF0JrdPoJhoLyydQ8UiblNIdmGat4Lg3MjitEaOZGsqG1HZvaP+LYacGZaZq0yn2eqVq1Dn1lm2d3oSahKId8Qc38zGL+zX+9vLHxzLcL4uf4JfU1Pw0cvOtZP1ml1sq2pRnX2jt/E710BejDb8W1P2ZB6fDUuyumJLbt+/CaGJGcFngXevu00TviAFlH54AhBxHSALRtvj9HHvtHYLpS73gABkn38DgOrhdBg/6d5D9UGezz4JxcZ0iCKC1ZwM3tfPFSNU6KyOH0rpfPgwXrwhkYEflklYwc4nndVuly9mxYcJomwcYpfuwsaklHvng136nL0jWo3pcqVxqXm5CYmygqV+TmTURoGXrHY8xoLns22tx1TlSjGktCCM+TTW31RHXgwaZfmLnhMpn8m8sG3WTYLZ7jzC1bKzGQ3EIjjPngGgImlx+rsTJvGChvSFNjiCfkUw4AERiM986DWh9Clu+TBPmJ6wuezP3m5fzsnBB8lQXbD+ePd19wwJeOZ16yexYJBeDUgoCflLkwwuuN5mMWlYyRHq7Hqp/rEbIBmM1OrZUvteqsRVITXoP8T/rymIdWqolm//FZqfMOhhgWQx9Ii42tWNM4wCm7rA7lmwoplZAMrgMA5bQko480ge1zoZxzfR0cfcDmDjqX7R0NikXiiC1pdqP3vO0F7lQjVlXNRdELvpFuDPU9we2lraNMNC43SGYYgannQklS/alXZojFPWc0Fze3Lh9+09PHowoAp8e5n9uieS34PPbSILtMcbmYfI/OvhKWrxdmx8z65LaLg9dhMX8bdqBR6dafH4FfiYkwuaa3RdF7r9bIYpCacNM3lJovB3qXwMikTefRv76Usb2S2X0EnPDMM2i1i0fn09fwv3wJUP+Enf5S5WHb7uhEzEzAugzZwW+VCpfajt+6R7+Uru0X8pG+AtMDG8CGxIH4h+xqGi2eCZJQpjlr9LkB/O/ehuvbKJNJedsTkM92baUJwnn+UVs/7cURf4pBvAK7+I9vIe605yg0+vAN5dznM5fqG3XXp/2tcGcXtLh7iwFzwITo7X7fHJMeyMu6p8W3Xz5HHrnk/lHyNm/uL8HG6V899PyHs2T7wZqvf75b2FdtZ4/Wnz8tv+/8Qf/+varVrrnVjF7646wF8vfwRVN+KiGjaRwAi3LzVMtlt/p7b+S6uG1m/v77aP7aXhMQ1qqmXNrrhGiixb5nE4pUzb2Zy9Q07aWN5NitldXmHsVqe816g7dwsCu5Hwlft5znUuoJkLDWhh9zr7ou/9Ed91cu3z6ne76OKgo5EGBeoQKrOJwI4xsd5gKCPm3SNzBjOFLlk5fmouevtQ2CfardEzI6WWGQVG06Fcpkq9diLN9GLBwkSw82VrF2eDx8q5rOwCairZ2Ewuh1BgKLcvfmgu5buyvF9M149HIIFBSApGQgd1/TfwatTXXnjumohX3G8zwp8Bf9jtiO7X9sO082q3s06ZZFB5xFe16PofMKc1Yx70WxwTSUloTgx4RoGaLCf/FRA1buqoxmTaYVGsIZpuP0CD9qu2qllsKMNINJpm8+16RweIWu8tdZJg3nsAe7mumLPe1pmHxuGvlnbYzBfH83z7HGQg4ll9PoBGEVDFJCTwOLFt7I4+P8XOu9lTj6C6H+p4xQfvefKjk+3n2EYWLcGodSc76XDH4vMOQRzQ0Bin+lkj2+MvSWEpOMibSasZzFG+O0pfibzQKP7ZPOEAcyUHvW+2AZ6Bp2UQ7FIOcQw3+0EShN+Z2GZHlp06Y5CXmbc8D5jb5N0wio/0Ey2w9L9LejcgQg8Ki/4RoSC3XgBYpiiGvbYwLilGKYCyMEVBnXZvZ4hWkW+xAUsRyoAIXJA3rSEF9pApNS+0IXraYC/fc66qxFaI4Zyb0n9P6Jte66tafY+MD3yKk3GSZnHI6Xt3OUeDfKV3Sd6ERjI4IRjKCBi4mRlgRTo9qtpZGJn+zXivgP3BZsK6w7nBNR7EB8fTsKracf87wOTh6l5oGyh6kBEmPi99z0NkmyWSO4a5MOYIJPb7AP71jlWm4BpWbgo8kSa9mCSZLWqyf8UwFIz5iWsmimCs5j6YQ06sdo9fN6O5hL3PTeAZCWenSF0uGr8WF0fMDT/+HRd4WrMljW8LwIeaeurDgV0rwZIEco1YMbb0LtCJZfRFgtIX9fM7ldtEteLDz0F/W86wcwdT89YUNicK51e/a3RsE2MNnSdpK4SQWDSZNoS4deeKBk9R0GTw3VCq+cdO6OcS3iskVz28biMHVifziA9TlQ8+rub6KuJ5UNPK8JaOttOv9LOxFBXn5MffmiKVILnyi9RDnuVsDaqp+OSMTrt2JSIJLUCL5cnKFJTeE/wilsMSxZzrR5ZWfzi6itfvYZvxpm2JXTkLxKzW29gU7OcPymTSHaGtpppzUu6O6nBVQ9uRAzmFvvY2FtqqvO7uDMMbfXFLC3vq1e8H557964zMK038Il3e3erNDqZ24Msc+ZtE6k863yU8oVZLDUDMHimHzgBggjdBHB3iquPiGgnNu/fbDIMN+5TMDz9LUDVB0z6Lp7OafxdT0p9wXivKr1vutY94Zqm8awzVEJLU98QadX4caDztwSgUY47wSoJN51quu8veu+/Tt+zJyLoiA1LZGHa9YbcG0QHf1rofGzgTbnb5ASIHa4Q5DpiDJKvSXEhqrnvOkfDC3/Y3u6tOgV4kxBXc7wa+k7W6NIzh+li+pBXZQEzmYwU4DFfdYCZJUwjMx4oGIjSIBqghhSWyuQi95Mu3xLByYApI2z/edPipDxdu1tbTlBwlDbd4NBcv0uHUi07OtnkuLaW9f5Z7d4Sj/X8+qx22w/mPfXO1klpN3Ptz8eBzi8pPn5LcuiCk/Y9YCRt1QNDYaSV+CmXWy3k1ovm/SVcwxZeavIXveauAW56b58YlGvCXM2pzVTePbMAD7PPHTuoRf/pjs3RJIDeeefy+cvZB/w63w/LkkBBey645sLeLOHZki/I1PNtqP0qaayaW6s54XDe/InKn9TeXB0JsXCSMoA4h97sU++zKM3Q756HpMcLNkY1V4QKGfpaYK3HNmPjfMDEmcFpqHgkn+gMGoYp6sBpN3zcCYeqATHPjpyUHC72N+2vGcUukbiEJBf9e4rkTwely8alIEcBTjgIMzgIRStSrEHCcIggI6WToRqB/mVUPY3uSWS47FAXR/jpbZMzuJeZcq2n2P+5lt1Z6vYM1Woed7J+nX1rpm42f9oT/m4wUrZ9vB0VvNJ9CXGCchrWwqODewo02rnFuNGNbeFgWsCFDc5hx+906ZzU+wEfrpkq1K3GcOKpvp5Lmu7ZspOSMGwYQkpapXI3s9YnuJKmWkw8ruOdU9j9DFjKD+Meg6E6uG9tMePsmi5W9DkvB8rYvBOzMyQ72WpGqKLSw1dZAYqu9T8uo/zMdohqLCztVOXiAmatLp+hSI4eGoMMgyTrisOEq06zcpQuf9LuTeXJmtDavNKdGDCut3i1J0nilsjQZsd1WbVazWg04tbZjqqFIyy9me52zDymqfc0mW93qvyUkM4zlEeCJBYGuTTN+1pyjK/V6SD03PkyfZlXmsTbS2Hlxz8ziTKI2b1yksuyF6Yc81df45qxZSTMYw51CbA7zGJZfDQH4TssnnQAPGRXnpC3gAkrm6TPwHIZi7FrbeTjSrC7tDNQGchA3UuRyo9ZILPALhNsrhRRA9h4gD5qApp7wyRzLXZC5QGMRsSGgaGaKa5cZ0FLlMs7NZ6ZIzKM3TCHMZS+iXLFzzv3Ux3C3cFDt2yyh+GrS9ut1iROS2ZEF3UWZcYh2FLiGAmYDRVPyNS059p1y2wlnGXXJ7AQBLvvLtJBXeKAE7aN3f2n5SbbxnoiwQEyYQpzHJDU/n+e5J3MDJOWzF957CrzNhjnD2xAaeaJ9l0vn5ftzW+ERutbTr7LslJJom3ckairohyn+5BczxTpuCldiG7pB0Q4DZPtp85FOb/hOBNtNTr/6g7DXBrNjrAgaq7B16zkBeVtYzmwABapQQKNFQXTTGyMLntoOX8QukgMKHq72QP3Wb00uWubqqs4OuS6jYliGdVlv/Y1EqfNQWwKeqXQA8m/eqkUKltsOrwuIjmn7u2QHOYBuhcdfPlP6xMtzyAPhKk+VyC68IMB58btuiQpl9FiLa0ZxAnNjK1+KQzzwO/wq8E4gWCaVqsbpXAxZtfuANKILq1WfFMlFy66KmJdfkf08ayZ51mltr7xsK+IhaHDXGIRwPW/h90vgeggILAM6dXOC3rkddGfSJPqAM8e2FRlyDYyoTCVzHtTU2LzZEG8vRWx2us5Xz8OurgWs1NtvuIiqIaLG4KL6USSUlPmn+u0BPFOQkeGiWww8LymBIX+7zbx/2IOR27cfZv4IX489gqZOhrNWqp0ZMx5x7YcLjVYHzzm+/2Q2fBqLpwsWH0tvoT/W2dBWDpKuu+SNSpP2G4MUFQX+eO/SN02QXF1FispKUHWr889FRcClj5ir8Dfdkn1wMQevR6yizXq9zNfZwPHSX+XXu8TOqT4PPSUL3HDQXeJ/uzDcSM6sQ8qdhZOTk/Pv2qZU6Zy4q/7RvmhhZmrG2/CS7Y/nKXX/laGQwFvUB9u/1yEufF5rOgqvt62qc/roRf17nQNaXz+9yi/Li8PRSZghQSYLJltRqixxrgff4q7pHWw5n9iC5UCbpeSo95vOq0mtUCWAe18J19wp8XSYSFFJSUtgLrozpeZqYTEaSqslT/lY3frTUvGay5DP16zukp3Njsu4h03vEmrIH3WdzI6lgvFSY1ObcomwhcXAVs59ySKGzp5wtyKH4ac858s5KYCYq5f1KVHP1ylBqtVDeR7TgllzmpInfne4MotKruXIklgJZ2Vz8gVIL9AaAAm9wyRf7TGdb68HVeHD0Gw9+vxMxpJJK8vGSYPEsOtThuGt7r2QuJpqV9z0JYIrtaGLssXGwx4HymG5oYz6GZJGALdHgqyBlM71HEAOpQxYgS+DKDIt5A+tftZLWGMT74AscO75X0GTKgSI2RcquY4ynkskm5APF33elJHnF3WEtGhdaVVGWPfY9+PbOyGnbiqJJ7VBMQ2JLX3t7P6X0Nx7iVSm6lZ20CnhusfEJqu9Q2qqK3h3ulxSJUGrVL7uRioQ3xzEffnLynDG8yC+s+sdPHT82zj7EnQyCvRyr/e038iGigtdp7T3QCqmUSnabyle6br0RKCNsUHMFpFQXa4xsZaO9ZLEnZuzUPbYyuwXt2TAZSCBGs7LyyQrTo2wov+29bi7vTt0EJ3UiIn4+lpivn+JZLxBaz7LeBOjSi+ZBTnKHJdx1d5DLHaoOtpKMnFkA9yJ9Ee/YonH0TMhijcTk0vYUJZN5pYZmCx88yj64a65KwpmRQ8jdFXdh54J0kM59ks5tNQ0sT9rc2h0DehDfvLz0B15xQHtxxNZLwL87fSO9/chcW/JqlcXITZfB/uj0BQkFEUMkrhciLfXFWGz1Sh66v/CASRDZ8+IGW79jcCgDKPmKhbqRkKEQgexhZQEOqvRUIJc0N7SHRHUffdB6tX23MEDW8xl5YUOlnkGOoNIARJxV2WRx75zkeJb/baydkaFyGO+jM7uwJsH/mdgm0NKyMKQvdldXmFpUInExHYgrCSSfM8cMOs6ofvnalP4Sr+h7obT/XEN+4lOkz6HIOHST1G66V7wiXKwrWPYmbVBtcfHfeIZuWN4elguJa7OvCpKEBUk0qQBCwLASwxBEVAcrOBLVjrJ2XO+RmVcAEtgxgLp4AGhlhP0OWnE09xmJ6yvuAL47Z/xIsZIdwr/BOyMjhFTRZW2BpPyQ9BHxogcgqFB6i2vyNbLMSr87P4+nbDKt2d9wVLKM0EZc42iEcFAmoM4VLXxPvKuQpBS2bWkfmR8uh8tyXFGy4lLlYWUDItmlczp+C8RVT4bkVadGyeD24urC5CxpBxVteTrqyPziaXRPCqWbyTc6WiXCP44me4ZMUioM5Tmarm+OkpSZ2zKVMDfzZfAXOO8gZZ9uV4nyjoEMgnWiBIkrx6pNyyQkWm5t8PgLuO7pK6hY+iDAW+VIRdtFwhMkyuyOsjmgYUyIhjxyxq/VwMlE+DafdhoHvjJirhuLxLcWVHEcAljgtSOVzZUU58nEIX9nN/fNk1ISFxZ2yyRMFUdrAfru9tPOMPtRRryDuJSmSHvqKNxjSWMT3cuE/YNaYs0B9eqZ+QlfoeFu7uNmbEwSWgwIrhKlvLsyNIn6O5rUkpDE6nS9RTTIB6a3MwouQMoyGQGFCCv37tK3HIqNuQNMXC1gNspz5xa76cXrOs8iUIoDQlMQG6AVRdAkT5mscAp+xdOcHrJ3uNwv9KLezoOdg5XvyO5Xk8F+YqrBcg646yapM6PILlu4lPt/LePzUdc1tJvejTtT//QrJkTEuPA+ig3U0b33548NCUK093olt5AKBj0XwIVF4ShO/hk3nhsH+J442pR5Ku3mnuuRF2s/wHyx4eDKQfNJ0TWzOovwueLxlzk2da5cqfWG2WS1Cm+inmW6knLmH0jRcZVNsJvAc7z5Hgh8AGhKDpTWkaf6JNAo+aFRoRJ7RHG6gY897BNkzAawgerhzs/y4DVTFOLkUQq8af0slHovLRNwjTnrtWbag/JDMWaWEgp1IDKzbtjnyrrlsUT0d/IW5bd49tsJldSbZ5bkEisupM2jBXnBt2PP/WocuchymKLZH55s1yqQJ1lZgEnvX5WagppQLSU1KrfACOGzPCnd0vuTYm3WAc+hLizYiWJgzderP5kIxXo7wgZgxgjitcU/oW3yxLgp6GT9oFuE/rU4DqMXmvL/jlUwNSSjyUr0MlAKjTFSWBuhwy0gmNMZB+62MQXf4BryYx5QD0UgUL4sv6rzmM0TwksjYFqrcovXqRUm8GLeTnaCSnpdo0KuRuKlsRSELbSZpKYSUuV1eyfu92UDJIFOCaDqip0CqMRRhvC+eITSlY3utVx12cVH7gMsZ0MVeoc966/TTTdzpGxtHhutdp05iFODSRP7KLQj9asmyu4f3fRzLidlUPAVFI6FAmnGflOrTQ2KaNPLhPbauebSPL4gHscUZWGRY1myE9k903g+tbLyYkLau4fuafeAiiQLYcSEhyp+vUysTEeQ+sFOzflR5uoiBzUF5Ic7bvj1rQbWgs46pcyIEYZ2ZeHSUMt+xLs0z9sqXn2nbfmSobste86vFnJG3sUVJtYaMfItz8foGkDer31zacrmvehpuNiMpSWWm0iq+rwY4W514CvOuI3dweGis5iAzhuyLHsWf7urWvWNpsnf7rc0O5M/V+g//w/4gcy6XYjBOiN9VqV8s1mEswBTXWim9pl32moHsiZq3kYgi8QaIsMKLdMS+7kQohOuETJwTAQTJReB71Br+qWuX0vJnxSSA0M+2roDmgdHUmy/u4gE76O0N/e44tPHIZ7kRICvXvgVmnBTnMpFsXw57tTuQaKObzNtRoBTqMcTVhEHqmrG/YCrJEKVBNNnVcgyk7muJyrbTiIUA+WI5myTDEQZL4JEwp4giIRnBJqW89hZGG/n5g+FkE6KlWR/PLlMFl46kl6tGraewoJP9aFN3+9Ff2AmUM6xZHWl8y5E/i3a7qVhKk6usgQicS3S3IDrzxC7yBcvg2S8tJbFXfkWuvvsne65RuI51miKJYwP5ylvQzF4DS+5ZMIlYyyl4EUIsvPR987YYbZ1lDaQSC0bZucyMMUR1M6nw+P3cxBcu1JvkeYYl/stxkDpADEEmtFucjl8GPvp9cr5034/MvKPv7zf98b18e7Lrxp11/8gDYH38GLUIu9FiT7fSoZtkgCMSizztO/iRfIbl21zgi8HiUVubH/Yoo6eYSlJt12vXPgbx+4bYIJJ4/n28v9oH9TMoLj1LZgMM94L8TVkb8y7R+ywQqgB7SeOLoY47fT7/VIM0k1VWSF4Ia5wSYmpMTZ8dqvcpLxYBABB7MNXivCtL2Jz0UBCRpBIOP4YcouSbGZP4bmIHoI4NdiZdwlr9lW9vrA/d2ktta6x2G93IKC8dN/DOht4mhi31fKdWUBn/wyWRr1aesPlgNWAVeV2lrHfIFjF0xT8UjgV797RTksKi34sBHi0w+FQWkN5xzFxe++ndvOVw/Vaz70J903fRBEWrPb1lqdd8k9eT2nwQh/WbLu0aKR5oh7NPM0POLlmN+UOvQ5c9KOVD68XWpoMA7ZL7Dva7KpYjhijQF4G3M8OUFEl4MZUdCZN8/h/qpETCCavEx/8FVtpHxKYl5DjuBNqCj6YAMvyfKenjS7e46JjeEomD40eVzSdQi2bNLAIFqFFd3h3Qb2IMhOCbOORmsTKVvpC/8hOmRoVLOXzz8VDzjqPVIJuL22NnHcHrRxQlICinHsBTc0STzIHtiu/EJr6bcNycTPEc3HiPewGku33bAHpGnsmBO8zNVrcxgrEqkTym4bqLY36WbmyiYtsns7OchekbgAY2jm6ig809E6M+ZILC4b5H776Y9RNyROtVVctht25AQZNquGxJe4G3b+VnevaHXUBSp1mlyJIqqr9sFV2X56Gd9I6VE8FlJTbL7KBfEa5zqlCT8dAdIQIQwOBgi6jIi5ltDjThWRfA5LuUjgU5haNojeO1Ijrw9Mja26hoXLnV2vX6PuG7JAGX0vN9WIZIIgrKDkpXbBQZuYQTBpQIZDhb4rm3FIMKzEYHkHtdxGfTBUr6di537T3+lh2HIiQVNxESnfqklA2kWhsuVAnVMBnm7jQn2d4U8RX3grRJ4prZ5dP+Wke8Acxp/YJ/thd3E5KCgOiNafHHpzqZYU3gxv4c8psT/l/Hz7Rj8L1LtPY6uKtatSu3KmxRXmzpVLirXZ4FIr75ZciyxctDx/5cJqHOqNI4oDD7C3M9FkaTT4yizo0Lif1lfYgbQRrXA491LCzDXqMFQ4gJlbVsgjr+dqXes8CDgJxWcpY/LoV414BNG0uWuvQenTQhmMsKnTHS86/F27SgCnbY5dZfM3M9/1OfPL3fcwXUTnaktxpGwKR12MdrYtj2UMf5cQDOE6/l/o05NCcKmC8RH5YEbt9xlrIfQf1taFWMV93r61pzx1bMD78tXMKHxKAPSKJg6G+aPElqXZZvqk9RXLblxuzwlJM0cYMa5eoHSOXuBULMWEtNr4ux6b9ky05atvS3ABo/ebYsqlj72GJFdgqbOoHPo2foFPMwrpBEaOjSWRFS/Eaw4iS9x+NTrdIRR/WwdxdqtHd4+T4vUrcKWPpLzzoqFYvLPmuu2cz764/zu4bsB93uB/FG3TG0dmbHWEetHb/MAnVGeGG1DZCSxp0Txxp6QzlHoL++szdMkkpzXeZh+1HBcmLsINKsUFKHx8c5faxQsLqn2SSHa/B4vC7KJEH365J02z2MQeAHvpr4t6GkPPF2vEkbO3/aoHRtMXnFEwJ6ly61vxGTUR+EnCkMdR1g8sYbC5Ljkc2Emh32NbUG7xgQ3lEEnRCFkkxLYdKpAHgvkBHxe4+oH2LBBCAL++mlQX6GGoQVntRWFhmeNNW+7hCLaLAbpMn6X6CrfC21kHVa7hgEj6cx9HHJACx8FuP2oQp0DXAHWqhzxfso+9ZDtuTMPPAivGuM5JcvMSYsg3p8YE/VBR9HMyTt9XF8Vj29YfPGVVeGobPJszWpHWdALE60sfHVhzZ5MchxNRX7I7XhD0axRMG8+Js5HdXH200ozSR/UzbxKM/XEfld1e9CDhNbZqlL3HR9rF7Ro06AxC09qzXL/lJ55CtfFmiLHEeb1yagi+oVDjBXLbwEY+MGk6zGMdddUnGKfJ8yjaAvs5yHJQtwiYq05v5vSCUAyvjJ2AXxalFiy/n1tSgwZfbPde+tsAuvqa209eBOpvp5tGvbs8LvbRvt/C8GD58+7TlAHbtZnyWs/69UGfiBmzO0zvZtCz2LRDQyrlizosTfFA/i75UDhc111O0ECf5yFWc2jI886JhDT0tzpfTHZnpwbCnnQPz5KvRit6Fnn+Hq3XzR9UgWJssZf7F4KDHjo1thlvvExHyW4OaYYZRyjkgOSHU15j3zgcRvrLa53izdHrY1JY+zziBeZLcGWtwZyOW6A2MQOa7RJjrSkfwgwMl6x4AfAHzSqv6+kt7tE0P7FyH6DtCgDVCtcetnBSKZxciTTl4Vr2/cwpVB4QdmERAHaZ+2Wjtq9Jqe/nB/dvmrhurdFNXdpKIQOB0ubfZH+LK6gFt37zWFkd/3XYQ0f2Aw4HoFQSSgK4sSe1PtHcKZy+DIra3knK/ubWwFNFohvRQgzyUgQErXGwLtESektjrEgVJhssxba9gD46QyUyGKZHnAGaSs0uK85OPDfVtSoEuPcJUg0YKDGqj6AzGPrFD5STGEkij717dMzF1aNeE/uA3XbmSe7pm0xOUvukmqlaC+GmbvUtfdu2etZuZN9tpIDP4Sk3QJ6MTs5VhnEH5ZqeCjyP8/mH85U6dodoMFdiNIE75cDsxKR923ql+9BUjMLfy8fa1MvwNcun5wvZ2kbqCpurAz349c433UmPu7lALnLUX7MLbSRTij80rkVL13MTEV+jWM2hYkodqu1TeJOBrh0UpxG1hxRBhrE0KLlxAM0oXn9h1wQRlauTWtHo21WV1N9p/OTp+irBbrjyXeTTvFlH5yiiy13NOw2hqVZXsMWRQc6o5nnglHqq74Hke9ua8kTTBEbaGqBaAZj+hmpp7H6hbhpcTiRj3UjwmRN9lHaOcJIGiKxrkLuyNdXFVx6nblnIZ8FxZ6xyquqFKZJNiwwhn3n77ei6nbULJvlILcju8Z59BWBK7OuNGPxmZybqrSoXmvUnESMIJrqshLNXugHM4NninnLBrHCIPpPucBpHWVAhHmrCEHzx8x+EYT+341FJHSOk8fYgr5Q73yTvlV+HJVdT/nj9qJSD+p4XL/Sec8NRuUBlV+OlFcH+q7IOFfrWEUl7oXBJqS2Tv4kIyDaTvAIUlvIRJ3s87rR17rc86fskzrZdqjVC9GnUNdav6qMY8Lu9JO47jZngWLaVmokTTknPAkkOrNjemN1T9TqnKPaNIqxro9WPL0VxwNA6DWH9wU1XXvtr4GGvM5fB0D56Kb+oprQEA/V/GQ0DDY+m36pGrHF+/cbt8YsUWdBFFPXeRUrlfd/nZq29FuvjYnI75sxnGBS7mGZs9QPWNg20v34VqSl9bjc3xtk8ResMI+a+644/PneHBqor4dKjDtlUjqyaWChHQcEVz314e/MjTzvItf5rflR6UUOLepvRWFe27mZ4/+fsWpO5v4N5npdvoRyMgSTd2lBRggs2N3LiWohmxSXdGMXbGVkUT8p2h/HhbtRyA9YObfaVhkwfwOPFrwuQr8OuwNbEeblSdaiSamjeLTSzLkoRrr/pX4w432Wno2TDxgilhwZhoHIZgOVTBTECUBxVJOdyPF2c3JKNlgqZd6h/G5W9IURjSxD9APW1KsRNFphLBjNmxgb2bJS6pKNF5wG7mVmAAcyPGnTxvRaJftDYQrvsqGRASK+aV2dSOjNGS2n1hyI/ZIWmpa80hIrDusOAbk4LkeOHB59yT5i0FroGpW7hvz/2i4onNszIN/oHM/q6fU+LysH0VlVABiQ2C2E1N0OxRotpB2L2UFTOjKcYdDLpyWSm32LK6+FkR9cCL/qIEUioT20pt7o+lYtw4b6HvJBIhcolxDk48j9O8Lo0Dk+W27k7m4I9NECno/tR9zdpTOVfNtpPKcHEEkPs6cfTEt9my2LEKzNk5uRKXm5fTWGD0cYzN0TpmOymnWO6Q6Qy5XAufq+AJO/Cml3nBDtT4wsmWEFefQbWf8H0a08fKqkT+Mq6cDy+GXxrndB7H9AG5HKezv8aEw3D0OxPQLSs0KuMrifflk6WMI5oqcc7zTJfqOUoZPrYsvCbs0CbAIrKuGIXdeVbh9TX9LOiLB6t1VUhHZ4oMbhdz+Z5zydaJSa/tDQXKEYbOxe0Kgz3kfU8TkG5O+3dL/xI0W/ynnnJCd7yBTbSRKIrilq16/h95GEO3e8Lp60n+nHPJ1m1msE/3UUZe7z/zR445aenxDYWdWnGGqFGLsFYHPhJLtX+h1n76dY4GN6bUrbgpg8qj5DH1ba33teku0lDJfGQy3rEgKn2MDua1ApO4WlwdNHerqgW1GRx6uqA3bT3ivBuU6x99NOqSdcPfn6QYmo5ZegsO103QdLKoTTFEqZLJQQuqlZPYZmYRWPiCSBZLqs8WvEMsvArdGeIaiuokgVjuy5hRNo729EFLT+ra1e2NTzUr0sHjsD09+Rx2fe4Yiz3xUgCpWsEeiBrPwkL11ryGHfP9p6qxuAlXv8YoQZPcHpufmgGmwd5X0f9aQO8WW7bIbHxXinF/WI/cm8mqu1J22OYG1utzwgWFYk/flOeKzk1IJYLzFyY8NNo+YfawsbquNmuM2988Spk0HuT2boYBs0NHxsH3sQuwBDwNMGLbWQmBHbDYGCDZm6di6yV9WhYPV3v2mzl7gYaaojeq7dhFoj1i0oYXnfjunWCdqlb+GnB6rFZBQuiT1aTvVnMCRfaiwtq5y363dMSafkG5BcPu9e3d/1E/viPD/JUVgH4jhB8mGqs0y09kSWiNv9ED0eyjtHg/TFRzlkYALzZWv1QsV1TUaCvKkb8AXt51DOOmu1G0WdhjNAs8M+/EXkGv+r6WYaBFIbuw/uCeLSB7Q0SyNoxcPt6nHJsHP3uhioULHRwZKz3JJbkfy510bHGq1b69l3mlKWtk1DGNoa2y+FlSy3ZyYDb01uo97yIarJXE7n1ioNHJrQENtU599kYOkRBEPcnRAAAQdP/CHsQka0BCsqs4t0MVCzRZv7mPDbVbeE3Ma7G9wyTpGBDVL4q61G8w6w70C2e16kZAX1JJ1grbi8c1Hc04gllnCH5HPJY8mDRfhMIbvKzkP32aBJwNmjiCUCj/BechrsOsgnj+oM2I3V3cPNotF/LgBoOrvup9KxFwXoJOsgfW+E5YBBxSVODilKOp8hI3nVNsKhwN29enrtjnRkJuFixsJ922ZUm3dF+1J2+FMxJOZ9R+Perk6dJJBFpdajgd9u/MQ1szSJZDJRyN55V9us3KrXfqntijH5+M9tUx+hakM+uvsefCE5h/wBNdencCge0P6e6MlkTlApJUte4RXTfd8xUeocLXBkg9kQuEdKs/+Y/sBLYZDdEenLiNizronKepK1XNVNY23WPrXa3rrZpuNFIFsUBqq0cxT2kNDEojwE3JRXb5LGbXF20eYw1BiZcGKPTFrI0WlKXOeC61ucXn6Qk0PTCHyebyCJk5OJmVS5Of9XIDAwLTQMBiXvWDLlcEJrv3OlzxbcM5gDE3600kTZ7akHpWT6Lfh46TknqHo5Upi0ES36Uy9n0Zb2XiO3SKTqmhJoTybIKkGqKAuOApDRE+6F65vGj+3vZsbEcsl2JUS91e1GkOxaya5ILsHk/cqz41dQ9JVFDVoXUiZLw5MrXx0Abtt+4UvZfbsq1pUEOZ2yNXv9twMHbkfYKpJQ0ko1rOlsaRp1au/d7uZoNoHfLvbZ22ZzaDW2LUkm58981prAPvknuzvYCzdoBVXIU5Zaf0WU2qNkDYm/u3uh8WP6m38HICifpjfF/+DXKfKDD27xpFOcGDmSHak5JiAjeenw8+YRxZ3Fvbx8P8Mly7iZYF5UHx5bB8uR9eWZ3K8uxG+19iLUle8B+WwV8Kir2hCNkicvGSOFW9opBBtn2li0Y4/Y5QNODLesR//nYmPRE4muoBLlXv7FM8pQx7FpILJt4iqXiKjB61i+rP8kJTPNfxpqtx4NvB2XXTvEuAPK5pGOWxSGEVl0F/QG2uTWh7s+iYI4WksIp/3eFj8CZMFWcfdmPeEIE39JJ0DoaP+OFJFTKF1O/YmTDItVXmRQkQe0+JbiFgHqED3OwGBV5ClAZznj/95E9csDLjsG7fPJubbJ+gQmUrTFXFev2i93dRlcOKfTursj4orxHISQIABNfy/P+orVbvtkFgDfY7mlXXPGnRrEr1fBeoGVy2hPkJbKsz3j7UimHmxfDajLnfzKPGBJXgad1riO3wezY3sL7XGt00TNWsh6XC2mLNOc42hDlCuDBllh95h0ELqLMKLOmdRiT0S3cy5N793zmD3NgA4BXUxyuA2w0CdUsM+FF7NiNNnlLyV9mCLuNOBcLx2DZ+Hc22Xf3Nl96xyPBA4TP3gKeLXCRGebQjZ5njSYyYaaa6N6+ZutzhBljjtvMIHsFwpK1BV/WLCocQqro8UAzsRIwO35Ls+Gi72iyUj6/lcWzEfcFDrB7vaYbCfgMr3bkMMR2/IId3i95NtqpTz9pMGWonzpTChV7lcTQ8IZlCePj07P3+8Mpp9+yHWBJ3Hdd5r5Ed6ebttnA93KMGJQX7ZdFL0SyevoeEeikkSvXhjTJ4GmrOodmPO6CHlaxfQeVdBMKm/pSj8pBR5mw2aFPaYSj7SscVlPQtOD6gsiwIYhPQsA6l97SV4vU1qdMsbeU+I/sWJ6+Izny1aMzY/A1ID3w5NATHAYKf2uqWGyFJn4INsxy/vRy7+RsfEUepM361nbvBT0LsO9DtMdoR93svxPeAs+3Nz2hbpnn8H3+3NIs9x9MFnafVP16ZvLJ7kKSY23n23R7rRJMCxzFXM8Pcu6myjm+dR7XiC41nNnf55p7h+fJuel8hFxzSMb5ubPf8czYPi5D4hdbOF/mFFQQfhIHBVb55vSe8AVOwJhD+z6j7UjVP15+qGTp9qZqk45da+iYwp88D7+jngE30fcBW+jSwc6rKKTzJVJopp0A2Mnb46raky+C4lN43h+9OGcj71tNyFhb7iL6oq/4Zf14d8syb/vupXN/jfsvbH93u7W8JNtnGjRZ/XEKh4tcQSutWs5Moo59LNVdPuZSjZLcOUzADsR7aePxs/utq2jHdCxNfrFoGX4p3R+YYkMMaJztLVyXz0z31dy4iUKXL2uWED4tG7qIE606FfmNwRdTKUeWaDOOtv+ln/27mpsJtTV9+9VlFYYUVXeyN0zLh/cD4FEygJ813Z3faxy9bin4vporWoc69GpidhShboTWBmVmewU92W5yOKodGYolPFaikjPMkV7vIVJasqiuwy6Ssm6Yocs24msW8F09QCxrFEICisMrl+hIUXEHeYxDb0dbdENmjSpIpRUT3krK5p7rPDfQ2VMJRn+KevDwBOk50VUQtYC73kgoNWtgIA/6VssRmmzs1sMw66asa9BbGFJwM5e+2O1nrMbzi6X7lclNhp8AetkJg2dFeG2BQlC5QTL4/Vdn1T2+1iDxgk1bfpwLglo6x+wgqz8Xxap4ijJlDX+JtqQMfoGlykdDMImLGKn1cEZCewRfZ9T5gnC/1EO4bYw/ZvlEWnbr1jWJbsNnS+6wdRDJUusdrzZTDW8/bLX1aXayjV4zlpH2zSgVpKKmXoqiSgzuVSb+Hl56mBa2O0MsVlTeKcr2omQ7/Cal77oRFJtNcTWHXR34BFPYC9gU2upPE0xuwQ+xz/b5rhT+CxbGw259mCtax19/zcrIyACKRstQzxtIhe5vZlSdFldMvPQnszXTw37kVs/yTfdK0Dand8G/VMimMXfrK/Co4s2mLo2TXzLVPrKTtsMPGN0HKbMuRUMQD/vZ3Rzax1G6Od+0TL7L282Ej4zrc5tqIh9do5fEDpBukWCoPuWLjCmgOo1ePx67ZbIHn3AHnrH3sJ9RUZb3EUftw0aYaZ1DkgsyTMD5XClw1wxFe+TRPpaRszd5NxVjYjnfm6U5yuZy0msSWO8B5/+fAlKFlFmALvFqdTYoPuJ+cZKsuLcdE/+KhzLAvVSoZsWPucTNPPB8XvPdIWkqz0xmk2pmbY0GT43oejM1A/N6bVKuVMCMtn8xKXp9dGtNVR+vZsUQaO+EFdmniJlc69vRQs2++LGcTgA/bsDsGkOciVCUj93TqJ7HHFCPBz1eqRkLc+Ak74Qy/muk03zrY94N9mskgShY1582TvMIaSJrNmmJdg06LPBNiKj0n55JdSdsQ9J8qmNxMCQxD66q/F3+Ol/Mrc3trcw+kHPDGTcdu8k7+oOXpq8NUerwncTauiLpnLhDuV89LFuDTv4fGmL0vgUR/Ss1p921EJHdrsQ7RfF+TlkwvhTFgNQzEHsvg/N7KBP6EzVGujUzaNm/ECgGN+6V3vzHDZQhMnLRGKXueYJkyEORTKknFfqqFqwmmfs3TU8LOmHCzDR2obj88iIyvCGs0dpTJEhdByzIIyErj2MQ88saIAm4AsbAlN3/YYoIMY09GFRYByDwI2XO94i+0d6HJgiI8z0Ok9RExTF/uVFsQgv25OFgUn4rtGareIG1WDQFfnli5/n7kIxl3NOOJTJ4GqOM9COFQNvy6YERgZkxjK9ymwXWD6dqIZLN5zB/ndukHyIByAqMrJQRnyzwMEIXK6V5HLmQXGVXZwnNhMYl6nBXXeEK6qq3RfocnBl+cxfabeSv+Tagy5K9saVL/peOwufREJ4iZt/4X7Pq+mAKX15TN1/xysFJ+cPUXrZW2SRd6gnwL3em08YfkDoTybreVEtN1sK2m+Nwtg0W8p53eMRns0YAfc36+oRH2gqPOSoPPbgncI2pQbJe8+84qMHxHegv7vLW2L7KMFdDb86ZApc6VwcXj+o/jGzCryrYZ1QlCF24A59b4qlWs1vWsl4pfxPTL/n6Vaj5wYPf75Aun0hzS1OwiwmAza8PUg77fbLGtbDLhMXkhcyIEBjVsM4uSGdyQCjMfpdtKwz8EIK5YmEFVXi3SZRqOxCWMiOWkIHQZVmj/5KJ8+/pePs3JWU4ei0sVdFj2nB8krweEy0zet0aOc3OMzj0jyc3L2DpAuUy+E25ey8WkeQnq2/TYH6zCHcqKIY6NpJ5iYaEG/wnZWED0Ncaa4uauE7E35zMXI/ygt1lgp38Jz7kWhD28Bw+rFhr2QjhH/tw/hc+X0wYD0LY6aRFzcH0cCZ7YGX4n/wM7OCKw8AVgW5WKtihmaadF9l0dWp/h5SAO7+pSPymQXgdVcpU4GqTEAH38Rzywd5qsjjCWajLmCMy3OxOqxmcp8Yhw41VphPuQlH3VdfymirmuxtV5TJbu1te2eLU606w4ZXsJgdBGQlZ7fcDMryyLjQU5Htg8iERP6bUv5tnlS5aGKDgjnqdtP/lXCBaBVtyOpRkVfOxcMeSt844ENXINPMHCXoR79nFrdaZUgr/Ej4lJSpM0cahEg/DlV2IcpenRWcjjCZPMszJXWJvi/DYdsUk88wxRjne4u6kjE3BzFuWu277YKydS2aNVk7ngtnn4p4LslhasqkEqFL8gImyjKMUUiU7J0NqFZuOU9XIdw9FuIpaidwvNXDU01wJQEybZZUcO2WQh5UroDGF9yZVgRbDJXaSRSQGGGrpfJtMdMuQSyY9Ro9qVU/iBfifjHF3J15QPcDymrquVBMM/bH5qmSC06LRjJXOkC3o4npuvEwBhsFiwenJr+aigsQSP4Q4CWmZMtFoTY5MeL5RGMU+7BAKdqplPiMJgulSeIdJfgo7Vd6YoZ24roLJZOLzF6QioRly3/QUhPbmpPGTJElmjedocNPmgaIm8mS+UzQ6Qf5aXPfFxQyRXpyBUxwyA08j58iOTi6O7hKfyUekjqZyUqtykfIfmoVQPPFYjdUUO9UOmIXV3hoK7GF9/+VT0GcZ3LKedCM4KqDG/hvDeeKG+kF+vSuPVQtF2MD/WJlKBNPj2+m0S8IMNx1xYpcr5Fgmu001U+FYEhpl3pTIKm7BGY7K9zrvzpE+izS4F12v6PuY0bMSM5X/akUIvz1BmahYx7NWPas1t0gDfQmCm3wzpNYeQk4RiQzg2d8sDABQeJhUzrWcHLPo9cuENWSJ9YbLlDAqOrSEyKUgW0wSVRpyv918WOf/+vnPWkEDYEuLTcFSf04M1suj6w5tffU6iR/fftRahyDIhKWxMCnPyNZAkFInQRdhVrpaOJsBKm0Ez6FzFlypkV76oMBJ1gaDix6/MNmYD+EgEaR017ViHTRXYPEId9XrIl4pNf4JQaG1sOqH3+h57mPYumpfaJzaIEEbPU5vkKcxHwvQ/Xm0mV8WoLO2i8jcT4SSzgDI46regpm/K99TYHRTut/1KpSgtK4colBRKtBIeMH2CUhASs1rKseleN5mWDYJSEdLzDbWd6VZVKFS1l2UtoZSHWvkm7D+qgFjiy3sYIoFdpHlrTHmrsLnDOq4YCcASm/lBHBgRFptUD9kVJoHnFCGUg+ZUNivpCquM6NvdLP6kJlzK6Re4lUbG6VZpZalDxrpRTEVhr2dhBV5SmYXUb0/hSvDqO5jHfKoJ7IjF62apEQUe8d8xyh3zjxPea8vXL/hEnC5LabD+JQOm6aD1DDG+5YwpB1U6pV5q0jlcFeN1tpd8FIN5I4CJY9EXRDnbj10y9TtAhWDkhGBsDnuR6ddCBiGl1jYcw1052S5aRT5CozSzUEsb9FvjTDQPwkWRvQ6mk3MjHEEXzVsfq0QILQnpNYWE+2PnuKlS9ZPInn6BirCwRLqYIE+Nx0+msOA9CmwXwFxm1lebfn2AaC81KqbHzGJZDXK93MkRSrV/F2K+qpZ1+OmGVUr473DsQwl9WHeCt33rqJ5Mm6phN/MJAT4fLvSldxH3gxtq+PuBOscLBAnsd89NnaURBphJgYB5VzXUjqGnQ9I3BXF4n463OYm5EigGC4OCtSCswMS87xCmd2sX4VWJ5/E4RpA2uzN25Cm1ZSXCmHFU685r9eTINsokneataLht6ByupKiasYDubVIfTz2yPTjqbyIHCGaUVX6rHcFRlu4Nnpy8E5BYn1BRpsitP/yZvgZobVOK26W37TT52M7dgDJD6PaK0raSAz9XM6AO4T2K40nB+jhVK+5GWFeqkJRO4dVlIiEuTBWd8mkA7jm6ukOoy5YzEiMrkCBI2RGW6UiJeuftbjY1YaHyiLRNuf2tuygdpPHZR7O4N3EeYoOJsw/TZQVGU/1wHjJaLqXU6P7UwR4dRRMWgPD6lVqSGKBdvFMa7wqgoezjJ9Czyp/a5bWKLBbFsWw2OlY71G32EO7Vxj1Q6y4FieSSgUrDrs+gCjxVs22WJsIWceFdvzXRY/NbKct2Z3cSvg4ZtHcbw7Ys6tQ+lBwcxgb6wN6Jhjd3JrGeV49Frnr5e3lJBgiv1we5Tew7pJiqPbtYe2dlhc2y3B+apzHBtLENz5K0UAOlt/Ya8ORRaGdY605Lmljir7BHt+SORL9CGRzxcrP6KHP8So4defBvfDYfHnC5ew5sdBPtjzPzHvV0vhs2Mq096YOOXG78VM+PWsnECqFMo4Fcm2IzHQWy8ZIq9eG6/x6mHPTTn0uYHeJlbCD+SVPr/xEDS/b58BrEpw6V0mAm6zfZHyRkV5CAkZnFtLIlvqD5h2DCU4WIrlGzPLZFnhomkpch6869sebmIGqYS+Txn90wCra+ZSHUgJg7XsmRubMBA/ObR3zJWX2SvRtbbZLGzb/J79KPLxIxiFSlPWCUx5ESziuP1/RJ01pSj3r5jZYyKJKdLgJcRgh5dzGV44Qx7wOODCxkdkaFNbvsvZ5vBklzfj7BwA9OH0kOt8scJ4Sdcnt+Fb9SOowbvoCI6cuwvprzGD4WpnIgmFrx2fd9faGUaB7fI3+9Z5v9+Fs6ueF2y+6G5Zejuipt+Rbu7RRO7ieIhRZUllcuFMtQzW3ECLc3qD4Dd7K0gBy2mt7cpmIyZQNmvd7tHB4QTOiEOW2IZvmohhV2IenQpNQXGPgddC2kh+a+NWUX1Cjxf0eQNLjqn580hEq8cL7OjydbUFFkZSV9rDNJZAnCBqdK7OhLVhxEP73Q89XPqwRmD5ROfYfvIoijOmX1welUrp96N06RnTPSkxRYwOXq6kIP+mQ2/6eyP3xylzfgn7s/MbpLv3uaTXqNSviT7Cx/GC1uzpM8YH7Jq35Bct269Atg7aOyFBNZ23NJA8qtJgmAl2oYlfPY2vPATdIeQTy3OWWh6e/kDCKXGmwM3IeZ7NFCM3wy3p0hFhMC6fzbT8RNE32OaPkU295Hlgd54wyeRNk6W3E/kuvoedfpcim30xJztIDO97Uv7q33M34gOMXqdggSxZP5cTHscIGG7JqwQ8ZMGE/g61zh+/YYphNw/8ncRYa7MwDdV6YNOF9+3flKQY82hyQRgokHRfY9cQA8zIn1MigvyVQrYNgN6ssJEAHVAoFxbkSg060BwIGwGx0xMdt6ji+anM6ztI9Gbw5c40bApqjuA9vjQ8FuA5kjpwtFBieybqq+XDZqU/MYxC80FYnGJrVht/Ng5YD+F850Er+LCzbAw37XpgEvvXPRMWr5TtkqBNenLPmuIsK+wAu1bmFbZW51FPYTI6/8pC8Gd9EXQOThhy0Mk5VFRtVXpIY/nFEo3oq57wEicaZRQttIZzCVD7wK0mhtl1AsBc2NuoYUcEsD+9YkS5VWcANRvLXi+UrwqvBOe+X8JXW8esxWXviik5IYGVqTh5eB8K7o2uN76vhgKuNbkfZwOIUKAgxkqY3K52hpVFxx1nia4ju6aofDBH3nDVPWyLYtY/KSJdgMv9eyaTehjYDF24oSrQC0LcJHQyCQU0WvU8/96wj17ZCNb7JjRLzkzEl/ANvi+KcpcqdKv6jV531EL9EmR5r4HUzVoHp9NtYizz5YQkcHi430us9FIbgycKMVbFuw1tIgG5pH2Ljgje0fzJdn8E7auTcxuXJS/ehXZuyrDh5tB9ya63PSA3JWq5c3XmgqD34G42BO8qKX7Uke7uHMWhlqY2c6/Tyona0MP+81FRN2qm3p8d0ptyVXSsYvQm7+Oy0XtpBvccREb5HRO6Hdl9Q9WP29n2zcxVs+7VbR5TjfED4RTpVpkYzp3A6BGJSpJRZ+bspvJ1ii+VJUggff+o2SNI6i35o14PoBOaKACe0DNq60a0Eo4KrT+YJFqVZftCGl4f5Nwl2lFQ4BNzA2wU1qTfBkm/JGzoPTTlSbLLm49Bj6lfPOjgvEm05w1ZKbrF7LTvUQ5t5mmZAM+5rgOoZlCFkRJ/gMUY8sNDV3aqXWoQnP9dZt1GB3tmBb3GRIA+pZtE4yPl8dOgY7xNlDNFO5xskiKeAmMKH96mHT4eXWKWfw3mXtZxiayNjHHF9TmhfHF6qWs+zvNWGqg12m4SmMfTaYvUzVlSVlf3hlkTOz16vFLhL6kE2YgIyPCpENDKS6jnjLP+YFocxZFsEQ5RSpLx6Qddc2cj/BKaj0JO2xKtdl5iRZPwxU/AJ6YT5sRRY2V8iHh24O13bjcKQqaxvfjYv1eLkPnB56JBxU7nEWUkrrmIKa/6MwiZ//2NR3gMnkGvxoJTzkRZdTQtw5L8zQE9G4Pmrwb1fvWJEYez8flyBnWzjjYyeYHNRv+v7864neKlAThLx0WKqkV7qTfaI4UMNYApfzts7/LdeLOZnTPo8k67hzViYWQp8V9W4z6e9XB15V8ZCRTQ/srHzFevIEG6zEX59qcm/3q2BFFXywXIa5B/WdMhRpEuR6cdFbEDEzzyYEHgRutCxsFT2E0/4xhn7lbGX1Qg/6Zn7Nfxjrua9wlaxgBcgT7hpM4hb3+aEzVPawp+iPtJLukdruPT9PrwmwsDT/j14bgsy7952aZXJ57Ty9FOnHuYckBtfnWlglAdmZbddKHpNI/tgQQyCZltluoid4kxAxhvORGqycKhEmp0pDjm/A9pXxrFt5wwmgnIfHbeeUvuNwv96PE0uLlzxMr67lseYWdg4wC2q7KOd/Msft7Wpd8175qGS1Kb3w2kcahrAx3SS+mdob+/15JlBG4x2cYX73OEqUc/VsVtqUQBBhO4ELTE47M7yDXNES85bXxpdOaaFhYPEaLsN3jExFlxjGXaxOzHw9e0klhZlgCWUZ3gf461SorQ6LKONtz9x6yjDsW8u7pHRMOqNv+aY5IaDnXB06mAn9ZteKEqObq0ysnjeJ0dN9XrbY5JdDs140dyhw3IJIf2aRTLE0Sy6linVTPogXHE/hdbtYJM0vm2xVpql3qLc9n8LGIMJEb7pxfgzgnZuimxiOs4K7MK7r4m3DWTz5s6Atqd6CqnZBfwDakMNJO1fL2SG1rpBkSzpMV48xrRTjCAKc6T1G4amyqPjKtlzXUFMV8iPvldYZUFth8s/ndIj3KVQPTpeozMM56IwIcarcOVL8q4y7/kCEn3RqUmkUemnju8kB8naGhaaopKOA+2SFXVGPRGcsAlENi08g2bcTEDOnKDC5mwQ/DtGlcYGoaXljkn8bSPzhv5BTDwEkgluPwm1H5Flo8kon5y2lPPx8yLn9HIrkSRVPU3JEpIBqZVKcg65GlIiBbU+mfhhAMwmSflhQQiyq33MmhOIZGyPWutCNOJoML0AMmzeP+4xeGadL6hSHT+5FrIzjZT8ChgifTdBifdp8mOo+qXqarm/O3VeNDy0iFHaIyOL3gIm974eFI2FruES4mbdz99V3WW/sxapWrd7cNNQ+4y9V8gOJnvcKGcoMUFgMD+rWtIM6y1QFLf2b9CowrR9ZFaZgm+i/hutaAu9gSKIh94KGD/hW5s+mZRZeVILMNfisG6JqP2RUvI7GiWTt7/+rY6V/4l5Ps3q34TlIwfGuN8rFi31nQUMExaVDqeBAOk361k+N+oy1oaQEvNXqP8Tbzqwh4xxgc4n2mbetqc+mekZKau6LRhAWfslztg76yad478BZYGdXAWWVU2Tpt4T0Ykwu9vOiqMiOE6NzUTPBCY+2Ny/Vx6P9hRLb/XGRuZ5Itkg/Ofb0lgYDxh8pz8b1gGkcMJnmNHYOFoXuj/y9sKK4lU5qa+aC1q9S3m8TyGtpYWy0wMUb95W7rc4Xifga47uqCBKlnu2Snz+8bhInBtUv/z4+0isJ3EG0E2D3UBddtMEqTDVFegSN8F+LybxzioGmYO9mhjTpd9oqjtGYyYruDKRnMMOTtSzfJisO5oxzk3lyVe2NbKYr8IUXUggTuBnE83gzoXmgOEa16Q7DhXXBm3zlyeClkN7FzEPOQGGthHo5oVmxstDhb6ovAxTmJhIVAJR4KBU1JsUPoc5tCF7gIMAOmsXbnjB1R9sYIbM0bk86OjZflcCnJ94m/MS6maD+RBpUHSTWKzc4px05G/+nvZg0KeyDzvEQ0J3a5IywnDps34wodFAvnFTjS0jLeSnp+IVwcAk/FxVqprEB19L6h33/sZ6dH0b2J9egO4MF9qG8x+iCH6H+HROSYLx0KL042ctHDd4hA+T1y6AcxLobJHCjA5LpOLe1ZwN+mBVrMeZbNQ8gnOoG/I064NJDckHrdjXpRbemSqd6aF1RLnzeKU9Rn9+9G6DmqCjuJbDZ9jOe0vWoF0qUzU57L5tWpchsW7pqhwlugOmmiABHI0ov217s0JKq5XW8ap8QZiM3paaJcfvTDEsOypW0sw11zvUgDifa/Y6uu0jbIQg1sodlka2o/stl8TZiC1WtQlWHAGiWnTPQZa68YJE6hBVDmw8jFptTy+5iDBFIMi79UXNBe1fNV0Z9xjjEFJ7zuOZ0XuAA1nPGtnXb97PA3tXVBsbjOV8pJ6tNRTNOyk3u0XVMAAUab30vGnSpZcDgBlwvJ6eR5LyWyVTRLtVNzHM9J71qPSVPq+ut+J8GBV3lz30qln8oi1gaCVFid1XhhL85AGC+RhXI8L5RpC+TjjyZEHgNunY32y7TQL4pzhosZPl7WSQ2pGiBZGZJqSwe0Cpvn3fU3pjHisrFKnalT7h8itvyj3xTgOReRmm51GgfBplxWlEfLvdwSulAiuzYyQ1qmbAclDiXHLg3p934hkw8qsq1qqawrl6hcG6UbWJpaaUe7N7FFKMacLniYBpyloS87hfKxtloFcpFNKuJvjyRtHQXqqrg7Cq8M1VHK8Eb4gT7PKhegg0esULnNgXNsv9TXXWb+smoZTzX60g0A0bXLjqE0i/hRjYObrCtF28J8dkd03pscfi0ln8eVrXFm38StisXWtsPtX0fWJsEqJ8J1xhMTSkkib8cNTnQJ0Unu5PHVRFexiRaeWQm4Yg1pmtlU+uGwTwyiAe5UXvLMntW5Ynm/eBzMVDWaDcpOnRCTcoHRoSVhA9Tt058GMJTIJ1qx8n3Pqo+KpjlOnIGCRolJx7KCebaC/+e21Us7VEdSmxArxrwokTI6SNF5Cxgne3DGWTuge17qLaGiszSF+l7/UpClXHl7HNOrf2Xwt8OUVpAQf3CMxunW5Qy3pSTgnDV2BTrTJMtW2au5D39ggMyNa86xLUdckOoarN8VkCOMO7xdReXnN3DOau5okK3HOy/v4vU9WUkK28m2JW3LhwDojUc6AT3Xx2nAXeVJRRCn5ILrVnuA9SukdOGft5cDhkeZIMmfEt8boyLbxd4/+cC0mqhmX6/CJwNc68EhPOrziCpR9Hv1DTaQPYMNF058saJv83qG3MHmWkHqaHan12SVmM0trB0OtJtjqdp+sWK/pJsWLMvA9ZN5djjZf0XwLZNJtF2DJhE+wTef/omv8/gGm4nbs/DJyihNRekESwIRteDW9wBg/QzdtpQjILAD9GKkP1Ko3Vl/6DwwxzRjNMLZFXEc4m5GA1BPNKAF/TSpmxjFMocbocA5IBNPKqaUNuTTQYDMpGKEvHkb8cifm6jf9D0uPt7V742WEx8AQ7UK4bmnk9heeC6Hp5pI3uZl2cL8uaBOifzBNtXhfF7riB9UZSFlYt9tWNeVV1sjH4dPyjZdPDZLOhcGXyG9nCUoOcq1+dQXMEFtkNGPtzKdfqRXem6cImrUzm0BW/OfMxE4AOuWVOTFNcaCIC+F3HSks/581a/FKuu5DTMkhspfAbReMAairMyFt/WcGFPY1wWh0t3yEmMFyq4uScaxWwvx+3I0F7K0qbqsArl/OqcGGm8pbuM1nGq0q/jkc8ynFettc2Let6Ts9nsfvVewC9y0TQHf2pENZEgrTCfPMI8imMESciuK9VynqXAP099Y18jwMY99yXkX0u05Vx3PyKHnqrHEmNaaFSPYy2wY7zaEEIvL7QOAd9mzAe7xGAR7narhbEpA/tdCYH5lvA04FSJcwN36G+UTbmA/ux9nb0+QwUtSJKl5nRwMKGqL/THYjds9OAd3y+mzL6iU9G+8p+fG31o0JH6mcR9H/hd6TId0hvNghwKwsAOudAkWQsOOW0ciOcE7nwopATFwaQEg0o5F5S+Ms8bugzeW3t1pR8EBgYFQBYCR6Q71UCH4OpbjSee/y4BfHynJ67JA6jmcPpzTEQV0XrgSPRMWqDyRAPMiNkQLhRmg6L+drobSrV+jGQ4DwcGT2HNQy8FjWLYNaeizzx32CdSz1ZR7TraXUO52qyaaGD50Vi+NR8eDktmc92sHA+ilQTucJgTK96dVw6jYEvd0KMWf4ay8ZLu+ndcT+FngoJm45GMrTtZXxhtVTmmFA/RRR2Ql5y33SEHxZFjIFvOLLcRsD5l+KcauldOWbfXvz4RnzurIjqEySsmGcL6M+ZNmTajhXA7rVy3rIoBLGqWD3KElWg+OuJAn5OvHNkorDwCJiQsdAVTwSJ9rN+YJscU1CNpkVXIVCe46ZBlaDdUrK/cdy9bLHtr95O22j4o1U3TzUr7vtj6iWsMKJlPJuuMWo7jCvFVPSm5vUlx545ZmNA+XZsb2gqI0k8gmqietSqbrl+RI/AHYO1SwnzBId8nDBKiTgfz8KN+svcvoDxTtJxDuLacQcNiMmR8qAmM3UdC02vYKHI/EAEOc93HgNc+ZNhAl9jUnbh8x3RutFaG41c8R415iquWuVTyLg3suriTWRcNZn3onSPN7FedGsj8PRwy5Kcaz7rtvQf3Cz2s8Z9uq/9IhWy23sZUNZKwJDlbE2kqe9EA20F09EEcVLfYwhM3paVdrMbojUmRsM9vOZhnU2xieGy2yelfTuRy8WrEzx8bhx3XuEj52t4Vux3LRf0ikXupPeMVB9dtOvWoGp3gs8EOWRf4hGHiQ4i2ueq7l3WiciO19DsEL1VA0T5HBhwoIzgzX0qYWR6SJQzV/wDHLAn/uqGNJ2UAKmv23fYjv8qjANZ3ZOCjCx/gHiMjEAkuiBNA9o2RVH2GRtnzkTwh1OR7qkBcjSQs78krBqbUiZu3s6raatkGWsvugwxrzJHWe7+YxTGZ+KqPuVEKC0HBScUGw4CLiKCmZzEXfgaGUOo503jTr9EDK4CFkseSTwrgSKX79MOz6wg12rYrN2G77mASncN23Z2PZZCHfRvI3S9/Wa+H/WJtba2b+foI4zwcy/stj0PbRREb1+W3ocCPnAthdLfCee3J1CN7unZAZrK4IoUZcVMjh29bw787qpuGy6ajWN+PyRaUSwMaYwf/uQQ8/JkmYKZ67ANVPna74nmZo8nr1ZsYDXxgtrh90zf4XXrsvL6KU8l/ST/Gq20LDYu4Ljl54rmedDoIP1vjSn3cZnGjXY4CRfawVvkl4m/TPcaTfWzZJU0OyU8JwzU8cRCO0hR00Rj9K1zGJxKwZMUXXq14o0+AppkZm+C+RDkj3meQfkR3KQgmox4cdHQ5aZb25vTUksrJJHNpVg3mxOftkKpeagOnUnwUAssXY6+zd+VDxfvSHlK7A4lr/4aKGv2f7Sh6g+adpxNUQtIwtCc+p39mt5OB9oz8prDjosKPGmv033FOVw7WBjrueEaR3BhrwmE4vVZ+eh8us9p3h8pYU60307405cBUZJ4B7z13ZDIZnM9jxrKc4TN7BE3huuEYlgwHQ+zWtndhMgY28DL/vuqVpcmMu40Kcjx6nAAqTZOswSYaBiqbZhPI6VpV21u3Qc0KlHt39t3/NkwtCNmX91tJM0X9Ywwm1U52igiqINllZog78NpeB6D81ytotYPGq9pUri0puI4kTCnpeGIGva1pjGpTzEil0XzEk2AGRuYvaobPwCxe34pnTgEZNX15tZ4af74YjQLi38nTNZcBZz4Z+AM/5Js9S3wtD/YZSIK9crg9d8RR8rZlTErUyUdGbsJo0rZl+PHdIMubxR22q4CW8hBT/ZDrPwwTNGLl/m9s0quts3T3ikLBYzGjQ4Vl9WqQi3adqOQhRLLifVcxXT6LKZzHylzUa+/vrvPYEYvxuoBnWWtgNApx3zWvcxD9Lb3J+NuFtnz1XpxQhQ6H8jR1n/BpnuxTtC+/tB7uarml0zfukS7vWYa2azLNuS25PoDXDjvn99z9RWmksFaPwV4d1BXBIEZmX5ypUI2JOYfQOoRcmTIjyh7MSVEVebHTtUy+pgiZMDdFGDQ931ClmVelbWoTQ0c1R9+OYYhX8kMab5WXZg8+eeiG95+vUXAuJQwWvuB1q4tiIPEtQ3rgUCZjyYORIF/7xWntxJSUp8JWDFWTbCm/ioxtzpWErBYzJ7nh7WGPYlg2UMLgN+V0wmE5YZck8Wu06lez9VSZOA8BZbYNZsqsKJuzWXWsyTihuzo0rUzvj2GrMyDlh+H0Oex7eQ6L95sw5ocLN9nrM3n3KylFC+ow+HoXAzkwC7vFF3e8msgY9lOeTAhkmeYpyslNfLiePyaovutnkpjUY9YovUPUNA7wlQKaWCnwte3SzKtyMtfIsyZk4STg7mfFVNHuZfhLsOoz/n2arpv73Ed1jSD9/O5450URrxSAfmbafnd29L9CVbckqHw9JJKP/5doJF3SXJgii8rZcMX7QGPEZDymLec1yepwxEB68YyKczWXvxWOpe0H6rHkJmkwED6PulxVpgPe09dmejStblgC6HYxC3UR29sstUIXl5vcnZr5CLW97IuyvRaWIvIdUmkRW3Eyw4zC6EzYVdl+tHiQfq4tgI5n2aWn/yCcrdnUecRwh1X9RakIgjdo3nOJa5vjNhS+mffnTxXLhRaHaEp3Rghi4fQEMHBUHVe+rMPuwdJ/u0w83gNE33hMg+EZaZCwfG5adhU0M2+ZuLfiUkwEVZVzyDZE4REJVFcd7LyGe3GlhCQFk2WWfOls5jG5BHOcGFZupb74FJLNSZPj0NEdE3gdzCLrAS7Kf4Hh8wkToD2XSvCRpT9EfL8HtQHG8MF4XXPZZIke4BqSfmFeoqhldZ9qpHGk/FfOjVlMWKcFe+g7xgRjKQKCK0MFYAeXBFdM4IeWm3NbKqwpKGREZb5RsK13LaINAs8eHRuOnhK/3YLgQr+AXO+h0zbcXZRs5a0JSP2P+EOQFnswsL7KwSgkXGxz3hrmXbszN4WaCBnr8/P1CXZCcglJMoIe+zs0QHKw6iOW08LZRIMEokTAUSUseT9X1p6yKGBFk6PNi3Hz7JoA8J80LKBvPJkjA824ENSti9KTCIGK9omjAp1FQb1x3VOSuj2g9tTXV5L71kPDdm3LkWzacLD7/CZs5Xr4rrrJ3lvs/iZDWca9Gnvx7coelKZTatZtxO8PkS/0q4u+Tq4SYMYBCx52Cpami78tze8qoD6GTpxuvr8LxirVgb8m1dMNCuMLHzCpS4ClTUoAZ52KI176UZDaats++8Ev6FcF+4JK39xRFLMXniHKoUSGX8oZnyz596P4UMuWlSiqZddF5vMdgn9kepfBlTsmCj9D2N8QnlU1e+64of4ZFY8RfXPiK+KMr+ipfosfKtbFPcTb1CW8cESsnBFOWEXm5imBcISqsxFHfRqEDnyhpP+8HhDAGKSZU1/BnZryltIl8odSEWY6WZC44yBAQvHY7EruVq8c17PxgDjfk3r51plcOMMgBy4sinenDGBNI/Wl4W1t6AuM6x2GK97J10MRU34rUTPIZ2vOI1S4QKO51PL06g3/KqPHem1fGcBZIZ0hYuuJsRVuWkzYug/SeykHJvM3g3aF428OGpzpKo9GqSSGgTdTctVN7CabyBcoCfjeMud3OTywWIPr/6McC7tOeyT02wQawp+XjSwPOKxUbF2cd51rDx+sW+d+Qaz55Q+d5vDYSXeBF/L6TtOonALx8uNYCRdUsa3sBbJBOA8kxeyL8CEpiS0mny7l9YbncF3LYVzEPgnGxGsZaNYSXlqUJr/HsVT2HAVtRw/9T83UamgYAw69UCuG9YUFf5ezWYPzRbxyTo5zkQN3Pd72EFqARohZL5+sieIyEKZz7VPyGUL3NtOsiGk6vPLCvl3ASYNJYSEPL901GI4bQXnmSVmr0s7gUkW6ZxFWfXPZld1agRgG/oRDDV59KEjsNVD/UlhodQlGKDF7qm8c8nBmTD3De3+eAKX5dscI5pSQojCwE/eT1Uwbioa5du8VvCtGndfY8DuW0nMwsTbdTZ7V5qKmdUzwq60lTXFzC9XVZnWXF0m64qv/lx+XmnqMRMZwkknEcKwe5HlunwzD2U1IghKHaP1bFQbkm/10Riqw47k4NNqNmfJW6lbiVoAbCLEAHlFpMT3MyiMR3qARuV2Gcm9CvKccxO0uxSAn9RQ5h+J5D2CwY1PJetYlT3JDaCdepobfhcJGkdtuVox6NozF5uSIpv18SzHmdtK27aFeiY9dg12JiXhJWnKWesDvztHMrxmmsf6YcZSzLqxyyFL2SwHPxxd9U6nTr+pDFq0kO5Ukc+e0rXpBB1W8RKoBDVyn1vnBn6vXw/BYinKoT/kCXvTUoCXXN0IMczKdzgUlaxn6hfojc6jjlAdUvVJ+CFDLopbhMoI/Zf+26LnqWbWL/rHDkLQ1yWjuENuPcMJwu/3XrP+XwXPJzQG6T6/nRRyckpJDjyH45FCXinqkyi89YnN6GU358u53LIMWNpP2w0qOZF9owRnoHkH3NGiJ5JT6Vgx4fLYsfY2pIdX0nckVvLCRqZDvrBd9KkPUg9+zt98WnerYX6AEhaQWZb/OfjcHWb+s4ux3f9Agxy2Ssi7HQzCNMDgUN9MYf4x2Jjg6u4LLpP1uwVK8g+1EHA8y97wa7mkFCT0kVilPSxIR8aqnAh30+n0XvihoYFTRImcy1K0EGvRmM9QY8NW0hvhbjM+6GIGv1Cfl+rt/69gaB5iquzpxdsK7mggpQ6WR6Rd04G6f12gIcfH6ZGwzFdnh+J4gmnp+DQJDU0lwZJZVZue1ZE5gqqFfaTEfWLXPW82slRC5cZ2DHSnxbskaMTNZoThp+87DLzw9FI2rwiM16nc4sr9n34vv214Fm/PAgEnv+wREcuzuy9Cd5vMAch29+lbc218tyn7Aru3IzLSZP9NfjfgYzKfPXu1Of7a6xI9m2ysqu7Tg5ukBMyj3FGXHWOa9M+vXqMQKZe3O9qj2CGmR2aL3v6jJDVeGm23oDwOCFwRs65JGsiGTwQqci6T4peVzyd/jvDp1DbW0+pwg2MUGF0Aa67eZyyZgulQLxp50E+8q/aHaD0mqCqvViVVQ65HmFE+yCtKxbgvScmZRZGRlBoxSDBRw/CqETOxX4rmU4fs/pTKTWIf/VvoHp2TcrlmP1L0kTejiuw8kLN/85cCG6yvxsszrkFW+L/edZ17DLwlcf8EBwG+7pdbYNm+KNmBwoWXD64iemRfXaS+oXApWM1BRnE+XZRbpOBGPnJNVtH3qWngyID68h+X332UVGe9hvApDH9/s6khpk8SEgBRsl/Ys/+H2Y4StF7UVtaoI1IfWt2fQbXFWNWBjQO4AzQgogeZ/horVhQrTfkJtG8KGSAD2vGjMoGVwpTZDF+MYx9F8rS/UbPgcWppFAVoG2niGibxAtswQhY44qCi12u8bUq0y13rfvUilKu6gLbzzVFkRmP1cS52nTovbt4dZUH2iTXTeVM8egoEqmb2Sip7Fe2XqFBTF7gd3xrN8SqtkZ+kyTQfeS5i5b2KF9bXk9GS7qK/EWJF+HtpjxIbFTNGbLuQWEan6mIXFSQ+X90pA9X9jhbQVzcU4rMtKiouI9uQhn4eXBbE2Y28yqHurqXFendk8rq1Z+k9KN7Uk5xdeMhcJ0HOW7ovOYlh5sJAeb+S/eit0sx2DSFw1w9JEH5/c7FPOSgASrRGyOcz65QmRMmR5yRRcEbI14CBUMGbrJ4szfSEYVUyTaNKQhGplzAD9stHtHrnQta71pzKYfcKo6Ke3jZq1fBZb65RcraPHmEanc9hpvx6S80XO6bMStrBwW+LtEL4WDCr178KNDYBHoiZ7D4EdrdTJKNbpwf4tJwxaLuMlHUuQKprFyv7NKd7r64yCqXIBzuVByu3Vp/c1pu5ZfoxyjYs1H8fbUSXL2rBRL1oCF5SJv/Z+DquNUh3eb2CGlzjyk6OfTuLcs+kTmu7nQyTZUCJ2vi+ivdsd0kWRjXKzW00T2E2/f3gx/RBE3sCLSjQYMopmAZC2KgjPGqvAqfw5Z6W/U2/o20fX34sPJgnYOHygH3Kaa3acY4doTsnmDASSKy95afwuplE7eb7+Tp2RdYiYpwDh86axq+U0rkpgZX7fI+zbSa5l3xyKVz0EA2aVNXCQicV1BBzZ1XqOl0kWnl8XsR9Wag17xXjs+twFrXGZHj/+Uxt7/pgea77e3A5W+vD2yd+1zYyZQ4SyGjHNSiChIVN0FNnQ7EGwPxuQ8snhgGc3qs+XDYpwAITb5zV6ezKCBbTR0eVols7c0kwbdRxq6hdT620dqHJ+qMz78OWWwq7w5xBePKOGQ7X3elL40bFaMvOt2zK96LlF8ULClwf3XDb4i8ksziNAJJ4pLMUvdxNhq1T1RuQKtkYkCvOC0wunYZsI1jo3ViaBE5JJZ+Q60gHaXL8iHGkeX/5E6CPb1QyiLBG58o+jqwrcdPK/aCRy5djQLN0zYJGMuQXI1QZdGQ3Hhi9+zuVNrWST4urWVUzZcpoETliyiuH2GUVPBaU+QcM0gCgTjujwc53QNDH8wwHv3t58E5cubWPXa0uMngyBMneA5hA1VqPWj1WAN+TRKcmf4N8AUT4rpYVjOa5+WTxzxLFCL8b0dIbhzHWvruxIRKizRMnJenmBfla3tGJCuVRlFm4dmg9Rb1mnx3+4b9RhfrTf/J0byV1c1b5St22PNhrnjG/HO3KNfqU48iWdFroKWAvV3MmBt7H5/WigG2/1V/AbM87vcLIs1O5X2o+5KaTVX9qdv2qnkzi1qG8xk0CblU7U//D1wPYohi38lKafszDaa9uoEdrHqWju0kYqnvNyIooyGEG7T9EP4XKAOYX9q1NToWsXuffgXgd9D6jtqGi/may6FF9UiAEi1p4jnNjj38QoyqdSNu715lhI/ouL4ieff89M9Unma47TfUERD4S6Q0DWJQTe0z4CJOJDK4FrEPtk21Mbj9fvSjWWVQ+a+w5tGU0wJMEqZuxbmsw4t0gAE8lPJq7GnVUGA7lo3z/C+jRBAptbksoSpUuIIRwMfpYLrH2ylBQyNyzpoiZe2VBXw5Vx0Qgrku4KMmP9o73uppNMMFBuOkLluTlyG2dtjvsPdR7546cgw/KoDlsuVQAui6/FK4C6lWg702jlkiK4wSXMhUzyDz1WPW7U5R1YHinIHLr1YB3mMn+rf5AMHQx1XUdcmR0uxHf9nn4G1UkrqfIDpW7FjexXaWZ1U5q3n/eY3pFQ6tr6sdC/3hdeFEkPq2SLpZ+T+gbI4FqqHCRKzhTk6fshDltdGc/dFc+lILM+SKWRSNyojNfu9QQ9HbSHkCkSuR+xgEZuue53YXvipf1OEXJM4TpbqWkw58wl0+j5K3UY8H9Aa7A2QpR0LyL7G+nZLB/v9BYjB5S/G5Ca6OsavNADpDTPdDJ5XiMYbrs+gj8nS/MGO85lzY4jNUe3AVwELa6oLIyooMrMtfpaDvJ+Kc5I9gMHeymiNLNiSXN4W5LPeaZU5qj5U0UK8Lpl4udIYsITI+rl1etbWFeuTMO17MEq9wllaqD5147VHasT0p0W/KJfkKktEsh1ESrodZ0J4DjZVn1i0F+3Ns4qloodjGQLqpiafSg50rymoQmnVdv0HWmtT0njBsj4XECZEPCH5xj1VL8HqtW9fR3yOK8YllDYkrQjE/1hR00ckID9SO4AmJO3ZMxbOQQvc7uP7moIqVoyE/vUIppKk7tgziaNcltOKBeye/p4KIQmZgx7jZ2PbkU6AWGFiVRzab6FlGyCGBVSNoheftOiQa5FECEvU4yeb/p3X8MyKW2ryvvZd7VJWUvLge1FagsJVfMN40XHlU5NAYkUPmsoNTc2P4X1gAnVL+wuDhFczAeAEvkgIPZ4d5xDvWTRRJwf3euBaCKlWi9POFG2P2Fr05sY/iOZE7cqWMQd+78NSEQmVvzQPPid7ZhK/yp34tuxUHs07EnyeEVPpllOjUyo9ZE34Vgr1o36lZ5U0PVYSMCOjwOB0SkH4tCWWYaxYtHa5ILUoJQGF2dWUUxzkD60hyBRok1vD4KiOYWSLBs6+9L/2/qT1nCdlwnXAjaXGtvfbelEqqGOwCEHQrh1YsXoRnRDa/+nui7VYEes4uiLPGb9lRD5kRkQ43bOxtzZv0hcmQj3PSjXs32IRGCPjUbJrWXB562+ye971n6Hjyid7yaH7zMA5sM3F8Fe8HgDWiTJqkAfJ52uRyRSRdXNJG88kcylHtjnfeKfS3T7S8bpWEtivkNgjukM9VY3kMZLHeQBFXAjFQ6dPoIsCEYMTQM3nokXluRX0wBFVcMZ+lb/+/Av5Vl0SV7cc9F6UOCgwTGkZ3ewQXQJspwResU9XjecjxjQwOxPhNgE14CX8hmF4f5q9sQiOtsJ9z4sUstPx7poSiQmKQjNI7UYCcykGlDfL6WW6yVlxW15odjP0zbZTKcFr/U13VMGITo7jVEEA1mvJsRXf7zhzIEDB84WnB9Myvk+SULnn+il1ffFhYH46kqiHXGgpC8ZjLeYl8vJFSUxzvDM2Zz7vweLuUYFJl6HWBwv9nYTyDdSXrKqWIwajeAny5XeH7XLu4UfyJx65vU0kErXpUU/2ueIUOJyT2m9hijmWGv5p3OQW21JvMUh3mxfImS6O0m8NUmbiGix9x21cP043/PdOO9tiPcGRCIT0mI421Ljb1TJyoAW+AvKtgsW0osksNeQwoM1ujAGPA7YBq/TRg+Ur8a0VjwoUsBmtyB83ozuPuw1FyUmsQb/Hyw/W03R6qLAjRDln59K/dOD3AEJWBnUHTHWYo+y9xZLpz2sb4mKebFGr8jaVnqJ/Nw3xfD8CvUMU/udJ18+80PKCvt1wZvp9ZwstWPZ4c/W7LBidAvjtLoNSQI7ziou02EUrlIqk4MarLVqQmHWtrMGydk0XpMFMdxtokw0a6q75Lt37BiTl1+irnsN/JTz0eBDtAlyjKPzK2sQpEFleWzC6AoUiB23eG+cdhRrQt42kQLRVFouhygjqXRRwW8DnYhECCbIILhzJrs1cYd7Y2vCaVKAFka9Gi2oNTxlVoFHPrislUpJNqeAgoO/Z97jJPEirLLoPMWdP18lF3cY0L5+msnuqewHSRoNYuiVlMqA8SgrMcAe3jhLi5M4a//CPzE3IGVruE/B94UJlnNbCnBD/+bqFVm9YRmuAzCrG/3ZWuHoDbAl7DTsAS5G/0y83b/sgMntRh29dfbRY50Zclrx32BSjtKFfiHcS5aQZEUrpWrDaHVQXo/tXj7ofNSMV9szDhkxWwqFmhQL9hStwQ14yU6EZTlh+UiVjNhJKVqiUM1406VvcCc7hW7dnhnB+2U8bUHU74TDhr5bksDlipEmhW91bWOyIQbKHoWSLqaS10w4/XY/lamY1uSwl1wlFVpCie45gEOrZMIi2RH0o6R/6TOoeYfUzIuVa0njb9Bb2uc87E2DdYDrxbjJTya/HY2PutEE0GeZ+Ks7kQtJHL1yWHLZykebq21MrMBJdlUDWCxFgqy3nsMkD1BerLV5UEbb0gspDLZdbtVrYhsoZPJgi2+PwrBwKSvWBszCC88zLSOhwCxUfFenkkjy87j7AFxWolIL1XudxnviLpN6Z5aPvHAxhorKUGiyWQxk/t0/p5BdRFqbT1eeDAbyUFZce0EQMbcQSA3G+Vrq5hxv6UdDBL+tEgjjuCmLtng6rgqvxdzFCvvFb00VqeVQykgxTe4hXpGLmgX9yI2CrX2biADEl9hYJnS0hgB+IqyH+tOjUS5N4NUHeE792Xug6abCyZ7q6ljT0v/ieBwNC1+9sf5saJ6vjEPMjl6j8hqosUH4hf0HgjqAi+AL6YCq58ekXAS2y36yN1UVG+lc+6H50PqLjrI7J7p5HNoWTobZh485mCUPgFugidhaR1XsBaEjAk69ThAnobKSwQzReH93EarSAm7wk6JlAb7s5aaS5ABoFh93EQFCwhjPXa2JqZRVtYbYv0ruCTJ888ENCYKoNwzJUBSU6LKGvJ6erQ1udD3j8sYPVs3fA1TSw9dpzE4dPVuQcz19VQUvECwq3YW+rDMwK9T8LV0FcjRuQ0eSME3YUuGYn65U5177c54eHzPgs/M2n56hh+hEGJhIlw6fRhIvAR8NjVxzet2S9GCWbPkyjuTAn7HXptPJAL4zINT46JSZV/B8lxcAe6PRvOMHNMkh8ZnAFGU8cHUuBxIsn7sK7GJST74qjW5ixYIadJwm0XE8pqns5X5uK2yLUFQXzSJxIlvuu7CwWb/JViYQdfB+RGdQMkWkBMlo6+qFa6WfL1Atl+eh4p88oWTo+lBQEjAa8FGNkez8V2c7w7k+mAmCBdEGNQdEDzWp1529XIFrIO1nit+U6qB8ktDpHMZEKpmlWNF/ImqyoR+MG7X784CeWAvV/b77CWsTqmTgKcUYwPOxGr+wHzJHg2HqwiBJpIHvnu7MtS29mH7LHqkWex+Hy8IPHr4cQu9MzbB9suW5xMKnZNxzNOsQF6kTASj8SmWdPxlSdd1i2YSULyhppenys02MfqjG2KLrt4xytIiUZJuZRzieISBafxC738Tu88gCRMoqbbVAgf67+QFPed5V7Z7HvR3OCtG7UBvaH8vQIrIksI9DKOemrrm+miVn+EXKG8xl6djhqik+xBaiOssGJ3YpI/Md711KXPcudLcmr3k6Dnen09cm/c2W2yqjIybgLtSd8TeIrJwyTSK0Vmql0cZ/IjiN9ZZajWKyUeNK00HaBi6Kp3BVv+EHX0W+rTUL7sYR6/s5SQrdJTy/e8wqwNW2Zz95XjUL0b43g/x+44U8YbB4jrP4l1OBu+gCdeS2YWUZ8V+dC9kKn5XCc1G9GPWf1p2qM5kumk1Em6y/frc8Sg+udVMvjNI/61vFc6g19fTqytUsrGFCYUU/hY/fXOTmhl4QS/kxUHFRwsJor2yS7TnToI3uw7ttiFfNL4/BpvmgikrbRwDs/Oi37plV8f/sM2+meZmGaj2MdJFumEIwXY1wPdBFNhRxb0aMMBphSS2GyG8hUbcV27p1PDa/84ke3bDiCnCWy27yK+RLXfp5pOUI2q1mS3KVeO1bGT4nvfQpS7A0bPJ79kWQhcATPAV26nEpVKF+fQvxpz6wbCEU40JVgaJHkDv80u3mT+J50vvvbme3V/2T4vSrtVhgfeJVEIsdi5bM5mI7mLp3Ij/NyTUT/8HeMndmoP1QiYqNtGmZHJDqIxCCqK9Z9GB3tFw8D4QJmV+kf99ZIeSeWgBvl34y4sF4jrK9Tjsr28oP5sIpGKbp5/0CGZ8MpThiMkOb35KBYoGQ38ybKgRS8pKF3EMiSdsylxXVb9BTYsMQa77LNilbn+UVJzTEE0btAb1e9LvYJQe3II/8J5dFwLGFymf4TmM19Yg6vDeA+uURm3xeBAQvnUiMnaWCI5Abvwy3GfPthn0PgZbNDZk3vlySNRXy6E3+scVwTeVIb5S2JZ7UFSv6YLWEBZvXOGKHMGIsjAIftWsLSzfwaTf1y4NCjY0FBQh/uKuhv6jesELff/qAVxWsyDTfj6oMNck6P6veQf+deYHmUhg44d5Z3jIXwW674bqy/7cLJzlc1YU0uEM9hkurEBO39f2YCnUeanLKyeFCUkXMS1TJj2Nh3g8cRKGUJ32ZVzjlARF6VEI3GrV6alOOIw8VE05RKbtnMeI38pDA2j2pbOIVJylenXEiNrTW8rIjMtmTrBuctKkcYkylad40bUoaTmx9cTRohjpP6FOCczFK6X3czM5o1p/TQLEifOJPs+2gawMULpyOemT3BWt1Xth87IirVSUBm/2RID1UBN65EFGvU5IMzMXGgqQ0dlAra03sa9k9cTNPdao1CSaQnyPIrWyH1kpqN3FTMtO8Nby5Lh3HHZhRn6pTTd0Ld6XAQeJEBXrWq1uKBD15glIIO7GbpSHVZb4drjUIjgPhrsEol8VyxbIg1EtXuQ/CkWuGr6Gq8I7Dsg02o1DT1PUf2o/dE/fjfdwta0SERc985d03psqtMtQeUkgI78ZXlQJcJ9KperauwfRfmM5XVJriTXDwPTxhBfw+VO05vsaDttgOzO0Dlbl5RSRHRU1GWpG40qhtzeSUAmR/6YTb2ks4+GiZB/rIGlzBVHaGUDjjz7UNwUnniiNx7updeQUed6qQgkJhN68ooJ/RHNy45+qjzGIMeHTLlh7Krg3v4UUmddsOEMbj4Z4PelL2degW3jtYUA5hDn1gOZh7NcP48NvjKGtmJKIFul/Ojrdfl6dZVZBNougPaYrq2PK+2qoCQfqFq6B0O+us7kVvZakQiKMWGKBHWwD0a2gvDCyxHWjWO7xPcS8cgHerIeOcpbcBH5ndxtCSg81JwubVZjqimh36sAgl88hG0OOblhyMZk6cZMvcp295n7aan4HOTOO3R5kuBJFIEfecZkFXmBfvir8UHdi/9JxvNhuQN+O/xlvzosNKzM+bR97+UsfSeZMJCLe6gFG+ShQowLZNwavFYOuXOeo6Agfvz7UEHfII+r7V/+FZQwHYRxiTiNzVgpyeqXm6MBcJwb5k8kLaT4c7aitqRpBTD00Hmd8loA1JQJgjVLo5K7Js9xBKrphQhVQVWSk1ymKTpSgc1mgvabEn2knQ+4S1FZUre2q1o9wZzJlxwWtds0vB7UWFv+SS2RCzNciHJQEinxtuSYD9cPX4yCfQvuBavL4cXjO4RDBSpEc5eSajgopFjJQFpyrJwk65bcpIiEehy0iKJkOtVJOntq8uc8iSwRP94x794+ArTyfVzXmuK9wH8pVU2CMvHYuog6aGayc3PTXdgPzXdqPZfLPnvdN0V7ONwtK39iGwXJFM0u5CfrX4s+3Pze41mcA58Hi4KWJs0vlaadQ411yNh049SHavLjqFWnWzkxhpwwkZ9qR+p11sV5750AnJwdFkeA+h7XB3vuXjXF16PCxFp5WpN9Q2tBLHXDCcDeWgiIhSa0ft94LFWR39oeArVVjAmD12BLcouu/luAUcvmtC1ossXuSUdh8H/j7W+l2st0fmFzrqSbIoQlBORcbItWCPKlZ8L1Em9SQyDL09YeBVsgrJQH2ye1yH1pDiKzfKQsLI8IeSji1alLXzJxumuwqxt9s6EmMaAQbnqq2RXut/tCqWqKkHmckT/MrTOW9mWFBHD9LctJRxY4FYHpWpHVFpaRQd9hUUWSisSIVlkEFRkamKKoH437p1taSk3qabpNFDvcosUvjODj+bor7uq4w4pHb+MiCNjLmydgZ80B6NSQaLzWmYu3yylKycRmV8S+l1HibsiDLCseRKbZ9Imcz/IMYTPE9oBDMrkiFWezDu0B03UFiDB55OQWmiZkBF6Uy3yLyLbZJvGp3lIym8chxsPa+dG2onxVS+d4FaXEp5AK+OmP3EvoCC2DbVHz6EsDtQnCsmoIka7CXtZcHxnJr/ey9Dfk0MUeETKzvAPPTWkZ2GzJUYfB5OjxEYpGC3GYSlDNBWWaxQwZBi9kJ+zeduEcTkbtM1xASEbeNrR31IdicpvISJjU6nth71z8qm09WqhQdaBvdT7B9ZlrTeNHr9jDFVYL/PboTlQcLFUDxZlLWU3wXPhey0oik7OFHivMSS4aX83kKsRt3wkf8/OJ/a5Ri9M9zGTDHGWdtY5J0kddYkBuDUVbJEZFrFj6rAcDerGIiXtn++zE9ZAnM2eaeUV+dLisH9FhUYLJl4YQIqWp+BciLABYViTQkG1/5oyJBUYSvTdkc6TWE85R9LsscNps56bU8ET84K0PPKWtaSkg0dz06EoyQMaAgDuT+/E2x/hlvvjlzXbLjkbc0YnRCSdKzxmuTSYFGU6N66pfyXs4H9pKREX85SfqsXizYqaMQ192LzS1ztUSmSIflYSt1tYDh/YOMDaTRBj7PDd4haMiVLX/jd7KJqCdRNSZ5Wbyn/sEmboI5FrGaAUTmjD7icPEJdjWLPJuYb+zM8fGIeYKIYNByPFUjWIIyxfLU+RMI4ahjAsOzDw7aHI1MAATwWOldRxHo2vzLEhf5YuHswKNPG0rP7k7n2GYVcg/l2592WwKNLzkQIZPWain2hDL/sgMhdO39y+nCJBPkaYpvn4Z681gIH7xmtf75qucRWuohemlmCReX2A9ITNdk62qSVWIy0v91DifyFZbI1FO/77FfWlNLlxFKV3YfPDIhFCPPhT00yf9zjGk0Jbqxsfh38R8olzFLcD2Qu5MHc1+9apCNhL1xSKpLoEbYpx6BKssXjTYcRbhvxJw68lROotTtenSL301o83RTZB792m3Syf54rAczjY1yvDjIosw879VANeqek4R6aI8MehEv0HmDWViYb66BIoX23d8q4K9o+fVpRsQEXI94rQ9w5ranOdokv5Zi0QDYcOlnw22CXIRu0OQLZl2dbcr59ZmzbnMBgQbwEDZVv1Y7wA08mJfXThwQizy4C862Xr/QXO+oKiMppTS39te3lHL+L1SO9jziEPNg9+1kADqFt/AmuYJ63J7uKUe1vsz5BwlcMryjge4pitJMzSzprhEMREDaYaf9vH23CDeHpbj7RVvZIcH6XP8vFU7yxLsSLnBtg+t4ViBtJInLkDwr4AvES3FxamcL9uTASXJSfsErYRagtuSzCEInQeldx+zKMx+0xn46hAgETHvulOu6lUgoh9gFf7wyFTy5Kxe7tLE+4QGtAwHTqN5ud0auGwAh5sWu+LJI1HZGh+Vqg70SLVJcjIpR5HQqvR6997gJlCLoaYm8IqIBHBWNXG4nu1tKlP2nrW9PJTLhENkpzCJ/nP8Xl0W+QDyGpPL3Zap9oK5Qj9Fuei/J54K7XXQ4TNYsVUIb3tSzsGCxSCDx9RBHutonDcQGC08m6C9YgdCwkfCtsR09log8sv4Cnt4IynZYGdqXq2n1rUNFZcZfGdOzl2QSiyC4L0cJXBuN7kHBFypZb8G3TUqE9CubSR42Cn5o6XoIxlJcsK6GrB5l5SYX6Yfi1UMdxZDKuxhIJHD8HQS4u643HnXkGo11XkJdgNwtwgoGZX1Do/pJA3E7iJW4meLXeq3K6Dn8BFq63Wd7VUvCp4lAVBWonx0k2L6qWSxvHznF30Q/c/UGGcEm9ZVjN022dIdaCyGIgLLtJAWQNhGPrf0ZsHb+Qh0NqO7jXj1e0O3fEdU3kzGQIVfbqFJ2KEIJBCDGECzqvcjN8FyYhKe0KuUeefQNgI3twpuC19zvs6amrRkybcjFUdrXzHAYXnflg0aWnmfEX4cwKiR6/PpafuESRSw3zTs7FaxV83tsXKXGZEq92Sl1uqxSJs6NGEk6WR7TG1E8quhK6dsIf/i0rW7zov2g3sBQnmqHj+fs727omoobMx0JrA3blT6rUD/jRrEqlwUCpOve2URKUon8w4Hd2J3JWLEQkZcigbyh7xG5TiraI0I/0cgNVqFRVKVBgCHYiXDxEQyrxkm6SE0HwnJJNxIbkEY6j0+QNBNShEloIK2+DLVLSUNA0JHQ3FREO5qGdCwwZtGhhxTDtG1C/kiCwC3ENdpJUe7hGHlNNNjCIURJ4+ArHni7RQKLgkSxD8JCSesyfiWfZ10nZ95thk7+JfuI0A0SG8mIn2YnMTpoak5f6bUUpdOek1wm1UmIl2pDkHuoIVMbVLTL7KLKIGAS1Qhoxs6UJouE4uQiMa5gWctAeHACfAMDxAw4s5PcJC/mbMvfJ7wti63kcuASp9QCl9Qx+QEX6lCg5QOqzkGtsQKbBMDLOjfWRJcCCzpHpQ2h/8id6wVsrV0TX1i7JgRNzoS+K5qJeSxygJIPI3kTJpLYEfH5ssdDYGyK9Pk/qcJT8lmwmRZ/yVFn/zZxvKkP8Ufw6vteta4Fp617wbpl8kRIzjKqSex8Eb2GSre+bxDFH8AYH+qwCkUn6ahNEjHw+j8if0TPSs37JeA4YnsWtOutsY2dfN8h1XxBqCFnI8f4WCkwLEGR4tIkYLGWfwoyLFkwPNaLJGjDa0dTFRBQ1x29/fX6psFms1YTjvRB1cZwLQViyiMTEH+aTUObVPrxdjU6kpKd05H8rE5IQNYDuH+LZpxzgOJAYi8vyqy3rkCJRKxUV5GcSn+uB7V6KisT1Rhv1KwuelFGXljudVUIT2+45Ckr+a9HY/ZBhUc4hcKikr4XvQ3Gyolq6WI9ZjwpZBzUKE4XkgBQ6VJgRgDr2KWCjKQ4HE3K3rtQlGzzFkTFDk9uDlD87LEklahOElAqDRj1xTiA18xiNymxEeo3QAdpJU63godn3sIRtZjfO68ZPzyxCMnqtZzRW1iXLrFIautJfc/qyY5tjhknPmk2rqvsYKQ68dzXl9WUaumti53DvNc2t78OeH02vIVomGr9bdKXDwWVT2AJvKgercs3EvVfilWmgr850+azKRytl52VcZ8K/W8K/Rwr9CxYhqXLUNoCFg8L1Mc61FSklLddWJDezfaIjg7C9iDCvK/2opY1Jq0p4XyvuCeoK43xBez6o/i6wadEKt0jDCc4SIQ46txve3QcnG/w8cGNy2RAMBYt8Y8B+bZ4Zjs/2FCObIPQ6FpMTmxHvlwRi95/8w8GXVJLgUX+LLZLPLZ9SNhRGJJ4ByLQdipSJ7i0BL2RLrMl8xGlbYkSGDntbrd2PtvJIaYu0IMgaztnDIL4toXUv+3DBRmALbsqEAW69nMASpSVKkYtAkNyZLc4oc5Do2ieFIAlI5g8n5N39j67Eciyo4h1BC9czCbAS588kyasEb3f0b7+A/ufKnOHcayUWkiuOzyX0ddGOQETkApq7DjGiYvrpB3/Uhfk448ZL7lRmA6CNqmM66KUPkROPfWQklYTP8NiQ2uBWKG83U0Fu5h/4ai8sg6k9VmQAvocCcf8VhcuQLCnkC2ZORYGZFqhK3hhNkcwKq/BHsaPaCXZrDJOXTRpnMXG3pkKibhtLjZd5QsRddkBXS3BbVACNZyYbPCQtQoD6raaZwPyhjygvxMoVD1Vz+sHqPwUf41Bm7VNW4DEquCDQ0BjzNN+Eoy1pCR1TKveV0sRo9J+gx8P8rtC3SZETLjtYGTG6kZS6NYBFbyPE5fh31Y9EMEcn1MVu1adfbUifJm/d8LyKlhVWR1XQ/8H/X4atyde4tg5XNzOF8lsJJAELtKvETTrHv6diKigAyCeRNOkcv0oWnEbqZPAFHsIjLe5nl3PcoC0pMSWbO0YJy7dzvYAFLgT+uVNo4NLZ66/MPH+WxdBAJy8HbOtsR+pJ5WwvemFBoSpBDumCCQugAg8DVg/r2gdzDgDFqXrzer/iKr9E3aZH4v9iViOLism1tn6DWZdCUaXz25+kjXmU5OA3xaz8invXygcEb6LgQHqDMqdqFA6+Xta0q1lcizUuanJrydGGzuBWz/+cJdx1f9yC/9zzpQN7OqRHzolTizMXIb63wy19SJYuQhbpxxonJasrKeOTI/y+8D665j1+3wPS8BCzZkMX1VUey/AeMiNoK1D6e41zp/R41NOo1MDrGQNxUKV7zzXEmYmgyueaACmUzOd8G5VBZuZE3N07r2y+ndzNuqB9gNoslxzRgQBtXZyv9GNP3MW8sf39RGdECuTeCvH9kL+hqj7UhuLgEcxhQeJCKnd7J+HGechadUqjYQbRfZ5zr5gOT1Pplb0YGWyU3WwZEfbXsS+2vakynCc6lIl56qT7eYBJRXdey1Nwg38XqlGonhkw4FET/pLFkXlw7vwwXeAPOARUTxzPCkU1XQxts9E9pKxjGefT6AW4XXxfJ6Fd3/dDIqJpq6tOjPfy4Pl7e/6KM3nmvjS8o8JjiUEDLd94pvOGR3qjK6sf/HUy5A7rVsq3jwRbyk6W4Gnytj5iwLxj1+PYuAoLqlG0MPb378EEUbs7ezVbpLDFnW4tdQ6MtoB1k0tqLR+pX3eF0IWDCgJOHEKxCjVhOiPwoEbo9wRFKbtcgFZGI7Qk7T8bzk69xe/2tLmWUXvaWfMbzcPlmTayU9sDO6WlhqZLDjmbs8kBlnUZw6kzGxgvYmvwvPQynlQjlcToBtEmLE1iAioaxSV2fw4iQrmrCO5DQ7nk8yONl2xcHhSu2Cl3ckpmBXsfikn9fJosVIZkxhTK/iaCQiwK+/WK4vhbnR5Va8gUin6y3RQB81jUTZqK6ln082QvS3XbGMAO8rPtRnpbwFRLHUMxY53mTeNVnJr7+8qo/Ejd0TNbXbM2uD8//lxYymzr+euqkaUgYsCz9Et01O+dRd6tMCud9cBwdJeTRO+DDODdI98PW/6XYF8VhHz+hhJYbePjSjjFxNT1U00eRwp0h5KoY4yp7AQCrjkltdG9/GEliPOepHjwEQrfHywquP9mUIfbzF66aG7SnKnN0ErngAmBCVJ2Vn/79qf08iXpjNh6X+Pl4ahqNTL8JxHU3N+iRoqd4ZNKsJdBprzQ3Q0BkxXf/LSGk5XWDqo4kBbAkciJlJ8X9cIKhGCurLDUhE2NPiXC7G2e1P9O7Dq2ysxlek8IjHLuGBT0XXpfBYrgUxRl5Qv37fpz12MgQrD0KQpKChZKtlrSHIBoIaenf9mHuw7RNw4xQP8Lbz8ONeiBf5Dbk3DXNz3mRdZ8BJbx2aiIzkCaPKWVLcYZucyw3c0Foo8admovT/i9S0P5XiZvNAaTgBsnkzaIiPfWjfRSYMb1frIDdOVFCGQGNjP9AUtFu5H4AIIx3X1qSBAgiAKXrzlCFVtpIQdmjLtxemmE4nDpOF/LbfcDieL+PUghtQSJ3vBmgpp86q4EpL59lVkB6GUSTazBA9VAOIr6ovUuZcsH4ajbUuIKB4CR0drLwKxOj09D3/gMSH86t/hDkuTBV5p/pLxUWhUN1fw/EGzsmVmxfqASe9+3CTH1YwOiWU0MaslJvhdrE/uUmooBKqQxMdoAgWdnjH37aiqogNTfAEjSh0htTkoqzaE0ZX9oCsqalhcNedKb1L1oeZhbkGW51ms6XF+ytALeKl2e1z7VhN+nlvKSVe6yAz8ot7evnJna/cEq43ggYLz8nCibeYlFI3jJUf9uIfrrN4u945yShmPJfZ4efmbcuWf1dTQyCs3cYpTFQ4QSCN5moiL74TFRNNbFUpK2KF5LTnObtLXSvJgjACbXPnN9+TwuWl98+nAk0hgh3PG8NGVT+JBIWCqdlMZ7mwX7vN8AiCrk5kIleVzQ7G/YY0CKD7q86mAxV/04Ms4rSfGTTQseIdetjLEGd2gqsqQsVTA67LL7wU+d72pnFdm2Y4pwwfj/9y2d5bBbzKHtX2iAQlCejiFnHQTGSQpTmBcDUjIuxqf5vzFOvja9ri+4Frct3tuBC6L5IvJBVpWG9luVFP7gOmocz3+Niy4uUMPRd5eXCHIH221J5kqw7R8ku9n3zFHV1ThmMSgLZMOpov+XF6z5bdTiL9r9yYG96fczGeTm+3rES99gCA7062w/vrMJzG4PehPwP38VfGSbpou0kB3vm+SWMFcTgh/sQq6ntRzO6pgOGgVC9SnpaoRuroZRESNUZpQqF7XfsdSR8AyFYWKUlpJm0EgCJ9ngAXK33Iret0uRA5lYetxC4+MJ6Y9Lp/26pVN0C633AQ873gXY6XQvPqohoCtywGjhvnqjbgiq01FN3FEXMUtHFieOFKLnZmy1ae6ZQGH5eSpHCJe89erA7SAEuuHSOQXh++XmkS4N8Va2RPNLqX1u+urFkqWOnu+a+qJ1NMGy2IeYfqV6wtvCGXsmPVT3ZreBbkW1AYtL9tNZfuxg8v6KDTBOSt4+J+bNpZppu3i+pKQEFVT2EpNashxFp9Autfjx4tY/CJMYK3u/ReHGZFDBOinmTiiM9ugWRc6lLXuOL7vnBYGomUASlQ2zj8sgslkyZbUOFZUitR/mniZdJQ0A4qsYC6krVdhWxuB79WYlpbpgnHwBRpUlLYVBYVtcklDPztRIy+I7evMazpAIy64t+Do4W1ZakreMYEQ5c4DPV2suORNZBeXGqxd+V0H8xuZJGMCAGjd/qJmudEoGiBaI6M5StgQH3dUEvwZ/Ty+TvFRqK5rW44yG193mEJkxA6xzgJ+HVcWfkTAOfVqaIBK5hCxhHoK5tgY61a0IO5Msy1DmiITQ91GJK7jS60Fo3whSnlaqLU8cNkN+F4bsPpF1WOpjwHmld27VfWMvTo3XGDIai6H4HWo9ryvK4utk69202PaRQN+GDtrQAawaAroLsUgrUXMrbvM9k2gsQlVr0+/NS8Bqghl3RNmL9YyaLjK3834GQUfYDpJ8ZTZR5cic2UC1+bVQKSk1izbNT4bAEW8Tuhfg5Lo+OiXtuy62WR/8lu0ajvUBA8GjyygvV3yzZib3Uoajfnn9v0zOSFpJKwWVzxTEheBcT9H0EhOyuzAKXUHx2GInr3d7RmDOPTiR1HQYd4AZCpqCZB41l85hb3I7HpoHf0E76Ha/VhNxxYLddGkQLSVH+x1Wy3xcUhlJhSEhe4R6raZ5M6xWfweCieDtCrZp1Gmy4U8DrguPHCnB+vqc0hKJh54aST8NEE3ZeKig2gMJx2/yZ+30tgvoofjOZU5f1YKn0vrgJCHPP3Qhq9I1+KfabfXjLLnagzxbVXeoQQJFju0QEtyYxSKmNx84NWvAt0qM9qRKgO6U7Dr93ivLzm7+3+VOGldHdTaWRZotPsWog6iaXHaR4n6JnDOBoEqHDv2a9qmTpaS5zffVIuD34DdBgocfzu2ge//9rfs0aLdVsmbFovXLDrXbUB2pqVXvHfX5GF16siyTUnYpEve+ljk6/MZXJkTHPHxKLw402DAx0QCY6VXZh4URiflxYMwUOZsJS21BxUAgIzolB3iM7y5WZcHRSPZB0phXZSlEJ+BkPHJdQ/jwdX8YHwY09+k4os/WgTAV0x7UEI90xuqpQ+s6G6jgqQq3Zah9SoWk4uiDs7nTojN9wVZwIN3R0Un2Ymra6zEwADl6jcksSJ8ssesY5AxyU0Mzd96qNaHThMLJT0uoHtatDTHaPFbnqLQ6y6UZpG/I1/JyhW1/cc8D8bDoa2TmhlkMNjshP4r7+jvm4P/obavcBi76/50MylnIpFHVLreMfe22ACzNRW5VXq4ZsVrlVkYVbYorclEd5BOYp7D77dZqy96ARsEGtEk5GoW4izOpbbNtfVpClVvbPqQ2NLUfSkFOLo6IbvKQUui2bl9YYRlxy7mdV5dopxpFQH+o7httPiSCe1AYt8ALdu1grIA23ciLicyECS6dh0cLMqwCOPsGMLtm3u2maHYOrySqzxuPAnkJRzrJbMxBsS/K+nHPP07UMJCTPE8W/h3FF9lWgxuHpzlfXKJRDKuwzUCJ4s6fONpBncsJx0PLYg1fWpHkJFuNFelroBMOzn6pyNkOo2Y82+ZzZPgH3GUOKQBFg91CpqcJQJR74W5rovlKx8JiHnbeGgedzO8R/+csnXCqiFXf/W9eqXZzPtGhRetp02ZO79L3ELOR/nJBmuEtTrbihUzrP9wbDFlKo8JDUG40rzkoEW+mZQc3jdIW3DyLibZ+20w/223xtRfofgLs+v9Tg4/tG1665uBCRcbSf150T2OtrzMpsqLZu6KmLwebo3D+1DWEwVvixCEMug/ajR4ySEjt951PXRSuuVpbtbKowya7VNpHtSaV7/s0tAwhV57iMObghfFVZjpMTWX0M4siAGNgRx3foBzi2KqsHw60LDOAYErffYDaQIKNBfVMiUuMlx7ghj1yYD8EWlf+Sk6NGQ9JJ7Or2FDHXgcf2J+LU3+ThO1yxFT35kixhJpBaOsjshwJ/pMOnZWxtjDteZXgh6HgrjZ+Z161YWr6bez7MzdU03vuqhWI+FZQPlG42BZuoEMoDcAXCgHsCtcqwLGnlF+IFSJRjuiErxAebR5CUMxPtCfFV7cly3MuPa9ad0D8+8Ak+0FIrTwsns0uEfBH0IX/JLlMCj8FopD0p/8HvPijMiCcbrEmlJSQR7UkEE5nV9ZfklFTYk16Ir1F5nDB/i1Y4L2ZtkU0ZEBo4mZGftfpUiIJcy87HbMnGD7frlhwJq5uQVL+yCPRSuDmHv2iGZF15YttnBoO8fZQsLEKgq6GzH+HZqxNkGnChjNB/6zN0vMpJTCsLusSUfsF9af5O+xQ1JSx+f4P3OzwaoFQF9npRnbhztnM8i8icqQyoHlzZkOIkSMacEOMwO4GY/Ch/Yff0sfELQt6kadWtLxVQBBMwzL6MCcm1M1Ty1tCsexPsywnzB0qCHVh62Zw6J2VDYMZXjba2hbRm9uVvKKs5zeaYoKnfzb/f8XnvTkTMfgvmQ9E9gbsuclxVxa7gUv7++At+6EuR63Tl87y4lJdy3I0vhZCHGZkkXGVbpaCSss9Dyd6s84IVVeyBwHcBTJxSSHihUUmlLIrv5LP24gYvfZ2rkL51FwkJ+mmjaQhdBt/uds3uhH547XJqB8cVxM0KRu5knsIFnkpWn/foW769yBTF7n7jBZ5b4KIs8ExIRC/VBEtGUiVbWSH4rqd2Dy50wI/aBjwYgpiP1rNq2wyhcT5yFy1esOhWBOhfDLubizCCsSru1TJYxT1k2ZTiQLdlHhhRVeYGqFfmTot2v13AumuiDCrTG0kjE9G8KAmpY21H2xRZDnZjag/JazhLUs9uAr5GOmmEdPoe/HF1338UbQEhsTKmhvnxyWf0DHpdrcx1hzRI2vdv25eOumRKpvbzOs6LMa3AI6RCfLebJy7PV3/6eZ3c12cjLGutZMyv4drbMmXs4b8Fx+hYqtlhxpBP1y+Fyo49RbtC8+GZHVsX2XfralQBU9MliGomm9I61cJtci+N/1TEGfUUVLOa02WD+6RSwtMk+okWtHQup2hMxxqMB3aW/f7zhwOTZA6IfSqrEzKXD4iPYfpPvvNv3Ecb/ucyqYZdAata7crDe65PCz3G6VN3KhD1RwMq8Vaf8nCEJtIjCu8p0LTn+f6xEYZbn7opCf9f8ikvrHyYLcYu/i6M3yalCXBKo8XQ4DDoYW3VJhk6aJHWnerBInnAaB6E9XjGiPIZ8fQREx/sza8tZ0gQv5UBYCPIhp8DpOHbWs0dRNyHvxJ6mappgsDP5AMqhfY3MtEPCp5LrgsGStt3uDFtpOh+bauhkh4o/3PEnRZdUv+Zj7cy3rlHNSwn4oqgG7c1wu5pb4GCgIqZxg6bDi52H0M6cR5zFkm598OSx2iDS+wi8GPEi2c/bcdymPZOX9NA5qDFs6MbCY7QwA7DjLxZRWK5d4PlXnKR9RvslvROxNJaZk4LiDEyK6QdjXQl8KxyPKSvuU43m3aqjKN4CZ2JJRkYbWuXZOA9ixz38vqHCKblGHqmozaunTm+UvWAyN4z0rnJdvpRVPmxfvFG9rFLZb1SJmNzqCrhT/RJRaI1N6JjTTuaqAwi5tSiddr07BJbuMnVVSiTPprFc0yNEMNrjGZZtE0NaawNSc3NlCCdmNFVF/oYTF1YalQVBd1BZe1SnlibjlLGGTjVK+e5gbJN29GfdsTDGAVT2R32QtIXH3tJ4Y2Rm0ZoDqzwpzAQFWnELF0ENuHMugp0AsD9F56O79hd8SUGvoYb0bNlLvRmFkvCOYnip0/32lGljdyCP7l3cPhrPZd/YP/ETJq/b9S67FOxCIyk72JgUEOxW9GnqNXEn1AkA3RpMLGcJ/SYEYhHcRQmdkvNgmZHkuYVacQtSbcYiLTgAgn2HXKZ2YrYeKn+J7PG4hYqy6HV4G+67az40O6zeLyuBiXR7SaXaLIAAczxu0YOMHdJ1Kzq8AY3w8X87i1OCe7O/zeNDX9cPMHEmgQrlD7vDYAqq2GLvy9vOnS+XdPBbfHH94MfvhlBZJ4v1dB9BMXMrrFcDtbQXTPvA0NLqWlwoAP/PAQZYkBJvAZm0ydCEaRww2T1oVlTipviMNMHGJE0VGqM4nMSxuAoksH5Y/qW6dCvQYgwY0//m+vclKz+pjy93PljDfuBaOIT8uEBH65YXpJP+np/G6gGLhMnTABuxT5djjsAJ3NLSegk9YxbAP0tImU+C3JcmI8saWiGZ0LLooQeuVUDslHq0ypfTb+oxgOmbISlH5j4D2W29OpTkxZZoZSeSck0g4AcCR0X7bR5kXfZKbQvQlbGstcZoO6D2eiZVq7T8XRH4tM8Wq14oRPZZG8HqsUGcu3qhfZi7OuKyw3WCcFBCgSZZ9UaVXyecKxILnLK8uErOUP0/gqU0SIhZW/uSIEGATtys98xunr28oe0B861Ey6PM0WMC5MEXiG1qxzxRYnbNb7nGk9lgHO5/0JwS2vnFTl3EsBQreiG9hHmHcrHdZpjZk8IpwPjtr3ByrC8jmwuc6ZkogPrsp+WJ+hsim3kalPF917jRnlIhR4XdJClmwxChI2on97UAGq1yw+vYvcyVxaXYiSRt1MIk0gqMl58OUKZ/ScMBPxORj8X6mK+Slzio8r9KmzKyf5LBSGg+6bF9gpAQAVzKnkWtSaZf30O1jErZlj5A3Q4k3ycwFD+ovmJ9JjeRnByvtlnWQLGfuzUeezzX6n0k9iJ9WsBKRC4ZVVoBy9g5iTpUzieCGxYl1RRw9xnUwnWoG/+FoxCcyMiXcwgQi/n7lPCoXoK3Rf//M+bZyUvr9k9VrLa6FSG/OAw+ObbuhBjnK9PElzi35zhb20hFCny1BSHAeRrhkR32fikx0JNkyGqGsEP5XMMbnqYc5l9PusqBuC+UfC8eKFCup+hwasz8i0jexWyAuK7YZXwmJ5qDF3iaQx75VweWqqJpprAjLRpH5+k/vdSe6I3IFG+3VZXKhsnkF6Ak0gwhFKScFL0xsdNa2AFjNTgNxL5ByHaOcdhKo1tHSJvSe438bvZLbh2HCY/6XKCr6iKh2WjM56JHnUbzSpwSjfzTGdKa33VCxYkBaiy9qq7EWI3Jrue81Z5APkRizSY0M22KnyYRVFPLowLj1dfHflYyvRhY9BSd+TJdSkfoI30wRYr5vsQn6evGQHRoUKBaM9dlub/7yq0awBHXqZvPDzu5DKONnSxUFqRMAjuVnE31H7GZDOQohJsEf4lQpGh5M/2kTaeYpTcz+ywpEnubqdTT0KMzi1m9HgMS5WEOLeBCx3Zp65DVT4/TsiPXFD3nyT6Ed/0Rt+h1bzp6ECkfLackhfJ9mj9vMuC4jXvysUVGj0PLuArex6GCLGmpWSkm1WVCqhnYebLDXl10LJaeGxmkbyYA6A6y0d6Nr2DpH+ymg3EzdhqzstGYZjQ8Uh9nrFqM8XPMB6uTT1vI+1lDvq7EVwLz78UVfzaoQ0GghYR7a1QxoXbYhCUW6qyPyldhE0lIsNHUGUv+asf1LDJJLDKU1n9IqcjvHnnzwqTYJ7hlDjmOnRxJP6cvQEArN1Ecu6q7OjReG7FjarMAul2xLYgTEWmtYtlr8jMO/RvSVGK2Xz2W5kKB6PN1gNUqfQpllIGDq5VAW4NMAp4aU+2p0VicXyoroZ4Wiw5HAqtv8qFCnyBuVRCIA2ea01PcWWDaERjhWycXfgfwT3T+VAghO4CS8bwjR3hgXXXZK+DQMiuXX8dDMaDXUqj3pmQQRdrz6UycWmoxf3dA5cYfxrA/49NlqnrGOxlrQiLtcS34NVjpMzvJLpxg9J5sovrtS9WA7+q3GZKLSXeTXV4yOX9gqBDLzm6nzeBmdiV4DdC14zw823j2LOPdy8W0H8XDdKvAsf74+qeIbeTHfsQjXfrTbupxDt3epvaT4gm5D4MDXU9QaZkjsA2aBosrD83D3vTC4Ibtr8AFQmFvI8EjIhH70SGakCw44+AOnU+bLwfjrR1tPBvkpcr7J2JTckBoUPAFs67UnB44T4WfVc8UMy8MjXkkQnJVMbOJlVM8Q33Yuq0AQitYMpGpxeSqIePoamEAwU7ohAqWzUC34G9EDinjmV6LGstcvRHnEs7fShpHCNiEoOw+It1vA3e4WuH5APcUrx9hZZrtNyjmNIkNolVGi4HtUOzxCwDH1ioKCuSgKfeAnDXn48P3b5157PLtM6pNQJIGYsRPUycXU/eOal64iGUHRHuZYmWb6lqwrgu3XwX8cU+dZ76aPmWp89CK6m+L3kR7wFoGJ50AhxQjW/y91bAPQnbr6Z42eIdjKALKc9djAX3RKUsYL/h9js8UlxI/jpJKY/1OC/miH8+TbW/1TdrizgstiCGF742SwhvEGv31if8GZEfSE7X73+CFvdSC4sk+vFe6AgW4Gk8skJAKPxd4hwY0lKQpemvGIQEqKTvRG1RFY9WgYNHNhu99e6DRlVyfK9gKFsepkiTH3/iiT7njn0eOXki/IiMKacwrneEHzKEOaz6N/OMchL6JkLzSz3Wrr/67T3W4vcP19s62Su47e7AEwSt/68emK+/YMkq758xuAeQJSXmnKSAFpexSjUmR8JUCe5tcYCgBkH+vme8jzBciYTeWYetc4uxLBoAoun7kbAF8Vlisvb/fThqvEuHGNYiV+SkxthrzaHxKO5QS9UFmmRud09Y0LHwwKBhHlmMlWKdEHUioArUhSq/T+OzNT4hbNIvbk7nML56ZxKNfxMUtx7JXCghpXSGVQ6ZvYaj316rRfQHHIotGi3jkbeVrun1nlLMrr1pWN0nW8yhENVieOuJiLhzDtiCiQQtN4UJYJru0yDa/atKG9cmcTENBoOObcZfOmGp+AsoIsr9qJinSuBQG2xqUd8jhc5ywBqkT9TxGzoTg5x6qTU0LNR8KXlFcN511UmLIb0oQ81VkXyt2qEeErOIGtUNUwmRtUviyqGCeUEO9N15WCjkn3VvfY5bPliQy2qYG71SPpofqyeIWuELDPk2d39pVu9Haehgi849jIwcZpTVg3+p8S0Bj09pJDayuMAWi8NxCh46srfNXPIWdReQyuDd5L2eUwCySONFZjyXFFD79X5QdFJlJ07ApjANYGJmTFNY1pqsyI3iy0MnYt/e30bQApkFiVSfe/B3OFk4s4rBViRmvu0ZOU5jZbKwN5vmmadEBiUx0dww+Y0VIbPFjk22qwYizi6BZzLG1YbZyddlupUxCZM45AASv1zPdaii+0BQ1CwK81RJHLXaGC+fB/soXT/amUnHsTe1cCE47MOKWSD0VyJ6znUT6aGhF4eOEj6mcii7wyusFaMPbMnbpJXalhzg+sH+v11YEcWc7bmKKkcQWtz8AzO3T0XBlp2NXLhUjLi96uRFgQnjsGi5Brf/9sO07Pyh6mlmqZrUOUHHNfeGhTOszWsLunVF1VqdMFXP9ynyBsUUTwP6DeVVEJqokKgEwPBOMyCDzCZwyUbvU7o7Ke7ydJhHFasSCqf9Rxlu75UKyrCiX4NDaHPSCLxTEGqzISIg49axHbOtIwU1h/OEsUMg/bZK45zNWrsz92QTrgBO8mcMFEQ3q3NgJeVQHkPZoqALfM6d0i3tbl3Poijs0GgnSGD31GMdUqSRo8WNb2ETzEVT1XZ62Aoe4ZUo9DKepaGIxqHpABNSaVSk91MlEYueQlcgWvRXB1r6cUyiVl/02A8FoqRvst2ijXnOc2gGf4JkYKmKCXfsQTn2iCcuYtwpI42IcUPvcwMnKZPyZqKYAxQlHQGVj9mTh1hMtjmc9vYy24WeiiFFXWkERHlDPFPO/2fREuXSfytTrYXe1EhMFxSJxZ9dgjlQQo+bm8m9ugt4y5Jd2VBPiTj81WfuP/8gcGcZXkfCtA4hDs0SFUYIgSY95WnkNNiSipj+TN5JCZzNL7RXSG4nsOFZ6kPVWKVRnreL7hzA/XrqUDg64dAji6G2gQEWhi6hmpw9c6P4SRyWSshHtioGxZ+X48TnIakUZcgkOHwOtMggkGKTbZ3iP1APofp/BVdZe0Ss91nQzHfJJeiNhN+5hYIMRewDTXgKMmYM9f8C4fTM5TCptJT8b6lsJOFnOGKFnywTN7GKWjDnfGpUCK8LCDWxXr3eMuA/keCus/7Rj9Y0XGbbQt3Vh83fdMi3zbnZPWoAUvi6ZLr27zBhzsI9jyN1b+NGxhwVVYNDpBocjczQTsKuB9BfHBhC0fscP/TNmWUBLdv0f7cCKOHv74USWyd73w9zNyv7dsx1Yv9l3Ijpqr2CeRXhvqQjmJ85vnICEaAxfPzFsW9qjCl3IhvbpcnrlXBkAmqCUk6/a22EbyIlF568guRQkUPYG7nmFRoTgTlqVBdQ9x6SZWkRdDGm95lW/NgdCf+gBg1tc/PlNn/dX1qT5zbCE37++YUvJjPM/RRAQ+apKCSzvemDuQFCeKQh8S0TpiFb0VGR/pp20U4bkitXoLS4h6fpm0Mze3uSq/eqnHYlt7E62Wbt3OBBgCjZy1IVpz3HEdkVXigTS1wbjTlBadI2eIg/1yeirs1m9UrqSMmP4roEPRiKHU3onbL6m/nJWZU+lxPBy5VN9WZmRVEaZtO8hJC8tV/yZPO//kg3bQJ1G23nUOK6AWl7njj9FEFhRq7ZMLAlfaVlEXJoE7538qe6dLEqmzIW67EpoHDid++K5a/c5NdOqgBIHLSreIIOYCwZtT1TEZBtlAmhjjrVTRv7Lqkm49a77jUmYKa5NqAckE1uAd06BD3GGXSUYUS6HVHgNr80x1o66Grmr/7cmqa00rn2i8etmO7dt8gqbTUs3RBmVLuquoeXESdXaKb242O/n5Pu5Lb3S5OQflSyoX0gjIxYROkLqVpMjlfWqrdt1U0mxpQ9+XM2xdJiI//sazgjcRMtsCDmYj/v6EgqQnMNFt64y1fciEcI7d4nj+8NN+r7zvCqpLm2emiKLT74wjzYOOELqbQ2xVh7xRtn/ZKqXle26SS7b25N2UFNLeV+lRdphne/QVgBfUpbJ1arWj1UNKpS2mkThnfYAmE63yQkbYSrS379GCXjN17pZ81bMGhYZQQgnICSofr/WuucAvgGEKpUfcT713ZuTMgOkzaOXIovwbhlPyQvA17YglRra+LHHTctX4jF4Ak/uw9G2St4g1Vn3X7AeWE/HL3+kBrjUDlelnDoXLl9YYjZ2K8ywtDKERs8tlukvFxwht+Rd+OLmUKS8ZUBS+Ty4oKXEMlRJLlsKJw1Qpa9ibqp+gwNyR4HJufy9vHeNFVtgUqWg066+ZNs5ZdYQ0ZYlLOhTAXvXn7A09we5PTmaplK0tFDVlGJk3GrlgVB98LVIQ9f3AOT5o/tQpJ57XTU3molkEQi0985FYNZk6KX8heOGlOfnzMaSQKqvq4Kwe/aNuJCJ4OZSVR9IA2KAJowy0jnBYwnlkKzpBRsWtXAfdvkWDgiLQw13y9MoUPJug2XdfJIhlwHiMFZIXwz9Rpun0EViza5JcbO+vxFHIxZV906qKOM5PqX2BT6ijAI3UKmpyFUlzKPV2uTeVHR/vw5pDXpHwlnNw3rRCrv48VN62Qi9Cdr7eD77rb0shhPUAFyIuVpdXNN80+fOcyBzCf2l6SDY6rV9vGZjgg/lVO6rrUxUr5+vBh3N7jyC3yh375K8jwCoZ5eA+eF4y39Uprag1Aa7paneTbd4Ez6py2eRnrOu3X8OZEk6nKem1N5IPwkuCZQ9r2labQbtKxNFj7gZQh+hmEXksFKfdZGkgzbf55gEStJZDDEYIenfUIYwbXOaqG9Fah44bLbDUpK6tHSGB+l4Du/I50McewYWNML/jtj+32yX1GgDcXcPJhvdsPlrQjUpXy9Ufw2uWQReIVuHYTieaLYlJ3P1nkD5Y1iWYYH6rfD7ju/HvY0L9vW/zXEGAWxThLT8v7BfggTTwPpP2xtPkMdn0oLimEBaIwTAmQ1ZWd4+kTLg/NMFiZ76QOjuNJT+7eUo00RMzLFJCPYDgIFnjiRK8sBkACcI/ls4YgrQtVSMXimloYR2TfvXKsmKTInMcJpzUXyV5pI2qCVSPURs8alpuDHvAiZXXofKTd6oRq5l7C58KmLtsbZetyoxCunYV5TmENVWKVD6MISYUGz6TdfaBemlLDp0VXhn5Xp52/raURR+RmBMnuQm4oG1HK4Hr843Xd3OpwvalhiBW+LuiyA0qyRuspL62GrS1pwHZMoU5gnQ16AXVX03J5nRJgVAZJoLDqwr3OiJXogdMrlLnpfTvoBpHSLWHa74UCE7g0ZSr6RCE5wrz+89UNs7xUNXpMbd6SuHYLsYqxchG65CFrEOkqSL3GYBLdbKraejPx19pJpCPijuceQegQ1q+IBDfxj7Wjarkn7SaNTsbfSJvXoM5rEEdIonUMnjYQ7X23XIALrdxjEBSfAjGJErE6n4BrIB2RzEYDJ6U/DcKeryphidJNyofW4L+EoasUrltLHaqvPC8+lHLnWxkSmykm7yLVpqs/WbIsAJTNQWBJ//OJJIiyYKgEFtfhhIVFbcwYMlztlje8dVfeku9FUcHG++JZqXy+QOMeD75zyjBBwBfKC0TI/33M52Fiz8acip7b5myCR7TAWa7D9YrVt2jV6oJo4Y8vE8MVM/yya3AoQAlC/ZRM/7i4wVjsDmr08VNmSbUqOf987Ga4MbobQVSVL9FxkwRnjMzcybjIAkIg6B7lAVP1+Byf0wjxmSVaWZzAn4p4d8sFOp6K/uliicitiLOPLDwYKN2RWxnHncOEnU4RGQ9VloZ/8Ir2IZCT9qmlgbpxbDr2dJDL7uRqNyMx5qgdS71mpeyJp+nagWuTmOHGWEBU1gAH/0ESYDMThCGcBTmFrhRYniZShfBTXA3wQOIHTgrQGp/wlJx3X4Pge1jGyKZa6E8QeMFgUk/rZ04Re7Hprjd/lyLG8YA3peurfAxAKNFrtabLpiaM4SIAYHM0Fu5PQ7dgOTUsATIxD/NQ6qAq3IPamSALbPJhdg6qhNOJs0GsbjuTRIta8lZadv/x2QznhgyqaZI1piPzIvtLZVb6Y/bZiO1SzEheGnVYkWouk4osO/rwSsDxK3IWMly2oJuA8UvBs3IygJCRgJLnmFApQSpEZCu5qNUOcRHCHDdKXR0zkVqRHYWaROkXgu1ctyOmk4e9yKptFQE2a4bSMQ5TpLf/D/Ayu/HoXToqITV71pBliKA52bnPgzBNznH7mzk1tdByQ5qZzybmaO5+The4wA6DYcl/p+R9SE1JtO93qcVygOW9JE9phTIirZtW0GF4SNvzcrCXCpZfZ0xpYRlWBktsmQWnEYzcLXSwO/8bnBOR6RvXv+YhWqk+UtdYePIiLIlNNmf7VIDFytWCibpz9+jDA44Fg83FCMhRMj+KMEnrDJ1s6qpWu7XnrECVWo5t3Lds5msnnx6IMQD/FhhU16F8ogI1HfEelJQbnrwR9LPvAzjomCoH2+5qYcAo3ZgY5nIMzjDP4MaAR2zJTiCNZIvDjdTUebcNKPeDqDpnAfRjblwiSFbs7iPdptrR67YiqHeyEEKAeUEmjQkZstwRkNQe4gM4v/QEWjUAVB2USAuALoJIaVokRIVoRC/ICsKfWYGwXB0onz7Y1KnYYMNwfDIaOilQIqrTvWqOhhNdPajOrJRHTiMJauoroNhQ9xjMYT0DL30YfDYbT4sv12GVTU5oLe0+5Ki7TEIsk5/o/JgBFRxMz7t5TyLRhhdTMJODjA7yRxM52VdBM8TrvBkSWLk2QcHfqvUZhpaN/E3cxhu4dfpJFvpqNfR3veGZadmzLZI1AQctLC97cdU2cS33u2L9Nn2+D7jDiaaspsIeYQHACAiJj/fk9QIRA/pms5q0K/af9q+MuVycn/vM0fP2s4ZlcCtx9ew7kIvSvbJTKKdS1TLvCjRTaNIJZmaLU44W6WBCPWIe5dAmsevjNJbPRkr5aJa2CIwJpQZvx/5m8fyfkTif920KP2BSLp6dbZOIJ/6yS6Tzm9GmEh9lHpn6WCXHcXJlwDg1AvpHRt3wsCZWG30UwJfwiE/4FgofE8YS8upJtj17CbZxGzKIV6mGWag2iooSjmsepWBxv8NLeC6jKn0tYUql7/XQEa8WZLnKTrWxjf+JNNr/Z7cUt1YWEitUhsolnHpoQifb+QTMbtPahXRWSQ4HakyCNl0IbNwGFDskp5lcGTq9inyijjCO3USifaC+I94AhubJnI5cpHmM+bFP5kpJOLsbRVW8Pj3WefisnLxUzRiLZOn9TELPAVKt1+l3JcR1ED/rSEEPo8KWqH4lhiS+0/vkhK8Xacj6dEijFGWejSY2PVnDDjvYw+QQ/BCTmJB0QkN9EdzGk9m+xtVDkK380ezwhJs/48SoYz0dgAmd/+QYv0Rs89mNKji7qMXDsIrBYJ1ETMm8dLTkL9bTDYY2rzOsrVMLspJw0EtqxKJ/Keo2Oq66VWwFRVhKE9RZa5iy1et74hsSI3BbNvJNQgsski+rgy1VtxyEMCTIvRoDhb4sN508Lpph0tdzc8sFS7ZmhxfLVwnjgUqu64D0KEGio6xf0aUbo4LedeVHvopM+7ZIylPfE6gK/HF/hbLbTOvFnFLLB2ux7LIvq73VsqP6JsfXBN8k5nFVYIxVXaUiE/SSauNrOScPgDqSr1MIHPty8r8rU6iAR6Buw+as8eWrzrLYQHE1BIg4xfYpV06fWvlrRisWBtfTaxjgQCjTjZPDJfSghZmqEQDO5BPzV9PhB+UMGm/PmaJdfzUlbbxDFWa1oxwcK5+s3MaunnBwMkm91MFeedExTxBegUHHdpqFVTKWehoGcsDiqLyBd8+w8fWNJk8hxqUaUoxSHIbiNypNhL9urp6dfTN9YDXqllhgqp7pDlMzfHS18GvBXmbnlYNEJaXMlgIXMDxEgA+nBzGgc1hseC/uhO3XMkcB9M31QGr7lmAj5OftTLdJZX5DzC+l9dhPT0aHqGB/nnALK2v8Ae2z8rS9aSRh9+bXwo+txwybZ4eYDpmtQZZyRRZbkCMHCshp6WQ9p7Qy9BCl0nwrJEkKeZgKwWgGS2n/JUdyvxHhTpspYT5zBgathlE8XTaOYqoLrBAkqCQ1LH80Oqwdw5Shtnpwv0pN0E1psnNiyoIbzJMWxtWCCqwnKDtEQIRg7yEOuEOniUtIAYM6awMzAUFaYBWmThZTSFgOslXBieqkv7H49/1hEc0NIkde76y273Duv0Gs8jFT3GtnFXfp8lMXTPBhRIRD02rYuHFKp/jS7EAnw5WjnMt5YLjptBooFI2Nv9jfc0ofR9brHaamIQkH2XzjdroBXy/0fP+E85+sVLMuCXunWaYU6dlmYJpyAqZgYfbB+KFqhpSaEMzA9wN3csyT1KrmlWNZt1nYwmtXlc/022GuhXnbp/dFHI8XaTdxRVHYBRJcSdQT5p6t6chYSCp02qfs+p4Pvci5qc9SH0WsmmHh7cBU9iudI6xgpLTeD5GfIB5aTXQoZcuKyT78O5vGvHieCFByJaQGy5dmH2IUzM9e7Roz7fKJc7hX6QuseAGRwrpLObRQu9XlD9bvvvtUtOBFCyWowHwofAAtTs5jk/KSe00p4E58Zi42U94KN8siXoVC3d0M0GENdzx16DUICFZJ1W5orC8wBIdqhwAFlD7PUhsRP1+ku4jGXokHP6CjDgMl/IJk3SVMciYSZE+Li+m/E48CKERKZyBtxstA5u0wgrlP167UJoL8d7185lm996SpT3wJhB7b3F8zmRiU51YXhYCcILTiTlMbPSFEq4sLGsWmuVHgN2qXmV4m00jjmr71y+KPtkhMmxSyvThMsqykiD/GsUP2/u8nQhVPV6/A4fWXOdgNu0L4eGdCh2OYFjK4dwkKygenm+97q23ge843kkfLsGoDR5Vsa1MNZkjYzfE2iBIVHNpNTPo8LQDuObF+huPoO7W5SVB6CDxK139RqqDpJ37God7ss2TvVGcQlxGEADg5DxcVaE5IP0gnFNepgPLNT9xS9tXka9mVH3w2hXl8WTaQMjH5jk5ofpwWIKRYKL4IsdzDybAZZmnkCH7p4zT2G8/2KR1y085KprbKYIAxnDjLLgb5gOYGYyM/oyUUX46a653aaNRiGMaWLvZ03p/ZO3FxZgGcLGoCAFOVO4mfKvtvz8e+VZStGGr3MhL+Iwf0HjxX/1DOavIlNwBjc1jiXE9um0lqHKHEi9TwtFGXmuAn2LMbIRuon3BT2uJVKqQcDwaruohZ3M8ApPTaXnJndF6uaMqJcG6f7HIqAM89vKAW9PFuznvS6U/rrscy9sMgpouP08fPZoCjcnxPT3iaPPgIXMXNtdILccarXl92Ns1KID729loAB2t5B/3KihAsszIQhmgr8cHmcKSKu5MhVt5mIxre/G8RhinNgDTZ48AsbWqNji3NgmKKrjgFCEsu+n5XVrmCblm4u1BwkebkkUA5XbU+o3lJ2MWNZEMrECWf+OEKnHIxaiQw2SM/eu6hPE9TnecNvVoKyXSpJkvAGjWB7IjiCZNLa0Y4SQyHrfq/X0jNgigFXdG6PdzZE2M2iIXNM4Seu33JMmsBZ1dbZMaEZcVZo52FBp0kLNjNKMJ59ECwehm+sBXnvq+FqhDLUb+tKVJlNF3ZYDRV/J6R92ip/guWD+rBSDlo1HLZqraTTsvcb4FEyYWcQjplmTEYDnmwqphcsoW5njRZD54omNjC5Nt7MaHM6hHu/fBIv/9EU0Y/j+38SjzK45RiyCqjn7XYyToQFwOy63DJHjLH9NKEPsCPqA6vxs7s+on66HHEJty3aysrp7Z3XzG3Doqq1lyRG1vts/JGF9lTusJr9Va7rtOspYubnEMxXBR50Ul5dNrM36eT8+svGyxDZpfz4EM2h511l2viRJfKAeQJfHD6zmPENYK63CB7r39qIp8x0cydR5X3/qg0v661OmYErfY6zeKLm6BbmVq9lzrI2TuCnG04gxBEMjRPPahWJkI9v7RH7E2vRa0944vhswDRH4s5VX0G6HVxNuQTPhTeG3alCEMcXWO8Pg/LPDyt+auPiraf1U7llyyblx7tyq8HVIY22ksXKc1BWV+PIc6Lylc7YNSxscfgUSlnTGlcuXQa5rizz6Ou2lfIvMj2pliLbAM5XhoeQvWDWl52OW/IaxlZKNSoSF/7jt7msjPKY9Ny0G7DDyJzMXn5K6R9xOYkEN/RuSCEFZ7yaxEMcximmI3VNMxyR1d4FxR0/xOsqdSAO+hvPtH7zX20qTtve2bfwnCPyJfckLne8Gg7b1Tz8TljQnU+tNhUkg1+lXF/b7sYQmvpMQ5ytnyl4XH5KLujA5+X+yI85/Qrnaep6byRzm6lR2y/aCPk30fUH8np+37YvL9aEkd+o5ozPraSUzF/oVvn8PJdqtdHXj4joxg/h1+BEsAm9QR2/k3wbsvnLYE28fgwQend/UcQ7MhAehRnpYqU/jtvvI0i/+2FCXj/8vIgpqN18TJd0sibhkOY4bVCqLa4imWZOMuwezLmEKn4Z7AF+Tup8wmWXnHYdVpsLrE3sDURNkF0VqzCD9bSHEy99XLBXK1K9DwfVrL/bEC90MwQi7emfvlIdPTxSfrFC+bhUyxlL1ws/9bEZ1WuO6Mb5V5tlgqlf0j8B75I82lWapEV1YYbA8GSLLXyOgIVqcMrm0eV0ibXIoLWtbIGt6ygZDn8h2GHaAzxTiskeiR1ReNLh5Jh/RSoISPsmscripCt8rfZwJGQckOl44RPpKQa8u/M2SUsy3qrjiTAnyXFsUvbaUIOhXNOkQu10t+2kALThp+FmCUhF2wMxUUIxco2oFrlDQFWrSYe3iYIK9SUgFj5IBtEArVgJ4gKSx0BrdzbyjYjeMKKzARC3SED35PrNBm8eIVkMo+gkd6L2cieQxBRCrlEyDL8armviViCt+KVa5XG53rFtEKkphFLayj8Mwdkwe5FrQXDJKq4QFwbQhKkevxn9ewOP1EgLClDIa7CcXLaTUmixKkpVImeBxEl7/0ciapFw5TTesKiG+ErWOpDYGyGaTpPpJQakzKGIIxvPdmmCEaIHVssq2MPkH0jtc6JLeaV4L9a0GnOStUdbrg9eqX7THQ+RghVfyi4wujFzK+P2gb+IPT45ObR3qqvonPVhGqoGHpWKBnLIWVzq8WV6VHd9OiiQMtV8/y1wQmk85B70Z9Et2qbHXoSI9jRAejwTOlSf9M1wKkJSepCqpkTyn8K6+gQuEJDW/NzjKmpU1A9VZfJpm/g3zRT1FK+/f1lOc96dYTsZdKQfBQeJYu6YWK9Ppon2OJfTolk0INdjyOVeOxBS53WnDmW2j30ViMda31rTkz6ZZUApBa0XoCfUvWYzyvqM2JnwNCGgKmFBfP2z4NAr1ZsB+KcSwDcQgUDxUoKvTC0b/6TCW5CrTXXs7HADcVst7r+MZ5TODF2YOtLbj6KeXWQscx1N0Zam2qgyu0O4mfhVjmn/PrqLIol2im9h9IwyomTqZY/kcU+H4VRNPOljgi36g7A+P+lvnnatfvYv9LEFpa5F1ch9ioDBrmYfPiRyaZe1Zfdy+W8B6cNoqgIPQfhij1PT1vsSJ8t/QskqXZdHYOKq4bYsaIfvzSZWI8+WKU5NVbV1ejl9DAGQ7wM8SG0k1kXVQmbTS4DIsw/7y+64DFRSj7O7KygMXa7uT5fQ9lFCuuIfqvSob8vCaS6+rlwqKL64icR6RDqHaL9rqaDON9hToaFqdh7Dm6bTpiS59jcVFkl2y2VoHlo4URsb5Ll4ZjKAVRnmCB17ynJ0orIisTOAnAkXwOTnIeRv3GFPwVMjIYuSc+WAd4mccJprTR22YLhri+6JOqvHvHP7hh3ahTDHvkm5Jj4q0f623hTcAxG9DJHeQC+alcO5NXHpRV2WKAzJfxaCgUl5Vo2dQ4Ikf58UIkqQi6sFFXPw0iP8xhzuRdGxGuDJF5qKKZGd4UYv61m6c6DT9oEZe5H9OxGhYmUzDlke+mgYLGMimblz9QOb0VGlSd+ZDKLOJgMwWjgFGfIrQhBi8EvxKtpwdXAoBZ3w0VZSBbCHlUJFP8RGDkN15eXknZ2onI9EUM793Ap+eT9xGjvdz20YF5Yh2I62OMcrvuEi+JSFAKzEUsNXxt42eZ1ZZKHfNTrm0y6b9/J1WbCE8sXmkmKPlhjvJ1ZILRERhEz9aRGk8KXd7BCQHNTqFJA5TGlunFAvnvsv64kqwmZQIUkHhtnnWPW8d4Q0FKmeNF0Np0CnimOjKVmXzSY72yFPMWY+PYJNyIFH3GLMSZOxZh+47g9t0JKylVJvLxfQe7Hf/M56Qkzv8wrnpadbQ2oPISwNY1uNQUXmex4RwqcNY4s58RyvR5Uskykq6woT3RKJ+KvrnMVdChahy4PKfUQAE9NJ+xrCOmY5vFkocy/+GkdaT5mPSgBx23Uysff7E9W/Snuids275j1vqg675lKXIiPHxJ5EbFNSjt1DTdQmCCRlcQ/PmFW4U3frunGwO9L0QScPNqdvs6XrVNWijWJ76wTr3XQsdAhfWBrf3QkVhEsb51vpiPLru6KegmgRwUqV4CJ2FVdl64cH7gtFN6pQekJEPpxNnnewVn5L0uO+vZMIW0dQfSPRdZR/oh6jgBlG7hh/8oEEIgpcxPQjD3K4GUjJCEWuyTlBUiRGcNmxo/pfI5zv6WmETOeV97fPE+ypr8vpwFO+ylWZlWEh6m5S6vnDPzEB8ppV3cTkmr1lEh09H99Y1Mw6KCysXcNbl4nVIpGXCOz3UwSPwoEPWNnVO+ln7G4NWtldy6Q11NM9JOySZCO9uAHezV46XHxg1+Uafa95yxCyA3cM+0q2pEWiQDi9FGCKs8gMjaRzdUD2E1ATMCiZsojYK/j2hH268yQPZLJlU4se3XMsWGpEkKjvXNxzoIq3TqFtaPhd9JtowUgi8TJZWmqqgvfAIaesoHBNjewBBqUpvePuzdp167rVHM4vZ0NUlLDJhVxW/pM7meeiOyv6eW2IAeMJuQ5uVPio7A6M/qwQ79yWuDxtB/km7JNZP1XQQGq6r8OthPoqLQN/j8U8NEbld4CjJYp4RZTfmuexc/X1YbmwYesG90flKngi3rTJI5a//AsiuHXwSDqknn3BJ3qFTmzvEy0KsXe2r62b2xJDtO3oggw4c59hISM3XeS9sdf/Du6kqt1UsTGVonV9KarKU2X6vOCMMHK5mtixKtCvhHdNDuBOlFexMX52MHI4lVV6w5BQpbMFhNw1YsYQI5jwDOJh27xEr8HhWwPK2dy2Lpejq83mQv9RjfLTCzH85CCdJWx/wmYoTvrD4OharnepIpljas71lNWGMBsHGMfmrgYoZ5snvij6p86l5T6ax8CORMnw7FqmpHTSgUV6b3d2fWOwTxWRvZ5Xo1Ekd7J2f5QqI/waVGKN3e7Y5hqns6szClOg4F/wO0xfnwzrTbMRyG5HgesNVkqvWvpG/wY/rEXT3RAHUNsjz1wgHAkkZ3DNb9ynyiScuQeDuLzUJFwTuqo3i3TENjNnFNWf3QY9uVLItXOc3OAYnBa9WT6UvxP+Be3ID78RP6hhPCsh1+/bglQ6Zlt6FFBCBMjU12dhYuul/MCmuF51MQ9tNRd+oUFX33+3CzsfY2z8/Ls0NvWufWR1aI0R2bfGvlwO//yAPg6Q98w7Vn8vJMeoXHAKTJgssQFipYxNGMqlL5jcZbhKVY/BKaD3kZPz48iDHXjhCJIt8B+HZIdn+LWYvjISfxFmQg2MfIg7ZG+MzsyrgjSXU+S1QCiyzRB04HkS/aIc7P+VX/65Zb0LA7NgazXc9p5LeIl0xSJH7eMooyJ5x4GQre8+dkpGtwHoyGRrUmpuufHG+VPp/U3+ynMc1btiqT/3mGjR1omNdcAbNEfIe2vU6WE1tCka2Se+mGULu+e238MBDDuNZq6Ty7flff8VWClw/OLD+zbfWAn7dH+dX16N/wScPQOrK/OeMjCLn7Q1K8iNC0ef9B1b6oKm2rQG9e9dSF9v7CilqCIXlTYKvBTqCF5eYur6H7VfBFM8yrSVQPMYNl0ju69BA5DZOQwGRfpBgA44BmGbx5k7Oka+v2vfZoTBUe5bQCMImQRewJgMBpotGbwFq7VH5RlpC2sK1JEiWVYJjAsCLRZrNFs2JPjf1tv7Fv0bOq7boaLLcfDtl4XW2NY+x/IPE99WTwi0hW58GxSL5JLnWR1dhcdYWIykX1zX81xB0IvSy2nRpvFKWfDWjlhFRIDkQl1raD5VaPIvsBB8m4QJvNIh1lEOme50dIJdWgwCXxMnDSSLXCi/WwuLJ3qLqLpm87JQZ1XSTLQKJZNlNYaqTEIaCSkqla8lXV/y2V6K0lqcs8k6Yj3vbjw/pfZoiS/AyCTqiuI7qXyGgb3YQju87qlGqDMrLN81GRFqqr2tyQz9ShrOFYbKMPSW2bPMjIkh+yzFpW5zkh7S3/g51f1Xah2Ei50PcoyTeofTWQYcInRJ6n6uf52lRJdhXzVNfOs0y7JlP3FqSH9/wBJja5MGb7cDN94PkJwXsYoSlZs7fRL8bIRfrvPgn1Vp1hnQ4vsctopteeu3oGAfy9C8/7DiZxk1XOma9SF9PlfOiWd1nn0vCfipd0Bbl9vknLyTC6ecfn4W9E6lrZd8szTbG98LWdApoa0kATaJ+2N2tUfbYT/7IasZmTHTVLWa+jh57iGoqWe+F32mNC2uDqrZf64W3mXYoJYzHZh3/KhkmGzW/eaz+6IgGFB0UD8FMAjynPtx3LAaf3qY/+J6+YHIZa0P3ZkQBwRJeL6wQoYPCxVDVABZSi7qRX93AfNKNBkA4XPc81d0LDJH4/yOYPldYR+HOpIcCq649a3pAG4ubHk0W3PvcOJzE2MzmGLdoOETl0Mpa9pL5r+Wy9bWYrhIPG9X6F4Yv6D55zHCJKLVfMaxuVstl7BV3Me3ucLVGcgtrJDngZfz0TPI/2qhg0VBiXrn0O7VxfiuW+P/Mt1TOF1kVmYB2UlCPLmR36PCPEuyEBl1zH3/Dn7SiukZKQdkK324ae4jaBE1jlZ3k/kc2IGwzXXItM5Bv1A9wo08gDNcI2IXURVf84a74Y4BDguUheX4crHHnZBAvf0dd+7p9cktVL7D/jSbA9c1UXyscwwiMbkomlfoHW/dyrKJzn6KL+JqYXfDN4Cor5S92YT0VMR1+H2SvrNRie9XmeOgG+8J0BkNb4rN27C50gfe1QuSkU7zi1QAwZ/Jq2C34lD61rzNe8ZHGe1bPdUDCI8DqgQLyAx1psh/TnPQi4iNH5OewAsQX+zg1hBe+Hbgpn5zIVUVei32srJQuvAmlOJUVXL3TONwVIWtlxF50gHb57iszqjVnFxmHcxBmeUsYW/cebqvJW1NOPKFu6EhcAQ8I1KFShnQk5Rw4i0rSmerluRqJfvj0JNhYyVLrqsuEi+JP8EjgndQKeIsvzHIqtUdJjme3rRGIJwVzSYVBSeTTKtJgU+1k60SEkoQwwz2ilSFAFat45cVGKOGeahv9B4zRuUEQfkvsIkW/U8PGzowHOJqUa6VtTrtmGHFCaGQSvd7fB5zPTr5nUyEH1N86U5znwCBszIl5aez9aFOu/XDzPynOCGKXIGGwt/6uR322izGJsoTNN0+ZfZ6JEI6evYlWlCe/qh4Cl6zBAinY9CWk168SYuSHkRSbchuIfY/q17fRsES3ze1chJxdNA0aneEwg8SpAtjLxx1JUqXpJweNp0CdZ0CCKMgCutiLgzX5sS4feOBV40TlaftXuMPqjhsTEVeq+QtFSFf5LETtuD1qCwWnil7U6QCIzko2TSmgEAjhDyX0Q7eJIgMJeVCDCXswJCsu03CyRXY9QqXOrh1Cv+1NWow4hOf9mK3uVtPKcxNZQurZhdZzO8+obipfwRxgm0e+SAk3RB3RYdQSGiC5hnIdM0KkEJc7mh6eUMvTvFYaFUfTbJyninm/+NQy95/RYYstkEppzFY+bvadDnqzejf3BtwcGbASJFw6igfGVgbYF71YQVGob2rrZvci45JFd8nJR+3D0AjAhxMZJl2MguCz1MD0BaPBc89RbMC0zOmwurB4W3Dqq7Bcci/onolYpmZvQdbjgSto8cMqw+vMtmAVVhJaVc699MvqgcYJQ2PuoXtst++3uMGhGsLqEC9T1+AbNNFfHz1tRwFgUJDIWxY/nAs1/0ssTh/oMj9cAbY9hmGjbFCu0wfxINvy7pp4LbX8M3VL8V0oSjzply70uBRjpiCDCvryoz3g4KNtGOdIk9WC6FodkBbbIXUsIaec0jpZbqyCdphhCtIZmfN0zTVJcc/Yf9QfP0Em1Vl/CbpNFrxH84U6vjGqx2GL5fPWqOf3Yr2snm5fdFepOSQbEI+kij9CAcoRoeyULRQO/y7nl8V8V439SPYM3vZQmXURuHUTWmEV+U8nu0xH5RI9AtA9c6ZE+C8Cc3JkZJzs5GXkn7hdAr1Z8IMoJo6k4yMn2YQHMAze7KoEucKSW+jRQ9kyu1MLHBhH9SrgDTF9opGzmJzcjQxXDxCefyQWYqgbNAFZ5Yc+CZC8MTdGeysYH1Cp0z9LwcrvUiwpgmDqCWc4Ye8roRkUKPd889jqi1jkENLhjFBRLGyeWBHSWu7NgHiTWhqDhD2ZXhllUK4dlEbXkrSIyG6qIuQpkNEcbVSVrpeuyZtUtOWDTJ8hNKv8UwV3CXibSC28bA+gii/MdLOzuypmBxyeQ4PMXa+AgKA7NhAWgfqaOAJi4ijdQzCjXb/JNlH/lUSbNhdb4scnGT863INqvicd8GMAd18U8eUWV5W5/btz0NmlXELCyiv2RKmCpVkX5zdghP8IdqkhnF26AkNfD6SzCmqpILwJOjzqEX5xsns/DUkOunkgzTYjCJbI7IcEKHe3oyTAEIL/KxXnBpFUZpjYUjyzNmXKmwUXyeQDgqLjXaGHXkbh94pESIgjlec2zzxv102C0l+e5CYbR7umUY51ge+hqRkEPdBengncfh+7zQY/CpxBmrhWyiNbNqBR7XobiKYvZZy5BQS+9PYrYTbJCx8OVHVY3yP3uW8XGN91Srq97PzKR9dc9RdVG4ZX3yaVxzIBlxu5OLAb1jXKGBhJ5ZDeOVQhcgE70aDpD82ix37ZsqGu99r5qPgho4Q4+pm9D4PiVBw5qnUzL6BYHyr6m1aYtt1gLJxV5A5AKv4ptldQ9Mi+eyZRKjfXQw3FcUz8vInZvIn+6GTGPQEsEwX83npdOLPCYuLtPx24+lRRKxL6tL+nyTw9zcug/WkcLet+Q700dgvSMdbNsy8uRaBjN6sWoD6h92+sS+y9A16A13e9lt2MhFvKgtgXSyandTjb/6OTCIttlOarQrUuCBMqXdcl0EJRi4v+0Njie/EFr73F3AQC895VkEloulZzEM0y/qU4RfuiB6qUULM0gh6Li4xGdG9SztwwI1rJNToA9LqXGE/6Y3pSs7uLxoaWjAC/oucG2113Y815Ypz7pYcohPHJtavo1aMqgzf5d7ormrRzZtkJRm2lbBnA3eYZEBDNMijRO3ZPZC4CN8l8WpUkBKkX9MqJEsnZee1KSwbEdjL85Flv/6vK/IDx+sbX97IyDrevJvQoOva0QL0bUSQqJ7U9CL3P2mNZWrtZQ90PmrcifksdaEbWT/l44YjN0J2edc7zl9wefa96bnVcFwNgKpqoeFjoKhnzX1GZyVx9kHc9JUBVo0tB/TPN8YppxoT+NATYCpdHg4XPvnm+MeQbooLSWRvFILupmlub7/sGd16n+3nHtKCj3D251JCmLKS9yPG/a65vFe3Svdj14Qk185nD1vqac8pRK6WrR3/+cAS9nZpOf7zmpNaPGl+bHgkWXKRV1by5jHAa0G7paUY+YF2n8/CP0FYBtHWkWmd6N1pxd1poGbtn1gTWj8tEu2td6EP5RSKxW/eEM3goItEYG0OxmtOhhtrRrj9hnDOPqpER4Pk/GhKI9GEMJOAxzONB0vG961B5Lt17VyYdC65qbjh4TdE0AIMJTYLw94OaQRaO+U03g03mWctu/ZgHJgHsDrjOwl+TTGRZIcHy29PYRzOIchUhu1c532+hpmsyMhQkZtZIJC5blnM+y9iTtKxR4dIg8EaEUMoW1L1iRPWoU7ShJ5J9AFTX3aNK0lP6y8ZUWes+OMs2jxMvoyTNhq3V/H88hvZ9R3IMBMZJaqFr1h6HxVfQJ+J6R5xUM2I4DIoL5Oo2ALPaspshRkM3RA97j2oT4GH9k+DPe/Tcz3KplF2XOmV10ZA5bA9EojZosyWcoJbKSDag5KSmpLr7HfbJ83VTlw8TY2e5e/7kzZz68AJVp08TrA/bH8fSiM+9G2VEB6XGgxUFUisu9kLpz6DZwDmdmNJMACuKSnkzomWaKZa4/XzGLCA6GHjLRLMbzMa0MbNLC4FHxGJFqpkUgPsqGeALf6xq9swAgB4clQVWPXLlGTL9sm9VSsFilyRYdWLcVrwcvFxsgwKSpKM0kDrAoioM46j42lMv2zZTEau+cBbJ/21lNGnkzaRceBYCPPXVM97YnaTfxVJbigEjpgtsOc5zmJG/HjwyV1iqm2LZ6j+TLkDGamdtFc0pR/swb+B6Qta6GaltkuwEs0LESs/OGoFK6sXUkt/9jkEpbHpyxNk+9B6W87If4Lf8KLuUjuxo3S/XYK8UGz9pCSIuDrlsnkPgZH4asf/rHbzyp7qAFNnVHUvJN/g+zYSdfSdetMLPXZKAta/aJk66YZr2d6mX1ZaCQLh5rxmMeL0NXpi433v8+45+/Onl7EsrmszmieV0FMAnfvxwShCfs7oxL63FWH/JU3zNMt5adLzIn06CDXpRv/9kmsm+mNvIunNVj3vRjgKv3NBlGlVzaDOrZoXQ2u508tGbSnYe48gxVjOMC5CmC4nfM0ENfp3ZW9xnWNMzwBc3DFsJn0VizczdarhLOrUq5mUEzWMaklh9T0stU+9M/3lOFdgOIn5F5jsULMc3Jl2VO5hbIsHOOMiRzENKIkDXlz3xwYXwXaTB6MgJIFVrlfrKCBk9bNFlcnjypNKppNV7Z1inPXTGY/9JiwHb0CBAPP9DsrDJLZ5qiZREqE4IyU5/nTYJlroeiPie5wsSeqAaz4Tu8cadoupmHWmp0MUJzZMopxin617B6UNM7lea776iwfujbFXNUnIH+qUBKzERi18j8RJDngsYjTTne4bw4+Gfb9OpK1hqr41N9zYia2u6TncaIHDXViXQTYVCs/2KnHfUv7lScfaBm1cDPUTp5Cu+/tscTOoA1PMfZd6f4DRyugfejt9qH0bx35uFRdwuOw2O5EoiswBt3vzTkd2Fyf7BUp8u5NnUHZza6UMJWCkWEJKs6nL2sVkYhLW5wwdaH8ckctsIXtxP9xLF7XdeLRSz20133nzhH08h9IZkUPRx2qMah2h2KMrc4i7837HPfifSx4tErsaSlitnUKP1A4TnukE9ryMtC1Lgk3GG5gaNrOqH2lzzEZDeL/NgxGy68WtXUpcS85eTVSXFtVR2gxyrp8+UL8lc+BgIxlfI7is3BhvkAkDI6RR4WWQZRvSyOn1ctY0sivGSjIuwVUa748qWvHlqx9cN02eLo4ZTqjllY3yk5PByc5n6tlAAz1nqX2UQ3m23YRdlUEVkUT31x3qwjQkgiirkVwxTzN5ckzfyQOeYJVbkAkz1R2dtFQfgm8beon2Elo7pvuycukY2kf9H0P5mnXI8nXBMG3J6JuWUxSiDcmPeRjd+CLTjwuoc44cw8p0l5Z9Zu2W9A786rd6COJM/i+nCTbQjjHVh3fHOH7e7F18aM0RY0pt0qWMfsjQjI1a6RqzaWtuY1oZJBs9h3t07/LALv5t51xdHPmGUYfFOnBsi1pitFy+tw2hkLkwmjzEsIc5nR3bCzwWX3rf9Ksaj//KQYCNHruTMNQUl+7D/b0QX3QDUeXcxmSycsLHYqndd9XsvpqwdDAHCA4oZBv4SzzG2vzhr8t+3LItLhOHwN3AQgJ/f2R88xyu6+mGblOWK+U2Mv5T0qvxMRiLLa0VjQh+5cw+xy+69OuKReddOFG+l1IcrBa4S7rriKFROeNuo2ETCPPfY8dlSFJbC/CHpuk08QuecPuCaGNdGFh3jGoeU0nGSc/DQ4b8UtOUKXvr3ba9wb9ugoW7VcLS/SUushJ6hJUAuwVgWSpq0aXdh5f+7fhUEihH94sqHOCW6z8wfrW8mQ75H1dt6pzBCm8uTaEXoGQ5qTAAXYLEIJsvtn1jSEOsifb9hpyliXoW2IUVfnmIcSnHiNBQZNUICv9xi9uoE05PV5rx2JOn8ds2qoFrysDkCttX866V9gGdEoJy9GVVBg5CuxD5KlgalK2O9QVrUcS6mpqwTZXpVZAh1jjUJ4w/n38vfuETwh4g7vUKRr2YPfRQyJoP9pFv6p2ojFwObHG6i4R0ya2HjPjj7De9hgjC+iWLLej3iopP1CZ1UuY9SgoUDZJsOzDhlr2z5burNNg1YBqqSX1I/p7K2TJJuxdChKXrjr6zEcmDuisgYimDRQhctv1zqBVMIQivAzRpcw4MpaHhrfBePiY/uD29PytLpBSs4l5zH/GeKj7HEK+J8muipK01Z1nTXCeZUVdbiHegc8DH+U/Dhe09O6VV0+8ea3a+wHWjHAh6GtnnPHt0WCfJhymk5NDm8tTkTkphXU4vsw67ZkNUwMsNE96kHZNrlrdk0QBegyDcdIpIowouUzGDK2uMMfwhaJD+/x1fK+Hw2mAmzAW/c/pHkO7j7jbyYUZmwkz0B0SyuEF32O/HDCDzFZg5Q9v864z++/1e91rJu965rxjus4/fCfnaaexui/S8w9FVsSYOuNWJtbc3axpuk57GtSzl+6sZ2hm0Lbv0+Aqq9b941e5CY2SsyzIZB1Ub/DpUEutCn6wPj5t2Oz78LGUPycma4QiLIxh2Fomus3KctYc/2fNJT2T2Tqvbam2931/X7zhnV9s3pnLSUpBYZlVCeimOVsqjN2lhMj1sUAcOxx0VOCu+KA7c58HSeI13aipO2SBWvTjiNC/QjlLY0D7IPiyFf8a3x78dU9Wr8mQrk7qTfeAWSen9JfOhJ9VHCS1lSCFaXHcMy6yxuSn9bFk9P022/BP+Wgg4KePCkupD9eD7arJhztDJFyw3DRSXrk2qZYc37EIw0q7xC/hNr83Z2P0ffFVnbYj7dUOFHxEvc4aXqvamzeZVigc0ak9PY7KlMgnI5rS0EBhFp66Y3dTOVunuessdyVKav8aj9kPXVVtTRoIrNH+SD07PbAHdzZukTyXffIrkNzaQmNXURCsYm7zG67vL+wj0NSLFe+VtMmqbL5u0N+8L9kTvLsV3fW9k9RXGNPi1WOgweGXOYRxUNrV7S9rJlCLHVPggkvJ9SmSBPMfqC0r/HJsxQNYFMvTbJqhg68ER67YNk9xNl/aizXaeej19aAWkBtuE4a7fGf07/2dRWGOt6Kx3mn/6dztFJ+ADziWe2EifgZC87+rOpoSnVHcHxnAficPTgdEH6qyiYSmQEJd5RcDMVuoInyAHn+XE7Om3DNgKjyO0gR5tHFhi3VGPSYBDEUis2pHhmuASL0DudHeM7hP+BITZkQAH6XNFRULUhc8VlBApU5/Xjxnl3+ee8cnbzdrdHLq/gtEVhVD3aT981o4RIdorNLw1uiE+BDlfOVVoNVvMVy0/kU+GaELfp2XNou8ft7Bz84+ER0+h7x31sI/j6nmragLmGfsOgrPc6+As688aonoLnEqn7v4KDoUlYy0f66RNxdgeaR/G7Z7aJPVwiNuaP5dIGuW/y2xsiRx6YkPW+JsabkV+SGQmGRvbWLmKiLSorllnSInI5azXFGNKxVF9RzgzHUkqSx+15qHIHUp0mDgT4r0NWnp2aRYcMYuGreYtYtaU4c5heZ2fvPsrTijocDp87DWTlGmC8/KbxxJY0tNzTpk0QEYAMwR2N0EWWWZ+mTrera36+qmfGRAMIJ03rdsqeUPb0LuqR0Y6UhyWqrug1tT5dPWMNy+rAawxA4D+EFPc3u4UmC7eG5EsbqlAWLl51GqjfogjUKPb7AHiiUTp71k5iVECbajGtwGZH8BSpKKd8Bhyl0jIfBvbqKakyzoLy/0TWQqzoegb8NcDm59r91Pnn2lNZ68EsLS2eBuGixsmG7ObVdVzW8vpSRjkXdXrk2Ujv7GhzXpYgRD/EOtWrNTdvPVSWIemXHf22WKv/zUBHYviNFunucfVT/Rq74pX3Z6MFO3jd3YtPvrdAtdSGMfy4chMvgYhRpJY1d/DumnPVshs1vBsRt0m4LTIe56xPogk4/DtsBRiIuW6GhOjczyhbJydlsUAKc85nF8pO92mEUVAxpHjA+5pw6OsHpaoTrwX9rJFY7K/dNkAzf7xz3q4z03abE72YkyoZWvGNwyTnxxechRWQlbH2CXUWJKdhnF1Bjjnl6DN5wTpYrZ25zlgbuhTFCW2ERuV1+PHcDLvNApSrmOSoQKHgds0mP7TXN6icC2LcT7KDoX5wf2MMwODUQL36XZSvwVZuJcojVFkIscuWnzfGJXtjADnzSxs4sGzbE7c7OAp/ym58mrNfCCqbktMylaoHmVUIvjpvtX/Ac7c3wchuhpIbwN8ljUYnMrWvXL/83zVKumUK7FXX9erS2OwCZGSPEgc2qTvzMQJElBnca5387rFJTj5ahB8r8/DrJvNMQ7oMxt9mrNm+pBDYXGgqmsdE7jOE915OJLS15b42Wvf40N1E8hK0CcgjyuTs9G68q0onvUU0MmcXKKE/vK8eqYzuvZRIq5PJ5w5i+Eefvvdjn+N+6wOlzc94fKldFvtTHpoED7PI0cr8t/1fXeMdNyzClp7LaJHTEwU+Xd1PEU24C/6ytcmHTN6xMvyLy6cah8Hk0sCpuAJwSj+aWRhz325jWBgQLcxwfe4pb38DE/hHj7ruDD3xuX1KUPHGNTjbeytp+GEtauakYe/M0+IIXdx759ZOLzb8P8jffYvnOWmmPF4wkIKi7mYnXSed39SqN0ctxvR/wXCXuqHOu/Gh8BeStfFKwVnLktW8uvv3eg58neH7OVcI3C+Nu87FsKWH91AetWQwyjGqa5EJP6xB4AU766Lzsxe1gW8S0VVdgmVlaR9JfTRKnZKz8tvyebvCqv99y7Dz+nVcw5ETYHnV83DKEwt17cUqdqyLPOHcdlIUWRJc2juSD6HuDl6OvJ7OnrSpTC0+eCB8zofj/yI4sEyYtqLol5ticzl8KlufcwiO7wXy/Bo4phMWVL6OtkoAF7GEdOVgTnwYGt4IOmCz1EXqNJhtD1rCD6tC3mQ/f9T7LImWqbpmVjEk9xRrTaFVcnr8xOaTzFDz+ZYe2dY+ypUp868x3eZFp8EfNWc1nRiF7eANCazL606TOBTR2oLVVY0s4KoUnHfHeMW9/K0MyUMZAkRxWfJjUwLeYqxrxTlzELF71f0e+Jy3AegEqLNC9zYgWDaQBnOj3bDuofaORNl9FHxMppFh2uZg52L26omXsJ9wCvGH2alkG40Y/alGYcXpcmsERE7ducQ2HJ+f01Lf11B+b7nyYR1ShkzTT4Nipx/ttXdRm7y4mHY51jdXy34qtNVtTVDMPU8QmjQn+FaJ9ULWlc3K02MsFSRyPmTx69x3phPpXPvykFpOBqD/fbp7zFJw9vPKUcMNqz5UGcUIJAqRbO1EE46wXFy3spSjt+CnVBiAcz6lmpKhJYZy2wz1DRQIvj4poi13Lcs4zLbmRx3zO5DeXgOW+mqXTzeUuKtwFG0dLPKbZS6hM6Q4TN5bxT+EPCn1fxxVKhv969fKp1Ac0FnU0VSzkjWZwDOJy/TQT7cBoxOVYWDkLGOVWb2HaQYT3PbtDOmZR+s4VLksZyQ8gBDRku34kWmvym9hQ3h6Zi9ssUoDB4d29gNZjmOzKTOMUTfutNJnxOtgZL+/WgBVwQDQ2t/UMPFw3qfuZHOx/Db9Y9ZjVOa2vAJbRRT7EMdQr1wKIboBnW9yrg4yhIpdtg49oMrdJBr3OYU90whqUTLHIdxIucX0aSwnOIVxkCIELTkHli6Qo0yhOZjCW4exjmVVXtnECVbMeKeoJF83iZLqC/hztMLDaiq/5Z2Mi/Uc543vGqAyRFFdB4oQ/WXbOOUDAQGou8y1XXphkO+1FA3Y1LAAL5EtIx/PgeNX9n+Kb9I8XU76GS4tUVLm8FYd08es038fcVIhCwg+nHGH0/zzipmOoRzcXzXp7YQofxBcW/xGZPwqIQFLaJtOQKkxZsi/vvxlXHQy2DQp+wy82TqNdE1Y8hEerJiGUgTsldyXcpAbGI+3wPfMqF6nokQgW6lBZjH7LYBoo6Xoui4LFD/vSaKiyREe0GVBzKSBIxAOsuy88RF389WM3QuTg/w/c/yfV11MQUlc5u/RYRdIVAS02+iRQEiGVVPBIKsTW9T3DNx/G3pKJ82mbJ6bVmZhXk8uqtOlsJ5sP0o2nCQmz+MrXLguNnBdMJreyaBRxaAX+PPGA6/dwW/nLWBzWLQgywPBbMN+llr0Yf0+WRq4KOMa8VkxkBOTLR1B5iQQs5hqEe4muetrA/QXrx43AmBQnVw3IjQzxdgDub4ffvYqs+1mh9R+ytqxBs5oFn6knSODZC88dYwOLvPv8wEGJ66FKE48q85J6TrAivV7gSmbnpzNX1XF6lO33kFgSl3DrzKNG+sYAkMFZXXz13z8ONKaRmcXbnzmkQdKoqC7z4/HoBUcb9wsrn8yHsWs/pYuTC/+DtTcfABktKS53N6ksClnt+nhx2fMqe+E/DlptgsHFvprZLTja1+rHsRWs+mKnZ5+n068fylSxmMM5GtQo5wINuLOeO0Pl9rHprO0P/vKjIUs4RBcbhB7flOELBgHw5rGsJlkM7ykM352J5naAHDGpPZDxHMzV8P+eCaYKRbaeUUXPyOI4K60D+Wcfuj91s1dD2OU0Tiv3yzHey6gia8i00TEPLjpTTo0HelENQiyGRh/HujPEKHGO1h74BjfXB6E78KmCx+IczP/fFJecgDp3xcKm55t6rbGqsh9aYDrYjCvDZToZFznMz5T2MJ2Uqc1KEANmsvZFtUl+aDaGxL5DtdoOYEjjIs3mOZ8E+gLAYH0dK9wtxJzxQ9FfSeTwGZWBcYJvHz9mFgA/mwIongRAMWD7eSz7UGqwepoPJQ+KEbWgYVw+bEqVB6cJjY/uw4tgEEzq56OAGcbBhaBrHaMM8+tmC25Z1zn8XLRIIKwtEAOvUOHkO4L2vZ6DnQjo+C5PlVODpOAgUsYOQfNLwQds8RnXhwAtdHCKbgrAprjKyoq3+0MVE2Kw27Q+tThXbBDGlkDG4IYQYpLFL0LQqMuknFcDODHtfVmIOuBv/xl9kgaLixlnpMG0MBZD7QsdqFz221qrC5ZV8OVp4i1hChvnkYGHlTc0mEcqUf8qamMqyMhRM35AbdzsdQYtzyZEnVnTv0sK1y6nkumptJtbmZ8KdDLIcOw28H3C2A+NhpoW8lHV7V0r5UxMyl9TcagxpQbt7Gh3ImaGJYojFlDMHTX+QTniHir99eaBG6wmQNogGxxz5P45VPckvGQNJ4BT3pE2cwX0tWHJrjNe05vYM+65qRkcKf9xHgBUPcy1FXdNguqg7gAdSbIzZNIYBHO5H3nT3r5HSA+k4/rJ7oqFGKfHfeYvqbh9n2Yd2gfqlDxOtPNQ8DJNPrNj/dTN+LUcURWo5tkeL5hehZ98ZvzekZpQHuIefMs7IMqAIlezEjBxTTgYqRwkKg6i7rIvgLP3eVarqHrcdzOGKohq6X7Kb4HfOR2Y+7/9X2pAdFlb1FWcZ/XR5IFCO8m0NlCBis+pQeL53zGKqNNOa/WqcHXrd4gppldP9yFkfmBIW74WGr5gcFsNVtpFM+pOy6genhKGCbwWsnNRgj2bNHhzjlgRzTtRYIh991swRHZ4XiXY4uPoN8Kr5n/m4/LbnPrIdaUT3ym6Bl+Y63zJllzLJBTC45MJ1z7G/hHul6vWgcc0uYJnl4L/0fFfTWzkS6ktH451fI6q2/0JHODdtLif1oq8PNfAnarwn1DAyuSyyPWztopDYLqiqIxGt1PgcvXLUiTQYLMevSdTJYX7kzzaVRreTNBw+OV+y51/MKqlvsh7UbhhWBOwpOVxZ93Q3ZzxXpispCK2ERMJL6mNeie1Up5AUxdttMORQ/iY/QegGgpdL8q3T83zsbwtTQzqF9ZwqmTNvkcg+69vQ9k4WZfd9uzMbWMnMolYLa6ZBX5W09RdJDHsv8g7r7/RtUSqLQdeQRQfF3hst/Lbxlawq499bc2J6pf92KtU+lKLaVB3htDGwLL3Z+MH+1s334RMu7WpsmGorU+ceZLmyJcgX2rMSzwZjrLYI7NOJ7o1ArZXzmbfKNi9Q2Tn5asbQWk4RT5c1ZWa7WycBCKHIlQyCo8ENgjvbtWilM+IBxUXPxrGAZmDCQjkDOZFveUMWE4RdVO0NYtaCKiygQYoB57TxvkTqy0C4+PNH3KKUBoT5F9VJ6FkHMMZn+9PFyd9U7GJAeOP9//zr2n/5SP+Ng+nP/b9dGvPhTYEkgKHn0Mm6ZxgsBXfXT8NHKzvnazITg2SdwFb4X6AzVobOXLbJpROGK7YHxjCHI5ii6G4B929n5WuEFPNrKdTijPkcKwy4lNKroIW7DrOuGzZoGjvzIkhU7j3Ey6VI5TvTqnEwTh96OjgMA8DuBP0m+3MhQ0D2S23Ap7Q5zuXrD4uBtl8t7I22hVeMq/qbNqdSEl9i12DCKbkFxm7eVb4I7NnU6cpE4jTcWmZ+JD+WJSi71K6bmbmP0zDsIIR8yI5OKifuonxV40EVZzY92h+e6Gc/bZyWZEblgY5Op4zIG2pBxab79B7OKhDkjkCWCFwPheyWBEKMKuHcu2ylg+lQK0YefsflS9rQ+FhaCboL4eiL5eBHuBsR5jdF/9MSEx5Zb3tu6KqHUxCL8frSsg5tDCM29tk8q+Uc3mJgWi8pP40enN5O+t7Sj0PdSnXhJ3nsCIKuFNZfbfBzcdLG66fGcc9Uv7+s6+h5XI75Lhi8A17UaVAkN57iKG1Eczw5XpZShHPRGGo09mAoSniUE/MI+JyehGsAw15EHsBvOJTLtP7ITRCsZTjVepu4IMyUoToBWVgzjGyNCEPcdnKhiNVuTjZa1w0unTW2nMsz3s6vIYxErpaFDlug8T0VNxbZC8dh2udGgCwRC/23OTfbXXE8sYTcu73U3KtXlyD6TV7kJFlBrbp+nyY3GZCzXJL6TFwS0vi8pUs1Q6e1uLjd/KymtKHuIP7jBSiDJWMY9aZ4SF/4oF+8Y8d3gIM3Na1JioTpB5Cg3d/fd1B+W60hEEzv2fMCcIqxGK+Og2RYOnxjfa1saYjWaMG6EhJn+oT315pYp3JhkaKPgh6dbC0IRskIMUUfDoGN+SdMSA+NGDLt8JSOWPwHgHW2B7cto9lCzFamBw1tGfOnbvvVN9Pwfs+FX92B/RTy2p4h7VMNKuMbMxW8evCDjRPuCJOoyMTlIZxDDTccExCuHQ7/gRbXnsmmABXrWsWYOOCbYIJlMsK/ThiDShPpjMQsyxROar4+me03k0UY6WP9bwu0lmOPVuIb5wOHI/PNBHWPNUXUzProDfaoVcZ5qf31v44UBqLhR+olzvnlzUUBCeEU+EM4Gx/YkHVR9mHH1B1KtBnXY+uAZpBsL4sMzqnB4qKr4xH2KVusKg93k7qKHV1ucVh+dAhF95NeR4ydUwRhAZW6OgRp2PP2iqvpkk1oqfIKP8FC9ILNO65SX8Dr6YRu8e0U2UCIKfjBapMs2roeqq/3EW2xKONMDPflOoJqNy8yAa5AYDGBMgsUBe258IjfZ7ifMSscTfJ6wcWYRgAne97S7wvMJocTuVAfyr57A/hcI3qgZJ7cjstdyTi9x5CQp/g2VxCG4vNTYWQ+1rUs87aqSWmwm2WMi11ZreV08MavVmYTZezbQmNq38ownricccNDH9/gDFO/PA/v+eH3P09E+S1V751s3gq0cTZ4sVDJs2e48PZrCRcFcKZrxJuQ6l8wECkaf+D7qeJnsM4HnywzSvtc76AcOr7VY3xPIDS7/nVCL29EzwNn5CcB2OU35CrvIaHutiR+HIISPvekcufW1z6ksFz2Ely1Knk9ZznNSVPx06w66M/CtV6c/oSUc2lC+UZc+vN46jzd6K8vNVz3PYguR9wICOi1sgvIky7wWsLtNwH2WnpRoMTIT7H6OeRwMPnayHZtwSH3+8vph2Oe74qPOf+2wzMhSbH/o8I2b+ZWf+dm9o43l6L7u/78d0S22A4k4xUDiElnH00hhaDP0pmfSmqpV9JDIha6Yn164IDZ++ZIplCj4Q8SmswY48AGNKxIsn34opyKLb7ERu/pzSUXEqHYH8J22KluL/qJ3SFOxxECaF58aULn06Zsn9W+7sY6h5cn9Mx66BiQbFzF0M6XHBtqe2u+QVf+D7OQcjbj23lEmrK6DfBvYD6ZbfsyibBxaSTeCzJWNt4sgAyIS+pILri0i/H80E7Ol7/9Iwrisu3RUQ3zxHTaem3pRfyx2HGNPmq0mMzF7U2xehdgUwG3Touj3Bc+4hBDlsIbjrsiRbOV2sAVS18ZJX4+HtF08o9ZHqTv6QmMppTn2sZMc2UifkvGGcSfVm3LCpfYv9wRDUY54WcRB8/XWVPSwFTefrT1NkFSHB5ojGb9cMGfl3hZykdoe4rhoGmKNO4kxQumfeuGH6FqnxM2Fc1XmoUKNBOBoZ917hQjDB6OjewUqZ0h0TMsSy773J4GIzhPAs6ZpQB0bbRKPQpHSYJc0ZVDFnzRjBPXjazlN2HMjsYJjjJv9duNI6PE8fQDNiRw4h4Wgtt/iehOc5uRcvqTSlV036Ch22WlPj7SNkYqXzaihVJlcYWJHL2WP1JU28byY3uYbmjIlCJ+9FOhUSNjjdHlhPztJW6zS6yrcFEBIc+gbgo39zmLQnDonmI0gEXsv/4YAkj6iMWXMSf5eoAOWiFCK6qR7dhVM6rKFipV6Cw/6fXIvl8xX5BcKIEeSZpFDGVDm3KNaLVicY75Audj2/MAdFXWuI3KT7H4CTsvyMlpPVZOKatCmq679pFZnXFx8zAEIuLLfGM5Hzc6/FC2HPnACT8doSY6O4PW6cOTlHbUG1UR7uLp9Ie1mVBR5iyBA/GfwlSxYXct+T6/whlw+8o6ne6c06OEatwhlqQzdEm1OcfkZchhDsAvrZsd2tpOsB89U1rQdDp8Zn5l+N4d5o3CzgUNOwYO/hZq2Kov2vVUWN+BafCvVggQ74t4tvz/eGI5oXQxrO85ohxxeoZr6iEzFz6yg/mZc7aO6rXHJ6fNsSXyCjNxHrMg6uwo33uO6YrulIJROk790yfzSMD93xekdJGJ8hu0rxIyfFeRSGKv2gfhCeEQLNN0URxvmiWcB6Sig01xDAwMYWpADyWHV7WCtPxvJ+KDn2PaiIudNww++KwazuBeHujzjZ8aV5wjAQ4KLlaMVe0MsRb85xBWkGYLFkddqdlN9Gq2lWl4VVKQQdmCHx9pb99QzPyynOVK/lnjdcT/WQy3Hkyi2JRFZSjTyxO6ZT46x6ZaONhktjnL73dv8rBAG2f/8bgDn+U0T+WE5ZlLPHbD3I81DbXn8IdupPBewICIDD+0NUhuOB2231e3ICtgK18feLw4dTocJaOqBV1ZrNX+vbXu+YQwp+hsHxwS1ith/whdDAkleZd8ia4b+3295WQXMLvyIFLUAqIVc9JiIFcV0U7yJpUsjcka48N9bMx7+IbiIm5LLLVoK6zxZd5ZdqXIDF0OnXR1RM6z3oRLuOSt09UF/JfylL2LjR5Eid2m9T9lQDQBBb0WJI/WMtzXak7SVgigHeGbjUEVXcQtf9VTHgWOtbBbMlHArqFaxUB+ba4faJJ3kOkcY7MXFErRJLMVxac/j+u0eDdvsbbHZoNPrdegQC1uhb2WEjBpFLQfNUdAS9VtAjvdUCN0eZ9NsjgqC9vLmnJQdh5ZrGWqVRpPY1vK4MzszM7upOSgfbFMw3a2nt1k9yfaiP+XB5iHCDCDaE6tCMv5B6b0jR0r18b32/KjMMffdXRBWrMVztZ/i1O+eIF2+OqL7NU/c9F2RLieFlv7XhKFx0/1s2cksJqUVo07saua0ovTdo5I4vjcSxu/0PzTrGp6gYyUPc/O87NWK300W0J6SmZMcbUoTBhYY48fY9ZyaCpUre5zX7RmaMQgy58gik1Hyneu+EFDwbmYXTc2iVivRq/cgDZeyOwAn7lNzI8ftyWZLfYQwBYO+X9ReoDamZSUDqPWbgMm2rPlYo/TAnXQIXy5S87ZaDMdK5ZBCjqFqUjiSGqifcJWqyNWKPMzNZ1r9Vre5VLJ/51MxdepUykmNZ7a5VjfDGFWV6qisa2T/PTSEE/PzeVyAkYUotdxdeafNylTmTTN/nuySqOmm02WT1891tp3tM3UGY3QK1MybzX+qKfuz/2qK+1naSSo3ojUPfG0T+7ZZ1XByg42jccvJsgKikLALvbL7mTa0CT0EKQvUe4naAq95092G103ytOhZ1kNJ/TOj/aIaQt+8ue7V5AjS045umyWFNlUR+ORHoVavV1F0yHKBUvsFf8OA6nrIlkSD9giBuXX4LST0461vGyKs47zqiLOr06wTe8JxXkbjFPuxERUuDjwbXp3UfzvoJk6G7yByOmdzPzwj5hfFYsb+MFmnZ6Vpk3UDjxP0quzbUyhaL5t3yR4ZU7sg2ZAhf0Ly6EPI+rhWSEDIt0WeGzdiCJ/znyYv+4qPF/Nwkx1ymIO5vN0Rm61xpZyGcnpo3cjn7wo/Sy1mzU+2jdooGwMKYXThmsnDTElPdfwybA5dFq1ROsl27HUpxYgTkD2SbuLtm2zQjYx1TAUgW95+a1twv9f1qbA2EAfA8++yY50+XSwFvXvLJNQM22Ym0z5zC/Ifpa+JqKd6R7azzuTEzRWL2wHMNriUlfbD3ErneOkt9KtrN98aqGdmFuA8iCo+CfZH4h2O6x61golbxtr6SvcJqwyGj+M0dTaEFAlbVd0rDcKqhyoE6dWE6Xs3tDicPIdZ6lJ4dzUkvrKp9QnrPkIbVoW22aJTyCTf7jieIXXgndtcOxO9kHVrdzpuBp9t+VdC/b+xra/EdefSD3lgwDZe0FUXF7PPgKI5y4JQVosrNkYsRpxvuj1udw1EaPonUsgS75JkImB+6rhNuVl6RR+kkp/VRqN8oqAL7i4Ik1/uFAnpZeebh6XcJ7pz0ZUBAy7GyWWlR+9uBAZfloZFrA+B6ZMAgX+Zf6l2KuOUl89FAbSYMTcx3pu0khzgp2wlSSiBA+GLVtWkWtHlfEowI1O1ZlOchXNVqZYvH5hmmAzMLmdfKjDU6nOl/oEyn1T0x4mn6orEJ1OR8F8KXl205kKyzeFFuT+AG8+VogqDDL4/CvzAqV6JHqE7sl9tbNveix/mCmTM5vFe9sN5M6jE4CYywzkO7z0X8LjEUc7zvAGuMmzkbUbSG8WPy8Gogqau1uMJbbNURBuOazhm0s4BwHdzIHbv953fU03GgoKxbAlvVB20baSxWJ1NnnkKB8IMe3J+4oF9DTbB9F/rF8Gmj0ljQwHHrprMNzGX243ZIY7RMKxsC7wxZgbpOSZlaqrbBFx2R8o1JfSGRXcfjpodZNqTEGpSCnacjtbZSy4lPF1NFFMaZANj/NR+MrCiLw4BEeGoCkf5u6NSj+oXlUKchnNWK43AchG+LF2lDJUOTY1P3cLIj84LUESXQGt7Y0IqoWD2VKaBLnUcjs5kuV9ROVLEnnrxTfoTjmdZYl4Svl9or4A3s+L73lk8jdVgVF6NoTD70GxiIe8Ff18+A/M0/9QPoWHHybDo+wbp6zPYZ50nIt3rxhM/Sj80EV1kcAhbB/vnHo68YZPxeE/ujRKZVyDkzamy2x3EFPnn0LkMP7kAnOo4N/RuIKjwTfmfknVwfzx/xTHqQ5bw8qc+80z3FHxn7gzAGV3YlxxmsZibiOd8QvoVac6kvkCb9ySTykWn0S7A8W42voI+L4jo9xHbtu/lJP1LQ/o/A+HWb8QpfWLGT8eT69EB1aRn5NVwRXMuz6S1sA17/QtF6xAk7dsDhSqrtBIoB5w2fuir6UzW+mhccInZS9nGIBfTZVjVIVah5wdNL5VKFiSyNTJ1J6goWiJlLLYUxYx1gzo9il052ebQwyNUGt6+FmUukaRrH1fMytaMkizLnoWskOZZUVgvCpRkF8yC1RhGj9kdSYBZ/kWVMtNaRl4FhkukHnl5MpJ9GXBQUYxec72uefl6F0QjoqwSlwrXvtQ8k5VyoYfOnmnGDjPn3hgPDwgn2UgF7qnyRJ3Z1Ef1qyPE0LrOaeV8Vez/vaRcbyUOY/c7S0ec9FjNaB3V9nOhz1pKnI7oZoF/u+leHgbt5QRxMQVFBwz3qm419sibDhahDB5cJStXdz2Yr/VqW9j33nxwmiSx0G9sGil1O9YyshzcgGxf15oTgcE9o3bXGZF9wUlLqQVY7XS/D4ZWhnRJr1PAh0JiXSwq+1XTWA2f4yk4p4xpwcSC6UuviiplQFA+J/tTNt7677kMRCNOzFzfr509jaEHg+TNnv8/48Q2bL8mr5G39tRjzgRlBv2e9ctUgpcSntY8GPvKsHJSV45xL7/DujHbQ7yH22viIilv5y5Ggz4mPat1vA6PdLux6/jJoR+NGggvBhyZmQ3Ui30IitznRywKZ4gtbNdqHR3SySe3NsMOKN41ITDjWoc416wImrLQIln4iW5klcDI7JvAESTRqd2yEehjUPlmHg9slIfH//9dNkj4gAt0h7A+1hU/gVF+JN9UA7l3OwUBWErzFMUwmvZQrMgPqM91HtWlhFVhBE8lKRBBe6QF90/fDfW4VTVz2nfLMMkjeWFR94cO1BeeV3FUJye7niTnk/WLMX/maBC1RQuiw4i7Jl1zGAfrUWDiv/7kcZKdQKETXVjcdYKxanclbFWAT7nab6pfLprdhMqGD5M7/M7dv/VIbrEyGmPaIEIr2YMjRZS316nYjYf9Ri5oZTKx3n8gRQf1FMBwH9lY/4vN8y3zNDOTsbgwL24fapZMFnDPOJdUVdi4s16VZTTc7ZfiLMBbx+CYploPHPmUt3UK9OhvtF0Uw5a+aKx1YK0IgTixUN3PtNurnlOEgZTL3QQ0Zs7ewVmoq09Q5YdXSdiJQfTU3BQ7hnJ1Kbm9cQ1m9fEPrMohIFCiyUj+7tQa69lsnGdyKS1f3iyJqg+VFF3C3qXS/LxyKWkFTmH573rrVW4f4qgs0gFfc2tdD7FZXWCUEW24ZNiYzvIv8u7+W8J2b1a01Fdig7j1WD+YJlGxAtJFtSQJ4vcNrPTXhHCBEA4EJuPE4xkjXjExyPN3rlafFw5jBNjuHDp7Ek0n6k5y0wL2vwopWLYTnyz8pZ6GUdKjxtLmd5qvHScU6tgX/6NPeu/r27U1tUWii28V0fpqhPdm4T5MthQ39EZC99KQSoxG3Tva8kIJDMlRhY3SSoqAfcPX5mP9ahWZZPYBfGoPBjeZZmBIjrSQutTSlYpanz/4MFZsfYMsfBj8Nnt80WkTbfgYLx70kBze/m1nwlj24HcV821/W4R90vhvAWaHgd/vKrcaLAySbfa7r4eR2FSEVGbOLFj2ZCuRBNeLomQmZqk44ybTD3+hkONOVx3buwurQSbukzYjee7XrjSc7qCBePfYVNzLY/G5MDlNtcZk5ALnlVGv+8UgL/r6vevU9l8QpHYsgesLzlUc2xZBqsQsJMoVsFPl2y98vuTjWxDWM2VjaTekkqfytpx2x1+VHkr0Ui0+Vz9GM68in9VZGOc9UFWMrAWjFQTJL8WlpRaam8A+c8CMB8tMKtiLmc/Qj45zIf9ok7JABrXCXl245UU/IgY5putM4j1VGd/x09ukF4KoXkjHlpZ4gh+FFEkj0R9N2BXpCXJiL4f9tY4Bauj/hS7lapb76QlK0yX+P7psINH1qv8l/JilUuXUsq+tpXDAImyzooc/RQqkQy4MltB4pfEUdOC1lJOqojKXOwGSi6JUCyVUl1bFO9Rk7ektHd/lDhFNVFi88GfPJLvLymHgnJXvlbrf1VZQq8GLbGU+9jp+EvVJwFCIDkI+uW8L4ZRdTyM4+mYKCcn8gsDDIJjlutoD6NqtRA7VniAg4D2OiR935ZpJeS/IxsISbumPb6DHpGoylaTIe+2CZXZ+dAwanlVfzgD1UFVlGhruFGLmn0/yvcXxxXS1Chp1JY7gsDlCpZRd1a3gTZ/xpBZCmU2aGPEbF/CihefSZoW5JCRleBqtToGBixFijNU7/MrqnJfbYdo4Paaa1xk0UXlkAPJr2Fz4LamXpSNfioqV9tsttw2ojY6sHYM1pffQNSo9vQdWUMXMcXXABDNAFWqIxE/WVExlwSKDIGJaZSIW4AvV+cVuAWl+4QQh3bk2X5d4ReP/NhhyN/hBrqPgQKD3DYyzaEh/2udJd31Egit/UZHGLbb05ueRSdRUc0+iGYOewij5tKVrXlv5zUiHvT+hVofuch8iCuVZnEdjtJ0sEa9OGwb2bMwdtK4AzlNSddUnsgN2JlkMX6iJeh5EYnWowE6t5nB80Vtm94XNuxXHlrhAsjit80A2KWWAcfC2zKEASEBOp9zFhiDtfRDd7ncwke46v25J3P/ow8KvZYf+VtbJv370ZD/mQi6tNMKNrngNpNxCxNEOp6f/Gc7obZosFf7VphXJiZB6W1JSXzfYxIMDfvDo3YE2X1XFe4JKfHUNIifqtZWuitT6UU7DerIOQOkBMpfhSem+56G0kGT1iRNfjz3KM4yHw+bagiElMEXCHmG26lXmNoGf+NFFF5O72sMJh+jwDmmUd9Me6Kib2FgpvcQlJv1a1TzKiEvSc0GBma0FqYOklPxSQuL/O8Q1YmerHErDKsc5wnvCHmzDJhocTgbClF1l/Ld/sTLvYC5w0su3W0WkrOjxqm4GvEiDp1D6OC4kPt+VZ29obvLbkhKOmyWvIZfhCXxUnEQAUi0G7gAR0Y4Gp8SIa4Nc2xKfeQ6BxEctdMLZ4F2kx5JnhUgx0qWxCbf/6iD8pyeFqZvxNsTd+NPSaO3tyZOWjCcTiHBTlcrSG2lC5/3N8Fb9QnUUlcYkiq+lWn4+8w7Zio15dScizmaNpD2FbYiPeTtXuScft3LvjlP9/RFiPxH8qKcpr47q3YjyLY5jprC0O2lpLzt+3pIshQU9AUjttU7vnUwDJjfPvlcJm5PMVsKyZMyBE8HL6UMPpBJ+m92XdsCUw6qvB0VYKFLT7bD+uBxOmEz0WZZLDA6zU/CWuyRYj55KiAZ4ROCg+PJT6lt1q4lwxtGtN9oyBWIG3yzHB8rCGW5QL3MEc2CdhcWn6KnwnHx4uw3N7GlR73+wfZ+3aANRaz10PDjZO/0RowTkxCMj964b8xNVYl+zr2jznoLdr3sre4FQq5iCEtMOq91pxcuaVob4Gx5YDUQl9UqtD3FLoIT3y1Cdoo4nhr4xNmmowQ4ZkVaCV48AZsJ7KTCW+O5FZPL8e24fUve7uvdsKRUE3GXX/U/m4oEn3ky/xMIT04+dV62NUz5mWqH37LRNibBvX9MUDXugumZFdydeu8DMsFZh7VliLyYVPYPBSj4loeR0HM2THMJe1STHyXfTsaCVRJTWJaFNKjETtFWBzF/7HACXBm3QGpxysUBWP3NCxZ1DfLLnkqYpN9nop1vi5mrdcpKZUz1Ii1xhynMYDGnFy1JsjJN8qFY16i5koC5TkqbF0yTQARBguLx5tdkTCyjITKWwz705YOdWiMAEbkqkGW2xJNk/cErFX10xA9ZuURxZIiCrLAEWYEHRsH7yB4EESIwCv1AHlLiCsYVfh2YePcJzsUjXoM2wFcsshPaehzyTojw3n+wdI2sPIxeSGTUBvDTzlxBxtOv9lXPRRsnEDQKy8xLnsA80hBGNl0SFOF0f4+183Bst4AlMWlWoDKseLE0YS1XHy9XSxROaHbZm7MXGWOmI7Mrsk+kwnVkajYHKyZAPG5J3iJbJOf88BRpfLJjbJsHPH92emFBMu+eFt0wM6nQcTCXN8m5oqhluOovriEn3nE2DV7TgG1VJFOelBWLJsoOuuqCpdFm6f/aHwLDx6WnPhCPhr+6MGTnC2nR3sA1ngM4gGic0qLaiWscSEy1nLmBBxJavzpMwL+hmQp5imPm2rOMQDr1Gp+/DXEAPtxlMeUbBIz7XA415OBD13MH7Y9B/sd1M/Xo8PY38+hBbdM1YY8VVaQIOc3X75mxlCmMnmb1x+bRumMR7YYVzRCI3MRpW81Rru2AOvSX2XIlRje6SkwKkflrR9cnxFBW15b0jm8X2aT9+I4gwL+ist6IKT7iHhIb9nAFiFRxhBJLja4uu2PNNzNFbJOROgmi0IwDgQbQ2pEAotYzK7RCZA6l+ijfa17m90Lo1o3p2JJxH1mhT/GMmHsGrzbYRAQVfvIaDOPxcMEfbEgA2rPZnU/nuIKHSTy9zAXty6SGmHSAie5NEcdoi3+wZP7XTRjmwfyLDs6c7ha30okFwLwLfoy6k8YGigahWu/GuQwyjGRbxZxZoThk+qkhuYxpDcRNV/St0T3/db7Wtzr1XKYDu1WPfzzTenFIVyz/t0CFtp+LLYsiBbAQYbcqcwr93uSYAbfrS4eNmPJY1PID3+6SniqjSYRwDDNEjufPFAnlyLJOkvXEoBtxvGHX2QcPrhXVEotQ9fh8H5+fXnury88zbF+9bsmrVT1Xu94sW5lGKUf3Rc5zk7F6MUfU674PJxATZ8+9fOHCGy5iARyfHNhEh6ohgh5W4eg8C49mIVyDSUtWZgzLcIg6bDihJ5290f/JwX36bHjQ5dI5+WHhZMt1pUtMsC/Wl7a8lnWwwSLfk6RPo2SYqP9Ewx4IZF9dFirXj7LmrdZgHbeketJSR9+99qDUZx0JJU831Q0BRn45MV1F0PdZZTokmPp2nDRFqstqfV+isY0/Mol6dLikGLm1T4e6KClSTJC2jERwtTUOy4MleMOZCPrDKYePe8GCWBVAnQyp25MhIQyr9xIMM4mWo5khNi18g7IF0kVegRqZ5zFlqOs/a4l+N/878Fu9osy9zfcPHb8locH+04sKIp2n6YGfSL05rWNPX6wULX5avgCMILb/IyFayhQ/qHZ9+0YLR5LqRlYxj/FA5AFwkc68w1k8NLNhZ6QafuS4jUuG1QllEOUu8+B8dmsucXb9oXyniY7DuXyvMWBv2Ec+866Mc1q+lgiGPB97K9+wEZ2X96WDD2GHJDBG5rJdl9FaTCHLquAwJqtp7TMpNQ2ua/V0VM+Mo0/5sL8hb3WVWwX27t8YXhTn18sahow7zSKDOv+C0dRI0Yy1YbrpXPr/58hxOSEMQloJC41Qahk6YkKl/CXscaJR7a/abEy/gEVIbS5AFQusPsi83GCFZvvj8RBV3UhsPdd5wkEjRWMeXLOubfvSTvTe/23fF45qGereIj73E4VD8rYN1rgTIsel9FNHiin4ioUNa8+PPIqOmZqZQZ0Ocwjlwm5Nxh9IpJvSmRcQ8kITODWnMUfQeXA9pZYUq+U7OnGrVS2eKwLU2X5dX+OzssEeDKOh+ChFBvVP5aFGTTIVUviOdyd7W3vRKVNjKLdJOjDHqU6+zAholWBi5pH7JZMC34mkTCoTDl9k5UlSBOO11CAFNs+mhsSVEmxGIY98aOkoixhOFLWWKNJHY8d96c6ihH1DiGd6NwBKElwd7jhbp2jhAfU4RLkDVBlKVdqqUsOg0GIwsUrvZCDvqeDz89Q6V1iWfaSrHYYWeqXI76k/PzYL8rLUEl5Fcc6DqNyeRt8rQPyaCo/oQeZY6C83bZpWR5Y5jGHuyUxMAMI9QhoKMaCzmix1xmGvLFVIPJ/W3TFvthl5+TFRBFq6M6tz+TOG4E2BdfwXpBXSoVhTVSeHhomIAaL15toUQSwCna6WPjshlk55VDWU0q7Fs6CK4CtYS9vzm7h/gzPk8DXOCtAJSOosaiT2KO7K/oRiJLGoECLiJoMWcNrjh1LBxcBtD8rHSxT3xBb8VldZoxhL6ZoImsjxGXwH9b6aoJrsAMjJY08xoOmwYCaKk1DQu5j/rOXyLSA3Zz4cBup+6sV5pUzFFlJ+83GrmPmTG5LHSQnf4hwdSrj3yGbbSpabf0/YPZJxY1oAAF5FOpJS/XmzukvNcaxq65E5gMYC9VyWt/ugw0GWD3oxdWt6XHI5R1AmKBM6nBRuPNc7JDugwNCURPzZtDC8ewpJzN9rfONoEsP6gp+T8Wr6pqH81w6xs9vYWvgpYpP7miPXVwzXyPLlOG3bMTnZSO49VOlJJA2qZ6pCqaMwQauKevBq7ZS7juHzpFnz6BoZ+QF62oSqgIYRvIIHyFK/QZHmaJKTEVki6Kw2S2gheGt7qZ3bPx0VXZTCPQYgLte66cdCeiAkL9Gw+d4RzzeP91FyVUUptADu6ltJ5WV6SDUds0GO4yyoNs1l2lvlKPvA6zq+CQxUpwl4i5DmuSisTVco8raLd8+fmU3D1JwOhoHr/JJWAxEgkkaQ6+QbSPAku9UUHbibK2vdFFIo0MKVuwUk+7vEIMRb18uP9gl+eajQSBRQwZjwMBPSE1V0XmST985cadKjckoh4CnOC3PLSFgsgq11Syjqkl8e4bF9hg19DUd4Dfauclo9Wajh/e73OjA72kBKE9pTUSpKcnV+xq0nE6KAwxwla+RbsqeXQlPfWyJQBRCjcfgphvC/KgIBqDtg88+g1Sun8COcRTEt1ZFAGNVhNwmSdU+Gsq2bpATeBwXmo3urolcmEoYeJiByy7QDISe9fL1JJH4tTmY0vVK7Jx6SLAmWg7u9u5oyHOxEiK5pUnvCTmznwOyG5qhBC8c3qYnIiAfRWqNiHi+DhmLt1cahfLr6xLs2BwqTESZ+eGO2sGH57KUWvQLGq2U2D3xYgHZg5gmnP3Dsfyti5LDCr270uIu0nPgWaV2HDPPHCK3i9IlTryb2PBc9aS/PtmSV4YTaxNhQTG7UHnNdnqZ8xaWRUlPz7ki2KXgnLEN3YV60rK/VqlNUYgmbf/lr0udIB+PXznwKO8pf63lMGXDwJrAJymv6zlN0YPuBzvWVYzVb8bgHJEFZSYZK/Gbj0uThMnc5v53kOWK63zDaR3IfDSvv50xBoyPvtw1v4Cixxgc7WpHvWCsiNBh9Q/Cjmk+TMQ53JpofIdURk/G5IRlcwJcP+vXmP78v4pWK/vT5NXLQbc9cduxqyqwi1SsJ45TGfYFrI8ZcFT7gZw6fSM/AGdW6+9lY6aL+VP8SHufFHq6/U4xB6hpVCdO506MCC/g6u3ids8f0pNdndH5UKcOLm9muB4pjcAlH5NiIdA4f4D+ieg9IM3OuQIVNvc56R0FRgERnLQDB5t13t4KCudC/rNjR3fRx8sNj0INf/lz5hWX54PEMoBOl0zEcaDv1WQX1NmUT9+2yUvze/wTMcqqNFFXpcKLp67Zoq7r2wbit14jhOcYsJMWjVYboGdje53ng6J77gEQQblv2OXRwpKpXRGgCNg5/ErvX2Ksb3U5C5XHWpw2dAHGpfAnl8zfl2J8JHUYng/+U4u9d9ufiiu0M7b7/kQA4i4s9OUaWy4WgHm4VRA43R+HxsQ/3B2mkcGVWIBy9DZUGwfNI5xoBSOajhOHDdsHAFM//wLk7oHkYOX3PCHb+7U0h/fSA60+tahQ5wbq0YmWVb9AuLMARxTFvxmbgrEwx7pjT2ZJs3eE04pwhnwIC2Z65i7d4PY+j2PL+uWfoLkImMUK5aXwM9SgZ9Mwvtgs1zmVL340SiAWBYrTJR3jiFNEWPtv6ZFoIO0YqpvMVhJmwnvvOWTKOZ5gWyBKQwM7hI9rpCe/MmtKpbXLggAMIG6xnqPpv0/FPKuAI8KbYnVB3cGaEyVCYP4bP17oufvnP4WUa5qcvuQPrQjjVtTHThK9NVLdb9iFsNR1BfuYUcGVygkPHWev6HIvcn+hTLRMPpEfbLwVJvnN1PFhgejSrTBaglEEsYUvafYhozCMeKLKMoD8iQCFI797h9tIjgxIpY/ZWJ6IVNZjTmKjYYoaNc3t81W8cBr5potqWCTeyAlme2fb1V6xM2WQZsS/ianY9AtNyXBfXSX9+rM+2cfYaJOlARD+6VihKaqxNFs1mviJSR3tEKLbOFR9fh6mYheOLzOOZYP96TEaIzGZWsaz7PlfkIAxCISvQNXm4n7ksAHCMLH+e51RjhVvlA0LoXnzo35xSptRyPbVacCV6yYLIdMa1ZN6cAOu6BtXyAL03PdHn+8aBgWu05e0595noGzre0s4uVf6bq6HI1Dd+M7wLHK9Cg8KfxMbRXiYCvXy23ZO5dmbJBGWnIfBR/9qLKQLfJuJtLlrwfj/exROYV8twmHH+RnHUq+KaBJHDXe9S3h3vga37cqCrZT5jKP8D60XZ5oe9Wx/h0vmlR6N3vc/8JTNynQ7xMVvXPVFjhnmN2vKQfPdYCocbaezh5qC70JtFexWItJSHJCDPDgXptnNcINZScRfEFhnW0fnai8EzPK9In9GPZcdYaLql6fqLrbze13aWGApukHGH9+dvcNQW0a3ttBtl6M4xm59B+XwiRh7g/NmBAyiOqAHu9Ab3phomsSqkcULtG7Jz4p/fUyw3jDXWgLXuYfd7dVmkhXvG0o9u7QvVLxFsoL8sRuqhkrhjxl9zEb1PKuRJPrSdT76Z94H1s9NVujK4RCXBzOsYPkNlIKewDNgcK91l808og9/1n3SSdKLaGcdv/ee3Gm5bHdRjrcjJMvV5bz48KGWhhv/bZmmCPIwdidkB2tZu23fgPDkCb8nQ3rwrO9ao/uSf645xJLk545u2jkTmISM5wi0eh2GItMdZhWoeJN+ROPWVT5V+Gchgh7HifbnoOmrAlihinrlsLs1yLI69o8srb1iaveFdnG9OXnne55quczXAPMrBIm6PHR+xVXdUk2wHep/Iu+pAhrKFdL3gAqY6DUealbPnkpYM/ZTomslH+Dlo9k5G57FztvnqInV+B6B7iQOhuCCsNrn4EkwKMhEZti+ShLWi/LebIr+EQrxfn9zpWrQ7FTn8rBUOhh50GTdyTWCDvhrtiVs4geOFjyEyS/9KUuI7W1T2urcfw7R/rRm6VW+m4vwGvh74xLWnFZCJMS6hCs9vmOf134FPVD1pQasW52SKuzp6d5QZHZal955mOZiKmKdV1DSsiT177LBwBMaX5fV/Ag+f6dTeXSEW+IdEBSZp8Z5bQOOnziP3qnd+8B3Gvj+JfQoYyWw3ZfAnRMP0/VhYYe4gUxPbkgA7b0cs6dW/iw5NnR4CpjXv91YBTcOVjlDCQcqsIpgqlqlC8FVEYi1tePoAPcjDUBTddv9C7lbEwcnkToYgFtxXENuq2qZ86dE4NH1GU0lcMTrpEu2ckDE4rNCwSgMINQZITCXqkVWpqrC3ebmwl5w0HKKctysIFjTBoJJyhMJS4V6H2xlBCg3K+HLtAxo135vScC971ztTubr823+Uq6VGyEpn/3WEzocCMSfmlDyuhXi4sJv+w0Sr3D3xWF7PlWQlX4tV8IDJEFhPnOSDOluyHvVsUwZRneNL5OPbIvtCE5/zzGPsxyd6Jm/WMkH34aVciwpikqJYb6UnR5uS1KlsqQ6cZItkhD9WOwJkBMXDaZeCEbzUfU7iSbKASKyBgktqHrcx5zIQh2MlTB0frJQiQsVtAHiQFKIg0zkE7NdPEMsXkcUpVuSBzwPdHxIJmPfkbaxzGwgnE0QdeJ8sxcx+jlCKte/0TAXUeUIZQlpxXwGzJaUIOV0Nb9vc7gBWAiWR9xKOORSoB6xwkyE/3MFJGQMwFJSAttrDVkFLzW4S4NEPedyfjRp/x61f5abCtzAz3OxU/vuIx8xNSgcuW1oFbyTiwZaA8r3D+kwP5BXeHcn5B373SAbOn+rGrkO+RYgMExErOpOeZh1xXlN40cDpqjAAOcMouhtwbiSzEsCTvhc7ZIT5poO2E84WzepRD7tWC5Xf4i12nJR1g0jnSNeYRgJcpNarwj+0qim0zHSpXddLdZm8RaokqeeJIXfK/pCgDRHbHQHJJ/2TCKfCbTwEUABF6QO9tux2BlDHVE2R7v2BgVTxDWUSpO/czhaMdVqtnV2DAEuTxcPXdnvU4pnY9oxW43hrjiyo/WUPqee2fb94p1/23NF0Cnv8LpvGOaCdtKuVGfp0NSSmxy8RouGCl3XZLdwGEZ8+fH0T8FpxN+P9S7TiJlTF8+VnUoKaCcR8br3r/CfHPxmQJfnVAsmk0umCSu5PVYfqBhEKQ5NDR8yMcnOFnwlfJKjEN5/uHZrzSJ1n3VmuMx7NENHqY6JhS8wRm5aNTFLooniIMHfYsX6iIk1ddwB12BOcqZltW7xNDVxz+6FJEllbY5HfSwxklEDFJgrvGAhrlBmw/SzK9Do/k+WonDJ7EVs2ycs7QaOipCCJuWLA9epS3eSKV3wd4cyKOuVLEvaii76RFX0EtjQuNqgmGULXsl2AUG8DBNqJyF4oH7w47UOQsQvPKylD9oOF5Tx20mateVUXnb+MMb6zmHrcGONZyho2A/VkFffF+Nk/8TSK/JibV4Xnh3K72e+P5+M9WteApDX/6r7nuMdTBl1H5kp4t6oKBWTA3hfuxHor6voVF59KcVZ+gp/qTenc4CfNhux3sV88Zvu8m9q23auUvegUpSahiDo3XycuLWsvVv8fuNbPDVBTEgwKHRH8u01Dn8gKMiD04kwy1yrksaPHjduqQWoPHiCOg8Pbsslwgqog/32NF2z6Ygpy+KKHZSIN6opXWjUUCqt6TWto+1+9l29+nEpSOQjVjfo0FImTy9XpAVNTB4IamiHLDTS2p0nSNn2RJ8qoxLmCTXDTyxA0OENH0plsd/fGQXbDzB63O3vSX5np/mN8mhnl+mSPbc2IldcEYV9LLRx4T9O/OJlwYgDxFUJCW8/+RrHbqk79ASrcDF3GeUibn4Xr7vZKqKLpLK7FGvSEGB3RI8F7UT68jFj5XacAGqEKjC5Pjq4HOnZ06vPGF1FsM/iBC0AX25m/hzlPmYZB/6m3APtWbA4vrbwkKCr2uF2NMoUNDyaEzGB9/ZGgKHeId5bUw4G0AVOU8ByDRfXSGY2d+FcW8O2dUHUf0OqwEcfmjlFZqXO7IlYIzYUfpzekKLl5AgaKq8ZW+E9hlJQq1P/TOHB46JL9LvPXBTrN6/meUailaicY4q/IytPYS/7nMx4xaya/ct20C12QMiy9TcgwBazJBRP5xBkDBoZCq8c4ZpxFSEIKZoDGKU/oGDjULoEnLeqpw1hixSMnWUXGyG1bCAjNKQNrCb8l4EEtz4Aygkoq7RghO0wmtHiYKvBP0sMl9jzRknRzSwboc8wHdx+5IpntN063hNJbxZfQRz7WTyahvZujZtLPtFVReqRUBfUOGyTPDmAQ7xRD6ZJ2EcGOf4UQHQLMlOSuB0Iu5z3Q0MOdQ0bGrO4Ny8myPZhS8N1JoJUkeYDJS+YiX2cZnsmIakV/oP4LN2y5RQi9wRooS7I/BbOt0tDhQM2vybcJUo3OMdOzqu3Ut0g3LlzLz9vRalfMaVJf1Ls0tMUbgVtaQteTbmpvI9yrY3niJvZSOwO8SmdEtTI5Tm4V3cuJfCxFDaOzKfYzvO5FKUl2L9R/fRcbsqwqSuviSipTUJqs5Qopf5tXJ0kuBPgi3xGXi3YR1OsNOSdj2oXAfFe//3qzOqN3NZ0Qj/+khOjnG01xknvbSY7bhHiWRiB0igTpQM9lDchIvPZM9xdiDdRLC/CudipwfcRZCHBCrZYOxr7AZtd4GLb3Y40zwtpEeUTMSIf+rj8oEXkg/iePMrxiQSUh6YXwZdBY1dY/UVrm5KPSnHG803ywPYO6pe5PtJWyRoHcAXg9mUnlGIiXq2Bb6F4t+c8beYmn/9c8yfxeW3Rdv2xKPpXUo7mGMnf29EXuyhNhWa+Oz1k9n4irqVpzdx8hpOG6I++z3ayyt9sNzrJehYE6N+mt7n8QDY8iQqbnxXo7aT5hJqnMoNZgUWZJOJW27KPdf9jZqjoOHLhq5CCanzgSoNjsm0HfvWPvtPF0W6/5qe07aeT5c6b1u7TMJfMp/p+w7ng80Qhv+hGUjqMhiubfV5s893eUfyL213LlhvtAOj+bCPw/+WbTijE8cTpPtNy6btrklVsJhv47u/DrZZbj2uR2X8SJgWrS5OnJeV4tk8xL1pDJ6+2Lgn1k1BYy4++92SOG0bi6bin9C/8M48NI1k/zWjvLOn2zvMqn+qvl9Ov+63LmHLrMzM4zCm8fAuQSYtXEgZU3IUg9SEstuyccBiNmE2OhMz2/HakuKGcDrlJUF6a7cTjSKzJhV6a8yUw6lhTWWqmtN/yH4nky6mwMPIxSac3gT8Abo6c+LcGys+Dnv7dXbd1skms/TrdYKo7FOYsu+L/e3WrD1ly/vKwvdRqJKZb11BPbpPfG2Aj8Wgo85xHRPP03PjNihgX8bHutK08MXlZsxTdepp8Q+33C0or2+Qadbke2YTVV5q/CqaY5U8hxrVIb9UlkGZ+eNNc0hhtYxzJ3Js8+bPK7gpCaLaoJn5gZcKvx4p8miidiywJbn+zdZJtERRDfF9kWs9cFaf430LJr9PLwnf6XB4kFqk1hH4IYnCV0qk7xvk7q+1I+PMT/Erl5ga9sUpdfkb5wchz3nbelPA8x+mlC3ihwMCoWfSnHtxJ2w4i+eGNJ6mFo5sbF+k44qiNoBpo9Dbl20I+F4gkf4zvw5Myn6lJyinXG9aTPtxfrmSNgBveQuw50rWF4xq30RkpHiCHfeGFR9eFhGRBY6h9O+e5B6BSyhFei6O86YuOTaZDVchHqlH4lJj2sqz5knhDnSWxkgFni/PE0N4WbOgqJqoRXVi3d3OtJ+GJax4qdq/YH61R6ekASncwkOpmdQ583V2WUsAkupDVapvX4+6+WawpNooDa6uF87femTPgVSjHer8WZLY3itifP2faY/qOqPK0hKR2/OPYUD2dlST+dGhQltvcShTbP9WliGSUZ/rkhbcueygIy9ZGFvH9CKRVMHrI8ZS+/FeXDkZpje2/FzksxtIDBiHjDakkr59nAWHZFinukR6UJt9bJk7aejetWXYtMHr4A+Dv1fBiJFBf2/3KIanZf1rvxX1+CW+uqZGZAeOGn6g0r0hsW4m2rcqu5xGrRzVHfZKDT19M6oeGP8KyngpZMDRQBVvruUpK9EUASRixnR1gpH7yeb0kw6WVbVY+PO9ay7bzHkgqnHfpHsLHD2befgmbGlkO3XBjYHDPryOovdkPftW9thPUu3s2FL/Weh296mKocfMBY72womtACVjsnSIJbnXWq7Or3jnpF6ih6SE2avnR6Ru11DCNN/MwIHIDCw5uCEo8YeQi0qzHIb3jt5tGytFY3Jq/tlCinB3cgGRTx6VPOe8OL3fdcJlTXa1ukqrtL9AjeNbxDgwMhybpvGlFfb9S31TU45y5u80kcLXuHs0Xy0fDBBl3l3Z6Ne+rGE7q0XkRrhT72WRpqRhY6rn5OoUqwzchEyQA9Yy1d1mXIXfSLmTVWsQacrHPedbmE8UnvlxDoKNPK0b2s3TdSn0I7WlumsGhNWmpdiRJgz01LXLZ7KFPA10NIP8x6pbw1FNbudsLArPtdDQDpPI97AHliKdPrYS1r82MInHZHSk8LqwKr+o4W3CUewDxq5Dx98DW4LKfVSX0qJhvdGZWXvTSt2YYIDrOWQNigMmdBRna1AU8k9S8I7OGiKEOvNsSrmxO/hthxLwZS3AUH/TbOUaW+jFG2K4RdPAeeoDIxU7DKiDP5i9RGqeHPzbIslHEzslNxv+b3OqEsKFT63aTMBRWaQcGMoo2bG2v+pvS3EFeYB/B8rXWmQtsjzovfeXneOpQUmaeQro0zjSCnplpC/tqLzP0J/W+0mRD1xefqToYO19kU/OT0l7z6cNO3GrRsmYs3rR2QjYqlSayWYg6EosNEIfKHq9UJFNe/Zb7uFMp5sI/aY9LXp7z5905TNCQUv6c5JeFqaxkzN2W1oEQ65kY9hdKYIQ3r9P3dKzsf4W/IiCivM2W0SSpaPb2aiB8KqUAGGUX3y8zTNwDiHuF3ODVpij7tuplSD3J4XU/o8CoRCprmavTzwHy96XRQys8ET0adOgdJ4q9Jpu20PwwMjFhOtpMmMMXIEcxzCm5kp1lG6l/vAb0EYs2CAt7Yt4ktcstuO2iA0UQSaq3NUQ4xSUjZApAbb19eEpE4RZ5iCSY3RjpTIfUValyvVLrdfyUrWVKulOGdBP8lwWoASyiqgqK25ym6vdCQYfiEUCSUguC1yy0EGxqOdTKi1+fhQAQqogTyWU+50xfZw14e/OEGoCXR3/WP4wBGGP7JrwPt9rmqzn5Ss2W79bvnKGI7FMIw7u/nB5DcOh89aXUpPorOqc4w6g66AE6gQOWFl9gzWqynndvIgMu+pbvzp/li7rF3Mrgz3SnqE79XIba5BDSEQWlszwVFPRCpAuJjEDfVJ07A9dUgxn+SO61eaRnnMQ+paiwxVrisXpsjKnmVdAfaN3Q1gDnuLTY2sdIC27axcUev8UkG6L+oJ+k4El/CN0ftO+W8OVqCB9KtLOKtDTBhz2QfXnNRTdTKmNZRDaOsTzfB0x9voXn5chdNLydovkMKOxXx6wHY1Kwt6KHx5WxzEuYhHBqZzmeiy5yeQKkw9DcuKKwDsKjIphHcsQx70jgGjO0xNh7im1UMlOq8o5uHSHWG+ld9SM0mq4MwHsynPb+xNzhj12163/tBRhxef24/lE5R+wIRirkDsm3K0ffPNnWxhZPtIO2/1cXyV4uEZFi/dR+LyK9zdfOUPJpH3MArI0z5C8kV8SrAOPeh11Uh2Z0pfHqG/0uTITFKVRPuum3KuhV09yKK6KrM4xXHVk9tvjcUVBMWxp3HtT1vVz84uTIrN7YnZUc6emB475O1I7Zrv3RnjFLTLOg2rl00NOBxx5DJ344XaC2s+UQmL7tvLldFd2p+XkqagQz9uDj/OuqoZr5D2jGt/hwmgUk0X8G4EM7wi8qhD8s7kuiqbE9FJ08KTNXljZVlOqI4OEeipR7h6p1YL6fK1gMdJaOTeJVHDA/qfe7T0/y94ENXzI+NlAutMImY1okUqEVbQw2x5j89/LSrndmWwLjqk3mBZ/k27nemUfNFRgcnN0fK6kyAoc2Iy1upiZYCUQiOGhIID500Tb2QqsqlzRkBVt0U0UyswyBt1QhRWlfamlkfGtwpnt4T0C/8oj2Me+n4furgCiwdGAHOSaSJ9tXXZ6+75t5is/rTuZOUx0nIJX33KlmjgAIlXp7I+xHYA9qTDvwl/ZxB420eJtmkLjiQdWnu/IXZi3lMee5mRiGS4X7V/DPJcNeGWjpQo+OZzBQFQaMJCaOEzCMv5jEjn/FsI+4x6e+DaTwAgkwxrW6LUG9sBn4iBHEVOCXX0ZmanvSrOxKX30ll9DSEDose25bwTVUpKhSn2hKvPQqGKOGuyxxurDcEiyCLkhQsVNAHFhNTrfm1yp9ZDlafxDe8WxfO25XneJX+ST0rpBdfQZ2jArrprrES2rhyZKm0+0eUY936ttpzvLVvyD4HynU5d3ARSNbLJLvqWB/UsZ2N0eQh2ka4BaNBsf6PopqCKa7mc3Zu9VoHaA8iZT5hDyTAXfRY7tqXTS3uxVaU2lj9YMvFmHMe7EbbQ1B8pmiBH5Ztw1kJWmJjRYeWwLRCAqwZ/uTFiKjVNjLtat/tVmzBjKE2xt/KBlbg6SvIUI0vsKjYDzwqBG/7STP5In++bUBMldfHLLZI68VcpVTrMSf60Ok5ip7noeep/AIB7X6B5deo5MmDQ6yTN/gtl4xpTUpzMP7TJ8gd5kzgrPPn8b7N9CdHBWtBN7FF1iPBk89Lry6vkYjvvuc3ha1IoE5h02N9Tk7HP1JMJG4vajy95doR+wX3e9sctHnuM1tNSqo3LyUDpkjrhBiTnHNVyekdVLM7LhsoMGoJuye3VNUVHXNRhZJUU0+fHi5JywBADBwMiGZAEs4ON52oEGL/TPFeCMixL3n62OS0YMesDGQyFuAvtRrVHxdgtXfFZhfTwI8hiKVVVTWpEYypI5UEhvmBn15UWnOSqQ7XdaKMBmROz1FNFGpe+SI56Mt07cpTwuPSwfH9Rih4xFnSuhQ41Mo0RDlgjdHZSZIic2Cn1cUfbIz7Q0GygpgSdb/n5ugtrrFPoBneupWifUJUJK8AgCAygcFZnxpWvyaweW9tqXM6DxfU/0gzHCFGChX5vzd3pjjikb4mV2HIr3KWDb9leQGcyAXpOrXNlyTT+0HbkLQArG9vmqQPKmET7lsV9XlfShoN3mQKNb/XKVs294vk6rySXcgXHz1/2TX2FmCkk49mJswdCg1KbKqZand5JyeaJaTfPJIpQxXZWvYYsv3sr3f7cnms0a07D+84nDyQqKSImW7P9Bd2UhdTJwMi6yt4TeKsUQKznDzITcV3JET7tLLjFlcfqL8GtXuBdpmdrW/3RFG3K/tBEVT6QINKrHjok9CGsH8gJNtKOzFfrbvPvm0wtQ7ss2hBuZdFUVZOovv2LviXG43N8BJPAK6k4VN9gEFp+rdvlIJy9GTQ0YsyJcUxNBakaEOffWY16nK7xqHE8xSXsWXeYR6nHZCkSvkxxbdgNYgSIpK0aopG1Ahp1t8hTzJOVxA7RvpfmkIqU4iHF5IxH2KUSRslfLZy6Nhb8PFyX68jqs9ZYv1qIYxXL/Ll++Vct1lQXlghUzjQq7QIHiuThpL7lnnPKvPoCMnZYLchYmICujdRl3ivEj0sqL2a5FCY6jQtYmtIty+m8VtpEpWAKZN54iPhUoM03fz+VignuD52BfvF5B/Dh1N5idUsPr2AeXRCt+xWG5BNhMVqM9Zm+MzlLXS4IrSR80/13Qht0HjHozzNCfifkn0Cc4pKWZpmJLIqSah6HE/kkRUzDhiT6zBzW1XqWtv1OxUZ53cUt8V3aH6AgI8VTzZGkzcCJnQ2OOIumwqgDhb9Me68CRc7jJ3k38Jng5CkyO4YF/EaW5/kg2ApbpDJEjNr4+tQjvFFUQLiXJWz+1leIRxMbe41wTfGafnAQTGZj7E7fziHqVFA9Y2w6mKKu+vz/zyV4obAHZJzuZP3Z7vEMy5mYUpl/xqJtCyUMX9LOhtD8Ycz9IcqRUV4uSh9uWBNB/fp1WFanlS1ZemrNZ21ivSr6rZP1scbuKvSIojZ3ZfATxl5a+eavpazwAXn+oedpgisbo3PmsZ5qZjpY9Vvk8lE4lq6N6M8iwWxlWClboRS2yz6/F+2PaJzXdBDhvPk4c3IecUNZpJ2ePIHPvNQE4R9+l4MAFIud5CZ3W59w7fCyzaNQVlGK+k62c1NEWvd9KoDuqaa5WJkPdhRJomR7eXvrB5d6idhPRvngLXSKpNgFeD4NHipw+M8XdXArdx7J9qhCMhQ5+bUxpZw43swz18emAHBXTU4zJ7CMWmFYgZQkBraBxmu/Vq0/97uAtOuV6GFynu3ryaPCkh6pafd2N4IncNmq4vs/iGV6PmFjoJTTLzDQhT58PixvCUe/8QcRjD1QHynn3yLj5MQOvgu1GmL0vbqnChI0E83gMTFu79Wfl+Do/4r9fIFdTe3J5huqAHwFML/Bk1qcSkptgCHg8wAmPZcopKjKYnvcPGCUKOkxuh0QhzZR6LgeL3ecLPL1crDpyLqKRSWUtY9I4Qz3A8Wna57oURFDt3SyckyXy6rKbyk0NnT6+5oi0e1K4dX25/TeXnshB7DmIWjsfeivj/lPT0tM7zz1+w74lWGNRBQL60ztANFrhNWYtdPfGWyg9CGI/KAobsEX+twgA1cOd3FY8nTjuN9TkHKSJW3PVhD1yq1Ss6TmAP1/MjOrzAXmSpLKWCCSb9ac0YBk20TLO6vXJpsCi4vS96GHs5nuFaZYlfM82DPk/iizJBMJiXi3eNASiGew8OtL/T8UMdMo3iOW7pjiLsnYu3VqRR8fdtUHdJFkqnhkW0zEyu9MY4dqM8HHGPwMK5CPbtTejz9gHGXpA7YnqClSbG1HLPHor5SJwj4oZt6snUJPpiX6VSpMNutqZdNd9kqlIUlGlo8lY31FaQQfvbLXEw7+3Tv70N+j3QsJQ9l8P9f0LP0PfNy31eWSn1IOcs0LnGcDGrIW4mjOmOoB62roxdNV1fd38gyzbkrmCKOSfsFMThLn1XVGOMfalPNJIElHVoe/iNyXak2bDvAoJoHqUiWPPdpw9fvUTg26LKOMORSdH6XN5fc3Ee7YW0Sd2VjZM3qNKiOItG+LecioIOGqfuBAeW7jAJJ1w1HvquTGRLZLIhSxvpHeYN5s8lHOXmaF+s449lmqzrfb3HKgXdoaRavCuWZ9Mt7icXVW49AKhrbIB0vJ+cdFQKbCms0DZmvnTJX2F6ZG9OLC5ORp5qJJVBHmQSZsrk9Ylvu24GDd0A1cJ4yKP1xzTgh6pM9udCVoTPV+lbMbUK4MVwySqNJTk4+dzVFhpRLmr6ndCG7bqyFAyimuno80A2ff1ymnqbPXbxVbJ1Y3x/83wN3bKzp/6+YjbhFejRvHPFBOmhVUg10H46DgPBkOzZOUbuTZIT2duNN3csySbxyLI3C895t7WcOXBGSnLFURcnYTKGekPZrlcUoChHZw/DRJe7xIt6WoPZHUSoLxuGJIaZJWPyKxjDaiu+byFn/lCZXkEduwrThbEBkU7vQuC5P80DkLN2DwjDjLGdczeFMMkBQSmWBcbO8iN1w9Rgurv4n1zrrHUweLaqtSU2AQxMaM5wEP8/QLxOjDd7bOB6zQ0Y+x3NbeNB0w9zcQNEVc08XlVedVmz94MDP+b0OE7bjmi8AKB3QZc6y5rzeipkzOX+In+LawJP+swzbfWqrUQBF0qN4lkYt8pkU1l9iXrpwibsUT+Y/FNlPRHF495YMMtwSYLhyOexqiSM2bBtOILlMbG7YJ+skHTb5bug7yuhZd6jaf6xgRA/HYV+wp/61xZyQzFZ/eOyYe+LTQ+jxixUq3lXSwHadJqtCONAXLUWzpc6+cXj1JhVdnlon1F5C6xPl8+PRkomSJe53YN71pDVF6tsfq9LsjNEv06fM47SwpoO8gMURVWDJJiEpIcYfS3CST7Jj78EFYjfBdYb9UGspbxuAhrXYk1ryUa0+ZhElcC3Vum5Ov1DIt8VsLmQtlk7L1LRkw6M9BGjltEwXvl8QKnLkg/gxZCNmNV++HhVEW4g7TbU0nLSpE551DZr4thmG68kbrEA0N0cq8bqz9/ao0QpeZp+djy+hl1aaW+cFmAhcUgULTVzTKybDJEzE2Zug7Ku5UthlIYcyv39Kgx3g8IKRoVATH4aQbvz7M314aSX7nZpZ52aqeHt0qd64Sk2M9PfnU09XVZJKL/jXMKXAquV8QKWc6DAhYTduyipVFMzT9Pitmjfr4wBNJFIDgZ7frvayTbS8vbRvaj/U4dDFqZq3IkBmp9zzLagaIR+sEC8wsF4S39uEiyASkyRnr0TwMbFFl3wmnu5QngwLnqg97tJflCV9e1cRrEy20jnk6FO3D5mwrqe3Y6IWTV1g78usnq8JxXxMQFOWnfUTuE3llybNPOGGiYi6ayqdJeyEdaN0PAHhyP21SGm7jA3SSytcfZuJRCq1aX68Lwwrp0jH8wHGpQbMSHutnGH3MF5ZNkY7A4AWVtmr8maMl5G2ZmmmjMsAulTuZ1GZZQaBV4p8Y94WnkOrwfxcoFR+BNAMBQtcJeerT5LVpKHoFsTRxm4VP1lpKQBHYMIRcd7pl+esLLOalcu4bpnfBUdthpkn83Bv03o7OeNENexTb0uLyS5q82WouxvuWDIuXJB6DmBqYNEKN1XO4c66DLBS7IauSimpX/0xqnJj21DkGr7ehppYJD2SOtzC9HrjghNNatRojEhulWvObHAAZKfK/H2yv0fCAOobtjJBBjl9Q5gD37BqhlV3ZAQx5NfrxkePS5D2fGkFn5GYJXP0UYjFd35fJ4KYKP82PesrPlOKrYk3Zxdsmi12kw54yuBKq9jwXNpCtQ26Ho+7lNQgUds758iBx56hUQPtB54wdllQ1oiOy4Kz7aJfOFIeZKC4YunaVTlOseVLJ2sc91ZIpnNa8EagXfutwbj+RThL3T5It5WUtXqQeJQ+ma+sxSzjASF9Xmb2SxIayFXy44+nE+gs5Om10HX7BtXK6RJSbSkkIMOj97KxGnHzVXc1GNGsw8yrt5ZtFaf2bsqwQ63fyojeULU8YAPvNxTc4R1hSWbv1UgLuBUtNyY/QTJzZwTXO43/VDwoS/wL5npRtj1fWNgpufZiljdErOD1hjtIwpe8SINB4fLYZyyuVLl6bUBn45UKXeq7BkRNkBxjSn/OAiEXsloiCGz7t9twrIROr4HO+i0Km22sfk+ZtSBTN4FLWn77Zo/PRQ2Q1Ln9Y5yXu3SGczQD99EapdOJrfCzqvafGiRPRV6eFYCUIHrmFlQm5qLa2sIYV0PmxVG5DMFfdt1ex8t3WllguLHsjUnOBDQRQxXjadTUorgDQt8N2nlL0OlP1j2Tj30USZwuaSVRuMeePNohROIlwbQPMEWRf6ehogoSaN8sWKqbzk5d/j/nfAwVzp2U0ra1KkvvYpbdrZVG2dUOLrHXw8l73tx9Swx/hCl2mCIL/HAC8rsv3W9VjUlICWxXFB6zNR3jExRUm2eE4vqJYzH0UXnuEXsYLITHXlvknb187osLpTP4uaK5x1WdF2/xulXD+Q0F0wJRpCe88CbNT4tSSMwj++iHzM1cjEcYFfB5E3uRQu4sX0hD1Y+Hyi/Y9celGmX4RdaxHpvR0hHk48qurp2dBIs6RaZRdtkmy4o86k3IweZ51bQUtnLlbHizALpXA79pXr9Tias1tDUJZf2VAI8FJbtZ85/7XUjwJV3ZPHO3qeT+Z+EGzaBg2STINkozohrI41rudVdg99gORwH4qpxvvdK7i7szBCGTHIiuhsbL504BlbHSyHAHXJW7CXaZHW2FhT8EtJ2/VG2VS1e+ADnDVanuYgTJTRk7Th4exhpys47IF3h8b55MSltC7P5pl0EBA7w/AyCpjrblTc92zr75FtI3hKv6ddmJObFmDNRuAyNEQrX67Mo7STnvEpnq6bxsxD6LkpOE3qhq4Dj8l9zTLNpdHij4bCc1axF+iTyMV9XVXizXd2WytrPe0ptXNJYboZAIsBtcCevVNI98+0BNzzIiAq5Ief2aJ6qvGBzkh/XpQVXpVuz7ze9HkKIz6rK8ssIyUiQCwfEyJ5M/nGlguYuKMrDU/7idjIO03fZKbIa9WB2c9d4MaGxIrIKpan6sQwI/RHQfaSEmKTzp5jGqT1s6s+LX4s1MPS+5yHHxT7rlwYEqu/s75g11E7nIJIqEChR+7s9YqYvSOSHG6F1KtD07AqSJ1FzIWf7o0ylBDCqFm077yaISWtWKeWK+7M3jGCgKY60AaCphSn9fw6JkfYHJpZPIZBV+QdhBbcA2S8Rag/DgeSW9V8o5RB429cQoXMSafgjwDuR5kWJGOHKz7xHFZN+NKz4w3HThPbFxPPvzjPUmepdW5WjbBwpZmOM77azIREcQwj3IjeCbhv1/QOCd9fCDbewOGBpC3iScWGXiaWjiedUG/Ljkic08i0ON7e8FmltCQxgbqBPzUVUz3IZZ0HX7MnwazFGh+4apP8c6jjpO2rrcAWYKxKC+SMAFjp2uq9wVUJiX4QRUpgTBLmU4FHQYuOtmIjHVaXdM4Alf4K+5kk6x3q9Zc04wJKBdfJ6Ir9KXC0wPpkz1XpWie/qZ6o9H4XBK0Ro1xdIDvBZR29+Jlv66/DgIoLMIRAg4r3IlJwpsuywArwuTYamBv5dXgqdfOr6hI76cKBYiHQBHgVE2tTXpvvn7OWWdaCCS9y+JWFQSgZwqPlK/c6z9e13TTyCCwPt5eDMJ/AoI8EHLZnRP4XUwjeNbfoxBJfcday67rJlWZ+c+nfx6t6YIr6RSlsgXQTUSRu2wsas8eHX8ze3zYY83YUgP1/f8V1ReSr/Pzc5WIW83bdLpEz0qIfM5wBld/TCNytTWUwzWa9u5Rv8YhtZVflWBg2UFtxE0oCsn1UN8Diuvt2XCEMHIYPrk2QktiPTDM9sCVsENqw5CmzVpM/tg1LzslBrmEhBetzeemXntaaK1ZX22k1oN2XCnyq6GawP7gjHOiH0dcmnCUCI8+tJGaVUef2yELQFeJb9hVJ+34ulKhlYqbZXtNledisq+9IBSXgKtpoLF6B9Kvp3Aqruvn0oSOLOxNAmP4SA+sTVX6MVstKBACyAu3dSYOR+pepYlNmt9JN+fcVMFljPWgQadR5+Dhy7I9kOZE9PV8e10GTXJy5lqCwe/Leq00SotpXboXKmqQxNLnlzCV5YGfeBx5txFIXobTuXb4JTCESsMHqsoxElTmzbBkmXo9eeS8YHtlaWVveH/PxFG4d1skqpVpq4dUf2r5plTk+rJPMB0kNgFM3zHq+mxa4j1RXFYAjE77HHO5OJtvn1uvFX32TlY4z8NwQmF+ac3N1HxoSqptQxvlp4Qwwi8jqj8pZr55AfpeK+DAsORlkMh6xnbtYOHD4avRRTVXTiqT+JbX/wwjFCNVRCsTPlR3nVXQHlI7wqK6LNeVCjYmprdB7QjOn0JKP0gpQwHgdBzKohvVKYuqNMOuvLyDV4T/bmpxAZJn3lITpEb9fJIyETT7O0R5S57fKQbdNietcGElIVljKEc5BfxgXaV6WJfdZeonDXl6jkqgKdmfSs6Dj0oSgmrWF8nNMMg4gGE0HjlCXxvSHpulVZ2JLSG8y+hLwybp522pboIT798kwLz9mrL7INfD8CbTlqqnVW50QdsFRwZCD9e87YjbgbLDlTNnuqqsEfT/WITjtyfibuhppB6VZjWWmYdGN2UML2pt3Q3E2nfCED0B8/fZMz37gnanN5HUK0sdKs5CZ17UQkWAG7CZMZI072q0nxGJ4QOrCEIxOM2O00B5IEeMWAX+4vlNFzHZgdciQ5MOwwoWM30vXM/mJ4tWNjXBTBfvJ7UrGSne1t3TCfFofgY4iKE79IdJP5eIKCPqcjN5AhVoK3IqfFYqeHBx1wzv5lluoxHVH2SIAo/ZQ7/7x7ZkqXP8V2qw3BndVTbk2iSU0RA6GlaQj01Y8laPEketdrzarI5DR2UtwUhLfJV/EivT8Ytwj+OKR+uQ+Gkk5meWnFlW7bRA2I4CBogwpqwjkmI1+DedMUptr0M1clz9T/TpKJVrbIS8p6iEfznNASlD3soj+yHvAR6RuS7trLiraq41HV0Q8mi3xph6RJwUHL9e9cMTX80dT77cSE8m8uglR0oRz36dgO5Hzmp5VO7auHVkGipEOwnvmfcJbrbsORbMU/9acC/ksiQwbujINNzW86uDPb98scoSvWDrH5RcMoXBJAd4Xce6mYdU9d1MRIlnS2Ig0gfBI6wgeegWVLhC4V3z/GkZ2kuYNjhgyzjXHAs7paRvBPCnW5M2bF3pYd8FPsPqtLEpxV1HOQ2sak+L9jXEiCxgmcTiRFoxBN3FVfifnGgcDbB9pKhsAOPDYuMMjvbZ/gVJFcnEbU1gLN5f0TavAOZHSwPF1cXoQZHrRTDZxwjk64qB2QxRlA73eHxiqNIG0CS8TA0z3B7PcrtMzwfqzROhy2iog1blyROaQTO10c0OQnY6fJ+YyskJoGmk/GFc4nS6ha4ag2yHCTtDq4XJMRNVZNQbH2ZUPfnYBgRda/cBEsFVgfoySyLYsqgV/tXFc6ibVFe3vxfJWfFpcQOBTqH0jGpGC61gNKAKF2zQRjDgJ9gdVmzmUoOnBY6skiZ8y2tt9ZiHZDrk0yDqd/CHJT6hmFoA29JD6qzq8raBWrG4tdP2dW7Ho6hrNME3lbkZ4cqyPwpPm8dE4H5yiWaIRVl98sfRUW4KRHVjjIonn+SyYt5w24tKGrhre0B5041mugMsU9yE/EwS/qqFfs/56PkI2uiqN0FrmSF/hwsIWThlD+fDqfXhe0d2PDyfqfibOs/Pk5q6paYpMWbq7Gf85+M2JxJI/8pYXgf7nQg3BvW6B0wKj/lvjtX4LVsZ4tO9fcibUYvKjmFESDimkY0y94KEvTrmhjymXbnyj03v8nsl2qDqpibtIMx62VCdakJlRRoPrLNblrd/DiOgb5mKCVI12wnS9L7NHw6szUc9MhH8gr38K82F2bhaitY7bqCW3/fG+qNsoAQcF6fXJpwLRROTvkZJLWcBdxzYeviZs/nng45O3JKlMgNoYwAvyKEUImPW0dZzP5LBPH7VtKPG5qxvrTfL07JXzWRvQornilHw1BZiyedTCK/FoLNbHprGp5Q8o9ULynu9B9y2HpxeKvUaa1QaJN/Y/cxN6dhHTxV6rsYaFEd2LG+HzkSYvAf8yJ1xwgI14ikFKZHsF7PR01Dz3649wmKt+oavhr9BVGH0wE8g2AFCblUNYhCUNmxm/U2HPQqiimjh9zvfwicA9SuEy4VGPP2v1wdEat+bYj3w05rdwXE7CyoVFqVHX1oOZIcaGw/JRIPsVstbIA1Jl5qRicbVhbkZavBZP2oNc66Nnt5HSDO5tBFJFWoWeJRM+Rg3F4sPXRRXZLA1twDk+57+GdRlx4jIf0mgc29q9il9oiY5flvq5dPos43RPwpJkz2vCqkgqd5aocG+O6BNN8db5/I+aenkMgwE5qP780QpqcixEu4ND+NSidH4D8y4JKfVPt+3I+yL5spIoftT1J9yp3M9zCHCWgsMRPBW9sZNYhliJ0xMHK+jhP+kPNA2bfzr25cuMGv1GpKdxDfrU2eU5zsAkienFZs4ZHplF7FryYj8vitUEdihlhIGQBUKbAuhkLlHmkFaChlC9tHYcWHP3dC2ljs5v5W7a5j1MTtLEDnDkFGNcCgID5seO3FdlsSXokyI5jQvSe4PEfvwtZc1d+u+JAzK3pdcz6bo0WDj5EMXIspL7H7+TjvO3OknuOa92dT3PWAg0nXKCFLDi6A1oZVLRccORyRf2x9wjGD11ao7Pj5ptLPlPLjbPUYQE1TpR53XHtMkDCrYUK6IjP4Fc2Pebx83Xwe5ghmpNrK1MR1/X93QHYoFHWyYQ8o5W7hiuObLwN6fmTI88HEEqKesFG9jDWOB9mU7q8mEgMFW/p7kiSidbzqmyDZimYk8CPtrnv4x2PzHXQCKxIZsFNmw5Mm/WoVqXaUcjGUlhueILP22ATP5aDqbK++dASiC0M49IjTm0gZVI74i3mf1qCt1BoRPD1meR5B83P4AFmS1OmmHWYYQqoqXYEQD25NSz4w4rqHq+7y0AdNC/nA6jbhVqOfUXqUdXulXMbr+H343AXfs55a0dWkit5kKkWzfVwpwhZudWv57ELIkBwdQ6gIRso+0fEJLqLnpCtqX4py078ktGtiSjPI4bmr159oTqt8N2FXrE1G5KSz8Q1yzmW7a8HPWTmR4RfGIMvPmLM3MA4pJnCDV5U6BSG7/bqdHSdi0+kREOClC8Y8ONvlJyx+apDvNAPfK3fj0ZdSKxWKJHpVo1AZkd8Ghx/n5pjN3NB/Ou+lUxO9hH9tGe6keoRw95di/MaN/cCJRUZEwz8NWEqXzmzpEHYzWYtwmtbo2sQTHlaA3Ku+VNN4DXTiaZv654L2oKV8gnm/wGixlnj+jJmEpH4eQVcTnsl9BbrZC9r6DSyvh0Y8ZVMfVfc7d3iNelrlIySkLvnoEcLfZITrKeezlT97QXCdO5SSR0EGt7picf6t2oBaTmJLJXRfIKZGDIs8AYSCTs9rBbhFi4SnH4GF+ZAh0eFWLEiTIVA4dDHwxBnZk+jcf6YTPA8HwNt46SXg6c+52yl6H7X4COrrxB23gVd5jGf7wjddyFraytyKknevd/feOAftTqCg8uJ35w2RpNp1Xejup022gHODwrfhK9EfAgHnPIpr//Mm45ULsCWylhp4xOlapxTUnFQuCzEW3qVrBf4D0kzv+TS2k9OdYoAzlc8Sx/bebd7sybNLzl1KX7ADXXELilpJKo9s5T2p66wNxSdr6ojlm84WbpIcu+3MByScILZYqTs75tWlyFriJF86c/FW2QghVVy8542V+CY3m0PxoqKNdNwDT4fceaO8KBsqWrir/AQ4RqxbXpCAtPKpGjMENB6qlk52xBk2Y9KOLjOEy+2fWovsLLIIK9Bjr37DxIaWqk1ibrKEz5piY7ze0lBIJgLfkP59mXPkI+qOscEFE4MLXkbSDR2aL3i8zO2z7rSdir+mFVJFTv96vnkCBVHq/m+LrPfFUZk1kLccEFrZBNGSPiQoJvhAl2709JJ+Nz0ORDPudAKt5Regf8JG20Qmnp92d2m1rwySVK5qkD1L55q33r/zqnBHeO+YRZE+65i/+BlsxXjUGcbzJYHl6RNMfVd4EJKFvciTDgtdbx31JTR0GxLueUf9AluvHnj8Hqh7fQvuwtx6Y0TlaDiQP/Vk0O94O3JeDQmUD8uUP+Kf9MLjvIJP0/hKJLXLlgAlC/QjK2T4IKRKgb5HxsVk3MEUhVk0tN4/SbylTujqemqz8eaGSJgLPwLOBEjFLtm2E2ACNoVhWMVKmvRadB2NYTXI9uHeDQjP8E/z5WccVXTPvokMQt1c0N91s2v2OdHRLMLs1sgpZIyUEFyR5AhLZ2qkw4dygXgLIEnN9i1JeMy/CigNoZYUgNyUOdf6Q7dWWatKTOXwx2KMDoH6PgxJubyxq895JFkVcPPtR8tMpanGOCBrnp1QNKvjZDYOdkZuDSUDTcldttEm3XbFmOe4QOEZqSmYP0zH+2u9zWovPA2hjKfZ4EGnmwFVerFapzx/B0iNnJL4NgM6dQw5B1wsw/6J0OZwJ7LCrSB6HGpeE9KJuOw2ADwdvoUYwDx0LM1vGoq9lPxO9lh5rkzJzcsRV0BftuZN5SaYyUOy9BCtKy+lJl+sPhllpSjN47/25syamX+jnpp3aYCdAugCZGefIl2Z08llCW7B7YmvqQwmqxzkCA7yrXLFevD7UpYQEtQ2ocLOPMhGUl8P/uiE8dWrNZgYabbwW3lfk7iCOGCHUF6YI8JX0qZd/OoRwHJCXRA7gj2PBQ5Byhk8VLZh+tQxs5TQojjWb3clcJ98cAVTVghjXJa1luLKeTCtZtMqTYdJy1B8AaWCjr07q6LHo+ll8lqFgiTULXu5i9pQwN+Zlw6fobHIhtXWZX+7W0gTdpFvv3WWyML0sCnJaLdvgI02EI2tckoTYNW8OIJ5EZinLtOREKhbb1OrNFAVebq27LKFXDE2VfoC6BxzWtIxiEH5ExGrkpid6Nrayw9Q0WW+2yY0phwK5AidAU6mPH6dx9KHav8liNxD7+Cw9UWupeK0F92TL1OCAJFKwT2lSoItas4Gj7PN7+tDm+TCgpXCE/K2A8fWGAxvCs5VSiwRj43rnt8tEDGEb0dsy/CkYTxIWLohrKVlMe7xJwNI2i6FJpyUaMMQut4uOhMtmyv773CGCJXtM90+6aZxdnHdAZ4XbNfrwXYbsIasn9k3QwHOgtUq3C90aAV4xvilPfebn1goaVkq4iZt5W9npu0X2J/GNtCKA7hamEbHD4bYosKW+uToqSPQSlAe2q+fr4kqpdxk07gjHe27LNL6NOUW9V0BDykT8NUBjNi4Ou7UmZAvB+YPy96FOUiYRjfWs+3jqoGgixd94HXtWGyWh52T51QzZ3OgPajEPfhyFHSf6jVAMcSds4vakZiSp2Pq/JcK2QIioH97hDtRRHV8tnay96WczPYj1Rgu9nt/516Lx3VuOD6kpYd/hHvS7eocfpzFUBW3CiHMQn8CFjL1oyRVRGhcOMYXh0foXJRkTTCVCmwkKk5MOyNXeJWauGytNwNvbavtWWu/6L8aPYDOKWt65fE3EEtVw4WFyVE0VHTN5xlaRRpznLy074xQNJ6Iw5w6dSG2IWtmbIfBlkQ6h4qKNAzEILdmy+jB5UwaZ0RdXuKL/tI5D/GPEzZkQD8/BhEoM2IpAmp1vBJ2F9DPsJM2Np8vyGkD2d5DmSDeMyrjWn8wW+b4sNcTbiSH3Zgxl45cM3v1j2PZ4LdV7GkpA/Q1Qk0tFsDGrFvcZeo6LCrdgwKFsrWnOpS4Q/LogT8/o8ddEjVRAHVK8yhphrI9KiOxtPpSHxdIV+96XojA3oLvQe2dJoeFy10dhFG7rD/ru7ifaNDuZK2zNG0vFxgywGkcrWYwrW4ys+MG6vz0BkjTmjgoEsHbXPFsiwvS+wVIpNKBzZ2wngB0Pak8M4V3T4YpseVXIqfPU8lqP0/U4J9hcCduB7pBqwhhDIxBTwMrX+yb/e3RYp1q59m121wPoa6LB4mm/amPlvlDT9qxDwLlTl2BRNxAzotDHUwPkzW8XLU6VD2FKkoKva1HlXuefM6TeZHIw0ESd0halIbIwv+4TOaoe52X4SchAJL1CW/J0bmsXo3BsDwj8Us7FKpBG563q0GXUrtRV3Fv7toZt30zWZ2U7K8Vkrn7+1YEaee4E7SI5r7P1ZybX5yhld83hh7tamq9FshxSsf58QfFEWXjJXdnGuFF/wlmr6MmrqJ0c0lMErG38CuuAGwpLmRMmKT8GMReAhTIid6IKycrRrxX35SQrTnX2/S2xLjyL7Xj85lrwRauSct5H/uvhPA63M2DK4uEM0HZe3zkWNPhiVV3H2UHmhDDhLUcJy9k4aHJ7vFA8haHmF4o5lHzetXIgk21EO6Sf9qzWLu55vaag6fdnNZKJm18PC6yXx9aVR/9At8w9C11Eiasb5X5RuVSvZ2Ure6YDmbBAxwmu6J4QbTGpIO1ISyG9QxiCVkIU8K2uTXhPeq0l1k5r5BTm+Ockyt3keURIh4rgK/Sk5CQ6jy5YknW0ggiMau1KDWP9bHIM+hjvkvd1VXJuILsGVSMiTRTUFfIyoJoFMR9aVC1BjWNIrVTRlzE1a5OfY0h/rEDtDnGHVgKt5n8+XKhxpkhS0KedNlzNqwwKZwNfVF4yav8SWu3W32AxfhnyYAf5U+iGGbGaz5rYpiPppQTNV2k0PODvH8w1x07aoTEeUM2wgnXFyTQucIjb5iufXp32ahp+99N2YhJgQfHDF/PmDTN85hNCtX/zIW/WJ1SPSkNeqebWYt9WdCKqq0EljcggzBvqdCs++t8JM1PPUwdv3YsVVKEkCJz751f6YeerTY8i+MHTBX9c/8YDT5OBwh63JXtzGrQl0qaR5U9cRLq3c3txChYahJpd4PQ7ecqryp0Z21hF6BjMTn9+sH1zKukDlU5sL/rYvamoFhNpOJw4+ewcDCNkXah5vKP28tooVNpsksJh7Tu7jvZ3qevBz7mz2m2k00hYSeuc2vRlo/dBGwwbQADN+hg2YEerts3523vnMr7OI/Wi46i4hQJP99ftfcmjzqPykvsG+mTZNKZSxpN9IfPksgpyMjrzvuaEJzRIl6G2/dHbAko5NOiKesJKcuCYmuC3vv2fvOKLYo+7hqyxYfw/vcHVNt6NaNr92EnkQsH1hqpFXZ3ptObYRxvqsHqyTYHmJs8v+oAFPhNIHNLXzj1t/XCjZiI5RSnp3Ex0gs3u2MaX2bQQOm4mnKzgMLlyUnqBxuhFgovtanYkKumiew2MKMRpMOwdGo5wqQQyFBOyvTK1PUjg2Sz/gOVSj0erOa9w+/SytWCSr1LV9yUz/enZeiw3NSUaK2JvkonoZpWqtGm8p33YNyssBiBVfDb4wuwTzcAfK3TVC3xhFJdYm6Z6mmZBOVbJml6GmwqEW8saRMh+zXfzO0oU7yJTCmbSSBqdLgqGzfp0hVpIBTuk7bDfwJdmic4S8moUTWo0JWlYkv92bihn30ETaGCCcc5tN9u6R1FcT0BtdZwDf2m16LvQUqLgbMPZy79eBl5AW14PA23QAJmjlvGjXQdGFqI7Xz0Y6lMNsGlckmHF01LEVfRaM2xIFfeNOozW2kkUL9wVkh79B1hNPMWk7ZHIlqmoPcQfp224qzm/rvN6UGvkUN8S8Ity5V9FU3z5WHQoIZfOwVHXfBVeXrDdfpnsb44KoVS9j5atxjPYzvkww4SUaqGhBrZpgZImLQkeJWoGrMdnDoczymU5PW+sjcEl7TfathP3Hyq2TLnYNU8HXejTUhf2/i0ohyFRSWK84mSKqE+P+S+6noHn3rvjQopijOiar7dYdabV1aO2IhpJG0ssNl12Dt+Fu93JiBIXSbpDBvwQ7AO7fKVdqpjw+xtIt2aP8nvdZOSB4wgfd4CAdXLuHTHKq+d0zg4zaecBw0eejkbSk7q2rjrRBOOsux1LCYvkWj5+fnleJ1Jvjy+fwEWNYQjpjKZOgpQJJgj9NcXSE4oIFxlfS0sGOms6R6inVXtQaohmU29tM39xKKaBo62Sj1SoZskmurX9y4nJrEeHEP9HiHNqInZUmVaG4BQSKNf16uGbJ1XdjpgXxuhHxH1R4ue0lCVumn9MqJjJyMaNfagN1iAutO6Q7/r0me98c33SfuCYDEMU5MXsIZwN1rxthWNyx5Dof09ClkmVQkWoaaa92YpIr3V4/d4aLo2vsZVR2ofWTpWb1HRSYWyt3oD9VSemlJCCq8mjqcdJ64kDz6TWnlbMd8CfS3mMPEkB/zWx5qUFP8R6vwI7V5955RPLPTx/280E1WdESrLF9TM/6P4mKSndM2yg7wFdS10+QlD/uE9T1dc2JboCAL7w/SM7SrsYfm54zB3xx/f05zfOjiSEYWKBUsbPsETysojWkcgPcabcxSvy/GMa3zdXPnJ/rZ0r3kf7ULaSCyGjkXWgwz35jr8NZ4OAIQ0uWmY9pay6lBmBjjg6CMjOajazOpvN2RF/idFGPYpTX38Wfjil4kS8FncMiqGRVOObuXYkMkJTwAhvA/Cli8l67+fg6pLlqc+jGjhtQwB4P+m2AZKg+Fkstz3Ts80QTRv9znmR0748Gf/zuL9uLimnzrM0/iE2XgbGts1pPrq3WexWxfjygkznnbX2OIZfxNd7O55pNGYjIWs+6E8LSyXtu6EclOp3G3m7xzKsXv+KIaBLH9htOC9vmaRjOm/cMkJN7CFkqpMfVWPbjzX8DpRE51oLjdflpPzuQsWDUeecAT87KAk6CR7T+ASZqW0yjD7bkr4hj1ecU8MW00qZpSMm9uaSreHMnTaioOOuN3LTlA+hlLLUjB1JlNYVwij1hl0LKeoaj3k4apT7jHPPc7tUygrDUPSYPYjz/B5C7Vrh3m7GDER6E/dJATGF1VOl9jtGQZRlZTdXE1m2O7EoeQUuQJ9B1xi6Ry4Hg25SRGaSHmZ7Rm7QniBznjYQQ1cIzRUvIdBNq5nG4Ry/jzJAev/D7pZ5EbPHqK6UrH3ofjGBa1ysElReVLyYo3NAitAylxndayMz8XyiC8SI6t8FAucZ47aGs60PR+AQwo0gD1L/vS8WEcZiUERbsQDYeGn27+3auqt8FYvRYV+VU39HdP4MYir6yYOx0JwSAM/Wrxgn8W9O/esaQFJ3HQ40kkiqA6msSeXMDjwCJfRxZ7VUWarEKOi2OueNDaBnnD6MVxz53WWBZO8aEtedijr1YoiMUjLgb6voFgrQ7xpb9p0Hrv+EimDVTC38l4w0nhM6dMkiHqZztnIjWt+ubZ96VSUPkdaOTtaddycZaDs0uutws6jZAl0IkV4bXRtZKkRa1XhxcVF9dVbgdXdB0EURwrlxvqJkESs3TZLr0xQckrm0DV9cooH5TcKchyJWeOYsGWnInWvOzm7SZEeNAPKX+i8pyP7RlkXMgRug9jizxq9DLWtamCo9bitkcrxYnFC8UBQdmjcGNI147zl6pXwEzld2BYUyjaxuKEajj6dravcEdKt+hqfwKkMN/gY1G8oNvWZtr8me2Aasf/12wxcDawp9dJkT0H6sJV6d4LwF0V6jQhWik8AyKWYZn3+mkzirlON/3yTTUzDKsSw6wBVvlsgEfJoiUc0IWI7gtLtMNk7FfMeU+xD+NXevdpMOm1vzxJQSyyglX6Pc+wimbCrgHb7EVqj7oxhmCfIMM4ToPhi3KblcphopC8F2V7rUQNxuHr+t6wAco1khofeyBfZJCPAX7xQePbh28nlVEYtH3PO8qdR5HiFD6RsrryX7U7Ud83KcB8usW3BWYxCEFro1JcR1WwQt98hjn0dliZq5JHgBgV5c1IAop16TsdeSOTJZ3xspoV8wjNuFugn4/RlgUjIFrqmDr7na6ZLu73ZgBWL8tHEhN46M9BUnUaEHIGaozxKsTVmNZfduK1D0zX3RvIKJnVdGrrAdIqpSTlZWZ4K9xoz01dcofBpqS1YQ8YqmyLe+eGjt7MjWbA8CO76ridW6jTTddDgeSLKUu7csjqbTLt0BSUXSQqqyLLY4LC+3Ev313+aF5q8rpeWSSS/GZfAPDBrVsrLzt9kV71v3pVwialkpmbglWPbtd7aKJ3uNHPTsBCPYJqhoqZi7oxsJsNuRUHqglvjZHoUQ8pIoQn23DqIueEtlWxzgnn4ru+KbK6n2FzcVVzmzZwagGZbdFIxDqA0Rsat7/ZHdco7+CljbMbJfJxl+Sy1y4hP5tmZvL1wyH5HCqAC2U9ucbLrdQPEDQJ7JOdJZwFL1Jg5iw15kgodvCg68UROga740S6xHuomqVK0N1mWcN2yDUqkeP7DwNFvXjuLnneegJjbMF6m+9M42Ss2gaucra8kMiUGl9d2uOp41pxNbD+qOp/ad6InYktW3YJGdk6D2dVhYsqz6RxtdYRt6Pevu7vtsQauHoOErRn5i7Allf+Cttbeyl+KbL6uwZuWrXU8Dj8fWivc9OCzmMHOh/3h5oSkJUzvcRivXP0jQyvfGkx/tXTzHxpeuNY9DMpWNWzpHPWEakqjAsy4ID5hSi/B7xgukeeRuKQ7CpGqMAFHFyPw4Vc2YXax6X+8fc609BRP4cjWCFnTNYYLni/ASmiSzGALVGCQJCXQyKdbhAGEJw7TkuyGh8wVJnWW/baWRN/hKE+E54OmAPHztCRr5APVGPpBhnjtl/EY442Vs889TfmvW2OMvxELnOdVZBB2aYoe1K+TNk0QQPViK2gW+7PFpQMkQZAe6tGuxLxvjF3FzdYbMbchocnN+V9sMgjwGELSEQ3jEOFFRaWVNlP2dcyTgm27SifFIm/sGQIuDJz4xKZy4V0UhKKASFhlqHl9fhbriXbPAQH5lI3D6NHr5KHBz7A+UNFO4kF1BioyuMatpRm1XONBrox8eXPjNOCOYy9MPHu31jsyLKRqO6ZW2MUmYj5qXm9zCW+pcj5ObbMuM+uUMqsYvUuwXthgSsGQYgVDjun4q04x4HT+8qnNkXLDWDkumvStGeS7T94Wo05LnkO+Fw4Uw0YLr9xxouwZapOxqN2YthoaDJ2Qov6MJAtHm7DV3F8pMI9O1X4DfXI54+iGtDccQODyNOO9OUBKKF/pyqQPK0lT/dU96aYl38fQ9ci2RY06603FFlk44iCrPb1Wofyo0VCw6EKciMcHlmawFlmFmB06trd99cHLrRjkWxwFA54QsIIY2CfsjTuB66vWma/OBK9+W81NtqQirA3bRYaq35avCjYFQsARkKHDWNZQcUWC0xoHeirD4JDmLzuxU3JBeUgFDDlfJ+7sYjn8XIRBsfQXLijOV09xTq8I+2sCtpPlqsRdGkGu6mNZUDXUbLWzlVU1EKz4YfYh8s297wqj3MlqFkmJXSkgyr2tq667HzlZfLUA8k0GEwJMTgvzTqt2dCwtPaP3nSjE+PePaWtSk2FV9ZyQUqIptXTadjZg+V8NoDJnDy7ps7KLh1Qxc6Y1WaJLm3A2IWty/4yIthg+pnoedvGsWHiewF7TpbcOkXbXIxXK9p3cMyCyFKA9uA5wWcBV0/vA1xWe3fmPdqZPL5rMYyeoVquX1PaAVHr8mkE6VeuGzVSwXJ5PcZ46eJ14pBX2lR6IXd2W+emzmItPUyy4u/anADQuWfUNuq1sS9py/Dg0KSin0HkrGajOK3QlXEb8ZtIv85ru1XDIpPOCXJraiLkbI0h38jzSulOb0iHteMrA3jRI54q9A0Ak6g1P9nKq5jkKNwKnoxpUUcWv6aH5qvqEdBZkTi1h27piCh++yTWmATGcEDhp8A87xeMYJKvHj794r8DFEyb6fAlfOAoPFXtkTSAfed1y+DU1T4Yr8fQe1O73vfwFvY0bfJVRMzk69quqHQX94d/0kV9+SJzekEXOTjnBD75h2//ysMQ77DwzIT/X/3waFD54p3L85Y7lzpPm2EZ+unq8Y6JVDjXIRmPTxliSYoTaQssemBKkNbQfWpRa2kpdanxwlkXBuOyHWxS9S02KY9MOI7eRg7CuNf3vwiCZlin67izUwLyPzlJCLwU6JESNHrERzlnHKZ+Jp608zfr8SF/S31f8SvYDUm9OVO7qlGruWB+2BhioyDQFdBw32iBB4JJkbPErk6hBh3WMtbuvKxXqiy8GgrRVQzqY8ACKHnLzXfWw0PbIDOq/ETjZ4ieXNK0BdFSOVcePyDpzMrDIKAsLljra90Nt/3vbaYzzKb5j6xGU8tp+UWQfwXP85BesBQENh4GHtAMdpAltSksgKt0NkBmd4VWcyQyva33MFAbm5ctw68sheKzb5MbUjKfRuf0mM8kzu2V3mLkFC3Qnbbr4wcEiXWknDvPM5VbpZhmKJ+p5jJQLD5MJIHVdvBlU0uTytpeaJvaq3cQSqcQRfpVC+OCCeO+2RHvxONw5JDLYR6We5lmSmGLFctQQj2scyojHWwUxM3Ka+wpNjbcTkkfn6zyogcjWQjPS1ScEFpHW9Pby+qmZomn/SzdVnfxycxQ/vOsylGXaWxylbjEhb4P/eKuHAc5sMWc27c29U412VFZ5eGoIJKSmXEQWdGSRcD9RALiK8YHqEATxmp8LCaViv8mh4k4o14ApMppF0sXUsYqaq5o+4baRWiVLjSfcokYzVdiFdaFnwTUZtCmNQqTz7xVoRHCsKBNaXZ37VWA0Lm77aJkpomPjJlJg43oqCwFSsZXvMAAyas7Qa6jiOmhkaE7QdKWqqC5CzhGHq0aFYVhwPGnHr7hXlCUl09AH9eMlXhylA0Zo0WBdv813r85YlBE37HBTv/dKdS0oBWaZ9zFvTPykpfIT60A5RlPnNPyJKgNRYvm/I5I5CUh0ilsxNicb3OKxPosXiuNPMlNcFtvVkZyYQ3YjV5wj0PE6UtcCXlFraZRzvenqCyVDlk5BeyCp9TrdXnK20f0qHZcUtK9Ycvc68D07j1szyTEqCNTyFoJPLe9tYgkavf7hyBpHpqCZj1Uk18ubSsMZNAJZYHqiNUNqlSRrVnTfA7Xt17r5QJQiZ9K0wrPEjGB1kzW2KKMN8Sj+7I8Y/JcS9Ho88jyVb0YEalhe4RUli1nsxRQutoTs/q8BOigleV5Gt3RpWEsvCIqNc3BUfUkc+1I6bqpOcPlxN2H7aYVh3c7b26Quj9Bhf3aLhVvHQ7Hlk5+5YD/ReYg3Pf558qsH4lPDo6/pua9SQ7P70j7zKNFv2U5uDgGpDxbs0XakMa+jXV9Mg/V2HQfKcfonzHXkgrOxwAQfDqHE1BNrzrGbx1pCd0auCH0Oa+7B4oe25nap4h6a6wjIE0B9V3XxrDU8hCb4yRllapHwumLLLDYI7qfh/rTVuwqiIwwt6p0Qfa3DhQst5tXT1Qk0RTkLAozQ3T7bya77E2m0Uze9KG22CQO6mo/WW2nrAWm3NV6yLIO4VidsDKn9VfS9+I+BYAkenDC/Ng8Rj2A/oovb9+7uxMVx/aZvDHVqVPCwuaT8KcKkWccpefwvB+/oZLohWC+qL/nwIGUV4DwkXdgi0X4ZXLxQZTvWR5dCRVJ5OaZxV3lnVjqgpZpGSAWhkL7oyjGdhZDSkNRlzMfmyVnqktZTh6trT6cYsEEoqjzCwstqSTGWHIgMjkjutyj0fqIoJtIOjR+Um5MIkxVujtoGPJBQIOEATVM+Vwoou/96iqjyiAYKzmtRezuUT6viFGY/Kl6C1LnSgaO37RZvIxSmCxFM+bhDnUJzP3c4DU5Eis2CLv/EzLi4oO6VWEw9xYLSpqJzQwH5bN6BaMSuaZ/jCZ2lzJTbLL4MUaj4DgB3z0mDyWhLWbtLP/2LGqxkAOz9q/lUX24PlDduSOzJYoTm2yB+0/8x79QmUdDKNhE2WrAfxbqihnJu4mGHVvvDpJfzSB/iSn1MLFydGYM7tX2KdfKsShOQXJWlCs5Y77uBRwLSATrf+DgKon1KvYAUoFo/JlZQTxRSYqN+kj/hyAgIXsGQuArrzUluwJ5Udms+H7+JCUw3jpGsD4fhjR2ww4Lmebsm6uzjMe8hURHnuceuqjsANfko8zh+drt8frle5Zm3sSPIx0HpPjvhc/y+JIvSAutqkZoLVUVHzhWKfFhzyhfUo6Jm/vL6debmnJNyGF9dq6ox5z2e6GaPfPrPqOCM7c03Z9YqefPbrPXLVbP2kO/Un6ZBJiR1y+aXfRQDqnWzp57GYvK7T9yBE5GsRGg6Ot1NVRZIHGpCc1bfqdzM09asqzeSEBMnsol0HhzZMV+mtdtkMk00S0ZJB5F2CZ7EL3vRON56iCNcmskil1pE5Uwh2KxLKa0rSI8t1Vo5eoj+BeXJ/JnXSrTyO54tDvhEcJ52eb+z9nnhmgFI/8CUPL5fj72i06uw13kqbAqZR5298g7cdDgcbt9xC2ghYigZl58FucEHHfzrkOfcg3CqPVL7+Bn2WWjiF+dFL0CjVP5jJnc4zU+eJrXPYYynNjnhhxm/w1TSt5GCzRAJ5eKcbWapFYRWyUX+8OY2h61h/1QROw6MUY5eJ4YOzu9liII/UgsQDmeY4FfyojEPB0x/2tw4HS42cjox8Ix6+l04QrYgCm8Bn2HI6osKdK7U4FqL+BGvVZfk0ksy43iJ+gEgPPK0UrOV6JE9xqKA/EqGqRhG7BK/8GqbcqXMx7XXI6E3lfnUv+qNs1FobeOa7VR3dkCSc4F8jpuDOeOgqzNJ1O1tfuimd0wOfsspMppycc/MXR5cIpfmRyNXWjHBXDBrZFQTwYcLPOJjL177W1EzXTq8CNGkUbIwnpSlLCPOrEUnfGOUmjAb7cTdYmcHTPqIA2ZAn/xXCJE5l7r/0+EnhUMREy5C6HopbRNnmRMAKLllTmvmhF2Y5sXuzh+EObSuGviYh3ftV0w9pc1y9a9TFuoRSZw13c1b25tCxfLU0iY+x7vgWdKx1uQlckdECnUPF+tCQoh9bZ8Q/TSyRhC/XsW6wmZkzdSUYoODif+OKed1oPuVuhcCoLIiRYP/RzZ9VCOT35aPWbEpl1MPbv+25FenI2GHC4Ku3QZfdXXiyu0f1mLEC5gKWURmPlYaNAdDlB2gkmMCA7XpJXC1yYumxwImo4HsFGgP7YYWCnLvRWEnyh+fOV/R3knrQN1m9Gb7wMz9H/27cC2QYmH3d/CQO25bPw3UXj87fE3hcd4iPLWqHQlimLr4eVm2DiDVCmJ3GPpB6MTuTeDTdhOzrkLvT++Ka/P0WcGrKFE9/MdPqaHNA6PjldHSeQc8drlVttx5tKmmFU+D16RTTGCUWmmmSCcOaEPAk5PuLBU9aCvjPiwwsTpAYDWfG/UnTno8+0ZU7poonnNtInyklLd7W/XU/ykZ0SgnXyGce+7cVjz36fzSR1vb3F+DqAm61MUoVxVwNct3PkyasG4LQuaZ1I1Xv1yYMGfNqlmmfJMumsTFnPceNio+Im2UtuoUkqz4TFlMfEdlp3Rt7rdTmdpbrOuU39JoB+S6ho8zi4u0kTd/Iuyfcb5umrsNRKIJclps+dRLXhm6nH8sz9M888xtUjGPK049XJvwbHLLJ+nyExJ9xU3d5j3b+nRNWzuiX7WI0c8+ByVBtcZ+M1njG8D4dC4DMYPtx4vKGCu7STFM9/HIOSUnf6tIf461xGx/U72XptPf0rs3m8l8fW9oxqZ+/9wk8efsI3UaEcwIa6JBstC31M8sqQl5ifo5Q2zTYJlDnAfh9Ft/vfGdkn+ZJ1GGVBKzdxkSSR8xEibdNHNN3sVX90TqKlzwxbOq736h6CLXjtbFn7KUXawxho/IaatUiDkIIjTmwWokXUwzKb45LzlAA70YhxHLfH9EMi+6M6Ap7uek33+eD22xB9MnLFz/XD/d67SO6rCP3taXGP0Ab/thNv2nRkeb7Z8dBlPH078EAEtYpA+AjOisPt8ObDWjlbDOPvCpVoeRp63qPxIO8D0/kUYKB2XGpHw6K5ZqFKuZW69pfyozd0V6koasqT5vQa4Lt+p90XQ8vh+mAiUH5g6z6qfD1Pnhz3mL+Pdajvy6bAasSz/BIeey4cc04YSVAJBGOWJeBL7enkifim5H3UOQU8FAvs2yKIqbACPv3zkmF+nze2H2i3yStAZfswChvxu/TP+tE1p9J1DDHw8hLEQ5LbGEpncXpnOHsRnZPElu6msTZL1w2GLl+KfLkK/ha/igW7MzYeP8CsYB+v5okh6EAGa0zE/JUMknVz25uF11v1PC7H/CDxi+yZ/U8PWTd6vdWBQyH2PCf/Tpr/33fJYJc2V84FX9e+CrP3/4+NjvGm57IZvbvfEZ0PC7hFJ8BZjmI+La7Qe8V9AyxjrUXZsTBfN/znaf9s+xmfnIAssd4xEvufKUInrC5oeIOsWPP638s4Xq91raEA9z4pckGxZHMHek+Z442LFPx2v1IOsI51ynyIFgtnO4Y/7CycaBBXzZTIPG6LXq6aeEZ61heP/HyrLjUOrxH2eSgzB7nipYw6d/7wWHz9E8KwEzRYKHY3cGDTjjh3oPb8D0lDhUdjI8YbKnpvm3HT7vBju84MC4pGHDjPy/bdKUR9psGkmzM187Jnw0aZRYE+frECwemwR+nGX4xU5xDFrrhUgdqLY9So6jynbtvF9cR+/l0Xr96Lx5SNqZpnJFMykH98VfXkXizezwAv3ryA8XIhP/xlKMlk+A/jsTVi5elqHzYg4g+MfWKaA97wX+6tjlmDYmiCmuriF5dW6dAhMYqWlZoW6nDyu6TE8H7iy3pyOjWh0EqyFK5/mwNyJcQabIBNHoreeF2wJc7Rwp7R3avb/2nFiYUlehRP0nDzcrVUJPMviSwcHMqk+WjTNge07wkDMTEHlx+AWByr8Zr0MPQABIk/jXyA2EGVA/n9rXozL25SvU6fUIGdSHe/UgwdDKquMDsQm5+1kqR86aUJRkXz2im2zdSYcdpPZQbcOl0NXgKlcxIiaXfl7TTCXSMmbsCwIHMQ5BNaP3pHDL1ZkUdZrTJKAkJDVp8BglnsFg/79Z91w+yXo7dXlOgpN3jGHICAH8tucyZARFnWdqklC0ODGeGj0UnOaO/y7r/RmPlw8Ep5MCWqPczuZazrnxR7XdbndCcBMjofdmKnxL98LuOnqbmgGrGaFD+2WUPJXpfQs/o3pb9f6RjkLgfSc+En937OgQqaznnmx10vsvuMBeGd887tHLXt9u9jpByxo7+OUv/4/G3et+GS5wOODfl1gdWkBfbzcL3wO2FClOGD41NHhW+OYpagb35YzfaZf/Hsv7fw5X3L3qHZVoOwgQ6vCdFMhR2na0zmS4KQGoNvm2UUK6Yvrmit852xHU4u8mqzcDG7FSBGZZyOzb4BTO8G3usBAJ1u6YpJSRB8OakPOc6Ar6miYVbFWUqADRlpHQLVwGFboHJuXTa8i3a3zj8BA7OmFEQu9JJHULf1EAnXjmDfQd5aRgSLGNfUzOO721iWuaMURYIgvg0RaDLIhGFjqXWWvbaLjRXZe3BtEEo0CIhfhk8+aSlz/nFGMLHBqAHh9Ilsi126UOqQwvO0CQDnGCmqQw4IvASwwSFcYuNJOsar2cTxlWwCJmfP28UFvo/KlhDOxE9A+aTMyV4jGpqCKeHmFq8jTeSEhGFhc/35D7agNmgrmy7P+8Z7kbQoKRVNdtRc6h/NA4TsAHRjqM/aqKHEXZKD4bfrtup+2+tzYRRTGOgTnSg5mCJiNhefLEAond4N9Q/Q1C70NaVl4bpqAb0CHXDuA4ZmMU+8EmmV0ZOiW+1prCaxVBXq0ZqeGr3Sd+jlOGhz1iQaVx457JSeQfm2KpAjveuOVnN7Jr2VlW0AU1aY34weyjt0w8jduE3KxheAS76OqbWYZRDDuniJ/+JbnbmZ9IfEO0Za1bwHXqTxhlaCKnlzbhyinKXGex8daCPC1nQUu6yTd8GYtZwoIWFC3zrcI+fkkgJnl4PsZnqlZxI6fpdVMfXYaLcHH+ky8nqJA0zeqtKA1U9f73CQ0olG8fGo7vAPs1+KmhFibp9ME+5a4GDTISkp9LysuSNnwRioKtGh6jNpfrWtOhbSO0TZCQInZb3a98vhJOAG8eZ1SVHERYPHj6yRYnyuS29WyzDJDX4IJjlU4hULkIgb+VJ7dNOjfI4g/dIKPPziXmgcm25goQlzJc3SnpU3UuWPvgloe8tdseY6FkZ2oStYW3G1u086bFCdJ6/OZOXerNhm3b5duGrxF3TfgmbEmVqRAvruu4Q9UnSPHDB8miIsQ/NO9nMTRz3TAmvs0yVR3U5JX7JzMeb+af8zZ8TCTZN+UyHZbZQHMp+4envICopGHCl8vm9bduLm2c2meOtHla9b4UNr0MZnuvxv3Ypw+LdrneZAAhkdi3iC5xTvxXjuXirS3CXecR5plaHW2x+GqFr1dt0p84V/Yk/pId94smlKSfBY5w8OaJoODBSejD1Zi6yWtBwI8p7P30QvfeA7qva0UybOvspL3xmH2/jT5+wDPCU6W45/9f0Ej8KPyLq8s8a7RthOSS6OTM79XWLUW2C5P2H/6oo6o2uvMtm8BlRffukX1UEQTupaVET+6KgqQv+BXslqWwU688uZMozxklHRyhAeJEY+nDj3XAGz+prSejViEWCY7zogwNvAUyCdGFKe6CiClq27+PNwpWYQzR8q/VGZECw5+1n//GCaPh/zVDChs=")
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
    cdk8s-garage.io/content: object=f54053afe892
  labels:
    cdk8s-garage.io/store: garage
  name: garage-spec-0
  namespace: garage
data:
  entries.jsonl: |
    {"store":{"name":"garage","namespace":"garage","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{},"adminService":{}},"exposures":[],"tasks":[],"groups":{"storage":{"zones":["a","b","c"]},"gateway":{"replicas":2}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"accessDefaults":{"graceSeconds":604800,"closesDroppedBuckets":true},"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-gateway-0","gateway":true,"zone":"a","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":1073741824}]}}
    {"members":{"name":"garage-gateway-1","gateway":true,"zone":"b","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":1073741824}]}}
    {"members":{"name":"garage-storage-a-0","zone":"a","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":107374182400}]}}
    {"members":{"name":"garage-storage-b-0","zone":"b","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":107374182400}]}}
    {"members":{"name":"garage-storage-c-0","zone":"c","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":107374182400}]}}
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
  annotations:
    cdk8s-garage.io/content: object=b4a5b20fb2d2
data:
  index.json: |
    {
      "version": 1,
      "revision": "e1fe1dd1ec11",
      "parts": 1,
      "digest": "bb5ee3befc60",
      "program": "a96265e843c5",
      "workloads": {
        "garage-gateway-0": "892710900d39",
        "garage-gateway-1": "69a81a405bf8",
        "garage-storage-a-0": "b8d5b2026e5b",
        "garage-storage-b-0": "2d00938baf01",
        "garage-storage-c-0": "2861e088de87"
      },
      "templates": {
        "garage-gateway-0": "5abc096539ef",
        "garage-gateway-1": "9d7184130a11",
        "garage-storage-a-0": "c047b10539ec",
        "garage-storage-b-0": "fb91068218a7",
        "garage-storage-c-0": "e1d26ca807ca"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: e1fe1dd1ec11
  name: garage-provision-e1fe1dd1ec11
  namespace: garage
  annotations:
    cdk8s-garage.io/content: object=2711b30dc1c3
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
        cdk8s-garage.io/revision: e1fe1dd1ec11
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
            - name: PROVISIONER_JOB
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['batch.kubernetes.io/job-name']
            - name: PROVISIONER_NODE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: PROVISIONER_REVISION
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['cdk8s-garage.io/revision']
          image: docker.io/library/node:26-alpine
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
  annotations:
    argocd.argoproj.io/ignore-healthcheck: "true"
    cdk8s-garage.io/content: object=659504a099a3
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
      activeDeadlineSeconds: 3600
      backoffLimit: 0
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        cdk8s-garage.io/component: member
                        cdk8s-garage.io/store: garage
                        cdk8s-garage.io/tier: storage
                    topologyKey: kubernetes.io/hostname
                  weight: 100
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
                - name: PROVISIONER_JOB
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: PROVISIONER_NODE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: spec.nodeName
                - name: PROVISIONER_REVISION
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['cdk8s-garage.io/revision']
              image: docker.io/library/node:26-alpine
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
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: garage-provisioner
              name: program
  schedule: "*/15 * * * *"
  successfulJobsHistoryLimit: 1
  suspend: false
