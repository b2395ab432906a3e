apiVersion: v1
kind: Namespace
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  name: garage
  namespace: garage
spec: {}
---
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
    rpc_public_addr = "garage-storage-0:3901"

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
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: garage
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
    cdk8s-garage.io/workload-hash: c4cc7f826b17
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: garage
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
        cdk8s-garage.io/pod-hash: 303be10bc846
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
            storage: 10Gi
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
    rpc_public_addr = "garage-storage-1:3901"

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
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1
  namespace: garage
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
    cdk8s-garage.io/workload-hash: 634f01e3f993
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1
  namespace: garage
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
        cdk8s-garage.io/pod-hash: 37c539c9f180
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
            storage: 10Gi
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
    rpc_public_addr = "garage-storage-2:3901"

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
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2
  namespace: garage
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
    cdk8s-garage.io/workload-hash: 3f4251f19194
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2
  namespace: garage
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
        cdk8s-garage.io/pod-hash: 0f8cba083ba0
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
            storage: 10Gi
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
      - garage-key-hello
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
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9bX8bt7Hv65tPsVbTlIot6skPshLHlWU50aksuZbcJEd25BW5krYmuSqXtKy4vp/9/mfwNMBil0vZ7e25t+d3YhELDAaDwcxgMBgsTMssKSfjvDdZ+O6r9+k4OTnpjbN0kiWPkoPTv2e9SVf9Nl/72dmLcXHpPqMgH2VUlo0n16baeTY5uBpR6dOs7Lnarpxq07dxfjkpxtV2++kwK+sa8kfRBuWT4uDMq85lk+vL7ODM1LxISw3E1bw01bruqxxJrxgOi9F/HaJFp3d6JxkW/cXk0Q/J2XTUm+TFCFXG2T+m+TjrLCYfv0qSyfia/02ScTaZjkfUIvnnP5POyp2kd3pcGSOgLh6vvHmz2OlQzUfJxyT7cFmMJ+Vm8vFT8mmxq3+qvvm/pug79PMp6aWT3kXSyVT/wOBiXFxxt48SdIq5Q62vPrkRXV5T70TdzqS4k5yNiyGqfehll5M7SR+TwiMkYPlZ0qHPyTffJESk4oxrJ48ePUoWCqbgAg2u8s2QZ8EgdVaMk84gmyTvsusEVat0oMaLi1xZdXxLzli3lw4GjC4ALBI+BOgW+lKIm4aJY1JT+w5Iis42E8wQzRz6OUbxG4x5NB1m4/R0kG0mtzo0ctAk5F5GTHW7SGOlal3XEjOkCGwnfFJ856g9KXYOnxOlMR93krzcL/rZc/z/nWSSjtERo9RRf6MazdqtR8loOhgkj+1q7EguJ0jAhLjjjpzODjBYXk52z8AAWZIPiUOyMbpM8lEyQpcJePkyneSn+SCfXFNXWYJZmVxQlRJVJkk6SoCuAnSWY3CTi3SSYBaS0ywbAcDoPRZH1scYkzTZNmuDq07LfHSO0ifpaTZYUjBMjwRpnI5KcMEw6eTdrJssnJxkJSgxHWQL3AP1z72UoArIc6H+VIAWMKfpdABuQ880Ptv3AsYBGGZJLDCnVYfbJW621Kd5vKUXJv3bdcgw2S0H8bzccd0TL71PB1MwDE+o5KDJeErcgJnRzdAlKn21CAb5CmMgpE4UtuXyddGbFEv/mGbTbDkf9bMP3b+XzDJampxwhROuwExpBFGH1tPCTFgLHU2QNZYYqLdmlqIv9amE+iXSoKPeIC1LXZEov6yGq+qpglH2YWJ+gyMAaYr+xx2uaDpRgigvu1wKwB4Y/Y0g0aci7ycr5hutJPzXYfZXTYMQteTo4OnBZvIKo7kc5+9Ja6kqZ3k26JfJFXGQmgriTBogCJOsrhEvaBB/OLnI0r4bHQomaT7wCsr8d4u4HG9lqL1BlqLYH0gCHuGpqdKHgSlexZLPrhhFXc1RikQhg2dUZXvdLWNsaEnQXFtZo/LxU5INQLsqPOpnTlA+IZhkt2+HhOiDtYkQVRr0puNxNiL8HQY+BW7pKv74lcStx0OPxP1gMgVcyNguLblSLcd1j4qDw7HouQ5ZwPTos3RAu/hHwoI0dtgTKQb65nVmVI1tGbb69vjwenhaDLo5lEAKdn3jtSdN3Ez0qwsS6p0o2a9pgcXpw7SxgE0Vn+oGR2+layFl5Dga87rXxktMhF4uDfJhPomLz8sT/jhLdIYw5habRjhFxLaRBFTtco+6uctWZDFSZOnBjtF2luXyTmd/OjzNxt283B1NsvNs7NeHvhK/2dbaHcECh4Zjo0h+/CFZgZ0gGZTsQpIzRzDXdsZjyLCFnQ+XMOKg0d+Kpm9Jy55mUOZQb8BGGXarMA/6yfRyoSLh1CI2uop6YLI4UUjslsIgfJ9tF1PmDMvmWggq6aUsNIeyaCMXKJGKe+vyoqGBevypvllx4/AQvOf3P56O0H1aXo96sHhHdzCfZTF4DzOt2+1ChZT1iDk5Z4FlJWwFGo4GqOzOUcfA8jDSPXVUK/HB7SR0n1cpGFpVk1Jc2f+uphOCRFWhj/wha7VEaLYYsCKpUWUgV/cUa6ZDhip2ELH2YiQeHapDgqk1zMusayghWqq5lqzzvcfjYPkmRmhkBUmpT+JLQKfzbKQkqKGUJBDxuka/QzNI+AejNDSLEsn2af+K7atzbI8sGjBBY2yI/YAYmdjviDpuuGSbqv9dZqM+zKNmGI7GMRCsC3nF+wC0oVyddjMtgcEUTEmFNFrpWUqo8lr9oWVugwZJr8q7y4PxNFQeKJqlOETTuXRGFU2zVe4QeR376sESg+2Np9tp7yJTNbxRWzeEX8dCUXZpepn2aMv3iA2J5J9O+vL3YUoOkeVvkz+fnLx49XLn5CT5dtn3//BCtxPBrQY5FoeS9k+L6engei8fvcv6eyg2U6qm0KAmfC1qs2tHzlt6gzJNhLaJDXa8XTedk0BQ39U+edGQyjeruC3IDxmFyiEPURkZLh4xI4hiAxogeofY+gbY6l29lE8GCbU7sqIgNMvZMPAmclH1dQkx7EnLWE094LMUQF1NsemQk8cbEDvIwEI1Q6tY/16PTk+bBdw8E7RrnjUL1FhOA8PxeZy4sTss3mdHxbNxMZrIvuoBMwUl5PqJ5Q4u4ROwA2ia2n4Gk4fcJ5puPNWSLwKqhZulcHlXV5g//LN8XE70Fp5w8VdqGvmm+gnhCtoIYtbT3m5OBQKKPQzneZiMM4Lq80ENiICg1VFWWVCO0/vK1L8cZ+8D6ugvZussvlQWYTsQPpaROhZEFfu6wXkM0TBf4M16Thak8UglJ8HWifCznD1Tr7IN0Cvahz0bcQX2Zjw2g0G8jaeeU7Ns1VTUiWX6KH0qPqQQM0feGsQC1mTwdXhxr3V4hUzkQ5opO3wB78sQcqg/Ij+3t2Qr+kmrnspKkB49X8w0WV/0n9D8orJW9pdu7Ayw5r26hmsquw/TMY3RnOMs4KfZ49JX2KrjawIGJ6KoJYpl7d74GidasqIqkXWUfSmsTekqgMHVh88kh8JmdYWaVGM1W9eV7MReDNOemkyFBrmjewVZ8xUzUuGgjbmfqN1CeZGu3bsPjzZZX93pZZ/MPANoYTo521hY7Pbz8wzaxsKVusPhkZYXtmVLFKiJQeHzeuev2cuz3vrDjfsdzN0OF/QPGVgFjbACxM/lIO1lneXjW3/qLH77ZhkIWEmEo7CK023hjwvJ7aTX7V2k420A2pp0Vha7k0LB66zepx+vLrFx206xLazs8Zrwf4aFQ2SooO2PUv169XIXxyCXxQjswo28DoiXftrZerrz8vDk6OBk98f9g5c7dL6oAS+k08lFMc5/xxkJDurU+YXZ1C1g7zuC+R/58mEpHf4+WsJ5Ti9byvvhZ6y88VKKPdok/IJ1R+eFQSkkSZmfj7L+Er5jOZRhBZwbnWe6MCrfXtLmvpwcEpTxGnbh/BOnrW4hBcpEnVbqiurA0ixkV0qc0r1Mx5hCXWZnkkhL3tJsTBs4/bXrSvTWCWcRwKlD53RhHfjxPn7CKddFUU5epGojqE130O993lNHVFrtnmOY7N7T9iT8PT+hocGrS1BGOESlNrKMfuseu9RA/qbv/obOjVz/5X0V1CTHrvhF579UQ5+RbbtPjve9kTmSibFaSuAwnH4vaMFtkSMiiKa6wGu5qlpOy6UM+nZp1YKwitqiQHOeDeGPx5QHyC2UYELZ8pbpc5hhxfRpIkzJadG/dkfPQT2AenFweOTD8uYDkGwBT4iQNl5FwWUNc20migQs8UewNTTVSf05pIOebgPrTRJwsnbM8LFUsRjRaGRhlTC26qNGvvRmPi9JyNJ5bz75kT361ZkkaUjGQo4DYjE7Zh6oyo+7biIYACyVcfqT6vWo2D0fFWPJmtHPwHNeN0kAZ9QbTNkMrOlHf5+nIzUpvhSU+zgjLqSF7TMbyTOuRlLIMNMCFDAXdpY7x7+97r75uHrn/vqnxdfdzuNNXbKiSxYfp8P092IEC+t1FxPRwX9Hi4+/XvZFphR2qj/0c/xmsVsOMJWd1TuJsXEUi3krWy1ZHPCHS54/pEVZLjiGk13ZvyEzEL4gVXKkEyz/dRu14oEiwaQ+u2XlN46JnspOkiNhiBw5H4Pgn++TNfxz+7bvuybcln8r15eWuxOyglxX+RvvXCeCh6yrieso22JY9L9TMNq7Ga5Z30axIL2dXy1j5uUhVO4ge2lEe2TvSkQ4JtxgFJb904U3XT6pQxSMFAKLyQ8gpVWQRlfQZLoJsa4w53GymB8v9AbFtI9jLpgt6GpQ0n/HxXSS3eO+83TI/6ioGt5AMEoIOGlCqR0hnMSu38Bb/adloiQdqj7GckXgyUKXJLcgArYG09N+AUVn23qCk1QdNVaqkEJXRJWASA4SKQdG5zZ6tCufFr7moVkjhtEHywroG4sjMmq1zyT760U6uXBr1uwUVUNpucCcqjPK7qhdnFz31gYBdji8GAsXtOy8T713uTXAmn/j39mqi0RuCGsJtIVVWIyOinfZSCphhnC88MvS1vD3pcMMJ1zkTOVqC7RAGwFF+vSneZ314i2vExz9sr39phYNWwP9b9y/uyJiFvQRrKv7FCzsg1JGIYonOWv8SHUHj4RkHRqqrqEBzg6o4AhApYHjtdganGNnM7kYcrOFrZ8P7y799Hxre+nwpy3acdY0c6ZrnORprwei/yW73u0T6y/bxeYq6U1gHWK8FPpa3btO1A5IF4sdY/QowDBuv9gvJghay8+udUue45jRVNUs0oCVZujxwjZkIMayREECwND7hl0hf6NF7E+2tSIrAEg5X15CB/E+c/nD0tXV1RIFAi5hg6U2sv3vEtpM47DlEXb+SxueJmqH7V42Op9c1OGLfvjrDIwtkEfJk+nZGcIwTq8nmSr1cKicUDeuTh+nmhXu1eE99lJp6kxUnRrsP1dkzBIaQUeGWIfKeRPF3NBdO3iaMa8AhP1C7iEp2tXMs1UKtXuRfXBBKNaO86FqoeF2FgY3kkghRqGomg+WxCSQY5XBtpJlztLS50hmc7QlXTauflDLc+xEfcO1ipkEUb0lpmSLU3v2HFJqc9+69iaxvaqV8jKF9SFoRkC4qEFOer1GiWegEa2U9KwGbnpQEEpM2yN1zADplcLUlWaJjMjz/CezSC54YBblDYdK8vm+qNjAEdOvbnTwaS9tHg1F6Ifce3O9yNbTNpRBPeGaoT/h+Nw9PDA6ULhWN18vvfnn6+7r/sf1T+RgxeYyYrNUtFbYh/dbb2xwxWFpte4symsw13zE50KC9RZvF9YxfIiEzYZ/7FzbkWO9xr6OLZ0qdkziDJZHEVtkLoPFhfMseEaKAxwYKUEDXpJ+Zb1Kdb033b8X+ahD8rslgSyM+m2R5mw5H8AMIXE4OMGw8ek4ogXxa7JlSKOWB104ELsmqQ014gD7juDjH7Xtwh+Hqgb+El5P3z2qQg6AW8cg5cnHW7KlXNfcF6kiPqyhmY/OcHQwYm1pXA0gPQLpVxZ19XBsZTNOb2Mr6vuDVm0sSRbouI0vR2Fy5XKvEAd2nyWOT8q6Za26EhUNjszMRwXxEk2YtBRmcptoe9MFueAWRVVEBN+alqCzf3rpqBjBdnaV9KCCVfUaV61aeht8iF9M23OYM6oBbGSDTF/0Jrxu+yy373E9xtUUfLID4ZIdpgNEtBGM0L1BV8OU44hcw/1oHWvmGt+5t7VSx4TUzsA4xDH+RYbI7CZgOD2kKIS/pYOD0cAOtlqLLFo6Bm0+o9BG+GwzyoAj2rzaP8Rx387TpRdbv+4dbD0NnZH1CjcOr96ZKWrNsuqr1nO4S+Aqc1j+8jSCWSO0i7DCpr2sz7Ryx3I47y51fXRCNTp2BeBOo75hGG6Yb3GpFgGoJo1+/DyuHuNSA7Jab22Nx+k1aM3/aq8JxYKR2879gvPNYxz5jXy0m+K37DyGEk4ccbzofhMx9FabifEiz6AwSDsKUJI8knKwbeDuhIkDs3cHYtpRK04of7gSkhp16LuuIta9nIILKB4FRgvbFFXqRuB6zurq5SYiVdCGYvP0YbqAXT9gL2hmHvz9cEo/rDmMRA9cR0reRTpRgv+b+HowkpjF4LJ3oKECjYToXBRyW//lTPfXyx/X7iibHWAcbtUmJZw8kw7VqiwrJf0vCe8qw/hiHMKO6ynx1+16qJuO/UDMQLLd8gFCdCiATIoqPGriVARooXrXIt+LseBPgjS3mSywZ4O5VSgSD1T5VhGhZvLtaiYI3nKmUzI14d4siKkmGWFn282OMvr1b79hRKk1ssIf156FfBDYZc408kS4PoclIf7jzpEwknQXrsBwfGgrGZvF7j5oZcHmCerVblGMnrqx1YQrzrhIZ/ystfuRWRZM3Wlw/VFxpY05qK49xPaOnxXeliaBFtR40UHvZa1YN3OLYuzv94orE9hkDTaWpVaTIGWB6tVBxOLxtbOJaoqNGKoUtSknAnFMJYRJfNZxwuyBjFHCVRW4sWy3mKUwxCKIpbSavk9O6Z/H8C9A+65W4rjaGtqNXOMs7WCqtLntMV7c3RQ09CezlvSaNLSQON5DFay+cZFsiGMb50Ppx3ldWpEnKDrvWvJW6X8mVSqj+6719irY1rXcSgYejFCO8j48kHV6o+12o96GO5B0VmbPwr8axVUv7bIRBQGjLXkfcDnQBiLr4cmLatYRtUnNutg5n2xtb+8cHp78ZefXk92ntNarH9zoAkeHg3K4s/1y50i0kZD0xwCSOwWRYA4Pdw/2IWf+srPv3wSceZptDqnrKSW9x55HmXTishchtnz828rSw62l/06Xfv/uzvLjzT9/8+j216+XTrq3/ve3iFD9wx/f6IgQAuBZ07oXGx2qNTz9peqGatuGN+9+0ArfBjMsPF6AgDcbdhnobbdbaERBDhID75xceVR0DCUDVx5b0/h2sioNIY29qAhnqq4b9807D4KIa1WAApNivgl1/v12Mzqfn8Nz/+l9a8TsEyfs2Brb+wD6rMd+CZYcowWR/riya1LA9Jyof3ByrDfCvnDguHqPOhiLTy1RMTwzag7AFfca2wTuMnR7n7DhLmeZflge5Kf0b3ifAEWzrhP4rdtcKHC6BG3c8AgAT7jn1Fct7yQFEhVVlQ7R4nDrF4ROoZlXt3IlmcDbqujB/h1UgO7JUuRiogrqb1lBBRzZOvKnrPZ865eTJ6+ePdt5ebK3s//j0U+oe/9u8m2yurLG12rNWjjlw3L2JzhtRNSmKHChoMrz4eBp1hvIMkRT8c0Yryw9p5xQsqiPvAoUTyCKSO/s4oZ2WNWUP4HNL8uJpSZeSToBrU/D9qoUbpipV9yDZz31RsPJy6yilZTb+dvO/hHlDBP0oIGGaJImwjLUOWUo2D6gFgT4IMVl5+BThBoRcuPu+AikLJEDxytXA0RsW6SyB3JQwDXvl1G1CiWqBdSyUppRygl/RvryJ/jPnzFN4aB7CiAucW3SHz716L6Ek2IvC8TXWRhiwx5I5M0C6UY9uitgmwXeq9YrWO7ylfqgqmtaR4jDEboSr4JPSuhMruTpSC7p/oMVpfqbkpY5F62rM4ajATf/OQ1c9atas9sXWe/di6LM9Zl4dNlXG5sbOZXLkKYCho5v9N8gJk5U6A5oK9nDVlIMxi8n303sA3F1FeagAA/Q1rQWHiIdxQ6WIybFVZ0IDan5MP2ww6LD5C5p+AiE761q5VgL5yny1SlLp/Yj4FgJK8keQ0OVGqCRqSZqBb5e13U2OkpV9geqM0d0uwPCa4/YzC94WSCjmyss0ytdEtxFF2jKUZGwqOUvtcTIuX5L/VmtMiqU+OBKek2GDGXqRAaFpc/nr4fdJzs/7u7XocCThvwcwXT6H6uNoR52j3Z3SEXUwHsc0J5W5i/P905MS8ozV61hv1a7VFKf7t4GvKB8iA73D8PByDuKFjQVDiTd6xhzui/7c3IuBDxFJpQCuYa2jP5hHQuQ8OOo5A3xXhvbJhUGcAhYzsJdNSnlJOBLU0y+04Az5QA8GHE8LSjXwwBJXOTCKAbTIX0Xq9Shm+EUzvQHJ0sxUgox6t+/5c2CxMf7II3QwsfaqsRnXmYw3x39zO2KSJ5LrzUnSMiuKOsqqT9AiZxKUQUx1KaRkEMyMg4qbhgF3+sNGNq7Y4FwdTShjoogxWsnhzJPlZ8+jyGfNmBuqYewhd47pbB1oKjR2sFhJCT81oBUEUnK57QbRAkv2orCvQMLOzi9o9a9yZQvYwvm8S+T3Enos7bGuyroVV0wGUQumPBNZESnWvY81i1xaeSNbk0CU3SnEwWg0Q9iPOGJSnmVc0ZaB656aMbq2Bn/m8FnMoSgQ44ogVXVCqq9ouIgK+OzCpbWGF+Cl+tMW6pumdLvSH/e98DqaoGTNmdbImWMX6cgQlVV0UhG37XGSzv7IhhxdjiHznNsodV0EssQY1DaXWzT4c4jT4OY6uCYs0awSH62i8EWgpFxO6LOdqY9a3x/uuTgtrV4h3w65lvM9Ys9Zp3X3u2abzlGFmEwleG1K4vW2QAyrAGtprUkdZziaz5EDI5Jb7hsmhZM3E7QPNwahzarpHF9hES12zhP88l0bmD5iE9Qf+Odo+Rct0e9Qng+0qHxP2uumBL6DVFeA1Md80WNYe+8I9olT3wtaHlawliFBr6AxCxWC8ljwJACoQ+L1ofvbPIzHVq/lM2gAQsPJYgr8Ju51OfCASfaR5GN2yCqzWJjW28ACqWfxynnUXc+n+rR5/vYMRMlnqHrrOwRofNLWwKXSDUpoBNAwlXXzqsYqVsr3vrwLI+HMFnVVHIAHB0E0uql5OU7I0/XcwwBPhlbAYcBnthxNfiOKYa3du8eDZaL9M3dtXt3Q+vA5Nmgu0Cr95EfvC5Yogr+bhX8vWbwp3XgffkUjHPd9mO6Xn8Ydr268cAWremih6vRJagSntTJxqDvgF4hEe7zRViJiCvQaNx36K/rKl9sDiq9C3x0965A935//YZz1IKAugIzL/l/uCL2zl62r4iXsHmN1XoJtSBp8hI2rEiJuKrWpbtz16FMVQmb7TlDG/ejlfL8aAHcjuIWtD1mTvvRr2x0mZiTOBZdipDykvT5JMB1Dd7esoCT460Hp3Wek6QiK44PUvmVYbR6ah/fDbS4/qz0rY5LqxW9r0o2VuoIhVCNG/SVQDzJ63VnSFHzcPTTyd17mebVZmOtIa58bcQO+tiC8rbGnlZXx+ESMCLAQsgqbUm1nCmskrdhI0iOJUrMWtJgq9uPKF4UNVytamL8wy9y2WuQTFqEIYWbDn+E4SMN/ldEIZ/l51P9nT1AUtZIXq1oTruaPWPRd5CFFeTEiucEoqlzLfyGrLgRHAyvWla109ugySNM7s+5tuH1zVjKwpxOOup6jd+ML6Gk/k6wzRLytZ4K/zFNqq4LcQbRxm4JnRi3qonKmjAlUD6TGc1Tq5o8eSawNX/WkkdLdNqw4bSUSsIUaFEV58GAbKF/NQk+avGEZ26UIhSs3MRHvCsI+afCOCqdliGV9/yPeDhI801e1lYMaqjOojwohyoq4+oFLV9JpODCQxN/q5ABSnCh5inSicYQTxEVPSR9w60jiJMKa1kgcdbSHKF2XK6uz11q28fqTe+y4zVj9mqkGzYhXWBfaBd4HQW7+EjWlEaeCcyA3sV09C5kGS7k9wroD23bRva9CnkFok5OtJpX6Nl0sM29fsbEOigtZlZUnjW1NVXF3NawcXsGtgLhP5tbyYPyGbznpxFi0wBvVgx8QtVYs6wU4mYKGFWadyZEjqw62rTj+nFomEZtnVrrjQ8x8BwAPUExPoexgsNYs+HjbSM2Lsf2C4c+bybqmo3aHqhnGGyNYHYINN/OUCF19CZcaKJpW1qDI0PUe54gsJYrqicyEerBNoIkp6EyizT07adbR1sc07782+tj/vX6+OvlXNZ5erB99OuLHV1L/wrq0PHo/tbzncMXW9uU6XLhYjK53FxeRsKR7tV6txifL6PK8urDhxvLLlQkgLB/OAvG2srKyjIfkrrATV56fBLKL/jh66aPzh0qG+FNv7ALjxKE1SGF69AojzdPVBTo6+nKyvbKEv3z9D7/d4N/POMfz/jH2rNn+O/6A662/uAp//cZfqw+oy/AeRs/8A++rK1wtbXVDfqyvcI/nu3gx/rKyip+PH1AbZ495C/Pnm7Tj6fP+MezZ0/fLIcoU6TVfzLG1OmTB9QBf19Zv88drFNvayt3V5CXYMkflYqpcFPxh/8Rc6GwtrPxn4r0fNNhnTJ5+fMFlBCv2mhiXgRCkU2J/6NnktQP3EqQv+Bsdb/+l/O0Vvv6K4UbNHTzp4U/CVB/agKlYhZgdjdh/QNjFoyxASgOzeBhwM2A7AMiZiNw+ZMKFG8AhFcXZ0LCniGoE4sjJ8lnj4o5DPVo60gmHE4SjqTBrvb2bbcFRxwvDtV4a0TJlvAiJe2Ahun4HT1OiVfINDV8ICc//7R7pCRoPbxI46OdX46qDdSLMgMoeZiBXl0VbvNrtck36fCS38Mqp70L86AgHDsvdoDb1l+2qi2+d569H6EZnu5s70Uq3Xqyt/Xyx2rVk7++OjjaeVrbAkePRbJwmo7tN60jYy30p7BqQx+6Bu4qLJ8OUnONzrV8etSm2UJyTC8fxVq375uALGC0ttL2wfPnmKYT8NvLo939H2Mw6D1Sr3a0UqUWpv9pHcSlhLBJom3iA7FNRBsydmJ1lRl0nJQFXZ4EN/tNahF7E613shap6aq+eHmwfbK7fxijyuOLvFrv5MnB08iioMr0OuvYLTjXpJaU1GiBWyEVpb+SjrZiDWCLF4IgpubJ4d7W4U+19ZNlW7h1dPRy90mkZhpUYTstVo+WW6zuyeHWz0o21bVKTsJ2f9vae1Vb/VG0dv1qUY08QeA13N47OJzR0ARPBy1f7c/otLZPJUNP/hppSQRBu0cL31B433c1XWsArxoAcHvH+zTKGu5ZdpNsqzVO23KKP35wInn75e6L2EpR4QU/eBJOVZa8X9fE6gfvroeM+Kwklm8RrOs9Fje8RLDONyJq/hyefxgergChQMnC96KAqLpJto4rShHmiFp/MnPlXIkyAPU/DVlXtLUzyM9xnffhhihLewgppcJ1UdjLxz0quyvKzsfpe64oIji2yKlGZQ9E2STH5Q0qvCcKp7QvXH143xVtIx9FzoUPXeHOEcTY2opAEMdJjODayqooVAiurQhcdjSCMNRFIfcLC9sV7VqAAr9dA1AguGsBCjLsaoBiwPt6wGsrYiAHppdVgfaB7mVVoH1gelkVaB+UlJqACgU+B6afVTGaA4XPqkDx6KeDl7A119ZEL68sOoK0rww6Au9XFh0xwleqkzWB4a8G4JoYX2oLBWnxyhf3siaGkmbMiWvrAmJqel4TY0kVg62tCRRxJ0jRYU2gmGoUxfBwYZYZbG1doJgZFNcFETON4rroOTPorAsywiBByV2Bdab6XRcDzm0XAr/cdCEQzG0XgjS5BigGjL2tGvBdMZDC9HJXDKTQvdwVAylML3fFQArDYHcFPoXtR4ymUPjcFSiWv6vZWxM9U4JJ3ClGHIormxoU7wmCTTWK98RYphZFMeqp6viewPraAhQ9X+t6AudecYlr0qv3BTRs4FDyQGA3Oi0haFfvC9xyhHaSRLovcOvBtUBFAo1L3BlBKNzqfYGFepeVCkUX16pEYHY6fg+dTYWSnlAHVCTYRYnL+3Jyxv0zGoFAd5BC7lOZQBe7WioR2JYXRIsHAlekkCMUHgi8+oo8AqlLBLYNCf0HAq1yermKog3REkUwsVcfCFRRtE5Fcs1qLbMh0B/mvTGhvyHQh/M4pSKB/zDv93lQG5LcWndsSEYf93HMt7ohBjHWFNoQYzjDdYbVu1QoUOZCGseGQJoK16nmQ8kjfFWXCgXalGMT2nZtVZI0f5+r1SQ6P1AqeF2KgUIJw3W55A97KSx3FEr2L22hoMSvzCrrcurORgVY5a5UjmrRPZA6Ri/2B1K+bQ0uL0D/h1LDPMGdMyoSlP4xHQ65TAz3aTZQ9QQiO5dlPiCMH0pt8t8aoFTyqkQQ4OhC1ZI6Z7dQRYLwf4HbnsvEIPbS4WmfC8Uonk+pQIxhnwvEAH7JqUDqW2ZQwl4qmhdcTeD+8gIc9lAqKFzrZvJIvXOUUn+S1q8scaQqenFB8KUi2lYlAtMXJZd4qGbn3KPUiHoupTA/VUSVwvxcz6XkUty0V/XEMDOLrhTSvyuAUsDrErk69FxKXs7VXEpOfqfnUqqQgZlLKd6HRMp7YgwjLhAD+EAEuifXmJ3LewL7S6omFcCY51KKf1jwwxSr6aFUAFxIZVIB8gRL6T+1FJMa4JKnU4r/nioR6KMhlXj4qwmWKo3JWl5D5j2UMpq6hWZ/KCXyZf4eJVKqZiPSfhueiZ8NdZlAlzwwXOrZ379fjf7OZaL171eqSDQejIEciqREHqgigfCoz6bIhmcqD22hQHpQsjhHoYRoC6WiOjWFggqDvi6UQmVsC0Xvp7ZQ9N5Pz88zKE6UimE/daVyoWFXx2UC0YtsMMiZlNLsRQDckFTZhmdWXiL9EIQzCgUCL2yh4LtBqXQcSqW5Y0vl0izoUh4XigFAy5Xcv1wI2ZRU88a65Od8iMftUHhXsvNVlmdjGtRdaXNga0sg70qthGuEpG827ko2TAfZGbPwxj3JX7j5TyS9J/eaU1MmBj82ZQLNvikTWOKJBVUml51ufF+K7gHOlqlMSpepKRP8NTZlgr36pkzAu9BlkraIkcQBMUofyOUDywdWBcpEz9kHhBZyoeg6G15OYNGhUG4REMMH+bDxQK6hHCkWuExQEfahLhRkHEHcoERKqXEBCxdlog9c1qAiuU4QeTaF3YNCuUqLK7w7xKWSYjiZgAmy8cBjfgSAcplAJkdQImMolSBeQuQiuYckG3zjgbf9IVo/kJsfvDLNRXJzMFVFcs9FJj6KBLrslYXtt/FAskKZMwnkqkA0IKMmDWySytyJ5H9eeRvSOUGXPCCXUShZX1UTPfCi25ByFRnXqUgSCDY3F4laI1NNDmB6ytCk/YmmqkzMdUHmPxVKBQ3WYTMXpZJV1PrfkKqpZIt946E3MNwwI6739NrYFspFeIZ8BjSVD+VuZ+xKPUlB5MdxqyijdzO5zGPK31nJSpJdQiBhONCLcj4HSGfPhYIbkO0POXG4VODZx9tYXLi+UvEIylyD3vX0mblk+Tjb3KzRrYLUt3wNhzNoqABDnTIUwb6nGc55H1NUCuU6wqtew239VmsHV6WR80uEbYfwqU+bwEHcwDE3+yjg3x1vSpRt4bH4iy/x2SgjGzesR8aVKgfd/j1wvFk3QjR/GHlprgvyZw5R8ktU9GTtuS+lmuPcMlnfhsvyyzaVW8vqWUDz8g79a58FfLz52z9fl4smOPV1+e0j/H/n+E94XwUvBOKf24uvV5fl5WoTps5gH6t/6V7IjAsZNqWrQZaS9rio2PBmRjy211zDqAk6li/tEt94uS7FWxa/IaICGdr4oWDxjkUFZwNIH55TkHIPGQzMCDipuDcB3pVNigznwGZqw499xygQApVp9jUE1UcDhACJICLOokDv0ZrK8XuE3p2R4AqTRYMf5ZucreLZ5xgQN2JbEZePqPPIF+9eUGUivQYGgdrZQsR9Tm8n/KJSVOmkS3Zt2OUYi4C+FaQlIVJVUuUw/Sh8mcZC4bj8ECpf+kNoWJQadRegwznD5MbWM/cSPFclJ8M25/ypPreG6Ee41cdYDf0ZnhHsBLmQFeG8wgWca2mA6jUeSyWKlqzgh3x2Sb9Atg/YbVp02MlVgZk+gBB5/z1ugUnsmmpMGvvXjilzHD1uFmcGmzBE5zZYbLx+7cv6AHLDPfQQYlUzWARIQ+JPXAezl8Mp84m7Mm0xrcl8YgdSSVCicpo1AYogI54TCMdl8WT86FdIXUrZQllpkQcWX/XQdJ5aH32V30eLPL96Uz5bJ85Qs162+/kR/ADjttftG1LKIASKHmJ+Pdrjvapkak4pw9mvtzmbjP9VZ5hR32H0BF+jaWfMhZMdHpR3iy7MxuQSDUbS1UTv4dm8lFyvlqBn4PeBQsCChJldYrMtKRPQ3dSoR9j/DdHrBlptPLkYF1d+kwbt3o8tPi+Xgc54ReK1mhpLyiEhPB1BXyEdNifWosBieNbwOn2cj1SqKtIkOlmVsAarH0XoXF09inwL+dHPB/JqpF7zB3bhhc5Wy2BW7jqbUsw3Kqos53fukjdw9Lmt6etn99u/ItuSVWOTFWFVcTXKJPtjZY+HOkA4NmluGQBtUg0q5nTsi1CdPnb2SH8+KQRO8bnw2YXqNs5vdWnUqkcghARydUshsIzoeQGb7I3MT7FCdclxJZvfGynZde5E7HBo5ycz3NmG9MPcnlhKcAvdJX3z4aBiAISD98ku2wzRwoUIk3kMm92Pn+R1iBYJ1KgrlT1NI48fTRnLXLI2ew9E5mGKpkLx031yl/UWxD9olB36jxhZuPmjLDZUxSWF3pTspbJHpwM9kZTYZoVuqvDbTCjjXR011y+DVBrjKamznHLzGigi87rOT1WAw2WF1SBxncWdZBlb1Lw94CkIbGrbm/4qL7eYfuIJakw6cw0CeX24en1SMNyptonqOjQRiiB31L3eymMsFu2TE75Cc3ISoB6/L85M5djS9BHeLUKPN78PXf1ucgiob3VXpavP7wTYHisOQeY/QrCFoFFNWwuaWII+l+9XLHtXOEP0+NJUT4m78uQnl1MKKIIDyCDnrBFL+zFQBS3Gw+kRK6nA6reVLWQYL3e6YKdkRxWJyK1Jf5WP6PE4/B3WsKt8BNLjz/CKooFQt7J1WjoFxWyopXEjaUJK2LuaVc1sULeXrd3P8p6WL31pVIdT+F5OM7jLECRDCpqscP9+GpvoKleZb6QLZINOwjQH7laoP3YQaMbo5RW0Lzh+uuA2gwLe5bcvRoNwBHH1HmaU+FLGhDD4jJ4HmZ2mj+XOcBaBHwkrWs1KgKFBHPPkkyiNUK9dNr6I2cFpMS0Z5CKP9OLnevC0nyBk2LQWXLMi+ZLga0wpkSE9mDrfOBQdVZVuWC3kZk9f1liALWV7RVnqvM5uUGU2ONvGpiriLW8h9puXUo1i0JaznwaEWLZZIXCVJo3AFfDWPe0O9QqwgHh9+jrPLkvdLe3GDYhK5tJawVcj9rARVgLO3ifW8k+Js/86PNgXb22ElPGAhVfq3SijZJLL98vJMSnDlAbRwogVh/4SUk2e8pkq1QO+y8jLiXXbGJHiPyI6DYUvq0oIBINdqrni0t1wir25WP8GYzyRZ+3erD6np74iza8kVVojw6ePjrlOTbuu995WyHxluaI+y41QZDMm93cVq6xm9xXhsvgurLomVT3FrtJao2NY/EfMSd0ydamcwwnnQVQ0d2VXY/giLGVcw0Jg6nOCj4owOmkVqL/MUY22rm5F5MdNTaf5pAh/8oVHRXwg/EJLj9ik+pZEvULV/oEA9kyV6TeYYWjE/BuRFO7YNuXlodNiKve/+x1J0G8fHPCdiKHOQ8pgqEr1foKwmqXERNbFmhZBHtSIF5tzJ5Nvqc89mLzJcT+d1zmbYKIk4j/13m+Qwp5PF8kmFENtrkqZvulZTfvOYbObSR77eKjxbrzG3Aj26vaJBp/sLGK803f9FrbK9Vt9EDZ8sUHdupv5HHC1ITm+Z7GuchOGmXirfs24K+mGW/dW66bmmLCFd9YYJHUnum7+f87yMXz+FH2nwBNr41HdKC3MmR8dZX2//IMn72cTv52zQud7rjBZOCHqPfgZHKS4UaErt6MGCPar/ihmTXxb/qyO1me+f23ua23kB7ajsW5Cn3ncbx8IgCZ3nIPRzufvo6mYunCta3r25Z1uFbxEwOYu3jKA4Ks5grPHXJbZfV4nokUVF5JPIJNqZ7K0VN1OKViBpT7xDDrOkkbVXJiIHkLDnmUexKMSsfJIQF065An5+luIi1cjDtfQaJDaBiK+qye2TayRIK2W5OcIlupirvCYjTpsXCp69ss15Hz4IQn4v/bsydf+4RPnjUdnzCax2rVqn2C8WVqa6Qtxr8A1TtmX3YNWfBKcSFJvTGkx1DvXbrwb5e2XcCpcBjusJvp4G1axQVUb0lHrnWe4ynRu7ujDWr5VW88dvlURNUDmNjVmLbOKKcLV1QtndQ/kqOxVlYfN/KWnyva2OY8q/ekbin5lnHNVCvSr+GLAkt9sKLACHqgLP0CgUnmWqRLU39ueCzyqR6N3DNVMLX9gmkg9hAJtTZDZUlnSfwhMoGpNpDRUpwkVYynoUD/VGz7PA0qbmdwdTTRwvGt0v1pPzQj+cAlKg2pRXRXHY7UlHvJ9pQY8/GqxdRqiYWPLflu5vewFCCsy5+V+uo98F4hgo2gk7jbY7JB802BVFT5Y13/+kKyurt7F/3MASV4iXpXivBhiC4W8O+JAV1y3Q+gl7AOzonzjwOQ2/saPpmSUoHC/azoll1H3kJUv8Pz4hLFrSGYmBxF5yYLmEDR5aGjAOTEtRfjXuqUPHmdY42AAotuj5N69tYf3xMd7uFHDr0To7/fv3VuXjen3ffFdU7sW+VO8zT7ipG2HnLTNktrLpMbmnFpR34dhCRVBapOI1Zg14wkUeuQ5O/P+XDT9MVjFSy3Xglf2i9GSy6GGkUKLZkhWO8bJXotdHyzWeeyy2oN/LZE4CzCyeYdqg97PGYQ7G15pWDb1+YVtM1VFdyKvKlQ4WzWp5QT1sE814XHTc682oy8HYMUCvtzXWepFGQdRlaLCu1rEZW+nI4qxVnm/0zOSD2oXkmxxGh/cN0v0u4Qmp2vXJW2KBlTLjM+0ANQz5jEkRURlbbJnFVDnoJlwOh+i/q7n1uW9rttTspffNxXCyETFavrR5uojpma7R652HxVGw+NgnBJEH8kKVwwvW0+MzNijNYQXs8fa4l/nADES5Pbtqj/cJdSsms4yNjlsKwYYef2y4QzfbxaCrTvKbpgj9zKhJ4vC4fBjfTpYNnwZr+Z1WBFTG4sKMKSbIkfqswj5OOgKN1LD4/rqkX+Dtqm8ORgFKQcnk2j+i/rhfJsRirQMkY5QSj2+BR1IazanfWT1BRG9GHucYV55/r7nMxv945voHLRZq/6sSrd1fSx/+2XWdrm1W3Ztl9+MZdhuOdYxbLysWhLz+Cjpjcu66uwLDxvRtGNSaNZnRsd4JhczWIzrIjtryYvafRmbgpZ222dYbzOmJWbVEfLC+arHKV69FosrzldRS5Ci+NXbG8V0UiKhTwIlzNcS6MZSYAjWTbGYkLoFGLcRdf7HSB/1HBvlp9lYhr8bhZvOBNnEd+0Yx8sS2Xr+q6cWlQHeYDgmV2X9qJZbjspm1/yMEdHSvR2buHaHKnNSwGVvrh/9rbZzajI3N+B+ru6aRl/sFVu3xp1bpa66v2lfEiCVPYf4ikxXzLdY5TSHwpdikzZna7GOH7fs2KYmru+YTMldXM0JPKqmWGfar0WqikXdYQ1dVMUhCQRGFZngqpevP3Bej21uqEPi0lVtROlWVeXF+qVaDRVT82Qn0UUkfoIEuPUXu3+Hm6dD9yjjy7Wdwp9jtYdnOvNLO5uEvck8NSsUWCnmWlpqy9YqG3jDI+LFkB5rqXmuu5WMaL9vkIPqFz1+qE5YP6aIg/ywhfUuBmoM2g1bpHSvH5Tpjqf8lvQxSoJ/vuAM65uDjO8TfplVvzuj3kiIYRAVnP7xdqOF1d7AYlQ4BSZH797cyKoN2VGPdTe9Hu9Yl5C5MUvOfiS//QzZV3/mnKNavmyWroYvxWzqCZ45lU37vWrAH/vadkdI9YfrQuMcSA6uOVCRDuwNFiI/gnSx1Qb8NUlZA/MzhE1V0f4QFYXxUBVAluMRMStGvHw2w81QDtJGMo+7zGnK6bT79Sj8I2YaRQYStdVnWsWNrW+k+8w7ArXmrh3YFzN6iUQR5qrzszWNuXGM5vmTeks+zr7tuKmGzfUyE+ytSxq42y1N/0C/JVcIXRrhPDHc49Z77kYd3nodNUGuW0czV9Jn7deDZ25qWK6JoHMujDivz6GebjQ8eounnuvfNHJ9Mze1x7uiK9q6Qv6lPrT2wv+GdBAvGc2pJD5rnd+UTf59K2HODUI7JdE4TPPOU/1KmHMnd1P3nNnnffbEBW9SfdGBNfGr26g2p5HS9WZ4MEytqMaIB9ipFkKp1vdUbwE3bbfnmUNQt62PosYFcNNJr7PT+EgrbsxE95rP0wECOYYUk6sp22CdeCP//KFXd34tvBGfLVhmm9Zfzq+kXnSLhJY2H1pGjizjmrrtGeVNTijbnU+2O51sczbZ7mSy8Vyyzank7PPHuu2H8mHMfRTZ2twKfC51KmZu/putI26C10kl5cFswWkIiA5by46Y++nGNMDTh/NuAT11FaZ4nKWs9Pvnfvsbe+7YmTjTdVfvaruBd6QVg8h5/Rym+HdyhXvlsp4h5j47arYKW53eNcOnlzbnprB3bvXZhmfw7GeEetYf7p2MQfm0GHztEcbnH+zd1GT3RvEFyTdTKsflkcrkbJDCO9JP1XKPCSU/P4nkg5gXmpIDV2vTsKsCq7pI26ZMDjCPCLKo7NNxfHTrHY3HUz4bIdE6E9znHt/OfV72JT1r7eNiWrjH5lxDIeOj+mcvHsBoK+NnSL25QznoAdjIYpMxEoTlrBAJe9VwHr9NkBez0TUbX/b0/oSXxSdmRrQMu2iK91DvJs/Fj7MvFMx9DQWvKtAlSJqTmKkTjyysDkq9G/yFHcfBC9Pzyu9KMqZIQhaXMLdhvtuEldRTKaYAFp4V46t03F/ilzBpEghZfU+X062fFQM8ZQNnwel18kP1HLLVgXJ8UuaaAv1kd3Q1f0ETo9UE1s3LDYKfmtfg58R1efc7G6RvU7rI5vnkPH6fF/lkxIDL4hpf/zdgFfV0e/1SfdRyhuRD5Dfln+jYbcqdBJcSLhDyoZIaNe3zZt3krbYMkqZWK8zB2jfayETfxm/J5210s2DzudTz/xV2FM/M/9sY8/PF45fn5/kyOHpXaOcXX3MmeJwnzaOX7HGhqhzDW/+18rluC/Il7cPWGqS9DplTNzSalJ+1IP+NtqBcdv86c6TdKfWscKOorKg5n26+ZiLzcUxHeFQTgWp2CfPqiya5jT0coRqLKa0VE/WHeTUje7U/6+zdFxef59eJELX+gK7xlPxGN2O87tUNmZO/3sirIInS7ppM+8DjGQZI84H/jEHzzYHKZLefM9X+hou49S7n/8E9Rk22ADrEdMkCJldZZrL2U6r72Vr8/+PNii+/oi72vFQCF27PGpb8YmLk1f80MfKlVtdnLPO5zifNlafGs5RoUsa5ZFQ9fb11DzdPa9NwVurFFkkVo4Zk+xt9M0MCGhcviMoJ9eDpEhnpopcrooEDLW6c1l+Sa+OgrzkCauka/Be5t9vN+hxpNBtkfNNlvznufc5za3qOizrNfHRTK9YKhAYfyY0ETLPH4XP2KnMfYn4J53bDAQK/y9w4FXNRUNw79ykX09vG+m5d81UsQEylwYH8nVSoTZ9Pp2dn8vnFOTKatBmX+p/AoeGYEQfHjAytUXN/M7JWI7lq5qVhHKsW21kfSWGafCE8KzM4E8/6zelnY9qwGL+LLkabkgpv7Mqki0GCxtiRP07qyn16Pyzv+W1thrhqssHm83XlUxDo5Hjpl5JwhB2hbHmZMlAhFm9UXFHGKC5HjCpanCK8MUkhBvAQWlkk+QR/ccRyXP6akeuEMDV57hgPnVGU/RTqHXt6ycm9ZZ8jTGuKR/TViDTgGa41mzYwpuSqKqJBNhhyiiebCTQnfCUdjEyOP4TZ6xWKXKXOfBOp7JsTwsRvN+JokV+xpPdB9SQRPir7fYlHnD94H2IXHKOHi/FzYMlOCqxK51/N269GHknd/68bucz7742cP3zmyGOjpkmPtZ+Mr2fY6pz3zWfjuPmNdwjxvt0scBKppRqkbmJjHyt5+YZGKpFtWklfcsE1WPHG+A5Eor7W/FhPPcfGbOofrY5zjVD6YmdcXuSFhl7nXI+QPSYyZ6WuqGaCb+ggtnlqCEjxE1nHksHFblc2WeeNDDMHu7QzO/G0Z4rkknhaNnzkLXj2V7rSlRZkHPyc6soKbJMwr5r7fJz1svw9xJcNew+Tm8tZtbWFqFWzuH2R1d03QEL43rsnXGuPYTfmfWx+lpn3c7Gcs7JLB9ZlAK/mZFex/c8ICBYHASIrToDWpWHa8zM8W0DGG1b+RZd/VGpIxCgxYRwJVfn51i8nh7v/vYN6q/fXN+5WX0miZDGvRvmE2Po48g7URX5+cTgFu5xX+FE953TV8JXf+gXgpUBcc0uTCDwdn8M0Q0b5CnPYOYklXZW5hYNV5S+T2sSu9D99V+b2bYUqnt6q6crQypAd5uRpNu5Y5I8ZgP94ofARPMtBY2yMHUchMQQs0LfI4Pz2TvL29i5eykWVa/wAA7xdsr8rS97goBM5AwjFVqUqhDbBXFIVrpdcUsVaAF7653nBMG/K8fCzErEF40ufl+noPNOvjlv9YTtRoseBabU7cRRRKZfvxZ0Pms/VU0gNXdRpBtcP7A9O7VyV5d5qoReTBLVBbn4UibJIR5rKlUQOP9vwj2i3dpca3l9fi9xqCkbmoUDPSzuwrcipFgLlgqIdl16lYBDXjXnIykqXGL31ioPgr4rCLpKVDK6RoXswgK1i4MaiGMM+I9e6/DH4v6LJlisR6OIJZv9V7JrnIIKns5VUhxL1JHMkGEQHd3jVQrt/1ovZDW9mV16CiDFyTLuREpG/a9LUL7qcx6oUJTqHMh6IKcYTesqEdsB4fY4p1KcX+8wnZL8hTYDX7mGr6jKG9+krQvsryJ9y3FseYwOXD7PlYZqPupPyK9YiQ6p+QpmLTs7KdTaR/jHNx1lngco2z/g80EAo8VbN8jAj6WwAPN/BFa6/Hey9ek6KcGGIJ0igBujL4f7Wi8OfDo7E1xKpdMqLYkKPulOVpzvPtl7twdH14qed5zsvt/ZOnvyKTLekUVeSb9Xa/PbbZP27r2z27n5evivxxD1ik2CenetwBs2MprD7nq4ZZmX3LB/AdO50PqoHGz/B1fGD+pNEqsTdPEtP5QHmIMAnh4DhkSfX8Mh2CB0PBSqAtZX2D0bYdz2GHtlUZZgYJOI+Krhd8vixKi3z3xUkKmFo3ezyIqN33wdoXUegTbw24mFFLRVGUcJUqAYU+1N4kzvldLh+h78zbegnBFRkkHfCLnsp/NHQojMng8TjVUrEeF9AIxFF7DcDxKNKMBCv17w8wqtmA8rA1FGz7HV6SxcKKkK+mrIPeCUFILcHaT4U5RdFOXkBo1AUlcV0jONxV0DBcvkopMB4nGdjEOCjrlYmn+7oPxVa6k4Qmf94Qd8yJY6GIyxJC9zvjQiiSmg1a1jjHBdtDs4oST2AeGMijxrjraD64wWs4IVKVZklhSafj2IxuciQ7B6QbKcdDIWz14oSXQvY+9UYffzh0QzP7++Yqdntq81by8Vcwn9o6HYncRMckDBY1bYez502WCd4IeEoLd8dnCkqKpD6A80hdqRpPj6ilEAE3HwBvLdff9S/unn/U0K/TNVPlAnu648E7NPbQGpiT/ReSU1LihQ+CMQ7fqTO8CgK38p6hr1+Mcbo6DYVUBqixs9gBhqkoE1jm24XHjTTjAbtIcJPIBnp/eLlzrPdX0g09/rvNsqlczgbzjGwYllL6L2tJzt7+g4bD3qTCKCafeKCt6RE4dq9LJAeE0am+2wLuQrcxWP5lX7zh6ti/G5QpH350ZRxhTMen/wsBr+kvnJFRQBZUZXwR5oAsJOHvyriz8vQMwe423JB1jL8f5jJFH8VA2xj6GE2EtR4UgEynarAkVyST4Z29mU3+XYZEDCt5CLNvIHYQu5knL3PSyDtj0WVSSyuLlI83YF+/qs4BQu8w4Qlu+wop33EW013cp9PqGY/G2S0VLjJr1vP9/4E/NmegrsdCevS02wAazN9D/mEKvRMBGNMXPIEFwsdMlSydIqNksMlhXN+lI4mgEmmAVgf1hH64fUGjWZ/qIAi0I0K1AJR3ehmR4U/bC5cmhSaMroOnSkzpHjlJdvT26/A28SiW/v7B0dbR7sH+5pPMX8/4ZaMBICiJUieC4/hwkqm3NVsJhA4G+K/9PmNixTDXaSX/nKhAp+0h1kPK1rNYpXQkBDv4LJBFhCfkhHSqIGBU3z+JujlEiHt9wt6oDelR9V0qmWkMCGPBS+CCQCCGREfZpixTK9L8J3GB68Xwm8Zrk64LLEPLfXKpBk2U6WYkqeY5C4zCcvXDsuX9UNakDT1/IUw1raD/YBe+NsniCr+wuNK+8N8FKnD5Yq/LnuK1vIzCpcUjRyUo+JdptanhIFBoFjxREYOUjxxXOlNf5G1KtB0uYAHz6cSAFo86oqiWIlP5o3tcTHCNMiK6oNmOQj4XdpjygpUyF8HWf/c70SVqKZwRU4VL5t2XGL55ggcsJfRSSulO1VchyM8kgDwTKdqyhT/ENuwpBky32ik+bF2ja3Pz163pkyKhXKvgrr5Isdgysi/64/F1taD4n0RcaRa4XssIQOOTI5Z+bEufXL9RjMlbwTZCwmy4gDJXFpWTZFphMjPEPwZWPr6I38iw4CaG2FjmqtdFTfUGyyICxjpP+t6ZEvpD+oJST4bLuZoL5vDBAd6ouDT0opGjHTec/5gQFMJ3hjHdtCMi0pUsz/D3MEHGpV4zhjmJu02DE7CcNFdhvszYzIDvDOqVV1nTzv7mI97K4a+KNSWLebu0gdOqNG4QuCBYV9XTQ4luqnALIE++pMiLJGLp8nQg4glO2O3BFf4yFYK7ApYoIZB5D4C5r628SrmH1wScPcqi1IBkXY9cDLwCCEFBcvijM1XH5JCj/3TtC+Ce4CYgP7GvR/8MkxAJe5MfWETEQwY/LH68OnNW/AY/7VJBBhPPBZhy6uXvRoPzLrRJaYLQee3F5PJ5ebysl5OTFVlayiG4C3lYwNAcbb+8albafSpW77vvZVIefOeQ4Nr0W6EgSM/AwExhBpTlRg801tVnI7ysxyamxx09Jk1v3LgaMuRIxbUx/NxMb10u+Sacn6wEPOknlVlT52mj+nsscLPNNCjAD1UsdWu3ojLdcQps3tYDtfswBgPIDGBQ2P4GCBMZeLz6hzGyIeZVSRQ+x92TgGQv96wSeQVX4cCf99lGWikqphRjzMc92qgL7Xo98U7wPidfrptFY/gU1b+MQrJfX2VEDUM0pV2SpQwXEEu3Ar/qNfcyPvnzw7OQfXUbJo9NxFBbehe8EO3AQXkjg/LISDHptjAGsfh34tT3jmm5fWo5x7U4+1HdkBuAKj5kqSYIsOgOCdJ9m4KqTdCFZgLtHFVdo3Z0SpKloDBYuwRTY1SvEp7PjJq9I4pNxAiJbdQ2/7ACLB5BEycFFAfQJ+3dVcpgo4cUkh9hpzlC0AdfmWDhz3kr9RWozX1AVN7bjFYTqLWWVD2Lz6+VXXVFqmcwqWNEAj8JGPo649o2iV3KWVZ0qxrnLZxClOEQNZH4zkpPCcJ2tPfI7almFFV+LfPh8rq+BOmIgbzHkhD/IHLoXGwYyWtRYRQdhkt8I/6/ECBwVZMDZvcXQ6i9QWRk5xWErdWjiCVpZnWimqpRS3X4OIj+PZN+ITqJYfJOEVY2qPklkKSbYlbAlFVmw8cBUoq+o3bLgYBA/Pzjfb/W/bRvz0mgnJ1vT/GsYgeIc72SsJi4VMtc8GiYEcG2QHkSehjawGj7kodgjZz3sEVGfCO7SS/oSelYvwFTbKCLJKbcJpaB1LEsuQxflMzLj3f3jDV05VGG9N8scNyxmxQHekoMwKPWi3RX/a4Q5+XYHc2zEs2BvzzEq5cLpvv8vBEacdyma9aWg8cTeYU2wpwN1J7lPDZYouErTcf4zp6UloliioZF/DKw887hs3bt4doLFs6ZJir75+67JekKpqYdESMB0r1d4oFVX+Jb6o+j4j+0AyhNgX7xeRX+ClCJA3yhAXtEf+M4I90iFtAz2H4Yb+N9Vrq50kRDID4Z0zCVT4YsBvrkiCZO+hwSYBuxYi4FPYL2cDE70RO+sy7xQZCQLh4fT5KzBm/T6KQfmL4IQDvt0eMV6P0PQZO5yMVimhCfTR1X2TZ+BBrlE8C66sGqw7RxXDOTDokjExQjosK1KaB4mlVhfHD1oljzL03avnJcOYlys6Vjnp0pqjnbdF7d9bQgiIJbAGJhNmr4uXO810kvn158pzO7tYzxMJQ8c+oeET17NhDfobwM4jyJJA+w8F4oeWtelQ3HWPljJ/TpOgTasWv0xFlwDnEFoTmATnGYGYVV+YklfjxJwxlUGjHKJPrAjthYELylP1aWQqKqaeSeyQ+ppfaNWEXRQqupK6Xwd4nJy9evdw5OUEVDvV6ju2l5CEgfk4XrltWBzee4ywBRgE34cHR8e852AJ+KWI8G3mkZ0q/QmxJcluMGzlO1WePMlCprgqU9HKymuFA1fV0mU7L7HmlJ46Sgvrr3MtwQLh6bwV9MXSNGc5n1+5ptaGojRxFWMfqOIQCbdKkP6aj5mSHiIyYlneYe7LEf2SbM9l+8YqWO8kFdhuxZoJ+o0upJDKAlvB9Eqo0ly9moLuW3b2TrGV0ihmge1+9Em/QPUSObIShAx9cR4Hy70/pXAxYM6OQ0URGBp3DnfNpv8ajnMKdA0Xk8a3k0aBXTe0406rdq8GKYilg1niQg7ms8rkev3mv2oxurzhnF5xi7jvYJQ4ovhIj66NLnByQ63dwbRy5lMRAC0ebIUDYjUZvQHaYWtZ3Q0uIFfEtuWK6mEj1ScTLxrheksvEQHiAcA7o5HYFgqaCipogYRdZD2ZZdsFDdpTHK2/4gBJxQ99LAWaEYmRZS1So/R25svz6eitArITZU9kQbbdynrTKxHWoHoW98LhUrH3JkSPO/a7okUxwf5sYlKQYRQfDVuyrSczLA+hNR6uPgVKECTjIkWUF9rLXm36A2bffuYqZHjMVgn56vETxQHOSe8JqFhfNSzU1UOu2sdVu+RjBrvZWEYJWGfMKx9saSxph1PTRwQl+UFFhYft6HOFKCq/wOjWzRU7wkvTEO9iitBrIAIcmNXIMrKCOSC6M5iGLByKNpsw7yiH92T+YTjoagk/9Q+V61d+QNduqTLltcdYcTD9T15iASUf3+fVHlo3wJkFqSVosfkrKRd4kW5rqKCyoajwi3yGdRZg4ljKdaPOJeAynzZYItp43B5vWGNNRVGxJBSYP2RYDsgdoD87N1IbRmD9qxGx16FcNrXXBVoTd63+XfJdYCSpuUkSsJiNC45aT3u5VrSdluEGsBbaSffyeTSO9GvmrmRSc0dNPO0TvKoHZNwc2Km+RtbVleEbh6WLJXPC5tuxqDF0Xc6YAstg/9lB0UbaKUp0VnGn4mx4Sg0R4GOaIUmNA2oYQwjhmOOIIGmpU24xPX73kQ9uTw53tg/2nZDhSBKYyJ/d3fla25F3SnhyIQG33wFS1OyVtcROHP4fiZosbSkCd5VzhGsymENfkM0CQFmXVzcb0zALNrVYb9mwIvT0vjarWQExDvflUZkf6wVc7qmIVMqQUN9YdqOO0OttYbrLVulCb74sCT7SBh3iXK00F1wAw3Q9fMVXMa3WqpT3Volx1gw/qD/FF7bO5f1EK5+n/4e1r26M6jm2/n18Bc3mCZJuR3+KbEDuKEDLoGCw9knCSIxMYJAFzLCRFIxkTwv3td61VVd3Ve+8ZgX3u9Qej2bt3v3d1va4S2gcIK3cJSMTs9PhncDOpzHR2/+j48M6bNWw8aAvb1P8qATmf+lCqzuFTBZFQ3hIjXKATmG4/NefSoMakACCtcjOfeJXYa9d+OjoCZ3d+hANB5m16Mca58MgfcZpUfcBoA0GU7CbpgWRUcEVYrTdxOp1SG6GaHJiYX4iTgiM+b8k26M2W7Rb7yLZfw/0snII4dFZ39Qm1p/b9yR7I2JLVrCe0thb+o1Ge4YAy5rKoYUKsNFobOyIRXO9/VCb1idcxJD1mOjk0uHK9N0M0YuX1Zu7NWQ2sGox5VKtfbMJz5hyuvaEbs1GLd4ixzJkUi5BLGxlsKJwNGfLVLsq75VC0BdWp+rDKajgX04oOr4+wgZ4d4Yy32+8VrDjynDjFBq5eOhSNzK0D9vLnx3AlR5wlCZg49LLZsP8vOItFDCizyzpP7iTP6Ur2C3WsoZBPxTOiO2iN7h433uZK3mnn64eYSyNFXsb1hXLukSn/8kyzynMD7xTKaeOInejx3yEFoFvipcCAJULqAmq8Zcxr7yKQzAQ5tRyuPFK7fJcwOvSHwwOvfHwohZJqnTMaeEuNdlA6/FgmLyiZhhbYLqw46ufQDeL7ZgHSqOBJ2IgIByh9XnZqU67RrsW+rjLfFQfb9rBzykO7N3zSOzPeNpFXvSdxeqOZ0QriIf2w8/+i7WPMXSk6QPj5wYJOhicySkXrNt1Gv5q2Nf+FbHUuN0khIy0xroWyxI1C/63fWuFhSlO03Zqq+i6CADiMqu3rbUJyXSoLsyfcN/qWCb+carGih+bNR/eDH6xEpaXxCcQbv13rX4KoT+SqIa7xYSkU1+TY35AXnXN72s05wOVklnWIVWkbAgFjANfA5Om4ZkZ2zj3XBnYOnegOvbKZAKXCv6bLGD7XD6AZosYGIsbsZYII8kiK97gQTQIEY51WAD4fPrfveRv2RuSFK/MfDxJPXo+BnfZ29X/zaWCf7XPsNGO/uZtXfYxxPPq7r0M1FnyKg4GoFIW4evyfQmNSZzmxzfGbf1Y6c1K/jObkpN180UwV5W8biYkAwULZW5FISi4uQZJnB6rW6zH59eXxxenm7pYF8SwxQALekbiwRv+FeR19+umn/xU7a3gd2NeyDnEYYpyIF3as2rJCmAt6nUE6Tj5oLp+750RnqFDgeLVcCFbZnZuh8wmpp0PbWHFMREQbzblIMDlFYO9Jc6enZ0NhRAfnb84uTvuhRPackzhgSOsXX2BJix7wLjp5EYa1ronuibQ3qPfJk4vTjd2HS15/vBHP3DXO0ddo/qCuGBM/7rfnRflyxCajJK+d+UUx4Ham1A1stV4f8KwzqSp6cTxgnTzWPObQq73Nhxtbj/ZM2v4Muv7syEcxpARpmAfYAdhT+BsxBXrjqJP0BNFT3AGb2z9/tawvFTTCQ9ef1fHffv/pH9drvUupjfH55DVYH3Vk2ytKcUTdVjFAK0wnm3oyrAtt58NDBpYI6lrNdVyuZuqmNsIa30Hwp0C5dgy/AA8bDLvkbXGqJkJo0eq3s/f4GIYylyPb7t5uZx4N8Pwl5zko8lyWoJYh7otgfWi0OD2Eyv8cSoiX0DfgHH2iHEJobVLal7FiYBuQ8/HaqxkeIqJZqVGpZfadMb5kaWTDNtLoW4FT4FqAJfRTagDSHKoWE2NoFVN3SO2Kq96SZCa+2vVMS4cYBlXq5XLnzbayvrGz9+9H36/deQAUta0nP2zsbH7795UxyLHryKA5Rfgzrygcp8SilOBV9inDx2QdWhPcSeM6ZnpM8/Q7TjHkubSd3HHeAjSwzLIwLsHTsvTi3bJ8lBP8zD06mlCDMbnEguH6f0NcpJsHk3QWbo4z8Mxy+bun0POhsP/JPi2fgNrtF+jcySkEu9lrsGRN9zhJ9gtOazMcCvZXmyvYlSENQwkdfgu/Ffi/YMPCIZvPRrevGXLE+Bmi+Rw+gnvQV6OjqTgLR6G6fX3n8p6DjrnsY/ztrUJE5XbWAWZIoXboqh/osZHY2/lnTzvyAg5z1IhRq2Mfx1f8lzyAjsGSTpL38ROGcYONw5ftdlWlQuJo8R6i9BgK55GnHbScoOaSrC88cl5Pl1VSi4GiPCB11+e6QAZYVdOLq46NjIzSy9GZx9zkS6X2QIAaNIwZzSjriAFiR1ofEUB6cRqsUoqNjr/iXxclvRem1Im+WcdjFeCRA83nKSLXC4TK0/D+MO0c2P5CuGTEhvkCXmeJnnmjpcreNNJJUpvQ+MzWCVXAJf8JO9cS0cjmOF0oglIlrVR2vGgKZjm7asKDzZCfZwnCW7uHlBOI9ecVzEoewEfqDry5ELvDG+ZL0g0+++7oTfvAC8G8gtgqzEguWB6GYnzn6PnlTBqI+U48Wf9MqpBMOkMeRwvcaURTDGqhcZ5Z48gbnXeygpoy7a+UhEycgnKWKltX9VCxBvJFuxo9ilSs5xmEuwkiEfZuravRktt7Sgn6I3U5t/5N/r7a5yeHgmv95BrowjmuU+2l5j47A73ZZawgNOFlXff5kROEApPj5dz+KL84qzteLYMO2VxCPHHaCdCyrd09Ofzd29jDvu53p9GQvwQxlS8VptDdLqT4gzDNFl3JR08rBiTpNpodAHyh0X2f8vzP1Lt2sH6RDIrT6nTTybdmT0XXPxvh8GULstXTl6rlYTnw2vdyscFZiWaCF32Wp2hN821pn80fTfPBSD7GeuJWf4rxg249dUf6PDODq5ZnyAMCr3YIku0SPomcbDSWrZh5a7VqgAVzzIvfe0QlCW5Nq5gz+tYbAeWqpNvaMKiqb6LfwieIEqxvjH7SnQduH5wgCzOPstR5WMVWwRtESIuv0N+TAyJ8gTRt4nK3rxtuTtX71f51mk5fz30MIVpyiMflesfSyy11WT4GGkvfwtpYzaVEgl67qsdJFEy3RJMYmAHsAJtL7xywP6wlqfbpIwT6f0K+7xm2EcD03aR+hWF29OjsxTl4Gjp0+Mn8fPz7cCR4Ad7QQ+ioD8Pb2aBmq6s/sl1gvL6IQuvH3qVzA05EvqlEZhaRFxULXm0uUcwVA1pR7ioLvgr9cV8aSLb2fKKzL+Zqx33Bbe2wqIOLdVKa1pcWXOClVOt9OCfEjL5Hfzsu7+ITRUn9n13pb7pilyz6tTeZVVLk95U703dYaLXcb/epoNyMZg1tZ1wBl2fgq2XyRIQvZsUDOLF/uXlxv0HwhJcK/Y7cUjLutDVDSH/SRkoW9SWqB80nrPzGvIgi4d93Kz9/joAd9ejGW80lw8ZW8Yiiy86DXbCvBy8RWTl5NVuyLfyOsWSjEehYqTEJBy49/UtKLzRzBxUYu8gVkIY4RBOGBkAwGREjyWPeVv4bHB+uo1q1Mb26bpsAs6J06KBoaCPUz7HU9fjHkse5jVfwJcAqVRePbHPsXK2VLY3JH5dzaISvPE9BDp9/+ikpvddC9W7H4yrfmKxEM70K5T8oUvmQiloJg6sp0A8JRFiKEKk4q/RuS6J1waeYXYrcY4EgpumQca321YxaQUCtNRJt8DbKxsQBam1SrH0mz6bO0N/dxrNO13kBNTM3nmHtj6g5wiQpGHPeRMID7PeYR1gwr0el5Gezqj/L2vO44Sjr3EccFx+92Oy4Yb2GMpn9hf3y0y94XvzGQFwXHG+Mn5NMEXzcSUAL+DEwQoT5gZraIJj5CU18HvEvLzUxQXSNBhckrDwWKCyRGEOL4iY7yQtgrJO5fnoOfElDrDisGaZVA7TwxmBaTBx7Zn2nsQI9JV/fMco2ASl9FW3SuQ+CWL0PhhXDY/zj/9y6A4zoH1qMkxFSHP+wuQulOXxCd/e2djYUj1NiDjslmLRmd3tt3UrBetV5v711V28UK9O8QetWMzvaqXTrrtVHLnUDfPUbD7Qnjb5E2A/nrgTSB7BIU8XOhv1ZqoEJ3DaL3B0hcYE6zaY48oKEwGXAt/AUfPHy2lPO88HFMYv+8uZpsL1nU8Q5dppZ2958Aso9Chlv42+be0/urf0AMPVtunV52MT36/c31r/buBswHfQZ40zF8mNP2TO/lNy3lQZE+dDim2eXM9DmUfa2wFfuO+6uFuanYCrU9Pn7baW19fWtR9/vERFnBb9pagB0j2A0cmkA5HjUJ7haAWPbGL+DF3FI8euK6waLf/va/ujnz2hFslBvBKXPRo85nICkiPfeUrx0hIn6Vg/89TZ3WbwiWoc/pq0I2seTix8UhK6w9FSwvLYYdYvVt0+ZHqCWFI33F3Xbl7fxKDpLJNvnl8e7NhxcsLMV77W/gVjgZe9Ojl7RPNUteajntZyALvZHz3jNeBHGgdlLWdr4+gBYmchjL4ozRkQr18YKyxqG4rEtEZ/wbHoIpfqVUTtcOlwSi2N2tN7Z5e7/mUqjTPZ8rUYKiq9U6kN0G8by0phM1+bWu7AnHYSStmgh6jc9Lloisr0vwbWtpznUiwpOfroqi+iul0I44BE0k0Cp3NlcDygpaGq9jri4w/6UDc64XqJJVQ6VKob6qgmQsGgV9q5BeCJdQXDk0QGo4hhgOQB8IjWR7I01AwUGisMpmFZD7AGD1ygEPiIL7W2bfded7jsm/TxQ421cdnHZcsk+dgQL/ZA4pL/G/w315hIz0JZZKOoDQvIYFq/9WVm/vkIhzfww+w1tQu6oD0WsvP4icx1hrzR9ob13pUvz1Rb99Ykv3kzhNPKRaRrKipldRsPSizCqkxuztg2nr/o8tZJxv7mexm5ArTJnj/uchd7EM4G9GPL/eJqoA4UunnNuN4HEsbZ32k/JncXwDBb7qiX9YeOSKAviLbvMCQEbmoSK+wUPGcyuoM18m09Ad9r9a+ixNlTj2OYc1tGqans4OUFHzr/JYAK/w2Y8OPqGxk73CMkExPQUo+21vfX7ZVatKcrq1oBtK5wFwup1BDZ18dYZb4WP30xeHVOXmGdiHWIsp7wynWJE3Z9D7r5YNUrAXf8KMrXA80WzzZzQs2NoRtKOiUE9qhvFy3YcWqTeqNSyVSMs2ILtdGUtz/yJgv/EiyOfKJdym4m6qxhoThQGjs0DSufTdaIAXLCaJsRREHBYN1J4tt5MkAdTW99qfHY4vcASjaMJ6e6Ta+A5EXqDXDGnh+6e0m4vk7otCAI7XOPYPsWIyPXdgdhCUBSZvc4gcRQ4ALakNoZaCKlyweze3XiwsQdmuze9c2bMANR8FwGx9PxStkGwp8Ciwr1wDGToVlEM/hzW2Q+cG+Cynr8hJRiM0Iq5CnHybOr7GAM605yJD/LXHBlebLAfKFOedztUdRQe+m9WT74e6uDwMoSC8sqJdy2jdw4sbVE5Gh3AVbOiqUP1N976bMAIsmp/frN2jOPvuqHugmW1aGjwWmqDe7wzpzEHBeSnXDZZN1N2aZ5zsf77bOCxQgOtKerdTfBtbM/sFU7tgmtn6KgT2DMgyMrl41Ut8JVuXcIrp9i7eEgmDWVCt1NAmfKSsjRNL3BdJCXcaI2kWJ/AdXT6XDA7WYjvuIf7NeA9btdpweDrnYPd0SN6ATth02HfW7YoXtsB/dBlglfHrWvgfl1KbGpo6ifHj9FiWtRc2jQhsDAwClCYIkqtRjYkPYp5JVjPiNv0qYGvSmyCDrR77TehfYQjBmOGYrVnVi8ONSvEY219/DsbEQOploNiVT3kUxtLW3lVMtt0OW5tLHqnX66tld/GRzhorZ+1VN5yw8hqWJ0gFDnBzk+Bdv9jSmQaZGCJiZ5pnkwzbtQAE6BNM0dl3FUI5+3EYfb0wzp77QhlR+sOeliNjKJX6YwXK4ipY6u6/eALqbWXyl5PErMJfcwYl/1AIAvwoY7OQbMviq7TADeqti3D0pXVa9zL9l1jhkwD1AVBj6s98N2jOxs73+Ma3YWf6c4Pm+sbT+6DuhsInB/egTLbWzsoQ/2d9oznAYIY9HMAuKD2orXWfjNS6mryZgGwp4v2v+sa+FxhzIffIlhsFwRnma5Rru15t+JwnPBkvnj+h5GLMNGmJtB2n3m7EYsusPHcs9BTlgi8Dp/bMh7gVv2gbhxMxgfnACONflg1zRi5Ti0gelnS8OiJm9CXNi2e7KaNTaGYEhSebWrmr699YdYDFS9zr1+doqaR/rIUXvVQ8SCKF9+KXat1FCGtp91P+zcp+E3jLxU00YGKkt9bSzr+ear9Xm+/UILCQT2Zuw7atLEUTgm0Av/+5+XpxcRfRvx7Vb/MNfE+ZWSCwUWbEokZAAJjXULJIdjcazcjNcBN6T0nh4cOkzkbByLY0DCyxFlUW6lxu5xxrTaYzIjfKnc1diYu7J1TIEPQCYz2nUNvsteczCD5yeclPGuRkTtMAxyr+EkPwHQObJ4JoFqZWxNnXy6GdgasjCqljE1QIQxCcmdvDH/MUxY6vkGzjRVrhvtHAixWpqrnF2Wuv4vtQf2Q6GEX9vW1Bw92n2x+/+TbB5v37lMb7Yg6iYD2y/zBlZdW19y44krYi/DlHlvleXN5NwHEk5P3cWaxKAbCHlHgvqK4eEDarorrlrtdDqkfpycP0AUvOdbF05mI8IgM3022JaezUn13tJkvRJho9Kmq+7MCttM3v4XOph5SUqlY/YjUqddmqnJhf/oKFJ+CUe1fe7NeMR/oK3wmZd1xcivWMTOiZQpmX4Sf+YK1GM2+QAc+RxxYr+X4uIYb6gtj619PD2llLI7sDn3r8G2tutQjOeoeVNiTFWTilARSYMEdTCTERH3LS2qmQWfR93RW8jAcqWebebb4kKEY7hKMG7tbODcOuBvkpS3AniZE3sb93JZkgdvLHACv7PZCF7mFXcqvOGx75Vb5HopEA2fR+vMOmmNnX6zQ2waUErggrUF28nr25UD8DR8r+IZFIbLAwDN9tYs6ElBYGFxSTWNHcvWSImswBCKZ2uT4vvH2nTBSBEjZc0uOVNxuUnRDEenfONp1kKaOOt4rcn28/DkRIEgmBChCWC89gU/0g1NwLuuKHi7vB84wZ+zosPQakXXH2HDMAm0N2M42nFrJNQBotS7WjY9z6oaAH0/ShRlTUryz84zsh3wtgYZ5TCjlypkXe7DzZfQqqi9DKLXk2YRWH1AY/snqaFlKkGik19EmnqWZjEIPzo9eSBqHSVSBMNCAKSZT26VViQVkkW8hriFjZq3kanePweN93q5aBhOtPieaJBusETnrkgIPaqcauF7VouXF/Pmmyfd+nJpfXh13Dovl8OqeFTwtR+Vvr443wE9kLMHu3d7DBBnG6oDbzvEh9NwpTsHcxYrxKO5lKGXmWgK9kgIEpgce04C/BvA4WSXbAMzwe9RKtM/Fda6qx/0dJfkG05U8+SPOxAbNHVKncwnxKJqG4Da5bAwLqdcKs4lbZlNA3iiKCzpqT5qKtHNCFzEiaV8j9oBtXUwUXtLkemrcg60DBLftdCkF8bIixF8v3fqMkXA+PYoXic9zwf4LiculWwC7wyVg/apwGvbpqbNkpbBviPqxcFeZEwCOQvXrpdxFfWMZn+1azUEUqsfBOVBuDFLzSomVscvH6pozhVfFVJSHajrikLAxPsOB5zPQnzJb+BunPj5PwjOMY7YVnVjbXlHIvYnKfcc5OxyBTf+10+c/33jrZNPqKeHDK/u/+/rPo5uPV4Czgt3syZyNtv/uf914Wx4pHT9jb5SS/92fni6/+zq0Wn9uYeoxs7FFRGJjmE1AZtkpRnoNnT91t/c+Nyct2hDdwm0f9D6nspp94WQUW11M+SDxPgBkrxuIdH3wxihq+0bH5NkG8N5VwLJK6wZ3OzXVQsqk7MxdAO/bZdIGkpXKoGjyKvGp1dnEmS10FAXJpp+o97e2WXmM9iKLvgxORuoz/XDVX6odoGOieLv7BZV45npOfSdUQkOawIkrCqib59mCuC9vu0ElIZhi9D9fVlS7NuGiUuX5rC4OHb19DaHCnA2Fn3ZTCih8q6uOapM6FG2OnOudXEsbZUQdV8TooWl3uHXn6XeGJGoqEPHz+OjW4emBpz/Om/UY2o+DN4iT20GZJRZsNx+UaTJBw48Rpu09uKEpISF24Svch80TaG5wS68xPu0uYP/iwRZRN57h3nh0xpQbs1LAgmvRYl3+Bib9LQJn2Tg2qnfC+FBGQtyTXVut3+73rZZ7gOFboW5/866V1xpadD7XIypqZ5ZrbhYjjKT1oonJmThllW6UpZt3b2uUiP8wFWZk5NFDGEwpuDBjxeiu/y1TxsaJ/W3fQEWK9qmcZ0+R4Rfl315bo6UwzRlzntaf9uUGF8HdwZc6S6R4FF8k6fjewh+NYXW9pSQ6RDxG0ixXza9xWTcZMXlGddZDyJhT3nS20vBpHlz20o4ebQILcer9m7NNQs1rqbHPZ9yqSmFh25XyPKdSlmZgAirv4sxkB0vCWNNqPZz8glD0ggah74BYV59xYDCk1orgVmeVyNPOXz10m21u157lCoz4taWcILIUVgZXfFOICWuhsvNCSMwEalKOKqz91I/poMbBdFvC9PnDKeI8mB344jSnAKhHef8TxqFfnB4wf9F93AIUoD6BH7auZkQiMYSdAtDKP5ZWby9Jub+6fPvHlR9Xlvb/sfL44+Xl1R9XVpfGHy3fWEFHjw6WLk4zu2+7HZpE2368QlCrHeGNf16CzteDfB+1izDyjt/R90eHUagMBnuc+vRgVmLX7RwdYhce4HoghbhqSNZYfMP2mLzK5qdnP+AiMFkTI8ecLnq+Bu47/xMXl+qy391klJbHIL4GcYo/tSEbcusmDVbNcwsV93MAEVPgLrvci5QmsU/iT9WX9gTj4dvROOM7zNOtnZ8jkc50pn+drrXmDTtB9DyzyLamNj0OmdsEWamDLE9zJY4j025Xq0ePy0xbqMvLdfQOVqvAp0L3MIWiENob9sZ0D9HL9EJqzDQtF6e8Xs2orgXXOjarWA3XXAmllw7paH1rZ9e8mR1ahgg31/iUi2DnWEcP5DK+eRCr3v+w/ajp56sj2CZOXmA7gtvKR9m92FKyVjIJRM9wSTbLVspcH+xtyaheWfgqY/res9o7ehqKMavX9kMDA3dUPnr3lKKESc2ZmeoYeCkgGU/DgcBTMfqJpcTE21IWWm7t22+kNpE0tMhc0PA1HSBdZ8/vehEAtpEfgrNLj+nO89uJ5K38fHw+h2uPQ+DBLNmC2Ak1UuzNcPFkRfRAGwvUyTFHu5cHLy3c/WvGGzXCWDXqDFbM4K2IJ74d6L3mb/AUjHayNoY7hLsXFLujc7RWsph3m7gXbWfZ9BACavHVRGB301vY8+gWo4XtLBok8t6C2TyXc2ALM291UUzB4XBAJCdVHNpqJTH19YgtrtG9XiVgWe699nBmEMQramp6k+xr2VfWA5oITs9QWoLmlGUwjFbBaJvrkEd6+KwDiBMrK9wL5tm9NtqF0ga3jjyTXo3R7mdMVNA/TbgzBa6/EnnpQyX36CQh6Q1r2mjcA8nIujZ75LlVDHe3VUv9dMRk6XpbLyX9RHC20V4ZwurN0aEq+1Y4W7/sCb2n4m+PT7UfPEcG6dxvS2H989vy91FTv1E6M8+rG+rSKwZhuwP+DkUmbiPErRQ3gLUxXJlNZnDKu76OZdWelCfd9WNy2oWmyWZpo7T+zR6hj5DTE5pKbBTlhsZEJD+G2QS7OaRxbFHBAxWHa+MSGmfgYoMb0oxS8c/IfRxvZzBaN7lqb6w+kAuCL+ZUzS+qs3tEKLRusGvgswSPoCTZFsQU7uYY409HZ0LXCeJH1OkIKaa9fgxvGXglKAwGqg6LU1QazZoPiJjNFgdT9ke5+XGMqHl438mqNVRPU2u0OJuixuH5a+3SdsquiHJPLdthBqsy7/vOvFa0DmyZX4HW4Tgd0Rw/uWoj+RHPn3QXG17NvHbhOFIFBGwJsn9AczVan1afCCA6CMq20+z4KN1ccVf0UHaXXL7TvXoA0SSxrYzUsuXjo+cG9Q0XpJjV7Luu23yuIUJHXT0xsh1rqq985xDFZNV0J9EnbmAjLp1KSVgKOZJXAskMUS1qc5IArGExiPzTzIvWB/62awbWRf54vOzmRTks4M6kBlrI5vcJmvoruvC46H0gPVsT7ECt0zqV/CQiKUjHZs9iYXDtzqUVz17MNtIcVx03sN8XkZeApTUNJhnNB2KthRq2vn3c3s+0dinqiIGwge1uowGYncTzMJg1eLK8GfRdR3ycm4QC4LzsAbQ/aMbLR+z7glwUA24AMUvL0UOz/xArpWR1KJJNat+qSvH2lZWPirLgNLgwXjCpsi0dIZ3nfWLciuc/NSmOyEWn8ngcLdvndQH5y8aRGIBStebaZ9LFv5Cuk0T5DKFOSyACYM0Nkj6JvFzv/foOeg74fHDdUZVWpiNFn56Hg1vdHv20bPrw/2tCNpcKfWEGZEJ/k12/cLk7IXBWy4mFa4eLD5lc5exX4zlWFx3qXDSvw05SEmTFKrVVcvJQCVnQMD/ayy2iT9gngisXTU2hJJFigusXrash99ipzUlpiB+ueMGBa4CqBOjlY/XOgO8DUadiaUhOG/qgsR0onwK9t2D6cZ27mFFz7+s41c0wMO6PYJ0LASVgczB5UPk14ZQeThKSelSdvNWsuuRgJp8vbWr4eRVyPTYer5Zu4ZiuL3lLkMo7NfJRM8a+g7tHv1UikstX+d2KtZkhBiE4ZRWz/JbWcQnppVuWzoD5FvA4N/UOnj34Jwet7Ck1gxitQOdyZpUWsqG4FVsPcca3W0I6MPumuO1Muvjw/qzXbMPui6SGEsPaXXwDCPhti1+Z36GlD9gyBl4rgbkKr44t4NZlNxziAr1VjInqGXYCgLjs41XltiVs5BG4d0eRpCAQJSCqP8OIv/oSbk8VTlKutBAQBpbAGOrupHR0VzEpxrtn4ZWToQTbmg5BMOpAv4cMXScojym0TRr7WkivjnDamaAMuJPHZCz4nH31XmNwtr8K5e12Agc9p3a4dza+oUVzkyX0qgkqAnlbv3PEnTZa/EtlO1r7OxCGeUuM7h1drFse/AeTNzh8RGuA1eTn6dHr5vm6IEAA4eCezQ8e7e5t7PhFY/Wxe53a7mMKEKHPSusrs0C2z2BzOgZSrdeOKIyNXYJ37KPT0F8XeE3ZI/MDQmvaQ9Rlz+qjwN9sfzWfUMPRlJd/8h5lutnoP7w7GNvdtb2Nu0/u/N2jPB+d4RAiUCEN9bbPKmvaYdBuOxP5tcIBOm99Qvm6ebP70/TsLk4Go9pgf0nFHkxwFb6EuQk5PrfgNehWzH0N468AYcFOtGgpm05ZEC0iG8ZCRVKGAEItuuGc+Ic/TM6nNACzOsxS+9BgPCpHc3nByUCCCc9I0rAvF6fQFot8KYUdiJ4XKhp/IPtND2D2sq0cGBLOLUQicatF7rQjTu4bQ5JZVlLB9FKVZbGmsbzkd0XrNyK1ERPsL8IcVEhR6teId0YtDMJarxIQy2Af+u3SrpdzuwTDYc/Gh6ctx+HktT3IaR/u+3fs3mNSOVvjTAwOdWu1NeTzvvgY1noEBNStyDZzWwzj6bXn3cxhmzY+HgG//Xp99OfNB0kt3/8AdLUpTEdXOAJ4Qa8Ay9A8sCCYfmVpe3ml7sDeLWmGp0YqubxgLtAZs6HxAm1Z3o6ttqNtNtJNcLuuNB1owVB5dHZf4QerxdChipRp//p1j80i0NYCG5annBnC8AInQ4/Iq9IcRGqIftmB3BH9zBD87H1SQ0S/BWQEUAWivxToZrhQmVpgMU4QY6zCwt8tG3UM+fI6D2cMBk39Lf6y741eXHcK6XbgEXZAIDHUGbrK9Q0wbYMvfrrW4opZ3LzsLjXAqlQLXSC9FRUTLhc5xo1FVdsb39/d/P7ek7VvcWdEzpEci/pegEV1yIUJ5Y82K318d89yVX3wvE5nd45QxGAdoHgYmlvMwI23bUFa2jDyZ3zkYW3mwHR4iimj+Ura7BGU1LBTFT0o1cwOuMlVMLUqoWGQBgBvXx89gz+xdKsya5UJHXXX5pWSsgkcVoujHNbd9SgID72+E8PyNy5SWYLBelD69w65tbOxe//Jw42HWzviYjxJE2HfhgwvvKmhFcDCzSsh0wyzWZf4F7ERjCk37EICTlKvxdZtA2yB2PFqV600HKDkC2beeHHKVG4CMGbgI2Ujc0vEW4qXfK9gKGVsmcw2VAHqMhowUNH169HkcJnEwFCnoQpLyTBvwIopP1kobS4mULY3nI3VT8VMeS3Nh9YMUrc9M1VLAZG98TZejG1Mnrc3nnovIXalDjw2FUjSGRJ+wvvqK5RVyE4Y9UYMoHcV+uPWRcezBZvPUVkUxtczdjgPNko6w2/LVDRFRVGNXeXWfePbrkdO5XyfOTVo+L2oP9VkYzfhit3JnuUKgbWnxTOBP43j4yZhYvj+jrPV+IABLOh+2YzUkLS7sc5grYKT3HufNLulOvBlcBVt6tPQ5tSld/BUQW7o9+l9ClfzEXhsbMwUt2XJLu318Bl91v0gMuq7m+OafuqdZ5661zyHrfrmVBAXPdqub96N8yFps1zTzfj9eJj1+2ub3+8+Wdt7svX9+gaRLz1s9+7m2oM201LJa3xvB7ChOQeyX21be0RHUNmvWLajiPSWW40u7gBM+q/V49bkeDgGYgwh+pG2XpzjZyD8GLE1fxajtli3QtT5thAm/swux89P6Q9ak+PGssv66gJa48clUDvX8TivC4NzG7qcQEXALfdSERxMzpHTFgBeRWnr8lAX955JmjhPI/tL/K43ipQyLlBYoRpJkmuYQvUDuzdAYawUNWFFzjI2WcKR4IQJv8HuDpkA8L7/NmcuCA2ttbhc0gr6opkFyKUAOoz27Za3o5NYPFeMe5MMVUZ4U8oL4MDI83rbBqoODXi5QATWUFMpmLv9rzeaj6ChCqWLtWtByLu5kFJPmIxfHSjB1dTfMRkNRHBpl2RermXzsDujIdTVOcEsosPpYFiX/YP6fHF1dopQYYtbn9NE2jErXTT6u6hWO4upk3E4rYc4aznnbT2cEWLdD6X+vMZStwQu0Q4Iyhd2ffQsNODp+IqxT8VFXX+b56PELdNCGn3wl25g9ujcc/k7KH0QK3OzIsNajIHDH9nnD3PLCQVXXmyLVkXYFu2Xg5X0jYsDlp+5hORXK1aoRTFggm6VVylU+GzhRzBKFqC3X2mxMMA6H4+woZubircCvafnK0BSlLseL+xw0pN8cE8dfdDR4+b2uKO0nq8KGmjXK51nVTHQzGpXCXqi3wPtFmTo/7Gma42ldcOaxqO2A4Mas/edaoOvTOq10ppLDj75LNY2O6z3+sAlHmrYDY3tbhpQ27W2oTloGzXj/jxLSeuoqx6EmaQOHh63/kOOss30n8NICf3/lSaZKBj627YWkHKo08+h4e1WlF61uboX6FUzzQ+dGpEiPFPbcoz0VVyPVhcUHXNXdPjG1RdlckoCtaiQN32p0BM7WVHnAVpqo9s4K1fLjZof+oW40DzVo/U9yvy248SXMuzAtR5q7B3FWHbCWOn5uMD+n02JrBA607mWxPcwdc41EFq8da/jtqf69szohgxSqQti2lKekIFcIjFwB451jBHNQbcQvYdc4CzTh7acFaKqzP1mGInI235qOADXvQSE1q3XJ0ulJbxuXJiqPm841bgyncDlX0WbpCKcKPP9p8ypTuxbMRk9uIulqBdQ8y68/al/4zRWFI7OxPR2WHuD182lnDztLgIcGG5QJvmAYzlfh+MTYivjpUtNkG2nh+/+Ajwfe+xIPlGPJd6reEjS6BRQpBrZ25VWCXexmG6mZoxJZ2dbQSzvRF5XrMbtP7IykizESDPrV1zKouKBJHGm0vQC2i2b0LT8wkny7RGaIf/Z8ThDvEqJVkkRsiSVVzUcjQaQXenGvlX9uPqv1W24jWXcJSKPY7Ni3ZpETZ5OjJuEXi5c9FKdlbCcZM2LWHPuWXW9hqnUgHGDcWUWqBIkHluIIeTYAJgNKqiJoBDuxihILzpTVBcU6J3tddfLz41q6XF+xMzAruXOjX2HYwY4Jm7vAQgAz6wX4JAR+l9DEdJGeQk08lZ+Kbak2LbLSxmm0YAB5BBcwRr2f3wsqAbmC27yh1YYKJM/q9/fXFecBXz1Ava0mzGVYcggt6/RgY+rWqiBc5WXYVGr+Iw2MFLwzob9ZynV9XVpo58hb05aR6/YfGZov+XBNUcGKq8VZkr056pbCU+yufkdFYEdMV9+OPenh9AZt5J9zPKVnMpniDvrZMnLINTZczCmJjag0dUiU2pWE3qcqCXfNrRS+b+vpo9yKIykRtSXoQOxf7hxS/bbgEfq6fuCHYRurlC0XxG+V7IZGBzGaCVA4Yej8gizkJZiGFqaQXTF8sUGoQZDJ2BeJC2aEzxXktVVXMqAyYgghwig4/VaADHnkJrM9kYePktHkWYpcI9Z+TY+AL780WskYCnJL4Q1OyZZMOzQBQn2KiWN7t5kH7xKWHbOECZ8cZP9t0gO753l01t4zswImcE5iI2u1AIamCELW/zrIvASlmCMG1QPhjDfzTrnXq5X5GDN3t9uhjAOyg2YN69BM2nZUbgB0HGtu2+moqqPZj/BXTu84ZBuTWGjXa7tAxrtJYhrWuh3IntTKzHY2eUzeNBRXTbgl3Bw/ubs4rTvbmDPe0nGPMLNK9ohJKLcyyCnTKiqGIkb4h/IUwqppfFDe+KZ+SObFGNd7mNCmCkIQVeMgWLOK9h7lRx7gssbY4zQF7/QaGj2aBeB9xcQiP8NtMY/fIXQWB5GwS7N7gKK9gwOVZF3mvqdsPLubX238T0wn/dkxTV11i3FICH+tpxBYhkgbf3RIe3yJVorh1VlT5RkW85ZFsNoSdOO/93AkBvoS2nzElAaRzvTFy9h1mBmeAaRNc3YtBdTG2AtXlpIjYq6CcsipfxhNe5Z4Wrem842tRtMbDEO3PbHtwxvcx7zOiQVygn1TbifzNxXUJ8bNBk+WPnH/qe3/ji59fzx26++fAegCcEMu3Ds5jlEGs+2SR8wIjVdsBm8VUEpaDAYOi+JBhgERKqB4shf0jDZLV0f+QePfaJKp0VcBXbwkbx+BOZV47U/Avv0H959ODk/dwehe1CMSzZADwGLgTMKSuMPrTedp8lEmqrxsumJN6XdYkY/oxM2QvvbdVQYm//GbmWCMAvJ98OnfGh0K+zU4TXHo0iG7zWhx3h/qF1gAf4dUtAjK7vbG+tPftjYYQY9NPWZtY5sAxt/e/Ldhk4ZxJijX8aCn3dfi7WdvXgZyY75+tjf3528Akk83EWDPWcY3cHVH+nB5q7RInqg+t1q7qhnp6fH/ie/PQen4vIZHzn1tR/u+dJ4yVJut79EJNynVQ86SytH13KOscdfYnoTYId7choAXYOxYQHG8havrmu9tKw9pI2uZODUnBHIuLTvowPLwLJ9Ofn891/BH/1Szra24YFYBC9keM6/PPoFrwoI1WfE10vECFnDxBFT9qzIg8zKpbVsxQY9wtDUbaFF6Jukb2kx8Op9mNZ5Ce5JBPAtG0dZfiNYje5edj+ykRZL3GdUvUAIY04wcSIhScfa9mC8/XOzbfsXdadjuolopZa02lRFozEPy4Tf4frK6aP+VHM48qLk8HKzCZ5YRtB2ACRJzdmitdWkPgC/bIJBAmyWfcRJ52XBEvaAF6qAmNIzsmTwGc6h/u+3Drh/eTsTsdSyikwcyQqzrpa1PAx5jlbrwEq2Bu2a3g5Ti3pJPl6DCL9iP0d6WpBqljUtNh7bypmny8MYKTG0egeDIneOkvxaZld9aclgqA1BbVk1uU9W1B1/RJsIrGT9CKfrihrJP4T9CEa5BZqNjHcSTFEyHQ89Sy3qBkcjImbxmV/k+xYvHWSy9KDNWv9GxaTVA81ucAYk7nFIICkQTzI2D3fuRqTpM4ZDHk4NxQfZBRstR9Hq88W5NPbIksA4k+S5NV/iii142HvAtBq4Iss6y1OjMk5yGvAPa8r8FKqqdsS5zrtgddhq36SaeXl4Pnkd4DqdAhLdSxloaWOO06DiWq8P8hxHuCDd/lQi+UQVBGTFWXP/csiFFduz6Z2XdbN0a+/01I6dQQvYcMALSx2FzPsXR0AikFxIZZVgHMyxspeE07dBU3MnL5c5rrIcTdX8N/lSsvvhiMNp0ntnRYpOd4BlDnDp9LhASluwfDBVVuO8BVYxC4psxkBSp3cKs7S1FEcniPfZnTfQsuN7+3wQGaDqEkmcqirAUkFDZDui0AKHVcNsCXG/DMcllNrWW694QHiYIz44IzYnYXudfzl5Og/XjGUPHfOJRDdxLVV7KwPDY6Qg2cjKycTZdShVwMLXe6dNtlZnIHNcfEJkbrMDWGXNc4M36mAjzFtWW8Q0Ef4n1tJe1UNYOfUa/Odwz0hcZwxdPsZXzH6lQamHeSZal8MhwIu6LSQLg3Ug11rmXTvMIUJ8G4nA+hvfaXRX99VAXt21w1MoU+aKoUOz2vY53BsnrIi+i87phn9o53HKkT80q1Te0ftmIN+c7xbff9R0o2Cz8r9hvlnM94wNqO4YfW29E7Fg/7wb3d7b+2ZLUJ8U51SScrmgin7LZMhAgXgFvZqL6v0z0gzXqoOuHLbGLLN7hT0Jvd1TTowoihhCTe000y3LjJEOdeyYRb1rhmV37xyq0iSVwwl9JT6oe12T3wjCVJbPL7hQm+ubCrZqeR5YYed+Lz5YiADQDaNCq7awu3iooBPUYyjlg03PWw9XgNrqpmEkKhWKLUBMqgOZDwDMqE2pH5n6mxyX6cEC2KNd+r6+Rn85vqLUZdr/aah/tfiJmcrYvdyl8OTMCsSQbn3EXWgSfJsHjk2gJwux6IICIogReGLTkQWADCRcqGTAwHbOtF/q8my181wJfJ7XE/iU+QEx0hCQrfwPvBGPo/+ylaLf5pv5N8DC85zyeHSQO9VW7WE06aNADjvnUaLBpBZJLfqtEZdryTuKKVC36/cx1PRxEEfj/mNevM+91CPhhX08/fnoFte0aFUYuQM7fcJtm6MAgc3t282dhwhr/HZrx9ysYTrquVlzhz5AK0vVrMdgCXGCjFemZJfVFSHUByDexC3Rvc+LCjxqqdJ2ecJ93DYyz5eBE2GbG4JziNrxKaGywI1JqMaexhV74215RxeGXqKwkiAseTRQiyGXsnMoutaok7kF0x98ay50UznBhx3t/IITVs2RvZwHsD/KlUEO7DQ1mEWyEj4WuNU09nVvvVoDIb8qcIbz55yo/Glu22nKInHdRylzZRo6etjF/4Q22ARyLkPgjLAzkqsHto+Kwwid5kxS5MAOnDeevp7MJ6EWNcSH7B5oDnMS40wGofh9dKA2iGblQA9Fk5ERWaR+MIgpjcEWt6f2moecsngq0mhMAxFYSzW3PR4hjf0J9kPS4ODBxx/H+TCFg1yd32MuOHCkutdsxJjoelxmIVSu5vjT8+/hXnFJ1Ok2KOmiSeprbpxQJjVA6nB5KrcDuXnZhdNXCqUGrak58ET28iqAout9iKKkJiqJrhJMUS+fo3h6kaQT5drTnCvKZv7+K64vCDPmhin+V5HoMbLP9shgzTiIrJpommkbPUGgcip2SRwYAKR1ZyAhsKUxpYXSLUAJDQwBv2y+3fx+c/e+wmUOT2FudUdDnuKq8bFMJ43roFI4MyFVC6JtlQxDBpbEz53Mn1vnMM7Q7qU+Mj9V9gkoufzSMfJlsuJSRTZfFuc862MFvPJiiUqryIBPFO6xmKgcOxdbhp9dWckyHPSPJj+554bXFsBmytrddbQLp8ocZzg9nzGNRG96PmQi6iT6+3xRdcaZIaZLh5puciEWwdAyCjO2l/BEmWnHZ17MIT4xjZBJYszSwnTVTPbgbsPeSxV8ly0s2Eg2GSnHQ96Ape76PgSwl4YliHf6SyVrzKMybsozwi17FqQS5tASq1iCBxF4w8IRlX8syJHN2S5TxX5YDfjLvo663JS1dn70m2rDX2EU84o9oM8mmWoZPrQTD97VTI4R6hsTWYKJ3Wmv/KS3LRKQq5zuFZI1sxDDS2SoKvwbAbYlnofII6kHzTcD8AVll/GPRi3NB/Y1rmS12DklVjMPiZVqjwjUpmfSPmpsryExxdiy0FmUcSy+6e15b+uJ4styhvijc4DeBoDrIcxDIrU58Uy/5sajMPaBUrAkR88yidTnzpnQWno6A+6NrPA17Hvh0sBtz0pSgI8w8k58uNumPUi8xMexJTPgLMif7GD+KZAz4ug6z8EL7FFnrY6LTZiSTVgEVGllgub9amxKxwJcCE0pvepicMSrAgTd2bytciCrZUd90omEU/wZEirnZANGYvn/e4xK7idya+8JFnrPiwKUnKOI2HsIwQhpTlsnB9ZAl+BdLiek0BPuLk+G/0FVIkjXGBn4g3QyG9jIWJW0Stw92IzB0Hrbem03QrIlpXR3vourSjTNMutVBVVpVA6Vtceffjis2VgdK5hrFA4wATQyNsIHYQR4aoAW0nxw1Qod8j1OWcIgFIJo+MnURLKu6N3C2mYX0J7060oR1WWQpWKPq1xULZa6X6kvQKmnztmiqihSLehgm1+s3Z3v0x3sv9i83Gnt1p2zZ/u210BLCVbq7trfd5/sbT0x97U/wPfti6++6njomIdgUSTtre092u076Phzd8Lxb9xFJ/mkuT0CqiO4FhciUp/TXdPhXpKSkMAlDUtG7xyJlAENw3Qk1QnSgX7k8jGBByxcjKDdtKKepcSES1MlQuk693PlxXTDCl0Lb7yVxs4cCCRBIT+g14kqxcZKBlrbfEB8Fp8Q4lDdCvQEuO9iVrpsCAI9T/HmzQq0cnKRbXOzWUQBret0da4QtZIkocmCdRNn6/KcOaN6EPBGB9xJqMLHJgh5fV6/ir3vbkc5E1ClK+BoJAxZYj6DTkqOieTgpINsXBXRkHF9QoNlsIb1+d0nkmDbDJNCuxxQ7dGfFW0XECeuzE2rG3++uynl3aGHaEjXi6bgCViTkoQt2MXbBU200EWo+amh9inzBtOgxNbIHVjQIJ1ZGjg6OIKBOcM28EWEj9JlxGgFal8Eedc9UMuPLFiFQUzmeQrMUDiQ2DXL+YQf5fVb/+fxx8WD0gK+icNgbcnUrafJUxEzU9krvWwnqkGi1RZIfaBuo+yIsuQmJeFIHnLnTrA7uE0wU/AAimyfVEDMwFpdW9td39yMSB3H/H99eolYFtTHAKQpHJvNpwD5mWktNY9zj62RLw6iSVJqmaRye4V4S5tCgdHovNHtAV2PbJwV/t4ZmUtYR6C1kGvFhLPXWw4mgtRqrK9dO4DuEj6/4AuRprFRhzrNY1LJTtMwPuXd4N1RPLn/gvB2TlWYLZbVdDCBVrV0ruX8L8/gpnE0IaRLj+uPd8H3Oy5d6Wl5j6HmGYvnOAnFPO0JOf0N8Xw0LrmkZUQ+LtMubVG5Qwl0PLoxfg7KZBiaq2N95d6oKWjIFYsk6pgAT9Rv+0U7kRFntdcoEB3mhVFT+6OPUiIOJsIpRBkhZy9OQKYKvt3a7i7gveS1jvh6S1x4PP0XXS+xCaDXu8C1jYznpBUOXsjv7m9tI+ePoamONk9A6qaHm9QfUu/HL2GOsd9UMWyD/nW/TJA4nwFMLEdOqodL9W4wUZ0oeUcnDWh/4d5PEZWEiqxgka/4mCQhfdcP+ZhvHPmTZzDBW2pd+Q6DoQXfY1bCsQ/xcnDWf/nm2hKmkPTikluYlOGfl3DaFxHF/Q3HW9hm6GzrESYzcELweLOIkUbnHNTbs7/GRe7XBMZVAh0aX0mOWPvO4ncNTzCOwUnBmBuYWnwoVYWmKgf6khktu8DAPV3uZP7AoedaCXXEoj6U266jn7TUsZhUMhT8GvwuZ5UOY4MtWhrk7lNPcFf8BVEZQGVBmk3DcgElDA3IiMYSMB7wqqO5/ALWANc+46luHPcAvoX4iZzDwqvEoaKehfSktJh8Q0bm5Xrr1YTwtpTtOzJ3N7xKF09npV1NrisAGx+VWxSy0nP/fHoMgIJw/ZW2G760HrXEUCrD4b32E8xY4KVvvC3djOAsNXmPJinc/vrQ63wGp9bxtU3ue9uhCB2hm6XlfMmV+wcXp/BjjAipExqpCGB4Bp8EevLIdMm+weXqMEFIXuuRgUFY9sjWDv7bFFCcfkoomH6sQwF38fXxkjjyTtaSH4leYS1aqKIQLLGtji0NupqiD8L6OTxtH5yent3BlGw9fy536aW6xebtpuiX/I67XfZ91vheBCVaEb103ibqQLxMJKG7OeV7BJyd+5+kqsaczG6OFU7DWHValw4ujjGo2cH5FHYWUkGwpziQsXZ2X8wnO4GMuWBPcldZHxWPbDNYd5cHYfmvWOvecmB4vesgwLdSPGXOaC3y1MQHDZG1uBgU7SEULBG4JEMcnR8iTrehVEjiWDTjq45JgMh9+NHn7LPUXOCRbRLQ+91oXhskYxR9S81oQlaINrEvVi5PnlF//e9naOXftEWDJ8fVcm3VjtXK1LaBfxL7xo2UnTw8rggn32HjZSJ6/qHOVhOPq3VCavL0ZKPt0voPanudn+IKtyrCEzUR732yiHz5mCRbzZd0ponaSXfBYoOqvi5kmAQmnyAetOv2KeZKf9S9q6AULBEjglHtK8DfpPjmBSTWuXurFyH0mqr9k8e6eDpbXV4WVhIz3seB5b1NeIhc+UOmnWCUp4ySin4gwbQFHaCpVl/KHknfSHlL+q4NHFnFkr83iS1d6oRJpwUB/odv+DNwFJ7T1oMwB9DcFl1bHzKjsvtqs7IbcN3xT4xTJv+NLY7dN5MPOpce0Zec5+V8ayHC+2fKVZrM3fSRcVkKZ+By2bz/Sdk6+zTx54Omw2XaMnbaQHwwhfFJYuGeY31MRhbUXLuY/1LmIchxEnbUP6dVzL4k6hsKibrxF3B/1XReSB5pb4dG8P5xsIMfxzdWhHRQ42Ib6UB6MXQBga7EO2pz6CNjrQHdwnB9jh2tRNyURJg0c0CunM6YIcB83czXv8QFdPxmubIDzyNI5C+j5f1Pa9rJqBd3htpOuWHtiVyoI6AmCkeXecWM9IPnNqwrEe35AAfRrAA8kp4Mofz5OYfpoDT1YUSU4kF5gzT4IvkonCQZsuAQELfB9wMPgvm8fV6yBpAREnw6JzCCJxVeJEz6TV0Oq7Hb+y9PI5KmU16caykXut6Pr33WyVvg08kkDApOUoCIHvGyRIxgR1fpL/vdvK52KvuL9ZMlTJX4bPFvM19Hx4qX6RUCa+AChLy6s3Vno0Va/SKQVqezR7RT0vKGTzxW134YgJIV05+kMIFNm2wZnSPnVlsQSRxJcHo1MlgSp4nv+LNLUHlNV3pqnIL/TPvDKd6m5h6HGYFrLZyBF3B0ZCtBK7EmZAhlOPAO3ATiP7PaxqusEENhxDn0vOftJkHufsEsPrRG+8oXkhBIcd75ruE1yAU5685u44fVoFQ3U2eU9OjSy1Wk57do1e62rwnDJy8cv9Zov//wWcDBnlt1nbcc78YQS2Jnc88SGgoBF8w1Z0jc4a4uaGxdYF6vJFUfLtU8aTdOTyQtPL8kZqapc/ytO4nVWlWjThCqKKdneiJioi/1sAA8JHIS3aZbjHou2xs3iuYt9aeRnY3eY5CV8tvi+gnSVLWCC/HZCJYwMLHzPuJRokZoBxzMN2W1L0+sMkpPhZDkKkhQmlMYw8h1T2cbFFMNvsH6Rvwm/TXWHWAqYqP7Prp4TzqPCL3avdaP2rHRpSvxCSK8ENTA6BP5jdugNTGH9PSNvphzc0d96HbzOafq5MgdnIdOXzrtufni/JKepb0cmnerOgePIDap0dyH4rJGd9P+rhg4muzSXuM2tfraXd6q2YCno7H4apJuYnq6QonK5RPheuKcQjTq4t1SfgyIFoU/8DJ5i0ww81SlfFPVjBpxTx/m33b216MTwfRwJn08aclZ0fvu5/mby3sIoKXa2irDWpibFfBOkyUvwfWI4QxtsvyJYUXLfbJAwzRQHV3An4KhDg6IkofCalCb9E+MLYHQYTRfbLDZMyzUknl5cbwCBYhqAoGsUwCC75WUUgVhxwwpjrdXRKJGt4pv4Kl9/LwiAyUWRiAtj858blvvSJsb6gKDMKXAlTJzRnH9V0A7uFOH1zCQKLW8Mi1BWRI5HkRtA44HbCG+BZObTpP3sRkf5wDPxIPHFrWwLLvwDCCQxqoWBck+yxZSw4/U/yEQtKm8AtkLqKrH0HKxfrgiJ6yuosDwiocsmR1RpRgblW861hPfDiMq+hx4meDPSSRTsoXKconjKgoBZB2AHxB8uR+s3dl4ALAwfZU9I2XaEchXj9YW49A3XRtTjDoeV4eeeJI8r+y4K/y6UoGypDW3xzkQsC1/7sAVMOxe41XL5azchVB12tPExKBuHB/HPgzUbs0FrxJvurSRCHaZ5/qQHCvtdTn+H+Ln4ZSYGdpZ9k17k0RzNAhac/VrHnvSzVpLdIVse3fs3NuFM1V3BgYsacsWSbUP+bXYC+d2y1kJ4FTffEFFat8yG2ipg7lmXatf8ayxxMOxP/TTjpy2SN/WDL1G6Edo0uFh4OrR2izSWpxUH0Jq0KNwZjLMuQKgofOTKAauGgJubp51KEZXWNdK6R7sqQMj1Zd/VA6/fzJ0+M1vwmrsUYBwN7g6CqnoeFWTsSExoO2OY3xmpNuhxh7OrvclAuN25mbthiLiPNPYxCt7GtfP7fKXQki8citD/U6pUMoei1CZwkH7cBOfRlsMnjkMi67AOMu78zPY6vyhlTCl1G3/tx5Kr5xYcX0VrpDR8S53UubgzrRJfOi63VT5zaWKHKgDz4O8S5Tn1tvD3e4kl/T13Tdwfw43mXefxLuYPr6u2ouMW8vpCRpvsVUdSh+mTF6eejB5bnFp9mqt/PKTfHgX9teTF66Yx1+b4PTK441fYJ81gzy/3vUMvXsMNMWVDFoBBeK3U2A28k7BAxO08VcN2O+R86zq8XWCvkd/9UX3JgO/yeCWgx8OwUkyId6xUS7BQ1gRnckQ+ur8RQaleTm3+E6zT+hDjCuhUSQAD7En8jVRkKbWBR4bQnyxoQJDBRodIL7mA6sOuFCuuKSOEMDllJ0l2KVCZ61ltdM8pGqINQ3Gsto55mjs8tSed/0aPwpdcT3YdTHywS67MV7Zec7TFDagzjzVDq7q3Nu04bNKBNJJ1xv/VZSzaxCeRm9jZ78jtdXUoSa2vc05bhRLfLq5bVvQjqkesWAZcZCOcAsUuUghtl3ueY7MNaDgqQS2q+IRgqUYsWoka8S9FqGGdqqqf8tSfLGwS40GV5RtyuoLzD7tHgPaaWX1iRirtR+7JqhAPWjO/i9t39pdxXVl+71/hUznjgg7EjGOPXKJExqwwMRg0ULE8ZUxFkhgtUFi6GFCHP77nXOux157V50j4e72GEanqnbtd629nnOhrK9mXEpNbKKOYkV0JPOhV+zWlwMEoMiqD8U/WC2ZghzBIwMp5J+8uNueWpD5MHBQAN8MVZhbh1tWYWFaEAJX0r2pHWr1l5l8e3MvyC+HAlNHGlVjBQmZZstmlhhypgXIPYDF2zFq20uuXz/8eHr6+toVeETmvnWvWa2hgTs7gH1iw5pHWPsZ7mCD5kEd753V4T2ciN8JKD6nmhtEH8nYLv8UdN+JOhmVLgA+DvGoU9WldtkgtuvX21ix8omZ9B+TgsN/oOUUtzCYipE/Ipp/QE3V4r2RfJekcQF50Vmo2yfC3R33h++LOZ1Eypk5479zYsl/jRlujFfPc3iJeQHWLGTxsbofV6U/ku08LZC+Z75BFEYu0D0+7M9BTydqlLPzg8rpsyrpFjZxkWLlrb6Jm3FwW2zbCbZen5NF9SMl5wXux/OctKyLWM44G2aMqe4HZkOhew/+KtJfU5IevVx9jsmlhIU2Fsoea9Seh5UFv8OM5/nDIt7twdbG7bt/BzFRR8DT6SkNJc0TePfF33hzldXOiB7yakW4ye4Lb8DDrkNrR0EIIu4ldkhZ2nQHmlz8QTYD9NKO5Q6qtNrJ9JMx3mYL06XLhlSaNSNgAd/eJ8DwjcM9yBWIgYabDyWwiaXObkvSNj2/31CMwx5T8HpC++TwzC5sQYVcCg3Ib8rJvgR5G/Hm8nv7Zn1sU6eJgLq99GKWo8qrzi6Zob+2l7QCdaE8IrJbDC8LL6TcgfZDu5JZDfoqDLgFdJ7eSJ6AAxkrBOnrljQlKjaAWA6g2FhtQHZS83fe7IaxcBc7NHvs4TubcAF7YCbCqzQRNiHZMdwRUF8IFxb054P9N50O0VQWnvxUKsQOxm2aoGPBI2ei3YDF7BCm8SkapOWKqAAfMfeJVoQfCrNIUMoZvZrR+WZE9zeFQaKfwIlkWFaah+M2VddSfc9pU7xQCU9UOhObopor1jyWc6AxtZoG9MtNUXzbop35C6ts+VGAftesm0XcYgIZc3PSCRzLZsexa3eK4ijnJdxY0I/kzVk0eGTlXIkPNvvkXTIgEUeqGc1tcI3gLELfxfx0Rb2s26UfHHrO7LR4PvJX8no8TXNM/XnaZZfJ8BkG7OgObNBtT2cizDEpifXZYE4jmKVg2bfsoTZhY97c9L7zNJWA+2FDEmkW+qD1eY3IeXnKGPPwZehGKtm8/TlnsnE5aPYt0w2mMUNIoxqLK6u5ikxRmsPEuJQo0+G0+l1SLOcfRB5GE4ONfKUczB+NfMnBR3eo86yKWmSm5JI4aRKyfbc48O6yVEZUui6Q3j2aC/MIAjy3S+P9TmmLyREwhfIQDlspX2EQG1cTzBp76oGk/SR7oF7xHajkbnQV6M5W8f0dGnXMdHzcjvEnTVpM/GJ7fhh7qSnvdCpWgcUMDa83/Tp5w9EIbp4q/PwHJE/T7S0+BhCkOykyF8UzoZW/0kjRA5UZqyDRTrW6zakxW8X46R9jO0BmPkff5IV0CSIfu1kGy9dXbZhd/PT/FPdSuq2mBETCxmh7RW1w391FIBaDhxBx4GqiRVxVd0LDoDnwMZDMQDRprNNoMmw6ANaKS7LmNWck9ms0pSAd12UuYDLbbCbT009cbByIIqyN0K3zbJdma1EZDWmYx6i5fCfhAABLsXFeVI3EbOrImGcanSFk65REuPG9grLzu3mcmHPhqfnTPc2JfQc7VjfIDFxxmEyLthcP+RCWRN4czO/xSQsjqFht2ws132A7Fo2XmbJpaWWyMpOjr4B3wNcTKIY2ilmYZifGhXTq6+yZuOq0ZqRX53oC9pvKtbmWzzNtNuh8Rl12GbZi1isPWBk9PSjGsVtKHt8rC71bnfuRltYPFMtEifL4vhoz/s7YLi+TCR1VLSaQgdN1Di1NCbPbRFTyaP33rs0rGNziZzBLg4OAKXZc7zVvKJ8SwMKwHwI8/Fg4hFZ3aosba/A+LEHkKmscj7cwly8n08vhi/RiEZrqukR1Co4bvT8jQ/q6FEcgtpaGTjd83y2Gykphy6Nbm2Nm55L58aeEWuw1zQTSRXple2s0w+/wwyV3QevqnDqPz++Yl569XLVwE8PsjFecNyD/OBqfZ0zCi5SEVT14eZDaCQayBYSxwMio0roaP9faP2/+DoVX5jUMBVi4KmLb9HkyCxHy0GE6ZtmO+rVia8OwtKEMgF8deavRr/PrDTex2Da9gCayEo/oomStMS0HRSf3X+yZSy7nNvas8or2CsghFne6dQCQ456xE5SXSCxF7Vd8sFUbO8MweV0LFMeE9asq3JTlZVcdBaNoXwl2Jq5jdhi3MtJIU6XlTkuNP0Lls9ksJcrgqZmDFk1sztbU/DOZXWPdy0uY3YH6llmWBtaz185jHDPAq5sY51hsfhpZmNH099ZwFwU6i1ILIxleLQgSlsfULGERDxrBIS0mrSnsmWrTvSsvXSLpsiEsnv4MsQ19/mtJHPPoBgumCaYXiotT2wu7YyNQCsyAU+yC9sHHKZYZiyas2DgaLKmeB+tXs0yZEo/VX0AdJ9uqizRB+jBM8alSZvDIePT1Xc+XRpn1qwM5vOjfO/p3W/8+OGDkeMGZ+E+vZvXp28zaQvBQZgoTfiiuPR2mbn1uDQXtWlv5mMRTL0sEzov/A4Tgq39YAZS0vciYiSB1vPHRR4XO4eC1t67kWywDzbha2+HF46b4/GLj1t37yLr7YPMbQM4IUxKB/Wv/F7OOP5+BeOHPJ2Cqrq3g3/vXVnDrzrUVPN9GDkqIVQ/w59PfrWzgzx87BEoGmuWUxBR3Zyt2xCtmyAD0N0JUiUlG1K9XRNaChzGU0ofIkIL40+9Xd9Y+enx957u99ccfXV69fm1156v7d7YfbDy+fPAvOCGcvfrJL/+1s7/x2Ep/t/cRVO3YtPvwqyjty5Uyzg9rN/eyJ2m1Xl0GWk/O+yVr8BJIH9BCmY7L3+RalNn3GrAIVsm7feCI+ljYdD/dOz5eeXD8fgRzsARGN7mYdUsFl6dNdR+mUxyi/2BSKPsNwj9uK3/0/OUR0Kv0E6zS1aiT+8TVWW0L+TiszLCVAH9ydPvgHyD0CN2h0bdurJvaWd3n5YJ1Ajtsbd/dBraR9N+fAg2Jd+/f+PuTh9ubWzfubDz5evOLjf7h3a+f3Lrx4Matu9vfPrn57baeskeeUkz1bwm05Fz47ZMzaivM8GWRYPYTvMneGYwyIG+n3IDNuKQbWGfdsfSNrIhGE8/4Jm46U9plXpnmffKLSvuBw5/g1tJdRb2y6JexOldqRCxKx6iHTkH7o6D110AvNgUmEJpxAwqG1uzw/7Hf5GUQ1AbwFBS7DVyYI7A3LnV0J2m8wA2a+2vmXZ8N73sYtSYcqUvRShc0AJgzymuoFghcfdcwO/FqUVFmMFLOonejlIGOAy7bfx5nJDtiu587iIkWoVoEk5hPDS4aNdMtjRV1zqdaBoQYc+m0toZRZ+FM82un3UACrvKDh9J0dUtzmueSyyfm3dvzurIbO2bIbp20R57Gx+eGyghLmKUQ84e4lq1EdTeDB8MtbDWmk3D0GnXfPdw83OduUXYiFgXx8ZkHmSwtMl1Ds+PSHjRxzYrecLC58dpdhIXgNcpl/6TbQiEqH469GWMaAtSnTDB4n7NXrFDWEOR3ZW6V/gGGUvr0oc2a8RXF23r3jX2O2It4b2YSnQUpc8fPgoxlQxHPVYgu4Kc7tnQ9Yw8+LEO3MtEHdyI9RQ4GhHv4O9lBLMz4Oi58gdOJlBaLGIObxnxH0VZmG51rqV1lC+nyr2u6DECqxPXNTH7k1FRF9nynK4Ddmmhyp1DdYUTMYFa+TtuPE1x8x1+W7peeu2QYAblvmNK4Gx/NYB94DzpwUfrV6O4ySua4W4oUVch0hUhNJUt33GXJ3Ili3Sd5B60jMiH4p/k5mUhrcfWH3076/luDGrDC7/6ErQcMKrCv1JVbmkZDEvjYvHMEqR1nxZA6xnPfl95ESdk78jVkYRYHnDc+DzqSSArZ3yjj3YzLZR0NlMEy1FyfHGjzQetAgWa3rcES+xYqYmQO9+Huc8jcNuSeoAs+oqvt8xkupwL02LiFahDGBOm1KyxErRAz8YIwOjYRxsbZPJCTw1Rc/f5TMPQYJKEMNNrdiEi1SWhgA4aPbN+xc5Wfx8r0CxMALeftJwBBCh+IwGb4n36Dtfp3eagbHVnFEUj1T5AVdpv5mJjG0gASOrSpoa9/mXKX4366eFcAvuVYeaeA1eCQJpWXTdQ4FHGm42kdX44VyP7S3dHIS0s14q4GgjtqFTm7FVxGnvvwV1WNqagxprNxOe6pEF9anwibu4wvYNqZBoFtVhOuBdwJJd43DOgacu7HxFjQ3RvmNrKj2Fb6T0Dgx4ZUjkNZja2P0P5DDU4ICtTQvms56iz8zLV/YmGAcogjOerLdfMR2MbZNQ582DcDg1q5i8YyOZPRmYVxuLcCdrbF16f5T46lnM5VCMtvGGISK/dU39OuiBnTak/Yr3L2EO1D0GLq6MBK/YiIgdgyXVfR9UyJunjcPfvEkbPCy9ylM7yDoIa8jPO1/YTgEG2vEQBzrMdGl8cZFShYMgPCtcsfkY+rir7JZRXeyvUsfPNzvTBkmTjY2zOjLwp8ZFU92z94iYwDrHyN9ykZM82yYiVwjbBqPKNCgtONM4xVUO+5Yz/jOXgmlfY2IH8bsHXbPng8Orzv/efZ0THmbSkXwb4LEOnZ2/umwa2bcnyqWLm8ecqE1W2cvlocITqMqa3RnUwd8r/UH4hdOA2PYLFCdz5G094RyAeYqdn+9XFkIiibxNp3TmzxV2HE4teLZUZICkeZmzjbxAydI4HlO9YbexC97uSjCRFgtDL9RvWeKL3J2XP5ipZpCoZhVW8wGEqhI9mUM2Gk5c+b01CaC9QvDB3ezWqg6jaolZqCuUDs6P4w9GVs/kV57mH/LWe9s0FuF9tkvyNIJr4B1iR1YINETenGz7e1KFolp/POaNUquJ7ZRb5M9neo34BUR7l787kZgtj1RP8ZPxR0RM+WSPGvdv8r8Xcv9O2WA832hzMwoiou8XcxUsrjTHBdn+z8kAoFTJUM570Oz4VAUafZSirdOq8WWQ4wQoPArbXVkYCI+5zAeNQDK7mGK0IZpaZ8dOtLcIJbN5DA7Asq/NdhTWlZcEz0JMBoEckx9JDXbcOk1y+dAzrpwhjF8i5OtpTnP+xbX5i24+DkNsAZzc2503TMC+VdEbTXl/kQQyxqHUS9vnR20rmNtCSz0c7YW90Di2IIunBFVQxk+gmTo1lKB9YUqAoASOtNyPO1Box69q/6GYJfmdz/3Lvvl+CIYS2E7DJ9/2NGTcn/10OH9aJip+LqEjXk7dXqCkkWl6grx4ieFiS30JM5B+BQYxusgrHlLQ8agJ7/s86hMh5nnz6zkLHvzq7+/upnFgkGoLpevV9NC92eCnepWiA2GZ7RK0PcvyNjkKfH3O4dnPzkbD8YP+ZaM2z3zhYwcdUwB7XIe3B3e4DP+kPnG6/CfURPZw/hc1OfuxXXvAfcacJMENB/Ta3kU5caU7DAfl1J7UXc4HekkjS3yavLYJmyMjCPCdrgnqtTn/4pOgCRpDTeCTzTxONEVm9L99C7lEQwKh/5b9YJR+TB9G8tLfJBGdcNzhnuRjdEkGkB3SOf2sPqsNTQeCYJ46LzfN1ULj6/VeWih3P+183/zPP2WGXpdG21OpOvpD22Kb00usrr9Jac0Q2pBjTpvrEmXW8f3d+Ht3LxWbRqoL4TeKrK9v76utc533UMUfdm5bKtv2G8Ah1h7voIQOKPCAVC5KTyj8JXAYXGu9cNvxMpd/EwM6yFJr0LiykhMdEs+GDoktJLlJc4/+WJaTH4e8x16bpzmjqxLWG7vlIkv84rq86hzd/wJceKKEOD5X0YQrkMEG+xa6tc4lqPL+i/Wvazc/DBo0F0jtgscMBuPs3qrEOo0N5C+ECoforYrBDXH3cB4SvcUyaif4m4LJ5QVoi3SyCsQrY75nfqkTc4q9AuLZ+J5pM3rxJtqjrL4esQCosaboizQIWOICY/ERhRbAix4r8zpYcpYhStKdXPjMpQaiLvhyOhdoq+ydY2hXPnyR0B1un82DKFzJRbFN6VGuiLTi0Ds5WZw9vqpx16MGvc5wMxk/LJYgze0atXR4c5n5eQPVw4/yunb45MkwgyoXjwcaKZI7zAtJAqaXalBzaI3jcMCDl2NWKEoDN/R07skvM6EAryzL7x4MG9b2u6hKu9c6XcYImuclABFtMbkefV6MJm2XWzJR5fiafIVKqlJmMFmmdql+mysd3DS1OMEcucPYNFw6RREXp+UcxQ8l5f7OKEOoQLgJivAghTIDqUN3sawssmB3wbliyBvILa1UfCaN4bX3+9icRQIKA5Z18CHf5xyTKdcxlgHQvSecc25kZBEia8TMY14vrVX0MIIDkQ3cDvzGrt+aUYpqVR9yg7BZF6GdoOkdi+yhzEfg5Ad0vnP3i7ePkQ9+QqdviCENMyXth2VnZ0pIYxv2G+t34p2u72a09NnNnQzXCKvbMP4q+ptgpAvQjiYrQ90dUBxANNt06b3ztQzhlw8Q9PJ+Ve7VKSFoA8lRCc0kkqCs+HNrSv5VT53Acv2kOiUbDqz70nv2qJwz1bNUVqn0bV7+KO5xjxnCLQq+sDEHTjyUpNMLLyW2CA/wwFLE5cJACYBcznaHoMoBM45TK6xj9s4apBqA+4PVcudvlTpo7Gw55v7zeHRYFGFukwVm+WvOTrHrV/CtIJ/VlZiPJBtmX0prx/gUHvy+NkZEd5s+QZYKb0LhNC/52jqH3T5pbUgKKBB6qUHwMQ3QecouZjOslPEjq59Oq2TCc9kIznC8n0AS3DiHstUWvDPHPuBjVBwjsve8EkawF8pvfeRuJbDI6XA3ByaTNuR0NWxzbR4ZZEYyMm4SXUVn6E3bpx794MavN4iH1DK+roRx8SOjHgAqltzqG+MI1zfH6EwI3CbZErlVCaAqWEx3i1kxW70MlzAslbFZI50xtSzUR4ji5qXM4SPEgf//19SE19gwEn837YPc7ATMJfQu+DgKHFYnsB3gi82iG0z5RKPauXFjnQlWVSgH579GVdWXN+52YgW5PjX+JynpMRsDHT8S6QucdNuwQb5kMCw3R+7ArPaYi709igArBZ8yPrveaRMB/0M8CBIPJVeCA2OeZ/wJwsM6GPVj8jCRQMdJOIaIwDOnvtUT+RLiINkeplwEeVYHAL7Fi06mWkvmROCiMWwgTYNgWSKDJwT0ULOcoAiBQUJgjmHou6POyzR/huLo2JEDsXdTzE4rTQp16/ORujIyovgdK/0NDWKHYijGuL4JNbODjCEhdHvNSN50nmFMju3ZwLWs+am4GIs9o2otUzxAYujAW00sZ8zGL0bnlMT8nWPugXi7LHt3fi3tQhFP1zz5Ysin0aQ6IzY1wCeQ+p4zw1cIcxe+Y7b2ykZ/bnEH2maVBiJwQULnS4yvpCblDYPygz+RwNuqiBTSNcV8d2gj2+VxfIgfKEf3sOglg/CRUmKryWpisNAex0GpDp2uJ6Ojn//jfTKhC5hGzpNtJnCr34QmGZdhh9CdkHy1LPpKf70JsLnH5gDodWxEo2q6EAGU/eHiIVrftd8jcMMl1fU2j0VmbD4io38t8KNAWi9sOfDl6/tqg0Reg9+8koKwI54dfRd06744KBp3omMIq0J+u4ngzQWWk2DhUhmg3Eyta57NmMDmc2rxhQ9aBugfkQMiqUe2+5szO7HKmBsyfwuOsGWIRcCLK0hWNH78km8LQdZxRWUQmORlyvr2zyE3sDy6AZf0JaVCalFxSijw4XK2hwsOnfNKI8uvnXjVvb7k0sZZFye+OvhGDCtkte34ed/FK50lMb/bVzMo+wpKVxnpTsszurJGNfTqRqR9mm3Yg3BilUrzSYvUkDNQFufSXVbHdgymK/XvCvvaOfKI0IoJfIFwv5nbCcVsDeVq5vxNCb69YPloW6L86H736IGBLfJtAqE1dVnlc6PYzlyxw1Hg9S02/oWY0awzJvcRlxagm66+Dw9QDvpQcTGAfu6ZcQyBGpIlxIuCLwD9I6ZLt2A34nrDG8t0/ORHV4xMlv2L4WKvfRDCMws9qxZLPodEL7jWdEsha+AfLccafBvII1TZ4/pG67B4qE2k1Se7N7TGHS5Uu8uY6vNCtLCZU9y+6EDhf3VElUqxtKzxYFmeTQf9aCfm9M7qMvyQ7PVG8qB8Am3BxvuYafOg5DA5YaXBZ6Z60Sr3xOO64OyLV5lhUDn7DxGl6R0Oe8vKtoTwTMZcVls7wCIQbF2rJ+xmy3LhSkfZtahfPZyl7ajybWTFEGKUFrodT6thA5yzDrGSXxzdt603nYz03QtFfGFMztE2831Rm+AN8cvJYPgdQ9TNvv99fe8IFIVfR8n8FdugObExBQ8SFfyrlMNpr50GwhPs4M157AlIr0H8ap+SFYkW4/qpkP9VXJi0NDSIYr9FMdv5gMusyWXrJB8HXoMvOL28oUTuotQaAd04L/LVqskpxuN9N2GxpKbEPjvNxjF9PrSVuhoeXJF/mETTsN1+dRt2oZhNssrf52nEtkavecmpHJLnBW7DRboqlBbo818qSpq4G0u3n7tqlpPtv36L9v2HcgxOwzocgk+i9CnBX/V1OQIEFfB4BKlQxOfDcrK5zBRLsucU2ma4eSqaFh8D0jaVz7F0cI824O5otTJxfk1WR+PbEKDF/VzUIImmIYwFAQQoqJzRMNI1sZLffRBZOODLb97JSaV36oU0FtHA2V9L5tMKBh6MnQHnuQ+cHJTf2cqdi7wBXyDpwMPSCLpLjyEn/ud+JtcUonYEMPkQ18tpGuf4O4N9u7XinlSkTw3WYaGvCim3Z3FGgvnDIjhe4x5Y7lE3RlbgrdSgmVSWQGgVE6vL23t2WDHoQuqAB/D9UeFeJMarO2gpnfX4ejJdMKzSlQmTAYogec/gIT2jO6dlM7lb2lhe/7yCRKVoy04i2Hxa7pQenzX8rn3BthUlkd3iIO2zyf8NuT1rdi09zfKlKhQIb+AebEsrF3uLwK0cmuJDdSNeVXEFv8L8/C/C/PNe8gCfMpoSNN7ixc0Ph9zgMHST8Q2YPrBt47Qg+XpNt93/S6phk0frPV4mlaF8OIhxpJKE7WJSz8DO7xVBjrKHlnrIpErlbhIPiTdHaJcO1UtzPtxVFzOOA33GKmmm0LioGSEBfIE0jpogZxDh08e0tiDC0R9oFOO6O/LZ9qb9+arutFiN57ZC7s9kFTAHaKosw6l5wQMtrNcZ5lWdwZIAxDdmn+X5YnOM1C9ze2bzz52+a9R/c3WIc/lkvBFwcFMr+2b8iFi2ENZ1JVygfGKWKePhlq2CU5O28rFe5n5HSMsTGGhjdsdfvIOqz/CTw22iE8nL5upJG5mlgOWjGT6nCzsbQgU843GqB84R5hhon1oRt+gzdSlRVWfRiZXExYRhKQUp7HDZfbpE7/OtP6MA1aY0VLEnA/x7GivlBMbEQKqdQQu1jZRdqTUY9nudMy9Asz60el/F4YKIYZpf6DOf1jVt0NCe0MsyttT/ZtqReSHHIpblh7X6I52K1NOOmzWl5MEZQjyixz5l2TnveKACUoq++jpgAqYGbaZ2UCGABnJKpklaPtd1DztKyM54zmPagHvqysw0TZME2k4dgUcK6NG7FIuyRXPM06AO/34Ygm1os53mhWZK7OPjqz15/DkuW+ELFFeszWDhdRHmLzW3zCvNT5mj21Z5jSufEtMRo303KBNUyrxMQivNjUOmbFGmZtVIPXl90KOLVr9c5NnixjqVN35F9LKKUHj27eu/vwS6kiJvCLwD/vMIPQa+XrSiaYJmS70Uc9IRWSagxWgPCMluOAv4aMe3QwtARwgGvsNBijGWc6A54XdJqKTrYz71qPbtC8ICq/HkjKA2mhLO658DK3HR2tyLfTfGpZ/c2OilCCh59oHekuNSJo+eRiZjC5VKvisiGOKXlVzzmhpywd0MkzQhNxEmI9zB3mx4NnHko5bue5b74wIxZuOWvOXDjpkSO76/k0cU0pWQxR8ytmE9x7piNQ/xQy+91Dk6Wk3+tIU2f9tT57Zj2FpNDtwy67ZqNIW9Y8mloaoGDGWGryzVZemhM4wXfVclgLZs5XGyoawk0b2gjZNkcPxoSUke8+M+Dl59lcXtgc/DQzLeOyfB6DhpVHqSu8In95GGEnAIejhbOlBY/8DbUiueowVqu2YHe1DeAhZD5G1APR6LnAg2rxtitUi5+JaRfwvU3gNlNBsuxUnHwJoztcPDJtavQ631Bm5xkNxwA4StnQ+rPYth+EyhOCGdPjstOs7srJglhL2MXUaeNvwCNQqUUnOqdWHjSxf7x3oIDFWU3cJbDYsVUGFUS+WVDwAyde3NRI+4wzy7SGJjYVqPjFgJPeg6uLeC2027BJVa8bTRv1kCyQH0rARlfwH09TcXEc1j4NRDJNQ8jbRaKVIBdTDZQp+iyRQJ//Qo3YqS8dyzmBSwvwVUusD4MaTjZpPMnTcza9q6RTdch9rqNHH6hLF6OfZbBs15uN/XJ6/HYDqEBca8tRSTUL9UiNyDWgbwRuwGv0EmYhOZqqUTJdPF5u40PGrWizJb5LdGlTqvq+4Qay9AYOaYkvKhbHdisCBf0dM0Z3FtmLQFcXSRPskZxDBo6AniRijwLPusPwIzpTYeuoxGFITwdHOyaJ6pIvCd5JYUCMOHT3ohkguWmQd4S4V2y9DBC9cCz7XH5IC0S3HR/B6R1KRDI3Y0BqbW5oqSRWt8j2gU3jzWS8gy51+XtqFGuEL0eoOQK6kzFeMnsJeJr9dYHVqvYLiMs9yQsvm4e5WDwTa4ejPxZ6le2fE5Rvgmi7O4WC81otofL4NthhHFzkhKHvsJKKBDQ/9plgpD7YNaa4QthYu0w9eHxKdf8R1Top5oMp53PEu6aYjyCEOErYh5PTzefQwpBIBFpAnQ6LfC2oFeeUr5nl9p/zsypPZxQda96zDBLRSx34NQ5RJbxnhnPqvPCTugf+69qKEo4i1y9zlWVNCCxvAfldP7EUCuI3FatC8SWh+M/oT2ywP3dB+bWm7OcP2U8GFytYTFA+7I8n+feuU/VC5bq3W1fZe72oMYVw99MxNKRY7HHGIExwj7DyMZSZ/gIDTXz45Y2tjS8EAUXIZSN4aySEnTs633wGtZO8EfBq2yS8CX8TaizC/JtfXY9b6VbKBBAkl9aEq04YNWQ+B/zuINXtSdItHFJB1Y2kk4Z2zH+h4NamywsL9XHTboelfxf+ta+hWPF5EHYRq3LWd85ZIBwZyjRfyINBr0uw7Wcaxb+xty442wFr8z7LZGthM1fjrqdDcVwRqWybm3AhxFZJP+Vu4eeJv4dj/ocbQLpSx9wuz0nOpIudmf43v5TG3zUj/bqrMO1dsgvDUsU6Qfo0bAkdNLNin2xgV1zV5h8JGKfth/R+3PEELfDnWLlkjmP6SVmPf+XkZb92T346IdT2fP1ELzCzZYqVLxz2h/vcgXT5y/GoIpxQXBBCIjQKMuUFah5kBLHCsI6Z8oTHnudLLDvBKk1MnKiXrzXrRqC7Dq3Ks18lU6Uq5tOaoRdjD8mEBWzhYHSlwzRFzCL+/R10RfG0P4uBkXFtBfgZjLo39SzPYr5elbnt7RLEZFXUR38uV8q+k7UCs5MNlcfMqWPPujh3tgxSk9MgRzxL06VO9j2r46I85am8lNcDSCcAH3AgacWTaqduu7IBLn0YdqgegvTFtafLtVe2Xj9D6Bq6aO8gIZFdMpQy/ePqTX8bsu3+fSiQMSC+R3g7227UY/DCywFY3wU7Lxju5V40AF9U2HxDu/JtH7fSmGshBtmj1p9HMLE/OzoGhbJ3aXK366ig3fHX5HPyhWUmk8tlQaCxZTKH13AyngNC8k8mCaGJGFxgT3lm+XJw3tjlDcx1V6vlXbIO8ZNUfzj+SXdiJpZ3wD/b0r596F0PHPKwNM0pVNPfwHJvM6jyvIwJzBvlnZsvj579JKOPvfQ0r+Otdqe8tgWDtm86/LrNHJa54eJGKf7Qbfi+L8Kkj4FTv+cv9ndjC1L623Jzh7foV9mgX9fuySqiRTADSfD9+LmNqL34jRNyEJ2EJkEFvbQCehWbor0JWuGvmqxSKIQXR346olecUp1wIi9wXmoWQaMCriJWUPKOHI4P98owx7GVJTdX45+JGGLcimXIjbmZsDKyStetZy6F8daM1OPvmKeb2uNXd7yhmGVrx+KXrY7oa73n72FQ2zgFGzVQVhrG8idd4yHZ6Ko/Jb0sRIV1zJEUf3lKUJ79eATW+z4yyzvhwq+kQ/jduvcQmZ6e/Vhm/OzwRLfal9eIId0/ANpJQGbnRnVVCA6UEYX4Znp3K8bJpi4gbwS5uRbvlSm/gqQF/wEpDzorYhrtH6txdA8r4XpLMkiyijtVlAsc9v+blQ+vUJ7B+XS4dzNc3nMFjGmBt3OrtvbXeRpD0NbU1oLe5ajl8ePssMWBZHMgHFZRm5x+6fvGnAz6daPD8U42YztiHFUSq6hPHY9gInvT5uMrOc3nZIT3vLMmbScycjl2ITRrjYnB28YaLmBiUNnA9SwrblEAp1C0LmvhArWWNbAhjrzWzOzbiH3qeXHuvHez10/cwhmPkIic84NDA9xtvA1Z5spcmeEvyhn/VOlBX+NYz9CTiH6Q0dAivmPuQqTco5tUBj8UDs1qyfL4IrxoxnrfAy/MKhFyQXRZvG6iQtOm2RMrD1XB0SGIrZDsWqqOvz4EEAa00pBTDp6/pVHFknbgh6gttNOWtA0/FJaOsmfpoe8oitfD7MRw1Q2PzhqCtVSTKRRXd3aZCPKpRVLsQgvxFFWsER8RkJ74l2X/rYoXRmiGjVempPDvTbixzDz9LBcgSMvuPo0q88XKxlqFkEyKPRMh5pjdDo7A1iQW5Lo96rAL2MhbK5wLsqqbZmVrN615a+Sx2HsSDE1PK+TruOTN0ZwVw25GIJtbpgtuM5eWngoL85xC23RWutkPJiaU+148Lme2ie9ZiXyU7kzkc0HSU3b4iHjzMTNxBNJxiRsonaeac+xdV7ZfOZZfsAU4mn4DtIgCd9grC96erUSF8Ks/eAEEZ9UDydLWBMc7W84wc+cBYagIP/EIFW3YN/rUWY/XEeXqsMoOE76abY7WKXZZjwt4+WUTvs0SqC3W+iR0Nz3GMcRnXnsWsU4G5n067v/jdLm/izTuoXn4cvPRlsNIfLb/qdEqVnED3DgcJG+IxCFQkYaeU2SgEAZshKOfXgVoWtTw4coflXjKSgBEuqMg5hYJyynpegg9feKeSYByWMcyvNitTyU10ayTaI3unfHj5e2SxqbXLjZ7+oxC0gxQctfKysYc1L1CTTCE5povgBiydVhpGUMCnC7CN9pDARS3SswBAMDhB6/OXrW4hoXl13dP70E5hm0wl4SH1ihDGFiU6WkCIA3I8kjJxVDbpS6NjgqrjMEjRjydc7T7Ro+D3gswzIBNXuT0E0xxcA68qC+PRWFWZx44j8lKfd1sxTWjiQTPB3T5OvlGanu8WNX0ZfQOs7dsOtK9zfrAFMczLeD2RGtJuA4hJXVIDnAai1B70925Q/FshuSGyrDg++t3SNEDTxJPBdbLhbFIK+izKaBpNOtU0YapEqbViSY6TaVFG20/w7szfY283vmkqgP3Akc1V4Lh0M0MZLml8MBNE3TescvMwBenLGDznyKj47yhtaWzt4z1EeJqv2UwVJgLDBxyBGMTjWls8HDpAHv7GBKoQK3h5FPfbR3pRj5+IOPON2ZQTJDPW7bOJxbko7w2uwDT/lm+ns6LNnfN2i86y4dHxMw2fG/nGSGk+kukfVTEhUu53y+rYTNTPO86Al2ogB1pSl2lAw00xQ+0FLy04MSvKu5Cj8l480wTDqiA/6tHZpepm3uLvBxOUFg35gPntIcNxrL6HpjlMCaCHudcLEXlR1Djm8N0nZCWasbdpzxdvOtNl18GnBnibcA8632uTPpa7qqhHWxqA/3MrOuqbDbjeOysRYRf5H7OhwlzEAiH/Z6ehq05ykgXthb+kzelp8T3xPq4ffljHQ5q0LPGlp6NcmbGsBb/ZtUYkU5yUfwpavOL4NzKtlyyB6sLeb4hpIk3NFp3LNtqFJgmjkXuTogfnRVXPiUg73rUuYvhMIMDAPFA6O3zgj20vLwqis/s5QGisv7jEp0u4+oKki3DMW3tY+LP6c41+6artrTWCjU7q+7Bgx0f9e7h9u6L2jGv5Mr3P19f/W7vl49/98k7JFf9bp2pU3/5/e+uvmOu1d/8a2ftyUePL3si1X58UM++wKm/83H2GJEb4oQM/bDnWAxPzhX+c3O0cDien7A13JFD2Q8gA0yHWTepKUF4yGDAGKLGqX8isTGaMsOmVYRx/R7rg32vvdG61nZkQOSJvvP98shjWCLzdbYPSdq7HJrRMVB1H3LQ/qql1DMn4jZFlBLAoB0iuJBf6l3iHZr7Uui3+Ft0Xu9iEMzUB2K7VvMxsBpsdEVDoLIdXD+G6sKclvGOrvVSv4SgNDf3bzAsef/YBgQoFnYX9JYideeZsAO1qoiPoOv6cgZIMeyICoH1I5QrwpWxTUKFhL4Td0tdvfL9HkwB+8ffrR8cfXflCmhyN99oGmGt7Rj/RCf80ZvhJhxDAFa/ewIHEE4ZLlBG3iDqgA/Ovf11x4c5oQU0rh+uPd89e9n8m7/6evObr5/cvvHonuWTRvdcfmf63Lv0uYAQ+Ik7B+pdnArFUA9XFGNpFUkE9BkmbxDafuB1Grw2Pdrf/RvIGlu1PpiGzrea5q/2pjBY3hen9bn9/E2ieeg5mRXWHq4Jt9mKibNqMAs2bBfdZ0q+17DyMr3BUaQIwzMr7E5Z+Fbg0UVZGYhscLXp3WW8K82+r0oYBHfiQf8JFWGP1ugxdLJGv8YOLiLdRDrACCAs295C6Ce+YYX8KWoNXl+Z00weFCtaZBuvlVFDK3KgXGE9fz16KlgLhKQSJRUlIKC9BJwCuAogLRcICfejWIoZMQDN+Dtl7UJMd/E9/F6bnsSJH0cnj1sX7yXH212FJM8oYGyQ6ERsp/Fj9S+z0xQ5MsVCQArzEfU5Rd3wQ1Et735bcAG1swCMjn/hSJfKoaqfcVU0KNc3u28f+fYq2wAP1jARa77zzsUMGbeAkJcYnsg9S/zh3WNgwx57z+Vdoweig5YkJqh6t8iuoJxZ5hBsOqoITlHUxRIdDC8X2C06YgyL4YQqJiuYeSZO687FJF/d/jgJK/y04iDrOAHhF9bop7HvcCGNqsjDsW9GZy0ioUB/kb8zyiJBASVVJy54ypK+4hbjTWb2U15PsE6ST21YJ4Jir7gmiAEX8mTSHjRU6Y5Q5tGPci9CGugRGph0hr6BL/0pjLp/Msx62zOsATvZlgBb2X5ge7yVAiyEkABASQiUyZ5eDL3unmrpa/j1jQcPv9zcfvLN5tZXG1tkJe8HQlmiBjDsArKFfSpnr11b0fB0zVw5KAr7aINJKNScj33zUvJeDki2S70XI1ET93T2MTvYtBYlWMW2g1maiU9LTUw4RsxIb1ZQlFuUpS9DWWohjGt2jl98JBXJybGyNi1+MZeEZFTdmL/jqCECaO/oldiyhyzQN81MbIS0hDRNlzKvVzamwDy1eJdeioyAsDqXHTvnk01ujrPTlmsW9biPMFq6UC3+JpJiqHCNew9kG38U0e2Wy0UIYHKCXJIJYGkPKnaWPhuqKfVj2M2ROmReQB6+y6bfsbrM5giU9FOgQQA85Ijf4BCUV7Ugkf3XELziwz4Bl3nwMlHt02l0gYIEtjQxikEWSMZa2CyoobomCBh1iUFvgRyQ6YfNwfTSHS4HDrFXsEdL5WLoD8YLWdw/q8+ermeyXJqiVnZfCLuI+bKg6DwDJo3FvE81Gos+17JOhgE3MoOISy9fs3uxCiGncypu31YAzF0cDM1nt2Ci1V2X7JIfu8P2STPJLNNc3IMHj+CBcZpf6mC5feHSLzg4pAsy4BfwHhbaxPluw5j6GUfhUTFhZp0O7EaYnQGZXRUEHXsiFco58KVzqNgn+y+fExgbaIAJ9Dz6vWYOoSuDrkBqkK4bJY8z38lP2i6LOmeiHKmNwTR58Ew68KVjIayRFT1vRNV3v9UvSIW8NP861ikrOqRRyP1VLzHvdO1YS86NNChy6iYEoM/b8PRS5ih4lzUHQVfayGQMFUUilqlQ6bGVmB6nVJ+YO5kbntHJGmamjlFYAYXFrMG39QX4r86sT6PPvGFMW0lvjkn5uREcC9+Bs/TiJbH50LMPkNvh9O78W4XvqZiCrT0Ro9Io0F8ZA2RNu6e1D4kl3QWuverhlyovtNvaBl2xh1GV0DaskuPFzR7j/C5KGQC6Cp57UqaaKJ67Pri8N4Sh6pULGBDD1mg1YmY1bl11kPh1C5aPeMeyPYQH82xOPrWgyP3s7LlmuS9VLcxyXf69X1NTGvh6TIKpAdFGAKCmzNg2b1KMLGTtIx5AQWWBvSin3t72DD9c1rB7t+237g6Di8IYKwC2uzNiJfRr6+jNidtVOs12WF7cg6590g1oN77tOO0Mzdj3uqeCibtWxrbDNf+biUOoAzk7FM/hbFXnmx6u6jn5Lc9vmytL+FvmLg7wLtBTo+0HEnltfUmYT8iFvS6nR65eerL3np+xArPAg7F4JS7FXnfX3xlXpiBhLOCFGSmGLsBvw34kIbRTDeuBswRfuHvGRapdguCJJbAfsZK5bILYcwfb8wbywcxIYtPRp9ceGjWk0csTfLzJRL15UpTdV3xsO8MIpSd/EvjJ4VkZsElyQCa/dACnbbIsR2R6kAoe1kd6nCvVS+sWcl0xDWGglFeP+Tf7T5WFkFZpq85sxnqhmBW8HEwOyVkNDvQNlWCmh/76eV2dhYMpW3hRGlaSPhaYYr1gliuUaqxnB69qk1yz/Rwx9WjHP9eT2R22LTacLH0PV/W4h8/3wI+Y/LgsTiGdw8NceH8Mb7AL04disj2G5tKVgc/ERSHMz4uA/PhPBtOmu7yUE90KNGLYk+2ezZH7U97JfeEv0+7ssHoJ7o1P2st3p6dzPDw2g/nZPtreh+w/g0vl0k9wabU93sXYSnP+AwPxNyBFYej1JXGyArUp77nK1rmI4ZO23RLs3bzFu65C+qgVl7hd8EBMAz+HqAjwfgqSDe1UStF4o/CqhiaHSZBxOpd0er6pL4Z4CwJpkGrLINfawWO/0o1u9Mqzx2ev7a9vt+LIZ/uNe2BCGIeVXpgXJcwEVnqOP55NYRWlCmdhXgijA0KuhDFXi2a56VhUD70P1JZ+PX1JCuj2SstvFSmt8IHS+6D4EYz9goOhnWjK6QxJWpuCb617byqJgGh6tEsFArZr5heumitopb0+d07Ja34FSr1FrEbXY4Fs9MdVP5JuDPnRx9dXJqllZ5ogOA+fbHnp0eHuz7hL0VDy4gdeRhgxlpC2XFN3L8aWGw9jUZ96b+s8+SvAUwlhN36CVv6Rs4jV9QfzPmkjp1s2ZbyXWhcbrG2qoD1FEFeMZ93NeYYkoWov1jnbghPo/QO4SAvQfvjOvdpZRsufVdbZz2x74n6xGTw8eQiTiVODEiL1vt3PmKw7oy+v7hZmXtfe4tHrCM5NprCc92AkduPz5U/B+0TY98gzTuhQI/Xzbk0X3kLzzGnRytMdTZBXxHroiC/dbgH/6WZMqLQ9D3LwqLYb3zn/iBL+YauQQpmjBC7wWJgVC+Wp/0FJ6sJiQE3DXrqUTLjbX9rDewQP77yBxUfWd7xpu1bD9hNCsMp226sOrnyHRFWl9wdcr8xOhcXRBdRp7/xnE5A+piNHUNXuGTznsYAwx9Gn4xIS0U7YOmHKcAcgaTOtdjDy+VBdqTmQHhPH0NpT5ACiRRd0vCvxrglK+Yi9th74yZzzOVutQK/pOJd5dJl1VVp2bC66LrcKcGqUin2Kh1qRrDXYfc5RJnqFk4Ly+CL3KVyt0Gim8FEjsV7eAtlR1xfPA/29PGrZGrY2HmxueU7Njz8NneD9G39/cm/zzp2NL3Cb6aIFCoHXMnNDftIWmeUpkWGkYJCLZ+1wAvDnldtbGw+/fHJ/4/7m1rcN1PfgZN1zN/OPSUe6q1rMsvOyu4/jSY5hiBV98uTBo62NJ08Q/JkhO24uZywpPQWgt3kNIwdksoClkXZF6ZzgX6plIhMbBg/66vwIAzIyIe4/f076b5Gl3jpoqEJDpWye6QFJg/dA5emIRigvRZO48GdfDQNamLYDHw4C3Q9esdwTsoRPnh2/fX169Mk6on/2jl7dfAufosurn8At/PTooeLlVi/9uP+PANtTM4Z07zHcPvHeQNOYGosTNjWI/NXn9JrlHcAvKMNMoPSIXKV3NKddw2eBZUKGI9F599w9ekkIBTwRNvTZIXwzNNOw4u37DO4qDRqeoQFffeyLtJu5rxuXxsZ0uvsTlN1YvZhQmseIJbsqr5CJ38wJIuj3XY+tEvXIvAN4IEtQNnn08AyLClWsiZeTx4wnoclKftcl/ipawzHS+mzLfesYcc3eSyQrRZ+7JB+RBbOhWqtoTbUSs1XmoLqlIGRKGxsjVbP0gcUs6Z59Toqb2QN7cMnu9iX7YLL2lg591yxDaVEG5jdVNjuvMK2ZGhD+0b+NG1YGs0o7sH7DZQbT3FdW3uGvzeM70D5Bhpu8jP6c7j6Dw1mX4DBkgTQ4u4Sa6YuETUe/bHDBrSnPN5Ubrbj+RHImbIRU9RWmKQxnriCJ6y6TYtCydVgXACODON3wlZc7oyptiPBxI+y66+WeiRvvavLECZx3EewaZSCPlNxVivON8WCvbAT+sOmw9Gg6L+ZMhVlxCO4TxP7sk5C1QwOTMDt49+lyd1mrefIJxVIoi6gtou2tpmlIicL7HOQwvBDsk5/JgyI/0pjfldXf/NIVMQ4EMiz0bJd5lnrJBLlvJ4v00cwFpUMarkvkhHeVg/CH7OcP5icmzzTRFh05h0dPjyCk0vfoZPdNTyEnNGRIPhqstZTm2sttpbtsP+do7xsz6VQTWj/XuTcNe1OKE/QnsQommmA+TVaKn1htQYrpFvC8UHU92Qy2d0xxhyv611qqmED/X665wjprBk1WD5PDYGyw3hlkqs2EB5rQyxdEqU+JbwS0si8GQEAOeTxFezhJxgDaN0lKadQMzba1yza8xgpjNXfOtzsdHFXUYrspCLcpSFrY5dj5xiTY9Md7bRlqV9dbeKJVG6NtDRvNxxj/IEAukvoeuhjxyVhJIUqC6WLUc3ci8MvvWS5JQvnaxHE2BGWT0fokEZ6bxtJB2DwlJqV10r0yJuxf+tUgUYQl2sUTHlURz558kfvH+F6pWa5mjjOblzlFlOGJjfQds+mOdzZJzdlO1xbSxl88axV93mbR73gYpV156ldBVu4dGbuQEU5BudvM7+4B2y9nvn7aOATNTa2LzDfVGCujGIPz9eBESfDz2C5HsLfS7bRuJ1zIE2CeBDZkbkVi+O+bb2NOKg8dn4IvXvsg0i780/6+gLyhn0FWSp2XpQG7e3mdLjjuYtjS+rWQMcsyqgHIJjGdpmsLJQtPUcqwljantLH7BbE/bOvUj6iA7tVM3B2HknTAJtmdm+dBFxr32h3b4OY1OZqYGerNvDyVJ/GTaJKhOvdI19vFnKF9Sj1DGOc0CzERNk9mefgrXeIu9xxTfBHFlO5xcqKiP7TpPi1x8BGO8f3Do7MXP66v3DWZEUIiJBpi8KuI5cGBmroe3+f0zqfdPZBIeODtZkFrTemrjw8CNhGpF4ywfBZHlny8TXl39ELWp4OkiVS8gODidXYVQUd5xCyMXlRnlDttgDRHJ4bTqrkrKHeauOteyHWbn9+tHKQPR0zkOD3Fhwz0sdBGC3hX4U4em1Onu82h+qirP+uvz8BaRTUNU6LJMx9oorAyWoCm+c93skfS7XLepO/gcsIvl6DkNpmkq25Pqt3w6Tq/I7NGgpKw9/xRwT1iFDuaPS9Lj23P1j0sBpRQmiX+uwcqWKyDMzgdI50JgkhqucE2puJKTClVGcJErFQtpnAJjWiblv2kDKhXvJKcYxthYAzMGh1md1XTRgWISfmqOOQlX/DA0YeSfOE5JlirtvVT48wFia7qDABY1fzXiuBtFp478OYPp19/GrGzPIkWa55yJQc2A0PbPTbRrzGSc0u5YCb9S51OVbMoeLvaufwe4lFPVQGvQ/JPjINlHzUVRlZVUM8PVz5GmqS/NI1q27FeJyxyRUZYm6gJy7szqqXsbmR7iUO4KBFR5BWS1J98Qrdn5kChj1mcNt1IGhoPhGIbiDI+3afnkl3zGBRgx/0Z8WzxoW9hNcL4gLqpP7Deg387kTW0W86SRuDcb3WwjXaWUCzdzmMYmEJxweDZX8ELYm4pVZwQY5TEZSnDd9b646AB9vmU+5EelWvVDHFULJ0AvR3unTYjlLEhZHfM3vKPiewQ838LVkENQEf7jBCdindk4u1drbnpdB193oQkk1UjVgqrbwkad/FVYxlDtw7GCk8RruD80MhtzOBhSfNCJxyV9T0Hr1DBSDUC2+srRxnavAdbFqfPCwczlPCezBHvqo4qp4MpuhRS7KOwPsJ5GwpweD/MCGuZyz7Ih9+4vl4Oue6jiJjF4OLUMXqTzDBqwdHFO9jY/jPaMWwe/309n9qLRou5XUkajovYRR1d3UrWCyJwBfWFmsBqdUI8qjiMZIAlRpzJSMYb/SreT3NWkkYd66hDR7tAc5vVvgeNmlMrRYV+dmoPQScgLGDYUyWy1EU02tZGOe1Q3fV/WvnTShG8ivmjVxbE1jX3+KrnGca52CgSfPHEnvEIqkdzHddnMJgfhskLLZBVvhB9zSY4NAtdNnUBtA6brNck0ZBOWGtp43ybgqr6GUUHeVXrqTbNCunmnDGDvGKiLH/8aO5UTLebO4dz8g8t8xN5ZHhpaR+fXIkCNLWN9bFXhy+QJc32UF+zzHgIHCPkZV8zb85VV/H316CW35+r8Z8vD55OauTNWqMADjB1EeLs9WxufbGx9eSrjW+lPTQ8ZOlM+WNNYMfr/wWZGPKBgRoz+lo/6kNqFxXTur0Jay7wCW7hh9fqdXkM663Nr7dv3P1a8a7w2d1HTahRf9da75jCWhfEUvBfggJg3C4eHjAZHrGHL+E1fELPkG3Ku/AKJjmPaTSoPmteH/kfwIfZpUOQmq7OE7J42kCiljnr4BBmNLN/A3lEKUaHLC6N6euqNIDoi1Rpkzmpx7pJR41hDD9YC4D17nsCe4WVekcPFVZhNUcVdlWrsD6uWjSZXaxDMW4/To8eIanK8S3M9+plVXnhrXlv44s72FN/29h6CNxY+ghYfx7cw8LHpnD9vnaPP75x6ysks5g+X3/xz9g8X27c+urho/tRyCJ3gADYHBOskZvfbm/QaeEqARxbTohD+mM4sXY1U83ag3CqBdaIZZigC40XDR60+cQQBgtNDCC3v0QU3bVh8sT1FcRd66Kdru6C5OAZKzt1coBX5bpzNmhpKfS58tyIkVfILhZrMvM4kfQEZkMw9Bwcwp+LQZpKQtbWDC2O/gqkQFi7g9cPcQJetp4UXwV+yp/9AeY6C26yFpwxtsZ2csegds2cMr9WX+oYU8sKQT1EA3Xv4dl7dzMrJ9toe0HxSX5QDV8YHfJawRmcR2NLCCcC6bgrayDyYtntubvsNn2Yk4uut9mVoLz1qROO6kPcPW5e3Blr1z3nK+4bxdwR2HrdY7vZ91LmjEItu3mD13MsARyZDQxyhmDOhQd19So+bGdykGAHwGpXS7akedR015fzTPPbeHf44IKetgp8BcYK7Pa0gqCmYnaG/GuFyGDenh+8gFjaAUJjJ8vhIJ9qvwOxqe13yoTw0QT6SNZQUSw9Nk81ubO1Pi9xsvxQMI5KALT1Js11FKOLZCUekeF1nez/FSR41VrkGrcmbwLPZn+XmbkIP5NevoZwA2/2jHJzlJGetM1qaOjAKYOcef/Tqy/63KU9NoMcBVrzputbhIZJYCG7FgqN/YZ+nux7+tIpHkG6iF+KIOtnez/98WTNAoRLHvuIxLXJUCNkNSLBFVSRs3BgNprbKi1pwlh4UEuEuxN9pMuVSBqfATFW8np4lFqQZugC9GSwuFuJFjXDOJaAhap53jF/9zHSbcbsGGinVWd95RdsmR9Yn/f3esTxjR4X1JlYr6vatbqnt4myRV903LlfZUs7kTPk8IOlz9h0IKWnSl2H1XTfSaa0gDpmGA3vDrF2M8e2izE+lA4K+VfGikVAmLt+pyjVYkbMWeG/F4oGbbm3g7XP4DJDTE/cbgGvwwjdxQzGPOlyGixW1y3WzDefKER3nAb7dBH89AHe3Kozfsli+JHrs8dIzEbV/hzPxebHaCInohA0km+JTjcp29uYZ1/ODpOBuXkGy/+xGl1t9ZFsNy7IaCHToTl3UzgeIyMul3dNt9gHSLK9xOZgaJanzBnsv27eDA6YtCsk5MvOBgvj7q5SaNtuv2tIwXHRdJt/rMg/Rk0ZQ9DS9VET7omYaqqOmKhxC1hGGZS0hGAy8GE3v2F8nP0G5kwQqvS4UyMjdAOUAjI67liNWHPlYLGKIw+sbTLQNUW+s5nmoMa78ug62Hv3Af21cMPgc7ILFV0BBW2qHyAC/+AfDtMGL3XvnZzyJNKb8zQzkF5zf3SHqkINNbPaD/9eb7j7Nd3eY+qwU3IeRcXk2W6Z0TiYY0CKYA3zYL/yfT2Wrq3ufH/t8UeXrzmahYoJxrNmNecBXpfUKishFxptQrB0g69YAMc8mq98DyzR1Z3v9nbXnj/+5Y+AFsX1ys53bz5APz68fO3ydfbp33GB+/8OOFL8yBFevn75+m+ulGgyS0VEjxClEuBXs3ifMepMMorBcFF0xtZnZwXbyQ62afANbs/9SIJSS5r9jDQzSOcFwUex+2TFd+APrHiBItVj2xBx1PLKF6rN0QcYtEGT6nGpwjZWpKZoJ1Rm00Mb2uD+PUe4Dre5PZw0zB8gqns2P5c+IPmZ1tA+gGsrW3fvfFmQJHHu/GibzYaWX5M9yDwXfQAkBwJ/SCaTQlIvDasPcG/H3f9n72ubqzqSNL/3rxAKbyC6DR7w2LvBTCwhQMaaxsgrifXOYi8WSBhtg65GQsZqB/Pb93nyrTLr1LlX0LsT/WG/wNU5deo1KysrX55sa3t3TRFUNnLCoAiHtoBKW/27CF+LbVPAaAq3fy1htTB1StqIjHo1OVtJTyiUMXqDKwpeaheLXT7WZpehqkCVdXoZQG9b+/vbTx4Jemiczjgi3hzDkewS5hj+AXWhJMiMwbBx2M8B+TeNbbd7hJUgDfXZRwzYiOYSb74K3K81jFSlTI/6ETAWuDtX8TGFvJscOYxqtybdqsdNpo0UW7x3+pkV50JYMRO4Ql41qiUnv9G4bieLmyRA2/KG112QXHBl8XkaCud0NFCx/AHWLDybdB0LlABLfuuC2Ab/2rea+6/ih7Nz3DjOlZt7vSYOzor49d1QyCdWbBlG69xoFL3zb81l481nBkW6v38pkoQXXgqn4GHyAC5SXm6qrwFk5ozAG3KuomfqtPmcZR+pa2iNwcHxwY0uYU2FF5D4S4zCRyQ2NJEQcLtx6o+AOtAMqodBzOPZanV0GfRvWE9uRGosmyZ7Peue8CECT8AqRNP+UC7LN6J+Wtly/YZUb9+tmsN+sySU+/DZ7njoMrIe857+ruWv4qSNbdkyfbPkKAjy748mlxFiB/YL6EBjtcE+nSc2tjnhfwkbPzO8xEUDrrPGTf+90fuAFAdb4KqE3T7F02WeRr6F7AO9ntqMQfn+MZvgara8Jzuurnj+r1v7lFxv28WLSUtVbhyHQeL3CQ4rdYQ2gVxmTRxZeI5JBLeJ38USnj5l9e2vEuxHLwzNvxJRL4ztsibk/z4KUmJVqEyDKzdOeETq/UyHXMTNmrvH0doD18G1SFac2BYjeRluHdYa3FYRLaJYa5bVwZxM1GfEVHvyMV1rxfdesHmxI6VpbVkcPehrApQGOvzASl0bgiAs5nfYf/QymYZ8cHpsDOLPF5AxT+DIcZ6nvyUeFUNjPE7uScVBZnPS7VNE+Aq4tGka+Rv+xDKTBinN8McLmCYd6BDf8p8y65SWD4uf8JsFkkFVDtMUxc6KBb5VzPHfqy2at9qNZz522abrsW5MvxKE4P7V9owzb1pJU7lMtMDROvnXjHq7enL1I+ctP8oSm9RgjuPOb8v2Bt7RDRayqyWV65c+1T1SbRtlqG+16mmrO/Hh4uLFu3Md1OBE64dDW+2wc6EK85pKxcD/qrKmK7T8eKU+jk9aECh3NbeEWPicZ01mt5Rv+680TgiQXsNFpwOUfwiXNaqoXr7b+rcLuIKmY18mqwtbaR0pDVgvsr/T2dGLCxyEvCiPhOyBQvzatUZSSYj21bMKJR7L1NOiihY9cL+oHhPVyJcQTapNFnULc6MGan7PZVtgYovzUT/pLnTILRWTHfaBSQgkjOidpzLCA58TYRsSemBorgKi5fDixXnM9qnPpf3qAMM8PsPe1sXRxO19CBj4j+3jzjfn2rUco3s1djJ1J6TPQ8/wBaiAwJiMIuQhKD6CB/IoWCum5q+ItiNuu5wzXF2JLJeQazpLIvAVLWeuKUEk2aSvBOMbkRmzYjP5xpY9kfeMC6iZmVHKUlfTkfdAKWkcSUmOHwkzqqxohompI73XUKoNZumaIlWnEOqhWwOnTPiLwk2RCpnDo/uXj/mX+4pRrmiA0IWNWIWZBYM9V2FHibIEeOCoxFDjOLI8S9oeSQeoFG8uK/HQ01fHpPGJNsMCLBxu/FZvclBjFVDRQD1VIsgZWf24dToHCA8qcUB3swJaidkjyN434+NHnEn2R17yoWx0NS4/WJ6CxkBpzg2uqHshKcgQuPQa4+cuNGx7ZrzQfDRkRtxZEuPEKAf6/0IIlFgm0kzZX4N5LiIK+1VdMD+Cb9heZRWxJcvuSFHnvx6Nrdc5bs3tuwHRkMI9faTiyEsJzIlkBTPX1DCSTViYFQAYJIBMOBoqhNM0QdhvzXPwSln8q0lCI7qylWUFf1yzrJgSpianBlpVL2tCa4iPdvBQGuexisgyhOFZYnxLQUTJlKo2qVRrtsT6vy4uQLEatmrTwNl5wbjn10zgITAoWGk9ruTbFNw2dJW1OjND9mZ4Ey6cN1FOCgjkrqiUUoM+3TE6Tr2R5Jk2WBI4h2Fyk4tV6tbpxQvYGBHuZCus8ZU61B7Gn8LD+cErpDqwEo7bENw3YuKjREE5C+SFqEkBF/zzeczXzrQa1WskfdGPmDnfFCT6LNrzrPeBTMbsOypMtOMzuyl37MpX+t5kTaptoBntHbcrLCGKuuauAPY6yX4SndxM/zIvpl4Bu2z6cyOg6qVcJBZ4k+YdBCwpUDwvuuKYemvtBxVeLFLc7m9q8MYfl/RGhninG1N8KxQ4HdHijJPBXCk6VWGplCbdAyWASRx9oI8EMy61CRJnzbgp4F+oSajKYJc65JJ8q5sSvXGBj0F20D+G6A5Gir9Dxh0APSzfQNYTXz8bjf85hXDo99lQahfy7febT2y3+LoU3jPfLJ2CT5ebsxV+K3v7m/tP94qbZkQidAxG3RqFh9JQ0y/VqnPSL4cD1pWIItNB89pio3Clk64274RSV5KT4C6NLd05urFWdR/rXoQudCoza8qqjZHWjkEcCPyCU8T23k72i5iiNVh+guJzZHRA6zq3jxKA7Ft9w2glTf/3BzvEe+KAMg+s8YMWJ7CONeO4L3+gnV7m7ZvN7cfsexPbq8etEVaeX/FRnPj2xvRaft2w6zAU0lghwszQdNoHPg/qkJj7EriQzskmG22l3E0v28klwu/gK64P7LRMQb+JCs8p98lGkBsfT/jwaTCBb0zIxXemC3dgRAQt+AFn99+ebu3tu++Mv00+6F7i8fZ325LukeN4QaS1u2tff/XVl19zhew7GAQCcPPu2m05zg7eHEPkROEvJTedpDW+u/YV/xCzPgB5YZ6+C9Q8PpIkmLz3g6tsnyCwBfPFmuRlM4t7DYoWKrhvKPXl7X/4z3c87mVv6/E3z/e2dv/79oOt1PmCJvoV6m3s/M7Rl59L+LD89OCJd4vF44MzTTAmw1bHIf6SANQ8O7f0MbYi7+af/Z5mV90zkU2NJYCsyf+aPvnN8VvQgChHRjUi2aRY5XmSHp/gwnKOrD5IOBzzzh2aQyXsuVAq2XRLON4hn8rJ8+zx5v2tx+AD8tH+AvvJ3RP6V7G8VkZ+/4F0Ly46YuTQFJ32SWrSfK7AD+zdh39XNyF7S1ef6qazI/VtmNmJDjFd6uFpE1QDa3l3ZPj3SWrh6Vdq7JAknEKTEH72NAF3zJ0j+KfvwBUFMU3zzdPBxDy4UhZ6Ph1g4IrziGefk0XQNjA52ozn7/NPNPlR3zS3ovYqv6QUEn+I3fztwW+70iK0YfI/lmwYqcXY2S/E0+r89bGAXjZXkoPzPVT6LaP/x0l8j6VAkIifu76KCKHRlbnRbA20WuIUK+VY7ahkWkXW1UiZNehX7ZnkaSzd8RUGVAX9he4LnqQMFQZiivWCUsMU36YHk1+3pOLNU9H0lylIXya69WyfbIN5HP3zbus5tLW/DkOwaFBxUmHt/V0Bd221gMuwbHtQqIXa3MBbwk1cuguWXhLjaXCjWtjCowZnmYT5ukirPJGSLlw9CQ/+SLZIl1Ri1h7p0QQ99C7sgUTDuH/ZstHXdufQdKO4ABGnGHfdulZU//A6DP9VXxmAb86CX0a27CPLq6iUJGvMfTJr3pR8AseI1QPTBqhgCeTVXEgXWWEWJQnI778LRKpYU83YvwLW1WqkIvFjvsCs6rjuX+6F1+wVEGSxn2jyJs0JBIfcGi3MYO32rX+QxXO7nmMHnPBme3QIAeAKOLXFosu0GMqn9iDWUOrx3Hep8ACMulWyhCI7i79uEzW/pR2TJMBcXmH/u9QdQ2cMfRh5NGKTKK9o2t/kmBHJQaC4ZRNoTCPZyCvM2C45JFBrtf1IinPGCjAVS+T3sKOVfkM+OHGCiALJAcINTvaGvhNQju4vdCISbZJXRKH2xxQxIPpUako0mzZPLFf2t9DuTZrQW0CaNlAkZ6xVJrzDffumUErG3NVNO1RhFOdBquI8TE9J8xRpN0fj6eUEwSxNaF1cPVgDp0eKx9ykTkOcI+CT9EG828osTfepuuvk6jzunPvzKYIkcB83yC5Y55W7yTalBlhANh09mw5TtlWlPqbFDhPxJE2NweW+p0tvTwvuZlO2iLCCgM+aDEThHJLnT0vEVmmwuU/hDn22f3QC9h0vdRepg48/K/v0QlBglS0158447w2oNk7oYl3kx5HSw92i7AOVXNgsSzENNH5KM/Z7Ml+J4st8ZUuG4KbzDoE7gNyZsUy8ZZBKkAcZq0vgVOR1RkO3AL2kJ6CsJFRvUDymNafFw696uso0eSuvvH/5AC1NlrsVyNeJ0chDkT2F5S80IOOnI9VHkE9GfqhMXEGpptj8mB6KhxwOmdw1b1bkQx/Shj0tk/7D6yPxWXF9CnG6VcsrmfSB+OKg6CBVKkep/LSZBoGQpPGJ98+nGenKUZ+ZTLN42KayGp6z/BkptDika2oVqgdhHQBMXuICRgNW3u9pSEJWICC/Sap9+RBw6Kc8rS0zi0ikxPGhvcR2E1RCmH8dl6XnXIwYhbJDW+bETRJqcTBMM4CUSVKGFltd/pxSwxW4yL22YeseL1s87zl1E6OzY5JjxKkfs+BnNcxN3Ici9MjkiUUKVR5jVvWaxxv7a2Ri18kSyxBDtL9hdpxdrVo2CDl4Ng0NDg5k7uiyxFQYQavc57s/PpkytjVlInTwPqAbwHOK6lwXo9MTBX+pG9Fac4lZ74/oKG/UDUOmjICrksoxSba1rwudbmFlPdyTsKzGbbUicDnCxxfZCsxPDvoVp2tQuu1aSwV8cQKELH2iGSmUFegT4x26XMaZjCnJDb87CQ9O/jLLFDMak58MNnm3R+C3U6aJi94d3OYsI4JJGimVn3XMAsA2iEigEuWL3ocaEGobB5OHYIscwQa+uqm/Dm7cwEmVJ78JDzFvtJUfvzhDyJ8d5yb526xlWalFWAVGL/Ye7uwa0aXvGzu4hreDMKSa6szDoyS0JlT80lxGfBaHUm2HqRq55T3ia2I9wIzvXJx9x+0N7qo1Y3Lkh5jgmtNMTsqHFz2Oruy/VB1Y2zPnfNntxIWrXWO++eVPzcTP+eh8m+RDxgJLY/dSnI/SjOScM7YW47Y4KRkQIpdVuA01cYvNXiZMueIiJPBGTpwrEab0LG7bOTQurjQJ+a2x9T7cDAIRxZcmn7Xs9J0zes3gNDgmu8tO1gZaK56AV/9M8QJQKnfBACqBi51TFCMwV/AW0SZG4qzkvUv5QO1wnBLhflLCotblY9UoNASPfJfzJFHtiM9ogFn7NnSbJmJUl4Mo8h/k67MpDMMJPNsbJGpaH7iUoEezF/OnaupIoAzParSEuOjCKVd78Pma0WrOJ6ydrwaQPqMTIw94GdcAhATIYD6qs7aRkvuycc5mDvcEqxxDUZR15YbBQ+5Z13sEO3hzF87U9eWTFQQjH33R4mrRm8eHEACO30Xo3e7Wk83vtmAZAezUQ5pEvsSui6EihhI8KjSBLX9CUWEZpzsxP02MPViybvjhpb2jw+OT8C7uPi/3Dt43qhKl5o4sjFEDSlrzZnySw1SjnyWqIxnIcn/ugzC9NzYOHaE/4UXCet3CRGqZaX7qc+YYeffDwaWIe5QfNLn26K5iebfTK+2VPTF1x4pCUGWSZ9KXeFjW+ruqylpsWimobhvELEtHfyr6f4F5vXoVCoRBpTZ5uW3NBlujiJdqAj1RBptbkVoqaVN4gkAshfhYF2SAtWlXJRRdnrSZAcct5dwky5I4NUqrPgc1L5KE68kwnD77CCbmT9VjJE2YSO7hoy2fM+dAPExgg7ol4LeVmJnyA1jhq27aTxhosyt8Qc5RKIKWqazzcinXyHn+RqyjTxKoltwUtTZNFJhoB9FquvML3QaLLIBiOMVfUofOikWQeQnnDFSesyMqTGXGhBjznlGzCalYGM61WY7jXrUlY2pcHkWfQ7kZ1QgqA0KMfn6wOMOB827tuoNTXL/laYwSjQodgkJDae2D6MlQjenZoDBmyhGMqeVp7dJfdCkj77SBoPz2+T7JbkJBSp15caUJrWeavcB2QCcdit0xqQl8iZuo6DyfdaRV0QSeDvnogb+4XMj6l476KRp7RjTS9uV3B5ccnsCRywijW4MPS5cyDoDTNOWdujEKUZd9vThzElEA1qDRWFuh87SZ82rkBNGTRbE1yKe3EPdVDuoEREWVF/XoxvcxGiKm4q/r6Xy4jnk6opNfZLmL9IsgcWaRmm4XU/MJqmLTMEt2YogFD14vGPbmUWQ+W8L9qA/loSOKLZtOCWHxdAvnOKU22QzvZEHcA5FCX+oOv+c9S7Govfxyfv8IDk0y+TvoAFzjU1vkCjJFoGKb/EFNTj5dVVAXt7w8XbbmzzsJjiLHELnLMi53kuxHbY641IzpJLNE07KK8lcrBQe/3CRaU+NMzS9uyhU1aSkW8+g3cSI9eEMVAvpjUUJ0PZU1NqDtbPfuuYA6S6C6OcKxYM3OPK4aXPGxWbsuQFOEGTdzNLgw6hxO5xU5Rtp8rhMdcjyPEm8abHDJ0JG2T5bqSQfbaHY2AFkvTvF0YFGpT8csTtT6k9dJ+PtjO/uWw2DpeKthSO2sUrcV7PNbaSerFjoGDN2D3s9hIZFh0SsFN2HoKlZxXLUaSm3Do3WGfj77vfpleBXIYGcK8mOkr2pbxnQcZlGmgwDm6FyoWTyRr96y0pHTEAlZ4lxyY5mgfBpU7nKljc2FS591b16TLl6cwung6ODtrELlSiRnOpte1d6rllsdK3TZice5qpiea5fLlPAMCtWyNJcNAUoMD0hnFcfjkqMv7zpZH/XydoSsj74wquAS5Qepp33A3toM8wzjcXesJLvq3LU3zaqXvte5Qw16mBptfWvfc7R5sme0Cq1ihzYGtt3z/e3vtnaeWlrkr4/+0cCHd/AKWYzvwyWcigZ9uvVkf3ebQKZAMd201ylrcn3N2plp2V5Cp/P48d7zp0/2tx8/33my1T5H5e2K430EcQs/sciPTAuS2V8g8uUHcy+UokmJFZKbZGsh8gMv23q5FSISPuEaLKkPKaZZKwgYOEaPMdfGANb9pn3V72gyWecVOXWoZSCku83ijHm3pjczqYlBHFmhYdWLzmwb6l0DRLW71O2vb6z9JytjyBrpZn7ISIc3htkTKIZ62WCW3Rew5hSh2PdYNoHAwmcdZgJhnWtkoRgsOq21TS1ImEEowtvsSAeGVoKuv3Sbr3MsirRUlaHofwdtb0/M4CfSkNfMMWLPtiurNaK3VY4HGjLK9evHcMnHCSePuOH4P49yYgrzZzKBKdFd2h02TSBbc8k4WX+SzkpxOZW4GN7uS7SRiY42vwzUph+h6ekXJLdWvECaOT1lzFAWBch1M10yOit1yfFVRkTOHWd0t/4IPtxRobjlC+KVNoVd91B7OW6KRg9rB0XFwCk7uW+Fd8mKd+qL2DuCGcTXL28WL3Aa64ngboX5ma66HBm66vKTLWEtA1nO3N/7xgLaa9yQgPOUFxF1hkQ08bDV6xTajSXCwKyt/LE1lR8NLLlEqOSNxvoFD+X08gNEK3lN1QXH7bGeGVnVj6DW2ZCsutkYO6mbNry5NPtMqLO+VyrGbKlILCz80H2s8D8+mqDjzfD+0TEhF4VN+Uv86xISJEhThQqOapqmiIaI4aF1c43AlMoXrZJm1DcunO1eydQlSpn4BpQf7CxDYgPt8UAxG326LdUC33Pv4Jb2HY3fisLuD9/J9dmzzGs/AgnQK72HKadnO7ZzPuaR1ZqPXx4hk4mz9y+GR74Ynm9T5iC2oDrU2v61HBFh5bK9HPt+xE6Ui5AmGwuhZ/7ivQaRSIzJOjEfkBYjO2yff7kp5OyyQkf7GmGiRZRlrrOCoiJ12Zsy/S+C0en5LdLcJ9UjtgJ1sLgHSETK0vaE2ZNCvBHgUH+JLICnAP9raTDRhzPkxvUyqUjrU2oWfyDgyUvryKHyeIkIpgnfl4p/fv3u3endL7747Hf4Vbz7no4GUGWAWM627cr2EnmTTpCJ5uxXEooPGhvV03sQYwV09OUNv5xbv1Tf2vrmm5T0cHHCqHxQg9tPM0igK/rVsBq8OyQTucyr3+QN4gJqgMoTqrBMgDFfDitbERLlfZOHZ6RhEOxN9fEpoRJ4DAMm3QwmOtKA4WzxKNMSzUKOm3FzNRAGR3mAmDTHr47VEVm4naE8S3wDNoCG4GAPlGr95lgsdO14DZ9Wu7qxMr82szrp2MjJ52fW/dnv016Jsi+fFlTv1VucZqoYzEHdZOZItcIylPTj6v0IXREHpS11Do28YfUXyb4f8t4OqaL1x87TZadxhpxGSFVjbBQZNnSaburXuvRdc+/0e5w8rrpdumkw1bdSUmU5wwlzmJXfBAkne6O3SXBTll5DuiCHmXutK6zLTbncK0OljYPEqUhDw+zmUliKxrZ3PjQd0m9AW+cpUExTuMbMYgDjvyzGldGtWmwfhPKMFSjBHGVC7lb00V6+YB57owkbAht8tVi5lo0BjFe124WiyX+16C5/Rb8f0nA4rrfSDZt8MuMVZrK4WTmP1yH1dVpwt29PKTIQfacehyL4psfFtFe9kI2XAQh5zp6Aw1IzuYeMPkPiWqC0BPV71wyHCEWLuk/ZpI2hKtXXuOyEzuO4ZJ44+g24ikts2Qnn3baAZUQ3xyZ7F5jwnPzYK7bhbUCGaGftUhcHPByJqCkczGvuSVyl8JiE6evRviiW3xOTe9QDxsj1zZvFe8IRtRcTc7za7luP63E9pQAdPl2XmMqGE9wgnCeHYG+1rUcFuqakkKfI16OxP8a3rpqF5GsoQbIBLn7tmixaqQ1OTFKgOPhqojJ+jFsbUkxjQl54PGlRt9jkMaxD8spZrcwSmOTNtNOG2Cl2lsmWbb3VfjHZPb3XLG9WgocA/gcNDk3trsKD8L4PhBhgr3l3tOoVyhoyPEQG8M1mLxxu7DxBGlHhTzRUMqlQrP5CK89EvezXBp1FzA8mCsIqe/4BGKkE7CgetyVoROgpnY2y9IYcTxVPUKl+a1SvkGYN0ECXMqHpPTw6uVSaweokCBfE5f+6gCU4PbIAlB6jXmK39C9aIJVyR5j16ZJuYAmxB1d2c5NFh/20TZEeWQ+mPQVO9ZL+UDSyc6eln3MAn8b3GiAA3ch5VUYOhYxxbOEf2eFciKYXkDzGeyrD5uQLAdAvQHAiVKX0FvdwkzWPZHOyzdJb0toJwqm5tnKZREOlLJUHR1qJRLfmXSsHilz/Keq4Pj8lKmnHsug5VZ7XSEGesPAZ9tM62xzwt+owrG9iQrBy3DKyIcq+QWIoJn4WArDt0zA0tBZcN+AYqqmdj+l+XWQW7LLOB9K2iZ1t2iXPT2IzIn9SrHqclFadcCXOm7y8ZMWW3ohcMZTl4SYttvITzViw8CLblU6sFORGst+cGBcpYTnj6TSWpqoWD0QmN8B0BY63E5cmvRZ1FwLum5cwVh5zQdXzxP8CQExMAYkiVV2iTooASZr+hJtVERwb5y/qSbL/qQayFfngrlLLDsuSAqhDSL3iySWgHWzVlKO1D70e3wWYOHuWyeX1SOLemTm6M7kuO7msFzqxWENbLN/VjcOv70J5+asZ/6ViHsmwU+MheLrUoJKnf7B5aCscpXEfxn/ahG7wLoEW9w0QmiF3vCMvH+ooMNkcP7RCIMGAITj67RTOFufAZCqqAZdwPJofgLn5O/VfIy/LsUy5SEZte1a/hdu48B4BxwV7ulwH7kntmAPJ6oy35Ins7KXySL39yBPL4RNDifQxVyM/+ltM4JQ4AdCqJbaRM4DI26EAtJwIB/y9Y+cyqsLAJlSY1r1MCCkpqCQ8GeQx+idpzeWiKU+aXVoVDBtBwKmg1xVFm2406zTj09+1Q3as22NNunpC8W1LV6jBBHdJyFRPe5PQroyXcWs40lU+2Pp25zGSZfI+t/Hjj/du/Pj7xrPNm//z4OZfmQbq7o/v/3Tj3o8fvvhFNWybP+w9N/24UTGfbD54sLUnwQvPtx+C9grHE/GKpeACtru1nwqzZKdBbqW3njz8fmf7yf7zp7uPn+99ybIApxMtcSu0u/UI6G18p/rZ9ubh1jebTx/vz5TY+zLqn1aMl9OvHKgJDkwMOOKFQyBZxBiajDHg0WpFFSvFtCeSazGV0PGvc1evs8Te/u6/Pmfy1M1HcJr70iYNkxUGWjSjXWnSXPQmp2KiqvPRptTDhXm0hZzdm/sEAq5pzXLKIqMPVXNq1+zwA0dL0iN8HCpbuziHKCqSKbhJIhLhv3Z0p+wXtzWICeO7/xSp92QRDEkI9orMY6hsk3t2ah2mqNybdlPWUZ+Acdw2oEx9kj6WqcLjz9cMvI7gE5NEhTJyROBqflJIUzI+S02h72wp5rIZSr/7bIYVLwz+jDrdRcXOEy72KVp/+RoXmI20U1NyJ1wfwHgPEPus94dr9pejhH6+5h61+oXYg7SoiMp/sueS5Rdd2/jif90lmNpnX4CjSgRScR9k1H502qLBaoal6LhXmPoNX2IVe62T3jU2mGQbslYfRklurUY9Te0VDfJj8MfujNGeiSEWowWTTX+3Q557CNe679uihN0gXFBsZQ17I+8PlWJVYdcWkkHIdZGNzKJI71jbZ/gHo18w5sN5NCxamgYfGbJ52/gFlbwHsjqOL1q3HKQM78hZ/C1EARrBzkUU4K/1D2EQ45YvTVpKs2IUsmfforyE9ZmJkIervfL1MzE/wMSSGWQBeyiM0WpSw2e7ePBw8RYQpJpYWknux1tKbmkXbqR8qHEntIb0tE4XiKODl6/VQ4nt4Qs+QGgCUuHjxwekxOeLDz/zQynriy+76+icY+QEnxL7/IwJmHxe7UnOWbj+R6QTlhBW2OAiU18UNBol0bGEwYXJy5zrS0f39OwNA1FaHplpqJ7b8hv8j9x/Ysj8oddettRrtbl4kfuHnop5Ua1dtyO4IO5Ld6FXJG3diTLHFjFFi148JVkLDzPUjzx8xZljwz/V7jpxS9d6tw+fRtUNaQlrLpYkrVm3YMb0oqRsnGjeC6nSpjP06GhNO6cT484HhWo1zgT9QpJO/q6GZj6VG92sO6KeHdX6etxAKIUhWLywFtXESsDnvZNJQ7iRIAe6P6+UCIdP5X8j1PzmgsYSybU96/2nXy/OXhwjuxA5LZX8u0gb/h3vJjw+R10OnltjuSwB5INmPncnBn3FcIwB8lyf5AtiojcmPge8f8f3yRNymacCHSPzzEeWSx1Ll/RSHSAlQ0/fPNTnoafRhyph2MC0z3ZTXBcEHOmqBQprFNAtHBFvAezUmx9X+looG7Ndbd6TzRc7q4/0Y0MFTCeeHnee1BIMSZhb5U+inmsqGGwTDw7OPrjt6qQS0LylfKpZcvnbc3qGiGWP6ZQXPiLNXSOt9TmYgkYOMQM1c31oYYfVxCbNToVha1VchqybKOomYwk5r7GKAnGFT0s0vWMq9XQLZ8X65dS80xrf5d4w+rkOTX5zeJZZFSjqL7GlgWStAoYWUz4sB76ZgfUCowZsCw9onixtoSMFefiXeeC/90pnjND4Wc0IS11ozcIkPbBVJbt72EHgm+Q4pX1i2rnk7p1ufSqQqeBrtzJ/bQD59nROkBV3wBAOJOuQ8SnrQtbJruxIktFrN+YuAU0utEth0IZnAbZxaTXqvptdw+Sjb9VHuuiY43oqG8N3Z1VDF9EDSi+iigzKyvVI65yQtbiaJekD8KPKdSyFU51Mr5N6n/RVbK/4vGqD2uPOidk6G1M03maJxMyb/Nlk08634RQkE2Qt/YSrpHa6A8ZgwNM7GN5WOlNcyYOiHa4KZZwSbtthqYwrf+NA5wpZPyNo6Ak1cPF3cAudikju3Y6tBEpTlOGjxeYiz81mTssvCZd0YieZ+FMi/uIWELQtxDlH4HMXddXZZd5zhY2kqr2wdLQveMJSZ6yT5lKAwr9asclEtu35IVSfApo10USDPq3i6JZ6lX+iu9WUrJKyd4a4Ive6eI1o85PDTLxHevK3rnZQYA5nIY60M9WpgyM2h3gyNaf55TphqyxbU2t4mNoQP3m5NDhiRGs9H1T1LPdGswpgipJCuKnY1/5ZvXCBmpgNjq6pt34XOuFKpFbcVAIGgHiHdYTY/mqKcZ0KKOY7L2LrtIBv51YS5jApXSQvR0pYv0ga95Eh2omL24K2gLlNxdlSVI2O2m1RHNQhe1hbyrHR/WC6TjiAL0+Vhu27FF3imPOy6p72TZ8Kx8hJFBo+UY1qkcxZV2CvH8FaswL0L6KYgjoj2tewYVw744kaVHwmnm0+ebIDQCEoe20AMATpD8A7pZc2Q3jb8sDxGJ/mtzo4gZXcMDA6tg9IBAdpStz9GngDazB8I+PpksVSeyK0q6PDU0/UZvL652D3IQ9ppdkvSw+2KwqJzrObSJbEqGsQYJtGf6LOF0amw/NudDKmYWLNHWiKt9WOrjjNXNoMr7I0wck+6CSZXuuunFljTGcA3gAUErHS746QSEzSyFFZqYmDiIBjqJkwbL0+BgqoJyV7c/QKlmhpTiFxckPIEnDKZAouO3FjxW6MbTPoM6SkSWWN+LIFkGt7Q12sOnPj4TGn1SJiw4bPtEWRmyeL5lKbGdpi6V181+eMuPlJTK6SMEbibjLoCs3GkojVW5be8WRxyg6lSzNMq2Nj+8RnpdtQ+ljFklY4L/OSLQgbQM0lXlBY9WBtTkkOPmT9Ux2ik3WMQEo10Pch4oHlTDW5XiH8P3gIueVONusWVNKskM4HjuGqaOhw1RB4BDHrRsacPtz/epNMgNAhkK807GttGpSomfo6Byy3Sb8/g1OPOD6UzloyAugTJry0sVGfRjtAJRNPYdVF4UUjbJ+Xx5PwMKq+bWuCOcqG0fQ7bn+Wk29GYyhyzc13cKeDG0BWG8qjRwvToRUjTNz05eN9/VZ4lnzUknhEGg91wJa3XDf+b6eKLg9PY4Qz+vVV61TRQasUm0q9/hh7kaJdP1eBNSVLmLnc6wQkw5eZdsjAJ0M1m0yMtY2nKclzHj1HrJufkbm5UFg+OjvqZOjSa2ddttLmkgd0ZGdeh3kRahHptQMHile+zqRaKIhEy03QVHttxpKdKrnUuTudufaBOCfJ+VLgAvSXFozAnzlmgNacgO7LRuLp8Aa4js9SwISRbwLC04lqo0t1ZTe7Qch5H9nYgs/loZIAjRBGKY0MFP0xhIpGFW26dS3F1blfzkZJupfQSQkKMBOI+qiMO/dQEoW07tFDRUgp+ae4Lw45AsjPPGg18euUFAWViPFJQi1/6B390vZ0dpTNCecv4c8076FUqSzL3RM4tQapuHSlExKFfhBXwH5HCLS88oyQiodUko5pAn1vCs8XRyfBJFXQndEmLoGNkPvExhUkJjl2ISSwxjgYveB8FmIrkTyjZLotx1KiwcldM/GctESmBbZbJuT5/Z0/bz0Rnwqmj5P6MFt6OLi2eB0uq3wQenLRkSvAXj+WdgcPjwaxY9preyTrANb1zfaT7b1vM1KqNEQ9+3ygsbBWKtMgWY1gKAZsJBtbYk1asGWktsrEDJnt7lqaHtKyKI6qdP0XJD+ewPPG7pVghmTkxV1LMIEKBusrYsagvxkSQ3m/+09iICnBd/7dXMq7Y0mET3auhKBr7TOhEToHvpVsO2NS8q42R7G0wwuYozQYJFAdpWGdAwlUbmX+dLovVGwBk/J9MbfV3Ge6jUFVBin3olxx7GZEUmTHbslIDCAc2iLOUNg4OEa5lYFL5XE7/xz5M0qls/6MyfW0lyEHg5pxatSBmVtjN169sORLiZVeFudh/oyDZWAkNF917o0ySDlHRr61RabyXiV3JqF6c5hNu10F66FFm5zsBJV8AUnicPHWvVXUuvn8BHH6z1+eXZ6+W/yjZCIS5LGNdT6/q89pjmu+RVLJt0e/YVeS7y1OxU54CNwtep7Ri/7iDIb86irFCP9Bg+Yu++3bg5c3YEt5fXDnq68xfVbvDR3/0Ua3hN7ADdzGALEFHcTro98gSASWgHZmmXmf8dUpyMPnBLco9TitckUrCbnrFZgDbPzis/dnOKzEfMgHd/5xyUckuuoO6PHUFpfsEQQ1+EM/8iNTP7FIs8lBqhHTRPxMawbrIyxp7x5FtTX2V06bZuIRxKaUFQ4ImrAYhiKwK5nYbnkTZn7aGM2dgH9WrTiNP6oS+ZfFixQcmm4n09d/a5CrGWWmmtAUuZodKPNyDQJY9XSSvTMNH0r+jOlU5n37ydF7IbSRwhacqy1WiFeZopSVOL3OEStXMiu4TXffpatKmGQS4p+UvuL4LNS7S6g6nOz5nYsqWi3N2ZZpD64JyTPCEqu2QQf2BMRMapWdfoyWcxtYy7rBvsYG87w9klAZ2nQYiUGku3Z7n5hLp12h/khk/a41vfxFRy2z9uB7XBZk0NVpdLBbKjyjJmdPssHP12klObwusH1ibsYz3sfX/EWaLN9f4+Xrs2gFOKPD/mqFt9a2DdOUrILaRQyPxojPmaBZ+ucOf8RHAdLg2cExtD3XG10BsdJz4Y0giFnvAH84YSAqPoEcNNuH2+ffnB0d1TXXfkzx6LaFkdQF7ug1fTxwaBpxoE+yx01XsiiwKgt0DU1b4/XTC+iRZerYBPVoxI+ZCcSHDDnyKgpvqoGjlrOzq07z1fgDkTx7s+aga1diGnXvp801ZgN9EzAWmqpungsJCvTIg4eC6qTPq9SpdoNm8PCkITrxUlHvf9OVV1SsqiI1ny6oftY1xMv3BSMFYttl3RXa25S0A6rfB/Ax0VQhwb+HjHMXWfQn5DO/WavydeWGGu+gqxDSf8DBjFlV8QxpWdspa7JTdQEvQbyqaazOuC2FW1I1qKi0+jRPokCAbfnHuPTYT7bhOOdz9EVzYSIASelPp6PKQSUAGD9bxQLqvjtZbwLlWnii7F4NXOTK6yHS+ihz2XIeTntoQNF9B4HwCTtV66IlwXRib31hBwHtC/0+75LHIJbJEZO6V0yUCY6jy3gqYJm2ns+kRVUvyE9VEMdTmXuPhtbhanLpgpER4K0d30sIiYHdwRNeOvie884sQPE9/UkGICb+3vG/I866hkofK9r6/UtNkCRVT3A+8ur1nQk22E2gIOGXuq9OiiMyVBukJD1T0Gxfd/QWC76uLAXcyXOjwpOWIeXq1ImMUH3+m6U86JN8sAyCvjqLfYTAuOokuPIsIU2ctSESEb0ZDxuD35bkuYoZDnxjqE4t6R/TGkExIMUZGnxlsWxkZvuYq4yLE+5lsepGo9zfv2oxjWEptzP6arec5RgJrZ0sF1oLVUETwoQFXq6S21eSxN96sB27x48mQY3NPedjVN71fkYhPFkR2+KlhZCrBBR8dLzNUkJJwpbX3b6FSzmDadgvj/nCqqdDXJAsuOZZkTaG1qB5RpEvomn73HO9CbcOno71tV60a11tnV0TJxHDqXO9cYtYS6BO9frkiVFlZexS1OizZgpsOkpz2Jw7OFq+1fQJ1qt3KLNI0P+aX3TR3bqvO5vb4eLihadNIxEtn75/DgJA0Ziq8XLbeVqlwCLVzwcNlEuvgNxLyGk1EqoFp6m1Ih2vRsb4Z8mWYw2P4JmVauU1HHGwxXjCroPxb6rHw5ZA6EMvoVzdik5uPn2mlI/wYcy9l9qmHVegOywqe1hC1Z4s9pDfF97jPrK4WsxV2dm1OnwP/TMt3PRStSxi5RMvxVeQ30HZEugWRu8ez2aqxro75lX53IEHq/1Wt6F0BIUxZtl4tdG7Y7gb6XKp060O2ayiitew+fbglD3odZxIV4JM0NFVyAQ18bTrMqYm+88244JHoRBSW3P9yffZ+nRyQWAQO04wDTw0OgivHpxCynCzB+o1vRAmSIVZ0TYHG5r0YzaxRvxpYmcwQMW03ieDWDWbauX32aymfZ+1Kh9cVe3xN4oJB+fnF5rA3j1yE4VaNEevni3enX+GiEAxb+zCa9XPesSXxEFaFQCgrU8f5c8th18RsOjDUtBZJhhGRdLrhK7IfbsBmZGXKfUnap+Ysk1loZSZlak7JQlFgCna9yWRkwl/T9lCqlPFnO607g5lywDqUQDdNi+gL55Vd2O9PJYwPs5dRYixoJg5bBlzPHAZsdUdj1Avel5Gp+00odPaqKPRM9U3stvPFIYZhrMLiBcn2D7nN+kgF5az4/NHBoCsHtOWuF9+65ro7+YjKXscbe7DLIdlens6C4ZM2/1LXRLPDbLz5NHzzUc7bG+Ebcn12gBUC7xctvd2PBTF84A8fA6gjofwQdjefOzYKMr/17HkkvyuqVMlpA4XaTgMrmt/5Mkx5o/xYAbTw0cLHMxwkH3yYIt//UJHOnifiSudSBJHp+iFp99tY1KPO7IYhDYzT8LOK05luKirtwZCTnMq5a42aSxvGPVXkx2jR42GxcpPyIyqvdRdIoAmz8zDTZlicXfL+aL1+3cwySD+kD/7tDHSkQq6r154/PeOyeLdq+aseGejeYOlbl+z0fgz2rR65WSdTWFR5mo8C+z8Meko7Trw9BTqrAY+G6Ee4tg4SBMwutEObxeSMt09rw1o1dyw/2XnPlFhPsd7xl6UjD5SixqEw78wyfDFZWcCvcJbZRtW8wTL3vvqGWpKuIwW3oHAtubBe1udLXlRxisQnuyKvVR6ts4YqD5Kl/2suZWE/fAA1z57oT95g/YgdLVaXH2yjXrHjrD5kmCHXr7y+SRLhVnSJUazdPyt3rjbeLKhzk5njdqaA3f3DaOhzqrHmNAQAodHy2kG4KT4r5MZ4BzN7w0nRpMasN/6i2fQvc+1Avj48ML7y/Db3frVb3cwm4eoYJjuU/Z4C2qyJfy0dtoqxIy0qsdr7lFO1VvDwB5zVrAefkZouIfVN81vNlhIYE6nACny5rLD4JNcQFP+r8au+mCL3HNu3kFCgA66W7slSSoJ9yEFravi1TjazS6ciY4i5d6f5NxvTuBJSD47MlGDKA+tCznte3+NV+lkYxLVFZ2NbPAqyfFIz94g+PiO+SRqYzGq59wgcrZqt56dZA6telwhmX6QmsRTHlA8kiYq3pDGl/WAV7JZOLN2mQvMBwYL9usq7YPeB/DxyzdfI7BP5E/F7aTY6iS54zsQWr4DhabZ2bOXgWyy0qrnoCSsUpfbFcVdtM2q2EgdBO9e0rgjZthYkvE0GCBJcO7AJUHOslRhu4BbXxa2mUWylNG8W8iu5r89A0BW6dMXTy5Bs/5N6tZ0FcVqCSLuFe7cXZRI5BY5Fo/kPpP1ptozu4CNdOTpTjhpsHVrzhcodZcM+clCAdpLBCqLil+zH0Ut1Uls4fbQgpHyLin3d/e+mNzyu1CbDuo0966BnKa7YVyXkPrMcY4NbX76rcIcFxL7AV7YuG08hEbg/yapFcvUJxBXvv5Dq0Eg61Uk1Iff2WR0eyiHAJUdqbWuNFoBqLAzao9Xtg4gqyQsYnKiNxl8aqtWsm68PPrOIVAIj/PyCNqrBbYLJ8FAPQ3rcq+8v7H2x7XbR0h52YQGMTkeCq6dlqTW2vlc3wuhbTbedwcTbPcmuZqnav8Un/SX9WzSkfaLzUudFbPuAnpia2okqn6qAdJhBvJQW/cbf2ysvNudnV1bKtN1Te7tYAZakYPXNi2Nu9cTiWcQfl8WhVr19/B/zkahgWqtLVP4/yZSTItDvO1eHxaMc/hJmvreNDXRNbVMb9LrJZYv4IhGj2kyAI+fde1WffRNU/Q1BVXyPr+AAwvluerszqd0UmDp3aePmQh9f3/7ySOqiJ6tgzCOXl6+fENRESntzgzC+hDfv4QSz/KA+Ses/dn624Pf7l9CVcai+K2CjPxlCE74CWoojVlFqrhEjhYZBPdyyu4frUyFay2lwZJiAzPU4oI+pJVazIUnwtaE1Tz7O+Xrv13gyGyR7hjI3vFfcarZBwkMKcZLlaZlGfdnkpEYZgZXOmqtfM3adPO0OZqp3Wew1m9P51uwAl2M+uIlFNs4iEWtjMWIHHCI7cOfVBofHv320IpZ0J+8ODo7W5z5i6IzzTKDLvFDCRhnI9MRORVoTo0+RkKoFMnYH0LXR6748t0WGdSNjei5Z3K3esCt2iuZAnsBsf3V8S8lRKqhml+5WZ1Py8qkf1h8j1FIAynvxi6F7JlaNCgwwRcJWSwhZV+7Vschm6I+oqDUq6S7fW8X+ZsOv2n7/uHuzvffbz009GLu5XXXallJmFhZ8Iet+3vb+92ub/t0utf3n+4+QcU733xjuqy+huHm7qOuTd+/6l6v6T+nt3pPNmWnK5M6zeU/TbfrfJ+OlAwSC9zUfFbDOJJ7mp5cSNiSlNIkJDaLe6LItCEmbWCGXGPUs2wMT63i+0Qvd9ng02Z8atApceKWq2UCvOXx41MAGnEUabGXMScdeMMQD2mZUrCvqKSs0jncllSqvnrHh7xF5jVsRBDV3/DbcNnTqbGG/RoeMPO56LlyqTNxcRuBBOhaDlECrLtNBZtJ22fW6fJvm9ZaS5pTBsifnb8+PrUZ3fG/O5VFp6d98GZBiNSmqTGC6JW1TfPX9mFEEALmEWoDy9jbRUurlkEnZKWiwfKyRn1Z390SuPjb6pgUe2lFmv9qKEqWVQ2fv2L/rbV2WjvdFTNtiGLTTRsjNn3ZhfBygUeNpbwVT9VHqE1RvPBrXcRXqcZKYjIqtw8fDVrQAPEKevXuQTGFDtLB33NkCPWkVj7YOPkdpdA+H4vDkNCnBbMkvYD4DZ6q07zRGNgoerNYu3+wg2+13JCuxi17ektoXoWAPNvs884rqrRn3SZqzo5Yf59tTyQzf7abm0gL+h0gKQSWQl0iWFbRQawckvTLQoV4oOuENYAXMgKO3izg7M6UssrC1Au2s3rwYCvzijBeG79G3+Zl6g/yuljZElKO2SShN9NEjKleLq3syFxhzCiqM2PnLFC1sBAXdx58u/kEaSSA3PQtei4yjJl5sYpGl+uIqj8+f005Jtj7xckb1Mb7BipTZklQPt/qEkNMV8IsoTh3gLECsNy/vM5cUXQ2WuAZK/opG0Ksz8HMrHa99MuXXuXwaGhexU3P7x1s/oNeauQzh23jjsOSUq+Ym+sUTqzfh/AQj25ZLZNAteCcmg6a1naXNhkrVNgpg4WuqoVedes9u8AyOi0Y4/gz7jFmhGh2q0SrRUJtFiF8lW+U/Psn6tgGp4rJ6ra6E34lVdnFmg4CakVLPVi5SRKhWrt0m9zlYOcxlRoOf0pMnFrN05PFihLtTwZLwEYqj0V5pCIusU5tPaFMkTF51QFN3ItO810eyEv/j3rd3YZm+86lYhjsuXTYwuEDWr2HEoGlQ06MATKtXAADKoHgPzZKSacPoV333/0FgOoPKCbGrP3vxQvsh3khkxx9SAxzdx7FbxutRUsc7LJy0f6rvj6yMwy5vWtRNC+oZj/TtJ3U2hUXmZJix1erTbaOGMeTHyHhAGL9+DBIgqXN8/sVovlwxv6DhHMxJVDSYEemAxY8JDgzg+0LbW0iV4U6Du2ARvZEK73y2E0oPZW0x/Bo0QHvtqaeZaYAbrABuMuV0rtnhtjJiPheh6ozMXCi947QDie90PSazdddkKRmYdyuQATDTfD/iSARgXlAz1KBCMwcwRVX0sHzYedpi5qBfrTCmGf90wsMAvUoD8thT8cDi8hELDEEWIE7FAGZtx/gZlyX+Dvxo4a8LJqZk18Yqbd7gegZLbN28AuSpliM3gx9zUxVyz0O24V0GxeHkaA4wA0cSJ3pXE27yHF582VcpzHuR9MTsSQS9QWLLtrattvkNStDr1n55TneZx0o5VhLQRtWgaR0LdlCcbapjk7anMpYpgBVIav02+/zw9v8WO4a3sGtC4MreJc9fPudrIdZHVJe/KtIQpYaqmGrqROHpAjIFUtyAPqmT5OTdHc2ndIhJmOnkyjUEqqJ5G3S3eJCzsHl03Q/TtKxLk0wTbVLtta8YPecV0KyZ5pSCvQ23wj3bzuVqecBDYFPikQ7YHlXPRXaJguTsTTVZjbdmgQiK8eqxS2/P656tD7tPi5QdR4SQl/DpB7FeHUofV54PprJSmSvlLC/CQuiu+WZnhyIgPGfd8CBsrJDOI63hl05VJQUuilmeMcqbm0Dm3PQjdqDsBNEnhbtDPKowaePTtsymzNoyTMM4i2EYxTAur5b/I+3b+SFejgbz1DwtXExR1DWgrEM0ezqo556HktaJLSQz9kMipx0VM1eakaiOnPMcsOrajxN1qNRdWJxtZrS0mslfLDi+2a90UrsZJ0orprxSleNBn5TZalgmBfR24/KPVtvAXKUcwUUWAF6LNSp9VU9x33BlSlVjmRY2+v/tOZsdowL2CvrTE1ni+hA2wWVTpNQNcxABwRsLiyvdIeaXr1ExDsyisNFs6IJ24uBAoRaguUBPgTUEt+eEvnenhr7tFj59T0YKEEpgnTy9lYARhYfj4+aA+eSfseShDj9lIRTh6l1OQWoy2eCczP1lVIx9eMZuKAzGf/s/YftBlhdiJHCDiZq3Cbo/7bMTUpqHsXMujaNtE+v4C7VxKp4L++VlrToVz9rDuG7IgJEfFdMhvnEabZ8ubET7KgeLCK3Ue8gizHDIflDg37TVjeMzihUhXgkJSTo689AFLcOf7jXzudc8re3DF/OPLU7Zovk1vT4e/T6aky5nI1uqreoTcaZ4qKk/sftE7Q8uUGy2i5zCMQO90eI5CFa4+fsvAOBjriKoJoHgKT5pQY92crEnIasY+Ig0MXOv9fkjqFEml5iVrMQKPOJkNE4KZjGwdr1P16nlIAURfjjwc7uHh4D2xFoh8gHi7BuyoGKtHFyBOnH+NCdW18Z4/j56Smu6vjaEVgJnMErzwlNM1gOSofCjd7eWttED04O3xzhvqRAorgDLqRiBfcQ+NK1ToUlmBu9f6YLrTN8YxmK/AXEa9snpsX9bmdvn/uMDgl3isbeS+4YgvRKTx53piD8xNQ/RC34S4xNuBj1zAOgnEQaEv8WqTF7n9vms9AC1YbZnUrUZIF3mYIcn8kb2OnZGQG1ADX43TBYqPiwseIeOljO1MXZE3r7q8OOd9B1fCWvvF3qWtS0+do1KNGY/T7lo88lJkWaJepIGKjkCbFHfL5KsrEY1BQl3keoXti/vFm8sAR+gpvbR7FXfOEuoy982xBXKXeCBkuUQgbEvkpsOfmx82pXP7CwDc39aBjgDWDB6kxgGfEMrtcgehxRqhtLN03Ycqgkc4CEnATIXTT4qUjrravay4ZDPklls89EFZ+KBNalXy+euMKCx7moBOGxXcZrhE9C1AZgD/a/+zQTVFu/FNwmdly+EEw9c1iRv4Wl10g7+t8QAxueMpL0RMNZpAoJx2naBl93QJupyh7UEkkCQnusuZ9bCpZr11ohSUut6mmbJf6hfnGkx3JVok9sps8UJyqfeeLRgp+1+f4AG0QA3HLO0+mca8xwhyRLntDP/CBCqYpJA0Dd5lUe4GeRUS5CaHQGvJfRdX2CnthEa5NeIdddhmLCEYcRnu11opvDe79hctCEo9vEfrvKLtPqtXs5Joh05AOazpv0mwNYam/u3Osa+gRdXpsf6gSYuNr2pxa9mcQjrrQ23aHwrr9fXyLNpUi3b7YkfwCvur8JRMUltJR5mFyjjHx84sQ5+yWvEd5UQp2Rr0buQmFMIrfN+m9vV4XAj9Gsr/ZsGCrbdQfMWEzysCYazjmd9MdN1ifFToqjIIF9l8WTszjvuvT496wK5ogIkx22QdXg3tA1A+uJ2ukYgSdI/Abm2p4anJRyej0pcpBhc4dQmk99sCVC29kiXhURCpY3P+1NQY6SU5Udec08ptOduoJDlR8DJI5PlM21kwLqYkU3KGylU4IX71MPu534u9ktWSDTBYszt+RsWEJB0dbFCdUIz1K3bcrLWmCJ4mYkJ7cinfMq/lPY7tMgep+7t4pP2ZDxrANTh/6Ai5yuiYXHHJwBm4O6uVpTjZWem5uB+t87hjuCCCypuzWXJeHG+LRdg92bJprtNa7ZCTi3LHtV6BASUfP8M9FUqL+aCHLet/NvcW/THms9encgv0bA34Y8GxqFDg4Xp8JzfajXtDB/tk4wPSrlLY1k0RK198cngEozuaZ0ycbippnhGJQDp0wbAvTDZzGvUELqIuMS2RaDzM7aNUUHtqmhRgCyhGOj2tIGiW1qlUhWeHvtpXnzRc420WXXAeh4sWxWwEIx/7R2G6ORd3Dy9pfhz+euS5miCDmXehDGIeb0q9age6lglPO5U11FMTNFEhAZUxU3ssHCEaMikaJqIsHELC8eLlPJIVRMq0TjlZR4yC13/dz0Qpl1jB1+NT3S2Dilq1vW0sjJndJOL85fb4TJK7TD2RKpq8pbJ8OQ5YWrbom+bUgpXdxyuKvl++jH0tryTK6qoKESQuN+0KnXVFJIhiUerNpMOr7seuuslzlhtAeWhbpgNltpLGHpnc2vv50EurQOyp9Nd4LMO4km2/MwJpjCSQwPy8fmMUzmEj0eTfLQzu5cxMzyCUatJfgr9GragI0Rm0/VHO7NH8A5/NtctZj536GGVX6aSE8r5bGxz6cf+WPvz0odBy9wNXl6+mZxgPhBAkhatCmGwNT6+2AfeKIy/oQ65q2W3Z17PklYFkfa0bMqX1jS542zARZveMmiPND2GT6fRLeEnL4sQZlKJ6rLD9DwedjBybVq3iyk6aImJhGoT9o13jLWhzUowwva5M0ZiDS4WW6BQn3WS7FRqNgFbuVdp9ZqmdP6MGccPQQvTtUOPUkRZy9Xp4izgktSxGmJgjm/8waoOkLAtAM4xYv3faVhi3PlbCF9EdSq9LQmJI9+jDuZd6TWKuDe2nAfo96tohbaPnm5gE0MQGxWQ1lRm1JLHNHtMl/b6RLKRlUpRlsBR9TaFTIx2WV0YLTL2Dd2EqmHRSQe6z36vTQsLvrrA/ikTxLSZbGxjfMbyHoCEtG6ruwulP2EPLA/eKgUtjnMamRZKJ4m0gdeqyapzVfUMD0Ph4wseaT4iec6jWVxOl02tivF7k6BSvtlWJ0ZbZIV7Urm1WG+M7ELdOCaLWgqBTDaIW4nrkfVghCuaupIF3ZRKFOk8C8fH5+Ij55SSWrXUJjUWIGAKtNfffY7fweSO3mt4AofLlAxrdwYyz9hIsnhD//yX85v/qJKeFWThVUoOIg7Uldv+2mM4/8h7lub6zqOJL/Pr4BgRYi0LdCi7AmHPB4GSEIWxyTBAUArHLQGAolLCiMQwOIhCqvhf9/MrKru6j597gUl764jLOKeR3efflRX1yNz4oBpArV6VAN9pzMGi8zGopGnWUgJ8Yqz2m22MZ7Rnaaz+Pxcesb1Hi+FribNi7nk6TbLcBnG2WZ+trhRzpnIModa1CApd9DX5RTVKVudnhmP9XqjZVaXUTcSxHQmyocdDxkZg/vMjJO5F2x5hayfuIuG4WHdgb2nUOfu/Qp2apDlL85fNkUm8lxvjT1o49LvPM2rHWXubFAd6zR+HInRj39KZbw3Bt3RInDEjCkUYdMhLbhWpAuXh+37b61vHvqpTa8xphGxAQjkK/TQUWtb+KRyDlFXpTZ5b+zNGrMjJvWuPUavXlsUE2cuL9627pwXX0PG7d6SpN5VwJiHp5BgBVOuKS9nIadcjDkTXo1LU5G/0KrfFNLY2Z+Lt2VkxWX6dQvpWVKIAiMxGcNDOFLDWhmbe4TgkDJzVhYNUYIBpO0q7Grt9Jha1ao9r6vGPD9RB3R9zyExr6f5+vxg6ssy3VqZ4UBY2haT9IOcJslSXTQn6OM2du3Zp5AsLk9q9uNVY7/r0odphMYcwDlSzrLOQuLzZppCNOP7WMa9X1DFRhh7vIBmzDk1Emj61D0xW1izcB0AYWWv9eesAGae9dxNiR1WnLkGVA7lzJWIORjleQgaPCh/8Yb8rInVQWH3NilBTrUF/OVrxt9PSB2WsPesR94wERgkrlJCsVH5GDykAT0rjEgVicAKM9bkr7/s5pNPvHc+QVvIgKgAyDEfz9HFE5ytDM9qdhnHiVmWbE1XB2UY7X9RIpSsCGtdlc9t57lJPvdMejaC7iw2tPz2nTzj9BMM+7qfLMHabPTNY9VvqVllxeYm8eauaNP3LLm0IDAnPHTiNjXA6xXaJKuOPZcEhgD/vvBHKOvKQsWhES0/wwHql9JJtmmNwm1L0QI5cj0Oj0I7g/ROjBi3A0F5Eohp2C4XnxfC+XClYy6UfNnzxRsZkT2KycJknUrSfI/osBId6JPQlVlGWfCoAZME8UdwxdDTCoQJjdTRlu6UjScTajc/ocKSaXx/mSaQihj625sdsg1ZG51NzLBvmdojvLgwp9+do8eJJNt/ss9+ij7e7lizNBqDzWtkZ2H5M5/cIDrz2hxMrOEHD3a82mm/bBndgICGxuQhx/bAnzoIxe6NzoVPy19rY49OvmHhdAQ3IiWZNuZ5nKGGZ0uJ6JjglfuBAIeJXctD3EbVB8i0O2UbR4pWU7RevkE4VxzgLwdsPXArY/7C7LkbikAZQSdx6F5bDVrXg+13TRw36XM8PWP0pZIvidrqJ0RffAPDjF8p8COu1YZzphZl1y3wYiJXQ6wWB0wI5mIWUHGOqFoKzQLcIjd6sc6robDb7tWWWMuyu+EZcvE65xHq3i3mnGNwJMSBtSuiGCfSiBcv7MQFG+8EcUxxonFuxMX8ENehweBWdxp/1btD3xTFyf9D0veVosHm6ocy2xUto2djk2cuw74iQI8Yu1RgmAWz46ia9ZV6pK5lJbabKX1bBvPkcm2KrefCWtos3O8y3tRWFI07JCOS0S0RZCBD0Oi7uaIXIsOIxcxY2pdojG/VBZMimoPtaFpFD6iM8j01ZAgX71VVbNiqYrV23co7Eqob21r7lTXfrXnmJiAaQFi2RDYsH/tbgp6fMAqvdFCWdsz7IUMYJsWpUGMGLSZXjj03pumeVFaCDy6aYjOG+Crs8AKV78SjraReKpGnArkVsWP5OJKDQyHcStsWPtTz6ENkmCXFQmw7U8pHN7Wl5HklYNrYKMKlms7KXn2nDs9CBZRjmb/nJ05kJ9tJGIdWMIx/d4CMu7VvzVFs/L7F4gw4IZIjsTCfUkHd3CE1OxswQolNYlXNtuEn3MZsiBSRhLzqB8M6w+rVmKo5TGqGp165UXNLrljtV2I1z8Nvz0znYBBONdwEd9oVvkj7SGwGKwqawkbZlPXjdpZxeWy8g9pZFmQEjTY/Yb2r/WfPFbklxAy/1RacH0/RFDdnYRjqmCmdP0CLZmwEibXDLQVPN59s7T7bBA46LWT1viPBlgs8lkb4qbFxyDVYAUXNzKG/m5B2nGYwdXoqlExo52boYnbuzMISrMWA+022Rw6ZUhrv4E2YWOrnVPNSU1pSxZr+mKJXTT62GBeq2bpW15xKm5LTg2N7aqmiHpPs8Rkb6uD5XxD+bYQ0E13hBpwyhdq4FDNvCK3y+xlWLJM1wwYZSC1AeZXEXgDx5d13Cy1oUYYTAkZaEOPSSCN+YXlob05BTbf27vQc6Z5v6GYr7dg4Oz9FbvvbsAGgls2zs2OlWaNAgHwhF/LB8RXSu853ANCl9EltJ6YhaltgLMEnZhIRrFT5/k+4q0gsbJTyn4F9Dz7X/c0v97Z24IF9sP304W5rJdX21pDjOHtPmp6pm0p15ZnfMkum4c/xWIOjQ55LDI2ERqvaD4WUEM+01JBPkD26SWwcygE3BlSBcW/DkdZxTvDiDYjBf0ysCuykEQFTa3dq6vWj0pQUiXduwNfUaqyEfmrSqVPDIlu6pDw9OhFoi7aAZAqs2+uYRCgsb58poX62QQn8zgxwiJhqQgbyHU+M603GiL/o1xuiGHwkEt5Lk3+ZP2vsXtF3JlpaPXuTxW+loiXt6dZ+d9LaaI5UcpYHp+cvj+BxrgQ1hcJ95oU2es0eyDoZAnxk/21PafbcvQ1O+8xGdnB5+nKOuim7kpYl4KXRvQl5U8TCelP9Bn/ZRNRfbXrclJ8XsBw3Y0qbQ1LH8nm8eC0o5AFbV5JIRp1u6fmBgVQ1irQvdZsa3MCRAp6Gr5FfI4fAFM49eYq90Sly/hXQY2FnrMBKk0gPz5KeJ4Fj4IpK7QdzCQFZ0Vs89bk15nSNyoNScqZL6r+B6hA61aFh5iOIHRcKBbUhdwWL9QI/V2KmGolqExhRI6MLYWvrvk7f8DPyBL3K4MCcxABmw/7ro/MLhucnLTpaPEDmP7oox8yA2g9jRErhtWd5Wg2u8+ZAWh9s7SSl3lKkCdxcKJ7gKC7LxssvtRWwRXtSJ/0zlmT1TXFWy/dkoNvxZ6Xhq/kHU4R8z/YqtpCI+5oB++09mI0y4QbIGq5PU0EN1k/ILRmff+C4t3eSGT0vUdVyb1U6Sh4BGL0ZnTLFFP3QkRzmCdjDu5ARU4mrAIUSRTMC6Op8Lh4Vr9zwWTqDMjip6mmHjHzN3gV9TtowHa00x9LBbjgh2i9ZlWI2DP5/A08J4mwHkRlz+PVW2gx2/Qe0e5KDZGgSbe5RTTnyGPddvPoVN/Q2DW+2x2aYBqQk9Kg0NPZ8YMfnaKMuY6mmuHGmqrnzuN5z7VxWbsEi7CC9GwF2Y/G35CS7bNGF5aplHZnyvhSGkWJ8yOjIA0iMZrkJbr9foV6S9iHbsgofCy95sFWo+jcjQokyI3NkWGKON080uGp545gor5TM28aVOSJOSf2ZiFNqxh3OWbVSd0401eRFvlTkUECarWX79ZdUCnYQfYP2rBbQhTQjvLrcJb88XwgJKI0b5epceGbCSfWsz5bAdoUwM5ldKp7YrWfXZbsYZ5fjcIOrfT1JTvQYcmKhYDJaBCNOQBHfkhblz+7ytECzAWmAiDbd5JJKSKaXg3Ma9NSHyZo2AXRrNj4OheLAzrGOmsZXahBTQuypGt+dLBzF2BDGlCU8FGzkRIne1eXpWWwld0STZDXtimr7eHtw/v2HRwV9Nj0Q8R8asEASokPZSH2f18lTa6p9vZ2jr747xTHoCZ7ADOWDJcSqdWUDgCUrxR3+OElMhHIVo7yHU05B8E7J7ecLf5IyiMUSz7rYdnjPfsrC9vj0Qhg7vmiHkTtt+QZ14+FTAzZsVhBs2B2oL6cdDU7TZUT0GWNi4VZIFLbJMARaXe+tWHpcm/FBlKGB7LCZCszA3q2QA9XaCWL7bnPKyLP89SnyQkawHFUuOQWoBRso+LnzaRWer2afEEpWi+xlGsAEHQKmRFroSID054Y8OfFwWiyOwuuqlLcqcpSNpy9Eebft+yxXXZqgveLUWV1ctZ5tenPpApgoN718kF6A7Gsg8ikmGLYhWqnxHW1gYuyf8kckXLc/zjHgNfOZfKpCJjOFgH9nKPtzqHU0DHOB1UKaZfboBLMlm1BHi2rC3/bCijYGSqL5KigAW66ne1HG4ExDxfLtV4sfreQ/imUUwqWLrVvahjwVM4t60//JjpkMYwmR6QMAphzyM8DcJOtrBRJGwd4+MYCusMa2zCO9RXb4FUstsW6s47RPu+6HmVmXlJuiALMx1juns8Z6V4SJtGUPiauCBwbcTSHeWYHg6tHg1ASsBQYAC9HcT6EbbA/D7b1lIp4YABwdZwipFxbzpXBuBoHLeWUwckvohwUmZ8vZ8GFK3QLlW7VQmw5p994+Ryp3xYCfs/h6bU+OXxoV2/LiIFm4XxC0o+nQrKlGdoSoak8w+lqw4laxwa7KqgoQzSe6lQQqLLZAshcK31D7mjKATo6y81v8CnaIZSdVbVAdRmI6qxbTZIihdjm2s8fj9Pqzbesxuzr5HuYSivmbIn8xPBnrXBmAAyLO4ZEx9nevTUhgyEGORfD+V/Z3bTuZ49gN8QKXzIoXCoKYgCR7aBjsYbm80qXYzrR5Tw6rHp+e6cXRSZ8R7AxxwbbfT3G2hKE2jKpu13m3xkdFcQuY6WMXCrXS7gC8B+KZFlakuFBTQ00zasGaLG4jSsD6MC2oCOTPsN7Yl7r8YapAsT/Wg8kZ9zkV9cLiNFqNwKPLrS1pP7E2RTTaVIfhe1bq71q6kYur8zNoUu6Y8G/AX2pJWFEVCaxskM5xxIlP77eeDr91kbgVzBN7ewtUUqOcvAE1JV96exrZG6Y2WShRzWuazWwa5jJZssQKzKjLd9AlI8Op5DhBdqSgrabfstt6FACWafothpWvK8E0+i0uJU2tplQtq/FmBIMqzGLH5g0i80eznxVcI6ztlsyxc65riEdDjsXppHIiTrFGuT+EOp0XnXSvnZpXqE336gz4F4uDt50BYfxy52m3B7I2s/RkXoANXYRUM8yUZTgpxOyvXj/wla0G6G39ZfD5Ax07ocemggVeU/oYlwUBCY916B5d+MIXa3vbf916ur/1dG8HCglpPC8Pzo1KjjsPFkmOCE3binXUKtvnTc60wRdqjybLkFUh+W03nVqAsJBu67DrZoiMZ0I2+ajkdzUydKiPLY0aCOZl5TdaL1KzesJqxk+6gyn4ZhHBiM93N8E2+mRrb+fRAw9/fklwMYRwG6TIvtli93VVOamenzp5IuetBkbZ5CHcSEXhl2lI4wejxH/BmM4h1sfHNHa/57w6DsEYnAOWWeqa+IdJHp8OZsMoiSkB5BSkYRU8ZWAdvcGyD0uaasRkLoW0S1ddCzXXOo4BUKeXRMAY5PtmyKslGf3N1J9WUAfaqsLX/7h79L9RaB7bes8v2SrNGWbEu0kHWD9U3srzM0cTWK8wngbPvTK/i23k3/5qbe/vz7YYba5779feHFy9WXgQYEDb1qJKvtvE2CkllBqQjQDMiV6tq0mlW/xByr4rhEG6ARZSyVvgUCN/XvddHbxcgBvhS4GZZgAsWe8/Z+wvirCNgvN59+jk+/d3rMiLOyAovZOhf+4oYnK/mApAK6JXa4iwPZGvW+0dfTgtak+sEkgYtMNAfPQ9GiTnAfoHuOfe/wuwsppAt1imrxDWB0fiHe0bn14cvTmBGSWEDrFvHjMQ8wlDoP+wAK8iL+9s7f796YP9r7d3/rq1w9jo+8iV+J5xNNcnrxRCioParz7zOOn7j7cf/HV/Z+vZ5qOdwTtnB0fn/o6/gLSj7y921RJugNwMrF22RttcfQW8njDpX3tLBV5S5Cv6UG/S6w2SDsS1MxkDFjTmMbhhjtZUTHQaVTT31hH2FxwhzHtYIBuKWQ5kQcTvPJaEsjLmEGZBGG8ILCqX56fXZBz/4fQYXCuiaYFWeLwAJZHzGwMn/vJrfLOFkSka30WQ/S2GmiOwjKxLB6nXDhH+hW4qQtT6XJ4/qJ7qxebc/BaxoQTb81tV2e8cmFwTzbBmwQZuE0toq6UMEFvuWFvuHG1AzARAATffO7/6x+FvPr6TLqfCoW/jAMmThJpqVn2r0J22Vqlp9frz3oZeetwL+cX5ORm+SPWIku6RL+QCSh+m95buFJXt+ox6mj+ubj1RDp4ZMqxFkQ7rW4nUJ3sv5ZnHe+VcbipfmsAal/XvcBHOROAecNIrtoI0Ngh8tj6z02M6Zv9k/QKl21sDvesKJulbF1dvP6e6XBrFC4DZtSu/RV44fAX2YW1snWTK4U6eLtgk2Jwn8nKe72KSYZ94DbcrMVMdFCTPJWsSg3H610Bap4L/08eFSqWlNd7yWWEvezO/+MfFb25hTty+s7H4cfHqVtQJZRF0VaMRna3RRnZQn716g5o4I+xduKSfHjyF9Uyf+RsvooSR/8xR7Ua0HR7KAr2NbEvIQbhgldUZ67hM+ZklV5buQMZmBIpLctMxTsKGXT9Xjzc+uhzx/SmsSCSNbEK/ufNf6tp3v7kdXXzrHnubf/1097fv4+o/Ln798Z03bz0Cw/xrIClRE+zQgIP6WzTED9YlMqN/4osYYf3CNH9Tplu55WUw7ae1zlkHiEo4Pl2uEXxhdSXrmRJvXOr3vq6/jaefo7YPLBljPOpeVhvjRRMbdilLmxtLDXuVm5R/B/FnJjLD7lVadvx6pBdjD8VXM/n1lU2sZk6ke52oab/FpY0P2e/yHLOdHPvaNo7BXaHd1hTnzPrARhoXbBm18ZOW/7tDyn8UCyO6PO9EhwuQCOI7uj0nM6Fz+B7AcEX//IcKwpKEOhJLr7bcx4P5dcdGmirGzoPwv7z4ry+++TWWyq/nBVOSG1EX5o3bX5IBz6e9Z/ONwi4uT89Oj0/fXN9RUz812dNwhu1t7z96uvts68EemcN+B98ub0GN39rd/3J7Z39z/9nmDu9B+au5XtyhD6XCmQS+VZGeHfaPOlmPNFWFH031eCAWXwh6EQYQZ8J+/3vfxGKAsQfSAQ8NIhrJwECUD17H1Ada8GdZjQKwVLRt9auEWcp2Mk+cJ3UHCWMobOZvTlYMqwEHP7XQbbpP1V3jPvI+YQh2nDv1tDkB/O96CIsA3vjeocfQu+8L+B0uv+Npjr5sv/hpebcekxsn3k0aOxnXA9IeQZpg3TWDW0Gf5zv9L4jAZJ/zoNv1eFFSHD+ClW+UC92IjHPRgxop9OHrvy8uAV5h9Ha52THtNvRfyYa1f5sshHwQRoit89kxblOQ/HWbxtbgcMhCyeRt/10dPPGEBFr7UDZeiFswJWOxZg9V8ZdUoP+98RIbCQ6A3wcsMyZE+myCd+xKGbQT/HSgo8wuA0vNqF5juRa6qbO83J+iZOJ+RiNDslrAbmm52S1mBjHjhwbIT7zqb6b4bP1ebTiO2fjohMfuS/sIAy1uK0s0Xlb0EtQFMIVMnknGZbuZMOuenu5evfqO9vfc8/5YmWSx5V0hhQ0nfw2y8iwDN9smGG/bxhHdrnlWntcvf2W4eTCh3fxs0Kq5u8fG8XDry83nj/f2d5492N979GRr+/memQg+X/zB9o+HW4+39h5tP93HH5t/t5v/+tni93b360d7T7d2ec31LJoVi0a1JuUZU0Rq9RdDAwK0ZzNQbO48+GoLjJ+5KHwFSvj4Ti3C2w8OIt04ive/3NqL18vx1e4Avm+hvZtk1nrZEDoCNjnuM0ZP2V30GdmDDOnTC+IG7ijcTdE3myWdZJ0srYsmLMmRO0aGkQF3glW1Bx0TetKVJgrjKTQdYIBW5BgNeQjNoAxRkAw06tcM1XBaReY/PeHNbO5RPC3bl/NcccJBd8Bu8oYQbXwTodHX0TGSSAlURL8LsIiycE8vIYboBlALheYbpdFTHeV1JscXWpv0F+sUKy+OJe4laXxwjdy+pZuMpyg/1pO2wEKfO5W1Bx5n3QMFO5X5KstfHcAwdwTcQltY8XMYFzBJ5cHX1kGiQdGHKWNkohO4i+mIUv7mFmcTxZrF/olymi/H/FJARjjMXRWHKllfaLgfbXbyc+1Vi9JuU4b9FpO/o2m4XX/dqxVnvqLCXQXLdCSuda4R+lNsGWjy1flrpRBs0BeXgxQ6B6MvQoeNaHDnNMpN5obrBeYYm1f2aISDdExqx/qvoe3jZ56AFzDeCb7NZ4qb0dwp95GbwknVAIgLr9k8QyVuTCU0ADnWR4QPOcKSSGZMezaZMg0uFetj/T5R+GlouDrbWB91zigXSA44DNNBWFtFjZHmZMcH0qCDls7SYNuwbce+0LBJ1ALZf8WP3vTqW6zAHYLIwW9oXVkygqYYJqsnTISW+BduwvgNMQl3W5mltdw6p5LnOoXvQBUU6fR4iJOa6dvvxCxZ15Bvb3n11ZkQNWGNSTs/eAlXEmT7p7EuzWHKr8FpN8vkHurYYRlCbHLbkfi0/OtkTfAqgdmDkZ+fBV20RT9Fu+ru9rQgdpkTbk802JAMgLU/FH/2G07l05M/rf0DmWmStdqZdR7zQ+k/vnUvnVvThCvEjmKI2Qat+9qz3n+7gVP0W4um8n3JDOn8R/nIjtHkw1hAtmwk00D61Cg6RB6vDL6p8nE68G6si7hOKe+ieBIx/ItXxNHQfGW3ZLRVAa+I8Z07u0tr+eGxao4Wl/AfveKGyZkc9C2Wg1IgQjRfVA5s4fEKTiu2lQ9aqGejmcubd3VSIpbTkq5Gr4t1yP66SmyPjHVibYpWd2S1beKkZqgfa6JOnJu9JKtK45kpVey06bYfCJF0Hod48RXUKD3Z2cAqY23YAr9/iq3+wLYOSVLeG4ppYkqCvD/Fg1fMS7G5N1+u5+OrpokPqkZ5D9nWU4dLgfIqsU4BYRlp/PhyHrkMaHMj5aGxZYXuY322OHyiJph+lXSg4JShZnrwA7chP8bGjY03sEK9O7j2gAs90yhZDANJAtZ1p7PTUJ6ydHMpAYXjFNoJDVxX0GcI6wTfjhnbrvCVwEpY4tDySIWIzYteVpEZywW2ZD3oAJow4l2dnKD1HrtCUeyhGi3b09XlBRhR5aAAvGIEuUewkEXFlsuv6dOy8EfyLsdleGwX5xDST7FNzqCgBXiyK6d+mvNdD+PRNEVQ6O2qtWORPImslmbI0zOFdqaJg1X48GqxqTDlxTnqEBFP3YmSW+Ds1R5Oh2iKDg1hg9RLG5dAFQVuXH2Gcm18XMwn3FIRjMvFZnV37ddNZb+dnirJMJl2yBbuI/YDlxYez9+YoHvvStrULfpA9uO0vxtqrXtv43E/B6SXofOnl6j0+8847bBb/FJyZlooKXZid91D9xmYrU0qRuhcPTHqhDiWlGZJq72Mn1lEZgqYbjMtnRdH5WZbLJKSP7L63Tu7tJkMXNUjpMR8YgWLKLaNG5ibW/NyaWSUmhGzGe9hl99bh4JKLPCyEBbweiFctMxvBXMIV4dtVrZMvPPrAoFd9fRdVOs+xH/Dx1iLpD54KbhaG7MOb372K5ifY+k5lqKCAtAeXWajLqePWnCRD6s8NV0Lo+88MIKOzjOs7tPXMNfQrGgzU3yba1Dc3tK88PFPWsuvFkfc4f3r76z96+L3xBnASR6DfnKFQwao3Eb2J9pLKE6qISoMUAfH2Ggq4qWZB+smiNYRy/8WmwwzSzFjNWu/Xu5w3eNUYcX4pmI/iqDQz3oDcg8lUtryD5cH9Rn075uFQ4l5uZE/0Ljo7anSsHrAsQ+BFff+An0YOO/8L5Qd2VLclgO1AV3nu3Nd1SKseH5miTt0g8o4yc3hgDg5TkemLaLeOj5AbseQI1UxRqWZCn6WnLvtwVvQkg/AYNVUCslmG9g6FvS66TnBnQGAOnwO1ha+vn/LXnp0sas0SfB52ZubsABY3Hn0iqvzb4g+CDxABRUy2CwCVd0o1sMF3rUn31fCCevAgJqe9aghXAqTHbBwOahRCoRcipHzCW0jWbj1a5KRHbekEiCPAcjcBMeXqgMdZ+DiLDoOoPH2Nh893drBWwh2FuxdQwypgznyGTVUXwKG4xQGSkOO8/RI7dz0+3aPQfUUIBMSBWg19FDAJOQxc9BTRltqqlrR1JpPuJm2Nv0S18dqiHKBkox670F/YkVuP6dzVKG2/3EBNOb6GLS9C0bmRRJrNViZsxxw5vpSGXupM2e1FOHPPqi6xRGEJqrnk8w5PXHYVOu7Pqa1MKsVxc8Vpkmv5zS+JRp5iCo0Bxog1wyMq4pu81Y31xjgPPiKSeVSS9RUAyi0v0NS5a7aO31gkYMWwlaT2mqS+2sV+UAkZYjGotSLLFyWoGirVY9CyHAHyCFv9uzDIzrtPpiIrIzDyjHw9HiIIbGF13w4G4yNCwTPRmZlCS830UB8+3HB/GRrQnOSsC59hik3cwwzCWBVu0/Z3rHR9BsNokg0vA4jK28qw+/RtG1OIWl/EnESCV/enF4iqm480f/ZAzAUX3JMqBQrzvdU7oEKkMwIhHlqtQnF9k4Nq3Rq/yi79huuO929f7OliU/BWAuYtnhArUqhm2rssWVa2e+lPlHdhEUBmiYMc8+gS338kz1IDtJoBhQlejZNefQIs8ifmOa461six53DO2i2jqXTNdSltszwYn3rs19GPZ4aHSrav1BRsjjrqNt4FMGO/er06vjQqFCpLK8dCK6UQWmKpoXodqVBfWANJvdAM+TYrtkNQpIFUK26hHCObZ+55EKCyUS3EsjI5fnB9dPFOxhUBpIjUgSGK2IYfZfhV0Iq1MSAufSCBuZ3NWkRbAmm6brb4/kZXMpaNnOGmq7CCaNljztkNSjvJjJayqlKu0tr76no8k0i/SpvW5gtWu4ij59haVGLxL6Rp2GnjkD/Fs+ng0lfeE9A/33hEE92HKQfj5EuX+iEAE35nPoIFBr+hMoXWY1GrtrF18NOdcbUHXaBJ//RvIo5zGa6d7iAqlnaX6xrHt/pccH856V2mSAUf0neHCYE3i0qZIs468E2Yrvv4BcOX27pzcrmt/wE2UXboBuPXzPOrY9xMnkZ8AVew53jt4cv/+fifx3DRfQ/r/8b08jj2KIV2Asfn8Jp9YBIQsQ0RQpp0XS9mCpW7R0Xq3PhkIx/tDeb4Ai7FOqJr0NmmwHG5OCl7QrlMLBi6fgcNAQ22jRjpcfk5A6BAd06+w7G1/OD40fKhru8Dmo4WZunOqF/32Sr9I5oMDJsS0x2EZe48hf039Z8wBGOTblnQibF9yX1AbC5Psuy/sDhthum/fnfq0JDTo+P41y+s/34sWenOSkZ7+qUZwdouAC01lDcZxtrW4yxj6VE3yDtL7RWctec2y42VEAIBq+mejT8OnsA15vjbdyLEyOOgXFOs2EeTMd4x46NnQpkD2agIXzX3Y21bQwqvVdr7CtYpcikdUoPDfUCpwdiEgpjggCVTtwborNvrD0ydgwdiPUwz+DMQtGOx4dxssa3QqSg060jSk8X4UQ679Hnpw83A0oJGQG+AypCdoDZs7KBAYjuxxKQ3zC7b04ZHM/wF/gHQ4wS7zJ6Y7QeilCoj/ZojY20l15k7+ODPGIgKdMg1qES3UzvVPRq3QYivT7v5luUQvclbrH8n6XYfPyTtUmKCktxzW6k0qQn++OiL8k5FYeD1Q/CoQyXyySfnSWTePjI/kavV7Gn6L6zM3INxJMyhcP1wJzx9iTSRt+j4YdHTCY0Zx8aBG0jVYdpybJzCZL3cmfSx+HJ2k1pKCzKdbNCy1yXIu6+5kjBnLyg2JSUizfTrlSKpRGPsY0ZHhqNkJ0IKsTVItAQ0luxafnPuNsQgGEki8fX11k5as3rf1X8uwL4NQ72den4xR292A6CGdf9gSeLcAe2NxuNZyamzRuLH4hnk+6ydD8IzxoQsxWuVaLNt/Y2H27ubSKSb3dve2er2yfsYUYlRAGz2wbjC3yxxgyxJQmRSsOTaN1keaKNWkAMVYvCGhWx2cbaJnL+3hLgUbl/UhXcC2ABN5LKkWg72nSyxG23nZcM5sceMLfv+NeCkdc+NZ7gJvHF2vbTB1txZUZAN7tSrPzpRoT9BM5rcDEBlEkJJGcLTqZ3jK3ocxtrHw0/1r2I/6QPtagFg2f/IqgCC5dLqGsWMKkSctxktMUieeoHf64Plipg6TLmlMBII4nGGSyYTQQfB0W3ZQsRWxIjr3ATbc+8E/OhhGAR7WbYLR4S8WFqx/+dXvGmeK8Mduy20qT7JK+INpti43LDcyxOU5P8V7v7QC56m/YOLr4n6KEXwlwvXODpJTbxPhKh11cjZCdtEV4nyzY+Be0RuSCjySzKLiv1PCfUvtSEbo8mM57eYGa93ZFVRacieiE7j+zMYIyDLVYZx2yr7ruyhUjpYkC5zeCFZRtJwGF00cfhJSjhdBY3FfKGQbrMe7fLcp7oBMzHqRNwrbSRrT7pY6z8TQvbwpp4JJ74a8V0vYG9TeL1zSmP15dAJorXYnoCtInuRdVDZcokfNAbeUDZhi8uKM1w8KAbGk8elJoCvzCA8mTvFpybPMA3gDBnV7jU5CQpTOZO3Az1x+NFVkXVcysCZd5lOUFtPXsMgpAnwE/pN8jy7NKNUV7EtU/MbfaJM/mwnYcLpILwsA+2JhpGuBPaEUOR0xKAb5BZYk9ja5CdTHIUUDUEeuGxzJ1fLOxTFsZkMhOMtuPUvRm1WGQbiuN/LUNy7bksmbhG66HTwXM2mExG33rkX8DWFxEs0qp/4tYkA8OeXm23XwYcKhxnugf3dz5EYL8iuvv1DfcxdOO1RSIYhH+KidQiYuO746K0XiUgwziRzof/hP2qd/AUsD+uKn7V/68OXLHlpSFuPiEnofafIq8YamikfGn3XDHE3OjLATQ9Q6snm8X0O37ebkFjoJIwLOmEbWQCFpd/8n9EezK41GNaFebDO+mXq4Xda/aWX7ShqEeaDcX1fm4orBItPEOKbJbqAvm3Fk9RlvBE9KfcuoQtdJATL6LGEkGCUbcpQ5mYpbC3yF3G86HCjmyadxd53M0ZcA4COZbygXdOaVzxVPYAkuNinYIZ+Mg7iJFm9tM5/+V+59fj4KGu4AESzxi5Pn7js7dfYxtEohguk3DVN0pcg3THc3pMCq5xoq+XvwXSxMY829n+26NdRNMhdo4xrHghbEkPd7afPdt6uH//+YO/bu2BrMqDKrxthqEtmkeTWsUGVRodb9iF0aOpqZOYDVwtJJK/hTGdH+peqqYQ9edG7sm+qbw431CsJ20cbWvn3jGzu2GI1Xf0e/C4tc3AW5d/X5A7tWiv6auBiTAoOk2CUkOk9trl2VaVyVC7y7JOm5H9F2iPTcZ3V3I1NPVkBAUl04Fp5XRMH5Q8zGNdtQTtfGsYi14Oc8T6+J3V5IKlEWa6kJvg4Bp8vT8cySOV/AM1TucAQdSHD3SUtLvCv+9iH8odMthcYss1C4zbeSCffEet3tUOpBrvAW3Idih3AiwJM7Cocd/PVLVRi3TnumobUpVNAFVucakZvZLTKVu909B8KWAs9E+SxQK84vN4xUK4cr8Kgk76gEd8A8iW13zGnZ4cX9+q3A+3ow3sygIxTM0jmPgK6dwWneaFU8/a7NB6wmFtA+o86E61amFR1zhK4YAel0AVSvZJni/zZ+QW9QX0rHfWmDhTsMzp4tfvW/NkhJinMU03H4AqcJeZepTOXjj+sg+bZRMEOkp5CBtsYcmG0CqtqJfrWtZr+Iq8M2Q3tn9LRapqe9fe92qFhIYKyzAL6g+rsfg1K6eHndMzk8dHLZra7UYUMYaFC3NxWHHG81A6UYd33tKYsyqk81BKlDXA4Fr8WGC3YoBj9dlVE9plRaKB9CzMCYORuoCjnHL3cywhvuYEygtHTu7g768gEU4gppmDcQp/PL23lFPnl4+JRSALi0JOa1/YIehrpvJxdgsaKcNiCAAhFWJ5VYAYYEEbdv0reCvseg7CSyQ8gJstTas4dmokUrBTC4YBlTixLz41+pyiKEWWgFP/Mnk8gEm2nm4+3dvd33n+1OWUqVjQ/UAavP9gZ+shjs6PNh9jUWAq+ySQNsjasOS2X2MxIhOncf1Z0gG85Jp4TNvR4qc1yN4qVJJd02LOI8Bx+zX/7mdn7FX0KVDG2RhUGbVY7J0+Rhc4oxc8yZoJJLb8oT8OUM77IPsUoJvfXmiSX7XABAJtRwEU1VJi0JXjVEGVmSEbyWb4w6exq5EMVeYq6mtnbvNFMUdHLJd0yQUzSyqC8elmb8yB8lcXe6f3r46OD7cltyczOz9JCWozXXFUtzQxu4GEZGrYK7HDHVrgKuIXmgQiLxMgFVeXtJHY4anajwKyD8+glFAy8IwGpF5iFp21LidQp3ALt2BE27uvtiVpuBn2IEfTHsUktPlkcW9AczH6VT03GkXjrdS7vvRfyW+kJJyHz3c2lXZTuooj6dKBUmN+Xlibl3/CSjaIDx064lv4oBlxiDUC3ZOLHrQZOnCoG39e+xJ+qq+AaPpke+fvHXT/C4ZGWTrsN9SMFFsLOHI1lFHJ1cYXdunASS1Rg6UeagKtSlOU31IM7YtUfl3viuh5sZK5yQQUzNiEcRObbgO6EAzxJX+XEdAW8VTh/VOOnqA0kgSppufce3X/bsLDC1bMu7XHp9DKk7jmd5n2VBd2rP3INQvHI6LRrzQ73vfycmZmYyO0vm/DopRC6YGi+ivpWgrvmIL9foA4rCjaPbeDFAxMDK+1zdzONG++/yKEAoZQID+9W/tr2UqtTXJErPf05SGSCn0TFckKaRSQDvapXQRg4uirvNNDFBspOB2rvgcU6/IEn4dTqVknVRkwnHAtlw46uLTYHtGSAfxC22kYd7g4F5TkH9kby3rNmmpd11H7oNzBp9Y+iYqG39ae4qa6DL3tOI5d3JETcnEIH7hdaBU73tzxO8Y9Rahm/VtWl6kDsH5c4UKTf7m4OD1GJAdPRwCfJapEE5b5kS6iM49f7yLkA+wD5VN0pwWKrqgLuhkG2Dp5YOFw3ay41vTblBr9aa9qNViD8qFhrEiYwbbb78zJSPGD5kS3INAIgdAYrb+waB4cdQPbaHNdVUbX6AhVghZ/PIBipzBAay6T1EZMJXHIUUbw4RGUSuMhmJCUNPyT5U9RlnjopVWU30H8zeUBWMotFEd/kpsg+jKYNhCufnXcvFjDXUoRRArQc9R64yoS4KFHaLYgFFOfjG1JCmP72cPx15f73/x+/9N6IX6Ra6Ll64ouywNdfAFi0WSwPv8t2W+pvzLmh3/mcF7457B/Yy5qgqWJ6OhDzN6yj/WPtDUWcxiTxpej3q/TIDqs7Smz7raHfO/S4WK1/Zbux2jxpJ0vvCFpAtkVIIR0iL15mjQzzhZq7kjMWZDHwvrD0MkMqObyoUkIU3KCLTULV7YCLfjskyQ2PpEolzOwDK/5OQ2nXJjadA/qwE23rtIZ5KdV9IUZg7mzXyubNjIW8hSYpSdVM+nq9Zgcfp8aU7bCrjEWgc0nfJRhXqYkt8BSGHZO3xFvqvYUEo1MJeq8NBegC3plEdg+sHbUzvs2taxgnm0PaaPRiWknlsd2sNKcDix/32e72GtE2r3eshiW2gPc8LMAwoadf3KrVj7ctpqKpBL+c7vOvkeSa3WqmKFjWtH8MJUVZWYW/+nquP7e8H7i9uANECFR6gU0e528YeDKaKMrFBl4dHz8Ndp2y/dUprvJusZOa6AsNG48EccANm+k84DuT22ycb7zcniq81bZQVnXQ4ZEKhcUyeZ6ypTbPaNvAOuXe09pi4lBtagEP858IpFpfRHZBhrRaBHmAHI1qB2H96Ewd1keUyKOopvQjzG1NvFqaoB5XnrdY56G7cY0uu8WR29MJVfp9zZ0oas4kQVhqmDtCjQR2r4/1pwb1XIFKMZfSIq2+GRu5I4FrCZ75emI7d0LTTzerfFHo8nsL2RsaS7fV/xu/ytPvAkVeQWUNN2GjWyARdx6mWNAkWSADffDqeVu+EnGJdyoQqxR7Av2B5nE7NuC5TCUTbt/25soPropoycHQY/ZewueFnXCEilsFFiPoUGfNvrcoEb0kTRR5uRjJBeND3VBHAvHfoRe6t6/vKZuw8uWhe0u5Kbp2EMGFy+heNknfCyNlrWEt0Uy2q6So5LyVwxuJZHMRHIRJb0c8dZ3GtPhKeSHEKqtvr1Tg5WdTkzvxy6E3vyAgf7efmMldAOOu10z0PajC1mKSxXCwLX5XdrZ1UPux7YSjaICpknTmOPTyzj4XOt6aEndFKbbr+l8NNnYAdvauMai1A8Z9H0ETY5Y0IJqjr9NrsSv5D+lP1UDMLUuMIxeM6vJEiy3q5vCdWPsvnjYFEtO/bbcKCyeTkNXX0kXrTadym3IrBH1ZY5H1WLjStdIT7FD78FAeFgZ6rLc08PQaQNFIeMMhSxP6lV7vq3KUtHnh+Sd04NovNuYl20emHmZ77WHAIv/sOOUSwSkvsUVB+4r6n/da6jITTYZIM3OyCwIQYmqJU90PdUvXT97OCh2qAUyfU03wLZLqdJRlCFSkWu+jOSEzoqaGN2d+PsrWr8m4gomSJaR+vflNUAvhZNr0f7tSrg5ydYyaq2X1+4dufk+3TVjyulFz4Q/HCa1JicCU2/Z/uOfrZ2nNE9wbjkoerh7poFxw4koMH2L6nJZPvJXN3SAuZCxg1umZZUlI7cf9Wbs8H7SITpjOfBZsOcnlQ3WTlKf4JBkJiQo69+hRRWLCtTzFjPq2x/etSft9/tPMk8V4r3ifKWTotKiqJkw8QAHurfkTYLOYkl3h3/izLIIRysNxzedspUhxXAeHCrbg9pKof+hp4NKgGgPCzZjfBrwmjRd/QBgeK+pfdxFmK3ppr7c0BEJdGSgr9gNk6l6+CV5p2vx2038WVL4zxfpHSbEkje6yb5iBKzdPdu9v6QY/Oh++td0mbGarB/IMs4FLmWgha24mVZeDkVDl2vZqOjctFKyej4h765HrBVkgw2DdCpoidrlHDo1zx1xTSYqpmTbsuAvUT7llXR8l45OuDYnaQ3hsblrNU6tp2F56O0a/loVMw3xaGcUWmXGiMIG5owiACeWSXjGCj8QjLQrraDpxUnjS1zzd+wfLnGyKrTCqEyB0meVJhQYv+XNSqY7oVr07alMCI6MNpzJ9Mqxc5yD2o9eXVerqM3jrOhaZK3t2eVAKvBlr9QjaCf29/pad6t9vWzPtq/h6LLLb764zY9tY2bFdmo5dxEAsvl09+utnf2/AXAQjmcShlv4h18n2T3By+yd/wbak3MH2hWjaSJwf1UMBMOun+8/dUBtewWO5AfbiKRiJyNaSmKdux2dqPYXvU2WVr2uj8FVdPi8fUWll1iWna3/fI6Mx/0S/Js07XXlK1tcL45iLy/gCOPl+BNXvTRG29lfmryFvgexWvcfb4lf4TMPkfFL+4+3nv5lj9F8fwhWHwB/XmFDNmWwi6zjsHp+qsy4WeGmSoJRwyt0QFu4V/EyR7A07ji8k6ImtUvWiwlhDroK3hdOMtMR15UA7364IEi0b2VomjW1IOx/67mZAAgQ4SMGsUh6iiwt8PRtI9TPAbFo50PzjijrDL5JHbSSdtpDk3zrOpFnAkEgWIolNB1vFWksCQLADCkzIbqEFXUclBxBhUhFMjyA4BxNUtZ8+cpw5x+WC2dxkH1kb9egDt7bCwI1jEGjoSS7lJmJm33UPTSI2nCINCGshAZdD1B5+0xC0HwDAXVhre5OaYwtNAXfOz2ULO4gxIWml0z1JOD7YoyNIkbBxT8xm4yxOso4iCXu6inWVqm+gEOVpVIiZj/qVIR0KqyFV1FRC3+xXj0uPiNo+caYUbFtQf7/5MlXPzI2nb5nMokJWWDd8b+rmcyCMZeYyUL4d7ZL28/dIKM1VWZKa7vzRzB1CjZithlaOcHq75HaU+sfXu84c3H2eqew63oaE3JgoglPkdATrSWFNry/Y9M6L45QoadSLGBeJH7cLsg+1KrmX+2ZE8gGFt5VhlsTh7MldUIRI9ERLTdxsaTWPdvtV/yeaW/5Ki2Ty9+/t6R/6dWyx5B/GIuXy7cysMhgUZ2t3lGpS1pZ/tGt+J1CJYy8xU1WRWpkH26Vv57VtOworkngyZKuavji+aCmzjd0vp39ehhiZ+XxMuPOcnCvgfy/MD7ttfMj4sh6umWsbYZGt4gw3x0giBfOKMgvLZnSL650uKLYBOHqfhE/ocq4EcGvm3klpvMLv/pNIycJjBm6jVVa5ZeH6/hKKgUFelWY+LhtW7yA6Re+Syz1h1rXBcC58lRKJIoHwZklIxWAFjkBojJbcsGOd1GNe8WM8oJ/Gda7/vLAhn5T0/PfINw8pxFUXQRhqekIz5Q0kg600ef2dGNw5JP3wpAJ6PmbxgRsRFluhcxJ4pRw3piRiTQfFefNpGkKSDGj1C1x+FTfvH5Lhu9aaa6LGHHrP6+qw3/JvsE+V13kqe1emwgue862iWdxsE8wY6YxIUzywpf1iE0bD9/IoSWREFNnQ32sS1tttoF2XnAj0B97p53LM0JPotBknRiTPJZOqs7S2DsGEU3SvKLs/jnZ2WCWt9OcNlDobmdHfzPMPug1P3wGlQYAWxBC68D1Bb0+erMkz6v8QrafYsLtubKDel6xJyqJHSj1qXY0tzL3LfLkaI9K8pdf1NPgN8ov/Y/d7adQJJhOevT6+pYVGyhRdEOLB7+U5EaA2mKSX4rz+OdO/L7AoGBKUSnEd4roIBLWQyP8+KcXfpJ12WyHfLsUcnjjApCYCxJ5foYFbjZZDAbUq1ppx+BkYcGC9jk4Ozu+7gfOzRtT8VNGLsAOvGMQsc4PagVw/M/ybsuFMh2svw0XoeOc+OCVMIpFWEmR14dOdRF68ViE83TrpNyOoYkB0ZP9/hESYRhhEPydK3yqjYktDEbo784343eayKQUlORCaYnd7gZ22bBcxVjGMmHGJfNHEH/kb0OMz5hqw5oeMvZekdROsd/gdhmLFstIbvTgdS31isUgGwH1RkQXdeiiHQttFatk4JzbYLyRRMn0wMU6ElVJL3yk18rKMqJO/CG9z2bIR7dU71x4Ne+h78IS2mfAyibvoKX18/FCyLS+ZhCn3OclRmqyDVQ3ftxlEilhz3zZxgmBK7JgkHYBKDWGsYyb7rQ4OzbH4ugzNZvoiFRCk/RcBdrRzZljEKPBRfBXMDfbrM+UXb3i5NnECtmoPsNR7giJDdFZ9lcYQfE3rXMwvdHl9rWb4vzn5vERcVf8F02agsZFh5ls6aL2zGsnq98HlJaipSxN1AzfFsL8YyguP1JtESgMCfmx/aVjMbGm+QoOyJ4V250ZHI73i87SakIjZF13EJhuRY0J0k9FpYVN2+1yfbM1Uoa0EnAbwSLUmU74hOBn9Kr2UKkFAXZgFpV+4EMptpyxgJvwOfxQmzaIpGNu5wBnf1MsgtDcgfsAdeT03W1g2T7a3QZ6NLNovKHkFkCP2JhjhoZEzfMr8ATsl6Ht+2Ctp7HKm3HRJMvMTL9zgIquaJbWY63NtYwlM4lpQabmxHDT6bftqA1WZnF+KJ2C11WqZ2/wdzxhln+7a38nVWCYC1ps6G5rGedPuP28O5FN0HXnQhWLeGpskVVqTdBEO4ds2qxrJE01F5SomTaSQbkluLUa8nFpKGUq4hfEIFZT5khRiXPrVE9JR8zeiPgCyIHnYMn2a1RYjG2jBollKaTvyI5FWAqKExk7p/Wqz80GC8Ks2S6bBgeuyBkgoZFM5a39ItWSoZ8rhW/RAAqKxXTH57YdKl3UpHDdcTEPuYdjrga+el+cIYvp3FX0Z8LesJbEYClae4e9eCiDnyOIpJEtkSZeF98pS3Zlqc9P3h6cE0d5Um5xEc6Wy/efGK8W9uppy7QU/IWimXFV+NcvWxi1q6hYQi+wke3hgK7OCEVL+vRop/EWyv4Zyk9vYa0lZnPIvVyTOT29nQVhqCpRShLpcJ5igCoT0IpRah0ncpfhS9yXzicSszQIcSmY5BSXZI58zdenRlMHGzmeYVyEGfVMbcu8JmXG6WoKHuYkjq2LxjrkoLqwoEKLvVe1TG2nZeqrdVXpC7nAad+FGeeIl7pgsOOIa4uaYTTD8R1jHj4ybrNGy1KPgH4QXMGKW7qFQlOsSxJVEVJFkjJ/tgucyYfhiFxtMi4XPzqT1s6jv3y1R4OrdYNCpmw51W57oavfGN++NbV2j72RQqqt6G41UBECV5rSFIrABvGyNMs6VmnaNANXjLgEgt3yvEuvSL1T222NxRRF2qMnJU3tGUkSk/wrVfv+Nv0jPyBa+VCWDlXRRZA1lnJiMIcNIySB4sKNfzpNC8IvMQLaTUTrWGHXphTZijcq6kIoXYLKCyOOCp8s1CrzhkvVJ/r9612bx3NrVmtx+aKsVF961tfoWAcgOo97yYIRt2tIbE0zMZv1OfeeTqPDanXUq0vbEVTPdikDM4UaW4PKR9jdNEsH77qeMvrAMnltb4f8eXsg5bEkdHNLUZE07OhEm65ZNWYnpISE5Ml+kRcrJ8/ztFXExCmc5RSAGrZWDL/vyXa7Ha9apJyKs9/90nSBX4twWlU9iWzo/mwcSeBTrcXtO9UVr+MFzi9ytoP/MLSoekciyG82oWFZ1+nC472lVWMg+kFtzygSTG6WH8+OHLzANrCmKn5ZLYM2lSxmsGm9WqBLqYuiJ3/jWD6gfRWR7C53tVcLh2QBQMVni88b4WwfaIqsjnEF3iVKbtoHhlo8ZDMLUjGuMxIC9h8iiuPY054ClzDm33TSFd0pCPRrzTig+gBWDStNznzZwWg7gQzDMuQwka5hhYrhNwRdAYYiyJY0A6zjPZkEsr94SMEPVajGeBbtyrl/T/Bt5rgrj+Tp6FTm8UmZf79VmyAEXh4dwpXtVhI74DVZmDOHvIwm1R/3Lq4oUVYls6TFlPb+twcnAoj3hTTO1HQl654dwMPCI5loyBh0rWW3mpdadYCI9wJQXCaej5b/wiNjV0wS+xRghLQzbdqPJ5phluFaPr+HGFjyBUYWMW9GxVJH8pYeNn/ERNW/saJvm/8NdH22eajml7rr3ZG607v2jWxB5Lc0RPnnRAoyHf9mGKrBPZwZruT8PKFRvnUqN7x6Y0yVIDlhVm3l7byhGLmJHBh3fCnG5wWBAG2ChF7s/EgWtm5/m6Mg5o2CuvMNeN8Q2Y1p6+i+uWHJ1WRyJAeMx2zPxgVaG8KiENaELjxuiizpK8PnrThb4qQ3a7dyIKAS+vm37b9WeNUmErTYifhR7Z2I/uSdHoqVOIBT1NNyNYGCEjNvGg5KAJW7EQ+6s7W380iRr4wdrczp310/L8nZ5BgN5KAjhvGaiG5gBtL1sqL8pTQyYvBiRr4C3xpcARZtoPC4I5RLRknyIEKQa0cYAEuO07pzkhgjIkuxtUauGo+kBN9cT6wseDbL0skOW+UoNEnkjfiPYZ1J2c+x+ynso6bEh8ZUPVwRtZmBAdvB9yjfCPy1QAOl+rjrZcir08f69fEvhmA/inaJOJvqfCu+Q4V0FVe4FegxolbkirjHSWgpzu+OKkqmOYUF1q95gZG9wCk58fpc4AADIH4cwlRjCW8SLhWKPQiHOenXJ3dflrtN7GGd2rIXZBACATnK/KN40mmQDMNA6yvApa7zPvls+B3AD/WEK/0sWBM87rIq+1qHLbW/0xNFLbl/ivVygByH6vAfJXU1XwUK32YB1wZTo82tG5J7pwyHMr5d+XDvxi+yefsXBhwezb5IMvP+a8PJihMJ/r2xK+iuT76K3dINRJ+hWz2eGY1Ifs/kQolp/EVaq629r8TTDCM7Joms0SrDCGySmWAP1sI2puXz0zcI8e6ETB+6ULEaG901ohupSeovVhQQaQFsajH5gsEk1i7++f2ymPzYlJKFTu/kVYJxfCv/SES+GmQhT8UZwjAShw+OmQGDWUGaHBwPAuCOIHXKlDWfGdlMyCLlM8KEQr0fnu6SwVzDHXsPhQN1w93lqknRmWt3j0K/r07EJs1+l2jSdNTzjuzLz07G7gLs42O60YTy5bbRtrIsea/Nt5s1N/Y+nXJsmY/1Y8mTsLZlW56aWjSzAkTCP4wPp493ioND60wH/11tXghfqohVNuBXEgQpcztHpo4MwqshxzL2ZpS2GnasUe6/w1wlrFZG8YwYWHFj5xvpOygAKfa+5UnbLMxFln0eklrGztutyt9Q/prQCa+9X31Pkmir9v3HP6mFKaY754Z5zGSVDBS7bSBl2lqPF6+1s9YIbWsXpkV2fXte181SuPvQCi4NguwRB5z/RQ46avSFkwjtgK0N5FCfNzMZRwa9mJQN+xPoaHPR3pVMXseHsl7tEjbcmFITVEdooz7Q9nHNsEeyiJHVtkuwtQLYtmOZIuRP7AJhShA5w1Nz3ousfo8xPgQTkXRh56l260XGy+A6U13Lo/xE36/uOXbxwY+cf5MnP0W4ICaQa/rzoeNlFpXEN7yVQG1DprvY/NY74ZO0T3/8U0zKnFXk19gIkxhpgSgHjMHvSIrC/0/Iwo55z9nKtfEnFMm/tQTW18PpWwX1NMghYBMNPENzsTaq7PDqWHumrAgQqKCqshNFBxqmPScskzdrv4aNYWUkQ8sAEnioFdg6svbEiZhvEPG60TZwHBaGP3lZChxEC0XHj5gmlh9dGJ+Y2VIm9GKBKu1H/CAlSoIqq89GgSBMelDN828OJZBqtbN+U7WKAf8+tGBx7ltgQC71/gJvI2npOYOFg5KHfhlbT36BVhoD4q/vJk4EgYPO8flkAoe79qP0SigPTTsoUFLZU7b/ANZt07tesgSaMtauED5rddNWBKCDoJVlh4ngiZNeqx3ZjEbBRPwDkJo5p23yXnEHSNono3Q2HQljyitd9BcLkGvleZeD18a9ZDIDMx7CmOKel+AoSfrRTPmtpqwVcNfNKDWBdES/8AFJqRE8OtkjpPTKhORKb4vgkpuR6DYzWUPNZ1EJ1TRKqxAWW6U/iK+KqhLfAZ+LZFYfqFpQ0wt9YXZzwBfRDHjDNB7SZgeoydNzyATGzWRSMRt47UEkhDAu0ZqjWs7U8mmJvmZBHuCAah9QSdjMGGJfWNsj3o9Xb5Fq/5zaYsB497IuUN+6tybMJC1jmJF2mOXDFOCCWE3ndrVzeHllIeSClnLjljcceWcMn0f7a8SMeI0xI3p6jkFnD3t3tHyLQTE+q1QyY3es/C21tvnQuuWFFpPlqNCxX2dU+o3JR0ozfP2VShMTSc99N7az+SOBrI4TqIWHGNHNmJS3p3QZZohlM0AiqJsEWruC8OE0JfZ19rprP4nhwuwCBhD1s4gupsaDe72S8kWvzwRqmZ8+rYuyDaQiNN3ccOJWhimvRnT/kK/loy6rbEDWslp3uwJl+nXobkdvz2CP3D/bPz7C5PscQ7e/f3m6tftEOBOQWHFL3AN8ozL07G/u7XMG4aU/TjlAVE0oYgyF4B7ToURpqlRwXoPcsHcQVt0aSt0vCzD4De4bh+cHCNz4P7R963ZWx7Xl/34K0EgPZPtIviZ9juPRHAGKrYRbQNgjh6RBIIF1LCQNJIXQHn73nnOuS62qvfcn4aT9w+jbu3bda9W6zgVRIJ+/KM+7mOcKLbsSbTJcacul5mGbFoowWAwzqsMkzBJLVdoUfGR6g9baHGarlWwQNiYUSxNTnNjMJoCrwebuI/u3YuKj8DZU3kUpg8HUkdSJ4eP9B5RU3iGWN7HORgzy5gzXIUxedxeyik7ZejIqKeyML49lCFfWN4/BgZHNHuuK5+l3x2oNPT+9/SIcz5z7BjB9sOmbtAz0GQiGyYxWEJr22WcFGWMOVt3xKXZxzkAl3pyKG40u9K6etvRyEhpDBlfUloE03HZ1yxTojtmdtJnt2R9Rj+BKZebqd8GIuDvunzwJSx3y1G6Pt+/+AfTz0fc7t7ef3d25twP/lrIZJoGkBcotLc1nkFKZK5YSD4Tm1VX+UvZaCR5sgk2ERKXd7/n9vbd8SUHnxmTZb2wGtkgG+7VUECBlK45aPWMinaQmUGMMpJbaE+J+fFRyngVFndWY2haHlQO8ERLV1MC7sgLUM5FuPt2DYerpC3fkv/bNtRe46jY+x/X2uekUI5t0zWcxUKhwEbELoKYjyviKiXklYyQy3iWpctVWdIkZLNJDw6OaNccSt0dVa9n2S+t5S0xduYhR1ZrjGoL0Ex98xi42l6jlst4d4bKPzCh+mZweus/WbDaPXteurFbCxiJAdJcPBPXMJ03xHFbphql6yCpICb4Uosd3YLaNACXATpKcYmhoqrCnDtYyRTQt/B/7byqZvv8vTwAB8VLj8NRXbTHqgWnGoacGF+4VOmBTH1e5lPRk3vy3A3XYwpzUnenADf0MgTKXOK9/H8x5oXULG0HTPDKKqpkJ/WkYRTvfg/ZN7V7zTAi+btiR3bzOZK4os1x2JZ3E6eftwoNT0yi5c5ybLG7t7nptMfDE48bGtMu0RmJ7VXf3XuCmmc+oAToU9wA37ngCv1EnKyKVv5cftXJZ7EAvEG120SfFq7ziTJVLpk8AQYwqv2XY6C/ZWJo6atuSvacdoC3qH6B6EcQq4q4I/kAM/T2u/LdIZE1tPZPqW+Urrqi1e1l+0zQ+v/SuhdaHBVbCM7eAoxAjVNefPaXWFC9ubj6NbUDIgXoS0X+arU6Qyg/dWL918QqcIe6a84O7WiOFP7rec04fVXLO5LEqn8SEWUPlBPKxz99lEXXE9gi3pK07g6J5LithZigaEviFGqXXOUZDd5k+jnroSFJIV9vztx4NvZCs0HLEyqt+zFmY6Z+Mx14lBfUKa3lQik33bIdJqVtlmNyJIUMwRMW9yDS7Bk9Fo8gIrUurwHv3oCRVg6YYNLdkq2sit3qzSuauK4NFt+qWsiyO6dSWUi1KpATM+7G7SQykzOI29a5eWnVFzTLQC+5aJGMxRAJ9dBno8GHJHd0RJhwjmtNHNG4qhfY8OlHagqHmO/iA7e4BKf8BSRStAZFYNbMuKjljAb0saeAjdK/CNzB5DLSqtGTmrpn68/YNNw4jvsYX/R0fm8ZhB1A37Jg/4gHgvk/WbfV87sqBwy0gAz20l/8/cjh2qHaAmxQulXDoYNcASeAmh6VicmLgbVdx6Y5OFP0zsjXDkFmqH6iHWHEYXsUcR1bz1g5VRv5HxobEBTE1VEZCoReEZNkDowMjo5oDCyOjJX1Bez+XuDHt/rHS/ZjD/J1p20Y7ePvITfIw24Xtjpb5YUDm0KFRVSnmaZ/iEmzC5acKdFGFAWvV+2+YNi0QjRu1r2ZFN6CXgRkxn0Pad9Njy9+WH9OQl4nbqnEPt1srp0dSr5vf0FDeHlcSxQ2KyQqzSImFM6+jSVYGPrMweP4lT+tdpfMfOXYpTIPCVt8Inxfyx/rjwat+3rAkDDscOtaR1Ul6U1TUJUztUnDaJDye3JGXZ+WsFKpvcy5RZ8e8dWakGc+OaJwc07gfXPO+ItVnqIjfMtvbcqZPEYh59qCRjMKCCI+tHaRpFt/Cr0kvwQu79+fqsU3Q+CAD50/KvFfzNprXTMxqfOutiXt/zHZ3aQ64eW9ls2KZ+mOswJA0F1PJ3awOrumk1yfP6JIlWlvlkWhOdVk+L5dzfw1nMo52C49OsP8UO1iQzvhV5QGHvMwgBnN+UDhb0fkgr2Z1umPKqQ6Ee+E+CKTDltwSCw3F0Zy4ekWeoHcrnfXBcp5geuEm18DvkqOYTqhYBcuX22H3KaC5O2/otCfl71frB3jtu5MTPDRGJyViAHbp/1UiXXOSK+BT+UvIkqDx4dNS/WJOt8gZO6SI7qxGvfgEnw9kcaXXSg8+Yv4c65ZKG5cI3TbcOcSjDy13XsHRsLLhQI8b3iEp+aefQP3dI2RYzUmM2ofegBTarY4AJa0NeEEqw0rBbK1Ptaf7tbDyXXAzTyAvWBdh8LOEN/CnWd3xx+aPUAsEymVnzuTbe9mKvorMK6S8+jjFh5KGpQHOOw+gO9ae4PaBpnDv6P4JFPHuZTt1VdQHNobejQa4PFhL0quzizdgP2B7hO98CF4VM9y1L57u6QjeJ8y1DZe+E7gE2I3mNejHx+ZTAH6k7hO4CWhRQ8MQFplIlwzRED5D8nGZS5SsXq37jit2lpIGWuEnLOWp3lVlQWbkMWIxORCynVrLtWvvD4l48/Txk1t/3L69GyyP6WVOf/FULWfXiCIAthkV/WJA7KpKWb4YUIUphAIH9BSihWV0QSzX+fPSjcBgLOaCcLlh0bM/yGnMHIIWZ5DK+rN7yCITBwyiDKUvAS0dms+EV8Thelk/Votli1dNOmxph9jiaHsgTtAn7kN3B5Rcf43p/OtzylUcL9ksD4l6CTbf5szz4jiOvId7bboP5NX3lzvFw6+OpnxQb/Rd7qxlolfUExS1N809ZfIeE8pxpKiB7ulhnkSb5n61fOptaw5IOE+xpxQ+f+VK7cdsZXLfu80JxUaazgEBbn0z/Lh36g6/MOnBqvDW4li7vYLW9w/o0gQ1oFrTB038ztwBzGtkpm7OzvSYaonp7Bu9g6urxWYrFpTyKHMRE3rMPV/bwVk4oEjEpC11Yzyi7IyfUevOJYf0Nz+zd7+0s/pLs38G3WBI/odMTp0B738hOf1QygscE80DmgVsSMQHalw6KKD4/VhO8TcOywvMq44T4gX5tyU27iZ1EaR0EuWjnQGO7e8nRxdDPilYb01pxvCrXag4cB2CVERJKmn5l8y8VnCqOwSy2pG0YwOldyWH2Mt7vNqYReARCPsP3CEP6J3k/Dij+tSOk5lozH4CUgD7avfENX+ub3dGfm//AZwVqyNzvXkHLF3raYUptWtKZ1B/Vqd0bI/2TLyY+6hY+Ky5VnKjKnzVHRHtMlbn1oxB/vHwdENPnYiubbk29gXYOEaK7AGeAqwbV3sPfCCRKpKSamtDbxLf0lj+FiwA6EsEEvHMyQvr3ckFtiU0Qidv4aGMGCT/iMRGtMFoDX7K2ZdAyLyfzW8RrLaXoTzLD9vFAWd6EtgNGy09/CYXDh+aA2OLFzctACFyQSbeQ0Ms85Er5KxKfGZ/3OVlNLRqJC7mLklea8kG3JrBPEJH915mjhfQHaKofZO119WB+Z6eWf3awKMZc/5a6mdfgsdfQqX98LaWh8oW8HhoL7jq+NCjskLxo1V5CcaVwlkuzEvNwathXcipWYtGhmjUYRtyQrbroZF22x90Y/uZqfKxljfs6xtYwqhn7Ya+3zz7kk/j7/b87enL9gI/2huNsL2zAQtilX0ODgHkHAb+w+MNu9s2TMTxYa1kHLD5bYZwtI4Pz34MIh/EMObz6qxBmPoOzjDXJXtZFQWC2+xvVgkAlCztDjB5YIH5ji8Lo6si2NHBt02vX4WQtF44N4tV8086vt+D6/Cn449hMoYkPT2LzFhxi8OOOep62vSL77rCNtqFwsxyz7p9Ovv0tDZBvcOQng+FIWQfwX1k7T/XPkIUcGnD8parCdDWuInplQxjrNg5drY+m2Xsy5N289pEt5WrlzCuYe4v33iBMLPiMoYtBJ4DaEv+XPVO1rmmw6D2/zpYFlV2g2jvpA/7OIPseXnTLupyVc9KD8MRU017RxvHCF462+AC0VfkOIKRr3jOzOZH7kngAoT3gEbteVb38r04eJBlDYGr8t/YvvagFTt//muP5htM64fxwdS5RufIOESUsMt63V29VuZlON+vwcq8s/0cygsjztVNyMqEe5D9msuMchkV0CiXzjv0sWUjSws0fx6lOFo42HoXY5r47f2LzkkcDruy6o65URblhgH+c8wCCHPMmJEBkLLKsoBB9tNRAu9yxHi9Ut35DVzLiL3/1efEWMcNEeDuNr/aCUGKVquhCrI8w4p3cpHVjjdu9L1DEAvnk/kBjjwE2g8+GsJI/FWya1W1NDkTO9B1er7Ht473H5Jexy5Mk1S+WFbBaCZl7j5554y5XU8uSEyuDU3CUL5CUrnnYUgVylw8FTa4vzGirKEGuY7BBC6WVDhWtwtOZikq4Bwp6X5pIghB6dl1G32F/uykJ4RlWPZKDLk71lc6dxTdZq4m34B5abCv+BvTmXeVGgRDqw3a7Uw7fGCyoeAOqu/m4Vc4bifvphKySeqvaQgmvhplyxshZqHxt9r/uhTlS6QCfMRIJhzx9V9/qbHNDcaXXemMPo9O6Y4i6KiHIYYm6YMPXj0+NleMN0apeob66yKurPjdnZhan9Dvqqgq52jaGJjBce6Yxkb0PsTPgZ6TWHDngGEs1VPdDLXEN2ql/2B+K042o/0z7Mfpjoxd6LvSe+73BNgFsBbaSVLQGAamOriujmHoJguBcqbbwtmPEMl/+r2C8MrOs6JaZlwQezDmAbUQl82raxAf5cVS912389reu8ouJHe9cagAwfP3v+LOSA3Vi4Pzd7TlUIjm3adjZXc08SUlnpvAS+0rr8Kzawg7JPAaw2X93f8FH/rPbeW5myDnQx7jw5Zuj3rrQ9sMQovuNr4RPnvUf+UfzdwlnpSSyst3oD7FkHsl+kiGJKkgdWR759hQRvHewJIprKyYRqtjltqBMd+TaEiOn4sk/l3p3GcUaS6q8KYIBpG85nV2JXhEP2I+vvXnsSNueIEbLZ4gLRbwqdiP1NAcVf4q71w5WV4CmewuzFHJKbbCs3zftEdWGGxWWjz8+8yn2p8fixNpY40ecpvKwzcG0D2IEjkC/ljZQd4oRf7Xx9Y9/ql1JqoCuUcnjIznm+vz8kmn0Lrx+mLv7T5unYMNjOaKB50fgjV8Q7iHa6qAZ7eBJv7rz6ufR4nZeefoV7fOsZfUs2/VMW4Sznh79K9gTG606uYYkjYVUFyBll1TCC9UYPuHZ9BXS4A4JeaE/MlDN4dFcLJPkLvjq/MRRAIc/YLhEnsC79T3szZuQz15cny29+rAkBvcEac5/vR+B1FbsspNxyrnN7ev+/mI0vKddLlS9/0n8ZX9XMY7JYSIgVD0TG7U1iXADyJgA4giJZ1s5/BpWymhr0C2c3B6gHmkphNqbhFJrJ1da9CnHx1B98HdiTWNl5DT3jNlU1ISXOPSZ54ADeYlgfJ7sKxobBS4fcQuXzv70ZD9gh+zVgBa4pxGUsI67MKGaPQtEr67mkpnenXb0CWH8+JpK58UnWD6B2QolJvj49TIZYAwwaj9wSvKWO4dEL02FK3mmZW6Pu9DonrO+xioNAY5oHC1vePx2aUFZGlnpyJDKf+uAU89MNlTSeG64y2XK62XOGmybsCTLi0dwhrviZ3HZufhUFWzmx7h/tyX1sIAI3Xt5f5P/3628drUCEQ/UDQQVQ1d+V9Uy2YzK05DKsA3qA9wzDsi2G38LN6xz++fxLYHgfJYV/KzbrPepILjreUcH/DSd31/mNPqFLqkd6kqUCOjM5aFcRcfTtoCunBcrUfSmkA94XxXGC3kNpIju/Rn+7Z3hLLQ9kI5bQBCZFJh+220BelwiYnrSY/9XerBCFdKZyPfSPGzEJzIc8aUa2b+IzJn+BBR/yVsE70ZXXx62PWUiMr9pnSG7ge0CmKg+AdROtLPipZ2ePYnYvtNKO71694qcKukdCj6gKJpUBtFERjBh5z+pi/oOmF9kKFGeaDxg6k81RgB0ll0UEZ4J6mxKTMwQqcJY8YuKbNjxNZwT+PcMpnLzXvrYMitqANPnJ7Hrk585sm1AQU4uqbPlMh5wEj0TbA+kv8kgT2VnRR3zsdYnkRWHy99D4SJOCCHLbh/8vBERugEVBjhcFlxZJAluPLknHBflVPiFww+0maySbTMF3w0Q9sIr6KEEM8fH8C+ivjPl+dHOPNnL98e4rZk83BxOKGPvocZipnavLblVoP9IEi6eD3NviQVvHoP8mTGk4vTTQWqNbJn+HHgqHsTB+PczBKrKQPRsy5yXhOwS8jMj57cd27BoDgy10pvzAeKBmkjNhrRtWhwHHksT4LuFMJjXbA+W8jdimNCH0e9CAfqk9MsYkuode9wrx2IaJJMy/ekYZ4E5ow1DxgkoYd0OExMwMj7ITMw+nYcoVEcGKUDQbL8SHxf4UmeDbgkl8GR2PQuo4pUSmgFDVrFIEb68pWu+a3GAEAhSsU2YsSLLb0rYVwihOph6j3QBYy9N7uRO+2ET63hgnfYgg1cjyZp82lkqUQnxYkToCueiYZxEmZgUMaQAlux+oxbNmgBJ5qEAFxAZfl1kW6d4jp7Ra/uU3h+HOwhrvIVOhhpPDqXN+o4ohj6/zT+/puMNrp727cAB7Yc9/Kw730wLf5M0Wuj2ymP9vkB2fzaPXfvLmAa52QAkLZYoZvKqB4PzIYaXXbUjtOX2FV4lm7cyUTEk3Bqoo/yyzN/JXRtdaggmeIYe2jAq8TnLoODGWj/7K5cOJrPwuKczhnCGWy2NJHA5jAUtOmdDtSl/AjS1DkvXnO84W6lW/8dEkeRfYVdx8ELZ91yFAWpT/g1A+Orr/rKpmImcAE9bc2n5vaAj09exQV059HWzv1nf36ysw1UpoxH/Y+Ap/9ha/f2d8/uCSXxi4OvHM7+yePvnm19yw/15nfx4vbdB7f/9Ozxn7Z/KC/6lGzsAcKpThwSqF5zVbptsMxnx3unQGFlpMVcbml4qPsN0wH/+pXtdlonxfYwkxBUmc1lkAHYhakywPZ6A7Yqzb5p/W0ybpSbyLuRbdByYHixIaNIF/jHgYxpHxhRp9n7AesNJscd+/xMTMveOjp5+ZPoVCtsELZNZtKpo6CkI8dYqWPjJyq2o3yfUMTXwY7quv5PZ6aD89t2TuyIVUzJYsJuw67Z6qBknrNgR75hJipAxAGr7Scx7cgzaUR4NGyiQh6I0jRTsK7SQ9OjMtRLJX1Q0aQMyGQNs/dUXwLkRcI9kd/se/JXsGPoIrZNWgRTIanS1ZR1MkBiXR+JKzOcz+Gh4VWOT+k5xbiX4fGrA3Snq6IQWwdxJYFgNhO956gYpCHY7WGiyjBzpiohbUNYOV+9ZoqeKBKj/G2KQBlmtGql7esC8GG1EBqDLwK8HwwnuChGdYEDOBLniOQVqBR7H8ZagyELzMEqhngOZuyNlxfQBh2ff28PMBlKs7KLZFU/aUwhu17tGHxnOGp2GjiQaKhdF84iOe/l/BLvndvWE3lH1+dWJxwXjwBgMI09jvj0U4+E73OuDsORSFDJnQKfvC/885thQiLsqAuwsnm3tNB2JxJONbpAzXfIClgjcwH2l3KIfg3DaO/rOz0QHb5B3XO2m/xAann0RR89Lz9A3CFgm6EHVyDW2U/tIKiKlutJpWb2mr2o26xlFRLs4OpdZlvV4kLMMbGngVxjwsa8jM2gWdiBnwZzwdX3HznSTz0bC6mppvvCoeLjqwz2+6AOVMRgvufFcPHmCxgGWH2PBPAQ8CP0zLZy6J2WatN+g8TzOJFcbtAiwDfEK1GKPLMNI+66MhoVq/gxtqjjPZh+x8mOq3ekzZYqxH6VF6IYRLIVNOr6mna7hRocIjcaJbz4qCqIRFaAkuajAj32aWwY/kaoyPdn/+KpeVFNsH56WsakI0bPXArU2cJmIzXjweEMM1Nng4vjVK5jV+As8X4QKoxHp3iqTbQ7ySTVKU+WWIWSgEqDr/ulMLp2WQUZ5MsAr4aKkgjM5rro/TUzjIR7KAy4gHuvcRSfu/LXNTIWO4mmuFEgM/quoBzGjnRa19hDyIDSb6FpHMHMvbpIXIzpmSUqXX7JkRu9lOZQBYKlBvfoN+wy9fENgKgRvUnDsbQojDnvSBABE5ZJkPQLFOIi9V6ueBcieuvgtXA2rPhNpNpgH/0G0BG2J8xiFEgeVpZyM/3eMfPfRMbIThooPBe6puBfa00Mz0AV+xOtzj6y1cPE+cs+DpYnzOuJCUU7l5FGUwDduWCEhQOyD+wvVAWnVHqXSYlHN7PDnh32Ols0smNdiROCP2niYS+Ct3H3SwM2KnPR4A5gKs/GzVe+Ww3A+3RLoa1lK+BM6ITc+PXVnImhSqGmjhsKJhGEGpCQGN42CgGvXTMfaqk5isIRX5kwRG0gDNZV8mgGDE9HdL1lJESkg2vJza8i4nAuZ8kIguUvDvYfG3uOsIM5yjDdBk0zVnUheqcgXOrKmn2wKfWppLQAmZgH+9W7xhbRsZmdsnryfazfVSDTWMr/zYwSzbFyakDSBIgvMwnF7NlmvxFJjtmG628oXaN5t5Gb9ZQpIQ7o0ISfwKBh/E70Mqi6XzhrxN6JtwD5dYpvcTPhoC5tpdyhjFEk0LN78NlWTGGf11nr/2sSO2hR1gw/pazdnFxUyTqFC4W5m/JcJaAywV0xk3M9sikm/VHMT6Pe9nXwjVwYEpw+oXpsOFiQ6JvhksMB2QwsPNsIAtYSY9oXIJn+yYqM4zzEhjvqfIF9+4ut6MgMaBqRZlbVIo6Q/6LM78PZ2d3ryXn/CKg5T4AAjzCc2gs4wTminPx9S9c85N8ndoZjbmKZQTZAG8I0U7yWAhthWJrZHOc/wmgXDAMNUdx/bTQ5YmMiagUC8WHiN2X2tGULUY1tvhfpwFkn8xfZpwUnfwSvGrs9SzJqWq+ReIvpOiO1eadanh94I5jqDhSy05FHY24iayQ7LqkaKT+R9acMTMjQl0tFV+NMBvahmOjmWIhCapsAWvPd+6T19739Nsw24+JKPQhm9fe4Qv/mG+/Per8FNKb4No29qVV4qqM2Ux2roZrFOMcRkskyX86LaqHXd5anMQJpPeX17tn8y6CEYsOfwaPQDU6XMVvDjPsS5MvS4Tp6c6AobJLq4P8jGN/+blGgDc2Lw7qqpJgsT0zCCmCYZH6shfB6H8bbmAIfywwzREBRk+msqrhV56syIjCZuyYh99vdJlx7PtrBHlBDEKkWWCXw3s69iQQNDLj7c07krasKWgusnml0s5P0UDt4qw/P4tRTmFxmcmYYnO7IdOx1zVCkIrYCVxKiW+bpyKy1Qo4OEJjSDIousfadkixYKftbqrB9pqkatZPTo9SdpFXGhhDm7KYYRLpyZ/e6kjwhrXTckgv7M8+jl6uK6+cR9UAyP3PNxfb763N3MdIL+RhtWFmgWQhGSldh4yucHk/AAKJdxiY4DjIvWGMNcX0xrH9pgXQ4Y6HhwRaGXYGlAoL+fyJVWNxoSj4gPU/tzzdAXd/dvYsUI5AOcxIQIWy9EepG60xEicBSCVu0gJTkUW/ovm/fyNQ7z4DhUoaJFyoJhz8V92pXvzNkRb/Vz5xkWf94Ae1x8aQA9lWKVHv0KQDOYA8qx2f+qIxrs8zjiXLkHIcxDBqSO5Kvwcjgj60wQU0u7SawMysFlqcZqLwOjN2T8Gr1t5CzGHjS/Xw1ZnZWum5jYBAqc7VzmnJR5Vrr8M6/+VkYrS8PANmaXfiUFkQgT8jtzlhSjB6DLud+PGgrzmsHERUHNVP3zfLom1bOjdKL28aL9YBbD0i5zavM2MM5bYa92RyVGtRuEfi8Em6vpKT+kOlXzSTFiS+vXyq2OJFtHa10mrsenn7s67bqdSa6mkCiYmesbeJjvmrfzBMqV2zmRrtEy98zssLfdr3fN/MsaVFHfXLtzvbdbeGu4o+tv1Rq0+lkZywDOVX/lGrq12hIquSj+SrUUACwaXKBmqT38KxmvdFlvNhN0vY1OECkma5PlOKd7nx8XEob3bagzZZmkrh5pCzMIDlnM7ebnD2l9w0UmPDZnsSfywsI/lmRf7KTu0alUB27JxyAQjsMWFoG49OKC4A9SLnOcMv7KQ0DashYg+kpTKpT9mJBRxyuBe6YX82ihVA4ZUjXTTbih1imX//Q2dcJZrwmlivgUymQXVZhXOuc39+fPLDB0UDcZmdYAViIV7E6H4VfFgr/3gC6mRASXnUIj4EaM7Q113ZeOXSWQRUIEOiE3lwIaMIvOsJjpQ/3sc7mExisKNUFloUSHU69thxx9Ch1CrygjLcwUU9WeNDA8FvpMlxucSFFkGPS7daeTno42yvz67B5y7r4Hg64h876BRB2BKESmEj9tPDg6qmj6sKD2btWMtjToY2OCUp9R3FAaDNS75GjSa/JhN9358hO8WuqWrnFYNZcRjHHpQCJXU6tp4XnH+7aUGZYMorqFBYk1BcBKkunmhi879Hdk8e+PdIJsO8x5BkOl3F4vV/a+Pks2z5TYYWIMl2E3xAaEh1oxLHaUcEKxt/scF/ON5RU6nH32H6LnXZZFjdeQFMfq4+AB/75wZe96rBlExmCASIlA06OQgbJUVn7ONwoegeCEQxIFHLg87zz+MFjgUatA2erOM1WB6PZfYUEOmPK01jTy7yRMm0IDV8SQhOFeHEDR/LWYfmYeTXy9PUpTHv9VHdpmS1E2FLlso4gXL+84udUWVRu56/T5ZmRNtUpxW6H0iVyDJVfsUBpfD7cBc4vTa8CT4Bo7LoianCrTDmFukeeznC29OB6gfs2kySZuDzvqXIX31DkQB1at6rbpEuIXGLPzqgmC/PLyvrg+cKJIsKz9WaotavR0h8NutOJ3r3n2sfYgdBfYtJs+qbc2YxLQ/Btyj3QiXsld1BnukUQZNbPq9l+ebZD5wtTBeIvIQnbuoWnp9u3IAIUPs8e7iIozdgO66BU1blKe9hkyNzKgg/CgbPTVLdKFlXVSn3AbDcgsFzOprtm1+i3wY6564YOiGUHhyxwAVEPoQ3ne4jd0lPzC+EDEDQ9sQzJl3mbdn6m7qRvx8xZP24ypaROyyJqREgB+Ag6jNLHG7TCLBPmHp4cG8M2LZu1GBVGaSLM5r1iOz1fguV1xp8nOq+B5AmzZTR1y4IN944R3UlD1aGQnWUagY7lhp3/GyK5nokerbpVDTFpgTEhA5vUN7g0ou7PwQLRu1pAzlgVo9yBgmdGLv5ibIVQm3hrOu4aPjWLIy00QVXp1e/QpMyiTQMu7bQF5d3a7rOurqGv3onMqMo5whviOeczdOEWzKD4QhjSxuUuZmA9u5B+n0psbjOXuOIt1w4+hnT5PTzz/jE6wn3oNT1fbCJxgn/H2YHUgKXmZIRdCloDdZzM6NEh7ItaJso9mh5qrhjATcYT3iYqyLuFbjDULLDTPiExFT6jkg98DjzclItuq00uaG4qyqAQcfYgELrLiL7cvIY3wiWMRbc9a0yjll/Lp25vKox12GjkLsTe+trandYPwq2quab9aq7s/FvYgHFi6HCZiQDQ8a82r9EfihWb4+TXYSK0MPfAQNK003vK0oXP+xLUnOra0kRYRX/jZOQ4eGxbkyvGsXdkDryItDkIxurrOb6qrlHzNS8D/e0ms3n8HZ1TRDdzNGDZTTwWeTTBCeFGNiPXnht3T/8agSF6LCGpiIVDpq067OPklIaBSjD1JlcME389Umt1GHoCsiuWiGEkVa3vqzu4K0QsAznTkANDJ/GJPfaQrQ6hv0KRR0+am37L3BSNRlLf6wxNMBGpZcUm2qjZgiwJssEPZ0Jj3zWDEn+gF2OMQKiDLgkWNXMsZd/OZd9ve0VrIYS0Cd7V5T+UM02rxGQMXNKD/WLoM9eNaeaj2w6aiXu1BONdv97C8cSBGKnCfEUhgcGJcBVNtk9DJ7F6b/vmIv6vDwstY5iJuOeJk147/U+yudnwQLS+f6jcrGgbSEqnJszlR2BaBO7vWbqq47N9N2ZN8qJfDPVMPiwZiH7gLYvAigMIPHutl/RRJFnQpK4/zarA8ficwnjy5P7DJ7fuMgF8c5nxJiZbsFL3aZxKH6Ey5eoPz+7jGssoXY/c1Jq4SZw613fHHseHoxh3ZwsmGV8pguVv2iaoDdD+JdVjbZm3z8Lek17O01lYFNHM5uhxCWKPsLhGFRXX8IY4kgtxqVc5kp7zIpdw2OwaFpYwFnNw3moXWhczWWiWz6ZXu/X2gNNEJQhVD6tUIN0XzVdDkim5Wpqvth/RhtXn8ut2kxPwywKelsXEuGHn57ho/xwS1jQSqwBhG4pDADF0l8JA5joq9+1JpBvv4D7cYjuNQM4bU8A67Iela2skJIKw1kJBCDNyUoviN3qC+yTCvLynGZBryrRMMoHAr0Yovz0pkYrZ8SpUE0xawLFzGLHYJ2t39tDeMYB517Rl1ijtQhg44hN03EnFmmPAFLqkmm0V+GcoG/h3izqjWMcn2IU1K6nxDpayU1AaVXnuqpo6P54WN9QJNl/SJ3TNjYPPnNsp4NsTdbhD2m1Exu9gFiu0SEwtUAie3t26tX3X4OQNhV67S+2TXbAPVyT07abR28My+EkNvGYfVqSnJ/cGnw3nysTX/eZnFiH0lnmUYtbSE5/RL9gUliRH/sIxf3NRZfmy5g5GNDLVbMqe3nuCOnmrpD/oX9UYczYYjp9eOlFlrxccMsGyTvepHALvhbBvNTSkI4tdoMx04NaT5i86UcGtgb2X+l7sPflZKndYzQUybxgCnM8wIKSm9M/Tvo4WGg93EKEzb1FT/zsdcwl0Gr/pqDN5mtvxXWFSCnV8+IquUFG8AW+s/FCQE11RAYJxj08tMDDxGAJ/9O3BY+axbbwv7nJQA4qghfnFRJaqeWNZ0tfvtx/t8o6goiOFg3PoESnqCk8fk+qYALUCgYlRHmCyyH2ZOCENjaH+u6jIMxGCQAhKrIm9BJX7NbXnDLCb3/KZUe2skspanCgO8B7ksd3t+1vQEoyDdP3b6g6Uucdmk8bBoQl3mHBrHK+rMWOsCa3gc5qO6zMNFqCF2qjjqLliI4cOFfw4eqy4AMJN4RdeYJfNmb4KPDDOGD948GqKovVcmyLolpV1bCYrO0KBxRU+C7b/dO1ju7imB8zDA8sRg2ox2L4QJEJUmHMELMzOMFr57Fwe4j3ldyhiRtjx0F2BktHFQQysRhyoByXDHDJC6vJRWgsLU/AnPCLGLLRuRMSSsQ+XlHUTvYVSR0I9LJXfcdp3dg1YloTMAH+99aqg7eBt8wYCxiS9nLR43Cnu7epzwXxBLG65a1jmkU7gEH5tJktD0VFnlHqstSNJs+BekIa5WYbGlXn6lbI892sEa/NP9sP3sA013WkDXoiTo7vbTmYU5nNMuKk5zMAQJMx2jwq0C3vEsMpyIWRxWoBVBe147+hzlSB3wFegPuiFzIctYn1tLioHCis2+NJS1vX9Aa2Ekda3An9j0pma/vBYNyp5aCH2G6EwzXdnA7ABmcJ/UPArtcblBtzalZZrXX2ClhSaoM/Ncmu2tqnRb/VO46pOOvwR18sJlUmAJBk2ZuwixLHAHZ/Ims58pdF4zmUWzAnXOT05yrad8+ZowUJuIQhFtTGGACQTz9RR1gCdm5gbh/t0Ynru5cxmv23RQU4KQvCw/TwBDEvTq3smrz6GwV+uOoZqqIA+5bpGU4y46625baL5sQfVP7fhCH3OvgybOUKzChtd0RTMK6RD4rBpWOTjjIZbISMyOVHZl4ZcNuYltC7OYmAYgykajnF510i2h0V2JmIqnbcgoB61zsB1g/WY0ZStpjjhbRYGXz8nkNMSUbHfIW4+dde6KwAR2Ii+33t7yHstzbFu4K2iHIILBGbLvg6IWWqshCh5SbieTmC7eKjUAN3lVUpRymYStQ0Uzz//Gz0SIC8bLi5w0zYj74XPy9CN4nDsWa/ACWlcXfarHuvAZyxurR8BH2tAE/gjvzdlGjg7S5wINzqRlDB5z7fTG2kh/U/nOlFgw1A7VKSwAm8z7BL8byDw7YWTLwZT80OrrEv66PFbsQj8JxOsKSOWX8lF5F0pFV2cIjUxEvi4RPTk4bePtu6Qoy/GWy8zb77dBicQMqkZSSmzCpUj8MTf0LaUQYWZk8IsX/Dzjt0tE5mzuXQ6oWRKJol2pVlbZ3wZ3H+aOs2EbOCWMyZPNzGNxk0J84XJxuL5ZhNJcyIXjUIshn9XoGs43qfLBtUm+sRm73H0NYGCZeDhpGuCYDwGn2B+Ys7gM/5YsgpOBSOQl+Ek1yxMYI34sqysMOr67ajCFTJTcyn6dsgE5DQbpUaPDHevviYVsrzNCZgXNeWT5hfeUcghmw5vjGYhAYylrtq9HnSv9rTVr7JMH24bSD8N9clnsBJdt/Rm5kRp2rkDtmxbmslzkli4sK9FPw5mcx4ze4Zl9QhjAGNq3cfLJpDtTHE3p+TF9VAhUBfWr6q0phQ+0XCfggH7Ye+9b0JYSbz91EPNEPvijeZvGzhtPCjwtGsNnpagtGnHcHJf9sRwHY8nY8n8MpUaCct9JeMgkTuxs1O8jd8VMJ5qne1TxMSCKB7teKoFpE21kn1sZF0778SHLxenPXDAZ8P05jzwcpYabscEXCAqHZHN5nL5zlIz6HOb8cmPhHHfVnXxpbYHMb6vY0maHefJ6aypMmmWVeCSqgU7WmHfSxVivBkuFfo/69NvN1KMJ1AoWT6h3547UYDxUopP3asqobGCMRhllMUl0BzMzuG/IfE/q9RE0kMlqrf7efB0bN0Ns34Tc9PRkMqrejBwvsDvymVYCX7Eorgr6j1czhnnchnMJwxY7p1aEUTC2f+ckVftfg5FdIV46eMBLFDy4Nhczn1djI+yLmMib0N/c56gATGlmtHBsW2NmfHXujjsKSvTgPXBfvLoQiXVJ5AHoUGb8W7JMrfCIufJAuzQeyRmYmjKFGXqn4JNCUUMZpsw1XIBCAan9dELtxSuuHfwyK4TqlUGcuGdmDNXRFNObqxgg5ppikJpg1xRGEaHLJIonaKIn/6fp59t/Mfexqu//fy7r375zaeHFtJm42aA93trrf+U6jXsD6YgtZLALpumv+zsG60sk7N5DwCD09Xb7Bt0ujv4B0R+uMb97isw+f9ADofX4Crd2jGHj9HsHcwJZb5fOAIWpXbtOXjh47Ozo2tQGexf22CNX36BS625K6Eu5jJO4cUyPQjydEeMkU9DhTW1HLxhHwmtpYt/fCwW5DEORsiEyzfl/PqWLQw2atkm3yJ7mnmKfwV4anraelZY+RyEcUvw0YJhDw4xqmnsg72IZV6AJ3GAklxfH0WgYGWKS0tqafDTXvMAQe0mLryEdECfLeVcoWiUrDc0WIbDwnw6zMBlUChUcLmfm2bs/AQEifIJF54uqOzhH09eGMSEMOvQ18zF83tsPvP/3MdFRxsymetzwZSEzNWWRNFCpM/RewFOMObX5C7+fLp1//6D3S2GqwGl5Ce7LNzB32PeBhd/U+HNqe+CPhQfAGH2dzbgBoGvZYicG4aM3rppH5uBlyaTfaS4Vu4c9SrNu26K8VQvb95cSLXuwB/5Iip9is5ggC/OT/bWedRO3nx3gDhMbunffRXwOC2bShzndNiW5pNSwnvbRLgwbBhpDFYi+G6XhSHYz2273LXFfaryNsvoADWlFXS7M34C7zut9N2GhFrbIsMW9IqPgoj9GpcQS0Pbk+cEDJoYf2bFL/C23Ij8h9fVBxNwbMC7zHJ2G2K/0ol7kjdnffLT79iOsEvPYAPhVWN/9fotlNT+T+s/gcDlFnmMc7n/h8jPDm8dxW8PXgrQwsTaTy8IyL65lkUh6iFWYEKIdYOqJ32QSrHrQewNchjqYWAl4jcUm5ZafRP388bnnY6NwvLR/vdK+brsFQiZV0ifRbynjwmExsjqEIqpGUwEOGo5paYRSY/iScVlywHLm2s+Z0YN0Egkd0TerUo7UEZYFIb6rt30i5eAXwMfculTkeRpTjIMSs3ldaAxJ/EH+X+IK0SXPLz0Lf0u8yFf5SpwYp6zYumcFkNQLRlFnnBsS+35lWyquXi7tu3wbFuppmTl9WT5p+gX9nGLO7YvqpxofrhZzpRI7XeYjcGO/BcurqhHRhOmK3uEkI/jfVgZwGtnGcLR7QHwF27K5SnB6GCW+Mfhm4s3a/+DHHiTXNCaoHyB9/qii7aHY4EF4q2z62r7j49xx4EJwi49fPV+fY3dWOPis4R4X/wLqBjEy/APvvY/M6wLR/r4glYyPYYfPUKhCLdkH3bA896DdbiNKteK/3zROxMyQcjxToubDs/fBgkZniYVOGXHHH5zZOiIToOeYE+gTrotqmH9HUICF20s7HY8K822KqBzH+YmCA40bhmkBB1t3e0za03uHzPguUKCjvoAoIEaTP7ys9eRx8CFH6LIMD+rzmfw8DOXD8MM5blFiIpiw2YBhFq4aPhOBVtaSOTBP/ycY02io/7WmNWsxQ083zrWt5X267fmhzd+tvFIk5zavZ9qYPYVrrl0jwuhG7T2rPUpoojNN1Ur3nfo/J2cjLxfzmDbPjCjZn2zQ1XrMIvaJL7d7YY1qYEEmJUv+pGljJ7bj8XL9jMqS5KJVlAMb9FGYiD1SSut7MnJxL9soPUhdgVT/gD2dMPqJiz0RJfgWVz9sRqUQxCD1D0HMJMGK4dmS9A3z33zaCgSB8KMfHLtZ6wd9++sVzOtjDWBqDZ2nz500ckWdQG20WVp89Sb8bxdRoUsGPWyqsYZFa3PAfGHRqFIBcvGGKHX9Vhlg0HkfOiZcKp3Ypx68vam2KA5zI4VxmCH/UdCOIPxmgblmlakRt5y5jsANbInkSygA1azkfqJcJzVILl+BgJWrMd0K9cnVr/ciXYm5wreOXRUlZo9JGn2cHW1z+wMDq99HkqpCd6Y5qhDVm0n30HyYqQAWivTatPgUO1GMuIO9od2OTLxd6tcK7QUBG07NZzde2jmNgZ6Cw6TdbNO9NeuxLLvYrNOkMlmCHxNvWHJhncItlOU9ks3VH8xkQaiB0JZGpJxXKqYGCBN5P4aMKVOEQsxTHRTesDQqo1MzzHbzwWLajF/2NLUMhnpAmvv0BoF7AQKBuwLnGBqEcyEm3SsjSdmRWMzx/p49MFD66i8xkRtS6bKlJYVAARefbNlPv/WSS91LcxKN1BtsdaeYTOrG4fkhhvPajdHl1LiRf9ogbSyFGDsrOv3AjTXxK5j7nSrzDpRkaot1wERqtytpzE1RidbJkDLh1c7JnnMHvu0k2NNT+UcYbZycMbIpkY7A6InUVelOP/zxcnbCwC/N4xgq+/z9CNnfwWWgj/gDUWRhBXjGCiW53o2NTPkJTThSzcOFbHwuGc9MAvW7A9xk9MUqL5hb5y9g+YmhbRuO3nplNAIF0MQ5D0w7HlY/o3Z3a0x/NHmDvhzpCH9oIOarRmKENBmJkDC8wzkDK1JbmAqHEz54kPk0UTyeIcBa15P81jQXJurMBxG9S+7oauH6mvKyr6D51JcEQtzBkLjw0WakRkQIGEG7bh4Yt5glhxUXSvJvJZaTLnIeI7SRHM7U2MzPmZtFZZSEs/RnsqE/X3v+JCZBYRDZhkc7fj3AVTFqEKFgDx4xamNUlnkYc9gR6//ajrzPIrxWSrLWz5yXkhGzIUsQMVHQetGRVSJ4MDxlOlC4inLCykrvoFlyiMY2Fzl7UjSI17GJ6nP9judCUv8bMF0Z2AfDm6fnMLvy33cRdtC07UEhg7op0IULYmfyiqo9IxYklBr3DPzYT6B/2qnulgUClbIw40AFM57hgj8uHf0ylHJxpMwcb9vDLIxbvS7zxRkY76sKe/MtCrhvT/mJPNve954FbNemcNJU6WOlioX0I0xEVBKGvaJp8mb4gVP2Nglbr6CBMOThLprTqJxsZej/YjOlDVIga0PY2haAkWceCOffnztP589e/jk0fazZ9c+/lRHEn5/63zn4zbAXnasI0sXx3YHNcI7sg62ysP1bD1SdZOlvd6XLUnlsinh22gAaRd2GPQZrmFRPeDJmvqaqFi1qSE7RxhS3eXgbF/ZSXR17dJJpdGe8J+muAd3EIgnMKKZNoFagEUdQtpsn99S1B2pXbIIStW/dOsLee43P7dZoiZjk5mxKxt6aFYGrGVdY22yK+2guvaQA07e3TP7m3N046pUcueSJS4L29Nt5bpT4o8BnNKhIeGQMYBo0oAYxklPbuYqhohWpFHMQZ9fh0N0UOu62/EQbmNj3YFsJKxu9Yq64hkk+1m9WVWpStthPI1pGYb7uYapF1csk3iDAHv6mqouXSQxrRLqmVvr+oX2veqbejAKJSoko4pxFGq8SJu2l73GPTinQfNc9sr+vqJOsk0voVgS54FSll+DLQQ8UDoi+scdq9errQiNYGIQX1mC/HcIbXjtLK53tHNs9FptRzfIOFIrU8MHbUV4sv+VWBbZnjg1U8+rUxY1XyT/iXJ0gl3Ssb3zQB0LSVV6o7eJn2Pnb72Hq4V1Lodc7SJYZJh5/Vv91vdGMScToNpyyEbDULOdnenUZ1/LbFua5h4rtysfPmvxRY09OTHXkbhrSoJburv66HAVoyvr2kWtGs3BOjD6SKXDkLpExRXh0zvZ6WuTCECMO2nAq67BSTzrdmV6l7UvFo1jZDw2FCkRFrLHO3e3EWFaIBc+/23FXDBn292TH3jrAYGYnGQa0uEoeXjwDosBEmbzRw8uf0awGvOvm8Rh7B1RQL1CGlQz28JIbn2uNz39HyEY4//hcGl/S41TogKD5XEqo6Zrvp+Z3OlVOvAwAH3Gm46yAf3qEQGEe5B3tskFHtTtKh6NpAtmRXWmbt6D6gqDj7TcmA4ygw3dNYwBEOhvQAwxNhO8Kj9iUCBfpJ7ohjaIlEHRzLCgNWBhYruCM+VrelU2Zn10mugzcWcq0+bb3hUA2Q63hVCo994UEuZSTmbxXjXzzTVoCWbT6StwbDYtcWP7q6Ygh0ZG2tlkr6U39QqU3Z4vaQLyZhPb6A9dGKjsdGlywqJOE5/MZGo1/Wp2PfcuZzprn/dorrNlzFf7YCWHPsddTZipnKpWaQJSzXHcM6z1golf7gWx/aRsQu9XcUMc3MxWfvzT4SkUq6/v4DRpzjPWpHr+SJnVpyUse3nYu7Nze2n/GreW8dZRYa2lTwgLxm5Fqtxfkya3sySTII4i41Ki4DhAxKK1AJx2gIbEt5b/B/+f4YvXlA2KGkKURbw87vLADscp9z+nHtG+KtCKWIlfKM8cAfNZsQ8keyZ+SIL+b/D364SMATTvnM+eCmmfluEoAqUPPetmkRspN1EHEppLNBlu86C2+7wZ0tmDkdwQ8FRbZDZ2NM+CKf/C523ZLZul0ZENm7q82Lfu/+XZfz24v80r/eeJW0rxRVHcsrm43H/wDKD+D57s6hsfLwKuTXtC9ou4p4RY3OfeMacHf1ytWa1trxgXtzOnc4ALqQbOyPXOqWJRVwy0zO4miEP9dRkIKjdfYZNcCmcTE2dtwQfL3IOMcetgr1OHcVVI5CFT8Jw86VL+TQslUKaOocyn2RUPefftvfX27d57JQITiWNZAhuxHQx2/VlGwcvwqSpN921/Q+GtwPFjhCVYA4yWZfw6AxW8yQGamV6hO8e7aN155yFXeUv8bQi8RfTIVN3Wan/fF0cQn33reuUV02oz8gqfWNR9j6Z0F1saRaupJ3vQcm6P+jqM305nr7mnvO0fP40aN6590fRv4UYIfXAD92h5u0bfEhSjinbqFiigheYtHIeNuk2blg81MyfadD2VPjvVspy+U+XMmmNeD77ltfVk84kugx7HIOhlOgOPH21xL81/U2hsUNTSaRHYUIBEJG5Gza8gkOTCnDhO4laoYnB/hOK5OUsFRqI1g7MCL9CzQ89OvorpdayVIlUGl9zL6BVO1LOU10ZYU48Yp5iweS/lTJs+ddJqHgJXCeZbBsGcUwCJ8JMZzQugm+hKKfeOv0MnkZsnil8Fe74p92zFVqVz14S1ZuYFDSnTHEKonbIGpe3YwxYkQbNtZviC1Qe8ivwtGd0gAGTlQNTOUw0xrFXKM7lWp3aIwLamk8ExaXqSe4Dqvb31cOv2zu5fnt36y+42sHpdQQLH7t4o0avgx5kt8ohPmcf5txTs9mc1IZgKt+S+92mrIhgm+rayprbL7+rriXRZTGTFeCJ8iMRbfh47BFURZh9Wtgbt4nCv5x3YrlPyK5qI6s/oHKgHSod8kJxo7CVSJrlJY7HTYQ8YctBaModHZUSn92ZJTu8EMTmVyS26kqgRGN0ZPcCw7j7b3bm3jUqQpIV7F4m+HENse3frztbulu2RZw+3Hz17cOuP27fJ4H158OVioVvMNo4yv/0MpEeI89t/2Hpyd9deWEGqij774qtrH39MFToL7dwHhN12vv3ys/+FFz0WrPRHbol0rpIhV+YNXcmtgf0Ey1WSPvVqx3YNWujItIRUiU2zKEEk7pAqmDa2szd7Rucc62eUPS1T4iPAQzphw+6r40Ast86e/o2YWRYSB2e7oDnmsDYmR8pSkAf54YqMcDOfqP/6DropG74FrEJc0uNNPWXxs3PNzwMCRQOfq+8d44X60c5/sCBTX56ywwJRryjkhi5w7lJbMLhanrmH0DAcGphnxHn0j0uVJ8eC27BQVK/fs4jM6DH3MQf0lCjKycSd4R+FZt7cpMNAtjkEhUR6jVXTcPXEIB1raVnOiHzRmolkobcpNZAHbEk8dP/sACX1GIelYwJzC2nUNzV4BC8xicWG/dj7O6yLjFEDiY0qsAOtBx/bH7Z7LCQz1ZLZhk1/5sxAVo0vfQvbwuE3eH7fvVB+fUorJ9RUiBN1zWT4P9TGmszpa3j/gnS7Wm83zy8U4aPPHhMXD9MwQ/Sql8PiYe12Px5hRtw8Up3+dczOT9Ls3A4mOL7y1ZjFUhnnL6CAgTJEniiAlDp5+2bPDmat5yPmOPLU7340LbUGFdjTz7LBlm20T+Oc4dnBJod/RaO9gzno4rjUG7gIpJjCMJvMnHGh670VaKOvhYtefw4QeTXdMf/OJvtEziMFX9UfcPFvh0Ud6F2sJonmiDQd73qH8EQyFJjgHOdcaeMMRJVVd9N+cbNehWAi9LISIe5H8ynMR2ruKvSsRQA6LUZYn5JzXt1MzDC9gT6jUp3qh1uPdncYt/u4uIAwWww8xrruggzV340edU/nCFOrOEmkFhqHT2O5aVvAT+TH/nJj9ibFa37DXUOvsw6iMN02nQfIGErb3R8j1FP7gxuBkskZRJMAb0AnPkdtvgE31EgHSnJgNhEHL7RE2y3xpd/9IaFArU8Q2GG9A/nQP47etc/jSVYws2kiEkdICrbtLeEqglK+lwPqxKAdZE2D2Dy9OPsxk7D7CES7pv3xl59MOzZ0anBJuTjGB0oHxwbDlOh3iWpI6Ff+zTvSibEetE3U2DVVuZj73RxIgwwgKWd6Ghb/AIRPLydJ61y1WFdHsdk4HA6mfYubIryLjegr2P6FyTS1npoqmDXa1RGJgunpw6dKdGnXiaVRZo/gDIT/9ymEu0Vv7guNepYDkfoFc1JuqzIHZ0Mx5dn3D+4+ubfdJUGHDsQrxJKRD5FWKxp2cZbPXdR8Cyw82dS9CIyc9pKQOTNvo/pBKdox9MbGl0E29oPp5EbGpxI1Ew98I0rX3hEIPDFlHO0eSC9mZNx3rTt/8Z4lUaMX6b2Lo/NDKPjOn5wS0iu6gEoY+uV8Q9/t3nHNaDJ7rU8/uaTuTv16rKiM+PSbdE77uBcNb3oBp5PA7yik9JPIKl5f9TQTRVrNyyIukvPYWD6tyzH7hcm7n/gIBvdbdaFb+zaNvTdE2QbheZMB9ozqQWq7kjjwltWCC+mEntgj678APTQR99HuTHXE4INJYTltoRcnUHMVb5blD/tA1ZuZNvxrFpUUZz9CDwN8h9cTvSvlZUGj2z4ELhGkD5nWjt8L4vPXIF3DGjITWxt1jyBjHrvYWZpaPzJdhiJAFuJHxgCA9FJ35K3qBHEV27IZHUpA7eowguvRzEqjQwS0tkja7rNJrX3o+BBj2wX/eT3lGRMpj/F51aZs00zi0vWhd7K8HuOaq8Nx2FpVsGZgFXdePYSfwSEuQFe0TWL9eSLGC/oUDlvm4qhqGQw2V1ddhfw1BCAmdJpGEBXzb4FwSj/kTw0yrWl05oDQWH4Ohk59EBJIIo4U/LUuQ80gizXETeMJfvNz9xrIbI660afdv3XwGsA9zZMB/foDUzZYOiPviu8y+9VMBFnY97H7OuBe6A9UMW5Yc8xp4ymbogr5IXTt/KusH3leVjtEmJwFASfU3pPA3mkeMhEFUhILtGnKX4g+TW5zildC1yitUqfVaxYBbw3xUqb7XvoEtQKgDvdBoXyFeFEIvjwzcnV6m2bhNEhcFA8LO6LEUHHzbgNGpSXDIneo6GzcQIhziQ5h/biYjAMRQkiyLnghdYTCbIwy0xG9Bp5PA8nbIlyeEavDuJ7mxSIkj5aIM/zP53H2k+toI9ypsVDp6jNcJ1cBn6/nAC5GeQgSb74wJ0sEp0Kkpp+xLF3u3dNRklWcuGT3iatuVUqrqqr6+SaIbfcUZzgeZ04Kv8aWSVjpvAdDfdOXmzqHLV0PU7+Y/rc8SzltCDrttXBuzOhqG7+11IyO7YKLys0Ok0aAcyRXHJNXMRbCXTlmeEERNMTyksDPWJdHlkd3RgoNz1Z9aHt4FbMG+6GzatSf3vrLs++27t8pfsFfVLdgLjD0S/zi8fnBaXPpSZoUeKbVFEI42erRXHm3GbciexQeR5DsE7cnVf69xxrA/aWEamHEMyxScjoZ3G9BkfZRtQVYVwXm1dcabcUj6oqwrhlh0HgoFcB7+zfPflWPTVm2iH1mlj6PDR16JW2VZsVSQpSelqIvkNYS8noWtfbSQei6VfX0uMIU0ob5IMy2+spmTX2KL/NDdRdjtxDQblLyAnIMpgS4ZSg1XC29GZAA62a7uUlHeZUoeSdr8HGQ4x53AiO0at6aacjnjE+3b1IDS7Eq4+ox70Jv8P+1d7W9bR3H+nt+Ba1coIoTS3kpLoKkaEJLlM1GpnRJKm6QBA4tyTJrShREKY5R+L/f55mX3dlz9lBW6rZfArSxeM7Z99nZmdmZZ2CyMfdvfUD/b5prkJsTaaZTJzaAH09IAqa71luGE2Lf8uRkdgxUmU9JcX+Rw1CSgNDnW8LDflF8cesa4DElBW4LNBFpwqymxv6sYyR6D/vIWsLznvEdDQAOTGoDYaM1xxaGofJM4+OqDiBfJ/kjrHTA1NIukW5aVWRC0ElKdNAqLg4dcYdb4sS8xVskXO58o2oD9cgNS7mQPHZl0SBVTfAbQ3jN/jzfbIkPv0wGwzU7MG0a0d0SqiTOgmzNdiv/jrs1BzbImzTNWvidyJ8FGaMgJRR7gLRqG8ETqqunLb9/Mb9KfixNStY81ahQTYMIgpIKQLB15KAfpTLBqL9JQTwYlmP+JW93aZNXNjegh3qaDOuw7WbsPd28UlRSOoj/BfbSLwBXTfsIB6d/Y1GLvujyORZ9nS9ZciPjGWkaw2q6FMCFd0glFhGC1zt9fdyVrKsZZu0+VXfxVcs5UGvo7sE6SfjIhsokWla6tLxseVilRM8rxDgeS5S/pmN+LemxaqNKkQyeTTp6h9Waca5fxmXdLUN3Q1HsaKbMita5vQTVUzFxdTvZrEGI/0WQXYX8ZIF1y8gJIhlmgcHNNBDNAFq4QmoYFYPAcTVEfWqF/DwX1xqZxjWVL9yWe6OrkoQE90H0vlMA5fdQP5lV6vQ18ablSXSYIGtw57/EX0rzml4RhvIlFHZqD7OHbrgNq2CZnfMI8wTLhPApn890MDJRjKfH53yDRmU3G3x0nkHwItoeu7k2P4jOnxK/lac4s2fFv5HaagRkr/JMuRlR7Prv7Lueo/3TO7cWZrn6blbMe5K2vJawubhFfM1kmcIOsAOiZYQcpFCry4mkwY57xD+yVA9rrCjQcYkRX1A11CA8Y64vEpblG6eCnhYlU5nf5Flhc/4LiyZHSqqxDld4h8SoHQGx4dQQ2sNrdYXIjvfZzpDml3m0GIrguRE5E+aorQXd/5v0Vtk6TbuZn4tpOiSDZkpMhluWU4jRJ1JVYTIys0jMk1EYphsRn7IOxo0aXzN2PdXWcBYvbM1uCW+HvDQDwFr9yQE1yQnXLlKFC+Bac5WEFgVgkeTsasQSqVnyO0hQJQQEijoiqVO4ZiimZKlQwUW9dDusO1SsJYSTV+tGTuqFbiZyMJ+4mvUAS5lMW4bm1523ImkFiyIdbG2tX/v6aOQw17lXpuZ39smXLGzq1shEXD/HJiUx+oZuNdQK4ZMmiUkWP9V1CQKLMglnOA36oVu6y+EOUyX+YbI3KLPZIELsgVnDmNGZOQTIXHgytU8lCUw9BQ213YWrqdnKiMX6vHbO6XqkvvY1F1yAKL4tr9zCq9PXtNzklk1Bz8c5Kwj2JqvnVrbDckUdKgCaUl+PWGXQ6+n8TCzsohFkO0Nw3DKZwp51mJLmqwn9ZRJQTBJIXN4u4y7MANm/OOGswHxhm7NpLUpdRKaVKnxXPOfOaG7k7KfO5IzrlzOwV1p3YeF6dDCZDA9xjRuTqZfzZjpwwwuwHpFTyyxKytZQGquKON+F5uRJl8yIAUGWNowcd8msj9StCPJU4F5yjCEMp9SWn8KsweDfqDd3AiJVpPkWzqRq0beBqKXYrLReBWmIEV3lgEqbVY4qIEC+Gk3DwA2207F5poXayW6wnmmLrBGxxYjRmLGakm/a0d78GuOK+a/WsA7rW7mjNSOy6LppLwqP5qPgF5JZaqN3vMBqhdu+e2iY3mdIhFu03ZQRpG27Us7SG2mvmRmuY44851W6v03eGp2cdo02mlY1KgNtpug8cZ0bQUSieCe/z3dx87So7+6TMGZhFk1xvVn6XhUa7Z66iSqb7HAT5Xf6RO5mfSbYapdVx5mS5HJxLQfQsBDuGPZdcZRjbbSWCzYHf/DoVVgrmFeh0ujcSMPNeOxkdYBWeQ1RL/pFta6RdIdUXH7KreI7pTyxc8LZjhU9BHuGXFRsGrsKSa4AKemsmEPtisj3oexpr85OsXygtDr2bkZyDbqnHWxBSLJQiwpB0WqoqKIU8zLoSctMiEnAF3RKn2Of/88/ZRCWYbWhwa+5qP7FskuosgIJy8WvVpDwZ5JV0VrRbm3sGJRuhn+UC2r8BMQe725WYr0suNztJ+3aG+RmOHVL7KwE1peBNLcFqMlYNa+WpvAoK0u4c57sg5sduHPtTHJ3C9VNMdKaAr3IJVfunqQDNDwYvgKOMxm86wVhzJLG1gxdiS/lKKO2EgSfQ9SVNOTMemlFV3o3rVgSnFo/WCb6erCnhlSgpvCORCHSVvHUICPbNxHhU+WYwgLjXYRoRnYTETx+5oC3WT8F97S/Lrhm/iBlq/J2ubOy8U1KtMxvDkmUKC7OsSg60cBuF1XN7OJSposqk/JaMjFZF4PUeLe9VSqHbaCJqCk2EUkdOptTQkyC7IZXWur8MU6Wwt+qEkEtyT7VWzLBjcKO2wyrfhtyb6zHahP8tA6HJX3ZBddWgp2GjiVUtgw25c07oICozvGWOIMDiq0sww42AuQSfCruHpvdTeBKcgkZ3RYS2nPCIq57WjbwWa3CmHhWypWuJWXkTRvkOTf/CAcB/WNK6afsdqGlNF9Z/2OtOf9Epef2MqCVWSfSHhafYAeuqyDa2h998FRvKblkOovMGAqFd1QdQ5ux6OuatGx0seGme1PheBlz65mBTTphVjY9nmGMsx1s193kH7I7DSvUqFd7pcnk7ZERZkmV2fLTebHnAQhNR2WNY8icJIt+kXOc4VwJSmUzCY8ar9q4YjnqQfe3/pYv9E/wgUtcFk6X6tekgw9fpdA74HHPz0f401qhvChfpaiZWoWWkCJiBZwzc5dG+tmg4B6etowhOQp+6fFLA29k0+BpzUxyh1x/AYfWOdzhd2Dcaduxac1KnFAB+EmO8+E/ju13b5POj/93Aw8TJhmQL0OaN3P/0ogyyoVQczY+hX4LYAitpzhTIfJDZxYnGg64CRe9ph+NhiVZv7Kkh9T9hSe1e6pMHYYmHGgI0sVf2gHvLl3YtBnJTBv4N5gz/guQ1lpnCrzhlBCTbYmO7c3pD22Rf1uj2LrL1E2bJM1/2eAMfi0R0zbaI0/eWF9r+yiOI8HSoBb/YeklYWYCu7I7/BCfZF2DdqcyhsyoZU743BQH6XDWjNL8lp7lutgdCcG1REj27geohqXAPmfUUqZ1iKpr7Fk2EXMfSbbTyrAQaosbYpqJX908x7ZZpFCw3uWvx16VXA63mRetOavt5wL+BVkksi55CNMFcu+qdasEZUqSzXjw/WA8nehKiHD2xebG6+XVK8b3UO007ZiqAHSOp/4muaxqch0p5vAVUqrI0A8uBBsospRuwDKioYlI5gSaOABQZY5ADHWFBJmwC8Usn0TQX1/WuKoVNAZeLeYlYB+GvJDu6awkcsLO3ozy5Z06WVAN8CStFZ8OdYTbYQYNcNkdTNqFpd23KfM2Ez6szlW6KLKbGP1YLrvMBKJuA9Syxd+T996gKYjlzJSDFacurOZdvcViFlZypxXQUzYsLXvwsSbSqAF4czkynZTd9APS5mRqP3mddeXXPP7t8yvmZpaEj/b5Q3mC1K5ebVenVGZY15H0RXJ6kWSQwf8m0aTyG1i75YaV0LxKfHYs4wFTqEuAVHLW57X4hBxca2XeUk4lyOZsiUqgol5ALdG8BlJtSs5bGxJndiVk3jUc9W9y2wM4m0QPHPNeINGZEKFdIotZCk40MFef0NDQGLpbQgXRdzD+fmBoYjYVtXYI1tuYFzy6dWYa8x1nZ03HUSFM8x+ATef0ljoTluIXJWC+l3txJs43XI7Is1LOfu10oofYY304XFl/y8raSynXTJJCa51X9OL0gQPENqVDmF4X8OSWl7elHy6RdBspiDtQdOteUi1tPrtz3c0Fin7JlUS0DbfEnJ5/TcIb+6i4lU2gjg2I64rLRDv7vl1k76SE/qFvNZ8JS55h2V67QM7EM8AjVUyLjo/aDmqgeXUHSW4OzXTu0mZqKUj5Oam7PwzwwZKmOCW6lqCYmDK50drNBRI2/CrIwp3N4dyZEJVMva3DCuCMsfzFDSXWDE1V3w1sCCaUlFNHcsHjwLA+qIEnv07ezoTGptvyYo54HsQ1uZ9GTvWvG6nmZpEelbqgOZtG34vwPGWwr/vXpi/TtWXVsYOYxqfXSeMUbdMnvKtqYS42rghrp3QMjTO3uDccDSePG44irYxZ3Ys3Xx1KV/qc9rt4earVKWnmFftOBCmOgH71jBBw8Nec13AKkuvO8oLWmVlIEJfaMeQ97IciQ7aaScLwPJAgtZP4Hc0MOaIgdCTEG8aLrka2y0Ytbl0We6Zffw1fQBCXDkZALsU7d9ZF/63AytLkCkNsWD5kcGVPK95xLTv5Ea4Q1UewYMpx3e9+pqibnnnmev3Vw2R1wxUV5bgjS3nJUt8FM9KbbjPVeh6KjuMw9zyvbjPBq6VlVxKVEHgbDwSrwCw50Xlp9Agvk7eL9SY7pOd6ay6g+W04N2dviOdCgGhaEbv7UtsY5ko5okj/NyC/NlPLt3PCed1pRlOcT+wIg326eNoalHZGNma6BI/U5HDFca0dcWNfm67r0+1kFBxNAx67PiNEv+tcGVP/Vhh8cQisbG6LXW4iMSWHErFtVXKHB68U746Zs9zJ1WdPc67bJPLb7O0YTJu9HwsrvKMjvf05JQEuYVW6iCFPmPHtMG9CREs6fFGdSed+i5/dkSFWUjf8lQDSHWzSA+JvdbJam7+9PJXC3NgGattoM3m5TQOqxlLuT3zO+NMdw8qLgtsyQnYcKnN45B/Cs9/lZfHytyr5t7If/JGr886FkDmtIzWhFxkuwZfMT3jFvZb9dXeGr6GGiY4UG0hbXCpLJh11o3u3uulyAjPEQmtvL8habeDdBZiTnO1TfKrDGuVsnjK/d80mHpfLgPyLlKLRslqmD+wSmcL9kVgg/fPmHZHn5LahlfONISzmmN9vNz6ik1V7P7Wh5dagytXutpyeAkpX/eIHLyrnkjpoNG521zvTpwkuSaQtO8v5kTdmccJ0M/nEsjQiJTs9R1rvSGWqZb9JLKwWv5C5d3u5je+HUbU6UeBe/XuCrroCp4o4os54IY8aF/eC8jyPIT4Wi1DPQNc6LQoPDlufth9yY6pKFEeN6Ws5H8cweo8A77KMi7HZY/V2Hg8E0ZgabjIRinXH0/9kQ2HFSt02HkXbjxkDU71mY726AXFXqlWTFbMsnp6Ivz9hMDqaUnPv0cVq9sJ8JlqNZRPJv9hWw+DSbCiL306e79hes42WhoOWPsCeri8jiICCrS8kFGX6V2JqxXsfZ0j6aRrIvfREYalpjxdDVQsHtsugpeVsWz0+nS2417JhNriHPoX5SHxMC3cXim4OiT05VLjtgvBeSp3dpumW6bUkidAvXyTFUjSyhrg1g5QuzypG3lvMvGGG+cMmzywagXbUoH0jMgF34wphPGY313etLSP9knvfgrBcvri7rT50tWHfdbdOr7qTxGCvf0AmH2278lRFSnCxBDXfwLX27ClgmoS9s+i19HUDIDVfBZAYxoPD/f7O4MlgBOB3rygB040Hk+nBGLvz6PDRuL+LP7SNT3rjg/39T3q74/5wlMPV0rF/7578WUS90Y/QIcUGAAzYGQ920eqwv2/XfjjBhTmmX5XLw/Suv7MzmEzsHlduGiq3ILMX3GzdlyD4+AkGMB2M+omOigpISx0FbUM5LFm6HNCRJqS8gxfiT4lLev6FioUXnZ64rcQvS/p7U8D/jQd7R5P+fkyCGOOsU52gB1AVQ/t4r2C4ihJg4f4/AkxX4NgTbZT34xIOal5rPIT1Y+g4dpPhuhDpylzb3PPBfofTUG+diyMz4dKqVAyb2px0SGhr7b53+uNiDAQHyj38pmNCMmxu9SaaBuKUUHIK7N6jwzCX/2s5BCZHQjwH42fyDaNekGGAWQhmTBbWy058NxcHF/u4YppgKIi8hfjIaEdOKszkmj8RBhW6Jut/43e0SMkfUJd0CmSWBD7z697XveT8nCB9cr4GqdErgs86bmWnpxdwkWCyT6ju06X9zI1pOkn69OEtoHsbb0zsrqP6mErdRvaZ3IDycYCCq7nXagLxUeMxGK/1krFlBK3cFCMNs6HNRLZiCngcdLDJsyPMFp3DHtkQKGHGRDLqqIlzQgYPWyyUNzjGYiQ/piaATsQ4Avl3E4w2z7B6TRC+KHygnoJe5Sa81ufnl4B3eAaqZO2rPzM+lncdtAFstunCyq9faHMWf9uknvyhJQD4RJwrri4QR8L4jyVcmtAReCacSw4Kp5IotMaGxfd9U4o1aBtmPItInJ2QXDdjO9Z0qj77Iksm0YuT09+4S6UbdCGwv9dBDPAKBuaK6JLrNeAixnLOsOtceVJCXypgGQEF69E8HuLkXdhGEe7qxjx2UHSpv3fMr4/aEvhL+eJigsPXaFRVqKULWPFEzJT9iJ6gQf6WDF30OAIev93WfOqnYQHxkc6qP3gLf2Z/B3cwSUaINpO4iJ2wAdzDZHQpCotACCnCy3+jfc5MpcTUm13OzXP4uzQXgRxyz3UWtygfX12TaIq9EmjtFjbutKdwegckBjhfB8aEHmHfsc+mtUeQhlivxCPmu4CjkUgDg117UcBBProSZsg1XUDdE1cCfWbmozJllV3KItc5L2XTZJqebZUBAlHGjrHR1YawbkJ6Y2MuJf15Or8Sz1NruIUtNeEx6s0y5xCBq1tcvGyjwROrzoV3GxfSQibSArnJrDltssNkEnlxnt+sMogsE2HCqJoq1FACa6flFRdPmoGeR8ptohNcLPBR2Jd2yBSVe/KO19jjdTbScWy6rUe2xO8nzN895UZKv4OCLDCl3tw+c6RWRxynq7lorDJMLK2EmG1/wIOc7MXSjOEiBdXLUcCmGb10JmmP4jGvHpUWKZVB1epLVKP7W3k9p6XB8jXi4K6M3983ZFWppUEX/FzjAZHNW+Zf9+LsWDQ+xbMH7OJmk2F+Duzv3aNxn3kl/AiHMNPkxxFzMe/JNhVyB5bxao5dojpe+CV48gXlSZcLruEJrrnI7lIUqjCBosTj6boGbh0m9bMj5cOG/b8A/s1nJOI2fAoKrRLQdRncxha11p1w3iphENluebW8OUPS0twMLeLFIHJjdDFOvkfwy2JAyDeQxA4ODwe7z8ZHIwrfrq/7/sUtwNUsmkGpUe4rOL1ODqd5f7m83GT9ljKrmG5fEUa0cbxIIIsGcih1sjv8XjkgtLalfoOCuNIlD6w7/mkcPT3B+b/++E/GVZ2LCicInCzZcVvYp9o1u6m5A17pI+APHV2KX0jzVYKWsCaCtlPBME3dNRaKnbDEzbGmScX2KmR5GxK3lrxLVhN7YdF58neZI6gdLOd12XVLrYbW2ZpuTq2aNMZUmaax/hpprBt5HlTER02h3fV99zZ8HVrntlbZ7CQ2lLzAFcdKElLAiMbfiXJ0EVI8e7YAHKuHM5KsJuRY0/W42Z+9QKwCBT/lzOgE8pW9kFh1fjke7MAS9WzncX/c34HZQVBmPXXhPpYUTBTEusqreXVDSxlIX4e3jdyDUyg9jCfGWJijhCHfPBUvYcSiL3Tv/raR0ZxxF8catbYhEA72VB3NSSDb93vfPnt2eDQePHuGgrKPccepu57zwAa/O4VVGr5siJREbByvKdC0qF7osafbUtsT7HZ0mMPyA2dUsx6eHr+kuxywhrRnGNYxDLnYuOLdHvaPPtkC1Ob5Zkx0+iXFtdxtRGtSiAjflld9+ioOgI57JAqLFYY0od+YbKGekIawBgAcjhVEB9MSQkO107yM2LxOoNJulhH2ysfagUDJ1oBMVO465Eotw38EjgiMUTVOvocCCxME//rZjRRJY83fb27/tLr/0wX+sw0uuYFdlN7oUXo2+O1yc+Onny7/uXP8llrx2Q09qDd+utnb29vN2rDsEz0N4tDcIiAdRYgsv5CQch1Jmom3H0gkNWJbrpY0fOKwwpGGxDkSU83yNoaSEjfjT4A+8jvLlf2gtT8KOhxQQCKtmQ1gqzck1JDknGVv6eG/EHEQnyxP/oSPdRX1il53ui3o6W+4dj6W49leZDsEuidTw9cpTnfjRBCOLR5XXIK8oI0ymNeCBci5gk7LHopOcAB9tLmxfXL663bo4APsJlSaJ9mrFyD8xeyMHv4fE5KmtLBpm2oi85VIo3OTUfse4JwurWBgjfOQjzdNmIih+HrKZhGX7hoAPm5KHXIwJTG5UCrqAjJ7ShFFetFckOSXUDHVtUx0t5jmfCOBbVfWPt3y+wwucUBNho9Ag08YoWAhijgnpfBnxNB369RrMN9rpiUkqhrktS3h0JIaQ+CMxRCFO24iRtAvBfYoaS8TTIfEVrcKZ5eLXKCiKDsptg5EL5U8oa2xbgUwf2S2l9cXQfJycgwLJXOELVA0VZebnGxsIUT0lGQQfjCTaoJwVJWz1GBYlbNkOPRG+Sj2DetXbt5qtX4DX6tXRbui0sHfh9Nnj/rfD54dHTbrDyeDsCrUIAN1/5efLkAUYa2kPS5WXqiy++DLivBBagMhkvdBXEG+Ksa8HJ+8+nL1QBG2cTcta0m0EjAkkKEdg2o8BfQHk6RBI3RA1iBu1jZ74AqQWuaSZDB6EiUedPGrePv9XAa7h5xbdNCwGjb/dvDw2WD0vSZIFHOQSiw2ZyIaqQZzFq0SWdFoKyGtupMqYvUXIPCYIYYTyxV7Gou0KBuhZfA140CrEXAEqz75iTXiSrWk/BlqdelV/9C5tofsABFSvYub6pXGvzXZNw7QYC6wq8NiQ99WPBlhtKwdsF95yp32efYFisxO8nHmqz67Ovv1x88AXrFxc/3iSxC1d0Z7BxNmc8KSwUG//MfyeeUjPLX3mgG4vbY87PSLeIsF4o8d+/znoPAoy8+SvSYhoEzP13IQCvbQ9v17vYe4fKfaTjEFOM/YYxrZyiF98MFq9tv2Yv58G/9u/WP1FSreRJmX19eXX21vn1+/pLq7zSBpHjqXUH6wdT7d+mzrU4Ta9r5FNS/nOEPuf/QBRBP2Rub4fElte7U9e736Mx/uLC/fXM3PXl4jL8VnX/SezOFzA5jlx7RMbJ7rL/iZXwFl6ebbM3R/AfX+/CMW5f9x3ylOihJ5IVGUaBuLTJ0BdkGCy4MpoRaEhjC/joSz8FKOSvLzaw2wAo9B+mHA+b9glQr/v3xx/ZqJQilLQ3VZHs9h1juBdeMYYagXzLOMGqDGYYtC9DsFRqSVoEyKdgA2scB8aoWnPX+bYmhweQwpX/gR9Xs6D7In/noxP59bIywuM8TzmPXBaEqrwyUunTGbQO8nW5bxXd48XyDDn2RCRO3Pb2iJhGeHra9gu2+DZ8Pqv7CMy6zQ9B7voyUbXnKe0AubLoFXff1yyTuqMB7CtYMJSF5BGbd0cbWUdrkh+VDQ55eLhaIr5Fi+r3wZKVoIu5ZxKT3gYEe3TROjUJKX2l7B4wfjQMSsOV8CvgpWjcWCNeroaE9FP3i+0RUKgg2yinIsjSFvpY48HvQmB3vTp/3xoDec9A7HB98Pdwe7uIOb4De439Ph9DFS9vXwxbg/mv7QO9jr9Uc/9L4bjnY/6Q3+fginj0nvYMzahk8O94cDPB6OdvaPdoejR72HKDo6mCL935PhFPVOD6RNq22IrIqo78lgDGVhNO0/HO4Ppz98wrr2htMRa947GCOYWBLr7hzt98c9qLmHB5MBOrGLmkfD0d4YDYlLClSJEZ71EB0+mvYmj/v7+2yN1fWPMAxo6qht5+Dwh/Hw0eNp7/HB/i7V94cD9K//cH+grWF0O/v94RM4rPSf9B+xj+PeASqSQfJL7Wbv6eMBn7LVPv63QwstxwMT7ZSqzycY7niaSj8dTuAS0x8PJ5yZvfHBExkpZxeF8BXqQdER/ERYEWe+XCB8wt9HGL3XiWTffaSofITVGvlY/futNhu6fCA7jc+xHr193ShODZk5bSLFxgQaIyh+srx6iVQpf4EvLH4i3QF+Zc4EcA1yyBVYZPzg38m03i/Heq/s6v3yqvfMqP7LXOq/z6LeG396n8zpPXGm98uW3i9PWseQIGzx2Ye9h7RKHsxe9Z7g9aLJmTwHI6StrU/94Ycf9g5vri6BWZEpVvyGVLqj2XxFS+bVGwjU4BG98xtoroFiuXGgysu2rohCNAxo+jW6c/LmDmLotaL8c7/oNl5eiVBBwRBNz57PoQq+SdSLPvYFr4Iapz8cgq/BjRjIjbwnFSRubTsxA7jWobeO6cfvYHdgUfHN3urJ3pS/E0P0YbPrz2ENBetczBHMyM0lYhQuVQx7Xiolk5R9nHc+20HLQMzTumQUP3hXGCoNLgLmrKZWUz/jlCkUMzgFLsOkUYROo5P6nGMyeFTwgNeIGtYsjcKC4oSlY8ifDeAdGifc+7eSOpW5yTo3OqaiWeybJoeUS4LXMEJRA6DXqL0NTfxJCme+Bx5GnP3cSVgr0An5qpgl9IvWBqkv0R7YswL+F5K3HHMU/FtnmhATxmY6vkyXnDzSKYUgxGlAM6lUS8ZJa26LGFByRvPAK5Ol/+KH9XNst+Xs1TH8kY9xkiOUHLqPlNmWPfbXONaB4DEn6sW1wIUMixz/BXk6lwEzRONoMsLz2UvYV/iVzuW5AoDKkH60+ft580M9Nwh0YRTSe4WrCiFElvOhQGaAEU4kAVDO5RWcj5EFYCEg10K50sAbqR59+ULYxAlBPdWvVzKBSlPYPhgDGwPdGFXzbIykz8K4noFJ5hzKNkWLRbGpD/Hk4j9JoEosbFTxmqQsPnsjMxbWG3hMvFYTiw5ajlvZ+j4+TXzKn444fbn7rBIaPVBwCnIq6R88ulHL/fv3+xA7cAtGY6rg48Dzg9ubHs4FhevdJj6bwz6CoglrAcPEBxQOJd9cYk4q/ODSJ/RTC6q0wSHpiI04aaxjbSezc3EmhzFUBESRfBpTLyC6kf8qs2RxucfHtlqcnoHYFBYN42yfZG+WuON7AAPMjRDPH+L1H+L1H+L1H+L1f1S8/n8Z5IYQ0mwGAA==")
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
    {"store":{"name":"garage","namespace":"garage","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{},"adminService":{}},"exposures":[],"tasks":[],"groups":{"storage":{"replicas":3}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"accessDefaults":{"graceSeconds":604800,"closesDroppedBuckets":true},"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-storage-0","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":10737418240}]}}
    {"members":{"name":"garage-storage-1","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":10737418240}]}}
    {"members":{"name":"garage-storage-2","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":10737418240}]}}
    {"buckets":{"name":"media","maxBytes":5368709120}}
    {"keys":{"name":"hello","secretName":"garage-key-hello","grants":[{"bucket":"media","rights":["read","write"]}]}}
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
      "revision": "490208415b86",
      "parts": 1,
      "digest": "f3eebd19cc42",
      "program": "78bbbbdf3fb5",
      "workloads": {
        "garage-storage-0": "c4cc7f826b17",
        "garage-storage-1": "634f01e3f993",
        "garage-storage-2": "3f4251f19194"
      },
      "templates": {
        "garage-storage-0": "303be10bc846",
        "garage-storage-1": "37c539c9f180",
        "garage-storage-2": "0f8cba083ba0"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: 490208415b86
  name: garage-provision-490208415b86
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
        cdk8s-garage.io/revision: 490208415b86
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
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hello
  namespace: garage
spec:
  minReadySeconds: 0
  progressDeadlineSeconds: 600
  replicas: 1
  selector:
    matchLabels:
      cdk8s.io/metadata.addr: basic-Hello-c8ccbf3d
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        cdk8s.io/metadata.addr: basic-Hello-c8ccbf3d
    spec:
      automountServiceAccountToken: false
      containers:
        - command:
            - sh
            - -ec
            - |-
              
              export RCLONE_S3_PROVIDER=Other RCLONE_S3_ENV_AUTH=true RCLONE_S3_ENDPOINT=$S3_ENDPOINT RCLONE_S3_REGION=$S3_REGION
              echo 'Hello from Garage' | rclone -q rcat ":s3:$S3_BUCKET/hello.txt"
              rclone -q cat ":s3:$S3_BUCKET/hello.txt"
              sleep 1000000
          image: docker.io/rclone/rclone:1.73.3
          imagePullPolicy: IfNotPresent
          name: main
          securityContext:
            allowPrivilegeEscalation: false
            privileged: false
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            runAsUser: 1000
          envFrom:
            - secretRef:
                name: garage-key-hello
      dnsPolicy: ClusterFirst
      hostNetwork: false
      restartPolicy: Always
      securityContext:
        fsGroupChangePolicy: Always
        runAsNonRoot: true
      setHostnameAsFQDN: false
      terminationGracePeriodSeconds: 30
