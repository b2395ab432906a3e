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
  transfer.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"transfer.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9bX8bN67v69tPMdF2WzmxJT8lcdwmWdexW59N4mzsnG3XSd2xNLa11VM1Uhw3zf3s9w/wCeRwRiM7u3fPvef8trE4JAiCIACCINiY5VmSTye9zrTxzRfv00lyetqZZOk0Sx4nh2f/zDrTlvptvnaz81eT0dh9RkFvmFFZNplem2oX2fTwakilz7K842q7cqpN3ya98XQ0KbZ7mQ6yvKwhfxRtUD4dHZ571blsej3ODs9Nzcs010BczbGp1nJf5Ug6o8FgNPyvI7Rods6Wk8Gou5Q8fpKcz4adaW80RJVJ9tusN8maS8nHL5JkOrnmf5Nkkk1nkyG1SP74I2muLieds5PCGAF16WT13bulZpNqPk4+JtmH8WgyzbeTj5+ST0st/VP1zf81Rd+gn09JJ512LpNmpvoHBpeT0RV3+zhBp5g71PrikxvR+Jp6J+o2p6Pl5HwyGqDah042ni4nXUwKj5CA9c6TJn1OvvoqISKNzrl28vjx46QxYgo2aHCFb4Y8DYPU+WiSNPvZNPk1u05QtUgHary0xJVVx3fkjLU6ab/P6ALAEuFDgO6gL4W4aZg4JjW1l0FSdLadYIZo5tDPCYrfYczD2SCbpGf9bDu506SRgyYh9zJiqtslGitVa7mWmCFFYDvh09E3jtrT0d7RC6I05mM56eUvR93sBf63nEzTCTpilJrqb1SjWbvzOBnO+v3kqV2NTcnlBAmYEHcsy+lsAoN2Ozk4BwNkSW9AHJJN0GXSGyZDdJmAl8fptHfW6/em19RVlmBWppdUJUeVaZIOE6CrAJ33MLjpZTpNMAvJWZYNAWD4Hosj62KMSZrsmrXBVWd5b3iB0u/Ss6y/omCYHgnSJB3m4IJB0uy1slbSOD3NclBi1s8a3AP1z73koArIc6n+VIAamNN01ge3oWcan+27gXEAhlkSDea04nBbxM2W+jSPd/TCpH9bDhkmu+Ugnpdl1z3x0vu0PwPD8IRKDppOZsQNmBndDF2i0hdLYJAvMAZC6lRhm7evR53paOW3WTbL2r1hN/vQ+mfOLKOlySlXOOUKzJRGEDVpPTXmwmo0NUHWWWKg3rpZir7UpxLql0iDjjr9NM91RaJ8Ww1X1VMFw+zD1PwGRwDSDP1PmlzRdKIEUS9vcSkAe2D0N4JEn0a9brJqvtFKwn8dZn/TNAhRS44Pnx1uJ28wmvGk9560lqpy3sv63Ty5Ig5SU0GcSQMEYZK1deIFDeJPp5dZ2nWjQ8E07fW9grz3u0Vcjrcw1E4/S1HsDyQBj/DUFOnDwBSvYslnV4yiruYoRaKQwTOqsr3uljE2tCRorq2sUfj4Kcn6oF0RHvWzICifEEyye/dCQnTB2kSIIg06s8kkGxL+DgOfAnd0FX/8SuKW46FH4n4wmQIuZGxXVlypluO6R8XB4Vj0XIcsYHr0WTqgXfwjYUEaO+yJFAN98zozqsa2DFvdPTm6HpyN+q0elEAKdn3ntSdNXE30q0sS6s0o2a9pgcXpw7SxgE0Vn+oGR2+layFl5Dga87rXxktMhI5X+r1BbxoXn+NT/jhPdIYwFhabRjhFxLaRBFRt/Jy6ecBW5GioyNKBHaPtLMvlzebL2eAsm7R6+cFwml1kE78+9JX4zbbWwRAWODQcG0Xy45NkFXaCZFCyC0nOHMNc25tMIMMaex/GMOKg0X8RTX8hLXuWQZlDvQEbZditwTzoJrNxoyDh1CI2uop6YLI4UUjslsIgfJ/tjmbMGZbNtRBU0ktZaA5l0UYuUCIV99biRUMD9fhTfbPixuEheM/vfzIbrqP/NL8edmDyDpcxofmo/x52WqvVgg7JyzFzgs5Cy3IYCzQeDVAZnsOmgeWhpHtqqlbig9tK6D6vUnC0qibFuNoAuJpOChJZhULyx6z1EqFZY8CKpkaXEb1aZ1g1TTJVsYeIARBD8QhRHBOMrUEvz1qGFKKlmm3JPN96XA6mr2KFSmaQpPokvgSEusiGSoYaUkkKEbdr9Js0hYR/MEpDtCiRbJ/2r9jOuocNkkUDRmiMD7EjECMTOx5Rxw2XrFP1f+Ns2IWBVA3D0TgGgrUhr3kfgDaVi9NupiUwmYIpKZBGqz1LCVVeqkG01K3QIXn6od3vndG/oQZB0Tzt4bd2uqNcZTTNxriJNo5TCcA4neQQtY+ta6GpWi4nI2xvi7qfGO9o58dX3MyrW2BjAm+rogf7d1DhaIrtJnbwVEH9LSuovaitI3/Kai92fjz97s3+/t7r0+d7L78//gF1H2wmd5O11fVNU5EIfTY7P88mNE8ndmwNojYshobjrUZ+Meg/yzp9WTaFYCNr2StLL8iTIIu60MbQdbIIDp/OAVZ1WNWUfzfqXstyIAPlKkvSKWh9FrZXpf9NDC+LO910mnqjYZdXQxe8k5Tb+++9l8fkaRL0oIGGaGY5bbV7eidCXpaAWl1QK8UCCT5FqBEhN+TNEKTMsXPyytUAZ1Ovva7sgeyPsG33y6hagRLFAmpZKM3IUPFnpCt/gv/8GdMUDrofkpNpnHb84VOP7ks4KdbJF19nYk0q4025UjAv6bBD/jDbzLPDFljBUhqyGclVyVKhroTZQWL0O7WemrqSAKJLWr+RTNR/k6uroaWSrDPJOhm0BTsPi1/Vmt29zDq/vhrlPSbO4/iyLzYGD4xI05CNCKuhWAFDxzf6L+zcj1Z8eRVa/dFVNumkkKxuMH45Gkc/EFcXYfZH4IHdKnhPsQxHz+knVWvAwYPfb8bQy/w7juYg/bDHosNYvBUfgfD9tfU5cJ7By3lZBkd9BBwrYSXZY2ioUgM0MtVELZJFdjVIvLLhcaosBqrTvpv85fT01ZvXe6enyd22f3TAFmKEGXntEZv5Ba9H8AO6wjy90iXnKbwVUTTlqEhYlPKXWmL4fOeO+rNYZThS4oMr6TUZMpSpExkUlj4fnhy1vtv7/uBlGQo8abDpgun0PxYbQz0cHB/skYoogfc0oD2tzB9fPD81Lck7Waxhvxa7VFL/eQ9msM8LJPEk7h8G/SEsYinmLE3FQY7udYI5fSn7c3IuBDyD9TzCDnXH6B/WsQCJva/ypMR7rWybFBjAIWA5a5J6Uk4CHptiOoEIOFMOwIMRx9OCcj30YfjLhTHqzwb0XaxSh24GE9f0B0/1aKgUYmGTzirKmwWJj/dBGqEjH2urEvc9f5JEKEn23bEayXNp3ZMWg96jszpSf4AivzrFiEM7C7lqJDiW8bhOFFeMgrBIA4bWZ1T0qUdHJmhCHY2Cg8FmD8o8bY1n+SX+jCCfVmBuqdchDaoU9vNseDG9tFpb4EmoQMLv9EkVkaR8kU4vSebzoi0o3GVY2AIh07oznaXkdRTMIwbKR4T0WVvjrT6j8w0+fZv08c+9e0XSoY5jzxPd8qT37p1uTQJTdKdmjBo9EeMJ9+n5VY/PMR24sAbsHFLHzvjfDj6TIQQdckxej6IVZP7vDDz+a1isICvjswiW1hg75+U605aqW6b0O9Kf9z2wumrgpM3ZmkgZ49cpiFBVFTSS0Xe18dKHYRGM2Kfo0HmBLbSaTmIZYgw6rM26WRcmVHLP8BxNtd+HFCbyb8nPdjHYQjByNiy1nWnPGt+frji4dS3eAbAPLebyxR6zzgVv32Y5RhZhMJW+t12gdd6HDKtAq2otSR2n+JoUYcMe999q2VQtmLidoHm4Ng51Vknl+giJardxnuaTLkCwvNVGAYbwotJ2TnKu26NeTXCC436S93cAl1oJLD7JiRvB3qFRtCue8FLQ8siJkQoNewGJWasUksd44chD3xWtC9/J5LvFrT/KhOE0YNmhpLHU8pu5QBnheBPto8jGbQ/VZqmyrTcAhdLfJylH3ThfTwuREzifc17B7H3E05e9V5ytPCHk8bYlcIUUHchO8AgXXT1vYqRuqVjrZkB9AFNVTeWe3t03adVSqMve0NPxRDn6ZGyEJ48TT9y4GgiHYut+/f59GiwXrZmizdAq0ANozKbnK2sPEE0SdybHwG8Wwd+vBn9WBt6XS8E4N2w/puuNR2HXa1sPbdG6Lnq0Fl2ChMtWqUwM+g7oFRLhwWqIiCvQaDxw6G/oKp9tDgq9C3x0965A9/5g44ZzVIOAugIzL/l9uCL2zFKUFhZCfN3U8Q5qQVLlHaxYkRJxVa2Vjsf961CmquN9e75Qx+1opTyHuMHdiNim4CttM6Nf2djiYk/RSCxaoyFEV5nQhZ2Hk0ba1rKAk+MtB6d1npOkkzKQyp8MY9VT9/huoMX1Z6FveNlhVxQrel+VbCzUEQqhBfNvL+1climB+IHgdXOAQ0SYMmRHZ+/lkaA9uSshroxNtYM+saC8LbGn1RlxD/BlETLzeqScKTzJBqP3GTaA5FCiQ7ycBlvcdkTxAhEvi1X1SApf5LLXIJm0y8lluNnwRxiG9PlfcSJ83ruY6e/s+ZGyRvJqQXPa1ewZib5jLKwgJ1YEn0WPWS38ihPUCA6GVy2r2umt0OQRJvfnXNvu6hNcWENYX82TSDOEHKOqvwOss4R8rXfHa1J0WYizhzp2S+i8uGPah4wdx5RA+UxmNE+pavLkmcDW/FlKHi3RaaOGU1IqaVpkK1ScBwOyhf7VJPioxROCopUiFKxcxUe8Kwj5p8A4KlTckMoLFhdh5ppvenlpxaCG6izKg3KoojKiVmj5SiKpiMha/K1CBQYpYq94niKdaAwRuD7qNFcpphnipMBaFkictTRHqB2Xq+tzl9r2sXrTu+t4zZi9GumGTcjpCBNM60LG8RQ7CnbvhruERVDJM4EZ0LmcDX8NWYYLObqN/tC2bWTfq5BXIMrkRK15hZ5N+7vc6y0m1kGpMbOi8rypLakq5raEjeszsBUI/9ncSp6TW/Aee/KE1QXTABGOfZ9QJdYsK4W4mQJGleYdh5bi2gZZdbRpXwk2dWW2Tqn1xocXCB2jeMXJBYwVHMKaDR9vG7FxObFf6G4RNjA7k0l6rbcHKmTP1ghmh0C38nG/18nozhLdIApNNG1La3BkiHqhbIG1XFA9kYlQ13sIkpyGwizS0Hef7RzvTGhG2j+/PeFfb0++bPdknWeHu8c/vdrTtfSvoA4di77cebF39Gpnd4/ce5fT6Xi73b66umpdbbRGk4s2qrTXHj3aarsQkQDCy6N5MNZXV1fbfDja9hqrE1C+74Wv2z46y1Q2xA2wsAuPEoTVEYXp0ChPtk93Vv6Rrvz+dra6uru6Qv88e8D/3eIf+/xjn3+s7+/jvxsPudrGw2f83338WNunL8B5Fz/wD76sr3K19bUt+rK7yj/29/BjY3V1DT+ePaQ2+4/4y/6zXfrxbJ9/7O8/e9cOUaYIq/9kjKnT7x5SB/x9deMBd7BBva2vbq623nZX/FGpWAo3FX/6HzEXCms7G/+pSC82HdYp08v/fgklxKu2iRuNBY8nAqDIpsT/U1C9+vEW8lf8grPV/fpfztNa7OtvFGZQ0c3Xja8FqK+rQKlYBZjdVVg/YcyCMVYAxWEZPAwTXCj4gGuoEbj8qQVY0ypAuKM3FxL2DEGdEBy79OWJNIefHu8ckwh18DiCBrvae/fcFhzxuzhM463R2TU2G6MJ7YAG6eRXusqIOyuaGj6Q07//cHCsJGg5vEjj470fj4sNVPRxH0oeZqBXV4XZ/FRs8lU6GPPtiXzWuTTXz+DYebUH3Hb+ulNs8a3z7H0PzfBsb/d5pNKd757vvP6+WPX0b28Oj/eelbbAkeMoaZylE/tN68hYC/0prFrRh66RNNrts356WWj57LhOs0ZyQlHysdb1+yYgDYzWVto9fPEC03QKfnt9fPDy+xgMur3q1Y5WKtTC9D8rg7iSEDZJtE18ILaJaEPGTqyuMoNOknw0yGCnDi/8JqWIvYvWO12P1HRVX70+3D09eHkUo8rTy16x3ul3h88ii4Iq013eiVtwrkkpKalRg1s1kqf+SjreiTWALT4SBDE1T4+e7xz9UFo/advCnePj1wffRWqmQRW202L1aLnF6p4e7fxdyaayVslp2O6/d56/Ka3+OFq7fLWoRp4g8BruPj88mtPQBE0HLd+8nNNpaZ9Khp7+LdKSCIJ2jxtfUVjfNyVdawBvKgBwe8f7NMoS7mm7SbbVKqetneKPJ04k774+eBVbKSqs4Ikn4VRlyftlTax+8O54yEhP51nGlejexbBZI0jXu1g0GCNI5ysRLX8Bzz8MD1eAEKCk8a0oIKpuk63jilKEN6LW12aunCtRBp7+pyHrinb2+r2LbRzFbomytINQUircEIWd3qRDZZui7GKSvueK66KQnGpU9lCUTXu4tEGF90XhjPaFa48euKLdTtbtceEjV7h3DDG2vioQxHESI7i+uiYKFYLrqwKXPY0gDHVRyP3CwnZFBxagwO/AABQIHliAggwHGqAY8Es94PVVMZBD08uaQPtQ97Im0D40vawJtA9zXP5H0Mn6msDn0PSzJkZzqPBZEyge/3D4Grbm+rro5Y1FR5D2jUFH4P3GoiNG+EZ1si4w/MkAXBfjS22hIG2qe1kXQ0kz5sT1DQExNT2vi7GkisHW1wWKuAuk6LAuUEw1imJ4Hc1g6xsCxcyguCGImGkUN0TPmUFnQ5ARBglKNgXWmep3Qwy4Z7sQ+PVMFwLBnu1CkKanAYoBY2+rBrwpBjIyvWyKgYx0L5tiICPTy6YYyMgw2KbAZ2T7EaMZKXw2BYr572r21kXP08vRZIiy+6LnmUHxviDYTKN4X4xlZlEUo56pju8LrK8tQNHzta4ncKY8MhAsDwQ0bOBQ8lBgNzzLIWjXHgjcegjpJIn0QODWgWuBigQaY9wVQQjc2gOBhbrDS4Wii2tVIjA7m7yHzqZCSU+oAyoS7KLE5QM5OZPuOY1AoNtPIfepTKCLXS2VCGzzS6LFQ4HrIO0QCg8FXl1FHoHUGIFtA0L/oUArn43XULQlWqIIJvbaQ4EqijaoSK5ZrWW2BPqDXmdC6G8J9OE8TqlI4D/odbs8qC1Jbq07tiSjT7o45lvbEoOYaAptiTGc4xrD2iYVCpS5kMaxJZCmwg2q+UjyCC775oTOI4H2tAefKglNSdLe+55aTaLzQ6WCN6QYGClhuCGX/FEnheWOQsn+uS0UlPiJWWVDTt35cARW2ZTKUS26h1LH6MX+UMq3nf74EvR/JDXMd7hrRkWC0t+ngwGXieE+y/qqnkBkb5z3+oTxI6lN/qEBSiWvSgQBji9VLalzDkaqSBD+r3Dbc5kYxPN0cNblQjGKFzMqEGN4yQViAD/2qEDqW2ZQwl4qmldcTeD++hIc9kgqqKPeBZNH6p3jlPqTtH5jiSNV0atLgi8V0a4qEZi+yrnEQzW74B6lRtRzKYX5mSKqFOYXei4ll3b1XErlkFl0pZD+XQGUAl6XyNWh51Lyck/NpeTkX/VcShXSN3MpxfuASHlfjGHIBWIAH4hA9+Uas3N5X2A/pmpSAUx4LqX4hwU/SLGaHkkFwIVUJhUgT7CU/jNLMakBxjydUvx3VIlAHw2pxMNfTbBUaUzW/Boy75GU0dQtNPsjKZHHvfcokVI1G5L22/JM/GygywS65IHhUs/+/v1q+E8uE61/v1JFonF/AuRQJCVyXxUJhIddNkW2PFN5YAsF0v2cxTkKJURbKBXVmSkUVOh3daEUKhNbKHo/s4Wi9256gRw2XCqG/cyVyoWGXR2XCUQvs36/x6SUZi8C4AakyrY8sxJJwCgyHoUCgVe2UPBdP1c6DqXS3LGlcmmO6DIeF4oBQMvl3L9cCNmMVPPWhuTn3iC9oNabkp2vsl42oUFtSpsDW1sCuSm1Eq4Pkr7Z2pRsmPazc2bhrfuSv3Djn0h6X+41Z6ZMDH5iygSaXVMmsLw0ZXLZ6cYPpOju42yZyqR0mZkywV8TUybYq2vKBLxLXSZpixhJHBCj9KFcPrB8YFWgTPScfUBoIReKrrPBeAqLDoVyi4AYPsiHrYdyDfWQWoHLBBVhH+pCQcYhxA1KpJSajGDhokz0gcsaVCTXCSLPZrB7UChX6egqVWhLvYnZ78EE2XroMT8CQLlMINOjHFBcKPeBtAtEkdxDkg2+9dDb/hCtH8rNTydl+FIHdmaqSO65yMRHkUCXvbKw/bYeSlbIe0wCuSoQDcioSQObpDJ3IvmfV96WdE7QJQ/IZRRK1lfVRA+86LakXM1nZ1QkCQSbm4tEraGpJgcwO2No0v5EU1Um5npE5j8VSgUN1mEzF6WSVdT635KqKWeLfeuRNzDcLCOu9/TaxBbKRXiOPAY0lY/kbmfiSj1JQeTHcasoQ3ZOVeYx5e+sZCXJxhBIGA70opzP/uxMFQpuQDo5TmKLUoFnt5cOuHBjtSzxEd3d9a+lF0OkOQmsH6RDsR6yFed49aPSc86coQIMUZ0OUlWCMxwlUFQK/CYtSnW2C9m3S+FPuCK9rRLoFn2WDJ/6tIkbxA0cc6OPk6/a402Jsi08EX/x5T0bZWTjhvXIuFLhoNu//529x95bR+WJ3sw1Qf7MIUp+iYqeLD33RTg5ZeBJJ1nXhsueIXCgeFuZbljh9iIFFaAT+hd3NOk0uN18uv3zH2/zJROc+ja/+xj/a5583UDy45Of8c+9pbdrbXmp2oSpM9in6l+6FzLnQsYQaWbTPnJVGWQpWY+Lig1vZsRje801jJKgY3M3S7dFuKTNENJcQqD7uE+H8u2TnxFRsbry6F37AuH6xVv5bho1IH14TkHKlJfPjIASM/sTUMyiadpwes4YBUKggtIGguqjAkKARBARZ1GgxLqmcvweoXdnJLjCZNGgJYo7OGsPgludGogbsa1I6YQ5S3Phi3cvqDCRXgODQOlsIeK+hyWT/ahSU+lkS3Zt2OUYi4C+E6QjIVIVUuQw/Sh8mcZC4bgUOaUu/SE0LEqNsovP4ZxhcmPrmXvhRe3PaaE51rVdMppbQ/Qj3OpjrIa+j3yolLa6cOnWv3PRwLmWBshkdsH8FC1ZwO8eirsjZPmgjNJKdNjJVYGZPoAQeSxlm9yn6fKKJ0nsmmpMGvvXjSljHCXcjDODTRSicxosVV679mV9ALni/nkIsagZLAKkIfEnroPZS+GU8cRdlbaYlmQ8sQMpJCZRucyqAEWQcTcmCuOyeDJ+9CukLqVqAafhqi591UPjEhk3bGpakedXt7L8bX6PpXgir6QZcSYy3BaZws+L4AcY171mX5FKBiFQ9zh67TnvVSVTcyoZrIi3w13OIuN/1Zll1HcYPcHXaLoZc+FEJZD1btGFWZhcgsFImproPTxNTV2vlKDn4Pe+QsCChJmdY7MtKRPQ3dQoR9j/DdHrBlpsrPLpek0qtHs3tvi8HAY60xWJ12JKLCmHhPB0BH0z1Am1KLAYnrULyaReP5yiijSJTlIlrMHiRxE6V1aPIt9CfvTzgLxBHlqdZji80FlrGczLWWdTiflGRZHl/M5d0gaOPrc1ff3sfvtXZGuyamyyIqwqrkaZJH+s7MUjG3cMgDopBl2yZ53o+Qx5yWmYlNrZ4RSfC59dqG7l/BaXRql6BEJIHFe2FALLaEkmeSPzU6xQXXJSyOKHPOf+pg81sMOhnZ/MbGcb0g9ze2IlwS10l+zNh+MnmlO/PnJA+3aIFe5DmIRj+hWXhfKmAYrKmaZRx4+qPGUuRZu9BSKzL0UToPhJPqnHcvPhNxpjk/4jxhXu/Ch1DVWx110a25K3qMpvyK+jZ5Gy2azSNZUGOqdmvKWj5nTxBPeCCo3HE9x+poS8Bgrutfg1cBeL8wLZCmtBtjqLOwkyNqd5b8ATEBjUtjf9Vd5sMf3Es9JoqfBRg0AyH65engkMF6ptdjq8NwL7QlG68FoEDcFhfXrK12dOTwPM43fFiaMcS5ouwmtF6PDmV6GL3036APWt7JZ05BEKD9kTxR6FB0RKRYxqWlvExFLyuQy/YsW7wjlCx5ejc96ZUqongkMwZZVY2o+BEqgxHk6IWEj+Vb6hrCG+eK3T1TolOIpIRO5L+kt8CHLR32ENu8SHID3+DC8nGghly1onolNQzFZamjWSJqR+vUtZxZwGZbvY0p0s72b5updGdTCD1wUvLZxReAypZrK//ZtpbJyr7GS+eS6QDToJExy4+6D+2EGgOaOXl88+4/jpatscCnjX3j4bDcIRRBV7mEric1kRwtLTGh5Edjo+ljPDmgJ+AKxoNC/vhYJwwhNPYjRCuXq59yLmBifBtDSQCzzSi5/hwVN7goph01Jw1Trkc4IvMaFEPvRg4nybUHRU1LdhtZCTPVVZYvnVlOsFRamzOLtB5Vn/fBdbqYiPvIbIr1xGJTpB28t+7g8wbLUqoBpVqoC+zyZkkWrmt1B4XfqqzixH3SXtvnX7QoLSUmlXIuuw71VSzV4f1kJPybD/Ojp8yWYIcvmfXxdo4gELb9DbEUYJJJft5xNeQnAppaFFEOsK9SEkmTzR0zWKZ3njouAr3bOILP4RaWmoOy5qHVCL3uVjdhi7u0zFVVb8LakZS9VZug8rz9qpL0O/j7ZGDk8fHXNxmrZY7719j/lqHtnDZ7nriey85GauYIWVbLUiHBbfchWXoqqnWFVaZ3Tgiv+4KSlbni5XczjdPIaCpi7sYQxXhKWMalgIRH1G8FERNiatAPWXOZPRxtSdiOS4qaW0mPzgT77YKAgOxFlowRGbU992KNeh2hcQwJ6rJf0Gc2yLmCsjkqMd7NPLj5ziUsn93e9IBn77ooDvLQzVHHICQzuqBxKEkSyFJdIrlrQIEp5G3NWcHJl0Zpd7MImR4w45r3O2ukRJxFHqPdAg5TwfI5IZKIZaXZVSeS+B29bqeZTk+Y6HGm++SyyMYGtu32Dwyc4SxjtmV7JEJ/MNF13xSQZ1vc7jwdiuoNiQPNzzWFeZP2HK3aIDM+42uuFOvda6KTkPrOGGNaZI2dGtm/+/Z70JnPsUZqfAs2CXzBw53KMzq2/bTzx5P5/49XwTOqFzgcnCCWHpPY+DFDcqdOXu0wDB9tQfxbyJr8ufxdH6zPevTW6t7frAbDTGTegcjzvoAwFQ5X1zMOo59300FVOPXOuSnn15p1sFTw2wpaveEiw5a7PnWZbZfV73nriUqOpnVfGcZXEHpWAFRvrUs+c4HRpVc/EgeggVu5VFEI9KxMIrAGV5j+lxxiA5cAkeHJeh0SC1DUR8z05sa1giQWotydsIluJiLvCYDS+sXCp69vN1JHd4kgT8X3bI5Ct/vEoep0lsBTKXxGqXan2C8U6+tVqWxd++8lY5Y59391nwQnDCSLUlpaVQ7ku76UaUt17OkTAONldVxPG2qmJrqraiw9qbznCF6QTc0VezfIu2nDV8iyJqfCxsZsxbYgUzhKur58vKXr9RKaoKr5b5y06VPd/lZKn0p28k+pVxolUoQORvMGDJbDbeVwEPVIUfBVCoPM9MCeo/310IPKpHQ3QM1Uwtf2CaSB3E++xMkb5SWdF/CsyfYk3kLVQHBwVDKeiwlXPywPDtHVDazCTettbA8WjRg2I9NSP4w2UhDapF9VQcj7WaeMjHkyrw8KvF1mmIhg0g+3n1XtuLAlZk7uUv05dIaoEwNQo54m6DjQ5JNw1WVeEDdP3nk2RtbW0T/+MokV6OoFQK5mKINZTxwZCjWXGnDvGVsA3MivINA5PA+Cs/ZJJRgrL9puo0XIbWQ1a+GuHyCGNXkbFMDiLyXAXNIWjyyNCAE19aivCvDUsfvMCwzof+RLfHyf3764/ui4/3cW2Gn4LQ3x/cv78hG9PvB+K7pnYp8mcZHmflzGxHnJnNktpLl8amnFpR34bhBwVBajOFlZg0kym0eeStOvO4XDTHMVjFyx9Xg1dejoYrLlEaRgolmiEj7QSHeDV2fLBWF7HJSs/4tUTiVL9I2R2qDfv+eijTyR9bnkTYNlNVdCfyPkKBs/3H2At4yozEAY5lT7narL0cZBUL6nJf52kXZRtENYoK4aoRe72bDimOWuX2Ts9JPKgNSLLDqXpwpyzRbw6avK0tl5gpGjQtszoT/3M6nyiSImqyNKGzCppz0EzInA9Rf9dT63Jbl20n2b/vWwph9KHiNP0gc/GBUrPTIye7jwqj4TEwzgeiD2CFC4ZXrSdF5mzPKkKI2Vlt8S/zfRgBcu9e0RXukmYWDWcZfxy2FQOMvGxZcVrvNwvBlh1cV8yRe3XQE0XhcPghPh0QG756V/Lyq4ibjQUAGNLNkAd1P0I+jq7CrdPwcL54vl+hbArvCUZBysHJRJn/on44p2aEIjXDoCOUUg9sQQXSmu3RHrL4SohejB3OIq+cft/ycY3+8VV0DuqsVX9Wpce6PF6//jKru9zqLbu6y2/OMqy3HMsYNl5WLIk5e5T0xoVcdeyFx4to2jEpNOtzQ2E8i4sZLMZ1kY215EXtuYxNQU2z7RbG25xpiRl1hLzwu+pxihetxeKK81XUEKRIffW+xmg2zZG0J4ES5qsHdCspsAPLplhMSNkCjJuIOsdjpI9yjo3y03wsw9+Vwk1ne6ziu3qM42WCrD3/xQOLwgBvMByTj7J8VO2ao7IZNG8xIlq692ITV+88ZUEKuAzN5aO/U3dOTXbmCtwv1H3S6Gu8YudWuXEr1FV3NO1rAaSyFxBfkemKuRaLnOZQ+FxsUudYLdbx05od2/TD5R2TKXmA6zeBQ9UU62z6pUgVsSg7p6HLqDgfgcAoIhNc5/L1B47qscsNdUhcuqqNKN2cKrxGv1KqoWJqnuwkumzEz4wAt+5S65/w8jTprmR8udZT+Aus9vA4Z3FpZxOtV5mnZoUCK8VcKyt12Vpl/K54IHw0oAdZSp7iriUj6u8b5KC6ow4/RiesH1PEsX3YwnqX/zQG9YYt0raXD8p0x1N+R7oYJcFvLzjD+uYc49uEX1/Vb8uodxBiGEQFp3+yXWlh1TewGBVOc8mxujc3skqjddRD3FUvwzvWJWRuzJLzH8CvP0P2ZZ8F56iUL6ulq+FLMZt6gudOZdV+rxjrx762gyHS+eFi0KQHJPvXHKNIZ/UGC5EDQbrYSmP9qqSsgXkLYVNUtE+iojAepQLIcjwiXMWIl1sz3BzlIG0k84DLgqacTq1fjsJvMdMoMpCorT7XKq5sfSPdZ94KKDV37cA+m9FLJIowV5mfrWrMlWM0T5yUW/Jx9q3HTSVsrpeZYG9dUsHdbmn65/k1uULo0gjnieGe1N5zV+rw2uuoCnLZOpq7km61Xw+esilhuSqCLrgw4ry+gHq60fDovZ1yrn9XyfXV3FQf74KuqOsK+Zf60OoL/xvSQbxWtKCSuNU6vymb/PtWwoIbhHpKonKY5i2n8pWw4E7upu45s8+79cQF70591oFV8avbqFanitL15ngwTK2oxojH16kWQqmW91RuAVdttxeZQ1C3ro+ixAVw00kvs9P4SCtuzET3mi/SPuI4BhSOqylbYZ14I7/90Is7vxreiFsLlvmm9efzK6lX2yKBpdWHlpEjy7imrntGeZMTynrnk/VOJ+ucTdY7maw8l6xzKjn//LFs+6F8GAsfRdY2twKfS5mKWZj/5uuIm+B1WshuMF9wGgKiw9qyI+Z+ujEN8LzholtAT12FaRznKSv9xrnf/saeO3YmznXdlbvabuAdqcUgcl5vwxT/Tq5wL1mWM8TCZ0fVVmGt07tq+PSa5sIU9s6tbm14Bk97Rqhn/eHeyRiUT43Blx5h3P5g76YmuzeKz0i+uVI5Lo9UtmaDFN6KfqaWe0wo+dlIJB/EvNCUALhYm4ZdFFjFRVo3LXKAeUSQRWWfjuOjC+9oPJnx2QiJ1rngbnt8u/B52ef0rNWPi6nhHltwDYWMj+q3XjyAUVfGz5F6C4dy0COvkcUmYyQIy3khEvaW4SJ+myD3ZaVrNr7s6Y0JL2dPzIyoGXZRFe+h3kZeiB/n3ydY+BYKXk6gC5A0JzFTJx5ZWByUehv4MzuOg1ekF5XfhdRLkVQsLiluxXzXCSspp1JMATT2R5OrdNJd4dcuaRIIWX1Fl1Oqn4/6eK4GzoKz6+RJ8Ryy1oFyfFIWmgL9LHd0NX9GE6PWBJbNyw2Cn6rX4G3iurzrnRXStyoxZPV8csa+20U+GTHgkrXG1/8NWEU9z16+VB/XnCH52PhN+Sc6dpttJ8GlhEuEfKh8RlX7vHkXeYstg/SoxQoLsPaNNjLR9+9r8nkd3SzYfCH1/H+FHcVT8v82xry9ePz8/LxYvkbvBu3i4mvBdI6LJHX0Ujs2isoxvPRfKp/LtiCf0z6srUHq65AFdUOlSXmrBflvtAXlsvvXmSP1TqnnhRtFZUXJ+XT1NROZi2M2xMOZCFSzS5hXXzShbexxCNVYTGmpmCg/zCsZ2ZuX887efXFxO79OhKjlB3SVp+Q3uhnjda9uyJz+7UZeBUmUetdk6gcezzFAqg/85wyabw4UJrv+nKn2N1zEtXc5/w/uMUqSBdAhpssVML3KMpOfn5Laz9fi/x9vVnz5FXWx93IlcOH2LGHJzyZG3vxPEyOfa3XdYpkvdD5prjxVnqVE8zEuJKPK6eute7h5apuG87Iu1sinGDUk69/omxsSULl4QVTOpQdPl0hGF71cEQ0cqHHjtPySXB0HfckRUE3X4L/IvV1v1hfIoFkh46su+y1w73ORW9MLXNSp5qObWrFWIFT4SG4kYKo9DrfZqyx8iPk5nNsVBwj89nLlVCxEQXHv3KdcTG8b67t2zTexADGVBgfyd1qgNn0+m52fyycWF8hoUmdc6v8EDhXHjDg4ZmRojZr7m5G1GslVsygN41jV2M76SArT5DPhWZjBuXiWb05vjWnFYvwmuhhtSiq8oytzLgb5GWNH/jipy1/SQ2G9jt/WJogr5hqsPl9XPgWBTg+v+VISjrAjlLXblIEKsXjD0RVljOJyxKiixRnCG5MUYgAvnuWjpDfFXxyxHJe/ZuQ6IUxJmjvGQ6cTZT+Feque3mxy79X3EKY1w0P5akQa8BzXms0aGFNyRRVRIRsMOcWzzASak72SDkYixydh4nqFIlcpM99EFvvqhDDx2404WuSXKukNUD1JhI9KfJ/joeYP3ofYBcfo4WL8HFiykwKrMvkXU/arkUey9v/rRi5T/nsj5w+3HHls1DTpsfbTyfUcW11lsPPYOG5+471BvGQ3D5xEaqUEqZvY2CdKXr6jkUpkq1bS51xwFVa8Mb4DkaivNT/VU8+xMdv6R63jXCOUPtsZlxd5oaGXOdcjZI+JzHmpK4pJ4Cs6iG2eKgJS/CTWsWRwsduVVdZ5JcMswC71zE484ZkityTejw1fdAue9pWudKUFGQc/nbqyAuskzCumPZ9knaz3HuLLhr2Hec3lrNraQtSqWdy9zMruGyAXfOfX77jWc4Zdmfex+ull3s/FUs7KLh1Yl/+7mI5dxfbvExAsDgJEVpwArUvDlOfneLGAjDes/MsW/yjUkIhRYsI4Eqryi50fT48O/rGHemsPNrY2iw8kUbKYN8PelNj6JPIC1GXv4vJoBna5KPCjesjpquIrP+kLwCuBuOaWJg94OrmAaYZs8gXmsHMSy7kqUwsHq8pfJqV5Xen/9F2Ze/cUqnh0q6QrQytDdpiTZ9mkaZE/YQD+U4XCR7DfA42xMXYchcQQsEB/QQLnX5aTX+4d4ElcVLnGDzDALyv2d2HJGxx0HmcAodiqVIXQJphLqsL1kjFVLAXgZX9eFAzzphwPvygRWzC+9HmdDi8y/bK41R+2EyV6HJhauxNHEZVx+X7c+aD5XL2CVNFFmWZw/cD+4MzORVnurRZ6LElQG+Tm95AoiXSkqVxJ5PCzDf+Mduub1PDBxnrkVlMwMg8FekXaga1FTrUQKBcU7bj0KgWDuG7MG1ZWusTorVccBH9RFLaQrKR/jQTd/T5sFQM3FsUY9hm51uWPwf8VzbVciEAXjy37r1+XvAURPJGtpDqUqCeZI8EgOrjDqxba/fOexq54HLvwEESMkWPajZSI/F2SpX7J5TxWpSjROZTxNsxoMqVXTGgHjIfnmEJdeqvPfEL2G9IEeNIetqouY3ifviC0v2D5081OB6PurJ/l7fQq32z3J7PWP/MvlAT/bdabZKcoApjTU7pMOhr+11GTxtcoa9pomr6WE/XZvhTRmIE4ypDUOkFXaOkmUrfmvd+FJ8ykkoch9Xwy28VTIJmqoeBo5rK5vP06Fgpn4+6kcJgq25C+JngzzRCZvw/SMT617yZ/OT199eb13ulpcrcdvOnLWbC9Vn08tKHzqj0bzc761897w1+zLr2/YSZRTaFBTbwyfpF5VgUePnEo87MXypYx2J2ggjUb1AkQfTe5uTWp3o8g5v2RgfxdrmxRN2QlCYG14hEzgigivwJE+e37G2B7p5hJ3CChno+3fB8uKdbu3kQuqb7Gk9nQe0IkVlMPOEgtrVEOJ4/jzuwgXXVvaNTOsyq9Ht3Gxizr6plw25zyWaDGchoYjs/jxI2tweg93pqCFqAHHFxf5YCZgnH7NpxY7sB736hqartZP4OKtXTjqZZ8EVDNXQTWYi9Y3sUV5g+f3zjQjxjIV/4U6mnkm+onhCtoI4hZTnv7HoBAQLGH4TwPk0lGUH0+KAERELQ4yiILynF6X5n6eOOIXrT130DkL3h2jCWZ+FJYhPVA+FhG6lgQRezLBucxRMV8gTfLOVmQxiOVnARbJ8LPcvZMvcL7KHpF+7DnI67A3ozH5jAI0zyYU7Ns1VSUiWX6aBmjACnEzJG3BLGANRl8GV7caxleIRP5kObKDl/A+zIExQCK/3pLtqCftOoprAQuLywlQqnK+qL/hOYXldWyv3RjZ4CV2138TrOCayq7D7MJjVF332zgp/Eqqveps8m12mDIWqJY1u5MrsdTeujRVlQlso6yL4W1aZSKAoCXduFyg8JmdYWaVGMt29CV7MReDtKOmkyFxjL8ououa8GMVDhoY+4HatfIL9P1+w+whSDrqzUb081Y5InQ+4zZ9HyrsdTq9i4okaWFK3WHwwNXsWzLmihQE4PC7XpXuYhfn3c2Hm09aGLu+EJv1lW7kAIaYQX3/tXJna+bS3fftYGAlUTeaybGE/Rn9h/wsSHtZ/jo0HsKDD/ejLFx8594MzunKvz3sXCIDAW0/VGqX29eH+yOBuMR0jFPuZHXAfHSD3s7z/ZeH50eH54efP/y8DX56AzgRjrDtYdJ73eV4dLfCDawRxyq7K7hlw8r6eD34QqlZ8lWet3wM1beZCW9oDQ9wRf1uGdYCklCD/Vk3RV8x3LIwwoTcubowqh8e411BDY5IiiT9SYtK/zEpt8tpECZqA2lrqifadYL2ZUSp7TYiWtA2plknyXeFKIoDrWO8bXlSvTWKeUniJofPy0X6sDX8fHT0nJyOcqnOH3jjaA23UG/93gYjl9L02r3gj3S9JqksidxYPMDGhq8WgSFo3vQRpbRb91jixrI3/Td39C5keu/vK+CmuQ5Er8AlGvoI4Fd98nxvjcyRzIxVkuJk9XgoX1BBNFUF3gt1fOcYMGVDPp2Zc2CsIraokBzng1w1IQpD5Br5GBC2RLvEKk+BxlWTJcmwpRQQgL3qH1QD6BeHR4d+7C8+aDTem9ChLTxKgouq5hrM1EkYIk/gq2hqU7qT77E7/VEZ2XbJOBk7eghRgEj9WSTKywSxlZ9XMmX3sz3chKyEHS4F/U9oiS0BevNJElDMhZ6U46ACOeBqnx/4CZCvVH2ASLsB9Xr8ejgYkhvxTk6Rz+TD3tBN0kAR4VelPejvy/SkZoUXwrKfZwRF9LC9pmN5BlXIylkmAnX2FTbZrt58vPb1ruPa8sPNj4tvW01n27rklVdsvQ0HaS/45raVf6WUrA18d/h0tMv277IlMJO9Yd+Tt4tmacwlxNj4ygW81a2WrJ5o7Dk+UM6yhGx7xaP6Mr+DZnxHlQWKjnSCZb/hheD5Akm9dktK79xTPQUdpLIZZc03SNu+OfbZB3/ICta4YnT9s/5xkpbJRN3XfXeFY7eAzxkXU1cR9kaw6r5rHaw8bMgvZ1fKWP28iOo3H722oj2yN6ViHBCuMEozLtnjXcIXsLRweG5J84RMQRSWgVpdAX7ie2EWFeYPFjXRScNRGLOuvBQs1O90c/pvxNcCs3uc9+9dMD/wNqaIEaL/ssoTfNKlOoRwkns8g281X9aJkrSoepTLFc4vRstktyCCNgazM66Iyg629YTnKTqqLFShYAgqwREcpBIOTA6iDlr2ZVPC1/z0LwRw+ij17D19/io1T6T7K9XOKd2a9bsFFVDabnAnCozypbVLk6ue2uDALu/0cfCpl2F6lDvLW4NsObf+He26iKPZQprCbSFVTgaHo9+zYZSCTOEk8aPKzuD31eOsg7e4YYzlas1aIFWAor06U/zhooM9DrZ0/b2u1I0bA30v/Vgc1Wci1E/Xl2kNsp8UMooRPG0xxo/Ut3BIyFZhoaqa2iAswMqOAZQaeB4LXb6F9jZTC8H3Kyx8/ejzZUfXuzsrhz9sEM7zpJmznSNkzztUGzOX7PrA0Sb0IU2s9hcpeLLnf7E8lZHq3vXidoB6WKxY4weBRjG7Y5e4iIMdsbn17olz3HMaCpqFmnASjP0pLELGYixrBxTYvh3/jeKBaJvnDTem2xrRRYAkHLGUWwPj0WAXdsfVq6urlYooesKNlj6IaFvOLwLhy2PsfNf2fI0UT1sVVxOGb7qZHcuxhbI40RF+7TOrqeZDvnxTP4QwcrV6eNUssK9OrzHXkEmRVVnquqUYH9bkTFPaAQdGWIdKedNFHNDd+3gqca8ABD2C7mHpGhXM89WKdTuZYZX3sMBBFC10HA7C4MbSaQQo1BULQZLYhLIscJga8kyZ2npcySzOdqRLhtXP6jlOXaivuFSxcxvJpdaYkq2OLVnzyGlNveta28S66taKS9TWB+CZgSEiyrkpNdrlHgGGtFKSc8w8iCAMgZu9oQH0iuFqSvNEmNcijb1bCHBA/Mobzg0fK3bmT2xgS/TS5j2tJc2j4Yi9EPuvbleZOtpGxoPY2zN0J9wfB4cHRodKFyr229X3v3xtvW2+3HjEzlYvRwplk8KWivsw/utNzarywj9KzuL8hosNB/xuZBgvcWrcy0TNlv+sXNpR471Kvs6sXQq2DGJM1geR2yRhQwWFwLU8IwUBzgwUoIGvCT9ynqV6nrv9Jt7mPyaBLIwyrdFmrPlfAAzXITCwQmGTfGmES2IX9MdQxq1PJDkTu6apDbUiAPsrwQf/6htF/44UjXwl/B6+u5RFXIA3JoGKU8+3pEt5brmvkgV8WENzXx0hqODEWtL42oA6RFIv7Koq4djK5txehtbUd8ftGpjSdKg47ZTLYvkci8QB3afJY5PyrJlrboSFQ2OzMzHI+IlmjBpKczlNtH2pguy4RZFUUQE36qWoLN/OulwhDBZUUkPKlhVlNm+prfBh/jZtL26oze9BNjIBpm+6E142fZZbt/jeoyrKfhkB8IlO0Bs7+/sIAjdG3xPjh1H5BpG1GGkjjVzje/c21qpY0JqZ2AcUdLJLD8YVgHD6SFFIeBK5OEQN45Ka5FFS8eg1WcU2gifb0YZcESbNy+PcNy392zl1c5Pzw93noXOyHKFG4dX7swUteZZ9UXrOdwlcJUFLH95GsGsEdpFWGGzTtZlWrljOZx357o+OqEa7pLF6Oyf6kC8sGG+w6VaBKCaNPrx86R4jEsNyGq9w8/Ogtbq+Vll31IsGLnt3C843zzGkd/IR7stfsvOYyjhxBHHi+43EUNvtZkYr3q4BhPexpDkkZSDbQN3J0wcmL17ENOOWnFC+cOVkNSoQ991ETEVZE7xKDBa2KYoUjcCd25gcqENxebpw3QBu3zAXtDMIvj74ZSROGoRAh24jpS8i3SiBD8y58TWg5HELAb9zEsq0EiIziUht/VfznR/2/64vqxsdoBxuBWb5HDyTJtUq7CslPQfE95FhvHFOGUtp3pK/LWQ6SQgOMHyAzEDyXbHB0iPozJAJkURHjVxKgK0UL1rke/FWPAnQZp7TBbYs8HcKhSJB4p8q4hQMvni8pi8o4TlTKdkasK9WRBTTTLCzrabHWX0699+w4hSq2SFP6/vh3wQ2GXONPJEuD6HJSH+/d6xMJJ0F67AcHxoKxmbxe4+aGXB5gnqlW5RjJ66sdV03uvj7qnxs5buR+ZZMGWnweVHxYU25qC69BDbO35WeFuaBFpQ40UHveNSsW7mFsXY3z9Hcm0d2GQNNpalVpN8guDkXh1ELB5fO5uoptiIoUpRG+zMBkEhhEl81nHC7IGMUcJVFbixbLeYpTDEIoiltJq+Tc7on6fwL0D72uuFNo6rrqFdyTXO0g6mSpvbHuPF3U1BQ38yS0mvSUMLieM9VMHaOxfJhji2SW8g/ThvcyvyBEUXXUveKv3PpEphdMhLUvsw19vW1dxKBh6MUI7yPjyQdXqj7Xaj3oY7kHRWZs/DvxjFVS7tsiEFAesr67iAbgOR9fAceYUjitIIvG9h53y6s7u7d3R0+te9n04PntFaL35wowscHQ7K0d7u671j0UZC0h8DSO4URII5Ojo4ROLJw7/uvTSzX/M02xxSl1NKeo89jzLpxLYXIdY++Xl15dHOyj/Sld+/WW4/3f7LV4/vffl25bR153/fRYTqn/78TkeEEADPmta92OhQreHpL1U3VNs2vPmA7s2x2WKCGejlFbdhl4HedruFRhTkIDHwzsmVR0XHUDJw5bE1jXH/UxpCGntREc5UXTfum3ceBO91IbY2fZQWm1Dn3683o4v5OTz3n963Rsw+ccKOrbG9D6DPeuyXYMkxWhDp/IiNHzQs50T9g5NjvRH2hQPH1XvUwVh8aomK4ZlRdQCuuNdYJ3CXodv7hP5dznzSaUPpD3Oc1LYpMKU1VRcJVJjOKV8YOM8fyWB8Kts+5+SuYc0R3S0Nao6iNYnIDwt1qZRqF1CjTE+zMf+zMhsHSILrBj2IpI0CPDqymORtU6ESNMzbFb6xGydBTQponq45LLVK2hTPmce6Ld6EYHjuOgQ12D98/WLn+HT/8DmsPNquKKinFI1G3/GwEnJWie8YKvJt6a/IGzIYH55TPKE6F3v8xB1WcUnpidTKtjqQUgaNpUY+UuAYMsPjv1zDn5st/N8S/sv/OzZ/tAHly7WVL9dXvtw4/nJz+8v72wYoIRJCJQy1ZOQ+9SfdAmN4PRvi0MZr88uXH/nHp5UvP5JsLBK7hblBjNZ3iFrIl5qb4laC8px9+kXBp+TCR1pmDtLJr9lkO9oRHKHD7BeSpZwCpaQSf1O1+mlvgFq4Vom7OKoS/Y069IXrXI76sAEiVeiDgpIO0wk0fEP90fgC656wfr23e/j6GV1V/rnZxFHi1qdj/PfBp38sISJ15eRtN105f4fSpacUpEqo/8Go/cGd/0HwqebbFq4nUHDqN1/YOwQ8E5TGk7OQKmmlnrE7QfA+0KM7NhgsnINQkOTVU8hgA5Z1dJunT7U7zcTLUQN23vL8G9I9TT5y4iKGu10EDlfGtr3L/Mksgp/UsOWo5YjfIkZX/3qwiTvzPMY/lmiMnIsR8kEnKW1+lP2Su5ViBM/Pex9g7Mr5aH/5kb5+wjTzZ+Idn16UFaqaZhI8R9VgIFUko1ZMoFIUPdrUF4f7z3e+J4Yng7t9925yjHtVAP91rlgWLt9sjFR8UD5IxTdVH7EyVIoplLdwDE530Hr5m5zgsuOBAB1w2j4IaMrjSQePQ8pwcgYA2HZwmhV8pqKryxRVEZDMEPP0Oncwv0u7FiBhRneNaevQHcFJS40vU1yQlFi8UB1KNAYzUF53zMkFl7lPCnnmfuFln2QOwtEs5+s4BsIO7cYR7neNoSNbDbLc9Slr7K/UbzIdjUCY0dA1P+xLlDFGIhimCtY17gsTITF0+k3LMEHuNVAVBLiikplEA0nXj0dzQEGogQyWLPztklJJAbXrTE4ODB7ktqDHwt3AmBizMSGU6ulmneURlPi42/gCzKi0Eqmb051jsMwGbB0qoyQkugSZVSxTqaJN8CNXen6IxwB/OmbpugmXgSk8wjuBpzunr+HNoGDKwoej3Z2XDIfStjDwg9d4V3B359XOLvJ34tN6gsGs6Za09I6JEemwGQ683K0+engSiW+6PXuJTAVB9MiIw3+VKaUoQ5Sm129AGL3AQP6U3lCjqIRLbJ9bxJDXyJ+UJefZlaaX8S1xNT5G0CuWzmgUIPo7+aStU1FbpTSiNrEgkxfYo2tbj9tcQR4in48NxwMfjTrNkJ53Bdlla5H3wqemrMNpHm2otvEcWAcbsNrHT4UVbT7oJN/JOyPxSEiZxKK+WHzaom8Kujm9pspPzQgRBEJnXlRIjjNky29yiCHJYvqjpS7MkK+Lu3UCUCHkQ9BYSUcIDMgzxPwo+Bhul10h0AN8sqaEvg1qJIjMG13kftTLWNs+yE4K2UTLGZfnjCRrgYsYQV7eLOtUhdGMUhznSO5zPsUPs9TorF8NT5JPbZHI/PYpaMevp9Xlm+/CeJAJBhScj2BdDBBHsJMsg7IwOzCmgG7H86Hh6d510jfaxDB91CxkOPph4tAffAzppsIh9tS+Pk/ajPpVoEMD7RxzTdkqj66HHeS0MXymAxfUTs2gqA6Hsf0GDMfaOEAxPUU4nk8C7ECAIpMA1se9e4LR70KMPPFXh/aoXSBxluNyMgqZf0HKfnph92+KYMw4LurGKXNj2VCamW3C3moqfakTBVB26ofZbWpv1hQcCcuaYC/TH9yvdrYSSnex+JtyadLfPl55f8Q3fsqkBQvZCO34Sg621WSGTabEhkBdJ4qjDzotVGRKSdmqGVWTyRjwvPFfOqUU23cADGfNE7ryo7vBVbswE5zFBIuJbwfhX5Mvjn+gjUA/ONVTfRJObw6G043153tNauLUmcqgBo/NdS8j9a6ubTLracxTdylUR4xq8nM+dOsDiZCCKwTc7YmU78maoSRQLEdoFcL84oSQ6BomBhfzEbjiXQgS0j4YARlisGzGuMjDlQzrEqMNcVgHjUV88U+ygIiPjWklJJ/HJx8hNFmxGAkhpcFViqgE2nlpLiKMGYYffqAqs7wQ5+h2/tQ4Hmtodk4wI+sPlpMHS8i45q3Cb5JvdBs9w0LBuWlWaBNp+zQDlQwpRIxqxmypIRi+VF16S8LOvx0LCUaw4hCcGGCGQv/amqIKM68vpfyTR41FJaeSDAOnGleylOw6UgL1hzLLmuocNqXa6WjS41YSxSvpPonD6X+RvnwUFZglrRH4MFdpTH1HSi8bBxXi2shfD7+S9aQlfsVWR2sBTV1xIiINKdJmvJdGZ6qh8AgrgtAS87mZ997inMc/MfTAk1wmAAa61lfa9DN04TGgmtxKrsC7Ky+oOhEdSOg3wzw9z1hOe1KZquoMz8Xl5z5aBopgT8rJJ86ymPZSSJwYdYBjE1bzpMyWlfm9sc7DglZWmwEB4sTsBmify3+bKIjmGYwlpUcRs2bNrRMqoNNF+gwEuYMhzDtVfVXDNs4EdGGEaUFiB8JN+hXMttlGrvO8nczXFFqgKZj6zrZxI/hcaxiDJmlb6z3f7xRfdGZleDaFb0GUoWnIb1a/orcJ12mWkFpmvFXUO1E42Zlr61kg8awSDRoe1tNA0OxOgC0mj/agrrRO6uwpwr3KXWwCy/cnLJMFwWBoq2sMUAjk3rLJDLSVXWqLCm1N7aSehi+BdtjYcOupMI8TXLBpTwpX/WYYXa1r7aACwz5qOfEZDx1MajWFbSmWt3bt+gpW0S0yAnoiSw1Anbk0ru6ZpjG9OHB1/Sk1E4VzBefk7vR7lHC3zc9BWu82pSZX4ehqz42Yg2yIfRKnmi3swMn66GcDSv4B34IV5PkMmWGa8LLp759aCTxuXOXTL5Il9Hd1wkp/iW+qPvvW6Q+LPzt3R9OfOG2hj6RBnrCgaf4LtGI6wKp8gYvHuD02okrpOWVYR8Ji3M3HJF/B0GAHFEyv3L6TmyYYQU6B4dbBRFYZuTnpM7NDBSFIEsg+HycmD7FPopB+YvghAO+3R4w3w/Q9Bu65SgxFNKE+Ut00B3u4nDJ41iQbjKdNZJy32cDdcwQmSOQqBY1UFe4Uhik/bsNcIxU3FyBTNQx/LB8sWj0Z1rzhCmaAlMLYFmAkBa6E0lSXKX32fIar2BdsupaMs3Ja6HCFc6DzZJogZN7Wk+ec3WU2eK58hizl9cavgI3BsoAOh5+FawSFn4SHVS0Q28fOpHPJ2dw/Tyf0IhOJ8BxV0RxpshvYf1zRSgAVBFmUS1InrlPuYvAX04qK1OMuM3iU8Q0+NCWXLNYUB1i5PCXGZq4hh9Ne18ddm20YgqnFwzgn+E347dHg0xIfqXB8yPcgFY1lQAFkk9EIEweuRPJmLOCvyQP+HBusr3lo/HN/NPmarF08HElp3chZiB9DfQSNvRtIZQbKBm9LRZ34o/07kipcqLs4ZSOOCN7+6CJ+lFk8o3VnmTiTwSs3p7s/7Lze2T1G1Bi5TTOoU/r4fOR4MSSyIatxwAM/Uq3aZ8/qcAxzhrYTngeUXhNg9WxC5LX2pVCVMh/nEXSzp2//ymcPnBQdThGSoKzVcQwAjGkymPHwQsKMAgjfYwIgUuCwBSti4rLOJe2rrS8bw+pkKZKIMRJSCKkSE9NlEmzDGW2NBka7lXa7ft3AEuVPcgCHMAv6yMVMu0uAhOGg6mi/PYDTE2dEy3yakfM3xTtHE9jXad94BWkDQG8fGXxp20kgyWSyiReF8aM7MOaPRn3JtKF/zJHtDmVU4+9Yzifqr3fGUjApK0V9inK7+3aI/5hQN/tFBS1cIC0Cwt3ejj/udj7RpYSLGYXKNN7O9vf3n5m1jjEAaJNO9LBnEkNTA9CIYulSjU/bsAHUSCwlPn2BAzcOZ9HxVfm0S35UtSOi9lIjWk40lyf45z3ux+TXWSmsD48P8VCrcvGiwwuYBi1YgvDfktOFsaWjgb4+HhuPunDe6FlkjYkDlRwyU09o9gGh4LRLQUps9cE7jGDScEZ+3nlTBhI6J+IUJucQC3R8YxvqUYrHgIr2nX4KiCxQZec12t3sfVsguILVBKCOyAY8rkrw3gxdT+7hzMJsWrUyV32qLayNdDOj8yUdrVdMgJxyHY8A2UNLLmCIotTLNwKVHgSJ1IkR4YOljdfZ+Szn1J21bAEjXtSUWb2ONyVGk+cQ8Yfnr6EvyEFOeaR9VrbmQ7sDBxzeNpu0niIg+I+jo72V3T9wLwXHjMQ88HhQkELW/YP0K5TzjO0DOm6aDLCU2z0d1qZ656Q26nhV12fpQptlnuuJ9h7SNYsm94WpVJbrcMSbI74RANndYhELnYlPCh1W9QjPJfWMx+w6v0LWEfO93nuxR/EmJ4oeeg8cNXbI3S3sJaOAgRTozO9MUE2+e0li0HQi16zqhLKy8x/ero+jwukfUVqcjaDE40YzFh3mgewt4PAowubSq9I1vqXDR8CYAaJdyrSmWvzT3Brnk9bN1Y0y8CKcy/SR4TBygjckMBGgD9U39FGwNgUsjY+qQIIFSZdgaOhR4rkHpIesbfNekT1m08RqCxAaHulHGAzY4suPqtIn/W4LbYOg/8kJQQYh4nJ4NpL0glIhoS4fQ1MBLQUygpxUCHYV0DaTa/KKqD0DMQg0LC/rhwon63OlchoV/K7fqB/O0SpFYWQrYqPlotsR7Uksbkn+D29fu13VkWT5f57CaNValrAF2BhXFe1eKgEyqAyIEbKZGkHJF3TBKgtJoysVpoDH6hfoJ5u9d0RkRuY590ru6TXdq4zuOXnyOyPjc0eSlJQ4xnoA/sA7SS6hkUzMAZDtJnoclIgqCIa94sZaWf761g1ZnnDJqNakF6R4083S+REAfmciYMCMt7MxxdYJFM5FwlhCXvgd0lgll7CXRYM1TaLK+2mFhmUk3cACmW3ENwWTGfT9oR8T8sKX38XYixC/211sz0JpwNnS76HsbC90k/CPeXt1chZ9a4TgIPme6sj3XSsts0pD7VGpMbG3ZglrZ8C/URVdYhVzhTqYmWjHi1aO6rpj9VduKOQ/7OPBuyKQjL1MpyDI6Po92DqQGFWk1F06mJXm0cbje0/3nm3uPNj6cWfvyfbW/W34kNM/pPho2Nm2Nd3z3/1ink1mcNUBucVL/EsvnYZX4nuywfinkTGccNgf+Q1r4Av+23xxdCbHwM7bAZmlEFjYPTydYm0GT3kPm0h/GecNOWA57EjxV9FwmXGbZ/MefFQyB+oqKVl+4TAp8UuXiTv+TA6pgaTvFDn/ialATYDA4Tx4hXSq3MMsPjatbss2V0ztG2DzFnNJ0aravLLXvmSjS+QD5WgmCBV3E5FVG2dcHmhuOE2mZieaScGJ0VjtNH/zHw0hWXKaGout3Icj2zOYH6praXpCkaxE1wMzYrj1XU8YoOvakxaZuqq6fWPF8mxPZ8eH1G64rVZWAS3ETGZQLYeYNF2QHt5tdz7uSTFbetM4ePGGd6nBlk/cnsw2sIDJk3XM1SadAnl0YBqssA3Fc67lbStTmYzBK74EzVvaigauIc55RnP8tQVC4b0zs5Q1S6cRphj1LdBUbQoTb3t4nrSgvtCq0v+2xmEaIAirVRv74ZPhP3SSucrnFXvmsz6BCf3o4DUhE5NTo7IPk3WhpGfOhqbxkI+etqo4L3lkgNch682GmtVCfcXZyXbcfF8R277FYyT59LDUGrakeVeOZa0J4+499Mz9b+SFWLAb9Ars8DYYNfJYyf7htdnH7nilkwuJ7Ffc8zt4q8RJMKnX1YMFmNtaFfnI6H01713Me9+PsGjp7PEfc3nUX+aDSWtpw8sglx/Kek5pK84ftEn7FzFoc+pUkzanDT0F+1DWlJQGLEVoLutJrifTlloCl4zeeZnJ/t4BB+PDqV0ujle6SWloTGeLX/Vr7bc2hGXKsEBDA1nmo2BdBlcI3NWqM5JaoaNR40iEZeETm6p42C7+FX3auLjNfjV9R8gqecfzEnDZoyNYzbS4u6l7s9uMDEh8tmmir1VplSm+WWbdNN+T/0VHKflrs5liQ7LZtoOllqlqsfOZauj8rhoXWlwUPH/N9cD/JTI9hxg2e8Oyvjb9HvV65Ara+XenxEIO6uaxunAW0iaLs6h33gNXb6YpLH4kdkuqsF+T3DhMC1mfkdkHjvEzdNOXNiLHhkZxfbVmroHQCYzbyLNnRwXZ5boXh4mIqNLGsXE6qSKH5vvfp7dU0b1o7y4tetuYboineGGXZUzT4MjZtqjbVjtDi1Ed+fJpG+ycKzaC7hBWWmgzXt0A674aIa1JdnPCT/IIGlj8M+TXNmekTrmHV0qCwRm5OkR+O1omCqi38+rTTWY30wjgdFxi24W9DgGqCFsjpEHMuDc7ThyLOyqnNio3KomOlHPsZDIRznS0yodOH1wEiMxk5Q71Uu2iDXaiL9nC4Z2cn1EuyN+5grZezvCKKGgZnRgDR7m8iRtXQ8gRkBFnvx7IsvISFP5XXHRgxI3fNi2S3YXY6iyz7xKj3k9mB1DAHROGRwqeiUVVvJ2yLE0tT4/lFQwrGhlfkGFa3U55j7bM0ZxpkYegystJMFIXJz9UaLtM+2N/frdA4vy3zyqVy3xt33ZcC82NHX6uF93cvrv98s4qkCRE1ix2MYCSxrWMdg3qfjj26D0CgIuzYZ0N876a/IZofXsWfWyklKpBcFmfF+Hw8JRrkSIi5EZfZmZeeSfPhWN4PIQGj3srLMyZ8Wkc/mWa6jLFhlZksg9rEydSn7Ys+zC77IBRUPrywh/UQwD8FCIZNIdH5ChOzwrokdc/mgXdby+XOMVD9bqbopv0UXzZaD7aIyimU55J7hydWfl2i3wo+ytTGlsyZwWzj2e7JbNybURXZJ8PfHf6AFUI4K9+LRq3pwh93NvZxH8eSZ8T5uFn21uP7+/dfbh19wd7cwsqy2/5tqjEVNG9A1iN4IPKhNzK17ZOPbi7nmQdGSyN7p2iDT15ORsWD01ZlEWAz/QmDnvbmRGVo/vZvnXvsPgemSRQh6DacdBwINS0iFRp4/pn395Y+QSHiiNkN5j9jMM4r5zqQdF9HBzZIr0bP5NHZiY5hc+RtOLs/OGD9eYT/urHSa93WnMmfIb9LTvfyynswvtLnzpzARqarzxVa7GSd9V0Ua/Zz1679ur4FLZQVv0I9H58vYrRpRaV8aX+TJt/MDbLw5cfpZuI31HSqCb9YhaRYRXDg/fFNRWzsq4D4x3r3u7CvvXv/bFNB8R2xNnwkuotLrEoL6c4A+aYAs5ANI5F31EDKv96tZkUaMevwfbpcw0IEwE3ZG80QT0oJXouRdnCdmfZrFKgaVFoHvCXLRvkjtrlfOQqV5hpPR/W/CnY6fvoPtkxfK9YarCbQoVquvVd9H21Pfdg7fwFGqmfN5xO6r/31OAJS8N2k+X2xNhKDtCrdKhWm25d5zGvorp1vdEANEMa7M5WxQN9jvtYeJyEqZugj+PGMD9NRoNi0eSOZDF+bh+w1Wc+ZjgXvKx5ZQtvPNzvaak74Wqp24e2u2cWvgq3EEHamtmQmgcFZ2tDNsTkJYIheMlS3QSdwG/vzftQ0jjS0Q0Fsf1EkkUPejI9OpB2tZs6sD1AE/OjT8hQYAtQguAi4E2HSeSxuYWop7k+wxCZrzJI1qOtxzsPFIcsNMt/TIBgBo+H6Uv+A06e/0xO9A/WUkXOVeQf54d6d04fBmRtOeE/xwzfZV7Mf/IfeIUTDUSOgOt/s0Zm9jWSaPKfs3MqW5bAvOvXL+dq/PRAVU7O4uvvNzce3otg6V2c3Vt/Jv7cC6ol+fPrm/UnUzbhf+nnV5B2bZjlAwS8sEcvIrqW6AOMglVWz7+8n05OD98jwd/SDZyar/D/V2UFXvoLYqnPqVIde4chnf2SX10tr95Np7/WN3j+2Q1/sw++oXlRajvYP6I5euwdXF5L//Qcb8L6vPHTxrZF5v+FzOT7z55/sSZoAqTK+oQg/Of7V1fWDGZiZflo9vF89vE//2P28e3sI/7zEeqJLyJCf3Nn45GF+K/d3r269uLjMqp6/g6fAdog/gawAfELADy4duPq8u5Xq39+gbZufPnVH2HGEKCBrz5xj7YgK9S8LbEtiKO2oz7/CSO5+S2ijQt/A+sK823en5z4EUkuWaQHGq35aOjFIIZTPm+7UCbxtSUPo/eVsAmuvcBYdoFp9J//gb+uv4kAg4JbYwm6LGJidg4LJlAEjKX4EibhgzPApRKN4/wtKKLFdyzb6xUMBLfWDBBtcBq6DfYG3P1tjA1M0KddfUrFzA3GUxaa60AFzgVRHEC8qqFn4x/tLvzLrUTuh7EDrxkyR2uLTUqBLhDT6/XM5dR4h8fkqCnm1YWl+gVtOGe0nCG/1zms1Bgiy3h9pZQidu2hyrCw1g9j/MJ5OfKrN+xWcbpIgcfaNCzWtAFWDABwBR0wrL5lC5fIK4rvc9YABnTlvSVmtXPWtx2gWfS+y+qCmqir/HHnrqcRqFM7r9h7lGq3iC3KePlHfKfL8ispbvCKXYCN60h23tKaPUGgLrp6TWd2+c7x8eF0guHTMIanxe5PFYnf0oVTVyUhyjURauHEXuf/HZQI4pvgrUe/BUxvkW01sBtm6cH6KLu8kAkdkRBlJ+BaXpbceIbRqKDkCG2RBmJV5s7dI2U0yXbz0pR1Q3A4M068/eRAeHLyiq7aPoVBcxkpFch58Cfg8FDvp0onoNKcPZmeco0uIhDBzqRGrs+jM3XiumO56PTF3rAPuPTt0THt4FWrKD9rRtTVXoW4d8enYvGXHTUTu27r3dGybrDw8VuzC22XvwjTrKfhZmuguAJOTAO09hijyPrzfrLLN56seYFCJPgzll+VoM/2DJvIvuVWsPnhjm5myZpd1Jx3LIOstJPkc0QZHfILKSX/KzyNPG+aaDO0s3vq7/W/8xrbx5VnW8ReYPaMmNvP21ZXgaHj0xZ1tJ9GBY3Zwt6e73BN1hwnv6hCWUnyJ4Y/IV0QtXYBZPwlPH+dOAaJaG+8Xd1w3KbyfsecaErg5HzCLcsr3cBuWHvas6X7jIXm1mas6FrMGaz5+M2Z0BTnDxjyBFeD8g011GyNC8e6bms58hfC35KkWevnT1bvtSXVjY9HjjGsj5Hn/DZ+wzB6LNPjMf5kU6POUEWLaQ7tRCKAa6L/grx1dhw/oKvyxbdRrBEQ0FY1jiqd0fVn+E/oZdB1gKuXmRjUZPF7ceHnI9DQBtNN2FZaCC7k6iQIATqTztLfWb/7w49P9kD5CB9p3j/z1BcGsFPCdUAUpWkCiza9FX5F2/cRXa3Hf3TqTNG3c86yiogpNT2jZ8yMYZjunmLvQJyl73hXqXN9oZmpQVdF/YbbYv3N9BHOUby0g1LUm69+kWpEf+XWy/XYtdHKiR0qaG2tXFVl+GD9pJ00BDAVQ2s2QA1qNbpTsFJNoAWb3ph0C4TS2RSa2bB1e0zHpME8qlIn3Vyl8Dfno9fTV+9fwSrAQjMLcSk2q/Dmf40eEnqzjr8uXplABgnB5793v+XjiKmh+SHC8FwtZ/GqteYRjZxN6ciEesfKbEE2i9jmNNdeCtGv4Mx8qWwyZVw+nEL89WAnQWQJdMHsHzCMn+A/UCTah68g6k9g2fMqvyu7RupI1eVml2MswelbRRHRCbsETDFMBLc1Y4umWImTs9Q2tZW2pzj9LVPiexJmV0wk3I0VMuXytyJ0wmch7B8R8cSED9NgReyHbWAQBlpFSn11Jd9MTrTciM7qWZloUvQeW19c8hhbFs2jhKpruuGa4C/yK3WKvG35gaDxYOGgJeZ0dHRi7vEJX+NRPwW612PI60JxEEpG9U+LfQvQv4PDfdgIq5uCsPwDIEcIg4TARvuMvs/G7qoiROWrtblieFGn/BP5+m+L5ortikoZtsFszoJb6IiwseveyEJiLhUUZMr5+JXDeLMKYFk3H73HyT9CDJW1vAjD/Pkidh7pC0PL3AbUiL7i7gMORq6JBhMDqER+krBiwPE7ekfYScgTpaMQg1J/rCc4dPsH3KnOpeWm7WiOA0p+HcmJ6aexvPR2/xaYovMTSldAGFOFDjCtECgBNCCamy8CchJglTZC6+0nnmH/VEDb5tcrb38K9/NC9A4n7+lL3kQR6ZEYHP6RlPRefwJm0WN3Hbz8UNO3wrEyYdqaI3onJw9cnT/QWqs97mKfJRnjsu2QMQIcJZ8PfRXZTInNg1pL2ewhG9ZwvVKMclnnIVRsjLWu2S8Hr1OWpjw95rJaZibWVe0hnd1EOoOChLTSLWxb5X9xarkTNR1to6P23pFu9gtEPPtVr6z1CiA7g8F2rEg6KWlHQfVEHVaaKXdLUPPNJFAyvsD8GJ6XYyTm/OyA5uKWvvDhGDrvvw4PXg4K8+EidF6nonPJ260F5K2PTvvl7KxHL041DQGMW6Rffo0ie3tnxxtPHwntuRblS22pKMmzO78oAt1GJuhIqAdtaTwbm8szwdp3sXTI+u5F7218v/7jwx3Zi+hqYabiW7zIWyq7qcims/fKzo/wuenp2cFrpjp2dwHfZ/2xQK8gw2w++ee3K/pSOivKqiPTeu1/3brx57u14uXUCPB+360Y/u7mE68Jgp44JJDZvlmM0AozSd/0NDpvfWh7H3QZZnosvSvrOfUQ0NFPbQXwFTCuGCO1fghP8vAFcyQIKGTBw3wSS6lVq98iG+uFH9+cfoM+DbsLm1ueevpC4/iVdZHfS8ESP0HAccv2WTIa6JRP4eNQErOYt9krKN+8ffF3I/vAOMISZVRs/YYLgkqz7+CSDduoXbIrPrEoqWUSMTriMlyH+qWBCpbBsORAIogp+ZNAIpmceogVgP4n+ykk2DMJ3N3Y3vn44+P1Ow9h+twie7T5/d9c+2JBTQo0ZCQjDtQwG4Z1KlzT+X/svAfx5MfCIOBUX6OzMZwLGPyd91OCh2RsG+JEYZ8EREHtRQIqaOEKIA1Z4l4sNWS2z19N0mH43CEH7P9qUueRBEUaCvufQnyE/lC7/Qadg5nSzJZt9zhJ9svjhtlf7a4IsWoh9Lv7+APArNtc5GBaBynG5eBrq9HWc3zCra1jWPavb1269NGoEBuZ/ImzhbafdYLhcWVbdM1P9DUjsrfzz67N87M34OwU0lw+jq/4L+PiLQekjpL3ES70EA+xvY/etNu1eji1ieei9DV4By7hZp/AHBlcE763L4xVsacrKqnFkO84Tkjd9rkyEALW1XTjonMjhoRH0vhvRPzdrpXaA6ZMlHBnVKMsJJEXoDm3Dmd4tYwBF7uksZtEL+TJE2GTHvERy4AgEvDCx/D3whYW4NDyz4G4E+qCSrrkYQCft59paimPvdFS5XAeAURqnrfF7JHkCqGT/hV6gaQmH8Rh/vXp1mMHti9a/TaWfqAyXAxxY1HjFDnnsh7fXMB65C8wiVP41/Qf2OP4YOPx3e2/PdmRlXqJUOqeb+Dugx8f/1DwnQ2R2fGad9bvlxfx7NH6Dxt7W483WIuomSFcBlTMz6h4FbomnMCf6UaA+9zbQepRH3T1b0rPetkIFh1ehab+8yh7AGrBIyD+pIvfe6IjWGqALEXVjxlQXn4kzrpUabll7O8sbUU7ljVv8L5tnJU0D0YiADEpfE16300SlAEFl3hG+x2CduUbRd9eBvXDJffdSEwgHJu80laH34zeS5jlGqkegAGyfn9j1ZIIrSKJ0Orzp8gX8Ragvyauk3LwkAo/xMFSsp5f3o6lhc5uGCSp+jdGZOqydJjUQlJHU09A4LKJVjigioRQBd11XcWZjv03gsNoIbSmabHjsbzEma6NtThseQ+wq4T68B1ZU+cHNRsWvRfPSoRoimFPM1Qg/PyZwWCXGmkOKCx3KVKoa+kky0FndIBki2Ay3dEV3YhPdo7r29o6BepR9I/ftUZ0uBKGD3zzTolbxZRCvIhGVyM7m9UTfokT7aOqQ/a/qIkJdJ8mGGwHCnBz/2OntXv8E0flncCkIkSM5BSGopv7vdTskvHszTkj/ZeXWN/B/tIK5q8mbvrq26b1pwiw3l9FoLWpHYvkHZAdCOotbmyBM+d9vSaAIc0yVc6xht7L2o+ocqy3aYvp5Dbba1xp8U0oLZBrHEoLT1KMkvFpKCJKuyP6EUd6NdyTGo0y0sOOSEJlSuPUF+leuVp1x+iw/n41PQC4EQtez3dTBV+tfuyxPUYCtEoHx4FZmztgJHjI9/OYX/x8D/cUajDcwsP7GtmoJvuW0OP42fTlwhKCuN1VF3Gek1xTxmAZ59mVLrSgeOmPe9HnRUuVDVVlI1eakDA5Hy4/QMVf40Su+sF25pH644pT5yImHBiUl/bCoUcdHxzs5hH5my6UL5PfSy1SJcHR1YsXybqcV+AzBx7PYMQ2zy/1hPK+fmHxtl6/xjLFk26ZHEt5AcLJfMjFERgTWb+v42aNww1bGk3h+y4sQ0xUeQRXZuyKFHlSMARLgAmNXDUdTMzffg3PHLlTyjSVGgk9U8+n5epw3CKQxiQyLz0RxQRVFzk2VB1dT4IAfzkFzl+4kMt/FWOGslOZPYR+Q8rL0Cb4lJunOHALMP00zEGXTZv/RN+enE5hwylyd7kwPf69LIKtfhFbWsyXyygsO1uWDjQUtS5fJZ0Os8uERDl/M8d3KJ2lyaSZaeU4lCtaMCigMpRHB6GqWEPj7c2Y6c768VwI9pAZybYW/PuzY2SkaYMChsipCfyRdcHKXxmN1hQSVcAY4n92OAMSLlXJkLO3D+uPVKLgYRTDnwcqN4nZmuggC2jN9UFxUCUqZoYJ+phk5OZGjFCuAmvp/tWB0Ehm35OQuDsGBAJ0Sz5BBKLMxFUORR0usSUAanH7u20D82YJxVpg9eyigWsiMRXNyUuqhXTFnZwcPR0qm87wShUnv66W2FGIDquldxu0UGQkL/aYZE9f3FxKGcrjHSIIzNUipa7yaIEAyBFgWkivjuJ1DLdcZIuFLKLSFSN6ABzg5tth2hyd6fmhaI6m4ge/xiU2a2LeZ7zoq8xl9Sbi72C0o/5Kox8kAKHBuyDXpTaVWFBZd/Wk4uFZw/mJ3SMNi3FY9Xy00Qr2wdo1N4BLouxs4GtRqynduyDJGhZZr6wa+Zhom7ZQZsj9eKcVzhZ6T2ynH20McHuOEPprvgIe3RIY8h0uCzqcWQXplmrqUm/GV74GxIDeOjbQAIxGKmim+sIi+DZtwGOa3RmM/Vy75q3WrukiQhEMHBimkQqaZexo8FoSqopQoQzka6UvMdI+vn1MokgVj8kgqNUcYbOYMBqTrSDs4Wp6eHqs5djq2RR4DT1mLE65kGd0KsLpSRci3WLs4nYylJcvkukVCKKUTM/Z6TY4tkMq6RIKjmbtUjKjFLJ6xZLIjLJ+3a7U9zpXsnU0OEmGr0KMQR3C4AWdw9f2+b2b7SJBq6OatmZBMyuzptqqRBucUWXZk79C1iOlM+J1jGz3CtxkkGU29Y5ukRS8Y7I8XJjjR1KqaT0yRp/jOs2PCu/DwYtjoDh9sRLRTh8C3uzlhQdtZEyd3I30HlnnqYXpbrKc8EVgJIQClDmxMFHVs75Q1DGona4vFZCin3cX6UYq+7JBF+8xZuaLMHJyDKe+uuMlbhRiVDI7Uk6hpPMGSvKjIWC5yPjn5TPOxefSADt4KMwz8LLYN72oCq+uFjVRj0l+WT8NAi4wX2nR6jNgSir/r8E4VLEER3pb7l+Ni1Jc1OEY5u+KJ7/lqSg+XpYRLHl0kfFR0I7dfBFG766d0vt42etdT2FugnZwL6IElssRzy0pNREUSs2XMe9NU+Yq2hSLXq6O1GEmWHikWTSKiU+W6+iJwzZylXASRhRv9HwhDBSUpqCkK42KgY4u19786+BkxSsYQVedIMs6YAXC0/GkwE5HhBogZCvoyhw2s8dXUC056kDNcyAD8NNLDuL8SMOw7kBZW7m8CD147tr3BE+OKzVUq4jN6ewPyeimZyO+oFc1P498k5c5il2f4GdjsrBauD9qAd0DV8vkjU32qKulQy5fNyXRANp67/DgLSocuPvEG/G+SvawA+35XRrTvvEsqM82H9/beiYUB3jm9OPFFG0ebZ1SWGUABsP5jk+h8ZucEbUKX3mFeYtEXzKirXUDRNLwJpCBiN+nDYE4CsIGFXHSEFyOT6D258+qaxvc0hF2ov71EmUBWbVpsF3q9eKicR8SbFR5NvgLh3flRcPRWuhJdrYj0pojCkbRXO0aXQwcIraarZVc0kZpQqvDtNIf0RYhUgra8KJs43xobIM7O0aJ4upYkhLOraFXMTV9dl7NPo6pQWEE/5wRK8Tri2tg4Ch9fHjIWUwLcQndUrd8RbOkSU/nFy9GnLP3TwEgnVu8qH4Jrfx7pLIZcNdjm1NlebkaxSSQHNg26QGrWoirIUURUPb/e6u27jEwQ/m9Y8gVpLI1HpIgXy/pKlc0dZbaL8uIE7As+fdLNPAdRf0BeZiekj9k9PkBNc+4mMNVTEkPmfIkrgq9Q96u33wrzh2h15b9fYmYpfQRituqaGGitf/22RXWqjz7jvdoI9fcMEaX8BsooIgl/l5BzsV5XUsa8Nooo6TaKqQuiPpbLr8WzGdWrGitsl0x96/tR7Owm8PGhpvrZIJLYD92l1Tezcl0x+Hl/rui6fP7yr40dxZbvUqQuT6mTK9MATjAutCXp9lO166YBTXWsyynPS5LQDQWm3/MxgU9iLXZ5Sdffta10FXcrC1uifS6xM64HCVVfEdTUxfs8EeqmgX3usvmhW/evBO+MWSUg5Xe3vifP24gB3dw04RX+urG19+Qg9y84+UQj/RkfbstVN+iFr5tYJu+33jGWtt3DsC99ayr7tvSWkc9jTsn9wc/Q1hCJoetz6gFdUzPmFawWmOoO4jy12w2UsQ/kxxU3aa1kBuoRf95jHQKjjKsj0gIajP4Zc8t4mAt7kxSw6+E8idvdZZwf1nIsLfVW0H+VV1nxeRSb5TbydsTIqOMd5Aa+dAcia1jUIZ4SVQLCe2hPjc1EqF9rJTisQb3qvYGBSAAmUHAGZ/f8LsvVXXz1qxMZow9AkShht7X8heU6Nb65pGLX4x0a3pRWhwNnrr4a4Fc5qEUXYWvBOOAbSBvwVPRa3ZQh0ePyHMzYD939QeDyYGsUoIrC/ipAedw/Q2ytGpLTCAH82MuTGNzpu0SbRb1jRaPhya+JWnFxjers8mjjVpFKjjkGFMBeBoqX4HI4kWqlW6aobm5azM9nJsCIV5yUCTZujt6FeQ2CJIeMGDuohXwD17UdqR2zXVV/etgnyg73ty+zyMk86hHYHnPHYw+Huua41NdNJldsNjcWfGT181959c8tgZNxPBcQMRWfSgLozXooq3rUnzbRXhYPL9Q7anhmB6rDqmoW4qnBjUVtRPV/UyHyeBmWqVoq8CvX6rT+asIOLL7sxXm0TMHHY9IPpuZIQZj2Y8j+65cKXFMsXpaBbqEi8dodlsT/boLDEbpabktgKFDOnX974Dpmay+fvHh5tefBDtUEYa+MYAhgzNghT0AjmopAkTUrtvJYa/zReQmU8vSTEl8TNPlAf1esyu1hAth6ND8S4AvSRL3sEsPHnehLikCvEkoAWxD2m8TLyzq1LwWWJFMJcaBeykM+fHkMRCwbFXnQxfxUYIr8p+Ov10mJcJE89ykk5mu5K58jem/oidl3lU9IBYGDFfGzNAMQft0SkzAMp38PfopiY5eQtaHaz8nnSPJMZ10N8OoaGZuWbjhNPkH3pCxbN5A4PGwhy2NOphtgOsowayUx9vtDJjj17AoccXMnoPKGnWZ1axB19GWYSiSkkyXChT8Gyvm+DcJAbm2VXpeh9UzpM1AeuaprOPchUvoDHaO6krKGzLgcl1L23wbwf5wGGxZ4RHvwQEfDbXy5h1Gl/Ofln9Ie/H2RUpqr5597RTTpd8GaaSCplFWYUXALNIm2kENZSISodEt5RHQsCVLKbLMSaCzL+VKvcF1u77894/Pr68EGI0ka3PkJ97t3rMHmwiaQqbExwBJuE9RZMC40NCw5XeL+7oxUB+NUvM2ks+LO/eryOc1q/m8PN7GEuUF8fLxMa7HOzdwm8a+sY/KJrFPpfjrL4VOm+fI5lIbeVNKOsCmsEr8m4K+fNv5Z5EtTWQdcaNwk5ONEwXH5nGOgS6YSDZl3v0vGdXi6JFIB6d5dGSOsD39zvRmniiupDa7uJPJQzAylc0DdmGSvAZg+Nk20H8SzPDNkEndbSrpsj1EZbY+e6iZVrTfERZa/EoSPN/CggmYmn15Awn/i6Xa3A7c2fa4sIn6ozxOlfBl/WndgDbNQVmXoV9wtUs1MVQrN97ajdY/1weDs8IJQholJL/EQGxHYVhZWVY4ZJc4lPKK5SvB8yOd50HacdZWS1FP5blQr6SiWPYGVDV2fQPMapAdq7mJ78YWFJXVrS9vUxtKzUyhdAi25QptGIy7lAbbrqQHJd+UTVQU7AF0bC098q8oMMvAQWZxw0A5CrffJayAdQP4Jy1oTclt5KSAP9dl2+hWSoyPk5a5NE9kPGwJkCfqGEjMC59ojc7FSdTAFOaIkXn+Iz8MdU3yUPO6P57CiwQb3tdiDekbbDvH8tQoSTsM/lM0IYrouFC0TscIWo/2qLXaFO9gmXPvCeI4Xx0jxgQzT7OrxuJlRnUll9oyBczJu8u86OamBgVtkJCk1LYFHGar0GJEJTGdAwPAhTdTvRwyi2AfwOuo0KA8udz1vi4uNdZladdpTOrpjsqHSNaDTa91SFOkNbPXRWkmTLDquGceTJHDKn8Bri+2SUnvZJOWCg3n1WbMKyQZ3YVbRwXBNxDTRc0eodnk7B4AAnMlmuR/YOPXeeHU4B73FmARaa4dmLM77Msxi9ICepAJtifHGyPbduJtuxBtjtvUd4xDr3VOFvU9d0r17llaZXz6HJohYflo/6k7Oc9TNbADmdzVbvW72DtuH4zyOjF2278eo0BBDhoRfZWLtU6u09+QJRNp4tI8wHY2SPXg3uqpP35WCn1KE7Wwj5fRrc5lFgdOXmPKGC8aUEqN92MTGCidAOEMStnQktRhRjdBJaI8R+uP56s65w4hSBo4kCOqkX3JYlq8kTZvlIMC7rpDozZ0uDvm6+0aoM8ivYppa6u6x80AbHbg4TxIPtfshryh09XJNpmqZOhXXOk2S8QHg+IJ+EBccP++sMiD3WRz7bWPUwosAEdFpoQDIwIc9Fwky+FyWNJhiUH577EDDLWIWZ2e9lL8qZNjVgOsrz91RXtF2B3qHSsbI++O87f0If735IRhoAGpU5oVUeZKlOQONqBMXG/zH+lckoJW6DPfmm6F6FWbVnPQi0H/YOJb3vV26PvK1y/geYTkRsslVs7gFi6jC/VsY03OMqu0OXPNibFEaNV7qHhjJBZOh4G3Zp2oVl1agbZCZ1qn2T/ql6CS/MW3pxMz6sTY1vDOTMDaBV7ssgrgUcpWFE2XInBjtpxC1Fo1fE/djJlx1rtRSEUFA4VxwRfhYU0octW+FZx8Pb+VeR9UVj9TTS3wDvZIYZA1jTXHJI+hfGKzBn3IcfvH0mYojyDTy5UsgvxBc2ZixzuxaEDSyi3tZ24YdBa3+kjAbGLfSCxgJ3OJ4eLgtOr6i6+QzCTFPuJOCgTAqkRxkm3B6HYBhtM1K4goVgz8vR1aur/VVKXWDmF+L11xG/IymDhuqK1ThttcTtw/k/NBZRuV9eri63OBNqGct8H91qaPitE2d+bCS9bj7dhjBKy8ejXF/IwwGSW4TQWJq5IYTPJ6KJOISUS9+7nhxVkLWwbnhjvggSqP2tPF0LoMDASjT22HUKpJOr6s7gHnJj5BJJH1dXgWXRfBNiB1SCaFdwFHGmldF2klRhRrNnnJFfv79c2HgPV+ugcDw/retrl9RmaL/3MO8BRpzsjDj6irknpXG25OJOfZMdr1TDMWeIKkgUL+xX1gQAUyRyFYhcivw4BNVVAywVoaN9VJ2Gu+SoGSrsnucqwHXcnPDBS4fWa0rHtYprV7HhmBump1DurDJrbSgv9UQPNBx30urDYH6Rh+51Cc9xW112Nxom2PpBu2jVM12zxa38Yh9JejMaGtsMUrwwiZzQCTg/igiY9h4xQ9QTPN4YSi2asAoG3U9YcPqu1TVPqHD1YttMte/R8+lAY+5baQIMhaQyyJ/VGCVC01XtzFvuubTeHtR8LEtPKg2Z0tvdkEeN3aOooJwHJOeUJFfrHrDb9oWtE2XPPsfX0Xc4QW8qEqryU9YKmO10IzSMNH66ssi/oWlAllvZITuVrhbtpd8hEz15AGqtxDHBL/8IsZf1XCkMBNSyyLOh/5i/k3XDdkvQbop4ZsPzMyaZQo2y/BiZYD0G3UBTu0LAaijP1mwKuMZeXLf89mqcxKPodzF6R81GTxVqyyrH0u2upAsn+ewvQNHW7cImX5qeTz2MbEsQLYN+UlVg1UBdH6fAKGWLyyiSrubaiaTDSY453eXs3F6TxsB43VyT8aC43NoUm6M6sDrDubN3iz3f2bImNZtoHiG3Bd3gsFNxRJwGfG5wG3feqv8ecGZW++mLWZLl6WLRAVjxEGJUoxthKdbWqWcWKn+wIhiOLs8XEAK6Y6mmCwwc6LWWsVPn7hct4ITFiIYfNpH7+FVPF/s2TiqfVPtz1uy09K0M1lcKr2hMC4DApnDoaXU7IxAK6w9j8BH9GhEUvQaixaPhPzb4K6+bWnjSqmgNEmRH2GRG0KZ0cAu+Xisg8+j2OgTaX95C0WJ21mog8YPEyAMRNiGTQBXjwYmRT8ViYmDrTltzeqMAwmd8LldKYhAg09YUBDBtq8TJ/KqAKOss20eB9KSUKl0QN90L1OLzRS4unN7enr8xkqANsYDRkaojTq39wQxH2kd43WUPiLL8YWGa4kozxd8ORevLm+G7zA+Tk2cKccBt/4BJBoNOtur9/dQVi8uSUPXZMfruPt3sOtrR9kqo0seNvwh4gcy12yWLlJNK9uMjmc0sV2AhH70zPVFJ4ZhTdm+TRlcMjFo3ZQcdy4nhOxDiHI/EYHGqZWjFogo5lDa4og5YcMH882D2kvjUE3NsIYfRfK7UfmKFrxyGsrqh+KyBFkVrooTIESrBa97Mh1sZOZ6wJUNyG0uOUGc4Q/ba5h+D2bQh2GjI4zU0sX3wzk11CybdlLHiCBxSNkmxAfQDNY+xBbWsUtIXfaOcgegue9U4fCHpqJJzzBOuKWwD8jJLsMzIPsGrsBLlB86nEqTfReKNb6ID7THc8rZjEYpXBa5vZNE5R1yaVhZ73CbhKtbkiZD4EnBMepLiFP1D9Hl7B4un7v+eFq157keJzOhlxPlDaSnSgz/cnW6s4UZny1uJ1qfLVz4Lay/+/HNo1PCZKKTmLuidYA3JX9v/dsu4bD5tSixcYP7qV2t5J4cYFad7R4Dyzjy9EO9idRCFSb5mxMG9jWGCbnzqLhZlcmWEmEJu3QdJLMcTaU1CBP5pDTpSJWGJorNj6Aw/bgbXOBYK56QQUCUSDmy59Uuhqhyoa4xCcmkTmTFftSkbyjplMRB4vXLtRBIY5ukJ6r4a8h3/49TM4JnaDtWMnG1rDpdtoYVGcz2/DCbuunTzvy/TmnYLVCRB6iclj5T/9DMrqLaJlrsxDrmmWjYx0Q3OnDsqjnlr2CX/0pQqwEGd+4YyYeITljDlgL2DK0zrAHwPmoLPIKHCe/yWT6St5agibqV57MmFVVn7WeT3CxjKa+Sz3vp3J0uPYwdwKHoR4/JS71X+48IdW+7bmwx7Y7uvbsElu6JgdqOnbxTQJ5gJtgzsltr5NmY2NSwJq/1dZOpLwk3i9aKcUUSLGhv6TZ0F+hDEUuqXzP7CgTNy4aM290hF84MYh1tU6cCVMRypiM7+GDvnJFZUnB+Qdcee4AvCv9hE+RjcFscxcctcvR4XQQ80WIQ6J58Z/5eHVeM+1eGxRw5xSfpRTWOpBXK2BixRup8UfaeBSXXHyyNlyIMrwyV2kaREkzYGwM0/j+wkRwZhU4y4CLsg0bJhYOEZzNTS+jcCAiKfYIiXaEbIY6/Z8/LRrA6neUZqjT+xlFK3OuHWf1Je7KXo5q2F1eeqME9VTbjGAuwox4v7yX10LNM4jD5PAushC+RHJOPD1X4kBg80AJKwdWJHmjT8bhvkd0t2Eo/ApVMoqbKjpVko7ZPpIKiFhEHs9afVgK00m2GBqe1GwDPmcm9rOZxSGxAejauHJr0CHZK1HNJfA8uow8TOJw8gbeBuZJPkyLhtM8OLQ4azPJ0LhIreNKUiwIH8f1uC6Q5ObygEb1mVX8VGn1wLGVinCMa6OAS7He10dwyyxZHBuqQBOo1UGW6amNE+xDmgsmRW6bZtGtQ5Cq2sB3eeE6rq4gQxolMfORMXTtRvEt4DNaRa/g2y2aUUnmfEdlAmPxBWCvBbHbrVwEb5UH1Wuh0NWGiCLH/q8OViYzccwMJT3Lo5Y9ZBPHZlPPz5OgVGOgqiNH7AALOUR5Wwcnpp2oZzpGB82NGJLKafkTbAOdkGBCRmrV+757OaMyFEW6sHnK0iGK5N+KjHuLDCDuU8G/y4azn54lxs4drGcH5uqgv6iHMqaEuGmZJch8AA9Nj1b5MtwVwZhM4u+Wv48xunCPJLeO3GCFEZ8bOy2m0uX/9mV0kauYly8iTTrSlyYZk+N1aBMNWYbB6le8kLloOi0Ad4SHOPgJSm8hvzb1hD3Ajpmgy17m0zJaRZbFyY98SvR/mB7tHMcmh5ForBDYhnIM6qVTWO+yS8X9p76kQQbOnX+0VtNWO7deYhacdniWav9n9ITmbnrP0vUWvRrDjxjugP8q1tH85QgCMNg9Cz5p/WXyslf80zFspeQIGB8ucgX0MuUjhGRab2JJS5hLLShNOPlzU4T7m6JkppdvUsU7JixYHkXTuc24HC4aiIUkWyCP3Ud48ga4N6ZE71S78/N02sVQo702jwokM4gU32l3LdmMLbFn9tj0tYYN/L3MFOULwyCj0OK/kb2gh9Jl6hym4dcfOeMnGBLUSNzQfGU57wA/M+Qrz3yLl6ongkRSoWpGce0HTow+jZPRONxEDaMU+0q0KZZDb0Cqzb0szyuvuzK5q/84xsA8amljZwexT0/3flrf3mTCMArnO9vrj59+Dw1nvPX0NH/dulPKUfnNofPIwrGjfMIyzNe6RI75/ADEpX334+Y9vRKGMeFBcwElen2yfndjiap+Nrm9cXdr+94eEptEgyX565L/pepceMZT/0tPCZaCR/xHv6sjiv+lp2Il9K3/VVqfAU3wp8npgZN3RDXugz4VFoMhbHjyaS/gEe0rAKhDJwjsruAjIfxDzTR7MsUxIKoBncbebTDxQ9kGuQB3AWHIowwibG/Qxn/rhvuyCKMO+8KTBkcz3eNgjLunqFxGC2QfpxvNiAcONYGzHIW7c3x8nxik6+ykrkXL/83sYp4JnJejA8eLbWwQG/hCsC83wFzYe/xM09RkFF8gs9BIO4YRb+JOOZU1FsTphx2zGv6Rn2anM3MR4uGVu5CpGcy2FZQnmki+1yg5Kl271b7wtxUG2bHU/bH9QvIWKUV5IVY1bHhqJAeJ1hFUjQ/uITMtP5q8vzPVHgrW3FXlDfEy7TAWPRbh2uxocgKvnrN7ByW+skrgXRpAOQq+nTJQPtIUFUkw6okLhMZFSehyfKPN1pIM6BSqsmecvgj6FJCUhSPCcg5JXPkL5OxwH0b3N9Md9vrp4/UnTx9s7bSAn0kHbYz8gHBXd8E89HTsqO+3r7K93fRxegy3q8L7VbiRshf9W2B/mhuXZX+qNc2Z0hQXi8lSehj54XBGXNEBcmMdEMEPzGHNMqbfC9FlR+kHDGuVM1edeFyf8TPw4EsSgxJHwQxbZ599Xqfi82s/B6znwMp5tP8IDswPJ2DNT+sxLlusyzvuJ8O7SAehfA2fUv8DLMui+fHSgQnXTbCfxBZLGSSDRr1lxzeBrVW+wJckYdbUbnwMByP2v/4elkhMszW+7O5Nii6MR+b6VImGn3ytX8fbLmCKnAzqhpufFY9Q0pfIimdQpVOMe5AQFzzP6ex6FBhNM+xdMSnQu/Jg4+G93ipud/jjjWf2gsBe5Tk15esPNtb9I9rocSlNEXGf7p6HwALGehFmiOaPlBkhba1i0FD6CZbEpSkVs4Gj2jOCYy43WhRV8EXpOPLqow/Ptrce39+7+3Dr7g94mDO44rh+p1YUVr2PH3z0RTOQwFN6AEHiLmenZvKrj/pEfpZdQSHJrY8MseVgrcQ/2QWU5VQt/s1pzlH/j1CwUuEV+qH0miM3h+PR6BVDl0+p8+RtPdIzd/HzsSmDWRlZUz4bD2yjIIPG1I1cTMipvcPNZgkwN90q4VEwOgghGzXfQ86PPQXQfRDh150/tkoPYOelpQUNPMStxNwVvGFAcFzJC3okCYXO18WLCz2X/zRs23QwSlkuvCtjOccsZmVoVPN1sLuZU1a92GxOQda0eHWVS9i6b9EonxD3OeNaW0DYC14Bf1hFY9uZqMObT7e69BILejbYWao7ZzM1wPT6ZVLiDQbyXVdf68k2T80PJT8Wi35zxmFI56KYGl6KJQcOL5g/fIjDfJ2EBimJYW+Qhy8ux8igxNX8Ba4KlhOW+ZV8rY/gpTarOOTbaFEZBLEtevaCu2pdmQsmxTMKXtSe5xMH6b21qV1n+ZfAzXAMSLjy2Tmcrd1NECPj5cyR0ezVOG8yK2s5duxrOSLmQsqz02qVuQ9GLboLlnh8My1fh3Pj3t4TOGrt7aFTDt6BNzeEXT3cRSlvQhe3kY6FKqeb5Ygv6MhX+6fHJwGmRYFOPy83IyNn0iakjtS4oVR/nF3dPi3BE/Cmn00npRZH54VHKS0/CtjltBhdjKpwUy/CqUctCD5Am2Mw2rzEL8LRNlE6Y5AwX+0ImPpda8nVUPmGjfRJHvlniOmeZykDpc8D0/66oml3vUmfe2an0kyOZbTMR8NgsQYquwK55wREDZa7FFS4vGp1pnoM7Hw3/VhXYGeyLiFIn8aCpIvxXDshaSsvzahdYBneKIarw4ephtxQiny7xvIGvMM/BFLlhca0f31MrF/MVDlFJ5ZNu4E0NWn6upZ3zWhFrjTetNoo276aNqOSzrtzigbDGh2OKWMWdcIyY1nFBZfftC4lxZDHPjFfFodbjOTWd2beXrH+iRP4Pd3TB0vk3bsXtO8u7Pfc5QEvqvY8WMrKKVDZu2EGthSeORh8NOhL03DBodxIMYomXtFNoRjj7EPSRyjV8V9WrrlqagsJ15WUCxz20yLR+hu7DFYa129mr4dniqYKvL8w6vVmK+7y0RKhwlq7JqN0YyeKyh0PN3oUvYhJH+tpj0Zl5v/RDFmjpiLW9BApi9i185NmozrVpOdVbbGzDYXZxIhQ3ZvacralBqdmjoRcEok1hLmjgNkPq9sn/j3mf/GxS7nOVC4so51ca8WSdoSe7fVVEnbz5FxS4KWw9Wx9E5h1kjTB4QqoySGaBheavi2j8Us0qSeSaBOGeUNKDMW7H3hZBGxV9CcAKG98dQP6gcTe1puBlais1sMB/rzXmsVBDpEijlMXtWOZ+1dUT8WYZOyhsDtL9cW3rH31JTRNTTy8VOI1IJ40LhnIyqxUue1y9720HszwLHObtRIHoIJT2vM6an8AwYAynbF0v2NOxtNkfXsNm2b/GMNCkVs3UOZr/Le5vNqtUBEJOn4HwMDQ88RUDOGhu8kr/jD8hpeNwuX7XWVGG6bixL/MZpp2TWIY6M+iqxuiBxJwG4XOsbxIyy1hWSuRM73pVS2JoA1jPIb2oxEDFE++01pvwhD/NjM3Q6eArEi1JroCguIw756uYOlBsts5AVJ+B3yzsvJirBR83aqmLyTlomSWegXTXr7UT9P72Z/D251Y2vYKMy4/6Cg5MnoS8XAiqD0ISavoljqvIMhzGwBNZf9GFFEFTKx3OeH8lU9pDGTmMM5r0KGR1WsdP9Je6ivj9hLmiXns4lrs/aqGc4eiKx5Y2d01H6oprs1BSb8E09aVUcnzEv/VrFafjBAZ44Dats6JJWURNEphzpjNXZSYDFeVfbCFiZBgKPyyTFAMMC74DWpn/nUrasnqHICiVXmFmBq4AstF/QVvo05n1gb8VydeYp2YDiPtnDItvJH1spme1GKrDuuhpt1GnNxdnTbx3uvc9Vq/9Y4PLbR9rMZRz7/E/JRzEOIPc+gXlpv5a4naUYyp41KPnlJrovwWtuo+ygt2cfJS0h4OLGDvA+3lTg7UL3GfdtK8oChSKWo2ZJVwIUNf2FD8i3YsRvJJ2+yvECliNCL28+SMZhnq+OSwZ1Jwg8sOLtRd+hpZs2UtF0w1OUvnMVAVL7Uxr8fKbahQKSJ+o0nPULoTc0xU5eaxMbSgSqOFMzD2PIWI+4UtVozcvEAxclHlNoNzbS1/vMDWsrG+/XAzHBvcgcGINiiTy6ruSCBTntK7SAGpmYhC5eTUgraz//DhYB9BoKo1fO+W3Z7s5e3Xpxrl9Q/k+DpESj19djoFbMgpIjznfldKqDyBbswdee4HLPJzeFBs/aj4y+t/Xwae/J8+7eC/33763yuAmX9+/eNzldUfyxz4x9LWCh5Fh59bj5+jyyxoh/v5tefvvgCKc7IV6YbdsHVLGV2T13ERg0MEV110jWQ3DeS+pIHNDp52VuLqY1peXQV0jQQu1kT+w5XJxFln7pYsZEs8bUR4k/LGEeAN1khjsEnlgTRcGMxXgwPPB4XTrosAIRblLX16fdnsRs29LWUsJD8b567/uDjjMV3r2wSwbPrio+t6tThf0b/IZQ2bYD2hr/AFEFiuxx1+fXZz/rn804Jz2Vc4uxng4sUpamdre+PeHi16G9u2e1/xOl5l/MLp8eFHT6mxuozMtSfHM2h7j48+KvQJat+Ph/DTOIfe4OPZ+5Ppysfpbyfoxuzjb6uTt/9ahWH6bLJ67erHd9OX+HC6ipXG61dnqzGwFW1r9uP8qALcGKYqXXHlTkmYzFPLy7V8/e/PcIaWrkOAw2t3EaKvyAMhAnlGlwUJR3+WefrfRVvw9tNq/AV2qCL9c0nLFrUZg5Xx2GLrMcATAgi0Mo/DsG05hKUDlJay5WaS3tHiIJu5N4x2U98OtJBs11DvBJbkaSOi8l2Ai9gi2QiAK2KlDUcppraUN0BNK1KQlLzj9GTc8M4XyDF6DO5OICnuvrSeT5h7v6bd97qw2Zi3NseLfA6LDxL6GGS8Qk2galp/9hTPXT1u8AobO1hyvJrBUEZ0oulnj+7dumaDiCxRoMJ1xLbD2Aqc/OiZtlolxCWlE19a33iqkyu+JH6F/vESR23ryToyDYjRLhPMbb4E77nJCaId/IvjV2fTs1VL/SmsJ358dwumubsP158+1WW4u3T/4fpdHHgCwNzb2Hiyt75998HmTxtLIL0sf2/9b9CXUCJ2vwAdzpvBBVfLenrWm9b9aI+h8BC11f4KrRTUyMa3OzD4qH03iIWvZoMkniv6BQswM2SXy1WUP5iLilSpea7DKL0l5BNFzxmlw32Blvo6U2Ywiz7kz7o02FfNL21eLtMG9S+DdfOkgApCMJJEs4RtUBKTR7Ph8hY2SkNZsavydq648JpQMDeA4Ounr36BiwgOQt5dFUI498KlucD1p+fnweE+pKiFy1MLdfNSs2UvAhxuzJlRp+CH62Q70q99OA9/w17DLxA+XZIUNo9g9zzYNyL1FK4bZKirDT1mJlKhD7J4j7dZFP1WU8Y1buCRa0MMTecWnddOJGT0/gvysJ3KEyRGMe7I4bjoGNzO6tv9W3NT5P+p5U5QtLImBlkazEmbmN6RLh123kibUKmMrrEebLf9WzVT8xLlv2+/wTz7TmriNmsilAwqHCiSoYvg2NauRWJ4cpqGw9pWaVkwFu8iJl9bXnry4w4IaIROZIBNuhentfYq5+0vew3bC4LjH0LhtvV6+/i44JHKT/EcJthYZUDP+BceJ7CwpW5XWYEWq+YnQ0I1pIRyP3sbBnet1BXNeojZpBS9+PJjYEBu00MjUpO0sLJqMI3AhnAHhg6XV5OPQnTudJPySIhqMilZ7vszAof4mbAUJxYras4ovtswYvJqchdhyZLuJDwfTGM1QtebLZGLtWfs9BxeiR24nmU5Tv4flS6/nr56DweLbfsqzRq+qUbAZsuSqUFtwOEJvo5tenQmFMBn8IDB1C2RVJ3TQVJUbOOI2mEAQirfJSeYXst3gSICPusOQJBZRxfm6HMuzvr9PbjapKT1OMnMjUhFUH2P+EPnx9xtZPaT6S7xJUubLqrtLv0Nlh4fH706PwX1P/MPNlinLlDQmASYUj1g0pRLP1cEP09J1HjRBZrjglNOENetIzjcnM2mhw7ZC+NlqvNLZ8vyYfeaxw77MHvBvE+6U2sFWu8azxjBQY8tXDPaXdsXFLjrDH+vZ4Fe65RZ3Ih5PuLlmpUENrriaEkz7QX/Yk352xO4Ax4gV5lXUnbdEz2nyokBjUMXoZhu+57aOwAWk3VftieiMsOXI992By8RjN5CoGybl77SLsp9qK5UpmRFLbRpDJth63W+GOV/lLCQ6+lJi+lLqbc6B+1y5vORkLNRC31zy8u1si5soC0qu8p4UbI4YXhknWUru/SnZ0lSVGVrVXGJuV5O5hi+JjRGRaMg9oaLHdRCVjfa362H7BycKMXM8bdynVWYIYseYMTxak5CerGoSn8ZBo7KtLabTk4HSn/X6spUPnsIcIZtz5oKVPGf4pO6qHj64PDb5EVSDkAo+rvoOnUCwrL9USTmy3iQ3ZzrQZZxOty9qyrCsw9ZdWG6nGa8uIclT7PsX1kIPLdpgBGxBztM5h0rYhyazTDZMl4YOVDbtMLFiEyNiutCFbs9dIUTrH/o0S0GuujP42epY2nFAhXm+ohFW61/E0c05hqm7QNcLrxGxY0J2KAhwKbZeJLdOVWmPxO65txWwx3l624erVBxNbDvk8k4+5CN+Yq1kVfBJjfsRWlwrstbii4tUUWt15lbpueNznqZJzN7hRW3sBGSMbK1xkDqW66iEIdQOHTsrb6ywKWkZan0KN8tNSzZ2kpMg4uDI+lERosXkMwWYX5O6Y4jKYXzx1U8kBmNxNjmmCRB06w9CK0VL00uhxhRA41aAj1S6b/C6OClq5J+4KG3eGO2OHUWt+tup/2ZMfGx1DXfXw/XFa+t/VBRaT0As+FGGW+lRLdxeAtme65znG3T2kswCwEQxGlMpp9szS1JVPiHbWTObWt4CMNOVFJD8cpaSBq4ktqM2Oaho1n4T3gC0G7tWofGtWvusiDi05sbGPA3uBghxbmXRZhW4A3Ikp3vhaPLKINHl7Xvcu6HsfahPtHsDb0QawaHZnqaPg4TBy7oQtLe5C7MWbK2Hah4+uyCCDIkNwUB4LEUVeGjQt5WWzbikC15f5CGsZ7a5u8qXIvYOXnhDXxZ4xg0/azuoI2ZrTlGxcMh8zHp/E48VSTwDGsE2eBk5t/4t1rISUTyQKM6GDyS9yJqjBcqPuoDoLQtdh9VKKbcVQSXjGEQ+C1kU+I3UD6ByVFNvMGl3FJp/eRxqI8SzxFNDjBmGjcO3njeVWs8eYFVE/kVjiqjHCxiyS0vznzz4J8vMNtv3tt7uPH4/s4DMu2wQfKZCUqkfdC6EjulJMMvpe1SH5Xn/rzYgNqhFqoFsDWNSbVmti6JZjQ6bIgKitG5oMQXtYvZhqdZIpWDmm0f0sLM/X2bFNvcSt6PIh6U01o+O4A13TynhNwNH7ODfdjGsF477w7gMiRVgycP2tzH+7HoIm4Bfufu1kJg8A+EcTD2zbPp5FeysMPcszY8y3JnDA+Vb8B3kNc80KoVQx5gsCQdAMsT0W/OvY3QnC7FNZ2fIt+S6k6IZTPARqQy1s6dg9OzX5rQmJd6UjgzYmZbL3DwVQUtk9C4ITEnVDVYl12ANHxJnG3+5xv+59aXAIL4CnOrDxrm+/jU/HWslTXjdNWTCiLjPeANZuXLlTq6HcwvvowbWULOdC/hhrCaXcvvCAogfxJTScXV0DVtZcyBBNeaClZLquNs5UAg03O4+/pzuZFqY6jugSxJkBanM4Jq4cP/y9q3dld1XNl+v78CM3yvwQTJ+JXEjltXxrKtNiCGEHZnYBoEEraC4GjoYUKI/nvPOddaVatq1z6Sk/4COnvXrvdj1XrM6bNVv5uonzyXvfETsT9abpfgPbcwNzPbGp4nTN2wmvXX3x1R/o0o/5FVwBYcRvPzUFCWJWMNFvM+g919sCi42Bs6Tm22b722ZZGlLtVcsK72a4w+6U2/ves9lKM34wCZ4m5Qkth689oCIHCGCkuoXptsRvEv7zLTXXinCQVmceowc/Ay+z/NKWZ9XokA4/Kya2YtR2uE6t5Z0PL91jQp5duBk3easzgCaUl27c1FiD1+UV/zJa4LW0XxibY5kk++dBcVDj6Y3fxS7zBj1u1xOg6b2ZUu0OGJaJ7UdcV7XLzzOI20CKVbPZE5BGFVeut8w7QIJkolgCfSrJ4qrvJKM8NC0PqmvkwCS7net7hvacH5ZdqjE8zxwZH052/i7N9sgxiGbux/AsmrTD67dnczIPxFDl7DSgNHHViYL5MtYj1SvqGxjWlhevsqVj2JkENv16PXzObxmgVZdPaFkTKA4PNWGH0oKcfnW6StjFY6/DfW1eXCP4tvykCI7OPu6CguNfrVFZyCAMhIOkBsb80KHoRalaLK+cav1jIwS7r7/nSMIJkfSBRmygOmTUnTJBw73A663wh3JGNERzLgzPuyEp5WySMPhX1Nsc0VNT4EXJhNmGnqtvdcto2tXWdolQFDPTPlkI7M2WrfsMkgqSo0hS2PD/F2UNQvG8388XEEJ2cYYn0fcHn84T14aeDC47gff6y4HwbyBjBSgW3ZfUwYHZwvGLH2gkWf4pxXEm0P0VJ55NvY1MCcAhmSkSLKDNVynbiPjxBF8puJSsYzAJw4K/0FkV3RJv8mNWsGVEcGSt9bk3rJ/AjlsP+GkJRAfsqTaXTozVkWsqYd05Sk0qm/SjgY69jgxVu4je+To7Abm6LMrXrg2Iu6QrXJOGOnd61P7ehOCKf9cRwfpJVtH9UHA7b7cC1YPyXQUae3skEJDYEmBgrm8aGW6kzwPidCoJU/hUvlSohcU8WzVmyy711WKRb119CY/jI1oOlJn1YK0nJJJT16XIdjmr894T7UKBm8JXVraPrOurQ8My4Mr2dTRop4ddUDtmIvMiAfNOPTVI9BsUk+QQ623jTIUZJ29UdZ7wQR08IKTafq3OKbKnXrahu2R9aRP3RDmhysVZWeaLqHgzOu6dDdOeC90Num/RHv7c3KLqT504dHh4vdPT+LK2Z+3y1tJYu6JrmjXea7Ml/jsymX7rTqBMiHjObSUQmR1sNsvXsFJ4KKYiKPhwZ424jHGFWMN4Pu8BpXYv8Eqddy7dXm7h0D5SVzRHtelaqEtar7mNWhlcHrs6ads0Pp/bH0COX2pitYHJ9mnmZgSzo1qUAsfFoP732Dt5861ZV+A8VTRFY3/+wPAxWSIN0TWlRwrb1CJNsJQZGCtk4yrkEj8afEM1fFysOZ1OoC66PsT69lOjXpqDIAOgP9ozr7LDCUsp9ugo7TR8y/cdrlUaoDNVNnBhb5RUyq9QpkAmLc2AJZwIEFatxHAHARw9ZBX0KKMXRV+5YfNHGcA04QuB2Y7OLCqTqS32FSxViuwo0bAZIAAIU7RO2LlRO6p8G3wlG4+R88y1MFBbLuzSqODpjHt8hnXqrC7HvM0IS5SWzO/U+qjloWhpNvzlp3s+q1IiWT5PfQThDhnjeXxhHHAyPCKIPIbMfokFbSMpKKkBneuPIn9Metz+mAIaa2T5wzN6TYkh2EwDI0//fKLRZ7XX84uJS6pKVkdV/LNJts5ox5WItR0RywPRK1R1yQh0GtyY2u8Cb2ns4fzRyKI7W1lylTXCD1PyIukGks3uJrhsc5e2d3bjK3/s0+L04715ED3sYlyEQ65lKPxVvFFU8tu2mvOe0/NhswevoWhqnfc5ooYVtPpu6oRa1ZXkUvTRZ8+nmTPtqIYQrKVCz6DmvKXBuunPsq7dDioTWro1uIWerw4mtVzJ/56sF+fQtVs1deOauZN8NtXEvoB1EP7Hc8LZtd+tO6S7d+VZKwCnBA+XqCaZgghKaR/BNh+L0kDU8YwGeVTk7gvaRCkoU9TRQwSWTKrhnY6hzOrykg1a9D6TaGrguqkk0TZhi0+KZeGyM9DMEZW3SQ+u02nB/M9zLdeUMd856bd3FSVK63MPkCPrtCpQAUylU28QVfy1G5pG6d21jkuHuidG9Y6TQTrr3CKW1jRjM3lR7l1r1Xusdzt/2u1aGSrhitw/Hsqls/4lCuv4LS5VqcY5z16gOtYx/Y0QdKNEyjN2M1XFUR2C4aS/Ll/v5RmJ3tqENmgu+vIZepggNo9/L6YkSN0ofPQIcI/7EcGxq5DL4tMy9PI9wn05xTKHlkgWmHo6CddtOFZJ1Z1hIl6f0jKtIIxbB/RN/LUEklc2y5dNtOGN/ENuDf0QkXwuvWC/6qZcR7bp/QgDdVGn5gfpy1r/E7EM3T2Oo4ewF1J8j2+TTcND/NF1lmn7F7xsvLwu8/Yu+qrDKZ2cH5Cdc2OzlfliG+b7xenP1Cw6+VN56LUQWTFoNQQP9BLyR/2A+bJsQl1fKcnuFFtCs1SCKBXyTK3ZYKKfTqjJU8YJXeYKgyrFJQ4eK06lGUmNRBxMvhqtvNZFeesKYUQrPlBpoHp/jn7cBMI6NhKCPKNIXZ3kJcEqp1QLdaYIUAUHT2Sfzh7YM3EagM6OaVortJs8FZMzog3bRcWaUQXsJQH7+aVuyyejddxi+itqg8HYBG8GEVkNHTaF1cv66yRAjSdnylBZlw4JmGwQhHFGrEjGn6q99kQBNgoO5qwUyIaypCd6eJa8XgF5SPqkVANW5B9ye0Ox0JlpGnco5oOk0UfmOFW8bPTg7LJT/wQ1nbzG+ZJiGfaHTMcEaU2BXUCJvHRXWSuqLUP3VG6D6zkbAC+AC1J7Tn/pB8bbmLBlRNJrq5xNx1ujZeG8xiT8e2g+ivC1Si2RSyFoFauUzRvxac6l6zawVoIfnhxr/zbvgMQwCVmXSHcSEG/HDKFsJLA66XX7qPGxBxCeoLgGVmYQ4FCk703OuqV9doYOGaEDsAdQq2ATiCskB1CTzjojapACOv86dp5auhjbPU/ACnXlAnmFqy0A6dvSZ4cCK5n2gsxWJL7wr+4V53HhIrfCyz+pTgJg9R0xcuAcZH/OVVn6Oacyqj4mqaYl6HOraOjrKx8DmTWq9VpVatJQ2+tGqtdlarVwujjA3xjO/z8KDIYDjYAdBLJkO4H25xU51Cx5qjxt8WqOGYHtwYvoP5e57z+5JeB1OY29ZkMO9xp5B9B3FtoqV2cTfY3TOmw4DUCO80fNPbUvzVjX692/O6m6Z8SX8e3er2xNb8a8F8NU3TpmqZ8cezlAe92FGPQBhYD17DiZ//GlVDPg0vLX9MKNRINqY11nCN/VtEXfM0Xb6OL2bkWp5N8t7O3ryFiRpaDTWo4Z7dW5w9O31xxjkyOe3nKJdnSN56IrfYsppg6CF7bTihIcka1ELq+BkGuOmgZN3V5utv2B7SZqo8I0UOHtxKkSw1JpwZOJGpP2Kipi41K4xN9JFL7VpxzmFXXkmgsIejjTUkIkRij0bBN5Vs2Yip7L4hraEjSWRsZoGLbR3Lur5Op0jRlKAXtQ7EGXz5zuF38E00gxCXXkCpq7cNm8GjRyzP0DNbZrwEDoiKeyZgNhTdhsOMXRZa2Xi6/3dIeY4iW+w9sXmkMVhy4MTokaRq4ah8xSqIMoZHTRIVJ0DKTl5qSz+z3MSWzIZI802hLcDVEB0QGxbF2TOqjfnTGx4warb5Wg66qbL3/JLwe+zgts4V2mv8qUeE/7eDRDbyTpjH7uIU3bPIjo2KdqSdtSLc4beFNEBwrLAG+u10HvaRta6u/apejnH2DK+3BIa0TlnIhBEVFn7owE6jUYCiUYicLNGERM+wMB+aKBoBF3lIuj72bdQn6ldXHLzAxszk6OZSVuZ0DoLzZ41WT60xM3PfCgq477+zSkGMVAjyNWzdghCgXjs4rrGHtBI2ZjFwD7AJ4XsvVGLxBX48AwdQPQ9ysTPnKuNRzUsYYxlpW36YECIb9yfDCyjCUvIk9bzSWVxXYMhZPNiRRZbmjRfntrB1F4FhXVA/GyxOGhMTCG+rLf96//kuKTrKxfZXTO+X5PZ84Y1FwbLGWRbaXrJymYigDEHHf1+/dZKtk2v4aOJUYzcUt8FEuQ78Wi0FxCgod8GWsazTj09NSxA4xPdh7gWz93wvLC6qJu0753jclNnqUahId3nq1W+1Kl5I9UaxSs0HijTFARJe5OsXCc2+S0+iVUx21m5qdW/jSX6/o1MafRftRFflWKtFoRACGPbuuOCnxpijEcscy/6TRdSE2xhcaC/QZR8ZK7coIMZIuEVG480HvfLtMS5oxH+JUHzULvvNdKUVDh6VyNnaWzo9ZCldurIjjl9pS292UevkXUoVGU3xws9oD8nQRZNqqZiuJ3kjyEQ1Mx53LLa428VV13AVcv9kDIyOI902QtgCirx8EWs611LjnNESFE5mVaeBG+hp4XHnlTBPe1SC6zh0TP2O5NGGtrmmpcwzrDVXt/SHwzGYW/BDHWS2AqWdEHoe8x2hplcHjs7qlAqHl4wNyUZkbbCvk58WqJfCFcRCxTDGdHOR2uj9d/5d8Co6ciNLize1zVVI6ArXiJiBKdmn85zhGWatHrl0Tw+bxm0+gUIs5bYML2oSM5Y0wnkyT6mWubGbZOWsmeG0bMB+VQLVfInsGQq4V5QxTl5hzRiuUSeL2XfnX3IZSmThJ/u75MeF9I6h/wCGjwfqC+fF/UCYoqWfusMVXr4xoWOIpxSB5ci6cG8fbOVxStHCFRuZ/h76Uk6CH6rfX3a25dMu/+TDKQzq7Mud7K5TTlrMdz/XynJrFOWYp+ED2Sdwj83BdBwKAgNpbC7YvUZqzxHpDlSO/fHUn/bcjGZAOwwRo2CHV5uB9UHFOMH65hUll97z9M54PqorktjAjV9XEKPo5SUkFNKD6wcvFR0zNzDHsAOdvq0e8ps7hpBJaMwfDvjvXf37nf7d0b/3D2jFqsZVbWhf080lOzyFpl+AKkODokprjInJ2Ko/0biPI89VEJ+0AQZQ7zv8juM1MMnHn9KJi8Xyivjtwd9xHYLr2jm6QeU94qvH51+PcYITQ7nZSAn+l9wdpYpd31HMtDGHfvL558Wgmr1tkBNWGb4RifeEzQxfl3ePGn5zTZR0uQOX+ZLEeJv3e2WNKciPKvQzf81APh+cPAjLflFPT3YveE7K9c57e/UmQLUJgp2Qq9dWHsFeHSyrFQdJX3pAws2m+6j20tviMVM6cf4+yP9uVmJ+5rezvSlU109shL7d3tiA35oP0D6edvsKs3gYskpwD8e9r9PnTrh6i/8shvcL/kOGgzhTpXw8ETPqv3DRFE5eSS5wuG5PciS9LNlLPGU1BNSJb6ZXIbOlBfi7/Q9Fdoqy+bj6DjErzimDJbS34ZSTQS+EsKDi18INORCI4MCLrqK40d/PdQ2V8sbKfrnvYVXDsXABWI3OglsJOShUW3R5IkLDWiE0DEQ2ymylS8c6A8PckaTK3kE+aHp16+OT6tYnQVbIfVgllQsyXZJMccy92arcWYOtStWWWAzEVCKdbL3eUlhUzA7vMue6qubJwdzIGL4aPPUbxIyMOVguN7lWmU+93FpM1HBtnBGKsuqUhl9AmhTd+jGG+MsrvzCQh6KaRsokKpdfy/dVNURlkOMadrymFSwl85bbnbm4JdMvVIZ9KMabRgzIy02HZlZCYx+9twjCc0mMI70Wfch5OhtcpvGbAysbRG/VOox1sZew70dZNRzo6AXhBsMrNN8DjhZCTpPN+D8XzxrI/FGeSFZyuvb+u+eIiMcBo7qcX9dp1m108wtRPjucVy9TMASan+767mRU9pPGVNdcxfltmKtwhNueZ5EVV760NzduxPOle2EHvGubTKuyZZU5/7M29j11wpCesrqp7CW8yekHgTnFD6nqdcNY/Wy4oUSlZpSR063BddO58p7lPNKUNiB0GJCF7KuBosR3lfy0lpAyaIoBpi5Xl+B8ambQ8fhgYvmV4zUZdv7Fprs5rVh5uhY0ky+laWdkhQ3ljtGogmw34IJqt9hWR28P89y5TONnRyJr/wnXhPdxORcnMzY8Xi6p/OBmaQcatlKi3qocMTwH4m7yapDj2BaWeyDgzlLUfdJQ1FXhJ3A1B5vCBaeujhw7dYfW7Z7K8PfrwxNFWygOLDolB/L7jn26gWmGLY+RDFNy6Yh98Uj5osyRPoTHZHkVILx47rq3EkJdtp8lMfZ/QViwJXMIFsgEAj1RPI2B8HpkgC8Q1f8ukWnZgrddb3cuEdREBsAUwQ5KtatHi2Eg212VtjjLqUSJOd9AaCUt/M8vz/6q+IJN+rbxNOw4Gy/HYzkQz2Y4wDRdEjUjHQAC+BDLCXLYEZcT86e0YSegH+0yHFWPrnqtrXPBwGNHZGn2xnVbSeUUTTOBqYLPetMcnrUpJIKfLtSZdiBh6gB6STXo1dAmBRRJpqy/6W3htXn9l33jeKi9HDJp0TlVZIXdt98pfuTNAo4NrZa3jF8hzcR4seZY96Ue4fXgOCUSI2Sd7eaw16AMdGt1Le6LUS+sLrClK7dS7VKRpkhcV3TlMPlYOsDUPklBXFCWU0dCKOW6Pql0G2Y4TftrLw/KqdfkrRDdwtUp5Zfk0guW0gQdME5PqmnB285tZ3Q5KqNiqyptWlaFeGDdg9uJBYng3LJLWHnvfRK/wzkCN1kONhQjEVwWKaD8hYPktzhV4h53WUWtKpZgyGMHlFndd6DkxGDt8ytN7WKf635A21g1En6bIBECh/sHz5Q9QZa0B3O8AXBUk/S8TGBz3qZJWkXYEV/2lURdmzhjp5yH1qRYFh66xQUHbfS1/ePjhVNltzmSSaHEVcoZiynj8K46Np80XIOYwMT6MFB04iqa9k80iEUtwR/vJiAgAwVqGsoMI2RJTZk6oJWF2vZw8WYU8jA9O6H9afbBKWruxKs6CXbQYpfQfRYZnThxvUgKfnzhAJY8ydwZ48UZxotO7riSoSTEQYTTLsgLDfzsytvFmeudIaNxH+CQVmeMBipozlXFEIIK7lQHw5N+tId/7vzQ1Nn3jgwGtYNJHg1SmIkh5V2VSpYrghr9D6SvAFkpn7cnV/BebWLPmeMAtkRxRWWdir9OQ1Xd+u34Zqmp7OzdPp3tZ5nQ8CgPVDQLcPJ5bhbAqsR0nVwq0UPROhxQgiRbmvZ5jJkmm+wW/KMfK5v9MU4zGEmjHbBsF8bkN6TRd/3wQOvf08RK7NI+YgeR/C0SlEISf2adnZoCWmVTlc2403ZYkcso3yFq0sGo+yKyXs5d0tPh79FQSjWM3Pw5nSkH8oDBfw50mklL5npk2V7ceYQNnRQusUu7TqZqW+G9X07e+Cs5EbfGq1fh/+HnlP+2KQfWG+yBxtpWTjJLEQcZ7svon33sZskBq9qNn2K6Gv+EC7E69SzoW/VyLALIp3BDrSR/YLzcu7HqFH9VRSWYBfI+JuOP1Ypv9OD6OS7FVsUv0+jR3S2KtE9KC96Qsa7NNKW1PL+8ItZbxVhrDqgmaKpKiLNc/xsZZLcqZzStcP0t10gdfr4XNkNU4Rz+tUtkAn90jRL7OMLVw3IbTkkGmOZUiWVhPLVwyFLbkQ9ToWv98GnAt8KtuHhlWqnZVX/sV+hQaKlubdEOLDPynzLAzOvu0DyJF36aFKGyo4ODsMghOMVPFzrIT04xFDys/axO5zM6/hX1oN4WxVHQOAll6JdXPtjFmHxAckjZ6IkP8jRCb+dMS3RomkfuvfXREujeboYxpyLeJKCsXi0yNKSHLNTuRGJjb2zEvT/chRz/TlQ+LJQ1Bh9ODU0rdnsfJLkNDFLMk5TbhnoRQ7l8hPXlSAM6kPTCJ8cMFI3cl6XIc5gpoHB7ts+0rmOlkwc2UEYsQH2uSrX+tpO4kGqZCF0IrrC3ed9JXgQZ0K2evP19oR51uCz+FT6Lrcza1r06HF3525l5jWL/v7oNAm+ZC6Q2XOnIussYdj7jhLlAX1V7WRndGYlD0xc1RXGbe1MvxRhoxCIYapoIJS4WiZ2b30VJ1kh/llBF+DJ10Pbu2sSoNzo6FaNaI4ZLoAHFXarNQNQxO7gR7ntKlwsvxdev/ukp+kPqqwAb/VrJkJgBfz7f+623h9XVhcUxtvetj1awh+0tXtlpe+1TCtcNQd2Fw1aHrCMlMGVV+O0Q8dIB8y4zALNEHpVv8Wv0IU19WKW9YNmO0nichhLajBg+WLWVx3rkF+TNe8/Vrb1zDi8LY9ec5h47gMJs9/aIYCuxFctciItz0Wws8sVEUSVYe3DKvTghsFd7wL0QP1bmtnejA9Fl+qRw1beX3TfKfUERp/1iMUx4BK8fqvrbtHw6Sm00v9P0Tv87rjw9ekbJlzbgH4cHuGv2H/Lp9Pz/MENgFqKMuhNML3wg4q7Q7FMbz6crr17u8Ty9fq3fCNRfEn6m7xZAzn51hLyv00BwNUb/pm8L9XLXyAfLSkBeKaPQkA4pK/egzyQq4KTdtD5XYkWnaPXwv83XH0tE8PsaVBZUdjU3tWH3HL/yuvG+BfeCE/gkNBF8A0PYoILBUVF1ytyuVaGLduseRbPnvELElZkLzPX+7FUbid9PICNunec+LtR7l6FMqjF5XvaImi8okPWsjS+c7fjPVo4OjvYRnbd/3fKi03c3fbCvOAMFcaL3cTphqV23Ua4SYFTMjL1oN7UHZbvqCW4GagMKU2XQppw2SYuADRFXaKYvIwMF4VTb10+Y6SRtvBxBrmtMDH0H+B6Vumq+i2hLanpo2p/aiDz5d2ev/3GATYHJilHUJjydBHj7Ef/1kLpPnEeYQVF16vY3XoPkWdLD2emLP2GfaDYI1p77OC6XzBqXe+Zx/jQQAH525kWeeipZH6wcVZW5r3Z7rqujeoRVlwxgEMd6Vu/RJclVqBlFqKsnMUpzh57T2w7YAz68cgIjwt4mYkn9LoOMjaVT3VXhVpsO00fsseEN6qB95Gd8KNdDv1oBWWjjdYzWzh+ZC0JlUa2aGT9LLQvIgpLNTddSo6hKLXzYvhKLza2j0l/1H7dzwr3uZRx00TNEtKSxMOw8vADsPIbJ4xGlM+SvBKuOKpQkbk0Kanaxz1oUuIKXPbEpvncP451rkuTEF5ZKMwR6ChwsAas3PLiHVXoDP2nGMiVVkKJf7LmNEi4I/rMCGiRDxiOdMEoptjQAIxYun/PH7HjGKat0RKsozhtKdm05FZ5Dk8OQHW/Ex/CfbaoBa6AngeUF1eyDnrk3wFXGrfCOdjl/xCQNL6KH3lrVvJsfvSbiRxvzHRyaxc0bVQgkyFLpLq5eKirav1ko7lfPdo8RptbAUDVNvIkGYNfL761YvSiZo5WA1bRMM8iE9yMLzVQHsar4PB+Bo7Xla3d6w6v37HTLyCLfoK8daLghUnVsZpcn3M8jqujx+0E6NvNRrKAasB4IQ/ML/0KxtVv/1K9Z6LaCCbVYtFLtjajs6h2Skxr/g1OdumgARhhpfKxdAlfTbZ2+6vYkqPLDsjxYr2lTKXaFItrmU6e4UfMjq158GdNibCPo1P5ZVXXbTa/gKcniCDqXjl+mhuceZc6lVF5R4Sn0AhxkraDiPH+gtkPrw75QrRr276V3w9j9+Ndgay4F++Ysyoi5bXLujIUuCt1YokfoMUdxmCDQt6A+G2DofG9fpGk13Vl5vBtBlv8FlWZN7+o16D0OKMTiLJ5mVnYLbBYApwCNt5lMm3ipam6FhtvTdzQ4Xv4sJ8+Af8eU7H1M1hzbjRcbpDclEjECm7O1+CIuHnmhNWy7ZgGuMQUNi2+NGrTArBlunRJdGH0xMk4MEIdqZSpS7og1Jyp5MVcPRjVmxkjLs3xGNHwVkXCESPPbAbo+78N80A1Utwe2kbCh+a7FMAwImZS6dGjI688AQxU3OEb6IG2wndC43RRd/V6s1BHNvgDhBWCCd6dn5rEEJjc+74rrRYNhxp1DsuOWWBxBtLEEOOht7zBR0y0dOJlOnS6m9VnJ69LW9ATR4YFZehiCo/cl4LTwCymBHK+YIIPJ4esgJ6pfAy3IakBQn0o+YwmcTzvCqqMMOVl4/ineqg72XQaaGsZolazTjlKlvCIzhDay1pICntcXFSrPk1dzrXlgB/vMLTDJtUFNgsYMMipEVCUjIroS2NkW2CE/JhKgumKGBEEjZqIm+rckjp3Re9fdiwzHv5Bd8yfx7xB2AF4cdabmw5qgGMTIFNp9Pndq7qTcH51FderiXPIjZoyhnVbKUsKjdla6dV5R3/UzNcK/0t9NYFCWZ/MuVU3XkywllTjJE/8EVhJL8IgyWdtTFPERVGzA0AOqCNPSk1PsIXlT2z19gDmxbj1CtekUlGHQ9jilY8LREaF901rpaJZmSPMDhD59/Zb/XmsL5voUnkn7WEc78tfWX7ETaJR0+I00VhdCXQ6JvgrnkPIsvF/61TF/GZ6Qj8jQIp93z2EPj6fJRT08lYkOD17uQ92KVzn31vWpLdi8WnJTxMGURsTyrEYV+53Vowvctgyygm+0eI0Oq98iW9PI0w9Cv2Ar9vwDegO07cTZUR65M3AAFkEah1vAixJedZ3+AZ2lNryDzWMhycyS5kNK0RUZawQHrx0xQTyC4EhcAgQ6Sn8GYCDJeIvnH5w8Nbnq6e1fFwuEBDEto8P2qH2TMtLNhfgux+WRfJUXh7jooQ+s27hW2t64rggU5AmHbpi7rZuzm8SKt9iJ6n1V82wS+kjdFPDTYKT/Yg9bZ8GO/CwvxkMgZKUzGn10uEs/hVEBufISaq2o5rHQyMruk/JoX9i2hPf5vCCFotnZ+EIUrvVJrYnVMWfeHQPoSAyYR9DUYanu0Di7GmkTzLXwyGLwCoBBS4zHMi+hrzLfm/ILNxqstyHkhiFVq6R20zdJO3npFgKMclcr6A+pHuFIYky22e9tsiwwh9lNmupEPIloLfdsaC+577/zXnhaVh8fnJtrGq6inqVVu914nuI+FH49WBVcMYoqjdIRauiIZdweNek9m2bOsyTZYJp1Be8jzB+oVleuAJbQlqNJSMRuSWBVDD3VWa9FqhsYL/bB/zSIafVxSbt+3dj1JofOuD+KwGn3gV7IoIfJ9+NNqnwq9Ty/Pr+yBV1D02vJ68oV0y0oxJRdRCRdQmCLG/6Dhw/ub9wWTAQYDQa3fPukjW8Yh5LlCLJLRsnL59fi7Bm0Lq/gxERtA6VOq8uUmmgP3spqjyloTXXONZTFCYpIeBw7rGGOms8aWr120MOLA4WrZ+TFAcIXrMNp/gVx0H3hLJhZ58h8UXbHK8vx6g4XGtJgmRByxQC1tNzsLF2BJvYlVoKqFUYV81Wl/6fSvhoujsY8MrXvNfHajiQU+UcbxeTEvafY/zDRbQDpcvGWnlOT6sl5Kkt/BPUpszA78GUMfmKmJNj6il5JiN0RWK8ASR0VK/zmPBfbV1ks1FOdq3LcFr+lKo9Qs1EGA1RrFFOgTXk0dgq70Q5XQXMuds5q4DXn4za983QuLPHnDyzOqHdy5Y9GrdlKbiMdom+gPfa/6hnQbD0gJUMPXMXnkbBYPn0E1a/V/U6KjU6PYT8vCrvnMJqwZ27ntBP7PDtBEMnIw7iMfIMd7dAh8v7u50IjMHDmlmBXmfh61YCZB01Nyzu+/Q7db+w4bURdpyC2MMywH9Yp92CozMIKu232VJpj2ZbIJ7T6KSKrZEJtCXwwyg6YENvNioSVWcI9crxdP/oQifLwg7I/EoTaqbFKOTx0K+yUuUPatkamifqS9OYAuGEwADgFNfpyiChvDeHFF+iqhJmzYSoWZagqUb4fI+5tcwkcis4JdLx124Hdxpi0y91KLcanJR5urT/aHA5u42cW2bfk3BN/mMru2eN8Vaii1nWld2++pK+g9fCMECMRTh4AjXmCAoTjOTHg4HZBAiROMo4izMuCHiA+23haWSAeF6mSOCEDH3A4rW5wfngdcBwiGLeJoLMpcEn+l54xxeEpz3aJIFx3i1DMIVpQ2t2ybWSLmC9tJQnPjDnDV3/ETQxgATC/5q++gGoEcZRYnFgVllkB1fYWi3CmqBB9U45EcvbWdwaqYOnO6bLtSRH1cnKCc684bRcM7sBRQiRy1yMTyACgJTzH3a9sdBwd4CthGla15RS9x78qgam6OUXIKnUSuu54lXnr1itU1PNrItybtqV5eC1KKdOuK/a6voiH2lgCMDpjH+3jAmmQCBOOnXK18dnZBkP5rKqTaQK7gBPes7eugcnG03YE9hFLrO71b9ZWyqAQPKFEm8f/6ag2CqFIvYRRf5Q+5LtSVUWkXNvFkrX7P65UTWXhPPCsfzblgA6zhEGNWNYRDd73nPUZJ2RUqhdGsBhgDDZtbdOUrRdwvy+pwhoSJ+IMaUnZfSZr0FB+8tqarOQNPcBFG4HQ/JMb/vOXupvHI59maQOPYAbcJWqZDKW25DjgN+Ewhf0LU9XjFni5pT+bQvgY76VbB0NVu4CGmZ6Q/JB30kcCG3osgBjv1CArquvhB3lSS2c8SRUs60VAxKDFlpc6yNpKpbL9hY7x3a89DCOcq5QDA72VMlG+gNe0aie6rmWNi+qxmS6ae0SAQkcgdM5mRqDoQwmqSpzjqFbYs6ihhZxhiE4l5sUjXfXQNAahEIyT9Dkuh3ChW315Bti/14QWG7uOj/zB2Z4GazJBKxLCcOPej46LIOEGapn721s/bvJKAiniwc7W9sZV1lCNgYtin0Jyxv3125YKl9Pu/f2tb/RGt47mDUq3nFnRLtOtbyw/klELt4UarN1Ew4jF7CTSx/u/HdiFqslie8P+LNlg9tplGR3/y/HuK27nJ9CPIlvUWjdxrnwy+z1lRz8/PWTSv7996gXtHh08PIZHR1PM+v3NJw+371wlNyy7dOO/NneefLf+48aTh/cJfNh1/qt9IjcWaMuNb9cf3tl5snH/+427G9vrd558/dcdgSgizA1ElQ6iCeVOk4mBoHoe97c3vt38LzpMPt97+aeTm7/sHtM94GCxCn9TJriz/vXGnXaIMZHts3M90AzEznAEfdtrXEDr6/JQSQCsASen+pa/9YLHCn2488t4pgSETVg03zKs9cBEzJv2Vgmxq8K+lxPaE72EfPybvGdS/e2RXnOQtwxjAAMqvSaHdnFIgR3Kfe3wi9e4+snr+BARXVC50C4AxYlGGDse1zKvzLWI8lCF1NmW22LPci3euE5Uahxxqa+QVd2R7J56vxOEStpThc/Q5sBP/rp+9w5UPGEggTbqcPfZ/iFc9nDEaA5DE2g1JkLK1/BAqpXhk5vUttS67MLJ+DUsssiTuwNuMaQ/hiJHalPsx/FD69sUUOguVrGsMX22s2ibrYc3TxfeM55GbjK2U4wS3ywlPY1Fs37v3tbO+g5WlM9TjN/3oAXPGeDRTVKFNxOuTxTPa8rlHeR+ne180yObcL/uHrXLhQ/argVcAQ4LR1acdDR2FRozIbm0PTnoGmsYZko7v5n7yU1Wui2XqkIqBYiyYcNpy8ixtDFvtAgY7onJCNNHTEZqSzDvvD4QFk6/naxO0wWc+MrkCMdQYSWd3qfUgFsa/wbhC36FNxufVA+Eq1+Qsf7K00f24vwxZRj99QXihfEZ48IvPuPWb98Gu/gOt7hV/F7F1r/q/ZJTY8fTbvAc+gCtWN//fti89w23VM4rKE9eHPyCOx3iGK/+dovHPeQFPMIN4uSq4hxtPOt7LyleqoD8Vg/89X2efvGK3e+PqfHDZvP69MfF4dkrw/5OCcvr3/TaIB7t03s6GyMlT8p4URdZeRuPorLwOoIn0iEMNky0e3R0suq19je4AHrab3bBwgf1RJ9yT89rOkwgpnjGS6onwcHuL7ehFuHbY+gQVnbPTn+F9uYf5r2Fk4kDZF8cI51/cgcYP/rmObCmYXQdpMaux2CwxzEDYRh6drC3J2MeugrWb0xhabddHHwXKTnaOGQ4V5cn/KHMopKUs4Vr7f/jYgFZwRBnFTpj9wOoIF1Pj+mIXeYtNd+HuA3hSJECx5aXpNHjM64ioyLk+ASArbKrynbS3ZdNGFFK8XfoyMhhn6oRjKn6FZcsuyPy9mVBjOYeZSWE9o8ZPacjD3wT9jFIlNi+29hBX9dvSrxWZCm/Zw+MxFnFBnUeyArGZVjKmk6rB57qK1xCGM6y/3B783aIE9Boex7cAlLl3N1IdSRPUhRpkb7XV9DUV3K/YM04PjQT7qp2zSkvOAicqs8h4K1gw8ShT2OiCHkxZhAmIYnBAZau6di1oUcPIU+t/VA6RStbrcF9R47tXSRObqhF5GyZfSsCBuzj4gqFHxY2y7/8yvEV4nuiFwqQK7dlixmyP6t76ZdXeq1Q6nncOXBjgTz6AFq/57/e59wlM0JTUW+K9nv9xfth+B/S/IDyzkuVMklyUdPMjE8TwvahEV2VETMeejVLLzD3YEc93V2DJtrKrvhpXeCbxmRaXDMW0/otm+PeZ1nXIYK1uP3nO3XaHdzCpemmux9zO9d8QhRWs4J16TakADt3K1hAmu8sM09nHjD7xzftXnJ0RIRzs99V2Q83RfSuxFuf5nDchedGnr/61DsrACmHi/XqmnJDmAEqcvxVvkL8P0zG5/tf0XKgyLV2A9Eed+3q/fWd29+XXrWiFF6jAmxaYS3svKUcxYMlhP5VVfEmolqf/3rj7e4rGJHqlsOeuK3QumzelP++w+EIeAijRjkH13F52Du6Nte3Q1s3fUI99qhH0oyJRj2sE8XTtpuhap12WOEIQQk2ybCfgm131U+XdRQ8O3/Z9476GwDx+o4KsHEdRkLkie56TXco3prPnqPHoHYroj13eLFj5A7yEH6rmyqt9cnAhUxfALsZrs/P9yHVHCwCraudXs4AKj8KzHC14/4CLYIgfpUWuV8EcYSOoLcQvj9gCojh8PBjGaMSWlDDYe9+s3FnYwd6g0n3zvSYCdE+i/YOTo7PhKMGTc4efY+Re70aWhfhogeOvd/ZN3+Ateotd4Ih6WL0VRgFjg58HqNBR+ozyUH+mi3Diw3WA2nK875CAYsfeA1bapl6eFTB8TBEwMuFHX9/60GsGP5acGStW2wfwFGzqq5D9qBSst6A7XjN/vwKDMO0Icv1qB8w63hbmVZgv9sQ17nt08J+Bvc1O4+jf7KRtczS3Oe6LTxiAY/hyxdF0eagjFpoVUc9W3LsjJY6MhMUdXP4eFYjTDY/h0oIlDlhFElxcvBwm2QSP53wv4VeK7yauyNpzYpTCdxK1rkV65NKYu+nlSdqYN38GPAat+O0pPH1zKG1rt/0Io7AsdL1vRFe89gOxX4vBMOG0Tg8P6pDiUkNTe3uIfXRaVAb+GDgHVJmqOgevG5dbfn1ykXrKmcsp+lTU8DppoVwsf7Yb4DqERhJwQzJas0sXyxquU8cHWjq4/+Tq4w+q+ngpqca8qm1pc1cKiYJndZdro6OQe/q5RH4tPVc/RALrfVKODuGB8Fz2GSaa5v5vS1A1t4YKcOr/gTCfCbJJIaqT5gasOdTofxGSZI88T8ayA7Cf1Yz9ZPmqjsi0l+Mk6Z6JNJTx0MV3+nuzvlz8xQT6CqAJNN0YjPzKaqT03CMmxYqPrlvdNk8ieu5h0MrKIw7q7dO/Zr2+W4ECsazdxqkcCNMLo9JOQi3cnqqOBhCEjahWl7BYV+9tcrSO0A7j7Fn07nJBoFiosPxIlAw+QLn0Wt8/8RfBOX/iqm1H8NgzDnww8OvN7bv4Rh98OTBxvaPm7c3nnyP3d30Nr54B2nub20jjcxJnDM49ylx4Br0WxjakHumLT+G50tyo28GAHP6a9xfILu8/24K0gCYEUwB4jo9wI5znV6FriE6Xz1dvAQIJd1ZhJtgs7xBSbLp9+vpKQLgVjHdQp/lyixnVpJOC587LCqO1d9Xj+e7gIaARi8q4s5duZUT1Ko6qHJ/RMBYnIU+uGn4ZDHTRQoenv+JqV2puz0ynfFmf7nyyUdiblHy0vv61SW10LRPS+K1YKrwbfH0WwlsNY8uosqNWRy6NIPh//EGXsE0RLIF8KUxXEkrVOZzL819CbhsjVg8THQff/SRD+OktgqkWx0q11ZXUPzpNes2psI6gV7gn6Rl3vWXXuUSRLjMlfeONLw0Gpga6Uh8MioPo4Tzlh5uVz6wFzuLD6RVp3ey2XtO5N5b3S3bZuQ7Z1FupcLteCYjTtbMQ8dcTmtMTRzZVL/xKirt654XOSnuI8clKE8+Li6zS3rg6u0FblSQf9jWAH4kz4fLYAJvpiZsdNut3p3uTo0pNbkZQz8DYUaZ8pZtrosrunlO2vDn3GWh5auVtVJSEEnT3D97kLiLVf1X5tt/5eHr3d/QCfTzHmQ8cHJi9amxTt6H9OCyYErsg3lfzEuZbmG33RZFmIjfVma2YK4NvO737bTD5aysjXUtwjHPPm357SQbgC8uc9JNPai20DZnpWOkEdtFeyl4mLE30a0iN6iq5GWNjk6oARI1QdlO5JrR0HNLwXmNIrtHNjeoVkntb3dxzE/X7ON8ihq+I/D4brDduANXpEuu7nNZU406yLg6j7xXchvpjTi9y9dC2+XXAkR3RAIeEJPVXVa1rx4/sLVCH21v3N7a/ubJDxt/fQCi5Nf7OLb5n50vzVv3S0IC/2uQxmkAkMb/EtyXRD6rNVyb0YGYeO8K94lx3TFuDeOfnerRLC5cbgImoVv8VYWNxgvbFRAQhVVOl/viPlW3eDJzi/ikBA7DVRkehx4Pv43NB/aAa3WYdI3wUZjfySq7GurJoqEbBgMtytGZlHzwsw4stG/kGhbVmobQEKAh1yI1fZyt1TLmZqpiQQVW330a4ohUDD9FH2lqxdEZyBZdQ1dAc8spTG4OU/EB190Hvdt+pavDypwZ1Wsjj0a5lvf+4kGT59pBObzVFVJW53yhPhk5KeB0O56ITzHqkOguXSkJCF4ZXAkazEt/PNivLpwuVX3Tk9Y6Oik1j8iJbE6O3Erzq5g3Kf5igdLd/1tTw9Kvz7gPk4rBTzscyJfdZnh4u9akia/2ksF7xNwoKFkpBj2Wa6krDyQ0rJumhgXWUoFlbEJDCuEljA81xmPftCgaN8Y+gLvPk5+2N8EdurOJP+8+oJPnJwxA0us7Wz9tPNgxP5Yn9+EgI/7PWx/hZEkj9AODMW8vjgBAIsZHItAcytYSsFgWw0rca4grFkUgyw5VAvaN/fa3K8SyyS/1Gy/Tz2SYJvZi9HBhM2t0Ol9z+nvtoK7ZczIFdvKmXBNPISrcGHYHsJVSBVeHfZJGuBb4F7Uf4yUsL0IfqGlzpcMbX+kN52Am/uEOUphbekxvO7ebUIfJmVhjZ8rxvTY9Dh17Ya0AmlATfwjS7ABCKbiCpYARnEW+UjQY0+avSM9OyNyNZjvQ5etB1SJIl0vu3HnZvtEM147pf/kyyUcholiaszCIdfNxCKmr3sg8q6WyldSac0PURBAENz+qQJXlJffe2rChv36+gs+HT6UpMBC2rMZF1BpNh4m3bccMZEFlsAzyHIQ6hNLCs7MDRF2giyJWuw56+J/nIR8J5OY+tXp2RI+gJYjyt5Ygys/myvCbLs+A4/x8kh932uNZZN6jJ7LC0nnzyZPTxcaDu+h0fR6v1IPaXne2N9bvPniyvvNk697tDXJi+4u763eq9yD4sOE96K9uf//w3g/2ilu1vfvc3u1ATjo9NWSM4vaQfRbE9YArtlkKGl+F9hXdEZoHyWuBTLU6PQuUe5jRThqm8ir9v+Fdaf9Y8Fa8VynEbZRjQZ4TpWN6x805yMhH1UUf8MwKhXPO9aYq8B+kOZ/HXP284XucfF41cXLBxGT5l7uYYKTRd/7csEwVKZNq5tMIUNwvds8OUatutmRzQ19ojlRTETw7jG6O4lnMk76yjTYd6t/LfuH+A/Jz6bHk2hmRfCKk7Yb/A/4HgwcTBZigAwzmmZ4x4zKQok/Tim1I9Sw/b78Oh4UQeb1xiiU2jN0cATAD3FsQ47Lx8SF4WGiUfY7TEIcaJNlXuvy5s6f89TgWpleSXtgi0GiSxA0DEK9csO5vSP8zZEd3PfBoHbmx8uD1DnKwjswRT+XUspXxH822wZjWPPLgnkpz7Zrl8oVycyKf6i4jKL8e51PKgQwIKIgVPpiCPX5ohUG6pb4wSDWVbZz5llVfcnxhuMcXAzW36SbrbAlMZe6cxh7lz5bMjRlIZ8yLS55a99e3d/KuD2r/TpKw9NOoULeJwAaNW4L711nrayha0cobIGSd8R9fMr/yeBnbnjE+T8JdGri0EvCS9JXXOTMPTjawVjiYLKYQQyd4RkdX4ooKEcZTIxyUj+/sgrUGeHD2UMK5QdkNG9iTC16ia1jITL8Ay5EVm8G7/V193VxYTfQX0mcB8aT4yOjWn4RXJyE2fZ9VV+oHCKw18CwMi3Zx5T5+/wBwLtOqFQBdIr5qshfzm117KL3678D3bivWdrAKwAVN+1bOaBz25peKWlyzlbWkoFZctRRXPyZDkJNfEPtP+GSlE/G3+qFCn1IZhAdNmFxVbe8dwGF6EhmKzOGEZz5vx6cPSMLlXNL10PQE3s5XOLoPmBiitYxRGaq5cXjjyCwfpQyq6uuD1+JCUJs7PW/METHntR/VSaVHPKW3/ZG9hAR0i1Z3JVmxd81gsxJdPPdoqIqxk3XAzjpYDXRGtQ4czZMMaU86ppKBVdfQ7ftZWljGhyHoy+rLGTHVRvW1Hy9a8dGUpkzufWUAqquJTV6twoe29+f8hswSLOCeHBKuPYKTwD788zTq0P+LcseKz6OtVIzUn5tLFT3wObgYcXIBdvBo8/UWwi+PbUrx5hh7asXRttaiMn9oz7aYUZ6nwbt0TK/2rtQS7qOIgqDnmipU9x3t8JdlHKzZ7QJPy25cMzSD3QhbtGUHy1CGOwY7+xwKItBEpKLkJtQJ3IXt64oZ3H6edtWqv7JXLRhRonG0HM4BxrIgEIsFyqs0at8tWygOTdXsmcsjxVXZV88RFkWRNYCWOuCDvK9ZdCvkVI3EjwuwFhMjCB6kGQFsdp+zPaXf53zLSlkG2qeRxUp8QFsfQVaAw1YdyNi9Ivt36D3fthpMUCc+DgWivZA0opLxKO9kpd9jF0MUUW5tUSeGV3Hz7ZijRWAWljAYR2L+hRp4tlX2WTm2rIG+uxqknA6H2evn+NCANONBxBGssNHdTfmdQUO/dOh6PS64JnC98z/zrZJ5Uz3C/9PzErGMcfY/J1EPqECJecDf6X2gNVq2jeiu99b5Xd48uXml8p4rHC9F4iveRa/2PoNzUQa/yLlK6w47nni+Eu8Xabs+/xT6+Ob2ByhAY3O0CwlnAzEGzWEPN7k9GLJD00U1mKk9PcrImVJoVFTF7n7zWRu10NHVOKISQuEGfCih/HIOE0bSXb92lW0NkAR0Dqt6ES9BmQ12XWtmgatk/OrWiG+m6rebUS0G/l2oSBDjOO9l5sexG3U7rPrEfjnfWqfYKdMLizp/yuXeJJgc/k1rmrOpnZn1kJpr2/Lrnpzae4CUos/79I9/NkWSAHQ2vru7cc/NCVTofQYMlWRboTeT3BYgD7SOBvRVojujEFb2fwEkmAXuvbf639d+Pvnw55V3H/3h43P89c+/H/4sS9P1991ZpiRHD/pK4KX5jpZafRsAQbmKaeuffqk6+lepyQSSXH3089G728/Pf/758eqZ1UKp8U6ELEZ2s4pFZ8i4tX0FTDPiq3f+ep+3ZjTzGcbx+O0/k2fg9Z9XFxj605um6Hj/n/+dXv68+vebILRS2Mzb91dTP8Mkg6ZgpX/v+4fBg5sha9LtiFjf5L20A42Xc1XjxJiQxh8xyWM+yM2wjmAh9j5Lyh57JJgDXWaiTrrXYC6eVzafUpGmMC6Imrdzekf9C/1yJrvcPbkveuJGrJU0S+mriDtx1zJ2nxtKJO/e6lIWYoJhJRkyv5N2O82GXSwHlruB4ON2+RLmTL6gAufaBdXIpK0qWRyPSUwm53TCnnEx/46ber4uwDFk/fAA58LetZwuG6yaTpze3IscXy8Cv0vx01+4NHZ7HnQ3FGRZlgK0Gmm2uYOIh5FLE1J9W5itQno+TIM1A7Col0eiD6pD+MkZTAEa0cQ03gxVpZSlRw26ufhgeLgQHMmqRn40pJsv1p+xqf+mEmZ+zA5OohvyPTWoLfueNIoAqYqBwgmAnZkJ02h62qzrFTi8aFQBctfU5WKP+rwn9/ILJ24zI+NKdeHM1B7V3OZbzVW1Gyr/pDRUvaf7wChpo1+cdMVlcuh4F/i6trzBq+yHMXJUIhTfeipoafHXtBr/G2tUB9F0+Te7rS1QRKjuw59Jxt9+Iy88soMrpZN66yYmo4Y7LPFD2Ce4QPGnNtJuzS2dVr9ncTl3bCvzlIEeLStfcfOrq+iWo1e6OT85E5phMj+WmeYUoYEN6QWI9E29zmnGZJ2OXPDi08aOMrz950xj2IpHHtmfdSoiXckyoTRXD+L//U5rs5pMOvZZ8WptR5fuy/Ro8sG1wHS8gNLS/G4swtpccJgdpSxbjQMvgVcHMjlMyAkxYvBOcuxkN2tFHauXUvjPHL3dohtIbMDZqanbjC/wfUoYnQVe1oA6I/EUqdOh3eDGuOV7rNvPaN2IXkDvVFxS1Eh1lrzojUxXtryBzAFvlto16JtmtjOOtMgoKNO48aufAoizZDFB46xbjKGZm0GCn9cpmb4nRaeZi6S2eU+vYJ4noA7N8otX8JsDYDgmKd80aILEpFatVRbPLS8jHFtrXUQdBlOtTK/1MzZvCD9rU+vCOdQdtES7grPX8LNGVLRZA3HqGH43VQ27/xqgrGUCpO+shLu7by381QuI+iifmIqh+5MI1cy20PUuXxsD+eHCZlHdsLfAwi7ODr5nqrabLzbU0LLEnKovpni3yuyhAvl8A4A7F365/c6maZVbG/cHW6U7i8V3VIys31nAqmu1vnHDKhhLo/msOXEilNplgCyHTYTmmdsLZqMI01tBd/cFnftdFLZS9gJ/s98ybJwdytpRB20w6XTlHyNvBsUgGSuT8Ssvsd6bBR6jWtd7M3S26pdPwty9mIUcqtPF0RFqqXg5/AMApuN9m4qX20BM0614W4kkPO6snnPL3JYtD0Vf4aO1nbbPOXDp6YYaUzXLN+Via3SMySCUNKgefJwXRTlcjfN1aFIqp3e5pbemM97Q8yRuJFqrrHvdcgXpj1C9TySrKcnWLhlRqJ1z4Xci8IyFnIZ7B+Xp85y7lhLzXjNRmgkbKTqfml0PTo/P4gEr94XOc4AkU+3tpYGFJ5wNwgSMWSqq9FqKVdt8+mr2tkaBhneuDU0T7R6Yyvl99iI4LCiXxmzUggH9nr6qYQe/Rw1SUbfnisFiwtFgqKP9OhseZ8XO5HNV80J2Jz8k9GCisn7UHRoi+73MVpZdWOqB0pP2sTI3biTTT6x31creJDK+7gSfvVikw5OMHSbVIGLH//pYyrZB/xTtP9Wi8hUMOloaeylBO1lKtNltkqaY6DRw/ipdyL10MsIt3hhEZzlgo1AfN8nsfoUor7yqef+ZZ3zqRTQZMTspkXaTLgDHz0fneNp2+HaFUIanWjCzlFZ8UPmYuoG4lOjk0S4piGEsS6SPLtUHFrckR0CPvwSuFvNQ1L/BPTCzyquV5QZ1TQq2mu0RdAjMRIIKZpgaefyoX0APwcnWWg9fTqzKU/HYvP+usEsjxMOJoJ/vHxxes1lNDNOP4IFrzTzXkqTDPNFbSzdP7mSOs79qZFmju5lYZeokxIJeQjTq7LgNt80s/20KBOE1lh7TDfGnATNnuuDmdcA0V36bi0hxrBjMBOfwLQxWaYmRe6rGx7XPJ4o6SoiaaKl7PPPKeDFt7e7J+uEbQEPaUqZ2Koo5Xej2JAVWW8ngJAySOwZK8X/sSYnt7uO1IH1zQr3SlK5QRrx4a17xqCjsWggMa3NYTlAzQ+SgBWHdHXIh7paWMfTGHbFViggkulYN4A7JLXj9GnKiMUtAwyPaXD8Rj1jqO6DPOfkV7XNATy5IXYTtMBZMivMen/yKBfWSYW9d9rk7uJ7poiB/Y1LamYbOSeRqFvJzo3XE+4L4FDZjG4k56IELR8PyI2w4LRPFMNGqSCtUHaQa4vZEnmHpBoKr8eCZRxz5xjp6vCq3bb3w6EBRj/Jk9GlmTJ49TUdhi3OCDilvvQx/EoLXmpemaep/YlYnuh46U+1/QpNnXy83dvfEcpVVta12ikKOMDk/YkmWeRcjfYdVOs79/Ygp4SPTdNAlj58B71P0gdM/MU6HkMtxpniML+MLsZpIvMx44OE0FAccW5ERDtzXA1M/zqt2hb7/7uBkQRFdQXNiRbETxpAJRB0o5sZImOtbkka7LnEeldjLIfj6H2fA1wcRQn8eJJ2LDlLuhMn5bPIRnw6DlJwWPkh7uzAlixNhdheGG21sbyJksfqdM26oW+HOW57Ivht2lUK9XtkvGpm8QHVlrm9U+xDEobLQcIYLqo5Ww5+g5JTN/3rkbPucEhTMEDA05p0qUop3olgl161z5gBfiRNu24MACCGzFO4fgozasqeCAjv0yRTrFWoLMjLpLijxouTXOFEhGR3kFjo7wheqfCU8iPiRfaxK3aAiiL+zP1RD7ryU1aY4c2HYh+FEn6VwomY21BshKaEHELOug1tbcx8bu2b0zlDek0F6F3K5iaA8EXtoS1EBg3xZQLT8VgBdIp/beYMjvpiN3TKJt5u8I2ZkWWOxTtyfDnmr/X9v60WcNOYjga38oHNXB88Usy28xOn7VKkacGyeE/QVI4WX6rkWjoa4yikzwM1dR4ilfZ+76SeZ5lL3APolzs1fgOO984Z8n2SXwBEOFTX3PjqLkVfHeWtZQtOLVgrQZvw63nbaI811yr4QZb/d2r6LMf926843G9sUeMmpYV8ZH+zm3gmx8s6f0uk79XIhevciBk68FjfHToxqoIvsY1VwHZ5HqkpoGfy5upcd1k+n2G/QwSbEtN1ma5jTyrm2mj6J+jK4wdrVzybjAr/sVIpcRG3ez6vOwVMsXAiwJtO3E8H60sjTyknRm2bT8sRtVaFidn7WHarg6QR5KlkIeCZLdhUUfGEqiE2Nq7HpmJYQHpw8COotzqANKU9UWWTMlq50TSEuf6/fpNQ/fO2jWxUumcHdzKZ1uwIlb/V2iFB3v1QFsWnE66jvhHdTPWunm6UIseLTiPTKboeh2KR3q2Udoc6cBtHg0fBNimIwfWltuzLAhxx9luTS95yjc4TL3U7SA6FSuCxYTuc4b4KyulnWLW28N6Qc2s0gY8+iLxVm9WRgNQO5XbrbZDmmiFz0P+19aXsUR5b1d/+KstrTSDaS2EzbeGEKqYAaa2G0mPYr00JIBWgsqTQqBKYx//095y4RNyIzSwIzM1/6ebqNKjMy9rhx13M1O30NXT2Nzhwe1BjUntXnorFptXmhfWU8f5gmUJF1Sn5wKfheV4UpFdrIkJaHa0obJKa14yvU8XFxVeq5F7JQj4J6L/nQsRthnWHuda2r4hWye1Mn+2r/tuhT7I2pphqS3R1Lng4ev6lgbNVJmhkkyIaWK7iRrrBV3GJOtihxcQIKWd60LFWuwmYx0QvHZG86UpKSjIoqEkJw+lNVskD+FJZIgjbJqXinua8k+G30Oxpi2gPiRQToF53RwiugTiEaTEDtWUCB/Xmifl2y3/nT7adSVUjUmRORwtQt/cxHjROQwV4VdCGDyZb2P47Msl0iT75kRFYxCbdCmVCYlwo0itpFgm1mfYmkl6hiSMT/kiJWQLM0JYZ0V40DX33lCh57atNLkNYRwH7yiRPBV1tvz7OabBFFplX9Ipa8jCkNGFql0SIHBQZ1f7uVrYhGautqnQLRt050zmgMpmlisbAir4wWCvHGgpnCNwK3tBso7Fw4BEe1C9RWB3dZXG/CG/jaU4KnUH80ei7JzEQtFRNAlraeYN9sxocWfTW3TsHENXsQN1BtgfrQDLBRjYquPBL/Y08Lmw/px+aGtXROVhGmxjPD1laS1LaEIEg7l9Roelbx7KE8pT8SDgiWTmE2bUnbZiAj6j51ZMcr6e2VYBeZkrG+mUY8HmV1SjNKF3WSLWnSX4LMGHWFQjJU4taM2QlvPqqNhOrYwEoaMZcUl3AR6O2JOy/HIZdpS2eFwEsnS5UpA2O5u+m8eBp7YJm65Gg0T4bpTMfQiAuqz5WUqsAgiaocpnKlFi4IaRd1L3CbK4JcC4UTglgE9bJxBWq4IJKdvMxWrUjIKV49fJCpjj/OJDXfeBZKmMCgpaBZGMVNQJ9Et9jP3eDY6QFjOImquo9VFjhPIeYsW8Jj6Rw/WSiw02AvMvrHS6QVZ+uDKXahIouZvg3wSnLQVzXVFF8AlVKG7xnK+DmaQl4UvnLJIS5t0TISVm36UpTjv5RdP01mot/xhIXO+VXU1rvQfHLDv3w3Up1FFyKQ0EdNrHzKnishQdcD4qxeSR3+tWVuVq9GVoeXW7rogDM7ftPqWpQ7WvkWdVj/LwpRqI5ms896QOPzlmMaLAzT/IB9NWzeGj7LU92dS+4q+QIJlfaKdStdcPqbYyxpQGVJDUei0E8VXjZNjBCupy4sWJXcr7KKKSn708Jdm4NXKuMNVZthaULaam9sF0s7u4Irax1IFgCzN8U20XfsRmnXyNvBy2J0sheMaXE18V5OeRW3RgNYIa6L261A35mJigo6ng+RsRafzqltJcp+QSfr7ZZ6pvKd6tnQK+Q7pPY62ZwLUzPsb2alv0sWLywGlZZtmnDq3CRJsM6CxMpJ954gUXAjWO5zn9FatRuMC50xnuKm3G47atp2Om1HbWamC21HNzttR5mNkF5i3g0LRX0Sj2mzXE160HR1Vm6LIo1rSmSFlhIPafuYSV0yhiV8BPRxkK7eIeWC22XcW6k9Wh3BmBBCDqD+Ez1Q0AAyoKWwraCohFkYPpBqa9OX8odfVilqu82OYTUEzCnRuQmrjW9okhK4yFIJxyDMlqhrLDX4VXqMa9IAb4GHvRNr7m8SWc1SqTxXCFz7ObDvX9PtD4PnGiGTYlNjR7EB4jd71K6zUxQRNa7FYaVtXavtLK1JPTjZaRJAEjuanaATCcISl6YCRXJ4AFvPbOv4qVGYg4THPkXdAWu6u6CRv1i8HPhTVRoWX2q5Kn2gPlKDtMvNL+/aUtBld9e41B87nMtPX6UhlgYx1o5eR4BFYHPgVNb7OjvTNjHczEMyATzJP/Sw0qs4GUQyuEzK99e22RVdgNhqOGKIr/6QYbf0AkZg/0GcXe0T8IZSMqV2rBcXrA91UeydYuQ7N5ePItC6Mq6Y74CwpkiKmzisfNvLQ7/GrQXxJymbTFa/jJIqYoMWKHEj9VuetFyfQqQROlwZy8HaOkLtwRl03juTEyS3fTmG7NmNgUodfBcGavO6aiKcdl5X33zMddXMY+/XFUsPl3fvD1fojgCQDXIL84cHnut8dfne7mr/wXCJoNQ3rt28+c3Nrx0IdfM/V4jT7K9n8Jt5VNVZonfTqng46IOhyYnYb+Oc8HmaRQ3kl41ioZHq0CrblqTo5BB2gINNK98MfvSaNFqLliJ7sKyXGzwfcPMpArGgle+91WSIji4jmsx3BYSz0aC2s3XLzlbRyszCAtR+NpPBn8xbIj/XPM63i7tLCI447V1QMLScrpLOy+4bzcLIOZWcOmzl/QKmGVxEB4bJDQKMHIyPt7eHy3P0ZH7Xe440GICks3sxRui0NglfE7JxdXsFSXW4JVk18reIydW1anasfapg/W8pV2YRYsmUNghUwppoD6Gs95rdbdgyrWwbQfYVShck04v8iD0+ksQ/h5PHVF9WlfG/wfdmYfLfwN2gooHSif5N+eTo+OBZqwd/e62a1b9lB09ZJCq6jAloQzdTljWEwrFGuWrLvGXISgkVE6GS8M894VbzN0iTwo6ZzG7Du9vTv+Qq1aWESI4B5wfiuKDA4CGb7ERk5twOfunj7wHDzDhWdvh7e6b5cqVgMyA8Ogk+ipluhd2GiVH3DWaHVeFCnIv1hbFWsItWneUIYGVC1fiHSHnqrAtfOQqsiGuKh1fmd/+Inth+bTVIXT1vwStbmP+OcWD5Ix3Oqgj9KsAsQRw8PLkOEJjAw0ZCnzUSdXySWKkohVqdPIfbw5NX12/fG8xev136usq8IglaWfTmDRS98Q0oTppf4U6kXszedWyd219/ffM2nXz0cZv+sNxKf2aOzJebOUpgvL91tfcNhVj6KBmoMta2MYaVgb4FQ/WNujvlazT4ajPzTWf6r7TFG9Mp9d/EbpRewftVZ9ZxIww7vG2AYfu2bgb9uGzIGsE4uHvDOJo9r9e2qg6VXQ/dvgnmM8U68NnV3m3sLYFGDISkTUFTDmo8kSyrzlCXpvRnApBU0zDhzA07iYEq+4DDlm9lEzhkp9ccN67W90FOrY/7v+yub2+R/xAsaiu36ilTmL+Gnuk8borPD/dIRqXgJTHPwEa1q8e9BtO+tnmLZq2megtknXUzuQoyDgjDxQgqpdliQ/cackEz5LexRl8bayQ1wf6iWDHz6nqS9lnz0v5bcblPq5mN4zp3tREcV2PKpDS7vSvS5pWUN8h8n8WBwfTj56Ibi+7crLwd6NN51Xyv+XSDIh2emJKtsRKwc59oFj15VXoFIQYAGt28M0cQdNbEddqdErxV7ZlYlXOz8OsrVjQwhTbXCWv9DfR7bcNsMZUhBYh0iwrr999ZHJTuB1ixbUumCIqcPNzCo8TCJ5PcfsVNm3Red02e/rlNhojkjBLeGscdvsMzpVEKRA3k8abXZAVopp7M8wpD71ELCeVHOSWQt6cHzxboudJ2UMCyySQ8VYOzNoqog8oWRPuuQBh+qwb2hLlhrUGNaso+q8MH1Xv/xLRNTYNksYfi8dYQM4Us9ijAjj0RL4mwmzu8yM3XmF6HReBm6bzZNBTkQFnBIsqAHEEx6T4eWYx2E25j0Qu4Db3MCe8JQy+RkG40kDZMCVVJGKmhVjjhrrObp9nCZ5IlthQ3ixm/cJZtfs0ajfk1tXx7DF0I3ZlLMWJnDBIjjxijaM2qfX7CihjZ7Pa1xosO+Ekx78qCF/4eDVWl7dakK06rUqeH6PIYmup75TiZKaBb97Zk88HPIqg7ppOYviUcfvuiWkO1EeqaHB/EQtTxMfjWKd+7G8myI4CILIUDwNxlTkUy/CeCWClXL7Hv84Q1PB3quVPtoGGrVLlFWgFSwzTrtxnMsxv1VLHTNUHFVFT82nMsgRimfWrN33XU0wh32pk7Il76raDCLSL0t1G1opPlE9LUmUxBzha45DqPQ4WSFjSo3T5N8B+sZofXeOmDqM5gvVlc66L5tEzB79FlOqO1INVk16ZVYWABKiILqUhXbethVitxe/rinXHA70sPp8aWjAxQZ2C+ODo4P6SxpyXH38a7tnC7kTpLnWqZmUUI+TOV2GHmlgtavGGPRooZAV21PwcXCq+DEMGfDm4E3LjYD412aMTkSaiq16GJ553tinG2sAoW4cp07qUPl3xQvvKk75dYV49bFycsR50T1k4i/qDYmrqUU1SB3y4c/yaGNl2xNiNb4MlO4KuhYQmXkAG8dMQd2dHYQ7KAgfrpnSJRV/6DihrRo1UXc1yBVENlnupI7ObFYUsgUZ71/oE0gc7X8OheiyiG/Uc4/ua4leCMrEhQiIUa3Iuk1Ax6B5J2MLgw+/DDRDmBfAYiHEhjubtlV1vEsM6oKNFD3yo32DQrQonMvzO4dbpvU+rRXT9goSl/lGS9Yvm6YS7sa2maee7YXRwY9OJAp5dkUB6n5HdzcmpQYl/yyj7nvtfDmQTyC08U5bQ0wWiPYbZyWMUzPr3yUTEMwON1FZkNAqt0AxFYiTakNzmMd6HXfXDZy+aRTdGa4juBHqnlJeuPy4uuVTw363pbMTOr53JNjw+NLM26RZW5XLiSTALklmu9J0VY01A4hTfRMce0fwK9wjEcl1Sp0AjGctRjm7li2qbktfs22UIuVJhIsabto9nNnNQ2qY7JathbzvsFBpqCcbn8tOCvEiMxN1uhOaj3j8TbZvW/mDRadk5jImawJ9T+gd1g7iIX3zDumtp1x/zJJWrcOtNXynvTNgEzolCQHzjkGKzbgEI/dWq9FjPh2zx/snXNarS0tC0L2wTtNi3Onz2QUjyGcExbog5PhynLAw58rCBeeRP8aUJRblD+6WuJkbRbeT+i8rQhLjTvcmZk+3/AqSqdI7WBC426l16CRCza5n8K5fhEquFMwvO+mkLG9Suj4+aeFVUsn4RqXIKy5xugcQydoF+8B2Q+G4vbmkdLq86OmrrRwkSJTxonKr5v0PcpfarMy2lMGsLA3mCmTUnsfrr6zmygSVB0W8s+PGFPmCvYFGSLr0UvOsUNp+mnOc0Np823psMN5/q1j/HDafr5FH44a0vrq8O1B9Rl0x9WCZm+69/rry2vrw2WNf/7N7dvjZClhG/ouaSMXKtPk6TTaWa3bHe+aqSwNAlHikzXX2g3Uh+CJ1WLqfAyacBkgypmnm6ihs/1tO13/Vq3e0PLPrwgy+bOzGC49nN/hfR+sLF+f1P+WFvf2tx+NPMk+y4Xk9BMqtlh9i82vc8Gl1bV/itu8nEf3t3quSGtsMoEtwIljSGuaSYk+UIigBgGNjooCqPp/d+AaGClFDcLN7rl+ICqUPDuJGj1BdgquCObqJHAhtYw8itQ+GC6kkIDVUgzNZYL+6Z+MDwO8kN7gD0s2zdoTZjsiEPRgkWyY/mc/4SnXo/8G56/PMTyKNyeaHzcDcSTVkn5Ps0Uq43MVbnijLYy1cHZ+8SCFnreEaheraSlxJUZabsrbkevTvX7sZsl97HO51vgGXSgBVkmGKiroFPTcBqI3waEyIoDfFBMOfV5G45QtgOopjU2UVSfle0l7KerHVq6K5Y671WY2hKqKBmrvAO85UQ7y7IIEyIL8JW6Aii6SJtvMpJ/+ahbPHRjwjwho5FcpfXJFoXGUNQAQHyvuqZuapY91rVyi8pomF7M9Uua0BGSHqfrJfjMXrLxbv/qli2Zmw3QIKV7OeyRmgIqrpIuDnQnuQJEusR9wmQIqZ76w/yVx0erv1q57exp8uerEotPdXb2zGZHCJSGs6KWad06YsaIZ/5Szt3fXNK5u4sMXMpju/ueNvftVQ0R/bCWCdh32dlhfmBdJjMSMG99yV5OiYfo6kL0rLhAj9xShZ+NTpfYm6VLrGN9NShC+/kxDUV7Z/BK5YikMO7WYYSGjOQjiFySyzsqmDzpP2NnuQz5BE7rX9AaZKUxlwWWO3N0A6mx5Wp3Bv4UEyBU7VKDb23E5bE4hJA0PiJkcQDbp0TnvFSfLjhZUzuFQ5w7VIvELYJ4FsU/mO5YloQuwnNRNz+M5WiX7v8UBbVIYV7oiaVWpmJ61y+ztz6InHUrSPJkn53T36aR5RSjOzx7uwwgsDu94Qk9BwDEm1KW2qfATKHTePFpwZMSh6wv5NhEHWGnhdM+OJzAYA4oKEWlI4NOwyRTbAFfhBsbzgEFwF/Y7FmQKlQMUczKFibxVE8Rw4k3tUe+KB9/oPKE1ESrhN/K1DzyfU6yuzwLnO/MHCfzHyhwjtVYeTXpqAun/vzxj4UI7oNPNcWjVx7NeruXrhISdlReyiGFcodPgHjBL/5jsNOf/39PvvKUoqwke0MGfwEXz9Ntv/loSbK3hIfL/7m9HkR1MaadI0Q4HA2pP16zZjIj2liQMeEO+wYCIF0JSwcDwx5jbyBP95eWBipGPxpsrGbBupKmw+LErpU29J53JcAwrUCqY6+QyppWMBSAn6LAxJ0fSnbZ97K4Ih6fqXmboq18czpGgpTeFTgwn6PIWwk3/x0A7QIDs6dVwhzHQCIzhCcIpgK+jF0FVPMvCIn2DvZmxOsonGTFzJU8LDGpYq3zmtxcBHd4gL8PQShqCFqnhtcv0krV1f5+fFTVNdn7vQXJFk8Tiu3fj48GGIvm92gPKy6uIG4hQyfjP1FcNxErIOMpaBumWzw6IyZqiwxdVJJsjfLAHL7wV5aA0ukUER5tEMP44lrp7j+9TtisUVtau5jLfTLCdM3ydYEgAWmOMer0VwjzOQsjjMxDRmkUNVcgqVgInEdUS1EQNy8vYvdUh3Cj4WzmeipxA+MTNqY530s4zSIpfFrQqkeBokmnFxD+AyE7z4+4qdnnRcHGCwOLsV6Jvsu6Jd0RodQ+HRucbiptOyJ/Lb7z+JQhufnz2aKP8tFXVBKhTKkDtIqEBMjqLECfc7xJuzThR6MyzjiaKQG/HskmbQfvH4aryEMgq6YJw98h/U5wecYdqNvxau/13pEH35Ncyk+pUT/L2B0RHuPp9wYP8eMX70w7pfWAMVYsmsWdv37/48yVJ4vgRLGjoftDombVGD/961/o+m2P0Nm9syWQD4RZXJt7/93TufffO2bij4KZFLe4bxPBevBhFoFyabNoMkQJdovdbbyPzYkXUwy5mE4SNwZrg8e79wbA00DIEpXlX0PTeXt0K5zLN6NnQ/nu1VvM0dkh/WLNwiHep+dA8NKkpK4HbySC9Xyxv4kLefiiNZGplLtbcJW2lPlS9LxOgQH5XlM5Cb8YvF/kYRh6uOa1H7JXpE2Acfmj2qERdBv39Qa8SsIcVLDMBvWjVeBYlG12JCho1lp46PUfb+5urK8Mdvsba3eg1qVijs8eD+7tDpehiRhu/bK7tf7TYE2CaSFgjOEmQ+lUy20MHgzX+eXoBRukp19qKZl4Wa2wSenjCz3xJHVEiq+w5BFXwpAB40a/n+iwh42EiBndSfTTi2OTwlMGlkAjZx6Q8ahaIjt7Ai07g4eNJyHe8ujsNTSdsMgoJpxwJBQBON6FmdIpTyf8/IwO+mmGFtijwdryo/UhEspvb6zsbm5tUrp/+vLVq9PJncVFGFvhkWOzK9ih+jc8iNShEK5T/xyf7L3BJTk+DvlYZKozCk2btHY9Refi9srLauG5oNggwkp23dBzRv5SV64vOwxd6Kc9Rr3z43yYbUp/hr1SS964dv36/LXb89e/tlf8qH+GV7Lv0qNN8Ib4glHI+Gr/4LdvJvMvQAyZ2k8KhUa22G/blX6rxfBCGhjeVWnoUWnIgo8k+G/evJnn4OaxPACdBakFPmOo6nQkF/87QZOGVpRbQOc3bQEiwuBrosGc4ZI9eItGnLkUBGpsUXKy4FJ53eEKg8dY0Yi4V786h07n2fhAMVMd4Fkw4eE2+3IMfIiZR+ubW2DR0VqK5dBvRF/Ls4SNtAkZbv/lI1qUJnBcgUYBHqhwCuFQYoptkQ/EdGPMESsKBciGS1iUFLwrSEXdSw4POLjvzczhWrWiiLj3cySPE02QiitFYxZhICOgowucb6SFzEKMThH9B4sODSjbWLPGSs7wxuTdRpOrpsPA2UGXXfSxfNdSIePEv0YuJ1W6bp/svQY1kqS8WVTYOFdmtLf3AhIkpANinE2TKQx4XIgfmEOc5G7akYSNFAqNLDmmFv9BLyFZoVmZtjTGAfUbsot9pJST850VI0F1ovNyIP7HVVH7lMYAdjbE9iob6OdX3oITSghkqDoVqL/cLF83v5Yzbse3/jS/myG4FiZGv7O79068lr+yyFXIRGHS5mvWg/FL6e1i7wbrlSuzhZE5xiY+JJ/qbMyqP9iWrO/Z+Fu/qEUvW2acO/J8CLDTtPHDBGDsONyyGeglL39F06o4fuOASgXhhdeEd/5ngubGpj7cT8D/ZKMbHXEUulIDoujvYqTzgjXd+e9zZMViSJm2in2kUB4VaHBCilav5IRVz14sQNCdnRlCG3eIdazm0GgI0bWPPGwnWmmr4s2RaZtpN2mxvH+L9ALbpwL/ihkdI4s+gxkU6VRs855VVU4xk09IAqA3o9FvkjYKIgKg21S5V8z4HpIfIfc7MPO9a4rbhi4qPm37nKeJfjDgPPs3bfPtNeX4vRwpqMq5aEvcGD2HluRgdufWtZtXe7euIXL+62vXkSmpWI4VfFvNLb6MaxGUe6bW0y7d0JAhadoIsn6vUx6Nohmzy3ctMrDZQgmViNFZKIaMIdk72WYvmlh1mNP3BQPPdSoN/aluOO+QuQVZOw+QSpbI2mSGe5VYHwBSPj9+RpfQ4h6uNBjnJ4boGzNr+NTb5Y7zpooOmb1H29wAuX4o+IsGJAJRssIWexmoldCP4J5Uvw8bJ/fyC8kXBSYaTii6n+3il82v6VUojgv49RhO+lFlTchO0aeyRabuI9Z3ZSEkLrMmqrXMA5ruF9qaEbY75BuTTGc4cxibiNfyQ0eIR1KWkAMYrb4ebO29YNzCDJSXqO79DDzSy6DtQK7i9JFQoRblibxlxgxxGNU+QQMkdhwBUZixLKMzx7qQYLYp5KxxvG7hUBXLKyero+XWw2V7xhqCAJp2T0XWZHJq1b3t3sKm0EED6p7KRgyTuDxYGWwN6LqZGBM+VyJVbM7a6OKLIfTY749Ax/Knsjj2Nxi35MaTr0mzZKe7zuhdl1LWB9Ptg9gE38o+iG0qjfHJCZwjBGi1WacBWtQ16uM2t0N4sqLixgf62D+g6EeMiErra2X5VtbdiwqeRHdZVNvhNNlERQPbAj+HqY6Tr46kvfI7PPSy/c2fIE9vbAI7dWN9FSVv9ECabhjMWH4ruiDkCtTnq/2/71bQZMV3MEFTKKM4mwgho2ywhwFAAPKi6NQLfDaA6wkTbmCb2FM6o/BJAt4VCrUTtHu4oVCJPTEsEtZFyCwpQLmODyAU+y5Fy0/mPrNhwyph+6Qr5dr+HlHm985xGGjGkNxVFAoQQDSB0kJFg/NnkErpqteSdE3kvf29gnFUdQL+GxnGs/Gr8f7YXoSfNC2pWoHeJbZ1gPrD7VYkyKGlBSGWruZFz5thItwH5iEDTj+Xn8Nltr+HsCFQgUZ5GiyXkH4AYKmQvem+sL/3RJE9ozuqa+U5nSK/pwwPo9P+UXJEcFGCPD1wW+70bo1uBuEk98kfSiwy0rGAwrvAirwNfOg/vSQm7fe3g5PXIFBmqhqdvFZWIOKtvshK+mLqF/p8A/W3jCAR0NHvGpmWhHlc67hsddepWa+45on/chSAzoKeE+BovLN/YOIkMgRMw4l/s4G4PIdVRo4XUOwmC27qNM+0hPvaJFgf7Zf3FBvG/sqa7H/8uvPHr0++oCYb/HWaRCy+029uRPxMrzhYlz45V1ZO/m6sq86CP4agpyjbBJW60yAdXgy0nCnTbEKYigOsDYL64GbHZK1Qv1wVP1lLO61qHzBDBmc9v3w4cUsOs34qlBO7tOATkmA0eOMZhcrkSbVo+NcxvITP8MUKKintIZRScQFxzxWBIL5oFHMNY3xJdI6Ww6cQkQx7c5YswxgpmygSpdznKeiUYZCuWAlOuEVr8IKdsWXAUFRTnV4Shfxs/JaJR3uigJl9OoECEZ1SZYuI5WcM50Z6ONnHi6T4sPUiaUR2hSoaEyM1m8ru84Yg2uqt0lELxn2Kvc6g1+zHVcJihKGTlgTPSHcikO6ckD+sxk0zFXVDAzCsB1RrN2YkelpmODaomZARyqvXJ1RSUUayRQxJCscHyOD/Q32Fpc/TXaYW0Z3iImuEPSlHAl/PbWzKOUfbatxwaa+6N2vpMIouRdmLe06WpkhRTf23IbsBjuAAKdstzHh76/78N6q0h/Rs+AeMkWHDmkmNthkq11STTqd3xTaaQD0WprQ0/AWvD5v9XNJ9l/mFHAXJfqha1nR+/ejWc5vnI+nEHVLCyJX+ADeeN1l2F8t/+bV6csAImKb1yuc30fWc9vy3rTEJEv2xmf1Itlnlxus7ucy+lLzCVSCNE5a2Kzn+BnhLm6HgxsLp4ekIoCAwFAiVysAajU4lJ14ZL4KKGpjBedBTj3Y1jjzM5nGrp7z2DoP3eGOhOl2BvcgncKGb4nE0HWWk6TbkNgIF+NCMc3azZoPj4tJgY+uP7bX+PRi9ttZ3f0ZO2/u/mEdSHYZ0SWceMXbsZ6ZNwS20G+lsCycbcUzYDKL3swtQ8LTBvjjF+r2CFlxZH5IEcffZA7t1+JqNZD4ZGoloCsRHV/b3AhN5xQxtldNPmt8IJv1oY31rPaQMaxl3Qm0BwNoYLANHNzkFBkNva2WTlKp1HBNwkeJtdSBcj2nzWxyQommhxol533sBhWJGFzAVTTGnkmyyRIpJkxwND5pgyHOaTTNBFSgwjdC0DgokM5jOITxHlCfBhfn7KU40Ceb1a9fmPZREp6O4oieIjhkJU6F/aRpY+ZP1LWta5gG5sgIJlTky4MrieVbaQzGDrE3vFFAtbxsdS53SPBAvJPNTn4qTTfkhiexRfjYKqyTsHaGcbWoIVoQ1rxURsNJS/1C7c/Fx8ueCufQZxnrMzohuQaVJiDEM7Yk1LWwow24lxfSAULATHIujND8ViHAwihL8zYiIcf6R0jx7S/OrCTdMSfIxsjSE5ZUx9vASgDp4Wdj7UtWlWiiO4SD12uECvwNcYJnI1LOu3EHuMOmi5JqV1wCsMJeVX2E2ylorm5IqRszYLBfEhDtnBL6g1Zyf0u2m/tJ75dXn9CteS5xNcdT0T+6KcTI30uhodFSTJNpj2Y3cRBMwLYV0WAFfN9sJDtv/duM+CB6YVFs/WYKwfAqNbC5OmN/FXye/Tv7Y+cevm70ndnHoS9nrGQKkWC8bMeUM+iaAS8pmRqy67WiXMgrQRN/l3GazqeTd+hhACOza+NQ4yLRaH0wHCDPJ5CbOuDumFJ2KhlHtguxALLFNTNfBLvWLw2Xcs6LJukmPJj5aHtzvb69smV8M3SbPJ/MjyJ3z1x3Fv7/00+76fXimiH5skerdvT8I/UDk67vP4ej7x/7eKbUFI3T44A9CUTH8QxL3LR5qLdtrm8MHdH9W2ZcN0Yx7+mpeJNkcq7y5sv54ABqG/PZgB1RG3oWXr3ljRQ0ca4QP9+7mTzCcqoLumntrsYzJyITZFA9KxjbLo+2NIXXcYNiZ3Izvgpfb51dm575ULzemMdJT/G/In4MfpWtb1q0BRhk/tk9xDJV2CIhq7gNMReyGJCtBdRXAKCmGlnOCwKdBW7G4iHtATkbjwjP1ujKMcaeqqaEDoTMB5/l3THMtLpcZ7s62m8le+A7XySw1/0Hx7YBAmzepplKTcLtPryPnR21gTq5gfymRohJyaHnSXerds/AU96LWBFNiIkLksXrsoJjlmyInZCahC0J43aCNw4QBWQxvVlIEpaX5qfhAKIwIN+XBXEpJ5eym8fgDMEHlOYtezFETK8CS6YEKGqJH9QqhTw1+o+qQ15oApXprpD73S27Fwhz3mKY2YbNsFpNHCM2QZMJgkBGL2zFIDuPvxHdMs3cj7z1iSh6I0xM5OU1RDZ0xdaBaEzfhi/HYw0u0kXuHZ69e1tc+mLgOubNyAgr2yWQShh179e09TcOWLFYdxmp1BajkXqR50WG4E5FaiJFejzaSwmVnuIy7iqy6rmSm17AqZ0eUsnrLEFfVbh3GsU8p1WiglsHzj1gq6BasSk6iojho7fJZcMLRp9nTiGpwbAqWKLwMwv5Js2BxneiR9VwZnNDQTlU9uRwxZ2q3vCj4qEpvbqJ35Kvkm4kEJGIX5JB5btD74tXoq09CQPTzPdVDEsyMChNIX2PZl3Yxur8DdQdit2zx1s9npXPLJU7UNSrB303T6xOSNniApIjBgj5Xk5wu71IJEKwwAl8gwpu52MtR2pOD5DPBHhLkBvT8O7wigKD4exBYLymPIfOpSo8HWJLxyrzw2BiIwsdPzsF4H+51otxNbnnF6KMjQZ4ohgHIrBROFF7Z3RwlwQ4mHYO/b4lyNCRBqf0qbHEQsLx0Q9HCOWY+eMmoi5BlglWShCkMvKgDxXtGFOCkZthRbCdh7ePSKbwO8rgaeVDi3ZIZPBNmDPcQ9JYXPtmEMFnJAqNDKquq8qhEFArKBOWVVjZn6YXUyJ4Yd/DF6IEAUYkuHElDZ4ta5+sewHDTwojVsa22C6R2X/N8Ei4adOxBsVM+7xwBsVPabvVYVa18YWOEesUtodoXcyjgbGjP7bTuzPw+v3f8z3llSOaVE5mBGMaPqJuX7LRNniOr7dmcVmln8vvezWs5LkNeFUnxLzpfxcwW2+KNw9TnY+VkekP2odL/1gEq3Z7X/TpjunWtFjO/AofdE62DZr2KvZDHMnNaAHNTSRp42bl+Aae0aolO+TYm/OmjI42Q9w6a00IO4oQ36ELJvWm1zcuppPFZXVtt2D0/HCUdcJk7uOxYUClN1kemFvXSrVTCmPfMZ7hCpHwUzlLiG3OBOv/STiWaPYHFUSQz2TczHqCgfkcqR6c++5aJ+ZbShVmYirPyRjSjOldFT1g+aInF/qoRBF4TlSjFawEp9rexrh01R5/uvaUfzsO9yUuqSewnr+O6cUJ9G/9NrijG8X6VFhSCz3BzPWlXssg4f+fJH78u/HrwlVmUC/M1+GBx6ddD5VZUhGze+Po2rKihj/jWSAsZM4BXslOVP5coDYL7pZrkK3O82Xh1sWTd2IvK99JsnIB2Ma3AV8XWXJwmicd6fPeT/XSFSAuTEMMbUt8+TCEDnnLaZk2WnCISMztE/Ql3hoJfbd7VqWbVF3VQeZIpeLOR8jU0ZjYBwcbxoVdn6oOk3o23WxSamPO3dNAvSP8Ct1zof/7I7rSKyQiV1m78QRK164y9scNfuLiaq53peBsa4GKJNAC1YUzyWP+HgYY46XsNkeIcGma8mnDuF/+xszf/z2vz387n6HeXZgjBife/Hizg3R937K13oTjXk9ELXiCSoIO+Q9o2jdAEIdYKVYEq3sMp/DIVSZohUQs9Ke7X0z2YVZvWdJmnDItcGtE1zpNJJiw4sEvV7SrpHwiWxD6YxjQl/ikiMKInTRokqtARvkewVyLPkRpHzxmJ8/HVy2Tz18UvqNdCvCbCNX06swIMaPUyDSHtPNFv7wrs7Ux6q+X/ivIaTJ/QMvz6z6fd9BpQrTbYgFLJbmpD+q2b2Up+8Q7Z0Tgd9HtV3wBzoNT4NzitCK+UPNYwx7J1mpqDKk7F4dnKIjngJOdF1w/VoQLZ9OVH0erecw3ZkMaxDgfnWAbRf5IrSR9LQLOtkkYF8BVGvKN/PaFwb/NSNYB9J8FQOexJDKsMhELjGWgNslm4P39d8I3wNMTwtUZZpevfTZBBQwgVrSw0toatNI7zUwZWUqizR2njPgWEA3WJ7BoTjGWiF8g1+9llDuWeNth3bi149Y/NDTqaXZNtEwL55s1kg00W16rBr6/9jYxt1LkrDUJrPpUJEiPjdUju/JvCTO9hwWx38wNGXligV7gYEhf/iLpaybQSosowbfaA1AShF+wSHLHhDXPrxrfBWqOlxFyTrdZm7NgyN6yCpHiL0+LWdOZMhXNEbS8swvyJ3AB0rLEwtguGW6Zubkoaimdgw1REg+KavibpdYqLu4BmcE4yUBcNdEhx9wzdhApBHsvEaIqTDJNiTOqMszTzj/q/rKz3l1XUcrOmignRA0pqzEo7Y6/2JvekJVAoDcfQsIKwWtrRqNvfkbXxT8HCpzw50q5R3uxEpMqfHXkJP9ikzlNi3wF+dsvcbsnhzsGQrozvnOfXUYQwIPwg7SPsIS9Hv0sInaQya7FoGd6pGbSOYTl6joQ0fdBZrijwGJT3DAwOnyWhdwWWrVX7KIcghgwbas1QSKMcNpeedMbLlRFTcl1cOmTOSNMPVknhG2216R8XAYg6gXSzXyCUuGJDW+mn1gu627yVLwlC6lOjxoo0H6ExyeQRWzP+YzHn8KA27qHkKTFAG60GniqKyUr6SabT4TtxoIH6cIICCyGMCP6l0HgG7Fm9HEBI8CUsSNwTqrK7FGqrz2KtNcoQW0w1ylBqxOPR0TaqAxU6VXSFWCiGgxV7omGR22Fdwg6vP3+SUEolGSrN6TJx5sVnmwLiWqw9JrEKEW/c/ayONVmEs0qgjLNowq0Gn0V05Y72R44Q9oQEvGUXKWjVxaNZ42HKc0ZfZzQQCzMk6k4ODyqKW3BQLJ6P9p3imOsZL3qhpuglHlXwqEU3wiuLzC18/spwOS4qfbAxaOwdzh2tCcknicnpBc3cUZ809BJXOnkM+FyjlZflJmigwP75dQfTCs/GYwwT4Ujgkz/RwhsOast6R/jT5kLUc5ncEmO7x8fjk0fSewbpKL+cSLXBClVta3GcF8t9Vgc18jiqPT1y7u5IfamIN1iEZqhFwF3JihoBbVoTmCG9uIHHN2aLErAr7wryxY0jAXhiNmCcmPwFYB/5WllBGl80NoxRj4J/wwStFv/od8Sr0REQaeJGYjnJSS3tN2PZivDCEBSXh0cbaGtEm4hm/pOYC0ndcdkpxbUvMbq3rt/2QN1mpF57zGCaYqMh/minjjZ40ma4ke3OibPsRs8F74LZF8R5QGacwjd0EgvwKGCiJTHdHWsYk9h5BCsFf9NXhSbtp5LA6mnTtNOy16L65eLQSk1amddGDdGy81oUJhp04flQmzswKG2Cl3fUE2VJOEzZQq8PIz8Sjr3tkebyCqGXnpClE7yNxEtwiC3frAIha5BsUjJa1l+IP4C3hSxYGvGzDlnL5TVNHj9mNHnxz8NThnhBSVr7BIHE6dvMbJYwSYVS0dtUvzX2yZUH3+vZlEmVF5gr/mN+oNb/SkN60QrLlr/0MvMEZoc4X3PFG1K7WwYXWtKMYJT6WFXSzKjqcX8E52NObDEXh5N1QdXXsGYR3eDdUEbkRlWfxGNLMf51UYbNQgMZHJKtL8BJk3c239FM5/0Ck52KI0omrM5czBrXkWOzqOsyU6XqV2uPoyxbLP3iW2R7qUwt5cQw0oosNaWQbk1wSOfyWLOEpdQibOFfHS8MgYF1btXcKJpx8YmpFnJH75rRW7DGYOxf8vY4GIvXN/eGQFZIbOZxcZYJJbL/FkCpGwXu7GUAHYz5aKA7pCrViaY8OZWHjic5LA5Kq2NBi8NAcbAqx4HSgLQ3WSPz72rpGKmQtAWS8FAdbwrp/paqhmfXxpvn+y9XfHB/fDFnSmD7KOCYZgV5a0sZcM36ZYrfOpdjs4oqeasWuNAgLKXKm6TFlwI+UjY0sIPPD1+cGxwPeuellWvjThFlS4lWyJ0bXW24P52qCffqcQDR8cZVJEIFiVMyTdyqAvub3xasQN0XnmS9LXFCeMWVfBTc5KWij8C/ILuompWSmE+DuJAwMdH9GRe4J/1TjaRa28BfU3zDA3BCpdOSw1mcvl0/genx1WR0RIVTupBVk827tTzQKbP706bUn60OpSxJPsSVoO0GO2komSjZq3ltCJe052+3l54xdx64zTS+vRYMs43BI+g14VFhpKLljBv8BAYs05X89xpYI/UStOBg5H0icrKhrMTVr9a9grtQJJdKreGGq4oqiqzcmNCAMpQ9Bhi4YWg1tdah7kDC5ZmiWgmNNlhksLOCo6LuTdxyf19dMbcmCRKzuEbEC+EGIN8MVye4JsfdZ9DUgfu9nGBl3jNBtGpAcnRRg9pgc6m5FpZPIJAquPQvVZamZODt8KYUODzdh7g/S1N1MkcioBJanATCd4NaVWdN01Mo2fjcwnSEms5L7Xgp/0rX2H6Wld3Kp16mHeeA3qzq8XmxH2vzjm7xa5XoJGEcRThPyhcb0RYHZFk9OKjy8wOJOnVnelNm4cbO1eIGkTIN7/poTJr5ipPVow4CvTbc48z1mTrEtABQNRhustZcKI30JSJCxKgUNoTzeCkaWOHow4iHky3gY9ESTSWwcMrmuFWGpDomZfHxGv61CDNZbIN98/BLKIUgiyo+ZfIuqkFDE3/57AzlJFOwWDgMDktuBMbVweka99qLMc4x+cptXBGM7Tc1AbcUBV1uFCWYk59vXAAD7nGJ1KAncwZZq5RGyrVOsBkHyzlOKgRE0LO9ScBPJIVL4KAUS9WtPIQh+FtunGQiTZ/oI1hKxern6ebaHZ2M+kTsP68HuH8EhN/c/WnwC8BSXUnZQPzL5TcHSxuDrd38Wf4m4vzFDzY34bamCKzRZFCCeGY1v9qoLCzCMCrc+hcrdjRV74B6wMQS6jAX29SSBTZitS53C5TiAArCYxcZ7uhoo7UCDCW3vdT3fhWbwck1V9sCCzPsb3ANb2Z9FKO3bzBuqZhQyrwmkkVbPwnJHU13GJ7jJOkvNycU1olknEiXpzVpJpc41HvbSz+BpkKbYj1NeNKOP54NUq8g8k1gkIM56ux479XiMyS0PT+dj4eLhiTmuT0/babgq57XRiV1yLZeMCWWWNJCjMeUzHa5sOTw8h8RBQY4q5KGD7Fc8DPf3X20DcDJXVz6ydO/EKtAZBAwY1MioGegggCpXO0Dq2V9BU5Y0YmSTtQKjoCL7RX0LnTaSAts1ezgDYDTImi/JW1Kn/huUWQebz45EOAyl2u1fCHV3lDC38CVFPkRobqksBPALga6RXdL2cueS5AeRu8arkiJLmquChZK9RV6I10ZK6a27ipXn77zqqzZbNpO5SrKTD48j8CtAza97bQ4gXskKEOiJkdQZ8axKL50FSYq9r1yr3oQuGzRBD7EbsArJUW0KRiHv09NRh+oKokceAjbqQtjptWVL9Rgc2HaRLcuIjwtp7dTWSbqWjI8B3UtMioCDaLaYBS0w9FqD7R3CP3LzVQBVJYw02sHq23WSCE7HvrD4AyonMcm+2kUi7pp4RfueBOkJSBBRSvr4uvD0ZtJIrAtSc+MrmH6E6qdODYaZfVMaznxpUdcJYv3O58DhzhKo9b0P2XQTpnlR5zbvC4eq2lVlWkXMysr7zQHQ++9eMp5jelc59lW+jtBsgTa6G7gGpQsLFhlnTcoAWwxFrgJYAsQ88AbCaUhlqQlAdbphaM5OKUzbc3nmZT47Hh0xrAmub0SPOinmHmtWyhsaiTdf4lhEvUN+dQwOXWkOdttzKvmpFLrSXb70J4J+WSj5sHG2D9VwtlpkgfZ3dBvNw1K88urUH05mbC+uQHDPWzsVxaGq70Vp9VyvsiIkk9g0JkXd9kC2B/zsysvOZJLSy9Bata34+0jtJxx1c1pD9JV1gYAkBpI4fxpUOVoOg9KTollHhblUFNWRL/gC44+MSDE4kvZKxJJV28YvlMTa9okgRPc4eufnf3hD0tghmPGynj1WFiiVwYN9Btd/uJekhS/oW1t2AKgpRqjh7GadOehtvKOUU1ve6UkKnZFW/353OigeZdzGAdMJ2Y+xcn1M0mt5liLbYO4TtgJ0hdelElGwmN36A360CoQm53ePNcNntmMMnmFQ0BCJXOydzp5OX6FXKZNPkJ8AnOB8lwYoE5CqLZy6/I48jfQFey9lVDPOs2eiSraWSH5fpr9Og6LNjsDCBrBraT9QcF8iuMQpQm61AndhRLOOjYZoldhMBi7NZyD8aLakrskbL3ZGeIBogOCZpkFrUR/fCLauuxQaFYzefnCmyeKLTaMDuElqVS9KivXJOUGQxK3ZVyVlu+qFdWf/MqUqhw5oNCGJ0KM4nVUVANN3r0R3knrxSdMJCSVAs7vjOnoSiNEUrt5g7ZAYuWxafa1z45uuRcgG6lpx7ttFZY0FD1Rq/7SFuRawjZwpnX+9bKuz0+d+CqveMuJa/VhB49KXOUk+4ZlPhqPf9PeP4aji2S4yfV/7SWhZ9KmkuuRJ3KEtRehyplu1PmUG/MaQoeLJjKAmHWek7F9atVXldSI3zLr7JonicQOp/fjp5tJDjXNXzlkQT20BvXN9Cls6a6YF7p6O/2wG4FI34qXbHE0oMjHNd2gLEIl8mcgcUWYHVlxNnmBlFztNGz6gWjSdSvTdVFyM7FTavahWUFT9ADgExFeOj30dRRkT0gGp5hqolnomRI3NDThQJ5mytIdXQkDf4Ya1aoauhLpxDV3aJzX5H1Rki+tpJzgDjLmudXNudfjNOrmsCKqW7PEUi/HzLMWhpOpVQ4winTK+ps148TY5SoLm+hfyGC0LdpvjqBo1AbhZQRHJnmxoKsb8RNb0ruFTCCyMfoSjA8Ae8vEKcZTVMo9AZdD9V9FQ0e4LinDu3/Tf4yfEXyOencAopX74GIClKbNxkqOtWNBkSYH8czZ58XPpTbgc1LtigYko5v7bao4hXcXDs6Ylo+aAYN7JbCUQFzGChzjSPvRmEOziELIg9DngBTNEYszl4/BSq3g2TrMv3mPUGCylyIMlYhTedtGflLiXAFl0egxm6wE4adXXo2vYC334Yv1xTspkEQzRs2v9VcHyzcc8gfq/TkwqnBlgwLAFQgMbRHnDluIg6ciECfLRjvxJ54sSyc77Az4MqE/lUor0FV5Td+ITvoaqGp5JcjusEtA2l21Zm3bZLkxd5TmY3wZ6D110XjI+zecaD6SG5cDu8wHx4eCWtkCDdhSGAxJZNBlDtq5z5bLxdOWXe5WcY+y/fGZuMSF3cVHd0EZ12mlDZqxukywMvAKiaGcKerS1hVRDgJ6L62lVaVDHwMgxD2JzlF420y5lNe0uOAxV/ZQg1D0Dbns/DfbNf7IIuOJ2FpZV3eck1EyIkF1LhiZJiIJrvyjnWsPvnMySEbrGI+e1Yx46FdUI/1lCdMiqTzruRHARRdn0pTD774YQJXcqbpjxOOrlRs+ZlYuY4UB9Plgg5YoSzNgAGa+A/DsPzbX1yygJcrwm4OtLSBvbO7+3N8YEkaVpImf/tf4Gb7Cf3ETR/OPvgU0LiGWyMms4M90JhbEve0RsMoFP9xKvwLgm0NgbcGCLwi21enCrtkiYo/DTcXLyDbtPlyN9l9S4i1y0kqs0PPJt0zzz3tjE/W2Z1z/m2Vcr9+NecyOTyWRO3YhbLk6xfNmunFmRWClsKQ22KucHqbZOsGmxgiPQJHyEGXQlFZTt2l1AIY26S/hcuQO4g8lazE7bEgsory7XmfOR+gcLTRvbqWPMHsD1hOqXzP2oAh0VWiZ6roBdHJIKMwMs0oCNdes7ba2aT071hmNA6GSBAkHJik3QRLGGyk50Uv4khQgY8UojA9lUuwiN6AOOU1UEHrKrRIJELXhS3a51xUI1lyzb6tQrFebrrA/e/OhcZnCdPGLWcdkw2JEMKEIJYxCTscmL+yfcRBP6VrpIaceTwerv6nV0Aq8T05GsO1rKF7ioq0r1ntMbhpaMK2QTdUCrYxFo1BiT3Ih4VPoMorw0rLUfCj1XpOLwR/p9cg4EIbodSxJyZe5N3ghv5noj4Biozv6/kkiRGEv1TxpwiEruK3OrQBH72IHBwRem2RcUr57a/bz/WdOO9X0NYNIzS3JOI8fqlsSGjomHsjod5i/riPaLSEXM9zjFfl7gY0an4oNQvl4dAon+zeouygjYi+8GQNesrc5ZgzcHSyH0B94MzNjC2ZlCNf5M7CmBueLWFiEUr4anTLf1EQ+St98h7/ULiL+cACSg1+2EPYN3J9IZ0A+4ClIW7h10EhaQkonEfw7J9acIP0crModMOCCntAECdd8k3F6qymTberV3+0N/j7c2n3Q/3mwu/0Iq3ddtzGMfJ3tVhDT+Eh/o+D+b++bc4oKZeuGtZ2hO9A5/KkHQDEVIwA5XtRvVyCWC95LFSoh+pSISrpkcf2/tuN4Y27ufWj2u8/yPdvg+mST4puqhBAhtGz7mB5UTHQLqEZOmxPJto0IWuBvOYMcC7fS4pefI5j4BMAmB7j59keMvzlEXAm3CxXAn32GHPGLR4fPFpkr/r8md9gMvmHWHaT3PQY638Kz0SIZNnpkiTtL7/W1hesL1+hv+O+o5uUhtv2Xc5/BpEamRy4iBI7R83yRcLh8SB9P8V9HiP31m71VBNLtjY56Dxk2NXusv6CdBzT53vm/vwCrdMR0wXP8lP8HhwIRko46ql85G6HtF7j2Jfjj+RkImoCbkhcjX8ngFqSSPZtQUf/sFTgvulkZVt74OauUQzsZP3/1hlSZ1kS4aoz3mfDxILlGq7QEgxjOLYxIIxAE+4J+I2jnAP7+mE+tcIStZ/W5nZcS0tmh0SiNzHaHL76WwD5tRIDoxMMf9bI+OFqqPESnSYTh8d+RjE/SMBE+6ACOYGeHwCJQPaGtr8QvLuLowH/4iDXQaQcVmpXZ+2hhjmPOE3ph0yWO1RBKVXeVxoO5eo6jjFYxOxy3dHFCy4YpOc0fGyqdo/EbjpEMpaSnwZ6yZSQ1lEtFxqX7AdKu5JmVkEvS0bzU9goR5BgH1GQW2a7hl0dHrFFHR+Ua+kFCQc8mwbiX3EzVkBdSRx4Oepvr97ce9zcGveEmKePPcIpYRrboTfwGLXg83Hq4vr3VQ4mN/trWL731+73+2i+9n4Zry1dBsx6RkPbWN1jbcPXRynCAx8O1pZXtZfDnvXv4dG19q7cyXB1uod6tdWnTahsigxjqWx1sLD3Ez/694Qq8Ma6yrvvDrTXWDIcbBBw/6m9sDZe2V/obPegjEeA/QCeWUTPg9+5voKHBKjw5EOy2hme9wc/40dt82F9ZYWusrr+NYWywo72l9Ue/bAwfPNzqPRQvns3evQH6RyFCW8Pollb6w9WrveX+av8B+7jRW0dFMkiW1G72Hj8c8Clb7eN/crdzPEvra1sb+HkVw93YSl8/Hm4OkIx9Y7jJmaGALSPl7OIjlEI9+HRtoBVx5ssFQhH+3sbovU6gy/VXKAjxYxurl19okiG4avGk8TnWAzKQHBTfDZk4ze7P9Tbh84Qdvzk+e0moPjhTE1dIfmXKBNNXyoAeCvxPEq1PS7E+Kbn6tLTqExOq/2Mq9X9Poj4ZffqUxOkTUaZPS5Y+LU2aRpDAbPHZX3r3COK1jvQtQCkBQ1RRJmQZkD0Gbmvhmj/8y196j87PkPwtFdvilnTuTjhrje6gMxrxuxHhFncsDw6kDznWLawQZRkUhBuGQB7Ak48p+BjXo+dFj/H4TJgK0aEewWnjEM6Ab9PuRR/ph30qrLs/HIKundHQhA5YhKW2nYjB2/G5RmvvvSB5VGhnfiqBkwu9Mogyfiuy9bMx03KBtrwQIiVfgvdliwKjzEoljk6SfKWTz3bQMtVkUpeM4hfvCtXxoCIgzmjPnfXLKVPkdFCKF1gvfrwnndTnHJMF3oAGvDkESeDfSoLihKVryJ9RcREn3Ps3kTqVuMk6Vx1T1iz2TXMIYnZGZ29giqEEQM9KexuauCIfZ7oHGoYkPKGTkO7QCSlVzBL6pRYu1Jf2HsgzvSyJ2R84b7nmDC+hnEfZTBibxcjJdMnNI52SwF9ocOC6btWScEp0Sr0Z1NhKpafy0t/7Zf0Mx2289xssryf7uMnHZy8g+8g3i3LGfoxjhWyIiy3tXqI7yLBI8RGNosvAbHDqR5CXW7wSUUrnEsmVAaGhQ9qx+Xsy+xe9NxjNbztEsfO5EfmdDwU8A/QGwglg55yeUYmBsCroF0YwGGETSANIjY3q0ZebQiYOaF5UKHAJkpSmcHwwBjZmEcR2N8atz48tjw9MYGQtEAUeCQ+enPxvblDdLGyUzvSHx/ItiinkeVjvZ5CfmeKKsSdoOR5l6/sGcFSMTvnTNU5f7j6rPBu9ZohO3E7l/geNrmr58ssv+2A7oDbwZGB7iOLl8cZuLXe45vlEsUMEVeDT5A+MYaIAmUMcE8F4V+KkzA9ig0I/9UPlNjgkHbFtToN2wBY4ZiAcxkOnA+GFGlPv8eWJ/iqx5OfYcYK+dDR6gc0mU7+AcTZvsrdjxDDMIwTtXDbPv9jrf7HX/2Kv/8Ve/6+y1/8fA0uBc7QABAA=")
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
