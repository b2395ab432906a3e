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
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{brotliDecompressSync}from"node:zlib";const run=(text)=>compileFunction(String(brotliDecompressSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("W68FODJQy1kxCSbTzUV32wAA7qpb7fE+gpz729RAkN0AXqn67VaxHVDvx40hwpritF75JyNX4FNa1CQ9CM7FgpYW9KPcWOfCW0GOM3JWozXbsenQV9uCO42s4BTFk8qu5YUN/3FfWyPOQiDZucmeA1gcm9sDpZoQJFSXMWURNsGD4xFf8YpfVf3inT0iIDz/+0Xrt6QDO2VWYXAF2zWlP/BDEoPYnv9vOr/1z2Z1pThBMvYTmenUKaVLohoTnRjDQQbyR3nx+zJX3bnc4hcNIdxCmRL2UNkW2a7dtWx41qgl0zZLPrDkseSiZwL51U//7evXI8ugEkXJIU7N4byYZXsDDmpFeq/EaBl48i1o+DdtWNU+BbQOOkSeHz7iKgC0qaQ5v5bqn66bdCaYeEq9IVgpxKiERe6ad85vx99t1fta+a+fr7y+s9E1V2hGYMavgsc4ShrNQo+BVqQ8cadtL7FESeogVlCwwA0jPG34SrXeHEn0jt8QvdsLfpkIEAXZJNJN1ci4mPJ30GZq9r/PC8NrUkZytlyVr61LWrNTnZ0YJiEKWbYQlNtZOU1Ed4RyM2v96k6S7bRigIJaEQug8rM3Lf/356ugHGYjLRqRc7YQcA+PN0bGx5WbsCgVSQjqLjbqlUhxMYSv/Z5XZa8vFaZGBaJrkmVC4fawzMzLjyW2VVaYdhuyiO0Bj3U/uQxigyh8n5np6Up7x0hemXU9nHJ0WJmWp1P4KUqPAfFHBS/uQDxfLeJ/71tZNcsTQHWjhlcvYVwQsYQwiWorSPB7z3mn4N9JV4R7RHd4RKY1MhPYBqneQQFd1vzd+54HnARgEZ7I6sxE1QyAGtZkzYDqGlI9hBFBG0Wn0oqzgkoVEUuooq3//76fVbpVI6p7pPK86ia1NTSlYdFwBvecfTcb8f8PTgIRWKsgcq2pzholikqcfc65L74IoIEAsiaRmd16tDZsLpr03Fn0afrZFMqi/zU1Zw65K/0aCgxi60OCeIt21F2q5DQZxUZxAHmP/Q2ygxIC4/e/3/dpJ9jWh8hG2fQ5te/+9Lo/wQRZxmXdolO/Hw0wChmhxe0ZlbCNqalCBmkrGi4q3kg/j25j2f+4x9v9tcdMlRBCCBAO0dr9+0P3vZRW7zr8NxhJoIyqLFFBPKFeLjyo+5Ysw1nenvV1wwIxpIG+7I/p/5+2dz3t+L9ACJAAKo4N3YZl/Vd2zpdOMv+nbQ5xGAMWkpDt3sbyv7m3a7WdeUIIEAKC3gT/JpqapF71O8ldXyJBEFzglCxA3YaZTe52250n3ZnGBiFegxACO0qvMd/4ySW5y9Rf8lRAQETKNhazDcuqspdscjN5qi5tDL8AIT7J7tsflv7/SZu2+dnmvzs2y2aMMWCQkBz/GxP7n2Tr37SZH6WJdClXOODzc+hbymV3r/wUSXGhGQMGTBnm4fsdv4dS6sd0mN0ItsXfR2jOCRyehM8CcVa5q1fSNxhReiEV0DfsbN3rzcQqkGSDN071qOcPmNSu12z0fDtAbW/UP2zTk/6pY9TzXIG+eBQQVZPGTxRE9A049Ue+/ouANye2gYn6WwxGMgrClxYZegODX18AEjmz9ecbU4IHtDo9+XPlV6fteF4MVQV9HxQx5kcIZQa1VXDfn5XVF3XUyl0sts7tN3X1OE1AOHqHK8hrZXx1lBcKxjZ/tsM2GsWeKS3Gmy8docU0A7EIT73BV72GCoe6Zh7MzcuIdSTMX9XoX4jGhjvPFVEB7o4dk2zA9S0RbHYIDEazY/E019FduIb+Yn0Dsio7vwNT3NgE+8+cGz+ZvRR2tasBizyvBVQqmU3F2Amk8546G+xGsH5OJlbPtddubPn+gzq+vNcEwfyDWMo3WF9BLCKo3ye8fAR8sPJ1zni5Vci7YTsjISdbDtgf7g/AVMy7E6T5g1ShgVK2i8mgFWOuRxc43yTg6VuNzHZtnHf8CHuFnT6OJQBnkfxNj7DXWOKp8j0VWX5ni1BSCfi52OLPlCIUzV5JNrJHfBHIZhj4yfwo9yezpK5EjsHJXMPLj4bvhICF5QtkLs83AkHXiYKEnaiKBJMof0FFxsMoRlYEG1vo0OpRAB6dnYrI6DLCJp8U/xCs3nKYp3XWzZz/+OsuNkxXhk+gZz6vE5Kk8XPMemcS39JVppxXBjvbRMqY/vtac9vYc0woqQLYuD8xXt7crrRMp3xJPzmf1Osssr+BAusWUMncHkdAKX/29TTw8w2mzts3Gt92Ennvb/wdx8QFMOS3Vgbnm0hinvy48uuObzyjmT55pYJb9cr/ZKdjtAy36efcu/5KXHdknrkLbAmelEdE6KJBZcLIJCgRMU10J5xc4ghOO9Xkp2Pcv4XKAaQ2RBt06zLRJcxwth38XX/6BZUbfCiq4CaoSK5TARavTHXbtAhXRLwZBDhS/AvXpTAXwiDFqX8Y3rzmrkqsc/4JoEmJ5d2pa5Y5mDkdjGTKdn5f5Ht/iILfmk21t0kjjodqzHi82ajtn/HbSNbmkf8KucASzu/l2M6EqqTlCyDuU41pJqPHxxfKeUcSenz8B2Ct5JN43qakkwlUM+m+VmSgw3U7guGTPnmClBSkcUnSF0odZ+ySMcR0tGN5Vr3Ota4fMpfnJMkW5SgAvFRhzAPSED2tsWKKnyfEGZpCNzfWD+xwDAsLOecObfkNXhzqwXWpHCMy8yt3Zf6RCRI5FE28yChRl32kYNTT9BnsMZKKXe6iHQuNezbKKMyV5IiWIH8JDa92KUB18f1FfeHz9fLNPCVa6YsRp7ROCFHkMi8BKbXPk4vHF6mia5PCpgxDmYLuWvUVQPWlksCeMSF0zsq51NvLA4G29pVsLdnZ2S7ltOZ4fWAbR+WbyIuWt/ing8ibqFZ4B/HZCnJuYt8UhrV/IrfeG+sf61+Wk06BSS7v9MKy4O/Mp4VvbUbJXS3FEnZ1dh9FyhVYFLfE83WpJ8BVXp57cXKsbujHU/M5vSg/9FgfkVBZ5q0ZNG65L1hy9jDjEzeuXuchJd3tvf0sV5N9Or61UwYygtfJPGT9EvONnNTYHdNYTMvysAvZ6s39tB0aoILPhSDCEZPUi1LFPKAifzKlwIK55X8woBjFn0eLVyPxkwA4qTVBHtm3yaZVUTHFf9MTnffjMs63nbnKQqh9iby61gUFXvneC9iaLDSgGItElNo3R24JoONGGxkWlSv+s1oyt5BKkq039aWQwtKS3H8FeWzp3pzm7zhGCJLyEkBQrp5TQdAA3ZGDn6V2klSzCa3VhOp8FYhWEAlepZ3Mg3k5QN0NOfZrc4hY+XklNAxBnB3Xg6hcjmOqevLOZpIOt4Lc+ShzK3zhyN9yIvts9sZjMs8C/Fdy5znepdhURvQ8rmUssKpdK8w7PUmcPS9zuJXjDvwRhtb8Jx9SIlxEpvwpNV4VjfBpo8mZmkKpGNKvNQSi22hxdOSZKdRQTmVUXEeTUVrB8QMgix6kUKyE2ZDPpjRH9ii7JCCwvpJpDUHC5gUCxGrBv0o8UG8uZ30hId+TcDWUDNHSvwQwDDW2lLoPd/oSoOBETRtcq6dSkIBtPf3Ik/ksIXnEfQ8AoRFX8yma5PEBtzxCGU3eAWti/iSdbf36MxFoXqfcTtzFQmX4yOCxOP+FAtA1JwhvWUSTYoCsjYKNT9i15X2egLE2wEHXrDXP7QLJD1VWmZPAQCe9kI8A6qPsuLbgvd941EGKI54pTbmpTknSqNmNH1n+EYgDXrWe2jnwl0JTsP2RcLb+j6RWsSUpFXIFbaDGTg3BZdLxN6EMbyMFDvG7pDe9vt63fvao27sU2sZzUtJH1Tz7rSz1VHbzx27ot32rKrg/vdldwojVRA+Y59HQTStjJ9XqyPYVPhSEjdRQlzLX9YON5WCsyEhPfdpq3jWLxRFJFM56/+9ZkAOhatrEBOQb8tBcfH9c7NdQANik3fr97/K5xXQObcmoqWW+WWv10Lbep1PZ/3Zucn7M1Ew+bdu+UyBvFeelnc6x98J4hekiX50dC08dncTSqrsdgdGIWaJzZWLS4idOi1ewmOxFH4jbArC1MVnLglQ5NpuPrnQwHI6H4EjeNNA3JJhBiWdTvV2wEk37XtnnF+9rYCcVVphH7yqgtxfW2zq6emDyaHKYpHhX+Z5LEaLm6A0Afw2xQ7HFbGNuXMl/9J0cCf4VN8425n3dDUj7ZER94cp4+Yz983xGS42U9jLpmnQU4Y4eKjtF4IcRSWzPzF10yjzN/NN6WlRt0QmsofPeM/E7hIldt2gOKU4EflgIbwXWGRZ6pIXEYsUyQRGeuvZCMX/CUGKEjaYCtNOoch+FuXInB786ZDN+HTESWu1mf3hYv98ITUsRBw01VyGksADY4uveLNzeY2fyyOWPX8fHXyFm8WyD2P0yK00yXBx0RG61YS5tZsBkKWEozzHJiFd7JCUFB10BGCMSTrT9P6WqUPLDkX+x/IqpZ1J+uPbbzELPPlgv4kE+nySJ0eknhnpmJtmMCR7cxPFqDDqFZh+2VBUPQ+xmtD2Cstcw/L7VIKKELjqnZf6Z+XQ79BMgXqe4GBMnB9G8C8SE5KddolTvGGNJ1VF1UV6MpptVg7+pzuP18tpNr7o+kmqBt2kJMxms37W9tgKwtfo6FbXJP6HV1C+cC8a+9jB0TVqGFSPGe/T9egxEs1MxAG5ICD5XczEzmaTyi+0Gyh7VPIn6ZT3QG/YshuLcUSPPvNfg8Kv7q9D42fvYoBjhZP3rL7I+M+pUu7MgD3/xGtgH8D8nDyQckMSIEa81unHX+T9PPJndneCzwxu474xRNbZZQdLLBaDYb1/vgvI1e5ESpu1zpwY6mJ0O4fgrdSVqL1dsFLNJU5YLcb9AmZ7mw8fJ+fgzNt9+enlP4HkbBppdku+m+hNP+5SPaldnxMD+ozb4J2O/n9sB24YWdKwiaT+ylrsKaiZrnkNHh/i3prM/SIlQPwtq571KbkV4G5AuoqNi+CoWKpzrt6wIpyeUTVIELz6cWSorrYutBCO1pVH93OrvB5/uZba8jawbSdeWOnumSn3tYDs6977ylE6PR/ynJsIFQBYEu4jDHkGZ5VcObYkRETTzj6h7/a5MfBHL82i4P9n2cG4qTo3cJSixQRVdbtANeWiPhScx/7bNrZIF+IMBJAiD0B/5Dcf2cDi03QLvt6O6LUEOTw1k9mvv3vr2jzQoxo5Qu37QTXq9HyFa1l417JspT3anQiaRDoXS+lE90NUVyyMcytknrUyfKW0fvJ3Jxro/mWOFYZNVBU6b+sL7qcDlUz/Soa5VAlWB89BMv/ECeKSjCgZhDgmHWcvo22ESq/bPJeJ7dsS0rO3h9dOzXdyepALS1k21zZWmkP+c+I45c/bEqFMb22VZH4vPSY6+p2rhudTsNqaZ2PghpJdc3ZtWRpfbDARG8AspaOjG2cJk22TRIjbBoGoSFaVob319KMjBOtyXlMo8rY9qe/6oYff2FfBevBS22IpKtOFIs/wpy6xmbEYcuPT9comP39ucsK5g/SM7V/pXR676v5rHroFYzH/tvCt3KK5j8eanZSifbpWKli4vVNohItR5FK5f1ZtR9PDn5lgtgP2Pec2rXJvZgNryn97fwOhZb0tVhcjTKVpSXJWFMPFr7M9uoKXil8Ek4eksHFG+Y6CsqsxDuA1PW7Z2C2ewSdbshj+MJTtYegq5Ism/lY3vHBkdUfwabR545QPv5tWkas0xAmcVZTGd3DLbdfyGewtAc4+HPzm8to/qKEaCCzZHHT0c4OknzfvesCQ8avplT3wZo+Vt+pkohVifc+i5kvCzJ3bDuQBc6HSZPlpHkTqpMpVhfaGL9t+WeDlPcaOVUsh8vZhYK0K+qeI11oC8pJHr3wzXpljf9mxfsdJyy/dblVxSNtN30JSj30mToREF3DCFEFs7nvGZbmk9x1MONUhWR7zfwH0bVIkey1gnS+wWPL+xVw5lIHkMwsHjLZ69QzcAeyekqbbWHkoerqGNr6dPCaXxZ/Fn8/bTvDjq7PiesyQaU1++24Uzw9GGXEu9Nz73FhcIdnlFgENcKiVSBYlb5zq/qvY520yZdiYNqto0+fNtsmlc6BQlYMSEYCSu9X9btWfTouu2TIMd6HTDHzOegwD0rLM6vHrVAZwERQCrst1yKwMVTdrus6HNz+ILKMWE8dwfAUEXORWYOK7PJuU4U4Nt1wMV43p4Fv0d0dH7ib19IA/bbpsN02KenuScbmKXv3PBFctyi9Zpb3flQqfP1ZnmUr0Re1qSzHa36GgWEsCGS8wJrnAfQZg0I12cmWYOgcS0dLNOyLlUqfOvOZNK6vFb5ju3xlEzDDKPZ8gOfBP7xi3SY6mfwyI9vEFEvhwPXTTzpG6HIf0FU4Id8SIyqjxjVlPwZGvqeeHGNXuGPmtugd+BTAhCLmDAk0lsHq8dS5i97QyB/qxJgtuSCz0UQiwIcF1iuZXL9YvDE+/8+L0S60pM02PrrN3s3JGngrSjkfq4NlGLVCI5Y4QSJNg1ii3KuN4eNQrjKxB7+7p++bynjbi3AZn28ubrzqbt0ChN2sWXLFskbUOdGDYT+BjAZhaHoZhnOhzS1I3oAEXHK8Q+Qkbru+3xYWPDBk8wwcn7NtUg7ETsVZNNhgi8oo9pvK5fL3rLr7FEqrMpy6c/xpNPw7N4LlX5JmW9czPEtupw5L+8HqppmWG6FvvJniWjjiBYec2+d3EbZ+fSdDNL+Obxu+LIpUYpRtb/7eJM7sN3Y/SVF/UuoXiZ1mtEM5be0yQPD5lkhfAswXtXzFfevas30Xv9IHvAH6DfCEnComZxXT817qy+NrnZC95Apzdi60cEH98bhpUPs9qPChPec6fanrAJIJlC80h155v0NOA1iBcJWJ9tVet1J7dYrZxXNXvWuG26jv2ZqPbHYFnfjU5oz9N3Mxt+cj95y1y5IPGa91T25u69q4ghiYo1XVK30fmzKkP4NPdWz+fl4598vxp16PZM6kI8ktpAKC1674dABe2E7tRgkROBilwh+KgCa4olf6saX8IH6pvNCYcArMg0i8sLVFb8rztfft1HrBNkWTZqf3nT+zXpNxZgI5BMaSVgsWT9mVnsTRzCBU8vuD8VjpMEwrvcRw4dAnCsAk4bk9o9c5ubPq7fo9c/tclh7+aebxQ83ne8e54+RvBaU8Sw/rYGVX4y8lVXQ+KBHuv6Yfu1RpsLeM6Pu2t76KwG+LjVspwAOB5azoCw87GfoylM6ImkB1flj88/9/8wFPOy5IQ/PrY3wKRiuU+fUBU4bFvRHxNAfSlfRWWdSX2LaL1bkHbrVx0dN5uJ009E+wL9F0+IxL/ylCzvia/ShuC5me0aMZiVA1ONa+OB3QpHNPFR7sL3T9gYLLgSo5wpsw3c41uMRp7Is/FejfZWD1CXcqweg64997PcxoRbFbSHipZ78v3GQhbC5MPJcX0AzbmhldF2/ukj1yWhsmV+fbC9BpdTEqxnsY+Il7sq0zRgFBt74lra98ZrJcsuia7F/oN57qXGYuVeykL8Y3r12DHd3B69UpZSAdaIuPbl/A2wvKGrbSNcGbf0fcBAIN76UIplhwFXQNRvICib6kg7SIFeibkAmMDOcs0Pf8lENsTpFWBmCNqzSXYDL88H2JXnOB8lKMZ6V8p6G54rKFLvejwukw8Ob9ILYER/LePiuHxnG1fFh037zljfJmWT7LaD2zimit+UtlcprNGifbdknICICONk78JK2y1vbXAhePjVpuo5qbUVTzD6ZAzR7DUAssUGWHUcvfhhvMyESnB7a1fQKLu4NIce3UWGB9wTmCRIM4AGgh+xbHLIgcVqC+cO8t80DTs9DTPYfj+FgxJEw1mk/LbfEcmDUr1A//2jd0Fpy/n6JAG4/BN2MZYXbl6NkR+PMlbribnJg7D/0xN02KzE5fXt7yYEe1i6bmRM6SLyWTK64Zp0yhNtPB207kmu2CCt9SoM386YmpL80jZxcfM1wkEyxf3aLCeGRKApGgZFdLulXGYX8Oz5s1UrPf/qTai4De2nRk84p0Pf4cgwNZqoHKie+3zDesn0SqPGNVIyF6FubXzxqgpE59iup7Fg31QlJ2J1/d7kgSvKr2jyffoh02YPUoZi2kB5ccHj3pY5/PYI3V9lun6QOgkGHu8iBai5lckRgVAj5xDo2PLk2fuEfdfPJLGTV9v2OQQGz4zkpELNLG5WfkpQT7Bzoo0FykbjmWfJVQHg2S4gy0ds1+YNTai97UrETrU03hXP3NUY16itKqr6upabESZqXuvThfzmUmbaqGasbM4R6NJmVvg1qPIcuL5f/IijbE3gywfn/bMgQ6YDjAjutLWz/W8bMq0IIYNx41Kf/nyli7J6jUrcl6L1PnkDhdbcF+HbGvqPOxolmxExC84rMWn/5Uc3ytAfnxSpo2yjLZGtpW9j1GlHmn5dgXIc6Hh7Y0pmvA5jVZQLuV8c8e2BpqsXpDl3idAcSc1PMRWeblwZ8XUZ9OE1nC2FOG/zyJ1V4LfRpy0mTpmU/BwbxKxvikJILuRMDrVGqnBqDIZI8zC4Bl5K9w01q2GM9AddahyR4HX0ENi7em0/euKZ9PHvMyYB1Ps0mj/3jr+TUco9bL3Tl9Y+WYwaN1AUxeq6S6hZbMF3JXHaizaCs7xdNHZcYT9ZwhJTXeLGTN6sQeDZMkL5xqcv9D1qzcO++tvtZrUXB+CwjYQ+fNn/6b+rsxP/HPVfQPvn9XNl9uusckvO/6vGfsdu6+pvK2/shaL4j5tDren+Ozjj88GJvqqV0xLs2fi26tMRDoGCqqc0/VjJCdPm4bTORAC5AN8AgR/ADQVW1RSW8WxxgtX2BLC1yUHtRUZquspBpdnWsFoFyZTe9heE3TQlEP8+mdAg0eNmGQ1K/iFNolAwCe+fBPY0KeJaIid+bqJEvsfbh1zpD+qWfwqi0/FFjEUeWrvvTaYEriGgAqZwkilI/8EyI7gH9rLyvNqQWmOtd++MjSUM2FozWOUsevx6g47FY83ZSbwiP3v7DXlXM3J5juz24ua6Q/z9HmXxcF4EqWmzTQBzcPiGpnXUB1pj76+4cVv7Mt+PQwKhL5kLP3a8/3VvTS6rwoioyimvJEuBELjpHgfq0XXpRjlwbpOOKa/8YhB3c/NK0JMH9Hg3/heb6Bg0lkqsXjXgWhpcj0ZnOIlVa0X1RWiHWNdd5oVO5COY9akd6C5Ps6k6e8rTtEjxXOyxCKn6KLTtFmvTsdHqbE7x7CbPwYa9JlHPO8QREeeuLHnJIJUhMC0dZwvs0v0EmXqrMF9rwgBOb+5gKYfq3Whh3xxBX7YbjEUZh2Bx56C1Q6DSDjzuT+rKmJOUXLyAiFMtFc7fCH9+fCGLQ0m7gq511tqpgSd27uOldIwl+XwQ33W5yVSBv95qGMPdxQ1GsNsC9Nui7OsecBul9G8UtrZjuKu5y3c1B0yLs1hYmvVaz7UobybETBRc53/DJNZqUd4u+QvjC0E94O4J6b+mRhszhraqYsIaVDx2kzNlxwvuu/KCXRtRUz2ODRnfp1YAx/fBiIGi48sgYurdnwf3gkZRRKB4balBupIz5OhvTyRlqxt98ss0Xk8T5fGGbgmuq3Ly0zoZaNjNsIVTsXe8njJ+PG5BnrX9bnHorMxPuJwPTdB39qR1Yy/EO6dssrdIbeSE/OsSqJp0tBYojw/X7UqOxvi1gdGNU3aRDMtDNXK35kmH0xul2/cR4N1Qb+pvpNjRsXSsmdrdkYmuYZx5I5d2nO+5RU5QjpbY2cN4+efx42IeVhLPHM8c3+FH+blYZdPwCE8dR78/VP/mjfRg0/hxcq1nm7KJ44fx9HMP/ltupHJ0+7u547s/p7O7hZt+/qJ8fjzRDwfbltvqf7NWI3x0vyQyEcWhw8+P4xuoyp+r1mbIV1Gdjv/Pe7KQcx5c/7d90wszx4rujXnIbdfYO9ldVw4o40uJm65d/hmnjTevtjboebfSekn9249l78o9dMi38FUvMZw/M83s2YvYv4aun+mOLB0bv10ZmcV7kX1tbSzLTkexnZfcYr8tkxHSx6cpvn/iuWm+bOPy5aWQX5raXw6rhcmbsrf2rl+OCjcXSRANGOkmj0X7cDYR2Fg5NQyxeX5vYTnqR5abPUdj3kvPF0HEfPMnWmwYnn4K7G1rb/OpxG/Y71Ud4d1FjT8D+2xoU6V9wDBHXc2LH0vHGGG2xqzOdLI5UTnVHum0xc+aZsasHQ6mH9r//TpTSONITQzr0xeil1HHuPDrmp1hQKaat52libbGfJngq5rtMDAGR/vBXLBMa9WEy5+GfrW+r2adE9HH3P7veh+Eyb1afgN/Sa1DaMRl3kePLMZoAL3DgPeqqWFMXLePYbY8QeFD0wOzGUJj2rnubxpkaOVtPYXV/Wf0ac4pFNOuE21+rdbUa0Guqf8uxPbxU5/Jg/D33cfvqsvI3r/nEFrbBhUZ5Ibxneb2G76CWh6mbwh3zYxHH4QPYY4yWou/MWgp/Uj++fY+6+Y27fFBD6grreHUtQy9TF9guuJ75G3oLa3cK5aTgej/u4wdxPTpUZrrM69xft0Mu7E9uY9LqYN7yfkXdgV87vTp5rljc9lxd71TSb+yylG6q54yb4np/01iuJL+s/yUJssYtoPv8grqsdDyXMWP1G/wXMdBEHDNz+UqR8D63PvbSjjz3JyN3s3P2VfnqQ0rPOc/frnuNnGYfGZp8FwY2PpcOph47oz+tu1PB7Rg/RipjEICclcP0sIBWnrwwgBapnpJ6RpQcHANrglcY0QmNRRoUDehFYcsTxJs/lh343WcMbJ+y5KsQgLyVw/yhCUkyWX1Eek9sQUU6Lxj7NOvH8mxjWsS6pL2ydCTaUA2K3QLSRgjWjHXnkxTQjGhe+k9kBT1ili6FxugcmKkOS+ItpSlayaDPFYMuNUM6DwlI0VLT4K0ZSZR9TiqnkTVVfRk0jzVkZYaC9JsruTDGZSk/qnUmIOafJy0gjoO7oN7GOWDJS7DeX1CKiWcXuRbD2/o37AYF9lxlTwOu3CSpBH3E9NRO3mETjuUFVk5JcZgRLL6xqG1ApIpTg/k7mLX9jvME7np0hrQy9goU+7exWx6WyDLJ6dvY5RHaAJlx7WRegLcOy+dN+StME4ED90/u4UPCnh8l0yXedtIZ1cQFgbXFG5dSnPfMV3/0/IRdJcBtQiotTMmloWc3KUft7UrZV4aLVLmSXa96BvqS99/V4UBX/jsWnfw/sQU19Uigumgno44yVkPsecQhQwUL5PhuLSOJI/kf1qlyjFMCgKVAMHwY6DT97/+EvuOE0gb8IJLZ1yADy6OM72O/afzqUw7Y5FG6B7C+42sfFjQ6UVmLpdpZxfDge5QfkJKCb2VRUdYrXc6Kd1ZPo4b7cenSAnQIudn8Dtz4LZ4/nrgnr+QxMfiwx4ozdWe1NhAZf5KK+7Nmx2ydAKXe+tElPY0a4yCkmXvQJQcNa92IXAv5iCjb/hgdpe2VClVdOeTIvRiBwSlBfKppQFKIGoCiqiLM1Ak72QphDhB/rlgoL28A0pGKgcUxS98SqI98gD4WBwDKJz58ylzZAkoEcgz0J4JZL3CS9QzJYILjTvt3tUoFcjTKaVHrmVpzdNJZnCQJGveafdy8pSLpz3pbJCX3V/HnmLWBYUUMOxl/pq8PLLcK1Y3X4Mfz9fwVUzZzoigdc0DxcrFCriewh3KcNDlcumBt4Xbo3Q9EVYPeGzkBLIoxndxjocI97BDDn4xspbyFjkGCwpsbTq3w6Z7k5mzc9Klrx91NqOfLi1Nf3iMQsR7eBXIXUpcKGzWWYV+ztFxoDV0SpcLDxQYGhozhkB+2nTLXkPg9eJgppxU6LrjmI1uj9b0+FIv5BWP6Kj3xjeNH+uccpan55vVCJE+QI78AUyUDzBQ0HMIgo2+V+5XQTFMOQL9lBnopzRAezkA/Rx7MvoQeUFId4nTCKRues9vN9hMNz4N0NOETjuHQOHoyMJhDXmN6ISqPH5RTNW2aA6k00j6m0o3Yo+5KFBIPXBA1lW6AYu+swHAkxokSgUPHHpBPy0GKz21A8NPgfK84t5qJaFmlIjumUMBlu3rudkvG3mHpYQzUMhYadiji2wdMxtCFAZM6Av6AgWPgYNRIO9vtSKVwsrydXe226wj+clMqLMKS7imc1qma+XxfGfxKYBWoEQ6i5e6VoW8y9KZfLBgrtpv+5Zbvqe4jtO2OitQQDQ9ctIbPeMRGQiz8R03P9SqLM8eMz8ntORs5w0NSdoIKrorq3aOzvSc1QLy6sZL00x/1LwqyFUO0iuEbrhWxbJ8W/EpDUZZE27U95K9DRyQzZB1h2I8rBb4z0xhQ2cynTfj+nHVlcO5QtQgYpT3XBXEUQG/DyRQeZczMC6FzfP/hlukefbhawQj+fvdsTi4j/tLmgGTeobX2XMqJbLIRNn39u/Ficon8ZubXLPe6g3JpE0GslUe/7emH+GH8xcX65+R/KX/We79veK9So6lV5UfPenv+vnh9Jmxi6gn/LcVD1mnXIYqdy0M23jSh5y8a2bxJf1W3uOopZgPdV7GVi6+xY/V+nyxrN9buGjxLWR8D/1j1lRIFyd/UmN9Ehq9pynm3gPAFXLE5EhYSKcXckayjHHc0aGiYiBw286sl5dkomE22PdTW3/ZEyKSDJqP/ymHREv11k+LaBtdYaLrjJWeAj/6wbu+v5dZQVJhMTpUUpWHO1daY44rGAL7j802zC8o+2f9GGu6SFc56PS8PRgQpp0Sm7IKtxQFqlFNfKys0AkJ17C+fVmlVIlx1TbX+/KfUUS6jeHFy5TnPN4pQGeKn77oBDN/ZoIktUDSVnfNzTvUZaxbpY9fbKKhz4LU9BBlLlUcXLkuhe0U2tj7Y/Aca2AkZeIM4L8fiqlIrSy7G82k2WmZvJ4SVG3WQtbN0BWRZUq8Go8us+vKiU3Va6ed1FpowelVjbW7h37FfJmh7rptFQihvYvltLKEr/CVlr3vr1/m7lahyMo2PHviSu8tgdqw8akgqSNWN8PjSQPmqRm3qPQJug8UitTlVTOdXumt4S/ahfLopNg6j088YkG3dFl+sJngOvu3ujqZzuSuT2nZHAF7UxSN9abzU8NL7lmz6q88om3Uk7W/jkZrR138+cOA9XPziT3aiuBjvVX+w8OotjVk+ei69Fo2OFmsXTlI1XvgtHTn+kGhvyI7OVUsldr2dhkDKhGLrOjSnaTUkGOEeLnetX3CBO1yUtR6CK6jdTNCsma9g/SgtRd+BWs08DEiK77emaqXC/pJYN2w1Z9QGlO312jFOtdIJzW/WN/nQYDs7k3Vfodua8VI6IDhjivz12UjoaIUi5JeA1A9wTUSZ4+7ADpO3ClrG03f09GVv0urTc3J4QELmETuwO2a22gb5rTtrhclqfvTyXZeS4z/b9Nx9Y/NK+sFxkudNq6vGpXuHfKMlJEE4On8nSYKGBAZkIXZi3ccErYWku7os/McuFgVu3R5/9fD/KyF+8sKFqc5xSVwgX0oyJ0kpaPCNgexK+P5xXREM22MXNHiilMqVdeNqzNCd8EYcCTBZejNmb+yWBSrecZfvsgy5N1/zXwoKSnTF0C3ppC0pwcVC0DdLz/tN8xjsbza+JULNZfZWEfMjwFqsYMYfK6tEI+H7Kg10/VISY00H4xc1JmLc8ptn9pOqNSYHjv8TDMfoTHk/zAAIhKHEVWW0g/uV8Pk/9zVJJr6f82CixMWP4RTJzBh7eWMHXeR6x1dYIv44k9v409x7wAgvOrEK8BYHXi/7tgnmWH0Kfq6WDDjYSbYiojZqyjNg/8RBdn/9xrZH36QHbEv7SAUcVmvvddrFiYeUuif6G7mMniib2V17jNlFgPBnN/8UVEE2EDWRp+vg4ixzE1C6G5M2gKEIQXnmQnvySA9abKsKOJ61dxuulV81BTNyBzJu6GLPyg091/4e0wRgbXnGWC/7Mj1F/8NjMyz/jw5+cKBajQhJdqGhQKc+Z/q68+jMoAKGBhXGeOQJlz1qvkUDKD1mV96a1XFwuR4ljF4oLC0Ngn8nIHDzh28+MyNkPpZxWKv52U+H4MUwUcXHrhX5ZzZ9wdnXrff0fYtQ3+W4X+HfTKXH3zb3P3rs3KHGQ+6vWWiuckZo+Y9PUaZs/SJE6c370N48U2qh3tUCQ59D7ExToS5yOOBdStmurandbNwRUzjWrhCBsq03cqn0tlWchkjLBmbWB0Tz8xGzXgFHn036zguklhvAgfuUEhjoAVfSBMz3oHfrXGq1oqYSZ0eNZylyN071ErSD4EVK7HfsKel69RqoCJIC9CNkcryzR705laiHsdYyTSZG2B2GwPwJiRg2yJL2Jqa4c4a7Vsvco9/Pp3q5EujARu3bdvKrZbT4/eU7Co/EiWQMdPs/NYd6vkdNOvvXY8th7gPdt4tgb8Lxgjb+qT6hNZjl7KvfNCFPYUDs56S0uiaF8YiHlgTDM7oIGfleTPIxj2jPTyMvkikZ6nXAgG6WrGyl6edeB9iutEWKYebcF/FH/4mZzM6T6I4B76ICO13CPYerh+OiylM4QIY3HQhiOEgmlkouzosEidIMiqnOqAfFgCSfOHncdSHGPvybWNT5TfeaNFcO4w15+9n2jg3DyfZFWAnFYi9iiF4sfs8Dz433CLL+X7VqRrj3d4vfhgvW3XCC8vvfZK+baMlGKbe/qD9rVrenzmGZALeOPaPxPtcMb9QKGbcPYGpCW/9r9IDa9Bvvw/Voa8sFwmTZT1zoX8bS+0xiXFyIQZcfLvKV4wL+vq1GSxnQQ8m0BTk8JHVEhDOM7t9lC0js1ninGJbYo3UbqGQummzN3xDdPXPujI2b2JYbT/TeaSrr/PqqlRPNzX10DylwXa31VvuarYq1+Oaha2EjFY34qTmqyPiRWZAszUSbd3Knvhs09ThL5/NCb81lEXDw5O3o79xWm5GoE7AgcISwebbAYwhD5qrxJ8BSPLQXvyDOTe5NICTe/oCF/viFkWbPnGrBvmuv2APniORYipfa/oeFmbbp4ALJYP7j2zY7palYjfCwhtb8mr9tPyLYf9F0D+L1iyDaszZZ+eD1tp4fugNXuCLitGvBRtRZxWeW8QQ6cwS3PLbH1xhS6mllDt/B3SDD97NB8yhriuUj7/9MQpWl5PG2JTUaPt4617qwrFtrzrqN49j8lfR0IVregr7+EMERC8KFeV4t/U0H3jDTavXbwufvGHsv553H9+Mm+/Nwa8+XqNWN5+f5EYEgNs2+zNzvAsAv5w3N+r2zErZvXtlFBdU9ew4nxYzpZGxUqbbqI9Hs5rubp9urs0jnzHTc8v48md/ep4pKa/+/JKofT0jyzW/nyWsdLPVYQDOldxK8JexJDq4WO+cr3/NQMH+ML3CGSK6bzLADW8tbMDEPzSIvDgdLNIaZgAqx4EFF30RQwWhFisWxvKg7aPnf42FDo5dqo7XRJ7AzMzPZxAwbyH+UwDcX422VovQ57EkYCZUB1pKUOU4O4bILw3V3bB8ydLrz7B+Q72ZAxYV3TCpMyc5zat8H7dT+2phZVj8/l994jHXuRn7z70p9bS1UcfWbE0YsnBzLoJ1LGvQweBmGsIphiynX/fG7Ji1iK+9Iuilju26nPKZC5Uf8btsGEObfcs+y6G24z2i9LPvrc53f5ZlFh7h6hQzAwDCEgfe/WB9ALWRzSXG1bYMf+zIaTu3QItdDn5QIkinbLO2CPLcRup7V5OTvPMb1h+VQ55eNRyIIjvEfwip5UkuT3oDSTBOinmS1Eibvp1bvNWnl8P86mqk6C/4l9xYGa12dSRzMc96wT1mE6Z6Hai7jdfg8kXja3bNAA/KAtZvN6UGLKMNtpb7+/lKs4silbMV+uKlcbhF4u8kwmS+zo308nCzJ49TyZTujRkcLEWGcW8A8mgrkkkc8Jv3AWQtSEhJFLKvRUHrmzVQCfmuRrDlM7IuF0jE0Rz4WhAtO0fTj+VSaG3Tq76FX2z3OLmTMw08a2zFwlhkiX6ubVZJrkeVeP9aMvKvhafp4uCjWoLGnF2rj2jCkJJshw2uoHBT4KYdvJgMefMCiyBHvExgZXQTy52nhZJYNte6kvHHUvGjrXgVPfcAJDte6OcpnrKh8Is06j7ax7UCBHs08vIV1sKDX1jQB3EozSdK6g4aMCwuBBqQulmG/D2gne5nKgaAPjf57gGmn1Hs58Svm+nFzNP0M3VmXAmYuRXz0sgcCl4qfObZAx+gZY166cnBRYQWKFrxYTuYzHtn0VdPUA1a6jnBK0sJGJU/8rgZ57B8RImikPPfwnW+jXbQasfP/0o3caWQU0rU2mC8UPIoYUFXw3B8YXtwkcNCe60zDosZnrS8gLBB4OQvI/DHnKTDTQaX7ZLnXb6+Tr0hH0K9/ANQQZWXwFUrvggtgGD7LnDH4QTRW+D5KJzHqDyqc90+JvHt6ASiSN+xmIEg9IcP8oHUyXGflkaGrh6ze32d3U7BwSaaqYXEofE9L6JKQUTRRTH/4Hs2A8an3ZcXB9PT2Y7mI259Xuj8HysoxtN6PaosnBriuVUqKOKgog4WpYaRtbnxTXSs65V+2mlZEHDA2TAQORtTcBtvxeAXUpkWrPC1s4ttd65yF5Vjz2FVQc0eiyj4kK52l1No8vXNez8gXq7ulLvIzBz0pa/I7KEtEqXMhWW8+LYlmfFtj+m49DdK63w/ZfXmb6M3fyvauJVs+2VVUrdjpLsjx6tcdrsL2HsxDtpyoj5tjy4mxIVM7JGSf6SP8nxAwsdWA+0l8yiHNZ/jW++40Lr4Z3dU3UKSRxK7bMsQ49S8ss/nS2zq+o+AaWU9eH4ceibOobms+64qlU87Qe7jRtE71hKgbAb40dd37pWo7RqS+izUSRrKk2DmeUrYL74wXJK8du1bK5n8mYdaOe9mAd1hWjahDrGnbKZ+H65BLbCAxkyQ9V249zm01Pye3/M79/F05CN/91JHQAiHfH485xtPeJxe2PBoj5NoOsVHagjCuJZ701wm/A4j/ROw6cOAxg+98HdjXuVhOJk9qWDsqSiXlVPnYY98JU3ef5J5hRfTeGznVpaHx4uSxlnMZ/uU/TTC2Z2R47aV/LPnO1/OlNkcAhfQLQVyf+yq+R+82j6QznzBVBUDgnGzv1bNGFuIe9cAqDwdVo/t8s/x9Dlw3O5EPOXzCdHHoqnPCmhABjygFl2Qwii57qMuJTVReQkO+fDT7s70h1TSLRt5DHDM2byOb7nfRt48etdXZvy58wMRjZfPAiS/f4KhJHPhNCBnPYtcDE6Pt+f4LAPEwkabexxs9FGbfnwIQPHIJZ5DW5erI+alSH6vkw96L9xPpz6oSa9SJSntqUZv8kh+gY7fgaeaZJfq6iTWn09CAlDFGmMV+2TouISJASyjtG3HzthwJ53uKa8/O8ZfgkWc7NIZkz9VJj/4OK+E+J3+ecC51o1RI8P8MAYTcjx9n2LqGXGLAcf0gr9olZnhezx92qyw2DzMb2Y31hm0XFbyj7R/WAaF/R2MDRo87Ynfc4YZB/MpPyk+7T/DFnvNm1/MG1YEcgw/qy9eZHkCvt2rL3jJuVW6vYRmRz/y/Ily2MdIiPHNg0ts4o6X/HhTmogsf+Qxpe7MaQBUjEslmqy3UJ1iJqPDXFZ9ZSAXrm/gjncirLfiqMtFpeTCYblm/Br4GNObeiQxkMLpGh/TX3oSBlybpmqSD5v+P4QjfqhxBYDuD4h4rYy69GrGx6OGLN+k9QGdVU8W8e9r2usGav1nfoP88n+QLNUD+QvhRVmiNlPP8m3Nt9mJ3S8d/iEDhggOWm75osPPQbqa2ulPWp41+T8WFRGlCImfXRM1bbdI/qWGdZASuJsPNQHQoe8N9CCtuw4LqIqKJkccQe2na8BDOR7uXqNH3NFl/kTLB0bpRjWLgI+3aFnjYkoDDqg2OXuYGTbCsf2e/xwjTKhmICjgn7PF+NYrNzuH0hUzxoE7XYKtq0kYnIbQk/Y/3/TKyjcv5D3hPTe0GNa+S5ACU2dlHxgoMxFOpgE7KIvr2ZCh/Fx0rQL476He6HbkCrjh9TS0+QRFOFz5BflDumK8+jiXj30BH/gvF/V+saktx7nRZj3Z4wopRROz9gnCPXXfTsmZzzRVv/NVT0pqjxD63IDN7nTsCTsciq46QMtLar8dTyuEqO8kcO6mLG2wuPUFsdeP4JwKwhQ4YcwX79ylO3uOwdvK6aiWxWyUhru0eSVMxgMJImakpM9dZI8i574vSE1F4NaSFNUWe9+OD5UxFr7qyVu9MOWTPnoiyWb9wQ/blmS/oZvU49T3pqydrjiZcC0V2VKvNj6QG1pirAbjTJdIeLVfruL4p5+4axwvs+j3wX1wgHeKL0U97v5xBWB4ckSsDNN+gtVViHi6ylU+n9LfXUX4jsdbLYxp7mMEfGdr7NmJzE25AmLO9oK2XoBGS/2U+TfjK3CfIyIBfdlOIbPWYQJrieZGE0sgP5Ep+KV9SOURip/KqbVbKLJRyDDvaxAor5MdUuLN+nuHyq/PlLt7eV5vMXjb5Bgfpc0YySlJN6xza9J79XP4ag5FdvlberjWCF0EY9s7vX6UYmNYFdhWV6s4tQt6FZhZsYQp4xxb3fuKVhyqJLp0+74UvJp1AMNRL6kJLtNoSh+35pKdhq02uPNnWuQUpTMRQnIEDzXKun+fgfbyH/7pZ+ZyD/cAANeqVkR2ZSnoKFN7Cv4vaInp2q/etZlV/VFl3PL7ao5WpjshR9f/waoKaGXlnJ6v1VCuHuvObaatD93l+9kTgZKRQlYpowQOpCwdxNumd4dxMUZXBdpt4f7BZEMUbq58S4lpAP+7KES6ct0FqEsH/EoMHixznRrlEAUDU7/AYgPbULV0ma5eC6uI9qTWNME2Fc+KxrJcwvw3I30KFd4Ma5d9v0HttklrLR0Ssk/9aTfhkwyt5LyxTQV3xt7JkSXGC2Ol1sLt0Skd6le3jdrllgOYVVm/uVcv+wtgNgjufMsUz7+EvLBhpu6KwzANwni3wvcs8gmCxm8s6Yfn9k0P+RkoI1NBroMxTRetIaW163FqDCzhZxTW0rWwa9SRT/oBpQ7geZ1Cvi63UFIrqP4lL8+Zcua2KT+9ALFufJJTX4PPQibpNgeJVVstfx9U/PW+0ATfAKotevc/2rXJNtRehhVyM/+SD3lBMvsr1XrdXn1DiCrSjzUDlE1DdUT0+uCavWz9bYs2ILL5LtSA6fHCZiKhYobKRom2lVQicLQxyZ8ulS8xKNFdWRQXAYvXkjVpOLriwy/FxbZoDkxDX0++k55V2qGF0X4OAzLectwtPtHhebwSuFedMJSeq8jIg+MKE5y22XjwaoMitLGIs00a7A56SeeG7bCjyePbLSyJE3ZawFvtg2LZc7Nk4hzF8OzGoPTokoKitPDyUXQCp8XLJNpFbuvh7PFg5dMNBoYFQcPcg0uZyyysj+lSMzPBG2pi7CZHdtfQRg10hWEDTI41pvEuf/czgEx6XiYI533nWM7JofT4cPeP4yyhHq+lCsOLIOH8k9XrE7CR68uXcID8RkqUd8XdYUPc8ZuRHlX1/JVBtnfYHLwf5oqWMN998iysHT89CbuQC5BmHtYhFOqb5TSgNxiQp2u+DKiND8L+ruJ7Q+RStH4VEriJLOX7+tL+ySEXp90kxgkygDBDvUGIoH0U56oGUUTsOmVEvPWUOPoYeL5LER5RwPc5xeIrHcyjk9dxMU75Ckc0rj30eqt7Dc+XGxKEL/U2wkGuMnBZpYtpFDve9UJOjLsRUXr4L3R0j6S8iseTBjhVb5tD7fzhVoNTubcCnMP6fSPQqzMPKWe4/fX2dIuUFZv1X6WYmDEN4h9Cs6LnoxrsV5okBlLemE10Sqz58VvVT0e/jrrFAzzPYp3/4HWr43TxMSRZ8ZzK9ubdi0tbgHJzy58TUahu3qUUShtyuzTirUjCjl+3VO4iQBCbaKgsJGV+flgQrbAf+oR9737oIy9178y7WSsUDWSzpfU6JVkI39mpzLjHhXce5oYvv8fctR05FEGcpC1rWz4JQRE+0sh11V990wBXH1fRV/UWGR9em7qJ5btWsP77XNN++ZEH/yvF3e309d69uEyOH6gnfu1uUmCta8Oj9//f3cKgrNfbfsR9lx0jIsoEqF1OkyBv9XX7j/LH3eFt+Wfd678GpbeB3rEiz6ySvEtc+9Gp5hhjPmucrpXCnf+ce5jU3zAuz/zvpQLSamVv8B6p69tABpy+/DvLE42YvEjvBSonJAdwum4IBOYwwX0s5VCBenyk+ge9zJugIAS9T82mqn/IT+YTUaS/l0crVVvrM5rmPUsWV6p0S/+YDz5Y/I7dIAE1b2B+B1cg+NV+pV/6VwHi0iNmNL//4JwZTHXGe/rkv3vo9LxPNb1aFJc0oJYQrVw/MskLVND+/yJXo57X5WHlBtnVOhQw3SM0uSM773B4BicDlv5AyS1cEYdGy//0qw2gOr7B90L6MWxQrzsR+u2ZvP3fuHoJIdFB8TQoiW0iH9NUv2sT9tIH4EAUU1IL+9vCQI6LwtDyr259lSKqhqtVlagBc1V300lNRMqzEM6tO8KQsn4Ui/yhztKoduwE8ZsMUdjMdZvuEA7moJxkyoWuHbyEvfy+VLR7J3uq1yDxbP1n+8yjblF9nkhbgj/rUZMw2ksXzWh8MMZf3wKbvp3aHcSePNlMZE52qIh/qNcYXaq+PMBtUqePIVKtYN5VMN+je7xTrcpPA1bWtTPsnDO4xdNKFBmsH79xCJRhh2xAIN2IIB0p6por5OqvYg6yS2CnhapCsqdoPqy902OQA78sroVGW4Lg0Gr6yOGYIOpKAC2o8Vx7vVpnzRzLT7pq0S4goS8DAXKEm6lg/QShQDNxvTf8TJWhBwu7Wj93WVvqtbvxCeR7Zie8DPazU5V+7GjOHY/owOoxSUZRPRKyTpq0xXs2VrOB4LOCQuDNCcj4Utse4Kmhd2ZxGxc//AoO0ADIdDUHSmb9Mqrw6+7i/nztH11q9GWLDJD6DPEsxUtjZXExLXxokL33lIiZGyy8r2neTw1Ataodtnqdw9K6VWhD4ziGPXll9Fc4qtVTSW4LZ9M/4UXXTumyAZIOGs/xj/AU+O/FyaGmlaFYAK3paHPQSm4REK7NZe7Il5dhUyY5utw5nocNc/tOPuoel4587GkKS8Zpo0UBlp1WjCeoqAphCf0BhDqecO2JwutW9rqVgqYzhIsew228B11jil+LrVHGK6XTvZDDQYX/ARoenetL6EA8VrB+t2OnFhZltimvk+aX+oF/3wK4vnhVp1Fbf6jw1kVbP8BryRkfTvqGPHyJn3Age0XUWuTkfe51yOr0tpBbv/c0bNYdKL0N4SLuoKL3vtEc+nvJ5DZOy2Lv9VP9vf5af39e/J8s3zNfkzPqoyF20b4JrT6EasN5zRJhzW/ExJmDtN3k+a4hSh4COD1mbu0MoroqpPHhVRg3M17tjjjHhWvgk94Ex7VKfYa3rHqHUx06EexeJRWYcVk1Ool5TE8jghX5D7Yw6E46s3DAXFNQGzcVIGyoaX6am8UO1IIkXs/cg6biShftMPL5rEBH6JftRDUvS9qHijgRkJ2fHkRdPuMqPN498Pc9SN88unb/7b8Nsi0oWeyUNqsv7/AXb8kTVol3tPbCpsDw4Ds6hudgWSIoIT8UlgKqj+wsNFed2yK61hzF1vtf4lSTjtVVOwb/CqzBh1sSEIs99un+oV77sy3Jl+tQdm23boGKwHZZQVysHR3JTZXJ83l34JXi+j66hqdWDv/nKOuwmFVXxjr3gMfsdoeQFyfN/nLWv/1mPn17Gz2OsIgKWHuwGZg24l1PYXn3QcvHzhC1kW/AjZ5hOz/LadCJXxtU7m737uhnZQfjTVzVI4LWJ1nO8I0Z9CJEt/HHsdUfnJBs5mQg68l+iL6I215eZWdCNJ6fLlwcWi9qfT53AT2rspv+rbNMDCjC6kAHn/tqYIrXfepNYyMqqOXwG35Utd4+ld5/dc6pw7GoWNsX4tcGNPrKTRIsYeRULn+ME+eLExYb9gqgR0e2jt7ySQ+dbvjbEJR00Fa933B+d+MfgBv9wKuQMFOQc26lfQ4w/ZyEVC7Dxyv9/xDEq1TOR1KFqLgiwk5rzq1/Pfr05xaXVRB5deI4T0GWQxQxD7+ZRffyT423vr6V75ejkHKy12b93EaklDbsNqfZJosT3Mi6MBDlP/TmG3K6h4yIybVUNW7giTmGKA/PeDpqolOxujfSg/TF5zwtp++nWKkPGTY2vh9+xdho7pc8GiEt5eu3tpDvlquLH1/Tp27t8HPXu5Px6IOtfnFoqeUT38uXwRBoS5P1+gKK756TtR4SvopaL3rPpPWYsXYoFqFlU63Q3EWubx+DWo/KhjjyMnzjZoTxyuaRzXvAG76mWSzJWHwWsKXoLaYUCWy9aqJr7JyMpfdoOra6sQcSj+GRjcrsD0rb/S3cOYJIjsxhhDT/QmqwMDxVFOvtkdoCAD66PsANIf7xNH8BAno0WowTVF7aSWfk/4a9Zms7pZ8NAj16cbp9dWnQS1Nz5IEI3vIuS1inkvDChNXc/jqksg9LVMe3UWGTQZ8iwvvZgqsBailjj0S02XSb7sEv/2zT/zd02Go3M+ZGWxLgRGgLFyU/mQ1/2DAEtOaVHh08sAywDs322AZyavIpcKn+ZmOuvsl5ar7PKi1U0CzhkUpsteC2Xx+b7u81JUa81Cuin/wpWQE5J33646vFA8Tv5fd6eVeTBGxwXZW8dWd57ea5Sbamn0N/vejrVp/0tot6Ov5c6opmy38Xl2Ye1wsoSn3/17S4e850SCx0kgqM+Cxgo3V9WDZ9JUblqr30hPWqGusV9O7AEuJIvikUlHPQOp6xkqkbrZhCO8Ua+szc8F2dDkgB9w8UXzelIrv5ZarN3cO6hWFeBT4VjZ458Tl9zbxZmdX9S+wrzkGMU/ocKrztqXdZrDKDrifhchV/5+W4fwks+siDDLS5xCvO/V75TXB4EHXP6iMQvE5FPsVETCxvjRA4bEUB5Jc5enNddtMWWjdp8YfL5HAaU1HUTPwCA/Z6h1DrF/4GFxu7R6o7bc9Gy0N9VhHj7yWibWfWxA2BNl42BtFmP3bfZkvs+6zscP6mN+SJ9oC/CYFfyQ8WbFFv+JMehYifuMnwubRQfvAvfGhPG/+sJp/+xszhz2irx8mCzgdWhFDDI2rT/fqkCvVvcZUTcPm+b1O0Yi9LvnX1SGsqa0qAyrsq6+5W4STnyQnfj9tLCIF9jYOv7G2N/pZqM6N2tuHbrmrcrfyUf2z+MgSf1JgNTGTY6kq3zI4kx960aVNcYY7EseVzJR0HenRZwqQEPpxeK+GDZz4GpbP+oa9L2tkcnaot1z5XWf6wsb0TEzzi30xd5brjzM1Pd7cKyjnsw3J9J109GmUzHk0OMITqfNvTdHs/7ezhn0Ld81pKvwtsUjBZiOVl9dcr9Is5JK8dInhFHeZsOg9LLAT70i8nV/zC5gUynt2UgHc20ZQ7Bu81yjgg7/BSfa9PLkn2DxEZ8+C8YJuS+Y65DYqY5jUJ9YcLjLTwZmt39LCkjarsltK6RJt9tEIxg+d3fT0q3s201Gh+PKn5ejS+XPg/s40u1R9EPxUW70eBuuvw6++afFuBb4c6z9L+IUsXeFJW77SKd6fw4mxQEbUhLl02uvtjpv+fSwiDv9chX676GlV4w8FO3X/PboukQLC3qMf66h8oTH0wqTp05H2O9zCM/kL1eZ4DsJ8TFaCVw/QEdEIW5AV+/nWSF/xxbLKERN7sgIvLQRheP5qF987bl3CafmmRqz37vS4VWOHEpKMDtVuDchIwWb0ahbVnK+LKD0nIGZoZxtRdhR2iq497EZHkZpWXeJg0r/l3fwhru0+c3/89oOKJx66FiT02L1wIPu0h3GKw3M7meOSHLpIyR6rL8VQS2O6rELfW2WvL8/0l8G2ShcikMnv6cbw+QG/7npjqnfP0w0KbsZSYARm/8YKbrLHnbNyzpVa2yIJRZYkw35cWXWSz28zmh8PTdvzaHHtIvG7TH2Y5NZgmFkMdf/3ZRSmIgJt+vGwOhfHjgPUBLvv14DAkqqfcW8NwvBcCck0O/UtEWQCnhulKj/2PPW/cMILfAhZaMDwTefjIP7B506jhM5/YG9hmLKUzi/4aojKH0TkXw0L+Maz/YYOl/KI6AYMqy01InFIyLDRQcfgSzlqRzxwEw2Ys5RPUiWN43oD4W+SUzKd8snjPgUZz85J43yZYzOG48YNdsNS8aGsEgGpVA34MqD1hmI2ncAZ42jBnZ+0lLKVQPK3uo1PL9BUcAHPrNly+9lw+FyFKQz5tNU2mDYgTJLy42HiUnrQGx898gkLgV1vIr9zDxwI+Gh84H//2tGHOXlIqh7R4yvf/ZQlLORTVTpvw2ZjGUbU19jQ3xztnMkP3pBYQIxgW8guUUYPxz3TiqYR/QGcWuB4A/SI31xkHx0ILJg4GkE+snRlNLqUzWgRK7X4DQgP7Nq6orz6G5zkEqh5x86X0pvaeenS0AkQOI5UdLOxPtWv71SllTkmv9zpKKPvZv1TOEcOvBwB7rN4/VguXqd8KT3Ya0Icv33w/D29u1v3dcdPDyni9dK+99WxxL7f+MMDG1q+wv7ge267d+NQQd7tLn0UEQjA2ufY/NfDzG9ecbESxziwEVjUm+HFYjqK6yEzgtwYO1snLnQNTd5UGqcHmE1nqlWvClyWrKbvn9TH+uGv8cS1zzbQzoYnINToE3Rt+HLPCuy26xxS9cqhYRaXnBl4dkuk43mJ2BWpwfpfqhIHv5ldNKerVSK3HPOMyWO242lTKSaiKB/0Sjpk+GcYpZEoPpPDoTltb6ml+vZD5JCvTqZ+PhSP9gkh0aHkm2nyikd7Zgn2Qx27qNCpKWpae6kUEJC4qtVoPFTR9zV6VWYSuewiiJKXC9+oxtRpTBf0JgJnTkD1F3K849D3L8HsLmc1GHKjOt3ghZ5Fv3akCOMF/kHQ83lH/MHikJBg4dYOUmXNdCiOOTRaf13aqenGpCvJQ/bgXRkWk30uN8CWYiszXLiOGf5SQ9PeahXkkZyOqC9jDk8fH/fM7T6rvwqETAD1hLHghhxTbVZ9bRN3RV1upkSrHJZfkK/DvWWgFOsZDK5PWvz1a/6h3Z2hNWfllxc71w4w7cgwtceCFjcoEYLRt9Oo2Z+We6m0EiI4xJ86QxOOGoP1TAazuDv9+lTtp32vJw3Uy7k1wdID97nM/zBaMDldFXwYrqaIEEGk42Ie6aBXC1FzTpHTyoXFqGKCoOxAOwhj6mgBD2QEbiBB6qHpPsauEHyobiO23eYFPuyH+U7rChijIuTJE3OoEnWnBPVtTAE8uMWfsLXh5Rto2wRpp+FAkyBKginpwiUk5avVK+7YlK/mMTje0p7yecKt2mLG3/sfq+HRNDaDYxagCATO51JjhauOUGz+OL1N9bL0e7vldyektvczFNd1iLYbIhcVXFFwYa6Gl/9CqYvTGljc1VmXHW3CzR2wdBuZr26Y7cZNUbUgdvGphaDWbGpCM4C+UjxmYLgeknqDXIhJXTAsgVPYPF21L+HXFhLyQiy9CskFsF8bPE44oNVu/8NwBnSx1G46sdHi028hUhOOFIEVTADzTGpRJ38x3w02GNDEDLRNusiPi7b6KoRQODGOnhTKDi4xZZN0yMKNAFiiexkznG/gFLGSuZr6Cmm6Tv5fL49f95sKSacG5Hnhsse3pHUBGxKSkkzCxBkTTHlVQDb4YeyH9PrORugGSGPO+GiSFsRuqj1rLQcEfn3TRJrlmP0ATNlsi7xLTCy/TcIiPaMwvFkHVAXBol/CBL/GO7XZq/EbKdUUMppUs3o/ltOwG644AcWzR4T4fjy5OeDpazSeGorDz1vkCpT+iiZ0b/+ij6TEIwthmpQc59FAyt2MRahHULBYgka5brJDFMPqJ5kIHZUuxBv0wXXHR9qXx4Bhyx7sAbBrfUzLtIby6l8YhfU/8+Qc4liTcV2WWtI9zolDSVz5Q2HPDGEXr25x+h70NStMSXiD6Cl3BEb8HIkyt+NLyGHzhXQ3xTrOgN1XU+kDxm33C6NkXWdI0nyk3BbHlLDv1MbsE5bzY6C9YwSy+UFS5e+XSsc+jtNgRNJi/5p6EZAGcZ35LP2Mxow80eofWpVl9oxG0Mdx6MKjK48BKC53r/TlRKWqdmpkklGrmY84yz3T6IhjmY4GoLl2YuwpOezkmixJP/vcvCRucqCqSv0WpiPkjNgujMIKpag9GfrXsr+EJe5pfkiPhjJ31IxmNbMKagb394THuULVYs6nuZ/1mMUrNy3xHPAgekZC7qXB4aQY/YWnxfr9zWAz7+6mVeYIC14UgcEQ3gInnhrdi7kqKFBHZAkA8v4FFmsivYiN2AFCyTJyKdulNQ1jhMGcbJnxl4UA3ytBsQxNqaZoeff1qmr/9MZwHg17CTreMutdew7WGDBiv5+HYJuHUmFjqMsKbe5I4t4qvt1jf5QyHWbYTw9JQjdwhDi6Ii4zIQhJvqBKLL9b9BFzzKjIiTSqFuQw5MbqYZKvljprEAVCIvDkPodXpHMKH0Emgx9g7rRACxUhImjp7hXLm7kCSoU8ScDof3kykvIHMfh040xxRkxX5XwYZm4iC2BDapclorUl7ou72ndX/kWF2l3vVNzUF0yLZDRiZ56ntQRwB4YapsvcnyzmNnVmvYGmpvvDkKArGJnE55lv+xx5RkkCpHGaN3/XLcK29s1u0nmduAj7mYHixtNI8bI3gdYLs+L2VBfiBW+rRL2HKyrB/B+YxDrN3Vf8WJ0vOje6gMgSaPcpL+7hcMlxWGESCi2qcjlXSv8MBctkuMoqkVm2K6pM0IwayiRb7ufNAojpvBK8/WgGsmlWFeswDBs6gqnbiC9NMh6uDKC4X9zN5jPs5Hk6LbAZyKHIfm+ZYN4H1hitnOSTNb9Ep01w+73CphViIapGRrs/DBfcJrn1pG+uaS96bWwzmori19hnmR1C/2zLtPtfgvseeXm+P2mvuG87Qi7Ha9H6pG8BujAwhAXaMmr9bPMdX8KuHPpxkeCzUMEd1nTCxF+fcxWTPTI7LsV26KIgCiPpnhxs4sRVMWNyDiefCVpKOKm+snCGxA+lEJHQSEvHYnGxtF/d3TlpFJjo/B8u3A+a7csPAmxTl4QsJM2ocq/VhZgngjzJd+gbfyf5uc6g8MB3Ld8OfEud6k/QOzBIIr4XNyH+jK+5cBdk4opFhFGHrGUkNxIt7vcTYxfZKWjmRTLnRQJ4USVSLBDn9TWQblVOFxJqN8H/3B7a6+apV5u807vHusRuiUofUn8jXAItieoobmi2DFMPKagy7bXftjZu1aJ+k+M45Zhx98pak9TvjhHpGUI0/EMBE4DnewqpLeVoHtGFAjLCPBdzTBw6FV3VxtyNbTD0Km8oFaDfGnalyHpi25AZPvvhGEyTU5yS7aMRiE/YZbSbILt+kzGR/thz2TYsoRbO8SmK167TAR5Ac1ldiXSNFmlY0NjFEpySGwHx6M7R2LciyWfj965DD1LlO/XwLiQI7bmz7r3jVGfrA7ct/TyF+PG7MNtWyO6PJ/SVlm3iA4q+9kkLEyefj47189E1Y0CaKLJfa2vBc2LOkX0KPk17TUhAvnxaNxKB8e4g2xgJdD893co/y58rxh3+Pctz8KycyqYveNWgFWwmtazTNjZAcw04PtxVf6p8hHNJ4mrpMircjLiu3xIyX4FPQm+GZxfX82nvKhx98r97ECzxl6RH/IbXYByNBZ5nGxWMvtZhmkOwmjNwjpbxdTKppx5KRf21RqrGrDoHdYg+bMT+STGO4IrA7Ysu7G1DK6cAow2ukCSXNa8GCs8OUeQ/qh4wxzcQSScIkMP5ZZMupK9hRhYDaj3TdrDImxmJznMK4SNfPO7FMypbqD4A24Bhkz8k0i8sD8kMh3Xc5t0sLxmOzgtEkLsaz1FC1jLE0BEeg4QbxxdElfjvI8UheMk3AatWR0R0OqwOZp6RFdWKfx3qZmpRIm+kEpYNTfu5g9/YwXvk4EDkcQkxydaUU6DjalXmZcdVosZ41pU+lAVr+b+xbsjL0I7l7bCYx51ijZZb7wznOgAwxZaLmXMxzx0WG3X2e9vzRddYy0OMTaNGVpGt2ZL1V4wkbRSshRRZql4f8ymwMh7kwZJJhV872uBQtjSdYMhQfqYwHoreddDy0o1gMsBKq8t8b+YO1wDi130s+2maf+L5bvJN7O0RimGQN/BGTpJuYBerAQuXPvZovlXGqXlUGXMUcILtvyNyJ/F2L3Y2jqgnUM/9twVMHzSG5nrgYsOqzGQR/PCUfk5MoRO1hH7/YuIFyjqsn89SPPMWtXf06lLpgKs8b3n/8dWfjBr1hJuvEdn1JfLenaYhG9TZwZ48pYmCdaf/6reva8CLyymThoc6jL4L5bi+wCahYZh1U6/CEwoeGG9CnOYBN8lcfhxwq20gdqIQPt2LiRmU3cAyVrUcAG95BzWU76NKWXf+CW0vA0Wov6tt8q3dR0E9NQTvJ3I9g/OQ4nA+59LEEqr+KPOvug+JWc/pzArBYYWC5smUELhzTqYD9g3QpuHObDZ1Fj5z/WgO8gnqBHkdE318raC3rqpTyIhMpc2xkWLxFAJVJ4SzxGAzKps7b0kWaXBpR69OBaY/wd9QUSRhjUQ14h46t1gcsRiS0o1EWlGyQUf0Sma4DyHJeemLTFfME1KxHxgyz6cO2WJCYaRE2Ua+igYedD8OudbKT1uF14yLkoSZldN0u6/i8IknDjJOQmfESlcp91DbWOCpprESY1ER5aPYQCf0I8BYyphQ91PRNak0OZDNoGRl4dUY5zC4xSm75urxC+0LOx76Y/SuXLNT6EmDZV0XpWym4wpgHoCHHfxcCpwOhudJ2uIoMX3eBYSlrqef46qqxLcPWsZwT3xBB6VzVjSkz1B2FiScTFwUCak9fjxWlb1kKH/kAy70o8Qg65B4ffUwW8PU1vMa1WmFbFVxM8JSxdQyELRFBY2UhqqpbNAtDYXOo/Sl198djWGnH4C12RHTNfoeQz+uedDhwXHxHW/EmcviXy1LVeCP7d0t9iMYTeNrekhyZWHTfw0B5V1LGoT4yIJj/ppXFxv3pWHiVgbAzKT0BfnGb3w2Mai+NiHhu1OaPKhrj0eilYBElo2p6L+rpQ2nsVflpsbbMHKXqmXf9hiyLNImWZVCF5TTsvSKVoSg/W9xO4F1bLEvm2NdHQyAgkixx7i3slJF2peo8zwI1hkylq1raPn7PIULQRrCd6pzy1i0VURec5hNGl0LESykRc1/RQlULKBvFm4ekgBQP99/2FCG8AWKROSyP0QcaSiJ5DMxyjm7rdyiszQSHrdlMCJO4pOta6SWji2zLyUPMViSX18Q3URXY9DkDCwmrwQTxdIxspqlBVyFpchzhH2JguG+kl9eesPiXpVSCKH6dh4v5o1Ca+OHCN0wGqiES4nfu3WpxNwsMA5v87sjgdsvLpibG1a0wMZqq6p7X6t6XIc+TguyVGnOlJJymZpfau/XxVVhQB1FKF1uGj8TzVkTkt+tZcG8P8lk33Vf72GePrfNiAFI3ZdwMXHf6vLr9mtlrROXJre3j6/3Y3D//7t1qf8PfapoIxTs/BbXuI9tekyuLXWIYh4nVUk2Po3nYXhCxtSOM3X37+a+y7XNbLOE1KPurlx8q2rWlv3bnTWXWRA2ZyRuwMO0puEyPw4KNxKlSxz7yAIfRQArtHNHu49EcVY8MrhT+g1YrX1rfNK4KWXoox1L8oRqBYK3sv0N7tS6zBxnKO4T6PxGmMiPsrslwreo/vHWrAwmhyc139h4lZADpX7zMVsLBuy1aUWHThLIkyBAg5xgv0INjm/ZSiY89DGxqSqxt6Wn8ipjDsF7BKdAGJxNbuDlYvpG1Gx6TSPPrB5nPPeX//aNi2pl4DnDLoeDa9AOoqaKRF1MPAC3xQLzCiTSHtrR61xhtrUZtU4mjX29mY4McDd/hvBFX9M1HFlnC5NCiBRTHUjKvL2sNCvT3aL6S5sAnFzBAL3nDHr1jfqh7qncUqH/2hkWLLOGFogiFLTj/EcMZEYwsS7uZQWtSH1TIv2ZfF2uNxUOGSAJL60gpCiv28mjhJS7bc7o8WJRGIp5JLJ0yUU9CNrvlN+VNJC4TzTvAAIpNe0zpLgf31EQ8X2McRCyTirICjHMSTpZRLTbuhCgXp3Zgsw7Dn3G5UOwZZJqXMMsTyX6Cd6YyvAiT9ZJOFAbeXGciCDA+pxcxYmLyjV1yvYWBs3FM5eMBDGLHirxXwQQNOwU/R14hwbujvDqZ5GnIrNhGdzqPzAvd2R+76G618jQ6LLA5Kf3q3upilG3xSFWewrHdCwW85l/N8ReY6enGaTQMwgh/Y2179zAbPhyUD78dQlwj+VgW/aF/2GM+z8NBzYQdf/D2x248f8ig6Rmm0SUY1o7SRP7N/sTuhD4O6Ikt0abIA63RR+sPrTEIPO3cOJDGha1LPLJBRGxSczmIo1J116CCqeY1yUAT1abGKCHKxjHAi83lEoUkntRoBwy2AKPqqz9p+DjuFCGKR6lYrL12Va9vSy5UgcuLCxXbQ2R4g6J/owvav3K4V5zrJjJRivpqiRNoxj5YhSZLSkXVYXEYBqVAbO56c5+rvZyXSy6kztAODtn0A8foaZYpzZo1UU9QnWgP6ycJ2MRQxSaw/BNjM1tGGKvVKQdTgdDdViOhhhnZIeNfnTmUq9XQZCMbz2Hnl6SPoBl6kU6cw7jukCIdpwEuhn7NEMlE8bUo7dwL0TpesgwFdKPrUvF8Ztm23rm4RkE+LttpMHXVSgYmk2foMn9u88AJZLUEHuKP57UsJhYMQuTt3Al9r92iKUPVlxina+W0929kAaNG28cdwD+iZLsnnbPJL2hpY2JWgaamY7pW/3MpCEoMZ9nX3tJ/J5FUNOO/fXIru77aFf6eNcWCSfTi2zweXSC5YJ8naL6xFw1deXOSewo5ArOHOL49z/XSoUWKW8hx+nMaN1uYt3YemYMv0iLttsom5bSCIIqmffRxkOYujmtgH/ygjO0hEc6Uq6YbFB8TKbsu0tlweNTCPF/lf0JeqGlV7DGjRimwT8a7rxtHt9KehvQOQUeRWo+3koJhuSd0MNpwomkq6nOqXT+7T7aCe0V0uMySUEFlQFVpjmQr24w4njmNzl/Mx+Xt4cXnm1PUZpvdkldoFq9Rsqr4P78IIvN0nQlqVa0KVYYok6QvFWGTjTKRHg6WESbChdrRpQZl+jBSH0kBrLD/V5yXpqaIdPkPjw7h4idWzxXw3CqXhhTc1eAP9UTmJW3NrJYQ0AXWYyaoffUUiONSV72ckHa70VjcK0Cg9ri5XxdkedZUETer+YFn30Qm51g5lRXu8DYbTy7NpUqKtGbhNYhT/rKs+0t5sZIpdDG2cm7UbWHVRz1l3v9C7niGvhVGkXoS9oYRigcKahPTL9HJoPVxpwTYWd26AyBkQ10cssyTFylpBmD9pUQNQimbmoF7dqZIMyw8qDQ+AzSar/B1U9ZAYFJgdvTGpdumQWLX1yMKN0JpvppacB23NiQGyTWZxzIYUyJ6T53UFpBaefkcyvJihhOqjAX8eaKAe7qu2jhdpdFwW7fEt9ftar3kq3HZ5Bn++UZeRQF+3C3GMocGJy44zZob3/7VVMXElK4nGEw+6QibWXXh9/pMmvjzr3uPwpFNHnbv3JQZ9S5DfqwIIMnRGv3Am2pCWAamqNWiQJl4+3m/h+jyDvjaFRcsqonEeEPrs8M8Gr+4LDvHvqHVpg+Pbz/KPgf0r/G23mfayjiGrio+z/z9zwTl8rfH27cH5MaYdKNWiQJLzXaWTBz3SknYuj8+fp1YBMZgmE2OKzfWTKMX0LBag7iE6MS7Wv97AAVmHRDT1XofwcYFD9eTRakGc/CnqQdjqdlrAYQ3CpF/vNnKIt9sqoTiJ/SKdFqZoWv8A0fqBzby8cgv4t0XW3hXpdMAUBMSn81eG5aRZ/54+kDr9q3TyLQnn7KTUT+YKJsLwj/s2Zt2p7jx0ut9frcV5tw7N8/9DL5AmyYxPaz36cvihZka/1bU8GGTxGBg9ZsiSh9xPPUHsWStwt03gQRbL+y0eKBP2R6VMjbkNqxbzR4lNt99Jv1NwMZrTQIqktZey/D8dUz61LaMKIw6/8rYHYLn6zeRRGbZeqVtpHQYqtisW5TmXjVl0GJcxU3gVdfmQ7N2kwHsi+ymQx8HdbFONybf9/NhkmMgTZRyXx1aoQf7XL06SweOSVr0lU+CcQzDKlaQrTN0F5AaOX2kBJZSs8W9/juIQtQPI2VhvMyC0310GJOXP/F39CyqRmz9lNn8AAAyM7DBP/0P53a783kKCZEhLlpfTnECD6uaowgTeej31d53KLKbTKPwR/YqStAKN6eGVk7+6I8j2qLAbf9irHEnvIZb6aU/qch9y+HRo632de4kw6KNY39yFxSmdDKb2ec+xyJTlRR8LnM9yUESnmF8OV+Ttg+Vg/uZ3yIxMiRpdEkOZV3Az6yB9AjKNsMrTZpJ/cNyJ0nDsI4bK3w9GfYYHiIVTmXrs/iC4bfPRfHF3/p2yknNJw1hwGsf6IY5d4vpyJK1+Gzfgdm3ozmUz53yt/jrW6XRMVAGqTvZdZ3V67FkELGyM5bmutsYNoJKPzFcxNbS/GaqiR47NM+/sgLRMQ+lbSREdKdDhVksdAWlO9Bq/Sj+q9hYjre//QWj8mmWVtC5SlNJrQr0dDWbE0JgcRQ6f3YrN42Q/lPa/2MYg920/qDP1jQw+0tMcWzDY6DFKve9l6DaLI8IPAnKPmprQ8UOmKXuTvMX26jd4Y2XdlHne0cYogpe0ter+8Dx1AWJJ4wdzyRz/F4dvtPyEy89tF5h67YkFeRJb4YeN3utnwn9rsA2FL3CBCPu1xH5+MsxLdSmCzeRQYrcgfkGfQPXrvghkWDNGCE5k3h+xGexixYWG6+LULeeWP4lhc89Av/wi59ncXRUKMVkiw4Lt9PC6dCGkV9pqEgQkQ5R+7ZREiIDbY3x2S6T2hVcdYI/fmL3N5/i986DVV+SdbjmieTIRah9XNspc7oOUo2j1pRV0vLQJkGvFyTOm+uDJ0Spf4N8DuTNXK6mCDM71jU51XkQIdpJ1K0XEPWBax9KzBtknOMAZVknHPuvIvL7gYqYFTfq2H0T264nvZZ+dTwHG6DEDEAY0k6s7ObT6tSbSxjr4sddC7XZtmdVdwiucLXzdjikCjvAPv71BuiIsrf9/TjcMrvKbxOWpgP/0IGczI0g28z1mkYKKeRiZyW5cSLBkeoOCntsBHquqjTV+f9JGRkbZ9Qxz+idEFAlsXpEI+10UK1TmnRIVe7ZnETtWTH6E116qdfblGwDX4tsvQaN+lGB/gXWL23JAT58a11p/Zk9fA4GGEbX5MqcIHIrZIGwRA2sbyEOI8/bVIh2E0OOWsSeEr7r3bwYb2k4s+DVyDRGy+iE6Drm4Za57+gifYNbdIY9t0zI2adnHQWCVIcCFr+SSNhEB0TKrzipn++Iz17FK2/jbU/ra5HgtLgeYkv17IR6Upe7s5s0CAF6g70XiX784Nkkucg9zd37K2+jAJWP2ajUbX4HqOhPC6vIS6NoFZtROUwiekMEehdu7NZgb0ZcAvsqoOrAgBWFv28JxkUUn9f7tBrFXsrGwdTdvvV83uYdDFUaDj/mC8xgNQLqfga4GD6bvQttjJ+O/QWpjvQxnhGkM5OQiPj427epO+0NEG12u/R3Nt8NX2laQgmx/lNBxo5aiyJ+lh9a4egKM/dlBigRJJcra3sl1FzVVFYjgKK6kl666yfgxlVyv8pSrTFvBt1HoLOpk+iJCVsf1p0K6p04j4bSZZM96+uFoNfTbtZW/fqDiOylms2Tnd6v/LG5k01ths2eI75FLz+6gzxWbvNhcV1S78aMq3fVGL2H8Ih7SsomaOOtzkQb5p45p+qZ9014rkVeHpsk632xCI8Tm3+pSHSdnl+DElFlb2XGS1RrNBnHgjZbM9/CcitR00MofDJicJgmAWGY7tZDJ1IfR/bw1AmvqschNOhG/FQSLTfNc9nz2qLnULm7MrEOTlcaZNgAjknpug5NPi7m5CxAGMBBBn5UZPga41zDA9Kue58Syy8CEEzaInvvglKXQag814Ng3BsnmCgmcjYWTd/wKms56aQcZO2YqmOKngLy7cL20UhvbG7JuRl5S4jlWIYHPtDwuGAI+OInHNK7gqZzAA5d7f2JMXvdaMXdc0HowWyJC+zJBxp39grfifMhzsHst0R+G2ff+K5ZnXbzY36n/tZbSqLHip04gpYLKcup1JIWW6zu11JaO1Z+pHJc1J/JWKdbWVTWtE9gfGzZS3o61IGGzckFXJOhGMPaAmwrV0r1Vg1n/MWha1DS53sHqnUSOLhSJGdbTBuNHQ+fs7rarW+LahWpb3WK3DaRkxPyiSDlcg4r1oZG4PaVQwHZvNqR0ER5A6VhFsTEdcF+xZvQjMY3h6UFbOYL0zsZ2a7oo9c51YS38if2ByPHA1o3Ye9hYg7QoDC7yoyKffXg9Cc9n8dU8z5Rlxfbo8+Lf5/HU/DpK+iVja61mkgRIb3mUXDfvPRHMU5Za02zkzFC0nplvtEf/ixfN5SAzaWH7/T34WR4GybmedzyKo9dmIp6toEmw8D3Flkqyp57uFGu5EApxsdQzlRi/1pQnWo2V/WyQKxkpgkI83CtHA1W89hZcQQzcPmoCsCuIuEAD3x5QPP5gxELk1sKDBlu79xkFHl1QfjQ2h+wrqsPKAuMIdpWLjpIVNC5CsLWAk23h2/SE8WtJnwQFntjqms77KoffpzpFke4hPkf2uHuJ0LV8O13nsw7ySBxQYIINeuf4uym8xdttu3zzuLKw1ks6s/JZq3YvvU5ClPYDpcV+tX78XQrfs35FDxR5n+n3z7anDwdwV++xtbrM+PEzhxao7RiSa+8G4eQlh0skjHhQMA6NRRdBaHNrG5VBlhsWl/Lxi/PJiPJhu1i/Vdficyj0mxaIpJ/IEM5WQlmzFXQnzObwLM73OYc8Znwi7MJ4DCTDH4TwLmAXVLxHsbG9bOyWmJuHXGWu1UVJDvEFXzaXzXex1eXPyAKToSkf7Quzee7R1IQRa+QxMKFnFdBnis1Sg8d8WO0QWFIxaDNxiGu10TIrjHc9a1iPG6wIbPpPAmWw8wpVslMFSL4jEJFuAGzoLcK6aVWaF5JJKB2o9t7REfQnahrTQuICfbuOTrVCgG7r3MMOCZAXQVeqtvZ3W3tZb7HgXUxI27F017sKl5y51Lz5w9/gsWPSWcdUJqbIU/FZquSQCLifaJKLj8XRFBNtW02XH1NgMFOwS+YvfvVsI8c5xswpyfnY1ByvsMVRnrO/9Lzzgn8ziyCc4Lq6tvbjVeXJVP5MbMRdxSVN7hP8OKx93gsXsoN9qAASzNBd6gK+U9QzGSQkLthbIJ1f/JjybK+iyPKGKrcJ0TpN61Dwizkks6D+UK/H38auJUSprhqo5zkPr6vIJEvt7D5tZZkCceuxFJowTit0SM1hn0RAKZFjNgIX+oFUGgmrjVpOGyo5if7fj/isv5SGRawu+W3m+e2PgV2LgTQZtw9uev4ldvaHoCwCIwm+b99WOg8PkE/x6Ss2wfPRqrenXWcZ6J5dkX2VIfhMumlZ32tZwKDkKFP6uL1lbB8o2ujQp3KP/uH5w3vh/gMpJhghL0H4A2N7ss4uQn/JWv8XWs6M1OU67eGthc9+B6X5KXEfTYhOX/HOSO7VqtsWHZ+8c1zfk8e/WhfVHOlGJSHjkGie6m4lJQ3/e0l4/mw1FtwsNiz9zSEkRJXHcz29DliVTpitglPe3w43cHDthLSMSQEYSM89EQZC130ezj4Qf5mTRPRSuRK6TQmZzfkocOs08Vu5yPWgvP6Xe8C0WInCLKRrePm3xlI31da5PiVrsUiXgtowm/WOZWSWvW6jDjhliA2qxAopCWzwGk7IoudvCVH56OeCS364S3gEZ/hV93JbSFyx+Fh/0RcRBJNZLT8nOlYYEwCVIz8kr3Zbew3LEeLEVeqTo5dHeKN85ilyTLXmAHXWku1/20EqNVbtb0QU2Wnzo+1qt/LolIk3IskETjyMkRINrdO33F7pV+3aKhnpV3DM67uuO/ms/5u4fsLxauQBxrYxmcx88rqaFCVpzXBEGvuRQvgoed6jfq4fuWjkVXVF4ieCr3yBkfhhL5HhTr3m6nmR+x/3KTvOFjK2ugLxu0//p+gxlroumoDvyNwSPTMSyMGr8Kjyz+lfkrxUpA1QT2WrOzCtDqG44AdCz/0BlI/Le6f6a3TTj2BL6jbIzeLuMPJkcawVuZA5HTEsBtdgbA/bsE/J0CKrSrf9UMlzy3aXphnMMmxQZ7jOtAiRo5Mg1OXI7GKHvm4/B9FBQTO1ipedK0j5McIQojw+O+/8q6Ay316H1O3oK+agmK25aiiDw6z1bIA7IkpSyQUkJ/tqWV2aNcbNp8DHjQoWK/dee5kWwcrbDovY1cgu0JtXUUly0QshH4zbL2jFR9jaC2+PC9BQnXDPZdN0HmjGUJrOWyrUnfBf6hu9ghSSNfTYFvcMSbArQOgv0ks1XQdl4q5+d9b0zi0Q//2d2rG6C02/O+B81SKSeMzb9tTfYdSSZZaFSPE7o3KQ8KKrO67Jhl1sNwh11qtc7fNayc4NXtlewhIvytmSt/lnrHdrmYC5YkpM0XXKuRnrayFqirBQlGDol8RREKzdhrUBEFghQDVREdLbYhVaSWrFvipZGIdYO+SBWIFsmJsBRb8yZ1ohm7e54282BzE30aFWf69GQy5lgol+Te9N4ojoZNubQ0sVRCE/9KkcEzbg/P14mpbHEfXGqdUXQlpY3IYhDnV9MQhX+ytDoT9WLIrJ9ghink2NWtfaiFZ9oE1tpe7ESVtPqx56nHMb/drqGQAOijdiRSs7nSDshaa9Bfi58kcRVEC34shFV4zXyj5+gDlMs+vtzSWHBZ6L4GOqeGgdObs9XJUKGj4quV2ge6u6DmXjcY80o6m1hn/qeACsZoXo8yHkvBxu/0HA8FKK4Fp2ro4dFzHax5dNuv/7Rsh3yt9tjIY2gFhV3o09240Vwmnx2IOnVFUkiP1xEUhuncBsJs0QPum35BKQ7hTtPPOhlk48l91SM0IS2ja7TWi6SzYFIo4uIkgUqCq+BNYbGm1I4eG/VZJMPQaVgkc9g1ykw16jt1OEiblOkDQRQKEX1RdkEWGN0MT7UU8jg1Su1v3/JR6R0WcohtxviH7X4zGgWLoEDs7sq9ldDqj0aZUNFr+X89cdGxDMnJa39wb2MtOWBWZFbMtJHn2GbHPhlxrAUQd8blW2gwQR1SKFgeMmMLjUJiVcozZe0vCixSaqsN7uXr4gPoqWBgWDNwxeL12csHJmbnPdFEsl8swo3+J0JFTwn4VtepalmIHBGYooY5wkHB/Qh2k24FxT6cPo4q2CtE7gtYId/XBpdildj3AB/HLABmY2Gy9MiTs400lMUyhJigbLJT1e6pce1LmgGrK0Z85Ez3tz6kgiXbU0gyLF2oyq2YjZU7ngTya9LpjDofj+M1dHpw7yyz/DENkrGH/INNLEhmrtIe1o2QUJ6w/b/fCtBkDoP1mAW/mW1+qucNJOBZqsmkCgAyEt/GmWnHzm26Vaxw5hauLhgYGs6UnjTpQaNCsX9LOAmDMGOGyMm9rE5/RLysuFFN/LgxLQf/0adJzIcZFvDeigZVrBUyb0qUb6vGhqWsEMQ3cbWwImXrdFrcCKfoLrqdPAjTFumaBBPOpv1gd70pb6/uDTYCqCZ8kqffUzS4sZZY8mtF5CC6lG6n5nrgBz9GdJtsHm/L45/LjrSDyK02P1PBv6MU9w2eN+oj7+E/9xSR4q/jaE+TBBjAPa7+oI7hxN3oxk+3Q8bPiAp6wWD5HpJtSoqh/7ZIiRn2H4cNn9VZEjsYt0Zq9kz/z9QpALswVlM7ef+RGBn3fo1gPOIU6oUXvTiVk7fOb9htH1dmIDznIPhmo9hX3WrMz+taXbvgbrDAKZU6DqqxJ14lWQrxCZU3DiCwEqXdCYuT49GH8ZmmEjJwU5cKfogBGQ0gl2Y6bq6iun8XHCHLB52MalliFcTWy1/r8i0F1EUCPRB7tRJQo1RhYoyQkZ9fdgBq3+YoJawMAqJpNUm/k/pRGOJYpjleEuZNoVMVRjdt4Nt2oLDxC5HByG14VIrpdPBkntGGlg9sfC4YvFbExM4e0ODnbdRTvR7yyTSgQPnIdTfz1btRZMcByWUfZFxN0NGqZ7PRGVD2IImCXcMAjYI4n90VLFRG/dTtgs4XjnSWE0TCBPN6nvBEDbXKAIYkRMDnkU9NTX6zG7PD62GM2BXPLqr1Zd2+g6ar41pIxG3JhD8OnQNUJqw5HKj8v1gzg8DBXUG+PF+fZsb41tcM7rN41Yca/0Ko1Hca7UL0Ld5fVNLmWUiNp1dDlirXkGvk4LjIJpOYF52qjlCJWsHSBeSRy+ioHw8j1eLqQ48wRkE53W2uE2eF+/TkEs2NDdBoG7XsvTTWIS6BXV9ekoOTUFmSBm/5yLe9cc67LRCthvOv6ApbkbeuqDcmE/OV/a0BNlx62xykawwRBE1fg8B3frMgXDIP5aUi6RoRcDSYoPiEepHkv3bq4LYwIX/s39d4SJNabBjXLLCrWsojuBFOg7pTxM7+scwdfD9LGyberHP9fdgY+oqIEc86v25UJ1lqxwPjBO1+ZDknqtHMC2I4YtX12j2BsxJVPe4J/T0peAoV22KedRqo7rDJTM/vObiU7rLh0vJ4cNxQWiSckAhggSXIFYIC8glkZhd70B7uhEUXle721Zmtaugn7sGGRszTz1Y0ZqOFDqdT6c0LmbIe5qkrllGsHqo+sS+bFaG1c/Mnth839YaQY0Xf2QSOk/eCqTpTtjlfFfnGLsndS+o8TKZc9xDhD44NRoN4Ga0Bc0SXqtnYP4c3rpkT4UBTzEedvtmyTYsgtmd3ByzLNtojfKyJWvTg8GmaVckllWzjUsqAKVVG5UUGD//HHUSJtRcsj5h6xV5jS3HWi7rsmP0K8NE/0/lLKtJk38UuhKDAM6NxMTXQWyI/a9D6+26P5pv1cGMl6Poij9OgLlj4MLWvvshGWb7c18pkrD3ezjrugi2w7nOCQeNxi3hiF3K/23lgtpyTzjtsq1OtXr/xlP/iKwL7jJvi5D2Wd+OoJPRs/NM/0+Hkb+g5zUuMNr5FH3J6apDRSuh6Jza52SG8DiTlOVDhVvQhDQVtp2gs3VmoQA8HKKuHdRAlKtxDYqXHR5DRTMaM+dhOzBclUkC4MgUasC+3R1qpVMxK0K32MHcicYVIcyyhymDbLKDbBI6+Q0+Ep36bBoEbMRCj/CM2N84w3J9WpIeglCVpveO5DiHKrj8Jg9CttL0QSMlyd00SPjD50UbGZ8uCgf7UgOjfKPZ1dUiq/ElzrxjiO0m17Ol2zjCjgqR+UhHiP5YPQJHrNCyNxmAs2nyCajRhd3lpBTzBPeE0f8fRcKqSrLMI7LVX7+kEyPx1ymjqgOFFlOKGJkrj7jlxZ30o2xZ/6JIfI6pwNMW+NJN+o3pOyripGqBpFe9CHxH82pbycQs0Fjy22w2nSSVFU0MA1yQkoMdEMbrHjU0vCsJHAv7gJJZmsmJABhr2fBEpxLY3uz1bfVKM0eVtJPzafx0mTOdi1SD6m3m/xdt8WiXhvS58KBPzRTy6cOx60eNX+rigSjVzlrn6kScm5fGwpu5Hy9fqwfnglYlXbbfzX1+/jAKu7ChXf1nJbork/HT+CWv3M9Gb9RJre5Qe3AyBa7GqrcdQGN5o4jYh6m/0MWG002Cn6TkRiZCnV6jTO56fp79WpwRMldumEoJi/bnD23xgZZ20at0hZr/uoGKZLCSRL2Sd3Kw9MgdW7i/W1aMDNRVhsV+/lYLS9w3uPDfHbPgDDlr5tK4EI1Cb8uqHYpnFWCcKdB+dACNYBNuzg8bG/Ky2W/O1yelsZD+OURwM/4SOulUu7jXOhl1chdnsa0qs1n+t3y3Z1ZnKMeY480lWj77Wg4p1nQoN1uHrKlsa0LvI89XOVPFGHqQ1ax1aognCbZ75GHp+pjv2LwE1+msKTzjL3ro0kkd2KtMe+eeDNF+c0D+NxfhcjFkY0LMX8pZMno0MMkTK5w7A46CekFRopJYgkC5w8lfF4nicwzI8UU5LU32iAETFp3U7D3yewBu9R4BMq5K6w2C0kB7YOkcCdzEPXwzDmtAn7UOay099Cs2y3vYfUuMAFKPZVeY/oNWff7iX2NwJvtUlIfqUhTzH+ErObc2Is5CL+l3HHXUMY9VS5zotI0/8ph0loqFCZPIHfiLx2Sor1uq04tub5K0yaxQnePKFMMLmuQNLU4didJd6Nbx19Dr6Jo+NPtDNyaUQ8X2635x3nE4GADIw5D513jr+oV0UXnxLXh9A3VievBw464YunXqY9qm3cAxXyDlDHsIlTlHNQDbCobtaUkGJrRv1eJeneoCqycm5naukUF9b5J7sqzJEb58DdwYI8mNYvsZbdrqy2p7MNS7DaGNGKggXXoiLRWhiqxDleLaYa3nzqTikq15tsk8DB32PLmi3yguliSScTWqaZbjO0+zsn3dxyI9mYQT/0lDjmyFCHW6+28nUeJFMPiTaXI03SZySvq4WJkN3lS0yDCN+YnH29MhLMj/47v3Bcnng1NXHXYulUJbxQxFLt8gclbslotRHwgEIOTYwzuuneHoymoYHqpYO2Mw3aFXpFGRKoiQMlo5MyQVDyhGGBf5PW/rm3sepLeSthAKwCLEqDNnte+OAt66bUnCIuftdXF20zhPvnPFShKsyv5VuwZd2P9wtaDUIhopsBeDvLMXyjQJKFmLHBBtTm6Mc1JLYY2LBSaEkI508nAjQGzRLCOsvPYB8FalPsdB0K5XDiDPUfSJZ5ZryKjl+cfhIzH/UMeLcqFk2X7nBrzr7oSgORnbyqZimmUedKHa66eY/wkA/LH7wUTp1lzxLTu85QM7IRX0Flwjs3xfIJygRfceVxY5mX7tOQUQ0JX+6wftgOD25zHh2GCQ8k9+L8b1hqQcdTpAKtUmEgNTW4zfVhX7C/ZDkHvASwyhBManJG3fFJzVa9lbgi1faYu5SJpmdNpuranORPQ0p7tgBTKFcq/rnhOj4lFU0OjjEO1CE3PoF7oe83dnTZuHaoC5AWdPdXZucYDSXfSFK0JjNde7WvhugnlBWiQeV77CYLnGplKhfUwTXc+9CZqcnkGFs5p/6Rqhf+rmHrKq3r5S6Jg5zFlQ4mf8AasqhOhyYdBtfXZFC6dh+ij3cIBjdgQsOQLSZRA8mlch+ob2HioUwMVPjeFG9qoNs9aKNxhrvHaLYG8CGdTQtBKC5ovHAgHaf9TVTcUeRYq7qrUvtfmJoeutorEOQ29ZsXqW7rDcWhHSxrEr/28kGdbyVh04z6Uu9foKYfk0BA4kHgtm+DH48OwCSyaW4waTCyrV7k1IY2l59JhF+j7o8gb2N8su4YNlbBN2IuSOV2Pzk+85m5EsVRjoQUgI87iFTyVfekB1AwH7bCOeRxdNKi+AbKU9ngbRv3ZNnIiEdqZbFIhWw6eD5A0QV9lJUklP94CvUW9AB6S2uU+a+vE3b4Z8jmHCwSrrr8rnsFtwGqFnQ+iTNhjZy/vHEYhN+n4zuVKJOvt4K1lhlmTaZffNOsAIG32c6cmA+LFjRZXpyb4WluIBtVZLme37FRV8uj5sYkksE1HRUi5qST4CuVVExzV8bFXeKOfA7jVOYLa/j5sbbWr5g99O5ISK9ioEgTlVC0A9ZZh/HkAINEUEvG9BMWNI3YvMP3YWBFDixJG7IZVWEJ8f2iD8H2OK0EdHElaQfiMroC4y4lwu8RsEBl1izEKD2LXRjR23aVfN+RQs4CF6r3dXMe4Ma5GQ6Oxexjqji0bWznPLWcjHkxOL3j6pfME0+5YMN7yNPTBYdF10bogUxhY1mF8ob9SG2g30WKC2u+aY8aZCFLw9GgOHd9CvZOubxzR+dzLFrpzF11AxMGVzGqMz/5HslNGhQ0bokJ+irkladADGvVy3c1LYNt6hCifwca8rhuVYnV6gbOIzU4cfFLnKnvc5mkT/jCIBCZUnn+uiakziPYXrmKmtUCKNRgVRWssfzoeu0Ii2y1B8NidBrL7ijiQss2wXqGgpwo417+MybGimBj7fy+evEb+0UUItr+p8p8sFamrKZgtqZoreXN7/MHTMW1wWfnGyvLOxz3eVwedOfhFhmuwu8aU0xginZKDTmNRT9zCufgMR7k6431/14XKZybbkrcbI1q2y3ngaRK8uTXQO6adFbI3d4yrEtS249xCoAfznqodxzb7nbHoiwivLr5HLRMDAF6EJe97rL0EA3kdwRMVkxIJups1SBlp/u26/VbwmfF9SuV0e1GMd42+McLPt8/C7tqNaq5yzgfmqlHEG3hExX515IqUW84iXqlJp+BQiMvsTFZuTdV4FP5e7Ol1/FbFbmeRQ8oViDogBbkNa2akuH6q/eQnH7kl1ogHj+Lxm2wkJ3PACE8uqX4oHNR/IKeoabGLBcAGfftw1yiV7Lx7I+Y0jw8iIOFLvYLftoUUoigPcEWDRPq2vGgAop45iESuEjbIlaUUlwr6lxnkatER/Z9pSwvfbmXiW8DhIrfZHvN65nyTEDQ7y70xbg6jjhtrVSEEcu9fNc7aELYFsyCpSqfW1HJhwlybtcJ4W0PfRiFKfpLKQgQgKOXJH4nMtETMhRTyIMsF+MVG8+/i4rK36XtKk0xugAz4aWVkWIwEKhrlXagwfCeU1ySZHfU2504Ved56d5clfeVqPpxjL7Dgbur+IlTKLqC6j6R2sHeciuHcDFrgIShCsKzzg/WDjSrHZTfdjL+/uUGJ02cU8n3dCXI2s43/V2DVzzLM7GYK1TLqUcj1CNWG12Clp/1thOKyLk/0kCDCIe9HiwkhhrbBx8XrWWbuff8aGBZO4nE8krDoiUzMA9QupKEgbuErR/ZN23MINGWRiYdKyZ/tM3K86uwTuAMzfXiSlihCEeNpR7zCooOCiDWOX6ZBv8wh4M/unW4WD/DN9dDWDtZYUqHi29K7perSvXxrkOMDseEZQ4H+vqUp/kZy1A2I0oYEffOhcCtYtSTYBCJRkteX4eaohe/7AXKWEP056zUkkJijUwwrosUoaWFTgTaB8kDEug4bfgOchDq6CiQqma7thpPy6F+zhUjxtN0Dk2bnbD4tWqwIDf+fqy4plW0P7mA6fE0LV7Nv3KroeJAcol2uqaHaq1wEZlGtNZSRONS+fJ1IdbloAFtlw7uDnGmPkjZfIcq3LcVvlmQb9CtTksFN2EUV6cXG55o2XOJfEIIDfT0Uyd0seVw22PdmL1+ahPdGBLZMg0jX2h+EgGnrp1RyClJ/ohoIqFT4Km997jBI4zhBgmt1SG7ZoCELxAzIAMsrAsBpw/9VFMTg0agziEatsHlvmaAxLPtKB/XmxIUhYK7NVD44pLjSpPWEnH86g6pnAjEArOmKASktcesPlU7/KQ0zOgonesQm0UDa913i9+B4tRciHA+j+msP/reURDuXzXmkQg38jqWPNGI324jXCHAdmFYz7T56uXvbX6drnQg/WHcKQUd9Jz6dI8aC6u865Vzy0FH/MS/QH9fDoo1gbHU4nLy1PdE+ZaYht1Mxv5OAmqLtNTc5/mMt/665xwpHM+bqoO/iHKSlbCbVowgiW3+Jp61IDYarctqN9ZeMldxPQ6eZLJx6OsB2nSXc5UQmbEZGmlmpLkQRFjf7OFOt/UDoxGQNBMOV/zTlJPOb6GqGnx3IvNxuPyGRNwTCH3UFEc20JRKQ3gFMHZFEa1oA4YPDCF0EQFSTQISE6HgV2ZKm8xXQuo3f+SmRdLDTLPOAsPuQoxPKh2tGqyqj2OsLFBaBDT78riNIjFeIpRRBQgFHnvGfpmtrXcbI7QCHCM6GdALYAdy/fmN537MMui7BKaGlZNJU5ts7erjioISx5Zy+jY/lebOBs7+LiOs4TAl4tRY6IMx1JXS/EGkcJsiIDyDPKcAunUwqW+aeF0zwH9/x0NVCa1Q0fDcyo0WjOtcZQDKR6aQ/ZmN0oadeSIpE1vQw6fSAuYW2pA3BeRodAVqZeNc002Wt8ECAPqjZ4UC096iLwIFsg90d8OsWOvhGvqCeucNJx+FdmgEbvrzxb4tW5Cf8vpg+gWo0tyPY5HJTCWq/Z+gxq4htHOtsaEcXBDBNmoroURujYHEMOonX6HzZ7C09b+dfuXs1NqHDBm8jK9J7aFEbnZIRtynEdLJkv7qwqU6/b13lZDPhVRsHh8Y5umgFx2g9Z6aTguwQRMFN4IjRP9p+zFxi6AaQ9/scGCiKymzwW3fhEwDFBRrMBygVtqjvKUiMy5PcISW3h4F9bejUeUT0/58JVijFCawfwKDVzDsvfNES9L/4zB7eVTAEZj930+Oh/kX/quRlEP9X1bU6vyfINuJdX2UNiQpHwQ+etJvo2uXkn1UxbIbCcRO3hSsiz+Lcyyper+wB+7Q8o1XFnTKA6R9/II9fgXmvvKsvrpmU2aFS23ktlAJRaImWoFhB79ndYuT5i3C13yw9epFzgNRkUD+zzl4ZgbjLvX+oTJ9jvQj3kyRUcGbWBezbAEexczXDqkjZop08Z3X74W5PMpsHMA9Lp9Sz5WOk2XFdlDESMhWkT7bVDcUrjIuNQerep/yrNbTBXSL8gcZsBkwI/iXttRR30H9g9qO31bVV1G6Fir+3IUJJSEXJ3fEjntOazkPdz++eFtcDQtWq/TvOEv2by5ArxbIzR+Vx3kv35twfx0DcOw6VKVN1TTz+rfXmgTelm3iVwrijqrdmTqi19KdW9iNr5xUWpoeDEgoRV0s5lLff8WDeptdoDvumtOAyFLDnL6fFeWrv7fb9DUxKkywzyvSfUndNvKpwNCn4XbpAZ985SXtcwp2kpX9w+XsMRZPVLkeraSPIobtiw/fXAjdttBfwBXWkfTWnZE2xqwpgUe/A3a0EpN36pElf4fCmuLlRHHMTdj5xEGLFCqEREUy7hhghzIPE9+a7zceG6W6kVTfNAV8okdxxpbEDD5OcAORqEWuyzzBIysFd2aXCORpyib8k14eaHn5AlBFOVrrmKtr39OyCccABocxPeegaleO+B5kriqbdFQKMb845X7ozQBgjxvako1g1ZNMVUgWw58EVCz4fxArt8TlBgRH+0ake4EsQdkXLvD7Eugvr6Lp3yacTjnhsL0Lw8W9WON/X0m/JHn5lWZuFv3vZIcGO32YpxEUcBGfrSsVniuf7D281ONjlhZhh1hnujU7y4GG6PpvceVGcZ4oLLd9uHMr0TrN5h/DEQHb6HpscSSVkBFNuic7q1M26/veAm5SNKE94e8eSTNudcHiF/Fc5juOh/YST1fBs+RxcdFJhzSe1AnddI2gtJigY6d0cuepw9ys3i98q3bb4yA6dwMopphDE6DEhjcbWkvbgHdvjr/WpqoYAQi1Jwocmu1lHhzumMiwVSyhGEY98LeWDMPwJUpGq4ZqbVu9TDX/3I4h6wa6znmySOYl04oYtILIVmVlWLhBlEryLMS2x8v8vZ6I9GEaS25rLG6RrYHGSbSunazVbXuP0jfZpnQpD24WrPt5gby4gL6rC1lPhgvbHKfEOM6NfCqwwWmJ8nJrICpouqQqGhvTXDsY70/nXTy1g4aWGIyCBdzoTs/QcQ7ksi27lEvqYI/bMf/7AZkhuCBPE3LkAgraQpbNVBiQX5pCr00dSHjQAj7TuCpksHgXwbTSZScVYS5QgPODn997vN4y5AX+utvp2eU+5Jt9Uaq4zRs8p85mZGvTYDoUiSczPMWc256AdHHIZ1eD/eFHi2KRY1lZ0TpXvfSHLZHeGPV7nyTyj04Zu19MfJpRc92/5rXg0HEWwhsVxbhnfEQBnofJYXxkUB8lf0prDphI6bMrcYunCajO+WCpXbzA+ETrkA5zsrXZlLkPDSyCtfhIs+bodOOSBjdpzlNIDX+D9rrUiyfvw6X53T/WcagIbFyA/xbXIUpwsxKHIp3iKhdFEbpnRqAs8PjBHazKIUKn0SUV0fLtB1lBU+d/LKZJBGExaVcYpxpOaEi7CPvtq7YKCeMxqS24xxgAMt/c6OU/VPEY3LWeDqJfprK2P2Ir6w+zF/PwrtVTs5yF0mh/krKaTdm48WaNcRIXKxuo1aU+Fyos9kSoNhJYmlmjTR0KneuEzkfz2uCy0ttOCtAVKvMm1ruyC6LhFvvo5vD/2h572X956vK4726Zw5+RgaaWCkrNTM0DHKPx7C2dw6gdzM/Q5npDz3WJxFh6/vtvdSnkzfu9q+V3keGPVubxgzxAsnTnxzBsuIBOGEPUzrWDQvefu5EJ16ghLebfOvp35gZDvbsSQIuJs6Risxox6AVlIzi4sbKPeaFbpfOEsRynqFGtQ/9drJuaVFDL15vXnQuNepIuoOGiOhjkTZ+Nwc2Fpa/K8DcqXJSAFtOn3gk1ZmQ8GgjZ0AbF5dbMGfDAPtcVlnwDHXM6NongQz86tk0CMKoWlM7G387TTLnna4AjPW71vKXTPUNkpJS+s0M7aviSvv4ZgaL+hP/S6bI9XkpMtsUKrUyTNkxt5klpDBvjiaLaXE9uPmZDFiNRU3Za6A70rli1kER/moNiuNm43+yVrYdlnSYte3v1+RHTtmBpvd9efZTmcU+LdUn229vaMOoPLcFB33CzGyTNiPMcQnz0jayghi+jUYqG/qhMC9ob1NtWXezWSYYF4XAfFTiZ2ji2vBiipG18TUPgtCVWQ6CFOta5KdB5CLaSTkXzs/SkmMU0o0vNMLlzuEGmsYRlyh7I+3FViOxB4jPDeyltRa+GdTTN5ksJIc8J+Yz6S/VSkXFw4AaGyXsV7lTBGAbkQScTkU9w4VhsX0sU8V744l3iuvmtAPf/6Pub0Yn0emJJtKAB0cQhGbJD9Zx1zHIVgVhSA9u+g+JBYmED1B0V/HgPnvGNB2KFU6xp8oBwHTg0IK5hKT/DGskl2IvQ7bFoMcvJSL7SSMX9ySi6rlg1ugMYL2hipqSJ7FwufUXE5irJTCiPhnaEAH0ZRwX4UGZsKrDlUAT0KHKfhBUG0oRpyFTI6fuCbKc5WPjss/MMYM9kVyZbtmaebmbGKvNHFEoJELYrPYtsT/Bh6MoOEnhF7ayGoBdtBuEKayJxFDDfC0tZWj74DClpkpRZLWu4wGzIFSQuhwlzCc+POdrQan6o9kBzIZlUCpi/Adqk+zonntF+lsaOHxH2tCF+qqPdkF1Kmu5MYMRyK7h4i0eaj0RsN1UxTHmc8GEzoUVrjdNK01G/XfuvzybTGyeG0JOc06pwBts8BES95+VI0ImaQEWWlM5Fkxen1AlYha6FZLxA+65WU6TEFiUA373tPKGIn+XHhi8rXjG654ivODqGJvjNLf5d1UsLlNa0wNoNSgI3kX2hQGzdzJZi/8aTYeomnsGPVAJgr6SXZHoYRgg5T8N1nViZKBBCL6ubhLzHA2z+OomJG4PgU6fDU0Hwm2gdBM7w6G/TsMcSY80RtwDQlM+p8KC5Uos/T9aDUloT8zcRD7DE4WVDZ3VNm7ti/WtQkXF5uauepZ3ooCpeL7sqXqGy1UMnHBd54UOzClxl8v6B4zTHR/Nw0M+0Q1ect833oRLOz1iz+fWeiBoV9osBcwrgIQfrUlyBzh2s0foKfCuAldptzmAvHl7k5LNeEHR2CRWkgo5l73sCYssVWMes6fnTwDHnLjXZZrATtWLmIPzoDI3rIqbCM9QRMYP2Yeo+RGEQz4GNlpARrxB7sC/wRmnANfnXegNb8cXe/0AZXv7bXIu1RH8cKFVxybOSvtFucdJs5ksLtHJioqa8KzZVKPC7eTNn0m5eMpCPYf3RTwxGuoZqSvHX9ptvY0U78TGDt7EQHCYzGKk6bXWNDMpu7NEVFIjneF4+YM7mDgmoKeD26zmGvCm3455tszOZO8W9av/reds3tAOmQNLaLSdgTgeeDEvMUQp/dobijUXosHkR+XliU4+tjiq5GN5whOH5/f5734vFf1OdTnIJQvsQwSBKRjYSseznmK54BFCfqE2+sXGx6sbDYff8hy3M0BPWre/5hlJHTQXHLmk+LyCUhWqvttaT94S2CUDDvo8aUvQ2uWmDet8u5gORiHG1GGKsNVr5cS0KaK7jvk0tl8fT0Jr/YM4fqlmoUNS0XV0zvk2luehyNRfW/MkPQHKE4T2YWcTSQE3O4vHzqFj8Tci+Bgxr/p42FwwremxYsVLBizvcijsmDd/2iFp6IDnX+fCBSAjZXFETb0qb3M3cHYJs3QsPAXeHWRogCK8PsWhQ/idwbhGtd/zDNXjM/i+9L5fNH4ZNi36NVCnTWbRvCXPCcIth+l4FClkQWYj4o1aToquV1qQOqVTI7/Uqrqtut9hAlPESfjUVT0WeDj70shkeja9ySvQk4S0sZ3jDHO+7FhLlElYgTrXJac48IwFcRuLjmgECZ3/O+VHBMTBAm89LK1qo8Kk56EWd824uUlfATgdTlNiSr7GZnrF4YdpBd8wWE3R3J8euZK5o+NTygl8Vjy71e7B3C3Oe4Houzp6BHmpw2bJ1kzdEKN5uaKfLzr44JDo+DKxnGdHC/ZBwzG/W4uYlzb5F1UubS1Y8x8MgWjonThviIHW71aSKVD4mPeISs7Iqa8pvIhwwYCxvkBX0VkTLLg5XKk7/fUXgOlpeL/OWPCSU7Zo0A6nPWVphGmnTM9Q4VbBPuAj1v6G+rIpZViehqf7GrxeiKsXJNBZXX4XLfiBjXuzaniYtsPx066pwVG1iwFvGc6WgBFhbBy1jxwLa+7cszrFSZvaPpkA0m7H+4J1E1ueOGrdZYS/e2t21KEUQRCPG/44TKbRB7MQrrXnsIUrVdWPFlJfXnfo71+zIqNJq7OqLFlGvRsuNhItHYCj8hV1oyJvtFOhDi8EWd7bRVDCzVjQew2EXjrR14F/H5ZsH7kQ4a+yJ84fnpNnXhk16lm7bC3TkRWJerRlUrXjBvsmW9wZilzfRHwHbOIhNO2w1F4FQLV3Tt/nXGIHi3uKOrcBDxbpxAnGwuFiHIILjBmDSrnVpS+j7FCQmq52IsAl2xiih+U12t+EBF/odwUjW9kSCpTkZzPXAly3hSKAUmgbuiaofF9t4ELdx7Qhe6UzPnCagfL/peYiErv/xVtlajPYNeSnKjo0Va7dxEQnmUji2ZdW15oxZwxSr3ewhO7k3BenhYxC2RNgGs1JtzCLPF9fRxNF72suTpWfJRNtmhA/HwejcOqO1azkKSb1JjKHBZHWRpdUSpjUG67Q8y8BGUFwcprcuruXRv8YyNg50sy5dcAvdM6eNhuacKBHpGwpxqCY8KWxYaza34CGN4w5/KAsLL75B8Akl6+zWszt7SA6CX0W25q4aF/O+QrdhRbtpTduyo638ld3jvEcaz3OXAFs33adma02nyyHej2ptdM2+nOgWLuVTPIv5D//wfcExb/x08b7FGbea6+Eg29s6J/OZR8lN8UF+TdKAV4LiiLd8/UQywwvJL0lgIaXEzvkp2bIsiAo0tZxtRP9ZHMRWJ50Geu+x5miRVrRmEfSFnh9iula7n8PMBv5optjGEorMpxSnYXC7XLKStSknoYGxNkI2AnyXT7dJ0ZdyJYSjLhoIQRy3Qr1k9FjQgij3UDDeBHQqs0syfBEKBjXF70C491pk2tuO3V4otOKE0Nc9VOwT01mLvl2evi2dIlEAGyoX3v4HZPZ16bc6XZVhBa59R0YIxZsl7Mbxg/xtUnk1DgP/VNR3KtThnAWsDfa3YdyodB5zxhZKXz0sHsV3S+Vptdv2sz/QR9UFpcw1/9TDVqGitEznMJoIIdJVLZV9R6AReEo8AyCal3sqah5ibXP0VhqWhF7nHQ2xmnFdbYNCFIeVjmomq5DmgsWSiZ9A9JWFZd6NfC+5PS0ABnlhIvBfiJUvTvtj5k2Y1nKjuYN+zjv6cMZxobe4sqSZMuOhE/WdWKbFnEZz6eExiCLRC20BPmnLrmZBXRernkOTil7gn5sxen8jA4i4c/cteK0ucu23+eTyOuw6Os3KoO+s+96gCvcBQaHmiMQh2DzYYA7Vkef6LtX3G2Zzmop0YYFo23qHn6JhqZ7rSps0sRS9NoGCvfIuOyrhTwCB6GsC1kGfl4W6ZmBTTdo94KNc01rEZrWHOdleqBzBFce7nh/R6EcwijoFaJOO2IMM1sozxXSHA9Yj3je6la4AMDbTMCw38IpmZzD72yTQrsdehPdPNvPu/8d1JN6h6KzpggNm9zOXoAMQcl7a/1ty5bkjo7Ofsue5RW0UOuOR2vsUGPTJg6mY+gsI9LgMlnvbSTibqQrb9EKWJBO+xnKJywFhzebuG75MpNOTWjZqAai8ap2U8Mo4QRkCSak4d19zkO6oleuH0Ixz1iJ6NNPrsw+9JfmQ4iJR3eCAtZ/izCotNpmXldhbVakAr0OXPiLWnoTFzXp0s6YVcbDZiVKGNhyuac4J3n4tTLVrzhwoWlpoDA0Iy/l14GqIFd1MeQh7pT9aPMsJS3KfSFu0XQ0Zzz5ITcJIz0ie5YZs73THz0aEdmBd1vZVMAbm6fWetzmsFVb974kI7E9DZt7PPwVEan80o8LNxLGXT0JuqjSENjTCaizheS/wPpzkvhhLMtLz7WKN73lfNdbfubqOHp3TaNwHqCJ7oFOAahrLR8mQt6Lvt1o36fIxTARoxd7jd3u2G//bM6+fWdz6HFjMTnpeNvC+Ardq/qKLgXSRLzTfq2+eBMfqZwzDElYH4K1obZh9dfWmYNkHepRyzxQP/LV/LWhg89mVfa/y2+Ti+KwwjxRV/iMoO+CVfGYe/1+0ovlOvkz7P/IF2nwnn6W771T0oWlCr5ue0qLJOn1uso1eBnYTu4lhcgqWEszJPHp4kQe/dRnS68IvyeLF1c8pmpW59f7rsu+nfZ566dpA+Yf8flTljgf9/k3ZNtNh02uvdvvlr43nw06Gucy/JxzA6Vne4LYSNGchBmaPECdhP5GOzm81z4K2PT4MY4RiOST8vJR//nXyj1mfBPn07GdnItllhFNw8idf1R2TlQJQd12DhGuGF0IjTVqbVPFof3jf0VdwPa2QMlYlI/plLyenu9Q6Xj3yP4k1LRLX4a/+sxhanvjGXGz+MmVzwvqB1q9DjF0vrV3mYGLgdq/Bi1etvqpZZVUvqLv7mkzWlDp+O2V6GhI4iA0Pde2uXAN2Q9eVb1ygeLfjkjowWzxmOT8enQkvzMlTs70MyQYOO/5w5vhkCJDjdNL7ZkO0Sivz8SJfhTWO7xhdqW96NZ9kkI78CjYh/3D7Pr6kUXAxOazKkjGp0ljLPkOEH6W3LK+0ssFd1IY3aRnloJ8grtG7Tc36vnrYlEKSHzIHXWveiVApEJEDPBVV6hYuEzOGPvXA6hujYpKW+WxWeDTRUk/8GagX4m4H6aQ3hisn3VKYBamEPd0kPKEySEd5jSg+OPFRdW34yhUvMx/7BeIzZnb46jvRU37TCgi9gjdeaelQjlkSjC9RvlNrE8KMGeomRt9SWvsVSuZjpb5qz3e3eOvAPrjhXLLsXKLkyHaJPYqBPZYkwnB7B8twWul7tvMGOXqTZQjuMhGNq06T1WPgvRWgrI5U4ehZZFbxzsQYIRruHGqLATtgsbkMBTcnPLCFL8vMi0HZnpDcLEEoEBmD4mc1U/IHe9uQuiz4xvEH8TovdmBcm7rVdshIxO54uA6DSUPb8j5EBzhvxo8lqvayV+RYpdF8egAKofZmAE6ew/6+gBZ7iGfWTXZZZcOllGkqWvtLNzjumUVPc4H+iDCTHAJlmqmS9fl8Dkcg450RePg6Aqy5+uQi9PCfFIITYOH1POzz8q2K6ltbna5R8Wg6mc7OgpFMe9eJrH64OrMbZ6FskWAI4VzMEdWyqftOaYohqhRH8qxY4KKwo/4kfJtWaYOoZvHw0kad+j7a9yhJIO4LFSBADkFgXinaPZ4Iu4hQj/M4oWQGCqp41uHnd91D337Mg1qjfQ2nlst/FSUowGv0rU7XucRS8kac10tbUcWiR1zixCwHLsuWD/mujNOTWiFa/Zlvaq9vTxvfPVXNM01bl4TO0up1BOCSWYw8uQNKUKH24rXW7EiuXARDwnl2FjX5kjh49e2yqphqIKoTTAiqqDnY626G2FKui1NnGUXcle8uurLd3dA77GP6IDJ/fiLAfPh/NghNvH2TVBoQ2+Nt03S2m0kBge0dCNO1EPVrhjzunEFdWR5pqETO96WtF4OpuKMvkHgG2ZR+JpXXWPGoqlOsf8Qe59NMhlj/Vy73myoz1SE3NNBkYYGVA9mK+LOKmsd4WjWLC3ebxMzhQFbHj7guDwdEdIW+37v9zoQT74bUL55Lqz5haXkxxzpvEihbTT3usBIs+pCHNhBXsIqxqd3kT5NVaBar5qX6lmgwZnoIlmIfNlQrewD4SQHuS7SP0fN9XOpZqblM0/aCxQaGtYrUQT7xYF5zeORhMTN1NvDlTxBP0rlrFqSc97/R+ecc9JR8jSJ7uQZ89365y6QZl5rAiD7t+ODs8H4FWPflR+PYi3T3/0TFSdqlbN8nFvCs7PAeUOIY8GOhctJRjHbnDBQYb1OTLT+HECVkuftQmVpnsgeM8LHXbae0IPBB1raiqpl1bMlc3Zy8yY2s77XAZpG88ldudKx7QDsCuehy3LDsje8RqGnTRxmnta6EBmFf5v3eKn/4ubQU2l8Nl6P+g4S2Yv/NBxOeGDlOHagmD4wvUb6H5tRaB2qCvlqN6o8U04kj3uDJWuVm0axbPLMEGuXZ5Xkh9ne28YvOXr8LyMH1YQ3YM9+gbHlqlA7DNEuvmQS5slNdDopgs8teRJMQZVQTEPZexleit84BYvDNjF/HVFFWlDjFw/mw2C349wrkL1kZSX8sgcklpY4N0R3aUH+WSWETo/FjMDcy8CvaP0V4P4AlBn2zmBxp2vS3c1ZH+ke7jS5jxU190eFrJhN9rLGgs1IJ/5SED4ffEfEgCpqrFvZuFNp/26LQACp7KW3/b++SXJAgeeKsGGeXTGPfYwH/37Qi4Rx8WzB+dQsCLYx2yxgYVrbcXC3rql2THd7XYz7Fa/OG/wQ1KGmsFlnaXC2y4cbEIBUjwuvpyYu/+/Z+O4OYc2x/fElnQOiIiOmMPFjRUEl4A8mzQ5uAIj4spz/WO4sDjQFrN9ZFuv3Vc5gJuN7YiWC3l2BrEY/KUm4hDjGKLDhuBsR2LcerZvie3jMCtTrXaaqxmOdfiWIQ7/1Q0y/Bi3nljXwpfd0m8l7YZLNhBW1pBsuwn3M5Uzn7ineWY8oLwoqT4mI3/jjcncIxQNd6GFryuJvbpLjJmDYHhWEAYO/X3oq7rDmfHj3gIECJYRiHmxtoMn0LPKY1IkDdABmf+AVU3QZ8bWpiwWxRjqiz27BbyG0f/86D9UUZIQHqzY0nxezNx0ECgBE5+mI1Kdr+xSh+qavL7gSHafMc/PgDjkaqF6xhgOmegeaP4Q2UCehEdo8jc+pROfHKOPpnuA3MvIm2+vy+5Ylr9GRL3a5TtAer7J6FI8Iwy80lVur1QGQDyiDkr5Nf9pGQ4eNymGLrNM16/RwBRfhO8mNnq0ACqdGGzQ3H+FQ1ps2zvGhsz3WmDYO+qx6huztUiTtPlXN+cL1DPCwrDr8egqneMMnxCOp3vJKsu7HUY38eFawltKNWrklNQJ6xzUdBEGoREv9lPfsa+S9N3iRH86saORZZKZVqSj5Ye4TZu6rgPYpsn1G5lwT9ctTEzDA5a6HbZwNPTpzCdCkXUxvco/460RfL1VxIA/sX7htezRlGYVCHqUnfJTLCLYvDzkUOjo+KGOjeZxciCtpv+x2qGBhFPNl1gVvLW3BERCOF2uj7rBTzLRM65VEyCpE7onOoD8BIRNGMaJWpzRZJFPe4TT0HsmFjw7scmqjWDqa57/ujpmCz5WQ12TsOKDZzU5I8Bl6NK87kTaq0t6jIswpX7WYWqSQvEnN0k6R8a6rOJjC7mBPLJX+NGYGLmXqQLaItSbSydjeFoBswn6gMdwnQQu7tSWaHLUG81kqAnLTnbHCR10lZMr2SJDrJur48pYhgtRBtqxsnAI7wchFHMS9q8oN0g+OKaIRZzhM9f3txI9YfM/aYOidEHhwl3RswGFNhR7lhwxpYTOn8NEBz6ekspG84V5gcVSX84pPdAhZkpzKtmab4JXEeeKtcQ35LQNzkogzXButBip/nmk4oem7jFGKv5OLS9Vg9ZR1ToC1nWT+4cZ7U14SEZxLWJQ2dcDoCFIGn3i6ZltO7bCJdSCOUJ6J8/ENNCamzvZt537gdnSlQxcZ1+p/R1HuXjJBMzpvlcqMjTq9F5VRvnGeK10sSLivAesJdBfQ1FEbcb41xQ86wwW6QdMqOZYsSMtHi71wFz0RDeN0h4n59hMukeAsa1fmuzW7xggxNn+32Y9CaK/H1Y1WyrP2/n7rJS5vUqjaaVLSuLUgdubkyuj04Yy1RYlOaV3MUkC3g8J82qUvG1C/xYLx6StI3GxIaQrUmH14Dp8d4Sc3G/IVBileqf+hySj955O7Dp2wb2HOM+TxPwoM+tm92X63irudSfVqErNOxQf5df3988qcI8dBqHeKpGoIUaYfCdhhB5ynaG1uUExL9nTe2Hb36GfyhVY+0dE/GqAk25siu4/rHmiqjmp7iD4B6ru4/5yijRg7Q4CL5UDzCUVsr8WDtDQ8cjBcKnZRmRE6vHUNfF0aZYpRMjho5Pa8HP9dDfhgNaSdoPRSIIiZxq0WfjmVpwNKkFI1Cxz6bQ2k0F4IB3xFgrcfS0/VwYGkKoxqpdOqQxPYQRLdRqQ4HFjlHwsjuHi4UUg/4OnuHqT7x16Tu0htq5T41ueqRhHnGXs//JFR192OmTD3UxkH9J9+OTao1HTOS/+WVkL/UstC7qdlWBVigrT6lfXv5e3lwoMY67nA81K7grLWz+RXxn1rpT7mq48hQFttxH1Yq/JreP6Rl82tn/eFVB4am0z6pN3xcuuq3qrQymfnEqRlGipMuKgg+8XxXgFftTPrUHoFnf2//UNezm7BWJpP3AXA+GPDo8/Cy909CdQLoWeQyhr7OmWqGjkz7Tj0PJKveZoGx/ookZwWg/rb6ftrM13S/ItjBcWbeu+Q3LyNYiTkwj0DWreJh3mVzRpoz7G1jubM7QzSixYvOOU1X+f6oyCbV8M080QKRjp1VVHzHOi9fA5QzvZj497tXyjXdxBI3gRh458KJBeEFF+wuWzAR38rdbOB/1EOS2k5bs5k+Urs8DVyFg/VMKLTrQiagcRCaRaPolTTkLoCVeiWSzwuhSu3AxEesvBkBK/7xDPcM0bhCjH00JiVwJ/H19cg18wz+Ui/BiR/qDC2qouQrI8UJ1kj8do/zm0kX325WfmPhpLpaMMd5I3nxHnFlFce92gpOp6Z1rCjpBgi33ARlb+Hd+BGDwuVD8AEtPl5e77WuPjfRQRYAgE4gIYy+3BDJaZMEdzsatgefxv+43OKbdHvjXrZ0nIJFgm00kOnFsQNLNbkBaiRV3c1/d/W7c7bJPXW4dbTGW2UYF6f63jfsAdYS4zJd7+oYvbcBqXuCK28m5Z2KyNTekMRQTM+kvGEGriAKWP3tSMoh86C380qBVN0jTITXv0dWlHRfCNO57qi8fnuBBujDxSTKl0qiU4hPVcPnchxo+k0nPF1FF/3OTfTMdhWWmCfdqyHfsiqNXKpm9iCY8g7LrRoh0/qMhHB6EljmuI8Lp22AS66GBKs5+81OYCDhFhpDBYsRYyTWzcJg58TEqVa/urvr7lobSDjE1MHiOD4vrowzaWED+M/wV50en+/day4jos+3zDPau3IyEFJ1pNn/xVug81vpVK2TmRY4tHzEpk+5iWFWuBarfks2DQNfn0y5hvgNuyjWjP92Rv/AqX4e1FE/sCXXke/MzR4EjkrLahPjF/jRODBI1Z3jBBAMtqpAuf7osbRcC6x5Ay8PkaX7Fyn28+DnkxFYpZw/TR0XGJ5K/NiFX1N2K3CH5tLigtenBrsxNPa2HkUY82Zi+yM2Dkpn5DnlQ04ZgWz1F8eG8GVzEqkb7XU2UAVYncTlBzhnidfOZyjiZSx4kdUka6MVAcBXKUGiLMhMDXkk2x2yNv/l6mbSsGlh1zI/6Xej7e79+wFOL/phlAL0EDxTDHBvVpt2cnxHneAFHwWJ1GZnLmEAKqNX0MYCfZIIo7kAxOES+sMmLfd0oDp2vb9e7OjxB1Pr6Q8e/qTY0MFhmxEbc2nfthpbtc1+BfFiDnn6p7FnSMq8+PKZFaOnEVVQuYQfV21YCAcBmgnWAzMn89xowcXCHb5nXHHhaNZbsJOJEmFHj93c6QnMBrNIGK9VHT2b/iltuRN76oKvuAkDjz7RT/geEGVyxZw2HkFL03j9gvDyeD4284SqHlUhFnBNq0rSXlRKYxIhHnj8Kep6t1bCblMj0TTiOAzXL4NzQA2Db3HdhBoJTYOjMktJ7ZmKDwlvuLXyVVUzSmtBvJvG7YmUTob34aQuXBt1Dx13zToKNDnNVsUeavJtSX33s9Fs0yPFw3yOZpJKm1EgcTp7RQreMkvmvHn0yNItlBhhOCfvrJPcuQleMyBhV2x8ZXKVS7J/0ty8/ozqNfsB0WioBqDN+h0pcG1++L0NPXSyPpQYtXiFHAlRTAj1cw2UqyWqNhj8fOGnOL+vNV3CVrh+R1IMlvjz6W6B0d10YOGmZCcVManiRhQLHIeHIqvix+fHma+iypV1gnRphcmdRnBH8kKHAkYPdOSxV++qTKiVgkX/+A1VnEKZ1lmFarewA77RLidGiGlqUKiN/arubk/Gz+s4IQ5bO/d2HbYvrP2Hq3VQm0GMxz/yY9F9B3lT7KVGDMb+9cx51Akah9JSNCv0Oq/BxaBwsBMJKL64SO4FdcmPKMcN6rhb2MaR6vAtXY2jsjgZgKigG+kA8JCCeeGsu3ME+2/jQHqTfV9ktdpi5neLBF6bGoPpzg8yi540nAqYXnSw5hKIEzg6TIdu/YvHcD92tbgsQQnDB0HsOo+lDuXc5LJOTHycFsrRXjg1SM4wbZB5XLzMduZuFwh1reU9zXgotTMBNmhRbxU1mNaxrnbqKZJRqw0a7H15GriVlSstsMKRZ8ItzZOjZcdFwWsZ03u1A9sZNlU3mW/AofJtREzJ2CJJ4AtwCfzTjaNQC8HLaM61C4eUxyeFDKDlsKkK7cahWzqHs7+gSHtofX/LDrO9KuNcwFnNDqOK+br4zQfHJANe9MXXICsMsIrkf2/5HZurN+vtqDcV9E7cuAftNnaw9O8y860hR87Dg72xgnzTr2r3kDAbBQqPgCniE7RLK4nXXze22n1f4TZHmEbAUQnCDM4dpY8lVipfSLsn7yUkQ3bJui5oOzIDYPGHKlf2YPVtU0qXhFJ+J+VMQnGlqkK2r6a16l74HjPUBrYDTa0Qyd4lph1rU5ttM8XgPvtZd4ljqTRHDHbTaB4umU+sCTykDavqIRi7FbVVG4cZmkHJSuu83ARQaMDqMdCvSyhLd5Df/Mm8E2cWxT24B6Qq8JRsPqzExVbZcC3HQ5ZKM1aFcU5/EUcJMW1e2mfp1FFmkpGUQMi55yLYMzfmNKLXJtUdZhk4BSpKVj+ANpDwZ4+XPw1S+fLdj/7bKEeRwm7KSivypzIkGKa0YchNaYtPo6hbg/IjlUC6clmj71vsNeE63kyYv7EWkA+cjV6mvu1sxuJnlTa7qj4+kyfrjLbVsOsNGYhO2/0xySpeBTud4BcWWGf2fuOINX9LuF0e+Dk7JhjWJE3I9mu1JiduR5d9o264MPDgxsRNmwKmZ3m4QlNf39mgXIIfBvfCbygmYzbPwVK9AyPOzWwu/+mm4B6zhy2i59ktiDJgLkZJqtHwtezUD0xNPcZEq4NkWkJX6oywGOl6T2bs4hew3jIT2uV0wp9th/5I3CF3bSsQEgiwGjtM2dl2glAA2i18WmAqmWxymmu5Jlif3ax2EmCMBYCJEhUQfNyEn/AwpDQh53/Nx44QJalnT044Y9aJYf7EDECiRgyErHzECwO3E6+6R4DCb1G211FAYvv1TZum4Zcyiq/ANWBPEWOrLS+jxBnHUqHu9tVWoFyBIyDewXKgw5CKtNtCCnz8teg1FKShcCcYbFX09evlQREuAe/tiulF3CSK+W6jIwhVoo769XEkpLT2EPvwevLd5vopwLi4zKRD8iD6wnjxRnC2cqKJW4UzHUqinTgEVCQJBPRx4G6zNqLFsTIiAlz/SwJg4/pRxNUqN8J3mlzlr1RA1pTELcyOFj10eMPkMD5GJgD5XU/9okzy4hgwyfBsJRzm+9zhR5jUIDxyGdNaYvhkQrKwjqRzRxpyCaTt9dkXTNiBKfOUbMz8pSWzi+mtj5VcRb6D6KZbUMcsauHw73Gy2Gd7WlbD2JZeJW+stIpw5+jGSKYCqFfbpfvpAXt5KeV70ilcqRqKnbZEPWhvQuUFSCvUA9sWQO4ZzqNOUeD8O0LIwTvMSEWNzH3/CnvEInYgU91cxbzUHDLudDt34kjsAWXaqzAuasDxh2ls9lAx+3jOdkq2IWgxHDWI4W6L6Z24A7PjzSjNYCDsRXRbBOQTXxw4cOCqqvFNto79IEzPR+2m+ceZlsD8fK9GJPUAo1jBZXJ79LYtcZT4jCvgcrXb9t6dGIGUMLIsYuE8XaNnPY9S6QnrCmocjQrOshjq3V77fqdwBaFDz3gfvqhM60VI/7j4riNTzNZKtLsaanN+a2f4giQ850s1PuuhftrdykPWG1VeDVPFjBTrrlw0N7lj2imdzcqzBGk40SEGLyeW27aHtlKFnYa6wxV+DwLhoztMNA3lubMqY7E24ZBSAM6elemTuv8cwkpSNDIIHvzbGbyYUskpObd9bigUnx5i6eHd4A7xWerXDdFfZu5adl79i0TEo1+RMo9uGSiZo6WbaID3swZyRziIMcnfyDr5svTA3du1yavp7ykZA1vUnujdM4Z+uBoHHuKP6pXHzrcC9zLe8yCdMulTZaXfArlZR9plmJo9MeQ97o+liwepA17YVDToQ+VI1JpdTffVHlOuoneV5tY18ZddOsim632tTuSTMx0v1WsqxSpVm3XDJH1qaaGABn7VqujDhYXwLg10PPWdd8KK8SiJNlaI9POUxzVt3GdWuV6eEH66LIaAPHgWMNyHuQdMAC7+Fa6TiI7b5sjaWUJ3EMY8LTuVUFNNhK0MqgNP5f7jU1gxEBUH0ubxG8+P6oIGQmZE2uLmR6ItzzWTxekdH44zyaX1m3FLcPpp3e/1cddhAu/Ca/2h4VB6mcKar0jLQMX+EMCGI2FYJPZ6rHTBoEJIsMAq4ENkKUyKN2JruYhbh2DBqG9VL0ImhWOeGSNnn4X8JTHSrOdTCX9C43TaPhNeWXuOA4UezS+kLsyo1p6iHLDTa03aOBC/uns5XkTsVlP/3bUM5d8P5Gpyss3eHBtmmf5QtqvaZL1gH8c21a3HXRPOws2zYhITo4QbA11CEaQqp70ngOR1aYMSm2hsp8cA1KPCfYO0DHewlA77gmD4lMfEa8c9R+CKffCh0Bm8BhYt6oNugE1DLKd4ouLEEiRDtdt4uhCPnteiL10qaPCulm/VpUNcQluLNgqKkBcrizJopCi1mIYc3Lz2IR1kBZhMA3XPYd/Zzuequ18od2GET8LPzPQwgvko6bPKCQ/BLv1ckP7ENVXLF7H/xMs21kkhxkFzcRHxDRfxEDZ4LfCZd23hQTlIqKgmt6Ap7UHuZw8wU+FC2tGs+lIxmru1f1k+FiyU3gDpuWNN+h2LPmbN7s7wDo6brsUHfGusiK3I/k7kWx7fMMVTCtdWS865htHY4yW2bAHyKGVbDNJrdeH41GgdGsGN426BsVQblzYMn26hPZuSmBC1u1ndr+530okoUsrqJzvOurhR2YQiJTD0ht7wqoV8oIbCVAZ2BIeAEMG78le98H12VgHtHmJqMVTiMTn3v4trVyjNRGZ+03Je60cCRZyBSfQ+h6zkGXMNefvK0dBakR1eSRY25SXiNklal4hVh8P1x5PWy3g5+uoauB8wc8oDwBERxUA5Dt4fJcL7AxwPnNIXU0r7aA2zvxNwjYko2R2fXBJQh5rUMXq2SBlPe71zJmKF9s7lUIutf7O7/QDQ8Y5kJ5ytfnceMI5973g6D2FgDNPt5lj9vJYzRz/fzPUb1/AWuQ6JzIRFN6moDbe9dOtwc1uegSF8x4KUz4/RhJHSUQfyrTX1o3CeGC6atpdz2Q0yByqgYiykG0vcCuI8thmHAsHXVmIJnm00Ew25wC1W+Kw1bD7SAL7ELPm2IBVFgVp1fecQa5zrEuFmwlCyrLAuhjW7TfPn2Of9TQ0Ts4onvk1grEajWtWTDIJiqzNtuIoxaec0kzkB0J7BiJxOUYqJEWXq5u2gxjPoyrvy5c4OQ52vjQYlE71bADpFQqD/lWyjx9fDmTBXsP2gE4KidwYHm8zmlbs6dgIs+otbucApblGPdWWUCkBF/NLpuYAoY8JtXtkEkyDKWMne7RHkQVoUOmXwoQjpkI8wI7zXzqK9+THg3BdbZrgR7UB11u5m3lCDKTDujhf7idx3bHRFX11Hu/f23p2QLHF40cyB6bIbT6ReDVcoPLVQxqW7RDbzzOVBnM/IPZOi7dBeOCgCTg79GVodXn5Wrvpo+TnrbLjIVQf9MuBrqs6Gx4stF30vJrlJGP2K2Xt5kn2Aehp0AAdClUktBvT+eISjFU+dQbpJHbkhB2pSha2gxoyKbpQzAI5e/V0dwurfcBykGef1Bjp22tD18mwqFXi5yNeQcdVw1KujXHI1DHOC3ZYRaKG5X2Vy3cwwj3v2/lCLVvNkBsbSrGGR4mU+7N9ryLansWAz56jhTvHeVDCEP/J/0apgCrbny/DIZYZcnltX5wjUpLi7RL0Bvl1l+9VVKIictGBiFsQ+slxRpZnfPzoLSEwPnD+rL0u4P78Vh4PqLxSG/xsj4NGHbkKzS59UsizsmFZggqoj/WgZ2ex2zIQb40AggOzCwFIGNS8PXFzAoZxxvw7D+703Psf0X29Jae3brJF/ZIuQd6hCmnT7o1mjKUyB+UO1mDlzCfBHIGVV8ocbXAOXArcDDvTwbVyOUkaI6koXP1jgKwvS9ozNcLamQswY35nkLV94KsMVCR1fZ7NXzNVWPOJhIVxZEIvW85TcuUMeIjiKWuQcG49wjO9AhgOrj9bN97y8pMtzJJlIjON8sdP89dara+rV43bRmwjQOsNgntDPAObcs6dxUcJiRmL29HP8w/kO+lSRP9ylGHkO/70GPY6UiA/trSnZbaZmBYQwSLnlLX2skVh6CSwIqD1LlrqCL8LpYaT60UfsA5iziFfDv8oPk0vfteyoYu4avNe2qhKtrhydup7X0X9p1opyyAoj8vX1VXOZ+1r0WPqzAehelXv1rLodowi94xZVN0UO2PyUkj0mNLszW59ZYycWkFMpJ8GhInOnpn12GNitwi11f2kaX+kuEp5kZpcax1qO05LLXBSKUtTob10EMb7Nfihy7a2cNok5FzLedhipDa/VvCrwTXpUNrOWlqXkZPKq66aNS4I1ja8HgVDmRN8FhKJo1UN7gno5R4BYE1AEAr09UW6CnA9sdZbT/ajHc3tyWC3V/39gwZX2yXwHZ08276WdT7S98q5zZmUnVrrrgWYGpcKo24Eyk3Jg0HLYDg2rooqg4OBvR/6PNZE/pB9zQooOkGXUTt4LQkeAk3/ZsSFje46EaQ3ufDYihuQNOxj2wtwKm8Tc6MzqUd0lgEdMxiZEkJs3H7oTJtfeHSJ/ptHyHoiiSfYvrS6pInJxlERFTZlu2z+EEcODaklmND61hocI38cYYpI1iFRzQNZiYmG4EluHsHCJ2GVg9aQXcOstdIzQLiOHPhS5kLRvAbLWqunltnO6jZ5TgtIeNzfEr9/ihrWgKp7dWTaCaNqhC4XN14V8CRArrT4UivQPF3SKB2OIfwfPqO0YWJzCQCrq/1gj9cEaUdmyv8hMOEGFYQShPYQC2I5nubj01jvmd+QbaAkUnR71pqtpBrJ7aT3x05J52yNq74MApjW3M/zbjP4cYjiSoZMcyJoUdsVZVsLxlbo+rTjTCZp0WqdqJPesjZ9LZOk3+K9uvopSPWzZxqXmsxR7uuyzKIQ7bAkyfGassljvSp+mbF8QR5VpOMUBJjOo06IbAT0kCgo3dbfHzdoXfeCT6TeBh+FezVoLz/Wb8aVQhYwZ/XDSFFzkeIYD73MDG6qnpb4Ra0x0/+7SSeiik4lc7n8guRVqlKqY8E/6EaHuKDerus4zlJieATdCoN0Ue/NcjmhG6h1Ds+xktjO5CywzVOpW4aTZMtLo6JWcdTmhkCRkHOknpzYj94UNvQfWuRmek1nkUpRl4wk7Z9mf5wPuT3lY0FIKJPrqXfoIG8FcLYg45WjReUqo+zpqF9aWjzXisKS7SnxVW9KR7+Z0IuynM+mYqNwVc0X3ZWAPANdbYamwoZ9Xya7xWOCjaB9rRCiOG9Z79dFHmBW5JDM6rD9HBtTa4YJer688RB6yICbEuzbmM7oJWzfAs5Fn/vi2I2UBMXiApsfNm3BzO0eCBEVnO4zJlDLd3FUgsnAzqbTukSTDZ5NqdUG8ze2aezG379lqL9+TZ4yc9gY3rHj+ZyUR3Vzy76ykgRvMRtZabGlEIPhM2mt5puxcuOYZfKi6M0utE5N5QQb9uFPAdq5wq1AkmiFYgEZuDvKEBavvJakKGiDtweZupWyfgzyZOYLJf2VjHN7YeaAu0i9k5jgFMC9lb5hsPqpyyZljbhYU4VzqT6w9iWIbo+Ij0xP2+zsXN7vuGP/+29M7xrDhxvp60GI4AuYW5kfD3clxh6V4GANmj1eD3bpysrSAhUtLUJcUeiR7d3j1WtE6gOQY/UYS8OuUB5CKaf2cJRRxzzFI/5GyL50zBtcwHbBIcFMU76KktDCDyMPSE44yq6iftahkuMhmpmlOi+Mt5T8go/4TPQpbxk/+QWwsLmVWmQ78jgDelmI7hq54JshOs2usZP09t7w7jiBoK4u1QfHTtash79Q1TzixNh8POIu46aT0f7PHGLWVZDNHzpnVyPrAe7nFEIGOaHuU778mjPmLhwXo7A7v1BQn/yl4iJypK3FWC1/sfehOFK9PNS/sq/yZNzoKDEIYeXre75EDA9KhPyxbpGVnmvg1x5xa+0R5tbxkdkaTYf2X75mQ3eqpANQxHrp2DhUuhPlnzz45XSNHHD099czPrrzfxGqoYKtP+I3Z3AeIYtrqBPzg3mnoOMsnbxB1LOTgyWRhHmAoDJLQaDhYDtQaPSIDr5ROdxb4tq5o92bOqPgMWf39gGvSYBtcGgBWEmKOUtIC1FtVWglhCmNljTHHHWWVMWHXi+6OEo5iXoVG1+Mbdy9Y2NHekejUqtjm4XRdJ8P6CWWtZ6vJvKM2AKmLdOzYtkFQ5VWddwABCP6Er+Fl5oGx3VMTkyUch9+n1cu8LGLpXyJbrWejfj02U14opKStpMY8WkTaGYsfJK0sSi7jy0A82ti4YfD5/px5BIzeq2cz7tPWgLvcFoScruuJ+ldxm8km61hZZZUzfDWnxs3n02bj0uSMgGC60IxfwXvwBbZcOvxIpHuYhTI3rr9VDlP0hVLGllZAWhY05Igf4+yH75DE17Z3daekbkcp/XLbilHVRq5t6bDZHLaAvpXvtn6aDAi4nTQLkcDoUwfPFmnOz/R7tnqM96RwfX8ggn9bp2LXkzIIJ+rb2l1rNnZeecSRgie2/1qmJX7k+ZvcIH6z/eysF5Y6kZYghyf+rfqArSpaF+MkOf+23+SO3vgryLENvmtF5hZwpnB7u1EfcZ0WgI7h2NeqozE3WVtsX3XNNxSdRoQ2PLcDfNpNnLUMs3GGd3DbouWuQYwC0NJthN16J0wJL+V2yZZEs6LsIz435aWHkRRHN23ZMn7BlB6p7zp37MA3imCUlzZLn3t6Pg2psLsTsSUfuekz8tkgC6REpETDsxvWze+bTmMDMggSIf9tU/xDKbCaRXH59oFzsL/d1N+ZF0eTBC0zfuPgWpu81XJNLlDFuac7tbWzQRqz26WHw+bcm0okRaDIFr/KxDnZW0Hue6qjTVvC39F7ztfBnLHylT+kt/QVNzcMo3lNyPjjnqTQFQg8HGmoznrOVWc+BW0SNjqOB1x93MVuU5cnxMOswwiEOr/hJv137KE1ahjOM9GLnb8G7xoaVBwIk9c1ryoc1nQ1s1W1d8NgXHmuB2ls/o3n2pO/BqSLGvmIcCmPyZMDPMs5S2QNO2qsOQH0YHnZbD+ZCNP28ASwsUZYQYetslgmtEBVUjGbwRVUINQYPlO/oZkVn+u1wpY643iwkgcUsjScTd3zZBQ2J1yvFztgLFQVob2zfR8w2TemxgEpbPHjz8JRGQoofhvY3XEJNErOvAHivS0fe3rtBEXuxrf5xq6zHa9bjsG9IX3cwgHMTz6iin6Ckg04wp+09c4R+4GdA7+4t7VbGKpSJyHnXHH7wuQLAYFxmqjtLsY0Q4VKWp7MalOAGX844C1GCMUfIgLJA3zMHsTpH9bBgE3DJt29kq9mkaxBBDZ09DZ9Q/w9ry45fMUAANFQhCFnR/ZoThrGCOVmtlXoAUS7Dg4/mUNdwwhkzby+ejQOIpbw7r0A77nu8bjDASooIAh0bhUUwbq7S7ZB5ryeB9wP2yVO4nK4q1jIYhAqrVJ/KHaxzqRTBWfzC6imb+d+QUhkGmA07oS8UQSsd+LHaZqHKbuiVnXZKOUaowI/z9LkN00M1vuRBYzX9q3pn6wVBj514eg0qG5t7tprEXgEJ1V8+drhuP11SPj+vx15CMlb7DiLwxAENpxVLDiLW29WNkyTYmyLsWF9qoU2GKwHXn/fCrCLcM9IDgxAJQr9xucCmZojn5tkCI5MxKdKeozoc9n7LTIqzoTBq9bjQ11gZRxP8B89YDWiT0hICpqQEyoFRQ8oHn1VGWGCBuRZt+61YJZ2WxDc5swUyiXMjUKE79zadTCunZx0ZsyrDXDALNAQaShm0gx3rfBqJyHl+yjWWi5pYFkPnltejud2+J5BzhPZRRHSZczC17BhWHoRgc8yoQfeNgGNVRLGHO9xZc62q9rbpUYSQuOnP3Byhb5BMwm8i3+RUZHCRFuOT7Ms6gAfCpwR5Tu5TKcjsRhJN/lPnWd+RD1y7svF/ZJLpay/Q/LkHlGYK1qCVnBLdtmNqszSKp7M0VYiKTAEqt0MmxD2miz1Uu0CP1v76nILbxOnPQxUPlgNCGdk5uf61/uaz8SwFtsZ8zFJcmhDsEiu8wmAyFjV5xY5JdgGb2xDCsZcs+uBfR4a0Z/dlesMw9OoRbMoQEM3k2ComY7Tcr27uZubjZTtnLV+CJRpXXIIoE6y2O1/me2VWdSd5UnDwqN51MM/MTSzwgZvSy0tThbB2fNNJNfCu5iO3WzE3kTQe0np4cktMG0hYY9kI9dORdz3FhXKNcRa6Ptu5lIKTJGFcn6FYFKJ7eWVJpuX62Jhb125pgop7oC0HOUJGD2ZZq1n+QmD0pLsaqvSG9dUQruw2LspU//SxlPe7kjkus8dlAQzjksuFPeUOYgx6cRj9oPQC213/jQ2cIP3FV9kDIDqZgnJY8eY6ax6oTu2l42Cs4sfSuK+2k/8eHZfRiGT35SZfrysjRg+ZOUiNYgMxygYdx+jHZtIC1zVo5VypeujzV4/+HgKt6vj97ILH8aq3YS5uyxPKueQVZvdG/SnlPuqpluHE11DnfzgSFc3hDBjAZvFYgpcxKLb/krch9ZtN0hcZO6/99mEyrL9y9v30edp/UzQaefW3Eb4K7q4XJyVOssB4LA7+J2qBzz6foWF6cxmFW+d41K4DHHTcXC2pQq2qbNw+5ujuP2Q+S/Ohz0PTfiJVaWdS13AefP7azSkitHsensEy3lsgcFlyR7nDR+BX0/CGhvm32uq8JPPeYEBJrhaN01s8mMyeAWdkR1nqC5kJ5DdYgaHkIspJV3dWsY0qi6fuPoGBp9ar+ZYffTi1PSY49HLQbijfl0QtBKQ5+TSqUf+lctjUN/5Ho1mdw7B96lb241jACR9DkjUUhu8hOYf16k11iA8WfhMSjf52MVZRJPiqZPQx/WRzLonBdwBrYXNl8Dxd5e3nreIj3iuI7nOn6lPojZDPCp57/VLny1Fx74NBfksL6DxNyzriKrqv/f/a9qPWw7Ir0Aad1BLWOdDZQR6wlyRWjzBk6EkU2Mg0kKILJ7gVxAwxQ/A7Ngm4N5rVJnqDU6UmF6ZmYnJyToa/t+z0oSuIxa8ME9+z0qCGz42AEqM9/YZWce1kMYAQgpZFxcNU8IIvqHPz7raC/HMs+UVlmKvQeq+gghvyXuaX3XSPyqLVtfXfoGDpmrRqMPtd7THJOiy89U0c9+1v4XyA6oXZbAkvMCcQ1H7kQtmJU5skwn47cqGwBRCpQL6+E0mUHGcwJIp3If/uu3auwQFpaOtos1k1SrYD5645iYQ9avBG/GZ0vHkcyF9/cWwwVi0R07JobD4i2KFJOQflxM0zW75LRbp8BplV6IKqEskk9uyklPM3Tm0I5OSgK5O82EWfm8m1PSoAeeWjVIimZgbkBg6GfphFvd1kAO+Wc+NvHKUJAXQqXslj88VUe/KRBWml9ybtyRvTEwO2I6nV0MF2avBfkj5g4BVKC7SBy/H7sE/tqrgdeKZZ8B5VJ9bsTKsRgY2MIE5ZRYLyiwBLaNUVkm1NNq5sJerxeql4YruqVn1AVaZeWPp4C0/NwNEcVYSZ1njT1JwUGyrCZQ6xFxPjVzoB5XqY2hzB1wOkuzTVxBSEhOVolbj7hmVDIeGOGpV2pbj38RtC/jDkL3Q1XDYV0yfZAqIJ7UD3CFi1UOxb4osjOkIYjR9w6r8jUVxoa33t/cuf9gATBWnYxgrNIHWXpn7RxrDCHDRuTAa9TcjubONmd4NZ2kpYVkx917LlXNK91M+ZSHu8TvUr92zE/h+jrR0uFNOcGQgSe0kBaDHUEefN16OfYp5wJ1KoaGaA6Ov9ec82YmGnrp+krpU22CFHDCIEPPoauM9wt2YOh9CNNbMEM2SqYT/mxRl56R7K47UctP7BqdZxTDBWqJviKmLIS+aCoqg9qQ50cbL99oKK04CXgvRp41eL1zFQA/6jiXDAfLQg19t+SGykPBdO0U3ENjBKJbMnATuNxHcA+kq7zWenAOWd5vkITKVZHBoc+/O9hCD0yQafvlDGjWSkGkhelB0WYve1iGT14WSRjQIEvwGRPWed+lUHOSqOPNF+WjGmIYl/ZARfcUDYbWt3qpV18m+gJOVysXeT1m/YHJtfYspECxTN7WO8x7IFBfU83GS8l9UenPl5oMrqjGhgKyU4rypX5d4XuVYhSelQM8p4Wxesea8yW3vCVWfQQDytB29xY1qf5RH1X9+6zybn0tUWdGgr8SQYcMITHFK5KXZAhygqCcoHkT2aVTo+RPiHXV3t6D2L6VjcveGDuYMq+cDiyrpeOEejYw3hJDCqygh3xKvrcg3Py3hpKlEV2DsiByJwwlI5t/VepsghGsOV3XxxS5XHw9RnfGxyG/xRhhcOM8WFH93CCJzcCayU8J8sEVdeGGnZSeS2GvD+647cReYBbXb9PxchATOz9OFTuxAKxKUKJ5T5tXZGqBS+L735aOpit3y27k+8Hd90/2cVps8JrjzPQ/lqkIhPaK5KjuVw8u6yDUnO5/Hmu4c9z6ReoqbCIIlrwPOOkKY6WGqCDQ+0dEkDYZ0P1sD5GJedCALPZxbqAyN9QdGtUM2GSZaFVnLp9nUk2CkcgYbgVi+aD8mXptmjmd3buQo15HpYSD33AT3AskQTT8F/iRJrtRb5NVEZYEMXqowL/tK6/wIzCChWIBLIqbQbKiG88akPogMyWHxOSJiwcwwpn4xnwdzeZ39qhkQLuoUY+bL98DzcqsR0tbpLXLFPVTuwueCUR16XC4IGArz+bKzdoyd+CuDst6HhJ8FAtmcXTKVX7KjhU4D/qMpXLw2JeHW8TVByJQSBt0JCLGHWlcHR6k6wmpnTaAB3oqoku6RvBHw/ZOVwQ0YTeXHRBY28SdZGGdVd5VYY7p/Stjk9JY5NGfg67X4cTLDEqPO0zKSxXDTh5/qa4+9zH7remqTT2YhP/Z8l7/7SlYbey0CrG9/qjb9FMAqJDnSecYsaoJwjnRHhxcck2ihTxqEpB5M+EQwejun3LleAWe92Kemgjicf/Wo+C7IyEtLtV5FSCsD0+Vl8EYPPK9BHFSXUnGaHnuXAeCOKhFg01wTr8xd3YaAeE/4Q0BfVrCj122FN7Ov5cdPJuD5ALtL5QGfTNPOyYiqhDEZUG3H8hoU5bW0eZhZ8HyQP676/0PrKNqOlwqCf58BBKs4HsFpDhfjNBMREAp0hepkyJb/zYn+uQeWKWKTeM7T1/aGPlMUTvK6Lfzt5yoq0sQWrYq37wLn8RxHF7rbjU0cxXbFq1IEIk/DmhI9f2NO0EB9tvTBGDfOjyU9pwwjZ7fZ9e/fvGlEl/HTXiDyet83P3TvfrlPGPdhrogNF+QuFzrWLOzVOfVxp+t5NIz315soqpeXySLx48Swz+L0dtHOdNYkMVMLF6gjSqA2X1rJ/77U6hRJHtCV9vvTU/ZNjM+eiltsnOCo0ed/e4sp1bot1VrhTMQ8T8h8MfJN+NaL+3OyphgZJrU/Hh/UB2oT+JoclUwbjFisgy9XQrPc9SemU1j5T0AQ8K4FvB7POwud7lkHf9C/xo8fBUT1l4xKzG6M1505rMrgUid9iGsWJB5t6qaan2MpFBYKL3vn7yppaEsWbwO9bnIf1nOYBtUCvrOphwekiXjk+VOXbvPmphoay3V6oFIAbJR2oqJl1JBKDIK4OVnPwvE9rPpbZNGKfhNCEJoeBTSzZYmOTE4DdvbQo6426JijpAMbXdT/as7zEscLmn0+ljR35KkM25syq2DAo2caf4H4pClcBh8yLucDC60X/BO/uaosXA6iIgkgTJ2fdUi8aaQkFVf2U2fwZTOQcnYQNo420hToUx54ziWeSa34WKQJXgd5vvCLCkv+bs6wZ8Jla/v3NdBPvUq3coQURC2pN/ijFlFCgvLEjXQh6UZINWWZjU7+XFIpqGpApVvgRANIyb8dQOadOqYuqjUB5jmwjyAPB8TOJaHNQmkKSi4IGH6IKvDYn1pMZ7VgNWt2I4uk3KzANn1ZxawJveNfCp9KKfG9n//RrcXv7TXK+dEKVb1sCJ+hBXOrfAkPSLCX5aN1SF8H0VnrBz9bbT+Ta9PCNyigbX9mlrgSlx0pK3BuWt9vriPzPrBYpGms8mtESaWzvgPYEbaGwGSpXsp6kqlrNIFvInJkuNZJij9thFi8AtC/2LDgf85mQkeuYxdIxtufCN2B5GnOlLPeaRI3mOhwpopuGXDUbojUL5M7inPkWpkZchU0dt2x8oWrz7zTP4ZX8AKC8q144Q4FRZZl54coUhPtTn0FKOPhwWuFvhJ7DJ6HlIFQKLsgk0SbOV9Z+gzaSaGz7rSZVq7EamDzqXDgkM7NJr8YiEeuazVV7cNhQmCO0MD/4NGEPZ7UDZ/QAo2/q8sMoBF21o7+pGvH0HXR0FSoeObCaJY0mIkieMs8hdHqLA9nDQhs+4fW3uTPv7O4RyWxBPgtRwoC/ySa5URw64hGCcV0JR92piOK7NmJZa8D9yC9zuqlU28vHxLgIb1cBwg+4QBlnohB9gSwDiMOSsiCOKIMQ9S4Clj1fF3WHRuitVzUrMVu/EXdroj6gAVbjTSCB+rRRhAhH1IeeGQ5GcE28w9chIeKIUXy1JaX3RmFs1RHz60lJwrbMcloCCDIVeTbGZvPTjRI0GLSpJl0SOosOtswt3QbSEiWEYNxQYm/hsG7J+sKfwqhH0Ez9arERjEwOxVadhB2y0vOnPrtnnzPzGWiTOb5OnqIGyKkS4wLo1/8CEJHoVrhT6jDPpvmV5cjIojfbae7fMq1iMiN4zy9KJsAO35iTJp2pc+K5NOPSfaY+VUMKkxbzTafVzCDw78ra6vstAC/AI2j2IeDm5ZsSl4tfdfSXmZkW5P68rD4wJMnJIE7WquMkfINc+QnmxU7kVkpbs4MXPTLoJ4XXUOgv2j4qgPXlFmJBd0ez4A3jz2EI816lZrn/x/q08Ds0z3t0TfGrlngrVvn+CBDXZ76OlbaJ5gLzx2xEsJYFldtvTj7t9RtSvbW31AZ3yEqzJ2ENX9D+CEVYdwV3h3+Zr1hpCzYGZwKA4pKeUqPPLk740lhYcUId+MVD2K0vk74nyX/pBx/iDXzK9pOJ1Sm29Zt4EDhKxiQZKYUAs7Zxp9PKTR8NS/MrKG2DwFqoaa4nTN0mimjlPCQUQeCGb6amCpbXo+xNNlGVNHR6fXxxzxcyGu6zB7+BumBUZRe3fg0xnh0sIaHpSWBkXEYdDjEt2CPo6nbD0a1HopQAux3TLQNodGYWERLcNr0+tth5wfhDqHgX+28FCPh+A6WQzEOiMssgrvPcRW3hWlZFLDYYNivUtEatbMumhRPFRlwTbWl99RpeuAMsroqC4d8OfKkAcoj3aurS2myZeZ+hHzHA7TyT4/MEIPsBworCydi3b+ts21yEZ8jqofyVgdtJeC1Ukeu/zNuGgKYlbLqQe1MK17FWB7/bj5DvigBpoUuOSQOpiCG8TC0LGfaP1B5V7iVahkaYHhHs8ueyK7TeOA31KFCOV/rGlmrIJEqDsxWhWwxAqw4Lmgee3/QLtkltYlUzxLXLxqXIheuTd4Y+FnwowqPb93BR5PDV9Rqafzd/g2b/NK89LG+NFUAWFCJ7GgDtW23sJFPTsnATMv4kenotKUnQIqKW975SoOYa/1PK/mgVT6iKby+orNO4hMhxtU2GS5li+stElXh/kyhspMvRHWVaYxV4qmxtFPrkiMNpY36Log9txZR2gyb/6rQ9IorQzTEaRm/xUbR6rULy7EFdUoSqwBEIvy3x1KEQjRhj1U8neLWqme4X6s905th/sF5pmcxNDGrlkQdw3UMY1wJZ5c+yW5Ux7H9letG9qKrqzzgCPKOOOfdQiyJgFWQAnCu8/qx+fBubdMql1OGYunxd1Zbaa1XUsMgnpeLBkMXWog9aa329+R+yMJz/Xfm/1v9eTBnDQj1u4l32pF2I2Zl0xt7wU75vPX/cStr2pTceMyfqytUzMIYjypoUt0JU5IUa/sKAohWa3K2DU1l1CpNpMMHekom3HIAnEtTQNRiELDRpKWLaIFj+EmxsQIEJ+Srpxqil7KBm2XXofM3a6OkfyeJ6DCoIeWdA4TkPRctP25QS5MDqFl3uvlZJ+/ByDVwAZvhZNSkIFXzu7rdvd7UMO3BHThqKRmwLzUUeDYEx8/W+y4doiHY3jNkKi3KBS5OJBul2MUUI5V8nNmdGn8b8/gKbBFql67KM/yBcQG5ant3OT7XoPuAqlutFtqoeWnuhvpUhUzY+pCkyr41ZV8hbVhXMqdEv9eUlbXeaweCUNy2+Y4FdC/ddGhOVRY5m4V3fSfIQp05TbeDdx8+lu//9fqu8MRJl6taocgspOUyfQ2wWZshnhgRFfs5IsjVp+bLsmXU9rCNfH6Pc69pmWwD/r4fdNhyoQsOrLxL32STqjsYwep4lJaULbvbu2Egen5nZQ/l2GRzVvJV/asttJi/VA715lh6eqm1/jXnGyGusQJTzibIp2UVc2YX7qhQUDuGFuyM0OgkaMWyoY6YYMfilAYvwDZKbNlG8NjBFfkYHy3a8uUG3+Z0NyshNonxCPGTMwQcCGyyeJDYQ8Up7lock7sE1ZuZMmTWCXS3tNbbGN9gnGFLsc1dYwbrBQ3iUYJLrmXbYl0o7A5IrwIx9+a9cLlWs+SiF5Qad9GgrOqbDEfVhdOtOG7CoKbYAxBC9z3+JPvNBzBtxZJRzGPJ7fArwj5oYrtD2CJCZLWKoIPMyb18Nqjcm6jQZcc5sMnui9XORSMphTQNtXlC1csyJKOIMwnNsoQQngmVsMhlOQ8M7QUcbBUIWVasMNr9vOG5IpplYMJeuQNleQAEskfBYP2hag5ZV5RlkZiXOyDOgLGgIStVM9pNQuFP8IrPU6AO0yJVeO6hTBX5i8hNOAMTuYCFZo3lcvBl6ALRS2dcCYtNLkr4yEdjD2o7/7erSLHBdWcg/lCXG/Tkc+fjYqfGh1pRo/7V9iERHbSm/ArhBL94F6t4xmBqZWLm1/vQKtxOG1auRMPNrpUDp/5In6jMOcEPm+RvaviyiHs63luq6e8TUtjIRlvK019v2dZEE1hHzOCjCZ1gXTrXdL5YIziIeJKiQOKI6UTin/F5unYWItk8Vra5AwixWJnzQHp5HVfTwrIl4b0AjuTiEuRuE6a4Bct3DXjMuilwdXWJR0GFWkChZRon1gc4WFJRCxzoNU2Bfr+L1yU5dNFctngql1k9tgYSPFBXq8vyqHVR3gb5/OHNN3zc6aY45/+HZ6iLTCDlaeQyEmT5VQzvNWhC8fSY21JYR7V5yDUFKKsbfZvVi/AoxgyMCZJGqv5QCzyNeuTO8LCp1VbMaUVwh1pqDBUWhpLPiSX6sFr9sy4CfOrYsOHB3rK40i5GPKnuhn1PCIRaeDRyppoQClEf/SCybPNrkRyAZBzLEwcTLQbimW+ov3tA9O+Jp4S/tTt1hnFYEl387VYS9BLp2XU/uL8+Obw68OQxXfOJX8LYb0+iu+mP6xIH/XCf7gt/LwOgFgQflCJW7ECPd4MuB/TZ9w/ZfdF7V7kBpZ5zmXdlI0SPFfvvn1PGSsPMJyNWOFjP/vriE/le92iPsdGSbdoPUtkv1ghGuudYS7CD6aQcI1iKlp9lDoGISjmcXs0mouA4pFyTFl5Qwj2Igcfswo0o9JYD/uh67wrvrrppqHicyoesXxgjrocHQ+wCBxAx2LykciKp5gfLf0326l71dmD5DiC9VzXksSL/TOtLglV1k7jsCH8odv/8EmH7dqIE//I+gEvKhTeIZhhTFRYyaQnXH//1FqVirupTjZIqIVs6kf83Wz3Z/a1uwiw3xSKYhXcR8vcTVCOvIk6JXDAwVMoju80pcfCKpAPsXGOO20K38NtvlM2nkt11CwVAZ9LQZOpGNWlcXJ8CnAayxrkQhDM2W3autu4cDgV53y6cl7eaqn3uGOfQbYv30w7lHcEcmtrG4CVxp8Yn1eunOtYEerDZkhXTx79c2+ygRIDUZvEGIoD1BWriHla9aG1ldKUokiad0l4gJroKB1uggW80cL3ONqCUjkRsNc6BeKXZoFP58LOyPXPwVKUYwkG0f1gV83fN5UPesH+d6s15VgALzoc9mS8pVdkL1GfA7qr1suL8y+8Y5e+ZQYl3HfanUc8oilxr+qbaAWtYCJGgj0SlYhjan8xWMTa2DjvD2iQBVI3sju8Bv74GjdMbHu4J0orxGlZQ5qYnozW4o2bsrZjueTXZjvqflf+hCHr8DuQhwzExxehmbeetkp5h+J+xdrXlLR9p6Dlg8bypC114psgSXghGFogtDkLKoZEpAlSJK+SLfmQrt5kRFUKQ7DJy2D0q+FSaHgu7DpTuR2/l6qiuQ02UGzO/0WGT13HBW1TU/sYqNef4Z4+U48kGALoljZO8FDiWoPd0WH1pU5AHaWb89+6z9YJ5bPKcTkLaDXLN8jnUkB60ZInoKHiHt8x9jN8MCIYPC4/ce9IcDGbvY4baNxLsyERLOP17D5qd+fjpZT+0XXW22EyHiWIkH+1KmlLawnrI9+LHOMuPBxTLc5KQkRVvVAEkVygFY/tiDMmHM42r9zTfH1a3R47zLOTBwlzvdxM8zo+Z2ubpByhEH+C7kNex36f0cyiB6WkGE69o3+Dj+9CD9neD2pXqH2lra6M+BUT1shDiCjzJH6btchbmU/spsiwLg7+m0zNgoMGJKUgJBEGuHeNN+rcvJeRzXPD72gp3KYlovNk2pbBulMaXCk7GHbtC6+vAe/4sRffZQXx9w99+3CLX7C/+aYstCTElOMjBAoVj0olCjgfMCRMm8xv/ulCQc7T/UsHXyHUIor6aIl2pOsO8Krhz0EksLP8sYGKLJNX0k7eG8CXZSojucu9R57+a0IA/hYWSHy6XD+yAL2RiL+hJ8yKbE8dz09WHpgl0x8d+O7x/yGMf1/vui/QdaFlnunU8Gg8liqE21wsH/0y74hIaRmpNXKgBw1sP9m9lOqLTjEovSOn1fHmXVOkXXHazekhWTE0Sq+9bLed/JOowG8Y/e7hA6isOW/VZwZoL2INybB6ri++/xavvCVoXg0iSJridI4ZEiMACWT9GWN2yzgl/5zklRnh6Io3sANRAeuG/5csdateeo/fylHMNYVphUzU72JGagNGiaz0FqLvsrIT7FU82YPqH3waNJzf/F1AdwTPkp/Epf2+VcG0X6cswwVhKREZij7meuWROHkXQQrb3TnvOpROhVzAjxVzP2EsDfvmSK1R5RI4pVXS1crEeRyr8WnRR2e39yORz8Sdbkpgwv+BFX6fLf0CrcXTkQ1f0foEZvKE5MN6+K7L7q+OG3xSiY0Co02PJ9BjnkYNjQ1yvf08btqNF6zC56fLYae3bKX38fQhBbw3E9CJIFTD+NUvUjRGZnXtbb4d2sn61PErvzTDobu78AqgaLgx6IHgRbLwQmaRUZw+/BV5oD/fzr4f4Qk882ra64zVjaJBZcMLEt4BgOu8lBHhGJ1rrX/FN6QDmC9lhrPJozPbLV1PwjiAXe4HcIg2FqR9jXyq7QIxn6GlmhL7dpV1zA+kefA/4gcaTdGaWnZkMqc/AxINZtxZcA79W3Oe+puRxhL7lIP5iv6JzCwxE/lK8vIY37Lwc5KgEf4j4sUPQe8ZUdQ8P3QDmUQP+kYfL5uMdu+MZTG5uUcFY4EX7etTM7TBTB+2fuREtzBLX3cqJgxEl+kbV3+ZaaMHG5VJwW5MZwlrekW9qjylsrnPTgXI1x+q9/peTgfE0ugJPtjy44WuL3/y2w/mWIgjpzgbPnbR3EmYJW+JITYAL0Jy9V6lx5EaUlAGONatoJuS/vCoPPFavK8vkGhI2I10/WuU23gEP2ov8G141wJYrpv/wXkDWSQjbgtPdOj1Ns0CpZkEiSxKZzKmwAsoGz7yD0Jbdr1MeeuMkvamKl8wkjyHKS8QokYD8tVgmKutJ1TmcQXLiX+lGZCKOx2vJKcn0ujSaDv8lSfaJqjzs5r9H+0W2vbi4el4RfOh407PlwA4SDCbC6QGh5yuVu2fRD74hWrYBTQnU62DbrgMLy61/f/rJc0ltNGoRziyeuS9yDGsY053BVyjjzMVhh0WRzoE7V6r2qH6k78+U54m3D6UJrGtqm2DIhU1PNltka5QemN2WBfFRfwvt78K5iuEIk5rfCIxdf9H0x25P/SYoQby7OeMSe16ep3aDvBKa2kn6YGp7woHsZa0/Ix4SmQvN4yjveRSdOrqCszSiL85LsMU72MaCq2pWvKXtf3qpASu1vXiJbiuy1zOlUUuW3rutKiqV3dQ1mxl9yoxFzi2hiaCabILzrIjP+Gj6H5bFNBTjLaFHy7Vr8QFnIERXpqxwR4cH/cTB9XxPEog3cNEVJ2oJ7XXoUYd7mnKfUBuQ1Sy1UYGl7ECrz1Pi1Dl5OBQcJSV9GHMKd16mMUYUYmI2ZUWZWmkn+amHUOeqaKspNbH7WSvG3PiyHepGfihS077sG/Zh/nAzDdkXvK4eJB2E00kSyeindc40u6/fuw3scSYipI1TL3oRxzlr0WABFHMaDTjrbQqzDeUHvu0ovKPuaYR/17yiUlOnE22F/oGkJo6LrVJXGVPC5MGCSsBJCoK9k4w/jwnwhB1AxryZHjJDttl4nFL1/9Nv3c3dY4BwmDwrpQ0/gMXGqcYjWcoIEfX7GdB66vRdWgRMp2t5txJjIo7dkX0xKnv8iGasJllFkSiaq985BumqQTrvpctyaK/Pr6kE+UgAVTFdtwcHpO6AEJWdYTuwzH5Sl5IeAFtWrZoTEC6Aub5QKrO8dQDzK279UcsQ3Ye20NSj2GOlPFq4cJfm9xkbJx1jXqo68M5BPazsRnVDb+8HcK8cj70eN2WhILqWKk3gfKQxjtsLW2rVR2HI6BdfUBbP41Ws5P4d/dXG6aT87pZpzdNk1sIjkMVPBIrlcJvNekrxa1p1PANv/0V6CS+0ReNrRm9tO21wVtfYV5KgYT0CBde3nfIZlx1nFPVLzMmKbGo1apWz93p6Kh/u2EAqe/jDF9Y8AVajXLljmOzrFgN4G7c4CpRIsxUi6abwqZZ7jDUXlI5+msIvlga0GbLZhrOgkA62SgnVq5MpAAtDO14rtQRyWQqaQJypHhWYkDRYHHWamgDoBgmcXVJaOjiIUJQJxq1crOUPyF9w3NkvV2Hg0lfK3ElYCKGVDnU4tW5FRl2sa20rb+hTni7uMkflMlhJ8aBrfpFCKJlqXgCO7mJf4mNDnqreVE5EZjPWWNa6oJgVQI8i1aZ2YUpHvuKZVwIj6yrjwkJlQqNhtTL2NebUpajycT4uu0Dz/3s4sdE3IJIWTXK0KpD6KwdJQXU1KdRj5O0tz4gKybusIFMqr/L9CfrmbA8EPueKW5OafBNpsCqPkkl6fM3DGyfdI7V5LxQD266oNb0vhwXubpQAhq6gldD9fhPrCgNKAamxqJtCyD2Bi+FC3bAgLDRYvMPKXxHESID0zjdkWVx0w5WrKMDt1VqFG3iyxJw4DpsTmtxr6zCf/XKC4tClmZrz3wEBsHFVPIiIqaP1A2Q73k+ieThtHTrzEBnDQHQW81UKMSq34auugeBWgODq9DsyQCYsN/7G8vBV5fSGHFpJv6bwlamsYlcGvDVP0nM0/bjR1hdynWclmHR40r/mJahCtVftTECKV5ZjjRUFzwtYcnELnoG++/FvSN3yn+pvZAcHHH3hlReZvPjwiKDcaDTr4P3hxbmZfk7KkjeizcD1dzJc14Oejo+dLDula3kSgptYTnG2j28gWnYTtCnK1qAzi0MGdBo887Wyo27kDFKCL+5RCQS/djV12FyfBZdtPaJOfy/pERWngNb76dmMG+81meqXwZ9xFGjVmS9hEgunghqm8UuoS1Tx+MH1MZgsFXZ+BLTcUkoOt9ry8eQ4tYJxqgSoHtkIB1fhg6llzKl44NUOXJS4TtKUoIusYxivYJkppIZtCJMkziWTXiv926sDin9AkThRBDyKNWq/Wszdlj0C4XWRtzb0QtOeng1Rm+BWGUxUZSSwDVofPHOAy9suca4RtbQGpfc21x0nbtuQsD4HZcctXk/v6Lo4uZs9e8la1Jt5J8/72F1WAkjTtsWc6611W/XemjxSDIdWXFLa7j8tFHSGNIzmqD79OS1W1gPWGQ8nOEhI7Mf9NRgphozOGn7bsIKMT0XD+1RfyVomlwnN2AyCmRSmD5edUBwQV7sKPZM6uwL80g1noZIjgsJvze8RdFJGBYEyJP3TpnWqG7mbWumPzMsZ6CQsL/acdgSmAIClfN4ePA7h7gP9ajyuGuCXsLTkN3QUJS4RCzKleQL3ejl16wRkPs/guKOIH1xuezp/28B1MtPVsbpegoO57DQTyKiIZzJH33DvgcF4pcBmEwwPOxop0eaiwwPVUS11Q9pCRz7VoMdcU9Nmkt5vTxPYUVZmisAuiYvnO9nkBhluOpmRjtyYS+OM8fmSDyQJX7xVpxm3y+mKtSvhVDkMpIIa/FY5dLmkxVpUmRJh17axQ5rSCm1dDgrqAoNVGxQNtxnINJ8quDkTaUC5LcoSJZbGtZWebFrE8mLT60/24L0T113K6a5asd0tmPwzR1CIb9WVkQqbOvCyDwBEqUZKkhWosM2/YLqYuEbKZ6wZf9E9aMC9A27i3lykld+PfPDKLqyeryRN30c6fGtDjsCUcPjqxiSwnqTWn3s5hjxrg0muAy+JC++VIUu6blibkFiyFk7pLre9OShIggj1lLCpvV71MWjbNNfoPt6m1iqSqbapRT6O1IGQLBfb63RuaMrltNQOb0ejnXKplnQl5u6bRHfbHzsfmCJIyeLrIvkLoBwSPChdAxV9ghujLLCz7NE/pEJh4C88RAYAB8zSGJpqdg8PtTHCP5ZsF+gVSsQZyu5EZLF8Jld9Gil4AjFNjAlel3JIMDiP07nSg4/kMu9507aVqhIEzEPUHsAxOSStcrkHEnZFDdojWRaiUFqL8NNOolP8EXeofw7H+uesOh5CcdiVOtj2i/tICIyOhPpNKI5C8B/kd9ADIl6J1eCBGV71Ig9Yfn/fgLersPmufxxLPOlx2Fr6ibYr1EU6FKJRw5tqvPSMI70isW8VFWnOB+sHbIM9BBW9ah2W+LPPVpUili1zvELiOtfKflVKPu6YO7RiTCRcfsVhp8pOXCK1Z8mDWr1XtlzfNIY7ZaCuYAYSj7kIL4W+ht26RCmNWiQ4Lx5KSdFhYXpTI8XFmIZOAecl/dbmSDxyT4Jpt6FolA2aYqzF/Nn0h5mCZTuyFWbMOvSQ5rSUKlsyPRUnpuoUU5ChlX02yH17R3xU0vXn+EXaClAHvSeRlufK0l2Gzf1YvkgXeRXCCEZ1j6ut+N7BAABHKdBoNV05KpOtPOGs0SgeaeXudQ5ezWox42tdawA04WOYpq3IMfEvbzwbQit6X4G7IoqrY1vEdtdxTpdlYtQ7bpc0FQ7SMHmk9q43p7lTmuiOlnsefAC+T8QKVhw6SkuzdgVEN7q7DcT7CdRNAaYjqkfQoWcPekXUOI8Z9xXB0ZxyXx9wQ8rvDprExiPugphip51NVOeEMpwWfyhsUrqfzUCp+AsZ9m0PdWP9saazY/m98rJ83yASQsXcO7weVjQ1LIXZyCBJmDK+S3zaNEIYKNmFIwZXZD61MNDVgwxclFuHw5vBYMG+3pz04qspZE3ER99ZMr0LT+Z4Ger5L6esAP70aHJa6LkbqibP59L84amGCyzExYOqStZXCdjvk9q7bYZPdhcOFdhhPhGOCmeIXeN8lW6bFC3xv1mK05LXO1SaE9KPYbvpRHwkxTcOr9bK+ExJuTa3c9E9UjwZ1RKJmFGJp9EynN1LOTqST1gHSRq+rXLxqR3dBF9HZoVMQbO8dDfv9+x8MMye5Heue3HLJR2TJp7K3u+JemcE1GbRwV8sKSZrhMVz1TRbGsHYIk7UmTPJBI2PhYTq/GBY9qfp4w8xYOQS+4QFeNu9hghO5A7b7UF1Gk6D56Tpyg+doxMktLsp8V2KHMHhYird9HyoKtjR0ZUzdtMVpnKR1YC5NJxuN2ssASynwis0jxSm61EeK9iRlmSEibV3o/9MMRDGUV5ucXkz+RNAoJmifAnKW+vt6elhI9k9wUHSYs88VQSJfMG7Hbm3XEk2iAKazHeWN815OcmDky6KMgrfNMFT2sP2dAiSihqpFL4HqM3txHT7/mcDR7rIBmWOVpLJI8319UKF/6n26AZwc7q16+rAXnSLiDXBTJI/5tP4zt2LNiH+td8yzHwl+IS+x5jSyk/Mpk4qGplDCL9h0QvGXvSOgeNG7Q/u4yg8lXNLfodTz4vtZUKPOGkRQRp5SWfvZt+TsFSwc/J6Ja9aSta+h6Vjy+FDf0okSYjqAIvjcezdKjoKsWI1DkHFrpkLFgw/swTGjVziNCGqBN/30B2UL35C/KLAzuNymRzWdWzo4mQPX7zKuyJJDwiYyPIUs40Pj1xFTx/DaoyMZtFH9qCfJluFVtq04ddFQ0XeVSfbinl65cCdCwHPauc8q7evbDBJQNJKK9Z8SwVP6ePTmEadxrWHKzby1+Ee/bQ9FHfXLwFV6dZ9MEFaiJR5ZTXCJAkqO8Lq6RcVIrHZ26EzuBqCmyUl07l+hQIOdmKdjal79OqIChaeSkRyzDdksenJ+Lwum45+z3ODvTsuylUDldSgxR3f5Gz2efUu4EmiH92QYcYfhUaV83lkaCZns6iKVgejSMnAv5ROXrSop1vl8n6xJkGdaiTPuka7qtlQByi4t+p5oixBmAn7OKRvUtpJWtehQc1QOC6lPndBgSXwyyxADtxPsIUo00xxTokuDnF0AytEqBShLjV85LDdVXAOBqqHSE2hzB2KKxtEHT9BakkTaho3XnBep79N5bIWYai7Dl+Zo72OI/UYnKGo87IbQB0Ye/HKjELUXPohzGTKWvSaNnuAAYERGJJU7+XwhUsJwzdl05Sx77/aPzAjc43+7E++eN0Hzn/WbB19uvQjIBmA7pUkRkPjk0nBMb1Bb/5kwTgNackhFhYSDyk728ceNNNfnreeUJhpYSMo5/apncDw08H9P0/xsz64rGdCHEHxMLrVCyLZ9C872Pj55m/4ZH/QPGv1fvOnYfpSsFgvMolCen0j+wmtSTbAV5jL0SdDCtjERLWAYT1K4oNnIK3DkEImS0tMTNk4OAVxQGszlZK778DM9p8KrVqyE0Vf697JL0Yk48rOWpEY80wczvr5o6fYV6J/lbMX9foQHcAwFrc+wFfEtFEgnX2NI9qZmuBS1wNbrIDE5OU4SzFDqzelTzlMxQFGKFk6Oj2yNnronuoZ38Wch1iy+9ZEBdK9v4oC8OX5eKj3Zyjw0jojDcqqBJmJXmGkZXfxrdJj5w1Qmtc67STjfPpaT2Kh4XuhOzDxZZGFQJGHvF/COzgYPWymtkYQdsRpxjGloSmFXeUCTr4Rnh42nx6GHUGdyG37/110hFL+pOI1xdRVj29teuffuXDMkP88v5+W1wIa7vCrYiRDF0cx1ZdxlhpI6FTw6I6HwKjDVBFhQ3OEi47ikeD+aWzTFnNrPoe7V/ZkgDAJxUxJ7fSB1GRlBG6rXr4JrMBqvbIG1NJ+6wCEcCBNaAQJfWOumywHmxDpq3lMugYryGaPL2JmuSvfyrCdF/GJiKNL1r3m5o1Eo3fdSiOfkkiCM6pMM//0hkCntQBP2yH27OV3SRzqJVxF464mrjo1LUemb3p2rYwnw0yHyoObipA9qpkk7EpGXMvKAwWppTxeCwgcpG1qcJu5XkGCGM24diZEhjETSV8CmcQa8muWmvsMAud/h/1LelokBuXTC0DoSNjT/ZPdbnvcTEstCXY48sui47OoiB/sMyz59K/kaP3LKWmzHVoxa/jk4Cv53L426urkloiZ6ogI+9XxzDgirKoKbjYFgsHiWMApEORIm9GCA/OBGfXoezedeoxHNWYNzZgDzJ+2lhMDdtvLd26/nUOrHtZFAjG10oyLqT8+OKUB28TIOjbKk8rM270F//ANP70rAMLcQmIHnoLXziqetC2DpDujBRuhPCc73aY0uZY9bONfqTC5Hx/MFu67xiW+fd/NScEr9jKxn0+5IAloHfxvXtNhIWOScSxVeCxL4JnsQppLVXS9ErQ0WAUN07opjEkwOixioKPrUql+KV58E7K7vVIYYVLfkNxbRE1UUFM2sWgFZUj1ak7NqgnN9OpoMY2oIwHOv4pU6WY32VIojcFzE4hi4GpdZQfeNB5aAOzba4D0t6hccR+ywbCeEaNMPtUVwkSoy77Uc4YP6k6MrbLMJ+1c/eGw7OQaesfT3pkyyMPBP4i4yDvWeyrPmu/SxS4u+OF3wgCnfzXC3M5KJ6PRQn+/VpVLN8ZPxNinaStQwIaNv9jTB6fWuZ9WsdVE3MytTE/HnFCyl+8434GD/HdzyaxKwurp5VGKpWe7VpSyC2Zk4frBgKFszpSaEGggzJHbPV6A1MbmlWMZrBU8xDCsSmL6nW3u7BJ6PZdP2YvdS+EN9Yj2vockY3JuCiNc7lbLeYr1O20/gANqmETu/IsE34I1NSzAtT2owJymUC152toEiIXvpD6h3uhYSpgVvXN4nr1nbp4nQnDcjJDqTJ3Yx8kGiiqkINdSgCFUZiEloK1iPkAK6l5f0xF6supe5gJU2XPBp1d9lg0K5pO2IqAPyg5tU2xy95kK3OxRvhT03Yo5y8JebW26vxnirbpt8bSi14o/eCmNu6a73qRPMNUv0aZQwejUPiOJQZFfI3pnpUT4iDY7DsR2C+5hFxPAhYbia3pgzDeeeZRGFnJGA2vzNA7stui4kCYACp1nIo5+12OR9VI0b9Q/nwMeCpAf7sxXBgv4sHMcrrsIy7gaLMr2SYkV72rsmY2rfuBPZh8l2YBqnngw+c8eMv7UFpVek5it5+N0cCPx1DyOozDjw39uibM7b16Bk+Yv8HBT9udrzK2N0GIwtLi4T04JpHKnVu0zaxMg4/ij5K8uaC30yP4PbdRsh4zdiBGDiPnA4NVEL839QvM/H6tnw9jxSSdysvU8JAGgSumXmmgWymHjzebsQ1gzrHU6wlClo6Gdp5Pa6k6QoqcqHuHaLu2HyO8ut7pAU46wsy21UqV0lM+qSpYmDtmT++bHeRFXiv/ikxTRvRHEN5tRFRWKX/i4W8YuZt+U1vKwLkv1uKyiYLsak0YcA/WCYBzbLPgprSGvLdRuD3SaJ4iALSUZyseneSdM3BfJ0aJBIF1Vufm5izmOcCF3PtG53KCyY1n4j5zSfKGT8SHLdq8uZSJYnmIzcnP5IHHBOEfXAFHT60aD6nX1wMNhi0wAEeG5kYUBlvNrmFfaUneuAU1JIFrd2Wses+4hQZzvKjT3XQ5gEkjx3v5C6+nDTanRMknA/3piBTwJ5erThAWz/9/Ir4FTx9P6IaXMUN3eOA2YS96EOiKwy1ZCQLK3t5IOWbEpTERLDFTLUCyEeCu5x+YUqjp1HSFa0WUk2t9SdgXjdDVwtNzDgHzhe0IrpH2AB2luZDwSsIvR3xMrabAGAp6g6yBI0QQo05wveqjRzvgZriSbEYUy5VuojNQvgIH2sNwD/2t2PeMVo8qt1/RmpSozJmTQVLC2PjiOg/EekxA2O5yl7Q4tJkbGtbuFXUoIo62FeALainUporgnEJ/qPmfm7YoYyYW7LcZD/EPPXOr5yUXbwwaBEQQOHKvX4SN72fOHGbglc0fa3VJZpqMF876llfbfiIkntFHhhlWnesRXTnO1jNHVTtMpxv8pUIy5LxerzlmlDtZDXa7Czkv1MjeVduvRKQU7G7B++o3x+2fzDJS7/zJZsFqtS4dLmhSTVPMwA+Kzwhxk3YeyIW7FjhzWVuqZrHk9M4117adU51cy9Nl9X1fsyKh0vmHxLsSpO4hpsfaPxQwtxie3vvprla7u5WTqOi82oO2bAYqXQjlxRsVF8xwlU52OENRpX/7MQR92+IdcOQuDFNn1uaBqdrRxTWoIgirsx89VjyRzwL/cKgdvg9ROH31huKoko9aH4rQUAaDtSmYHbXg7T3zItTeuLNneTXPoHGJB3BvcEAAmQXyaVrVdExp66J5wit2JZgee7ICH0TVgjGxVjTigIeP7j05XSN8OK1IsxwgZQ+jtzM9PGx/r06L/Z+1jaaDJbIVm827z21vktra1Vi6u4QT4w96O/O5VvdkZI4MYPMW+WvLNtIwnr2SnKfZdnDZZXfiJLsswOeoh9iKOfXGXLsNHqIHQzPGh+41D0uVU0KiqDA616AvakX/N9CH0GcF53P9Ejth12e7KtnIeX3a0x6XAQg06/JXwFjq0A89BNWxMfKZrvQ9aejIKvlUbQRX6xUO9LypKOuXzMmsal8GXuNuqIbWr9ow5n2yJw0EXEvZ8UXysFCU8tPEc9XNvMJ2jt12Ci9Ubbc/VC0Czt5xd5skJB32xOJeJrSQbme2eesI+jD5K/kAcqD7xAFeIxw8/XO+Cezyh4n8ZMsdYCsn+A7Zg3ZehACr/6WJq8XzSjaGiR8jeQ/WvB5ZGimdv7gQGwAp1yven0u6xrYyBFEt1KZN63rsc7QkL35dYRuB3z9SGWoCRijmEbnXP9Zp7JOTuujdCoXXkqkGQwsHxhITp4ikzR/AQ6oLSuBQCoNoq0AVt0iUfoAym9CY/HjeRsVTwoubXOrIx16ziMssX27H/brAqmFmJlsROA3NuvffnS/NgDBbiMaLxi1jMn3r1R1WMz1ZhcadeS53Sb66gAZ9crmWG8MjQv+GOVW0J3bLemz9TabbL/hc2jzqmfcKFr4KLaAr3taBpKTqwoEIsEtPX0lIXkjaq8aVs9V53RTCTWXq9VR1yVqlKyhmf7bm+Ol0WBY+kC6rjz6wEZluv9N4lSX5A1DPWefeZ1mAlbiAjXecGzdIvu5x0026pFdvP3EZgU6t7+pGHb2VHVW10x1VGsFrIeC1bBJ2WGMTvh/2xCJeSmEPXFHD69/hAz/cuvc2SAIlYZkmiHkaC71mAzdX3v0AUNTSMCiJlfgZ9hvghTzG4OvsMR6De+5KIL3hfYwmtNNfXMNPGlnI1RpIJicu0VsoTiuYQAiqqW1noFuDKLB75c1P4Hk+g4VbmIQcCEVEpPX4pvfii55TZvJN3nmwn/uo3VaYD5eunIMpH9kqqDS2wOWGcCjxfFzhR5hwkUa6lxk+yR6hsbbgZSrCiEmntTjwyb4r/5QxOwtevRwhxr/Sm/1k+fQgPZH80OLz2YpXZmdmOb0CRb908OFjTmMRapbNcbahzemTVq9Ehacpw7yY1adt5cFL65Qb6hbm1WMh1MWP1iImR1hdYk09I970Dbyol4TWnwks9SjIfWrmdjKh9oElBhF+KfePbSOeps1g9l5f5qm/kf9JLqd4uYMQb3zmpsosdBMJ9DktIFYBlmFmTH/IeRlvHTscjOQsNQT4OIMexdBp1fnRe4NTRYo0O4VjJXG/N/GFWs0A9mmieCppq7WBudgSxmZheYXYaiCEI/O3IyzeYTVN861K6jHDDwLGSry/88Zv/xWw6BS+Y77StgvvrjcW4P7neRH7JWIikz7uZz84KSy2N8g2gcnQGDzC7pz5ZqiZINLcjcaAgl0yJuDumj1R9BPK4tU9aHAhND1PFTuzCwVuNFVj7f78+eXa3+7G/7ci2IcsHTlooC1QkN54f/tBcqSa4yW56RLylXBkr1pH1dyhww5P4amUeFcajr2mLdYRr+VxEtr9ntz98RTazBsNYZVr1ZKzEohWa4QDPvCfOotilLATpUAR2ohmGQNbsP3Xlc6G6A5YFHgllpAPsbhS6g8OLDNopvarjsYs/KiDTVl/VwyHVO98o3/BQ3REDeTULRQRfuXrvpIYfCPUXu5Gkenrp5z5rJ/p2OUcebVjcEZu/ZFeDzB5BSCQhR+sHa5avFTsMU7AGXRBK3EvQXRbA4z91i+MWArEZ2iRHXKaG2545zmvdtdsb/XqdhAnZ2Rrkod10kRKPGY7K2cJiJrIGdbgpm1Z8ijq1ZomTP9mP3yUfV1aKYknRtPErKRTB1OQoKuoKccDl4BZ1hujbmrro7YY+LgM8dS/hiNphFrVPzRzpcRLw6+pVPY7wi2FBq/tZAvYcA8IpixEZFw80LRZ/0bP8Kw3FvYziApd8bTIbOagM0+jjNGhIrpjBkMEzTrppidhAoSF3zWVkyEoiINUNtOABmCJ31VrIqP266F7P7jDQPaHK3njDvTh4rYEr5sWAKABESE7Q5mdcyJcOeyYb1NQSPlFAAaV+oeUJIff200y8+yVlWod2blY4tF86gPd0TBNtxe38AcklrjaBsSj1llSYkoMMIiuUorUg87N3laTv72D4lUTu4AJS2z6P2RNOycJ/MNB+y0xvkrXrhVMPAvg+lrq30WW+thUd5eN2uUIiDelgkMeM3WOax7wdp254TFsuJjthR6y+n00y5I8cS45Q9rM8PW9hbWBgexvc2Nzr1dBdvF2HdyBXWn3LEpplNTLYsvinC60tuCiegfCliGebNavWzszbDNc60t7RY1YBai3DQh5mFIC7UEvS+M66q4Kb6qJkPj46P52f9LDGtBoCznSd4ZsrDAeBj/xFt4xaVHdL2A91+FsNcvzT5N9/KgWY0ULbbMvu0vfl2iT4scFMNCNiloxNChrrnG2dlCyA7g98g487CcwDK0uXSzVS2HcgutcaGKl0xoo2Kxaw66Ia4zvus1a3am0HY7t5D152jZi8Kv+ijqR/B4x06gQtLVNY61PR9HU/ZxM7Mx+hoPzIgNgpdwYd2iMXXB6F8KQihFYGQ4rDE94zfszqS9TYhZrEw7BrFWB+7mdNM1tOpJdCblb+N4SzorlOC6oIfo9K5ARsuxtJunZKKDZAgl/bGUxDaG6EPMLH1+kAohs3IbnbXBTfChREY+Ey7wTeWnw460U4Ya/VWMXIn0DdsUkH5eoLZ7VW3ePhm99k7vqD50FAaYQ7MCUYClIMNLb4keKfMGhIChcEMljm8KCAzIGl12T9/KBCng8rdtTPhBQp5Xo8ozE79qdV0kIUUhmkI5LThFJ4P/q8Z9ArLU1ZpSIsy3CVoI1Dq/mccwR2HoJf0LncCX8bNoKnw+pp7vAHtlPIag0HVeQk6aL8QHpP4oOdx+EWFDjRjdwvRCs+VT5orh/O6FeNS6tBBRJ9XfX8rAFFZw1HqmrHDtYYWKpEyf1vVIuoT3X0XnqxTPWyOPPb8yzO3rWPNLc+ZusYCWFO1dipp2wctPtHaVGyv94Soy7s92OhVXsje1eUqVZF4Vt72vbdSMm281Z0u2W8T48AkXFTTQLc+M6vca95hSYxWuxrWaoKSE1mttTeFwTEld5f0x5dlQuOuKcJOetcFZSLql/AU8iLtgYaQlOZzC+zdrX344Z7HNmHSSdwi1HrAwjUOi1IZIb3a7h8DROF1DEaMGbGOu6NFMmrXKvPwBl9hZwRl5UiUkkNTDuSt7yprH+ACzmCEnR3MewQqc7uoAECbS8JeVcwChUrGINvNYm4aS2FisnZ7q5Mp+BeKaP3uqibopTQZJd/JFQIHhazeIdFOoW75g7N+qFyR5A4B9wo48cfD/57cHirELOP2HIyWXkb5if8MoywF8+RwCCjHgCrYAthYiDbix2/cqUoxF1cbhw1K8BINr6SqDUoK67Aehap0jqpY7/2fKEP5nSEESZXvOsh1ZVHhMclg3rgI7iI340R2sgVN3cwiiHtK4rrNjFhS+YKs1Wjjgwhr0F6D1KhElrjx7ZUinrggjM4XzgLjF/irL2sfiUbx7l1vL1kQx39npR/sK8waubovN09k+VBA7jGPxNw2tjiHLk000CgoqMPnZkKu+1UImlYxtqMwMzM6+ge+mZs893YpdgIXRqlHZNvn+NOcHxLiXpFmQoe41mFlAH62gEMdEF46hYZt7od6zo1wBpbKlVipFobvWjvoN+Lj9ATiy3rlai+i4s43zTvgi2X8b8xv91D++geyY9OYeMhuA4Z8zrbpYA1r+fSdgZFF+xjfjnWrqVi9e/5/K5bWsClJoAt8I7yxJIINbt/8wrSYyQdu9kMu9KcfvIwXuv8NibAW+uZnPJXC/Ef11jziSv3PnGtiCLgortDbD4FjgJ0NIgR2qTpHa/XrJ1FUEwyYKOCIRtNduNoOUO/KzSxYqXJjTQlhiw9lgg/oisVxI2AxFHrRxOdc97Q2QZqUVqqqCenwHY8VeEXgX1X1wVuMkL507WMT01g4w/3XUkMOAZeSsumiMNdgA+UuFakGtdJnsLrr5c1tmakRGxgTO+cWSdw0oIGaTrLRro9lXJse+v9m6sBwfaVt0N9l6O9W68ArhHa/bsTz9OCOAD31YlZpPayTfVLLiyMjZR/5IswKXPap03ICKYPMeHw16LyM5WUOA1iUkEJ6ayxYurCduPazaDqAdqXEkUOCWIyqnOShd9yX+6QdUagHSZ5flmER14HEXfhmhnBQKMXESXOKIaORyVUi34nPF5mLXXFYyLRyX9VPZkrv/+2y2xalkflukmeE/8OIhr4f3hxlV01obFLBRqjHWJeo+GHHk4LeZ1W3brNPLV+qokCVHPtPyXRmCc3XeNqJ2XIk+vLvIyKwCH96I4G7TIu5fLI8F0sYUGqvzC8W8Ob0CTfz6S8MCNlPK7UjsIRFlqZ1UKT5qKr1ikQjFcH9/agBf7djmqMcgn3jJthiM+HhcjLMWlmn22WhdLCbHiH7rIuQQ3S0v2v/RglcVZBreaEntfMevxsE3Pz47Gw42/INuQMnWiMWeLA55ysW+c/8s4JGPaouXXdTS14DOV+GOGqX5Y0LncOJ5cuzV7YO0UQ8lKjpTJwQN3Zql0hY6u16l8I163BP4u7qaxoUQMuaZVJz0Q5zgliou+J9aWcHfTtSsUUm8fiZR1WLp9U4l92v+7x0eAPSDIUlcevAXjTeILdm6fP672Pwula3tGjkL6xXzYEJszhCiG6Jihx8XFJp4ABKLI5HHvRn9mJnjafDaxMTzR3Qqw+Qy7CXckVBTFgXtTnzmnsng+/LrrGW0RLnro93feIJfMx5gPgj3abFM0jDaXMaC9J/nG9DGfplAg5uv0S5ZPnbyx0bgZIGVjJEBW1OLVf77jGyPUq05ORQ8pT8Jmdp2sD7sk0T9XQ9MHNgbPJgcLrM7H0J1jWaZJKn52rS7MEEUZLsuT9rHzel996FWy6GyPthCYUukKKOgrabRlCoiKugiEZ3LccHOeYb5LS/BOd5+R0lo1VAIyCrh7AKcoY8ZBo8J+xLU9L/QOiGyl4T0kgwDoWMIHb9Abw4/NTc+s1GIj2FRKNR/AuEglm7sGpTsJOAa/WcAVV8EOy+Uk+iHSHPw0Co6dAZfB1kedQcRrErdfuVxdu8H4lP9LFUSWN4WrMZu7uhNuKPpqwXHp9tqH7pKYWvihtMbAX29Z1/GtHa4inlQ77quAtuCEQW96DtBpvjc7pMgtChx0PcgoT4Bn6Rdi8grcEjwbHc9E9qULTb8tnk3XQgbcgDaSqO7xrymO1FG61ItFxRl5/P+3V138Vc3o5KDfEqIwH942v1S5bURXzlNpDeLGSRM4Wm0oAJNVHpKgCRVbYzE8VICxa5xucUh6XcxZByWRXwGd6Keak5LuLzhFB6g+1bFQBkc5X9UI4JOxuanCqmDx7pFq9Do5f29Mqs6EU9mP9NA0ZVWiLXJ91UpkFKi6pP7vlR9/i+TiiaBb09spLBuBLR54PRnXVTudl9xHbpnA0nFpZb9vPjeZBb0dQ1g9BM4jpVWs+CtjztEyPbw2XfH3d2E9DiqvILXPyTEYWvutse991sxydCGzT/PznKSA8IVsegclmNGsfC/KphwzN1cUoG06zaLwFVFGmOAJ7BTchRM4xqTukByCH2nJe0UdfwDB8DzzbA+Q9Ie8bdqXGlyQ+nje1ijV1ikw8PO5WRP35wZyTZfiOpWt0Ulbldnx3cpHJEIZE5E7bCdMYfieZovaBWzf0lRKyrMsN8ouRjphMjihoRSREwVcnJSxmO57XqlCiLl9FCPmm36yWx+mJN0+ymugUi++62neY0gJlrjh6XsvzQlI3RqZ3E6w507JvOLbSr9NOoOYkbxvKeNXt1iJRIuDejjLigokJcp/Lhs5Z8RaADs0kvZSK2i6FIacNUSFxCNF2X1p79roCsSGqNBazFIFufTLl44Djrp1YeMPRoigBtaVimaDbGaDq3QsbQ1dgWznZmbxtWnw6K/D2PWmMmJMxoj14lKAiPcEPzc64M1j2GsyMSM4SCGsuhYkHGrwJcxT+hdMwjc1c6Wtc88na3/LGbrUBbfLtaQ5rUCW8v0O+qHRMlAZC2hgWyIpH3xChsLGgPxTW+YDvICmqcgicwr4XUSzBtBlrlk9Y/P+Kuvyin0DxeN4YMzuzwCkycW/SqKO99UKGS8Syv52v3r+W/YTNLpl5H0qGfTzidbCUQI3m+T2Y2EQb0yUEYrlQh45HW5nDVBLV+IcUmPmuJgQeCUZrNJGnkx5k1lSIeViDfVHhIuvSBpR0CY6IL2fOdjyD3w7TPaPQ4jpmkuA2w98nL3xKI8dia066pddmkwluzFOSxAN3kB9Avm5FgEppIRtwf5BFdFRtNFSVgOLflLKfs8YDTiMJrpPaOqXPkvT3FzowkTPN0Kw0fjP0SrsmkhPfLJnllQgnuEavG5pg4GBP1I8Jf5Cj5Oj3rKsvNGINPBKmMYOKiw+EiGSTNJEM7Q9Voz8X3i5zEVQwKxzWeiWfxTksYcyTRxuYzADToncQIuwX8f40kTm1IjgskdetCFp6uDkeS2raOn48xGkUO0i6JyEEb0ri2qlPJmuaYLGTsi7TMquDwuLE8PgXacqWmP7q/KyAaXsU7cIVFmWyiIUyRzGcIlxnohPhg6MTfoRB/vHS0Y4gH1icMtmvTnFvPoA2wtmwwLSPmVNaTy6i/tRdCrXm/M6uI7mspPax2mGWxbjT+be4hFbT48qNxiK0xj+4SXXt2/p485u+tsG6itiJVRSmzAPTrOos31RCvdm8IioUMJVbJAw8rFd+gsNOZekeAi7G7zgWiblRV/amTVQ9bDJ/CmHfm5p6UPMxPeMYhrTeS4AMojA9wcjtsdRhXbU0hRQfxcUKbLESSaNX0Uqu9ws2RoaE0yuHgIk9+biijrmbZNRdEIF2u0gL43PIbV+hIcRdt152OFA9PJAXeAxSVXh/s2I3tZ0XaBUq3qG+jCj40Z1hGReQWOLAc+yaMWbpR22NLkRfzvNtjbtW67g+0NylUNHnKD9om2pd+n5clyYZzCeeShgqPGFoSqF7Vzcjy1sq4Bp6NTEgpb3ptfU5H54hjfD1ajLr69YeulHdCchXymmbzq/kREdQBR/2ryjatEcXbGnlKiAUCeZVjMGsHIJ7sTDT1DkFUcITgKLsXkbW3UTP9aQRh1cdVNHhdYTBVEk3Yy7jfvpE97PSJLmilxUqfe6wp8ulizJ8JO8d0JTASx8p+Z6s8UfXkWHXQnLRMKtdqZ+Eh0XYboCiesQQQpt9NZNZSQo7ovOHcs7Py1Syv6NSk979lwSuiAMoTOoI/GS1IBzavT3+2JLPKkS1zMseCzJLwk+jdganbXs8U6/bqxzuL38UrFXf7Iw26hV54sCcMuypOYAJwvfvuoUBZHUgqVnv6vjfbc2CWD6XizhnMbHVT9pUpbOqQvu0pIU3phAUWgz/x4aNPuoyw0Vn664a8JgaJ/13bqvD4OQq4JJEi4H6LhC+CqgfC9sCylmXaw3x1+OxXoJAS5kke9KQH+dzZT8xdlvddPPi2uobE1onnFoLPIGMkOn5u3u+llN1ko2Us+7imISTPmrLDy7R0Z0X59QE3GxHVTJ2RibMyUzU5qQ50a7WvdFbdEv5n4ToZLeJPqKavkvyktN2JXkUzqtZl6tYe50JdtVquC5cE9+QyntpZDC/V7g5/E49WTn/B5a/PhtO67Y02qjhWD26TVMY6Gx0kLUm8/zF0ZyZVhEJDf2npHAHw5gzq/04UjoAlA4UhNv/pBxydw3XKIAjlelRq4k3y5t9g+HQat//einfPF1TZBjhMykvTJFc+4bDYTsenMKDrlQAwzJ5z/sd8C6jx30q25dH+3EMeoOsbHfSHX5nSlvo8+UOmA76JUrms7POQw8Ddg3kLcm2zBA69N9RANHgD8posJpJnMtkx2Q1Xdz0bv4nhZa3Bgz6F8CRnRg/eavKgIktUW+0YcNWYGFrxE/jq7ufcE9GewFXlqE/0G3eRYEweIvZcxi7C04QoGTBrjQnDP3PfOx0lId7D3CQDzXCQQL/enQDfZmyvo7uux8V8FQZUJpDFnAUr8dO9snG944YELy4P8ZM2IkhFK/c8c7emB19ZIytIKEM38V1vDnzzmTjlEjsOJwZkFoVyb/2oVkTt2aVqCiR750UFdQelj3yeiKoyruO5Fea1NiAFiOXz8IE2NYwUJ4kfrsgKI5kax33V/ccvgj2ASu9B8UrcrdyLDZT+cgCvGqFmyWRlSbhBHn8HNGt/XcAjA5ZdokzfZOg7gpFrZHEYKE/UezAsn+AEjHaI6T3ANXc+oCVXMCUpMDusOLskjiNEblr+uMOk9mjKwExSxtKOyW8DHBXwP0QBr7k6FuJlOH2OnljYKycrD7JPML9jBDSMDy2idKD3GkGOKY+bSzRdHbAa+Yv4QmpiAyqSDH8pUujLGJ1Ry7InBGJVoYkWg/dMFAa5Pqjv9TWmLOZWBrqjyzoEkP5sm1mTgUZkaLW9Ka1pUAjGF6hczbcirrZlI37dTbv66vkMd9c5nK2LNcjxCO0OVQASOUJlBm4GEOQcOQX0jRQoYS7k7+sAqEqCQTUh+M4gWgj8QteeqUNC3pFZhuXGNKNKToNc9hCaWEC8WBrOAhH5IJQVdb023bJYmJzIUfgj1alVGUpYLXgY5MQLQ1IOUAmO3UCFT0hTA3f4cUiKNfjowIkvdcEha5u4qpFqtgtlMkPJWyGz37iSDCs1cWhpkL1ZaJeOflPuBg76zr6bn0JS4s2uQCt3ylxuOnIXU/wtauDLsIEZyA/xfGU6daCMt54P5CLq/7WnvOrE3Au+jE66IUXssndmUg0u/O/0yKQyn2+xQ/fM0+Pnn7XDpzJIx9E4HRPzX2iAGdGJAeetdZM/yAuuIr/SQfMIy+XqcE5Bk/rcJV+GE+zly2WZ+3YmB5wkK8N8XeRN8JtP/Tp0XI/v1drwwvw0q4aIQ3i7/SBeOZOXO8OlLBbVYbWXIphipeafYiyThjc4hCn3BclT3NFO1cfh+weHRKUaeC/tXV/kgDzfwEHDnb/UOix7gWDNAad7FSzY1ykEuGyjJcT0UAu5fzkMoOPbO9fkMI0Xw5lhV0od2N2OPj3RMkApQp36E7Tt4wW4a/5qcOXHbBRZaiCcvkB7+rtttjrZdTwFEJoCTOVFPKll0l3hmgA1jY1C6Oh+tsUmFrU6xQJ+wPDdyRmlilBDsFKeccUp8SWUfVXSDafGuNv9oMLDq49oD9PTQyi1c48YOia2uVn+7KEX9P+5Bk8vSRMsdvzmfeh4xv3tvNNAIRjzCBXhirB6QmxfhgN+G0Z/u3wEqUaTR/nxX4sMVOBUa/Doa9zIUz6xQ6QTrK+cXQoRyIWXFHJTpbQUg1nrXCkRNke29xId408Xx5cBn6xIZM0TsXbull6fn9k+3pc4f+oVxqVhq0XAUItGwsA2c72+cDnl3jA81NRulVsKktnv9tizSZAZdMHQwTaNAgYW5c4cIsIMHRtaN2+5pd4NRSSBDcEp2Xya63GL127Tb6QHkG8Vu0HigtZZyteyM1a8sHO9r1OKaHKFrJX1oKDs+SlmtNCDGizcaY3RlrShbAJG+TdANZKWk9bx/FQ1iu57pGMyFdteSRnwDQQoedD7JwHazbVQsNHtX1U11LBdll4hc2qcoxvbhTWaeaSnKJuEXDdvCyGgpu/1JF6km9usCqiqT/HjOh+Cp0vo3LFQK86od1Vakol+hws8OEsXa/npS/xorBP2IayWvxgipO1uY9l1C/GHLkXDUiap1nhmslq8jV1wfQsNXfzmiSD4ft6EW4LDvNaA3tP4tB35POSjmmPehbjsgzHypNwrtO8kvoVszDjwa14zYKytiu1v/5rRmLOn3a9022a1zdd6quDbFuuJUfx8rl/DJW4f6jNMX85vev+ruvC8+7R/6Y13X71VWwEmvg8rgZZue7cB0cioUEYI6S7uR4u0phBLQjoqPiFWN8MKA3UQp7pWuExXj9oY3rnSL718BKZMbv4MfDXVI7j5i/5vm6e1tFXJDXL9H1Jpsz3TJWGxpxiWnxqDbkhJ5R9Byii2POuVxmjdRFP+qNkUoZgiJvt0TBl/dgbjYwJHjhe+jhlrYBv9mPhgFMyIGR3nc2eIGGQjKlhSTNouiPXxusGBOeNuCZfm6efIJ7bTxL95ghi78t71eqcBvNJmgsSJojXi2jT6I0R+jwH9995Lq8xAU9yQaNz3Inm93WPlqmsXvnZ7skASkDBe4yD3w+AO2dFDbA/pyDIrpqxvkWKuNlk8HhNJUuE+aZzvCLOJpeAxpEwxwAVbJORrrS75SxvQFT+LHfI0Vs3hSdt2tsGbyvSYZM+ORfdG7wDRqULCcIR7GhQCLRrQryS6y/p/lCSGLWed2jcqVlBXKG/MCdlPc816foX5la+jtM1YV7n7iInfXZnT+RDKthhXFZTr3qNZtDltRyVD/VYdgT2jBvfsrG8h9hqkJ6S1ZQ0gSXYiJKT6wLOHgJZgabFmoN/pOajsRVP65JaKSsn9a1+YeDOUDfZxUiWUcwR60LglCXRLDpdNlJR7VDJG0lzfVBsZfufMHNCzKnrmywFwMinQbafwoRxs7x5QHZ47wMpzdP+NdsTPUgSakpJVVe0pfc+N87jYwG2Fs96vpf8V0FdOngYArg3330GBxIQUOv3YYCnA2YEk83p2e5TGrsACufp1X2gnf2py9MpnasClzJ/tUOblhyImU/G0XZzrp4skBQgMN4ZbBQyHT8L+XZZ6Bl6XWdKlYTsHnv1Pp6a/+AS7JONDQzz+uooehENAbcYNyKPDCbbQ7qlER3XH++wyMPB824HDtl6iND+e/3eHx2UU7j6doXmGKF859bqzsMH36jfDRe32saSHB9mwc7jz6Kx6yuWg4722hXkfLN6t/3QDFe9dt1vD+omnUq+R0cWAKF9YzMaNR+hkBhTDeqe2a6IL0sVfE49DoBCdE4Ob7WIbp6W703zP1QfMrBIrpyepu5gRt1d7YDw8tzMoEWeBKsK/1zHqK7XjOkonkAnamSTGwjIThWVfGQHDigdBIaTDwhmlYCKWoAa/mHwG4qMp8WW135GqnuTK6Wvvs/ebLV5hD6UU3DiQdWYg04+S3qHX5ecOms7fWOtGruLGqfmK47I2ji1XG2vLFN7ezRrh2KB4vhRZa0GiusXAbYGo2wP6cTspZHhqrPa5eCT51/evxZFN3sgmT09tCmkVPWbEOm275kaCW1/04F4SDSsqUM+o/o3BnZOri9F7rSl170yQswhwoaGPfCcqZ8Eb5sRSNjRcrCQUFnMY/n3y9zo3PNyW+hTqIwTnNbKT1N5CcBCS7Kk3Rk3iulkQ2U57zw4g1j9Tj7j5P+kLTOLwLcYJZgUS0odgz3iv+kt5JAPc8d27r5srRrEQTjB88+Ch93XfYqxVljW5Cg3qvPzlpWXmAhBNzF7ID63yo7AU9pTvmdaTopb3wtDz/a/EBOFaMt4ldmgdI8eGzf2n76gHi469wo1xi9z9mX/uPvSzD3Bs7ymxe/vyP1R8RfwysV6WUmEfUBt/pU1cBVQ2XwoMGDYRhO8fezx1f/NnEA2TPI7jRpZUTeBp3I+F7yY6xP9GP4ZiYN2UEaa1WAImgyuoop/fQs59Ua+SLaeqrMhqx7WGNezR4TMBL5H8btpws5M2J7BQZj67tcZp6yTMdq9uuhYxJ671x88zniKg0v397hlVYnYXS5gUiiPkGIMDUi+XG9dhdoquWFxCf3zeIir3z8pOy8lQwUuURnOTue466tHgHXbcQKd2JhrpzHGvDObcATkssvN/MSBJFCBN3g3rgLyVR756iW5p65gqv3vPdwyzecqjqU5aV1a9pzUPa776l0lC5b/n+LWRgrTB15s/LWpDy4rTYGMLVsPZogDpM6ZruIr6/73XDdt+57fe/mJynoAwHXR0LFMfz43t0GVXKXZwA8q9a6seBhcBg5+Q5EXX/lZ7ZYVZ7fxTu5ryUZTAf6TMMlbeajTQpgfN9KZzc9qPEUWQUAEDPs6741CllvGvmH/2va56QCH8mkY2XUZAd+05rk/7YDBTmFZdXHHcTHX5lvXot1HdUZ5+3rp5R3Onl//c7zJzO5M0ab1whbKQISD4M9nzFzZRlJW6s8b32JrUCajp90U5wnEkOZHTbgGHL6bH3OlrmKAncroSA3UcG2DK+Bn0E62blBHlQgAVV+HOSHc/G67f+R+oTWpvDXH1P3gfpowbBnuORcPVqPwyWOSuYj7M2cnHg+/8GJV8KZgmr+hdTv2KnDwt6TornEBvZ75AaR/NbjAUxK1t0D1z6Y4d6d6VPaHghPJoaI/5kykxmU6jq62vpfZ++5j+ACFYtVNvPjUot+2IzB+mrfhijeOVeWWSL4WFHplBcBuDRg5uHInpXsUCA3zZQVt/HjgDQ+5q9r4K/y2Q6An6Yc2IvDFw3lwlXV/ICJX4IkN3IJr7SASIkjFInKXOi6A23ZWykwwu1+nzVhZQpQnMzUbresHJ2F9ZBHD0o2BPGWsP6aEQJYpHxaTiPHEFW7rE/WlJtIcGowrDPw+r7pKx9y+QEkt3PYw3eKOecm/jZas9RWcn1sU7RpsYZnUCY60WnSPOCr0vYUaagVc0FyCK2AeNmZnpV07umihUhfWfsnfbRekX5umdBk9EJ/PpXgwtwytrh04eZ4GuSUB5fBJd9kcL5lwm64eiZU7bslXBgmaUAuoy47IdByPY35vud/yS2OSAy0VN8BDv+eljBsKIvqNk02x6J1GYxdugXxXQ///emLP9I/NhL8oNKIlp1L9cPjoOJGxMf/YAo5EphgVN2xruBBd5vJoLl3ok/lw3pOztFVSNN672wSYO3bt5GowqFqF5i3TWZJ+fSbIVIZOXuGb9s+R2UnnsF/Wd/PiTAy1TgPMnfj4Fn61PZNqPBwnK1+/eCTqOJuDiQMlDsc13c5dBu/RGl95y9mTetPyi4/n7BkCqdchIa0Bgeupg917JdDLLofmc/jneSwRbihEufYX84vHMP2xcxbEuP3M809FcH2vqg7yyuwCHAOuzPXjgHENwoCDDHfajpgA3qz/W+K4yny2B2K7RQ1NgI2AhhDK1yHo+1cMPKyuNlTIhs0K90eSbmely/nOmJ1VdQKRGQc1Jk2YXQMG53Na3SpvbH8rNHrh29TwRXJfpq7MWBrT5kMvQeUBrnnP6G005qw/Mq75OJ33ofBGmGOC/dKmRiaEdjG67TCVFEedZysUnNVyDrmB762xFwbfNc5eRX2V5VpSV+TB1CZ8WHF6tpYhnYM7spDH2qu1fzOob7N/TkBmgSyplMz9dubOCgcFW+64NB7oG7aF12rm1VPtbbh2CFCLLbDqXC42HWcnfyWkxk6sGJhLhqM4RImNuECj0HJexKM42CsFtIwjcg42nZYGtQvgcY38xxoMG03m7ryE36C/tI1O/0gUTiVo7GGqqLPC+big+qVCeLrqfVmmJsvEwoNVH83LxFZSBPNVXxnX2ebINPS91YFQesh5IqZsVPHwgl2sTEWRbZF52P0C9waGYHBhJWGcu2bBkQ5nujW6o1P5/wgnhTQHSvvT9cJTZyLm+lfbuGZSshsOmjj3vNJfNNjcq307TniHX+2xNUZZp7/MeinsLWPXPXFFHfcCHIYndpIT8q1xrJX52yvD9iPJ0G+hs1n/pPlQqCKcs9CCpctxMqU5qSx0ba7wIeYzrHS4RcvwM6I2nH49HW+MxghGms1GjqV5LuQYqVv+K/QMQ6yNwG1JwXNvKtM5FLWuocaNAYqW0paQOOa09GdjMC/bAoUVpceq4bOCyzCnjPYUeau67CCdn1W592qZhw8wr3BObzPYHsVw0GHSYAJDeqnfZPAx2KeqcH5/zvI3WhFCIH9vbJ4KomRp/ZSxvLsSpoGfYOnUrgtEomv4HblxkrXsUd+Vm7E+PrrxmTs7uOxiqjJEMsiU0etOzqEfYDk/jQImrmX+z3WgYfJOFMJWxvmEzCj2LD4VFN41urkeLqrx7VmPLHEb8wDLQAfQACRu/DQBnlkH4SRw9j4PQOBo/eIeB489cbFzdP3sWWqXNCDk6KjxY9wRT9pmJy49OOD5msPKcxlXmIUdivxdgg5leNuqWecEOk/wzx8wVs7DmTtGvg6ET6TsoaMGsprc/5lyx8tsf2hPKVEL9IrIF7b9dtKKMdkVs7zyKlvKDOxGQG3EiiUiT8neQpFM93GJpYQXOPL8kWLk9etR0aODI1ghgjS7wCShFefgaea+h3mqeEV7cjmra7Ujxokcbxc20V0ZpPHNcj13Yh9Y0IIlxyWOfVphLOLBDQ/AguxRp8+Yy/9eNJSgGsgUAfXvY4WC8+iu5LdUJ1hc/fsA6ov5ldcgagWKaRbT27P0dSo7egtR9dgTf6CJB8tpQ8sBLQ/W4nH+msL7Yb5EmPwZAZ0iXQwjWHv3Y1BdJsZPZengU29xaapQaXWWSf32vhkimKdRGHeBGXUQ5/5LSHEBM+bRHZDUlcerTQe617h3+ph0O81p/c5wYLobvnwx9zzGFLSVVKX/idpDsa7vU9+YCIk7wF1pM/JJ9AkiukeDDXQ77CPsvCoFHxHwEMCJCOyedn0gFEXwoopDMqUi8xidH5tV4PrxbbZ3UoqkLiRk/QWnRF0kuXjtDsTwPH3cNXvTVexXZzF+oEPRfQ9+YLlVrik+tOxYVLFlJTfFggIG3CxrJvM1MWb8Fu6X8xn5aT9wepzxzEByfNYD3ThoDeIv2V23sniH61V1j6nGmt19Q10c7QL9i4sYMTjJD4orl4q2hC/ZwrCIyq1fjjpbBTwOoVjTDwfxAeCHMY1LGyOoITrmjbgplhDON6azgnPeR08KUMqA2tkMtbY8nDJkt/FRIeyWYzgKagA9KMPQW9aF2EBmmBmZZgCQTUHMyopJ2dUUCdhXcKJ99+DqrFY0uks3kfZMXR8HfEX+Wd5dm+3xSmuH4uGcmVpfjwfr2TKMV0eSK2AQyZXrjQb693DFVLtut8w4IL25G6mEQEZr7VI1Im2jcbrEHIt4edRtf8P9oG1KIhnPRf881COeXiPRsB6e8Ps1gg9nuzIk1gFtdfQRlSc+h7QTT4UM6vN3ExUfT+WwQJTQtpVGV2MsOUznfPX1vZn1qL7JJ6F2yrC4i86jg397oMylJnVlvJJi3WxkBDydjlmKT70bajrie+aGdnHI5cnavlB7E8ddEJ81ks6OBXgu/ASkUhi8vamUJ7Qu93qwE5nxZtGUotaB73ZmxSqlWxS2sEdSbqjb3b+wAZaq+SzSkQQmJif0rWsdujuAY5HiwWzO3yLkRL6B88u7PrQGqe8q+7L2Xb93gvK9cNU3uF6OT6+K2Mg/3Y/9/A14XanrwdIWta3oVxyeD2a2lrBYKrGhjfEuEmHyODmkD2urRVXXiKLNK49y2b4WYzykpoCHytqF3w7gZQIcMDl2igiZBnWIWVo/hSu37BogM/JonpFR354QPk0AJcL+MDgTo+eqZRcwfwegD2vwe0GxS1p+X/CKh3Ril77mDkOpRYyano7IxvpIzz9fn77w/qYO8jzUNy7/4/fn4bcf8f8xmX6r/+vjmAdwqiSZL0PefV4MHkOo4PY6P7y0spS+TGaKkMwk2IwwDM6NlfSbi/Cr3FbUin2CScwRy6MYmlqA+9JFBRxxjLl/Cs24YIHHaujhy+MrUEKzAdB1DmzSNJAxWO47PYjor2tZaV4Sx9+jMCjS+y8fEBY19Oj3KyHdtvTE5oVXGyrgqqKEpR2056dclT+V8i25IoV9gwrnJFKM/Yxm3gQWbZ7qykiCH+KaWTjJGbOaKD+2XTlczHGANB22bPP+h8xUTHy7+GwkRSXtNniwXzwwjIzQyGT6R1YwO0ndfyl31AzqNl2oD3DWgnDwSIWJg/avYMmRZImRwcf6DYTo/arXupFDYYDLUOfj6lXaCToMgfm95eZH4JIQaBXFndAkRjwK3w4A0V0PfJAWPPIu/T9EDzM2D/08snPcHdGhiPdZ4R5lncYpfXcZDuIJS0/Ez+k+WwDq5JDqaQJPh4OaW38oQivmxdBftM7WS7mM24pCxFvgu7pH8iSHokKraMR05B19phRdOjSJCoSKQVHUSSE8M/hYgEWOubMcxzy9QOE3Gz1C8v5GatDgGDJw5G/pJ8zLdDqwNZiZtbZkr6CJg8yvCO2GTEFaXgenyqUtz73Jmsv9rNV1CPYLckeIFsFyy5KBvScvV+aK0iPhe1ztQ/3B3DXj3+qovkh5UFNImZSz5mjRTHyK64XyaNjNdfE5w36cENT0GDlKa7hs8lZr5NfGtTH6ZQmzdYyXEFyYV8z9yWeAwtm1ZwrVpB/Uj+YbzuIN7v6ClfSiALY2PB6wyLyfzIM9W5kA738VJC1bgDsYiV1qLs/7yNRz0w4q+WUVzLQdgPzorceW/VFB4L9pTUO3Rs+wjT8ZHlVT4zvePfIYJ7M8+tXgSk9zXRvTd/d4l1HykGng1VkgY2QP7pywcugVLylJrCau1gNX2TfCpMgA1H4szOFR39xkuCgx3zHVc04H/WvGGPss+/SLXX9VgJkslLzHlTubkDP+wgR1Qd6O10Ih96K3j1trjUtTh0V/FekMlMOXNBiXS8wAcYEA0BQtIOCOF2zJbgTvJlt1GdRbBGFbu75N/pmSmOV3ySMxNboddG7cYqcKhkrvGQMaBo+7q2D9QoxzC4nAzvultQl4jkYZW/VArXiSdHo3unxVtfdl3ompLdVnkSjYjFaqb+5H3VX3AmSaWYKoY/nIyhzs/eBrGXLNczkRVgCtWU66FxIWifE1327gVxJbSyAqfnqtS9+xjxyPeI+YSA1ORWPmac5zTbHNQTlmpo2QiKbbTmBOMFxkhXl9EhmcXboFKMckUZoLstacGn1EHDL+261/C36HRmqFb+JpGHoCfhY/yZIcAUFlIuY5xfdc+iLIjBXvdY8ZG4OQwnTl3K/HotkKIxgYcE6qSa/FE8pzckA1KlFrKA8To0UJsnanyHLYczsPfZiP3nE/wkCjAeNch+KAKW6GdCeDQED3ItwNdXHkWBdKMgAnfhvn5zbhfBWiT1Rxlsu2UNMSWsVtO1HE9nUjrgSMm6M+3gLK4gxLKdOKjVI6UEw2nvAofXu/EMxDUTMgJwotQqYFIaB1VbmHn6vAbJh5G8jvUS7u1y0qQjVRCH5x6yTCh2dQVVBjgqIMXtK7WC7QtEXpFmaTzLH8Ck9no6sO1I1UODGSZWPcGIIzs3bOf8YvsHzUE3C9t9F4+vJ7fasIxseK2EpMmuEwx1qCHCYg8SA6h8tM4izD37xMlhSmoqFq6kIxU2O0GAvpRomKiO1h1gTrtMKWGmJbvzrMpKh+qEVFp9/wObNFKWheEBEOGYV81yfuOZoxh+zkI89N9IhwLnNa+iYl3BCGn/6G80apwy8KrASzI1PmHtmC8Vf1Onk3lgOPNPCbv8QWGwksNHau5GOhXdZPnVJ5W9XKwCAx69CUkOpyy2GDIB4NtHCw9F5YJIDytfjqQFzVVJEQFJ9zVGkaENn30n4Oi7FFfkr5I1THSTUamUK/ubsXr1Af7JaLa4MrfXY8i/D+rM4tZQgbCHelD/HVZQ/pNnszYhi0ElSiwhXf/FQmcjVimUQCAIcWRXGb902JbPs1tEvb1APCNDpPkuHeraOgCHgsx8yvKq3czQU4BrmkUJTbpeGA5IqIJ+wijeeQLoHcfQw8z+R0lkCD9atLE9cj8XKa43CcC5B9stjme53BIIs7rgOUfdQr4JFRomJiX2WaNtrOzhjslfRI79hLGa1sBxPAdR/DO2zsMzVJvba/0lthLvv1zmMKeFp5QHfn65iuyEskfsSkBYqX6PSDQEGo+iJd+qmnlvExZRPxDRRbm4EMRLIm+lNkHAzpSBrVnsu7R7+TAY5jJFuAgb7SvnCfo+Ap25Jy0Uj1Q1UnQAaCHYoCeTpNBTFw48gTntO+wfzteadrjp4p+pfAc+7QMkCJVnzo58+Uua79hi4Aj+PHNzUEpMjXrUTr5Jq6Z0/wuLUDVR8uITE6pI4nmFYSLRSUF4UzQzB3XcpuNZ+U5evy05+iK+63XD16Yt4sW0nPFYaqT2WQh/SJCWOaFxc0HevsS6Yubm0X5RQXnqIMCUv3De6u7KMdlkrigTXVj3t+OV5j9OSfCcTIF/VcxmjKjYUCBYks/KpM50VbivyNuAXIHeeIB+NO1YTtao/IjIIimJVTTbROuRsd4pWNIHWD9/1gadHDHRLVvfc1Hn7M5sxcyjkikzIMjExCTbAKWQHDWRLXpN2Wwyd0imYdT1rwnhL0oH0k6Gqx3W9ZrqQe6d7vdao5HQa18HOSXhvi40f8coGIExi2y8maCKLSGUWYWE7F0sHtw089/EetdT45iWhJUsLGzhfnnWcSSXIFtk+9FJDRnwK7xdycTsnXdIdJGQL3lUB9kp105DWcOR0b7yDJP7kmSfVE7dhO3caQjNgSyxFLO8jhdpwQBc+iD2JHg8epkoFw9FaQij3M1Hcfx5nt9ecAXk/YhZl5UoIItbMUNdanL9mS/SIapqTG5MNy6nl7Glj294rtxE4GSKno8CJuKWlLyUOkRaLZ5HSfQ/HrPcbaXmwWS0DQOb7J3rtz2lsLKyg1V6Zxx36SKcmOopc6osaoxNH38xTrPWy0/jFoND1y7k+FAsQUaFh25uOqFtoMpcRruJDmMNe1bJa6OjcSVjFXKgmbkERSecCTE1IIP5SJnuDWufliQG4K1yQ8ViUg308po5APVDm/FWMpwnm5o1fMSqnqnqVy0LKTx2gM7n0c2TtHYslAwk/RdP/6lF1eauC39MB7yz759Zyf4myCyHoba5nHBpgMpuIvcQxO67mBYCcBGsTJG+uGnZQz0zWfeQdLU6fAHHrKrqh7NX7WyHSSPecqZxLGJudbE1/63/fGNlmQ5rNR2i/PvkyIXJXiBD26mrxS4wNc0ZK0OS3ldrI0Xuep8/yQwVimD3EaU4+l43A1E27/u8ntO19ligd972ODyxhUSxk8V4SAvvZjLYmNpLhBldcRQkNNsIKOwSOBPDnjo7RPSGuvh3k1pK6MvbpX2IWSOg6XkrE/Ugzva9wMfv5ky/3u+L0dsVvXvq7GiJETDzcPzFNN8YaO+WOGCwTmNoeA+vbI1wszX+Enxy34VY9BDw9guj/b88g9sq9sIWpfwyN6nMLvA3ePFb5uS85h2B6HP2Y/7VeVWE4mVRs6TqYcpakaBt3dWEOBuXXw+ai/poojPUgkxlfu/hqNTakrci5BOUVC7XtqMzS0kuOouU/ao2lPrlLttKs7LYWug1Gjr8bt58zMsQv7pwwGFFdqi4cSSotvy/GSZxKLdbmqNWsqcpkDJ5zL2Tc7G8eaUcZQxSQbLMPIwc3j/5zp1MUTaspUUUxnhlbbLHTvNKCk1+NFZ3+3g/YR48RtP2qM60BzbS6OqhSo9M/QbOsafM22c9d5g30nBLRuyQJjTakYefcFVnre++CRdzEXdW6ga95i8Ck7RzXHPMqJ0ERju7AJcyZ1uzkXnP+hbwAqH9QXDphd17ge0Gp0l6lZaT/NcSlTNXOMGvtVD0UP5UJN4pkAju3ZeVu8/ze3M08YXDFPKI6hGxMTwz44AmTtBretOAm0X6KAlWgRJYUJ+LWseNibxuFG48vsw5+6dNss3FCL/XKu8U8C1Md5jOEfOcbu9uJWNXbrpvOckMrxBnhjoQfGfz+7IGtFQY0HpuSQi3Yt1mjJBDt/rNzoelKeTBCGA17H6EkwXLia6FWY7zP1bGQLynyfKMSO9uC55k/VDLiQsy+tT9xm66MMC/LAw5zCn8JB5uPnKIwQGQsksvsg/t9sp0acUJoihc3rIAMb7titGRDongpPAV/hqpM2tmcYxjfUYABh8EneajwowpmrDVnwgjKNnRt2J19yHOXfD0UBS12DTkHxHOqaP2B7OCyiNv1uwpO2WqTPepg31nY3DzjOo5Srq2i+iba/pJPVL8R69imnDKe/JvV+3jUiEE3fayoq7+71yMGKL70zkA7iMKKKbMTyr+iS+HwYg5oG1zqqen8tjg+wEtpBOTzXD8apoW37GarXGF1UPgRDYdjfiYcxYLMoIWLPCtjDe/H8b7qCpQb45a3Py6JzDluFNZ4KJbh4VkihWc+raD1kyGCRkGPWcUDYV8S93BG7xLD6DtMX47ybxEbGzJxHgYuF/a2jsdA7KH/ZgKlJT1RZ4YjBxeTnVfCLaj0rkw3aQOqMSGbrKg+YXxcbr/kzm206KT5taB5EhsTiYdueguFuk9BD9V8NTPc65YLrFhY5UkMlmuKRkymT5uXot+53iDOg9hGluw5PKlqYaU5VLMC8inecDrkQKseWJByPa3l2U/keSzQvXGS/YICyr4CUTxeugzQk1SimwjMJfnnHbp4xj6VB3wPrl8mD4oeFtPEF9jex1zAWiXF5+fEm4smzTthgMg1iatoF7cmgHxCkF9x7KyaolRpGZzST9IZ4kIYvichHPVL7fxDjVzFeQs+2Z/RWoXOFWkhdGkIfI5r2hWkt7lbMLrmDJFNZUCKZ9A0qwFmrATtC46dbLoxTBFm4bnSHAAGjNRAbZZ1Hc6oBDvocadAPpk10s1NMi/B/O3dQ9BTBUN2qb4Qcu26XhTUUWJMdqMMzqOUP1x/viHbwpd1z3ItPlGPXnGENbwtz5D4O9fQqyryW7SPRZaoMGeKbQVpc0ZmJ6FQCXhSSvFjam7Fs+ejtJJJ0KTVmdRjzS3JMfkniigcAVXcnygPaKf8STRUf2g4CBUkoOBwjflC49CQeLuie6WHxu6Q+tV4hCdkVlbhWvkk/U9Dhu05zsnp3SWdlWhOT/mfEBcFD62G9K5Yxi9jsiSklXfN0/P4RgvrcPra/2nhtNNXRsxM32sWnhso1NUeasue7+P4aCsbhDLbLoiHPxLbYO3teelYXfRlCwdVQICdgk3x2Y5kay/RTyUNGL73+cX6YOpru88NJUFCT4bdEuiZ3yEX7sofyPjHu5iEaCT51wueFM86FdBzwCde+TYZtMjG2FQig8l3tsd7ivmHTAwyWa3Zx3hBmfUAxdbOQ68J+BSUzdboIuYhi2LJHLeYNm4HML7dOtUeUN8SLtvoOo3u1a1saQ/66X9ACeZeCIPPY+cTgkL8+rcgUT9DEXuwblFZP3iJ5z6Or+twu9lH2DZX6sNCiihsDREvH31y/aDIqgYpBHzpay2MRLeG6HE0liQx2Wf9y5NUysyLPLoHUEP3kaDreKHeECla5JPegYldKJLC8VvLPxYYhz1XUyK0DcXGY8uclymIAoSt+KrxyQXbomciv4wagMiZcl23XRPXLDmzWpHnioTydoW1Yp8N6ocYo/J9n/lNq8kiV4K48Q40r4LaddxTDm5yZH37brUsRUMt1eHd58u5LJxS4YaAUf7D7x5XEXBpu3XYOkjFE/uPCKb8SyYqbSIS5b2ThuA5nDZm2rLcQU+mPIfQ6AhwE3lDC71G5iqPCMwvHvJLxvIl4RIx6YXHg3J/7McEEwTFuy97ve1IrzZSScsmpQxMoof85F/yM9VJ10LHDwDvH5Lrm4SrbOXCMp+m2+Q8cCfM+cuUMy8nhjid9/s2h/y4kqHwzcKzH/SsxgpRkWGQ1eAVPjw/FLb1NIY5W3J73GNTleEmKWsai877LXRZQ/i7sRLNFrdjJXs5zD4DUVSlOM5h2TJ0t8YeFsBM503qX/tnyFH2ZUu45yiLJmjfNPpHL/OiSWF+fbWtas1kCu0ghpD9S8yxYMxmxiaA90KM+uxqBG3uZhyoYLamFw3zbdV0WzS5iUKs3uXr3y2dETF5HJ+Epp7Uvv2IgQTjnJ9kv7XgUefoqcrmAXYwRofyexkh/kloNiphoz1+nLtw+IIhj4sdOEucoO3gRFsCn9emMEE9MFUf1i5kEV+VpLYEXUdKph1ygUkAD4VWmt+FRmu/cUnpZgfFsKWXeKkJlFKP4gABmY7WYSgO8z3P/yaQVxZMqSfFWZsGZ6iqK/eiFDqNK3o+6eT4mxYSnUtxeUOGFLfICeEYksHza5zEnRjQYcl96NOaDxe+Q1KhWnfs7RnxbyIyCf20/zUsy/b2RBgA4tSLRXymNsdhwSix+4Ujazrm9v92X/ARF907kXa9qb3+H2M/SpHpamtons6WUxFDPo0f/rZ6ZJLKgjHEdLnydr9gZUTv/LOoCCigJDXqW5IqG+fc6Ko4qu7ARwcaXitLAtJC55Gqe/fGo2v/v/bROtB/0GncjJqYZYWs0DHDORZ2P0ejFs662nwt1+e5/xKn39EZzprjZbPMbDTnFZIoUw2XEmjPhWVzJq7VSsp/QOic9w9o2H4UKQ6sxm3ti5Uc+7OXpJG7BFloAPqAPTcH6G2rasxyCeSgVJ8gVJLRwUFFkr+USzWL7jNo/h/4vQ0TnbkCKSZdK60aGur/5eqwAqmq1U8gvwyg98QvDnDmQpLxOvDpfUQej8VegrKz5iv1h0yPUF0n5Q4wRYdUMAoS9tWYnFn54YEtlPRucTYNjkdgKjYdKYqjaW09x2uvammwTL+vl/dXZTuc6jWZtPsOSnxtheaOwCifCmhMj+k898Wlj8QBrQFLXKQFt04QjKXeoB0Td37ORT5e7q0LmbKfefpDiTo4FfhfcTvDa8nYeQTKhib2Yh7V0dp2wiwk8PJNm0VyXqf5Fe9FC+u4dcEIGgyAJRBakFSkSgw9whKbn7LhTkibTMgCm6Gn8WIFib+uDI7uKXSdDIW8FqI1PuWokIZe2yyoMnhkotnZ2SmEi0WKNxP6z0AxAi3bjtJxIKw6xtKaLOlRytwuMV6sH8J7LlSkyIc3b2EGrwuAcNQIjMdM1I7MFLEpVwKLIgnRS/Gyb+Y85apqWNMarGTjRJoosBgivHZbpLLsnSRIZovLQO/JpDo8h1BIB8Q29Iiq4xRoVZofmNQgvsha8U96miqe+EIi2lJB5Sy700qI63y7h9sq8YLtymnq+2gjUj7Xr42pIXpyNmuBp/pMt9q+rG9N1ahfhIWcOFO+c5UYHk+1b1hzV13QWhLcykWbMLueHjunyVKFHZJokpHyY++HxpflYDpBPpmohOK/KE9O/7FqhOD1p4fdZJXsN3QW8cfusgHymYfit3OmeetPQY+QhwTILel2Yx4CZc7Y1Jl80nPOEdip/JuK5NOPH1h+vKxNkPJNeqK3vEwAJThVpf0k8O5VH0lmtwBCTUzSzm4yh8TEzkF+IrfFa2OMc4baVbbLuKaxK85+GXX2QupkVj8Dhwe7sQYqZhPtzx6HRs7pgT2E0EU/Q2Kms7CePMuVkXaGP9zoIyGWsxbjsKqyQP5CYVjXdLvmB5ANna7FLsNIsG9ixJaMey93xwVvqkTWtRDHQZozxYzhzM/xliY3TxrfSZA4boiNqdgeoxUmk3tob5vOLNNaPXpjVX5fj1J8rQ/JwYbQqG1PYOn+P8q1qqtq0RlY0HvOECqsqDfFzmGQQHWXee4i+lkSEryMGOezQ5g1YEmiJTKB/HHsnoILtQF9GMFd1p6G0BIb5FN8gHczlyAuNvytzNLn0D6WMbFNWzoU02qyU0vei4urcDdqqJ0BJmCz9aDEnpcaopKquYeia2KlSsZ+1RT0erXldypf3B79QzBNDNh+hvhN54D7VePXtq9dq+kFl3CNXIypXysrqbPNOK5TIEJIVAitzltTCuN8dpxG/SwyUnfmLBIzSXXZVsjqGlM25OLDEuxPE4dYhsvdp5p5EovrTwduzgO5xHfKuROJt7UZc821D+W0+onVS1LUy6GoaSDl1uFXCkssz/NBrCpZGRI8npJJyXJkAmPdX2o06ubrTth2HTL6lRGeDXlC8UkwY5+GipJdD3lyzFFKq1u7AibW8VIb6XX5GYzbv4JS3guwqL8gqdw4qZBVI02suYPKdjfmvDu5bJkXVTB03GydBRrT+ua7PD3q0qk4IOtInLs4og2Q5q+e1UTzZYH/FzFxQGTL+GmZVwr85X64ua4cL+rTZJn1aSKav142+eeTOqZ3/Q1xoPw0kGGCrsVb+HSkxq1YA1/PDqD5KFiSeurlEln8rcBlf74DWeeNHODaVnGnN4jMDiriylkJrfcj1dJz+SoGwcXwd08Fn9PK0beTjwfOVnkxweSqZoOpYchd21IHE97RsHF+cXeuRTZwPmsvzSbiVzno2ey9SLoSBzNattI39pTZVtHD8Mq0BWR2qmSwLvD1a5qI7v7dwXLjxfUUpufuhVJyWrb/rX02Xy/wDxuPlUYM97XdT9rDtRPDBbJKOTSL/bCdzD00A64MWLpYBo6+PXtL53D8+2e4Nf3C8dsQcfdu2kRWy7ql7cLKq+n3puszVV/1JaCd1YUbJh74KS2Ykn87S0ebVXE5uAFfJ9rMemZV8jG6EewcOYyIX0LIw7PgPDBIUx1JM2n7o+B5iaFqZngZnjhRVhysj2nuAnEsFz9SSELi8JJUkGGnGWgQsyGDFpZYm+X+GsM4FZX1v4VxlS0voPM87jMBJi4MsUEgwupT687e4fyF26PCSy/yZ5ewEOzlNVzfeiwM6EAA6F9KFr6rIt4x72cyB1gH/Yyi+CcsHpCT4He3erhEJHJ/QqFzbLNwiXsslJMmtE/zOgYi8ZxF0NMmT446hfVrJpdDkMhy1WX4RqMXxG3HywvX4m5/i9a0PlpYspypB1wETg7xXOl3DvgMrdZe2UV2BFKr8OKbr7/KiMjOqKaLgQtLF9IMU8NmKoHg3fNHd+tUv8eA8F9SXFu/v66tS7Ubt3uzO5uIWQ2raA+9IJL7b/+unKN0UYVVUVFv9w8/exgN7YB9cmEk/UlyXNhNKeXtmvJcSCAywjz6ngduWj2806PWokAvAStk/7Au7doukRbuLsUzpPC+F19hTitDlfYE7hUsEtch7z+4+Y/sJRbxwo32hg1kgu+zTujzWNcp0p3mWwhG+AjuLy3hsYUOZgaBzIko/6EE3O/iJnjRUMU/l7Dde0uW5IAl4K23HQQcU7p9of1R7GQhC2jv8S3u7itUbcdgM2g7gMOnyGxrxcstiQADZr0uAl2cRgDoRFpuNiviAGrQ0sAtJ2ZqZ1W9l2+XZFJNNp1SEXWHn3FDfCXwtdafJ+569GxZaZyL27Kv61+yE0PKQDME/G6uTqYxnsWywfiFf48eW2p0lRO+PCerUXTIus2a8U2F+RJudlHE/WGP7crgH3OAPvd2Q7mUN43yPUTflP8e1Zh6FEuqN7TVL4BC6Z+d4EAdHf+xwLlwR+BzDOLXjCMZ+Z0WQ3Zg2itMPk84BbPPzXU2WSJ0zEJJpYKSggNhMDUfmzJol7V1mVD6W41VCN7aOrhvm5iBykmHZl6J5/B7f+NHsUoUKLd7mGVn2lSlVNc+7bLDjrk4xrO4TT0whI+fbxSMFqvDOdtc9BUizNQqdLFG1CySfH9S8ElXFOa5TqmuJ+/y6VqrdoVL1eQ9333UWB0XwogjX09AxQ9z34Q0wQFKgHc3iyBgSsKrdd4Pmp9/tE587mFk0wkPkhHjLG6xHJdzPBt6ATpxJ8KlOIU6dHBAqlPY0KouMF0EiK4YA/LwKFjmZZXCOVDyaxj5NdrjIQtkXTvfwSR9dbMF4WumI/sPKKTFXKJSbLBmzIYLVz5e3yZXsI6ggJGYfGKYPlvgmHWNUVwSuuvNr6PF3ejAgUzOGbQ4bSmMG+jmp4qdY4obDSOnW3t3zjt4EUOCNFyTr4T/eM/QiDK3aPoVrVgc1mmH0ykHQH3ygYw8lCrA38sDCw7EuHPAXjPpv3oyZvQSt25EO7cOrY2ql/uBpzSCgucB9EnNp6iSsfuKIaBfSyPO1d+UQTSPf3+wSCN9Nb4kURMGRatYjPOK4OGvfHkYEFQAEeB+1px7xYDGQEWF2KPg8ZnLl+nWdx/Ofszmqz2S7apvqTvMHEB/hiBJVXcwDuIf7tjxiPhFW8O/osdcSkU+4iO0Y1xqkEvepIOARxa4/lcZkKc6ejHgLUE1o9Io3Wr9dlEat4h2XKqzsMKtPSEbNpPRBiL+7Nm13MtQYK9QoXMBo3j/f2JR264RYxGrwgMXtBS/y4+rS1v9oLs9xIA+juH9ZHOKQAYpTB5xY35SviMIcAFEN/7lkw7AYjf+MMqIJV3I/pWrij/JlIfudFbDvuX+v5+daLkkEoyNTcYFWmB2Zm2rIH2H6ADHyFcA+uru+zqPy+l7n7Jrv11AHuZP1hLar+PdutSHaXiFHFvkDt2SAdzGhAIUnR4W4HWQfdo3Kz552YfDd7jWE3PDYU5mDrxSxoRkWi5NlarfpLtJeIrHzlSdoIATbuJd+QiNljT4KQ40IVsGfX8R9+UPK9VsBftstZ3HLdEs5niSyp5uMDolFqB7YQexAzK098XjhREUrzgIwINmyiQpW0wXdrsJPehEO0YJp9klcXeYOuwIRg9gHI9tr/ctjUbbuUyvFre4tANaPBy5z3FZGxQTdZB20ZVjWKQiLfM+SRY2SYeI0FBt7rST7BrNQuX4qq+BqG7ZFpsljtbTaN6iOU1q4IdZN7n5uLRKQPHyhXBgA0VY5E/mnvqcn/Zzq0lxfmRh946+HiR4ZTyne8RqihBY2RboQ0v6XSL7uCmnn0ZjsYZcE3+OUw8OdoH2siqrO+kzvWZ8/9jBASYc5RUvczBWbFtPB3ALLJIOixl56Shfe9ffatYDvFk8dn3q6ZXidj7+VqDwC0dbz5zViulQzXD+Zu+W80hq9AEuk73fWRcsjO8BHJFYQPTzK1333Wotr4p1hGzCcw9syIQNX67xVOUuoFva5V6AanjiZBRjoZ1RMFA/NzYthVLkPj0Q6zPA8wdiQE7uBDuz/6aClvA/EHDiqFfwkdgmAhEXbQWGx1lsqJ7+JkX+Kl6w7IQ5/AKe8pegl8mynWSVzz+EIgZxaN19muJTpMR8ULpSuXdtYPig5FuYnJPBrlBSng5y4LrCOJp7YKClmsmHTenOyCnkML7EjeQU0tF/56dJRGBorULLJS7TJ/dn+gNkfMGUVTCAVLwj7VubnDSb2g58O36HYW/9ypdwykDsfUj5jg4PXPxk/twQW1+/6WLi8ZQx+C46fZ6xT85o1bwXrPUhH6o7M1BljTsAC3+x7/l0k+PHeat4qT9c7xJBhvd4bEEAhSP1MX4bS0BLO49MY89w86p96SwoA8zWdlNqqatMVFepYk67D/T0jal0gAd+DFBZM35dTFaMUK+QWHheHzqz91CnsY6i34T2WczRMDlVarRJNLD3uqsn0gNlffriFfCA1hXkvKblyJzVoQdCLsUWOpQ6bCdJjU3V0zEVsJwqFS0zpo/HIXe7NEph9SUizejdgZB84PFxzscwNwy1qygm5G1TZSjXbZrWONPCkj2zeuZVs0IUOmgp3NeOa+76snWk8hx91v1Zqd1LI0LT/fmwW+FipnbwK6p2sqPue/98bgvyKFg9iOxaH6C9WCJqRSKbv8jD4XIZHucqPNItCEX5LeqxFEGijlUYx/lc5bKwvSomkOwyC+tn1Bz7lIJtNdfRDGmjylGgGKmfJIXuKhzizCXbcj+UZgGCbC8VSAuFi5T1Y0G21lRZPuEMXXVaxpMYQuroQJxqS+Bxlp2dy8aNu5x8JZ9lnSJASTQsOJFYrg9DsPxbm6Xuj+X+QqVZSAcCmlF/ra2wqelo6PUkm/QB0zYOAX05wwe0I7bfHGmxAKmlx0zKEW53Xof+04WBQaP+dUXeoqPumZ+eFMiFbdAuYlVslXiCZ+dBnxZ2LGM9JblAgA09IlgDwQbBFyGRzcgmQdYt0NqUK4DIQkSrkVFfAx/aNs1uhBQrFb8lIlZDp01iAdKV3Pz7W4KpPBjGanDQrei55CIVAhKErCQdkIMi7vRW16X9qyy3FGYT+BUsn4yb0TaOKQKv2zherBH9E7uS25tRVX+Or4//9cdjGMjnY2B/1EKbXq1oQPhMWYp0EYC0VF9SriaPoUoa3s8WUb1RfyXnwuDWbBmTM82uQo86vDaSJjio5KLkjeYV4VkI0wmvbZu0dh3ScYJF89xDQtrte6n4ouBc46GWLc848toVOAXyQSFVU3u24s+VmklCb8sEucaZAoetM8TbZBa5MeWOFuAlmfBfuojYN1Zu/NA9G8/J0+7rc2HiDA6ni1GnNCYbAgiBTE7XAPjtQf3KdzgVxpYRdTfqCG7ryIl6ZAykQDpabCUQJusQzMKn5b07nM/jnjkQjiEARYzDEVErLVNHFkaFezUxrUi10StTouRRP5qbRmrGYO66belGnHJOL+/1ZE/Fr7abX+eu1/zrPWkG8IYFeDWsnVZZsZivVRiQl+Drf4uazse2D496DVq+4vCuuNNv2nQUJtS9E1Ec/Rwf/l4Un+faO+ADgxKJ4K1a9fWlXquMnsJZ1VwoCee8NRWk3CRd8PjSvIF4KT5chh6GXoYpcU40nuoAtR399YuciqLj0jO2/3zqLhcvyzHTvTklYD1gxu9hU6vjyXHzfcUN7lKLVDjrpr8iILtGrTwXizEGUpNar43mIutgjZh8o8sKLs2+MbDNsoX2v9b5AdDpI5DwlsaTvIM7DTq+T8b/D2ihjhXfWGJyX4/KJ2kZ7O6RYIEdmEMfyJP2q57wXUow597yGXNr6T2hLjbTucqveMdDrx5ED8ePKoLl7E5cJ04CHCs3Lh7rY1WpejoHMiArhwfzjGzgrDjpwC3bxUzQe/kqPbcpIrDaVTXwEMwyfAjXYWbrcV07YbClYHaDEKiJFKlE17H4WUm9uc34yHzmajb2tMRPOV78zUENbzIyDe+3W9i2dpfXGXIEiWOsiTjFu0cSZNT/skMHexWi+xDxOyDQIUzLIgE/vguXN//1AhH0t/dPPS6TggZuF+kZ5d4PGYb2dNI7M2RvcmjEW6/CewnJEEXqR0ajZ3b/p1MqFaf3BXqzd1dfDXHIKyUFdKV5gPPf6VQE5eV1gbMgFlF65V60AMdgLfVg+puDtLmgwMpFJDiVCyHiN+qXWcAN1Qwcdai34+VCVVCi0nhKpX34nz6jleLbmkP86lnTa/dq5/zIL8Q0f67xxOgMfTo+GSrkdxqHL06B18VWsw6l3Tpd68bkHQSVc/dhE6Wk8nm/KNg1aOvCjxvbjoTh6EuY7bNCUxkJvUy3nN/uxUt3M/IQfEOPmDRAaSVp1moSehrKDUsObVrv7wIYp1bICdLC6JR/IhU2SEC9xJcJJOpuyLFw4IbN971yAh2rrNhLoVbVnNH812vCaeqOaevV062lY2eXUbirgIWPQJ3Qj9UO5hw7pQs4CJXy0I0xkOi5hhBgwZAtyTfkohSr8y+RlmyOLsYU7/yI9qeMtspffX3uRdKGSKVCVml7MQqvtCXJ/zju7VYF/ledR8J2oeeS8G56OKSBraFXtgT++tDZlQpzovjcK1+puTjKZ6cwV/ZOzJ9l40PoUca019BPBTzKEM8QuM03eq4f3hE7Dal3ixA+exomvh7kZXELahXOZ6IZ8HKTwDsWrkzPZ3WFV9i8FGceGzAYznrb2KgYz0cGyXOBYhDvFJmKd4BibG6ZSvq8+LvK2/4UN1ZsfZfWBg56asVAoYSowpJ2U/tt03Vtr6wYelpjp0mfx+SdJeFU4iLUFPV0OHohPiQd0Qmi6W6IHCHGmddtillfAH7BNy/fu0gF9DJRb+sUf4VESgra3OG4aGSjnrdEwpxFe1rmlBw0T9ea4ZiYPfFYvOj5x0N18Bie8d4jTEzDlUn/G2p5NphHbwm/mnb4AEM26vQ7q831LnDPjBtyTu3bpe9M6X+/Ut+ZarmA2Q3qX2VySoeqHIW/HqaCFmEVm/Uy4f1ofy9YtWwnykA3tIBGfbabCHoMnxxsgicz5UkFsg44CaMA3BqZ/Ueadtf3Ld4E1jJyjXATl38tVSUDBL5LYfc6iIC60FDN63kOK9Px5Vy6EH3LLLSAIhmg7WlbVkptKW08GUHBuQ+/eBvVwAq0m6bvzOZeEHG3cXJpu0gDDJO+Td7T/L7m1I46Ijwn5dC66v+Vu7I8HNa/W7jR9/41szqGgtV0ivg7b79voKK7be0xniPncFrMnQssbVxHgjeO6NIt5vPS2VZpgAphqGsqHbGc3ycZ0c4ca+zwgD18MEY/Ub3GNUD60e/HEypSEKCMn6AEWirJ67wYytSGq1T5kpcu7cZuY98YCfHNFxx0tXxb5AsmcpgtvNFpJi/lVnhjMZPBccDcAbzERjW+y7tnQimnlwLeOBHOceVxuxiTFLmLYHtP/walNExRpZFVzeNZ63hmZVXZGQ3rCHfqOPL9h7uNypMF1e3sIChvNMp/sNKIBG1tGtVKct4K/SKZqrxJvZXptcxttUSrm2RTVnU8TgQ+BWd1pGqEObBJZOHlch4dQKbhGv4S5dtQ3j/kfqEO+qj80ifhSnD17Z3TsME0P9cx5HlOc31aPu6bMBvHDqR6THOrilNH0GXM/1bfIn8dPT0kTJPD2kh5H9Yd/1k3iaCknyIe29kdm9JHLZCEeMjDwwEdZLTIjzDv1V240c11P0JTtcwluqx/rvgOYIod6Zqy5ObuKcWqeLrG8YHP2gp9idvMOK2fD3jSaq46kfVtLl5DtgdcPLpJTrVZCnLaLd2twRzF8tjBobmDsTaDEVude62YzPEw6JuuUsCStGY/xxAdTMc0ZPblIfcWDs5qPcaN6S7XfJdNbmEVpCkhWHBphwraq8DovrphIjPeWcw0YC8dbVGle1bMS8yDiRrHCUZBFvyL96UVVJnoQ303o5/pRVb07CieQTupe37Zbh+5by102OpQI6b4My26ah+LBj+GCPApNvaGfMjuLV05uxZiqoXMdzJOrbvj6ExM8ZXPa/LaHTjY6IfNASdQOJy1oJtq756YByEJWAvOERvPD6QeU3C8pLPEey80d3O00c5T08/oH1nedhOiPSp+ONsIWmnTzIt0RsSNzL2APdkOF7cTeF3tiUa/YX/Qm7l4V/B6LXukVkGprdJ7jErWNlW2MmWqXMfb/MtKZgRbAwuGfNkL/Jfwo/9l5eVd2VkDMjEnKsI+VQ5lxNNb0Ch3aL1iR+ZRxkucy7UXM6Cx2ENVoJhAKKhB/ShQk61JlYXc79cJuErk4hDkedgUjf5YX4ZLgXxIqR2FyF4QNJqiDVqKJ0r/PzdCuMful9Wi5Av3bf5Y7rkZYS9lGOSKHQGHSEZNOHmYuIG4g5xljwlVnAmE8WzPorpK7w8qXAOvb1dy6e1SmU9ajrWzqII/1+iLJfnsUENfB3lTFR+jmSAX5ll7IKmQm4Ag8V2xRVE2SZ+u1mOnGlFI/Zft96ADVlKezh3TENl3sUfZqhkNTd4OHEWgEEo99cVGNsfPJvQQcYI/A4DNYq3mI8hoJeJkUvCTTOkRcLw8hZkTiPFtSkVO85Rz/iMjAFlI0U88PSYhVEAXh15zwz2xBxOmkfadRFlDwKZlK3iylAvYu2rZ5WiPWS93unl0Cq4MPcfZSlN2yWSIovYRpMc56r4HOo7jA1S62Dnpq9kUBT9mv0zJr+f01jzzDA9G2hq/SulOnsHI1uDVS4jPZ4sLZY4fjN8Uv6C1myLGExDKtrpC9pW/vnfjzR4cNWxdxFWilhAeEsksRS66zAsyLBmXXuQaAV3b07eBSD5AlkFH8IBOoE/m2w3Jn5HCaHWAJ8VJgFb5rbo9mAS4WdNeuDS/i8BZWVMt54R8tCgutXl1qT/dSmSqvkaJRambh417ZH3HzOA/tTfISsi91sAY6pYxYNE+RXUHvWHs6A/MWVROwe38wPB6+ZUSzzA1ub3PXOq0Fz+5pwFGT5Q2mzEta64mBDxsUE47hCd1Dz/pEsgg8px4UVjXTJ2pHH2bn+V6BzaZnQIncVEsAIQxaZx54LlRGFEG+coKXgfnIGdDI4Bwh80WR6QqKOok2/x06GCjh/oV0NpZ4ytZdIWaSaJprZ34QuhcbJgke3vT3jysZvxAk5rMXs7lj/AJHFoN7+vEk9DdZyiealBdSKasTAe9dd5rH81vYw1iHQ1I5tqzqL/qYB27B+81T/bYHjJqTo+K3WB+FPS9JsirsfnT1mPIUv1AGvF+p4VRTqD0NSr4JzNR/O+DtlJDszKju5msuxgs9PY4tpJkor2f7dwMlfPZqYZBPSdxAPfTZkKGqQUXh4XDs6ABRbq+wcOCLNEj45hONQtPMqfWMnHF1krmZIlp5TUAFiUFi27IFWAoqiOEeynNj/IqqNIXZPWhCNANIa8fbgpHUwY6bDE66oNoqC4Q9Q0eGBBTgo4jLgLjWn3rb0YJuXh5usgIFt2YvAr8jeYFoBbJDiluMK7pAj8K3ueI1X0U4w6JW+RJHVrTRNzO4tim/WmGLgjUM2kfbRQglk0CkvQjt95Rg1qM4gIzQaCrbrqNy6U3K8yZnFilZdRPs8xjjAIgXM1tiAYiamZLRK1GQq2KBf+IxFDaif1kXHhya7cb+P5yXyo3XAAc0/2n+qmD2pbNNBfzLV2JVhnI6+8HnRcYGljP7S07sMh1XJwU/9TylfcNJaYfI3uUA4/na5P1msw1fxByEpzA19THUvvlKsWpZY876/8G6vjJAUYk7KL3/9+82yWciEMwh9iKDbGt9C9jTPcttFSElaw8YR1Tb06pKcYYK6P8diVdse1MUmPBlb2cOQ5sdr8VjMOnZulzYqoEPbdOv95fTQ1MkcIEQi6dPd4zIVaROTJOapgfU0XRarqGzA42Sh9OX+TUB1TjXsNF8eteMumfoyB6xTekWjsOBBr7EtopweWKZ8f6Q7wo9foQVYPPQrhhX8JoM42vBhSPvagYgdiYPBMPfgoto27GnYTfCY0uDSpdeJ/pT7wUN0NDGoeHmzoNSWGfakJ0cEY25pX16yPuV39hQ+rH8rgMDDQcGppiHVNfdH4svcc6ghW/bdIlgGdD7P6ZGgxMbU+foX/3O4iCkqcs8+noP63/23P1JgF2eTqNOmWNGEkJEsF6LSI6PW4TKWPVKIW1VGGW8RBdSz+6MSET8J3MDD06sutd3tTOJyCJHnaaUT1+R/YIGw4/zFVE3rs+x/uDKsTX+Y+RKAP4mVB5oHoincNl+i/nrHsrY6vyV0XekarwbvLKQkdmbiGKW6gpPmR1TADokJz1hq12X4epNHYkpcE16E0j7RUSat0iHafWyx8y1cFJIiQhQDeQ9yq5EbSUYi1YxYeEqxAvu4e6KjsDTAp5iTiBTCxMuodpmmQm7CGCcrK+y7D2dsjj9VAI+SWmS0L9bC+3NTenUH3Z3x6x2WtBiOPEkF8GDytTknCFvdm4QeuBn2rQvuWYqnXoH+YsnW9GJd9J7LNI8EK6PfwWHHQLNoOW+uUUu9x1QwsJtQUaNp26F/4RrPIMOvj8JHpKEF8A3XS70LkvxSEfoxHl2f+JHHNVm3FjINYGy8UpqFUUzzgPVMEv/z8uaMO5URtfqebLqYarbGPAHXYuf9o0r76gn6rtu3s7QMskA6wdvXs8Ng68W98RJRaWdn3wR76jWinwvOUlgXwPaj86pqeli1P+Uscnei7T4VYyA/ic0IVmto+pOy+WWvHDBAmZdwBAA3LwSRfLSgD/mRAdexot6vazIqhn7Zwfx7+rnfz5d3/F85UQOF1xTa4nd6qNcydGkkmXS0KIlA/TcS0IxQTa0B9uoww7s8bMEg2hyJSbedgoGKoiWFh84I4Sm62P/C5kxfg8dVpnVDMM2qU/CafSI/pg2LBq5Kf6Vuxnn4hEpKpWX2ZVpx7y2fgHAzP2P9egsyrunD39Ps55Sb+95MvU3lsxdB88gs+I5yEfzWtkW1bFWQdDxvrSoP/NS2Mk7c69XOZtFn6rYo8mGhe9ssi9X5qGwXNWOU73PieuatW2OXxOMGuCdgj9RaRUnyY6wA11xZ52c9LVsotCqHgsLWYUvZt0JRoWppODnVyeOMk1CraC3dxtidgf1VV6HKLjKNhxyXzf6QDFuAc2+vcGIzHHn2zteE0InkDyBzsB+lybbUx6jUCw6zVsLcWyQ2Ok0sHNnfr+Y3ertbeUXdkrBNXFtY0D5/kHwf+prTW6kcPeEHmo5m8gUC5Zz+4QadAaq7KWW04J7bG9ixWiWNHx6RT3Pl+nPS1xNyTPuewU+pyhPU8bzTvmK8v+sDRNRJO2nia2dZt2Ds8TKmTHrovqu/XN/jjpUmrGPZsTeTrPmZcQK14Gj18FMXUGpAu+pEc0RFmQR6nBPiWu1FwDaYFmB1QULXlwjaSiZmlcsecnYo5VAa83V1tsCAnyeMXViBU9CsbSM4e9BwVSaem+SZfvBz3xDXN0R/kSrQe53ETJ+ET28LzT39t2dNmlNBMxzqlObpFFWno0CG0kOkVwD67gVUtzZjtjmA/6S4kXMyAAtYC876H0dN8lbrqJn6tj8vU+HVTEJvk1db0cWXTVhprzCyqZpVkiLrUIddaRyNfw0abJqdEawknlETb5D2Oa3eCFwWxSNP1kFn4dpDL5s4nigtsxZuP9yiwXKNEGin4n2Z3xG0rE6ZBm+fqXQ1jDYegnzrgCwrBPML+MMJDcYfP/DgbvnOsy4Z/uKFM0IccvhY4sZ6TCaX0IbJExaS8wIUw+6I0yennr+xtz+w9TMLsvBOeMI1KHJZ/YMZNlDQ+ZiJ1l/jjzJ3qm8lBBZncH16E9QK/X4/JvJubVHjqg1lG34wb+WvBFiytdeXGd5dDY0ZKjRAGBRb98B4BpzFyaq/p4jTj4fx2MsFaIO1VeC8qx05YcEE4Ivhg1ysKM4fz7PbV3LGD50DepO27ZUv917UWTaOlHze1Feh0qXBfUnfe5ITGI2eMcWZm3Wyfp0H+xGazQ/63HMX83OFFoJAsX1Rx+17jmdzFEC1fCk5tFX6pdtT9Gu7cFgRmV5gEKCM37L9jkeTMeSTAI1ZiJs9y0IDXmpDv/qUKXw7+1owvW+NDjlPbGYd0/boGrGgsk1Xgfxi1sWEIBje4vFCpSCaC6DEQGH9RI8zlOAj0WOB2SAsAQ2Z3zJ3ADtXmfxoAgKfgHwr3R42gMkJu43hyZdD6X5NfjAL4J4cqT/zpwgBE1giuJJX3NSvfDlr6XsrJqRNekErW3T6O351SxsYU/wlM8EndIyPB86Q3Pfh+Q8iNwARoybBcOPFOoO/yQoiAhRPumrbEvpjp5B0AIc5P0VrO9p+tu3AsfcTI57VSeUfkFqgPzCY1jotPpbc5ljVt5NBSXvicevM/lNA48X/aM5BTymSzuKBDGfzAiQ4BvLsq+7RX6dFJJ2jXxMtbrqErmVlO0h4Lsl48XLy4AaLxipTLjvoJBVDD8IwpSs6wdxv6NEFOJzOwqTi9cnZxV7k/vN9074pur7O8QqPCeTCSStqbxBfPjWxhE19oPusa4ccu3bOh7EoTzwbm89IDkQ2iF0pZddmrdwjgV5cXzdn0s0ctrKQ93giPY1AA5wfPyKWWmDwUesmUl7CImKdgM+S2vKeuVeZkrQevsz0jNkejl5kLb7RnqlaDeMy7AWj5NmZleaYNhj0wz3mgsUi92R9KupF8o7U3mKTYj/gV2BquJr5TESJnJ7wrqHnjLNHm+lbX4MkQ9CnVJgxYqBq77jEe7S7mJeHJJFGnwVbhJr0YaCqslGX0UlZg9tLz03dAhkDVpDmIBInboZVEDE2PI69qxqKLNkmBSGgP2G/i9BEhl5P4p6ntDn7Bxgz8vwosK0ukdxFd5vmcpVSkTjb0TInhrsxMzIQqk3w9wKd+x+LxNahWKl303KrlClGXqbKNx4ufnmb0q/FbWWqYvP11qnSLSF8N+umlCxWscmnJ1v6Xrh4ICcRGIJwVfvZTZSiMmkLezoFaFAGzO0uB6n6OfHGcubZDd+y4FHlZ65prcjOrZy+NS/y0CNQOFhphD6i2srd6X1m5uge4VcH+y1+ugR9piXnaDTihNx3++I8B6uuJY5c1uWgUtw/W3d+y/1PHJ3UH898JXug/hfSKEo74ym38pGvA/fVVKGRhF6Roek6HUd0u1LAE1HHLdNnZq6L7le5NRDu12Xijt8ToQioFki/TzyhLdxPihRZ8In4+rcQuCbtcOv1b8C1PaaUyKWRCcqSKs/4yTc9O7FUtNAtLr0RUwF5hSlxt5d5DH/2T6p1hCoITi8FtlNQ4wWcrYgYsXq/0u66ub4hivxYkXfaSqlvsGNGyh5Wg8vY2idZEKleygeREkcJeARh8qgsG2+97YXsnHi7Aj5RikKS2/yjPtDx1llbu+yG8Rj28Ls4UHbDJN2s1Q7GPNXBMVOJCrKLeltrn9OJeiR8F9+a2m7J2bNxCoaMfud0I3iiC27CENif5ifXkJSiERG5LAQdm5RIiAKT15TGOUXYoBKSyAOxTMcpjaS9zu3OgMlFwiVBM5zeQRj6X9QV+M5IqWBF5W3uQw0hWHV2GISCnstCifER6h2qlHE4PUVIeZ/ljvEX+kZ8aHHVBicmCssV7MVH4XESvEH7Xa+msActxAbRlVhNJm2uXFPL+VMRjq/VzbYmUC7Dd8PBU6VDFUUvPm6GoIXIj/4axuAapuBRLzmspq6jDFkpDpHNqHNGR3hplHhAk3afnlwV6l/F8R4GnUrAVt5tgWxZT6fbU+6XsQrKjte8PLMDgpY10IXA4PKWojKuWJTC2ODMBxK8xhAtovX6jPgqtk/5LIjeo3IdYF6aH5CLZYr3TLGCaSdO7I32GeTKO8W5rBHHJV87jDULlBLHgfd3QbZRvWg5eu2aXL9oFA1Qc2s34B/NUrMyVGr7lMVp4Uq3T6nVuQpN3FqtbwLX2HkFf4ssLf1Ra8pOrXLdnSaZPC5ySCYo8rJ66s35d0IsqIQjzlF2uKK5avZpe5TCgrKC4M349qfbT0YJF3ioIztSWOSDgjW/NUnk4ltVwKFI/NslzFTgZ5BJe4DL1WGVP7f6Yh/gLVzk8HP7ptLVlFpmZ/3JRVSBgLc+r8LWqpnvw7tp1qfNUVgFN1XMDA4PUr/n+xsyzuU6Qpt8y2TBxOmAvNmAzOMUVzdI0BTD+bzXmwgkW7rLpCSdkzOl/cbWKTrKeyiX2BCOq+SMMk30hSzgstbVvKXsoV9jYK3ahK74KfdTc2WPcZ137INPGz3QMEIsw5VhO0vetOqwpIyGWBq8MysEfBsphPFwPD7kCDHSSPya7nSFOB8YiupmwKbCXYc5C0aAcvjlTcq2IcvdgqoNWT6jWQ8EONtOmKYStH8pYsmUKGYpIO+en6m+2q6MLarP30aBHP/Cemv716hsBnQfMObHFkphz343WjDn8Ei6cebH00Knt1jpDDY3PuN2YupV1m6aU5zlsHAioFIMnBWoRQQlGd6IZNbMWLoBG6MEo5lEN4NyXkDckQ+DPdHaj1uSqZHoCUnhuNtGYpTzqAIA7euBEjeMrIg0yjDuoeBeVVDo/mBnYnCkMsMPUiRo0QgpC3yUqtgmuIAu9ShuskhWkSFj4RuY0R7D/g4DNHmd0A/Z3qzA4nHwzrsENVXRhYrQb56x5Dn+gow6hR7Ore11dCGPh0zwN096OnqZvDVZ8lr+/4mcBRO19Mf12D/u0xFts7xg0K2O2Q0egi3EZaRaFIsZ6QoBGEKXKekNupBrh24txtKzcI+7n1C7TE7ty+cej3I4VFCuK27Yy7YZHWva+0I0bFPCprs4fo2CG2gOTYpduhhSXaHAIkBjzF1P9e2Mn1Lbw6XDouZR22gP84GWmDtKEhRDoJuUDKuSZpYLPb4NvniJEDVAEkkb8ZZbBXazUT5ZOtR3/kiw8kL/3JEFVGT3aXgt3P+uErOWTZEtnNjflGR4WNJyWPH//q0ZIytA5Rvb2Y01289HFWoPUH6BcYyQoVecVL2Jh/G1R+U+VwhcEqUOTan3b2aamD1oZAyvWNK53YfG3PnDuY+3RjiZiyF1FzLdJ6y2IXfOWe7Jbtj3gYIk/jGtbsVr04g0e11tgtIxFaoD+IZQ/Sf+bGi8YURoszSLTURyBpt6P9zomGjGvo/x2xEJxlQXvuC7/xLyyk18P1SYxKF+KPij72BPXYmsFQwgEtRTNr1RetjXCFavAxmMOIiBSpm1s5p3pKSgBn8UWk7MfRIoWjHsO+WXP0FnczSvFgzqNcF6uVsQ/SsrG2kkY1SbfCF1i7IAlL4EGWL8alFItgIwchi56Y2nw1R+bRJNBHVx8qJfnqrIetp8mw5+xYUYnwroMmLg8g1pORz7PeX47rzWrgzL7vbwKP6ymi+JiCmz5rtpjqz1AtX9WY7pZoHqE21wrtmMtHbf+XvJ5u2W6f4PsZO/2Ddsk9NMdJJiCtKH4AONIGSd8KgJyYyD+uekv1jAjNO6eD/Ex7kxXyt9pqM9bwS53m9SEki2mzTnCgMFGUu9wdNmZRUX7GdNANkt7XbntGacKpsXkcrGM+8aFYMmB1+0qgxjto2sxUkbeR37JpzNPm74zpW+R3nHWuh15wqfl7UYbGR+gH7YcGtOIqqtowIlwM+nigTh2N7Tqy8dY6wdQh74gzIC3QgIV6VLplzqRQ3R01/2JTUNKObJgXYf3jUaheiLmNco+2L4932H94wwgNHt7W/8EYtkxLbQN8CDY9nn1+0hXNPg+1AWPIlyolG5p48IC6KWbXxcnu/BkZwNlEYMKyPmFQNz1UtEkishF1g2Nbjn7iMidAEyS4HZrXAdw63+4wo8KcV13zBcAjWOlN4g/OJUv4/NF+SjhseHVvDHsP6JabCJkrACXzwawFGtf0wQPDJG8/AUipHDJLwTyNuZy1vH6p4UsTANxe9Z1kgPXTd3uyNI8zyngv8ubN7KaK9jfD0OTjXgop1SDEJfypYYJsKZu+bqeicaGc1po0RjYFGHD3faM7EX/lKkDuieXZis1kyuL3TcEP5EyJHlRkR6P926U7H2QvrFbejWGyBoGzKWDoE3rPtgb+k7n3wPn6mgF4O2QP9TpXIs3FwVFVHdfFWZ88Va8c9UdR/rr8mAdQWgNvK9GWuJcCmqkFtgK13jzY0GXkY0Muixkt4WsKhJb6dWSyNNSBOAj8/af2evv2HMbBJVmNeuPpp+Uk0TSE+j6DyqZ0Aq0xSy2n0LKO6ZEwdBVKXYR02D1TaOgVptHD8zA7X+akFj5i03Nu1MIezR4fk6X0zlFkuqox1O/CMVYJy2QLT06dtL42bPvCrynFLZw8mwY6ebYlZQ7pCD4qnyTEmq6/6NmI7Vnqv8GCFlgY3WlmgdV13pW+cIiv4dtUC6sRLPcYCmHy9sZN29B2gEhU646l3Fnb1kzLbBGbBLauW4Jo5aQGy0GsO5tIaDrAomd5e9JexAkCW1bJi7Si1btt2Kzvz3GsJ1NGQLoiBHXNxMoypPB3TYtZKF7+ocYSYpBe6cTZ9LvGwpLeOaRUki1EZeZMm8NgNqzieioW3WsYaYowf4lmpr3534schSii9orETL+mhI0I1kNbUFc0mEM2Oi7fVYM7PXh5FwzpGR2f2I3LKwQRSTuYHk9JrqYMuM/sChVR9pYDLz92pekiUbMMhwqlvyzpFjpUUC1xJJFIU5kevwhuKqQEeuJv5eDaK4uxyzVfB8Nl3+uiwilwEGFZatjiLlO1Dm+xg9W+qHjYYzzOBtGRmmJQu13hthZb/kHW3TDD0wjuzG8Th//AjL9K1r/LubKyVTA8JbAOId4pIXq/YsYyPCmrLwcP7gELr04GbcOKtiL1ZBzBLd4ehBV4/VE5RzV2hkqOqU+b14NFqkGQLshpqQ9ze6l/yvdUNban98K2vexhEqPqvBnNTjgt15VXwH+9dPGFe96hytbmEZRa2cDR61TrXLpEE0NDwmlFDVjgGQa40VWYkHTj5XeqrNzhRdO+mLBvEuvPEnLtu1AiX4KLf92djXCh4+a1bdDgxrMPUSJV5vGqBa4tzcpAI6CarFq2UiB0UR9LTtv0th1fxmYA1ZInn6F0+NMMg4hyEkHnpJHzWKD6XtJadFK1OpCd0l2VdbGm9YUXA+tmR75nXzSZoeFwPyZtSWtJd1FgQH7FhsIMIfurmpSJvBmNdSmdPLic3SFP+YsFF7uTE41AOolNJMMk1koi43v3NFKcu1LMB4gLXgYk+aehMyPzwnqHt6YYE6QZkCi3oJjjaehEJFv5twgz6h1tYi678FxBFuga33lOjADMU1vK0JRrA4gsW0V+xC0RffCsSYrA7p3phAPAiSDCprwrM7Dl2djCxSIu2bovOigdP0eE5hPDSIyNOXiA5sEnJ7fTUFOAi58SaryTxAGSumu9QGyZGpmZJuQxsSD8obPyj/XC0+Jc8jfNrxtcoY9hSLh7GKkRBJB61hH1qDjfz+JI8ZrXpzCTwl6IKCJN/CH/VLEwvU8YrTucGroBwDQr7DFEJpqScWUKyrd4iBoegBGKznZkcIYCG+qZVTsm4OZQnN5H+1LZWxWqmSYh8johTRzQx0X09kQmiMJPzmuLyXWHZwM9V0ajrYIlvxMl1Atdt9MJTP4IWZVdvDgV0tnED+6fIZCrMRPlvyDcc2P10So+GqDsegar7nLoTDhxfGY9b7TeMM1KAfZNa/GEinXpvs4JQT2wFW5zWd9kfoqjkzYXFxcI5XyhAeN4b5T+4Nz2VXRNGtiQpI0GY/GnkZoJsAfLWK2QWeyvqzgrxW0Cy7hfSGMCDsTyDMbJyjTWGe2FzImlWyJH3L/xcEYJQyKJl0rO+oyW0/PLWA9t1Uj3AHrWAoznuVwu4yxyxQKablIHbzA/MWj8E8mey4FreSOCsLBFbaDM0jnEThyKjkq5yS2LxRZAqPajlEI0x3E7K+TIAz5B6TbaxGYKP+ejTfilU9P/sEg86jbr56oAyhwbbyNy/+VfiEai92MFNiJQSdYHr1gCdKyjfxAWCBLEpbRZsra8LyrqKhxlR+crgZJRhtYeGZlrcqQxztf9UASwaFwXG52sn4izelwbLTUF+CJ7bva+FkAZIaZ0NxbVDw5z4f+pxzc1Rpaw9ysvsb2m+pRrrEFxNAMgaPbgkiec3Cka4TIMe1s4uI2srqEVXX33/BUpGYcesQmCv9ejRqQorP8btqQMtb1euaiQOr8Vh+qvIZp3SKPQ4c0AQu+nzSDIc1wKzPlOyB6Db1ailC8TMfc3ZI6gkX2hhAXKu7juxKnInZw4nwho1JZH9ecFbn088qV1pfAGpyf/x499RgqiO23nN0xIysvj90ocB2gjOc0KRXKPPDBPgznu6mGKVJn1R/in47TECrGW5D4ovxyI7Ri8mOZ0MHAj66KiZg+U/9quZGLqZhufyPTG/zWwhZIPc/ZuU9pzVoFxeZEIuxex2tt1hpR7ccq8z16Zzu+Oc0CEDkAGf2bABmH/JcWAIP8+H+s9RAxDzJ/jO+WtbmoWeLVfprp1f6vyAJLW4s0p0PxnkgoSrIbP6+pIpG8egQBA6Ni8Sel4VNBjEzimrKYlBVEWojTyNxdtzslEWrf8MXoDDk6gfl5S0Y7C/bw7RaZVouSJfyiPpqBgwa7FRgInklzwwmk1TpeEOJV+k4maRyH/Mmev5+lZHLaKa04f4EZvwtzmRWOGuUuEFBS+0b699Z3K0i8GJzO+GGQkPrhLJ+Em3YJ0aoPWwDvSDvu8he1VX7lVz/VUiAtIvAZ9sEXjRCuWxV7v5Est3EHZL8qyih9wbeBvwDtTQkyFJG1mew7P13WXV2Q1Rfzh67QrvzfCCVKWZIaptRN96xrF8cOQhYuMRWKkYwFGV0X+VraLwe7uhtX7UGkGjYW8vA0TVnLhopAJV6B4TQ15q60XQQxnV1YkbG1wyqaTef4zK9PgHaR0AjO5dxTG1B6AXfcKt3r4VFDE1+KfAF9+8QKSM5+nLQwX89PCaH4/Xj3SzVb+EY6sosz2DIxnwF53dzcHS3A+V6vvhODLckvuofQfu69Rh/BV9PPlNwle7PfnT6Dzh//gIiPy1ekMbIxSh9xC6xuwrJ0xpCCv6Xbmh///6ALf4pSqtnmT4bqfRYoBPF/DDfl6nvgUB9WEVo5qRb6DaCk0dlNzS9E/kMjUEQiVRtMJ6e1lT5Dg7LuG4nYHUi/uhHTv7fc8EuaEF59wmSHPT94cRosOWO79zt0a8ajfTg+178CNixa5W2Kqr8q8rPs/MjB53U79+6GAqfJCk43qn+gq7Xy/J3WPMmB5cMzk2haQ2bIysygm3efRlVjGAHOyPfxpO9ZbEvQVRlT3cGmNAdSnv+PmmDucCJYAX9SAwuAsyej9xtZe1JHNSSgGTc9M55ulIr5pjVy4IQCaKZAqdqtgtf3Ab5Dd85mOyg0OgQ7oBaxxfvhDA4s5Auc3cESKh8H6qdCXLw2s6DBW2K4hOUjp8kgeidcLqm4B9Xm8c8FPttnD+x5PzHVR7VlTdY2OXhi9NGjUpYs22TbKGCU72El+hk+5KSVnbqlZj3ZxpD+j+5qlDCczI/c1cTStFLTc9D4qeskAPoPw9GC+LkjL7tLrnIaa0UpG1umtLanLaXOmBrRp9QYczLSN7rpeM5Iu8R6juY1lAlgu5a5YMD7vsaL47wiG65syHXPwjgLlpLdY1fVOciHx5QgY8hQs4ZQHB1hIln+Eyukm6pnacKDidST/YT6nSzzvkrNwvNzhT+qb8tP2uWJ2MvMkxyuF7zYUTaudPWNmR4RlG18lPWc6iIQDHdFjCq1yiYlSDcKmOKtxZzOf0/3mVAvLZZMf8jAWYKgyfcyk/K4vjcZYCol5UOPuiQ/EAnCd3w2kzjbCbRPpl7lehJmxwXfxp6e6s6jO+/V1hT31tv+CfxH5q4GdO3wBYGCxSCLKZsFXwTEcrpzmDLiC58J6oCk5zcv2ilsDZNhVcDAqEonKIBd7YyNCeuP+Mj3Rh4YGgquRHel8z+ANPxSuSHta6WhSnlSgnh76Cl7KcFoxm2GgSqFSsACfkWJuCj0c+tVfi4naoJdPYIze74h39r2oLqj2JKpXgfQEZ6RgYeQ8QDDo/LhZgLS0Ons4Flua9waMdroaXOZsluKCMgSjyOnuidP+dgtwE58LrFOJLyNOf3GJz90NQ4wNYXijuuRFczVO4uzdFU4asprHMzSh694L3UOjnZHVI7rm8+t0Xukgy6roy9PjTKFvIoeb+23CL1Y8CDwLt/OL/sgl55cJuibClCh5wutgp92qyYfdClIW3p1dB5kqy8T8ZUuntbhcDLOSfR5ZcA9To5kC4L449dWl+oRMnRQ0U3WLF60z1yz4nFdwJNmiHLdo4YrnO2bJQ0j13odfBgazqV0UgCxb75XLT2uSkLzp77Fa9B2FWfPzAWpX4obz7UuVPxR0p/+vnzfAcDhyNg95U3bb6ncbv8SUHHlCq8DxJu3ejPyBz8yQkLvBOJqDabC/ccP/ZgIFaaRGWgPKcPiy8oacCg+e7lozvf4T39mbsRg3AfEI+0/yvkxOFmuAjRGVO/tRnDTnLYxwfeTjzDTIykc6Fv9MvaSUnHyU/vJ2C2HX3dSPr1KapptOwvgHZl01uxRhfxKtI+EhXc0z9EjpSHgbKG/c6Azbya9LvWw/4PUkFlXyTVYTQ0iiuQjY6ZdkNi8cEMwfyOM+xgdlrkBKz6DKd7P+DoZPGVGZjqM7vHPoAb7gu3dmL7unwznXsXvcBxjaYeOBg+ots6Kt5FB9pbH0NpstpHS6+HAtH8lbPR8xO4iNn19Au+bhq/SOpylrunFf2aZteKbJ2Y5O5Zw+HyRLh8kDEk7+crMn+oH4y7X8SBG6vafj+ruO1lOb/OrQ2xFMeomIu/wQkECrD18sET9oH3ZRFXylvGciPVZc59ZUm5L7Y+57EcL/3aI1yhTdjAIpwWffs3UbW+MAFkNZGR/O82QmTc6gmKem6ohgSFs8SSsf3DQTxxEBSwu3bksyg2Sr5NMTaagDqVuYzZBbGtVbDVGXqhzfLUToG23hg+soVjv2szTPRquScSxg1q5imJuNgfL1aoZhWx0Y7DicgCoeeAQNJJtU+kl4qYqBakBnnLMGUzVcz8m5fuy5zGO6U0NgTG9w1yO5Rq5spjcq9eWATR1MVFzTA09CQozBymVraBacLe1EWgQWlEaHpgSyOAgufBqbe3W8jJjuP3dyMNRPFrrh9kgNa7jlTAM+z//voqA2Md88dn2uDauk2WrfRSFPerL/QpVu07PFv+5iZO7PeRk0JJ0zG5zKmB4pvnyNjWdjJlQmBwR2K76kSpqxs5Ugc8qMKxrr1+2K2FhI0N7mCpm7UHqmPEr8+YQ60sjToi7Sy+FP5OGJxnbHlDrG8sEKEr6WTuwKrmwLZ2orLYi9850bBceJcwD3UkKFUQ7VvBAOpZyPu0jUzhuct2ylSymf/whkMQFw0Mkgrub5XLqbpXM4jg6b+QYsUm/SfzvSU1rAZ1Bm3qWdR4pRPYqC5zfu7XA/lmgrzaOI5trThsHoVtO92C0XF7lVcZ+z8BYI+lmZw4R0RI+rDwx5O+XuYhOppeawa2aogWZeitJl2Vj3nHSEtrQauoj7Xlhcol4PIplZvgPY05wGUWybwr0JrsiSd0hMwl86XQzTeB8aKuE3Cgj8WxiVxAVQG//B+8Vyg5n8CyvE5di8EyS9HWJHonw4Ux9RshELUoFepnkCh88UQfbanIejQF6tdwU0ZBdkFbdwd3c1vh0VYfuaKuEeq9WJwYTQT+HXCzowoGvaDimUgwmq6FrMlH61tyrxL8wlnJUcxpLG3y+kE2rHKi1JfIHw0OBVoJl0TTQ+5GwS7D4G9Xtu22d7E98WeV7QaoZQuD49hSCs4DoAf8NPjfLdCVcvGETe8uutl+rMyX2XTXAi6ciD3ZTPr+MHYJyrGAZdsQHWuWsncJw7zz0uiSI/dlNMMJR3GdZajfZ7qirpvIE5SGXbIkjP1LwVSUibn84FVx7IvxfIqCu1KT8R9wBtIunjGkuUdeRcjPA2d3JXxSEMxdltu9OTLSTB+athAF8C3zoFqT5JKxB7XVTOVQiRFRv/cCX1RpHUit3Z5+KV6zPaamgwH/b3P6W1x085txx9JCG7bKUCpwLryH8kEoMJ3OpItjCrgItNAijoApMpljshh+2B3WrSbU6ZVwVwpin0T+aJqUby4vIgc029tt+25a78VwJoJO1zSyQeR5+NAMrUNBxamSDUq2aWoZ+gVdSx08hC/A8Mi3P/dSCUlIdchG1pbB3/6op4TMXKaDGKqW+tr9LiMQJp3RGPex7cHdqomhf4LsJQBA/HK8T2WaME2BNTteETsQaBfk4fXQU1fUAUHyn2AMiYqZpbGTl9ZY3Nc7f2Mg++N2zNW39FjZ+tf7xht+HWVZu/LNH3NXkUWW2VjnS76mQYPy2L31EClbxmrDjX6SJ5N8KcG9LIvySY6oNMP3EyaCW3P0khcrT7UxzHS1V23wpDeW4g+aL7zFLJwxKuwubDD+ou+Y9eJCe301voEROtVD0PNOM2r1bqn1RloXlpYw5+eGGm6EwemEOLNpdg2Pya9W0aLUYaw6Qvr5UTXy9Gzvnh3b5ji1WQlk/oyNbL2pokXcih2Tuq8HRgHgzaCPTA8sAaN8dsv++xhRISa5zW521gy1ODFrUQLBtWby3zVvXa8NG7tq33GE8YCA7w8rjCvW04WfzNiktrnTqUw3HqWuVfX934jPtqikieEJO+QONcImYU/6TLSLukfTRAkMihZhqunsVO+WsgkWF65+JmdOtWsdY2nr4F6DVAFbz7N2tb2tu3zyxqcxK9W0FTiX1shgYQdLW8hquQ6X19klGfk73Tl9zfmVa2txwE5Z0dwfIyjHaJsmMu3ptldjJtg+Tpj4iqoNxfFIhIHS7si9W+LcRBj8qQkyLDtEa5T0ro2iesna0acV5+XEOGkwA49MzGe/KR5nFQYFpxhR2bOu5J9JeTXaW5uXVkWnMlKv9iYEUOduHOXlQlquQyT1wqZPIBFRCZ+44njLbYvPUDMM+X1aFHbNmWb3OVcDc3y6+aqp+ecLF2seZ3gkYsM8CWvj31s1/zot/6GUQnVxZogoN/wGw1SGfKsiLtlRpkNE3Ck00Wzg3tWrUMN4myZ9QIyDNlOUza52kqIT9YFNLOmX6GoXis3R47P6qwjj3SNiwnbmaSJErPrsUuympYQlXndi9L4EBBbPoNBLom/l1St5Qq9SVM3FuVMiSM3ay2i01D3/b2+Na1Np+WhMoj6r3bU5Ss6t2+20XbHfIHlM4RmbxaQF4o5oxJD/ul1IVZmpYgNUC68pJcCalErenuggP40GZJdwW5Pudn3GOop696UiuJKGCmHb0B9QVjslm07Ar/3IR0Z48obEpKi5/Y3jNdOLLtyNLX9J5u8PCkcTSNjtTUst+b10iZC737K5M3FqdZ7JcBGuKW1cZgFs6jmipE6o7Nfi5wK03o0z7ux5zTENPJLx1SrBgMSuXxjIEa5esFOQpqGWvoCf4wKj/OBa27sq+tzdoCjLNePTFgNYe3fFCh2wWJTKesVB9n/albHCcazefYrBGBvivohhRuax0wd8EXCw+vm+Kas+9VUem5GeQWLgNMY+hANmT48ovhl39BjxfsSg1B5dr9X70PackhKf1Kzrdatip05E9eOrRj7Aq6BC0MmftBRoCMNv5VPbyp6UPAhzuMn0nHxT6nYAfi7djHgQefxEcUeAr6PTL14yc4zvu7o65F8RLH4Rmxef05Zhto4niyF7Aw/dALTma+bEthBwz0IkSRnpC8bnq3RqOcS/HyY393Zj7RfibyJnf6gsep42WYO8CH4MBGjuIaXrhBWMqNez6OzqoYklokH4bI/uRJ6EiJnh/DaYMyPaBuGolgy5hwX0nFJ0hOlfxenJs40hqJJJEcoopCG+wXqC9LuQWm81NZiBy+aVvJCUND/BF1uZFjLqSmeRPt+VtbX6ac6tqVJ1lGOUq+Hw20+OP6Vbq4uVBpeuqOkkxcWrpFBBKhE9EgfpyIMG2p6RYpKqu5lD61qBduLdo3W3ryVeLyB4HtdYGsNufhlM71lkapl3J9tWV7q/eAlcnnOSvsT0L/QzhQIpfT8NNXslq6oedpJ1RMCV68oXqG8GWOpDbUaUYrpq/pCNefe8uvQu/71gOjSfoxkNEt/3+ZPpiPxkdr8cAy8vUhxLKqtvaKDgdOj3A8gFffA7ogEDTqKZW03B/KEKIRFpUEGNNfSGU+YIfZRwDeqsmQGF8uxIl60uIasg91W4ZGl+IzvT1+siC1AQfzpMkwGYFeLN5NeECArqABpLv6e54t4NT30aUofNQ3NUpuiRCgeyVdZQiZvpXuHWl3Dr9LtkzkzPcc7I7p43TrqhYb+PnpIsZ/nq8jDthrRq+bOAyKopmH/tOV5VakaGxX2KX8dbdwKFvJ8bQ9QC3TgalAtbkE1bVmBsQJTogfWJrvQ2Xh/o3NZgXoUOxqFm1+942hFt+sdXWl+9S+MUew51TL9/ide3/wAeSDTjtptFnP84F2+u+/3nyWoXZYrDSL4EPaBc/+NeaqNxVxwstIcv3OOqpgShfBQP0dhrBrmZ/1dswxuu10hOoTZ9zkDuAyGuuibeuo6vRpJC7OynXgsVzy8sq3/PE+grtJfbv+H+cV2obTIii2tr4UeC75MMyFvTOdpBK8ivyH6GsmJU74SFpNCoxtC6GwZHv8saq6ZwI5GepvHmtVFJTi4mRLgFZsU5OpfkV52XeI+2KqqHN88rM38kdnlRjofmF1Ecgpi/VKWrT3QXsd5uhGHm6AJ6eJTHWpzb9ctTyLNX7N1Yzc1gxtokK37zbmFBtrnzXJWpbSPKtYTPDn87mv+0UNnvpsLpYvv4aoDTYQ0JBc/rNJa9cw4o5z0VJSfg6JF+xwAqNqAl4kzu38SjUEsNCbWHElfuRPL0ZuzWJSfLp2EmTzhTQjAb4ZZTUZnqA+DAtf8tUKu8SklAZfVJ/pd7M3xDVAY5f/faKWvuuJWVo+pWV9JeSCG7va1ihFqQtRX0Uv3JWpzfOWloAvnKhDmtAAqIghsZrxbXvZ4klAc025oWqbRr6d7u0zwNE+KWUpl/zp1CKS50uWvpnbF8EnzL+a83Ol7lo+Tfofk+gyi63om+tQHSOg0aMMrdwHb4fPrmYYRWKDG51zEIdvysa9loQhV2mJtL5/M5WLTchonzoYPWyPuUftY5OoQe+1J4Lu6VbeZ853n7IozqtnK7o46PZjwI89DXvgnrnzEDliPgLXfZ/RisyH7KXFzVz2xqx1l3biXyaHYu65OMAOljp1JNI7YGk9wBhqlzPuAgOu9CMI/RUbSlGs80zA8RPy5YIaKpciUPOge9U19HvsPZTLWTfJLA6t5vbKn9xrwbsuQf8TzIxZBckl1bpLrgSokW+YnMqqTLBmCOku1Qt9gS0WGfyolK3Kx+I7tLOug5n50gCMehu0R4yAp/xu6+O9TiunvlbzsxcZrOcor1X3XaxfWMeb/fArRpIwsaGc3jtW6N5c8Z4KDp03ZAFTetvjqACfEHqdsynvQUQTEpoN6XTrLtJst5fv6DlFNvIOAX0FcmOsFOeiv/khKxzYjGpulZ8IciZyERQlBzv9LxD7IQHK0JVt0nYo5cHImPjR2hFlTBydNOyfiy36449rtmasrKdS2ItdNdhsMehVERnsAUUOCB2MBVktvddTDDPe12x9IEiNpuqT1PWpj0D4iM1gVVyZMnkTQSShbkljoT/xUhA2oseDZLT50RsElt651iEGRxW9eNs6ZRc0zLCsxfGcv64w5S3nTBnrGCKNYoQU8b7d68HBCjykh07+U+2YZlgM5IgPvQeVIcMfvnKVo5G7ZCNXiVD03ps1rmEwl7ClLgTHFAA0CVwPT+b1IU+HI1kZPLHiNVmAtWmRaymd+H/vMp26l36gCmNNw4ZFC8ed1ic1AljjAyuHihPCeh7eVqBzhL2U9ufSwYaudN3cyf1hytd9NatqMrKgTK7cAipCpXb9jVBcHeBaOv6ngBL8YSTD5g6sKHixclVCbIIUqC1FT2mJHR2vr2l0Rk1OfOl6syzVuabdjCl5PvVwuAnPXIorgQSO376S/+YDyg6JetwF65QXyZG9jA4nCfoay0teHiR0NVyeTyaQVlXRRucVocdPAebfOzuC0ZShiTZn6o4+8LjpZ4XGmbPwAZ1iaCwFzRXs9tDCyst3BMN7BT3NOdvVemBNVt9jeW+VNDPtbxvfmNFm073Uetoz8KSaJ6OyRho3IwFBqaGSxz5JppFmCKete6o8HTm6XDInJVojI9VcNyr+2Rw9X5hz1uxxNxowXOsObr5GiFdTzwCEQpOLq6qNkKSBE0tgpxyl/5A/j5zbsQKPSbfavwnwbst0SMFXDjGVEbBGQVB46aP67SQv02QrlFt6Y8kXefhIAwZjuUcQGEpsp+RC7ZLq5D9/lW5skh99OJihIIysaJYX1zUwd2jR8zqgHfb0yU/gd4AYaL3CU197r522DfJ7vX2vYKCT2lIJxkqW2aS5Ywtczf9GHfpHvu6lsatAFuFJo2J74ZQo98Ajq0JzVFWZYm+OMXqX6w4lxZeUlh+6V55o8UaA75Kv1r7SiiJWLIJ0MpNHHmyBkysl0tw73lY7Ib/i6Ub0RaXHLVrtsw1i5fmSHh7pWWBnsPn+OBOAlGz90+Hyd+AhZ4WtyMEjYhrAUmOQPV2m9eW5GB6n2BvHJSUCsTmjnENz0ae7R14l7JC5/rhL4Ualrqwa5q3TS4I9HdQStVfJmnhZfl9Pak6aZUrTAlCT6fwa46EPMPQZ5diBuNqMc3S+GvvvGtYdy0xjSWmMifron+5PBL+748XmaN4abXMlw+7PSMbErzH1Cg1q3aFoxTo1Zp+HB2kFWq2yTildqvkX6MJ2Np8iJ/bCmIXKLFw2FZuLTU/l2EsPj4y9l4FmkgL2vCDG5vldcfvEKF5dvehTKLZ4eaztqnIxulSsjyaoZTheiysNEynaDEIdp05DN1mK2mpPKaaqvj5WryuPKkKuyAZO/cumihbfb/6PWvhfYHei+IiV2vG32DdmwZB31sbrldL9oSlOfqHDlU+v8zi7ftM52tfa90RujD+TiR1ZZlo9uclmFb1re0ycf+1yq8RDutKsUsw0icph9Isb3c0p1x2OUdnrbvVRooEv8Vue22jl/eY5fd06ftkrf3TSCkUoSyDPeGMVj06s+OIFsmZ9RugKPWMrseupmRU2ttf71EMihRnb0eFDE+OSSmV4CsM5kjiU7gqTiuBuqF/tXapVQS3DLCVWgchngzFBH7FnuTidGuzoZVpPG8pOuXwIDCz3kmCzavcXlcxfIpPmEzHfG+n6ttM610E5KURUWnmmqeuhuBndyVres8oK1CxCjcoiQMyuQhJB5n6beCwD8HlImZcfV1j8x9rQX0O5V7UZhbj9XRJzfQhCw3OBjwpW9g9ciS8KBO2dvq1lzP8cWG9U5FEzB0w8iUy6N5Mww1w+JADLtRVrMzdXnsQ30SPq+6CAXz7qlRvJZ7PH43FQnAt+CxB5agryTYL2KSs8EsT9xN8cKgBOQBr3kOcKYUEypS+WGvapECrs47K8JrbVi93juIyPynJ7/PdSXYqWHTMgzJ/7x3NXmahc99glmJfARAzHDDtXHUMKHnBh7VxiOk5B6HY62JM6a+fiXSJk+ArxKY5rD8+wDq+QFi/3FTu5OLVoHEgRAHfLTKuDcaxrIRSokobHW5bLM4DJJz5Fq5kDeeHqkYpN273OeheipZVK5vtSj/uvBi64GFHE0cZx8f9g/pdDJS+ELPzWv2z4hmJdhlq4QaedwKyx50PJ7v6acBtJBMyGNOTak0EI3EsFrVqJhAhuDERHlawnG2N6Bc3quysBq+T4/AsFotySPtlPfGHDFN44U890jbjOxfVgnE8DJF6i8ydQFS9935DgDqRkdsFrHtOG0GDrHgn4Se0QzsTTpLK+DARau3eD6ncDHzA7mMDmPX2T3xXfFe6JM1pFHG94kmjTrHgpoMj7V9tqSd+UrccgDuGzWBs03OWqInzanVBOR8KzT+lagyTUW+ujmAeR9c7ulqUiiHEN4CjEx5BGWR2o2FrhONyhUurYz68amyGPDIyQrp2LHlQmH1+Q6aKJKpLz7Q4FRGe5zvXPOZd5aVhXJO2KWmplN6HUgeYTUVCSY7SaPq3qwS7EJc9Fw1WXCS6ZIRiL8ZEp/fT/KzUm3pIKwkG2Xa32NS+SzU1BX1jaiJAOg1qbfP8lclNekWnTUgeEqGyB3Lld1PAdBHUqX/lZg6E1dgZ5aTzU35Sqe67S7xKJ8KZ4h8oGQ1FgruLI1oQI83YkYrDMFtvOExvviXI3kTs1Vm8eFBQ4Tzlew5YzG9LPubztWRRhJWRWaJ8jFkNNtxVEJdkwHyInLsDhr0Pb7da2j6U6yvyiZA4BkBrGFYMr9g/bBMhd5f5EgQlWmAYc8AaLjx2HhJUx2inzvFz8f0zwVodDkkrAZclzESJnlu5A6kkQXOXYeIvpCZMhSCI3oPUvf+Y1vFd1pyZNWJ6RQNrYVNAk7pLK+ePliJGMojso/q06t1ETgydVAryGn/P/f7KyaEp80FDpFhTNVXJrTdCgZHEq9w8hmGpLbfrrYBVJXi3eldFxlmV8p9fF9pUUTtlmOwwxBsoMbd3XmF1NiPvlf85SM6zU4N7/4uMjZFS7dz+BlwbUdAah17Sul2/unFa0vN7mnAYjfHQ4ZpqbaIHUqnoQf9Fb6a5mdJqns8uUGfhKJF/uvyXx4etq6qfj2sJnDHSyjh23c20EBoCCc5BNtqD3f9GZwGUMkVWRkqonN4Sn5nnI5MsrX6x64fxy2FcpCZtNLObm/f9VVevIYRYfrsMN369lOZVpIcaeAMiOQAdZABVeVruC5wvtCyqGK+NId8g/VezDzrQLcEk92KTJI2bEaOzanH4bEJrmgZwIL0xp+qAcxhF9tbJjs3Qt27ZksRI89bMVhGbsr/NzWfXv6xIr0dO5LQJFnJMgT322I+8eev5PRfLzmyPvtSeJ16sbqFfQ1SzjA1r2YDrfFaL8SaJsu0GOs391aarsw6md86hqbibt0mdbSCyhtcMfgfrEgV9ly1pExnR5Te+c4Ola7TIXvLO8C2A3ReUomuG3I9lmVDXiOuZMWyLusVdODXxvpE5zdV9n0g+I5sDp7zoH4xW9L4rELMEzwtSiHayPcVwKkNabjYlYdvLaeTU96cB0AD4pnd5ZfRzEyw7n4XEmPlSHxWaIcnubueVLQ3WatyAGzCTFyBv+hRwyehsE0Add3fx0FWq05NoV1IjtsEP+b5kCJlBZdGbYfpHLA7TAc4nLxEnAyFPMFL6pkB50WsbKarUQvF0nYS6bzpwb+bGYHz3FDu1nnNqPjX6jRYhPVVVTYFMe3BFpvCoZ46FBcn3kJTZLDGHyXs0U4O7iz9A4XZeyCUuf4D41xSuFvJE7Rdbw3Fm4ccYadzEi61CsO9wDKULtdcCd0IPdHL27kGA55DV9IzLPE2X/A10i5Aybqqv94O5+8Wk3i7zojq8T8GBynYE5zjSne05pBrjLp2R/CU0ZllBAaky5H6a2MspQ7U2YEkm0L5DhjW6fwOgjcmKjm8qQdKbLTciWnJDnRF4KcyWOuU3OStJrY8znzYIkf8FMvxiTTuxiEw70p9JTD+U+wzFWSGRPpXbjXhXmGi/ZjlISgsZL34vwsiKSCmpOim5InS+UuzLbOgsMdJ70Yk7vGaWcx9tKv33wSlFCpGrEzSiZXr2GpD3IEBGh6MUKTOd89nwvwZb6Ca1A6Y8qqLJ6GgIymEZXsUT13Sghx0q/kEXI5X1mBxUw+EMsF4gD9zHG0nf9OosSDDjOc0GAdH2lERnlHG+5kpIj2WpsdP+VIkgdgAsI8duv149qKIF48oDHkzA19aU6KVR1XjSGsknhreS81/SQyg2WhFnV6/Q+ohi9fEv197ujI1YszN2S6RI6dTf3pujK65N/QaEQSiYtmVknaDCSknSV+ueK5SFeF2BmEOM9TCP4nX3vcKrFf7uC8ND0wzTcUhTIj8haT1PLFQGSLPG6lVinO4tTJa9RnCY2DgWkChjShZ86EZfyAGik2zLAGl5Axg9yX6K4QBFjHPVePMOuC3ppWTgG9NuWWbkMF6jPxszdGcOZk8sNyVd70U98X5nTvci8t+32byBlLbLBXfhxC5xnaMwZ1Um///dl5DPO8O6VOtedoc3ebIKm3Ini9L/GEyO2dKPa4QNGzJLMtffNbqrdzXjEIiqO5G9q5YyfTNoqTfiua4XBRHAaLBdteSw6Yt2JV9si/uV+ngfK5oZxj4yC9kIziddR00WIJtH6d++G021Hxd7vkSZVm7XATvLjuMxwfep/m6k8vMk6yUwjzdkg3SobjIjUXjf8WL1a/MCThzIAmYRnnu6kE+zOPUaQM/PzbkdxeNMTT6GaBrLl7wTR1WtDvIsPnYMwrU4L3k7vwKYmENKqIJsdk7w8UkzCXCCtt2Rb55ff01Zchhf2M4zdImHECQcGpyGzI+cF5MuTcxOg7rez8WcBlqrQgLZY31RqCbL4PJeMPnxapXo48fIuL/mv2HF08ds8mkWvP+QMXh676eDYfRCXRH9nT4f9M1S328ULzvzlnVHOZfg3HSyS2Y8t48ehzNvG7Ntn3Xi4qrKKBXt7L1MCHDgQwBawWd/2XVdqhZir3E9o7v727OdRgZbvt72AZl2Vansc6/5/Tl1t0MM46chlA8DJrgC3+A+0658qecPcBVEZpVggFd2e7mgo4X1aV1WxRk5RChUJvREUIWmzCsLSz/7iPQ2VqKuotZPxT1tEqOGTK9HXh9ojT2gmhN53CTlpBAN4XPWpDbmOe8Y/F/mJ46pzArXHC8UuZVKyoYEG4N0lsFDTm/AGkoKKXWNfpIJsD+jz0dC94SIet0XNpjsfSOExScQXLGYIEE63Ra1SyLrG2fNuKBr26Ie7CalJpPK1rWkYCInNNlUdJDC4a0/uRcZLUrt+rJ2ST1Lo4iRxTFXJ8qBy/ryc1+Fa/gmoumTHpwpnIgv9dL+Uskd2jUrRC+67xu9h2YXvjkP/LPb5iEyRFzpU6k4g7d6J/5kPLfVNVDDBgfrNnQ4j4+YYZGZUdNm34htMq0UOpJcb0RDYxf7gO00O8FsyXNczEOCx+xyk+GmOupklr6jvdIMOE8NQKQTjTWrc7iY6nw6Nwk64hSThRVbWg/SFzm2+L4nDvRAMZxB7W+nEnPZ9zl5VbXCxPFDdPFhmq1hMHPRrs4LHmHOkHr7Q6lCar/c+IL9WM6D5Ij2LiaU4ebeK3PxX0iPBvBQtguRUBSvZm5oyWuCfKEVjpWaeYk63x9y/p+rEjAAb4eY48H+UMLOyCqjaV6FEB6NyY3YAhxVvqXJCu1AdVOczKKtEuLRjMl12KVbg8UaQsztAV1CqvOTNP7TEjQxcSXzL/7d4VFucvyH80VT32FfRLEnArxNZ6Q2RFhpnGT66jFXoWCZVjz6+K6FHinBFS55mj06Q8n34XQ3nG6+kt/Ev+F704BXM2AnIH4NnKoPiz3H0C3ecHIHIxtf2mrtocjbr7fjzhood9UExbrMVyppPlwOyVwlmmWT9OtwYN8XNsmONjccW1OM/ZBQPoe6Yx+qQJcWSt6xUsjhsXhkWYEQh6bixlvEYmOLH0w6G7TXVYNsIRNk2dGjBgCD8ERoRjrcT0gC0dFMBqw33ddjhGOxnZetj/EmnTOCZ52cGpZT8VLPB22SH8y4I32I7/7mk+Qz6B4o1Ht0mLws8+IASsoC2UE2C1pC7Xh2GglU+aU0Dud0mbkExAp0TYzZWWpYUHz2OxdKxg5xYtcrMw7HWuzqFovGefK4azNgYBFHNx3Nthma1TWYDnqfDXtFRED6wQo1poSgBuSiXz4r65jQioecjeZbWnYs5inqxQ+LDq2V0ecpMWvoZRcYL2JX4cTF17fm0FXz2ItmihUuGTrB0s92eOnlQtVvOInf9cHG9zf/lnkFDwu0mKU76200eZ3aXMPq22XLD7vJV7vl2mGJC6NnIhXlxerFNDKetfDCr62/zLt5QhMFLN0bJaohGQPcceZdkbGfOi8HEIzycnh12pjXL+ZgqXwxezEscwSYOIu5WGJxn5pa7xF6iZcJSVcJj/CemfP0yL5/mvv0//9/f5wFeL6RiMoWGeMURFbPRBS2rgmJNM74+ExC3Uns2722c6gfw8FWYpD7F7PAcw8OYdYdqxxhkHLqT/QUjWJD0ZSdRty24+5t99EJCPhgbhsn5dd0MDJZ3OqTpV1tLS0fAU4mt3tTHLR0Skzl7xiUGe4knC5xquWpWLSq9v76rrvJ4+oZYuzYdFfnoW5sDbIEHbbm+knqKyYhTgxbWpZBe1zUSxFNigXrNQwa56zj+LfpqSdeGruppCHcZ3U0BN9kPCnaiKCty+8/x2sva0Je/qWscrf2iBdCYuWrr8MW6nyxVRAv3hjvMeO/7ZQ2vkp73KH6a/tZNiiakuQHLL/qEup1uHVWTi5tFvT2LRWDas+Tr+LB/3+mSPtS/HghO+Kb1N5P61MgMrobx/YDD7Jjgwfkuf3x89mjXhNBzgQrH++r3WXd99P3zhZVd+gn/3WvpbVIQI4M/676/RrCT3UtNV5PGRXOqEG4jI5AEmwZC8NUudNz6c2+eJPw694sX7lKX7Mbn8RhX5n6KiGLqaPy7NosDNMDsKmX7nttUdTrsc2OlOnPaEnPspb1X8smKOUSPxF46egYHsLDLwZnPHIPVepNK/vimPqBo7slQwpcXjJvr3OaL/yHCWar88KN7PoZ1CquyiAYrp5RKJt/HyeXQ6Um1bOKZx7C+WosxfHOl/LmVpb442yu8p74G3No9z3bI9HjW49FZlnJNZG05RTkwaPy9YhOwo0tbKomVQyJklbYQguO7HXK1s0LDi6z/ByfGU4DwXFs1g4KWRA+u32PAtzJU2xC0WCBChngTeG3N+Vbd4HG04Zfb5/8kvxE+/l49fmn662utJtDy+sbg0RSoot0eNxjCAtVolDAWhHFZmfC0+ptr1ZfTEmXcP23rziQDZ6uZ3tCZuO30Y+3VmmWvnVGib12Pb3Mx1ssiw6II4Mf/aKoyZv8bOIsnAm+SciFGDxtzi9SCgYDmFK1sASv+6a832ulPD7B4JwO33K4hzmltjE6B7KmtuUlLLxdxh9tyiFMjCk8EeZ1S8IwHwxCMTqoJ6eIkHGzBOcTE3R3ISUqfoGLVJfEfgLiKGbJ7yu3y8KucSfDvLxVnBGAR8m81cBcttbFbf3Fl5NdGdlJbmtxleiL02DzleJweqjTj/b9FX77WOcHzvIVhBIxeN1se4a2UsqL9Jxs9M6cqcG4Z/K2yHebnJ1/ddYnHJHDJVK4+7AvcNCXRVzB9SyC5AmJrlGOXe98xsspJsmFgsNXYec7dhtb1Ot1zg5Ijnm7KfU+7yg5rhw+kkxvrmxIw7S2pp4P61Lf4uKS4i1FgVz+Nsnl1yL2rXGDVG1DsR0gqp11pm2r1JDBepDKbhpq3Lko2tlGldYSIzX+xphNzXgtbn1Ri/dMKOlzdfPFDpbwm6z77snkcsT6NMknLmvtrH+PZ+BTbAuhqHRQR4pmQ6Ke7sLFzm78uf3C86x2YarVBqBnDG4ACL/KT+2egMpoPccgq6n17kD83jDYZZFRvj+h77UHm74JldWBKUQAimomHEQTInjahbnFHdV+cYLtumtfNjfXzlybqvcQi9CtltxRUQHuCu/s0L+0cXxs1YW5bpcDCKtgueaR9QiP+zeGeJeMynJI4xFC0n+B2ZHSxU+abOEWLYSvM9WH6MH2V07DSisGk+j4a9GVbHd4ppHD/NP+SqMpK6ZKaAe6K583duQ885h1aSv8c5GxSarKiKibwi0+OjhEvVlsS3cT8cxHG7H8UPVs68ZPrVmdSmldFiBWDPuaVO5/fG7kZK8jZuxWTYrBuHBJPi40yAjUzoJrOuwqXWkOS0ZKOs0fO3he3dy/8be++q0OFpfzqeXjc3rC7BQbq2coioGPwwdnwNlc8Q/eumN0ofRZP3HD1eovktEw2dvy5Z+PLRlN+PkAx/U1NCAQtSL3csuyZwYfsIv8FdRZVdX/Gp+GgkhMg0cO2Us0CoGY5nd/LO0HIt6QRXR36KQwL3bh3qwbLm8JbXaXMwmdMeeqBrzMvRvuBHt1F8clKkw3Cz4p3WjL8RjW5AwY1iat7KFFtFmoZuKCDKJzBYhgCnO/om42XgK9ccRDC7DSHvRcscBMt9bC1N0LxfM5TkYc4u3sg3wxZ5XrpVe+BYIwG6BQ1pSKDQIwvTUrbFOq0zJkJa3OmSwk59LwsKNEPXhh2gLijTr6SHwoquJeTlvGl0DCGnvK6g3AHs5mvif5v7OuoN9dzqpSukgO3fmEaJp+PW7IAFl0ycPa+1w9h4+dte9TmpuZ+eqGnxFwU99z7LXBdZgc1hNekYTpIcw/xuF5afl58RJa0tZ0fTakNeLROV9IhSLnLuwg58oNdqJHYwCJofwjP0vD8xex9pbKCjisRYepX2PqEhFybovkzuCE+GEub/lx17hrtx+TrwqmH7CJofXByFY4V+MiTSnwD8QR2eSTy/SK6ZH20Y0eYxK8TIO2VtHr/eXESkakV7PTXVdYZ/TbLim/AbY+QZUXIFsbkwVD/n7Ecm9zowPWLMMp/1AQt/33onobG+nyqiQ9TTOCA7gnUn9+jS1wi0vlfwedCbbeFDkJLQb042vCw8ElNbX9Jfp9C/XvdWhVU4MirpBlNjJ3GJquqxfub7N5bxOggejY7Z0kOCSlzMXWnJFep7LwG9eNnEXL6yc2ZxNTG83ryOuWuNpVdoHm2dxWI2uAY5hvk3ATbnPEnx4+vTHSUan8lR7NfQzucTesSHGrOe/H0vNDWpUdpWtd4rUpFARNMssoyW16fadL16DnzzPDr1OOs5CPBoiPF1/d+X9dfJzY5QtPBKc3N8f+bRoHn5yi2OhXmgVFvNVTPdk/oElf/ZzEL/dlWHG+A6b+W9GYD1G0zKYFAzu3+APBqbuvm+m0j0EiQAZf1Hi/kpZR4KzwdsB3f5kQa80UZ1NSNqBne+tzS5WLb5vNxJ/iIL/u63oHbQYHXQ4ZJ8unMOm3KfPaAkAL3R8J2jE+szsGzo3DNHazMnnwUAb69JhcLteRjvB+u/Slx+GmvB+Sn0Lr1gKnUX73DN3bpi9bZp5oN4B1uLG5I7XMvhHgH8ejOPYctDFC1rOpeMewdEzqdEwaOPPBseujBhw/KntDgrHA/lQEOxC0mavt9Ye25Xa3p32MJjTNYt6Z13Gt2GTvgV2TdtW1hHgsmR0kDN3FjKORerIrCcZ5TT+wZCf29DDou2XWow9/tMKFH2gV2Q6dRlDGUnX3NBMmAMwS93ihv+sDfgu32CMAfz+7tR5zK4/UiIM/qcvgyjmHmEZ9ED27NgTCQqiuN0q/j46TlM4cVPzmgPC40CUlNiUTsLokU7C1J4MzN41xcz9dLxxrqm5RBkoZOuvi96KluxdtuSGdz2mbwtuWT4AfSbSid4hBwwVW7dfL6c895RyJHiFMMaIu+39cVQAAv8gZfWjO4/xcy3OwOsC58Cw7CPrmQu2p/HRLA/xqSpms8lqNSwpGnwvNtjvLl3+gIon0H/6GFaL83m9t4Jpp3eWYKF7A/hw0tfdOEFY3XiyuLEd7tyyX7/1AtVFztZ9o/YkxLuRTUfcdHoeiC0pOHtnjfccvwJtSM/PMfNKDyPulnBYy1foI/k9uVpUUviAJQ42OWmxa77s6eWBlrLQ2ARXGajoIodKnjOQ+qd0ie1AwjywLkOWz/2uonVEqzSROt5JHmlkJo8vaPbXWhwzQzhOTJ01zFT0c+dsGpXdQ4L+qA8z00d5Ya8KjCZy0W3WWXsNIViwdFVxw1teXPsNXDzmLTltUVKJvyoQFEkYQLCZXw3MXkXFeqvflM2lWyuXLbJjamzmWiSJKjIY+DlreGok4tUR1hYJz3yQ17FBQwM3U47QZi19ZEQfuVdh1xeliC1GdbV3yjUJs6BbMTcVe4uuHprpOuf14s6UnaUGWlKzP0A26EV1UY22tWGyD7IjaUQzd0WF3gQtw6+zN/y8wvJWRuZ5iarse5vvE4xKws0ukbSUXuXc1tnf1kje82d5tYBVa28QkreFw9NOX+c63N0c7JzJ8KN3MyPcS8GsOm3jAmKhVtewONFn9XCtOqFQfd9ASqTDXO54VQTpTVmtutcHPfdcdGl2B8xvsicouSqs+tEF1mQ9aGqncVSrA8lvAQv1hO78loUq6AlVptASwdw3R1HF+J2bi/8nJIzGnum9T4XhZ6zrtkXY5fmhtbm+oZA75LPUFa4NXE/LsmRY75JjK72QkPT2hi/mxYLUAuH5nIZHnN4MdntYjmDj9GupIW7TVKrp0K2d0iGmTIWrZF8tQPFhiTzgiqN1wRVA43ozbUbdRCeRyEmbheso6nQvmcERV0R8xRX6Lpgv8ScRMUmLEupIwS9TCTwkaylL+2u7C3GLotM+uF6VWh0fVOqbZgjTsRNNCp74tkY32uhctq74BTmYJg6aDwP7HX64rZWu24zG+ZaOKWhzq8xauU4DAhHgR87WYj/fjyqXxfdORZ7JBj7N+VHYfY69DAkyx05+pWW99R2h30PF25NvgiP/LxY0/P7/LcCe9TwRW0ul0RI1cXayenasCjUKs7Yq7+iED1qbAk7V4Nkyn4n6BwyVPPN0ho0V1ZH8IF5GG50RbF62qyZpjeT7lnXrMTrULRchszCNP1aOyITD2sYOOKD1lSF8rqQpeWKtFDNmrnEk+5Dtl1TY0bmRIQi7agm9s50hnx9XMayRsV2tin+M6BVE7s4LK8UzTBLLZ1uAw4N0348aw0g0qeaE9IkqkBnSQvPVLroz72q8G1X3NenV+OqVqcLchwEMCrn4WLoUhkXMhxWyS5XlP5VprJGG8T6jiDfgvnvxSOk8uxR8bgh0UQzICWFAwBmwASDjKBQc/3LZVfVjRkQY0g+URnhey/vlxMc+H0fLpW4vlVDPD9FkeTza37jqtr8mH+sOsFrFBv5KHzGXbONoF4Ba+evLs4vYLAhg7OJ15jOIAgBrn4KZyGChdadRGt69+LrOiGX486g7yoameUEbb2epmPqLbE0J9ro3UbpPLTlpU/u2Fr9fNDEMgNg4/c+al+u17da6jeA7I/3fCaMj7wbTb3kx0oK00GKrXSyQ7c2tpdTU0fjfQWBXbnlMr09DmS39oM+3vO6e+rOvjkvNlj7+M+EGPhs3cB4v9xhvTfWPTDa1T7Pe+GXLHbHALortv1ZZulza2M9ZkFthPGxh2wYCFiwlmGl0Rwevjg+CAcfRHO+6K08gJfBGqZqRQY5D5ucEQFtGDjljFPRS6PamoTpKO1Y+OiTXYa+XKi4rmv0MANbjz+ae4j1dJs7JbqWjjKB448dfx9+yJ68L+8OGWAjdJrf1A7+aEELU9wZvLfMsPW9B9wjDWCN7bIb0rqlpO/e3YT7gjW2ts9q99HuGLjC3Av26mp0TCg13dQetVPlwfSZ8p9eSe606kxdL2a54ktVd6aiQuyqVg2nqXq1vqn8g4nr26AXwilEcqpaMpnPt0uULymQb4rvU/4zNNS/1kuX6G9fmYUrQk7oECu4klybvwTR5K2d5tH7TjgUQ90w/UYHyNNx65vYeqLNLR/zGcUF0rSb2GajVFq7cLzWqRJrx/LxDzPmzRpl6q5r/UwLmjmAj8sOLCj9uHB/WFS91Eda/dNEwUVkPrivheB+Vj1PHWVeN2Cr91A18pFoGM9Gsexn+gQwADUJr8sZiThAl4/5syMGoYCgE4p896GkIEpg5lMmN0Lh7QIzelb+YiOMnxOgJtPzg2RnRVx+ncRXQtuZxtJdeCNvjS/rx0i7aJAJUyHASmqWcVoOfFsQ3awLQV5bQTKdJrJsqQGXSsNPloHZRZNikyCw5YRUF4MMTpyimjeU9B8aAodTv3/PWRNzUvuYTqonBvhLVWKpEriQp3HQcQKomdU8dyVCc5pVSMucIrCK47eLK7zsrvwss1ACDbb4KURvB+qK7tz6R9LgNG1eXRITWllBTC7QNk8lryltaOvoxMz2sx9HskPC0Wc3t+B5ZPiT7qRCpakiLVRbGr4AeSkdMgjMfcN9/75/0cKF+NRYX0IBbdaKTIGKbgjcRIEK97JWutuv07Fo1H3O3nATYVw1kVDK9nCKCN2kzVQR/pQCI7kML+0GeO7aYk1X/1wObdgJrRm47Ij8jFndMS80q1oEh81kM46MZt6Cp4CCW8JN6+9/rG5FbdDXLFM/jUhk0YLpxi03CpsgNezKion4Et+VAmRCaRN/ZO2PMhEJU2WmruHPT6uSD+rJ3P2w/t1R1tiY1bD6UfDj5XFzP4j/NiRhykNQbstQeSDUCTnysjmtX7gZjfbWPZaA0lyCP5RL9fMc/Jv2DMnoUzlj6ZsEpTY9EoKHHowkrWYx/KUWwOCq7bxlIPLdNEPQbRSyDI+ccG7DJNt8xZt/jZg+9o6wGthzvDMtHLScQLZPy7ZALDG8GOTLSwk/yFoBAwUoUcEyJR5tC76rwpA7gzMkdzgPS5JmHZW5N2dBKbZtq97yGEaMA5LMcZatL+dIrXYhX4NDDrFcWQN70+lpWKcT5wtWbtxYjFXlBc8FTFRNMq8fK4VxpCq1A6TSa1pmlecRNLAt3L1EZoZpiwtedZwJjELtB9LcLpLAKRA/pA7UX5/f9zSvlWlGBdR9F30500WmVtm/pG46XKClJGuqUMZS2p0InNy0XdiNr2TSQHcTOgYTV+OH4SRBRYWbV2e/8iB+npB4Am27o6svLhCsCU7oUqm9PBJ4T8XfnSeVyBrOG5PSFtMr6EzApCfJfwc+ZXaNDeb+rfGWj2z+8N59RnP1gI9GGRHue9bSG01SbRJUEdvUfqC3wnN/UGR4TnL+2zbhRjtpkHSa7/7MFLl70fwQHhUV2+R+y1dwbK/XeG+/5uOsPS7IZEQxIZ/kFnecJX0tmpcmPdD/zWbS8HneB151CbuDOcTdDx5XPyx4jg3ctUhWFhm/+2oZ6rhJGHFC/reVwKvnexu2vozynv22B82d3gEMnhjvBo+YCkCdkN+MInqC/4q49Pvafx3VoMYh5nQTBKpjm5/I8BkDtKj3lBUWpUDRCVejuUsfeNGsKi4CSuUjOKoVSpvL1uQBbF++NP0D1oB/Ga9/2yUdVaJhnpPbH3Xd1DWvZw20dCgiRDhQvDrtDZTZOmZELo9a4A+VE2sOenBpa9RZV8375jcrstGK2JujV54acdYPMGorGuesytyn9m1ZK172S7Mney2a42X53JnlSqvt0+r93mkIEMS0vjI9y/sJFmMwvTwE1DzJ+JTNPJiaLFTKxrO1MtGC8iyGfDv0FMTxDAUZkmW7JuuXD/Bm4iIEwTZiCGhxoaF0sZS0jHkcPJN0NZ0vT5fzf9T8PzHd9nnBhvTE0aEr26LKbUy9bK8K7N63oZBseyih0BopoXf5BT1955Ya3O99Wu7uPQAWUrNXCHt4cfqA6pp4meQByC6C4yyZzkgGGvtwyuRj5Zme9vC+HCAWApx6gRxANFO/Wh1AvnKztK56Dpx1aHzVpU1rx2OgPJ95+bEuiA4+HXLxXCPf9eDjZMAT5Q2pbHSpWfaznEM/5YVxqI7mtnqwR/UUSa74txP5/B/DHyDo8B6NGqhwMNwlzR+Ug/NCgrNyryCnHklvCM9l8a9CDysl9HRhzL4GMp1kQj1cPKEkyZ9D8MzHJMnlrju3FdIvy4nojly4xfOiXQ/YJXhCSxEkI6SidQlqgwtaTl4mqFJsWhpkrt/31tehDDeXpwxRtCKBvkt/ndIVpzfPnM+pEFI3R7XX8eqg3I5Co7hb0TxHpRVfLSfhCVEKyX2veMFgPH69THhe7Dvc4vM6/qdSq9Ib6MV8wS3RPKb9301Hj8+zdVM5GrlCgSDWXfDiotNFfXF7Mp331qR7Qbhl+hiNtBAZRfV4HbOxJu6miTiZzFdeXaoFFMid/AHESv38CHntwGMkV7c/ZRlx0pjK2vt+JtZ8PjQ9kcMZWUM4mOHh/rXj+mtTL9K+tBWtheOpvxoFgHHuPSuhFkw5roGVxPCNUCDTDF5hqn/kpI7Z0b+K1Gqt1jReDdsaE7wshz1pWDdJWYR8kuberSqjXDAMzvA0n1I+fnmiWgfjVtNCbpcnpARWOIjCtSQzFlIDhOfiV3VorrFT8wp4rdapTisbSN4+039NTEilE8tFHKkjWlSVwMAUFODPOQvK62zQQOMlbxk9L7W1y3VkjRowwGMGb9LW8tGEAg77r18lTQ6SFKJT7QjFTkZ3JwefXJHopguEOmygikcjRetYbyE5lzsz1dZgzgJdYxVppvm0jfwCgGcl/sEWagQLbFGIAnA1D6ceyO9IcU+OtcW9F91usL8mhXCnrsl3NvtTL4roEIkfkVZD7L7mAztnShxOnSRBna20Gz9M6kx4ikoSQvfyr4PVCCeGcqp3ylOgqN3vATIka5UngrCjyqKu6RPsYK4Ukiig5KDEyU/21nDxSs6Bp4L3QmZqaNtVsxRw50Z4ruh23Gtdp3KRXQmpM/GzfsgFQbbLxCCoIIbs8GNoggBfRADrqZMTYt6DO3GWAvOYU4r0wVVaMMwNY43mnoxmVR12x2e1b/qWaTB24QEDFU3g/OHlKMQabqKZDU7yE8F261W4avDUTdaAtCKTvqAlIIwRU8k1Dnxl/nwb0RjEV4D5L4Oz64SKMXmjWEER1MfT7s7zLkpMESyFLScJPRQYuz//Vos51COj3UQpjlJ82s2xoequQeTVQUnS4uAqroNuavsh/o+p5/c2cE7V7nXKt65OPhDGkfaHpe1NC/v5HjrHXsCX28tURl1UcVw/g+hvh5NKV105TLjNRGYlJ7g8r5lJfggcM46ealX3tIRAqkTzYq3FG/qsomiPdJjZDoE512X0ppMsrTZaZDd5lngF4AxHcggQCug0m3F6hqfoafvvxE7r7mJqgL8mt9fwPvNhL+lkTh5f2pnMsDiXI6HLk0U14F0kIWJTh0ehLLQOV558kRImImaJfR/GN9iriOVY+jsPbGF29vTStLYDXjD5Nzdkljxs4+Lc33Gn1sjmNmpkUxRb/e73uZ/BZWCR7AThpz5i0BY7UJxFuLhuZ9uGPn2O/VkAwF9IuT81wjMYd1fCzziglm7UU5YDgp/vY4BPWgtiYl3iZbdDnxi0SSklE8UMFlpkhuSPP+SR38y4S92kD+SYIaSEVOj5yJdHku7Hxr5EIZjenHVYnWH7ddJuK+gu8QDvUdJqHYOVVE8FROYqHnMtfA7BPd9ApX1Z8462IDslRUT3vFlG/MbSmJ/rqeCqAcjRHcd3+Ss1HHaTlK+vUrhuMuXtT+TGci+0uvJUcI2i8px4GbCastIJxj9sP8BGEntWv1aOWOT1JTlMSVaZdq+i4dGVoNevC1M+4js/x13bWXvoPGvLR/kmrv+qU3LWK4GqBJtCqasjpJtjsw0uMbZFIgjxc4kaa4oyJPyzorG63z4STsh0xamV0xHO1bUe28kBVTKkBCRJkDodIoXnXtgyGSM+pCd5eigeXqzprSwB11QGd2KoTxJaIFvSun/h2LfJZ3FFJF7sFk0enjr4leesznvSa3xAFjhfr/VrF2M5F3bVIRpcdQaLHyHYyM3npvSgm5Ag6E85YpxWwaaCtYKzTRNydYJSAMXjHy+L1BVtsk8sReJvsxzmsYdsFFxfsLa5c458lyHh9vBj+M6/Dt7id3WNCjx7yTAq459/zSxcDiSQCf29ElA+LlTm/wNj318t7HxdtyntJ9Y8HWXG59fNZoPtwIMH2WtqgOVIeVbISDeFCsrsrQzAJ2z/v/kFdMZif8/PDcM/LeD5+925P76oSaTd/l8Bqf+xZmrZ7+wXLLk59pFpAMRwEnNOd7asuocu4sc8i5xUus+G1htZF9ZVUOHufcRvfnaUaMMbXdDs8lXHK6n15r2bCEXSE6VnaNqoM8JgkNKtAe1qlnngUmjVV2E47+6jXtOWKHXGqXs/2Iwkbhg12zzwTkToxl4r6EesDorkOBbSnSG92UqfrGM04V2FMzUrMxtYOcFfP59+eqIFUOZmd21e66DXCAkM3tcYQ1CccrnYrS6RBH77oM8PmIYTOTcfdpzlf9LWRDQDRrBhhQkfRTTq9WdYfC+jzEvNnHSZcEPVVPnpu2ezN+zk1oQiaqT6Qck2+Ujv7zbXo31MWSMhIDx6/4qRPK9bFDCK3MW0okpRri4/Px/89ig8CIVsi9vwkasTPvYsEmmJIsMRfd5z5undcXIxLveiiDNGt+erEe6UIsppaZSZaChJ+AifD/GNJ3aH+QZ65PSmV/JTuIrmQidqbOA+pvbtJCfKsBk0tEoKZmomP28EUTE1NxUKdvahRaRMgNdIbQvtsw+bISVtpRrey1XxHxS3/ehIBmZyluc0FXntU2uUnWBahgDm1WuuZhBo3tQuPvQyoUowqSSC+hNabAqXexmOSmvp6wkI8XPATxU73f4vGDcEwpM+tRHXp0h8esSnSHyaxP+axf/KxadDfGrEp0F8isSnSPQKa+Ey+fGTcvV/9b45MUOGLHYqhXT2xW+yyeaB5ZNBuptT+dqThBwex3anAFw/B2sRvk976AtBnh2qCVEZBw1M7OBnmEFQPpvUau+H8PIchMGk0idogY51dZZTjTz+LJAdqK8IgbPxmUU7wuHZmXYsv4IDhE+9LzjD689JPF5cFU8h8H29Qo8X2T6o+LWD92KD8rlJpv/WDuad7AnE20GitUEFYv6+KzxEjfrOsJc2MU6jEfyE0VCwNCVF2HK+V1SWLj0OkNcjOLh1pjm76dQESf4vKs/HVBwNQZmhkEBxH0YMPGgUbAfCnxltqkaifvk/i6JR7kMh942k7snSOV1zD2XuY5t481jGAKaV/E3jPF6T2j4s8UQPQSxpWMohPz2bJthvXa+ndmhOWOjvMEDM1w3X4Wzr2rzDy2K5kQ+edCRYIPA3GzrFqbLcncvJOfI+0LrNoGqWmmJNazu8F+tte+uE7EvQHxTzjKaXbFUJWNjvCYqA7d/Z/IMrMltaBB6+iyp8rGEqAO2HctdKwLcvk2b6GL2/fdmoUTUNLQqRz/9fYCqeFB7GFWYtLkRabDezcnPOaXu9hXz5aND/6VfGVeXnxkcZwaXl8s8dvFQSBg7SG5nunIzmbBCB5SAxm1bJz5kvdzbVcqzJCHPvRh2Jfj3HXuYF0REUCzc06hUvRo7j5BymBkWLMYx4M+BugtUV5NZ/KDoO1srRQ3MO34HOH9+//OFenuOBW8lA9WezK3Tz/52vJN82gvVz0t9J8c48Zq1fDI2Y4jD//J/jM9c1xPb/XzNU8QM=")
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
      "revision": "d4934d7c9921",
      "parts": 1,
      "digest": "723d2cf4445d",
      "program": "9ea74cdcee46",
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
    cdk8s-garage.io/revision: d4934d7c9921
  name: garage-provision-d4934d7c9921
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
        cdk8s-garage.io/revision: d4934d7c9921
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
