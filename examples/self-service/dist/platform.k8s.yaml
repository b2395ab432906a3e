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
    cdk8s-garage.io/workload-hash: ef8fbbf28cb0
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
    cdk8s-garage.io/workload-hash: d001adc12f9a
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
    cdk8s-garage.io/workload-hash: cff389b4bcd9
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
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9e2NUx5Hv3zef4jCb2CODRi8eAhuzshC2NhgIEhtnBRFHM0fShHko8wBkwv3s91fVr+rXmTNCzmb35t41mj7d1dXV1VXV1dXVrfm0KqazSb87a337u/flpDg+7k6qclYVD4vnJ3+rurOO+m2+9qrTF5PxhfuMgv6oorJqMrs01c6q2fMPIyp9XE27rrYrp9r0bdK/mI0ncbtn5bCa5hryR9EG5bPx81OvOpfNLi+q56em5nk51UBczQtTreO+ypF0x8PhePQfB2jR7p7cKobj3krx8PvidD7qzvrjEapMqr/P+5OqvVJ8+l1RzCaX/G9RTKrZfDKiFsU//lG0128V3ZOjaIyAunK0/ubNSrtNNR8Wn4rq48V4Mps+KD59Lj6vdPRP1Tf/1xR9i34+F91y1j0v2pXqHxicT8YfuNuHBTrF3KHW7z67EV1cUu9E3fZsfKs4nYyHqPaxW13MbhU9TAqPkID1T4s2fS6++qogIo1PuXbx8OHDojVmCrZocNE3Q56WQep0PCnag2pWvKsuNwvUjQlBrVdWuLbq+Yacsk63HAwYX4KwQhgxqBvoTuFumhaOT239WyAr+ntQYJZo9tDVEZW/wcBH82E1KU8G1YPiRpuGD8KELMzI6a5XaMRUr+OaYp4Ume20z8bfOprPxnsHPxO9MSu3iv702bhX/Yz/u1XMygl6YqTa6m9Uo7m78bAYzQeD4pFdk23J6wQJmBCP3JKT2gYGa2vF/inYoCr6Q+KTaoIui/6oGKHLAhx9Uc76J/1Bf3ZJXVUF5mZ2TlWmqDIrylEBdBWg0z4GNzsvZwWmojipqhEAjN5jiVQ9jLEoi12zQrjqfNofnaH0h/KkGqwqGKZHgjQpR1PwwrBo9ztVp2gdH1dTUGI+qFrcA/XPvUxBFZDnXP2pALUwreV8AJ5DzzQ+23cL4wAMszBazG/xcDvE05b6NI839PKkfzsOGSa7ZSKel1uue+Km9+VgDo7hCZUsNJvMiRswM7oZukSl362AQX6HMRBSxwrb6drluDsbr/59Xs2rtf6oV33s/G3KLKNlyjFXOOYKzJVGHLVpVbUWwmq1NUGwAFQ9rBy1IH3ZTyXUL5EGHXUH5XSqKxLl19RwVT1VMKo+zsxvcAQgzdH/pM0VTSdKHPWnHS4FYA+M/kaQ6NO43yvWzTdaSfivw+xPmgYhasXh88fPHxSvMJqLSf896S5V5bRfDXrT4gNxkJoK4kwaIAhTbGwSL2gQ/3Z8XpU9NzoUzMr+wCuY9n+1iMvxRkPtDqoSxf5ACvAIT01MHwameBVLvvrAKOpqjlIkDxk8oyrb624ZY0NLgubayhrRx89FNQDtYnjUz5KgfEIwyW7eDAnRA2sTIWIadOeTSTUi/B0GPgVu6Cr++JXEzeOhR+J+MJkCLmRsV1ddqZbjukfFweFY9FyHLGB69Fk6oF36I2FBejvsiRQDffM6M6rGtgxbfXN0cDk8GQ86fSiBEuz6xmtP+rie6B/OSai3k2S/pAWWpg/TxgI2VXyqGxy9la6FlJHjaMzrXpswKRF6sTroD/uztPi8OOaPi0RnCGNpsWmEU0JsG0lA1S6eUje32ZYcjxRZupfW2rJc3m4/mw9PqkmnP90fzaqzauLXh74Sv9ni2h/BDoeGY8NIfvy+WIedIBmUrEOSM4cw2vYmE8iw1t7HC5hy0OhvRdO3pGVPKihzqDdgo8y7DZgHvWJ+0YoknFrERldRD0wWJwqJ3UqYhe+r3fGcOcOyuRaCSnopG82hLNrIBUqk4t46vGhooB5/qm9W3Dg8BO/5/U/mI3RfTi9HXdi9o1uYz+l48B5mWqfTgQqZ5hFzcs4Cq6awFWg4GqCyPEdtA8vDSPfUVq3EB7ef0H1+KMHQqpqU4moX4Go6IUhUFfrIH7JWS4RmgwErkhpVBnJ1TrBm2mSoYh+Rai9G4tEhHhJMrWF/WnUMJURLNdeSdb7zeBwsX8cItawgKfVZfAnodFaNlAQ1lJIEIl7X6LdpBgn/YJSGZkki2T7tX6nddR97JIsGTNAUG2I/IEYmdjyijhsu2abqfxfVqAfzqB6Go3EKBOtCXvE+AG0ox9NupiUwmIIpiUijlZ6lhCrP6g8tc2s0SPlhenttMJmHygNFixSHaLqUzojRNBvmNpHXsa8eLDHY08l8t+yeV6qGN2rrjPDrWCjKLi0vyi5t+R6yIVH8w0lf/j4syS2y9k3x78fHL1693Ds+Lr5Z871AvNDtRHCrQR+LQ0n7x+P5yeDyaX/0ruo9RbGZUjWFBjXhcVGbXTtyta83ONNMaKPYoKd27KZ7Egmqgtoprxhi+YYVN8YEQEqhcshFVEami0fOBKrYgoao3iLOvgq+emcvZZRBQ+2QrDgITXM2DrzJXFGdXUAUexIzVVMP+bQEUFdTbDzkBPImxA0zMFPt4KI9gNen09ZmGdfPBu2dF80ENZZTwXB8Tiee7AzH76vD8ZPJeDSTfeUBMw0l5PzccgcX8AzYAdRNbq+C4UNOFE04nmxQz3JGQLVwyxQu8nid+cM/7U+mM72RJ1z89Vomvql+QriCNoKYedrbLapAQLGH4T0Pk0lFUH0+yIAICBqPMmZBOU7vK1P/YlK9D6ijv5gNtPgSLcNmIHwsE3UsiBj73OA8hqiZL/BmnpMFaTxSyUmwdRL8LGfP1Is2A3pF+7AXI67AXo3HFjCIt/3Uc2qWrZqKnGCmj9Kz4kMKMXPkzSAWsCaDz+HFvebwCpnIh7RQdgQi3hciKAdU+uot2khHafUTrQXp2fMFTZ0VRv8JzTAqa2SH6cbOEKvfs2u4prL7MJ/QGM2pTgs/zV6XvsJmnVwSMDgTRS1RLGt3J5c435IVVYmso+xMYXVKlwEMrx58J30obVZYqEk1NqotXclO7fmw7OrpVHiQX7o7JrM+sicVEtqq+4katqbn5eadu3BtsxnWmV/0yOAzkFrz2el2a6XT659V0DgWsNQfDpNyem5bNsSBmhgcvqx3/lq9PO1u3d++28bs7XFB74CBRWiEFSCCLgZlt2qvHd34ur3yzZs1IGClEY7GIvdb6w+t4mbR7XTPy8kuAO3M2usrndlYwWtv3KUfry6whdstsUGMdnt1+D/B0iEyRGj7o1S/Xr3cx4HIxXgEhuFGXgfETT/t7Tzee3lwfPj8eP/HZ89f7tF5owbcKuez8/Gk/ytOS3Bwp04yzPauhV3wCBuBxJePq+Xw19EqTna61Wq/F37G2pusltitzcIvWHl0fhiUQpZM+2ejqreK71gQ07ACTpDOKl2YlHEvaZs/nR0QlMkm9uP8E6evbikFCkWdXuqK6gDTLGVXSpzSuSgnmEJdZmeSSEt+02pCWzn9teNK9CYKpxLAqU0ndmEdePQ+fcZ51/l4OntRqi2hNuBBv/f9rjqs0qr3DMNkR5+2KeH5+QkNDV4dgjLCmSq1kWX0W/fYoQbyN333t3Zu5Pov76ugJrl4xS86D6Ya+rRs131yvO+NzJFMjNVSAofj9LulRbdFjoggmuoCr+WGajmfrlbQuasbFoRV1hYFmvNqCM88pjxArjUFE8qWN0yfwworpkcTYUpOxr1Ldw4d1AOoF88PDn1Y3nwAki3gCRHSxqsouKxmrs1EkYAl/gg2iKY6KUCHdNDTTWD9gAScrJ0yfixVLEY0GlkYE8ZWfVjLl97M96ckZOnktz/7kX378UySNCRzoY+jYjE7Zh6oyo/7biIYAGyVSfmT6vVwvH82Gk8kayY/A89lHSYBnFF3MGdTMNOP/r5MR2pSfCko93JGXEgr22c2kmdcjaSQYaYWFDAXttfaR3993XnzaePW3a3PK6877UcPdMm6Lll5VA7LX8cj2FivO5iINv47Wnn0+zVfZEphp/pDP0dvVjrTAaayvXGrMFaOYjFvZasli6P+cMnzh3I8nbYcw8mu7N+QGQhkkCo50QmW/5aNYvFAkWBSn92y8hunRE+0m+TIGCJHnw9E8M93xSb+uXnT92ITbmt/nW6trnVmZAW5rvpvvBOeBB6yriauo2yDYdH/TsBo7xY4aX0bxYL0dn9ZxuxPD6ByB9VLI9oT+1ciwhHhBqNw2jtpvenwmR3iYaQQWCm+BymtgjS6gibTTYh1iDmvk8X8qNUdjOc9HHjBbEFXgyn9dzKez6o73He/HPI/Kr6GtxCMEkJP6lBqRggnsfObeKv/tEyUpEPVR1iuCEFpdUhyCyJgbzA/6Y2h6GxbT3CSqqPGShVSEIuoEhDJQSLlwOjcRI925dPC1zy0aMQw+mBZAX1jcSRGrXaaZH+9KGfnbs2avaJqKC0XmFM5o+yW2sfJdW9tEGCHY4wJPKbBxp0771HvHW4NsObf9He26hIxHMJaAm1hFY5Hh+N31UgqYYZw1PpldWf46+pBhbMucqhytRYt0FpAiT79ad5ivXjD6wSHwGxvv8miYWug/+27t9dF9II+jHV1H4OFfVDKKETxrM8aP1HdwSMhmUND1TU0wCkCFRwCqDRwvBY7gzPsbGbnQ27W2vnzwe3Vn37e2V09+GmHdpyZZs50TZO87HZB9D9Wl/s9Yv01u9hcJb0JzCHGS6Gn1b3rRO2AdLHYMSYPBAzj9sbPxjOEr/VPL3VLnuOU0RRrFmnASjP0qLULGYixrFK4ADD0vmFXyN9oEfuTba3ICAAp54sL6CDeZ659XP3w4cMqhQSuYoOlNrK9bwvaTOPQ5SF2/qvbniZqhu3TanQ2O8/hi3746wKMLZCHxQ/z01MEZJxczipV6uEQnVXXrk4fp8wK9+rwHnt1aurMVJ0M9l8qMhYJjaAjQ6wD5bxJYm7orh089ZhHAGG/kHtIinY182yVQu2eVx9dOIq143yoWmi4nYXBjSRSiFEoqpaDJTEJ5Fg02EayzFla+izJbI52pMvG1Q9qeY6dpH84q5hJEOUtMSVbnNqzp5FSm/vWtTeJzVWtlJclrA9BMwLCRTVy0us1STwDjWilpGccwulBQVAxbY/UUQOkVwlTV5olMjbP858sIrnggUWUNxwqyef7olIDR4w/2m2aQ1/aPRqS0A+5+aaKqb2nbSjje8JFw73A9bl/8NxoQeFcffB69c0/Xnde9z5tfSYXK7aXCasl0lthJ95vvbXBpYfVjdyJlNdgqRlJz4YE6y3fDuxjeBEJm23/8DnbkWO+2r6OLJ0iS6ZwJsvDhDWylMniQntanpniAAdmStCAF6VfWa9TXe9N52/j/qhNErwhgSyM/MbI8LacEKCG+DicnmDc+HSUUIT4NdsxtNErhK4fiJ2T1IgadcB9Rx3gH7X1wh8Hqgb+Ep5P30WqQg+AXNtg5cnIG7KlXNvcF6kjPrGhuU/OcXo0YnlpZA0kPQTpXBZ19XhsZTNQb3cr6vujVm0sTVp06sY3pjC/csVH1IHxZ6nj0zK3slVXoqLBkfn5cEzsRDMmzYWFDCfaXnVNtty6iKVE8K1uFTojqFuOxiMY0K6SHlSwsF7j/lVDl4MP8dpUPkc9oxrAJnbJ9EXvxHN7aLmHTyszrqbgkzEIv+ywHCDAjWCEPg66LKa8R+Qf7iXrWFvXONC9/ZU6K6R2BsYBzvPPKwRq1wHDESKFI/xnOXg+GtjBxrXIrKWz0PqDCm2JL7alDDiizatnBzjz23u8+mLnL0+f7zwOPZJ5nZuGl/doilqLTPvYhA63ClxlCfNfHkkwa4TGEVbYvFv1mFbubA6n3lNdH51QjbZdAbjoaG4dhtvmG6pYCwFUlLY/fh7Fp7ncgqzXGzuTSXkJcvO/2nvCUXXkvxM/4YbzuMf7SO7aB7JAYpDCC6ePOGp0v4kmetvNNHnRr6A4SE0KUJJKkoCwcuD6hLEDE3gP0toRLUMvf8wSlB566MmOUetczMEOfPkTFgwbGDGVU5A953V87YnIFTaigD19ui6g50ftBdIsNQQ/ytIPeQ6j1ANnkhJ+iV6UFvgqvTiMWGaZuOYdcajwIyFHV4QQ1385U/712qfNW8qGBxiHW9xkCrfPrE21ojWmVMEF4R1zjS/TIfm4npKFnY6HuunYD88MxNwNHyDkiALIpIjhUROnL0AL1buW/17UBX8SpLnJZIF9G8ytQpGYIGZdRYTM5Ns1TRC8RU3nZmrCvVkQU02iws62mx21CdC//YYJDVfLCn/YfBLyQWCkOTvJk+f6ZJYk+o97h8Ji0l24AsPxoeFkDBi7G6GVBQMoqJfdshildWUTCtefccnOeF6z+5NF5kzufDh/eBy1MUfX2WNt70Ba4W1pEqhEjRcd/V7khbuZXCrHjv/p+IMJdrL2m5KnVqUgr4Hq2AHF+vG1tQl1Sg0aihW1KXECMU0U1yQ+6wBidkumiOGqCtxYvlvMShhmCcRKWlDfFSf0zyO4HKCHN6LgrqaGdy3jOMs7mC1tfnu8l/ZBBQ39+cySXpOG1hIHgaiCjTcuvA3BbZP+ULp2Xk+t1BMUXXY5eQv1X5Mq0ei+bbzdCrZ5DbeWgU8jFKW8Lw/End54u92ptwEPhJ0V24vwj0O78gKvGlFsMNqSOwJ3B22Esh6evMdmfVMPqFkHO+njnd3dvYOD4z/u/eV4/zGt9fiDG13g+XBQDvZ2X+4dijYSkv4YQHJHIxLMwcH+82eQM3/ce+ZfFFx4xG1OrvOUki5lz81ManHNCxtbO/rr+ur9ndX/Kld//fbW2qMH//7Vw5u/f7163Lnxf79B2Oq//eGNDhMhAJ5RrXuxIaNaydNfqm6ouW3U8/5HrfNthEPrUQsS3mzgZfy33X6hEUU+SAy8w3PlYdGBlQxcOXFN45vFhrSFNPaiIvyrum7aYe88CiLYVQEKrIrlJtQ5/ZvN6HJ+D88fqPexCctPHLtjq2wvCugDIPslWHKMFkT6o2jvpIDpOVH/4DhZb4x94cDh9h51MBafWqJieJBUH5Urrj02ieZl6Pa6Yc1Vz2n5cW3QP6F/w2sGKFp0y8Bv3eSegdMlaOOGRwB4wj0/v2p5qxgjlVGsdIgWBzu/IJ4Kzby60Y1lAm+rogf7d1ABuqcqkbCJKqi/ZQUVhWTryJ+y2s87vxz/8OrJk72Xx0/3nv14+BPq3r1dfFNsrG/yrVuzFk74BJ0dC04bEbUpNFwoqOnZcPC46g5kGUKs+MqMV1aeUd4oWdRD2gUKMhBFpHf2cYE7rGrKf4DZL8uJpWZeSTkDrU/C9qoUHpm5V9yFq730RsMZzqyilZTb+8+9Z4eUWEzQgwYaokmaCMtQp5yhCPyAWhDggxJ3oYNPCWokyI2r5SOQcooUOV65GiAC3hKVPZCDMVz1fhlViygRF1DLqLSijBT+jPTkT/CfP2OawkH3FFU8xX1Kf/jUo/sSToq9QZBeZ2HcDXskkVYLpBt16QKBbRY4sRqvYLnRV+qDqprTLHFYQjfmVUTKFDqTK3k6kks6f2dFqf6mpGbOZevqTOBrQGIAzhUXf1Vrdve86r57MZ729UF5ctnHjc01neiWpKmAoeMb/TcIlBMVOgPaS3axlxSD8cvJfZP6QFwdwxyMwQO0N83CQ/ij2MJyGKW4v5OgITUflh/3WHSY1CY1H4HwnQ17ry4D5zEy2ilLJ/sRcKyElWRPoaFKDdDEVBO1Aqev67oaHZYqOQTVWSLk3QHhtUds5he8HCPhmyuclh90SXBNXaApR0XCIstfaomRp/2G+jOuMhor8cGV9JoMGcrUSQwKS58PZA86P+z9uP8shwJPGtJ3BNPpf4wbQz3sH+7vkYrIwHsU0J5W5i8/Pz02LSkNXVzDfo27VFKfLuUGvKDciA73j8PByDubFjQVPiTd6wRz+kz25+RcCHiORCljpCLaMfqHdSxAwo+jMjuke61tW0QM4BCwnIULbFLKScAXppjcpwFnygF4MNJ4WlCuhwFyvMiFMR7Mh/RdrFKHboVTOdMfnCzjkVKISRf/DW8WJD7eB2mEjn2srUp84iUO8z3ST9yuiOS5dFxz5oTqA6VmJfUHKInjKaoghlo3EvJJJsZBxTWj4Ou+AUN7Fy8Qw44m1NE4yAPb7kOZl8pV308hX9ZgbqmHMIbuO6WwdfSo0drB4SQk/M6AVBFJyp9pN4gSXrSRwr0FCzs4xqPW3dmc72gL5vFvmNwq6LO2xjsqElbdOhkkbp3wBWWErFr2PNItcZPkjW5NAlN0pzMIoNH3Yjzhocr0Q5/T1jpw8cEZq2Nn/D8IPpMhBB1ySPmtYisoe2/FQVbGZwyW1hjfjpfrTFuqbpnS70R/3vfA6mqAkzZnGyJljF+nIEJVFWkko+8a46WdfQmMOHmcQ+dnbKHVdBLLEGNQYl5s0+HOI0+DmOrgpDMjWCQ/28VgC8HIuDKRs51pz5ren646uE0t3iEfkPkWc36xp6zz7IWv5ZZjYhEGUxnexbJonQ4gw2rQqltLUscpvuZzxOCk9IrLpm7BpO0EzcONcWiySmrXR0hUu43zNJ/M9gaWT/gE9TfeOUrOdXvUD4jZR7Y0/mfTFVO+vyHKMzDVSV/SGPbOO5Jd8sRnQcvTEsYqNPAFJGaxLCSPAUMKhD4sWh++s8lPhGj9UjaxBiw8lCC0wG/m8qMLB5xon0Q2bYOoNiu1bb0BKJT+PCk52brz+cRHn+9Tx0yUkYbuuLJHhM4vbQlcInHOQCeAhKuumVcxUTcr3nrwLE+GMFnVVHJAHB0E0uql3OZ7I0/XcxgBPhlbAYcBibggqsEXTzG8zTt3aLBcpK/zbt65HVoHJvkGXRDauIv04bl4iRj87Rj8nXrwJznwvnwKxrll+zFdb90Pu97YvmeLKJ0aFd3fSC5BlQUlJxuDvgN6hUS4y7djJSKuQKNx16G/patc2xxEvQt8dPeuQPd+d+uKc9SAgLoCMy/5f7gi9s5eGrCEl7B+jWW9hFqQ1HkJa1akRFxV69CFustQpqp8zvacoYn70Up5ftMAbkdxNdoeM5e95Fc2ukzYSRqLDgVJedn7fBLgBgdvb1nAyfHmwWmd5ySpSJXjg1R+ZRitntrHdwMtrT+jvtVxaVzR+6pkY1RHKIQ4dtBXAukcsJftIUXRw9FPJ3fvZRZYm6w1Q1z5JIkd9JEF5W2NPa2ujsMlYASBhZBVLpO4nCmssrphI0iOJcrbOqXBxtuPJF4URRxXNTH/4Re57DVIJi3ikMJNhz/C8A0H/yuikk/7Z3P9nT1AUtZIXo00p13NnrHoO8jCCnJixWsDycy6Fn5N0twEDoZXLava6a3R5Akm9+dc2/D6uiwlaS5nbXXhxm/Gt1JKfyfYZAn5Wk+F/5gmsetCnEE0sVtCJ8aNOHtZHaYEymcyo3myqsmTZwJb82eWPFqi04YNp6VUEuZFS6o4DwZkC/2rSfBJiyc8g6MUoWDlOj7iXUHIPxHjqBxbhlTeG0HidSHNN/1ptmJQQ3WW5EE5VFEZVzFo+UoiBRcg6vhbhQxQ1gs1T4lONIZ4rmjcRSY43EKCOIlYywJJs5bmCLXjcnV97lLbPlZvepedrpmyVxPdsAnpAvtCu8DrKNjFJ1Kp1PJMYAZ0z+ejdyHLcCE/Z0B/aNs2se9VyCsQOTnRaF6hZ8vBLvf6BRProDSYWVF50dRmqoq5zbBxcwa2AuFfm1vJg/IFvOfnFmLTAE9aDHxCZaxZVgppMwWMKs07EyJHVh1t2nEjOTRMk7ZO1nrjQwy8FkAvVEzOYKzgMNZs+HjbiI3Lkf3Coc8PCnXdRm0P1CsNtkYwOwSaL2iokDp6OC400bQtrcGRIeq9XhBYy5HqSUyEetSNIMlpiGaRhr77eOdwh8Pa1/76+oh/vT76/Vpf1nn8fPfwLy/2dC39K6hDx6PPdn7eO3ixs0vpL1vns9nFg7U1ZCHpfNjqjCdna6iytnH//vaaCxUJIDw7WARjc319fY0PSV3gJi89PgnlZ/7w9YGPzi0qG+Hhv7ALjxKE1QGF69Aojx4cqyjQ1/P19d31Vfrn8V3+7zb/eMI/nvCPzSdP8N+te1xt695j/u8T/Nh4Ql+A8y5+4B982Vznapsb2/Rld51/PNnDj6319Q38eHyP2jy5z1+ePN6lH4+f8I8nTx6/WQtRpkirf2WMqdMf7lEH/H196y53sEW9ba7fXkeqglV/VCqmwk3Fv/2PmAuFtZ2Nf1Wkl5sO65TpT/98DiXEqzaZrReBUGRT4v/RK0rqB24lyF9wtrpf/8d5WuO+/kThBjXdfN36WoD6ug6UilmA2V2H9feMWTDGGqA4NIOHATcDqo+ImE3A5U8qULwGEB5lXAgJe4agTiqOnCSfPSrmMNTDnUOZhbgoOJIGu9qbN90WHHG8OFTjrRFlYMKDlbQDGpaTd/R2JR4p09TwgRz/+af9QyVB8/ASjQ/3fjmMG6gHZwZQ8jADvboq3OYvcZOvyuEFP5c1nXfPzXuDcOy82ANuO3/ciVt85zx7P0IzPN7bfZqodOOHpzsvf4yrHv/p1fPDvcfZFjh6HBetk3Jiv2kdmWqhP4VVa/rQNXBXYe1kUJqbdK7l48MmzVrFET2MlGrdvG8C0sJobaXd5z//jGk6Br+9PNx/9mMKBj1X6tVOVopqYfof5yCuFoRNkWyTHohtItqQsZOqq8ygo2I6pvuT4Ga/SRaxN8l6x5uJmq7qi5fPd4/3nx2kqPLovB/XO/7h+ePEoqDK9HjrxC041yRLSmrU4lbIT+mvpMOdVAPY4mNBEFPz+ODpzsFP2frFmi3cOTx8uf9DomYZVGE7LVWPlluq7vHBzp+VbMq1Ko7Ddv+58/RVtvrDZO38alGNPEHgNdx9+vxgQUMTPB20fPVsQafZPpUMPf5ToiURBO0etr6i8L5vM11rAK9qAHB7x/s0ygz3rLlJttVqp22txB/fO5G8+3L/RWqlqPCC7z0JpypL3s81sfrBu+shIz6jbPMNgnW9t+SGFwjW+UpEzZ/B8w/DwxUgFKhofScKiKoPyNZxRSXCHFHrazNXzpUoA1D/1ZB1RTt7g/4ZrvPe3xZlZRchpVS4JQq7/UmXym6LsrNJ+Z4rigiOHXKqUdk9UTbr4/IGFd4RhXPaF27cv+uKdpGUos+F913h3iHE2Oa6QBDHSYzg5vqGKFQIbq4LXPY0gjDURSH3CwvbFe1bgAK/fQNQILhvAQoy7GuAYsDP9IA318VAnpteNgTaz3UvGwLt56aXDYH28yllJ6BCgc9z08+GGM1zhc+GQPHwp+cvYWtubopeXll0BGlfGXQE3q8sOmKEr1QnmwLDvxiAm2J8pS0UpMXzX9zLphhKWTEnbm4JiKXpeVOMpVQMtrkpUMSdIEWHTYFiqVEUw8OFWWawzS2BYmVQ3BJErDSKW6LnyqCzJcgIgwQltwXWlep3Swy4b7sQ+PVNFwLBvu1CkKavAYoBY2+rBnxbDGRserktBjLWvdwWAxmbXm6LgYwNg90W+IxtP2I0Y4XPbYHi9Fc1e5uiZ8o6iTvFiENxZXOD4h1BsLlG8Y4Yy9yiKEY9Vx3fEVhfWoCi50tdT+DcHV/gmvTGXQENGziU3BPYjU6mELQbdwVufYR2kkS6K3DrwrVARQKNC9wZQSjcxl2BhXq2lQpFF5eqRGB2MnkPnU2Fkp5QB1Qk2EWJy7tycia9UxqBQHdQQu5TmUAXu1oqEdhOz4kW9wSuSClHKNwTePUUeQRSFwhsGxL69wRa0/nFBoq2RUsUwcTeuCdQRdEWFck1q7XMtkB/2O9OCP1tgT6cxyUVCfyH/V6PB7Utya11x7Zk9EkPx3wb22IQE02hbTGGU1xn2LhNhQJlLqRxbAukqXCLat6XPMJXdalQoE1pN6FtNzckSfvv+2o1ic6fKxW8JcXAWAnDLbnkD7olLHcUSvaf2kJBib8wq2zJqTsdjcEqt6VyVIvuntQxerHfk/JtZ3BxDvrflxrmB9w5oyJB6R/L4ZDLxHAfVwNVTyCydzHtDwjj+1Kb/JcGKJW8KhEEODxXtaTO2R+rIkH4P8Jtz2ViEE/L4UmPC8Uofp5TgRjDMy4QA/ilTwVS3zKDEvZS0bzgagL3l+fgsPtSQeFaN5NH6p3DkvqTtH5liSNV0Ytzgi8V0a4qEZi+mHKJh2p1xj1KjajnUgrzE0VUKczP9FxKLsVNe1VPDLOy6Eoh/asCKAW8LpGrQ8+l5OW+mkvJye/0XEoVMjBzKcX7kEh5R4xhxAViAB+JQHfkGrNzeUdgf0HVpAKY8FxK8Q8LflhiNd2XCoALqUwqQJ5gKf3nlmJSA1zwdErx31UlAn00pBIPfzXBUqUxWaeXkHn3pYymbqHZ70uJfNF/jxIpVasRab9tz8SvhrpMoEseGC717O9fP4z+xmWi9a8fVJFoPJgAORRJiTxQRQLhUY9NkW3PVB7aQoH0YMriHIUSoi2UiurEFAoqDHq6UAqViS0UvZ/YQtF7rzw7q6A4USqG/diVyoWGXR2XCUTPq8Ggz6SUZi8C4IakyrY9s/IC6YcgnFEoEHhhCwXfDaZKx6FUmju2VC7NMV3K40IxAGi5KfcvF0I1J9W8vSX5uT/Ei3covC3Z+UPVryY0qNvS5sDWlkDelloJ1whJ32zflmxYDqpTZuHtO5K/cPOfSHpH7jXnpkwMfmLKBJo9UyawxLsLqkwuO934rhTdA5wtU5mULnNTJvhrYsoEe/VMmYB3rsskbREjiQNilN6TyweWD6wKlImeq48ILeRC0XU1vJjBokOh3CIghg/yYfueXEN9pFjgMkFF2Ie6UJBxBHGDEimlJmNYuCgTfeCyBhXJdYLIsznsHhTKVTr+gMeIuFRSDCcTMEG273nMjwBQLhPI9BGUyBhKJYjnEblI7iHJBt++521/iNb35OYHz09zkdwczFWR3HORiY8igS57ZWH7bd+TrDDtMwnkqkA0IKMmDWySytyJ5H9eedvSOUGXPCCXUShZX1UTPfCi25ZyFUnYqUgSCDY3F4laI1NNDmB+wtCk/YmmqkzM9ZjMfyqUChqsw2YuSiWrqPW/LVXTlC327fvewHDDjLje02sTWygX4SnyGdBU3pe7nYkr9SQFkR/HraKMHtPkMo8pf2UlK0l2AYGE4UAvyvkcIMM9FwpuQLo/5MThUoFnDw9mceHWeuQRlOkGvevpi5PK8nm2uVqjm4VZcPkiDufQUCGGOm8own1PKpz0PqK4FMp2hMe+hrv6Cdc2Lksj65cI3I46oF5tDgdxCcdc7qOYf3fCKZG2hUfiL77HZwONbOiwHhtXis66/avgeMtuhID+MPjS3Bjkzxyl5JeoAMrs0S9lm+P0MlXPRszyizfRxWX1XKB5kYf+tc8FPnrw13+8nq6Y+NTX028e4v/aR1/j3RW8HIh/bq683liT96tNpDqDfaT+pashC+5k2MSuBlnK2+MCY8PLGenwXnMTIxN3LF/gJcbx8l2KFy7+iqAKJGnjB4TF6xYRzgaQPj+nOOUukhiYEXCecW8CvFubFBzOsc3Uhh8CT1EgBCoz72sIqo8aCAESQVCcRYHeqTWV01cJvWsjwS0miwY/1jc73cBz0CkgbsS2Iu4fUeeJL97VoGgivQYGgexsIei+T+8p/KKyVOm8S3Zt2OWYCoK+EWQmIVJF2XKYfhTBTGOhiFx+IJXv/SE6LEmN3B3ocM4wuan1zL0Ez1jJybDNOYWqz60h+glu9TFWQ3+C5wXbQUZkRTivsIWjLQ1QvdJjqUQBkxF+SGlX9MZI+AHTTYsOO7kqNtMHECLvv9MtMEndVE1JY//mMSWPo0fP0sxgc4bo9AYrtTewfVkfQK65ih5CjDWDRYBUJP7EjTB7P5ySn7hb0xbTTPITO5AoR4lKa1YHKIGMeGEgHJfFk/GjX97IOJEH0rZQZlrkgqXPenCUooWy1fojUFl+tNQLG9TltXUyjarmJbyfKMGPNG56774mtwxioeiZ5tejp7xplazNuWU4E/Yup5Xxv+pUM+o7bJ/gazL/jLl5sseD8q7ThWmZXMbBRN6a5IU8m6CS62UJegquHygELEjY21PsuiVlArqbGnmE/d8QwG6gcePZ+WT8wW9So+N7qSXoJTXQqa9IyMY5sqQ0EiLUEfQV8mJzhi2KMIaLDW/Xp/lI5awifaKzVgmbMP4oYuhy9SgELuRHPzHIq5F66x/YhTc7Gy2DRUnsbG4x37SIWc7v3GVx4DB0W9PX0u63f1e2IaumJivBquKOlMn6xyofT3eAcGzY3DAAmuQcVMzp2BcxOz1s8ZEHfTYWOKXnwmcXqls7v/HSyCpJIIRMcrmlENhH9NSAzfpGRqhYobrkKErr90YKd51EEfsckucy1Z1tSD/MNYrVAtfRXfY3Hw4qBkA4ip+sswchWrgZYVKQYdf76bO8F9Egkxp1pdKoaeTxoy51mcvaZi+EyIRMyZwoft5P7jJvR/ydRtmm/6CxHVq4B6R8NlzH5Yd+IBlMJZIuB3oqKcfNOl1a4WebqB1v7xiAfikkao53pk77lKjXwBFp2HWyqjG4XFbYCLLYWfRJnnFvaqfA8xCY17Y7/VVedTEdpdPVmOTmGgSy/HD1fIow3LC2aevaNBuaJrfUNd/oeRaH+PExX6k5Pg6QT98fZ95y3Gl7CS8boc+rX5COv5ukAupb7u50/ChPgO6R5hPkAiQMG0gc1baxxEml7HMZgMX6d4ULZJAvVvWkuEtQfro5pYkSOIAOctZqsbQfA53QYDycMDFKDpbfZTYQZrzq6cqdEiIxEol7lP5SH9Hzcvg7rGGX+gikx5/hpUUDIbe6daI6BcXsr6WVI2lC2ti7rBXnOshtbbPbW97i8jUwjepwDlfMSQXvGcJmSFOTOe7fWGNbXWUv8611gWzQSZj4wN0T9ccOAi0YvbyUdo3jpytvCyjgXYe7NhqEI0jr+TDHxHVZFcLyMwofZHYqP5VNw5kGfmysaLUoJYYGccSTT6I0Qb1m+fkS9gcnyrRkkIs80Yuf/cHTgIKQYdMsuHpNcp3gMzaVyJkeTJ1vJYqOYq0bVgu52VOYGVOwoWyPlKXO9OwGNa0Gp7vYXSWc5w3Efv1SyigGbUL7iUGIZesVAlep0whcAU/i0zZRrwALiNenr/PsstTd0rbcgIhymWYFX0bsYUesBJy9YazlnxJn/3Hw/Jl4fSOkjAcsvGTvRpkkk1y+1yfHpAxTGkQLI1Yc+ktINXnuZ6rER34XifcUc/sZkfQ/IToNhS9iJQSCwTDVXHHh7jylHmLMP8yYTu2Z3aTls3zqS9P8blLUGjk/fXTMBWt+0f29tyEyn1mwqM9yO5TYlHk7vcguy2zCEnyW3ozFq1LVUwwr7TU6mMV/xKzkFqpL7xxOuRK6aiyRCo/2N4ZBwlJGOSwEwj5L+BgJ65OWg/rLHOFoM+tGQpBc1YZaTpzwJ1+KRHIEkRlajKTm1jcp8prVeAwC4AuVp99ggcmRcnkk0rtjA9WfHjh9pt4FcL8TyfvtYwS+XzHUfkgnDKWp3lYQ9rOUncjImGkR5EhNOLY5rzK5m3rcg8mpnHbdeZ2zMSZKEi5V720HKfb52JGsQzHU+qqUBZxe3bRvINZ7nuR5kIca78szhkewa7fPN/hkZ1HjHcvrd7NVHuD4vdjwNQd1I2/he8FxQ/KFL2Jd5TkMs/TGrs60Y+mKm/hG6yZzftjAYWtMk9xRr5v/P1f9CY4BKDJPgSfWxpu7SVqYw0A63fpu7XtP7i8mfjO3hc4FHTFZOCHq7fgFHKS4UaErN6YGCHau/igWTXxT/oxH6zPfb5sXW5v7gRVp7JzQjZ525QcCoM4x52A0Owbw0VRMPXatMz378k63Cl4pYMMX7xxA8GVO5ezJl2V2n9eJaEnFhcQUyLLanq2uxhsrBSuw2WeeZccZ1Kiaix/RQ6jZvSyDeFIiRg8I5FIlz8j530BcvBpxHIdGg9Q2EPGdPqkNY0aCNFqSXyJY4sUc8ZiNR6xdKnr2p5vIB/F9EfB/9jjK1/7hC+i1p2nMJqnaWbVPMN6sri70irgX4mqn7Hp3o5F3gpNM6i0qLYa8m+3K+1LeiAn3wkWw1aqjj7d1FVtVtTUdNd6DhqtM5+1OPrrlW7V57vCtiqQBsrSpsWiZRaYIV1evn+Uez1GZraJHz/ylp8qe7nKOVfrTNxT9yjjyigr0o/liwJLfbJCwAh6oCz9mIKq8yFQJ6j/dXQo8qicDegzVTC1/YJpIXUQH7cyQ9VJZ0v8WmEBxTaQ7VOcKkbEUdKif8Q2f7gGlzUzuj2YaON48uhvXUzOCP1zy0qBaUlel8dhoiId8e6kGD79aap2GaNh4s7+u31zzIocVmfvTZ+Uz5MJAZBsFKHG3wWaH5JsGq6rwSbv+8/tiY2PjNv6PY0r6UwSyUugXQ2ygkPdHHAGLq3iIyYR9YFaUbxyYvMdf+WGWjBIU7rd1Z+YyHh+y8gWeJp8xdjWJzuQgEq9c0ByCJvcNDThfpqUI/9qy9MHDDZscG0B0e1jcubN5/474eAe3bfgFCf397p07W7Ix/b4rvmtqZ5E/wbvtI07odsAJ3SypvSxrbM6pFfVdGKQQCVKbYCxj1kxmUOiJp+7M23TJ1MhgFS/tXANeeTYerbr8ahgptGiFRLYTnPE12PXBYl3GLsuGAGiJxBmCkek7VBv0ts4g3NnwSsOyyecets1UFd2JvMMQcbZqkuUE9ehPnAy57ilYm+2XY7JSMWDu6yL1ooyDpEpREV8NArZ3yxEFX6uc4OUpyQe1Cyl2OMUP7qIV+s1Ck++14xI6JSOtZTZoWgDqifMUkiLIMpsIWsXYOWgmws6HqL/ruXU5sXN7Svb3+6ZCGKyoWE0/6Bw/cGq2e+Ry91FhNDwOxnlB8gGtcMXwsvXEyII9Wk3EMbusLf45B4iRIDdvxg5xl2wzNp1luHLYVgww8TJmzWm+3ywEmzvUrpkj92qhJ4vC4fBDfjp+Nnw1L/NyrAizTcUHGNLNkT/1SYJ8HH+F26rhwX18+F+jbaL3CJMg5eBkgs3fqB/OxZmgSMOo6QSl1MNc0IG0Zvu0j4xfF9GLscvZ55Xn7zs+tNE/vkrOQZO16s+qdFvnw/ubL7Omy63Zsmu6/BYsw2bLMcew6bK4JOXxUdIbF3nV4RcePaJpx6TQrC+Mk/FMLmawFNcldtaSF7X7MjUFDe22L7DeFkxLyqoj5IXzVY9TvIgtFlear5KWIAX2q3c5xvPZFMl+CihhvqlAV5kCQzA3xWJCcgswbSPq3JCJPvIcm+SnxViGv2uFm84SWcd3zRjHyyDZeP7jU4togFcYjsljmR/VWsNR2cybXzAiWro3UxPX7FBlSQq4zM750d9oOqcmq3MN7mfqEmryNV+xdavduUV11cVO+8oAqewlxFdiulK+xZjTHArXxSZNztZSHT9q2LFNW5zvmEzJfdzWCTyqplhn4c8iFWORO6yhG6w4JIHAiJEJbn/5+gPn9djmhjokLV3VRpQuWkWv2a9mNVRKzZOdRHeT+HkS4NZb6fwNbp423a1ML9dmCn+J1R6e6Swv7WyC9jrz1KxQYKWYa3W1KVurTOE1D4yPh/SQS+Yp70Yyovm+QQ6qN+7yI3bC+jFFHO6HLax3V1Bj0GzYIt17flCmO57yG9LHKAn+5YIzrG8OMr4r+NVW/SaNej8hhUFScPrH27UWVnMDi1Hh9Jgcx3t1IysbsqMe8q57Wd6xLiFzZZZc/IB+8xmyLwItOUdZvqyXroYvxWzqCV44lXX7vTjij31t+yOkAcTFoUkfSA4uOVKRDuwNFiJxgnSxZSP+6qSsgfkFwiZWtN8nRWE6VAWQ5XhEzIoRL1/McAuUg7SRzMMvS5pyOiV/HoW/p0yjxECStvpCq7i29ZV0n3ljIGvu2oFdm9FLJEowV87PVjfm2jGap1HylnyafZtxU4bN9TIT7K1LarjbLU3/QL8hVwhdmuA8MdyjxnvuWh3eeB3VQc6to4Ur6Yv268ETOBmWqyPokgsjzetLqKcrDY/e6clz/Ztarq/npuZ4R7qiqSvkN/WhNRf+V6SDeOVoSSXxRev8qmzyz1sJS24QmimJ2mGaN6DyK2HJndxV3XNmn/fFExe8V3WtA6vjV7dRrc8vpest8GCYWkmNkQ6wUy2EUs33lLeA67bby8whqNvUR5FxAVx10nN2Gh9ppY2Z5F7z53KAQI4hxeRqytZYJ97Iv3zo8c6vgTfiiwXLYtP6+vxK6rW3RGhp/aFl4sgyrambnlFe5YSy2flks9PJJmeTzU4ma88lm5xKLj5/zG0/lA9j6aPIxuZW4HPJqZil+W+xjrgKXsdR8oPFgtMQEB02lh0p99OVaYBnEZfdAnrqKsz9uEhZ6bfR/fZX9tyxM3Gh6y7varuCd6QRg8h5/RKm+GdyhXsBM88QS58d1VuFjU7v6uHTK5xLU9g7t/piwzN4EjRBPesP907GoHwaDD57hPHlB3tXNdm9UVwj+RZK5bQ8UimeDVJ4Y/qxWu4poeRnKpF8kPJCU9bguDYNOxZY8SJtmks5wDwhyJKyT8fx0bV3NJ7M+WyEROtCcF96fLv0edl1etaax8U0cI8tuYZCxkf1L148gNFUxi+QekuHctDjsInFJmMkCMtFIRL2quEyfpsgVWataza97OltCi+fT8qMaBh2URfvod5UXoofF18oWPoaCp5boEuQNCcpUycdWRgPSr0pfM2O4+D16WXld5SWKZGYxeXQrZnvJmEleSqlFEDryXjyoZz0VvmVTJoEQlbf0+U87KfjAZ65gbPg5LL4Pj6HbHSgnJ6UpaZAP+edXM3XaGI0msDcvFwh+Kl+DX5JXJd3v7NG+tYljqyfT87o92WRT0YMuKSu6fV/BVZRz7rnl+rDhjMkHym/Kv8kx25z7hS4lHCOkA+V1ahun7foJm/cMkifGldYgrWvtJFJvpvfkM+b6GbB5kup5/8WdhRP0P/TGPPLxeP18/NyuRy9K7TLi68lUz0uk/DRS/vYipVjeOs/K59zW5DrtA8ba5DmOmRJ3VBrUn7Rgvwn2oJy2f125kizU+pF4UZJWZE5n66/ZiLzccxHeHATgWp2CfPqS6a7Tb0loRqLKc2KifxhXmZkr54tOnv3xcWX+XUSRM0f0NWekl/pZozXvbohc/ynK3kVJFGaXZNpHni8wACpP/BfMGi+ORBNdvM5U+2vuIgb73L+F+4xMtkC6BDTJQuYfagqk7+fkt4v1uL/H29WfPmVdLH3p0rgwu2ZYclrEyOv/qeJketaXV+wzJc6nzRXnmrPUpJJGZeSUXn6eusebp7GpuGi1IsNkiomDcnmN/oWhgTULl4QlRPqwdMlMtIlL1ckAwca3DjNX5Jr4qDPHAE1dA3+Ru7tZrO+RBrNGhlfd9lviXufy9yaXuKiTj0fXdWKtQKhxkdyJQFT73H4kr3K0oeY1+HcrjlA4Aeba6diKQqKe+c+5VJ621jfjWu+SgWIqTQ4kL+ziNr0+WR+eipfZFwio0mTcan/CRxqjhlxcMzI0Bo19zcTazWRq2ZZGqaxarCd9ZEUpsk14RnN4EI885vTL8a0ZjF+m1yMNiUVHt+VSReDBI2pI3+c1E2f0VNi/a7f1maIi5MN1p+vK5+CQKePJ4ApCUfYEcrW1igDFWLxRuMPlDGKyxGjihYnCG8sSogBPIo2HRf9Gf7iiOW0/DUj1wlhMnnuGA+dUZT9FOqNe3rTyb1z30eY1hwP7KsRacALXGs2bWBKycUqokY2GHKKt5wJNCd8JR2MTI7fh9nrFYpcJWe+iVT29Qlh0rcbcbTID1vSk6F6kggflf1+itedP3ofUhcck4eL6XNgyU4KrErnH+ftVyNPpO7/7UYu8/57I+cPXzjy1Khp0lPtZ5PLBbY6533z2ThtfuNNQrx0twicRGo1g9RVbOwjJS/f0EglsnUr6ToXXI0Vb4zvQCTqa82P9NRzbMwD/aPRca4RStd2xuVFXmjoOed6guwpkbkodUWcCb6mg9TmqSYgxU9knUoGl7pdWWed1zLMEuzSzOzEM58lkkvitdnwubfgJWDpSldakHHwc6orK7BJwrw49/mk6lb99xBfNuw9TG4uZ9XWFqJWzeLueZW7b4CE8N13P3Ctpwy7Nu9j/UvNvJ9L5ZyVXTqwLgN4nJNdxfY/ISBYHASIrDgBWpeGac9P8WwBGW9Y+ecd/hHVkIhRYsI0Eqryzzu/HB/s/9ce6m3c3dq+Hb+WRMliXo36M2Lro8SDUOf9s/ODOdjlLOJH9azTh5qv/PgvAK8G4ppbmkTg5eQMphkyykfMYecklXRV5hYOVpW/TLKJXel/+q7MzZsKVTzClenK0MqQHebkSTVpW+SPGID/jKHwETzpg8bYGDuOQmIIWKBvkcH57a3i7c19PJqLKpf4AQZ4u2p/R0ve4KATOQMIxVaVKoS2wFxSFa5XXFDFLAAv/fOyYJg35Xj4WYnUgvGlz8tydFbph8it/rCdKNHjwDTanTiKqJTLd9LOB83n6imkmi5ymsH1A/uDUzvHstxbLfRikqA2yM2PIlEW6URTuZLI4Wcb/gHtNm9Tw7tbm4lbTcHIPBTosWkHthE51UKgXFC049KrFAziujEPWVnpkqK3XnEQ/LEo7CBZyeASGboHA9gqBm4qijHsM3Gtyx+D/yuZbDmKQBePMfsvZGeegwie0VZSHUrUk8yJYBAd3OFVC+3+RY9n1zyfHb0EkWLklHYjJSJ/Z9LUr7icx6oUJTqHMh6IGU9m9JQJ7YDx/BxTqEcv95lPyH5DmgAP4MNW1WUM7/PvCO3fsfzpVcfDcW8+qKZr0zmoq0L113p4OGKN+bLT/dv0d0qg/33en1TH9Algj4/pcul49B8HbRpvqyGoVtugcqtQte1LEq05aKfsTK0ynLo/G4xP8BAgdnfd2Xgi2CRJDp1Vml8dUd91V8pf4FFLQ7RordCzh6qRqqVAGkwYqPrQKYc9AFA/2kctDaH1RqD5oNCokwmroKrfh0gMnsBGfHygf5AkoAfZLFQNsXPgiMzTvKKZBUziaOxIqMu2HO1igpOjt4S9DZ4FVNYZIO0Mub2nxSHQVyWOv/luC1WFbjnFTmU+gfzTfwQhJYNqBo8cPSYkmV1djvlUwAU0Lc/QGFgOSgR4AeNbRacDCxXfP3M2aIaaanwBy62+znCqHuiBhWfEGj3NAoLrjkHttzu4pYMaD4rff+KaKikeDpc+F3gH6PefdNXPb72c1DQJRFuDdfEIQKfyST39QIeockPnUfcfj6VU8d2S5uQhQZAAtBjE1CCLO6ecv0Ui1lelDICPNVSeetyqtbMTPTDEFcxMkdqEu+/7QHJpWa5mjcbV1n/CbrWzjTkyYNorvjEmRH72eYD+dB+7WJKu7Y+JxyP6UzV0+uhW88ejg8vhyXjQgYGHa0tj7Dn9RVrzWIWDF3VmoEdChJ4P9d4MTMDFcwucULEGfjCYG1wf72KqRIwf657YeDEo+6MUaKFJsVmejWkMNmU+2GkwoPosaI7UiDQzhTdENY5B0nWnjOw1NtWHewP9rJpBMavS56diGG7v5xrpFwQ4R5tXGo4h/xQRBjbDM7/0JnhABz1/+r1dfjGQ2SQ9Uq624HUBnzEkYG5EEjt431UjBnHy+0/8txMX0VCm5/3TGbM/yc/+6GLuWfFGvPXGI6wz1TlJOa7YwRNxM4m0RpUqA6v3Yxj560CDm2UxmI3Jv4S121YGG9mGI/K6wwnPkgMaJElqs7tL3qCLXmhzDjbRjjkt86rHJyk6XGs9DwKImYgcHCPfH5iyhEzyFcktHNKUIxzKEak1NVwbU5MwUXbCJlfU1Ior0ltio4r2q7B3tK55WLzdM+/78e4PE4th8Vp4Db5hsJ/pL9cac/qWQ7MFRK7sfqLFW8x4q/UZY0AAt3HuPOB6ct1wTUI7NNM1E/muleCxZjF0WSwGKkrxjhsFYs/O8YycU770fJysxXQXv9UMyBJlCRCHikJNTzehOT7/xjH6dFlOhyfBaijVNPD0WmY7Un8l3/nit8kVT0w4MaiC5PvV+LNWpqTD3eLMYxuaGbp5uI+67FeDXso+in2JMfEm85FiHNE7DmTwjSwHGJ4JocU2Gfm37HrCDwaCku64mnTBROpfeleHhQFWSDl994D/awuZT3Vv4fLqzniD461bH4hY7spxwR2GzkMVkKjHBrOJKk3MkNFJUjeQQUue2jkRocVuFeHpEhNuZhTTbrrQd68h9UUn4WPU3Koj7UZLiI5mfc8StbjAq3Qc4mNYwBluSkXkuZXGd4QENe8x628k8ljiExzy5lFXw2b/JrMOAIRbc2Voq0eAtK56pHjmQXGExa5m9J0nJYxciNppBlMtDRe8D9oGPOd/FCwTfDDqIyC8XEHeGhTzPmOhHkXWsyI7Wg9eD/RmkD5D3lk5r61PepWf5lZ9wX4Rwj4912K+CVZissPwtdTC4MXB6GxEj2lSIzkN6TgFtbDe18SlqTqUIgDTRsr95zLxuKeG1cHVozaxZF0AXQTxoMo8RUMQy16vXQvOGu1K3ubiOd+zja1ZEtbtOzqYU01yl46O3tEL7zFxljr3ob4137CR7/ghECe18khxVI00uoI8CiWS4Vq/zkKptHDYbAamhqxBK4haXybEnflXej4yLg7K9xys54RBCHGHXfKw5C6VmKfdOlPY6D46cDJ7Bey7Nd21ZBVHTN/Qxlz295n1ISMSbedNIlpCIvqocCI1x39E313f+q+ohsNc/xXaHna4Ie9wc/vVDt1aNQnfg6Gsta5ilanbhuvH7NlqLD7lQIkNqMBLnXTnxmNh7P2DvPBRNz37Sbrob1ejSrhw/xtpIsZRSxH319o337ga39AbhfDuA1ipD8Ugxi+wJsGUs3N2VGIVfj01nMAeQj7hophRUBkxY71xNR19PesIsGv2bwI10XLcbsaSrgG/pqKMqZ+yl4KB7CLKjx5g1GPgXZs3Al4/JEAH47N+l3rAXRuTjwfjSOPfZbBN8PdrLo8/HfATRZvNQhrbvjYQkwj2p5sSuyZI/QzjzCCkpSjNO16xtKgQG4CT1d6X+qGS8QiBTow50v/BpB2fSqgkSDHVJPi0F54yZXgDVfKywwhwjzhJo/rYXs8nU2ywCf44BDol9fpWedzeamAoAzJpcpHt2WRqZb2lJxaBqYrF8qzpptUwpyNlWczmFwNh+2JriBCdCg+oM/EJkJIrcoyy+l/Gc4zgUpsNHINGvFW8JSfSWzZSCMhbpWDe2kAFEFgrHQmNqqpx6MdtEX5bDQGacBl7C6rYPy0u0XlvzKvNCNAP/cFAQiRpCEcrV1H99WxVWqPTeZfikU7nAzypOpgC2FuaEPLMwDznCRqPJED6ylyInQBgmtBXyxiKVSQrYdnxcuul+cQMyvBAbh8u3ZxeA8U0ulmCaSIfoS8MrQMgwaRpjW17tk2tV87bOzn3YLQ5UnEM9mOTV4c9CXg9SJsdJB8RX98QYoXqnaF7e6/seKVY+E1Gyxvkf8WRC1WisV9+vLEbHY/tBvhGHWdpV+8aYxFqXSPppgIf0YhcYv6RgYIVTIOqG02DAsQX+vX7X+KQ1zXC8W1u65Fwbqj+IyM17+IwuzKfExZufFPP2x/xWFJ+rJivFM7sy1AD9R0aBqLdKjZhPH0YC5eTIqRHB9Vhf0qH5ioMkWqQW8eeeLX4rZFwppW1Qfyh2yDs/aLdBnCY1GYXF/GH3dz5B8WfcBIA/DTMmMs1fo94y9jWsOFVUtrJFGRXgLKYNvmqonJIx9s/3ZPjt7bZK+tWqhP85NAkt7Fyc57oF0YHv7YEH4BeOTBWFnTrnyaYhtEJxgQhG8INYnfn0uVIERl5z4mEmXT0JhyCYRfZwMs4DjoTPQeCpD3YHrhah3SjCOSaabrEFPe77VMvfrh+ZhRrtHTTliSlxyii/JuEPzp8E1wtEjVW8q5YyRsPk+XTN3XObm9bu+xkL4PKsnPkIZM4xbg+VGqPSAJEEivk+hBJAM/F0mX5dFD+ehkwqTrbCY50G3EuAbsutjUUocgbjzom0uufxLON8fiNGfaqeFwvt14Vi+tg1TGyoTmdh8P1hNHxyVgDNXEJ5AsxJsMnZyJIV5+w9dDPJpl7YX907wUrRblWGMARVU0eKZqbzoYa/Kyab6PRdV1lFPm3c0UQTtv25NHOXL9JNTO2TKJh1rTDZZVZvxwYZFOGnT4nsBT2Dpy4KGuj2caPNO01Sey04RqRKK+bFLgqjNUmSSknwx7S0HhEedJfpA68NHoIUZOzJYzWpKNB2pA1sVQNbcuLfvfdtXP6suwd8LU9PPlfwuYKyVrznSg0HlQdZBlGLKwI6/739Q5usawWh+SuU0Vvi/NqgArFOfYvJ5Q+alIRbOz2xsVbtVl46+VqMTFruX1EljvK0aW3OQ0AtfAdtwHUOYSXrjmGxLGXewM+aF/aTuXWSXWvIeY1fmoXoBvRyvNjQ3Nnz4KLj/CezXuO01AH26az5Im1PhqlJrcMqsvsx7N6O+xMUzE1GopSVIf6gz4SmNC+0wtWXGSqLNMVNmwi5E7PujlL8GPlgkg5L9i7kY4+6ePFA4Rm1rCnqkIc6o6AMxLVDzvVDcXarsFjjIVb+pcUI0RUnatgols2QoXcZJu1iFCNhVhEkR14QIIfdqBcE+Uz1ZjikQ/7QzBUOO36nt3rt9Ts9VstMpvPf80Aq9F8qNd1Qk8lFZD6hLwTnG5JRVMoAMrj856poHFZ0U/0C9mZUGBx/5EpQP/WKOd6acejTEi75RepHqhNvZFaphTIjEFR7KqgEkJXr33F0h+13EkVrrBG3J2hgBHNh2vhPbMe2rsUwFI3DFNz+YXGoMNR0MzwB75cgomxLa5pXLPqDHqlfkRc5wpzA1bGZWKVIUZID76YoS4aQ4fsaxQyWkT3fm2jxQ15dVUr4VButEAlkOtyQgg5c0DrMYGb54Q4WOR+qDElvmnijVgeoWWdmx5Kix0CyyO0wBVwBV/rgG9CDRQapW/JpjSN4lBbOzpvctcVTZ1l/WAKoSQX+lc3aFnpErMoXYkxM2AsGkRgJ4ZsvITSYbAWlLei6YBeo/3P0Dqk5f9YIb8jpwtbeq2j+RWWeGrXASRI6qnUr/ijWUiu3HpQSO6SWw80wf9H19G2Q1bB7oTR+i33Jqnhgt2I+vjLXei6js1Jsq9IraLwCuZpQ7YbVe8XKFWuYbfP6ppWHhzYje/GJHxlVzmEs3SsO4YzVwhrHc1LHu2FMBMyuhF5VZKSWvoqKXeNNkvAQaretZglvrcuUioczUSH1XqL88gcQJMvTRwoy1hQ1fIZMRkHIjA7Lqld9N3clPyzmOg/riIRdVN+AXNB9L8ajY7rIkow4rimIAmhG4dCLOWDZDApuWm6QC4M8rm3qUUif4eRnfiqo3nV3s8ctKtfC+RpEjWDQJ1Qj3vleb6q+G4mVKO71xlz/QoCdbnzKX1dMIlN9kA/UishdfRVNx2NqM9r9G3gOHET0IL/AKGy5L1PHA1kThH+H3tf1tbmka17378C6/jZgSQGx05yup2Bxlix6WZ6AGdo4sYyEkbbgGgJbLNp/vt53zVUrfoGITvpPOdi39iiqr4aV61a87Lu27xbSinCVKefpBSyLquy8tnSuDQGlbEeP1xrlvQff+AbVTcV+T1eqZkMUGbZE1yA0bj/4LdQoNrF70SE3opoI9Bm36rWfLu09XIvq2kU5h9AhP7/i8U+cCqmr/RIBE0k8Wyg9xpOZFNJJG3y4XKqncFr7NVMlA1dCT9W7YNvfyewDxqf2fwWwzV4mziuKU8ygPePUfE0Td/YKJJD/1k2imPV2CgU/ufYKBVeTAVik298OJ0fBCNxRVr8u5D1YgXbJGb8PYhz6fx3uh+zqUF11ilgnUTyRKRmX6CFnTDK1P5qpsZp+DWUmHf4z0NT4vdnn92iRpWnZgiC1019hy94fn8A+Tu7wvM/+mh8tIp3JniN9sk1JhQsVjZ9jpznhwIujTKmq7d+b0Km0eykRoAYHZN5uNsYuP+lRWYErMuzFn1Lk9C80SJfLHwsVtzcv+cazFumA53MYCZseTsDOrMmwuS25kFhfBX1w0lZktxamgjs4BlUq1VPIWdDq1DaHKxX5tEc0rSN8ZuRZfwgamOKcXKIlFcN2fyhmw6oVb8Z7ndwAtptNtS3r46GMLziF/pt4zZKmxa3G3dxqSOOtuC7UcBvyxcZf5vTzy0RiCpxJCx0rjeeMbfAhwPAfuWTUt2j6APmaRO4vE6OrkBlyX38OMOD6mUIoRGLmjbH+GloSmRvU8lNazOj3ZteqWxhiYPuS6z3FKHit0pJrJu6NKMFzyc3vjQVYvmqDXcDErSeIfqd0d57JpMltbWMLkbQhJwwTU27h1+BrvKH6fRwNPUtMASTNa4+TtWIhLFqtUYoKf+jGoVDw1c2C+g8yOO0WBV3PKaLRoZVKXgl/mSt7KhG6LjnpYbhA4i8r4orJSLsMYOTU6xZCTzZIqc8anY2xDAzCSdDu7mjNslknlNT0olpOEcEsPp1q7wX/82i60/t38/G0I2Hp7C0nSLhrAKlM7AJJt8vspPgxVC3coNv/dWUIVQUmYfoyAftDLBZxw3/R1xbYbe3i5/WtsE90xpK4N4qJSojASFHu+ubAl2LPZnEOwAnjZ4cxUuvDIg40z6Xk6yECmzT7t4u2SlCknJGs3hJR252Jhfx9/lo4JQ9mByPTvq3R/JD6qOTSwYnaI7E13b2GO5W0Ufu2hhFsNxpZk7TM8dALqzIRKonDsqEcUoAEXevY+8dCZbGaNb/uoR5B178zg0CbXq3FVAhXGjw1lnh4hTk/x+5ucPbbXbrmwuaoLa5SPwy8+a+lqAKDNHxh+/vGW7vh2If/+Z3RkDf19BPmt10BJTQFFrPtmpEQcR+B8hSufhMq7dvbwUT63IRiURb+Pzaqk6ZI4tRTX59ucQAtNrBZHSJB+ZmCTLXYtkdP+vObIvmLud1ANL5b+89T4h/1G8RRteZlnF1K7MOg+tnwMPaozwpMgJi7NqrwHKLp/vSk6GHcgk7JH/jsxKI286Dy2o/jObw1cEertH2vYW8k0UBa+o3SbWAElklT5e3V3fqBhs1Oprtgt4auXG21y74b2FTQLfLvSICbFCGV9akbanclh9ta4oPfcP6ZqcFWhhkX4DJnGebuzXG5O3XLbO3VtPnb41sBfpXbQmzqeVKiDVvrIbQdR/DDc5gR1vxYr7VSPaWUHgt7YMkpykc3sX7qSGW2wJpNue8yGJc4YBSkMsc2tXCYFRZo1ntfz2nh4UgSTJKb1ep1/Qd3kj+qrWE6xwzhJ2lfIC5RpymmD0M/9drNXofquVHUz1Ckmg9ftTq1bUJ9fqjXq+WwGygv2otlMNJ4Snr9RqWD/Xyo1YvscK+U2eleqXLA9jCfze1kowxLpVpaOChS6SR/1FvpwEw2Eh/1VooKYFonfy/XktXHYnlif9rtbzzFmS0VueIWxIN6M+GNuL4IE3kV2ML90SwZv5nvS0nCvlPrYKxFFDF/+p1ZqiNav1VawEpPR/4XjIHCDWwj2LVJAlPQh1DiuPfeg3ED0Iw1GpETerq0nqtE4doYD/rbcyKlm3sZ0MbEgPSgj9q9ZbdA1yE/KjXI3YAa/Ffvc4spIKzeK2NOcVrwmj+amghJKdm2uGvegt4dbMa/9Xq1JxIELmYJjU0sMulPxrqSYhKPX/U6hn9EQRElr/kGtIASlvU60ROog7m+NFUHwMB1OpNMiPSJPlVb0GBukv267U5qG+tTmXV36nMuqFWgw2yXn7VWqQIiTkymqeQqiQKm4wPl6CruIBj5dIpxH6LF5oUbHjKrg4k+dfR5KFsvqQJg5kzyh4dTagQ8x4mIHCWTgfiXWUdbHT3Vg5+3Fp/vsGMmZ3TwUUPPqWs2d1c2d59trUXaidnvXPwk8ixpU2edH9Yeb6OjPjbz7ob3Z2V9YPHv+x1d5l68z6CL0oSv08/nXv4zZ+yXHc4eTNBmhqAAeNE2oPtDJ4VLr4dnSDuJBIkDYHmx/OIWcVnOj3WQr7rbwbdjmsAcZcrKkvATtzkmXhWucdXYL3mOa9iLiwASPf6WwxguizJXKQMpwfuY28k3zEKiZQSdlOJ9LY4OIceUZDkcutOPYKctJgVv9QZNe5Qbfswxf4l5IqIPHD65edSr4pR/ImUhg2L/Lw65GHvvHeIvJu3ngoTKr4DCRLS26Q676TYlcpCilER+wy4+ESiiOlxF4PescKwi+RtrOw9ctqhS3g/Dk9D+fFocrHNJAa5SLniUECyfXhW3YExjArG2IBrazaBotJ+6rSMZ5XrnKHzrD8NNlUWHkflxmgJr7f1OSbBtXVEBhudFWtjLn6Zv3Zbrht9VZIfaWNBHS6jLKY6gs4NnAR6SoPOY0miTwgl1gqzL5vJ9AWPhb1DsImuH9FaX9M+z3i7JyO4iZf7hxjs6byrW1m55qmhnKWlvIUuebAHumKLwoVq11bPo0Xc3N5wzOh7MojXoFtJ6SN/LQ6FOc9Nb8hp3L2W3ijPKNAqiG5QH0SrIULhRq8/wCzQBQxwJKrvD5JDkKHmsbES2LM/+ImcpIknPQPQtG/AyuTPuPhiIpwezCIUvW/vdH9Y+5m4+7D/5s+Te6+Rtvw1VjZaMhS+vvK4u07xKMaWVUvmLP3sRgpErYpck+cgnsgw5epUKE0QxBnKxlzLv6Xi3Wj85mTUg8I2V3qZNNC8irE6LP6e1kpD3YDYUEukkgcA8Crmr0VSjVDMc1saWfh8hHSKOMoefo1OEFl4xDyMIofwYNWUrFLUynd7sqgBgHGsIzzB1DznIVKhDDIevB1OMOlyLVoWZ/GOMdY5zt9GrwACb3Bgc2sMayQZiRHPRfYdl1+jsYtFv0d4/mVlYx2BopXKRKCXKxDorwYnEET03mqQ8MnAZkwoeYwEUHkyLLn3CimX81wQVRphYs4YfJq0A2AfpiUYRzIZUs7mf0yA4TVRlgSs5g3RYeyzvVG5bCm8dzGynbE2m95Tc+N7aaSXfwJsE0RXNje39lb21rY2DU5xfs96E+ShyR2g6B4w0XEBcNVGXp5bTt8gszUr4U2KFOCOe7QgCuDGgnJrdwdgdlNM/epGA0O8AWkKkUa5kw1bowsDpJTwzd4n9zjpclzsB0bT91WPU6+RzoS5z+USXKBDjaztwDjpwZhvMrL5MMmdYp/i3ouKdWI3kyfsR6VAKUdM/CtAIghWJFSTh7u8kDx6qeGMjaZIFZQCsu4GqEpqZF29Pvi+hjZSrvB1fqh7HatReE/3KPeyN3oz0PsZ+8AiUKwwMaDefdIwmtXEVrXerDz0hxDjigAMPVrDUKzoU2BjdYyMvqNXsaFWGMgBwa8xlW9swEKpPRn0IQuIVVqin0q2luI7KUlww0hS6wNGx5L8aAJ1iFRODADOm+bPfCEFfgg2gmlOBW5s0ho+XmdbwnMxrJdFtDBZr03da+IavGy3tpbU2hYljBMhUm/4umDICkTO7cvjJ2/p46sXBpQi5eOX3NZtcNqE5vTp55rgX3ooT+De3WupImHAzx3Z+OfKdsmHxoEBXYB4/8naSd5ardBcsewEl3T27+PnmgAzFNzcu28T45u3IRXeNUsgbwa/6OtiiX72V9A7qOCqMrlM8pNciM8pEC42ZJWBc1Ia3WdiW9tmOjvTy+JiW2MAQqFRuhaqJ3TOqXFd1c4rBH9bs7iURmYDp0TdjFbpxnK75Jh8P7hZcTBJcC4NoHERMpEkqANI5C9A/huNVyP/RMdhFKV2Eul8zMn744S0F1yLI6Ffy550egQF4ZcgPyAQ8PfnAI6x5r1BhyzJIYI6jxB2EIvf14qbF9TNya9H3IDxRQEiQnkdDp6P6fQn98ZKfIiwzy+PLy7OHy1BlalERaY1iixz1oFCtv1xs1j76GZx8vbwZZxUce5DvOCG2h0Z5O2XTpIET54xbSTdy367v/HwaChCJa2Wl191hkY5ipe4Vr4ejy7PM/fcUg5GXs5J84hJzn/bHx8MzjxC2pdPJh2spTi9rsWKJw+7Z/1z5riPy02hUTkPTOICgo7TZXThjQnn9TNs2j6qa2QLlP8RyRY6Ku8bmEa58W1TkPo1wYGOVcOJFpCRodc63THUX6J3dFMOevNZengCnMrj37RDkd+vb0QLgCCbXaZTGjdGGsSLW4Mf0FZ9uO+I6WU8HagU7GgQH155cG6CMnTbFMlScB53IHJ8uA6V7Xhkz8HGys8Hu3tbO92DzRWR8n0J2KuKHP979EpYyt7kCpqLYKRJT+Mtygvw/k+I3nR/EPycKO7NJdDhGZow/2RijpzVNesP9CH4DdYDd6/1RdZn9Tt/Xz/3cu+hoeQOWqc/RPkaFIWYvvB773oQwedJQYkBm4sOpg7DAJ9HMqSstTbHf2uPPk0diMWiJ6huO0oYoxLRNtlWeSeN2jno409SSXev8SkS9l30IO/tGUy7uLd5h6kmHfTx8Qfu8Aduwez7X2x22jF/w5IBsZrrg4bEYt4y981gDPDXTFF8zrgRlkUQN9+j82k34NF02ZSL5R6T0IgCeV4x+VpFRTlKrn5pODhnKdyDPak7iORAwpeiE7mjkxQi406YqLYWw9wwJQ0BIt8uSNai4ZkbH3w43JhaIIGP/V0AEV7dPDrsvajLthSkE86ic9MKXCA1RMJBAoEiBklRDrnGSxlnOuRtvSNln8EuwhtGClLPfKOJLEirfAyo6UWIyFdQj0tafWF24MU6NYoMpyN98MREtnnLebBNlKE5yuNX9/grqUpM1wLG7XTIdGxVXYs0nix5fVS86MM5WRJHmyScM+sHwrfE9wOzDSQ/mVMzgbShOfklBPkQCY9BDvev/NIJdpmXBONSf7MoMks2sd20/IBWr9kr+SvUaXtZEX8YSOgDsTm6+EU0d+UkffKcBdnHv0Ir2TtFCrAN0IRgxXFjJ3O9IwrR3h0PEZMZhyBZuijhkqRjlImPYFUDaQX2jZ4PFIuJLpcQz+1ktTCSUzYC6KUY87u5NdDbZxBDl1tU3b+w/GoHxd/FZjw/673Fwk1XXO6IbdS1t90eDMa7uKViVdHetHLvLIfaPNERXTC4hIvxlS3FEyQKTGsTmR+4Kol7XXhy8QpowqFgDWbntpDMVLMVimaKSgVECrffip3uxtrmk+7OwQb1fg8HX+rif0JDhoGVdKWy9io8h4wxcgh80WBNMDKMq0lRe2PcnPEGD0VIYofXyzNmxNsFd8JzoC0e9Pzv3FWa8PgMSzkZmcxUtusYTDJmQowqIq9BDzsmPlvYPeCPy3OTWqRL0QNUcuglgPfBwfZzEEkHaJJik0UYwsThdrDCs56lOaAR5rzMMyefyOJoVQQjWJAiAnjJ28hOar6yJZ+FdSMSuFYXO4NHNTfBM70098UAytg80nnvcjLYqI2kDtwwqf5q8PDzuS++uo+xNImtXZFP5x58ZQ+H7vYPALKeaVWgNcLv/phq6rkuN/lkNHqDsyeR/lTI0bnV7ee87sQLIlGSt0njltNyYQ7TCmJRTpVnuX3LdB8MoAJ9MHhYn+7X1Hnm6e5eMO0fxaCHJyM8//1LMTLoKaCQbCKZQZXda7E+tHlMLiHpwUtUwG2E0cqottvNQKuMrc+KBnAMmhx7rpxlHc49ggEax9Wtj15rslABbvo/iVk+87NiSCgVKBVGIkyT8Y7wGBpyTPZzgXL0dwO4w1slsQ6vkLzEd+KNWcRBalXwSmqC+rhdbhxRdMQgIQlv13qwXVBjPCK7hvvg15JhqdMqxUcTlwM+St9GBOZIseFax6nw+8/jzSrbGzNAUNL4E3HYeE72ZE54vtu2LlwToNrJ3BGoiCyZ1/2gWb8AKLFYcpOSQ4TXO0NFpL26rjyKIAJPhrA8AsVcjGZ+XyUFL038ePwowv7ZernjlZeTkov0smTvLQlhpZ0G9zDX9JczAmVd3CI4SMjMaxCfWtyzCaNlOR2GMS0b6izSWEi8VoNKWmQUg/ppUT4+4TuBhKKwAE42p47HAAqqPTn2l4cUD1Aaj6zQ8vD97G9dwmuvdNU1J2aVynq+9/BkRsYlU3Mg/bytk4Bz8zbm3WvBjRA0AWvFvVi4mZssmI2y7WmZuk6MiymyTCDlgxj5RBiLNrWpXXEGjxIxZtazQklVSB7SFiekB8iFy2dQ1kf6x4LiGjnBqSXyQsiIxO5/M/fNXEKhiWhqJJschzaTTsbx1cknpdyA1yrEUnIiENrIrqPU+qlAf6/u/r7GwmXTeecKlSpsstFbDjU60WywrDPhrhht10LqZrNl7VAQv8Yg8DnmrDS6VfNIxlhhe4gIufMgzRdstUZFBHTcRDpCP42H1KjGJ893RKN7sNtd3dp8QtLxAd5CJSg3uz8pNfkl30+xUuC36wCrVl7JaG7C+AaebqG51Q8bbOM7uOo+CgibcgNYdkHxC8YAgHPKw7WHIymOMNrGxB9r68Q/NP4zBbopHh5tWO8ZeEo+tgFU19ZGHUdGW2+GMuD05qK+QhndSC3kL5hnIP1Rvk01Clt1XibHDuU6Dir0R6hRXlsnEIohW6XbzByQK+EEaAKJa96CoglthpNnMMZ/fLUC0IPMsPQ6lhZg9iku1TiLuEJqTNHBI9qDZve+2uk7RiYSAHo9Bo8FNaV2CWiDs/JAkjrjSmhO8kXcDHObEWqTAhDodMCMkuQkShA+FZQRzuvKL6hha0VWvUNl9TOCQpSQwzfpCAxFja+2FGD0K4XAggSaugd+77TvHPlJS/X7sz2gsnmLMcASamMTEVLI0HBHYaMj01HMZ7ylIlyHiYh1bQHemwhRrJMmHjIiy6bVpUe+WKMiLOs30nBGcODcxM4ZmIYZAMawjXUZmS5bKAhfTMuu0PJxoJUKwiBGYaUIVG+tfO43KQakY54sF6ul/SwZiHcDgJDnPg8AyBTrYloxAghnMx4ySGr3QU/6k+HrYzjPEYkJnZ7Aje4b3MXEDKTdZZ9nj5NcI6L+hCF9pyA/FMoR08FotAehP2ju5EZgX/4QElPRkbUxuaFY/4iu//JcdpU3B+Yr5NYWVXyYNipT4c4LYFpCUYEMC8jU2FSvBa1VfwyEcwK3GpwN80r1BZ7H6jAfLg8UMzx8KFaSXltWA3Oqzg5au6FL7zX5U5cG66Pll30MCSG+Lw4grAomhwWjcIjW4wSpRbtCxuZwnTm/W262wrDRy03Q6x5JlR0vh4inXuM7bdBIbaXgS0STxgUIdl/E3qWmDaifH0yZpJswo5WPrtutCKwYW/Y/4a3K+ya8SEeOGA9DOuJCsH9tD5ebpFJXrS+ndP3kEhm8sYws86sBISkvaQu9KOw76hoKe55ysySO5ttH+4QftUXGpf4JmBx7YPMvqn0juiqQq3+YGvlDuWg1JEhb3k99OxsonUi3NpEr5UBAYAzI17B5cl0jMdvy0JXhPJpudAVf6U4AU+F/lWg03+t1Rg2E3AaMxuQ4ZLhTnKT/Tn8RlQ8EcR1OAEYhtrczvoa1FVnjzAF4QaDL8zXQ216e/m++DZyzfi5uryTBCc3Ltka/HnXoq2CNKZ/iYqTgRzqoOOyGyXJji+vXflcqe5K/9OHEjLv4otgqcuG6EmUDnIZyZ1WcDrkXYyNJt8/jE+RXPDlZWLwYre1uwTlTArOIQQbMD+Y7/8C+du7fv/8Ph6zmc+Bc0zn4ZfB1MqeoGqOnE8Je0CwNPHIwUjMu3UwrKkvN0dN4EOyyujdN9xOcTwW3sWPfCLsjbQ8JNiex7TWObjQ6b3JEOhxfnV+M6s5IWs5NbFCn1ZtP0af5DPgWnb129VpVUXcgMhz0e3BwMerubsDLWPr3GiGaqyo6GiO1L+qWNfHj+njWlJUdDukt+ey0N8WCy52SaQDUanNAWWVTpenFSYOO8kT2MTpv7a1tdLee7ynH/QUk/tHSj3xI8upQEzFE9rqAQRL9ZgtLniAr8Jkyhdf2268X5EvxMuGlq+/q4s9f3f/Lau53PoyxOO69A+kjE9m2joIDUnVULFAb0won3wydQjl5N6GBPoISV7UtF1s0maYAwgrrwPyTpVw5gX2AhV107eQjoVSVhZBDy99OZvgY6jJjJMvpIoBj3HkMwPsXrOsgzjNegpIGfy+c9KHqYoToN5djCCKOIXPAPULwvBGVpYe9NL6oLBrAgJSP9Z618eARVVeNTmm0AWsmOqDMd3TZihpDZAKTA8zTtZ+CAOIcChgDYZi9+ClhMflb4MyErjZZ03wfy6BgPT3ufNmWVrs7e/9+vrnyeL17sLd18GN3Z+2HX5Y0mIpKtg4BFfJE4To1hW2R8GnB3T/K0YqYAFSxY6cXqaRGDBbcw14EJ7OsVw8OHLPoGedhiplmcbNQiVDYeUqDE8owepc4MDz/CIA4mfvksBfuwieLnfBRzi1QE+rZUjj/oKUWy4A87deY3NkIjN3kHUiyYnrcJP0LVm0TXArOV4DLyZUmEUMK+nwN+xXYwQBgYbHNss6juceXR0f4/BXcANelbJ4waKdREVXkQE0JfA1yLR13gmP89rAfCs5ygemLKBC6bBd6UVHso/hnTTzyGhZ1FIpRrqMf+1f8nzSAXIN5uUk2RwSRASML6D6DAjuCqyYKOQYtVMYp9daLkDoz02qPcWikndosyxcaj1NLF6SlHAaa8oJkqI99AQ2kcJNBlDz12oiqUSRzNOpRO/rUqRasGjQAtfK80jligYBInSM8Ty9GTirFyBgOJAXd5bNQoY7PTSfupwC7HEg/R1cCwSLWBUdgNiAqnwPZnxCXqLKhxID1WcBnNmjqsraNtKIUIFQ6s7RShTpuMvgbtF3zFxAvm/ChZnshPpfS1JpFA4yiZeS0szzcCQ0xBU1+eitPuwe7a/8Q52l2sg5jqcew64J7D9+YL4k5WIZkGWWBNYKaBe5X2JPYMBW6eHxncHQ5ERlEuzFPlEITLwTVTpPl0RSzGsEqNN7rG8PvDl1ceSH5DtpQFaf9RF5IGSoIaCm2NWEPRWtAYNSv0bJImtUshPA6gSkC9Oa+ClG51pNPkB9hynF0RDrJf2U9fa/vidKBGsYM6k5wKp60c6AchjKjODwd7L58ZUjBICQ1NE2kmMhZ717HWKO6neBRDIHOdba3dvfE+u9pdw/A3TCjQlJ+DJQqdlXYRjPBEPGfpFwkEeGOfuK3JG/S5HB07oYPyoyNiAUmOr9ywfaeNHLVMu1ymojbRPobs/+i47EOTJ+sHdW5a7G4bKg2iE4KOW1RbPK0z+ImrciWEymCttHwTtwRuvzRKRSvO6KTHQF/vTSL+7g3zScX98hcB2+3D0qJEHS0qNOMAFbKA6btMkkAmxLFJXg/tWfu6bWNAgyWkXhILicxbGTiRVxM9reIidK8B2Yg3CL1UPe2lH5ox9oBUhOIeb/+7h0egsYAilrDM69fF3SddO9BusJ+elBpLMFH0lTW8wv5taXVW5iy2BzIWur61kKLrn7dEHFnSTmxg4qZqCADXQAg0M202SE4mQ4lUn4aDeEhOCMJ+AqQhKh1IQ7YFD1t5/n56zHIG1p42PV8sPiVWxa8Bplo7nYUjaF20ijkqoqSDA6U7hfUUNq2VzFeg1mRwZVgm6lYRto54daOH2PXiF8pJizTPnNxcp05CPr3eLGjgWbKhmg2DaZ/h5IdRK0h1XDGVOo+ihp9t1jwXZ1lwhVTeKEbBafaf7siz6myYaLlz9OJpJO4it8OnwZnLuYyc96Xq2QjFXk1ATVeg8tzENqiBYVPMPbFXD4BxQRhPHfgRGG8QnMkU50sVsaaIAhAEE8Kc2qHlO+bbVn6GxsjiAn/3yy9fQAXH13e3WvZTXqaLaOMzMzO+i4I2sNjOGP2kOVfAfmG7medTgz6HtgF46f+R8RgGOcxOlACkmcgMmNnViTpCLrqnSc3uaX/Bg2Ihyl3rWSwvL2FT1oSQ1QCcQgo5M9x2BkL+KH79fUqWBjgmLLhR9RCVl7ZTKj67iM8W6K9NCC3lQf3hwf37xPjWy8U+FYsseLbyU5kp5ehDgBiSh9SdCvs4XLwDdwcifvoJIUmjcx2CmkxuRS0jwMC4yb3jGe1L8PIKPDB1UF8DL5KUb3YgLWVr9XPxOKpsvQb5gmoTJ0PUbFzliAHDA82KaVMadpIWIZ9hX2ETvOOd0r6Ngr/I/fdRh17W6ND/L7Y6oXs9pfWekibWT/YL+8/5H2xhwOuYDDHUdpOeAyn6c48GoFdA0VF2B8Iruck4D0/odLPggSI9ZqQQzSZBj0EFhjWvR77UnybSCSq4zdJS74Ci3IzV0djxBHTIBf9ASh9FUlLD5DLK7FpIdMwM5071ReYKen8ipq2cFWpC22DFL4xMNYscbHoOGMf/23r8UF388cyLEpne2frx7VdiNFhKyoec+Kpk9wUKy3oTbe7vbKqraDPqtRvbz2RGvGiKWowuvbMiVY63Xqi/ZFe7UpUO/XNJ5K+hEMQ9y753nsskqKLna7+TN1AKa7AImaQ4MCAnSZDXHmJIoHXgLWwIHx9PPeS+3x4ccKm769eOgF8PoRrZGWYle21A2DujvN83Z/X9g6ervzYPXi+TWMvc6fYXH3WXf1794lH9qAlGXfKjx8wpWX2KpnNK1WKYluLb15dToCbO9H+Al+ZTbkZX6jlggpVw+ezgdLK6urW8809BtFZwt9UPiDaj0TeiK0RU8ccRUHd0ojXIuz8HdbFztWviis4aH2kZO68/YJ6JfUOhx/7pPOCy/EoFl5vI3mlBaXItVJg1duEMq9igA8rpvYI8sizix/Fb1082UPDVK1u7erer59uCgx6S8HxVpHBPtV6kU8WGAq46ATxh9kID+xkyWZtNWAPrO2T3uCUCqtqy76U53YSG2O/84rPjDWhg5hWiu6N1YcjBDAU/73R2SKcYHk22lj0Y2juYAm/hVfDPsTst3rz8OjwSEz35ZHzjnZ4/zERR9rsdilH8KPPWOpDZB1K9VK9TJPnis1hjUlwuW2SSeSPsptg2bUwzdosud+WlugQPIpf88tl0ZXuWiv4Cw4gs+wPnu+srXoUKshwrQ9/wF0zFVXReGZ8SOkcwlYsWYO0lt4snF0RHIr4Be6Tg0Ngx0XE2UGsKGIVYcZxdsDECAAxAvGqwX5A6BUigk9JS9vYqvk1o/yKsj8uVGkcY2M8951+bMEv5A/hjOSXZUL7DgSY70KSJzCaD7FY5xv9mUnAuoQh7HwzGQ7pQpyoLUVoevlFItsdY6kUw3g3IRldmxyjfj7+hYWnFuY7nZhqbGRZUuHqdlJlOraG/svWUCWjXB+uJshrkLO0gLrtmctRxGqMPTRYhrwMWILcF+87wU0CzLG3G4GnYOiioRCmW7EFqWJhrCi6xXv6qIPNAa+qgoUcMgy2M9hdiYpmYN4D/inhVz61zVLKreWydpalt43eGSYy/i7GIfgvAOPh4DuqQc1WJOIRFVt0tlf2Vp+lXfUkh+QfOICCFe4CQ/JVGDeZ4j1Evz08/uyqd3pC6WLciVWJPK0r9n5xO8zSQ0yBcWpkhauWFyRuL0HSnmU7TbdPadqRADG+qOcZUKxtxdRFJB0B05YShSkwWO5XEfLQdL6tGwYLi9cD2zDjeosNeyK+0twwbACACBjPtk2DLoP0VKaOjIFFhqMohcMXG2VO1zrF7MidzWJswpe4qWD6PkeyE5wIKJfhqG92LCW0KTOuHhMAeFnO9ggLIzH4GNwMw6uIfoxBvlP8AA4oYzSN4MzmlL1+0l3v7oEGb9vslv3TiGwGWwiNOr7UpJavLhHcCq/FyUmOM2jCJtB1NB74mJ1CHNjxFdFEo3uX75zznOdDA3Is71x2UIglq+Y6UdHldGKmzJZ5ZXmGBRBQnSlbNc2z+WxcpnnraZhc0uYI8teElGmTFGXgVVqS/cQoSCqoewMlyrL+/G7lBJjCxEnVU4wCVZf7lYgJT35lhys7kiIKpecpSnUSIMeDEKZhn+O8EGdDHZGSe2WZCz02J4f7PeWhmoIbGEzUw56lV8t6nGJ+XVqZZ1Kz9mIRv2oAC3nWUvxUPm9EtxPYJFgET7OKWCESl29gjjo8ktg+UQxQMTm3B8SmXB7b7ZuQHy2ATg1bemAL3RbtRsgmefc9tkSVml5eLK0O9/PJAuIh+e+dMAFeOOPYWkUqUFnQzVDClpAJkyQ0ocj3l4GCJPnTSw38KvwXpKlVuqHwHWSIZFB2aJZnpv3i4rNDFMuFwP+TDuMv5XaQ0MoMWaprKTvP8mrdLgua64dfmZfLfcUm5FPcv9KGW8TnYuIRBbpyo9DkTBMaVE08f7M8mhoeqHbS1GSnLOqvognsgcBNi/i5KlyOEMWF1mTNcg3LNYpurrrsZpE0mt4mf54ubKa8LisKnLakCkDk/1ISCFbIdhZBKDS4yUieCeD0iyQ31aAeWXIXo+Kl8yuM1/ZN+raociXIhAUK/v78cXdnE2/vLqxYd35cW+0ePAP21xh0dn8b2mxv7aANZYECNSAWSK2AlXrrQWLQe5KAC8QpcjWRe3EAAOukSagaHh6Jq3T/Bzij7QL1LNDwyiRHN0sWDRR20hdHf+4YG+RjygYq/KktHUPheWg+s1vclJwTiNSI2Hkp0+0hHt8PmsZhD0lYEAvV56HdFGvkOZVx2tORur2QP5F2tOHwLHVW0E8ktYS4gKvI+tu5h6qJsFRc1VTRoalKt79MjZfNHd3x4sUPQuPlPhKjV9MUBPgNygLVHog4myGIksLARgv6gjY1QW22DznbpUaZmxkm6raxFW4JJAv//tfl6KJnle5jn0U5rVrjl/R70GjVKpBiYgIP+S6MTR+08dwnnrHgE5Gh9vp9i9I5WfS4Y03LiFxrEpOFwfWZxgNbhISGd1h6tQGZeLp3kC2IzKzoivo2ZG04UanEkgfBu7Vdb+5qBq5V6E1z8DTSrE2dkNXWpb60zltDwgOqRjoln87ARViE8K61NfwlbpnLCxtVQNqsWO5fGN8x01c1mys1LJ6uW6o7XTcbyK+urK/vHqxtHvywvvb0GSXbFrUnINB6mz+bIFT7avVczog9cWxmDZbKi+e78FDunc1iIaM+EgytRKb9luZCDVIPlszCzKizSZI5PFvHFKzlojw8lY1we0u3DOVYYtCWuq+uNpKGcEL1OWXVQRTmVuZmr9D50BxWMhbLHxE71cYMXU6dT10IY1vQyfMrX9Zb9gNzhUWmaIoM3Qr1GGnRtAWTh27FPuUsOpOHmMADeJnVRvaPszOjfGGk/bthnyrLZCdvoXc9SFwpdDVPkQyF4lZlLZnSJURCUO8RT0m2MC8DFUFgpAPaQNlUVMxb7LV6oDS5iSd3X4dwiadjMX8dxZQNONcQFLgwcNdjmWJJ0xIoLFrS0Phu6pRiFdetVablr8WqKKJmlBbDjerdycMlGvAAWyL+SKng7b2bfNng4cNice9hU3AuUBgNT3fRRwhI5gqc0NOiBZO1loLaoFg8A7F+8kzp+4qjKlywtFxSDGdDnuA/kRj9Kwu47eipIta3jkyur+ailgMR4YpwYFoEu+v1EeiXVfFQTg0abjL3bNBP84b3HnK1zXe+6dgQBt0aLVf5G8SJ1WkG8MeFNa3Cr2fh5fR9SUbgcVv2neUWzoYJVcjxisUwALHypU/Mu0+rSL3ELWWas2P/ZLmzIPIRH6Q20cJtptiPhBeQrkw4c+hZxd8GEjNx/RSYKUVoHh/J4IgHSddcbblcBTQY1reB1gKoaZlzwE2i2FVsp1MS/4Y8qSJssPQiJ4z9M8iJBIBfnfenJ5UbM5EMe9ULg9J0X34+PemCsIiBC6uPfD38SEtYEFgDnfQhNg8OEWqGlnRR/kRDUtOuYLReUuAxKTDvCfxqCgDKTjkKQh7P0i8DjN7S67LMug5Xwu5g06LbgHu16MoJKHlX5+H9Invh1CdPj04o+Y3BcaiPASBFfcYg6B5NRE76SCHSEKZ+DU8HjnXRE2eWppRUhSmyzoORdSszy9sHLwp0CK/v+Xtf0P/ONkq8VPz72LBeIWx0mh4C7eFh0PnlIB766chItdTYoCN/LEFfmaoAxkj56/k4RfnmM82OqER28NyQfiwkCA9J0gLCQAEMNgMrcG5GLd7myJEKZWx3fwKMfAEEwDLgo7Rd+M1M7/Z54KqheTOw9Cy3MmLO69wQKE3vigfN/9ZR9vd3rw2RakfJb3lp/7++/b7zyYslRHgBaEP/huzG+vS//K//c/c6FWG6vTGdflYu5sHWfvNy4ebbJPH6voygj91NcCJo15da+IImcFF0rJkD4oxrDYoRRcjWhM1ACPgrEBNtTR4acgXkC83eiNIPETbYdE/yqPAdSeL+QgRluRBQr37aE1F8y+NuqnBKjRBlkk2KtAD6xJRebKkzyKGsS3yqfRZOblNtUoHIaZJq881jZvKjfN58Lo2bEeZMm1+ZL6USEEGR+919SBmfGrtTIAqJUZOgsGdyBArxecUgDRDDvkYZIghmzD8+YZTLFr6qIumzXZ3ut/poDn7K3A3xfa0mPBDfsaq0qkw5kYQ9Ys5v6FuEVYrk8Wh0NlT4Q+BtE/80MdyUL+LPk8G9/ugQkhjju/PVh3Dk8ApOejtoM8+GJfBB1iZabphMQnu+B4s3SaMIKDzFG1mUQLCDt3uFznFPEHnQC7YY8uMVnpHn50wIMkkN1LMXI+bjL2K1X8Nrl4MDUG0SSqLS+eKpqM5l9Ef1ueV261i+NqrON0KtGMjx/TEa2Lw48mwWcuqYlLBfMWMwXDb0WxOmrj15JMuEz4mKOD1hkBRC/Uqmhgk1Ok/st2g7umf6W7+BCBXjU3gvU/1eEPz13ApVjWHXbvBl/lM/7fIYzPZ8vnJI4gRjxyRCwGsYv9Gnr3aYDE7hxUjqZbL7FR7sGh02ka32YrABDnTIJ0/PGgbUjQefxpGiNQRkHNr8WgDF5cCkB5EOeEJglRQbCrBk+LmXorhGWELJEzlRtkKTRua0Xxu99/CET8Eo5DsEzctlXBhUsLkj2PBpJ2LWZ1UbpvSN42pZ7EDRX9nKUCJb4WTw1BeNmI0XMj1rhMRRwCc5KT/QDZ5Wuap+NU3ZMDzaGMKv5Ayv68UoZiLIl3n/c7rBX4wOmV/pGd4Bclafw+hbHmi4P9GDnozR0j/nlx/Ni/R/eeHRr0u/Ls3v/3PpxWcLC8u/Li3PL366cHcJEx0czl+MIhug4A5Ro4IfHxH0qpe4+69LYPp8lZ+hd0GNfOl35PtB3xulxQDGKXB3osWhbmfQBxQe4oEgjrhtSTqYf8PxmFxL96emYOAhMJkU3dUMM1raCMKd/cTTJX3p39VkmZpOwb8GevKfApAFwjWdB7vmvYUM/AjRkMmNJyi3JmlIwIn/lP4CTNAdv1yNUcAttN0KU/cjKob8b5itVIDoFaJ9m/rTld1JuXPjyuKKtAj0AiQ2GT92VACeFSN1ejNAUY2mqwgmtF+Jf+XCiSGkiRDvcD4qm/CJhgqRdYatuRjxkVUdvBy6nGVxklnBzdOgKtr77axu7eyq+bRFt2GQnTmW8iD0Lsv1A8r0b9b95Osflh8V8zwdQIFx9hogCZorXmczl6snliXFAH8yMhYM52Ecb+S7eEqJ5jWm4ftA22dG1KBRx6oIdTgA9mQ/iWtgByuFNy/JZyiDHWmsilqY7JOSOlwZbCR9qjhbnISebULwOgX9G2lXhFWapmQoyJ1KiF+j2p9YEwSRI5kE25kaLR43vOJWnMl8/7yFmPd7Ye40Ue9YcXYS75/m5kH3aK4+6ioUvZ52Lw+P1QH/W3o8FYxaVgU1dkz3MfdtfuRhhdVO4SXo76CjdDsKM0tI2kojdLVlUgoXnjcC36IJhC+qenszNrwp7FwLSLMaOdjKoYFfrx2Y7nO6GHowbaeLZuKrDtNH0lfJdi534luf79z0Hs3eVvguTRhY3tYYmPGWnorZBK1ctNI1lyqGzadPLwP5pGPQyLES4FtNj8zXxHYdwUFxshKLg8mB5zq7EO3gKRLLptNFjPsFUyjUbxMeUgn7v+TZ9l1+9/wsRPdrFstRJQisEeVyWmRZXzQccCm9ejNg5nepzQ+V/Ak3cUXGoj7Lj0kFq+xr46gz0xJaX/lv85HVP3iPNNR0fSwJMtA+ltV7T/VBaUbd1jdkq7csQqEDVhKJVS591bUVAUDHaO5MN9PJ5107x3RqB6mken7MqDtVoVkcrbeW/6PV6XMkIoVEE4AiCa2xEcH6YdIDNDuTDhCVkEXJ1FsJh9IMOanumkSo1BMwiADutxEdjXZ2WVuZTSunuH+0jMAvsrm9+0iUJrcrIMIkZINk+FZ3Kjd4x1rfDM4l8o8jQQbFdu9mavsXYWsDmwZxyIEkRD0mJQdozljEiNLqkZPgpEoS4FY94j80iJ15A3N32ahVZ1C1a03dN+9sqe/We3iLN36Yhl53kDVt31d2PEcXAVB9RHQRiyviw/GT2yDNkED8pAoGsK3mwwyDlMxXAFhIMSIGrb4GAS4YsESuimQKKu6Ety4ewVtmKGqc2L4yvXxFMSQjciky5sgngyMNUQ7TJt/VaE8v7327TkOwgUxFMbsfqnxWwhFjryyr7MXnRhBXNFTpmygoIS6xeiBCYiSOPKowDzq+kJL8qZpLnQr/1gcJekv+8WLBFJdiEIHXlWJsicz+jCFfP2IKL5LcCMy3DsEJ5D51UsEOwxObVGy42cyVudUt1ebRYFpXGn3A/a22l8UzK7C1bIMyVe1hZHOjggcoi8uXnCo08Yyi066HptfVIBSfcPeuhSui4fINke8qzGdrHg2EFuYMIDzCMNbe/fSnpNNoMDHwXVrwGaoeifFdUl6KxAaF8bWrEBsgE/3eUeSyGg/GGgZZuCZVpLm+bYzpBe1P2RSLJ0bzdS/2kfXzfID8S9cRSIXUtey17aTxis6ZB2b0Fdyx5oEMQMRrQP3ALfO893MdxCSwJ+G5oys5mQoDPhq7AV0Gj3pqOfnwD00qZ/yjHUwD92g10bQMz78hAiPKDFmYeDnZqIkpnv5VWKblQ4c4GMPLZScqcbSineopGXrIiMxxmF3thTIKkSs4nH4XnBpcWTxFBs/PR5eBzBooDycyR/xhQhtcuCK+lgQjs7XaZEAhAqlTLtXE0TV9UCgfJB0ErcOgOzKhvZCtaj5YMdqbYGGEDyeyEwJluGmnBiExLFw+zYHFeXrvOljDaXfBgE1sygSoYUeW0PWiUoG5dRlC6s68jQT+vdIji4o11g3ozUMvI5HYPnP62qzMa9EYQFTUapqjUycu7HyaliZjYLYIFMehbmA1hP+ie8yeJJYQgstDihk5SxVbk4eMnofQzo9KRNqw+yr3rWy6UOr1Xc85k83OSQYKVGz18DWYwW87/EwRNx29x1qjc7jkZ5fGy4vqFGxcHi5xCheWtJEyM0ACgofpx8uSoZdBLweg7y0GJlkFbwGm/hVW/PWXMKjKwTDFVBcsRMMRKGFd3ZSKlMs3RWn4yOZyMyR/uGyHhI+UCz0Dt503KK7J5VKy9hXncy0+a2WDYnCguCYlxVvgaqY1GPmf2fcSnEBJt/QO89HC9jTJeCIvn2VGiXUv+zfCuDJGGbtT8jWt/IL4yHwlOk8HF6ua5n+9d4XLx8gSULq8HQ7eFeWrEq4E4SbMcnr9+e5ed8ceGu2P06v09gxbgCgC7DRXqQazLIPK6gRxdq13eHl0dxloZB+Thug7hQYVfWYsYFhQLURfWpaLPHZo+VfxCWUhRXuxf94jbzfp/Mmmg7U9WdnrPjl4/Is5mz4/xyWEI0RY6iPbVfa0Q4ficiditbgbVGptQ1ld1Oy+GZ4/wc2g4xzUN6HZeg9P4TG0VchTugVjRFOC7ssyfkLAGECiemPpdooCUr3GoWsU301nQChv15gs9uGPvfGQCmR2h10qCzXkSKZoLi+4GUiPYflUCvLlYgS5sqAvScMHpGeNknoAwQiHh9CaKSh7nAujFjwduvYiprodbu6VRr1ZkMSIoVI6i2xNobSJdUk+2CG2ESLYKlyVlFBRmFeHb0ZuDMSanxIgSycf6uNSLRgz0zjBoWWL/VFJcRh6LS9ygMN9+47Te0Esp2cckUFfXq2yh3jfp1/D3I8ELap2pMBcNsN6auPZNKNnqK6PV8Bev9ocrbz4IAjw6x8ArxaNaT8LOwJraB3gGIoCdbKpdxbAyzo16/hqS1VRFVzJ5QXzmU6YzY0PaEnyVlS9Fbm0om4G4qty0x7pGJKPCvQlejArGy2sUkeT/5vvF4OCTdF2WcKcpnhjoGRo2nJbkgZPbFFv25D5op7Xgp/NktjC5y1BlxDwgRFqUthp2GCpWGB6TCP6cLmBQLWt99FkImw0nBIYtBQoY0cbbNRcyIP3uAVH4QQkkA1lhyaUvUIkXqeLX66UMdDUYV80NNmBK3ULmSBNHsX7XGzs6JfmXW13N5+sbT49WPkBb4ZnTIm+rjMFV8pLTkQo/ygz6/t3TzXT1gfv63DyeIAmGmQCgoemvcUO3L0uG1Inh5W/YpG5zakBVH+ELaOiS+TdHUiuodFK8lDKmy06KE9BxasMX4MkBqh9N3gF+2SRsYoCLG1op3o2p5JSTuLZyuFIHu7qeaRAE7W5M97mbzykdASN/aD1VxYebKe7++xgo7uxtSNUjKWYYoi6JhUNX2pIBXBwbS1EicOM3Mm3RsgIeq1rnEUGx6Rci6MrAGwB2fFpl16pTUDL18wb8nrERHQSdJmOleSN1K4RtWQvWS/OVpJvpjfpSgfoS3FAQ0d37viQzW0CAUOZhnSYWlYUIFB7ir0tZDcXPcjeCwJHh6F8JlWLAESODsy3lqnEJUe+vXvtNYu6NstB7KU228oUXqgsJAgPGfLCJm1HFWXJhiGlRihBmywEyaWpj6U+VtuldDp05KeTclyutzTKX88riYySxBrgZQYBSsDd8QTR8WEztFAQft5/6EnXrlwWpxMt1cXXVkuTMQP/VNKP0MIs93XQ0/P4gAVMmX6CSopKSrDMO5i74CbX6oOIN3UHAg1Gp0V/srSWvqQOxi1IdD3L7INPnK3AnHB9pwiXKVW29cMy2r/bjaR7eTVhNy3eK2WWhVhtkLX74l4wqLuPnWtuFuMtKVN202B5NmJm9dnK2ubuwcrewdbmapfhOs0/+MnaynqZMCqlaH66g1inMZ2zvXFbewzDIG2/ZtuKRNJGLkW7eAyw6R8r0M05/nANhEIED0gkezHGnx5qSLGumsAo2sW5JezO2oSa+Gc0Xj4a0a40J/n1Yw9KWePXChswicNnIh8jfaGhLj2lQxQTEM+1hAqHvTES9CLmWJLhGntUDd3PjFPcrY7+EvLXBkV+HOMvtFH2T4k9DCEJgqIcYWi0FQVjie1Sqll4JYmEzGgfnG6TRgD19dqYfsEFtjriQsqRaEenCiFjCmh+2qTNtEniCE1ObkPSMxreUyG1gcV0bptt6RPbtOCFFNUwe7WKvLk6//yy2QoK3JCmmKfm6Lya2CnMZALbbJlA8uWmOI+ZdcCRi7BJtM65bVx2ZTWMvDVm7AyfcLgeOmX7IJdP707vEjoso+7HnJd62dIUFQtP61VvZJikX1GdIS9bzOCb76g7dNf9th9kx+0SzwUUAsb5Ql+RmsYGNB6r6FCVLN7lt9pMCvulUklFE1ZpCmfzBB6LHYQkQ2Jnpmakn4wSdPgRrQWxudxRUOlJ16hduK5R/7LgKHVlY4MmqBWTfLSghVIVDYRQ7fI2AQvLpn4EJWWKP/eRGgwNp2frkbjWxYPFx4G22O0CkeBRL8VTJxzkJh88U4uUaNHsWmdcEWK3i4YaxrVO27QsGugz61kcocjfDeOmqNa/29C5xzS6xslGUTmBRgnarFutITeDuC2Npn5/vvlsVg7bLAf7wCNuGtgUjyU0NYjxSl1RS3QPj5fSrjkpTXxlBq42yYuHra79ISa2xfaPobSEPuBWFY03dHlu2QtwOcTrY0h8qx2FqjLz+BQ5a8T5LmNjVArLO7fgKz3191H7guCj9USbn1z5Im0OLfGLDvnUpw4tPZU2NSKgxDbyHEdha3pSY6G9iFPVVTVcX8PM1xXjvpAjCEb5EGvviNNmxS+WtpJT7AGiapEdQobaqlmcQfXZqjBUP+7axBWm6vpNn4YoqMIUhGoLOU4a8qD4wi3IrcUzkT2oNqI1kfGdafswltFCFJ2ZHQ09G/naDzXSwB1rAd51693ZfBoJ1YVJU5bvNSdOlywtcBaQpkVCFG6Ueg2Q9ZRJ7GszUYIQikVwL8Gld+EnQHkctzEH+6hsTA3Cyhc8A5ckFCqhCOHH8IIyQQlM0lnthlDw1fRKY5vA4g77N39F/CAttshB3o8mEczxl0Swk4IwZVfhKtPKqBrT8WYYRql0TrbkxCIk8rliN6YPEq0j0YKvNJJ+ycTMO25IdaciTmsg0LIGgct7bpKBhwuI7M+KBRo8XZKfS3C5Jaq8bWAf1APnpWnsa9cvsj1bBsNtHOMuo/9YWFicW5FlyjKiEUho9cJDT91pC02rVlT4mRNmZerZwSV7oGsAWaawSl7nDkL0SQcAYDcosGZgBjdDRkNa1angOkWs3tleNTl9qz9MjfJjTA5ALSHX4Q7XDLGfCN4NMQWUqkjBKD2WQHZiCIByjAjqJf+SdEsOtgvzMSykRhoQQ+EcAWL/1xcS/4HZj4tsqDnklDKg2Q6w1TRnCl09hTyt5n+lVzPQ7TtM4LMsHSoiyIrVYZKu2I4WIatgtQ190Hzo69s0Rj3LX0t2SutYbWioz+XFVcMGCrPFa5XRqLNwxS3LWrNUikO3e4vZ5dwf9iE6Lll73+VbKZUv4LFWSfQXg2JHS0LfGgdAxauJp5RdDdHqBFuytsCVks38dvwoBoaekIliM0zA4YeAm3L5ehSmmtjPyUGI6BJG+wjHv5SBQeNrdJY8gH2zPx/jNoSjaI5qTfe7pAnjgJCDYRJQNxIXtbjdpUx7OQ6mx91w5wd3vePzmgJwtqCaSPZ6FsHsZFpulkdc5hjb+A6x8AfvkEMm5e2QELeLxA4asnRKksCMUH3Wn3Aq1iUUPudwPb74hMtQRw+bpOYEnHrdVDcZg34wZLtkRZD1aUBjc6KdFhWFTeglBxGEBsCvZs4z69dbMspGq3DTSiglZYrNT+YgotTMLgQEzFzO34AqSe592M/x5jYDHlLGieNplXr7gEFrSe6KEeqTiFbWktzs/PIVLOsoN2uwVzgcX51fjOpmCFpeS5RmPnLW0Q5DMYrZGfiVHkUWHaGK+AM5V8G9FPZpB0+6P6w8X5cvPC3SM2wIsx3BXQt0suTtgh5YUn738Ihjje4aYw8bFdDmDSNJBVJsif+LKJF//hrOtbyUEtVp8gQhcM9haOW5tCnnce3v3tbfu5uINb0n2l0Va90THyV48Ka7yBAJSMY/6FNfX/Xzit5X0VAlqJ5jwsikzKTGx/4oI6FrWJk0+CVCdQx2hq+Poe5g4nv6oRUD6f4nFRzCZhyrz400NdWWulRZYVb6aeOs9htO1gQslI9RklwB5Qd6yBnReQesCxmHXOP2KRMzJpTPLRgavlj65/79e3/p3Tt6cf31lzeIZCGBjj15uinu4LY82SauwJpk8BT9wcaVYA2yHCye70YRegQIqwj2Eb+kyrLaOhfZBy9sq/K0FdVKOIVPxTRII4dl/+9PQVT9yVYAU+gjMyN6Cnm5cAyYJGJv4MYC71ihTqhSGvSnoRtrG0psKIEZ1Qgq1tDp7tsfJrvCAr0A4MusZ+rlb7dRkrzR/rDajfWeyjzrv3eGeaNFXwBCwwZU0EMN1exud1cPfuzuMDMgRvtCJ4DkB92fD/7elZsHFmfwflFC4ZtdxsrOnld6MmdWn1j9k94p0GR/FwPWDGfkfc62S+tru4qfaK1q766arp6PRif2k9+OQcUY78Yiw8j6h1nJFBa15On1lyAOs3+VgsoBi1FsutIA9mNscAgNYlafAm9wOYvRPNRvWUzLs51bLd9sLaRHlW0wFE/HZjzlzzCDBQTWPe49+OprGK9fimWugT7iI8FmGXb2x4P3qEsxr77gZQ2YCXnQhF4mZxoCHzLRmBxnyVVIERYnE5cwFPpRkMeUoffyOxnOeh7mTAwonIBHUhi7cxvNw/Td5ChlbHPbVJkGXB5jzoszYaLkhisceu33BejWH/DKxOSFojJbuNmiK+qWeWF6/A7PWkyJ9U3OT8kHlMuLw4ZwyaIlLRdA7FTcL6pjlStEmJk1EE6I06Ufcdf5drCFFvChlbhPoYy0GmyMYxCB2c4B7zJfbQZO1UQnPY2cRVJRRpbjoRO1j5oXlrJHCNjUYExGlErS+bIIt0O2uySlKSzOgmyLrkeBOdJ6cRkdyXots4PGkZAjCYw1a618qWlqKC1Bb1F0uU8S1eyDBD8xjpPOw420c7RK/pCQk6Cgy3i3nsVPGFe0DPdDysKI8qBjEEFo/pm96/vqZ+2oMs2gzMx/Jc1E6ge8XUQwEHaQSwJWAfsSwwARcrueelDpDzGEKrA+UC/IazEszTZi3EslmzQvjRFPljf0GO9tCs+9hxBaDY9lOmcx6MiUlFgV2IdJbhtdW2UcoWjbnlq5bHluIro57o977zxyT6WBsPapDaS4vsdhUf7A54K4x+5eSDNBaRFMp3IsZvXMJgRz0Yk229MNbsspmia2NxrpxdNwBbogUMkisLpAgJIBohsIy0hxloSIUFPMWopRA4Si50pCMTV1ZTsqs/l/sL7k9N1ihxsl9UaUJKlvOzGdAl6H8hTmWt3tndDSntuOWpqpO2WxFiI9qRMHTT1VIfMk+Pzk8RXk8fheP2+MLZCljkRTWWigCa/B1A3I1sDUVePCuGAgLcd4mDzWtXWMxD5KbjUwGC0shhNoLQnq84mIoahTd8Wy9jBH21PMGG9VVtLSu9wXDTyO9KPMFJ5XlbkxfL03KtLTOnEZvesVyINVbkpioN0V5RpPqRJqoe2M9URtqtwL3xecrNbly5lpeb1+OX6G5ONTai/e71vOICOnMMe4G6XJYlMEjQwlwjyDpiBJm/ZeAM6ikRhUCea1GgM82r3biSCZ8Ep/BPHLbXxr0/aWU3cryR77owmkUcNuZlopXr5ldyn9E/udhtR5BjoGjJSVs2UBBb9h59nM4EfXlKFHvtb5CRaRGdpEqgvQBgV0UBZVu8HCZTOKoPyfhHdJXKZsqMeaOIWYzvj9hktUbIF1CBk8dJiR9bcua4x+CXKGusjGaKycvBCmoBb1SLj3DlBT51esTB/tNtRTZMjDJT4VCur/0fal21kdWZb/6ylklnsZDwIPlV7VpF2kwGArDRaFRLqyMWkLJLDaINEaTJI2/ey99z5DnIh77yeRVe21jL47xHBjOHHGfcaDnpxKkK+cVT8YQyGvMg0W1rJVsMKBM0jvLsQa6GTSS9dtvrdxU+EtqMfw1WebXpwTV6r6HJcPKaQslGVAw1QXKg8BRFQbVt9O7ZrcmunWAkRkmP+p7ke/HAlSOjjtjPK131uwxonesSN9PAnI1iXikRgGBHloHHz9B3hOYD0LQOmUAiYIFhhqU7wFag1EZCh3wP0O2935AXnP2lZvx0Ad2UM4rPk+cbIR+LL8D5yVdqpf2nSZM+7yUbF6s5ekJAPSqJprvYxG/Uti57cWq3qltOnHSx7FmXEVA6Gutxryg0vxpJ8mQsT4eL8nuVTC4/v5wa/765zbVM8wXAjOAAVWbkGTAsPe7c37dxFLeXvrvrl0wz41cenmUr2DVi432yEjM8RMMkia4mHVe4RqIPD6dt3cPSme+vWopYnseYfruW9kyWGCA2GLHNJ3yOtRlKBdYOQkmWNt4zh+97d8Rj+JSfazzHpW3CaoC5Hf2jE0Zhs00qzDvggHnlNhTjr9h7Hu+JQD1myek4wNMHLKX0LO8rRjmNmz0UC+sN419sVkvnorJEsl2uLymDOfQBnbfpiqXN3WUUnIWT4dPRzhSaFhNqme0xDgJuyMhPOZ5aPXYekuYyZRdGYFLn3PjMLNR6G9azgT1QnR3PIkDJocQyF+/4kaIYaWw0ukPqTiwEiJYcBW+gib3an6bAmwZfVglO8xRUZAPLW0/7iFDP+HWBFFEYQbH34YO8T0FnKpvsBg8MvvoYTsId4ZejjnMIT21vyLJm5EXC0uzjoBBz1dNUpTBZATy6JNKB3Ou/JukDeZHT1T3VJp0JpaQEWyh+fhIr0zRUYq2qbM3VXQkSZpKiUBiCgdKoWgxlwxPcsLMD1sEN3MBZNuXpG/MtLqTghhS6SIZKFomtkoPe+hUkWORA6sADLeM34RiNgY0qR1K2BMA7rAj5vbm99tbn+j4Jy9I1hz3Z+R+7gpjixRS+ehqCTVzLHVQ39bJfOIhZnaekhounUMgw+taeojU25V14NMUVi2kU+TvS6NZlcyfQCtjw1ny18rdFqvzLhe4SSLgaqRerFkWOzcSt5HHMD+7i/uIOK1BZ6aspSP/nzhu1mjGg+OT5j+YjI8bzMQbRD9eT2qhu+sMNjZoa6bnIhVOLkM+ozlJcBTJgrykReXiCKmTwohmPj9fAPpGUw/673Ui2+qsQYLyQajpKaoCzDrbs9DHvvZIAzxTL/0ZouwVCJReV64qdCCYcLImpGRGaqIAB++HGAAz4V0snmyzQy4b1cDflnpqMutYhvH+/+l2vAr7GtesYcP2iBTjcObtuPBvpoNMyKMYyAzhtl9A/OSTr1Ira73dK6QrJndGV4oc1Xhb4TzZtwQAU9KD7oyM6gJucr4o9Nu84aVxpGsFoddYjVzk9hb/RaB7vWlVJf6tleQneLbqgSa+ju+vunteW/bjuLD3EO8GDbQbwEmuwcrk0htTZgzrblzXIx1oNQxxZ80B5FK4YUBbW8fnABuR5b9Fm2+cmrgHWhvUpqP6PUhLN1N3R6bnnF4bMnsQCvSQnv6gRI2GvF6w33wAjtUfKvjYhMOyCaswse0d4Lm/dOQmA5BuBIRU5rY1ZiM5wUiuk97X+VMos5BlzIE3CnMDXmiZ9IjGKXlv18zFHqaj64/LvjSBc8LEHR+TA+LXJdQIAFEOK73PbdKEhYus0j3/5a1IjzYmBr4mwxpGOzzWJnUTVxJWJjB3HrzemynQzFPTTP4+cIuytQy8qxfFTWdUm40a5eXvmGs+Zgxe7HWKGhiYnlUfIa3QinwfAY9DvvsFCZt8nVP+cJQHIKQ+G7VgLKu6N3K2k5OoVaZ1lViuvMjs2IP6VxVLaZ8WqlPQNbTxmxVVRSzVnSwz5XWL9SLdAfrMJYxV1y/hhfW7tSsG8AtwV59tfHX7R93tn40j7l/g7vdZ59/PjgAmVNiqpd2NnYebE/9f/y++/h4GfcAKt5vbtGAQglezSNhaY/pKOoANEWTSCiVjlujD5CkzQCrYTKV5n7p0EOAGiEQDZxw4ckEHai96ylWTPA0fSN0s8vllfvTbTR0a3z3N6n0zElB4hWyHnqlqFM8rgSkjc07xIzxkSE21noAOcCFGMMz8igINj3Ck9dXobSTf26fcM6iGmjBp7t1g82VmAlFF+ym2GRnx0yDNcGqN4LgvkgN0rYA36t4KxWbwN2bam6jRmDA7khSsmyDBudUnCHJ3klF2blHoiFjCYVQy4AR6/ObjyTe9rkzhcA5o/mjLy3aTmApzsx7Vjd+vnlPur09DxPBHSVPgethS6kSVmaXfVc00cMpoeafDElQeUOYxCWWRu3AigbpMNNB5MHhDJwbloFPIvygziJOLJAEI9C8rYH2/iULmGEglXm9AscUTip2+HI84bn5zvr/ffRh+mxa0DnBIKwtGdF1t/hFYmQa76WH/UB16LhaAqUPVHzkisgpNxEKe3KPK3cXq4PLBCMFL6NIY0rtxAn4rrWN7ZubmxEt5PkIXh2dIZ4G9TEI6gDmOfNaQCpqGl7N3d3je+Tvg4iWkhin6ONeIObThlC4ONpvdKxA1yPFaIHmd/7mDFYU6DTkvbHL4ZvMB9Nbajpubqw9gW4TDsfgGpF8slOX9tSPGTOHLsBcVVeFd0ux7X4FCe+Y+jKbNOMHnuxC+Zp97MWDs5dwCNnfJcrMRDSIZyEcOGZedjif44vryMV97Ii0eHu2UX9CiCF9l9zfKlogp2ubpqvaoQKIHt248hQUyvA9r19RKXeALQFMrn0kdccAIJpJw2HqE65IRr+1XuOF6DCPDjjhewn0UZrG2XQ+SZwR/vbsEOQqsfc2trcBPSbPecT6W07G5wf/oKcn1gKUf6c4x5HnnTTDgRVZ7pute8hcZEivlzYPQfIO9japZKRykCVhtbFr6iHugQ6OJQtKzycAOqtRnOrh5XZGmDxPBL/9w25Jjyz+EQKlUJ+9n7IYb5NClOLT8JNlU8ofPQ0LnlJDy2f4JroEeBhN+BIihA9xAz+/XruMkST5OONKJqH4P2eIHxBNxXkOf19Ycujj69EuJ+CQ4GRn0SudfjqIuWe4zYPdjw18WAZddP6Z/GStP4spNszD2A6HiYM3M8QoKL2GxqoGH5NLzdVgAKQupDJF4tx9TYU6YhEoSt03KDMtPy5GlQwGS4MR5rDSSW22Rcv2PN71/H3po4jKAHwLUm3qmFNobGh3RoSYwPuAqR3N1QcwHbiqGnd1Arnf8TpiOWqeDa8Sm4tKGdKVbLH4m1wyz9r1F7uE4KUiYBDQx5AvHUTjVLtSXWcCdgBqt9Bo5SL/9eg5UBPC31i6cTjwegwV47sMLHjtF5i9wGW/+1v2MyLG1ObXNGGBHVBBr/MxPGmvrG1y5dsaRRwLfTstQU2t3AucHsF5MuK1DpkGnSiLL+HOQC8hmTrZN7h07RWcy7UJPZjFjo8U9eDMTV3F8afsgvHHRCTijE+Qv4lN7/StOKHoESajB1AKkRPr6rnlfFdT9F24eQz33jtHRy9vYEi2nj6Vj/bltsaWllP0S87OY5d9oXVeG0GLropwOrMTdSBqJ3LqvXfA5wh/O/afJK/GrZy8d0UxPQygpy3qyelzfNTJk+MDWGVIB8GvYkfG3NnBsUx4Ar5z1aLksrJOKkrahrAtLw8J86uY7Ml84PsmB0NggpUoz5q4WwSqC1KaI2zDEaGIE2F0idIV4WL/eA9BxB3JQm7K1Kdfd8AEwArAib9m2qVuA7dssYDyb0cvtFAqgNJt6lML7EO0ifVx9ezwMbXevz9GK7/Thg1mHYfM2nXbXlcPbDl4kVg/btockga5+pyMiH0vU+/zhzrbDEOuAApxyrOuXbqXrf9Fbd9kUZzpVkU4vxYq/pCsIx8+Iu1W85m2tZA9aTf42qyCcAQ0kyTlA8QN944VxVjpR1vDiorBFDFcGdW+ADZPCb5eQWud7bd6Ed+voXp4+Egn0Ljk5Z5hr2LIp6i1PMIJXlFrv8skGQw+lS1TsReknDajM8TV6itZMemAKZdMX7aBeqtI9wvT2uzSEMRdZgToJL7iX4K38PS9Hho6Aza36gB7qyGVvVjLlf2A04+XMeaZLDkWOdbfiVzgOfkICuVAv1/PLwSg/0qRS6O5XQoZx6VoCs6XDfwflYZ0Sh1/fdL1OMetQrvNxC1TTt8t7NxTTJCJz4LC62fzH0qUBBFP8o/650SLyaJEh0NX0Zb+Kk6w2dyT+JEKD2SCR5GDMfxw5d2rQmJo8bqdxCDlGfqAAFziMXU6HObiNWBeWLyPsaaVd5zSCdOBzsmcBydMaWD+chZskIEJo2MuJ3fuQcSp/OnS+w8/bjk1o2YcIGq+JL61O3LXjpieeDl6zfPmki64ecMyE/Gnd7AbzYLAfen5G/Knkik6bk67GTGuuJFPkPlfhB8vFwGHHDnkxnuQAwBZwQzmPjJVRcggDd5djM3ghoUPChOdU9nDiuw0/9NPEc4zKSFmNt8MvfCHa58M6RZ8SJk7QjFSilPRLR6bCFccFJr+cKar71jLjSfGLMqWpmp8zPjbDODRtXRZdX+kRXE2EAxCmr2/deNWDw37WUDDHpw8oKmTxjsU8SBiuzCoJ3tNP0lsAkx3agIZN6EbgEE4sUvBBrbQZQmkJuTj50hkeXY3Gmvsg1+W5eJEcFPTgO2NULoeecFfcFhne4MGZw3MHDxyQDO45cQvq47Hq2ygSGH82fO07/162f87iAY++q41OlXRkKhAxvPOjzbcICBku4eFx4LNHlXW1fCZ9A6zp9evRBTtZBdMEqbvPnMIXjsY/MLHAzt+uY02hDUYj/GfBADnOiauFcI+mDjP8MTDJ17w3jrevGKJtP7l1AuVBXpwKKni6RkBP03/40/d9azVqhq1q1BF7qiDQ5EZldTNRKUohCa6TWcb9VzWO64ZDWDpTydk22GAj2zHgs2zbyqlxOoFHILL0ddxZmSXCnFXUYV0HwzOlznvZ4dWGaWsJC61ChKZbkPGZ9S6D05uUZw1zAnrG8Gn9OuKTgfTLduJ4F8Xz3kCIHywda/30XZ8dylVfICIjQT9MfpEbuQayE+MIT2Ioy/mND3oG90av7DBDvfdcXpuI5aNX5tPl5pyr6zlUNlb1TVsBRFSnco/NJ0t/JxWfYXn0ehX1hqXqdXXr/JeIQcwIH2LzyZJKIZnFFr0Xt0Rrliu+VCjLp43eTEjeiTn4O/UJbKLkafK5cuml9QXTxRnXnZYXw8OhTHEkfTvKVPOii66npcXl/cQKFGtteuMnWGiWWBT7V72Nzgf8Tlzi6wWMaRrOWUmnk0HLDKiFSUOPHgjCiaK3UFt0lMxfAUyiZF/MclmCLEoUCYbxvYKCCNqEwQUT/kIHl1SXiUukFlgHCwwJaZOC4sy8AB//rTBGhXGRsgyD1762PY+lzY2VBoGYSqRMTlyRnH9KrAn3EfEa5jJ+pqPTIuQUyLXhahtxnWBLURZsL9lN3kfu+/jGOCeGPRYohYP1h18BnJIY1cP4WSlq4XVMDD1L4SGPj1ZoJMBGfY5lGJsBn7OBW8s9Rxe8ZwldJRn0lqpZNoxryg8DwvpY+HvBAdPYlkSRzQuTExYKg6QQQFeRvAUv7Nx49YdIJ6pVPW7lE1ISGUTmptWpS9H41R8dtxufkJxp/h12bZXjHijBjm1LVPJMWC8LSnwzFGw0mHHW5Bfm/NCJIhxu3I1aAT7yZEcA4Ncg8KzxfuQjRUKngPebpKbpcWvohVAWN07IMiH1piV6Y+WaI4mRWuulSYdICFttURXyNovDAIXezKv6tXch0tAs1lTK3MuM/bAOeLcPQEH66sxyEvrY+UPLUEyJ3G0H6bTjqVXjgWjS9uEWjNT6zXUIaFXoVGIu4OzSPu1aG76xN6FZKFb4SdlSHoJ+6ENVUgJziDCiG6+HEjJRMTXlOmEnCgSI6NZlEqC4GXmCIL5YliVU6oQPgznRz6lmlhVGYsS33RvcMWvTHb/tbGcq7N/xnxcq5yunV6E0meannhkd+Noupa/FLTilds71AxlhVITWUzMAVzC9zZRNNpivM5emIeFMprPjl/C4Oc37Q1TZ13zv21/euVEv5uqfwX5jme1k7ItD8Mm0WL05WlinkscNTQI7gx1nSihr7eHc9/JMGnumy/hcB2+N28+imcxfHzcNB4VkJfDE3Tf4rkG6h/2UB6surH71GLh7NFGXvlm3vsKVtzDZ67Ux69NcIF5+9bfYeU16z5Lb3sq4h0GueK4BrmA6vH2AcAoec7ghsnj+NUgBSYkviqIfJ6gJdKvqYTfBPuHPJJJ7WANJVvRSS0EcjbiZXAW9o5tyxAJ2whGjqil9GJ8pvEnnCO+bAqjUSBIQC1srA1uw2YIjiACrbGPBgwMdEEAta1bVx1xGV4xUYOowImVtSaYqiS61rTa6W5SqcSaZqNprfP8KjtatfpdP8dCoW9uW7xNS93iuS7jke3sOlxhSVoYr9bR66IENnwo3shC2ft64lep592AqHXpt1jrb0iBNYSoiX24x7HuNFK8u3nPFqVtXN3ii/nlQUzC/VAEpAT6jrz2goQ2oxlqJHfUDQmlU+xaM7l1wmEPtkNRvmjwqtCflnsp4ODqco+i/QorUr/YgOzaJAOi42oRXHHNUcJSaNDwrs9nXErfbJKRAlZ0UPOhV+y2nANEwchbAFYEMGIyLDnsSEZzyCF6udueVpG5P3B2AK4NVZi7iNtrYa9aiMOrOe7UEE0Eq0zJvRkZJJnfAsNJ2mpjDgkBZxNndh1ysAW1PlDU69Fq3JtuyMXsp59PT19euwoPzFzA7q6ruTRAawftTzxc8zxrP8PtbFBYqP+9tzzclhPlPEHU5zR6g6gk0dzlpYJoPFFMo9IFsOcQpzoNX+qpDVa8buPGqJW9ZkqDGBTwBQORp3iGj6l5AUYU93eo4FqxRpInkxQvdDJ6I3XrRWDD4zrx9TGny0jBNIf8Iyef/Nd45caU9fyIv7FS8DXzW2xedxirBEkioadE0v5mCaJMcqLu8GF/UHpqVSOlnb9VDqNVSf+ziSsWK2/1TdybgyFj207BVXxOhNWPlLgX3J7nuW2ZLjGtcVjMmWrd4cy+hW5E+CsEAo1JuhJzFfCjXJhYNNtQRFmn+j0MN/gdJkJMk3ffwvDu3b91e/M/QV2sK+D89JhWl+aEvPvsL7x5mRXPySjyqEXsy+6zaMMDwkPzR5kJYvEldkp56nQH2mD8QToH9NQO7QGYtVrh9JPx52Zn06ULklS9NSNjwR/fJ7byxuEeJBDEZ8OpiOLaxBJotyWem7XAbyjWYo9ZiT3Hf/KCZnu2gEdOiD7Jb8rHvwSgG0nnKvD2zbrZRk9DAaV96cUsx5VXnd0zw5JtSWkS6mR5tGY3Hf4ufJ5yIdoPLU4mduirMHgZkH36PnkOEiTtEIixm+aUu9nQcPkBxYZrH2QHOH/nze4zFteyo9PHSv56Cw5n98z2+Cltj02idhh7BPsXMoYJ/fVg/1WniTQ9h6eBlSJyDqdumqpk9RvOcrt1jOkyTHtUtFGrlVoBlGIOG+0Vbhym1aB0NLpW41Oayd5LCi9FPwGMyWCxNETHbarDpU6fU8T4SyWQUvldbMBqDl1zm84PjYHWMKBfbt5iaYvL5i/MuSWMAchfM54WMY0Zdcy1SsdzTKKd1a4YKkqnHJfwnEE/koPnq8FJKwlNbN/sk3fJQE8cVWc04cEXg6MIlRkT9hWVtW6XfvDTc2Snr+cjL5LX40mb39SftV26nYzlYfSQ7sDE3VZ4pgYds7RYnw3XNSJrCqp/y6pqAzbmE07HP0/cCWwiNiTBZ9HvrU/0RLbMc+iYezHjSFI/5+3PObCN00FbchlucJQZ7BrVWLRbTd5kutb8THyXUoc6Cli/Soph/p3ITGlCsxGzlJr5oxEzuRTpDtWmVdeLXJ2cEidUgvjvJgcOZZbbiXrbc2R+DzHDeIIsz63WqKfT/2KQBKWhBI3DksoijK3jrIKTY4893LUfbA8jLC4KleyNHgndiSvhoIPijhGPTd5jGEohF/OwwmcgDMrUvne6GavBApqG8kVpTw5ytLS7iwwJwjyUqSkLzz0m8HPy5lzI0YSW/pMGkR58zRgLiYeq1e1cjTkrBlffrO2AmdmuvgkKaVMKAax2GUlfMmgan9mFgP938Tql22pKkCpsjPZe1AaX4l1EjTHCCeEQPg9LPFh3gsOIOnA9EOtAVGkg1Ndk0HcAxhVvaY1rjkis42hKkUSuI11gSdtoJovUD1wsHMgvrI0ItvNMmkZr6R190jCOUXPZN+F0AOu08WnUr8Ro6kiZZzGdfWTrlF648L2CsvK7cZyYkOE7+ssdjYntg4dWN8gP3H+YfYxmHY9HESpG3hxM/rHFhXZULMWtQE3Q2I5N43WmbFwasOydydFYYEjgfQpkRvuKWdxqJ9KFpGp39kxe9Z0zkqxzP7MYmAK3ubvPM3X20fmMOvLy2Yq0rzxiZQT1oNjdbirpfq9y9G51Lk+aWj9oLHUn3sf+aqz7G2PL/J3MgKlqMYCM865jaPlcmAYoQqhHjwPv2krlhNsUDTdq8E0w5ZCr0OaN81M6WPj6Q4CqHwta0epOFXTjIN6Gc4gcb40x8hbm8gtlWj5sTH8twmldL6lOwWdkcKtk/GGXFApE1/L36Yavv2XwrxTRPCS3+Yl2HqKf/IHwkb3emgjCyEttpUbT/0NuYHIfNODO6QT5/GvzELTCVZU3sf3OeOR5A/LNo517xuq8pGmsOsb3B1mfuCb3gZkWSB9Vxlfj53oYrLS0h9Is80KGEi28JbF8+jyjhSZ52DN9w5yr+e8Rehtap33gAGzWEb8awDu/CuC4FoupF+9EdOIRnaasNeYxoeDlHpU9S8pJ3sFKVprWXrU5hBNPFxSAgNxtdwJjE/m5qE+LfVwVvTPslNe1oJMmfGHVDqcmQNbcUayK9pWZaOLMZkd1e0fKbqrH3I2qcU+ofDY5qAQhPDWT09LA5mhNTUyT0TWGvxTC6M7T5jLY0u16TuB5fGcGqHXj42yNDVOjGTO2hN4UHwJEZ7xq4S9D2QKKYelhzeoWIa0R1NKC6ppNgBlM3e/z0iUSNvuG5WnIKOEwGbyUmDIP2LAwTrDuUOicmnfYHfsCZRYN+MgBhkAqbE6e0HHz5LBkhQ48UE0/ZUwcd2CBeE7WVxchg3RsGONTpRrhifLgu03PP0eR99sDudzo36/1747+vXfAKPiCnfEfXs3lx68z2w3RUplwTYCpuPY0o7r1hTUURGx97RMSVRWWBJ0X/wOgyJ/+6xpQtK0ggzyC5vHGhx8WgoeD2UpdzVJ8Bzp3tfaQF4+aNvWrWzc37yKb8b2t74GnIxBNgBSs/0+MOv58DiqGP5+B97q2hn/vXlvDra+vreH5DnJ7Yjfdw58/fLR2C3/+rYPcZIhcDkkMcXf0Ykm8YF4RAJ8jypYgbIQ5e0EoMTg/Q9N9iMwyCKH92+WH6x8+uv7wh70rjz58//L1a5cffnv36517tx69f/A7fCDOXvzil78/3L/1yN7+Ye9D6O+xavfh1lHal5dnHCTWbi5mT35rvXofUEQ57peswUuggYBHZTIzL8m5KKPvNWASrJI3+wBO9W9h0/1wP/TvlQPJxyMwhSV+usHJrEsquEAtqruw0uJs/TvTadlvnADjsvJHT58fAZpLP8FJfRp1cp24VqwtIf8Oe2dYSoB0Obp98HdQfMQa0b5cF9YNraxue7n8nSAV93c2dwDcJKX6HwD1xLt3N/7zx+2drfsbX9/68butr271Dze/+/Hmxr2Nm5s7f/3xxl939JQ98nRsqv++gFjORRw/OaNSw4xqFsBmP8Gz7J3B0gP6dsoF2MxWuoF51h1Lh8mKaInxnHnitjMvYObjaS4vv+ltP3L4E8xc+sioVxajM1bnuo+ImOkY+VA9aH2UXAU1Oo1NgUeEgt2QkaF0O/xf7DeZGkTiAQ8Gr90G1s0R+ByXSrojNQpwgeb6minro+F9D0vZhGF1YVtplgbMdoalDdUCXqzvGkYnihZNZ4ZM5Sh6N8o7UIXAm/zLcUSyI7b6uYKYrxKaSXCL+dTwsVEzveJYUecGq2lAdDSnTnNrQHwWdDU/d1oNJOB6f3CLms5uaU7jXDIgxbh7e15XduOhGclbJ+2RJz3ysaHOwhKNKTp+G9cyuajuZjdhJIjNxnQQjl6i7s3DrcN9rhbldOKrID4+8iCTpUWmqigmYtqVJg5h0R1+ba68dhchKyhGue0f9I0oVOWDsTtjvEWPIVAHGkzQ2QvWK+MK8uYy90z/AJ9UuvaBjZ7xF8URfPeVbUusSZSbGUxnRcoYcnuQxWzw6Tkb0QX8dCearmfswQdlBOyd6IP7sp4iBQUiUrxMdhATNBbHhU90+rLSABLf4JY2X1k0vdmC55xqddl8upjsijEDxypRiMtzEElKVZ+/8LB7A6s3IfNOofHDlzETXNmttj4nqQEcgFoiAB2JyUAi64CBalPm9U00mBvegi5clJ41OryKsjm2mOJcFfpdMWJTKdMdf/lmrkjx8pP8jdYRGSJ8q35BptJavPzTe5O+v2egCfbymz9iCQJfC+wsVeyW7tIwET4xhyBhisfZMSTSuTzpTbwps0kWQ5ZrccR544ugKwkKkf2Nd7ybcbmqo4GkWD415yc/tLm/dUBHq5avwTP7SiryZX719u5TyOT25T2dFyBGV9sXM8xPxR6yzxdMQ5gipBXvgC5qjRiRZ0QIsgEx9s7GgxwehuTTv/0BjD4+ltgM+urdiKK1wWjoCQYUbfvauc0vYob6CQrsmfPWFVAvBX1E8Db8T9fFWv2bPOyNrlzG0Uj9UJAZdpt5qpgW1BAfOiStoa//PuU6x3V18a4AWcxxAU8BFMJPmlReFlPjXMSxjqd47CB7IftLj0sjMy3rinsyCMmpVeRsWHAfyQ/AZ1Y1pibHmNHG/bgjROy4PtM4lxkLYNiZD4JtVsuwxQgKLt8XDOjbawjAHWDiK6Z7shPaZvqPSEWABamMkTJKWx9hPID6nJgaqKHtb3kFLW53rZ+YGCA64oiO+nLe/Ats4ewaZz6sm4FxrUxHY6Wc9+iszTjs2wt21sXu0/gnI1NO6yqc5SaG+MTKPZP6tCti0jTbE7asnEGELxFsmjo6cFg/I5AhlkzXVXQ9U8wuf3fPVfHLWeH7XKUzvITQk/wd53f7AcFh2ooR7HOsx74ujzUqVjBlhv5rlz8jRVkViZPrKryW619Y8gsVGNJtHOztmc0YL3xoVT3ZP3iO1AusfJ33KTFHiraHuEYkOJ5RUcHhxlnGKqgYfWg/4zl4KL3tbUAuN1TvtnzwePS63/uPs6NjjNtKboJ9F8bTk9d3TcVbF+X4VNF8efOUOcDbd/ps8QvRYQxtDUhlDpX/T/2BOIbj8AiWLnTnEzTtHYHcgJGa7V8f4SaCssWkA86RLe8KIxb/vLhmhKRwlrmIs02M0DmSWZax3tiD6HUnN02IAAOs6aSqcqL0Jn/PJW5apUEYPqs6m8HOCt3JljwX4X3jiZP85jSu5wL1CxGId7Ma6MANMaamtC6AQbo/fPoqdv+ivPew/laz4Nkgl4stso+IAIo9wJqg4evSBqa44wfcerxbRanzDmmrVuhDs9P8PhnhoQGDix0l8q2nZiti5xPMaNwq6ImerZDvX+z+7wQbvtDuLUearRBnYURXXBfQhWwpMzYhhH24cysVGpjKGo58/TwXB0WfZiuplOu8WmRTwBca0G+trX4JyLiPCexLPU6U674ixlIKzAc3vwEveH8Dydy+oingCgwtLSGQCaGETy1COj49JHhbMelkTLeCTsAwVrGUxdmWEv4HfeuLGUwOTm4DedK8qjvdx7x83r2C9vp3PsAnFoUPwnGfO0Pp/EaaoNnonHW48z8sqiNoyxXTMRDsH5kvzlJasMaAhAD226zteaH2AJHP/laHRnAwk/tf+Of4JXhkWBYhzUzLf8JYLjkce4yzCiqiK64uUZfeilafSzK9hI45RqS3AMmFGc2xAM8ay+IyWF3e8pgFWAQ+7zw343H26XMLZPvh7NOPP/3c4tOAxdcbAqoRoltj4X9VX4hFh2d075A84PAe5PIxtnsHJ7+4IABWkGnoDNm+sxpMfD7M4y3SP2zuDLBg/9q55uvlPryos5zwuSna3eJrfgfufWHGCmjIpob1qXOOqV5g8q6k9yJ+9w+luzQ/zE9XYUtlZWAnE3HCXWSnIQVTJAPiYel7JxhTE9cVGcot3UXvmxKxsnzkv1knPJ8HbwFracmZZZw3+HO4X94Qz6YJ9BAA6her61ODFJrk0ovOs7hpYXx8qxZGD+ccvptDm6c0ssrSy9tqdbZf+YxsUfrb6Cqv0/1yRmukGtCkO9uavL1zdHcfbtHFCdKqgWJPCLF6tw8Q0L3Om69jkbqSle+2/oaZC3QEdlfCjRolxI+IREI4p5Kzwq8BL413rxtGKXIS42EmnwuVexeVUyJyollwxkzkFW6nvAQ/INdOAwvYYxpQ167TKIplCSv31SILdu5ddQxt/IadHDOi/BSW9WIIJjOAv2VfWTnXtR5f0CG2rGfn6YNngzAdoWHgid3QmtVZh1ChlUK8QiiDiiCtuNufd4FTLGxXZvR/jrAwnlD2Em+X6FxFknfs8NS3b3BsoQVb3hXNu29eWdqUd5bg2LEelhpuqLqAwI4YKj8RGOdsKLjiyDOhialmFDoqZdCMElGKI++Hg712qr/J0jZVdOcaHmHf6UbZ8qTMvLcUXZa66YsOLcPFlZfE2+qHHZoxa9zHA4GbcuNiCODRixdHhzmel5BiXWkN1k5fHZluEWRCUerjQDOReoGUIVXS6EozbDDErxiBcuyKxQiMZ/aSHNgV53UAKOSZvXHv3p2/1iQRn/ZemvKrJQzMQQWMTLdGnlej15slHs6WeHw1dEimmS1VGS9Q0px1aUAbIz6UmsKhWGLxOeQcps+KkPgL46GS//pqF6fUIRwGxIAV9JqCJ6LE4tNgYrY5wvHw1RJTLERh7RQGFm98990WkmSBiubAfQM8/EclD3cOaEKLLGQ8j8XM5YJEVChN9jUxB9Rlgy8gVRD5wO/M/O1pthgepg/vUYEK+PYqdCCiyn2bWZr9OIBSl26DcI/x90MKlHPZ4TOiacuqYataGeSRHsf8kFnuyqVou1u2PVFxnkM3w8n2632cARpsqwBEjKAzRuITSR7AQVCB69D52IF9zpAL4PB08t6LXQrYwsyndoJDOsm/4dnhhvY1oXo/V8Kz9pBQGaz6C+/JPzfH4fCtqiLBUaPum7jjqVU8lQo07toFwqE8Wat5VdbeA975r1DN4uRF1oPZJAH8nB606AT+vAzb8f0tcDgI+4Ed6GrHLm3M1GV5WPatfPNxFAJmkRJj+mapTBZ3DIFTkFBo1spMlD3Z5tGb8v4F4L7Pj9OShyB+EVFvVvcu/0O/1/mubWxzZWqI2IA3VaqTAU/vHQ5Sc0yd5GUJfd3oKG6JXgbEG8+XklkTWoYV93iiXocJ+NyFagLsd17ShkmyBjhe772OLMH4SF4OENGlzbgdDVkdO8S4WxEejniH51Bs+aF2c+POnRl86vFY+56W1tFFP2R2QtgFztycr35hI+c4/4iyG8XdImkq+zZFTImTUbSTHruozXMi21sVkkLTk1LNRASQLmrozwqYS//+u/uQo/oGA/bm7UCGnKWZhNaERggxScuCfAEECRjeIXrQ1E0985dWO1CYVXKBfnu8Z51Z86DnYiCjk99/vt96jkmg20w/e0EYH9fuCgibD4hf0znDKwKo4QlPw48KbmjNKa1yzXthPq5oRCtB1K3gSmyQzFeBmWlmoiytAYYlKN7oBkHdGGp09tIDiyJZRhot1c3Auypx6RYlsjT75VN96pw0RmCFibZtDCRrZIygXi1kKaMpUoSYYLV72OvqCNMewLy5RSYA7orA5yHcpwVZ9QrQ2TAgo/oSOX3Hhj5HARlhkFtCiW4R6oiEXA6jqSvQk+8ptt77ORdHnzU3oxJHt61Iq2cIR1wMP7S3jS2ZhSK+74FCJdX9oIEs6iBf54nPUz9hqqnu+ZbFMKsxGnvMqJfw5UNqPU+p3CHqnvmCHBsbBIM5JKKZ5DCxNAL6F2pfJcMh4yjQIrwz2aeGudRAthEyrHM9gSzfrg/kVskDvD4HCq0fh4pzFb5P07mHwHY6jQp1DXM9v5zZ/4tpIgivQhZ2BwlHhdd8oaBQO66+gaCEmamn1uN96NqFyj8wkkMrYjub6VFokyevD5G81705+RtGna6vKWN6K7PRd5Vf+S+FuQJKfPuXg5cvLfhNgYBPfjGaiyhSeIf0ndPyuGDYq54JMSOt0jrQJx/obDcbh1oRzQYcZ+tc9mxG7zObeA34gFDRwAQJgRYKwddc2pl+j/TBGRj47XUfWCRiSL20qGNF78mO8LgddJRsUQkOTVxfWdviHnsF66IZjEK0VIapZ5S4jw6XlTo48vRvGl4e3PjzrZs77qMsBZPSouOvJGbi1Uu434e1/VK50lP7+msXzMLCEpYBe6nEkB9bJRhpcyJ1Pco07chQcpRkVbQBCC41WDMKd0VTdfc1zGPs7zP+tUL6idcRf/QcCXihDCASqb1gpZVGHYH+r01z9ZMl9u7f19M3P0UMiy8k6KoJKysPL504xjZmUh+PR6mZSfSsRq1hIdznROOkEx7ZweHLAbNMDyZoE1z1zyHeI1JGGJjweOCfGCy2azfg38Iaw2v85Ex0icei/JRtP9FkgGYYCprVjm82O1GnAth4QixvwTAgUyDXIow2mN6UG0KGt3ugWajdpL1Xu8cUSF1GRckr2MdZWUq77Fl2JzTDuKdKolrdUGa7eJF5Iv1nfdHvjamQtNfshE2lqdIjbMGd8qbbDagxMTBkKdflB+D8WCK3z+nc1QG5Us/yb2Aqbr2E9yXUQ883FW6KgL2suCyWFyDVoGn3rZ8x2q0LJfuADa3CCW1mL+1HE+umd4OIobnAo5iIHGUYC43W+OJtvek8+ucGaNor4xvm1om3m6oRn4DvD17KU0HKI6jhgBmh++uv+EDELHq+z+Ay3YElC2iv2MqXciyTBWciOZuITzJruOeApXr+p3FofgpmpVuPauYD7Sr5iugTkisLbVfHYyZXL2Oov9lwBTsQnPnJbe8UZus1MbAdeoP/LU1Wyeq3m6nQDbQllqGZOdwzGMPreW+h8OXZGEmZTd8NF+tRVWtpmNsoXX5vHEtkv/espJECMOBg7Lxboe1B2pN1sq2p74GovHX7tql6Pt/36MPv2XcA2ewz18ok+jBirBV/WLOzILNhB/JKtQ54ArcpKHzCxMIup0+mwIeiqqF1sJyRNM79syMEmjdH9uX80wVdNtljzzkDc1p13hA4qFgKsBxEvmKS+ATryFZGf4DogklUhlp/dko9LjfqVLgbv4Y6f182+KDh05PlPfYo94OTG/o5U7F3gTPkHTgZekAmSoHtJQDe70Rp8VInYFQPkVl9tpGuf4OIONu7XrHlikhw5mZuGsCxm654FILfNotIE9jHrESWjNEVxCmwK2tW5tkZhEzpA/de35aFe5DPoE78GGpCqtmZ92d9DTOwfwWOncy8NKeMZe5lCClwMQwcbE+K2w3xVG6Xbr/vI/NM2WukGa/5WeyaHpQ+/3vZ1r1tJxXg4YviENXzydMVVm4oL/baNI+6XqnYJEP/gMZiqe077GHFBGVXkiupaveriHH+3RNa/+75+x2tYT67dmQankU3GvfpSpwj6RQiD3Ndz3tH6OiKxMVvm6jYtIzGfrZaPN/tMoJ6aKKEPWVdwvzPQDxPpbeOsHemsMiIaxUOmgJS0i6jsB3ydsQ9O2peDdzSJVarWc6gSiiphQGFgSw3ahHn0sGT1yTO0DRhPej0M3rcEtP21rPp/F6ECL5Fvse59dCUiZ2SKfP0JYOEHIBzDGmZHvc8CNuTXZqzmSVeTov63Vs7Gz/+ZevOg7u3WIc/lv/CVwcla0Bt32AYV4A0ziT6lMeNU8g8lTLkscsLd96aKlzRyAEZw2OMDm/YLA+hfVgIJ3AQaafzcCy7BUhmcYJMaOpM3MPNxuuCbjlDaWj6ha2EjSdmiHEADYBJVVZM+eHT5NHCdyQaKZt83HCBTjr67zLjEVPHNR61JFb3Ax5z6lPFpE8kmUqQsYu5XVK8THSAlnAug88wtn6Iys+GoWoYUupOHoOYxrC62xMaGoZXmqLs3EqvJzkAUxCx9r5Bc7CPm9jSpwK9mBKpfVLm5jN3nnT9VxQqYWd9KTXtUYFh01IrI8AYPCNXJRcfbcyDjqjlsjznc96CkGBzZR0m5TaLR2Ve3kEuA6FOm0ZvBFntM4HxoOuAy/8JpmliHJlln2al6+prpGP9ylNYzNwLI9ZMj07bIT3KRW1+0U/4mzp+swf7DP+64jtXmKqbQbvgNabtY2KHXjbwThKJDaM36tZrabc6Ts1og4uVJxFZ6V4e2esS/unegxt3Nre/kfpigiwJIPgO5wjdVo6zZJhpurYbfUQWskepxuAXiDxpOR/4a0hcSFdHS58HJMpO6zGai6ZD4GlWp4n8ZKPzrs0iMTQnjMriB5b0SHsox3tGwcwQSJ8v8vo028qxy+23CG7Y/kwTSs+tEf7LBxkjhEGmdhaXDS9Neb96Ngtd5duBGj0jcBHTIebFHHN+Pnji4Z7jwp4jBoVjsZDQWTPq4uBHNvKu59MEP+XNYueanzkb4N5XHmgCp5D3Nw9N/pJusCNWndXZ+ux5CRUsQ7cTu+yajVfatObh1dIlBcfGtyabtzLeHMAJhK2mw1owPwK1oVdDIGqfNuLNzRGGMb8nPD365IG5TZvLDZuD52gmt1yV5mTQzvKsdWVZZIgPo+8EpXE0obbE65HQolYkVyFGk9UW7K6WATyUzMeJOiTaVBc8uZaXXaFe3CammcB+myCJpnJl1XE52QmjY148Mk1s9DpLKGH2jHZkwFKlIGn9WfYlCErlmdOMK3JBa1bv5WRB3Cesbuq0MUBgHqgQozufUysP49g/3jtQSOWsFu8SuPBYKoPaIkuWRAABkS92a6R9xrplRkiTrQpK/jJqpvfg0yVmDO1OcFZVvVtmGxGR1JD7JQCyK26RJ+y4ONJsnxBD5zXX9RiMd5E4KgjTVCFljkPLqdCnAlErxgVIP3NOSNUCWGyJQmK4xckWDTB5ms4my5Uoqw65K3j06B116WJ0tHws2/VmY92cHr++BSQjzrml+aSKhjqoRuwapjlCSuDHegmjkBxO1UaZPh+F2/chM1m02TIFJpC2KWZ94XAFWYYHh+XEzorJsVWLEEYvYybv3uB7EZjuIpWCXzI3lIE3oNOKGKYA7+6QCAkqVRg96n4YbtSh645ptLrcVEKlUogSoyHdsWkGDm8akh4B+RUhMINYLxx5P5da08Lmbc1HKH2HaZFszhg0W5sbWiqZ6y0Of2DYeDN58aBQc6mNukjbCLmO+HgEoSfLvGIUE741++0yrtXtFxCxeyIYXj3bOWk8JWvHoz8WHpbtnwMlYLJruzsFtvNaLUP1WBoMMo4y8sZQktibilY0J/uZgKk+IDeGugLvWLvM2Xh8SuPBEXVBqRkAm87niMlNzQAiJOJwYR9OTreeQnVDchEYB3U4LDq3YG2c837Nwbf/lNurPJ1Rjqx7zzKGRYU6TG8cq0wVD8uaacrwk+oK/usKjhIuI18zc95lTQiGbyACXT8xFQIeMA2t4AMks/jP6E8ssC87IIFaU/bzp+wnA6AV0CYAIvaH/mBox7tObQ1V9N5unWXv9VJjCjPvh2NoSPHi44hBvOAaYeVjuDW9DwbauP3Nxv1bXwm4igjSRvjWSRA7B3mWfAJVlXwbULQtEt6E+wqVGmFMzl3Xo3B2cVTGt9GDbVW6NMMZdDzzOeB4eyHJGU6vIPZG6UlaO+mgEHbvgksUizq96WeEH8EuPH9fQhfj4yIEJlblzPGcK0K4SZRhv5B/hIpL9O1HHq9/b6UuOPoBzvM202ZTY0NXY8Wnn+LgKNL7NgfmQpitkn7I3X+ArMAezv+fNoDXpY651Z+DnNkqOyeAd38rjb9pLgBXXAtqZclHDFMV8wT51PAxdPDMCoayrF117ZxvGrBUO9tcuw89Sw28RdYumaeaflIa5F95kdmv3ZNfTggkPl8/ERfMGJqC5zMHL+JKd5hg/nJUrQyBNP4IYRv6DnLsBVMfhAURzjC3mYKFB6EnmSxrwapNbJ+smeWKnSTwayctK/RALzelrLhTa4vOlD2+FOaxhbDRgw+jlcGW+PMRtErxuD+jgfNxbQ0YIEQMMA0vz2iW7xTCrXiJvLI66qMvy5VyEWW1gCJlS+UxMwzZsy5In02D6LShkMufZTNTN4e+1U+j1OUpz5TfBMAtwE5wxGyFw2rR7rhmAt6D+PLQUwQ1jGvPPWxF7r98gog7dNLKIEGTXTIINB3x6k0vDUF4/y7Uz/gkliNen608Kj144e8hhYCLf/5i+L77q4Ffo5fNTbV7vy3p9jZGWwBI9qj15wFs+E+OjkGsrCxt+nYdFbQ7XkzOLV9Z5jZ5eRZAHZ8oc74Nh+c5ZCffPEkUXQ7hHHtSOMsghNPHLjcw2l21lonKusTdqR5xBCYdirFY3QPfwaV92/NdDxzFsTTNQVTT38M5wMZQ7/MyhjBvlDI3nh89+UVGJCv0OK+jVLtTit2HsdyXHX7dZtbPXHJxo7y+7f4BvjLCXQAfTnWgF+zvxiKkjHjfzSXeol9lg35duyeriibBDCwhFODnDoIM47eRuCpfCQ6Den0pD1QUq6KVBL3woibIFCrhr4NrIfzGKbUOJ3JJ56VGEXQq8DZiBiUMydv5cK985vhtZcrNv/lXQp4Y62IZhmNsJnyNDN116Zn3YpSaEYm8jDnVqT3uu+Nbira2dizy2uqIvtZ7Xg4ftYMjsdED4oNbPswkbTwyC3H1x6SZhbCwljmy4qWnROXJz0fgzO8iZb8TL/xKWoTfrYPbSHv15Ocy5meHJ7rV9l4jiHQuARIp0aadSdVVJTpQWhQKnHnz7T2ON3UGeSNJzrUoWIb9KnI0/AliINRbBGbaP1bz6CBmw1Wd5Jhka3faKI877IFXax9cpcCDY+pw70b43rdZMDYGP0rFtcvO5hhUuIa3vhi9znoePcpOW3BKNgkCYlWVIeqXQN+e00O/LhQ5CmVDtjIm35Z0K2pU7zPOycrauHwrb/02KOm37+xKWZYKwI41CYVcY21Qg/GNS6wN6huYoZXvWxDCKVS0K9u4SL1lPuxTJ1zYzEzYh/s08OL8OejHsR/B5dGP+Iw2/geHBi7c2B4y1h3nZXJhvGi8VaUTQ51jTWNvIghD9kcLXo9BHGTQPTppZShGYeO8tiyH/eLvZvj6HbDNrBohIATVRXmTLZpazp7Y+9A1HB2CIAu+r2Uu+fM2gD6g4IZgc/D0Ne00lsMEP0SRoei2FHf4oUh7vHuWAQMOHXk9LFmMvL3l4WRDdJlqMs3k5Ye7TJ/52AI7dqHGeIwq1gkKCSRT/Mt3/6VKI0aIxpVYxqRw+k0cskxFs8NdUDAtk/40HM4nLxtt9UKcKaZSRM9jlDvIBZubmJjr9qgHaGArr+3tnJnLumkWvHbT2rdWHkkcEEHRQLW3fEZXFB1tZfHhzcJko8w0zG0I04xUMXCeUtqbjks3DcHyhMXAX4/LmQXjq1eSIkVCExRdAvVcJv5FvPmIKUoC6rkENJTOU2M69q57t587vr+wCPg1/RJooQ7uMlimvD1biwrh8H/wDBDWqgfCqM0JWAG2nMHzzjHC+hEO7BHm2mB+tOlZj9cR79XPqmtMeHK2Olqv2Gc9LvDt75vUbnZGW2StV4Kz03McU3ro9ec71s/A/c+ggr+frvarkf4+9BbfbD247zAZn+//wQgXq9gA+w4vzQ3RO4RZ0oBENkMwuLQUEA03wu3x68Os6YO1f1NyLn8FiNodXTEfTZhoSfdDXOqzG00ir8P8loHSbt4q+ZtmXVZrlPKMdzFvl1w/s8rKZr9f1naatUtuY1n1mN2719IJj9GiCYSQQ9YQS0AWl0Dpi4iT9lDYza0S8zsApvrBi7MXLRRj8f0ru6d3oHHD6pjLW0TTlwEqLCXHmmBrA809spgxfnilr6XD5SoX8wifT58gLcrR0aH3TgyjY5M7OfxElRycFi/qQmSxo9WHCM5rsopfN9N0TfoiAfYePc5OvpdtAAWrLaB8veMNrhqOdK+zPjB59EwLuD1RhRKlRFhRHXAFfNYCQsC0ge7rPJt7uoFQLOzGfoUU5fIkV1dA3FwYlLWiYZtWm5a5Tr9tUDJhx52ot9MuW1Tc9jPcTdPFyeudT0g7cDjwj3N1Go7jTNqWSwoP2FP3GbLLTFoY5y8yCjxGEsx5q25HPIxs8N+0xeq3jJMKzIERRW5obKnxlwUtLx10bx9DnhXqN3yMauHWoW4Exo0y7gBjHMUn+fhl83xicUlKAbQLtPFf5XTqfGtzG639okN/OGLMLMe39t0RZKwXIg2kYi+c3v1+mRUbmeL41xHqQg3sxFO2L513oC153qVDMxcIcLyKt9IjMul4yYBRlRuhOoZ2udC5xsjt4YCF6WQ+5k9r2XA9q8ODmSljIOgSz8kS5EDEY746TIcNab1mvI3K0+XVbyaC8sGZg98+mKyAj5XJbKsdRLSETQGhn5nXXpXN5nSPlbV0AIjsz7lQYQwC77Ff08sRd46m0kXchRvnDek/sa9YL5cxf1yBnxz0t7G0ZwO1mWythe5ZNUa0k3wUZ47a/BK+XVmeK9ZidW3PEoLTeEVLecfZXY4Xprl3kf4UgkpnOpZDC8i9HnVeazjc4HVA0BM6Gz1jDy23sV7Fdnt+gEiyP12i72dcXUXiavjHrX9CQD7duWZ7u2pha61Q37PqHlXZgWM3D3d2n9WOeSVX//br9cs/7P32yUefvUF+2h+uMPvsbx9/9Okbpqt99/eH6z9++Oh9z0Xbfx/Uvs/ABTz8JHuMEBNxRoYH2XMwBqvnhoS5MVr8HE/x2BruyKLsEhAWpp9ZF6mpUHjo4IPxifpO/RPJodGUWU+tInzXx5gfrHutjda1tiIDKVB0nuXLIw+2iSzi2T6kbu9y6FvHWNt9SEz7ly0bofkytyGiEAGG7RBxkdyxmwSANN+pUJLxt+i9yuIjmOQQRHe9Jq5gNVjoitJAZQ9x/QjqDvOdRhldq1A/haA4N/Y3GFm9f2wfBLwZdhd0l8J35w7xEKpaESEh+PXvGabGsCIqAtjPUMgIPMcWCZUX2ifuHXv56t/2YGLYP/7hysHRD1evgjZ3442mEZHbjvPPdNIfvRpuwhsFKP67J/A64ZDhAu/IBUUd8I/z4APd8c+c0AJa8A/Xn+6ePW9u1t9+t/X9dz/e3nhwx1Jyo3su6TMD8SY9O8DkfOa+iSqL06F4A8D/xVhcRTwBYodZLpSGIABMDXecjvVv/gVkja1aH0y750tN41d7Uxgu74sT+1x+XpKAJHpOpoW1h//DbbZiUq8azBcbUo3uM4vhSxiQmffhKLKp4Zm97J5g2CtwI6NIDUA6+Pf0PjreleZEoEoYrnfiuAWJdmGP1ummdLJOp8oO8SJ9UTrMC0BP29pCtCr2sIITFV4HV7NM/yY3jTVNsn2vvaOG1uS9ucZ6/nz0WMgcCKMlbCzegMD2HIgQ4C4AQV1QMNxZYyXsxYCV42XK3IUQ78J9uN02hYoTP36dHH5d+JeUb3cVTT2jqrGPRCdiOY2b1Xdmp1NycI1FTA1zUPUxRd1wdlEtb94rsIhaWUCMx7/w3ks1UlXjuBoblOv73dcPfHmVZYAH6xiIdV9558KejEtA8FKMo+SaJSLz7jHAco+953Lh0QPRQcumE1S9m2RXZc5M8yDodMQRjKOIjCWCGOooEGP09RjmxOlVjFnw9kw11x2PScW6ZXISRv5pxUHdcRDCCa2RUePm4b4aVZGVY9+M3Fp8RIE5I5tnBEZyA95UnbjgYUsyi1uMfplZVnk9QW0Z2dYG3iLEeg/5yjB24XAmKUKDlQwJjR/9Kfci0IJeqYHDZ3gi2PiPYTv+o2H72xJiDVjYNhVY2fYDq+W11GQhmwSkS4K6TJb4MkS9e8elv+N3G/e2v9na+fH7rfvf3rpPzvJuoLIl/gGDQSBy2M45e+nKjIYybPbQQavYBz9MArTmPP6bS5T3csD3XelBGQmuuLazj9nBptQoITS2LMycTdReKmrC/2JGqLMXRchFaPp3KGItgttm50gAIvlKDo69a8PiF3PJWkbNjvlYjgokQBmPnpAty8qCOmpmYCPQJoRs+q95vbJSBQKsReH0wmWEqdWx7Lg7H2wydxydNl2zWNB93NPKiWpRQZE8RC/XgP3A6vFHEZZvOW+EaSbHyxX5Elb2oKKBadtQi6kfw2qOFCur5eZhfzb1j9Vp5kugyZ8C1wJwKEfci0PIYFWSRAJlwyaLDX4C5vPgecL/p8Pqgv4Exjjxj0EeSM5acC+ooromUBt1iSF5AX2QGZzNufXS15wWnG0vYOaWRsYALIxFMtwCVp89vZLphmnLWtt9JlQm5heDPvQMKDsWsj9VeCxt2zJfhm438ogIpy+72j1ohfnTOTS3PRbQeReHefPRLWhvdfUlF+XH8LCM0rYyy0sX1+TBG3ngp+anOjhxn7j0SQ7G6YJ8+QU8lwWXcb7LMoZ+xkl51FeY9aeD7xFeaSCJV71Bx65Is3IOdOscWPjJ/vOnxAsHzmHCX4+utplz6eqgQpB2pOtGyYTNMrml7bJoeSY6k9oYLJsHT6QqX/ktBGqyV8/7oho40OoXAkRemjsf65QZHgwq1AFVXTHv8O3oUc6VNIR2qiyUXoC34VamTFtwZWv+iK7Lkc0ZmovEYtNLpcf2xvRYpVbFfNfcco1O1tA3dYwyDCgsRg3OtM/Ah3V+AbQNzdvPtJRUslq6LF0Ls/qrB/+PuW/tzupI1vs+v0JonGVpxoiDsZ1ZnMkhAmTQmIsjiTOZYA8IJIxi0Et0MdZ4cX57nqduXdW7tyTsSdb5Aq/27t3X6urqujxlUGDy4bJI/1DDdwjk7nBvclwGIspoia09YUapUSDfMh5JmzbnbhsSS5q7XfvUgkKlvCD95jbo/d2NKoXbYZUMCW94nHNfpDIArxWw8kmZbMF4ZWri9F0XHCufXMLO6CZJrREzK+OWv0qmgEyCaRM/1VwY7jE9zGEoLQiuQHT2QuvdfakW1ruSr/DX1BR2wIqYMLUz6giANRUZ7saWR8/a1jZxB3cqhtrLSuzta0uFxGV183gjvzVzSrwotDKDgJv3JFZEfm0t3h+b+aUovt1AYy56bWs3KGHf437qKaKz0bylzvGnWkbJ4qb9H+lVqCI5PRTZw8Sr4hLvHvKxCC1hcpszzZyc5tAP8hKEKqOtA/H8wLY0TMBkl7+S+SRWMRzoq5+pr8R50Iq+ljk+Rqsxv+OBb5SzNBawwgxbQ1fg7qE/gjHqKYd1wdmCHW9Od566mDB/IiLoD1/RWD4BETTf3ksO6MpoRE6MdCvWt8olaSuztCjvIwFynCCJGpOLb7Gj8HZlbxwxOvw4HQ5KvKApSB3AeZyyzILSELLsw2pJz3fJkNP6hWxhzOfo0O3Zc//9/gtJ50hrtlantmb5IJkhrBxMFCFydY78EzCFQUetlot6PASzSaQ9l9aWrJEFpkg1mO0MIusLW4BldbJzrqQFU7kW+Tqf3OY7rvHsFPkrDNf3NbWAxaH4Gvifybek+E2MQAl8eJ1Zma4YUzLp2utdIlhEpC2EIlpJsCf7yQDg8OEXZUZZicYsK3uv4pB4U8WTIBP7mOZrAxAMeHNsdStfTlmTjHi8upC0s9jZh65ggLNltySX5nJ7fIqxpebsBwZiX+C2haHnj0TiFWie9J1pfE3a6La4Uo2LgWPD+WAxwgEuud3tQmRi3v0RhiTyHPDe2eBeRafqXyTRVsHzMBdi4o6VnR6DuUuKAAw2qvhx5wLMtXNKf4WTXu8BqK9P3+n/Rn3JaVDJjyQx4Zvdws8ml3Gjg5YeidXDvGBeKgkk6tvQuzXEiqhMNjfbTTUj9dCXQdqSXy/ekDGa9VOThnmeMGxb+jIkr4S+X3Bf1INPUmfjAi7Ewa/WrDeZc+BGu9il3gHUG2mcs+ILWm2rz1xe4m9uCslnRoxKU4OBmdTTrI6kjCF4gG/GNEkt19UE0rrbwemjJ4e7P+Epb5RyzbxiZQTwRvP+pr9pAhB5mISHsUifqpd3CAgZtSpF4avYQZ+BXgDx1bUXY4+3XkBOROnfhbJGB6tE5awo3d8lFjVTcxwtwbfah3nOtuBi+vAArtmC8N/td6t2KI/Zuyxx21Gub8zrNkKdJy9heTFukKK4Prb7ETd2r/cblqdJ+Je/rcXFOw8iDtkxiQGQL3Z9+/KnYBV5pHovWk74UOP8Y2epS5PQWIZNSn06uQmOF+EqCvelUy9AT80oCo24pZt2UVap8YOJlyhhG1sKScy1l8AfeC2wG7PXsP8HF7CPvj3k7PepiyG7mzmnvXxAVPXieyziZv7GumCReNK0/cZtWkqPHNXLcNMOJcosvUzg4qUGMCyb/AH93Af72W5a1+kw4vy2vIP/PpYWdj76jiwjBfBEDhTAHNIGsmbTHAjroQ3atKQdU9J7HVp7gYRKtByDw5cSH9pNK16x19oDO7NjZofVCiA4HfQigzHT3YraHmRHl+lWAc6TVLFNdVcrsuT6/YBzFBl24QwhGZSRdBYuXWg0EiBJI75u1gLlVlNAj3EN3yxaYoutjW8fb1kK0+tfupLx4fr/fPbg8b17G3fxmPm6BeECn0WSi9jsGjVm+ahh9WDYjSU4Mdbw35a+3trYvv/s4cbDx1t/ayjHB8drljmb/+mtSp5KLWoyelOe4+ASBzTEuT579u2TrY1nzxC4GkFEZo9nHCw9EqAIegerCe5yjrkj6hrJjQV/VlkmSrtuQaFP0GtYppFwcv/VK54MGhVrrYO7SlCraK8HPSDTsB5IeTq8EbBMglvs0qi7hvE1zHCCjYNA/YO3LPeMwuKzl0dn704WN9YQj7S3eHv7DL5Lqys34I5+stiWWL6V5df7Pzu2oDSjyQAsBt0m3hpoKlgVftxYB51B9nG9qakZ8AvaNb2BWjSxZNFUJ2EFm4GpQyxRcgKYp/DiDUEg8EbAsk8P4QMiMw3z4L7N4K7klMM7NGCrD7oIQ5z51HFpdEwnuz9Ce47V8wmlvY0QuivifTLxzzkGAsC+KcalRD5M7wH7SLO9TV5tn2JRodvV++jkNeNYaAMTP+8UEeat4YBpfdblvnOEmGzrJXLDos8lH4onG20w31I0Z6Xx2UpzkN1fEMMlhI2RSrP0tcUsyTPdThKvswfBYVmf1pI1vK19JeKAqaqh7EgDs4dSNjovYWODGhB2Ur/GAy2DWaWBWX7DJwfTXCtL3/DX46N7UF/hljf5GP052X0Jx7aSLtJvCWHJtqtsZHoSAD76gUM+bk1Zaq4gtORi5HmsQAihM0zilFviTKPif5e8lM7L1mCuABoOgondN1/cJqXShpHvD9xQvJae6UXkQ85EOYE1T1e+xhkoPYXcFff+JoqwVzoCe9l0X/JqOi/qtIVZMQjyY8Qc7ZORtUMDkzAcvPmOmVuu1jzZQr4UkqRVF1Fpq6kk4q5hfXZ26O4NuuUHqWLEX9Xnd2nlk19KEZVAcLuFYm6VZ6mVDNT/drKIYptps+SQhk8UZeRdSej4PPr5XB3RxANOeIscOYeLFwtcX+nUdLz7vnLICQ/pcrq60C3ad6HlttIlMdIFZoAmVhrXhJrQlPdNVd+068QtCoiFiSqZb0OU4hbLLYhmuwVhz+q+J8SgtKOaPvxFP17NpuPpEM5XcWGdZQb1Fu+2i85qob1TZFidCQtsoTcxmFLOfIAbnTDQLL4oWAIl5f4UrZiZjD3UPUlOqdwMzba1izasxozINTrn25MCquW1KDU541bVSQv37DvfhASdfv+uLUPu6loLi9RqfbStYeX5GOMXgi1GVl+RmhExjZUUuEwIXYzDLicCd34VueRSFJ9NHHT9Cq23t5o1w/L2aHoMnacA3NROmpvHRPwLRx0kztC0xXjDo8oj7EMuMocbo5WcEGxwnOm8jFRUiorW83fMpnn06SQ1Lz75W0Po+ItnrcTDt1m0Jxa+qX9ZHl3B49xbqLgQEVXOudvM7+4BqDBmPm9tHILq/1awAlRpxsp4jcH5enAMbBwCWtuxnY5ga6VQWqGES7kWjFlgAyKXiA/7ffvM5yTL0L4VbPHahghD84/7+4JbDs0NEnjKeZka0Kera/TpMd/FlgGxhahpQlYZgBgxptN0c/ZmYdlcGT7T5pRGe/uD+CRKOnkTJQTBnOi8SCjBB3SSzXt6DAPRpNdybEOal8mRiRlwb2YqyjKJnUSTfN9BI6W385KhbqUqEPo5zUJMK86TWSIJJLPkLmmOWdAI0Up/O/HKosO1akU1C/MCx/j+4eL0h9drS5t6Z8QlETcaphyQIpoYCArsfHxf0DubdnNpIuOB+5wGxzV1sGw+XLAJvD0zwrQtFprMvU15OXpx16fnpV6p+AcuLlZnqQjaywWgUrlP2iFlbiDgzd6L7rhqDhCSX07E63rLNSuhPc0ipI1HpMh+fpJXGhhkYo4aaS+Fy4VspGk3c0T2gpf+rL07hWzl1TSMi3ahuSIzhaWRFWhGgfgmeiRqX5k40XhwQeHyS/R1eSqc1WxOuR82Xxf3ZGhASNmNLx4WPC36i0cz/UXpvu1h3d1qQA0l08R/98AHkyFxABzScxpnieSXG2xjemHxKaUyQ3AdM1/zKTyHSzSqZT95C5RPrJKYYx2hoxsMDRJDsmr6KMdVSfuKQz5nD3cyvSvQZ08yAeFqtB/aaC6Id1VOAQBrjbcrwsVZeHTkjY+nX38esbM8i+Z1T7GSnaCBoe0e6eWviZKjpZyZSduq06lq1gZrVyiX+8FfVb4KyB8eAERXOG9TU2WkVRkbACbNdeSH+remU20Ua3XCWpduCVcnisL07UC5FN319DZ+DCc1Ioq8Rc7/4xv0pGbSF7qt+XlTRtIAgnAt1oFIqquHdILSv3kQClTIw8EFbf7Y14gdQReBwqkeWR8hwR2LpbQsZ8qWcOFe7eymxUqKpXv6PYxPrrpgmO6vkAYxt7xXHBMllczlXJHvtPXHYAp0+6TnnkOWa9WMdFQtHQOcHh6jOiO8ZeOaXcS98zcTBSImSxcgB2kAWtqXBBmVyEpmKd+VNVetroHr6zVJb6sehoXV16yVu9jVWEbXrkO0wltEQJhE1MsbA4wu0b3QbUfKGs3B0iTIVo3BVo1lf4tWR8SWturPSYTpSlhPRsw7K6TS6aCqLgletlFoH+EPDhU4PCMG17VI/O/swx7cWkuHXNkUHh3pcpx0jK4mA1HNZTr/BoRtP70dRQWy37firX6ovJjkStZwlC5e1NJlUtJeEBPMuS8UBVqrMeJeyaEsA0IxQld6Nt74V3KUGtlJGnfMo3Yt7YzuNqr9CB41Uix5hXZ2Cg1BKyBoxrCtyqUlL6LytjbKaYcy1f/r0r8upatXMoBUdYGTrnrcZ01PN855s4gLxhOLxhMoH9UbXbZBZ4DoJs/1QFr5LBycTrDrFkrqeYGX7Yis6pJoZCc0t+jjjEzBVe2Mos+9VGvJR9UOaQadPt2+hFlpsv3e4CnR42bw7M7JL1qOK8rI8OASOj6+5gVobOvrY68Of0BaOKWhWrMY8hCLRkDOWjMfjqrL6QSuQjG/P6rxH28OXkxq5MNco0ApYOo8mNrqebx1d2Pr2TcbfxP9oSI6i9aUP64KXPPa/8atGPcDhWVmnLf8yC+pX5Rw2Z3HsOcCCeEOflitVpeFx955/GhnffORhNLC3XcfNaFG+f9q6x0TfMsfRG2wXwI6wJBgvDxg9j9iJy/jM2yhl0irZV14C6OchUsqdqA2L5v8C8hh+qcBpKq2zvLNWJ5E4qWZ6GDgaTS0/xX3EUmy2iWpaUJfqVIhri9TpU7mpB7tJp02ujE81xYATF57AouFlvpA7xVWoTV7FfpXrkL7uKIBavrHGlTj+uNk8QQ5Y47uYL5XVqXKS5Pmg42790BT/76xtQ1YW3oJaH++fYCFd6IwDb9Qj71ev/MNcnNM36/98A8nnvsbd77ZfvLQC2kwELAHm2uCNnL7bzsbdFv4nIiSLcHFIT0yjFmboiknJUKE1ow94jyc0lnzRYMsbV4xBN6iMqXD4P3FI/NudrMnYl8CBNY+6vFq/kmG07H0NM8OILJMfS4taoIN2bA8OXzsGSZMyrVrcz+X9BtmU7D2HBzC3Yuhn5JvrS0b2uydFsiEsHwH77ZxCK5aX5LHArfzV1/AaKcxU9qECcfa2tOgGlSvsyd5b7PvtQ+rpbegMqJh01eU+eqPpuXERNo+kLgnO626bUaPvVZwADOpsgnRS3BFLmUVC1/kdn1vPr1NK2Y8o/Q2uuLsN7817pGdjMvr5vUdMXzlPT8xFykmwQD5ldf6sPZSrBqJZZZ5g1+0LwE8nRWLcsA1R+FGpV6JO3s6OU1AAjDe5ZItQyAV3vnjONjsMb7tNp0z1VaBrUBfgT6eVuAsVSSeLsdc4jSYt1cHP+BuWiCrQcridxBvheABENUInhdDOHEC7CRqyCCaFvMnNZk3tm4wkWdlq2AkhQ0I9U1aLIyjBMkSAUkRwo73/wJWvKKNcplbq7eBoLO/ywRkBLwJT2DF1IHHewTQGaBJ5XBDTQ2dPMU0pwED9O/zPpd8z2qa48VW/epqi9A0CR7JrkZZg+TQz+N9y9s6hTwIN/Jlj99+uffjn46vauxxSvHvQb46GdIIRQ7P2wWV5BCATEfztZSWW4WK8mCZiKQnwElJDUlWH7E0WvKWe51q/KfrBORNZ3vXEi3ghhEwDkSVM99j/h5ipDsM91HYUK1O+8pNrBksWJ/195aHBva+F9SdaK+z+jW7sLeJ0kWfO/XMw7Klz4gZMsDD1GcQHbjpiWTow2qaFyVTc0At042GT7vwvcHxbdcZG8oImvlXBp15ZJl5icfNKgWYqPvCbwtqg/bcGgINRJiaoroHtriAw8MsXcIQfb7kz2m8WV4/XzsjQuEU5WR1ceoyGO8dBLtWp/KTwgQgxWlFZ4xGpf2RDMbm+0Ak46e4eIQQ451ut25rYyzLnB6GNHP7FL4AR9LoSquPHLyJRMoTme3NJJ0k/Sg7sXt6abrFSeBmW29wBsOmSdhM4P7L49suEZOH+Y151cRiQdfblBziSvWbilnsfzRd558yyJByVcYbtGyE1IxbaqnYCy3jiM9XTwmaKAclNdmZGP5A1O8ZYae/gXLjfCtc8aStHiQCugLqpwEHKzVi6SWtjFbsWXCV1sDmJMaezTTPNT4VV6+DvQ9X6MiFBwrYE13IOA4oqDP+LWL9D342nDi4r1vvxFtPbvrqVc28qzfNUd3RsVBFzhv3/Pf5gTlm0yHe5w4UExMpXE183jXrG0dzBPQSrGU766/9PZ9TN1ee/v3m939cvWnIGVpOoERzgnce6XlxrboUqSEjDsCXMgEZeeDoLS801/4ORNOVp9/t7V599f0vfwLAKf5eevrd+yvoyh9Wb67eYrd+jz/w/PcARcWPGOXqrdVbn1xLUWiaZon+IpL6gDvoHGpjuJpeXxT/ixdrbAT2V+BDpY9pMozgtYQdVVB6ieY/otQs68tM5JLToRj6DWwEa59QUeW1koafwfzLFqxN1BWMXFFS5XWqQknM82m0oytyBqINIXXb4B7rQ4LXl5OG+QNcdk+naPkK+dG0hrYVbi5tbd67n0AtcRC9Vg6uQ4t9pS8iOUeNouRA4DLJbFnIWybDqsH0kzjLtsw3lxS8ZSVnQoqAa4vKNEK4iRC42EYFB6ecAq8lUhcmUc14kZG3JocuaYulMm5w8EvBcO3ivcvX2vB5kC5Qer07C7S5jZ2dzUf3BNE0zm0cHm8O4HR2BsMN/4BiUTKDxnDYOCztwB+cBtDbZcNKkJj63CmGqkTDijdfRfLXGoyqcqjHCgkSDFyjq4CZwupN0hxGzluTbv/jdtNGitXeO/3UinMlrJiJZCHRGvmSua82RtxJ6yYj0Aq94nUXGBlcanyehuI7XRJUcL+DNQsvKF3HglfAkvddRFvhXztWc/9V/HAGjzvJsfJ3r9ckxdlLQH03vAYQv7YMo3VuNIreUbhm4vHmM6ci3d8+ExnDC5+P2eAx+IBNMtZuarJ5IM8ZmThEYcX01PnzycuOVVfQKmON44PVLu9OBTGQcE4Mx4cmZjeRHnAR8m3QAvJAPajfOlssVFohz0j/ijXlZqTOsn+ys7RuDx8kYAusQjTuD+VmvRr10zSX6zdAffvuolns900C4w9X746hnkfhYzbUX8z8VRy/sUNb9nOWHEVT/icmz/NosgMlBpahsd9gqc4nGyud8MSE4Z+ZYOKsgSNaI7L/85H+gCoHu+GyNN4+xdPzPJV8N9kHep21OYPy/mP2w+VsgY8eu5rj2d82dijdXreLGtO2qlg5DqTE70McYepKbWK7zJo4wvB0k+hwk9GLJT19yurbXyVckF4cmjkm4mYYHWZNyP99HKVEu1AJB2dwnPuI9XtOl15E3pq7yP7SHdfdtVhYnOMWZXkWbiHWGhxfEW+i8G+Wf8KcVNTnxFSC8jGdc8V7X2CDsTWlaW1ZHEXoqwIECDoMwcpdG4KcLOZ72I/01pmGvPvuwHjFN6eQPQ/hCHKcp7/lXRVDZTxO7k3FwWZ90u13iBEWGGzTUPI3PJJlJg38mgGUpzBtOvYivuU/ZdYpTO8VT+M3C6Sxqjym6ZidKwuyrJjzv1VbNq+/K0997LJNl2PdmDAmCME9tO0ZZ960maaimWiPo3VysBnNePUE60dOdUCUJVyqITCHcsCW7Q38qxtSZVdLKtcvfap7pBI3ylDvbNXvVn/kvcXpi5NjHdTgcOuHQ1vvsHOhOvOaSsWAIqsSqCvA/KSl/o5PWhgpdzW3hBgInWdNZreUb/uvNE54kV4jRqcFlL8LlzeqtF6ebPyfU7iSJglAJqsLfGkdKQ1YL7K/1NH+i1MchbxHj0TvgSL9ypVGUkm09tWzCiWiy9TaosIW/XG/qB5V1ciXaFCqhRa1DFPABr5/z2VbaGOLFFI/6y74yC0ckx32gekSJBDpxJMv4YHPibANCV4wgFnB7XLk8+J8ZvvU59J+dVBlHuFhb+viaOr6PogM/Mf2cefbc+VKjvK9HDuZuiPSZ6Jn+AJ1QKxOxiHyEBQfw115FKwVU/MPxOsRUl7OGa6uxKZL0DadLRE6i5Yz15QwlOwSoATjG5E5vmIz+caWPZH3jMuqmZlRzlJX1ZH3QSlpHElJjh8JM6qsaIaJqSO+11CqDWbpiiTXtkzWwCkT/qZwc6S+Zm//9tkD/uW+ZpQrGkZ1YSNWYWbBYM9V2FGiLBEiOCox1DiOLCOUtkfSAa7Fm7NKPPQU1jFphKPNsGAdRxiA1Zsc3FgFFDfQXpUYdMZmP2idziHGg0oca96sh1Zi9giy981o+RFnkv2Rl3woG12Oyw+Wp+A5UJpzQy3qXkjSNIQ+vcb4uQsNdp+5OTRzDpkRd5ZESTFKgv7DEAIlGoo0U/bXYJ6LiMJ+VRfOj+AbtldZRWzJsjtS3PpP+2Ord458c7twgDykgFEfqTgCUwJzIrmAmWsSG8mQLMwKEA4SgiYcDRXC6Zq48GvzHLxSFv9qktCIrmxlWcEfliyfpwS6yamBVtVLm+Ac4uMdPJRGfawi8iFheIQjt1Gq7E6j65pUqjX/d0n3Cn3ZKShWA19tGjg7Lxg5/Zo5RgRIBSutx5V8m8Ljhq62VmdmyN4M78KF8ybKSSGF3BWVUmrYqDtWx6k3kjzTBksC5zDQbnKxSt16d/oCNkmES9kKa4SmDrXPLEDh4Xj3FbIwWAlHfgjuG1H1UaIgqAV2Q9SkkA3++TzsbGeKjeo1Fr+qSswPwHQl9jBa9Bz/gXvGTEEqTrQDNDs6dwzL1/rWZFWq8aCZ+x0VLEwliunmTgT2Okl/EuHcnAZkZkzFAobZ9OpGQtXPucgs8EfNewh4VKB5XnXFtXVt6a8qvli0ud3g1ESOP87ozwwBT7emeGUomjsizhlpg7lShKvCVClPuu9KgJs4gkEfS2Z8ah1EzppxV8C/mlFfutShn+R73ZTsjQ98DDqE/jFEiDBi/AVS7gAs4vwtZD3x9bPR+J9TGIh+pw3ldiHffsf5xHaLr0vhPfPt0in5dLk5W+Hxsr2zvvNku/h5RixDx2LUKVK4KA04/VJddFL69XDAvBJRZDpo/l5sFH540tXmz1DqSpISHK6xpTsvOdaqjmfdi9CHTqVmzau1MtLbMQwEoWNwo9jcfpw9KaaID5Y0oXgrGR3QDs/towQg+1bfMN5JUxX+zo7xnjigzgNz/KDFCc5jzTh2zO9o0Zd5+3p98wH73gT36rJrhJXnVxwcJ87BMb2WEzjsPQymNFaIQDU0nfaBz4N6M+a+BOqkc7LJRrtQ8qaP7uQa4bfwCy4Q7LRMQb+JCs8pN8pGkCsfT/jwfTCRb0zIxdumC5hgTAVN/AGJ9z+ebGzvJN92ZGfLL8wNxz9L7u1e4sHmw03JWckBviCM282lr7788sZXXDr7DtaCwPm8uXRdzrndNweQRlH4hiTYkxzNN5e+5B/iEAAcYFi0bwKSj48kkydVAmA3m4eImcFEsiZ52SzpXoOClAqoHErduP4v//VzD6nZ3njw9bPtja1/37yzkTpfQEy/RL2Nz3++f+MziUyWnx6XcbJYPNg90rRoMmz1QeIviW3Ns7Omj7FHeW3/5Jc0u+rxiRxwLAFAT/7XVM1vDt6COERvMqoRGTPFjM8j9uAQd5lj5CBC1uSYd27dHIVhz4WEyb8nWdQ73FU5mZ4+WL+98QB8Qr7dWWC/hWdD/y6W2QrJ799xY4i3j9hBNN+ofZLaNDcuMAx79+E/1OXI3tJrqPr7PJb6Vsw2Rb+aLo/ytAlqirW8e0D8xyRP8vQrtYdIRlGhTUhH25pVPM2hYYumD8E3BZdNs+nTR8XcwVKOfT4dYPCK/wkoTv93UFJZD20N02QNeiJC/1izN/Wd4O6U8q2juRRFl/hDjPBvd3/eqp3AOg4jxBize008uY5fHwjcZnNN2T3eRq33iTowTlN8IAWCbvy09qVF6I4u12qzUdDwibOvlGO1o5JpaVlXI3DWoF+1Z5KCsnTHlx0YGXRDui1IljJU2Jh5GRB8HCYxN/2Z/FqTitffiYWgTEH6MhGz5zNlG0xR6Z93G9Lhtv112JJF84rzDVTg7wqsbKsFLIhl24NCN9QCB9ITbvDSXfD7kutPgyrVMhf+OTgBJbzYBWFlmJSP4VJKyPJ7sm+6PBizdkwPYOjhf2FHJArH7bOWd7+2exGeb3wmIMkpxl73tZXVP7yubttYGUcVblV2Y73c55ZGUqlM1p97aNZkKukQDhA/CG4PqMMSXKwpn06zEi5KMpGA/y7ArWKhNV+CC8BmrUYqJz/mC8y0juv22XZ47l4C1xZ7jWZ00qPAgsg91EIelq6v/YusqNsKHc/gkHfl/T1IDpdAzy1WYmb3UB62DUGJcpSn+EuFB+DZrZJzqLXzItAtpCa9tJuSTJnLa5qCLgPJ2NfDqCrygcQWslOpbYkp2GVkO4FamI2hWY2yI0cxU74kw0Dt1bIkqd4ZwcAUM5GwxE5luij5MMXJIgqwK2FMU3OWvaFvBlSvOwudkkSl5ChRqP0xxTOIPpWaEvWmbRQLl705tHuTJvSGkaaNzpScslabsBZ3KJxCPdkZoO7ioWnjXQFUKx7M4p8pzed7qfH+ctJgniZ0L64kUgVnSMrH9KR+QygkJJX0QpzqykRNN616BOXqPDCem/UJojZw3TdUMZj/FbVb9ixVzIID6gDfdM6yfSv1MUN42KAnqXcM0fc9XYp7cnBPnrJfhC8EwNdkIIo3kZyLWvK5SobNVQtX9KOd/UNw9Xip+0l9iPxZ2bSnAlSrPKr5lIZgYFi6cZQX8yU/jnwk7nllH6iIw2ZZiqmw8VOasd+T+UpEX+Yrm0oE2p03Edwk5EqOZeJdhVSCHNBYXWK7Iqc1GloDNpQekbKS0OxBr5nWnCYVvzDqKtOmrozz9tkdtDRZ7lZgcCkZTUAozAe5BAotyDwE3NvlyChDVFTOruhZo4QCmChKlBwYOd4Vb1hESh/cij0t0//X1/viHuOKG4KKqzoZf/P0o3lGN9Jr0cJSy2pzDlIhceMT76FPOJK3oz6zzmaJss1mtXFnkTXyhHFIV9QAVc/HOgBY18TbjLayvPPTkITAQEp+M1VT9h6w29/xELcEMyLEEnKIphnbV9A9YQV0XJacdDFiGcoZbaETX0kQy8E7zdZSJklZW2x6+XNKD5fgJ7fa1q27vWz2vPvUI42elUm8kfACzIJOqFi2uCNFFpLJE+MXqjzArMoFjVsPHXGgZTFCMZD8ayb52dKqdY+QmWcz1OAQQQaSLttNxTy02n3C+8OUGXNTWyZvBx8EFAPctKg5dpk7PVGkmroZrTkXqvXSiZ7ybt4Ab8oQuC6pHJOFW/u61OnqVlbE3RbLelxXgwUXJHyLkVzBnPKgsXHKBq3bvrVUyKeHgPPSJ5pAQ5mBPtHJsgUz7mSMSVQF3am4e/jjRQwyI0j5YWFzCN3eFINnwEBxS/wcV0FL5GDiR0pdaB208LQVYiiowPmi9+EG7tvK7uQhGCRHsoKvruqv3dVVnF55EZpAEfNHA/3BiyPEJdoRb1cDm70sQaXgr8AWxjbEjV/jzaxAYw1X8HoQHDVM5uYBXBL3E+YFaTcjVos7q7bHXJXkAhGVNjFdYPIfnx495JYHx9WqMU3yQ+x/zWcnpyHEix4IWLZkqg7s7qlzw+z14qLXljHk/PL75mHAeelcq+RDhjBLY7dS+JGRj6TXM14XI7cwLhkRIq5V+g0ldYspP0/WcgVIyOiNsjhZImvpEd12eGhuXPkS4l3j9X00HOQlSjdNfGuJ+zt3+JqdanB2dtehrGq0Vjwnsf6ZQhegue7iElRAFyurKFiw9+We0WZGA8CkRNwDADriSCvCE7WMRdzL96qBaAAk+cbnSbDa2Z8RDbMmb+i6TdSruOh1WRzyddu0j+GIni0eEumtD1x80DPbi/lTNbYkTImnNXhD3IThGKw9+GzJCTbnWdbeVxvMJEcVIyB4fddAiAQnYZ6ys/aZkvSzsdJmkvcMsxxFUbt15YaBTe7f1/slOwh1F2rV9eWfoFIYxQyIdlg/uXqwByHh4CQCBLc2Hq0/3IA5BjBad2mHuYFdGINGyCeYVmgYW0aIov4y1ndofqOYhcallQMM7/l9fq+Dw/B37isoNxXeUKoOpsuVWbilhrm0HpjVSw5bDd2WUJNksss9ug1Cjf7YWHSY8Yh3Dut5Cl/pSk1TeR8ze8rJX3fPRDakqKF5yMdXG0tSnl9q5/yRKUsuLAb1KDkqPZ3Hpa3fF1fbFZxWDDrcBKHzsXh80UMNrO3Vq9BAjKq1mSzta3LcGgh9rmbR04GwwQsSaCWFDE8ZSLOQOuviDPBEXZWMspdKbs3Y6ZRrb5JUSjwwpfmYjpoHSiINZUBOuX3EFVPJ6pGT505k/3Apl++ZZCEeJmxF3S1wM0tcT9kFXAaq2tsPIyjKKyxDTtcokplpw/PKKVPJKQ9HnKXPl6jW5RRvN82ZmAkJcXbKFiohN2ZaINRw7r+khp51i+jzEs4kqD/nilRgzox6oS1NeNOw5YTOLAzpyixHck/gkkE2bqGiIqLYjWoEcgJhUc/vLI5wPJ0sfeoAHJ+uefKmRLNKkKDY0IrHOHp6VDt/NlnMcO4IJ9UPaGzTX/SDI3u1seCDzeMdkt+EkuyUy6ssjWhF07wNthc6qVLsnknnECvdZEw/GFhJXhtNa+pglx7IjAuK0EHpa5y7sX9E3W2fPtw94xAFiV1GGT0bfVl6lSEOnMApJ9VdUim8bvPFkROLws8GvbZFFqJPmzuvSk6lPV0cW4t82gulX+pcTwhcVKRRU2/HAoZEyFj89Wk6Pj7FbO3TRzES/UUGStA7E2lN946pDwVWsmmwJXUzhIg7rxeM2/MwOJ8w4YfUt/JMEnWZKQMkBscTThzjEFtnM7zVBZkPBBB9qdv9lvcshdNO5J3j2/twyJL5f4wewLk/NUYeIXMEerbpH1XlVNTVBYV0S07UJbP+rBP6KJ0MQcssIXUnBn/cLol70ZhWCo80/a1olrVa8PWzdUJUJU7VfPumfFKTt2JF938WR9jdN9RJoEsW60T3WVlogxvPVvgJS1AvDtQ3Rz4Wc9pZ61U7LP5AS58KvhbR1s06DsaMOodTelnukTahK1yHHNAD35N+HGwzNLDtm3O1sIPtNDsfwO4X73562ah0qKMWb3D9yTspAhewrX3rYbj0H9Z4qnaAqUcN9vta2tGq444RQ4mhF31YYmRY9JPBdRpKjwv5r1oopbrhgTtDQ5/8Uj1FvApk8zP9+wFSebWdY9oSs2PTQQGTdCwkLR7Vl29ZScnJiMQsETu5sUxTPg8qkrn6xyajE1HrRr0iPT19B4+H/d23sxqaS9GeKYF6hX6vv251XKQxTyzP9dF0uDs7T9fPMFctS/vcEIjFAJB0dnFknnca5g0oC6Vu644O9tH3TZVpovwoNbcP2ZubYaZ++1RrZD5qkjF39uacptaL3+q8tQa9zO22/rUKOOQ85TPaiVazQz4D4+/ZzubDjcdPLGH0V/tfGCjzY7xCfufbcJmlwkKfbjza2doktiuAXdftdconXV+zdrra2ktoiR482H725NHO5oNnjx9ttM9RebsLeR9B48JeLKIlE8Tu3lvEJFHJJT+Yk6IUTYqxkOokiw0RLXhP1yuxUJJwDVeKSX1Ivs1aQcZAbXqAuTZ2sOw39Mt+R+vMMq/VqUMtNyNdfhZHzEg2vcJJTQxNKUoRq1/UcJvQGxtErHl8LV3/anXpv1ghQw1J9/k9RnC8MYyiwHPUCwkzEL+A6aiIzL7VsqEFBkXrMpMr62wjP8dg2WkcbrpGAi5Cx97mRzowNER0/WU4QJ1lUc2lqiy/wEPokXtyBl+RhrxmjhEbt91urRG92HI80LVR6F8+QKgBjjx5xC3H/3m2E2iZP5O9TcnuzO66aQLZmovMycSUNF+KVKrkxcB9X6KVTHa0MGaEOv0ITU+/IMG14gXLzSkqo6iyKLC/k6WUgWepTw4eM6JzbjqnvOV7cEKPKiXgQDC+tDHsvLvaz5nGaFKxllBWLKqynSft8MZZUWB9IXuXNIM1++HN4gVOaD0c3OkxP9OVl9NDV15+siWsZ8DqmQd/31jAmY0bEhCi8iIi6pCmJx62ep1Ku7FEiJu1lT+2pvKjgemYQJ287Vi/4FKdXn6AuCWvqeTguD2SNePM+knUOhvSVjcb5/rZu7K9eWD7jGjcgVcuVnSpUI04/DRcvfgD303gAWcOg9G5IVeJdflLXP0SLiboVEUNDnCaz4m2juEpdnWJOJ3KJq2S5lFgTDkb2AZeu6LOiW+xG4LLZfhwwF/uKoalr4DlpuB77ifc6B7SAK+I9f7wRK7bnphf+xOAiF7pLcw+3fSxyfP5j0TgfPxyH6lfnOtfG8oCYvS+TmGEEIvq7Wt72pJqhEnN9nfwghGTUdZCMm18hWEGi/caGiORM8sEuUAekexpfnxjXSjchYhuO2jcjBZRTrrMCoqS1WVziv4/CG6pJwRJc580l9gd1OLiuiBxNue2J2cAKcUbAWD3DaRNfAcMxJY5FH04QjphL5OKtD6lZvEH4ru8tI4cKpKXCNiaHAdS8fPXJyfvbl679skv8O04+ZZODtB8gFiONu1q9xKJpg6RuufoJxKKDxp71vOhEFQGdHRj1a/x1i/V1ra++WYlPZweEoYA1ODW2oyV6FYDNeMGOw+BRa796se5SnhEDbd5RJWXyTXmT2JlK1CkvG+C8oyYDIK9qp5GJcYDj2EspWfDRLva8EhbeM20yE2zZbvcjot083EQlkdpgVg8B68O1Fla+Z/BYUuABjaCBhZhLwxq93tmsQe2E7j53NpFj3X6ZZu1ag9HjkfP8QpHxaB7oi3MJwr1g/XWp2k+Zuek7j2PBbrA/JSU7uqlCXWTDE9b7DwveSvrL6B9f+S9HWjFloAtqX0Syw95kBCxxg0phi7eJbg9uhxobfqyeaL65U+/qZpi+owwc7pSWWVH58ydI8/8LOBA2Zk+TYdbzvQKMxeuMXNDDo14uXSX62lTmuPYCSrTuDi7ARUOpJH/nZNPB5QcGOF5VhQJFr47sxDK+C8LguORXkQLMR5lNhfALcuAExq6wrf2EgqiOw+NZmw0bPLV4pIr3TjHeM27XSumg1eL7lZZDAohYTdX/Fa8wb5P1qBidHKnNt8wPyV0aH2lFg3vG1mKDOTpqd+kSNPpcbEtVr9q43/AlJ6zYOC41fT5IfjPEL4WKC1B3d81I3MALY66fNm0jQE+1Wm6bo/Od7qk+dj/GWCU5xjXE4q+7QtLRG/eWPYuEPc5/bGBjCPYkAwG0Nqlug8gQhIyVHid19wTu+ntYhqm74d7pFigD016UpcdI9o3bxbvieLUXkw8BNSdoPW5HvpTKtAJoLcVkwdxihse9uTw7A3H9VxB15Qc8iT5ijS+yJjfC6chOUlK5HBgtl+5IutWqoPblRQozsqaII4f4z6I1N6YkRceY5vt6OFSxXAVSehn1TI9Y5Jb034bgs74ySc7t/VXewbVDARzQjRFZI9dYYCbQgtHU/Ob2CG88AOxGdhxXky9AQUHx3UAwgYYaTNVDnd4niQNFvEnGi6alDTeQKGYp6LJ9iuITiXmCJMFwZed/wCAWWKdFM/hEhAjVJXOTiEAQ+WnFiloVb812lc8uIYFoeuZoAjv7h+eKeFghRL6DZALflrAEJ0eWXBNj/8voWn6F42fSr+jfABJB2A4E7ETL+zmOosO+2lbIz2yHkx7CsTvc/pDWcqOoJb7z9GPGv9rkAl0i+f1G0kqMlS0BbRkB3qhml6U8lv7QP7N2S0i7YHA6Kn8lbKI3MK92FyqzUc4y3tJNSgAseaZK9E1qgRT7spTJK1Gol1zD9bTRfQJFIYsxi6nhmmntOhTTS+j4ZA8ceH37Kd3NnDgb9WOWP/EXGHluHFkW5Tdg5xczL0tZGCbqIGQaC24ssCvVbNrH9CHvEgx2GudA6dtFjvptEueC8bmRP6kuPUgacY6oUs8T3n/ydozvVuF1qkI0E2kbF9MFHDBz4vUV7pxSRFvJBvOCXiRnZczn85oabCqDEFweqlMt+t4PfG10ptVf5PgPnoJe+kBl1YdYfwvYO3EVJA8Ut0lrKbIliTwX3E5KyJlOwqKNpTnwVTh2Yp8cB+u807Qkn+pg5u97GEmOCds1pSxtRO97cDlmjiMzhXa6yHFfTRzoGfCPe8ss27o1GIVbbl8hzeev7wFFelP5oIgFfOUhrEcD8HlpQaVSf2D9T1b4yiNOzX+0yZ0s3f5y7iDAHgNaeSE3P0czQfmnLMAzRNIMTAa9n9+B9ePY8BcFT2DSz8ObAAU4vydeteRu+WYrVwkA+E9rd/CC164kSAOg2GdLQMppnbM0Xl13lsyS3b2TLmm3o/kieVOiqFEyp5LkiGdPyYQVZwBqO4SB8nZVuTtUDK6gBgHPL9j8TKuwswm1JjWv0wJKSqoJfwp5DE6KNnm5TIqT5pZXBUTK0HIqaDXFUWbBjZrTuPTX7RDdt7bY82De0jBbkPXqKEvd7ngVBt8lYi5DANyYzwSiN7ZuP/4AdKXSiYhtLycpkhEJuyVoknWhwDfE7Ww/kVlrhWGe+Jbha5Gwm18CtcX/UvVtPpbWYX+tuRFT47eLLt2NXWLF9GV7767tfrdLytP16/+r92r/2BisJvfvf/j6q3vPlz7Qb9Y/+v2MzMO2Pbik/U7dza2JUjk2eZdbIrCkqV1loK33NbGTirMkt2gW+mNR3e/fbz5aOfZk60Hz7ZvsKzPRSu0tXEPmF98p6Nub+5ufL3+5MHOTIntG1H/tGK8nH7l2Fvw8mJ4F29JAqQjBuJkkcIhopZlMdFMeyIZOVMJHf8y2c0yS2zvbP3tGbPsrt+Df+ENmzRMVhit0Yx2pQmf0ZuckIt63XvrUg8X5t4GMryv7xD2uSa7y2mrjGxVpatds9MZrDYJu/D8qPz29Biys4jSYHOJSOR4MNkiZTu5riFjGN/tJ0jMKIugtPoBxprM/Kg6FPVAah32uNybdsHXUR+CoV03WFR9kj6WqcLjz5YMqJBgIJM0ljJyBEFrFluIfTI+S0Si72wp5nJdSr/7XJcVAg6unzrdxbzAAzjYB1p/+Ro3rpW0U1OCL9x3cCLsIvxcLzxX7C/HhP1sKRyQ9ROxhmlZvX380V5IQmh0buXa328SIe+Ta2D1EutV/CwJohDdtsi7mmcruu4Vpp7D/1qCR6PX0Ts2mQQwcn0fSk2GrmZNzfEWbfJr8O7uANTOqVkaQ8YJkB80UYRbCdfRb9vaNGNJc9CxJTZMlLxRTOJWrWNbUsaD1+U2gosiE3fkhEwmhwmOogUDafwUgWUPco7Yh054R/oBtbwHpD4OWB4MDj2Hd2Qy/hbiCo2BxyKu8NfyhzAMcveXJu2QKMYxe3Yf5SWW0kylPP7tVZd+1O4mARSXzD8LmIdho1cLI77ewoO7i7cAoNWc5EqC360p+aV9uZLy57YbrbWkckW69ezvvnytrlxsEJ/wAeI8PvmFPz6sQfuEFx+e80Mp64QgG27/mGPlRL8j+P0Rk3H5/NqTnNZy+Q/IQy1BxLBJRibHKGgUSwpkCcN9k5c5BVyczgztaYmEirekmznMy6GhNcmtLQbNH3ptZ1u9KyM7wbXxyuDcmRfY2g4bid8ffAFP9W6nHXAKzcFbTNSjN2dJ2cNDDg0gR2NxelnxT7XHTunSud49xudSlVxawpqLdUkL162aMcMoKbsomvdCqn3qzFk6WtMz6sy4R0ahXQ3bQb+Q0JW/q/WdT+UqOuu8qWdKNUkfNLxRYQ8Wta1FNb0WMJoLeQhzEnBI94WWEuEjqyxxlDuhueuxRAoNyIaM6deLoxcHyDFF5kurxRaSzj/kZYrH6qjLwYVriJylB73TfArcs0NfMaZlgCM4k/MNUqS3Kf4Y1B9ENcl99DwvDnqT5gWIjKg6pPjTUqOq26jka+rbh1WgqZz0qYogNsLS+XLhXRbwIum5xW9rnNUajpG3QOXqTa8XuqUoh7PNbh6ozbu96sX0c8N+TEejnYv5MiHu4YV7ie4xaZWwgTxsO/sytzugykwX+RFMlWYut0dC2JDN7DkdHMOzpjm5JCrQe5RyAa66f+rQqtjF2UNzanJWJI2sfKkqNeMeOWO2ChGhnkjrNr09K4F1q2nF+jXWxOYaVefeRPq5DlJ+c6CWoteujQA+V8lEiynLFkHBrOF6B1KLvkVhNE+gtvSR4z789AKmwbvlk1d1qjBThmqw2eYHdrrsjBD2H7h3xWr0yY4Hgrn0o7MpDMQ5FaDtdufvLauCPZ0Th8XNMiQKyVVlfM36UNTQF3clSfu1I3PXiSZXTnQKdWRajTpHZw87+ei+uqAXxXpcdGWn+K6tuvcisEC7RziYQVm5aGmdE+oWj70ksQB+VvmRpf6q0+l1UrOVvopdFp9XfVd73LmIW2djisa7LVGZOes/nezd+TachmSCrKXvcSnVTndgJowvO4HN8ULPko9wJ2mHcgcJ1E5Z42P5K4fJ14QHMyKKHWaDWAoHJtE5aRnk2+GWcIWKBWC07LI95ib29ikDE2Tnr0jOLp1jY0bQjIGhfPUFpNKThWcsKE4SQeZCp3O0Pnf7V/1k5kSX2FOqxgwLT/uCxzD15DptLjkoArAfet0VLC2HD+VD6HsFE22ihQfJWgPRPfXh/03OagNKS5ruOXpr6f7Fq0b7MTnvxLmm3xrW5w7yzeFIxFd5pjr1IcWWkfG0WIULNOJWW7Yy1xA9tar+5gXU+JQRFfbMUpXU3DbNOoK5SmrxZmpY+rN6PAMxM5ti3WJh/S+UwyVJrbjhCNwBISfLCH7+ycwDOiWwT3Qe29ZpgWjPrSQYau4Bkdcc12L5NNkdhoZ6pzTuGNpE5vYbp0vxULoNYKvjGBzZnd0S2p1z75iuF07rs3dK1vZ5CvTx7AVCBZ5bUJ8KT8l5OhoAVQ0wkvRsl+HBH8N/s+b1R1GFQWkSPdCwbtxr44lamHxKnq4/evQYiFHQMtsQYBrTH4DwSi9tjvC2pRvkqT9No7Z7CE8Cwy7pzgYgWDgOVzoBroBdsAYDsDK+L8lStSdCxTo6PPV8gCbvf4YjIcQnrTT7sen5d0mx0vl6k+CS1HUFUm8zJUzsCMLbdHjejU4oNdizuUNPUdXa8RYnnoun4YWXJjhZTJ0o02vdnzNrjOkM1CIAgiKS/WQf+eokWyF1o5qdijBGhpgKQ9/rAyDAeu67N/uvYKOX5hTXKDeERBPvmJDDRS1urdiWsXEGfYZQNamsEV82iXJtV9UbrTPA7h1wWi1KObwbmBsrEkBlUV5qM8NjLH3I+/pCQp6+FzO05CXSwKcMlkOLuqT89calgzxunLhDsdNs9uoN2j7xien2lD5W6aUVzit9zi6E/aHmrS8gvHrcNg8uh5Cy/qmq0ik7RiClWiqAISqFZee1m4AmfUDiEIvxtzTdZlqDEpw10jPDMXwVJB+OLIJhIbbuSM3UAzJ82mQWYKkI5C+dHrQ2jRLVpJCdu5pb6t8fwflJvEJKby1/BXQSE36qg8nWej9PJedTYdhFrUbL9DQDlOf9s+XPW5wInrJ5NN+T2+blOJxRT4rYc/UETohwksg6Snl0b2EKu2IHCl2BfLyj3wr/ko9aKphIBqMu7PKW68f/7YTRZeIRjShTv/lqnSpQaJVi0ak3J2M1UrTr50WAW8kcZ1EMOgHJ+uamJXLzyVjNHhSDbQNKWvmSvNHxCecnxahkOh+Kw0g3UZ0QW3/tsYtd1mTyIo+04MuwdEK5Il0PsEgJctAJVdMIYYm5J5risE1ctpUlX0T3QzS3SNDqJCtkigmBstTiPPgzB2HQkNSDNWbD9WCgA1jPpykmxcg5Ax9q7FQbZ64tOyoO8AH6qNOGFCAPlSZoAzHaaXSh8J8hcjQyaTOvKyt+45PFbbSl2wu9lDgLM8GoT8+4d3cl7UzrHx16hLKSO487L5FJgBzNFVnTDw9IU7ClGCQmpPO73lUybdmOU2WzxvFLuIPNu3ZVysty+gQtrwFqnr/oCUVEv4jbY79PJBGB8pMmPo8pJp3mhINfl5NBnMQEoFbxk4b7u0SeQkQUe1vQm2R9hjzBKuMA9YLzebGtRHIrkym3jF6JICcX1cSP0jKZmtmuphD9dx5/s/FI/D6YzlDqw4Tp2RFeTPAA5oNQyYs6XjEU+7G0G3x4XYhh1V7bI1kK8LSvNx9tbt/PuLnSEFX68xHhwneppoMINgIQGbGVbPGJRWnhsBECniladCRpfkjQooiqkviPyMc9QWyOrSxxIsnsjHuZoDsVQN5XRP1BhzOaiZ4L7oSKkaSc82bA0j+ap353bImcyt4V4ACtfibqRCfB95NtasxK3tvmZZf2eYHslAaDCKrnOWyFIILKu8wZUXeGyjVgWb4zZnebe6G3QaiqIaUDlQuR3aNIjezZmgzFAOShbuIUhR2Fg5Q7HJhVHriz05E/qFQ66w+aHHh7aXM0qhmnUB2ZuYV2A9b7Tb7DWOnzAmjMHXSwEAxX56vOO1RGKefKyEW5iF3eq+R2JYRvfsdpx6sMPrSwk5sdopJrEDL2Fm/dlUbtqs8OAabw7OXR2buTxReSy0qA5FaW+fymPqf1r3lASSX393/GxiTvW7wT75s9gKjRQ46BCadHcCyoLl2EYRg0aP7G99/uvlyFpeb17udffoXps3pXdfz7K90SegOruLkBLg0qi9f7P0OyCMAH7cx57gYMgk/RMz4nuHGpw24naLSikMlegT+olPf83jdwo4kJkS8+/+K8r0h21XHRw91LtHjEZtTgGv3WD1D90iL6JseqxrMT3DUtHmydMNmd3ItqazS2HD3NkiTAWyn5IIBSYZ4MTWJXMrHg8iYcD2jPND8H/lk17bQxqSrlL4sXKRI33WSmr/85gcVu+xmoVFO4cPb8zKs3iBrWE0s20zRQKzlipqOad/VH+++F8kaqX7CytmhN7MoUpszFKXiWfLmmWVluBoEu8VlCmhNIhqQ/FldyIectIhHivM/vXILRamlGt9SOcJJIbhqW5rcNOzBDIIBSQe2UZFSd28B61i33Fbac532SvN/QzMMuDXLdsjv/xD477Qr1T3Id6FrTy2J01BLAD77HfUIGXf1dB/um4m8eI5JREqa6wPD8U5pe9j4VVEaxb+MZb/FL/iJNlu+08fL12dgCfNOxnrXCtaVNw64l06B+EsOjYeMz5hGX/rlnInFtACR5tHsAXdGnja6ASeoJFke406x3ADqdIC4VPELOns29zeOvj/b365prP6YIg5vCUuoCd/SaPh74XI140W+w9k3XsyjBFOcpeKKrd9pSL787hUJaZpCzRmUc4X9mcBAgX448ncLha+BSFoztstN9OT5BxNbeeDro26WYR+UBaZON2UHfBAyRpuib50YC/z3yIKIQO+nzRVpZu2QzYnvSEJ2PqfL3v+mCLIpaVbSamxkURssaRef7g8EOsf2yFhDtrUtOCrUUAOiaqLkQ799D/Lm5NKCf+U1bVbgXbqzxTroMIf1/PKoxuyrBIR9wO3dNrKpO7CWAWtWV1YW4JQRMGgkVoi4+35NwEOBp/jEuRvaTbTjS/Ryd0QCZCIHJHQVHvHJUCb3Gz1axIPtvTdadwMgWCiq7WINESQF6qLQ+yly2XJrTHho8eN9BQLjC8tW6SFKEYOpE3/rCDgLKGdYC3jcPQDSTIyd1rxg9EyhKl1ZX0FBtPZ9Ki6qEkJ+qY46nMvcRh67j1fTmBagkMHo7BpgQMANChUe+9PA9J575o+J7urEMsGT8vQO/R3y7dCxXLujst880t5bUPYVbyQvYdyc4YjeHkg2hVH55ahxRoho2JYeeQqX70qO7WPNl5S5gVEYZ9PRlML96miKbWJ816Vx29Bv8wCwJQXVb+whJ8qKj4dJzhdyD1oaISvSs3Gscf1MSNCtcPACtoWy1XJJMigUlghRnOPal5bWR9e5jbjkuYLgLx0WXHT0O/KsWPhpGeDu0L3cBugCoojWUJUZrompzQrywINeLJPoLaeKfc9QduHeRJtttW33Ooam+7L2aQqyyIrbjSxshcQkq/OjAmyWJks8vE4B9C+93hgWxXx7MhuVPB7vAinDxs/ZtDHRCG4/CkETT9rmnDRT2HVwe62y9aBe/2jq7Jo4ohjzo+uYWipfAtuoFyxPv6trYvalRak0/2VSb5jw6d5S0hL7pEyxY779mca7/ll90QfW6wzvT3d7i9IWn3yMZnT9/fw4KQNGYq/F62xFbBcQi8F8U4FBux5LsQMJqq8VRLUBNExZ5nzXKxz9LtiBrfgTLrcQrr+Hzg73Gk3cZB8G6OlZsSCoFKDCUy1vRydWoz57zMR6UuftS3bTnik6ItWUXS/Ddo8U28kjDsd2HFpePuSo7w1iHs6J/pvWbXrvOC7T5TdfnS0n4IHSJ3wujeo811HmSZgCjIQvL5xL8ae23eSylMypsO+eN3xsf4hFJ10udbsPIVhpV3jaDcg8/2sOfx5F1OQALHWAFsFCbUbtiY3ayP2+zVXjkDNHVNZGkfJ/NWYenhGuxgwYTweOkg1vrwUKkDPd/gJ/T32GCMZmVdOdDxCYNm02wbYo0wXNor2K/79OEXDir6kzgs1o9CHz2qiRxWZXJP0Wg2D0+PmW+ZZLvhGItEKVX9BZP028gSlAuHPsVW/WzHvwl0ZRWBQhw69PHuZvLIVkkMjrPFAidGcipIiB2slqkXV6BrMnLmHo1tU9MbaeiU8oJzHSxkqYkIDHt+5IBzGTGJ2wh1alSUXe2d0e4ZZ31oIVu8xdkHk/ovLJcHkuEokxhxfGxuJ45BCDzcHCZslUej1Axul6GZw01MdUaqePR09f39/9l79u64jqyNN/7VyDKawn5gsquql61XF2lhRC2aUugATSeWrIbI0gQbSBpLiXTbv33+b59idg7TpzMRHbPzMO8SOQ5ceIeO/b1226lU0RumOduwY5c4DRdf0ZPvWKfO73+2rCw1Y9bl0j/1lXRv6vXphx6tLkH4x8W6vxyFBebTgKHuiieP2Z76+v9ta+32V4PopQrtgI8HfjUbO5uewyN54p5tg/Ykmdwdthce+5IMXoxENFGcihW1awEB0IQhwOjoeLIk1PMH2PaDE2Jj6a4weG1u7W+wV8n9OiDC5z49AnPMblELzztcx2Tuv6R4iCgm5k0to85lcVzXv1CEFIb03g3tUlj8cioy5ycGb2CNAhY/gSPqYpQPScC7/LanOyURiaPu5isXL+/gZUHoZT8s6Ds2saXjnRTMqhHIP91O2q/RPWh/GKluqSFQTywsfkzGs1arWeeW6Fc5g09iux9n0ynJky8uoR+rGIKl7gUcbfspZLoisZ98URS+bt/uAHomrP4v24/JWjOp3jPUJGUCEpqUfNzdXkMUkB2Fxpg01AyrWMLrmgxzEDdVk23F1HkG3zf0AOQ5FprSH0VsRuEVrvGMBQfr7UM154F7UFUCk9BTci4Wse91Cfepj0oemArr/7jtq/7vrpR0LB7MQqPPtlaY+SSicctnT9X6T0MKtoF7QrX2LOxHADNKdLAbtWRDHYVwqS7y2t252BnaGa2gJdUNzzcK5XHwDFspdlyHHzeFfOoDLQcfwP4d//hAR0ATXqGKvqpZeX019gsW9EPbaouSp2YWnt/E3i4VnYeMUDPmGpugNcjO7tNw+Cun9FAIqFFjXol8aqzbo4P8k4NKeUqNRuEi8S+81T3Ukg0mO3aMcmGSkwUKWmdFXfL7jF3dk50ILqWMbtPTmM3IC24vI03IQhG7QQi0GojrYpA+ZmVQXRa6W/xRMfNwWbJBUSvFHxNolObKyPb53GR61g79voi0nBVGsvWacepGWPlATkqaSLDNGmcXIsYJgeHs2tiYcHAYPhju7rSPvZ9J4XAnINY99mvo1vJCSZZCiWV6A12XZSjinrbCbiXAVsz16boKC6sUtfdldNN6NC8qE8bBQU4ad2RRGwwwYZb6CJ34+jVzM05SmqFHANyf1ZIauTntMpuXGlT9W+VECIaFOg1KKLUqOOV+lstos1NAdOttp/HjSyMiqR9lkqkoqis1a6ZHNfTzAfRctBi7deYj1LoLwn11lSh+lN0LYvK3PqRCMlyyqkOTy3GKp6YpA9wf5CB1qAJHWrgbWP/KqRtkDGL1IUMe45zbZkHht8qzHXaa9/BaxxCyzNoGH77PZcMZB+wy6I2AboSAprP3UtteKHNSXOmYkxTOqJa63zjGVAgGzN7f4XzEKKOw6JCB+qYzqe2eikdy+HkRcGFIXLQ4QTKsSlODqfBIFMNSXQ3vX+09PHS5xOkWa18hRg/jwQqUEtSXe60r+2GbHK23vYHU2ySl4j6odpPyiet8B9tStJ+MrqpP2XUhUAjbU31uNoPNoU6vEIca+1/JZaVvDfntDG0S2W6ssEtH2RBK3LI4qr28bAAQhR10AbSqlCP/w5u29Eq1dHW1XUq3sphM4bVId56q2IrRLT7SZj71jY2UF7VLILS6xmmN8C0lh7TSAF6P+qRrnrvz0x3WDVewWn+Fk415Payjz6f0muCpXdePWdK/r29za2vBWV5GTtjcnh3eEZOEukSrwzA/AjfH0IvaCjI/glrf718fvDz0zvo3lgUfyt7I78M3Qp/Yjekxqwi1YUid48Mgqe5Zs76W22mw39bOYsDFROc4VUnWCat2OJFSkJ2TZxObqBR6v7HLe7QGtSP0eye/iduOfsgwESVQVNV6vnu/aHkw4ZRw3WZWi1fszo9QnWmRqr3eWwasMfjTViBJiB/egjNOW5mUVhjTUqaQUQq4ifV0UeTn59ZMQthlBeTq6vplb9IutjIRuhKP5PQeDYyHJJvBk210kZ4yGZdZeanySWp4+HNBgnVo5XSc18+AknKCEgB/J3Mgb0Ab398epKCvCqq/cLt6oRa3i79YfFJtkkqSH0zeClkz9RmQiYKTlLImAoW/MGDZiByOppnZJ5abXdDAUzw/8whTY0CPNvZfvly45nBRPNUL7tyzErCzMuC32083d3ca85/PbHDU7/3amcLFW9/9ZUpxNoause8jSw3W8I8LYAmmx3qADwhmV20TPs1J/FuTCobJfCSpEPinKvW0GoaiVrv5MqX/WzJcWmAEsvIE1GO2mCjdjGC0zG4W46J59/xU6NyYDQs1ckfGo5yULxl9BmAk3mw/CgKj/ix1JjSMj0NeEUXJWqWorGtKGU509nclBy+vqCnR5Q747LWfVGqf+QCdDroobGKr1scdEbzmMkShs4UEa+HjaCL2gVHsO5WvW7c7T6zvlV/3bTmWsKcEg/g6vrt6aXN6Lb/bpQdjep3/WxKGNqq5AkAscm/yc/r0A5RgiMBkwl9g2WObuLBVT+h8zJfRWGJgUuFUZte8/z42+w+Vc5WjWb3Sas6zfiJaieCSVexAhYdgbVXr3PfgclAXDi24TEuYzal260QeoGdLYu6Wp6qF1OdpPLCBcASLEYceHo00JMh3wXVa4S2O4DnYu96B6HXQhcZpeBJVGQnhXbe20j5HdnVNm+PA7LQ3QYTxX7AMCm9AbsOiqsTvlJpWy9INRncv7PrcT6DEcTpmuA/ZNzP3EKcd/Z9+5ia8lFHjpLrXznLshd84j3x0DgXYA4sNby5AyFRQCSaxcIkootYxCl6ySUrjISuGFYDntSIozqbwmefKY2VsKkPb2NV4c2XphYByzYDGmccV6q98fN6RUNLuo8jU1/NHmVUWSL1wj1TiBGpWqFZWUdRwoWmOGu0/s3aFnJ7ANXqG3Re+B2zNmMlbZMuA0Xg9PoteZ5C928vzlAbpRRUplSUEIbl6EvENF0gIzvj5AJ2EICin7yNhFLUPVrgNWv6IRlZrNeFvln1qi2QT73O7q1RHaOr+cB7WF0evVTPyw/Hx12fJTVjsnTnSRyY4Y/g5F66ZbUMgvAKLdUU5TT7O2/K+KdEYBkAtbBOe564fHWLlfTtYBTkW0g+ZtuoZrG4YxNHW+1N+CxJonzwA1V0nbvGuXuL1xjQLqnMhHJ6K6idLnZi/mkJG9aaprvnDkc8jjVV8yGEfNix3ThJkfFIhm0huAS4pCJatE/KDhM11tYVyhgZV6m8QD637NV4rzs81X9bxxsxarz7XDKG+15Lnw0JoKDbt0gqsKDIJdJB+hXhsaBEEAjJBsqLizDUehafTpEz4IDcZJm4f5++wdkY50VJ4rtbYp60pHB3vWWp6amdtU5WBbUClJQZ/WugwYX31LyaUU+Tw1IXmDx5Ul4kX8A6/ToHuMF8TMUtxXr0vpNQTdvn93N4+u4c/h/i6sVUQXaEHRkOWLCi4JyNS0F22xoSiahj0zZ2za4ou+ffzAG3qNnufUC50oVyuDTNMTM48Nx14G5EMl0w3Xx15Ar8CirQ4epsdOIDBvuKdj/pj+ZyrZ78Ark1ioG3wI7ono3/vyPyjjB/7tEtIVw2B3HfVS0/YFmqKxwRkbTqMun60wt0IhXJTAuPQDcIi0pFXDW4X8GPFO6aUhRQRR5KAKJ4hoPZFq3PxQlDFXduES+kZZYOTpDrxoIURzbb2KzVJPgwlki/IXj0WMwOBGOHYQ0XcTxdDngcRXudyCJhdW7QlLvWV6900ha6SqYPrAxdf+Uv02+NO4HKLRgiVKwCySacEtTiKlRloLQ5ZM5c16rcWeq4qwe6yoERhq0r0VsnOgJ9k8d+80bWxEwddYEXYp8suVfFolN/EknWECuWNA10tQ/5qCLFC2KfzmoX3bLRceQtU1QdwfWlkQQLawQJ1rRKZWeXxak8baxfsgSnZXviJBSyAdPjUiSwSQcIQj2zOKaEzMAniRvuUMJ73xr12BW7tbQZ5jlIYAIvFgP2iuJgcLO1cIc6EkhjzaQEiMOK/90LcmtgDr3weDSXlYiOMsUKKISJvqJXerkg3sf/xAwlDYqQIW8NB7Wrfsn7KPkDODB0bRygp51+5C4UI0VJpaO9QW48uB/SGV3mcwSaeoRonIO/RgGs7c30f52fyQv11TYyoth1/WKOVq0FyzqUZuezA1QeWbIp2Q3xKo7w00H1Vc22ZqPKM8dERBR8y9NgvOpVJ4ZfqymsvVbCB3O+r6YjrcQu3IE2rNrOdNXoZ2D6MWUj4yJ6+6VyTxadoDDlrsEWzFhGFtNV+6o+8L7gSqQaCmXI5st/WXLK2wdWbFWApvyzVXRY8wTqp9nDKuiiAypWZ5pjPaOmwk8gAY4e48DcrGhABMtIAfct+AEAagKyix9QAQOoT42YGnzA8i4MpNgqggZzvlogN5Ozyb3mwEmlS2WSraidkuJcYlpjTgHq8png3Ay9t5SX/RXkXCCtjJS2Xs8mPGa/Z6QmhLEcQgid82b5bknNvfhhV9PxFNCVucn1MS+0zXulJS0Q2C+eIzjTCHNRvksGy3T9BL8CARAhOFS+ZYSvoxpD1mWEWvIPDYEOx97wTkuhzPEj3SQhdH8EjLt1+f2TenHHkj+fM5g70tf22k2cXbUV7NIXrVLodFO624BFrDLKFpKVekzXT9D0QPZktU32FjAk7hxRErhojZ+y946q2iUxAiJfwDjNgbbsKV+cMq2FDzJ+Ebhs1y81c2fVSw1lnfkUBQYDYohUygoacrD08OOHZBuQRAo/1reRh30KDQ04G7x9i0B3MoqKRXIxAUdkZOmL1T8ZHfnx1SUEfXztiLaEFqFkdEE3bKwIuUchTuerS2vowcXR2QRileKyQmicSsUKfyJosEuNVkxQSVoHUudqR8jILNj+WzDgdlpMR/xie3ePp43eEQDWCSYBL7lt8NzznYvctYPQHEN/FfUimGHUgvTU0hBgnBKVSRxupMboM28n0MMiVKFmkpdo2ipuaAjofC2v4CvA7gjgBzaEC5GVmIp7ndTdAjLLRTu92mKggnoReSddZxjixD3tbYgcNz/Ais5alqDN3+nziYmRZonNUixh8oQILT5nKTtcGdYQlL+MUf3FT86mbyzxooARt8H8GbW5yd0MxztEkYq0UGGcQrSDWHWJyid/bB/v6AcWdaL5Ow1evQJPWJ0BS6Q8g484tj6uK9WvBYkUBiMq2hw3opOQyR1GWIPw8rXH2tmK9D5IKrTHdCEfiqDWZOBP/sJCkvt5wgQpswrvTahSQCwHwBGogTtfE7RcPxW0K/ZcPhFQQnegkQdC5HMwIX2CiDEO1x1NP6NBOVKJBhZVFYVvAcDCqVkAG6ekZyj6aE34XRPiPHhQC0lKclV420zxhzrucWtmYYrOu3GvhghZ+c7TySbssbV3Bzgtgn6Xs9kOp17jpRs8SqES7Qr0Aq4yC9UDK65+8AU+rmQCLOFAOg+lq2UA9gi9sQm3Zr1O7gEZkDFPHExxx88zXr3020MUQz4cEKicwUVOnlav/YshTtxSZUyd2ZOecwgzjd2NH2AF5uDRDp6zA+jnxrtgaEgcyQPjanDTPwpN+3/Xx0lzYdJXnS3JD2CDt2JDqTiF0TJFliuokT1RPE5Hv6So4U0FkB75que+VGxVJL9Rn+7tKpN4L139Ar4VXfW9noMxe0wc2VBLOqbcvt+EfVBgqDgxEjV5Viw9i1M4ZqiCZ7JwZ0mYBXEYsh74kS4cyFCpnq4ZeILEfKC29akhcSntNw+FGD1ZPTJ054deeE5stB7t8Vl7oZiDM6a+qtpRdKjpI90Zx8L6olnGrqqQ4R2nF0rz6vUBvbOCPWQK0+jTs6esxxYPXfFMqhaEegE4jY05WZZQVzR3e0H9w+vYdZv6tCZYqipGybWu0PIU3n8o3gNhJK1D4LnCflacQetCJyRB2ShKwp3FsSifgytAllC1lytrQsNHp6hjUfDeQaYQnib0OecgJW4bnwbZ2d17asut1ja5LsfG5fTKtgTfVL0TjZGV45DtDjFL3/U3kPW001qPChuk4ohjXJFnfWvTwdH0UkixD/eBluaftRfMcUumTKNytETu/ukFcOeM9Ul9ssG4xac7CCXMIduJwCHxWZ1bqDJ1rSF61hUhAbSGTUWCY2sQGgB04eCo/LRR4thaJYiKegINkLz20pSXkWJPNOJ5BDpgrJwVsBjTT5Y+x3DkHbzT/WVxNXR3qritCOAXelCMTkzC2FiZnoSSpaDPnio5kv2qpGKRQWVGJFk+HGGrZL9UhSbImiUyhPgV3FbFckvAY8lhiFyAD69NpxQJSd83WXNVjVi9dIXTctqWcme5y9vrtyvFmFbUzNHMqQtLSZWx1vLCVcBEOjfwmCY4u7jRRRn23vttoUy8quGhEkMjmdC5t9RySNIr3rvWXLjcTDR2kswkPdoTSzSeALKtNBYz9dJn2l8PQndqF+VnVb8gGVLYoPV5sU+YzkpsGbNH53FZ5sXdH05wK49uZoQZ85lGrSmsrermtAUbJI6iakk8FqHACvG3eZDhrwrsrCzWgMGaz7T1PVOdJej7qHZ3ysEbSDOvLs+mB4iRJEqnhdRiLGfQB+6BquCJigTDnTJuFm2F9vEsbpFvCdfSvIxuQT/YT+SY3fklOXZHfWh4hxKwU1j7WTnklIlRE0EBbB8HchyKYuN2J03oNbC5QAdT1QDFqa8H2OgTOGaD0khukR5lN1pHxfqhDBoImfeeOrCZ/vbd3H70ZLy9VHP3MJWfvZ2fys8KzkjlpyUS6P/2GQCHZCfTwuAnQEIH8ma2oF5OGFJMQVdLB3GiFenHkOW8I7lWgVbXhtuY/GYltdDmxeEUhjfA2FkNaVVtUi2FR3PcfHmHiygnVtkcbQVEUmtX/Mlg8dGB0eJj39g1pX4dJT3cIBjBi8OYo3+9B+30WUJOM7a2cv0IeWiwS7SyhX2VUlZ2hzIohFVK2ywm3bSsFS8Z6QVlsUHm+nlVjN6XfeIWfGL8RnS9yMzYoyZ/3mIRy0M02MGizE9mN0hkt5BJt5uiTmwPDXBpDQYLIZt+z9ul7LHE2BcLG1SC1C+qavId/unz0wvxHUx3VuiAwVWpZQQBYxoFDcx9/l2Q9UmIBdf5aIr6aWLHoP6CGSX5P/rpz9efnaiyXxVvxQZVKIt7gufAgWFM58DakxzHWmwHGa4lhGYMlbtRj4ZYBZAwbnnTC/sCl+lVPsc27Wx52ZagVDs/9aFvLwslmoVTMRJWZ+LJQsF1kve0z3t1YpM7814ksYZFa/lTL9fymxpjXraAprMMglWSmMx9pQ+BNLZaas3QY+dXwsBK1fVXa4X/NnU+7/lD6MI/XYJY+CbVGRIjW3+0oC5Oe0OlT5t0yOMef2xUMxqJM8JHv4RK3mt25N6pMByRDrpjmpOMSFbSiNfiOgcry2tHJv/Jh/S7hIcC/AxrMnBvOdc/7ABXqm1WeALr8qI92pFM+k2nNL1+6JZvojGwAL3sI1hAdXfXdzPCmudBjx5NQdsKLF+qL8ZhD8NMRjWF1W9Oqv6VdoRUSdLsv5KMOz2dMQPRM3hqiZVy2Mmofi9kk9zZfIfiU7islJ00v3bQGCwmdWNFddfslqHiLmgNm6bU7OTtQGCw2Bi1v6rF0YTdxo0qlpkfv0F84IwFey+7TVCTtwwYOHxd0yxSlUyac8K9TWxLOsMmrppqcGwOiKhiu2s0MrahRsOnRowxDvHZtb0UpLYukiGfoD9jRpaAcj80l4zXls64gUbMn8BWjHPQ7HGD4jA/xxyRrpORo4h0Ic0KXVWPkO8QvKR/ITbgkJxD4gl0pyL52AbAse8YWDDIzTEjKdOyB1QTsEJoW4i01gxNisSpKNzi+yQNSYIy7GKl1vaxqWse+vQ8RGeY8lK8OPt5lk6vX0B2U3Sw8WPuQrko02XzGopF7970KsGjuXfu3GB3lRgHwe4jsetwGFQX1/LbeICYWIFg5XeDDePZuzWNd593nK2/mXMdCgU0Q7kyjBpxW1GxA2Y9kbASOn6FhonM5yARCNaBf7y2QqSD5cxCMEXvLyGY/TZpRHOwp2LiBb+G6I7v4qkgyYHUh7wmjxzXeuBSqiA5139AiMolvKJF2yiXCfZFCSa+mpyIPtucsNTz11OIqnUUU1ecHG1LGlssTiGUYKACIX4LHhk2XcGAocrcu9PI9CgaYNU5igr6Jov96xiIUEXXMSDdqI3jXU/WUUODBrR38fhcvf/F7PxHHob8GzsZdGDi8402ng+lc7n1NDxsYWzsCWSbD8fAeg3LuXMl1un7LQ7XQkmGqNnuJ2HvGH87zuYDFXjJombfZReqix9YOy3XmegElcqMDN/g7qOORrJwwXz4D+JKhqxq5rTX64DDf5sFOVl55JR5/8WICcuPwSpG77N1U3fGMUYTY5dIijZ24GxvrVXPfCmYxzUwKoXhWDRKb6RCd0JGs1/gOvIDNEH2pEC4GFPshqNalT5Xp5EByXWKW2xDTrOL7kGqM0TbUmmk7ep1MiD5fOycv95xucpamb51s5UT3jFzVfNxURydIb2Fi8NtHUUHEha9GIwH1mL/xnMBFRsft4c/jIV4Hg2KuJr75Gd93zWdkcDcj0L8JimH59MK3bn3zW9Y+JI2JZ+YECP4LnwOiXhMnocRQDuGbFo/qXJ7rSskMRrm8IuAqjy8qdoqbdbaRsGXZ6XTzYSpPyER+I3WEhfKuijeCRLwtSQ08aNNV+E36Ixd6AXTw7uDm2rYRAtvXTRG+n2L6G9NVYDeyotltXJNH+NMHvta55Ut600dALATKC97IhozW/sVSQ4wyDQ913pa+jFuI3XSGNirkijVk6Ty8Gi5fhr3QWPFYeI6VRtB3eeBuZdkBpaHNtPtmfR5SJ4bgtsnll2i2KXJDfHN8K0GL1DIhupo1HN4TEnzYGEtTdxlAhXsd4hbfoPEbT1pWOhRMIUi2dl3JrYialvlaUi+yEf/9gCxh0s/qkVbU0BrOZGeEVoFEzsqsw3mCb4b8GxLGA1PaaVflQtOuSq3sTc8OCaA4JpoWfdbfeobNzp79fIBeGTY2AEsVoO56NnjkOgjm9vTS4cWFoECd27Qg11C2ok5NXUQuXQDm8geaV5cHZuivM88aURi/AeZDusMarlCxwRfxF7limPx4Ppxj3wZXRY0gB04CtSIniEkWjFtw9bai43dl2tAp6eyrb43UN7ygNKse9VqAhUxVVY8V1WWyN/JZR+CD3ZPm8EmJi40pXdRcjcaaKG0RU/8Q1RydvPbJGvlIgl06nCqlirVFpi0NB9DRLDBYItaourHa3NJhk01h4J95WxpoopRWnxEH9spn5LR3NO3XfMIDbiHRRIBlZzXpZ5xnWol4i9xaBmv6upMB7QBvq6Q7QmAcd69nciZlqTyRMoRxohOdUw0f60heCdTpCBceje9QsDrCe18pR+rl1dTxPqfu8oAraxdXp5J1DkqBG4aYkHXz24R2Ha1A8wzCR+VO0WZRrkb6ObwUFUpgstVJuAhrxahDKul/pfIsgjL7/7aV3sbO7ADr29vPdvN+la541JGI8u5FDZomKbSXCkD8oFgoJT1yPwgTo8otihgCxVedSJK9kmUyVlAXyB8do0YQiQFpjGoNOPJqsPfQ3iw+hWawn4MdA+cpl72rEZllVp2UaqT0IrvFkm3lVlZgmalwPLQOY8brxFemxeCbiOXQdQm1ru2nwHKVXefC87AeJ8CtqCq8ODklXwY4hsLCWxV0HANGZw8OFbYigRknBSEGkfWN9voUENqYim8CCHQatGXRgq2Bw3x1gRVUnckDtOrN6cwfteEQiXR/8gH2elOC0QuDY5IokjOUpyWe7LKIxCzyh3cTN+MJd2KRqqZgYdhiRfJu+VuvdZXe8FfyKtsz+9ySOAwSTNASxZLeTcGco9z9HxyLEjUnYRrgT5pgn3FK3DMqMphhHuqueRggfaA+LB+iZr1bAtDpP1opLZex5CAQ+D1QjUZoKiG3icWMj4jox8daqTmwZLOyCRXuBmLBM/Kn7ZjcW1KDHnBQ1DkIcLVGn7OuCe0oWmhosZNsADgXuNIzMWp1RS6yU2junqXdL3ZZh4G8QHxkdak5zod+C1G+8Dx6dU1Yw8Ce+097iVNOL0uMmhJguB6ixjJrKUp1XoW/CSvhpJZqVLaLpUaBU71ogwXc1YcYv4sN8Ju7Qm7aaOZEdE4xLYtg4ogwyNjC+tYgyuGqQsswq1oT9w3bQRqubWTJlbDtZY1FIGahRqIEPBtYuaEjpeAfhP08PG4ajNP5sXd5GWA4pzeMkPc1vsvaDcMQovvgmgMCbG4RFTPnh6uWWu9MV9/CZcfzTdRFik0PpyWrmXb5qGNw+uG4JX+aATcgjujGcu8sLpuUMMJbC7wFe65g4zlFdDqRnIK3Kfng6grhdzI0VY1yMoc93fx7Te87Zvow9FZG0sDITzEAMSH+qH7Tn/0fWris2psH/esdHkcZX20q7MqLtiODcB6ImkLE8QZou+s8+fqrpwfZpisp+SCKeqKCEzdQQ1J505SILRH1WqS+8kus5JBh8+y05dLBoulrvG6S3TMrJqjK33IgCwjSbaO9ssak5xspr3UN2GeQ+qbGoAISa02bnaPXnORFMykTKSkqrzZPv6K3MQOnILQrQWIeUl64mZk3qtfXU0EWCmsKwnwqH9pAKe1gNicxngO0VPqXloeaMNHT24+rqMHtn8h1lkfRGuaczzBZLBd1eUSYpQ724Rj++GzHs5wVEp1oOY6N2JgKJmv5+CKakKZxqCjG0DlpVuSqyFOalc4Y6n7IauLci5arLqtB61J0V64gmZG9hD2csCD78rjoUg3N+FHijEbzkXVpZwfXP10fx+lz4cyFf+jVgzZXUS263H/4yx96E3V2+d9evh2CjnqBUpgl7Jg8fnKtnMg10ReuoGEZ/YZQQ3zZd6DkFSg1EPw/9XESpIgsVqiildVEV/ab1HcPZ9eC0qRHd2++1BuQoGCzJ+rkxqdTXhq9AZNmTuPKqzhYSJyj2bR4ZVJdLvBSjgOYGsImSnwjZg3yuqAhOhmBR5ja7CInnN5j+j9nOSTuNGPpwh66UGZDO4ES/yq7g3is93YzUoCt3RvCO5YhkxThmGYsAt6Smr+mM/qryl/dki/qs5A4vdXib62Ed18LDLD63uk49SQfmEf9RPLhta4g0vZNKszz8KAGWpJhfAPCE0H4qG4L0PbRC04xpF9Jv1CFYtHgMz781iaw7SvmUZXwN6UU+DfMb3AFdhA6p151mol+cRtXmDbROVs93gNcvO91so15yjxk8UTAXewhbiR4EAcIit6/s3kZ636z5JeFpSmcfWb2YnOpoy59dNCBCVp0LkFcKt74XWZtFaw8uQKqG0IhfK0/gP96hx1b04c06p8uwOZqeg1VSCPQLiN76fFnVFv8EmMul6bnEbZa1PhCtic6sWfCjIzAINK/qQ5mLnuwk4OQbugmLug1+1uWuTS6N77OR31QJNg+EJdzMKik5+Nk6fAw9xchtE3Iw21IvXpAVd0ndK+AB/OPblpWvLN3IaDxfno5GctBma9sf2XLI7ehi6Llnw9cB2SXZEOVyImTr26Qo+MGvmRKznhpEV+BtjyAwZMSC30wkgwIFiHXRatk/91IBWPcwFz0nfMEnrl7mrwKIPYW3SfhTDl49lsJfMbbAXlbKi7vfgJGhjeAYuCqokPNU6+xD52ErB2BU2//q05AVlDTHY5FO9/Zz9q95kbkHPhn/AQzf2kALQpdmcLsoNrLlZZphY3ntzvAwG3+NTbxRKYib8CagmYcnBhVs5giGMmWHV9H/BMA5rj36uLN8TIhBu9qK02svMe8gZlTJZiyA09VSYqQ2CpE4nXgAOjDFOh15/jAHJO5fF9uYai5KwCzSUvQqnstbqNZObBvOG1N+HC0V65p9yQ4eF3Wuvvc3qY69urS7BdZg+xUeAv6YnrasVpWaJaWpuVnASa4qV8saEXehyAVMEAZJyX6nplnaioBcLwh/VdNGhL/ZtqxNZozFY3SkvDPSxT7Cgc1807sJ8eu1Wit0BRgi9Zmr1oQO86ptW97yHv/F5CbH3q/FFg6mq02KwmF8wpKbWpT9u4TmVcrvsglx8BQM8JPBszvyxzb9lxTC15oKS60U6ZEYbMn1UdmLSdGjcp1/LtJfBCJgfnjQKi/3Fj8dcCkemZKdkXGEkjJkGPM0w3HVhnTljLQtgRlx7I1/KXJjboseMBujfULOg/ZZbxWEA3YTp3Ut94Uny5tLf97cbW/sbW3g6YFiZvvTm40hSBvJBwUKK3arhqdKoWVKUuJBJ7tlgtG3RM2pTQdH1p6R8IxmlKE32uak0v46TK1id+K0tE+35fbykrwjiz+EVjvUoHyRVwHNRj7MaTibtLvtpdQ7LZFxt7O5vr5rH9hsht8DpXEJZ91e3uy1MJv7VQ3EGJGKLrAHCDQngRqsIv5aL6Bb3Gf8LijmUU8MEkFeIrPu07hXQkh1lKv+SRMQhQFGGu67cxnvOzg2QxFxTU8aNOQAtcPSdtY3/XavJ5llkGW6xzSB+t6Q3hQjpBzglJbBbOQToIwybqqmtjmIqfd0//E5szLnR9Z4/07MZ4OcIFBQnYpNKVuFmji4NODN19UO5QbT16yf/4u6W9v7/coH+8vHu/dHJwezIxj0UHGa5V1fC9gRZV+FWySLoKUFJau8ZHlXmxgqSJt3DaNM0uiJV1waBZ/rrsNz5yrAGehV85IJ1i1kRJ4YrOyqhDrxBu793Ti5/eP9Y6rx8jRe3jiJ30WBw894u2AZlg5NPq06wl4nNtvcktTwXdC20EFAf9cBAkQ3UyXcHy90gn+P6fgEGWvPH81B7C/xB2zMdyoXx2fXpyAU2M0yACBj2n3+gL+mz/aYLUmXy8s7H79631/e+2d77d2KEz91MEe/xEB5+7i0PxeIVw97vPzbH76fPt9W/3dzZerm3udL65PDi9sm/sAwRO/XS9Kz3h1chLQvulZzWjFIh/7gXhDuTOqchV4qiLOZQvaXpHThV44jOWBOo4xl6Yno/aWWx16mVk9y3DN9FTujBWY4J4LkZmMLclfse1JCiYJnph5IameYFS5uZqesck9P+YniE7jiTWAcd4NkFCKct0Dfj+m+8wZvVzk/gBI0X6tyQVOkVSmGXhTuqzI/inYZoKTdU5F8si2FKZxSRrn8OPle4t9qqKAyP2Uh6OtLyRyiEljYbm1drGAW4ea9cen66C7hSgBl7Oj3/3/dEnHz2Oz0Mr4M4hfVL4kL6r9UBbNuOxtq5CgPz5ZFU+et5eApOrK2ZsYz5P1PSEyV6uwR9iv2/Im8Ld3V2SpbPiMs8XElao6hDtkcf72lUjjJZ+FwLs/bsi2St3GHa0LNTyWzyE6RL4DzwF4vHBNERw3NZZU5EzyOi/6LyAP7fegEG7hcp75fr2/I/krEun+ACAx/rkUwTCwxihA8t+gEJkjnbi/sG9we68EJvq1S52Ha6OY1h5iVhrCClxc2mX6CfUfoYkhFLx/7B1IfepkZorti/0Y+vml99ff7KCTfHo8erk58nhircJrhJJx3orOtqirmynPf10gZa4I/RbWMC3DragipNhfmJVFDf4D1zVZkXz8pA4yNcIIAVhhLlXAlX9YJctP/vs1bPcIb4RjOOGOQfpt6HLLz/nrzsGX7QDVgonE+Eva+B+Hv+bTPG7Tx75VK884azzr1+++PS9P/3++uOPHp+cm0eI2vOQXUa6oFIG5PtzdMTE8eIo0pb40ldafmG7n5RtV15ZHQxgyoo+nQBJI+1DFwMMRlit11KmeEqX9m2y62+hALJ6+4DX0cRVzcfSR/9QyYc+ilRnYeqhn/L2snEQkmdAO/RdzdiPX5vyoV+uGDXjeg91g6U9Ed41JCePxaiOLdnv4x7TKx4X3jYk56bS5s5ywbQWWA3rgrujdn7Q878Z0v8DPyA+5Z2r6WiCFJEYTnsHxdT4XMZ16L7oGnBfwljibHtk6nDD7EjYZ491xcmD7Ky7jef1v335w8c4Mh+PE6pAR7wt7B9T3QQdoG1/C1DseXzcTC+nZ9OTu8fS1c+UFqUccHvb+5tbuy831veYCe73sCXzFTj9jd39r7Z39tf2X67t8B24wxq9xhv7SHg8pcgrFXPbgBTJtLUwXJUYUv+PAn4InfBLPgcCa+jvv7VdLLobLRAEQnSIYCwd3VKUzs7IH2T0bVE4OTaspOGroxJ4WPaTofCU7A1LjX67MWd3UH9oCxAPpYemF96S6erPkc0JXcddPpXSalawv6uc5g7HPt6uVdKm70uYMm7eUuCj7dwefla+rWJ1shMu0tnBuh4wXRWoCg5eWtwKuD0+6V/DR5RzTmm4mfHCtBhaBhtfLQ+aFemH23tCK2eY7/4+uQFUh2YrjN32bbcq/wptWPqXwUGIsjI8gS09If1KJVNCvbZxRRgQteCO8rX9riYjLyGELReKyg7JFRnCytiyucjYR1Kh/b36BhcKJMSfHBAbGyIMm1Alu8IcqpA/XGivswkkk25Uy7RYJ5qtM7veX7xmIql6J52yqk9x6bmqNkYWMSKyZoQjr8C+D97k8nu+5tn35OYFpfMbHYqiRPeaDInYtIEZIBNI6DIoE3TU+jJA+21Nd28P31KPH1fBipUN59fgLYLyoCaQBZcYUgcv183G13qJ+BLInivl5Zd90r1IGLGvhjtw3Lzx/RJ5tvHV2qvne/s7L9f39zZfbGy/2lN9wh8mf9K75NnG8429ze2tffyx9nd9+c+fT/6ob7/b3Nva2OUz472okixc1pIw1tguwnJ/2dU2gLNWbcbazvo3G8jmGqvCKFDDR49rFdZ/ZI6SF6f+/Vcbe/55EW71DVAOJ3KPM3G5fJwxqv09XQUlVo3WJy1Iz0L5QNJAN7n7VQhQfSdtbg1drQfI1dAeCccsMJ2MFtrUHvhO8E63slHovSHbAdprcVuj3g+eIKQn4pQDLvuYniGWJZNRXC/4MuqGxLWX/YshvJB+MB1QspwQt07gg+C3nUHVAoiK/C5AKhJiPL0BTaIxQbooWMmlOtrBvcJGR/laziht0CLjijlIAxEDbT64Q6zizCvHArCfS0k9Ys7dTUU5BCu2vEPCfbL4lbIfHkCPdwp0Rz1a/rPreDCMRMJ46zpRAWkrFdFEMQ281ERyKX/zxtO9ov3iBHk9aejYYuL14VZ449DBWdYPUiZP3aAcr36qPuNNNLS9Y3C79w3v668nteWYWqrkG4M220PwGtsKDTJ6FGQD1j2stRCI0Q6YAThaMk07iIaMkWD4ZJ1TqInxCWpiG2f+qLUDhQxsyPLH4P7xM27Ba2j7BMHO9orp3cy898C050yaARQPa1lNS8VXTWpImEA6R8RIOcWpCHpPLRt0n4osixOy/JQJEKiIuL1cXe5NTi+ESSx5WKYDV89KlpKwKZvsLAlGtUyWLLYu27bfDSmvR62Q81es8mlWz3EGd4iiBwOkTmUJYxritMzfMI3fig10DUpzUEyY7cpmrdXXrRVs4cFRCByi5Bbvr3TgPu0mHmgv61mymy6ewrohvCUcNWHaD97AEAUy/5mfTzXAcjQQhiN5bpGiDX3C6SdvIKGjGlkelA3WJPCJsAHGN0Pjw9Hu1Ka5L9o8LfqY+25Psp2DQCCFwJGkST/hjp5e/GXpe8TVCdGVS1rENJNVv//RjH2mdBMMJU4U/dlWaRWQ6+v9j6sQrs/Vb8uuKFXA8z+JsTZsKlvGAi+mKxkW0rZGYSfiekVQUqkfQoNNYz3LdUvZFHlJRBVMDgkXItuW0xIBaQVhRnL785I3qi12fRye08kN7E6H3NvcyZ5PRwNjChKK7BepBypz/wRCjN7qnR5KWe/m7O7dXhTH6XCyq07sehlXQD0leln6OdE+ea+bzMM57lN2qEk73ibEaatJm5L1jAluVAg11RBoSRDTQWXsBCX+J9l3zfNfmi595y/DJZA/fZaTO1gDuxsOB0E3L1QobaHOtIZGxe+tmapNml/1byTPoSreAo8grBJ3jJVSWA8aPPXBe50upChyeBuYxY4nAmT0o7uQMauh1xWc6yuCKQeV108G52szjCaR6ZJgkqjIqptOog6kxrqRBXrK6Yn0Je7BiEG0EDuUlHXOzunqT45eSDeUZQxsnWcoIrt98A/Op8np/mL1BGq2dwd35oIiZRLfSAeZcFUYO3g5dX4w0mmjd+CgpuC3qMG7BYdGJC4Ys1SbeItRAs5iAZOeuXC4J6PPuFQdMXigPJeChowKbeXtxQVGYd49vFzMhyUnFLu9uUaWXrHMACrTgwbcoUqdisvjYxrz1FuUacH9MWzXkytcO1u4/0cw7Bww2/huE1XtHse6pK4IHH6mQyrziU2VzVLfOr28awC1QVee3U7WxNl7coU2JLlTvVuDHeTycA+iL7oiEpErW+Wj1RugxQL1r5bhGe3LwlF8Lw3hiBfl3BdLH6fGPh2KzExyGu78jMziN5zRPwuOSDr31qwU2BT1xBBNeeBYFI/Y7Nhe3ESc8DGITfiI4oz9LOQJ02KPghVXHW/BW5gTA5i6jn5e6by7F1ZxWMTfPu1XlWGdZfyMRD+mD2rYgzJ5rgdIF30h8cJfyci+1CoCWuPQ5ieXZceE37sVonAOcg/6vICWPWvVS5fDjRB67k9Dl6nd4XnQC1cPhk13PRJQGU/fedVmLv0XdFhbFRbIasHT2mArBFZzzkzBnASC5E+LzlLBF2GqVlyowjyD1HhMblzhH81RhHbeS5zx6TE0UtSi6v6UZK9LYEjPqUH56Bc50YeTU3IuNiOPl/558keCP0BVgQW4uIUMJSkDe0o2KoVIVqq2zbVsB2e4eCpuqepD66WI/jGjwwoHAF1S0dUlGlAfN4j+jdiktdkloz8K3ZCf9QXIICom8eUfRh5qGUz8ycQQ4bxij8VIvgparHRwIMnpuKDFfjrBpDrQP//FS1Efmf4KnAVm0i7vetgll8mrS42NojlYFLK8Mw4IcWQJ7+TmqK/ODhAx003YK05YpbfiOa4eZY/MwQ3ywAHyoqVWQfH0YlvG0V5WXsjzqgBxEOPBCcQstF/pR5vXu8KlIk+cfrkGlYf67vu0mOByQkBJQDyKFyYd8nwuTRPYIkB+oSXf10QkOoOOKz5qUoRDGbY/YP6iF6gwFmJT9WBbcCFBxS+/BkfPXwmrgGgQILEzN4KwQuCBxm29lQcC5uHe2ubWxg6+hsO44Bmm3KSikUAgqazZVwBNmUI7q3iAFpcqNzsN4U0xsKmCqgWOmSpTc5sMZB9bCDOm6XOVpSscXRrK/bi64YiMb6vO3gUt1Nt/Aj6LDZoRgfKAOCv/6zUQuGsxcIXX9GX0KOKqsVMvAqDZy4hF400eO7KxcCS3RZZXXFFwrlI+0KTphUHj6hy2TsEle19hEI2xGsx+jJ2cwcE7KUN3wCnyDEHBLP6A1uv0jC7inVEMGhf2Rbqq+JP6t1OwOFV703X1tVSnvxpCWAEHjqXKdUl/B3c1UkMPg2YN4o42ryioDm+I6CSoZZ+d0op57wx3ZR3mroFBFYAsSV77Gnaoi7F6DYdjD2ctDvpKKpjeoF8xh6xdSBKHTulLbLkRsU0pgjZtRnb9RlfTXiSoF+94XUY2nhrD7962TdJKuLckyRazAZ1Mb+B22N/ov/UCdMmYWGekFq3O7lpeiuJSGlEl49bKUdz6TXVEFUF3pdRd5w3PNYnjtY1Z4/SHaLsFMl1Sz2qTAl8ra487VOt+LwwWFRRQmUA3AZXkS3BbH/2iBZn91rsBVopGXmU5zQXPI1GGIAMyFgcZ4PJ2ui3i6/AMNWFCIznUfrTdL+pMSpcGB24jFL9iyEQybRRZcIMfTm/PjjT7LlnspQMBo6W3nvgfg3QbEyFzoB1mvom05Li+OQ0CFQwkYpkSInTmOTPKhVCdAc8lgC83Vwd3W5N3UMJ0KIfHWHRPxCz3xAiJ48QhxFXMi9NIuM7z01tBB6GcsdmBXl3Czi7HaEzR0294mEm1BYrSliSyKeMu0P9F5Re5fLL6qKYYSOAG8+yRrv3Iya7M34i1eStyK2gePlzkHjqR4ZcarPyJTQz45dcO1aWCJE2ddA1CqmVIGGCtr8i3gPHhT7CIHkmqGX6biAXovS4ZHMU5sFhLKp6xx9lPM6FXsDyNsvSDTz0AbVI4IHyUzxHEpRlBitgh+LbwnBlp2NyTOM8tLsbRmw35siaHnC2UNv5JmMizY3oGtl5hSlAdVMJaeHx2fvTmv67/4wxGtP86/nfsJ/P8817gsnw+hVlvnbhPxLGFYrawxlZNpbv6jdHdMUdSeo7ql8mFRB85/2InlIF9AJo5eKPXRpEe5pwl24WKqUclqdMA3568QrCgG5dvoc29OjjblMDDmzvPMCiK+CHTaOMb3KU2EQm8RO/MoFIxkiymlHZsaQCnkLPizDi18vEF/gJQybbLIoPB5dYXyh7a3/McaKZnZy7Y72w/f27xf5bHjm9FLFTRG9YROWyo7vPVpQ1GKfhZovWUKn2qPXmtjt0nq1KBkwZrphp77DlnAM+TQOzvXMSE3OiCnS5zZzv6NypnNjySFoyQUBjXF6tL21hUGvaWOFdQaDHZ2pTGKzIOljOKcT30nAJYPpGJiM+/urSpSVJEgpbClNoZ2CNXIgtDFMdYQVIw6ToRZaYLdWKG+d7ww8BVA1Mca4CzgYYQX6FqsqiSAKb/mVDIHxg/OcYt9nf4a/yHJUaNAL8Pd28oXYhCLdoicCZ6L4yTfo8BmU9F4LaRbYlcdtreoer5zA9oei1vemDUQssuXrH+D+J8PvpF+yScDGsx1q/H84SSrTxpR3KMB+JitYtwJPrQWZRPhc1AHh7o35j1SvbEH/LyktkmvKTo1GHDYIR+FlVy3AI6fnTKCE21g6JDYDtCc9iWrDvWIPReLL00llhkfKoNlXm9pn/IyQ2DX+J3XClooickm0Ll/MtwK5Vqqf6jN2iEAkcnRLEEHuJ24hAU4Su/tOynv01Z4bCSxRhu56zIYuMMYSX/xhF+B8m/Hh17uCMf5kVQvbwVeDFx+2J+mVieEc8/6yx+wOtPeJeZ94Gb6ICOLi5txT9/Y2/t2dreGvwdd/e2dzaae0IL02HDKxi9Nuh6YYfVd4geSZBUaqgk3Z+oqKjmFtyLykXhjEq2u9WlNYRRnhOQU8IphVUww7K6JAlV9vDl3qUTKW6+dt4w/AF3wNi9Y6NFcmcdqpfgJfHl0vbW+oY/GSHQ6Vbykz+8iHCfwHyPlFxAypLQm8sJN9M7up204aJ1jrqDNXPkbzRQdehQLP4vPZVkyefj7Jq6lUoN0bvU+6JOTnXAf5ABCyuggUZq18BKI/zIspcwDgtmE5JujbMiEChWXjxx5HrmG98PxUmNYEPdaTFvkfuxHf89s2JdsVnp3Ni50cD7BLOKXDZFCWaaaj+cyibZr3z7gC5an/YOrn8iPKVVwig5PKD04pd469rQ8qvuzRSuCGuTdWsODbkjYkWaSLUwu2zUIsTQ+kI6d/0k6PvkS+IW6BtRv4h0RENmY+IdWZS+F8c8LZpe2e2UZlyaxl2W1w0+mHWhOPJI46vtZoXieKiuZU536NFMSAF9LFYXEYVZnLwBz0x2ArbN72tmX6pnG87G5jG/uRO3txMo5oTMnkwpZ98AFso/820KzCxaKqUdMlVK6T3RlfncrdohA/MMyxCmIZkEwdxUeIsO+iqnt8ILxSVeAKOek2H0k9ukZse3tN/ghMwHZV4YAm8lJFG8KcLUxsvnyA/zAqg17V1Zys68I8USufRQTW4PLaETO3o0QRwN5X6k7qKShJeiShviaC608ARhOVoat4To1ISkAiKI8DqU0Mxwxso+Y2WMxFMaqZdPvabRivr/oTr+q2GmS69E64ln1DQuIaM8vNC5IZQ8Y3LNP9JTExRqLBnMfsNbSnQNe/JpvonplikuPsPruH1zH9p9SOj+uwWvNEzjnfq5aZqG4Dkq50hc67LkKAywRHNDTxFExd/g6mqNQQV/keeKo/q/NYFzbr+wxGkIMZK3HYpY0NBCIvSl32PVENGkrQf5BuiHPrgvhuP4sAuDekHxMdQoHfaR0Ws8/sFW4v2JoF7PqWAYd4KlDa9W9iRdL7/qTpEZSXeKiQC8U9gkeniJ+OJI2CVzg/Z4iGmFEj6fYgImgqRByFgV1SMJFIxsTlnKkFgM14uY1igqivOSbvPmISXfGD5ooJx9Ku849aTGFa1mDyBERtZJmAFmvQNPcoaLXfF/Xnn23GUQmQrKkijD/+Q3hr19jJsQkXV4zBS8dlfiGag7ykkx4XU1g/5y+VsQsdiZlzvb/3NzFx568Mejjyw+cFbp2c72y5cbz/afvlr/dmMPucrMIcP6psDnkvVTqVZRR5VO+xf6oFc0dHXg74GnJafop9Crc6Bm0UqVyHyuxplsu8qH4x3FeZKLI/d27BvVwCtiW/1GfneKa98UVnf2+DynV8bhDaMGsESn6rAJSgseF62PR3tVNkOdLg3ZTSv7T2AgU7h8U3PVObVZJApOqUEGi4EyDChYo/vsanH4+VHhLa0ehtS1vj/zM0yWTqgWQywGB3fI4PyPUzFPBVNB9fE5gIP20bpIlfpWshY0fhLlDXMU3eDKVWWMqXxAn+xGrZbYBkUc3wHLSW8oswfMcElQr3S7z6RpzQ/TiHhVTSRNJuer2OPSMmYlxp9mvlMBlklg1JFQKIs6h/nw+ETdv+K8Ct6f8APmTQ5cYT6zHTe9OLtbqTk7HnkfOJUF9ZmchydiLOkGN2hgLykVtc8GZChIuNkpzz33pFk5WWQ2ToNvoTkxkIcSXSVlzTiO2KW2gjbfofamQbVn1UMiIL9XxnNSYr/6dl1bR8bIXcY3kkpbG/hLBziaVBJQM6UQLtqSPx3Eq/SiPq5nWj7DYOIN0TF525AqLFgz2VqPNS+4c2i4LLvgLOJ0FpNnzc2iInzMyPIgY9c9SqSJ/i88qJOjigsfV9YSrtgkLuS3Vol3XGEhcQnMXYgCDt6Kr7ufSn2qxLycVHSUxocxItFjIyDiCSBC9E/EqC7A1HAlxWL80y0oxQXIN+M+pjDa08BL+nV185wAD6KEEX/WOicqHH3HeEhuesGfilgjgioRKtGoNOA2sKJVff4NDBr6PDryhcRKgBgoXavogdJJxLKHHnSdNCHMTz7TjEiFgfKIBMsPzSh8R3vZ2Frb2tvd33m1ZfRLWS/whMgsvb++s/EMIvXm2nMcEmxt2wzCJbI1HMHtYxxORAAl66AGOMCQLhuQ4UJCE6go0q9KatGma7734Sy5fcy/213qdxjNDqR9ugaVdk0me9PnmAJL4wZjs+wEJjr9RysmkP7bItsWoCeAfpAiiOWgCTi3igioKuc1obXHcj/VrBpRjzaSZn7MYT7sVbSXd24ake/RXtJTWu08zU6ogl7xqpKM7vm313vTp7enZ0fbQs4HOzuWlLSastPFF2tFNmazkKBQKZEpbr4jdYKFi0MKVrI6gfxxe0PdiQpVVbHkQIkog1qc+UAZWZD6iDGI2rsYhR48Mkyz4X1vRq1HUsFItCBXU4tiE+p+Ut85QORoPl4p11tFzV4q39rRPxTTkgT8PHu1syYhPmWquJJGHUg1xveF9nn2EOYm8bjv0hEoxBZNM75oJzA9sepOn8EbOxvy16WvYMr6BkiyL7Z3/t6kWHhN/ykNJv6BHJP45wIiXjpKz+aq+3PVtePTFs/D0g45g8zqFKa4VEPFI5li48fcI18SzZkqBam5cRnjJS7fBF7xUrNT1+hnelGrV1RNwBDiAgWTJFCQqpWOs1fv8eRqXgB43i09n4JbD+Sa41Kmqh5sP/se1+a2SXi238rueN/Sy5GdjYtQ5z57Tknopjmbyl+B9xIPkA7S8j3oYUA1b7NwKI+BvWEN59D3mLvPrmA4WkBHCkStd0vfltvUuiV2iuVBenunSyURF7nLChbl6Bg63tZnMGRfrEnJu6BAwuaw6pC83FyT5fEA+ogbKp2WyhIodrscmga4uXRZi8jBAZJFnjesPmyhAk7yQL+YNXHaVZ28JjMT6u0Mtc6JN9QdW5bxhhwNzfIQ1q4fi7VycgRjuT7I7B1f7tgbTSNGoGz5v5wxZQqgG7nFgxTxObmensHlg7ITgH8J0JE8OB/IQ0zm2fEufEOQFaIMRd5kmO4KYCEvXT1bdw/0H8ahFRuc/FbWRv7UT+VIaIeiKNFnJ1Sd29x6ao0kEUJ3fFrgkQSXaqzW16yaYqW8wGWankuTPjUiWBXvxp8PwN7JzrGuMyKul1KmkX0kFvnoFCymZokYZJNJGUbLn5Jbxnw1tb34DRx2bg6Qw159d+RPZo7wOfV8KHCAvz1LH1b/mFIFURekHHlgfwowAXAVsmvguylDxyUl7GMefXcfxAmwR5wG+1Mnw38xI0jOv9ZMYFz+Yj+QpKkMBuD/NewuTF9EVbFRd7eLjY7T7VtU9l3YnwbxxHAxHbuNWY+eb23sJTul8n3dHL51mn2jOuGsGbAp7h5ivY1pt/QuDzr62noSNpQ+AfpKA5oct03agXqA40xiDyNvMHRG9L2MGHZGN1LomYQ/6BFUf2etUL3XHgZy8lBIvJgQywKreVSx4wXnnEZFEctpD5aACTHwivuGqpB5798Jio/HRMQ9MBr5Kt2kjdicejg+6Uy5JJvOqAs3S9gyQylNCq+eqdAGTd8R1avOFEKZlGFqbDvXSPN0qC7ctrAqiMcrnTyY5xrOIlxvdXzfSULPvFhhU3uKBbt/G+dtuOodb6gTTJ0BcgKRIOEijz95hUvE3bZ0FWEr/O9R3X2bQufqVlE1yLCh8WUqR0qVMfbTmHX5e9XmideGdUDSSIVZQLeXmQAO+UyyW4a4Fp6enX2Hvq3YXcuAOmoIGU+S9H66bpSXfQHTF0FakPdDTa5Lf1YPZT7rlYrR8tyJiAeLgc1Mz0Ms3u4lLQo4v7ySSl+MEEqXivvkyBiJBmynSG9W92dzBwmkyQM/cvQU/HQbMTLMllK4Fto/htooPg09UItNy5WMJ9RbOG3yu8npibLsUvuTVXnQNBySO2Gz4PQKOiWkASuW5Erpufg4+l8CASgfENRbEZily9Z4EMFtfsGm+7fVham3ne2DCOzNA3zIcdtfcesN8tJX/E7letjJBHJiWs7oRoo4Bdy9H5AicMExafLoxCSxSUmKoX8wBZwOrmSudEZUCzyyTkpiwU66Vq6DlNMPJxQoRQaT5L+lyiqqevK73pA94aWtphI0SxzH5LE+ViPHfnr0h3OtughuK3TVsf16BFtdJL67oKPKi/dT7XglxVo/TJyTGLFZGXaEbluFzEVKoizJ+GrgmhLqQmAG1MVH0bBSR1OQFQEL10b3porwO9yuNrONb75aFR2QP4+0pucDtL61r0D6p9eiYC5tCB6xbvva06YlZvfMzcjKii82E3FG1/e6IrYF23ma0Tzp7PYxzZlGNhugYV1jP6/yQ2wBtpZKYtQPQtr2v5Xk+K9gkqWJVlaho5igl77ssxyeWAsMjB3GQ+OSxlfKf/Js5Ba8Vi8dVrJ+Eh5qqxqMpyto3amfc3kqu+tP2u56PB/mEprGo5p8MBJILf6/afvy5q6ua8v/+1OAyl3gl0aOh5fKs13tFqDYJAwOAru6FBoEEqBnIakkEax28d3fWmsPZ59z7/1J4LxUxeh3h3PPuOe9NuTfwHio6EhB9Yso1uvITbBK4X+2YOtUmY13O0O17QszVPO9XmOwCBNTxZxcIM8urjiAYqoKjStR6JuwI4D/LlA20EoRtBVPDDM1HmfXUxyzPCQIGdGmrLKfUop/JHMIhiQdaIs5rUpGuY0eVfz4gYa0KSWDPZPNlCl+fg4YUqEXW3ZBfzY+omzaymJpz8/d6XJ59j50aKZOGz0e/nSa6bp8DOzEVUzLp0DsKjsofLoakD3PdctCuTHGSp46Zxsyaa76y+vSfk5lQRGrtaS2YkB3RXHBxu96EnEzU120ANNrpRywKWLXoGOZZQqy/mv0qYFqvbf0KgRBWswOXrYn7ff7a7X0GILMQj2Toqm0LMaQMPEB+uAblsKCwGNJf7vfcKdZWKW1Bu1PSroytBhDBJ201/Mu5Asfqly0Wpf2sHA95pUJ/5J2resPhshb+kc+w2xRtyDWjs7VBI8U+QtYZrWDzw6l44Y95r7RREtQ/12kfkCuWPHKuOsvWAfrvJU3nqp0SgGIVaAPT5cZJ8oeAAknysRLbujxNS4n2qdmNevXTR5GD6q1UmX8SU33pqddsqxkV1a8NLhCWvNqSCXzHtFVRj1mqrDLVbBKdJUX1DFphrLSrUdVwAgXkUsaUzttGDNGU4m/1khPV3d2sDNdZBmJxmYsJAWzbt7qCY9cFn2COfiy9tby/mQoGW79mtNFIsBKGT25ys2RM9hqxQKgOd9stZUnFTadi+UW4UKJLU02Xg3p4+4U13px3uyutsOrsGwBv8blU98VgLZ/1AN7J4b/9tpwq3892bjxPmhBWxzz6accbB/Kq4q3lhUY8Scb97d+3nz49CdgK8LvzVLyFn3i1xFlSCufv/OfAKzygpF2xUpwsQBDEyCEpa+f7284KLq9Aj/2rQcI7OIkI3hLhJ/8kD5c+4tuLkv8XtNgcBUTvmy+UesZSvNw8++PkZP5NGOSi4S+poxqCzeGTvf8FB44Xo4/cdVbYxCg/aU9nCWZEDp28+6m6mR87hE6funp3c373z9ikOG/R6UmYJy+Bcs2CXII+OOyegat7MRVSqfYglXDK/R/W9RZOrkjhht3HKFKwZzio+1iQc2DOIP3BXLNhMk1pei7AzCqYtpYGSlnXc06Cc88exQQBqryiUVMHkAKpnNexjYHcDpXT3bw3vlM5EGDV1Q6WpVjRwCVZy43RY4SaILlgUIc8o6xfCmRCpi+ZWZKp7mqEAhJSHgmkqMMtCBqzRaya9EESsPnH5awZxGaY8zx2KMBn91bQskfQ3hDU3apVqjuuKz7gRA44khvAoIJYbtpXpW5FkJoDogA5LBuD+od4xxNGfB5D1GMPIXA3nTN6TulgEFafKOJubjn35jrxnAhJUPEMXchFucrP58YV3lcMpj36iBAFHWyNd7IRWt8e625dXxL0LyORaP42xdr+Mbzwn5l2Dwd36wQJ/yDNQdwb1Y4CwxdYYULBjCYR43Fh3FHByv3Sm8djGeweRL0sdolrSWTytiMxZHPWBjRwFAwGaraO0WFF+1NaIileHyJ1J6KMyW84v1ntrnrGQlxe0rPApJGhMiNj5xJHW/+1WupQGGwOLNcdG0f7pkyEUlQcjL64tRpsm3s2w1iHNHMjPlpzU3mDQC2fXmS6UOz55AjGaeY57hV1ZHJo/l2fa7KrPSE/er1+F0CNqwgj1vAknxUl3Ejxp55tUp/107whE6XO/wUfVBXlzu63M/xYKzC/qoLZ1aiy4GVzXGGU6uxfuVknwC6niIah57h2z2gzesdBBjDFQbCpnOU8+QSiUuRXYCw7iddCjnHrRB+3Yw0scO3/eqTjoAS+DMEH/toI2weROSHKxsK8K0wGpKnW9iCCR/OPlZ6Y23uAuhduTUZH+OTbJaQ0gB65BUvlY1TG3a4jmYuTDvMNv8yzHv95fEVI7fT808QEl9TH5qggpDZYgFgGh3LSfQR8vZ0Z8Lkk9+FaRQQ/JeNSFiPttyuWXPbSfS8M3NG16pZLhteyxaQ1EZKnLkClO38+5bDP/TSnCSx4jZ//qkBvqb6JccUe1XN7ZlwqWg6luebeDVneAezfDrTwySdfdWM2Lbx4JEa2RIaZNsN7bEh1bZjDP2+IGvQH4+OBndrBL5Eo8WoMV/VMyepOWqDmSyHWUkyi0+Mj8taB3u/aXxirZDtjvd/MuxByD3//BwiD2DCQIvWAGP8cv8VJtVDJfvPOFNqjeO/9niyWM+M9lQrFYMqMyyGFzbssWee3+2xUv72dtMcnyhF9q9bD+5D1mBG7P7L8+vWbmBe0SP+/n8AZCBbcrtB6zKLn6r29ceeg7HBKLlVQmSIVhWhStB1KDl+8tu2a71Oqs0gYJeCLK+fAgF0j4VcP8d5NwsvFgUiWPvoULHLIpgFVLRzfHxwPi6gm0Km1CiXLgAbfGIQXM8B9fQ4/mepw3kh94PNt0E7DKU4PvhgzIVFXFgWcYzjGsIH47GILRrOS96OpYkF0ZMjOwkCMRvsEPVbL3Dkdsa5MC5hvgfXj9/pwqRKhJTTqFUmv0sYeMPMFYsZ54RZo8x1QTSUvw2yvmDyDeN80NzvknLvMfd8gCGzemlso7rwo7JvfliFHqoBUa9EsNOAlzrUIW50lnVXlziO95KonxFJ2RajyfFZkvZcOWRWnxV/SBK0TXL1uj68FAbOe5i9MKNO83ibnd/RWNs04L2gbmMHUFnmJi8xkpRdoRzy6xYzYgnn5gc4VAmezcRWHaJiWmhlLqDu9PhBtttSTZoaW6RPZcSUPdigg3R3SWdi/LqqOyacaJ/FWrLFL9JVuyAmW+EfofrtIyMjJsz+CvMp/qZdD0Y7OvR+diOe/9w42CeQjP+iMVTAv5g0ozRDQKH5BGUv/IDWShiX5buaAd2Crn91VV9/CTccZGADlAbssCjShNrmS1CpPdF3UCkcbvjrwUprRCRo36AnTFlTZ7505an1seu+X2/v9ibOoF8CpiMChibUK2QhVhszK64qQSEQHMwWM65+SM2W8BYYGr6Xb4uNo7R47PEaiO1vqoAkRHuAWUBCOXr3KbB672w9AHw2U4C8oyyugDmxdcc2DRJb91gEPtkvKzfgy7VWVquy5xQ1c3eW3zVERle0U5sebPutAuRMompUyXo0+AwScL9ucwc0nSfKA+ENq5DteSe8EI+Y68Bv248iIMwms6YV3m0086kfboEf1LYJgvBSLGVSqs6S2QjYBDF1cPoWFl6ieJp1IQN2hqgJJcbg3sXAliujPUsTvyNMsplC5wSYUG+n8kvRRCdGyG0AJJ6gcHpcpChjZUdKzFolSBpK566EUSE91WCpNrW+STuoCzeJO6GaUc4ivYHloGRw720d5TMV5bpVdE7hIFE6prIAGXrIe/ElxRXPN3ObbB1bNtHkx/YMO03aWUrXxPXhZ0ohU/xMXI/bshY6REpZ34xsiY/xpTy9Fzb7+PDNzglBoycNp7dxuWE2cM8qkIF9T/tmZ8LfSMGNx8MnYNUJabNFwROygq3uCHn09pjIu6ypnz21wo8yoIZQNNpoW5PVfvJd/ZS5UL2jCaPUhCvltAxgVrFIrVTSRSvV+2DkfcNY3FHPJ0q5cdRIJpWSx12UOrJPXx5ZgT8Y2vEMIzDMDGjyXK30kttOV0uoM7dy8DKa95BR63SDAi+Ysb4ytb7mAVDvmjAYFIJ7f4iJriE27diAA6ksGQXG6IYDWsZevGP14TrRSzOCwo0oH61AqetotITWVKoVYVys7OYPj5E6VWPOkNoue3TvV6839vDO9z88opXWZkJhWnaq2sxt6+oTibje2zZD9kaJALemhyNB4Qgl5pRZkeQb5bglcbblKjunW7u0/BL8dtNTSP1DmqDWb+sstikyOD2Pamr1qDSZNdLKd99/SkfLPxFLvSuDiL4xhK11BnYCT4epI+iBwtitLHnZGgSaYnx2mJLWcM7OTVSyg28lyrPQeMbAZ6EgtT45ro34zR5Y3+03z7dsMy+eXJ3I1UezlUTTs35S54UCIhG5yy1qJA89CTa1EDvannN37ExMWvse5e3sPLIA2DEllJbQZ+tRjsLulp06865LLnMjzA1snB5k6M2OJMrMUidzUZM0AUnjLdfsM2ZRJKEEAaoOle2L98/jwjRi72Q5exJCLVxPjt+PZYsH5teMV17MdMIIy46Bi4zoYU1aifTuUXfOxPapFOPGoObfl+YB1UYefNSODLGq3REl8ptdDFqVfYbYfe9qkx+I6tD6MxdwJhfNr8f7DspgrKz7FIfW2qD1pVIbsK8Xe5hUCqiYyz84VhFK56oY7xb524s9h5oB8Mbne192NNoGaNKtNLyErYmWu/6hyi8ess0F4hjXGV4BUxHB1M/hNuwUxL4qs8sWH7jvUpLi/uPGa5+G8uor2OStsj/rZYffHQkz7NCgx4T5hsUqNoDBBgsiFRG+rLHAj7xnGYXqfXaHay9nQS5qsaVN1vISyocYnfn98pm6I73GfQzKPaMzkSsgBc/3d+EZdzuKqX5dCumC+lcBs0ZF8PQt6cpFGTflPBUx4M3OoeDx/SzNp5m6xPWdqedhAxJlNNAPeuaqV85bbdJAxJIBGy/On1CIvOe/U5Ucmqk150HFiOJnwnVoLNpklp+b4x+BE1YMwWplrLC64rwj60xPmwdjIvtfWvI3MeAywj97PSv358fb3TnZZxIdYOUmVEGYpiofUORQM3bATEctcIi7wyWej6QdOdwp+fDvW5VZ0ZND5gW3GqeXpCaXoQYLc5/t+OYgAqLtkpCTvUaURc7b3+ZdiM2jiPJ6Az47hJVj8zqsce1ZcVAZNanR6rHnO7sDLRFhbAhDwxh+NwXV9BMS21ela0IBXDRtOdhRxpf+9OBvDVq2CzdNSxLH1d+JEFPeGWFoiX04RXzNqwUQlfiA05hT5ll+EUGnDzcfPbyj8FoGqLZK9K/PH2eKOWuxBjrSPmOFjVZ3YAnlep4rf6ksjgqZEVdAkXUdOgKbNkx83BHCJ+MwqZsQ4NtxElAsyMvkc59Y5Ui2YgeOJXs8VhOF98bC1IKgs4Sh6ulVlkSXCt/xgVjWBeCBmjJQwkdaYn9IT80zFnGhFfywX3wPJY7oYgtYUMqRe2pmywuNwYRjHI3B989FzUQQQHPapdNRoWLpQ7cGPQjVmrwgsHISuwqt3hFVWXBPMYdtNNtY2VMozqW80SkUGlQhgFamL2aYlLC30OxOeNpZ3H5y93ne7QIb29aWFaFCKQisUlYhBaxOg20YZ9peASZ32/fFvcNxADrVE7/0MxEzqADzUzZah2y1v8sTKZ/cPMJ52UFaRYsUmEsu60aFUsfdAW4dpnRbezdbFb2kUeT6Du3DLRy/WAXdRxiQf7QKI9nN568PS0tvE3yB8x4j8L0BgmZYiDGVuDlIK9aS3KTF0xLb+OtyVnszYMblzIaETFJso1eGg9hlU8FWrINtFalPjl4hiHwgMmPMQ8Oj7ITYiJqkSKm/+KGAgQsQVwv8F9QncYbxz1erAv+DKRW7nd6ppwTr+EYulAiqNVhG6sgVpjGymncOmGaDXcFqQVAUAsSPQHzK4TXXGou5sJiW7wgjCu1+OMYzwbqFTY4uDAcph1fMxZMUntt0z8WWvz1U1W3Ou0iTtqOed1BjDruYwROeyNd0vQsJrH2jrWVVDuGQ9LdshBzdPqnBLEcNsu1JgNwqpqfOpniWeCr8wwoCjaFSoUP0nncUAmzdC/JLQbFRB/wqpKBkldcY1zlD8cWQahVhNFq7GFatE/JfY7cSLqxilUY0raqI1xtlHCSBJHzPqHWb5Tmp2ZdBq2UA/bSX/LtiyEZ2wsHvV9+znLZ99v0nv6mHJVq8pqB59GWjDSS8fUhmYa4Hey/FW1vst/UL26L6yD197MNyy8d4DB4SggkSDZ3/xdP4sh+hUuEPAOPASfX9s5DgZDiTReywP4H+thRP3srvS5fIk2uXwHpja00gLCGX+oLb6Lrlj7wUq97bH8XeMGAMyJJSWFByCKDJ+HQGvNYUGxkD72KdCIUiOsPJ09dtFhlmg+tMus1HOUTnXN85UvPOr9yHkydvIOIQG8ll/uVg9NxNmWeHtwqEb1B3J6DPfBKuFY79yW+xOWsCk19jJ4xylIOilDOG0yMBC/8/ZN167H/uWp6Rb9Ak/9ZRWFsL13Aj2dOoiICHNJQP7cXWqeT1mlh7Jk8GysjgU8mTYgIN2Z8blrmibV7D5nBh2ENfByXQXxuMdyQJqkhkvUF8707ugG6sSgasTpOQFT20HgcxzXTfP7XCamZcmdRZCwxtV/ijNFMhWFWQtkIQQuRHcX7+zaUELq947JMmXzg/tCLghk0LeZi1uzyCoLZ6cw9vIz/qMQOOozARXTZ2nvwCrTZWjaC9WypDCAR1qapRLWPxhf3IWQkxousHCUppOzybrZxuwAj3mWTP2QLtGlfeIgLXvk3TEZAXos4uJ0xlrrjpddqRPGmFqAjIgOpuXuS3OLbICYocyqieDQfomBbaTknGwup6uj6k+/VBMrWig9kTYVlxl0xUaimS0kL7vcysE/BFWFRawupcEYoPSIKN+NMJk5D8K4OSy789zEwXlmm9KXVIa8mKlimjhorVlJYinLpW/iGHF98s9R74YGTR+pKVprr5mDRnd2cqZ3SL35VhD8rzEHjRU+1kAlBn9CmNCf75KK2EADDVfMdnuWtzcKWgzx6LJAdI/UxRDdsls8Ac1vcIFuTV62s6SPxCosz0dC/w7Ia3JrVa+hpqVsXE7CEmFCdWN73gzfrh7eWhqA2tLBycbzhS0DwwIC2zEWDiX4w9MRYqmZns2dmdO8ppZoxh5UcWrJGtok372nJM3upG05A51+i822eu9Q8tw5K9iZOYHy81WcaqgPNWOH8ksOWhn1pEiZUAmq9cPBa5mc1Dq0aCUrpvErXtQsPHF2yxUVozLhmVWh9mPTCAq48q+TE1MXw3CjBfj7JOQK+5hmpTVS0lDVTq8uYVt0VMK4zEMsxWrrk65LDNlK25WK57i/ry5yHX7b85htXy6fHTg33swi+xhE+fnh1tbt0T5AUoWNxSFQa+0WoXPd149JQ7CS/9eVoNRZ8JIY3xE2Q7A6qVtkwDIjb0D3sHMdq9OdXduEDEXycf2T3ZQbQH1IS8/rxc75KuK4zuSlzNiMmtbM6zRC3BYXAw2mYmxzY9tCRrla8KKLPFlNb2HBqsPVoAdkx5ls2mBMGZ9wDswubvU/u3FgfAw5swjlfzDUbUDadOD6/vPqAu8w75wwnXNqKxt3C6eTTNqxGLVjE5W69Gw4ad+eVxDcnTemcL0hpF8rGtuJ4xfGzWKgpk5GCk/1mg4FBgACL9Ov0JfV2GYWLjK8iE++MfC2THCqR5h894hOMH4vHmWAJs9KSPH7XtoICjaabiRY1mCg/3ZN1NFWJkfpet54ftj2hJqK1ylvX7YwI+PNlbeVSWOuXl8bY27/4FFPbhT3dubT69e+feHcTMlO0xSWwt0HTptj6Fjst6u9SXoHKvbvJ92X0le7GpRZGRlf7DZ/d3TniTatK1yUa4th4gKJlt2ApmgNitPIj1BIq8kuLADDKQY1pfCFHyaakYF1R31vJq2x7+EshTKOtTc//KGtBORdq6vQMX1/ZzTxq48u2V52CHNz4HC/zcbJNRlrvW/RhIWESdGJOoxZsyn2PiqMmMjEywScpdrR1dAQtLLdHwaK7NsQSHqWYx24Dpim/lvaukMZpsc1wDbEDipc942ObK2lzUuwMIBFFExhnO8b5Hgs1WPemt9qoBJigvwmV3dVPQznx5Ga/4lQGeaofihIzpSymCvAcB3ahRggEl4Skui2ZK23ZcmSlqa5EV2X8z6fT9f3EEUIoXGocXCmuLUQ9MczNtG3q6N+j4Un1m51JxmHlH4h2Y0xbmpO5Mh5LoZwj0uSSW/XlwDIbVLnwNzXLJtK3mcPSr4V7tohjaO7V7LcYhZL9hR3bzulzSo0x22ZwMRWcsuesbTlbjyTuHudeCoXect6XjE6Mc+9P4bM0J96bu7jwH01lZcQRUKfgCt/F4Hr9VXyuYlt9XxLYqfdyBZSE+3SW8lAD2ipBVmE5fHoPoWs51+NH3+bF0oNRvS3ufdoAerl9BAyOXVqRekAIBiPoNpIETFAen7R8YAt7jFSxr7V4+v27mo/d97KL1YbWU4eVuIGxIYqq7QemTtMXiznfr27EriIVQzyfGQafYEcohojvXb759CWkSHOhs767WytIw3Zy6wspVKvbkoauvxgzaF8sB1UM+oxel9xGNJAKgNm4Phuy5Go9Z6Wkohximmd6mGR+6y2J8tHNHyUcG+J6deLb2QulHq8TLgKNJBcgso2US+ipNqjeIK2hTQr7XjkxK3hrD7E4cJQJSKoFMZjk2kC06XUYwYXodzj1ok1TPRKBS+6+p7erNKr29rgxW3Zpbqlk5FqdbKlwptRTw94cekDHQOMsi1b3K1OqKmuehV/61SCaCiDb66DLF4sNKZXrITYRgtPCS+LiZJdr16ET5FhxBPyDa7NEOagg8INGityHK1GYNS5W6LBiepdh+JBBWhAkW24Gllp7S3DXTEOL+w00CibfxRi8DxKZxXAS0DT/pa1wA5PnRdVs9n7ty4MAXFAgAi+h/R0XMDqAP6JlC0hKkHvwmIAnc5PCETE4M4voqxN7BkTKPRrFnGDKf6gfq+V0chjcxJ7HVKsBDk1FNk0kpwTKmjtAowPScqDE7EITgxNTnIOLIKcqw0z6iJniocSR7uh9zuNez/N3oZ28vuesfbsHwDTICYBiQBY5oVFXL2e4LhkJwuPhUgS7qYQBx9XEiZpEL6OZG7avb0h30ZWBGzOeqDbhrs9XBy5fpKMwCeNV5CPbWntMlmewtQml43i5XEsUNiskKV0tJxLP4pkmhCl6zvHz+pcDuR6w4MpHoZXQNCltjMHxeKD/rjwcv+3nDkjDtcehYR1YnxWLRUFd+titoapOwNeGRF9c4rRSq/+Zc2dNOnOtcUzORI/FxCk/jfnAr/orCqWFmPmF5vOW6qSIQ8+JBIxlFBBGCXDtI05rIRXKT5YIMu48c60FX8PFBR86f1IkvF9U0b7mYtRpXrgm+P5YHvLBm3nxctHnGzDwyNmBwoIul976robQZDtgXEOmKTdq3yiXRnBocfVaYc8+GsyBJ48JjuO3vEgcLKBvfqjLgUOUaxGAu3gpnKzof5NU8WLfNeNVhii/wg8BmbEVCsdAwLM2ps5eUCfoA1tkYL5cJpgw3pQa+lxLFdEIlKlj14Q5tUNnU3XlDp43K1OOGiz8jP8CDqBABMgZBEbUwqJUwrfREhv6kVMCriseQL0Ljw6ul+cUaeFF7dyi43XmeevUJMSWohsuomB4JxeJFrlthcjARhoX0CaVWa7BAetizEaoPDu8gmvzTT6D+7pE6rOUkRu1F/4DM3q2NgFOtH/AHaSwrD+bX+tKE4q9FlO/SqnkCyWBdhcHPkkjBn+bJxx/rr2EoCFzOOdcoH7qXH9PLWXaGFFiNpBpRatA0HH2XBcRr7Qq4ECyKOwf3j2C097je5dBIvWhj6sN2AByEtSX9On37BuII/JmI2g9FrEKiu33GK2IdINiFlcwRQniEsAPjcN6CfvybxS1APqn7BqEIWuQwPoRXJ8pQQ1VEjJJCauYKUKtX130HFl9Nqa+txBc+5YX01WRBk+Sx4mMKWOR3aitXrpzvE45ne+vxzb9u3noUIpBZbo7fe62a0yuENIAYjYbeG868mlIxNCZzYQph4gF9haphJW2QSHb2rHQjYCOLgyFCe/jo6V8UpGbxR4szSOP+6T2U0YkDB9WG2piQoPYtLsMb4nD9WT9mi8+WyJ0MENMOscXR9kCeok/ch+4OmMH+EdP5j2fUszheil2ejPUCYr/NmRcGcox8TzRb95jLy+8vD8dHHB/DA0DN0XeFz5aJXtFOUNjer7fN6kWmpONI0WLd08c8kTbN/Wr51NvWHOB5trGnlMZ/6Ubtx2xjChe8xQnFRprOASF6fTO83jn2AGO4AeGFOLFM2m6v4Ou7ewybgoFQX9MLTR3Pyggs7GTOc87O9JhqiRlcHL1DaK3lhysVlfopi2ETG80jbdvBWTigqESlLXVtPKLsjJ9R684Fh/ST39i79+2svm8+06AbBAb4kMmpM+D9LySnH0q5gWOiecBnAWESmYkalw4KKH8/lmP8jcPyHPOq44RMRf5thaG7SV3EVZ3kF2lnQIL759HB26GgFvy9ZkRj4tcjmDzAHkEq4klabfmXHMP24NSWCOS3A1nLBkrvRg+Jm/fI4lgg4SEI+8/cIQ8Y+eTyOfMJ9R0nM/Ex+wlcA+yrR0duCXSLvAv2O7sPEBJZA6crBx7gf62nFVnV2JTOoP6sQfDYHu2aZDOPe7HEXQvh5EZV4qwHOxozVufWTGB+vX98Q1ediK5tuHX2OcQ6ZqjsACQDohxXewdyIfEykpJqa8OOEu/SvX4CEQD0JVKYeOYU4fXu6C22JSxERyeIiEb2k79EYiPaYLQGPxVcTAxn8meLjYTo7c9Qv+WLjXEgeJ8E9oaNllGEE4bDixYk2dLVzSpAVF+QiXNYjOVncgOdNYnX7I+7ZEbDV43ExdwlyWtfsgG3z2AeYbM7lwPkOWyJeNTeydbr6sDfz2ivfm0QQY05fyVztC/B1pcwcf94S8tD4wtkPXwvpOx40fPBwhCkVXkBQZbKWi7MC83By2FdKKnZF40M0e3Dbyjo2dhDI+22Pxga99t7nEWs5TV7+xqWMNpZu6b310+/5NX4u10/OX7RbuBHu6MRtns2YGHBss8hIYCcIyBg//CG8bYbpvL4sFYKDtj8NkM4Wof7p6+DyAcxjPm8vGgQzsC9U8x1KdtWVYOQNnvOKoWAmqbxANMPLhDCo4Ui8NpD2NohwE35sHJXWndcrMXy+SudIuD5ffjTgdEwK6YrLcjKTFe3VPCYrL6vzfL4rnvaxr30NI6VokZ9ZodyvjZZQ8CRboyPQwU/QPDJ2v9Z+xTZyOUzVgVeXwGlDb7MOGg4byXcscP12qyYX640PmyzPVnHypnBm7npfDcm9s0KFg2PCeIP8E2FiFVOrdPO0ESdiusQZKy1a8StJ9nYxdHkEOqtxsALC5/VKoajp6Z2Dm4cIonq9AZXizEnh5EefcnzZ75BSlWCOyDqCCxvz7K5F+eS7EGuNQauz39iN9uF9tjZs489sm8wsR8mH9M2G52jQBF5y64Ddjx8rczLcO5fQcR5Z5s7jBxGtGu4kT0TYUb2a0Xtl4upg4a7RAdgwC17W2ajhWMqU9PSidfNGN40HPBfe3ryyBh7q7voWlmoa1bPgMMXqJnD24zCggxdVg0NeqIOGOScA+YSlubOroGFAyHgo8+OiZk3RKM7zn+5U4N6ttZCVXp5sJWL5eqtnXlw/519kBCXqfkC6ACU3w8+LgJ3/Cg9t5plmk6Kzej2QN/3G4e7P5Kex4ZMd1beWDbXaCblKj9650K8cTBXOiZ8RZMwPF8RtDyqMTQQ1XqeKibc6BhRtlATcJeSGlyVES/NT5X+dXCmXUOcMhry6heDVpSOXrXJqCimneKFbBGr64kZ6A78pY4jtb4ZBub7sTEWdhY/ML28II6mL0IY1obtdqodRgjoMJYHZ3BX80scv6N3U+3atPxXdCoTH4566bVQ0fDxE50HsU6FKOkBXmKmFY789Y9nfPzmDWbAXerMPotOiY8RPdVTJsMK9cEHsR4nmyvmRuOpeqZ6lhJsLX53J6i2J/i+quYqFJv+Cha3nDu2sRO9D/FzoPMkHtw6kDFL8zRZw6Txrb7SvzC/Fye70f4ZNuR0S8Yu9F3pPbeNSZEC4od2kow7BuSpDl5XxzB006NASTME4vQ11PlfvlGSYNl59qiWGQxjB45B4C6C+by8AtVTETF133U7r+29y+xCCuQ39pXAeHb+ETwkrVvP987e0S9EBZy8UMfKmDcRMqXam7JMyy1Z4+kVpEUSM46pvX7v/0Na/X1beY4z5HwoOn3Y0u1S78Fom0HQ193GN8pnl/q3/KUZ3uK1Omn4fAfqU5zClyKQlFCSCtK+tnOGDWUU7w28okL4imm0NmapHaT3HamV1Au4SJLyVQt/xgjnig1ZRQiRlEevsishR/oR8/FdfxY74po/cK1lL6S3A/EZu1FDm6PKX+WeGzbLTeCp3YVrK4XI9vCsPDjtkT0MsSu9Jf5+lpntz4/lpbSxRg+5TRVGHAPoLsQTOQL+WNlBcpRiO9DL1j3+qXUmAgSlSSeMzC+c6/PySaeSe+PV252TXXCdvRsYzSUPOl+EqPiG0BRX1ADPbsN7/NefVz+PUsuT5+hXt86xl9Sz79UxbhLOeLv0r5BMrrXm5gSSNhUweoGWXVGKMcxnu/unsHVLoTgmPoaC1sOuh0Vwsk9ovsPLyxHELxxjjBFee4RI1/NZf7khtDw+PN15uWcoEx7U04KI+hiGaC1F52afVSCd++r9fMTTisN03VP8/g/xlv1chmsl3IkBZswKvdFoMdoUYmADiWdqod0uitT2VCJ3gX7nKHUBE0pzKWzlopZYRONvMMofHMBUwm2KxY2bUODOWaAqSQr4uYyiR4CweUH0/x7rKz42auc+dFfGXQ5pwIQhmNlXgLTiIkeSxDruIo9o9C1lv+NRpTO9qW7okqOR8diVV4phMYMOMv/KffpxfBSHQLhjtP7gJZUvjzWIXhsIWAv3Sjuh9yG3w3zEgp7GIEcQscku8kTy8iVUtGfnomAr/67ZVj2+2rbUdDF9K21LVyiOnlwlCNNLt4kA1Hvq58njeVrU1OwpAD4B96d9YcDCuvJi95c/n954ZXYGwjUoFYm2iO7592plvfkopxkcECTUB0T9Heyp9rL9LKG3z+4fxfYHxXJEWAq47gBfpwXkBI9Oi3488n1iEbFT3JU+XqvgpIyRXpZnXgJE6VjoMoW1Hkl8ArKF812xwFDISVHyMrrt2h4SLETbC+XUAc+RNZfttxEZVAcmvK/XhPZ7aTwj6iojmXwjxc9CeKK0GwvNmS+RAKMRoERbmXBZdGeMH+qR5FNFKgxP5Rw9yOgyWAglCIlqk35W6Lf9078RqnCJFF+96p0ABpeMFMVgUCwS+lS1IkYmJJejWRS6zlhf5AVS2Wz8YGlTfY0Q8Hx0MFd4Z2niKTMy4sEJL8e4mDlJYqt4WHNuoaxm5711nOf2qCNmHJ/FLk/o6Qk7gR0dXdNrqnM9QD/6prg+soUkjT31nTzuopHJRIkcP0oFnnUTSUeOs3D/6McjebgTAWJE+c2sqOOjKLBL9OjJ8eF2K4fH+Q9e0t6yubQ6H7w0Q/IIE6PqF8+29uDDRU7qi7MDkILTFyf7YKb8PMIojpgX4KmPErrWr2y4C2I36JT4sln4TaPBrXNQLXPJvD1eV7pco4aGiQfJe/CYMN3O3L2aOhBD6yPnN1HIBDz98PF9lyYMQySry/QRA4D/IM3EhiNkGL2aozDmteOdcniCDdZpAzVtcVwYWKkbEbV9dJyP2FJq/XtkbwdVmqkkZg/YHjXwlgDRsW4A20nwJx3GFGtSkn9kUUrfniPGiyO8dLhOVh2K9yu+ytMBWOUiPBWb5mVYlEop7UHDiDGMlP75Su+c6zERUWhZsZ+YbmNbwK02rkLCVjENVeiy1c7NGeURQhHQa/DnHXBiQw6k/9sCKflUgrDi6Am3FtdE0zgJMzguYz6DrVi9xq0btIETTcIAKaHqCGK0G8dgdy8ZUn6MMJO9HaR5vkQHo3JJF19Ho0g8hv5vx99P5AASb27vAgNZUoqF9/cBn5b8ptS5MeaVZ/yMjKvrnseWF/SPMwoIKOusFFIVoI8L5qKNLjvgyPEL7CpcyxjyFDLiSkRQMUD6xanfEoi4OlTgWnGcPS/hZcKQl8HBj7R7elfxIi1AYnFO55ztzHRbmkiAiRjC2zLPB5xUvgw17IwhvRbtw13L3ILbpJZiB8oNjwMYocLlSKqIACHmDHGw3uobm+qnAD/0ij2fWawFXj56GYzp9sONO/ef/v3xnU3ATGVS7H8EGv/PG49u/fD0nqAgv9j7ytH7H2/98HTje76oO3+KG7fuPrj1t6dbf9v8udzoC9OxB8jpOnJso8r+qlrcUKhPD3eOATnLdI+5GtwIk3eW0+EcOyt3J3CQZruaZReqktfrLAMyTTJl5Xb492yRmgfVul+U5HhwojBHHUYrBOKPDZVVumxEDmysfME0P83mz1h/CEMeXehnZfrszYOjF7+IfrWHDb+36Vo6jVSwdBSZwHVoAkcFtFQAFh7xdbEjfF3/ZUTV3tktOz929CqQZvGXt2HXEn6wVs+5y6M0M+s0IA2CzfaTmJ7qmVoqPCo2UaFHxNP0d7Ct0kMzyDL/TE/6oOKT8kxThMze0w4KbBoZBwhxZ+9TAINDRAzaNm1RaAUfy3hXtsmsjet6SWKbgZsOFw2kc7zK8C0m4wyXX+6hO10ThQg7ci0JBiu66D5HxcwRoY4PE1WGmTNVCWwbwsr56k1cDHyR+uV3U3XK3KdVK21vF1QSa4V4HrwRtQsgkUK6YqoZJIMDSZao3YFGsffhBTZ8tQBXrOqK16rG3njxFtakw7Of7AImQ5VmHqFu1y8aU+i8lzsGPxhAnJ0GDiQ+1NiIi04uk7kcRX50y3qiEO163dpE9OQB4BWmCdGRNH/s6fl9OdphONIZKtlTNpb3hX9+O0xI5EJ1WV8271Y823glMWSjCzShhzKBNbI4ZL+pqOxX8LD2AcfTA9GBLtQ9Z7vJD6SWR2/0Kf0KRgRPgTgNg7qyw05/aQdBTbSaV3pqZq/ZjbrNWmUl4Squ3mW2VS05xaIjexrINSbWzYvYDJqFOwgAYVm8ev9ThyeqZ2OhRNd0XzhOfryVGYgf1IEKk8z7ZAxv33wBDwOb7+EJfgRKCsPD7Tn0Tku1br9B4nmcSC5v0LXAO4RVUbVAczIjGbwKHhWgeQtb1EEozC7kZMfNQjKLy2Ziv8oNUQyi9woD9vqadrvlO+yjRhw1wHipGpZEVoDz5qMCPfZpbAUMjFBRH8j+xVWL1JoAFPW0jDVXjJ65dqizhc1GasaDwxlm6dKGe8epvI5dgbNE/iDwGk+R8dKj+O6kmFZnZFkSFUoNLg2+7pepAGw8K6ghnwngblg4iT5tEZPebXPrmBEAlgUu5M4rHMlnbjx2C44lduKT3DDQKX13UE9jhzqrbewlFILpt9I0qWGGvy4SGRN+ZolLV3RzlFIvpD20lWDJIUY6p12mQr4RkMKiO+mJlrmFCfEdKSKawzIpkv2BSl6UIsyV7/JXb+69EgiIPf4dKo6wj84JdJTtCos5BcyIPUu9mkH4mPlvo4hmpyUU2QtdU2ayfU2Cz0Ad+5Otzj601cPE+c0+SZcnzduJCcV3LiKRZii6/ZbpHo5GP4jBMCUc02heJiUufZcd9qK5V/lFIz/WlTgi+JOuIvYiZByP9YRzqJ+LhsUALSQ/boH73WoAe6hbCm0tWwEXRidkx9lYC2KGqYUmPW4ouFSQ90CCYiDjeAhg9Zr5MFvNURaO+EMJRDQKAmE9pshm4PiMidddZmdkebxWBP4yKg/ndJacIKP/7d7ulonryIWYoxDT7dAsaNVmonvKFKZNrfkbJ84B2jYteSfmw371QblVpWxurPwM5UF+x00m00TP/83yGi2Sc+qQ0kRIXjPNxRzm5g8SjY5pR9hxWGvj8+6EN68s62PsMWIKPwGYw+Si6GWQeWdEawQKirtANXYWYEk9EScv66birUyAJMK1hwja1kyjANlc6/8rEj9YW9YM7KWs4Zy+VMk8lQ7l5JvVXU/AtALeMVOgvtvRKpXmOgHzkhpRt0ZCrOT6kA71Rehj/8ExxRgQVyz2KIVgA/BTQdda8VB7A5TUX1lRop1n29BUXWywd9/bwo6ygmYT5XjVLHId+S+e+SaCrD3Un4L5awDmeVEIRJ7hFL9FsJ3j4inOuHTNYQp8fmcE6phHdNZwJmAtYRUusqsAdBiWaLYq/Gs4A1OSoEeLG7GNJ8ds0kVtQdBDLIyn8qe2cKHL8aPnoiU4/JQOo1a3gPUPEL9jbLWU7qZ7HIXJWNI0asF3NumFoTdSqv7AlDsde3zNnW2NmAf7qgn9E2vAVLQJLftivelyMssgWBRn35xwUYhvU1EZjLXpnhyftV4SsN8WcGDyXWkHObd+H8z1ie+9v+v+BkCk4t10I6fdYVunbaY5NkNDjMmUI5KUlQadV+bCI+DCUBMR0g9Lxm89qYMS+A5/hvTiW4Tc/cUvmHFfgrxZOlxHbyEaRYBSG/xvMGL7uyWrNhAyDuuyumQKQzEJK/BsUiyyL0TA/TDeJif4WGbEJOKkmtZnTQWfnW/KqMBk7poO3W93m3Dt+fgO9oA+BKVrQYiCVO5ynZjjIJp76OhEI7usKrYgBJrNNzvJYLi9E714Gqee6uay2DMj8nRHphO8a+EmPWIrcCk1u5XojoJjKzTtwK4pn8GjS0J/Z0YLqcr+lrFsl9W7Rvvl9Ch1J2mVeyLUPGMVg7JX2HZvTckT0p4ORrmwP/M8+nPVtP0sEixI5mf4XGy/fzzz4CXdUPTSDXsWoBtCvxIvbKKF0+MJZkF8l2kQDu9MDmtCItgX0QeWFkiHMxYaMXLhEhbIK9D2/ycqqAVHU9kFWYJqf74FnPyjR3dRbQV6Y04CEpmtNwIHaZ2JhBT4OOHFFv6TgvcNrfjkjZzE8zIYuDKcw7BWOGqr5Fjj/S6TFQtYP3PScv3lBZDKxZMCtFqZWu3SZ8Blg8eoHJ/5ozKuzbKYJ8qRcxzuM9hObkvzhiSDPzbCSTVh2k2VZ0EOLE9zYXkbGLtXKdbqb6CoM2Cy+/lq8uys3t3GwKxYVrTnNOWiKorX4ao/+U3Qsi/2gDSbXfiMPkcAZCigz6RSjB6DLud+PGgrzmuHbBUHNSsazorp6/acu7MXt40/1uOEPSDltng1kw/n7Bx2Z300d9DuRTz3Sri9kVL1RM5ifSYpTrx59ULNxYls62il09z1iCFkXzfVrkvR1UkSDbtkbRMf81X7ZjFVuWIzHO0CP0AvyApI3C2C386LpMVQ9YcrtzfvbgouFn9s/N9KbTqr7YzvIKfqdxmtfoftpFOBNG+FKgq/Np0zMKD0MaTVAThGqRcPS3rJhhCKdOj1tWH6znfBQq62TQLBYP+WDZPwf6Q0LLQ562Y31s4uM5AHtk6EiU8T5BVRhJivKNTZqWKj4ajOgldWgLTlI/aVMdGthBHYhdT1DJO9n93wuobaNfirwg87lTgWDMpDXIJnB1SXaiEhTjMyPpTf8uMtt7G/6ILtBBZfM8y1iDkVbDDbMIF2Lqrwb55e4Xgm7vAzXAOsyMtYp08j2AsPf2OQ4yyhiZA9JOnA9hkmnSt3Xjr4l8EqCNLoiCFiSKvCL0bhY833d7HgFnEYUiptCVa3Ex1OY7iie3QpDQ7kXSZ2mBYoFz7IYwTBdDVBN7igotUx68bQp7Mekf6qlTvs47IwvpsDoqJznQFWHqmwhFZSPy1puYb9qLkIm/auler/jJJjVIMKBFJTEF6ObIAUdjImM0sMeORlZy02+65ibDBrrr5YNFTA3i4XINTC8w+PiygzLPVFbQrdEpaNgMllgE4M3jfpo6Mt3x4ZWdj3GKoOh8tswD7YbXx9VqKfabCCXJmZwpmHhsToGwmzdlawgvE3O9w/5xtKdvhgS7bfYqddVNuOvGkasPUpEM4/3/uyNyy2+ilDBkKUncDJUeIihS37Pk43Hr0NnQleJ+o/CKy+s/VgS7BX14EUViJya3TS7L5CyaCxSGys6UWhTFkohd4y6aeJq7y4gaPc7bB8rFUbVQz7oq+96arjY+ZAETpW4eORCuyMLH5O7Ugd446Aaqb51IgW4xKlSxQmqihj6dp4feAJLkpNWYKXhzRJXuk84C6LQkTdKtszsi+jwJ6DA2d1KFOo56Nd7uIdKiVoQ8tXzZ8MK1G47ekpDWnhslnZHqJnOF+ErrbeDK12LVrdp8G8umSj78X7MV0hDJ2YQpvMqRg3Ex0RAp5qK3R6Yamd1Hl/kZiZ7ZNT2y+vCOkCZNpK/CZUZrHvhAZ13xh0hSIJ2sVHyI8zYcQ6KKN2LtYOthyq3fLBBxEb2tm0WyOLRm2VdmCZH5BbrmqzcrNrDAFhxzwKRMfFqqtDaXgLnRDZFGc7SCPTVTN56grom12yGtMXhbJ2QayeEWCr7kIhd5uKeqd7Ei0igQFyBaNRGUgO2mF+DItBT0mOyaRWD1yCC3NHketzroxTrwhhlbHx55HOb2CTwvcZn7ppmY87h8g5pXdrX9jVcqTAHHPN6ME1kWCv5Y+vuisOiXGBfCGvnCw9YCLR9ucQiRjCLahqrItR8sD1M88YfzGTQ4hT5KKOJIdXzV1Jf05QWaYOONgq65DTC0xnb8Gxt2/3NWrX0FfvRNaf5RzhDhGr8xq6cBM+VLwhlGyTfhfr1Z6+lSuA9m5uNFfO4i7XDgGLjCfeP/X+MRXDA/U1PV+sozSEv8fZgUKBpeZkhBcLBgZ1nMLpwT6cklomqkaaHhq5mFZOQRQxK3qQvIYxNTRCsNM+ITEVPqNSHHwOPPeVi26rTalobirKoJD29iAwyMuIvly/gjtCWoxFtz1rQqSWX8unbq8rp3bYaJQ2JO762hqP6wfhrthc0341V3b+BI5jnBhGb2apA3T8q/UrDK5iwxaF+XU4FC35PpCaNO0MxbJ66/MBCbUqvbY0MWPR3zgZOQ4e2/bJFePYObBoYKT17IWg9fWcnFXXqAWyl4H++zrrlfwTnVOeOatQYNlNgxaBNE0KuU02I1eembTPIB3BO3pCI6mI5WSmgzuc6pSchoFKY/VPrhgm/nqor9Vh6ArorkQk5qpUD4Cv7hDrEAkTlFRDMQzzxR/ssieIdTUIKth69KTlALTaVPHRKH18lXkPpjK1WuLETzW3kZWKNkDlLPvsu2aw9w/0YkxACMvRBRmr5rqlMtwlADi/V2oY8libJj6TRxB2nGaHYtUJruzebnENetzHtMbTLYcDBYctKYBXr7YkQMkiRrIwb/GQ4OxEwIrx26ej02S91/3nIutwNje1jGUODoAnUCbxDGLJz84mJ6IXu/uqWIs+AO/p2JS9fAlijMoZeF2yGlVt7411ovzRL4Z2Ji+Wmks/k+sia2MPCtFO6yUDIEkmNLnXt7MpyEA+t/C7PL7/4+Obd1lGv8Xd+CcmW7JS+2lSTJ8OM5X690/vg62NKcOePqq1cac6rbbvDj2HECc0WGrJWBnvWdrME+0btIeqBqUKZu0C2dLCZpQtzyt5WO7SzDbp0RNis/BxDS8arkkUcVYX0mMvc1a93Eeu5bD7NSysZazqEBLWOF2XsVmImU+nN7txssdporWENopVtpLujRbvIRWW4i5dYJsP6Qfryxh228op+0VpVsv6ZLDe+TkudkJHvzXTxWWwbxvmRMJGdGxjpIAdAfz+KOu2dwgl7gCe5kQnVxUkkDpjVesaXYkssLWwKsItnSSkRKgegelEopl3NlOEzQKXtTWQetao6PdHJWeydb3q4ATRFkruLB4uds3a7R188RCIxGvaQGvUjqEzHPAKuu4UZM0BbAq5UtO2JvwzbBT8e5L4RjWQN7A1a/lWe8qKmgoFpLPCu6WnzpTXEQ5rhM2czBFznx0nI+uVp33Arqj/Pc5wI0HOuvlcoVSShQGZsH134+bmXcPVNzh+bTmp1JQy7MUVlZC7afXvYVn8HAdwtQ8vCv9T6ENUiAtzEgc/+Y2PEEfMw1gxfZkOwBQc7BMrH6Rg5ZjIudS2vFmrLiNVmuY6FaHvw0+d+lXeEOSxWp45HQQNyECgaLK3Lw5Vc9mmB3AO8ACqNWAtNNwmS6CgrrXn7pgWnDox5a1BLZAbQGoB5WBah9jMW9QgMTw7n2IAYk3Jo5fIHV0+nnMhOmihqeZGcDLnmus0qdShc/KAlxO9yk0Vhv0ITV1h3HgDqVq1s6BhuokDVOQer1p+YsJHBL7qyd4Wq/42qRnsHgSCymsRmzGVpWmyNCuI+9Pmw0dkIjSRpFpxBosklWTVFsC0OmRBbUDgaNQkWEhzV35U6FEjEsEjNORVGkErBI3WFGaC5H1M6zkD7Ob3vGakPJuk2RdnigO8B03u0eb9DdgXxkG67W51B8rcY7vJVuFQi3dYjGwcr1tCY6wFAEJzmnHzMx8sOBD1o44L5yaRHDqM+ePoseKCRzdjYYSaXTRneivwzThjfOHBy0VUsGfaG0nB7B2HmrJ3RoizYPGzBQi21/7NeNr0qHm2YjlsME+GfBi6RygXc1GHRSoaRq0AoYsz0KeCEZXUyIIeuiuwNcZTSNLViAOcoVThQ9VM8SGV+rBsCb/Co2KSROtGZE6ZbHHBsx4IYJndUXQQa+XsTvvPGIJVjsgq+ldbrwpIEO620CNgZzKkSovHHeOhtT4XrKHEx62eD595qJM4ZIObE9TAf9QZlWdr35GOWuA5SMvc0UN3zTwdS2sA923kjvNP9sP3sg01Y3cDFYmTIzZuuzwe5nVMuBlKzFcRpMx2jx5orHuE4srnBrWMswPkLRja++Ciy6TeA2wDzcLAZHFzkYFsU1KlVLjHIbuWZ911kMhQGHG9LUw7FuSppSIPxWMpaqtugREOs6F3/gQbkTkPBmeByo5c7BquXZlUqlfX8Aumpc/NNWzOvKlXcfXG4yJP+v0pl8/plmmOpCA2dGwqZNMgF4AAoi6VpVd6LlwXUguXvcWMlG08FzfScpfc5xCmb5MZgbMmaaontQGmN/FoDox24t3uNdTmIm7ZSk4bQk2xDT4BQkvvrsdFrz6XIXquOpf6UEGtypWNTzETsHcYt6nmy570/8yGI1Q9ezPc8kgVKxJ2RXuwwJMOOcSmYVnEM6puTxnZyZnKzhQMtrGMo3VyFqXDpE+RdYzMO0dKPiyzyxdTzb7lIfV4fIYjHFLJjLltNfWJaLfwKvtZgTaXmJH9HnHnrIf2XQIqwUb0087JPlldOnvdfVwVPSQ3CLeXfR0wv/SxkiXlTyL0dYI8xnOlDzBcX08pj9o8rbaF4vrnTxj2AO3aIICBALceZUB8XoZulIBnLw4G4Ujj6oqE9WgMPmPByF4DKdegMPBHvm+GOAh9Vl8S4XuiKuFQn/9O7/uFrWA61wl4G/7foSGlNfg3w9nB/w20vt1wCsY8b75ojXW1MT2FLBaB/2QdOhUOcy5d9OGVCtPbY1R0RnkjV5Ye//j9w43bFPaLR9ifmfcJb0I4CIXVPK9UaIUbEtDpb+iwyvTGLMdh7jTEmcfult/NJV9GtlBtpdxEZ9WsAzXeDMUg/afmlzbYzhk/qvutRo+pNP0id2PxfLOJqDmZi49CZ0YQWeB/OJKpqw3V0frYZm8r+pqYyPIacdI1QfBIQ2SwYDSX+ZkZLTUGp4K50RcDZa5ZusIakXTZaJHh9duBlCsoqOZUdG6f9dvpk0pTIGXx3ghOamRlrxP6L1rKKy0+vaOUQ5Eh8o7mdgEyp5juTg8fWHva2tezrL5uG0k/Da/KZ7ISX3cjZ6FJmeu5EzZse5o/dVKXuUi2xcYOAXQeJnxGmvXcZ0B9av1HphPYfGbmmzMUg01UkNeF9at2rymlT7zfbQhjP++c+2aEy8W/n8aqGaJfQt/8boPfjQsFgHetAfASdjedIU72y54Y2PJ4QpZ8OVOFkkjkl/I8EosUOzs13/hdMfJp+dk8RnouiOPBHa8ugSqz9mSfo1nXzjvx4cvFaQ/o89l0wblwv5ylhjAygT+IRhew2OYqIM8SNxh/iyPLj4YJ5PaJEshtF2KcX8fSNJ/Q4+NVftBGw6whV2otCdNe8r1V4dWbV1QgBbO5BsapYmCBq8nnE8PumRMJeEZlLRW/1RMaMwSGUX9ZXBLNxexk/q8r22qSA3vCcJho3vj2EGbZuhsxBBONOIMdafaq5wXHDuKwwpZV60gSjIfD3gPvzjSci/BL4RvzCNkKfRLJB2dMDGvsO4zYFZxmyE+wRM69Q4t79/UxOcv6jAm9BZPPWcIbxNRqZod4urXTvYOXa12i+FTUaTUGIJ7ySMOK1dflBwHCN+PektdvhbfP6yYYMfBM0UQHlWvLLEYFdRO2G0w3AboVbxACUOujP9wq4YIf4ZKxGVpiBjLinZjzdcSnnAzZgw0kp9kWZUBy22J4LPKRxB8Vpfzs/23/8cZ/7Nx4+eS3P331/pPP9i3lzsbNBPRz+1r/Ki1y2CCs5GpPAn1tWkW0c460Z1m3znsAAJ+u3eYcYaTf3q+wCiAe709fQQn4FeUsXkHqdFfJHJJHc5awPJYFnOEMWBbdlWeQlQ9PTw+uwKqwe+UGW/zyCzC7FiOFtlgSOpUbK3ohMNc7Eph8Gipgq5UyDudKGDpdPeRliSZbOBihMy5z0Pn1LVsY4tWyv79lHDXfFv8KWNgM8PXiuopnCM+YELIFQB+SYzTTxAq7Ecu8AKTiUCq5vj6KwPHKmqBWBdQQtr3lAWXb/WO4Ce2BgWIqP0PVKUVzWLkMMoalhViMzEBbaATz4DrN2NkRCBL1Fy48417Zw78ePTcMDKHuoa9ZlugbbD4LOt0F46NLmkL3mQBVQidrS6LUJRLo6L0QMZiTbHoZf25v3L//4NEG0+mAp/KLMQ3PMvCcvCHPwMx8cya+oA/T+AIVLSC7Pu/9ya0SgNYkSpAYIHzrc9eSuYzpgdlF9XCVFlJP02Hsnh2vhPPmzVtZ6B2uJG9E29vsFEb9/Oxo5zrP39GbH/aQPMp9/qevEt6nlZuJQ57R4zKdUqc4t60FNmLjSQezqux3ey+dy36cG+/XzvcZTC6XmQv6lhbWndn4CaDzjAHo9ikM5Ja9tmCQfBi07WOiUKysb0+1E/Fo4kaa1dYgCnN/8h9ysQ+m69iXd1kH7hasBSrW7mXwXDLKV3/gdwTKegpvCjmQ/dWbxfCkjkWGFBD5XCGahziuu3+J6vcIEFLa+RD7AONNLP6Ub0BVzrUsllRP/4JsQpQeND3pgyyR/0Xbl3bVdVzbfs+vQAy/ISQbUBPnJnLeJUhCMokkCI1zE8nGiEYmRhwujWVdh/fb35yrq1W1ax+Q894YiXXYu3b1tWq1c1U98L1BxkN66CCQ+BsaUU1cv4Bre/5+pZqjbH28/40kzh33TISILBCmSStARxbImJ7XwvVZHSgH+IYZAac5Sh75kww0FwMWB7J+EpEcNRLQ9YgKnJZwIY0w6Rnlu8IAjN4Ndjt8Ci9A/ZPlfYkQLWkubgkZc9wJuBXWcbPI3Y+IAU1izLzSN7khjMbHrGjCq9E4Wc3GEScc21L2/FTuVd3NTUl3dL4iybjEXixvSE7OMDBIEy7i6hdZrFSf4CinuqfytxugwaX8A/eZ1yPmFiZ020AAysk+zBO4LaIM8fV2gWQMl+n0lOh6sGf8fPT+8v3sb8iYF8EGrQlGMYBs31YgAXBV0CDBOXZd2v7zJq4+8EbYpUeHH+dm2Y1ZLj5LCEuMf4Fwg+gd/uBr+xkhZzjSJ5e0s8lj+PQjPosoUfphhbRvPZiDy6oknbE/39b+i8yQcrJawrzd/bhgXIbzSgZ8WVWv4xgaeiLHQZ5gU6BSukpKy/LbhQeuWlvYTIFaWhrLWNV1EJ5gh6B1Ta4lqNja4Sbr2OAKUvOfqTAYN0AY+N2P4r7fvZEsRM+9H4US87Ps3AZnQvUjUTxUHl1EzEjMWhf6qESzukuWM6yJSh78bEcdy+IdtbfKxkYtZhp6bjjmWtpu4Jx1Xzndwj0NkpPX3rEOPJj46dQ9roRcorlnpU8e5KwesbLmdYcuPojnkvXLWG/dCWoRzW9WqZxtZlG2ie14vWRVniANZuWj7mkhvscGZPG0AZXQkmqiFRTDW7QR6E11Zk8tO5kM3NYacu8CmbPra7DKKw45Ia8HagZLdWuPpUHxMmIMvSVKZmZlSTRashj2+XKeDQkMgpgjnsD6p68d92/Xl5r2yZxlVTZ2nWP1Wtde1AkISpO21RGw5+87BeMyIfGLbdZPqxD+GBr/kPFI7IQmr/QY8XzASpNO8mwW3LPWM+m7NDh0IG4suk6BmD7MrcqW3wCZ8xSNbBhArMqTHCXMZahw4MiueFaECh9OB2vHw4BknQLbgXB0tBqaLl2n2ArpjtQD2iv49MjAYXL6lCDhzVVWPtMD2by2eUilBrBpMkcVdGwhA4b15yMFXlyaVp0Gw6RX+uF3sj3Uy5K50kvlskJjAdu6Xd3fvsaeLmOgP2IzWUt5oh+Zrku/8/06AFjrUPtOrhHN0rxK6KCk+h+7terLinQRHRHMqCb5yLVqjBaRRVxtHX/VyGSikAHbSqcaGsmRI9tn/XvBe9W4RGxtKqWUnoHlNziQDNUChQQ2CE4ztQ5qEg7qVkbk8yKjU89+f/Tpg6uIv4yK6pnILipqWcAmWP3FOPr9c6PIVM4wcV9DzIXptqSkUV07JrMAWeK/Lo0KYRgdpC1TC1O20WMvf4+AjQ0sROqzN81A5BVJtemaIOaWuQoVZkdpZsmaqLkCc8dEVNPHNvFkZotfdBljtHNwzpCrQkgdbijAZEXZ/tfLydkl4O4LArJWeD8c19ljQXnBDzhZUV5hxTgMElt0K5rqDHoMK/n6zUPtLZz8WRFsjDnphV/ytCtK57A/zj9AsRMiXLWlrHTIbwS6IcbzLtj5cmS+YHp8bQ0/yuwBVY8kpR62E7dZRUICUM4AKLnPXHZoTnAKQ9lhyDMfIe8osu8buFnyphpBu+b63IQd0Wvg2js7e8O+ozRtG7mX9Ysgnx0AkE+XeVr2QJAWI3rIxBd1NNN8qtK1lN9srMUQnJQLSU0UjzZprOe+VlZiNKFzlwpl5uyn3ZMj5lMQjDXNc6mEoAnoShYZqg3EY1hYuIHk5gntIx7TWriZxj0OpX8WqvaS2J33k1J2AUOgfiShkqMiak5w8njc5H7icYv7KSq+jbWKs+hAY+ltS989VMemqcmW3JkLTZ2tgX7n4CsOnkxO4VdmbvVC51wlNgb7DvyqRCA1vaGUlcjXc2JlQv/xUs2P8QQ+spWOY1R0mCI1F1KQuPIOOfhh9/jQMNbaAzHw+C+cs3J0dPWPLGxtxrAhU83EMh4w0GZls29rpnkaF5+5xkFTqY6SZBjQlD4R0F4qZIslEBziIQ/42zE2P4Mgw0OFSm5OorK310MWCblJaxBiXR05UXQJEuxijSzenfnTzs769sbKzs7M3UU5lPArnOM7G7cCErNjFXW6PNHbqNDflpHQVW6uau2RVDdY2lt12ZRWL5oSWB4ZQNiVDee9w0GMKhEsXVVdEzWwOjXk7gizKtc6WN1DPYmm1x07qTT6E95UNfxgFBymBUY41TlQVzCqaQib7/ePJeSP9C64BUZNjd7/Ap/32S9llqjvWGBO8cyVHqk5AmuZ11g22Y12UF57CAaTDy/VfmfcXbsqmdyZyIn7Qvd0WbnqlNhjoL1UIE44ZIxdGjQgzOOgJ0uxii67JTEVc1BnFuIQDbQ773Y8hDtaW7cDMgkWufSKSuUOUn9Xu5ZVr6IJUd5G1Q/NJZ1D6JOLl4rCToAtcU/Wqo6SmFIJFdKldfkL7VvVS/KgFVGkkFhflK2QxpP8qXvZatyF0xtU1Gmv7O9LhEu0aSUkbMVYoRDyZ2E0ASsUDo72ccXx1cot4jeoUMRXsnqYyi38rjpaOUxarbqjC+4dqZXq6522IkrafgXwRrQnDJvq8aVTGtGfVAIDFeoAcKVif6eii4ylkekaz1U4bcfy+CM8N7SvMQPZnoI1h3nYvpW/5XsloIP5kNpiBpSkoWY9SsOVKH1Os68JrWts4OoD94XzL3K0y0RdUfzuSamA6VZrw8PVjL7Mya4q1cgkzAF4kFTbLbBjVF2iimrnPflaBQUQ50pIsKpzXBTPvl6h1mXZJ6NWNTIi8xKZ4aa1zdUXKwh2TfAQ97/M+BDq1Ls1+RtvQSAuk7MMCzwcMo8OPmA1QNJ0/ugRZs+IuKMOe4O4j91jyq43SAyr9l5Y17XP+eanfyVkZvzXt7H+FjVPCkx0FsiojjSdMx110s1necHCDuQz3nyUFujHj5gj3Iu8w1VSsAhz0wDJSKq4WlSnquld6LYweE9gjukgc1gga92EAFn/NgQTZTvBu/IjxiXyRaiRbssGEV2RN9MsaA6QGFi84KT5jt6ahXlvvS3qnOWR3LX40FcFQMbd38GV77Ubhsh3IT6zeK22+eMMhJ2Od4ay/E6bxwJ/sw4hhkbG2thmq6W2EQsIvT4f0xDETSdspD004SCz16nJAcs6TPTSyV2rGtjoeuxdznTU3veczrOlzFj5YCrH3uO2BsxVTFWpNFC1ehx4h9Ue8Q0QvwTffqKGQu+ncUccXGcrb/54dAq967unOE0y5xHbkl2GRM1VJ2hMe7nZu925vbZ/hXuLkG+vMNdSp8gFozclefCvSRxc2Z9JEFsRcix1sh8gAuxqwE85QE0qYM13hP92+ORZSX9F3SHKImQfl7kDo+OU28+hi7WtCvQkWuKK8s0xgKwlxoJkT8URkaj/CX5/joA2wBvu+QBKIdmnaTgS6VKHulWzyI0Um6jCOo0lGgy3eGTrfV7M7+xBS26I2ypbpButGmdBdYLuLDfu5s3S6Mi8Tl1c7Muv/r7zj7VXK7zSfxn4syQnFomVVt+YV2s7SGKwtr0l39h4Eeut2hTyX4RvJU7kPveOukrY42z2Km1bxbi4jVntYT6EgjiC5ytXjFEtMiA/q5vAD/WjNBBUrr7HKskkzsYnTtuC85b6FSnjVmF5h07jpjjPTe7kroBpYv+SBidIapKmzGL0xcLtbX8vn53tfpTMZ0LjWJaAS9IQhju3EyH4YiOVOlUrrr+hCpdw9RNEOmgLjM9l1DxjH6zNBnGaHqWrJ1to3rjnJn97SYauUMJJGIn05dpqfeMnBxKbf+165hbDptNyC59rrH+N7vQCmxpFsyEoelDykLcaPIxfz2et0qcEbh+/9hrnZx4UjZx7IEJHXBBGSqay1icFxai0HXoUCsxDcTn240Ztp07Lp1qkAz07n0ubnWyEDq+rdGrVp68GB7PaasK5LddBjZ7gFDP8iNuPlrmX+t8kKus0NXVaSKyrRDz2NyL1p5BI8mFGHgeRMFQ6mOtCcvrs0oGWbHXAXuBAen5kGdunsb0G+JLkSueTa6k9o6Ja5vbcCGuqQe0k6qzv4Byp5IfOXQNngptED07B8OyphuQKIFsaV0E14Zlm7p58jc4iK5EXvwm0flH76cpNS3UvE1ea6YscomYzXKNy2goyuEEpa/gFbbuR2wwWIXAt4rLJuAnBc5bsj7IDpQYf1jS1mnhnh96IOL2qpsFxKSqTl0AefrK8vvxkdevvO4//vrUC6GHTlcA3vDZX1Mr5dmaTZGJTZggDJT29/szGBVXuWnmSJpu2LIxhop9IythyC958PZEojCm8GKmED5FyzM5lBQArBNqGFa1B79jc8HEXlnuVnItMRPaHNF7UQrNdUgie1PcSKZR4WmOxw+EP0HbQZzJFSWZJh/dnStxvhDF4lsFtOpW4EefdWD6gyG7tbK2+XEElyEHDvYsUZwZstrK1/HR5a1n3yM76ysbO2uM/rzwhq/fw4OFoocfMwI4yX94DCRIA/ZVny9svtvSFFqTS6N6D387cvUvlOgutvgKy3kq8fXjvP/CihrIVTZLZKI2/ZDCXOlRnsquIQ858pXRXtQayXIdKzYYlRKtYlIwikvhdkkXUwoDWBlHvnCENtVKo5ojcAHylETbsvjwORI/L2ZN/PSqXhYSV011QHHhYG3NARSlIhvxwSi68zifSf/kOWiodvsbCQnCSxwvylMXPL2R+1oh7DbCwuneMOapH2/9gRLq+PiOJhrjeUNx1rWDvchsxxWqGvXXoGo4UbNRDRerHqcrJiQB9aJCr1W9JUjoazX3MAV0pkpoyEG/4I9HMpQU6E0SbTVyJ5wuZNg03T3hSsZia142YG6UZT5P6hOIDecGSlUTun1XAuJ7gsFTMYGwhGfWSDB7xT0zKMa9/7P4EuyMj3UBivQrsQO3BXf2hu0eDPUNBGW3o9EcSEKQJQfybbFZdOPwN3t92L9Rgi7R/QmGFCFTTUbpnRG6sSJ+2hq8uSbezXXfh4lKChOSzTYL0YRo6RC/7P4we1mr34xFmxCwlOWhAjtnFJAzS5WCC80tftfk7Jev+JVQxUIuIlwrgrCZn73f1YOZ67jCFk6W/t6OpmUKoyh5+Fg2WPKt1AusI/HZ22T0vCu1tLEOXJ6leh2AgxRQEtcHMKRs6VxuE5utauOj5zwavLyd65u9osk5h3VLwaf0BN3/WLGpD73w1STRbfGx/VzuRB6yiIBv2OOdMGzvgWFrdkv7FzXoTgonozUyEuB/V8TAeSXM3oWcliNBoMSIDJS3pzQ3IjPRr6DMqlVO9vryxtcqI4M3kHMLkN/Anq7oLMpT/LvSoetojTKXiIJGy0Dh8MpYl3QJ2Iu/ay/nuTYrX/Ia7hh5pFU5i+HYaDxBhmLq77yJaVPYHNwIlk3OIJg4LgU7cR222AeelkQoG5UCtI4agqCnGS65Pu/tdQoGCn8i0zXo7/KJ97L0rn/uTqKCzaTySRzAadNtrqlkEtXwjXqoDU7eTNRnEwunl+Q+Rft5GILRr2B97+fmwY02nGmeVyxN8INnu2KAbFe0ukRoCh5a/eUcaMZYHZRMVdk2qHM16b1gvTgeQfjTcEJPrAEKwx5PAVV5cZCMrks3W4Ysw7JxfFeGErGRfAvnfqlSTK8ppklmlXh6eJJleQHwqmTz1QtEU0uwSHIXw3zp9crXsxbWh0M90JELFoL7MZV2mQedQYNn5Zu3F9suVKhE8tCJWMRaPHInoubwDJtjyuQmdZ8DjEzu7FYHhU18Snqfz1qtv1KQVa68MfRpsYUSYMK9lgTJ5U0HBtqTo3ytSgSeqnqMtBJnTlKDb/jUHMd64JG/0NX15eXxxBJXfxfYp4cS8C6iEQWTGQdTdrp3blDqz1/Lp59fUXSlkTySUwz/9Yziw3a2FxCUrYBQTGCGJqH7umdXzq5p6okipeVzYRdYhHctiXo7uFyr5fm4jaJx0pQvV2pdprD0k0jZw75yI1mdIELL2pdSIj7UWXE0TOm23QsAIvtFA8Ee7neqIAwgrw3hiRitO/Ogs6IxLIvqBVK+mW/e5GVVXnP8AjQzAIt4NNLGUnAW5XfchsI8gh4i57eSjwIz+GgBuGEg6UbpedwtwZlGQlfWp9CNSfEjEyEi8SRsrEM7shvKVHSNuYm9WM0QKzZ0ecXDLm5lqhvDQ2BKTW302qLWOQ2+idavIQasnPWPK6Da4L9uZdZpJXKo+1I6Yt3xcvToMA65UBfsGVnH1cB2+B0e4CU3lNgAO4Ilor+pTOHGpG6RUywCyXl15FeKvJnoxYNpkBF4xfwsQqGiK7KnCsxXdTg90jeV7EHjSB4EVCfiShPXWy7DTCGcF/NN4hM9+qd4DDc6gPLLGZff88cE7gAQVLwf07xkzS2haJuuS7Tb9q1gNorDtZ/ODwP1QH6xk9tDmmI/Hck95FeKjULXz/8ouEudmurOESl4QeVwRPggPHiZYE+JAiqKxOUUdDGGoSHJG+VLIG+VXarlqXSPAtiFwilm/lkdBtYDSw/2QKGAiYhSLr08FnR3ihmlGFZ4Xxd36jtgyVFw834CTqUm9yC1KnDduIkTFeIewflxMxowI7EiwMHghCgoJylEKTaf1HMo+DE0vi3B9Zq8Kb3uY34s4P7JEnOF/P3G1nWCDMOFO9YUKN6DmWrkJJn4+B3A/ikMQ+PeJSRkjPBmmNXySxfZlnj8VRbkJZy5S/cCfN6urpcqsFPqjE9/qKc6yP47UGXatXUvS0lg8kuqPdcGhI9nYtTH0oan/lingNCJ8tdbTmbmjqq39VnNRGoAMLjAzTAwaAZiSuO2oRIuxEFPL8MwTgqGiqacMhcrSbGji4I6c6l6w8qHu6WlMHCyMxsJRw/r47ztfL796mnyIH2QXYi40NFD8YvPi4LS4/wSNcmzVbCwhxG32fs48XccFSR+5dxJk/wAHCqNA7d2G1AOipioByR3WKTigQAzQuEr9KFsLtKuCGFbX6m35I2qTsK4RnVB4KymA9/pv0IKsQBuych5FzeyDFl7a9Er0WTIrmrIi9TQVfYv8nZDno6i2F65Et7Sq1ycZIpFWzjU37MpXOmvSJ/8yPpTuYuwaQ1pNSlxIBvQUYLsMyYZbpjUDUqDdLDc56SqvFslSyhpsHOTE253A6K6cZmcYMNrx/7ZNqnAsWqVfReqJaA1Cp2Ou4vqAvuLU5yD5KPJqRydmgW1PfAPm91Y7xD7xd3mTMnkHqiy3pjjKyOUoSUroHy6hZd8r5rl1DdCckvN3ANiI/GZWU3M++/iM3sNlJFfh/c+gkAbVA5PawHYM5thiNpS/aQp3ZQMpHfxIWukE3KVd4r4ZVFE2gk5S7IPB5+LykU+4ZYEsR3ywheuTb7vakEJKw/JdypJ7bpEjXQlxydBli+fP0oL4+8tkMNTzGtScJlBcwp0kaIut2qnl73xqSzCEvInp1o9vdAz4IeMa5AuFMuCetQPhmeTVO5flD4/OwuOl3dGaoBsVqgoRgVRSATZuH6PotVQm+PmXEfmDYTnAYHjIS5s07lxiX/RTeViH7VTjDOohlk8l7YR4auBMfQ+A1zhPuEC9jEU++uJLcSz+NO+zcDzjXWmSxPnWRPAbbpABLaMUT3cT+3wsx1gbqu3eV5/i3VZyvPaQ55P2kliVjSgl0leYN08HvliR2voccZJ7ghag+ac/SFav3qgi+sHTaGc/sl4zTv3rWK5PS03eCJAjzdTJ3EaPl0CIKi6vHiebNTD33wuSrGw/WWA9MnKTSAZd4IAzRUUbhAvnSQ29YiA5jEiUs86RQ+jkQqPZuKZSwnW9l7oqwSy416L3nYwoy0MsZfargw/EvJYn2bWCpMH9BIO+1Oo3NSam72s47mgPs4duuI6rIp2j8wi9Bb9JIVc+n3FBMpmNkR2Zb+xROc0GYV1mELSIuslx6s0C2V1UYr7KFBfyrIg6UltvA9mrMlOuZhS9/4393QtiQLxzbWLhrz9Ny3lLErT3ElJX9sYPzPUp5AAnIGtMSEEqcbueSCr0eEa8kKWhmKJdgexLnPpqV0McwjNmJOPGssTqFNxjUcouc5uffWxugmnR5EqJGvvAiJ+S2XUsnDbdG7L78F7dJoqzftFAxAwz2xcDGDypI+fCnLv1Q/cZ547rHJ5Wo+Y3Y0yIpACNBGqwwxyAod6XqiplkilMchaPSnXdxInKShg9akozAj5qaxzMK22068qHgTJt2NigPyUMJxx2zeYqdAAG0PNgWxTIRdLPq3pL+GdJMyGhmGARyOwIz042mwGckjNDWRf16B3R+1DElsBPmuFtQ6nnuinRQX7yavbDMmUybRna0qN2k1jB6pMRwjbVF356DHOa69IrE/hH++RLlo71YGTCuL/HMeVm9CM9aGgQ+CdNEucsF9V1SSyLkgknOc3+oQu7c+QOeyW+ZHI2yLXZIFK8gunJmJSamQxIXng3De8lCWc9wB4auhZ3E8jVcY79eR2d0+kIgENDGNyFyMBNzlz3q9PX6nBKyyaqlwudFSTNk9VzLdnhd1UdygKaeN+Pc2Wo7MHRO9G9i0xQNA7Jycu4Cns2olQ6Ot+kb03AzQRL4hx3HathKsnlk33OChQZdjhbvVF0Efleulhg+aZ7R8UjZz86U7LGn+6CvFLvC13X87XNzdV1GHpzPvh63kwabjwG+1E8vRyo3NkafmNVEVa8kp08JZSpM8DKUptRojWZm5LSFaGiKlhNjjGF7tRy89+g4GDIcJagR2GVOvz8AL9S5enrENkinivWq9oaol5XTqDTZpeiCpSQr0arIrjEcdozL7ZUO8kN1jOOyBQmW9QZzYz1xHyTj54dXWBcOTvXFNJhfatPtKZyFmk3zqLQaD5KniOFpDa9o2lrEKR783AytXRIVFzW4tRxp0MNU0krnPdem7duZI48A1dYeMOfY5TSTpFHY1WzODAkik4TpzkaZPyKG/mI3sQl1GLFx2/CnDdaZMXpCupbXYC1W+pSqmRyxKWU5fSJWG19JtjqmF7HiZJklHE5B4izYO4YLN7xqWNt1JsLogf/4NWr4FhQtEKo0bmRhtso7tA7QK68AKuXPacGBiU9IR2noPqo+Empb+ySFndkRddBnsEXVYfGjCLhLBCpcUUxasYiP4dypr06u8XKhTLo2M3U5RqqT03YMYHNUi3KBGW9ocKUks0rUCkDRSEmASXowH6Ec/7ZLzIIywPbyPBTTNjfWzILFVbAYTn7NQgsvi85H60V7dbsE8PnLTCSYrrGnwDqoxXnXPSXFZW7/qadaltuQ7AHbGcnHL8OurkumE3Gqtm9NGNIXVmg13luER52oNcN89l9WnhvxFVrsvYqo119ekIGaHwbHgEemgTe5YI0Zkm2a6quoEslImkoBMErEXWFhFxIL/Xout9NKpb0q9YPfpO9QNhTwzdQZfhIXhJpq3pqwJNDm0QqqhRTSGC2SohkZDaJ5BN0BFCc6VNwS/vrjGuhD/Jtl9+uT1ZRv8kXAwWcAxnFjstzLIJOVrGbyarNgS7fjO3KEF5rIibrYkAcNztbtXA4hKfIkmKLa+p43JwS4hgUR71aV+ePcbP0PLI6UdeailT9KgO8FBrdNhb7KuX7mI78JvBrIy5N+vIa0LcaQTV3MMDdCmSVd8NBCUSUzvbjAjmo2rOCZthE1wUqK8ySbb8Do0nsk9mjIeCkA+m475zZwL5ahTlPrnxXe5/UYTsdDOnS/nNcDfSlqfmhut+V3NK+sgHkWkvOi07X7WVCPbNOxKkWP2IHwOsg5dqPZVBZbyncOJ1oFiSGypNqBKSboezT2rSUeLnl1heq8tbMSf9M5ya9MMWb3tjQz9mhNls4SYocWAMh9R2s3dI0+P7MdmezNYs+aNTg5wEMrYOzxkEU+lIYwkxP3uG2SaJmmwZIVVpDjLISNaGnXf+WEvoTVOEURsStifo96fhTqTjyQPw+ev8KP60VcpFSKuJuehVaFoyMNvCe6cM0VtAGBbfyODcGCynYqHs/GBIkmwaFa9PZrXMLCPC0zuETlgM5j7PHpjVzcuAKsEiJFOI/AXc5R2fJv17CA4XpDKRkyjVn7mEak0ZuEcLP7D1IvYCW0HqqmxaCACRpcbLhgFso6in9aBo+BWUzuvSYGgEhTMOeKomH+gnXHMJ88Us74N2li5s2I1lzB9T8Yb8zFZZxJOtkWyJ5e3P6h7bI39YoTu8kummTpLk5G+rgxoqcO9IeeQbJ/lpboTyOALhBLf6HJbmE8gkky2z7Kb7JugaZTzkPmVHL0PDQxAnpcJGXYn5rj3Rd7JEk5vpFSlDfXKca1QLlnW2aOotElmtzBy2FBAVcnifJyNoZHoJ2YUGmEvnHy7c4PscRUzZz+tNe1CXW4yEVo7LnfPGtIIqBVck0TB5Cs4EEwar8qnGegvHZWPlmZWNrU5dEeLeHc7MfJmc/MkCIUqkJz5QUIJL8zd+Er6um9pHPHAlDvqLQ9hQDl+T5IEdQkSJt6iwUJxrliHxSmOM1oF+WYMZUV0rXCbVRzjlKoP7p3xp5tQ+Nknc/8y+gPgb3EGY8+xKJa3c/viq2PfXCoJTgWWM7Th/qMfeECTtAbp9g0k6IV8a4+brNAJ3VuQo7khlqtLDYwkxDon4FFMLFMZSGcWwqcO3Mz4MVp6is2l81cjEnLMnUOYBYZi2HfHLOJnypoYRzOco+qbvpN6XNyZb9SWvXmVuBvOzbMyaQlvSTVvyxPEGiWa92rFPKP0zrSJQIrxhJTZkcdGJP6vmFMlwMsMT71c1n9zMeMM+7RFiFlz/t5psk5Vors6hyKrFt3k1QCSTYE0gtmjxBqo1swb0hcWbPZZuPDUcdoFw1ARInYQd7NBvEPpNNaDZm0VrBywba7H3qIZqhu6JUYIJXNr5ZMYAym4peO0QAbuYFj66dmWa+8+xM6TgqhOb+N6DXJdmmzoSRWX4C9b7YzZnf3zA+MtFqCLN1PvZF7rk+XD23ftd1DpdUrFGSyGuaG/Xxwbyjz7bsIjS0x3D9lpfXJUWuYXqbxMgjEL19d6qB0F/8vj7NV4qOzJ30uI3/oqXpnp5kxwpVxttAjGzwszueFZ4KvOobZ/gJTjNzWmHhSt96rhWWqcNy0F6DnyZ+BB7xYrJ2fjR0aMMRMPeR8Ipoc9BL29FiYv9LJnp/mDCKJYlypOGW6Jqc0Llp7fIEWSJ+Evji0eZwD20S8EzdtNNK4M6x7MqNhGt6qa6rBw4Gc13KLSQJ7HGBWB9UH1Reh5s08bfp73x8hMAgBEi5Wwc1mNQz7Zo42PPKiEe1nGjeqdlVIz2PtPvTHXPji7B2dv1BCKB8cBFSqUikPvHXNSFEx8aZEfR0f0M0LS0/W321uvl142cySOA1vphH5+vSpWUuw6e4iaqyKqT4jjooIyNn8MB+WgpECmiGbvgUibW0tu86kUs566IdA/nD+ajyeatOJQ3PIxKinaCDVEmU0ITUkRTImO1kTS7OphZXTos61K1nq4fg1KWDGftLQdadpNH9K5G4mFwhlI2WRAZX97TjXjdQs2/DAqlOhhWxzuv+6XeN+vmZa6/X371kzi+5oiJFj+RU75Lam8BUeg86xHZqUoyRW7MMpCz2ICOtJZXXLSsx9zY+MGKJmHLiy1LpVV+nnhe1T/FwL/X2fErL23S/7n4klAxRqqmCHO9L76CYb+YrigB/Bvhsmxh/mK/O646ZjQCi3BFGEV1H66ZAxjOUsuxX0FBNYFdd79ohVxgO93t/2pvtlRxZE0a8PmPaABfZCs7/tdD84m7YOfsWM91iQoW7iujIennQk9OL98f0Yu5F67OoGeRtMlm2OFMmNenM61qr70hNV99GDuMa4GVsd5QpM8KeZk521YQOZZSHglEYELxPpJidhBL/SVDrETrqIfnXOnFNzUZfX1tpbuxEDbW9g33muhFILBMxz/jU8U/3P6vND9emsRy5fY7g+7+OGAJnuCWewOrkb6VL+FHq896lID2tI5pQ+4iLAA1ZFCpya6DSfbqL4hDoRMrKLcShl9pCOaT+ejesnM4t0Ggca/VOUDJ65TSJ4ubMzn5JVCru22mdShpSmeJfmyQ9r5xlHKizoma9bZ34cIzPyiYqUXB6+dYM5XnGbZDN3GM0x0eY6z/N3qFr1/CUDcHvpuDedQ1ovr0SkNiIdQlvOheYOoY0FuXpbvwxy/V+GTLdcsGUk1pdQePkP0iZxsIUZ+u89cfyserHS0HbeqETha531tyuhDSuQTcqbK7/PwFfY0FbVQzTaKySR66LY0N95efwIouC6GfQG9wjle+IrdDQA7qZqhprUuMJB27POZTfo9DHlO6ix/Y4wSdfrwjuMoXl0D6KwsjTFRUdZEcBPtRHZXWS6RmjXlPfnl1ie3eqVS0Ys0Qe7EukAaE5RppSTfL2yfnuoXlrDBorWpd/s61Gh9M2VFh13543bK9tYyAcoaXf4FT3lxGbgDywLyRkbHp2YmolbgBXSvxpUsuteKLg2VT1i+5rgFY7piPT7+xYfX2we8yzVnS+yTH1b1BFiXdr5WhDps6BuzfXFRS82ng/SJ3jWu+BVrfeEqlfvkiK+GjbGozYLhh5edbRH1+jQU4zzD9s8kwZkvaO6sovhUfgaTxHAJGp5PXd4MhIv8S2XG0s5zc+3QyQutqojN2h1Kse3WIwBcyTymd1sTxVZhNULADxG/Rtz/UCoklIPouci9INjGuxMnAzbKysv1h+svJy5RXg6b2iAM3bWNncWtvA6dxef76x/BQ/tI0vZjbWXrz4YubpxvLqqxIqF1f/rVvys4q4owejw52tALTgycbKU7S6uvzCLIq4w4U4xl8du2S8W37yZGVz84H+LUaMjoFl95CHbdy+gsIvMYCtlVfLsY+qCriXRj60A+WQaWF20JEGit/aoXhywhGAv1Cx0KKDfVezuB1m+dkWoAk3Vp5tby6/yEkbc4x31In9gF3FoEKaKgzzUUI73M9IQPMqtH1iotIGL6Go5i/HS1gLQ/ox44hLSdxX5lTn3hX2d7oN1aRdXZmBnqtMMtRxR9yHBODW7nunP6/GQMCi0sOlkQkp4L5dIzd1zZEAcwsIw9vraS5/Z5kONrdl86xt7EgZxtsgDwJzJewyudlMcR+8PFk7eQHr1SaGgqhfMJCMs+SkQuOu+R6he6FTtP43l6MWS35AgNIpkFkSaM+vZr6aCbfrgBUqWSWkRq8I3vIw+G4dnMANg8lJIdVvTezP0pimv6QXId4CYLh5Y5x3H1nIhO0hutDmJXY+LlBQNfeXDSAh1TuD8FovGdVGQM050eMwe9uu8FZMYY+LDup9doTZrkvAJRvCTthl2ht1EcU9IYOHGheyHFxyMZLX0QQQkhjBIP/OgdCWGVbPDEIopQLqk+hVzsFf/uj9KaAldrArWfv5bxmZS7MJtQNzw31h309faHNTv2p3TyloaQq+EMeNsxNEsDDyZAK3KXQETg/vJVOG75LMtOaGxet+Tj5r9jY0fhYLubvP7TqX27Gmo/riBS2ZT0/2D37mKZVu0DvBfk+DN6A1BxqM7AzsNcCmY5lx2HWuPHfCslTAbwSobIaa9RSj78w2PuGpbuZxZEfX4vzI/PqoNdJCv69sGhy+xsGqWC1dwIrHZibvR+QGBRiwZO4iyRGV+WpR88EfpAVEIZ1Vf3AFT2p/B5czSZ6INoNdxEmYBRZjqGGqj4UhBBfh3y9pnwtRqXH+dk+PzGf5LzEXaTuUnussLpA/PrvgpqnOStpr15Bx33sK8bfGzQC370SY0COcO/bZ5PYMEJHrlUjIYkbYfiXcwMpTe1FBVD4/E2LINT2GuCdeCvrM9El1gi2z8yJXO+28MZkmaFtlgGWUsWNs9OIhtpxsvQ0jLvX+8/SDNdao1nANWWqhOfrNMjMSwbUHVLxuo6GJXQfGTxsX0ljG1sJ2k1nzvckOk0iUxXl7eV4Abpm4E+rWqFCDGKydgeddvmlW9D5SapMd7fIHd9K5tEumqtxTjHzAGe+TkZFr07U9ciR+/cb81VNuW+lX7CALiek394I5XbsjztPVLhqrTBNLVSFm2x/wIid5sWRosLWgerkK2DTjpt5JcqZ8zavXpsVoFWC3/hL19v21tJ7T0pB8DW74VMLv7xteVWpp9gWLayQiso/L/OtZ3N0TiU8x9wH9ONcSzAfAJX+6vbHM7Bd+hYOZaelxxn0sZ3K4C3kC60g5x01RGS/9JVj31c6TLldUwxNyc5HdSylVYQxFjQU0ZkEeXCb9uyPyd8MgUIERlzsSASI+BZVUCfi8Aqxji9rrTrpvdWMQXW9yNrl8hxyrpRmqxatBlMboxhzuTHD1YuTJEjixtfX1lac7G9uvyHy7vO7nF0aBs92sBqVE+UKB83VyOM0vJpPTOdZvib2q6fYVYSwdx4uEt2igBHGH3uHX8gGptQV1SRSslzF+YNr1T+XowT7u/+nXfyhXdS46lCBRstDjDvBXtWtmuPkEzNTnwD7aPhWXkvZVgFpYE0na6eCoRneNhOIkTGBV1qSuOF4VL29D4tGSd6E1sRcWFyi/60xGwzA9r8tMLr0aBndr2FStmhhjVKZpt79C2u0mB4Wy+KgptTu9796Gr8Pg3tYq207iQMkL2DjOJVkGlGj8O3aOLkJE0hcNwJ46TyMlbKDXmqzHw75ziHgIMn5KmdEJZFU7lCh5ltxYeQJN1M6Tr5c3lp9A7SBIt55g8QWWFEQUm/W8rObZJTVl2Po6vEVkSNyC0MNIZoyFeVQYbM5b8RRKLLpZz9xdtG10xNiOPY2PmxXwCHuqPuzcIIt3Z/60s7O+vbGys4MP5RzD5qmnnvPABv9yAK003OIQo4koPJop0LSIXuixJwVT3RP0dvS9w/ID61RzMx7s/UDPO6Acac8wrD0ocnFwxXE+nR99sgC4z/dzOR3r78mulW4jTpRMRCpbW/v0VR4AfQC5KSxKGdyEljHeQr0qDd0N0DscKzYdVEsIStVO0xgxdwEiC0OabTTRywh9lefahbSXrQmZqtJ5cJb6Ef8RKCSQRpU5+R4iLJQQ/PWtqylCZi3l5xbfnN99c4L/LIJOzuIcxRu9TN+t/Hw6N/vmzekvT/auKBe/u6R79uyby2fPnj0t8rCcFL0PqsG5UkB6ivhcFpF4dh1KmYyr30gcN2JoziZUfuLCwrWGBD8S0c0KbBT1bpzLfwJ0kuUsu/f84IxUe3GFTBL3m+kBFmZWCXQk2XHZXQYQHAtLiCKT/dsorCupVns97baoBz/D/LwnV7S9KLoIdE8mh68jSnh2X5CWLRpYPIf8QxtlUrElLZBTBp2WZ/h0E5fQnbnZxf2DnxZTB+dxolBpmWWvXgD6j3ffMYDgcwLi1Fo2bVPVZL4SMTpXGw1tAe/pIQsi1tyJfDxnDEUGAtCbtrC5dOIAAHPLecjlFKxyJVj0mWT2lGyK9KJdkPBQ6KjrBmq6a9RzfpRAujtrH7Z+n8EJLqnN1efYgy8ZAGGhkLgr5eP7xPZ3DdUHEOALJlAkpht4tgWh0pK6Q2CVRRkFOzfxKuisAp2UtFc2zAjX1tcMF9+L8kFHWPatOLgU/atwrLbGxoXAUsj0Lx9OEvfl2zEtlMwRjkDVVJ938m1jCyHspySp8MuZuyYxSF1eS5WGXV5LhkO3lDu5b1i/+vB2q3UrfK9eZe+qSlf+a3Vr5/nyNys72+tt/eluEFKFGmSg7gfz5gSbIq2VtMfFKgtVdx+EWfFFuNuwEUn7wLIgnxZDavb2f/z9+bwifcM+LWtJrBQQJGxDuwpVgQrgESZzg1TogLCJ5ewd9kQVwLkcSTrEyqkoiNDJT+oN+G0dW5+ygtFNw+qY+/Pa452VV99oMkdRCinfYrMmDJLKMe+ybqKIG0NRZFB3CCRWfwVHjzli4LIY2stopEk5CwO9r+kIBq2AKFj9xX2siWHVT+Vnqta5WP2h820P2QOitHon59Rbjb81NTku0aQ2MBNidaiv+zyUMfqtXbKPPC3Q8E57iE9298uV5gu/e/bup9f3AZ8xe3lx+HtsbO+M9g6qzHbGQvGgJf85edsphKf2XvMVD1eXF56WyNYsHIDcMWzHIvgo2e/Y+GwuFnHXTD7wzDvDj9zBDwXC8T2THms+Yfsd+YYleyikUnmsTqCST/Rze8Scw8r3g/vT6ke5f/E1oT5BlWBF8XAE4/sJSgStF87BVGVkTPkjMWDmhuhefelN1MQQCf+t78l2PWYagSNY5GvxAr5vkvd5TJQg3kCDZYF7EQFW6pgSRzF5LOrfvM209+W8pt56zmI38xvmq8ySEg8vUvzJtOE+OgmUZznry5TXGYkwOQNaa8VD4bXrUx4oJoS3DxWzPHWYlBqixRsiXBVnm5AnCeqgjl83nwTZ6uZ/IgmVvY7y9vzZ2eR/1EsJRtY1qXpOW7hT5hfALjwU7bSv7ltFis8QwUD1BqB9E2AQChZWrwQdJIfLoOLd8Gr8QZS7h9nTUipwN0vOGsusHf7l4GMJwAiPkJhofUIURQEeAPWKYySvQmXQHQqbWNApAuvXFKBDZCoghB5eiQCiSowQ///PSwzAZjq405rt+e9LkAWeVTYh5f/KJ26KqDlXUdrJF1Tl46IHYeNEycd77NwzeTpoUjRF8iHQAVniW0MpYLAsrVJjnWyPmzf29oCmdG7n1EAuTK9Leze+YZpGdaXTzmD37k4bV8tBYu9HX0vaeDzGZsnPhKVMxHJBJqFKdh/1dMdbole9705w9EVhKb0iRrBE75gROJ7nafPRx978eMQM0gLlUMijZk/7Afwn08Xol1deY7B2iPZ33H/REO0rCpAmzUA4jVdQ+nX1leXd0EhVcBFS1rKqefoY/VM/MfFfOX9z+1WmrrOmSDvdO0rVKcprwE8lJuj9w7nYeeVb0UeBKDDP+tmBC3mcc/lQJlzWncBG7JTEOl0/ofz6ShrvTRVrxDxxMkFa3jNhcUPC8OUDkrA8A2VBfa++OwCPFv5xvxDpxPZaJnucn/++3D0+OgTQhWDqsHY1mKqzXanT8qavCVsH1hvKMUxPaqeQy9cSq2RKIwYC2kVzCxs8nmHaXl3S/3AOi/NH3NhsGgzOBdMFPI9qdd3KhaY1uUxo2RfRtaTR21j56zY8/nZerL5c3drEIMtUiKmcpSNYgPonNlxKscX7cGQok1qdE5R2eBZF55i5bVWoao3TeHXbMk+nnl3lNaEf5hFEVY0WhpD0/ujCTwfCJ3G0KMvfHszGbdsPfib8KiAXtWxH1PQBrMCIOTZP6HIFRR6T5tAa3LrwB4VQQB8nvS/0CEo8M5WXxpV1ro8OgVTsHuboltC06wihug6MkPaat9vgvJiTcmZn3LGvInTq/Cdp6C0bGSNNZeUzjKttBmNhokxUjd3kv6vegM5rCuy4JyGMUEMOjfGjcWbV0YYkRYFNETtjNpICEqAJnWOSNAPTyGWRcNSIGSsj99lKcS9NneaT5V1zJQwVX5rBSDMZScsYm100OagnJ9E+nDCFthbhDC81fL+tCzMxe03CAwJrKD6qXVBy/c7FSDtctfjIF47uRIcT5UGYUvbnTaJG4CDHlRyJu3Okv9UjAKC6cVnNkqX1JuUhEjUb10yayqgOs3tCwLJ0fXmawnIuJnHSWn+rDaTBl3EwEsMfxzYc3F2nlgNytEntUbwzs3zVBxlYVeslUomDEMlIdOXNMpeb8KbTQ+zg5M/quzFqK4Q0M5rckInPFNpqBIyJ/O3bOmOOdBm3o4Z8FUXT7sxtW/Pb3xvvWXMNJImiW+Zlb0PjheKDcSOPWZ3F0cNL40yxqM6oF+QAtVKI3FIcMcp6otvL+PV7KAclCx411sI4SbIwKw4ugN/jDatTESSBZjUgGKqAg9mk5jA0/5+TFMkHxlZhw30Lg5o0HSyhpKylsQUPr4QF4VVhNIbP0UF8SDEGp6LcI7xG+Ac6Qvizr+zKSHMvN02dJDfuqylLLz+aZcvzWy1DWTEyDTHlI1TuDEofCUnk586e5N08OGqIY5t6UobjCLLvtFQbVYYlt+XkxijfSDuMVQzpKWft9/Uzf/ggvuLmgv+iUPDoidOzP4oypxqH35f/ht6CkZggnHB8KaF8mmffxtDcV53eu2F4hA/w3qXkoo1Vtrr7O6kYbuEXA7vZSyIseAVdw1Wo5gTdLjzxlb1bI2YCXaGD2SsotI3CqeasW8jaVFg1dYIkKJ5O09V0A/WcOCji8P5wBHNBEqztCwHNl1//rq5O3kdbngGXv4suD/MTu1DYZHWeqzV7wgbqvFzrJxAqQuW2hZC6Ass8Bdyn74MIpcKgC+5XeAVYs4ZAcb06sbCse5wGvhVV7x6zhCbtU21+1ihUEU71pyq/p3whLlGPP0I3lgCaB3q/EEUtHNuVfEJT7A/wT0knmFsp7hg+rX6hdPRohuKqYqDUz1/mz6U/88YXsUdV9mBgABYqcdJX2k8/L6bYGyrjinay1EnUSaxqElLb61RUeEyjblq6KmC8k0EZ8rWgCPFBOUT8HFztL6oF0PMqU6CCQ4y/EeyE1yl/Fuyo4mEixQT1Qrtg7iW290Qx5TOD5jGt2pU8BcS6SwrAWuunoh45BJxfmW8R5cAdGfckWewPdiHtmvxmegaEHQpC1Y9wuPHrnvit9j1qstNi0eSrAHfcwK7nHu7S7qLEarVUXH53VMg3YFcoUIrsdyMwjWk+4nYyCxqYYnsJ1lhmLNj2VLjAPefdlm9r66Rz3Vj1UAIqK5JvWTjm2sbQEadt653BNrXCZYumYgqWgEJyixzsPwbyrE1F1izUbJ1MEL8UjaR/kI18ZbvJN6FxCtY5MxniVSPlrjqKg65aqT5ywoZl7yguVWxfUxbhYtVCvsfJB7SFsJZyllwdR2NA9WCgbPGYHIDnw9GGVJ07+xq9y1filajXjioYtRJluTDc26X0mDJFVdajW+FXsl1BxSs5TiFeTPeN2mDjcRpMiXh4ZsBSMKxT5pglNAmc1sk6ggmyamL3qRLdGkQzk7MVcPgZwGFwNYsvXIX8p7eEfxpUcsSBLla/crKi74qxH1xQ0UwFIwFmS3NtFA3n+e3gUuVbUDbKHScE9oE96RgJZ/XiR6AeyeERnbuh38MusGBDhmQq6QO2OmsW2UZdNJXkjR65as1digzhi1tQ4YpviyqP77/CxTqR7ujWs03mu8YP+ZAKtuAnrSf766y+HX5ENtz1LomziI3iBHJ6nHObocN92lUPkDkPHYVdco8/Lutom/kLniTLzZbBo77Wj4DUBCYYF/vu+SY+/Zr3sJQMNUkL1GifILV9ZgI/+yXbITX3h1sjrYzqE8raZY0C+UYQDubG1+VshdLBISmIbQJRI3rFmlPGND01lJrHMC8gy1OFv1eaCRAk0YpW011Niz4vE8MmUSeJQeEHVTFT/k4L4IEKBZ+ESSbsqSZ5kU6UTg4TV4CvWt6fnMatZewy7n59HrddUphkPjnPm2CC2ne9eYmP+1Z45dkcCKiA18ulG48HgHjTVuAZc/IjWkOXs5kw8disy38NFutgf40kSVhOnRqBf9IqTO085ezniztNmvVF0I9KK92FqQDpfFquc4TIzbrn0sz3NWEDyUQ8LEPojuwu1e/N/ViefKVWrMgajjtbs1oeAy7fDtbtXU4LXWrMJHib5wwmGFkBKJ1wQf+qWiIi88b0KHmG+xExoTJPij2KLZCmaWzyxnCmHIMwTI39Oz2fX7nbreemf64wmJpUL0DvOCX2OByTqtOiuryGFDeaDyDruN5jnrJFgYcpAQc7+1gD8i988XINFrZny9svthzfgU/pt719ukVrAAAR1dYsPcOxp7YMu1kAneVfWBCBC4yLi46cWpher6iCDrHCLun1NHA7Pxe3c3idg+oQU0mLMsIPZQSek+EEOBjbJ0d0w/UICW4iVeBAt4y0F6qZpdMayRgMMNpX7+HuGdDwpSgV6Cyln1htCgoWY5773UN7wSf5xf17D35rr0AagFpPoNgF7GFY9HaRXYEvxA9BacfbapqoXsSNb/OkJlPgffzXzubys5Udwn48X9ngmpqOypA0BvWcqLFVq0Hs3t2Zh/f9Mzp/52/eAhMOEqTEPugu2L7YI8AAp64szOJ3b/Z/+e3V/MIC/re1sPBI/jf3ZgGPH17dWfrHZ4vVAjFvIpYSIJsH9mjhYvLnzbVXcwCYVAd99O3+H/TmkhLVY+0Mk3BGZ+XM580Vm2qW5eqNFMPo7hiEZXCEOO7bW0/AQl6CRwSb8ODew3vz9+7PP7y/de/eI/nfP2bv/MY6A/rwg4jAurXYhQPM9Pncxurzr7cYD6k/7OrAMHyPmFtrzLkhX8ameXj/P/B1/NkYtTWVhq+PCX+6rRRk0JHw6ahVicnaoFwygoevtMef2zBUXGratKLqpZZsveJwqI/UOyA//HDwlikSvf7UQQ2nezrZQ66KEyAecY+C8xKwZw4boxcH5FIiqqjLibZZx7kPMiXtV6PJjUIAOjz62QtYO0eHBqv3SI4Cph35X/jOUW+kd3ESRUPzJbwS2ChUvAd7H/eOY4iGtVFg3mWLpmVxr7rhkGWlH3z5ZXEERCqao3NuFZSWrsXz3kDiJTge9HQLKBbtIlkeGqZ1mVYAMMdMgULkoaeSs6b7fg1efzxm5Tkcvc8wDMHEbL8OA6oX/5LesdDVEPibz3AAYuluOIviPQuWSO5pfGxf6No9uJemxEq+RM585OaIkrrTvxwWBB4Ysij3D4avfcwFU5/c/AMclOV3SM4qtJpYN/JjMD33m+kZzG1bAwsBfg3HgOlMpxyCYFfUHAHWQMkY93Vz6KU+nPnfuJmCipgxQpN1w2k/P9S0GYJPEROf+6P0q+4MXeD3do+XSXQqqtXrpda9NaHXZulItZeGu0etrJTzcL580s2xafB0/xRhpVFjNbhYsIuPp0EF+iWOd98eEFOtqlySAqtfkL1RmTMWXg8boLzKaSu+ROloDtyF0jvM0N5wy/micioGqxq5UCVcDfsNcZU+70ihtIm4f+meCTGJPivjpM918FQcDQrgob5Vm/G+sfPdE3T/Ho6Q9DdiRyDZgbczMIq5FKks4iLWAuKJPNV0RcoapFT939Oa/WQCz4V30JS5j4Ewb0DDg8zx2S8+3L+s/B1eeadqSw9VAwWMg+8TfipSk2sayIsJUCtAguceXx4eUl0DIvtCOADrZ8Qx6yelU/q31NmGb2mE7P+eIcfEJOKIGNEQ7CpONQ1ePiiArILJqGygJG1SBqtAUbdr27ptlMQYmDmZLv8W6XpzXcwgbcmQ8a3GBlERnmKGBOSJ7gZNo5hlCWMMd9Akdwogx0BCROCbJNza1/RoVTqJcMEQRoJeF9h7IhkECwo/BOz9RuWmy0v/rtjbFMR0E/NXu2H5DHKdrpA5MiTNviQOsMjw157u7IHFqUkqWOYZlJVPxpZa5NOKakxZexY8chLKqPCzisZj46qTUO92AUiBylQS4GLDiQ4gpmbOgsM8wh3nkre35J8+utAjUcV5lUGDBYOTElgs7NEIYqtB/oBRKU6+LFgPmHoJeapB/gh0vBIVAmIl41hKTJdrdtCI7XuqtZitB9oGqd9GCJcRWhvy6L4ydG/xL8KaiRgtri9AzTimv4lpLUo9H84mZB7hdWMxwBFL/R1cXdnjRzMLd5dm5udnFnGzwapFg0yZn7tGOiT9Ztfu4D6WxoRL9qi9A7pz4sytAqlcTCL0t6yvxgYDQTXfYblKvhLBPMOnSnl2TxDtL0SdZe/ChpU8Y00KwRIFZrY5wsKR1eq47Yg7t60it9i8hbpGZvvkAMfe1OY8w53OZxuV0FA2pyxAGlBhHzyrdjxIwFou1PRc4snqdEZD2DcstX15pfV6RV/NAExJHcLZzcqDnX01/2kzBkG1gHUEA457TuNGwnBTr2/qcW/hu923PWFOEtMH06v0qmpKB3ZIKMQ0KB7yWouEOOuL3Z9df/Ri+fHKi51vll9sMz3b4ndzr5fn/7E7/z/35v/w7dzr+fhjZ+HbX+598bv7V+n9naU7S58tugbi6cn5C3JPEuCvcAKignhdarNfVlHU4loI/SrVpxb9XJ388qmGfxmYN1Hny2OLpAXR8UTouIQ1+q7XjbvDHkj56IEMRzI31J1Ic9bruC4OON12JuaWbr1Z+OxfUL8s3Hk9v7CD5jGZMiP3v8BIrtqJSImWpC/0pkhIDbWXhsqbcs1JQIRDU/i0LApOBDkAC+pOqsoHyoEJ15HHnfT/rLPOm06bhjaafKQt47Sunb1uQOOPsIFFUF898Ss+6e7Q7TEdWk68Z2WirqTC0ksenuGqN4wn2C5soMncfnqwi8gi6hCVoAMLyPWPqpOSHxkH4eCEJab6RKV8AVJzselFvVJPSZ6nf9I0q33QgoDFQIFq+u7iStaEbBYURfssfXRUdJFgErJ3IbJYeImOoeNQwE4a0ZMoO61HrdH5eaqy5DtI+xspsJpN2t5BvJB3zbiXKB47Qhuf8pWvdc8sfqtihfCYmlb0dw8Ju4JWmfUb6gTehLfn4dR6e+e2eA4swBaigR/8tndBmbeU7AfxY2qiZWzsOY5ThmLhMdXRmD5G3pliwtTRSa90G+KZ/OCQSbFvPDis6jEwoyEgwJ11bwZWed7JFH31Fqv4OdiiLi5Ot8+OM8Gwbbn43Q94d7706M3im8XXbz68/hb/WXiEn9/+r/8z/+3dmgzxAG1vvEBi65N1kWnKY+55vLIniHoHuIAQknsCu1ffO87RJODxu8Wub0Y/jhHanfXLk48CXlIlyCiEf+Yh6Uz17D8xhe5sg8y34Fge2rwiOwFka06tcJ6sbfH1d0r7F+a/tcF62htbR16qgqw+g4JQyc//AUuBDUbuCOsiEy41ffcadfyL//Fpq2ti0gVMC78jbJO5w+taizs2F7t0DBr7z0VB//kdqOhHqiTffzyZ/OhJDGdW12dAOqCCKEO8VU0kV2tx7jvcPXd+PpmfHxkzZw2sn5wCR0RC58E+s9e3+WUZuc4+dx+VWXOz8+cPhcUijIVVyH5y0LQJ+mtWkKlZqGdtG3CzVBy1cmYW4myXnKEjVCrQ/HDtxJIB9LSdhqfQamAFAsNA/gfaV0zI5IOIaUzhcyyGw0RX5AAIMaWbp12K4h1XKGUxc2Rz2Xdv3pz/C/8HW6B4Tfpv14DW0hoNYRNtg+pOjg6d9OIK0AA2Q8PUCMfwLsSHNNWCZ5RARjgTCn42mElCLe9LCAHy+qSjUyy4WHooRaqpF/xWm3j+7k67GY0skqoaiCfnpDOkiRvo3u3UCgmht6D0cNBGMjKL2qbuYQF84FHwqtLWP1dqWjWqpz3a/cpcM+F90qw/Lq3JKQg3WupdKzrYVPOj/uYdjEl25XAqJcF8FrDYcDNEXFaFzeJ7qOiSXbGVR3QvsdyVDINbhLI8xhVOe/DigklM6xLH1PuVoJEnHvuAfagNkGGec7IWy9Dd2P4WMTDoS1qF/9vetXZHdVzZ7/4VbZw1CBlJGJLJLPJwGqmBToTEtIQJSzCmQTIoltRaaikyYzO/ffY+j6pT99btbhEl+cJaNur7qnedOs99pDFjJOHaP6Em2iyCxfTLfm2MiN5jJKtsdQtcLWuGvhnaBCgSwHYZKg4lyfS+xuNoSXDl5F9EXmuUBXDH0hq+RESFsCLHRbOqsymMdKpCylT3y+pekSKIJiWFMACIbfXtjho/AFpUdrqQ8w/AwhM2A9oT0C0uTokmujxJPIN4Cwx2H29L9oK9G48GuyQ+jwf9Df59+kwun0J1xb8bg83B7uAGNEj8DjO1ewksXTAGDWnn5fLq8svlDoFmWUxJRvHZvdJMpHbPaA4Kd8yMw6ZKsuXSupNuFzYc6KUTJ1FWVYo0YCrKehuZp1qrFKelhzpAMzIhb47PfIkqphAkfMV7omhf40pzsESjbXZ0aEbpwGlDlHy5/AvF11f852swH8vOzK3eBxu3vPLq61sNNg59C7Nld2nBqHQrhHCACOivzKITCxYWpLU1eHWe790n2/cqYStSlyabBL0XeY6dv7mssWf4iz46AW0Mg45dGAafg4qsYes1u4zVuXHvixWNvugv9sW8QIWQ/epnL1D1lljnogCMaMfgCcSpX7L1eXqWck3WWgoG8eUl52OR6ch5X8pVXS9YFsHLy/ZcW+r9EllFSuLopo50DJa9icHSX4n+k3BkP21OqQXJ0+WrGIibgpogaTekDVwD1K0UxLDYoc3TqyXfF2/XD4zilY/J14anhz4qDzJ73pKdlpNG1QmUc3RUkQRnBLohuANCqQZGfmhuA9qZwJqRhVYeGTqYgH9GN0v07ymVeIxm1YJIau7eEVoU7vz6DnBijbPHzJcCnOx5LIOll2u//OrWLy/XqGlau3Vr78uV/wvi3KQ5bKBOxNOcVLjIyS1YeuyglS3dFgfWdE9D/GBrxPDDVlEiBA98ANSdk/OVgxOKH/vFxCPPcuw5p3vv3h1wJ/fuQAC8d+ce//kt//mvV3mH62B07XAbKqbJ4A80nodeu1Q2E+VKyznK+IOhFeBGNoprWZSqRYNb7V0CdyUzjEnCFGchCBPcbKF+zO10PqG3plWQAiG4M1ASYY/1mMiqejpXhjBdb46uxubCKnhZxUiVRStcHH99pAYBG1KsFsYjqHDq82niAKc6iXnWUU5Se9rSVhAlLNa6GLq+gdoqt811gB1Lz8Yl0RISWuXBQG6QdeN3IDmwZF0q4IYWpgsPkVq9m6kFzv4rP6PjN6LiwXPRmRwJW5Q+XCEps/xwR9CLHuGJgS5aprfj4/HZB9wtZChNUJi0TGqY0hJX7ctlMUg1DUVNoyRDygiRjL+SkS/Fr1Syw7pysTsauMj62gi2S56tyT4c4lDaUdDpLWQ8e/bgz8g+Zi9ntILwShEzXbkffNvi4xwl5m5r6k2bXnkVatHYRmtrDn2sNBQP9YVGXQohYxYoD+DJfi3JCbllk4qVEJnRH8fy6R9hOW5DpJxGG0x1tocZ6iGm9LR7oaxXGozZHIE976AhTqJL5WqatyR8YBNMRpReLamhIopcnogIGxLUdofOxaj9hpEmSjCxmJbdnfrnthpQ94QoEz1LpQSIKxFCdqCLE8bwl9rC1LkiBC/a5J1I5i5Hy2gzZEhCMi1Az3HrlYaSPQy1qfkw/50ZjViLf8ePlvieVg6DUdrxd2lJNDcnjPCG5rIvwQHoUAZxScwcRq73n78Gs/eT6Ztzf0K0Xc61GSknaCAM64jg8vyas+lnAj5CY2zVWkYTjr2oJ0FSSfCFruMti98xNx+CyZNV0xjYKxHZGlXVBmSierWN1KCtRMv2MPkGVk9yvEoUJ6zOJtyAE0ERXzUPdwi0NVokAoe5FzResdBzTWMgL8tPD07IVMV/pX7U9nUMVGwdEEUcjNobfRCa6bBTrYE62HALqUxCqLRoxho3svc6gs8t5Z16y844P4mVW02ry8gz1J3mOBI4rfPLSXPlLxB3W7zSOkegJtYv/MwpCaBo7MIo1MKOK2OQz7bk3zXWnYL+hF2emak4WjpCc0cgjoK3NU/vAq0t7s05mMVVLTac3BWVOOAL2bLEAWXPldyWiMwiVM1HQuaeOoaipo4elpS7RvOSgQJpc48+nWGEzccLEk0cTZvUERrR02hZYX0Ji9FB5CI5WzDiPeDyp/qVyHS7KzvqupWbR65Y9Dy8NAxYbeipfMR0qBWHzkn4IXnji9Uy9wTDmmyM1zS7FaJirAQ9y5QEynRXzuOixa7/TOWWbQpvarR/fDUap+Zs00pnBEEwdobtt5HBok8QAHPWqOkvMTkzVP0CoR8V/ItxDGgZLMunhUGFJzGU3/AedF1JTX+SbAGd/FBtV1H/u/iG6vfWt5EuR4aOmIiuwVL3P2ggdOM4HuJ17p7askihoOyFRfhnsSKtfZ6iQc8t94kedaWZGYeu1xbK/KF2bdZVhtud/+gfrF+3xz2J8Cqo/+tGPTs8zhz6hhbvU4c/DcCnjb6N5IoGVV+ZXx77VCSkON4AyB/zODDwt3PcZ+gXFhVPSj9TvyKotpQofrtJOksaImSypIlqFe9fTWxJTE3yPc2d9mBjPhLCpPG7izF0tXkRLLcV8AzvFt0TCrIneSnfwQ+KtdLmA98OI4jquv/P2gdmY+70XRJ4V8L8tfEpBQsuhf6Fp3YvWJPzOaPeSjNOGvPda4r38zjBGbok5wfV6qzHj/pKuQ0zDrSeO3dIge7+z2+g3lWapM4DzFPGwaM7C5EqP5UZ/AKvln5Moony5O/r208HtJq+Xu7BWgW3rGnv0cH5uu4JWHaok843YB05gh6ifANBNPwMcS5Mj2gPtiC2THubeNbfR3qoXYaN0+yPT/MNorX21hGocX6Qb/aenTJ4ItzYECkg3GD9F4gFOGmWlRu2KUn6tcLi1mM0idhzWkvxCNmZkMTj4LK4uQ4fmnfoSv/09OhD+fqILG+rwuJ658fD0w0cM3k4BNEbjcLf0H062w4F5oy/tG38pV3nL37rOgF8broVlMAqpQwTk/Rju9Dv7WJdWaQhLBpwCsd9Y5aArcpsnee6mTShh36iTTj5kK5QWX/fNA2qZRwJ/Yp30Dp21yeEv+MykbZirYkL6M7J+HT6HiRocwzj1fvRwen48GwbthcFymannyPfFEQqnUq98KL16jtP4QNdSOOODBp0nj9K1kQdOF5KASOs9w9yOTqQ3F1PL+BRJTdYWxhwed0njxevzScZiey+Xsthix3qejxZGb9l9EWDUF+Oz6gErJBqepaSLVQrh2KsgRiI17+kjqcxQUVzfPcOC7QtcpWgUgvpBFwyKjQ7Wo04NibNPxzE0yLTrL8ssoQPM2110+Wafn0hj8CXRVEzmZuoPwjut67sNHcGDe50cZo5ogX+jh5jjkaqSo0R9qVECM4VvDr0I62AEK0aYVHy19Vuub/AIBBADXmuRnB7NVsJ9VmpL62fSHM0ExJyVdWucGXx2De7FE3fjnPCuKt8yaAr9a8ruBNZiloykQABYxAPpysxl9waZ+aVvSAXE3D0LYKsPFWldaI50yNCGi9xghK7ep3bJDQFCCVUZ7bCY+1WxxYp2JFc2lz5N+6Em/k74zjyjRlsRynu9uA1jlESrBpt8Ay+yV4RnI8wBCtdrb7Sqq2kJNBe2f16l9ShLQ5FSIBQjMg/tFQViXShhUogOYuPooQpH6LVpFky/rYHxU3bVGiv8XC4/zoGRuIOc4BORHf0KUvXdVtqW2hYbCQJxywRp6C40GhJhUmNdVPaS/WPwrRybgLOGRPlfpJm2lKgCM4/fRUaILA0o8mtjIlUs88pLKNhQGZQJcRnilSq0H03JVHGhFHsdC+mJm588oHfSASmhBbmmhEFMZkkTMdFNdw2TCoKwhmN7cJImSsuHPRjDfWzSGhFYxhuiZPz4cmFgUB1nt+H+2BbHP9Vfga8Lh+gXG6LQnksVIagw80UIwbjHjERWrdTdQZaJ+FkCdtW7v/DpCLOjNpPuCxNnlQVKyrCgSdu0HCt8bpxy46zjPSZoPoU8harff+QofU8QrxI8ZXQT+bQkRxiYKhdi1Lz2CcFmS6B+K2lcuERON4mf1upBl1kr0ThzilHrUzfTk5bdtFOThXZ5SmCYWNQMDMWTIoQksazV8wZZlG4u/ob8LTqLC9gmS2aJsWpuNhB2rQqTkV+tUk+5J1V7UrVBbY6EblALUAmRAuRyRAcHfGTFk5I2lFy6bZ6yObhCZBD5/KWUrysxtjkirukiuqdDqPzt1G7d+V2Ei2VtIZbhT9UhYEJZVfYxjyLfrxSrjkFo6nAeVPYxEH16Zvaimhf+NxtaywwptSKm86CYZXPt0d/2dzub3y/1X/CuN/fgLEyxDS82SGHcWpWfkCjFuQ0k6soVzHs+NCYwRuUJxAPbDulFQYOfc9JWxtr2rLBllZ8lj2cIhBPAFs1utcjuRR7UqFoJJ7VI5ObT/JliCiWqNPdbYR1cmwifPiXsVLRdsr3BkqwO6kwAhUPpZD31ekwy3VPjdymMj4QHspFw0SC8tA0j0oTZ9QzHGrvyjizvHha/IS4N6Y6lUa2eNfKALYZhw6LvfRO3m53saDCKQ6y0rGZfNDxgfCw5rPkE/St3Z/2T/afAi7Pk9wSzAPhnCW9o5d2WEH6pS0UPZnTEDSfhevsZ9TaY4uTGS3PqqnRGOuu+yqF+t1jCQCGcdEUDelYN5Y6hsnMRcFNY7RqFhDMAA3TGdMyUIPCcL50oqb8gmIbgqPF5IeF6FRJwRMKggFUA2rB8hFn1YBJIJQElZynG8UabLBcWmAxj00Oi9zDFQ6B1u7FpIDAG//AwwyDL045mWHyueFgJ+bflC+5ERKSYAgtCpZiPlYLjmjeyILHaulcwzaWQITVtRWCDXxz906KLS0+WmhH27vlfrab5W5GPd1hzRpQy1CCtdkbnFmdNV86K8K5jYNifCQ64bBE2g5b1uVWj/UdTV5Q63CFatuuDPmlw47kXTCMBm4uLCbuVIj4zOGwKO8ZtLrGxOmYBFZu9ogEQpZAljsnvMbPJc6t7LByX+0efwI5d7G2nT74GrpU0YGWHUni7qf0oyYVnExW9hGsdwh4pwXdJRET5GdXzoWB8cnaAzJUibuiqGWvq64OIVQg3sTXXoSTQnKXezsw28JxH+ooNPIS+Vj8WlZAukLsFC1cdi3CbyuJfETH7jil6+dy22WwNtt7n9jYEEeii2QBn8PGSVycvoapbSFl4QRWTTn1Fj5MJilLL5O/kmNwzaF4rn6iO4MOb1oY6U5BD5kJEuNG+5EflXYxV1lVkDjVV/myyiorLYw6KyVxcumRQgL/5NGlre5pzzRll0Q7he5kDw4b7QQRT27A7qknqtz1fGf6BPYU3qQVu7byWq/FkdVKMGrUUUCpgnLl16rWc6XTocKzyTD+fXIEzA6ETYmWzKNHtDFYP/Ij+WXHQVRfc36A8GcaAE/eSRIynBVQHJg4yXkXRdhiJ0feh3Fx1ffknFXW5SF9HWPmS4/K0PpOQ35DQs7LeP2vWFjALOmI5YH07arjqbgw3cMUlqjmlyyyGLS8uDvDZrpiYrqCXmpxM/bCt5lwVSJqGEyyR3zCjuxM9aJVdR1jbaRvS7bDcsKZWoRMOeuzvMnnfdzahrSJtPahnCeLLakZniWypvwsLdaU6S2FbuuZKiMv2VrIkYURLfOQ6HLDK8EF9Wq8m3e+xcNddXvNZNjQ8aBjbPS+5NtqzrQLcWidjvExnqphT3HfeHRWfkgX5ddq+Kp9bM21shjEgc92PrxysTfZ93w535F4xiiUs6iGoiKz5IKrt6qmz2ajYtoKLjW3PIdF4gXJoOUqbTU3i7gugnp0iKoxsW0lomePClrE3cGTp5v93cH3D17sihfU3QMEKecwavESNO9LjdqLQJkm9ytemfliRDOvI+sYAGM7tX3EZtQ0VvmziylmQBDw8jutHInMVucY0yaI6yXaQSDjemxMxESzr9y+oYu1hG3I9Mw+hJIfmXuWpIVA0NfHqmfbREvPBryjn93WftRQGixNGl9GzYbiGahZggOxHiro2mQSOFD1Q9AQbysOmUnwrlh34H4FLiHBhJhdwIezYRQoG+WlmDnDRsf4G+r2U3BxI+pcPw9Qmu1V1hgGbnRVvtDOm9bKKRO0qvar/NzAWsx8KBhQAJiluhsbBa7WDjZdBY8zg6BXI06Yqc4Ix1PomRogW25sQntljgtRIhnRyPN1awpE/ISqoAUo7a1pAGoHzFGts8wehGPAvssx//qt1RAGISCOsvslLOnSjmb38OKiKC7jgplYHzze3twAmHRmbEIhFVpZbzbX1s8FLOpHc20wZ5tf/VxUFnA9ZN0TKhzRYmM4qyGbLxJpH6CTQhcTNcxOHXsW+MjvzTUZyHrA9qp2gZu5dN7ibHzzj/Qs+0F7mkU4ZcQqsK71uAuOW34gKGhLDli/CH1swTcliqZ4+m1bgMMKNl7spE/62CxhIEP4fGl6qwSPyUgTYAPhwTrabMAvSFVc43ABC6gHP2ab0eEEJ5QI3PQVJKg+ERFqTdpFMbbsQ8EJME2FNPErGQejlHJPZi8OiQPZRim/hct5I9MmrBsjbYscKnJOWdMUkFLlML0TkT2bZ00TJzeM1dPR4OHwr7WTJDdzxiFydPjmDNopMA8nEDkNa9hzd9LdI4IvaEs7rIj6cMVJxFWdgcSFgJuAmq9kNOdOFnZdM0Am3RjB6WV/CedjPkPQ0JMHWkQ5NkVBBkLs0cILsHvNCGHwWw3whYpuM8EafOmVSrSlMjYN5IOCldFA9vttPtKz7jRqjbpiKVZFhVyuXFcKbkkXQf6z8GNwdR5Xn+x7RepkARlO6eprL6vYU2RbbuaOFhePIKA3dMTB1clctbLTT4zutgpbr5ePtT35JUuh3WwU0yUQFtiXiWjsGvYs2cbeeh2xjpVTNY9xIS1o7KrKS/ZCRj6IqXbdlhMtVrbLM/7pSmY9On12ZCBk6Zbp9Y0ALmBra7Sz4bQ0p81OtEjAHRkopSmkSRMxt+eHiB0y8qDT0coJe2UrZmMxV5UcnMAFZMM8QYHAlvSu6nql7H1LiVhmVP5ky4utQ90iPplzIvZaAmCC36jI7vJVGGxjutvO40pDRHAkyHlQJZS+d/5+xVWD9zCOAmSkPJa0omTvVCrLN3wf57Su1+NkHg7fn3NtxvNBfjJk3xxvGZ3RE4wUzrcicE4TvHgOFoQxEuRVZomsIUE1+PJoMjnfmDCoPhger+jZa6mHEOGovM6inm96MgefQME0Rj8F1FhkuEtk3NOuKFumiHKm03jRf7J5He7o80S8Vpyd4wlph781pYFQ9+K+qwVq0XVr3r1f9O1fZHOvHUZgZq6/eQLWDO+8T4dkqMolOgNgnhD+hIA6HsBYi48OQTwpTKkHWyBMQCZV6nWMsCnxE2bSGElXM3mjgXri96Z4kNcWnudJyV1R1V9fH+zsfD96tikqKkMbci83mbQAFuaTmC8CM2uYpwmsSFNAay4gTV+ZLNHpNkmIXWSYOM2QLsciXRAiIlSRKjuqBjw19gJmaRxBCrxNRzDB3tYKqTAoB0u9uFckQjKNmGKsaRpWp74I7XMAROz/zB8FQBh9xRPrIApu6UZwtYUIlD+KSsIM/XTXyasQ85A8O2sNQ3LfdmrfrP1LgGeFIabT/BIShCWgRx8E1U2Xja+LcJryt+J52pLFHBGvKZ8WrsmCoKn6DPi4B3erCNkXof0451GFlC3NNchZ7sxHGt3kB37yOJL78ewv1oByAPFW6kizAoEISzXlmcplZ1tTTkNScy80ZfD7g0OB+E2zk0uHvCfYR23oO3IM+mXI0aOL1a6ZysBmj1n0Z4jRWk5m1BMQftaBZopZoGVCySbfcqoCOiNGiAi7EtTQmrScwqedh6q5Wxq+8sn0HUPAPW7wDwhZRVcP6Y2N2xJTG+8JqtpzZSU0cnFyKYaSdLUDYHhSF7Jh0oC8hQ6nENd1mqrGvJycu7Jz3WjTsr3qevGyg6ZfDvyaJFh5F4QJ/AXapaH0zNQhjROiayYSYa/iPtSPUlS6Cxie6OPk4IC4KAk4U/UO0x/bKdJlSqHURR3nYpyQrPALQQGYKKiCAb7ssHi2tLWJE59PZdvIeJEhD/w0cR0cB6JYKDKnAsvQLksGcelG8T61qQne4oaD98Wakg1c4z7l0mJCaRsksagaxb1ltmZjw0rY+3oD7TNpH6wCmtSiyFqoM/h1rt63mYDE546k2zH1QRl3ZD4HB4f08ieSQGP5qXrLn4tiW/lNKTjVYHDV5fhVq+8aAaSusVrcCiD5IQ2KBOKCwUuAEwRBA1uRfZiCqlxH5o+J7ixUn4o60WgLHpN+ho3OSuG3PipFldaBdYQfCJCnRaDxFqZ2xYwARknSEZDpYXkOO7tc3WPIjHq+tIJATeeZa9Pl4llLOa+iDA92MUoLYrXHChsJEfOYlG05GlM8X9l00uxGuxt8fW5qRyNDmR8NPLHdPNZTtC01qyJZdZAD8LdCpaPnvXEJoIvU4xXwrHPiwVsh3zeEuoKPduVeK9o8whaGLKw+S0pdah4X0r6m62AreUZNm9FF8IS9l6wV0mpLcGXBQAm34BhqbLHfFHSnMeqS+Xk++yZpC1U80QPR7lAykWSDbMH+2fgyp+FIaRL8mG9Tdu9yWeuStKnRfStEyb2mv7bJsN653UClkU0RRqje4dqXwLoopYjA3zYXxMAjfV8UCIIJKR+6W4gde3pIA0aIBjIFDASbHc/szKv4jlBlQ81e4L4KqPct0/5RC7yrV/Zi62jOxfN4jlrjyPgEDzxuIXXUEkfJbtZKQbFazPOe9FzTAkrLUlLuEGcZ+VrzyjHr1ny+Mx6QC2kVra5S3z4DJiPJCdpPSZuSwTAQ31FiYWhy9tZmTeqEGXoQWOm5FTX9RRkBnfEfhEgW6A/0FyvaUHiMpdPNnBTdTouEFNOkACnYjE9x+LfA5HKsFhiFGeGN0EMXYarooQC0S5JN65SEdaIz2camg5cdzFKwV/ChM41Ra8tVRgNEImovwEIdHyRlz9rBT9TpHCTvpJxnmdLfN2DJeHswGm2PClVQ1A5R7ZcJUE7cBS82khtPUiu/BfpMqY/h11gLKF3YBtHSmJqxiCenTKnZ9/2UyfKa5VyBX738sOTq8hHLyuOISJ0s1ii0A0mm/kKQFkF3VI4VRqv5+ce1lNXldShIxQUVzERasBMvv6Ep3Xlk67sgNSom4HAv0717yh+lJX3mk0c2D/kL8FspBavSMhLCD0uEEy9EsI21U5KsuwEZrj+YJbMx1F5wyMHpRacS+UOaeL+asjtp4kSNte9tbU8BzxCOIMygyGgXkrVWJ+E9eIwomZvYKlni/zyd2HvfWqp4C076VshlbaJr2Ud5LDS1U058y/FXDXgnV9ZYsN2wLAV+CbZZ8t9TT7go4MAjCk4ZXDjmqmSameCnRILeSvtiNQm70nqYaw9cndeEDxyM5fehnbLmOIrQ7J4vYW9wZrgfVGvzOvVXiiTlsYVknxXpY1sLsTjKlMJDukna4EYK1j3N3Wppb13/IkYHJdDueETWUV1js8Rgrt17RFYpnpNlp293mlU1y0oTpMZXQZJA1flsCOnmTUaoffbRdR/ZyNTmlSg9oOy26JBZ2abGx9XkncDjanopnMn9tAskSuwJxj5mt4eUWMmjQUBrCIJ8ynAH/VmEOOitcMzyhpq+Eq67XnD4Uyr/Wp6K6K1RtFm/L+Hnc0k1WPrCNb/hia+lNaQAtDoxkPP0u02B6csMzRng4J0BVeYRrp5k7yHnc8XVaHXzuyqUvEoF1LAmSFdrnAoUzUA/uRvi0CVZUnmv1DAiI42kpgHkErLTyFjmksHtZcBVE1BcadsoNQGcuGk+OpKAHlwcHemBWsGdDtxHRWGeFSMocAonKyEDAhKtAoes68DI2eF1ejF9v5Q0g+hzEa4rYfBSHG1L6I6++PE+96c+MA6gI2UGABECL5UObH2r3M+NR4FM2lE6N1dD4Qjkp2s+M7PrG7d3b6+/tbW9298dwofYNs0rHNs8UTWB3pIV4U91fTpfEHeyL/0rEB1vYN56SgiqBMDG18mAXeoGxqwYK4ZDKDv2v45vaY12Q9/2q+zKXpqfixzg7cffRkdC2eBhdOH+rjNbp1G602N+5wY3/reL/XeJFx8N/vvZAEvoz882HhFr5GdnlaH7OIAmhGWllSJ3lmTBCxN4AUe0w5O/g5cC6Ghp2Tg6QCVnlpH3JFOeFGFInkjC5RBe5AXqR6FMzCheg0M+ToT3h6dAiS5qDOeKKB9FL5FXjcvtWmyikZoFA3RTl0TjLVkh9kokmdJ34a0Vxocmdj2GNIUALjrZPu4lUHdQrvpLkpneVu99GyKV/9UPqeCzZfooyIj6BqqCtNgDK2NySzWdj5Xv3FGyhmuCIUiNP6BcU+dmftxVXaERZKITv1/y6Zmvh3sxwGWOZ4wOFsl99ODh+PDo4gyqPseV1M6tSlVGLHJrAkuZ24KsnHBBeUsGdsRJgTq6LcPspfcR5ai0fLFWzqnR2n8LLBeBJ9M7+pk1o7gbJlXFlzRDuiHgbSJ3VwVlOWZuofrVtrPrXd2xImRTYvEYRwgvUgxCufRXa3mkwbZ9KSC5vM5b02W41hZt684Iw9dakkhbMZWCfBqgYFWTl3rhmfzm3WhEJsi30X/GdiO5Ju49kRakVi81nZrSxwJJrown9dPnD77vyFvAG2u4fwRpWbbkklZf2q5bK1xonS7WGTtzxmFeegh19VA/WqR7gYykPe4v5e2lz7uaWUxrxXWykAmw9IVmJEoL37igo+iM0Mu8eSpBLST4vHRTzYFkXbmRbDISBfdhdAJcadNCkk7S0yvHwUs12msGeq+WaW9Eba+oNsy8zqtk6gueyd4yP0yUV5TSrQUJXyIwNtRN1TUdFhRnHF9UslhNZWb/NqFvMIBlzlR32gnH64LpDv2cTaxX6WKrVDBMper7IWMH6Vql6IYiRPCiTYowEbjtuPKl9s6e0/HZzES27YI1mMXx9JJkmeEjZvDufa3V/bG3M9h8+P3OYPTdcH3w/ebwyXB3R99rJW3P/p1MiADZA8sElB7GI8runeUkAZ4+erYSGv4mztqpbYGcHNVi9BMNB8P9Bm/HJbG2/GXvAdQvoOKwuyAFLO3CgPymEZeqoy++mI5/WkM4yRr+rv5teh8VLuEbxgUhKOj4/D0298EaYeKod9MgpL/fWf1m9Q5b+ycU8562/+VbXyyvSTOJQfH98WRfHNrGl9Nf8+b65PSDmtnu3vnmXu8JzGtjqG0f03Vq6VivMFdniKe5+NM79OsImVqOb/FT/v/04OyYaUUVJJmOi6jb2CXmuzkQgQ6lIH6QWYAF9RSw61DkARLlHMNEqxnM9mgG3mSRYq6eTn44h0csxUeEF02nk7eHAmq1P3kLhIgTY781IJG+Rr0bO/bFDaxy1LOPDAIYTy0QrpZenh0pmBoq02QD8tig3dLR4PhYLGFaSTJE0qWY5eEMgMUFDaZCCtid/Hsg/Tu9eAOoBVCjfQAunB3CVs+gDt6U+RU10JpEHgPmECXA55UFOkSotdG0RcgQzsGFeU6GSxyaASF7XPZH1jM8h6dkiNlvaeKU6ZZN1LUUYT9MeM6wj0xGdKjSjk8j44Y0sT77pesBQg5RWVRzhWqkNTrV9ggiP/ohFgyx+4rDMW6xRO2dhFlfvCFjxlgCycYiAVmNLq+mhjwe9Ha2H+4+748GveFO7+lo+7vhxmAD1sodXIP+PB8i//iz3R7eGPW3dl/0th/2+lsven8Zbm3c7g3+ivitnZ3e9oilDRHROhzg9nBrffPZxnDrUe8BPoUw3JNtjnJ3t6VOK20IewfKezIYrT/GZf/BcHO4++I2y3o43N1iyQ+3R71+72l/tDtcf7bZH/XAoCLl/wCN2EDJW8OthyNUNHgy2NpdRcW41xt8h4vezuP+5iZrY3H9Z+gG0hWhNOBtvhgNHz3e7VkMZu/BAO3rP9gcaG3o3fpmf/jkdm+j/6T/iG0c9bZRkHSSb2oze88fIzn7YMRa+/hvnRI/+7O+vbU7wuVtdHe0m75+PtwZ3O71R8MdjszD0fYT6SlHFx/hLZSDT7egJGFBHPlygvAKr5+h915mb2PQ30RxmK0t76u/v9omQ6dqrOZ9zAdyH8hG8dWQidPS21u9HfgcYsXvTM7eI1nI75HLmO7+cpUpE7gCSa4NEhlf+GcSreulWNdKrq6XVl0zofo3U6l/P4m6Nvp0ncTpmijT9ZKl66VJswgSmC3e+6r3gEmdtsc/9p7g8VGTMn2Hpc41Bm5r9Y7f/OorpnY5hZNCXrFYks7d0VXQfAFoeLGUFnHFcuMgsYxs6worRNhRvIiEM+JbC2U5PG3PsXtsv+g2Rv4Zfiv4wfDIfAPPwfMPafWijX2BUqbE6TeHhCwlUAEaAFzNg+TTmIgBQC4UMnX8juRRc9nxUwmPWO3J3tTsk04Qvdts+hvYAEA6jw6ZDwybS9goSVms8VgsVJQ43Md557MegdewsqQXL7wpdJ8AFQFxFkjs4OyYhkyz24JSQFEilSK8i0YGuc8+mRcGfZsOQRL4W0lQHLB0DPm9AaMGw4B7+6ZSphI3medGw5Q1i23TWCGxkFweqgRAE689DVXclI8z3RO30tjILaF28lYxSmgXVGFaXlp7TEUA+VgcZjPnLcccGf/WmSaLCX0zLzwZLjl5pFGauYoeSXBtkWIF/BJmwtZikHg6uLLC61sY1d/7Yf0G220y/pGABG9xkk/O3kH2kW/WZI/9MfZ18NNbHGxp9cKf8kS6RYoPaVanASNEQAdOQJpuMbjiLR1LhIZB9NUu7dn4vVr6Ss+NKU5lWyGKgcKFyO+8K+AZIEAKJ4CVc3o2xj4EThLkzINTWblSwQd3Ar4nZGJ/TIQiJg1Vc7BUhe2DPrAyBXj3szEufX7MsCjE4cJ7m6zFUbGpn+LOyb9ygepiYaWm3jJRS/0yw3y/gV8I7YDMk4Wa41a2to8OEp3yu1scvtx8FomcabAvF8upXP+g0Y1SlpeX+0yASBdGRWcYX6q+Dau1XOFsI2aGkJTCBDtnxW7iBTKHElqciJMyP8Ssz+3UD5XbYJe0x7Y4qVdhafvjYyJDoD8MTBReqDX0klko0l/L786UIeBqJeMuciuChxH0UvSzcpJdkB87P7t4K8uCBHomi/0fpAS/oxrgt7d7e0OM+A66dNzbHX84mpy9Smz1IWLk+OBc7n9mrD8z1p8Z68+M9VzG+sPk7flkBfrQC6E9n6X9z0TpM1H6TJT+pUTp/wG7cRQn/a0HAA==")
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
    {"store":{"name":"garage","namespace":"garage","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{},"adminService":{}},"exposures":[],"tasks":[],"groups":{"storage":{}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"accessDefaults":{"graceSeconds":604800,"closesDroppedBuckets":true},"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-storage-0","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-1","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-2","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"referenceGrants":{"name":"* to shop","namespaces":["shop"],"bucketPrefix":"{namespace}-","maxBytes":214748364800,"selfService":true,"readsNamespaces":true,"contact":"storage@example.com","maxBuckets":10,"maxKeys":10,"allowWebsites":false,"allowAliases":false,"allowSharing":false}}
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
      "revision": "8d30fd4ed13a",
      "parts": 1,
      "digest": "723d2cf4445d",
      "program": "d246ae75c747",
      "workloads": {
        "garage-storage-0": "ef8fbbf28cb0",
        "garage-storage-1": "d001adc12f9a",
        "garage-storage-2": "cff389b4bcd9"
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
    cdk8s-garage.io/revision: 8d30fd4ed13a
  name: garage-provision-8d30fd4ed13a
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
        cdk8s-garage.io/revision: 8d30fd4ed13a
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
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations:
    argocd.argoproj.io/ignore-healthcheck: "true"
  labels:
    cdk8s-garage.io/store: garage
  name: garage-requests
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: garage
    spec:
      activeDeadlineSeconds: 600
      backoffLimit: 0
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          containers:
            - args:
                - tenants
              command:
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
  schedule: "* * * * *"
  successfulJobsHistoryLimit: 0
  suspend: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: cdk8s-garage:garage:garage:namespaces
rules:
  - apiGroups:
      - ""
    resourceNames:
      - shop
    resources:
      - namespaces
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: cdk8s-garage:garage:garage:namespaces
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdk8s-garage:garage:garage:namespaces
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: garage
