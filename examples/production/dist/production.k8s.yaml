apiVersion: v1
kind: Service
metadata:
  annotations:
    service.kubernetes.io/topology-mode: Auto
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
    root_domain = "s3.example.com"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = "web.example.com"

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
    cdk8s-garage.io/workload-hash: 10b764b770f5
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
        cdk8s-garage.io/pod-hash: 942a88f68246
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
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: garage-metrics-token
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
            storage: 1Ti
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
    root_domain = "s3.example.com"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = "web.example.com"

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
    cdk8s-garage.io/workload-hash: 9e24dc7ac82d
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
        cdk8s-garage.io/pod-hash: a90d9d8f1333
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
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: garage-metrics-token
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
            storage: 1Ti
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
    root_domain = "s3.example.com"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = "web.example.com"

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
    cdk8s-garage.io/workload-hash: 8150e3c24549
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
        cdk8s-garage.io/pod-hash: fd2a4975f8e8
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
            - name: GARAGE_METRICS_TOKEN
              valueFrom:
                secretKeyRef:
                  key: metrics-token
                  name: garage-metrics-token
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
      - garage-metrics-token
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
      - garage-key-media-from
      - garage-key-partner
      - garage-key-standby-from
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
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9bX8bt7Hv65tPsVbTlIot6skPshLHlWU50aksuZbcJEd25BW5krYmuSqXtKy4vp/9/mfwNMBil0vZ7e25t+d3YhELDAaDwcxgMBgsTMssKSfjvDdZ+O6r9+k4OTnpjbN0kiWPkoPTv2e9SVf9Nl/72dmLcXHpPqMgH2VUlo0n16baeTY5uBpR6dOs7Lnarpxq07dxfjkpxtV2++kwK+sa8kfRBuWT4uDMq85lk+vL7ODM1LxISw3E1bw01bruqxxJrxgOi9F/HaJFp3d6JxkW/cXk0Q/J2XTUm+TFCFXG2T+m+TjrLCYfv0qSyfia/02ScTaZjkfUIvnnP5POyp2kd3pcGSOgLh6vvHmz2OlQzUfJxyT7cFmMJ+Vm8vFT8mmxq3+qvvm/pug79PMp6aWT3kXSyVT/wOBiXFxxt48SdIq5Q62vPrkRXV5T70TdzqS4k5yNiyGqfehll5M7SR+TwiMkYPlZ0qHPyTffJESk4oxrJ48ePUoWCqbgAg2u8s2QZ8EgdVaMk84gmyTvsusEVat0oMaLi1xZdXxLzli3lw4GjC4ALBI+BOgW+lKIm4aJY1JT+w5Iis42E8wQzRz6OUbxG4x5NB1m4/R0kG0mtzo0ctAk5F5GTHW7SGOlal3XEjOkCGwnfFJ856g9KXYOnxOlMR93krzcL/rZc/z/nWSSjtERo9RRf6MazdqtR8loOhgkj+1q7EguJ0jAhLjjjpzODjBYXk52z8AAWZIPiUOyMbpM8lEyQpcJePkyneSn+SCfXFNXWYJZmVxQlRJVJkk6SoCuAnSWY3CTi3SSYBaS0ywbAcDoPRZH1scYkzTZNmuDq07LfHSO0ifpaTZYUjBMjwRpnI5KcMEw6eTdrJssnJxkJSgxHWQL3AP1z72UoArIc6H+VIAWMKfpdABuQ880Ptv3AsYBGGZJLDCnVYfbJW621Kd5vKUXJv3bdcgw2S0H8bzccd0TL71PB1MwDE+o5KDJeErcgJnRzdAlKn21CAb5CmMgpE4UtuXyddGbFEv/mGbTbDkf9bMP3b+XzDJampxwhROuwExpBFGH1tPCTFgLHU2QNZYYqLdmlqIv9amE+iXSoKPeIC1LXZEov6yGq+qpglH2YWJ+gyMAaYr+xx2uaDpRgigvu1wKwB4Y/Y0g0aci7ycr5hutJPzXYfZXTYMQteTo4OnBZvIKo7kc5+9Ja6kqZ3k26JfJFXGQmgriTBogCJOsrhEvaBB/OLnI0r4bHQomaT7wCsr8d4u4HG9lqL1BlqLYH0gCHuGpqdKHgSlexZLPrhhFXc1RikQhg2dUZXvdLWNsaEnQXFtZo/LxU5INQLsqPOpnTlA+IZhkt2+HhOiDtYkQVRr0puNxNiL8HQY+BW7pKv74lcStx0OPxP1gMgVcyNguLblSLcd1j4qDw7HouQ5ZwPTos3RAu/hHwoI0dtgTKQb65nVmVI1tGbb69vjwenhaDLo5lEAKdn3jtSdN3Ez0qwsS6p0o2a9pgcXpw7SxgE0Vn+oGR2+layFl5Dga87rXxktMhF4uDfJhPomLz8sT/jhLdIYw5habRjhFxLaRBFTtco+6uctWZDFSZOnBjtF2luXyTmd/OjzNxt283B1NsvNs7NeHvhK/2dbaHcECh4Zjo0h+/CFZgZ0gGZTsQpIzRzDXdsZjyLCFnQ+XMOKg0d+Kpm9Jy55mUOZQb8BGGXarMA/6yfRyoSLh1CI2uop6YLI4UUjslsIgfJ9tF1PmDMvmWggq6aUsNIeyaCMXKJGKe+vyoqGBevypvllx4/AQvOf3P56O0H1aXo96sHhHdzCfZTF4DzOt2+1ChZT1iDk5Z4FlJWwFGo4GqOzOUcfA8jDSPXVUK/HB7SR0n1cpGFpVk1Jc2f+uphOCRFWhj/wha7VEaLYYsCKpUWUgV/cUa6ZDhip2ELH2YiQeHapDgqk1zMusayghWqq5lqzzvcfjYPkmRmhkBUmpT+JLQKfzbKQkqKGUJBDxuka/QzNI+AejNDSLEsn2af+K7atzbI8sGjBBY2yI/YAYmdjviDpuuGSbqv9dZqM+zKNmGI7GMRCsC3nF+wC0oVyddjMtgcEUTEmFNFrpWUqo8lr9oWVugwZJr8q7y4PxNFQeKJqlOETTuXRGFU2zVe4QeR376sESg+2Np9tp7yJTNbxRWzeEX8dCUXZpepn2aMv3iA2J5J9O+vL3YUoOkeVvkz+fnLx49XLn5CT5dtn3//BCtxPBrQY5FoeS9k+L6engei8fvcv6eyg2U6qm0KAmfC1qs2tHzlt6gzJNhLaJDXa8XTedk0BQ39U+edGQyjeruC3IDxmFyiEPURkZLh4xI4hiAxogeofY+gbY6l29lE8GCbU7sqIgNMvZMPAmclH1dQkx7EnLWE094LMUQF1NsemQk8cbEDvIwEI1Q6tY/16PTk+bBdw8E7RrnjUL1FhOA8PxeZy4sTss3mdHxbNxMZrIvuoBMwUl5PqJ5Q4u4ROwA2ia2n4Gk4fcJ5puPNWSLwKqhZulcHlXV5g//LN8XE70Fp5w8VdqGvmm+gnhCtoIYtbT3m5OBQKKPQzneZiMM4Lq80ENiICg1VFWWVCO0/vK1L8cZ+8D6ugvZussvlQWYTsQPpaROhZEFfu6wXkM0TBf4M16Thak8UglJ8HWifCznD1Tr7IN0Cvahz0bcQX2Zjw2g0G8jaeeU7Ns1VTUiWX6KH0qPqQQM0feGsQC1mTwdXhxr3V4hUzkQ5opO3wB78sQcqg/Ij+3t2Qr+kmrnspKkB49X8w0WV/0n9D8orJW9pdu7Ayw5r26hmsquw/TMY3RnOMs4KfZ49JX2KrjawIGJ6KoJYpl7d74GidasqIqkXWUfSmsTekqgMHVh88kh8JmdYWaVGM1W9eV7MReDNOemkyFBrmjewVZ8xUzUuGgjbmfqN1CeZGu3bsPjzZZX93pZZ/MPANoYTo521hY7Pbz8wzaxsKVusPhkZYXtmVLFKiJQeHzeuev2cuz3vrDjfsdzN0OF/QPGVgFjbACxM/lIO1lneXjW3/qLH77ZhkIWEmEo7CK023hjwvJ7aTX7V2k420A2pp0Vha7k0LB66zepx+vLrFx206xLazs8Zrwf4aFQ2SooO2PUv169XIXxyCXxQjswo28DoiXftrZerrz8vDk6OBk98f9g5c7dL6oAS+k08lFMc5/xxkJDurU+YXZ1C1g7zuC+R/58mEpHf4+WsJ5Ti9byvvhZ6y88VKKPdok/IJ1R+eFQSkkSZmfj7L+Er5jOZRhBZwbnWe6MCrfXtLmvpwcEpTxGnbh/BOnrW4hBcpEnVbqiurA0ixkV0qc0r1Mx5hCXWZnkkhL3tJsTBs4/bXrSvTWCWcRwKlD53RhHfjxPn7CKddFUU5epGojqE130O993lNHVFrtnmOY7N7T9iT8PT+hocGrS1BGOESlNrKMfuseu9RA/qbv/obOjVz/5X0V1CTHrvhF579UQ5+RbbtPjve9kTmSibFaSuAwnH4vaMFtkSMiiKa6wGu5qlpOy6UM+nZp1YKwitqiQHOeDeGPx5QHyC2UYELZ8pbpc5hhxfRpIkzJadG/dkfPQT2AenFweOTD8uYDkGwBT4iQNl5FwWUNc20migQs8UewNTTVSf05pIOebgPrTRJwsnbM8LFUsRjRaGRhlTC26qNGvvRmPi9JyNJ5bz75kT361ZkkaUjGQo4DYjE7Zh6oyo+7biIYACyVcfqT6vWo2D0fFWPJmtHPwHNeN0kAZ9QbTNkMrOlHf5+nIzUpvhSU+zgjLqSF7TMbyTOuRlLIMNMCFDAXdpY7x7+97r75uHrn/vqnxdfdzuNNXbKiSxYfp8P092IEC+t1FxPRwX9Hi4+/XvZFphR2qj/0c/xmsVsOMJWd1TuJsXEUi3krWy1ZHPCHS54/pEVZLjiGk13ZvyEzEL4gVXKkEyz/dRu14oEiwaQ+u2XlN46JnspOkiNhiBw5H4Pgn++TNfxz+7bvuybcln8r15eWuxOyglxX+RvvXCeCh6yrieso22JY9L9TMNq7Ga5Z30axIL2dXy1j5uUhVO4ge2lEe2TvSkQ4JtxgFJb904U3XT6pQxSMFAKLyQ8gpVWQRlfQZLoJsa4w53GymB8v9AbFtI9jLpgt6GpQ0n/HxXSS3eO+83TI/6ioGt5AMEoIOGlCqR0hnMSu38Bb/adloiQdqj7GckXgyUKXJLcgArYG09N+AUVn23qCk1QdNVaqkEJXRJWASA4SKQdG5zZ6tCufFr7moVkjhtEHywroG4sjMmq1zyT760U6uXBr1uwUVUNpucCcqjPK7qhdnFz31gYBdji8GAsXtOy8T713uTXAmn/j39mqi0RuCGsJtIVVWIyOinfZSCphhnC88MvS1vD3pcMMJ1zkTOVqC7RAGwFF+vSneZ314i2vExz9sr39phYNWwP9b9y/uyJiFvQRrKv7FCzsg1JGIYonOWv8SHUHj4RkHRqqrqEBzg6o4AhApYHjtdganGNnM7kYcrOFrZ8P7y799Hxre+nwpy3acdY0c6ZrnORprwei/yW73u0T6y/bxeYq6U1gHWK8FPpa3btO1A5IF4sdY/QowDBuv9gvJghay8+udUue45jRVNUs0oCVZujxwjZkIMayREECwND7hl0hf6NF7E+2tSIrAEg5X15CB/E+c/nD0tXV1RIFAi5hg6U2sv3vEtpM47DlEXb+SxueJmqH7V42Op9c1OGLfvjrDIwtkEfJk+nZGcIwTq8nmSr1cKicUDeuTh+nmhXu1eE99lJp6kxUnRrsP1dkzBIaQUeGWIfKeRPF3NBdO3iaMa8AhP1C7iEp2tXMs1UKtXuRfXBBKNaO86FqoeF2FgY3kkghRqGomg+WxCSQY5XBtpJlztLS50hmc7QlXTauflDLc+xEfcO1ipkEUb0lpmSLU3v2HFJqc9+69iaxvaqV8jKF9SFoRkC4qEFOer1GiWegEa2U9KwGbnpQEEpM2yN1zADplcLUlWaJjMjz/CezSC54YBblDYdK8vm+qNjAEdOvbnTwaS9tHg1F6Ifce3O9yNbTNpRBPeGaoT/h+Nw9PDA6ULhWN18vvfnn6+7r/sf1T+RgxeYyYrNUtFbYh/dbb2xwxWFpte4symsw13zE50KC9RZvF9YxfIiEzYZ/7FzbkWO9xr6OLZ0qdkziDJZHEVtkLoPFhfMseEaKAxwYKUEDXpJ+Zb1Kdb033b8X+ahD8rslgSyM+m2R5mw5H8AMIXE4OMGw8ek4ogXxa7JlSKOWB104ELsmqQ014gD7juDjH7Xtwh+Hqgb+El5P3z2qQg6AW8cg5cnHW7KlXNfcF6kiPqyhmY/OcHQwYm1pXA0gPQLpVxZ19XBsZTNOb2Mr6vuDVm0sSRbouI0vR2Fy5XKvEAd2nyWOT8q6Za26EhUNjszMRwXxEk2YtBRmcptoe9MFueAWRVVEBN+alqCzf3rpqBjBdnaV9KCCVfUaV61aeht8iF9M23OYM6oBbGSDTF/0Jrxu+yy373E9xtUUfLID4ZIdpgNEtBGM0L1BV8OU44hcw/1oHWvmGt+5t7VSx4TUzsA4xDH+RYbI7CZgOD2kKIS/pYOD0cAOtlqLLFo6Bm0+o9BG+GwzyoAj2rzaP8Rx387TpRdbv+4dbD0NnZH1CjcOr96ZKWrNsuqr1nO4S+Aqc1j+8jSCWSO0i7DCpr2sz7Ryx3I47y51fXRCNTp2BeBOo75hGG6Yb3GpFgGoJo1+/DyuHuNSA7Jab22Nx+k1aM3/aq8JxYKR2879gvPNYxz5jXy0m+K37DyGEk4ccbzofhMx9FabifEiz6AwSDsKUJI8knKwbeDuhIkDs3cHYtpRK04of7gSkhp16LuuIta9nIILKB4FRgvbFFXqRuB6zurq5SYiVdCGYvP0YbqAXT9gL2hmHvz9cEo/rDmMRA9cR0reRTpRgv+b+HowkpjF4LJ3oKECjYToXBRyW//lTPfXyx/X7iibHWAcbtUmJZw8kw7VqiwrJf0vCe8qw/hiHMKO6ynx1+16qJuO/UDMQLLd8gFCdCiATIoqPGriVARooXrXIt+LseBPgjS3mSywZ4O5VSgSD1T5VhGhZvLtaiYI3nKmUzI14d4siKkmGWFn282OMvr1b79hRKk1ssIf156FfBDYZc408kS4PoclIf7jzpEwknQXrsBwfGgrGZvF7j5oZcHmCerVblGMnrqx1YQrzrhIZ/ystfuRWRZM3Wlw/VFxpY05qK49xPaOnxXeliaBFtR40UHvZa1YN3OLYuzv94orE9hkDTaWpVaTIGWB6tVBxOLxtbOJaoqNGKoUtSknAnFMJYRJfNZxwuyBjFHCVRW4sWy3mKUwxCKIpbSavk9O6Z/H8C9A+65W4rjaGtqNXOMs7WCqtLntMV7c3RQ09CezlvSaNLSQON5DFay+cZFsiGMb50Ppx3ldWpEnKDrvWvJW6X8mVSqj+6719irY1rXcSgYejFCO8j48kHV6o+12o96GO5B0VmbPwr8axVUv7bIRBQGjLXkfcDnQBiLr4cmLatYRtUnNutg5n2xtb+8cHp78ZefXk92ntNarH9zoAkeHg3K4s/1y50i0kZD0xwCSOwWRYA4Pdw/2IWf+srPv3wSceZptDqnrKSW9x55HmXTishchtnz828rSw62l/06Xfv/uzvLjzT9/8+j216+XTrq3/ve3iFD9wx/f6IgQAuBZ07oXGx2qNTz9peqGatuGN+9+0ArfBjMsPF6AgDcbdhnobbdbaERBDhID75xceVR0DCUDVx5b0/h2sioNIY29qAhnqq4b9807D4KIa1WAApNivgl1/v12Mzqfn8Nz/+l9a8TsEyfs2Brb+wD6rMd+CZYcowWR/riya1LA9Jyof3ByrDfCvnDguHqPOhiLTy1RMTwzag7AFfca2wTuMnR7n7DhLmeZflge5Kf0b3ifAEWzrhP4rdtcKHC6BG3c8AgAT7jn1Fct7yQFEhVVlQ7R4nDrF4ROoZlXt3IlmcDbqujB/h1UgO7JUuRiogrqb1lBBRzZOvKnrPZ865eTJ6+ePdt5ebK3s//j0U+oe/9u8m2yurLG12rNWjjlw3L2JzhtRNSmKHChoMrz4eBp1hvIMkRT8c0Yryw9p5xQsqiPvAoUTyCKSO/s4oZ2WNWUP4HNL8uJpSZeSToBrU/D9qoUbpipV9yDZz31RsPJy6yilZTb+dvO/hHlDBP0oIGGaJImwjLUOWUo2D6gFgT4IMVl5+BThBoRcuPu+AikLJEDxytXA0RsW6SyB3JQwDXvl1G1CiWqBdSyUppRygl/RvryJ/jPnzFN4aB7CiAucW3SHz716L6Ek2IvC8TXWRhiwx5I5M0C6UY9uitgmwXeq9YrWO7ylfqgqmtaR4jDEboSr4JPSuhMruTpSC7p/oMVpfqbkpY5F62rM4ajATf/OQ1c9atas9sXWe/di6LM9Zl4dNlXG5sbOZXLkKYCho5v9N8gJk5U6A5oK9nDVlIMxi8n303sA3F1FeagAA/Q1rQWHiIdxQ6WIybFVZ0IDan5MP2ww6LD5C5p+AiE761q5VgL5yny1SlLp/Yj4FgJK8keQ0OVGqCRqSZqBb5e13U2OkpV9geqM0d0uwPCa4/YzC94WSCjmyss0ytdEtxFF2jKUZGwqOUvtcTIuX5L/VmtMiqU+OBKek2GDGXqRAaFpc/nr4fdJzs/7u7XocCThvwcwXT6H6uNoR52j3Z3SEXUwHsc0J5W5i/P905MS8ozV61hv1a7VFKf7t4GvKB8iA73D8PByDuKFjQVDiTd6xhzui/7c3IuBDxFJpQCuYa2jP5hHQuQ8OOo5A3xXhvbJhUGcAhYzsJdNSnlJOBLU0y+04Az5QA8GHE8LSjXwwBJXOTCKAbTIX0Xq9Shm+EUzvQHJ0sxUgox6t+/5c2CxMf7II3QwsfaqsRnXmYw3x39zO2KSJ5LrzUnSMiuKOsqqT9AiZxKUQUx1KaRkEMyMg4qbhgF3+sNGNq7Y4FwdTShjoogxWsnhzJPlZ8+jyGfNmBuqYewhd47pbB1oKjR2sFhJCT81oBUEUnK57QbRAkv2orCvQMLOzi9o9a9yZQvYwvm8S+T3Enos7bGuyroVV0wGUQumPBNZESnWvY81i1xaeSNbk0CU3SnEwWg0Q9iPOGJSnmVc0ZaB656aMbq2Bn/m8FnMoSgQ44ogVXVCqq9ouIgK+OzCpbWGF+Cl+tMW6pumdLvSH/e98DqaoGTNmdbImWMX6cgQlVV0UhG37XGSzv7IhhxdjiHznNsodV0EssQY1DaXWzT4c4jT4OY6uCYs0awSH62i8EWgpFxO6LOdqY9a3x/uuTgtrV4h3w65lvM9Ys9Zp3X3u2abzlGFmEwleG1K4vW2QAyrAGtprUkdZziaz5EDI5Jb7hsmhZM3E7QPNwahzarpHF9hES12zhP88l0bmD5iE9Qf+Odo+Rct0e9Qng+0qHxP2uumBL6DVFeA1Md80WNYe+8I9olT3wtaHlawliFBr6AxCxWC8ljwJACoQ+L1ofvbPIzHVq/lM2gAQsPJYgr8Ju51OfCASfaR5GN2yCqzWJjW28ACqWfxynnUXc+n+rR5/vYMRMlnqHrrOwRofNLWwKXSDUpoBNAwlXXzqsYqVsr3vrwLI+HMFnVVHIAHB0E0uql5OU7I0/XcwwBPhlbAYcBnthxNfiOKYa3du8eDZaL9M3dtXt3Q+vA5Nmgu0Cr95EfvC5Yogr+bhX8vWbwp3XgffkUjHPd9mO6Xn8Ydr268cAWremih6vRJagSntTJxqDvgF4hEe7zRViJiCvQaNx36K/rKl9sDiq9C3x0965A935//YZz1IKAugIzL/l/uCL2zl62r4iXsHmN1XoJtSBp8hI2rEiJuKrWpbtz16FMVQmb7TlDG/ejlfL8aAHcjuIWtD1mTvvRr2x0mZiTOBZdipDykvT5JMB1Dd7esoCT460Hp3Wek6QiK44PUvmVYbR6ah/fDbS4/qz0rY5LqxW9r0o2VuoIhVCNG/SVQDzJ63VnSFHzcPTTyd17mebVZmOtIa58bcQO+tiC8rbGnlZXx+ESMCLAQsgqbUm1nCmskrdhI0iOJUrMWtJgq9uPKF4UNVytamL8wy9y2WuQTFqEIYWbDn+E4SMN/ldEIZ/l51P9nT1AUtZIXq1oTruaPWPRd5CFFeTEiucEoqlzLfyGrLgRHAyvWla109ugySNM7s+5tuH1zVjKwpxOOup6jd+ML6Gk/k6wzRLytZ4K/zFNqq4LcQbRxm4JnRi3qonKmjAlUD6TGc1Tq5o8eSawNX/WkkdLdNqw4bSUSsIUaFEV58GAbKF/NQk+avGEZ26UIhSs3MRHvCsI+afCOCqdliGV9/yPeDhI801e1lYMaqjOojwohyoq4+oFLV9JpODCQxN/q5ABSnCh5inSicYQTxEVPSR9w60jiJMKa1kgcdbSHKF2XK6uz11q28fqTe+y4zVj9mqkGzYhXWBfaBd4HQW7+EjWlEaeCcyA3sV09C5kGS7k9wroD23bRva9CnkFok5OtJpX6Nl0sM29fsbEOigtZlZUnjW1NVXF3NawcXsGtgLhP5tbyYPyGbznpxFi0wBvVgx8QtVYs6wU4mYKGFWadyZEjqw62rTj+nFomEZtnVrrjQ8x8BwAPUExPoexgsNYs+HjbSM2Lsf2C4c+bybqmo3aHqhnGGyNYHYINN/OUCF19CZcaKJpW1qDI0PUe54gsJYrqicyEerBNoIkp6EyizT07adbR1sc07782+tj/vX6+OvlXNZ5erB99OuLHV1L/wrq0PHo/tbzncMXW9uU6XLhYjK53FxeRsKR7tV6txifL6PK8urDhxvLLlQkgLB/OAvG2srKyjIfkrrATV56fBLKL/jh66aPzh0qG+FNv7ALjxKE1SGF69AojzdPVBTo6+nKyvbKEv3z9D7/d4N/POMfz/jH2rNn+O/6A662/uAp//cZfqw+oy/AeRs/8A++rK1wtbXVDfqyvcI/nu3gx/rKyip+PH1AbZ495C/Pnm7Tj6fP+MezZ0/fLIcoU6TVfzLG1OmTB9QBf19Zv88drFNvayt3V5CXYMkflYqpcFPxh/8Rc6GwtrPxn4r0fNNhnTJ5+fMFlBCv2mhiXgRCkU2J/6NnktQP3EqQv+Bsdb/+l/O0Vvv6K4UbNHTzp4U/CVB/agKlYhZgdjdh/QNjFoyxASgOzeBhwM2A7AMiZiNw+ZMKFG8AhFcXZ0LCniGoE4sjJ8lnj4o5DPVo60gmHE4SjqTBrvb2bbcFRxwvDtV4a0TJlvAiJe2Ahun4HT1OiVfINDV8ICc//7R7pCRoPbxI46OdX46qDdSLMgMoeZiBXl0VbvNrtck36fCS38Mqp70L86AgHDsvdoDb1l+2qi2+d569H6EZnu5s70Uq3Xqyt/Xyx2rVk7++OjjaeVrbAkePRbJwmo7tN60jYy30p7BqQx+6Bu4qLJ8OUnONzrV8etSm2UJyTC8fxVq375uALGC0ttL2wfPnmKYT8NvLo939H2Mw6D1Sr3a0UqUWpv9pHcSlhLBJom3iA7FNRBsydmJ1lRl0nJQFXZ4EN/tNahF7E613shap6aq+eHmwfbK7fxijyuOLvFrv5MnB08iioMr0OuvYLTjXpJaU1GiBWyEVpb+SjrZiDWCLF4IgpubJ4d7W4U+19ZNlW7h1dPRy90mkZhpUYTstVo+WW6zuyeHWz0o21bVKTsJ2f9vae1Vb/VG0dv1qUY08QeA13N47OJzR0ARPBy1f7c/otLZPJUNP/hppSQRBu0cL31B433c1XWsArxoAcHvH+zTKGu5ZdpNsqzVO23KKP35wInn75e6L2EpR4QU/eBJOVZa8X9fE6gfvroeM+Kwklm8RrOs9Fje8RLDONyJq/hyefxgergChQMnC96KAqLpJto4rShHmiFp/MnPlXIkyAPU/DVlXtLUzyM9xnffhhihLewgppcJ1UdjLxz0quyvKzsfpe64oIji2yKlGZQ9E2STH5Q0qvCcKp7QvXH143xVtIx9FzoUPXeHOEcTY2opAEMdJjODayqooVAiurQhcdjSCMNRFIfcLC9sV7VqAAr9dA1AguGsBCjLsaoBiwPt6wGsrYiAHppdVgfaB7mVVoH1gelkVaB+UlJqACgU+B6afVTGaA4XPqkDx6KeDl7A119ZEL68sOoK0rww6Au9XFh0xwleqkzWB4a8G4JoYX2oLBWnxyhf3siaGkmbMiWvrAmJqel4TY0kVg62tCRRxJ0jRYU2gmGoUxfBwYZYZbG1doJgZFNcFETON4rroOTPorAsywiBByV2Bdab6XRcDzm0XAr/cdCEQzG0XgjS5BigGjL2tGvBdMZDC9HJXDKTQvdwVAylML3fFQArDYHcFPoXtR4ymUPjcFSiWv6vZWxM9U4JJ3ClGHIormxoU7wmCTTWK98RYphZFMeqp6viewPraAhQ9X+t6AudecYlr0qv3BTRs4FDyQGA3Oi0haFfvC9xyhHaSRLovcOvBtUBFAo1L3BlBKNzqfYGFepeVCkUX16pEYHY6fg+dTYWSnlAHVCTYRYnL+3Jyxv0zGoFAd5BC7lOZQBe7WioR2JYXRIsHAlekkCMUHgi8+oo8AqlLBLYNCf0HAq1yermKog3REkUwsVcfCFRRtE5Fcs1qLbMh0B/mvTGhvyHQh/M4pSKB/zDv93lQG5LcWndsSEYf93HMt7ohBjHWFNoQYzjDdYbVu1QoUOZCGseGQJoK16nmQ8kjfFWXCgXalGMT2nZtVZI0f5+r1SQ6P1AqeF2KgUIJw3W55A97KSx3FEr2L22hoMSvzCrrcurORgVY5a5UjmrRPZA6Ri/2B1K+bQ0uL0D/h1LDPMGdMyoSlP4xHQ65TAz3aTZQ9QQiO5dlPiCMH0pt8t8aoFTyqkQQ4OhC1ZI6Z7dQRYLwf4HbnsvEIPbS4WmfC8Uonk+pQIxhnwvEAH7JqUDqW2ZQwl4qmhdcTeD+8gIc9lAqKFzrZvJIvXOUUn+S1q8scaQqenFB8KUi2lYlAtMXJZd4qGbn3KPUiHoupTA/VUSVwvxcz6XkUty0V/XEMDOLrhTSvyuAUsDrErk69FxKXs7VXEpOfqfnUqqQgZlLKd6HRMp7YgwjLhAD+EAEuifXmJ3LewL7S6omFcCY51KKf1jwwxSr6aFUAFxIZVIB8gRL6T+1FJMa4JKnU4r/nioR6KMhlXj4qwmWKo3JWl5D5j2UMpq6hWZ/KCXyZf4eJVKqZiPSfhueiZ8NdZlAlzwwXOrZ379fjf7OZaL171eqSDQejIEciqREHqgigfCoz6bIhmcqD22hQHpQsjhHoYRoC6WiOjWFggqDvi6UQmVsC0Xvp7ZQ9N5Pz88zKE6UimE/daVyoWFXx2UC0YtsMMiZlNLsRQDckFTZhmdWXiL9EIQzCgUCL2yh4LtBqXQcSqW5Y0vl0izoUh4XigFAy5Xcv1wI2ZRU88a65Od8iMftUHhXsvNVlmdjGtRdaXNga0sg70qthGuEpG827ko2TAfZGbPwxj3JX7j5TyS9J/eaU1MmBj82ZQLNvikTWOKJBVUml51ufF+K7gHOlqlMSpepKRP8NTZlgr36pkzAu9BlkraIkcQBMUofyOUDywdWBcpEz9kHhBZyoeg6G15OYNGhUG4REMMH+bDxQK6hHCkWuExQEfahLhRkHEHcoERKqXEBCxdlog9c1qAiuU4QeTaF3YNCuUqLK7w7xKWSYjiZgAmy8cBjfgSAcplAJkdQImMolSBeQuQiuYckG3zjgbf9IVo/kJsfvDLNRXJzMFVFcs9FJj6KBLrslYXtt/FAskKZMwnkqkA0IKMmDWySytyJ5H9eeRvSOUGXPCCXUShZX1UTPfCi25ByFRnXqUgSCDY3F4laI1NNDmB6ytCk/YmmqkzMdUHmPxVKBQ3WYTMXpZJV1PrfkKqpZIt946E3MNwwI6739NrYFspFeIZ8BjSVD+VuZ+xKPUlB5MdxqyijdzO5zGPK31nJSpJdQiBhONCLcj4HSGfPhYIbkO0POXG4VODZx9tYXLi+UvEIylyD3vX0mblk+Tjb3KzRrYLUt3wNhzNoqABDnTIUwb6nGc55H1NUCuU6wqtew239VmsHV6WR80uEbYfwqU+bwEHcwDE3+yjg3x1vSpRt4bH4iy/x2SgjGzesR8aVKgfd/j1wvFk3QjR/GHlprgvyZw5R8ktU9GTtuS+lmuPcMlnfhsvyyzaVW8vqWUDz8g79a58FfLz52z9fl4smOPV1+e0j/H/n+E94XwUvBOKf24uvV5fl5WoTps5gH6t/6V7IjAsZNqWrQZaS9rio2PBmRjy211zDqAk6li/tEt94uS7FWxa/IaICGdr4oWDxjkUFZwNIH55TkHIPGQzMCDipuDcB3pVNigznwGZqw499xygQApVp9jUE1UcDhACJICLOokDv0ZrK8XuE3p2R4AqTRYMf5ZucreLZ5xgQN2JbEZePqPPIF+9eUGUivQYGgdrZQsR9Tm8n/KJSVOmkS3Zt2OUYi4C+FaQlIVJVUuUw/Sh8mcZC4bj8ECpf+kNoWJQadRegwznD5MbWM/cSPFclJ8M25/ypPreG6Ee41cdYDf0ZnhHsBLmQFeG8wgWca2mA6jUeSyWKlqzgh3x2Sb9Atg/YbVp02MlVgZk+gBB5/z1ugUnsmmpMGvvXjilzHD1uFmcGmzBE5zZYbLx+7cv6AHLDPfQQYlUzWARIQ+JPXAezl8Mp84m7Mm0xrcl8YgdSSVCicpo1AYogI54TCMdl8WT86FdIXUrZQllpkQcWX/XQdJ5aH32V30eLPL96Uz5bJ85Qs162+/kR/ADjttftG1LKIASKHmJ+Pdrjvapkak4pw9mvtzmbjP9VZ5hR32H0BF+jaWfMhZMdHpR3iy7MxuQSDUbS1UTv4dm8lFyvlqBn4PeBQsCChJldYrMtKRPQ3dSoR9j/DdHrBlptPLkYF1d+kwbt3o8tPi+Xgc54ReK1mhpLyiEhPB1BXyEdNifWosBieNbwOn2cj1SqKtIkOlmVsAarH0XoXF09inwL+dHPB/JqpF7zB3bhhc5Wy2BW7jqbUsw3Kqos53fukjdw9Lmt6etn99u/ItuSVWOTFWFVcTXKJPtjZY+HOkA4NmluGQBtUg0q5nTsi1CdPnb2SH8+KQRO8bnw2YXqNs5vdWnUqkcghARydUshsIzoeQGb7I3MT7FCdclxJZvfGynZde5E7HBo5ycz3NmG9MPcnlhKcAvdJX3z4aBiAISD98ku2wzRwoUIk3kMm92Pn+R1iBYJ1KgrlT1NI48fTRnLXLI2ew9E5mGKpkLx031yl/UWxD9olB36jxhZuPmjLDZUxSWF3pTspbJHpwM9kZTYZoVuqvDbTCjjXR011y+DVBrjKamznHLzGigi87rOT1WAw2WF1SBxncWdZBlb1Lw94CkIbGrbm/4qL7eYfuIJakw6cw0CeX24en1SMNyptonqOjQRiiB31L3eymMsFu2TE75Cc3ISoB6/L85M5djS9BHeLUKPN78PXf1ucgiob3VXpavP7wTYHisOQeY/QrCFoFFNWwuaWII+l+9XLHtXOEP0+NJUT4m78uQnl1MKKIIDyCDnrBFL+zFQBS3Gw+kRK6nA6reVLWQYL3e6YKdkRxWJyK1Jf5WP6PE4/B3WsKt8BNLjz/CKooFQt7J1WjoFxWyopXEjaUJK2LuaVc1sULeXrd3P8p6WL31pVIdT+F5OM7jLECRDCpqscP9+GpvoKleZb6QLZINOwjQH7laoP3YQaMbo5RW0Lzh+uuA2gwLe5bcvRoNwBHH1HmaU+FLGhDD4jJ4HmZ2mj+XOcBaBHwkrWs1KgKFBHPPkkyiNUK9dNr6I2cFpMS0Z5CKP9OLnevC0nyBk2LQWXLMi+ZLga0wpkSE9mDrfOBQdVZVuWC3kZk9f1liALWV7RVnqvM5uUGU2ONvGpiriLW8h9puXUo1i0JaznwaEWLZZIXCVJo3AFfDWPe0O9QqwgHh9+jrPLkvdLe3GDYhK5tJawVcj9rARVgLO3ifW8k+Js/86PNgXb22ElPGAhVfq3SijZJLL98vJMSnDlAbRwogVh/4SUk2e8pkq1QO+y8jLiXXbGJHiPyI6DYUvq0oIBINdqrni0t1wir25WP8GYzyRZ+3erD6np74iza8kVVojw6ePjrlOTbuu995WyHxluaI+y41QZDMm93cVq6xm9xXhsvgurLomVT3FrtJao2NY/EfMSd0ydamcwwnnQVQ0d2VXY/giLGVcw0Jg6nOCj4owOmkVqL/MUY22rm5F5MdNTaf5pAh/8oVHRXwg/EJLj9ik+pZEvULV/oEA9kyV6TeYYWjE/BuRFO7YNuXlodNiKve/+x1J0G8fHPCdiKHOQ8pgqEr1foKwmqXERNbFmhZBHtSIF5tzJ5Nvqc89mLzJcT+d1zmbYKIk4j/13m+Qwp5PF8kmFENtrkqZvulZTfvOYbObSR77eKjxbrzG3Aj26vaJBp/sLGK803f9FrbK9Vt9EDZ8sUHdupv5HHC1ITm+Z7GuchOGmXirfs24K+mGW/dW66bmmLCFd9YYJHUnum7+f87yMXz+FH2nwBNr41HdKC3MmR8dZX2//IMn72cTv52zQud7rjBZOCHqPfgZHKS4UaErt6MGCPar/ihmTXxb/qyO1me+f23ua23kB7ajsW5Cn3ncbx8IgCZ3nIPRzufvo6mYunCta3r25Z1uFbxEwOYu3jKA4Ks5grPHXJbZfV4nokUVF5JPIJNqZ7K0VN1OKViBpT7xDDrOkkbVXJiIHkLDnmUexKMSsfJIQF065An5+luIi1cjDtfQaJDaBiK+qye2TayRIK2W5OcIlupirvCYjTpsXCp69ss15Hz4IQn4v/bsydf+4RPnjUdnzCax2rVqn2C8WVqa6Qtxr8A1TtmX3YNWfBKcSFJvTGkx1DvXbrwb5e2XcCpcBjusJvp4G1axQVUb0lHrnWe4ynRu7ujDWr5VW88dvlURNUDmNjVmLbOKKcLV1QtndQ/kqOxVlYfN/KWnyva2OY8q/ekbin5lnHNVCvSr+GLAkt9sKLACHqgLP0CgUnmWqRLU39ueCzyqR6N3DNVMLX9gmkg9hAJtTZDZUlnSfwhMoGpNpDRUpwkVYynoUD/VGz7PA0qbmdwdTTRwvGt0v1pPzQj+cAlKg2pRXRXHY7UlHvJ9pQY8/GqxdRqiYWPLflu5vewFCCsy5+V+uo98F4hgo2gk7jbY7JB802BVFT5Y13/+kKyurt7F/3MASV4iXpXivBhiC4W8O+JAV1y3Q+gl7AOzonzjwOQ2/saPpmSUoHC/azoll1H3kJUv8Pz4hLFrSGYmBxF5yYLmEDR5aGjAOTEtRfjXuqUPHmdY42AAotuj5N69tYf3xMd7uFHDr0To7/fv3VuXjen3ffFdU7sW+VO8zT7ipG2HnLTNktrLpMbmnFpR34dhCRVBapOI1Zg14wkUeuQ5O/P+XDT9MVjFSy3Xglf2i9GSy6GGkUKLZkhWO8bJXotdHyzWeeyy2oN/LZE4CzCyeYdqg97PGYQ7G15pWDb1+YVtM1VFdyKvKlQ4WzWp5QT1sE814XHTc682oy8HYMUCvtzXWepFGQdRlaLCu1rEZW+nI4qxVnm/0zOSD2oXkmxxGh/cN0v0u4Qmp2vXJW2KBlTLjM+0ANQz5jEkRURlbbJnFVDnoJlwOh+i/q7n1uW9rttTspffNxXCyETFavrR5uojpma7R652HxVGw+NgnBJEH8kKVwwvW0+MzNijNYQXs8fa4l/nADES5Pbtqj/cJdSsms4yNjlsKwYYef2y4QzfbxaCrTvKbpgj9zKhJ4vC4fBjfTpYNnwZr+Z1WBFTG4sKMKSbIkfqswj5OOgKN1LD4/rqkX+Dtqm8ORgFKQcnk2j+i/rhfJsRirQMkY5QSj2+BR1IazanfWT1BRG9GHucYV55/r7nMxv945voHLRZq/6sSrd1fSx/+2XWdrm1W3Ztl9+MZdhuOdYxbLysWhLz+Cjpjcu66uwLDxvRtGNSaNZnRsd4JhczWIzrIjtryYvafRmbgpZ222dYbzOmJWbVEfLC+arHKV69FosrzldRS5Ci+NXbG8V0UiKhTwIlzNcS6MZSYAjWTbGYkLoFGLcRdf7HSB/1HBvlp9lYhr8bhZvOBNnEd+0Yx8sS2Xr+q6cWlQHeYDgmV2X9qJZbjspm1/yMEdHSvR2buHaHKnNSwGVvrh/9rbZzajI3N+B+ru6aRl/sFVu3xp1bpa66v2lfEiCVPYf4ikxXzLdY5TSHwpdikzZna7GOH7fs2KYmru+YTMldXM0JPKqmWGfar0WqikXdYQ1dVMUhCQRGFZngqpevP3Bej21uqEPi0lVtROlWVeXF+qVaDRVT82Qn0UUkfoIEuPUXu3+Hm6dD9yjjy7Wdwp9jtYdnOvNLO5uEvck8NSsUWCnmWlpqy9YqG3jDI+LFkB5rqXmuu5WMaL9vkIPqFz1+qE5YP6aIg/ywhfUuBmoM2g1bpHSvH5Tpjqf8lvQxSoJ/vuAM65uDjO8TfplVvzuj3kiIYRAVnP7xdqOF1d7AYlQ4BSZH797cyKoN2VGPdTe9Hu9Yl5C5MUvOfiS//QzZV3/mnKNavmyWroYvxWzqCZ45lU37vWrAH/vadkdI9YfrQuMcSA6uOVCRDuwNFiI/gnSx1Qb8NUlZA/MzhE1V0f4QFYXxUBVAluMRMStGvHw2w81QDtJGMo+7zGnK6bT79Sj8I2YaRQYStdVnWsWNrW+k+8w7ArXmrh3YFzN6iUQR5qrzszWNuXGM5vmTeks+zr7tuKmGzfUyE+ytSxq42y1N/0C/JVcIXRrhPDHc49Z77kYd3nodNUGuW0czV9Jn7deDZ25qWK6JoHMujDivz6GebjQ8eounnuvfNHJ9Mze1x7uiK9q6Qv6lPrT2wv+GdBAvGc2pJD5rnd+UTf59K2HODUI7JdE4TPPOU/1KmHMnd1P3nNnnffbEBW9SfdGBNfGr26g2p5HS9WZ4MEytqMaIB9ipFkKp1vdUbwE3bbfnmUNQt62PosYFcNNJr7PT+EgrbsxE95rP0wECOYYUk6sp22CdeCP//KFXd34tvBGfLVhmm9Zfzq+kXnSLhJY2H1pGjizjmrrtGeVNTijbnU+2O51sczbZ7mSy8Vyyzank7PPHuu2H8mHMfRTZ2twKfC51KmZu/putI26C10kl5cFswWkIiA5by46Y++nGNMDTh/NuAT11FaZ4nKWs9Pvnfvsbe+7YmTjTdVfvaruBd6QVg8h5/Rym+HdyhXvlsp4h5j47arYKW53eNcOnlzbnprB3bvXZhmfw7GeEetYf7p2MQfm0GHztEcbnH+zd1GT3RvEFyTdTKsflkcrkbJDCO9JP1XKPCSU/P4nkg5gXmpIDV2vTsKsCq7pI26ZMDjCPCLKo7NNxfHTrHY3HUz4bIdE6E9znHt/OfV72JT1r7eNiWrjH5lxDIeOj+mcvHsBoK+NnSL25QznoAdjIYpMxEoTlrBAJe9VwHr9NkBez0TUbX/b0/oSXxSdmRrQMu2iK91DvJs/Fj7MvFMx9DQWvKtAlSJqTmKkTjyysDkq9G/yFHcfBC9Pzyu9KMqZIQhaXMLdhvtuEldRTKaYAFp4V46t03F/ilzBpEghZfU+X062fFQM8ZQNnwel18kP1HLLVgXJ8UuaaAv1kd3Q1f0ETo9UE1s3LDYKfmtfg58R1efc7G6RvU7rI5vnkPH6fF/lkxIDL4hpf/zdgFfV0e/1SfdRyhuRD5Dfln+jYbcqdBJcSLhDyoZIaNe3zZt3krbYMkqZWK8zB2jfayETfxm/J5210s2DzudTz/xV2FM/M/9sY8/PF45fn5/kyOHpXaOcXX3MmeJwnzaOX7HGhqhzDW/+18rluC/Il7cPWGqS9DplTNzSalJ+1IP+NtqBcdv86c6TdKfWscKOorKg5n26+ZiLzcUxHeFQTgWp2CfPqiya5jT0coRqLKa0VE/WHeTUje7U/6+zdFxef59eJELX+gK7xlPxGN2O87tUNmZO/3sirIInS7ppM+8DjGQZI84H/jEHzzYHKZLefM9X+hou49S7n/8E9Rk22ADrEdMkCJldZZrL2U6r72Vr8/+PNii+/oi72vFQCF27PGpb8YmLk1f80MfKlVtdnLPO5zifNlafGs5RoUsa5ZFQ9fb11DzdPa9NwVurFFkkVo4Zk+xt9M0MCGhcviMoJ9eDpEhnpopcrooEDLW6c1l+Sa+OgrzkCauka/Be5t9vN+hxpNBtkfNNlvznufc5za3qOizrNfHRTK9YKhAYfyY0ETLPH4XP2KnMfYn4J53bDAQK/y9w4FXNRUNw79ykX09vG+m5d81UsQEylwYH8nVSoTZ9Pp2dn8vnFOTKatBmX+p/AoeGYEQfHjAytUXN/M7JWI7lq5qVhHKsW21kfSWGafCE8KzM4E8/6zelnY9qwGL+LLkabkgpv7Mqki0GCxtiRP07qyn16Pyzv+W1thrhqssHm83XlUxDo5Hjpl5JwhB2hbHmZMlAhFm9UXFHGKC5HjCpanCK8MUkhBvAQWlkk+QR/ccRyXP6akeuEMDV57hgPnVGU/RTqHXt6ycm9ZZ8jTGuKR/TViDTgGa41mzYwpuSqKqJBNhhyiiebCTQnfCUdjEyOP4TZ6xWKXKXOfBOp7JsTwsRvN+JokV+xpPdB9SQRPir7fYlHnD94H2IXHKOHi/FzYMlOCqxK51/N269GHknd/68bucz7742cP3zmyGOjpkmPtZ+Mr2fY6pz3zWfjuPmNdwjxvt0scBKppRqkbmJjHyt5+YZGKpFtWklfcsE1WPHG+A5Eor7W/FhPPcfGbOofrY5zjVD6YmdcXuSFhl7nXI+QPSYyZ6WuqGaCb+ggtnlqCEjxE1nHksHFblc2WeeNDDMHu7QzO/G0Z4rkknhaNnzkLXj2V7rSlRZkHPyc6soKbJMwr5r7fJz1svw9xJcNew+Tm8tZtbWFqFWzuH2R1d03QEL43rsnXGuPYTfmfWx+lpn3c7Gcs7JLB9ZlAK/mZFex/c8ICBYHASIrToDWpWHa8zM8W0DGG1b+RZd/VGpIxCgxYRwJVfn51i8nh7v/vYN6q/fXN+5WX0miZDGvRvmE2Po48g7URX5+cTgFu5xX+FE953TV8JXf+gXgpUBcc0uTCDwdn8M0Q0b5CnPYOYklXZW5hYNV5S+T2sSu9D99V+b2bYUqnt6q6crQypAd5uRpNu5Y5I8ZgP94ofARPMtBY2yMHUchMQQs0LfI4Pz2TvL29i5eykWVa/wAA7xdsr8rS97goBM5AwjFVqUqhDbBXFIVrpdcUsVaAF7653nBMG/K8fCzErEF40ufl+noPNOvjlv9YTtRoseBabU7cRRRKZfvxZ0Pms/VU0gNXdRpBtcP7A9O7VyV5d5qoReTBLVBbn4UibJIR5rKlUQOP9vwj2i3dpca3l9fi9xqCkbmoUDPSzuwrcipFgLlgqIdl16lYBDXjXnIykqXGL31ioPgr4rCLpKVDK6RoXswgK1i4MaiGMM+I9e6/DH4v6LJlisR6OIJZv9V7JrnIIKns5VUhxL1JHMkGEQHd3jVQrt/1ovZDW9mV16CiDFyTLuREpG/a9LUL7qcx6oUJTqHMh6IKcYTesqEdsB4fY4p1KcX+8wnZL8hTYDX7mGr6jKG9+krQvsryJ9y3FseYwOXD7PlYZqPupPyK9YiQ6p+QpmLTs7KdTaR/jHNx1lngco2z/g80EAo8VbN8jAj6WwAPN/BFa6/Hey9ek6KcGGIJ0igBujL4f7Wi8OfDo7E1xKpdMqLYkKPulOVpzvPtl7twdH14qed5zsvt/ZOnvyKTLekUVeSb9Xa/PbbZP27r2z27n5evivxxD1ik2CenetwBs2MprD7nq4ZZmX3LB/AdO50PqoHGz/B1fGD+pNEqsTdPEtP5QHmIMAnh4DhkSfX8Mh2CB0PBSqAtZX2D0bYdz2GHtlUZZgYJOI+Krhd8vixKi3z3xUkKmFo3ezyIqN33wdoXUegTbw24mFFLRVGUcJUqAYU+1N4kzvldLh+h78zbegnBFRkkHfCLnsp/NHQojMng8TjVUrEeF9AIxFF7DcDxKNKMBCv17w8wqtmA8rA1FGz7HV6SxcKKkK+mrIPeCUFILcHaT4U5RdFOXkBo1AUlcV0jONxV0DBcvkopMB4nGdjEOCjrlYmn+7oPxVa6k4Qmf94Qd8yJY6GIyxJC9zvjQiiSmg1a1jjHBdtDs4oST2AeGMijxrjraD64wWs4IVKVZklhSafj2IxuciQ7B6QbKcdDIWz14oSXQvY+9UYffzh0QzP7++Yqdntq81by8Vcwn9o6HYncRMckDBY1bYez502WCd4IeEoLd8dnCkqKpD6A80hdqRpPj6ilEAE3HwBvLdff9S/unn/U0K/TNVPlAnu648E7NPbQGpiT/ReSU1LihQ+CMQ7fqTO8CgK38p6hr1+Mcbo6DYVUBqixs9gBhqkoE1jm24XHjTTjAbtIcJPIBnp/eLlzrPdX0g09/rvNsqlczgbzjGwYllL6L2tJzt7+g4bD3qTCKCafeKCt6RE4dq9LJAeE0am+2wLuQrcxWP5lX7zh6ti/G5QpH350ZRxhTMen/wsBr+kvnJFRQBZUZXwR5oAsJOHvyriz8vQMwe423JB1jL8f5jJFH8VA2xj6GE2EtR4UgEynarAkVyST4Z29mU3+XYZEDCt5CLNvIHYQu5knL3PSyDtj0WVSSyuLlI83YF+/qs4BQu8w4Qlu+wop33EW013cp9PqGY/G2S0VLjJr1vP9/4E/NmegrsdCevS02wAazN9D/mEKvRMBGNMXPIEFwsdMlSydIqNksMlhXN+lI4mgEmmAVgf1hH64fUGjWZ/qIAi0I0K1AJR3ehmR4U/bC5cmhSaMroOnSkzpHjlJdvT26/A28SiW/v7B0dbR7sH+5pPMX8/4ZaMBICiJUieC4/hwkqm3NVsJhA4G+K/9PmNixTDXaSX/nKhAp+0h1kPK1rNYpXQkBDv4LJBFhCfkhHSqIGBU3z+JujlEiHt9wt6oDelR9V0qmWkMCGPBS+CCQCCGREfZpixTK9L8J3GB68Xwm8Zrk64LLEPLfXKpBk2U6WYkqeY5C4zCcvXDsuX9UNakDT1/IUw1raD/YBe+NsniCr+wuNK+8N8FKnD5Yq/LnuK1vIzCpcUjRyUo+JdptanhIFBoFjxREYOUjxxXOlNf5G1KtB0uYAHz6cSAFo86oqiWIlP5o3tcTHCNMiK6oNmOQj4XdpjygpUyF8HWf/c70SVqKZwRU4VL5t2XGL55ggcsJfRSSulO1VchyM8kgDwTKdqyhT/ENuwpBky32ik+bF2ja3Pz163pkyKhXKvgrr5Isdgysi/64/F1taD4n0RcaRa4XssIQOOTI5Z+bEufXL9RjMlbwTZCwmy4gDJXFpWTZFphMjPEPwZWPr6I38iw4CaG2FjmqtdFTfUGyyICxjpP+t6ZEvpD+oJST4bLuZoL5vDBAd6ouDT0opGjHTec/5gQFMJ3hjHdtCMi0pUsz/D3MEHGpV4zhjmJu02DE7CcNFdhvszYzIDvDOqVV1nTzv7mI97K4a+KNSWLebu0gdOqNG4QuCBYV9XTQ4luqnALIE++pMiLJGLp8nQg4glO2O3BFf4yFYK7ApYoIZB5D4C5r628SrmH1wScPcqi1IBkXY9cDLwCCEFBcvijM1XH5JCj/3TtC+Ce4CYgP7GvR/8MkxAJe5MfWETEQwY/LH68OnNW/AY/7VJBBhPPBZhy6uXvRoPzLrRJaYLQee3F5PJ5ebysl5OTFVlayiG4C3lYwNAcbb+8albafSpW77vvZVIefOeQ4Nr0W6EgSM/AwExhBpTlRg801tVnI7ysxyamxx09Jk1v3LgaMuRIxbUx/NxMb10u+Sacn6wEPOknlVlT52mj+nsscLPNNCjAD1UsdWu3ojLdcQps3tYDtfswBgPIDGBQ2P4GCBMZeLz6hzGyIeZVSRQ+x92TgGQv96wSeQVX4cCf99lGWikqphRjzMc92qgL7Xo98U7wPidfrptFY/gU1b+MQrJfX2VEDUM0pV2SpQwXEEu3Ar/qNfcyPvnzw7OQfXUbJo9NxFBbehe8EO3AQXkjg/LISDHptjAGsfh34tT3jmm5fWo5x7U4+1HdkBuAKj5kqSYIsOgOCdJ9m4KqTdCFZgLtHFVdo3Z0SpKloDBYuwRTY1SvEp7PjJq9I4pNxAiJbdQ2/7ACLB5BEycFFAfQJ+3dVcpgo4cUkh9hpzlC0AdfmWDhz3kr9RWozX1AVN7bjFYTqLWWVD2Lz6+VXXVFqmcwqWNEAj8JGPo649o2iV3KWVZ0qxrnLZxClOEQNZH4zkpPCcJ2tPfI7almFFV+LfPh8rq+BOmIgbzHkhD/IHLoXGwYyWtRYRQdhkt8I/6/ECBwVZMDZvcXQ6i9QWRk5xWErdWjiCVpZnWimqpRS3X4OIj+PZN+ITqJYfJOEVY2qPklkKSbYlbAlFVmw8cBUoq+o3bLgYBA/Pzjfb/W/bRvz0mgnJ1vT/GsYgeIc72SsJi4VMtc8GiYEcG2QHkSehjawGj7kodgjZz3sEVGfCO7SS/oSelYvwFTbKCLJKbcJpaB1LEsuQxflMzLj3f3jDV05VGG9N8scNyxmxQHekoMwKPWi3RX/a4Q5+XYHc2zEs2BvzzEq5cLpvv8vBEacdyma9aWg8cTeYU2wpwN1J7lPDZYouErTcf4zp6UloliioZF/DKw887hs3bt4doLFs6ZJir75+67JekKpqYdESMB0r1d4oFVX+Jb6o+j4j+0AyhNgX7xeRX+ClCJA3yhAXtEf+M4I90iFtAz2H4Yb+N9Vrq50kRDID4Z0zCVT4YsBvrkiCZO+hwSYBuxYi4FPYL2cDE70RO+sy7xQZCQLh4fT5KzBm/T6KQfmL4IQDvt0eMV6P0PQZO5yMVimhCfTR1X2TZ+BBrlE8C66sGqw7RxXDOTDokjExQjosK1KaB4mlVhfHD1oljzL03avnJcOYlys6Vjnp0pqjnbdF7d9bQgiIJbAGJhNmr4uXO810kvn158pzO7tYzxMJQ8c+oeET17NhDfobwM4jyJJA+w8F4oeWtelQ3HWPljJ/TpOgTasWv0xFlwDnEFoTmATnGYGYVV+YklfjxJwxlUGjHKJPrAjthYELylP1aWQqKqaeSeyQ+ppfaNWEXRQqupK6Xwd4nJy9evdw5OUEVDvV6ju2l5CEgfk4XrltWBzee4ywBRgE34cHR8e852AJ+KWI8G3mkZ0q/QmxJcluMGzlO1WePMlCprgqU9HKymuFA1fV0mU7L7HmlJ46Sgvrr3MtwQLh6bwV9MXSNGc5n1+5ptaGojRxFWMfqOIQCbdKkP6aj5mSHiIyYlneYe7LEf2SbM9l+8YqWO8kFdhuxZoJ+o0upJDKAlvB9Eqo0ly9moLuW3b2TrGV0ihmge1+9Em/QPUSObIShAx9cR4Hy70/pXAxYM6OQ0URGBp3DnfNpv8ajnMKdA0Xk8a3k0aBXTe0406rdq8GKYilg1niQg7ms8rkev3mv2oxurzhnF5xi7jvYJQ4ovhIj66NLnByQ63dwbRy5lMRAC0ebIUDYjUZvQHaYWtZ3Q0uIFfEtuWK6mEj1ScTLxrheksvEQHiAcA7o5HYFgqaCipogYRdZD2ZZdsFDdpTHK2/4gBJxQ99LAWaEYmRZS1So/R25svz6eitArITZU9kQbbdynrTKxHWoHoW98LhUrH3JkSPO/a7okUxwf5sYlKQYRQfDVuyrSczLA+hNR6uPgVKECTjIkWUF9rLXm36A2bffuYqZHjMVgn56vETxQHOSe8JqFhfNSzU1UOu2sdVu+RjBrvZWEYJWGfMKx9saSxph1PTRwQl+UFFhYft6HOFKCq/wOjWzRU7wkvTEO9iitBrIAIcmNXIMrKCOSC6M5iGLByKNpsw7yiH92T+YTjoagk/9Q+V61d+QNduqTLltcdYcTD9T15iASUf3+fVHlo3wJkFqSVosfkrKRd4kW5rqKCyoajwi3yGdRZg4ljKdaPOJeAynzZYItp43B5vWGNNRVGxJBSYP2RYDsgdoD87N1IbRmD9qxGx16FcNrXXBVoTd63+XfJdYCSpuUkSsJiNC45aT3u5VrSdluEGsBbaSffyeTSO9GvmrmRSc0dNPO0TvKoHZNwc2Km+RtbVleEbh6WLJXPC5tuxqDF0Xc6YAstg/9lB0UbaKUp0VnGn4mx4Sg0R4GOaIUmNA2oYQwjhmOOIIGmpU24xPX73kQ9uTw53tg/2nZDhSBKYyJ/d3fla25F3SnhyIQG33wFS1OyVtcROHP4fiZosbSkCd5VzhGsymENfkM0CQFmXVzcb0zALNrVYb9mwIvT0vjarWQExDvflUZkf6wVc7qmIVMqQUN9YdqOO0OttYbrLVulCb74sCT7SBh3iXK00F1wAw3Q9fMVXMa3WqpT3Volx1gw/qD/FF7bO5f1EK5+n/4e1r26M6jm2/n18Bc3mCZJuR3+KbEDuKEDLoGCw9knCSIxMYJAFzLCRFIxkTwv3td61VVd3Ve+8ZgX3u9Qej2bt3v3d1va4S2gcIK3cJSMTs9PhncDOpzHR2/+j48M6bNWw8aAvb1P8qATmf+lCqzuFTBZFQ3hIjXKATmG4/NefSoMakACCtcjOfeJXYa9d+OjoCZ3d+hANB5m16Mca58MgfcZpUfcBoA0GU7CbpgWRUcEVYrTdxOp1SG6GaHJiYX4iTgiM+b8k26M2W7Rb7yLZfw/0snII4dFZ39Qm1p/b9yR7I2JLVrCe0thb+o1Ge4YAy5rKoYUKsNFobOyIRXO9/VCb1idcxJD1mOjk0uHK9N0M0YuX1Zu7NWQ2sGox5VKtfbMJz5hyuvaEbs1GLd4ixzJkUi5BLGxlsKJwNGfLVLsq75VC0BdWp+rDKajgX04oOr4+wgZ4d4Yy32+8VrDjynDjFBq5eOhSNzK0D9vLnx3AlR5wlCZg49LLZsP8vOItFDCizyzpP7iTP6Ur2C3WsoZBPxTOiO2iN7h433uZK3mnn64eYSyNFXsb1hXLukSn/8kyzynMD7xTKaeOInejx3yEFoFvipcCAJULqAmq8Zcxr7yKQzAQ5tRyuPFK7fJcwOvSHwwOvfHwohZJqnTMaeEuNdlA6/FgmLyiZhhbYLqw46ufQDeL7ZgHSqOBJ2IgIByh9XnZqU67RrsW+rjLfFQfb9rBzykO7N3zSOzPeNpFXvSdxeqOZ0QriIf2w8/+i7WPMXSk6QPj5wYJOhicySkXrNt1Gv5q2Nf+FbHUuN0khIy0xroWyxI1C/63fWuFhSlO03Zqq+i6CADiMqu3rbUJyXSoLsyfcN/qWCb+carGih+bNR/eDH6xEpaXxCcQbv13rX4KoT+SqIa7xYSkU1+TY35AXnXN72s05wOVklnWIVWkbAgFjANfA5Om4ZkZ2zj3XBnYOnegOvbKZAKXCv6bLGD7XD6AZosYGIsbsZYII8kiK97gQTQIEY51WAD4fPrfveRv2RuSFK/MfDxJPXo+BnfZ29X/zaWCf7XPsNGO/uZtXfYxxPPq7r0M1FnyKg4GoFIW4evyfQmNSZzmxzfGbf1Y6c1K/jObkpN180UwV5W8biYkAwULZW5FISi4uQZJnB6rW6zH59eXxxenm7pYF8SwxQALekbiwRv+FeR19+umn/xU7a3gd2NeyDnEYYpyIF3as2rJCmAt6nUE6Tj5oLp+750RnqFDgeLVcCFbZnZuh8wmpp0PbWHFMREQbzblIMDlFYO9Jc6enZ0NhRAfnb84uTvuhRPackzhgSOsXX2BJix7wLjp5EYa1ronuibQ3qPfJk4vTjd2HS15/vBHP3DXO0ddo/qCuGBM/7rfnRflyxCajJK+d+UUx4Ham1A1stV4f8KwzqSp6cTxgnTzWPObQq73Nhxtbj/ZM2v4Muv7syEcxpARpmAfYAdhT+BsxBXrjqJP0BNFT3AGb2z9/tawvFTTCQ9ef1fHffv/pH9drvUupjfH55DVYH3Vk2ytKcUTdVjFAK0wnm3oyrAtt58NDBpYI6lrNdVyuZuqmNsIa30Hwp0C5dgy/AA8bDLvkbXGqJkJo0eq3s/f4GIYylyPb7t5uZx4N8Pwl5zko8lyWoJYh7otgfWi0OD2Eyv8cSoiX0DfgHH2iHEJobVLal7FiYBuQ8/HaqxkeIqJZqVGpZfadMb5kaWTDNtLoW4FT4FqAJfRTagDSHKoWE2NoFVN3SO2Kq96SZCa+2vVMS4cYBlXq5XLnzbayvrGz9+9H36/deQAUta0nP2zsbH7795UxyLHryKA5Rfgzrygcp8SilOBV9inDx2QdWhPcSeM6ZnpM8/Q7TjHkubSd3HHeAjSwzLIwLsHTsvTi3bJ8lBP8zD06mlCDMbnEguH6f0NcpJsHk3QWbo4z8Mxy+bun0POhsP/JPi2fgNrtF+jcySkEu9lrsGRN9zhJ9gtOazMcCvZXmyvYlSENQwkdfgu/Ffi/YMPCIZvPRrevGXLE+Bmi+Rw+gnvQV6OjqTgLR6G6fX3n8p6DjrnsY/ztrUJE5XbWAWZIoXboqh/osZHY2/lnTzvyAg5z1IhRq2Mfx1f8lzyAjsGSTpL38ROGcYONw5ftdlWlQuJo8R6i9BgK55GnHbScoOaSrC88cl5Pl1VSi4GiPCB11+e6QAZYVdOLq46NjIzSy9GZx9zkS6X2QIAaNIwZzSjriAFiR1ofEUB6cRqsUoqNjr/iXxclvRem1Im+WcdjFeCRA83nKSLXC4TK0/D+MO0c2P5CuGTEhvkCXmeJnnmjpcreNNJJUpvQ+MzWCVXAJf8JO9cS0cjmOF0oglIlrVR2vGgKZjm7asKDzZCfZwnCW7uHlBOI9ecVzEoewEfqDry5ELvDG+ZL0g0+++7oTfvAC8G8gtgqzEguWB6GYnzn6PnlTBqI+U48Wf9MqpBMOkMeRwvcaURTDGqhcZ5Z48gbnXeygpoy7a+UhEycgnKWKltX9VCxBvJFuxo9ilSs5xmEuwkiEfZuravRktt7Sgn6I3U5t/5N/r7a5yeHgmv95BrowjmuU+2l5j47A73ZZawgNOFlXff5kROEApPj5dz+KL84qzteLYMO2VxCPHHaCdCyrd09Ofzd29jDvu53p9GQvwQxlS8VptDdLqT4gzDNFl3JR08rBiTpNpodAHyh0X2f8vzP1Lt2sH6RDIrT6nTTybdmT0XXPxvh8GULstXTl6rlYTnw2vdyscFZiWaCF32Wp2hN821pn80fTfPBSD7GeuJWf4rxg249dUf6PDODq5ZnyAMCr3YIku0SPomcbDSWrZh5a7VqgAVzzIvfe0QlCW5Nq5gz+tYbAeWqpNvaMKiqb6LfwieIEqxvjH7SnQduH5wgCzOPstR5WMVWwRtESIuv0N+TAyJ8gTRt4nK3rxtuTtX71f51mk5fz30MIVpyiMflesfSyy11WT4GGkvfwtpYzaVEgl67qsdJFEy3RJMYmAHsAJtL7xywP6wlqfbpIwT6f0K+7xm2EcD03aR+hWF29OjsxTl4Gjp0+Mn8fPz7cCR4Ad7QQ+ioD8Pb2aBmq6s/sl1gvL6IQuvH3qVzA05EvqlEZhaRFxULXm0uUcwVA1pR7ioLvgr9cV8aSLb2fKKzL+Zqx33Bbe2wqIOLdVKa1pcWXOClVOt9OCfEjL5Hfzsu7+ITRUn9n13pb7pilyz6tTeZVVLk95U703dYaLXcb/epoNyMZg1tZ1wBl2fgq2XyRIQvZsUDOLF/uXlxv0HwhJcK/Y7cUjLutDVDSH/SRkoW9SWqB80nrPzGvIgi4d93Kz9/joAd9ejGW80lw8ZW8Yiiy86DXbCvBy8RWTl5NVuyLfyOsWSjEehYqTEJBy49/UtKLzRzBxUYu8gVkIY4RBOGBkAwGREjyWPeVv4bHB+uo1q1Mb26bpsAs6J06KBoaCPUz7HU9fjHkse5jVfwJcAqVRePbHPsXK2VLY3JH5dzaISvPE9BDp9/+ikpvddC9W7H4yrfmKxEM70K5T8oUvmQiloJg6sp0A8JRFiKEKk4q/RuS6J1waeYXYrcY4EgpumQca321YxaQUCtNRJt8DbKxsQBam1SrH0mz6bO0N/dxrNO13kBNTM3nmHtj6g5wiQpGHPeRMID7PeYR1gwr0el5Gezqj/L2vO44Sjr3EccFx+92Oy4Yb2GMpn9hf3y0y94XvzGQFwXHG+Mn5NMEXzcSUAL+DEwQoT5gZraIJj5CU18HvEvLzUxQXSNBhckrDwWKCyRGEOL4iY7yQtgrJO5fnoOfElDrDisGaZVA7TwxmBaTBx7Zn2nsQI9JV/fMco2ASl9FW3SuQ+CWL0PhhXDY/zj/9y6A4zoH1qMkxFSHP+wuQulOXxCd/e2djYUj1NiDjslmLRmd3tt3UrBetV5v711V28UK9O8QetWMzvaqXTrrtVHLnUDfPUbD7Qnjb5E2A/nrgTSB7BIU8XOhv1ZqoEJ3DaL3B0hcYE6zaY48oKEwGXAt/AUfPHy2lPO88HFMYv+8uZpsL1nU8Q5dppZ2958Aso9Chlv42+be0/urf0AMPVtunV52MT36/c31r/buBswHfQZ40zF8mNP2TO/lNy3lQZE+dDim2eXM9DmUfa2wFfuO+6uFuanYCrU9Pn7baW19fWtR9/vERFnBb9pagB0j2A0cmkA5HjUJ7haAWPbGL+DF3FI8euK6waLf/va/ujnz2hFslBvBKXPRo85nICkiPfeUrx0hIn6Vg/89TZ3WbwiWoc/pq0I2seTix8UhK6w9FSwvLYYdYvVt0+ZHqCWFI33F3Xbl7fxKDpLJNvnl8e7NhxcsLMV77W/gVjgZe9Ojl7RPNUteajntZyALvZHz3jNeBHGgdnLnVPC9O2PzkHMxg0LMEZYKxfIvjhHOf9Exjl+cwB4TaS+HygtAxqKx05GSMOz6SH08FcG+nC1ca8sDvPRFsleev/PtCBlfeYrQlIcfSVsH6IOMS6Z9md6Q7cOiT2BIvS6RXFRv+kx3pKq7X2Jx22d06GRVDzz01UZUXe9FCIIj6DMBLDlzuZ6oE9Buet1xF0fJqtso8aNFE2qcmhhMdRXTUyFBbiwdw0oFEkR4imPDkBIx8DXAUYUCZDEdawZiDaAH07B5xrID3jCRofwEblub9tMwu6n3/ECyAM1dsjFHRdHl+xjB73QD0lQ+mv839CILjFpbZmFonEgio/B99qflVvs6yDSzA9z7FBA5I76UMT96y/y4xEpS2sZ2ntXujRf09Ffn/jizRR+Jh+ZcqKsmJlyNCy9CDs8GThr26D9qptUK0z3m+sp+QY0MXP2uM9ZqFo8ediLIZeRp4k6UE7jOed2E64ca3un/ZQ8YAwCYbF7W1I5Nl6MMjresvufqLGhfKhQYXCqwewKDc23+QR0p92/BjhrQzUmb85hHa2qtoeTE3Tk/JuMP/A7bMaDo29oH3UnkkxATLUx2l7bW79fZtWaonhvDdi2wlkgEl9HxlMXb53xIvn4zeTVMdWPeSbWIflyyiufKt7VXUDkIYxVo9DcdckgHwwIYDTbzAmdQYZmJO2YGNSjulG8bMcHRhqRSi1bzcOCLdhOV1YMzZ8ouFy8OPKJcsG4mai7CpvmRGHg2DygdD5dJ4rZBXdqch9lB0eCI4Vn680Eefy19a2GdIefDIzXOJoQCD+5BjYV0TpIL3N66B4t7fYyQd3iJrDDNY7tU4yIjOIdSDrEUZGl7AxCSkEQYEtqY6iFEEQXzO7djQcbe+DPe9M7Z8YMc813EUBOzy9lTgRHC/gq3AvHAJNudctg6WHQ/cC5AZTr+RtSgsGgrpirkEDPpr6PMaAzzZn4IH/NkeHFBvuBMuV5t0NVreFoAWYo5euhDg4vQ+g0r5x4V0x658AFFy2l0QFcNSuaOlR/463PBuwmq/bnN2vHOP6uTuouWNakhtKvpTa4xztzGnNQcIHKZZPVOWWX5jmXtLDPBh4rmtCaoqreZOXGXM1e4dQuuHaGjjqxQAO1rFw+XtUC9+rWi7xyir2Lh2TSgCl0OwX6KS8py+z0AtdF0tuN1kiK9Qm8TafPhcyT5f6OR7lfA97jdp0WDL7eOdgdPaIXSBU2Hfa9JZjitR1oEV0meHXcehPu16XEpoZyf3L8GC2mRc2lTXkCowQDBwVDomxsZEPSo5hX4vuMuE2fGl6rJC2oTbvXfhMNSARjMGYoVntm9eJQs0I81tbHv7MRYZNqOehi1UM+tbG0lVe9tE2XQ93Gonf65QpeuXp8hIPWumZLSy7PjSy26QShyAl2forN+x/TO9OGA+NN9EzzZMp0owaYAG2aOVrmrg45bycOs6dS1tlrRyjTW3fQw5pnFL1KzbxYp0y1XDUHBF9IRb+0/HqSmE2ocMa47AdiXwApdXQOmn1R1KOG0VEVdBnJrqxe45G270o2JCeg+giqX+2B7x7d2dj5HtfoLlxTd37YXN94ch/U3XDj/PAOlNne2kEZqvy0Zzx1EMSgnwPzBbUXRbf2m5FS16w3C4A9XQwGXW/C54p8PvwW8WW7IDjL9KZyBdG7FUfwhPPzxfM/jFyEiTY1gbb7zEGO8HUBp+fOiJ7lRHh3+NyW8QC36gd142AyPjgHfmn0w6ppxsh1ajHUy5KGE1DchL60afFkam3MEMX6oIhu00x/fe0LMzioeJl7/eoUNSX2l6XwqkeXB1G8+FbsWq2jCGk9g0Dav8kmYEYCaa0JKFTsAt5aMgvMswb0evuFchoOqtbc29CmjaVwSqAV+Pc/L08vJv4yQuar+mWuVfgpgxkMYdqUSEwaELDsEkoOweZeuxnZBG5KVTo5PHRkzdk4QMSGhpElzqLaSo3b5YxrtYFxRshXuauxM3FhU/lGQVQmoUNvstecLCf5yeclomuRXTysCRyr+EmP2XQObJ7VoBqmW6toXy6GdgasjCqljE0cIgxCcmdvDH/MUxY6vkFLjxVrhvtHYjJWpqrnSmXewotNSP0o6mGv9/W1Bw92n2x+/+TbB5v37lOB7SA8iYD2y/zBlZdW19xQ5ErYi/DlTl7leXN5NzHHk5P38X+xwAciJVHgvqK4eECau4q3l3tqDqkfpycP0AUvOdbF05mIcKIMd0+2JT+1Un13tJkvRGRp9KlaCLICttM3v4XOph6FUqlY/YjUqddmqnJhf/oKFJ+CUe1fe7NeMR/oK9wsZRBycivWMTOiZQpmX4Rr+oK1GM2+QAc+R+hYr+X4uEYo6gtj619PD2mYLL7vjpbriG+tutSDP+oeVKSUFWSulYRrYPEgzD3E3H7LS2qmAXTR9/Rv8sgdqWebebaQkqGw7xK/G7tb0DiO0RvkpS3AniYQ38Zj3ZZkgafMHMyv7ClDr7qFXcqvOGx75Yb8HvBEg4DRugAPWnBnX6zQQQeUElAirQ138nr25UDIDh8rXodFIbLAJjR9tYs6ErZYGFxSTWMHf/WSImuwHSL/2uT4vvH2nchTxFTZc8unVDx1UkBEEenfOEB2kKaOOt4rcn28XEARU0gmBMBDWC89gRv1g1NwLusKOC7vB84wZ+zosPQawXjH2HBMHG0N2M42aFvJNcB0tS7WjY9z6oaAH0/ShRlTUhy684zsh3wtgYapTyjlyv8Xe7DzZfQqqi9DKLXk2YRWH+gZ/snqaFlKkGik19EmBKaZjEIPzo9eSBqHFVWxM9CAKYxT26VViQXKkW8hriHDbK3kanePwUl+3q5aBhOtPieaJLOtETnrkmIVaqcahF/VouXF/Pmmyfd+nJpfXh13Doul/eqeFTwtR+Vvr443wE9k+MHu3d6DERmG94Cnz/Eh9NwptME8zIrxKO5lKGXmWgK9koIdpgceBoG/BiA8WSXbADLxe9RKgNDFda6qx/0dJfkG05Wc/yM0xQbNHVKncwkhLJqG4Da5bIwkqdcKE5BbMlSg5CjwCzpqz7OKTHUCJDEiaV8jXIFtXUwUkdKkh2o8iq0DxMPtdCnF/bIihGwv3fqMwXM+PQoxic9zwf4LiculW8DHwyVg/aoIHPbpqbNkpbBviPqxoFqZRgC+RfXrpdxFfWNJou1azXEXqsfxPFBuDFLzSrmYscvH6pozhVeFYZSHajpCl7AxPsOB5zPQnzJb+BunPj5PwjOMY7YVnVjbXlGUvonKfV87OxwBZ/+10+c/33jrZNPqKRHHK/u/+/rPo5uPVwDNgt3s+Z+Ntv/uf914Wx4pgz/DdZTF/92fni6/+zq0Wn9uke0xs7FFRGJjmE0MZ9kpRnoN0D91t/c+Nyct2hDdwm0f9D5nv5p94WQUW11M+SDxPgDKrxuIdH3wxihq+0bH5AkK8N5VwLJK6wZ3OzXVQkq+7MxdYPXbZdLGnpXKoGjyKvGp1dmEpi30LQXJpmup97e2WXmM9iKLvgxORuozXXfVX6odoGOieLv7BZV45q1OfSdUQkOawIkrCqib59mCuC8HvUElIZhi9D9fVlS7NhGmUuX5rC6ONr19DdHFnA1FrHazECjiq6uOavNAFG2O/PGdXEsbZUQdV8TooWl3uHXn6XeGJGoqEPHz+OjW4emBZ0zOm/UY2o+DNwit20GZJRZsNx+UaTJBw/URpu09eK4phyF24Svch80TaG5wS68xpO0ukALjwRaBOp7h3nh0xiwds1LA4nHRYl3+Bln9LWJt2Tg2qnfC+FAGT9yTXVut3+73rZZ7gOFboW5/866VoxtadD7XgzBqZ5ZrOhcjjKT1oonJ/zglom6UpZt3b2uUCBkxFWYk8dFDGEwpuDDJxeiu/y1TxsaJ/W3fQEWK9qmcZ0+RFBjl315bo6UwzRnTpNaf9uUGF8E9yJc6S6QQFl8k6fjewoWNkXi9pSSgRDxGni1Xza9xWTcZZHlGddZDyJhT3nS20nCDHlz20o4ebQI+cer9m7NNQs1r2bTPZ9yqynph25XyPKdSlmbACCpV48xkB8vbWDNxPZz8guj1AiCh7wByV59xYDCk1orgVmeVyNPOXz10m21u157lCoz4taWcILIUVgZXfFOIOW6hsvNCyOUEalKOKqz91I/poMbBdFvC9PnDKUJDmFD44jRnDahHef8Thq5fnB4w5dF93AIUoD6B67auZgQvMeqdAtDKP5ZWby9Jub+6fPvHlR9Xlvb/sfL44+Xl1R9XVpfGHy3fWEFHjw6WLk4zu2+7HZpE2368QlCrHeGNf16CzteDfB+1izDyjt/R90eHUagMBnuc+vRgVmLX7RwdYhce4HoghbhqSNZYfMP2mO/K5qdnP+AiML8Tg82cLnqKB+47/xMXl+qy3938lZb6IL4GcYo/tSEbcusmDVbNcwsV93NgF1PgLrvci5QmsU/iT9WX9gRD6NvROOM7zNOtnZ8j9850pn+drrXmDTtB9DyzYLimNj0OmdsEWamDLLVzJY4j025Xq0ePy0xbqMvLdfQOVqvwqkL3MIWiENob9sZ0D9HL9EJqzDQtF6e8Xs2orgXXOjarWA3XXAllpA7paH1rZ9ccoB2NhqA41/iUi2DnWEcP5DK+eRCr3v+w/ajp56sj2CZOXmA7gtvKR9m92FJ+VzIJBNxwSTbLVkp2H+xtScJeWfgqY/res9o7ehqKMavX9kMDA3dUPnr3lKKESc2ZmeoYeCkgGU/DgcBTMfqJpcTE21IWWm7t229kQ5E0tMhc0PA1HexdZ8/vehFgvJEfgrNLj+nO89sJ/q38fHw+h2uPQ+DxL9mC2IlOUrjOcPFkRfTYHIvtyWFKu5cHLy1C/muGKDXCWDXqDFbMeK8IQb4dgL/mb/AUjHayNoY7hLsXFLujc7RWsph3m1AZbWfZ9BA1aiHZBG1301vY8+gWo4XtLBok8t6C2TyXc2ALM291UUzx5HBAJCdVHNpqJTH19YgtrtG9XiVgWbq+9nBm3MQramp6k+xr2VfWY6CIZ8/oW+LslGUwWFchb5vrkAeH+KwDuxMrK6gMpua9NtqF0ga3jjyTXo3R7mfMbdA/Tbgzhce/EqnsQyX36CSB7w1r2mjcA8nIujZ75OlYDKq3VUv9dMT86npbLyX9RDy30V4ZwurN0aEq+1Y4W7/sCb2n4m8PabUfPEeGAt1vS0gA89vy91FTv1E6M8+rG+rSKwZhuwP+DkUmboPKrRQ3gLUxXJlNZnDKu76OZdWelCfd9WM+24WmyWZpo7T+zR6hj5AGFJpKbBSlk8ZEJD+G2QS7OaRxbFEhChWHa+MSGmfgYoMb0oxS8c9gfxxvZzBaN7lqb6w+kAuCL+ZUzS+qs3tEKLRusGvgs4SooLzaFvcU7uYY409HZwLkCeJHoOqIQqa9fgxvGXglKAwGqg4LbVTmzZpCiDDPFgdT9ke5+XGMqHl438mqNVRPU2u0OJuixuH5a+3SdsquCIxPLdthBqsy7/vOvFaAD2yZXwHw4dAe0Rw/uWoj+RHPn3QXG17NvHbhOFIFBGwJsn8AgDVan1afoCE6CErQ0+z4KN1ccVf0UHaXXL7TvXoA0SThsIzUsuXjo+eGDg4XpJjV7Luu23yuIUJHXT0xsh1rqq985xD4ZNV0J9EnbmAjLp1KSVgKOZJXAskMgTBqc5IArGExiPzTzIvWB/62awbWRf54vOzmRTks4M6kBlpg6PeJs/oruvC46H0gPVsT7ECt0zqV/CQij0jHZs9iYXDtzqUVz17MNtIcih03sN8XkcqApTUNJhnNx26thRq2vn3c3s+0dinqiLGzAQdvowH+ncTzMJg1ELS8GfRdR3ycm7cCeL7sAbQ/aMbLR7j8gvQVA24AMUvL0UOz/xBepSSCKJJNat+qSiH6lZWPirLgNLgwXjCpsi2DIZ3nfWLciuc/NSkO4kWn8ngcLdvndQH5y8aRGIBStebaZ9LFv5Cuk0T5DKFOSyACYM0NxT6JvFzv/foOeg74fHDdUZVWpiNFn56Hg1vdHv1Mbvrw/2sON5cKfWEGZEJ/k12/cLk7IXBWy4mFa4eLD5lc5exX4zlWFx3qXDSvw05SEmTFKrVVcvJQCVnQMD/ayy0IUNgngisXTU2hJJGVgusXrash99ipzUlpiB+ueMGBa7CthAHmY/XOgO8DUadiaUhOG/qgsR0oBQO9t2D6cZ27mFFz7+s41c0wMO6PYJ0LASXGczB5UPk14ZQeThKSelSdvNWsuuRgJp8vbWr4eRVyPTYer5ZuEZyuL3lLkMo7NfJRM8a+g7tHv1UikstX+d2KtckkBlE7ZRWzlJjWcQnppVuWAYEpGvA4N/UOnj34Jwet7CmbgxitAPRyZpUWsqG4FVsPcca3W0I6MPumuO1Muvjw/qzXBMXui6SGEsPaXXzDFPhti1+Z36GlD6QzBl4r57kKr44t4NZlNxzigtZVjInqGXYCsLvs41WlwyXS5BG4dweepCAQJSCqP8OIv/oSbk8VgVKutBAQBpbAGOrupHR0VzEpxrtn4ZWToZzcmg6hNupAv4cMXScojym0TRr7WkivDoramaCM0ZPHZCz4nH31XmNwtr8K5e12Agc9p3a4dza+oUVzkyX0qgkqAnlbv3PEnTZayEwlSFr7O0CJeUuM7h1drFvq/AeTNzh8RGuA1eTn6dHr5vm6UEMA4eCezQ8e7e5t7PhFY/Wxe53a7mMKEKHPSusrs0C2z2BzOga4rdeOKIyNXeJ97KPT0F8XRE7ZI/MDonHaQ9Rlz+qjgOxsfzWfUMPRlJd/8h5lutnoP7w7GNvdtb2Nu0/u/N2jPB+d4RAiUCEN9bbPqkA0GLTbzkR+rXCAzlufUL5u3uz+ND27i5PBqDbYX1KxBxNchS9hbkJa0C14DboVc1/D+CtwW7ATLVrKplMWRIvIhrFQkZQhgFCLbtAo/uEPk/MpDcCsDrPUPjQYj8rRXF5wMpCTwpOYNOzLxSm0xSJfynoHoueFisYfYIDTA5i9bCsHhoRzC5F73GqRO+2Ik/vGwGeWlYcwvVRlWaxpLC/5XdH6jUhtxAT7izAHFVKU+jXinVELg7DWqwTEMtiHfru06+V0MMFw2LPx4WnLcTh5bQ9y2of7/h2795hUztY4E4ND3VptDfm8Lz6GtR5hB3Urss3cFsN4eu15N3PYpo2PR8Bvv14f/XnzQVLL9z8AXW0K09EVjgBe0CvAMjQPLAimX1naXl6pO7B3S5rhqZFKLi+YPnTGBGq8QFuWt2Or7WibjXQTD68rTQfAMFQend1X+MFqMXR0IyXnv37dY7OIzbXAhuVZaoZgv8DJ0CPyqswIkU2iX3Yg3UQ/mQQ/e59sEtFvYR8BVIHoLwXtGS5UphZYjBPEGKuw8HfLRh1DvrzOwxmDQVN/C9nse6MX151Cuh14hB0QSAx1hq5yfQMY3OCLn661UGQWNy+7Sw2wKtVCF0hvRcWEy0WOcWNR1fbG93c3v7/3ZO1b3BmRpiTHor4XYFEdcmFC+aNNZB/f3bP0Vh88r9PZnSMUMVgHKB6G5hYzcONtW5CWNoz8GR95WJs5MB2eYspovpI2ewQlNexURQ9KNbNjdHIVTK1KaBhkDsDb10fP4E8s3arMWmVCR921eaU8bsKT1eIo7XV3PQrCQ6/vhL38jYtUlmCwHpT+vUNu7Wzs3n/ycOPh1o64GM/rRKS4IcMLb2poBbBw80rINMME2CX+RWwEY8oN7pAYldRrsXXbAFsgdrzaVSsNByj5gsk6Xpwy+5swjxn4SNnI3BLxluIl3ysYSkleJrMNVYC6jAYMVHT9ejQ5XCYxMNRpqMJSMswbsGLKTxZKm4sJlO0NZ2P1UzFTXkvzoTWD1G3PTNVScGdvvI0XYxuTp/qNp95LiF2pA49NBZJ0hoSf8L76CmUVshNGvRED6F2F/rh10fEEw+ZzVBaF8fWMHc6DjZLO8NsyFU1RUVRjV7l13/i265GGOd9nTg0afi/qTzXZ2E24YneyZ7lCYO1p8UzgT+P4uEmYS76/42w1PmAAC7pfNiM1JO1urDNYq+Ak994nzW6pDnwZXEWb+jS0OXXpHTxVkE76fXqfwtV8BB4bGzPFbVkSUns9fEafdT+IjPrupsWmn3rnmWf7Nc9hq745FYRSj7brm3fjfEjaxNh0M34/Hmb9/trm97tP1vaebH2/vkGwTA/bvbu59qBNzlRSId/bAdJoTpvsV9vWHtERVPYrlu0oIr3lVqOLOwCT/mv1uDWfHo6BGEOIfqStF+f4GQg/RmzNn8WoLdatEHW+LYSJP7PL8fNT+oPWfLqx7LK+uoDW+HEJ1M51PM7rwuDchi4nUBFwy73sBQeTc6TBBYBXUdq6PNSFymdeJ87TyP4Sv+uNIguNCxRWqEaS5BqmUP3A7g1QGCtFTViRs4xNlnAkBGLCb7C7QyYAvO+/zckOQkNrLS6XTIS+aGYBcimADqN9u+Xt6CQWzxXj3iRDlRHelFIJOJbyvN62gapDA14uEIE11FQK5m7/643mI2ioQuli7VoQ8m76pNQT5u9XB0pwNfV3zF8DEVzaJZmXa9k87M5oCHV1TjCL6HA6GNZl/6A+X1ydnSJU2ELd58ySdsxKF43+LqrVzmLqZBxO6yHOWk6TWw9nhFj3Q6k/r7HULYFLtAOC8oVdHz0LDXg6vmLsU3FR19/m+Shxy7SQRh/8pRuYPTr3XP4OyjjEytysyLAWY+DwR/b5w9xyQsGVF9uiVRG2RfvlYCV94+KA5WcuIfnVihVqUQyYoFvlVQoVPlv4EYySBejtV1osDLDOxyM46eam4q1A7+n5CpAU5a7HCzuc9CQf3FNHH3T0uLk97iit56uCBtr1SudZVQw0s9pVgp7o90C7BUz6f6zpWmNp3eCp8ajtwKDG7H2n2uArk3qttOaSg08+i7XNDuu9PnCJhxp2Q2O7mwbUdq1taA7aRk3SP89S0jrqqgdhJqmDh8et/5CjbDP95zBSQv9/pUkmCob+tq0FpBzq9HNoeLsVpVdteu8FetVM80OnRqQIT+62HCN9Fdej1QVFx9wVHb5x9UWZnJJzLSrkTV8q9FxQVtR5gJba6DbOytVyo+aHfiEuNE/1aH2PMr/tOPGlpDxwrYcae0cxlp0wVno+LrD/Z1MiK4TOdK4l8T1MnXMNhBZv3eu47am+PTO6IYNU6oKYtpRaZCD9SAzcgWMdY0Rz0C1E7yEXOMv0oS1nhagqc78ZRiLytp8aDsB1LwGhdev1yVJpCa8bF6aqzxvOTq7kKHD5V9EmDwknynz/KXOqE/tWTEYP7mIp6gXUvAtvf+rfOI0VhaMzMb0d1t7gdXMpjU+7iwAHhhuUeUHgWM7X4fiE2Mp46VITZNvp4bu/AM/HHjuST9RjufoqHpI0OgUUqUb2dqVVwl0sppupGWPS2dlWEMs7kdcVq3H7j6yMJAsx0sz6FZeyqHggr5ypNL2AdssmNC2/cJJ8e4RmyH92PM4Qr1KiVVKELEnlVQ1HowFkV7qxb1U/rv5rdRtuYxl3icjj2KxYtya3k2cg4yahlwsXvVRnJSyNWfMi1px7Vl2vYSo1YNxgXJk4qgSJxxZiCDk2AGaDCmoiKIS7MQrSi84U1QUFemd73fXyc6NaepwfMTOwa7lzY9/hmAGOidt7AALAk/EFOGSE/tdQhLRRXgKNvJVfii0ptu3yUoZpNGAAOQRXsIb9Hx8LqoEphpuUoxUGyuTP6vc31xVnAV+9gD3tJlllGDLI7Wt04OOqFmrgXOVlWNQqPqMNjBS8s2H/WUp1fV3a6CfVm5MJ0is2nxnab3lwzZGBymuFmRL9uepWwpNsbkpIRWBHzJcfzv3pIXTGrWQfs3wlp/IZ4s46ifUyCHX2HIypiQ1odLXIlJrVhB4nasm3Da1UyvCr6aMcCiMPEvVl6EDsH27ckjA34JF6+r5gB6GbKxTtV4TvlWwGBocxWglQ+OGoPMIspKUYhpZmEF2xfLFBqMHQCZgXSYvmBM+V/HYVlzJgMiLIIQLoeL0WQMw5pCazvZG6z9JRpFkK3GNWvo0PgC9/9BoJWEryC2HNjkkWDDt0QU6+SkmjuzfZB68Slp0zhAlf3GT/LZLDe2cp+BaeMzNCZnAOYqMrtYAGZsjCFv+6CLyEJRjjBtWDIcx3E9W5l+sVaVuz97ebIYyDcgPmzWvQTFp2FG4AdFzr7pupqOqj2U9w1w5vOGRoU9hol2v7gEZ7OeWaFvqdyN7UyiV2dvkMHnRUlw34JRycvzm7OO27G9jzXl4yj3DzinYIiSj3MsgpE6oqRuKG+AdSm0JqafzQnngy/0hAxViX+5gQZgpC0BVjoJgmC/Ze5dOe4PLGGCP0xS80Gpo92kXg/QUE4n8DrfEPXyE0lodRsEuzu4CiPYNDVaSqpn4nrLx7W99tfA/M5z1ZcU2ddUsxSIi/LWeQWAbIdH90SLt8idbKYVXZEyXZlnNixjBa0rTjfzcw5Ab6Utq8BJTG0c70xUuYNZhMnkFkTTM27cXUBliLlxZSo6JuwrJIKX9YjXtWuJr3prNN7QYTW4wDt/3xLcPbnMe8DkmFckJ9E+4nM/cV1OcGTYYPVv6x/+mtP05uPX/89qsv3wFoQjDDLhy7eQ6RxrNt0geMSE0XbAZvVVAKGgyGzkuiAQYBkWqgOPKXNEx2S9dH/sFjn6jSaRFXgR18JK8fgXnVeO2PwD79h3cfTs7P3UHoHhTjkg3QQ8Bi4IyC0vhD603naTKRpmq8bHriTWm3mNHP6ISN0P52HRXG5r+xW5kgzELy/fAphRrdCjt1eM3xKPLne03oMd4fahdYgH+HFPTIyu72xvqTHzZ2mHQPTX1mrSPbwMbfnny3oVMGMebol7Hg593XYm1nL15GfmS+Pvb3dyevQBIPd9FgzxlGd3D1R3qwuWu0iB6ofreaO+rZ6emx/8lvz8GpuHzGR0597Yd7vjRespTb7S8RCfdp1YPO0srRtZxj7PGXmN4E2OGenAZA12BsWICxvMWr61ovk2sPaaMrGTg1ZwQyLu376MAysGxfTj7//VfwR7+Us61teCAWwQsZnvMvj37BqwJC9Rnx9RIxQtYwccSUPSvyILNyaS1bsUGPMDR1W2gR+ibpW1oMvHofpnVegnsSAXzLxlFi4AhWo7uX3Y9spMUS9xlVLxDCmBNMnEhI0rG2PRhv/9xs2/5F3emYbiJaqSWtNlXRaMzDMuF3uL5y+qg/1bSPvCg5vNxsgieWEbQdAElSc7ZobTWpD8Avm2CQAJtlH3HSeVmwhD3ghSogpvSMLBl8hnOo//utA+5f3s5ELLWsIhNHssKsq2UtD0Oeo9U6sJKtQbumt8PUol6Sj9cgwq/Yz5GeFqSaZU2Ljce2cubp8jBGyiWt3sGgyJ2jvMCWDFZfWjIYakNQW1ZN7pMVdccf0SYCK1k/wum6okbyD2E/glFugWYj450EU5RMx0PPUou6wdGIiFl85hf5vsVLB5ksPWgT3b9RMWn1QLMbnAGJexwSSArEk4zNw527EWn6jOGQh1ND8UF2wUbLUbT6fHEujT2yJDDOJHk6zpe4Ygse9h4wrQauyLLO8tSojJOcBvzDmmU/haqqHXGu8y5YHbbaN6lmXh6eT14HuE6ngET3UgZa2pjjNKi41uuDPMcRLki3P5VIPlEFAVlx1ty/HHJhxfZseudl3Szd2js9tWNn0AI2HPDCUkchWf/FEZAIJBdSWSUYB3Os7CXh9G3Q1NzJy2WOqyxHUzX/Tb6U7H444nCa9N5ZkaLTHWCZA1w6PS6Q0hYsH0yV1ThvgVXMgiKbMZDU6Z3CLG0txdEJ4n125w207PjePh9EBqi6RBKnqgqw7NEQ2Y4otMBh1TBbQtwvw3EJpbb11iseEB7miA/OiM3J8V7nX06ezsM1Y9lDx3wi0U1cS9XeysDwGClINrJyMtd2HUoVsPD13mmTrdUZyBwXnxCZ2+wAVlnz3OCNOtgI85bVFjFNhP+JtbRX9RBWTr0G/zncMxLXGUOXj/EVs19pUOphnonW5XAI8KJuC8nCYB3ItZZ51w5ziBDfRiKw/sZ3Gt3VfTWQV3ft8BTKlLli6NCstn0O98YJK6LvonO64R/aeZzS6g/NKpV39L4ZyDfnu8X3HzXdKNis/G+YbxbzPWMDqjtGX1vvRCzYP+9Gt/f2vtkS1CfFOZWkXC6oot8yGTJQIF5Br+aiev+MNMO16qArh60xy+xeYU9Cb/eUEyOKIoZQUzvNdMsyY6RDHTtmUe+aYdndO4eqNEnlcEJfiQ/qXtfkN4IwleXzCy7U5vqmgq1angdW2Lnfiw8WIgB0w6jQqi3sLh4q6AT1GEr5YNPz1sMVoLa6aRiJSoViCxCT6kDmAwAzalPqR6b+JsdlerAA9miXvq+v0V+Oryh1mfZ/GupfLX5ipjJ2L3cpPDmzAjGkWx9xF5oE3+aBYxPoyUIsuqCACGIEnth0ZAEgAwkXKhkwsJ0z7Ze6PFvtPFcCn+f1BD5lfkCMNARkK/8Db8Tj6L9spei3+Wb+DbDwPKc8Hh3kTrVVexhN+iiQw855lGgwqUVSi35rxOVa8o5iCtTt+n0MNX0cxNG4/5gX73Mv9Uh4YR9Pfz66xTUtWhVG7sBOn3Db5ihAYHP7dnPnIcIav93aMTdrmI56btbcoQ/QylI16zFYQpwg45Up2WV1RQj1AYg3cUt07/OiAo9aqrRdnnAft43M82XgRNjmhuAconZ8SqgscGMSqrGnccXeeFve0YWhlyisJAhLHg3UYsil7ByKrjXqZG7B9AffmgvdVE7wYUc7v+CEVXNkL+cB7I9yZZADO00NZpGshI8FbjWNfd1br9ZAyK8KnOH8OScqf5rbdpqySFz3UcpcmYaOHnbxP6ENNoGcyxA4I+yM5OqB7aPiMEKnOZMUObAD542nryfzSahFDfEhuweaw5zEOJNBKH4fHagNolk50EPRZGREFqkfDGJKY7DF7am95iGnLJ6KNBrTQATWUs1tj0dIY3+C/ZA0OHjw8cdxPkzhIFfn95gLDhyp7jUbMSa6HpdZCJWrOf70/Hu4V1wSdboNSrpokvqaGyeUSQ2QOlyeyu1Abl524fSVQqlBa2oOPJG9vAqg6HofoiipiUqiqwRT1MvnKJ5eJOlEufY054qymb//iusLwoy5YYr/VSR6jOyzPTJYMw4iqyaaZtpGTxConIpdEgcGAGndGUgIbGlMaaF0C1BCA0PAL5tvN7/f3L2vcJnDU5hb3dGQp7hqfCzTSeM6qBTOTEjVgmhbJcOQgSXxcyfz59Y5jDO0e6mPzE+VfQJKLr90jHyZrLhUkc2XxTnP+lgBr7xYotIqMuAThXssJirHzsWW4WdXVrIMB/2jyU/uueG1BbCZsnZ3He3CqTLHGU7PZ0wj0ZueD5mIOon+Pl9UnXFmiOnSoaabXIhFMLSMwoztJTxRZtrxmRdziE9MI2SSGLO0MF01kz2427D3UgXfZQsLNpJNRsrxkDdgqbu+DwHspWEJ4p3+Uska86iMm/KMcMueBamEObTEKpbgQQTesHBE5R8LcmRztstUsR9WA/6yr6MuN2WtnR/9ptrwVxjFvGIP6LNJplqGD+3Eg3c1k2OE+sZElmBid9orP+ltiwTkKqd7hWTNLMTwEhmqCv9GgG2J5yHySOpB880AfEHZZfyjUUvzgX2NK1ktdk6J1cxDYqXaIwK16Zm0jxrba0hMMbYsdBZlHItvenve23qi+LKcIf7oHKC3AeB6CPOQSG1OPNOvufEojH2gFCzJ0bNMIvW5cya0lp7OgHsjK3wN+164NHDbs5IU4COMvBMf7rZpDxIv8XFsyQw4C/InO5h/CuSMOLrOc/ACe9RZq+NiE6ZkExYBVVqZoHm/GpvSsQAXQlNKr7oYHPGqAEF3Nm+rHMhq2VGfdCLhFH+GhMo52YCRWP7/HqOS+4nc2nuChd7zogAl5ygi9h5CMEKa09bJgTXQJXiXywkp9IS7y5Phf1CVCNI1Rgb+IJ3MBjYyViWtEncPNmMwtN62XtuNkGxJKd2d7+KqEk2zzHpVQVUalUNl7fGnHw5rNlbHCuYahQNMAI2MjfBBGAGeGqCFNB9ctUKHfI9TljAIhSAafjI1kawrerewttkFtCf9ulJEdRlkqdjjKhdVi6XuV+oLUOqpc7aoKopUCzrY5hdrd+f7dAf7LzYvd1q7defs2b7tNdBSgpW6u/b33Sd7W0/Mfe0P8H374quvOh465iFYFEl7a3uPdvsOOv7cnXD8G3fRST5pbo+A6giuxYWI1Od013S4l6QkJHBJw5LRO0ciZUDDMB1JdYJ0oB+5fEzgAQsXI2g3rahnKTHh0lSJULrO/Vx5Md2wQtfCG2+lsTMHAklQyA/odaJKsbGSgdY2HxCfxSeEOFS3Aj0B7ruYlS4bgkDPU7x5swKtnFxk29xsFlFA6zpdnStErSRJaLJg3cTZujxnzqgeBLzRAXcSqvCxCUJen9evYu+721HOBFTpCjgaCUOWmM+gk5JjIjk46SAbV0U0ZFyf0GAZrGF9fveJJNg2w6TQLgdUe/RnRdsFxIkrc9Pqxp/vbkp5d+ghGtL1oil4AtakJGELdvF2QRMtdBFqfmqofcq8wTQosTVyBxY0SGeWBo4OjmBgzrANfBHho3QZMVqB2hdB3nUP1PIjC1ZhEJN5ngIzFA4kds1yPuFHef3W/3n8cfGgtIBv4jBYWzJ162nyVMTMVPZKL9uJapBotQVSH6jbKDuiLLlJSTiSh9y5E+wObhPMFDyAItsnFRAzsFbX1nbXNzcjUscx/1+fXiKWBfUxAGkKx2bzKUB+ZlpLzePcY2vki4NokpRaJqncXiHe0qZQYDQ6b3R7QNcjG2eFv3dG5hLWEWgt5Fox4ez1loOJILUa62vXDqC7hM8v+EKkaWzUoU7zmFSy0zSMT3k3eHcUT+6/ILydUxVmi2U1HUygVS2dazn/yzO4aRxNCOnS4/rjXfD9jktXelreY6h5xuI5TkIxT3tCTn9DPB+NSy5pGZGPy7RLW1TuUAIdj26Mn4MyGYbm6lhfuTdqChpyxSKJOibAE/XbftFOZMRZ7TUKRId5YdTU/uijlIiDiXAKUUbI2YsTkKmCb7e2uwt4L3mtI77eEhceT/9F10tsAuj1LnBtI+M5aYWDF/K7+1vbyPljaKqjzROQuunhJvWH1PvxS5hj7DdVDNugf90vEyTOZwATy5GT6uFSvRtMVCdK3tFJA9pfuPdTRCWhIitY5Cs+JklI3/VDPuYbR/7kGUzwllpXvsNgaMH3mJVw7EO8HJz1X765toQpJL245BYmZfjnJZz2RURxf8PxFrYZOtt6hMkMnBA83ixipNE5B/X27K9xkfs1gXGVQIfGV5Ij1r6z+F3DE4xjcFIw5gamFh9KVaGpyoG+ZEbLLjBwT5c7mT9w6LlWQh2xqA/ltuvoJy11LCaVDAW/Br/LWaXD2GCLlga5+9QT3BV/QVQGUFmQZtOwXEAJQwMyorEEjAe86mguv4A1wLXPeKobxz2AbyF+Iuew8CpxqKhnIT0pLSbfkJF5ud56NSG8LWX7jszdDa/SxdNZaVeT6wrAxkflFoWs9Nw/nx4DoCBcf6Xthi+tRy0xlMpweK/9BDMWeOkbb0s3IzhLTd6jSQq3vz70Op/BqXV8bZP73nYoQkfoZmk5X3Ll/sHFKfwYI0LqhEYqAhiewSeBnjwyXbJvcLk6TBCS13pkYBCWPbK1g/82BRSnnxIKph/rUMBdfH28JI68k7XkR6JXWIsWqigES2yrY0uDrqbog7B+Dk/bB6enZ3cwJVvPn8tdeqlusXm7Kfolv+Nul32fNb4XQYlWRC+dt4k6EC8TSehuTvkeAWfn/iepqjEns5tjhdMwVp3WpYOLYwxqdnA+hZ2FVBDsKQ5krJ3dF/PJTiBjLtiT3FXWR8Uj2wzW3eVBWP4r1rq3HBhe7zoI8K0UT5kzWos8NfFBQ2QtLgZFewgFSwQuyRBH54eI020oFZI4Fs34qmMSIHIffvQ5+yw1F3hkmwT0fjea1wbJGEXfUjOakBWiTeyLlcuTZ9Rf//sZWvk3bdHgyXG1XFu1Y7UytW3gn8S+cSNlJw+PK8LJd9h4mYief6iz1cTjap2Qmjw92Wi7tP6D2l7np7jCrYrwRE3Ee58sIl8+JslW8yWdaaJ20l2w2KCqrwsZJoHJJ4gH7bp9irnSH3XvKigFS8SIYFT7CvA3Kb55AYl17t7qRQi9pmr/5LEuns5Wl5eFlcSM93FgeW8THiJX/pBpJxjlKaOkoh9IMG1BB2iq1ZeyR9I3Ut6SvmsDR1ax5O9NYkuXOmHSaUGA/+Eb/gwchee09SDMATS3RdfWh8yo7L7arOwGXHf8E+OUyX9ji2P3zeSDzqVH9CXneTnfWojw/plylSZzN31kXJbCGbhcNu9/UrbOPk38+aDpcJm2jJ02EB9MYXySWLjnWB+TkQU11y7mv5R5CHKchB31z2kVsy+J+oZCom78BdxfNZ0Xkkfa26ERvH8c7ODH8Y0VIR3UuNhGOpBeDF1AoCvxjtoc+shYa0C3MFyfY0crETclESbNHJArpzNmCDBfN/P1L3EBHb9ZruzA8wgS+ctoef/TmnYy6sWdobZTblh7IhfqCKiJwtFlXjEj/eC5DetKRHs+wEE0KwCPpCdDKH9+zmE6KE19GBGleFDeIA2+SD4KJ0mGLDgExG3w/cCDYD5vn5esAWSEBJ/OCYzgSYUXCZN+U5fDauz2/svTiKTplBfnWsqFrvfja5918hb4dDIJg4KTFCCiR7wsESPY0VX6y343r6udyv5i/WQJUyU+W/zbzNfRseJleoXAGrgAIa/ubN3ZaJFWvwik1ensEe2UtLzhE4/VtR8GoGTF9CcpTGDTJltG58i51RZEEkcSnF6NDJbEaeI7/uwSVF7TlZ4ap+A/0/5wirepucdhRuBaC2fgBRwd2UrQSqwJGUIZDrwDN4H4z6y28SorxFAYcQ4973m7SZC7XzCLD63RvvKFJARSnHe+a3gNckHOurPb+GE1KNXN1BklPbr0chXp+S1atbvta8LwyQvHrzXa7z98FnCw51Zd5y3HuzHEktjZ3LOEhkLABXPNGRJ3uKsLGlsXmNcrSdWHSzVP2o3TE0kLzy+JmWnqHH/rTmK1VtWoE4QqyumZnoiY6Es9LAAPiZxEt+kWo57L9saNonlL/WlkZ6P3GGSl/La4foI0Va3gQnw2giUMTOy8j3iUqBHaAQfzTVntyxOrjNJTISS5ChKU5hTGMHLd09kGxVSDb7C+Eb9Jf411B5iK2Oi+jy7ek84jQq92r/Wjdmx06Up8gggvBDUw+kR+4zZoTcwhPX2jL+bc3FEfut18zqk6OXIH56HTl057br44v6RnaS+H5t2qzsEjiE1qNPehuKzR3bS/KwaOJru017hNrb52l7dqNuDpaCy+mqSbmJ6uUKJy+US4njinEI26eLeUHwOiReEPvEzeIhPMPFUp31Q1o0bc04f5t5399ehEMD2cSR9PWnJW9L77ef7m8h4CaKm2tsqwFuZmBbzTZMlLcD1iOEObLH9iWNFynyzQMA1URxfwp2CogwOi5KGwGtQm/RNjSyB0GM0XG2z2DAu1ZF5eHK9AAaKaQCDrFIDgeyWlVEHYMUOK4+0VkajRreIbeGofP6/IQImFEUjLozOf29Y70uaGusAgTClwpcycUVz/FdAO7tThNQwkSi2vTEtQlkSOB1HbgOMBW4hvweSm0+R9bMbHOcAz8eCxRS0syy48AwiksapFQbLPsoXU8CP1fwgEbSqvQPYCquoxtFysH67ICaurKDC84iFLZkdUKcZG5ZuO9cS3w4iKPgdeJvhzEsmUbKGyXOK4ikIAWQfgBwRf7gdrdzYeACxMX2XPSJl2BPLVo7XFOPRN18YUo47H1aEnniTPKzvuCr+uVKAsac3tcQ4EbMufO3AFDLvXeNVyOSt3IVSd9jQxMagbx8exDwO1W3PBq8SbLm0kgl3muT4kx0p7XY7/h/h5OCVmhnaWfdPeJNEcDYLWXP2ax550s9YSXSHb3h0793bhTNWdgQFL2rJFUu1Dfi32wrndclYCONU3X1CR2rfMBlrqYK5Z1+pXPGss8XDsD/20I6ct0rc1Q68R+hGadHgYuHq0Nou0FifVh5Aa9CicmQxzrgBo6PwkioGrhoCbm2cditEV1rVSugd76sBI9eUflcPvnwwdfvObsBp7FCDcDa6OQio6XtVkbEgMaLvjGJ8Z6XaosYez632JwLiduVm7oYg4zzQ28cqexvVzu/ylEBKv3MpQv1MqlLLHIlSmcNA+3MSn0RaDZw7DoiswzvLu/Ay2On9oJUwpddv/rYfSKydWXF+FK2R0vMudlDm4M20SH7puN1V+c6kiB+rA8yDvEuW59fZwtzvJJX199w3cn8NN5t0n8S6mj6+r9iLj1nJ6gsZbbFWH0ocpk5enHkyeW1yavVorv/wkH96F/fXkhSvm8dcmOL3yeOMX2GfNIM+vdz1D7x4DTXElg1ZAgfjtFJiNvFPwwARt/FUD9nvkPKt6fJ2g79FffdG9ycBvMrjl4IdDcJJMiHdslEvwEFZEZzKEvjp/kUFpXs4tvtPsE/oQ40poFAnAQ+yJfE0UpKl1gceGEF9sqMBQgUYHiK/5wKoDLpQrLqkjBHA5ZWcJdqnQWWtZ7TQPqRpiTYOxrHaOORq7PLXnXb/Gj0JXXA92XYx8sMtujFd2nvM0hQ2oM0+1g6s69zZt+KwSgXTS9cZ/FeXsGoSn0dvY2e9IbTV1qIltb3OOG8USn25u2xa0Y6pHLFhGHKQj3AJFLlKIbZd7niNzDSh4KoHtqniEYClGrBrJGnGvRaihnarq37IUXyzsUqPBFWWbsvoCs0+7x4B2Wln9/0vbt3ZXcV3Zfu9fIdO5I8KORIxjj1zihAYsMDFYtBBxfGWMBRJYbZAYepgQh/9+55zrsdfeVedIuLs9htGpql37XWuv51xEjNXar7smKKEeNGco66sZl1ITm6ijWBEdyXzoFbv15QABKLLqQ/EPVkumIEfwyEAK+Scv7ranFmQ+DBwUwDdDFebW4ZZVWJgWhMCVdG9qh1r9ZSbf3twL8suhwNSRRtVYQUKm2bKZJYacaQFyD2Dxdoza9pLr1w8/np6+vnYFHpG5b91rVmto4M4OYJ/YsOYR1n6GO9igeVDHe2d1eA8n4ncCis+p5gbRRzK2yz8F3XeiTkalC4CPQzzqVHWpXTaI7fr1NlasfGIm/cek4PAfaDnFLQymYuSPiOYfUFO1eG8k3yVpXEBedBbq9olwd8f94ftiTieRcmbO+O+cWPJfY4Yb49XzHF5iXoA1C1l8rO7HVemPZDtPC6TvmW8QhZELdI8P+3PQ04ka5ez8oHL6rEq6hU1cpFh5q2/iZhzcFtt2gq3X52RR/UjJeYH78TwnLesiljPOhhljqvuB2VDo3oO/ivTXlKRHL1efY3IpYaGNhbLHGrXnYWXB7zDjef6wiHd7sLVx++7fQUzUEfB0ekpDSfME3n3xN95cZbUzooe8WhFusvvCG/Cw69DaURCCiHuJHVKWNt2BJhd/kM0AvbRjuYMqrXYy/WSMt9nCdOmyIZVmzQhYwLf3CTB843APcgVioOHmQwlsYqmz25K0Tc/vNxTjsMcUvJ7QPjk8swtbUCGXQgPym3KyL0HeRry5/N6+WR/b1GkioG4vvZjlqPKqs0tm6K/tJa1AXSiPiOwWw8vCCyl3oP3QrmRWg74KA24Bnac3kifgQMYKQfq6JU2Jig0glgMoNlYbkJ3U/J03u2Es3MUOzR57+M4mXMAemInwKk2ETUh2DHcE1BfChQX9+WD/TadDNJWFJz+VCrGDcZsm6FjwyJloN2AxO4RpfIoGabkiKsBHzH2iFeGHwiwSlHJGr2Z0vhnR/U1hkOgncCIZlpXm4bhN1bVU33PaFC9UwhOVzsSmqOaKNY/lHGhMraYB/XJTFN+2aGf+wipbfhSg3zXrZhG3mEDG3Jx0Asey2XHs2p2iOMp5CTcW9CN5cxYNHlk5V+KDzT55lwxIxJFqRnMbXCM4i9B3MT9dUS/rdukHh54zOy2ej/yVvB5P0xxTf5522WUyfIYBO7oDG3Tb05kIc0xKYn02mNMIZilY9i17qE3YmDc3ve88TSXgftiQRJqFPmh9XiNyXp4yxjx8GbqRSjZvf86ZbFwOmn3LdINpzBDSqMbiymquIlOU5jAxLiXKdDitfpcUy/kHkYfRxGAjXykH80cjX3Lw0R3qPKuiFpkpuSROmoRs3y0OvLsslRGVrgukd4/mwjyCAM/t0ni/U9picgRMoTyEw1bKVxjExtUEs8aeeiBpP8keqFd8Byq5G10FurNVfH+HRh0zHR+3Y/xJkxYTv9ieH8Zeaso7nYpVYDFDw+tNv07ecDSCm6cKP/8BydN0e4uPAQTpTorMRfFMaOWvNFL0QGXGKki0U61uc2rMVjF++sfYDpCZz9E3eSFdgsjHbpbB8vVVG2YXP/0/xb2UbqspAZGwMdpeURvcd3cRiMXgIUQcuJpoEVfVndAwaA58DCQzEE0a6zSaDJsOgLXikqx5zRmJ/RpNKUjHdZkLmMw2m8n09BMXGweiCGsjdOs826XZWlRGQxrmMWou30k4AMBSbJwXVSMxmzoy5plGZwjZOiURbnyvoOz8bh4n5lx4av50T3Ni38GO1Q0yA1ccJtOi7cVDPoQlkTcH83t80sIIKlbb9kLNN9iOReNlpmxaWpmszOToK+Ad8PUEiqGNYham2YlxIZ36OnsmrjqtGenVuZ6A/aZyba7l80ybDTqfUZddhq2Y9coDVkZPD4px7JaSx/fKQu9W536kpfUDxTJRojy+r8aMvzO2y8tkQkdViwlk4HSdQ0tTwuw2EZU8Wv+9a/MKBrf4GczS4CBgih3Xe80byqcEsDDshwAPPxYOodWd2uLGGrwPSxC5yhrH4y3M5cvJ9HL4Ir1YhKa6LlGdguNG78/IkL4uxRGIraWh0w3fd4uhslLY8ujW5pjZuWR+/CmhFntNM4F0kV7Z3hrN8Dv8cMld0Lo6p87j8zvmpWcvVy3cxDA74xXnDcg/jsbnGZPwIiVhVQ9eHqR2goFsAWEsMDKqtK7Gz7X2z5u/Q+GVeQ1DARauitg2fZ7MQoQ8dJiOWbajfq3Y2jAsbSgD4FdH3mr06/x6w00stk0voImsxCO6KFlrTMtB0cn9F3vmksu5jT2rvKK9AnKIxZ1uHQDkuGfsBOUlEktR+xUfbNXGzjBMXtcCxTFh/aoKN2V52VVHwSjaV4KdieuYHcatjDTSVGm501Ljj1D5bDZLiTJ4auagRRObszU1/0xm11j38hJmd6C+ZZalgfXstfMYxwzw6ibGORabn0YWZjT9vTXcRYHOotTCSIZXC4KE5TE1S1jEg0ZwSItJawp7ptp078pLl0i6bAiLpz9DbEOf/1oSxzy6wYJpgumF4uLU9sLu2AiUAjPgFLugffBximXGogkrNo4GS6rnwfrVLFOmxGP1F1DHybbqIk2QPgxTfKqUGTwyHn191/OlUWb96kAOL/r3jv7d1r8PDhg5XnAm/tOrWX36NrO2EDyUmcKEH4prT4epW59bQ0G71lY+JvHUyxKB8+L/ACH46h9WACVtLzJmIkgdb3z0UaFzOHjtrSv5FstAM67WdnjxuCk+v9i4dfc+su4+2PwGkDPClERg/9r/xazjz2cgXvjzCZiqayv49/61Fdy6c20Fz7eRgxJi1QP8+fR3Kxv488cOgZKBZjklMcXd2Yod8YoZMgD9jRBVYpIR9esVkbXgYQyl9CEypCD+9PvVnbWPHl/f+W5v/fFHl1evX1vd+er+ne0HG48vH/wLTghnr37yy3/t7G88ttLf7X0EVTs27T78Kkr7cqWM88Pazb3sSVqtV5eB1pPzfskavATSB7RQpuPyN7kWZfa9BiyCVfJuHziiPhY23U/3jo9XHhy/H8EcLIHRTS5m3VLB5WlT3YfpFIfoP5gUyn6D8I/byh89f3kE9Cr9BKt0NerkPnF1VttCPg4rM2wlwJ8c3T74Bwg9Qndo9K0b66Z2Vvd5uWCdwA5b23e3gW0k/fenQEPi3fs3/v7k4fbm1o07G0++3vxio3949+snt248uHHr7va3T25+u62n7JGnFFP9WwItORd+++SM2gozfFkkmP0Eb7J3BqMMyNspN2AzLukG1ll3LH0jK6LRxDO+iZvOlHaZV6Z5n/yi0n7g8Ce4tXRXUa8s+mWszpUaEYvSMeqhU9D+KGj9NdCLTYEJhGbcgIKhNTv8f+w3eRkEtQE8BcVuAxfmCOyNSx3dSRovcIPm/pp512fD+x5GrQlH6lK00gUNAOaM8hqqBQJX3zXMTrxaVJQZjJSz6N0oZaDjgMv2n8cZyY7Y7ucOYqJFqBbBJOZTg4tGzXRLY0Wd86mWASHGXDqtrWHUWTjT/NppN5CAq/zgoTRd3dKc5rnk8ol59/a8ruzGjhmyWyftkafx8bmhMsISZinE/CGuZStR3c3gwXALW43pJBy9Rt13DzcP97lblJ2IRUF8fOZBJkuLTNfQ7Li0B01cs6I3HGxuvHYXYSF4jXLZP+m2UIjKh2NvxpiGAPUpEwze5+wVK5Q1BPldmVulf4ChlD59aLNmfEXxtt59Y58j9iLem5lEZ0HK3PGzIGPZUMRzFaIL+OmOLV3P2IMPy9CtTPTBnUhPkYMB4R7+TnYQCzO+jgtf4HQipcUixuCmMd9RtJXZRudaalfZQrr865ouA5AqcX0zkx85NVWRPd/pCmC3JprcKVR3GBEzmJWv0/bjBBff8Zel+6XnLhlGQO4bpjTuxkcz2Afegw5clH41uruMkjnuliJFFTJdIVJTydIdd1kyd6JY90neQeuITAj+aX5OJtJaXP3ht5O+/9agBqzwuz9h6wGDCuwrdeWWptGQBD427xxBasdZMaSO8dz3pTdRUvaOfA1ZmMUB543Pg44kkkL2N8p4N+NyWUcDZbAMNdcnB9p80DpQoNlta7DEvoWKGJnDfbj7HDK3Dbkn6IKP6Gr7fIbLqQA9Nm6hGoQxQXrtCgtRK8RMvCCMjk2EsXE2D+TkMBVXv/8UDD0GSSgDjXY3IlJtEhrYgOEj23fsXOXnsTL9wgRAy3n7CUCQwgcisBn+p99grf5dHupGR1ZxBFL9E2SF3WY+JqaxNICEDm1q6OtfptzluJ8u3hWAbzlW3ilgNTikSeVlEzUORZzpeFrHl2MFsr90dzTy0lKNuKuB4I5aRc5uBZeR5z78VVVjKmqM6WxcjnsqxJfWJ8LmLuMLmHamQWCb1YRrAXdCifcNA7qGnPsxMRZ094a5jewotpX+ExD4sSGV41BWY+sjtP9QgxOCAjW071qOOgs/c+2fWBigHOJIjvpy3XwEtnF2jQMf9s3AoFbuorFMzmR0ZmEc7q2AnW3x9Wn+k2Mpp3MVwvIbhpjEyj3V97QrYsa02hP2q5w9RPsQtJg6OrBSPyJiILZM11V0PVOiLh53zz5x5KzwMnfpDO8gqCEv43xtPyE4RNtrBMAc67HR5XFGBQqWzIBw7fJH5OOqom9yWYW3cj0L3/xcLwxZJg729szoiwIfWVXP9g9eIuMAK1/jfUrGTLOsWAlcI6waz6iQ4HTjDGMV1Hvu2M94Dp5Jpb0NyN8GbN22Dx6PDu97/3l2dIx5W8pFsO8CRHr29r5pcOumHJ8qVi5vnjJhdRunrxZHiA5jamt0J1OH/C/1B2IXTsMjWKzQnY/RtHcE8gFmarZ/fRyZCMomsfadE1v8VRix+PVimRGSwlHmJs42MUPnSGD5jvXGHkSvO/loQgQYrUy/Ub0nSm9y9ly+omWagmFY1RsMhlLoSDblTBhp+fPmNJTmAvULQ4d3sxqoug1qpaZgLhA7uj8MfRmbf1Gee9h/y1nvbJDbxTbZ7wiSiW+ANUkd2CBRU7rx820tilbJ6bwzWrUKrmd2kS+T/R3qNyDVUe7efG6GIHY90X/GDwUd0bMlUvyr3f9K/N0LfbvlQLP94QyMqIpL/F2MlPI4E1zXJzs/pEIBUyXDea/DcyFQ1Gm2kkq3zqtFlgOM0CBwa211JCDiPicwHvXASq7hilBGqSkf3foSnODWDSQw+4IK/3VYU1oWHBM9CTBaRHIMPeR12zDp9UvngE66MEaxvIuTLeX5D/vWF6btODi5DXBGc3PuNB3zQnlXBO31ZT7EEItaB1GvL52ddG4jLclstDP2VvfAohiCLlxRFQOZfsLkaJbSgTUFqgIA0noT8nytAaOe/at+huBXJvc/9+77JThiWAshu0zf/5hRU/L/9dBhvajYqbi6RA15e7W6QpLFJerKMaKnBckt9GTOATjU2AarYGx5y4MGoOf/rHOojMfZp88sZOy7s6u/v/qZRYIBqK5X71fTQrenwl2qFohNhmf0yhD378gY5Okxt3sHJz852w/Gj7nWDNu9swVMXDXMQS3yHtzdHuCz/tD5xqtwH9HT2UP43NTnbsU17wF3mjATBPRfUyv51KXGFCywX1dSexE3+B2pJM1t8uoyWKasDMxjgja45+rUp3+KDkAkKY13As808TiR1dvSPfQuJRGMykf+m3XCEXkw/VtLi3xQxnWDc4a70Q0RZFpA98in9rA6LDU0nknCuOg8XzeVi89vVbno4Zz/dfM/87w9Vlk6XVutzuQraY9tSi+NrvI6vSVndEOqAU26b6xJ19tH9/fhrVx8Fq0aqO8Enqqyvb++7nXOdx1D1L1ZuWzrbxivQEeYuz4CkPgjQoEQOan8o/BVQKHx7nXD70TKXTzMDGuhSe/CYkpITDQLPhi6pPQS5SXOf3liWgz+HnNduu6cpk5sS9iurxTJr/PKqnNo8zd8ybEiytBgeR+GUC4DxFvs2iqXuNbjC/qvlv3sHHzwaBCdIzYLHLCbT7M66xAqtLcQPhCqnyI2K8T1x11A+Ar3lInoXyIuiyeUFeLtEgirkO2O+Z165A3OKrRLy2ei+eTNq0Sbqs5y+DqEwqKGG+IsUKEjiMlPBEYUG0Ks+O9M6WGKGEVrSvUzozKUmsj74UionaJvsrVN4dx5ckeAdTo/tkwhM+UWhXelBvqiU8vAbGXm8Lb6aYcezBr3+UDMpHyyGIN39OrV0WHO5yVkDxfO/8rpmyPTJIJMKB58nGjmCC8wLaRKml3pgQ2i9w0DQo5djRgh6MzfkRO75LwOhII8s288eHDv25ou4WrvXCk3WKKrHFSAxfRG5Hk1urBZdt1sicdX4ikylWqpyViB5pnaZbpsbPfw0hRjxDJnz2DRMGlUhJ5fFDOUvNcXuzihDuECIOarAMIUiA7lzZ6G8LLJAd+GJUsgr6B29ZEwmvfG119vIjEUCGjO2ZdAh39cskznXAZYx4J03rGNuVGQhAkvk3GNuH711xACSA5EN/A7s1p7fimGaWnUPcpOQaRehrZDJLavMgexnwPQ3dL5D94uXj7EPbmKHb4gxLSMF7adlR0dqWHMb5jvrV+Ktrv92lMTZzZ0M5xi7+yD+GuqrQJQL4K4GG1PdHUA8UDTrdPm9w6UcwZc/MPTSblXu5SkBSBPJQSndJKKwvOhDe1rOVU+98GL9pBoFKz6c+/Jr1ricM9WTZHap1H1u7jjOUY8pwj06voABN14slITjKz8FhjgP0MBixMXCQBmAfM5mh4D6AROuYyu8Q9buGoQ6gNuz5WLXf6UqaPxsOfb+81hUaCRRTqM1ZslL/m6R+2fgnRCf1YWonyQbRm9Ke9fYND78jgZ2VHeLHkGmCm9y4TQf+coat+0uSU1oGjggSrlxwBE9wGnqPmYTvKThE4uvbot00kPJOP5QjJ9QMsw4l5L1Nowz5y7QU2Q8M7LXjDJWgCf6b23kfgWg+PlAJxc2ozb0ZDVsU10uCXR2IhJeAm1lR9ht27cuzeD2jweYt/Qijr60YeETgy4QGqbc6gvTOMcnx8hcKNwW+RKJZSmQCnhMV7tZMUudPKcQPJWhWTO9IZUMxGeo4sal7MED9LHf38fUlPfYMDJvB92jzMwk/CX0PsgYGix2F6ANwKvdgjtM6VSz+qlRQ50ZZkUoN8efVlX1pzfuRnI1uT4l7ic52QEbMx0vAtk7nHTLsGG+ZDAMJ0fu8JzGuLuNDaoAGzW/Mh6r3kkzAf9DHAgiHwVHohNjvkfMCfLTOij1c9IAgUD3SQiGuOAzl571E+ki0hDpHoZ8FElGNwCOxatehmpL5mTwoiFMAG2TYEkigzcU9FCjjIAIgWFCYK5x6IuD/vsEb6bS2MixM5FHQ+xOC30qddvzsboiMpLoPQvNLQ1ip0I49oi+OQWDo6wxMURL3XjeZI5BbJ7N+eC1rPmZiDirLaNaPUMsYELYwGttDEfsxi9Wx7TU7K1D/rFouzx7Z24N3UIRf/csyWLYp/GkOjMGJdA3kPqOE8N3GHMnvnOGxvpmf05RJ9pGpTYCQGFCx2usr6QGxT2D8pMPkeDLmpg0wjX1bGdYI/v1QVyoDzh356DINZPQoWJCq+l6UpDADudBmS6trieTs6//820CkQuIVu6jfSZQi++UFimHUZfQvbBstQz6ek+9OYCpx+Yw6EVsZLNaihAxpO3h0hF636X/A2DTNfXFBq9ldmwuMqN/LcCTYGo/fCng9evLSpNEXrPfjLKikBO+HX0ndPuuGDgqZ4JjCLtyTquJwN0VpqNQ0WIZgOxsnUuezajw5nNKwZUPahbYD6EjArl3lvu7MwuR2rg7Ak87roBFiEXgixt4djRe7IJPG3HGYVVVIKjEdfrK5v8xN7AMmjGn5AWlUnpBYXoo8PFChocbPo3jSiPbv5149a2exNLWaTc3vgrIZiw7ZLX92Env1Su9NRGf+2czCMsaWmcJyX77M4qydiXE6naUbZpN+KNQQrVKw1mb9JATYBbX0k12x2YstivF/xr7+gnSiMC6CXyxUJ+JyynFbC3lesbMfTmuvWDZaHui/Phux8ihsS3CbTKxFWV55VOD2P5MkeNx4PU9Bt6VqPGsMxbXEacWoLuOjh8PcB76cEExoF7+iUEckSqCBcSrgj8g7QO2a7dgN8Jawzv7ZMzUR0ecfIbtq+Fyn00wwjMrHYs2Sw6ndB+4xmRrIVvgDx33Gkwr2BNk+cPqdvugSKhdpPU3uweU5h0+RJvruMrzcpSQmXPsjuhw8U9VRLV6obSs0VBJjn0n7Wg3xuT++hLssMz1ZvKAbAJN8dbruGnjsPQgKUGl4XeWavEK5/TjqsDcm2eZcXAJ2y8hlck9Dkv7yraEwFzWXHZLK9AiEGxtqyfMdutCwVp36ZW4Xy2spf2o4k1U5RBStBaKLW+LUTOMsx6Rkl887bedB72cxM07ZUxBXP7xNtNdYYvwDcHr+VDIHUP0/b7/bU3fCBSFT3fZ3CX7sDmBARUfMiXci6TjWY+NFuIjzPDtScwpSL9h3FqfghWpNuPauZDfVXy4tAQkuEK/VTHLyaDLrOll2wQfB26zPzitjKFk3pLEGjHtOB/ixarJKfbzbTdhoYS29A4L/fYxfR60lZoaHnyRT5h007D9XnUrVoG4TZLq78d5xKZ2j2nZmSyC5wVO82WaGqQ22ONPGnqaiDtbt6+bWqaz/Y9+u8b9h0IMftMKDKJ/osQZ8X/1RQkSNDXAaBSJYMT383KCmcw0a5LXJPp2qFkamgYfM9IGtf+xRHCvJuD+eLUyQV5NZlfT6wCw1d1sxCCphgGMBSEkGJi80TDyFZGy310waQjg20/O6XmlR/qVFAbR0MlvW8bDGgYejK0xx5kfnByUz9nKvYucIW8AydDD8giKa68xJ/7nXhbnNIJ2NBDZAOfbaTr3yDuzfauV0q5EhF8t5mGBrzopt0dBdoLp8xIoXtMuWP5BF2Zm0K3UkJlEplBYJQOb+/tbdmgB6ELKsDfQ7VHhTiT2qytYOb31+FoybRCcwpUJgyG6AGnv8CE9oyu3dROZW9p4fs+MomSFSOteMthsWt6UPr8l/I590aYVFaHt4jDNs8n/Pak9a3YNPe3ilQokKF/gDmxbOwdLq9CdLIryY1UTfkVxBb/y7Mw/8tzzTtIwnxK6EiTOwsXNH6f88BB0g9E9uC6gfeO0MMl6XbfN72uaQaN32y1eJrWxTDioUYSipN1CQs/g3s8FcY6St4ZqyKRq1U4CP4knV0iXDvV7Ux7cdQcDvgNt5ipZtuCYqAkxAXyBFK6qEGcQwfP3pIYQ0uEfaDTzuhvy6fa27em63oRovcemQu7fdAUgJ2iKLPOJSeEjHZznGdZFncGCMOQXZr/l+UJTrPQ/Y3tG0/+tnnv0f0N1uGP5VLwxUGBzK/tG3LhYljDmVSV8oFxipinT4YadknOzttKhfsZOR1jbIyh4Q1b3T6yDut/Ao+NdggPp68baWSuJpaDVsykOtxsLC3IlPONBihfuEeYYWJ96Ibf4I1UZYVVH0YmFxOWkQSklOdxw+U2qdO/zrQ+TIPWWNGSBNzPcayoLxQTG5FCKjXELlZ2kfZk1ONZ7rQM/cLM+lEpvxcGimFGqf9gTv+YVXdDQjvD7Erbk31b6oUkh1yKG9bel2gOdmsTTvqslhdTBOWIMsucedek570iQAnK6vuoKYAKmJn2WZkABsAZiSpZ5Wj7HdQ8LSvjOaN5D+qBLyvrMFE2TBNpODYFnGvjRizSLskVT7MOwPt9OKKJ9WKON5oVmauzj87s9eewZLkvRGyRHrO1w0WUh9j8Fp8wL3W+Zk/tGaZ0bnxLjMbNtFxgDdMqMbEILza1jlmxhlkb1eD1ZbcCTu1avXOTJ8tY6tQd+dcSSunBo5v37j78UqqICfwi8M87zCD0Wvm6kgmmCdlu9FFPSIWkGoMVIDyj5TjgryHjHh0MLQEc4Bo7DcZoxpnOgOcFnaaik+3Mu9ajGzQviMqvB5LyQFooi3suvMxtR0cr8u00n1pWf7OjIpTg4SdaR7pLjQhaPrmYGUwu1aq4bIhjSl7Vc07oKUsHdPKM0ESchFgPc4f58eCZh1KO23numy/MiIVbzpozF0565Mjuej5NXFNKFkPU/IrZBPee6QjUP4XMfvfQZCnp9zrS1Fl/rc+eWU8hKXT7sMuu2SjSljWPppYGKJgxlpp8s5WX5gRO8F21HNaCmfPVhoqGcNOGNkK2zdGDMSFl5LvPDHj5eTaXFzYHP81My7gsn8egYeVR6gqvyF8eRtgJwOFo4WxpwSN/Q61IrjqM1aot2F1tA3gImY8R9UA0ei7woFq87QrV4mdi2gV8bxO4zVSQLDsVJ1/C6A4Xj0ybGr3ON5TZeUbDMQCOUja0/iy27Qeh8oRgxvS47DSru3KyINYSdjF12vgb8AhUatGJzqmVB03sH+8dKGBxVhN3CSx2bJVBBZFvFhT8wIkXNzXSPuPMMq2hiU0FKn4x4KT34OoiXgvtNmxS1etG00Y9JAvkhxKw0RX8x9NUXByHtU8DkUzTEPJ2kWglyMVUA2WKPksk0Oe/UCN26kvHck7g0gJ81RLrw6CGk00aT/L0nE3vKulUHXKf6+jRB+rSxehnGSzb9WZjv5wev90AKhDX2nJUUs1CPVIjcg3oG4Eb8Bq9hFlIjqZqlEwXj5fb+JBxK9psie8SXdqUqr5vuIEsvYFDWuKLisWx3YpAQX/HjNGdRfYi0NVF0gR7JOeQgSOgJ4nYo8Cz7jD8iM5U2DoqcRjS08HRjkmiuuRLgndSGBAjDt29aAZIbhrkHSHuFVsvA0QvHMs+lx/SAtFtx0dweocSkczNGJBamxtaKonVLbJ9YNN4MxnvoEtd/p4axRrhyxFqjoDuZIyXzF4CnmZ/XWC1qv0C4nJP8sLL5mEuFs/E2uHoj4VeZfvnBOWbINruTqHgvFZLqDy+DXYYBxc5Yeg7rKQiAc2PfSYYqQ92jSmuEDbWLlMPHp9S3X9EtU6K+WDK+RzxrinmIwghjhL24eR08zm0MCQSgRZQp8MiXwtqxTnla2a5/ef8rMrTGUXHmvcsg0T0Ugd+jUNUCe+Z4Zw6L/yk7oH/uraihKPI9ctcZVkTAstbQH7XTyyFgvhNxapQfEko/jP6Exvsz11Qfq0p+/lD9pPBxQoWE5QP++NJ/r3rVL1Que7t1lX2Xi9qTCHc/XQMDSkWe5wxCBPcI6x8DGWmv8BAEx9+eWNr4wtBQBFy2QjeGglh547ON59B7SRvBLzaNglvwt+EGosw/+ZX1+NWupUyAQTJpTXhqhNGDZnPAb87SHV7knQLh1RQdSPppKEd818ouLXp8sJCfdy022Hp34V/7WsoVnwehF3Eqpz1nXMWCEeGMs0X8mDQ6xJs+5lG8W/srQvOdsDavM8y2VrYzNW46+lQHFdEKtvmJlwIsVXST7lb+Hni7+GY/+EGkK7UMbfLc5Iz6WJnpv/NL6Xxd81Iv+4qTHuX7MKwVLFOkD4NW0IHzazYJxvYFVe1+UcCxmn7Ib0fdzxBC/w5Vi6Z45h+UtbjXzl52a/dk59OCLU9Xz/RC8xsmWLlC4f94T53IF3+cjyqCCcUF4SQCI2CTHmBmgcZQawwrGOmPOGx5/kSy06wShMTJ+rla826EeiuQ6vy7FfJVKmK+bRm6MXYQzJhAVs4GF3pME0Rs4h/fwddUTztz2JgZFxbAX4Go+5NPcuzmK9XZW57uwQxWRX10Z/LlbLvZK3A7GRD5TFz6tizLs6dLYPU5DTIEc/SdKmTfc/quChPeSov5fUA0gnABxxIWvGk2qnbrmyASx+GHaqHIH1x7ely7ZWt188QuoYu2jtISGSXDKVM/7h609+GbLt/HwpkDIjvEd7Othv1GLzwcgDWd8HOC4Z7uRcNwBcVNt/Qrnzbx6005lqIQfao9ecRTOzPjo5BoexdmtztOipod/w1+Zx8YZnJ5HJZEGhsmczhNZyM54CQ/JNJQmgiBhfYU55ZvhycN3Z5A3Pd1Wp5l6xD/CTVH45/0p2YieUd8M+2tG8fetcDhzwsTXMK1fQ3sNzbDKo8L2MC80Z55+bLo2c/yehjLz3N63ir3SmvbcGg7ZsOv24zh2VuuLhRij90G77vizDpY+DU7/mL/d3YgpT+ttzc4S36VTbo17V7sopoEcxAEnw/fm4jai9+44QcRCehSVBBL62AXsWmaG+CVvirJqsUCuHFkZ+O6BWnVCecyAucl5pF0KiAq4gVlLyTm3lbL3m/c1TDONkDfwZlg/fUbgDKb/ckKok8T5oV8EplFqdV5o4yT+afCUhizJAl4I2pn3BKMnrXnW0ei/HWjFDl75gjndrjR328oZBoa8fCo62O6Gu91wa1jUO2ERslvSFUQJJNnsGNbPtTkuNCs1jHHMXyl6f06tmPR+Ds7yNxvdNF/Eoyh9+tew+RSOrZj2XGzw5PdKt92I3W0rsEmKDEe3ZmV1eFnkHXUWh7Zo+3YpxsqhryRlCza/FemfIryInwHxAioRIjZNL+sRpH97ASrhYl/yWjuxNdedjh83qz8uEViks4/g73boZHfa6A8URwpm7V1v46y2QA3ZraWtC7HLU8fpwdtjCTbA50ySpqk9Mvfd+YU1m/bmQ+3slmbEeMo0paGPWp4xGrZG/afHwln/ycjHDOd86n7UQGRscuhOKu8Uh42zjPBTwSKhuYqmXFLcjgFHrcZS1coNayBjbEkZWbmX0bsU89L86d9272+olbOOMRcZFzfnBoeL6NdSJHXnk3sytGOWPPKj3oaxzrGXoSwRWySVpAecxdSKx79MLK2IrCAFotWR5fhBfNUPJ7YLVZJSI6CF6L100Saco6e2LloYk4OgSxFVBeywTy14fA2YDSG2LQwfO3tNlYThD8ELWF8ttywuGHot5R9iwDAByk8XpYtRgNu+HBX0MsmGoyfeXqzi7zTD61QI1dKDmeooo1wi8CMRT/suy/VenFCM2w8cqUFPGgyU6W+Kef5YIzacnjp0FrvljZWKsQgk8xlyKCHbPboR3YmsSCXLdHHTQCG3lrhXNBVnXTjHjtpjVvjTyW9ECCoelphXwdl7w5Wsti2M3GZHPLbMRt5tKQVFFnnlMmnM5KN/vBI4XtwIvH5cw28T0riZLCo0mULqd6RhAfEW8+ZqKPAFIuYQml89Sijr3ryvYrx/ILtgBH02+AFrDg/oBlwduzlagQbvsHLwAQrXoguNqa4HhnyxnF7iwm7CDhhh6RqA1aR5866/E6olwdVtlhgm+zzdE6xS7rccFGv2yyvRkatcVanwQep8c4hvjMa88i1smA1M+4gH+cLnenkUI/FBtfbj7acpSKz/Y/NVrFKm6A2Yf/5Q2ROMRB0o50igQXgpiNaPfTq8Bkixo+XPmj8lpZCWBUdxTEvC5hmCVdD5mqzws0iX8O41tGL7txq2Q+mvVBrcHDM27CvF2y5PTKy2aun9F3mn1L3mBZ2ZjiutfXCeXQPP+FP0O2DistW0tg30V0SHso/ONWifkXAJf84NXZqxY2sbD8+u7pPejesA3mcvzQ2GUABosSSU3wqYGIHhm/GMm71GPSQWeVkHiEoKfvj3bf6NDQOxmGlbGJo5x+YjUOvocXdRWyIM/qKwTfNBnBr5spuiZMkVz7gB5lJ9/IKoAXqxWgjN5R/JZNR3rPWR+YQXmmBdyeKEWJBiIgpg4oAj5pEclvqkH3V55NwNxAHxZ8f/0OKWrmSV6rgJK5MNRpxZQ2/TZtcp2m2yBbwnI7UXSnJbYou+1nOI+mK5PXO5+zdeBe4AfnOjYcupngLLcUHrjlg75BdpkJ/uKUBSr/UySMnLfjtmz5lhA/Imjtt+yRiqKB/UR+ZmyiMY0NfS79a28fQwIVZjZ8iOq7rSPdyMcPZNz5xgyKCfJ5y9b5xGKIlDZnF1jdP8uV1HnR5g1a+0Vf/HC4mNmG7+2bIwBWf4m0j/qS8Fj3+2U1bGaKY19HoAsVsCNNmbF0oIGm+IGWgpcWnPBYxRvpMRlvnmmCGVVegerw2SUC594iL4cTFMaT+bg87WFDyayuDWaYjImgQzsXS0H/ETP55jA9M6RamvEmKk8X73ozFZQBZwJ6GzDPep8rk76We4JoB5vaQD8zqbsqm01oHjtrEeEXuZ9zkcIcBIBiv6enUXEOYtJFxYV75k2pQfE9sT5uX/5Yh/8b1LixpWeDqJmQrIXXWTVGpJNcFHeN2vwitLiyLZfsweqhnm8IyOINbeIdy7YaBaZ5aZEaFOJHZySWywrIux513mg4zOBfQLgROhO9YA8t7a+K4jN7eYCgr/+4RJ/OuLqCXM7we1v7mPB2unPNvumqjK21QhvKqntsYodfvXu4vfuidswrufL9z9dXv9v75ePfffIOuVu/W2dm1l9+/7ur75jK9Tf/2ll78tHjy56ntR8ftL8vcOrvfJw9RmCIOCEDV+w5FoOrc3vC3BwtHI6nP2wNd+RQ5gnIANNh1k1qShAeMhgwhqhx6p/Im4ymzG5qFWFcv8f6YN9rb7SutR0ZCHyi73y/PPIQmUisne1DkvYuh2Z0jIPdhxy0v2oZ+8xHuU0RpQQwaIeIXeSXepdwiuYdFfot/had17sYBBMBgtiu1XQPrAYbXcEWqGwH14+hujCfaLyja73ULyEozc39G4x63j+2AQHphd0FvaVI3Tk+7ECtKuIjZLy+nOFdDDuiImz9COWKYGtsk1Ahoe/EvV5Xr3y/B0vD/vF36wdH3125AprczTeaRtRsO8Y/0Ql/9Ga4Cb8TYOHvnsC/hFOGC5SRs4k64IPzYALd8WFOaAFt94drz3fPXjb36a++3vzm6ye3bzy6Z+mq0T2X35md9y5dOiAEfuK+h3oXp0LxA4Cni7G0ClQCuA1zQwjMP+BADb2bDvPv/g1kja1aH0xD51tN81d7Uxgs74vT+tx+/ibBQvSczAprD8+H22zFxFk1mAUbdIzuM+PfaxiRmT3hKDKQ4ZkVdp8vfCtwGKOsDMA3ePL03jjeleY+oEoYY3fimAKJRGGP1uiQdLJGt8kOjSK9UDo8CgA4295CZCm+YUUUKigOTmWZMk0OGitaZBuvlVFDK/LPXGE9fz16KtQMRLwShBUlIKC9BFoDuAoAOReECnfTWApJMeDY+Dtl7UJMd/E93GqbnsSJH0cnh14X7yXH211FPM8oYGyQ6ERsp/Fj9S+z0xQ58MVCvAtzQfU5Rd1wc1Et735bYAe1s4C7jn/hp5fKoaqfcVU0KNc3u28f+fYq2wAP1jARa77zzoUkGbeAgJ0Y/cg9S3jj3WNAzx57z+W8oweig5aDJqh6t8iuoJxZ5hBsOqoITlHUxfIoDC8XVC/6eQyL4YQqJiuYeeZl687FJF/d/jgJI/+04iDrOAHhdtbop7Hv8FCNqsjDsW9GZy3goSCLkb8zyiJBASVVJy54ypK+4hbDWWb2U15PoFSST21QKkJ6r7ApCDEXsGXSHjRU6Y5A7NGPci8iJuhwGpB3Bu6BL/0pjLp/Mkh82zOsATvZlgBb2X5ge7yVAiyEkMBXSYSVyZ5ejOzujnDpyvj1jQcPv9zcfvLN5tZXG1tkJe8HAFqCEjCqA7KFfSpnr11b0eB6zVw5KAr7YIZJpNWcC39zgvJeDkC5S50jIw8U93T2MTvYtBYlFsa2g1maCX9LTUz4XcxIb1ZQlFuUpS9DWWohSmx2jl985CzJybGyNi1+MZfjZFTdmDvlqCECJvDo9NiSkyzQN81MbETMhDRNjzWvVzamgFS1cJpeiox4szqXHTvnk01ujrPTlmsWVLkPYFq6UC28J3JuqHANqw/gHH8UwfOWKkYAY/KxXJJoYGkPKjSXPhuqKfVj2M2RmWReQB6+y6bfsbrM5ggQ9lOATQCb5Ijf4BDzV7UgkVzYAMLiwz4Bl3nwMkHz0yd1gYIEtjQxikEWSMZaVC6oobomhBl1iTF1AUyQ2Y3Nf/XSHS4HDrFXsEdL5WLgEsYLGawAq8+ermcuXpqiVnZfCBqJ6big6DwD5I2F1E81Gos+17JOBjE3MoMIey9fszvJCoCn81lu31bg110ca81nt0Cu1V2X7JIfu8P2STPJLNNcvI8Hh+OBcZpf6mC5feHS7Tg4pAsy4BdwThaYxfleyZj6GT/kUTFhZp0OS0eQoIHIXRUEHXsiFco56KhzoNsn+y+fE3cbYIOJIz261WaKoiuDrkBqkK4bJU0038lP2i6LOmeiHKmNwTR58Ew68KVjIWqSFT1vRDU0oNUvxIa8NPc91ikrOqRRyP1VLzHv0+1QTs6NNKRz6iaEz8/b8PRSYip4lzX/Q1fayGQMFUUCoqlQ6bGVmB6nVJ+YO5kbntHJGsWmjlFYAYXFrMHb8AX4r86sT6PPvGFMW0lvjjn/uREcat9xufTiJbH50LMPiN7hU+/8W0UHqpCFrT0Ro9IowGUZYmRNuyO3D4kl3QWuverRnSovMN3aBj29h1GVyDmsksPRzR7j/C5KGeDFCv17UqaaKJ67Pri8N0S56pULGBDD1mg1hhuorjrE/boFy0e8Y8kkwkF6NuWfWhAwQHb2XLPcl6oWZrkuvd+vqSkNfD3kwdSAaCMADlQmhJs3KUaSs/YRD5ijssBelFNvb3sCIS5r2L3b9lt3h8FFUZIVX9vdGbES+rV19ObE7SqdZjssL+5B1z7phuMb33acdgaW7HvdM83EXStj2+Ga/828JNSBnB2K53C2qnN9D0/4nPyWRrjNleUTLnMXB3gXR6rR9gOJtLm+JExX5MJelzIkVy8d5XvPz1iBWVzDWLwS9mKvu+vvjCtTkDAW8MIMREMX4LdhP5IQ2qmG9cBZgi/cPeMiky8x9sQS2I9YyVw2Ifi5g+15A/lgZiSx6ejTaw+NGtLo5flD3mQe4Dwpyu4rPradYYTSkz8JeObwrAxUJjkgk186gNM2WZYjMj10Tz/co8e5Msm0biGVFrMcBgh6dch/s/9USQ5plbbqzGasF4pZwcvB5JCc1eCf30APZnror5/X1Vm0mbKFF2V5JeljgSmUDGa5IrXGenborTbJNZnQETObdvxzPZndYdtCz8nS92hYj3t0fo8ricmPy+IU0jk8zKEHxPAGuzB9KCbbY2guXRn4TFwUogi9CMiP/2SsbrrLSznRrUAjhj3Z7tkcuT/lndwX/jLtzo7al9jh+KS9fHd6OsfDYzOYn+2j7X3I/jOwVy79BJdW2+NdjK005z8wEH8DUhSGXl8SJyvMnPKeq2ydixg+adstwd7NW7zrKqSPWnGJ2wUPxCzzc4CNyA1AQbKBqUopGm8UXtXA6jAJMk7nkk7PN/XFAHVBIA2xbRmiWzt47Fe60Y1eefb47LX99e1WHPlsv3EPTAjjsNIL066EmcBKz/HHsxmyolThLMwLYXRAyJUw5mrRLDcdi+qh94Ha0q+nL0kB3V5p6bMiYxY+UHofFD+CsV9wMLQTTSmjIUlrU/Ctde9NJREQTY92qUDAds30xVVzBa201+fOKXnNr0CZvQgF6XoskI3+uOpH0o0hP/r4+sokteRPE4Do4ZMtLz063P0ZdykaSl78wMsIgsby3ZZr6u7F2HLjYSzqU+9tnSd/xY8qEfLGT9DKP3IWsbr+YN4nbeR0y6aM91LrYoO1TRW0pwjiCiGtuznPkCRU7cU6Z1twAr1/ABdp4eUP37lXO8to+bPKOvuZbU/cLzZjkycPYTJxalBCpN63+xmTdWf05dXdwszr2ls8eh2xv8kUlvMejMRufL78KfSgiCofecYJHWqkft6t6cJbaJ45LVp5uqMJUYtQEh3xpdst0EXdjAmVtqdZDh7VduM75x9Rwj9sFVKkdJTABR4LEmOhPPU/KEldWAyoWd5Ll5IJd/tLe3iP2OSdN7D4yPqON23Xath+QghW2W571cGV75CgrfT+gOuV2amwOLqAOu2d/2wC0sd05Aiq2j2D5zwWEOY4+nRcQp7bCVsnyBruAOSEptUORj4fqis1B9Jj4hhae4oUQ7Togo53Jd41QSkfsdfWAz+Zcz5nqxWmNh3nMk0vk7pKy47NRdflVgFOjVKxT/FQK3LBBrvPOco8snBSUJpgpFaFqxUazQxBaiTWy1sgO+r64nkcwZdHLRnE1saDzS1P2fnxp6ETvH/j70/ubd65s/EFbjMbtTAn8FomhshP2iKzPOMyjBQMcvGkIE4A/rxye2vj4ZdP7m/c39z6tmEGH5yse2po/jHpSHdVi1l2Xnb3cTzJMQyxok+ePHi0tfHkCYI/M2THzeWMJaWnAPQ2r2HkgEwWqDfSrihbFPxLtUxkYsPgQV+dH2FARqLF/efPSf8tstRbBw1VaKiUzTM9IGnwHqg8HdGIFKZoEhf+7KthQAuzguDDQRz9wSuWe0KW8Mmz47evT48+WUf0z97Rq5tv4VN0efUTuIWfHj1UvNzqpR/3/xFYfmrGgPQ9RNwn3htoGlNjccKmBpG/+pxes7QG+AVlmAmUHpGr7JHmtGvwL7BMyHAkOu+eu0cvidCAJ4KePjuEb4ZmGla8fZ/BXWVZwzM04KuPfZF2M/d149LYmE53f4KyG6sXE0rzGKFqV+UVMvGbOUGA/r7rsVWiHpl3gD5k+c8mjx6eYVGhijXxcvKY8SQ0WcnvusRfRWs4RlqfbblvHSOu2XuJXKjoc5dDJJJsNtBsFa2ZXGK2yhxUtxSETGljY6Rqlj6wmCXds89JcTN7YA8u2d2+ZB9M1t7Soe+aZSgtysD8pspm5xWmNVMDwj/6t3HDymBWaQfWb7jMYJr7yso7/LV5fAfaJ8hwk5fRn9PdZ3A46/InhiyQBmeXUDM7kqDv6JcNLrg15emscqMV15/I/YSNkKq+wjSF4cwVJHHdJWoMWrYO6wJQahCnG77ycmdUpQ1wPm6EXXe93DNx413NzThBCy+CXaMM5JGSu0pxvjEe7JWNwB82HZYeTefFnKkwK47wfYLYn30SsnZoYBJmB+8+Xe4uazVPPqFYCiUptUW0vdU0DSlReJ+DHIYXgn3yM2lW5Eca87uy+ptfuiLGgUCGhZ7tMs9SL5kY+u1kkT6aqaZ0SMN1iZzwrlIc/pD9/MH8xOSZJtqiI+fw6OkRhFT6Hp3svukp5ISGDLlNg7WW0lx7ua10l0zoHO19YyadakLr5zr3pmFvSnFiCiVWwUQTzKfJSvETqy1IMd0CnheqriebwfaOKe5wRf9ay0QTyQWWa66wzppBk9XD5DAYG6x3hshqM+GBJvTyBVHqM+4bAa3siwEQkEMeT9EerZIxgPZNklIaNUOzbe2yDa+xomTNnfPtTod2FbXYbgrCbQqSFnY5dr4xCTb98V5bhtrV9RaeaNXGaFvDRvMxxj8I74ukvkdGRnwyVlKAlWC6GPXcnQj88nuWS5JQvjZxnA1B2WS0PgeFp76xbBM2Twl5aZ10r4wJ+5d+NchDYXl88YRHVcSzJ1/k/jG+V2oSrZnjzOZlThFlcGUjfcdsuuOdTVJzttO1hbTxF89aRZ+3WfQ7HkZpV55ZVoiYe0fGLmSEU1DuNvO7e4AOzJmvnzYOQXNT6yLzTTXGyijG4Hw9OFGO/Ty2yxHsrXQ7rdsJF/IEmCeBDfhbkRj+++bbmJPKQ8en4IvXPoi0C/+0vy+ccOhnkPRS52VpwO5eXqcLjrsYtqyBLWTMkphqALJJTKfp2kLJwjOgMqylzSlt7H5B7A/bOvUjKph+NdF3x6EkHbBJdufmedCFxr12xza4eU2OJmaGejPtT+VJ/CSaJMDOPdL1djFnaJ9SzxDGOc1CzLPNk1ke/srGuMs9xwxiBEmle5ycqOgPbbpPy0t8hGN8//Do7MWP6yt3TWaEkAiJhhD/KmJpdqCmrsf3Ob3zaXcPJBIeeLtZ0FpT+urjg4BNwOsFIyyfxZHlNm9T3h29kPXpIGkiFS8guHidXUXQUR4xyaMX1RnlThsgzdGJ4bRq7gpKzSbuuhdy3ebndysH6cMREzlOT/EhA30stNEC3lW4k8fm1Oluc6g+6urP+uszsFZRTcOUaPLMB5oorIwWoGn+853skXS7nDfpO7ic8Msl5rlNJumq25NqN3y6zu/IrJGg5AM+f1RwjxjFjmbPy9Jj27N1D4sBJZRmif/ugQoW6+AMTsdIZ4IgklpusI2puBJTSlWGIBcrVYspXEIj2qZlPykD6hWvJOfYRhgYA7NGh9ld1bRRAWJSvioOeckXPHD0oSRfeI4J1qpt/dQ4c0GiqzoDAFY1/7UieJuF5w68+cPp159G7CxPosWap1zJgc3A0HaPTfRrjOTcUi6YSf9Sp1PVLArernYuv4d41FNVwOuQ/BPjYNlHTYWRVRXU88OVj5GF6S9No9p2rNcJi1yREdYmasLy7oxqKbsbyWTiEC5KRBR5hRz4J5/Q7ZkpVuhjFqdNN5KGxgOh2AaihFL36blk1zwGBdhxf0Y8W3zoW1iNMD6gbuoPrPfg305kDe2Ws2QpOPdbHWyjnSUUS7fzGAamUFwwePZX8IKYW0oVJ4QwJXFZyvCdtf44aIB9PuV+ZF/lWjVDHBVLJwCHh3unzQhlbAjZHbO3/GMiO8T04oJVUAPQ0T4jAqjiHZnXe1drbjpdB7c3Iclk1YiVwupb/sddfNVYxtCtg7HCU4QrOD80chszeFjSvNAJR2V9z8ErVDBSjcD2+spRhjbvwZYk6vPCwQwlvCdzxLuqo8rpYIouhRT7KKyPcN6GAhzeDzPCWqbKD/LhN66vl0Ou+ygiZjG4OHWM3iQzjFpwdPEONrb/jHYMm8d/X8+n9qLRYm5XkobjInZRR1e3kvWCCFxBfaEmsFqdEI8qDiMZYIkRZzKS8Ua/ivfTnJWkUcc66tDRLtDcZrXvQaPm1EpRoZ+d2kPQCQhqGPZUiSx1EY22tVFOO1R3/Z9W/rRSBK9i/uiVBbF1zT2+6nmGcS42igRfPLFnPILq0VzH9RkM5odh8kILZJUvRF+zCQ7NQpesXQCtwybrNUk0pBNoWNo436agqn5G0UFe1XomT7NCujlnTFCvmChLTz+aOxXT7ebO4Zz8Q0ssRR4ZXlraxydXogBNbWN97NXhCyRhsz3U1ywzHgLHCHnZ18ybc9VVeP81qOX352r858uDp5MaebPWKIADTF2EOHs9m1tfbGw9+WrjW2kPDQ9ZOlP+WBPY8fp/QSaGfGCgxoy+1o/6kNpFxbRub8KaC3yCW/jhtXpdHsN6a/Pr7Rt3v1a8K3x291ETatTftdY7ZsjWBbEU/JegABi3i4cHzLVH7OFLeA2f0DMks/IuvIJJzmMaDarPmtdH/gfwYXbpEKSmq/N8L56VkKhlzjo4hBnN7N9AHlEG0yFJTGP6uioNIPoiVdpkTuqxbtJRYxjDD9YCUMP7nsBeYaXe0UOFVVjNUYVd1Sqsj6sWTWYX61CM24/To0fI2XJ8C/O9ellVXnhr3tv44g721N82th4CN5Y+AtafB/ew8LEpXL+v3eOPb9z6Crkyps/XX/wzNs+XG7e+evjofhSyyB0gADbHBGvk5rfbG3RauEoAx5Zy4pD+GE6sXc1UkwIhnGqBNWIZJuhC40WDB20+MYTBQhMDyO0vEUV3bZg8cX0Fcde6aKeruyA5eMbKTp0c4FW57pwNWtYLfa48N2LkFbKLxZrMPE4kPYHZEAw9B4fw52KQpnKctTVDi6O/AikQ1u7g9UOcgJetJ8VXgZ/yZ3+Auc6Cm6wFZ4ytsZ3cMahdM6fEstWXOsbUkk5QD9FA3Xt49t7dzMrJNtpeUHySH1TDF0aHvFZwBufR2BLCiUA67soaiLxYdnvuLrtNH+bkouttdiUob33qhKP6EHePmxd3xtp1z/mK+0YRzR9br3tsN/teypxRqGU3b/B6jiWAI7OBQc4QzLnwoK5exYftTA4S7ABY7WrJlpOPmu76cp5pfhvvDh9c0NNWga/AWIHdnlYQ1FTMzpDerRAZzNvzgxcQSztAaOxkORzkU+13IDa1/U6ZED6aQB/JGiqKpcfmqSZ3ttbnJU6WHwrGUQmAtt6kuY5idJGsxCMyvK6T/b+CBK9ai1zj1uRN4Nns7zLxF+Fn0svXEG7gzZ5Rbo4y0pO2WQ0NHThlkDPvf3r1RZ+7rMpmkKNAa950fYvQMAksZNdCobHf0M+Tfc+OOsUjSBfxSxFk/Wzvpz+erFmAcEmTH5G4NhlqhKxG5M+CKnIWDsxGc1ulJU0YCw9qiXB3oo90qRhJ4zMgxkpeD49SC9IMXYCeDBZ3K9GiZhjHErBQNY085u8+RrrNmB0D7bTqrK/8gi3zA+vz/l6POL7R44I6E+t1VbtW9/Q2Ubboi44796tsaSdyhhx+sPQZmw6k9FSZ8bCa7jvJlBZQxwyj4d0h1m7m2HYxxofSQSH/ylixCAhz1+8UpVrMiDkr/PdC0aAt93aw9hlcZojpidst4HUYobuYwZgnXU6Dxeq6xZr55hOF6I7TYJ8ugp8+wJtbdcYvWQw/Uon2GInZqNqf47nY/BhN5EQUgkbyLdHpJmV7G/Psy9lhMjA3z2D5P1ajq60+ku3GBRktZLY1524Kx2NkxOXyrukW+wBJtpfYHAzN0qA5g/3XzZvBAZN2hYR82dlgYdzdVYZu2+13DSk4Lppu848V+ceoKWMIWjZAasI9z1NN1RETNW4ByyiDkpZvTAY+7OY3jI+z38CcCUKVHndqZIRugFJARscdqxFrrhwsVnGkmbVNBrqmyHc20xzUeFceXQd77z6gvxZuGHxOdqGiK6CgTfUDROAf/MNh2uCl7r2TU55EenOeZoLTa+6P7lBVqKEmbvvh3+sNd7+m23tMHXZKzqOomDzbLfEaB3MMSBGsYR7sV76vx9K11Z3vrz3+6PI1R7NQMcF41qTpPMDrklplJeRCo00Ilm7wFQvgmEfzle+BJbq6893e7trzx7/8EdCiuF7Z+e7NB+jHh5evXb7OPv07LnD/3wFHih85wsvXL1//zZUSTWapiOgRolQC/GoW7zNGnUlGMRguis7Y+uysYDvZwTYNvsHtuR9JUGpJs5+RZgbpvCD4KHafrPgO/IEVL1CkemwbIo5aXvlCtTn6AIM2aFI9LlXYxorUFO2EymR9aEMb3L/nCNfhNreHk4b5A0R1z+bn0gckP9Ma/j97X9tc1ZGk+b1/hVD0BqLbxgNueyPYiSUEyKBpjLySWO8s9mKBhNE26GokZKx2ML99nyffKrNOnXsF3p3oD/sFrs6pU69ZWVn58mTbAHfWdrcfPkpIkjh3Xiux6dBiN+mLyHNRAyA5EPhDMpkUcobJsGqAezvu2treWVMElY2cMCjCoS2g0lb/DsLXYtsUMJrC7V9LWC1MnZI2IqNeTc5W0hMKZYze4IqCl9rFYpePtdllqCpQZZ1eBtDb1v7+9pOHgh4apzOOiDfHcCS7hDmGf0BdKPk3YzBsHPZzQP5NY9vtHmElSEN99hEDNqK5xJuvAvdrDSNVKdOjfgSMBe7OVXxMIe8mRw6j2q1Jt+pxk2kjxRbvnX5mxbkQVswErpBXjWrJyW80rtvJ4iYJ0La84XUXJBdcWXyehsI5HQ1ULL+PNQvPJl3HAiXAko9cENvgX/tWc/9V/HB2jhvHuXJzr9fEwVkRv74bCvnEii3DaJ0bjaJ3/q25bLz5zKBI9/cuRZLwwkvhFDxMHsBFystN9TWAzJwReEPOVfRMnTafs+wjdQ2tMTg4PrjRJayp8AISf4lR+IjEhiYSAm43Tv0RUAeaQfUwiHk8W62OLoP+DevJjUiNZdNkr2fdEz5E4AlYhWjaH8pl+UbUTytbrt+Q6u27VXPYb5aEch8+2x0PXUbWY97T37X8VZy0sS1bInGWHAVB/uPR5DJC7MB+AR1orDbYp/PExjYn/C9h42eGl7howHXWuOl/NHofkOJgC1yVsNuneLrM08i3kH2g11ObMSjfP2YTXM2W92TH1RXP/3Vrn5LrLbt4MWmpyo3jMEj8PsFhpY7QJpDLrIkjC88xieA28btYwtOnrL79VYL96IWh+Vci6oWxXdaE/N9HQUqsCpVpcOXGCY9IvZ/okIu4WXP3OFq77zq4FsmKE9tiJC/DrcNag9sqokUUa82yOpiTifqMmGpPPqZrrfjeCzYvdqQ0rS2Lowd9TYDSQIcfWKlrQxCExfwO+49eJtOQD06PjUH89QIy5gkcOc7z9LfEo2JojMfJPak4yGxOun2KCF8BlzZNI3/Dn1hm0iClGf54AdOkAx3iW/5TZp3S8mHxE36zQDKoymGaothZscC3ijn+O7VF81a78czHLtt0PdaN6VeCENy/2p5x5k0raSqXiRY4Wif/mlFvV0+ufuS85UdZYpMazHHc+W3Z3sA7usFCdrWkcv3Sp7pHqm2jDPWtVj1tdSc+XFy8eHeugxqcaP1waKsddi5UYV5TqRj4X1XWdIWWH6/Ux/FJCwLlruaWEAuf86zJ7Jbybf+VxgkB0mu46HSA8g/gskYV1ct3W/92AVfQdOzLZHVhK60jpQHrRfZ3Ojt6cYGDkBflkZA9UIhfu9ZIKgnRvnpWocRjmXpaVNGiB+4X1WOiGvkSokm1yaJuYW7UQM3vuWwLTGxxPuon3YUOuaVissM+MAmBhBG981RGeOBzImxDQg8MzVVAtBxevDiP2T71ubRfHWCYx2fY27o4nl+7+iSB/9g+7nxzrl3LMbpXYydTd0L6PPQMX4AKCIzJKEIeguIjeCCPgrViav6OaDvitss5w9WVyHIJuaazJAJf0XLmmhJEkk36SjC+EZkxKzaTb2zZE3nPuICamRmlLHU1HXkPlJLGkZTk+JEwo8qKZpiYOtJ7DaXaYJauKVJ1CqEeujVwyoS/KNwUqZA5PLp3+Zh/ua8Y5YoGCF3YiFWYWTDYcxV2lChLgAeOSgw1jiPLs6TtkXSASvHmshIPPX11TBqfaDMswMLhxm/1Jgc1VgEVDdRTJYKckdWPW6dzgPCgEgd0NyuglZg9gux9Mz5+xJlkf+QlH8pGV+Pyg+UpaAyU5tzgiroXkoIMgUuvMX7uQsO2Z8YLzUdDZsSdJTFOjHKg/y+EQIllIs2U/TWY5yKisF/VBfMj+IbtVVYRW7LsjhR1/svR2Hqd49bcvhsQDSnc00cqjryUwJxIVjBzTQ0j2YSFWQGAQQLIhKOhQjhNE4T95jwHr5TFv5okNKIrW1lW8Kc1y4opYWpyaqBV9bImtIb4aAcPpXEeq4gsQxieJca3FESUTKlqk0q1Zkus/8viAhSrYas2DZydF4x7fs0EHgKDgpXW40q+TcFtQ1dZqzMzZG+GN+HCeRPlpIBA7opKKTXo0x2j49QbSZ5pgyWBcxgmN7lYpW6dXryAjRHhTrbCGl+pQ+1h/Ck8nB+8QqoDK+G4DcF9IyY+ShSUs0BeiJoUcME/n8d87UyrUb1G0hf9iJnzTUGiz6I9z3ofyGTMvqPCRDs+s5tyx658pe9O1qTaBprR3nG7whKiqGvuCmCvk+wn0cnN9C/zYuoVsMumPzcCql7KRWKBN2neQcCSAsXzoiuOqTfXvlfhxSLF7f6mBm/8cUlvZIh3ujHFt0KB0xEtzjgZzJWiUxWWSmnSPVACmMTRB/pIMONSmyBx1oybAv6FmoSqDHapQy7Jt7op0RsX+BhkB/1jiO5gpPgbZNwB0MPyDWQ98fWz0fifUwiHfp8NpXYh336/+cR2i69L4T3zzdIp+HS5OVvht7K3v7n/dK+4aUYkQsdg1K1ReCgNNf1SrTon/XI4YF2JKDIdNK8tNgpXOulq804odSU5Ce7S2NKdoxtrVfex7kXoQqcys6as2hhp7RjEgcAvOEVs7+1kv4gpWoPlJyg+R0YHtK5z+ygByL7VN4xW0vR/f7BDvCcOKPPAGj9ocQLrWDOO+/IH2ull3r7Z3H7MvjexvXrcGmHl+RUfxYlvb0yv5dcNuw5DIY0VIswMTad94POgDom5L4EL6ZxsstFWyt30sp1cIvwOvuL6wE7LFPSbqPCccp9sBLnx8YQPnwYT+MaEXHxnunAHRkTQgh9wdv/t6dbevvvO+Nvkg+4lHm9/uy3pHjmOF0Rau7P29Vdfffk1V8i+g0EgADfvrN2S4+zgzTFEThT+UnLTSVrjO2tf8Q8x6wOQF+bpO0DN4yNJgsl7P7jK9gkCWzBfrEleNrO416BooYL7hlJf3vqn/3zb4172th5/83xva/e/b9/fSp0vaKJfod7Gzm8fffmZhA/LTw+eeLdYPD440wRjMmx1HOIvCUDNs3NTH2Mr8m7+x9/S7Kp7JrKpsQSQNflf0ye/OX4LGhDlyKhGJJsUqzxP0uMTXFjOkdUHCYdj3rlDc6iEPRdKJZtuCcc75FM5eZ493ry39Rh8QD7aX2A/uXtC/yqW18rI7z+Q7sVFR4wcmqLTPklNms8V+IG9+/Dv6iZkb+nqU910dqS+DTM70SGmSz08bYJqYC3vjgz/PkktPP1KjR2ShFNoEsLPnibgjrlzBP/0HbiiIKZpvnk6mJgHV8pCz6cDDFxxHvHsc7II2gYmR5vx/H3+iSY/6pvmVtRe5ZeUQuIPsZu/Pfh1V1qENkz+x5INI7UYO/uFeFqdvz4W0MvmSnJwvodKHzH6f5zE91gKBIn4ueuriBAaXZkbzdZAqyVOsVKO1Y5KplVkXY2UWYN+1Z5JnsbSHV9hQFXQX+ie4EnKUGEgplgvKDVM8W16MPl1UyrePBVNf5mC9GWiW8/2yTaYx9E/77aeQ1v76zAEiwYVJxXW3t8VcNdWC7gMy7YHhVqozQ28JdzEpbtg6SUxngY3qoUtPGpwlkmYr4u0yhMp6cLVk/DgD2WLdEklZu2RHk3QQ+/CHkg0jHuXLRt9bXcOTTeKCxBxinHXrWtF9Q+vw/Bf9ZUB+OYs+GVkyz6yvIpKSbLG3Cez5k3JJ3CMWD0wbYAKlkBezYV0kRVmUZKA/P67QKSKNdWM/StgXa1GKhI/5gvMqo7r3uVeeM1eAUEW+4kmb9KcQHDIrdHCDNZu3fwnWTy36zl2wAlvtkeHEACugFNbLLpMi6F8ag9iDaUez32XCg/AqFslSyiys/jrNlHzW9oxSQLM5RX2v0vdMXTG0IeRRyM2ifKKpv1NjhmRHASKWzaBxjSSjbzCjO2SQwK1VtuPpDhnrABTsUR+Dzta6TfkgxMniCiQHCDc4GRv6DsB5ej+Qici0SZ5RRRqf0wRA6JPpaZEs2nzxHJlfwvt3qQJvQWkaQNFcsZaZcI73LdvCqVkzF3dtEMVRnEepCrOw/SUNE+RdnM0nl5OEMzShNbF1YM1cHqkeMxN6jTEOQI+SR/Eu63M0nSfqrtOrs7jzrk/nyJIAvdxg+yCdV65m2xTaoAFZNPRs+kwZVtV6mNa7DART9LUGFzue7r09rTgbjZliwgrCPisyUAUziF5/rREbJUGm/sU7tBn+0cnYN/xUneROvj4s7JPLwQFVtlSc+6M896AauOELtZFfhwpPdwtyj5QyYXNshTTQOOnNGO/J/OVKL7MV7ZkCG467xC4A8idGcvEWwapBHmQsboETkVeZzR0E9BLegLKSkL1BsVjWnNaPPyqp6tMk7fyynuX99HSZLlbgXydGI08FNlTWP5CAzJ+OlJ9BPlk5IfKxBWUaorNj+mheMjhkMld82ZFPvQhbdjTMunfvz4SnxXXpxCnW7W8kkkfiC8Oig5SpXKUyk+baRAISRqfeP98mpGuHPWZyTSLh20qq+E5y5+RQotDuqZWoXoQ1gHA5CUuYDRg5f2ehiRkBQLym6Talw8Bh37K09oys4hEShwf2ktsN0ElhPnXcVl6zsWIUSg7tGVO3CShFgfDNANImSRlaLHV5c8pNVyBi9xtG7bu8bLF855TNzE6OyY5Rpz6MQt+VsPcxH0oQo9MnlikUOUxZlWvebyxv0Ymdp0ssQwxRPsbZsfZ1aplg5CDZ9PQ4OBA5o4uS0yFEbTKfb7745MpY1tTJkIH7wO6ATynqM51MTo9UfCXuhGtNZeY9f6IjvJG3TBkygi4Kqkck2Rb+7rQ6RZW1sM9Cctq3FIrApcjfHyRrcD85KBfcboGpduutVTAFydAyNInmpFCWYE+Md6hy2WcyZiS3PC7k/Dg5G+zTDGjMfnJYJN3awR+O2WauOjdxm3OMiKYpJFS+VnHLABsg4gEKlG+6H2oAaG2cTB5CLbIEWzgq8/118GNGzip8uQ34SHmjbby4xdnCPmz49wkf5u1LCu1CKvA6MXew51dI7r0fWMH1/B2EIZUU515eJSE1oSKX5rLiM/iUKrtMFUjt7xHfE2sB5jxnYuzb7m9wV21ZkyO/BATXHOayUn58KLH0ZX9l6oDa3vmnC+7nbhwtWvMN7/8sZn4OR+db5N8yFhgaexuivNRmpGcc8bWYtwWJyUDQuSyCrehJm6x2cuEKVdchATeyIlzJcKUnsVtO4fGxZUmIb81tt6Hm0EgovjS5LOWnb5zRq8ZnAbHZHfZydpAa8UT8OqfKV4ASuUuGEAlcLFzimIE5greItrESJyVvHcpH6gdjlMi3E9KWNS6fKwahYbgke9yniSqHfEZDTBr34Zu00SM6nIQRf6DfH02hWE4gWd7g0RN6wOXEvRo9mL+VE0dCZThWY2WEBddOOVqDz5bM1rN+YS189UA0md0YuQBL+MagJAAGcxHddY2UnJfNs7ZzOGeYJVjKIqyrtwweMg963qPYAdv7sKZur58soJg5KMvWlwt+vnxIQSA43cRere79WTz2y1YRgA79YAmkS+x62KoiKEEjwpNYMufUFRYxulOzE8TYw+WrBt+eGnv6PD4JLyLu8/LvYP3japEqbkjC2PUgJLWvBmf5DDV6GeJ6kgGstyfeyBM742NQ0foT3iRsF63MJFaZpqf+pw5Rt59f3Ap4h7lB02uPbqrWN7t9Ep7ZU9M3bGiEFSZ5Jn0JR6Wtf6uqrIWm1YKqtsGMcvS0Z+K/l9gXq9ehQJhUKlNXm5bs8HWKOKlmkBPlMHmVqSWStoUniAQSyE+1gUZYG3aVQlFlydtZsBxSzk3ybIkTo3Sqs9BzYsk4XoyDKfPPoKJ+VP1GEkTJpJ7+GjL58w5EA8T2KBuCfhtJWam/ABW+Kqb9hMG2uwKX5BzFIqgZSrrvFzKNXKevxHr6JMEqiU3Ra1NEwUm2kG0mu78QrfBIgugGE7xl9Shs2IRZF7COQOV5+yIClOZMSHGvGfUbEIqFoZzbZbjuFdtyZgal0fR51BuRjWCyoAQo5/uL85w4Lxbu+7gFNdvehqjRKNCh6DQUFr7IHoyVGN6NiiMmXIEY2p5Wrv0F13KyDttICi/fb5PsptQkFJnXlxpQuuZZi+wHdBJh2J3TGoCX+ImKjrPZx1pVTSBp0M+euAvLhey/qWjforGnhGNtH357cElhydw5DLC6Nbgw9KljAPgNE15p26MQtRlXy/OnEQUgDVoNNZW6Dxt5rwaOUH0ZFFsDfLpLcR9lYM6AVFR5UU9uvF9jIaIqfjrejofrmOejujkF1nuIv0iSJxZpKbbxdR8gqrYNMySnRhiwf3XC4a9eRSZz5ZwP+pDeeiIYsumU0JYPN3COU6pTTbDO1kQ90Ck0Je6w+96z1Isai+/nN87gkOTTP4OOgDX+NQWuYJMEajYJn9Qk5NPVxXUxS0vT5et+bNOgqPIMUTusozLnST7UZsjLjVjOsks0bSsovzVSsHBLzeJ1tQ4U/OLm3JFTVqKxTz6VZxID95QhYD+WJQQXU9ljQ1oO9u9ey6gzhKobo5wLFizM4+rBld8bNauC9AUYcbNHA0ujDqH03lFjpE2n+tEhxzPo8SbBhtcMnSk7ZOletLBNpqdDUDWi1M8HVhU6tMxixO1/uR1Ev7+2M6+5TBYOt5qGFI7q9RtBfv8ZtrJqoWOAUP3oPdzWEhkWPRKwU0YuopVHFethlLb8GidoZ8//lb9MrwKZLAzBfkx0le1LWM6DrMo00EAc3Qu1CyeyFdvWenIaYiELHEuubFMUD4NKne50sbmwqXPujevSRcvTuF0cHTwdlahciWSM51Nr2rvVcutjhW67MTjXFVMz7XLZUp4BoVqWZrLhgAlhgeks4rjccnRl3edrI96eTtC1kdfGFVwifKD1NM+YG9thnmG8bg7VpJdde7am2bVS9/t3KEGPUyNtr617znaPNkzWoVWsUMbA9vu+f72t1s7Ty0t8tdHfzHw4R28Qhbje3AJp6JBn2492d/dJpApUEw37XXKmlxfs3ZmWraX0Ok8frz3/OmT/e3Hz3eebLXPUXm74ngfQdzCTyzyI9OCZPYXiHz5wdwLpWhSYoXkJtlaiPzAy7ZeboWIhE+4BkvqQ4pp1goCBo7RY8y1MYB1v2lf9TuaTNZ5RU4dahkI6W6zOGPerenNTGpiEEdWaFj1ojPbhnrXAFHtLnXr6xtr/8nKGLJGupkfMtLhjWH2BIqhXjaYZfcFrDlFKPY9lk0gsPBZh5lAWOcaWSgGi05rbVMLEmYQivA2O9KBoZWg6y/d5usciyItVWUo+t9C29sTM/iJNOQ1c4zYs+3Kao3obZXjgYaMcv36MVzyccLJI244/s+jnJjC/JlMYEp0l3aHTRPI1lwyTtafpLNSXE4lLoa3+xJtZKKjzS8DtelHaHr6BcmtFS+QZk5PGTOURQFy3UyXjM5KXXJ8lRGRc8cZ3a0/hA93VChu+YJ4pU1h1z3QXo6botHD2kFRMXDKTu5b4V2y4p36IvaOYAbx9fObxQucxnoiuFthfqarLkeGrrr8ZEtYy0CWM/f3vrGA9ho3JOA85UVEnSERTTxs9TqFdmOJMDBrK39sTeVHA0suESp5o7F+wUM5vfwA0UpeU3XBcXusZ0ZW9SOodTYkq242xk7qpg1vLs0+E+qs75WKMVsqEgsLP3QfK/yPjyboeDO8f3RMyEVhU/4S/7qEBAnSVKGCo5qmKaIhYnhofb5GYErli1ZJM+obF852r2TqEqVMfAPKD3aWIbGB9nigmI0+3ZZqge+5d3BL+5bGb0Vh94fv5PrsWea1H4EE6JXexZTTsx3bOR/zyGrNxy+PkMnE2fsXwyNfDM+3KHMQW1Adam3/Wo6IsHLZXo59P2InykVIk42F0DN/8V6DSCTGZJ2YD0iLkR22z7/cFHJ2WaGjfY0w0SLKMtdZQVGRuuxNmf5nwej0/BZp7pPqEVuBOljcAyQiZWl7wuxJId4IcKi/RBbAU4D/tTSY6MMZcuN6mVSk9Sk1iz8Q8OSldeRQebxEBNOE70vFP71+9+70zhdf/PE3+FW8+46OBlBlgFjOtu3K9hJ5k06QiebsFxKKDxob1dN7EGMFdPTlDb+cW79U39r65puU9HBxwqh8UIPbTzNIoCv61bAavDskE7nMq9/kDeICaoDKE6qwTIAxXw4rWxES5X2Th2ekYRDs5+rjU0Il8BgGTLoZTHSkAcPZ4lGmJZqFHDfj5mogDI7yADFpjl8dqyOycDtDeZb4BmwADcHBHijV+s2xWOja8Ro+rXZ1Y2V+bWZ10rGRk89PrPuPv017Jcq+fFpQvVdvcZqpYjAHdZOZI9UKy1DSj6v3I3RFHJS21Dk08obVXyT7fsh7O6SK1h87T5edxhlyGiFVjbFRZNjQabqpX+vSd8290+9x8rjqdummwVTfSkmV5QwnzGFWfhUknOyN3ibBTVl6DemCHGbuta6wLjflcq8MlTYOEqciDQ2zm0thKRrb3vnQdEi/AW2dp0AxTeEaM4sBjP+yGFdGt2qxfRDKM1agBHOUCblb0Ud7+YJ57I0mbAhs8NVi5Vo2BjBe1W4Xiib/1aK7/BX9fkjD4bjeSjds8smMV5jJ4mblPF6H1Ndpwd2+PaXIQPSdehyK4JseF9Ne9UI2XgYg5Dl7Ag5LzeQeMvoMiWuB0hLU710zHCIULeo+ZZM2hqpUX+OyEzqP45J54uhX4CousWUnnHfbApYR3Ryb7F1gwnPyY6/YhrcBGaKdtUtdHPBwJKKmcDCvuSdxlcJjEqavR/uiWH5PTO5RDxgj1zdvFu8JR9ReTMzxartvPa7H9ZQCdPh0XWIqG05wg3CeHIK91bYeFeiakkKeIl+Pxv4Y37pqFpKvoQTJBrj4tWuyaKU2ODFJgeLgq4nK+DFubUgxjQl54fGkRd1ik8ewDskrZ7UyS2CSN9NOG2Kn2FkmW7b1VvvFZPf0XrO8WQkeAvgfNDg0tbsKD8L7PhBigL3m3dGqVyhryPAQGcA3m71wuLHzBGlEhT/RUMmkQrH6C608E/WyXxt0FjE/mCgIq+z5B2CkErCjeNyWoBGhp3Q2ytIbcjxVPEGl+q1RvUKaNUADXcqEpvfg6ORSaQarkyBcEJf/ywKW4PTIAlB6jHqJ3dK/aIFUyh1h1qdLuoElxB5c2c1NFh320zZFemQ9mPYUONVL+kPRyM6dln7OAXwa32uAAHQj51UZORQyxrGFf2SHcyGaXkDyGO+pDJuTLwRAvwDBiVCV0lvcxU3WPJLNyTZLb0lrJwin5trKZRINlbJUHhxpJRLdmnetHChy/aeo4/r8lKikHcui51R5XiMFecLCZ9hP62xzwN+qw7C+iQnBynHLyIYo+waJoZj4WQjAtk/D0NBacN2AY6imdj6m+3WRWbDLOh9I2yZ2tmmXPD+JzYj8SbHqcVJadcKVOG/y8pIVW3ojcsVQloebtNjKTzRjwcKLbFc6sVKQG8l+c2JcpITljKfTWJqqWjwQmdwA0xU43k5cmvRa1F0IuG9ewlh5zAVVzxP/CwAxMQUkilR1iTopAiRp+hNuVkVwbJy/qCfJ/qcayFbkg7tKLTssSwqgDiH1iieXgHawVVOO1j70enwXYOLsWSaX1yOJe2fm6M7kuuzksl7oxGINbbF8VzcOv74L5eUvZvyXinkkw06Nh+DpUoNKnv7B5qGtcJTGfRj/aRO6wbsEWtw3QGiG3PGOvHyoo8Bkc/zQCoEEA4bg6NdTOFucA5OpqAZcwvFofgDm5u/Uf428LMcy5SIZte1Z/RZu48J7BBwX7OlyHbgntWMOJKsz3pInsrOXyiP19iNPLIdPDCXSx1yN/OhvMYFT4gRAq5bYRs4AIm+HAtByIhzw946dy6gKA5tQYVr3MiGkpKCS8GSQx+ifpDWXi6Y8aXZpVTBsBAGngl5XFG260azTjE9/0w7ZsW6PNenqCcW3LV2hBhPcJSFTPe3nhHZlvIxbw5Gu8v7Wo53HSJbJ+9zGDz/cvfHDbxvPNj//nwef/51poO788P7PN+7+8OGLn1XDtvn93nPTjxsV88nm/ftbexK88Hz7AWivcDwRr1gKLmC7W/upMEt2GuRWeuvJg+92tp/sP3+6+/j53pcsC3A60RK3QrtbD4Hexneqn21vHmx9s/n08f5Mib0vo/5pxXg5/cqBmuDAxIAjXjgEkkWMockYAx6tVlSxUkx7IrkWUwkd/zp39TpL7O3v/utzJk/dfAinuS9t0jBZYaBFM9qVJs1Fb3IqJqo6H25KPVyYh1vI2b25TyDgmtYspywy+lA1p3bNDj9wtCQ9wsehsrWLc4iiIpmCmyQiEf5rR3fKfnFLg5gwvntPkXpPFsGQhGCvyDyGyja5Z6fWYYrKvWk3ZR31CRjHLQPK1CfpY5kqPP5szcDrCD4xSVQoI0cEruYnhTQl47PUFPrOlmIum6H0u89mWPHC4M+o011U7DzhYp+i9ZevcYHZSDs1JXfC9QGM9wCxz3p/uGZ/OUroZ2vuUatfiD1Ii4qo/Gd7Lll+0bWNL/7XHYKp/fELcFSJQCrug4zaj05bNFjNsBQd9wpTv+FLrGKvddK7xgaTbEPW6sMoya3VqKepvaJBfgz+2J0x2jMxxGK0YLLp73bIcw/hWvddW5SwG4QLiq2sYW/k/aFSrCrs2kIyCLkuspFZFOkda/sM/2D0C8Z8OI+GRUvT4CNDNm8bP6OS90BWx/FF65aDlOEdOYu/hShAI9i5iAL8tf4hDGLc8qVJS2lWjEL27BHKS1ifmQh5uNorXz8T8wNMLJlBFrCHwhitJjV8tosHDxZvAUGqiaWV5H64qeSWduFGyocad0JrSE/rdIE4Onj5Wj2U2B6+4AOEJiAVPn58QEp8vvjwEz+Usr74sruOzjlGTvApsc/PmIDJ59We5JyF639COmEJYYUNLjL1RUGjURIdSxhcmLzMub50dE/P3jAQpeWRmYbquS2/wf/I/SeGzB967WVLvVabixe5f+ipmBfV2nU7ggvivnQXekXS1p0oc2wRU7ToxVOStfAwQ/3Iw1ecOTb8U+2uE7d0rXf78GlU3ZCWsOZiSdKadQtmTC9KysaJ5r2QKm06Q4+O1rRzOjHufFCoVuNM0C8k6eTvamjmU7nRzboj6tlRra/HDYRSGILFC2tRTawEfN7bmTSEGwlyoPvzSolw+FT+N0LNby5oLJFc27Pef/r14uzFMbILkdNSyb+LtOHf8m7C43PU5eC5NZbLEkDeb+Zzd2LQVwzHGCDP9Um+ICZ6Y+JzwPt3fJ88IZd5KtAxMs98ZLnUsXRJL9UBUjL09M1DfR56Gn2oEoYNTPtsN8V1QcCRrlqgsEYB3cQR8RbATr35caWvhbIx29XmPdl8sbP6SD82VMB04ulx50ktwZCEuVX+JOq5poLBNvHg4OyD265OKgHNW8qnmiWXvz2nZ4hY9phOeeEj0tw10lqfgylo5BAzUDPXhxZ2WE1s0uxUGLZWxWXIuomibjKWkPMaqygQV/i0RNM7plJPt3BWrF9OzTut8V3uDaOf69DkN4dnmVWBov4SWxpI1ipgaDHlw3LgmxlYLzBqwLbwgObJ0hY6UpCHf5kH/nuvdMYIjZ/VjLDUhdYsTNIDW1Wyu4cdBL5JjlPaJ6adS+7e6danApkKvnYr89cGkG9P5wRZcQcM4UCyDhmfsi5knezKjiQZvXZj7hLQ5EK7FAZteBZgG5dWo+672TVMPnqkPtJFxxzXU9kYvjurGrqIHlB6EVVkUFauR1rnhKzF1SxJH4AfVa5jKZzqZHqd1Pukr2J7xedVG9Qed07M1tmYovE2SyRm3uTPJpt2vg2nIJkga+lHXCW10x0wBgOe3sHwttKZ4koeFO1wVSjjlHDbDktlXPkbBzpXyPoZQUNPqIGLv4Nb6FREcu92bCVQmqIMHy02F3luNnNafkm4pBM7ycSfEvEXt4CgbSHOOQKfu6irzi7znitsJFXthaWjfcETljpjnTSXAhT+1YpNJrJtzw+h+hTQrIkmGvRpFUe31Kv8E92tpmSVlL0zxBW518VrRJufHGbiPdKTv3W1gwJzOAtxpJ2pTh0csTnEk6k5zS/XCVtl2Zpaw8PUhvjJy6XBESNa6/mgqme5N5pVAFOUFMJNxb72z+qFC9TEbHB0Tb31u9AJVyK14qYSMADEO6wjxPYXU4zrVEAx33kRW6cFfDu3kjCHSekieTlSwvpF0riPDNFOXNwWtAXMbSrOlqJqdNRui+KgDtnD2lKOje4H03XCAXx5qjRs36XoEsecl1X3tG/6VDhGTqLQ8IlqVItkzroCe/0I1poVoH8TxRTUGdG+hg3j2hlP1KDiM/Fs88mTHQAKQdlrA4AhSH8A3im9tBnC25YHjsf4NL/VwQms5IaB0bF9QCI4SFPi7tfAG1iD4RsZT5csltoToV0dHZ56ojaT1z8Duw95SCvNfll6sF1RSHSe3USyJEZdgwDbNPoTdb4wMh2ed6OTMQ0Ta+5AU7ytdnTFaebSZniVpQlO9kEnyfRad+XMGmM6A/AGoJCIlX53hERikkaOykpNHEQEHEPNhGHr9TFQQD0p2ZujV7BES3MKiZMbQpaAUyZTcNmJGyt2Y2ybQZ8hJU0qa8SXLYBc2xvqYtWZGw+POa0WERs2fKYtitw8WTSX2szQFkvv4rs+Z8TNj2JylYQxEneTQVdoNpZErN6y9I4ni1N2KF2aYVodG9snPivdhtLHKpa0wnmZl2xB2ABqLvGCwqoHa3NKcvAh65/qEJ2sYwRSqoG+DxEPLGeqyfUK4f/BQ8gtd7JZt6CSZoV0PnAMV0VDh6uGwCOIWTcy5vTh/tebZAKEDoF8pWFfa9OgRM3U1zlguU36/RmcesTxoXTWkhFAnzDhpY2N+jTaASqZeAqrLgovGmH7vDyehIdR9W1bE8xRNoym33H7s5x8MxpDkWs+fwd3OrgBZLWhPHq4MB1aMcLETV8+3tdvhWfJRy2JR6TxUAdsect14/92qujy8DRGOKNfX7VOFR20SrGp1OuPsRcp2vVzFVhTsoSZy71OQDJ8mWmHDHwyVLPJxFjbeJqSPOfRc8S6+RmZmwuF5aOzo06GLr121mUrbS55QEd25nWYF6EWkV47cKB45etMqoWCSLTcBE2112Ys2amSS52705lrH4hzkpwvBS5Af2nBCPyZYwZozQnovmwkng5vgOv4LAVMGPkmIDydqDa6VFd2sxuEnPeRjS34XB4qCdAIYZTSyEDRH0OoaFTRplvXUlyd++VslKR7CZ2UoAAzgaiPyrhzDyRRSOsePVSElJJ/ivvikCOA/MyDVhO/TklRUIkYnyTU8ofe0S9tT2dH2Zxw/hL+TPMeSpXKstw9gVNrkIpLVzohUegHcQXsd4RAyyvPCKl4SCXpmCbQ96bwfHF0EkxSBd0ZbeIS2Ai5T2xcQWKSYxdCAmuMg9ELzmchthLJM0qm23IsJRqc3DUTz0lLZFpgu2VCnt/f+evWE/GpYPo4qQ+zpYeDa4vX4bLKB6EnFx25Auz1Y2l38PBoEDumvbZHsg5gXd9sP9nee5SRUqUh6tnnA42FtVKZBslqBEMxYCPZ2BJr0oItI7VVJmbIbHfW0vSQlkVxVKXrvyH58QSeN3avBDMkIy/uWoIJVDBYXxEzBv3NkBjK+91/EgNJCb7z7+ZS3h1LInyycyUEXWufCY3QOfCtZNsZk5J3tTmKpR1ewBylwSCB6igN6xxIoHIr86fTfaFiC5iU74u5reY+020MqjJIuRflimM3I5IiO3ZTRmIA4dAWcYbCxsExyq0MXCqP2/nnyJ9RKp31Z0yup70MORjUjFOjDszcGrvx6oUlX0qs9LI4D/NnHCwDI6H5qnNvlEHKOTLyrS0ylfcquTMJ1ZvDbNrtKlgPLdrkZCeo5AtIEoeLt+6totbN5yeI03/+8uzy9N3iL5KJSJDHNtb5/I4+pzmu+RZJJY+OfsWuJN9bnIqd8BC4W/Q8oxf9xRkM+dVVihH+gwbNXfbR24OXN2BLeX1w+6uvMX1W7w0d/9FGt4TewA3cxgCxBR3E66NfIUgEloB2Zpl5n/HVKcjD5wS3KPU4rXJFKwm56xWYA2z84rP3VzisxHzIB7f/suQjEl11B/R4aotL9giCGvyhH/mRqZ9YpNnkINWIaSJ+pjWD9RGWtHcPo9oa+yunTTPxCGJTygoHBE1YDEMR2JVMbLe8CTM/bYzmTsA/q1acxh9VifzL4kUKDk23k+nr3xvkakaZqSY0Ra5mB8q8XIMAVj2dZO9Mw4eSP2M6lXnffnL0XghtpLAF52qLFeJVpihlJU6vc8TKlcwKbtPdd+mqEiaZhPgnpa84Pgv17hKqDid7fueiilZLc7Zl2oNrQvKMsMSqbdCBPQExk1plpx+j5dwG1rJusK+xwTxvjyRUhjYdRmIQ6a7d3ifm0mlXqD8SWb9rTS9/0VHLrD34HpcFGXR1Gh3slgrPqMnZk2zw03VaSQ6vC2yfmJvxjPfxNX+RJsv313j5+ixaAc7osL9a4c21bcM0JaugdhHDozHiMyZolv65wx/xUYA0eHZwDG3P9UZXQKz0XHgjCGLWO8AfThiIik8gB8324fb5N2dHR3XNtR9TPLptYSR1gTt6TR8PHJpGHOiT7HHTlSwKrMoCXUPT1nj99AJ6ZJk6NkE9GvFjZgLxIUOOvIrCm2rgqOXs7KrTfDX+QCTP3qw56NqVmEbd+2lzjdlA3wSMhaaqm+dCggI98uChoDrp8yp1qt2gGTw8aYhOvFTU+9905RUVq6pIzacLqp91DfHyfcFIgdh2WXeF9jYl7YDq9wF8TDRVSPDvIePcQRb9CfnMb9aqfF25ocY76CqE9B9wMGNWVTxDWtZ2yprsVF3ASxCvahqrM25L4ZZUDSoqrT7NkygQYFv+MS499pNtOM75HH3RXJgIQFL60+moclAJAMbPVrGAuu9O1ptAuRaeKLtXAxe58nqItD7KXLach9MeGlB030EgfMJO1bpoSTCd2Ftf2EFA+0K/z7vkMYhlcsSk7hUTZYLj6DKeClimreczaVHVC/JTFcTxVObeo6F1uJpcumBkBHhrx/cSQmJgd/CElw6+57wzC1B8T3+SAYiJv3f874izrqHSx4q2fu9SEyRJ1ROcj7x6fWeCDXYTKEj4pe6rk+KIDNUGKUnPFDTb1x29xYKvK0sBd/LcqPCkZUi5OnUiI1Sf/2YpD/okHyyDoK/OYh8hMK46Ca48S0gTZ22IRERvxsPG4Lclea5ihgPfGKpTS/rHtEZQDEhxhgZfWSwbmdk+5irj4oR7Way60Sj3969aTGNYyu2MvtotZzlGQmsny4XWQlXQhDBhgZer5PaVJPF7D7Zj9/jRJKixued8jMq73s8ohCcrYlu8tBBylYCCj463WUooSdjyutu3cClnMA375TFfWPV0iAuSBdc8K9LG0Bo0zyjyRTRtn3uuN+HWwdOxvtaLdq2rrbNr4iRiOHWuN24RawnUqV6fPDGqrIxdihp91kyBTUdpDptzB0fLt5o+wXr1DmUWCfpf84suulv3dWdzO1xcvPC0aSSi5dP3z0EAKBpTNV5uO0+rFFik+vmggXLpFZB7CTmtRkK14DS1VqTj1cgY/yzZcqzhETyzUq28hiMOthhP2HUw/k31eNgSCH3oJZSrW9HJzafPlPIRPoy591LbtOMKdIdFZQ9LqNqTxR7y+8J73EcWV4u5Kju7VofvoX+mhZteqpZFrHzipfgK8jsoWwLdwujd49lM1Vh3xrwqnzvwYLXf6jaUjqAwxiwbrzZ6Zwx3I10udbrVIZtVVPEaNt8enLIHvY4T6UqQCTq6CpmgJp52XcbUZP/ZZlzwKBRCamuuP/k+W59OLggMYscJpoGHRgfh1YNTSBlu9kC9phfCBKkwK9rmYEOTfswm1og/TewMBqiY1vtkEKtmU638PpvVtO+zVuWDq6o9fqeYcHB+fqEJ7N0jN1GoRXP06tni3flXiAgU88YuvFb9rEd8SRykVQEA2vr0Uf7ccvgVAYs+LAWdZYJhVCS9TuiK3LcbkBl5mVJ/ovaJKdtUFkqZWZm6U5JQBJiifV8SOZnw95QtpDpVzOlO6+5QtgygHgXQbfMC+uJZdTfWy2MJ4+PcVYQYC4qZw5YxxwOXEVvd8Qj1oudldNpOEzqtjToaPVN9I7v9TGGYYTi7gHhxgu1z/jkd5MJydnz+0ACQ1WPaEvfLb10T/d18JGWPo819mOWwTG9PZ8GQabt/qUviuUF2njx8vvlwh+2NsC25XhuAaoGXy/bejoeieB6QB88B1PEAPgjbm48dG0X5/zqWXJLfNXWqhNThIg2HwXXtjzw5xvwxHsxgevhogYMZDrJP7m/xr5/pSAfvM3GlE0ni6BS98PS7bUzqcUcWg9Bm5knYecWpDBd19dZAyGlOpdzVJo3lDaP+arJj9KjRsFj5CZlRtZe6SwTQ5Jl5uClTLO5uOV+0fv8OJhnEH/JnnzZGOlJB99ULj//eNlm8e9WcFW9vNG+w1O1rNhp/RptWr5yssyksylyNZ4GdPyYdpV0Hnp5CndXAZyPUQxwbB2kCRjfa4e1CUqa757UBrZob9r/s3CMqzGd4z9iLktFHalGDcPgXJhm+uOxMoFd4q2zDap5g2XtfPUNNCZfRwjsQ2NY8eG+rsyUvyngFwpNdsZdKz9YZA9VH6bKfNbeSsB8e4NpnL/Rnb9AehK5Wi6tPtlHv2BE2XxLs0MtXPp9kqTBLusRolo6/1Rt3G0821NnprFFbc+DuvmE01Fn1GBMaQuDwaDnNAJwU/3UyA5yj+b3hxGhSA/Zbf/EMuve5VgAfH154fxl+u1u/+u0OZvMAFQzTfcoeb0FNtoSf1k5bhZiRVvV4zT3KqXprGNhjzgrWw88IDfew+qb5zQYLCczpFCBF3lx2GHySC2jK/9XYVR9skXvOzTtICNBBd2u3JEkl4T6koHVVvBpHu9mFM9FRpNz7k5z7zQk8CclnRyZqEOWhdSGnfe+v8SqdbEyiuqKzkQ1eJTke6dkbBB/fNp9EbSxG9ZwbRM5W7dazk8yhVY8rJNMPUpN4ygOKR9JExRvS+LIe8Eo2C2fWLnOB+cBgwX5dpX3Q+wA+fvnmawT2ifypuJ0UW50kd3wHQst3oNA0O3v2MpBNVlr1HJSEVepyu6K4i7ZZFRupg+DdSxp3xAwbSzKeBgMkCc4duCTIWZYqbBdw68vCNrNIljKadwvZ1fz7MwBklT598eQSNOvfpG5NV1GsliDiXuHO3UWJRG6RY/FI7jNZb6o9swvYSEee7oSTBlu35nyBUnfJkJ8sFKC9RKCyqPg1+1HUUp3EFm4PLRgp75Jyf3fvi8ktvwu16aBOc+8ayGm6G8Z1CanPHOfY0Oan3yrMcSGx7+GFjdvGA2gE/m+SWrFMfQJx5es/tBoEsl5FQn34nU1Gt4dyCFDZkVrrSqMVgAo7o/Z4ZesAskrCIiYnepPBp7ZqJevGy6NvHQKF8Dgvj6C9WmC7cBIM1NOwLvfK+xtrf1q7dYSUl01oEJPjoeDaaUlqrZ3P9b0Q2mbjfXcwwXZvkqt5qvbP8Ul/Wc8mHWm/2LzUWTHrLqAntqZGouqnGiAdZiAPtXW/8cfGyrvd2dm1pTJd1+TeDmagFTl4bdPSuHs9kXgG4fdlUahVfw//52wUGqjW2jKF/28ixbQ4xNvu9WHBOIefpKnvTVMTXVPL9Ca9XmL5Ao5o9JgmA/D4Wddu1Ud/boq+pqBK3ucXcGChPFed3fmUTgosvfv0MROh7+9vP3lIFdGzdRDG0cvLl28oKiKl3ZlBWB/i+5dQ4lkeMP+EtT9bf3vw671LqMpYFL9VkJG/DMEJP0ENpTGrSBWXyNEig+BeTtn9o5WpcK2lNFhSbGCGWlzQh7RSi7nwRNiasJpnf6d8/bcLHJkt0h0D2Tv+O041+yCBIcV4qdK0LOP+TDISw8zgSketla9Zm26eNkcztfsM1vrt6XwLVqCLUV+8hGIbB7GolbEYkQMOsX34k0rjw6NfH1gxC/qTF0dnZ4szf1F0pllm0CV+IAHjbGQ6IqcCzanRx0gIlSIZ+wPo+sgVX77bIoO6sRE990zuVg+4VXslU2AvILa/Ov65hEg1VPMrN6vzaVmZ9A+L7zEKaSDl3dilkD1TiwYFJvgiIYslpOxr1+o4ZFPURxSUepV0t+/tIv+5w2/avn+wu/Pdd1sPDL2Ye3ndtVpWEiZWFvx+697e9n6369s+ne71/ae7T1DxzjffmC6rr2G4ufuoa9P3r7rXa/rP6a3ek03Z6cqkTnP5T9PtOt+nIyWDxAI3NZ/VMI7knqYnFxK2JKU0CYnN4q4oMm2ISRuYIdcY9Swbw1Or+D7Ry102+LQZnxp0Spy45WqZAG95/PgUgEYcRVrsZcxJB94wxENaphTsKyopq3QOtyWVqq/e8SFvkXkNGxFE9Tf8Nlz2dGqsYb+GB8x8LnquXOpMXNxGIAG6lkOUAOtuU8Fm0vaZdbr8fdNaa0lzygD5s/PXx6c2ozv+d6ey6PS0998sCJHaNDVGEL2ytmn+2j6MCELAPEJtYBl7u2hp1TLohKxUNFhe1qgv67tbAhd/Wx2TYi+tSPNfDUXJsqrh81fsv7XWTmunu2KmDVFsumljxKYvuxBeLvCosZQ346n6CLUpihd+rYv4KtVYSUxG5fbho0ELGiBeQa/ePSim0EE6+HuODKGe1MoHGye/oxTa52NxGBL6tGCWpBcQv8FTdZo3GgMbRW8Wa/f3dvCtlhvS1bhlT28JzasQkGebfd55RZX2rNtEzdkR6++z7Ylk5s92cxNpQb8DJIXAUqhLBMsqOoiVQ5J+WagQD3SdsAbwQkbA0ZsFnN2ZUlZZmHrBdlYPHmxlXhHGa+PX6Nu8TP1BXhcrW0LKMZsk9GaaiDHVy6WVHZkrjBlFdWbsnAWqFhbi4s79R5tPkEYCyE2P0HORYczMi1U0ulxHVP3x+WvKMcHeL07eoDbeN1CZMkuC8vlWlxhiuhJmCcW5A4wVgOX++XXmiqKz0QLPWNGP2RBifQ5mZrXrpV++9CqHR0PzKm56fu9g8x/0UiOfOWwbdxyWlHrF3FyncGL9PoSHeHTLapkEqgXn1HTQtLa7tMlYocJOGSx0VS30qlvv2QWW0WnBGMdfcY8xI0SzWyVaLRJqswjhq3yj5N8/Usc2OFVMVrfVnfArqcou1nQQUCta6sHKTZII1dql2+QuBzuPqdRw+FNi4tRqnp4sVpRofzJYAjZSeSzKIxVxiXVq6wlliozJqw5o4l50mu/yQF76f9Tr7jY023cuFcNgz6XDFg4f0Oo9lAgsHXJiDJBp5QIYUAkE/7FRSjp9CO26/+4tAFR/QDExZu1/L15gP8wLmeToQ2KYu/MofttoLVriYJeVi/Zf9fWRnWHI7V2LonlBNfuZpu2k1q64yJQUO75abbJ1xDie/AgJBxDrx4dBEixtnt+vEM2HM/YfJJyLKYGSBjsyHbDgIcGZGWxfaGsTuSrUcWgHNLInWumVx25C6amkPYZHiw54tzX1LDMFcIMNwF2ulN49M8RORsT3OlSdiYETvXeEdjjphabXbL7ugiQ1C+N2BSIYboL/TwSJCMwDepYKRGDmCK64kg6eDztPW9QM9KMVxjzrn15gEKhHeVgOezoeWEQmYokhwArcoQjIvP0AN+O6xN+JHzXkZdHMnPzMSL3dC0TPaJm1g5+RNMVi9Gboa2aqWu5x2C6k27g4jATFAW7gQOpM52raRY7Lmy/jOo1xP5qeiCWRqC9YdNHWtt0mr1kZes3KL8/xPutAKcdaCtqwCiSla8kWirNNdXTS5lTGMgWoClml336fH97mx3LX8A5uXRhcwbvs4dvvZD3M6pDy4l9FErLUUA1bTZ04JEVArliSA9A3fZqcpLuz6ZQOMRk7nUShllBNJG+T7hYXcg4un6b7cZKOdWmCaapdsrXmBbvrvBKSPdOUUqC3+Ua4f9upTD0PaAh8UiTaAcu76qnQNlmYjKWpNrPp1iQQWTlWLW75/XHVo/Vp93GBqvOQEPoaJvUoxqtD6fPC89FMViJ7pYT9TVgQ3S3P9ORABIz/vA0OlJUdwnG8NezKoaKk0E0xwztWcWsb2JyDbtQehJ0g8rRoZ5BHDT59dNqW2ZxBS55hEG8hHKMA1vXd4n+8fSMv1MPZeIaCr42LOYKyFoxliGZXH/XU81jSIqGFfM5mUOSko2r2UjMS1ZljlhteVeNpsh6NqhOLq9WUll4r4YMV3zfrjVZiJ+tEcdWMV7pqNPCbKksFw7yI3n5U7tl6C5CjnCugwArQY6FOra/qOe4LrkypciTD2l7/L2vOZse4gL2yztR0togOtF1Q6TQJVcMMdEDA5sLySneo6dVLRLwjozhcNCuasL0YKECoJVge4ENALfHtKZHv7amxT4uVX9+DgRKUIkgnb28GYGTx8fioOXAu6XcsSYjTT0k4dZhal1OAunwmODdTXykVUz+egQs6k/HP3n/YboDVhRgp7GCixm2C/m/L3KSk5lHMrGvTSPv0Cu5STayK9/JeaUmLfvWz5hC+KyJAxHfFZJhPnGbLlxs7wY7qwSJyG/UOshgzHJI/NOg3bXXD6IxCVYhHUkKCvv4ERHHr8Ie77XzOJX99y/DlzFO7Y7ZIbk2Pv0evr8aUy9nopnqL2mScKS5K6n/cPkHLkxskq+0yh0DscH+ESB6iNX7GzjsQ6IirCKp5AEiaX2rQk61MzGnIOiYOAl3s/DtN7hhKpOklZjULgTKfCBmNk4JpHKxd/9N1SglIUYQ/7u/s7uExsB2Bdoh8sAjrphyoSBsnR5B+jA/dvvmVMY6fnp7iqo6vHYGVwBm88pzQNIPloHQo3OjtzbVN9ODk8M0R7ksKJIo74EIqVnAPgS9d61RYgrnR+2e60DrDN5ahyF9AvLZ9Ylrcb3f29rnP6JBwu2jsveSOIUiv9ORxZwrCT0z9Q9SCv8TYhItRzzwAykmkIfFvkRqz97ltPgstUG2Y3alETRZ4lynI8Zm8gZ2enRFQC1CD3w2DhYoPGyvuoYPlTF2cPaG3vzrseAddx1fyytulrkVNm69dgxKN2e9TPvpcYlKkWaKOhIFKnhB7xOerJBuLQU1R4n2E6oX985vFC0vgJ7i5fRR7xRfuMvrCtw1xlXInaLBEKWRA7KvElpMfO6929QML29Dcj4YB3gAWrM4ElhHP4HoNoscRpbqxdNOELYdKMgdIyEmA3EWDn4q03rqqvWw45JNUNvtMVPGpSGBd+vXiiSsseJyLShAe22W8RvgkRG0A9mD/u08zQbX1S8FtYsflC8HUM4cV+VtYeo20o/8NMbDhKSNJTzScRaqQcJymbfB1B7SZquxBLZEkILTHmvu5pWC5dq0VkrTUqp62WeIf6hdHeixXJfrEZvpMcaLymSceLfhZm+8PsEEEwC3nPJ3OucYMd0iy5An9zA8ilKqYNADUbV7lAX4WGeUihEZnwHsZXdcn6IlNtDbpFXLdZSgmHHEY4dleJ7o5vPcbJgdNOLpN7Ler7DKtXruXY4JIRz6g6bxJvzmApfbmzr2uoU/Q5bX5oU6Aiattf2rRm0k84kpr0x0K7/rH9SXSXIp0+2ZL8gfwqvubQFRcQkuZh8k1ysjHJ06cs1/yGuFNJdQZ+WrkLhTGJHLbrP/2dlUI/BjN+mrPhqGyXXfAjMUkD2ui4ZzTSX/cZH1S7KQ4ChLYd1k8OYvzrkuPf8+qYI6IMNlhG1QN7g1dM7CeqJ2OEXiCxG9gru2pwUkpp9eTIgcZNncIpfnUB1sitJ0t4lURoWB589PeFOQoOVXZkdfMYzrdris4VPkxQOL4RNlcOymgLlZ0g8JWOiV48T71sNuJv5vdkgUyXbA4c0vOhiUUFG1dnFCN8Cx126a8rAWWKG5GcnIr0jmv4j+G7T4Nove5e6v4lA0ZzzowdegPuMjpmlh4zMEZsDmom6s11VjpubkZqP+9Y7gjiMCSultzWRJujE/bNdi9aaLZXuOanYBzy7JXhQ4hETXPPxNNhfqriSDnfTt/hHub9ljr0bsD+TUC/jbk2dAodHC4OBWe60O9poX5s3WC6VEpb2kki5aovT8+AVSayTWlSzYWN80Mx6AcOGXaEKAfPot5hRJSFxmXyLYYZHbWrik6sE0NNQKQJRwb1ZY2SGxTq0SywttrL82bL3K2iS67DkDHi2WzAhaK+ee1WxiNvIOTt78Mfz53XcoURci51IMwDjGnX7UG3U0Fo5zPneoqipkpkoDImKq4kQ0WjhgViRRVEwkmZnnxcJlKDqFiWiUar6TEQ2656+emF8qsY+zwq+mRxsYpXd2ylkZO7pR2enH+eiNMXqEdzpZIXVXeOhmGLC9cdUv0bUNK6eKWw10t30c/ltaWZ3JVBQ2VEBr3g069ppJCMizxYNVm0vFl11tnvcwJoz2wLNQFs9lKYwlL72x+/e0k0KV1UP5suhNk3kk02Z6HMcEUTmJ4WD42j2Eyl+jxaJKHdnbnImaWTzBqLcFfoVfTBmyM2Hyq5nBv/gDO4d/mqsXM/w41rPLTRHpaKY+NfT79yB97f1bqOHiBq8nT0zeLA8QPEkDSok0xBKbW3wf7wBOV8SfUMW+17O7c80nCsjjSjp5V+cKSPm+cDbB4w0sW5YG2z/D5JLol5PRlCcpUOlFdfoCGz8MOTq5V82YhTRc1MYlAfdKu8ZaxPqxBGV7QJm/OQKTBzXILFOqzXoqNQsUucCvvOrVWy5zWhznj6CF4cap26EmKOHu5OkWcFVySIk5LFMz5nTdA1RECph3AKV687ysNW5wrZwvpi6BWpac1IXn0Y9zJvCO1VgH31ob7GPVuFbXQ9snLBWxiAGKzGsqK2pRa4ohul/naTpdQNqpKMdoKOKLWrpCJyS6jA6Ndxr6xk0g9LCLxWO/R76VhcdFfH8AnfZKQLouNbZzfQNYTkIjWdWV3oewn5IH9wUOlsM1hViPLQvE0kT7wWjVJbb6ihul5OGRkySPFTzzXaSyL0+mysV0pdncKVNovw+rMaJOsaFcyrw7znYldoAPXbEFTKYDRDnE7cT2qFoRwVVNHurCLQpkihX/5+PhEfPSUSlK7hsKkxgoEVJn+6v8Q9/XPVR1Xtr/nr5AVVxmSWIxxMpVyJkMJkGPGgBhJxJXCHhDoAhoLSU9CxnoM//tba+29u3f36XOvsPPeS1WM7vno7tMfu3fvj7U+fc+/C5I7Za1whQ9OUDC93PiWv6AjKeEPfvzz+eevzAhvZrLiFSoSJAKp22j7aY7jxAHTBGr1qAb6TmcMFpmNRSNPs5AS4hVntdtsYzyjO01n8fm59IzrPV4KXU2aF3PJ022W4TKMs838bHGlnDORZQ61qEFS7qCvyymqU7Y6PTMe6/VGy6wuo24kiOlMlA87HjIyBveZGSdzL9jyClk/cRcNw8O6A3tPoc7d+wXs1CDLX5w9b4pM5LneGnvQxqXfeZpXO8rc2aA61mn8OBKjn75PZXwwBt3RInDEjCkUYdMhLbhWpAuXh+37r61vHvipTa8xphGxAQjkK/TQUWtb+KRyDlFXpTZ5b+zVGrMjJvWuPUavXlsUE2cuL9627pwXX0PG7d6SpN5VwJgHJ5BgBVOuKS9nIadcjDkTXo1LU5G/0qrfFNLY2R+Lt2VkxWX6dQvpWVKIAiMxGcNDOFLDWhmbe4jgkDJzVhYNUYIBpO0q7Grt9Jha1ao9r6vGPD9RB3R9zyExr6f5+vxg6ssy3VqZ4UBY2haT9KOcJslSXTQn6OM2du3Zp5AsLk9q9uNVY7/r0odphMYcwDlSzrLOQuLzZppCNOP7WMa9X1DFRhh7vIBmzDk1Emj61D0xW1izcB0AYWWv9eesAGae9dxNiR1WnLkGVA7lzJWIORjleQAaPCh/8Yb8rInVQWH3NilBTrUF/OVLxt9PSB2WsPesR94wERgkrlJCsVH5GDykAT0rjEgVicAKM9bkr7/s5pPPvHc+Q1vIgKgAyDEfz+H5A5ytDM9qdhnHiVmWbE1XB2UY7X9RIpSsCGtdlc9t57lJPvdMejaC7iw2tPz2nTzj9BMM+7KfLMHabPTNY9VvqVllxeYm8eauaNP3LLm0IDAnPHTiNjXA6xXaJKuOPZcEhgD/PvFHKOvKQsWhES0/xQHq19JJtmmNwm1L0QI5cj0Oj0I7g/ROjBjXA0F5Eohp2C7nXxbC+XClYy6UfNmzxSsZkT2KycJknUrSfI/osBId6JPQlVlGWfCoAZME8UdwxdDTCoQJjdTRlu6UjScTajc/ocKSaXx/nSaQihj625sdsg1ZG51NzLBvmdojvLgwp9+co8eJJNt/ss9+ij7e7lizNBqDzWtkZ2H5M5/cIDrz2hxMrOEHD3a82mm/bhldgYCGxuQhx/bAnzoIxe6NzoVPy19rY4+Of2DhdAQ3IiWZNuZ5nKGGZ0uJ6JjglfuJAIeJXctD3EbVB8i0O2UbR4pWU7RevkE4VxzgLwds3XErY/7C7LkbikAZQSdx6F5bDVrXg+13TRw36XM8PWP0pZIvidrqPaIvfoBhxq8U+BHXasM5U4uy6xZ4MZGrIVaLAyYEczELqDhHVC2FZgFukRu9WOfVUNht92pLrGXZ3fAMuXid8wh17xZzzhE4EuLA2hVRjBNpxIsXduKCjXeCOKY40Tg34mJ+iOvQYHCrO42/6t2hb4ri5P8h6ftK0WBz9WOZ7YqW0bOxyTOXYV8RoEeMXSowzILZcVTN+ko9UteyEtvNlL4tg3lyuTbF1nNhLW0W7ncZb2orisYdkhHJ6JYIMpAhaPTNXNETkWHEYmYs7XM0xrfqgkkRzcF2NK2iB1RG+Z4aMoSL96oqNmxVsVq7buUdCdWNba39yppv1jxzExANICxbIhuWj/01Qc9PGIVXOihLO+b9kCEMk+JUqDGDFpMrx54b03RPKivBB+dNsRlDfBV2eIHKd+LRVlIvlchTgdyK2LF8HMnBoRBupW0LH+p59CEyzJJiIbadKeWTq9pS8rwSMG1sFOFSTWdlr75Th2ehAsqxzN/zEyeyk+0kjEMrGMZf7yPjbu2ZOYqN37dYnAEnRHIkFuZTKqibO6RmZwNGKLFJrKrZNvyE25gNkSKSkFf9YFhnWL0aUzWHSc3w1Cs3am7JFav9SqzmefjtmekcDMKphqvgTrvCF2kfic1gRUFT2Cibsn7czjIuj413UDvLgoyg0eYnrHe1/+y5IreEmOG32oLz4yma4uosDEMdM6XzB2jRjI0gsXa4peDh5oOt3UebwEGnhazedyTYcoHH0gg/NTYOuQYroKiZOfR3E9KO0wymTk+Fkgnt3AxdzM6dWViCtRhwf8j2yCFTSuMdvAoTS/2cal5qSkuqWNMfU/SqyccW40I1W9fqmlNpU3J6cGxPLVXUY5I9PmNDHTz/K8K/jZBmoitcgVOmUBuXYuYNoVV+P8KKZbJm2CADqQUor5LYCyC+vHu90IIWZTghYKQFMS6NNOLnlof26gTUdGvvTs6Q7vmKbrbSjo3TsxPktr8JGwBq2Tw9PVKaNQoEyBdyIe8cXSC962wHAF1Kn9R2YhqitgXGEnxmJhHBSpXv/4y7isTCRin/Edj34HN9uvn13tYOPLB3th/e3W2tpNreGnIcZ+9J0zN1U6muPPMHZsk0/Dkea3B4wHOJoZHQaFX7oZAS4pmWGvIBskc3iY1DOeDGgCowbm040jrOCV68ATH4j4lVgZ00ImBq7U5NvX5UmpIi8c4V+JpajZXQT006dWpYZEuXlKd7xwJt0RaQTIF1ex2TCIXl7Qsl1M82KIHfmQEOEVNNyEC+44lxvckY8Rf9ekMUg49Ewntp8i/zZ43dK/rOREurZ6+y+K1UtKQ93drvTlobzZFKzvLg5Oz5ITzOlaCmULjPvNBGr9kDWSdDgI/sv+0pzZ67tcFpn9nI9t+ePJ+jbsqupGUJeGl0r0LeFLGw3lS/wV82EfVXmx435ecFLMfVmNLmkNSxfO4vXgoKecDWlSSSUadben5gIFWNIu1L3aYGN3CkgKfha+TXyCEwhXNPnmJvdIqcfwH0WNgZK7DSJNLDs6TnSeAYuKJS+8FcQkBW9BZPfW6NOV2j8qCUnOmS+m+gOoROdWiY+Qhix4VCQW3IXcFiPcfPlZipRqLaBEbUyOhC2Nq6r9M3/II8Qa8yODAnMYDZsP/y8Oyc4flJi44WD5D5D8/LMTOg9sMYkVJ47VmeVoPrvDmQ1gdbO0mptxRpAjcXiic4isuy8fJLbQVs0Z7USf+MJVl9U5zV8j0Z6Hb8WWn4av7BFCHfs72KLSTivmbAfnsPZqNMuAGyhuvTVFCD9RNyS8bnHzju7Z1kRs9LVLXcWpWOkkcARm9Gp0wxRT92JId5AvbwLmTEVOIqQKFE0YwAujqfi0fFKzd8ls6gDE6qetohI1+zd0GfkzZMRyvNsXSwK06I9ktWpZgNg/9fwVOCONtBZMYcfr2VNoNd/xHtnuQgGZpEm3tUU448xn0Xr37DDb1Nw5vtsRmmASkJPSoNjT0f2fE52qjLWKopbpypau48rvdcO5eVW7AIO0jvRoBdWfwtOckuW3RhuWpZR6a8L4VhpBgfMjryABKjWW6C2+9XqJekfci2rMLHwksebBWq/tWIUKLMyBwZlpjjzRMNrlreOCbKKyXztnFljohTUn8m4pSacYdzVq3UnRNNNXmRLxU5FJBma9l++TWVgh1E36A9qwV0Ic0Iry53ya/PFkICSuNGuToXnplwUj3rsyWwXSHMTGaXiid269l12S7G2eU43OBqX0+SEz2GnFgomIwWwYgTUMS3pEX5i7s8LdBsQBogok03uaQSkull/4wGPfVhsqZNAN2ajY9DoTiwM6yjpvGVGsSUEHuqxncnC0cxNoQxZQkPBRs5UaJ3dXl6FlvJHdEkWU27oto+3uyf/fjxUUFfTA9E/IcGLJCE6FA2Ut/ndfLUmmpfb+foi9cnOAY9wBOYoXywhFi1rmwAsGSluMMfJ4mJUK5ilPdwyikI3im5/WzhT1IGsVjiWRfbDu/ZT1nY7p+cC2PHF+0wcqct36BuPHxqwIbNCoINuwP15bSjwWm6jIg+Y0ws3AqJwjYZhkCr670VS49rMz6IMjSQHTZTgRnYuxVyoFo7QWzfbU4ZeZa/PEFeyAiWo8olpwC1YAMFP3c+rcLz1ewTQslqkb1MA5igQ8CUSAsdCZD+2pAnJx5Oi8VReF2V8lZFjrLx9IUo77p9n+WqSxO0V5w6q4ur1rNNby5dABPlppcP0guQfQ1EPsUEwzZEKzW+ow1MjP1T/oiE6/bnOQa8Zj6TT1XIZKYQ8O8MZX8GtY6GYS6wWkizzO4dY7ZkE+poUU34255Y0cZASTRfBQVgy/V0L8oYnGmoWL75ZvGzlfxnsYxCuHSxdUvbkKdiZlFv+j/ZMZNhLCEyfQTAlEN+BpibZH2tQMIo2NsnBtAV1tiWeaS3yA6/Yqkl1o11nPZp1/04M+uSclMUYDbGeud01ljvijCRtuwhcVXwwIC7KcQ7KxBcPRqcmoC1wABgIZr7KXSF7WG4vbdMxBMDgKPjDCH1wmK+FM7NIHA5rwxGbgn9sMDkbDkbPkypW6B8qxZq0yHt3tvnSOWuGPBzFl+v7cnxS6NiW14cJAv3C4J2NB2aNdXIjhBV7QlGXwtW3Co22FVZVQGi+US3kkCFxRZI9kLhG2pfUwbQyVF2fotfwQ6x7KSqDarDSExn1WKaDDHULsd29nicXn+2bT1mF8c/wlxCMX9V5C+GJ2OdKwNwQMQ5PDLG/u61CQkMOcixCD781v6ubSdzHLshXuCSWfFCQRATkGQPDYM9LJdXuhTbmTbvyWHV49MzvTg66QuCnSEu2Pb7Kc6WMNSGUdXtOu/W+KgobgEzfexCoVbaHYD3QDzTwooUF2pqqGlGLViTxW1ECVgfpgUVgfwF1hv7Upc/ThUo9sd6MDnlPqeinlicRqsReHS5tSXtJ9amiEab6jB8z0r9l5Zu5Pzi7BSalDsm/Bvwl1oSVlRFAisbpHMcceLT+62nw29dJG4F88Te3gKV1Cgnb0BNyZfenkb2iqlNFkpU85pmM5uGuUyWLLECM+rtO+iSkeFUcpwgO1LQVtNv2W09CgDLNP0Ww8rXlWAa/RaXkqZWU6qW1Xg1gkEVZrFj8waR+aPZLwquEdZ2S+bYOdc1xKMhx+J0UjkRp1ij3B9Cnc6LTrrXTs0r1KZ7cQr8i8X+m86AMH6587TbA1mbWXoyL8CGLkKqGWbKMpwUYvZXrx/4ylYD9Lb+Mvj8gY6d0GNTwQKvKX2My4KAhMc6dI8ufOGrtb3tb7cePt16uLcDhYQ0nm/3z4xKjjsPFkmOCE3binXUKtvnVc60wRdqjybLkFUh+W03nVqAsJBu67DrZoiMZ0I2+ajkdzUydKiPLY0aCOZl5TdaL1KzesJqxk+6gSn4ahHBiI93N8E2+mBrb+feHQ9/fk5wMYRwG6TIU7PFPtVV5aR6furkiZy3Ghhlk4dwIxWFX6YhjR+MEn+DMZ1DrI+Paex+j3l1HIIxOAcss9Q18Q+TPD4dzIZRElMCyClIwyp4ysA6eoVlH5Y01YjJXAppl666FmqudRwDoE7eEgFjkO+bIa+WZPQ3U39aQR1oqwpf//Pu4f9GoXls6z2/ZKs0Z5gR7yYdYP1QeS3PzxxNYL3CeBo898L8LraRP/vt2t4/Hm0x2lz3Pqy92r94tfAgwIC2rUWVfLeJsVNKKDUgGwGYE71aV5NKt/iDlH0XCIN0AyykkrfAoUb+uu67Oni5ADfClwIzzQBYst5/xthfFGEbBefz7uHxjx9uWJHnN0BQeiND/9xQxOTTYioArYherSHC9kS+brV39OG0qD2wSiBh0A4D8dH3aJCcB+h7cM99+A2wsppAt1imLxDWB0fiDe0bn58fvjqGGSWEDrFv7jMQ8wFDoP+0AK8iL+9s7f7j4Z2n323vfLu1w9jo28iV+JFxNJfHLxRCioPab7/wOOnb97fvfPt0Z+vR5r2dwTun+4dn/o6/gLSjH8931RJugNwMrF22RttcfQW8HjPpX3tLBV5S5Cv6UG/S6w2SDsS1MxkDFjTmMbhhjtZUTHQaVTT31hH2FxwhzHtYIBuKWQ5kQcTvPJaEsjLmEGZBGG8ILCpvz04uyTj+08kRuFZE0wKt8GgBSiLnNwZO/Nvv8M0WRqZofBdB9rcYag7BMrIuHaReO0D4F7qpCFHrc3n+oHqqF5tz8xvEhhJsz29VZb9zYHJNNMOaBRu4TSyhrZYyQGy5YW25cbgBMRMABdx8b/z2+4Pff3ojXU6FQ9/GAZInCTXVrPpWoTttrVLT6vXnrQ29dL8X8ouzMzJ8keoRJd0iX8g5lD5M7y3dKSrb5Sn1NH9c3XqsHDwzZFiLIh3WtxKpT/ZeyjOP98q53FS+NIE1LuuvcRHOROAecNIrtoI0Ngh8tj6z02M6Zr+3foHS7a2B3nUBk/S184s3X1JdLo3iBcDs2pU/IC8cvgL7sDa2TjLlYCdPF2wSbM4DeTnPdjHJsE+8hNuVmKkOCpLnkjWJwTj9ayCtU8H/6eNCpdLSGq/5rLCXvZlffX/++2uYE9dvbCx+Xry4FnVCWQRd1WhEZ2u0kR3UZ69eoSbOCHsXLumH+w9hPdNn/t6LKGHkv3BUuxFth4eyQG8j2xJyEC5YZXXGOi5TfmbJlaU7kLEZgeItuekYJ2HDrp+rxxsfXY74/hRWJJJGNqHf3Pgvde2731+PLr52i73Nv97f/MOHuPr9+e8+vfHqjUdgmH8NJCVqgh0acFB/g4b4wbpEZvRPfBUjrF+Y5q/KdCu3vAym/bTWOesAUQnHp8s1gi+srmQ9U+KNS/3e1/W38fRz1J4CS8YYj7qX1cZ40cSGXcrS5spSw17lJuXfQfyZicywe5WWHb/u6cXYQ/HVTH59YROrmRPpXidq2m9xaeND9i95jtlOjn1tG8fgrtBua4pzZn1gI40Ltoza+EnL/90h5T+JhRFdnneigwVIBPEd3Z6TmdA5fHdguKJ//mMFYUlCHYmlF1vu48H8umEjTRVj5074X57811c//A5L5XfzginJjagL88btL8mA59Pes/lGYRdvT05Pjk5eXd5QUz832dNwhu1tP733cPfR1p09Mof9C3y7vAU1fmv36dfbO083nz7a3OE9KH8114s79IFUOJPA1yrSs8P+USfrkaaq8KOpHg/E4gtBL8IA4kzY73/vm1gMMPZAOuChQUQjGRiI8sHriPpAC/4sq1EAloq2rX6VMEvZTuaJ86TuIGEMhc38zcmKYTXg4KcWuk33obpr3EfeJwzBjnOnnjYngP9dD2ERwBvfO/QYevd9Bb/D29c8zdGX7Rc/L+/WY3LjxLtKYyfjuk/aI0gTrLtmcCvo83yn/w0RmOxzHnS7Hi9KiuNHsPKNcqEbkXEuelAjhT58+Y/FW4BXGL1dbnZMuw39V7Jh7d8mCyEfhBFi63x2jNsUJH/dprE1OByyUDJ5239XB088IYHWPpSNF+IWTMlYrNlDVfwlFeh/bzzHRoID4I8By4wJkT6b4B27UgbtBD8d6Cizy8BSM6rXWK6FbuosL/d9lEzcz2hkSFYL2C0tN7vFzCBm/NAA+YlX/c0Un63fqw3HMRvvHfPY/dY+wkCL28oSjZcVvQR1AUwhk2eScdluJsy6hye7Fy9e0/6ee94fK5MstrwLpLDh5K9BVp5l4GbbBONt2zii2zXPyvP65a8MNw8mtJufDVo1d/fYOO5ufb35+P7e051Hd57u3Xuwtf14z0wEXy7+ZPvH3a37W3v3th8+xR+b/7Cb//rF4o9297t7ew+3dnnN9SyaFYtGtSblGVNEavVXQwMCtGczUGzu3PlmC4yfuSh8BUr49EYtwtsPDiLdOIz3v97ai9fL8dXuAL5vob2bZNZ62RA6AjY57jNGT9ld9BnZgwzp0wviBu4o3E3RN5slnWSdLK2LJizJkTtGhpEBd4JVtQcdE3rShSYK4yk0HWCAVuQYDXkIzaAMUZAMNOqXDNVwWkXmPz3gzWzuUTwt25fzXHHCQXfAbvKKEG1iMUds9GX0jERSQhXR74IsojTck7eQQ/QDqImC8y3F0VcdBXZGxydanfQY6xwrP46l7iV5vH+J7L6l24wnKd/Xk7bEQqM7kb0HPmfdAwk71fkqzV/swzR3CORCW1rxcxgZMEnmwefWYaJJ0Qcqo2SiF7iP6ZBS/uYmZ1PFmsX+iXKaL8cMU0hGuMxdGYcyWV9o2B9tfvJz7VWL026Thv0W07+jabhdf92qFWfGosJeBdt0pK51zhF6VGwhaPrVGWylEG7Ql5fDFDoLoy9DB45okOc0yk3uhmsG5hqbV/dohoN8TIrH+u+g7+NnnoDnMN8JwM1nihvS3C33iRvDSdYAkAuv2XxDJXJMJTQQOdZHBBA5xJpIhkx7NhkzDTAV62P9NnH4aWq4ON1YH3XOKBtILjgM037YW0WOkeZkxwjS4IOWztJg27Btx87Q8EnUAtl/xZPe9OobrMAdwsjBc2hdWXKCpigmqydMBJf4F27C/A1BCYdbmaW13Dqnku86BfBAGRTt9HiIk6LpG/DEMFnXkG9wefXVmRA1YY1JP99/DmcSpPvnsS7NZcqvwXk3S+Ue7NiBGUJscuOR+LQM7GRP8CqB2oORn58FXbxFP0W76m72xCB2mRNuT0TYkAwAtj8Qg/YrTuWT47+sfY/cNMla7c06kfmx9Ptn7qdze5qQhdhRDDLboH1fu9aHZxs4R7+xeCrfmcyUzn+UkewoTT6MBWbLRjINpE+NokXk8crwmyof5wPvxrqI65TyLoonEcW/eEEkDc1XdkvGWxX0ijjfube7tJYnHqvmcPEWHqQX3DE5k4PAxbJQCkiI5ovKgTU8XsF5xTbzQQv1bDRzefMujkvMclrS1ex1vg7ZX1eJ7ZGxTqxN0eqOrrZNndQM9YNN1ImTs5dkVWk8M6mKnTfd+gMhkk7kEC++ghq1p3HSerC9qi5t5y9P4Nef0ctN0FYHLJsWB+Emwes/Qv2yEjrrfdTm1jRVvxHviDjPbGtJN5CGxBnjTxn0BT2XduGDdRdIcQL5BQ6ulwsh/DyLUC/y5EVZKa69YneKlb4ZP31cjM00gUPdpfyNbLOqk04B/yqxTmRhMoU8UVvyHMzgPFdSgxq7XGhxNvqLgwdqhmmKSZsLfhxq2fs/sT/9SB43Nl7BovZu/9KDR/RMoy4ypCVtFa4Fnp6EGpjltMs7qE4n0LNorLuAZkaIKvipzHB4ga8E7sMS55xHXUScYfS0isy4NLCL60EHA4VB8uL4GK33OBxuKh520jJXXbw9B7urnC2AioyA/Qh8sgjfcvkl/XMWykkO6bgM7/PiDNvNQ2z4M4huAQTtarafTH3/xng0TRGseyt/7IgnryirpUn15FRhqmniQJ7cvVhsKuR6cYY6RCpU99Tk4jh9sYeTLpqiA1DYU/XSxlsgpAIDrz7DtTk++ubTeqkIS7vY326u/a6p7A/TEzLZMtNe30KXxM7mcs9zExpzeu8pSuqJRVLIFp40FUPgdU90PO4nmvQyhEx6iccX/1nEErrFLyXHrIXFQqfwMARocQMTvMn3CAOsp1+ddscy36yCtZfxMwv7TGfTqQWl8+LY32zwRbRLr9KXfWVFJOzCqRtPm+TACT/aDfJZHGIecvkKhvTWcF6anHaC1PK4mppMYw7Xg220tjC8u+uSgFX45F0U7R7Qf0ODrVapPl4KrtYK+1Nf9dQsPYdTQFDs2aPLrOzl9FQLLlJhla9pPvU1j/AzD/Wg6/YUa/zkJQxQNJTa/BSD6BoU0Tc0mHz6Xiv6xeKQGov3yI21f138kcgJsExgAI4vcGgSOd3IpkYbEMVKNa6FUW3/CBtORfE0k2fdDNE+8hNc4wfAdFRMc40MqJc7rPo4J1kxvrnYjyIw9LPegPxDiZS6/MPlQn0GPf5q4fBoXm7kRDRhB/ZUaVg9stmHwDJ9e4FeDOx6/hfqm8xDbp+CCoGu8126rm6RcDw+tWQkunZlcOUmsU/sH6dY01ZRbx3tI19lyPuquKnSTAV0S95d94A06P37YOVqKoWEs41sHUt53XSe4AMB6B4+BysOX9+/ZS/dO9+VNgqOMntzEzYNi6WPXvEDyisiKgLjUIGSDKCL4Fs39PUQiDftyQ+VRMM6MOCzZ72ECAHDdAfUXQ7UlCIhN2nksULrSFZ7/Zostbgl1QC5GUAbJ+C/VB7oOgO3bdF1APe3t3nv4dYO3kIAt6D8GrJLmRqQo6mh+hrQIicwuhoanqd8agenL7t7DGqoQKagEdMS6uGNSbxj5qCnjIrVVLaisTWfcDWtbfolrpfVsOsCjxn13oIexYrcJ0A9X+HD/3EOhOn6GLS+c0YbRmJuNcFZAAAg2vWlMmBTd87qKUK6fVB1iyMIjVTPJ5lzcuxQsNZ3fZxuYYsrCqArTpNez6mJSzTzEFVoDjRBrhnYixWx561urjFoe/AVk8qlnqipBrpof4ekyl21d3LHoiEtLK8m6tXE/Zcq8o6I1xBhRqkXmcUsQRFkqx6FkOEOkMP47Nm7h3REfjS5WhmHlWPgKf8QQ2JArzl+Nhgb5wgIjmzREjJvooGY/eOC+cnWhOZEYV36CFNu5jhmEsCqdj+5vWOj6TcalJRoeB1GVt5Uht+jaducRtL+JDIokti8OnmLSMHxRP9nD8BQfMnZolKsON9TuQcq6DOjKuap1SZJ2zs1VFQH2Gul7NpvuO4U/v7Nlvo+BZgtAOHiNrUqhdiqsceWaWV/kAJFwwNMIbA5wNT4CNrUp+/tQfKqRjOgKtFbayqlR81FTsg0b1/fEnn7HN5Bs3U8na6hLl1nhuvrmc9+mSl5enT4a/9CRf7izKNu45EEO/aLk4ujA6N3pQq9ti8IVgbaKUIYotuVBvWBNZh8Cs2QY7tmNwgdF+C76hJCVLZ95pILSTMT3UrAKW/P9i8fLt7BuDKQHJH2MFwRw4jCDCkTUqEmO8ylTDTQxauJmGBTME3XHTmPT+Em17KZM9h0FU5YOnssJatBuUSRpVPOU9pdWrtPRcxvwAFW+Q/DfNHyMXlMEEuLWiT2jRAOO3UkL7QYRR30+8J7AvrvE4etsoMgPZOM3vlKJwRoymfUR6DQ8CdUvsjUNMLYLmcA9qpTpiOxCzyhkQZjzGE20z3eBSjOUhljXfMYTx8S5j8vtcsEp50luYCYEHi3qJAtiq4HEInBv4OUOHi+pTcrQ+HyM2UXQYRuPHrJ2L0+bsvkZUAyeA03jt4cPP+f8/91BKfX/7z8b0wjj82LVmAvvH8CN9wdoiMRpxX21KLpejFVrNo7LlbnQjwZ02lvNgEfdinUE1+HzKADNMv+c9sVymFgxdLxOWiocrRtxkqPyckdAgO6dfoaRtiz/aN7yvB7exl0d7KfT3VC/77JVukd0eB+2JaYLCIuceUB6b+t+YBDHJtyz4RMiu9L6gOggH2WZf2Bw203TPvzv1eFu5wcHcW5fGf7/n3PuHOiNd7VKc8O0HBqaK2huC821raYNxBLid5OWuJpteSuObddbKiAEAxeTfXR+HX2AK43x9u4FydGHAPjnGbDPJiO8Y4dGzsVyB7M4En4rpsba9sYVPrj1thXsEeRHeyEPifqBU55xMQaxjkB/p1YPkSc31i7Z4wfOhDrYZ7BmVmjHY8P42SNb4VIQadbR5SeLsKJFOWjz08fbgaUEgYDzApUhIwHs3JlAwNQ6o8kIH9gxuKcMjie4U/wD4YYJd5kPMpoPRShUB/tESgbaS+9yN7HB3kMRFKmQRZEJbqZ3qno1boNRHp93s24KIUOWdxi+b9Isfn0vbVJigpLcc1upNKkJ/vjoi/JORWHg9UPwoHMmcskn50lk3j4xP5Gr1exp4jF01PyJ8STMonDBcE8+PYk0mYUoOEHh0yQNPclGgRtI1WHacmycwmS93LQ0tfhCehNaSgsynWzQsvGl6IIv+NIwZC8oNiUlIs3065UiqURj/GaGfIajZCdCCrExSIQHtJbsWn5z7jbkJphJIsP29dZOWrN639V/LsC+B0O9nXp+MUdvdgOgpnV/YEHi3ALtjcbjWcmTs8bix+I0ZPusnQ/CA8bUMAVgFYi6Lf2Nu9u7m0iOnF3b3tnq9sn7GHGWUQBs9sGIyZ8scYMsSUJkUrDk6jqZHmilVrgElWLwhoVWdvG2ibyGN8QtFL5jFIV3B9sIUSSypE8PNp0ssRtt53nTFDAHjC37/jXgmXYPjWe4Cbx1dr2wztbcWVGQDe7Uqz86UaE/QRed/BLAWhKSTGnC06md4wW6fM1ax8NP9a9if+kD7U4DIOc/yroDws/TahrFgSqEnIsaLTFYpPqB3+pD5YqYClA5pbASCMxyFk5mCEFrwdFt2VAES8TI68AGm3PvBPzoQSVEcFn2C0e5PFxasf/nV7xpnivDHbsttKk+ySviDabYuNyw3MsTlOT/Fe7+0Auepv29s9/JJCjF8L8NVzg6SU28T4ioddXIwgpbRFeJ8s2jgjtEbkgo/4syi4r9dwt1L7UhG6PJjOe3iBagN2RVUWnIvofO8/szGCMgy5WGcdsq+67soV96aJauc3ghWUbSUB8dBHV4SUoAYIWCRbyhnHHzOW3y3Ke6ATMx6kTcK20sbo+6WOs/E0LRMOauCfu+0tFqb2CvU3i9dUJj9dvgbYUr8X0BBAVHYyqh8qUSfigbPIQuQ1fXFCa4eBBNzSePCg1BVJiAE/K3i3YPXmArwDLzq5wqclJUtjZnYwa6o/HjazKFOBWBBrAt+UEtfXoPkhPHgATpt8gy7NLN0Z5Edc+M7fZZ85OxHYeLJDewsM+GKhoGOFOaEcMxYJLAL5Ctow9ja1BdjLJUcDvELyGxzJ3frGwz1kYE+RMMNqOU/dm1GKxeiiO/7Wsz7XHsmTiGq2HTnHP2WAyGX3rsYwBxV9EsIi4/olbkwwMe3q13X4ZQqmwnOke3N/5GIH9goj1l1fcx9CNlxaTZrQEKcpTi0hhcO1xUVqvkqphnEjnw3/CftU7eAqAIVcVv+r/Vweu2PLSEJdPMJ3WylLSSZNmKyRB3pJzjLM3EOl5keZdK67ZA8pXNf2UiiXKSNthBOA7Zyj5ZCuZfuUv20toKlS0oKXZsI1MOaNwSN6RaE+G07pPm8N8OCu9drWwW83O86u2G/VIs934qYDbDatEC0+RFJxlvmgNrMVTXCk8Ef0pp29/X5GaNp4JpNpLr+FHEH1UisooJ5otbErys/FgqUglWx/dRZ6TczqgI2KOt4cAf6cYr+Aye0AM8v2AEh1g0TsIF2cq2Bn/5Ubp1+PEol7iyRPP8B/9Ro9sv8T+iaw5XCb7rO+wuIZtAc/pMWnGRhC/Xv4WYhUb82hn++/3dhGOh+A7BsLihTBC3d3ZfvRo6+7T24/vfLu1B+Yuj8bwthmguDgvTdwV41VpdLxhF0aPpqZOgj1wtTBq/gFWeH6ou7eaQtSfG7kn+6by4nxDsdS047StnXvH7PUGqFbf0e/B49Y2Q7Jd/n3BdNVC36avBkDEoOg0CUoNkedsl2dbVSZD7S5LwW1G9jdQO5v0967kaqHqmRkKZKij9MpbmT4ouabHSm6J9nlmgJNeDtPl+sCf1UyLpRFm85B/Yf8S5MU/HcqVlRwLNcBnH1HYB3d0BrW7IgPogibKHdL5vMVebaYbNxBBNPlWXN2yHWI33gP0ksku9x4siU+w0HPfCFW17WrdgbAalVRlE3mVW1xqRq/k3NJWYTVoYwoYixqUZLHIsPg8XrHYr9yvwuOTIuEh40D15TWfcSfHR5fXKhHG9WgDu7LgLVNlCVrCwsC3RW97IRi0NjvOoEBp20g8j9ZTrVpYVFIOUxyhBzRQ95JhkwfT/Bm5RX0BPQWgNSYOIyxzuvj1+9o8MyPmaUzTzTvgTdxl0iKlsxeOv+zDZqkVARVTHsLeWyjDIbRKK+rlupb1Gr4i7wzZ/+3fUmG72t61971awcKhwjLMwj3EaiwO0UpwYgf8TGvySQstd70RRQx+4cJcHFTQ9TyUzlrinbc0WK0K6TyUEmUNSroWPxbYtRjgWH121YR2WZFoIF0Sc8JgpC7gDCgggxyEiK85hvLCkZMf+ccLSIRjiGkmcZzAkU+3L+XU2dv7BGaQaUaxqrUv7PT0HbMaObuFE5UxQoQGkQqxFDPgLbCgDbv+Ddwcdj1H7yVGImDvlqZVUD81EvnoqQXDSEwc9RefG5dQUZQizcB5kJlJHygtWw83H+7tPt15/NDllKlY0CHBoPz0zs7WXZy5723ex6LAVPZJIG2QtWHJbb/EYkQ6T+MztKwFuNc18ahRavHTjGRvFV7Nrmkx5xEZuf2Sf/ezM/YqOiMo42wMqoxaLPZO7qMLnN4MLmjNBLJ8/tSfFCjnfZB9CjA+wF5o8oC1wISIbacEFNXyg9AH5LxJlaYiW9dmyNTnouDTXEV97cxtvijm6Ijyk768oKlJRTDU3QyVOeb+4nzv5PbF4dHBtuT2ZGbnJylBbaYrAOuaJmY3kJBMDZUndrgDi3hF4EOTgeRlArHj4i2NK3auqoanwC/EMygllAw8owGpl5hQaK3LueQpTsNNH9H27qttSRqIiD3I0bRHecDVfLKAOUDbGBetnhuNopF46l1f+i/kcFIWz93HO5vK2yldxZF06UCpMT8vrM3LP2ElNcbHDh3BPnzQjEXFGoHuyUUP2gwdONSNv659DQfXN4B3fbC984+Ox+AJY6osM/gHakYKygU2uxrKcOZqHAyDdoDGlnDDUg81gValKcpvKYaGSSq/rndF2L0o2tzWAj5qbMK4iU23AaAIuvySyszQaQuVqlwHKclPuCJJglSbde69un83ceUFOOfd2v0TaOVJXPO7THuqCzvWfiSrhccSYewXmh0fenk5M7OxEVrft/FUysP0CFP9lXQtxYVMkY8/QhxWSPGe6EIKBiaG19omsWfOO99/EXsBCypgsN6tfVu2UmuTPBjrPZd7iKTCZUVFsuI7BbqFfWoXOpgICysJ9xDSRwoOS05k3R6JrMsTsCJOpWadVGXAQNO1XDoc5dJie0RLBkgUbadh3OEbXVCSf2JvLOs1a6p1XcdzhHIHn1r7JCoaflt7ipvqMnTT4zh2fkPey8UBnOd2oVXseHPH7xgRF3Gr9W9ZXaYOwPpxgQtNAufi/OQIISA8HQGJlwAbTTznJ7qIzjx6uYtYEVAxlE/RnRY1uwJQ6GZYbuvkgYXDdbPik9NvU2r0p72q1WANyoeGsSJhlt5uvzPvJMUPmhPdggglRFBjtP7Gonlw1A1so811VRldoyNUiXb8eR+KneIHrbnMbxvRtsQhRynFB4dQKo2UYcLY0pBxlj/F3+Ixm1ZRfgeBO2/3QdluMTz6k0QN0ZdBO4I494uj5sUaJ1OKIGiCnqPWG1eBBQA9QrMFMZz6ZGxLUhjbzx6Ov77c/+b3+5/WC/GLxBsteVl0WR7o4kQQpSij/PlvSZtL/ZXhT/wzh/PCP4f9G3NREyxNREdiYtqXfax/pK2xmMOYNL4c9X6dBtFhbU+Zdbc95HuXDher7bf0W0aLJ+184g1JE8iuACylgy/O06SZcbZQc0dizoJJF9YfxlxmdDmXD00mmbIabKlZnLMVaFFrnyWx8ZlEubyIZXjNQWqg7QIYp19RB276g5UHIQevwjbMGMyd/VJoO5HqkKfAbMKqmkkfsQfz8PvUmLIVdo2x0G0+4aMM8zIluUWkwrBz8o7YW7WnkKFkKlHnwDkHd9ILC932gbWjdt63qWUFDW97SBuNTkw7UV62g5XmdBAb+D7bBW0jRO/llgW/1B7ghp8FEDbs/JNbtRLpttVUZKPwn+t19t2TXKtTxQwd04rmh6msKDOz+E9Xx/X3hvcTtwdvgNiZUi+g2eskUQNxSBuWoZDCw6Oj79C2a76nMk9O1jV2WoOFoXHjiTgGsHkjnQd0f2qTjfOdl8NTnbfKDsq6HjIkcsCgSDbXU4rd7il9A1i/3HtKW0wMqkUlanLmEwnT64vINtAIY4v4CDDNQe04uA2FuUsPmbKSFN2EfoyptYlXUwPM89LrHvOcdFfmFH63OHxlKrlKv7WhC13FiTkJUwVrVwiS0Pb9sebcqJYrsjH+EkyfXiDItgEjq8leeTpie/dCE493a+DSaDL7Cxlom8v3Bb/b/8oTb8LLXtE1TbdhIxtkErde5uBRZCdgw/14nr0rfpIRKzeqEGsUFYX9QVo1+7agfAxl0+5f9yaKnG9Kb8pB0GP23oKnRZ2wxJAbBdZjaHDJjT43eCJ9JE2UORMbmVbjQ10Qx8KxH6GXuvcvr6nr8LJlYbsLuWk69pDOxksoDvgJOU2jZS0hsZGMtqsk7KT8FZ1dyUAzkVxESS9HvPWdxnRwAvkhuG6rb+/EMHanE9P7sYu9Nz9gQOG331jZ7QBqb9cMwf7wXJbiUoUAgW1+l3Z29ZAIs61Eo6hIa3JW5sD2Mg4+17oeWlI3hen2SzofTTZ2KL82rrEo9UMGfR9BkyMWz6Ca42+TK/Er+U/pT9UATK0LjL/XzGrSC8vt6qZw3Ri7Lx42xZJTvy03Coun09DVV9JFq02nchsya0R9meNRtdi40jXSc/PQezAQHlS6viz39DB02oBfyEBFIcuTetWeb6uyVPT5IZPp9CAa7zbmZZsHZl7me+0hwOI/7DjlEgE5c3HFMQyL+l/3Gipyk00GsLszMgtCUKJqyRNdT/VL188ejhAeaoFMX9MNsO1SqnQUZQhx5JovIznh9qImRncn/v6G1q+JuIIJkmWk/n1+CfxPgQZbmkC7Eq7OOLaMZ+z5pXtHrr5Pd82YEpzRM+EPh0mtSabA1Fu2//hna+cpzRMmXI6mHu6eaWDccCI+UN+iuiSYT/zVDR1gzmXs4JZp6WjJyO1HvRk7vJ90CFRZDnwWJfpZpca1k9RnOCSZCQnK+mu0qIJZgYffgk19+8O79qT9/vBZJu1CKFicr3RSVD4VNRNmLOBA94YkUtBZLFvv4C+cWRYaaaXh+KZTtlKrGM6DQ2V7UFsp9D/2dFDZIO1h4W2MTwNek6arHwAM+ja1j7sI0zzd1JcbOmLEjtT1FbthMlUPvyTvdC2YvYk/yyb/5SK9A5NY8kY32VeMgLW7p/73lxS8H91P/5ouM7qT9QOSxonRpQy0eBdX08rLoWjoci0bFZ2bVkpWzydM5vWItYJ5saHTTgUtUbucUKgmyCOuyUTFlHlcFvwlyqe8kg4M03Er1+YkrSE8Njetxqn1NCwPvV3DX6tipmFh7YxCq8wYUdjAnJFw4TpzIzxjhSwJRtqVVtD04qTxJSD6NfuHS5wUE60wKlOg9FnlTAXccXmzMgtPeCd9eyoTgiOjDWcyvXLsHOeg9qMXl9UqavM4K7oWdGt7djmQCofaK/UI2on9vb7W3WpfL9uz7Ws4uuzym8+v82PbmFlRv1qyXgSAbD7c/W5r5+nfgVgIxzPZ0y38w6+T+Z+oZ/bOfwMmyokU7YpxVpHFoCoGQqTXzw+fO7a4vQJH8p1tRFKxkxEtJbHO3Y5OVPuL3ibLx17Xx+AqOnzevqLSSyzLztZ/Pkaq5NMS/Js07XUlOltcL45iz8/hCOPl+BNXvTRG29lfmryFywixWrfvb4ls4gsPkfFLT+9vPfzbHqP5/hQUR0AOvcCGbMpgF1nHYfXEVplxs8JNlQSjhlfogLZwr+JljmBp3HFcKEVNapesFxM0HXQVvC/IaOYxritz3v1wwRZp38rQNGtqIRt45kmdQBYQ+yUGsUh6iiwt8PRtI9jQActq50PzjijrDL5JHbSSdtpjmjxznchTiCAQLDcTmo63ipyeRA9gapWZEF3CikcPSo4wRqQiGZBAELAmKWu+fKXG8w9LorM4yD6yt2tQh3TuBYEnxzDVUJJdyjTNzT7qHhpEbTi2mqBZQoOuB6i8fSYhaL6BwMiwVnenNMYWmoLvnR5KFncQQmTTS6Z6EgdAMcZGEaPg4vdMQ2OsjpIRYom7eoq1VaovqFJlqZSI2U86FSGdCmvhVVTUwp+sV4+LzwhavjFmVGxbvoO/eNbWz4xNp++ZtGqCJFh3KPRqJrNgzCVmshD+ne3S9nM3yGhNlZnS2u78EUydAqqYbYZWjpQuFmKR2lPrH17vCIRx9nqnsOt6GhPkYOJMT5HQE60lhTZ8uGHTOi+OUKGnUizwYSR+3C7IPtSq5l/tmROQCBbeVYZbE4ezJXVCESPRES1Rc7Gk1j3b7Vf8nmlv+Sotk8vfB/D5bP/Sq2WPIXExFi+Xb2WjkcGiOlu9o1KXtLL8k2vxO4VKGJGNm6yK1Mg+3Cp/PeFp2VFck8CzLF3V8MXzUU2db+h8O/v1MATdyuNlxp3lqGAD+X9u5OJrZ4cEoPU8zVjbDI1uoWRe7yOIF84oyC8tmdIvrnS4otgE4ep+ET+hyrgRwa+beSWm8xO/+kMjJ4moGbqNVVrll4fr+EoqBQXsVZj4uG1bvIDpF75LLPWHWtcFQrryVEokigfBmSUjFYAWORukMltywQ6UUY17xYzyhH8ZWLz+8sCGflPT8z8g3DynEVRdBGGp6QjPbDXyL7TR5/Z0Y3Dkk7fCkAns+qvGBGxEWW6FzNnllHDemJGJNB8V582kaQpIMaPULXH4VN+8fsui71pprosYces/r6oDjsm+wT7JXUyy7V6b2D57AruJZ3GwTzBjpjEhTBLKl/WITRsP38ihJZEQU2dDfazLd222gXZecCPQH3snncszQk+i0GSdGDNelk6qztLYOwYRTdK8ouz+OdnZYJa305w2UOhup4d/N7A/6DU/fQGVBshcEELrAAR+efgKvVmy7lW+bzu1VPzXnis7qCcke6KSiJJSn2pHcytz3yLPqvaoJH/5ST0N/qDU0//Y3X4IRYKZpocvL69ZsQEvRTf0h98gtb+U5EaA2mIygYoA+pdO/L7AYKNKUSkEhoroILL3QyP89P0TP8m6bLZDvl0KObxxDizNBVlNv8ACN5ssBgPqVa20I7OysGBhAu2fnh5d9gPn5o2p+CkjFygJ3jGIWOcHtQI4/md5t+VCmQ7W3wao0JFWfPRKGMUirOQL7EOnugi9eCzCebp1Um7H0MSA6Ml+/wiJMIwwCDLTFT7VxsQWBiP0d+eb8TtNZFIKSnKhtMRudwW7bFiuYixjmTDjkvkjiD/ytyHGZ0y1YU0PGXurSOoFU7o7wC8jFGMZyY0eJLelXhEiZCOg3ojoog6WtKPkrWKVdKRzG4w3kvCaHrhYR6Iq6YWc9VJZWcZaij+k99kM+eSa6p0Lr+Y99F1YQvsMWNnkHe20fj5eCJnW1wzmldu8xEhNtoHqxs+7TCIlXpov2zghcEUW8NIuAKXGMJZx050WoMfmWBx9pmYTHZFKaJKeqwg9ujlzDGI0uLgOC1hnm/WZsqtXnDybWCEb1Uc4yh0isSE6y/4KIyj+pnUOpje63L5zU5z/3Dw6JGCL/6JJU5i66DCTLV3UnnntZPX7iNJStJSliZrh20KYfw7F5WeqLUKT2YRkwfaXjsUEqeYrOCB7Vmx3ZnAc3686S6sJjZB13UFguhU1Jkg/FZUWNm23y/XN1kgZ0kqIb8SRUGc6YxSCn9Gr2kOlFgTYgVlU+oEPpdhyxgKJwufwXW3aYNWOuZ0DnP1NESpCcwfuA9SRk3fXAYJ7b3cbsNPMovGGkpQAPWJjjhkaEjXPr8ATsF8G0++DtZ7GKm/GRZMsMzP9zgEquqJZWo+1NtcyCM0kpgWZmhPDTafftqM2WJnF+aF0Cl5XqZ69wd/xhFn+7a79nVSBYS5osaG7rWWcP+H28+5ENoHlnQtVLOKpsUVWqTWBIe0csmmzrpE01VxQombaSAblluDWaqzIpaGUqYhfEYNYTZkjRSXOrVM9JR0xeyPiE0AOnoEy3K9RYTGajhoklqWQviM7FmEpKE5k7JzWqz43GywIs2a7bBocuCJngNxIMpW39otUS8aMrmzGRQMoKBbTHZ/bdqh0UZPCdcfF3OUejrkawOx9cQZJpnNX0Z+JiMNaEpmnOP4d9uKuDH6OIJJGtkSaeF18pyzZlaU+Pn6zf0YA5km5xUU4Wy7ff2BcXNirpy3TUvAXimbGVeFfv2xh1K6iYgm9wEa2RwK6OCWGLbnko51GfCj7Zyg/vYW1lpjNIbdyTeb09HYWhKGqRClJpIOAigGqFEIrRql1nMhdhi9xXzqfSCTb4AamYJJTXJI58jVfnhjPHWzkeIZxEWbUM7UtE6KUGaerKXiYkzi2LhrrkIPqwoIKLfZe1TK1nZapr9ZVpS/kAqd9F2acI17qgsGOI5IuaobRDAeGjHl4z2jSGi1LPQL+QtAmK27pGgpNsS5JVEVIFfnN/NkucCYfhiNytcm4XPzsFFw79/72zR4NrtYNCpmy5VS77Ymu/iBN1ptau8feSCHVVnS3GqgIgWZNaQpFYIODWpplHas0bZqBK0ZcIshued6lV6Teqe22xmKKIu3Rk5Km9owkickalqr9cJ3+kZ8QrXwgS4eq6CLIGks5wZvDhhGSQHHhRsWdpgXhlxgB7SaidaywS1OKbMUbK3fh1i5B5YVKR4VPFmqVecOl6hP99uWuzeO5Nau1uHxRVo4wPetrdKwDEJ3HvWRBDtw1JLammZjN+px7T6fRYbU66tWl7QiqZ7uUgZlCja1B5SPsbpqlg3ddTxl9YJm8trdD/rzZl/JYErq5pahIGnZ0ok3XrBqzE1JCQvJkv8iTlZPncdoqYuIU+nYKQA1bK4Y/9Gy93Y5XLVLO5dnvfmm6wK9FOK2qnkQ2dH82jiTwqdbi9p3qitfxAucXOdtBnBhaVL0jEeQ3m9CwrOt04fHe0qoxEP2gtmcUCSY3y8+nhw5eYBtYUxW/rJZBm0oWM9i0XizQpdRF0ZO/dywf8MaKiXaXu9qLhUOyAKDii8WXjXC2DzRFVse4Au8SJTftA8UtHrKZBakY1xkJAfsPochx7GlPgS0lsSsUHzfpiu7EycdZV2vGAdUHsGpYaXLmy45i2wlkGJYhhwmRDStUDL9B7wppFEG25CdgHR9IQZD9xe4ibTUrqEI1xrNoV04efIxvM8ddeSRPR2d1j09y1+YgwgRC4PnhAVzZbiWxA16ThTlzyMtoUv1x7/yCEmVVMktaTGnvf7N/LGR5X0jjTE1Xsm7ZATwsPJKJhoxB11p2q3mpVQeIeC8AxWUO/mj5rzwydsVklnUIMELamTbtxxPNMMtwLZ/fQwws+QJjmZg3o2KpI3lLD5s/YqLqX1nRt83/Cro+2zxU80vd9e5I3eld+8bSIN5cGqL8cyIFmY5/MwzV4B7ODFdyfpnQKN86lRtevVGtSpAcM6u2En5eUYxcRQ6MO74U4/OCQIA2QUIvdmIlC1u3v81REPNGQd35BrxviOzGtHVY4Nyw5GoyOZIDxmO2Z+MCrQ1hUQhrQhceN0WW9JXh81ZkL3HSm7VbORBQCf38+/a3FV61iQQtdiJ+VHsnoj95p4diJQ7gFPW0XE2goMTMm4aDEkDlZsSD7mzt7dxT5CtjRyv1+uvLxyU5m+SkgRx0yDBeE9ENzEC6XlaUv5RGRtRfzMhX4FuDK8CiDU0ed4RyyShJHkSIju0IA6DXcV54ThKjUmQpttZIcuORlCCq6xmZBc9mWTrZYaschSaJvBH/MawzKfs5dj+FfdSU+NCYqocrojYzMGA7+B7lG4G/FmigVB93vQwJefpYvz7+xaDvR9EuEWdTnW/Fd6iQruIKtwI9RtSKXBH3OAktxfndUUVJUaewwPo1TzCy5zglJ0KgcxxggOCPQ5hqLOFNwqVCsfvhMCeb++Tu83K3iT2sU1v2ggxCICBHmX8UTzoNkmEYaH0FkNV13iefDb8D+KGecKWfBWuCx11WZV/rsKX2d3qiqCW3T7Be9pHjUB3+o6Su5qvA/dss4NpgarS5dUNW8JThUMa3Kx/u3fhFGnD/woDDo9kXSWbef204WXEiwb83dgXd9MlXsVu6gegzdKvHM6MRye+ZXCgxjb9Ka7W195V4mmFkxySRNVplGIFNMhPswVrYRtHstPvLQxcqVmOju0Z0IzVJ/cWKAiItgE0tJl8wmMTaxT9/XBaTH5tSstDpnbxKMI5v5B+JyFeDLOSpOEMYRuLw/hEzYDAryK+D40EA3BGkTpmy5jMjDQrpp3xGmFCo98PTXTKYa7hj76FwoG64u1w1KTpz7e5R6PfFsWio2e8STZqOet6RffnZydhdgH18TDeaUL7cNtpWliXvtfl2s+bG3qdTji3zsX4seRLWtmzLU1OLZlaASPiHEen08U5xcGid6SDOq80L4UsVscoG/EqCIGVu58jUkUF4NeRYxt6M0lbDjjXK/WvMVcJqZRTPiIEVqXa+kb6DApBi7xlP2mZhLrLsy5DUMnZeb1X+hivYhE547f3qB7JLW7UfPn2vFqaY7pwb5jGTVTJQ7LaBlGlrPVq81M5aI7StXZgW2fXteV1XS+HuQyu4NAiyRxxw/hc56KjRF05iwgO2NpBDfd7MZBwZ9GJSNuxPoKPNRXtXFnodH8p6tUvYcGNKTVAdoY36QNvHNcMeySLGctsuwdYKYNuOZYqQeLELhClB5AxPzXkvsvrdx/gQTETShZ2n2q0XGS+D60x1LY/yE32/uuXYxfs/c/5Nnvwc4YKYQK7pz4eOl1lUEt/wVgK1DZnuYvOZd8JnaZ/+9H1MypxV5NfYCJMYaYEoB4zB70iKwv+PSd+Oec/ZyrXxFxTJv7UE1tfD6VsF9TTIIWATDTxDc7E2quzw6lh7pqwIcKugqrITRQcapj0nLJM3a7+GjWFlJEPLABJ4qBXYOrL2RKaYbxDxutE2cBwWhj8pWwocRAtFx4+YJpYfnhsRmdlSJrxkgSrtR/xgM0qCKqvPRoEgTHpw1PNvDiWQarWz/lC1igFxP7RgkfVbYEAu9fYCbyNp6TGDhYOWiH4ZW09+gVYaA+Kv7yZOBIGD9pxGDQNQd68SAWV6h5v2o/RZqBZNKyluUs3h16yktAG72yZ/PWcJNHSsXSC41lpGSxJgEIKtlt0p3iguCckC5DoasxPREcCV5lS5ybfF/SHppozh2XScjCldddFuLHyulfZdhl4bFZOpDsy0CFOL+2WCwSRpTzPlt3q01sdNN7LU9NIROcNHpKxGaOlkB5FKLAOTq8QtvktuRmLxzFQONdtFJVTDKW1GWIqVHCG+KqpKbAh8LlJdfaBqQU0v9IXZzQGbRDPgDYF5yKIdYCpPTykTkDeTWMWo4LUHzRCCvMSWjmo5U8unJXKbBemFA8h9QDRhM2OIjGFtj2hAXr1GBv8z6pIB8t1LwsCE696a8Ja0RGRG6WF2EVOPC541Xd/VCuLllYWQC1pKuVvecFyeMbgerbMRUeI1xozoyTsGnT3s3dHyLebG+KxSyYxVsrK71NrmA++WF1oMmqNCx16fUelXpiYpzfD1VypNPCU9pd7YCuePBO46zqcWPGI0OGOu357wZZg/lo0E/4e2L13O47iy/D9PQSI8QUpqQGt73LJi2CAJS7C5mQSlcNMeEiRACi0QQGAxzVHo3eecc5e8mVX1AZQ9+iHiq8rKPW/e9dyS927ihu3sw4cnMbHR2efOG5X8F6Y1MPioX5UGY6pauDWyMF+P3E5gmrlsalNUNSQNv+nqahXXQUyzbsT0z2ZzuT7EnM2kcrmcs7tAJvb3wdkdvD2BtvL5yfPDA2y+L7F0z5+fH289uS8UClCseKXMBPyi5e95vrnznDsIH/1umiFEzQSbRkcJ3jEDhpS2SoPuNUAO+wZO170a1a22gIrf4L2xd7oLtw4ICvn8ZXneRURX4NmVWJThaFsuNQ/qtECFwZ6YMR8mf5ZIq9KmwCXTV7TW5iBcrWQDuDGRWXqa4uJmFgNcDTZ3H9m/FTEfhbegEC8qGwymjqRODB/vPaQc8w6RvomENiKUN1e5Dn/yujuYVezK1pNRhWFnfHksQzCzvnkCDoxM+FhXPE+vPFZr2PrpCxjBeub6N0Dtg4nfoN2gz08wTGa0gsC1zz4ruBlzoOuOXrGDcwYq8fZE3Gh0oXcEtaWXC9EYULiitgyz4barW6YAe8zupI1sz/6IegRmKiNYvwtGPN5x/+RJWOqQJ357snXvD6Cfj7/fvrP1/N72/W14v5TNMAkzLUBvaYc+gwzLFLSUeSBSr67yl7LXSmhhE2wiYCqtgi8e7J7yJQWdG5Nlv7ERyCMZCtgSRYCUrThq9YyJdJKaQMkxkFrqVogK8lHJiBYUdVafalscNhDwRkhjU8PyygpQC0W6+WwXZqtnL93N/9o3117iqlv/HNfb56ZxjCTVNdvFQKHCgcQugJqsKKMvJsaXjKDIaJikylWX0aVtsDgQDY9K2BxL3B5V6WXbL23rLd915SJGRWyOawjhT/TwGavZXBqXy3p3iMs+8qb4ZXJy4B5ds7k+ek28cl4JOYvw0V22ENQzn1LFM1ylk6bqIasgFflSAB/fgdk2ApTwO0lyihmiKcqeOZTLFO+08H/svyls+v6/OgZAxCuNwxNjtcWoB6aZjp4ZmLhX6HBOfdTlUkqUeePgNpRlC3NSd6bDOvQzBMpcosB+Nxj7QicXFoSml2SMVTMi+tMwmXaeCe2b2r3mtxB83bAju3mdyWtRZrnsSrqQ0wvchQenplFy+yg3Wdza3fXaIuSJ1o2NaZdpjdP2qu7tvsRNM59vA3Qo7gFu3PEEfqNOVrwqfy8va2W62IZeINrsYlOKz3lFoSqXTJ8egghWfsuw0V+ysTSE1LYle087QEvVP0D1IsRVxF3x/YEn+ntc+afIgE1dPnP1W+Urrqi1+1l+wzQ+v/SOh9aHBVbC87qAoxAjVNefPaVOFS9ubTyLbUBAgnoS0X8atY6R6A/duHn74jU4Q9w15/v3tEYKjnSt6Jw+qmSkyWNVPokJs4bKCeRjn7/L4u2I/BFOS5t3BzX0XM7CzF80pPcLNUqvc4yG7jG5HLXUkcKQjrjnpx4rvZDK0DLIyud+zGiYyaGMx14lBfXqbPlXik33XIhJqVtlmNyJmUMgRcX5yDS7Bl5Fk8kIvEubwXv3ryRVg6YYNLfksmsit3qzSuauK4NFt+qWcjCOydaWEjFKpAQI/JE7UQykzKI69a5eWnVFzW7QC+5aJGMxRAJ9dBkG8WGpH91NpuX+Hxs3lUJ7Hp0obcGM8x08xHZ2gaP/kCSKtoJIu5o5GZW6sUBiliTxEdhXwR2YWgZaVdo5c9dMvX37hhuHEV/ji/6Oj03joASoG1bOH/EAYODHN231fO7KgcMtIPM9tJf/PzI8dph3AKMUapVQ6mDXAEngJoelYnJi4ItXUesOjxUbNLI1w5BZqh+oB2BxGF7FHEdWs9oOVUZ2SEaOxAUxNWNGuqGXBGzZBaMDE6SaAwsjkyY9RXsvmLgx7f6x0v2YwzieSd1GK3n7yA32MOqFZY92+2FA5u6hUVUp5lmfABNswuWnCnRRhQF61Xt3mDYt8I4bta9GRzevl4EZMZ/D4XfDZMvulh/TzJdp3arpD7dbK6dHUq+bV9FQ3h5XEsUNiskKs0iJlDOfpEnOBj6zIHn+JT/sHSX7Hzl2KUyDwlbPCZ8X8sf64+Hrft6wJAxKHDrWkdVJ8lNU1KVT7RJ02iQ8mdyRl+fsrBSqb3MujWfHvHVmpBm/j2icHNO4H1zzviIRaKiIT5kLbjkPqAjEPHvQSEZhQYTW1g7SNMdv4dekl+CF3Xt79cgnaHyQgfMnZd6r+SLNayZmNb711sS9P+bCuzRD3Lwvs1mxTP0xVmA4m4uJ5m5V99d04etTa3SpFK2t8kg0pzo0n5fLub+GM1VHu4VHF9l/ih0sOGj8qvKAQ9ZmEIM5Lymcreh8kFezOt015VQH0b1wHwQOYkt9iYWG4mhOXL0iT9A7nc56aDlPML1wk2vgd8lRTCdUrIJl0+2Q/RTu3J03dNpT9ver9QN8+t0FCv4bowsTEQKDWglPSiXScSe5Aj6Vv4QsCRofPi3VL2Z8i4yyQwLpzmrUi0/w+UCOV/q09NAk5s9x0xJt4xKh24Y7h3hsomXWKygbVjbc63HDO2Al//QTqL97/AyrOYlR+9AbkEK71RGQpbUBL0hlWCmYrfWJ+HS/Fla+C33mCeQF6yIMfpbgB/40qzv+2PgRaoHAwOzMmXx7P1vRV5GXhZRXH6f4UJK0NDh65wF0x9oT3D7QFO4ePjiGIt59cKeOjPrAxtC70QC1B2tJenV28RbsB2yP8KwPwasiirv2xZNBHcL7hJm44fB3DJcAu9G8Bv342HwKwI/UfQI3AS1qaBjCIhPJlCEawmdIPi5zaZTVq5u+44qdpSSJVnAKS3kieFVZcBt5jFhM7oVsp9Zy7dr7A+LhPHvy9PYft+7sBMtjepmTXzyRy9k1YgyAbUZFvxhMu6pSDjCGW2EKocABPYVoYfleEOl1/qJ0IxAai7kgXG5Y9OwPcikzh6DFGaSy/uw+cszEAYMoQ+lLMEwH5jPhFXG4XtaP1WLZ4lWTDlvaIbY42h6IIvSJ+9DdASXXX2M6//qCchXHSzbLA6Zegc23OfOsOY4y78FgG+4hefX95S7z8LqjKR/UG32Xs2uZ6BX1BEXtTXPPmNrHhHIcKWqge3qYJ9GmuV8tn3rbmgNOzjPsKQXXX7lS+zFbmdz37nBCsZGmc0D4W98MP+6euDswTHqwKpxalGu3V9D63j5dmqAGVGv6oInfmVmAWY/M1M3ZmR5TLTFdgaN3cIS1yG1FilIeZaZiApO5X2w7OAsHFGmatKVujEeUnfEzat255JD+5mf27pd2Vn9p9s+gGwzY/5DJqTPg/S8kpx9KeYFjonlAswAViehBjUsHBRS/H8sJ/sZheYl51XFCNCH/trTH3aQuQphOYoC0M8Cx/f348GLINgXrrSnNGJy1AxUHrkOQiihJJS3/kpnXCk51h8BdO5R2bKD0ruQQe3mfVxtzDDwGYf+BO+QhvZOcH2fMn9pxMhON2U8ADmBf7Ry75s/17c7I7+49hLNidXOuN++AtGs9rSCmdk3pDOrP6rKO7dGeiRdzHxULrjXXSm5UBbe6I6JdxurcmjHIPx6crOupE9G1TdfGvgQbxziSXYBXgHXjau+CDySORVJSbW3oTeJbGstPwQKAvkSYEc+cvLDeHV9gW0IjdHwK/2VEKPlHJDaiDUZr8FPOvoRJ5v1sfotgtb0M5Vl+2C4OuNqTwK7baOnhN7lw+NAcGFs0uWkBCKALMvEeGmKZj1whZ1XiM/vjHi+joVUjcTF3SfJaSzbg1gzmETq69zJzvITuEEXtm6y9rg7M9/TM6tcGHs2Y8zdSP/sSPPkSKu1Hd7Q8VLaAx0N7wVXHhx6zFYofrcorMK4UznJhXmkOXg/rQk7NWjQyRKMO25ATsl0PjbTb/qAb289MpI+1vGFf38ASRj1rN/T9xtmXfBp/t+enJ6/aC/xobzTC9s4GLABW9jk4BJBzGPgPjtbtbls3EceHtZJxwOa3GcLROjo4+zGIfBDDmM+rswZh6ts/w1yX3GZVFAhus79ZJQBQsrQ7wOSBBeY7viyMropgRwffNr1+FWDSeuHcLFbNP+n4fg+9w5+OTobJGFL49CwyI8ktSjvmqOtp0y++6wrbaBcKMwc+6/bp7JPX2gT1DkN6PhSGkH0I95G1/1z7CDHCpQ3Laq4mQFvjJqZXMoyxYufY2fpslrEvT9rNaxPdVq5ewriGub984wX+zIrLGLYQeA6gLflz1TtZ55oOg9r/N8GyqLIbxIInfdjDGWTPy5t2UZerelZ6GI6Yato9XD9CaNPZOheIviJHEap8xXNmNj9yT4IeIPgHNGovsrpX78XBgyxrCFyV/8b2tQet2PmLX3s032JaP4wPps41OkfGIWKIXdbr7uq1Mi/D+X4DVuad7edQXhhxrm5CVibcg+zXXN6Uy6iARrl03qGPLRtZWqD58+jRP7MHW+9iTBO/vX/ROYnDYVdW3TE3yqLcsHQAHLPgwxxRZmQApKyyHGGQ/XSUwLscMpqvVHd+A9cyIvN/9Tkx1nFdBLi7za92QpDA1WqogizPsOKdXGS1440bffcAxML5ZH6AIw+B9oOPhhAUf5XsWlUtTc7EDnSdnu/xzaO9R6TXsQvTJJUvllUwmkmZu4/fOWNu15MLEpNrQ5MwlK+AVe55GFKF8hpPhQ3ub4woa6ghsGMwgYslFazV7YKTWYoKOEdKyV+aCEJQenbdRl+BQTvpCWEZltsSQ+6O9ZXOHUW3mavJN2BeGuwr/sZ05l2lBsHQaoN2O9MOH5hsKLiD6rt5+DWO2/G7qYRskvobGoKJvkbZ8kaIWWj8VPtfl6J8iVSAjxjJhCN+89dfamxznfFlVzqjL6JTuqMISephiKFJ+uCDV4+PzRWjkVGqnqH+uogrK353J6bWJ2y8KqrKOZo2BuZ3nDumsRG9D/FzoOckFtw5YBhL9VQ3Qy3xjVrpP5jfipPNaP8M+3G6I2MX+q70nvs9AXYBrIV2khQ0hpCpDt5UxzB0k4VAOdNt4exHiOQ//V5BeGXnWVEtMy6IXRjzgGmIy+b1NYiP8mKp+67beW3vXWUXkrteP1CA4Pn7X3FnpIbq5f75O9pyKETz7tOxsjua6JMSz03gpfaVV+HZNYQdEpaN4bL+7v+CD/3ntvLcTZDzIY/xYUu3R731oW0GYUl3G98Inz3qv/KPZu4ST1lJ5eU7UJ9iyL0SfSRDklSQOrLdc2woo3hvYckUklZMo9UxS+3AmO9KNCTHz0US/65k7zOKNBdVeFMEg0he8zq7EjyiHzEf380XsSNueIEbLZ4gLRbwqdiLxNEcVf4q71w5WV4Ct+wezFHJKbbCs3zftEdWGGxWWjz8+8y22p8fixNpY40ecpvKwzcG0D2IEjkC/ljZQd4oRf7Xx9Y9/ql1JuYCuUcnjIznm+vz8kmn0Lr+5mL3dA+3zv46RnPFg84PwRq+JRjENVXAs9sgFf/159XPo8TsvHP0q1vn2Evq2bfqGDcJZ7w9+lcwJjdadXMMSZsKKK5Ay64phBcqsL2DM+irJUCcEJFC/uShm8MiONknBN7R1fkI4gSOfsFwiT2Gd+r7WRu3YaI8PTrbfb1vuA7uiNMcf3q/g6gtWeWmY5Xzm9vX/XxEaflOulyp+/6T+Mp+LqOhEmDEICp6Jjdq69LjBxGwAUSRkmy2c/i0rZTAWCDbOTg9wDxS0wk1t4gk1s6uNejTDw+h++DuxJrGS8hp75nQKSkJrnHpM4+BFfOKMPo9lFY0NgrcPmKXr539aLh/wY9ZK4A0cU4jKWEddmFDNPoWCd9dTaUzvbpt6JKDffG0lU+KTjD9AzIUys3xcWrkMkAQYdT+8DVlLPcOiF4bxlbzzEpdn/chMT/nfQxUGoMcMLra3vH47NICcrizU5G/lH/XgKcetuyZpHDd8ZbpldZLnDRZN+BJl5YOIZH3xM5js/NwqKrZTY9wf+5La2EAmbr2au+n352tvzE1AtEPFA1EVUNX/hfVstHMitOQCvAN6gMc8w4JhRs/i3fsiwfHse1BoDzWlfys26w3qOA4tYzkA5r6ju8Pc1qdQpf0LlUFamR0xrIw7uLDSVtAF46r9UhaE6gnnO8KsoXMR3Jkl/5sz/aOUBbaXiinDTCJTDlsv422IFkuEXM9JbK/Sz0YwUzpbOQbKX4WghNZ0JiQzcx/xO0MHyLqv4Rtojeji08Pyp4SUbnflOzQ/YBWQQwU/yBKR/pZsdQOzv5E5L8Jxb1+3VsFqpWUDkUfUDQNaqMoAiP4kNPf9AVdJ6wPMtQoSzR+MNGnGiN8OosOygjvJDU2ZQZGYDVhzNglZXaM2BruaZxbJjO9eW8dKrkVdeCJk/PY1YnePLk2oABH1/SZ0jwPCIq+CW6O5D9JYE9lJ8Wd8zGWJ3HXx0vfA2EiDshhCx4cPzqWEToBFUawXFYc+WUJvTw5J9xX5ZT4BYOPtJlsEi0vBh/N0DbCqyhdxIsn+7CvIv7z1fkhzvzZq9MD3JZsHi4Ox/TR9zBDMVMb1zbdarAXBEkXryfhl6SCV+9Bnsx4cnGyoUC1RvYMXQ4cdW/iYJybWWI1ZSB61kXOa8J5Cbf58dMHzi0YFEdmYumN+UDRIG3ERiP2Fg2OI4/lKdKdQnisC9ZnE5ldcUzo46gX4UB9fJJFbAm17h0qtgMRTVJt+Z40zJPAnLHmAYMk9JAOh4npGXk/ZH5G344jNIoDo3QgSJY9ie8rPMnzAZfkMjgSm95lVJFKCa2gQasYxEhfvtI1v9UYAChEqdhGjHixpXcljEuEUD1MvQe6gLH3Zjdyp53wqTXU8A55sEHv0SRtPo0sldilOHGCe8Uz0TBOwgwMyhhSYCtWn3HLBi3gRJMQgAuoLL8u0s0TXGev6dV9As+P/V3EVb5GByPJR+fyRh1HFEP/n8Xff5PRRndv+xbQwZYBXx72vQ+mxZ8pem10O+XRPt8nm1+75+7dBUzjnAwAkhordFP51uOB2VCjy47acfIKuwrP0o07mYh4Ek5N9FF+deavhL2tDhWcUxxjDw14nejdZXAwA+2d3ZMLR/NZWJzTOUM4g82WJhLYHIaCNr3TgbqUH0GaOufFa4433K10679L4iiyr7DrOHjhrFuOogD3Cb9mUH31VV/ZVMwEaqAntfnU3B7w8fHruIDuPt7cfvD8z0+3t4DKlPGo/xHg9T9s7tz57vl9YSh+sf+Vg90/ffLd881v+aHe/DZe3Ln38M6fnj/509YP5UWfsI09QDjVsUMC1WuuSrcNtPnsaPcEGK2MtJjLPA0Pdb9hOlhgv7LdTuuk2B5mioIqs7kMMgC7MJEG2F5vwFal2Tetv03GjXITeTdyEVqGDC825BvpAv84kDEpBCPqNHs/YL3B5Lhjn5+Jadnbh8evfhKdaoUN4LbJTDp1FJR05BgrdWT8REV+lO8Tivg62FG9qf/TmWn//I6dEztiFXGymLDbsGsuOyiZ5yzYkY2YaQwQccBq+0lMO/JMkhEeDZuokAeiNM0UrKv00PSoDPVSSR9UNCkDMlnD7D3VlwB5kXBP5Df7nvwV7Bi6iG2TFsFUOKt0NWWdDJC4qY/ElRkK6PDQ8CrHp/ScYtzL8Pj1PrrTVVGIrUO8kkAw14nec1QM0hAo9zBRZZg5U5WQtiGsnK9eM0VPFIlR/jZFoAwzWrXS9nUB+LBaCI3BFwHtD4YTXBSjusABHIpzRGoLVIq9D2OtwZAF5mAVQzxDM/bGqwtog47Ov7cHmAwlYdlBKqufNKaQXa92DL4zHDU7DRxINNSuC2eRnPdyfon3zh3ribyj63OrE46LhwAwmMYeR3z6iUfC9xlZh+FIJKjkToFP3hf++c0wIRF21AVY2bxb0mi7EwmnGl2g5jtkBayRuQD7SzlEv4FhtPf1nR6IDt+g7jnbTX4gtTz6oo+elx8g7hCwzdCDKxDr7Kd2EFRFywSlUjN7zV7UbdZyDgl2cPUus61qcSHmmNjTQK4xYWNexWbQLGzDT4OZ4ur7jxzpp56NhcRV033hQPLxVQb7fVAHKp4w3/NiuHj7BQwDrL5HAngE+BF6Zls59E5LtWG/QeJ5nEgu12kR4BvilSiBntmGEXddGY2KZPwEW9TxHky/42TH1TvSZksVYr/KC1EMItkKGvXmmna7hRocIHMaJbz4qCqIRFaAkuajAj32aWwI/0aoyPdn/+KpeVFNsH56WsaUJEbPXArU2cJmIzXjweEMM49ng4vjVN7ErsBZ4v0gVBiPTvFEnGh3kmeqU54ssQolPZUGX/dLYXTtsgoyyJcBbQ0VJRGYzXXR+2tmGAn3UBhwAXff4Ci+cOWva2QsdhJNcaNAZvRdQTmMHem0rrGHkB+l30LTOIKZe3WRuBjTM0tUuuyTIzd6Kc2hCgRLDe7Rb9hl6uMbAFEjepOGY2lRGHPekSACJiyTIOkXKMRFYr5c8S5E9Pb+G+FsWPFbSMTBPvoNoCNsT5jjKJA8rCzlZvq9Y+a/iXySnTRQeC50TcG/1poYnoEq9idanX1sq4eJ85d9HCxPmNcTE4p2LiONpgC6e8EIC4drH9hfqApOqPQukxKPbmWHPXfsdbZoZMe6EicEf9LEw14Eb+PulwZsVOaiwR3AVJ6Nm698txqA9+mWQlvLVsCZ0Am58eurORNDlUJNHTcUTCIINSAhMbxtFAKau2Y+1FJzFIUjvjJhiNpAGKyr5NEMNp6O6HrLSIhIFtdSn19FxOFczpIRBMtf7O89MfYcYQdzlGG6DZpmrOpC9E5BuNSVNftgU+pTSWkBMjEP9qt3jS2iYzM7ZfXk+1i/q0CmsZT/m/kmmmPl1ICkCRBfZhKK2bPNfiOSHLMN199QukbzbiM36ykTRuzToQk/gUHD+J3oZVB1v3DWiL0TbwHy6xTf4mbCQV3aSrlDGaNIoGf34LOtmMI+r7PW/zckdtCirBl+Slm7ObmoknUKFwpzN+W5SkBlgrtiJiN75FpM+qOYn0a97evgG7kwJDh9uvXYcLAg0TfDJYd9shlYeLYRBKylzbQvQDL9kxX5yHmIDXfU+QL79hdb0ZEZ0DQiCa2qRRwh/0WZ34ezs7vXk/P+EVBzngABHmE4tRdwgnNEOfn7lq55yL9P7AzH3MQyg2yANoRJqHgtBTbCsDSzGdB/hNEuGAYaorj/2mhyxMZE1AoE4sO0cMr7acsWohrbfC/SgbNO5i9yUwtO/hBeNXZ7llTVtF4jLReTeUbi8061PD/wRjDVHShkpyOPxtxE1kh2XFI1Un4i608ZmJChL5eKrsaZDOxDMdHNsRCF1DYBtGbD90nr73v7bZhtxsWVehDM6u9xhf7NN96f9X4TaEzxbRp7U6vwTEdtpjpWQzWLcY4jJJPlxZwX1UKv7yxPYwTSesrr3XP9l0EJxYY/g0ehG5wuY7aGGfclyJelw3X05kBR2CTVwf9HML793aJAG5oXh3VVSTFZnpiEFcAwyfxYC+H1Poy3MQU+lhlmiICiJtNZVXGrzldlRGAyd01C7re7Tbj2fLSDPaCGIFItsErgvZ17EwkaGHD355zIW1cVtBZYPdPoZifpobZ/qg/P4tRTmFxmcmYYnO7IdOx1zV+kIrYCVxKiW17qyLu1Qo4OEJjSDIousfadkixYKftbqrA9JrEatZPTo9SdpFXGhhDm7KYYRLpyZ/e6kjwhrXTckgv7M8+jl6uK6xcR9UAyP3PNxfb76wt3MdIL+RitW1mgWQhGSldh4yucHk/AAKJdxiY4DjIvWGMNcX0xrH9pgXQ4Y6HhwRaGXYGlAoL+fyKRWNxoSj4gPU/tzzdAXd/ZuYcUI5AOcxIQIWy9EepG60xEicBSCVu0gJTkUW/ovqdvZeqdZ8BwKcPEC5WEw5+Ke7Wr3xmyot/qZ06yrH+8gPa4eFIA+ypFqj36FABnsAeV4zN/VMa1WebxRDlyjsMYBg3JXcnXYGTwx2aYoCaXdhPYmZUCy9MMVF4Hxu4perX6m8hoDDzpfr4aMzsrXbcxMAiVmdw5Tbmocq11eOff/CyM1lf7gGzNLnxKCyKQJ+R2ZywpRo9Bl3M/HrQV57WDiIqDmon9Znn0DSvnRunFbePFesCth6Tc5lVm7OGcNsPebIxKDWq3CHxeCbdXUlJ/yPSrZpLixJfXLxVbnMi2jlY6zV0PTz/2dUv1OhNdTSBRsTPWNvExX7Vv5gmVKzZzo12i5e8ZWeFvu97vm3mWtKijPrl2d+velnBX8cfmXyq16XSyM5aBnKp/SjX1azQkVfLRfBVqKADYNLlATdJ7eFaz3ugyXuwmafsaHCDSTNcnSvFOdz4+LqWNblvQZkszSdw8Uhbml5yzmdtNzp7S+wYKTPhsT+LP5QUE/6zITtnJXaNSqI7dEw5AoR0GLC2D8WnFBcAepFxnuOX9lIYBNWSswfQUJtUpe7GgIw7XAnfMr2bRQiicMqTrJhvxQyzTr3/o7OsEM14TyxXwqRTILqswrnXO7+9PHtjgaCBuszOsACzE61idj8IvC4V/bwDdTBcJrzqEx0CNGdqaa9uvHTrLoAoECHRMby4ENOEXHeGx0gd7WGfzCQxWlOoCy1GJDqdeW444epQ6BV5QxluYqCcrPGhg+K10+S83uZAiyDHpdmtPJz2c7ZUXdti8ZV18DwfcQ2f9Agg7glAJTKR+Wnhw9dRRdeHB7F0r+e3p0EbHBKW+ozggtBmp98jRpNdkwu+7c2Sn+DVVrdxiMGsuo5jjUoDELqfW08LzD3dtKDMsGUV1CgsS6osAlaVTTQze9+jO8RPfHukE2PcY8gyHyzi83i9t/HyWbZ+psEJEmS7CbwgNiQ404ljtqGAF4292uC/nG0oq9bh7bL/FTrssixsvoKmP1UfAA/98/8teddiyiQzBAJGSASdHIYPkqKx9HG4UvQvBCAYkCjnwed5+8vCJQKNuAmerOM1WB6PZfYUEOmPK01jTy7yRMm0IDV8SQhOFeHEDR/LWYfmYeTXy9PUpTHv9VHdpmS1E2FLlso4gXL+84udUWVRu56/T5ZmRNtUpxW6H0iVyDJVfsUBpfD7cBc4vTa8CT4Bo7LoianCrTDmFukeezXC29OB6ifs2kySZuDzvqXIP31DkQB1at6rbpEuIXGLPzqgmC/PLyvrg+cKJIsKz9WaotavR0h8NutOJ3r3n2sfYgdBfYtJs+qbc2YxLQ/Btyj3QiXsld1BnukUQZNbPq9l+ebZD5wtTBeIvIQnbuoWnp9u3IAIUPs8e7iAozdgO66BU1blKu9hkyNzKgg/DgbPTVLdKFlXVSn3AbDcgsFzOprtm1+i3wY6564YOiOUOhyxwAVEPoQ3nu4jd0lPzC+EDEDQ9sQzJl3mbdn6m7qRvx8xZP24yJaxOyyJqREgB+Ag6jNLHG7TCLBPmHp4cG8M2Lde1GBVGaSLM5r1iOz1fguV1xp/HOq+B5AmzZTR124INd48Q3UlD1YGQnWUagY7lhp3/GyK5nqcerbpVDTFpgTEhA5vUN7g0ou7PwQLRu1pAzlgVo9yBgmdGLv5ibIVQm3hrOu4aPjWLIy00QVXp1e/QpMyiTQMu7bQF5d3a7rOurqGv3onMqMo5whviOeczdOE2zKD4QhjSxuUuZmA9u5B+n0psbjOXuOIt1w4+hnT5PTjz/jE6wn3oNT1fbCBxgn/H2YHUgKXmZIRdCloDdZzM6OEB7ItaJso9mh5qrhjATcYT3iYqyLuFbjDULLDTPiExFT6jkg98DjzclItuq00uaG4qyqAQcfYwELrLiL7cuIY3wiWMRbc9a0yjll/Lp25vKIx12GjkLsTe+trandYPwq2quab9aq7s/ClswDgxdLjMRADo+Fcb1+gPxYrNcfLrMBFamHtgIGna6T1l6cLnfQlqTnVtaSKsor9xMnIcPLatyRXj2D00B15E2uwHY/X1HF9V16j5mpeB/vsGs3n8HZ1TRDdzNGDZTTwWeTTBCeFGNiPXXhh3T/8agSF6LCGpiIVDpq067OPklIaBSjD1JlcME389Vmt1GHoCsiuWiGEkVa3vqzu4K0QsAznTkANDJ/GJPfaQrQ6hv0KRR0+am37L3BSNRlLf6wxNMBGpZcUm2qjZgiwJssEPZ0Jj3zWDEn+gF2OMQKiDLgkWNXMsZd/OZd9ve0VrIYS0Cd7V5T+UM02rxGQMXNL9vWLoM9eNaeajOw6aiXu1BONdv97C8cSBGKnCfEUhgcGJcBVNtk9DJ7F6b/vmIv6vDwstY5iJuOeJk147/U+yudnwQLS+d6DcrGgbSEonJszlR2BaBO7vWbqq47N9N2ZN8qJfDPVMPiwZiH7gLYvAin0IPLutl/RRJFnQpN58llWB4/E5hfHk6YNHT2/fYwL45jLjTUy2YKXu0ziVPkJlytUfnD3ANZZRuh65qTVxkzh1ru+OPI4PRzHuzhZMMr5SBMvftE1QG6D9S6rH2jJvn4W9J72cp7OwKKKZzdHjEsQeYXGNKiqu4Q1xJBfiUq9yJD3nRS7hsNk1LCxhLObgvNUutC5mstAsn02vdvN0n9NEJQhVD6tUIN0XzVdDkim5Wpqvth7ThtXn8ut2kxPwywKelsXEuGHn57ho/xwS1jQSqwBhG4pDADF0l8JA5joq9+1xpBvv4D7cYjuNQM4bU8A67Iela2skJIKw1kJBCDNyUoviN3qM+yTCvLynGZBryrRMMoHAr0Yovz0ukYrZ8SpUE0xawLFzGLHYJ2t3d9HeEYB517Rl1ijtQhg45BN03EnFmmPAFLqkmm0V+GcoG/h3izqjWMcn2IU1K6nxDpayU1AaVXnuqpo6P54WN9QJNl/SJ3TNjYPPnNsp4NsTdbhD2m1Exu9gFiu0SEwtUAie3du8vXXP4OQNhV67S+2TXbAPVyT07abR28My+EkNvGYfVqSnJ/cGnw3nysTX/eZnFiH0lnmUYtbSE5/RL9gUliRH/sIxf3NRZfmy5g5GNDLVbMqe3nuCOnmrpD/oX9UYczYYjp9eOlFlrxccMsGyTvepHALvhbBvNTSkI4tdoMy079aT5i86UcGtgb2X+l7sPflZKndYzQUybxgCnM8wIKSm9M/Tvo4WGg93EKEzb1FT/zsdcwl0Gr/pqDN5mtvxXWFSCnV8+IquUFG8BW+s/FCQE11RAYJxn08tMDDxGAJ/9HT/CfPYNt4XdzmoAUXQwvxiIkvVvLEs6ev3W493eEdQ0ZHCwTn0iBR1haePSXVMgFqBwMQoDzBZ5J5MnJCGxlD/HVTkmQhBIAQl1sRegsr9mtpzBtjNb/nMqHZWSWUtThQHeB/y2M7Wg01oCcZBuv5tdQfK3GOzSePg0ITbTLg1jtfVmDHWhFbwOU3H9ZkGC9BCbdRx1FyxkUOHCn4cPVZcAOGm8AsvsMvmTF8FHhhnjB88fD1F0XqhTRF0y8o6NpOVHaHA4gqfBdt/tvaxXVzTA+bhgeWIQbUYbF8IEiEqzDkCFmZnGK18di4P8Z7yOxQxI+x46K5AyejiIAZWIw7Ug5JhDhkhdfkorYWFKfgTHhFjFlo3ImLJ2IdLyrqJ3kKpI6EelsrvOO07uwYsS0JmgL/eelXQdvC2eQMBY5JeTlo87hT3dvW5YL4gFrfcNSzzWCdwCL82k6Wh6KgzSj3W2pGkWXAvSMPcLEPjyjz9Slme+zWCtfkn++F72Iaa7rQBL8TJ0d1tJzMK8zkm3NQcZmAIEma7RwXahT1iWGW5ELI4LcCqgna8d/S5SpA74CtQH/RC5sMWsb42F5UDhRUbfGkp6/r+gFbCSOtbgb8x6UxNf3ikG5U8tBD7jVCY5ruzAdiATOE/KPiVWuNyA27tSsu1rj5BSwpN0OdmuTVb29Tot3qncVUnHf6I6+WEyiRAkgwbM3YR4ljgjk9kTWe+0mg85zIL5oTrnJ4cZdvOeXO0YCG3EISi2hhDAJKJZ+ooa4DOTcyNw306MT33cmaz37boICcFIXjYfp4AhqXp1T2TVx/D4C9XHUM1VECfcl2jKUbc9dbcNtH82IPqX9hwhD5nX4bNHKFZhY2uaArmFdIhcdg0LPJxRsOtkBGZnKjsS0MuG/MSWhdnMTCMwRQNx7i8ayTbwyI7EzGVzlsQUI9aZ+C6wXrMaMpWU5zwNguDr58TyGmJqNjvEDefumvdFYAIbETf754e8F5Lc6wbeKsoh+ACgdmyrwNilhorIUpeEq6nE9guHio1QHd5lVKUsplEbQPF88//Ro8EyMuGiwvctI3Ie+HzMnSjOBx71itwQhpXl/2qxzrwGYtb60fAxxrQBP7I702ZBs7OEifCjU4kJUze8+30RlpI/9O5ThTYMNQOFSmswNsMuwT/Gwh8e+Hki8HU/NAq65I+evxWLAL/yQRryojlV3IReVdKRRcnSE2MBD4uET199O3jzbvk6Ivx1svMm2+3wAmETGpGUsqsQuUIPPG3tC1lUGHmpDDLF/y8Y3fLROZsLp1OKJmSSaJdadbWGV8G95+mTjMhG7jljMnTTUyjcVPCfGGysXi+2UTSnMhFoxCL4d8V6BqO9+myQbWJPrXZexJ9TaBgGXg46ZogGI/BJ5ifmDP4jD+WrIJTwQjkZTjJNQsTWCO+LCsrjLp+O6pwhczUXIq+HTABOc1GqdEjw92rr0mFLG9zAuZFTfmk+YV3FHLIpsMbo1lIAGOpq3a3B92rPW31qyzTh9sG0k9DffIZrETXLb2ZOVGadu6ATduWZvKcJBYu7GvRj4PZnMfMnmFZPcIYwJha9/GyCWQ7U9zNKXlxPVQI1IX1qyqtKYVPNNxnYMB+2H3vmxBWEm8/9VAzxL54o/nbBk4bDwo87VqDpyUobdoxnNyXPTFcx+PJWDK/TKVGwnJfyThI5E7s7BRv43cFjKdaZ+sEMbEgiofbnmoBaVOtZB8bWdfOO/Hhy8VpDxzw2TC9OQ+8nKWG2zEBF4hKR2SzuVy+s9QM+txmfPIjYdy3VV18qe1BjO/rWJJmx3l6MmuqTJplFbikasGOVtj3UoUYb4ZLhf7P+vTbjRTjCRRKlk/otxdOFGC8lOJT96pKaKxgDEYZZXEJNAezc/hvSPzPKjWR9FCJ6u1+HjwdW3fDrN/E3HQ0pPKqHgycL/C7chlWgh+xKO6Keh+Xc8a5XAbzCQOWe6dWBJFw9j9n5FW7n0MRXSFe+ngAC5TcPzKXc18X46Osy5jIO9DfnCdoQEypZnRwbFtjZvy1Lg57yso0YH2wnzy6UEn1CeRBaNBmvFuyzK2wyHmyADv0HomZGJoyRZn6p2BTQhGD2SZMtVwAgsFpffTCLYUr7h08suuEapWBXHgn5swV0ZSTGyvYoGaaolDaIFcUhtEhiyRKpyjip//n2Wfr/7G7/vpvP//2q19+8+mBhbTZuBng/d5a6z+leg37gylIrSSwy6bpLzv7RivL5GzeA8DgdPU2+wad7vb/AZEfrnG//QpM/j+Qw+ENuEq3dszhYzR7B3NCme8XjoBFqV17AV746Ozs8BpUBnvX1lnjl1/gUmvuSqiLuYxTeLFMD4I83RZj5NNQYU0tB2/YR0Jr6eIfH4sFeYKDETLh8k05v75lC4ONWrbJt8ieZp7iXwGemp62nhVWPgdh3BJ8tGDYg0OMahr7YC9imRfgSRygJNfXRxEoWJni0pJaGvy01zxAULuJCy8hHdBnSzlXKBol6w0NluGwMJ8OM3AZFAoVXO7nphk7PwZBonzChacLKnv4x+OXBjEhzDr0NXPx/B6bz/w/93DR0YZM5vpcMCUhc7UlUbQQ6XP0XoATjPk1uYs/n20+ePBwZ5PhakAp+ckuC3fw95i3wcXfVHhz6rugD8UHQJj9nQ24QeBrGSLnhiGjt27ax2bgpclkDymulTtHvUrzrptiPNXL27cXUq078Ee+iEqfoTMY4Mvz492bPGrHb7/bRxwmt/Rvvwp4nJZNJY5zOmxL80kp4b1tIlwYNow0BisRfLfLwhDs57Zd7triPlV5m2V0gJrSCrrdGT+B951W+m5DQq1tkWELesXHQcR+jUuIpaHtyXMCBk2MP7PiF3hbbkT+w+vqgwk4NuA9Zjm7A7Ff6cQ9yZuzPvnpd2xH2KVnsIHwqrG/ev0WSmr/p/WfQOByizzCudz7Q+Rnh7eO4rcHLwVoYWLtpxcEZN9cy6IQ9RArMCHEukHVkz5Ipdj1IPYGOQz1MLAS8RuKTUutvoH7ef3zTsdGYflw73ulfF32CoTMK6TPIt7TxwRCY2R1CMXUDCYCHLWcUtOIpEfxpOKy5YDlzTWfM6MGaCSSOyLvVqUdKCMsCkN91276xUvAr4EPufSpSPI0JxkGpebyOtCYk/iD/D/CFaJLHl76ln6X+ZCvchU4Mc9ZsXROiyGolowiTzi2pfb8SjbVXLxd23ZwtqVUU7LyerL8E/QL+7jFHdsXVU40P9wsZ0qk9jvMxmBH/gsXV9QjownTlT1GyMfRHqwM4LWzDOHodgH4Czfl8pRgdDBL/OPg7cXbtf9BDrxJLmhNUL7Ae33ZRdvDscAC8W6y62r7j09wx4EJwi49eP3+5hq7scbFZwnxvvgXUDGIl+EffO1/ZlgXjvTRBa1kegw/eoRCEW7JPuyA570HN+E2qlwr/vNl70zIBCFH2y1uOjx/GyRkeJpU4JRtc/jNkaEjOg16gj2BOum2qIb1dwgJXLSxsNvxrDTbqoDOfZibIDjQuGWQEnS0dbfPrDW5f8yA5woJOuoDgAZqMPnLz15HHgMXfogiw/ysOp/Bw89cPgwzlOcWISqKDZsFEGrhouE7FWxpIZH7//BzjjWJjvpbY1azFjfwfOtY31bar9+aH9742cYjTXJq936qgdlXuObSPS6EbtDas9aniCI231SteN+h83dyMvJ+OYNt+8CMmvXNNlWtwyxqk/h2txvWpAYSYFa+6EeWMnpuPxYv28+oLEkmWkExvEUbiYHUJ620ssfHE/+ygdaH2BVM+UPY0w2rm7DQE12CZ3H1x2pQDkEMUvccwEwarByaLUHfPPfNo6FIHAgz8sm1n7F23L+zXs20MtYEotrYffrQRSdb1AXYRpelzVNvxvN2GRWyYNTLqhpnVLQ+B8QfGoUiFSwbY4Re12OVDQaR86FnwqneiXHqydubYoPmMDtWGIMd9h8J4QzGaxqUa1qRGnnLme8A1MieRLKADljNRuonwnFWg+T6GQhYsR7TrVyfWP1yJ9qZnCt498BRVWr2kKTZw9XVPrMzOLz2eSilJnhjmqMOWbWdfAfJi5ECaK1Mq02DQ7UbyYg72B/a5cjE361yrdBSELTt1HB276GZ2xjoLThM1q060V+7Esu+i806QSabIfA19YYlG94m2E5R2i/dUP3FRBqIHghlaUjGcaliYoA0kftrwJQ6RSzEMNFN6QFDqzYyPcdsvxAsqsX8YUtTy2SkC6y9Q2sUsBMoGLAvcIKpRTATbtKxNp6YFY3NHOvj0QcPraPyGhO1LZkqU1pWABB49c2W+eJbJ73UtTAr3UC1xVp7hs2sbhySG248q90cXUqJF/2jBdLKUoCxs67fC9BcE7uOudOtMutERaq2XAdEqHK3nsbUGJ1smQAtH17tmOQxe+zTTo41PZVzhNnK/hkjmxrtDIieRF2V4vzPF8enFwB+bxjBVt/n6UfO/gosBX/AG4oiCSvGMVAsz/VsambIS2jCl24cKmLhcc96YBas2R/iJqcpUH3D3jh7B81NCmnddvLSKaERLoYgyLtg2POw/Buzu1tj+KPNHfDnSEP6QQc1WzMUIaDNTICE5xnIGVqT3MBUOJjyxQfIo4nk8Q4D1rye5rGguTZXYTiM6l92Q1cP1TeUlX0Hz6W4IhbmDITGh4s0IzMgQMIM2nHxxLzBLDmoulaSeS21mHKR8RylieZ2psZmfMzaKiylJJ6jPZUJ+/vu0QEzCwiHzDI42vHvA6iKUYUKAXnwilMbpbLIw57Bjl7/1XTmeRTjs1SWt3zkvJCMmAtZgIqPgtaNiqgSwYHjKdOFxFOWF1JWfAPLlEcwsLnK25GkR7yMT1Kf7Xc6E5b42YLpzsA+7N85PoHfl/u4i7aFpmsJDB3QT4UoWhI/lVVQ6RmxJKHWuG/mw3wC/9VOdbEoFKyQhxsBKJz3DBH4cffwtaOSjSdh4n7fGGRj3Oh3nynIxnxZU96ZaVXCe3/MSebf9rzxKma9MoeTpkodLVUuoBtjIqCUNOwTT5M3xQuesLFL3HwFCYYnCXXXnETjYi9H+xGdKWuQAlsfxtC0BIo48UY+/fjafz5//ujp463nz699/KmOJPz+bvKdj9sAe9mxjixdHNkd1AjvyDrYKg/Xs/VI1U2W9npftiSVy6aEb6MBpF3YYdBnuIZF9YAna+promLVpobsHGFIdZeDs31tJ9HVtUsnlUZ7wn+a4h7cQSCewIhm2gRqARZ1CGmzfXFbUXekdskiKFX/0q0v5Lnf/NxmiZqMDWbGrmzogVkZsJZ1jbXJrrSD6tpDDjh+d9/sb87RjatSyZ1LlrgsbE+3letOiT8GcEqHhoRDxgCiSQNiGCc9uZWrGCJakUYxB31+HQ7RQa3rbsdDuI2NdQeykbC61SvqimeQ7Gf1ZlWlKm2H8TSmZRju5xqmXlyxTOINAuzpa6q6dJHEtEqoZ26t6xfa96pv6cEolKiQjCrGUajxIm3aXvYad+GcBs1z2St7e4o6yTa9hGJJnAdKWX4NthDwQOmI6B93rF6vtiI0golBfGUJ8t8htOGNs7je0c6x0Wu1Hd0g40itTA0ftBXhyf5XYllke+LUTD2vTlnUfJH8J8rRCXZJx/bOA3UsJFXpjd4mfo6dv/0erhbWuRxytYtgkWHm9W/1W98bxZxMgGrLIRsNQ812dqZTn30ts21pmnus3K58+KzFFzX25NhcR+KuKQlu6e7qo8NVjK7c1C5q1WgObgKjj1Q6DKlLVFwRPr2Tnb42iQDEuJMGvOoanMSzblemd1n7YtE4RsZjXZESYSF7sn1vCxGmBXLh83+vmAvmbLtz/ANvPSAQk5NMQzocJQ/232ExQMJs/ujB5c8IVmP+dZM4jN1DCqhXSINqZlsYya3P9aan/yMEY/w/HC7tb6lxSlRgsDxOZdR0zfczkzu9SgceBqDPeNNRNqBfPSKAcA/yzja5wIO6XcWjkXTBrKjO1M27UF1h8JGWG9NBZrChu4YxAAL9DYghxmaCV+VHDArki9QT3dAGkTIomhkWtAYsTGxXcKZ8Q6/KxqyPThN9Ju5MZdp827sCINvhthAK9d6bQsJcysks3qtmvrkGLcFsOn0Fjs2mJW5sf9UU5NDISDub7LX0pl6BstvzJU1A3mxiG/2hCwOVnS5NTljUaeKTmUytpl/Nrufe5Uxn7fMezXW2jPlqH6zk0Oe4qwkzlVPVKk1AqjmOe4a1XjDxy70gtp+UTej9Km6Ig5vZyk9+OjiBYvXNXZwmzXnGmlTPHymz+rSEZS8Pe3d2bi/tX+PWMt46Kqy19AlhwditSJX7a9LkdpZkEsRRZFxKFBwHiFi0FoDTDtCQ+Nby/+D/M3zxmrJBUUOIsoiXx10e2OE45f7n1CPaVwVaESvxC+WZQ2A+K/aBZM/ED0nQ/w3+/iYhYwDNO+ezp0Lap2U4ikDpQ8+6WeRGyk3UgYTmEk2G2zyo7T5vhnT2YCQ3BDzVFpmNHc2zYMq/8HlbdstmaXRk3aYuL/bNB395/l8PH2zxSv954pZSfFEUt2wuLg8ePgeo/8OnO/rGx4uAa9OekP0i7ikhFve4d8zpwR9Xa1Zr2yvGxe3M6RzgQqqBM3K9c6pY1BUDLbO7CeJQf10GgsrNV9gkl8LZxMRZW/DBMvcgY9w62OvUYVwVEnnIFDwnT7qUf8tCCZSpYyjzaXbFQ959e2+enu6+VyIwkTiWJbAR28Fgbz7PKHgZPlWl6b7tbyi8FTh+hLAEa4DRsoxfZ6CCNzlAM9MrdPtoB6077zzkKm+Jvw2Bt4gemarbWu3v++II4rNvXa+8YlptRl7hE4u679GU7mFLo2g19WQPWs7tUV+H8dvp7DX3lLf942dR4/q1L5r+LdwIoQ9u4B4tb9foW4JiVNFO3QIFtNC8heOwUbdp0/KhZuZEm66n0menWpbTd6qcWXPM68G3vLaebD7VZdDjGAS9TGfg8aNN7qX5bwqNDYpaOi0CGwqQiMTNqPkVBJJcmBPHSdwKVQzuj1A8N2epwEi0ZnBW4AV6duDZyVcxvY61UqTK4JJ7Gb3CiXqW8toIa+oR4xQTNu+lnGnTp05azUPgKsF8yyCYcwogEX4yo3kBdBNdKeXu0XfoJHLzRPGrYM835Z6t2Kp07pqw1sy8oCFlmkMItVPWoLQde9iCJGi2zQxfsPqAV5G/JaMbBICsHIjaeaohhrVKeSbX6tQOEdjWdDI4Jk1Pch9QvXc2H23e2d75y/Pbf9nZAlavK0jg2N0bJXoV/DizRR7xKfM4/5aC3f6sJgRT4Zbc9z5tVQTDRN9R1tR2+V19PZEui4msGE+ED5F4y89jh6AqwuzDytagXRzu9bwD23VKfkUTUf0ZnQP1QOmQD5ITjb1EyiQ3aSx2OuwBQw5aS+bwqIzo9N4syemdICanMrlFVxI1AqM7owcY1p3nO9v3t1AJkrRw7yLRl2OIbe1s3t3c2bQ98vzR1uPnD2//cesOGbwv979cLHSb2cZR5t8/A+kR4vzWHzaf3tuxF1aQqqLPvvjq2scfU4XOQtsPAGG3lW+//Ox/4UWPBSv9kVsinatkyJV5Q1dya2A/wXKVpE+92rFdgxY6Mi0hVWLTLEoQiTukCqaN7ezNntE5x/oZZU/LlPgY8JBO2LD76jgQy62zp38jZpaFxMHZLmiOOayNyZGyFORBfrgiI9zMJ+q/voNuyoZvAasQl/R4Q09Z/Oxc8/OQQNHA5+p7x3ihfrTzHyzI1Jen7LBA1CsKuaELnLvUFgyulmfuETQMBwbmGXEe/eNS5fGR4DYsFNXr9ywiM3rMPcwBPSWKcjJxZ/hHoZm3NugwkG0OQSGRXmPVNFw9MUjHWlqWMyJftGYiWegdSg3kAVsSD90/20BJPcJh6ZjA3EIa9S0NHsFLTGKxbj92/w7rImPUQGKjCuxA68HH9oftHgvJTLVktmHTnzkzkFXjS9/CtnD4DZ7fdy+UX5/Sygk1FeJEXTMZ/g+1sSZz+ho+uCDdrtbbjfMLRfjosyfExcM0zBC96uWweFi73Y9HmBE3j1Snfx2z8+M0O7eDCY6vfDVmsVTG+QsoYKAMkScKIKWOT9/u2sGs9XzEHEee+t2PpqXWoAJ7+lk22LKN9mmcMzw72OTwr2i0dzAHXRyVegMXgRRTGGaTmTMu9GZvBVrva+Gi158DRF5Nd8y/s8k+kfNIwVf1B1z86bCoA72L1STRHJGm413vEJ5IhgITnOOcK22cgaiy6m7ZL27WqxBMhF5WIsT9aD6F+UjNXYWetQhAp8UI61NyzqubiRmmN9BnVKpT/Wjz8c4243afFBcQZouBx1jXXZCh+rvRo+7pHGFqFSeJ1ELj8Gkst2wL+In82F+uz96keM1vuGvoddZBFKbbpvMAGUNpu/tjhHpqf3AjUDI5g2gS4A3oxOeozTfguhrpQEn2zSbi4IWWaLslvvS7PyQUqPUJAjusdyAf+sfRu/Z5PMkKZjZNROIIScG2vSVcRVDK93JAnRi0g6xpEBsnF2c/ZhJ2H4Fo17Q//vKTaceGTg0uKRdH+EDp4NhgmBL9LlENCf3Kv3lHOjHWg7aJGrumKhdzv5sDaZABJOVMT8PiH4Dw6eUkaZ2rFuvqKDYbh8PBtG9xU4R3sRF9Bdu/NJmm1lNTBbNGuzoiUTA9ffhUiS7tOrE0yuwRnIHw/z6FcLfozX2hUc9yIFK/YE7KbVXm4Gwopjz//uG9p/e3uiTo0IF4hVgy8iHSakXDLs7yuYuap8DCk03di8DIaS8JmTPzNqoflKIdQ29sfBlkYz+YTm5kfCpRM/HAN6J07R2BwBNTxtHugfRiRsZ917rzF+9ZEjV6kd6/ODw/gILv/OkJIb2iC6iEoV/ON/Td7h3XjCaz1/r0k0vq7tSvR4rKiE+/See0j3vR8JYXcDoJ/I5CSj+JrOL1VU8zUaTVvCziIjmPjeXTuhyzX5i8+4mPYHC/VRe6tW/T2HtDlG0QnjcZYM+oHqS2K4kDb1stuJCO6Yk9sv4L0EMTcR/tzlRHDD6YFJbTFnpxAjVX8WZZ/rAPVL2ZacO/ZlFJcfYj9DDAd3gz0btSXhY0uu1D4BJB+pBp7ei9ID5/DdI1rCEzsbVR9wgy5rGLnaWp9SPTZSgCZCF+ZAwASC91R96qThBXsS2b0aEE1K4OI7gezaw0OkRAa4uk7T6b1NqHjg8xtl3wn9dTnjGR8hifV23KNs0kLl0feifL6zGuuToch61VBWsGVnH79SP4GRzgAnRF2yTWnydivKBP4LBlLo6qlsFgc3XVVchfQwBiQqdpBFEx/xYIp/RD/tQg05pGZw4IjeXnYOjUByGBJOJIwV/rMtQMslhD3DSe4Dc/d6+BzOaoG33a/dv7bwDc0zwZ0K8/MGWDpTPyrvgus1/NRJCFfR+7rwPuhf5AFeOGNcecNp6yKaqQH0LXzr/K+pHnZbVDhMlZEHBC7T0J7J3mIRNRICWxQJum/IXo0+Q2p3gldI3SKnVavWYR8NYQL2W676VPUCsA6nAfFMpXiBeF4MszI1ent2kWToPERfGwsCNKDBU37zZgVFoyLHKHis7GDYQ4l+gQ1o+LyTgQIYQk64IXUkcozMYoMx3Ra+D5NJC8LcLlGbE6jOtpXixC8miJOMP/fB5nP7mONsKdGguVrj7DdXIV8Pl6DuBilIcg8eYLc7JEcCpEavoZy9Ll3j0dJVnFiUt2n7jqVqW0qqqqn2+C2HZPcYbjceak8GtsmYSVznsw1Dd9ualz2NL1MPWL6X/Ls5TThqDTXgvnxoyutvFbS83o2C64qNzsMGkEOEdyxTF5FWMh3JVjhhcUQUMsLwn8jHV5bHl0Z6TQ8GzVh7aHVzFrsB86q0b96e2/PP9u88Hd4hf8RXUL5gJDv8QvnpzvnzSXnqRJgWdaTSGEk60ezZV3m3ErskfhcQTJPnF7UuXfe6wB3F9KqBZGPMMiJaeTwf0WFGkfVVuAdVVgXn2t0VY8oq4I65oRBo2HUgG8t3//X3tX29vWcay/51fQygWquLGUNMVFkRZNaImy2ciULknFDZLAoV4ss6ZEQZTiGIX/+32eedmdPWcPZaVu+yVAG4vnnH2fnZ2ZnXkm7f1oHmuLbB77zCx9Fhva6JVYq2RWNCVE6Gn49BhpLaGvp0+1veQg9ECr+v4ywhTyDvPAr22llM6a9MlLpoLSXYxdQ0CLSUkHkGEwJYBbhlLD1dKaAQvQbuaTm3yUR4kk72QNNg5K3E1KYIRWzFvTDvms+HQbkSpYilbpR496F1qDMNmY+7c+oP83zTXIzYk006kTG8CPJyQB013rLcMpsW95cjI7BqrMp6S4v8hhKElA6PMt4WE/Kb64dQ3wmJICtwWaiDRhVlNjf9YxEr2HfWQt4XnP+I4GAAcmtYGw0ZpjC8NQeabxcVUHkK+T/BFWOmBqaZdIN60qMiHoJCU6aBUXh464wy1xYt7iLRIud75RtYF65IalXEgeu7JokKom+JUhvGZ/nq+2xIdfJoPhmh2YNo3obglVEmdBtma7lX/H3ZoDG+RNmmYt/F7kz4KMUZASij1AWrWN4AnV1dOW37+cXyc/liYla55qVKimQQRBSQUg2Dpy0PdSmWDU36YgHgzLMf+St7u0ySubW9BDPU2Gddh2M/aebl4pKikdxP8Ce+kngKumfYSD07+xqEVfdPkci77Olyy5kfGMNI1hNV0K4MJ7pBKLCMHrnb5+35Wsqxlm7T5V9/FVyzlQa+juwTpJ+MiGyiRaVrq0vGp5WKVEzyvEOJ5IlL+mY34j6bFqo0qRDJ5NOnqH1Zpxrl/GZd0vQ3dDUexopsyK1rm9BNVTMXF1O9msQYj/SZBdhfxkgXXLyAkiGWaBwc00EM0AWrhCahgVg8BxNUR9aoX8PJc3GpnGNZUv3JZ7q6uShAT3QfS+UwDl91A/mVXq7A3xpuVJdJgga3Dnv8RfSvOaXhGG8iUUdmoPs4duuA2rYJmd8wjzBMuE8Cmfz3QwMlGMp8fnfINGZTcbfHSeQfAi2h67uTY/iM6fEr+VpzizZ8W/kdpqBGSv8ky5GVHs+u/tu56j/dM7txZmufp+VswHkra8lrC5uEV8w2SZwg6wA6JlhBykUKvLiaTBjnvEP7JUD2usKNBxiRFfUDXUIDxjri8SluUbp4KeFiVTmd/kWWFz/guLJkdKqrEOV3iPxKgdAbHh1BDaw2t1hciO99nOkOaXebQYiuC5ETkT5qitBd3/m/RW2TpNu5mfi2k6JINmSkyGW5YziNGnUlVhMjKzSMyTURimGxGfsg7GjRpfM3Y91dZwFi9szW4Jb4e8NAPAWv3JATXJCdcuUoUL4FpzlYQWBWCR5OxqxBKpWfI7SFAlBASKOiKpU7hmKKZkqVDBRb10O6w7VKwlhJNX60ZO6oVuJnIwn7ia9QBLmUxbhubXnbciaQWLIh1sba1f+/po5DDXuVem5nf2yZcsbOrWyERcv8AmJTH6hm411ArhkyaJSRY/1XUJAosyCWc4DfqhW7rL4Q5TJf5hsjcos9kgQuyBWcOY0Zk5BMhceDK1TyUJTD0DDbXdhaup2cqIxfq8ds7peqS+9jUXXIAovi2v3cKr09e03OSWTUHPxzkrCPYmq+dOtsNyRR0qAJpSX49YZdDr2fxcLOyiEWQ7Q3DcMpnCnnWYkuarCf1lElBMEkhc3i7jLswA2b885azAfGGbs2ktSl1EppUqfFc8585pbuTsp87kjOtXM7BXWndh4XpyMJkMD3GNG5Opl/NmOnDDC7AekVPLLErK1lAaq4o434Xm5EmXzIgBQZY2jBx3yayP1K0I8lTgXnKMIQyn1Jafw6zB4N+oN3cCIlWk+RbOpGrRd4GopdistF4FaYgRXeWASptVjiogQL4aTcPALbbTiXmmhdrJbrCeaYusEbHFiNGYsZqSb9rR3vwG44r5r9awDutbuaM1I7LoumkvCo/mo+AXkllqo3e8wGqF275/aJjeZ0iEW7TdlBGkbbtSztIbaa+ZGa5jjjznVbq/Td4anZx2jTaaVjUqA22m6DxxnRtBRKJ4L7/P93HztKjv7pMwZmEWTXG9WfpBFRrtgbqJKpvscBPld/pE7mZ9Jthql1XHmZLkcnEtB9CwEO4Y9l1xlGNttJYLNgd/8OhVWCuYV6HS6NxIw8147GR1gFZ5A1Ev+kW1rpF0h1Rcfsqt4julPLFzwtmOFT0Ee4ZcVGwauwpJrgAp6ayYQ+2KyPeh7Gmvzk6xfKC0OvZ+RnINuqcdbEFIslCLCkHRaqioohTzMuhJy0yIScAXdEqfY5//zz9lEJZhtaHBr7mo/smyS6iyAgnLxa9WkPDnklXRWtFubewYlG6Gf5QLavwExB7vblZivSy43N0n7dob5GY4dUvsrATWl4E0dwWoyVg1r5am8CgrS7hznuyDmx24c+1McvcL1U0x0poCvcglV+6epAM0PBi+BI4zGbzrBWHMksbWDF2JL+Uoo7YSBJ9D1JU05Mx6aUVXejetWBKcWj9YJvp6sKeGVKCm8I5EIdJW8dQgI9s3EeFT5ZjCAuNdhGhGdhMRPH7mgLdZPwUPtL8uuGb+IGWr8na5s7LxTUq0zG8OSZQoLs6xKDrRwG4XVc3s4lKmiyqT8loyMVkXg9R4v71VKodtoImoKTYRSR06m1NCTILshlda6vwxTpbC36oSQS3JPtVbMsGNwo7bDKt+F3JvrMdqE/y0DoclfdkF11aCnYaOJVS2DDblzTuggKjO8ZY4gwOKrSzDDjYC5BJ8Ku4em91N4EpyCRndFhLac8IirntaNvBZrcKYeFbKla4lZeRNG+Q5N/8EBwH9Y0rpp+x2oaU0X1n/Y605/0Sl5/YyoJVZJ9IeFp9gB66rINraH33wVG8puWQ6i8wYCoV3VB1Dm7Ho65q0bHSx4aZ7U+F4GXPrmYFNOmFWNj2eYYyzHWzX3eQfsjsNK9SoV3ulyeTtkRFmSZXZ8tN5secBCE1HZY1jyJwki36Rc5zjXAlKZTMJjxqv2rhiOepB97f+li/0T/CBK1wWTpfq16SDD1+l0Dvgcc8vRvjTWqG8KF+lqJlahZaQImIFXDBzl0b62aDgHp62jCE5Cn7pySsDb2TT4GnNTHKHXH8Bh9Y53OF3YNxp27FpzUqcUAH4SY7z4T+O7fdgk86P/3cLDxMmGZAvQ5o3c//SiDLKhVBzNj6DfgtgCK2nOFMh8kNnFicaDrgJF72mH42GJVm/sqTH1P2FJ7V7qkwdhiYcaAjSxV/aAe8uXdi0GclMG/g3mDP+C5DWWmcKvOGUEJNtiY7tzekPbZF/W6PYusvUTZskzX/Z4Ax+LRHTNtojT95YX2v7KI4jwdKgFv9h6SVhZgK7sjv8EJ9kXYN2pzKGzKhlTviDKQ7S4awZpfktPct1sTsSgmuJkOzdD1ANS4F9zqilTOsQVdfYs2wi5j6SbKeVYSHUFjfENBO/vj3GtlmkULDe1c8nXpVcDreZF605q+1jAf+CLBJZlzyE6QK5d9W6VYIyJclmPPh2MJ5OdCVEOPtic+PN8vo143uodpp2TFUAOsdzf5NcVjW5jhRz+AopVWToBxeCDRRZSjdgGdHQRCRzAk0cAKgyRyCGukKCTNiFYpZPIuivL2tc1QoaA68W8xKwD0NeSPd0VhI5YWdvR/nyTp0sqAZ4ktaKT4c6wu0wgwa47A4m7dLS7tuUeZsJH1bnKl0U2U2MfiyXXWYCUbcBatni78l7b9AUxHJmysGKUxdW867eYjELK7nTCugpG5aWPfhYE2nUALy5HJlOym76AWlzMrWfvM669mse//b4mrmZJeGjff5YniC1q1fb1SmVGdZ1JH2RnF4kGWTwv0k0qfwG1m65YSU0rxKfHct4wBTqEiCVnPV5LT4hB9dambeUUwmyOV+iEqiol1BLNK+BVJuS89aGxJldCZl3DUf9m9z2AM4m0QMnvBdIdCZEaJfIYpaCEw3M1ac0NDSG7pZQQfQdjL8dGJqYTUWtHYL1NuYFj+6cmcZ8x9lZ03FUCNP8R2DTOb2lzoSl+EUJmO/lXpyJ8w2XI/KslLNfO53oIfZYHw5X1t+ysvZSyjWTpNBa5xW9OHvkALFN6RCm1wU8ueXlXemHSyTdRgriDhTdupdUS5vP7lz3c4GiX3IlEW3DLTGn51+T8MY+Km5lE6hjA+K64jLRzr5vF9k7KaF/6FvNZ8KSZ1i21y6QM/EM8EgV06Ljo7aDGmhe3UGSm0Mznbu0mVoKUn5O6u4PA3ywpClOia4lKCamTG60dnuJhA0/C7JwZ3M4dyZEJVNv67ACOGMsf3FDiTVDU9V3AxuCCSXl1JFc8DgwrA9q4Mmvk7czobHptryYI54HcU3up5FT/etGqrlZpEelLmjOptH3IjxPGezr/rXpy3RtWXXsIKbx2U3SOEXb9AnvqlqYi40rwtopHUPjzC3uDUfDydOGo0grY1b34s1Xh9KVPqf9Pl6eanVKmnnFvhNBiiOgXz0jBBz8Nec1nILkurO8oHVmFhLEpXYMeQ/7ociQrWaSMDwPJEjtJH5HM0OOKAgdCfGG8aKrke2yUYtbl8We6ddfw5cQxKWDEZBL8c6dddF/K7CyNLnCEBuWDxlc2dOKd1zLTn6EK0T1ESyYclz3+58p6qZnnrlef/UwWd1yRUU57shSXrLU98GM9KbbTLWeh6LjOMw9z6vbTPBqadmVRCUE3sYDwSowS050Xho9wsvk7WK9yQ7pud6aC2h+G87N2VviuRAgmlbE7r7UNoa5Uo4o0v8NyK/N1PLtnHBed5rRFOcTO8Jgny6etgalnZGNmS7BIzU5XHFca0fc2Nem6/p0OxkFR9OAx67PCNHvOlfG1L8TBl8cAiub22KXm0hMyaFEbFuV3OHBK8W7Y+Ysd3L12dOc6zaJ/DZ7OwbTZu/7wgrv6EjvfkxJgEtYlS5iyBNmfDvMmxDRkg5fVGfSud/iZ/dkiJXUDX8lgHQHm/SA+DudrNbmby9PpTA3toHaNtpMXm7TgKqxlPsTnzP+dMew8qLgroyQHYfKHB75h/Dsd3lZvPytSv6t7Ad/5Oq8cyFkTutITehFhkvwJfMTXvGgZX/dneFrqGGiI8UG0haXypJJR93o3q9uupzADLHQ2tsLslYbeH8B5jRn+xSf6rBGOZunzO99s4nH5TIg/yKlaLSslukDu0SmcH8kFkj/vHlH5Dm5bWjlfGMIiznm9+uNT+hk1d5PbWi5Nahytbstp6eA0lW/+MGLyrmkDhqNm931zvRpgksSacvOcn7kjVmcMN1MPrEsjUjJTs+R1jtSmWrZrxILq8UvZO7dXm7j+2FUrU4UuFf/nqCrrsCpIo6oM17Io8bFvaA8z2OIj8Ui1DPQtU6LwoPD1qfth9yYqhLFUWP6Ws7HMYzeI8C7LONibPZYvZ2nA0E0poabTIRi3fH0P9lQWLFSt41H0fZjxsBUr9lYr29B3JVq1WTFLItnp+LvTxiMjqbU3Ht0uZq9NJ+JVmPZRPIvttUwuDQbyuK3k+d7ttdso6XhoKWPsKfrywgioGDrCwlFmf6VmFrx3scZkn6aBvIgPVFYatrjxVDVwoHtMmhpOdtWT89mC+61bJgN7qHPYT4SH9PC3YWim0NiTw4VbrsgvFdSZ7dpumV6LUki9MsXSbEUjawhbs0gpcuzipH3DjNvmGH+sMkzi0agHTVo34pMwN24QhiP2c31XWvLSL/k3rcgLJcv7m+rD11t2HfdrdOr7iQx2OsfkclH2648VZESXCxBzTdwrT17CpgmYe8sei193QBIzVcBJIbx4HC/vzN4NhgB+N0rSsB048FkejDG7jw6fDLu7+IPbePT3vhgf//T3u64PxzlcLV07D94IH8WUW/0I3RIsQEAA3bGg120Ouzv27UfTnBhjulX5fIwvevv7AwmE7vHlZuGyi3I7CU3W/clCD5+hgFMB6N+oqOiAtJSR0HbUA5Lli4HdKQJKe/gpfhT4pKef6Fi4UVnp24r8cuS/t4U8H/jwd7RpL8fkyDGOOtUJ+gBVMXQPt4rGK6iBFi4/48A0xU49kQb5f24hIOa1xoPYf0YOo7dZLguRLoy1zb3fLDf4TTUW+fiyEy4tCoVw6Y2Jx0S2lq7753+fTEGggPlHn7VMSEZNrd6E00DcUooOQV279FhmMv/tRwCkyMhnoPxC/mGUS/IMMAsBDMmC+tlJ77by4PLfVwxTTAURN5CfGS0IycVZnLNnwiDCl2T9b/xO1qk5A+oSzoFMksCn/nn3p97yfk5QfrkfA1So1cEn3Xcyk7PLuEiwWSfUN2nS/uZG9N0kvTpw1tA9zbemNhdR/UxlbqN7DO5BeXjAAVXc6/VBOKjxmMwXuslY8sIWrkpRhpmQ5uJbMUU8DjoYJNnR5gtOoc9siFQwoyJZNRRE+eEDB62WChvcIzFSL5PTQCdiHEE8u8mGG2eYfWaIHxR+EA9Bb3KTXitzy+uAO/wAlTJ2ld/ZHws7zpoA9hs04WVX7/Q5iz+rkk9+UNLAPCpOFdcXyKOhPEfS7g0oSPwTLiQHBROJVFojQ2L7/umFGvQNsx4FpE4OyW5bsZ2rOlUffZFlkyil6dnv3CXSjfoQmB/r4MY4BUMzBXRJddrwEWM5Zxh17nypIS+VMAyAgrWo3k8xMm7sI0i3NWNeeyg6FJ/75hfH7Ul8JfyxcUEh6/RqKpQSxew4omYKfsRPUGD/C0ZuuhxBDx+t6351M/CAuIjnVV/8A7+zP4O7mCSjBBtJnERO2EDuIfJ6FIUFoEQUoSX/0r7nJlKiak3u5qb5/A3aS4COeSe6yxuUT6+viHRFHsl0NodbNxpT+H0DkgMcL4OjAk9wr5jn01rjyANsV6JR8x3AUcjkQYGu/aigIN8ci3MkGu6gLonrgT6zMxHZcoqu5RFrnNeyqbJND3bKgMEoowdY6OrDWHdhPTGxlxK+vN0fiWep9ZwB1tqwmPUm2XOIQJXt7h42UaDJ1adC+83LqSFTKQFcpNZc9pkh8kk8uIc364yiCwTYcKomirUUAJrp+UVF0+agZ5Hym2iE1ws8EnYl3bIFJV78o432ON1NtJxbLqtR7bEryfMXz3lRkq/goIsMKXe3D5zpFZHHKeruWisMkwsrYSYbX/Ag5zsxdKM4SIF1ctRwKYZvXQuaY/iMa8elRYplUHV6ktUo/s7eT2npcHyNeLgvozf3zdkVamlQRf8XOMBkc1b5l/34uxEND7Fswfs4maTYf4B2N+7R+M+80r4EQ5hpsmPI+Zi3pNtKuQOLOPVHLtEdbzwS/DkC8qTLhdcwxNcc5HdpShUYQJFicfTdQ3cOkzqZ0fKhw37fwH8m89IxG34FBRaJaDrMriNLWqtO+G8VcIgst3yenl7jqSluRlaxItB5MboYpx8j+CXxYCQryCJHRweDnZfjI9GFL5dX/f9i1uA61k0g1Kj3Fdwep0cTvP+cnm1yfotZVYx3b4ijGjjeJFAFg3kUOpkd/i1ckBobUv9BgVxpUseWHf80zh6dorzf/3xn4yrOhcVThA4WbLjtrBPtWt2U3MPvNInwB86uhK/kOarBC1hTQRtp4JhmrprLBQ7YYmbY02Tiu1VyPI2JG4teZesJvbCovPk7zJHUDtYzuuy65ZaDa2zNd2cWjVpjKkyTWP9Z6SxbuR5UBEfNYV21/fd2/B1aJ3bWmWzk9hQ8gJXHCtJSAEjGn8nytFFSPHs2QJwoh7OSLKakGNN1+Nmf/ESsQoU/JQzoxPIV/ZSYtX55XiwA0vUi52n/XF/B2YHQZn11IX7WFIwURDrKq/m9S0tZSB9Hd42cg9OofQwnhhjYY4ShnzzVLyCEYu+0L2H20ZGc8ZdnGjU2oZAONhTdTQngWw/7H394sXh0Xjw4gUKyj7GHafues4DG/zmDFZp+LIhUhKxcbymQNOieqHHnm5LbU+w29FhDssPnFHNenh28orucsAa0p5hWCcw5GLjind72D/6ZAtQmxebMdHpnyiu5W4jWpNCRPi2vOrTV3EAdNwjUVisMKQJ/cZkC/WENIQ1AOBwrCA6mJYQGqqd5mXE5k0ClXazjLBXPtYOBEq2BmSictchV2oZ/iNwRGCMqnHyPRRYmCD4149upEgaa/5+c/uH1cMfLvGfbXDJDeyi9EaP0vPBL1ebGz/8cPXPnZN31IrPb+lBvfHD7d7e3m7WhmWf6GkQh+YWAekoQmT5hYSU60jSTLz7SCKpEdtyvaThE4cVjjQkzpGYapa3MZSUuBl/AvSR31mu7Eet/VHQ4YACEmnNbABbvSGhhiTnLHtLD/+FiIP4ZHn6O3ysq6hX9LrTbUHPfsG184kcz/Yi2yHQPZkavk5xuhungnBs8bjiEuQFbZTBvBYsQM4VdFr2UHSCA+iTzY3t07Oft0MHH2E3odI8yV69AOEvZuf08P89IWlKC5u2qSYyX4k0OjcZte8BLujSCgbWOA/5eNOEiRiKr6dsFnHprgHg46bUIQdTEpMLpaIuILOnFFGkF80FSX4JFVNdy0R3h2nONxLYdmXt0y2/z+ASB9Rk+AQ0+IwRChaiiHNSCn9ODH23Tr0B871hWkKiqkFe2xIOLakxBM5YDFG44yZiBP1SYI+S9jLBdEhsdatwdrnIBSqKspNi60D0UskT2hrrVgDzR2Z7eXMZJC8nx7BQMkfYAkVTdbnJycYWQkRPSQbhBzOpJghHVTlLDYZVOUuGQ2+UT2LfsH7l5q1W6zfwtXpVtCsqHfx9OH3xpP/t4MXRYbP+cDIIq0INMlD3f/nhEkQR1kra42LlhSq7D76sCB+kNhAieR/EFeSrYszLyenrP60eKcI27qZlLYlWAoYEMrRjUI2ngP5gkjRohA7IGsTN2mYPXAFSy1ySDEZPosSDLn8Wb78fy2D3kHOLDhpWw+bfDh6/GIy+1QSJYg5SicXmTEQj1WDOo1UiKxptJaRVd1JFrP4CBB4zxHBiuWJPY5EWZSO0DL5mHGg1Ao5g1Sc/sUZcqZaUP0OtLr3qHzrX9pAdIEKqd3FTvdL4tyb7xgEazAV2dVhs6LuKJyOMlrUD9ktPudM+z75AkdlpPs581WfX5z9//znAKzZub17+CUTtndHewYTZnLBkcNAv/7E8rnyEp/ZeMwC315aHnX4Rb7FA/LFjf/gxKDzK8rNkr0kIKNPztRyEgj20/fBB7zEu36m2U0wBzjP2mEa2ckgffbSa/bK9mB9v49+tf6y+RMWbKPPq5ubqy+3ti5tXVHe3GSTNQ+cKyg+2zmdbn299hlDb3teo5tUcZ8jDTz6CaMLeyBxfLKltr7Znb1Z/5MOd5dXb6/n5qxvkpfj8i96zOXxuALP8lJaJzQv9BT/za6As3X59ju4voN5ffMKi/D/uO8VJUSIvJIoSbWORqTPALkhweTAl1ILQEObXkXAWXspRST6+0QAr8BikHwac/0tWqfD/y5c3b5golLI0VJflyRxmvVNYN04QhnrJPMuoAWoctihEvzNgRFoJyqRoB2ATC8ynVnjW87cphgaXx5DyhR9Rv6fzIHvirxfzi7k1wuIyQzyPWR+MprQ6XOHSGbMJ9H6yZRnf1e3xAhn+JBMiaj++pSUSnh22voLtvg2eDav/wjIus0LTe7yPlmx4yXlCL2y6BF71zasl76jCeAjXDiYgeQVl3NLF1VLa5YbkQ0GfXy4Wiq6QY/m+9GWkaCHsWsal9ICDHd02TYxCSV5qewWPH4wDEbPmfAn4Klg1FgvWqKOjPRX94PlGVygINsgqyrE0hryVOvJ00Jsc7E2f98eD3nDSOxwffDvcHeziDm6C3+B+z4fTp0jZ18MX4/5o+l3vYK/XH33X+2Y42v20N/j7IZw+Jr2DMWsbPjvcHw7weDja2T/aHY6e9B6j6OhgivR/z4ZT1Ds9kDattiGyKqK+Z4MxlIXRtP94uD+cfvcp69obTkesee9gjGBiSay7c7TfH/eg5h4eTAboxC5qHg1He2M0JC4pUCVGeNZDdPho2ps87e/vszVW1z/CMKCpo7adg8PvxsMnT6e9pwf7u1TfHw/Qv/7j/YG2htHt7PeHz+Cw0n/Wf8I+jnsHqEgGyS+1m73nTwd8ylb7+N8OLbQcD0y0U6o+n2K442kq/Xw4gUtMfzyccGb2xgfPZKScXRTCV6gHRUfwE2FFnPlygfAJfx9h9F4nkn33kaLyCVZr5GP177fabOjqkew0Psd69PZ1ozg1ZOa0iRQbE2iMoPjJ8voVUqX8Bb6w+Il0B/iVORPANcghV2CR8YN/J9P6sBzrg7KrD8urPjCj+i9zqf8+i/pg/OlDMqcPxJk+LFv6sDxpHUOCsMVnH/ce0yp5MHvde4bXiyZn8hyMkLa2PvOHH3/cO7y9vgJmRaZY8RtS6Y5m8xUtmddvIVCDR/QubqG5BorlxoEqL9u6IgrRMKDp1+jOyZs7iKE3ivLP/aLbeHktQgUFQzQ9O55DFXybqBd97AteBTVOfzgEX4MbMZAbeU8qSNzadmIGcK1Dbx3Tj9/B7sCi4pu91ZO9KX8nhujDZtePYQ0F61zMEczIzSViFC5VDHteKiWTlH2cdz7bQctAzNO6ZBTfeVcYKg0uAuasplZTP+OUKRQzOAUuw6RRhE6jk/qcYzJ4VPCAN4ga1iyNwoLihKVjyJ8N4B0aJ9z7t5I6lbnJOjc6pqJZ7Jsmh5RLgjcwQlEDoNeovQ1N/E4KZ74HHkac/dxJWCvQCfmqmCX0i9YGqS/RHtizAv4XkrcccxT8W2eaEBPGZjq+TJecPNIphSDEaUAzqVRLxklrbosYUHJG88Brk6X/4of1Mbbbcvb6BP7IJzjJEUoO3UfKbMse+2sc60DwmBP14lrgUoZFjv+SPJ3LgBmicTQZ4fnsFewr/Ern8kIBQGVI39v8/bj5sZ4bBLowCum9xlWFECLL+VAgM8AIJ5IAKOfqGs7HyAKwEJBroVxp4K1Uj758IWzilKCe6tcrmUClKWwfjIGNgW6Mqnk2RtJnYVzPwCRzAWWbosWi2NSHeHL5nyRQJRY2qnhNUhafvZUZC+sNPCZeq4lFBy3HrWx9H58lPuVPR5y+3H1WCY0eKDgFOZX0Dx7dqOXhw4d9iB24BaMxVfBx4PnB7U0P54LC9W4Tn81hH0HRhLWAYeIDCoeSby4xJxV+cOkT+qkFVdrgkHTERpw01rG209mFOJPDGCoCokg+jakXEN3If5VZsrjc42NbLc7OQWwKi4Zxtk+yt0vc8T2CAeZWiOc38fo38fo38fo38fo/Kl7/P6Lpd0yPbgYA")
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
    {"store":{"name":"garage","namespace":"garage","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"snapshotIntervalSeconds":21600,"s3RootDomain":"s3.example.com","webRootDomain":"web.example.com","tuning":{},"metricsToken":{"name":"garage-metrics-token","key":"metrics-token","generated":true}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{"annotations":{"service.kubernetes.io/topology-mode":"Auto"}},"adminService":{}},"exposures":[{"kind":"Ingress","className":"traefik","name":"garage-s3","api":"s3","hosts":["s3.example.com","*.s3.example.com"],"tls":{"secretName":"garage-s3-tls","clusterIssuer":"letsencrypt-dns"}},{"kind":"HTTPRoute","gateway":{"name":"public","namespace":"ingress"},"name":"garage-web","api":"web","hosts":["*.web.example.com"]}],"tasks":[{"name":"first-snapshot","call":"CreateMetadataSnapshot"}],"workers":{"resync-worker-count":2},"groups":{"storage":{"zones":["a","b","c"]}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"accessDefaults":{"graceSeconds":604800,"closesDroppedBuckets":true},"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-storage-a-0","zone":"a","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-b-0","zone":"b","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-c-0","zone":"c","zoneLabel":"topology.kubernetes.io/zone","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"buckets":{"name":"media"}}
    {"buckets":{"name":"site","website":{"indexDocument":"index.html"}}}
    {"keys":{"name":"media-from","secretName":"garage-key-media-from","grants":[{"bucket":"media","rights":["read"]}]}}
    {"keys":{"name":"partner","secretName":"garage-key-partner","secret":{"endpoint":"https://s3.example.com"},"grants":[{"bucket":"media","rights":["read"]}]}}
    {"keys":{"name":"standby-from","secretName":"garage-key-standby-from","grants":[{"bucket":"media","rights":["read"]}]}}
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
      "revision": "d3fb38295429",
      "parts": 1,
      "digest": "f3b8edf94f20",
      "program": "9bba1d5299ec",
      "workloads": {
        "garage-storage-a-0": "10b764b770f5",
        "garage-storage-b-0": "9e24dc7ac82d",
        "garage-storage-c-0": "8150e3c24549"
      },
      "templates": {
        "garage-storage-a-0": "942a88f68246",
        "garage-storage-b-0": "a90d9d8f1333",
        "garage-storage-c-0": "fd2a4975f8e8"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: d3fb38295429
  name: garage-provision-d3fb38295429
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
        cdk8s-garage.io/revision: d3fb38295429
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
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  annotations:
    cert-manager.io/cluster-issuer: letsencrypt-dns
    nginx.ingress.kubernetes.io/proxy-body-size: "0"
    nginx.ingress.kubernetes.io/proxy-read-timeout: "600"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
  labels:
    cdk8s-garage.io/store: garage
  name: garage-s3
  namespace: garage
spec:
  ingressClassName: traefik
  rules:
    - host: s3.example.com
      http:
        paths:
          - backend:
              service:
                name: garage
                port:
                  name: s3
            path: /
            pathType: Prefix
    - host: "*.s3.example.com"
      http:
        paths:
          - backend:
              service:
                name: garage
                port:
                  name: s3
            path: /
            pathType: Prefix
  tls:
    - hosts:
        - s3.example.com
        - "*.s3.example.com"
      secretName: garage-s3-tls
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-web
  namespace: garage
spec:
  hostnames:
    - "*.web.example.com"
  parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: public
      namespace: ingress
  rules:
    - backendRefs:
        - group: ""
          kind: Service
          name: garage
          port: 3902
          weight: 1
      matches:
        - path:
            type: PathPrefix
            value: /
      timeouts:
        request: 0s
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  ingress:
    - from:
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: member
      ports:
        - port: rpc
          protocol: TCP
    - from:
        - podSelector:
            matchLabels:
              cdk8s-garage.io/component: provisioner
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: monitoring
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
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: ingress
      ports:
        - port: s3
          protocol: TCP
        - port: web
          protocol: TCP
  podSelector:
    matchLabels:
      cdk8s-garage.io/component: member
      cdk8s-garage.io/store: garage
  policyTypes:
    - Ingress
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-viewer
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - garage-ledger
      - garage-requests-status
      - garage-spec
      - garage-spec-0
      - garage-status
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
    cdk8s-garage.io/store: garage
  name: garage-operator
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - garage-ledger
      - garage-requests-status
      - garage-spec
      - garage-spec-0
      - garage-status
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
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/component: transfer
  name: media-transfer
  namespace: garage
data:
  transfer.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"transfer.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9bX8bN67v69tPMdF2WzmxJT8lcdwmWdexW59N4mzsnG3XSd2xNLa11VM1Uhw3zf3s9w/wCeRwRiM7u3fPvef8trE4JAiCIACCINiY5VmSTye9zrTxzRfv00lyetqZZOk0Sx4nh2f/zDrTlvptvnaz81eT0dh9RkFvmFFZNplem2oX2fTwakilz7K842q7cqpN3ya98XQ0KbZ7mQ6yvKwhfxRtUD4dHZ571blsej3ODs9Nzcs010BczbGp1nJf5Ug6o8FgNPyvI7Rods6Wk8Gou5Q8fpKcz4adaW80RJVJ9tusN8maS8nHL5JkOrnmf5Nkkk1nkyG1SP74I2muLieds5PCGAF16WT13bulZpNqPk4+JtmH8WgyzbeTj5+ST0st/VP1zf81Rd+gn09JJ512LpNmpvoHBpeT0RV3+zhBp5g71PrikxvR+Jp6J+o2p6Pl5HwyGqDah042ni4nXUwKj5CA9c6TJn1OvvoqISKNzrl28vjx46QxYgo2aHCFb4Y8DYPU+WiSNPvZNPk1u05QtUgHary0xJVVx3fkjLU6ab/P6ALAEuFDgO6gL4W4aZg4JjW1l0FSdLadYIZo5tDPCYrfYczD2SCbpGf9bDu506SRgyYh9zJiqtslGitVa7mWmCFFYDvh09E3jtrT0d7RC6I05mM56eUvR93sBf63nEzTCTpilJrqb1SjWbvzOBnO+v3kqV2NTcnlBAmYEHcsy+lsAoN2Ozk4BwNkSW9AHJJN0GXSGyZDdJmAl8fptHfW6/em19RVlmBWppdUJUeVaZIOE6CrAJ33MLjpZTpNMAvJWZYNAWD4Hosj62KMSZrsmrXBVWd5b3iB0u/Ss6y/omCYHgnSJB3m4IJB0uy1slbSOD3NclBi1s8a3AP1z73koArIc6n+VIAamNN01ge3oWcan+27gXEAhlkSDea04nBbxM2W+jSPd/TCpH9bDhkmu+Ugnpdl1z3x0vu0PwPD8IRKDppOZsQNmBndDF2i0hdLYJAvMAZC6lRhm7evR53paOW3WTbL2r1hN/vQ+mfOLKOlySlXOOUKzJRGEDVpPTXmwmo0NUHWWWKg3rpZir7UpxLql0iDjjr9NM91RaJ8Ww1X1VMFw+zD1PwGRwDSDP1PmlzRdKIEUS9vcSkAe2D0N4JEn0a9brJqvtFKwn8dZn/TNAhRS44Pnx1uJ28wmvGk9560lqpy3sv63Ty5Ig5SU0GcSQMEYZK1deIFDeJPp5dZ2nWjQ8E07fW9grz3u0Vcjrcw1E4/S1HsDyQBj/DUFOnDwBSvYslnV4yiruYoRaKQwTOqsr3uljE2tCRorq2sUfj4Kcn6oF0RHvWzICifEEyye/dCQnTB2kSIIg06s8kkGxL+DgOfAnd0FX/8SuKW46FH4n4wmQIuZGxXVlypluO6R8XB4Vj0XIcsYHr0WTqgXfwjYUEaO+yJFAN98zozqsa2DFvdPTm6HpyN+q0elEAKdn3ntSdNXE30q0sS6s0o2a9pgcXpw7SxgE0Vn+oGR2+layFl5Dga87rXxktMhI5X+r1BbxoXn+NT/jhPdIYwFhabRjhFxLaRBFRt/Jy6ecBW5GioyNKBHaPtLMvlzebL2eAsm7R6+cFwml1kE78+9JX4zbbWwRAWODQcG0Xy45NkFXaCZFCyC0nOHMNc25tMIMMaex/GMOKg0X8RTX8hLXuWQZlDvQEbZditwTzoJrNxoyDh1CI2uop6YLI4UUjslsIgfJ/tjmbMGZbNtRBU0ktZaA5l0UYuUCIV99biRUMD9fhTfbPixuEheM/vfzIbrqP/NL8edmDyDpcxofmo/x52WqvVgg7JyzFzgs5Cy3IYCzQeDVAZnsOmgeWhpHtqqlbig9tK6D6vUnC0qibFuNoAuJpOChJZhULyx6z1EqFZY8CKpkaXEb1aZ1g1TTJVsYeIARBD8QhRHBOMrUEvz1qGFKKlmm3JPN96XA6mr2KFSmaQpPokvgSEusiGSoYaUkkKEbdr9Js0hYR/MEpDtCiRbJ/2r9jOuocNkkUDRmiMD7EjECMTOx5Rxw2XrFP1f+Ns2IWBVA3D0TgGgrUhr3kfgDaVi9NupiUwmYIpKZBGqz1LCVVeqkG01K3QIXn6od3vndG/oQZB0Tzt4bd2uqNcZTTNxriJNo5TCcA4neQQtY+ta6GpWi4nI2xvi7qfGO9o58dX3MyrW2BjAm+rogf7d1DhaIrtJnbwVEH9LSuovaitI3/Kai92fjz97s3+/t7r0+d7L78//gF1H2wmd5O11fVNU5EIfTY7P88mNE8ndmwNojYshobjrUZ+Meg/yzp9WTaFYCNr2StLL8iTIIu60MbQdbIIDp/OAVZ1WNWUfzfqXstyIAPlKkvSKWh9FrZXpf9NDC+LO910mnqjYZdXQxe8k5Tb+++9l8fkaRL0oIGGaGY5bbV7eidCXpaAWl1QK8UCCT5FqBEhN+TNEKTMsXPyytUAZ1Ovva7sgeyPsG33y6hagRLFAmpZKM3IUPFnpCt/gv/8GdMUDrofkpNpnHb84VOP7ks4KdbJF19nYk0q4025UjAv6bBD/jDbzLPDFljBUhqyGclVyVKhroTZQWL0O7WemrqSAKJLWr+RTNR/k6uroaWSrDPJOhm0BTsPi1/Vmt29zDq/vhrlPSbO4/iyLzYGD4xI05CNCKuhWAFDxzf6L+zcj1Z8eRVa/dFVNumkkKxuMH45Gkc/EFcXYfZH4IHdKnhPsQxHz+knVWvAwYPfb8bQy/w7juYg/bDHosNYvBUfgfD9tfU5cJ7By3lZBkd9BBwrYSXZY2ioUgM0MtVELZJFdjVIvLLhcaosBqrTvpv85fT01ZvXe6enyd22f3TAFmKEGXntEZv5Ba9H8AO6wjy90iXnKbwVUTTlqEhYlPKXWmL4fOeO+rNYZThS4oMr6TUZMpSpExkUlj4fnhy1vtv7/uBlGQo8abDpgun0PxYbQz0cHB/skYoogfc0oD2tzB9fPD81Lck7Waxhvxa7VFL/eQ9msM8LJPEk7h8G/SEsYinmLE3FQY7udYI5fSn7c3IuBDyD9TzCDnXH6B/WsQCJva/ypMR7rWybFBjAIWA5a5J6Uk4CHptiOoEIOFMOwIMRx9OCcj30YfjLhTHqzwb0XaxSh24GE9f0B0/1aKgUYmGTzirKmwWJj/dBGqEjH2urEvc9f5JEKEn23bEayXNp3ZMWg96jszpSf4AivzrFiEM7C7lqJDiW8bhOFFeMgrBIA4bWZ1T0qUdHJmhCHY2Cg8FmD8o8bY1n+SX+jCCfVmBuqdchDaoU9vNseDG9tFpb4EmoQMLv9EkVkaR8kU4vSebzoi0o3GVY2AIh07oznaXkdRTMIwbKR4T0WVvjrT6j8w0+fZv08c+9e0XSoY5jzxPd8qT37p1uTQJTdKdmjBo9EeMJ9+n5VY/PMR24sAbsHFLHzvjfDj6TIQQdckxej6IVZP7vDDz+a1isICvjswiW1hg75+U605aqW6b0O9Kf9z2wumrgpM3ZmkgZ49cpiFBVFTSS0Xe18dKHYRGM2Kfo0HmBLbSaTmIZYgw6rM26WRcmVHLP8BxNtd+HFCbyb8nPdjHYQjByNiy1nWnPGt+frji4dS3eAbAPLebyxR6zzgVv32Y5RhZhMJW+t12gdd6HDKtAq2otSR2n+JoUYcMe999q2VQtmLidoHm4Ng51Vknl+giJardxnuaTLkCwvNVGAYbwotJ2TnKu26NeTXCC436S93cAl1oJLD7JiRvB3qFRtCue8FLQ8siJkQoNewGJWasUksd44chD3xWtC9/J5LvFrT/KhOE0YNmhpLHU8pu5QBnheBPto8jGbQ/VZqmyrTcAhdLfJylH3ThfTwuREzifc17B7H3E05e9V5ytPCHk8bYlcIUUHchO8AgXXT1vYqRuqVjrZkB9AFNVTeWe3t03adVSqMve0NPxRDn6ZGyEJ48TT9y4GgiHYut+/f59GiwXrZmizdAq0ANozKbnK2sPEE0SdybHwG8Wwd+vBn9WBt6XS8E4N2w/puuNR2HXa1sPbdG6Lnq0Fl2ChMtWqUwM+g7oFRLhwWqIiCvQaDxw6G/oKp9tDgq9C3x0965A9/5g44ZzVIOAugIzL/l9uCL2zFKUFhZCfN3U8Q5qQVLlHaxYkRJxVa2Vjsf961CmquN9e75Qx+1opTyHuMHdiNim4CttM6Nf2djiYk/RSCxaoyFEV5nQhZ2Hk0ba1rKAk+MtB6d1npOkkzKQyp8MY9VT9/huoMX1Z6FveNlhVxQrel+VbCzUEQqhBfNvL+1climB+IHgdXOAQ0SYMmRHZ+/lkaA9uSshroxNtYM+saC8LbGn1RlxD/BlETLzeqScKTzJBqP3GTaA5FCiQ7ycBlvcdkTxAhEvi1X1SApf5LLXIJm0y8lluNnwRxiG9PlfcSJ83ruY6e/s+ZGyRvJqQXPa1ewZib5jLKwgJ1YEn0WPWS38ihPUCA6GVy2r2umt0OQRJvfnXNvu6hNcWENYX82TSDOEHKOqvwOss4R8rXfHa1J0WYizhzp2S+i8uGPah4wdx5RA+UxmNE+pavLkmcDW/FlKHi3RaaOGU1IqaVpkK1ScBwOyhf7VJPioxROCopUiFKxcxUe8Kwj5p8A4KlTckMoLFhdh5ppvenlpxaCG6izKg3KoojKiVmj5SiKpiMha/K1CBQYpYq94niKdaAwRuD7qNFcpphnipMBaFkictTRHqB2Xq+tzl9r2sXrTu+t4zZi9GumGTcjpCBNM60LG8RQ7CnbvhruERVDJM4EZ0LmcDX8NWYYLObqN/tC2bWTfq5BXIMrkRK15hZ5N+7vc6y0m1kGpMbOi8rypLakq5raEjeszsBUI/9ncSp6TW/Aee/KE1QXTABGOfZ9QJdYsK4W4mQJGleYdh5bi2gZZdbRpXwk2dWW2Tqn1xocXCB2jeMXJBYwVHMKaDR9vG7FxObFf6G4RNjA7k0l6rbcHKmTP1ghmh0C38nG/18nozhLdIApNNG1La3BkiHqhbIG1XFA9kYlQ13sIkpyGwizS0Hef7RzvTGhG2j+/PeFfb0++bPdknWeHu8c/vdrTtfSvoA4di77cebF39Gpnd4/ce5fT6Xi73b66umpdbbRGk4s2qrTXHj3aarsQkQDCy6N5MNZXV1fbfDja9hqrE1C+74Wv2z46y1Q2xA2wsAuPEoTVEYXp0ChPtk93Vv6Rrvz+dra6uru6Qv88e8D/3eIf+/xjn3+s7+/jvxsPudrGw2f83338WNunL8B5Fz/wD76sr3K19bUt+rK7yj/29/BjY3V1DT+ePaQ2+4/4y/6zXfrxbJ9/7O8/e9cOUaYIq/9kjKnT7x5SB/x9deMBd7BBva2vbq623nZX/FGpWAo3FX/6HzEXCms7G/+pSC82HdYp08v/fgklxKu2iRuNBY8nAqDIpsT/U1C9+vEW8lf8grPV/fpfztNa7OtvFGZQ0c3Xja8FqK+rQKlYBZjdVVg/YcyCMVYAxWEZPAwTXCj4gGuoEbj8qQVY0ypAuKM3FxL2DEGdEBy79OWJNIefHu8ckwh18DiCBrvae/fcFhzxuzhM463R2TU2G6MJ7YAG6eRXusqIOyuaGj6Q07//cHCsJGg5vEjj470fj4sNVPRxH0oeZqBXV4XZ/FRs8lU6GPPtiXzWuTTXz+DYebUH3Hb+ulNs8a3z7H0PzfBsb/d5pNKd757vvP6+WPX0b28Oj/eelbbAkeMoaZylE/tN68hYC/0prFrRh66RNNrts356WWj57LhOs0ZyQlHysdb1+yYgDYzWVto9fPEC03QKfnt9fPDy+xgMur3q1Y5WKtTC9D8rg7iSEDZJtE18ILaJaEPGTqyuMoNOknw0yGCnDi/8JqWIvYvWO12P1HRVX70+3D09eHkUo8rTy16x3ul3h88ii4Iq013eiVtwrkkpKalRg1s1kqf+SjreiTWALT4SBDE1T4+e7xz9UFo/advCnePj1wffRWqmQRW202L1aLnF6p4e7fxdyaayVslp2O6/d56/Ka3+OFq7fLWoRp4g8BruPj88mtPQBE0HLd+8nNNpaZ9Khp7+LdKSCIJ2jxtfUVjfNyVdawBvKgBwe8f7NMoS7mm7SbbVKqetneKPJ04k774+eBVbKSqs4Ikn4VRlyftlTax+8O54yEhP51nGlejexbBZI0jXu1g0GCNI5ysRLX8Bzz8MD1eAEKCk8a0oIKpuk63jilKEN6LW12aunCtRBp7+pyHrinb2+r2LbRzFbomytINQUircEIWd3qRDZZui7GKSvueK66KQnGpU9lCUTXu4tEGF90XhjPaFa48euKLdTtbtceEjV7h3DDG2vioQxHESI7i+uiYKFYLrqwKXPY0gDHVRyP3CwnZFBxagwO/AABQIHliAggwHGqAY8Es94PVVMZBD08uaQPtQ97Im0D40vawJtA9zXP5H0Mn6msDn0PSzJkZzqPBZEyge/3D4Grbm+rro5Y1FR5D2jUFH4P3GoiNG+EZ1si4w/MkAXBfjS22hIG2qe1kXQ0kz5sT1DQExNT2vi7GkisHW1wWKuAuk6LAuUEw1imJ4Hc1g6xsCxcyguCGImGkUN0TPmUFnQ5ARBglKNgXWmep3Qwy4Z7sQ+PVMFwLBnu1CkKanAYoBY2+rBrwpBjIyvWyKgYx0L5tiICPTy6YYyMgw2KbAZ2T7EaMZKXw2BYr572r21kXP08vRZIiy+6LnmUHxviDYTKN4X4xlZlEUo56pju8LrK8tQNHzta4ncKY8MhAsDwQ0bOBQ8lBgNzzLIWjXHgjcegjpJIn0QODWgWuBigQaY9wVQQjc2gOBhbrDS4Wii2tVIjA7m7yHzqZCSU+oAyoS7KLE5QM5OZPuOY1AoNtPIfepTKCLXS2VCGzzS6LFQ4HrIO0QCg8FXl1FHoHUGIFtA0L/oUArn43XULQlWqIIJvbaQ4EqijaoSK5ZrWW2BPqDXmdC6G8J9OE8TqlI4D/odbs8qC1Jbq07tiSjT7o45lvbEoOYaAptiTGc4xrD2iYVCpS5kMaxJZCmwg2q+UjyCC775oTOI4H2tAefKglNSdLe+55aTaLzQ6WCN6QYGClhuCGX/FEnheWOQsn+uS0UlPiJWWVDTt35cARW2ZTKUS26h1LH6MX+UMq3nf74EvR/JDXMd7hrRkWC0t+ngwGXieE+y/qqnkBkb5z3+oTxI6lN/qEBSiWvSgQBji9VLalzDkaqSBD+r3Dbc5kYxPN0cNblQjGKFzMqEGN4yQViAD/2qEDqW2ZQwl4qmldcTeD++hIc9kgqqKPeBZNH6p3jlPqTtH5jiSNV0atLgi8V0a4qEZi+yrnEQzW74B6lRtRzKYX5mSKqFOYXei4ll3b1XErlkFl0pZD+XQGUAl6XyNWh51Lyck/NpeTkX/VcShXSN3MpxfuASHlfjGHIBWIAH4hA9+Uas3N5X2A/pmpSAUx4LqX4hwU/SLGaHkkFwIVUJhUgT7CU/jNLMakBxjydUvx3VIlAHw2pxMNfTbBUaUzW/Boy75GU0dQtNPsjKZHHvfcokVI1G5L22/JM/GygywS65IHhUs/+/v1q+E8uE61/v1JFonF/AuRQJCVyXxUJhIddNkW2PFN5YAsF0v2cxTkKJURbKBXVmSkUVOh3daEUKhNbKHo/s4Wi9256gRw2XCqG/cyVyoWGXR2XCUQvs36/x6SUZi8C4AakyrY8sxJJwCgyHoUCgVe2UPBdP1c6DqXS3LGlcmmO6DIeF4oBQMvl3L9cCNmMVPPWhuTn3iC9oNabkp2vsl42oUFtSpsDW1sCuSm1Eq4Pkr7Z2pRsmPazc2bhrfuSv3Djn0h6X+41Z6ZMDH5iygSaXVMmsLw0ZXLZ6cYPpOju42yZyqR0mZkywV8TUybYq2vKBLxLXSZpixhJHBCj9KFcPrB8YFWgTPScfUBoIReKrrPBeAqLDoVyi4AYPsiHrYdyDfWQWoHLBBVhH+pCQcYhxA1KpJSajGDhokz0gcsaVCTXCSLPZrB7UChX6egqVWhLvYnZ78EE2XroMT8CQLlMINOjHFBcKPeBtAtEkdxDkg2+9dDb/hCtH8rNTydl+FIHdmaqSO65yMRHkUCXvbKw/bYeSlbIe0wCuSoQDcioSQObpDJ3IvmfV96WdE7QJQ/IZRRK1lfVRA+86LakXM1nZ1QkCQSbm4tEraGpJgcwO2No0v5EU1Um5npE5j8VSgUN1mEzF6WSVdT635KqKWeLfeuRNzDcLCOu9/TaxBbKRXiOPAY0lY/kbmfiSj1JQeTHcasoQ3ZOVeYx5e+sZCXJxhBIGA70opzP/uxMFQpuQDo5TmKLUoFnt5cOuHBjtSzxEd3d9a+lF0OkOQmsH6RDsR6yFed49aPSc86coQIMUZ0OUlWCMxwlUFQK/CYtSnW2C9m3S+FPuCK9rRLoFn2WDJ/6tIkbxA0cc6OPk6/a402Jsi08EX/x5T0bZWTjhvXIuFLhoNu//529x95bR+WJ3sw1Qf7MIUp+iYqeLD33RTg5ZeBJJ1nXhsueIXCgeFuZbljh9iIFFaAT+hd3NOk0uN18uv3zH2/zJROc+ja/+xj/a5583UDy45Of8c+9pbdrbXmp2oSpM9in6l+6FzLnQsYQaWbTPnJVGWQpWY+Lig1vZsRje801jJKgY3M3S7dFuKTNENJcQqD7uE+H8u2TnxFRsbry6F37AuH6xVv5bho1IH14TkHKlJfPjIASM/sTUMyiadpwes4YBUKggtIGguqjAkKARBARZ1GgxLqmcvweoXdnJLjCZNGgJYo7OGsPgludGogbsa1I6YQ5S3Phi3cvqDCRXgODQOlsIeK+hyWT/ahSU+lkS3Zt2OUYi4C+E6QjIVIVUuQw/Sh8mcZC4bgUOaUu/SE0LEqNsovP4ZxhcmPrmXvhRe3PaaE51rVdMppbQ/Qj3OpjrIa+j3yolLa6cOnWv3PRwLmWBshkdsH8FC1ZwO8eirsjZPmgjNJKdNjJVYGZPoAQeSxlm9yn6fKKJ0nsmmpMGvvXjSljHCXcjDODTRSicxosVV679mV9ALni/nkIsagZLAKkIfEnroPZS+GU8cRdlbaYlmQ8sQMpJCZRucyqAEWQcTcmCuOyeDJ+9CukLqVqAafhqi591UPjEhk3bGpakedXt7L8bX6PpXgir6QZcSYy3BaZws+L4AcY171mX5FKBiFQ9zh67TnvVSVTcyoZrIi3w13OIuN/1Zll1HcYPcHXaLoZc+FEJZD1btGFWZhcgsFImproPTxNTV2vlKDn4Pe+QsCChJmdY7MtKRPQ3dQoR9j/DdHrBlpsrPLpek0qtHs3tvi8HAY60xWJ12JKLCmHhPB0BH0z1Am1KLAYnrULyaReP5yiijSJTlIlrMHiRxE6V1aPIt9CfvTzgLxBHlqdZji80FlrGczLWWdTiflGRZHl/M5d0gaOPrc1ff3sfvtXZGuyamyyIqwqrkaZJH+s7MUjG3cMgDopBl2yZ53o+Qx5yWmYlNrZ4RSfC59dqG7l/BaXRql6BEJIHFe2FALLaEkmeSPzU6xQXXJSyOKHPOf+pg81sMOhnZ/MbGcb0g9ze2IlwS10l+zNh+MnmlO/PnJA+3aIFe5DmIRj+hWXhfKmAYrKmaZRx4+qPGUuRZu9BSKzL0UToPhJPqnHcvPhNxpjk/4jxhXu/Ch1DVWx110a25K3qMpvyK+jZ5Gy2azSNZUGOqdmvKWj5nTxBPeCCo3HE9x+poS8Bgrutfg1cBeL8wLZCmtBtjqLOwkyNqd5b8ATEBjUtjf9Vd5sMf3Es9JoqfBRg0AyH65engkMF6ptdjq8NwL7QlG68FoEDcFhfXrK12dOTwPM43fFiaMcS5ouwmtF6PDmV6GL3036APWt7JZ05BEKD9kTxR6FB0RKRYxqWlvExFLyuQy/YsW7wjlCx5ejc96ZUqongkMwZZVY2o+BEqgxHk6IWEj+Vb6hrCG+eK3T1TolOIpIRO5L+kt8CHLR32ENu8SHID3+DC8nGghly1onolNQzFZamjWSJqR+vUtZxZwGZbvY0p0s72b5updGdTCD1wUvLZxReAypZrK//ZtpbJyr7GS+eS6QDToJExy4+6D+2EGgOaOXl88+4/jpatscCnjX3j4bDcIRRBV7mEric1kRwtLTGh5Edjo+ljPDmgJ+AKxoNC/vhYJwwhNPYjRCuXq59yLmBifBtDSQCzzSi5/hwVN7goph01Jw1Trkc4IvMaFEPvRg4nybUHRU1LdhtZCTPVVZYvnVlOsFRamzOLtB5Vn/fBdbqYiPvIbIr1xGJTpB28t+7g8wbLUqoBpVqoC+zyZkkWrmt1B4XfqqzixH3SXtvnX7QoLSUmlXIuuw71VSzV4f1kJPybD/Ojp8yWYIcvmfXxdo4gELb9DbEUYJJJft5xNeQnAppaFFEOsK9SEkmTzR0zWKZ3njouAr3bOILP4RaWmoOy5qHVCL3uVjdhi7u0zFVVb8LakZS9VZug8rz9qpL0O/j7ZGDk8fHXNxmrZY7719j/lqHtnDZ7nriey85GauYIWVbLUiHBbfchWXoqqnWFVaZ3Tgiv+4KSlbni5XczjdPIaCpi7sYQxXhKWMalgIRH1G8FERNiatAPWXOZPRxtSdiOS4qaW0mPzgT77YKAgOxFlowRGbU992KNeh2hcQwJ6rJf0Gc2yLmCsjkqMd7NPLj5ziUsn93e9IBn77ooDvLQzVHHICQzuqBxKEkSyFJdIrlrQIEp5G3NWcHJl0Zpd7MImR4w45r3O2ukRJxFHqPdAg5TwfI5IZKIZaXZVSeS+B29bqeZTk+Y6HGm++SyyMYGtu32Dwyc4SxjtmV7JEJ/MNF13xSQZ1vc7jwdiuoNiQPNzzWFeZP2HK3aIDM+42uuFOvda6KTkPrOGGNaZI2dGtm/+/Z70JnPsUZqfAs2CXzBw53KMzq2/bTzx5P5/49XwTOqFzgcnCCWHpPY+DFDcqdOXu0wDB9tQfxbyJr8ufxdH6zPevTW6t7frAbDTGTegcjzvoAwFQ5X1zMOo59300FVOPXOuSnn15p1sFTw2wpaveEiw5a7PnWZbZfV73nriUqOpnVfGcZXEHpWAFRvrUs+c4HRpVc/EgeggVu5VFEI9KxMIrAGV5j+lxxiA5cAkeHJeh0SC1DUR8z05sa1giQWotydsIluJiLvCYDS+sXCp69vN1JHd4kgT8X3bI5Ct/vEoep0lsBTKXxGqXan2C8U6+tVqWxd++8lY5Y59391nwQnDCSLUlpaVQ7ku76UaUt17OkTAONldVxPG2qmJrqraiw9qbznCF6QTc0VezfIu2nDV8iyJqfCxsZsxbYgUzhKur58vKXr9RKaoKr5b5y06VPd/lZKn0p28k+pVxolUoQORvMGDJbDbeVwEPVIUfBVCoPM9MCeo/310IPKpHQ3QM1Uwtf2CaSB3E++xMkb5SWdF/CsyfYk3kLVQHBwVDKeiwlXPywPDtHVDazCTettbA8WjRg2I9NSP4w2UhDapF9VQcj7WaeMjHkyrw8KvF1mmIhg0g+3n1XtuLAlZk7uUv05dIaoEwNQo54m6DjQ5JNw1WVeEDdP3nk2RtbW0T/+MokV6OoFQK5mKINZTxwZCjWXGnDvGVsA3MivINA5PA+Cs/ZJJRgrL9puo0XIbWQ1a+GuHyCGNXkbFMDiLyXAXNIWjyyNCAE19aivCvDUsfvMCwzof+RLfHyf3764/ui4/3cW2Gn4LQ3x/cv78hG9PvB+K7pnYp8mcZHmflzGxHnJnNktpLl8amnFpR34bhBwVBajOFlZg0kym0eeStOvO4XDTHMVjFyx9Xg1dejoYrLlEaRgolmiEj7QSHeDV2fLBWF7HJSs/4tUTiVL9I2R2qDfv+eijTyR9bnkTYNlNVdCfyPkKBs/3H2At4yozEAY5lT7narL0cZBUL6nJf52kXZRtENYoK4aoRe72bDimOWuX2Ts9JPKgNSLLDqXpwpyzRbw6avK0tl5gpGjQtszoT/3M6nyiSImqyNKGzCppz0EzInA9Rf9dT63Jbl20n2b/vWwph9KHiNP0gc/GBUrPTIye7jwqj4TEwzgeiD2CFC4ZXrSdF5mzPKkKI2Vlt8S/zfRgBcu9e0RXukmYWDWcZfxy2FQOMvGxZcVrvNwvBlh1cV8yRe3XQE0XhcPghPh0QG756V/Lyq4ibjQUAGNLNkAd1P0I+jq7CrdPwcL54vl+hbArvCUZBysHJRJn/on44p2aEIjXDoCOUUg9sQQXSmu3RHrL4SohejB3OIq+cft/ycY3+8VV0DuqsVX9Wpce6PF6//jKru9zqLbu6y2/OMqy3HMsYNl5WLIk5e5T0xoVcdeyFx4to2jEpNOtzQ2E8i4sZLMZ1kY215EXtuYxNQU2z7RbG25xpiRl1hLzwu+pxihetxeKK81XUEKRIffW+xmg2zZG0J4ES5qsHdCspsAPLplhMSNkCjJuIOsdjpI9yjo3y03wsw9+Vwk1ne6ziu3qM42WCrD3/xQOLwgBvMByTj7J8VO2ao7IZNG8xIlq692ITV+88ZUEKuAzN5aO/U3dOTXbmCtwv1H3S6Gu8YudWuXEr1FV3NO1rAaSyFxBfkemKuRaLnOZQ+FxsUudYLdbx05od2/TD5R2TKXmA6zeBQ9UU62z6pUgVsSg7p6HLqDgfgcAoIhNc5/L1B47qscsNdUhcuqqNKN2cKrxGv1KqoWJqnuwkumzEz4wAt+5S65/w8jTprmR8udZT+Aus9vA4Z3FpZxOtV5mnZoUCK8VcKyt12Vpl/K54IHw0oAdZSp7iriUj6u8b5KC6ow4/RiesH1PEsX3YwnqX/zQG9YYt0raXD8p0x1N+R7oYJcFvLzjD+uYc49uEX1/Vb8uodxBiGEQFp3+yXWlh1TewGBVOc8mxujc3skqjddRD3FUvwzvWJWRuzJLzH8CvP0P2ZZ8F56iUL6ulq+FLMZt6gudOZdV+rxjrx762gyHS+eFi0KQHJPvXHKNIZ/UGC5EDQbrYSmP9qqSsgXkLYVNUtE+iojAepQLIcjwiXMWIl1sz3BzlIG0k84DLgqacTq1fjsJvMdMoMpCorT7XKq5sfSPdZ94KKDV37cA+m9FLJIowV5mfrWrMlWM0T5yUW/Jx9q3HTSVsrpeZYG9dUsHdbmn65/k1uULo0gjnieGe1N5zV+rw2uuoCnLZOpq7km61Xw+esilhuSqCLrgw4ry+gHq60fDovZ1yrn9XyfXV3FQf74KuqOsK+Zf60OoL/xvSQbxWtKCSuNU6vymb/PtWwoIbhHpKonKY5i2n8pWw4E7upu45s8+79cQF70591oFV8avbqFanitL15ngwTK2oxojH16kWQqmW91RuAVdttxeZQ1C3ro+ixAVw00kvs9P4SCtuzET3mi/SPuI4BhSOqylbYZ14I7/90Is7vxreiFsLlvmm9efzK6lX2yKBpdWHlpEjy7imrntGeZMTynrnk/VOJ+ucTdY7maw8l6xzKjn//LFs+6F8GAsfRdY2twKfS5mKWZj/5uuIm+B1WshuMF9wGgKiw9qyI+Z+ujEN8LzholtAT12FaRznKSv9xrnf/saeO3YmznXdlbvabuAdqcUgcl5vwxT/Tq5wL1mWM8TCZ0fVVmGt07tq+PSa5sIU9s6tbm14Bk97Rqhn/eHeyRiUT43Blx5h3P5g76YmuzeKz0i+uVI5Lo9UtmaDFN6KfqaWe0wo+dlIJB/EvNCUALhYm4ZdFFjFRVo3LXKAeUSQRWWfjuOjC+9oPJnx2QiJ1rngbnt8u/B52ef0rNWPi6nhHltwDYWMj+q3XjyAUVfGz5F6C4dy0COvkcUmYyQIy3khEvaW4SJ+myD3ZaVrNr7s6Y0JL2dPzIyoGXZRFe+h3kZeiB/n3ydY+BYKXk6gC5A0JzFTJx5ZWByUehv4MzuOg1ekF5XfhdRLkVQsLiluxXzXCSspp1JMATT2R5OrdNJd4dcuaRIIWX1Fl1Oqn4/6eK4GzoKz6+RJ8Ryy1oFyfFIWmgL9LHd0NX9GE6PWBJbNyw2Cn6rX4G3iurzrnRXStyoxZPV8csa+20U+GTHgkrXG1/8NWEU9z16+VB/XnCH52PhN+Sc6dpttJ8GlhEuEfKh8RlX7vHkXeYstg/SoxQoLsPaNNjLR9+9r8nkd3SzYfCH1/H+FHcVT8v82xry9ePz8/LxYvkbvBu3i4mvBdI6LJHX0Ujs2isoxvPRfKp/LtiCf0z6srUHq65AFdUOlSXmrBflvtAXlsvvXmSP1TqnnhRtFZUXJ+XT1NROZi2M2xMOZCFSzS5hXXzShbexxCNVYTGmpmCg/zCsZ2ZuX887efXFxO79OhKjlB3SVp+Q3uhnjda9uyJz+7UZeBUmUetdk6gcezzFAqg/85wyabw4UJrv+nKn2N1zEtXc5/w/uMUqSBdAhpssVML3KMpOfn5Laz9fi/x9vVnz5FXWx93IlcOH2LGHJzyZG3vxPEyOfa3XdYpkvdD5prjxVnqVE8zEuJKPK6eute7h5apuG87Iu1sinGDUk69/omxsSULl4QVTOpQdPl0hGF71cEQ0cqHHjtPySXB0HfckRUE3X4L/IvV1v1hfIoFkh46su+y1w73ORW9MLXNSp5qObWrFWIFT4SG4kYKo9DrfZqyx8iPk5nNsVBwj89nLlVCxEQXHv3KdcTG8b67t2zTexADGVBgfyd1qgNn0+m52fyycWF8hoUmdc6v8EDhXHjDg4ZmRojZr7m5G1GslVsygN41jV2M76SArT5DPhWZjBuXiWb05vjWnFYvwmuhhtSiq8oytzLgb5GWNH/jipy1/SQ2G9jt/WJogr5hqsPl9XPgWBTg+v+VISjrAjlLXblIEKsXjD0RVljOJyxKiixRnCG5MUYgAvnuWjpDfFXxyxHJe/ZuQ6IUxJmjvGQ6cTZT+Feque3mxy79X3EKY1w0P5akQa8BzXms0aGFNyRRVRIRsMOcWzzASak72SDkYixydh4nqFIlcpM99EFvvqhDDx2404WuSXKukNUD1JhI9KfJ/joeYP3ofYBcfo4WL8HFiykwKrMvkXU/arkUey9v/rRi5T/nsj5w+3HHls1DTpsfbTyfUcW11lsPPYOG5+471BvGQ3D5xEaqUEqZvY2CdKXr6jkUpkq1bS51xwFVa8Mb4DkaivNT/VU8+xMdv6R63jXCOUPtsZlxd5oaGXOdcjZI+JzHmpK4pJ4Cs6iG2eKgJS/CTWsWRwsduVVdZ5JcMswC71zE484ZkityTejw1fdAue9pWudKUFGQc/nbqyAuskzCumPZ9knaz3HuLLhr2Hec3lrNraQtSqWdy9zMruGyAXfOfX77jWc4Zdmfex+ull3s/FUs7KLh1Yl/+7mI5dxfbvExAsDgJEVpwArUvDlOfneLGAjDes/MsW/yjUkIhRYsI4Eqryi50fT48O/rGHemsPNrY2iw8kUbKYN8PelNj6JPIC1GXv4vJoBna5KPCjesjpquIrP+kLwCuBuOaWJg94OrmAaYZs8gXmsHMSy7kqUwsHq8pfJqV5Xen/9F2Ze/cUqnh0q6QrQytDdpiTZ9mkaZE/YQD+U4XCR7DfA42xMXYchcQQsEB/QQLnX5aTX+4d4ElcVLnGDzDALyv2d2HJGxx0HmcAodiqVIXQJphLqsL1kjFVLAXgZX9eFAzzphwPvygRWzC+9HmdDi8y/bK41R+2EyV6HJhauxNHEZVx+X7c+aD5XL2CVNFFmWZw/cD+4MzORVnurRZ6LElQG+Tm95AoiXSkqVxJ5PCzDf+Mduub1PDBxnrkVlMwMg8FekXaga1FTrUQKBcU7bj0KgWDuG7MG1ZWusTorVccBH9RFLaQrKR/jQTd/T5sFQM3FsUY9hm51uWPwf8VzbVciEAXjy37r1+XvAURPJGtpDqUqCeZI8EgOrjDqxba/fOexq54HLvwEESMkWPajZSI/F2SpX7J5TxWpSjROZTxNsxoMqVXTGgHjIfnmEJdeqvPfEL2G9IEeNIetqouY3ifviC0v2D5081OB6PurJ/l7fQq32z3J7PWP/MvlAT/bdabZKcoApjTU7pMOhr+11GTxtcoa9pomr6WE/XZvhTRmIE4ypDUOkFXaOkmUrfmvd+FJ8ykkoch9Xwy28VTIJmqoeBo5rK5vP06Fgpn4+6kcJgq25C+JngzzRCZvw/SMT617yZ/OT199eb13ulpcrcdvOnLWbC9Vn08tKHzqj0bzc761897w1+zLr2/YSZRTaFBTbwyfpF5VgUePnEo87MXypYx2J2ggjUb1AkQfTe5uTWp3o8g5v2RgfxdrmxRN2QlCYG14hEzgigivwJE+e37G2B7p5hJ3CChno+3fB8uKdbu3kQuqb7Gk9nQe0IkVlMPOEgtrVEOJ4/jzuwgXXVvaNTOsyq9Ht3Gxizr6plw25zyWaDGchoYjs/jxI2tweg93pqCFqAHHFxf5YCZgnH7NpxY7sB736hqartZP4OKtXTjqZZ8EVDNXQTWYi9Y3sUV5g+f3zjQjxjIV/4U6mnkm+onhCtoI4hZTnv7HoBAQLGH4TwPk0lGUH0+KAERELQ4yiILynF6X5n6eOOIXrT130DkL3h2jCWZ+FJYhPVA+FhG6lgQRezLBucxRMV8gTfLOVmQxiOVnARbJ8LPcvZMvcL7KHpF+7DnI67A3ozH5jAI0zyYU7Ns1VSUiWX6aBmjACnEzJG3BLGANRl8GV7caxleIRP5kObKDl/A+zIExQCK/3pLtqCftOoprAQuLywlQqnK+qL/hOYXldWyv3RjZ4CV2138TrOCayq7D7MJjVF332zgp/Eqqveps8m12mDIWqJY1u5MrsdTeujRVlQlso6yL4W1aZSKAoCXduFyg8JmdYWaVGMt29CV7MReDtKOmkyFxjL8ououa8GMVDhoY+4HatfIL9P1+w+whSDrqzUb081Y5InQ+4zZ9HyrsdTq9i4okaWFK3WHwwNXsWzLmihQE4PC7XpXuYhfn3c2Hm09aGLu+EJv1lW7kAIaYQX3/tXJna+bS3fftYGAlUTeaybGE/Rn9h/wsSHtZ/jo0HsKDD/ejLFx8594MzunKvz3sXCIDAW0/VGqX29eH+yOBuMR0jFPuZHXAfHSD3s7z/ZeH50eH54efP/y8DX56AzgRjrDtYdJ73eV4dLfCDawRxyq7K7hlw8r6eD34QqlZ8lWet3wM1beZCW9oDQ9wRf1uGdYCklCD/Vk3RV8x3LIwwoTcubowqh8e411BDY5IiiT9SYtK/zEpt8tpECZqA2lrqifadYL2ZUSp7TYiWtA2plknyXeFKIoDrWO8bXlSvTWKeUniJofPy0X6sDX8fHT0nJyOcqnOH3jjaA23UG/93gYjl9L02r3gj3S9JqksidxYPMDGhq8WgSFo3vQRpbRb91jixrI3/Td39C5keu/vK+CmuQ5Er8AlGvoI4Fd98nxvjcyRzIxVkuJk9XgoX1BBNFUF3gt1fOcYMGVDPp2Zc2CsIraokBzng1w1IQpD5Br5GBC2RLvEKk+BxlWTJcmwpRQQgL3qH1QD6BeHR4d+7C8+aDTem9ChLTxKgouq5hrM1EkYIk/gq2hqU7qT77E7/VEZ2XbJOBk7eghRgEj9WSTKywSxlZ9XMmX3sz3chKyEHS4F/U9oiS0BevNJElDMhZ6U46ACOeBqnx/4CZCvVH2ASLsB9Xr8ejgYkhvxTk6Rz+TD3tBN0kAR4VelPejvy/SkZoUXwrKfZwRF9LC9pmN5BlXIylkmAnX2FTbZrt58vPb1ruPa8sPNj4tvW01n27rklVdsvQ0HaS/45raVf6WUrA18d/h0tMv277IlMJO9Yd+Tt4tmacwlxNj4ygW81a2WrJ5o7Dk+UM6yhGx7xaP6Mr+DZnxHlQWKjnSCZb/hheD5Akm9dktK79xTPQUdpLIZZc03SNu+OfbZB3/ICta4YnT9s/5xkpbJRN3XfXeFY7eAzxkXU1cR9kaw6r5rHaw8bMgvZ1fKWP28iOo3H722oj2yN6ViHBCuMEozLtnjXcIXsLRweG5J84RMQRSWgVpdAX7ie2EWFeYPFjXRScNRGLOuvBQs1O90c/pvxNcCs3uc9+9dMD/wNqaIEaL/ssoTfNKlOoRwkns8g281X9aJkrSoepTLFc4vRstktyCCNgazM66Iyg629YTnKTqqLFShYAgqwREcpBIOTA6iDlr2ZVPC1/z0LwRw+ij17D19/io1T6T7K9XOKd2a9bsFFVDabnAnCozypbVLk6ue2uDALu/0cfCpl2F6lDvLW4NsObf+He26iKPZQprCbSFVTgaHo9+zYZSCTOEk8aPKzuD31eOsg7e4YYzlas1aIFWAor06U/zhooM9DrZ0/b2u1I0bA30v/Vgc1Wci1E/Xl2kNsp8UMooRPG0xxo/Ut3BIyFZhoaqa2iAswMqOAZQaeB4LXb6F9jZTC8H3Kyx8/ejzZUfXuzsrhz9sEM7zpJmznSNkzztUGzOX7PrA0Sb0IU2s9hcpeLLnf7E8lZHq3vXidoB6WKxY4weBRjG7Y5e4iIMdsbn17olz3HMaCpqFmnASjP0pLELGYixrBxTYvh3/jeKBaJvnDTem2xrRRYAkHLGUWwPj0WAXdsfVq6urlYooesKNlj6IaFvOLwLhy2PsfNf2fI0UT1sVVxOGb7qZHcuxhbI40RF+7TOrqeZDvnxTP4QwcrV6eNUssK9OrzHXkEmRVVnquqUYH9bkTFPaAQdGWIdKedNFHNDd+3gqca8ABD2C7mHpGhXM89WKdTuZYZX3sMBBFC10HA7C4MbSaQQo1BULQZLYhLIscJga8kyZ2npcySzOdqRLhtXP6jlOXaivuFSxcxvJpdaYkq2OLVnzyGlNveta28S66taKS9TWB+CZgSEiyrkpNdrlHgGGtFKSc8w8iCAMgZu9oQH0iuFqSvNEmNcijb1bCHBA/Mobzg0fK3bmT2xgS/TS5j2tJc2j4Yi9EPuvbleZOtpGxoPY2zN0J9wfB4cHRodKFyr229X3v3xtvW2+3HjEzlYvRwplk8KWivsw/utNzarywj9KzuL8hosNB/xuZBgvcWrcy0TNlv+sXNpR471Kvs6sXQq2DGJM1geR2yRhQwWFwLU8IwUBzgwUoIGvCT9ynqV6nrv9Jt7mPyaBLIwyrdFmrPlfAAzXITCwQmGTfGmES2IX9MdQxq1PJDkTu6apDbUiAPsrwQf/6htF/44UjXwl/B6+u5RFXIA3JoGKU8+3pEt5brmvkgV8WENzXx0hqODEWtL42oA6RFIv7Koq4djK5txehtbUd8ftGpjSdKg47ZTLYvkci8QB3afJY5PyrJlrboSFQ2OzMzHI+IlmjBpKczlNtH2pguy4RZFUUQE36qWoLN/OulwhDBZUUkPKlhVlNm+prfBh/jZtL26oze9BNjIBpm+6E142fZZbt/jeoyrKfhkB8IlO0Bs7+/sIAjdG3xPjh1H5BpG1GGkjjVzje/c21qpY0JqZ2AcUdLJLD8YVgHD6SFFIeBK5OEQN45Ka5FFS8eg1WcU2gifb0YZcESbNy+PcNy392zl1c5Pzw93noXOyHKFG4dX7swUteZZ9UXrOdwlcJUFLH95GsGsEdpFWGGzTtZlWrljOZx357o+OqEa7pLF6Oyf6kC8sGG+w6VaBKCaNPrx86R4jEsNyGq9w8/Ogtbq+Vll31IsGLnt3C843zzGkd/IR7stfsvOYyjhxBHHi+43EUNvtZkYr3q4BhPexpDkkZSDbQN3J0wcmL17ENOOWnFC+cOVkNSoQ991ETEVZE7xKDBa2KYoUjcCd25gcqENxebpw3QBu3zAXtDMIvj74ZSROGoRAh24jpS8i3SiBD8y58TWg5HELAb9zEsq0EiIziUht/VfznR/2/64vqxsdoBxuBWb5HDyTJtUq7CslPQfE95FhvHFOGUtp3pK/LWQ6SQgOMHyAzEDyXbHB0iPozJAJkURHjVxKgK0UL1rke/FWPAnQZp7TBbYs8HcKhSJB4p8q4hQMvni8pi8o4TlTKdkasK9WRBTTTLCzrabHWX0699+w4hSq2SFP6/vh3wQ2GXONPJEuD6HJSH+/d6xMJJ0F67AcHxoKxmbxe4+aGXB5gnqlW5RjJ66sdV03uvj7qnxs5buR+ZZMGWnweVHxYU25qC69BDbO35WeFuaBFpQ40UHveNSsW7mFsXY3z9Hcm0d2GQNNpalVpN8guDkXh1ELB5fO5uoptiIoUpRG+zMBkEhhEl81nHC7IGMUcJVFbixbLeYpTDEIoiltJq+Tc7on6fwL0D72uuFNo6rrqFdyTXO0g6mSpvbHuPF3U1BQ38yS0mvSUMLieM9VMHaOxfJhji2SW8g/ThvcyvyBEUXXUveKv3PpEphdMhLUvsw19vW1dxKBh6MUI7yPjyQdXqj7Xaj3oY7kHRWZs/DvxjFVS7tsiEFAesr67iAbgOR9fAceYUjitIIvG9h53y6s7u7d3R0+te9n04PntFaL35wowscHQ7K0d7u671j0UZC0h8DSO4URII5Ojo4ROLJw7/uvTSzX/M02xxSl1NKeo89jzLpxLYXIdY++Xl15dHOyj/Sld+/WW4/3f7LV4/vffl25bR153/fRYTqn/78TkeEEADPmta92OhQreHpL1U3VNs2vPmA7s2x2WKCGejlFbdhl4HedruFRhTkIDHwzsmVR0XHUDJw5bE1jXH/UxpCGntREc5UXTfum3ceBO91IbY2fZQWm1Dn3683o4v5OTz3n963Rsw+ccKOrbG9D6DPeuyXYMkxWhDp/IiNHzQs50T9g5NjvRH2hQPH1XvUwVh8aomK4ZlRdQCuuNdYJ3CXodv7hP5dznzSaUPpD3Oc1LYpMKU1VRcJVJjOKV8YOM8fyWB8Kts+5+SuYc0R3S0Nao6iNYnIDwt1qZRqF1CjTE+zMf+zMhsHSILrBj2IpI0CPDqymORtU6ESNMzbFb6xGydBTQponq45LLVK2hTPmce6Ld6EYHjuOgQ12D98/WLn+HT/8DmsPNquKKinFI1G3/GwEnJWie8YKvJt6a/IGzIYH55TPKE6F3v8xB1WcUnpidTKtjqQUgaNpUY+UuAYMsPjv1zDn5st/N8S/sv/OzZ/tAHly7WVL9dXvtw4/nJz+8v72wYoIRJCJQy1ZOQ+9SfdAmN4PRvi0MZr88uXH/nHp5UvP5JsLBK7hblBjNZ3iFrIl5qb4laC8px9+kXBp+TCR1pmDtLJr9lkO9oRHKHD7BeSpZwCpaQSf1O1+mlvgFq4Vom7OKoS/Y069IXrXI76sAEiVeiDgpIO0wk0fEP90fgC656wfr23e/j6GV1V/rnZxFHi1qdj/PfBp38sISJ15eRtN105f4fSpacUpEqo/8Go/cGd/0HwqebbFq4nUHDqN1/YOwQ8E5TGk7OQKmmlnrE7QfA+0KM7NhgsnINQkOTVU8hgA5Z1dJunT7U7zcTLUQN23vL8G9I9TT5y4iKGu10EDlfGtr3L/Mksgp/UsOWo5YjfIkZX/3qwiTvzPMY/lmiMnIsR8kEnKW1+lP2Su5ViBM/Pex9g7Mr5aH/5kb5+wjTzZ+Idn16UFaqaZhI8R9VgIFUko1ZMoFIUPdrUF4f7z3e+J4Yng7t9925yjHtVAP91rlgWLt9sjFR8UD5IxTdVH7EyVIoplLdwDE530Hr5m5zgsuOBAB1w2j4IaMrjSQePQ8pwcgYA2HZwmhV8pqKryxRVEZDMEPP0Oncwv0u7FiBhRneNaevQHcFJS40vU1yQlFi8UB1KNAYzUF53zMkFl7lPCnnmfuFln2QOwtEs5+s4BsIO7cYR7neNoSNbDbLc9Slr7K/UbzIdjUCY0dA1P+xLlDFGIhimCtY17gsTITF0+k3LMEHuNVAVBLiikplEA0nXj0dzQEGogQyWLPztklJJAbXrTE4ODB7ktqDHwt3AmBizMSGU6ulmneURlPi42/gCzKi0Eqmb051jsMwGbB0qoyQkugSZVSxTqaJN8CNXen6IxwB/OmbpugmXgSk8wjuBpzunr+HNoGDKwoej3Z2XDIfStjDwg9d4V3B359XOLvJ34tN6gsGs6Za09I6JEemwGQ683K0+engSiW+6PXuJTAVB9MiIw3+VKaUoQ5Sm129AGL3AQP6U3lCjqIRLbJ9bxJDXyJ+UJefZlaaX8S1xNT5G0CuWzmgUIPo7+aStU1FbpTSiNrEgkxfYo2tbj9tcQR4in48NxwMfjTrNkJ53Bdlla5H3wqemrMNpHm2otvEcWAcbsNrHT4UVbT7oJN/JOyPxSEiZxKK+WHzaom8Kujm9pspPzQgRBEJnXlRIjjNky29yiCHJYvqjpS7MkK+Lu3UCUCHkQ9BYSUcIDMgzxPwo+Bhul10h0AN8sqaEvg1qJIjMG13kftTLWNs+yE4K2UTLGZfnjCRrgYsYQV7eLOtUhdGMUhznSO5zPsUPs9TorF8NT5JPbZHI/PYpaMevp9Xlm+/CeJAJBhScj2BdDBBHsJMsg7IwOzCmgG7H86Hh6d510jfaxDB91CxkOPph4tAffAzppsIh9tS+Pk/ajPpVoEMD7RxzTdkqj66HHeS0MXymAxfUTs2gqA6Hsf0GDMfaOEAxPUU4nk8C7ECAIpMA1se9e4LR70KMPPFXh/aoXSBxluNyMgqZf0HKfnph92+KYMw4LurGKXNj2VCamW3C3moqfakTBVB26ofZbWpv1hQcCcuaYC/TH9yvdrYSSnex+JtyadLfPl55f8Q3fsqkBQvZCO34Sg621WSGTabEhkBdJ4qjDzotVGRKSdmqGVWTyRjwvPFfOqUU23cADGfNE7ryo7vBVbswE5zFBIuJbwfhX5Mvjn+gjUA/ONVTfRJObw6G043153tNauLUmcqgBo/NdS8j9a6ubTLracxTdylUR4xq8nM+dOsDiZCCKwTc7YmU78maoSRQLEdoFcL84oSQ6BomBhfzEbjiXQgS0j4YARlisGzGuMjDlQzrEqMNcVgHjUV88U+ygIiPjWklJJ/HJx8hNFmxGAkhpcFViqgE2nlpLiKMGYYffqAqs7wQ5+h2/tQ4Hmtodk4wI+sPlpMHS8i45q3Cb5JvdBs9w0LBuWlWaBNp+zQDlQwpRIxqxmypIRi+VF16S8LOvx0LCUaw4hCcGGCGQv/amqIKM68vpfyTR41FJaeSDAOnGleylOw6UgL1hzLLmuocNqXa6WjS41YSxSvpPonD6X+RvnwUFZglrRH4MFdpTH1HSi8bBxXi2shfD7+S9aQlfsVWR2sBTV1xIiINKdJmvJdGZ6qh8AgrgtAS87mZ997inMc/MfTAk1wmAAa61lfa9DN04TGgmtxKrsC7Ky+oOhEdSOg3wzw9z1hOe1KZquoMz8Xl5z5aBopgT8rJJ86ymPZSSJwYdYBjE1bzpMyWlfm9sc7DglZWmwEB4sTsBmify3+bKIjmGYwlpUcRs2bNrRMqoNNF+gwEuYMhzDtVfVXDNs4EdGGEaUFiB8JN+hXMttlGrvO8nczXFFqgKZj6zrZxI/hcaxiDJmlb6z3f7xRfdGZleDaFb0GUoWnIb1a/orcJ12mWkFpmvFXUO1E42Zlr61kg8awSDRoe1tNA0OxOgC0mj/agrrRO6uwpwr3KXWwCy/cnLJMFwWBoq2sMUAjk3rLJDLSVXWqLCm1N7aSehi+BdtjYcOupMI8TXLBpTwpX/WYYXa1r7aACwz5qOfEZDx1MajWFbSmWt3bt+gpW0S0yAnoiSw1Anbk0ru6ZpjG9OHB1/Sk1E4VzBefk7vR7lHC3zc9BWu82pSZX4ehqz42Yg2yIfRKnmi3swMn66GcDSv4B34IV5PkMmWGa8LLp759aCTxuXOXTL5Il9Hd1wkp/iW+qPvvW6Q+LPzt3R9OfOG2hj6RBnrCgaf4LtGI6wKp8gYvHuD02okrpOWVYR8Ji3M3HJF/B0GAHFEyv3L6TmyYYQU6B4dbBRFYZuTnpM7NDBSFIEsg+HycmD7FPopB+YvghAO+3R4w3w/Q9Bu65SgxFNKE+Ut00B3u4nDJ41iQbjKdNZJy32cDdcwQmSOQqBY1UFe4Uhik/bsNcIxU3FyBTNQx/LB8sWj0Z1rzhCmaAlMLYFmAkBa6E0lSXKX32fIar2BdsupaMs3Ja6HCFc6DzZJogZN7Wk+ec3WU2eK58hizl9cavgI3BsoAOh5+FawSFn4SHVS0Q28fOpHPJ2dw/Tyf0IhOJ8BxV0RxpshvYf1zRSgAVBFmUS1InrlPuYvAX04qK1OMuM3iU8Q0+NCWXLNYUB1i5PCXGZq4hh9Ne18ddm20YgqnFwzgn+E347dHg0xIfqXB8yPcgFY1lQAFkk9EIEweuRPJmLOCvyQP+HBusr3lo/HN/NPmarF08HElp3chZiB9DfQSNvRtIZQbKBm9LRZ34o/07kipcqLs4ZSOOCN7+6CJ+lFk8o3VnmTiTwSs3p7s/7Lze2T1G1Bi5TTOoU/r4fOR4MSSyIatxwAM/Uq3aZ8/qcAxzhrYTngeUXhNg9WxC5LX2pVCVMh/nEXSzp2//ymcPnBQdThGSoKzVcQwAjGkymPHwQsKMAgjfYwIgUuCwBSti4rLOJe2rrS8bw+pkKZKIMRJSCKkSE9NlEmzDGW2NBka7lXa7ft3AEuVPcgCHMAv6yMVMu0uAhOGg6mi/PYDTE2dEy3yakfM3xTtHE9jXad94BWkDQG8fGXxp20kgyWSyiReF8aM7MOaPRn3JtKF/zJHtDmVU4+9Yzifqr3fGUjApK0V9inK7+3aI/5hQN/tFBS1cIC0Cwt3ejj/udj7RpYSLGYXKNN7O9vf3n5m1jjEAaJNO9LBnEkNTA9CIYulSjU/bsAHUSCwlPn2BAzcOZ9HxVfm0S35UtSOi9lIjWk40lyf45z3ux+TXWSmsD48P8VCrcvGiwwuYBi1YgvDfktOFsaWjgb4+HhuPunDe6FlkjYkDlRwyU09o9gGh4LRLQUps9cE7jGDScEZ+3nlTBhI6J+IUJucQC3R8YxvqUYrHgIr2nX4KiCxQZec12t3sfVsguILVBKCOyAY8rkrw3gxdT+7hzMJsWrUyV32qLayNdDOj8yUdrVdMgJxyHY8A2UNLLmCIotTLNwKVHgSJ1IkR4YOljdfZ+Szn1J21bAEjXtSUWb2ONyVGk+cQ8Yfnr6EvyEFOeaR9VrbmQ7sDBxzeNpu0niIg+I+jo72V3T9wLwXHjMQ88HhQkELW/YP0K5TzjO0DOm6aDLCU2z0d1qZ656Q26nhV12fpQptlnuuJ9h7SNYsm94WpVJbrcMSbI74RANndYhELnYlPCh1W9QjPJfWMx+w6v0LWEfO93nuxR/EmJ4oeeg8cNXbI3S3sJaOAgRTozO9MUE2+e0li0HQi16zqhLKy8x/ero+jwukfUVqcjaDE40YzFh3mgewt4PAowubSq9I1vqXDR8CYAaJdyrSmWvzT3Brnk9bN1Y0y8CKcy/SR4TBygjckMBGgD9U39FGwNgUsjY+qQIIFSZdgaOhR4rkHpIesbfNekT1m08RqCxAaHulHGAzY4suPqtIn/W4LbYOg/8kJQQYh4nJ4NpL0glIhoS4fQ1MBLQUygpxUCHYV0DaTa/KKqD0DMQg0LC/rhwon63OlchoV/K7fqB/O0SpFYWQrYqPlotsR7Uksbkn+D29fu1zHcWT5f59CQjhCgCSQlCjKtkYTMERCFGyS4AKQuV5Ihi6JSwoWCWBxAVM0yceaF5gn23NOZlZlVXdfQLMT64kRcbur67uy8vNkkpSUOMZ6AP7AO0kuoZFMzAGQ7SZ6HJSIKgiGveLGWlv9/M4tWZ5wyajWpBekeNPN0uUJAH4XImDAjLezMcfWCRTOZcJYQl74DdJYJZewl0WDNU2iyvtphYZlJN3AEpltxDcFkxn0/YEfE/LC19/F2IsQv9tdbM9CacDZ0u+h7GwvdJPwj6m9OruIvjVCcJB8T3Xk+66Vllmlofao1JjYW7OEtTPg36iKLrGKuUIdL0y040UrR3XdsforNxTyH/bx4F0RSMZeplMQZHTzHmwdSIwqUuouHcxK83Dr0b29wyfb+9/tfL9/+Hh35/4ufMjpH1J8NOxs25oe+u9+MS9mC7jqgNziJf6ll07DK/E92WD808gYTjjsj/yGNfAF/22+OLmQY2Dn7YDMUggs7B6ez7E2g6e8h02kv47zhhywHHak+KtouMy4zbN5Dz4qmQN1lZQsv3CYlPily8Qdf2YvqYGk7xQ5/5mpQE2AwOE8foZ0qtzDLD42rW7LNldM7Rtg8xZzSdGq2ryy175ko0vkA+VoZggVdxORVRtnXB5objhNpmYnmknBidFY7TR/8x8NIVlymhqLrdyHI9szmB+qa2l6QpGsRNcDM2K49V1PGKDr2pMWmbqqun1jxfLszhenL6ndcFutrAJaiIXMoFoOMWm6ID282+583JNitvSmcfDiDe9Sgy2fuD2ZbWABkyfrmKtNOgXy6MA0WGEbiudcy9tWpjIZg9d8CZq3tBUNXEOc84zm+GsHhMJ7Z2Ypa5ZOI0wx6lugqdoUJt728DxpQX2hVaX/bY3DNEAQVqs29sN7w3/oJHOVzyv2xGd9BhP6yfFzQiYmp0ZlHybrQknPnA1N4yEfPW1VcV7yyACvQ9abDTWrhfqKs5PtuGlfEdu+xWMk+fSw1Aa2pHlXjmWtCePuPfTM/W/khViwG/QK7PAuGDXyWMn+4bXZx+54pZMLiewX3PP7eKvESTCp19WDBZjbWhX5yOh9NfUu5r3vR1i0dPb4j7k86i/zwaS1tOFlkMsPZT2ntBXnD9qk/YsYtDl1qkmb04aegn0oa0pKA5YiNJf1JNeTaUstgUtG77zMZH+/AQfjwxHCAEoiqoWSawiGMjSCpnYGSbtl+S6dO9bou6bUk7aEX+6QqSnqAjQN1JuPgsMZ3DTwaqs+S2qQ/kiNvxFWj09sRuNhu0c+1KeNJ9ziF1OLhEiTDwbvChdROrrWzJ57pbrTu03O4CbIpk/0teq28sVgBly34Pe3xLITl9y62UwxNdls2/lTy9TI2DFONXTuWY2nLe4TW/uGrW+o+QTNbLaJJYdt+j3qHMkVNDLhvouFatTNY3XhyKT9FkdW77wHrgVNU1jcTewyVWG/TblxmD2yPqNMALjjJ+imL20EmA1t5/pqwzwIoToYN6VnB5CKxct1L34VEXiljWPjdIpGRs73v09vqaJ70V5xWvS2MV0ke3hhd2pM0+DI2bao21Y7Q4tR/f3yaRvsnA9tBN0hrCTTZrx6C9Z9NUKBk4jn9wOpKEhlceOQ+9vESJ3AD2+ehJYzcsOISndkTYRSb6fq04VnF9gILnXcdbuFCw85q8hkI6RBPLs3O04ci9cqpzYqNyqJjpRz7GQyEc50tMqHTh9cUogEZuWq9VLtog12oi/Z0uGdXV5QfMjfuR633uFwniigGp20A3+6vIkbj0SIGxAlF78cywDzFBT+F9yH4NeNLTdlk12Z2Oosc+SCpd7PFsfQ050SrUd6oJkFX7yasywtMnunch6GsY38McgwjXPnvG5bHmpiWuRIqPLyJYwMx8ldFUoxUxLZn18vEUz/7YNK5TL727cd10JzeYc77OQl3oLa+eWdNSVJ1qzJ7mIAJdtrGe0GrALw/9F7xAkXn8Q6G+akNfsVQf32LPrYCDNV0eAqAV6Ew8NTrkVKkhAvfZmZoOW1HBxO4RgRij7urTBEZ/6o52Z6dbmMWl2O2dCnzI5gp+LcqraW2R/mpR3wDkp8XliGei6AvEIMhOY8iULFgVoDifL6R/On+4XmsqrYql7rU7SaPoo8AxuuJpNuvSpS2qMqHlaOTu5rnSWDdiu9LfswUyRbWmcZs8tou3Wzrm5E9WSfD1yB+nhXyPPPfikKvD1EUh7ub+M/D6UeCmvzk92dR/cP7z7YufsXe3MHGtAv+bZo2FTRvWMYoeDSyvzeSv+2SbW6e7JklRsMl+7soo0/e7oYFg/FW5RFvND8NohC25kRDaa77b5yZ7P4HokpUIeQ37GSODhqWsSstHHzgy9vrb2Hf8YJkiUsfsJCT5VTPSh6hAMm06Z34yfy0kxMp2g8kmCcsd+9td68x1/9OOlET+PQjM+w6WU2fDqHmflo5X1nfUBD07pYtRYreVdNF22d/eyVdc9Oz2FaZdUPcS+Mr1ex4dSisuXUn2nzD8Zmaf3yo3Rj8TtKJNVDoFhZZKfF8ODMcUPFrKyr1HgXu/O8oHT9e39s0wEtAMJ2eJn1BpxYlKdznAHzc8EhFy1k0ddUqMpdX20mfdzpc7CH+lwDwkRAbvRGE3KEMqznUpRBbHeWzSp9nBaF1gZ/2bJL7vddzkeuco2J2/NhzZ+C7b6P7pNtw/cKzQZbKpCppltfR9/X23MPFtBfoJH6ecMRpf57Tw3tsDRsN15uTwyw5AW9SodqvenWTR7zKvlb1xuFQjOkwe5sNUZQD7nLhoddmPYK6j1uDHP7ZHApFk3eTRYy6OYGW32md4avwtOaprbw0MP9npa6E8JWun1ou3th0bDwMhFCrlkhqchQrLc2ZENMniK2gjcvtVfQHfz6xpwZJbUju91QYDtKJFn0oCfTowNpV7upA9sDNDE/eo+EB7YAJaYu4ud0mEQem1uIap+bCwyR6S+DZD3cebT/ncKaBY75jxkA0eBAMX/Kf8Dx85/Zmf7BWqrIpYr84/Kl3l3SJQJJYM74zymjgZlm85/8B07mBBeRX+Hm36yRhX2NnJz85+KSSpkVMPn69fOlGj8/VpWzi/j62+2tB/ci9voAZ/fOHwln9yO1nPz5+e36kxmg8P/p52eQim2Y5QPEz7BHP0awLsEMGFSrJKF/ejOfnb98g3yBK7dwaj7D/30so/LKnxCafUkN7dg7DOni5/zq4/Lq9Xz+S32D5x/c8jdH4BuaF6W246MTWrfH3sGDtvRPz/EmjNlbf93atUD/P5HpfPPBD59sCOkAmbfeI6b/h6OP1zYMtWJt9WTx7nLx7j//Y/Hu1eId/vMOaoxPIuB/e3/roSEGbHx18PHGj+9WUdUPr/EZkBLib+AkEA4BOIYbtz5ePfhs/Y8/oq1bn372e1hFhI/gq08YpR3IFDUNTGwLwrLtq89/wEhuf4ng5cLfwFjD9J33Z2d+RJKHF+mBRmsuH3oxCAmVC90BlE58bbnI6MwlqIMbP2IsB4BI+s//wF83X0S8QoHBsXxfFoCxuIRBFKAExlJ8Cgvz8QXQVwnucfkKFNHCRVbt9RoGgltrAcQ3+CB9BfYGUsBXGBuYoPcH+pQKnFsMzyw013EPnAui2IDwVwPjxj/aXfiXW4ncD0MRnjMCj8Ybm5SChCCm1+uZ5NR4h8fkqCmm6YXh+0eahC5oiEO6sEsYvTFElvH6SikFANtDlWFhrR/G+InzcuRXb9mt4nSRgpG1adCuaQOsGZ7gGjpg0H+rFn2RVxTf5yQEjA/Le0vMauf7bztAs+h9lxEHNVGn+f3+Xc9KUKd2qtgblGq3iC3KePmHfKfL8jMpePCKXYDJ7ERm49KaPUHcL7p6Q2d29ZvT05fzGYZPOxueFjcCqlL8li6cuioJ+a4JeAuf+Dr/r6FsEN8E5z+6QWB6iwysgd0ywxHWR8nqBXToAIcoOwPX8rSk2jPIR8U4R6SMNBXrsp4enChBSjbDl6asG0LXWXDi7ScHwpOTV3Td9inso6vI0EDOgz+Brod631c6AdXn4vH8nGt0FYEIdiY1cnOKztSJ647lstMXe8M+4NK3R8e0iB9bRflZM6Ku9irEvT49F4u/6iCc2HU7r09WdYOFy+CGXWgH/EXUZz0Nr13D2BUOYxqgtceQR9af95NdvvFkwwsUIsGfsfyqBH22Z9hE9i23gs0Pd3QzS9bssua8YxmzpZ0knyPK6JBfSCn5X8Fz5HnTRJvdnt1Tf2/+ndfYEa482yL2ArNnxNx+fmV1FVQ7Pm1BTPtpVAyaLexX0/7bZM1x8ovKlJUk92S4J9KjUWsXuMifwpHYiWOQiPbGO9ANx20qZ3rMiaYEPtNn3LK80g07h7WnPVu6z9Bqbm2GnkLxYnMG5wD85kxoivMHjKCC50L5hppstsaFY11faTnyF4LzkqRZ6+dPVu+1JdWNj0d+NqyPgez8Nn7DznoqS+Yp/mRTo75VRdtp/vEENoCno/+CvHVxGj+gwPLFt1FsEF/QVjWOKn3b9We4Y+hl0HVgtZeZGNRk4YBx4ecj0NAG003YVlqKVeTqJAgBOpPO0n+zefcv3z8+BOUjGmV1JqJed+/7vcdbd/dNz4TnU2oNw/EpUUEgltJAgXWb34nadu8jiFuPf+9UmyJx5wNmFRG6an5BB5wFoz3dC8begWhLD/K6Uu36QjNWY7uKWg63yOaL+UOcr3hpB6joQp/9LJWJ/sqtl2uza6OVHzvw0dpaucLK8MESSpVpQGMqhtZsgBrUenSnQLKaoAv2vTEJF6SmiznUuGFS99CRWQOtVKVRetPKYGA+Ts/nz948g1WBhRYWSVNsXhE08Bw9JMJnHX9dvDKBjEVCaEHv5cvHEbpD80VE+7m6zsJia80jmjqb0pEJ9Y6V2YLMFiHUaa69FIJswbH5Utlkyjj9cg6x2GOqhMQlbAezn8Cwfob/QMFoHz6DCmAGy6BX+XXZNVJTqi4325xiCc5fKViJvt4lLovRKLjFGcI0x0qcXaS2qcW0PcXpb5kV35Mw22Ii4dWsyCyXyxUIFN4cYT+JwCrmlZgHi2I/bAODYNCqUuqrK/lidqblRhBYz+JEk7oHsPXFPY+xa9E8Sqi6phuuIf4kv1KnyPOWH4hND9YO2mNOR0cnJo9PuDSP+jnQix9D3hRYhMA4qhtc7FtgCx6/PIKNsbo5KGVAZ3wXniEBt9GNyiay0vXaTDHYqDPekEIJdkWDm1ro3sJk0UJz6Iiyse/eyFLiLpUUZMxpeMxhOFvFx6ybjs7p5CchlsrKXoRj/vwxdhzpCiPX3FDUiMLi9gNtRp6PhkIDJEZ+kqBoIAE4OEjYTcgjpSMQg1J/rCc4bEfH3KHOteWm7UiO41V+HrmP6d+xuvLq6A6YpMszSlsAMFOFjl+tCCvhPyBYnC8C0RJYmDZC6+17nl3/VDje5jasYAIK+1MRgC9nb+iq3gQp6ZEYHv6RlPZef8J90WP3TLz+UNO3gsky4dqaIzgoJw9cnj/QWqs97mKfJVnssoGRIQgcJZ8PXSHZTAn9g5pLyfIhK9ZowFKMclrnWVQMkbWuxc/Hz1MSqDw95hFbZibWVe0hW95MOoQCtLTWLWxb5X9xarkTNR1to6N24pFu9gtEuPx1r6z1JiAbg8F2LEg6KWlHQRVFnVaaKXdnUPPNJFBSvsIcGY6dYyTm8uKYNuWWvvDhGPjvv14ePx0U5sNl4L9ORSfJ250l5K0Pfvv54qIHR041DfGRWyBhfo0ih4cXp1t7DwUmXYvypbZUlOTZnS6KOLqRCToRqEJbGs/G5vJCqPldqB6SynvRe1vfbn7/YF/2I7pomOn4Di/wlspuK3Dq4o2S/yM6b35+cfycmZTdp8D3WX8s0CvINNuP//nlmr6UDouy68i03vhfd2798W6teDU1Ajjh12sG77v92GtKFv2+WYzQCjMH4Pw8Om99aHsfdBlmeyy9K+859RDY0U9tBfATMLYYA7X5Eo7q4UPmQBNQ0IJ3eS9WUqtWv0Wy1ys/vj3/An0adhc2uDz1dLXG8SvrIn+ZAlV+hnjmlt2zXDfQMZ/DEaLkfTEvtWdQxnn74utG9oFxgiWIqdj+DXYElWa2Z8WGbdQu2RkfWxDWKokY/XwZDUR900Aly1hbciARI5WcTiCJzM49ggt5BGZHKeLYExXc3drdf/f9o81vHsAUukP2aPvbv7k2xmKmFMfIQEkcqGGyDetUeL7zf+y8xwjlx4I44FTfoC8znA0YW573U0KfZOgcwlBhrwQCQu1FwkFo0RAgBVleYCw1ZLWPns3SYfjIEQ3sfzVn9Ej+Iw2F/U8RRAKXqN1+gc7BbGlmzLZ7nCT75WHJ7K92V0RwtQj93X38FljZbapzMK2DDOZyDLbVaOs5PePW1jEs+9e3Ll0BaWSIjUz+xNlC2886wfDUsi264Sf6hhHZr/LPrs3Lixfg7BQxXT6Or/gvw+4txaSOkvcRHvoQC7G9T16027W6QbV57aL0DXgVruBmn8E8GVwTvrcvjFWxp2sqqcWQzzlOSN32uTIQAtbVdOOqcyOGhEfS+G8EFH5VK7UHzMgooc6oRllIAjtAk24dzuhtGWIudkljR4leyLMnojI9oCSWATEq4IVP4RSGLSw8o9WfAtAn1ASVdMnjAL5yP9H0Uh57o6XK4TwC59Q8dosZJMkVAj/9M/QBSW0+CPP8897OI8fNL1r+NlR/oEJcjqBjQekUNSdZjy+uYD3yF5jEOfxt+g/scXyw9eju7t8e78tqvUKkdk9ncPe77x/9pcBHG+Czw0Hvb94vL+LZw82/bB3uPNpiLaJmBqAZSDQ/oeJ16JhwAn+iWwHuc28HmU190NXfKT3rZSNYeHgVmtrPg/iB1wUPgfiTfoBvCL5gmQeyFFU/Zrx6+ZE461Klpa6xv7O0Fe1YUr7B+7ZxVtI8GAkwxKTwNel9N0lQBhTY4wXteYgJlq8UfYKJGQBX3tcjIYdwdPJKW51+M3ovYZZsZJIAxMjm/a11y1G0jhxF6z/sIR3FK2AKm7hOysFDKngSx2LJen95P5YWOjtikKTq7xiBr6vSXVL7SN1MPQEB+yZa4XgtEkIV09d1FWc69t8IzKNF6JqmxY7H6gpnujbWwrzlPcCuEknEd2TNzB/UbFj0XjwrAagpRD7NUEEI9GeGsl1qpHmgsNylSKGupZMsB53RMXI5gsl0b1h0Iz7ZP61va+sUqEfBRX7TGtEBSxBB8NU7JywWMxbxIhpdjex8Vk/4NU60j6oO2f+iJibAg5pYs30ovs0dkJ3W7vFPHPR3BhOLADeSkxiKbh/1UrNLxosXlwQSWF1hfcdHK2uYv5oX6rMvm9b3EL99tI44blM3Fsk7EEEQM1zc2gLGzvt6Q/hFmmWqmmMNvZe1H1HlWG/TFtPJbbbXuNLii1BaIJU5lBaeAxkl49NQRJR2R/QjDiRrsCo1imWkhx2RBB4qjVWfpHvl46ozRof197P5MbCTWPBmvpsqtmv1f4/tMRLYVTo4jvva3AEjQUe+n8ec56fd4FOIwnALD+9rJLuaHVm+kNMn86dLSwhB90BdxHlOck0ZgyW0Z1e6kITiyj/uap8XLVU2VJWNXGkC2uR8uPwA1X6NL/nYD7Yzj9QfVxg8FzHh0KC0t1cOPep461g6D8nfdCGAmfxea5EqCY6uXr1I1uW8Ah84rnnGOrZ5fqonlPf1C4u38/w5limedMvkUM1LAFSmER1HUFJkDb+JmzUON2xoNI0fubAMMVHlEZSZoTFSxEqBKCyBKTRu1WwzMX9HNaxz5E4p01RqJLJNPZ+WCsRhkUAak8i88lgUE1Rd5NhAe3Q9CWH86RwwguFSLn9WjBnKTiUOEbgOKS9DouBjbp7jgEUwPovfwrpLN4BoW2F5qJV+0cjcwjeq+Ox8jijIIpSX29Rj78sK2dYoMk2LN3MdbWZn4NJphxbXha+k8GFmmxA3p3d6fIfSWdRMaptWyEO5oiKDdirDiHTwrZopY/zNwume/fFc6PkQKMnTFuz9i1Nkw2kjCIaorQl4knXB9F+5kNZOElXAUuJ/dhgHkjxVyZDttw/rj1SiYHEUa6BHPzdJ4ZpQIouSzfVBq1DFLWalCeKZBOjmuoz4sAKp6c7YgQ5JScAToLjvBnYxuiUHIoJgZsor76MOE9mSD7U5A7ptA5tnCeZaYgrtQoxrEjMVzYlTqtl0zT2iHLkd+pzOGkv9J7+u5tlReBCrpfcxtPhmJE72QGdPndzcWBlG5DXCDcz/IqXN8tCCAOcRWFuIto4gdgofXmSqhaCi0hWfegBa4LbdYcoenenpYDZHcvGDX4MdmzUxVzVyAVUgs3rTzeBAuKPOTaMfNEhciYPvIhhrzGI3fdAsGgcVCNNrcSuMNpewkgbv4uoo/VCJJZV112AqHt49XI7YrNL2WF/rcWwjKeyDjRtujJd029njN6JWMwBMTlO9Pmv0ZiKl2rFZOHBqkjZU9hbwHH760cYxt8cW4csqG5E3AZffQdCgw5ltkZ6rZmn1Znyj1WAdkHeHQRrg7kgdzqxmWAQ/FQ1OTnMYQsiYtLHeaW2sLq4UIcUxcBoJpVnGjuRvJAGvCDhKtr5R+hIj7WP0x6SbVPGYPIRazUk3iyyjceUKJB+upofYx1qOrZ5NgdfQw+OCqAhkR6ciHK90/9I1x/gEp3p5+SJvYEFbSnkDnbVvo3k74BU3m9e0bLIvjSVvZPKmRj9vK/xb98NVclmho0CB4DJj3oyCVtZNNVXhN/ikyt0n14asckpb2OsY2Y0VQsrA02xSHEAj6YLHxH54P8ePpH/70Cqrbv6OMDUdeN5HnBffQQkFYiyinZZOAXrCIQa0ebAvrJwFYQKkHYyJoa0iVC9X4ztmZN5zcpmRbTExjI44qajIq8xvDTKYIQoRVVO0OC6ifHjrtWoz45dqhxyRD9lSCjCymp1yAilWsmJY7Xc3ep4XOZsRjlE218JMVj+zQup7NIQS9Zg55/FeF7l3pLJPG4T3HsBnWs6TB2h4PNY1kExWqGTJrklhjuLgC1gSToag8bpfPiqfcS4+kvjmAK6wYcEV5ciUxyq8vl50aT0u/HWdWej1zJyxxfTBKDPZRT4HA1XFM2yyXfnINX5cwUGE95y/K+EPliukOMJZVrbk9kYGUJFOdiUH9oD7vUo55mVvdj2FTQ4q1MMIrVgtxC23pPRQ0Lo1X8a8N02ZH21TLHq5PlKH2anhtmchPCZGWr6pxw6dyVXCSRjRTtI9iIwjNMs422uNHobeQDde/Ov4bM0rGEG4nSHTPbAYwg30rEB/R1gfiU9huyfY7R6pQrXkUA01z4EMAGivOYjLEw3DugONdmU/I17jBzdRJIh43PWhf0ZAU2ekSZZJPRtxlP1Y8/PQN3mZo9j1CQI4JgurBTJaC+gG/LhM3thkj/qjOuz1TdOkDeDFD18ev0KFA5+oeCOmXAk39mFiuEuL4xeeifbJ9qN7O08iJKEfL6Zo+2TnnEI7o1YYA3l6DrXo7IKQYPjKK8xbJPqSUYWtGyCSBtKBLFD8Pm0IBJ8Qk6mI1QaPc3oG2wh/VoXkgDeJWB31r5esC9CtTYPtUq8XF4072mCjyv3DXzjELi8ajtbidbJHImHsHNUxiuZqN+iH4TC91bavBJ82ShPeHSqXTpu2CJHW0YYXZRsPTWOY3CM0ShR/0JIYcrKGXtXW9Nn5R/s4pgaFETF1QYAVry+ugYEX+enLl5zFtBDX0LF1y1c0bJr0dH7xYsRz/egcIN65xavql/DOv0cqWwD7PrY59brXq1FMAsmBbZMeDazFDxtSFIGV/7+3auseAzOk5W8M7oNUtgaREkHtKf0Ji8bS0itm4XUGliX/fooGvqbKY0Ae5udkKRmyf0z1PC7m8KdT4kmmnYmrQu+QO+1X34qTI/TaslM04ciUwkPBbhWKTbT23z74kLXeUKZyw9y0kWtuGNhMzBIUUJgXf68h7+VU15KZoDbK0LK2Cukxov5WvqkF85kVK1qrbFfMnZD70Szt5rCx4eY6m+ESOIrdJd18czLdu3q1/65oPP2+si/N58dWrxJkro9p/StTAA6wLvT1abbTtQ/NzBzrWZbTHpclIISNzT9m44oexNoc8JNPP+ha6Cpu1ha3RHpdAotcgpRJoqOpqQt2+CNd0JJ73ZUGhW/e/iYciMgoByu9u/U/v99CHvTgpolJ9dmtz78gB7n9jZdDsNbjzd22UH2LWvi2wbr6dusJa23fedzizpOuui9Lax31NO6c3B+cMWEumr1sHWst8mV+wdSO1WRFfUaUv2GzkWASmGii6nithdxALfrPU6S0cKRnfURCUJvBL3tuYRkbcWeSGn4mCEW59LOEOxVD7P5KvRWeYtX5ViAz9Ub5tbw9wV3KwgmpkQ/N29o6BgWNl0S1kNAe6HPTbxEPyUopWG1wr2pvUAACJBwEnPH5jeCEUlU3b83KZMbYw2QUh+l9LX/BmGCtb5+4+MUwwKYXpcXRyLKrvxaCaB5K0dL4SjB42gbyCjwVXYsHdXiIjdxbA1P1QH8wAh9wNCXytCDLGtoQ19/wYKueyARyMD/m5zU2Z9ou0WZRXGnxeGjiW5JWbHwzzZs82mhipBtEnjcVgDumckaILF6lVOqmGTqruzbTw7kpMO4lD0iSrbujVxGEgyDpAaMJr1oB/+DH2o70wbmuqhge7BNlKJzs+xQhmaIegac+ORh9PNY1B/W6ajK7iLrJWfGT18195/w9tgZNOPUktGSrOJWl1Rp00dZ1Kb7tIoYunl+p7NVwTI9Vh1TULcWdhZqK2onqo6fDZBg9rTq41SHWL9Xp/FVEZdn92Qrz6JkDv0e4o83MEM2y7MeRfVeulDimWD2tAv3mxWM0u60JDT4AcKU01NwWAB4inbr5d2Abzdaf//j29ufvhdVUYZm+MFQmw4BghT1qkGopAkTUrtvJMcXzReSmY8uUTUl8TNPlKAhesyu1BKZh0Nv8Syg5SRL32FSPrHehLikCvEkoAWxD2m8TLyw017w3WJFsOMaBeykM+dHsEWDDbFWn8Z74KGE8+U8HNy+TErG0eW7SyUxXcle+Ah5Qcc7A10w1gEsxYLgy0IhmCNqncwIplunk79FPSXT0ErI+4h846RxJDnylTx5GRXN7y8INp8k/8IaMZfMGAsSIPWxp1PFiC1xHifilPN5uZ2BIP4epiytmNiZU1qjLrGYNuo62DEPhpmS6VKCABlkxBw1K8NK1rdLzOqyeIW0G0jNPZR0nFy5BV9g5qispl9HAInYtbfNtICHAq7JlhUdcLAd8NNTK298w9J7/tPxD2otfXaWk9urZ104xXfptOFAqaBplFVaY0DJtoh3UUCYiGR3dcx4CalyylMLvnAQ6+1Ku1Ftct5urf3/3w821QPCRZG3RDgQJPnzy3TYiy5Ct8hEQJO5TFBkwLjQ07Pjd4g6BRDFAo9S8jeRU4879LHKqLWpONQ9KMvNZEC8fH4OfvHMD33LsG/uobBL7VIq//lLotHkOGy+1kTeljA5sCqvEvynoKwCAfxbZ0kTWEXcSNznZOFFwbB4nbHrBRLIpC4F4ytAfh9xESj7No8OWhO3pN6aY82R9Jb3c1Z1MbpSRLW4K9YaJChtU5ie7gExK2My3QyZ197Gky/Y4nsXm4oFmWiGRJ1ho8StJ8HwFCyWwfY7kFSXQNJZqE2dwZ9vjwibqj/I4VcKX9ad1A9o0R7JdhX7B1S7VxFDtrnhrN1r/XB8MzgonCKmskIAUA7EdhWFlZVnhkF3iUNoxlq8Ez490ngdpx1lbLUU9leej/TAVxbI3SLSx6xs0W8MzWc9NfD22oKisbn255NpQatoP5ZqwLVdow2DcpTTYdmWUKDm/bKKiYI8uZGvp4ZFFgVkGDjKLGwbKUfhGr2AFrBsAh2kRfUp+KScF/Lkp20a3UmJ8nLRM0jyR8bAlQJ6oYyAxL3yiNToJLqmBKRYUI/McVH4Y6prkoeZ1fzSHews2vK/FBnJj2HaO5amhpHYY/KdoQhTRcaFonY4RtB7tUWu1Kd7BMufeEwS7PjtFIA5mnmZXjcXLjOpKrrVlCtKVd5e56c1/DgraICFJqW0LOEwFosWISmI6BwaAK2+mejlkFsE+gDtUoUF5crnrfV1caqzL0q7TmNTTHZW3kQkJm17rkKZIa2avi9JMQGrVo9BcqyKPWP4CXF9sk5JiyyYtFRrOq82YV0gyegC3jpo5wJBflzV7gmZTRECgLExKNMn/wMav88KpwT3uLcAi0lw7MGd3gKFjFqUl9CATbE9QOEa27cTbdiFEH7ep7xjHq+ucLOp77pTq17SyziD+CZohYfnkaM+dvadUDexAJne1W/0u9o7bB6O8Tozd9q8HclCQg0ZEX+VirbPv/FdkKkWqvjQPsJ0Nkma4137qj5+VQp/SRC3t43V0q5PM4sC9bUwZ40XD4atxy2yiJ6UTIOZDKRtakjrM6CaoRJTnaP3xtKpzcghB0sCBnFCN7EsW0+KNtEm5HEnxwD0ttaHDDzNfbzeACxe5a0xbW9U9bgZgswNP70ECwGY35A2drk62yTwwQ4fnSrdZIj4YFE++3eKC+/eFRR7sJptrr32cUmABOCoyJRwY4fGg5yJZDs+6kmtMDMp/jx1gqEXM6vS0l+JPnRyzGmB9/akr2iss8VDvWNkYeXdcvqJz878nJwxDVkid0qyIMleiJHewAWXiepv/SOeSFLRCn/nWdCtEr9q0moNeDPoHE9/qgbdDf1y+/hGeR8gctVoCCg2T4jq6UE/l1iSEs0qbM9ecGMsyV72HijdGYuF0GHhr1olq1aUVjSx0pnWa/aN+CSrJX357OjGjToxtDe/MhEZeMNiuqwAepWxF0XQtAjdmyylErVXD99TNmBlnvRuFVFQwUBgXEBbLtlmg9qp9Kzj5en4r8z6orH6mmlp0IuyRwiBrGiPPpx1D+cRmDfqQ4/aPpc1Qkkbm7ispGvmD5szEjndi0YCklVvaz9ww+C5u9ZGo4sS+kVjATuYSw9VBetX1F18hA0wKEMWdFDCJVYniJNsi9u0CDHdzVhChvhj4Gzu0dH+r6WKtHWIjX7viNhZnMHHcUDvnDDu6nrh/IeeDyjYqf9jV1+cSbUI5b4P7rc25FaNt7szfdMmq75Y8zNN4VUaSPB2KJaIREAB+PnhB1sKWLbvhAnhwyqP2FDGUMKMkwbhT2yGebJKCr6tjwPmITxDKZH0dnjnXObANSBeSPeFFwJFGwNcy7cOIAs3mMLlcf7u5/QCY53uHMCRsHu6ae2ek/fg/l0CSkYaMvPqIWiqpcbWxJiJXL07RrqfhscgXC2EQO2eoDVpWRMswPngYoKoKSjpdS3ynOokJzlcpMNQ11l0++6Af+ZkhI7fPjGZ1D8u0ds8jXVJXrTZnfdjEklqwowpoPuigz4XV5iC9wu8cC/SmQhd7aEe07aF8w7ZxehbbJ5u7OGz+cjQGthWqeDUYwbIZYOYUHzTBQmycohtopuE6oFD2KoDqG3V5WOL7qPR3b61aaJG9+t+9LQ28z20he5K1hmgZ+6ME5VrewLhzfdc3m8Lbj6yTaeVBmzubebMJ8Lq1aRRVvyXk8qyU/OLAG/6xaUXbcMNTG/Zd7CJ7lByUnq5Uu2uhGYzho/VVluV8B0qDsl7JWVytcDcdrPiImYhJA1ViJg6Jf/gFjL8qYUhIryVmRZ2PJND8Gy4aslIDAVVDtp8ZpjVKlO2XsFXLAeg26pIdWhYDUdV+A+BVBvby5b9ns1RmJZ/DyQUpHzUZ0xWbLauei7A6kOyf54F9QccatzxZ8i75NrZBeawAdkx5g1VDVIH1vpyB8RVPbCKJexWqJhMBJrzQ2yu4OJeHjaCxLvlHY7G5OQSJQ0uOru5U3oDvTq1OitHlRw1A4YDN8u4omqGw/j5FPiG43lPHjSE3YH9zvqzNdJG7bIFYgQwpKPGS0Wt619Sc7USS95VC1MTFo9OAm0x1NNFfgy0Y09dqePzm5QQSrrFQxebTPmAL+fn/ZqnZU+vvv/JALT8yQUBXwZraE8IFMxqemSqezsnPAM7DQ72BGumAkcNtrd1q9C5u08o2afV9zorrNJPvB4IfemlXvy549dKLlzjzGpJWeh/Hz1L62xkexp47mXGq0BzZ5vQzzCBjhF6nT2VUgaRZ3KW588eG7Xf+xNy0OSfvQ9NIkDi6lQ9G1yl7Rkrs3d6dP79coALwiNFPw4GUmvyLWwL1j0S30RoKf/LJ2NmEf8goAxeMthdv7uoGKXE6qwgukJfBJD4GGBxttbubd/cRhG++xkN/4webeHv4YGfnL7K/Rj7AXTg5RFbqLm2ufB+aV7eZJk+Jczsph/3pOWhKxAytGzNnmoY3hN1R46bYa0bZVsocko05gw7URq1stETwMi/VFBbKDxmsng0ZUkkmicZKhfHNfmT2odVBeG1Fn0O5NyLHSheFYFAi0KKXHUkuxi/zR4A+JiQUN8dgjvCnzTWsuRdz6LiQ23JhuubicIGMIkpPLiPId0jZ8RD5NXTp07bVPsSWVnFLYZ52DvKl4HnvqaFYhmbiCYawiWAkMMsIJy4D88i5xhiA2xKfevBJE5IX2rI+Ms8UwlPFLLCiFE7L3L5pIq2uuTTsrFfYTaLVDZHyAZCU4A3VpSaK+icUBMun67eeH6527UkOsukMw/VEaSPZiTJ7ngyo7iFhFlULxqkWVTsHbgD7/35s0/iUKqroICZPtAbg/un/vWfb1Rk2pxYCNn5wr7W7lc6MC9T6mMV7oDhfj3awP4lCoNo0Z2MqvrbGsCN3Zgq3pTKlTCI0aYemk2TesKF5BnkyL5suKbNiy1yL8RbstEdkm18Ds/sLJBEwATFf/qTS1Yg/NjgpPjHxy3nj2JcKzx21h4o4WBB2oQ6KW3Qr86TavsZx+/ewIyfIgbZjJS9dw4rbaWOknM1sw++6AZ+O6sh86JyC1Qp5eAj+YOXf/w8J5M5SZqbP4qZrfpGOdUDEpg/LQplb9grO8ueImxJYfuNjmXiE5GE5YC1goNA6Q8kPj6KyyGvwhvwik+kP89YSEFK/8mTGrKr6rHVngt9kNPV16nk/laPDtYe5EzgM9fgphav/co8I6ettz4WRtd3RtWfX2NI1LVLTsatvEugiuAkmTm57nTQbG5MCzv6VtnYi5ZaCV4NwJYYCBaTF0F9SY+iv0Hwie1a+Z/aVkxwXjdksOsIvOBIEsFonLoQmCc1LBu3wQX/4ocqSgvMP+Od8A2it9BOOQjYGM7hdcdSuR4fTQcwXIQ6J5sV/5uPVucK0e21QwD1OfJZSrOpAJq1QkRVEpAYVaeNR2nLpy9pwGczA2Fx/abgjzYCxMUy9+zNT35mq/yJDTcrgawhcOETwIDcljGJ8iCHZwz/aEbIZ6pR9/rSo+6ozUZqhTslnFK3MuXac1Ze4K3s5qk53eemFUvVTR5NV6+bsCntmSuY4wE2g6fB++VyeCjXxIs6aQ7rIKvgUWUzx9FKZFIFEBIWsnFaR9Y5+GC+PPIq7DT3hV6iSkdtU16mSdAqPkG1BtCQSntbqwzqYDrrFzfAgp5PMDb/Yu2TeeundUw3hqD8+IekC968tfIl9hOqOe2MDIGpRMejyCrgqXXceXfFy9gJOCuaAPkw1B3oxIAs4zQtJ6biqbexKCG1p5gwO5KYAqJvrCQraJ1bxnlIVgicsFYFQ1EaBsmK9r4/gzVkyYzZ0h5ZTq4NMmU8gZrqZTsag5dlhSuq2M2Lpdl6CPtY2v87boWMlC9amkS8zUBkX2W4/31g+yVXeC2HB4iKVy8/3aaZqFqkAnl6Ixt1iRhhYeVD9Hwoxbyj3KxxYx2OTwTkmi+Klpa3LvraJTbTV4OdJOqvRVHUHx6aw4EWUt6VxCt7Jl6a8dIzissl74Q9rp3MXnM9IrXrfdy8ntIZyS1wCz246WJF7XTF2r5Bwxb0z+HfZg/bTk/LYaYZ97ticJvQXdWfGCREVLvMhmfngOerxP5+G4yO4oVn83QoVMUbXKCDHsGNAWGFE+sZOi6l0pUP7MrrIVczLFzErHUFNk4zJ8Tq0iYZ8ymD1K/LIJC5Pi3cegSYOo4LSO0hvTt1mD9Wju7fuZT4to1WMWhCDSF9FT4r5yf5pbHKYocYKgVcpx6DedIXfL7tUIkfqSxpkYLj5Rxs1a7iLCCX6wWmHJwn3f0ZPaO6m9yzdqdGrMSSK4Q74r6ImTS9HEIDB7lnySet5k5e9IsqOoTQll8L4cJm/g5cpHyG403oTS1oCZmpBae8pFJjy3t8UxTj9hZNJwFF2wWcpLs+t0uVw0QQtcNkCIu3exrMXQNAxxX+nT55Oi2oXQ40b2z4pINcgUnyn3bViM7bCntljUxIb2vK3sn+ULwzNjJKS/0ayiB6cmJmKQJme6o+cYBVsDmokNGq+spydgMca0sVnbshL1RNBIqmgN6O49gMnRp/GyWhcd6KGUYr9YbQpLkRvQKrNUS3PK6+7Mrnr/zjFwDz+aWt/H1FUe4d/3dzdZn42agT2dzcf7X0LtWq89WxAf975ppQjO8qh88jCdaR8wjJMj7tCNv3yGMSlfff99j29Eio0EVBzAeXVfbx5d2uF9gU2ubt1d2f33iHyyESDJdfuiv+l6lxix1P/S08Ju4JH/Ee/q6uL/6WnjnOJp/5XaX0BXMK/zs6PnbwjPvII9KmwGAyGw5P3hwG0aF8Brx6KSKCABWsJjQN0W4vHcxwD4iPQ/ez1FvNslG2QC3AXENg9yiBW9xa9CO7ccm8Zod1hX3hu5mimexzsdvcUlctSgiTvdNQZ8fGh+nGR43n3T0/vE8N1k53UtWhp1pnMzROu83I0nP6nYhsb7Ae+EIDMLTAX9h4/0zQ1iduXCEq0/o6h7puMVU5ljSpx+mHHrAaS5KfZfc2ckHh45ZBkug0zqAXliSaSgxlKjor07hdQ+NuK9Ozo9P7YfiFXjjSxvBCr7jd8QZILRutSqsYH95DZrB/O3nwz1x4K1tz18w3xMpU0Fj0W4cbiZHYGv6GLe8clUrOK/V3WRbkcvpoz5D6yQhX5MuqJC4QWTakF5FoHaHZP26BTqMqecPoifFSQVBbYCJM8xH+li5A7xX1Y81/M99nrvUebj/e+29lvoUOT4tsY+QHhro6Heejp2NHIYF9lQ74pAfUYjl2F96vAJWUv+rdAETVHMUu2VWuamNIUYYvJUjYeefpwRly7AnJjHRDBDzxdzTKm3wvRKUgJHQy1lTNX3YRcifITEPZLWogSkcGEZhcffFSn4qMbPwVA6MC0enL0EK7QD2Zgzc/rMS5brEvv7ifDu0gXpHwNn1PpBFTMRr3lh6Sd67gVw4d49FJd/AxVwy/fkg3h5HtFfkl2tEBPG9NfQNp1q+rHvwXABp2i+XLV4VlgVZYr8zXppjV1EB/Db4qTVn8PSyRO3Rpfda8tBUfGI/Pomh5qYqiXcGJOe3WtTmc+JP73NTIfGtLqHOMeJD0Go3W+uBkFRlNJe1dM9PSufLf14F5v/zfG4dHWE3tBXLLynJqkze+2Nv0jeiPgJpwDMCBdeA8AZYz1IkoSDT0pwUXaz8V0oywiLImbWsp0w3a1Z8T2XG20Oargk9LxT9SHJ7s7j+4f3n2wc/cveJiz9IJGfK1WFBV+hB989EkzkICD+g7Sy13OTs3WWB/1yRotSYYiqht/FuWFhF0W/2TPVpZTtfg3p7JH/d9DlUzFW+ip0muO3PyoR4NvDLU/pUeUs/hIz9xz0cemLHVlZE35bCaxjYJEKHM35zHpqvYON5slOd12+4sH8egghEDWfA/lQuwpJDMANXoedQa8EEsP4PyljwbhfYmrkClIeK2Byrk6G0RQYhF9yotPGnout3BY8ZmpIyUr8a6M5ZWzkJuh+dDXwRgCTlkFKrQ5BVnT4tVVLlH3vkWjfMpkwBnX2gL+XegQ+MMqGtvOBE3e3tvp0nYs6dlgZ6nunLHW8N7rl+nCGAzk666+1i9vyqABcwYWi16AxtZI0aOQIN7EJZURb7XfvY3DfJOEBmmnYVmR4zJu5MhUxdX8GU4ZlveXObR8rU/m86NFhVHfRYvKEolt0fM03FWbyggxKz5gcA73XK44SG+sTe06y7EFFopjQOKXDy7hQ+5OjxgZOQKOjAa+xieVmXfLsWNfyxExz1ienVa7zX0wartessTjm2n1Jlw1Dw8fwyXt8BCdcuwRvLkl6O3hLnIvUgXHtGEn6ViocjqNjri4jnx1dH56FlhglCL183ozMnImbULqSI0FS/XH2dXt0xI84Yb62XRSamGAXniU0vKjQI1Oi9GF2Ar29SqYfdSCmAq0OYYCzkv8Khhwk98zhApzEo9gwd+1llz3lW/YyILlgYsG+O7psjLO+xQW+OcVDLzrTWOEUoKu0kwOxbQEVsNYtwbpu+LQ5zxSDRS9tGK4vGp1pu8M6H83QVlXaMhRl4AxQAtFUgB5DqMQ75XvZ9QYsQq/G4MF4sNUQ24oBe7dYHnDDeIfwtjyQmMqxz6k1y9m6rmiE6umUkH6nzR9XcsHZjwjVxpvWhWYbV9Nm1FJ5/7N1tUNa3Q4pgFa1glLcGYVl7QCpuopqZs8pItpzzjc4g7gIgVXyfonTuC3dE8frJB3717Qkr2035PLA15U7XkMmJVTnLV3w6x6Kbp0MPho0Jem4YJDo5JCLE2mo0NGsQDah6SP0OTjv6xcc9XUFmK1C3FL4hDSItGQHbsMpiGX/7J/xxMFiQVcYVgSe1sZd/loidCbbdyQfb0xTkXlDucbPYpexKSP9bQH0zJHh9HMY6P2Kdb0AKmg2LXLs2ajOtWkj1ltsTNIha3GiFDdm9pytqUGp2YglncJ2hrC3FHA7HHW7RP/vkjzU8cu5ZBTuTDHdnKtFUtqAoYA1FdJ2M2Tc02Bl8LWk81tQO5J0gSHK5wpR5gaXGj6tozGL9GkE0miTTgIGNBj6DX8wMsMYauiP4GfeeuzW9APJPa23gysRGW1Ho5P6L3WLA5SoBRxnAqwfbTAmHrVUyEyGVIp6NFSffGia199CvVWE84vPXyN5yeNS1a5MitVbrvefS+tB7N4y8ZnrcQBqNia9ryO2h9AMKBMZyzdb5iT8dxmX97Apjk6xbBQ5M4tlPkc/20ur3YrVECFjt8BrjH0PDEVQ3TrbvKKaw+/4WWjaP9+V5mliBlV8S+T0qZdkxgGuubo6obogSTrRqFziDJSr0tY1krkDHp6VUsiPMUYj6HRakRBx5PvtNabMMDC7czN0BMha2+tia6AkETMUakrWHqQjIVOgJSeAt+srf04VgpefVXTF5Jy0WxLvYJpL1/qp+n97M/h7U4ocHuFGZdnTpQcGT2JeHgu1B6EpFV0S513EuS5LWC+sn8jiqiChdb7uXD+yqe0QDLxGec16NDI6rXeJmkv9ZVxewmyxXyTcS32LmLDuUPRNY8X7e6at9X+1+b2pDOEaevKqORjiv9qVqsjSIiMcUBtW+eEnTJDGqUwt9PmLkpMhqvK3trCRKQzFH5ZJihWHxf8BrUzx74VtSyDjp/RqrxCTA1YhNWi/oKLU6cza3EMqrsyoVpMh5F2TpkW3sh62UxParFVh/VI2W6YTo69Tpt473Weh62HfseHFto+VuOoE2Nifso5CPEHZNtGG2mIaTAoFtxxqUdPqTVReg5bdR/lFbs4uUZpDweUsfeBRnonB+qXuE87aV5QFKkUNcO1ShS7hfevfNGOxUg+aZv9FSJFjEbEfkrOaJahjk9ugiYFN7Dy4ELdkbCRNVvWcslUk7N0HgNV8VIb876s3IYKlSLiN5rsEqU7MccEhW4eG0MLqjRaOON6TylE3BltuWLk9hWKkasqtxmctLX8/gpby9bm7oPt8KZwrwkj2qBMLqu694Lsh8pOIwWkZiIKlZNTC9rO/t3b4yNEy6rWcPhbdSO2l7df72s82z+QouwlMgLqs/M50FDOEcs6+V0pofLE6THH68kPWOSncNvY+V6Rpjf/vgo4/D+838d/v3z/v9eAkv/DzXc/qKz+WOXA35W21vAoOvyD9fgHdJkF7XD/cOOH158AhDrZinTDbtm6pSS5yYG6iMEhgqsu+mOym4bRXzLrZq9SOytx9THdsa4C+mMC1msmP+bKZOKsM/VMFrIlnjYivEl54wD2hsqkMdik8kAa3A3mq4Gx54PCaddFgBCL8pYFv75sdqPm3pYyFpKfjXPXv1+eSZpBBG3mXjZ99dF1vVqcr+hf5AiHTbCe0Gf4AsAyN+MOv7m4PX0u/7DkXPYVLm4HNnrxxNrf2d26d0iL3tau7d5nvI7XGalxfvrynWcEWV9FyuGz0wW0vacn7xTkBbXvu5dwDrmE3uDdxZuz+dq7+a9n6Mbi3a/rs1f/Wodh+mK2fuPjd6/nT/HhfB0rjdfPLtZjYGva1uzH5UnF7TFIWPr/yoeTKJ/nllZs9ebfn+AMrdyEAIfX7pdEB5XvLOuwJaRZki/1J5mn/120BW/fr8dfYIdqogIuadmiNmOwMp5aoD0GeEY4hFbmcRS5HUfgdHzVUrbcTNI7WsRnM/cGMW/q24EWku0aaJ8woDzrRVR+AMwUWyQbAeBSrLTBQ8XUlvKGB2pFCkCUd5zuk1ve+YKYRjfFgxkkxYOn1vMZrFtPcdDXmc7hs1BAYrMx7W6OjPkIFh/kIzLEewXVQNW0+WQPz109bmARW/tYcrxawFBG0KX5Bw/v3blhg4gkV6DCdcS2w9gKPAvpDrdeJcQVpWlf2dza08kVXxK/Qv94jaO283gTiRLEaJcJ5jZfgcve7AxRF/7F6bOL+cW6ZS4VhBU/vrsD09zdB5t7e7oMD1buP9i8iwNPXJt7W1uPDzd37363/detFZBelr+3+TfoSygRu1+ADuft4IKrZT09603rfrTHwIUIOmt/hVYKamTj2x3XfNS+G8TCV7MBQs8V/YwFWBhgzfUqyh9Mgj1Vap7rMEpv+QRF0XNC7HBfoKW+zpQZzKIP+bMui/fH5gw3lYq1AS3MWOM8KaCCEIwk0axgG5Rs8tFs+NmFjdIwY+yq/CpXXHhNKJgbPPPN82c/w0UEByHvroqAnHvh0lykJaC76fHLI0hRS5enFurmpSb7XoaX3Jgzo06hJ9fJdqBi+3AKacRewxkRjmSSFLZPYPc8PjIitQfXDTLU1YYeMxM57AdJyMfbLIp+qynDMjfozrUhBuFzi061E/kkvf9CbGyn8gx5XYw7cpQxeiO3s/rq6E5rUsy3fcudoGhlTQxxNZiTRkMSQJ2Omm+kTWBbRtdYD7bb0Z2aaHqF8t+XX2CefSc1Eao1j0vGRA4QzNBFcGwbNyKvPTlNg5Ftq7QkHst3EXPHra48/n4fBDTiNTI+KH2a01p7lVP7y17D9gIYgAdQuO083z09LXCqco68hAk2VhkYPf6FBycsbanbVVagReX5qwG5GiZEuZ+9DUPrVuaNZj3EbFKKXn75MRoht+nxGKlJWlhZNZhGoGC4A0MHK6zJRyF6lLpJuVCu5EThyqVkbsmuLcniZJn9L4ig4kfGErhY0Kz5qvhmxISQlZM3CUuWZC7hGJHaXELL+q7VI3h+CafFDlLQcjinkVWy/Xz+7A38L3btqzSp+KbaCJsdTZ4HtQGQKNg+tulxqNAPX8BBBjO7Qkp2Sf9JEbmtEyqPAYOpbJ6cf3pS3wWcCtiwbwDxzDq6aEyfczHeb+7BEyel5MdBZ+ZH6onqe8REOrvmXiWLv5pqE1+ytKmq2u7SHWHl0enJs8tzXA4X/sEW69T9ChKUkGOqg0yacqnvilzoCZcaJ7vAsFxCBAhRu3MCf5yLxfylAxLDtpnq/NS5tkwLvOYxWjDMzTD1SXeorUDrfOP5MDjosYVrRntg+4LyeJ3hb/UssHmdcItZMcdIvNywkkB+V7gvSaq94F+sKX97Bm/BY2Ri80rKrnus59RIMchy6EEU023fU7kHOGZy9qv2RERo+HLk2+7gJXrSGxCUS/TaN95VmR3VlcqzrKmFNkljM2y9zvem3JMS0nM9PWkxfSn1VuegXc58PhIuOGqh6255uVHWhQ20RWV2GS9KDijskqyzbGUXDvUsCZKqbKPqNTHXq8law9fECKmwHAQhcamESsrqZfub1ZSd/xOFnAl3LFdphZWyqAlG/LIm0u2Lg1Vyz7B/VJ623XTySVByv1aVpvLZgYAzbHvWNKSKSRUb1QXv00WH3yYnk3IAwg7QRfypE5Cl7Y8iUF/Hwez2pINZBixx76+qJ88uZtXD6XqK8+I9lhzRsvtlIfDcpoHKxB7sM1V5rIgxcDbD5Np4YeTgcVMaFxszFS6uKlU8+dBTTkkLQs1ucdlFvR4/Sx0raxbHMOlCFm217k8c0ZjnmLYPAMrwGhU3FmIDwQAXZ+NJZulUmf5MUKKTrYa3yufdPFqh4olg3yeLcnYxG3Mla6PBgotu2IvS4KRHXIp4LZFOrVOaG66nRme9zJOZncaK19gIyRjZWmMQ/C1XUYhD6CM67ldfWTBVUsJUepTvlhoqbW0lpsGlxZFkKaPFExxn+aRjo6MH1XULLtb0EofHvo76qoNYlzDqNWOfRxss6KYtYP9E6Y4FKoXzx1VckVmP1N8WlTRI66pNDy0ab2muvzhfg+taAQFU6T/DCOKlq9Fg4DG4/CS0CIEWvOxusP0hNXG21DXtP4j7kffkUajMtAGANeJGIm+lhPhxeEtme9JZz85F7SW4k4Bm4jQmU1S2LpecNPzDTg7ntjWEhKEpKqnxiGUtJH58mNqMAO+h41v4c3g+1W7tWgfLjRvuQiFq15s/GPU4uImx393rI0w98E5kyc4XxFF3lBClS4J4PXfI/lRp9oZekTUhRjM9TR+HeRiXdCFpk3IXJpasbQcqpz5ZIyItyb5B4ngkxVn4zJCZ1paNYGyuc6VFYz21zd9VuBGxfPIKHPjWxjFo+lndUxuzX3OMisdFZpzS+Z155k0gSdaItsHJzL/xb7XYk4jkgUZ1MMAkb0rUGC9UfNQnQVlw7AKsKFe5qwh2GQNi8GvPpsSvvHwCk+OcmJFrucnSGsvjUB8lJieaHADtNG4lvGK9q9Z48kqrJvsPOaoM9bBMBrA0Q9Pmyj9e4Uawfe/wwdaj+/vfUUqATZTPTDIj7YMWmAAykaixljYuYlSA/ONyg26HF6kWwEc1Jt6aKLzk7dHosCEqMkjnEhNf1C5mm6JmiVQOar8jiCcL9z9uMpZzK3k/ijxSTmv57BjWffPkEow6fN6Oj2Cru3iNu8cwkWTI2z7Cr7FAJ64+P3HPbyFQ+AfCeBj75sl89gvZ5WEWXxuZ5Qs05oqKPuBbyIEfEOGKoQ8EXlINIBSK3v9f1r61u6rj2Pb7+RWY4XsBYyRjOz6JkxyuwLKtY0AMIZyTgX1ASMJWDNoaehgTov9+55xV1V3dq9eWSPIFtNfq1e+urues5sjb4Mz/Uxza2TEyV6nuhAN3AtiMVMbauXtwfPpzE6XzQk8KF0igcusFzryqoJEU2j2kOIVaCEvyFCAVHxPcnP98zn9+9zGAMG5jLvVBw+gvjs11yFq5Y1y1elJBdLwHvLysfLlNhzvBXPTLuJGH5VRXEi4Hq9kNDo4gAconkZgEXA2taBdjDiQk16S6WlKdZCsH2piew/PYn8ujVRtDdU/kVoLUOIkRVA0f+kbV7yYAKW9jH/xExIiRm8C958buZlPbwPOGqbSqOXq9nIr2b0b7T60Ddtawml+EMjROS51C6BY5geM2zI/XtjWd6eyTgtRpkf82Vh9LOYJpwrVTbCFcoNInvY26jxGAmvZW3CxTVBKyGJtvDi1SA5erkJaqAGf7jX/5hJoWxadUGDmLUwfhgzvcfzTXm61ITbgYYtSO2d8cQBM2Bs82lyVt0+mUbwfe6GlH426kydv1SBfhGbnK4I4TAImOFeMoxuY4R1n8L8okfDBLGtPssGL27cel+8JYq3CZTFslY4J7Hq2RPqNMqxcyzyWcWR+d7zsLtSK7AvAm7fmpCi2fQzNxRPrkNJeJkymKhhYVLx1HF+s9jMI8NDy5wbxOgPObrSHDGJP9z8CSlc1nCoBuB4Rjy8Eh7EXwKIIp/DLVIigl1Ru649gWZkGo/NaziI30cT09ZDU/3rFokM7SMVJLMB+ANUZnTzL4Wby0k9Gyjf/CubpknCo8T5ujl4K5Jovbs599BCFd3qXxX394b+uvj7bXv6o6PEsqQJksxUQlIfgvx4je+Y6J2UyLwLKpaFThRsnpRJB41gyv4NNqvvUSVK24b7TxNQKK1g6RoLGrJW/tsb/xLLZRqjUq63yTne5WlZP3PL1D99t3PPT5pNLLxlMolI+YK3SPq5Hm1dbkgokuq2KVUrjP1S7FsrHIkLJWqqFZrck0WbYpsX8x7QxL9JHWrL6VKcwTaF+TmR5N0HhLfuASR9yrYm8qZx5aummi9PHKWBeaxpZHEfk4dOMHlZ+/u4/gCg9zvRNhl5KePIQvD8RQR4f5z4oOY/iDwMkVDpxJyUJy4VnEkrRiLz3Pc11J4HiFkSpuw9amhm8VYJmMJ1JOv+jBJMhghDuT30wUZV4B4PXZ6S+JQ4wx+TdpWDN4T7JT+8WWlH7mbaqwjjdESwUoWd5MI45jzsCUDS7YpsycnuarBA2yj03+BAvK8ktqFJxlW5S1VT8te1EPpgibH0OfWt/aMZ2QG3peKD5YQg6qym6S7WTtlBhcnTbRFiX0NtoYaJh3t0aqC9nnnOCV1v4UyZcnIWpNHc+6ysmdcllVZfRfS2Na5TSAZiZ9WymUz9nE9OjHuhzT+u1Jiwpet0ElDc3c2ZSWZ5YbxvvZtJHiol0hBHLtTcYdph2ftnosim3yCai1zaah4TJRXc9H9L4wsS2s0cTSzB2+qaq9nrbheGQk+7hb0uSGr6702dR7pEJLqB4aVU8AIWDB6XzEe3uzsgNR6vTJ0asFYMmTN+NwWtpOFiVaclq8zHdlv8Zn04TR064zYQQYZGdNSyC9HmYj7mv4klSsGzm+NDDxlmyPsed4M5gO77GlvjVQ54L22CaarMPdOwYWUE6E7nXV1D3sVaVj1odWAKrPmnHOLqXPx9IrlORN8m9cn+alwPCndGtSrVvyyz15+BXefu6p3/QbALNK7HbrD/4wAEuJH9/nBOaUAV4KPC/CsqH+EDsdunLKVXRdp+sarzdDPjS0SZoQzvblyO6VeErIFEroaR9Rg8C4CLRj8EqR898RuQSiJAUzTFYodQAfORAXQS8pI+hrRGRaFkWB4F9BUngksz+21vvsxAk0Udenxbk1wcaEyU6u5BybLvCcpzZg+ZekLS5GOPofwjsmHKQFhGZ9yAW1AZiOXUq14symTg4CINsbqOGGwglMnaoCt4knweIG4IbjbUhHYBlqCghU6lGHBmXeBcKa98BhA1wS+GPTrqMjW3tspJmcsxN4YsrCEXt5FcEO2BPA5oVX0PWYOrlsmXtIsb5BN6gvP4Wg+xHZfKEjfLNz5Nae9uMuqcNsHiN4CHmnIn8RaYHa0oYBh+dynuRsDqjMdw3K3jjc4qzmWm97fS8hJTOEpcMUTpi8xO7FmFZz925e+WTlEwScNBsmEqm+T64B63uba8CuwbSOdoxsxxAPGX3Jo1q1jJKlfTczyUh48tVZ66JaPd20ryVIQ6Lb/43uXEjeQR1D47znsVZhVwXYg8P+yLBgFSmBGSu8eeX32Iy3v6DTljr1mZ+pEHlKdZAYyhb9PxgSmr2hPxyvTmNuk1e7+3YiBXbsxxmri1+AxXR4cHsP4iKvpNqTm13jCVPPFyHj2JY0DbBB1u6UNEy1PzifOtX+LGhA46vr4V/dcY3t01rV1W9ok/Q/4sTQ77hMigssHufqPdV+U7ktYXbF87SgXfLWe5C6TcRgLZVNu108hDV5t+w1Kcyn5pqCxeRm7e/A5ngauTPdZ23qjtVVrFegWdjXlsu/I4txKQxpYiGI/9qK1cW/ja7ZK++c9cyH4ZbwJelh0Q9QcHJvDdfweeUaWndPcfwF7qR8PUFiTcBnU/yRiXD2QZLOMtaJ9sisBhorxCJLOqSr0ctEA5NCpvmeQfjPICTaArISOep4Yw6/oCvZgGnuAxaV2atmpZQlpGyLaVS/3YJPlrmEJx1M6GY/cCcQXOQ1F2c4hiDTQIJrLvrb+IKvFV5RSrc+t2xyPD3Rug+sTJoJe97hVLYxtptutQcEd5Vr93hO+9SNOqxXFc56uJ5dd+tHXMq11+AYCpPAXa850Dn2hR19oELDMnoz1slXlZVR0TiSv+zvB7titz41Qcp0UgPFUwcHWTDK64txgMocvkC6Wri15oj2qGXwbdl5eRtBv5H2nAAwogpsO1wF7babHiSbzHKWKNntH1E5TwCZ/SO6hIeKNDltFCWQUcL4JsiAf8fYAHCumy/5q7YR70k+YQ5rujT8wNzL61zjdyR/SGubuDo9De/xz7NihdVnxLHx8TLQkE84u2qrbGZOcH7Cs81JzsobiJPrh4uzn+geYu2N92J0wRjzyL2i/6CnlJv+R80QQmlidU7v8MImlx4klsAF26JroYIUszrjSxNgcG+wVBkMLlKV47bqsd9Y1PMtxOWKO1fytkt4TPRbU7Q1evdJzqmSg3K5AffxKf55OzDjyuUg9GVl58Lfx2L1Uk6AwKC2EDDJwboOxRFR+qU4Da0W/UMTTAWTFHEjje5Md0ypafoQJ8eYRdeeVBDGqj5Zlp1JY1F7uhMtPZJ1QC4TlhTL7W9qS+mU2rWoSZUmaUtNjrV0TYqZZMV0DajfZGQmgDnv6AxN0n7V/Aadsrhlvl+6SJZ73KYsmSQty4xjFaRtd6WbxwxUY41wkwchp/+06iq8YpsiNJiBx95pdT5AiBACusP8ptmz0hu2F05HeD13jFfd+Ue07HEb+snAUkL/XmiU+ZYq01wjNmArUGWUMki252sC8FmyCCoA1QxGIRB4osEd6fxKyKbGjAmxFbe4ExrS/fjRz82zbAX51OwYG+aj3IfiX/XZME05T2sAe9GNoVE+K8npHJhkWkYLxC97sGyctAvDLpK9NyoEHHDfwrLmD5nbNO/NQYbBYiGduIj8W6yknRMvr1xfBfhmBRGjbs9omKPZv12cMbxbSO1U0LJPSmxixfCcKWknVtTiqv9cB7r681oRF9G6geqmN1JRfL0uM3hooOqPO9F0RhtUPviSzqE3bVkDItPOTfHvfP2+wORiB0kbE8ouoPSnarHzGgza/NJdr9uohhrCELXXO+VySyPseeKzuWzHhYi6fN4T8F3jwzu/i9MsaBLMLlNSAp4dEmOfivXpLRMhMEhrT88//uHO4I4coY1hZu8S5OtkQV+4yBEf8Zd3fS4zrKcZLBEQCRpiaGTo8lM3/iWe5XQa/W1pvP4J20KdrNawEFZpW+KZGKAhG5L9MmCxwCwZ0+rhISV6Yoqwbk6Ef1ugh9XUpqz6DF+nXtv+sgTB4snsyc2bXUzz5Xzepmjwrc103hFcyDaOdT64nCwxcSBPhdM0vumppr+62Z/3rBHl7kv1YseVaXWHitb5yJwga5lmTNU07Y9nMwP1fG5lsOBhcnCIYDb+axmNMq91ae52kt6UiUB1xpo8oP9SEs35FJp+ji/Olrm8mqQZzUEm/gHVxGSHLFc9NO6uiuPVm1Qfi7MXpy/PuGUmrGXJE19StE5IWs7H2udcDQrWQIgMs9uHvzSK3AHrpHWYSdY6XaPMMG4cfsXxMOm12oMsmfLk2y/uVmnq4VnHfU39JQs1falVYalijlxq1AH0dLPllfg0eziis8F+B/O6fFEq5zsmyxfPaJlP9z6fH3XZREAhZnluzTpnjeyiMxepRlTGsIs8fNIaCeOOCtiaPYIBHVPTpcDOfJ0obLZzx7l2N83MMTZTYJySa53nsOddmrPD63MbGAGowdaumzw+T7SzyabHliiQ2FKGQcSFlN/AIzsifLHKy1Cu12XJSypug06PPPM3vJpaLgQAdqgo6PMnMuZceNXGRmXqzIXD9haHELQ45wPSSgQeB0W6675nnS9I9kpp77HWppIQq3WRKeMYX1TZMQIQB5zIrIsLD5wyDFsCS+YYpmW85DKsSQzfKKlCyRM84DCSpDVJM+H55I3i58SDcRObHOpifUDPIlYx7ilKyWe0gPGnb6QAmXXzALljcgVtOvoeudNPwDJXdmoHrTLON9g0htwKeFuPk1DRuIf7BiyKM/8Ng0KJL/G+uZQphw9JmYxPU4tiVdSiNPPlSIGT4Xv/2fJPZaQUxtMXzZ6/E+4mRA93KlUNw5r7JfDdjUVrZMyyEX0Z4UqlS40yAGAngpbq2YJ5lG87SxE5qY5mzBqv8EabJJsb2CJSLRn2dDuD6SaLH6ITWzRhxyussmbNAyW+rmpLqmiV9lbQsj9fcawq3yWSBxvVVSF7GdTAnzXmEI3G/MX6UVBQ+/CddQr0Q5Ay10G7BQlFgyCtHxR7QG1aSZELBE8Yfe+NSry7wCF3EEaj55HA9szz4ZLlPJHS0qCTniRA8MaP2fCfCtOf4nG8rnS8K0kJeYEMKqrIUqmlQbynVAqLSFlSqF8DvU4vnZRzoTUz3t3f3WFGtqL++xkb/Rfmj3/pg0XD8hSxKnRZtFa5gnXK1HZ33/qDk+siIK2H7MEJ8eK7tOm1jvKU7Ngk4epATZM3pOR4N43HqJyYVQMuKUvRmLQ5dzuz5fR2Aluu5HHmhTira/XGQmdl99ADKTOLXo5zOorz7VQMvVWkdsUbqU6r1qn5KN+mOagfdXlfJFr6pTYJNa4XM8II2fc2GPj9/aHT3nIBSLlPHbi/qC9DLoFHb1xtaTDmj8w2xxLy5Ig2sdKGPd/LOZlpsXaLLvICfoP6AczK18dQYxBMMICb0LvsXtu1VhI6qkXu1t4BpfBZSWVRK3TFT5nNDuOISTxTR0ZbvGQYt4fBfJWOSYjPZCZnPZxxzGezxSs/FEKGwpXnJyOmFTnGpGsjszDRFjHSGgyOmS6oTpsjeRPOUuPD2abYnuyqzgqyxHwGMMvSHYuLRHd4okMnO7KvIcYBXv/8qtEfOJ6E0fdOad2yxW3m6eFCzVGFobEoW/ATuYTK1DxVaZLTnSd2IZXC/SlDcbLv2xjs6+TzjWSfYRwyMABsBCyeaWA/fOffRfpwxwpna/FmqBNvG9eymXNA8i3KG4vXqI16FJs3ve+a+MeEM7Y0hXvEezH/eCkjw455XbcJyrudWC6kmdTtTXoJtUCNeU2WTqHlNdkcd/AlX9Sxg/bd+R95VsU18ZP9nUPwMBAHsfTXYLR+rLmAi+kuLsJrQrEv89Td7YgYir1enOgmsk651y68AAb0Pq4yeicEtdPfw7iMSRRrjSHIgTt82tWf4kGU9STHhTVMSjlv8fSOD7Aet8YYhn0a8RR9AY/+GGzHIbcwYAjn4IwqFk+oqtpOX0pm7lkCEqMZHDgDWSvZanoRvcLm4XxT/Mut+2RcFEWhqUi8xUCQD9vOQAIyCT6YfdLiVaDcggKdvq3RdhsQG4nJTjD27w747wP9+43+3da/jw7oblAdY0TQ7tJFMfvDhtFMGH1DZxC11jiCJEcZ/YnBfRp1riLVXhusCEuZIzo6IheLfPo5fXzZLOXVrw9+Ay8Nzc85pkHtPeWrH8/vjjNTwBGpdYIk3HQKnZBVY21bqDiWq/6zL74ozjDZUxI14ZThmwMS7Un+XHxd3j397827z75f29pYu3sf6yz8hWR2FEjEXGG8zfReVWML8qOabIS/ZpKMQNEXXlnF0jOhXojTkGe2z/bqLaRxYdqVlCvlzspT+BpFXv8KrakvPbjxVjN9VBnrbfF2LJM4L5Lyv1uEWaqOP9tbG8oj8Jmt0Ndb6+vwOfYF2sfTjq6wiifB0NitUcTY3jRi1xKAKWpEiMfiYHm/5D/MqRV3qtTMJ8rF/0/IuoJeLsWFN9zRJAdnzuy/eFh2Q9Dw+GbO6B/phux/2IRSxO6n1e+TVXFPGRC2vQ2HygxrJgwtNZ90TNZzhNpgqshu9CoCScHSJFnbv+x7mP1wLZx11KAz41bCF0tyV7qrEoPrTkmhHSC/5NnKlI7VFgbjKHaUs4N6MPTqks0n1SXbmV6u63mAOLaSlKnvSZuty52DinWpmuWLzwr1WCebh5sKsY7d4VPm7j/V0j/YGzlrhBZP8wY2I8NYFwko9yrS3PPGKKKNsRquGrQU9uw6ueGX4CaZfh/+5YvXf7zyE4OCyapppYyjcv61fF+1U9RHOVR2l0m/wuEpKbshsZkQV06ffPrlgQWjUjMIOk1o+0htreg5U+OZwd0QCh4u3CR4fajvpmqNAWu8nQ2BHVWxw9KCV0cLnIu9lG1pVBUlBu0leuhhFpSpAh79WQ44WgiMV+4X/7140SRpmlHHl5oAZbmLgCNcMOoLkCwHDNT8QZS/JffVLymwEsNPCgF3EC30pLF6N/I6vw3LL65wo3kWpXnlj/bm5s14vpQWdqkejMi0WmN2mfs/K4Q/0CQME6JXf8K9FDsz/SBgTPkhtc1uY66fDQlKdGpGHzolDab3b7IxeJXzWKIiQJgwYEfaVwNtilOV/LS2kCpomkEWB54uATbWyqAI8sXE8SvX6yTDwXsPPRs1lVypHUGz+VKZdkdWJHpSjEZfZNSAB6olsa2ZwB7mvXOZwc+uRDZAEJAT70M4V5gqCB6FS+pFSCztQgMpZSIFtVMsa52DkDx8N3HcI6nCbFLkz5qkyJX5Caj2AVG44NbVlWO37tBRpE+e/f4q+ZQUOBQHFiuZEZmcYp+uY5uB5DEKLeNpZ0pRII+KMkf6EF6T5VXkdcBzV9AVOJZCfpaAJf0JECNWzJH2wBMI286iO1W529cz0s4DJjvgCN52s915F1FdGRCiDJYs3a4W62ScF4yD1VQizj3DVaguDUrAhWd/VXxHJ3PbuIR3WcIvlzl9wJ7NZJ216OaaDJzOM4GljeMEPuyIx4n1k9uwG9CvdtmuqnNkFWuTC7byEYzS89ob120llVMMzRimms/Ah+aI/00jEfx6oWK1g4HVBMDh0IMapdYL+tY0gNUrOHOpF5CgrH8Updd+2rdMY3Xmg08teqgKm7Xz9hvFA75ZwFGoVQ+XNS2p27GGHA1oQelHeBE5CJ1YC5mPu33tPSiL3xqDiwt09Asn7hW6w9pKt0tHOm90E0OMZ5ZeMI1PnBEPmdXUpcKWVl6f1KRvZs9NNLfnERWRYTxYsHPhSZjqS7zqBcdrggkdNypVtzvoU1G7tqS4rIqdtETIrAvxwKYHEosF/eEuM8GsvPc5id/hggTplosNZUnEI0cJKIThf/w1bpqQ7S6rvFXHUraboIqy9jtVSs4iNj4Xc+oU+173S9vWquH62wLJLSmcrHjP7AmPrr2s4w0wQ5ui52UDW+QNLeVqwq79QmvCxEOv7L3jhcfUTDNv25DiWHgoLg8cNNTX94+PFwjqyHrAghQVFbqvI0vGhV71br5peAaxgYklZrl3GPNhGkEl4y6qCv54NwEZGyhV01JmjEgragrW2I6JRYAq9xXMPMMow/4+hUaoxaOYJGeYRFMkZg+a7QINxCZjEiceIUnpjy8ctpy3m/uIvDzDejFCCWIaWkJcW/jEI4W24d4qdKFEKZAOcEmrj0iDAznnS2PwjwVUtMNYTD9ahiBPfmjv7HsHhYUqwriRBiTWWJPyrnIqy5VDjU4IHFmAuJXP29sssq9ugOY4g1dTrTk+nhUKsZV9Kg5F+XLtHIucWGor6++yne1n2dAI2AhAXAtY9X1uVsGq2HQ9XWrRQ4s79Hfm4rAy7fNYM2022TL4R79WtvtjnWYAMEcUsJALyyeNsxUBXxOd8cASAMWpT//J2UsklhIrJjpiF5EcNRJUU2KJZn2wmgZaBVTl10hpO4TwxpbCC8ZrdTdS+j11X0TV5TYcpsirPJ/FwOzReErVjKJouJ3JG/KCwX8Ob59z483NyDJa3DmqDb0bLkGlXU9TNbAIjik3b/yVfPRbg9brcBzxe8p/25ZD7kXQQMsdXG4yKxEXGWRozM8+qFnyC6u25OfYrpbmzBlb3XoG4qF+OfQPeFa4dddU08i7vndz1RNNV7WVcJ6YfTwZhKxXfKMHN84hKFsX/5hWj1540aR9UkbwhnmT20pTWavzj1cU9ijMDO0B9QRDVQtxl+t/S0nencoZ7SvcsotoqcvPaWGzRDXo858TLBPut2uZOMcBPxLW3PBmMjRcT9hdDsZzC28vvR05P7G0BKaPngdoP9z0i5eqtTr05m7cHR0uN/WtbdqB60aOV4aVfsMDBCb4D8936HCBmZRhHWmwCxNCUK+FbvGTU6xDKJJddwZlqHdecUm0UEIj6vZ9Jc6mAKP8mrzAVfbjK9d2sETXmLFcZvwrsBw8D2SFOesTHaPm0zfc/mRJ/oZuw7Gmwu0kXM5eczK0tQdr1BImOfk2ZuTer84Eb6UAyXdhxiCQH+uwUfYYWRhrQG0x7fs2kGfBoEQXQDjRnpIaW3wjpDciihGexZjLonK3L0dK0gHjF247ZsNo2MDMVJ7DkgGd3It9lvWtRD8Q0FPGB0HDrk61XsGTKKxqvAh1CSTaexR/kqNBxo+tF3EvPtSbD7LjX+H72LKwbd+rT9KVv52Zbyuug6tbZ5ao0jSLK9x52XMl1rBz1SeKEeaqmtSawIUBA6Lti56iuY29qbdjLDRCfQykVWnMLuaQrXhwluyR/izRz3B36vIbufcTY0zpC1Xsbg1XLv4GrmqpNwPOx0zl6nqUdDbRbvxI3LyEH+hZsYKCXvGT+rOS4c8jB8787LcOIdZX5x3HCV5uf7ICGra3eG2X7/XPyWs3WZMvXLa6ZF1mKtNnhWsP1DeBz3uZBZhNH1eTgN/FHNIaiFPa85ntKo3XaciwzXDlg1OrrntY8dR1qESDjf13KDuMvXcasXaAvN3S9ogXLci9y1yRi//RLLLExelJC/DG4JZ7eUIc0faCe6msrKlk2CUIHtYXRUCBvey+Ue0LcjztF4thwSM4BtEa0Jbl01Fp7Jn9ndfT8vZ8pvN0+hkVXzqAv786gOjZf8in0/v/o4y4XbKlVUowlf/2AGlakvRMzUCfr7z+ZY/36Y3rPSHQfIk1mr5bIEvK6yPUfYM2hKux+recLFRZr+EPlrWAulJFoTAd5lHfg3qTIMSTcdNAXdN5KzT/o4iu3Tj8VCyCi2/QYFD31Qhuw+k5fu19o/gFD4QTuC00AbIDW9mgg5GorKqYSa7VoYuodQ/a3WdaRaCbWRTMhf/sdQvu0W8gpWquqdrnEz5fJlFnjUL2tkcJoX0prOY2fHd24n+3cnRwtI+Q2P0bVheYjH77gK54GjLmBNnH7YSjdsNWuXKA0TGzl2DcVCYUctVnORxoEchMlUUbpQstSgUQREjULF9WBvrCqfKv3zDTTdo4Qh6BGBtmXzcBTqPSVM1PkUBp8gxN51OEyIt/c3b49wMQBRYrdlPb8PQjoPQjzOFhwmglvsQOiq5T1b9+uAuxnNzD2enL34NONASCvScdh6zJqiHrs47z54G38YPn++atp5b1wcpR1aD7abfnkiQ1I+y6eADLqKBnVawuRa5C63iVi6UnsUpzlx7hlLBig0xRH105gU1hbwMB3C7LoGLLDa/pYnww8a9SVjbhSQwlp4P2kd/tBS+o42ijahqBHRDeqxqukfqpCINXCInkSdETql9zAvrS/YJ1omJTVijt4c+KgrLvWxfOPMUFy3vin8CFCDedJaAOPozS3Q7Sif2Ud8ugCqcItJAN3uZMw7QagbgU1IKKSqKGJkAUI5JQVv+iyWyWtQeVWLIaXVywhUHIMuuMfjDESV0U4NxM6IRD4TGqUtjyV2lK3ShF3JRn+0cABAaj8Za7rRQ2q8POq3jnajx5VYaZ2KywXgLXeGDUDtmkYZfewHE9wKhKiB3ToOq5bX2IY/6zgrWkbftU97lKKkExUIZL+szzHzn5BGdQ6wgfEmgFLBxajgo9pBNnMMk342M4NDfdwEbzIjB7oZs9kBspMVHPvFSFaRhf6Em9/gSGEdxQuN7yXD89JKRRCywSyfKL8z36EdjKpecdUoiUhAquR8sQaV/sCK0t+/I347yFUeCiye+tWb0olWOowMK2SjOKjk8mG82ZxIJe8XnW6EvnYgkU+mEsMyKEehnXfjdn5gHKa/8NY2qhNv67e32Oz7VT56kEX/UoSYrMLP1gdT1vBde3T/Xh/KK7+sR8OABIZBae+SjObIXlCFC6Mbm5lFjSUZyIeVaWZD+eog32Rvmqq46Axwj/n+6ALvEipagMBUNQC+ZBYeQCwxXsiRcojgQDCpHIWDEjFdElcxXFk54fWffiy9iDY5NQZ+XJF8Y9t7Qj52DebwJRCauLoO7kXxwqbkHCgFFpGVFP5o381Rh9mJPqlrd/L01/g97yr8FlUBr260AZyOYI8xwPBV0jprEEENFpkuIOc4rchnp0gEj2rX2RttWUlgO5YO+AAkhlG+ojcGWTb3OSqsN9y6Lrf0HbXYvXWgrtAu0ALBAQJs2E3sTUVfM7LB5evst56a3MJuAcJNs0o0sftzeX2tKbjQyXJVo1IuSz98BFiTflqZizfLpHQJ3mnGyzNBXBezOJNEsEaszFyFg1AHirnWm0hcM0mdHRi5Nzene8L/bDTHIw75flHwR8R++7kOEZleHy/Ti3lyfoYb8eYBkz0eeDbtE7gtuGZwc7XZth2BkqKX3pMiesvQCCYKgDGFmGspGpj44TTdMdMlOme48/U0poQLswmZHwmPDu9My84ZAgms+75nrOZ1hx5wDvwEsWt1KWLwJq9LZ3xqnlli6czPKe6rD1h8pn3OjDBMTksZkNGfKl9yXAeZKP0wpkHFB8HVlN69dAIrMeEPGjJk60AhY9yqTcTRty4PH6U3xfXewHDGw2PPIqPiTqVJnYwqCEarv2kvyr9xcdKs8zhlrpeeQZ8J1bUirUATUFGpvaqBGl2Rvlty6ntG2wB037l9OOlmjznG5UpMNn113XWCAsJiSFwqlH2sA3MJx8oMnUfrgjfBCldg1TEZ+DUetSSVx0e8V1Nc63MSB0YzevPlixoAzUzzQI/0p/N4FomVNvxP7iFjGpUtTYE5TyT4DosQWPYHQA60KXj6CvBfwpQHRYll7CynyXidqrg1/2X72l8h2FwZzIvIW66Lbi26Pkj/d+tdZcejMwOv4xoujuvuW/0CmpTp45Aef4b935qLrDI06gy2ni/z14y7MZZtPK3T07fVJrnVn/pQvZ1NCsamTj78rEt/03retIJsXtcrWrVdangSK3HKAsXXHNG64inyEHVWVpLnxzvEp/7H1rbg+Pb/NCSYyxWPbgMiR5oxO48Iy0m9voIYNgwekblBvcVAC3JQs8nl87eW78x8+LN9uLez8vFtJdsgcln2tC1ZpOhpR69YDzACgmrknsPTjWsd01JZmx9VlQRa3/otWtpOGdz0DtetcdHMrd4wOMd3C/tEbK59eK+K25O79Grx3vOBzZ4u/oNy7h8sg99gPs7EQ+a/UYXFVYCBYn3JsYC1ld0gDkWYWu3q8IrUmt74Z3LF4OgsV7agavhEiNMWAC+q11fu1GxHrRL0lldCPE7Dhcsrklrcj7jJJSkDVOnjCBKlXET8u58Sd72HridpmLE8nqlgd81/GrHXr9jBpoTg4lBGuqeUx2sJLfVEf7wugy3uctxmkwqzVfsNX0pPbE+pgr7+7BXW09D1nLhriyiiUzNsFPuWibLxv++2d8r9hTvKhRVst88pBrsGZvVn3htIa9NwS9saQeaqm9Bk2GST7xDTqpROWCv5L6EX5aiorrkLCBvKW7zqpuT/FzSITh2obtTNqk2Gs73QcnCMh1aEHaLLRfvZpmk/KIyQzZHAgcHRKpg99WrvBYsXLn62h/SLhvDNCup0syKHUfkXFV1qZZAgwSHL1llHmJ//TqW50Jjput6vNCBfjg3BxbodnwKm2PdHNFI5Umk+Agmc55onPV4kWmweq+3OlGrpee3uSYOPciE4A7qlPk0uT7+sF3cuqYlsj8gjmJYRz+x5cxje3lxqoQpuvNlzGfX9kEQWw2S4pNd9NUixgzTRunbMAjhMh41QY0jeNJcxjpJaEy5ORvYBtErlAYQAZ71UbR9FXSQQWwR3BmxVfWIgyCGB3CdgInFGEGju2a4TOyZUCvHfn1YsSA6g59MVLABcdnWn9BP3WPV0M10B0335QJ3+UUXd0mLUEZUAJiLxn8niiK3c0rUP7/gsOuboXp1BzU6fStsq9XBsgPHzTG0KkVvwFucEixqD/GqIyfJBnFyo9NbQtIx6q39I+cdE8ukpmTJ7pX2YnZTTdnTSrYu9kz2pOdDg2dwvp2DL3wjo3UMqqZzUIH2cUnhBj/NRW6xGuPNhipXkMXA3bOYRlSrJ0BUxf0rItdMBvQ3/kAbp88XU9LgngCITj6neJ3YlB37DS34U0xN7Ah+F+zCMcGnFwLFv8GX0HNa3WylcapUzBVsmmY5o1Z3rBvBsGH0PDjyMLftgIL6wAXT92mhoTVazalZcSA9RibamEtdDzxLX2CILVRBEPZZE3qB4crUnRJv+0aFomHpATYyzWgVw+ZW4HZBajnsd9hbGiB34OIdhYJC/02v4NRAqv22OAw3zMHDfp3cCxRT5iRkq9AqYQaMzh1FWKbEq6YjRREoIST5XjefqNNIOdLgVA9NjZXT+dwEfh80LToL5MkHgCrEBan62Uuhyj1NhAqPwAqTWhLW6biogKjGtr3G8vd9y6BfdN5lY9vCeMD2hi2lrJYq8XaucRltnVwnYP/bhxXo/qE5DxysHOmY+fVBFuwwqO1vnB9vMQlnY9thmd4IzHEcilq7GHkVxxDjgFN9wr6KPHuQSmwLwtiCQ7e0/K0JnH6sfDoxCYaBJWAGK1zf3gfcPMi2L+J0K3pwC+RHLBPp+e4uWc7BE6v1CKUs4hGloa/kI1sgvWjrSLh6jVnae1v04nFNfLD3PFXX0KjhjhtHE46QqiysJvGiJWNsKiRnf5HIUWP6DsDcrFy54wB8aKIqjs5wRVbokDk+Jix24B00M3IBKYECC27EH8LoePqANMN27CqrqeIYf5VuXskK0ZIPFUrEoi8y4xa0St01OtrUDWasaV9eD1aKduua/aGvoiHIiyBk5/x1vYhMhsMyyQBYxEUfXe2wZa+q+pmmkC9gJnw6m1qwLh72Yqh8ZgBfoFVoOn1b+6slEUhYEtBs4j/E1dg+SWj9Eg/27INTflgJUtXFfF2fQdH1lQgCfBDnYVrzIv+WR/tHiM175CoOtAm+pmzOeOGjE71fA8OA7wPTLfbDGXzJeJ5SqmwiMWNOJNzrFCfyRk0ZLF8tiYneV0PJIrrHQn+7i+Su+ORb7NEwCM6CmJLbZNQDVYcF/zGS3L83KoeCEW5mw6yChFmPKkEHIbCdxFSMzMh/iFT0qcCOPtRoFQ+qZFrcCLF07gwKQUlolRhhRfFogXJmwj5NEKMpPx6GUa4aGkHHiHWykTdhDz4VdfTTa2UBaEGb7aL9h5R5zARCM21nRFpRKDLVSfOcVULVoGTY2g9hiJXgug8kl4PTRERevC4SXchh8Ind/WXM0CNHhLOcByLMgow4XgafNsE50rY1PWH3zvuipgbqIgebW1+v0HpB1zE4+3NrfWr7KEGA5/nvoT4jEdr96wU5ODu/aPNr/RGAk7zBq1bzexoV+nmV1bfKnBrhRVFHddOStuNw7yCO1pL9euByW5NFVvr9mepBrvX5HJM/E/HO69Jzk+gIka16LWEfp58ZoJ+zonePX3For+9fe4N7RwdPDmGC1HTzNqjjWdPtu5f/Q/QfE7p+v9sbD/7Zu379WdPHhFstZv81/tEiy1wuutfrz25v/1s/dG36w/Wt9buP7v7120BtyJuFonNHbgXeK1NJQa87HU82lr/euN/6IG9u/fL709u/bRzLIeNxSpUiixwf+3u+v12ibGR7bNzPdAOBGU4gvaSybbq6/JQRQDcA6+6+pa/9YLXCoNC8st4pgKEZVk03zJs/sBYzFv2VgVBVWHjzQXtiV6CP/5V7lqp//ZIr7nIm4ZhggWV5pNLu3hFhh2uyaLwi0OIfgpjeIUQUWh3BMPvKwyKx7NM6bw2UR6qkbrb8ljsWe7FG9cwS2NEgDm0sVHQM5/7vBP4TrpoxeMx6Jaf/HXtwX1okwKWCYovuF7vv4InJ64Y7WEoGK3HRGC6C5e32hk+uUXFTu3LDqIWDmGVR52kDpBiEOVDnZGU0KDH8UPn23RdmC52sZwxfba9aIeth7dOFz4zXkZuV0YpRoVvlZaex6FZe/hwc3ttGyfK9ynW79udk59zBXh0C+Lvz82G6wvF81py+QS563K73/TINtzPO0ftceGDdmoBh4LLwtFcJxMNqkIbODiXdiYHU2MDw05p9zdrP7nFTrftUitJpQBRfGw57Rg5fj+D+nkIGD+OzQhjT2xGakuw77w/YBZOv56cTtMFnPjJ5ArHUuEknT4i1wApjX8jRAG/wn2ST6oXytUvr/KWfv7UXpz/SB5Gf30JeAJ8RtyJi++4tXv3Np883CaJW8XvVZD+VZ+XXBoUT9RgF/oAnVinf99tPPyKJJX7CsqTlwc/QaZDYPTVX2/zuge/gEeQIE6uKnDa1rO+95bipRrIb/XAXz/i7RevOP3+mMpFEJvD0+8Xr85eW76BVLC8/lWvDVbWPn2ouzFK8qaMF/WQlbfxKDoLzzN4o72C+YuFdo6OTla91/4GAqCX/WoHSXShnuhL7ul5LYcNxBIvKKR6EVzs/nILahG+PYYOYWXn7PRnaG/+bh58uJm4QPbFMcr5J/eBIaZvdoFvjxiqQWlQPUaX/hg7EGa2Fwd7ezJfYqpg0McWliLd2cF3UZKrjUuGe3V5we/KLipFuVt41v4fBAvwCoZyrVg8kw+ggnSTANWdr3feUsn+CtIQrhQpcOx4iRs9PuMpskzCXJ8AzVZ1Va9/4LHNIsIIe4y/Q0eG97kbkVBfv0LIMhmR0pdFRZuLXJOdXBXt0pkLbhL7WCRybN+sb2Ou6zclADSqlKO9R1rjruKA+uR7jO5nnNsd3VaPvdSfGVOA+Lj9J1sb94KdgPLc6yAJSJ1zlzP1kbFP0aRBB9xYwVBfe1iRrY98GdS75pY38/fe/i4YvBUQTFz6NM0qKgtrBmYSnBg8rhl4AaoNlX0weRrtR9IpWtsaDeQdhW10oX15oBbit2nmtIiJsY+LOxx+WBw+/3KR488IGIxZKODRJMsWhGh/VnflP17ptUJp5iFzQGIBP/oYWr/dnx9x7zIbS9NRH4rovf6ifBg+qLR0oL3z0qWiyDAH8qXr08TEfmT5/cqKCVzMhqUX2Hsw4J7u3IEm2tqu+IxdJK3WZNpcsxbT/i3b4z5nWdfxgeUlnCKOJOrgxjRtN8l+rO1c+wlhnc0JltBt0CN271b0kbTf2Wbezrxg9o9vmVxydMSsCmYqrLwfJEXMrthb3+ZwAofzSt6/+tQnK0Bwh4f16h3VhrgWdOT4z1mE+L/YjLv7f6blwJ0TMgERjbt+9dHa9r1vy6xaU4ogUwO2rXAWtt+Sj+LFEkz/qrp4C2Hyuz/ffLvzGvaqSnI4E/cUq5stqQoYcbgtAZth1WRv2reQDkf05/l2OP1mTqjHHs1I2jExqCd1o3jZlhiq14nCCqcMSrBJhf0WbKerfrpsouDd+9O+T9TfALjZT1QkONBlJMSvmK5DuuZRaj7bxYxB7VZYe1J4ZeTJE+SYINY3dVrnk5EyOWUK7GYQn3f3wdUcLAINsN1enl9aLh7Y4RrHowVGBEb8Ki1yPwlCDRNBhyl8f8ASYMPhGMo2Ri20oKnD2f1q/f76NvQGk+mdmTFjon0X7R2cHJ8JpxGanD36n6P2KhraFEHQg7nyPefmY1ir3pISOFr7eK7CKHB04PsYAzrSnIkP8tccGV6ssx8oU573HYpUHAEAs6mRaYZHHRwvQ0RYXTjxjzYfx4nhrwVX1qbF6ACumlVNHapH+jabDZip79iff14zc7Wck/oFs4m3k2kN9tSGWPLtnJa0jHAIs/s45icbWcsuzXMuaeEpG/hRoNTWFG0OqqiFbnZUxSXXzuioozLB3zeXj1c1wnz0e6jE3Jm/R+EUJxcPySSL+O2E/w3LQXgNpI7Mt1j8V+DBskZSrE8KqlTcVl6ogY30a8B73K7TksHXO4fWup7oRSyJ52fQ95YEmtd2KPZ7Jhg2jMYR8GldSmxqaGp3XlEfnRa1gSwHnip5hgoXRHHrapv4swhazH19ldv0uSngJGkhPrG/9pvkGAj7JWOGYrVnVi8OtTw1jg609fH/yVWGO9ZycORTD/nUxtJWLhWTmE6bLldHx6J3/XJID9p6rn6Eg9Z6JZwdw4NgFzaZRmwzl7zF4SF2fjJShtPlCZj5nBuYGM2+YWqEqG+F8hstifPE/xggJwj/Wc80T9qr7qpI9zRumuqzSKcgj419J9md++fWKTbQVUSype3EYeZbVDen4aQ3I1QIfj/oQjyJG7yHS0ukAkU7q7du/Vp2dyciU+PZOy1SeDgmB9KkHEQ0AD1VHF0lMZtQLa/gsq+OYeXoHWCcx6DZ9KOyRSCb6HDfiExN7tB59RpXQ+VMg/J/xdTaP8JgzD3w3ZO761sPcY0+fvZ4fev7jXvrz74FdTe9jR/eQZlHm1soI3MS9wzufXIcEIN+DUMbai/+Dtpv2UraLgD29F3IL+BdPnw3RX0BbhG2AIHiHoPi3KATo2uIzldPF78A5JbuLAJisV3eBFLa9vv59BTBlKvYbqHPcmWWZ3OTTgufO+wyrtX368fuDrBmoNGLjrgfWR7lBAavLqo8LRE0GHehL25aPlnMJEjBofS/sbVtK8Zce8zhn6589omyRal4mX396opaeOLnpfCdyI7jZPH0azFstY4uqs6NWVy6tIPh//EGXss0RHIE8KUx3FprVOZzb819CXhsOZJqovv0k098GSe9VTDl6lC5trqC5k+v27SxFM4J9AL/YDb6HX/pXS6BpFPHyuohfF8aXhoNTI10pBxWao/O9sfg8BZHV67Zi+3FNWnV6ett9p4TeQ1Xz852GFnmLMqt1LhdzwTTyZp56JjLbY2tiSub6jeKotK+7nmTk+Y+ceiN8uTT4p27ZAau3ltAogL/w7Ea8LuIWPBgAoenJmwk7VZHUvf0xpaaSMbQz4CZUaWUss1L0tziJ2P4Q56y0PLVzlorCT+0Ge4fHJXA2ar+K4tmyJA3g4oHTk7sPjXWyfuQHlwWUAs6mOliPsp0C7vntigiofy6MkOCeTbwuqfbicLlqmyM9SzCMc8+bXNqijdAjsqcB3PqQbWJsXkmTDr/c1y0lyJBPGgT3SrygKpKXtbomIQaElILFHIi14zsywbYWloYyLJ7pHwDk5fU/iaLY3+6Zh/3U/TwHRMb7ESGLXfginLJs36uaqpRBxVX55EPSm0jvRG3d/laaN78WgkXHAKDF8TkdJdT7afHL2yd0Kdb6/c2t7569t36Xx8jg/vhPq5t/mf3S/PW/ZJQwP8alPE0Iyjjfwk/UCyf9Rpe1JhAbLx3Jd+S5ddkCB3WP/vvY1g8uCQCxqFbLGCFpccLowoIDcMpp3d/cZ+qJP6DSLZUgsfhFQ2PQ8dX2ALxgT3gel0miRG+CvOUrGZ0RD/ZNHTDyHqNdnQnJXf/rAML7Rvzmyu9o5bQEObB16I03alt1DLm5vTowh6tYQI0xBEJHX6KvtLUimMyUC2mhq6A5pZTskd6iN41nrtrfYRATZGJkzmzqtdHHo3yYu9d05tIDyG/F50ET0E2IxRZi8X2cGF9bCwDBa124yD/rfL23gmoOzjXmE9w6IPDzcZrKvuKGVTF4uT4/cJXwxyFsZlU6awNYT18KtSkRAzWRElIZSBTnDtuRdWCyrGvUgJSIQ0+OcuPZthPHuuHh/H41D3HFgf7eukVEDfkPVJfE2H3xwPifOHZqLqqPiu4YztTzYqamC7Pca9pa1ZqY/L6oEYMo/jadM4WT8jkskmf4lc7uI/L0lRyKq4iagAFvGUklmNt5AqtFQNuzL2UfIfdBCLR9LCAAitukENoMux4C+MbnAAEtyw6yS3Pj+Hb9OwvWxtIzry9gT8fPKZH62dMoKzX9zf/sv5425x2nj2CN5ASLN/+BNs1rdB3jIK+tzgCvI9S6hLf6ZUMSwF1J7qnJALgzSw6Q2Ys6j/sG/vtb1eIFJVf6jdepp/JCk/k2pjhki6yUWDd5Rnw3kE3teeZaTjJG/LDPAVfdHM4HcAXSx1cHc5JWuHa4J80fqyXsPmI9aGhzbWO0AOVN2CPmWCP+yhhPvixvY1JaeI6JgxAjUkqvMqd6d3vYCN3ChoQzQ6vft2/HihCBZW1NDDCb8nyU4PQb86ZdGOFgNGo8SNVRyWuLf5+kejnmIP2jaPj4aX/5cckk29EBzUXf2Quz3c/aHQVP72qpYykdLhzS9SES3goPbtA/ewlaW8d2DA4IVP++bC0tAUGnKX1uPCVo+0wcS3u0qxZsB7MoAqT2jkka/Ti7AAhJpiiAEmoix7O9nnJR9KH+Yqtnh3R/WlJPo7bS/JxzNbKWKOuzgAz/mJSHynt8Syu+dEzmZzpqfrs2eli/fEDTLo+j1eaQZHX7a31tQePn61tP9t8eG8dX/zeXzxYu19dJT+li+Rtf3Xv2ycPv7NXJNX27gt7tw2m8PTUoECKj0d20FDiHOgTzCzSOGa0r+h70TxILhpMBa7bsyTCCJvhCQJ/lHGgsVUwzT8Ew/1jgcdRiFTo4KjGAiKpnLnpHYmzqgYBHnUXc8A7K7TrudZb6sB/4dIKHfsAsfqLJqHu5POqdpS/KTbLPz3FhHKOufPnhgStsKDUM99GSGTwcufsFXrV7ZZsW+kbzWF5aoJ3h+XuJHsW+6TvbGM6gK77sl+4s4ScenqkxnZHJAcQqfbh7IH/kQ6JhQIX1LFC807PiIwZGNW3aYUppS6an7dfBzceLK8PTjHahlCewx1mYM8LHmO2tD5BUitaoHdxG+JSAyf7WpKue7bKOZFrYUo0KcEt3I72V4hTkBp4YN25ks52qI6+iUhKeOSW2YPDbdRgE5nDu8qtZSfjvxqywVjhvPLEeql77brV8qVq86xo1TdIQJk9bq80IRluUzBAfDDFbf3IGgN3S+VoZC1WtXHnW1V9y/GFocZfDHPflpucsyWIs3lyGuObP1uyN2YA8bEvLnlrPVrb2s5U//NJUJ+Vn4bAugEIBndICe5MaKOvcXfFBGFwq3XHf3rJ+srjZalLHau7j+1p8AFLdE9Szt7gzjw4WcdZ4WKymZJ5P4GfOpwYT1TBArXSiH3l4/s7SNEJAER7KOYcHZ8bYJ+p9RJTw0Zm5gVIqezYDH71e811I7Aa6y8c3QKRS/aRobx/EUCjmNj0fdbTaR7AsNYou7CimuBKOv7oAPA9064VQGyCN2uzF1ujiT3kXv13ZEdoO9ZOsBqAgCa6lSsax/i5UFGba0hZm2HZmqtm8eq0ZZCJcoLi/AmQr0wi/tY8VGBhar7woIkJrHr8vQN4h0/CYFE5PA7Nwe/49DEzGnqy/nppegEf52tc3QcsDNZalrcMvd5493Fllq9Shiz280GxuGT7zpOeCXOEB3rvR31S6xE86mN/ai/BAd2m5ktFVuxds9jsRBe8PlqqYtllH0BZB6eBnrc2gaN9khOCMJldqcC6a7lB+l0apGUcb7+sv9wRU21U3/vxoVU2rzKUidxXFqD61djm1Sl8YrQ/1zfMy8MGHsr74vpTeETswxlRqw5jhzDyrPm82ipFWIK5vZSAl5HYlsAVcOvdONxErOmxbSlKjkFTKy6+jRad+bi922JHeZ0Gm9OlzbZ3pZfwlUXIB9301KFKd0ThL5u+tVa3A/w0k7hmcrZ2K2yhpR0GRVnuWOzsYCkoRWORikafEDLwjbavKyJ3+3miqlV/Za9aNKcEZ281nEdiS0MFUGs0NVi1UByaXt0rl/uN6+0BnAczt9T6htHVoTxkumahvOBTtRLfL5ACnvhLcJfNiG+zdM5oSk/nnGSlKgPe1jJvi33AWJ+CV4B3Wl3IoF5R/TvMnpOtTomuLPKhQLQX4kbUMh5lSlbmPagYQqbyaIs6MVyom2/HGa6E3GEFI19T7L9QA8+Oyj4r15YN0KmrQQjqcpgVP8eXBrgZj5iOyIz1Tjbld4ae/ounotDjAuICP0P/M0uVrJvqEf6fnpfwbKyz/zkJ8UAHSoAH/k7vA1HUqm1Yd723ye/q5s1NkcpnrmTIKhxfcaV6vfc7eFJlpI9cq7TuMFoqS2LKmsikh198Dn18I/0BAdJS45pAwt1AXEnzToQktwerfWi6qAYztaeHVHmeKVpQ1bEHX/2uDdHokn05UhXi/gbZpEL55RmgGDZ44/pVjjUQITA57OpFeUbKbjBxrdkFrpJx0a1h30zVb5JRbQbObOhIpBXzJMI5u5hJ1O2y6hP75dkqO8VO2V441PlTHvemwOTyb0bT3E3tzqyX1NzYlot78uDv0WCKPu/z//yDKZKEFrT+zYP1h25OoELvdwCMSbYVum7JRwP8QOtVQccs+m4KTmb/J0CtWZTiB6v/e/2Hk49+WHn3ycefnuOvf/z26gdZmm586J5BpThm0E8Cheb7Omr1baAh5S4m0j/9Un30r9KQCRy6+vSHo3f3ds9/+OHH1TPrhUrjnbJWmf10FYfOMH/r+HRB5WDy7b8+otSMYb7AOh6//Udyg7zxw+oCS396yxQdH/7jf9PLH1Z/u4V0gIoRevvhappnmGQwFJz0b51+GB6+GbIm047w/A3KpV3GBXmSNR6bCVrfrLZ8kIdhE8FG7H3mlD3QSpgOEmaiT5JrsBfPay600pGmMR6IWrc6U/tfctln2N+dk0fK9d6wteJmyX0VdidkLcuNdlOF5Mpc/eeCTTBgKEtr8cCyoXoSGxMsB5a7AePjTgglphuEqkL4dhFEMmmrSxa0ZByT8Tkds2eJ7d9DUs/iArxg1l4d4F7YI+pvKZcNVs0kTiX3wsdXQeC9FD+9wKW12/MIwyEjy7YUjdZws40Moiy2PJrg6tvG7BTSzWMamRroTD0/EnNQvd9PzmAK0IrShSQCDPJS1YTcdB/CNBeHE4+Ngtdc1ciPlnTj5doLDvVfVMLMr9nBSUxDllMjMXA/k5YTQ6piIJwCTWhmwzSanrbqKgKHy5A6wMxQ9bjYo77uiVx+4cZtdmSIVBfuTNGoRppvNVfVbqj6k9JQ/Z7SgVHRRr84mYrL1NAlGuHrOvIGB7RfxqhRhdB866mgo8Vf0278O86oLqLp8W+orR1QZimE85aMvz0hL1m4ByKl4duTfJqEGN5Z/BD2CR5Q/ClC2p25pdvqfQ6XZ95ueZ6y0KNj5Sdu/nQV3XLMSrfnJ3dCs0zmxzIznMI0cCA9A5G+qeKcdkzW6cjfMD5t7ChD6T9XGstW3A+ZO1+3IsqVKhPAd3WX/vdPWlvVZNNxzooLb7u69NWmR5MvrkXh4wWUluZ3Y+Hk5oLD6shl2WkceAm8PpDJYYpNjTCjt4FL7Wat6GP1Ugr/maO3m3QDCQKcnZo6YnyB71MCJC2wvYZKGoWnsKSOYwefzU2nsW4/o3UjZgGzU0FY0SP12aBmbZBJZMsEZA5ltPSugRo1s51lIIyKIiEhCb/mKVBHSxUT6NFKYgzc3QwS/LxuyfQ9ExybuUhqmw/0CuZ5ogfRLL94Db85YM0P4XnhYaheqy3eW95GePHWvigxH0y1Mr3Wzzi8Idauba0L91B30RLaC85ew88aVtF2DdipY/jdVDXs/iEQaMsGSN9ZCw923lqsrzcQ/VE9sRVD9ycWqtltoetdfjYG/MOFw6K6YW+Bg12cHSJ7CHu78XJdAy1HzBNhxhbvTpk9VNSiEwC4c+GX2+9sm1a+tXF/sFO6vVh8Q8XI2v0FrLrW65s3rYNxNJrPmhsn4sadB8h82IRpnpFesBtBQLHdGkZ35yUjGZwVtlb2Amy0Jxm2zg4R7hCLtph0uvKPUTcjgFCMnclgnZc4780Bj1Wt571ZOjv1yzdhnl7sQi7V6eLoCL1UcCD+AdrU8b5txcsRENN0K7hYLAmvO+vn3DG3Y8tL0U/46Gwn8jmHpD0lqLFVM39TBFtLdpoMQkmD6pHW+VCUy9VyOA9NSuX2LlJ6azqjhJ43ccPRWmfd65YnSH+E6n3CWU2zyu0wgxG1c878ThieMZPT5IdCe/o8166jxLrvGCvNgg0XnW/Nbgan12fxgJX7Quc5wKxqrfTSwO0TuwcxEZZKK7p0KMWqEZ++m72tUQjpnWtDM0STA1M772cvYpom1tKYjVrko/eZqxpj8T5qkAoxPtcMDhOuBoNY7c/Z8Dordibfq9oXsjv5JaEHE5X10+7SUPLuy5Cy7MJSL5Q+SyU7c/NmMv3EeVev7E3KPtnd4LOCRbo8mQ3FuBqEJ/lfn0rZNpifov2nWlS+gpHsmcZectCeZyfG7DZJU0x0Gjh/lQRyb50pEBdvDI+0XLDRqK+beHYXIcor72qmP/Op1noWTUbMjkuk3aSLNvL70UJknm85Vr3iRcNTLbLblFFcW3k+ybn2HqyTR7ukIIYxL5E+utQcWJCWHAE92BQgYqxDEAeGbcHKSv6zhm/Q1KTIstkZwYTATCRcZMbkMXEl9QuYITjZ2ujhy4lTeapcQB++K4niEeLx/4n71rY4jiTr7/4VbcY7grEA3UeWPaNtQUviNRcNDdb4xRqEoCWxBpqlQbLG1n/fc+KSGZlV1SBb++zzzFh0VVZeIyMj43LCcrrvjw6PZpWqCdh6Ax64OsyPsiXpME+o2jTNjTuZJRVYRGIeJnlvuZtp/qVEhNjQVWZdWi3fXBSXb0tBXaQP6kwyHeJBeJul43SR8FbBqGNO7uK1Q1PnFELhrJFRcUN6UuxmqrGYFE//JsuZlTHR4qgJD9Ju1OeSZ0jqrnIsXhIAWGV6YF3i60QNucL5GZm8Zd4haYqXTaYtDQh/Qm46WRmbYqbMM6br5noigtCZIyt3K+OQzPIpodMEEMQxAyOplwgJJw56H8Ctq/i/aXmdtGfu5KUTn5JKMe5DF0XccBJrY0q3HIRZPJeLptFYrSqljC5bPRBo1WQboe1N+kfvgUSqzJT6QW/wfCz3V1EhVjST8l1qGhmGqvFfnAohz+Oth54e0UgiDapqlDFHNppjHtYpfR1C88oapqde6sgbEmnEJHMQkFYMzX2VlS4EoBLMLeMFuOzsGS2LtFvTklIQdJgh5c28IxQ0bWZTpnbLy9qSSFTmoMhQ0p5WeeN1X0ldkvoyRlA6QNKRv3JG27pxj9nrzsVa1w5ppNBrhNnT3Sv7S3abk6CoMbQjnn7eE2sG1Z/n2iqqR9BwWuWWdFoTpMlz1F2yCVHgqBApWEbW2uQtDoKfGa5Z9z5Uz3OIrjXiJ8/0m6pZtrRJuYrEs4yCCCKjLKC46Xkmt5RIZbro1bqZQzY4QsoxzVh27HP1pR3+idK0XMuFS/N1qicnUyxWaTwjOVlUq5NTol6hjhaaLmhUjA7Whj3xC8NDa00JW/8EVYb0XXQCHN2mqb7ulzlp1Pkuc/rrstsBKsDDO0005IZbw0qvsktncb53WBK+XcUEXVFsaskD53Ng6eAYX0ZcdJeF4nm0h7IatN9KhpL2kqOIMCTmowTSdzmr5Gtf/Xo4GfNqKcGecpKrZKTwIZLiVLLMesHY31TUx3UFOSrFDLdmSLjfkSGhJbINEPzNsl1hbVI9waya8XB82hpdJwFf54ueXr2Kr9MAp7tXiZMbbK4g1jYHTDDgrdrievvBrknSX5EDSd8WOWqKy2QC1MPSewW42CNqETCbNC2SxAVQkubu5xCYxFllzmtWRicFErIPMsdGVuUlJTtMMqf3dXK6YJmJ5q/8QWBCIWGlDF2EAtZ9T80aWPSkicgMfRvzpokSQwTiVF/h/Ydi9Owcy5HrTnzpK0Ft8R/ROTD1Dbot/zs68hVp+KfmnkpeiFj21ji4uyEOrqCGrMpg8v4WIGhTHj98aM5hej+uvfhsJj0Lpl8o9e7EI7EGoBV5Aie6wEXzW4HRwzXyPWzN2dvBDOp4t0LVRkR/lg5nFx6nQGX/Bxuv/aBR1x5w8sMyQo8vWKdWngScUEvoWI6Wz5gEyre1GoaLseft+dytEK8q0hiAIxE+rNV3oluH5QfX0w9lvNrPlgTmau6RbqTu+vFpWY1iq75+z8XYHdYtZ/sGEiTwR94zoTCT00C4gNGHXJnul0zLZdm/2btiebUVIHaYgqtczx3ZhLxG4lb4eGNzDcT4eGN1ebDJuyNT8uhXmlF75WBCqM2PLxlGESZIDe6YG2uixS1eI1E5Y94NrIF+LB3sw5dPuuJ6O3sua85VquncGSFk93AlTNPmN0P8pan6ijnx/vJGq+OqCZ3Z8K9O5V7LAhqcrUm+cpmWJH6ALEALnjm7RZT3xP9x2LyWkt9L8KWe7Jl1Jjguz2TNJCaUFoQeJZNESnTi3JZsopiYitKhHpFUmjl4MR0y3mX2w8qlqWH/VFtXbx+ZH77260lwvnXYMY/vzXwUOcyz/5CDR9j92dMwewSczJ3AZWVf9SYXl3x6/qnHTkZHXjcV0F9cq3bwAJKBD7ht+RpNEZ4ijbbcGcgo73MWJOYvLZtwG6x/SaSHgvNiUmoSG/wg9MT/xbYus7HbQJI0USwybo30TgRVNxZWKFBUP9X5SeAzFmqs61Q+c3hQQ9h7UrDLxqbV5oX2lfH0g5p/SdYpeZYmOAtdFWZkaWNDWh7OXm2IutaOr1DHx8UZrvte2EI9CmqS5UOHfsU9F92zuiohJjsMdgrW9m9rZnN5Y8rexp3zgeRYwsW+TWXfquU3w2K4tVpm80a209aLIFM6xrsgJ6DQzZjCskp12iwmlpaYK1JHSlaSQZXl7hLcaNU4I4hhhW1fcx6LBVNsQxJOOvoFDTFrChFYApiSzmjhZ1NnIA5G1fYkwoAOPlFPSaF3/nSPBKkq5PnNeYzhPGLZnX2rcQIyVrTCmGQs6tKiHvI+v4Lim0HmeoHDqVCmPuehAh29dpFYvVGDg3CIKipLPJp5+QtguKZeke6que3rr10ys6c2vcR4HgE+K+84uZJr6+1pmpN1r0jUrF/EklcxTgOCrzQD5jDbYEBrt1sX8X1tXa0zqDrpRHenxmCaRksL1PPKaPMTdRsMf04IJGk3+dm+cFCbigrU+g0HdBxvIhskJRx0C1Q3HI1eSy5EUZjF/LGl9TR4DDQjrou+mqO0QGqbhZUEVNt0gyJH4Yz1hPqUnNJRZ47ePRMnf9pkoO6ydNN592b9D98XHoy1SrlEeZ+qWK6MA6Jv9Dgq5DRg5KxFACQ1pWT2ZNoxmmkm55B96/yT2NtE4MvpNkQKFgFQAxfVdJj11er+al2rjBOfnmW7dVBZMRt3efv81XYeill00GTNXqvGg07pBY0+xqehdA1thlT1RLIHAxP+ZVRfcpuEG03UR1FEwI2ntycu96Ltojyd2V1SLEsevmOiY0LPNn5j4gqfiVBXTXFpmE6UKFFfMvtXNGH4fOWgkCnzIxHYkPkVxtlG39KLMAUvHTn4Wnp7LZiiW+wf1qRy+2K8cqjK6pcKdIb3k6PQBfs0rpUlVxR21ORGpkEfw6ok2GTXUnYZA1ar0k6LGFM4UiVy7Z6zNocqOYoLVyqxxekB7+r0cCgnTYM+S0eSgNcn1I3wQeb0/jgfY5kHWkB0wu+XguYnIc5O+iQ693/pbhOdfnwGbavmr1hlgVYXImezP08snaPAC3NGGuxlrkvx4G5FC/zkU7LQlyIGIPhPCWzfU5j965rqU1Zg4fRjnlrUq+SYMHlRePwmt95EomU8v3omSVGO/0reSWky05kZd1jonB//bb0Lzadgoqt3I9VZdCHCof2uiZVP2XNlteh6AAlXMaAjSqBMp+3VyOpQoEjCBaDBx+9bHSRzRysPyQ4fpssCraqt2eyzbtD4vGWbBnvTtGgGXw2bt0bkxdSgjVKiTR6NwqW9YiWlS3Z/c4wlD6j8EsKWKHSCha9gE+mI66kLC/Ew96usYg9eiEXQUQtB35iDbz2jplWDZJmd2mpvkItlCl/FkbUBPB7kHzErBzHE7ERpN8/Yxsuqi2Q8GtNrwVQqssur6FuaQwsViWiTBcDTDJZUinJ/yL128SWxkiMmtKnT3WPC2i11e+U71W2iV0hRS1NGu1Yb1lhzMiIwdNyIVBS3mUWo55S87joLEvEr3XuB3O6NkN8vfUZrHX+wNNU5aF0jsKgpHqbAaVL51AWn2bQ+0pp3RevjX3+P8fF2p/GRpVfWlzbWVtafEO+Vk4G6cLe2DMyP+uvLSGi+rBDG9+/dGSHQnm+214GruMyMAbwuzQxWNhgvNXjUX14bPpE/V1aHg3/M4CLF4sQ0h8MQCMXwZ6jYk6gjvlEAiSaem2CbPIERaRYJh7tB24y+pMh07DXtRuoD2flgfQNh+m0pTK4CfPMaeRXeqpco7oWAu2vsz8SsWwA0/7pAkW9OvyzRiuKOXmCbZn3rhpXjIqz/0F+Vyd/ceDyUP5BBe7j9bOZFJvNiDpoocrCtk6XBf7+lI/u4JQLL1ieDK6vpVVZtaySL7G713Cy0rDKZac/GuNpp0KVAf8gXIixqZvWiMJqGH9yel1KHGyjC7EoLEdzSpjOTGfgML1N6F01eCkzjdY1ZUcScQe8EsVBKM7UNmH0Dkowm6tIf2gOQsFBvuDsR3YND0YIFuqd8zn/CU69H/g3P3yK758STEAYQHUdpkfJ9nqhrDaiWXHG20iYclray3icWNM1whx65WknDgJQZqfFUhNlI9KTBwfKBKahNtyx9rAEsC3NDh5eBQR/g0oobmkpecNAxz19WHNwOIsbKl23+BxkXVQFKYhNF9RnZtPRzd7VUS3cZiZd6Faa2dHFwt/rUAZ5c+FJnCxIlT+evpTI5xbwrZfJboN34qJ0aEwfxrRu4aORWaX2yQaMxFLk0imNQXVMnMwNSSFh7jE/P7wYSrcwSXSTQgg6Q3DidRUj0oBBUfqW7rG1qh+fiq2kEmVsNdju76aBfD+GTuOyIJ3GNdGkgDOUKIBJFKlHVktVTf5i/cuWlLG9FdPb0mB5na0kXnHB0Ww8AP6ocyAfJrqCQtjKthCM4RXHHR8IxONpmcrO7hpREnFgwF2DFXHnOowdF1yCK7IifUm/U/E874/PNb031EfnoTfwiSzaXnZlTZrsDiE7yGiZ4dzOFzBLDP9T/cY4IHp4ScMQUtACZUh2sxP6lbNFVJmxcGiyhqIIeE1y6zob9O6fWrLQmHV69Ct/QzbPCJWUCYx2Mj7e3V5bnMuJgg4u1bvrjn4XdtPcFr2QAs95rHEG/MlXPBTLDvWOcGOAfUrbV1I6dUtA6CgC0O0DJk/4r9pVrndnGlO7JPZSRPrkPuihAyjKAbya208X6VWXJrm79/uELhV9p6G1t4GwpJlFloupLPerY/e1TuiFfqUuX8IJpfQLXyf3BxDEjeRpUcf/22vJYP5FRWhRzF6e8pJefJiDVI5k+QVcaSPZWC5lfRASa2vOr0NUn8f22VamTOZ9dMCaugUGIwR2efViGU9GDlPglAwrap7C/IjtC+WkhQNOnqS/s2K5lIvsH/gq3EvVw422CajsC4MBWSaqGlqDwYgyUni996apUXwmzHZU/syYsCdIOlf6Hd1NIuFyxq9KVJ7PxKKQ6r7YOd8rhWTxmdLIa4a3GJNVGCZx5rTR7BVCR88d/L7QLPvhUU9x45casqb0Ym6gTGGUcDtQAcFojrzsCFzWii/8a7PTn//+Lrx3wj5VkPWjAWXcxI0kXw2dLgq0QHi7/Y3sjqBXEtnYB1VfYGlJ/kRc6p0sNF+KQLlVVJpYV1f2Y2Btc/pFldqB3fqRXWstagOrqHxYndq00+/W8K8Glw5OdAmiWGXg9ly9upsgKT+xH5HHlgad3a7HlSco6fsOE+nu9axOeQNi+okb9BeGTmmRPq4Rpl/FuZuBrTy7elqDzCpLSdNxJgU5pjwtouu13aubaQggu1cwx3027Zi4bBaWXoGXDZ9fbQrodFDBBDSgFuazw50dLd6HhTvoxs+rnvFqImtPHwT/lV+S8dpd7j6BuR9AFM4IbxwEcKMWTLvhQ8iwrVCUoKtBPtpfU3zV9KX9cSYNhNdRqBLFF4xve9iWFVckfCAzZIr5iqXGKEsVGszZ7C1Tdd56U9wXtNd94ZRLa5CzcYlt8HmlXBwtij9q9HhXZXPUWcVhJSf0JN6c78WSWjmZglupOHk6h6bfu+3brLrUI8RZNosHiZTCyqtKw+FLLdekDb1h6cy6JX961CWkZgiMu9e8dztWnr/KxlQYx1o5ex6RPwAvHrqzpOuuem3llDLUhJZ2Qfxj1reJEcim/0j3+3hXv8e3DbukFFD/+g7n/tE/IgXBFKfZQF8XeaZJit83mrQgNSj6DnQI6jATZOCAPXfzM1oe6yaRvypnbxAnA7vxFLiv9ttOaEXUOU86dycneKSKQ4EnSbUhqmm6mGZLarEMdx9U3v+e4ahqqCkPS8u7jFbEHAfibtr/5wwOzI62uLT/aXes/WVliosxbN27fvn/7ridnG/5jlbkj/fUMflOM0Di43m2r4imUMkgb6YjPN+9hn/B5mkUFFxZCMbhGBdkQsiUrOjmkJD+08k1ARq9JEeToa28PoAvk4SZRwZYVUTKo7n1Ykl3kynrxBf21SCtpPKhtb921vVW0MrOwAMnNZjLECntLtM42t/Nfi7NLVY8MY7+kYGg5HSWdh903UZ0BqYKtfFzANEOK6NDt3C51O106jilNuvahaq9gqZ4CQlaN1mrghOpaNTvWPlUPW8uR73K0uSTRgM5f34dEAa20NtEO61jTmp1tIJlWsa24IHmRv4PGR3cU/Og5vR6ryuQumc0aC5P/BhY43Yboa6B/09vg6PjgVSuqUHutYNy4WbVQ8JRF6rRhJld+cc3NERai9MZR61GMXu4UlxpRW74ZPRJpNX+DPPXsmHng2PAQWCd/yVGqSwkHGww4PxANmyYr9VwUbETue7kd/NLH3yE1JLE12eHv7NlfcoeaILUxAPwZiqUOi7iNIA2lG8wOq8KBOBfrC2OtUkFZdYaBwMqEq/EP8dlQ+IoOWy3nt7LU1qyunrcAESPCf8c4sPyRD2fHIv0qpH6Ac8fhyU0A0wcZNjL6fK+uISPEz58+JVYn9+H2ysn5zXuPBrM375U4BjKvD+qit2+h6K374DhpfkU6kXoxezdBOvfu3r19D/Rij9u8AUtS+iNzZOgmTBIPb4k713v36ZLCkE7TA2NtG2NYHehbCFT31ZCRj9GAXoJKO+cyk3hjOqX+26BG6RWQDXRmHcva8pm2DTCQbysx6MdlQ9YIxkHqDeNo9rxe26o6VAapKHX7NoTPhL/EZ9d790Bbkq4pMJI2d6tyUOPJoYZWuDIuBiO9kqQNNQ8TydzyORA8ax8pOuVbIQJPI+Y1R8LV+j4JsOB5/8fdje0tyh+SH9PKrXkad8Q9COoIt5trNqHXk5zEzMPSdK+pajBfyjYggOyjqPFW2QO1mfAdWZBF4CKqm/JsiULyGnJBC4VqE43umWgkNcGbWvHr5zV4L9FZ89C+Xxzu02pm4zjO3QkMCvFEiaJ6c7ina9ImFFWEUqPMr7gWonkzb9cL8XSLUB2svD35mMuq+Vzz6QZHOjwxl7nGSiBS6ES9MORVGVcJfBf4Z2bKHOGisy6wGB7W5a1qzyQuJzeLyOhiRYNQaHOd8r++h7de2zBbHN9h0pRu0f3047eGzab0gDggI8mEjuP+9VS4i4O4+OvLJLcfcdMmncddU6Z/bZMhV3Iil26NI4XvcE+pSpuZjLi9GXdeJVlRD455TY3riDQp84BKSmBvLw9eLTD2r22jQGSTSXipERnaKBBlKs9ugdeiV9w3qsFMOODWGpwqTNlndfigeh9fmLapGV5Q0FDc3gp7p2kUHZmwgybiIRGouQMgxGAkGLddgEmW4e9Nt98M3imOMRkkPCgm3TMiX6M9IKOx6AUEuB7mTDkGnzFmZ7jVQP82JVR1w0gNtaY47Nq7eZoNGinFVZTXzWLGp86yQ6WRELZPseQ1U1bi0WuFuPK2EBeZilvTAgxTAh4xp912gMAA8zSXUNjOCMPmMqd5B49GB7I1muh+gqdkUez8E9edPKK5BVwO4CUl5nH9FKFpyaFfan0IbR57R0jY7NjBN+GFE6WRo4XigBybHcofWbe+DPV3+qZJbIrQdxUNSC7iKHwCOSUzEdRMcIqq1be2g5P+PFFq7TzVFYc6NaLX85kl4F3d72I9wc8CfDcat6dvE0+TelmtlZuVF6cUjKsy6vg9eUgtdDPd7UKok1zjihCnuatwihTalA6JSuF8BV6QJ6wRy1XPnWpMDQO/ygHfmsguTLN+m5OudWen0xy3mkh8avbiOh45JZtKdGrNY/NpdrqYlq4zx3fTr7lK/tiiVrh5I+qbdLZ8RpqKpEt8o7vMvi0ptLsjIRGWXk0PZZsytF1jjOnRVVpq0WXGOLekFMgBkWsi1QP9XVZSU5K0LYiZ8sTA+tWvdi34WMZFNv3Ug1TYiaAssVwuJCpEZXkNahPoW64A8ciSOtVcNQus31eqxkAkj0gtArJwNFJwbyjw/Tn4JwKrAtRy2rmfjOqqbt4IY/U6uCOyLBrhOGEqLfFNgRnBqFz5oHwlWBEzM5i0S9fVAYYlztR90kXeFVM1Dr+pSzlFP4o9Yi5gumRdLl5Xct6rbkYpECTUsKNoexSMA//TU0VgxvwH1VeiXazO37gEqYbKaGcOGXUiLS8OCwvZcnbqE2DtOpGt1yLqcv8R9r+5ZCZPTisS1IShBo+UK/Wl2QHNdKYBGsOHHybKWeQrsOHAHEvyNlFBMDJ1RsW0EPpWwSukWRFWZMHyIUbe4zdTjx76DgtN+aN0Ay6WrxuQ3L6WpqGfl+5ix6AXBzq95IPyOIEKzMm2QYl9aCvGr1+T8HV3JjXFpVuKt9c0wWiPwJKyWwVxJb3yURFexhEqNYcOrvHSDQTUJ+aQ3mTgyoVe985lL5t7NsETikeJhjuJCsO16uVR16q0MJ+DtmLmbJDLNaPaNM4ga1z1JupXTsn5zDtErQ3mxd70Ns7i7UKdUVw/g7blGMGZqmppgHx5fkqbuWLapvgqggO6iehSPZI5WV7ez+ipHlz67C0n/hK7VSm7XH1ieGvoaLfCfU6hZdEsIqaeFtppzMQMqELtQqAHc6O5wiHjEfhdx8wfXaXGyTN9sbw7bVMwI6oW+YGNjuG6dSx0VCfXazHnBpvpz7e0WcOYVrdlbZs5Vk3B9Ud3pRSP+EBTF6nDC2TKArW5LP9hdlESKf/01cRQ2i3gv6PyRBKXmr5lajpdoju2VrfH82dZhMQy2p3GO/nHZ1KcZ1aeSWsKO9evjJ+b81pWGP1xBh8Y93SmkU+CxlZ0xn4FMpAZbawv5749QJiqBgtLV2ILUyU+e5wqf9/pRd4MSJ/cXoQf1wH+PoRBuoaK9m7fvMzVp672l+Ojqq7J3i8tiNN4mtCm/3l8NICEpwmk2n1EixgKOnUZWB//ieGxFtIYgCIVwxAew6Kej9jFLTGrRSVJRJIHpqnCXznkMDmYi54CbRBs/PJaabudXidEbdSW/MYya6dGFtM1y9cFuAf0dnQI5jUrzOcsjo2g96UUKEd/oFAshCp66YkKNkCu4GZHhBOqb5LZEcQIPD5hY5KSyyEqTesZ72LwwLcFrXoUnPKl06auzfMj+jX7vCjYeGE4PtYr8Vqwbkl35GJnn44N9jqVNorIX4shFJ/SvzJ/Plv0UT76mkHZKFMa6awiOeBldRbgzHA8pDhNNN7oUmGqpinem+6WJG0HrQV9D+QhwdZ8wvB3SJ4R7FcI41ByvN57t3fkntRk4vJTatTPMqxKRC55+Z0hd/z9q1/NNUPrAVtVmKDFnT9/9/eZay8WcZMFRSPWfh8bRmbv5Z//RDuePUJn986WwD5gM78x9/Hbl3Mfv3MI0b8LnFUkcScTgeHwYRZeT4lYNNuueC7F7jbex+ZE+3J1lrg5WB883300ANQJ/E/oP3gXLgT3RnfCvnw/erUi351/wBydHVLxb+xa1OYXwCvTrNfuWdrINO4JyX8Wo0f4ojVTtpR7WBwjtpRZD+GJA4OL2HeaK1BCnsKlXR6GoYdIFe2H0Iq0CZw0f1RrYsG3YSHcxGU4zEFp5DXLkFWBbVG22ZFJpFlroVnsPx/ubm6sDnb7m+sPoAWlupfPng8e7a4sw5F2ZevH3a2N7wfr4hkJaWeM2z2lcC23OXiyssEvR2/YIDWUqaUkk7Ja8fxKH1+qQZQcL8lYblleroUhA7SO6oqoaAQhwf1BKYn6xTg2KTxlYAlDdeYJY2eqlqjhZ+gwPUEtrIbw46Ozd7BLw9NZcRAlqIb6Y463PT/UxRmtrWmGFtijwfrys42V9a3d7c3V3eHWkMa3l2/Pz5EaanERsiEUCTa7AqWrf0PxoYpQaHz+PT7Ze49DcnwcMn3JVGd7YptYdTO5WuL0ystqvpbg2GDC0apIx2DaimVgfaEwdKGfaIyaj+d5M9uU/gDhSkveunHz5vyNe/M379orftQ/wyuhu/RoCOU9vqBLKb7aP/j5/mT+DZghc8dKodDIFvttVFkiijqmK43bwCAVA9f8+YfT0Qwq3TuFc4GBCv0y//79+3kObh7LAwxmsFrAlYaqTkdy8P8q4OoI7SEJ6PwmEmB4D75maM8ZDtmDD2jE46MEkB0kymAsJhbDrOMIg6KraETsQucXsC+8Gh8ohLDjnUvuBqj7347h7D/zbGO4hcsZWkuGef1Ggo64l0BIQ4Qh7r99RgSXCe7auNxAc45rLIcSllRD3AQqxYQjVhQKMJJMfFykIHI0QfbrXnIo7qB1nJnDsWpF4T7t+0geJ54gFVdB8jkKD2Fu6OgC5xt5h3Mcnk4R1Z5FhwY0+lizJkrO8MTk2UaEI81bg72DLnv0nrIerZBW8LtIFqgBENsne+/AjSTre45220TqOVnGvTcIgkSAG+HnpoXFGQ6/MD8Ih9jJ3bwjxcslv1bgxJpD8t+iQ4FMWxrjgCG6QsU+Unoy5zMruvXpROflgDOHx1LvM6AQOHQrIK+ygX5+5S04o4R7IKpOBeovh+Xr5teyx2371p/mdzPEPcPE6Hd29j6Ix/LX5oaIO1GYtPla9KAzSnq72LvFeuXIbBFkjkHEh5RTXYxZ8wfbpzQwZ7Cl+kV99bJlxr6jzAdvqQsph9Qi8T7mxEDrnvwVoYzEYIUNKhWEF14T3vmfCakeRH24n/JgUIxudMQBAksrtyZDEN8fL1jznf++QNI/+gdpq6AjjcuoMLQTcLoaU1LqBvZiARfd2ZkVuMAcYh2rOTQeQrD5I/c3iKhIVfHmyLTNRE1aLNNvkW1j+1TAbjGj44sJRAQHoRUsLE/bLbuYuVgkU9f70ehnye+GKwJQ9TQ+vZjxPWQpO+8zhYR3TSH10EVF422f8zTRTwacZ/+mbb69puyMld2+1NIYwXs2R68R6Hswu3Pnxu3rvTs34AZ998ZNpDQrlmMV31Zziy/jWgR/B9OhaJduqa+DNG0MWb/XKY8oRDkA06kWCSZtoYRLRLcSFEMCnWxUsdmLmEY6zOl0QS9inUoL5asbzhQC/yeunXt2JOyfGu4F5yoDNwCmfXH8ilrs4hyuNBgXJwbMHBPN+NTb4Y79pooOmb1n2ySAXD90a0UD4v4laccLWgagKPQjOCcVZ83GSVp+I4ndIETD4K70bAe/EL9mG+J1XLDgiYweUReIpiqQAGwRPRDo+wrdhijUmgndEnFoPnloa0Ygd9xv7GY6w5nD2OR6LT90hHgkZek/jtHq68HW3huaW2dgSUN1H2dgSCs9cAO7itNHRoVaVCbylunrwGFUdIIGyOw4AkKJY1lGZx64IF44U9hZY3vdwaYqlld2VkfLrZvLaMYawgU0UU/F1mRyavQJo95Cr97BA+qeCiGGSVwerA62BtQ0J8GEz5VJFcRZ44b4Ygg/9vMj8LH8qSyO/Q3BLQWd52PS8raks874XYErEA5uH0x3XGcz8D/HdbapNMYnJ/D/EQzcZp0WnVDXqI/bYjmheEfFjQ/0sX/Aqx8d/iutr5XlW1l3LyrBAd1lUW1HPsUmVirEFkQkT41GPT+S9srv8NDL9off4z69OQSs7ebGGkre6oE13bKY0fxWdEFI6qnP1/r/3K3iTIvvYPfkpYzX2cQI6RwAGoY3OdiLAocv8NkAXojMPwMysaf0S+SThIksHGonaPdwQqESe2KBJayL8Y9SgPc6PsCl2KkULb+Y+8KGDWANo5Ou1Ij7e8TU37vAZiASh6Ry46UAfg8TKC30anDxCrdSekO0JEeU+97+XiE4qjoB/40C49n4fLw/thfhJ+20qlagpdZIByFcJLciXxSNzHANczUvet60bZMOLJYdkn4uP4fDbH8P3g7gAo3yxNxZQgoKIF/g7k1Xuv29FwrTEB2JXCvP6ZT7e0p4MjrtHyXrt18lKNMjCOdB787odric5D75Q3GiRHYicHi/sDL5Nh76Ty+JSfvlw+DkHRiUoa2MTt6pKBDBM95kJX0x9Qt9voH6W0aQGOjoF3WoSZd5HOs4bJXqNAy0OOYZzHMUolaDnhORrjyz/8Y8YhQImC8X/2aMo3IfVglq3kCxm0CIUqe5p8VN0SbB+mi/vKcgGPsra7L/9dPObz+9+IqabMjXaRKx+M6/SYj4mV5xsH775FxZOfm7sa46C/4YFz0FQGeE4IMG6/Bi4OWSuEMnhJlpINrAFwkRxMyqDPXLdcGlRTwb/UhV7QNhyJDG55cPJ27JYXpejctjlxZ8QlJMBE8841CZPakWDf96QKbIGb5YQSWlPYRSKi4gzrnCcO2Lxmuuwb8vic7RUloVVyQDUpilyDBGBjNeiTRLRHBpp2o9KVYC6G3RGlBnZ2wZMBTVVKeXBIg/G39ghuCeKGBmX06gQESnVNki1/IzuqEiW6LQ8SI5PuCKkM8j+6UXjYn3LpvK+A4GB9GKt9ZRC8Z9Clqnr172Vyz9+cPQyUuCk7zjYEl3TigfVuOmmYq6oQEEVklF2piR6HSfY2uhZkKCNK9en1BJxTuSLWLI2Tk+OKC/Z3WEpc/TWaYW0Z3iIGv4aahEAlyYbRDlnIdONk64RKsOH1vGDqBL8e5FmpOlKTLwU/9tYbpwoz44SN6R21uP5++r0j7jcNKgz4Y1sSBtM1SuqSadToEaqDaBeixMaWn4C8BlNvu5pGMF8wvZCpIMVLWsaf/61q3nNs9H0om7K7yxK/0BaTwTWcY7zH/5sXpyQFSRpvXK5zfxdfdFwIOtMRkS8Y+ZDEzIrIrocEouk5Elf1q9kMYJS+RKib8RddJmKLi1cHp4OkI0AwwFwqVyQECjUykwRMYLb5MGAEwe9NStXY0jD7O53eoprwEOgdbcWKhO0B4v8hlAIKeA5k2Pjmgi37mNQAMTNAGjnazZ4Li4NNjc+m17nRi6sG3t/oDc049/NFC9GvX/inh0YuzYz0KbOuVrN9LeFkk2xl+wGcLp5kSFGSwOdHGK9TuHFlxFH7IEQaxDsrSzw3dsJMvJ0EhEUyA+ura/F4TIa2Zoq3Dr0vxGZKBnmxtbGyGDXsu4U7QJomXHEBk4uskpXMd7W6vDEh44jGMCKVIAAw9E6ilwgotmommhjm/52HsDhWJ2ijYVTTGnknu1jHDJyc2C4UFzP3mKv2kmqCJ6peGh3MGBZAbTPoTniMokODB/OcWOJsO8eePGvEO363QUR/QEaPQjESr0L82KLH+yvmVNnz6gVFbAWjB9CVxZPAVOu+NYuGvTOwVcy9tGx1KnFNTvjSTl6lNxMpQfCybwzMbLKhl7h99ZmxqCFWHNa0UErLTUP9TuXHyc/LlgLn2FsR6zM6Jb0NskrjHEnIk1LWyqwG4lxfQAZ/kTbIujND8VIkwwijKS15iISf6R07z6QPOrXW6YLeb33KVxWV4dg4aXEF/Aw8Lel6ou1UJxDAep1x77/S1iv8u8vp4Q5wHSukkXJfWyvIafvbms/ASzUdZa2ZRUiIYmZvlFTKRz+gxLkM3FKd1u6i+9V159zozjtcTZFKxR/+ShGCdzI42ORkc1eDsgCbxQI4loAqGluB1WKEbNdgLk8H/cegyGByHV1k+WICyf4tyYixPmd/GnyU+T33b+9dOw98IODn0ptJ4jF4r1shHznkHfBEhJ2cyIVTeK9ltGEQHvVE4ym00lH9bbAJfALsKnxkGm1fpgOkCYSSa3scfdMaXoVDSMaheEArHENjFdG7vUL64s45wVTdZtejTx0fLgcX97dcv8Yug2eTGZH+HeOX/TIdn6S9/vbjyGZ4roxxap3t37jc7qhDF6+BpYtb/t751SWyCxy78xhI7g5ZJTcfHQ0wANV54QwVfvvmyIZtzT83m5yeZMQsPVjecD8LDhYBPigN6RdwFUa95YUQPHGgFDvDv8HoZTVdDdcG8tlrE7MjETxIOS4HvyaHtzhTpuCOzMO8d3wcvty2uzc39RLzdmmNJd/B8AQ8WP0rUt69aAiYMf26fYhso7BBEj9wGmInZDkCdRXYUWQY6h5Zwh8GnQViwu4hyQndE48Ey9rgJjpFQ1NXTALaSIX/+OCULF5TLH6Rq52d0L3+E4maXmPyi+PY5peJtqKjUJt/v0Ogxa1AZmpDz7S5kUlZArkkUt33r3DF/dgYA195eYiJDpRz12UMxSgVESMpPQJSlz3KCNzYQBWc6crKQISkvzU/GB8DIi0pQnIlBOKns3jccfQAgq91n0Yo6aWImITw/0oiF6VK8Q+tTgN6oOea1oltVbY/W5X3IqFua45zS1iZhls5g8QmiGpBAGg4xY3I7Bcpg7QnzHNJl9b4Ow6E/E6YmSnGZsh86YOlCtiUT4Zjx2hHRt5NHh2fnb+tiHENdx76ycgIJ9MpmEYcde+/BIM+Qli1WHsVpdAap7LzA7dRjuRKQWYmQ+pI2kcNlZWcZZRVFdVzLza1iVsyNKWb0l76tqtw5j26dsdzRQy+D5RywVdAtWJSdRowi1dvksOOHo0+xpRDU4iIIlCi+DQD9pFtTFiD2ynquAExraqaqnlCPmTO2WFyWMRak3t6t3lKvkm4lk0wAVtN3GG5fQ4W2xFQLZAgjM/OYSaFalduaqpn1DSYlchbhYe6rUZEAntS+4yo2FyO2UdecJKiLECNri+p83Xif9JrHW1TPBeU7qEGCO4E6S0mcUzL5asSQJlBqFYNKR3GNyEzR/fdmXe7IrfSbYQwb44HD4Fq8YRC3OIwwuTppoXCBVP0huwJyfOi/cg5YB7fdPzsF4H756oilOPn7F6KNXQp4oxhTIrBQeGV7ZwxxywQ4mhYW/b8n5YdHUUvt1GPZwW/PSDa0N5xjZ2qmd8TzqkiZCAcJEtyiuOKJNJ2sERbGdhMKGE6xwYcjjaiBkxoMqS4t2M7LYbzBvSg+UOcJkJXOODqmsqkLYjCnkeMEoz8eyOQOeVYt9ugVAyEYPJAxPFOtIDjtb1Dpf9wBWoBaprk70YlQgtfua551w2aBjD8psTp0jYOh/m4gQq6o1OWyMeBc4clSVY94JnA3tue3WnZlf5veO/z2v0s28ijUzuNPxIyr6JRdVU4DJNgA2p1Xanvyud/tGDvKQV3FtL91fxcwWZKG4S8TkT9vKef6m0KEeJq0D1ENgXumVyT5ztZj5VXj/nmgdtBFWsoo8lpnTApib6tqCl53rF7Aaqpbo4W9jwp8+OvIIeV9k7yrZQZzwBl8oRUGttnnSlTw+634rgt3zzVHyAb/AB/8fS7JC+/eR6Vi9dCuXsJtAFlpcu1I+CnspCaG5QI3Mu1Pd817AfCnXPKGbGY92UCcmvZSnPjvJRCTedGAWduesCRI1q85V0ROWDypnMeZqOILXRI1M8VqQWvxtrGtHbdunex/o1PN0b/KWOhf7yeO4bpyARybMU8SKeW2+TguKW9TKcCOpavL9c/7Bi99+Wvjp4GszTxe2cAjVEh+gm8pNskhhcuvuPZhkQx/xrbEWSnkI32enKucw0UAEX06171e2fTMY62LJurEXlSOnGUyRmNFUDF8XpLk47Vof63Hqpyzr2pUWISHGSqS+fZp2BwLqNGJNZqEirDN7V/0B34hC+G2e1almVT51cHmyKbjGkfM11G82AcFg8qlHZ+qDJGWJp1u8gTEbTOntX7D+BZJc6H/+yM60SsgIldYxAeFaa8cZe2Obv/CXNb89Uxg31MnFEmk0a8My5ShITwMPcdb3DveTC6ir8WrCuV/8187e/L9vzH8zn7NB+dWIAAR4/9PBAt799sDeeheKfT0ZveEBItCNdETStmnRJhCLVqjaWHFFTrGcqUhSM4mO6UVxvp7uwUbbNM3LPGVomNIir0GjhNqzSMMuvbnrt/9G9Bj2wdSvCRK2COeIbjlpkKhCR/gRkWOJPUduHN1wJGjIVy+zzZ8Wv6KSDMGfiP306czaNEB2yTRkhyPOHdTPGpTmb7X8n1FeobVS9jg//vNuNyUJ9LQNMaDU2JsOkk7wZgOTXzxDdjToB/1e0zfIwVWaDxqSVsScSe5vmGMhnaYaogp68dzKZZEcvZLz3+uH6p3xpf0oWt17rfEf0jjW4eACyyDKVEol6WOJjrZV0hADvsKId/SvF9QU2LxUDYDuJLIqx1CJlZZRVWg8Z0nG3Sycnz8tOCG8DAGBrSFb6fh3e2ZQN0LfKwsN0rCVxnZ+yShNXursUSLcl0hpRsUku0bo6cz0ArtmP7tsq6Rpg74iaSFEYGw+1dGGmwyluJAPbyeDbjLfVg3evfFXCrZRga88CK35VKYUcRnXmn1LShWrT3PQMYzDosbCwZCk+GdU/AreZAhRw7TZA3ITxHGwS/DqhmvNnVvfBNOPlhLbTzaBm+Vky3y6CpbiLU4LgtOZMxXOEVXHMC/zJ/DR6KVjMXGXDLdM6tO8aSg4gg1T4RGKY/qGgIwWB3eB8+CSZOAuGjWRgvgZB0o0Wj6WiVGcx5w20ITUGRdp5p/1f1zd6C/rVcttpHpNiO5UUmPWAJp4tTd5JC2BQ2lsh8YohNXSjkZDwY6sjX8KET6hhUq7xnmzR5Iqf3bkJZxqk25QmX1Hppg75sNLCXcOVnkVfOccZVSTJCAJFBICwLjydvSLxOMJyHWLeUyhVNw6llPcqS4V4A4qewYBh8/SpXcVZrI1+yjHMwaUQTWNKDhLjsFLTzqD78rwqyI53aXxd8aaAKUsfxSO1lab/nFZ7jxnkG5DDIwSR2xoK/3UesF3m6dyOkdzmvuqOYmJ8qlRy0eaj9CYoBnG1kz+WMw4htTGPRWsRkvwqNXA7UUETuGfFDo99z42NCAkTlBgIcQkwVkVGk/69DFtKTiGHg5gJPgS5ijShKrsiG8dRdnWJIQ+i7XWKKecZRIKxmUjuI9eu1EdeEnCwoZ5b4d1iTi88fqFDxMUjF1B27xMnLkEGlHguhZrj1C+IXyO1M/qWJOFS+sNlEEbwU/OstkHB0h05YH2R7YQaEKi57K/FbTq4h6twTXlPqPjNBqIhTVnZYo1KopbpFEsXmSvDNtc93jRC7VrL3GrQkYtuhFeWZhv4UBYxt5xUenQLXkk5eCmNSE5ODFtmeA4eRZUjePEkU4ZAw7caOVtSQSOc5Lo64+vO4RWuEkiqyJjmyAnf6aFF6Ng63rntL5tC1HPZfJxjO0eH49PnknvGfGj8nJi1YZRVLWtxbFfDAD6amkh3Sv7SuFzsAjNUIuAs1ISPtbRcVpTyvkIRP2xZn30dwX7IuFINJ+YDRh0Jn95klcVBWl80UAzhlAKmA5Td1gwpZ8R56MjwNtEQkpJJaX9ZmBcEasYIuzy8GhQbQ2Pk6uZ/ySAQ1J3XHVKcexLwO+dm/c86rcZ9tcegJim2HiIP9qpQxdetBluhNw5cYbw+lrAM4g8J54IMuO8fEMnsQD3BILNiunuWGOixM4jwCv4m44vtI+/FBDfl03TTgutRfXL5XGaCt2f10at2i2pRrViieDwTBlNCgxKm+AyHvVE+SYcpmyh14fHAECXP/TIc3mE0OVP2NIJ3kbmlZOTxrTDQclo+WBw/UGCI9wFS4+ArEPWcnlNk/uQGU3e/PvwlPFiUJLWDkZgcfo2C5sl5lKhVPQ21QmOfXLlwXe6N2VS5QXmiv+YU6n1v9KQXrbCQvJXXmbuwOxd52uu4EVqd8tIRZ4f1QSnpJlR1eP+CJ7MnNhiLg4nGwJirDHScnWDq0QZ3htVfRLcLcX412V5BgoNZPButr4AdE3e2XxHM533C0J2Ko6Qm7A6cxE5uyPTQFHXVaZK1a/WHkdZtlg62bfc7aUytZQTEEkr8lTbZN2K8k5P9VizxLjUV9jCWTseGGcXTLxt0qr5ZDSD7JNQLeyOrjqjDxCNIdi/5elxMBYXctKG4F9IoOdxsZeJS7L/Yf9otMkG67wTU9EhTPhoQEWkKtUjp9w5lbuPA70XG6XVsaDFYaDYWJXjQGlA2pusa+pea77V44Sg7+rFU9zuJRvn4r9m18fDi/23qz64376aMyWwfRTy+mcFeWtLGb3N+mWK3xrPvllFlcFCC1xqEJZS5UnS4ksBhysbGsTB14dvLgzbB73z0iq1kVJE2VJCH5Jyo6sN6dO5mkivHlQQHW9cRSJckKAn065bFUpA89tCFKj7wp2spyV2CI+4Uo6Cz71U9DvANCguqmalZObT8DIk5kx0fyYF7kn/VCOp1jbI17y+4QEkodJpybExTj9snMD0eD4ZHVHhlA5k1WTzbC03dMr59bJ5689Wh/IuSTnElaDtBjtpKJko2at5bQiHtGf2speeNmQeiLo0vr0TQLTNwTPoNeFRYayiZY8blgUGLNOVnAEbwCX1ErSAamQ6kXuyQbbE1a/WvcLOUFiYSq3hhquKK8pduTGhAbIoewwwCsSgb2qtQ92BBPIzRbUSGm2IyBBnBZRF3ZtIcv9cWzW3Jok4syBJBB/hBKDcDFcn+DlH6lMvlyj9Xu1iZd4z4WrVwPfo4ga1weZKcy0in+ApJbHXxFi9S/Nm4O3wpBRsPaVDnJ+lqTqZIxGdCS1OQvS7Ra2qi6bpKZRsfG4xP8JN56V2vJR/pWtsP9+VcwbX0l2jgZak7qOXO8U2z+gWJ1kJdRLBUS7nSfliI9rigNQ5VgZVfn4gIazumW/KLMm179XiBJEyDVf9aEya+ZqT1aMOAr02EOUs9Zk6xLQAUDUYCLPWXCiN9KUnbgwE4TJeCi3mKVuMeGWyBbAtWqKpBBZJ2Ry3yvhWB7gsPl7HvxauJottGHIeywmlEO6iCnaZvItqBNIkX746QznJliIWDsPWkhOBQXrw4Ma59maMfUy5chtHBIECTE1AkuJFl4SiDHPyw60E89cOX+NBjtSg5+yREK1W7UXSOsFmHCzn2Km4IIKf7U0CGCM5XEIa5bVUfdRDTIO/JeEkE2n6RB/BUipWP1XHZ5tG6dVk3CcCCXo9ABFcWhoMh7vfD34E8qorKRvwgbn8cLC0OdjazZ/lbyJoYPxgOITbmsK5RpNBiQia1fxqo7IYCwO8cOtfrNihWb0D6gETS6jDXGxTSxZAi9W6PCwgjwPCiOS3DwJ3dLTRWoGsktte6nu/CmJwds3VtijFjCEc/MyL7E+mPIWFygmMJBXzJprXRLJo6ydSk/2pusPwHDtJf7k5obBOJONEOjytSTO5xKE+2l76HjwV2hTraQKndjDzlozOhD3dO1/UbJDzcXPRkKR5Q31nZXNS9bw2KqlDtvWCqRXEkhYCRtRdka7h6hwdLEa5sGSQ8R8RUgagrZDIuBCL8DPf3X22DfTKXRz6KWyguFaByTDVm06JIKiBCwLxcq0P4JeNVThhRSdKOlEr0gIONmS/FaeNtMBWzQ7eAIUtZgAQH8HwiVOLwvx488mBAIe5HKvlC6n2ljL+Bkil3B9DUuHAt+huKbRs3sbiYfRrwxUp8UVJtdvMfZ30RroyVkxt3ZqeNzFZfedVWbPZtJ3KVZyZcngegVsHbHrbeXFCCkm4iIRgjgjRDIpRsOoq5lTseyWtekS5kGhCMmI34JWSwuMU2cPfpyajD1QiCZV+IEMYpS6MmVJEvlCDTU7gcInVE7FuiZTsLhN1LRnrg7oWS4aLo/V8HIyCtjla7YH2DnGEuZkqGkvgPCF4W+0Qtc0aKWzH44gYnAGV89jufhrFom5a+IUz3i7SEpBgyZW1i+8OR+8nicGW+Iiyf4yvYfoTRJ44NhpnpczlD4s9PkkW7199DhwvKY1aBlxFAElgcOGgteN1cVtNqypvZqRuYOyRibLyznIEa8JrrzHt6zzbyn8nyLxAG90tHIOAN5BV1nmDEsDTAZMIYAsQ88B7CaUhMKVuQJteOJpDUjrT1nyeyYnPjkdnjJHSRM2fc+a1buGwqZH23G8ip4bJqcPW2W5jXjUhjlpPstuH9kzYJxs1DzYGEqoSznaTPMjuhjnvNSPc/PAqVF/OJqxvbsBwDxv7lS/DFW3FabUEMjKi5BMYdObFWbYA8cf87MpDjuzSclWQm/Vte/sIpVm7t+bD0h6ko6wNTSA1kLAB0qDK0XRulHSI2yGmmyINVe5HXqQh0ScBhMB+KRVGYunqDcN3amJNRBIkwR2+/sHFH/6w7EnYZqyMR4/FOHpl0EC/1+UvziU8DEcPpANp2KKppZqcejxVk8481FaeMarpba+UTMWOaKs/7xsdNM9yDuPgMTM7qk9xcv1Mt1ZzrAXZIEgUdoL0hRdlxpLw2B16gz60zsCPTg8vlMCzmFFmwnA8Sahkctb9phwR04YyLX9LRv2uTPNBOoCuYO+DxI3WCcTsqqKdFZbvu9mP47BoszPAsxEQTE9xXR0B8TZBlzrhu1DCeQ5YJE6Pg8HYreEcjBfVlqSSQHqzMwQXRAcEGjNftBL/iZnR6y47rprVTFm+8OaJ1xYbRsflJalUvSor12TlhmkSyTKuSst31YrqT35lSlWOHLhqKyfCjOJxVFQDTd4jzW+K1otPmJVIKgU24Bnzw5ZGiKR28wZtgcTKY9Psa58d3XIvwDZS0w6e23pZ0rj2xK36S1u41xIDIqdI18O63j91Fq284i07rtWHHTIqQZrT3Tcs89F4/LP2/jkcXSRdTq7/jpeEnkmbSq5HWhP0SJZevpTKigjQcl6rdP6piYxGZp3nZGyfevb6spIaPlxmnV2zbo1A4fR+/HwzyaGm+SuHLBCK1qC+mT6FLd0V80LcKEyEXMXQTd/zxidyLu/EMVK+mr0znNYNBiPMIn8GTldE21EiZ5OXXJYrggPtD0ShrhRND0bJ9yT5hsX6Q+uCpv0BaCgCvXSW6PIoaKG4IJxixomQ4VmLYeRCEw4OahYtJezqTvBHmFKtsaFHkU5ck1DjvCYnjJKLeRLWOMEd3EzlD9cSuFtsUpoHRsfBJIH7pU4xIlHctZ8RIvowKbHDcqp+zjJdvR0z8VuYi8zxcpBS5HU2WMgUQqEPVQDEnxFO0HIGaAERQfEn3XTY+IL1FxRwfBonUyhNinvDMqH6FU1JR9B5atVweIJPVawu4kK2pK0LGU6uzrrSZFnXONQOGkC2HkRCZ28ZN/n7ztaGfCgVQdVIjDYwT5D25azXHi4bmhMn5Rf19sKnCwdnTCtY1d1SVWVvtxKNyayeV7O5j5snbqIOudGcTPEw8+mxUqt4tgGbdCY63uLspdzQSkytvImikCvBtwDraPSYTVa385fXzsfXwHD24SCGjOoskO6LDOVf768Nlm85qBFsDnOgdPjXQSvhWg3G24jHiec/fim39GRuaT+RPFtyMg7PQFgUbljp2QKXl9cpS38btw88vjynhODsZJJ216xZo8R8mc0dpU0bX4YjkwpyPKRQEFgEH4kYwIFd5YPjQ0EzaQE/bCkMKSneGmQO2kXilqPOE7Nd7YxzN7f98Zn46QXq4qOH4NMbNB0HdV1dJpg+eKDF+NIUCmrryiz9DNSX1tKq0suQURniM0WPLbxtJpXKa1pIHZgre6iRMfqGon/+m+2a0Gbh+sSkrUy+Oy5eKWeSSD+/rZl6JN2m+Uf7VSI49MkgGUJkF4es+8RDPzAbCT5L7BhJVlrPjUBK+h0rTTmCAYoBVOmr/NCKbmitIvox846ZfA4o0yebNI9ZIgWDaHMKwLP/N9xYtyibqFgYDra2AAcy3P2hv7lCoFiyJn76X+NX+Ar/hVwQbVL6FuC/BJGiXLWKP9OeWBCfu2dAYxeEdCt9Dkg7B/nagluBYPRWuwtUs0V8IQfUiuecEe0+/J/23/IaXmTdtdzZ3zA/Pg+W7uTZf7Xs0/W7MbfZ8anklGZ+eJ/iebMnuegkwFlYUhvsdU4PE4mdgKgxwiNwpDxEGTSv0KnbNIUAJZz8lxg+cgbxh7K1mP82pE7RC4UeZy5R6BwtNIUC5Y+wxQO4FPpos0ChCBRoaJk6xAEUhUiZzBy6ygI1m65RW9u0nh3rjMaBUHODlAqTlH0haQgaSUfRSzi4FDBqxShMKn64EBkQJlmHnCYq3MRKUokMiCr6JTvc6wrasoKjpjVo+yuiK4zi3nxoXKYwHfxia7ILazEi2HWEE8abVweRF0bZOIiX9Pd0YdmD/OCKYLo+tAKXmJMRHA40PjDJ9NYV6z0mNw0t2HsosGqBVsGiUSiJJ7mQyCn0Y0XMa1lqPpT6qOnT4CT1bmQSCOMGO5Ykz224WLqnenGpNLUEgp2N/ej7F4kfeRXh6KuE34S7VshenYQBX/SCngPisE05jiyn5VoY/fiFc1K1zs0gmHRrsAn5AD9U/SUcdUzIktEvsNDdREBeQmpmRMo5LhOKbDU+FTMJvoCLDzqFff4zNHK8v4Iy3o8Bp9kbjhmm9wCLI9wIDtfMUIPJWYF3/xkEVYMvRrguoj3PR6fMrzWRj9I33+IvNd2Iyx6A8+A6Lmx+E6cp0jdQKngJRhfOIDSSM+9DYo9g5zmR6ATp9mD47oA919tE463dJcL0VlMmROvVP+wN/rmytfuk/8Ngd/sZVu+mEjXskJ3tVpDa+Eh/o+D+zx+bc4oKhZDD2s7QY+kCLt8DoLaKnYLyL+q3AxHLBQerjMJodK4+EonPpHMXEsE726HYlUbSH0MXvv0in8ANeVAIFp9WJYQ9oRdG03T4YpJfwFRyCp19thEluIS/5WxyXCSrxb98idjnE+CwHOBM3B8xXOgQYTAkHeqrv/gC+fEXjw5fLTJP/n9NHrAZfMOMQ0htfAxkwoVXo0WKcnQgE++b3rsbCzcXbtA98j9RzdtDbIG/zH0BCyDFITmiEOdGR/lFQgHzIV1Sxd0eiAA3b/fWEPe3NzrqPWWU1+yx/oIxAbDsexf/+QZC1BFTJc/xU/4fsguwDelXpHqgsxHafgOBQGJVXp+B1QmwK6U0SpyMxUEa3bMJ7QqvziGT0SvMoP3Gr1mlbODJ+PX5e/JrGj/hWTLeZ7LLg+TJrfco2O+wh2HzGoE52Bd0c0E7BwhPwHxqhSOQodXnZmnenc4OjV9pILn7p/G1xCFqI4KbJwEJqJf1wS9Ub0r08UTUIP8dyfgkBRXRjg7gt3Z2COgEVWva+kq45SK2Edydj1gDfYxQoRnFvY8WlTnmPKEXNl3iB47rqurY0ngwV6+xrdEqZofjli5OaIgxnay5j0P1dDR+zzFS1JTUPKApW0ZyRjluZFxKD9g3kmNXIkTJU/NS2ysEvGMcUOdZIL5Gix4dsUYdHZWA6AeZBh2xBN9f8lJVQ15IHXk66A03Hm89728OeitDcskf4MOxjEzZQ/wGX3i+svV0Y3urhxKb/fWtH3sbj3v99R9736+sL18H/3pGptrb2GRtK2vPVlcGeLyyvrS6vQzJvfcIn65vbPVWV9ZWtlDv1oa0abWtIHsa6lsbbC49xc/+o5VVOI9cZ12PV7bWWTP8gxAf/ay/ubWytL3a3+xBbwo8ggE6sYyagRb4eBMNDdbgeILYvHU86w1+wI/e8Gl/dZWtsbr+NoaxyY72ljae/bi58uTpVu+pOB0Ne48G6B+vF9oaRre02l9Zu95b7q/1n7CPm70NVCSDZEntZu/50wGfstU+/ifHPceztLG+tYmf1zHcza309fOV4QCJ6DdXhpwZXr1lpJxdfIRSqAefrg+0Is58uUAowt/bGL3XCTC8/iqvSPzYxurlF5psCJ5l3Gl8jvXA7Ug2ilNDZk6z+3O9IVy0QPHD8dlbIgvC95swSPIrcyZY6lL291Dgf5NpfV6O9VnZ1eflVZ+ZUf0fc6n/exb12fjT52ROn4kzfV629Hl50jSGBGGLz/7Ue0TMsQ2krgGoCgSiijMhw4LQGKSthRv+8E9/6j27OEPiu1RsiyTp0p1I2RqMQt85YpcjIC9SLDcObiKyrVtEId5rUBBeI4LQAMdDph9kGJLuF93G4zMRKkS7egQfk0P4Ln5I1Is+0m38VMR4f7gCvnZGgxg6YAGh2nZiBh/GFxpcvveG7FGRqPmpxHku9MqYz/it3LpfjZmSDLzljTAp+RKyL1sU1GdWKmF/kuAs7Xy2g5apQJO6ZBQ/eleoqAcXAXNGex5bUE6ZosaDU7zBevHjPemkPueYLE4IPOD9IVgC/1YWFCcsHUP+jCqNOOHev4nUqcxN1rnqmIpmsW+aPxGzMzp7D4xw3gDoCGpvQxPX5OPM98DDkIAodBI3PXRCShWzhH7xmib1JdoDe6ZTKPMVBMlbjjmDdyjnUYgJY/uf9s5dN2EgiKIfkyaylKRIG0XKD6RIG1EYsBDiYWQJJP6ec+/MmgV6KrfWvmZ9d2b2cWeS0ufpsuXxoMxT5vCAl/bZrBSnyTT3YIhLYR2Hhi/9VYz1nOXWtxtuiPcLLHk/rNj7uM6H19h3LSv7RAzbiF4Fo7BY0viQZ+I3KBNePHu4/m4/oqRUzCWJpYn4ESL95/zNXl/Cbij4QCIk8gYIiKpXRMFn4AzBngDIOQw60IAFxllDx1USIHAHpAWnecbyaTWxbBWAxZHLzel0VywfZFBnSXhO21hDX5UzhxGXY3ItIK3Xiocv+2cCNMCiTvX2f71zXYpFhPbqf8/ZPyu9l6gy9Fwv5Rz7H2FfUk+Vr7+avuvw1eTQncQoquF0i3909F0rTdP84HZwhFASobWQjrW8QestwiPHKcXWcECoOj5fRkwKyDlkmTgkfSincH6gMlXjjIrhbUikkDjBmZEogMBOvD3k0eMI+0IPU1/o8KP+DWWp6iDOwaK23QqweerfkfPRkp17KBdvMOaOBs/kXk/u9eReT+71U93rC02tWicnGgQA")
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: media
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 82800
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          automountServiceAccountToken: false
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"backup","retention":{"keepLast":3,"keepSeconds":2592000},"deadlineSeconds":82800,"schedule":"0 3 * * *","from":{"isInStore":true},"to":{"prefix":"backups/media"}}'
                - name: FROM_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: garage-key-media-from
                - name: FROM_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: garage-key-media-from
                - name: FROM_ENDPOINT
                  valueFrom:
                    secretKeyRef:
                      key: S3_ENDPOINT
                      name: garage-key-media-from
                - name: FROM_REGION
                  valueFrom:
                    secretKeyRef:
                      key: S3_REGION
                      name: garage-key-media-from
                - name: FROM_BUCKET
                  valueFrom:
                    secretKeyRef:
                      key: S3_BUCKET
                      name: garage-key-media-from
                - name: TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: offsite
                - name: TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: offsite
                - name: TO_SESSION_TOKEN
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SESSION_TOKEN
                      name: offsite
                      optional: true
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  valueFrom:
                    secretKeyRef:
                      key: AWS_REGION
                      name: offsite
                      optional: true
                - name: TO_BUCKET
                  value: vault
                - name: TRANSFER_JOB_NAME
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: TRANSFER_JOB_UID
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: transfer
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
                - mountPath: /opt/transfer
                  name: program
                  readOnly: true
                - mountPath: /tmp
                  name: tmp
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: media-transfer
              name: program
            - emptyDir: {}
              name: tmp
  schedule: 0 3 * * *
  suspend: false
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: media-rehearsal
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 82800
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          automountServiceAccountToken: false
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"rehearse","deadlineSeconds":82800,"from":{"isInStore":true},"to":{"prefix":"backups/media"}}'
                - name: FROM_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: garage-key-media-from
                - name: FROM_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: garage-key-media-from
                - name: FROM_ENDPOINT
                  valueFrom:
                    secretKeyRef:
                      key: S3_ENDPOINT
                      name: garage-key-media-from
                - name: FROM_REGION
                  valueFrom:
                    secretKeyRef:
                      key: S3_REGION
                      name: garage-key-media-from
                - name: FROM_BUCKET
                  valueFrom:
                    secretKeyRef:
                      key: S3_BUCKET
                      name: garage-key-media-from
                - name: TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: offsite
                - name: TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: offsite
                - name: TO_SESSION_TOKEN
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SESSION_TOKEN
                      name: offsite
                      optional: true
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  valueFrom:
                    secretKeyRef:
                      key: AWS_REGION
                      name: offsite
                      optional: true
                - name: TO_BUCKET
                  value: vault
                - name: TRANSFER_JOB_NAME
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: TRANSFER_JOB_UID
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: transfer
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
                - mountPath: /opt/transfer
                  name: program
                  readOnly: true
                - mountPath: /tmp
                  name: tmp
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: media-transfer
              name: program
            - emptyDir: {}
              name: tmp
  schedule: 0 12 * * 0
  suspend: false
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: standby-record
  namespace: garage
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: standby-record
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - standby-record
    resources:
      - configmaps
    verbs:
      - get
      - patch
  - apiGroups:
      - rbac.authorization.k8s.io
    resourceNames:
      - standby-record
    resources:
      - roles
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: standby-record
  namespace: garage
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: standby-record
subjects:
  - kind: ServiceAccount
    name: standby-record
    namespace: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: standby-record
  namespace: garage
data:
  version: "1"
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: standby
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 82800
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          automountServiceAccountToken: true
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"sync","deadlineSeconds":82800,"record":{"name":"standby-record","asks":"a6da7583b059"},"from":{"isInStore":true},"to":{"prefix":"standby/media"}}'
                - name: FROM_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: garage-key-standby-from
                - name: FROM_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: garage-key-standby-from
                - name: FROM_ENDPOINT
                  valueFrom:
                    secretKeyRef:
                      key: S3_ENDPOINT
                      name: garage-key-standby-from
                - name: FROM_REGION
                  valueFrom:
                    secretKeyRef:
                      key: S3_REGION
                      name: garage-key-standby-from
                - name: FROM_BUCKET
                  valueFrom:
                    secretKeyRef:
                      key: S3_BUCKET
                      name: garage-key-standby-from
                - name: TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: offsite
                - name: TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: offsite
                - name: TO_SESSION_TOKEN
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SESSION_TOKEN
                      name: offsite
                      optional: true
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  valueFrom:
                    secretKeyRef:
                      key: AWS_REGION
                      name: offsite
                      optional: true
                - name: TO_BUCKET
                  value: vault
                - name: TRANSFER_NAMESPACE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.namespace
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: transfer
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
                - mountPath: /opt/transfer
                  name: program
                  readOnly: true
                - mountPath: /tmp
                  name: tmp
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          serviceAccountName: standby-record
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: media-transfer
              name: program
            - emptyDir: {}
              name: tmp
  schedule: "@hourly"
  suspend: false
---
apiVersion: batch/v1
kind: CronJob
metadata:
  labels:
    cdk8s-garage.io/component: transfer
  name: metadata
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      activeDeadlineSeconds: 82800
      backoffLimit: 2
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: transfer
        spec:
          affinity:
            podAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                - labelSelector:
                    matchLabels:
                      cdk8s-garage.io/store: garage
                      cdk8s-garage.io/workload: garage-storage-a-0
                  topologyKey: kubernetes.io/hostname
          automountServiceAccountToken: false
          containers:
            - command:
                - node
                - --max-semi-space-size=8
                - --max-old-space-size=128
                - /opt/transfer/transfer.mjs
              env:
                - name: TRANSFER_SETTINGS
                  value: '{"action":"backup","retention":{"keepLast":7,"keepSeconds":0,"keepDays":7},"deadlineSeconds":82800,"schedule":"0 3 * * *","to":{"prefix":"backups/metadata"},"snapshotDir":"/mnt/source/snapshots","address":"garage/garage-storage-a-0"}'
                - name: TO_ACCESS_KEY_ID
                  valueFrom:
                    secretKeyRef:
                      key: AWS_ACCESS_KEY_ID
                      name: offsite
                - name: TO_SECRET_ACCESS_KEY
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SECRET_ACCESS_KEY
                      name: offsite
                - name: TO_SESSION_TOKEN
                  valueFrom:
                    secretKeyRef:
                      key: AWS_SESSION_TOKEN
                      name: offsite
                      optional: true
                - name: TO_ENDPOINT
                  value: https://s3.example.net
                - name: TO_REGION
                  valueFrom:
                    secretKeyRef:
                      key: AWS_REGION
                      name: offsite
                      optional: true
                - name: TO_BUCKET
                  value: vault
                - name: TRANSFER_JOB_NAME
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: TRANSFER_JOB_UID
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/controller-uid']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: transfer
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
                - mountPath: /opt/transfer
                  name: program
                  readOnly: true
                - mountPath: /tmp
                  name: tmp
                - mountPath: /mnt/source
                  name: source
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: media-transfer
              name: program
            - emptyDir: {}
              name: tmp
            - name: source
              persistentVolumeClaim:
                claimName: data-garage-storage-a-0-0
  schedule: 0 3 * * *
  suspend: false
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/component: metrics
    cdk8s-garage.io/store: garage
  name: garage-metrics
  namespace: garage
spec:
  clusterIP: None
  ports:
    - name: admin
      port: 3903
      targetPort: admin
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/store: garage
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  endpoints:
    - authorization:
        credentials:
          key: metrics-token
          name: garage-metrics-token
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
      cdk8s-garage.io/store: garage
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  groups:
    - name: garage-garage
      rules:
        - alert: GarageUnreachable
          annotations:
            summary: No member answers Prometheus.
          expr: absent(up{namespace="garage",service="garage-metrics"} == 1)
          for: 300s
          labels:
            severity: critical
            store: garage
        - alert: GarageQuorumLost
          annotations:
            summary: Some partitions have no write quorum.
          expr: max(cluster_available{namespace="garage",service="garage-metrics"}) == 0
          for: 60s
          labels:
            severity: critical
            store: garage
        - alert: GarageMemberDown
          annotations:
            summary: A member does not answer Prometheus.
          expr: up{namespace="garage",service="garage-metrics"} == 0
          for: 300s
          labels:
            severity: warning
            store: garage
        - alert: GarageDegraded
          annotations:
            summary: A storage node is missing, so some objects lack a copy.
          expr: min(cluster_healthy{namespace="garage",service="garage-metrics"}) == 0
          for: 600s
          labels:
            severity: warning
            store: garage
        - alert: GarageDiskLow
          annotations:
            summary: A volume has under a tenth free.
          expr: garage_local_disk_avail{namespace="garage",service="garage-metrics"} / garage_local_disk_total{namespace="garage",service="garage-metrics"} < 0.1
          for: 300s
          labels:
            severity: critical
            store: garage
        - alert: GarageResyncErrors
          annotations:
            summary: Some blocks cannot be fetched or handed over.
          expr: block_resync_errored_blocks{namespace="garage",service="garage-metrics"} > 0
          for: 900s
          labels:
            severity: warning
            store: garage
        - alert: GarageJobFailing
          annotations:
            summary: The Job's latest run failed; its last line says why.
          expr: max(kube_job_status_start_time{namespace="garage",job_name=~"garage-provision(er)?-[0-9a-f]+"} and on(namespace, job_name) kube_job_failed{namespace="garage",job_name=~"garage-provision(er)?-[0-9a-f]+",condition="true"} == 1) > (max(kube_job_status_completion_time{namespace="garage",job_name=~"garage-provision(er)?-[0-9a-f]+"}) or vector(0))
          for: 1200s
          labels:
            severity: warning
            store: garage
        - alert: GarageStatusStale
          annotations:
            summary: No scheduled run has succeeded in time, so the status may be untrue.
          expr: time() - (kube_cronjob_status_last_successful_time{namespace="garage",cronjob="garage-provisioner"} or on(namespace, cronjob) kube_cronjob_created{namespace="garage",cronjob="garage-provisioner"}) > 5400
          for: 300s
          labels:
            severity: warning
            store: garage
        - alert: GarageRehearsalFailed
          annotations:
            summary: A backup did not read back as its manifest says.
          expr: label_replace(max(kube_job_status_start_time{namespace="garage",job_name=~"media-rehearsal-[0-9a-f]+"} and on(namespace, job_name) kube_job_failed{namespace="garage",job_name=~"media-rehearsal-[0-9a-f]+",condition="true"} == 1) > (max(kube_job_status_completion_time{namespace="garage",job_name=~"media-rehearsal-[0-9a-f]+"}) or vector(0)), "cronjob", "media-rehearsal", "", "")
          for: 60s
          labels:
            severity: critical
            store: garage
        - alert: GarageBackupOverdue
          annotations:
            summary: A backup has not succeeded in time.
          expr: time() - (kube_cronjob_status_last_successful_time{namespace="garage",cronjob="media"} or on(namespace, cronjob) kube_cronjob_created{namespace="garage",cronjob="media"}) > 93600 or time() - (kube_cronjob_status_last_successful_time{namespace="garage",cronjob="standby"} or on(namespace, cronjob) kube_cronjob_created{namespace="garage",cronjob="standby"}) > 93600 or time() - (kube_cronjob_status_last_successful_time{namespace="garage",cronjob="metadata"} or on(namespace, cronjob) kube_cronjob_created{namespace="garage",cronjob="metadata"}) > 93600
          for: 300s
          labels:
            severity: critical
            store: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/store: garage
    grafana_dashboard: "1"
  name: garage-dashboard
  namespace: garage
data:
  garage-garage-garage.json: |-
    {
     "uid": "garage-8b3f20173e97",
     "title": "Garage garage/garage",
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
         "expr": "min(cluster_storage_nodes_ok{namespace=\"garage\",service=\"garage-metrics\"} / cluster_storage_nodes{namespace=\"garage\",service=\"garage-metrics\"})"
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
         "expr": "min(cluster_partitions_quorum{namespace=\"garage\",service=\"garage-metrics\"} / cluster_partitions{namespace=\"garage\",service=\"garage-metrics\"})"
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
         "expr": "min(cluster_partitions_all_ok{namespace=\"garage\",service=\"garage-metrics\"} / cluster_partitions{namespace=\"garage\",service=\"garage-metrics\"})"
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
         "expr": "sum(block_resync_errored_blocks{namespace=\"garage\",service=\"garage-metrics\"})"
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
         "expr": "sum by (api_endpoint) (rate(api_s3_request_counter{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval]))",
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
         "expr": "sum by (status_code) (rate(api_s3_error_counter{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval]))",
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
         "expr": "histogram_quantile(0.95, sum by (le, api_endpoint) (rate(api_s3_request_duration_bucket{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval])))",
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
         "expr": "1 - garage_local_disk_avail{namespace=\"garage\",service=\"garage-metrics\"} / garage_local_disk_total{namespace=\"garage\",service=\"garage-metrics\"}",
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
         "expr": "sum by (pod) (rate(block_bytes_written{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval]))",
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
         "expr": "sum by (pod) (rate(block_bytes_read{namespace=\"garage\",service=\"garage-metrics\"}[$__rate_interval]))",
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
         "expr": "block_resync_queue_length{namespace=\"garage\",service=\"garage-metrics\"}",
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
         "expr": "max by (table_name) (table_size{namespace=\"garage\",service=\"garage-metrics\"})",
         "legendFormat": "\u007b{table_name}}"
        }
       ]
      }
     ]
    }
