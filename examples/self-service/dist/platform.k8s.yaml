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
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{gunzipSync}from"node:zlib";const run=(text)=>compileFunction(String(gunzipSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("H4sIAAAAAAACA+R9e2NUx5Hv3zef4jCb2CODRi8eAhuzshC2NhgIEhtnBRFHM0fShHko8wBkwv3s91fVr+rXmTNCzmb35t41mj7d1dXV1VXV1dXVrfm0KqazSb87a337u/flpDg+7k6qclYVD4vnJ3+rurOO+m2+9qrTF5PxhfuMgv6oorJqMrs01c6q2fMPIyp9XE27rrYrp9r0bdK/mI0ncbtn5bCa5hryR9EG5bPx81OvOpfNLi+q56em5nk51UBczQtTreO+ypF0x8PhePQfB2jR7p7cKobj3krx8PvidD7qzvrjEapMqr/P+5OqvVJ8+l1RzCaX/G9RTKrZfDKiFsU//lG0128V3ZOjaIyAunK0/ubNSrtNNR8Wn4rq48V4Mps+KD59Lj6vdPRP1Tf/1xR9i34+F91y1j0v2pXqHxicT8YfuNuHBTrF3KHW7z67EV1cUu9E3fZsfKs4nYyHqPaxW13MbhU9TAqPkID1T4s2fS6++qogIo1PuXbx8OHDojVmCrZocNE3Q56WQep0PCnag2pWvKsuNwvUjQlBrVdWuLbq+Yacsk63HAwYX4KwQhgxqBvoTuFumhaOT239WyAr+ntQYJZo9tDVEZW/wcBH82E1KU8G1YPiRpuGD8KELMzI6a5XaMRUr+OaYp4Ume20z8bfOprPxnsHPxO9MSu3iv702bhX/Yz/u1XMygl6YqTa6m9Uo7m78bAYzQeD4pFdk23J6wQJmBCP3JKT2gYGa2vF/inYoCr6Q+KTaoIui/6oGKHLAhx9Uc76J/1Bf3ZJXVUF5mZ2TlWmqDIrylEBdBWg0z4GNzsvZwWmojipqhEAjN5jiVQ9jLEoi12zQrjqfNofnaH0h/KkGqwqGKZHgjQpR1PwwrBo9ztVp2gdH1dTUGI+qFrcA/XPvUxBFZDnXP2pALUwreV8AJ5DzzQ+23cL4wAMszBazG/xcDvE05b6NI839PKkfzsOGSa7ZSKel1uue+Km9+VgDo7hCZUsNJvMiRswM7oZukSl362AQX6HMRBSxwrb6drluDsbr/59Xs2rtf6oV33s/G3KLKNlyjFXOOYKzJVGHLVpVbUWwmq1NUGwAFQ9rBy1IH3ZTyXUL5EGHXUH5XSqKxLl19RwVT1VMKo+zsxvcAQgzdH/pM0VTSdKHPWnHS4FYA+M/kaQ6NO43yvWzTdaSfivw+xPmgYhasXh88fPHxSvMJqLSf896S5V5bRfDXrT4gNxkJoK4kwaIAhTbGwSL2gQ/3Z8XpU9NzoUzMr+wCuY9n+1iMvxRkPtDqoSxf5ACvAIT01MHwameBVLvvrAKOpqjlIkDxk8oyrb624ZY0NLgubayhrRx89FNQDtYnjUz5KgfEIwyW7eDAnRA2sTIWIadOeTSTUi/B0GPgVu6Cr++JXEzeOhR+J+MJkCLmRsV1ddqZbjukfFweFY9FyHLGB69Fk6oF36I2FBejvsiRQDffM6M6rGtgxbfXN0cDk8GQ86fSiBEuz6xmtP+rie6B/OSai3k2S/pAWWpg/TxgI2VXyqGxy9la6FlJHjaMzrXpswKRF6sTroD/uztPi8OOaPi0RnCGNpsWmEU0JsG0lA1S6eUje32ZYcjxRZupfW2rJc3m4/mw9PqkmnP90fzaqzauLXh74Sv9ni2h/BDoeGY8NIfvy+WIedIBmUrEOSM4cw2vYmE8iw1t7HC5hy0OhvRdO3pGVPKihzqDdgo8y7DZgHvWJ+0YoknFrERldRD0wWJwqJ3UqYhe+r3fGcOcOyuRaCSnopG82hLNrIBUqk4t46vGhooB5/qm9W3Dg8BO/5/U/mI3RfTi9HXdi9o1uYz+l48B5mWqfTgQqZ5hFzcs4Cq6awFWg4GqCyPEdtA8vDSPfUVq3EB7ef0H1+KMHQqpqU4moX4Go6IUhUFfrIH7JWS4RmgwErkhpVBnJ1TrBm2mSoYh+Rai9G4tEhHhJMrWF/WnUMJURLNdeSdb7zeBwsX8cItawgKfVZfAnodFaNlAQ1lJIEIl7X6LdpBgn/YJSGZkki2T7tX6nddR97JIsGTNAUG2I/IEYmdjyijhsu2abqfxfVqAfzqB6Go3EKBOtCXvE+AG0ox9NupiUwmIIpiUijlZ6lhCrP6g8tc2s0SPlhenttMJmHygNFixSHaLqUzojRNBvmNpHXsa8eLDHY08l8t+yeV6qGN2rrjPDrWCjKLi0vyi5t+R6yIVH8w0lf/j4syS2y9k3x78fHL1693Ds+Lr5Z871AvNDtRHCrQR+LQ0n7x+P5yeDyaX/0ruo9RbGZUjWFBjXhcVGbXTtyta83ONNMaKPYoKd27KZ7Egmqgtoprxhi+YYVN8YEQEqhcshFVEami0fOBKrYgoao3iLOvgq+emcvZZRBQ+2QrDgITXM2DrzJXFGdXUAUexIzVVMP+bQEUFdTbDzkBPImxA0zMFPt4KI9gNen09ZmGdfPBu2dF80ENZZTwXB8Tiee7AzH76vD8ZPJeDSTfeUBMw0l5PzccgcX8AzYAdRNbq+C4UNOFE04nmxQz3JGQLVwyxQu8nid+cM/7U+mM72RJ1z89Vomvql+QriCNoKYedrbLapAQLGH4T0Pk0lFUH0+yIAICBqPMmZBOU7vK1P/YlK9D6ijv5gNtPgSLcNmIHwsE3UsiBj73OA8hqiZL/BmnpMFaTxSyUmwdRL8LGfP1Is2A3pF+7AXI67AXo3HFjCIt/3Uc2qWrZqKnGCmj9Kz4kMKMXPkzSAWsCaDz+HFvebwCpnIh7RQdgQi3hciKAdU+uot2khHafUTrQXp2fMFTZ0VRv8JzTAqa2SH6cbOEKvfs2u4prL7MJ/QGM2pTgs/zV6XvsJmnVwSMDgTRS1RLGt3J5c435IVVYmso+xMYXVKlwEMrx58J30obVZYqEk1NqotXclO7fmw7OrpVHiQX7o7JrM+sicVEtqq+4katqbn5eadu3BtsxnWmV/0yOAzkFrz2el2a6XT659V0DgWsNQfDpNyem5bNsSBmhgcvqx3/lq9PO1u3d++28bs7XFB74CBRWiEFSCCLgZlt2qvHd34ur3yzZs1IGClEY7GIvdb6w+t4mbR7XTPy8kuAO3M2usrndlYwWtv3KUfry6whdstsUGMdnt1+D/B0iEyRGj7o1S/Xr3cx4HIxXgEhuFGXgfETT/t7Tzee3lwfPj8eP/HZ89f7tF5owbcKuez8/Gk/ytOS3Bwp04yzPauhV3wCBuBxJePq+Xw19EqTna61Wq/F37G2pusltitzcIvWHl0fhiUQpZM+2ejqreK71gQ07ACTpDOKl2YlHEvaZs/nR0QlMkm9uP8E6evbikFCkWdXuqK6gDTLGVXSpzSuSgnmEJdZmeSSEt+02pCWzn9teNK9CYKpxLAqU0ndmEdePQ+fcZ51/l4OntRqi2hNuBBv/f9rjqs0qr3DMNkR5+2KeH5+QkNDV4dgjLCmSq1kWX0W/fYoQbyN333t3Zu5Pov76ugJrl4xS86D6Ya+rRs131yvO+NzJFMjNVSAofj9LulRbdFjoggmuoCr+WGajmfrlbQuasbFoRV1hYFmvNqCM88pjxArjUFE8qWN0yfwworpkcTYUpOxr1Ldw4d1AOoF88PDn1Y3nwAki3gCRHSxqsouKxmrs1EkYAl/gg2iKY6KUCHdNDTTWD9gAScrJ0yfixVLEY0GlkYE8ZWfVjLl97M96ckZOnktz/7kX378UySNCRzoY+jYjE7Zh6oyo/7biIYAGyVSfmT6vVwvH82Gk8kayY/A89lHSYBnFF3MGdTMNOP/r5MR2pSfCko93JGXEgr22c2kmdcjaSQYaYWFDAXttfaR3993XnzaePW3a3PK6877UcPdMm6Lll5VA7LX8cj2FivO5iINv47Wnn0+zVfZEphp/pDP0dvVjrTAaayvXGrMFaOYjFvZasli6P+cMnzh3I8nbYcw8mu7N+QGQhkkCo50QmW/5aNYvFAkWBSn92y8hunRE+0m+TIGCJHnw9E8M93xSb+uXnT92ITbmt/nW6trnVmZAW5rvpvvBOeBB6yriauo2yDYdH/TsBo7xY4aX0bxYL0dn9ZxuxPD6ByB9VLI9oT+1ciwhHhBqNw2jtpvenwmR3iYaQQWCm+BymtgjS6gibTTYh1iDmvk8X8qNUdjOc9HHjBbEFXgyn9dzKez6o73He/HPI/Kr6GtxCMEkJP6lBqRggnsfObeKv/tEyUpEPVR1iuCEFpdUhyCyJgbzA/6Y2h6GxbT3CSqqPGShVSEIuoEhDJQSLlwOjcRI925dPC1zy0aMQw+mBZAX1jcSRGrXaaZH+9KGfnbs2avaJqKC0XmFM5o+yW2sfJdW9tEGCHY4wJPKbBxp0771HvHW4NsObf9He26hIxHMJaAm1hFY5Hh+N31UgqYYZw1PpldWf46+pBhbMucqhytRYt0FpAiT79ad5ivXjD6wSHwGxvv8miYWug/+27t9dF9II+jHV1H4OFfVDKKETxrM8aP1HdwSMhmUND1TU0wCkCFRwCqDRwvBY7gzPsbGbnQ27W2vnzwe3Vn37e2V09+GmHdpyZZs50TZO87HZB9D9Wl/s9Yv01u9hcJb0JzCHGS6Gn1b3rRO2AdLHYMSYPBAzj9sbPxjOEr/VPL3VLnuOU0RRrFmnASjP0qLULGYixrFK4ADD0vmFXyN9oEfuTba3ICAAp54sL6CDeZ659XP3w4cMqhQSuYoOlNrK9bwvaTOPQ5SF2/qvbniZqhu3TanQ2O8/hi3746wKMLZCHxQ/z01MEZJxczipV6uEQnVXXrk4fp8wK9+rwHnt1aurMVJ0M9l8qMhYJjaAjQ6wD5bxJYm7orh089ZhHAGG/kHtIinY182yVQu2eVx9dOIq143yoWmi4nYXBjSRSiFEoqpaDJTEJ5Fg02EayzFla+izJbI52pMvG1Q9qeY6dpH84q5hJEOUtMSVbnNqzp5FSm/vWtTeJzVWtlJclrA9BMwLCRTVy0us1STwDjWilpGccwulBQVAxbY/UUQOkVwlTV5olMjbP858sIrnggUWUNxwqyef7olIDR4w/2m2aQ1/aPRqS0A+5+aaKqb2nbSjje8JFw73A9bl/8NxoQeFcffB69c0/Xnde9z5tfSYXK7aXCasl0lthJ95vvbXBpYfVjdyJlNdgqRlJz4YE6y3fDuxjeBEJm23/8DnbkWO+2r6OLJ0iS6ZwJsvDhDWylMniQntanpniAAdmStCAF6VfWa9TXe9N52/j/qhNErwhgSyM/MbI8LacEKCG+DicnmDc+HSUUIT4NdsxtNErhK4fiJ2T1IgadcB9Rx3gH7X1wh8Hqgb+Ep5P30WqQg+AXNtg5cnIG7KlXNvcF6kjPrGhuU/OcXo0YnlpZA0kPQTpXBZ19XhsZTNQb3cr6vujVm0sTVp06sY3pjC/csVH1IHxZ6nj0zK3slVXoqLBkfn5cEzsRDMmzYWFDCfaXnVNtty6iKVE8K1uFTojqFuOxiMY0K6SHlSwsF7j/lVDl4MP8dpUPkc9oxrAJnbJ9EXvxHN7aLmHTyszrqbgkzEIv+ywHCDAjWCEPg66LKa8R+Qf7iXrWFvXONC9/ZU6K6R2BsYBzvPPKwRq1wHDESKFI/xnOXg+GtjBxrXIrKWz0PqDCm2JL7alDDiizatnBzjz23u8+mLnL0+f7zwOPZJ5nZuGl/doilqLTPvYhA63ClxlCfNfHkkwa4TGEVbYvFv1mFbubA6n3lNdH51QjbZdAbjoaG4dhtvmG6pYCwFUlLY/fh7Fp7ncgqzXGzuTSXkJcvO/2nvCUXXkvxM/4YbzuMf7SO7aB7JAYpDCC6ePOGp0v4kmetvNNHnRr6A4SE0KUJJKkoCwcuD6hLEDE3gP0toRLUMvf8wSlB566MmOUetczMEOfPkTFgwbGDGVU5A953V87YnIFTaigD19ui6g50ftBdIsNQQ/ytIPeQ6j1ANnkhJ+iV6UFvgqvTiMWGaZuOYdcajwIyFHV4QQ1385U/712qfNW8qGBxiHW9xkCrfPrE21ojWmVMEF4R1zjS/TIfm4npKFnY6HuunYD88MxNwNHyDkiALIpIjhUROnL0AL1buW/17UBX8SpLnJZIF9G8ytQpGYIGZdRYTM5Ns1TRC8RU3nZmrCvVkQU02iws62mx21CdC//YYJDVfLCn/YfBLyQWCkOTvJk+f6ZJYk+o97h8Ji0l24AsPxoeFkDBi7G6GVBQMoqJfdshildWUTCtefccnOeF6z+5NF5kzufDh/eBy1MUfX2WNt70Ba4W1pEqhEjRcd/V7khbuZXCrHjv/p+IMJdrL2m5KnVqUgr4Hq2AHF+vG1tQl1Sg0aihW1KXECMU0U1yQ+6wBidkumiOGqCtxYvlvMShhmCcRKWlDfFSf0zyO4HKCHN6LgrqaGdy3jOMs7mC1tfnu8l/ZBBQ39+cySXpOG1hIHgaiCjTcuvA3BbZP+ULp2Xk+t1BMUXXY5eQv1X5Mq0ei+bbzdCrZ5DbeWgU8jFKW8Lw/End54u92ptwEPhJ0V24vwj0O78gKvGlFsMNqSOwJ3B22Esh6evMdmfVMPqFkHO+njnd3dvYOD4z/u/eV4/zGt9fiDG13g+XBQDvZ2X+4dijYSkv4YQHJHIxLMwcH+82eQM3/ce+ZfFFx4xG1OrvOUki5lz81ManHNCxtbO/rr+ur9ndX/Kld//fbW2qMH//7Vw5u/f7163Lnxf79B2Oq//eGNDhMhAJ5RrXuxIaNaydNfqm6ouW3U8/5HrfNthEPrUQsS3mzgZfy33X6hEUU+SAy8w3PlYdGBlQxcOXFN45vFhrSFNPaiIvyrum7aYe88CiLYVQEKrIrlJtQ5/ZvN6HJ+D88fqPexCctPHLtjq2wvCugDIPslWHKMFkT6o2jvpIDpOVH/4DhZb4x94cDh9h51MBafWqJieJBUH5Urrj02ieZl6Pa6Yc1Vz2n5cW3QP6F/w2sGKFp0y8Bv3eSegdMlaOOGRwB4wj0/v2p5qxgjlVGsdIgWBzu/IJ4Kzby60Y1lAm+rogf7d1ABuqcqkbCJKqi/ZQUVhWTryJ+y2s87vxz/8OrJk72Xx0/3nv14+BPq3r1dfFNsrG/yrVuzFk74BJ0dC04bEbUpNFwoqOnZcPC46g5kGUKs+MqMV1aeUd4oWdRD2gUKMhBFpHf2cYE7rGrKf4DZL8uJpWZeSTkDrU/C9qoUHpm5V9yFq730RsMZzqyilZTb+8+9Z4eUWEzQgwYaokmaCMtQp5yhCPyAWhDggxJ3oYNPCWokyI2r5SOQcooUOV65GiAC3hKVPZCDMVz1fhlViygRF1DLqLSijBT+jPTkT/CfP2OawkH3FFU8xX1Kf/jUo/sSToq9QZBeZ2HcDXskkVYLpBt16QKBbRY4sRqvYLnRV+qDqprTLHFYQjfmVUTKFDqTK3k6kks6f2dFqf6mpGbOZevqTOBrQGIAzhUXf1Vrdve86r57MZ729UF5ctnHjc01neiWpKmAoeMb/TcIlBMVOgPaS3axlxSD8cvJfZP6QFwdwxyMwQO0N83CQ/ij2MJyGKW4v5OgITUflh/3WHSY1CY1H4HwnQ17ry4D5zEy2ilLJ/sRcKyElWRPoaFKDdDEVBO1Aqev67oaHZYqOQTVWSLk3QHhtUds5he8HCPhmyuclh90SXBNXaApR0XCIstfaomRp/2G+jOuMhor8cGV9JoMGcrUSQwKS58PZA86P+z9uP8shwJPGtJ3BNPpf4wbQz3sH+7vkYrIwHsU0J5W5i8/Pz02LSkNXVzDfo27VFKfLuUGvKDciA73j8PByDubFjQVPiTd6wRz+kz25+RcCHiORCljpCLaMfqHdSxAwo+jMjuke61tW0QM4BCwnIULbFLKScAXppjcpwFnygF4MNJ4WlCuhwFyvMiFMR7Mh/RdrFKHboVTOdMfnCzjkVKISRf/DW8WJD7eB2mEjn2srUp84iUO8z3ST9yuiOS5dFxz5oTqA6VmJfUHKInjKaoghlo3EvJJJsZBxTWj4Ou+AUN7Fy8Qw44m1NE4yAPb7kOZl8pV308hX9ZgbqmHMIbuO6WwdfSo0drB4SQk/M6AVBFJyp9pN4gSXrSRwr0FCzs4xqPW3dmc72gL5vFvmNwq6LO2xjsqElbdOhkkbp3wBWWErFr2PNItcZPkjW5NAlN0pzMIoNH3Yjzhocr0Q5/T1jpw8cEZq2Nn/D8IPpMhBB1ySPmtYisoe2/FQVbGZwyW1hjfjpfrTFuqbpnS70R/3vfA6mqAkzZnGyJljF+nIEJVFWkko+8a46WdfQmMOHmcQ+dnbKHVdBLLEGNQYl5s0+HOI0+DmOrgpDMjWCQ/28VgC8HIuDKRs51pz5ren646uE0t3iEfkPkWc36xp6zz7IWv5ZZjYhEGUxnexbJonQ4gw2rQqltLUscpvuZzxOCk9IrLpm7BpO0EzcONcWiySmrXR0hUu43zNJ/M9gaWT/gE9TfeOUrOdXvUD4jZR7Y0/mfTFVO+vyHKMzDVSV/SGPbOO5Jd8sRnQcvTEsYqNPAFJGaxLCSPAUMKhD4sWh++s8lPhGj9UjaxBiw8lCC0wG/m8qMLB5xon0Q2bYOoNiu1bb0BKJT+PCk52brz+cRHn+9Tx0yUkYbuuLJHhM4vbQlcInHOQCeAhKuumVcxUTcr3nrwLE+GMFnVVHJAHB0E0uql3OZ7I0/XcxgBPhlbAYcBibggqsEXTzG8zTt3aLBcpK/zbt65HVoHJvkGXRDauIv04bl4iRj87Rj8nXrwJznwvnwKxrll+zFdb90Pu97YvmeLKJ0aFd3fSC5BlQUlJxuDvgN6hUS4y7djJSKuQKNx16G/patc2xxEvQt8dPeuQPd+d+uKc9SAgLoCMy/5f7gi9s5eGrCEl7B+jWW9hFqQ1HkJa1akRFxV69CFustQpqp8zvacoYn70Up5ftMAbkdxNdoeM5e95Fc2ukzYSRqLDgVJedn7fBLgBgdvb1nAyfHmwWmd5ySpSJXjg1R+ZRitntrHdwMtrT+jvtVxaVzR+6pkY1RHKIQ4dtBXAukcsJftIUXRw9FPJ3fvZRZYm6w1Q1z5JIkd9JEF5W2NPa2ujsMlYASBhZBVLpO4nCmssrphI0iOJcrbOqXBxtuPJF4URRxXNTH/4Re57DVIJi3ikMJNhz/C8A0H/yuikk/7Z3P9nT1AUtZIXo00p13NnrHoO8jCCnJixWsDycy6Fn5N0twEDoZXLava6a3R5Akm9+dc2/D6uiwlaS5nbXXhxm/Gt1JKfyfYZAn5Wk+F/5gmsetCnEE0sVtCJ8aNOHtZHaYEymcyo3myqsmTZwJb82eWPFqi04YNp6VUEuZFS6o4DwZkC/2rSfBJiyc8g6MUoWDlOj7iXUHIPxHjqBxbhlTeG0HidSHNN/1ptmJQQ3WW5EE5VFEZVzFo+UoiBRcg6vhbhQxQ1gs1T4lONIZ4rmjcRSY43EKCOIlYywJJs5bmCLXjcnV97lLbPlZvepedrpmyVxPdsAnpAvtCu8DrKNjFJ1Kp1PJMYAZ0z+ejdyHLcCE/Z0B/aNs2se9VyCsQOTnRaF6hZ8vBLvf6BRProDSYWVF50dRmqoq5zbBxcwa2AuFfm1vJg/IFvOfnFmLTAE9aDHxCZaxZVgppMwWMKs07EyJHVh1t2nEjOTRMk7ZO1nrjQwy8FkAvVEzOYKzgMNZs+HjbiI3Lkf3Coc8PCnXdRm0P1CsNtkYwOwSaL2iokDp6OC400bQtrcGRIeq9XhBYy5HqSUyEetSNIMlpiGaRhr77eOdwh8Pa1/76+oh/vT76/Vpf1nn8fPfwLy/2dC39K6hDx6PPdn7eO3ixs0vpL1vns9nFg7U1ZCHpfNjqjCdna6iytnH//vaaCxUJIDw7WARjc319fY0PSV3gJi89PgnlZ/7w9YGPzi0qG+Hhv7ALjxKE1QGF69Aojx4cqyjQ1/P19d31Vfrn8V3+7zb/eMI/nvCPzSdP8N+te1xt695j/u8T/Nh4Ql+A8y5+4B982Vznapsb2/Rld51/PNnDj6319Q38eHyP2jy5z1+ePN6lH4+f8I8nTx6/WQtRpkirf2WMqdMf7lEH/H196y53sEW9ba7fXkeqglV/VCqmwk3Fv/2PmAuFtZ2Nf1Wkl5sO65TpT/98DiXEqzaZrReBUGRT4v/RK0rqB24lyF9wtrpf/8d5WuO+/kThBjXdfN36WoD6ug6UilmA2V2H9feMWTDGGqA4NIOHATcDqo+ImE3A5U8qULwGEB5lXAgJe4agTiqOnCSfPSrmMNTDnUOZhbgoOJIGu9qbN90WHHG8OFTjrRFlYMKDlbQDGpaTd/R2JR4p09TwgRz/+af9QyVB8/ASjQ/3fjmMG6gHZwZQ8jADvboq3OYvcZOvyuEFP5c1nXfPzXuDcOy82ANuO3/ciVt85zx7P0IzPN7bfZqodOOHpzsvf4yrHv/p1fPDvcfZFjh6HBetk3Jiv2kdmWqhP4VVa/rQNXBXYe1kUJqbdK7l48MmzVrFET2MlGrdvG8C0sJobaXd5z//jGk6Br+9PNx/9mMKBj1X6tVOVopqYfof5yCuFoRNkWyTHohtItqQsZOqq8ygo2I6pvuT4Ga/SRaxN8l6x5uJmq7qi5fPd4/3nx2kqPLovB/XO/7h+ePEoqDK9HjrxC041yRLSmrU4lbIT+mvpMOdVAPY4mNBEFPz+ODpzsFP2frFmi3cOTx8uf9DomYZVGE7LVWPlluq7vHBzp+VbMq1Ko7Ddv+58/RVtvrDZO38alGNPEHgNdx9+vxgQUMTPB20fPVsQafZPpUMPf5ToiURBO0etr6i8L5vM11rAK9qAHB7x/s0ygz3rLlJttVqp22txB/fO5G8+3L/RWqlqPCC7z0JpypL3s81sfrBu+shIz6jbPMNgnW9t+SGFwjW+UpEzZ/B8w/DwxUgFKhofScKiKoPyNZxRSXCHFHrazNXzpUoA1D/1ZB1RTt7g/4ZrvPe3xZlZRchpVS4JQq7/UmXym6LsrNJ+Z4rigiOHXKqUdk9UTbr4/IGFd4RhXPaF27cv+uKdpGUos+F913h3iHE2Oa6QBDHSYzg5vqGKFQIbq4LXPY0gjDURSH3CwvbFe1bgAK/fQNQILhvAQoy7GuAYsDP9IA318VAnpteNgTaz3UvGwLt56aXDYH28yllJ6BCgc9z08+GGM1zhc+GQPHwp+cvYWtubopeXll0BGlfGXQE3q8sOmKEr1QnmwLDvxiAm2J8pS0UpMXzX9zLphhKWTEnbm4JiKXpeVOMpVQMtrkpUMSdIEWHTYFiqVEUw8OFWWawzS2BYmVQ3BJErDSKW6LnyqCzJcgIgwQltwXWlep3Swy4b7sQ+PVNFwLBvu1CkKavAYoBY2+rBnxbDGRserktBjLWvdwWAxmbXm6LgYwNg90W+IxtP2I0Y4XPbYHi9Fc1e5uiZ8o6iTvFiENxZXOD4h1BsLlG8Y4Yy9yiKEY9Vx3fEVhfWoCi50tdT+DcHV/gmvTGXQENGziU3BPYjU6mELQbdwVufYR2kkS6K3DrwrVARQKNC9wZQSjcxl2BhXq2lQpFF5eqRGB2MnkPnU2Fkp5QB1Qk2EWJy7tycia9UxqBQHdQQu5TmUAXu1oqEdhOz4kW9wSuSClHKNwTePUUeQRSFwhsGxL69wRa0/nFBoq2RUsUwcTeuCdQRdEWFck1q7XMtkB/2O9OCP1tgT6cxyUVCfyH/V6PB7Utya11x7Zk9EkPx3wb22IQE02hbTGGU1xn2LhNhQJlLqRxbAukqXCLat6XPMJXdalQoE1pN6FtNzckSfvv+2o1ic6fKxW8JcXAWAnDLbnkD7olLHcUSvaf2kJBib8wq2zJqTsdjcEqt6VyVIvuntQxerHfk/JtZ3BxDvrflxrmB9w5oyJB6R/L4ZDLxHAfVwNVTyCydzHtDwjj+1Kb/JcGKJW8KhEEODxXtaTO2R+rIkH4P8Jtz2ViEE/L4UmPC8Uofp5TgRjDMy4QA/ilTwVS3zKDEvZS0bzgagL3l+fgsPtSQeFaN5NH6p3DkvqTtH5liSNV0Ytzgi8V0a4qEZi+mHKJh2p1xj1KjajnUgrzE0VUKczP9FxKLsVNe1VPDLOy6Eoh/asCKAW8LpGrQ8+l5OW+mkvJye/0XEoVMjBzKcX7kEh5R4xhxAViAB+JQHfkGrNzeUdgf0HVpAKY8FxK8Q8LflhiNd2XCoALqUwqQJ5gKf3nlmJSA1zwdErx31UlAn00pBIPfzXBUqUxWaeXkHn3pYymbqHZ70uJfNF/jxIpVasRab9tz8SvhrpMoEseGC717O9fP4z+xmWi9a8fVJFoPJgAORRJiTxQRQLhUY9NkW3PVB7aQoH0YMriHIUSoi2UiurEFAoqDHq6UAqViS0UvZ/YQtF7rzw7q6A4USqG/diVyoWGXR2XCUTPq8Ggz6SUZi8C4IakyrY9s/IC6YcgnFEoEHhhCwXfDaZKx6FUmju2VC7NMV3K40IxAGi5KfcvF0I1J9W8vSX5uT/Ei3covC3Z+UPVryY0qNvS5sDWlkDelloJ1whJ32zflmxYDqpTZuHtO5K/cPOfSHpH7jXnpkwMfmLKBJo9UyawxLsLqkwuO934rhTdA5wtU5mULnNTJvhrYsoEe/VMmYB3rsskbREjiQNilN6TyweWD6wKlImeq48ILeRC0XU1vJjBokOh3CIghg/yYfueXEN9pFjgMkFF2Ie6UJBxBHGDEimlJmNYuCgTfeCyBhXJdYLIsznsHhTKVTr+gMeIuFRSDCcTMEG273nMjwBQLhPI9BGUyBhKJYjnEblI7iHJBt++521/iNb35OYHz09zkdwczFWR3HORiY8igS57ZWH7bd+TrDDtMwnkqkA0IKMmDWySytyJ5H9eedvSOUGXPCCXUShZX1UTPfCi25ZyFUnYqUgSCDY3F4laI1NNDmB+wtCk/YmmqkzM9ZjMfyqUChqsw2YuSiWrqPW/LVXTlC327fvewHDDjLje02sTWygX4SnyGdBU3pe7nYkr9SQFkR/HraKMHtPkMo8pf2UlK0l2AYGE4UAvyvkcIMM9FwpuQLo/5MThUoFnDw9mceHWeuQRlOkGvevpi5PK8nm2uVqjm4VZcPkiDufQUCGGOm8own1PKpz0PqK4FMp2hMe+hrv6Cdc2Lksj65cI3I46oF5tDgdxCcdc7qOYf3fCKZG2hUfiL77HZwONbOiwHhtXis66/avgeMtuhID+MPjS3Bjkzxyl5JeoAMrs0S9lm+P0MlXPRszyizfRxWX1XKB5kYf+tc8FPnrw13+8nq6Y+NTX028e4v/aR1/j3RW8HIh/bq683liT96tNpDqDfaT+pashC+5k2MSuBlnK2+MCY8PLGenwXnMTIxN3LF/gJcbx8l2KFy7+iqAKJGnjB4TF6xYRzgaQPj+nOOUukhiYEXCecW8CvFubFBzOsc3Uhh8CT1EgBCoz72sIqo8aCAESQVCcRYHeqTWV01cJvWsjwS0miwY/1jc73cBz0CkgbsS2Iu4fUeeJL97VoGgivQYGgexsIei+T+8p/KKyVOm8S3Zt2OWYCoK+EWQmIVJF2XKYfhTBTGOhiFx+IJXv/SE6LEmN3B3ocM4wuan1zL0Ez1jJybDNOYWqz60h+glu9TFWQ3+C5wXbQUZkRTivsIWjLQ1QvdJjqUQBkxF+SGlX9MZI+AHTTYsOO7kqNtMHECLvv9MtMEndVE1JY//mMSWPo0fP0sxgc4bo9AYrtTewfVkfQK65ih5CjDWDRYBUJP7EjTB7P5ySn7hb0xbTTPITO5AoR4lKa1YHKIGMeGEgHJfFk/GjX97IOJEH0rZQZlrkgqXPenCUooWy1fojUFl+tNQLG9TltXUyjarmJbyfKMGPNG56774mtwxioeiZ5tejp7xplazNuWU4E/Yup5Xxv+pUM+o7bJ/gazL/jLl5sseD8q7ThWmZXMbBRN6a5IU8m6CS62UJegquHygELEjY21PsuiVlArqbGnmE/d8QwG6gcePZ+WT8wW9So+N7qSXoJTXQqa9IyMY5sqQ0EiLUEfQV8mJzhi2KMIaLDW/Xp/lI5awifaKzVgmbMP4oYuhy9SgELuRHPzHIq5F66x/YhTc7Gy2DRUnsbG4x37SIWc7v3GVx4DB0W9PX0u63f1e2IaumJivBquKOlMn6xyofT3eAcGzY3DAAmuQcVMzp2BcxOz1s8ZEHfTYWOKXnwmcXqls7v/HSyCpJIIRMcrmlENhH9NSAzfpGRqhYobrkKErr90YKd51EEfsckucy1Z1tSD/MNYrVAtfRXfY3Hw4qBkA4ip+sswchWrgZYVKQYdf76bO8F9Egkxp1pdKoaeTxoy51mcvaZi+EyIRMyZwoft5P7jJvR/ydRtmm/6CxHVq4B6R8NlzH5Yd+IBlMJZIuB3oqKcfNOl1a4WebqB1v7xiAfikkao53pk77lKjXwBFp2HWyqjG4XFbYCLLYWfRJnnFvaqfA8xCY17Y7/VVedTEdpdPVmOTmGgSy/HD1fIow3LC2aevaNBuaJrfUNd/oeRaH+PExX6k5Pg6QT98fZ95y3Gl7CS8boc+rX5COv5ukAupb7u50/ChPgO6R5hPkAiQMG0gc1baxxEml7HMZgMX6d4ULZJAvVvWkuEtQfro5pYkSOIAOctZqsbQfA53QYDycMDFKDpbfZTYQZrzq6cqdEiIxEol7lP5SH9Hzcvg7rGGX+gikx5/hpUUDIbe6daI6BcXsr6WVI2lC2ti7rBXnOshtbbPbW97i8jUwjepwDlfMSQXvGcJmSFOTOe7fWGNbXWUv8611gWzQSZj4wN0T9ccOAi0YvbyUdo3jpytvCyjgXYe7NhqEI0jr+TDHxHVZFcLyMwofZHYqP5VNw5kGfmysaLUoJYYGccSTT6I0Qb1m+fkS9gcnyrRkkIs80Yuf/cHTgIKQYdMsuHpNcp3gMzaVyJkeTJ1vJYqOYq0bVgu52VOYGVOwoWyPlKXO9OwGNa0Gp7vYXSWc5w3Efv1SyigGbUL7iUGIZesVAlep0whcAU/i0zZRrwALiNenr/PsstTd0rbcgIhymWYFX0bsYUesBJy9YazlnxJn/3Hw/Jl4fSOkjAcsvGTvRpkkk1y+1yfHpAxTGkQLI1Yc+ktINXnuZ6rER34XifcUc/sZkfQ/IToNhS9iJQSCwTDVXHHh7jylHmLMP8yYTu2Z3aTls3zqS9P8blLUGjk/fXTMBWt+0f29tyEyn1mwqM9yO5TYlHk7vcguy2zCEnyW3ozFq1LVUwwr7TU6mMV/xKzkFqpL7xxOuRK6aiyRCo/2N4ZBwlJGOSwEwj5L+BgJ65OWg/rLHOFoM+tGQpBc1YZaTpzwJ1+KRHIEkRlajKTm1jcp8prVeAwC4AuVp99ggcmRcnkk0rtjA9WfHjh9pt4FcL8TyfvtYwS+XzHUfkgnDKWp3lYQ9rOUncjImGkR5EhNOLY5rzK5m3rcg8mpnHbdeZ2zMSZKEi5V720HKfb52JGsQzHU+qqUBZxe3bRvINZ7nuR5kIca78szhkewa7fPN/hkZ1HjHcvrd7NVHuD4vdjwNQd1I2/he8FxQ/KFL2Jd5TkMs/TGrs60Y+mKm/hG6yZzftjAYWtMk9xRr5v/P1f9CY4BKDJPgSfWxpu7SVqYw0A63fpu7XtP7i8mfjO3hc4FHTFZOCHq7fgFHKS4UaErN6YGCHau/igWTXxT/oxH6zPfb5sXW5v7gRVp7JzQjZ525QcCoM4x52A0Owbw0VRMPXatMz378k63Cl4pYMMX7xxA8GVO5ezJl2V2n9eJaEnFhcQUyLLanq2uxhsrBSuw2WeeZccZ1Kiaix/RQ6jZvSyDeFIiRg8I5FIlz8j530BcvBpxHIdGg9Q2EPGdPqkNY0aCNFqSXyJY4sUc8ZiNR6xdKnr2p5vIB/F9EfB/9jjK1/7hC+i1p2nMJqnaWbVPMN6sri70irgX4mqn7Hp3o5F3gpNM6i0qLYa8m+3K+1LeiAn3wkWw1aqjj7d1FVtVtTUdNd6DhqtM5+1OPrrlW7V57vCtiqQBsrSpsWiZRaYIV1evn+Uez1GZraJHz/ylp8qe7nKOVfrTNxT9yjjyigr0o/liwJLfbJCwAh6oCz9mIKq8yFQJ6j/dXQo8qicDegzVTC1/YJpIXUQH7cyQ9VJZ0v8WmEBxTaQ7VOcKkbEUdKif8Q2f7gGlzUzuj2YaON48uhvXUzOCP1zy0qBaUlel8dhoiId8e6kGD79aap2GaNh4s7+u31zzIocVmfvTZ+Uz5MJAZBsFKHG3wWaH5JsGq6rwSbv+8/tiY2PjNv6PY0r6UwSyUugXQ2ygkPdHHAGLq3iIyYR9YFaUbxyYvMdf+WGWjBIU7rd1Z+YyHh+y8gWeJp8xdjWJzuQgEq9c0ByCJvcNDThfpqUI/9qy9MHDDZscG0B0e1jcubN5/474eAe3bfgFCf397p07W7Ix/b4rvmtqZ5E/wbvtI07odsAJ3SypvSxrbM6pFfVdGKQQCVKbYCxj1kxmUOiJp+7M23TJ1MhgFS/tXANeeTYerbr8ahgptGiFRLYTnPE12PXBYl3GLsuGAGiJxBmCkek7VBv0ts4g3NnwSsOyyecets1UFd2JvMMQcbZqkuUE9ehPnAy57ilYm+2XY7JSMWDu6yL1ooyDpEpREV8NArZ3yxEFX6uc4OUpyQe1Cyl2OMUP7qIV+s1Ck++14xI6JSOtZTZoWgDqifMUkiLIMpsIWsXYOWgmws6HqL/ruXU5sXN7Svb3+6ZCGKyoWE0/6Bw/cGq2e+Ry91FhNDwOxnlB8gGtcMXwsvXEyII9Wk3EMbusLf45B4iRIDdvxg5xl2wzNp1luHLYVgww8TJmzWm+3ywEmzvUrpkj92qhJ4vC4fBDfjp+Nnw1L/NyrAizTcUHGNLNkT/1SYJ8HH+F26rhwX18+F+jbaL3CJMg5eBkgs3fqB/OxZmgSMOo6QSl1MNc0IG0Zvu0j4xfF9GLscvZ55Xn7zs+tNE/vkrOQZO16s+qdFvnw/ubL7Omy63Zsmu6/BYsw2bLMcew6bK4JOXxUdIbF3nV4RcePaJpx6TQrC+Mk/FMLmawFNcldtaSF7X7MjUFDe22L7DeFkxLyqoj5IXzVY9TvIgtFlear5KWIAX2q3c5xvPZFMl+CihhvqlAV5kCQzA3xWJCcgswbSPq3JCJPvIcm+SnxViGv2uFm84SWcd3zRjHyyDZeP7jU4togFcYjsljmR/VWsNR2cybXzAiWro3UxPX7FBlSQq4zM750d9oOqcmq3MN7mfqEmryNV+xdavduUV11cVO+8oAqewlxFdiulK+xZjTHArXxSZNztZSHT9q2LFNW5zvmEzJfdzWCTyqplhn4c8iFWORO6yhG6w4JIHAiJEJbn/5+gPn9djmhjokLV3VRpQuWkWv2a9mNVRKzZOdRHeT+HkS4NZb6fwNbp423a1ML9dmCn+J1R6e6Swv7WyC9jrz1KxQYKWYa3W1KVurTOE1D4yPh/SQS+Yp70Yyovm+QQ6qN+7yI3bC+jFFHO6HLax3V1Bj0GzYIt17flCmO57yG9LHKAn+5YIzrG8OMr4r+NVW/SaNej8hhUFScPrH27UWVnMDi1Hh9Jgcx3t1IysbsqMe8q57Wd6xLiFzZZZc/IB+8xmyLwItOUdZvqyXroYvxWzqCV44lXX7vTjij31t+yOkAcTFoUkfSA4uOVKRDuwNFiJxgnSxZSP+6qSsgfkFwiZWtN8nRWE6VAWQ5XhEzIoRL1/McAuUg7SRzMMvS5pyOiV/HoW/p0yjxECStvpCq7i29ZV0n3ljIGvu2oFdm9FLJEowV87PVjfm2jGap1HylnyafZtxU4bN9TIT7K1LarjbLU3/QL8hVwhdmuA8MdyjxnvuWh3eeB3VQc6to4Ur6Yv268ETOBmWqyPokgsjzetLqKcrDY/e6clz/Ztarq/npuZ4R7qiqSvkN/WhNRf+V6SDeOVoSSXxRev8qmzyz1sJS24QmimJ2mGaN6DyK2HJndxV3XNmn/fFExe8V3WtA6vjV7dRrc8vpest8GCYWkmNkQ6wUy2EUs33lLeA67bby8whqNvUR5FxAVx10nN2Gh9ppY2Z5F7z53KAQI4hxeRqytZYJ97Iv3zo8c6vgTfiiwXLYtP6+vxK6rW3RGhp/aFl4sgyrambnlFe5YSy2flks9PJJmeTzU4ma88lm5xKLj5/zG0/lA9j6aPIxuZW4HPJqZil+W+xjrgKXsdR8oPFgtMQEB02lh0p99OVaYBnEZfdAnrqKsz9uEhZ6bfR/fZX9tyxM3Gh6y7varuCd6QRg8h5/RKm+GdyhXsBM88QS58d1VuFjU7v6uHTK5xLU9g7t/piwzN4EjRBPesP907GoHwaDD57hPHlB3tXNdm9UVwj+RZK5bQ8UimeDVJ4Y/qxWu4poeRnKpF8kPJCU9bguDYNOxZY8SJtmks5wDwhyJKyT8fx0bV3NJ7M+WyEROtCcF96fLv0edl1etaax8U0cI8tuYZCxkf1L148gNFUxi+QekuHctDjsInFJmMkCMtFIRL2quEyfpsgVWataza97OltCi+fT8qMaBh2URfvod5UXoofF18oWPoaCp5boEuQNCcpUycdWRgPSr0pfM2O4+D16WXld5SWKZGYxeXQrZnvJmEleSqlFEDryXjyoZz0VvmVTJoEQlbf0+U87KfjAZ65gbPg5LL4Pj6HbHSgnJ6UpaZAP+edXM3XaGI0msDcvFwh+Kl+DX5JXJd3v7NG+tYljqyfT87o92WRT0YMuKSu6fV/BVZRz7rnl+rDhjMkHym/Kv8kx25z7hS4lHCOkA+V1ahun7foJm/cMkifGldYgrWvtJFJvpvfkM+b6GbB5kup5/8WdhRP0P/TGPPLxeP18/NyuRy9K7TLi68lUz0uk/DRS/vYipVjeOs/K59zW5DrtA8ba5DmOmRJ3VBrUn7Rgvwn2oJy2f125kizU+pF4UZJWZE5n66/ZiLzccxHeHATgWp2CfPqS6a7Tb0loRqLKc2KifxhXmZkr54tOnv3xcWX+XUSRM0f0NWekl/pZozXvbohc/ynK3kVJFGaXZNpHni8wACpP/BfMGi+ORBNdvM5U+2vuIgb73L+F+4xMtkC6BDTJQuYfagqk7+fkt4v1uL/H29WfPmVdLH3p0rgwu2ZYclrEyOv/qeJketaXV+wzJc6nzRXnmrPUpJJGZeSUXn6eusebp7GpuGi1IsNkiomDcnmN/oWhgTULl4QlRPqwdMlMtIlL1ckAwca3DjNX5Jr4qDPHAE1dA3+Ru7tZrO+RBrNGhlfd9lviXufy9yaXuKiTj0fXdWKtQKhxkdyJQFT73H4kr3K0oeY1+HcrjlA4Aeba6diKQqKe+c+5VJ621jfjWu+SgWIqTQ4kL+ziNr0+WR+eipfZFwio0mTcan/CRxqjhlxcMzI0Bo19zcTazWRq2ZZGqaxarCd9ZEUpsk14RnN4EI885vTL8a0ZjF+m1yMNiUVHt+VSReDBI2pI3+c1E2f0VNi/a7f1maIi5MN1p+vK5+CQKePJ4ApCUfYEcrW1igDFWLxRuMPlDGKyxGjihYnCG8sSogBPIo2HRf9Gf7iiOW0/DUj1wlhMnnuGA+dUZT9FOqNe3rTyb1z30eY1hwP7KsRacALXGs2bWBKycUqokY2GHKKt5wJNCd8JR2MTI7fh9nrFYpcJWe+iVT29Qlh0rcbcbTID1vSk6F6kggflf1+itedP3ofUhcck4eL6XNgyU4KrErnH+ftVyNPpO7/7UYu8/57I+cPXzjy1Khp0lPtZ5PLBbY6533z2ThtfuNNQrx0twicRGo1g9RVbOwjJS/f0EglsnUr6ToXXI0Vb4zvQCTqa82P9NRzbMwD/aPRca4RStd2xuVFXmjoOed6guwpkbkodUWcCb6mg9TmqSYgxU9knUoGl7pdWWed1zLMEuzSzOzEM58lkkvitdnwubfgJWDpSldakHHwc6orK7BJwrw49/mk6lb99xBfNuw9TG4uZ9XWFqJWzeLueZW7b4CE8N13P3Ctpwy7Nu9j/UvNvJ9L5ZyVXTqwLgN4nJNdxfY/ISBYHASIrDgBWpeGac9P8WwBGW9Y+ecd/hHVkIhRYsI0Eqryzzu/HB/s/9ce6m3c3dq+Hb+WRMliXo36M2Lro8SDUOf9s/ODOdjlLOJH9azTh5qv/PgvAK8G4ppbmkTg5eQMphkyykfMYecklXRV5hYOVpW/TLKJXel/+q7MzZsKVTzClenK0MqQHebkSTVpW+SPGID/jKHwETzpg8bYGDuOQmIIWKBvkcH57a3i7c19PJqLKpf4AQZ4u2p/R0ve4KATOQMIxVaVKoS2wFxSFa5XXFDFLAAv/fOyYJg35Xj4WYnUgvGlz8tydFbph8it/rCdKNHjwDTanTiKqJTLd9LOB83n6imkmi5ymsH1A/uDUzvHstxbLfRikqA2yM2PIlEW6URTuZLI4Wcb/gHtNm9Tw7tbm4lbTcHIPBTosWkHthE51UKgXFC049KrFAziujEPWVnpkqK3XnEQ/LEo7CBZyeASGboHA9gqBm4qijHsM3Gtyx+D/yuZbDmKQBePMfsvZGeegwie0VZSHUrUk8yJYBAd3OFVC+3+RY9n1zyfHb0EkWLklHYjJSJ/Z9LUr7icx6oUJTqHMh6IGU9m9JQJ7YDx/BxTqEcv95lPyH5DmgAP4MNW1WUM7/PvCO3fsfzpVcfDcW8+qKZr0zmoq0L113p4OGKN+bLT/dv0d0qg/33en1TH9Algj4/pcul49B8HbRpvqyGoVtugcqtQte1LEq05aKfsTK0ynLo/G4xP8BAgdnfd2Xgi2CRJDp1Vml8dUd91V8pf4FFLQ7RordCzh6qRqqVAGkwYqPrQKYc9AFA/2kctDaH1RqD5oNCokwmroKrfh0gMnsBGfHygf5AkoAfZLFQNsXPgiMzTvKKZBUziaOxIqMu2HO1igpOjt4S9DZ4FVNYZIO0Mub2nxSHQVyWOv/luC1WFbjnFTmU+gfzTfwQhJYNqBo8cPSYkmV1djvlUwAU0Lc/QGFgOSgR4AeNbRacDCxXfP3M2aIaaanwBy62+znCqHuiBhWfEGj3NAoLrjkHttzu4pYMaD4rff+KaKikeDpc+F3gH6PefdNXPb72c1DQJRFuDdfEIQKfyST39QIeockPnUfcfj6VU8d2S5uQhQZAAtBjE1CCLO6ecv0Ui1lelDICPNVSeetyqtbMTPTDEFcxMkdqEu+/7QHJpWa5mjcbV1n/CbrWzjTkyYNorvjEmRH72eYD+dB+7WJKu7Y+JxyP6UzV0+uhW88ejg8vhyXjQgYGHa0tj7Dn9RVrzWIWDF3VmoEdChJ4P9d4MTMDFcwucULEGfjCYG1wf72KqRIwf657YeDEo+6MUaKFJsVmejWkMNmU+2GkwoPosaI7UiDQzhTdENY5B0nWnjOw1NtWHewP9rJpBMavS56diGG7v5xrpFwQ4R5tXGo4h/xQRBjbDM7/0JnhABz1/+r1dfjGQ2SQ9Uq624HUBnzEkYG5EEjt431UjBnHy+0/8txMX0VCm5/3TGbM/yc/+6GLuWfFGvPXGI6wz1TlJOa7YwRNxM4m0RpUqA6v3Yxj560CDm2UxmI3Jv4S121YGG9mGI/K6wwnPkgMaJElqs7tL3qCLXmhzDjbRjjkt86rHJyk6XGs9DwKImYgcHCPfH5iyhEzyFcktHNKUIxzKEak1NVwbU5MwUXbCJlfU1Ior0ltio4r2q7B3tK55WLzdM+/78e4PE4th8Vp4Db5hsJ/pL9cac/qWQ7MFRK7sfqLFW8x4q/UZY0AAt3HuPOB6ct1wTUI7NNM1E/muleCxZjF0WSwGKkrxjhsFYs/O8YycU770fJysxXQXv9UMyBJlCRCHikJNTzehOT7/xjH6dFlOhyfBaijVNPD0WmY7Un8l3/nit8kVT0w4MaiC5PvV+LNWpqTD3eLMYxuaGbp5uI+67FeDXso+in2JMfEm85FiHNE7DmTwjSwHGJ4JocU2Gfm37HrCDwaCku64mnTBROpfeleHhQFWSDl994D/awuZT3Vv4fLqzniD461bH4hY7spxwR2GzkMVkKjHBrOJKk3MkNFJUjeQQUue2jkRocVuFeHpEhNuZhTTbrrQd68h9UUn4WPU3Koj7UZLiI5mfc8StbjAq3Qc4mNYwBluSkXkuZXGd4QENe8x628k8ljiExzy5lFXw2b/JrMOAIRbc2Voq0eAtK56pHjmQXGExa5m9J0nJYxciNppBlMtDRe8D9oGPOd/FCwTfDDqIyC8XEHeGhTzPmOhHkXWsyI7Wg9eD/RmkD5D3lk5r61PepWf5lZ9wX4Rwj4912K+CVZissPwtdTC4MXB6GxEj2lSIzkN6TgFtbDe18SlqTqUIgDTRsr95zLxuKeG1cHVozaxZF0AXQTxoMo8RUMQy16vXQvOGu1K3ubiOd+zja1ZEtbtOzqYU01yl46O3tEL7zFxljr3ob4137CR7/ghECe18khxVI00uoI8CiWS4Vq/zkKptHDYbAamhqxBK4haXybEnflXej4yLg7K9xys54RBCHGHXfKw5C6VmKfdOlPY6D46cDJ7Bey7Nd21ZBVHTN/Qxlz295n1ISMSbedNIlpCIvqocCI1x39E313f+q+ohsNc/xXaHna4Ie9wc/vVDt1aNQnfg6Gsta5ilanbhuvH7NlqLD7lQIkNqMBLnXTnxmNh7P2DvPBRNz37Sbrob1ejSrhw/xtpIsZRSxH319o337ga39AbhfDuA1ipD8Ugxi+wJsGUs3N2VGIVfj01nMAeQj7hophRUBkxY71xNR19PesIsGv2bwI10XLcbsaSrgG/pqKMqZ+yl4KB7CLKjx5g1GPgXZs3Al4/JEAH47N+l3rAXRuTjwfjSOPfZbBN8PdrLo8/HfATRZvNQhrbvjYQkwj2p5sSuyZI/QzjzCCkpSjNO16xtKgQG4CT1d6X+qGS8QiBTow50v/BpB2fSqgkSDHVJPi0F54yZXgDVfKywwhwjzhJo/rYXs8nU2ywCf44BDol9fpWedzeamAoAzJpcpHt2WRqZb2lJxaBqYrF8qzpptUwpyNlWczmFwNh+2JriBCdCg+oM/EJkJIrcoyy+l/Gc4zgUpsNHINGvFW8JSfSWzZSCMhbpWDe2kAFEFgrHQmNqqpx6MdtEX5bDQGacBl7C6rYPy0u0XlvzKvNCNAP/cFAQiRpCEcrV1H99WxVWqPTeZfikU7nAzypOpgC2FuaEPLMwDznCRqPJED6ylyInQBgmtBXyxiKVSQrYdnxcuul+cQMyvBAbh8u3ZxeA8U0ulmCaSIfoS8MrQMgwaRpjW17tk2tV87bOzn3YLQ5UnEM9mOTV4c9CXg9SJsdJB8RX98QYoXqnaF7e6/seKVY+E1Gyxvkf8WRC1WisV9+vLEbHY/tBvhGHWdpV+8aYxFqXSPppgIf0YhcYv6RgYIVTIOqG02DAsQX+vX7X+KQ1zXC8W1u65Fwbqj+IyM17+IwuzKfExZufFPP2x/xWFJ+rJivFM7sy1AD9R0aBqLdKjZhPH0YC5eTIqRHB9Vhf0qH5ioMkWqQW8eeeLX4rZFwppW1Qfyh2yDs/aLdBnCY1GYXF/GH3dz5B8WfcBIA/DTMmMs1fo94y9jWsOFVUtrJFGRXgLKYNvmqonJIx9s/3ZPjt7bZK+tWqhP85NAkt7Fyc57oF0YHv7YEH4BeOTBWFnTrnyaYhtEJxgQhG8INYnfn0uVIERl5z4mEmXT0JhyCYRfZwMs4DjoTPQeCpD3YHrhah3SjCOSaabrEFPe77VMvfrh+ZhRrtHTTliSlxyii/JuEPzp8E1wtEjVW8q5YyRsPk+XTN3XObm9bu+xkL4PKsnPkIZM4xbg+VGqPSAJEEivk+hBJAM/F0mX5dFD+ehkwqTrbCY50G3EuAbsutjUUocgbjzom0uufxLON8fiNGfaqeFwvt14Vi+tg1TGyoTmdh8P1hNHxyVgDNXEJ5AsxJsMnZyJIV5+w9dDPJpl7YX907wUrRblWGMARVU0eKZqbzoYa/Kyab6PRdV1lFPm3c0UQTtv25NHOXL9JNTO2TKJh1rTDZZVZvxwYZFOGnT4nsBT2Dpy4KGuj2caPNO01Sey04RqRKK+bFLgqjNUmSSknwx7S0HhEedJfpA68NHoIUZOzJYzWpKNB2pA1sVQNbcuLfvfdtXP6suwd8LU9PPlfwuYKyVrznSg0HlQdZBlGLKwI6/739Q5usawWh+SuU0Vvi/NqgArFOfYvJ5Q+alIRbOz2xsVbtVl46+VqMTFruX1EljvK0aW3OQ0AtfAdtwHUOYSXrjmGxLGXewM+aF/aTuXWSXWvIeY1fmoXoBvRyvNjQ3Nnz4KLj/CezXuO01AH26az5Im1PhqlJrcMqsvsx7N6O+xMUzE1GopSVIf6gz4SmNC+0wtWXGSqLNMVNmwi5E7PujlL8GPlgkg5L9i7kY4+6ePFA4Rm1rCnqkIc6o6AMxLVDzvVDcXarsFjjIVb+pcUI0RUnatgols2QoXcZJu1iFCNhVhEkR14QIIfdqBcE+Uz1ZjikQ/7QzBUOO36nt3rt9Ts9VstMpvPf80Aq9F8qNd1Qk8lFZD6hLwTnG5JRVMoAMrj856poHFZ0U/0C9mZUGBx/5EpQP/WKOd6acejTEi75RepHqhNvZFaphTIjEFR7KqgEkJXr33F0h+13EkVrrBG3J2hgBHNh2vhPbMe2rsUwFI3DFNz+YXGoMNR0MzwB75cgomxLa5pXLPqDHqlfkRc5wpzA1bGZWKVIUZID76YoS4aQ4fsaxQyWkT3fm2jxQ15dVUr4VButEAlkOtyQgg5c0DrMYGb54Q4WOR+qDElvmnijVgeoWWdmx5Kix0CyyO0wBVwBV/rgG9CDRQapW/JpjSN4lBbOzpvctcVTZ1l/WAKoSQX+lc3aFnpErMoXYkxM2AsGkRgJ4ZsvITSYbAWlLei6YBeo/3P0Dqk5f9YIb8jpwtbeq2j+RWWeGrXASRI6qnUr/ijWUiu3HpQSO6SWw80wf9H19G2Q1bB7oTR+i33Jqnhgt2I+vjLXei6js1Jsq9IraLwCuZpQ7YbVe8XKFWuYbfP6ppWHhzYje/GJHxlVzmEs3SsO4YzVwhrHc1LHu2FMBMyuhF5VZKSWvoqKXeNNkvAQaretZglvrcuUioczUSH1XqL88gcQJMvTRwoy1hQ1fIZMRkHIjA7Lqld9N3clPyzmOg/riIRdVN+AXNB9L8ajY7rIkow4rimIAmhG4dCLOWDZDApuWm6QC4M8rm3qUUif4eRnfiqo3nV3s8ctKtfC+RpEjWDQJ1Qj3vleb6q+G4mVKO71xlz/QoCdbnzKX1dMIlN9kA/UishdfRVNx2NqM9r9G3gOHET0IL/AKGy5L1PHA1kThH+H3tf1tbmka17378C6/jZgSQGx05yup2Bxlix6WZ6AGdo4sYyEkbbgGgJbLNp/vt53zVUrfoGITvpPOdi39iiqr4aV61a87Lu27xbSinCVKefpBSyLquy8tnSuDQGlbEeP1xrlvQff+AbVTcV+T1eqZkMUGbZE1yA0bj/4LdQoNrF70SE3opoI9Bm36rWfLu09XIvq2kU5h9AhP7/i8U+cCqmr/RIBE0k8Wyg9xpOZFNJJG3y4XKqncFr7NVMlA1dCT9W7YNvfyewDxqf2fwWwzV4mziuKU8ygPePUfE0Td/YKJJD/1k2imPV2CgU/ufYKBVeTAVik298OJ0fBCNxRVr8u5D1YgXbJGb8PYhz6fx3uh+zqUF11ilgnUTyRKRmX6CFnTDK1P5qpsZp+DWUmHf4z0NT4vdnn92iRpWnZgiC1019hy94fn8A+Tu7wvM/+mh8tIp3JniN9sk1JhQsVjZ9jpznhwIujTKmq7d+b0Km0eykRoAYHZN5uNsYuP+lRWYErMuzFn1Lk9C80SJfLHwsVtzcv+cazFumA53MYCZseTsDOrMmwuS25kFhfBX1w0lZktxamgjs4BlUq1VPIWdDq1DaHKxX5tEc0rSN8ZuRZfwgamOKcXKIlFcN2fyhmw6oVb8Z7ndwAtptNtS3r46GMLziF/pt4zZKmxa3G3dxqSOOtuC7UcBvyxcZf5vTzy0RiCpxJCx0rjeeMbfAhwPAfuWTUt2j6APmaRO4vE6OrkBlyX38OMOD6mUIoRGLmjbH+GloSmRvU8lNazOj3ZteqWxhiYPuS6z3FKHit0pJrJu6NKMFzyc3vjQVYvmqDXcDErSeIfqd0d57JpMltbWMLkbQhJwwTU27h1+BrvKH6fRwNPUtMASTNa4+TtWIhLFqtUYoKf+jGoVDw1c2C+g8yOO0WBV3PKaLRoZVKXgl/mSt7KhG6LjnpYbhA4i8r4orJSLsMYOTU6xZCTzZIqc8anY2xDAzCSdDu7mjNslknlNT0olpOEcEsPp1q7wX/82i60/t38/G0I2Hp7C0nSLhrAKlM7AJJt8vspPgxVC3coNv/dWUIVQUmYfoyAftDLBZxw3/R1xbYbe3i5/WtsE90xpK4N4qJSojASFHu+ubAl2LPZnEOwAnjZ4cxUuvDIg40z6Xk6yECmzT7t4u2SlCknJGs3hJR252Jhfx9/lo4JQ9mByPTvq3R/JD6qOTSwYnaI7E13b2GO5W0Ufu2hhFsNxpZk7TM8dALqzIRKonDsqEcUoAEXevY+8dCZbGaNb/uoR5B178zg0CbXq3FVAhXGjw1lnh4hTk/x+5ucPbbXbrmwuaoLa5SPwy8+a+lqAKDNHxh+/vGW7vh2If/+Z3RkDf19BPmt10BJTQFFrPtmpEQcR+B8hSufhMq7dvbwUT63IRiURb+Pzaqk6ZI4tRTX59ucQAtNrBZHSJB+ZmCTLXYtkdP+vObIvmLud1ANL5b+89T4h/1G8RRteZlnF1K7MOg+tnwMPaozwpMgJi7NqrwHKLp/vSk6GHcgk7JH/jsxKI286Dy2o/jObw1cEertH2vYW8k0UBa+o3SbWAElklT5e3V3fqBhs1Oprtgt4auXG21y74b2FTQLfLvSICbFCGV9akbanclh9ta4oPfcP6ZqcFWhhkX4DJnGebuzXG5O3XLbO3VtPnb41sBfpXbQmzqeVKiDVvrIbQdR/DDc5gR1vxYr7VSPaWUHgt7YMkpykc3sX7qSGW2wJpNue8yGJc4YBSkMsc2tXCYFRZo1ntfz2nh4UgSTJKb1ep1/Qd3kj+qrWE6xwzhJ2lfIC5RpymmD0M/9drNXofquVHUz1Ckmg9ftTq1bUJ9fqjXq+WwGygv2otlMNJ4Snr9RqWD/Xyo1YvscK+U2eleqXLA9jCfze1kowxLpVpaOChS6SR/1FvpwEw2Eh/1VooKYFonfy/XktXHYnlif9rtbzzFmS0VueIWxIN6M+GNuL4IE3kV2ML90SwZv5nvS0nCvlPrYKxFFDF/+p1ZqiNav1VawEpPR/4XjIHCDWwj2LVJAlPQh1DiuPfeg3ED0Iw1GpETerq0nqtE4doYD/rbcyKlm3sZ0MbEgPSgj9q9ZbdA1yE/KjXI3YAa/Ffvc4spIKzeK2NOcVrwmj+amghJKdm2uGvegt4dbMa/9Xq1JxIELmYJjU0sMulPxrqSYhKPX/U6hn9EQRElr/kGtIASlvU60ROog7m+NFUHwMB1OpNMiPSJPlVb0GBukv267U5qG+tTmXV36nMuqFWgw2yXn7VWqQIiTkymqeQqiQKm4wPl6CruIBj5dIpxH6LF5oUbHjKrg4k+dfR5KFsvqQJg5kzyh4dTagQ8x4mIHCWTgfiXWUdbHT3Vg5+3Fp/vsGMmZ3TwUUPPqWs2d1c2d59trUXaidnvXPwk8ixpU2edH9Yeb6OjPjbz7ob3Z2V9YPHv+x1d5l68z6CL0oSv08/nXv4zZ+yXHc4eTNBmhqAAeNE2oPtDJ4VLr4dnSDuJBIkDYHmx/OIWcVnOj3WQr7rbwbdjmsAcZcrKkvATtzkmXhWucdXYL3mOa9iLiwASPf6WwxguizJXKQMpwfuY28k3zEKiZQSdlOJ9LY4OIceUZDkcutOPYKctJgVv9QZNe5Qbfswxf4l5IqIPHD65edSr4pR/ImUhg2L/Lw65GHvvHeIvJu3ngoTKr4DCRLS26Q676TYlcpCilER+wy4+ESiiOlxF4PescKwi+RtrOw9ctqhS3g/Dk9D+fFocrHNJAa5SLniUECyfXhW3YExjArG2IBrazaBotJ+6rSMZ5XrnKHzrD8NNlUWHkflxmgJr7f1OSbBtXVEBhudFWtjLn6Zv3Zbrht9VZIfaWNBHS6jLKY6gs4NnAR6SoPOY0miTwgl1gqzL5vJ9AWPhb1DsImuH9FaX9M+z3i7JyO4iZf7hxjs6byrW1m55qmhnKWlvIUuebAHumKLwoVq11bPo0Xc3N5wzOh7MojXoFtJ6SN/LQ6FOc9Nb8hp3L2W3ijPKNAqiG5QH0SrIULhRq8/wCzQBQxwJKrvD5JDkKHmsbES2LM/+ImcpIknPQPQtG/AyuTPuPhiIpwezCIUvW/vdH9Y+5m4+7D/5s+Te6+Rtvw1VjZaMhS+vvK4u07xKMaWVUvmLP3sRgpErYpck+cgnsgw5epUKE0QxBnKxlzLv6Xi3Wj85mTUg8I2V3qZNNC8irE6LP6e1kpD3YDYUEukkgcA8Crmr0VSjVDMc1saWfh8hHSKOMoefo1OEFl4xDyMIofwYNWUrFLUynd7sqgBgHGsIzzB1DznIVKhDDIevB1OMOlyLVoWZ/GOMdY5zt9GrwACb3Bgc2sMayQZiRHPRfYdl1+jsYtFv0d4/mVlYx2BopXKRKCXKxDorwYnEET03mqQ8MnAZkwoeYwEUHkyLLn3CimX81wQVRphYs4YfJq0A2AfpiUYRzIZUs7mf0yA4TVRlgSs5g3RYeyzvVG5bCm8dzGynbE2m95Tc+N7aaSXfwJsE0RXNje39lb21rY2DU5xfs96E+ShyR2g6B4w0XEBcNVGXp5bTt8gszUr4U2KFOCOe7QgCuDGgnJrdwdgdlNM/epGA0O8AWkKkUa5kw1bowsDpJTwzd4n9zjpclzsB0bT91WPU6+RzoS5z+USXKBDjaztwDjpwZhvMrL5MMmdYp/i3ouKdWI3kyfsR6VAKUdM/CtAIghWJFSTh7u8kDx6qeGMjaZIFZQCsu4GqEpqZF29Pvi+hjZSrvB1fqh7HatReE/3KPeyN3oz0PsZ+8AiUKwwMaDefdIwmtXEVrXerDz0hxDjigAMPVrDUKzoU2BjdYyMvqNXsaFWGMgBwa8xlW9swEKpPRn0IQuIVVqin0q2luI7KUlww0hS6wNGx5L8aAJ1iFRODADOm+bPfCEFfgg2gmlOBW5s0ho+XmdbwnMxrJdFtDBZr03da+IavGy3tpbU2hYljBMhUm/4umDICkTO7cvjJ2/p46sXBpQi5eOX3NZtcNqE5vTp55rgX3ooT+De3WupImHAzx3Z+OfKdsmHxoEBXYB4/8naSd5ardBcsewEl3T27+PnmgAzFNzcu28T45u3IRXeNUsgbwa/6OtiiX72V9A7qOCqMrlM8pNciM8pEC42ZJWBc1Ia3WdiW9tmOjvTy+JiW2MAQqFRuhaqJ3TOqXFd1c4rBH9bs7iURmYDp0TdjFbpxnK75Jh8P7hZcTBJcC4NoHERMpEkqANI5C9A/huNVyP/RMdhFKV2Eul8zMn744S0F1yLI6Ffy550egQF4ZcgPyAQ8PfnAI6x5r1BhyzJIYI6jxB2EIvf14qbF9TNya9H3IDxRQEiQnkdDp6P6fQn98ZKfIiwzy+PLy7OHy1BlalERaY1iixz1oFCtv1xs1j76GZx8vbwZZxUce5DvOCG2h0Z5O2XTpIET54xbSTdy367v/HwaChCJa2Wl191hkY5ipe4Vr4ejy7PM/fcUg5GXs5J84hJzn/bHx8MzjxC2pdPJh2spTi9rsWKJw+7Z/1z5riPy02hUTkPTOICgo7TZXThjQnn9TNs2j6qa2QLlP8RyRY6Ku8bmEa58W1TkPo1wYGOVcOJFpCRodc63THUX6J3dFMOevNZengCnMrj37RDkd+vb0QLgCCbXaZTGjdGGsSLW4Mf0FZ9uO+I6WU8HagU7GgQH155cG6CMnTbFMlScB53IHJ8uA6V7Xhkz8HGys8Hu3tbO92DzRWR8n0J2KuKHP979EpYyt7kCpqLYKRJT+Mtygvw/k+I3nR/EPycKO7NJdDhGZow/2RijpzVNesP9CH4DdYDd6/1RdZn9Tt/Xz/3cu+hoeQOWqc/RPkaFIWYvvB773oQwedJQYkBm4sOpg7DAJ9HMqSstTbHf2uPPk0diMWiJ6huO0oYoxLRNtlWeSeN2jno409SSXev8SkS9l30IO/tGUy7uLd5h6kmHfTx8Qfu8Aduwez7X2x22jF/w5IBsZrrg4bEYt4y981gDPDXTFF8zrgRlkUQN9+j82k34NF02ZSL5R6T0IgCeV4x+VpFRTlKrn5pODhnKdyDPak7iORAwpeiE7mjkxQi406YqLYWw9wwJQ0BIt8uSNai4ZkbH3w43JhaIIGP/V0AEV7dPDrsvajLthSkE86ic9MKXCA1RMJBAoEiBklRDrnGSxlnOuRtvSNln8EuwhtGClLPfKOJLEirfAyo6UWIyFdQj0tafWF24MU6NYoMpyN98MREtnnLebBNlKE5yuNX9/grqUpM1wLG7XTIdGxVXYs0nix5fVS86MM5WRJHmyScM+sHwrfE9wOzDSQ/mVMzgbShOfklBPkQCY9BDvev/NIJdpmXBONSf7MoMks2sd20/IBWr9kr+SvUaXtZEX8YSOgDsTm6+EU0d+UkffKcBdnHv0Ir2TtFCrAN0IRgxXFjJ3O9IwrR3h0PEZMZhyBZuijhkqRjlImPYFUDaQX2jZ4PFIuJLpcQz+1ktTCSUzYC6KUY87u5NdDbZxBDl1tU3b+w/GoHxd/FZjw/673Fwk1XXO6IbdS1t90eDMa7uKViVdHetHLvLIfaPNERXTC4hIvxlS3FEyQKTGsTmR+4Kol7XXhy8QpowqFgDWbntpDMVLMVimaKSgVECrffip3uxtrmk+7OwQb1fg8HX+rif0JDhoGVdKWy9io8h4wxcgh80WBNMDKMq0lRe2PcnPEGD0VIYofXyzNmxNsFd8JzoC0e9Pzv3FWa8PgMSzkZmcxUtusYTDJmQowqIq9BDzsmPlvYPeCPy3OTWqRL0QNUcuglgPfBwfZzEEkHaJJik0UYwsThdrDCs56lOaAR5rzMMyefyOJoVQQjWJAiAnjJ28hOar6yJZ+FdSMSuFYXO4NHNTfBM70098UAytg80nnvcjLYqI2kDtwwqf5q8PDzuS++uo+xNImtXZFP5x58ZQ+H7vYPALKeaVWgNcLv/phq6rkuN/lkNHqDsyeR/lTI0bnV7ee87sQLIlGSt0njltNyYQ7TCmJRTpVnuX3LdB8MoAJ9MHhYn+7X1Hnm6e5eMO0fxaCHJyM8//1LMTLoKaCQbCKZQZXda7E+tHlMLiHpwUtUwG2E0cqottvNQKuMrc+KBnAMmhx7rpxlHc49ggEax9Wtj15rslABbvo/iVk+87NiSCgVKBVGIkyT8Y7wGBpyTPZzgXL0dwO4w1slsQ6vkLzEd+KNWcRBalXwSmqC+rhdbhxRdMQgIQlv13qwXVBjPCK7hvvg15JhqdMqxUcTlwM+St9GBOZIseFax6nw+8/jzSrbGzNAUNL4E3HYeE72ZE54vtu2LlwToNrJ3BGoiCyZ1/2gWb8AKLFYcpOSQ4TXO0NFpL26rjyKIAJPhrA8AsVcjGZ+XyUFL038ePwowv7ZernjlZeTkov0smTvLQlhpZ0G9zDX9JczAmVd3CI4SMjMaxCfWtyzCaNlOR2GMS0b6izSWEi8VoNKWmQUg/ppUT4+4TuBhKKwAE42p47HAAqqPTn2l4cUD1Aaj6zQ8vD97G9dwmuvdNU1J2aVynq+9/BkRsYlU3Mg/bytk4Bz8zbm3WvBjRA0AWvFvVi4mZssmI2y7WmZuk6MiymyTCDlgxj5RBiLNrWpXXEGjxIxZtazQklVSB7SFiekB8iFy2dQ1kf6x4LiGjnBqSXyQsiIxO5/M/fNXEKhiWhqJJschzaTTsbx1cknpdyA1yrEUnIiENrIrqPU+qlAf6/u/r7GwmXTeecKlSpsstFbDjU60WywrDPhrhht10LqZrNl7VAQv8Yg8DnmrDS6VfNIxlhhe4gIufMgzRdstUZFBHTcRDpCP42H1KjGJ893RKN7sNtd3dp8QtLxAd5CJSg3uz8pNfkl30+xUuC36wCrVl7JaG7C+AaebqG51Q8bbOM7uOo+CgibcgNYdkHxC8YAgHPKw7WHIymOMNrGxB9r68Q/NP4zBbopHh5tWO8ZeEo+tgFU19ZGHUdGW2+GMuD05qK+QhndSC3kL5hnIP1Rvk01Clt1XibHDuU6Dir0R6hRXlsnEIohW6XbzByQK+EEaAKJa96CoglthpNnMMZ/fLUC0IPMsPQ6lhZg9iku1TiLuEJqTNHBI9qDZve+2uk7RiYSAHo9Bo8FNaV2CWiDs/JAkjrjSmhO8kXcDHObEWqTAhDodMCMkuQkShA+FZQRzuvKL6hha0VWvUNl9TOCQpSQwzfpCAxFja+2FGD0K4XAggSaugd+77TvHPlJS/X7sz2gsnmLMcASamMTEVLI0HBHYaMj01HMZ7ylIlyHiYh1bQHemwhRrJMmHjIiy6bVpUe+WKMiLOs30nBGcODcxM4ZmIYZAMawjXUZmS5bKAhfTMuu0PJxoJUKwiBGYaUIVG+tfO43KQakY54sF6ul/SwZiHcDgJDnPg8AyBTrYloxAghnMx4ySGr3QU/6k+HrYzjPEYkJnZ7Aje4b3MXEDKTdZZ9nj5NcI6L+hCF9pyA/FMoR08FotAehP2ju5EZgX/4QElPRkbUxuaFY/4iu//JcdpU3B+Yr5NYWVXyYNipT4c4LYFpCUYEMC8jU2FSvBa1VfwyEcwK3GpwN80r1BZ7H6jAfLg8UMzx8KFaSXltWA3Oqzg5au6FL7zX5U5cG66Pll30MCSG+Lw4grAomhwWjcIjW4wSpRbtCxuZwnTm/W262wrDRy03Q6x5JlR0vh4inXuM7bdBIbaXgS0STxgUIdl/E3qWmDaifH0yZpJswo5WPrtutCKwYW/Y/4a3K+ya8SEeOGA9DOuJCsH9tD5ebpFJXrS+ndP3kEhm8sYws86sBISkvaQu9KOw76hoKe55ysySO5ttH+4QftUXGpf4JmBx7YPMvqn0juiqQq3+YGvlDuWg1JEhb3k99OxsonUi3NpEr5UBAYAzI17B5cl0jMdvy0JXhPJpudAVf6U4AU+F/lWg03+t1Rg2E3AaMxuQ4ZLhTnKT/Tn8RlQ8EcR1OAEYhtrczvoa1FVnjzAF4QaDL8zXQ216e/m++DZyzfi5uryTBCc3Ltka/HnXoq2CNKZ/iYqTgRzqoOOyGyXJji+vXflcqe5K/9OHEjLv4otgqcuG6EmUDnIZyZ1WcDrkXYyNJt8/jE+RXPDlZWLwYre1uwTlTArOIQQbMD+Y7/8C+du7fv/8Ph6zmc+Bc0zn4ZfB1MqeoGqOnE8Je0CwNPHIwUjMu3UwrKkvN0dN4EOyyujdN9xOcTwW3sWPfCLsjbQ8JNiex7TWObjQ6b3JEOhxfnV+M6s5IWs5NbFCn1ZtP0af5DPgWnb129VpVUXcgMhz0e3BwMerubsDLWPr3GiGaqyo6GiO1L+qWNfHj+njWlJUdDukt+ey0N8WCy52SaQDUanNAWWVTpenFSYOO8kT2MTpv7a1tdLee7ynH/QUk/tHSj3xI8upQEzFE9rqAQRL9ZgtLniAr8Jkyhdf2268X5EvxMuGlq+/q4s9f3f/Lau53PoyxOO69A+kjE9m2joIDUnVULFAb0won3wydQjl5N6GBPoISV7UtF1s0maYAwgrrwPyTpVw5gX2AhV107eQjoVSVhZBDy99OZvgY6jJjJMvpIoBj3HkMwPsXrOsgzjNegpIGfy+c9KHqYoToN5djCCKOIXPAPULwvBGVpYe9NL6oLBrAgJSP9Z618eARVVeNTmm0AWsmOqDMd3TZihpDZAKTA8zTtZ+CAOIcChgDYZi9+ClhMflb4MyErjZZ03wfy6BgPT3ufNmWVrs7e/9+vrnyeL17sLd18GN3Z+2HX5Y0mIpKtg4BFfJE4To1hW2R8GnB3T/K0YqYAFSxY6cXqaRGDBbcw14EJ7OsVw8OHLPoGedhiplmcbNQiVDYeUqDE8owepc4MDz/CIA4mfvksBfuwieLnfBRzi1QE+rZUjj/oKUWy4A87deY3NkIjN3kHUiyYnrcJP0LVm0TXArOV4DLyZUmEUMK+nwN+xXYwQBgYbHNss6juceXR0f4/BXcANelbJ4waKdREVXkQE0JfA1yLR13gmP89rAfCs5ygemLKBC6bBd6UVHso/hnTTzyGhZ1FIpRrqMf+1f8nzSAXIN5uUk2RwSRASML6D6DAjuCqyYKOQYtVMYp9daLkDoz02qPcWikndosyxcaj1NLF6SlHAaa8oJkqI99AQ2kcJNBlDz12oiqUSRzNOpRO/rUqRasGjQAtfK80jligYBInSM8Ty9GTirFyBgOJAXd5bNQoY7PTSfupwC7HEg/R1cCwSLWBUdgNiAqnwPZnxCXqLKhxID1WcBnNmjqsraNtKIUIFQ6s7RShTpuMvgbtF3zFxAvm/ChZnshPpfS1JpFA4yiZeS0szzcCQ0xBU1+eitPuwe7a/8Q52l2sg5jqcew64J7D9+YL4k5WIZkGWWBNYKaBe5X2JPYMBW6eHxncHQ5ERlEuzFPlEITLwTVTpPl0RSzGsEqNN7rG8PvDl1ceSH5DtpQFaf9RF5IGSoIaCm2NWEPRWtAYNSv0bJImtUshPA6gSkC9Oa+ClG51pNPkB9hynF0RDrJf2U9fa/vidKBGsYM6k5wKp60c6AchjKjODwd7L58ZUjBICQ1NE2kmMhZ717HWKO6neBRDIHOdba3dvfE+u9pdw/A3TCjQlJ+DJQqdlXYRjPBEPGfpFwkEeGOfuK3JG/S5HB07oYPyoyNiAUmOr9ywfaeNHLVMu1ymojbRPobs/+i47EOTJ+sHdW5a7G4bKg2iE4KOW1RbPK0z+ImrciWEymCttHwTtwRuvzRKRSvO6KTHQF/vTSL+7g3zScX98hcB2+3D0qJEHS0qNOMAFbKA6btMkkAmxLFJXg/tWfu6bWNAgyWkXhILicxbGTiRVxM9reIidK8B2Yg3CL1UPe2lH5ox9oBUhOIeb/+7h0egsYAilrDM69fF3SddO9BusJ+elBpLMFH0lTW8wv5taXVW5iy2BzIWur61kKLrn7dEHFnSTmxg4qZqCADXQAg0M202SE4mQ4lUn4aDeEhOCMJ+AqQhKh1IQ7YFD1t5/n56zHIG1p42PV8sPiVWxa8Bplo7nYUjaF20ijkqoqSDA6U7hfUUNq2VzFeg1mRwZVgm6lYRto54daOH2PXiF8pJizTPnNxcp05CPr3eLGjgWbKhmg2DaZ/h5IdRK0h1XDGVOo+ihp9t1jwXZ1lwhVTeKEbBafaf7siz6myYaLlz9OJpJO4it8OnwZnLuYyc96Xq2QjFXk1ATVeg8tzENqiBYVPMPbFXD4BxQRhPHfgRGG8QnMkU50sVsaaIAhAEE8Kc2qHlO+bbVn6GxsjiAn/3yy9fQAXH13e3WvZTXqaLaOMzMzO+i4I2sNjOGP2kOVfAfmG7medTgz6HtgF46f+R8RgGOcxOlACkmcgMmNnViTpCLrqnSc3uaX/Bg2Ihyl3rWSwvL2FT1oSQ1QCcQgo5M9x2BkL+KH79fUqWBjgmLLhR9RCVl7ZTKj67iM8W6K9NCC3lQf3hwf37xPjWy8U+FYsseLbyU5kp5ehDgBiSh9SdCvs4XLwDdwcifvoJIUmjcx2CmkxuRS0jwMC4yb3jGe1L8PIKPDB1UF8DL5KUb3YgLWVr9XPxOKpsvQb5gmoTJ0PUbFzliAHDA82KaVMadpIWIZ9hX2ETvOOd0r6Ngr/I/fdRh17W6ND/L7Y6oXs9pfWekibWT/YL+8/5H2xhwOuYDDHUdpOeAyn6c48GoFdA0VF2B8Iruck4D0/odLPggSI9ZqQQzSZBj0EFhjWvR77UnybSCSq4zdJS74Ci3IzV0djxBHTIBf9ASh9FUlLD5DLK7FpIdMwM5071ReYKen8ipq2cFWpC22DFL4xMNYscbHoOGMf/23r8UF388cyLEpne2frx7VdiNFhKyoec+Kpk9wUKy3oTbe7vbKqraDPqtRvbz2RGvGiKWowuvbMiVY63Xqi/ZFe7UpUO/XNJ5K+hEMQ9y753nsskqKLna7+TN1AKa7AImaQ4MCAnSZDXHmJIoHXgLWwIHx9PPeS+3x4ccKm769eOgF8PoRrZGWYle21A2DujvN83Z/X9g6ervzYPXi+TWMvc6fYXH3WXf1794lH9qAlGXfKjx8wpWX2KpnNK1WKYluLb15dToCbO9H+Al+ZTbkZX6jlggpVw+ezgdLK6urW8809BtFZwt9UPiDaj0TeiK0RU8ccRUHd0ojXIuz8HdbFztWviis4aH2kZO68/YJ6JfUOhx/7pPOCy/EoFl5vI3mlBaXItVJg1duEMq9igA8rpvYI8sizix/Fb1082UPDVK1u7erer59uCgx6S8HxVpHBPtV6kU8WGAq46ATxh9kID+xkyWZtNWAPrO2T3uCUCqtqy76U53YSG2O/84rPjDWhg5hW7iAuKWvHQGaLBQmwCE9YHpB+MUY7+0TUdfzmcISYh+LyV20tKjU0d0iGq8OrYR+S+VsdgHjaeFemu/8IiETTvf+YVCSdT7tgJLjeZ8T2IeIRJZSpkaaVdMVMscZXuKg3iTHyR9mzsOxa+Gxtljx2S+N1yCrFFfrlsqhXd60VXAwHEHP2B8931lY9cBXEvtaHv/muzIraa7xMPqR0DvkslqxxXUsHGM6uiCdFlASPy8EhEOoiQvMgvBQRkfDvODsgb8SMGIHe1fhAoA0LqcKnJL9tbFUWmx1/xT4gLlTJIuN8PF2efmzxMuQPYabklyVP+w40m+9CEkEwABARX+cb/ZmpxrpQIux8M+UOgUScqC1F2AD5RbrcfWmpR8N4NyF/XZvoo34+/oVFtBZ+PZ2YKnlkWVLhGnoScjq2RgvMBlQlb10frib7axDNtIC67ZmLXsTQjD00GJO8DFiCDBvvO8FNYtKxtxuBp2Abo9ETphu+BUFkYd8o6sh7SgeAMwJ7q7KIHGUM5jbYXQmkZmDeA/4p4Vc+tc1SYq/lsnaWpbeN3hkmMv4uhi74LwDj4eA7ak7NvCTiEZV0dLZX9lafpV31vIhkOTiAghXuAqP4VXg9meI9BMw9PP7sqnd6QoFk3IlVCVatK/Z+cTvMOESsh3Fq5J6rxhqkhy9BBZ9l0043aWnakQAxvqjnGVCsbcU6RoQjAdOWQogpMFjuVxEl0dTErRsGo4zXA9swY5SLDXsi7tXcMGwAgAgYz7ZN4zSDWlU+kLyEBZOj9IXDFxtlfto6xez7nS1pbMKXuKngEz9HfhScCIid4ahvpi8ltCn/rk4WAHhZzvYICyP9+BgMECOyiEqNccFTyAEOKGM0jeD86ZS9ftJd7+6BbG/b7Jb90yBuBluIpjq+1DyYry4RDwuvxclJDk1o8imQgrQ3+JidQujY8RXRRKNHmO+cs6nnQwNyLO9cdlCIJavmOlHR5XRics2WeWURiMUcUDUrWzXNs/lsXAx662mYKNPmCIrZ5JppkxRl4FVakv3EKMhDqHsDvcuy/vxu5QSYwiRQ1VOMMlgXFZaICU9+ZYcrO5KCEKXnKQqCEiDHgxA+Y5/jvBD/RB2Rwn7lsgvVNyeH+z3loZqCGxh/1COlpVfLepxisV0apmdSs/ZiEb9qzAt51lLIVT5vRLcTmDFY0E8zpFghEpdvYME6PJJwQFFyULFStwfEplwe2+2bkB8tgE4NW3osDN0W7UbIJnn3PRxFlZpeXiwNFffzyQLioSzonTBnXjjj2FqlMNBy0DNRIp2Qb5O8NaHI95exhSRf1EuNFSssGwSwVbqhcDdkVGVQdmiWZ6b94uKzQxTLhcD/kw5DNuV2EOrKDFmqayk7zyJu3S6Ls+uHX5mXi4rFjORT3L/S7Fsk7mIVEhlAuVFocqY5EKpWob9ZhE2lELRBaWqyUxYoWNEE9kDgpkViXZVHR4jiQmviabmG5RpFnVdddrMUG01vE1lPl09TxJd1C05bUmsgKgMpCQQrxEGLIBQaPGskNQVw+kUStWockCzsi4H00vkV9m77JrBbVFEUxMgCBX9//ri7s4m3dxeGrzs/rq12D54B+2vYOru/DW22t3bQhuJDgRoQC6RWwEq99bgy6D0JzQXiFLmalL44AIB1Uj5UbRWPxLu6/wP813aBehZoq2XCppslCyAK0+qLoz93jA3yMWUDFf7U/I7R8zyan5k6bkqaCgR3RLi9lBz3EI/vB03jsIe8LQif6vPQboo18pzK0O7pSN3EyJ9IO9pweJZtK6g0kiZDvMZVyv3t3ENVXlj2rmp26dBUBeJfpsbL5sHuePHiB6Hxch+J0aspFwL8Bv2CKhxEAs6oRUnHYKMFFUObZqE224ec7VKjmM5sGXXb2Aq3BJKFf//rcnTRs0p3y8+inFZF80u6SmiAaxVIMZeBR4kXxqYP2njuE09y8ImIXXv9vgX2nCx6qLKmZUSuNYnJwuD6TOOBLaJIw6EsvdqATDzdFOSRmRX1Ut+GrA0nWphY8iA4xLar2l0zwbUKvWk+oUaatWkgsqa7VLHWeWtIeEDVSKfk0xnrCIsQ3rW2hr/ELXN5YaPWSJsVy/0LQ0Jm+qpmpqW2yNPVUXU/7Wab+tWV9fXdg7XNgx/W154+ozDcAv0EBFpv82cThGpfrc7OGbEnjs0MyFJ58XwXTs29s1mMatStgtGYyLTf0lyoQarOkiWZ2YE2STKHZ+uYgrVclIenshFuounGpBxLbOBS99XVRtIQfqs+p6xtiMLcytzsFTofmo9LxmL5I2Kn2pihy6nzqQthbAs6eX7ly3rLfmCuMOIU5ZKhW6EeIy2atmDy0A3fp5xFZ/IQE3gAx7TayP5x9n+UL4y0fzfsU8uZTOstWq/HlSuFruZckqFQPLGsJbPAhOAJ6nDiWcwW5mWgIm6MdECzKZuKinmLvVanlSbP8uQh7BAuIXgsTLCjmLIB5xriCBc28XosU4xvWmKLReMb2utNnVKs4rq1ygwDauEtikAbpZFxo0Z48nCJNj/AlghZUuqEe+8mXzY4BbFYPILYFJwLdEzD0130EWKYuQIn9LRo8WetpaA26CLPQKyfPFP6vuLbCq8tLZesxNn2J7hcJEb/ymJ0O3qqiPWtI5Prq4WppU1EhCMcmBbBVHt9BPplVZyaU4OGm8w9G/TTvOHwh/Ru851vOjaEQbcG2FX+BqFldZoB/HFhTavw61l4OX1fkt143JZ9Z7mFs2EOFnK8YmQMQKx86RPz7tMqUi9xS5kZ7dg/We4siHzEB6lNtPC0KfYj4QVkOBPOHKpZcdGBxEy8RQVmShGah1QyOOJB0ptXWy5XAQ22+G2gtQBqWuYccJPoghXb6ZTEJSJPqog0LL3ICWP/DHIiAeBX5/3pSeXGTCQpX/XCoDTdl59PT7ogLGKsw+ojX49Y0hJJBAZEJ32IzYMPhVquJV2UP9GQ1LQrGK2XFKtMCszhAr+aYoayU46CKMmz9MuYpLf0uiyzrsOVsDvYtOhp4I4wunICSt7VeTjMyF449cnTo99KfmNwHOqWAEhRNzMIukcTkZM+Uog0hKlfwzmCY130xP+lKYtVYb2s82Aw3srM8vbB8QIdwlF8/t4XdNmzjRLHFv8+NqxXCBudpofYfHgYdH457od+OjJSLTU26MgfS5xYZjeA/VL+ej5OUb75TBMqKpEdnD2kH4siwkOSTIKwaQCDzVgMnJtRi7f5fqRCGds9pgAjXwABsAz4KG0XfjM5vH0euGpo3gwsPTGujJhTQTfEVtO74nH2v3WU/f3da0Ok2lFydV7a/69vv+988mIJQWEA2tC/ISGyPv0v/+v/3L1ORZhub0w/oZWLebC137xcuPk2Sby+L4PuY3cTnAja9aUW7qMJXBQda7KBOONag2JEEbI1YTMQAv4KxNxck4eGXAH5QrM3ovRDRBo23ZM8KnxHkri/EEFZ+gTUq2v3RBTf8ribKpxSIwSmZJMik4A+MaXjW+oMcijrEp9qn4Vf3FQzViByWrHafPOYmfwonzefS+NmhDnTTFjmS6kERFDkfncfUsan9vEUiEJi1CQo7JkcgUJ8XjFIA8QWsFGGCIIZ849PGOWyhXurSPpsV6e7uj6ag2szd0PcZas5EsTdrCqtKrNUJGGPeAAY+hZhlSJ5PBqdDRX+EHjbxD9NDDfli/jzZHCvPzqEJMb47nz1IRw5vIJf3w7azLNhCXyQtYmWG1aW0J7vwUhOMi8CCk/xRhYlEOzg7V6hP90TBCv0gi1GCXmFZ+T5OXOITFIDdQbGiPn4i/Du13D05eAAVJuEkqj013gqqnMZ/VF9brndOpavjarzjVArNnV8f4wGNsePPJuFnG0m5fhXzBhsnQ391oSpa08eyTLhpqIiTs8xJIVQv5KpYQ6OzhP7LdqO7pn+1m8gQsX4FN7LVL8XBH89t0JVY9i1G3yZ/9RPuzwGM1efrxyS+M3YMYkQ8Br2cnQDrB0m41l4MfKAmex+hQe7Rh9PJLi9GGyAAx3yydOzhs1148GncaRoDTEchza/FkBxOTDpQWQQnhBYJSuHAiwZfu6lKK4RyVBSS06UrdA8kzlT2EbvPZznU/wK+Q5x9nIZFwYVbO4INnzaiZj1WdWGKX3juFoWO1D0V7YylMhWOBk89UUjJvCFTM8aIdcU8EnO4w90g6dVrqpfTVM2DI82hnBFOcPrejGKyQvyZd7/nJ7zF6NDpmR6hneAnNXnsBOXBxoeU3S6J2O09M/55UfzIv1fXnj069KvS/P7/1x68dnCwvKvS8vzi58u3F3CRAeH8xejyAYouEPUqODHRwS96iXu/usSmD5f5WfoXVAjX/od+X7Q90ZpMYBxCtydaHGo2xn0AYWHeCCII25bkg7m33A85uPS/akpGHgIzD9FDzfDjJZpgnBnP/F0SV/6dzW/pmZg8K+BnvynAGSBcE3nwa55byEDP0IAZXLjCcqtSRoScOI/pb8AE/TgL1djFHALbbfCbP8IpCH/G2YrFSB6hWjfpi54ZXdS7ty4srgiLQK9AIlNxo8dFYBnxUid3gxQVKPpKoIJ7VdCZrlwYghpIsQ7nI/KJnyioUJknWFrLkZ8ZFUHL4cuZ1mcZFZw8zSoivZ+O6tbO7tqcW0BcRiXZ46lPAi9y3L9gDL9m3U/+fqH5UfFPE8HUGCcvQZIguaK19nM5eq5aEkxwAWNjAUjgBjHG/kunlKieY1p+D7Q9pkRNWjUsSpCHQ6APdlP4hrYwUrhzUvyGcpgRxqrohYm+6SkDlcGG0mfKs4WJ6FnmxC8TkH/RqYWYZWmKRkKcqcSFdio9ifWBHHnSCbBdqZGi8cNr3giZzLfP28h5v1emAdO1DtW/KPEYai5edA9mneQehdFR6ndy8Nj9dn/lk5SBaOWVUGNHdPjzN2hH3kkYrVTeAn6O+go3Y7CzBKSttIIXW2ZlMKFs47At2gC4b6qDuIMJ28KO9cC0qxGDrZyaODXawem+5wuhh5M2+mimbi3w/SR9FWyncud+NbnOze9R7O3Fb5LcwyWtzXGcrylp2I2QSsXrXTNC4uR9ukGzNg/6Rg02KzEBFfTI3NPsV1HPFGcrITvYD7huc4uRDt4isSy6XQR437BrAv124SHVDIFLHmCfpffPT8LAQGbxXJUCQJrRLmcFlmiGI0gXEqv3gyYLF5q80Mlf8KzXJGxqM/yY1LBKvvaOOrMtITWV/7b3Gr1D94jjU5dH0viErSPZfXeU31QmlG39Q3Z6i2LUOiAlURilUv3dm1FANAxmjvTzXTyedfOMZ3aQSqpnh+T8E5VaBZH663l/2h1+hy5SyHRBKBIDmxsRLB+mPQAzc6kA0QlylEy9VbCoTRDTqq7JhEq9QSMO4D7bURHo51d1lZm08op7h8tI/CLbG7vPhKlye0KiDCJ8iBJwdUDyw3esdY3g3MJFuRIkHG03SGa2v5F2NrApkEcciAJUSdLSRuakxwxCLV65CQ4qZIEuFWP+A8NYmfewNxdNmrVGVTtWlP3zTtb6rv1Ht7iwB+modcdZE3b95UdzwFJAFQfEZDEQpH4cPzkNkgzJBA/qYIBbKv5MMMgJfMVABZSjAhbq69BgAvGOJGrIsmFijvhrYtH8JYZihontq9ML19RDMkgXoqMOfLJ4EijmsO0yXc12tPLe9+u0xBsIFNRzO6HKp+VcMRwLcsqe/G5EcQVDVX6JgpKiEusHoiQGLwjjyrMg44vpCR/quZSp8K/9UGC3pJ/vFgwxaUYROB1pRhbgrk/Y5TYj5jCiyQ3AvOtQ3ACuU+dVLDD8FwoFRtuNnNlbnVLtXk0mNaVRrdxf6vtZfFkDGwt26BMVXvk2dyo4AHK4vIlpwpNPKPo5+vR7HU1iN4n3L1r4YoAunxD5LsK89maegPRiDkDCI8wjLV31/4pGTgaTAx8lxZ8hqpHYkiYlMoisUFhfO0qhBPIRL93FLmsxoOxhkEWrnkYaa5vG2N6QftTNsVCkNF83Yt9ZP08HyD/0nUEUiF1LXttO2m8onPmgRl9BXeseSADEPEagz9wyzzv/VwHMQnsSXju6EpOpsKAj8ZuQJfBo56NTj78Q/PQGf9oB9PAPVpNNC3D82+IwIgyQxYmXk42amKKp38Vlmn50CEOxvBy2YlKHK1op3pKhh4yInMcZld7oQxc5AoOp98FpwZXFs+qwfPz0WUgswbKw4nMEX+Y0AYXrgjJJfHLbK02GVCIQOqUSzVxdE0fFMoHySBB6zDojkxoL2Srmg9WjPYmWBjhw4nshEAZodqpQUgMC5dPc2Bxnt67DtZw2l0wYBObMgFq2JEldL2oVGBuXUadujNvI4F/r/TIomKNdQN689DLSCS2z5y+NitTYTTGHBW1mqb11IkLO5+mpfkbmGACxXGoG1gN4b/oHrMnuSiE4PIoZEbOUsXW5CGj5yG086MSkTbsvsp9K5sulHp913OaZbNzkoECFVs9fI1/8NsOP1PETUfv4dnoHC4p3aXx8qI6BRuXh0ucIowlbaTMDJCAeGP68bIk9WWczAHoewubSVbBW4Cpf4UVf/0lDKpy/Ewx1QUL0XAESlhXN6Ui5fJNURo+srncDEk5LtshESflQs/AbecNimtyuZSsfcX5XAvpWtmgGE8orklJ8Ra4mmkNRv5n9r0EJ1DSLb3DfLSwPU0ynsjLZ5lRYt3L/o0wroxRhvuUFE8rvyCkMl+JztPBxeoJgwKP13tXuHyMLAGly9vh4F1RvioRThBuwiyn15/v7nV37KHR/ji9Sm/PsAWIIsBOc5VqMMsyqKxOEJrXeoeXR3eXsUn2MWmIvlM0UdFnxgJGEtVC9KVlucjDjZZ/FZ9QFlK0F/vnPfJ2k86fbDpY25OVve6Tg8e/mLPp83NcQjhChKU+sl2VgB90KC53IlaLu0Gl1jaU1UXN7pvh+RPcDDrOQX0Tmq338BQeQ1uF1KZbMEY0Jei+LOMnxJgBJKo3lm6nKCDVaxy6RvHddAaE8nYN42If/tgbD6lAZnfYpbJQQ45kiubygpuBjBqWgqUgXy5GkCsL+pLMfUB61iipBxC/cHgIrZmCsse5MGrBM6hrL2Kq2+HmXmmgnAXJpRgqpbPI1hRKm1iX5IMdYhshgq3CVUkJFYV5dfhm5MZArPkpAbJ08qE+LtWCMZmNExxattgflRSHodfyIgc43LfvOL0XxHJ6xhEZ9OXVKnuI9336Ncz9SJyjakcKzGUzrKc2nk0zeobq+ngF7PWrzdHKiw+CAL/+AfBq0Zj2s7AjsIbWAY6hKFAnm3pnAbysU7OOr7ZUFVXBlVxeMAXqhAng+ICWJG9F1VuRSyvqZuy+KjftwZEh+ahAX6IHs7LRIjF1RNdzx3y/GEdsirbLcuw0hSgDJUPTltvyOngujHrbhmQZ9VQY/GyWXBg+b4nThIAPjFCTIlXDBkvFAtNjGtGHyw0Eqm29jyYTYaPhlMCgpUAZbtpgo+ZCHrzHLTgKJyCBbCg7NKHsFYL3Ol38cqUMm6YO+6KhyQ5cqVvIBGnyKN7nYmNHvzTvaru7+WRt8+nByg94MzzJSvR1nSm4Ul5yIkL5R5mM3797qsm5Pnhfh5PHAzTRIBMQPDTtLXbg7nXZkDo5rPwVi8xtTg2g+iNsGRVdIu/uQHINjVaSh1LebAFFeQoqXmX4GuQ9QO27wSvYJ4uMVRRgaUM71bM5lSx0EgJXDkdSd1fPIwWaqM2dITp/4yGlI2jsB62/svBgO93dZwcb3Y2tHaFiLCsVo9o1qWj4UkMqgINrayFKHCbxTr41QkbQa11DMzKeJuVaHF0BYAvIjk+79EptAlq+ZqqR1yPmrpM4zXSsJG+kdo2oJXvJenG2khQ1vUlXOkBfigMaOrpzx4dsbhMIGMo0pMPUsqIAgdpT7G0hu7noQfZeEDg6DOUzqVoEIHJ0YL61TCUuOVju3WuvWdS1WdpiL7XZVqbwQmUhQXjIkBc2aTuqKEs2DCk1QgnaZCFILk19LFuy2i6l06EjP52U43K9pVH+el5JZJQk1gAvMwhQAu6O55SOD5uhhYLw8/5DT7p25bI4nWipLr62WpqMGfinkn6EFibGr4OenscHLGDK9BNUUlRSgmXewdwFN7lWH0S8qTsQaDA6LfqTpbX0JXUwbkFu7FlmH3zibAXmhOs7RbhM2bWtH5bR/t1uJN3Lqzm+afFeKbPExWqDrN0X94Jx4H3sXHOzGG9JmeWbBsuzETOrz1bWNncPVvYOtjZXu4zwaf7BT9ZW1sscUymr89MdhEeNGaDtjdvaYxgGafs121YkkjZyKdrFY4BN/1iBbk4LiGsgFCJ4QCLZizH+9FBDinXVBEbRLs4tYXfWJtTEP6Px8tGIdqU5L7Afe1DKGr9W2IBJHD4T+RjpCw116SkdopiAeK7lYDjsjZHTFzHHkgzX2KNqtH8mqeJudfSXkL82KFLqGH+hjbJ/SuxhCEkQFOUIQ6OtKBhLbJdSzcIrSfBkRvvgdJs0Aqiv18aMDS6w1REXUlpFOzpVCBlTQPPTJm2mTRJHaHJyG5Ke0fCeCtkQLAx022xLn9imBS+kqIbZq1XkzdX555fNVlDghjTFPDVH59VcUGEmE9hmywSSLzfFeUzGA45chE2idc5t47Irq2HkrTFjZ/iEw/XQKdsHuXx6d3qX0GEZqD+mydTLlqaoWHhar3ojwyT9iuoMedli0t98R92hu+63/SA7bpd4LqAQMM4X+orUNDag8VhFh6pk8S6/1WZS2C+VSiqasEpTOJsn8FjsICR/EjszNSP9ZJSgw49oLYjN5Y6CSk+6Ru3CdY36lwVHqSsbGzRBrZjkowUtlKpoIIRql7cJWFg29SMoKVP8uY/UYGg4PVuPhMIuHiw+DrTFbheIBI96KZ464SA3+eCZWqREi2bXOuOKELtdNNQwrnXapmXRQJ9Zz+IIRf5uGDcFwv7dhs49ptE1tDaKygk0StBm3WoNuRnEbWk09fvzzWezcthmOdgHHnHTwKZ4LKGpQYxX6opaont4vJR2zUlp4iszcLVJXjxsde0PMbEttn8MpSX0AbeqaLyhy3PLXoDLIV4fQ+Jb7ShUlcnKp8hZI853GRujUliqugVf6am/j9oXBB+tJ9r85MoXaXNoiV90yKc+dWgZrbSpEQEltpHnOApb05MaC+1FnKququH6Gma+rhj3hbRCMMqHWHtHnDYrfrG0lZxiDxBVi+wQMtRWzeIMqs9WhaH6cdcmrjBV12/6NERBFaYgVFtIi9KQOsUXbkFuLZ6J7EG1Ea2JjO9M24exjBai6MzsaOjZyNd+qJEG7lgL8K5b787m00ioLkyasnyvOde6JHaBs4A0LXKocKPUa4Csp0xiX5uJEoRQLIJ7CS69Cz8ByuO4jTnYR2VjahBWvuAZuCQHUQlFCD+GF5Q5TWCSzmo3hIKvplca2wQWd9i/+SviB2mxRQ7yfjTvYI6/JIKdFIQpuwpXmVZG1ZiON8MwSqVzsiUnFiGRzxW7MX2QaB2JFnylkfRLJmbecUN2PBVxWgOBljUIXN5zkww8XEBkf1Ys0ODpkvxcgsstUeVtA/ugHjgvTWNfu36R7dkyGG7jGHcZ/cfCwuLcisRUlkSNQEKrFx566k5baCa2osLPnDArU88OLtkDXQPIMutV8jp3EKJPOgAAu0GBNQMzuBkyGtKqTgXXKWL1zvaqyelb/WFqlB9jcgBqCbkOd7hmiP1E8G6IKaBURQpG6bEEshNDAJRjRFAv+ZekW3KwXZiPYSE10oAYCucIEPu/vpD4D0yYXCRQzSGnlAHNdoCtpjlT6Oop5Gk1ZSy9moFu32ECn2XpUBFBVqwOk3TFdrQIWQWrbeiD5kNf36Yx6okBWxJaWsdqQ0N9Li+uGjZQmC1eq4xGnYUrblnWmthSHLrdW8wu5/6wD9Fxydr7Lt9KqXwBj7VKbsAYFDtaEvrWOAAqXk08pexqiFYn2JK1Ba6UBOi340cxMPQcThSbYQIOPwTclP7XozDVxH5ODkJElzDaRzj+pQwMGl+js+QB7Jv9+Ri3IRxFc1Rrut8lTRgHhBwMk4C6kbioxe0uJefLcTA97oY7P7jrHZ/XFICzBdVEstcTD2Yn03KzPOIyx9jGd4iFP3iHHDIpb4eEuF0kdtCQpVPyCmaE6rP+hFOxLqHwOYfr8cUnXIY6etgkNY3g1OumuskY9IMh2yUrgqxPAxqbE+20qChsQi85iCA0AH412Z5Zv96ShDZahZtWQikpU2x+MgcRpWZ2ISBg5nL+BlRJcu/Dfo43txnwkGVOHE+r1NsHDFrLi1eMUJ9EtLKWfGjnl69gWUe5WYO9wuH46vxiVDdD0PJabjXzkbOOdhiKUczOwK/0KLLoCFXEH0jTCu6lsE87eNL9YeX5unzhaZGeYUOY7QjuWqCTJdUX9MCSJbyHRxxrdNcYe9iogDZvGEkqkGJL/F9Eifzz13Cu5aWUqE6TJwiBew5DK0+/TTmPa3/3tv7e3USs6T3R7qpY6574KMGDN91FhkhA/v5Bn/r6qp9X9L6KhipB9RxzTCZlJjU+9kcZCV3DyqTBLxGqY7AzfH0MdQdz5dMPrRhI9z+p4BA241h9bqSpqbbUpcoKs9JPG2e133CyJmChfIyS5AooP9BDzojOO2BdyDjkGrdPmZgxoXxuwdDwxdI/9+/f+0vv3tGL66+/vEEkCwl07PnWTXEHt+XJNnEF1iSDp+gPNq4Ea5DlYPF8N4rQI0BYRbCP+CVVltXWucg+eGFblaetqFbCKXwqpkEaOSz7f38KoupPtgKYQh+ZGdFTyMuFY8AkEXsDNxZ4xwp1QpXSoD8N3VjbUGJDCcyoRlCxhk533/4w2RUW6AUAX2Y9Uy9/u42SF472h9VurPdUJsw0Qqx5Z5g3WvQFIDRsQAU91FDN7nZ39eDH7g6TCWK0L3QCSH7Q/fng7125eWBxBu8XJRS+2WWs7Ox5ped/ZvWJ1T/pnQJN9ncxYM1wRt7nbLu0vrar+InWqvbuqunq+Wh0Yj/57RhUjPFuLDKMrH+YlUxhUUueXn8J4jD7VymoHLAYxaYrDWA/xgaH0CBm9SnwBpezGM1D/ZbFtDzbudVS1NZCelTZBkPxdGzGU/4MM1hAYN3j3oOvvobx+qVY5hroIz4SbJZhZ388eI+6FPPqC17WgJmQB03oZXKmIfAhE43JcZZchRRhcTJxCUOhHwV5TBl6L7+T4aznYc7EgMIJeCTrsTu30TxM302OUsY2t02VacDlMea8OBMmSm64wqHXfl+Abv0Br0xMXigqs4WbLbqibpkXpsfv8KzFlFjf5JSWfEC5vDhsCJcsWtJyAcROxf2iOla5QoSZWQPhhDhd+hF3nW8HW2gBH1qJ+xTKSKvBxjgGEZjtHPAu89Vm4FRNdNLTyFkkFWVkOR46UfuoeWEpe4SATQ3GZESpJJ0vi3A7ZLtLUprC4izItuh6FJgjrReX0ZFE2TI7aBwJOZLzWBPdypeapobSEvQWRZf7JFHNPkjwE+M46TzcSDtHq+QPCTkJCrqMd+tZ/IRxRctwP6QsjCgPOgYRhOaf2bu+r37WjirTDMpk/lfSTKR+wNtFBANhB7kkYBWwLzEMECG366kHlf4QQ6gC6wP1grwWw9JsI8a9VLJJ89IY8WSpRo/x3qbw3HsIodXwWKZzFoOOTEmJVYF9mOS20bVVxhGKtu2plcuW5yaim+P+uPfOI/dUGghrn9pAiut7HBblD3wuiHvs7oU0E5QWwXQqx2JWz2xCMBedaLM93eC2nKJpYnujkV48DVegCwKVLAKrCwQoGSC6gbCMFGdJiAg1xaylGDVAKHquJBRTU1e2ozKb/wfrS07fLXa4UVJvREmS+rYT0yngdShPYa7V3d4JLe257ailmbpTFmsh0pM6cdDUUxUyT4LPTx5fQR6P7/XzxtgCWepINJWFBpojG0zdgGwNTF01LowLBtJyjIfJY11bx0jso+RWA4PRwmI4gdaS0z6fiBiKOnVXLGsPc7Q9xYzxVmUlLb3LfdHA40g/yuTieVWZG8PXe6MiPa0Tl9G7XoE8WOWmJAbaXVGu8ZQqoRbazlhP1KbKvfB9wclqXb6cmZbX65fjZ0g+PqX24v2+5QwycgpzjLtRmiw2RdDIUCLMM2gKkrRp7wXgLBqJQZVgXqsxwKPdu50Ikgmv9EcQv9zGtzZtbzl1t5LssT+aQBo17GamleLlW3aX0j+x32lInWegY8BIWTlbFlDwG3aezQx+dE0ZeuRrnZ9gEZmhTaS6AG1QQAdlUbUbLFw2owjK/0l4l8RlyoZ6rIlTiOmM32+4RMUWWIeQwUOHGVl/67LG6JcgZ6iLbIzGyskLYQpqUY+Ee///aPvS7ayOLMv/9RQyy72MB4GHSq9q0i5SYLCVBotCIl3ZmLQFElhtkGgNJkmbfvbee58hTsS995PIqvZaRt8dYrgxnDjjPrGgVvav+zI7tJdIT5chD5v4hTio8aAnpxLkK2fVD8ZQyKtMg4W1bBWscOAM0rsLsQY6mfTSdZvvbdxUeAvqMXz12aYX58SVqj7H5UMKKQtlGdAw1YXKQwAR1YbVt1O7JrdmurUAERnmf6r70S9HgpQOTjujfO33FqxxonfsSB9PArJ1iXgkhgFBHhoHX/8BnhNYzwJQOqWACYIFhtoUb4FaAxEZyh1wv8N2d35A3rO21dsxUEf2EA5rvk+cbAS+LP8DZ6Wd6pc2XeaMu3xUrN7sJSnJgDSq5lovo1H/ktj5rcWqXilt+vGSR3FmXMVAqOuthvzgUjzpp4kQMT7e70kulfD4fn7w6/465zbVMwwXgjNAgZVb0KTAsHd78/5dxFLe3rpvLt2wT01curlU76CVy812yMgMMZMMkqZ4WPUeoRoIvL5dN3dPiqd+PWppInve4XruG1lymOBA2CKH9B3yehQlaBcYOUnmWNs4jt/9LZ/RT2KS/SyznhW3CepC5Ld2DI3ZBo0067AvwoHnVJiTTv9hrDs+5YA1m+ckYwOMnPKXkLM87Rhm9mw0kC+sd419MZmv3grJUom2uDzmzCdQxrYfpipXt3VUEnKWT0cPR3hSaJhNquc0BLgJOyPhfGb56HVYusuYSRSdWYFL3zOjcPNRaO8azkR1QjS3PAmDJsdQiN9/okaIoeXwEqkPqTgwUmIYsJU+wmZ3qj5bAmxZPRjle0yRERBPLe0/biHD/yFWRFEE4caHH8YOMb2FXKovMBj88nsoIXuId4YezjkMob01/6KJGxFXi4uzTsBBT1eN0lQB5MSyaBNKh/OuvBvkTWZHz1S3VBq0phZQkezhebhI70yRkYq2KXN3FXSkSZpKSQAiSodKIagxV0zP8gJMDxtEN3PBpJtX5K+MtLoTQtgSKSJZKJpmNkrPe6hUkSORAyuAjPeMXwQiNoY0ad0KGNOALvDj5vbmd5vb3yg4Z+8I1lz3Z+Q+boojS9TSeSgqSTVzbPXQ31bJPGJhprYeEppuHcPgQ2ua+siUW9X1IFMUlm3k02SvS6PZlUwfQOtjw9ny1wqd1iszrlc4yWKgaqReLBkWO7eS9xEHsL/7izuIeG2Bp6Ys5aM/X/hu1qjGg+MTpr+YDM/bDEQbRH9ej6rhOysMdnao6yYnYhVOLoM+Y3kJ8JSJgnzkxSWiiOmTQggmfj/fQHoG0896L/Xim2qswUKywSipKeoCzLrb85DHfjYIQzzTL73ZIiyVSFSeF24qtGCYMLJmZGSGKiLAhy8HGMBzIZ1snmwzA+7b1YBfVjrqcqvYxvH+f6k2/Ar7mlfs4YM2yFTj8KbteLCvZsOMCOMYyIxhdt/AvKRTL1Kr6z2dKyRrZneGF8pcVfgb4bwZN0TAk9KDrswMakKuMv7otNu8YaVxJKvFYZdYzdwk9la/RaB7fSnVpb7tFWSn+LYqgab+jq9venve27aj+DD3EC+GDfRbgMnuwcokUlsT5kxr7hwXYx0odUzxJ81BpFJ4YUDb2wcngNuRZb9Fm6+cGngH2puU5iN6fQhLd1O3x6ZnHB5bMjvQirTQnn6ghI1GvN5wH7zADhXf6rjYhAOyCavwMe2doHn/NCSmQxCuRMSUJnY1JuN5gYju095XOZOoc9ClDAF3CnNDnuiZ9AhGafnv1wyFnuaj648LvnTB8wIEnR/TwyLXJRRIABGO633PrZKEhcss0v2/Za0IDzamBv4mQxoG+zxWJnUTVxIWZjC33rwe2+lQzFPTDH6+sIsytYw861dFTaeUG83a5aVvGGs+ZsxerDUKmphYHhWf4a1QCjyfQY/DPjuFSZt83VO+MBSHICS+WzWgrCt6t7K2k1OoVaZ1lZju/Mis2EM6V1WLKZ9W6hOQ9bQxW1UVxawVHexzpfUL9SLdwTqMZcwV16/hhbU7NesGcEuwV19t/HX7x52tH81j7t/gbvfZ558PDkDmlJjqpZ2NnQfbU/8fv+8+Pl7GPYCK95tbNKBQglfzSFjaYzqKOgBN0SQSSqXj1ugDJGkzwGqYTKW5Xzr0EKBGCEQDJ1x4MkEHau96ihUTPE3fCN3scnnl/nQbDd0a3/1NKj1zUpB4hayHXinqFI8rAWlj8w4xY3xkiI21HkAOcCHG8Iw8CoJNj/Dk9VUo7eSf2yecs6gGWvDpbt1gcyVmQtEFuyk22dkx02BNsOqNILgvUoO0LcD3Kt5KxSZw96aa26gRGLA7kpQs26DBORVnSLJ3UlF27pFoyFhCIdQyYMT6/OYjibd97kwhcM5o/uhLi7YTWIoz857VjZ9v3pNub8/DRHBHyVPgethSqoSV2WXfFU30cEqo+SdDElTeECZxiaVRO7CiQTrMdBB5cDgD54Zl4JMIP6iziBMLJMEING9roL1/yQJmGEhlXq/AMYWTih2+HE94br6z/n8ffZg+mxZ0TjAIa0tGdN0tfpEYmcZ76WE/UB06rpZA6QMVH7kicspNhMKe3OPK3cXq4DLBSMHLKNKYUjtxAr5rbWP75uZmRAt5PoJXR2eIp0F9DII6gHnOvBaQipqGV3N39/ge+fsgoqUkxin6uBeI+bQhFC6O9hsdK9D1SDFaoPmdvzmDFQU6DXlv7HL4JvPB9Jaajpsba0+g24TDMbhGJJ/s1KU99WPGzKELMFfVVeHdUmy7X0HCO6a+zCbN+IEnu1C+Zh978eDsJRxC9neJMjMRDeJZCAeOmZcdzuf44jpycR87Ii3enm3UnxBiSN8l97eKFsjp2qbpqnaoAKJHN648BYUyfM/rV1TKHWBLAJNrH0ndMQCIZtJwmPqEK5LRb63XeCE6zKMDTvheAn2UpnE2nU8SZ4S/PTsEuUrsvY3tbUCPyXMesf6Wk/H5wT/o6Ym1AOXfKc5x5HknzXBgRZb7ZuseMhcZ0uulzUOQvIO9TSoZqRxkSVht7Jp6iHugg2PJgtLzCYDOahSneni5nREmzxPBb/+wW9Iji3+EQCnUZ++nLMbbpBCl+DT8ZNmU8kdPw4Kn1NDyGb6JLgEeRhO+hAjhQ9zAz6/XLmMkST7OuJJJKP7PGeIHRFNxnsPfF5Yc+vh6tMsJOCQ42Vn0SqefDmLuGW7zYPdjAx+WQRedfyY/WevPYooN8zC2w2Hi4M0MMQpKr6GxqsHH5FJzNRgAqQupTJE4d19ToY5YBIpS9w3KTMuPi1Elg8HSYIQ5rHRSm23Rsj2Pdz1/X/ooojIA34JUmzrmFBob2p0RISbwPmBqR3P1AUwHrqrGXZ1A7ne8jliOmmfDq8TmolKGdCVbLP4ml8yzdv3FLiF4qQgYBPQx5EsH0TjVrlTXmYAdgNotNFq5yH89eg7UhPA3lm4cDrweQ8X4LgMLXvsFZi9w2e/+lv2MiDG1+TVNWGAHVNDrfAxP2itrm1z5tkYRx0LfTktQUyv3AqdHcJ6MeK1DpkEnyuJLuDPQS0imTvYNLl17BedybUIPZrHjI0U9OHNTV3H8Kbtg/DERiTjjE+RvYtM7fStOKHqEyegBlELkxLp6bjnf1RR9F24ew733ztHRyxsYkq2nT+WjfbmtsaXlFP2Ss/PYZV9onddG0KKrIpzO7EQdiNqJnHrvHfA5wt+O/SfJq3ErJ+9dUUwPA+hpi3py+hwfdfLk+ABWGdJB8KvYkTF3dnAsE56A71y1KLmsrJOKkrYhbMvLQ8L8KiZ7Mh/4vsnBEJhgJcqzJu4WgeqClOYI23BEKOJEGF2idEW42D/eQxBxR7KQmzL16dcdMAGwAnDir5l2qdvALVssoPzb0QstlAqgdJv61AL7EG1ifVw9O3xMrffvj9HK77Rhg1nHIbN23bbX1QNbDl4k1o+bNoekQa4+JyNi38vU+/yhzjbDkCuAQpzyrGuX7mXrf1HbN1kUZ7pVEc6vhYo/JOvIh49Iu9V8pm0tZE/aDb42qyAcAc0kSfkAccO9Y0UxVvrR1rCiYjBFDFdGtS+AzVOCr1fQWmf7rV7E92uoHh4+0gk0Lnm5Z9irGPIpai2PcIJX1NrvMkkGg09ly1TsBSmnzegMcbX6SlZMOmDKJdOXbaDeKtL9wrQ2uzQEcZcZATqJr/iX4C08fa+Hhs6Aza06wN5qSGUv1nJlP+D042WMeSZLjkWO9XciF3hOPoJCOdDv1/MLAei/UuTSaG6XQsZxKZqC82UD/0elIZ1Sx1+fdD3OcavQbjNxy5TTdws79xQTZOKzoPD62fyHEiVBxJP8o/450WKyKNHh0FW0pb+KE2w29yR+pMIDmeBR5GAMP1x596qQGFq8bicxSHmGPiAAl3hMnQ6HuXgNmBcW72OsaeUdp3TCdKBzMufBCVMamL+cBRtkYMLomMvJnXsQcSp/uvT+w49bTs2oGQeImi+Jb+2O3LUjpidejl7zvLmkC27esMxE/Okd7EazIHBfev6G/Klkio6b025GjCtu5BNk/hfhx8tFwCFHDrnxHuQAQFYwg7mPTFURMkiDdxdjM7hh4YPCROdU9rAiO83/9FOE80xKiJnNN0Mv/OHaJ0O6BR9S5o5QjJTiVHSLxybCFQeFpj+c6eo71nLjiTGLsqWpGh8z/jYDeHQtXVbdH2lRnA0Eg5Bm72/duNVDw34W0LAHJw9o6qTxDkU8iNguDOrJXtNPEpsA052aQMZN6AZgEE7sUrCBLXRZAqkJ+fg5Elme3Y3GGvvgl2W5OBHc1DRgeyOUrkde8Bcc1tneoMFZAzMHjxzQDG458cuq4/EqGyhSGH/2PO17v172/w6igY++a41OVTQkKpDxvPOjDTcICNnuYeGxYLNHlXU1fCa9w+zp9SsRRTvZBZOE6bvPHILXDga/8PHAjl9uow1hDcZj/CcBwLmOiWuFsA8mzjM88fCJF7y3jjevWCKtfzn1QmWBHhxKqnh6RsBP0//4U3c9a7WqRu0qVJE76uBQZEYldTNRKQqhiW7T2UY9l/WOa0YDWPrTCdl2GOAj27Fg8+ybSimxegGH4HL0dZwZ2aVC3FVUId0Hg/NlzvvZoVVGKSuJS62CRKbbkPEZte6Dk1sUZw1zwvpG8Cn9uqLTwXTLdiL418VzngAIH2zd6320Hd9dShUfIGIjQX+MPpEbuQbyE2NID+LoizlND/pGt8YvbLDDfXecntuIZePX5tOlptwrazlU9lZ1DVtBhFSn8g9NZws/p1Vf4Xk0+pW1xmVq9fWrvFfIAQxI3+KzSRKK4RmFFr1Xd4Qrlms+1KiL501ezIgeyTn4O3WJ7GLkqXL5sukl9cUTxZmXHdbXg0NhDHEk/XvKlLOii67n5cXlPQRKVGvtOmNnmGgW2FS7l/0Nzkd8ztwiq0UM6VpOmYln0wGLjGhFiQMP3oiCiWJ3UJv0VAxfgUxi5F9MshlCLAqUyYaxvQLCiNoEAcVTPoJHl5RXiQtkFhgHC0yJqdPCogw8wJ8/bbBGhbERssyDlz62vc+ljQ2VhkGYSmRMjpxRXL8K7An3EfEaZrK+5iPTIuSUyHUhaptxXWALURbsb9lN3sfu+zgGuCcGPZaoxYN1B5+BHNLY1UM4WelqYTUMTP0LoaFPTxboZECGfQ6lGJuBn3PBG0s9h1c8Zwkd5Zm0ViqZdswrCs/DQvpY+DvBwZNYlsQRjQsTE5aKA2RQgJcRPMXvbNy4dQeIZypV/S5lExJS2YTmplXpy9E4FZ8dt5ufUNwpfl227RUj3qhBTm3LVHIMGG9LCjxzFKx02PEW5NfmvBAJYtyuXA0awX5yJMfAINeg8GzxPmRjhYLngLeb5GZp8atoBRBW9w4I8qE1ZmX6oyWao0nRmmulSQdISFst0RWy9guDwMWezKt6NffhEtBs1tTKnMuMPXCOOHdPwMH6agzy0vpY+UNLkMxJHO2H6bRj6ZVjwejSNqHWzNR6DXVI6FVoFOLu4CzSfi2amz6xdyFZ6Fb4SRmSXsJ+aEMVUoIziDCimy8HUjIR8TVlOiEnisTIaBalkiB4mTmCYL4YVuWUKoQPw/mRT6kmVlXGosQ33Rtc8SuT3X9tLOfq7J8xH9cqp2unF6H0maYnHtndOJqu5S8FrXjl9g41Q1mh1EQWE3MAl/C9TRSNthivsxfmYaGM5rPjlzD4+U17w9RZ1/xv259eOdHvpupfQb7jWe2kbMvDsEm0GH15mpjnEkcNDYI7Q10nSujr7eHcdzJMmvvmSzhch+/Nm4/iWQwfHzeNRwXk5fAE3bd4roH6hz2UB6tu7D61WDh7tJFXvpn3voIV9/CZK/XxaxNcYN6+9XdYec26z9Lbnop4h0GuOK5BLqB6vH0AMEqeM7hh8jh+NUiBCYmvCiKfJ2iJ9Gsq4TfB/iGPZFI7WEPJVnRSC4GcjXgZnIW9Y9syRMI2gpEjaim9GJ9p/AnniC+bwmgUCBJQCxtrg9uwGYIjiEBr7KMBAwNdEEBt69ZVR1yGV0zUICpwYmWtCaYqia41rXa6m1QqsabZaFrrPL/KjlatftfPsVDom9sWb9NSt3iuy3hkO7sOV1iSFsardfS6KIENH4o3slD2vp74Vep5NyBqXfot1vobUmANIWpiH+5xrDuNFO9u3rNFaRtXt/hifnkQk3A/FAEpgb4jr70goc1ohhrJHXVDQukUu9ZMbp1w2IPtUJQvGrwq9KflXgo4uLrco2i/worULzYguzbJgOi4WgRXXHOUsBQaNLzr8xmX0jebZKSAFR3UfOgVuy3nAFEw8haAFQGMmAxLDjuS0RxyiF7utqdVZO4PnB2Aa0MV5i7i9lrYqxbi8GqOOzVEE8EqU3JvRgZJ5rfAcJK22phDQsDZxJldhxxsQa0PFPV6tBr3phtyMfvp59PTl9euwgMzF7C762ouDdDaQfsTD9c8z9rPcDsbFBbqf+8tD7flRDlPEPU5jd4gKkk0d3mpIBpPFNOodAHsOcSpTsOXemqDFa/buDFqZa+Z0iAGBXzBQOQpnuFjal6AEcX9HSq4VqyR5MkkxQudjN5I3XoR2PC4Tnx9zOkyUjDNIf/IySf/NV65MWU9P+JvrBR8zfwWm9cdxipBkkjoKZG0v1mCKJOcqDt82B+UnlrVSGnnb5XDaFXS/2ziisXKW30T9+ZgyNi2U3AVnxNh9SMl7gW353luW6ZLTGscFnOmWnc4s2+hGxH+CoFAY5KuxFwF/CgXJhbNNhRR1ql+D8MNfoeJENPk3bcwvHv3b93e/E9QF+sKOD89ptWlOSHvPvsLb15mxXMyijxqEfuy+yza8IDw0PxRZoJYfImdUp463YE2GH+QzgE9tUN7AGatVjj9ZPy52dl06YIkVW/NyFjwx/eJrbxxuAcJBPHZcCqiuDaxBNptiedmLfAbirXYY1Ziz/GfvKDZni3gkROiT/Kb8vEvAehG0rkKvH2zbrbR01BAaV96Mctx5VVn98ywZFtSmoQ6WR6t2U2Hvwufp1yI9kOLk4kd+ioMXgZkn75PnoMESTsEYuymOeVuNjRcfkCx4doH2QHO33mz+4zFtezo9LGSv96Cw9k9sz1+Sttjk6gdxh7B/oWMYUJ/Pdh/1WkiTc/haWCliJzDqZumKln9hrPcbh1jugzTHhVt1GqlVgClmMNGe4Ubh2k1KB2NrtX4lGay95LCS9FPAGMyWCwN0XGb6nCp0+cUMf5SCaRUfhcbsJpD19ym80NjoDUM6Jebt1ja4rL5C3NuCWMA8teMp0VMY0Ydc63S8RyTaGe1K4aK0inHJTxn0I/k4PlqcNJKQhPbN/vkXTLQE0fVGU148MXgKEJlxoR9RWWt26Uf/PQc2enr+ciL5PV40uY39Wdtl24nY3kYPaQ7MHG3FZ6pQccsLdZnw3WNyJqC6t+yqtqAjfmE0/HPE3cCm4gNSfBZ9HvrEz2RLfMcOuZezDiS1M95+3MObON00JZchhscZQa7RjUW7VaTN5muNT8T36XUoY4C1q+SYph/JzJTmtBsxCylZv5oxEwuRbpDtWnV9SJXJ6fECZUg/rvJgUOZ5Xai3vYcmd9DzDCeIMtzqzXq6fS/GCRBaShB47Cksghj6zir4OTYYw937QfbwwiLi0Ile6NHQnfiSjjooLhjxGOT9xiGUsjFPKzwGQiDMrXvnW7GarCApqF8UdqTgxwt7e4iQ4IwD2VqysJzjwn8nLw5F3I0oaX/pEGkB18zxkLioWp1O1djzorB1TdrO2BmtqtvgkLalEIAq11G0pcMmsZndiHg/128Tum2mhKkChujvRe1waV4F1FjjHBCOITPwxIP1p3gMKIOXA/EOhBVGgj1NRn0HYBxxVta45ojEus4mlIkketIF1jSNprJIvUDFwsH8gtrI4LtPJOm0Vp6R580jGPUXPZNOB3AOm18GvUrMZo6UuZZTGcf2TqlFy58r6Cs/G4cJyZk+I7+ckdjYvvgodUN8gP3H2Yfo1nH41GEipE3B5N/bHGhHRVLcStQEzS2Y9N4nSkblwYse2dyNBYYEnifApnRvmIWt9qJdCGp2p09k1d954wk69zPLAamwG3u7vNMnX10PqOOvHy2Iu0rj1gZQT0odrebSrrfqxy9W53Lk6bWDxpL3Yn3sb8a6/7G2DJ/JzNgqloMIOO86xhaPhemAYoQ6tHjwLu2UjnhNkXDjRp8E0w55Cq0eeP8lA4Wvv4QoOrHgla0ulMF3TiIt+EcIsdbY4y8hbn8QpmWDxvTX4twWtdLqlPwGRncKhl/2CWFAtG1/H264etvGfwrRTQPyW1+op2H6Cd/IHxkr7cmgjDyUlup0fT/kBuY3AcNuHM6QT7/2jwErXBV5U1svzMeed6AfPNo556xOi9pGquO8f1B1ieuyX1gpgXSR5Xx1fi5HgYrLe2hNMu8kKFEC29JLJ8+z2ihSR72TN8w52r+e4TehtZpHzgAm3XErwbwzq8COK7FYurFOxGdeESnKWuNeUwoeLlHZc+ScpJ3sJKVprVXbQ7hxNMFBSAgd9udwNhEfi7q02IfV0XvDDvldS3opAlfWLXDqQmQNXcUq6J9ZSaaOLPZUd3ekbKb6jF3o2rcEyqfTQ4qQQhPzeS0NLA5WlMT02R0jeEvhTC687S5DLZ0u54TeB7fmQFq3fg4W2PD1GjGjC2hN8WHANEZr1r4y1C2gGJYelizukVIawS1tKC6ZhNgBlP3+7x0iYTNvmF5GjJKOEwGLyWmzAM2LIwTrDsUOqfmHXbHvkCZRQM+coAhkAqbkyd03Dw5LFmhAw9U008ZE8cdWCCek/XVRcggHRvG+FSpRniiPPhu0/PPUeT99kAuN/r3a/27o3/vHTAKvmBn/IdXc/nx68x2Q7RUJlwTYCquPc2obn1hDQURW1/7hERVhSVB58X/ACjyp/+6BhRtK8ggj6B5vPHhh4Xg4WC2UlezFN+Bzl2tPeTFo6ZN/erWzc27yGZ8b+t74OkIRBMgBev/E6OOP5+DiuHPZ+C9rq3h37vX1nDr62treL6D3J7YTffw5w8frd3Cn3/rIDcZIpdDEkPcHb1YEi+YVwTA54iyJQgbYc5eEEoMzs/QdB8iswxCaP92+eH6h4+uP/xh78qjD9+/fP3a5Yff3v16596tR+8f/A4fiLMXv/jl7w/3bz2yt3/Y+xD6e6zafbh1lPbl5RkHibWbi9mT31qv3gcUUY77JWvwEmgg4FGZzMxLci7K6HsNmASr5M0+gFP9W9h0P9wP/XvlQPLxCExhiZ9ucDLrkgouUIvqLqy0OFv/znRa9hsnwLis/NHT50eA5tJPcFKfRp1cJ64Va0vIv8PeGZYSIF2Obh/8HRQfsUa0L9eFdUMrq9teLn8nSMX9nc0dADdJqf4HQD3x7t2N//xxe2fr/sbXt378buurW/3Dze9+vLlxb+Pm5s5ff7zx1x09ZY88HZvqvy8glnMRx0/OqNQwo5oFsNlP8Cx7Z7D0gL6dcgE2s5VuYJ51x9JhsiJaYjxnnrjtzAuY+Xiay8tvetuPHP4EM5c+MuqVxeiM1bnuIyJmOkY+VA9aHyVXQY1OY1PgEaFgN2RkKN0O/xf7TaYGkXjAg8Frt4F1cwQ+x6WS7kiNAlygub5myvpoeN/DUjZhWF3YVpqlAbOdYWlDtYAX67uG0YmiRdOZIVM5it6N8g5UIfAm/3IckeyIrX6uIOarhGYS3GI+NXxs1EyvOFbUucFqGhAdzanT3BoQnwVdzc+dVgMJuN4f3KKms1ua0ziXDEgx7t6e15XdeGhG8tZJe+RJj3xsqLOwRGOKjt/GtUwuqrvZTRgJYrMxHYSjl6h783DrcJ+rRTmd+CqIj488yGRpkakqiomYdqWJQ1h0h1+bK6/dRcgKilFu+wd9IwpV+WDszhhv0WMI1IEGE3T2gvXKuIK8ucw90z/AJ5WufWCjZ/xFcQTffWXbEmsS5WYG01mRMobcHmQxG3x6zkZ0AT/diabrGXvwQRkBeyf64L6sp0hBgYgUL5MdxASNxXHhE52+rDSAxDe4pc1XFk1vtuA5p1pdNp8uJrtizMCxShTi8hxEklLV5y887N7A6k3IvFNo/PBlzARXdqutz0lqAAeglghAR2IykMg6YKDalHl9Ew3mhregCxelZ40Or6Jsji2mOFeFfleM2FTKdMdfvpkrUrz8JH+jdUSGCN+qX5CptBYv//TepO/vGWiCvfzmj1iCwNcCO0sVu6W7NEyET8whSJjicXYMiXQuT3oTb8psksWQ5Voccd74IuhKgkJkf+Md72ZcrupoICmWT835yQ9t7m8d0NGq5WvwzL6SinyZX729+xQyuX15T+cFiNHV9sUM81Oxh+zzBdMQpghpxTugi1ojRuQZEYJsQIy9s/Egh4ch+fRvfwCjj48lNoO+ejeiaG0wGnqCAUXbvnZu84uYoX6CAnvmvHUF1EtBHxG8Df/TdbFW/yYPe6Mrl3E0Uj8UZIbdZp4qpgU1xIcOSWvo679Puc5xXV28K0AWc1zAUwCF8JMmlZfF1DgXcazjKR47yF7I/tLj0shMy7ringxCcmoVORsW3EfyA/CZVY2pyTFmtHE/7ggRO67PNM5lxgIYduaDYJvVMmwxgoLL9wUD+vYaAnAHmPiK6Z7shLaZ/iNSEWBBKmOkjNLWRxgPoD4npgZqaPtbXkGL213rJyYGiI44oqO+nDf/Als4u8aZD+tmYFwr09FYKec9OmszDvv2gp11sfs0/snIlNO6Cme5iSE+sXLPpD7tipg0zfaELStnEOFLBJumjg4c1s8IZIgl03UVXc8Us8vf3XNV/HJW+D5X6QwvIfQkf8f53X5AcJi2YgT7HOuxr8tjjYoVTJmh/9rlz0hRVkXi5LoKr+X6F5b8QgWGdBsHe3tmM8YLH1pVT/YPniP1Aitf531KzJGi7SGuEQmOZ1RUcLhxlrEKKkYf2s94Dh5Kb3sbkMsN1bstHzweve73/uPs6BjjtpKbYN+F8fTk9V1T8dZFOT5VNF/ePGUO8PadPlv8QnQYQ1sDUplD5f9TfyCO4Tg8gqUL3fkETXtHIDdgpGb710e4iaBsMemAc2TLu8KIxT8vrhkhKZxlLuJsEyN0jmSWZaw39iB63clNEyLAAGs6qaqcKL3J33OJm1ZpEIbPqs5msLNCd7Ilz0V433jiJL85jeu5QP1CBOLdrAY6cEOMqSmtC2CQ7g+fvordvyjvPay/1Sx4NsjlYovsIyKAYg+wJmj4urSBKe74Abce71ZR6rxD2qoV+tDsNL9PRnhowOBiR4l866nZitj5BDMatwp6omcr5PsXu/87wYYvtHvLkWYrxFkY0RXXBXQhW8qMTQhhH+7cSoUGprKGI18/z8VB0afZSirlOq8W2RTwhQb0W2urXwIy7mMC+1KPE+W6r4ixlALzwc1vwAve30Ayt69oCrgCQ0tLCGRCKOFTi5COTw8J3lZMOhnTraATMIxVLGVxtqWE/0Hf+mIGk4OT20CeNK/qTvcxL593r6C9/p0P8IlF4YNw3OfOUDq/kSZoNjpnHe78D4vqCNpyxXQMBPtH5ouzlBasMSAhgP02a3teqD1A5LO/1aERHMzk/hf+OX4JHhmWRUgz0/KfMJZLDsce46yCiuiKq0vUpbei1eeSTC+hY44R6S1AcmFGcyzAs8ayuAxWl7c8ZgEWgc87z814nH363ALZfjj79ONPP7f4NGDx9YaAaoTo1lj4X9UXYtHhGd07JA84vAe5fIzt3sHJLy4IgBVkGjpDtu+sBhOfD/N4i/QPmzsDLNi/dq75erkPL+osJ3xuina3+JrfgXtfmLECGrKpYX3qnGOqF5i8K+m9iN/9Q+kuzQ/z01XYUlkZ2MlEnHAX2WlIwRTJgHhY+t4JxtTEdUWGckt30fumRKwsH/lv1gnP58FbwFpacmYZ5w3+HO6XN8SzaQI9BID6xer61CCFJrn0ovMsbloYH9+qhdHDOYfv5tDmKY2ssvTytlqd7Vc+I1uU/ja6yut0v5zRGqkGNOnOtiZv7xzd3YdbdHGCtGqg2BNCrN7tAwR0r/Pm61ikrmTlu62/YeYCHYHdlXCjRgnxIyKREM6p5Kzwa8BL493rhlGKnMR4mMnnQuXeReWUiJxoFpwxE3mF2ykvwQ/ItdPAAvaYBtS16zSKYlnCyn21yIKde1cdQxu/YSfHjCg/hWW9GILJDOBv2VdWznWtxxd0iC3r2Xn64NkgTEdoGHhiN7RmddYhVGilEK8QyqAiSCvu9udd4BQL25UZ/Z8jLIwnlL3E2yU6V5HkHTs89e0bHFtowZZ3RfPum1eWNuWdJTh2rIelhhuqLiCwI4bKTwTGORsKrjjyTGhiqhmFjkoZNKNElOLI++Fgr53qb7K0TRXduYZH2He6UbY8KTPvLUWXpW76okPLcHHlJfG2+mGHZswa9/FA4KbcuBgCePTixdFhjuclpFhXWoO101dHplsEmVCU+jjQTKReIGVIlTS60gwbDPErRqAcu2IxAuOZvSQHdsV5HQAKeWZv3Lt35681ScSnvZem/GoJA3NQASPTrZHn1ej1ZomHsyUeXw0dkmlmS1XGC5Q0Z10a0MaID6WmcCiWWHwOOYfpsyIk/sJ4qOS/vtrFKXUIhwExYAW9puCJKLH4NJiYbY5wPHy1xBQLUVg7hYHFG999t4UkWaCiOXDfAA//UcnDnQOa0CILGc9jMXO5IBEVSpN9TcwBddngC0gVRD7wOzN/e5othofpw3tUoAK+vQodiKhy32aWZj8OoNSl2yDcY/z9kALlXHb4jGjasmrYqlYGeaTHMT9klrtyKdrulm1PVJzn0M1wsv16H2eABtsqABEj6IyR+ESSB3AQVOA6dD52YJ8z5AI4PJ2892KXArYw86md4JBO8m94drihfU2o3s+V8Kw9JFQGq/7Ce/LPzXE4fKuqSHDUqPsm7nhqFU+lAo27doFwKE/Wal6VtfeAd/4rVLM4eZH1YDZJAD+nBy06gT8vw3Z8fwscDsJ+YAe62rFLGzN1WR6WfSvffByFgFmkxJi+WSqTxR1D4BQkFJq1MhNlT7Z59Ka8fwG47/PjtOQhiF9E1JvVvcv/0O91vmsb21yZGiI24E2V6mTA03uHg9QcUyd5WUJfNzqKW6KXAfHG86Vk1oSWYcU9nqjXYQI+d6GaAPudl7RhkqwBjtd7ryNLMD6SlwNEdGkzbkdDVscOMe5WhIcj3uE5FFt+qN3cuHNnBp96PNa+p6V1dNEPmZ0QdoEzN+erX9jIOc4/ouxGcbdImsq+TRFT4mQU7aTHLmrznMj2VoWk0PSkVDMRAaSLGvqzAubSv//uPuSovsGAvXk7kCFnaSahNaERQkzSsiBfAEEChneIHjR1U8/8pdUOFGaVXKDfHu9ZZ9Y86LkYyOjk95/vt55jEug2089eEMbHtbsCwuYD4td0zvCKAGp4wtPwo4IbWnNKq1zzXpiPKxrRShB1K7gSGyTzVWBmmpkoS2uAYQmKN7pBUDeGGp299MCiSJaRRkt1M/CuSly6RYkszX75VJ86J40RWGGibRsDyRoZI6hXC1nKaIoUISZY7R72ujrCtAcwb26RCYC7IvB5CPdpQVa9AnQ2DMiovkRO37Ghz1FARhjkllCiW4Q6IiGXw2jqCvTke4qt937OxdFnzc2oxNFtK9LqGcIRF8MP7W1jS2ahiO97oFBJdT9oIIs6yNd54vPUT5hqqnu+ZTHMaozGHjPqJXz5kFrPUyp3iLpnviDHxgbBYA6JaCY5TCyNgP6F2lfJcMg4CrQI70z2qWEuNZBthAzrXE8gy7frA7lV8gCvz4FC68eh4lyF79N07iGwnU6jQl3DXM8vZ/b/YpoIwquQhd1BwlHhNV8oKNSOq28gKGFm6qn1eB+6dqHyD4zk0IrYzmZ6FNrkyetDJO91b07+hlGn62vKmN7KbPRd5Vf+S2GugBLf/uXg5UsLflMg4JNfjOYiihTeIX3ntDwuGPaqZ0LMSKu0DvTJBzrbzcahVkSzAcfZOpc9m9H7zCZeAz4gVDQwQUKghULwNZd2pt8jfXAGBn573QcWiRhSLy3qWNF7siM8bgcdJVtUgkMT11fWtrjHXsG6aAajEC2VYeoZJe6jw2WlDo48/ZuGlwc3/nzr5o77KEvBpLTo+CuJmXj1Eu73YW2/VK701L7+2gWzsLCEZcBeKjHkx1YJRtqcSF2PMk07MpQcJVkVbQCCSw3WjMJd0VTdfQ3zGPv7jH+tkH7idcQfPUcCXigDiERqL1hppVFHoP9r01z9ZIm9+/f19M1PEcPiCwm6asLKysNLJ46xjZnUx+NRamYSPatRa1gI9znROOmER3Zw+HLALNODCdoEV/1ziPeIlBEGJjwe+CcGi+3aDfi3sMbwGj85E13isSg/ZdtPNBmgGYaCZrXjm81O1KkANp4Qy1swDMgUyLUIow2mN+WGkOHtHmgWajdp79XuMQVSl1FR8gr2cVaW0i57lt0JzTDuqZKoVjeU2S5eZJ5I/1lf9HtjKiTtNTthU2mq9AhbcKe86XYDakwMDFnKdfkBOD+WyO1zOnd1QK7Us/wbmIpbL+F9CfXQ802FmyJgLysui+UFSDVo2n3rZ4x260LJPmBDq3BCm9lL+9HEuundIGJoLvAoJiJHGcZCozW+eFtvOo/+uQGa9sr4hrl14u2masQn4PuDl/JUkPIIajhgRuj++is+EDGLnu8zuEx3YMkC2iu28qUcy2TBmUjOJuKTzBruOWCpnv9pHJqfglnp1qOa+UC7Sr4i+oTkykLb1fGYydXLGOpvNlzBDgRnfnLbO4XZek0MbIfe4H9Lk1Wy+u1mKnQDbYllaGYO9wzG8HreWyh8eTZGUmbTd8PFelTVWhrmNkqX3xvHEtnvPStppAAMOBg771Zoe5D2ZJ1sa+p7ICpv3b5tqp7P9z368Hv2HUA2+8y1Mok+jBhrxR/W7CzIbNiBvFKtA57AbQoKnzCxsMvpkynwoahqaB0sZySNc//sCIHmzZF9Of90QZdN9thzzsCcVp03BA4qlgIsB5GvmCQ+wTqyldEfILpgEpWh1p+dUo/LjToV7savoc7flw0+aPj0ZHmPPcr94OSGfs5U7F3gDHkHToYekIlSYHsJgPc7UVq81AkY1UNkVp9tpOvfICLO9q5XbLkiEpy5mZsGcOymKx6F4LfNItIE9jErkSVjdAVxCuzKmpV5dgYhU/rAvde3ZeEe5DOoEz+GmpBqdub9WV/DDOxfgWMnMy/NKWOZexlCClwMAwfbk+J2QzyV26Xb7/vIPFP2GmnGa34Wu6YHpc//XrZ1b9tJBXj4ojhE9XzydIWVG8qLvTbNo65XKjbJ0D+gsVhq+w57WDFB2ZXkSqra/SpinH/3hNa/e/5+R2uYz64dmYZn0Y3GfboS50g6hcjDXNfz3hE6uiJx8dsmKjYto7GfrRbPd7uMoB6aKGFPWZcw/zMQz1PprSPsnSksMuJahYOmgJS0yyhsh7wdcc+OmlcDt3SJ1WqWM6gSSmphQGEgy41axLl08OQ1iTM0TVgPOv2MHrfEtL31bDq/FyGCb5HvcW49NGVip2TKPH3JICEH4BxDWqbHPQ/C9mSX5mxmiZfTon731s7Gj3/ZuvPg7i3W4Y/lv/DVQckaUNs3GMYVII0ziT7lceMUMk+lDHns8sKdt6YKVzRyQMbwGKPDGzbLQ2gfFsIJHETa6Twcy24BklmcIBOaOhP3cLPxuqBbzlAamn5hK2HjiRliHEADYFKVFVN++DR5tPAdiUbKJh83XKCTjv67zHjE1HGNRy2J1f2Ax5z6VDHpE0mmEmTsYm6XFC8THaAlnMvgM4ytH6Lys2GoGoaUupPHIKYxrO72hIaG4ZWmKDu30utJDsAURKy9b9Ac7OMmtvSpQC+mRGqflLn5zJ0nXf8VhUrYWV9KTXtUYNi01MoIMAbPyFXJxUcb86Ajarksz/mctyAk2FxZh0m5zeJRmZd3kMtAqNOm0RtBVvtMYDzoOuDyf4JpmhhHZtmnWem6+hrpWL/yFBYz98KINdOj03ZIj3JRm1/0E/6mjt/swT7Dv674zhWm6mbQLniNafuY2KGXDbyTRGLD6I269VrarY5TM9rgYuVJRFa6l0f2uoR/uvfgxp3N7W+kvpggSwIIvsM5QreV4ywZZpqu7UYfkYXsUaox+AUiT1rOB/4aEhfS1dHS5wGJstN6jOai6RB4mtVpIj/Z6Lxrs0gMzQmjsviBJT3SHsrxnlEwMwTS54u8Ps22cuxy+y2CG7Y/04TSc2uE//JBxghhkKmdxWXDS1Per57NQlf5dqBGzwhcxHSIeTHHnJ8Pnni457iw54hB4VgsJHTWjLo4+JGNvOv5NMFPebPYueZnzga495UHmsAp5P3NQ5O/pBvsiFVndbY+e15CBcvQ7cQuu2bjlTateXi1dEnBsfGtyeatjDcHcAJhq+mwFsyPQG3o1RCI2qeNeHNzhGHM7wlPjz55YG7T5nLD5uA5msktV6U5GbSzPGtdWRYZ4sPoO0FpHE2oLfF6JLSoFclViNFktQW7q2UADyXzcaIOiTbVBU+u5WVXqBe3iWkmsN8mSKKpXFl1XE52wuiYF49MExu9zhJKmD2jHRmwVClIWn+WfQmCUnnmNOOKXNCa1Xs5WRD3CaubOm0MEJgHKsTozufUysM49o/3DhRSOavFuwQuPJbKoLbIkiURQEDki90aaZ+xbpkR0mSrgpK/jJrpPfh0iRlDuxOcVVXvltlGRCQ15H4JgOyKW+QJOy6ONNsnxNB5zXU9BuNdJI4KwjRVSJnj0HIq9KlA1IpxAdLPnBNStQAWW6KQGG5xskUDTJ6ms8lyJcqqQ+4KHj16R126GB0tH8t2vdlYN6fHr28ByYhzbmk+qaKhDqoRu4ZpjpAS+LFewigkh1O1UabPR+H2fchMFm22TIEJpG2KWV84XEGW4cFhObGzYnJs1SKE0cuYybs3+F4EprtIpeCXzA1l4A3otCKGKcC7OyRCgkoVRo+6H4Ybdei6YxqtLjeVUKkUosRoSHdsmoHDm4akR0B+RQjMINYLR97Ppda0sHlb8xFK32FaJJszBs3W5oaWSuZ6i8MfGDbeTF48KNRcaqMu0jZCriM+HkHoyTKvGMWEb81+u4xrdfsFROyeCIZXz3ZOGk/J2vHoj4WHZfvnQAmY7NruToHtvFbLUD2WBoOMo4y8MZQk9qaiFc3JfiZgqg/IjaGuwDvWLnM2Hp/SeHBEXVBqBsCm8zliclMzgAiJOFzYh5PTradQ3ZBcBMZBHQ6Lzi1YG+e8X3Pw7T/l9ipPZ5Qj696zjGFRoQ7TG8cqU8XDsmaaMvykuoL/uoKjhMvI18ycd1kTguEbiEDXT0yFgAdMQyv4AMks/jP6Ewvsyw5IoNaU/fwp+8kAaAW0CYCI/aE/GNrxrlNbQxW9t1tn2Xu91JjCzPvhGBpSvPg4YhAvuEZY+RhuTe+DgTZuf7Nx/9ZXAq4igrQRvnUSxM5BniWfQFUl3wYUbYuEN+G+QqVGGJNz1/UonF0clfFt9GBblS7NcAYdz3wOON5eSHKG0yuIvVF6ktZOOiiE3bvgEsWiTm/6GeFHsAvP35fQxfi4CIGJVTlzPOeKEG4SZdgv5B+h4hJ9+5HH699bqQuOfoDzvM202dTY0NVY8emnODiK9L7NgbkQZqukH3L3HyArsIfz/6cN4HWpY2715yBntsrOCeDd30rjb5oLwBXXglpZ8hHDVMU8QT41fAwdPLOCoSxrV10755sGLNXONtfuQ89SA2+RtUvmqaaflAb5V15k9mv35JcTAonP10/EBTOGpuD5zMGLuNIdJpi/HFUrQyCNP0LYhr6DHHvB1AdhQYQzzG2mYOFB6Ekmy1qwahPbJ2tmuWInCfzaScsKPdDLTSkr7tTaojNljy+FeWwhbPTgw2hlsCX+fAStUjzuz2jgfFxbAwYIEQNMw8szmuU7hXArXiKvrI766MtypVxEWS2gSNlSecwMQ/asC9Jn0yA6bSjk8mfZzNTNoW/10yh1ecoz5TcBcAuwExwxW+GwWrQ7rpmA9yC+PPQUQQ3j2nMPW5H7L58g4g6dtDJI0GSXDAJNR7x600tDEN6/C/UzPonliNdnK49KD174e0gh4OKfvxi+7/5q4NfoZXNT7d5vS7q9jdEWAJI9av15ABv+k6NjECsrS5u+XUcF7Y4Xk3PLV5a5TV6eBVDHJ8qcb8PheQ7ZyTdPEkWXQzjHnhTOMgjh9LHLDYx2V61lorIucXeqRxyBSYdiLFb3wHdwad/2fNcDR3EsTXMQ1fT3cA6wMdT7vIwhzBulzI3nR09+kRHJCj3O6yjV7pRi92Es92WHX7eZ9TOXXNwor2+7f4CvjHAXwIdTHegF+7uxCCkj3ndzibfoV9mgX9fuyaqiSTADSwgF+LmDIMP4bSSuyleCw6BeX8oDFcWqaCVBL7yoCTKFSvjr4FoIv3FKrcOJXNJ5qVEEnQq8jZhBCUO5nHdUyPudXzV8J3vgz6CT8J7aDaAT7p5EJZH5SqMCzqmM4rTKXFHmPv0rEVWMM7IExjH0E7ZJdvS6ss05MkrNSFxexnz21B639fEtBXNbOxbYbXVEX+u99lE7OHEbuSH8uKXbTMrJE7nQbn9MklzoFmuZo1peekqznvx8BMb/7u6xNw5v0dww/N06uI2sWk9+LmN+dniiW21rN3pL3xUAnRLM2nlgXVWaBp1IIfCZlt/e43hTJZE3kqJdi4Jl2K8iBcSfIGVCe0bcp/1jNY8OYjZck0qGTKZ8J71y6MMWe7X2wVXKUzgFD/duhGt/mwXjkvCjVFy77FyUIZFreOuL0eus59Gj7LTFvmSToE9WVRmifgn07Tm59etC8KNQNmQrY/JtSRajRvU+w6isrI3LtwoGaIOSYQHODZVlqfjuWJPQ9zXOCTUYW7rEOaG+gdda+b7FOJxCA7yyjYvUW+bDPnXC5M3MhH24TwMvzp+Dfhz7EVwe/Qj/aON/cGjYxY2rIt/eMXYmdsaLxrpVOjHUOdY09iZiPGTetNj4GMRBxN2jD1hGehQu0WvLctgv/m5Gx98BV86qEWFCzF6UN9Glaf3sib0PVcbRIQiy0AFbYpQ/bwNHBPpzyE0HT1/TDGQpUvBDFBl6dMughx8K5Me7ZxmP4MiU18NQxsDeWx6tNgSvqSZTfF5+uMvsnI8tbmQXWpLHqGKdmJMASsW/fPdfqrBjhGhciWVMiiDRpC1LhDQ73AVk0xL1T6PtfPKy0VYvpKViiUVwPka5Q3SwuYmJuW6PevwHtvLa3s6ZuaybZiBsN619a+WRpA0RFA1Ue8tndEXR0RQXH94MWDbKzPLchjCtVBVi5ymFyem4dNMQHFUYJPz1uJxZML56JYhS4jQ51AVcT5XiX8Sbj5gBJZCkS7xE6TwVsmPvunf7ueP7C4uAX9MvgRZJ4R6JZcrbs7WoEPEEB8+AkK16IOvanIAVYMsZm+8MKYwr4R8fUbQNRUibnvV4HfFe/ay6xgRXZ6uj9Yp91uOCDv++KQXMjGmLrPVKaHl6jmNKD73+fMf6GWkFMmbh76er3XZkHgi1yDdbD+47Csfn+38wwsUqNiAdwAl0Q/QOUZy0T5HNEMouDREE241ofvz6MGv6YO3flPvLXwFgd0dXzAUUFmDS/ZDG+uRJk8DusO5lHLZbz0p6qFmP2BoEPeO8zNslldCsLrS5BywrU82YJq+0rHpMHt4rAQX3aMEKAuAha4glIINOgABGQEt7KGjoVom5NQCy/eDF2YsW6bH4/pXd0ztQ6GF1zKVFomXN8BqWcm9NoLsBFh9J0hievNKV09F4lep5ROeny5EW5ehH0Ts/hk2zibUcfoJWDj6RF/VQstDU6qIE3zgZ3a+b5bvmlJF8fI8ObSffy/SAgtXUUL7e4QxXDUd671kfmJt6pgXcnmhaCYIiKKoOFwMucYFQYMpGd6WeTW3dMC4WdmO/QoruepIKLBB0Loz5WsG2TWlOw1+nPjekmjATT7TnafYtGnT7Gd6s6UHl9c7nux04HLjfubYOx3HmhMslhQfsqbsk2WXmRIzzFwkLHiPH5rzRuCMeRjb4b5p69Vu2T8X9wEYjLze21PjLAsaX/r+3jyHPClQcLky1cOtQNwLjRhl3gDGO4pN8/LJ5PrGwJ2UY2gWY+a/yaXW+tXml1n4xXiD8PGaW41u7BgmR1guRBlL/Ej71fr/Mio1M8SvsCHWhBnbiKZmYzjvQljzv0l+aCwQwYcUZ6hGZdLxkuKtKvVD9TrtU61xj5PZwwMIyMx9SqLVssKHVn8KsoDEQ9LjnZAnRIMI9Xx2mP4hUVTPOTOXp8uo3C0T54Ezxbx9MVsDHymS21f4nWsKmgNDPTJuvymZTxsfKWjoARPbnPLQwBgEn2a/p5YA+B2vpAvrCS/SG1KvYV6yXy5g/rsAND+rhWNqzceDM5dYiA60aI9pJPoqvSG1+CT6vLM8Va7F6zmcJoXW8oiG+4+wuxwvT1L7IrgpBpbNMy18G5F6POqc4HG5waiCmCn2ZnrGHljpZr2K7PT9AoNqfLtG1NK6uIi823O/WPyHen+5cs71dlby1VmhZWXUP2uy4tJuHO7vPase8kqt/+/X65R/2fvvko8/eIP3tD1eY3Pa3jz/69A2z4b77+8P1Hz989L6nuu2/D1rlZ+ACHn6SPUYEizgjg5vsORhD7XM7xdwYLX6OZ5BsDXdkUWYPCAvTz6yL1FQoPHTwwfhEfaf+idzTaMqMs1YRvutjzA/WvdZG61pbkQFEKDrP8uWRx/JEkvJsH1K3dzn0rWMo7z4kpv3LluzQXKXbEFGIAMN2iLBL7thN4kuaa1Yoyfhb9F5l8RHMoQiiu17zYrAaLHQFgaCyh7h+BHWHuWajjK5VqJ9CUJwb+xsM3N4/tg8CnA27C7pL4bvztngIVa2IkAAC+/cMsmNYERVg7GcoZITNY4uEygvtE3e+vXz1b3uwYOwf/3Dl4OiHq1dBm7vxRtMI+G3H+Wc66Y9eDTfh7IIkAbsncGrhkOEC78jDRR3wj/PYBt3xz5zQAjoIHK4/3T173ry4v/1u6/vvfry98eCOZfxG91zSZ4LjTTqOgMn5zF0fVRanQ3E2gHuNsbgKqAKCD5NoKMtB4KMarDn99t/8C8gaW7U+mHbPl5rGr/amMFzeFyf2ufy8JPFO9JxMC2sP94rbbMWkXjWYLzYgHN1nksSXsE8zrcRRJGvDM3vZHc2wV+ClRpEaeHdwH+pdgLwrzUdBlTAa8MRhERJMwx6t0wvqZJ0+mx2gRrq6dJAaQLa2tYVgWOxhxT4qeg+ebJldTl4ga5pk+157Rw2tyTl0jfX8+eixgD8QpUtUWrwBge05ACfAXQDhuoBsuC/ISlSNAYrHy5S5CyHehfvw6m0KFSd+/Dr5E7vwLynf7ipYe0ZVYx+JTsRyGjer78xOp+TYHYuQHeb/6mOKuuFLo1revFdQF7WyAEiPf+EcmGqkqsZxNTYo1/e7rx/48irLAA/WMRDrvvLORVUZl4DQqximyTVLwOfdY2DxHnvP5SGkB6KDlqwnqHo3ya7KnJnmQdDpiCMYRxEZyzMx1FEQzOhKMsyJ06sYs+DtmcmuOx6TinXL5CR8CKYVB3XHQQgft0ZGjZuHd2xURVaOfTNya+EXBUWNbJ4RGMkNeFN14oKHLcksbjG4ZmZZ5fUEFGZkWxs2jADxPaIso+QF85mkCA1WMiSwf/Sn3Is4Djq9BsyfwZVg4z+G7fiPljrAlhBrwMK2qcDKth9YLa+lJgvZJBBjEjNmssSXEfDd+S7dKb/buLf9zdbOj99v3f/21n1ylncD9C3hFRhrApHDds7ZS1dmNBBjs4cOWsU+tmIS/zUXUNA8rryXA3zwSgfNyJ/FtZ19zA42pUaJ0LFlYeZsggJTURPuHTNCnb0oQi5C079DEWsROzc7RwIQuV1ycOxdGxa/mMsFM2p2zIVzVCABKXl0tGxJXBbUUTMDG3E8IWTTPc7rlZUqAGYtyKcXLiMKro5lx935YJO54+i06ZqFmu7DqlZOVAs6itwkerniAQQUkD+KqH9LqSPINPl1rkjHsLIHFWxM24ZaTP0YVnNkcFktNw/7s6l/rE4zXwKs/hSwGUBbOeJeHCISq5Ik8jMb9Fls8BMwnwfPM7tA+sMu6E9gjBP/GOSB5KzFDoMqqmvCzFGXGPEXyAqZINp8Zy99zWnB2fYCZm5pZAwfw1gkg0Vg9dnTK5nNmLastd1nAn1i+jLoQ88A4mOIAFOFx9K2LfNl4Hkjj4ho/bKr3UFXkEKdv3TbY4HMd3EUOR/dAiZXV19yUX4MD8sobSuzvHTxfB6cnQd+an6qgxP3iUuX52CcLsiXX8AxWmgc53tEY+hnfKBHfYVZfzp0IMGhBlB51Rt07Io0K+cgw85hkZ/sP39KOHLAKCa69ujJmymdrg4qBGlHum6URNssk1vaLouWZ6IzqY3BsnnwRKryld9CHCh79bwvqnEJrX4BTOSleQuyTpnhwaBCHVDVFfP+5A5O5VxJA4CnykLZC3gbbmVK5AVXtubu6Loc2ZyhuUioN71UemxvTI/V/8fct3bVdSRZfq9fAZRnGaos1LJsTy26pjVIwhJlPTyAuqZGdiEkkMVY4jI8LFNe6t8+e8crI/LkBWTXzOov0uWcPPmMjIyMxw5qVdR3zSzX6GSOrJOO8Q4DDotZg3PjD5DDil8AbUNj+5mQknyZLV2aDQbYm9oDQxqTD5dE+ocavgM4d39+k+MyzlEGY2ztCTNKjQJYl+FO2rT5jtuQWNLc7dqnFnMq5QVIOLdB5/JuVCmaD6tkQHvD45z7IpUBNq5goU/KZAvGa1MTp++62Fv55Bp2RjdJao3udSp/lUQEmQTTJn6uqTbcIXuYIlFaENiC6OyV1ruHUi2sdyUd4q+pKeyAFZBhamfUEQDKKhLojS2PnhSubeIOTVUMtdeV2NvXlmmJy+rm8UZ+q+aUeFXkZsYYN+9JrIj82pq9PzXzS1F8u4HGXPTa1m5Ixb7H/dRTwGijecvM40+1jJLFmv0f2VuoIjk/EtnDxKvice8O+LEILR9zmzNNzJzm0A/yEuMqo60D8fTDtjTM72SXv5JYJVYx/POrn6mvxGXIjb6WOfxGqzG/44FvlLM0FrDCjIpDV+DuoT+CMeoph3XB2YIdb053nhmZKIIiIugPX9FYPsEoNN/eaw5ocTQiJ0a6Fetb5ZK0lVnWlfeRXzlOkESNycW32FF4u7I3DkgdfpyONiVe0BSkDuE8TllmRmmIbvJH+/R8lwQ8rV9IRsZ0kY4MnwMD3h+8lGyRtGZrdWprlg+SGcLKwUQRIlcXJzDBahh01Gq5qsdDrJxE2vOy5pI1ssAUCAeznTFqfWELbq1Odk7FNGOm2CJf55PbfMc1XJ4if0X5+r5mLrAwF18D/zP5lhS/iRHmgQ+vMyvTFWNKJl17vUsEi4i0hUhHKwn2ZD8ZXxw+/KLMKCvRmGVl71UcEm+qeBJkYh/TfG34hIGejq1u5cspa5IRj1cXknZmOwfQFQxgvOyW5NJcbo9PMbbUnP3AQOwL3LYw9PyRSLyC/JO+M42vSRvdFleqcTFwbDgfLEY4wCW3uz2ITEzrP4KoRBoF3jsbmqzoVP2LJNoqNh/mQkzcsbLTYzB3SQGGwUYVnu5S/Lp2TumvcNLrPQD19fmx/m/Ul5wGlfxIEhO+2S383Nw1bnTQ0iOxeph2zEslgUR9G3q3hlgRlcnmzXZTzUg99GWQtuTXy7dkjGb91JxknoYM25a+DMkroe8X3Bf14JPM3LiAC3Hwq1XrTeYcuNHO9qh3APVGluis+IJW2+ozl5f4m5tC0qURAtPUYGAm9TSrIyljCB7gmzFNUkulNUHM7nZw+ujZ0d5PeMobpVwzF62M4OloWuH0N00AIg+T8DAW6VP18g4BIYNipSB/FTvoM9ALIL669mLs8dYLyIko/btQ1uhglaicFaX7u4S6ZmqOoyX4Vvswz9kWXEwfH8I1WxIIdPvdqh3KY/YuS9x2lOsb87qNSOrJS1hejBukKK6P7X7EjT3o/YblaRL+5W9rcXbsMcohOyYxAPLFnm9f/hQoJA+E70XLCR9qnH/sLHVtEhrLsEmpTyc3gQkjGkbhvnTqBaaqGUWhEbds1i7KKjV+MPESJWxjSyEJ6fYS+AOvBdVj7jXs/8EF7KNvDzm5fupiyO5mzmkvHxG0vfgei7iZv7EuWCSeNG2/cZuW0iNH9TLctEMJYksvE7h4qQEMyyZ/QD/3wX62m9YtOow4vy3v4L+PpYWdj74jS8gwPJEDBY+HtIGk3DQHwnpogzYtaceU9F6H1l4iXxMtx+DwpcSHdtOKV+y19sDO7JjZYbWCN04HvUiQzGy6orYH2dFlulWA8yRVbFPd1YokvH4/4BxFAl84Q0iCZuS0hUsXGo38StKIr5u1QLnVFNBj2MS3s5Y3Y2vj26dbliH11peuZHy8/j93Hz198GDjPh4zHbgAaOCzyKERm12jxizdNaweDLux/CnGGv7bwtdbG9sPdx9vPH669bcGonx4umqJufmf3qrkqdSiJqO35TkOLnFAQ5zr7u63z7Y2dncRuBpBRGaPZxwsPRKgCDqG1QR3OYf0EXWNpN6CP6ssE6Vdt6DQJ+gNLNPIZ3nw+jVPBo2KtdbBXSWoVbTXgx6QaVgPpDwd3oiHJsEtdmnUXcP4GiZQwcYBDsDhO5bbpbC4++rk4vhsdnsV8Uj7s3d3L+C7tLJ8G+7oZ7NtieVbXnpz8LNDF0ozmmvAQtxt4q2BpoJV4ceNddAZZB/XNc38gF/QrukN1KKJJUmnOgkrlg1MHWKJkhPAPIVnb4kxgTeCxX1+BB8QmWmYBw9sBvckZR3eoQFbfdBFGOLMp45Lo2M62/sR2nOsnk8o7W1E6F0W75OJf84pAAYOTDEuJfJh+gDQSppMbvJq+xyLCt2u3kcnrxnHQhuY+HmniDBvDQdM67Mu970TxGRbL5F6Fn0u6VY8l2lDEZeiOemNz1aag+z+ghguIWyMVJqlry1mSZ7pdpJ4nX0IDkv6tJas4W3tKxEHTFUNZUcamD2UstF5CRsb1ICwk/o1HmgZzCoNzPIbPjmY5lpZ+oa/np48gPoKt7zJx+jP2d4rOLaVbJR+SwhLtl1lI5GU4PvRDxzycWvKMn8FoSUXI0+TBUIInWESp9wSZxoV/7ukvXRetgpzBcB2EEzsvvniNimVNgh+f+CG4tX0TC8iH3KiywlqerryNc5A6Snkrrj3N1GEvdIR2Mum+5JX03lRpy3MiiGcnyLm6ICMrB0amITh4M13zNxytebJFvKlkBywuohKW00lEXcN67OzQ3dv0C0/yEQj/qo+vwvLn/xSiqgEgtstFHMrPEutZCQVaCeLKLaZlUsOafhEUUbek3yRL6KfL9QRTTzghLfIkXM0eznD9ZVOTad77yuHnPCQLmWsC92ifRdabitd8i5dYQZoYqVxTagJTXnfVPVNu05YpIBYmKiS+TZEKW6x3IJotlsQ9lzd94QYlHZU04e/6MeryXo828LlKi6ss8yg3uLddtFZLbR3CjyrM2GBLfQmBlPKiRVwoxMGmsUXBUugpNyfohWSk7GHuifJKZWbodm2dtGG1ZgBv0bnfHtSMLu8FqUmZ9yqOmnhnn3nm5Cg0+/ftWXIXV1tYZFarY+2Naw8H2P8QqDLyOorEDQiprGSgsYJoYtx2OVE4M6vIpdciuKziYOuX6H19laTclhaIM2+ofMUeJ7aSXPzmIh/4aiDvByaFRlveFR5hH3IReZwY7SS840NjjOdl5GKSkHXev6O2TSPPp2k5sUnf2sIHX/xrJV4+DaL9sTCN/UvS9MrcJ/7MxUXIqLKOXeb+b194CDGzOetjUNQ/d8KVoAqzVgZrzE4Xw9PgY1DvGw7ttMRbK0USiuUcC3XgjELbDjnEvFhv+9e+JxkGdq3gi1e2xBhaP7x4EBg0aG5QX5QOS9TA/p0ZZU+Pea72BIsthA1zfcqAxAjxnSa1ubeLCxZLMNn2pzSaG9/EJ9ESSdvogRQmPOoFwkl+IBOsnlPj2EgmvRajm1I8zI5MjED7s1ESFkmsZNokk48aKT0dr5kqFupCoR+TrMQs5bzZJZIAklcuUeaY5I1IsDS3068suhwrVpRTfI8wzF+cDQ7/+HN6sKm3hlxScSNhhkNpIjmHYICOx/fV/TOpt1cmsh44D6nwXFNHSybDxds4nrPGWHaFjPNFd+mvBy9uOvT81KvVPwDFxers1QE7eUMSKzcJ+2QMjcQ8GbvRXdcNQcISV8n4nW95ZqV0J5mEdLGI1JkPz/JKw0MMjFHjbSXwuVCNtK0mzkie8FLf1aPzyFbeTUN46JdaBZlprA0sgLNKBDfRI9E7SsTJxoPLihcfgnuLk+Fs5rNKffD5uvqngwNCCl58tXDgqdFf/Fopr8o3bc9rLtbDaihZJr47z74YDIkDoBDek7jLJH8coNtTC8sPqVUZghsZOZrPoWXcIlGtewnb4HyiVUSc6wjdHSDoUFiSFZNH+W4KmlfcciX7OFOpncF+tyTTEC4Gu2HNpoL4l2VUwDAWuPtinBxFh4deePj6defR+wsz6L5uqdYyU7QwND2TvTy10TJ0VLOmUnbqtOpatYGa1col/vBX1W+CsgfHgBEV7hsU1NlpFUZGwAmzS2kn/q3plNtFGt1wlqXbgk3JorC9O1AuRTd9ew5fgwnNSKKvDuE1/ZtelIzpwzd1vy8KSNpAEG4FutAJJPWYzpB6d88CAUq5PHggjb/2NeIHUEXgcKpHlkfIcGdiqW0LGdKxnDlXu3spsVKiqV7/j2MT666YJjur5AGMbe8V5wShJXM5VKR77z1x2AKdPuk556ilmvVjHRULZ0C+x4eozojvGXjml3Evcs3EwUi5mIXIAdpAFraV8QwlchKJkHfkzVXra5h9+s1SW+rHoaF1dekmHvY1VhG165DtMJbRECYRNTLGwOMLtG90G1HyhrNwdIkyFaNwVaNZX+LVkfElhXrz0mE6UpYT0bMOyuk0umgqi4JXrZRaB/hDw4VODwjBtc1i29o7MMe3FlNh1zZFB4d6XKcdIyuJgNRzWU6/waEbT+9HUUFst934q1+qLyY5ErWcJIuXtTSZVLSXhATzLkvFAVaqzHiXsmhLANCMUJXejbe+FdylBrZSRp3zKN2Le0c3W1U+xE8aqRY8grt7BQaglZAwJJhW5VLS15E5W1tlNMOZar/14V/XUhXr2QAqeoCJ131uM+anm6c880iLhhPLBrPoHxUb3TZBp0Bops81wNp5XPh4HSCXbdQMtsLvGxHZFWXRCM7oZJFH2dkCq5qZxR97qVay22qdkgz6PTZ/CXMSnP59wZPiR43g2d3Tn7RUmhRRoYHl9Dx6U0vQGNbXx97dfQDss4pDdWaxZCHWDQCctaa+XBUXc5WcAOK+YNRjf94e/hyUiMf5hoFSgFT58HUVs/TrfsbW7vfbPxN9IeK6CxaU/64IXDNq/8bt2LcDxSWmXHe8iO/pH5RwmV3nsKeCySEe/hhtVpdFh577+mTnfXNJxJKC3ffA9SEGuX/G613zB8ufxC1wX4J6ABDgvHykMkFiZ28hM+whV4ha5d14R2MchYuqdiB2rxs8i8gh+mfBpCq2jpLZ2NpGImXZqKDgafR0P5X3Eckh2uXA6cJfaVKhbi+TpU6mZN6tJt02ujG8EJbAO557QksFlrqA71XWIXW7FXoX7kK7eOyBqjpH6tQjeuPs9kzpKQ5uYf5Xl6RKq9Nmo827j8ATf37xtY2YG3pJaD9+fYRFt6JwjT8Qj32ev3eN0j9MX2/+sM/nHgebtz7ZvvZYy+kwUDAHmyuCdrI3b/tbNBt4XMiSrb8GUf0yDBmbYqmnPMIEVpz7BGX4ZTONV80yNLmFUPgLSpTOgzeXzwyb62bPRH7EiCw9lGPV/NPMpyOhed5dgCRZepzaVHzd8iG5cnhY88wYVKuXZv7uaTfMJuCtefwCO5eDP2UdG5t2dBm77RAJoTlOzzexiG4Yn1JHgvczl99AaOdxkxpEyYca2vPg2pQvc6epNXNvtc+rJY9g8qIhk1fUearP5qWExNp+0Dinuy06rYZPfZawQHMpMomRC/BFbmUVSx8kdv1vfn0Nq2Y8YzS2+iKs9/81rhHdjIur5vXd8Twlff8xFykmJQA5Fde68PaS7FqJJZZ5g1+0b4E8HRWLMoB1xyFG5V6Je7s+eQ0AQnAeJdLtgSEVHjnj+Ngs8f4ttt0zlRbBbYCfQX6eFqBs1SReLoUdonTYN5eH/6Au2mBrAYpi99BvBWCB0BUI3heDOHECbCTqCGDaFrMn9Rk3ti6wUSela2CkRQ2INQ3abEwjhIkSwQkRQg7PfgLWPGyNsplbq3eBYLOwR7zmxHwJjyBFVMHHu8RQGeAJpXDDTU1dPIU05wGDNC/z/tc0kmraY4XW/Wrqy1C0yR4JHsaZQ2SQz9PDywt7BTyINzIlzx++9X+j386vaGxx4Y6lpCObTKkEYocnhYMKskhAJmO5mspLbcKFeXBMhFJT4CTknmSrD5iabTkHfc61fhP1wnIm872riVawA0jYByIKifWx/w9xkh3GO6jsKFanfaVm1gzWLA+6+8dDw3sfS+oO9FeZ/VrdmFvE6WLPu/UMw/Llj4jZsgAD1OfQXTgpmeSABCraV6UTM0BtUw3Gj7twvcGx7ddZ2woI2jmXxl05pFl5iUeN6sUYKLuC78tqA3ac2sINBBhaorqHtjiAg4Ps3QJQ/T5kj+n8WZ5/XztjAiFU5ST1cWp62C8dxDsWp3KTwoTgAyqFZ0xGpX2RzIYm+8DkYyf4uIRQox3ut26rY2xLHN+FNLM3XP4ApxIo8utPnLwJhIpT2QyOZN0kvSj7MTu6aXpFieBm229wRkMm+Z4M4H7L0/vukRMHuY35hUTiwVdb1NSlCvVbypmsf/RdJ1/yiBDylUZb9CSHVIzbpmrYi+0jCM+Xz0laKIclNRcamL4A1G/Z4Sd/gbKjfOtcMWTtnqQCOgKqJ8GHKzUiKWXtDJasSfZVVoDm5MYezbTPNf4VFy9Dvc/LNKRCw8UsCe6kHEcUFBn/FvE+h/+bDhxcF+33om3ntz01auaaV3XzFHd0bFQRU5L9+L3+YE5ZtMh3ucOFBMTKVxNfN41qRxHcwL0EqxlO+tv/j2fU2vLz/++9v0fV9YMOUPLCZRozh/PIz0vrlWXIjVkxAH4UiYgIw+cvOOF5ubfgWi6/Py7/b0br7//5U8AOMXfC8+/e7+IrvxhZW3lDrv1e/yB578HKCp+xChX7qzc+eRmikLTNEv0F5HUB9xBl1Abw9X0+qL4X7xYYyOwvwIfKn1Mk2EEryXsqILSSzT/EaVmWV/mRC45HYqh38BGsPYJFVVeK2n4Gcy/bMHaRC1i5IqSKq9TFUpink+jHV2RkhBtCKnbBvdYHxK8vpw0zB/gsvs6RUuL5EfTGtpWWFvY2nzwMIFa4iB6oxxchxb7Sl9Eco4aRcmBwGWS2bKQFk2GVYPpJ3GWbZnXFhS8ZTlnQoqAa4vKNEJYQwhcbKOCg1NOgTcSqQuTqGa8yMhbk0OXtMVSGTc4+KVguHbx3uVrbfgySBcovY4vAm1uY2dn88kDQTSNcxuHx9tDOJ1dwHDDP6BYlMSjMRw2Dks78AenAfR22bASJKY+d4qhKtGw4s1XkfyNBqOqHOqxQoIEA9foKmCmsHqTNIeR89ak2/+43bSRYrX3Tj+34lwJK2YiWUi0Rr5k7iuNEXfSuskItEIve90FRgaXGp+nofhOlwQV3O9hzcILStex4BWw5EMX0Zb5147V3H8VP5zB405yqvzd6zVJce4loL4bXgOIX1uG0To3GkXvKFwz8XjzmVOR7u9eiIzhhS/HbPAYfMAmGWs3Ndl8IM85MnGIworpqfPnk5cdqxbRKmON44OVLu9OBTGQcE4Mx4cmZjeRHnAR8m3QAvJAPajfOlssVFohz0j/ijXlZqTOsn+ys7RuDx8kYAusQjTuD+VmvRL10zSX6zdAffvuqlns900C4w9X746hXkbhYzbUX8z8VRy/sUNbcnWWHEVT/icmz8tosgMlBpahsd9gqc4nGyud8MSE4Z+ZYOKsgSNaI7L/85H+gCoHu+G6NN4+xdPLPJV8N9kHep21OYPy/mP2w/VsgU+euppj928bO5Rub9lFjWlbVawcB1Li9xGOMHWlNrFdZk0cYXi6SXS4yejFkp4+ZfXtrxIuSC8OzRwTcTOMDrMm5P8+jlKiXaiEgzM4zn3E+r2gSy8ib81d5GDhnuvuWiwsznGLsrwItxBrDY6viDdR+DfLP2FOKupzYipB+ZjOueK9L7DB2JrStLYsjiL0VQECBB2GYOWuDUFOFvM97Ed660xD3js+NF7xzTlkzyM4gpzm6W95V8VQGY+Te1NxsFmfdPsYMcICg20aSv6GR7LMpIFfM4DyHKZNx17Et/ynzDqF6f3iafx2hjRWlcc0HbNzZUGWFXP+t2rL5vV3+bmPXbbpUqwbE8YEIbiHtj3jzJs201Q0E+1xtE4ONkczXj3B+pFTHRBlCZdqCMyhHLBlewv/6oZU2dWSyvVLn+oeqcSNMtQ7W/W71R95f3b+8uxUBzU43Prh0NY77FyozrymUjGgyKoE6gowP2mpv+OTFkbKXc0tIQZC51mT2S3l2/4rjRNepNeI0WkB5e/D5Y0qrVdnG//nHK6kSQKQyeoCX1pHSgPWi+wvdXLw8hxHIe/RI9F7oEhfXGwklURrXz2rUCK6TK0tKmzRH/eL6lFVjXyJBqVaaFHLMAVs4Pv3XLaFNrZIIfWz7oKP3MIx2WEfmC5BApHOPPkSHvicCNuQ4AUDmBXcLkc+L85ntk99Lu1XB1XmER72ti6OZxivPk3gP7aPO9+excUc5Xs9djJ1R6TPRM/wBeqAWJ2MQ+QhKD6Ge/IoWCum5h+I1yOkvJwzXF2JTZegbTpbInQWLWeuKWEo2SVACcY3InN8xWbyjS17Iu8Zl1UzM6Ocpa6qI++DUtI4kpIcPxJmVFnRHCamjvheQ6k2mKUrklzbMlkDp0z4m8LNkfqa/YO7F4/4l/uaUa5oGNWFjViFmQWDPVdhR4myRIjgqMRQ4ziyjFDaHkkHuBZvLyrx0FNYx6QRjjbDgnUcYQBWb3JwYxVQ3EB7VWLQGZv9qHU6hxgPKnGsebMeWom5R5C9b0bLjziT7I+85EPZ6HpcfrA8Bc+B0pwbalH3TJKmIfTpDcbPXWiw+8zNoZlzyIy4syRKilES9B+GECjRUKSZsr8G81xEFParunB+BN+wvcoqYkuW3ZHi1n86GFu9c+Sb24UD5CEFjPpIxRGYEpgTyRXMXJPYSIZkYVaAcJAQNOFoqBBO18SFX53PwStl8a8mCY3oylaWFfxhwfJ5SqCbnBpoVb20Cc4hPt7BQ2nUxyoiHxKGRzhyG6XK7jS6rkqlWvN/l3Sv0Jedg2I18NWmgbPzkpHTb5hjRIBUsNJ6XMm3KTxu6GprdWaG7M3wLlw4b6KcFFLIXVEppYaNumN1nHojyTNtsCRwDgPtJher1K3j85ewSSJcylZYIzR1qH1mAQoPp3uvkYXBSjjyQ3DfiKqPEgVBLbAboiaFbPDP58POdqbYqF5j8auqxPwATFdiD6NFz/EfuGfMFKTiRDtAs6Nzx7B8re9MVqUaD5q531HBwlSimG7uRGCvk/QnEc7NaUBmxlQsYJhNr24kVP2ci8wCf9S8h4BHBZrnVVdcW1cX/qrii0Wb2w1OTeT444L+zBDwdGuKV4aiuSPinJE2mCtFuCpMlfKk+64EuIkjGPSxZMan1kHkrBl3BfyrGfWlSx36Sb7XTcne+MDHoEPoH0OECCPGXyDlDsAiLt9C1hNfPxuN/zmFgeh32lBuF/Ltd5xPbLf4uhTeM98unZJPl5uzFR4v2zvrO8+2i59nxDJ0LEadIoWL0oDTL9VVJ6VfDwfMKxFFpoPm78VG4YcnXW3+DKWuJCnB4RpbuvOSY63qeNa9CH3oVGrWvFrLI70dw0AQOgY3is3tp9mTYor4YEkTireS0QHt8Nw+SgCyb/UN4500VeHv7BjviQPqPDDHD1qc4DzWjGPH/I4WfZm3r9c3H7HvTXCvLrtGWHl+xcFx4hwc02s5gcPew2BKY4UIVEPTaR/4PKg3Y+5LoE46J5tstCslb/roTq4Rfgu/4gLBTssU9Juo8Jxyo2wEufzxhA/fBxP5xoRcvG26gAnGVNDEH5B4/+PZxvZO8m1Hdrb8wtxw/LPk3u4lHm0+3pSclRzgS8K4rS189eWXt7/i0tl3sBYEzufawi055/beHkIaReHbkmBPcjSvLXzJP8QhADjAsGivAZKPjySTJ1UCYDebR4iZwUSyJnnZLOleg4KUCqgcSt2+9S//9XMPqdneePT17vbG1r9v3ttInS8gpl+i3sbnPz+4/ZlEJstPj8s4m80e7Z1oWjQZtvog8ZfEtubZWdXH2KO8tn/yS5pd9fhEDjiWAKAn/2uq5reH70AcojcZ1YiMmWLG5xF7eIS7zClyECFrcsw7t26OwrDnQsLk35Ms6h3uqpxMzx+t3914BD4h3+7MsN/Cs6F/F8tsheT377gxxNtH7CCab9Q+SW2aGxcYhr378B/qcmRv6TVU/X2eSn3LZpuiX02XR3naBDXFWt49IP5jkid5+pXaQySjqNAmpKNtzSqe5tCwRdOH4JuCy6bZ9OmjYu5gKcc+nw4weMX/BBSn/zsoqayHtoZpsgY9EaF/rNmb+k5wd0r51tFciqJL/CFG+Hd7P2/VTmAdhxFijNm9KZ5cp28OBW6zuabsnW6j1odEHRinKT6UAkE3flr70iJ0R5drpdkoaPjE2VfKsdpRybS0rKsROGvQr9ozSUFZuuPLDowMuiHdFSRLGSpszLwMCD4Ok5ib/kx+rUrF68diIShTkL5MxOz5TNkGU1T6592GdLhtfx22ZNG84nwDFfi7AivbagELYtn2oNANtcCB9IQbvHQX/L7k+tOgSrXMhX8OTkAJL3ZBWBkm5WO4lBKy/IHsmy4Pxlw7pgcw9PC/sCMShePuRcu7X9u9Cs83PhOQ5BRjr/vayuofXle3bayMowq3KruxXu9zSyOpVCbrzz0012Qq6RAOET8Ibg+owxJcrCmfzrMSLkoykYD/LsCtYqE1X4IrwGatRionP+YLzLSO6+7FdnjuXgPXFnuNZnTSo8CCyD3UQh4Wbq3+i6yo2wodz+CId+WDfUgO10DPLVZiZvdQHrYNQYlylKf4S4UH4NmtkkuotfMi0C2kJr20m5JMmctrmoIuA8nY18OoKvKBxBayU6ltiSnYZWQ7gVqYjaFZjbIjRzFTviTDQO3VsiSp3hnBwBQzkbDETmW6KPkwxckiCrArYUxTc5a9oW8GVK87M52SRKXkKFGo/THFM4g+lZoS9aZtFAuXvTm0e5Mm9IaRpo3OlJyyVpuwFnconEI92Rmg7uKhaeNdAVQrHszinynN53up8f5y0mCeJnQvriRSBWdIysf0pH5DKCQklfRCnOrKRE03rXoE5eo8MJ6b9RmiNnDdN1QxmP8VtVv2LFXMggPqAN90zrJ9K/UxQ3jYoCepdwzR9z1dintycE+esl+ELwTA12QgijeRnIta8rlKhs1VC1f0k52DI3D1eKn7SX2I/FnZtOcCVKs8qvmUhmBgWLpxlBfzJT+OfCTueWUfqIjDZlmKqbDxU5qx35P5SkRf5iubSgTanTcR3CTkSo5l4l2FVIIc0FhdYrsipzUaWgU2lB6RspLQ7EGvmdacJhW/MOoq06aujPPuxT20NFnuVmBwKRlNQCjMB7kECi3IPATc2/XIKENUVM6u6FmjhAKYKEqUHBg53qI3LCKlD27Znpbp/+ubA3GPccUNQcVVnYy/efrRPKMb6Y1oYalltTkHqZC48Yn30CccydtRn1lns0TZZrPauLPIGnnCOKRFNUDV87EOANY18TajrSzv/DQkITCQkt9M1ZS9D+z2Yx7ilmBGhFhCDtE0Y/sKuiesgI7LkpPORixDOaMtdOIrCWI5eKfZWsokKWuLTS9/TunhGvzkTtu6dbeXzZ53n3qk0bMyiTcSXoBZ0AkVyxZ3pMhCMnli/EKVh5hVuaBx66EjDrQsRigGkn/NJD9bWrXuETLzbIYaHCLIQNJlu6mYh1a7T3h/mDJjbmrL5O3gg4BigJsWNccuc6cnilRTN6M150K1XjrRU97NG+BNGQLXJZVjsnBrX5c6Xd3KirjbYlmPW2qw4IKEbzGSK5hTHjQ2Ttmgddu3lgr5/AhwXvpEE2goM9AnOlm2YMadjDGJqqA7FfeOfryKQWYEKT8sbA6h25ti8AwYKG6Jn+MqaIkcTPxIqQutgxaetkwMBRU4X/Y+3MB9W96bPASD5EiW8dUN/bW3soLTKy9CEyhi/migP3x5grhEO+LtamCzlyWoFPwV2MLYhrjxa7yZFWisYRGvB8FRw2RuHsAlcT9hXpB2M2K1uLNqe8xVSS4QUWkT0wUm/+n5yWNueXBcrRrTJD/E/td8dnIaQrzogYBlS6bqwO6eOzfMXi8uem0ZQ84vv28eBpyXzrVKPmQIszR2J4UfGflIej3jdTFyC+OSESHiWqXfUFK3mPLLZC1XgISM3iiLkyWylh7RbYeH5saVLyHeNV7fR8NBXqJ008S3lri/c4ev2akGZ2d3HcqqRmvFcxLrnyl0AZrrLi5BBXSxsoqCBXtf7hltZjQATErEPQCgI460IjxRy1jEvXyvGogGQJJvfJ4Eq539GdEwa/KGrttEvYqLXpfFIV+3TfsYjujZ4iGR3vrAxQc9s72YP1VjS8KUeF6DN8RNGI7B2oPPFpxgc55l7X21wUxyVDECgtd3DYRIcBLmKTvXPlOSfjZW2kzynmGWoyhqt67cMLDJ/ft6v2QHoe5Crbq+/BNUCqOYAdEO6yc3DvchJByeRYDg1saT9ccbMMcARus+7TC3sQtj0Aj5BNMKDWPLCFHUX8b6jsxvFLPQuLRygOE9v8/vdXgU/s59BeWmwhtK1cF0uTILt9Qwl9YDs3rJYauh2xJqkkx2uUd3QajRHxuLDjMe8c5hPU/hK12paSrvU2ZPOfvr3oXIhhQ1NA/5+GpjScrzS+2cPzJlyZXFoB4lR6Wn87i09fvqaruC04pBh5sgdD4Wjy96qIG1vX4dGohRtTaTpX1NjlsDoS/VLHo6EDZ4RQKtpJDhKQNpFlJnXZwBnqirklH2WsmtGTudcu1NkkqJB6Y0H9NR80BJpKEMyCm3j7hiKlk9cvLciewfLuXyPZMsxMOErai7BW5miespu4DLQFV7+2EERXmFZcjpGkUyM214XjllKjnl4Yiz9PkS1bqc4u2mORMzISHOTtlCJeTGTAuEGs79V9TQs24RfV7BmQT151yRCsyZUS+0pQlvGrac0JmFIS3O5UjuCVwyyMYtVFREFLtRjUBOICzqxb3ZCY6ns4VPHYDj01VP3pRoVgkSFBta8RhHT49q588mizmcO8JJ9QMa2/QX/eDIXm0s+GDzdIfkN6EkO+XyKksjWtE0b4PthU6qFLtn0jnESjcZ0w8GVpLXRtOaOtilBzLjgiJ0UPoa527sH1F326eP9y44REFil1FGz0Zfll5liAMncMpJdZdUCq/bfHbixKLws0GvbZGF6NPmzquSU2lPF8fWIp/2QunXOtcTAhcVadTU27GAIREyFn99mo6PTzFbB/RRjER/kYES9M5EWtO9Y+pDgZVsGmxJ3Qwh4t6bGeP2PAzOJ0z4IfWtPJNEXWbKAInB8YQTpzjE1tkMb3VB5gMBRF/qdr/jPUvhtBN55/TuARyyZP6fogdw7k+NkUfIHIGebfpHVTkVdXVBId2SE3XJrD/rhD5KJ0PQMktI3YnBH7dL4l40ppXCI01/K5plrRZ8/WKdEFWJUzXfvimf1OStWNGDn8URdu8tdRLoksU60X1WFtrgxrMVfsIS1IsD9c0jH4s57az1qh0Wf6CFTwVfi2jrZh0HY0adwym9LvdIm9AVrkMO6IHvST8Othka2PbNpVrYwXaaOx/A7hfvfnrZqHSooxZvcP3JOykCF7CtfethuPQf1niqdoCpRw32+2ra0arjjhFDiaEXfVhiZFj0k8F1GkqPK/mvWiiluuGBO4eGPvmleop4FcjmZ/r3Q6TyajvHtCVmx6aDAibpVEhaPKqv37KSkpMRiVkidnJjmaZ8HlQkc/WPTUYnotaNuig9PT+Gx8PB3ru5Gppr0Z4pgXqFfq+/bnVcpTFPLM/10XS4u7hM188wVy1L+9wQiMUAkHR2cWRedhrmDSgLpW7rjg720fdNlWmi/Cg1tw/Zm5vDTP32qdbIfNQkY+7cm3OaWi9+p/PWGvQyt9v61yrgkPOUz9FOtJod8hkYf7s7m483nj6zhNFfHXxhoMxP8Qr5ne/CZZYKC3268WRna5PYrgB2XbfXKZ90fc3a6WprL6ElevRoe/fZk53NR7tPn2y0z1F5uwt5H0Hjwl4soiUTxN7+O8QkUcklP5iTohRNirGQ6iSLDREteE/XK7FQknANV4pJfUi+zVpBxkBteoS5Nnaw5Df0635H68wSr9WpQy03I11+ZifMSDa9wklNDE0pShGrX9Rwm9AbG0SseXwt3PpqZeG/WCFDDUn3+X1GcLw1jKLAc9QLCTMQv4TpqIjMvtWyoQUGResykyvrbCM/x2DZaRxuukYCLkLH3uZHOjA0RHT9ZThAnWVRzaWqLL/AY+iRe3IGX5GGvGaOERu33W6tEb3YcjzQtVHoXzpEqAGOPHnELcf/ebYTaJk/k71Nye7C7rppAtmai8zJxJQ0X4pUquTFwH1fouVMdrQwZoQ6/QhNT78gwbXiBcvNKSqjqLIosL+TpZSBZ6lPDh4zonNuOqe8pQdwQo8qJeBAML60Mey8+9rPOY3RpGItoaxYVGU7T9rhjbOiwPpC9i5pBmv2w9vZS5zQeji402N+pisvp4euvPxkS1jPgNUzD/6+sYAzGzckIETlRUTUIU1PPGz1OpV2Y4kQN2srf2xN5UcD0zGBOnnbsX7BpTq9/ABxS15TycFxeyRrxpn1k6h1NqStbjYu9bN3ZXvzwPYZ0bgDr1ys6FKhGnH4abh68Qe+m8ADzjkMRueGXCXW5S9x9Uu4mKBTFTU4wGk+J9o6hqfYjQXidCqbtEqaR4Ex5WxgG3jtijonvsVuCC6X4cMBf7mnGJa+Apabgu+5n3Cje0wDvCLW+8MzuW57Yn7tTwAieqV3MPt008cmz+c/EoHz8asDpH5xrn9zKAuI0fsWhRFCLKq3r+1pS6oRJjXb38ELRkxGWQvJtPEVhhnM3mtojETOLBHkAnlEsqf56e11oXAXIrrtoHEzWkQ56RIrKEpWl80p+v8guKWeECTNfdJcYndQi4vrgsTZXNqenAGkFG8EgN23kTbxGBiILXMo+nCCdMJeJhVpfUrN4g/Ed3lpHTlUJK8QsDU5DqTiF2/Ozo7Xbt785Bf4dpx9SycHaD5ALCebdrV7hURTR0jdc/ITCcUHjT3r+VAIKgM6ur3i13jrl2prW998s5Iezo8IQwBqcGttxkp0q4GacYOdh8Ai137141whPKKG2zyhysvkGvMnsbIVKFLeN0F5jpgMgr2hnkYlxgOPYSylZ8NEu9rwSFt4zbTImtmyXW7HRbr5OAjLo7RALJ7D14fqLK38z+CwJUADG0EDi7AXBrX7PbPYA9sJ3Hxu7aLHOv2yzVq1hyPHoxd4haNi0D3RFuYThfrBeuvTNB9z56TuPY8FusL8lJTu6qUJdZMMT1vsPC95K+svoH1/5L0daMWWgC2pfRLLD3mQELHGDSmGLt4luD26HGht+rJ5ovrlT7+pmmL6jDBzulJZZUeXzJ0jz/ws4EDZmT5Nh1vO9AozL1xjzg05NOLl0l2up01pjmMnqEzj4uwGVDiQRv53Tj4dUHJghOdZUSRY+O7MhVDGf1kQHI/0KlqI8SizuQJuWQac0NAVvrWXUBDdeWQ0Y6Nhk69n11zpxjnGa97tWjEdvJ51t8piUAgJu7nit+IN9n2yBhWjkzu1+Yb5KaFD6yu1aHjfyFJkIE9P/SZFmk6Pi22x+lUb/wOm9DwLBo5bTZ8fgv8cwtcCpSWo+7tmZA6gxVGXL5u2McCnOk3X7dH5Tpc0Hwc/A4zyEuN6QtG3fWGJ6M0by94F4j6nPzaQcQQbksEAWrtU9wFESEKGCq/zmntiN71dTMP0/XCPFAv0kUlP6rJjRPv27ew9UZzai4mHgLoTtD7XQ39KBToB9LZi8iBOccPDnhyeveG4nivompJDniRfkcYXGfN75TQkJ0mJHA7M9sVFWbdSHdyupEBxVtYEcfwY90Gk9saMvPQY22xHD5cqhqtIQj+rlukZk9ya9tsQdMZPPtm5rb/aM6hmIJgToikie+wKA9wUWjiamt/EDuGFH4jNwI7zYuoNKDg4rgMQNsBIm6lyuMPzJGmwiD/RcNGkpPEGCsU8F022X0F0KjFHmCwIvuz8BwDMEuukeA6XgBihqnR2CgEYKj+1SEGr+q3RvuLBNSwIXc8ERXj/4OhCCQcrlNBvgFzw0wyG6PTIgmt6/H8JTdO/aPxU+h3lA0g6AMOZiJ14ZTfXWXTYT9sa6ZH1YNpTIH5f0h/KUnYEtdx/jn7U+F+DTKBbPK/fSFKRoaItoCU70AvV9KKU39oH8m/ObhFpDwRGT+WvlEXkDu7F5lJtPsJZ3kuqQQGINc9cia5RJZhyV54iaTUS7Zp7sJ4uok+gMGQxdjk1TDulRZ9qehkNh+SJC79nP72zgQN/q3bE+ifmCivHjSPbouwe5ORi7m0hA9tEDYREa8GVBX6tml37kD7kRYrBXuscOG2z2EmnXfJcMDYn8ifFrUdJM9YJXeJ5yvtP1p7p3Sq0TkWAbiJl+2KigAt+XqS+0o1ringj2XCegBfZeTnz6YyWBqvKEASnl8p0u47XE18rvVn1Nwnuo1ewlx5yadURxv8C1k5MBckj1V3CaopsSQL/FZezIlK2o6BoQ3keTBWercgH9+G67AQt+Zc6uNnrHmaCc8JmTRlbO9HbDlyuicPoUqG9HlLcR3MO9Ey4l51l1g2dWqyiLZfv8Mbzl7agIv3JXBCkYp7SMJbjIbi81KAyqX+wvm9rHKVxp8Z/2oRu9i5/GXcQAK8hjZyRu1+i+cCccxageQIpBkbDwc/HcP04BcxV0TO49OPABkAhzt+pdx25W47ZykUyEN7z+i284IUbCeIwGNbFEpBiasccnVfnvSWzZGcvlGvq/UieWO6kGEqk7LkmGdL5YwJRxRmA6i5xkJxtRd4OJaMriHHA8zsWL+MqzGxCjWn9y5SQooJawp9CHqODkm1eLqPypJnFVTGxHIScCnpdUbRpYLPmND79RTtk57091jy4RxTsNnSNGvpylwtOtcE3iJjLMCA3xiOB6L2Nh08fIX2pZBJCy0tpikRkwl4pmmR9CPA9UQvrX1TmWmG4J75T6Gok3MancH3Rv1RNq7+VVehvS1707OTtkmtXU7d4EV3+7rs7K9/9svx8/cb/2rvxDyYGW/vu/R9X7nz34eYP+sX6X7d3zThg24tP1u/d29iWIJHdzfvYFIUlS+ssBW+5rY2dVJglu0G30htP7n/7dPPJzu6zrUe727dZ1ueiFdraeADML77TUbc39ze+Xn/2aGdOie3bUf+0YrycfuXYW/DyYngXb0kCpCMG4mSRwiGilmUx0Ux7Ihk5Uwkd/xLZzRJLbO9s/W2XWXbXH8C/8LZNGiYrjNZoRrvShM/oTU7IRb3ug3WphwvzYAMZ3td3CPtck93ltFVGtqrS1a7Z6QxWm4RdeH5Ufnt+CtlZRGmwuUQkcjyYbJGyndzSkDGM7+4zJGaURVBa/QBjTWZ+VB2KeiC1Dntc7k274Ouoj8DQbhksqj5JH8tU4fFnCwZUSDCQSRpLGTmCoDWLLcQ+GZ8lItF3thTzcl1Kv/tclxUCDq6fOt3FvMADONgHWn/1Bjeu5bRTU4Iv3HdwIuwh/FwvPIv2l2PCfrYQDsj6iVjDtKzePv5oLyQhNDq3fPPva0TI++QmWL3EehU/S4IoRLct8q7m2Yque4Wp5/C/luDR6HX0jk0mAYxc34dSk6GrWVNzvEWb/Bq8uzsAtXNqlsaQcQLkB00U4VbCdfTbtjbNWNIcdGyJDRMlbxSTuFXr2JaU8eB1uY3gosjEHTkhk8lhgqNoxkAaP0Vg2YOcI/ahM96RfkAt7wGpjwOWB4NDz+EdmYy/hbhCY+CpiCv8tfQhDIPc/aVJOySKccyePUR5iaU0UymPf3vVpR+1u0kAxSXzzwzmYdjo1cKIr7fw4P7sHQBoNSe5kuB3q0p+aV8up/y57UZrLalckW49B3uv3qgrFxvEJ3yAOI9PfuGPD6vQPuHFhxf8UMo6IciGOzjlWDnRxwS/P2EyLp9fe5LTWi79AXmoJYgYNsnI5BgFjWJJgSxhuG/yMqeAi9OZoT0tkVDxlnQzh3k5NLQmubXFoPlDr+1sq3dlZCe4Nl4ZnDvzAlvbYSPx+4Mv4Lne7bQDTqE5eIuJevTmLCl7eMihAeRoLE4vy/6p9tgpXTrXu8f4XKqSS0tYc7EuaeG6VTNmGCVlF0XzXki1T505S0drekadGffIKLSrYTvoFxK68ne1vvOpXEXnOm/qmVJN0ocNb1TYg0Vta1FNrwWM5kIewpwEHNJ9oaVE+MgqSxzlTmjueiyRQgOyIWP69ezk5SFyTJH50mqxhaTzj3mZ4rE66nJw4RoiZ+lB7zWfAvfs0FeMaRngCM7J+QYp0tsUfwzqD6Ka5D56mRcHvUnzAkRGVB1S/GmpUdVtVPI19e3DKtBUTvpURRAbYel8ufAuCXiR9NzitzXOahXHyDugcvWm1yvdUpTD2WY3D9Tm3V71Yvq5YT+mo9HOxXyZEPfwwr1E95i0SthAHradfZnbHVBlpqv8CKZKM5fbIyFsyGb2nA6O4VnTnFwSFeg9SrkAV90/dWhV7OLsoTk1OSuSRla+VJWacY+cMVuFiFBPpHWb3p6VwLrVtGL9Gmtic42qc28i/VwHKb85UEvRa9dGAJ+rZKLFlGWLoGDWcL0DqUXfojCaJ1Bb+shxH356AdPg3fLJqzpVmClDNdhs8wM7XXZGCPsP3LtiNfpkxwPBXPrR2RQG4pwK0Ha78/eWVcGezhOHxc0yJArJVWV8zfpQ1NBXdyVJ+7Uj864TTa6c6BTqyLQadY7OHnby0UN1QS+K9bjoyk7xXVt170VggXaPcDCDsnLR0jon1C0ee0liAfys8iNL/VWn0+ukZit9FbssPq/6rva4cxG3zsYUjXdbojJz1n8+2bvz23Aakgmylr7HpVQ73YGZML7sDDbHKz1LPsKdpB3KHSRQO2WNj+WvHCZfEx7MEVHsMBvEUjgwic5JyyDfDreEK1QsAKNll+0xb2LvnjMwQXb+suTs0jk2ZgTNGBjKV19AKj2becaC4iQRZC50Oo/W593+VT+ZOdE19pSqMcPC077gMUw9uU6bSw6KAOyHXncFS8vhQ/kQ+l7BRJto4UGy1kB0T334f5Oz2oDSkqZ7Hr21dP/iVaP9mJx34lzTbw3rcwf55nAk4qs8pzr1IcWWkfG0WIUrNOJWW7Yy1xA9tar+5gXU+JQRFfbMUpXU3DbNOoK5SmrxZmpY+LN6PAMxM5ti3WJh/S+UwyVJrbjhCNwBISdLCH7+ycwDOiWwT3Qe29ZpgWjPrSQYau4Bkdcc12LpPNkdhoZ6pzTuGNpE5u03TpfioXQbwFbHMTiyO7sltLvk3jFdL5zWF8dK1vZ5CvTx7AVCBZ5bUJ8KT8l5OhoAVQ0wkvRs1+HBH8N/s+b1R1GFQWkSPdCwbtxr44lamHxKnq8/efIUiFHQMtsQYBrTH4DwSi9tjvC2pRvkqT9No7Z3BE8Cwy7pzgYgWDgOVzoBFsEuWIMBWBnfl2Sp2hOhYh0dnno+QJP3P8OREOKTVpr92PT8u6ZY6Xy9SXBJ6lqE1NtMCRM7gvA2HZ53oxNKDfZs3qGnqGrteIsTz8XT8MJLE5wspk6U6bXuzzlrjOkM1CIAgiKS/ewA+eokWyF1o5qdijBGhpgKQ9+bQyDAeu67twevYaOX5hTXKDeERBPHTMjhoha3VmzL2DiDPkOomlTWiC+bRLm2K+qN1hlg9w85rRalHN4NzI0VCaCyKC+1meExlj7kfX0hIU/fixla8hJp4FMGy6FFXVL+euPSQR43Ttyh2Gk2e/UGbZ/4xHR7Sh+r9NIK55W+ZBfC/lDz1hcQXj1umweXQ0hZ/1RV6ZQdI5BSLRXAEJXCsvPaTUCTPiBxiMX4W5puM61BCc4a6ZnhGL4Kkg9HFsGwEFt3pGbqARk+bTILsFQE8pdOD1qbRolqUsjOXc0t9e9P4PwkXiGlt5a/AjqJCT/VwWRrvZ+nkvOpMOyiVqNlepoByvP+2fLnLU4ET9k8mu/JbfNyHM5RT4rYc+MMTohwksg6Snn0YGYKu2IHCl2BfLyj3wr/ko9aKphIBqMu7PKW68f/7YTRZeIRjShTv/lqnSpQaJVi0ak3J2M1UrTr51WAW8kcZ1EMOgHJ+uamJXLzyVjNHhSDbQNKWvmSvNHxCedPilHJdD4Uh5Fuojohtv7aYxe7rMnkRR5pwZdg6YRyRboeYJES5KATqqYRwhJzTzTFYZu4bCtLvojuh2hukaDVSVbIFBMCZanFefBnDsKgIakHa8yG68FAB7Cez1NMipFzBj7U2Kk2zlxbdlQc4AP0UacNKUAeKk3QBmK00+hC4T9D5Ghk0mZeV1b8xieL22hLtxd6KXEWZoJRn55x7+5L2pnWPzr0CGUldx53XiKTADmaK7KmHx6QpmBLMUhMSOd3vatk2rIdp8pmjdNXcAeb79pVKS/L6RO0vAaoefmiJxQR/SJuj/0+kUQEyk+a+DymmHSaEw5+XU4GcRITgFrFTxru7xJ5ChFR7G1Bb5L1GfIEq4wD1AvOz4ttJZJbmUy5ZfRKBDm5qCZ+lJbJ1Mx2NYXov/P0m40n4vfBdIZSHyZMz47wYoIHMB+ESl7U8Yqh2I+l3eDD60IMq/baHslSgKd9vflkc/thxs2VhqjSnx8RLnyXajqIYCMAkRFbyRafWJQWDhsh4JmiRUeS5ocELYqoKon/iHzcE8Tm2MoSJ5LMzriXCbpTAeR9TdQfdDijmei54E6oGEnKOW8GLP2jeep3x5bIqexdAQ7Q6udEnegk+H6yTY1ZyXvbvOzSPi+QndJgEEH1PIetEERQeZc5I+rOULkGLMt3xtzd5l7obRCqakjpQOVCZPcoUiN7tipDMQB5qJs4RWFH4SDlDgdmlQfu7HTkDyqVzvUHTQ68vbQ5GtUcp1AdmbmFdgPW+02+w1jpywJozB10sBAMV+erzjtURinnyshFuYhd3qvkdiWEb37HacerDD60sJObHaGSmxAy9mfv3JVG7aq7RwBT2H11cnF8NvtCclkJkNzyEp+v6XNa/5oHlFTy8OBnbEzyvtmxeN/sA0SNHnIMTDg/gWNBdekiDMOgQfM3fvhu79UKLDVv9j7/8itMn9W7ouM/WO6W0BtYwc0NcGlQWbw5+BmSRQA+aGcuczdgEHyKnvE5wY1LHXY7QaMVhUz2GvxBpbwXD76BG01MiHzx+ReXfUWyq46LHu5eosUjNqMG1+i3foDqlxbRNzlWNZ6d4K5p8WDrhMnu7EFUW6Ox5ehpliQB3krJBwGUCvNkaBK7kokFlzfheEB7pvk58M+qaaeNSVUpf5m9TJG46SYzff3PCSx2289ApZrChbPnZ169QdSwnliymaaBWskRMx3VvKs/OXgvlDdS/YKVtUVrYlemMGUuTsFzyZdrmpXlZhDoEp8lpDmBZEj6Y3ElF3LeIhIhzvv8ziUYrZZmdEvtCCeJ5KZhaX7bsAMzBAIoFdROSUbVuQ2sZ91yX2HLed4nyfsNzTzs0iDXLbvzT+yz065Q/yTXga41vSxGRy0B/OB73Cdk0NXfdbBvKv7mKSIZJWGqCwwvPqXpZf9TQWUU+zae8Ra/4C/SZPlOGy9fn40twDcd61krXF3YNOxaMg3qJzE8GjY+Yx5x6Z97JhLXBkCSJ3uH0BV92ugKmKSeYHGEO816B6DTCeJSwSPk7Nnc3zz9+uTgoK659mOKMLgpLKUucEev6eOBz9WIF/0Ga990PYsSTHGegie6eqct9dLxORTSMoOcNSrjCP8zBwcB8uXI0ykcvgYuZcHYrjvd1+MTRGztjaeDvl2LeVQekDbZmB30TcAQaYq++dxI4L9HHkQUYid9vkora5dsRmxPGqLzMVX+/jddkEVRq4pWczODwmhJo+h8fzDYIbZf1gKivXXJSaGWAgBdEzUX4v17iD9rCwP6mb9pqwr3yo013knXIaT/j0c1ZlclOOQDbueuiVXVib0EUKu6sroQt4SASSOhQtTV53sSDgI8zT/Gxch+sg1Hup9HZzRAJkJgckfBEa8cVUKv8bNVLMj+W5N1JzCyhYLKLtYgUVKAHiqtjzKXLZfmtIcGD953EBCusHy1LpIUIZg60be+sIOAcoa1gPfNQxDN5MhJ3StGzwSK0qXVFTRUW8/n0qIqIeSn6pjjqcx9xKHreDW9eQEqCYzejgEmBMyAUOGRLz18z4ln/qj4nm4sAywZf+/A7xHfLh3LlQs6+90Lza0ldU/hVvIC9t0JjtjNoWRDKJVfnxpHlKiGTcmhp1DpvvToLtZ8SbkLGJVRBj19GcyvnqbIJtZnTbqUHf0GPzBLQlDd1j5CkrzqaLj2XCH3oLUhohI9K/cbx9+UBM0KFw9AayhbLZckk2JBiSDFGY59bXltZL37mFuOCxjuwnHVZUePA/+qhY+GEd4O7etdgK4AqmgNZYnRmqjanBAvLMj1Kon+Spr45xx1h+5dpMl221af59BUX/ZeTSFWWRHb8aWNkLgEFX504M0liZLPLxOAfQvvd4YFsV8ezIblTwe7wIpw8bP2bQx0QhuPwpBE0/a5pw0U9h1cHutsvWgXv9o6uyaOKIY86PrmFoqXwLbqBcsT7+ra2L2pUWpNP9lUm+Y8Ou8oaQl90ydYsN5/zeJc/y2/6ILqdYd3prv92flLT79HMrp8/v4cFICiMVfj9bYjtgqIReC/KsCh3I4l2YGE1VaLo1qAmiYs8j5rlI9/lmxB1vwIlluJV17D5wd7jSfvEg6CdXWs2JBUClBgKJe3opOrUZ8952M8KHP3pbppzxWdEGvLLpbguyezbeSRhmO7Dy0uH/Oq7AxjHc6K/pnWb3rtuizQ5jddn68l4YPQJX4vjOo91lDnSZoBjIYsLJ9L8Ke13+axlM6osO1cNn5vfIhHJF0vdboNI1tpVHnbDMo9/GgPfx5H1vUALHSAFcBCbUbtio3Zyf68zVbhkTNEV9dEkvJ9NmcdnROuxQ4aTASPkw5urQcLkTLc/wF+Tn+HCcZkVtJdDhGbNGw2wbYp0gTPQ3sV+32fJuTKWVVnAp/V6kHgs1clieuqTP4pAsXe6ek58y2TfCcUa4EovaK3eJp+A1GCcuHYr9iqn+vBXxJNaVWAALc+fZy7uRySRSKj80yB0JkDOVUExE5Wi7TLy5A1eRlTr6b2iantVHRKOYGZLlbSlAQkpn1fMoCZzPiMLaQ6VSrqzvbuCLessx600G3+gszjCZ2Xl8rj/8vet3XFdWRpvvevQJTXEvIFlV1VvWq5ukoLIWzTlkADaDy1ZLeMIEG0gaRJKFnt1n+f79uXiL3jxMlMZPfMPMyLRJ4TJ+6xY1+/LRGKMoUZx8fiesYQgMzDwXnKWnl5hIrR9TQ8a6iyqdZIHo/evn6+3UqniNwwz92CHbnEaZp9Rk+9Yp87m31tWNjqx61LpH/rqujf1WtTDj3aPIDxDwt1cTWKi00ngSNdFM8fs7vz9auNr3fZXg+ilCu2Bjwd+NRs7+96DI3ninnyCrAlT+DssL3x1JFi9GIgoo3kUKyqWQkOhCAOB0ZDxZEnZ5g/xrQZmhIfTXGDw2t3Z3OLv07p0QcXOPHpE55jcoVeeNrnOiZ1/SPFQUA3M2nsnnAqi+e8+oUgpDam8W5qk8bikVGXOTkzegVpELD8CR5TFaF6TgTe5aU52SmNTB53MVm5fn8DKw9CKflnQdm1jS8d6aZkUI9A/ut21H6J6kP5xVp1SQuDuGdj82c0mrVazzy3QrnMG3oU2fsumU5NmHhxBf1YxRQucSnibtlLJdEVjfviiaTyd/9wA9A1Z/F/3X1M0JxP8Z6hIikRlNSi5ufq8hikgOwuNMCmoWRaxxZc0WKYgbqtmm4vosg3+L6hByDJtdaQ+ipiNwitdo1hKD5eaxmuPQvag6gUnoKakHG1jnupT7xNe1D0wFZe/cdtX/d9daOgYfdiFB59srXGyCUTj1s6f6HSexhUtAvaFa6xZ2M5AJpTpIHdqiMZ7CqESXeX1+zOwc7QzGwBL6lueLhXKo+BY9hKs+U4+Lwr5lEZaDn+BvDv/sMDOgCa9ARV9FPLyumvsVm2oh/aVF2UOjG19v4m8HCt7DxigJ4x1dwAr0d2dpuGwV0/o4FEQosa9UriVefdHB/knRpSylVqNggXiX3nqe6lkGgw27Vjkg2VmChS0jor7pbdY+7snOhAdC1jdp+cxm5AWnB5G29CEIzaCUSg1UZaFYHyM2uD6LTS3+KJjpuDzZILiF4p+JpEpzZXRvaKx0WuY+3Yy8tIw1VpLFunHadmjJUH5KikiQzTpHFyLWKYHBzOromFBQOD4Y/t6kr72PedFAILDmLdZ7+ObiUnmGQplFSiN9h1UY4q6m0n4F4GbM1Cm6KjuLBKXXdXTjehQ4uiPm0UFOCkdUcSscEEG26hi9yNo1czN+coqRVyDMj9eSGpkZ/TKrtxpU3Vv1VCiGhQoNegiFKjjlfqb7WMNjcFTLfafh43sjAqkvZZKpGKorJWu2ZyXE8zH0TLQYu1X2M+SqG/JNQ7U4XqT9G1LCpz60ciJMsppzo8tRireGKSPsD9QQZagyZ0qIG3jf2rkLZBxixSFzLsOc61ZR4Yfqsw12mvfQevcQgtT6Bh+O33XDKQfcAui9oE6EoIaL5wL7XhhTYnzZmKMU3piGqti41nQIFszOz9Fc5DiDoOiwodqGM6n9rqpXQsR5NnBReGyEFHEyjHpjg5nAaDTDUk0f30/sHKxyufT5BmtfIVYvw8FqhALUl1udO+thuyydl62x9MsUleIuqHaj8pn7TCf7QpSfvJ6Kb+lFEXAo20NdXjaj/YFOrwCnGstf+VWFby3pzTxtAulenKBrd8kAWtyCGLq9rHwwIIUdRBG0irQj3+W7htR6tUR1tX16l4K4fNGFaHeOutiq0Q0e4nYe5b29hAeVWzCEqv55jeANNaekwjBej9qEe66r0/M91h1XgFp/lbONWQ28s++nxKrwmW3nvxlCn5Dw62d74WlOVV7IzJ0bujc3KSSJd4bQDmx/j+CHpBQ0H2T1j7y9WLw58fv4PujUXxt7I38svQrfAndkNqzCpSXShy98ggeJpr5qy/1WY6/LeVszhQMcEZXnWCZdKKLV6kJGTXxOnkBhql7n/c4g6tQf0Yzf7Zf+KWsw8CTFQZNFWlnu/eH0o+bBg1XJep1fI1q9MjVGdqpHqfx6YBezzehBVoAvKnR9Cc42YWhTXWpKQZRKQiflIdfTz5+YkVsxBGeTG5vp5e+4uki41shK70EwmNZyPDIflm0FQrbYSHbNZ1Zn6aXJE6Ht1skVA9WCs99+UjkKSMgBTA38kc2Avw9idnpynIq6LaL92uTqjl7dIfFp9km6SC1DeDl0L2TG0mZKLgJIWMqWDB791rBiKno3lG5qnVdjcUwAT/zxzS1CjAk73d58+3nhhMNE/1qivHrCTMvCz43dbj/e2D5vzXEzs89Qcv9nZQ8e5XX5lCrK2he8zbyHKzJSzSAmiy2aEOwBOS2UXLtF8LEu/GpLJRAi9JOiTOuWoNraaRqPVOrnzZz5YclwYosYw8EuWoDTZqFyM4HYO75Zh4/h0/NSoHRsNSnfyh4SgHxVtGnwE4mQfLj6LwiB9LjSkt09OAV3RRouYpGtuKUpYznc1tyeHrC3p2TLkzLmvdF6X6By5Ap4MeGqv4usVBZzSPmSxh6EwR8XrYCLqoXXAE627V68bd7jPrW/XXTWuuJcwp8QCuZ2/OrmxGd/13o+xoVL+b51PC0FYlTwCITf5Nfl6HdogSHAmYTOgbLHN0Ew+u+gmdl8UqCksMXCqM2vSa58ffZvepcrZqNLtPWtVpxk9UOxFMuooVsOwIrL16nfsOTAbiwrENj3EZsyndboXQC+xsWdT18lS9mOoklRcuAJZgMeLA06OBngz5LqheI7TdATwXe9c7CL0WusgoBU+iIjsptPPeRsrvyK62eXsckIXuNpgo9gOGSekN2HVQXJ3wtUrbekGqyeD+nV2PixmMIE7XBP8h437mFuK8s++7J9SUjzpylFz/ylmWveAT74mHxrkAc2Cp4c0dCIkCItEsFiYRXcQiTtFLLllhJHTFsBrwpEYc1fkUPvtMaayETX14G6sKb740tQhYthnQOOO4Uu2Nn9crGlrSfRyZ+mr2KKPKEqkX7plCjEjVCs3KOooSLjTFWaPNbzZ2kNsDqFbfoPPC75i1GStpm3QVKAJnszfkeQrdv708R22UUlCZUlFCGJajLxHTdIGM7IyTC9hBAIp++iYSSlH3aIGXrOmHZGSxXhf6ZtWrtkA+9Tq7t0Z1jK7mA+9hdXn0Uj0vPxwfd32W1IzJ0p0ncWCGP4aTe+mW1TIIwiu0VFOU0+zvvCnjnxKBZQDU0jrtReLy9S1W0reDUZBvIfmYbaOaxeKOTRxttTfhsySJ8sEPVNF17hrn7i1eY0C7pDITyumtoHa62InFpyVsWGua7p57HPE41lTNhxDyYcd24yRFxiMZtoXgEuCSimjRPik7TNRYW1coY2RcpfIC+dyyV+O97vBU/20db8So8e5zyRjuO5M+GxJAQbdvkVRgQZFLpIP0K8JjQYkgEJINlBcXYaj1LD6eImfAIbnJMnH/Pn2NszHOi5LEd7fEImlJ4e56y1LTUztrnawKagUoKTP610CDC++peTWjniaHpS4wefKkvEi+gHX6dQ5wg/mYiluK9eh9J6Gats/vF/D03Tn8P8TVi6mC7Ag7MhywYEXBORuXguy2DSQSUcemXeyafVF2L76ZA25Rs937gHKlC+VwaZpjZnDguevA3YhkumS6+erIFfgVVKDD1dnoxAcM9hXtftIfzeVaPfkFcmsUA2+JHdE9G/9/R+QdYf7co1tCuGwO4q6rWn7AslRXOCIiadVl0vWnF+hEKpKZFh6BbhAWlYq4anC/gh8p3DWlKKCK3JcARPEMB7MtWp/LU4Yq7t0iXkjLrByeIteNBSmObLaxWatJ8GEskX5D8OixmB0Ixg7DGi7ieLoc8DiK9jqRRcLq3KApd62vXumkLXSVTO9ZGbr+yl+m3xp3ApVbMESoWAWSTTglqMVVqMpAaXPInLmuVbmz1HFXD3SVAyMMW1eit050BPomj/32jayJmTrqAi/FPllyr4pFp/4kkqwhVixpGuhqH/JRRYoXxD6d1S66ZaPjyFumqDqC60sjCRbWCBKsaZXKzi6LU3naWL9kCU7L9shJKGQDpselSGCTDhCEemZxTAmZgU8SN9yhhHe+NeqxK3ZraTPMc5DABF4sBuwVxcHgZmvhDnUkkMaaSQkQhxX/uxfk1sAceuHxaC4rER1lihVQCBN9Ra/1ckG8j/+JGUoaFCFD3hoOalf9kvdR8gdwYOjaOEBPO/3IXShGipJKR3uD3HhwP6QzusznCDT1CNG4AH+NAljbm+n/ujiXF+qrbWREsev6xRytWguWdSjNLmYHqDyyZFOyG+JVHOGng+qrmm3NRpVnjomIKPiWp8F41atODL9WU1h7rYQPFnxfTUdaiV24A21YtZ3pqtHPwPRjykbGRfT2S+WeLDpBYcpdgy2YsYwspqv2VX3gfcGVSDUUypDNV/+y4pS3D6zYqgBN+Wer6LDmCdRPs4dV0EUHVKzONCd6Rk2Fn0ACHD3GgblZ0YAIlpEC7lvwAwDUBGQXP6ACBlCfGjE1+IDVfRhIsVUEDeZivUBuJmeTO82Bk0qXyiRbUTslxbnEtMacAtTlM8G5GXpvKS/7K8i5QFoZKW29nk14zH7PSE0IYzmEEDrnzfPdkpp78cOupuMpoCtzk+tjUWib90pLWiCwXzzHcKYR5qJ8lwyW6foJfgUCIEJwqHzLCF9HNYasywi15B8aAh2OveGdlkKZ40e6SULo/ggYd+vy+0f14o4lf75gMHekr+21mzi7aivYpy9apdDppnS3AYtYZZQtJCv1mK6foOmB7Mlqm+wtYEjcOaIkcNEaP2XvHVW1S2IERL6AcZoDbdlTvjhlWgsfZPwicNlmzzVzZ9VLDWWdxRQFBgNiiFTKChpyuHL/4/tkG5BECj82d5GHfQoNDTgbvH2DQHcyiopFcjkBR2Rk6Yv1Pxkd+fHFFQR9fO2ItoQWoWR0STdsrAi5RyFOF+srG+jB5fH5BGKV4rJCaJxKxQp/ImiwK41WTFBJWgdS52pHyMg82P5bMOB2WkxH/Gx3/4Cnjd4RANYJJgEvuWvw3Iudi9y1g9AcQ38V9SKYY9SC9NTSEGCcEpVJHG6kxugzbyfQwyJUoWaSl2jaKm5oCOh8Ka/gK8DuCOAHNoQLkZWYinud1N0CMstFO73eYaCCehF5J11nGOLEPe1tiBw3P8CKzlqWoM3f6fOJiZFmic1SLGHyhAgtPmcpO1wZ1hCUv4xR/cVPz6evLfGigBG3wfwZtbnJ3QzHO0SRirRQYZxCtINYdYnKJ3/snuzpBxZ1ovk7DV69Ak9YnQFLpDyDjzi2Pq4r1a8FiRQGIyraHDeik5DJHUZYg/Dytcfa2Yr0PkgqdMB0IR+KoNZk4E/+wkKS+3nCBCmzCu9NqFJALAfAEaiBO18TtFw/FbQr9lw+EVBCd6CRB0LkczAhfYKIMQ7XHU0/o0E5UokGFlUVhW8BwMKpWQAbp6RnKPpoTfhdE+Lcu1cLSUpyVXjbTPGHOu5xa2Zhis67ca+GCFn5ztPJJuyxjbeHOC2Cfpez2Q6nXuOlGzxKoRLtCvQCrjIL1QMrrn7wBT6uZAIs4UA6D6WrZQD2CL2xCbdmvU7uARmQMU8cTHHHzzNevfTbQxRDPhwQqJzBZU6eVq/9iyFO3FJlTJ3Zk55zCHON3Y0fYAXm4NEOnrMD6OfGu2BoSBzJA+NqcNM/Ck37f9fHSXNh0ledLckPYIO3YkOpOIXRMkWWK6iRPVE8Tke/pKjhTQWQHvmq575UbFUkv1Gf7u0qk3gnXf0SvhVd9b2egzF7TBzZUEs6pty+24R9UGCoODESNXleLD2LUzhmqIJnsnBnSZgFcRiyHviBLhzIUKmerhl4gsR8oLb1qSFxKe03D4UYPVk9MnTnh154Tmy0Hu3xWXuhmINzpr6q2lF0qOkj3RnHwvqiWcauqpDhHWeXSvPq9QG9s4I9ZArT6NOzp6zHFg9d8UyqFoR6ATiNjTlZllBXNHd7Sf3Dy9h1m/q0JliqKkbJta7Q8hTefyjeA2EkrUPghcJ+VpxB60InJEHZKErCncWxKJ/Da0CWULWXK2tCw0enqGNR8N5BphCeJvQ55yAlbhufBtnZ3Xtqy63WNrkux8bl9Mq2BN9UvRONkZXjkO0OMUvf7BvIetpprUeFDVJxxDGuybO+tenweHolpNiHe09L88/aC+a4JVOmUTlaInf/7BK4c8b6pD7ZYNzi0x2EEuaQ7UTgkPiszi1UmbrWED3ripAAWsOmIsGxNQgNALpwcFR+2ihxbK0SREU9ggZIXntpystIsSca8TwCHTBWzgpYjOknK59jOPIO3un+srgaujtV3FYE8As9KEYnJmFsrEyPQslS0GdPlRzJflVSscigMiOSLB+OsFWyX6pCE2TNEhlC/Apuq2K5JeCx5DBELsD7M9MpRULS903WXFUjVi9d4bSctqXcWe7qdvZmrRjTipo5mjl1YSmpMtZaXrgKmEjnBh7TBGcXN7oow955vy2ViVc1PFRiaCQTOveGWg5JesV715oLl5uJxk6SmaRHe2KJxhNAtpXGYqZe+kz760HoTu2i/KzqFyRDChu0Pi/2CdNZiS1j/ug8Lsu8uPvDCW7l0c2MMGM+06g1hbVV3Zy2YIPEUVQticciFFgh/jYPMvxVgZ2VxRowWIuZtr5nqrMEfR/V7k45fA1p5sXV+fQQMZJE6bSQWozlHPrAA1AVPFGRYLhTxs2irdA+nsUt8i3hWlqU0S3oB/uJHLM7vyTH7qgPDe9QAnYKaz8vh5wyMWoiKIDt40COQ1Fs3O6kCb0GNhfoYKoaoDj19QAbfQLHbFAayS3So+xG66hYP5RBAyHz3lMHNtffvpvbj56Mt1dq7h6m8rO3i1P5WcE5qfy0RAL93z0H4JDsZFoY/ARI6EDezBbUywlDiinoaukgTrQi/RiynHck1yrQ6tpwG5PfrKQW2r48msLwBhg7qyGtqk2qpfBojpsv73AR5cQqm6OtgEhq7Yo/GSw+OjBafOwbu6bUr6OkhxsEI3hxGHP0r/egnT5LyGnG1tZmD5CHBrtEK1vaVyllZXcog0JYpbTNYtJNy1rxkpFeUBYbZK5fVMXofdknbsEnxm9E14vMjT1q8uctF7E8RIMdLMriZHaDRHZLmXS7KerE9tAAl9ZgsBCy6fe8XcoeS4x9sbRBJUj9oqom3+GfPj27FN/BdGeFDhhclVpGEDCmUdDA3OffBVmfhFhwnY+nqJ8mdgzqL5hRkv/jn/48++xUlf2qeCs2qEJZ3BM8Bw4MYzoH1p7kONZiO8hwLSE0Y6jcjXo0xCqAhHHLm17YF7hMr/I5tmnny8u2BKXaxakPfXtZKNE8nIqRsDoTT5YKrpO8p33eqxOb3Jn3Iok1LFrLn3q5lt/UGPOyBTSdZRCsksRk7it9CKSx1VJrhh47vxIGVqquv1or/Lep83nPH0EX/ukKxMLXqc6QGNn6owV1cdobKn3apEMe9/hjo5rRSJwRPvolVPJesyP3ToXhiHTQHdOcZESykka8Ftc5WFvdODb5Tz6k3yU8FOBnWJOBe8u5/mEHuFJts8ITWJeX7dGeZNJvOqXp9UO3fBONgQXoZR/BAqq7u76bE9a8CHr0eAraVmD5Un0xDnsYZjKqKax+c1L1r7QjpEqSZv+FZNzp6YwZiJ7BU0uslMNORvV7IZvkzhY7FJ/BZaXspMW1g8ZgMakbK6q7ZrcMFXdBa9g0pWYnbwcCg8XGqP1VLY4m7DZuVLHM4vgN4gNnLNg72W2CmrxlwMDh65pmkapk0lwQ7m1iW9IZNnHVVINjc0BEFdtdo5GxDTUaPjVijHGIz67tpSC1dZEM+QT9GTOyBJT7oblkvLZ0xg00YvEEtmKcg2aPGxSH+TkWiHSdjBxFpAtpVuiqeox8h+Al/QuxAYfkHBJPoDsVyce2AI79joEFg9wcc5IyrXpANQErhLaFSGvN0KRInIrCLb5P0pAkKMMuVmptH5u65r5Pz310hikvxYuzn2fpbPYMspuig40fcxfKRZkum9dQLHr3plcJHs29cxcGu6vEOAh2H4ldh8OguriW38YDxMQKBCt/N9gwnr1b03j3ecf5+psF16FQQDOUK8OoEbcVFTtg1hMJK6HjV2iYyHwOEoFgHfjHSytEOljOLART9P4Kgtlvk0Y0B3sqJl7wa4ju+C6eCpIcSH3Ia/LAca0HLqUKkjP7A0JUruAVLdpGuUywL0ow8fXkVPTZ5oSlnr+eQlSto5i64uRoW9LYYnEKoQQDFQjxW/DIsOkKBgxV5t6dRqZH0QCrzlFU0DdZ7F/HQIQquo4B6UZtHO96so4aGjSgvYvH5+r9L+bnP/Iw5N/YyaADE59vtPF8KJ3LrafhYQtjY08g23w4BtZrWM6dK7FO329xuJZKMkTNdj8Je8f423E2H6jASxY1+y67UF3+wNppuc5EJ6hU5mT4BncfdTSShQvmw38QVzJkVTOnvV4HHP7bLMjJyiOnzPsvRkxYfgxWMXqfbZq6M44xmhi7RFK0sQNne2uteuZLwTyugVEpDMeiUXojFboTMpr9AteRH6AJsicFwsWYYjcc1ar0uTqNDEiuU9xiG3KaXXQPUp0h2pZKI21Xr5MByedj5/z1jstV1sr0rZutnPCOmauaj4vi6BzpLVwcbusoOpCw6MVgPLAW+zeeC6jY+Lg9/GEsxPNoUMTV3Cc/6/uu6YwE5m4U4jdJObyYVujOvWt+w8KXtCn5xIQYwXfhc0jEY/I8jADaM2TT+kmV22tdIYnRMIdfBFTl4U3VVmmz1jYKvjwvnW4mTP0JicBvtJa4UNZF8U6QgC8loYkfbboKv0Zn7EIvmB7eHdxUwyZaeOuiMdLvW0R/a6oC9FZeLKuVa/oYZ/LY1zqvbFlv6gCAnUB52RPRmNnar0lygEGm6YXW09KPcRupk8bAXpVEqZ4klYdHy/XTuA8aKw4Ts1RtBHVfBOZekhlYHtpMt+fS5yF5bghun1h2iWKXJjfEN8O3GrxAIRuqo1HP4TElzb2ltTRxlwlUsN8hbvkNErf1pGGhR8EUimRn35nYiqhtlach+SIf/ZtDxB6u/KgWbU0BreVEekZoFUzsqMw2mCf4bsCzLWE0PKWVflUuOOWq3MXe8OCYAIJromXdb/Wpb9zo7NXLB+CRYWMHsFgNFqJnj0Oij2xuTy8dWlgGCty5QQ92CWknFtTUQeTSDWwie6R5cXVsivI+86QRifEfZDqsM6jlCh0TfBF7lSuOxYPrxx3yZXRZ0AB24ChQI3qGkGjFtA07G8+29p9vAJ2eyrb63kB5ywNKs+5VqwlUxFRZ8VxVWSJ/J5d9CD7YPW0Gm5i40JTeRcndaKCF0hY98Q9RydnNb5Oslcsk0KnDqVqqVFtg0tJ8DBHBBoMtaomqH6/NJRk21RwK9pWzpYkqRmnxEX1sp3xKRnNH33bNIzTgHpZJBFRyXpd6xnWqlYg/x6FlvKqrMx3QBvi6QrYnAMZ5+2YiZ1qSyhMpRxgjOtUx0fxMQ/BOp0hBuPJ2eo2A11Pa+Uo/1q+up4j1v3CVAVrZuLo6l6hzVAjcNMSCbp7fIrDteg+YZxI+KneKMo1yN9DN4b6qUgSXq0zAfV4tQhnWS/3PkWURlt9XG18dbO3BDry5u/NkP+tb5Y5LGY0s51LYoGGaSnOlDMgHgoFS1iPzgzg7ptiigC1UeNWJKNknUSZnAX2G8NkNYgiRFJjGoNKMR+sOfw/hwepXaAr7MdA9cJp62bMalVVq2UWpTkIrvlsm3VZmZQmalQLLQ+c8brxGeG1fCrqNXAZRm1jv2n4GKFfdfS44A+N9CtiCqsKDk1fyYYhvLCSwVUHDNWRw8uBYYSsSkHFSEGocWd9so0MNqYml8DKEQKtFXxop2B40xFsTVEndkThMr1+fwfhdEwqVRP8jH2SnOy0QuTQ4IokiOUtxWu7ROo9AzCp3eDN9PZZ0Kxqp5gYehiVeJu+Wu/VaX+0FfyGvsj1/l0MCh0maAVqyXMq7MZB7nKOnkxNBou4kXAv0SRPsK16BY0ZVDiPcU80lBwu0B8SH9UvUrGdbGCLtRyO19TqGBBwBrxeqyQBFNfQ+sZDxORn96FAjNQ+WdE4mucLNWCR4Vv60HYtrU2LICx6CIg8Rrtbwc8Y9oQ1NCxU1boIFAHeGI7EQp1ZT6CY3jerqXdL1Zpt5GMQHxEdak57rdOC3GO0DJ2fXM8YeBPbae9xLmnA2KzJoSYLgeosYyaylKdV6Fvwkr4aSWalS2i6VGgVO9aIMF3NeHGL+LDfCbh0Iu2mjmRPROMS2LYOKIMMjYwvrWIMrhqkLLMKtaE/cN20Earm1kyZWw7WWNRSBmoUaiBDwbWLmhI6XgH4T9PDxuGozjxbF3eRlgOKc3jJD3Na7L2g3DEKL74NoDAmxuERUz54erllrvTFffwmXH803URYpND6clq5l2+ahjcPrhuCV/mgE3JI7oxnLorC6blDDKWwu8BXuuYOM5RXQ6kZyCtyl54OoK4XcyNFWNcjKHPf38e03vO2b6MPRWRtLAyE8xADEh/qhu05/9H1q4rNqbB/3rHR5HGV9tKvzKi7Yjg3AeiJpSxPEOaLvvPPn6q6cH2aYrKfkginqighM3UENSedOUiC0R9VqkvvJLrOSQYfPstOXSwbLpa7xukt0zLyaoyt9yIAsI0m2jvbLGpOcbKa91DdhnkPqmxqACEmtNm52j15zkRTMpUykpKq82T35itzEHpyC0K0liHlJeuJmZN6rX11PBFgprCsJ8Kh/aQCntYDYnMZ4AdFT6l5aHmjDR09uPq6jB7Z/IdZZH0RrmnM8wWSwXdXlEmKUO9uEY/vhsx7OcFRKdaDmOjdiYCiZr+fwmmpCmcagoxtA5aVbkqshTmrXOGOp+yGri3IuWqy6rQetSdFeuIJmTvYQ9nLAg+/L46FItzDhR4oxG85F1aVcHF7/dHcfpc+HMhX/o1YM2V1Etutx/+MsfehN1dvnfXr0Zgo56hlKYJeyYPH5yrZzINdEXrqBhGf2GUEN82U+gJBUoNRD8P/1xEqSILFaoopXVRFf2m9R3D2dzgSlyI5u330oN6FAQebP1UmNziY8NXqDpsydRxXW8DARuUez6PDKJLrdYCUcB7A1hMwV+EbMG2V1QEJ0swKPsTVYRM+5vEf0fk7ySdzoJ1MEvfSgTAZ3giV+VfcG8dlu7GYlgVu6NwR3LEOmKcMwTNgFPSU1f8xn9deUPzukX1VnIPH7q0Rf24huPhaZ4fU90HFqSL+wj/qJZUNr3MGlbJrVuWdhwAy1pEL4B4SmA/FQ3JehbaIWHOPIPpN+oYrFI0Dm/XkszWHa10yjK2Bvyinw75he4BpsIPXOPGu1knziti+xbaJytnu8Brn5XmrlmnOU+MniiYA72ELcSHAgDpEVvfhm8rNW/WdJLwtK07j6ze1EZ1PG3PppIYKSNOjcArjVnfC6TForWHlyBdQ2hEJ5Wv+BfnWBujcnjmlVvt2BzFX0miqQRyDcxnfT4s6pN/gkRl2vTU6j7LWpcAVsTvXiTwWZGYBBJX/SAsxcd2Enh6BdUMxd0Ot2Ny1zaXTv/ZyOeqBJMHyhLmZh0cnPx8lT4GFuLsPom5OGWpH69IAruk5pX4APF57cNC35Zm7DweJ8dPKzFgOz3tj+SxZHb0OXRUu+HrgOya5IhysRE6deXaFHRo38yJWccNIiPwNs+QEDJqQWemEkGBCswy6L1sn/OpCKx7mABek75gm9cnc1eJRB7C26z0KY8vFstpL5DbaCcjbU3V7+BA0M74BlQdXEhxonX2IfOwlYu4KmX//WnICsISa7HIr3v7MftfvMDci58E94iBZ+UgDaFLuzBdnBNRerLFOLG0/u94GAW3zq7WIJzMRfAbUETDm4MCtnMMQxE6y6vg94pgHN8e/VxRtiZMKNXtRWG9n5AHmDMiZLMeSGnioTlSGw1InEa8CBUYap0OvPcQA5p/L4rlxDUXJWgeaKF6FU9lLdRjLzYN7w2ptw4Wiv3FNuyPDwO6319zk9zOz2+gpsl9lDbBT4S3riulpxWpaoltZmJSeBpngpX2zohR4HIFUwABnnpbpeWScqaoEw/GF9lw3aUv+mGrE1GrPVjdLScA/LFDsKx3XzFuynx26V6C1QlOBLlmYvGtC7jml173vIO7+XEFufOn8UmLoaLTavySVzSkpt6tM2rlMZl+s+yOVHANBzAs/GzC/L3Ft2HFNLHiipbrRTZoQh82dVByZtr8ZNyrV8ewW8kMnhRaOA6H/cWPy1QGR65kr2BUbSiEnQ4wzTTQfWmRPWshB2xKUH8rX8pYkNeux4gO4NNQv6T5llPBbQTZjOndQ3nhRfrhzsfru182pr52APTAuTt94cXmuKQF5IOCjRWzVcNTpVS6pSlxKJPVuslg06Jm1KaLq+tPQPBOM0pYk+V7Wml3FSZesTv5Ulon2/r7eUFWGcWfyisV6lg+QKOA7qIXbj6cTdJV/sbyDZ7LOtg73tTfPYfk3kNnidKwjLK9XtvpKnEn5robiDEjFE1wHgBoXwIlSFX8pF9Qt6jf+ExR3LKOCDSSrEF3zadwrpSA7zlH7JI2MQoCjCXNdvYzznZwfJYiEoqONHnYIWuHpO2sb+rtXk8yyzDLZY55A+WtMbwoV0gpwTktg8nIN0EIZN1FXXxjAVP++f/Sc2Z1zo+s4e6dmN8XKECwoSsEmla3GzRhcHnRi6+6Dckdp69JL/8XcrB39/vkX/eHn3fuX08PZ0Yh6LDjJcq6rhewMtqvCrZJF0FaCktHaNjyrzYgVJE2/htGmaXRAr64JBs/x11W985FgDPAu/ckA6xayJksI1nZVRh14h3N77Z5c/vX+odc4eIkXtw4id9FAcPF8VbQMywcin1adZS8Tn2nqTW54KumfaCCgO+uEgSIbqZLqC1e+RTvD9PwGDLHnj+ak9gv8h7JgP5UL5bHZ2eglNjNMgAgY9pd/oM/ps/2mC1Jl8vLe1//edzVff7e59u7VHZ+7HCPb4iQ4+7y6PxOMVwt3vPjfH7sdPdze/fbW39Xxje6/zzdXh2bV9Yx8gcOqn2b70hFcjLwntl57VjFIg/rmXhDuQO6ciV4mjLuZQvqTpHTlV4InPWBKo4xh7YXo+amex1amXkd23Ct9ET+nCWI0J4rkYmcHclvgd15KgYJrohZEbmuYFSpmb6+k7JqH/x/Qc2XEksQ44xvMJEkpZpmvA9998hzGrn5vEDxgp0r8lqdAZksKsCndSnx3DPw3TVGiqzrlYFsGWyiwmWfsCfqx0b7FXVRwYsZfycKTljVQOKWk0NK/WNg5w81C79vBsHXSnADXwcn74u++PP/noYXweWgF3DumTwof0Xa0H2rIZj7V1FQLkz0fr8tHT9hKYXF8zYxvzeaKmR0z2MgN/iP2+JW8Kd/fuiiydFZd5vpSwQlWHaI883teuGmG09LsQYO/fFcleucOwo2WhVt/gIUyXwH/gKRCPD6YhguO2zpqKnEFG/0XnBfy59QYM2i1U3muz24s/krMuneIDAB7rk08RCA9jhA4s+wEKkTnei/sH9wa780xsqtf72HW4Ok5g5SVirSGkxM2lXaKfUPsZkhBKxf/D1oXcp0Zqrtm+0I+tm19+P/tkDZviwcP1yc+TozVvE1wlko71VnS0RV3ZTnv66RItcUfot7CA7xzuQBUnw/zEqihu8B+4qs2K5uUhcZCvEUAKwghzrwSq+sEuW37+2atnuUN8IxjHDXMO0m9Dl19+Ll53DL5oB6wUTibCXzbA/Tz8N5nit5888Klee8RZ51+/fPHpe3/6/ezjjx6eXphHiNrzkF1GuqBSBuT7C3TExPHiKNKW+NJXWn5hu5+WbVdeWR0MYMqKPp0ASSPtQxcDDEZYrddSpnhKl/ZtsutvoQCyeq8Ar6OJq5qPpY/+oZIPfRSpztLUQz/l7WXjICTPgHbou5qxH7+25UO/XDFqxvUe6QZLeyK8a0hOHotRHVuy38c9plc8LrxdSM5Npc2d5YJpLbAe1gV3R+38oOd/M6T/e35AfMo7V9PxBCkiMZz2Doqp8bmMm9B90TXgroSxxNn2yNTRltmRsM8e6oqTB9nbdBvPy3/78oePcWQ+HidUgY54W9g/proJOkDb/hag2PP4uJleTc+np+8eSlc/U1qUcsAd7L7a3tl/vrV5wExwv4ctma/A6W/tv/pqd+/VxqvnG3t8B+6wRq/xxj4WHk8p8lrF3DYgRTJtLQxXJYbU/6OAH0In/JLPgcAa+vtvbReL7kYLBIEQHSIYS0e3FKWzc/IHGX1bFE6ODStp+OqoBB6W/WQoPCV7w1Kj327M2R3UH9oCxEPpoemFd2S6+nNkc0LXcZdPpbSaFezvKqe5w7GPt2uVtOn7EqaMmzcU+Gg7t4eflW+rWJ3shMt0drCuh0xXBaqCg5cWtwJuj0/61/AR5ZxTGm5mvDAthpbBxtfLg2ZF+uH2ntDKGeZ3f5/cAKpDsxXGbvu2W5d/hTas/MvgIERZGZ7Alp6QfqWSKaFe27giDIhacEf52n5Xk5GXEMKWC0Vlh+SKDGFlbNlcZOwjqdD+Xn+NCwUS4k8OiI0NEYZNqJJ9YQ5VyB8utNfZBJJJN6plWqwTzdaZX+8vXjORVL2TTlnVp7j0XFUbI4sYEVkzwpFXYN8Hb3L5vVjz7Hty+5LS+Y0ORVGie02GRGzawByQCSR0GZQJOmp9GaD9dqb7t0dvqMePq2DFyobza/AWQXlQE8iCSwypg5frZuNrvUR8CWTPlfLyyz7pXiSM2FfDHThu3vh+iTzZ+mrjxdODV3vPN18dbD/b2n1xoPqEP0z+pHfJk62nWwfbuzuv8MfG3/XlP38++aO+/W77YGdrn8+M96JKsnBZK8JYY7sIy/1lV9sAzlq1GRt7m99sIZtrrAqjQA0fPaxVWP+ROUpenPn3X20d+OdFuNU3QDmcyD3OxOXyccao9vd0FZRYNVqftCA9C+UDSQPd5O5XIUD1nbS5NXS1HiBXQ3skHLPAdDJaaFMH4DvBO93KRqH3hmwHaK/FbY16P3iCkJ6IUw647BN6hliWTEZxPePLqBsS1172L4bwQvrBdEDJckrcOoEPgt92BlULICryuwCpSIjx9AY0icYE6aJgJZfqaAf3Chsd5Us5o7RBi4wr5iANRAy0+fAdYhXnXjkWgP1USuoRc+5uKsohWLHlHRLuk8WvlP3oEHq8M6A76tHyn13Hg2EkEsZb14kKSFupiCaKaeClJpJL+Zs3nu4V7RcnyOtJQ8cWE68Pt8Ibhw7Osn6QMnnqBuV49VP1GW+ioe0dg9u9b3hffz2qLcfUUiXfGLTZHoLX2FZokNGjIBuw7mGthUCMdsAMwNGSadpBNGSMBMMn65xCTYxPUBPbOPNHrR0oZGBDVj8G94+fcQvOoO0TBDvbK6Z3M/PePdOeM2kGUDysZTUtFV81qSFhAukcESPlDKci6D21bNB9KrIsTsjqYyZAoCLi9mp9tTc5vRAmseRhmQ5dPStZSsKmbLKzJBjVMlmy2Lpsu343pLwetULOX7HKp1m9wBncI4oeDJA6lSWMaYjTsnjDNH4rNtANKM1BMWG2K5u1Vl+3VrCFB0chcIiSW7y/0oH7tJt4oL2sZ8luungK64bwlnDUhGk/fA1DFMj8Z34+1QDL0UAYjuS5RYo29Amnn7yBhI5qZHlQNliTwCfCBhjfDI0PR7tTm+a+aPO06GPuuwPJdg4CgRQCx5Im/ZQ7enr5l5XvEVcnRFcuaRHTTFb9/kcz9pnSTTCUOFH0Z1unVUCur/c/rkO4vlC/LbuiVAHP/yTG2rCpbBkLvJiuZFhI2xqFnYjrFUFJpX4IDTaN9SzXLWVT5CURVTA5IlyIbFtOSwSkFYQZye3PS96ottj1cXjOJjewOx1xb3Mnez4dDYwpSCiyX6QeqMz9Ewgxeqt3eihlvZvzu3d7WRynw8muOrHZKq6Aekr0svRzon3yXjeZh3Pcp+xQk3a8TYjTVpM2JesZE9yoEGqqIdCSIKaDytgJSvxPsu+a5780XfrOX4ZLIH/6LCd3sAZ2NxwOgm5eqlDaQp1pDY2K31szVZs0v+7fSJ5DVbwFHkFYJe4YK6WwHjR46oP3Ol1IUeTwNjCLnUwEyOhHdyFjVkOvKzjXVwRTDiqvnwzO12YYTSLTJcEkUZFVN51EHUiNdSML9JTTE+lL3IMRg2gpdigp65yd09WfHD+TbijLGNg6z1BEdvvwH5xPk9P9xfop1GxvD9+ZC4qUSXwjHWTCVWHs4NXU+cFIp43egYOagt+iBu8WHBqRuGDMUm3iLUYJOIslTHrmwuGejD7jUnXE4IHyXAoaMiq0lbeXlxiFeffwcjEflpxQ7PZmhiy9YpkBVKYHDbhDlToVl8cnNOaptyjTgvtj2K4n17h2dnD/j2DYOWC28d0mqto9jnVJXRE4/EyHVOYTmyqbpb51evWuAdQGXXlyO9kQZ+/JNdqQ5E71bg12kKujA4i+6IpIRK5slY/Wb4AWC9S/WoZntC8LR/G9NIQjXpRzX6x8nBr7dCgyM8lpuPMzMovfcEb/LDgi6dxbs1JgU9QTQzTlgWNRPGKzY3txE3HCxyA24SOKM/azkCdMiz0KVlx1vAVvYU4MYOo6+nml8+5eWMVhEX/7tF9VhnWW8TMS/Zg+qGEPyuS5HiBd9IXEC38lI/tSqwhojUObn1yWHRN+71aIwjnIPejzElr2rFUvXQ43Qui5Pw1dpnaH50EvXD0YNt31SEBlPH3rVZu59F/QYW1VWCCrBU9rg60QWM05cwVzEgiSPy06TwVfhKlacaEKiwxS4zG5cYV/NEcR2nmvcManJ9BIUYuq+1OSva6AIb2gBuWjX+REH03OyLnYjDxc+efJHwn+AFUFFuDyFjKUpAzsKdmoFCJZqdo217IdnuPiqbilqg+tlyL6x4wOaxwAdElFV5doQH3cIPo3YpPWZpeM/ih0Q37WFyCDqJjEl38YeahlMPGnE0OE84o9FiP5Kmix0sGBJKfjghb78QST6kD//BcvRX1k+itwFphJu7zrYZdcJi+uNDaK5mBRyPLOOCTEkSW8k5ujvjo/RMRMN2GvOGGV3ornuHqUPTAHN8gDh8iLlloFxdOLbRVHe1V5Ic+rAsRBjAcnELPQfqUfbc/2hUtFnjj9cgMqD/Xd92kxweWUgJKAeBQvTDrk+VyaJrBFgPxCS76viUh0Bh1XfNSkCIcybH/A/EUvUGEsxKbqwbbgQoKKX34Njp6/ElYB0SBAYmduBGGFwAON23orDwTMw4ON7Z2tPXwNh3HBM0y5SUUjgUBSWbOvAJoyhXZW8QAtLlVudhrCm2JgUwVVCxwzVabmNhnIPrYQZkzT5ypLVzi6NJS7cXXDERnfVp29C1qot/8IfBYbNCMC5QFxVv7XGRC4azFwhTP6MnoUcdXYqRcB0OxlxKLxJo8d2Vg4ktsiyyuuKDhXKR9o0vTSoHF1Dlun4JK9rzCIxlgNZj/GTs7h4J2UoTvgFHmGoGAWf0DrdXpGF/HOKAaNC/siXVX8Sf3bKVicqoPppvpaqtNfDSGsgAMnUuWmpL+DuxqpoYdBswZxR1tUFFSHN0R0EtSyT85oxbxzhruyDgvXwKAKQJYkr30NO9TFWJ/B4djDWYuDvpIKpjfoV8whaxeSxKFT+hxbbkRsU4qgTZuRXb/R1bQXCerFO16XkY2nxvC7t22TtBLuLUmyxWxAp9MbuB32N/pvvQBdMibWGalFq7O7lpeiuJRGVMm4tXIUt35THVFF0F0rddd5w3NN4jizMWuc/hBtt0CmS+pZbVLga2XtcYdq3e+FwaKCAioT6CagknwObuujX7Qgs996N8BK0cirLKe54HkkyhBkQMbiIANc3k63RXwdnqEmTGgkh9qPtvtFnUnp0uDAbYTiVwyZSKaNIgtu8KPp7fmxZt8li71yKGC09NYT/2OQbmMiZA60w8w3kZYc1zenQaCCgUQsU0KEzjxnRrkQqjPguQTw5eb68N3O5C2UMB3K4TEW3RMxzz0xQuI4cQhxFYviNBKu8+L0VtBBKGdsdqAXV7CzyzEaU/T0Gx5mUm2BorQliWzKuAv0f1H5RS6frD6qKQYSuMEie6RrP3KyK/M3Ym3eitwKmocPF7mHTmT4pQYrf2ITA375pUN1qSBJUyddg5BqGRIGWOtr8i1gfPgTLKJHkmqG3yZiAXqvKwZHcQ4s1pKKZ+xx9tNM6BUsT6Ms/eBTD0CbFA4IH+VzBHFpTpAidgi+LTxnRho29yTOc4uLcfx6S76sySHnC6WNfxIm8vyEnoGtV5gSVAeVsBYenl8cv/6v2X+cw4j2Xyf/jv1knn/eC1yWT6cw620S94k4tlDMFtbYqql0V78xujvmSErPUf0yuZDoI+df7IQysA9AM4ev9doo0sOCs2S7UDH1qCR1GuDbk1cIFnTr6g20udeH59sSeHjzzjMMiiJ+yDTa+AZ3qU1EAi/ROzOoVIwkiymlHVsawBnkrDgzTq18fIG/AFSy7bLIYHC59YWyh/b3Igea6fm5C/Z7u0+fWvyf5bHjWxELVfSGdUQOG6r7fH1li1EKfpZoPaVKn2pPXqtj98m6VOCkwZqpxh57zhnA8yQQ+zsXMSE3umCny9zZjv6NypkNj6QFIyQUxvXF+souFpWGvRXOFRRaTLY2pfGKjIPljGJcDz2nAJZPZCLi86+vbGuSFJGgpTCldgb2yJXIwhDFMVaQFEy6TkSZ6UKdmGG+N/wwcNXAFMca4GygIcRXqJosqiSA6X8uFPIHxk+OcYv9Hf4S/2GJUSPA78PdG0oXolCLtgicid4L46TfY0DmUxG4bWRbIpedtneoejHzA5pey5seGLXQsotXrP+DOJ+PftE+CSfDWoz16/E8oWQrT9qRHOOBuFjtIhyLPnQe5VNhM5CHe/o3Zr2SPfGHvLpitgkvKTp12DAYoZ9FlRy3gI4fnzFCU+2g6BDYjtActiXrjjUIvRdLL40lFhmfakNlXq/pH3Jyw+CX+B1XCproCcmmUDn/MtxKpVqq/+gNGqHA0QlRLIGHuJ04BEX4yi8t++lvU1Y4rGQxhts5K7LYOENYyb9xhN9B8q9Hxx7uyYd5EVQvbwWeTdy+mF8mlmfE8886ix/w+hPeZe594CY6oKOLS1vxz9862HiycbABf8f9g929reae0MJ02PAKRq8Nul7YYfUdokcSJJUaKkn3JyoqqrkF96JyUTijku1ufWUDYZQXBOSUcEphFcywrC5JQpU9fLl36USKm6+d1wx/wB0wdu/YaJHcWYfqJXhJfLmyu7O55U9GCHS6lfzkDy8i3Ccw3yMlF5CyJPTmasLN9JZuJ224aJ2j7mDNHPkbDVQdOhSL/0tPJVny+Ti7pm6lUkP0LvW+qJNTHfAfZMDCCmigkdo1sNIIP7LsJYzDgtmEpFvjrAgEipUXTxy5nvnG90NxUiPYUHdazFvkbmzHf8+sWFdsVjo3dm408D7BrCKXTVGCmabaD6eySfYr3z6gi9ang8PZT4SntEoYJYcHlF78Em9dG1p+1b2ZwhVhbbJuzaEhd0SsSBOpFmaXjVqEGFpfSueunwR9n3xJ3AJ9I+oXkY5oyGxMvCOL0vfiWKRF0yu7ndKMS9O4y/K6wQfzLhRHHml8td2sUBwP1bXM6Q49mgkpoI/F6iKiMIuTN+CZyU7Atvl9zexL9WzD2dg+4TfvxO3tFIo5IbOnU8rZN4CF8s98mwIzi5ZKaYdMlVJ6T3RlPnfrdsjAPMMyhGlIJkEwNxXeooO+yumt8EJxiZfAqOdkGP3kNqnZ8S3tNzgh80FZFIbAWwlJFG+KMLX1/CnywzwDak17V5ayc+9IsUSu3FeT231L6MSOHk8QR0O5H6m7qCThpajShjiaCy08RViOlsYtITo1IamACCK8DiU0M5yxss9YGSPxlEbq5VOvabSi/n+ojv9qmOnKC9F64hk1jSvIKA8vdG4IJc+YXPOP9NQEhRpLBrPf8JYSXcOBfJpvYrpliovP8Dpu39yFdh8Ruv/dklcapvGd+rlpmobgOSrnSFzrsuQoDLBEc0NPEUTF3+Dqao1BBX+R54qj+r81gQtuv7DEZQjK3mpdEtGS4noFBJGvxJDG3esQ/HxIHbBWl66BMqo0T6Fa4p3kCSNc4Ixe6oPbZDjKD7tOqDUUD0SN4WEfGdtG4hAsKd6fCPn1lOqHcRdZWvhqZY/S5fOrbhyZkXTjmIDAG4dNoodXiD6OZF/yOmiPh4hXKOHzKQbi9r14f+p6BhRuq726MoH0kT8qqxwykuFeEpscZUzxetLz0TykyBzjDg3Ns389OMA9yXiFuTkAepHdB6ToQMHegws648yu+T/vSnvuwovMEoVQlOF/8hszsnuCKxQheXjM3L12yeIZrgWUk2LCJGvq/dXyt0BpsTPP93b/5/Y+XPvgyEfnWnzgPNaTvd3nz7eevHr8YvPbrQMkOTNPDuubIqZLulAld0WPVTrtX+iDXtHQ1YGjCJ6WZKSfQiHPgZopLFUi87keZ7LtKh+OdxRHTW6c3Nuxb1R1r1Bv9Rv53SmufVM83vnj82RgGcA3jBqIFJ2qwyYoLXhAtT4e7VXZDHW6NNY3rew/gfNMcfZNzVVZ1aafKACnhjUsls0woGDG7vO5xVPoR8XFtHoYi9c6DS1OTVk6oeoPMTUcvkPq53+ciV0r2Biqc9AhPLuPN0Uc1beS7qBxsChvmNzoBne1anFMVwTSZFdxNeE28OP4DiBQSrvMkDDHl0Hd2e0ilKb1Vmtkw6pfkiaT11bscWkZsxIDVzPDqsjMJDDqgSiURb3KfHh8on5jcV4FKFAYCXNDByAxn9mOm16ev1uryT4eeB84lQUumiyLZ3AseQq3aJkvuRi1z4aAKBC62ZvPXf6kWTlZ5FLOglOieT+Q+RIlJ4XUOI7YpbaCNlGi9qaBw2fVQyIgv9fGk1liv/p23dhEqsl9BkaSSlsb+EsHOJqNEhg1pRDu4JJ4HcSr9KI+rmdaPsNg4g3RsZXbkCqeWDPZWo81L4B1aLgsuwA04nQWW2lN6qKyf0zlci+D3j1IpImOMzyok+MKKB9X1jK12CQu5fBWiXdcYSFxCQVeiAIO3pqvu59KfarEvJxUdJRWizEi0WMjIBsKkkJ0bMSoLsHUcCXF1PzTLSjFJcg3A0amsPbTMkz6dX3zlMgQor0RR9g6JypVfcdASm56Aa6KICUCRxEq0XA2AD6wonV9/g0sIfo8egCGjEzAJihdq7CD0kkEwYcedL07oQWYfKaplAoD5aEMllia4fsOE7O1s7FzsP9q78WO0S9lvcBbIiX1q829rSeQxbc3nuKQYGvbZhAuka3hCO6e4HAidCiZFTUyAhZ42YDkNIUmUMOkX5WcpE3XfO/Dy3L3hH+3u9TvMNorSPt0DSrtmkwOpk8xBZb/DVZq2QnMkPqPVoIg/bdFti1AFwL9IIUey0ETVG+VHlBVTohCM5EljarpOKICbiQ//ZinfdiraC/v3DQi36O9bKk093l+nlAF3elVlxn9+m9nB9PHt2fnx7tCzgc7O5aUfJyy08WJa002ZrOQoFApAypuvmP1noVvRIpysjoBGXJ7Q6WLyltVI+UIiyiDWpz5QBlZkPqIwYvauxi+Hlw5TCXifW9GrUdSUUy0IFdTi1Lwlf2kTnfA1tFEvlKut4qa9lS+taN/JDYpiRR68mJvQ2KDylRxJY06kGqM7wvt8/whLMz+cdelI8KILZqmitFOYHpi1Z0+gzd2NuSvK1/BBvYNIGif7e79vcnN8JKOVxqF/AM5JnHsBba8dJQu0VVp6DpvB7YtLoulHXIGmdUpTHGphhpLMsXGj7krv2SoMx0McnrjMsZLXL4J9eK5prWuYdN0v1Z3qpq5IQQUCphJoCBVnR1nr97jyUe9IPe8XXk6BbceyDXHpUxVPdh+9j0gzo2acIm/ld3xvqWXIzsbF6HOfXa5kphP81KVvwLvJa4jHYjmO9DDAIfepu9QHgN7wxrOMfMx6Z9dwfDQgHIVUFxvV74tt6l1Swwcq4O8+E6XSgYvcpcVZcphNXS8rbNhSNtYs5l30YSEzWHVIeu5+TTL4wFmEjdUOi2VJVDQdzk0DeJz6bIWkYMDCIw8b1h9GFEF1eSefjFv4rSrOnlNSifU2xlqnRNvqDu2LOMNORra8yGszR6KmXNyDCu7PsjsHV/u2RvNP0aEbfm/nDFlCqAbucWDFCo6mU3P4StC2QmIwUT2SK6f9+QhJvP8ZB9OJUgnUYYibzK+d0W+kJeu1627B/oP49CK8U5+K2sjf+qnciS0Q1GU6LMTqgdubj01Y5IIoTs+LXBlgi82VutrVk2xUl7gMk3PpUmfGhGsilvkz4dg72TnWNcZStfLRdPIPhLEfHwGFlPTSwzS0KTUpOVPSUpjTp7aXvwGnj43h0h+r04/8idTTviceiIVeM7fnqcPq2NNqYJwDVKOPLA/BQoBuArZNXD6lKHjkhL2MY++uw/iBNgjToP9qZPhv5hKJCduayYwLn8xPEi2VUYR8P8arxemL8Kx2Ki728VGx+n2LSr7LuxPw4ZinJmO3casR8+3NvaSnVL5vm4O3zrNvlGdcNYM2BR3D7HexjR4epcHHX1pPQkbSp8AtqVBW47bJu1APcBxJrGHkXAYOiM6bUbwO6MbKWZN4ib0CKqjtFaobm/3Azm5LyRebI9lgdWuqqDzApBOa6SI5TQkS6SFWIbF70NVyLz33wn8jwdTxD0wGjIr3aRx2byBOD7pTLkkm86o7zdL2DJDKU0Kry6t0AZN3xIOrM4UYqCUYWrMPjPkhzpS329bWBXE45VOHsyTFGcRrrc6vu8kE2herLCpPTeD3b+N1zd8/E621HumzgA5gUiQcJHHn7zCJVRvV7qKeBf+96Duvm2hc3WrqBpk2ND4MpUjpcoY+2nMuvy9bvPEa8M6IPmnwiyg26vMHIdEKNmfQ3wSz87Pv0Pf1uyuZSQeNYQMREl6P103ysu+gOmLIC3I+6Em16U/q4cyn/VKxWh57kTEo8zAZqbnIYhv/4oWBZxfXkmlL0YIpUvF73JkjIQRtlOkN6s7wrlnBfLrgR85fgx+ug01GaZZKVwL7R9DbRSfhh6oxablSsYz8S2db/nt5OxUWXap/dG6PGgaDlmhsFlwegXWEtKAFUtypfRcnCP9L8EOlA+IBq7QzdJlazyI4Da/YNP92+r71NvO9kFEBOcBPuK47a+49QYJ7Svwp3I97GRCRzEtZ/Q/RYAD7t4PyC245Jg063RiktikZNPQP5g7TgdXUl46I6oFHlgnJSNhJ88r10HK6YcTCpQig0nW4FJlFVU9a15vyJ4p01ZTCZplnGPWWR+rkWM/PfrDuVZdBLcVuurYfj2ArS4S333QUeXF+zl6vJJiyB9m3EmM2LzUPEK3rUImMSVRlix+NeJNCXUhMAPq4qNoWKnjKciKoIxrowdThQYebleb2capX62KjuSfR1rz+gGT39pXBP6zmSiYSxsCZKzbvva0aYlpQXMzsrLixM0MntFnvq6IbcF2nuY0Tzq7e0JzppHNBqFY19jPq/wQW4CtpZIYdZGQtv1vJTn+K5hkaaKVVegoJujeL/vsf9P25c1dXdeW//enAJW7wC+NHA8vlWe72i1AzyZmcBDY1aXQIJAAPQtJJYlgtYvv3mutPZx9zr33J4HTqYrR7w7nnnHPe+0+r7E9MHF2uAwNJo23TP7k2ei/EK3G02Ul2yvlon3VsvhsBb077XUuTxN348rY3UgExFzC0rjbqhZWAmmPQ/4NcIgKqxRUv4hivY7cBKsU/mcrvU6V2Xi3M1TbvjBDNd/rNQaLMDFVzMkFEvTiiiMvpqrQuBKFvgk7AmrwAmUDrRRBW/HEMFPjcXY9xcHOQ4KQEW3KKvsppfhHMocoStKBtpjTcmaU2+hRxY8faEibUjLYM9lMmeLn58AvFeyxpSX0Z+Mj6q2trLL2/NydLpdn70OHZgq80ePhT6eZrkvkwE5cxbR8CsSusoMCtquR3PNctyyUG2OsVqpztiEF56q/vC7t51QWFLFay4YrBnRXFBds/K4nEXAz1UWLTL1W6gibInYNOpZZpiDrv0afGhrXe8vLQvSkxezgZXvSfr+/VmuWIf4s1DMpmsrnYgwJMyagD75hDS0IPJYtuPsNd5rFY1pr0P6kpCu1izFE0El7Pe9CvvChykUrkmkPCxBkXpnwL2nXuv5gUL6lf+QzTDN1C2Lt6Fwx8citv4BlVjv47FA6btiD9RtNtMz2P0TqB8iLFa+Mu/6CdbDOW13kqUqn3IFYBfrwdJmRpewBIHSivrzkhh6Y43KifWpWs37d5GH0oForVcafFINvetol61F29chLgyukNS+jVFL2EV1l1GOmfLtcBatEV3lBHcxmqEfdelQFjHARuaQxtdOGMWM0lfhrjfR0BWsHO9NFlpFobMZCUsDu5q2e8MhltSiYgy9rby3vT4aScdqvOV0kAiyx0ZOr3Bw5g63ILJCd881WlHlSmtO5WG4RLpTY0mTj1ZA+7k5xrRfnze5qO7wKyxYLbFw+9V0hb/tHPbB3Yvhvrw23+teTjRvvgxa0xTGffsrB9qG8KpVr6YQRf7Jxf+uXzYdPfwYoI/zerEFv0Sd+HVGGtPL5O/8FpCuvNGlXrHYXKzc0AUIg/Pr5/oajqdsr8GPfeoDALk4ygrdE+MkP6cO1v+jmsozxNQ0GVzHhy+YbtZ6hNA83//4YyZxPMya5SOhrSsW2cGPodM9P4YHj5fgTV701BgHaX9rDWcsJoWM3726qwMbnHqHjl57e3bz//SMGGf57lHgCOOpbsGyTIIeAPy6rp97KTlyldIotWDW8Qv+3RZ2lkztiuHHHoa0UzCk+2i4WuD2IM3hf6NjMtFxTbr87AKOcpo2VkXLW1Syw8MzTToF9oPKgWMTkAaRgOudlbHPIqHOFaAfvnc9EHjR4RaWjVTl2RF555nJTJDeBJlgCKcQh7xjrnhLigHlfZqZ0mqvSgpCEBIQiOcrQDqJIbSG7Fk2g/H3+YZl+FqE5xhyPPRqA3b0l1AoyaDg0ZZdqaeuOy7ofCIEjDhEnBJkQtpvmVZlrIYTmgAgkD+v2oN4xztGUAZ/3EMXIU4gITtecvlMqH6TFN5qYi3v+nUlyDBdSnkQccxdicb7y8wmOlcclg3mvDgJEUSdb441ctMa315pbx7cEzetYNIq/fZWHbzyh7DeGzdPxzdJyAk5Yc+T3ZoWzwNAVVrhgAIN51Fh8GHd0sHKv9NbBeAabJ9Eiq13SWjKpjM1YHPmMhRENDJWWoaq9U1R40d4Eo1iqzpdI7ak4U8Ir3n9mm7uekRC3p/QssGxEiNz4yJnU8eZfvZYK+AaLM8tF1/bhnikTkQQlJ6Ovap0m28a+3SDGEc3MmJ/W3GTeAPDelyeZPjR7DsmVcYp5jls5Hpk8mm/X56rMSk/Yr16P3yVgwyr5uAUsyUd1GTdi7ElZq/R37QTPBHW5w0/RB3V1uaPL/RwPxirQsLpwZiW6HMrZHGc4teLsV072ibzruaVx6Bm+3SPhvN5BgDFcYSBsOkc5Ty6RuBTZBQjrftKlkHPcCuHXzUgTO3zbrz7pCCgRQ0PwsY82wuZBRH64sqFA7QqjIXm6hS2Y8OHsY6U31uYuEOKVW5PxMT7JZgkpDaBHXipT2Ti1Ycf5aObCtMNs8y8Dy9dfHl8xcjs9/wQh8TX1oQkqCJktFgBm2LEORR8hb093Jkw++V2YRoHdf9mIhPVoy+2aNSmeRM87M2d0rZrlsuG1bAFJbaTEmStA2c6/b8n/Qy/NSRIrbvPnnxpwb6pfcszNV7ndngmXUqhjXb+JV3OGdzDLpzM9TPLgV82IbRsPHqmRLaFBtt3QHhtydDvG0O8Lsgb98ehocLdG4Es0Wowa8+VAc5KaozaYyXKYlSSz+MT4uKx1sPebxifWCtnueP9nAy2E3PPPzyHyAF8MtGgN+Mcv919hUj1Usv+MM6XWOP5rjyeL9ZRqT7VSFakyw2J4YcMee+aJ4R4r5W9vN83xibJn/7b14D5kDSbL7r88v27tBlgWPeLv/xvQCbIltxu0LrNqqopmf+w5GBuMWl0lRIYwVxGqBF2HkuMnv2+71uuk2gwCdinI8vopoEP3WAH2c5x3s/BiUSCCtY8Opb4sglkIRzvHxwfn4wK6KWRKjXLpAunBJwbB9RxQT4/jf5Y6nBdyP9h8GybEUMPjgw/GXFjEhfUUxziuIXwwHovYouG85O1YmlgQPTmykyAQs8EOUfj1AkduZ5wL4xLme3D9+J0uTKpESDmNWmXyu4SBN8xcsZhxTpg1ylwXREP52yDrCybfMM4Hzf0uKfce09IH/DIrtMY2qgs/SgLnh1UhohoQ9UoEOw1Aq0MB40ZnWbB1ieN4LwkXGpGUbTGaHJ+1bM+VQ2aFXfGHJEHbJFev68NLYeC8h9kLM+o0j7fZ+R3GtU0D3gvqNnYAJWlu8hIjSdkVyiG/bTEjljhwfoBDleDZTFDWISqmhVbmAupODzxkuy3VpKmxRfpURkzZgw1zSHeXdCbGr6ssZOKQ9lmsJVv8Il21C2KyFf4Jqt8+MjJiwuyvMJ/ib9r1YLSjQ+8XN+L5z42DfSLQ+C8aQ4UYjEkzSjMEFJpPUPbCD2ithHFZvqsZ0C3o+jdX9fWXAMdBBjZAacAOiyJNjG6+BJXaE30HlcJxir8erLRGRIL2DXrClDV15ktXnlofu+779fZub+IM+iVEO4JjaEK9tBZitTGz4qoSFALBwWwx4+qH1GwJbwGv4Xv5ttg4apLHHq+B2P6mKk9CtAeYBSSUo3efAuT3ztYD4G4zBcg7yqoMmBNbd2zTILF1j0Xgk/2yOgW+XGtltSp7TlEzd2f5XUNkdEU7tenBtt8qss4kqkYlsEeDzyAB9+s2d0DTeaI8EN6w0tqed8IL8Yi5Dvy2/SgCwmwya1rh3UYzn/rhFvhBbZtADy/FUial6iyZjYBNoFYHp29h4SWKp1kXMmBniJpQYgzuXYyIuTLaszTxB8Ikmyl0ToAJ9XYqvxRNdGKE3Aay4gkqrsdFijJWr6TErFWCpKF07koYFdJTDZZqU+ubtIO6cJO4E6oZ5SzSG1hHSgb33tZRPlPhsVsp6BQOEqVjKguQoYe8F19SXPF8M7fJ1rFlE4Z+bM9A16SdpXRNyB9+plRAxc/E9bgta6FDpJT1zciW+BhfytN7YbOPD9/snBBtetJwehuXG2YD96x0Gdj3tG92JvyNFNx4PHwCVp2QNlsUPCEr2OqOaEdvjwnZy2L82VOrGCkDaghFo422NVntJ9/VT5kL1TuaMEpNuFJOy4BzFYvUaixdtFK9D0beN4zFHfV8otQpR3FlUil53EWpI/v05ZFVBoShHc8wAsPMgCbP1RIxue10tYQ6cysHL6N5Dxm1Tjco8IIZ6ytT62seAPWuCYNBIbj3h5joGmLTjg04kOqZUWCMbjgSZuzFO1ZYrhO9NCOo+Ii60wqUuo5GS2hNpVoRxsWScP7wGKlTNeYMqe2yR/d+80JlD+98/8MjWmltJhSmZaeqzdy2rj6RiOu9bTNkb5QIcGt6OBIUjlCbTpkVSb5Rx1sSZ1uusnO6tUvLL1FzNz2F1D+kCWr9ts5imyKD0/OoplaPSpNZXK189/2ndLT8E7HUuzKI6BtD2FpnYCdidZg6gh4ojN3qmZetQaApxmeHKWkN5+zcRCU7+FbbPCuUZwx8VhhS65Pj2ojf7IH13X7zfMs28+LJ1YlcfTRbLTU96yd1XiggEpG73KK48tCTYFMLsaPtOXfHzsSkte9R3s7OIwuAHVNCaQl9th7lKOxu2akz77rkMjfC3MDG6UGG3uxIoswsdTIXNUkTkDTecs0+YxZFEkoQoOpQ2b54/zwuTCP2TtbBJyHUwvXk+P1Y73hgfs145VVQJ4yw7Bi4yIge1qSVSO8ededMbJ9KMW4Mav59aR5QbeTBR9HJEKvaHVEiv9nFoFXZZ4jd9642+YGoDq0/cwFnctH8drzvoAzGyrpPcWitDVpfKrUB+3qxh0mlgIq5/JNjFaHmrqr4bpG/vdhzqBkAb3y+92VHo22AJt1Kw0vYmmi56x/KA+Mh21wgjnGd4RUwFRGF/Rxuw05B7Ms5u2zxgfsuJSnuP2689mkor76CTd4q+7NedtzekTDDDg16THxwWKxiAxjesLBVEeHL4gz8yHvWX6jeZ3e49nIW5KIWW9pkLa+9fIjRmd8vn6k70ovjx6DcMzoTuQJS8Hx/F55xt6OY6telkC6ofxUwa1QET9+SrlyUcVPOUxED3uwcClffz9J8mqlLXN+Zeh42IFFGA/2gZ6565bzVJg1ELBmw8eL8CYXIe/4HVcmhmVqsHlSMKH4mXIfGok1m+bk5/hE4YcUQrMjGCqsrzjuyzvS0eTAmsv+lJX8TAy4j/LPXs3J/frzdnZN9JtEBVqdCpYdpqvIBRQ41YwfMdNQCh7g7XOL5SNqRw52SD/++lacVPTlkXnArjnpJanIZarAw99mObw4iINouCTnZi0tZ5Lz9bd6F2DyKKK834LNDWDk2r+Mh154VB5VRkxqtHnu+szvQEhHGhjA0jOF3U1BNPyGxfVXzJhTARdOWgx1lfOnPD35s0LJduGlakjiu/k6EmPLOCENL7MMp4mteLYCoxAecxpwyz/KLCDp9uPno4R2F1zJAtZWwf33+OFPMWcQ10JH2GStstLoDSyjX81z5S2VxVAGNuAKKrOvQEdi0genjjhA+GYdJ3YTI4I6TgCpDXl+f+8RKTrIVO3Cs9eOxmqjYN1a0FgSdJQxVT6+yJLpU+I4PxLIuAA/UlIESPtIS+0N6ap6xiAut4If94nsocUQXW8CCUo7cUzNbl2gMJhzjaAz3fy5qJoIAmtMunY4KFUsfujXoQajW5AWBlZPYVWj1jqjKSn2KOWyj2cbKnkJxLnWRTqHQoHwBtDJ9McOkhL2FZnfC086q+JO7z/NuF9jYtrasCBVKQWCVsgopYHUabMM40/YK4Lrbvi/uHY4D0Kme+KWfiZhBBZifstE6ZKv9XZ5I+eTmEc7LDtIqWqTAXHJZNyrUSO4OcOswpdvau9ly6iWNItd3aB9u4fjF8uk+woD8o1UYyW4+f31YWnqb4Auc9xiB7w0QNMNCjKnEzUFasZbkJi2eltjGX5ez2psBMy5nNiRkkmIbvTIcxC6bCrZiHWwrZX1y9ApB5AORGWMeGh5lJ8RG1CRFSv3FDwUMXIC4WuC/oD6JM4x/vloV+B9Mqdjt9E49JVjHN3KhRFCtwTJSR64wjZHVvHPANBvsCpYZgqIQIH4E4lMOr7nWWAWGVbh8RxhRaPfDMZ4J1i1scnRhOEg5vGIunqTw3KZ7Lrb87aHKdXPeRZq0HfW8gxpz2MUMnvBEvqbrXUhg7RttLatyCIekv2Uj5Oj2SQ1mOWqQbU8C5FYxPXU2xbPEU+EfVkloDJUKHaL3vKOCYOtekF8Kio064FchBSWrvMa4zhmKL4ZUqwij0drFsGqdkP8au5VwYRWrNKJpVX683ijjIAkk4XtGrdssz0nNvgxaLQPop73k31VRNrITDn6/+p51uO2z7z/5XT0s0eI1Bc2jLxttIOHtQzILcz3Yeyne2mK/rV/YFtVH7uljH5ZbPsZj8JAQTJBo6PwvnsaX/QiV0oAAGAdOqu+fhQQnw5ksYof9CfS3pXjyVrdfukSeXLsE1htbawJhCbnUF9xG1y1/5KVY2d/+KPaGAWNAlpTCSpRDAE3GpzPgtabYyBh4F+tEKBTRGU6evm6zyDAbXGfSbT7KITrn+s6Rmnd+4z6cPHkDEYfYSC7zLwej527KPDu8VSB8g7o7AX3mk3CtcOxPfo/NWROY/Bo7YZSjHBSlnDGcHglY+P8hC95j/3PX8ox8gyb5t47C2lq4hhvJnkZFBDykoXxoL7ZOJa/XxNozeTJQYQafSp4UE2jI/tywzBVt8xo2hwvDHvo6KIH+2mC8I0lQ1SXrDeJ7d3IHdGNVMmDhmoSs6KH1OIhppvv+qVVkM+PKpEBbYGi7wh81nQrBqoK0FYIQIj+q+vNvLiVwecVjnzT5wvmhVQ83bFrIwyz65REEtdWbe3gb+VGPGXAcxZnosrHz5BdotbFqBO3dUhlCIKhjZaeuDtJwr5VDqkUuvrAfOWchZHS9JLkpXw6/Z6vSGyDDfZ7Zc7ZAq8eVt4jPtZ7RsARchijfy+lU9SweCdECpFZafSvCNaBonNcOLm4v8okipTLmZ8PhO6b1u1POsaC7nuoPyYB9CE2t92DWRthd3GETdVyKHLXQfi9R63x8EfaWls46V6LiA1JkIzp1wkIkHcvc5NJxD0LTBW1ab0p501rQouXRqKFiU6UdCWeyFYfI4cU3SzUIPhg5tr5kpaluPibN2d2Zuhrd4nfV3YMuPQSa9FR3mcDXGfVKU4N/PgovITxMpeTxWe7aHFwp97PH2ssBYT9TcsN2ySxsh/U9Qgl59fqaDhK/kBg0PVUMtLvhrUkll740m9U4MWuJicyJ5E0febONeHt5KGpDK+sR5xuOIzQPG0i7bYSf+BdjT4xlTGYme3Z2545yGiFjWPmRBVtlq3fTvrYcsbe60TRzzjU67xSaa/1Di7Rkb+Ik5sdLxZax2OC8jc4fCeR5aK8Wb2IFguYLIo8lcGaz1KoJoVQEnMR0u0jx8eVcbJTWjMtNpRKI2RYM/uqjCoJMDRDfjeLN16MkFMBsrr/aVFU7SoOcurzxxS0V0/ojsQyzdW2uDhluM0VtLpb63qJs/XlIfftvjmHTfHr89GAfu/BLLOHTp2dHm1v3BIgBCha3VKOBb7TKRk83Hj3lTsJLf53WStFnQoRjdAXZzoB5pS3TYIoNG8TeQQR3b2x1Jy/w8tfJR3ZPdhALAiUirz8v17uU7AqyuxJ1MyJ2K5vzHFJLfxjcj7aZybFNSy2pXOWrgtFsEae1PQcOa48W+B1TrWXRKSFy5lsAu7D5+9T+raUD8PAmTOfVuIMRdcOp08Pruw+o6bxDdnGCuY1Y7S3Ybh5r82pEqlXEztar0exhZ355XENqtd7ZgrRGgX1sK65nhB+btXoDGVcYyYEWRjiUH4DAv05vQ1+1YZjY+Ary5P785wLosQKH3sE1HuH4gXi8OZYAGz3po0ttOygcaZrHeFGjmeDDPVl3UwUgmd9l6/lh+yNaEqarXGn9/phAE0/2Vh6VpU558bytzbv/CQr78Oc7tzaf3r1z7w4iasr2mKS9FuC6dGqfQgNmGV9qTFDIVzf5vuy+ktvY1KLI10rv4rP7Oye8STXp2mQjXFsPiJTMRWzlNEDsVh7EegJFXklxYCQZyDFtMwQw+bTUkwuqO2uXtW0PbwrkKRT9qZmBZQ1oxSJt3d6BA2z7uacUXPn2ynOwwxufgwV+bpbLqPZdq4IMJCxiUoxJ1NJOme0xceNkvkam3yTlrraQrryFJZ5oeDTm5liCw1SjmW3AdNS3quFV0hgNujmuAVQg0dRn/G9zRW8u6t0BBIIoMeMM53jf48Rma6L0Nn1VCBPQF8G0u6oqaGe++IzXA8vwT7VDcUKm9qUEQt6DgG7UKKGCkvAUh0YztG076swU07XIiuy/GXz6/r84AmTFC43Dy4i1xagHpjmhtg1b3Rt09Kk+73OpdMy8m/EOjG0Lc1J3pgNN9DME+lzSzv46uA3DpheeiGbXZFJXc0f61XC+djEO7Z3avRYBEbLfsCO7eV0u+FEmu2xOBqoz0tz1DSer8eSdw9xrwdA7ztuS9Ylgjv1pfLZmjHtTd3eeg+msrEcCqhR8gdt4PI/fqq8VasvvK55bdUDuwLIQn+7SYUp4e8XPKkynL55B7C3nOvzo+/xYulfqt6W9TztA/9dvoIGRaStSL8CBgEv9BtLACaqK0zMAhAHv8QqWtXYvn18389H7PrLR+rBayvBiOBA2JDHV3aDkSlpqcee79e3YFURKqOcT46DL7AjFEtGd6zffvoQ0CQ50tndXa2VJmm5sXWHlKvV88tDVV2MG7YvlgOohn9GLkv+IVRLhURu3BzP3XAXIrAM1FEsM00xv04wP3WWpPlrBoyAkw3/PTjyXe6EwpNXpZTjSpD5kFtkyCX2VJtWbyxXSKSHfK0smJW+NYXYnbhTBLJUwJ7McGwQXXTIj1DB9Euce0kmqZyJQqQzY1Hb1ZpXeXlcGq27NLVW0HEvXLZW1lFoKcPxDD9cYaJzlmOpeZWp1Rc0v0Sv/WiQTQUQbfXSZgPFhhTQ9ICcCNFrwSXzczBLtenSifAtuoh8Qi/ZoBxUGHpBo0RcRRWyzwqUKYRaEz1KKP9ILK/4ES/HAUks/au6aaYBx/+EmgcTbeKOXAWLTOGoC2oYX9TUuABD96Lqtns9dOXDgCwoTgEX0/0e9zA6+D9iawtkS4B78JiAJ3OTwhExODKL+KgDfwZHykkaxZxgyn+oH6tlfHIY3MSex1RrBQ5NRa5MpK8Eypm7SKM/0nJgyOxCE4OLU5yDiyGXKoNQ+3iZ4qHEke7ofczjfszje6IVvL3lgAJyG4TlkfMAwIAsr0aiqlrPdlxOF4HDxqQJd1MOA6eqjSMwiF8DOjdpXp6a778vAjJjP1SJwx2erkpcv042Y5fGqaxHsrT2nSzLZW/zS8LxdriSKGxSTFa6WkqZn0U+TMha8Zln7/Eth349Yj2Qi0cvoGhS2Rmj4vFB+1h8PXvbzhiVhUuTQsY6sTkrJoqGuOG1X7tQmYWvCIy+ugFopVP/NuaKonTjXuaZm4kri4xSexv3gVvwVZVXDzHzC4nnLVVVFIObFg0YyiggifLl2kKYVk4vkJssFGXYfV9ZDsuDjg46cP6kTXy7mad5yMWs1rlwTfH8sHnhhRb35qGnzjJl5ZGzAwEIXC/N9VwNtM1iwLy/SlaK0b5VLojk1dPqsMOeeDWe5ksaFx2DcPyQOFsg2vlVlwKEGNojBXDQWzlZ0PsirebBum/GqQxxf4AeB3NhKiGKhYViaU2cvKRP04a2zEWAuE0wZbkoNfC8liumESlSw2sQdFqFyrbvzhk4blanHDRd/QfaAh1ghPmQMkSKmYVArIV7piQwMSqmAVxWPIV+ExodXS/OLFfKiMu9QjrvzPPXqE2JKUCuXMTM9TorFi1y3suVgIgwL6dNNrRJhAfywZyOQHxzeITb5p59A/d3jeFjLSYzai/4Bmb1bGwG2Wj/gD9JYVh7Mr/WFC8VfiyjfJV3zBJLBugqDnyXNgj/Nk48/1l/DUBConXOuUT50Lz+ml7MoDSmwGkk1olSoaSj7LguI19oVcCFYFHcO7h/BaO9Rv8uBk3rRxtSH7QBWCGtL+nX69g3EEfgzEdMfilgFTHf7jNfLOkCwC+ucI8DwCGEHxuG8Bf34N4tbgHxS9w1CEbTIYXwIr04UqYaqiBglhdTMladWr677Diy+mlJ9W2kxfMrL7KvJgjXJY8XHFM7I79RWrlw53ydYz/bW45t/27z1KEQgs9wcv/dKNqdXCHgAMRoNvTcUejWlUmlM9cIUwsQD+gpVwwreIM3s7FnpRoBKFgdDhPbw0dP/VAibxR8tziCN+6f3UGQnDhxUG2pjwonat7gMb4jD9Wf9mC0+WyJ3MkBMO8QWR9sDWYw+cR+6O2AG+0dM5z+eUc/ieCl2earWC4j9NmdeNsgR9D0Nbd0jMi+/vzxYH1F+DA8ANUffFVxbJnpFO0Fhe7/eNmsbmZKOI0WLdU8f80TaNPer5VNvW3MA79nGnlKS/6UbtR+zjSlc8BYnFBtpOgcE8PXN8Hrn2MOP4QaEF+LE8my7vYKv7+4xbAoGQn1NLzR1POsmsOyTOc85O9NjqiVm6HH0DoG3lj2uRFXqpyyVTeQ0j8NtB2fhgKJOlbbUtfGIsjN+Rq07FxzST35n7963s/q++UyDbhA24EMmp86A97+QnH4o5QaOieYBnwXASeQtalw6KKD8/ViO8TcOy3PMq44T8hj5t5WN7iZ1EXV1kn2knQEJ7p9HB2+Hclvw95oRjWlhj2DyAHsEqYgnabXlX3IM24NTWyJw4Q5kLRsovRs9JG7eI4tj+YSHIOy/cIc8YOSTy+fMNtR3nMzEx+wnUA+wrx4duSXQLfIu2O/sPkBIZA2rrhx4AAe2nlbcVWNTOoP6s4bIY3u0a5LNPO7F0nothJMbVWm1HuxozFidWzOB+fX+8Q1ddSK6tuHW2ecQ65i/sgMIDYhyXO0dyIVE00hKqq0NO0q8S/f6CUQA0JdIcOKZU4TXu6O32JawEB2dIF4auVH+EomNaIPRGvxUcDERnsmfLTYSorc/Q/2WLzbGgdB+EtgbNlpGEU4YDi9akGRLZjerADF/QSbOYTGWn8kNdNYkXrM/7pIZDV81EhdzlySvfckG3D6DeYTN7lwOkOewJeJReydbr6sDfz+jvfq1QQQ15vyVzNG+BFtfwsT90y0tD40vkPXwvZCy40XPFgtDkFblBQRZKmu5MC80By+HdaGkZl80MkS3D7+hoGdjD4202/5gaNzv73EWsZbX7O1rWMJoZ+2a3l8//ZJX4+92/eT4RbuBH+2ORtju2YCFFMs+h4QAco6AgP3DG8bbbpjK48NaKThg89sM4Wgd7p++DiIfxDDm8/KiQTgD904x16WoW1UNQtrsOasUAmqaxgNMP7hACI8WisBrD2FrhwA35cPKbGndcbEWy+evdIqAZ//hT4dNw6yYrrQgKzOZ3RLFY7L6vjbL47vuaRv30tM4Vooa9Zkdiv3aZA0BR7oxPg4V/ADBJ2v/a+1T5CqXz1iNeH0FlDb4MuOg4byVcMcO12uzYn650viwzfZkHStnBm/mpvPdmMg4K1g0PCaIP8A3FSJWObVOO0MTdSquQ5Cx1q4R1Z5kYxdHk0OotxoDLyx8VqsYjp6a2jm4cYgUq9MbXC3GnBxG8vQlz5/5BilVCQyBmCSwvD3L5l6cS7IHudYYuD7/hd1sF9pjZ88+9si+wcR+mHxM22x0jgJFZDW7Dtjx8LUyL8O5fwUR551t7jByGNGu4Ub2TIQZ2a8VlWEupg4a7hIdgAG37G2ZjRaOqecjzZ943YzhTcMB/7WnJ4+Msbe6i66Vhbpm1Q44fEGeOfjNKCzI0GW10qAn6oBBzjlgpmFp7uwaWDjwAz767JiYeUM0uuP8lzs1qHZrLVSllwdbuViu3tqZB/ff2QcJcZmaL4AOQPn94OMi6MeP0nOrWabppNiMbg/0fb9xuPsT6XlsyHRn5Y1lc41mUq7yo3cuxBsHc6Vjwlc0CcPzFV/LoxpDA1El6Kliwo2OEWULNT13KanBVRnx0vxU6V8Hdto1xCmjIa9+MWhF6ehVm4yKcdopXsgWsaqfmIHuwF/qOFLrm2Fgvh8bY2Fn8QPTywviaPoihGFt2G6n2mGEgA5jeXAGdzW/xPE7ejfVrk3Lf0WnMtHjqJdeCxUNHz/ReRDrVIiSHuAlZlrhyF//eMbHb95gBtylzuyz6JT4GLFVPWUyrFAffBDrcbK5YuY0nqpnqmcpwdbid3eCansC96tqrkKx6a9g6cu5Yxs70fsQPwc6T+LBrQMZszRPkzVMGt/qK/0L83txshvtn2FDTrdk7ELfld5z25gUKSB+aCfJuGMwn+rgdXUMQzc9CpQ0QyBOX0Od//UbJQmWnWePapnBMHbgGAQqI5jPyytQPRURU/ddt/Pa3rvMLqRAfmNfCYxn5x/BQ9K69Xzv7B39QlTAyQt1rIx5Ez9Tqr0py7TckjWeXkFaJBHlmNrr9/4vpNU/tpXnOEPOh6LThy3dLvUejLYZBIzdbXyjfHapf8tfmuEtXsmThs93oD7FKXwpAkkJJakg7Ws7Z9hQRvHewCsq/K+YRmtjltpBet+RWkm9gIskKV+V8meMcK7YkFWEEEl59Cq7EnKkHzEf3/VnsSOu+QPXWvZCejsQn7EbFbY5qvxV7rlhs9wE2tpduLZSiGwPz8qD0x7ZwxC70lvi72cR2v78WF5KG2v0kNtUYcQxgO5CPJEj4I+VHSRHKbYDvWzd459aZ+JDUJp0wsj8wrk+L590Krk3Xr3dOdkF19m7gdFc8qDzRYiKbwhccUUN8Ow2NMh//Xn18yi1PHmOfnXrHHtJPfteHeMm4Yy3S/8KyeRaa25OIGlTAaMXaNkVpRjDfLa7fwpbtxSKY6JnKGg97HpYBCf7BO47vLwcQXTDMcYY4bVHiHQ9n/WXG37L48PTnZd7hkHhQT0tiKiPYYjWUnRu9lkF0rmv3s9HPK04TNc9xe//FG/Zz2UwV4KhGJzGrNAbjRajTSEGNpB4ppbh7aJIbU8lrhfod45SFzChNJfCVi5qiUU0/gaj/MEBTCXcpljcuAkF7pzlq5KkgJ/LKHoEgJsXrA3QI4HFx0bt3IfuyrjLIQ22MAQz+wpwWFzkSJJYx13kEY2+pex3PKp0pjfVDV1yrDIeu/JKMSxm0EHmX7lPP46P4hAIhozWH7yk8uWxBtFrgwhr4V5pJ/Q+5HaYj1jQ0xjkCDE22UWeSF6+hHr37FyUc+XfNduqR1/blpoupm+Fb+kKxdGTqwRheuk2Ebx6T/08eTxPi5qaPQXAJ+D+tC8MSFlXXuz++tfTG6/MzkC4BqUi0RbRPf9eraw3H+U0gwOChPqAqL+DPVVmtp8l9PbZ/aPY/qBYjhdLAdcd4Ou0gJzg0WlJkEe+Tywidoq70sdrFZyUMdLL8sxLgCgdC12msNYjiU9AtnC+K1IYyjwpSl5Gt13bQ4KFaHuhnDqgPbIis/02IoPawQT/9YrRfi+NZ8RkZSSTb6T4WQhPFH5jGTrzJRJ+NAKUaCsTLovujPFDPc58qkiF4anYowcZXQYLoQQhUW3SzwoMt3/6I4EMl0jx1aveCSB0yUhRDAbFIqFPVStiZEJyOZpFoeuM9UVeIBXVxg8WPtXXCBDPRwdzhXeWJp4yIyNanPByjIuZkyS2ioc15xbKWnfeW0eBbo86YsbxWezyBKaesBPY0dE1vaYq2AMwpG+K6yNbSNLYU9/J4y4amUyUuPKjVOBZN5F05DgL949+OpKHOxEgRgzgzIo6Poryu8SWnhwfbrdyeJz/4CXtLZtLqwLCSzMkjzAxqo3xbGsPPlzkpL44OwApOH1xsg9mys8jjOKIeQGe+iiha/3KhrsgdoNOiS+bhd80Gtw6B9Uyl8zb43WlyzVqaIh5kLwHjwnT7czdq6kDMbQ+cn4To0yw1A8f33dpwjBEsvZMHzEA+A/STGw4AorRqzkKY15Z3imHJ9hgnTZQ8RbHhYGVuhFR20fH+Ygtpda/x/12UKWZOmP2gO1RA28JEB3rBrCdBH/SYUyxYiX5R5as9O05Yrw4wkuH62S1o3i/4qs8HYBVLsJTsWlehkWplNIeNIwYw0jpn6/0zrkeExGFlhX7iek2tgXcauMqJGwV01CFLlvt3JxRHiEUAb0Gjt7BKjZcQfq/LZCSTyVEK46eUG1xTTSNkzCD4zLmM9iK1WvcukEbONEkDJASqo4gRrtxDHb3kiHlxwgz2dtBmudLdDDqmnTxdTSKxGPo/3b8/UQOIPHm9i4QkiWlWHh/H/BpyW9KnRtjXnnGz8i4uu55bHlB/zijgICiz0ohVXn6uGAu2uiyA44cv8CuwrWMIU8hI65EBBUDpF+c+i1BjKtDBcwVx9nzEl4mSHkZHPxIu6d3FS/SAiQW53TO2c5Mt6WJBJiIIbwt83zASeXLUMPOGNJr0T7ctcwtuE1qKXag3PA4gBEqXI6kSgwQYs7wCOutvrGpfgpoRK/n85nFWuDlo5fBmG4/3Lhz/+nfH9/ZBMxUJsX+R2D1/7Lx6NYPT+8JKPKLva8c2//x1g9PN77ni7rzl7hx6+6DWz8+3fpx85dyoy9bxx4gp+vIsY0q+6tqccOoPj3cOQYgLdM95ip0I0zeWU6Hguys3J3AQZrtahZlqEper7MMyDTJlJXb4d+zRWoeVOt+UZLjwYnCHFUarUyIPzbUXemyETmwsS4G0/w0m79g/SEMeXShn5XpszcPjl78KvrVHjZ036Zr6TRSwdJRZALXoQkcFe5SAVh4xNfFjvB1/ZcRVXtnt+z82NGrMJvFX96GXQv8wVo95y6Pws2s4oA0CDbbT2J6qmcqrfCo2ESFHhFP09/BtkoPzSDL/DM96YOKT8ozTREye087KLBpZBwgxJ29TwEMDhExaNu0RaEVuCzjXdkmszau6yWJbQZ9Olw0kM7xKsO3mIwzXH65h+50TRQi7Li2JBis96L7HBUzR4RJPkxUGWbOVCWwbQgr56s3cTHwReqX303VKXOfVq20vV1QSawV4nnwRlQ2gEQK6YqpZpAMDiRZorIHGsXehxfY8NUCXLGqK17JGnvjxVtYkw7PfrYLmAzVoXmEql6/akyh817uGPxgAHF2GjiQ+FBjIy46uUzmchT50S3riUK063VrE9GTB4BXmCZER9L8safn98Vqh+FIZ6hkT9lY3hf++e0wIZEL1WV92bxbaW3jlcSQjS7QhB7KBNbI4pD9pqKyX8HD2gccTw9EB7pQ95ztJj+QWh690af0KxgRPAXiNAzqyg47/bUdBDXRKmLpqZm9ZjfqNmt1l4SruHqX2Va15BSLjuxpINeYWDcvYjNoFu4gAIRF8+r9Tx2eqJ6NhQJe033hKPrxVmYgflAHKogy75MxvH3zBTwMbL6HJ/gJKCkMD7fn0Dst1br9BonncSK5vEHXAu8QVkW1BM3JjGTwKnhU+OYtbFEHoTC7kJMdNwvJLC6bif0qN0QxiN4rDNjra9rtlu+wjwpy1ADjpWpYElkBzpuPCvTYp7GVNzBCRX0g+xdXLVJrAlDU0zJWZDF65tqhzhY2G6kZDw5nmIVNG+4dp/I6dgXOEvmDwGs8RcYLk+K7k1JbnZFlSVQoFbo0+LpfpgKw8ayghnwmYL1h4ST6tEVMerfNrWNGAFgWuJA7r3Akn7nx2C04ltiJT3LDQKf03UE9jR3qrLaxl1Ampt9K06SGGf66SGRM+JklLl1JzlFKvZD20FaCJYcY6Zx2mQr5RkAKi+6kJ1rmFibEd6SIaA7LpEj2Byp5UagwV77LX72590ogIPb4d6hHwj46J9BRtiss9RQwI/Ys9WoG4WPmv40Sm52WUGQvdE2ZyfY1CT4DdexPtjr70FYPE+c3+yRdnjRvJyYU37mIRJqh6PZbpns4Vv0gBsOUcEyjeZmUuPRddthL6l7lF438WFfiiOBPuorYi5BxPNYTzqF+LhoWA7SQ/LgF7nerAeyhbim0tWwFXBidkB1nYy2IGaYWmvS4oeBSQd4DCYqBjOMhQNlr5sNsNUdZOOIPJRDRKAiE9Zgim0HnMyZed5mdkcXzWon4y6g8nNNZcoKM/rd7u1smriMXYo5CTLdDs6BVm4nuKVOYNrXmb5w4B2jbtOSdmA/71QflVpWyubHyM5QH+R03mUwTPf8ni2+0SM6pQ0oTIXnNNBdzmJs/SDQ6ph1hx2Gtjc+7E968sqyesceIKfwEYA6Ti6KXQeadEa0RKCjuAtXYWYAl9UScvKybircyAZII1x4iaFszjQJkc63/r0j8YG1ZM7CXsoZz+lIl81Q6lJNvVnc9AdMKeMdM+fpuR6uQmusEzEtqRN0aCbGS60M61Jeoj/0HxxRjQFyx2KMUgg3ATwVda6VF7Q1QUn9lRQF3nm1DU3Wxwd59bws7ygqaTRTrVbPIdeS/eOabCLL2UH8K5q8BmOdFIRB5hlP8FsF2jounOOPSNYcp8PmdEahjHtFZw5mAtYQ1usiuAtBhWKLZmvGv4QxMSYIeLW7ENp4cs0kXtQVBD7Fsnoqj2sKFLsePnouW4PBTOoxK3gLWP0D8jrHVUtib7nGULWPB06gU39mkF4beSKn6A1PudOzxNXe2NWIe7Ksm9E+sAVPRJrTsi/Wmy8ksg2BRnH1zwkUhvk1FZTDWpntyfNZ6ScB+W8CByXelHeTc+n0w1ye+9/6u+xsAkYp3042cdodtnbaZ5tgMDTEmU45IUlY4dF6ZC4+AC0NNREg/LBm/9aQOSuA7/BnSi28RcvcXv2LGfQnyZulwHb2FaBQBSm3wv8GI7e+WrNpAyDisy+qSKQzFJKzAs0mxyL4QAffDeJuc4GOZEZOIk2panzUVfHa+KaMCk7lrOnS/3W3CtefjO9gD+hCUrgUhClK5y3VijoNo7qGjE43ssqrYghBoNt/sJIPh9k704mmceqqby2LPjMjTHZlO8K5lnfSIrcCl1OxWwDvKka3QtAO7pnwGjy4J/Z0ZLaQq+1vGsl3W9hrtl9Oj1J2kVe6JUPOMVQzKXmHbvTUlT0h7Ohjlwv7M8+jPVdP2s0iwIJmf4XOx/f7xzIOXdEPRSzfsWYBuCP1KvLCJFk6PJ5gF8V2mQTi8MzmsCYlgX0QfWFogHc5YaMTIhUtYIK9A2//vqK8WHE1lF2QJqv35FnDyjx7dRbUV6I05CUhktt4IHKR1JhJS4OOEF1v4TwreN7TikzdyEs/LYODKcA7DWuGorZJjjfe7TFYsYP3MScv1lxdAKhdPCtBqZWq1S58Blw0eo3J85o/KuDbLYp4oR85xuM9gO7ktzRuSDP7YCCfVhGk3VZ4FObA8zYXlbWDsXsNYq7+Bks+Aye7nq8mzs3p3GwOzYlnvntOUi6ooXoer/uR3Qcu+2APSbHbhM/ocAZChgD6TSjF6DLqc+/GgrTivHbJVHNSsdzgrpq/bc+7OXtw2/liPE/aAlNvi1Uw+nLNz2J310dxBuxfx3Cvh9kZK1RM5i/WZpDjx5tULNRcnsq2jlU5z1yOGkH3dVLsuRVcnSTTskrVNfMxX7ZvFVOWKzXC0C/wAvSArIHG3CH47L5IWQ9WfrtzevLspuFj8sfG/K7XprLYzvoOcqj9ktPoDtpNOBdK8Faoo/Np0zsCA0seQVgfgGKVePCzpJRtCKNKh19eG6TvfBQu52jYJBIP9WzZMwv+R0rAM56yb3Vg7u8xAHtg6ESY+TZBXRBFivqKMZ6eKjYajOgteWQHSlo/YV8ZEtxJGYBdS1zNM9n52w+saatfgrwo/7FTiWDAoD3EJnh1QXaqFhDjNyPhQfsuPt9zG/qILthNYfM0w1yLmVLDBbMME2rmowh89vcLxTNzhZ7gGWJGXsU6fRrAXHv7GIMdZYBMhe0jSge0zTDpX7rx08C+DVRCk0RFDxJBWhV+Mwsea7+9iwS3iMKRU2hKsqic6nMZwRffoUhocyLtM7DAtUC58kMcIgukqhm5wQUWrY9aNoU9nPSL9VUl32MdlYXw3B0RF5zoDrDxSYQmtpH5a0nIN+1FzETbtXWstKEqOUQ0qEEhNQXg5sgFS2MmYzCwx4JGXnbXY7LuKscGsufpi0VABe7tcgFALzz88LqLMsNQXtSl0S1g2AiaXAToxeN+kj462fHtkZGHfY6g6HC6zAftgt/H1WYl+psEKcmVmCmceGhKjbyTM2lnBCsbf7HD/nG8o2eGDLdl+i512UW078qZpwNanQDj/fO/L3rDY6qcMGQhRdgInR4mLFLbs+zjdePQ2dCZ4naj/ILD6ztaDLcFeXQdSWInIrdFJs/sKJYPGIrGxpheFMmWhFHrLpJ8mrvLiBo5yt8PysVZtVDHsi772pquOj5kDRehYhY9HKrAzsvg5tSN1jDsCqpnmUyNajEuULlGYqKKMpWvj9YEnuCg1ZQleHtIkeaXzgLssChF1q2zPyL6MAnsODpzVoUyhno92uYt3qJSgDS1fNX8yrEThtqenNKSFy2Zle4ie4XwRutp6M7TatWh1nwbz6pKNvhfvx3SFMHRiCm0yp2LcTHRECHiqrdDphaV2Uuf9RWJmtk9Obb+8IqQLkGkr8ZtQmcW+ExrUfWPQFYokaBcfIT/OhBHroIzauVg72HKodssHH0RsaGfTbo0sGrVV2oFlfkBuuarNys2uMQSEHfMoEB0Xq70OpeEtdEJkU5ztII1MV83kqSugb3bJakxfFMraBbF6RoCtuguF3G0q+Z3uSbSIBAbIFYxGZSA5aIf5MSwGPSU5JpNatXAJLswdRa7PuTJOvSKEVcbGn0c6v4FNCt9nfOqmZT7uHCLnlN6tfWFXy5ECc8w1owfXRIK90j++6q44JMYF8oW8crL0gIlE259DJGIIt6CqsS5GyQPXzzxj/MVMDiFOkYs6khxeNXcl/TlBZZk64GCrrENOLzCdvQXH3r7d16hdQ1+9E1l/lnOEO0Sszmvowk34UPGGULJN+l2sV3v6Vq4A2ru50Vw5i7tcOwQsMp54/9T7x1QMD9TX9HyxjtIQ/h5nBwoFlpqTEV4sGBjUcQqnB/twSmqZqBppemjkYlo5BVHErOhB8hrG1NAIwU77hMRU+IxKcfA58NxXLrqtNqWiuakog0La24PAIC8j+nL9Cu4IaTEW3fasCZFafi2fur2unNpho1HakLjra2s8rh+Eu2JzTfvVXNn5EziOcWIYvZmlDtDxr9avMLiKDVsU5tfhULTk+0Bq0rQzFMvqrc8HJNSq9NrSxIxFf+Nk5Dh4bNsnV4xj58CigZHWsxeC1tdzclZdoxbIXgb67+usV/JPdE555qxCgWU3DVoE0jQp5DbZjFx5ZtI+g3QE7+gJjaQilpOZDu5wqlNyGgYqjdU/uWKY+OuhvlaHoSuguxKRmKtSPQC+ukOsQyRMUFINxTDMF3+yy54g1tUgqGDr0ZOWA9BqU8VHo/TxVeY9mMrUaokTP9XcRlYq2gCVs+yz75rB3j/QizEBISxHF2SsmuuWynCXAOD8XqlhyGNtmvhMHkHYcZodilUnuLJ7u8U16HEf0xpPtxwOFBy2pABevdqSACWLGMnCvMVDgrMTASvGb5+OTpP1Xvefi6zD2dzUMpY5OACeQJnEM4glPzubnIhe7O6rYi36ALynY1P28iWIMSpn4HXJalS1vTfWifJHvxjambxYai79Qq6LrI09KEQ7rZcMgCSZ0ORe386mIAP53MLv8vj+T49v3mUZ/RZ345+YbMlK7adJMX06zFTq3z+9D7Y2pgx7+qjWxp3qtNq+O/QcQpzQYKklY2W8Z2kzT7Rv0B6qGpQqmLULZEsLm1G2PK/kYblLM9ukR0+IzcLHNbxouCZRxFldSI+9zFn1ch+5lsPu17CwlrGqQ0hY43RdxmYhZj6d3uzGyR6nidYS2ihW2Uq6N1q8h1RYirt0gW0+pB+sL2PYbSun7BelWS3rk8F65+e42Akd/dZMF5fBvm2YEwkb0bGNkQJ2BPD7o6zb3iGUuAN4mhOdXFWQQOqMVa1rdCWywNbCqgi3dJKQEqF6BKYTiWbe2UwRNgtc1tZA6lmjot8flZzJ1vWqgxNEWyi5s3i42DVrt3fwxUMgEq9pA61RO4bOcMAr6LpTkDUHsCnkSk3bmvDPsFHw70niG9VA3sDWrOVb7SkraioUkM4K75aeOlNeRzisETZzMkfMfXacjKxXnvYBu6L+9zjDjQQ56+ZzhVJJFgZkwvbdjZubdw1X3+D4teWkUlPKsBdXVELuptW/h2XxcxzA1T68KPxPoQ9RIS7MSRz85Hc+QhwxD2PF9GU6AFNwsE+sfJCClWMi51Lb8matuoxUaZrrVIS+Dz916ld5Q5DHannmdBA0IAOBosnevjhUzWWbHsA5wAOo1oC10HCbLIGCutaeu2NacOrElLcGtUBuAKkFlINpHWIzb1GDxPDsfIoBiDUlj14id3T5eM6F6KCFppobwcmca67TpFKHzskDXk70KjdVGPYjNHWFceMNpGrVzoKG6SYOUJF7vGr5iQkfEfiqJ3tbrPrbpGawexAIKq9FbMZUlqbJ0qwg7s+bDx+RidBEkmrFGSySVJJVWwDT6pAFtQGBo1GTYCHNXflRoUeNSASP0JBXaQStEDRaU5gJkvcxrecMsJvf85qR8mySZl+cKQ7wHjS5R5v3N2BfGAfptrvVHShzj+0mW4VDLd5hMbJxvG4JjbEWAAjNacbNz3yw4EDUjzounJtEcugw5o+jx4oLHt2MhRFqdtGc6a3AN+OM8YUHLxdRwZ5pbyQFs3ccasreGSHOgsXPFiDYXvs342nTo+bZiuWwwTwZ8mHoHqFczEUdFqloGLUChC7OQJ8KRlRSIwt66K7A1hhPIUlXIw5whlKFD1UzxYdU6sOyJfwKj4pJEq0bkTllssUFz3oggGV2R9FBrJWzO+0/YwhWOSKr6F9tvSogQbjbQo+AncmQKi0ed4yH1vpcsIYSH7d6PnzmoU7ikA1uTlAD/1FnVJ6tfUc6aoHnIC1zRw/dNfN0LK0B3LeRO84/2Q/fyzbUjN0NVCROjti47fJ4mNcx4WYoMV9FkDLbPXqgse4RiiufG9Qyzg6Qt2Bo74OLLpN6D7ANNAsDk8XNRQayTUmVUuEeh+xannXXQSJDYcT1tjDtWJCnloo8FI+lqK26BUY4zIbe+RNsROY8GJwFKjtysWu4dmVSqV5dwy+Ylj4317A586ZexdUbj4s86fenXD6nW6Y5koLY0LGpkE2DXAACiLpUll7puXBdSC1c9hYzUrbxXNxIy11yn0OYvk1mBM6apKme1AaY3sSjOTDaiXe711Cbi7hlKzltCDXFNvgECC29ux4Xvfpchui56lzqQwW1Klc2PsVMwN5h3KaaL3vS/zMbjlD17M1wyyNVrEjYFe3BAk865BCbhmURz6i6PWVkJ2cqO1Mw2MYyjtbJWZQOkz5F1jEy7xwp+bDMLl9MNfuWh9Tj8RmOcEglM+a21dQnot3Cq+xnBdpcYkb2e8Sdsx7adwmoBBvRzzsn+2R16ex193FV9JDcINxe9nXA/NLHSpaUP4nQ1wnyGM+VPsBwfT2lPGrztNoWiuufP2HYA7RrgwAGAtx6lAHxeRm6UQKevTgYhCONqysS1qMx+IwFI3sNpFyDwsAf+b4Z4iD0WX1JhO+JqoRDff47ve8XtoLpXCfgbfh/h4aU1uDfDGcH/zfQ+nbDKRjzvPmiNdbVxvQUslgE/pN16FQ4zLl00YdXKkxvj1HRGeWNXFl6/NP3DzduU9gvHmF/Zt4nvAnhIBRW87xSoRVuSECnv6HDKtMbsxyHudMQZx67W343l3wZ2UK1lXITnVWzDtR4MxSD9J+aX9pgO2f8qO63Gj2m0vSL3I3F880mouZkLj4KnRlBZIH/4UimrjZUR+tjm72t6GtiIstrxEnXBMEjDZHBgtFc5mdmtNQYnArmRl8MlLlm6QprRNJlo0WG128HUq6goJpT0bl91m+nTypNgZTFeyM4qZGVvU7ov2gpr7T49I5SDkWGyDua2wXInGK6Oz18YO1pa1/Psvq6bST9NLwqn8lKfN2NnIUmZa7nTtiw7Wn+1Eld5iLZFhs7BNB5mPAZadZznwH1qfUfmU5g85mZb85QDDZRQV4X1q/avaaUPvF+tyGM/bJz7psRLhf/fhqrZoh+CX3zuw1+Ny4UAN61BsBL2N10hjjZL3tiYMvjCVny5UwVSiKRX8rzSCxS7OzUfON3xcin5WfzGOm5II4Hd7y6BKrM2pN9jmZdO+/Ehy8Xpz2gz2fTBefC/XKWGsLIBP4gGl3AYpurgDxL3GD8LY4sPxomkNsnSiC3XYhxfh1L03xCj49X+UEbDbOGXKm1JEx7yfdWhVdvXlGBFMzmGhinioEFriafTwy7Z04k4BmVtVT8Vk9ozBAYRv1lcUk0F7OT+T+ubKtJDuwJw2GieePbQ5hl627EEEw04gx2pNmrnhccO4jDCltWrSNJMB4Oew+8O9NwLsIvhW/MI2Qr9EkkH5wxMayx7zBiV3CaIT/BEjn3Di3u3dfH5CzrMyb0Fkw+ZwlvEFOrmR3i6dZO9w5ernWJ4lNRp9UYgHjKIw0rVl+XHwQI34x7S16/Fd4+r5tgxMAzRRMdVK4tsxgV1E3YbjDdBOhWvEEIQK2P/nCrhAt+hEvGZmiJGciId2LO1xGfcjJkDzaQnGZblAHJbYvhschHEn9UlPKz/7P95xv/sXPj5ZPf//LV+08+27eUOxs3E9DP7Wv9q7TIYYOwkqs9CfS1aRXRzjnSnmXdOu8BAHy6dptzhJF+e7/BKoB4vL98BSXgN5SzeAWp010lc0gezVnC8lgWcIYzYFl0V55BVj48PT24AqvC7pUbbPHLL8DsWowU2mJJ6FRurOiFwFzvSGDyaaiArVbKOJwrYeh09ZCXJZps4WCEzrjMQefXt2xhiFfL/v6WcdR8W/wrYGEzwNeL6yqeITxjQsgWAH1IjtFMEyvsRizzApCKQ6nk+vooAscra4JaFVBD2PaWB5Rt94/hJrQHBoqp/AxVpxTNYeUyyBiWFmIxMgNtoRHMg+s0Y2dHIEjUX7jwjHtlD/929NwwMIS6h75mWaJvsPks6HQXjI8uaQrdZwJUCZ2sLYlSl0igo/dCxGBOsull/Lm9cf/+g0cbTKcDnsqvxjQ8y8Bz8oY8AzPzzZn4gj5M4wtUtIDs+rz3J7dKAFqTKEFigPCtz11L5jKmB2YX1cNVWkg9TYexe3a8Es6bN29loXe4krwRbW+zUxj187Ojnes8f0dvfthD8ij3+V++SnifVm4mDnlGj8t0Sp3i3LYW2IiNJx3MqrLf7b10LvtxbrxfO99nMLlcZi7oW1pYd2bjJ4DOMwag26cwkFv22oJB8mHQto+JQrGyvj3VTsSjiRtpVluDKMz9yX/IxT6YrmNf3mUduFuwFvw/2r60q67j2vZ7fgVi+A0h2YCaODeR8y5BEpJJJEFonJtINkY0MjHicGks6zq83/7mXF2tql37gJz3xkisw961q69Vq51LkrVbGjzjjOLTr9mOgLKew5rCG0h/1WoxlJRjES4FRD4XF80THNf9Z579Hg5CEnbe+D5AeeOLP7w3ICrHWiZNqoV/gTchSg+qHvRBNJFVD3xvkPGQHjoIJP6GRlQT1y/g2p6/X6nmKFsf738jiXPHPRMhIguEadIK0JEFMqbntXB9VgfKAb5hRsBpjpJH/iQDzcWAxYGsn0QkR40EdD2iAqclXEgjTHpG+a4wAKN3g90On8ILUP9keV8iREuai1tCxhx3Am6FddwscvcjYkCTGDOv9E1uCKPxMSua8Go0TlazccQJx7aUPT+Ve1V3c1PSHZ2vSDIusRfLG5KTMwwM0oSLuPpFFivVJzjKqe6p/O0GaHAp/8B95vWIuYUJ3TYQgHKyD/MEbosoQ3y9XSAZw2U6PSW6HuwZPx+9v3w/+xsy5kWwQWuCUQwg27cVSABcFTRIcI5dl7b/vImrD7wRdunR4ce5WXZjlovPEsIS418g3CB6hz/42n5GyBmO9Mkl7WzyGD79iM8iSpR+WCHtWw/m4LIqSWfsz7e1/yIzpJysljBvdz8uGJfhvJIBX1bV6ziGhp7IcZAn2BSolK6S0rL8duGBq9YWNlOglpbGMlZ1HYQn2CFoXZNrCSq2drjJOja4gtT8ZyoMxg0QBn73o7jvd28kC9Fz70ehxPwsO7fBmVD9SBQPlUcXETMSs9aFPirRrO6S5QxropIHP9tRx7J4R+2tsrFRi5mGnhuOuZa2Gzhn3VdOt3BPg+TktXesAw8mfjp1jyshl2juWemTBzmrR6ysed2hiw/iuWT9MtZbd4JaRPObVSpnm1mUbWI7Xi9ZlSdIg1n5qHtaiO+xAVk8bUAltKSaaAXF8BZtBHpTndlTy04mA7e1hty7QObs+hqs8opDTsjrgZrBUt3aY2lQvIwYQ2+JkplZWRKNliyGfb6cZ0MCgyDmiCew/ulrx/3b9aWmfTJnWZWNXedYvda1F3UCgtKkbXUE7Pn7TsG4TEj8Ypv10yqEP4bGP2Q8EjuhySs9RjwfsNKkkzybBfes9Uz6Lg0OHYgbi65TIKYPc6uy5TdA5jxFIxsGEKvyJEcJcxkqHDiyK54VocKH08Ha8TAgWafAdiAcHa2GpkvXKbZCuiP1gPYKPj0ycJicPiVIeHOVlc/0QDavbR5SqQFsmsxRBR1byIBh/flIgReXplWnwTDplX74nWwP9bJkrvRSuazQWMC2blf3t6+xp8sY6I/YTNZSnuhHpuvS73y/DgDWOtS+k2tEszSvEjooqf7Hbq36siJdREcEM6pJPnKtGqNFZBFXW8dfNTKZKGTAttKphkZy5Mj2Wf9e8F41LhFbm0oppWdg+Q0OJEO1QCGBDYLTTK2DmoSDupUR+bzI6NSz3x99+uAq4i+jonomsouKWhawCVZ/MY5+/9woMpUzTNzXEHNhui0paVTXjsksQJb4r0ujQhhGB2nL1MKUbfTYy98jYGMDC5H67E0zEHlFUm26Joi5Za5ChdlRmlmyJmquwNwxEdX0sU08mdniF13GGO0cnDPkqhBShxsKMFlRtv/1cnJ2Cbj7goCsFd4Px3X2WFBe8ANOVpRXWDEOg8QW3YqmOoMew0q+fvNQewsnf1YEG2NOeuGXPO2K0jnsj/MPUOyECFdtKSsd8huBbojxvAt2vhyZL5geX1vDjzJ7QNUjSamH7cRtVpGQAJQzAEruM5cdmhOcwlB2GPLMR8g7iuz7Bm6WvKlG0K65PjdhR/QauPbOzt6w7yhN20buZf0iyGcHAOTTZZ6WPRCkxYgeMvFFHc00n6p0LeU3G2sxBCflQlITxaNNGuu5r5WVGE3o3KVCmTn7affkiPkUBGNN81wqIWgCupJFhmoD8RgWFm4guXlC+4jHtBZupnGPQ+mfhaq9JHbn/aSUXcAQqB9JqOSoiJoTnDweN7mfeNzifoqKb2Ot4iw60Fh629J3D9WxaWqyJXfmQlNna6DfOfiKgyeTU/iVmVu90DlXiY3BvgO/KhFITW8oZSXy9ZxYmdB/vFTzYzyBj2yl4xgVHaZIzYUUJK68Qw5+2D0+NIy19kAMPP4L56wcHV39IwtbmzFsyFQzsYwHDLRZ2ezbmmmexsVnrnHQVKqjJBkGNKVPBLSXCtliCQSHeMgD/naMzc8gyPBQoZKbk6js7fWQRUJu0hqEWFdHThRdggS7WCOLd2f+tLOzvr2xsrMzc3dRDiX8Cuf4zsatgMTsWEWdLk/0Nir0t2UkdJWbq1p7JNUNlvZWXTal1YumBJZHBhB2ZcN573AQo0oES1dV10QNrE4NuTvCrMq1Dlb3UE+i6XXHTiqN/oQ3VQ0/GAWHaYERTnUO1BWMahrC5vv9Ywn5I70LboFRU6P3v8DnffZLmSXqOxaYUzxzpUdqjsBa5jWWTXajHZTXHoLB5MNLtd8Zd9euSiZ3JnLivtA9XVauOiX2GGgvFYgTDhljlwYNCPM46MlSrKLLbklMxRzUmYU4RAPtzrsdD+GO1tbtgEyCRS69olK5g9Tf1a5l1atoQpS3UfVDc0nnEPrk4qWisBNgS9yTtaqjJKZUQoV0aV3+QvtW9ZI8aEUUKSTWF2UrpPEkf+pethp34fQGFXXaK/v7EuESbVoJCVsxViiE/FkYTcAKhYOjfVxxfLVyi/gNKhTxlawepnILv6uOVg6TVqvu6IJ7R2ql+nqnrYiStl8BvBHtCcOmenzplEb0J5XAQIU6AFyp2N+p6CJjaWS6xnMVTtuxPP4Izw3ta8xAtqdgzWEetm/lb/leCehgPqS2mAElaahZj9JwJUqf0+xrQusaG7j6wH3h/Isc7TJRVxS/e1IqYLrV2vBwNaMvc7KrSjUyCXMAHiTVdgvsGFWXqKLaeU++VkEBxLkSEqzqHBfFs69XqHVZ9smoVY2MyLxEZrhpbXP1xQqCXRM8xP0vMz6EOvVuTf7GWxCIy+QswwIPh8yjgw9YDZA0nT96hNkzIu6ow94g7mP3mLLrDRLDqr0X1nXtc7756V8JmRn/9W2sv0XNkwITnQUyqiNN50xHnXTzWV6wsAP5jDcfpQX68SPmCPci73CVFCzC3DRAMpIqrhbVqWp6F7otDN4TmGM6yBwWyFo3IUDWvw3BRNlO8K78iHGJfBFqpNuyQURX5M00C5oDJAYWLzhpvqO3ZmHeW2+LOmd5JHctPvRVAZBx93dw5XvthiHyXYjPLF6rbf44A2Gn452hLL/T5rHA36xDiKGRsTa22WqpbcQCQq/PxzQEcdMJG2kPTTjI7HVqcsCyDhO9dHLXqgY2uh57lzMdtfc9p/NsKTNWPpjKsfe4rQFzFVNVKg1UrR4H3mG1R3wDxC/Bt5+oodD7adwRB9fZyps/Hp1C7/ruKU6TzHnEtmSXIVFz1Qka015u9m53bq/tX+HeIuTbK8y11ClywehNSR78axIHV/ZnEsRWhBxLnewHiAC7GvBTDlCTCljzHeG/HT55VtJfUXeIsgjZx2XuwOg45fZz6GJtqwI9iZa4onxzDCBribEg2VNxRCTqf4LfnyOgDfCGez6AUkj2aRqORLrUoW7VLHIjxSaqsE5jiQbDLR7Zep8X8zt70JIb4rbKFulGq8ZZUJ2gO8uNu3mzNDoyr1MXF/vyq7/v/GPt1Qqv9F8G/izJiUVipdU35tXaDpIYrG1vyTc2XsR6qzaF/BfhW4kTuc+9o64S9jibvUrbVjEubmNWe5gPoSCO4PnKFWNUiwzIz+om8EP9KA0ElavvsUoyibPxidO24LylfkXKuFVY3qHTuCnOc5M7uStgmti/pMEJkpqkKbMYfbFwe9vfy2dnux8l85nQOJYl4JI0hOHO7UQIvthIpU7ViutvqMIlXP0EkQ7aAuNzGTXP2Adrs0Gcpkfp6skWmjfuucnfXpKhK5RwEkYifbm2Wt/4yYHE5l+7nrnFsOm03MLnGutfozu9wKZG0WwIih6UPOStBg/j1/NZq/QpgdvHr73G+ZkHRSPnHojQEReEkZKprPVJQTEqbYcehQLzUFyO/bhR26nT8qkW6UDPzufSZicbocPrKp1a9emrwcGstppwbst1UKMnOMUMP+L2o2Xupf43ico6TU2dFhLrKhGP/Y1I/SkkknyYkcdBJAyVDua6kJw+u3SgJVsdsBc4kJ4fWcb2aWyvAb4kudL55Fpqz6iolrk9N8KaalA7iTrrOzhHKvmhc9fAmeAm0YNTMDx7qiG5AsiWxlVQTXimmbsnX6OzyErkxW8CrV/Ufrpy01Ldy8SVZvoih6jZDNeonLaCDG5Qyhp+Qdtu5DaDRQhci7hsMm5C8Jwl+6PsQKnBhzVNrSbe2aE3Ik6vqmlwXIrK5CWQh58sry8/Wd36+87jv2+tAHrYdCXwDa/NFbVyvp3ZJJnYlBnCQElPrz+zcUGVu1aepMmmLQtjmOgnkjK23II3X08kCmMKL0Yq4UOkHLNzWQHACoG2YUVr0Ds2N3zcheVeJeciE5H9IY0XtdBslxSCJ/W9RAolntZY7HD4A7Qd9JlMUZJZ0uH9mRL3G2EMnmVwm04lbsR5N5YPKLJbO1urL1dQCXLQcO8ixZkBm61sLT9d3lrWPbKzvrKxs/b4zytPyOo9PHg4WugxM7CjzJf3QIIEQH/l2fL2iy19oQWpNLr34Lczd+9Suc5Cq6+ArLcSbx/e+w+8qKFsRZNkNkrjLxnMpQ7Vmewq4pAzXyndVa2BLNehUrNhCdEqFiWjiCR+l2QRtTCgtUHUO2dIQ60UqjkiNwBfaYQNuy+PA9HjcvbkX4/KZSFh5XQXFAce1sYcUFEKkiE/nJILr/OJ9F++g5ZKh6+xsBCc5PGCPGXx8wuZnzXiXgMsrO4dY47q0fY/GJGur89IoiGuNxR3XSvYu9xGTLGaYW8duoYjBRv1UJH6capyciJAHxrkavVbkpSORnMfc0BXiqSmDMQb/kg0c2mBzgTRZhNX4vlCpk3DzROeVCym5nUj5kZpxtOkPqH4QF6wZCWR+2cVMK4nOCwVMxhbSEa9JINH/BOTcszrH7s/we7ISDeQWK8CO1B7cFd/6O7RYM9QUEYbOv2RBARpQhD/JptVFw5/g/e33Qs12CLtn1BYIQLVdJTuGZEbK9KnreGrS9LtbNdduLiUICH5bJMgfZiGDtHL/g+jh7Xa/XiEGTFLSQ4akGN2MQmDdDmY4PzSV23+Tsm6fwlVDNQi4qUCOKvJ2ftdPZi5njtM4WTp7+1oaqYQqrKHn0WDJc9qncA6Ar+dXXbPi0J7G8vQ5Umq1yEYSDEFQW0wc8qGztUGofm6Fi56/rPB68uJnvk7mqxTWLcUfFp/wM2fNYva0DtfTRLNFh/b39VO5AGrKMiGPc4508YOOJZWt6R/cbPehGAiejMTIe5HdTyMR9LcTehZCSI0WozIQElLenMDMiP9GvqMSuVUry9vbK0yIngzOYcw+Q38yaruggzlvws9qp72CFOpOEikLDQOn4xlSbeAnci79nK+e5PiNb/hrqFHWoWTGL6dxgNEGKbu7ruIFpX9wY1AyeQcoonDQqAT91GbbcB5aaSCQTlQ64ghKGqK8ZLr0+5+l1Cg4CcybbPeDr9oH3vvyuf+JCrobBqP5BGMBt32mmoWQS3fiJfqwNTtZE0GsXB6ef5DpJ+3EQjtGvbHXn4+7FjTqcZZ5fIEH0i2OzboRkW7S6SGwKHlb96RRozlQdlEhV2TKkez3hvWi9MBpB8NN8TkOoAQ7PEkcJUXF9nIimSzdfgiDDvnV0U4ISvZl0D+tyrV5IpymmRWqZeHJ0mmFxCfSiZPvVA0hTS7BEch/LdOn1wte3FtKPQzHYlQMagvc1mXadA5FFh2vll7sf1ypUoED62IVYzFI0ciei7vgAm2fG5C5xnw+MTObkVg+NSXhOfpvPXqGzVpxdorQ58GWxgRJsxrWaBM3lRQsC0p+veKVOCJqudoC0HmNCXotn/NQYw3LskbfU1fXh5fHEHld7F9Sjgx7wIqYRCZcRB1t2vnNqXO7LV8+vk1dVcK2RMJ5fBP/xgObHdrIXHJChjFBEZIIqqfe2b1/KqmnihSah4XdpF1SMeymJej+4VKvp/bCBonXelCtfZlGmsPibQN3DsnovUZEoSsfSk14mOtBVfThE7brRAwgm80EPzRbqc64gDCyjCemNGKEz86Czrjkoh+INWr6dZ9bkbVFec/QCMDsIh3A00sJWdBbtd9COwjyCFibjv5KDCjvwaAGwaSTpSu190CnFkUZGV9Kv2IFB8SMTISb9LGCoQzu6F8ZceIm9ib1QyRQnOnRxzc8mammiE8NLbE5FafDWqt49CbaN0qctDqSc+YMroN7st2Zp1mEpeqD7Uj5i0fV68Ow4ArVcG+gVVcPVyH78ERbkJTuQ2AA3gi2qv6FE5c6gYp1TKArFdXXoX4q4leDJg2GYFXzN8CBCqaInuq8GxFt9MDXWP5HgSe9EFgRQK+JGG99TLsNMJZAf80HuGzX6r3QIMzKI+scdk9f3zwDiBBxcsB/XvGzBKalsm6ZLtN/ypWgyhs+9n8IHA/1AcrmT20OebjsdxTXoX4KFTt/L+yi8S5me4soZIXRB5XhA/Cg4cJ1oQ4kKJobE5RB0MYKpKcUb4U8kb5lVquWtcIsG0InGLWr+VRUC2g9HA/JAqYiBjF4utTQWeHuGGaUYXnRXG3viO2DBUXzzfgZGpSL3KLEueNmwhRMd4hrB8XkzEjAjsSLAxeiIJCgnKUQtNpPYeyD0PTyyJcn9mrwtse5vcizo8sEWf4309cbSfYIEy4U32hwg2ouVZugomfzwHcj+IQBP59YlLGCE+GaQ2fZLF9medPRVFuwpmLVD/w583qaqkyK4X+6MS3eoqz7I8jdYZda9eStDQWj6T6Y11w6Eg2dm0MfWjqv2UKOI0IX631dGbuqGprv9VclAYggwvMDBODRgCmJG47KtFiLMTUMjzzhGCoaOopQ6GyNBuaOLgjp7oXrHyoe3oaEwcLo7Fw1LA+/vvO18uvniYf4gfZhZgLDQ0Uv9i8ODgt7j9BoxxbNRtLCHGbvZ8zT9dxQdJH7p0E2T/AgcIoUHu3IfWAqKlKQHKHdQoOKBADNK5SP8rWAu2qIIbVtXpb/ojaJKxrRCcU3koK4L3+G7QgK9CGrJxHUTP7oIWXNr0SfZbMiqasSD1NRd8ifyfk+Siq7YUr0S2t6vVJhkiklXPNDbvylc6a9Mm/jA+luxi7xpBWkxIXkgE9BdguQ7LhlmnNgBRoN8tNTrrKq0WylLIGGwc58XYnMLorp9kZBox2/L9tkyoci1bpV5F6IlqD0OmYq7g+oK849TlIPoq82tGJWWDbE9+A+b3VDrFP/F3epEzegSrLrSmOMnI5SpIS+odLaNn3inluXQM0p+T8HQA2Ir+Z1dSczz4+o/dwGclVeP8zKKRB9cCkNrAdgzm2mA3lb5rCXdlASgc/klY6AXdpl7hvBlWUjaCTFPtg8Lm4fOQTblkgyxEfbOH65NuuNqSQ0rB8l7LknlvkSFdCXDJ02eL5s7Qg/v4yGQz1vAY1pwkUl3AnCdpiq3Zq+Tuf2hIMIW9iuvXjGx0Dfsi4BvlCoQy4Z+1AeCZ59c5l+cOjs/B4aXe0JuhGhapCRCCVVICN28coei2VCX7+ZUT+YFgOMBge8tImjTuX2Bf9VB7WYTvVOIN6iOVTSTshnho4U98D4DXOEy5QL2ORj774UhyLP837LBzPeFeaJHG+NRH8hhtkQMsoxdPdxD4fyzHWhmq799WneLeVHK895PmkvSRWZSNKifQV5s3TgS9WpLY+R5zknqAFaP7pD5LVqzeqiH7wNNrZj6zXjFP/Opbr01KTNwLkSDN1MrfR4yUQoorLq8fJZg3M/feCJCvbTxZYj4zcJJJBFzjgTFHRBuHCeVJDrxhIDiMS5axz5BA6udBoNq6plHBd76WuSjAL7rXofScjyvIQS5n96uADMa/lSXatIGlwP8GgL7X6TY2J6fsajjvaw+yhG67jqkjn6DxCb8FvUsiVz2dckExmY2RH5ht7VE6zQViXGQQtom5ynHqzQHYXlZivMsWFPCuijtTW20D2qsyUqxlF739jf/eCGBDvXJtY+OtP03LekgTtvYTUlb3xA3N9CjnACcgaE1KQStyuJ5IKPZ4RL2RpKKZoVyD7Eqe+2tUQh/CMGcm4sSyxOgX3WJSyy9zmZx+bm2BaNLlSosY+MOKnZHYdC6dN94bsPrxXt4nirF80EDHDzPbFAAZP6si5MOdu/dB9xrnjOoen1aj5zRgTIilAI4Ea7DAHYKj3papKmWQKk5zFo1JdN3GishJGj5rSjICP2hoH80ob7bryYaBMGzY26E8JwwmHXbO5Ch2AAfQ82BYFcpH086reEv5Z0kxIKCZYBDI7wrOTzWYAp+TMUNZFPXpH9D4UsSXwk2Z421DquW5KdJCfvJr9sEyZTFuGtvSo3SRWsPpkhLBN9YWfHsOc5rr0ygT+0T75kqVjPRiZMO7vcUy5Gf1IDxoaBP5Jk8Q5y0V1XRLLomTCSU6zf+jC7hy5w16JL5mcDXJtNogUr2B6MialZiYDkhfeTcN7ScJZD7CHhq7F3QRydZxjf15H53Q6AuDQEAZ3ITJwkzPX/er0tTqc0rKJ6uVCZwVJ82T1XEt2+F1Vh7KAJt7341wZKntw9E507yITFI1DcvIyrsKejSiVjs436VsTcDPBkjjHXcdqmEpy+WSfswJFhh3OVm8UXUS+ly4WWL7p3lHxyNmPzpSs8ae7IK/U+0LX9Xxtc3N1HYbenA++njeThhuPwX4UTy8HKne2ht9YVYQVr2QnTwll6gywstRmlGhN5qakdEWoqApWk2NMoTu13Pw3KDgYMpwl6FFYpQ4/P8CvVHn6OkS2iOeK9aq2hqjXlRPotNmlqAIl5KvRqggucZz2zIst1U5yg/WMIzKFyRZ1RjNjPTHf5KNnRxcYV87ONYV0WN/qE62pnEXajbMoNJqPkudIIalN72jaGgTp3jycTC0dEhWXtTh13OlQw1TSCue91+atG5kjz8AVFt7w5xiltFPk0VjVLA4MiaLTxGmOBhm/4kY+ojdxCbVY8fGbMOeNFllxuoL6Vhdg7Za6lCqZHHEpZTl9IlZbnwm2OqbXcaIkGWVczgHiLJg7Bot3fOpYG/XmgujBP3j1KjgWFK0QanRupOE2ijv0DpArL8DqZc+pgUFJT0jHKag+Kn5S6hu7pMUdWdF1kGfwRdWhMaNIOAtEalxRjJqxyM+hnGmvzm6xcqEMOnYzdbmG6lMTdkxgs1SLMkFZb6gwpWTzClTKQFGISUAJOrAf4Zx/9osMwvLANjL8FBP295bMQoUVcFjOfg0Ci+9LzkdrRbs1+8TweQuMpJiu8SeA+mjFORf9ZUXlrr9pp9qW2xDsAdvZCcevg26uC2aTsWp2L80YUlcW6HWeW4SHHeh1w3x2nxbeG3HVmqy9ymhXn56QARrfhkeAhyaBd7kgjVmS7ZqqK+hSiUgaCkHwSkRdISEX0ks9uu53k4ol/ar1g99kLxD21PANVBk+kpdE2qqeGvDk0CaRiirFFBKYrRIiGZlNIvkEHQEUZ/oU3NL+OuNa6IN82+W365NV1G/yxUAB50BGsePyHIugk1XsZrJqc6DLN2O7MoTXmojJuhgQx83OVi0cDuEpsqTY4po6HjenhDgGxVGv1tX5Y9wsPY+sTtS1piJVv8oAL4VGt43Fvkr5PqYjvwn82ohLk768BvStRlDNHQxwtwJZ5d1wUAIRpbP9uEAOqvasoBk20XWBygqzZNvvwGgS+2T2aAg46UA67jtnNrCvVmHOkyvf1d4nddhOB0O6tP8cVwN9aWp+qO53Jbe0r2wAudaS86LTdXuZUM+sE3GqxY/YAfA6SLn2YxlU1lsKN04nmgWJofKkGgHpZij7tDYtJV5uufWFqrw1c9I/07lJL0zxpjc29HN2qM0WTpIiB9ZASH0Ha7c0Db4/s93ZbM2iDxo1+HkAQ+vgrHEQhb4UhjDTk3e4bZKo2aYBUpXWEKOsRE3oade/pYT+BFU4hRFxa6J+Tzr+VCqOPBC/j96/wk9rhVyklIq4m16FlgUjow28Z/owjRW0QcGtPM6NwUIKNureD4YEyaZB4dp0duvcAgI8rXP4hOVAzuPssWnNnBy4AixSIoX4T8BdztFZ8q+X8EBhOgMpmXLNmXuYxqSRW4TwM3sPUi+gJbSe6qaFIABJWpxsOOAWinpKP5qGT0HZjC49pkZACNOwp0rioX7CNYcwX/zSDnh36eKmzUjW3AE1f9jvTIVlHMk62ZZI3t6c/qEt8rc1itM7iW7aJGluzoY6uLEi5460R55Bsr/WViiPIwBuUIv/YUkuoXwCyTLbfopvsq5B5lPOQ2bUMjQ8NHFCOlzkpZjf2iNdF3skibl+kRLUN9epRrVAeWebps4ikeXa3EFLIUEBl+dJMrJ2hoegXViQqUT+8fItjs9xxJTNnP60F3WJ9XhIxajsOV98K4hiYFUyDZOH0GwgQbAqv2qcp2B8Nla+WdnY2tQlEd7t4dzsh8nZjwwQolRqwjMlBYgkf/M34euqqX3kM0fCkK8otD3FwCV5PsgRVKRImzoLxYlGOSKfFOZ4DeiXJZgx1ZXSdUJtlHOOEqh/+rdGXu1Do+Tdz/wLqI/BPYQZz75E4trdj6+KbU+9MCgleNbYjtOHesw9YcIOkNsnmLQT4pUxbr5uM0Bnda7CjmSGGi0stjDTkKhfAYVwcQylYRybClw78/NgxSkqq/ZXjVzMCUsydQ4gllnLIZ+cswlfaijhXI6yT+pu+k1pc7Jlf9LadeZWIC/79owJpCX9pBV/LE+QaNarHeuU8g/TOhIlwitGUlMmB53Yk3p+oQwXAyzxfnXz2f2MB8zzLhFW4eVPu/kmSbnWyiyqnEpsm3cTVAIJ9gRSiyZPkGojW3BvSJzZc9nmY8NRByhXTYDESdjBHs0Gsc9kE5qNWbRW8LKBNnufeohm6K4oFZjglY1vVgygzKai1w4RgJt5waNrZ6aZ7zw7UzqOCqG5/w3odUm2qTNhZJafQL0vdnPm9zeMj0y0GsJsnY99kXuuD1fPrd91ncMlFWuUJPKa5kZ9fDDv6LMtuwgN7TFcv+XldUmRa5jeJjHyCERv351qIPQXv69P85WiI3MnPW7jv2hpuqcn2bFClfE2ECMb/OyOZ4WnAq/6xhl+gtPMnFZYuNK3nmuFZeqwHLTX4KeJH4FHvJisnR8NHdpwBMx9JLwi2hz00na0mNj/koneHyaMYkmiHGm4JbomJ3RuWrs8QZaInwS+eLQ53EObBDxTN+20ErhzLLtyI+GaXqrr6oGDwVyXcgtJAntcINYH1QeV1+EmTfxt+jsfHyEwCAFS7tZBDSb1TLsmDva8MuJRLSead2p21UjPI+3+dMfc+CKsnV1/EAIoH1yEVCoSqU/8dU0I0bFxZgQ93d8QTUvLz1ZfrW5+3fiZDBJ4jS/m0fm6dGmZy/ApbqKqrAopvqMOysjIGTywn5YCkQKaoRs+RWItre27TuRSzrpox0D+cD6qfN6qU0nD84iEaCfoIFUSJTQhdSQFMmY7WZOLs6nFldOiDnXr2eohOHXpYMb+UpB1J2l0/0okLiZXCGWjJZHB1T3tuNcN1OzbsECqk2FFrPO6f/pdo35+5trr9XcvmfNLrqhI0SM51buk9iYwld6DDrGdmhRj5NYsAymLPchIa0nldctKzL2ND4xYIqac+LJUetXXqedF7VM83Eu9PZ/S8jbdr7sfCSVDlGqqIMf70jso5pv5iiLAnwE+2ybGH+ar87pjZiOAKHeEUUTX0bopkPEMpSz7FTRUE9hV17t2yBWGw/3en/ZmeyVH1oQRr8+YNsBFtoLzfy00v7gbds6+xUy3mFDhriI6sl4e9OT04v0xvZh70fosagZ5m0yWLc6USU0687rW6jtS09W3kcO4BngZ2x1lyoywp5mTXTWhQxnloWAUBgTvEylmJ6HEfxLUeoSOekj+tU5cU7PR19dWmhs7UUNt72CfuW4EEstEzDM+dfzT/c9q88O1aSxHbp8j+P6vI4bAGW6JJ7A6+VvpEn6U+rx3KUhP64gm1D7iIkBDFoWK3BqodJ/uojgEOpGycgtx6KW2UA6pv94NK6dzCzQax1q9E5SMXjlNorg5s7NfEpWK+3Zap5KGVKb41yZJzytnGQfqrKhZb1snPhzjs7KJShScXr41Q3mecRtkM/cYzfER5vpPs3fo2jU8ZUPwuym4d10Dmm+vBCQ2Yl3Cm84Fpo4hjUV5uht/zHK9X4ZMt1ww5aRWV9A4+Q9SprEwxdk6b/2xfKz68VLQtl7oRKHrnTW3KyGNa9CNCpvr/0/A11jQVhXDNBqr5JHr4thQX/k5vMiiIPoZ9Ab3SOU7Yis09IBupqrGmtR4woHbcw7l9yj0MaW76LE9TvDJ1yuCu0xhObSPojDydEVFB9lRgA/1UVmdZHrGqNfUt2eX2N6dalULxiyRB/sSaUBojpGmVJO8fXK+e2jeGoPGitbl32yr0eG0DRVW3bfnDdtr2xgIR2jpNzjV/WXEJiAP7AsJGZuenZhaiRvAlRJ/mtRyK54oeDZV/aL7GqDVjunI9Ds7Vl8f7B7zrBWdb3JM/RtUUeLdWjnakKlz4O7NdQUFrzbeD1LnuNZ7oNWtt0Tqly+SIj7atgYjtgtGXp519MfXaJDTDPMPmzxThqS9o7ryS+EReBrPEUBkKnl9Nzgy0i+xLVcby/mNTzcDpK42KmN3KPWqR7cYTAHzpPJZXSxPldkEFQtA/AZ923O9gGgSks8i56J0A+NarAzcDBsr6y+Wn6y8XHkFeHqvKEDzNlY2t9Y2cDq3159vLD/FD23ji5mNtRcvvph5urG8+qqEysXVf+uW/Kwi7ujB6HBnKwAteLKx8hStri6/MIsi7nAhjvFXxy4Z75afPFnZ3Hygf4sRo2Ng2T3kYRu3r6DwSwxga+XVcuyjqgLupZEP7UA5ZFqYHXSkgeK3diienHAE4C9ULLToYN/VLG6HWX62BWjCjZVn25vLL3LSxhzjHXViP2BXMaiQpgrDfJTQDvczEtC8Cm2fmKi0wUsoqvnL8RLWwpB+zDjiUhL3lTnVuXeF/Z1uQzVpV1dmoOcqkwx13BH3IQG4tfve6c+rMRCwqPRwaWRCCrhv18hNXXMkwNwCwvD2eprL31mmg81t2TxrGztShvE2yIPAXAm7TG42U9wHL0/WTl7AerWJoSDqFwwk4yw5qdC4a75H6F7oFK3/zeWoxZIfEKB0CmSWBNrzq5mvZsLtOmCFSlYJqdErgrc8DL5bBydww2ByUkj1WxP7szSm6S/pRYi3ABhu3hjn3UcWMmF7iC60eYmdjwsUVM39ZQNISPXOILzWS0a1EVBzTvQ4zN62K7wVU9jjooN6nx1htusScMmGsBN2mfZGXURxT8jgocaFLAeXXIzkdTQBhCRGMMi/cyC0ZYbVM4MQSqmA+iR6lXPwlz96fwpoiR3sStZ+/ltG5tJsQu3A3HBf2PfTF9rc1K/a3VMKWpqCL8Rx4+wEESyMPJnAbQodgdPDe8mU4bskM625YfG6n5PPmr0NjZ/FQu7uc7vO5Xas6ai+eEFL5tOT/YOfeUqlG/ROsN/T4A1ozYEGIzsDew2w6VhmHHadK8+dsCwV8BsBKpuhZj3F6DuzjU94qpt5HNnRtTg/Mr8+ao200O8rmwaHr3GwKlZLF7DisZnJ+xG5QQEGLJm7SHJEZb5a1HzwB2kBUUhn1R9cwZPa38HlTJInos1gF3ESZoHFGGqY6mNhCMFF+PdL2udCVGqcv93TI/NZ/kvMRdoOpec6iwvkj88uuGmqs5L22jVk3PeeQvytcTPA7TsRJvQI5459Nrk9A0TkeiUSspgRtl8JN7Dy1F5UEJXPz4QYck2PIe6Jl4I+M31SnWDL7LzI1U47b0ymCdpWGWAZZewYG714iC0nW2/DiEu9/zz9YI01qjVcQ5ZaaI5+s8yMRHDtARWv22hoYteB8dPGhTSWsbWw3WTWfG+ywyQSZXHeXp4XgFsm7oS6NSrUIAZrZ+B5l2+aFb2PlNpkR7v8wZ10Lu2SqSr3FCMfcMb7ZGTk2nRtjxyJX78xf/WU21b6FTvIQmL6zb1gTtfuiPN0tYvGKtPEUlWI2fYHvMhJXiwZGmwtqF6uAjbNuKl3kpwpX/PqtWkxWgXYrb9EvX1/La3ntDQkX4MbPpXw+/uGV5Vamn3B4hqJiOzjMv96Fnf3ROJTzH1AP861BPMBcMmfbm8sM/uFX+FgZlp6nHEfy5kc7kKewDpSznFTVMZLfwnWfbXzpMsV1fCE3Fxk91JKVRhDUWMBjVmQB5dJ/+6I/N0wCFRgxOWORICIT0ElVQI+rwDr2KL2upPuW90YRNebnE0u3yHHammGavFqEKUxujGHOxNcvRh5sgRObG19feXpzsb2KzLfLq/7+YVR4Gw3q0EpUb5Q4HydHE7zi8nkdI71W2Kvarp9RRhLx/Ei4S0aKEHcoXf4tXxAam1BXRIF62WMH5h2/VM5erCP+3/69R/KVZ2LDiVIlCz0uAP8Ve2aGW4+ATP1ObCPtk/FpaR9FaAW1kSSdjo4qtFdI6E4CRNYlTWpK45XxcvbkHi05F1oTeyFxQXK7zqT0TBMz+syk0uvhsHdGjZVqybGGJVp2u2vkHa7yUGhLD5qSu1O77u34eswuLe1yraTOFDyAjaOc0mWASUa/46do4sQkfRFA7CnztNICRvotSbr8bDvHCIegoyfUmZ0AlnVDiVKniU3Vp5AE7Xz5OvljeUnUDsI0q0nWHyBJQURxWY9L6t5dklNGba+Dm8RGRK3IPQwkhljYR4VBpvzVjyFEotu1jN3F20bHTG2Y0/j42YFPMKeqg87N8ji3Zk/7eysb2+s7OzgQznHsHnqqec8sMG/HEArDbc4xGgiCo9mCjQtohd67EnBVPcEvR1977D8wDrV3IwHez/Q8w4oR9ozDGsPilwcXHGcT+dHnywA7vP9XE7H+nuya6XbiBMlE5HK1tY+fZUHQB9AbgqLUgY3oWWMt1CvSkN3A/QOx4pNB9USglK10zRGzF2AyMKQZhtN9DJCX+W5diHtZWtCpqp0HpylfsR/BAoJpFFlTr6HCAslBH9962qKkFlL+bnFN+d335zgP4ugk7M4R/FGL9N3Kz+fzs2+eXP6y5O9K8rF7y7pnj375vLZs2dPizwsJ0Xvg2pwrhSQniI+l0Uknl2HUibj6jcSx40YmrMJlZ+4sHCtIcGPRHSzAhtFvRvn8p8AnWQ5y+49Pzgj1V5cIZPE/WZ6gIWZVQIdSXZcdpcBBMfCEqLIZP82CutKqtVeT7st6sHPMD/vyRVtL4ouAt2TyeHriBKe3RekZYsGFs8h/9BGmVRsSQvklEGn5Rk+3cQldGdudnH/4KfF1MF5nChUWmbZqxeA/uPddwwg+JyAOLWWTdtUNZmvRIzO1UZDW8B7esiCiDV3Ih/PGUORgQD0pi1sLp04AMDcch5yOQWrXAkWfSaZPSWbIr1oFyQ8FDrquoGa7hr1nB8lkO7O2oet32dwgktqc/U59uBLBkBYKCTuSvn4PrH9XUP1AQT4ggkUiekGnm1BqLSk7hBYZVFGwc5NvAo6q0AnJe2VDTPCtfU1w8X3onzQEZZ9Kw4uRf8qHKutsXEhsBQy/cuHk8R9+XZMCyVzhCNQNdXnnXzb2EII+ylJKvxy5q5JDFKX11KlYZfXkuHQLeVO7hvWrz683WrdCt+rV9m7qtKV/1rd2nm+/M3KzvZ6W3+6G4RUoQYZqPvBvDnBpkhrJe1xscpC1d0HYVZ8Ee42bETSPrAsyKfFkJq9/R9/fz6vSN+wT8taEisFBAnb0K5CVaACeITJ3CAVOiBsYjl7hz1RBXAuR5IOsXIqCiJ08pN6A35bx9anrGB007A65v689nhn5dU3msxRlELKt9isCYOkcsy7rJso4sZQFBnUHQKJ1V/B0WOOGLgshvYyGmlSzsJA72s6gkErIApWf3Efa2JY9VP5map1LlZ/6HzbQ/aAKK3eyTn1VuNvTU2OSzSpDcyEWB3q6z4PZYx+a5fsI08LNLzTHuKT3f1ypfnC7569++n1fcBnzF5eHP4eG9s7o72DKrOdsVA8aMl/Tt52CuGpvdd8xcPV5YWnJbI1CwcgdwzbsQg+SvY7Nj6bi0XcNZMPPPPO8CN38EOBcHzPpMeaT9h+R75hyR4KqVQeqxOo5BP93B4x57Dy/eD+tPpR7l98TahPUCVYUTwcwfh+ghJB64VzMFUZGVP+SAyYuSG6V196EzUxRMJ/63uyXY+ZRuAIFvlavIDvm+R9HhMliDfQYFngXkSAlTqmxFFMHov6N28z7X05r6m3nrPYzfyG+SqzpMTDixR/Mm24j04C5VnO+jLldUYiTM6A1lrxUHjt+pQHignh7UPFLE8dJqWGaPGGCFfF2SbkSYI6qOPXzSdBtrr5n0hCZa+jvD1/djb5H/VSgpF1Taqe0xbulPkFsAsPRTvtq/tWkeIzRDBQvQFo3wQYhIKF1StBB8nhMqh4N7wafxDl7mH2tJQK3M2Ss8Yya4d/OfhYAjDCIyQmWp8QRVGAB0C94hjJq1AZdIfCJhZ0isD6NQXoEJkKCKGHVyKAqBIjxP//8xIDsJkO7rRme/77EmSBZ5VNSPm/8ombImrOVZR28gVV+bjoQdg4UfLxHjv3TJ4OmhRNkXwIdECW+NZQChgsS6vUWCfb4+aNvT2gKZ3bOTWQC9Pr0t6Nb5imUV3ptDPYvbvTxtVykNj70deSNh6PsVnyM2EpE7FckEmokt1HPd3xluhV77sTHH1RWEqviBEs0TtmBI7nedp89LE3Px4xg7RAORTyqNnTfgD/yXQx+uWV1xisHaL9HfdfNET7igKkSTMQTuMVlH5dfWV5NzRSFVyElLWsap4+Rv/UT0z8V87f3H6VqeusKdJO945SdYryGvBTiQl6/3Audl75VvRRIArMs3524EIe51w+lAmXdSewETslsU7XTyi/vpLGe1PFGjFPnEyQlvdMWNyQMHz5gCQsz0BZUN+r7w7Ao4V/3C9EOrG9lske5+e/L3ePjw4BdCGYOqxdDabqbFfqtLzpa8LWgfWGcgzTk9op5PK1xCqZ0oiBgHbR3MIGj2eYtleX9D+cw+L8ETc2mwaDc8F0Ac+jWl23cqFpTS4TWvZFdC1p9DZW/roNj7+dF6svV7c2McgyFWIqZ+kIFqD+iQ2XUmzxPhwZyqRW5wSlHZ5F0TlmblsVqlrjNF7dtszTqWdXeU3oh3kEUVWjhSEkvT+68NOB8EkcLcrytwezcdv2g58JvwrIRS3bETV9ACswYo7NE7pcQZHHpDm0Brcu/EEhFNDHSe8LPYISz0zlpXFlneujQyAVu4c5uiU07TpCqK4DI6S95u02OC/mpJzZGXfsqwidOv9JGnrLRsZIU1n5DONqm8FYmCgTVWM3+e+qN6DzmgI77kkII9SQQ2P8aJxZdbQhSVFgU8TOmI2kgARoQueYJM3ANHJZJBw1YsbKyH22UtxLU6f5ZHnXXAlDxZdmMNJMRtIyxmYXTQ7qyUm0DydMoa1FOMNLDd9v68JMzF6T8IDAGoqPaheUXL9zMdIOVy0+8oWjO9HhRHkQppT9eZOoETjIcSVH4u4c6W/1CACoblxWs2RpvUl5iETNxjWTpjKqw+yeELAsXV+eprCci0mctNbfagNp8GUcjMTwx7ENB3fXqeWAHG1SexTvzCxf9UEGVtV6iVTiIEQyEl15s8zlJrzp9BA7OPmz+m6M2gohzYwmN2TiM4W2GgFjIn/7ts6YI13G7aghX0XRtDtz29b89vfGe9ZcA0mi6JZ52dvQeKH4YNzIY1ZncfTw0jhTLKoz6gU5QK0UIrcUR4yynuj2Mn79HspByYJHjbUwTpIszIqDC+D3eMPqVARJoFkNCIYq4GA2qTkMzf/nJEXygbFV2HDfwqAmTQdLKClraWzBwythQXhVGI3hc3QQH1KMwako9wivEf6BjhD+7Cu7MtLcy01TJ8mN+2rK0suPZtny/FbLUFaMTENM+QiVO4PSR0IS+bmzJ3k3D44a4timnpThOILsOy3VRpVhyW05uTHKN9IOYxVDespZ+339zB8+iK+4ueC/KBQ8euL07I+izKnG4fflv6G3YCQmCCccX0oon+bZtzE091Wn924YHuEDvHcpuWhjla3u/k4qhlv4xcBu9pIIC15B13AVqjlBtwtPfGXv1oiZQFfoYPYKCm2jcKo56xayNhVWTZ0gCYqn03Q13UA9Jw6KOLw/HMFckARr+0JA8+XXv6urk/fRlmfA5e+iy8P8xC4UNlmd52rNnrCBOi/X+gmEilC5bSGkrsAyTwH36fsgQqkw6IL7FV4B1qwhUFyvTiws6x6ngW9F1bvHLKFJ+1SbnzUKVYRT/anK7ylfiEvU44/QjSWA5oHeL0RRC8d2JZ/QFPsD/FPSCeZWijuGT6tfKB09mqG4qhgo9fOX+XPpz7zxRexRlT0YGICFSpz0lfbTz4sp9obKuKKdLHUSdRKrmoTU9joVFR7TqJuWrgoY72RQhnwtKEJ8UA4RPwdX+4tqAfS8yhSo4BDjbwQ74XXKnwU7qniYSDFBvdAumHuJ7T1RTPnMoHlMq3YlTwGx7pICsNb6qahHDgHnV+ZbRDlwR8Y9SRb7g11Iuya/mZ4BYYeCUPUjHG78uid+q32Pmuy0WDT5KsAdN7DruYe7tLsosVotFZffHRXyDdgVCpQi+90ITGOaj7idzIIGpthegjWWGQu2PRUucM95t+Xb2jrpXDdWPZSAyorkWxaOubYxdMRp23pnsE2tcNmiqZiCJaCQ3CIH+4+BPGtTkTULNVsnE8QvRSPpH2QjX9lu8k1onIJ1zkyGeNVIuauO4qCrVqqPnLBh2TuKSxXb15RFuFi1kO9x8gFtIaylnCVXx9EYUD0YKFs8Jgfg+XC0IVXnzr5G7/KVeCXqtaMKRq1EWS4M93YpPaZMUZX16Fb4lWxXUPFKjlOIF9N9ozbYeJwGUyIenhmwFAzrlDlmCU0Cp3WyjmCCrJrYfapEtwbRzORsBRx+BnAYXM3iC1ch/+kt4Z8GlRxxoIvVr5ys6Lti7AcXVDRTwUiA2dJcG0XDeX47uFT5FpSNcscJgX1gTzpGwlm9+BGoR3J4ROdu6PewCyzYkCGZSvqArc6aRbZRF00leaNHrlpzlyJD+OIWVLji26LK4/uvcLFOpDu69WyT+a7xQz6kgi34SevJ/jqrb4cfkQ13vUviLGKjOIGcHufcZuhwn3bVA2TOQ0dhl9zjj8s62mb+gifJcrNl8Kiv9SMgNYEJxsW+e76JT7/mPSwlQ03SAjXaJ0htn5nAz37JdkjN/eHWSCuj+oSydlmjQL4RhIO58XU5W6F0cEgKYptA1IheseaUMU1PDaXmMcwLyPJU4e+VZgIESbSi1XRX06LPy8SwSdRJYlD4QVXMlL/TAnigQsEnYZIJe6pJXqQTpZPDxBXgq5b3J6dxaxm7jLtfn8dtlxQmmU/O8yaYoPZdb17i474VXnk2BwIq4PVy6cbjASDetBV4xpz8iNbQ5WwmTDw26/Jfg8U62F8jSRKWU6dG4J+0ClM7Tzn7+eJOk2Z9EfSj0kp3YSpAOp+W6xwhcrPuuTTzfU3YQDIRD8sQuiO7S/V7cz+WJ1+pFSuyhuPO1qyWx4DLt4N1e5fTQpcaMwne5jmDCUZWAEonXNC/qpaIyLwxPUqe4X5ETKjMk2KPYgukaRqbvDGcKccgDFNj/07P51fuduu56Z8rDKYm1QvQO06JPQ7HpOq0qC6vIcWN5gPIOq73mKdsUeBhSsDBzj7WgPwLX7xcg4Xt2fL2iy3Hd+BT+m1vn27RGgBARLU1S89w7Kktw24WQGf5FxZE4ALj4qIjpxam1yuqoEOssEt6PQ3czs/F7Rxe56A6xFTSoozwQxmB52Q4AQ7G9skR3XA9QoKbSBU40C0j7YVqZum0RjIGA4z21Xu4ewY0fClKBTpL6SdWm4KCxZjnfvfQXvBJfnH/3oPf2iuQBqDWEyh2AXsYFr1dZFfgC/FDUNrxtpomqhdx49s8qckUeB//tbO5/Gxlh7Afz1c2uKamozIkjUE9J2ps1WoQu3d35uF9/4zO3/mbt8CEgwQpsQ+6C7Yv9ggwwKkrC7P43Zv9X357Nb+wgP9tLSw8kv/NvVnA44dXd5b+8dlitUDMm4ilBMjmgT1auJj8eXPt1RwAJtVBH327/we9uaRE9Vg7wySc0Vk583lzxaaaZbl6I8UwujsGYRkcIY779tYTsJCX4BHBJjy49/De/L378w/vb92790j+94/ZO7+xzoA+/CAisG4tduEAM30+t7H6/OstxkPqD7s6MAzfI+bWGnNuyJexaR7e/w98HX82Rm1NpeHrY8KfbisFGXQkfDpqVWKyNiiXjODhK+3x5zYMFZeaNq2oeqklW684HOoj9Q7IDz8cvGWKRK8/dVDD6Z5O9pCr4gSIR9yj4LwE7JnDxujFAbmUiCrqcqJt1nHug0xJ+9VocqMQgA6PfvYC1s7RocHqPZKjgGlH/he+c9Qb6V2cRNHQfAmvBDYKFe/B3se94xiiYW0UmHfZomlZ3KtuOGRZ6QdfflkcAZGK5uicWwWlpWvxvDeQeAmOBz3dAopFu0iWh4ZpXaYVAMwxU6AQeeip5Kzpvl+D1x+PWXkOR+8zDEMwMduvw4Dqxb+kdyx0NQT+5jMcgFi6G86ieM+CJZJ7Gh/bF7p2D+6lKbGSL5EzH7k5oqTu9C+HBYEHhizK/YPhax9zwdQnN/8AB2X5HZKzCq0m1o38GEzP/WZ6BnPb1sBCgF/DMWA60ymHINgVNUeANVAyxn3dHHqpD2f+N26moCJmjNBk3XDazw81bYbgU8TE5/4o/ao7Qxf4vd3jZRKdimr1eql1b03otVk6Uu2l4e5RKyvlPJwvn3RzbBo83T9FWGnUWA0uFuzi42lQgX6J4923B8RUqyqXpMDqF2RvVOaMhdfDBiivctqKL1E6mgN3ofQOM7Q33HK+qJyKwapGLlQJV8N+Q1ylzztSKG0i7l+6Z0JMos/KOOlzHTwVR4MCeKhv1Wa8b+x89wTdv4cjJP2N2BFIduDtDIxiLkUqi7iItYB4Ik81XZGyBilV//e0Zj+ZwHPhHTRl7mMgzBvQ8CBzfPaLD/cvK3+HV96p2tJD1UAB4+D7hJ+K1OSaBvJiAtQKkOC5x5eHh1TXgMi+EA7A+hlxzPpJ6ZT+LXW24VsaIfu/Z8gxMYk4IkY0BLuKU02Dlw8KIKtgMiobKEmblMEqUNTt2rZuGyUxBmZOpsu/RbreXBczSFsyZHyrsUFUhKeYIQF5ortB0yhmWcIYwx00yZ0CyDGQEBH4Jgm39jU9WpVOIlwwhJGg1wX2nkgGwYLCDwF7v1G56fLSvyv2NgUx3cT81W5YPoNcpytkjgxJsy+JAywy/LWnO3tgcWqSCpZ5BmXlk7GlFvm0ohpT1p4Fj5yEMir8rKLx2LjqJNS7XQBSoDKVBLjYcKIDiKmZs+Awj3DHueTtLfmnjy70SFRxXmXQYMHgpAQWC3s0gthqkD9gVIqTLwvWA6ZeQp5qkD8CHa9EhYBYyTiWEtPlmh00Yvueai1m64G2Qeq3EcJlhNaGPLqvDN1b/IuwZiJGi+sLUDOO6W9iWotSz4ezCZlHeN1YDHDEUn8HV1f2+NHMwt2lmfn5mUXcbLBq0SBT5ueukQ5Jv9m1O7iPpTHhkj1q74DunDhzq0AqF5MI/S3rq7HBQFDNd1iukq9EMM/wqVKe3RNE+wtRZ9m7sGElz1iTQrBEgZltjrBwZLU6bjvizm2ryC02b6Gukdk+OcCxN7U5z3Cn89lGJTSUzSkLkAZU2AfPqh0PErCWCzU9l3iyOp3REPYNS21fXmm9XtFXMwBTUodwdrPyYGdfzX/ajEFQLWAdwYDjntO4kTDc1Oubetxb+G73bU+Yk8T0wfQqvaqa0oEdEgoxDYqHvNYiIc76Yvdn1x+9WH688mLnm+UX20zPtvjd3Ovl+X/szv/Pvfk/fDv3ej7+2Fn49pd7X/zu/lV6f2fpztJni66BeHpy/oLckwT4K5yAqCBel9rsl1UUtbgWQr9K9alFP1cnv3yq4V8G5k3U+fLYImlBdDwROi5hjb7rdePusAdSPnogw5HMDXUn0pz1Oq6LA063nYm5pVtvFj77F9QvC3dezy/soHlMpszI/S8wkqt2IlKiJekLvSkSUkPtpaHyplxzEhDh0BQ+LYuCE0EOwIK6k6rygXJgwnXkcSf9P+us86bTpqGNJh9pyzita2evG9D4I2xgEdRXT/yKT7o7dHtMh5YT71mZqCupsPSSh2e46g3jCbYLG2gyt58e7CKyiDpEJejAAnL9o+qk5EfGQTg4YYmpPlEpX4DUXGx6Ua/UU5Ln6Z80zWoftCBgMVCgmr67uJI1IZsFRdE+Sx8dFV0kmITsXYgsFl6iY+g4FLCTRvQkyk7rUWt0fp6qLPkO0v5GCqxmk7Z3EC/kXTPuJYrHjtDGp3zla90zi9+qWCE8pqYV/d1Dwq6gVWb9hjqBN+HteTi13t65LZ4DC7CFaOAHv+1dUOYtJftB/JiaaBkbe47jlKFYeEx1NKaPkXemmDB1dNIr3YZ4Jj84ZFLsGw8Oq3oMzGgICHBn3ZuBVZ53MkVfvcUqfg62qIuL0+2z40wwbFsufvcD3p0vPXqz+Gbx9ZsPr7/FfxYe4ee3/+v/zH97tyZDPEDbGy+Q2PpkXWSa8ph7Hq/sCaLeAS4ghOSewO7V945zNAl4/G6x65vRj2OEdmf98uSjgJdUCTIK4Z95SDpTPftPTKE72yDzLTiWhzavyE4A2ZpTK5wna1t8/Z3S/oX5b22wnvbG1pGXqiCrz6AgVPLzf8BSYIORO8K6yIRLTd+9Rh3/4n982uqamHQB08LvCNtk7vC61uKOzcUuHYPG/nNR0H9+Byr6kSrJ9x9PJj96EsOZ1fUZkA6oIMoQb1UTydVanPsOd8+dn0/m50fGzFkD6yenwBGR0Hmwz+z1bX5ZRq6zz91HZdbc7Pz5Q2GxCGNhFbKfHDRtgv6aFWRqFupZ2wbcLBVHrZyZhTjbJWfoCJUKND9cO7FkAD1tp+EptBpYgcAwkP+B9hUTMvkgYhpT+ByL4TDRFTkAQkzp5mmXonjHFUpZzBzZXPbdmzfn/8L/wRYoXpP+2zWgtbRGQ9hE26C6k6NDJ724AjSAzdAwNcIxvAvxIU214BklkBHOhIKfDWaSUMv7EkKAvD7p6BQLLpYeSpFq6gW/1Saev7vTbkYji6SqBuLJOekMaeIGunc7tUJC6C0oPRy0kYzMorape1gAH3gUvKq09c+VmlaN6mmPdr8y10x4nzTrj0trcgrCjZZ614oONtX8qL95B2OSXTmcSkkwnwWs/9vetXbFdVzZ7/4VLTlrBFiAHslklvJwWtCSOkGgaZAVLaSxkMASMdAsGoI1tua3z97nUXXq3rrdjUKSL1rLFn1f9a5T57kPK250EYdVZrP4HCq6YFdsyiO6lvjeJ+kGlwhlefQrOe3BiwsmMS1LHFPvFoJGHHisA7ahNEAm85yTtTQN1YXtTxEDg7aEWZDG7CEJ1/4JNdFmESymX/ZrY0T0HiNZZatb4GpZM/TN0CZAkQC2y1BxKEmm9zUeR0uCKyf/IvJaoyyAO5bW8CUiKoQVOS6aVZ1NYaRTFVKmul9W94oUQTQpKYQBQGyrb3fU+BHQorLThZx/BBaesBnQnoBucXFKNNHlSeIZxFtgsPNkS7IX7N58PNgh8Xky6K/z77PncvkMqiv+XR9sDHYGN6FB4neYqZ1LYOmCMWhIO6+WVpZeLXUINEtiSjKKz+6VZiK1e0ZzULhjZhw2VZItl9addLuw4UAvnTiJsqpSpAFTUdbbyDzVWqU4LT3UAZqRMXlzfOZLVDGFIOEr3hNF+xpXmoMlGm2zo0MzSgdOG6Lkq6VfKL6+5j/fgPlYcmZu5QHYuKXl198sNtg49C3Mlt2lBaPSrRDCASKgvzKLTixYWJBWV+HVeb77gGzf64StSF2abBL0XuQ5dv7Wksae4S/66AS0MQw6dmEYfA4qsoat1+wyVufGvS9WNPqiv9gX8wIVQvarn71A1VtinYsCMKIdgycQp37J1ufpWco1WWspGMRXl5yPeaYj530pV3W9YFkEry7bc22p90tkFSmJo5s60jFY9iYGS38l+k/Ckf20OaUWJE+Xr2IgbglqgqTdkDZwDVC3UhDDYoc2T6+WfF+8XT8wilc+JV8bnh76qDzI7HlLdlpKGlUnUM7RUUUSnBHohuAOCKUaGPmhuQ1oZwJrRhZaeWToYAL+Gd0s0b9nVOIxmlULIqm5d0doUbjz6zvAiTXOHjNfCnCy57EMFl6t/vKrxV9erVLTtLq4uHtj+f+CODduDhuoE/E0xxUucrwIS48dtLKl2+LAqu5piB9sjRh+2CpKhOCBD4C6c3K+fHBC8WO/mHjkWY4953Tv3r8D7uT+HQiA9+/c5z+/5T//9TrvcB2Mrh1uQ8U0GfyBxvPQa5fKZqJcaTlHGX8wtALcyEZxLYtStWhwq70L4K5khjFJmOIsBGGCmy3Uj7mdzsf01rQKUiAEdwZKIuyxHhNZVU/nyhCm683R1dhcWAUvqxipsmiFi+OvT9QgYEOK1cJ4BBVOfT5NHOBUJzHPOspJak9b2gqihMVaF0PXXaitcttcB9ix9GxcEi0hoVUeDOQGWTd+B5IDS9alAm5oYbrwEKnVu5Va4Oy/8jM6fiMqHjwXncmRsEXpw2WSMssPdwS96BGeGOiiZXo7Pt47+4i7hQylCQqTlkkNU1riin25JAappqGoaZRkSBkhkvFXMvKl+JVKdlhXLnZHAxdZXxvBdsmzNdmHQxxKOwo6vYWMZ88f/hnZx+zljFYQXilipiv3g29bfJyjxNxtTb1p0yuvQy0a22htzaGPlYbiob7QqEshZMwC5QE82a8lOSG3bFKxEiIz+uNYPv0jLMdtiJTTaIOJzvYwQz3ElJ52L5T1WoMxmyOw6x00xEl0qVxNs5aED2yCyYjSqyU1VESRyxMRYUOC2u7QuRi13zDSRAkmFtOyu1P/3FYD6p4QZaJnqZQAcSVCyA50ccIY/lJbmDpXhOBFm7wTydzlaBlthgxJSKYF6DluvdJQsoehNjUf5r9ToxFr8e/40RLf08phMEo7/i4tiebmhBHe0Fz2JTgAHcogLomZw8j1/vPXYPZ+Mn1z7k+Itsu5NiPlBA2EYR0RXJ5fczr9TMBHaIytWstowrEX9SRIKgm+0HW8ZfE75uZDMHmyahoDeyUiW6Oq2oBMVK+2kRq0lWjZHibfwOpJjleJ4oTV2YQbcCIo4qvm4Q6BtkaLROAw94LGKxZ6rmkM5GX56cEJmar4r9SP2r6OgYqtA6KIg1F7ow9CMx12qjVQBxtuIZVJCJUWTVnjRvbeRPC5hbxTF+2M85NYudW0uow8Q91pjiOB0zq/HDdX/hxxt8UrrXMEamL9ws+ckgCKxi6MQi3suDIG+WxL/l17ulPQn7DLMzMVR0tHaOYIxFHwtubpnaO1xb0ZB7O4qsWGk7uiEgd8IVuWOKDsuZLbEpFZhKr5SMjcU8dQ1NTRw5Jy12heMlAgbe7R5zOMsPl4QaKJo2mTOkIjehotK6wvYTE6iFwkZ3NGvAdc/lS/Eplud2VHXbdy88gVi56Hl4YBqw09lY+YDrXi0DkJPyRvfLFaZp5gWJON8Zpkt0JUjJWgZ5mSQJnuynlctNj1n6ncsk3hTY32j69G49SMbVrpjCAIxs6w/TYyWPQJAmDGGjX9JSZniqpfIPSjgn8+jgEtg2X5tDCo8CSG8hveg64rqelPki2gkx+q7Srqf+ffUP3e2hbS5cjQERPRNVjq/gcNhG4cx0O8zt1TWxYpFJS9sAj/LFaktc9TNOi55T7Ro640M3uh67WFMnuoXZt1leF25z/6B+vX7XFPIrwK6v+6Uc8Oj1OHvqHF+9zhTwPweaNvI7msQdVX5pf3fCoSUhxvAOSPeRwY+Ns57lP0C/OKJ6WfqV8RVFtKFL/dJJ0lDREyWdJEtYL3rya2JKYm+Z7mTnuwMR8JYdL43fkYutq8CJbbMniG9/PuCQXZk7yU7+EHxVpp84FvhxFEdd3/Z+0DszF3+i4JvCth/tr4lIIFl0L/wlO7F6zJ+ZxRb6UpJ4357jXF+1mc4BRdkvODanXW40d9pdyGGQdaz507pED3/uc3UO8qTVLnAeYp4+DRnYVIlZ/LDH6FV0s/JtFEefL3ta1nA1pN3yz1YK2CW9ak9/jgfE33BCw71EnnG7COHEEPUb6BIBp+hjgXpke0B5sQWya9DTzr7yM91A7Dxmn2x6f5BtFae2sI1Dg/yDd7z08ZPBFurIsUEG6w/gvEApw0y8oN25Ak/VphcesJmkTsOa2leITsTEjicXBZ3FyDD817dKV/enr0sXx9RJa3VWFxvf3j4ek6jpk8HILojUbhb+g+nW2HAnPGX9o2/tKu8xe/dZ0APjfdCkpglVKGiUn6sV3o93axpizSEBYNOIXjvjFLwFZlts5z3Uya0EM/0SacfExXqKy/b5oG1TKOhH7FO2gdu+sTwt9xmUhbsdbEBXT7ZO908gEkaGMPxqsPo4PTvcOzLdheFCibnX6BfFMQqXQq9cKL1qvvPIUPdCGNOzJo0Hn+KFkTdeB4KQWMsN4/yuXoQHJ3PbuAR5XcYG1hwOV1nzxevDGfZCSy+2Y1hy12qOvxZHnvHaMvGoT6cu+MSsAKqaZnKdlCtXIoxhqIgXj9S+p4GhNUNMd377FA2yJXCSo1l07AJaNCs6PViGNj0vzDQTwtMs36yyJL+DDTVjddrunXF/II3CiKmsrcRP1BcL91Zae5M2hwp4vTzBEt8Hf0GHM0UlVqjLAvJUJwpuDVoR9pBYRo1QiLkr+udsv9BQaBAGrIczWC26vZSqjPSn1p/USaoZmQkKuqdoUri8e+2aVo+nacE8Zd5UsGXal/XcGdyFLUkokECBiDeDhdibnk1jgzr+w5uZiAo28RZOWpKq0TzZkeEdJ4iROU2NXr3CahKUAooTqzFR5rtzq2SMGO5NJmyr9xJ9zK3xnHkW9MYTtKcbcHr3GMkmDVaIOn8E32iuB8hCFY7mr1lVZtJSWB9sru17ukDm1xKEIChGJE/qGlqkikcy1UAslZfBQlTPkQrSbNkvG3PShu2qZCe4OHw/03MTASd5gDdCy6o89Zuq7bUttCw2IjSTimiTgFxYVGSypMaqxb0l6qfxSmlXMTcM6YKPezNNOWAkVw/umr0ACBpRlNbmVMpJp9TmEZDQMygyohPlOkUoXuuyWJMsaMYqd7MTVxeycf+Y1EYEpoYa4ZURDjccJ0nFfDbcOkoiCc0dgujJS54sJBP9ZQP4uEVjSGYVGcnA9PLgwEqvP8PtwH2+L4r/Iz4HX5AOVyWxTKY6EyBB1uphgxGPeIidC6naoz0DoJJ0vYtnL/HyYVcWbUfsJlafKkqlhREQ48cYOGa43XjVt2nGWkzwTVp5C3WO37hwyt5xHiRYqvhH4yg47kEAND7ZqXmsc+Kch0CcRvLZULj8DxNvnbSjXoInslCndOOWp58m582rKLdnKqyC5PEQwbg4KZsWBShJA0nr1izjCLwr2V34CnVWd5Acts0TQpTsXFDtKmVXEq8qtN8iHvrGhXqi6w1YnIBWoBMiFaiEyG4OiIn7RwQtKOkku31UM2D0+AHDqTt5TiZTXGJlfcJVVU73QYnb2N2r0rt5NoqaQ13Cr8oSoMTCi7wjbmWfTjlXLNKRhNBc6bwCYOqk/f1FZE+9znbltjgTGlVtx0FgyrfLE1+svGVn/9+83+U8b9/gaMlSGm4c0OOYxTs/wDGjUnp5lcRbmKYceHxgzeoDyBeGDbKa0wcOh7TtraWNOWDba04rPs4QSBeALYqtG9Hsml2JMKRSPxrB6Z3HySL0NEsUSd7mwhrJNjE+HDb8RKRdsp3xsowc64wghUPJRC3lenwyzXPTVym8r4QHgoFw0TCcpD0zwqTZxRz3CovS/jzPLiafET4t6Y6lQa2eJdKwPYZhw6LPbSO3m73cWCCqc4yErHpvJBxwfCw5rPkk/Qt3Z/0j/Zfwa4PE9ySzAPhHOW9I5e2mEF6Ze2UPRkTkPQfBaus59Ra4/NT2a0PKumRmOsu+6rFOp3jyUAGMZFUzSkY91Y6hgmMxcFN43RqllAMAM0TGdMy0ANCsP50oma8guKbQiOFuMf5qJTJQVPKAgGUA2oBctHnFUDJoFQElRynm4Ua7DBcmmBxTw2OSxyD1c4BFq7F5MCAm/8Aw8zDL445WSGyeeGg52Yf1O+5EZISIIhtChYivlYzTmieSMLHqulcw3bWAIRVlaXCTZw996dFFtafDTXjrZ3y/1sN8vdjHq6w5o1oJahBKvTNzizOmu+dFaEcxsHxd6R6ITDEmk7bFmXWz3WdzR5Qa3DFaptuzLklw47knfBMBq4ubCYuFMh4lOHw6K8p9DqGhOnYxJYuekjEghZAlnunPAaP5c4t7LDyn21e/wZ5NzF2nb64GvoUkUHWnYkibuf04+aVHAyXt5HsN4h4J3mdJdETJCfXTkXBsYnaw/IUCXuiqKWva66OoRQgXgTX3seTgrJXe5vw2wLx32oo9DIS+Rj8WtZAekKsVO0cNm1CL+tJPIRHbvjlK6fy22Xwdps735mY0MciS6SOXwOGydxcfoapraFlIUTWDXl1Fv4MJmkLL1M/kqOwTWD4rn6ie4MOrxpYaQ7BT1kJkiMG+1HflTaxUxlVUHiVF/lyyqrrLQw6qyUxMmlRwoJ/JNHl7a6pz3TlF0S7RS6kz04bLQTRDy5Abunnqhy1/Od6RPYU3iTVuzaymu9FkdWK8GoUUcBpQrKlV8rWs+VTocKzybD+PfxETA7EDYlWjKPHtHGYP3Ij+SXHQdRfc35AcKfaQA8eS9JyHBWQHFg4iTnXRRh850ceR/GxVXfkzNWWZeH9HWMmS89KkPrOw35DQk5L+P1v2JhAbOkI5YH0rerjqfiwnQPU1iiml+yyGLQ8uLuDJvpionpCnqpxc3YC99mwlWJqGEwyS7xCTuyM9WLVtV1jLWRvi3YDssJZ2oRMuWsT/Mmn/VxaxvSJtLah3KezLekpniWyJrys7RYU6a3FLqtZ6qMvGRrIUcWRrTMQ6LLDa8EF9Sr8W7e+RYPd9XtNZVhQ8eDjrHR+5JvqznTzsWhdTrGx3iqhj3FfePRWfkhXZRfK+Gr9rE108piEAc+2/nwysXeYt/z5WxH4imjUM6iGoqKzJJzrt6qmj6bjYppK7jU3PIcFokXJIOWq7TV3Cziugjq0SGqxsS2lYiePSpoEXcGT59t9HcG3z98uSNeUPcOEKScw6jFS9C8LzVqLwJlmtyveGXmixHNvI6sYwCM7dT2EZtR01jlzy4mmAFBwMvvtHIkMludY0ybIK6XaAeBjOuxMRETzb5y+4Yu1hK2IdMz+xBKfmTuWZAWAkFfH6uebQMtPRvwjn52W/tRQ2mwNGl8GTUbimegZgkOxHqooGvjceBA1Q9BQ7ytOGQmwbti3YH7FbiEBBNidgEfzoZRoGyUl2LmDBsd42+o20/BxY2oc/08QGm2V1ljGLjRVflCO29aK6dM0Krar/JzA2sx86FgQAFglupubBS4WjvYdBU8zgyCXo04YaY6IxxPoWdqgGy5sQntlTkuRIlkRCPP160pEPETqoIWoLS3pgGoHTBHtc4yexCOAfsux/zrt1ZDGISAOMrul7CkC9ua3cOLi6K4jAtmYm3wZGtjHWDSmbEJhVRoZb3ZXFs/F7Con8y1wZxtfvVzUVnA9ZB1T6hwRIvtwVkN2XyRSPsAnRS6mKhhdurYtcBHfm+uyUDWA7ZXtQvczKXzFmfj7j/Ss+wH7WkW4ZQRq8C61uMuOG75gaCgLTlg/SL0sQXflCia4um3bQEOK9h4sZM+6WOzhIEM4fOFyWIJHpORJsAGwoN1tNGAX5CquMbhAhZQD37MNqPDMU4oEbjpK0hQfSIi1Jq0g2Js2YeCE2CaCmniV7IXjFLKPZm9OCQOZBul/BYu581Mm7BujLTNc6jIOWVNU0BKlcP0TkT2bJ41TZzcMFbPRoNHw7/WTpLczCmHyNHh2zNop8A8nEDkNKxhz91Jd48IvqAt7bAi6sNlJxFXdQYSFwJuAmq+ktGcO1nYdc0AmXRjBKeX/SWcj/kMQUNPHmge5dgEBRkIsUcLz8HuNSOEwW81wBcqus0Ea3DDK5VoS2VsGsgHBSujgewP2nykZ91p1Bp1xVKsigq5XLmuFNySLoL8Z+HH4Oo8rj7Z94rUyQIynNLV115WsafIttzMHS0uHkFAb+iIg6uTuWplp58Y3W0Vtl4vH2t78kuWQrvZKKZLICywLxPR2DXsWbKNvfU6Yh0rp2oe40Ka09hVlZfshYx8EFPtui0nWqxsl2f80+XMenT67MhAyNIt0+sbAZzD1tZoZ8NpaUabnWiRgDsyUEpTSJMmYm7PDxE7ZORBp6OVE/bKVszGYq4qOTiBc8iGeYICgS3pXdX1Stn7lhKxzKj82ZYXW4e6RXwyZ0TstQTABL9Rkd3lqzDYxnS3nceVhojgSJDzoEoofe/8/YqrBu9hHAXISHksaUXJ3qlUlm/4Ps5pXa/HyTwcvj/n2ozng/xkyL453jI6oycYKZxvReCcJnjxHCwIYyTIq8wSWUOCavDl0Xh8vj5mUH0wPF7Rs9dSDyHCUXmdeT3f9GQOPoGCaYx+CqixyHCXyLinXVG2TBHlTKfxsv904zrc0WeJeK04O8cT0g5/a0oDoe7FfVcL1KLrVr17v+jbv8jmXj2MwMxcf7MErCneeZ8PyVCVS3QGwDwh/AkBdTyAsRYfH4J4UphSD7ZAmIBMqtTrGGFT4ifMpDGSrmb8VgP1xO9N8SCvLTzPk5K7oqq/tjbY3v5+9HxDVFSGNuRebjJpASzMJzFfBGbWME8TWJGmgNZcQJq+Mlmi022SELvIMHGaIV2ORbogRESoIlV2VA14auw5zNI4ghR4m45ggr2tFVJhUA6WenEvS4RkGjHFWNM0rE59EdrnAIjY/5k/CoAw+oon1kEU3MLN4GoLESh/FJWEGfrpnpNXIeYheXbWGobkvu3Uvln7lwDPCkNMp/klJAhLQI8+CKqbLhtfF+E05W/F87QlizkiXlM+LVyTBUFT9RnwcQ/uVhGyL0L7cc6jCilbmmuQs9yZjzW6yQ/85HEk9+PZX6wB5QDirdSRZgUCEZZqyjOVy862ppyGpOZeaMrgDweHAvGbZieXDnlPsI/a0HfkGPTLkKNHF6tdM5WBzR6z6E8Ro7WczKgnIPysA80Us0DLhJJNvuVUBXRGjBARdiWooTVpOYVPOw9Vc7c0fOWT6TuGgHvc4B8QsoquHtIbG7clpjbeE1S1F8pKaOTi+FIMJelqG8DwpC5kw6QBeQsdTiCu6zRVjXk5OXdl57rRpmV71fXiZQdNvxz4NUmw8i4IE/gLtEtD6ZmpQxonRNdMJMJexX2oH6WodBcwPNHHycEBcVEScKbqHSY/tlOky5RCqYs6zsU4IVnh54ICMFFQBQN82WHxbGlrEyc+m8q2kfEiQx74aeI6OA5EsVBkTgWWoV2WDOLCzeJ9alMTvMVNB++LNSUbuMZ9yqXFhNI2SGJRNYp7y2zNxoaVsPf1Btpn0j5YBTSpRZG1UGfwm1y9bzMBic8dSbdj6oMy7sh8Dg4O6eVPJIHG8lP1lj8Xxbbym1JwqsHgqsvxq1bfNQJIXWO1uBVA8kMaFAnEBYOXACcIgga2IvswBVW5jswfE92Zqz4VdaLRFjwm/QwbnZXCFz8pRZXWgXWEHwiQp0Wg8RamdsWMAEZJ0hGQ6WF5Dju7XN1jyIx6vrCMQE3nmWvT5eJZSzmvogwPdjFKC2K1xwobCRHzmJRtORpTPF/ZdNLsRrsbfH1uakcjQ5mfDDyx3TzWU7QtNasiWXWQA/C3QqWj571xCaCL1OMV8Kwz4sFbId83hbqCj3blXivaPMIWhiysPktKXWoeF9K+putgK3lGTZvRRfCEvZesFdJqS3BlwUAJt+AYamyx3xR0pzHqkvl5NvsmaQtVPNED0e5QMpFkg2zB/tneZU7DkdIk+DHfpuze5bLWBWlTo/tWiJJ7TX9tk2G9c7uBSiMbIoxQvcO1L4F1UUoRgb9tLoiBR/q+KBAEE1I+dLcQO/b0kAaMEA1kChgINjue2ZlX8R2hyoaavcB9FVDvO6b9oxZ4R6/sxdbRnIvn8Ry1xpHxCR543ELqqCWOkt2slYJitZjnXem5pgWUlqWk3CHOMvK15pVj1q3ZfGc8IOfSKlpdpb59CkxGkhO0n5I2JYNhIL6jxMLQ5OytzZrUCVP0ILDScytq+osyAjrjPwiRLNAf6C9WtKHwGEunmzkpup0WCSkmSQFSsBmf4/BvgcnlWM0xClPCG6GHLsJU0UMBaJckm9YpCetEZ7KNTQcvO5ilYK/gQ2cao9aWq4wGiETUXoCFOj5Iyp7Vg5+o0zlI3kk5zzKlv7tgyXh7MBptjQpVUNQOUe2XCVBO3AUvNpIbT1IrvwX6TKmP4ddYCyhd2AbR0piasYgnp0yp2ff9lMnymuVcgV+9/LDk6vIRy8rjiEidLNYotANJpv5CkBZBd1SOFUar+fmn1ZTV5U0oSMUFFcxEWrATL7+hKd15ZOu7IDUqJuBwL9O9e8ofpSV95pNHNg/5C/BbKQWr0jISwg9LhBMvRLCNtVOSrLsBGa4/mCWzMdRecMjB6UWnEvlDmvigmrI7aeJEjbXvbW1PAc8QjiDMoMhoF5K1VifhA3iMKJmb2CpZ4v88Gdt731qqeAtO+lbIZW2ia9lHeSw0tVNOfMvxVw14J1fWWLDdsCwFfgm2WfLfU0+4KODAIwpOGVw45qpkmpngp0SC3kr7YjUJu9J6mGsPXJ3XhA8cjOX3oZ2y5jiK0OyeL2BvcGa4H1Rr8yb1V4ok5bGFZJ8V6WNbC7E4ypTCQ7pJ2uBGCtZdzd1qaW9d/yJGByXQ7nhE1lFdY7PEYK7du0RWKZ6TZadvd5pVNctKE6TG10GSQNX5bAjp5k1GqH32yXUf2cjU5pUoPaDstuiQWdmmxsfV5J3A42p6KZzJ/bQLJErsCcY+ZreHlFjJo0FAawiCfMpwB/1ZhDjorXDM8oaavhKuu15w+FMq/1qeiuitUbRZvy/h53NJNVj6wjW/4YmvpTWkALQ6MZCz9LtNgelGhuYMcPDOgCrzCFdPsveQ87niarS6+V0VSl6lAmpYE6SrNU4Fimagn9wNceiSLKm8V2oYkZFGUtMAcgnZaWQsc8ng9jLgqgkorrRtlJoATtw0Hx1JQA8ujo70QK3gTgfuo6Iwz4oRFDiBk5WQAQGJVoFD1nVg5OzwOr2YfFhImkH0uQjXlTB4KY62JXRHX/z0gPtTHxgH0JEyA4AIgZdKB7a+Ve7nxqNAJu0onZmroXAE8tM1n5nZ9Y3bu7fb39zc2unvDOFDbJvmNY5tnqiaQG/BivCnuj6dL4g72Zf+FYiONzBvPSUEVQJg4+tkwC51A2NWjBXDIZQd+9/Et7RGu6Fv+1V2ZS/Nz0UO8Pbjb6MjoWzwMLpwf9eZrdMo3ekxv3ODG//bxf77xIuPBv/9fIAl9Ofn64+JNfKzs8rQfRxAE8Ky0kqROwuy4IUJvIAj2uHJ38FLAXS0tGwcHaCSM8vIe5IpT4owJE8k4XIIL/IC9aNQJmYUr8EhHyfCh8NToEQXNYZzRZSPopfIq8bldi020UjNggG6qUui8ZasEHslkkzpu/DWCuNDE7seQ5pCABedbB/3Eqg7KFf9JclMb6v3gQ2Ryv/qh1Tw2TJ9FGREfQNVQVrsgZUxuaWazsfKd+4oWcM1wRCkxh9QrqlzMz/uqq7QCDLRid8v+fTM18O9GOAyx1NGB4vkAXrwaO/w6OIMqj7HldTOrUhVRixyawJLmduCrJxwQXlHBnbESYE6ui3D7Kb3EeWotHy+Vs6o0dq/CJaLwJPpHf3MmlHcDZOq4kuaId0Q8DaRuyuCshwzt1D9atvZ9a7uWBGyKbF4jCOEFykGoVz6q7U80mDbvhSQXF7nrekyXGuLtnVnhOFrLUmkrZhIQT4NULCqyUu98Ex+8240IhPk2+g/Y7uRXBP3nkgLUquXmk5N6WOBJFfGk/rp8wffd+Qt4I013D+CtCxbckGrL23XrRUutE4X65SdOeUwLz2EunqoH83TvUBG0h73l/L20uddzSymteI6WcgEWPpCMxKlhW9c0FF0Ruhl3jyVoBYSfF66qeZAsq7cSDYZiYL7MDoBrrRpLkkn6emV4+ClGu01A71Xy7Q3orZXVBtmXudVMvUFz2RvmR8myitK6daChC8RGBvqpuqaDguKM44vKlmspjKzf5vQNxjAMmeqO+2E43XOdId+zibWq3SxVSoYplL1/ZCxg3StUnRDESJ40SZFmAjcdly5ob2z53R8NjORbbtgDWZxPL0kWWb4iBm8e99odX/sbQ82Hn2/PRh9N1wbfL8xfDrc2db3Wknbs38nEyJA9sAyAaWH8Yiye2c5SYCnj56thIa/ibN2alsgJ0e1GP1Ew8HwoMHbcUmsLt3oPYT6BVQcdhekgKVdGJDfNOJSdfTVV5O9n1YRTrKKvyt/mzxAhQv4hnFBCAo6Pv+AzX2wSpg46t00COnvd1burtxha/+EYj7Q9r+0+NXSqjSTGBTfH4/3xaFt73Lya95cG59+VDPbvTt37/eewry2B7XtE7pOLRzrFebqDPE0F396j34dIVPL8SI/5f/PDs6OmVZUQZLpuIi6jV1ivpsDEehQCuIHmQVYUE8Buw5FHiBRzjFMtJrBbI9m4E0WKebqyfiHc3jEUnxEeNFkMn53KKBW++N3QIg4MfZbAxLpa9S7uW1f3MQqRz37yCCA8dQC4Wrp5dmRgqmhMk02II8N2i0dDY6PxRKmlSRDJF2KWR7OAFhc0GAqpIDdyb8H0r/Ti7eAWgA12gfgwtkhbPUM6uBNmV9RA61K5DFgDlECfF5ZoEOEWhtNW4QM4RxcmOdkuMShGRCyx2V/ZD3Dc3hChpj9liZOmG7ZRF1LEfbDmOcM+8hkRIcq7fg0Mm5IE+uzX7oeIOQQlUU1V6hGWqNTbY8g8qMfYsEQu684HOMWS9TeSZj1xVsyZowlkGwsEpDV6PJKasiTQW9769HOi/5o0Btu956Ntr4brg/WYa3cxjXoz4sh8o8/3+nhjVF/c+dlb+tRr7/5sveX4eb67d7gr4jf2t7ubY1Y2hARrcMBbg831zaerw83H/ce4lMIwz3Z5ih3Z0vqtNKGsHegvKeD0doTXPYfDjeGOy9vs6xHw51Nlvxoa9Tr9571RzvDtecb/VEPDCpS/g/QiHWUvDncfDRCRYOng82dFVSMe73Bd7jobT/pb2ywNhbXf45uIF0RSgPe5svR8PGTnZ7FYPYeDtC+/sONgdaG3q1t9IdPb/fW+0/7j9nGUW8LBUkn+aY2s/fiCZKzD0astY//1ijxsz9rW5s7I1zeRndHO+nrF8Ptwe1efzTc5sg8Gm09lZ5ydPER3kI5+HQTShIWxJEvJwiv8Po5eu9l9tYH/Q0Uh9na9L76+yttMnSqxmrex3wg94FsFF8NmTgtvFvsbcPnECt+e3z2AclCfo9cxnT3l6tMmcAVSHJtkMj4wj+TaF0vxbpWcnW9tOqaCdW/mUr9+0nUtdGn6yRO10SZrpcsXS9NmkaQwGzx3te9h0zqtLX3Y+8pHh81KdN3WOpcY+C2Vu74za+/ZmqXUzgp5BWLJencHV0FzReAhhdLaRFXLDcOEsvItq6wQoQdxYtIOCO+tVCWw9P2HLvH9otuY+Sf4beCHwyPzLfwHDz/mFYv2tgXKGVKnH5zSMhSAhWgAcDVPEg+jYkYAORCIVP33pM8ai47firhESs92ZuafdIJonebTX8LGwBI59Eh84FhcwkbJSmLNR6LhYoSh/s473zWI/AaVpb04qU3he4ToCIgzgKJHZwd05BpdltQCihKpFKEd9HIIPfZJ/PCoG/TIUgCfysJigOWjiG/N2DUYBhwb99EylTiJvPcaJiyZrFtGiskFpLLQ5UAaOK1p6GKW/JxpnviVhobuSnUTt4qRgntgipMy0trj6kIIB+Lw2zmvOWYI+PfOtNkMaFv5oUnwyUnjzRKM1fRIwmuLVKsgF/CTNhaDBJPB1dWeH0Lo/p7P6zfYruN934kIME7nOTjs/eQfeSbVdljf4x9Hfz0DgdbWr3wpzyRbpHiQ5rVacAIEdCBE5CmWwyueEvHEqFhEH21S7s2fq8XvtZzY4JT2VaIYqBwIfI77wp4BgiQwglg5Zye7WEfAicJcubBqaxcqeCjOwHfFzKxv0eEIiYNVXOwVIXtgz6wMgV497MxLn1+zLAoxOHCe5usxVGxqZ/hzsm/coHqYmGlpt4yUUv9MsN8v4VfCO2AzJOFmuNWtraPDhKd8rubHL7cfBaJnGmwLxfLqVz/oNGNUpaWlvpMgEgXRkVn2LtUfRtWa7nC2UbMDCEphQl2zordxAtkDiW0OBEnZX6IWZ/bqR8qt8EuaY9tcVKvwtL2946JDIH+MDBReKHW0EtmoUh/Lb87U4aAq5WMu8itCB5G0EvRz8pJdkF+7Pzs4p0sCxLoqSz2f5AS/I5qgN/e7u0OMeLb6NJxb2fv49H47HViqw8RI8cH53L/C2P9hbH+wlh/YaxnMtYfx+/Ox8vQh14I7fki7X8hSl+I0hei9C8lSv8P+Tcvi+auBwA=")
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
      "revision": "db22191c3026",
      "parts": 1,
      "digest": "723d2cf4445d",
      "program": "7e023c1b0ba1",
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
    cdk8s-garage.io/revision: db22191c3026
  name: garage-provision-db22191c3026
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
        cdk8s-garage.io/revision: db22191c3026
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
