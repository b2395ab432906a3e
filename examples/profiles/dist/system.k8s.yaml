apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: system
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
  namespace: system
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
  namespace: system
spec:
  minAvailable: 2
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
  name: garage-storage-0-lmdb-rf3
  namespace: system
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
    rpc_public_addr = "garage-storage-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.system.svc"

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
  namespace: system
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
    cdk8s-garage.io/workload-hash: a06dc25d4bd2
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: system
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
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
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-0
      annotations:
        cdk8s-garage.io/pod-hash: 44756268bec3
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/control-plane
                    operator: Exists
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
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      tolerations:
        - key: node-role.kubernetes.io/control-plane
          operator: Exists
        - key: node-role.kubernetes.io/master
          operator: Exists
        - key: CriticalAddonsOnly
          operator: Exists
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
            name: garage-storage-0-lmdb-rf3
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
            storage: 50Gi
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
  name: garage-storage-1-lmdb-rf3
  namespace: system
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
    rpc_public_addr = "garage-storage-1:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.system.svc"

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
  name: garage-storage-1
  namespace: system
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: b859704fb250
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1
  namespace: system
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-1
  serviceName: garage-storage-1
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
        cdk8s-garage.io/workload: garage-storage-1
      annotations:
        cdk8s-garage.io/pod-hash: 4c145df7fbc4
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/control-plane
                    operator: Exists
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
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      tolerations:
        - key: node-role.kubernetes.io/control-plane
          operator: Exists
        - key: node-role.kubernetes.io/master
          operator: Exists
        - key: CriticalAddonsOnly
          operator: Exists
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
            name: garage-storage-1-lmdb-rf3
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
            storage: 50Gi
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
  name: garage-storage-2-lmdb-rf3
  namespace: system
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
    rpc_public_addr = "garage-storage-2:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.system.svc"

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
  name: garage-storage-2
  namespace: system
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-2
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: 8412de94bd15
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2
  namespace: system
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-2
  serviceName: garage-storage-2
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
        cdk8s-garage.io/workload: garage-storage-2
      annotations:
        cdk8s-garage.io/pod-hash: f83df5882e35
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/control-plane
                    operator: Exists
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
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      tolerations:
        - key: node-role.kubernetes.io/control-plane
          operator: Exists
        - key: node-role.kubernetes.io/master
          operator: Exists
        - key: CriticalAddonsOnly
          operator: Exists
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
            name: garage-storage-2-lmdb-rf3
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
            storage: 50Gi
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: system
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
      - ""
    resourceNames:
      - garage-admin-token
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
      - garage
      - garage-storage-0
      - garage-storage-1
      - garage-storage-2
    resources:
      - services
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-0-0
      - garage-storage-1-0
      - garage-storage-2-0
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
      - garage-storage-1-0
      - garage-storage-2-0
    resources:
      - pods/eviction
    verbs:
      - create
  - apiGroups:
      - apps
    resourceNames:
      - garage-storage-0
      - garage-storage-1
      - garage-storage-2
    resources:
      - statefulsets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - data-garage-storage-0-0
      - data-garage-storage-1-0
      - data-garage-storage-2-0
      - meta-garage-storage-0-0
      - meta-garage-storage-1-0
      - meta-garage-storage-2-0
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
  namespace: system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: garage-provisioner
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: system
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: system
data:
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9bX8bt7Hv65tPsVbTlIot6skPshLHlWU50aksuZbcJEd25BW5krYmuSqXtKy4vp/9/mfwNMBil0vZ7e25t+d3YhELDAaDwcxgMBgsTMssKSfjvDdZ+O6r9+k4OTnpjbN0kiWPkoPTv2e9SVf9Nl/72dmLcXHpPqMgH2VUlo0n16baeTY5uBpR6dOs7Lnarpxq07dxfjkpxtV2++kwK+sa8kfRBuWT4uDMq85lk+vL7ODM1LxISw3E1bw01bruqxxJrxgOi9F/HaJFp3d6JxkW/cXk0Q/J2XTUm+TFCFXG2T+m+TjrLCYfv0qSyfia/02ScTaZjkfUIvnnP5POyp2kd3pcGSOgLh6vvHmz2OlQzUfJxyT7cFmMJ+Vm8vFT8mmxq3+qvvm/pug79PMp6aWT3kXSyVT/wOBiXFxxt48SdIq5Q62vPrkRXV5T70TdzqS4k5yNiyGqfehll5M7SR+TwiMkYPlZ0qHPyTffJESk4oxrJ48ePUoWCqbgAg2u8s2QZ8EgdVaMk84gmyTvsusEVat0oMaLi1xZdXxLzli3lw4GjC4ALBI+BOgW+lKIm4aJY1JT+w5Iis42E8wQzRz6OUbxG4x5NB1m4/R0kG0mtzo0ctAk5F5GTHW7SGOlal3XEjOkCGwnfFJ856g9KXYOnxOlMR93krzcL/rZc/z/nWSSjtERo9RRf6MazdqtR8loOhgkj+1q7EguJ0jAhLjjjpzODjBYXk52z8AAWZIPiUOyMbpM8lEyQpcJePkyneSn+SCfXFNXWYJZmVxQlRJVJkk6SoCuAnSWY3CTi3SSYBaS0ywbAcDoPRZH1scYkzTZNmuDq07LfHSO0ifpaTZYUjBMjwRpnI5KcMEw6eTdrJssnJxkJSgxHWQL3AP1z72UoArIc6H+VIAWMKfpdABuQ880Ptv3AsYBGGZJLDCnVYfbJW621Kd5vKUXJv3bdcgw2S0H8bzccd0TL71PB1MwDE+o5KDJeErcgJnRzdAlKn21CAb5CmMgpE4UtuXyddGbFEv/mGbTbDkf9bMP3b+XzDJampxwhROuwExpBFGH1tPCTFgLHU2QNZYYqLdmlqIv9amE+iXSoKPeIC1LXZEov6yGq+qpglH2YWJ+gyMAaYr+xx2uaDpRgigvu1wKwB4Y/Y0g0aci7ycr5hutJPzXYfZXTYMQteTo4OnBZvIKo7kc5+9Ja6kqZ3k26JfJFXGQmgriTBogCJOsrhEvaBB/OLnI0r4bHQomaT7wCsr8d4u4HG9lqL1BlqLYH0gCHuGpqdKHgSlexZLPrhhFXc1RikQhg2dUZXvdLWNsaEnQXFtZo/LxU5INQLsqPOpnTlA+IZhkt2+HhOiDtYkQVRr0puNxNiL8HQY+BW7pKv74lcStx0OPxP1gMgVcyNguLblSLcd1j4qDw7HouQ5ZwPTos3RAu/hHwoI0dtgTKQb65nVmVI1tGbb69vjwenhaDLo5lEAKdn3jtSdN3Ez0qwsS6p0o2a9pgcXpw7SxgE0Vn+oGR2+layFl5Dga87rXxktMhF4uDfJhPomLz8sT/jhLdIYw5habRjhFxLaRBFTtco+6uctWZDFSZOnBjtF2luXyTmd/OjzNxt283B1NsvNs7NeHvhK/2dbaHcECh4Zjo0h+/CFZgZ0gGZTsQpIzRzDXdsZjyLCFnQ+XMOKg0d+Kpm9Jy55mUOZQb8BGGXarMA/6yfRyoSLh1CI2uop6YLI4UUjslsIgfJ9tF1PmDMvmWggq6aUsNIeyaCMXKJGKe+vyoqGBevypvllx4/AQvOf3P56O0H1aXo96sHhHdzCfZTF4DzOt2+1ChZT1iDk5Z4FlJWwFGo4GqOzOUcfA8jDSPXVUK/HB7SR0n1cpGFpVk1Jc2f+uphOCRFWhj/wha7VEaLYYsCKpUWUgV/cUa6ZDhip2ELH2YiQeHapDgqk1zMusayghWqq5lqzzvcfjYPkmRmhkBUmpT+JLQKfzbKQkqKGUJBDxuka/QzNI+AejNDSLEsn2af+K7atzbI8sGjBBY2yI/YAYmdjviDpuuGSbqv9dZqM+zKNmGI7GMRCsC3nF+wC0oVyddjMtgcEUTEmFNFrpWUqo8lr9oWVugwZJr8q7y4PxNFQeKJqlOETTuXRGFU2zVe4QeR376sESg+2Np9tp7yJTNbxRWzeEX8dCUXZpepn2aMv3iA2J5J9O+vL3YUoOkeVvkz+fnLx49XLn5CT5dtn3//BCtxPBrQY5FoeS9k+L6engei8fvcv6eyg2U6qm0KAmfC1qs2tHzlt6gzJNhLaJDXa8XTedk0BQ39U+edGQyjeruC3IDxmFyiEPURkZLh4xI4hiAxogeofY+gbY6l29lE8GCbU7sqIgNMvZMPAmclH1dQkx7EnLWE094LMUQF1NsemQk8cbEDvIwEI1Q6tY/16PTk+bBdw8E7RrnjUL1FhOA8PxeZy4sTss3mdHxbNxMZrIvuoBMwUl5PqJ5Q4u4ROwA2ia2n4Gk4fcJ5puPNWSLwKqhZulcHlXV5g//LN8XE70Fp5w8VdqGvmm+gnhCtoIYtbT3m5OBQKKPQzneZiMM4Lq80ENiICg1VFWWVCO0/vK1L8cZ+8D6ugvZussvlQWYTsQPpaROhZEFfu6wXkM0TBf4M16Thak8UglJ8HWifCznD1Tr7IN0Cvahz0bcQX2Zjw2g0G8jaeeU7Ns1VTUiWX6KH0qPqQQM0feGsQC1mTwdXhxr3V4hUzkQ5opO3wB78sQcqg/Ij+3t2Qr+kmrnspKkB49X8w0WV/0n9D8orJW9pdu7Ayw5r26hmsquw/TMY3RnOMs4KfZ49JX2KrjawIGJ6KoJYpl7d74GidasqIqkXWUfSmsTekqgMHVh88kh8JmdYWaVGM1W9eV7MReDNOemkyFBrmjewVZ8xUzUuGgjbmfqN1CeZGu3bsPjzZZX93pZZ/MPANoYTo521hY7Pbz8wzaxsKVusPhkZYXtmVLFKiJQeHzeuev2cuz3vrDjfsdzN0OF/QPGVgFjbACxM/lIO1lneXjW3/qLH77ZhkIWEmEo7CK023hjwvJ7aTX7V2k420A2pp0Vha7k0LB66zepx+vLrFx206xLazs8Zrwf4aFQ2SooO2PUv169XIXxyCXxQjswo28DoiXftrZerrz8vDk6OBk98f9g5c7dL6oAS+k08lFMc5/xxkJDurU+YXZ1C1g7zuC+R/58mEpHf4+WsJ5Ti9byvvhZ6y88VKKPdok/IJ1R+eFQSkkSZmfj7L+Er5jOZRhBZwbnWe6MCrfXtLmvpwcEpTxGnbh/BOnrW4hBcpEnVbqiurA0ixkV0qc0r1Mx5hCXWZnkkhL3tJsTBs4/bXrSvTWCWcRwKlD53RhHfjxPn7CKddFUU5epGojqE130O993lNHVFrtnmOY7N7T9iT8PT+hocGrS1BGOESlNrKMfuseu9RA/qbv/obOjVz/5X0V1CTHrvhF579UQ5+RbbtPjve9kTmSibFaSuAwnH4vaMFtkSMiiKa6wGu5qlpOy6UM+nZp1YKwitqiQHOeDeGPx5QHyC2UYELZ8pbpc5hhxfRpIkzJadG/dkfPQT2AenFweOTD8uYDkGwBT4iQNl5FwWUNc20migQs8UewNTTVSf05pIOebgPrTRJwsnbM8LFUsRjRaGRhlTC26qNGvvRmPi9JyNJ5bz75kT361ZkkaUjGQo4DYjE7Zh6oyo+7biIYACyVcfqT6vWo2D0fFWPJmtHPwHNeN0kAZ9QbTNkMrOlHf5+nIzUpvhSU+zgjLqSF7TMbyTOuRlLIMNMCFDAXdpY7x7+97r75uHrn/vqnxdfdzuNNXbKiSxYfp8P092IEC+t1FxPRwX9Hi4+/XvZFphR2qj/0c/xmsVsOMJWd1TuJsXEUi3krWy1ZHPCHS54/pEVZLjiGk13ZvyEzEL4gVXKkEyz/dRu14oEiwaQ+u2XlN46JnspOkiNhiBw5H4Pgn++TNfxz+7bvuybcln8r15eWuxOyglxX+RvvXCeCh6yrieso22JY9L9TMNq7Ga5Z30axIL2dXy1j5uUhVO4ge2lEe2TvSkQ4JtxgFJb904U3XT6pQxSMFAKLyQ8gpVWQRlfQZLoJsa4w53GymB8v9AbFtI9jLpgt6GpQ0n/HxXSS3eO+83TI/6ioGt5AMEoIOGlCqR0hnMSu38Bb/adloiQdqj7GckXgyUKXJLcgArYG09N+AUVn23qCk1QdNVaqkEJXRJWASA4SKQdG5zZ6tCufFr7moVkjhtEHywroG4sjMmq1zyT760U6uXBr1uwUVUNpucCcqjPK7qhdnFz31gYBdji8GAsXtOy8T713uTXAmn/j39mqi0RuCGsJtIVVWIyOinfZSCphhnC88MvS1vD3pcMMJ1zkTOVqC7RAGwFF+vSneZ314i2vExz9sr39phYNWwP9b9y/uyJiFvQRrKv7FCzsg1JGIYonOWv8SHUHj4RkHRqqrqEBzg6o4AhApYHjtdganGNnM7kYcrOFrZ8P7y799Hxre+nwpy3acdY0c6ZrnORprwei/yW73u0T6y/bxeYq6U1gHWK8FPpa3btO1A5IF4sdY/QowDBuv9gvJghay8+udUue45jRVNUs0oCVZujxwjZkIMayREECwND7hl0hf6NF7E+2tSIrAEg5X15CB/E+c/nD0tXV1RIFAi5hg6U2sv3vEtpM47DlEXb+SxueJmqH7V42Op9c1OGLfvjrDIwtkEfJk+nZGcIwTq8nmSr1cKicUDeuTh+nmhXu1eE99lJp6kxUnRrsP1dkzBIaQUeGWIfKeRPF3NBdO3iaMa8AhP1C7iEp2tXMs1UKtXuRfXBBKNaO86FqoeF2FgY3kkghRqGomg+WxCSQY5XBtpJlztLS50hmc7QlXTauflDLc+xEfcO1ipkEUb0lpmSLU3v2HFJqc9+69iaxvaqV8jKF9SFoRkC4qEFOer1GiWegEa2U9KwGbnpQEEpM2yN1zADplcLUlWaJjMjz/CezSC54YBblDYdK8vm+qNjAEdOvbnTwaS9tHg1F6Ifce3O9yNbTNpRBPeGaoT/h+Nw9PDA6ULhWN18vvfnn6+7r/sf1T+RgxeYyYrNUtFbYh/dbb2xwxWFpte4symsw13zE50KC9RZvF9YxfIiEzYZ/7FzbkWO9xr6OLZ0qdkziDJZHEVtkLoPFhfMseEaKAxwYKUEDXpJ+Zb1Kdb033b8X+ahD8rslgSyM+m2R5mw5H8AMIXE4OMGw8ek4ogXxa7JlSKOWB104ELsmqQ014gD7juDjH7Xtwh+Hqgb+El5P3z2qQg6AW8cg5cnHW7KlXNfcF6kiPqyhmY/OcHQwYm1pXA0gPQLpVxZ19XBsZTNOb2Mr6vuDVm0sSRbouI0vR2Fy5XKvEAd2nyWOT8q6Za26EhUNjszMRwXxEk2YtBRmcptoe9MFueAWRVVEBN+alqCzf3rpqBjBdnaV9KCCVfUaV61aeht8iF9M23OYM6oBbGSDTF/0Jrxu+yy373E9xtUUfLID4ZIdpgNEtBGM0L1BV8OU44hcw/1oHWvmGt+5t7VSx4TUzsA4xDH+RYbI7CZgOD2kKIS/pYOD0cAOtlqLLFo6Bm0+o9BG+GwzyoAj2rzaP8Rx387TpRdbv+4dbD0NnZH1CjcOr96ZKWrNsuqr1nO4S+Aqc1j+8jSCWSO0i7DCpr2sz7Ryx3I47y51fXRCNTp2BeBOo75hGG6Yb3GpFgGoJo1+/DyuHuNSA7Jab22Nx+k1aM3/aq8JxYKR2879gvPNYxz5jXy0m+K37DyGEk4ccbzofhMx9FabifEiz6AwSDsKUJI8knKwbeDuhIkDs3cHYtpRK04of7gSkhp16LuuIta9nIILKB4FRgvbFFXqRuB6zurq5SYiVdCGYvP0YbqAXT9gL2hmHvz9cEo/rDmMRA9cR0reRTpRgv+b+HowkpjF4LJ3oKECjYToXBRyW//lTPfXyx/X7iibHWAcbtUmJZw8kw7VqiwrJf0vCe8qw/hiHMKO6ynx1+16qJuO/UDMQLLd8gFCdCiATIoqPGriVARooXrXIt+LseBPgjS3mSywZ4O5VSgSD1T5VhGhZvLtaiYI3nKmUzI14d4siKkmGWFn282OMvr1b79hRKk1ssIf156FfBDYZc408kS4PoclIf7jzpEwknQXrsBwfGgrGZvF7j5oZcHmCerVblGMnrqx1YQrzrhIZ/ystfuRWRZM3Wlw/VFxpY05qK49xPaOnxXeliaBFtR40UHvZa1YN3OLYuzv94orE9hkDTaWpVaTIGWB6tVBxOLxtbOJaoqNGKoUtSknAnFMJYRJfNZxwuyBjFHCVRW4sWy3mKUwxCKIpbSavk9O6Z/H8C9A+65W4rjaGtqNXOMs7WCqtLntMV7c3RQ09CezlvSaNLSQON5DFay+cZFsiGMb50Ppx3ldWpEnKDrvWvJW6X8mVSqj+6719irY1rXcSgYejFCO8j48kHV6o+12o96GO5B0VmbPwr8axVUv7bIRBQGjLXkfcDnQBiLr4cmLatYRtUnNutg5n2xtb+8cHp78ZefXk92ntNarH9zoAkeHg3K4s/1y50i0kZD0xwCSOwWRYA4Pdw/2IWf+srPv3wSceZptDqnrKSW9x55HmXTishchtnz828rSw62l/06Xfv/uzvLjzT9/8+j216+XTrq3/ve3iFD9wx/f6IgQAuBZ07oXGx2qNTz9peqGatuGN+9+0ArfBjMsPF6AgDcbdhnobbdbaERBDhID75xceVR0DCUDVx5b0/h2sioNIY29qAhnqq4b9807D4KIa1WAApNivgl1/v12Mzqfn8Nz/+l9a8TsEyfs2Brb+wD6rMd+CZYcowWR/riya1LA9Jyof3ByrDfCvnDguHqPOhiLTy1RMTwzag7AFfca2wTuMnR7n7DhLmeZflge5Kf0b3ifAEWzrhP4rdtcKHC6BG3c8AgAT7jn1Fct7yQFEhVVlQ7R4nDrF4ROoZlXt3IlmcDbqujB/h1UgO7JUuRiogrqb1lBBRzZOvKnrPZ865eTJ6+ePdt5ebK3s//j0U+oe/9u8m2yurLG12rNWjjlw3L2JzhtRNSmKHChoMrz4eBp1hvIMkRT8c0Yryw9p5xQsqiPvAoUTyCKSO/s4oZ2WNWUP4HNL8uJpSZeSToBrU/D9qoUbpipV9yDZz31RsPJy6yilZTb+dvO/hHlDBP0oIGGaJImwjLUOWUo2D6gFgT4IMVl5+BThBoRcuPu+AikLJEDxytXA0RsW6SyB3JQwDXvl1G1CiWqBdSyUppRygl/RvryJ/jPnzFN4aB7CiAucW3SHz716L6Ek2IvC8TXWRhiwx5I5M0C6UY9uitgmwXeq9YrWO7ylfqgqmtaR4jDEboSr4JPSuhMruTpSC7p/oMVpfqbkpY5F62rM4ajATf/OQ1c9atas9sXWe/di6LM9Zl4dNlXG5sbOZXLkKYCho5v9N8gJk5U6A5oK9nDVlIMxi8n303sA3F1FeagAA/Q1rQWHiIdxQ6WIybFVZ0IDan5MP2ww6LD5C5p+AiE761q5VgL5yny1SlLp/Yj4FgJK8keQ0OVGqCRqSZqBb5e13U2OkpV9geqM0d0uwPCa4/YzC94WSCjmyss0ytdEtxFF2jKUZGwqOUvtcTIuX5L/VmtMiqU+OBKek2GDGXqRAaFpc/nr4fdJzs/7u7XocCThvwcwXT6H6uNoR52j3Z3SEXUwHsc0J5W5i/P905MS8ozV61hv1a7VFKf7t4GvKB8iA73D8PByDuKFjQVDiTd6xhzui/7c3IuBDxFJpQCuYa2jP5hHQuQ8OOo5A3xXhvbJhUGcAhYzsJdNSnlJOBLU0y+04Az5QA8GHE8LSjXwwBJXOTCKAbTIX0Xq9Shm+EUzvQHJ0sxUgox6t+/5c2CxMf7II3QwsfaqsRnXmYw3x39zO2KSJ5LrzUnSMiuKOsqqT9AiZxKUQUx1KaRkEMyMg4qbhgF3+sNGNq7Y4FwdTShjoogxWsnhzJPlZ8+jyGfNmBuqYewhd47pbB1oKjR2sFhJCT81oBUEUnK57QbRAkv2orCvQMLOzi9o9a9yZQvYwvm8S+T3Enos7bGuyroVV0wGUQumPBNZESnWvY81i1xaeSNbk0CU3SnEwWg0Q9iPOGJSnmVc0ZaB656aMbq2Bn/m8FnMoSgQ44ogVXVCqq9ouIgK+OzCpbWGF+Cl+tMW6pumdLvSH/e98DqaoGTNmdbImWMX6cgQlVV0UhG37XGSzv7IhhxdjiHznNsodV0EssQY1DaXWzT4c4jT4OY6uCYs0awSH62i8EWgpFxO6LOdqY9a3x/uuTgtrV4h3w65lvM9Ys9Zp3X3u2abzlGFmEwleG1K4vW2QAyrAGtprUkdZziaz5EDI5Jb7hsmhZM3E7QPNwahzarpHF9hES12zhP88l0bmD5iE9Qf+Odo+Rct0e9Qng+0qHxP2uumBL6DVFeA1Md80WNYe+8I9olT3wtaHlawliFBr6AxCxWC8ljwJACoQ+L1ofvbPIzHVq/lM2gAQsPJYgr8Ju51OfCASfaR5GN2yCqzWJjW28ACqWfxynnUXc+n+rR5/vYMRMlnqHrrOwRofNLWwKXSDUpoBNAwlXXzqsYqVsr3vrwLI+HMFnVVHIAHB0E0uql5OU7I0/XcwwBPhlbAYcBnthxNfiOKYa3du8eDZaL9M3dtXt3Q+vA5Nmgu0Cr95EfvC5Yogr+bhX8vWbwp3XgffkUjHPd9mO6Xn8Ydr268cAWremih6vRJagSntTJxqDvgF4hEe7zRViJiCvQaNx36K/rKl9sDiq9C3x0965A935//YZz1IKAugIzL/l/uCL2zl62r4iXsHmN1XoJtSBp8hI2rEiJuKrWpbtz16FMVQmb7TlDG/ejlfL8aAHcjuIWtD1mTvvRr2x0mZiTOBZdipDykvT5JMB1Dd7esoCT460Hp3Wek6QiK44PUvmVYbR6ah/fDbS4/qz0rY5LqxW9r0o2VuoIhVCNG/SVQDzJ63VnSFHzcPTTyd17mebVZmOtIa58bcQO+tiC8rbGnlZXx+ESMCLAQsgqbUm1nCmskrdhI0iOJUrMWtJgq9uPKF4UNVytamL8wy9y2WuQTFqEIYWbDn+E4SMN/ldEIZ/l51P9nT1AUtZIXq1oTruaPWPRd5CFFeTEiucEoqlzLfyGrLgRHAyvWla109ugySNM7s+5tuH1zVjKwpxOOup6jd+ML6Gk/k6wzRLytZ4K/zFNqq4LcQbRxm4JnRi3qonKmjAlUD6TGc1Tq5o8eSawNX/WkkdLdNqw4bSUSsIUaFEV58GAbKF/NQk+avGEZ26UIhSs3MRHvCsI+afCOCqdliGV9/yPeDhI801e1lYMaqjOojwohyoq4+oFLV9JpODCQxN/q5ABSnCh5inSicYQTxEVPSR9w60jiJMKa1kgcdbSHKF2XK6uz11q28fqTe+y4zVj9mqkGzYhXWBfaBd4HQW7+EjWlEaeCcyA3sV09C5kGS7k9wroD23bRva9CnkFok5OtJpX6Nl0sM29fsbEOigtZlZUnjW1NVXF3NawcXsGtgLhP5tbyYPyGbznpxFi0wBvVgx8QtVYs6wU4mYKGFWadyZEjqw62rTj+nFomEZtnVrrjQ8x8BwAPUExPoexgsNYs+HjbSM2Lsf2C4c+bybqmo3aHqhnGGyNYHYINN/OUCF19CZcaKJpW1qDI0PUe54gsJYrqicyEerBNoIkp6EyizT07adbR1sc07782+tj/vX6+OvlXNZ5erB99OuLHV1L/wrq0PHo/tbzncMXW9uU6XLhYjK53FxeRsKR7tV6txifL6PK8urDhxvLLlQkgLB/OAvG2srKyjIfkrrATV56fBLKL/jh66aPzh0qG+FNv7ALjxKE1SGF69AojzdPVBTo6+nKyvbKEv3z9D7/d4N/POMfz/jH2rNn+O/6A662/uAp//cZfqw+oy/AeRs/8A++rK1wtbXVDfqyvcI/nu3gx/rKyip+PH1AbZ495C/Pnm7Tj6fP+MezZ0/fLIcoU6TVfzLG1OmTB9QBf19Zv88drFNvayt3V5CXYMkflYqpcFPxh/8Rc6GwtrPxn4r0fNNhnTJ5+fMFlBCv2mhiXgRCkU2J/6NnktQP3EqQv+Bsdb/+l/O0Vvv6K4UbNHTzp4U/CVB/agKlYhZgdjdh/QNjFoyxASgOzeBhwM2A7AMiZiNw+ZMKFG8AhFcXZ0LCniGoE4sjJ8lnj4o5DPVo60gmHE4SjqTBrvb2bbcFRxwvDtV4a0TJlvAiJe2Ahun4HT1OiVfINDV8ICc//7R7pCRoPbxI46OdX46qDdSLMgMoeZiBXl0VbvNrtck36fCS38Mqp70L86AgHDsvdoDb1l+2qi2+d569H6EZnu5s70Uq3Xqyt/Xyx2rVk7++OjjaeVrbAkePRbJwmo7tN60jYy30p7BqQx+6Bu4qLJ8OUnONzrV8etSm2UJyTC8fxVq375uALGC0ttL2wfPnmKYT8NvLo939H2Mw6D1Sr3a0UqUWpv9pHcSlhLBJom3iA7FNRBsydmJ1lRl0nJQFXZ4EN/tNahF7E613shap6aq+eHmwfbK7fxijyuOLvFrv5MnB08iioMr0OuvYLTjXpJaU1GiBWyEVpb+SjrZiDWCLF4IgpubJ4d7W4U+19ZNlW7h1dPRy90mkZhpUYTstVo+WW6zuyeHWz0o21bVKTsJ2f9vae1Vb/VG0dv1qUY08QeA13N47OJzR0ARPBy1f7c/otLZPJUNP/hppSQRBu0cL31B433c1XWsArxoAcHvH+zTKGu5ZdpNsqzVO23KKP35wInn75e6L2EpR4QU/eBJOVZa8X9fE6gfvroeM+Kwklm8RrOs9Fje8RLDONyJq/hyefxgergChQMnC96KAqLpJto4rShHmiFp/MnPlXIkyAPU/DVlXtLUzyM9xnffhhihLewgppcJ1UdjLxz0quyvKzsfpe64oIji2yKlGZQ9E2STH5Q0qvCcKp7QvXH143xVtIx9FzoUPXeHOEcTY2opAEMdJjODayqooVAiurQhcdjSCMNRFIfcLC9sV7VqAAr9dA1AguGsBCjLsaoBiwPt6wGsrYiAHppdVgfaB7mVVoH1gelkVaB+UlJqACgU+B6afVTGaA4XPqkDx6KeDl7A119ZEL68sOoK0rww6Au9XFh0xwleqkzWB4a8G4JoYX2oLBWnxyhf3siaGkmbMiWvrAmJqel4TY0kVg62tCRRxJ0jRYU2gmGoUxfBwYZYZbG1doJgZFNcFETON4rroOTPorAsywiBByV2Bdab6XRcDzm0XAr/cdCEQzG0XgjS5BigGjL2tGvBdMZDC9HJXDKTQvdwVAylML3fFQArDYHcFPoXtR4ymUPjcFSiWv6vZWxM9U4JJ3ClGHIormxoU7wmCTTWK98RYphZFMeqp6viewPraAhQ9X+t6AudecYlr0qv3BTRs4FDyQGA3Oi0haFfvC9xyhHaSRLovcOvBtUBFAo1L3BlBKNzqfYGFepeVCkUX16pEYHY6fg+dTYWSnlAHVCTYRYnL+3Jyxv0zGoFAd5BC7lOZQBe7WioR2JYXRIsHAlekkCMUHgi8+oo8AqlLBLYNCf0HAq1yermKog3REkUwsVcfCFRRtE5Fcs1qLbMh0B/mvTGhvyHQh/M4pSKB/zDv93lQG5LcWndsSEYf93HMt7ohBjHWFNoQYzjDdYbVu1QoUOZCGseGQJoK16nmQ8kjfFWXCgXalGMT2nZtVZI0f5+r1SQ6P1AqeF2KgUIJw3W55A97KSx3FEr2L22hoMSvzCrrcurORgVY5a5UjmrRPZA6Ri/2B1K+bQ0uL0D/h1LDPMGdMyoSlP4xHQ65TAz3aTZQ9QQiO5dlPiCMH0pt8t8aoFTyqkQQ4OhC1ZI6Z7dQRYLwf4HbnsvEIPbS4WmfC8Uonk+pQIxhnwvEAH7JqUDqW2ZQwl4qmhdcTeD+8gIc9lAqKFzrZvJIvXOUUn+S1q8scaQqenFB8KUi2lYlAtMXJZd4qGbn3KPUiHoupTA/VUSVwvxcz6XkUty0V/XEMDOLrhTSvyuAUsDrErk69FxKXs7VXEpOfqfnUqqQgZlLKd6HRMp7YgwjLhAD+EAEuifXmJ3LewL7S6omFcCY51KKf1jwwxSr6aFUAFxIZVIB8gRL6T+1FJMa4JKnU4r/nioR6KMhlXj4qwmWKo3JWl5D5j2UMpq6hWZ/KCXyZf4eJVKqZiPSfhueiZ8NdZlAlzwwXOrZ379fjf7OZaL171eqSDQejIEciqREHqgigfCoz6bIhmcqD22hQHpQsjhHoYRoC6WiOjWFggqDvi6UQmVsC0Xvp7ZQ9N5Pz88zKE6UimE/daVyoWFXx2UC0YtsMMiZlNLsRQDckFTZhmdWXiL9EIQzCgUCL2yh4LtBqXQcSqW5Y0vl0izoUh4XigFAy5Xcv1wI2ZRU88a65Od8iMftUHhXsvNVlmdjGtRdaXNga0sg70qthGuEpG827ko2TAfZGbPwxj3JX7j5TyS9J/eaU1MmBj82ZQLNvikTWOKJBVUml51ufF+K7gHOlqlMSpepKRP8NTZlgr36pkzAu9BlkraIkcQBMUofyOUDywdWBcpEz9kHhBZyoeg6G15OYNGhUG4REMMH+bDxQK6hHCkWuExQEfahLhRkHEHcoERKqXEBCxdlog9c1qAiuU4QeTaF3YNCuUqLK7w7xKWSYjiZgAmy8cBjfgSAcplAJkdQImMolSBeQuQiuYckG3zjgbf9IVo/kJsfvDLNRXJzMFVFcs9FJj6KBLrslYXtt/FAskKZMwnkqkA0IKMmDWySytyJ5H9eeRvSOUGXPCCXUShZX1UTPfCi25ByFRnXqUgSCDY3F4laI1NNDmB6ytCk/YmmqkzMdUHmPxVKBQ3WYTMXpZJV1PrfkKqpZIt946E3MNwwI6739NrYFspFeIZ8BjSVD+VuZ+xKPUlB5MdxqyijdzO5zGPK31nJSpJdQiBhONCLcj4HSGfPhYIbkO0POXG4VODZx9tYXLi+UvEIylyD3vX0mblk+Tjb3KzRrYLUt3wNhzNoqABDnTIUwb6nGc55H1NUCuU6wqtew239VmsHV6WR80uEbYfwqU+bwEHcwDE3+yjg3x1vSpRt4bH4iy/x2SgjGzesR8aVKgfd/j1wvFk3QjR/GHlprgvyZw5R8ktU9GTtuS+lmuPcMlnfhsvyyzaVW8vqWUDz8g79a58FfLz52z9fl4smOPV1+e0j/H/n+E94XwUvBOKf24uvV5fl5WoTps5gH6t/6V7IjAsZNqWrQZaS9rio2PBmRjy211zDqAk6li/tEt94uS7FWxa/IaICGdr4oWDxjkUFZwNIH55TkHIPGQzMCDipuDcB3pVNigznwGZqw499xygQApVp9jUE1UcDhACJICLOokDv0ZrK8XuE3p2R4AqTRYMf5ZucreLZ5xgQN2JbEZePqPPIF+9eUGUivQYGgdrZQsR9Tm8n/KJSVOmkS3Zt2OUYi4C+FaQlIVJVUuUw/Sh8mcZC4bj8ECpf+kNoWJQadRegwznD5MbWM/cSPFclJ8M25/ypPreG6Ee41cdYDf0ZnhHsBLmQFeG8wgWca2mA6jUeSyWKlqzgh3x2Sb9Atg/YbVp02MlVgZk+gBB5/z1ugUnsmmpMGvvXjilzHD1uFmcGmzBE5zZYbLx+7cv6AHLDPfQQYlUzWARIQ+JPXAezl8Mp84m7Mm0xrcl8YgdSSVCicpo1AYogI54TCMdl8WT86FdIXUrZQllpkQcWX/XQdJ5aH32V30eLPL96Uz5bJ85Qs162+/kR/ADjttftG1LKIASKHmJ+Pdrjvapkak4pw9mvtzmbjP9VZ5hR32H0BF+jaWfMhZMdHpR3iy7MxuQSDUbS1UTv4dm8lFyvlqBn4PeBQsCChJldYrMtKRPQ3dSoR9j/DdHrBlptPLkYF1d+kwbt3o8tPi+Xgc54ReK1mhpLyiEhPB1BXyEdNifWosBieNbwOn2cj1SqKtIkOlmVsAarH0XoXF09inwL+dHPB/JqpF7zB3bhhc5Wy2BW7jqbUsw3Kqos53fukjdw9Lmt6etn99u/ItuSVWOTFWFVcTXKJPtjZY+HOkA4NmluGQBtUg0q5nTsi1CdPnb2SH8+KQRO8bnw2YXqNs5vdWnUqkcghARydUshsIzoeQGb7I3MT7FCdclxJZvfGynZde5E7HBo5ycz3NmG9MPcnlhKcAvdJX3z4aBiAISD98ku2wzRwoUIk3kMm92Pn+R1iBYJ1KgrlT1NI48fTRnLXLI2ew9E5mGKpkLx031yl/UWxD9olB36jxhZuPmjLDZUxSWF3pTspbJHpwM9kZTYZoVuqvDbTCjjXR011y+DVBrjKamznHLzGigi87rOT1WAw2WF1SBxncWdZBlb1Lw94CkIbGrbm/4qL7eYfuIJakw6cw0CeX24en1SMNyptonqOjQRiiB31L3eymMsFu2TE75Cc3ISoB6/L85M5djS9BHeLUKPN78PXf1ucgiob3VXpavP7wTYHisOQeY/QrCFoFFNWwuaWII+l+9XLHtXOEP0+NJUT4m78uQnl1MKKIIDyCDnrBFL+zFQBS3Gw+kRK6nA6reVLWQYL3e6YKdkRxWJyK1Jf5WP6PE4/B3WsKt8BNLjz/CKooFQt7J1WjoFxWyopXEjaUJK2LuaVc1sULeXrd3P8p6WL31pVIdT+F5OM7jLECRDCpqscP9+GpvoKleZb6QLZINOwjQH7laoP3YQaMbo5RW0Lzh+uuA2gwLe5bcvRoNwBHH1HmaU+FLGhDD4jJ4HmZ2mj+XOcBaBHwkrWs1KgKFBHPPkkyiNUK9dNr6I2cFpMS0Z5CKP9OLnevC0nyBk2LQWXLMi+ZLga0wpkSE9mDrfOBQdVZVuWC3kZk9f1liALWV7RVnqvM5uUGU2ONvGpiriLW8h9puXUo1i0JaznwaEWLZZIXCVJo3AFfDWPe0O9QqwgHh9+jrPLkvdLe3GDYhK5tJawVcj9rARVgLO3ifW8k+Js/86PNgXb22ElPGAhVfq3SijZJLL98vJMSnDlAbRwogVh/4SUk2e8pkq1QO+y8jLiXXbGJHiPyI6DYUvq0oIBINdqrni0t1wir25WP8GYzyRZ+3erD6np74iza8kVVojw6ePjrlOTbuu995WyHxluaI+y41QZDMm93cVq6xm9xXhsvgurLomVT3FrtJao2NY/EfMSd0ydamcwwnnQVQ0d2VXY/giLGVcw0Jg6nOCj4owOmkVqL/MUY22rm5F5MdNTaf5pAh/8oVHRXwg/EJLj9ik+pZEvULV/oEA9kyV6TeYYWjE/BuRFO7YNuXlodNiKve/+x1J0G8fHPCdiKHOQ8pgqEr1foKwmqXERNbFmhZBHtSIF5tzJ5Nvqc89mLzJcT+d1zmbYKIk4j/13m+Qwp5PF8kmFENtrkqZvulZTfvOYbObSR77eKjxbrzG3Aj26vaJBp/sLGK803f9FrbK9Vt9EDZ8sUHdupv5HHC1ITm+Z7GuchOGmXirfs24K+mGW/dW66bmmLCFd9YYJHUnum7+f87yMXz+FH2nwBNr41HdKC3MmR8dZX2//IMn72cTv52zQud7rjBZOCHqPfgZHKS4UaErt6MGCPar/ihmTXxb/qyO1me+f23ua23kB7ajsW5Cn3ncbx8IgCZ3nIPRzufvo6mYunCta3r25Z1uFbxEwOYu3jKA4Ks5grPHXJbZfV4nokUVF5JPIJNqZ7K0VN1OKViBpT7xDDrOkkbVXJiIHkLDnmUexKMSsfJIQF065An5+luIi1cjDtfQaJDaBiK+qye2TayRIK2W5OcIlupirvCYjTpsXCp69ss15Hz4IQn4v/bsydf+4RPnjUdnzCax2rVqn2C8WVqa6Qtxr8A1TtmX3YNWfBKcSFJvTGkx1DvXbrwb5e2XcCpcBjusJvp4G1axQVUb0lHrnWe4ynRu7ujDWr5VW88dvlURNUDmNjVmLbOKKcLV1QtndQ/kqOxVlYfN/KWnyva2OY8q/ekbin5lnHNVCvSr+GLAkt9sKLACHqgLP0CgUnmWqRLU39ueCzyqR6N3DNVMLX9gmkg9hAJtTZDZUlnSfwhMoGpNpDRUpwkVYynoUD/VGz7PA0qbmdwdTTRwvGt0v1pPzQj+cAlKg2pRXRXHY7UlHvJ9pQY8/GqxdRqiYWPLflu5vewFCCsy5+V+uo98F4hgo2gk7jbY7JB802BVFT5Y13/+kKyurt7F/3MASV4iXpXivBhiC4W8O+JAV1y3Q+gl7AOzonzjwOQ2/saPpmSUoHC/azoll1H3kJUv8Pz4hLFrSGYmBxF5yYLmEDR5aGjAOTEtRfjXuqUPHmdY42AAotuj5N69tYf3xMd7uFHDr0To7/fv3VuXjen3ffFdU7sW+VO8zT7ipG2HnLTNktrLpMbmnFpR34dhCRVBapOI1Zg14wkUeuQ5O/P+XDT9MVjFSy3Xglf2i9GSy6GGkUKLZkhWO8bJXotdHyzWeeyy2oN/LZE4CzCyeYdqg97PGYQ7G15pWDb1+YVtM1VFdyKvKlQ4WzWp5QT1sE814XHTc682oy8HYMUCvtzXWepFGQdRlaLCu1rEZW+nI4qxVnm/0zOSD2oXkmxxGh/cN0v0u4Qmp2vXJW2KBlTLjM+0ANQz5jEkRURlbbJnFVDnoJlwOh+i/q7n1uW9rttTspffNxXCyETFavrR5uojpma7R652HxVGw+NgnBJEH8kKVwwvW0+MzNijNYQXs8fa4l/nADES5Pbtqj/cJdSsms4yNjlsKwYYef2y4QzfbxaCrTvKbpgj9zKhJ4vC4fBjfTpYNnwZr+Z1WBFTG4sKMKSbIkfqswj5OOgKN1LD4/rqkX+Dtqm8ORgFKQcnk2j+i/rhfJsRirQMkY5QSj2+BR1IazanfWT1BRG9GHucYV55/r7nMxv945voHLRZq/6sSrd1fSx/+2XWdrm1W3Ztl9+MZdhuOdYxbLysWhLz+Cjpjcu66uwLDxvRtGNSaNZnRsd4JhczWIzrIjtryYvafRmbgpZ222dYbzOmJWbVEfLC+arHKV69FosrzldRS5Ci+NXbG8V0UiKhTwIlzNcS6MZSYAjWTbGYkLoFGLcRdf7HSB/1HBvlp9lYhr8bhZvOBNnEd+0Yx8sS2Xr+q6cWlQHeYDgmV2X9qJZbjspm1/yMEdHSvR2buHaHKnNSwGVvrh/9rbZzajI3N+B+ru6aRl/sFVu3xp1bpa66v2lfEiCVPYf4ikxXzLdY5TSHwpdikzZna7GOH7fs2KYmru+YTMldXM0JPKqmWGfar0WqikXdYQ1dVMUhCQRGFZngqpevP3Bej21uqEPi0lVtROlWVeXF+qVaDRVT82Qn0UUkfoIEuPUXu3+Hm6dD9yjjy7Wdwp9jtYdnOvNLO5uEvck8NSsUWCnmWlpqy9YqG3jDI+LFkB5rqXmuu5WMaL9vkIPqFz1+qE5YP6aIg/ywhfUuBmoM2g1bpHSvH5Tpjqf8lvQxSoJ/vuAM65uDjO8TfplVvzuj3kiIYRAVnP7xdqOF1d7AYlQ4BSZH797cyKoN2VGPdTe9Hu9Yl5C5MUvOfiS//QzZV3/mnKNavmyWroYvxWzqCZ45lU37vWrAH/vadkdI9YfrQuMcSA6uOVCRDuwNFiI/gnSx1Qb8NUlZA/MzhE1V0f4QFYXxUBVAluMRMStGvHw2w81QDtJGMo+7zGnK6bT79Sj8I2YaRQYStdVnWsWNrW+k+8w7ArXmrh3YFzN6iUQR5qrzszWNuXGM5vmTeks+zr7tuKmGzfUyE+ytSxq42y1N/0C/JVcIXRrhPDHc49Z77kYd3nodNUGuW0czV9Jn7deDZ25qWK6JoHMujDivz6GebjQ8eounnuvfNHJ9Mze1x7uiK9q6Qv6lPrT2wv+GdBAvGc2pJD5rnd+UTf59K2HODUI7JdE4TPPOU/1KmHMnd1P3nNnnffbEBW9SfdGBNfGr26g2p5HS9WZ4MEytqMaIB9ipFkKp1vdUbwE3bbfnmUNQt62PosYFcNNJr7PT+EgrbsxE95rP0wECOYYUk6sp22CdeCP//KFXd34tvBGfLVhmm9Zfzq+kXnSLhJY2H1pGjizjmrrtGeVNTijbnU+2O51sczbZ7mSy8Vyyzank7PPHuu2H8mHMfRTZ2twKfC51KmZu/putI26C10kl5cFswWkIiA5by46Y++nGNMDTh/NuAT11FaZ4nKWs9Pvnfvsbe+7YmTjTdVfvaruBd6QVg8h5/Rym+HdyhXvlsp4h5j47arYKW53eNcOnlzbnprB3bvXZhmfw7GeEetYf7p2MQfm0GHztEcbnH+zd1GT3RvEFyTdTKsflkcrkbJDCO9JP1XKPCSU/P4nkg5gXmpIDV2vTsKsCq7pI26ZMDjCPCLKo7NNxfHTrHY3HUz4bIdE6E9znHt/OfV72JT1r7eNiWrjH5lxDIeOj+mcvHsBoK+NnSL25QznoAdjIYpMxEoTlrBAJe9VwHr9NkBez0TUbX/b0/oSXxSdmRrQMu2iK91DvJs/Fj7MvFMx9DQWvKtAlSJqTmKkTjyysDkq9G/yFHcfBC9Pzyu9KMqZIQhaXMLdhvtuEldRTKaYAFp4V46t03F/ilzBpEghZfU+X062fFQM8ZQNnwel18kP1HLLVgXJ8UuaaAv1kd3Q1f0ETo9UE1s3LDYKfmtfg58R1efc7G6RvU7rI5vnkPH6fF/lkxIDL4hpf/zdgFfV0e/1SfdRyhuRD5Dfln+jYbcqdBJcSLhDyoZIaNe3zZt3krbYMkqZWK8zB2jfayETfxm/J5210s2DzudTz/xV2FM/M/9sY8/PF45fn5/kyOHpXaOcXX3MmeJwnzaOX7HGhqhzDW/+18rluC/Il7cPWGqS9DplTNzSalJ+1IP+NtqBcdv86c6TdKfWscKOorKg5n26+ZiLzcUxHeFQTgWp2CfPqiya5jT0coRqLKa0VE/WHeTUje7U/6+zdFxef59eJELX+gK7xlPxGN2O87tUNmZO/3sirIInS7ppM+8DjGQZI84H/jEHzzYHKZLefM9X+hou49S7n/8E9Rk22ADrEdMkCJldZZrL2U6r72Vr8/+PNii+/oi72vFQCF27PGpb8YmLk1f80MfKlVtdnLPO5zifNlafGs5RoUsa5ZFQ9fb11DzdPa9NwVurFFkkVo4Zk+xt9M0MCGhcviMoJ9eDpEhnpopcrooEDLW6c1l+Sa+OgrzkCauka/Be5t9vN+hxpNBtkfNNlvznufc5za3qOizrNfHRTK9YKhAYfyY0ETLPH4XP2KnMfYn4J53bDAQK/y9w4FXNRUNw79ykX09vG+m5d81UsQEylwYH8nVSoTZ9Pp2dn8vnFOTKatBmX+p/AoeGYEQfHjAytUXN/M7JWI7lq5qVhHKsW21kfSWGafCE8KzM4E8/6zelnY9qwGL+LLkabkgpv7Mqki0GCxtiRP07qyn16Pyzv+W1thrhqssHm83XlUxDo5Hjpl5JwhB2hbHmZMlAhFm9UXFHGKC5HjCpanCK8MUkhBvAQWlkk+QR/ccRyXP6akeuEMDV57hgPnVGU/RTqHXt6ycm9ZZ8jTGuKR/TViDTgGa41mzYwpuSqKqJBNhhyiiebCTQnfCUdjEyOP4TZ6xWKXKXOfBOp7JsTwsRvN+JokV+xpPdB9SQRPir7fYlHnD94H2IXHKOHi/FzYMlOCqxK51/N269GHknd/68bucz7742cP3zmyGOjpkmPtZ+Mr2fY6pz3zWfjuPmNdwjxvt0scBKppRqkbmJjHyt5+YZGKpFtWklfcsE1WPHG+A5Eor7W/FhPPcfGbOofrY5zjVD6YmdcXuSFhl7nXI+QPSYyZ6WuqGaCb+ggtnlqCEjxE1nHksHFblc2WeeNDDMHu7QzO/G0Z4rkknhaNnzkLXj2V7rSlRZkHPyc6soKbJMwr5r7fJz1svw9xJcNew+Tm8tZtbWFqFWzuH2R1d03QEL43rsnXGuPYTfmfWx+lpn3c7Gcs7JLB9ZlAK/mZFex/c8ICBYHASIrToDWpWHa8zM8W0DGG1b+RZd/VGpIxCgxYRwJVfn51i8nh7v/vYN6q/fXN+5WX0miZDGvRvmE2Po48g7URX5+cTgFu5xX+FE953TV8JXf+gXgpUBcc0uTCDwdn8M0Q0b5CnPYOYklXZW5hYNV5S+T2sSu9D99V+b2bYUqnt6q6crQypAd5uRpNu5Y5I8ZgP94ofARPMtBY2yMHUchMQQs0LfI4Pz2TvL29i5eykWVa/wAA7xdsr8rS97goBM5AwjFVqUqhDbBXFIVrpdcUsVaAF7653nBMG/K8fCzErEF40ufl+noPNOvjlv9YTtRoseBabU7cRRRKZfvxZ0Pms/VU0gNXdRpBtcP7A9O7VyV5d5qoReTBLVBbn4UibJIR5rKlUQOP9vwj2i3dpca3l9fi9xqCkbmoUDPSzuwrcipFgLlgqIdl16lYBDXjXnIykqXGL31ioPgr4rCLpKVDK6RoXswgK1i4MaiGMM+I9e6/DH4v6LJlisR6OIJZv9V7JrnIIKns5VUhxL1JHMkGEQHd3jVQrt/1ovZDW9mV16CiDFyTLuREpG/a9LUL7qcx6oUJTqHMh6IKcYTesqEdsB4fY4p1KcX+8wnZL8hTYDX7mGr6jKG9+krQvsryJ9y3FseYwOXD7PlYZqPupPyK9YiQ6p+QpmLTs7KdTaR/jHNx1lngco2z/g80EAo8VbN8jAj6WwAPN/BFa6/Hey9ek6KcGGIJ0igBujL4f7Wi8OfDo7E1xKpdMqLYkKPulOVpzvPtl7twdH14qed5zsvt/ZOnvyKTLekUVeSb9Xa/PbbZP27r2z27n5evivxxD1ik2CenetwBs2MprD7nq4ZZmX3LB/AdO50PqoHGz/B1fGD+pNEqsTdPEtP5QHmIMAnh4DhkSfX8Mh2CB0PBSqAtZX2D0bYdz2GHtlUZZgYJOI+Krhd8vixKi3z3xUkKmFo3ezyIqN33wdoXUegTbw24mFFLRVGUcJUqAYU+1N4kzvldLh+h78zbegnBFRkkHfCLnsp/NHQojMng8TjVUrEeF9AIxFF7DcDxKNKMBCv17w8wqtmA8rA1FGz7HV6SxcKKkK+mrIPeCUFILcHaT4U5RdFOXkBo1AUlcV0jONxV0DBcvkopMB4nGdjEOCjrlYmn+7oPxVa6k4Qmf94Qd8yJY6GIyxJC9zvjQiiSmg1a1jjHBdtDs4oST2AeGMijxrjraD64wWs4IVKVZklhSafj2IxuciQ7B6QbKcdDIWz14oSXQvY+9UYffzh0QzP7++Yqdntq81by8Vcwn9o6HYncRMckDBY1bYez502WCd4IeEoLd8dnCkqKpD6A80hdqRpPj6ilEAE3HwBvLdff9S/unn/U0K/TNVPlAnu648E7NPbQGpiT/ReSU1LihQ+CMQ7fqTO8CgK38p6hr1+Mcbo6DYVUBqixs9gBhqkoE1jm24XHjTTjAbtIcJPIBnp/eLlzrPdX0g09/rvNsqlczgbzjGwYllL6L2tJzt7+g4bD3qTCKCafeKCt6RE4dq9LJAeE0am+2wLuQrcxWP5lX7zh6ti/G5QpH350ZRxhTMen/wsBr+kvnJFRQBZUZXwR5oAsJOHvyriz8vQMwe423JB1jL8f5jJFH8VA2xj6GE2EtR4UgEynarAkVyST4Z29mU3+XYZEDCt5CLNvIHYQu5knL3PSyDtj0WVSSyuLlI83YF+/qs4BQu8w4Qlu+wop33EW013cp9PqGY/G2S0VLjJr1vP9/4E/NmegrsdCevS02wAazN9D/mEKvRMBGNMXPIEFwsdMlSydIqNksMlhXN+lI4mgEmmAVgf1hH64fUGjWZ/qIAi0I0K1AJR3ehmR4U/bC5cmhSaMroOnSkzpHjlJdvT26/A28SiW/v7B0dbR7sH+5pPMX8/4ZaMBICiJUieC4/hwkqm3NVsJhA4G+K/9PmNixTDXaSX/nKhAp+0h1kPK1rNYpXQkBDv4LJBFhCfkhHSqIGBU3z+JujlEiHt9wt6oDelR9V0qmWkMCGPBS+CCQCCGREfZpixTK9L8J3GB68Xwm8Zrk64LLEPLfXKpBk2U6WYkqeY5C4zCcvXDsuX9UNakDT1/IUw1raD/YBe+NsniCr+wuNK+8N8FKnD5Yq/LnuK1vIzCpcUjRyUo+JdptanhIFBoFjxREYOUjxxXOlNf5G1KtB0uYAHz6cSAFo86oqiWIlP5o3tcTHCNMiK6oNmOQj4XdpjygpUyF8HWf/c70SVqKZwRU4VL5t2XGL55ggcsJfRSSulO1VchyM8kgDwTKdqyhT/ENuwpBky32ik+bF2ja3Pz163pkyKhXKvgrr5Isdgysi/64/F1taD4n0RcaRa4XssIQOOTI5Z+bEufXL9RjMlbwTZCwmy4gDJXFpWTZFphMjPEPwZWPr6I38iw4CaG2FjmqtdFTfUGyyICxjpP+t6ZEvpD+oJST4bLuZoL5vDBAd6ouDT0opGjHTec/5gQFMJ3hjHdtCMi0pUsz/D3MEHGpV4zhjmJu02DE7CcNFdhvszYzIDvDOqVV1nTzv7mI97K4a+KNSWLebu0gdOqNG4QuCBYV9XTQ4luqnALIE++pMiLJGLp8nQg4glO2O3BFf4yFYK7ApYoIZB5D4C5r628SrmH1wScPcqi1IBkXY9cDLwCCEFBcvijM1XH5JCj/3TtC+Ce4CYgP7GvR/8MkxAJe5MfWETEQwY/LH68OnNW/AY/7VJBBhPPBZhy6uXvRoPzLrRJaYLQee3F5PJ5ebysl5OTFVlayiG4C3lYwNAcbb+8albafSpW77vvZVIefOeQ4Nr0W6EgSM/AwExhBpTlRg801tVnI7ysxyamxx09Jk1v3LgaMuRIxbUx/NxMb10u+Sacn6wEPOknlVlT52mj+nsscLPNNCjAD1UsdWu3ojLdcQps3tYDtfswBgPIDGBQ2P4GCBMZeLz6hzGyIeZVSRQ+x92TgGQv96wSeQVX4cCf99lGWikqphRjzMc92qgL7Xo98U7wPidfrptFY/gU1b+MQrJfX2VEDUM0pV2SpQwXEEu3Ar/qNfcyPvnzw7OQfXUbJo9NxFBbehe8EO3AQXkjg/LISDHptjAGsfh34tT3jmm5fWo5x7U4+1HdkBuAKj5kqSYIsOgOCdJ9m4KqTdCFZgLtHFVdo3Z0SpKloDBYuwRTY1SvEp7PjJq9I4pNxAiJbdQ2/7ACLB5BEycFFAfQJ+3dVcpgo4cUkh9hpzlC0AdfmWDhz3kr9RWozX1AVN7bjFYTqLWWVD2Lz6+VXXVFqmcwqWNEAj8JGPo649o2iV3KWVZ0qxrnLZxClOEQNZH4zkpPCcJ2tPfI7almFFV+LfPh8rq+BOmIgbzHkhD/IHLoXGwYyWtRYRQdhkt8I/6/ECBwVZMDZvcXQ6i9QWRk5xWErdWjiCVpZnWimqpRS3X4OIj+PZN+ITqJYfJOEVY2qPklkKSbYlbAlFVmw8cBUoq+o3bLgYBA/Pzjfb/W/bRvz0mgnJ1vT/GsYgeIc72SsJi4VMtc8GiYEcG2QHkSehjawGj7kodgjZz3sEVGfCO7SS/oSelYvwFTbKCLJKbcJpaB1LEsuQxflMzLj3f3jDV05VGG9N8scNyxmxQHekoMwKPWi3RX/a4Q5+XYHc2zEs2BvzzEq5cLpvv8vBEacdyma9aWg8cTeYU2wpwN1J7lPDZYouErTcf4zp6UloliioZF/DKw887hs3bt4doLFs6ZJir75+67JekKpqYdESMB0r1d4oFVX+Jb6o+j4j+0AyhNgX7xeRX+ClCJA3yhAXtEf+M4I90iFtAz2H4Yb+N9Vrq50kRDID4Z0zCVT4YsBvrkiCZO+hwSYBuxYi4FPYL2cDE70RO+sy7xQZCQLh4fT5KzBm/T6KQfmL4IQDvt0eMV6P0PQZO5yMVimhCfTR1X2TZ+BBrlE8C66sGqw7RxXDOTDokjExQjosK1KaB4mlVhfHD1oljzL03avnJcOYlys6Vjnp0pqjnbdF7d9bQgiIJbAGJhNmr4uXO810kvn158pzO7tYzxMJQ8c+oeET17NhDfobwM4jyJJA+w8F4oeWtelQ3HWPljJ/TpOgTasWv0xFlwDnEFoTmATnGYGYVV+YklfjxJwxlUGjHKJPrAjthYELylP1aWQqKqaeSeyQ+ppfaNWEXRQqupK6Xwd4nJy9evdw5OUEVDvV6ju2l5CEgfk4XrltWBzee4ywBRgE34cHR8e852AJ+KWI8G3mkZ0q/QmxJcluMGzlO1WePMlCprgqU9HKymuFA1fV0mU7L7HmlJ46Sgvrr3MtwQLh6bwV9MXSNGc5n1+5ptaGojRxFWMfqOIQCbdKkP6aj5mSHiIyYlneYe7LEf2SbM9l+8YqWO8kFdhuxZoJ+o0upJDKAlvB9Eqo0ly9moLuW3b2TrGV0ihmge1+9Em/QPUSObIShAx9cR4Hy70/pXAxYM6OQ0URGBp3DnfNpv8ajnMKdA0Xk8a3k0aBXTe0406rdq8GKYilg1niQg7ms8rkev3mv2oxurzhnF5xi7jvYJQ4ovhIj66NLnByQ63dwbRy5lMRAC0ebIUDYjUZvQHaYWtZ3Q0uIFfEtuWK6mEj1ScTLxrheksvEQHiAcA7o5HYFgqaCipogYRdZD2ZZdsFDdpTHK2/4gBJxQ99LAWaEYmRZS1So/R25svz6eitArITZU9kQbbdynrTKxHWoHoW98LhUrH3JkSPO/a7okUxwf5sYlKQYRQfDVuyrSczLA+hNR6uPgVKECTjIkWUF9rLXm36A2bffuYqZHjMVgn56vETxQHOSe8JqFhfNSzU1UOu2sdVu+RjBrvZWEYJWGfMKx9saSxph1PTRwQl+UFFhYft6HOFKCq/wOjWzRU7wkvTEO9iitBrIAIcmNXIMrKCOSC6M5iGLByKNpsw7yiH92T+YTjoagk/9Q+V61d+QNduqTLltcdYcTD9T15iASUf3+fVHlo3wJkFqSVosfkrKRd4kW5rqKCyoajwi3yGdRZg4ljKdaPOJeAynzZYItp43B5vWGNNRVGxJBSYP2RYDsgdoD87N1IbRmD9qxGx16FcNrXXBVoTd63+XfJdYCSpuUkSsJiNC45aT3u5VrSdluEGsBbaSffyeTSO9GvmrmRSc0dNPO0TvKoHZNwc2Km+RtbVleEbh6WLJXPC5tuxqDF0Xc6YAstg/9lB0UbaKUp0VnGn4mx4Sg0R4GOaIUmNA2oYQwjhmOOIIGmpU24xPX73kQ9uTw53tg/2nZDhSBKYyJ/d3fla25F3SnhyIQG33wFS1OyVtcROHP4fiZosbSkCd5VzhGsymENfkM0CQFmXVzcb0zALNrVYb9mwIvT0vjarWQExDvflUZkf6wVc7qmIVMqQUN9YdqOO0OttYbrLVulCb74sCT7SBh3iXK00F1wAw3Q9fMVXMa3WqpT3Volx1gw/qD/FF7bO5f1EK5+n/4e1r26M6jm2/n18Bc3mCZJuR3+KbEDuKEDLoGCw9knCSIxMYJAFzLCRFIxkTwv3td61VVd3Ve+8ZgX3u9Qej2bt3v3d1va4S2gcIK3cJSMTs9PhncDOpzHR2/+j48M6bNWw8aAvb1P8qATmf+lCqzuFTBZFQ3hIjXKATmG4/NefSoMakACCtcjOfeJXYa9d+OjoCZ3d+hANB5m16Mca58MgfcZpUfcBoA0GU7CbpgWRUcEVYrTdxOp1SG6GaHJiYX4iTgiM+b8k26M2W7Rb7yLZfw/0snII4dFZ39Qm1p/b9yR7I2JLVrCe0thb+o1Ge4YAy5rKoYUKsNFobOyIRXO9/VCb1idcxJD1mOjk0uHK9N0M0YuX1Zu7NWQ2sGox5VKtfbMJz5hyuvaEbs1GLd4ixzJkUi5BLGxlsKJwNGfLVLsq75VC0BdWp+rDKajgX04oOr4+wgZ4d4Yy32+8VrDjynDjFBq5eOhSNzK0D9vLnx3AlR5wlCZg49LLZsP8vOItFDCizyzpP7iTP6Ur2C3WsoZBPxTOiO2iN7h433uZK3mnn64eYSyNFXsb1hXLukSn/8kyzynMD7xTKaeOInejx3yEFoFvipcCAJULqAmq8Zcxr7yKQzAQ5tRyuPFK7fJcwOvSHwwOvfHwohZJqnTMaeEuNdlA6/FgmLyiZhhbYLqw46ufQDeL7ZgHSqOBJ2IgIByh9XnZqU67RrsW+rjLfFQfb9rBzykO7N3zSOzPeNpFXvSdxeqOZ0QriIf2w8/+i7WPMXSk6QPj5wYJOhicySkXrNt1Gv5q2Nf+FbHUuN0khIy0xroWyxI1C/63fWuFhSlO03Zqq+i6CADiMqu3rbUJyXSoLsyfcN/qWCb+carGih+bNR/eDH6xEpaXxCcQbv13rX4KoT+SqIa7xYSkU1+TY35AXnXN72s05wOVklnWIVWkbAgFjANfA5Om4ZkZ2zj3XBnYOnegOvbKZAKXCv6bLGD7XD6AZosYGIsbsZYII8kiK97gQTQIEY51WAD4fPrfveRv2RuSFK/MfDxJPXo+BnfZ29X/zaWCf7XPsNGO/uZtXfYxxPPq7r0M1FnyKg4GoFIW4evyfQmNSZzmxzfGbf1Y6c1K/jObkpN180UwV5W8biYkAwULZW5FISi4uQZJnB6rW6zH59eXxxenm7pYF8SwxQALekbiwRv+FeR19+umn/xU7a3gd2NeyDnEYYpyIF3as2rJCmAt6nUE6Tj5oLp+750RnqFDgeLVcCFbZnZuh8wmpp0PbWHFMREQbzblIMDlFYO9Jc6enZ0NhRAfnb84uTvuhRPackzhgSOsXX2BJix7wLjp5EYa1ronuibQ3qPfJk4vTjd2HS15/vBHP3DXO0ddo/qCuGBM/7rfnRflyxCajJK+d+UUx4Ham1A1stV4f8KwzqSp6cTxgnTzWPObQq73Nhxtbj/ZM2v4Muv7syEcxpARpmAfYAdhT+BsxBXrjqJP0BNFT3AGb2z9/tawvFTTCQ9ef1fHffv/pH9drvUupjfH55DVYH3Vk2ytKcUTdVjFAK0wnm3oyrAtt58NDBpYI6lrNdVyuZuqmNsIa30Hwp0C5dgy/AA8bDLvkbXGqJkJo0eq3s/f4GIYylyPb7t5uZx4N8Pwl5zko8lyWoJYh7otgfWi0OD2Eyv8cSoiX0DfgHH2iHEJobVLal7FiYBuQ8/HaqxkeIqJZqVGpZfadMb5kaWTDNtLoW4FT4FqAJfRTagDSHKoWE2NoFVN3SO2Kq96SZCa+2vVMS4cYBlXq5XLnzbayvrGz9+9H36/deQAUta0nP2zsbH7795UxyLHryKA5Rfgzrygcp8SilOBV9inDx2QdWhPcSeM6ZnpM8/Q7TjHkubSd3HHeAjSwzLIwLsHTsvTi3bJ8lBP8zD06mlCDMbnEguH6f0NcpJsHk3QWbo4z8Mxy+bun0POhsP/JPi2fgNrtF+jcySkEu9lrsGRN9zhJ9gtOazMcCvZXmyvYlSENQwkdfgu/Ffi/YMPCIZvPRrevGXLE+Bmi+Rw+gnvQV6OjqTgLR6G6fX3n8p6DjrnsY/ztrUJE5XbWAWZIoXboqh/osZHY2/lnTzvyAg5z1IhRq2Mfx1f8lzyAjsGSTpL38ROGcYONw5ftdlWlQuJo8R6i9BgK55GnHbScoOaSrC88cl5Pl1VSi4GiPCB11+e6QAZYVdOLq46NjIzSy9GZx9zkS6X2QIAaNIwZzSjriAFiR1ofEUB6cRqsUoqNjr/iXxclvRem1Im+WcdjFeCRA83nKSLXC4TK0/D+MO0c2P5CuGTEhvkCXmeJnnmjpcreNNJJUpvQ+MzWCVXAJf8JO9cS0cjmOF0oglIlrVR2vGgKZjm7asKDzZCfZwnCW7uHlBOI9ecVzEoewEfqDry5ELvDG+ZL0g0+++7oTfvAC8G8gtgqzEguWB6GYnzn6PnlTBqI+U48Wf9MqpBMOkMeRwvcaURTDGqhcZ5Z48gbnXeygpoy7a+UhEycgnKWKltX9VCxBvJFuxo9ilSs5xmEuwkiEfZuravRktt7Sgn6I3U5t/5N/r7a5yeHgmv95BrowjmuU+2l5j47A73ZZawgNOFlXff5kROEApPj5dz+KL84qzteLYMO2VxCPHHaCdCyrd09Ofzd29jDvu53p9GQvwQxlS8VptDdLqT4gzDNFl3JR08rBiTpNpodAHyh0X2f8vzP1Lt2sH6RDIrT6nTTybdmT0XXPxvh8GULstXTl6rlYTnw2vdyscFZiWaCF32Wp2hN821pn80fTfPBSD7GeuJWf4rxg249dUf6PDODq5ZnyAMCr3YIku0SPomcbDSWrZh5a7VqgAVzzIvfe0QlCW5Nq5gz+tYbAeWqpNvaMKiqb6LfwieIEqxvjH7SnQduH5wgCzOPstR5WMVWwRtESIuv0N+TAyJ8gTRt4nK3rxtuTtX71f51mk5fz30MIVpyiMflesfSyy11WT4GGkvfwtpYzaVEgl67qsdJFEy3RJMYmAHsAJtL7xywP6wlqfbpIwT6f0K+7xm2EcD03aR+hWF29OjsxTl4Gjp0+Mn8fPz7cCR4Ad7QQ+ioD8Pb2aBmq6s/sl1gvL6IQuvH3qVzA05EvqlEZhaRFxULXm0uUcwVA1pR7ioLvgr9cV8aSLb2fKKzL+Zqx33Bbe2wqIOLdVKa1pcWXOClVOt9OCfEjL5Hfzsu7+ITRUn9n13pb7pilyz6tTeZVVLk95U703dYaLXcb/epoNyMZg1tZ1wBl2fgq2XyRIQvZsUDOLF/uXlxv0HwhJcK/Y7cUjLutDVDSH/SRkoW9SWqB80nrPzGvIgi4d93Kz9/joAd9ejGW80lw8ZW8Yiiy86DXbCvBy8RWTl5NVuyLfyOsWSjEehYqTEJBy49/UtKLzRzBxUYu8gVkIY4RBOGBkAwGREjyWPeVv4bHB+uo1q1Mb26bpsAs6J06KBoaCPUz7HU9fjHkse5jVfwJcAqVRePbHPsXK2VLY3JH5dzaISvPE9BDp9/+ikpvddC9W7H4yrfmKxEM70K5T8oUvmQiloJg6sp0A8JRFiKEKk4q/RuS6J1waeYXYrcY4EgpumQca321YxaQUCtNRJt8DbKxsQBam1SrH0mz6bO0N/dxrNO13kBNTM3nmHtj6g5wiQpGHPeRMID7PeYR1gwr0el5Gezqj/L2vO44Sjr3EccFx+92Oy4Yb2GMpn9hf3y0y94XvzGQFwXHG+Mn5NMEXzcSUAL+DEwQoT5gZraIJj5CU18HvEvLzUxQXSNBhckrDwWKCyRGEOL4iY7yQtgrJO5fnoOfElDrDisGaZVA7TwxmBaTBx7Zn2nsQI9JV/fMco2ASl9FW3SuQ+CWL0PhhXDY/zj/9y6A4zoH1qMkxFSHP+wuQulOXxCd/e2djYUj1NiDjslmLRmd3tt3UrBetV5v711V28UK9O8QetWMzvaqXTrrtVHLnUDfPUbD7Qnjb5E2A/nrgTSB7BIU8XOhv1ZqoEJ3DaL3B0hcYE6zaY48oKEwGXAt/AUfPHy2lPO88HFMYv+8uZpsL1nU8Q5dppZ2958Aso9Chlv42+be0/urf0AMPVtunV52MT36/c31r/buBswHfQZ40zF8mNP2TO/lNy3lQZE+dDim2eXM9DmUfa2wFfuO+6uFuanYCrU9Pn7baW19fWtR9/vERFnBb9pagB0j2A0cmkA5HjUJ7haAWPbGL+DF3FI8euK6waLf/va/ujnz2hFslBvBKXPRo85nICkiPfeUrx0hIn6Vg/89TZ3WbwiWoc/pq0I2seTix8UhK6w9FSwvLYYdYvVt0+ZHqCWFI33F3Xbl7fxKDpLJNvnl8e7NhxcsLMV77W/gVjgZe9Ojl7RPNUteajntZyALvZHz3jNeBHGgdlLWdr4+gBYmchjL4ozRkQr18YKyxqG4rEtEZ/wbHoIpfqVUTtcOlwSi2N2tN7Z5e7/mUqjTPZ8rUYKiq9U6kN0G8by0phM1+bWu7AnHYSStmgh6jc9Lloisr0vwbWtpznUiwpOfroqi+iul0I44BE0k0Cp3NlcDygpaGq9jri4w/6UDc64XqJJVQ6VKob6qgmQsGgV9q5BeCJdQXDk0QGo4hhgOQB8IjWR7I01AwUGisMpmFZD7AGD1ygEPiIL7W2bfded7jsm/TxQ421cdnHZcsk+dgQL/ZA4pL/G/w315hIz0JZZKOoDQvIYFq/9WVm/vkIhzfww+w1tQu6oD0WsvP4icx1hrzR9ob13pUvz1Rb99Ykv3kzhNPKRaRrKipldRsPSizCqkxuztg2nr/o8tZJxv7mexm5ArTJnj/uchd7EM4G9GPL/eJqoA4UunnNuN4HEsbZ32k/JncXwDBb7qiX9YeOSKAviLbvMCQEbmoSK+wUPGcyuoM18m09Ad9r9a+ixNlTj2OYc1tGqans4OUFHzr/JYAK/w2Y8OPqGxk73CMkExPQUo+21vfX7ZVatKcrq1oBtK5wFwup1BDZ18dYZb4WP30xeHVOXmGdiHWIsp7wynWJE3Z9D7r5YNUrAXf8KMrXA80WzzZzQs2NoRtKOiUE9qhvFy3YcWqTeqNSyVSMs2ILtdGUtz/yJgv/EiyOfKJdym4m6qxhoThQGjs0DSufTdaIAXLCaJsRREHBYN1J4tt5MkAdTW99qfHY4vcASjaMJ6e6Ta+A5EXqDXDGnh+6e0m4vk7otCAI7XOPYPsWIyPXdgdhCUBSZvc4gcRQ4ALakNoZaCKlyweze3XiwsQdmuze9c2bMANR8FwGx9PxStkGwp8Ciwr1wDGToVlEM/hzW2Q+cG+Cynr8hJRiM0Iq5CnHybOr7GAM605yJD/LXHBlebLAfKFOedztUdRQe+m9WT74e6uDwMoSC8sqJdy2jdw4sbVE5Gh3AVbOiqUP1N976bMAIsmp/frN2jOPvuqHugmW1aGjwWmqDe7wzpzEHBeSnXDZZN1N2aZ5zsf77bOCxQgOtKerdTfBtbM/sFU7tgmtn6KgT2DMgyMrl41Ut8JVuXcIrp9i7eEgmDWVCt1NAmfKSsjRNL3BdJCXcaI2kWJ/AdXT6XDA7WYjvuIf7NeA9btdpweDrnYPd0SN6ATth02HfW7YoXtsB/dBlglfHrWvgfl1KbGpo6ifHj9FiWtRc2jQhsDAwClCYIkqtRjYkPYp5JVjPiNv0qYGvSmyCDrR77TehfYQjBmOGYrVnVi8ONSvEY219/DsbEQOploNiVT3kUxtLW3lVMtt0OW5tLHqnX66tld/GRzhorZ+1VN5yw8hqWJ0gFDnBzk+Bdv9jSmQaZGCJiZ5pnkwzbtQAE6BNM0dl3FUI5+3EYfb0wzp77QhlR+sOeliNjKJX6YwXK4ipY6u6/eALqbWXyl5PErMJfcwYl/1AIAvwoY7OQbMviq7TADeqti3D0pXVa9zL9l1jhkwD1AVBj6s98N2jOxs73+Ma3YWf6c4Pm+sbT+6DuhsInB/egTLbWzsoQ/2d9oznAYIY9HMAuKD2orXWfjNS6mryZgGwp4v2v+sa+FxhzIffIlhsFwRnma5Rru15t+JwnPBkvnj+h5GLMNGmJtB2n3m7EYsusPHcs9BTlgi8Dp/bMh7gVv2gbhxMxgfnACONflg1zRi5Ti0gelnS8OiJm9CXNi2e7KaNTaGYEhSebWrmr699YdYDFS9zr1+doqaR/rIUXvVQ8SCKF9+KXat1FCGtp91P+zcp+E3jLxU00YGKkt9bSzr+ear9Xm+/UILCQT2Zuw7atLEUTgm0Av/+5+XpxcRfRvx7Vb/MNfE+ZWSCwUWbEokZAAJjXULJIdjcazcjNcBN6T0nh4cOkzkbByLY0DCyxFlUW6lxu5xxrTaYzIjfKnc1diYu7J1TIEPQCYz2nUNvsteczCD5yeclPGuRkTtMAxyr+EkPwHQObJ4JoFqZWxNnXy6GdgasjCqljE1QIQxCcmdvDH/MUxY6vkGzjRVrhvtHAixWpqrnF2Wuv4vtQf2Q6GEX9vW1Bw92n2x+/+TbB5v37lMb7Yg6iYD2y/zBlZdW19y44krYi/DlHlvleXN5NwHEk5P3cWaxKAbCHlHgvqK4eEDarorrlrtdDqkfpycP0AUvOdbF05mI8IgM3022JaezUn13tJkvRJho9Kmq+7MCttM3v4XOph5SUqlY/YjUqddmqnJhf/oKFJ+CUe1fe7NeMR/oK3wmZd1xcivWMTOiZQpmX4Sf+YK1GM2+QAc+RxxYr+X4uIYb6gtj619PD2llLI7sDn3r8G2tutQjOeoeVNiTFWTilARSYMEdTCTERH3LS2qmQWfR93RW8jAcqWebebb4kKEY7hKMG7tbODcOuBvkpS3AniZE3sb93JZkgdvLHACv7PZCF7mFXcqvOGx75Vb5HopEA2fR+vMOmmNnX6zQ2waUErggrUF28nr25UD8DR8r+IZFIbLAwDN9tYs6ElBYGFxSTWNHcvWSImswBCKZ2uT4vvH2nTBSBEjZc0uOVNxuUnRDEenfONp1kKaOOt4rcn28/DkRIEgmBChCWC89gU/0g1NwLuuKHi7vB84wZ+zosPQakXXH2HDMAm0N2M42nFrJNQBotS7WjY9z6oaAH0/ShRlTUryz84zsh3wtgYZ5TCjlypkXe7DzZfQqqi9DKLXk2YRWH1AY/snqaFlKkGik19EmnqWZjEIPzo9eSBqHSVSBMNCAKSZT26VViQVkkW8hriFjZq3kanePweN93q5aBhOtPieaJBusETnrkgIPaqcauF7VouXF/Pmmyfd+nJpfXh13Dovl8OqeFTwtR+Vvr443wE9kLMHu3d7DBBnG6oDbzvEh9NwpTsHcxYrxKO5lKGXmWgK9kgIEpgce04C/BvA4WSXbAMzwe9RKtM/Fda6qx/0dJfkG05U8+SPOxAbNHVKncwnxKJqG4Da5bAwLqdcKs4lbZlNA3iiKCzpqT5qKtHNCFzEiaV8j9oBtXUwUXtLkemrcg60DBLftdCkF8bIixF8v3fqMkXA+PYoXic9zwf4LiculWwC7wyVg/apwGvbpqbNkpbBviPqxcFeZEwCOQvXrpdxFfWMZn+1azUEUqsfBOVBuDFLzSomVscvH6pozhVfFVJSHajrikLAxPsOB5zPQnzJb+BunPj5PwjOMY7YVnVjbXlHIvYnKfcc5OxyBTf+10+c/33jrZNPqKeHDK/u/+/rPo5uPV4Czgt3syZyNtv/uf914Wx4pHT9jb5SS/92fni6/+zq0Wn9uYeoxs7FFRGJjmE1AZtkpRnoNnT91t/c+Nyct2hDdwm0f9D6nspp94WQUW11M+SDxPgBkrxuIdH3wxihq+0bH5NkG8N5VwLJK6wZ3OzXVQsqk7MxdAO/bZdIGkpXKoGjyKvGp1dnEmS10FAXJpp+o97e2WXmM9iKLvgxORuoz/XDVX6odoGOieLv7BZV45npOfSdUQkOawIkrCqib59mCuC9vu0ElIZhi9D9fVlS7NuGiUuX5rC4OHb19DaHCnA2Fn3ZTCih8q6uOapM6FG2OnOudXEsbZUQdV8TooWl3uHXn6XeGJGoqEPHz+OjW4emBpz/Om/UY2o+DN4iT20GZJRZsNx+UaTJBw48Rpu09uKEpISF24Svch80TaG5wS68xPu0uYP/iwRZRN57h3nh0xpQbs1LAgmvRYl3+Bib9LQJn2Tg2qnfC+FBGQtyTXVut3+73rZZ7gOFboW5/866V1xpadD7XIypqZ5ZrbhYjjKT1oonJmThllW6UpZt3b2uUiP8wFWZk5NFDGEwpuDBjxeiu/y1TxsaJ/W3fQEWK9qmcZ0+R4Rfl315bo6UwzRlzntaf9uUGF8HdwZc6S6R4FF8k6fjewh+NYXW9pSQ6RDxG0ixXza9xWTcZMXlGddZDyJhT3nS20vBpHlz20o4ebQILcer9m7NNQs1rqbHPZ9yqSmFh25XyPKdSlmZgAirv4sxkB0vCWNNqPZz8glD0ggah74BYV59xYDCk1orgVmeVyNPOXz10m21u157lCoz4taWcILIUVgZXfFOICWuhsvNCSMwEalKOKqz91I/poMbBdFvC9PnDKeI8mB344jSnAKhHef8TxqFfnB4wf9F93AIUoD6BH7auZkQiMYSdAtDKP5ZWby9Jub+6fPvHlR9Xlvb/sfL44+Xl1R9XVpfGHy3fWEFHjw6WLk4zu2+7HZpE2368QlCrHeGNf16CzteDfB+1izDyjt/R90eHUagMBnuc+vRgVmLX7RwdYhce4HoghbhqSNZYfMP2mLzK5qdnP+AiMFkTI8ecLnq+Bu47/xMXl+qy391klJbHIL4GcYo/tSEbcusmDVbNcwsV93MAEVPgLrvci5QmsU/iT9WX9gTj4dvROOM7zNOtnZ8jkc50pn+drrXmDTtB9DyzyLamNj0OmdsEWamDLE9zJY4j025Xq0ePy0xbqMvLdfQOVqvAp0L3MIWiENob9sZ0D9HL9EJqzDQtF6e8Xs2orgXXOjarWA3XXAmllw7paH1rZ9e8mR1ahgg31/iUi2DnWEcP5DK+eRCr3v+w/ajp56sj2CZOXmA7gtvKR9m92FKyVjIJRM9wSTbLVspcH+xtyaheWfgqY/res9o7ehqKMavX9kMDA3dUPnr3lKKESc2ZmeoYeCkgGU/DgcBTMfqJpcTE21IWWm7t22+kNpE0tMhc0PA1HSBdZ8/vehEAtpEfgrNLj+nO89uJ5K38fHw+h2uPQ+DBLNmC2Ak1UuzNcPFkRfRAGwvUyTFHu5cHLy3c/WvGGzXCWDXqDFbM4K2IJ74d6L3mb/AUjHayNoY7hLsXFLujc7RWsph3m7gXbWfZ9BACavHVRGB301vY8+gWo4XtLBok8t6C2TyXc2ALM291UUzB4XBAJCdVHNpqJTH19YgtrtG9XiVgWe699nBmEMQramp6k+xr2VfWA5oITs9QWoLmlGUwjFbBaJvrkEd6+KwDiBMrK9wL5tm9NtqF0ga3jjyTXo3R7mdMVNA/TbgzBa6/EnnpQyX36CQh6Q1r2mjcA8nIujZ75LlVDHe3VUv9dMRk6XpbLyX9RHC20V4ZwurN0aEq+1Y4W7/sCb2n4m+PT7UfPEcG6dxvS2H989vy91FTv1E6M8+rG+rSKwZhuwP+DkUmbiPErRQ3gLUxXJlNZnDKu76OZdWelCfd9WNy2oWmyWZpo7T+zR6hj5DTE5pKbBTlhsZEJD+G2QS7OaRxbFHBAxWHa+MSGmfgYoMb0oxS8c/IfRxvZzBaN7lqb6w+kAuCL+ZUzS+qs3tEKLRusGvgswSPoCTZFsQU7uYY409HZ0LXCeJH1OkIKaa9fgxvGXglKAwGqg6LU1QazZoPiJjNFgdT9ke5+XGMqHl438mqNVRPU2u0OJuixuH5a+3SdsquiHJPLdthBqsy7/vOvFa0DmyZX4HW4Tgd0Rw/uWoj+RHPn3QXG17NvHbhOFIFBGwJsn9AczVan1afCCA6CMq20+z4KN1ccVf0UHaXXL7TvXoA0SSxrYzUsuXjo+cG9Q0XpJjV7Luu23yuIUJHXT0xsh1rqq985xDFZNV0J9EnbmAjLp1KSVgKOZJXAskMUS1qc5IArGExiPzTzIvWB/62awbWRf54vOzmRTks4M6kBlrI5vcJmvoruvC46H0gPVsT7ECt0zqV/CQiKUjHZs9iYXDtzqUVz17MNtIcVx03sN8XkZeApTUNJhnNB2KthRq2vn3c3s+0dinqiIGwge1uowGYncTzMJg1eLK8GfRdR3ycm4QC4LzsAbQ/aMbLR+z7glwUA24AMUvL0UOz/xArpWR1KJJNat+qSvH2lZWPirLgNLgwXjCpsi0dIZ3nfWLciuc/NSmOyEWn8ngcLdvndQH5y8aRGIBStebaZ9LFv5Cuk0T5DKFOSyACYM0Nkj6JvFzv/foOeg74fHDdUZVWpiNFn56Hg1vdHv20bPrw/2tCNpcKfWEGZEJ/k12/cLk7IXBWy4mFa4eLD5lc5exX4zlWFx3qXDSvw05SEmTFKrVVcvJQCVnQMD/ayy2iT9gngisXTU2hJJFigusXrash99ipzUlpiB+ueMGBa4CqBOjlY/XOgO8DUadiaUhOG/qgsR0onwK9t2D6cZ27mFFz7+s41c0wMO6PYJ0LASVgczB5UPk14ZQeThKSelSdvNWsuuRgJp8vbWr4eRVyPTYer5Zu4ZiuL3lLkMo7NfJRM8a+g7tHv1UikstX+d2KtZkhBiE4ZRWz/JbWcQnppVuWzoD5FvA4N/UOnj34Jwet7Ck1gxitQOdyZpUWsqG4FVsPcca3W0I6MPumuO1Muvjw/qzXbMPui6SGEsPaXXwDCPhti1+Z36GlD9gyBl4rgbkKr44t4NZlNxziAr1VjInqGXYCgLjs41XltiVs5BG4d0eRpCAQJSCqP8OIv/oSbk8VTlKutBAQBpbAGOrupHR0VzEpxrtn4ZWToQTbmg5BMOpAv4cMXScojym0TRr7WkivjnDamaAMuJPHZCz4nH31XmNwtr8K5e12Agc9p3a4dza+oUVzkyX0qgkqAnlbv3PEnTZa/EtlO1r7OxCGeUuM7h1drFse/AeTNzh8RGuA1eTn6dHr5vm6IEAA4eCezQ8e7e5t7PhFY/Wxe53a7mMKEKHPSusrs0C2z2BzOgZSrdeOKIyNXYJ37KPT0F8XeE3ZI/MDQmvaQ9Rlz+qjwN9sfzWfUMPRlJd/8h5lutnoP7w7GNvdtb2Nu0/u/N2jPB+d4RAiUCEN9bbPKmvaYdBuOxP5tcIBOm99Qvm6ebP70/TsLk4Go9pgf0nFHkxwFb6EuQk5PrfgNehWzH0N468AYcFOtGgpm05ZEC0iG8ZCRVKGAEItuuGc+Ic/TM6nNACzOsxS+9BgPCpHc3nByUCCCc9I0rAvF6fQFot8KYUdiJ4XKhp/IPtND2D2sq0cGBLOLUQicatF7rQjTu4bQ5JZVlLB9FKVZbGmsbzkd0XrNyK1ERPsL8IcVEhR6teId0YtDMJarxIQy2Af+u3SrpdzuwTDYc/Gh6ctx+HktT3IaR/u+3fs3mNSOVvjTAwOdWu1NeTzvvgY1noEBNStyDZzWwzj6bXn3cxhmzY+HgG//Xp99OfNB0kt3/8AdLUpTEdXOAJ4Qa8Ay9A8sCCYfmVpe3ml7sDeLWmGp0YqubxgLtAZs6HxAm1Z3o6ttqNtNtJNcLuuNB1owVB5dHZf4QerxdChipRp//p1j80i0NYCG5annBnC8AInQ4/Iq9IcRGqIftmB3BH9zBD87H1SQ0S/BWQEUAWivxToZrhQmVpgMU4QY6zCwt8tG3UM+fI6D2cMBk39Lf6y741eXHcK6XbgEXZAIDHUGbrK9Q0wbYMvfrrW4opZ3LzsLjXAqlQLXSC9FRUTLhc5xo1FVdsb39/d/P7ek7VvcWdEzpEci/pegEV1yIUJ5Y82K318d89yVX3wvE5nd45QxGAdoHgYmlvMwI23bUFa2jDyZ3zkYW3mwHR4iimj+Ura7BGU1LBTFT0o1cwOuMlVMLUqoWGQBgBvXx89gz+xdKsya5UJHXXX5pWSsgkcVoujHNbd9SgID72+E8PyNy5SWYLBelD69w65tbOxe//Jw42HWzviYjxJE2HfhgwvvKmhFcDCzSsh0wyzWZf4F7ERjCk37EICTlKvxdZtA2yB2PFqV600HKDkC2beeHHKVG4CMGbgI2Ujc0vEW4qXfK9gKGVsmcw2VAHqMhowUNH169HkcJnEwFCnoQpLyTBvwIopP1kobS4mULY3nI3VT8VMeS3Nh9YMUrc9M1VLAZG98TZejG1Mnrc3nnovIXalDjw2FUjSGRJ+wvvqK5RVyE4Y9UYMoHcV+uPWRcezBZvPUVkUxtczdjgPNko6w2/LVDRFRVGNXeXWfePbrkdO5XyfOTVo+L2oP9VkYzfhit3JnuUKgbWnxTOBP43j4yZhYvj+jrPV+IABLOh+2YzUkLS7sc5grYKT3HufNLulOvBlcBVt6tPQ5tSld/BUQW7o9+l9ClfzEXhsbMwUt2XJLu318Bl91v0gMuq7m+OafuqdZ5661zyHrfrmVBAXPdqub96N8yFps1zTzfj9eJj1+2ub3+8+Wdt7svX9+gaRLz1s9+7m2oM201LJa3xvB7ChOQeyX21be0RHUNmvWLajiPSWW40u7gBM+q/V49bkeDgGYgwh+pG2XpzjZyD8GLE1fxajtli3QtT5thAm/swux89P6Q9ak+PGssv66gJa48clUDvX8TivC4NzG7qcQEXALfdSERxMzpHTFgBeRWnr8lAX955JmjhPI/tL/K43ipQyLlBYoRpJkmuYQvUDuzdAYawUNWFFzjI2WcKR4IQJv8HuDpkA8L7/NmcuCA2ttbhc0gr6opkFyKUAOoz27Za3o5NYPFeMe5MMVUZ4U8oL4MDI83rbBqoODXi5QATWUFMpmLv9rzeaj6ChCqWLtWtByLu5kFJPmIxfHSjB1dTfMRkNRHBpl2RermXzsDujIdTVOcEsosPpYFiX/YP6fHF1dopQYYtbn9NE2jErXTT6u6hWO4upk3E4rYc4aznnbT2cEWLdD6X+vMZStwQu0Q4Iyhd2ffQsNODp+IqxT8VFXX+b56PELdNCGn3wl25g9ujcc/k7KH0QK3OzIsNajIHDH9nnD3PLCQVXXmyLVkXYFu2Xg5X0jYsDlp+5hORXK1aoRTFggm6VVylU+GzhRzBKFqC3X2mxMMA6H4+woZubircCvafnK0BSlLseL+xw0pN8cE8dfdDR4+b2uKO0nq8KGmjXK51nVTHQzGpXCXqi3wPtFmTo/7Gma42ldcOaxqO2A4Mas/edaoOvTOq10ppLDj75LNY2O6z3+sAlHmrYDY3tbhpQ27W2oTloGzXj/jxLSeuoqx6EmaQOHh63/kOOss30n8NICf3/lSaZKBj627YWkHKo08+h4e1WlF61uboX6FUzzQ+dGpEiPFPbcoz0VVyPVhcUHXNXdPjG1RdlckoCtaiQN32p0BM7WVHnAVpqo9s4K1fLjZof+oW40DzVo/U9yvy248SXMuzAtR5q7B3FWHbCWOn5uMD+n02JrBA607mWxPcwdc41EFq8da/jtqf69szohgxSqQti2lKekIFcIjFwB451jBHNQbcQvYdc4CzTh7acFaKqzP1mGInI235qOADXvQSE1q3XJ0ulJbxuXJiqPm841bgyncDlX0WbpCKcKPP9p8ypTuxbMRk9uIulqBdQ8y68/al/4zRWFI7OxPR2WHuD182lnDztLgIcGG5QJvmAYzlfh+MTYivjpUtNkG2nh+/+Ajwfe+xIPlGPJd6reEjS6BRQpBrZ25VWCXexmG6mZoxJZ2dbQSzvRF5XrMbtP7IykizESDPrV1zKouKBJHGm0vQC2i2b0LT8wkny7RGaIf/Z8ThDvEqJVkkRsiSVVzUcjQaQXenGvlX9uPqv1W24jWXcJSKPY7Ni3ZpETZ5OjJuEXi5c9FKdlbCcZM2LWHPuWXW9hqnUgHGDcWUWqBIkHluIIeTYAJgNKqiJoBDuxihILzpTVBcU6J3tddfLz41q6XF+xMzAruXOjX2HYwY4Jm7vAQgAz6wX4JAR+l9DEdJGeQk08lZ+Kbak2LbLSxmm0YAB5BBcwRr2f3wsqAbmC27yh1YYKJM/q9/fXFecBXz1Ava0mzGVYcggt6/RgY+rWqiBc5WXYVGr+Iw2MFLwzob9ZynV9XVpo58hb05aR6/YfGZov+XBNUcGKq8VZkr056pbCU+yufkdFYEdMV9+OPenh9AZt5J9zPKVnMpniDvrZMnLINTZczCmJjag0dUiU2pWE3qcqCXfNrRS+b+vpo9yKIykRtSXoQOxf7hxS/bbgEfq6fuCHYRurlC0XxG+V7IZGBzGaCVA4Yej8gizkJZiGFqaQXTF8sUGoQZDJ2BeJC2aEzxXktVVXMqAyYgghwig4/VaADHnkJrM9kYePktHkWYpcI9Z+TY+AL780WskYCnJL4Q1OyZZMOzQBQn2KiWN7t5kH7xKWHbOECZ8cZP9t0gO753l01t4zswImcE5iI2u1AIamCELW/zrIvASlmCMG1QPhjDfzTrnXq5X5GDN3t9uhjAOyg2YN69BM2nZUbgB0HGtu2+moqqPZj/BXTu84ZBuTWGjXa7tAxrtJYhrWuh3IntTKzHY2eUzeNBRXTbgl3Bw/ubs4rTvbmDPe0nGPMLNK9ohJKLcyyCnTKiqGIkb4h/IUwqppfFDe+KZ+SObFGNd7mNCmCkIQVeMgWLOK9h7lRx7gssbY4zQF7/QaGj2aBeB9xcQiP8NtMY/fIXQWB5GwS7N7gKK9gwOVZF3mvqdsPLubX238T0wn/dkxTV11i3FICH+tpxBYhkgbf3RIe3yJVorh1VlT5RkW85ZFsNoSdOO/93AkBvoS2nzElAaRzvTFy9h1mBmeAaRNc3YtBdTG2AtXlpIjYq6CcsipfxhNe5Z4Wrem842tRtMbDEO3PbHtwxvcx7zOiQVygn1TbifzNxXUJ8bNBk+WPnH/qe3/ji59fzx26++fAegCcEMu3Ds5jlEGs+2SR8wIjVdsBm8VUEpaDAYOi+JBhgERKqB4shf0jDZLV0f+QePfaJKp0VcBXbwkbx+BOZV47U/Avv0H959ODk/dwehe1CMSzZADwGLgTMKSuMPrTedp8lEmqrxsumJN6XdYkY/oxM2QvvbdVQYm//GbmWCMAvJ98OnfGh0K+zU4TXHo0iG7zWhx3h/qF1gAf4dUtAjK7vbG+tPftjYYQY9NPWZtY5sAxt/e/Ldhk4ZxJijX8aCn3dfi7WdvXgZyY75+tjf3528Akk83EWDPWcY3cHVH+nB5q7RInqg+t1q7qhnp6fH/ie/PQen4vIZHzn1tR/u+dJ4yVJut79EJNynVQ86SytH13KOscdfYnoTYId7choAXYOxYQHG8havrmu9tKw9pI2uZODUnBHIuLTvowPLwLJ9Ofn891/BH/1Szra24YFYBC9keM6/PPoFrwoI1WfE10vECFnDxBFT9qzIg8zKpbVsxQY9wtDUbaFF6Jukb2kx8Op9mNZ5Ce5JBPAtG0dZfiNYje5edj+ykRZL3GdUvUAIY04wcSIhScfa9mC8/XOzbfsXdadjuolopZa02lRFozEPy4Tf4frK6aP+VHM48qLk8HKzCZ5YRtB2ACRJzdmitdWkPgC/bIJBAmyWfcRJ52XBEvaAF6qAmNIzsmTwGc6h/u+3Drh/eTsTsdSyikwcyQqzrpa1PAx5jlbrwEq2Bu2a3g5Ti3pJPl6DCL9iP0d6WpBqljUtNh7bypmny8MYKTG0egeDIneOkvxaZld9aclgqA1BbVk1uU9W1B1/RJsIrGT9CKfrihrJP4T9CEa5BZqNjHcSTFEyHQ89Sy3qBkcjImbxmV/k+xYvHWSy9KDNWv9GxaTVA81ucAYk7nFIICkQTzI2D3fuRqTpM4ZDHk4NxQfZBRstR9Hq88W5NPbIksA4k+S5NV/iii142HvAtBq4Iss6y1OjMk5yGvAPa8r8FKqqdsS5zrtgddhq36SaeXl4Pnkd4DqdAhLdSxloaWOO06DiWq8P8hxHuCDd/lQi+UQVBGTFWXP/csiFFduz6Z2XdbN0a+/01I6dQQvYcMALSx2FzPsXR0AikFxIZZVgHMyxspeE07dBU3MnL5c5rrIcTdX8N/lSsvvhiMNp0ntnRYpOd4BlDnDp9LhASluwfDBVVuO8BVYxC4psxkBSp3cKs7S1FEcniPfZnTfQsuN7+3wQGaDqEkmcqirAUkFDZDui0AKHVcNsCXG/DMcllNrWW694QHiYIz44IzYnYXudfzl5Og/XjGUPHfOJRDdxLVV7KwPDY6Qg2cjKycTZdShVwMLXe6dNtlZnIHNcfEJkbrMDWGXNc4M36mAjzFtWW8Q0Ef4n1tJe1UNYOfUa/Odwz0hcZwxdPsZXzH6lQamHeSZal8MhwIu6LSQLg3Ug11rmXTvMIUJ8G4nA+hvfaXRX99VAXt21w1MoU+aKoUOz2vY53BsnrIi+i87phn9o53HKkT80q1Te0ftmIN+c7xbff9R0o2Cz8r9hvlnM94wNqO4YfW29E7Fg/7wb3d7b+2ZLUJ8U51SScrmgin7LZMhAgXgFvZqL6v0z0gzXqoOuHLbGLLN7hT0Jvd1TTowoihhCTe000y3LjJEOdeyYRb1rhmV37xyq0iSVwwl9JT6oe12T3wjCVJbPL7hQm+ubCrZqeR5YYed+Lz5YiADQDaNCq7awu3iooBPUYyjlg03PWw9XgNrqpmEkKhWKLUBMqgOZDwDMqE2pH5n6mxyX6cEC2KNd+r6+Rn85vqLUZdr/aah/tfiJmcrYvdyl8OTMCsSQbn3EXWgSfJsHjk2gJwux6IICIogReGLTkQWADCRcqGTAwHbOtF/q8my181wJfJ7XE/iU+QEx0hCQrfwPvBGPo/+ylaLf5pv5N8DC85zyeHSQO9VW7WE06aNADjvnUaLBpBZJLfqtEZdryTuKKVC36/cx1PRxEEfj/mNevM+91CPhhX08/fnoFte0aFUYuQM7fcJtm6MAgc3t282dhwhr/HZrx9ysYTrquVlzhz5AK0vVrMdgCXGCjFemZJfVFSHUByDexC3Rvc+LCjxqqdJ2ecJ93DYyz5eBE2GbG4JziNrxKaGywI1JqMaexhV74215RxeGXqKwkiAseTRQiyGXsnMoutaok7kF0x98ay50UznBhx3t/IITVs2RvZwHsD/KlUEO7DQ1mEWyEj4WuNU09nVvvVoDIb8qcIbz55yo/Glu22nKInHdRylzZRo6etjF/4Q22ARyLkPgjLAzkqsHto+Kwwid5kxS5MAOnDeevp7MJ6EWNcSH7B5oDnMS40wGofh9dKA2iGblQA9Fk5ERWaR+MIgpjcEWt6f2moecsngq0mhMAxFYSzW3PR4hjf0J9kPS4ODBxx/H+TCFg1yd32MuOHCkutdsxJjoelxmIVSu5vjT8+/hXnFJ1Ok2KOmiSeprbpxQJjVA6nB5KrcDuXnZhdNXCqUGrak58ET28iqAout9iKKkJiqJrhJMUS+fo3h6kaQT5drTnCvKZv7+K64vCDPmhin+V5HoMbLP9shgzTiIrJpommkbPUGgcip2SRwYAKR1ZyAhsKUxpYXSLUAJDQwBv2y+3fx+c/e+wmUOT2FudUdDnuKq8bFMJ43roFI4MyFVC6JtlQxDBpbEz53Mn1vnMM7Q7qU+Mj9V9gkoufzSMfJlsuJSRTZfFuc862MFvPJiiUqryIBPFO6xmKgcOxdbhp9dWckyHPSPJj+554bXFsBmytrddbQLp8ocZzg9nzGNRG96PmQi6iT6+3xRdcaZIaZLh5puciEWwdAyCjO2l/BEmWnHZ17MIT4xjZBJYszSwnTVTPbgbsPeSxV8ly0s2Eg2GSnHQ96Ape76PgSwl4YliHf6SyVrzKMybsozwi17FqQS5tASq1iCBxF4w8IRlX8syJHN2S5TxX5YDfjLvo663JS1dn70m2rDX2EU84o9oM8mmWoZPrQTD97VTI4R6hsTWYKJ3Wmv/KS3LRKQq5zuFZI1sxDDS2SoKvwbAbYlnofII6kHzTcD8AVll/GPRi3NB/Y1rmS12DklVjMPiZVqjwjUpmfSPmpsryExxdiy0FmUcSy+6e15b+uJ4styhvijc4DeBoDrIcxDIrU58Uy/5sajMPaBUrAkR88yidTnzpnQWno6A+6NrPA17Hvh0sBtz0pSgI8w8k58uNumPUi8xMexJTPgLMif7GD+KZAz4ug6z8EL7FFnrY6LTZiSTVgEVGllgub9amxKxwJcCE0pvepicMSrAgTd2bytciCrZUd90omEU/wZEirnZANGYvn/e4xK7idya+8JFnrPiwKUnKOI2HsIwQhpTlsnB9ZAl+BdLiek0BPuLk+G/0FVIkjXGBn4g3QyG9jIWJW0Stw92IzB0Hrbem03QrIlpXR3vourSjTNMutVBVVpVA6Vtceffjis2VgdK5hrFA4wATQyNsIHYQR4aoAW0nxw1Qod8j1OWcIgFIJo+MnURLKu6N3C2mYX0J7060oR1WWQpWKPq1xULZa6X6kvQKmnztmiqihSLehgm1+s3Z3v0x3sv9i83Gnt1p2zZ/u210BLCVbq7trfd5/sbT0x97U/wPfti6++6njomIdgUSTtre092u076Phzd8Lxb9xFJ/mkuT0CqiO4FhciUp/TXdPhXpKSkMAlDUtG7xyJlAENw3Qk1QnSgX7k8jGBByxcjKDdtKKepcSES1MlQuk693PlxXTDCl0Lb7yVxs4cCCRBIT+g14kqxcZKBlrbfEB8Fp8Q4lDdCvQEuO9iVrpsCAI9T/HmzQq0cnKRbXOzWUQBret0da4QtZIkocmCdRNn6/KcOaN6EPBGB9xJqMLHJgh5fV6/ir3vbkc5E1ClK+BoJAxZYj6DTkqOieTgpINsXBXRkHF9QoNlsIb1+d0nkmDbDJNCuxxQ7dGfFW0XECeuzE2rG3++uynl3aGHaEjXi6bgCViTkoQt2MXbBU200EWo+amh9inzBtOgxNbIHVjQIJ1ZGjg6OIKBOcM28EWEj9JlxGgFal8Eedc9UMuPLFiFQUzmeQrMUDiQ2DXL+YQf5fVb/+fxx8WD0gK+icNgbcnUrafJUxEzU9krvWwnqkGi1RZIfaBuo+yIsuQmJeFIHnLnTrA7uE0wU/AAimyfVEDMwFpdW9td39yMSB3H/H99eolYFtTHAKQpHJvNpwD5mWktNY9zj62RLw6iSVJqmaRye4V4S5tCgdHovNHtAV2PbJwV/t4ZmUtYR6C1kGvFhLPXWw4mgtRqrK9dO4DuEj6/4AuRprFRhzrNY1LJTtMwPuXd4N1RPLn/gvB2TlWYLZbVdDCBVrV0ruX8L8/gpnE0IaRLj+uPd8H3Oy5d6Wl5j6HmGYvnOAnFPO0JOf0N8Xw0LrmkZUQ+LtMubVG5Qwl0PLoxfg7KZBiaq2N95d6oKWjIFYsk6pgAT9Rv+0U7kRFntdcoEB3mhVFT+6OPUiIOJsIpRBkhZy9OQKYKvt3a7i7gveS1jvh6S1x4PP0XXS+xCaDXu8C1jYznpBUOXsjv7m9tI+ePoamONk9A6qaHm9QfUu/HL2GOsd9UMWyD/nW/TJA4nwFMLEdOqodL9W4wUZ0oeUcnDWh/4d5PEZWEiqxgka/4mCQhfdcP+ZhvHPmTZzDBW2pd+Q6DoQXfY1bCsQ/xcnDWf/nm2hKmkPTikluYlOGfl3DaFxHF/Q3HW9hm6GzrESYzcELweLOIkUbnHNTbs7/GRe7XBMZVAh0aX0mOWPvO4ncNTzCOwUnBmBuYWnwoVYWmKgf6khktu8DAPV3uZP7AoedaCXXEoj6U266jn7TUsZhUMhT8GvwuZ5UOY4MtWhrk7lNPcFf8BVEZQGVBmk3DcgElDA3IiMYSMB7wqqO5/ALWANc+46luHPcAvoX4iZzDwqvEoaKehfSktJh8Q0bm5Xrr1YTwtpTtOzJ3N7xKF09npV1NrisAGx+VWxSy0nP/fHoMgIJw/ZW2G760HrXEUCrD4b32E8xY4KVvvC3djOAsNXmPJinc/vrQ63wGp9bxtU3ue9uhCB2hm6XlfMmV+wcXp/BjjAipExqpCGB4Bp8EevLIdMm+weXqMEFIXuuRgUFY9sjWDv7bFFCcfkoomH6sQwF38fXxkjjyTtaSH4leYS1aqKIQLLGtji0NupqiD8L6OTxtH5yent3BlGw9fy536aW6xebtpuiX/I67XfZ91vheBCVaEb103ibqQLxMJKG7OeV7BJyd+5+kqsaczG6OFU7DWHValw4ujjGo2cH5FHYWUkGwpziQsXZ2X8wnO4GMuWBPcldZHxWPbDNYd5cHYfmvWOvecmB4vesgwLdSPGXOaC3y1MQHDZG1uBgU7SEULBG4JEMcnR8iTrehVEjiWDTjq45JgMh9+NHn7LPUXOCRbRLQ+91oXhskYxR9S81oQlaINrEvVi5PnlF//e9naOXftEWDJ8fVcm3VjtXK1LaBfxL7xo2UnTw8rggn32HjZSJ6/qHOVhOPq3VCavL0ZKPt0voPanudn+IKtyrCEzUR732yiHz5mCRbzZd0ponaSXfBYoOqvi5kmAQmnyAetOv2KeZKf9S9q6AULBEjglHtK8DfpPjmBSTWuXurFyH0mqr9k8e6eDpbXV4WVhIz3seB5b1NeIhc+UOmnWCUp4ySin4gwbQFHaCpVl/KHknfSHlL+q4NHFnFkr83iS1d6oRJpwUB/odv+DNwFJ7T1oMwB9DcFl1bHzKjsvtqs7IbcN3xT4xTJv+NLY7dN5MPOpce0Zec5+V8ayHC+2fKVZrM3fSRcVkKZ+By2bz/Sdk6+zTx54Omw2XaMnbaQHwwhfFJYuGeY31MRhbUXLuY/1LmIchxEnbUP6dVzL4k6hsKibrxF3B/1XReSB5pb4dG8P5xsIMfxzdWhHRQ42Ib6UB6MXQBga7EO2pz6CNjrQHdwnB9jh2tRNyURJg0c0CunM6YIcB83czXv8QFdPxmubIDzyNI5C+j5f1Pa9rJqBd3htpOuWHtiVyoI6AmCkeXecWM9IPnNqwrEe35AAfRrAA8kp4Mofz5OYfpoDT1YUSU4kF5gzT4IvkonCQZsuAQELfB9wMPgvm8fV6yBpAREnw6JzCCJxVeJEz6TV0Oq7Hb+y9PI5KmU16caykXut6Pr33WyVvg08kkDApOUoCIHvGyRIxgR1fpL/vdvK52KvuL9ZMlTJX4bPFvM19Hx4qX6RUCa+AChLy6s3Vno0Va/SKQVqezR7RT0vKGTzxW134YgJIV05+kMIFNm2wZnSPnVlsQSRxJcHo1MlgSp4nv+LNLUHlNV3pqnIL/TPvDKd6m5h6HGYFrLZyBF3B0ZCtBK7EmZAhlOPAO3ATiP7PaxqusEENhxDn0vOftJkHufsEsPrRG+8oXkhBIcd75ruE1yAU5685u44fVoFQ3U2eU9OjSy1Wk57do1e62rwnDJy8cv9Zov//wWcDBnlt1nbcc78YQS2Jnc88SGgoBF8w1Z0jc4a4uaGxdYF6vJFUfLtU8aTdOTyQtPL8kZqapc/ytO4nVWlWjThCqKKdneiJioi/1sAA8JHIS3aZbjHou2xs3iuYt9aeRnY3eY5CV8tvi+gnSVLWCC/HZCJYwMLHzPuJRokZoBxzMN2W1L0+sMkpPhZDkKkhQmlMYw8h1T2cbFFMNvsH6Rvwm/TXWHWAqYqP7Prp4TzqPCL3avdaP2rHRpSvxCSK8ENTA6BP5jdugNTGH9PSNvphzc0d96HbzOafq5MgdnIdOXzrtufni/JKepb0cmnerOgePIDap0dyH4rJGd9P+rhg4muzSXuM2tfraXd6q2YCno7H4apJuYnq6QonK5RPheuKcQjTq4t1SfgyIFoU/8DJ5i0ww81SlfFPVjBpxTx/m33b216MTwfRwJn08aclZ0fvu5/mby3sIoKXa2irDWpibFfBOkyUvwfWI4QxtsvyJYUXLfbJAwzRQHV3An4KhDg6IkofCalCb9E+MLYHQYTRfbLDZMyzUknl5cbwCBYhqAoGsUwCC75WUUgVhxwwpjrdXRKJGt4pv4Kl9/LwiAyUWRiAtj858blvvSJsb6gKDMKXAlTJzRnH9V0A7uFOH1zCQKLW8Mi1BWRI5HkRtA44HbCG+BZObTpP3sRkf5wDPxIPHFrWwLLvwDCCQxqoWBck+yxZSw4/U/yEQtKm8AtkLqKrH0HKxfrgiJ6yuosDwiocsmR1RpRgblW861hPfDiMq+hx4meDPSSRTsoXKconjKgoBZB2AHxB8uR+s3dl4ALAwfZU9I2XaEchXj9YW49A3XRtTjDoeV4eeeJI8r+y4K/y6UoGypDW3xzkQsC1/7sAVMOxe41XL5azchVB12tPExKBuHB/HPgzUbs0FrxJvurSRCHaZ5/qQHCvtdTn+H+Ln4ZSYGdpZ9k17k0RzNAhac/VrHnvSzVpLdIVse3fs3NuFM1V3BgYsacsWSbUP+bXYC+d2y1kJ4FTffEFFat8yG2ipg7lmXatf8ayxxMOxP/TTjpy2SN/WDL1G6Edo0uFh4OrR2izSWpxUH0Jq0KNwZjLMuQKgofOTKAauGgJubp51KEZXWNdK6R7sqQMj1Zd/VA6/fzJ0+M1vwmrsUYBwN7g6CqnoeFWTsSExoO2OY3xmpNuhxh7OrvclAuN25mbthiLiPNPYxCt7GtfP7fKXQki8citD/U6pUMoei1CZwkH7cBOfRlsMnjkMi67AOMu78zPY6vyhlTCl1G3/tx5Kr5xYcX0VrpDR8S53UubgzrRJfOi63VT5zaWKHKgDz4O8S5Tn1tvD3e4kl/T13Tdwfw43mXefxLuYPr6u2ouMW8vpCRpvsVUdSh+mTF6eejB5bnFp9mqt/PKTfHgX9teTF66Yx1+b4PTK441fYJ81gzy/3vUMvXsMNMWVDFoBBeK3U2A28k7BAxO08VcN2O+R86zq8XWCvkd/9UX3JgO/yeCWgx8OwUkyId6xUS7BQ1gRnckQ+ur8RQaleTm3+E6zT+hDjCuhUSQAD7En8jVRkKbWBR4bQnyxoQJDBRodIL7mA6sOuFCuuKSOEMDllJ0l2KVCZ61ltdM8pGqINQ3Gsto55mjs8tSed/0aPwpdcT3YdTHywS67MV7Zec7TFDagzjzVDq7q3Nu04bNKBNJJ1xv/VZSzaxCeRm9jZ78jtdXUoSa2vc05bhRLfLq5bVvQjqkesWAZcZCOcAsUuUghtl3ueY7MNaDgqQS2q+IRgqUYsWoka8S9FqGGdqqqf8tSfLGwS40GV5RtyuoLzD7tHgPaaWX1iRirtR+7JqhAPWjO/i9t39pdxXVl+71/hUznjgg7EjGOPXKJExqwwMRg0ULE8ZUxFkhgtUFi6GFCHP77nXOux157V50j4e72GEanqnbtd629nnOhrK9mXEpNbKKOYkV0JPOhV+zWlwMEoMiqD8U/WC2ZghzBIwMp5J+8uNueWpD5MHBQAN8MVZhbh1tWYWFaEAJX0r2pHWr1l5l8e3MvyC+HAlNHGlVjBQmZZstmlhhypgXIPYDF2zFq20uuXz/8eHr6+toVeETmvnWvWa2hgTs7gH1iw5pHWPsZ7mCD5kEd753V4T2ciN8JKD6nmhtEH8nYLv8UdN+JOhmVLgA+DvGoU9WldtkgtuvX21ix8omZ9B+TgsN/oOUUtzCYipE/Ipp/QE3V4r2RfJekcQF50Vmo2yfC3R33h++LOZ1Eypk5479zYsl/jRlujFfPc3iJeQHWLGTxsbofV6U/ku08LZC+Z75BFEYu0D0+7M9BTydqlLPzg8rpsyrpFjZxkWLlrb6Jm3FwW2zbCbZen5NF9SMl5wXux/OctKyLWM44G2aMqe4HZkOhew/+KtJfU5IevVx9jsmlhIU2Fsoea9Seh5UFv8OM5/nDIt7twdbG7bt/BzFRR8DT6SkNJc0TePfF33hzldXOiB7yakW4ye4Lb8DDrkNrR0EIIu4ldkhZ2nQHmlz8QTYD9NKO5Q6qtNrJ9JMx3mYL06XLhlSaNSNgAd/eJ8DwjcM9yBWIgYabDyWwiaXObkvSNj2/31CMwx5T8HpC++TwzC5sQYVcCg3Ib8rJvgR5G/Hm8nv7Zn1sU6eJgLq99GKWo8qrzi6Zob+2l7QCdaE8IrJbDC8LL6TcgfZDu5JZDfoqDLgFdJ7eSJ6AAxkrBOnrljQlKjaAWA6g2FhtQHZS83fe7IaxcBc7NHvs4TubcAF7YCbCqzQRNiHZMdwRUF8IFxb054P9N50O0VQWnvxUKsQOxm2aoGPBI2ei3YDF7BCm8SkapOWKqAAfMfeJVoQfCrNIUMoZvZrR+WZE9zeFQaKfwIlkWFaah+M2VddSfc9pU7xQCU9UOhObopor1jyWc6AxtZoG9MtNUXzbop35C6ts+VGAftesm0XcYgIZc3PSCRzLZsexa3eK4ijnJdxY0I/kzVk0eGTlXIkPNvvkXTIgEUeqGc1tcI3gLELfxfx0Rb2s26UfHHrO7LR4PvJX8no8TXNM/XnaZZfJ8BkG7OgObNBtT2cizDEpifXZYE4jmKVg2bfsoTZhY97c9L7zNJWA+2FDEmkW+qD1eY3IeXnKGPPwZehGKtm8/TlnsnE5aPYt0w2mMUNIoxqLK6u5ikxRmsPEuJQo0+G0+l1SLOcfRB5GE4ONfKUczB+NfMnBR3eo86yKWmSm5JI4aRKyfbc48O6yVEZUui6Q3j2aC/MIAjy3S+P9TmmLyREwhfIQDlspX2EQG1cTzBp76oGk/SR7oF7xHajkbnQV6M5W8f0dGnXMdHzcjvEnTVpM/GJ7fhh7qSnvdCpWgcUMDa83/Tp5w9EIbp4q/PwHJE/T7S0+BhCkOykyF8UzoZW/0kjRA5UZqyDRTrW6zakxW8X46R9jO0BmPkff5IV0CSIfu1kGy9dXbZhd/PT/FPdSuq2mBETCxmh7RW1w391FIBaDhxBx4GqiRVxVd0LDoDnwMZDMQDRprNNoMmw6ANaKS7LmNWck9ms0pSAd12UuYDLbbCbT009cbByIIqyN0K3zbJdma1EZDWmYx6i5fCfhAABLsXFeVI3EbOrImGcanSFk65REuPG9grLzu3mcmHPhqfnTPc2JfQc7VjfIDFxxmEyLthcP+RCWRN4czO/xSQsjqFht2ws132A7Fo2XmbJpaWWyMpOjr4B3wNcTKIY2ilmYZifGhXTq6+yZuOq0ZqRX53oC9pvKtbmWzzNtNuh8Rl12GbZi1isPWBk9PSjGsVtKHt8rC71bnfuRltYPFMtEifL4vhoz/s7YLi+TCR1VLSaQgdN1Di1NCbPbRFTyaP33rs0rGNziZzBLg4OAKXZc7zVvKJ8SwMKwHwI8/Fg4hFZ3aosba/A+LEHkKmscj7cwly8n08vhi/RiEZrqukR1Co4bvT8jQ/q6FEcgtpaGTjd83y2Gykphy6Nbm2Nm55L58aeEWuw1zQTSRXple2s0w+/wwyV3QevqnDqPz++Yl569XLVwE8PsjFecNyD/OBqfZ0zCi5SEVT14eZDaCQayBYSxwMio0roaP9faP2/+DoVX5jUMBVi4KmLb9HkyCxHy0GE6ZtmO+rVia8OwtKEMgF8deavRr/PrDTex2Da9gCayEo/oomStMS0HRSf3X+yZSy7nNvas8or2CsghFne6dQCQ456xE5SXSCxF7Vd8sFUbO8MweV0LFMeE9asq3JTlZVcdBaNoXwl2Jq5jdhi3MtJIU6XlTkuNP0Lls9ksJcrgqZmDFk1sztbU/DOZXWPdy0uY3YH6llmWBtaz185jHDPAq5sY51hsfhpZmNH099ZwFwU6i1ILIxleLQgSlsfULGERDxrBIS0mrSnsmWrTvSsvXSLpsiEsnv4MsQ19/mtJHPPoBgumCaYXiotT2wu7YyNQCsyAU+yC9sHHKZYZiyas2DgaLKmeB+tXs0yZEo/VX0AdJ9uqizRB+jBM8alSZvDIePT1Xc+XRpn1qwM5vOjfO/p3W/8+OGDkeMGZ+E+vZvXp28zaQvBQZgoTfiiuPR2mbn1uDQXtWlv5mMRTL0sEzov/A4Tgq39YAZS0vciYiSB1vPHRR4XO4eC1t67kWywDzbha2+HF46b4/GLj1t37yLr7YPMbQM4IUxKB/Wv/F7OOP5+BeOHPJ2Cqrq3g3/vXVnDrzrUVPN9GDkqIVQ/w59PfrWzgzx87BEoGmuWUxBR3Zyt2xCtmyAD0N0JUiUlG1K9XRNaChzGU0ofIkIL40+9Xd9Y+enx957u99ccfXV69fm1156v7d7YfbDy+fPAvOCGcvfrJL/+1s7/x2Ep/t/cRVO3YtPvwqyjty5Uyzg9rN/eyJ2m1Xl0GWk/O+yVr8BJIH9BCmY7L3+RalNn3GrAIVsm7feCI+ljYdD/dOz5eeXD8fgRzsARGN7mYdUsFl6dNdR+mUxyi/2BSKPsNwj9uK3/0/OUR0Kv0E6zS1aiT+8TVWW0L+TiszLCVAH9ydPvgHyD0CN2h0bdurJvaWd3n5YJ1Ajtsbd/dBraR9N+fAg2Jd+/f+PuTh9ubWzfubDz5evOLjf7h3a+f3Lrx4Matu9vfPrn57baeskeeUkz1bwm05Fz47ZMzaivM8GWRYPYTvMneGYwyIG+n3IDNuKQbWGfdsfSNrIhGE8/4Jm46U9plXpnmffKLSvuBw5/g1tJdRb2y6JexOldqRCxKx6iHTkH7o6D110AvNgUmEJpxAwqG1uzw/7Hf5GUQ1AbwFBS7DVyYI7A3LnV0J2m8wA2a+2vmXZ8N73sYtSYcqUvRShc0AJgzymuoFghcfdcwO/FqUVFmMFLOonejlIGOAy7bfx5nJDtiu587iIkWoVoEk5hPDS4aNdMtjRV1zqdaBoQYc+m0toZRZ+FM82un3UACrvKDh9J0dUtzmueSyyfm3dvzurIbO2bIbp20R57Gx+eGyghLmKUQ84e4lq1EdTeDB8MtbDWmk3D0GnXfPdw83OduUXYiFgXx8ZkHmSwtMl1Ds+PSHjRxzYrecLC58dpdhIXgNcpl/6TbQiEqH469GWMaAtSnTDB4n7NXrFDWEOR3ZW6V/gGGUvr0oc2a8RXF23r3jX2O2It4b2YSnQUpc8fPgoxlQxHPVYgu4Kc7tnQ9Yw8+LEO3MtEHdyI9RQ4GhHv4O9lBLMz4Oi58gdOJlBaLGIObxnxH0VZmG51rqV1lC+nyr2u6DECqxPXNTH7k1FRF9nynK4Ddmmhyp1DdYUTMYFa+TtuPE1x8x1+W7peeu2QYAblvmNK4Gx/NYB94DzpwUfrV6O4ySua4W4oUVch0hUhNJUt33GXJ3Ili3Sd5B60jMiH4p/k5mUhrcfWH3076/luDGrDC7/6ErQcMKrCv1JVbmkZDEvjYvHMEqR1nxZA6xnPfl95ESdk78jVkYRYHnDc+DzqSSArZ3yjj3YzLZR0NlMEy1FyfHGjzQetAgWa3rcES+xYqYmQO9+Huc8jcNuSeoAs+oqvt8xkupwL02LiFahDGBOm1KyxErRAz8YIwOjYRxsbZPJCTw1Rc/f5TMPQYJKEMNNrdiEi1SWhgA4aPbN+xc5Wfx8r0CxMALeftJwBBCh+IwGb4n36Dtfp3eagbHVnFEUj1T5AVdpv5mJjG0gASOrSpoa9/mXKX4366eFcAvuVYeaeA1eCQJpWXTdQ4FHGm42kdX44VyP7S3dHIS0s14q4GgjtqFTm7FVxGnvvwV1WNqagxprNxOe6pEF9anwibu4wvYNqZBoFtVhOuBdwJJd43DOgacu7HxFjQ3RvmNrKj2Fb6T0Dgx4ZUjkNZja2P0P5DDU4ICtTQvms56iz8zLV/YmGAcogjOerLdfMR2MbZNQ582DcDg1q5i8YyOZPRmYVxuLcCdrbF16f5T46lnM5VCMtvGGISK/dU39OuiBnTak/Yr3L2EO1D0GLq6MBK/YiIgdgyXVfR9UyJunjcPfvEkbPCy9ylM7yDoIa8jPO1/YTgEG2vEQBzrMdGl8cZFShYMgPCtcsfkY+rir7JZRXeyvUsfPNzvTBkmTjY2zOjLwp8ZFU92z94iYwDrHyN9ykZM82yYiVwjbBqPKNCgtONM4xVUO+5Yz/jOXgmlfY2IH8bsHXbPng8Orzv/efZ0THmbSkXwb4LEOnZ2/umwa2bcnyqWLm8ecqE1W2cvlocITqMqa3RnUwd8r/UH4hdOA2PYLFCdz5G094RyAeYqdn+9XFkIiibxNp3TmzxV2HE4teLZUZICkeZmzjbxAydI4HlO9YbexC97uSjCRFgtDL9RvWeKL3J2XP5ipZpCoZhVW8wGEqhI9mUM2Gk5c+b01CaC9QvDB3ezWqg6jaolZqCuUDs6P4w9GVs/kV57mH/LWe9s0FuF9tkvyNIJr4B1iR1YINETenGz7e1KFolp/POaNUquJ7ZRb5M9neo34BUR7l787kZgtj1RP8ZPxR0RM+WSPGvdv8r8Xcv9O2WA832hzMwoiou8XcxUsrjTHBdn+z8kAoFTJUM570Oz4VAUafZSirdOq8WWQ4wQoPArbXVkYCI+5zAeNQDK7mGK0IZpaZ8dOtLcIJbN5DA7Asq/NdhTWlZcEz0JMBoEckx9JDXbcOk1y+dAzrpwhjF8i5OtpTnP+xbX5i24+DkNsAZzc2503TMC+VdEbTXl/kQQyxqHUS9vnR20rmNtCSz0c7YW90Di2IIunBFVQxk+gmTo1lKB9YUqAoASOtNyPO1Box69q/6GYJfmdz/3Lvvl+CIYS2E7DJ9/2NGTcn/10OH9aJip+LqEjXk7dXqCkkWl6grx4ieFiS30JM5B+BQYxusgrHlLQ8agJ7/s86hMh5nnz6zkLHvzq7+/upnFgkGoLpevV9NC92eCnepWiA2GZ7RK0PcvyNjkKfH3O4dnPzkbD8YP+ZaM2z3zhYwcdUwB7XIe3B3e4DP+kPnG6/CfURPZw/hc1OfuxXXvAfcacJMENB/Ta3kU5caU7DAfl1J7UXc4HekkjS3yavLYJmyMjCPCdrgnqtTn/4pOgCRpDTeCTzTxONEVm9L99C7lEQwKh/5b9YJR+TB9G8tLfJBGdcNzhnuRjdEkGkB3SOf2sPqsNTQeCYJ46LzfN1ULj6/VeWih3P+183/zPP2WGXpdG21OpOvpD22Kb00usrr9Jac0Q2pBjTpvrEmXW8f3d+Ht3LxWbRqoL4TeKrK9v76utc533UMUfdm5bKtv2G8Ah1h7voIQOKPCAVC5KTyj8JXAYXGu9cNvxMpd/EwM6yFJr0LiykhMdEs+GDoktJLlJc4/+WJaTH4e8x16bpzmjqxLWG7vlIkv84rq86hzd/wJceKKEOD5X0YQrkMEG+xa6tc4lqPL+i/Wvazc/DBo0F0jtgscMBuPs3qrEOo0N5C+ECoforYrBDXH3cB4SvcUyaif4m4LJ5QVoi3SyCsQrY75nfqkTc4q9AuLZ+J5pM3rxJtqjrL4esQCosaboizQIWOICY/ERhRbAix4r8zpYcpYhStKdXPjMpQaiLvhyOhdoq+ydY2hXPnyR0B1un82DKFzJRbFN6VGuiLTi0Ds5WZw9vqpx16MGvc5wMxk/LJYgze0atXR4c5n5eQPVw4/yunb45MkwgyoXjwcaKZI7zAtJAqaXalBzaI3jcMCDl2NWKEoDN/R07skvM6EAryzL7x4MG9b2u6hKu9c6XcYImuclABFtMbkefV6MJm2XWzJR5fiafIVKqlJmMFmmdql+mysd3DS1OMEcucPYNFw6RREXp+UcxQ8l5f7OKEOoQLgJivAghTIDqUN3sawssmB3wbliyBvILa1UfCaN4bX3+9icRQIKA5Z18CHf5xyTKdcxlgHQvSecc25kZBEia8TMY14vrVX0MIIDkQ3cDvzGrt+aUYpqVR9yg7BZF6GdoOkdi+yhzEfg5Ad0vnP3i7ePkQ9+QqdviCENMyXth2VnZ0pIYxv2G+t34p2u72a09NnNnQzXCKvbMP4q+ptgpAvQjiYrQ90dUBxANNt06b3ztQzhlw8Q9PJ+Ve7VKSFoA8lRCc0kkqCs+HNrSv5VT53Acv2kOiUbDqz70nv2qJwz1bNUVqn0bV7+KO5xjxnCLQq+sDEHTjyUpNMLLyW2CA/wwFLE5cJACYBcznaHoMoBM45TK6xj9s4apBqA+4PVcudvlTpo7Gw55v7zeHRYFGFukwVm+WvOTrHrV/CtIJ/VlZiPJBtmX0prx/gUHvy+NkZEd5s+QZYKb0LhNC/52jqH3T5pbUgKKBB6qUHwMQ3QecouZjOslPEjq59Oq2TCc9kIznC8n0AS3DiHstUWvDPHPuBjVBwjsve8EkawF8pvfeRuJbDI6XA3ByaTNuR0NWxzbR4ZZEYyMm4SXUVn6E3bpx794MavN4iH1DK+roRx8SOjHgAqltzqG+MI1zfH6EwI3CbZErlVCaAqWEx3i1kxW70MlzAslbFZI50xtSzUR4ji5qXM4SPEgf//19SE19gwEn837YPc7ATMJfQu+DgKHFYnsB3gi82iG0z5RKPauXFjnQlWVSgH579GVdWXN+52YgW5PjX+JynpMRsDHT8S6QucdNuwQb5kMCw3R+7ArPaYi709igArBZ8yPrveaRMB/0M8CBIPJVeCA2OeZ/wJwsM6GPVj8jCRQMdJOIaIwDOnvtUT+RLiINkeplwEeVYHAL7Fi06mWkvmROCiMWwgTYNgWSKDJwT0ULOcoAiBQUJgjmHou6POyzR/huLo2JEDsXdTzE4rTQp16/ORujIyovgdK/0NDWKHYijGuL4JNbODjCEhdHvNSN50nmFMju3ZwLWs+am4GIs9o2otUzxAYujAW00sZ8zGL0bnlMT8nWPugXi7LHt3fi3tQhFP1zz5Ysin0aQ6IzY1wCeQ+p4zw1cIcxe+Y7b2ykZ/bnEH2maVBiJwQULnS4yvpCblDYPygz+RwNuqiBTSNcV8d2gj2+VxfIgfKEf3sOglg/CRUmKryWpisNAex0GpDp2uJ6Ojn//jfTKhC5hGzpNtJnCr34QmGZdhh9CdkHy1LPpKf70JsLnH5gDodWxEo2q6EAGU/eHiIVrftd8jcMMl1fU2j0VmbD4io38t8KNAWi9sOfDl6/tqg0Reg9+8koKwI54dfRd06744KBp3omMIq0J+u4ngzQWWk2DhUhmg3Eyta57NmMDmc2rxhQ9aBugfkQMiqUe2+5szO7HKmBsyfwuOsGWIRcCLK0hWNH78km8LQdZxRWUQmORlyvr2zyE3sDy6AZf0JaVCalFxSijw4XK2hwsOnfNKI8uvnXjVvb7k0sZZFye+OvhGDCtkte34ed/FK50lMb/bVzMo+wpKVxnpTsszurJGNfTqRqR9mm3Yg3BilUrzSYvUkDNQFufSXVbHdgymK/XvCvvaOfKI0IoJfIFwv5nbCcVsDeVq5vxNCb69YPloW6L86H736IGBLfJtAqE1dVnlc6PYzlyxw1Hg9S02/oWY0awzJvcRlxagm66+Dw9QDvpQcTGAfu6ZcQyBGpIlxIuCLwD9I6ZLt2A34nrDG8t0/ORHV4xMlv2L4WKvfRDCMws9qxZLPodEL7jWdEsha+AfLccafBvII1TZ4/pG67B4qE2k1Se7N7TGHS5Uu8uY6vNCtLCZU9y+6EDhf3VElUqxtKzxYFmeTQf9aCfm9M7qMvyQ7PVG8qB8Am3BxvuYafOg5DA5YaXBZ6Z60Sr3xOO64OyLV5lhUDn7DxGl6R0Oe8vKtoTwTMZcVls7wCIQbF2rJ+xmy3LhSkfZtahfPZyl7ajybWTFEGKUFrodT6thA5yzDrGSXxzdt603nYz03QtFfGFMztE2831Rm+AN8cvJYPgdQ9TNvv99fe8IFIVfR8n8FdugObExBQ8SFfyrlMNpr50GwhPs4M157AlIr0H8ap+SFYkW4/qpkP9VXJi0NDSIYr9FMdv5gMusyWXrJB8HXoMvOL28oUTuotQaAd04L/LVqskpxuN9N2GxpKbEPjvNxjF9PrSVuhoeXJF/mETTsN1+dRt2oZhNssrf52nEtkavecmpHJLnBW7DRboqlBbo818qSpq4G0u3n7tqlpPtv36L9v2HcgxOwzocgk+i9CnBX/V1OQIEFfB4BKlQxOfDcrK5zBRLsucU2ma4eSqaFh8D0jaVz7F0cI824O5otTJxfk1WR+PbEKDF/VzUIImmIYwFAQQoqJzRMNI1sZLffRBZOODLb97JSaV36oU0FtHA2V9L5tMKBh6MnQHnuQ+cHJTf2cqdi7wBXyDpwMPSCLpLjyEn/ud+JtcUonYEMPkQ18tpGuf4O4N9u7XinlSkTw3WYaGvCim3Z3FGgvnDIjhe4x5Y7lE3RlbgrdSgmVSWQGgVE6vL23t2WDHoQuqAB/D9UeFeJMarO2gpnfX4ejJdMKzSlQmTAYogec/gIT2jO6dlM7lb2lhe/7yCRKVoy04i2Hxa7pQenzX8rn3BthUlkd3iIO2zyf8NuT1rdi09zfKlKhQIb+AebEsrF3uLwK0cmuJDdSNeVXEFv8L8/C/C/PNe8gCfMpoSNN7ixc0Ph9zgMHST8Q2YPrBt47Qg+XpNt93/S6phk0frPV4mlaF8OIhxpJKE7WJSz8DO7xVBjrKHlnrIpErlbhIPiTdHaJcO1UtzPtxVFzOOA33GKmmm0LioGSEBfIE0jpogZxDh08e0tiDC0R9oFOO6O/LZ9qb9+arutFiN57ZC7s9kFTAHaKosw6l5wQMtrNcZ5lWdwZIAxDdmn+X5YnOM1C9ze2bzz52+a9R/c3WIc/lkvBFwcFMr+2b8iFi2ENZ1JVygfGKWKePhlq2CU5O28rFe5n5HSMsTGGhjdsdfvIOqz/CTw22iE8nL5upJG5mlgOWjGT6nCzsbQgU843GqB84R5hhon1oRt+gzdSlRVWfRiZXExYRhKQUp7HDZfbpE7/OtP6MA1aY0VLEnA/x7GivlBMbEQKqdQQu1jZRdqTUY9nudMy9Asz60el/F4YKIYZpf6DOf1jVt0NCe0MsyttT/ZtqReSHHIpblh7X6I52K1NOOmzWl5MEZQjyixz5l2TnveKACUoq++jpgAqYGbaZ2UCGABnJKpklaPtd1DztKyM54zmPagHvqysw0TZME2k4dgUcK6NG7FIuyRXPM06AO/34Ygm1os53mhWZK7OPjqz15/DkuW+ELFFeszWDhdRHmLzW3zCvNT5mj21Z5jSufEtMRo303KBNUyrxMQivNjUOmbFGmZtVIPXl90KOLVr9c5NnixjqVN35F9LKKUHj27eu/vwS6kiJvCLwD/vMIPQa+XrSiaYJmS70Uc9IRWSagxWgPCMluOAv4aMe3QwtARwgGvsNBijGWc6A54XdJqKTrYz71qPbtC8ICq/HkjKA2mhLO658DK3HR2tyLfTfGpZ/c2OilCCh59oHekuNSJo+eRiZjC5VKvisiGOKXlVzzmhpywd0MkzQhNxEmI9zB3mx4NnHko5bue5b74wIxZuOWvOXDjpkSO76/k0cU0pWQxR8ytmE9x7piNQ/xQy+91Dk6Wk3+tIU2f9tT57Zj2FpNDtwy67ZqNIW9Y8mloaoGDGWGryzVZemhM4wXfVclgLZs5XGyoawk0b2gjZNkcPxoSUke8+M+Dl59lcXtgc/DQzLeOyfB6DhpVHqSu8In95GGEnAIejhbOlBY/8DbUiueowVqu2YHe1DeAhZD5G1APR6LnAg2rxtitUi5+JaRfwvU3gNlNBsuxUnHwJoztcPDJtavQ631Bm5xkNxwA4StnQ+rPYth+EyhOCGdPjstOs7srJglhL2MXUaeNvwCNQqUUnOqdWHjSxf7x3oIDFWU3cJbDYsVUGFUS+WVDwAyde3NRI+4wzy7SGJjYVqPjFgJPeg6uLeC2027BJVa8bTRv1kCyQH0rARlfwH09TcXEc1j4NRDJNQ8jbRaKVIBdTDZQp+iyRQJ//Qo3YqS8dyzmBSwvwVUusD4MaTjZpPMnTcza9q6RTdch9rqNHH6hLF6OfZbBs15uN/XJ6/HYDqEBca8tRSTUL9UiNyDWgbwRuwGv0EmYhOZqqUTJdPF5u40PGrWizJb5LdGlTqvq+4Qay9AYOaYkvKhbHdisCBf0dM0Z3FtmLQFcXSRPskZxDBo6AniRijwLPusPwIzpTYeuoxGFITwdHOyaJ6pIvCd5JYUCMOHT3ohkguWmQd4S4V2y9DBC9cCz7XH5IC0S3HR/B6R1KRDI3Y0BqbW5oqSRWt8j2gU3jzWS8gy51+XtqFGuEL0eoOQK6kzFeMnsJeJr9dYHVqvYLiMs9yQsvm4e5WDwTa4ejPxZ6le2fE5Rvgmi7O4WC81otofL4NthhHFzkhKHvsJKKBDQ/9plgpD7YNaa4QthYu0w9eHxKdf8R1Top5oMp53PEu6aYjyCEOErYh5PTzefQwpBIBFpAnQ6LfC2oFeeUr5nl9p/zsypPZxQda96zDBLRSx34NQ5RJbxnhnPqvPCTugf+69qKEo4i1y9zlWVNCCxvAfldP7EUCuI3FatC8SWh+M/oT2ywP3dB+bWm7OcP2U8GFytYTFA+7I8n+feuU/VC5bq3W1fZe72oMYVw99MxNKRY7HHGIExwj7DyMZSZ/gIDTXz45Y2tjS8EAUXIZSN4aySEnTs633wGtZO8EfBq2yS8CX8TaizC/JtfXY9b6VbKBBAkl9aEq04YNWQ+B/zuINXtSdItHFJB1Y2kk4Z2zH+h4NamywsL9XHTboelfxf+ta+hWPF5EHYRq3LWd85ZIBwZyjRfyINBr0uw7Wcaxb+xty442wFr8z7LZGthM1fjrqdDcVwRqWybm3AhxFZJP+Vu4eeJv4dj/ocbQLpSx9wuz0nOpIudmf43v5TG3zUj/bqrMO1dsgvDUsU6Qfo0bAkdNLNin2xgV1zV5h8JGKfth/R+3PEELfDnWLlkjmP6SVmPf+XkZb92T346IdT2fP1ELzCzZYqVLxz2h/vcgXT5y/GoIpxQXBBCIjQKMuUFah5kBLHCsI6Z8oTHnudLLDvBKk1MnKiXrzXrRqC7Dq3Ks18lU6Uq5tOaoRdjD8mEBWzhYHSlwzRFzCL+/R10RfG0P4uBkXFtBfgZjLo39SzPYr5elbnt7RLEZFXUR38uV8q+k7UCs5MNlcfMqWPPujh3tgxSk9MgRzxL06VO9j2r46I85am8lNcDSCcAH3AgacWTaqduu7IBLn0YdqgegvTFtafLtVe2Xj9D6Bq6aO8gIZFdMpQy/ePqTX8bsu3+fSiQMSC+R3g7227UY/DCywFY3wU7Lxju5V40AF9U2HxDu/JtH7fSmGshBtmj1p9HMLE/OzoGhbJ3aXK366ig3fHX5HPyhWUmk8tlQaCxZTKH13AyngNC8k8mCaGJGFxgT3lm+XJw3tjlDcx1V6vlXbIO8ZNUfzj+SXdiJpZ3wD/b0r596F0PHPKwNM0pVNPfwHJvM6jyvIwJzBvlnZsvj579JKOPvfQ0r+Otdqe8tgWDtm86/LrNHJa54eJGKf7Qbfi+L8Kkj4FTv+cv9ndjC1L623Jzh7foV9mgX9fuySqiRTADSfD9+LmNqL34jRNyEJ2EJkEFvbQCehWbor0JWuGvmqxSKIQXR346olecUp1wIi9wXmoWQaMCriJWUPKOHI4P98owx7GVJTdX45+JGGLcimXIjbmZsDKyStetZy6F8daM1OPvmKeb2uNXd7yhmGVrx+KXrY7oa73n72FQ2zgFGzVQVhrG8idd4yHZ6Ko/Jb0sRIV1zJEUf3lKUJ79eATW+z4yyzvhwq+kQ/jduvcQmZ6e/Vhm/OzwRLfal9eIId0/ANpJQGbnRnVVCA6UEYX4Znp3K8bJpi4gbwS5uRbvlSm/gqQF/wEpDzorYhrtH6txdA8r4XpLMkiyijtVlAsc9v+blQ+vUJ7B+XS4dzNc3nMFjGmBt3OrtvbXeRpD0NbU1oLe5ajl8ePssMWBZHMgHFZRm5x+6fvGnAz6daPD8U42YztiHFUSq6hPHY9gInvT5uMrOc3nZIT3vLMmbScycjl2ITRrjYnB28YaLmBiUNnA9SwrblEAp1C0LmvhArWWNbAhjrzWzOzbiH3qeXHuvHez10/cwhmPkIic84NDA9xtvA1Z5spcmeEvyhn/VOlBX+NYz9CTiH6Q0dAivmPuQqTco5tUBj8UDs1qyfL4IrxoxnrfAy/MKhFyQXRZvG6iQtOm2RMrD1XB0SGIrZDsWqqOvz4EEAa00pBTDp6/pVHFknbgh6gttNOWtA0/FJaOsmfpoe8oitfD7MRw1Q2PzhqCtVSTKRRXd3aZCPKpRVLsQgvxFFWsER8RkJ74l2X/rYoXRmiGjVempPDvTbixzDz9LBcgSMvuPo0q88XKxlqFkEyKPRMh5pjdDo7A1iQW5Lo96rAL2MhbK5wLsqqbZmVrN615a+Sx2HsSDE1PK+TruOTN0ZwVw25GIJtbpgtuM5eWngoL85xC23RWutkPJiaU+148Lme2ie9ZiXyU7kzkc0HSU3b4iHjzMTNxBNJxiRsonaeac+xdV7ZfOZZfsAU4mn4DtIgCd9grC96erUSF8Ks/eAEEZ9UDydLWBMc7W84wc+cBYagIP/EIFW3YN/rUWY/XEeXqsMoOE76abY7WKXZZjwt4+WUTvs0SqC3W+iR0Nz3GMcRnXnsWsU4G5n067v/jdLm/izTuoXn4cvPRlsNIfLb/qdEqVnED3DgcJG+IxCFQkYaeU2SgEAZshKOfXgVoWtTw4coflXjKSgBEuqMg5hYJyynpegg9feKeSYByWMcyvNitTyU10ayTaI3unfHj5e2SxqbXLjZ7+oxC0gxQctfKysYc1L1CTTCE5povgBiydVhpGUMCnC7CN9pDARS3SswBAMDhB6/OXrW4hoXl13dP70E5hm0wl4SH1ihDGFiU6WkCIA3I8kjJxVDbpS6NjgqrjMEjRjydc7T7Ro+D3gswzIBNXuT0E0xxcA68qC+PRWFWZx44j8lKfd1sxTWjiQTPB3T5OvlGanu8WNX0ZfQOs7dsOtK9zfrAFMczLeD2RGtJuA4hJXVIDnAai1B70925Q/FshuSGyrDg++t3SNEDTxJPBdbLhbFIK+izKaBpNOtU0YapEqbViSY6TaVFG20/w7szfY283vmkqgP3Akc1V4Lh0M0MZLml8MBNE3TescvMwBenLGDznyKj47yhtaWzt4z1EeJqv2UwVJgLDBxyBGMTjWls8HDpAHv7GBKoQK3h5FPfbR3pRj5+IOPON2ZQTJDPW7bOJxbko7w2uwDT/lm+ns6LNnfN2i86y4dHxMw2fG/nGSGk+kukfVTEhUu53y+rYTNTPO86Al2ogB1pSl2lAw00xQ+0FLy04MSvKu5Cj8l480wTDqiA/6tHZpepm3uLvBxOUFg35gPntIcNxrL6HpjlMCaCHudcLEXlR1Djm8N0nZCWasbdpzxdvOtNl18GnBnibcA8632uTPpa7qqhHWxqA/3MrOuqbDbjeOysRYRf5H7OhwlzEAiH/Z6ehq05ykgXthb+kzelp8T3xPq4ffljHQ5q0LPGlp6NcmbGsBb/ZtUYkU5yUfwpavOL4NzKtlyyB6sLeb4hpIk3NFp3LNtqFJgmjkXuTogfnRVXPiUg73rUuYvhMIMDAPFA6O3zgj20vLwqis/s5QGisv7jEp0u4+oKki3DMW3tY+LP6c41+6artrTWCjU7q+7Bgx0f9e7h9u6L2jGv5Mr3P19f/W7vl49/98k7JFf9bp2pU3/5/e+uvmOu1d/8a2ftyUePL3si1X58UM++wKm/83H2GJEb4oQM/bDnWAxPzhX+c3O0cDien7A13JFD2Q8gA0yHWTepKUF4yGDAGKLGqX8isTGaMsOmVYRx/R7rg32vvdG61nZkQOSJvvP98shjWCLzdbYPSdq7HJrRMVB1H3LQ/qql1DMn4jZFlBLAoB0iuJBf6l3iHZr7Uui3+Ft0Xu9iEMzUB2K7VvMxsBpsdEVDoLIdXD+G6sKclvGOrvVSv4SgNDf3bzAsef/YBgQoFnYX9JYideeZsAO1qoiPoOv6cgZIMeyICoH1I5QrwpWxTUKFhL4Td0tdvfL9HkwB+8ffrR8cfXflCmhyN99oGmGt7Rj/RCf80ZvhJhxDAFa/ewIHEE4ZLlBG3iDqgA/Ovf11x4c5oQU0rh+uPd89e9n8m7/6evObr5/cvvHonuWTRvdcfmf63Lv0uYAQ+Ik7B+pdnArFUA9XFGNpFUkE9BkmbxDafuB1Grw2Pdrf/RvIGlu1PpiGzrea5q/2pjBY3hen9bn9/E2ieeg5mRXWHq4Jt9mKibNqMAs2bBfdZ0q+17DyMr3BUaQIwzMr7E5Z+Fbg0UVZGYhscLXp3WW8K82+r0oYBHfiQf8JFWGP1ugxdLJGv8YOLiLdRDrACCAs295C6Ce+YYX8KWoNXl+Z00weFCtaZBuvlVFDK3KgXGE9fz16KlgLhKQSJRUlIKC9BJwCuAogLRcICfejWIoZMQDN+Dtl7UJMd/E9/F6bnsSJH0cnj1sX7yXH212FJM8oYGyQ6ERsp/Fj9S+z0xQ5MsVCQArzEfU5Rd3wQ1Et735bcAG1swCMjn/hSJfKoaqfcVU0KNc3u28f+fYq2wAP1jARa77zzsUMGbeAkJcYnsg9S/zh3WNgwx57z+Vdoweig5YkJqh6t8iuoJxZ5hBsOqoITlHUxRIdDC8X2C06YgyL4YQqJiuYeSZO687FJF/d/jgJK/y04iDrOAHhF9bop7HvcCGNqsjDsW9GZy0ioUB/kb8zyiJBASVVJy54ypK+4hbjTWb2U15PsE6ST21YJ4Jir7gmiAEX8mTSHjRU6Y5Q5tGPci9CGugRGph0hr6BL/0pjLp/Msx62zOsATvZlgBb2X5ge7yVAiyEkABASQiUyZ5eDL3unmrpa/j1jQcPv9zcfvLN5tZXG1tkJe8HQlmiBjDsArKFfSpnr11b0fB0zVw5KAr7aINJKNScj33zUvJeDki2S70XI1ET93T2MTvYtBYlWMW2g1maiU9LTUw4RsxIb1ZQlFuUpS9DWWohjGt2jl98JBXJybGyNi1+MZeEZFTdmL/jqCECaO/oldiyhyzQN81MbIS0hDRNlzKvVzamwDy1eJdeioyAsDqXHTvnk01ujrPTlmsW9biPMFq6UC3+JpJiqHCNew9kG38U0e2Wy0UIYHKCXJIJYGkPKnaWPhuqKfVj2M2ROmReQB6+y6bfsbrM5giU9FOgQQA85Ijf4BCUV7Ugkf3XELziwz4Bl3nwMlHt02l0gYIEtjQxikEWSMZa2CyoobomCBh1iUFvgRyQ6YfNwfTSHS4HDrFXsEdL5WLoD8YLWdw/q8+ermeyXJqiVnZfCLuI+bKg6DwDJo3FvE81Gos+17JOhgE3MoOISy9fs3uxCiGncypu31YAzF0cDM1nt2Ci1V2X7JIfu8P2STPJLNNc3IMHj+CBcZpf6mC5feHSLzg4pAsy4BfwHhbaxPluw5j6GUfhUTFhZp0O7EaYnQGZXRUEHXsiFco58KVzqNgn+y+fExgbaIAJ9Dz6vWYOoSuDrkBqkK4bJY8z38lP2i6LOmeiHKmNwTR58Ew68KVjIayRFT1vRNV3v9UvSIW8NP861ikrOqRRyP1VLzHvdO1YS86NNChy6iYEoM/b8PRS5ih4lzUHQVfayGQMFUUilqlQ6bGVmB6nVJ+YO5kbntHJGmamjlFYAYXFrMG39QX4r86sT6PPvGFMW0lvjkn5uREcC9+Bs/TiJbH50LMPkNvh9O78W4XvqZiCrT0Ro9Io0F8ZA2RNu6e1D4kl3QWuverhlyovtNvaBl2xh1GV0DaskuPFzR7j/C5KGQC6Cp57UqaaKJ67Pri8N4Sh6pULGBDD1mg1YmY1bl11kPh1C5aPeMeyPYQH82xOPrWgyP3s7LlmuS9VLcxyXf69X1NTGvh6TIKpAdFGAKCmzNg2b1KMLGTtIx5AQWWBvSin3t72DD9c1rB7t+237g6Di8IYKwC2uzNiJfRr6+jNidtVOs12WF7cg6590g1oN77tOO0Mzdj3uqeCibtWxrbDNf+biUOoAzk7FM/hbFXnmx6u6jn5Lc9vmytL+FvmLg7wLtBTo+0HEnltfUmYT8iFvS6nR65eerL3np+xArPAg7F4JS7FXnfX3xlXpiBhLOCFGSmGLsBvw34kIbRTDeuBswRfuHvGRapdguCJJbAfsZK5bILYcwfb8wbywcxIYtPRp9ceGjWk0csTfLzJRL15UpTdV3xsO8MIpSd/EvjJ4VkZsElyQCa/dACnbbIsR2R6kAoe1kd6nCvVS+sWcl0xDWGglFeP+Tf7T5WFkFZpq85sxnqhmBW8HEwOyVkNDvQNlWCmh/76eV2dhYMpW3hRGlaSPhaYYr1gliuUaqxnB69qk1yz/Rwx9WjHP9eT2R22LTacLH0PV/W4h8/3wI+Y/LgsTiGdw8NceH8Mb7AL04disj2G5tKVgc/ERSHMz4uA/PhPBtOmu7yUE90KNGLYk+2ezZH7U97JfeEv0+7ssHoJ7o1P2st3p6dzPDw2g/nZPtreh+w/g0vl0k9wabU93sXYSnP+AwPxNyBFYej1JXGyArUp77nK1rmI4ZO23RLs3bzFu65C+qgVl7hd8EBMAz+HqAjwfgqSDe1UStF4o/CqhiaHSZBxOpd0er6pL4Z4CwJpkGrLINfawWO/0o1u9Mqzx2ev7a9vt+LIZ/uNe2BCGIeVXpgXJcwEVnqOP55NYRWlCmdhXgijA0KuhDFXi2a56VhUD70P1JZ+PX1JCuj2SstvFSmt8IHS+6D4EYz9goOhnWjK6QxJWpuCb617byqJgGh6tEsFArZr5heumitopb0+d07Ja34FSr1FrEbXY4Fs9MdVP5JuDPnRx9dXJqllZ5ogOA+fbHnp0eHuz7hL0VDy4gdeRhgxlpC2XFN3L8aWGw9jUZ96b+s8+SvAUwlhN36CVv6Rs4jV9QfzPmkjp1s2ZbyXWhcbrG2qoD1FEFeMZ93NeYYkoWov1jnbghPo/QO4SAvQfvjOvdpZRsufVdbZz2x74n6xGTw8eQiTiVODEiL1vt3PmKw7oy+v7hZmXtfe4tHrCM5NprCc92AkduPz5U/B+0TY98gzTuhQI/Xzbk0X3kLzzGnRytMdTZBXxHroiC/dbgH/6WZMqLQ9D3LwqLYb3zn/iBL+YauQQpmjBC7wWJgVC+Wp/0FJ6sJiQE3DXrqUTLjbX9rDewQP77yBxUfWd7xpu1bD9hNCsMp226sOrnyHRFWl9wdcr8xOhcXRBdRp7/xnE5A+piNHUNXuGTznsYAwx9Gn4xIS0U7YOmHKcAcgaTOtdjDy+VBdqTmQHhPH0NpT5ACiRRd0vCvxrglK+Yi9th74yZzzOVutQK/pOJd5dJl1VVp2bC66LrcKcGqUin2Kh1qRrDXYfc5RJnqFk4Ly+CL3KVyt0Gim8FEjsV7eAtlR1xfPA/29PGrZGrY2HmxueU7Njz8NneD9G39/cm/zzp2NL3Cb6aIFCoHXMnNDftIWmeUpkWGkYJCLZ+1wAvDnldtbGw+/fHJ/4/7m1rcN1PfgZN1zN/OPSUe6q1rMsvOyu4/jSY5hiBV98uTBo62NJ08Q/JkhO24uZywpPQWgt3kNIwdksoClkXZF6ZzgX6plIhMbBg/66vwIAzIyIe4/f076b5Gl3jpoqEJDpWye6QFJg/dA5emIRigvRZO48GdfDQNamLYDHw4C3Q9esdwTsoRPnh2/fX169Mk6on/2jl7dfAufosurn8At/PTooeLlVi/9uP+PANtTM4Z07zHcPvHeQNOYGosTNjWI/NXn9JrlHcAvKMNMoPSIXKV3NKddw2eBZUKGI9F599w9ekkIBTwRNvTZIXwzNNOw4u37DO4qDRqeoQFffeyLtJu5rxuXxsZ0uvsTlN1YvZhQmseIJbsqr5CJ38wJIuj3XY+tEvXIvAN4IEtQNnn08AyLClWsiZeTx4wnoclKftcl/ipawzHS+mzLfesYcc3eSyQrRZ+7JB+RBbOhWqtoTbUSs1XmoLqlIGRKGxsjVbP0gcUs6Z59Toqb2QN7cMnu9iX7YLL2lg591yxDaVEG5jdVNjuvMK2ZGhD+0b+NG1YGs0o7sH7DZQbT3FdW3uGvzeM70D5Bhpu8jP6c7j6Dw1mX4DBkgTQ4u4Sa6YuETUe/bHDBrSnPN5Ubrbj+RHImbIRU9RWmKQxnriCJ6y6TYtCydVgXACODON3wlZc7oyptiPBxI+y66+WeiRvvavLECZx3EewaZSCPlNxVivON8WCvbAT+sOmw9Gg6L+ZMhVlxCO4TxP7sk5C1QwOTMDt49+lyd1mrefIJxVIoi6gtou2tpmlIicL7HOQwvBDsk5/JgyI/0pjfldXf/NIVMQ4EMiz0bJd5lnrJBLlvJ4v00cwFpUMarkvkhHeVg/CH7OcP5icmzzTRFh05h0dPjyCk0vfoZPdNTyEnNGRIPhqstZTm2sttpbtsP+do7xsz6VQTWj/XuTcNe1OKE/QnsQommmA+TVaKn1htQYrpFvC8UHU92Qy2d0xxhyv611qqmED/X665wjprBk1WD5PDYGyw3hlkqs2EB5rQyxdEqU+JbwS0si8GQEAOeTxFezhJxgDaN0lKadQMzba1yza8xgpjNXfOtzsdHFXUYrspCLcpSFrY5dj5xiTY9Md7bRlqV9dbeKJVG6NtDRvNxxj/IEAukvoeuhjxyVhJIUqC6WLUc3ci8MvvWS5JQvnaxHE2BGWT0fokEZ6bxtJB2DwlJqV10r0yJuxf+tUgUYQl2sUTHlURz558kfvH+F6pWa5mjjOblzlFlOGJjfQds+mOdzZJzdlO1xbSxl88axV93mbR73gYpV156ldBVu4dGbuQEU5BudvM7+4B2y9nvn7aOATNTa2LzDfVGCujGIPz9eBESfDz2C5HsLfS7bRuJ1zIE2CeBDZkbkVi+O+bb2NOKg8dn4IvXvsg0i780/6+gLyhn0FWSp2XpQG7e3mdLjjuYtjS+rWQMcsyqgHIJjGdpmsLJQtPUcqwljantLH7BbE/bOvUj6iA7tVM3B2HknTAJtmdm+dBFxr32h3b4OY1OZqYGerNvDyVJ/GTaJKhOvdI19vFnKF9Sj1DGOc0CzERNk9mefgrXeIu9xxTfBHFlO5xcqKiP7TpPi1x8BGO8f3Do7MXP66v3DWZEUIiJBpi8KuI5cGBmroe3+f0zqfdPZBIeODtZkFrTemrjw8CNhGpF4ywfBZHlny8TXl39ELWp4OkiVS8gODidXYVQUd5xCyMXlRnlDttgDRHJ4bTqrkrKHeauOteyHWbn9+tHKQPR0zkOD3Fhwz0sdBGC3hX4U4em1Onu82h+qirP+uvz8BaRTUNU6LJMx9oorAyWoCm+c93skfS7XLepO/gcsIvl6DkNpmkq25Pqt3w6Tq/I7NGgpKw9/xRwT1iFDuaPS9Lj23P1j0sBpRQmiX+uwcqWKyDMzgdI50JgkhqucE2puJKTClVGcJErFQtpnAJjWiblv2kDKhXvJKcYxthYAzMGh1md1XTRgWISfmqOOQlX/DA0YeSfOE5JlirtvVT48wFia7qDABY1fzXiuBtFp478OYPp19/GrGzPIkWa55yJQc2A0PbPTbRrzGSc0u5YCb9S51OVbMoeLvaufwe4lFPVQGvQ/JPjINlHzUVRlZVUM8PVz5GmqS/NI1q27FeJyxyRUZYm6gJy7szqqXsbmR7iUO4KBFR5BWS1J98Qrdn5kChj1mcNt1IGhoPhGIbiDI+3afnkl3zGBRgx/0Z8WzxoW9hNcL4gLqpP7Deg387kTW0W86SRuDcb3WwjXaWUCzdzmMYmEJxweDZX8ELYm4pVZwQY5TEZSnDd9b646AB9vmU+5EelWvVDHFULJ0AvR3unTYjlLEhZHfM3vKPiewQ838LVkENQEf7jBCdindk4u1drbnpdB193oQkk1UjVgqrbwkad/FVYxlDtw7GCk8RruD80MhtzOBhSfNCJxyV9T0Hr1DBSDUC2+srRxnavAdbFqfPCwczlPCezBHvqo4qp4MpuhRS7KOwPsJ5GwpweD/MCGuZyz7Ih9+4vl4Oue6jiJjF4OLUMXqTzDBqwdHFO9jY/jPaMWwe/309n9qLRou5XUkajovYRR1d3UrWCyJwBfWFmsBqdUI8qjiMZIAlRpzJSMYb/SreT3NWkkYd66hDR7tAc5vVvgeNmlMrRYV+dmoPQScgLGDYUyWy1EU02tZGOe1Q3fV/WvnTShG8ivmjVxbE1jX3+KrnGca52CgSfPHEnvEIqkdzHddnMJgfhskLLZBVvhB9zSY4NAtdNnUBtA6brNck0ZBOWGtp43ybgqr6GUUHeVXrqTbNCunmnDGDvGKiLH/8aO5UTLebO4dz8g8t8xN5ZHhpaR+fXIkCNLWN9bFXhy+QJc32UF+zzHgIHCPkZV8zb85VV/H316CW35+r8Z8vD55OauTNWqMADjB1EeLs9WxufbGx9eSrjW+lPTQ8ZOlM+WNNYMfr/wWZGPKBgRoz+lo/6kNqFxXTur0Jay7wCW7hh9fqdXkM663Nr7dv3P1a8a7w2d1HTahRf9da75jCWhfEUvBfggJg3C4eHjAZHrGHL+E1fELPkG3Ku/AKJjmPaTSoPmteH/kfwIfZpUOQmq7OE7J42kCiljnr4BBmNLN/A3lEKUaHLC6N6euqNIDoi1Rpkzmpx7pJR41hDD9YC4D17nsCe4WVekcPFVZhNUcVdlWrsD6uWjSZXaxDMW4/To8eIanK8S3M9+plVXnhrXlv44s72FN/29h6CNxY+ghYfx7cw8LHpnD9vnaPP75x6ysks5g+X3/xz9g8X27c+urho/tRyCJ3gADYHBOskZvfbm/QaeEqARxbTohD+mM4sXY1U83ag3CqBdaIZZigC40XDR60+cQQBgtNDCC3v0QU3bVh8sT1FcRd66Kdru6C5OAZKzt1coBX5bpzNmhpKfS58tyIkVfILhZrMvM4kfQEZkMw9Bwcwp+LQZpKQtbWDC2O/gqkQFi7g9cPcQJetp4UXwV+yp/9AeY6C26yFpwxtsZ2csegds2cMr9WX+oYU8sKQT1EA3Xv4dl7dzMrJ9toe0HxSX5QDV8YHfJawRmcR2NLCCcC6bgrayDyYtntubvsNn2Yk4uut9mVoLz1qROO6kPcPW5e3Blr1z3nK+4bxdwR2HrdY7vZ91LmjEItu3mD13MsARyZDQxyhmDOhQd19So+bGdykGAHwGpXS7akedR015fzTPPbeHf44IKetgp8BcYK7Pa0gqCmYnaG/GuFyGDenh+8gFjaAUJjJ8vhIJ9qvwOxqe13yoTw0QT6SNZQUSw9Nk81ubO1Pi9xsvxQMI5KALT1Js11FKOLZCUekeF1nez/FSR41VrkGrcmbwLPZn+XmbkIP5NevoZwA2/2jHJzlJGetM1qaOjAKYOcef/Tqy/63KU9NoMcBVrzputbhIZJYCG7FgqN/YZ+nux7+tIpHkG6iF+KIOtnez/98WTNAoRLHvuIxLXJUCNkNSLBFVSRs3BgNprbKi1pwlh4UEuEuxN9pMuVSBqfATFW8np4lFqQZugC9GSwuFuJFjXDOJaAhap53jF/9zHSbcbsGGinVWd95RdsmR9Yn/f3esTxjR4X1JlYr6vatbqnt4myRV903LlfZUs7kTPk8IOlz9h0IKWnSl2H1XTfSaa0gDpmGA3vDrF2M8e2izE+lA4K+VfGikVAmLt+pyjVYkbMWeG/F4oGbbm3g7XP4DJDTE/cbgGvwwjdxQzGPOlyGixW1y3WzDefKER3nAb7dBH89AHe3Kozfsli+JHrs8dIzEbV/hzPxebHaCInohA0km+JTjcp29uYZ1/ODpOBuXkGy/+xGl1t9ZFsNy7IaCHToTl3UzgeIyMul3dNt9gHSLK9xOZgaJanzBnsv27eDA6YtCsk5MvOBgvj7q5SaNtuv2tIwXHRdJt/rMg/Rk0ZQ9DS9VET7omYaqqOmKhxC1hGGZS0hGAy8GE3v2F8nP0G5kwQqvS4UyMjdAOUAjI67liNWHPlYLGKIw+sbTLQNUW+s5nmoMa78ug62Hv3Af21cMPgc7ILFV0BBW2qHyAC/+AfDtMGL3XvnZzyJNKb8zQzkF5zf3SHqkINNbPaD/9eb7j7Nd3eY+qwU3IeRcXk2W6Z0TiYY0CKYA3zYL/yfT2Wrq3ufH/t8UeXrzmahYoJxrNmNecBXpfUKishFxptQrB0g69YAMc8mq98DyzR1Z3v9nbXnj/+5Y+AFsX1ys53bz5APz68fO3ydfbp33GB+/8OOFL8yBFevn75+m+ulGgyS0VEjxClEuBXs3ifMepMMorBcFF0xtZnZwXbyQ62afANbs/9SIJSS5r9jDQzSOcFwUex+2TFd+APrHiBItVj2xBx1PLKF6rN0QcYtEGT6nGpwjZWpKZoJ1Rm00Mb2uD+PUe4Dre5PZw0zB8gqns2P5c+IPmZ1tA+gGsrW3fvfFmQJHHu/GibzYaWX5M9yDwXfQAkBwJ/SCaTQlIvDasPcG/H3f9n72ubqzqSNL/3rxAKbyC6DR7w2LvBTCwhQMaaxsgrifXOYi8WSBhtg65GQsZqB/Pb93nyrTLr1LlX0LsT/WG/wNU5deo1KysrX55sa3t3TRFUNnLCoAiHtoBKW/27CF+LbVPAaAq3fy1htTB1StqIjHo1OVtJTyiUMXqDKwpeaheLXT7WZpehqkCVdXoZQG9b+/vbTx4Jemiczjgi3hzDkewS5hj+AXWhJMiMwbBx2M8B+TeNbbd7hJUgDfXZRwzYiOYSb74K3K81jFSlTI/6ETAWuDtX8TGFvJscOYxqtybdqsdNpo0UW7x3+pkV50JYMRO4Ql41qiUnv9G4bieLmyRA2/KG112QXHBl8XkaCud0NFCx/AHWLDybdB0LlABLfuuC2Ab/2rea+6/ih7Nz3DjOlZt7vSYOzor49d1QyCdWbBlG69xoFL3zb81l481nBkW6v38pkoQXXgqn4GHyAC5SXm6qrwFk5ozAG3KuomfqtPmcZR+pa2iNwcHxwY0uYU2FF5D4S4zCRyQ2NJEQcLtx6o+AOtAMqodBzOPZanV0GfRvWE9uRGosmyZ7Peue8CECT8AqRNP+UC7LN6J+Wtly/YZUb9+tmsN+sySU+/DZ7njoMrIe857+ruWv4qSNbdkyfbPkKAjy748mlxFiB/YL6EBjtcE+nSc2tjnhfwkbPzO8xEUDrrPGTf+90fuAFAdb4KqE3T7F02WeRr6F7AO9ntqMQfn+MZvgara8Jzuurnj+r1v7lFxv28WLSUtVbhyHQeL3CQ4rdYQ2gVxmTRxZeI5JBLeJ38USnj5l9e2vEuxHLwzNvxJRL4ztsibk/z4KUmJVqEyDKzdOeETq/UyHXMTNmrvH0doD18G1SFac2BYjeRluHdYa3FYRLaJYa5bVwZxM1GfEVHvyMV1rxfdesHmxI6VpbVkcPehrApQGOvzASl0bgiAs5nfYf/QymYZ8cHpsDOLPF5AxT+DIcZ6nvyUeFUNjPE7uScVBZnPS7VNE+Aq4tGka+Rv+xDKTBinN8McLmCYd6BDf8p8y65SWD4uf8JsFkkFVDtMUxc6KBb5VzPHfqy2at9qNZz522abrsW5MvxKE4P7V9owzb1pJU7lMtMDROvnXjHq7enL1I+ctP8oSm9RgjuPOb8v2Bt7RDRayqyWV65c+1T1SbRtlqG+16mmrO/Hh4uLFu3Md1OBE64dDW+2wc6EK85pKxcD/qrKmK7T8eKU+jk9aECh3NbeEWPicZ01mt5Rv+680TgiQXsNFpwOUfwiXNaqoXr7b+rcLuIKmY18mqwtbaR0pDVgvsr/T2dGLCxyEvCiPhOyBQvzatUZSSYj21bMKJR7L1NOiihY9cL+oHhPVyJcQTapNFnULc6MGan7PZVtgYovzUT/pLnTILRWTHfaBSQgkjOidpzLCA58TYRsSemBorgKi5fDixXnM9qnPpf3qAMM8PsPe1sXRxO19CBj4j+3jzjfn2rUco3s1djJ1J6TPQ8/wBaiAwJiMIuQhKD6CB/IoWCum5q+ItiNuu5wzXF2JLJeQazpLIvAVLWeuKUEk2aSvBOMbkRmzYjP5xpY9kfeMC6iZmVHKUlfTkfdAKWkcSUmOHwkzqqxohompI73XUKoNZumaIlWnEOqhWwOnTPiLwk2RCpnDo/uXj/mX+4pRrmiA0IWNWIWZBYM9V2FHibIEeOCoxFDjOLI8S9oeSQeoFG8uK/HQ01fHpPGJNsMCLBxu/FZvclBjFVDRQD1VIsgZWf24dToHCA8qcUB3swJaidkjyN434+NHnEn2R17yoWx0NS4/WJ6CxkBpzg2uqHshKcgQuPQa4+cuNGx7ZrzQfDRkRtxZEuPEKAf6/0IIlFgm0kzZX4N5LiIK+1VdMD+Cb9heZRWxJcvuSFHnvx6Nrdc5bs3tuwHRkMI9faTiyEsJzIlkBTPX1DCSTViYFQAYJIBMOBoqhNM0QdhvzXPwSln8q0lCI7qylWUFf1yzrJgSpianBlpVL2tCa4iPdvBQGuexisgyhOFZYnxLQUTJlKo2qVRrtsT6vy4uQLEatmrTwNl5wbjn10zgITAoWGk9ruTbFNw2dJW1OjND9mZ4Ey6cN1FOCgjkrqiUUoM+3TE6Tr2R5Jk2WBI4h2Fyk4tV6tbpxQvYGBHuZCus8ZU61B7Gn8LD+cErpDqwEo7bENw3YuKjREE5C+SFqEkBF/zzeczXzrQa1WskfdGPmDnfFCT6LNrzrPeBTMbsOypMtOMzuyl37MpX+t5kTaptoBntHbcrLCGKuuauAPY6yX4SndxM/zIvpl4Bu2z6cyOg6qVcJBZ4k+YdBCwpUDwvuuKYemvtBxVeLFLc7m9q8MYfl/RGhninG1N8KxQ4HdHijJPBXCk6VWGplCbdAyWASRx9oI8EMy61CRJnzbgp4F+oSajKYJc65JJ8q5sSvXGBj0F20D+G6A5Gir9Dxh0APSzfQNYTXz8bjf85hXDo99lQahfy7febT2y3+LoU3jPfLJ2CT5ebsxV+K3v7m/tP94qbZkQidAxG3RqFh9JQ0y/VqnPSL4cD1pWIItNB89pio3Clk64274RSV5KT4C6NLd05urFWdR/rXoQudCoza8qqjZHWjkEcCPyCU8T23k72i5iiNVh+guJzZHRA6zq3jxKA7Ft9w2glTf/3BzvEe+KAMg+s8YMWJ7CONeO4L3+gnV7m7ZvN7cfsexPbq8etEVaeX/FRnPj2xvRaft2w6zAU0lghwszQdNoHPg/qkJj7EriQzskmG22l3E0v28klwu/gK64P7LRMQb+JCs8p98lGkBsfT/jwaTCBb0zIxXemC3dgRAQt+AFn99+ebu3tu++Mv00+6F7i8fZ325LukeN4QaS1u2tff/XVl19zhew7GAQCcPPu2m05zg7eHEPkROEvJTedpDW+u/YV/xCzPgB5YZ6+C9Q8PpIkmLz3g6tsnyCwBfPFmuRlM4t7DYoWKrhvKPXl7X/4z3c87mVv6/E3z/e2dv/79oOt1PmCJvoV6m3s/M7Rl59L+LD89OCJd4vF44MzTTAmw1bHIf6SANQ8O7f0MbYi7+af/Z5mV90zkU2NJYCsyf+aPvnN8VvQgChHRjUi2aRY5XmSHp/gwnKOrD5IOBzzzh2aQyXsuVAq2XRLON4hn8rJ8+zx5v2tx+AD8tH+AvvJ3RP6V7G8VkZ+/4F0Ly46YuTQFJ32SWrSfK7AD+zdh39XNyF7S1ef6qazI/VtmNmJDjFd6uFpE1QDa3l3ZPj3SWrh6Vdq7JAknEKTEH72NAF3zJ0j+KfvwBUFMU3zzdPBxDy4UhZ6Ph1g4IrziGefk0XQNjA52ozn7/NPNPlR3zS3ovYqv6QUEn+I3fztwW+70iK0YfI/lmwYqcXY2S/E0+r89bGAXjZXkoPzPVT6LaP/x0l8j6VAkIifu76KCKHRlbnRbA20WuIUK+VY7ahkWkXW1UiZNehX7ZnkaSzd8RUGVAX9he4LnqQMFQZiivWCUsMU36YHk1+3pOLNU9H0lylIXya69WyfbIN5HP3zbus5tLW/DkOwaFBxUmHt/V0Bd221gMuwbHtQqIXa3MBbwk1cuguWXhLjaXCjWtjCowZnmYT5ukirPJGSLlw9CQ/+SLZIl1Ri1h7p0QQ99C7sgUTDuH/ZstHXdufQdKO4ABGnGHfdulZU//A6DP9VXxmAb86CX0a27CPLq6iUJGvMfTJr3pR8AseI1QPTBqhgCeTVXEgXWWEWJQnI778LRKpYU83YvwLW1WqkIvFjvsCs6rjuX+6F1+wVEGSxn2jyJs0JBIfcGi3MYO32rX+QxXO7nmMHnPBme3QIAeAKOLXFosu0GMqn9iDWUOrx3Hep8ACMulWyhCI7i79uEzW/pR2TJMBcXmH/u9QdQ2cMfRh5NGKTKK9o2t/kmBHJQaC4ZRNoTCPZyCvM2C45JFBrtf1IinPGCjAVS+T3sKOVfkM+OHGCiALJAcINTvaGvhNQju4vdCISbZJXRKH2xxQxIPpUako0mzZPLFf2t9DuTZrQW0CaNlAkZ6xVJrzDffumUErG3NVNO1RhFOdBquI8TE9J8xRpN0fj6eUEwSxNaF1cPVgDp0eKx9ykTkOcI+CT9EG828osTfepuuvk6jzunPvzKYIkcB83yC5Y55W7yTalBlhANh09mw5TtlWlPqbFDhPxJE2NweW+p0tvTwvuZlO2iLCCgM+aDEThHJLnT0vEVmmwuU/hDn22f3QC9h0vdRepg48/K/v0QlBglS0158447w2oNk7oYl3kx5HSw92i7AOVXNgsSzENNH5KM/Z7Ml+J4st8ZUuG4KbzDoE7gNyZsUy8ZZBKkAcZq0vgVOR1RkO3AL2kJ6CsJFRvUDymNafFw696uso0eSuvvH/5AC1NlrsVyNeJ0chDkT2F5S80IOOnI9VHkE9GfqhMXEGpptj8mB6KhxwOmdw1b1bkQx/Shj0tk/7D6yPxWXF9CnG6VcsrmfSB+OKg6CBVKkep/LSZBoGQpPGJ98+nGenKUZ+ZTLN42KayGp6z/BkptDika2oVqgdhHQBMXuICRgNW3u9pSEJWICC/Sap9+RBw6Kc8rS0zi0ikxPGhvcR2E1RCmH8dl6XnXIwYhbJDW+bETRJqcTBMM4CUSVKGFltd/pxSwxW4yL22YeseL1s87zl1E6OzY5JjxKkfs+BnNcxN3Ici9MjkiUUKVR5jVvWaxxv7a2Ri18kSyxBDtL9hdpxdrVo2CDl4Ng0NDg5k7uiyxFQYQavc57s/PpkytjVlInTwPqAbwHOK6lwXo9MTBX+pG9Fac4lZ74/oKG/UDUOmjICrksoxSba1rwudbmFlPdyTsKzGbbUicDnCxxfZCsxPDvoVp2tQuu1aSwV8cQKELH2iGSmUFegT4x26XMaZjCnJDb87CQ9O/jLLFDMak58MNnm3R+C3U6aJi94d3OYsI4JJGimVn3XMAsA2iEigEuWL3ocaEGobB5OHYIscwQa+uqm/Dm7cwEmVJ78JDzFvtJUfvzhDyJ8d5yb526xlWalFWAVGL/Ye7uwa0aXvGzu4hreDMKSa6szDoyS0JlT80lxGfBaHUm2HqRq55T3ia2I9wIzvXJx9x+0N7qo1Y3Lkh5jgmtNMTsqHFz2Oruy/VB1Y2zPnfNntxIWrXWO++eVPzcTP+eh8m+RDxgJLY/dSnI/SjOScM7YW47Y4KRkQIpdVuA01cYvNXiZMueIiJPBGTpwrEab0LG7bOTQurjQJ+a2x9T7cDAIRxZcmn7Xs9J0zes3gNDgmu8tO1gZaK56AV/9M8QJQKnfBACqBi51TFCMwV/AW0SZG4qzkvUv5QO1wnBLhflLCotblY9UoNASPfJfzJFHtiM9ogFn7NnSbJmJUl4Mo8h/k67MpDMMJPNsbJGpaH7iUoEezF/OnaupIoAzParSEuOjCKVd78Pma0WrOJ6ydrwaQPqMTIw94GdcAhATIYD6qs7aRkvuycc5mDvcEqxxDUZR15YbBQ+5Z13sEO3hzF87U9eWTFQQjH33R4mrRm8eHEACO30Xo3e7Wk83vtmAZAezUQ5pEvsSui6EihhI8KjSBLX9CUWEZpzsxP02MPViybvjhpb2jw+OT8C7uPi/3Dt43qhKl5o4sjFEDSlrzZnySw1SjnyWqIxnIcn/ugzC9NzYOHaE/4UXCet3CRGqZaX7qc+YYeffDwaWIe5QfNLn26K5iebfTK+2VPTF1x4pCUGWSZ9KXeFjW+ruqylpsWimobhvELEtHfyr6f4F5vXoVCoRBpTZ5uW3NBlujiJdqAj1RBptbkVoqaVN4gkAshfhYF2SAtWlXJRRdnrSZAcct5dwky5I4NUqrPgc1L5KE68kwnD77CCbmT9VjJE2YSO7hoy2fM+dAPExgg7ol4LeVmJnyA1jhq27aTxhosyt8Qc5RKIKWqazzcinXyHn+RqyjTxKoltwUtTZNFJhoB9FquvML3QaLLIBiOMVfUofOikWQeQnnDFSesyMqTGXGhBjznlGzCalYGM61WY7jXrUlY2pcHkWfQ7kZ1QgqA0KMfn6wOMOB827tuoNTXL/laYwSjQodgkJDae2D6MlQjenZoDBmyhGMqeVp7dJfdCkj77SBoPz2+T7JbkJBSp15caUJrWeavcB2QCcdit0xqQl8iZuo6DyfdaRV0QSeDvnogb+4XMj6l476KRp7RjTS9uV3B5ccnsCRywijW4MPS5cyDoDTNOWdujEKUZd9vThzElEA1qDRWFuh87SZ82rkBNGTRbE1yKe3EPdVDuoEREWVF/XoxvcxGiKm4q/r6Xy4jnk6opNfZLmL9IsgcWaRmm4XU/MJqmLTMEt2YogFD14vGPbmUWQ+W8L9qA/loSOKLZtOCWHxdAvnOKU22QzvZEHcA5FCX+oOv+c9S7Govfxyfv8IDk0y+TvoAFzjU1vkCjJFoGKb/EFNTj5dVVAXt7w8XbbmzzsJjiLHELnLMi53kuxHbY641IzpJLNE07KK8lcrBQe/3CRaU+NMzS9uyhU1aSkW8+g3cSI9eEMVAvpjUUJ0PZU1NqDtbPfuuYA6S6C6OcKxYM3OPK4aXPGxWbsuQFOEGTdzNLgw6hxO5xU5Rtp8rhMdcjyPEm8abHDJ0JG2T5bqSQfbaHY2AFkvTvF0YFGpT8csTtT6k9dJ+PtjO/uWw2DpeKthSO2sUrcV7PNbaSerFjoGDN2D3s9hIZFh0SsFN2HoKlZxXLUaSm3Do3WGfj77vfpleBXIYGcK8mOkr2pbxnQcZlGmgwDm6FyoWTyRr96y0pHTEAlZ4lxyY5mgfBpU7nKljc2FS591b16TLl6cwung6ODtrELlSiRnOpte1d6rllsdK3TZice5qpiea5fLlPAMCtWyNJcNAUoMD0hnFcfjkqMv7zpZH/XydoSsj74wquAS5Qepp33A3toM8wzjcXesJLvq3LU3zaqXvte5Qw16mBptfWvfc7R5sme0Cq1ihzYGtt3z/e3vtnaeWlrkr4/+0cCHd/AKWYzvwyWcigZ9uvVkf3ebQKZAMd201ylrcn3N2plp2V5Cp/P48d7zp0/2tx8/33my1T5H5e2K430EcQs/sciPTAuS2V8g8uUHcy+UokmJFZKbZGsh8gMv23q5FSISPuEaLKkPKaZZKwgYOEaPMdfGANb9pn3V72gyWecVOXWoZSCku83ijHm3pjczqYlBHFmhYdWLzmwb6l0DRLW71O2vb6z9JytjyBrpZn7ISIc3htkTKIZ62WCW3Rew5hSh2PdYNoHAwmcdZgJhnWtkoRgsOq21TS1ImEEowtvsSAeGVoKuv3Sbr3MsirRUlaHofwdtb0/M4CfSkNfMMWLPtiurNaK3VY4HGjLK9evHcMnHCSePuOH4P49yYgrzZzKBKdFd2h02TSBbc8k4WX+SzkpxOZW4GN7uS7SRiY42vwzUph+h6ekXJLdWvECaOT1lzFAWBch1M10yOit1yfFVRkTOHWd0t/4IPtxRobjlC+KVNoVd91B7OW6KRg9rB0XFwCk7uW+Fd8mKd+qL2DuCGcTXL28WL3Aa64ngboX5ma66HBm66vKTLWEtA1nO3N/7xgLaa9yQgPOUFxF1hkQ08bDV6xTajSXCwKyt/LE1lR8NLLlEqOSNxvoFD+X08gNEK3lN1QXH7bGeGVnVj6DW2ZCsutkYO6mbNry5NPtMqLO+VyrGbKlILCz80H2s8D8+mqDjzfD+0TEhF4VN+Uv86xISJEhThQqOapqmiIaI4aF1c43AlMoXrZJm1DcunO1eydQlSpn4BpQf7CxDYgPt8UAxG326LdUC33Pv4Jb2HY3fisLuD9/J9dmzzGs/AgnQK72HKadnO7ZzPuaR1ZqPXx4hk4mz9y+GR74Ynm9T5iC2oDrU2v61HBFh5bK9HPt+xE6Ui5AmGwuhZ/7ivQaRSIzJOjEfkBYjO2yff7kp5OyyQkf7GmGiRZRlrrOCoiJ12Zsy/S+C0en5LdLcJ9UjtgJ1sLgHSETK0vaE2ZNCvBHgUH+JLICnAP9raTDRhzPkxvUyqUjrU2oWfyDgyUvryKHyeIkIpgnfl4p/fv3u3endL7747Hf4Vbz7no4GUGWAWM627cr2EnmTTpCJ5uxXEooPGhvV03sQYwV09OUNv5xbv1Tf2vrmm5T0cHHCqHxQg9tPM0igK/rVsBq8OyQTucyr3+QN4gJqgMoTqrBMgDFfDitbERLlfZOHZ6RhEOxN9fEpoRJ4DAMm3QwmOtKA4WzxKNMSzUKOm3FzNRAGR3mAmDTHr47VEVm4naE8S3wDNoCG4GAPlGr95lgsdO14DZ9Wu7qxMr82szrp2MjJ52fW/dnv016Jsi+fFlTv1VucZqoYzEHdZOZItcIylPTj6v0IXREHpS11Do28YfUXyb4f8t4OqaL1x87TZadxhpxGSFVjbBQZNnSaburXuvRdc+/0e5w8rrpdumkw1bdSUmU5wwlzmJXfBAkne6O3SXBTll5DuiCHmXutK6zLTbncK0OljYPEqUhDw+zmUliKxrZ3PjQd0m9AW+cpUExTuMbMYgDjvyzGldGtWmwfhPKMFSjBHGVC7lb00V6+YB57owkbAht8tVi5lo0BjFe124WiyX+16C5/Rb8f0nA4rrfSDZt8MuMVZrK4WTmP1yH1dVpwt29PKTIQfacehyL4psfFtFe9kI2XAQh5zp6Aw1IzuYeMPkPiWqC0BPV71wyHCEWLuk/ZpI2hKtXXuOyEzuO4ZJ44+g24ikts2Qnn3baAZUQ3xyZ7F5jwnPzYK7bhbUCGaGftUhcHPByJqCkczGvuSVyl8JiE6evRviiW3xOTe9QDxsj1zZvFe8IRtRcTc7za7luP63E9pQAdPl2XmMqGE9wgnCeHYG+1rUcFuqakkKfI16OxP8a3rpqF5GsoQbIBLn7tmixaqQ1OTFKgOPhqojJ+jFsbUkxjQl54PGlRt9jkMaxD8spZrcwSmOTNtNOG2Cl2lsmWbb3VfjHZPb3XLG9WgocA/gcNDk3trsKD8L4PhBhgr3l3tOoVyhoyPEQG8M1mLxxu7DxBGlHhTzRUMqlQrP5CK89EvezXBp1FzA8mCsIqe/4BGKkE7CgetyVoROgpnY2y9IYcTxVPUKl+a1SvkGYN0ECXMqHpPTw6uVSaweokCBfE5f+6gCU4PbIAlB6jXmK39C9aIJVyR5j16ZJuYAmxB1d2c5NFh/20TZEeWQ+mPQVO9ZL+UDSyc6eln3MAn8b3GiAA3ch5VUYOhYxxbOEf2eFciKYXkDzGeyrD5uQLAdAvQHAiVKX0FvdwkzWPZHOyzdJb0toJwqm5tnKZREOlLJUHR1qJRLfmXSsHilz/Keq4Pj8lKmnHsug5VZ7XSEGesPAZ9tM62xzwt+owrG9iQrBy3DKyIcq+QWIoJn4WArDt0zA0tBZcN+AYqqmdj+l+XWQW7LLOB9K2iZ1t2iXPT2IzIn9SrHqclFadcCXOm7y8ZMWW3ohcMZTl4SYttvITzViw8CLblU6sFORGst+cGBcpYTnj6TSWpqoWD0QmN8B0BY63E5cmvRZ1FwLum5cwVh5zQdXzxP8CQExMAYkiVV2iTooASZr+hJtVERwb5y/qSbL/qQayFfngrlLLDsuSAqhDSL3iySWgHWzVlKO1D70e3wWYOHuWyeX1SOLemTm6M7kuO7msFzqxWENbLN/VjcOv70J5+asZ/6ViHsmwU+MheLrUoJKnf7B5aCscpXEfxn/ahG7wLoEW9w0QmiF3vCMvH+ooMNkcP7RCIMGAITj67RTOFufAZCqqAZdwPJofgLn5O/VfIy/LsUy5SEZte1a/hdu48B4BxwV7ulwH7kntmAPJ6oy35Ins7KXySL39yBPL4RNDifQxVyM/+ltM4JQ4AdCqJbaRM4DI26EAtJwIB/y9Y+cyqsLAJlSY1r1MCCkpqCQ8GeQx+idpzeWiKU+aXVoVDBtBwKmg1xVFm2406zTj09+1Q3as22NNunpC8W1LV6jBBHdJyFRPe5PQroyXcWs40lU+2Pp25zGSZfI+t/Hjj/du/Pj7xrPNm//z4OZfmQbq7o/v/3Tj3o8fvvhFNWybP+w9N/24UTGfbD54sLUnwQvPtx+C9grHE/GKpeACtru1nwqzZKdBbqW3njz8fmf7yf7zp7uPn+99ybIApxMtcSu0u/UI6G18p/rZ9ubh1jebTx/vz5TY+zLqn1aMl9OvHKgJDkwMOOKFQyBZxBiajDHg0WpFFSvFtCeSazGV0PGvc1evs8Te/u6/Pmfy1M1HcJr70iYNkxUGWjSjXWnSXPQmp2KiqvPRptTDhXm0hZzdm/sEAq5pzXLKIqMPVXNq1+zwA0dL0iN8HCpbuziHKCqSKbhJIhLhv3Z0p+wXtzWICeO7/xSp92QRDEkI9orMY6hsk3t2ah2mqNybdlPWUZ+Acdw2oEx9kj6WqcLjz9cMvI7gE5NEhTJyROBqflJIUzI+S02h72wp5rIZSr/7bIYVLwz+jDrdRcXOEy72KVp/+RoXmI20U1NyJ1wfwHgPEPus94dr9pejhH6+5h61+oXYg7SoiMp/sueS5Rdd2/jif90lmNpnX4CjSgRScR9k1H502qLBaoal6LhXmPoNX2IVe62T3jU2mGQbslYfRklurUY9Te0VDfJj8MfujNGeiSEWowWTTX+3Q557CNe679uihN0gXFBsZQ17I+8PlWJVYdcWkkHIdZGNzKJI71jbZ/gHo18w5sN5NCxamgYfGbJ52/gFlbwHsjqOL1q3HKQM78hZ/C1EARrBzkUU4K/1D2EQ45YvTVpKs2IUsmfforyE9ZmJkIervfL1MzE/wMSSGWQBeyiM0WpSw2e7ePBw8RYQpJpYWknux1tKbmkXbqR8qHEntIb0tE4XiKODl6/VQ4nt4Qs+QGgCUuHjxwekxOeLDz/zQynriy+76+icY+QEnxL7/IwJmHxe7UnOWbj+R6QTlhBW2OAiU18UNBol0bGEwYXJy5zrS0f39OwNA1FaHplpqJ7b8hv8j9x/Ysj8oddettRrtbl4kfuHnop5Ua1dtyO4IO5Ld6FXJG3diTLHFjFFi148JVkLDzPUjzx8xZljwz/V7jpxS9d6tw+fRtUNaQlrLpYkrVm3YMb0oqRsnGjeC6nSpjP06GhNO6cT484HhWo1zgT9QpJO/q6GZj6VG92sO6KeHdX6etxAKIUhWLywFtXESsDnvZNJQ7iRIAe6P6+UCIdP5X8j1PzmgsYSybU96/2nXy/OXhwjuxA5LZX8u0gb/h3vJjw+R10OnltjuSwB5INmPncnBn3FcIwB8lyf5AtiojcmPge8f8f3yRNymacCHSPzzEeWSx1Ll/RSHSAlQ0/fPNTnoafRhyph2MC0z3ZTXBcEHOmqBQprFNAtHBFvAezUmx9X+looG7Ndbd6TzRc7q4/0Y0MFTCeeHnee1BIMSZhb5U+inmsqGGwTDw7OPrjt6qQS0LylfKpZcvnbc3qGiGWP6ZQXPiLNXSOt9TmYgkYOMQM1c31oYYfVxCbNToVha1VchqybKOomYwk5r7GKAnGFT0s0vWMq9XQLZ8X65dS80xrf5d4w+rkOTX5zeJZZFSjqL7GlgWStAoYWUz4sB76ZgfUCowZsCw9onixtoSMFefiXeeC/90pnjND4Wc0IS11ozcIkPbBVJbt72EHgm+Q4pX1i2rnk7p1ufSqQqeBrtzJ/bQD59nROkBV3wBAOJOuQ8SnrQtbJruxIktFrN+YuAU0utEth0IZnAbZxaTXqvptdw+Sjb9VHuuiY43oqG8N3Z1VDF9EDSi+iigzKyvVI65yQtbiaJekD8KPKdSyFU51Mr5N6n/RVbK/4vGqD2uPOidk6G1M03maJxMyb/Nlk08634RQkE2Qt/YSrpHa6A8ZgwNM7GN5WOlNcyYOiHa4KZZwSbtthqYwrf+NA5wpZPyNo6Ak1cPF3cAudikju3Y6tBEpTlOGjxeYiz81mTssvCZd0YieZ+FMi/uIWELQtxDlH4HMXddXZZd5zhY2kqr2wdLQveMJSZ6yT5lKAwr9asclEtu35IVSfApo10USDPq3i6JZ6lX+iu9WUrJKyd4a4Ive6eI1o85PDTLxHevK3rnZQYA5nIY60M9WpgyM2h3gyNaf55TphqyxbU2t4mNoQP3m5NDhiRGs9H1T1LPdGswpgipJCuKnY1/5ZvXCBmpgNjq6pt34XOuFKpFbcVAIGgHiHdYTY/mqKcZ0KKOY7L2LrtIBv51YS5jApXSQvR0pYv0ga95Eh2omL24K2gLlNxdlSVI2O2m1RHNQhe1hbyrHR/WC6TjiAL0+Vhu27FF3imPOy6p72TZ8Kx8hJFBo+UY1qkcxZV2CvH8FaswL0L6KYgjoj2tewYVw744kaVHwmnm0+ebIDQCEoe20AMATpD8A7pZc2Q3jb8sDxGJ/mtzo4gZXcMDA6tg9IBAdpStz9GngDazB8I+PpksVSeyK0q6PDU0/UZvL652D3IQ9ppdkvSw+2KwqJzrObSJbEqGsQYJtGf6LOF0amw/NudDKmYWLNHWiKt9WOrjjNXNoMr7I0wck+6CSZXuuunFljTGcA3gAUErHS746QSEzSyFFZqYmDiIBjqJkwbL0+BgqoJyV7c/QKlmhpTiFxckPIEnDKZAouO3FjxW6MbTPoM6SkSWWN+LIFkGt7Q12sOnPj4TGn1SJiw4bPtEWRmyeL5lKbGdpi6V181+eMuPlJTK6SMEbibjLoCs3GkojVW5be8WRxyg6lSzNMq2Nj+8RnpdtQ+ljFklY4L/OSLQgbQM0lXlBY9WBtTkkOPmT9Ux2ik3WMQEo10Pch4oHlTDW5XiH8P3gIueVONusWVNKskM4HjuGqaOhw1RB4BDHrRsacPtz/epNMgNAhkK807GttGpSomfo6Byy3Sb8/g1OPOD6UzloyAugTJry0sVGfRjtAJRNPYdVF4UUjbJ+Xx5PwMKq+bWuCOcqG0fQ7bn+Wk29GYyhyzc13cKeDG0BWG8qjRwvToRUjTNz05eN9/VZ4lnzUknhEGg91wJa3XDf+b6eKLg9PY4Qz+vVV61TRQasUm0q9/hh7kaJdP1eBNSVLmLnc6wQkw5eZdsjAJ0M1m0yMtY2nKclzHj1HrJufkbm5UFg+OjvqZOjSa2ddttLmkgd0ZGdeh3kRahHptQMHile+zqRaKIhEy03QVHttxpKdKrnUuTudufaBOCfJ+VLgAvSXFozAnzlmgNacgO7LRuLp8Aa4js9SwISRbwLC04lqo0t1ZTe7Qch5H9nYgs/loZIAjRBGKY0MFP0xhIpGFW26dS3F1blfzkZJupfQSQkKMBOI+qiMO/dQEoW07tFDRUgp+ae4Lw45AsjPPGg18euUFAWViPFJQi1/6B390vZ0dpTNCecv4c8076FUqSzL3RM4tQapuHSlExKFfhBXwH5HCLS88oyQiodUko5pAn1vCs8XRyfBJFXQndEmLoGNkPvExhUkJjl2ISSwxjgYveB8FmIrkTyjZLotx1KiwcldM/GctESmBbZbJuT5/Z0/bz0Rnwqmj5P6MFt6OLi2eB0uq3wQenLRkSvAXj+WdgcPjwaxY9preyTrANb1zfaT7b1vM1KqNEQ9+3ygsbBWKtMgWY1gKAZsJBtbYk1asGWktsrEDJnt7lqaHtKyKI6qdP0XJD+ewPPG7pVghmTkxV1LMIEKBusrYsagvxkSQ3m/+09iICnBd/7dXMq7Y0mET3auhKBr7TOhEToHvpVsO2NS8q42R7G0wwuYozQYJFAdpWGdAwlUbmX+dLovVGwBk/J9MbfV3Ge6jUFVBin3olxx7GZEUmTHbslIDCAc2iLOUNg4OEa5lYFL5XE7/xz5M0qls/6MyfW0lyEHg5pxatSBmVtjN169sORLiZVeFudh/oyDZWAkNF917o0ySDlHRr61RabyXiV3JqF6c5hNu10F66FFm5zsBJV8AUnicPHWvVXUuvn8BHH6z1+eXZ6+W/yjZCIS5LGNdT6/q89pjmu+RVLJt0e/YVeS7y1OxU54CNwtep7Ri/7iDIb86irFCP9Bg+Yu++3bg5c3YEt5fXDnq68xfVbvDR3/0Ua3hN7ADdzGALEFHcTro98gSASWgHZmmXmf8dUpyMPnBLco9TitckUrCbnrFZgDbPzis/dnOKzEfMgHd/5xyUckuuoO6PHUFpfsEQQ1+EM/8iNTP7FIs8lBqhHTRPxMawbrIyxp7x5FtTX2V06bZuIRxKaUFQ4ImrAYhiKwK5nYbnkTZn7aGM2dgH9WrTiNP6oS+ZfFixQcmm4n09d/a5CrGWWmmtAUuZodKPNyDQJY9XSSvTMNH0r+jOlU5n37ydF7IbSRwhacqy1WiFeZopSVOL3OEStXMiu4TXffpatKmGQS4p+UvuL4LNS7S6g6nOz5nYsqWi3N2ZZpD64JyTPCEqu2QQf2BMRMapWdfoyWcxtYy7rBvsYG87w9klAZ2nQYiUGku3Z7n5hLp12h/khk/a41vfxFRy2z9uB7XBZk0NVpdLBbKjyjJmdPssHP12klObwusH1ibsYz3sfX/EWaLN9f4+Xrs2gFOKPD/mqFt9a2DdOUrILaRQyPxojPmaBZ+ucOf8RHAdLg2cExtD3XG10BsdJz4Y0giFnvAH84YSAqPoEcNNuH2+ffnB0d1TXXfkzx6LaFkdQF7ug1fTxwaBpxoE+yx01XsiiwKgt0DU1b4/XTC+iRZerYBPVoxI+ZCcSHDDnyKgpvqoGjlrOzq07z1fgDkTx7s+aga1diGnXvp801ZgN9EzAWmqpungsJCvTIg4eC6qTPq9SpdoNm8PCkITrxUlHvf9OVV1SsqiI1ny6oftY1xMv3BSMFYttl3RXa25S0A6rfB/Ax0VQhwb+HjHMXWfQn5DO/WavydeWGGu+gqxDSf8DBjFlV8QxpWdspa7JTdQEvQbyqaazOuC2FW1I1qKi0+jRPokCAbfnHuPTYT7bhOOdz9EVzYSIASelPp6PKQSUAGD9bxQLqvjtZbwLlWnii7F4NXOTK6yHS+ihz2XIeTntoQNF9B4HwCTtV66IlwXRib31hBwHtC/0+75LHIJbJEZO6V0yUCY6jy3gqYJm2ns+kRVUvyE9VEMdTmXuPhtbhanLpgpER4K0d30sIiYHdwRNeOvie884sQPE9/UkGICb+3vG/I866hkofK9r6/UtNkCRVT3A+8ur1nQk22E2gIOGXuq9OiiMyVBukJD1T0Gxfd/QWC76uLAXcyXOjwpOWIeXq1ImMUH3+m6U86JN8sAyCvjqLfYTAuOokuPIsIU2ctSESEb0ZDxuD35bkuYoZDnxjqE4t6R/TGkExIMUZGnxlsWxkZvuYq4yLE+5lsepGo9zfv2oxjWEptzP6arec5RgJrZ0sF1oLVUETwoQFXq6S21eSxN96sB27x48mQY3NPedjVN71fkYhPFkR2+KlhZCrBBR8dLzNUkJJwpbX3b6FSzmDadgvj/nCqqdDXJAsuOZZkTaG1qB5RpEvomn73HO9CbcOno71tV60a11tnV0TJxHDqXO9cYtYS6BO9frkiVFlZexS1OizZgpsOkpz2Jw7OFq+1fQJ1qt3KLNI0P+aX3TR3bqvO5vb4eLihadNIxEtn75/DgJA0Ziq8XLbeVqlwCLVzwcNlEuvgNxLyGk1EqoFp6m1Ih2vRsb4Z8mWYw2P4JmVauU1HHGwxXjCroPxb6rHw5ZA6EMvoVzdik5uPn2mlI/wYcy9l9qmHVegOywqe1hC1Z4s9pDfF97jPrK4WsxV2dm1OnwP/TMt3PRStSxi5RMvxVeQ30HZEugWRu8ez2aqxro75lX53IEHq/1Wt6F0BIUxZtl4tdG7Y7gb6XKp060O2ayiitew+fbglD3odZxIV4JM0NFVyAQ18bTrMqYm+88244JHoRBSW3P9yffZ+nRyQWAQO04wDTw0OgivHpxCynCzB+o1vRAmSIVZ0TYHG5r0YzaxRvxpYmcwQMW03ieDWDWbauX32aymfZ+1Kh9cVe3xN4oJB+fnF5rA3j1yE4VaNEevni3enX+GiEAxb+zCa9XPesSXxEFaFQCgrU8f5c8th18RsOjDUtBZJhhGRdLrhK7IfbsBmZGXKfUnap+Ysk1loZSZlak7JQlFgCna9yWRkwl/T9lCqlPFnO607g5lywDqUQDdNi+gL55Vd2O9PJYwPs5dRYixoJg5bBlzPHAZsdUdj1Avel5Gp+00odPaqKPRM9U3stvPFIYZhrMLiBcn2D7nN+kgF5az4/NHBoCsHtOWuF9+65ro7+YjKXscbe7DLIdlens6C4ZM2/1LXRLPDbLz5NHzzUc7bG+Ebcn12gBUC7xctvd2PBTF84A8fA6gjofwQdjefOzYKMr/17HkkvyuqVMlpA4XaTgMrmt/5Mkx5o/xYAbTw0cLHMxwkH3yYIt//UJHOnifiSudSBJHp+iFp99tY1KPO7IYhDYzT8LOK05luKirtwZCTnMq5a42aSxvGPVXkx2jR42GxcpPyIyqvdRdIoAmz8zDTZlicXfL+aL1+3cwySD+kD/7tDHSkQq6r154/PeOyeLdq+aseGejeYOlbl+z0fgz2rR65WSdTWFR5mo8C+z8Meko7Trw9BTqrAY+G6Ee4tg4SBMwutEObxeSMt09rw1o1dyw/2XnPlFhPsd7xl6UjD5SixqEw78wyfDFZWcCvcJbZRtW8wTL3vvqGWpKuIwW3oHAtubBe1udLXlRxisQnuyKvVR6ts4YqD5Kl/2suZWE/fAA1z57oT95g/YgdLVaXH2yjXrHjrD5kmCHXr7y+SRLhVnSJUazdPyt3rjbeLKhzk5njdqaA3f3DaOhzqrHmNAQAodHy2kG4KT4r5MZ4BzN7w0nRpMasN/6i2fQvc+1Avj48ML7y/Db3frVb3cwm4eoYJjuU/Z4C2qyJfy0dtoqxIy0qsdr7lFO1VvDwB5zVrAefkZouIfVN81vNlhIYE6nACny5rLD4JNcQFP+r8au+mCL3HNu3kFCgA66W7slSSoJ9yEFravi1TjazS6ciY4i5d6f5NxvTuBJSD47MlGDKA+tCznte3+NV+lkYxLVFZ2NbPAqyfFIz94g+PiO+SRqYzGq59wgcrZqt56dZA6telwhmX6QmsRTHlA8kiYq3pDGl/WAV7JZOLN2mQvMBwYL9usq7YPeB/DxyzdfI7BP5E/F7aTY6iS54zsQWr4DhabZ2bOXgWyy0qrnoCSsUpfbFcVdtM2q2EgdBO9e0rgjZthYkvE0GCBJcO7AJUHOslRhu4BbXxa2mUWylNG8W8iu5r89A0BW6dMXTy5Bs/5N6tZ0FcVqCSLuFe7cXZRI5BY5Fo/kPpP1ptozu4CNdOTpTjhpsHVrzhcodZcM+clCAdpLBCqLil+zH0Ut1Uls4fbQgpHyLin3d/e+mNzyu1CbDuo0966BnKa7YVyXkPrMcY4NbX76rcIcFxL7AV7YuG08hEbg/yapFcvUJxBXvv5Dq0Eg61Uk1Iff2WR0eyiHAJUdqbWuNFoBqLAzao9Xtg4gqyQsYnKiNxl8aqtWsm68PPrOIVAIj/PyCNqrBbYLJ8FAPQ3rcq+8v7H2x7XbR0h52YQGMTkeCq6dlqTW2vlc3wuhbTbedwcTbPcmuZqnav8Un/SX9WzSkfaLzUudFbPuAnpia2okqn6qAdJhBvJQW/cbf2ysvNudnV1bKtN1Te7tYAZakYPXNi2Nu9cTiWcQfl8WhVr19/B/zkahgWqtLVP4/yZSTItDvO1eHxaMc/hJmvreNDXRNbVMb9LrJZYv4IhGj2kyAI+fde1WffRNU/Q1BVXyPr+AAwvluerszqd0UmDp3aePmQh9f3/7ySOqiJ6tgzCOXl6+fENRESntzgzC+hDfv4QSz/KA+Ses/dn624Pf7l9CVcai+K2CjPxlCE74CWoojVlFqrhEjhYZBPdyyu4frUyFay2lwZJiAzPU4oI+pJVazIUnwtaE1Tz7O+Xrv13gyGyR7hjI3vFfcarZBwkMKcZLlaZlGfdnkpEYZgZXOmqtfM3adPO0OZqp3Wew1m9P51uwAl2M+uIlFNs4iEWtjMWIHHCI7cOfVBofHv320IpZ0J+8ODo7W5z5i6IzzTKDLvFDCRhnI9MRORVoTo0+RkKoFMnYH0LXR6748t0WGdSNjei5Z3K3esCt2iuZAnsBsf3V8S8lRKqhml+5WZ1Py8qkf1h8j1FIAynvxi6F7JlaNCgwwRcJWSwhZV+7Vschm6I+oqDUq6S7fW8X+ZsOv2n7/uHuzvffbz009GLu5XXXallJmFhZ8Iet+3vb+92ub/t0utf3n+4+QcU733xjuqy+huHm7qOuTd+/6l6v6T+nt3pPNmWnK5M6zeU/TbfrfJ+OlAwSC9zUfFbDOJJ7mp5cSNiSlNIkJDaLe6LItCEmbWCGXGPUs2wMT63i+0Qvd9ng02Z8atApceKWq2UCvOXx41MAGnEUabGXMScdeMMQD2mZUrCvqKSs0jncllSqvnrHh7xF5jVsRBDV3/DbcNnTqbGG/RoeMPO56LlyqTNxcRuBBOhaDlECrLtNBZtJ22fW6fJvm9ZaS5pTBsifnb8+PrUZ3fG/O5VFp6d98GZBiNSmqTGC6JW1TfPX9mFEEALmEWoDy9jbRUurlkEnZKWiwfKyRn1Z390SuPjb6pgUe2lFmv9qKEqWVQ2fv2L/rbV2WjvdFTNtiGLTTRsjNn3ZhfBygUeNpbwVT9VHqE1RvPBrXcRXqcZKYjIqtw8fDVrQAPEKevXuQTGFDtLB33NkCPWkVj7YOPkdpdA+H4vDkNCnBbMkvYD4DZ6q07zRGNgoerNYu3+wg2+13JCuxi17ektoXoWAPNvs884rqrRn3SZqzo5Yf59tTyQzf7abm0gL+h0gKQSWQl0iWFbRQawckvTLQoV4oOuENYAXMgKO3izg7M6UssrC1Au2s3rwYCvzijBeG79G3+Zl6g/yuljZElKO2SShN9NEjKleLq3syFxhzCiqM2PnLFC1sBAXdx58u/kEaSSA3PQtei4yjJl5sYpGl+uIqj8+f005Jtj7xckb1Mb7BipTZklQPt/qEkNMV8IsoTh3gLECsNy/vM5cUXQ2WuAZK/opG0Ksz8HMrHa99MuXXuXwaGhexU3P7x1s/oNeauQzh23jjsOSUq+Ym+sUTqzfh/AQj25ZLZNAteCcmg6a1naXNhkrVNgpg4WuqoVedes9u8AyOi0Y4/gz7jFmhGh2q0SrRUJtFiF8lW+U/Psn6tgGp4rJ6ra6E34lVdnFmg4CakVLPVi5SRKhWrt0m9zlYOcxlRoOf0pMnFrN05PFihLtTwZLwEYqj0V5pCIusU5tPaFMkTF51QFN3ItO810eyEv/j3rd3YZm+86lYhjsuXTYwuEDWr2HEoGlQ06MATKtXAADKoHgPzZKSacPoV333/0FgOoPKCbGrP3vxQvsh3khkxx9SAxzdx7FbxutRUsc7LJy0f6rvj6yMwy5vWtRNC+oZj/TtJ3U2hUXmZJix1erTbaOGMeTHyHhAGL9+DBIgqXN8/sVovlwxv6DhHMxJVDSYEemAxY8JDgzg+0LbW0iV4U6Du2ARvZEK73y2E0oPZW0x/Bo0QHvtqaeZaYAbrABuMuV0rtnhtjJiPheh6ozMXCi947QDie90PSazdddkKRmYdyuQATDTfD/iSARgXlAz1KBCMwcwRVX0sHzYedpi5qBfrTCmGf90wsMAvUoD8thT8cDi8hELDEEWIE7FAGZtx/gZlyX+Dvxo4a8LJqZk18Yqbd7gegZLbN28AuSpliM3gx9zUxVyz0O24V0GxeHkaA4wA0cSJ3pXE27yHF582VcpzHuR9MTsSQS9QWLLtrattvkNStDr1n55TneZx0o5VhLQRtWgaR0LdlCcbapjk7anMpYpgBVIav02+/zw9v8WO4a3sGtC4MreJc9fPudrIdZHVJe/KtIQpYaqmGrqROHpAjIFUtyAPqmT5OTdHc2ndIhJmOnkyjUEqqJ5G3S3eJCzsHl03Q/TtKxLk0wTbVLtta8YPecV0KyZ5pSCvQ23wj3bzuVqecBDYFPikQ7YHlXPRXaJguTsTTVZjbdmgQiK8eqxS2/P656tD7tPi5QdR4SQl/DpB7FeHUofV54PprJSmSvlLC/CQuiu+WZnhyIgPGfd8CBsrJDOI63hl05VJQUuilmeMcqbm0Dm3PQjdqDsBNEnhbtDPKowaePTtsymzNoyTMM4i2EYxTAur5b/I+3b+SFejgbz1DwtXExR1DWgrEM0ezqo556HktaJLSQz9kMipx0VM1eakaiOnPMcsOrajxN1qNRdWJxtZrS0mslfLDi+2a90UrsZJ0orprxSleNBn5TZalgmBfR24/KPVtvAXKUcwUUWAF6LNSp9VU9x33BlSlVjmRY2+v/tOZsdowL2CvrTE1ni+hA2wWVTpNQNcxABwRsLiyvdIeaXr1ExDsyisNFs6IJ24uBAoRaguUBPgTUEt+eEvnenhr7tFj59T0YKEEpgnTy9lYARhYfj4+aA+eSfseShDj9lIRTh6l1OQWoy2eCczP1lVIx9eMZuKAzGf/s/YftBlhdiJHCDiZq3Cbo/7bMTUpqHsXMujaNtE+v4C7VxKp4L++VlrToVz9rDuG7IgJEfFdMhvnEabZ8ubET7KgeLCK3Ue8gizHDIflDg37TVjeMzihUhXgkJSTo689AFLcOf7jXzudc8re3DF/OPLU7Zovk1vT4e/T6aky5nI1uqreoTcaZ4qKk/sftE7Q8uUGy2i5zCMQO90eI5CFa4+fsvAOBjriKoJoHgKT5pQY92crEnIasY+Ig0MXOv9fkjqFEml5iVrMQKPOJkNE4KZjGwdr1P16nlIAURfjjwc7uHh4D2xFoh8gHi7BuyoGKtHFyBOnH+NCdW18Z4/j56Smu6vjaEVgJnMErzwlNM1gOSofCjd7eWttED04O3xzhvqRAorgDLqRiBfcQ+NK1ToUlmBu9f6YLrTN8YxmK/AXEa9snpsX9bmdvn/uMDgl3isbeS+4YgvRKTx53piD8xNQ/RC34S4xNuBj1zAOgnEQaEv8WqTF7n9vms9AC1YbZnUrUZIF3mYIcn8kb2OnZGQG1ADX43TBYqPiwseIeOljO1MXZE3r7q8OOd9B1fCWvvF3qWtS0+do1KNGY/T7lo88lJkWaJepIGKjkCbFHfL5KsrEY1BQl3keoXti/vFm8sAR+gpvbR7FXfOEuoy982xBXKXeCBkuUQgbEvkpsOfmx82pXP7CwDc39aBjgDWDB6kxgGfEMrtcgehxRqhtLN03Ycqgkc4CEnATIXTT4qUjrravay4ZDPklls89EFZ+KBNalXy+euMKCx7moBOGxXcZrhE9C1AZgD/a/+zQTVFu/FNwmdly+EEw9c1iRv4Wl10g7+t8QAxueMpL0RMNZpAoJx2naBl93QJupyh7UEkkCQnusuZ9bCpZr11ohSUut6mmbJf6hfnGkx3JVok9sps8UJyqfeeLRgp+1+f4AG0QA3HLO0+mca8xwhyRLntDP/CBCqYpJA0Dd5lUe4GeRUS5CaHQGvJfRdX2CnthEa5NeIdddhmLCEYcRnu11opvDe79hctCEo9vEfrvKLtPqtXs5Joh05AOazpv0mwNYam/u3Osa+gRdXpsf6gSYuNr2pxa9mcQjrrQ23aHwrr9fXyLNpUi3b7YkfwCvur8JRMUltJR5mFyjjHx84sQ5+yWvEd5UQp2Rr0buQmFMIrfN+m9vV4XAj9Gsr/ZsGCrbdQfMWEzysCYazjmd9MdN1ifFToqjIIF9l8WTszjvuvT496wK5ogIkx22QdXg3tA1A+uJ2ukYgSdI/Abm2p4anJRyej0pcpBhc4dQmk99sCVC29kiXhURCpY3P+1NQY6SU5Udec08ptOduoJDlR8DJI5PlM21kwLqYkU3KGylU4IX71MPu534u9ktWSDTBYszt+RsWEJB0dbFCdUIz1K3bcrLWmCJ4mYkJ7cinfMq/lPY7tMgep+7t4pP2ZDxrANTh/6Ai5yuiYXHHJwBm4O6uVpTjZWem5uB+t87hjuCCCypuzWXJeHG+LRdg92bJprtNa7ZCTi3LHtV6BASUfP8M9FUqL+aCHLet/NvcW/THms9encgv0bA34Y8GxqFDg4Xp8JzfajXtDB/tk4wPSrlLY1k0RK198cngEozuaZ0ycbippnhGJQDp0wbAvTDZzGvUELqIuMS2RaDzM7aNUUHtqmhRgCyhGOj2tIGiW1qlUhWeHvtpXnzRc420WXXAeh4sWxWwEIx/7R2G6ORd3Dy9pfhz+euS5miCDmXehDGIeb0q9age6lglPO5U11FMTNFEhAZUxU3ssHCEaMikaJqIsHELC8eLlPJIVRMq0TjlZR4yC13/dz0Qpl1jB1+NT3S2Dilq1vW0sjJndJOL85fb4TJK7TD2RKpq8pbJ8OQ5YWrbom+bUgpXdxyuKvl++jH0tryTK6qoKESQuN+0KnXVFJIhiUerNpMOr7seuuslzlhtAeWhbpgNltpLGHpnc2vv50EurQOyp9Nd4LMO4km2/MwJpjCSQwPy8fmMUzmEj0eTfLQzu5cxMzyCUatJfgr9GragI0Rm0/VHO7NH8A5/NtctZj536GGVX6aSE8r5bGxz6cf+WPvz0odBy9wNXl6+mZxgPhBAkhatCmGwNT6+2AfeKIy/oQ65q2W3Z17PklYFkfa0bMqX1jS542zARZveMmiPND2GT6fRLeEnL4sQZlKJ6rLD9DwedjBybVq3iyk6aImJhGoT9o13jLWhzUowwva5M0ZiDS4WW6BQn3WS7FRqNgFbuVdp9ZqmdP6MGccPQQvTtUOPUkRZy9Xp4izgktSxGmJgjm/8waoOkLAtAM4xYv3faVhi3PlbCF9EdSq9LQmJI9+jDuZd6TWKuDe2nAfo96tohbaPnm5gE0MQGxWQ1lRm1JLHNHtMl/b6RLKRlUpRlsBR9TaFTIx2WV0YLTL2Dd2EqmHRSQe6z36vTQsLvrrA/ikTxLSZbGxjfMbyHoCEtG6ruwulP2EPLA/eKgUtjnMamRZKJ4m0gdeqyapzVfUMD0Ph4wseaT4iec6jWVxOl02tivF7k6BSvtlWJ0ZbZIV7Urm1WG+M7ELdOCaLWgqBTDaIW4nrkfVghCuaupIF3ZRKFOk8C8fH5+Ij55SSWrXUJjUWIGAKtNfffY7fweSO3mt4AofLlAxrdwYyz9hIsnhD//yX85v/qJKeFWThVUoOIg7Uldv+2mM4/8h7uufqzqubH/PXyErrjIksYhxMjVFJkPJIMeMATGSiCuFPSDQBTQWkp6EjPUY/ve31tp7d+/u0+deYee9l6oY3fPR3ac/du/eH2tNHDBNoFaPaqDvdMZgkdlYNPI0CykhXnFWu802xjO603QWn59Lz7je46XQ1aR5MZc83WYZLsM428zPFlfKORNZ5lCLGiTlDvq6nKI6ZavTM+OxXm+0zOoy6kaCmM5E+bDjISNjcJ+ZcTL3gi2vkPUTd9EwPKw7sPcU6ty9X8BODbL8xdnzpshEnuutsQdtXPqdp3m1o8ydDapjncaPIzH66ftUxgdj0B0tAkfMmEIRNh3SgmtFunB52L7/2vrmgZ/a9BpjGhEbgEC+Qg8dtbaFTyrnEHVVapP3xl6tMTtiUu/aY/TqtUUxceby4m3rznnxNWTc7i1J6l0FjHlwAglWMOWa8nIWcsrFmDPh1bg0FfkrrfpNIY2d/bF4W0ZWXKZft5CeJYUoMBKTMTyEIzWslbG5hwgOKTNnZdEQJRhA2q7CrtZOj6lVrdrzumrM8xN1QNf3HBLzepqvzw+mvizTrZUZDoSlbTFJP8ppkizVRXOCPm5j1559Csni8qRmP1419rsufZhGaMwBnCPlLOssJD5vpilEM76PZdz7BVVshLHHC2jGnFMjgaZP3ROzhTUL1wEQVvZaf84KYOZZz92U2GHFmWtA5VDOXImYg1GeB6DBg/IXb8jPmlgdFHZvkxLkVFvAX75k/P2E1GEJe8965A0TgUHiKiUUG5WPwUMa0LPCiFSRCKwwY03++stuPvnMe+cztIUMiAqAHPPxHJ4/wNnK8Kxml3GcmGXJ1nR1UIbR/hclQsmKsNZV+dx2npvkc8+kZyPozmJDy2/fyTNOP8GwL/vJEqzNRt88Vv2WmlVWbG4Sb+6KNn3PkksLAnPCQyduUwO8XqFNsurYc0lgCPDvE3+Esq4sVBwa0fJTHKB+LZ1km9Yo3LYULZAj1+PwKLQzSO/EiHE9EJQngZiG7XL+ZSGcD1c65kLJlz1bvJIR2aOYLEzWqSTN94gOK9GBPgldmWWUBY8aMEkQfwRXDD2tQJjQSB1t6U7ZeDKhdvMTKiyZxvfXaQKpiKG/vdkh25C10dnEDPuWqT3Ciwtz+s05epxIsv0n++yn6OPtjjVLozHYvEZ2FpY/88kNojOvzcHEGn7wYMernfbrltEVCGhoTB5ybA/8qYNQ7N7oXPi0/LU29uj4BxZOR3AjUpJpY57HGWp4tpSIjgleuZ8IcJjYtTzEbVR9gEy7U7ZxpGg1RevlG4RzxQH+csDWHbcy5i/MnruhCJQRdBKH7rXVoHU92H7XxHGTPsfTM0ZfKvmSqK3eI/riBxhm/EqBH3GtNpwztSi7boEXE7kaYrU4YEIwF7OAinNE1VJoFuAWudGLdV4Nhd12r7bEWpbdDc+Qi9c5j1D3bjHnHIEjIQ6sXRHFOJFGvHhhJy7YeCeIY4oTjXMjLuaHuA4NBre60/ir3h36pihO/h+Svq8UDTZXP5bZrmgZPRubPHMZ9hUBesTYpQLDLJgdR9Wsr9QjdS0rsd1M6dsymCeXa1NsPRfW0mbhfpfxpraiaNwhGZGMbokgAxmCRt/MFT0RGUYsZsbSPkdjfKsumBTRHGxH0yp6QGWU76khQ7h4r6piw1YVq7XrVt6RUN3Y1tqvrPlmzTM3AdEAwrIlsmH52F8T9PyEUXilg7K0Y94PGcIwKU6FGjNoMbly7LkxTfekshJ8cN4UmzHEV2GHF6h8Jx5tJfVSiTwVyK2IHcvHkRwcCuFW2rbwoZ5HHyLDLCkWYtuZUj65qi0lzysB08ZGES7VdFb26jt1eBYqoBzL/D0/cSI72U7COLSCYfz1PjLu1p6Zo9j4fYvFGXBCJEdiYT6lgrq5Q2p2NmCEEpvEqpptw0+4jdkQKSIJedUPhnWG1asxVXOY1AxPvXKj5pZcsdqvxGqeh9+emc7BIJxquArutCt8kfaR2AxWFDSFjbIp68ftLOPy2HgHtbMsyAgabX7Celf7z54rckuIGX6rLTg/nqIprs7CMNQxUzp/gBbN2AgSa4dbCh5uPtjafbQJHHRayOp9R4ItF3gsjfBTY+OQa7ACipqZQ383Ie04zWDq9FQomdDOzdDF7NyZhSVYiwH3h2yPHDKlNN7BqzCx1M+p5qWmtKSKNf0xRa+afGwxLlSzda2uOZU2JacHx/bUUkU9JtnjMzbUwfO/IvzbCGkmusIVOGUKtXEpZt4QWuX3I6xYJmuGDTKQWoDyKom9AOLLu9cLLWhRhhMCRloQ49JII35ueWivTkBNt/bu5Azpnq/oZivt2Dg9O0Fu+5uwAaCWzdPTI6VZo0CAfCEX8s7RBdK7znYA0KX0SW0npiFqW2AswWdmEhGsVPn+z7irSCxslPIfgX0PPtenm1/vbe3AA3tn++Hd3dZKqu2tIcdx9p40PVM3lerKM39glkzDn+OxBocHPJcYGgmNVrUfCikhnmmpIR8ge3ST2DiUA24MqALj9oYjreOc4MUbEIP/mFgV2EkjAqbW7tTU60elKSkS71yBr6nVWAn91KRTp4ZFtnRJebp3LNAWbQHJFFi31zGJUFjevlBC/WyDEvidGeAQMdWEDOQ7nhjXm4wRf9GvN0Qx+EgkvJcm/zJ/1ti9ou9MtLR69iqL30pFS9rTrf3upLXRHKnkLA9Ozp4fwuNcCWoKhfvMC230mj2QdTIE+Mj+257S7LnbG5z2mY1s/+3J8znqpuxKWpaAl0b3KuRNEQvrTfUb/GUTUX+16XFTfl7AclyNKW0OSR3L5/7ipaCQB2xdSSIZdbql5wcGUtUo0r7UbWpwA0cKeBq+Rn6NHAJTOPfkKfZGp8j5F0CPhZ2xAitNIj08S3qeBI6BKyq1H8wlBGRFb/HU59aY0zUqD0rJmS6p/waqQ+hUh4aZjyB2XCgU1IbcFSzWc/xciZlqJKpNYESNjC6Era37On3DL8gT9CqDA3MSA5gN+y8Pz84Znp+06GjxAJn/8LwcMwNqP4wRKYXXnuVpNbjOmwNpfbC1k5R6S5EmcHOheIKjuCwbL7/UVsAW7Umd9M9YktU3xVkt35OBbseflYav5h9MEfI926vYQiLuawbst/dgNsqEGyBruD5NBTVYPyG3ZHz+gePe3klm9LxEVcvtVekoeQRg9GZ0yhRT9GNHcpgnYA/vQkZMJa4CFEoUzQigq/O5eFS8csNn6QzK4KSqpx0y8jV7F/Q5acN0tNIcSwe74oRov2RVitkw+P8VPCWIsx1EZszh11tpM9j1H9HuSQ6SoUm0uUc15chj3Hfx6jfc0Ns0vNkem2EakJLQo9LQ2PORHZ+jjbqMpZrixpmq5s7jes+1c1m5BYuwg/RuBNiVxd+Sk+yyRReWq5Z1ZMr7UhhGivEhoyMPIDGa5Sa4/X6Feknah2zLKnwsvOTBVqHqX40IJcqMzJFhiTnePNHgquWNY6K8UjJvG1fmiDgl9WciTqkZdzhn1UrdOdFUkxf5UpFDAWm2lu2XX1Mp2EH0DdqzWkAX0ozw6nKX/PpsISSgNG6Uq3PhmQkn1bM+WwLbFcLMZHapeGK3nl2X7WKcXY7DDa729SQ50WPIiYWCyWgRjDgBRXxLWpS/uMvTAs0GpAEi2nSTSyohmV72z2jQUx8ma9oE0K3Z+DgUigM7wzpqGl+pQUwJsadqfHeycBRjQxhTlvBQsJETJXpXl6dnsZXcEU2S1bQrqu3jzf7Zjx8fFfTF9EDEf2jAAkmIDmUj9X1eJ0+tqfb1do6+eH2CY9ADPIEZygdLiFXrygYAS1aKO/xxkpgI5SpGeQ+nnILgnZLbzxb+JGUQiyWedbHt8J79lIXt/sm5MHZ80Q4jd9ryDerGw6cGbNisINiwO1BfTjsanKbLiOgzxsTCrZAobJNhCLS63lux9Lg244MoQwPZYTMVmIG9WyEHqrUTxPbd5pSRZ/nLE+SFjGA5qlxyClALNlDwc+fTKjxfzT4hlKwW2cs0gAk6BEyJtNCRAOmvDXly4uG0WByF11Upb1XkKBtPX4jyrtv3Wa66NEF7xamzurhqPdv05tIFMFFuevkgvQDZ10DkU0wwbEO0UuM72sDE2D/lj0i4bv86x4DXzGfyqQqZzBQC/p2h7M+g1tEwzAVWC2mW2b1jzJZsQh0tqgl/2xMr2hgoiearoABsuZ7uRRmDMw0VyzffLH62kv9VLKMQLl1s3dI25KmYWdSb/k92zGQYS4hMHwEw5ZCfAeYmWV8rkDAK9vaJAXSFNbZlHuktssOvWGqJdWMdp33adT/OzLqk3BQFmI2x3jmdNda7IkykLXtIXBU8MOBuCvHOCgRXjwanJmAtMABYiOZ+Cl1hexhu7y0T8cQA4Og4Q0i9sJgvhXMzCFzOK4ORW0I/LDA5W86GD1PqFijfqoXadEi79/Y5UrkrBvycxddre3L80qjYlhcHycL9gqAdTYdmTTWyI0RVe4LR14IVt4oNdlVWVYBoPtGtJFBhsQWSvVD4htrXlAF0cpSd3+JXsEMsO6lqg+owEtNZtZgmQwy1y7GdPR6n159tW4/ZxfGPMJdQzF8V+YvhyVjnygAcEHEOj4yxv3ttQgJDDnIsgg+/tb9r28kcx26IF7hkVrxQEMQEJNlDw2APy+WVLsV2ps17clj1+PRML45O+oJgZ4gLtv1+irMlDLVhVHW7zrs1PiqKW8BMH7tQqJV2B+A9EM+0sCLFhZoaappRC9ZkcRtRAtaHaUFFIH+B9ca+1OWPUwWK/bEeTE65z6moJxan0WoEHl1ubUn7ibUpotGmOgzfs1L/2NKNnF+cnUKTcseEfwP+UkvCiqpIYGWDdI4jTnx6v/V0+K2LxK1gntjbW6CSGuXkDagp+dLb08heMbXJQolqXtNsZtMwl8mSJVZgRr19B10yMpxKjhNkRwraavotu61HAWCZpt9iWPm6Ekyj3+JS0tRqStWyGq9GMKjCLHZs3iAyfzT7RcE1wtpuyRw757qGeDTkWJxOKifiFGuU+0Oo03nRSffaqXmF2nQvToF/sdh/0xkQxi93nnZ7IGszS0/mBdjQRUg1w0xZhpNCzP7q9QNf2WqA3tZfBp8/0LETemwqWOA1pY9xWRCQ8FiH7tGFL9xa29v+duvh062HeztQSEjj+Xb/zKjkuPNgkeSI0LStWEetsn1e5UwbfKH2aLIMWRWS33bTqQUIC+m2Drtuhsh4JmSTj0p+VyNDh/rY0qiBYF5WfqP1IjWrJ6xm/KQbmIKvFhGM+Hh3E2yjD7b2du7d8fDn5wQXQwi3QYo8NVvsU11VTqrnp06eyHmrgVE2eQg3UlH4ZRrS+MEo8TcY0znE+viYxu73mFfHIRiDc8AyS10T/zDJ49PBbBglMSWAnII0rIKnDKyjV1j2YUlTjZjMpZB26aproeZaxzEA6uQtETAG+b4Z8mpJRn8z9acV1IG2qvD1P+8e/m8Umse23vNLtkpzhhnxbtIB1g+V1/L8zNEE1iuMp8FzL8zvYhv5s9+u7f3j0RajzXXvw9qr/YtXCw8CDGjbWlTJd5sYO6WEUgOyEYA50at1Nal0iz9I2XeBMEg3wEIqeQscauSv676rg5cLcCN8KTDTDIAl6/1njP1FEbZRcD7vHh7/+OGGFXl+AwSlNzL0zw1FTD4tpgLQiujVGiJsT+TrVntHH06L2gOrBBIG7TAQH32PBsl5gL4H99yH3wArqwl0i2X6AmF9cCTe0L7x+fnhq2OYUULoEPvmPgMxHzAE+s8L8Cry8s7W7j8e3nn63fbOt1s7jI3+CrkSPzKO5vL4hUJIcVD77RceJ/3V/e073z7d2Xq0eW9n8M7p/uGZv+MvIO3ox/NdtYQbIDcDa5et0TZXXwGvx0z6195SgZcU+Yo+1Jv0eoOkA3HtTMaABY15DG6YozUVE51GFc29dYT9BUcI8x4WyIZilgNZEPE7jyWhrIw5hFkQxhsCi8rbs5NLMo7/dHIErhXRtEArPFqAksj5jYET//Y7fLOFkSka30WQ/S2GmkOwjKxLB6nXDhD+hW4qQtT6XJ4/qJ7qxebc/AaxoQTb81tV2e8cmFwTzbBmwQZuE0toq6UMEFtuWFtuHG5AzARAATffG7/9/uD3n95Il1Ph0LdxgORJQk01q75V6E5bq9S0ev15e0Mv3e+F/OLsjAxfpHpESbfJF3IOpQ/Te0t3isp2eUo9zR9Xtx4rB88MGdaiSIf1rUTqk72X8szjvXIuN5UvTWCNy/prXIQzEbgHnPSKrSCNDQKfrc/s9JiO2e+tX6B0e2ugd13AJH3t/OLNl1SXS6N4ATC7duUPyAuHr8A+rI2tk0w52MnTBZsEm/NAXs6zXUwy7BMv4XYlZqqDguS5ZE1iME7/GkjrVPB/+rhQqbS0xms+K+xlb+at789/fw1z4vqNjcXPixfXok4oi6CrGo3obI02soP67NUr1MQZYe/CJf1w/yGsZ/rM33sRJYz8F45qN6Lt8FAW6G1kW0IOwgWrrM5Yx2XKzyy5snQHMjYjULwlNx3jJGzY9XP1eOOjyxHfn8KKRNLIJvSbG/+lrn33++vRxddus7f51/ubf/gQV78//92nN1698QgM86+BpERNsEMDDupv0BA/WJfIjP6JWzHC+oVp/qpMt3LLy2DaT2udsw4QlXB8ulwj+MLqStYzJd641O99XX8bTz9H7SmwZIzxqHtZbYwXTWzYpSxtriw17FVuUv4dxJ+ZyAy7V2nZ8eueXow9FF/N5NcXNrGaOZHudaKm/RaXNj5kf8xzzHZy7GvbOAZ3hXZbU5wz6wMbaVywZdTGT1r+7w4p/0ksjOjyvBMdLEAiiO/o9pzMhM7huwPDFf3zHysISxLqSCy92HIfD+bXDRtpqhg7d8L/8uS/bv3wOyyV380LpiQ3oi7MG7e/JAOeT3vP5huFXbw9OT05Onl1eUNN/dxkT8MZtrf99N7D3Udbd/bIHPZH+HZ5C2r81u7Tr7d3nm4+fbS5w3tQ/mquF3foA6lwJoGvVaRnh/2jTtYjTVXhR1M9HojFF4JehAHEmbDf/943sRhg7IF0wEODiEYyMBDlg9cR9YEW/FlWowAsFW1b/SphlrKdzBPnSd1BwhgKm/mbkxXDasDBTy10m+5Ddde4j7xPGIId5049bU4A/7sewiKAN7536DH07rsFv8Pb1zzN0ZftFz8v79ZjcuPEu0pjJ+O6T9ojSBOsu2ZwK+jzfKf/DRGY7HMedLseL0qK40ew8o1yoRuRcS56UCOFPnz5j8VbgFcYvV1udky7Df1XsmHt3yYLIR+EEWLrfHaM2xQkf92msTU4HLJQMnnbf1cHTzwhgdY+lI0X4hZMyVis2UNV/CUV6H9vPMdGggPgjwHLjAmRPpvgHbtSBu0EPx3oKLPLwFIzqtdYroVu6iwv932UTNzPaGRIVgvYLS03u8XMIGb80AD5iVf9zRSfrd+rDccxG+8d89j91j7CQIvbyhKNlxW9BHUBTCGTZ5Jx2W4mzLqHJ7sXL17T/p573h8rkyy2vAuksOHkr0FWnmXgZtsE423bOKLbNc/K8/rlrww3Dya0m58NWjV399g47m59vfn4/t7TnUd3nu7de7C1/XjPTARfLv5s+8fdrftbe/e2Hz7FH5v/sJv/8sXiT3b3u3t7D7d2ec31LJoVi0a1JuUZU0Rq9a2hAQHasxkoNnfufLMFxs9cFL4CJXx6oxbh7QcHkW4cxvtfb+3F6+X4ancA37fQ3k0ya71sCB0Bmxz3GaOn7C76jOxBhvTpBXEDdxTupuibzZJOsk6W1kUTluTIHSPDyIA7warag44JPelCE4XxFJoOMEArcoyGPIRmUIYoSAYa9UuGajitIvOfHvBmNvconpbty3muOOGgO2A3eUWINrGYIzb6MnpGIimhiuh3QRZRGu7JW8gh+gHURMH5luLoq44CO6PjE61Oeox1jpUfx1L3kjzev0R239JtxpOU7+tJW2Kh0Z3I3gOfs+6BhJ3qfJXmL/ZhmjsEcqEtrfg5jAyYJPPgc+sw0aToA5VRMtEL3Md0SCl/c5OzqWLNYv9EOc2XY4YpJCNc5q6MQ5msLzTsjzY/+bn2qsVpt0nDfovp39E03K6/bteKM2NRYa+CbTpS1zrnCD0qthA0/eoMtlIIN+jLy2EKnYXRl6EDRzTIcxrlJnfDNQNzjc2rezTDQT4mxWP9d9D38TNPwHOY7wTg5jPFDWnulvvEjeEkawDIhddsvqESOaYSGogc6yMCiBxiTSRDpj2bjJkGmIr1sf4Vcfhparg43Vgfdc4oG0guOAzTfthbRY6R5mTHCNLgg5bO0mDbsG3HztDwSdQC2X/Fk9706huswB3CyMFzaF1ZcoKmKCarJ0wEl/gXbsL8DUEJh1uZpbXcOqeS7zoF8EAZFO30eIiToukb8MQwWdeQb3B59dWZEDVhjUk/338OZxKk++exLs1lyq/BeTdL5R7s2IEZQmxy45H4tAzsZE/wKoHag5GfnwVdvEU/RbvqbvbEIHaZE25PRNiQDAC2PxCD9itO5ZPjv6x9j9w0yVrtzTqR+bH0+2fup3N7mpCF2FEMMtugfV+71odnGzhHv7F4Kt+ZzJTOf5SR7ChNPowFZstGMg2kT42iReTxyvCbKh/nA+/GuojrlPIuiicRxb94QSQNzVd2S8ZbFfSKON+5t7u0liceq+Zw8RYepBfcMTmTg8DFslAKSIjmi8qBNTxewXnFNvNBC/VsNHN58y6OS8xyWtLV7HW+DtlfV4ntkbFOrE3R6o6utk2d1Az1g03UiZOzl2RVaTwzqYqdN936AyGSTuQQL76CGrWncdJ6sL2qLm3nL0/g15/Ry03QVgcsmxYH4SbB6z9C/bISOut91ObWNFW/Ee+IOM9sa0k3kIbEGeNPGfQFPZd24YN1F0hxAvkFDq6XCyH8PItQL/LkRVkprr1id4qVvhk/fVyMzTSBQ92l/I1ss6qTTgH/KrFOZGEyhTxRW/IczOA8V1KDGrtcaHE2+ouDB2qGaYpJmwt+HGrZ+z+xP/1IHjc2XsGi9m7/0oNH9EyjLjKkJW0VrgWenoQamOW0yzuoTifQs2isu4BmRogq+KnMcHiBrwTuwxLnnEddRJxh9LSKzLg0sIvrQQcDhUHy4vgYrfc4HG4qHnbSMlddvD0Hu6ucLYCKjID9CHyyCN9y+SX9cxbKSQ7puAzv8+IM281DbPgziG4BBO1qtp9Mff/GeDRNEax7K3/siCevKKulSfXkVGGqaeJAnty9WGwq5HpxhjpEKlT31OTiOH2xh5MumqIDUNhT9dLGWyCkAgOvPsO1OT765tN6qQhLu9jfbq79rqnsD9MTMtky017fQpfEzuZyz3MTGnN67ylK6olFUsgWnjQVQ+B1T3Q87iea9DKETHqJxxf/WcQSusUvJceshcVCp/AwBGhxAxO8yfcIA6ynX512xzLfrIK1l/EzC/tMZ9OpBaXz4tjfbPBFtEuv0pfdsiISduHUjadNcuCEH+0G+SwOMQ+5fAVDems4L01OO0FqeVxNTaYxh+vBNlpbGN7ddUnAKnzyLop2D+i/ocFWq1QfLwVXa4X9qa96apaewykgKPbs0WVW9nJ6qgUXqbDK1zSf+ppH+JmHetB1e4o1fvISBigaSm1+ikF0DYroGxpMPn2vFf1icUiNxXvkxtq/LP5E5ARYJjAAxxc4NImcbmRTow2IYqUa18Kotn+EDaeieJrJs26GaB/5Ca7xA2A6Kqa5RgbUyx1WfZyTrBjfXOxHERj6WW9A/qFESl3+4XKhPoMef7VweDQvN3IimrADe6o0rB7Z7ENgmf5qgV4M7Hr+F+qbzENun4IKga7zXbqubpFwPD61ZCS6dmVw5SaxT+wfp1jTVlFvHe0jX2XI+6q4qdJMBXRL3l33gDTo/ftg5WoqhYSzjWwdS3nddJ7gAwHoHj4HKw5f379lL90735U2Co4ye3MTNg2LpY9e8QPKKyIqAuNQgZIMoIvgWzf09RCIN+3JD5VEwzow4LNnvYQIAcN0B9RdDtSUIiE3aeSxQutIVnv9miy1uCXVALkZQBsn4L9UHug6A7dt0XUA97e3ee/h1g7eQgC3oPwaskuZGpCjqaH6GtAiJzC6Ghqep3xqB6cvu3sMaqhApqAR0xLq4Y1JvGPmoKeMitVUtqKxNZ9wNa1t+iWul9Ww6wKPGfXehh7FitwnQD1f4cP/cQ6E6foYtL5zRhtGYm41wVkAACDa9aUyYFN3zuopQrp9UHWLIwiNVM8nmXNy7FCw1nd9nG5hiysKoCtOk17PqYlLNPMQVWgONEGuGdiLFbHnrW6uMWh78BWTyqWeqKkGumh/h6TKXbV3cseiIS0srybq1cT9lyryjojXEGFGqReZxSxBEWSrHoWQ4Q6Qw/js2buHdER+NLlaGYeVY+Ap/xBDYkCvOX42GBvnCAiObNESMm+igZj944L5ydaE5kRhXfoIU27mOGYSwKp2P7m9Y6PpNxqUlGh4HUZW3lSG36Np25xG0v4kMiiS2Lw6eYtIwfFE/2cPwFB8ydmiUqw431O5ByroM6Mq5qnVJknbOzVUVAfYa6Xs2m+47hT+/s2W+j4FmC0A4eI2tSqF2Kqxx5ZpZX+QAkXDA0whsDnA1PgI2tSn7+1B8qpGM6Aq0VtrKqVHzUVOyDRvX98Sefsc3kGzdTydrqEuXWeG6+uZz36ZKXl6dPhr/0JF/uLMo27jkQQ79ouTi6MDo3elCr22LwhWBtopQhii25UG9YE1mHwKzZBju2Y3CB0X4LvqEkJUtn3mkgtJMxPdSsApb8/2Lx8u3sG4MpAckfYwXBHDiMIMKRNSoSY7zKVMNNDFq4mYYFMwTdcdOY9P4SbXspkz2HQVTlg6eywlq0G5RJGlU85T2l1au09FzG/AAVb5D8N80fIxeUwQS4taJPaNEA47dSQvtBhFHfT7wnsC+u8Th62ygyA9k4zeuaUTAjTlM+ojUGj4EypfZGoaYWyXMwB71SnTkdgFntBIgzHmMJvpHu8CFGepjLGueYynDwnzn5faZYLTzpJcQEwIvFtUyBZF1wOIxODfQUocPN/Sm5WhcPmZsosgQjcevWTsXh+3ZfIyIBm8hhtHbw6e/8/5/zqC0+t/Xv43ppHH5kUrsBfeP4Eb7g7RkYjTCntq0XS9mCpW7R0Xq3MhnozptDebgA+7FOqJr0Nm0AGaZf+57QrlMLBi6fgcNFQ52jZjpcfk5A6BAd06fQ0j7Nn+0T1l+L29DLo72c+nOqF/32Sr9I5ocD9sS0wWEZe48oD039Z8wCGOTblnQibF9yX1AVDAPsuy/sDhthum/fnfq8JdTo6O4ly+s33/vmfcOdEa7+qUZwdoODW01lDcFxtrW8wbiKVEbyct8bRactec2y42VEAIBq+m+mj8OnsA15vjbdyLEyOOgXFOs2EeTMd4x46NnQpkD2bwJHzXzY21bQwq/XFr7CvYo8gOdkKfE/UCpzxiYg3jnAD/TiwfIs5vrN0zxg8diPUwz+DMrNGOx4dxssa3QqSg060jSk8X4USK8tHnpw83A0oJgwFmBSpCxoNZubKBASj1RxKQPzBjcU4ZHM/wJ/gHQ4wSbzIeZbQeilCoj/YIlI20l15k7+ODPAYiKdMgC6IS3UzvVPRq3QYivT7vZlyUQocsbrH8X6TYfPre2iRFhaW4ZjdSadKT/XHRl+ScisPB6gfhQObMZZLPzpJJPHxif6PXq9hTxOLpKfkT4kmZxOGCYB58exJpMwrQ8INDJkia+xINgraRqsO0ZNm5BMl7OWjp6/AE9KY0FBblulmhZeNLUYTfcaRgSF5QbErKxZtpVyrF0ojHeM0MeY1GyE4EFeJiEQgP6a3YtPxn3G1IzTCSxYft66wcteb1vyr+XQH8Dgf7unT84o5ebAfBzOr+wINFuAXbm43GMxOn543FD8ToSXdZuh+Ehw0o4ApAKxH0W3ubdzf3NhGduLu3vbPV7RP2MOMsooDZbYMRE75YY4bYkoRIpeFJVHWyPNFKLXCJqkVhjYqsbWNtE3mMbwhaqXxGqQruD7YQIknlSB4ebTpZ4rbbznMmKGAPmNt3/GvBMmyfGk9wk7i1tv3wzlZcmRHQza4UK3+6EWE/gdcd/FIAmlJSzOmCk+kdo0X6fM3aR8OPdW/iP+lDLQ7DIOdvBf1h4acJdc2CQFVCjgWNtlhsUv3gL/XBUgUsBcjcEhhpJAY5KwczpOD1oOi2DCjiZWLkFUCj7Zl3Yj6UoDIi+Ay7xYM8Pk7t+L/TK94U75XBjt1WmnSf5BXRZlNsXG54jsVpapL/ancfyEVv097++Y8EcvRCmL+GCzy9xCbeRyT0+moEIaUtwutk2cYRoT0iF2TUn0XZZaWeu4Xal5rQ7dFkxtMbRAuwO7Kq6FRE/2PnmZ0ZjHHQxSrjmG3VfVe2sC9dVCu3GbywbCMJiI8uojq8BCVA0CLBQt4w7pi5/HZZzhOdgPk4dQKulTZW1yd9jJW/aYFoWBP3xH1/qSi1V7C3Sby+OuHx+i3QluK1mJ4AoqKDUfVQmTIJH5RNHiK34YsLSjMcPOiGxpMHpaZASgzgSdm7BbsnD/AVYNnZFS41OUkKO7uTUUP98biRVZkC3IpAA/i2nKC2Ht0H6ckDYML0G2R5dunGKC/i2mfmNvvM2YnYzoMF0lt42AcDFQ0j3AntiKFYcAnAV8iWsaexNchOJjkK+B2C1/BY5s4vFvY5C2OCnAlG23Hq3oxaLFYPxfG/lvW59liWTFyj9dAp7jkbTCajbz2WMaD4iwgWEdc/cWuSgWFPr7bbL0MoFZYz3YP7Ox8jsF8Qsf7yivsYuvHSYtKMliBFeWoRKQyuPS5K61VSNYwT6Xz4T9ivegdPATDkquJX/f/qwBVbXhri5hNyYm3/KfKKoYZGypd2zxVDHJG+HMDtM1h8sllMv+OX7RY0Bioe0BJp2EYmlXH5J/9HtCcDZt2nVWE+YJV+uVrY7WZv+VUbinqk2VBc7+eGwirRwlOk/WapLuICa/EUOQpPRH/KrUsoRgdu8SJqFBEkGHWbMpSJLQt7i9xlPB8q4MimeXeRx92c1efAlmMpHxjulMYVI2YPwD8u1imYgfm8g6hvZnSd8V/ud349Dh7qCh4g8Qz/0W989vZLbINIfsNlksj6RolrkO54To9JwTWe9/Xyt4Cn2JhHO9t/v7eLqDrE0DGeFS+ELenuzvajR1t3n371+M63W3sg4PKgCm+b4YKLutKkVrFBlUbHG3Zh9Ghq6iRmA1cLMeYfYEznh7qXqilE/bmRe7JvKi/ONxTrSRtH29q5d8zsbrho9R39HjxubTNA2uXfF4RVLYJt+mrgPAyKTpOg1BDpynZ5tlVlMtTuskzaZmR/A+2xyWLvSq6Gpp5goSB/OtiunI7pg5KHeayrlqCdZ4Yb6eUw662P31lNmFgaYaYLuQn2L8FB/NOhPFLJP1DjdPYRTH1wR0dJuytM/y72odwhK89bbLlmgXE7D+ST76jVu9oBb+M9ICjZDuVOgCVhBhZB7vuZqja6lO5cV21DqrIJoMotLjWjV3KKaKt3GkIxBYwF/0myWIBXfB6vWAhX7lfB6kkf8MhvgPPyms+4k+Ojy2uVz+J6tIFdWWCTqXkEu2Ah0tui07zwBFqbHS5Q2LJtQJ0H3alWLSzqGocpHNDjEqhCyT7J82X+jNyivoCeyc8aE2cKljld/Pp9bZ5gEfM0punmHdAf7jL3kNLZC8df9mGzDIlAfCkPYYMtzN8QWqUV9XJdy3oNX5F3huzG9m+p6Ftt79r7Xq3Q3VBhGWbBF2I1Fr9m5Smxc3pmJ/mkRYi73ogixrBwYS4OKnZ6HkonH/HOWxpzVoV0HkqJsgbsXIsfC+xaDHCsPrtqQrusSDSQnoU5YTBSF3CUEx5BjiXE1xxDeeHIyR384wUkwjHENHMxTuCPp/eWcurs7X3iK8jCopDT2hd2CPqOyYmc3YJ7ylAfAnVIhVimGGATWNCGXf8G3gq7noPwErEQIHRL0yo2nxqJtPLUgmFAJU7si8+NEqgoSpEt4HTGTIgPsJWth5sP93af7jx+6HLKVCzofiBCfnpnZ+sujs73Nu9jUWAq+ySQNsjasOS2X2IxIiuncf1Z8gG85Jp4TOHR4qc1yN4q9Jhd02LOI8Bx+yX/7mdn7FX0KVDG2RhUGbVY7J3cRxc4Sxk8yZoJJOv8qT8OUM77IPsUoJvfXmjSebXABGxtRwEU1dJ80JXj9EeVbSIbyWY40eeC2dNcRX3tzG2+KOboiLmTLrlgm0lFMGLd7I05dP7ifO/kq4vDo4Ntye3JzM5PUoLaTFcc1TVNzG4gIZkaRk7scAcWuIr4hSaRyMsE8MbFW9pI7PBU7UcBQ4hnUEooGXhGA1IvMS/QWpdTwlO4hVswou3dV9uSNCwQe5CjaY9iEtp8srg3INQYpayeG42icXHqXV/6L+Q3UjLO3cc7m0q/KV3FkXTpQKkxPy+szcs/YSXDxccOHTE7fNCMDMUage7JRQ/aDB041I2/rn0NP9U3QGl9sL3zj46O4AlDoyzB9wdqRoqtBcS6Gsqo5GrjC7t0YL+WqMFSDzWBVqUpym8phvZFKr+ud0X0vJjW3GQCWmlswriJTbfBkQjW+5KRzAhoi3iqlAUpV0/wIEmCVNNz7r26fzfh4QX/5t3a/RNo5Ulc87tMe6oLO9Z+5JyF4xHR6BeaHR96eTkzs7ERWt+3YVFKp/RAUf2VdC2Fd0wBjD9CHFZk8J6vQgoGJobX2uaiZ+o6338RQgFDKNCs3q19W7ZSa5McEes9JXuIpEJJRUWywjQFSIV9ahcBmHgHK5f2EJlHCg5LTpzbHlCsyxPMIU6lZp1UZcCwz7VcOjjk0mJ7REsGgBJtp2Hc4eJcUJJ/Ym8s6zVrqnVdR1eEcgefWvskKhp+W3uKm+oy9LbjOHZ+Q07IxQF84HahVex4c8fvGJ8W4af1b1ldpg7A+nGBC00e5uL85AiRHDwdAVCXOBlNWOYnuojOPHq5i5APMCqUT9GdFvy64kjoZhhg6+SBhcN1s+Ja029TavSnvarVYA3Kh4axImEG226/MycjxQ+aE92CQCMEQmO0/saieXDUDWyjzXVVGV2jI1QJWvx5H4qdwgCtuUxTG7GvxCFHmcEHh1AqjVthQrzScGqWP0XD4qGXVlF+B/E3b/fBvG6hOPqTfAvRl8EegnD1i6PmxRruUoog9oGeo9YbV5HSDz1CswWhmPpkbEtSGNvPHo6/vtz/5vf7n9YL8Yv8GS0HWXRZHujiCxAzKIP1+W/Jfkv9lVFM/DOH88I/h/0bc1ETLE1EB1Ri9pZ9rH+krbGYw5g0vhz1fp0G0WFtT5l1tz3ke5cOF6vtt3Q/Rosn7XziDUkTyK4A86RDIc7TpJlxtlBzR2LOghAX1h+GTmaQOJcPTUKYkhNsqVm4shVowWefJbHxmUS5nIFleM3Padjrwgmne1AHbrp1lc4gP62iL8wYzJ39UqA5kbGQp8Bs3qmaSVevx+Tw+9SYshV2jbEIbD7howzzMiW5BZbCsHPyjhBataeQaGQqUeelOQcF0guLwPaBtaN23repZQWbbntIG41OTDsxV7aDleZ08BP4PtvFXiPS7uWWxbDUHuCGnwUQNuz8k1u18uG21VQklfCf63X23ZNcq1PFDB3TiuaHqawoM7P4T1fH9feG9xO3B2+ASJZSL6DZ6+RCA/9HG12hyMDDo6Pv0LZrvqcy3U3WNXZaA2mhceOJOAaweSOdB3R/apON852Xw1Odt8oOyroeMiRSuaBINtdTptzuKX0DWL/ce0pbTAyqRSX4ceYTibbri8g20IhGizAHEMZB7Tj4Cgpzl+UxJRcpugn9GFNrE6+mBpjnpdc95qnlrkwN/G5x+MpUcpV+e0MXuooTARKmCtaugCCh7ftjzblRLVeAYvwltD29QKxswzdWk73ydMT27oUmHu/W+KPRZPYXMl42l+8Lfrf/lSfehF69gmSabsNGNgAjbr3MMaBIMsCG+/F0eVf8JONHblQh1ihGCfuD7Gj2bcHcGMqm3b/uTRTH3pSllIOgx+y9BU+LOmGJ6DYKrMfQoIQbfW7QPfpImihzQjUSpsaHuiCOhWM/Qi91719eU9fhZcvCdhdy03TsISuNl1C87BOOmUbLWsJFIxltV8m7SfkrVrqSSGYiuYiSXo546zuN6eAE8kOo21bf3olB5U4npvdjF0JvfsBAtG+/sZLUAZverhkQ/eG5LMWlCuH62vwu7ezqIZ9lW4lGUQHTpJ7M8ellHHyudT20pG4K0+2XdD6abOzAem1cY1Hqhwz6PoImRyxoQTXH3yZX4lfyn9KfqgGYWhcYRq+Z1WQJltvVTeG6MXZfPGyKJad+W24UFk+noauvpItWm07lNmTWiPoyx6NqsXGla6Sn2KH3YCA8qKx7We7pYei0gaKQ8YZClif1qj3fVmWp6PNDQtLpQTTebczLNg/MvMz32kOAxX/YccolAlLf4opDERb1v+41VOQmmwzQc2dkFoSgRNWSJ7qe6peunz0c6DvUApm+phtg26VU6SjKEKnINV9GckLRRU2M7k78/Q2tXxNxBRMky0j9+/wSMJ7C/rVo/3YlXJ04bBld2PNL945cfZ/umjHlKaNnwh8Ok1qTE4Gpt2z/8c/WzlOaJ2i3HBQ93D3TwLjhRLSevkV1uSyf+KsbOsCcy9jBLdOyypKR2496M3Z4P+kQb7Ic+CzY87PKcGsnqc9wSDITEpT112hRxaQCnb7FjPr2h3ftSfv94bPMvYV4rzhf6aSotChqJkw8wIHuDbmgoLNY0t3BXzizLMLRSsPxTadsZUgxnAeHyvagtlLof+zpoJI62sOCzRifBrwmTVc/ABiCbWofdxFma7qpLzd0RGwdGegrdsNkqh5+Sd7pWkx6E3+WFP7LRXqHCbHkjW6yrxgBa3fP4O8vKQY/up/+NV1mrCbrB7KM85tLGWhhK66mlZdD0dDlWjYqOjetlKyeTwjJ6xFrBYFiw4qdClqidjkvUM1zR1yTiYopgbgs+EuUT3klHd+lo0iuzUlaQ3hsblqNU+tpWB56u4a/VsVMQ6baGYVWmTGisIE5I8G7deZGeMYK5xGMtCutoOnFSeNLXPNr9g+XOJkiWmFUpkDps0p9CtTi8mYlCJ7QR/r2VCYER0YbzmR65dg5zkHtRy8uq1XU5nFWdC2y1vbsciAVnLRX6hG0E/t7fa271b5etmfb13B02eU3n1/nx7Yxs2JwtZy7CADZfLj73dbO078DeBCOZ5KgW/iHXyeBP8HL7J3/BtqT8yHaFaOeIhlBVQwELK+fHz53iHB7BY7kO9uIpGInI1pKYp27HZ2o9he9TZZWva6PwVV0+Lx9RaWXWJadrf98jIzHpyX4N2na68pXtrheHMWen8MRxsvxJ656aYy2s780eQslEWK1vrq/Jc6ILzxExi89vb/18G97jOb7czAVAQD0AhuyKYNdZB2H1fNTZcbNCjdVEowaXqED2sK9ipc5gqVxx+GdFDWpXbJeTAhz0FXwvpCfmY64rgR498MF6aN9K0PTrKmFM+CZ52YCIEAklhjEIukpsrTA07eN0D8HZKmdD807oqwz+CZ10EraaQ9N8sx1Is8EgkCwFEtoOt4qUnMSBIAZUmZCdAkrOjwoOYIKkYpkeADBo5qkrPnyleHOPywXzuIg+8jerkEdYLkXBLobg0ZDSXYpsy03+6h7aBC14RBpQlgJDboeoPL2mYSg+QYC6sJa3Z3SGFtoCr53eihZ3EGIdE0vmepJUP7FGBtFjIKL3zObjLE6yjiIJe7qKdZWqb6AQ5WlUiJmP+lUhHQqrIVXUVELf7JePS4+I2j5xphRsW1pC/7iyVc/MzadvmeyowlZYN0RzauZzIIxl5jJQvh3tkvbz90gozVVZkpru/NHMHUKNmK2GVo5UrpYiEVqT61/eL3jAcbZ653CrutpTMiBifo8RUJPtJYU2vDhhk3rvDhChZ5KsYB5kfhxuyD7UKuaf7VnTiAbWHhXGW5NHM6W1AlFjERHtHzLxZJa92y3X/F7pr3lq7RMLn8f+OWz/Uuvlj2G/MNYvFy+lVRGBovqbPWOSl3SyvJPrsXvFCphfDRusipSI/twq/z1rKZlR3FNAk+WdFXDF89HNXW+ofPt7NfDEDsrj5cZd5aDew3k/7lxhK+dHRJH1tMtY20zNLpFhHm9jyBeOKMgv7RkSr+40uGKYhOEq/tF/IQq40YEv27mlZjOT/zqD42cJDBm6DZWaZVfHq7jK6kUFOhVYeLjtm3xAqZf+C6x1B9qXRdA58pTKZEoHgRnloxUAFrkpI7KbMkFO95FNe4VM8oT/mWY7/rLAxv6TU3P/4Bw85xGUHURhKWmIzxT0kij0Eaf29ONwZFP3g5DJiDorxoTsBFluRUyJ4lTwnljRibSfFScN5OmKSDFjFK3xOFTffP6LRm+a6W5LmLErf+8qg7/JfsG+1x1EcK2e20i7ex56CaexcE+wYyZxoQwyQtf1iM2bTx8I4eWREJMnQ31sS5ttdkG2nnBjUB/7J10Ls8IPYlCk3ViTFxZOqk6S2PvGEQ0SfOKsvvnZGeDWd5Oc9pAobudHv7dMPug1/z0BVQaAGxBCK0D1/fl4Sv0ZkmeV/m+7dRS8V97ruygnlfsiUriO0p9qh3Nrcx9izw52qOS/OUn9TT4g/JL/2N3+yEUCaaTHr68vGbFBkoU3dDi9i8luRGgtpiEnuJx/qUTvy8wSKVSVArxnSI6iCT80Ag/ff/ET7Ium+2Qb5dCDm+cAxJzQXLSL7DAzSaLwYB6VSvtOKksLFjQPvunp0eX/cC5eWMqfsrIBdiBdwwi1vlBrQCO/1nebblQpoP1t+EidNwTH70SRrEIK2n/+tCpLkIvHotwnm6dlNsxNDEgerLfP0IiDCMMgpN0hU+1MbGFwQj93flm/E4TmZSCklwoLbHbXcEuG5arGMtYJsy4ZP4I4o/8bYjxGVNtWNNDxt4uknrBvO0Ot8t4wVhGcqMHV22pV7wG2QioNyK6qEMX7Zh1q1glq+jcBuONJEqmBy7WkahKeuFYvVRWlpGP4g/pfTZDPrmmeufCq3kPfReW0D4DVjZ5By2tn48XQqb1NYNA5SteYqQm20B14+ddJpES9syXbZwQuCILBmkXgFJjGMu46U6Ls2NzLI4+U7OJjkglNEnPVaAd3Zw5BjEaXJSFBXOzzfpM2dUrTp5NrJCN6iMc5Q6R2BCdZX+FERR/0zoH0xtdbt+5Kc5/bh4dEnfFf9GkKWhcdJjJli5qz7x2svp9RGkpWsrSRM3wbSHMP4fi8jPVFoHCbEKyYPtLx2JiTfMVHJA9K7Y7Mzgc763O0mpCI2RddxCYbkWNCdJPRaWFTdvtcn2zNVKGtBJwG8Ei1JlO/ITgZ/Sq9lCpBQF2YBaVfuBDKbacsYCb8Dl8V5s2yLFjbucAZ39TvIjQ3IH7AHXk5N11YNne290GejSzaLyh5BZAj9iYY4aGRM3zK/AE7Jeh7ftgraexyptx0STLzEy/c4CKrmiW1mOtzbWMJTOJaUGm5sRw0+m37agNVmZxfiidgtdVqmdv8Hc8YZZ/u2t/J1VgmAtabOhuaxnnT7j9vDuRTdB150IVi3hqbJFVak3QRDuHbNqsayRNNReUqJk2kkG5Jbi1GvJxaShlKuJXxCBWU+ZIUYlz61RPSUfM3oj4BMiBZ2D+9mtUWIxtowaJZSmk78iORVgKihMZO6f1qs/NBgvCrNkumwYHrsgZIMWRTOWt/SLVkqGfKylx0QAKisV0x+e2HSpd1KRw3XExd7mHY64GvnpfnCGL6dxV9GfC3rCWxMkpqn6Hvbgrg58jiKSRLZEmXhffKUt2ZamPj9/snxFHeVJucRHOlsv3HxilFvbqacu0FPyFoplxVfjXL1sYtauoWEIvsJHt4YAuTglFS0r4aKfxF8r+GcpPb2GtJWZzyO1ckzk9vZ0FYagqUUoS6XCeYoAqE9CKUWodJ3KX4Uvcl84nElc2KH4pmOQUl2SOfM2XJ0ZXBxs5nmFchBn1TG3LvCZlxulqCh7mJI6ti8Y65KC6sKBCi71XtUxtp2Xqq3VV6Qu5wGnfhRnniJe6YLDjiGuLmmE0w/EdYx7eM7azRstSj4CGEOzHilu6hkJTrEsSVRFSRZoyf7YLnMmH4YhcbTIuFz87k9bOvb99s0eDq3WDQqZsOdVue6KrP0iT9abW7rE3Uki1Fd2tBipCYEtTmkIR2KCSlmZZxypNm2bgihGXQLBbnnfpFal3arutsZiiSHv0pKSpPSNJYpJ/pWo/XKd/5CdEKx/I0qEqugiyxlJODOawYYQkUFy4MWqnaUH4JUZAu4loHSvs0pQiW/FGrl0osktQeWHEUeGThVpl3nCp+kT/6nLX5vHcmtVaXL4oK9WXnvU1OtYBiM7jXrLg+O0aElvTTMxmfc69p9PosFod9erSdgTVs13KwEyhxtag8hF2N83Swbuup4w+sExe29shf97sS3ksCd3cUlQkDTs60aZrVo3ZCSkhIXmyX+TJysnzOG0VMXEKCzsFoIatFcMfetLdbserFimn5Ox3vzRd4NcinFZVTyIbuj8bRxL4VGtx+051xet4gfOLnO3gPwwtqt6RCPKbTWhY1nW68HhvadUYiH5Q2zOKBJOb5efTQwcvsA2sqYpfVsugTSWLGWxaLxboUuqi6MnfO5YP6F9FKLvLXe3FwiFZAFDxxeLLRjjbB5oiq2NcgXeJkpv2gakWD9nMglSM64yEgP2HiOI49rSnwJZZ2BWKj5t0RXfi5OOsqzXjgOoDWDWsNDnzZQej7QQyDMuQw0S6hhUqht8QdAUYiiBb0gywjg9kEsj+YneRtpoVVKEa41m0K+cAPsa3meOuPJKno5Ozxye5a3MQYQIh8PzwAK5st5LYAa/Jwpw55GU0qf64d35BibIqmSUtprT3v9k/FkC8L6RxpqYrWbftAB4WHslEQ8agay271bzUqgNEvBeA4jKVfrT8Vx4Zu2IyWToEGCHtTJv244lmmGW4ls/vIQaWfIGRRcybUbHUkbylh80fMVH1r6zo2+Z/BV2fbR6q+aXuenek7vSufSNbEP0tDVH+OZGCTMe/GYZqcA9nhis5v0xolG+dyg2v3hhTJUiOmVVbeTuvKEauIgfGHV+K8XlBIECbIKEXOz+Sha3b3+YoiHmjoO58A943RHZj2jq6b25YcjWZHMkB4zHbs3GB1oawKIQ1oQuPmyJL+srweSvOljjpzdqtHAiohH7+ffvbCq/aRIIWOxE/qr0T0Z+800OxEgdwinpariZQUGLmTcNBCaByM+JBd7b2du4p8pWxo5VB/fXl45KcTY7RQA46ZBiviegGZiBdLyvKX0ojIwYvZuQr8K3BFWDRBgqPO0K5ZJQkDyIEuXaEAbDkOL07J4kxIrIUW2vkqvFISvDN9cTKgmezLJ3ssFWOQpNE3oj/GNaZlP0cu5/CPmpKfGhM1cMVUZsZGLAdfI/yjcBfCzRQqo+7Xoa8On2sXx//Ygj2o2iXiLOpzrfiO1RIV3GFW4EeI2pFroh7nISW4vzuqKJkmlNYYP2aJxjZc5ySE6/POQ4wAOLHIUw1lvAm4VKh2P1wmJOUfXL3ebnbxB7WqS17QQYhEJCjzD+KJ50GyTAMtL4CXOo675PPht8B/FBPuNLPgjXB4y6rsq912FL7Oz1R1JKvTrBe9pHjUB3+o6Su5qtA4dss4NpgarS5dUNy75ThUMa3Kx/u3fhFNm//woDDo9kXSWbef204WXEiwb83dgXd9MlXsVu6gegzdKvHM6MRye+ZXCgxjW+ltdra+0o8zTCyY5LIGq0yjMAmmQn2YC1sY1p29vzloQsVq7HRXSO6kZqk/mJFAZEWwKYWky8YTGLt4p8/LYvJj00pWej0Tl4lGMc38o9E5KtBFvJUnCEMI3F4/4gZMJgVpMnB8SAA7ghSp0xZ85mRzYQsUj4jTCjU++HpLhnMNdyx91A4UDfcXa6aFJ25dvco9PviWGzS7HeJJk1HPe/IvvzsZOwuwD4+phtNKF9uG20ry5L32ny7WXNj79Mpx5b5WD+WPAlrW7blqalFMytAJPzD+HD6eKc4OLTOdPDf1eaF8KWKWGUDfiVBkDK3c2TqyCC8GnIsY29Gaathxxrl/jXmKmG1MopnxMCKGzvfSN9BAUix94wnbbMwF1n2ZUhqGTuvtyp/Q/lrQie89n71A0mirdoPn75XC1NMd84N85jJKhkodttAyrS1Hi1eametEdrWLkyL7Pr2vK6rpXD3oRVcGgTZIw44/4scdNToCycR2gFbG8ihPm9mMo4MejEpG/Yn0NHmor0rmbyOD2W92iVsuDGlJqiO0EZ9oO3jmmGPZBEjq22XYGsFsG3HMkXIn9gFwpQgcoan5rwXWf3uY3wIJiLpws5T7daLjJfBdaa6lkf5ib5f3Xbs4v2fOf8mT36OcEFMINf050PHyywqiW94K4Hahkx3sfnMO+GztE9/+j4mZc4q8mtshEmMtECUA8bgdyRF4f/HZGHHvOds5dr4C4rk31oC6+vh9K2CehrkELCJBp6huVgbVXZ4daw9U1YECFRQVdmJogMN054TlsmbtV/DxrAykqFlAAk81ApsHVl74kTMN4h43WgbOA4Lw5+8LAUOooWi40dME8sPz41PzGwpE3qxQJX2I36QEiVBldVno0AQJj2o5vk3hxJItdpZf6haxYB/H1qwOPctMCCX+tUCbyNp6TGDhYOSh34ZW09+gVYaA+Kv7yZOBIGDzvH5ZAKHm/aj9EooD007KFBS2VO2/wDWbdO7nrMEmjLWLhA+a3XTVgSgg6CVZYeJ4ImTXqsd2YxGwUT8A5CaOadt8l5xB0jaJ6N0Nh0JY8orXfQXC5Br5XmXg9fGvWQyAzMewpjinpfgKEn60Uz5raasFXDTzSg1gXREv/ARSakRPDrZI6T0yoTkSm+L4JKbkeg2M1lDzWdRCdU0SqsQFlulP4iviqoS3wGfi2RWH6haUNMLfWF2c8AX0Qx4wzQe0mYHqMnTc8gExs1kUjEbeO1BJIQwLtGao1rO1PJpib5mQR7ggGofUEnYzBhiX1jbI96PV6+Rav+M2mLAePeyLlDfurcmzCQtY5iRdpjlwxTgglhN53a1c3h5ZSHkgpZy45Y3HHlnDJ9H+2vEjHiNMSN6eo5BZw97d7R8i0ExPqtUMmN3rPwttbb50LrlhRaT5ajQsV9nVPqVyUdKM3z9lUoTE0nPfTe2s/kjgayOE6iFhxjRzZiUt6d0GWaIZTNAIqibBFq7gvDxNCX2dfa6az+J4cLsAgYQ9YuILqbGg9u9knKr12cCtcxPn9ZF2QZSEZqubjhxK8OUVyO6f8jX8kmXVTYga1mtu12AMv0ydLfDN6ewRz49fXp0iMn3f2j70uU8jivL//MUJMIThKQGZEluT7etGDZIwhJsbk2CUrhpDwkSIIUWCCCwmOYo9O5zzrlL3syq+gDKHv0Q8VVl5Z4373ruV1i6Fy8uTrafPhDOBChWvFLuAX7RMvS82Np9wR2Ej/5tmgNEzQQjRlcI3jEDSpS2SgPnNcgN+wZu1b2i1O2yAIPf5L2xf7YHxw2IAvn8VXnexTxXaNmVaJPhSlsuNQ/btFCEwWKYUR0mYZZYqtKm4CPTG7TW5jBbrWSDsDGhWJqY4sRmNgFcDTZ3n9i/FRMfhbeh8i5KGQymjqRODB/vP6Kk8h6xvIl1NmKQN2e4DmHypruQVXTK1pNRSWFnfHksQ7iyvnkKDoxs9lhXPE+/O1Zr6Pnp7RfheObcN4Dpg03fpGWgz0AwTGa0gtC0X/+6IGPMwao7PsUuzhmoxLtTcaPRhd7V05ZeTkJjyOCK2jKQhtuubpkC3TG7kzazPfsj6hFcqcxc/S4YEXfH/ZMnYalDntrt6fb9P4B+Pvlu5+72i/s7D3bg31I2wySQtEC5paX5HFIqc8VS4oHQvLrKn8teK8GDTbCJkKi0+718uHfGlxR0bk2W/dZmYItksF9LBQFStuKo1TMm0klqAjXGQGqpPSHuxycl51lQ1FmNqW1xWDnAGyFRTQ28KytAPRPp5vM9GKaev3JH/htf33iFq27jC1xvX5hOMbJJ13wWA4UKFxG7AGo6ooyvmJhXMkYi412SKldtRZeYwSI9NDyqWXMscXtUtZZtv7Set8TUlYsYVa05riFIP/HBZ+xic4larurdES77yIzil8npoftszWbz6HXtymolbCwCRHf5QFDPfNIUz2GVbpiqh6yClOBLIXp8B2bbCFAC7CTJKYaGpgp77mAtU0TTwv+x/6aS6fv/+gQQEK81Dk991RajHphmHHpucOFeoQM29XGVS0lP5s1/O1CHLcxJ3ZkO3NDPEChzifP6t8GcF1q3sBE0zSOjqJqZ0J+GUbTzPWjf1O41z4Tg64Yd2c3rTOaKMstlV9JJnH7eLjw4NY2SO8e5yeLW7q7XFgNPPG5sTLtMayS2V3V/7xVumvmMGqBDcQ9w444n8Gt1siJS+Xv5USuXxQ70AtFmF31SvMorzlS5ZPoEEMSo8luGjf6cjaWpo7Yt2XvaAdqi/g6qF0GsIu6K4A/E0N/jyj9DImtq65lU3ypfcUWtPcjym6bx+bl3LbQ+LLASnrkFHIUYobr+7Cm1pnhxe/N5bANCDtSTiP7TbHWCVH7oxvqdyzfgDHHXXBzc1xop/NH1nnP6qJJzJo9V+SQmzBoqJ5CPff6uiqgjtke4JW3dGxTNc1kJM0PRkMAv1Ci9zjEaus/0cdRDR5JCutpenHk09EKyQssRK6/6MWdhpn8yHnuVFNQrrOVBKTbdsx0mpW6VYXInhgzBEBX3ItPsGjwVjSIjtC6tAh/cg5JUDZpi0NySra6J3OrNKpm7rgwW3apbyrI4plNbSrUokRIw78fuJjGQMovb1Lt6adUVNctAL7hrkYzFEAn00WWgw8cld3RHmHCMaE4f0bipFNrz6ERpC4aab+EDtrsHpPxHJFG0BkRi1cy6qOSMBfSypIGP0L0K38DkMdCq0pKZu2bqz9s33DiM+Bpf9Hd8bBqHHUDdsGP+gAeA+z5Zt9XzuSsHDreADPTQXv7/yOHYodoBblK4VMKhg10DJIGbHJaKyYmBt13FpTs6UfTPyNYMQ2apfqAeYsVheBVzHFnNWztUGfkfGRsSF8TUUBkJhV4RkmUPjA6MjGoOLIyMlvQF7f1c4sa0+8dK92MO83embRvt4O0jN8nDbBe2O1rmhwGZQ4dGVaWY532KS7AJV58q0EUVBqxV779h2rRANG7UvpoV3YBeBmbEfA5p302PLX9bfkxDXiZuq8Y93G6tnB5JvW5+Q0N5e1xJFDcoJivMIiUWzryOJlkZ+MzC4PmXPK13lc5/5NilMA0KW30jfF7IH+uPR2/6ecOSMOxw6FhHVifpTVFRlzC1S8Fpk/B0ckdenZWzUqi+zblEnR3z1pmRZjw7onFyTON+cM37ilSfoSI+Y7a35UyfIhDz7EEjGYUFER5bO0jTLL6FX5Neghd278/VY5ug8UEGzp+Uea/nbTSvmZjV+NZbE/f+mO3uyhxw897KZsUy9cdYgSFpLqaSu10dXNNJr0+e0SVLtLbKI9Gc6rJ8US7n/hrOZBztFh6dYP8hdrAgnfGrygMOeZlBDOb8oHC2ovNBXs3qdM+UUx0I98J9EEiHLbklFhqKozlx9Zo8Qe9WOuuD5TzB9MJNroHfJUcxnVCxCpYvt8PuU0Bzd97QaU/K36/W9/DadycneGiMTkrEAOzS/6tEuuYkV8Cn8peQJUHjw6el+sWcbpEzdkgR3VmNevEJPh/I4kqvlR58xPw51i2VNi4Rum24c4hHH1ruvIKjYWXDgR43vENS8k8/gfq7R8iwmpMYtQ+9ASm0Wx0BSlob8IJUhpWC2Vqfak/3a2Hlu+BmnkBesC7C4GcJb+BPs7rjj80foBYIlMvOnMm3D7IVfRWZV0h59XGKDyUNSwOcdx5Ad6w9we0DTeHe0cMTKOLdy3bqqqgPbAy9Gw1webCWpFfnl+/AfsD2CN/5ELwqZrhrXzzd0xG8T5hrGy59J3AJsBvNa9CPT82nAPxI3SdwE9CihoYhLDKRLhmiIXyG5OMylyhZvVr3HVfsLCUNtMJPWMpTvavKgszIY8RiciBkO7WWGzc+HBLx5vnTZ3f+uH13N1ge08uc/uypWs5vEEUAbDMq+tmA2FWVsnwxoApTCAUO6ClEC8vogliui5elG4HBWMwF4XLDoud/kNOYOQQtziCV9ecPkEUmDhhEGUpfAlo6NJ8Jr4jD9bJ+rBbLFq+adNjSDrHF0fZAnKBP3MfuDii5/hLT+ZeXlKs4XrJZHhL1Gmy+zZnnxXEceQ/32nQfyOvvL3eKh18dTfmg3ui73FnLRK+oJyhqb5p7zuQ9JpTjSFED3dPDPIk2zf1q+dTb1hyQcJ5jTyl8/tqV2o/ZyuS+d5cTio00nQMC3Ppm+GHv1B1+YdKDVeHM4li7vYLW9w/o0gQ1oFrTB038ztwBzGtkpm7OzvSYaonp7Bu9g6urxWYrFpTyKHMRE3rMPV/bwVk4oEjEpC11azyi7IyfUevOFYf0Vz+xdz+3s/pzs38G3WBI/sdMTp0B738hOf1QygscE80DmgVsSMQHalw6KKD4/VhO8TcOyyvMq44T4gX5tyU27iZ1EaR0EuWjnQGO7W8nR5dDPilYb01pxvCrXag4cB2CVERJKmn5l8y8VnCqOwSy2pG0YwOldyWH2MsHvNqYReAJCPv33CGP6J3k/Dij+tSOk5lozH4CUgD7avfENX+ub3dGfm//EZwVqyNzvXkHLF3raYUptWtKZ1B/Vqd0bI/2TLyY+6hY+Ky5VnKjKnzVHRHtMlbn1oxB/uHwdENPnYiubbk29hXYOEaK7AGeAqwbV3sPfCCRKpKSamtDbxLf0lh+BhYA9CUCiXjm5IX1/uQS2xIaoZMzeCgjBsk/IrERbTBag59y9iUQMu9n81sEq+1lKM/yw3ZxwJmeBHbDRksPv8mFw4fmwNjixU0LQIhckIkP0BDLfOQKOasSn9kf93kZDa0aiYu5S5LXWrIBt2Ywj9DRfZCZ4xV0hyhq32TtdXVgvqdnVr828GjGnL+V+tmX4OlXUGk/vqvlobIFPB7aC646PvSorFD8aFVeg3GlcJYL81pz8GZYF3Jq1qKRIRp12IackO16aKTd9gfd2H5iqnys5S37+haWMOpZu6XvN8+/4tP4uz0/O33dXuBHe6MRtnc2YEGsss/BIYCcw8B/eLxhd9uGiTg+rJWMAza/zRCO1vHh+Q9B5IMYxnxenzUIU9/BOea6ZC+rokBwm/3NKgGAkqXdASYPLDDf8WVhdFUEOzr4tun1qxCS1gvnZrFq/knH93twHf50/DFMxpCkp2eRGStucdgxR11Pm37xfVfYRrtQmFnuWbdPZ5+e1iaodxjS86EwhOwjuI+s/cfaJ4gCLm1Y3nI1AdoaNzG9kmGMFTvHztZns4x9edJuXpvotnL1EsY1zP3lGy8QZlZcxrCFwHMAbcmfq97JOtd0GNT+XwfLospuEe2d9GEfZ5A9L2/aRV2u6lnpYThiqmnvaOMYwUvnG1wg+oocRzDyNc+Z2fzIPQlcgPAe0Ki9zOpefxAHD7KsIXBV/hvb1x60Yhcvf+nRfIdp/Tg+mDrX6BwZh4gSdlmvu6vXyrwM5/stWJn3tp9DeWHEuboJWZlwD7Jfc5lRrqICGuXSeYc+tmxkaYHmz6MURwsHW+9iTBO/vX/SOYnDYVdW3TG3yqLcMsB/jlkAYY4ZMzIAUlZZFjDIfjpK4F2OGK9Xqru4hWsZsfe/+JwY67ghAtzd5tc7IUjRajVUQZZnWPFOLrLa8caNvncIYuF8Mj/AkYdA+9FHQxiJv0h2raqWJmdiB7pOz/f41vH+Y9Lr2IVpksoXyyoYzaTM3SfvnTG368kFicm1oUkYyldIKvc8DKlCmYunwgb3N0aUNdQg1zGYwMWSCsfqdsHJLEUFnCMl3S9NBCEoPbtpo6/Qn530hLAMy16JIXfH+lrnjqLbzNXkGzAvDfYVf2M6865Sg2BotUG7nWmHD0w2FNxB9d08/AbH7eT9VEI2Sf0tDcHEV6NseSvELDR+pv2vS1G+RCrAR4xkwhFf/+WXGtvcYHzZtc7oy+iU7iiCjnoYYmiSPvrg1eNjc8V4Y5SqZ6i/LuLKit/dian1Cf2uiqpyjqaNgRkc545pbETvQ/wc6DmJBXcOGMZSPdXNUEt8rVb6D+a34mQz2j/DfpzuyNiFviu9535PgF0Aa6GdJAWNYWCqg+vqGIZushAoZ7otnP8AkfzH3ysIr+w8K6plxgWxB2MeUAtx2by5AfFRXix133U7r+296+xCctcbhwoQvPjwC+6M1FC9Orh4T1sOhWjefTpWdkcTX1LiuQm81L7yKjy/gbBDAq8xXNbf/V/wof/YVp67CXI+5DE+bOn2qLc+tM0gtOhu4xvhs0f9V/7RzF3iSSmpvHwP6lMMudeij2RIkgpSR7Z3gQ1lFO8dLJnCyopptDpmqR0Y8z2JhuT4uUji35XOfUaR5qIKb4pgEMlr3mRXgkf0I+bjW38ZO+KWF7jV4gnSYgGfiv1IDc1R5a/yzpWT5SWQye7DHJWcYis8y/dNe2SFwWalxcO/z3yq/fmxOJE21ught6k8fGMA3YMokSPgj5Ud5I1S5H99bN3jn1pnoiqQe3TCyHi+uT4vn3QKrRtvL/fO9nHrHGxgNNc86PwQrOE7wj3cUAU8uw008Z9/Xv08SszOO0e/unWOvaSefaOOcZNwxtujfwZjcqtVN8eQtKmA4gq07IZCeKEC2z88h75aAsQpMSfkTx66OSyCk32C3B1fn48gEuDoFwyX2BN4p36YtXEb6smz4/O9NweG3OCOOM3xp/c7iNqSVW46Vjm/uX3dz0eUlu+ky5W67z+Lr+znMt4pIUQMhKJncqO2LgF+EAEbQBQp6WQ7h0/bSgl9BbKdg9MDzCM1nVBzi0hi7exagz796Ai6D+5OrGm8hJz2gSmbkpLgGpc+8wRoMK8JlN+DZUVjo8DtI3b52tmPhuwX/Ji1AtAS5zSSEtZhFzZEo2+R8N3VVDrTq9uGLjmcF09b+aToBNM/IEOh3Bwfp0YuA4QJRu2P3lDGcu+A6LWhaDXPrNT1eR8S1XPex0ClMcgBhavtHY/PLi0gSzs7FRlK+XcNeOqByZ5LCtcdb7lcab3ESZN1A550aekQ1nhP7Dw2Ow+Hqprd9Aj35760FgYYqRuv93/8t/ONt6ZGIPqBooGoaujK/6xaNptZcRpSAb5BfYBj3hHBbuNn8Y59+fAktj0IlMe6kp91m/UmFRxnlnN8wEvf9f1hTqtT6JLepapAjYzOWBbGXXw4aQvownG1HklrAvWE811htJDbSI7s0p/t294RykLbC+W0AQiRSYXtt9EWpMMlJq4nPfZ3qQcjXCmdjXwjxc9CcCLPGVOumfmPyJzhQ0T9l7BN9GZ08elh11MiKveb0hm6H9AqiIHiH0TpSD8rWtrh+Z+I7TehuDdveqvArZLSoegDiqZBbRRFYAQfcvqbvqDrhPVBhhrlgcYPpvJUYwRIZ9FBGeGdpMamzMAInSaMGbukzI4RW8M9jXPLZC43762DIbeiDjxxehG7OvGZJ9cGFODomj5TIucBI9E3wfpI/pME9lR2Utw5H2N5Ell9vPQ9ECbigBy24OHJ4xMZoRNQYYTDZcWRQZbgypNzwn1VTolfMPhIm8km0TJf8NEMbSO8ihJCvHx6APsq4j9fXxzhzJ+/PjvEbcnm4eJwQh99DzMUM7V5Y8utBvtBkHTxepp9SSp49QHkyYwnl6ebClRrZM/w48BR9yYOxrmZJVZTBqJnXeS8JmCXkJmfPHvo3IJBcWSuld6YDxQN0kZsNKJr0eA48lieBN0phMe6YH22kLsVx4Q+jnoRDtQnp1nEllDr3uFeOxDRJJmW70nDPAnMGWseMEhCD+lwmJiAkfdDZmD07ThCozgwSgeCZPmR+L7Ck7wYcEmugiOx6V1GFamU0AoatIpBjPTlK13zW40BgEKUim3EiBdbelfCuEQI1cPUe6ALGPtgdiN32gmfWsMF77AFG7geTdLm08hSiU6KEydAVzwTDeMkzMCgjCEFtmL1Gbds0AJONAkBuIDK8usi3TrFdfaGXt2n8Pw42ENc5Rt0MNJ4dC5v1HFEMfT/efz9VxltdPe2bwEObDnu5WHf+2Ba/Jmi10a3Ux7tiwOy+bV77t5dwDQuyAAgbbFCN5VRPR6YDTW67Kgdp6+xq/As3biTiYgn4dREH+XX5/5K6NrqUEEyxTH20IA3ic9dBgcz0P75fblwNJ+FxTmdM4Qz2GxpIoHNYSho0zsdqEv5EaSpC1685njD3Uq3/nskjiL7CruOgxfOuuUoClKf8GsGxldf9ZVNxUzgAnrams/N7QEfn7yJC+jek62dhy/+89nONlCZMh713wOe/vut3bvfvngglMQvD37jcPbPnn77Yusbfqg3v40Xd+8/uvunF0//tP19edGnZGMPEE514pBA9Zqr0m2DZT4/3jsFCisjLeZyS8ND3W+YDvjXr2y30zoptoeZhKDKbC6DDMAuTJUBttcbsFVp9k3rb5Nxo9xE3o1sg5YDw4sNGUW6wD8OZEz7wIg6zd73WG8wOe7Y52diWvbO0cnrH0WnWmGDsG0yk04dBSUdOcZKHRs/UbEd5fuEIr4OdlTX9X86Mx1c3LVzYkesYkoWE3Ybds1WByXznAU78g0zUQEiDlhtP4lpR55JI8KjYRMV8kCUppmCdZUemh6VoV4q6YOKJmVAJmuYvaf6EiAvEu6J/Gbfk7+CHUMXsW3SIpgKSZWupqyTARLr+khcmeF8Dg8Nr3J8Ss8pxr0Mj98coDtdFYXYOogrCQSzmeg9R8UgDcFuDxNVhpkzVQlpG8LK+eo1U/REkRjlb1MEyjCjVSttXxeAD6uF0Bh8EeD9YDjBRTGqCxzAkThHJK9Apdj7MNYaDFlgDlYxxHMwY2+8voQ26PjiO3uAyVCalV0kq/pRYwrZ9XrH4FvDUbPTwIFEQ+26cBbJeS/nl3jv3LWeyDu6Prc64bh4BACDaexxxKefeiR8n3N1GI5EgkruFPjkfeGfXw8TEmFHXYCVzbulhbY7kXCq0QVqvkNWwBqZC7C/lEP0WxhGe1/f6YHo8A3qnrPd5AdSy6Mv+uh5+QHiDgHbDD24ArHOf2wHQVW0XE8qNbPX7EXdZi2rkGAHV+8y26oWF2KOiT0N5BoTNuZ1bAbNwg78NJgLrr7/xJF+6tlYSE013RcOFR9fZbDfR3WgIgbzPS+Gy3dfwjDA6nskgMeAH6FntpVD77RUm/YbJJ7HieRygxYBviFeiVLkmW0YcdeV0ahYxU+xRR3vwfQ7TnZcvSNttlQh9qu8EMUgkq2gUdfXtNst1OAQudEo4cVHVUEksgKUNB8V6LFPY8PwN0JFvj/7F0/Ni2qC9dPTMiYdMXrmUqDOFjYbqRkPDmeYmTobXBynch27AmeJ94NQYTw6xVNtot1JJqlOebLEKpQEVBp83S+F0bXLKsggXwZ4NVSURGA210Xvr5lhJNxDYcAF3HuLo/jSlb+ukbHYSTTFjQKZ0XcF5TB2pNO6xh5CBpR+C03jCGbu1UXiYkzPLFHp8kuO3OiVNIcqECw1uEe/YZepj28ARI3oTRqOpUVhzHlHggiYsEyCpF+gEBep93LFuxDROwdvhbNhxW8j1Qb76DeAjrA9YRajQPKwspSb6feOmf86MkZ20kDhudA1Bf9aa2J4BqrYn2h19omtHibOX/ZxsDxhXk9MKNq5ijSaAujeJSMsHJB9YH+hKjil0rtMSjy6nR327LA32aKRHetKnBD8SRMPexG8jbtfGrBRmYsGdwBTeTZuvvLdagDep1sKbS1bAWdCJ+TGr6/mTAxVCjV13FAwiSDUgITE8LZRCHjtmvlQS81RFI742oQhagNhsK6SRzNgeDqi6y0jISIdXEtufh0Rh3M5S0YQLH95sP/U2HOEHcxRhuk2aJqxqgvROwXhUlfW7INNqU8lpQXIxDzYr941toiOzeyU1ZPvY/2uApnGUv5vZpRojpVTA5ImQHyZSShmzzb7jUhyzDZcf0PpGs27jdysp0wJcUCHJvwEBg3jd6KXQdX9wlkj9k68BcivU3yLmwkHdWkr5Q5ljCKBnt2Dz7ZiCvu8zlr/35LYQYuyZvgpZe3m5KJK1ilcKMzdlOcqAZUJ7oqZnOuRTTHpj2J+GvW2r4Nv5MKQ4PQJ1WPDwYJE3wyXHA7IZmDh2UYQsJYY074AyfRPVmQc5yE23FHnC+zbn21FR2ZA04g0s6oWcYT8F2V+H87O7l5PzvsHQM15AgR4hOHUXsIJzhHl5O9buuYh/z6xMxxzE8sMsgHaEKaZ4rUU2AjD0szmOP8BRrtgGGiI4v5ro8kRGxNRKxCIDxO/KbOnLVuIamzzg0gHzjqZv8g+LTj5I3jV2O1ZklHTeo3EW0zXGanNO9Xy/MAbwVR3oJCdjjwacxNZI9lxSdVI+YmsP2VgQoa+Wiq6HmcysA/FRDfHQhRS2wTQmu/eJ62/7+23YbYZF1fqQTCrv8cV+lffeP+p91tAY4pv09ibWoXnOmoz1bEaqlmMcxwhmSzz5byoFnp9Z3kaI5DWU17vns2/DEooNvwZPArd4HQZszXMuC9BviwdrqM3B4rCJqkO/j+C8e3vFgXa0Lw4rOtKisnyxCSsAIZJ5sdaCK/3YbyNKfCxzDBDBBQ1mc6qilt1viojApO5axJyv91twrXnox3sATUEkWqBVQLv7dybSNDAgLs/50Teuq6gtcDqmUY3O0kPtYMzfXgep57C5DKTM8PgdEemY69rhiIVsRW4lhDdMk9HZq0VcnSAwJRmUHSJte+UZMFK2d9She0zTdWonZwepe4krTI2hDBnN8Ug0pU7u9eV5AlppeOWXNifeR69XFVcv4yoB5L5mWsutt9fXrqLkV7Ix2jDygLNQjBSugobX+H0eAIGEO0yNsFxkHnBGmuI64th/UsLpMMZCw0PtjDsCiwVEPT/E6nC4kZT8gHpeWp/vgbq+u7ufaQYgXSYk4AIYeuNUDdaZyJKBJZK2KIFpCSPekP3PXsnU+88A4ZLGSZeqCQc/lTcq139zpAV/VY/c5Jl/eMFtMfFkwLYVylS7dHnADiDPagcn/mjMq7NMo8nypFzHMYwaEjuSb4GI4M/tsIENbm0m8DOrBRYnmag8jowdk/Cq9XfQs5i4En389WY2Vnpuo2BQajM1c5pykWVa63DO//qJ2G0vj4AZGt24XNaEIE8Ibc7Y0kxegy6nPvxoK04rx1EVBzUTN03y6NvWjk3Si9uGy/WA249IuU2rzJjD+e0GfZmc1RqULtF4PNKuL2SkvpDpl81kxQnvrx5pdjiRLZ1tNJp7np4+rGv26rXmehqAomKnbG2iY/5qn0zT6hcsZkb7Qotf8/ICn/b9X5fz7OkRR312Y172/e3hbuKP7b+XKlNp5OdsQzkVP1DqqlfoiGpko/mq1BDAcCmyQVqkt7Ds5r1RpfxYjdJ29fgAJFmuj5Rine68/FxKW1024I2W5pJ4uaRsjCD5JzN3G5y9pTeN1Bgwmd7En8uLyD4Z0X+yU7uGpVCdeyecAAK7TBgaRmMTysuAPYg5TrDLe+nNAyoIWMNpqcwqU7ZiwUdcbgWuGN+NYsWQuGUIV032YgfYpl+/UNnXyeY8ZpYroBPpUB2WYVxrXN+f3/ywAZHA3GbnWEFYCHexOp8En5ZKPx7A+hmQkh41SE8BmrM0Nbc2Hnj0FkGVSBAoBN6cyGgCb/oCI+VPtzHOptPYLCiVBdYFkp0OPXacsTRo9Qp8IIy3sJEPVnhQQPDb6XLcLnFhRRBjkm3W3s66eFsr8yvw+Yt6+J7OOAeOusXQNgRhEpgIvXTwoOrp46qCw9m71rJYE+HNjomKPUdxQGhzUi9R44mvSYTft+dIzvFr6lq5RaDWXMZxRyXAiR2ObWeFp5/uGtDmWHJKKpTWJBQXwSoLJ1qYvC+R3dPnvr2SCfAvseQZzhcxuH1fmnj57Ns+0yFFSLKdBF+Q2hIdKARx2pHBSsYf7PDfTnfUFKpx91j+y122lVZ3HgBTX2sPgEe+BcHX/Wqw5ZNZAgGiJQMODkKGSRHZe3jcKPoPQhGMCBRyIHP887TR08FGrUOnK3iNFsdjGb3FRLojClPY02v8kbKtCE0fEkITRTixQ0cyVuH5WPm1cjT16cw7fVT3aVlthBhS5XLOoJw/fKKn1NlUbmdf5cuz4y0qU4pdjuULpFjqPyKBUrj8+EucH5pehV4AkRj1xVRg1tlyinUPfJ8hrOlB9cr3LeZJMnE5XlPlfv4hiIH6tC6Vd0mXULkEnt+TjVZmF9W1gfPF04UEZ6tN0OtXY2W/mjQnU707j3XPsYOhP4Sk2bTN+XOZlwagm9T7oFO3Cu5gzrTLYIgs35ezfbLsx06X5gqEH8JSdjWLTw93b4FEaDwefZwF0FpxnZYB6WqzlXawyZD5lYWfBQOnJ2mulWyqKpW6gNmuwGB5XI23TW7Rr8NdsxdN3RALDs4ZIFLiHoIbbjYQ+yWnppfCB+AoOmJZUi+ytu08zN1J307Zs76cZMpJXVaFlEjQgrAR9BhlD7eoBVmmTD38OTYGLZp2azFqDBKE2E2HxTb6fkSLK8z/jzReQ0kT5gto6k7Fmy4d4zoThqqDoXsLNMIdCy37PzfEsn1TPRo1a1qiEkLjAkZ2KS+waURdX8BFoje1QJyxqoY5Q4UPDNy8RdjK4TaxFvTcdfwqVkcaaEJqkqvfocmZRZtGnBppy0o79Z2n3V1DX31TmRGVc4R3hDPOZ+hC3dgBsUXwpA2LncxA+v5pfT7VGJzm7nEFW+5dvAxpMvv4bn3j9ER7kOv6flyE4kT/DvODqQGLDUnI+xS0Bqo42RGjw5hX9QyUe7R9FBzxQBuMp7wNlFB3i10g6FmgZ32CYmp8BmVfOBz4OGmXHRbbXJBc1NRBoWIs0eB0F1G9NXmDbwRLmEsuu1ZYxq1/Fo+dXtTYazDRiN3IfbW19butH4QblXNNe1Xc2Xnz2ADxomhw2UmAkDHf7N5g/5QrNgcJ38XJkILcw8MJE07vacsXfi8L0HNqa4tTYRV9DdORo6Dx7Y1uWIce0fmwItIm4NgrH43x1fVNWq+5mWg/7rJbB5/Q+cU0c0cDVh2E49FHk1wQriRzciNl8bd079GYIgeS0gqYuGQaasO+zg5pWGgEky9yRXDxF9P1Fodhp6A7IolYhhJVev76g7uChHLQM405MDQSXxmjz1kq0Por1Dk0ZPmpt8yN0WjkdT3JkMTTERqWbGJNmq2IEuCbPDDmdDYd82gxB/oxRgjEOqgK4JFzRxL2bdz2ffbXtFaCCFtgnd1+Q/lTNMqMRkDl/Rgvxj6zHVjmvnoroNm4l4twXg3b7ZwPHEgRqowX1FIYHAiXEWT7dPQSaze2765iP/rw0LLGGYi7nnipNdO/5NsbjY8EK3vHyo3K9oGktKpCXP5EZgWgft7lq7q+GzfjVmTvOiXQz2TD0sGou95yyKw4gACz17rJX0USRY0qevPsypwPD6nMJ48e/j42Z37TADfXGa8ickWrNR9GqfSR6hMufrD84e4xjJK1yM3tSZuEqfO9f2xx/HhKMbd2YJJxleKYPmrtglqA7R/SfVYW+bts7D3pJfzdBYWRTSzOXpcgtgjLK5RRcU1vCGO5EJc6nWOpOe8yCUcNruGhSWMxRyct9qF1sVMFprls+nVbp0dcJqoBKHqYZUKpPui+WpIMiVXS/PV9hPasPpcft1ucgJ+VcDTspgYN+z8HBftn0PCmkZiFSBsQ3EIIIbuUhjIXEflvjmJdOMd3IdbbKcRyHljCliH/bB0bY2ERBDWWigIYUZOalH8Rk9wn0SYl/c0A3JNmZZJJhD41QjlNyclUjE7XoVqgkkLOHYOIxb7ZO3eHto7BjDvmrbMGqVdCANHfIKOO6lYcwyYQpdUs60C/wxlA/9uUWcU6/gEu7BmJTXewVJ2CkqjKs9dVVPnx9PihjrB5kv6hK65cfCZczsFfHuiDndIu43I+B3MYoUWiakFCsHz+1t3tu8bnLyh0Gt3qX2yC/bhioS+3TR6e1gGP6mB1+zDivT05N7gs+Fcmfi6X/3EIoTeMo9SzFp64jP6BZvCkuTIXzjmby6qLF/W3MGIRqaaTdnTe09QJ2+V9Af9qxpjzgbD8dNLJ6rs9YJDJljW6T6VQ+C9EPathoZ0ZLELlJkO3HrS/EUnKrg1sPdS34u9Jz9L5Q6ruUTmDUOA8xkGhNSU/nna19FC4+EOInTmLWrqf6djLoFO4zcddSZPczu+K0xKoY4PX9EVKop34I2VHwpyoisqQDAe8KkFBiYeQ+CPnh08ZR7bxvviLgc1oAhamF9MZKmaN5Ylff1u+8ku7wgqOlI4uIAekaKu8PQxqY4JUCsQmBjlASaL3JeJE9LQGOq/i4o8EyEIhKDEmthLULlfUnvOALv5DZ8Z1c4qqazFieIAH0Ae291+uAUtwThI17+t7kCZe2w2aRwcmnCHCbfG8boaM8aa0Ao+p+m4PtNgAVqojTqOmis2cuhQwY+jx4oLINwUfuEFdtWc6avAA+OM8YNHb6YoWi+1KYJuWVnHZrKyIxRYXOGzYPvP1z61i2t6wDw8sBwxqBaD7QtBIkSFOUfAwuwMo5XPztUh3lN+hyJmhB0P3RUoGV0cxMBqxIF6UDLMISOkLh+ltbAwBX/CI2LMQutGRCwZ+3BFWTfRWyh1JNTDUvkdp31n14BlScgM8DdbrwraDt42byBgTNLLSYvHneLerj4XzBfE4pa7hmWe6AQO4ddmsjQUHXVGqcdaO5I0C+4FaZibZWhcmadfKctzv0awNv9kP3wP21DTnTbghTg5urvtZEZhPseEm5rDDAxBwmz3qEC7sEcMqywXQhanBVhV0I73jj7XCXIHfAXqg17IfNgi1tfmonKgsGKDLy1lXd8f0EoYaX0r8DcmnanpD491o5KHFmK/EQrTfHc2ABuQKfwHBb9Sa1xtwK1dabnW1SdoSaEJ+sIst2Zrmxr9Vu80ruqkw59wvZxQmQRIkmFjxi5CHAvc8Yms6cxXGo3nXGbBnHCd05OjbNs5b44WLOQWglBUG2MIQDLxTB1lDdC5iblxuE8npudezmz22xYd5KQgBA/bzxPAsDS9umfy6mMY/OWqY6iGCuhTrms0xYi73prbJpofe1D9SxuO0Ofsy7CZIzSrsNEVTcG8QjokDpuGRT7OaLgVMiKTE5V9achlY15C6+IsBoYxmKLhGJd3jWR7WGRnIqbSeQsC6lHrDFw3WI8ZTdlqihPeZmHw9XMCOS0RFfsd4uZTd627BhCBjei7vbND3mtpjnUDbxXlEFwgMFv2dUDMUmMlRMlLwvV0AtvFQ6UG6C6vUopSNpOobaB4/sVf6ZEAedlwcYGbthl5L3xehm4Uh2PPegVOSOPqsl/1WAc+Y3Fr/QD4WAOawB/5vSnTwNlZ4kS40YmkhMl7vp3eSAvpfzrXiQIbhtqhIoUVeJthl+B/A4FvL5x8MZiaH1plXdJHj9+KReA/mWBNGbH8Si4i70qp6PIUqYmRwMclomePv3mydY8cfTHeepl58+02OIGQSc1ISplVqByBJ/6OtqUMKsycFGb5gp937G6ZyJzNpdMJJVMySbQrzdo648vg/tPUaSZkA7ecMXm6iWk0bkqYL0w2Fs83m0iaE7loFGIx/LsCXcPxPl02qDbRZzZ7T6OvCRQsAw8nXRME4zH4BPMTcwaf8ceSVXAqGIG8DCe5ZmECa8SXZWWFUddvRxWukJmaS9G3QyYgp9koNXpkuHv1NamQ5W1OwLyoKZ80v/COQg7ZdHhjNAsJYCx11e71oHu1p61+lWX6cNtA+mmoTz6Dlei6pTczJ0rTzh2wZdvSTJ6TxMKFfS36cTCb85jZMyyrRxgDGFPrPl42gWxnirs5JS+uhwqBurB+VaU1pfCJhvscDNj3ex98E8JK4u2nHmqG2BdvNH/bwGnjQYGnXWvwtASlTTuGk/uyJ4breDwZS+aXqdRIWO5rGQeJ3ImdneJt/K6A8VTrbJ8iJhZE8WjHUy0gbaqV7GMj69p5Jz5+uTjtgQM+G6Y354GXs9RwOybgAlHpiGw2l8t3lppBn9uMT34kjPu2qosvtT2I8f0ulqTZcZ6dzpoqk2ZZBS6pWrCjFfa9VCHGm+FSof+zPv12I8V4AoWS5RP67aUTBRgvpfjUvaoSGisYg1FGWVwCzcHsHP4LEv+zSk0kPVSierufB0/H1t0w6zcxNx0NqbyqBwPnC/yuXIaV4EcsiruiPsDlnHEuV8F8woDl3qkVQSSc/S8YedXu51BEV4iXPh7AAiUPjs3l3NfF+CjrMibyLvQ3FwkaEFOqGR0c29aYGX+ti8OesjINWB/sJ48uVFJ9AnkQGrQZ75Yscysscp4swA69R2ImhqZMUab+KdiUUMRgtglTLReAYHBaH71wS+GKeweP7DqhWmUgF96JOXNFNOXkxgo2qJmmKJQ2yBWFYXTIIonSKYr4+f95/uuNf9/bePPXn377m59/9fmhhbTZuBng/cFa6z+leg37gylIrSSwy6bpLzv7RivL5GzeA8DgdPU2+wad7g7+DpEfrnG//Q2Y/L8jh8NbcJVu7ZjDx2j2DuaEMt8vHAGLUrvxErzw8fn50Q2oDPZvbLDGr77EpdbclVAXcxmn8GKZHgR5uiPGyKehwppaDt6wj4TW0sU/PhYL8hQHI2TC5Ztyfn3LFgYbtWyTb5E9zTzFvwI8NT1tPSusfA7CuCX4aMGwB4cY1TT2wV7EMi/AkzhASa6vjyJQsDLFpSW1NPhpr3mAoHYTF15COqDPlnKuUDRK1hsaLMNhYT4dZuAyKBQquNzPTTN2cQKCRPmEC08XVPbwjyevDGJCmHXoa+bi+T02n/l/7uOiow2ZzPWFYEpC5mpLomgh0ufovQAnGPNrchd/Pt96+PDR7hbD1YBS8qNdFu7g7zFvg4u/qfDm1HdBH4oPgDD7Oxtwg8DXMkTODUNGb920j83AS5PJPlJcK3eOepXmXTfFeKqXd+8upVp34I98EZU+R2cwwFcXJ3vrPGon7749QBwmt/RvfxPwOC2bShzndNiW5pNSwgfbRLgwbBhpDFYi+G6XhSHYz2273LXFfaryNsvoADWlFXS7M34C7zut9N2GhFrbIsMW9IpPgoj9EpcQS0Pbk+cEDJoYf2bFL/C23Ij8h9fVRxNwbMD7zHJ2F2K/0ol7kjdnffLTb9mOsEvPYQPhVWN/9fotlNT+T+s/gcDlFnmMc7n/h8jPDm8dxW8PXgrQwsTaTy8IyL65lkUh6iFWYEKIdYOqJ32QSrHrQewNchjqYWAl4jcUm5ZafRP388YXnY6NwvLR/ndK+brsFQiZV0ifRbynjwmExsjqEIqpGUwEOGo5paYRSY/iScVlywHLm2s+Z0YN0Egkd0TerUo7UEZYFIb6rt30i5eAXwMfc+lTkeRpTjIMSs3ldaAxJ/EH+X+MK0SXPLz0Lf0u8yFf5ypwYp6zYumcFkNQLRlFnnBsS+35lWyquXi7tu3wfFuppmTl9WT5p+gX9nGLO7YvqpxofrhZzpRI7XeYjcGO/BcurqhHRhOmK3uCkI/jfVgZwGtnGcLR7QHwF27K5SnB6GCW+Pvhu8t3a/+DHHiTXNCaoHyB9/qqi7aHY4EF4q2z62r7j09xx4EJwi49fPNhfY3dWOPis4R4X/wLqBjEy/APvvY/M6wLR/r4klYyPYYfPUKhCLdkH3bA896DdbiNKteK/3zVOxMyQcjxToubDs/fBgkZniYVOGXHHH5zZOiIToOeYE+gTrotqmH9HUICF20s7HY8K822KqBzH+YmCA40bhmkBB1t3e0za03uHzPguUKCjvoAoIEaTP7ys9eRx8CFH6LIMD+rzmfw8DOXD8MM5blFiIpiw2YBhFq4aPhOBVtaSOTB3/2cY02io/7WmNWsxQ083zjWt5X267fmhzd+tvFIk5zavZ9qYPYVrrl0jwuhG7T2rPUpoojNN1Ur3nfo4r2cjLxfzmDbPjCjZn2zQ1XrMIvaJL7d7YY1qYEEmJUv+pGljJ7bj8XL9jMqS5KJVlAMb9FGYiD1SSut7MnJxL9soPUhdgVT/gj2dMPqJiz0RJfgWVz9sRqUQxCD1D0HMJMGK4dmS9A3z33zaCgSB8KMfHLtZ6wd9++sVzOtjDWBqDZ2nz500ckWdQG20WVp89Sb8bxdRoUsGPWyqsYZFa3PAfGHRqFIBcvGGKHX9Vhlg0HkfOiZcKp3Ypx68vam2KA5zI4VxmCH/UdCOIPxmgblmlakRt5y5jsANbInkSygA1azkfqJcJzVILl+BgJWrMd0K9cnVr/ciXYm5wreO3RUlZo9JGn2cHW1z+wMDq99HkqpCd6Y5qhDVm0n30HyYqQAWivTatPgUO1GMuIO9od2OTLxd6tcK7QUBG07NZzde2jmNgZ6Cw6TdbtO9O9ciWXfxWadIJPNEPiaesOSDe8QbKco7ZduqP5iIg1ED4SyNCTjuFIxMUCayP01YEqdIhZimOim9IChVRuZnmO2XwoW1WL+sKWpZTLSBdbeoTUK2AkUDNgXOMHUIpgJN+lYG0/MisZmjvXx6KOH1lF5jYnalkyVKS0rAAi8+mbLfPmNk17qWpiVbqDaYq09w2ZWNw7JDTee1W6OLqXEi/7RAmllKcDYWdfvBWiuiV3H3OlWmXWiIlVbrgMiVLlbT2NqjE62TICWD692TPKYPfZpJ8eanso5wmzl4JyRTY12BkRPoq5Kcf6flydnlwB+bxjBVt8X6UfO/gosBX/AG4oiCSvGMVAsz81sambIS2jCV24cKmLhcc96YBas2R/iJqcpUH3D3jh/D81NCmnddvLSKaERLoYgyHtg2POw/Auzu1tj+KPNHfDnSEP6QQc1WzMUIaDNTICE5xnIGVqT3MBUOJjyxYfIo4nk8Q4D1rye5rGguTbXYTiM6l91Q1cP1beUlX0Hz6W4IhbmDITGx4s0IzMgQMIM2nHxxLzBLDmoulaSeS21mHKR8RylieZ2psZmfMzaKiylJJ6jPZUJ+9ve8SEzCwiHzDI42vHvA6iKUYUKAXnwilMbpbLIw57Bjl7/9XTmeRTjs1SWt3zkvJCMmAtZgIqPgtaNiqgSwYHjKdOFxFOWF1JWfAvLlEcwsLnK25GkR7yMT1Kf7Xc6E5b42YLpzsE+HNw9OYXfl/u4i7aFpmsJDB3QT4UoWhI/lVVQ6TmxJKHWeGDmw3wC/9VOdbEoFKyQhxsBKJz3DBH4Ye/ojaOSjSdh4n7fGGRj3Oh3nynIxnxZU96ZaVXCe3/MSebf9rzxKma9MoeTpkodLVUuoBtjIqCUNOwTT5M3xQuesLFL3HwFCYYnCXXXnETjYq9G+xGdKWuQAlsfxtC0BIo48UY+//TGf7x48fjZk+0XL258+rmOJPz+1vnOx22AvexYR5Yuj+0OaoR3ZB1slYfr2Xqk6iZLe7MvW5LKZVPCt9EA0i7sMOgzXMOiesCTNfU1UbFqU0N2jjCkusvB2b6xk+jq2qWTSqM94T9NcQ/uIBBPYEQzbQK1AIs6hLTZvryjqDtSu2QRlKp/6dYX8tyvfmqzRE3GJjNjVzb00KwMWMu6xtpk19pBde0hB5y8f2D2N+foxlWp5M4lS1wWtqfbynWnxB8DOKVDQ8IhYwDRpAExjJOe3M5VDBGtSKOYgz6/DofooNZ1t+Mh3MbGugPZSFjd6hV1xTNI9rN6s6pSlbbDeBrTMgz3cw1TL65YJvEGAfb0NVVdukhiWiXUM7fW9Qvte9W39WAUSlRIRhXjKNR4kTZtL3uNe3BOg+a57JX9fUWdZJteQrEkzgOlLL8GWwh4oHRE9I87Vq9XWxEawcQgvrIE+e8R2vDWWVzvaOfY6LXajm6QcaRWpoYP2orwZP8rsSyyPXFqpp5Xpyxqvkj+E+XoBLukY3vngToWkqr0Rm8TP8fO3/kAVwvrXA652kWwyDDz+rf6re+NYk4mQLXlkI2GoWY7O9Opz76W2bY0zT1Wblc+fNbiixp7cmKuI3HXlAS3dHf10eEqRlfWtYtaNZqDdWD0kUqHIXWJiivCp3ey09cmEYAYd9KAV12Dk3jW7cr0LmtfLBrHyHhsKFIiLGRPd+5vI8K0QC588a8Vc8GcbXdPvuetBwRicpJpSIej5OHBeywGSJjNHz24/BnBasy/bhKHsXdEAfUaaVDNbAsjufW53vT0f4RgjP+Hw6X9LTVOiQoMlsepjJqu+X5mcqdX6cDDAPQZbzrKBvSrRwQQ7kHe2SYXeFC3q3g0ki6YFdWZunkPqisMPtJyYzrIDDZ01zAGQKC/BTHE2EzwqvyIQYF8kXqiW9ogUgZFM8OC1oCFie0KzpRv6VXZmPXRaaLPxJ2pTJtve1cAZDvcFkKh3ntTSJhLOZnFe9XM1zegJZhNp6/Asdm0xI3tr5qCHBoZaWeTvZbe1CtQdnu+pAnIm01soz90YaCy06XJCYs6TXwyk6nV9KvZ9dy7nOmsfd6juc6WMV/tg5Uc+hx3NWGmcqpapQlINcdxz7DWCyZ+uRfE9pOyCb1fxQ1xcDNb+emPh6dQrL69h9OkOc9Yk+r5I2VWn5aw7OVh787O7ZX9a9xaxltHhbWWPiEsGLsVqXJ/SZrczpJMgjiKjEuJguMAEYvWAnDaARoS31r+H/x/hi9eUzYoaghRFvHyuMsDOxyn3P+cekT7qkArYiV+pjxzBMxnxT6Q7Jn4IQn6v8HfrxMyBtC8cz57KqR9WoajCJQ+9KybRW6k3EQdSGgu0WS4zYPa7vNmSGcPRnJDwFNtkdnY0TwLpvwLn7dlt2yWRkc2bOryYt96+OcX//Xo4Tav9J8mbinFF0Vxy+bi8vDRC4D6P3q2q298vAi4Nu0J2S/inhJicZ97x5we/HG1ZrW2vWJc3M6czgEupBo4I9c7p4pFXTHQMrubIA7178pAULn5CpvkUjibmDhrCz5Y5h5kjFsHe506jOtCIg+ZgufkSZfyb1sogTJ1DGU+z654yLtv762zs70PSgQmEseyBDZiOxjs+ouMgpfhU1Wa7tv+hsJbgePHCEuwBhgty/h1Bip4kwM0M71Cd4530brzzkOu8pb42xB4i+iRqbqt1f6+L44gPvvW9corptVm5BU+s6j7Hk3pPrY0ilZTT/ag5dwe9XUYv53OXnNPeds/fh41btz4sunfwo0Q+uAG7tHydo2+JShGFe3ULVBAC81bOA4bdZs2LR9rZk606XoqfXaqZTl9p8qZNce8HnzLa+vJ5jNdBj2OQdDLdAYeP9riXpr/ptDYoKil0yKwoQCJSNyMml9BIMmFOXGcxK1QxeD+CMVzc5YKjERrBmcFXqDnh56dfBXT61grRaoMLrmX0SucqGcpr42wph4xTjFh817KmTZ96qTVPASuE8y3DII5pwAS4SczmhdAN9GVUu4df4tOIjdPFL8O9nxT7tmKrUrnrglrzcwLGlKmOYRQO2UNStuxhy1IgmbbzPAFqw94FflbMrpBAMjKgaidpxpiWKuUZ3KtTu0QgW1NJ4Nj0vQkDwDVe3fr8dbdnd0/v7jz591tYPW6ggSO3b1RolfBjzNb5BGfMo/zbynY7c9qQjAVbsl979NWRTBM9F1lTW2X3/XXE+mymMiK8UT4EIm3/Dx2CKoizD6sbA3axeFezzuwXafkVzQR1Z/ROVAPlA75IDnR2EukTHKTxmKnwx4w5KC1ZA6PyohO782SnN4JYnIqk1t0JVEjMLozeoBh3X2xu/NgG5UgSQv3LhJ9OYbY9u7Wva3dLdsjLx5vP3nx6M4ft++Swfvq4KvFQneYbRxl/vXXID1CnN/+w9az+7v2wgpSVfTrL39z49NPqUJnoZ2HgLDbzrdf/fp/4UWPBSv9kVsinatkyJV5Q1dya2A/wXKVpE+92rFdgxY6Mi0hVWLTLEoQiTukCqaN7ezNntE5x/oZZU/LlPgE8JBO2LD76jgQy62zp38jZpaFxMHZLmiOOayNyZGyFORBfrgiI9zMJ+q/voNuyoZvAasQl/R4U09Z/PxC8/OIQNHA5+p7x3ihfrTzHyzI1Fen7LBA1GsKuaELnLvUFgyulmfuMTQMhwbmGXEe/eNS5cmx4DYsFNXr9ywiM3rMfcwBPSWKcjJxZ/hHoZm3N+kwkG0OQSGRXmPVNFw/MUjHWlqWMyJftGYiWehdSg3kAVsSD90/O0BJPcZh6ZjA3EIa9W0NHsFLTGKxYT/2/gbrImPUQGKjCuxA68Gn9oftHgvJTLVktmHTnzkzkFXjK9/CtnD4DZ7fdy+UX5/Tygk1FeJEXTMZ/g+1sSZz+ho+vCTdrtbbzYtLRfjos6fExcM0zBC96uWweFi73Y9HmBE3j1Snfx2zi5M0O7eDCY6vfDVmsVTG+UsoYKAMkScKIKVOzt7t2cGs9XzCHEee+t2PpqXWoAJ7+lk22LKN9mmcMzw72OTwr2i0dzAHXR6XegMXgRRTGGaTmTMudL23Am30tXDR688BIq+mO+bf2WSfyHmk4Kv6Ay7+bFjUgd7FapJojkjT8a53CE8kQ4EJznHOlTbOQFRZdbftFzfrdQgmQi8rEeJ+NJ/CfKTmrkPPWgSg02KE9Sk55/XNxAzTG+gzKtWpfrz1ZHeHcbtPiwsIs8XAY6zrLshQ/d3oUfd0jjC1ipNEaqFx+DSW27YF/ER+6i83Zm9SvOY33DX0OusgCtNt03mAjKG03f0pQj21P7gRKJmcQzQJ8AZ04gvU5htwQ410oCQHZhNx8EJLtN0SX/rdHxIK1PoEgR3WO5AP/ePoXfs8nmQFM5smInGEpGDb3hKuIijlOzmgTgzaQdY0iM3Ty/MfMgm7j0C0a9off/nZtGNDpwaXlMtjfKB0cGwwTIl+l6iGhH7l37wjnRjrQdtEjV1TlYu5382BNMgAknKmp2HxD0D49HKStM5Vi3V1FJuNw+Fg2re4KcK72Ii+gu1fmUxT66mpglmjXR2RKJiePnyqRJd2nVgaZfYIzkD4f59CuFv05r7QqGc5EKlfMCfltipzcDYUU1589+j+swfbXRJ06EC8QiwZ+RBptaJhF2f53EXNM2DhyabuRWDktJeEzJl5G9UPStGOoTc2vgyysR9MJzcyPpWomXjgG1G69o5A4Ikp42j3QHoxI+O+a935i/csiRq9SB9cHl0cQsF38eyUkF7RBVTC0C/nG/pu945rRpPZa3362RV1d+rXY0VlxKdfp3Pap71oeNsLOJ0EfkchpZ9FVvH6qqeZKNJqXhZxkZzHxvJ5XY7ZL0ze/cxHMLjfqgvd2rdp7L0hyjYIz5sMsGdUD1LblcSBd6wWXEgn9MQeWf8F6KGJuI92Z6ojBh9MCstpC704gZqreLMsf9gHqt7MtOFfs6ikOP8BehjgO7yd6F0pLwsa3fYhcIkgfci0dvxBEJ+/BOka1pCZ2NqoewQZ89jFztLU+pHpMhQBshA/MgYApJe6I29VJ4jr2JbN6FACaleHEdyMZlYaHSKgtUXSdp9Nau1Dx4cY2y74z+spz5hIeYzPqzZlm2YSl64PvZPlzRjXXB2Ow9aqgjUDq7jz5jH8DA5xAbqibRLrzxMxXtCncNgyF0dVy2CwubrqKuSvIQAxodM0gqiYfwuEU/ohf2qQaU2jMweExvJzMHTqg5BAEnGk4K91GWoGWawhbhpP8KufutdAZnPUjT7t/p2DtwDuaZ4M6NcfmLLB0hl5V3yX2a9mIsjCvo/d1wH3Qn+ginHDmmNOG0/ZFFXID6Fr559l/cjzstohwuQsCDih9p4E9k7zkIkokJJYoE1T/kL0aXKbU7wSukZplTqtXrMIeGuIlzLd99InqBUAdbgPCuUrxItC8NWZkavT2zQLp0HionhY2BElhoqbdxswKi0ZFrlDRWfjBkKcS3QI68fFZByIEEKSdcELqSMUZmOUmY7oNfB8GkjeFuHqjFgdxvU0LxYhebREnOF/PI+zn1xHG+FOjYVKV5/hOrkO+Hw9B3AxykOQePOFOVkiOBUiNf2MZely756OkqzixCW7T1x1q1JaVVXVz9dBbLunOMPxOHNS+DW2TMJK5z0Y6uu+3NQ5bOl6mPrF9L/lWcppQ9Bpr4VzY0ZX2/itpWZ0bBdcVG52mDQCnCO54pi8irEQ7soxwwuKoCGWlwR+xro8sTy6M1JoeLbqQ9vDq5g12A+dVaP+9M6fX3y79fBe8Qv+sroFc4GhX+IXTy8OTptLT9KkwDOtphDCyVaP5sq7zbgV2aPwOIJkn7g9qfLvPdYA7i8lVAsjnmGRktPJ4H4LirSPqi3Auiowr77WaCseUVeEdc0Ig8ZDqQDe27959qt6bMqyRewzs/R5bOjQK2mrNCuWEqL0tBR9hbSWkNezqLWXDkI3rarnxxWmkDbMR2G21Vc2a+pTfJkfqrsYu4WAdpOSF9D/a+9qe9s6jvX3/ApauUAVJ5byUlwESdGEliibjUzpklTcIAkcWpJl1pQoiFIco/B/v88zL7uz5+yhrNRtvwRoY/Gcs++zszOzM88YBlMCuGUoNVwtrRmwAO1mPrnJR3mUSPJO1mDjoMTdpARGaMW8Ne2Qz4pPtxGpgqVolX70qHehNQiTjbl/6wP6f9Ncg9ycSDOdOrEB/HhCEjDdtd4ynBD7licns2OgynxKivuLHIaSBIQ+3xIe9ovii1vXAI8pKXBboIlIE2Y1NfZnHSPRe9hH1hKe94zvaABwYFIbCButObYwDJVnGh9XdQD5OskfYaUDppZ2iXTTqiITgk5SooNWcXHoiDvcEifmLd4i4XLnG1UbqEduWMqF5LEriwapaoLfGMJr9uf5Zkt8+GUyGK7ZgWnTiO6WUCVxFmRrtlv5d9ytObBB3qRp1sLvRP4syBgFKaHYA6RV2wieUF09bfn9i/lV8mNpUrLmqUaFahpEEJRUAIKtIwf9KJUJRv1NCuLBsBzzL3m7S5u8srkBPdTTZFiHbTdj7+nmlaKS0kH8L7CXfgG4atpHODj9G4ta9EWXz7Ho63zJkhsZz0jTGFbTpQAuvEMqsYgQvN7p6+OuZF3NMGv3qbqLr1rOgVpDdw/WScJHNlQm0bLSpeVly8MqJXpeIcbxWKL8NR3za0mPVRtVimTwbNLRO6zWjHP9Mi7rbhm6G4piRzNlVrTO7SWonoqJq9vJZg1C/C+C7CrkJwusW0ZOEMkwCwxupoFoBtDCFVLDqBgEjqsh6lMr5Oe5uNbINK6pfOG23BtdlSQkuA+i950CKL+H+smsUqeviTctT6LDBFmDO/8l/lKa1/SKMJQvobBTe5g9dMNtWAXL7JxHmCdYJoRP+Xymg5GJYjw9PucbNCq72eCj8wyCF9H22M21+UF0/pT4rTzFmT0r/o3UViMge5Vnys2IYtd/Z9/1HO2f3rm1MMvVd7Ni3pO05bWEzcUt4msmyxR2gB0QLSPkIIVaXU4kDXbcI/6RpXpYY0WBjkuM+IKqoQbhGXN9kbAs3zgV9LQomcr8Js8Km/NfWDQ5UlKNdbjCOyRG7QiIDaeG0B5eqytEdrzPdoY0v8yjxVAEz43ImTBHbS3o/t+kt8rWadrN/FxM0yEZNFNiMtyynEKMPpGqCpORmUVinozCMN2I+JR1MG7U+Jqx66m2hrN4YWt2S3g75KUZANbqTw6oSU64dpEqXADXmqsktCgAiyRnVyOWSM2S30GCKiEgUNQRSZ3CNUMxJUuFCi7qpdth3aFiLSGcvFo3clIvdDORg/nE1awHWMpk2jI0v+68FUkrWBTpYGtr/drXRyOHuc69MjW/s0++ZGFTt0Ym4vo5NimJ0Td0q6FWCJ80SUyy+KmuSxBYlEk4w2nQD93SXQ53mCrxD5O9QZnNBhFiD8waxozOzCFA5sKTqX0qSWDqKWio7S5cTc1WRizW57VzTtcj9bWvueACRPFteeUWXp2+puUmt2wKej7OWUGwN1k9t7IdlivqUAHQlPp6xCqDXk/nZ2JhF40g2xmC45bJFPasw5Q0X03oL5OAYpJA4vJ2GXdhBsj+xQlnBeYL25xNa1HqIjKtVOG74jl3RnMjZz91Jmdcv5yBvdK6CwvXo4PJZHiIa9yYTL2cN9OBG16A9YicWmZRUraG0lhVxPkuNCdPumRGDAiytGHkuEtmfaRuRZCnAveSYwxhOKW2/BRmDQb/Rr25ExCpIs23cCZVi74NRC3FZqX1KkhDjOgqB1TarHJUAQHy1WgaBm6wnY7NMy3UTnaD9UxbZI2ILUaMxozVlHzTjvbm1xhXzH+1hnVY38odrRmRRddNe1F4NB8Fv5DMUhu94wVWK9z23UPD9D5DItyi7aaMIG3blXKW3kh7zcxwHXPkOa/S/W3y1ujktGu00bSqURloM0XnievcCCISxTv5fb6Lm6dFfXefhDELs2iK683S96rQaPfUTVTZZIebKL/TJ3I36zPBVrusOs6UJJeLazmAhoVwx7DviqMca6O1XLA5+INHr8JawbwKlUbnRhpuxmMnqwO0ymuIetEvqnWNpDuk4vJTbhXfKeWJnRPOdqzoIdgz5KJi09hVSHIFSElnxRxqV0S+D2VPe3V2iuUDpdWxdzOSa9A97WALQpKFWlQIilZDRRWlmJdBT1pmQkwCvqBT+hz7/H/+KYOwDKsNDX7NRfUvll1ClRVIWC5+tYKEP5OsitaKdmtjx6B0M/yjXFDjJyD2eHezEutlweVuP2nX3iA3w6lbYmclsL4MpLktQE3Gqnm1NIVHWVnCnfNkH9zswJ1rZ5K7W6huipHWFOhFLrly9yQdoOHB8BVwnMngXS8IY5Y0tmboSnwpRxm1lSD4HKKupCFn1ksrutK7acWS4NT6wTLR14M9NaQCNYV3JAqRtoqnBhnZvokInyrHFBYY7yJEM7KbiODxMwe8zfopuKf9dcE18wcpW5W3y52VjW9SomV+c0iiRHFxjkXRiQZ2u6hqZheXMl1UmZTXkonJuhikxrvtrVI5bANNRE2xiUjq0NmcEmISZDe80lLnj3GyFP5WlQhqSfap3pIJbhR23GZY9duQe2M9Vpvgp3U4LOnLLri2Euw0dCyhsmWwKW/eAQVEdY63xBkcUGxlGXawESCX4FNx99jsbgJXkkvI6LaQ0J4TFnHd07KBz2oVxsSzUq50LSkjb9ogz7n5RzgI6B9TSj9ltwstpfnK+h9rzfknKj23lwGtzDqR9rD4BDtwXQXR1v7og6d6S8kl01lkxlAovKPqGNqMRV/XpGWjiw033ZsKx8uYW88MbNIJs7Lp8QxjnO1gu+4m/5DdaVihRr3aK00mb4+MMEuqzJafzos9D0BoOiprHEPmJFn0i5zjDOdKUCqbSXjUeNXGFctRD7q/9bd8oX+CD1zisnC6VL8mHXz4KoXeAY97fj7Cn9YK5UX5KkXN1Cq0hBQRK+Ccmbs00s8GBffwtGUMyVHwS49fGngjmwZPa2aSO+T6Czi0zuEOvwPjTtuOTWtW4oQKwE9ynA//cWy/e5t0fvy/G3iYMMmAfBnSvJn7l0aUUS6EmrPxKfRbAENoPcWZCpEfOrM40XDATbjoNf1oNCzJ+pUlPaTuLzyp3VNl6jA04UBDkC7+0g54d+nCps1IZtrAv8Gc8V+AtNY6U+ANp4SYbEt0bG9Of2iL/NsaxdZdpm7aJGn+ywZn8GuJmLbRHnnyxvpa20dxHAmWBrX4D0svCTMT2JXd4Yf4JOsatDuVMWRGLXPC56Y4SIezZpTmt/Qs18XuSAiuJUKydz9ANSwF9jmjljKtQ1RdY8+yiZj7SLKdVoaFUFvcENNM/OrmObbNIoWC9S5/Pfaq5HK4zbxozVltPxfwL8gikXXJQ5gukHtXrVslKFOSbMaD7wfj6URXQoSzLzY3Xi+vXjG+h2qnacdUBaBzPPU3yWVVk+tIMYevkFJFhn5wIdhAkaV0A5YRDU1EMifQxAGAKnMEYqgrJMiEXShm+SSC/vqyxlWtoDHwajEvAfsw5IV0T2clkRN29maUL+/UyYJqgCdprfh0qCPcDjNogMvuYNIuLO2+TZm3mfBhda7SRZHdxOjHctllJhB1G6CWLf6evPcGTUEsZ6YcrDh1YTXv6i0Ws7CSO62AnrJhadmDjzWRRg3Am8uR6aTsph+QNidT+8nrrCu/5vFvn18xN7MkfLTPH8oTpHb1ars6pTLDuo6kL5LTiySDDP43iSaV38DaLTeshOZV4rNjGQ+YQl0CpJKzPq/FJ+TgWivzlnIqQTZnS1QCFfUCaonmNZBqU3Le2pA4sysh867hqH+T2x7A2SR64Jj3AonOhAjtElnMUnCigbn6hIaGxtDdEiqIvoPx9wNDE7OpqLVDsN7GvODRrTPTmO84O2s6jgphmv8AbDqnt9SZsBS/KAHzvdyLM3G+4XJEnpVy9munEz3EHuvD4cr6W1bWXkq5ZpIUWuu8ohenDxwgtikdwvS6gCe3vLwt/XCJpNtIQdyBolv3kmpp89md624uUPRLriSibbgl5vT8axLe2EfFrWwCdWxAXFdcJtrZ9+0ieycl9A99q/lMWPIMy/baBXImngEeqWJadHzUdlADzas7SHJzaKZzlzZTS0HKz0nd/WGAD5Y0xSnRtQTFxJTJjdZuLpCw4VdBFu5sDufOhKhk6m0dVgBnjOUvbiixZmiq+m5gQzChpJw6kgseB4b1QQ08+XXydiY0Nt2WF3PE8yCuyf00cqp/3Ug1N4v0qNQFzdk0+l6E5ymDfd2/Nn2Zri2rjh3END69ThqnaJs+4V1VC3OxcUVYO6VjaJy5xb3haDh53HAUaWXM6l68+epQutLntN/Fy1OtTkkzr9h3IkhxBPSrZ4SAg7/mvIZTkFx3lhe0zsxCgrjUjiHvYT8UGbLVTBKG54EEqZ3E72hmyBEFoSMh3jBedDWyXTZqceuy2DP9+mv4AoK4dDACcineubMu+m8FVpYmVxhiw/Ihgyt7WvGOa9nJj3CFqD6CBVOO6373M0Xd9Mwz1+uvHiarG66oKMcdWcpLlvoumJHedJup1vNQdByHued5dZsJXi0tu5KohMDbeCBYBWbJic5Lo0d4mbxdrDfZIT3XW3MBzW/DuTl7QzwXAkTTitjdl9rGMFfKEUX6vwH5tZlavp0TzutOM5rifGJHGOzTxdPWoLQzsjHTJXikJocrjmvtiBv72nRdn24no+BoGvDY9Rkh+l3nypj6t8Lgi0NgZXNb7HITiSk5lIhtq5I7PHileHfMnOVOrj57mnPdJpHfZm/HYNrs/VhY4R0d6e3PKQlwCavSRQx5woxvh3kTIlrS4YvqTDr3W/zsjgyxkrrhrwSQ7mCTHhB/q5PV2vzt5akU5sY2UNtGm8nLbRpQNZZyf+Jzxp/uGFZeFNyWEbLjUJnDI/8Qnv0uL4uXv1XJv5X94I9cnXcuhMxpHakJvchwCb5kfsIr7rXsr7szfA01THSk2EDa4lJZMumoG9271U2XE5ghFlp7e0HWagPvLsCc5Gyf4lMd1ihn85T5vWs28bhcBuRfpBSNltUyfWCXyBTuj8QC6Z8374g8J7cNrZxvDGExx/x+u/ERnaza+6kNLbcGVa52t+X0FFC66hc/eFE5l9RBo3Gzu96ZPk1wSSJt2VnOj7wxixOmm8knlqURKdnpOdJ6RypTLftNYmG1+IXMvdvLbXw/jKrViQL36t8TdNUVOFXEEXXGC3nUuLgXlOd5DPGxWIR6BrrWaVF4cNj6tP2QG1NVojhqTF/L+TiG0XsEeJdlXIzNHqu383ggiMbUcJOJUKw7nv4nGworVuq28SjafswYmOo1G+vVDYi7Uq2arJhl8fRE/P0Jg9HRlJp7jy5WsxfmM9FqLJtI/sW2GgaXZkNZ/HbyfMf2mm20NBy09AH2dH0ZQQQUbH0hoSjTvxJTK977OEPST9NA7qUnCktNe7wYqlo4sF0GLS1n2+rx6WzBvZYNs8E99CnMR+JjWri7UHRzSOzJocJtF4T3UursNk23TK8lSYR++SIplqKRNcStGaR0eVYx8t5i5g0zzB82eWbRCLSjBu0bkQm4G1cI4zG7ub5rbRnpl9z7FoTl8sXdbfWhqw37rrt1etWdJAZ7/QMy+WjblacqUoKLJaj5Bq61Z08B0yTsnUWvpa8bAKn5KoDEMB4c7vd3Bk8GIwC/e0UJmG48mEwPxtidR4ePxv1d/KFtfNIbH+zvf9LbHfeHoxyulo79e/fkzyLqjX6EDik2AGDAzniwi1aH/X279sMJLswx/apcHqZ3/Z2dwWRi97hy01C5BZm94GbrvgTBx08wgOlg1E90VFRAWuooaBvKYcnS5YCONCHlHbwQf0pc0vMvVCy86PTEbSV+WdLfmwL+bzzYO5r092MSxBhnneoEPYCqGNrHewXDVZQAC/f/EWC6AseeaKO8H5dwUPNa4yGsH0PHsZsM14VIV+ba5p4P9juchnrrXByZCZdWpWLY1OakQ0Jba/e90x8XYyA4UO7hNx0TkmFzqzfRNBCnhJJTYPceHYa5/F/LITA5EuI5GD+Tbxj1ggwDzEIwY7KwXnbiu7k4uNjHFdMEQ0HkLcRHRjtyUmEm1/yJMKjQNVn/G7+jRUr+gLqkUyCzJPCZX/e+7iXn5wTpk/M1SI1eEXzWcSs7Pb2AiwSTfUJ1ny7tZ25M00nSpw9vAd3beGNidx3Vx1TqNrLP5AaUjwMUXM29VhOIjxqPwXitl4wtI2jlphhpmA1tJrIVU8DjoINNnh1htugc9siGQAkzJpJRR02cEzJ42GKhvMExFiP5MTUBdCLGEci/m2C0eYbVa4LwReED9RT0KjfhtT4/vwS8wzNQJWtf/ZnxsbzroA1gs00XVn79Qpuz+Nsm9eQPLQHAJ+JccXWBOBLGfyzh0oSOwDPhXHJQOJVEoTU2LL7vm1KsQdsw41lE4uyE5LoZ27GmU/XZF1kyiV6cnP7GXSrdoAuB/b0OYoBXMDBXRJdcrwEXMZZzhl3nypMS+lIBywgoWI/m8RAn78I2inBXN+axg6JL/b1jfn3UlsBfyhcXExy+RqOqQi1dwIonYqbsR/QEDfK3ZOiixxHw+O225lM/DQuIj3RW/cFb+DP7O7iDSTJCtJnEReyEDeAeJqNLUVgEQkgRXv4b7XNmKiWm3uxybp7D36W5COSQe66zuEX5+OqaRFPslUBrt7Bxpz2F0zsgMcD5OjAm9Aj7jn02rT2CNMR6JR4x3wUcjUQaGOzaiwIO8tGVMEOu6QLqnrgS6DMzH5Upq+xSFrnOeSmbJtP0bKsMEIgydoyNrjaEdRPSGxtzKenP0/mVeJ5awy1sqQmPUW+WOYcIXN3i4mUbDZ5YdS6827iQFjKRFshNZs1pkx0mk8iL8/xmlUFkmQgTRtVUoYYSWDstr7h40gz0PFJuE53gYoGPwr60Q6ao3JN3vMYer7ORjmPTbT2yJX4/Yf7uKTdS+h0UZIEp9eb2mSO1OuI4Xc1FY5VhYmklxGz7Ax7kZC+WZgwXKahejgI2zeilM0l7FI959ai0SKkMqlZfohrd38rrOS0Nlq8RB3dl/P6+IatKLQ264OcaD4hs3jL/uhdnx6LxKZ49YBc3mwzzc2B/7x6N+8wr4Uc4hJkmP46Yi3lPtqmQO7CMV3PsEtXxwi/Bky8oT7pccA1PcM1FdpeiUIUJFCUeT9c1cOswqZ8dKR827P8F8G8+IxG34VNQaJWArsvgNraote6E81YJg8h2y6vlzRmSluZmaBEvBpEbo4tx8j2CXxYDQr6BJHZweDjYfTY+GlH4dn3d9y9uAa5m0QxKjXJfwel1cjjN+8vl5Sbrt5RZxXT7ijCijeNFAlk0kEOpk93h98oBobUt9RsUxJUueWDd8U/j6OkJzv/1x38yrupcVDhB4GTJjtvCPtWu2U3NHfBKHwF/6OhS/EKarxK0hDURtJ0KhmnqrrFQ7IQlbo41TSq2VyHL25C4teRdsprYC4vOk7/LHEHtYDmvy65bajW0ztZ0c2rVpDGmyjSN9ddIY93I86AiPmoK7a7vu7fh69A6t7XKZiexoeQFrjhWkpACRjT+TpSji5Di2bMF4Fg9nJFkNSHHmq7Hzf7sBWIVKPgpZ0YnkK/shcSq88vxYAeWqGc7j/vj/g7MDoIy66kL97GkYKIg1lVezasbWspA+jq8beQenELpYTwxxsIcJQz55ql4CSMWfaF797eNjOaMuzjWqLUNgXCwp+poTgLZvt/79tmzw6Px4NkzFJR9jDtO3fWcBzb43Sms0vBlQ6QkYuN4TYGmRfVCjz3dltqeYLejwxyWHzijmvXw9Pgl3eWANaQ9w7COYcjFxhXv9rB/9MkWoDbPN2Oi0y8pruVuI1qTQkT4trzq01dxAHTcI1FYrDCkCf3GZAv1hDSENQDgcKwgOpiWEBqqneZlxOZ1ApV2s4ywVz7WDgRKtgZkonLXIVdqGf4jcERgjKpx8j0UWJgg+NfPbqRIGmv+fnP7p9X9ny7wn21wyQ3sovRGj9KzwW+Xmxs//XT5z53jt9SKz27oQb3x083e3t5u1oZln+hpEIfmFgHpKEJk+YWElOtI0ky8/UAiqRHbcrWk4ROHFY40JM6RmGqWtzGUlLgZfwL0kd9ZruwHrf1R0OGAAhJpzWwAW70hoYYk5yx7Sw//hYiD+GR58id8rKuoV/S6021BT3/DtfOxHM/2Itsh0D2ZGr5OcbobJ4JwbPG44hLkBW2UwbwWLEDOFXRa9lB0ggPoo82N7ZPTX7dDBx9gN6HSPMlevQDhL2Zn9PD/mJA0pYVN21QTma9EGp2bjNr3AOd0aQUDa5yHfLxpwkQMxddTNou4dNcA8HFT6pCDKYnJhVJRF5DZU4oo0ovmgiS/hIqprmWiu8U05xsJbLuy9umW32dwiQNqMnwEGnzCCAULUcQ5KYU/I4a+W6deg/leMy0hUdUgr20Jh5bUGAJnLIYo3HETMYJ+KbBHSXuZYDoktrpVOLtc5AIVRdlJsXUgeqnkCW2NdSuA+SOzvby+CJKXk2NYKJkjbIGiqbrc5GRjCyGipySD8IOZVBOEo6qcpQbDqpwlw6E3ykexb1i/cvNWq/Ub+Fq9KtoVlQ7+Ppw+e9T/fvDs6LBZfzgZhFWhBhmo+7/8dAGiCGsl7XGx8kKV3QdfVoQPUhsIkbwP4gryVTHm5fjk1ZerB4qwjbtpWUuilYAhgQztGFTjKaA/mCQNGqEDsgZxs7bZA1eA1DKXJIPRkyjxoItfxdvv5zLYPeTcooOG1bD5t4OHzwaj7zVBopiDVGKxORPRSDWYs2iVyIpGWwlp1Z1UEau/AIHHDDGcWK7Y01ikRdkILYOvGQdajYAjWPXJT6wRV6ol5c9Qq0uv+ofOtT1kB4iQ6l3cVK80/q3JvnGABnOBXR0WG/q24skIo2XtgP3KU+60z7MvUGR2ko8zX/XZ1dmvP34G8IqNm+sXX4KovTPaO5gwmxOWDA765T+Wzysf4am91wzA7bXlYadfxFssEH/s2Oc/B4VHWX6W7DUJAWV6vpaDULCHtu/f6z3E5TvVdoopwHnGHtPIVg7pgw9Ws9+2F/Pn2/h36x+rr1DxJsq8vL6+/Gp7+/z6JdXdbQZJ89C5hPKDrfPp1mdbnyLUtvctqnk5xxly/6MPIJqwNzLH50tq26vt2evVn/lwZ3n55mp+9vIaeSk++6L3ZA6fG8AsP6ZlYvNcf8HP/AooSzffnqH7C6j35x+xKP+P+05xUpTIC4miRNtYZOoMsAsSXB5MCbUgNIT5dSSchZdyVJKfX2uAFXgM0g8Dzv8Fq1T4/+WL69dMFEpZGqrL8ngOs94JrBvHCEO9YJ5l1AA1DlsUot8pMCKtBGVStAOwiQXmUys87fnbFEODy2NI+cKPqN/TeZA98deL+fncGmFxmSGex6wPRlNaHS5x6YzZBHo/2bKM7/Lm+QIZ/iQTImp/fkNLJDw7bH0F230bPBtW/4VlXGaFpvd4Hy3Z8JLzhF7YdAm86uuXS95RhfEQrh1MQPIKyrili6ultMsNyYeCPr9cLBRdIcfyfeXLSNFC2LWMS+kBBzu6bZoYhZK81PYKHj8YByJmzfkS8FWwaiwWrFFHR3sq+sHzja5QEGyQVZRjaQx5K3Xk8aA3OdibPu2PB73hpHc4Pvh+uDvYxR3cBL/B/Z4Op4+Rsq+HL8b90fSH3sFerz/6offdcLT7SW/w90M4fUx6B2PWNnxyuD8c4PFwtLN/tDscPeo9RNHRwRTp/54Mp6h3eiBtWm1DZFVEfU8GYygLo2n/4XB/OP3hE9a1N5yOWPPewRjBxJJYd+dovz/uQc09PJgM0Ild1DwajvbGaEhcUqBKjPCsh+jw0bQ3edzf32drrK5/hGFAU0dtOweHP4yHjx5Pe48P9nepvj8coH/9h/sDbQ2j29nvD5/AYaX/pP+IfRz3DlCRDJJfajd7Tx8P+JSt9vG/HVpoOR6YaKdUfT7BcMfTVPrpcAKXmP54OOHM7I0PnshIObsohK9QD4qO4CfCijjz5QLhE/4+wui9TiT77iNF5SOs1sjH6t9vtdnQ5QPZaXyO9ejt60ZxasjMaRMpNibQGEHxk+XVS6RK+Qt8YfET6Q7wK3MmgGuQQ67AIuMH/06m9X451ntlV++XV71nRvVf5lL/fRb13vjT+2RO74kzvV+29H550jqGBGGLzz7sPaRV8mD2qvcErxdNzuQ5GCFtbX3qDz/8sHd4c3UJzIpMseI3pNIdzeYrWjKv3kCgBo/ond9Acw0Uy40DVV62dUUUomFA06/RnZM3dxBDrxXln/tFt/HySoQKCoZoevZ8DlXwTaJe9LEveBXUOP3hEHwNbsRAbuQ9qSBxa9uJGcC1Dr11TD9+B7sDi4pv9lZP9qb8nRiiD5tdfw5rKFjnYo5gRm4uEaNwqWLY81IpmaTs47zz2Q5aBmKe1iWj+MG7wlBpcBEwZzW1mvoZp0yhmMEpcBkmjSJ0Gp3U5xyTwaOCB7xG1LBmaRQWFCcsHUP+bADv0Djh3r+V1KnMTda50TEVzWLfNDmkXBK8hhGKGgC9Ru1taOJPUjjzPfAw4uznTsJagU7IV8UsoV+0Nkh9ifbAnhXwv5C85Zij4N8604SYMDbT8WW65OSRTikEIU4DmkmlWjJOWnNbxICSM5oHXpks/Rc/rJ9juy1nr47hj3yMkxyh5NB9pMy27LG/xrEOBI85US+uBS5kWOT4L8jTuQyYIRpHkxGez17CvsKvdC7PFQBUhvSjzd/Pmx/quUGgC6OQ3itcVQghspwPBTIDjHAiCYByLq/gfIwsAAsBuRbKlQbeSPXoyxfCJk4I6ql+vZIJVJrC9sEY2BjoxqiaZ2MkfRbG9QxMMudQtilaLIpNfYgnF/9JAlViYaOK1yRl8dkbmbGw3sBj4rWaWHTQctzK1vfxaeJT/nTE6cvdZ5XQ6IGCU5BTSf/g0Y1a7t+/34fYgVswGlMFHweeH9ze9HAuKFzvNvHZHPYRFE1YCxgmPqBwKPnmEnNS4QeXPqGfWlClDQ5JR2zESWMdazuZnYszOYyhIiCK5NOYegHRjfxXmSWLyz0+ttXi9AzEprBoGGf7JHuzxB3fAxhgboR4/hCv/xCv/xCv/xCv/6Pi9f8DhL8tV6ZtBgA=")
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-spec-0
  namespace: system
data:
  entries.jsonl: |
    {"store":{"name":"garage","namespace":"system","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{},"adminService":{}},"exposures":[],"tasks":[],"groups":{"storage":{}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"accessDefaults":{"graceSeconds":604800,"closesDroppedBuckets":true},"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-storage-0","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":53687091200}]}}
    {"members":{"name":"garage-storage-1","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":53687091200}]}}
    {"members":{"name":"garage-storage-2","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":53687091200}]}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: spec
    cdk8s-garage.io/store: garage
  name: garage-spec
  namespace: system
data:
  index.json: |
    {
      "version": 1,
      "revision": "addce7d064a4",
      "parts": 1,
      "digest": "533c928cecf9",
      "program": "f355b6dcedda",
      "workloads": {
        "garage-storage-0": "a06dc25d4bd2",
        "garage-storage-1": "b859704fb250",
        "garage-storage-2": "8412de94bd15"
      },
      "templates": {
        "garage-storage-0": "44756268bec3",
        "garage-storage-1": "4c145df7fbc4",
        "garage-storage-2": "f83df5882e35"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: addce7d064a4
  name: garage-provision-addce7d064a4
  namespace: system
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
        cdk8s-garage.io/revision: addce7d064a4
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: node-role.kubernetes.io/control-plane
                    operator: Exists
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
      tolerations:
        - key: node-role.kubernetes.io/control-plane
          operator: Exists
        - key: node-role.kubernetes.io/master
          operator: Exists
        - key: CriticalAddonsOnly
          operator: Exists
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
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: system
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
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                  - matchExpressions:
                      - key: node-role.kubernetes.io/control-plane
                        operator: Exists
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
          tolerations:
            - key: node-role.kubernetes.io/control-plane
              operator: Exists
            - key: node-role.kubernetes.io/master
              operator: Exists
            - key: CriticalAddonsOnly
              operator: Exists
          volumes:
            - configMap:
                name: garage-provisioner
              name: program
  schedule: "*/15 * * * *"
  successfulJobsHistoryLimit: 1
  suspend: false
